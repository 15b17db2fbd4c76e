troubles:
  nisse:
    name: {da: Den fornærmede nisse, en: The offended nisse}
    sight:
      da: To køer står bundet sammen ved halerne, og oppe på et tag holder en trillebør.
      en: Two cows stand tied together by their tails, and there is a wheelbarrow on a roof.
    text:
      da: "{one} har spist smørklatten i nissens grød hver aften i en måned, og nu går det ud over alle. {other} har fået skylden og skal betale skaderne."
      en: "{one} has eaten the butter off the nisse's porridge every evening for a month, and now everyone suffers. {other} has been blamed and is to pay for the damage."
    remedy:
      da: VIS 12 ved grødfadet afslører synderen. Dobbelt smør og en undskyldning giver fred, og nissen lægger 20 gs i heltenes støvler. Fejler tjekket, vågner de i møddingen.
      en: WIS 12 on watch by the bowl exposes the culprit. Double butter and an apology bring peace, and the nisse leaves 20 gp in the heroes' boots. On a failure they wake on the midden.
    rumours:
      - text:
          da: Nissen har ikke rørt sin grød i en måned, men der er gravet et hul midt i den.
          en: The nisse hasn't touched his porridge for a month, but there's a hole dug in the middle.
        "true": true
        note:
          da: Hullet er lavet med en menneskeske.
          en: The hole was made with a human spoon.
      - text:
          da: "{one} melder sig altid til at bære grøden ud. Sådan et hjælpsomt menneske."
          en: "{one} always offers to take the porridge out. Such a helpful soul."
        "true": true
        note:
          da: Og kommer tilbage med blank hage.
          en: And comes back with a shiny chin.
      - text:
          da: "Det er {other}, der gør det i søvne."
          en: "It's {other}, doing it while sleepwalking."
        "true": false
        note:
          da: "{other} er selv begyndt at tro på det."
          en: "{other} has started to believe it too."

  well:
    name: {da: Stemmen i brønden, en: The voice in the well}
    sight:
      da: Folk står i kø ved brønden med hatten i hånden, og ingen af dem har en spand med.
      en: People are queuing at the well, hat in hand, and none of them has a bucket.
    text:
      da: "Brønden giver råd for 1 gs. Det er {one}, der taler gennem et gammelt drænrør fra sin kælder. Nu har brønden rådet {other} til at sælge sit hus billigt, og køberen er {one}."
      en: "The well gives advice for 1 gp. It is {one}, speaking through an old drain from {one:his|her} cellar. Now the well has advised {other} to sell {other:his|her} house cheaply, and the buyer is {one}."
    remedy:
      da: "STY 12 for at klatre ned og finde røret, ellers 1t6 skade. {other} giver 20 gs for sandheden; {one} byder 30 for tavshed."
      en: "STR 12 to climb down and find the pipe, or 1d6 damage. {other} pays 20 gp for the truth; {one} offers 30 for silence."
    rumours:
      - text:
          da: Brønden var forkølet i sidste uge.
          en: The well had a cold last week.
        "true": true
        note:
          da: "Det var {one} også."
          en: "So did {one}."
      - text:
          da: Den svarer aldrig, når der er spisetid.
          en: It never answers at mealtimes.
        "true": true
        note:
          da: "{one} spiser på {inn} på slaget tolv."
          en: "{one} eats at {inn} on the stroke of twelve."
      - text:
          da: Det er en druknet biskop, der taler.
          en: It's a drowned bishop speaking.
        "true": false
        note:
          da: Brønden har selv antydet det.
          en: The well has hinted as much.

  revenant:
    name: {da: Gengangeren, en: The revenant}
    sight:
      da: Der er strøet hørfrø på alle dørtrin, og kirkegårdslågen er surret til med reb.
      en: Flax seed is scattered on every doorstep, and the churchyard gate is lashed shut.
    text:
      da: "Den gamle skomager går igen og prøver alles fodtøj om natten. {one} trak støvlerne af liget og solgte dem til {other}, som intet aner og aldrig har gået så godt."
      en: "The old cobbler walks at night, trying on everyone's footwear. {one} pulled the boots off the corpse and sold them to {other}, who suspects nothing and has never walked so comfortably."
    remedy:
      da: Følg de bare fodspor med VIS 12, og køb støvlerne for 6 gs, eller få dem med KAR 12. Når de står på graven, er der ro. Sognet giver 25 gs.
      en: Follow the bare footprints with WIS 12, then buy the boots for 6 gp or get them with CHA 12. Once they stand on the grave, there is peace. The parish pays 25 gp.
    rumours:
      - text:
          da: Den døde går på bare tæer og bander over gruset.
          en: The dead man goes barefoot, swearing at the gravel.
        "true": true
        note:
          da: Han blev lagt i kisten med sit mesterstykke på.
          en: He was laid out wearing his masterpiece.
      - text:
          da: "{other} er begyndt at knirke så fornemt."
          en: "{other} has taken to creaking very grandly."
        "true": true
        note:
          da: "Støvlerne. {other} fortæller gerne, hvem der solgte dem."
          en: "The boots. {other} will gladly say who sold them."
      - text:
          da: Han leder efter sin morder.
          en: He's looking for his murderer.
        "true": false
        note:
          da: Han blev 91 og døde af flæsk.
          en: He was 91 and died of pork.

  bell:
    name: {da: Den stjålne klokke, en: The stolen bell}
    sight:
      da: En mand står oppe i den tomme klokkestabel og råber »bim, bam«.
      en: A man stands in the empty belfry, shouting “ding, dong”.
    text:
      da: "{one} bor ved siden af klokken og havde ikke sovet længe i tyve år. Nu ligger den under {one:hans|hendes} brændestabel. {other} samler folk til et hævntogt mod nabobyen i morgen."
      en: "{one} lives next to the bell and had not had a lie-in for twenty years. Now it is under {one:his|her} woodpile. {other} is raising a raid on the next village for tomorrow."
    remedy:
      da: "INT 12 finder slæbesporet, og STY 12 får klokken op igen. Sognet giver 25 gs. {one} lægger 10 til, hvis knebelen bliver polstret."
      en: "INT 12 finds the drag marks, and STR 12 hoists the bell back. The parish pays 25 gp. {one} adds 10 if the clapper is padded."
    rumours:
      - text:
          da: "{one} ser ti år yngre ud for tiden."
          en: "{one} looks ten years younger these days."
        "true": true
        note:
          da: Sover til middag.
          en: Sleeps until noon.
      - text:
          da: "Der kørte ingen vogn ud af {town} den nat."
          en: "No cart left {town} that night."
        "true": true
        note:
          da: Klokken vejer 90 kg og kom kun tyve skridt.
          en: The bell weighs 90 kg and travelled just twenty paces.
      - text:
          da: De koger grød i den ovre i nabobyen.
          en: They're boiling porridge in it over in the next village.
        "true": false
        note:
          da: "{other} har det fra en drøm."
          en: "{other} has this from a dream."

  werewolf:
    name: {da: Varulven, en: The werewolf}
    sight:
      da: Alle har en sølvske i bæltet, og ingen vil stå med ryggen til de andre.
      en: Everyone has a silver spoon in their belt, and nobody will turn their back on anyone else.
    text:
      da: "Der er ingen varulv. {one} skjuler en kæmpestor, tilløben hund, som tager høns. {other} har sammenvoksne øjenbryn og skal derfor prøves med gloende sølv i morgen."
      en: "There is no werewolf. {one} is hiding an enormous stray dog that takes hens. {other} has eyebrows that meet, and is therefore to be tested with red-hot silver tomorrow."
    remedy:
      da: "En pølse og VIS 12 lokker hunden frem for alles øjne; ellers bider den for 1t6 skade. {other} giver 20 gs, og hunden følger gerne med heltene."
      en: "A sausage and WIS 12 lure the dog out in front of everyone; otherwise it bites for 1d6 damage. {other} pays 20 gp, and the dog will happily go with the heroes."
    rumours:
      - text:
          da: Den var her også ved halvmåne.
          en: It came at half moon as well.
        "true": true
        note:
          da: Den kommer, når den er sulten.
          en: It comes when it is hungry.
      - text:
          da: "{one} køber kødben til fem og bor alene."
          en: "{one} buys bones for five and lives alone."
        "true": true
        note:
          da: "Hunden bor i {one:hans|hendes} udhus."
          en: "The dog lives in {one:his|her} outhouse."
      - text:
          da: "Jeg har selv hørt {other} hyle."
          en: "I've heard {other} howling myself."
        "true": false
        note:
          da: Det var en ligtorn.
          en: That was a corn.

  inspector:
    name: {da: Kejserens udsending, en: The emperor's envoy}
    sight:
      da: "Alle husene er nykalkede, men kun på den side, der vender ud mod {inn}."
      en: "Every house is freshly whitewashed, but only on the side that faces {inn}."
    text:
      da: "En omrejsende hattemager bliver holdt for kejserens skattekontrollør og har spist gratis i tre uger. {one} ved det og får halvdelen af bestikkelsen. {other} har pantsat sit hus for at betale."
      en: "A travelling hatter has been taken for the emperor's tax inspector, and has eaten free for three weeks. {one} knows, and gets half the bribes. {other} has mortgaged {other:his|her} house to pay."
    remedy:
      da: Et spørgsmål om skatteloven og INT 12 afslører ham; BEH 12 snupper kassen med 120 gs. Byen giver en fjerdedel i findeløn.
      en: A question on tax law and INT 12 expose him; DEX 12 lifts the box of 120 gp. The town gives a quarter as a reward.
    rumours:
      - text:
          da: Udsendingen ser altid først på folks hoveder.
          en: The envoy always looks at people's heads first.
        "true": true
        note:
          da: Han tager mål af gammel vane.
          en: He is sizing them, out of habit.
      - text:
          da: "Man kommer kun i audiens gennem {one}."
          en: "You only get an audience through {one}."
        "true": true
        note:
          da: "{one} er bange for, hvad han kan finde på at sige."
          en: "{one} is afraid of what he might say."
      - text:
          da: Han fik en hel by hængt for at skjule en gris.
          en: He had a whole town hanged for hiding a pig.
        "true": false
        note:
          da: "{one} fandt på det, da gaverne blev små."
          en: "{one} made it up when the gifts got smaller."

  rye:
    name: {da: Den sorte rug, en: The black rye}
    sight:
      da: Tre voksne mennesker danser midt på vejen uden musik og ser ikke ud til at more sig.
      en: Three grown people are dancing in the road without music, and do not seem to be enjoying it.
    text:
      da: "{one} har solgt billig rug med meldrøje og tør ikke sige det. De, der spiser brødet, danser og ser syner. {other} tåler ikke rug, er rask og mistænkes derfor for hekseri."
      en: "{one} has sold cheap rye with ergot in it, and dares not say so. Those who eat the bread dance and see things. {other} never eats rye, is well, and is therefore suspected of witchcraft."
    remedy:
      da: INT 12 finder de sorte kerner. Brændes sækkene, er alle raske på to dage, og sognet giver 30 gs. Den, der smager, skal klare resistens (UDH) 12 eller danse en time.
      en: INT 12 finds the black grains. Burn the sacks, and all recover in two days; the parish pays 30 gp. Anyone who tastes must resist with CON 12 or dance for an hour.
    rumours:
      - text:
          da: Det tog de fattige først, og så hønsene.
          en: It took the poor first, and then the hens.
        "true": true
        note:
          da: De fik det billige brød og krummerne.
          en: They had the cheap bread and the crumbs.
      - text:
          da: "{one} lever af kål for tiden."
          en: "{one} is living on cabbage these days."
        "true": true
        note:
          da: Har fire sække tilbage på loftet.
          en: Has four sacks left in the loft.
      - text:
          da: "{other} har kastet onde øjne på os."
          en: "{other} has put the evil eye on us."
        "true": false
        note:
          da: "{other} er bare nærsynet."
          en: "{other} is merely short-sighted."

  chalk-line:
    name: {da: Kridtstregen, en: The chalk line}
    sight:
      da: "En kridtstreg løber midt ned gennem gaden, hen over brønden og ind ad døren til {inn}."
      en: "A chalk line runs down the middle of the street, across the well and in at the door of {inn}."
    text:
      da: "{one} og {other} har delt byen i striden om en prisbelønnet so, som begge har arvet. Begge testamenter er ægte. Ingen handler med folk, der har købt noget på den anden side."
      en: "{one} and {other} have split the town over a prize sow that both have inherited. Both wills are genuine. Nobody will trade with people who have bought anything on the other side."
    remedy:
      da: VIS 12 finder soen, som har fået tolv grise under kroens gulv. KAR 12 får parterne til at dele. Mæglerne får 20 gs og den mindste gris.
      en: WIS 12 finds the sow, which has had twelve piglets under the inn's floor. CHA 12 gets the two sides to share. The peacemakers receive 20 gp and the runt.
    rumours:
      - text:
          da: Den gamle lovede soen til enhver, der kom med suppe.
          en: The old man promised that sow to anyone who brought him soup.
        "true": true
        note:
          da: Testamenterne er fra samme dag.
          en: The wills bear the same date.
      - text:
          da: "Gulvet på {inn} snorker."
          en: "The floor of {inn} snores."
        "true": true
        note:
          da: Soen har været væk i en uge.
          en: The sow has been missing for a week.
      - text:
          da: "{other} har ædt soen for at vinde sagen."
          en: "{other} has eaten the sow to win the case."
        "true": false
        note:
          da: "På den anden side af stregen siges det om {one}."
          en: "Across the line they say the same of {one}."

  changeling:
    name: {da: Skiftingen, en: The changeling}
    sight:
      da: Der hænger en åben saks over hver dør, og fra et af husene lyder et barneskrål i dyb bas.
      en: Open scissors hang over every door, and from one house comes a baby's wail in a deep bass.
    text:
      da: "{one} har et hittebarn i pleje, som æder byens forråd op. Det er en 300 år gammel trold, der nyder opvartningen. {other} fik 10 gs for at lægge det på trappen."
      en: "{one} is fostering a foundling that is eating up the town's stores. It is a 300-year-old troll who enjoys the service. {other} was paid 10 gp to leave it on the step."
    remedy:
      da: "Gør noget så tåbeligt, at barnet må sige sin mening: KAR 12, +2 for en god idé. Afsløret går trolden sin vej og efterlader en sølvrangle til 30 gs."
      en: "Do something so foolish that the baby has to comment: CHA 12, +2 for a good idea. Once exposed, the troll walks off, leaving a silver rattle worth 30 gp."
    rumours:
      - text:
          da: Den lille må barberes hver lørdag.
          en: The little one has to be shaved every Saturday.
        "true": true
        note:
          da: "{one} kalder det dun."
          en: "{one} calls it down."
      - text:
          da: "{other} betalte på {inn} med mønter, der var jord på."
          en: "{other} paid at {inn} with coins that had earth on them."
        "true": true
        note:
          da: "Troldens penge. {other} tilstår for en dram."
          en: "The troll's money. {other} will confess for a dram."
      - text:
          da: Det er kejserens uægte søn.
          en: It's the emperor's natural son.
        "true": false
        note:
          da: Men der er en vis lighed.
          en: There is a certain likeness, though.

  protection:
    name: {da: Røverskatten, en: The robbers' levy}
    sight:
      da: "Ved vejen står et bord med skinker, øl og et skilt: »Til røverne. Må ikke røres.«"
      en: "A table by the road holds hams, ale and a sign: “For the robbers. Do not touch.”"
    text:
      da: "Røverbanden gik i opløsning sidste år. {one} skriver nu trusselsbrevene og tømmer selv bordet hver nat. {other} kan ikke betale sin del længere og har slebet en le."
      en: "The robber band broke up last year. {one} now writes the threatening letters and clears the table every night. {other} can no longer pay {other:his|her} share, and has sharpened a scythe."
    remedy:
      da: BEH 12 for at skygge den, der henter varerne, eller INT 12 for at kende håndskriften. I kælderen hænger 40 rationer; heltene får 10 af dem og 20 gs.
      en: DEX 12 to shadow whoever collects the goods, or INT 12 to recognise the handwriting. The cellar holds 40 rations; the heroes get 10 of them and 20 gp.
    rumours:
      - text:
          da: Røverne er blevet meget bedre til at stave.
          en: The robbers' spelling has come on no end.
        "true": true
        note:
          da: Brevene skiftede hånd sidste år.
          en: The letters changed hands last year.
      - text:
          da: Nu vil de ikke have kommen i osten mere.
          en: Now they won't have caraway in the cheese.
        "true": true
        note:
          da: "Alle ved, at {one} ikke kan fordrage kommen."
          en: "Everyone knows that {one} cannot abide caraway."
      - text:
          da: De er fyrre mand, og høvdingen har jerntænder.
          en: There are forty of them, and the chief has iron teeth.
        "true": false
        note:
          da: De var fem. Høvdingen holder nu høns.
          en: There were five. The chief now keeps hens.

  rats:
    name: {da: Rottefængerens regning, en: The rat-catcher's bill}
    sight:
      da: Rotterne sidder på rad langs tagryggene, og alt spiseligt hænger i snore under udhængene.
      en: Rats sit in rows along the rooftops, and everything edible hangs on strings under the eaves.
    text:
      da: "Rottefængeren fik aldrig sin løn og har leveret rotterne tilbage med renter. {one} skulle aflevere byens 30 gs, men tabte dem i kortspil til {other}. Rottefængeren venter på {inn}."
      en: "The rat-catcher was never paid, and has returned the rats with interest. {one} was to hand over the town's 30 gp, but lost it at cards to {other}. The rat-catcher is waiting at {inn}."
    remedy:
      da: Vind pengene tilbage med INT 12 (indsats 5 gs), eller opdag de mærkede kort med VIS 12. Byen giver 15 gs og rottefængeren en fløjte, der én gang jager alle rotter væk.
      en: Win the money back with INT 12 (stake 5 gp), or spot the marked cards with WIS 12. The town gives 15 gp, and the rat-catcher a pipe that drives off all rats, once.
    rumours:
      - text:
          da: Det er de samme rotter. Jeg kan kende den med øret.
          en: They're the same rats. I know the one with the ear.
        "true": true
        note:
          da: De kom tilbage i sluttet trop.
          en: They came back in marching order.
      - text:
          da: "{other} har fået ny hat, og {one} er holdt op med at spille kort."
          en: "{other} has a new hat, and {one} has given up cards."
        "true": true
        note:
          da: Begge dele skete samme aften.
          en: Both date from the same evening.
      - text:
          da: Rottefængeren har fået sine penge og vil bare have flere.
          en: The rat-catcher's been paid and just wants more.
        "true": false
        note:
          da: "Det siger {one}, meget højt."
          en: "So says {one}, very loudly."

  digging:
    name: {da: Skattefeberen, en: Treasure fever}
    sight:
      da: Der er huller overalt, i haverne og midt i vejen, og op af flere af dem flyver der jord.
      en: There are holes everywhere, in the gardens and in the middle of the road, and earth is flying out of several.
    text:
      da: "{one} lagde tre gamle mønter i sin have for at få den gravet gratis. Nu passer ingen sit arbejde. {other} har gravet sig ind under {inn}, hvor gulvet er begyndt at give sig."
      en: "{one} planted three old coins in {one:his|her} garden to get it dug for nothing. Now nobody is working. {other} has tunnelled under {inn}, where the floor has begun to sag."
    remedy:
      da: "STY 12 haler {other} ud, før gangen styrter sammen; ellers sker det med 1t6 skade til begge. KAR 12 får {one} til at tilstå. Kroen giver 20 gs og frit logi."
      en: "STR 12 hauls {other} out before the tunnel falls; on a failure both take 1d6 damage. CHA 12 gets {one} to own up. The inn gives 20 gp and free lodging."
    rumours:
      - text:
          da: "{one} er den eneste, der ikke graver."
          en: "{one} is the only one who isn't digging."
        "true": true
        note:
          da: Har dårlig ryg og en nygravet have.
          en: Has a bad back and a freshly dug garden.
      - text:
          da: "Øllet står skævt i krusene på {inn}."
          en: "The ale sits crooked in the mugs at {inn}."
        "true": true
        note:
          da: Gulvet holder til i morgen aften.
          en: The floor will last until tomorrow night.
      - text:
          da: En konge ligger begravet her i en vogn af guld.
          en: There's a king buried here in a golden chariot.
        "true": false
        note:
          da: I sidste uge var det en trillebør af sølv.
          en: Last week it was a silver wheelbarrow.

  mare:
    name: {da: Mareridtet, en: Hag-ridden}
    sight:
      da: Folk gaber i munden på hinanden, og en kone er faldet i søvn op ad en ko.
      en: People are yawning in each other's faces, and a woman has fallen asleep against a cow.
    text:
      da: "En mare rider byen hver nat. Det er {one}, som ikke selv ved det og går ud af kroppen i søvne af ulykkelig kærlighed til {other}. Hos {other} sidder maren bare og kigger."
      en: "A night hag rides the sleepers. It is {one}, who does not know it, and slips out of {one:his|her} body for hopeless love of {other}. At {other's} bedside the hag just sits and gazes."
    remedy:
      da: "Våg hos {other} med UDH 12, genkend maren, og sig dens navn højt. Så er det forbi. De udsovede samler 30 gs ind."
      en: "Sit up with {other} with CON 12, recognise the hag and say its name aloud. That ends it. The well-rested collect 30 gp."
    rumours:
      - text:
          da: "{other} har aldrig mareridt, men vågner med nyredt hår."
          en: "{other} has never been hag-ridden, but wakes with {other:his|her} hair combed."
        "true": true
        note:
          da: Maren kommer ved midnat gennem nøglehullet.
          en: The hag comes at midnight, through the keyhole.
      - text:
          da: "{one} er ikke til at vække om natten. Kold som en fisk."
          en: "There's no waking {one} at night. Cold as a fish."
        "true": true
        note:
          da: Der er ingen hjemme før hanegal.
          en: Nobody is home until cockcrow.
      - text:
          da: Det hjælper at sove med en sild på brystet.
          en: It helps to sleep with a herring on your chest.
        "true": false
        note:
          da: Det hjælper kun kattene.
          en: It only helps the cats.

  doomsday:
    name: {da: Dommedag på torsdag, en: Doomsday on Thursday}
    sight:
      da: Folk sidder i deres pæneste tøj og spiser såsæden, og ingen har repareret noget længe.
      en: People sit in their best clothes eating the seed corn, and nothing has been mended for some time.
    text:
      da: "{one} har regnet ud, at verden går under på torsdag, men har glemt en mente. {other} har set fejlen og køber i stilhed gårde op for 5 gs stykket."
      en: "{one} has calculated that the world ends on Thursday, but forgot to carry a one. {other} has seen the mistake, and is quietly buying up farms at 5 gp apiece."
    remedy:
      da: "INT 12 finder fejlen: Der er tusind år til. KAR 12 får handlerne til at gå tilbage. Byen giver 30 gs, lidt modvilligt, for nu skal der vaskes op."
      en: "INT 12 finds the error: there are a thousand years to go. CHA 12 gets the sales undone. The town gives 30 gp, a little grudgingly, since now there is the washing-up to do."
    rumours:
      - text:
          da: "{other} har lige plantet et pæretræ."
          en: "{other} has just planted a pear tree."
        "true": true
        note:
          da: Det bærer om syv år.
          en: It will bear in seven years.
      - text:
          da: "Hele regnestykket står på {one's} port."
          en: "The whole sum is chalked on {one's} gate."
        "true": true
        note:
          da: "Fejlen er i tredje linje, og {other} har stillet en tønde foran."
          en: "The error is in line three, and {other} has put a barrel in front of it."
      - text:
          da: Der er født en kalv, som sagde »torsdag«.
          en: A calf was born that said “Thursday”.
        "true": false
        note:
          da: Den sagde »muh«, men alvorligt.
          en: It said “moo”, but gravely.

  basilisk:
    name: {da: Haneægget, en: The cock's egg}
    sight:
      da: Der ligger døde spurve i en ring om et hønsehus, og folk går over på den anden side af vejen.
      en: Dead sparrows lie in a ring round a henhouse, and people cross the road to avoid it.
    text:
      da: "{one's} gamle hane har lagt et æg, og en tudse ruger på det. {other} har budt 50 gs for basilisken og betaler for, at ingen rører reden. Ægget klækkes om to nætter."
      en: "{one's} old cockerel has laid an egg, and a toad is sitting on it. {other} has offered 50 gp for the basilisk, and pays to have the nest left alone. It hatches in two nights."
    remedy:
      da: BEH 12 lister ægget ud; ved fiasko giver dunsten 1t8 skade. Det skal koges en time. Naboerne giver 25 gs, og blommen er én dosis hugormegift.
      en: DEX 12 eases the egg out; on a failure the fumes deal 1d8 damage. It must be boiled for an hour. The neighbours give 25 gp, and the yolk serves as one dose of adder venom.
    rumours:
      - text:
          da: "{one's} hane er holdt op med at gale og ser flov ud."
          en: "{one's} cockerel has stopped crowing and looks embarrassed."
        "true": true
        note:
          da: Den lagde ægget for seks uger siden.
          en: It laid the egg six weeks ago.
      - text:
          da: "{other} har bestilt et bur og en meget lille hætte."
          en: "{other} has ordered a cage and a very small hood."
        "true": true
        note:
          da: Vil vise dyret frem på markeder. Buret er af pil.
          en: Means to show the creature at fairs. The cage is wicker.
      - text:
          da: Det er bare hønsesyge. Det går over.
          en: It's only fowl pest. It'll pass.
        "true": false
        note:
          da: "{one} får 1 gs om dagen for at sige det."
          en: "{one} gets 1 gp a day for saying so."

  recruiter:
    name: {da: Hververen, en: The recruiting sergeant}
    sizes: [village, town]
    sight:
      da: Der er ikke et ungt menneske at se, men påfaldende mange bredskuldrede bedstemødre.
      en: There is not a young person to be seen, but a striking number of broad-shouldered grandmothers.
    text:
      da: "En hverver bliver på {inn}, til han har seks rekrutter, og de unge går forklædt. {one} sælger ham et navn om dagen. {other} skjuler tre på sit loft og står for tur."
      en: "A sergeant is staying at {inn} until he has six recruits, and the young go in disguise. {one} sells him a name a day. {other} is hiding three in {other:his|her} loft, and is next."
    remedy:
      da: "Drik ham under bordet med UDH 12, og læs hans ordre: Krigen sluttede i fjor. Familierne giver 30 gs. Taberen vågner som rekrut og må købe sig fri for 10 gs."
      en: "Drink him under the table with CON 12 and read his orders: the war ended last year. The families give 30 gp. A loser wakes up enlisted, and must pay 10 gp to get out."
    rumours:
      - text:
          da: Hververen har et brev i hatten, som han aldrig har åbnet.
          en: The sergeant has a letter in his hat that he's never opened.
        "true": true
        note:
          da: Det er hans hjemsendelse. Han kan ikke læse.
          en: It is his discharge. He cannot read.
      - text:
          da: "{one} betaler med helt nye kejsermønter."
          en: "{one} is paying with brand-new imperial coins."
        "true": true
        note:
          da: Får 5 gs pr. navn.
          en: Gets 5 gp a name.
      - text:
          da: Han tager ikke folk, der mangler fortænder.
          en: He won't take anyone without front teeth.
        "true": false
        note:
          da: Det har to allerede prøvet.
          en: Two have already tried that.
