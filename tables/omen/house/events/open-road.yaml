# For any landscape above ground, at any hour and in any weather. Nothing here rolls on a table.
events:
  stolen-errand:
    name: {sv: Det stulna ärendet, en: The stolen errand}
    kind: lost
    text:
      sv: En gammal korp har suttit en stund på var och ens axel, och sedan har ni gått i timmar. Nu frågar någon vart ni är på väg. Ingen vet. Korpen sitter en bit bort med stinn kräva.
      en: An old raven has sat a while on each of your shoulders, and since then you have walked for hours. Now someone asks where you are going. Nobody knows. The raven sits a little way off with a bulging crop.
    secret:
      sv: Den samlar minnen åt en enögd herre som har börjat glömma. Den tog det som låg överst, men byter gärna mot något äldre.
      en: It gathers memories for a one-eyed master who has begun to forget. It took what lay uppermost, but will gladly trade for something older.
    options:
      - text: {sv: Läs ut målet ur packningen, en: Work out your goal from what you packed}
        check: {who: one, roll: information, against: 3}
        days: 1
        success: {sv: "Någon säger namnet, och då minns alla.", en: "Someone says the name, and then you all remember."}
        failure:
          sv: Minnet kommer tillbaka först i sömnen. Ni förlorar en dag.
          en: The memory only comes back in your sleep. You lose a day.
      - text: {sv: Ge korpen ett barndomsminne, en: Give the raven a childhood memory}
        success:
          sv: Den klöks upp både målet och vägen. Givaren berättar minnet en sista gång och tar 2 Utmattning.
          en: It brings up both the goal and the road. The giver tells the memory one last time and takes 2 Utmattning.

  longed-for:
    name: {sv: Någon längtar, en: Someone is longing}
    kind: lost
    text:
      sv: Den som går främst har hickat i timmar och gått allt fortare. Nu ser ni att stigen är borta och att era spår böjer av i en lång båge. Hur ni än ställer er pekar den främstes tår åt samma håll.
      en: Whoever is in front has been hiccuping for hours and walking ever faster. Now you see that the path is gone and that your tracks bend away in a long curve. However you stand, your leader's toes point the same way.
    secret:
      sv: Någon därhemma längtar så hårt att hugen drar i fötterna. Det släpper när rätt namn sägs högt. Låt spelaren avgöra vems det är.
      en: Someone at home is longing so hard that it pulls at the feet. It lets go when the right name is said aloud. Let the player decide whose it is.
    options:
      - text: {sv: Känn efter vem det är, en: Feel for who it is}
        check: {who: one, roll: fornimma, against: 6}
        days: 1
        success:
          sv: Hickan tystnar vid namnet. Du hittar tillbaka och har +1 Trevnad i nästa läger.
          en: The hiccups stop at the name. You find the way back, and have +1 Trevnad at the next camp.
        failure:
          sv: Du nämner alla utom den rätta. Ni dras en dag åt fel håll.
          en: You name everyone but the right one. You are drawn a day the wrong way.
      - text: {sv: Skär av bandet med stål framför tårna, en: Cut the tie with steel before your toes}
        success:
          sv: Fötterna lyder igen. Du får en Komplikationspoäng, och någon därhemma slutar duka åt dig.
          en: Your feet obey again. You get a Komplikation point, and someone at home stops laying your place.

  veiled-wagon:
    name: {sv: Den täckta vagnen, en: The veiled wagon}
    kind: lost
    seasons: [spring]
    text:
      sv: Ni har följt färska hjulspår i tron att de var vägen, men de slingrar utan mål, och det gror i dem. Nu hinner ni upp en täckt vagn, dragen av kor. Bakom den går en träl i vit särk och gråter.
      en: You have followed fresh wheel ruts, taking them for the road, but they wind without aim, and things are sprouting in them. Now you catch up with a veiled wagon drawn by cows. Behind it walks a thrall in a white shift, weeping.
    secret:
      sv: Jordens gudinna far runt och väcker marken. Trälen Una ska tvätta henne efteråt och sedan dränkas, för ingen får se henne och leva. Una vet var vägen går.
      en: The earth goddess is driving round to wake the land. Una the thrall is to wash her afterwards and then be drowned, for none may see her and live. Una knows where the road is.
    options:
      - text: {sv: Be att trälen får tvätta gudinnan med förbundna ögon, en: Ask that the thrall may wash the goddess blindfold}
        check: {who: one, roll: inflytande, against: 9}
        days: 1
        success:
          sv: En bindel räcks ut genom täckelset. Una visar er vägen och ger er sin gravkost, 4 ransoner.
          en: A blindfold is held out through the veil. Una shows you the road and gives you her grave food, 4 rations.
        failure:
          sv: Era fötter slår rot, och det tar en dag att gräva loss dem.
          en: Your feet take root, and it takes a day to dig them free.
      - text: {sv: Ta trälen med er och spring, en: Take the thrall and run}
        success:
          sv: "Hon leder er rätt. Marken vill inte veta av er: −1 Trevnad i tre läger."
          en: "She leads you right. The ground wants none of you: −1 Trevnad for three camps."

  elf-offering:
    name: {sv: Alvablotet, en: The offering to the elves}
    kind: lost
    seasons: [autumn]
    text:
      sv: Vid tre ensliga gårdar har ni frågat om vägen, och vid alla tre har en hand pekat bort genom dörrspringan. Nu står ni vid en fjärde och vet inte längre var ni är. Det är blod på tröskeln, och en kvinna viskar att här är heligt.
      en: At three lonely farms you have asked the way, and at all three a hand has pointed off through the crack of the door. Now you stand at a fourth and no longer know where you are. There is blood on the threshold, and a woman whispers that this place is holy.
    secret:
      sv: Bygden håller höstblot åt alverna, som följer med varje främling som går. Alla har pekat bort från sitt eget. Släkt får däremot komma in.
      en: The district is making its autumn offering to the elves, who leave with any stranger who leaves. Everyone has pointed away from their own land. Kin, however, may come in.
    options:
      - text: {sv: Räkna släkt med henne genom dörren, en: Trace kinship with her through the door}
        check: {who: one, roll: information, against: 3}
        days: 1
        success:
          sv: Ni möts i sjunde led. Hon säger vägen och räcker ut 2 ransoner blotkött.
          en: Your lines meet seven generations back. She tells you the road and hands out 2 rations of the offering.
        failure:
          sv: Hon pekar mot en femte gård. Ni förlorar en dag.
          en: She points to a fifth farm. You lose a day.
      - text: {sv: Lägg 4 silver på tröskeln åt alverna, en: Lay 4 silver on the threshold for the elves}
        success:
          sv: Något lätt kliver ner från era packningar. Sedan får ni ett ärligt svar.
          en: Something light steps down from your packs. Then you get an honest answer.

  oath-over-the-cup:
    name: {sv: Löftet vid bägaren, en: The oath over the cup}
    kind: rendezvous
    meets: [people, giant]
    mood: false
    text:
      sv: Någon reser sig tungt vid stigen, fullt rustad och grå i ansiktet. ”Jag svor i går att fälla den första som kom här”, säger en hes röst. ”Jag hade hoppats på en hare.”
      en: Someone rises heavily by the path, fully armed and grey in the face. ‘I swore yesterday to fell the first who came this way,’ says a hoarse voice. ‘I had been hoping for a hare.’
    secret:
      sv: Eden svors på ett gravöl inför hela släkten, och den som bryter den mister arvet. Det sades aldrig att den fällde måste bli liggande.
      en: The oath was sworn at a funeral ale before the whole family, and to break it is to lose the inheritance. It was never said that whoever is felled must stay down.
    options:
      - text: {sv: Låt dig fällas så att det ser äkta ut, en: Let yourself be felled so that it looks real}
        check: {who: one, roll: rorlighet, against: 6}
        success:
          sv: Eden är hållen, och du får [[2T6]] silver i mansbot för dig själv.
          en: The oath is kept, and you get [[2d6]] silver as your own wergild.
        failure:
          sv: Eden är hållen, men hugget tar och ger 2 Skadetärningar.
          en: The oath is kept, but the blow lands for 2 damage dice.
      - text: {sv: Hävda att din loppa kom först, en: Argue that your flea came first}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: Loppan faller med heder. Ni får 3 ransoner från gravölet.
          en: The flea falls with honour. You get 3 rations from the funeral feast.
        failure: {sv: "Det tas som hån, och det blir strid.", en: "It is taken for mockery, and there is a fight."}

  mare-ridden:
    name: {sv: Marriden, en: Hag-ridden}
    kind: rendezvous
    meets: [beast, monster]
    mood: false
    text:
      sv: Något kommer vacklande mot er, löddrigt och med ögonen slutna. Det hugger omkring sig i sömnen. På ryggen har det en grop, som efter en ryttare, och i gropen ligger ett halmstrå.
      en: Something comes reeling towards you, lathered, with its eyes shut. It is snapping about in its sleep. On its back is a hollow, as if from a rider, and in the hollow lies a straw.
    secret:
      sv: Strået är en mara som har ridit i nio dygn och vill ha något utvilat. Är de flera följer resten den ridna. Ingen av dem vill slåss när maran är borta.
      en: The straw is a mara, who has ridden for nine days and wants something fresh. If there are several, the rest follow the ridden one. None of them wants to fight once the mara is gone.
    options:
      - text: {sv: Ryck åt dig strået och slå knut på det, en: Snatch the straw and knot it}
        check: {who: one, roll: rorlighet, against: 6}
        success:
          sv: Riddjuret somnar där det står. Strået ber för sig och visar var 8 silver ligger gömda.
          en: The mount drops where it stands. The straw begs for mercy, and tells you where 8 silver is hidden.
        failure: {sv: "Maran sätter hälarna i, och det blir strid.", en: "The mara digs in her heels, and there is a fight."}
      - text: {sv: Bjud maran din egen rygg, en: Offer the mara your own back}
        success:
          sv: Vägen är fri. Du har −2 Trevnad i två läger innan hon tröttnar.
          en: The way is clear. You have −2 Trevnad for two camps before she tires of you.

  wet-with-weeping:
    name: {sv: Den som begråts, en: The one who is wept for}
    kind: rendezvous
    meets: [undead, spirit]
    mood: false
    text:
      sv: Det droppar på stigen framför er, och dropparna är varma och salta. Något dyblött står där och huttrar. ”Hon gråter än”, säger det. ”Varenda tår faller på mig. Ge mig något torrt, eller något varmt ur era ådror.”
      en: Something is dripping on the path ahead, and the drops are warm and salt. A sodden shape stands there, shivering. ‘She is still weeping,’ it says. ‘Every tear falls on me. Give me something dry, or something warm from your veins.’
    secret:
      sv: Modern, Gudrid, har sörjt i sju år och bor i nästa bygd. Hon tror bara på ett bud som innehåller något som ingen annan kan veta.
      en: The mother, Gudrid, has mourned for seven years and lives in the next settlement. She will only believe a message that holds something nobody else could know.
    options:
      - text: {sv: Locka fram ett minne som får henne att skratta, en: Coax out a memory that will make her laugh}
        check: {who: one, roll: inflytande, against: 6}
        success:
          sv: Ni får gå med budet. Gudrid skrattar, och ger er sedan 10 silver.
          en: You may go with the message. Gudrid laughs, and then gives you 10 silver.
        failure:
          sv: Kölden har tagit alla minnen. Det blir 2 Skada i blod från en av er, eller strid.
          en: The cold has taken every memory. It is 2 Skada in blood from one of you, or a fight.
      - text: {sv: Ge bort en mantel, en: Give away a cloak}
        success:
          sv: Den håller torrt tills ni är förbi. Givaren har −1 Trevnad tills en ny är köpt för 2 silver.
          en: It stays dry until you are past. The giver has −1 Trevnad until a new one is bought for 2 silver.

  thick-shoe:
    name: {sv: Den tjocka skon, en: The thick shoe}
    kind: wonder
    text:
      sv: En väldig, tigande man sitter vid stigen och syr på en enda sko. Sulan är hög som en husgrund och gjord av tusentals små läderbitar. Han mäter den mot något högt uppe i luften, skakar på huvudet och ser på era fötter.
      en: A huge, silent man sits by the path, stitching a single shoe. The sole is as high as the footing of a house and made of thousands of leather scraps. He measures it against something high in the air, shakes his head and looks at your feet.
    secret:
      sv: Han ska sätta foten i vargens gap på den sista dagen, och får bara använda läder som skänks. Det fattas en tumsbredd.
      en: On the last day he is to set his foot in the wolf's jaws, and he may only use leather that is given. It is a thumb's breadth short.
    options:
      - text: {sv: Skär tå och häl av era skor, en: Cut the toes and heels from your shoes}
        success:
          sv: Skavsåren ger alla 1 Skada. Var och en tar en Skadetärning mindre av nästa bett.
          en: The sores give everyone 1 Skada. Each of you takes one damage die less from the next bite.
      - text: {sv: Sätt dig och sy med honom, en: Sit down and stitch with him}
        check: {who: one, roll: reparera, against: 6}
        success:
          sv: Han ger dig trådänden. Den lagar 2 Slitage, och den sömmen går aldrig upp.
          en: He gives you the end of the thread. It mends 2 Slitage, and that seam never opens.
        failure:
          sv: Han repar tyst upp din söm. Du ser vad den skulle ha hållit emot och tar 3 Utmattning.
          en: He silently unpicks your seam. You see what it would have had to withstand, and take 3 Utmattning.

  third-log:
    name: {sv: Den tredje stocken, en: The third log}
    kind: wonder
    text:
      sv: Vid stigen ligger en grå drivvedsstock med axlar, knän och ett påbörjat ansikte. Bredvid syns avtrycken efter två andra, och två par bara fotspår i själva hällen leder bort därifrån. Stocken har ena handen lyft.
      en: By the path lies a grey driftwood log with shoulders, knees and the beginnings of a face. Beside it are the hollows left by two others, and two pairs of bare footprints lead away in the rock itself. The log has one hand raised.
    secret:
      sv: Gudarna gjorde de första människorna av två stockar och sade att de strax skulle komma tillbaka till den tredje. Den har fått hörsel men ingen ande.
      en: The gods made the first people from two logs, and said they would be back for the third in a moment. It has been given hearing but no breath.
    options:
      - text: {sv: Tälj färdigt munnen och andas i den, en: Finish carving the mouth and breathe into it}
        check: {who: one, roll: tillverka, against: 6}
        success:
          sv: Någon som varken är man eller kvinna reser sig och går för att se världen. Ett spån blir kvar och läker 4 Skada, en gång.
          en: Someone who is neither man nor woman gets up and goes to see the world. One shaving is left, and heals 4 Skada, once.
        failure:
          sv: Andan går ut genom en spricka, och du tar 1T6 Utmattning. Handen sjunker.
          en: The breath escapes through a crack, and you take 1d6 Utmattning. The hand sinks.
      - text: {sv: Berätta hur det gick för de andra två, en: Tell it how the other two got on}
        success:
          sv: Den lyssnar länge och tar sedan ner handen, nöjd med att vara trä. Nästa läger har +2 Trevnad.
          en: It listens long and then lowers its hand, content to be wood. The next camp has +2 Trevnad.

  battle-in-the-clouds:
    name: {sv: Slaget i molnen, en: The battle in the clouds}
    kind: storm
    text:
      sv: Två molnbankar går mot varandra, och när de möts låter det som sköldar. Stormen slår er till marken. Det som faller ur den är rött och ljumt, och sedan kommer pilarna.
      en: Two cloud banks move against each other, and when they meet it sounds like shields. The gale beats you to the ground. What falls out of it is red and lukewarm, and then come the arrows.
    secret:
      sv: En far och en friare har stridit i trehundra år, för kvinnan de strider om väcker de fallna på båda sidor. Hon går härnere och letar efter dem, och kring henne faller inget.
      en: A father and a suitor have fought for three hundred years, because the woman they fight over wakes the fallen of both sides. She walks down here looking for them, and nothing falls around her.
    options:
      - text: {sv: Spring ut under härarnas flank, en: Run out from under the armies' flank}
        check: {who: each, roll: rorlighet, against: 3}
        success:
          sv: Du kommer undan och börjar nästa strid med 2 Kampglöd.
          en: You get clear, and start the next fight with 2 Kampglöd.
        failure: {sv: "En fallande pil träffar dig: 2 Skadetärningar.", en: "A falling arrow hits you: 2 damage dice."}
      - text: {sv: Följ kvinnan som vänder på de fallna (en dag extra), en: Follow the woman who turns the fallen over (one more day)}
        days: 1
        success:
          sv: Ni bär döda åt henne och går oskadda. Hon läker 2 Skada på var och en, av gammal vana.
          en: You carry the dead for her and go unharmed. She heals 2 Skada on each of you, out of habit.

  winter-will-not-yield:
    name: {sv: Vintern vägrar, en: Winter will not yield}
    kind: storm
    seasons: [spring]
    text:
      sv: Snöstorm slår mot er ena kind och hett slagregn mot den andra. Där vädren möts brottas en gubbe i vargskinn med en yngling klädd i löv, och marken fryser och tinar under dem. De rullar åt ert håll.
      en: A blizzard strikes one cheek and hot, driving rain the other. Where the weathers meet, an old man in wolfskins is wrestling a youth dressed in leaves, and the ground freezes and thaws beneath them. They are rolling your way.
    secret:
      sv: Vintern vet att han ska förlora, men i år kom ingen för att se på. Han ger sig om någon säger att han har stridit väl.
      en: Winter knows that he must lose, but this year nobody came to watch. He will yield if someone says that he has fought well.
    options:
      - text: {sv: Kväd ett lov över den gångna vintern, en: Speak a verse in praise of the winter past}
        check: {who: one, roll: inflytande, against: 6}
        success:
          sv: Han släpper taget och går norrut. Nästa läger har +1 Trevnad.
          en: He lets go and walks north. The next camp has +1 Trevnad.
        failure:
          sv: Berömmet ger honom nya krafter. Alla blir genomblöta, fryser stela och tar 3 Utmattning.
          en: The praise gives him new strength. Everyone is soaked, frozen stiff and takes 3 Utmattning.
      - text: {sv: Kryp ihop tills det är avgjort (en dag extra), en: Huddle down until it is settled (one more day)}
        days: 1
        success:
          sv: Ni sover med Trevnad 1 och vaknar bland blåsippor.
          en: You sleep at Trevnad 1 and wake among blue anemones.

  every-knot-loosed:
    name: {sv: Alla knutar, en: Every knot}
    kind: mishap
    text:
      sv: Skoremmarna går upp, sedan flätorna, bältena och säckarna. Allt ni äger rasar ut över marken, och lindningen börjar krypa av vapnen. Långt borta skriker en kvinna, och en annan sjunger.
      en: Your shoelaces come undone, then your braids, belts and sacks. All you own spills over the ground, and the bindings start creeping off your weapons. Far away one woman is screaming and another is singing.
    secret:
      sv: En jordemor sjunger upp varje knut i trakten för ett barn som sitter fast. Så länge en enda hålls knuten dröjer födseln.
      en: A midwife is singing open every knot in the district for a child that will not come. As long as a single one is held tied, the birth is delayed.
    options:
      - text: {sv: Knyt om och håll emot, en: Tie them again and hold on}
        check: {who: each, roll: reparera, against: 3}
        success: {sv: Du behåller allt ditt. Skriken varar länge., en: You keep all you have. The screams go on a long time.}
        failure: {sv: Ditt vapen får 1 Slitage., en: Your weapon takes 1 Slitage.}
      - text: {sv: Lös själva de sista knutarna, en: Undo the last knots yourselves}
        success:
          sv: Ni förlorar [[1T4+1]] ransoner i smutsen och hör ett spädbarn skrika. Ni har Fördel nästa gång ni ber om husrum.
          en: You lose [[1d4+1]] rations in the dirt, and hear a newborn cry. You have Fördel the next time you ask for shelter.

  old-wound-opens:
    name: {sv: Det gamla ärret, en: The old scar}
    kind: accident
    text:
      sv: Den mest ärrade av er stannar mitt i steget. Ett sår som läktes för åratal sedan har gått upp, lika färskt som då. Det blöder i jämna drag, och lägger ni örat intill hör ni ett bryne.
      en: The most scarred of you stops in mid-stride. A wound that healed years ago has opened, as fresh as it was then. It bleeds in even strokes, and with an ear close to it you can hear a whetstone.
    secret:
      sv: Offret tar 2 Skada. Någon långt borta slipar eggen som gav såret och mumlar offrets namn. Det som görs med såret känns i eggen.
      en: The victim takes 2 Skada. Far away, someone is whetting the edge that dealt the wound and muttering the victim's name. Whatever is done to the wound is felt in the edge.
    options:
      - text: {sv: Sy ihop det mellan två drag, en: Stitch it between two strokes}
        check: {who: one, roll: stoppa-blodforlust, against: 3}
        success: {sv: "Sömmen håller, och brynet slinter.", en: "The seam holds, and the whetstone slips."}
        failure: {sv: "Nästa drag skär av tråden: 1T3 Skada till.", en: "The next stroke cuts the thread: 1d3 more Skada."}
      - text: {sv: Bränn såret, en: Sear the wound}
        success:
          sv: Offret tar 1 Skada och 2 Utmattning. Ni hör ett skrik, och känner hädanefter fienden på den brända handen.
          en: The victim takes 1 Skada and 2 Utmattning. You hear a scream, and from now on will know the enemy by a burnt hand.

  glow-sows-run:
    name: {sv: Gloson, en: The glow sow}
    kind: unsafe_road
    text:
      sv: Mitt i stigen löper en smal, blank skåra, och varje sten den går igenom är kluven. Vid kanten ligger ett par byxor i två delar. Långt framför er grymtar något, och ni ser många små ögon tändas.
      en: A narrow, polished groove runs down the middle of the path, and every stone it passes through is split. By the edge lies a pair of breeches in two halves. Far ahead something grunts, and you see many small eyes light up.
    secret:
      sv: Gloson är en gengångarsugga med ögon över hela kroppen och rygg som en såg. Vapen biter inte. Hon springer mellan benen på folk och kan inte skada den som håller dem i kors.
      en: The glow sow is a ghost with eyes all over her body and a back like a saw. Weapons do not bite. She runs between people's legs, and cannot harm anyone who keeps them crossed.
    options:
      - text: {sv: Ta er fram med benen i kors, en: Make your way with your legs crossed}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: Hon viker undan i sista stund., en: She swerves at the last moment.}
        failure: {sv: "Du tar ett steg för att inte falla: 2 Skadetärningar.", en: "You take one step to keep from falling: 2 damage dice."}
      - text: {sv: Strö ut 3 ransoner åt henne, en: Scatter 3 rations for her}
        success:
          sv: Hon äter medan ni går förbi, och fäller ett borst som skär som en kniv (4 silver).
          en: She feeds while you pass, and sheds a bristle that cuts like a knife (4 silver).
      - text: {sv: Lämna stigen (en dag extra), en: Leave the path (one more day)}
        days: 1
        success: {sv: Ni hör henne löpa fram och åter., en: You hear her running to and fro.}
