# For any landscape above ground, at any hour and in any weather. Nothing here rolls on a table.
events:
  hair-on-the-map:
    kind: lost
    name: {da: Genvejen på kortet, en: The short cut on the map}
    text:
      da: I har i fem timer fulgt en fin, bugtet genvej på den skitse, I fik på kroen. Nu nyser en af jer, og genvejen falder af. Den var et hår.
      en: For five hours you have followed a fine, winding short cut on the sketch you got at the inn. Now one of you sneezes, and the short cut falls off. It was a hair.
    secret:
      da: Håret har efterladt en svag stribe i fedtet på papiret. Den viser nøjagtigt, hvor I er gået.
      en: The hair has left a faint line in the grease on the paper. It shows exactly where you have walked.
    options:
      - text: {da: "Læg håret tilbage, som det lå", en: Put the hair back as it lay}
        check: {who: one, roll: dex, against: 11}
        days: 1
        success:
          da: I står ved den spaltede spids, en halv time fra vejen.
          en: You are at the split end, half an hour from the road.
        failure:
          da: Det krøller den anden vej, og I mister en dag.
          en: It curls the other way, and you lose a day.
      - text: {da: "Gå tilbage, og mål op undervejs (en dag mere)", en: "Walk back, surveying as you go (one more day)"}
        days: 1
        success:
          da: Ingen har kortlagt egnen før. Næste kromand giver [[2t6]] gs for skitsen.
          en: Nobody has mapped these parts before. The next innkeeper pays [[2d6]] gp for the sketch.

  where-the-barn-was:
    kind: lost
    name: {da: Ikke til at tage fejl af, en: You cannot miss it}
    text:
      da: En gammel kone bad jer dreje, hvor Mads' lade lå, og gå ligeud til dér, hvor bjørnen ikke kom alligevel. Fire timer senere indhenter hun jer med sin stok og spørger, hvad I dog laver herude.
      en: An old woman told you to turn where Mads's barn used to be and go straight on to where the bear never came after all. Four hours later she overtakes you with her stick and asks what on earth you are doing out here.
    secret:
      da: Maren har ikke taget notits af noget nyt i tres år, men tager aldrig fejl. Alt, hvad hun nævner, har efterladt en syldsten eller et stolpehul.
      en: Maren has taken no notice of anything new for sixty years, but she is never wrong. Everything she mentions has left a footing or a post hole.
    options:
      - text: {da: "Få forklaringen igen, og led efter resterne", en: Hear it again and look for the remains}
        check: {who: one, roll: int, against: 11}
        days: 1
        success:
          da: I finder både vejen og Mads' spareskillinger, [[1t6]] gs.
          en: You find both the road and Mads's savings, [[1d6]] gp.
        failure:
          da: I drejer, hvor den anden Mads' lade lå, og mister en dag.
          en: You turn where the other Mads's barn used to be, and lose a day.
      - text: {da: Tag hende på ryggen som vejviser, en: Carry her along as a guide}
        success:
          da: Hun spiser 2 rationer og styrer med ørerne. Bæreren har ulempe på UDH til næste lejr.
          en: She eats 2 rations and steers by the ears. The bearer has disadvantage on CON until the next camp.

  martinmas-geese:
    kind: lost
    seasons: [autumn]
    name: {da: Gåsetrækket, en: The migrating geese}
    text:
      da: I har taget retning efter lyden af trækkende gæs, for de skal som bekendt sydpå. Nu indhenter I dem. De er til fods, meget fede og ser sig over skulderen.
      en: You have taken your bearings from the sound of migrating geese, since everyone knows they go south. Now you catch up with them. They are on foot, very fat and looking over their shoulders.
    secret:
      da: De er stukket af før mortensaften og går i enhver retning, der fører væk fra gården. Gården ligger ved jeres vej.
      en: They have absconded before Martinmas and will go in any direction that leads away from the farm. The farm is on your road.
    options:
      - text: {da: "Find den vej, de mindst vil gå", en: Find the way they least want to go}
        check: {who: one, roll: wis, against: 10}
        days: 1
        success: {da: Det er den rigtige., en: It is the right one.}
        failure:
          da: Gasen har gennemskuet jer og spiller bange for nordøst. I mister en dag.
          en: The gander has seen through you and acts afraid of the north-east. You lose a day.
      - text: {da: Driv dem hjem (en dag mere), en: Drive them home (one more day)}
        days: 1
        success:
          da: Konen giver jer 6 gs og 3 rationer. Ingen af gæssene vil se på jer.
          en: The farmer's wife gives you 6 gp and 3 rations. None of the geese will look at you.

  broken-wing:
    kind: lost
    seasons: [spring]
    name: {da: Den brækkede vinge, en: The broken wing}
    text:
      da: En buttet fugl med slæbende vinge har længe været lige ved at blive til aftensmad. Nu standser den, ser, hvor langt I er kommet fra stien, og folder vingen pænt sammen.
      en: A plump bird with a trailing wing has long been on the point of becoming supper. Now it stops, sees how far you have come from the path, and folds the wing neatly away.
    secret:
      da: Den lokker folk væk fra reden, som ligger midt på stien. Den spiller kun såret, når nogen går den rigtige vej.
      en: It lures people away from its nest, which is in the middle of the path. It only acts hurt when someone is going the right way.
    options:
      - text: {da: "Gå derhen, hvor den halter værst", en: Walk whichever way makes it limp worst}
        check: {who: one, roll: wis, against: 11}
        days: 1
        success:
          da: Da den lægger sig til at dø, står I på stien. Der er æg til 2 rationer, hvis I kan nænne det.
          en: When it lies down to die, you are on the path. There are eggs for 2 rations, if you have the heart.
        failure:
          da: Magen overtager forestillingen, og I mister en dag.
          en: Its mate takes over the performance, and you lose a day.
      - text: {da: "Klap, og strø 2 rationer for den", en: Applaud and scatter 2 rations for it}
        success:
          da: Den fylder næbbet og flyver lige hjem. I følger efter.
          en: It fills its beak and flies straight home. You follow.

  first-robbery:
    kind: rendezvous
    meets: [people, giant]
    mood: false
    name: {da: Første overfald, en: A first robbery}
    text:
      da: "»Livet eller … nej. Pengene og livet!« Nogen er sprunget frem foran jer, står lidt og spørger så, om I vil gå tyve skridt tilbage og komme igen."
      en: "“Your life or … no. Your money and your life!” Someone has leapt out in front of you, stands there a moment, and then asks if you would go back twenty paces and come again."
    secret:
      da: Røveren kan sagtens slås, men har aldrig før ført ordet og tør ikke komme tomhændet hjem til sin mor. Den, der ler, bliver angrebet.
      en: The robber can fight well enough, but has never done the talking before and dare not go home to Mother empty-handed. Anyone who laughs is attacked.
    options:
      - text: {da: Giv en lektion i trusler, en: Give a lesson in threats}
        check: {who: one, roll: cha, against: 12}
        success:
          da: I går frit og får [[2t6]] gs i lærepenge. Næste kro er fuld af rystede rejsende.
          en: You go free, with [[2d6]] gp for the tuition. The next inn is full of shaken travellers.
        failure:
          da: "Eleven lærer hurtigt: 5 gs pr. næse, eller der bliver kamp."
          en: "The pupil learns fast: 5 gp a head, or there is a fight."
      - text: {da: "Kom igen, og lad jer plyndre for 1 gs hver", en: Come again and be robbed of 1 gp each}
        success:
          da: Familien er rørt. I har fordel på næste parlay med røvere.
          en: The family is touched. You have advantage on your next parley with robbers.

  only-wants-to-play:
    kind: rendezvous
    meets: [beast, monster]
    mood: false
    name: {da: Den gør ikke noget, en: He only wants to play}
    text:
      da: Noget kommer farende med en overrevet snor efter sig og lægger et lårben for jeres fødder. Meget langt borte råber en tynd stemme, at den ikke gør noget.
      en: Something comes tearing up with a snapped leash trailing behind, and drops a thigh bone at your feet. Very far off, a thin voice calls that he only wants to play.
    secret:
      da: Benet er fra den sidste, der ikke ville kaste. Er der flere i koblet, løber de alle efter det. Ejeren, frøken Agnete, er fremme om ti runder.
      en: The bone is from the last person who would not throw. If there are more in the pack, they all run after it. The owner, Miss Agnete, is ten rounds away.
    options:
      - text: {da: "Kast benet, så langt du kan", en: Throw the bone as far as you can}
        check: {who: one, roll: str, against: 12}
        success: {da: "I er væk, før det er fundet.", en: You are gone before it is found.}
        failure:
          da: Det lander blandt jer, og alle tager 1t6 skade under afhentningen.
          en: It lands among you, and everyone takes 1d6 damage during the fetching.
      - text: {da: "Stå helt stille, til ejeren kommer", en: Stand quite still until the owner comes}
        check: {who: each, roll: wis, against: 10}
        success:
          da: Du bliver kun slikket og får 3 gs til vask.
          en: You are only licked, and get 3 gp for the laundry.
        failure:
          da: Du spjætter og bliver rusket for 1t8 skade. Ejeren siger, at det har den aldrig gjort før.
          en: You flinch and are shaken for 1d8 damage. The owner says he has never done that before.

  read-my-stone:
    kind: rendezvous
    meets: [undead, spirit]
    mood: false
    name: {da: "Hvad står der?", en: "What does it say?"}
    text:
      da: En gravsten kommer skrabende hen ad stien og bliver rejst op foran jer. »Jeg fik aldrig lært at læse,« lyder det hult bag den. »Der står vel noget pænt?«
      en: A gravestone comes scraping along the path and is stood up in front of you. “I never learned to read,” says a hollow voice behind it. “It does say something nice?”
    secret:
      da: Der står »Endelig«. Stemmens ejer kan tælle bogstaver og bliver mistænksom, hvis oplæsningen er for lang.
      en: It says “At last”. The voice's owner can count letters, and grows suspicious if the reading is too long.
    options:
      - text: {da: Læs noget kort og kærligt op, en: Read out something short and fond}
        check: {who: one, roll: cha, against: 11}
        success:
          da: Der bliver snøftet, og I får gravpengene, [[3t6]] gs.
          en: There is a sniff, and you are given the grave money, [[3d6]] gp.
        failure:
          da: Du får stenen over foden (1t6 skade), og så bliver der kamp.
          en: You get the stone on your foot (1d6 damage), and then there is a fight.
      - text: {da: "Sig sandheden, og hug et ord til", en: Tell the truth and carve one more word}
        success:
          da: »Endelig hjemme« bliver godkendt. Våbnet, I huggede med, gør −1 skade i næste kamp.
          en: “Home at last” is approved. The weapon you carved with deals −1 damage in the next fight.

  deaths-lunch:
    kind: wonder
    xp: 300
    name: {da: Døden holder pause, en: Death takes a break}
    text:
      da: Ved stien sidder Døden med støvlerne af og en ostemad. Han ser på jer, ser i sin bog og rykker til side. Så længe han tygger, dør ingen i hele verden.
      en: Death is sitting by the path with his boots off and a cheese sandwich. He looks at you, looks in his book and moves up. For as long as he is chewing, nobody in the whole world dies.
    secret:
      da: Den næste i bogen er en gammel mand, hvis datter er en time fra at nå hjem. Døden spiser så langsomt, han kan, men der er kun skorpen tilbage.
      en: Next in the book is an old man whose daughter is an hour from home. Death is eating as slowly as he can, but there is only the crust left.
    options:
      - text: {da: Byd ham 2 rationer, en: Offer him 2 rations}
        success:
          da: Hun når det. Næste gang en af jer er døende, går han forbi, og vedkommende stabiliseres.
          en: She gets there in time. The next time one of you is dying he walks past, and that hero stabilises.
      - text: {da: Kig ham over skulderen i bogen, en: Peek at the book over his shoulder}
        check: {who: one, roll: dex, against: 12}
        success:
          da: Du står ikke på denne side. Du må rulle ét resistensrul om på rejsen.
          en: You are not on this page. You may reroll one resistance roll on the journey.
        failure:
          da: Han spørger, hvordan dit navn staves. Næste nats hvile heler dig kun det halve.
          en: He asks how your name is spelt. The next night's rest heals you only half.

  first-cow:
    kind: wonder
    xp: 200
    name: {da: "Hun, der gik først", en: She who went first}
    text:
      da: En ældgammel, mosgroet ko går foran jer, og foran hende er der ingen sti. Den bliver til under klovene. Hun slår et sving uden om ingenting, og I forstår med ét alle veje, I nogensinde har gået ad.
      en: An ancient, mossy cow is walking ahead of you, and ahead of her there is no path. It comes into being under her hooves. She swerves round nothing at all, and suddenly you understand every road you have ever walked.
    secret:
      da: Hun har trådt alle landets stier, og kejseren lagde bare sten på. Hun er på vej hjem, men har ikke travlt.
      en: She trod every path in the land, and the emperor merely paved them. She is on her way home, but in no hurry.
    options:
      - text: {da: "Klø hende dér, hvor hun ikke selv kan nå", en: Scratch her where she cannot reach}
        success:
          da: "Hun læner sig jeres vej, og stien retter sig: næste gang noget ville koste jer en dag, slipper I."
          en: "She leans your way, and the path straightens: the next time something would cost you a day, it does not."
      - text: {da: Malk hende, en: Milk her}
        check: {who: one, roll: wis, against: 11}
        success:
          da: Mælken smager af alle steder, og alle heler 2t6 livspoint.
          en: The milk tastes of everywhere, and everyone heals 2d6 hit points.
        failure:
          da: Hun træder dig over tæerne (1t4 skade). Svinget uden om dig vil være der om tusind år.
          en: She treads on your toes (1d4 damage). The bend round you will be there in a thousand years.

  herring-squall:
    kind: storm
    seasons: [spring, summer, autumn]
    name: {da: Sildebygen, en: The herring squall}
    text:
      da: Et uvejr vælter ind over jer, og regnen smager salt. Så rammer den første sild. Snart står de ned i stænger, og højere oppe kan I høre, at det trækker op til torsk.
      en: A storm rolls over you, and the rain tastes of salt. Then the first herring hits. Soon they are coming down in sheets, and higher up you can hear it turning to cod.
    secret:
      da: "En skypumpe har tømt en fjord og slipper det letteste først: sild, torsk og til sidst en tom robåd."
      en: "A waterspout has emptied a fjord and is letting go of the lightest first: herring, cod and finally an empty rowing boat."
    options:
      - text: {da: Løb ud af bygen med favnen fuld, en: Run out of the squall with your arms full}
        check: {who: each, roll: dex, against: 11}
        success: {da: Du slipper ud med 2 rationer., en: You get clear with 2 rations.}
        failure:
          da: Du glider i sildene og bliver ramt af en torsk for 1t8 skade.
          en: You slip on the herring and are hit by a cod for 1d8 damage.
      - text: {da: "Dæk hovedet, og vent (en dag mere)", en: Cover your heads and wait (one more day)}
        days: 1
        success:
          da: I redder [[1t4+2]] rationer, men lugten giver ulempe på KAR i 2 dage.
          en: You save [[1d4+2]] rations, but the smell gives disadvantage on CHA for 2 days.

  lightest-takes-off:
    kind: storm
    name: {da: Den letteste letter, en: The lightest takes off}
    text:
      da: Stormen kommer så brat, at I binder jer sammen med det, I har. Lidt efter går linen ikke længere bagud, men opad. For enden af den står den letteste af jer med udspilet kappe og råber noget.
      en: The gale comes so suddenly that you tie yourselves together with whatever you have. A little later the line no longer runs backwards but upwards. At the end of it flies the lightest of you, cloak spread, shouting something.
    secret:
      da: Der bliver råbt, at knuden er ved at gå op. Vinden blæser næsten jeres vej.
      en: The shout is that the knot is coming undone. The wind is blowing almost your way.
    options:
      - text: {da: Hal ind, en: Haul in}
        check: {who: one, roll: str, against: 11}
        success:
          da: Jeres ven lander blødt og har mærket sig vejen. I har fordel på næste tjek for at finde den.
          en: Your friend lands softly and has noted the road. You have advantage on the next check to find it.
        failure:
          da: Knuden går op seks meter over jorden, og faldet giver 2t6 skade.
          en: The knot gives six metres up, and the fall deals 2d6 damage.
      - text: {da: "Råb, at kappen skal af", en: Shout to let the cloak go}
        success:
          da: Nedturen giver 1t4 skade. Kappen fortsætter til næste sogn med 1t6 gs i foret.
          en: The descent deals 1d4 damage. The cloak carries on to the next parish with 1d6 gp in the lining.

  soap-and-cheese:
    kind: mishap
    name: {da: Osten skummer, en: The cheese is foaming}
    text:
      da: I har kogt mad til flere dage og revet hele osten i. Nu skummer gryden over, og en af jer kommer i tanke om, at sæben ved sidste vask havde skorpe.
      en: You have cooked for several days ahead and grated in the whole cheese. Now the pot is foaming over, and one of you recalls that the soap, at the last wash, had a rind.
    secret:
      da: Der er [[1t4+2]] rationer i gryden. Sæben samler sig øverst, når maden køler af.
      en: There are [[1d4+2]] rations in the pot. The soap rises to the top as the food cools.
    options:
      - text: {da: Spis det alligevel, en: Eat it anyway}
        check: {who: each, roll: con, against: 10}
        success: {da: Du har aldrig været renere indvendig., en: You have never been cleaner inside.}
        failure:
          da: Du hikker bobler og har ulempe på parlay og på at liste i 1 dag.
          en: You hiccup bubbles, and have disadvantage on parley and sneaking for 1 day.
      - text: {da: Opgiv maden og vask tøj i den, en: Give up the food and do the laundry in it}
        success:
          da: Maden er tabt, men I har fordel på KAR på næste kro.
          en: The food is lost, but you have advantage on CHA at the next inn.

  great-yawn:
    kind: accident
    name: {da: Gabet, en: The yawn}
    text:
      da: Den forreste gaber, og det breder sig ned gennem rækken og bliver større for hver. Hos den bageste siger det knæk, og munden bliver stående.
      en: Whoever is in front yawns, and it passes down the line, growing each time. At the back there is a crack, and the mouth stays open.
    secret:
      da: Kæben er af led. Det giver 1t4 skade, og offeret kan hverken spise eller sige andet end »a«. Den skal ned og bagud, og den smækker som en rævesaks.
      en: The jaw is out of joint. It deals 1d4 damage, and the victim can neither eat nor say anything but “ah”. It must go down and back, and it shuts like a fox trap.
    options:
      - text: {da: Sæt den på plads med tommelfingrene, en: Put it back with your thumbs}
        check: {who: one, roll: dex, against: 11}
        success: {da: "Den smækker i, og du har stadig ti fingre.", en: "It snaps shut, and you still have ten fingers."}
        failure:
          da: Den smækker i om dig. Du tager 1t6 skade og har −1 på angreb i 2 dage.
          en: It snaps shut on you. You take 1d6 damage and have −1 on attacks for 2 days.
      - text: {da: "Læg varme omslag, og vent (en dag mere)", en: Apply warm cloths and wait (one more day)}
        days: 1
        success:
          da: Den glider selv på plads. I andre har fået talt ud og har fordel på næste VIS-tjek.
          en: It slips back by itself. The rest of you have had your say, and have advantage on your next WIS check.

  catapult-range:
    kind: unsafe_road
    name: {da: Skydeterrænet, en: The firing range}
    text:
      da: Stien går mellem store, runde sten, der ligger halvt begravet, og midt iblandt dem står en skydeskive uden en skramme. Langt borte siger det dunk, og noget begynder at fløjte.
      en: The path runs between big round stones lying half buried, and in their midst stands a target without a scratch. Far off there is a thump, and something starts to whistle.
    secret:
      da: Et dødt kejserligt blidemandskab må først holde fri, når det har ramt. Det har øvet sig i to hundrede år, og det eneste sikre sted er lige ved skiven.
      en: A dead imperial catapult crew may not stand down until it scores a hit. It has been practising for two hundred years, and the only safe place is right by the target.
    options:
      - text: {da: Løb igennem mellem to skud, en: Run through between two shots}
        check: {who: each, roll: dex, against: 10}
        success: {da: Stenen slår ned bag dig., en: The stone lands behind you.}
        failure: {da: Splinterne giver dig 1t8 skade., en: The splinters deal you 1d8 damage.}
      - text: {da: "Flyt skiven hen, hvor næste sten falder", en: Move the target to where the next stone will fall}
        check: {who: one, roll: int, against: 12}
        success:
          da: Der lyder et fjernt hurra, og så er der fred. Skivens sølvplet er 15 gs værd.
          en: There is a distant cheer, and then peace. The target's silver bull's-eye is worth 15 gp.
        failure:
          da: De rammer forbi igen, og dér står du. Du tager 2t6 skade.
          en: They miss again, and that is where you are standing. You take 2d6 damage.
      - text: {da: Gå uden om terrænet (en dag mere), en: Go round the range (one more day)}
        days: 1
        success: {da: I kan høre dem ramme forbi hele vejen., en: You can hear them missing all the way.}

  miles-struck-off:
    kind: good
    name: {da: Regnefejlen, en: The clerical error}
    text:
      da: En kejserlig vejrevisor standser jer og beklager, at de næste to mil ved en fejl er talt med to gange. Hun streger dem ud. Det giver et lille ryk i jorden, og I er et godt stykke længere fremme.
      en: An imperial road auditor stops you and regrets that the next two miles have been counted twice in error. She strikes them out. The ground gives a little jerk, and you are a good deal further on.
    secret:
      da: Rejsende har krav på erstatning for de mil, de tidligere har gået for meget. Ingen har nogensinde søgt, og hun har blanketten fremme.
      en: Travellers are entitled to compensation for miles previously walked in excess. Nobody has ever applied, and she has the form ready.
    options:
      - text: {da: Søg om slid på fodtøj, en: Claim for wear to footwear}
        success: {da: "I får udbetalt [[3t6]] gs.", en: "You are paid [[3d6]] gp."}
      - text: {da: Få milene godskrevet, en: Take the miles as credit}
        success:
          da: "I får et tilgodebevis: næste gang noget ville koste jer en dag, slipper I."
          en: "You get a credit note: the next time something would cost you a day, it does not."

  odd-league-boot:
    kind: good
    name: {da: Den enlige syvmilestøvle, en: The odd seven-league boot}
    text:
      da: En venstrestøvle står og tripper på stien. I holder fast i hinanden, en af jer stikker foden i, og så er I flere timer længere fremme. Sålen hænger i en tråd.
      en: A left boot stands fidgeting on the path. You hold on to each other, one of you puts a foot in, and you are several hours further on. The sole is hanging by a thread.
    secret:
      da: Ejeren tog et skridt med den højre alene og leder stadig. Der er ét kort skridt tilbage i støvlen.
      en: The owner took a step with the right one alone and is still looking. There is one short step left in the boot.
    options:
      - text: {da: Gem det sidste skridt, en: Save the last step}
        success:
          da: Én gang kan bæreren træde 30 m i en hvilken som helst retning. Så falder sålen af.
          en: Once, the wearer can step 30 m in any direction. Then the sole drops off.
      - text: {da: Send den hjem med en regning i, en: Send it home with a bill inside}
        success:
          da: Ved næste lejr står højrestøvlen et øjeblik med [[2t6+4]] gs i skaftet.
          en: At the next camp the right boot calls briefly, with [[2d6+4]] gp inside.

  last-sheaf-ale:
    kind: good
    seasons: [autumn]
    name: {da: Høstøllet, en: The harvest ale}
    text:
      da: To karle er på vej til høstgilde med en tønde på en bærestang og viser jer en genvej, som kun bruges til øl. Tønden har gæret videre undervejs og er begyndt at knage. Den skal lettes, og det skal være nu.
      en: Two farmhands are on their way to a harvest feast with a barrel on a pole, and show you a short cut that is only used for ale. The barrel has gone on fermenting and has begun to creak. It must be eased, and at once.
    options:
      - text: {da: Træd hjælpende til med krusene, en: Come to the rescue with your mugs}
        success:
          da: Alle heler 1t6 livspoint og omtales siden som dem, der reddede gildet.
          en: Everyone heals 1d6 hit points, and you are known ever after as the saviours of the feast.
      - text: {da: Tap af på et vandskind, en: Draw some off into a waterskin}
        success:
          da: Øllet kan sælges for 8 gs eller rystes og kastes én gang. Så går det af, og den ramte mister sin næste handling.
          en: The ale can be sold for 8 gp, or shaken and thrown once. It then goes off, and whoever is hit loses their next action.
