plots:
  barred-door:
    name:
      sv: "Branden på Åsen"
      en: "The Burning on the Ridge"
    text:
      sv: "Tinget ska döma en mordbrännare, och det enda vittnet har flytt till de fredlösa."
      en: "The assembly is to judge a hall-burner, and the only witness has fled to the outlaws."
    goal: expose
    levels: [1, 5]
    landscapes: [forest, hills, marsh, mountains]
    roles:
      patron:
        where: town
        trade: weaver
        about:
          sv: "den anklagades {patron:bror|syster}"
          en: "{patron:brother|sister} of the accused"
        text:
          sv: "Har pantsatt vävstolen för att betala. Tror innerst inne att {accused} är skyldig."
          en: "Has pawned the loom to pay. Believes, deep down, that {accused} is guilty."
        manner:
          sv: "Säger ”oskyldig” lite för ofta."
          en: "Says “innocent” a little too often."
        want:
          sv: "Att {accused} får leva, skyldig eller ej."
          en: "That {accused} should live, guilty or not."
        tie:
          sv: "Bär mat till {accused} varje dag, mitt på vägen där alla ser det."
          en: "Carries food to {accused} every day, down the middle of the road where all can see."
        idle: true
      accused:
        where: town
        trade: farmer
        kin: patron
        about:
          sv: "anklagad för mordbrand"
          en: "accused of the burning"
        text:
          sv: "Gamle hövdingens fiende i trettio år. Bjöds dit att förlikas, kom med en fackla att lysa sig med och fann huset i brand."
          en: "The old chieftain's enemy for thirty years. Was invited to make peace, came with a torch to see by, and found the hall ablaze."
        manner:
          sv: "Tvär. Döljer sina brända händer."
          en: "Curt. Hides {accused:his|her} burnt hands."
        want:
          sv: "Att slippa medge att {accused:han|hon} grät och slet i dörren för sin ovän."
          en: "Never to admit that {accused:he|she} wept and tore at the door for an enemy."
        tie:
          sv: "Har inte hälsat på {accuser} sedan {accuser:han|hon} låg i vaggan."
          en: "Has not greeted {accuser} since {accuser:he|she} was in the cradle."
      accuser:
        where: town
        trade: noble
        about:
          sv: "gamle hövdingens {accuser:son|dotter}"
          en: "the old chieftain's {accuser:son|daughter}"
        text:
          sv: "Stämde i god tro. Fann sedan bommen i askan, förstod allt och betalade för att få vittnet undanhållet."
          en: "Brought the suit in good faith. Then found the bar in the ashes, understood, and paid to have the witness kept away."
        manner:
          sv: "Rak i ryggen, rödögd. Svarar på allt: ”Det får tinget avgöra.”"
          en: "Straight-backed, red-eyed. Has one answer: “That is for the assembly.”"
        want:
          sv: "Att fadern får ligga i hög och inte kallas niding."
          en: "That the father should lie in a mound and not be called nithing."
        tie:
          sv: "Lekte med {patron} på den omtvistade ängen som barn och fick stryk för det."
          en: "Played with {patron} on the disputed meadow as a child, and was thrashed for it."
        idle: true
      leader:
        where: heart
        among: [fredlos, stratrovare, rovarhovding]
        about:
          sv: "de fredlösas hövding"
          en: "chief of the outlaws"
        text:
          sv: "Dömdes själv på gamle hövdingens ed. Får 30 silver av {accuser} för att behålla vittnet och har inte frågat varför."
          en: "Was outlawed on the old chieftain's oath. Gets 30 silver from {accuser} for keeping the witness, and has not asked why."
        manner:
          sv: "Kan lagen utantill och rättar alla."
          en: "Knows the law by heart and corrects everyone."
        want:
          sv: "Att få sin dom prövad igen."
          en: "To have {leader:his|her} own case heard again."
        found:
          sv: "{leader} sitter på domarstenen. ”Här talar man i tur och ordning. Vem stämmer, och för vad?”"
          en: "{leader} sits on the judge's stone. “Here we speak in turn. Who brings suit, and for what?”"
      prize:
        where: heart
        trade: servant
        about:
          sv: "gamle hövdingens frigivna träl"
          en: "the old chieftain's freed thrall"
        text:
          sv: "Bar in tjäran och bar ut budet. Fick friheten mot en ed: att aldrig berätta det för någon människa. Flydde för att slippa bli frågad."
          en: "Carried in the tar and carried out the invitation. Was freed in return for an oath: never to tell any living person. Fled so as not to be asked."
        manner:
          sv: "Tiger inför folk och småpratar med saker."
          en: "Silent with people, chatty with things."
        want:
          sv: "Att bli av med det utan att bryta eden."
          en: "To be rid of it without breaking the oath."
        found:
          sv: "{prize} viskar till grytan och svarar er bara: ”Jag har svurit att inte säga det till någon människa. Det är det enda jag äger, den eden.”"
          en: "{prize} whispers to the pot, and tells you only: “I swore to tell no living person. It is the only thing I own, that oath.”"
    truth:
      sv: "Gamle hövdingen var döende och för svag för att hämnas på {accused}. Då skickade han bort husfolket, bjöd sin fiende till förlikning, bommade dörren och tände på själv. {accused} sågs vid elden med en fackla. {accuser} har förstått det och döljer det, för en sådan niding får ingen hög. {prize} vet allt men har svurit att inte säga det till någon människa. Eden hindrar ingen från att berätta det för en sten, medan tinget råkar höra på."
      en: "The old chieftain was dying, and too weak to take vengeance on {accused}. So he sent his household away, invited his enemy to make peace, barred the door and lit the fire himself. {accused} was seen at the blaze with a torch. {accuser} has understood and hides it, for such a nithing gets no mound. {prize} knows everything but has sworn to tell no living person. The oath does not stop anyone from telling a stone, while the assembly happens to be listening."
    course:
      - sv: "{patron} ber hjältarna hämta {prize}. Dörren på brandtomten är bommad inifrån."
        en: "{patron} asks the heroes to fetch {prize}. The door in the ruin was barred from within."
      - sv: "På vägen möter de den dödes hund, bortskänkt före branden."
        en: "On the road they meet the dead man's dog, given away before the fire."
      - sv: "I {site} måste de vinna vittnet från {leader} och hitta en väg runt eden."
        en: "In {site} they must win the witness from {leader} and find a way round the oath."
      - sv: "{accuser} möter dem på hemvägen med ett anbud."
        en: "{accuser} meets them on the way home with an offer."
      - sv: "På tinget för de talan."
        en: "At the assembly they plead the case."
    hook:
      sv: "{patron} väntar utanför {inn}, där {patron:han|hon} inte längre blir insläppt. ”Om {deadline} dömer tinget {accused} fredlös för branden. En träl kom undan, {prize}, och gömmer sig hos de fredlösa i {site}. Hämta hit vittnet och för vår talan, så får ni {pay}. Se på brandtomten först. Mig jagar de därifrån.”"
      en: "{patron} waits outside {inn}, being no longer let in. “In {deadline} the assembly outlaws {accused} for the burning. One thrall got out, {prize}, and is hiding among the outlaws at {site}. Bring the witness and plead our case, and you shall have {pay}. Look at the ruin first. They chase me off.”"
    terms:
      sv: "Vem dog? ”Bara gamle hövdingen. Alla andra var på gille.” Varför just {accused}? ”De har tvistat om en äng i trettio år.” Och facklan? ”Det var mörkt.” {patron} ser bort. {accused} går lös till tinget och säger bara: ”Trälen kom med bud att han ville förlikas. Dörren gick inte upp.”"
      en: "Who died? “Only the old chieftain. The rest were at a feast.” Why {accused}? “Thirty years' quarrel over a meadow.” And the torch? “It was dark.” {patron} looks away. {accused} is at liberty until the assembly, and says only: “The thrall brought word that he wanted peace. The door would not open.”"
    most_pay: 60
    hurry:
      by: home
      spare: 1
      text:
        sv: "Tinget sätts om {deadline}. Har inget vittne trätt fram före solnedgången är {accused} fredlös och får dräpas av vem som helst."
        en: "The assembly sits in {deadline}. If no witness has come forward by sunset, {accused} is an outlaw whom anyone may kill."
      late:
        sv: "Domen har fallit och {accused} gömmer sig under {patron's} golv. Tinget samlas igen mot 10 silver till lagmannen, men att riva upp en dom ger +3 Motstånd."
        en: "Sentence has been passed, and {accused} is hiding under {patron's} floor. The assembly will meet again for 10 silver to the lawspeaker, but overturning a verdict adds +3 Motstånd."
    town:
      sizes: [village]
      sight:
        sv: "På åsen står en hall bränd till stolparna, med dörren liggande i askan. Nedanför spänner man rep kring tingsstenen."
        en: "On the ridge stands a hall burnt to its posts, with the door lying in the ashes. Below, ropes are being strung round the assembly stone."
      trouble:
        sv: "Gamle hövdingen brändes inne i sin hall. Sju personer såg {accused} vid dörren med en fackla."
        en: "The old chieftain was burnt in his hall. Seven people saw {accused} at the door with a torch."
    rumours:
      - text:
          sv: "{accuser} vände på dörren i askan och kräktes."
          en: "{accuser} turned the door over in the ashes, and was sick."
        true: true
        note:
          sv: "Se ledtråden Dörren."
          en: "See the town's clue."
      - text:
          sv: "Inte ett djur strök med. Till och med katten var ute."
          en: "Not one beast was lost. Even the cat was out."
        true: true
        note:
          sv: "Gubben släppte ut dem."
          en: "The old man let them out."
      - text:
          sv: "Den trälen pratade mer med kvarnstenen än med folk."
          en: "That thrall talked more to the quern than to people."
        true: true
        note:
          sv: "Där är vägen runt eden."
          en: "There lies the way round the oath."
      - text:
          sv: "Gubben svor att få {accused} ur bygden om det så blev det sista han gjorde."
          en: "The old man swore to drive {accused} out if it was the last thing he did."
        true: true
        note:
          sv: "Det blev det."
          en: "It was."
      - text:
          sv: "{accuser} tände på för att få ärva."
          en: "{accuser} lit it to come into the inheritance."
        true: false
        note:
          sv: "Fyrtio gäster såg {accuser:honom|henne} på gillet."
          en: "Forty guests saw {accuser:him|her} at the feast."
      - text:
          sv: "De fredlösa gjorde det, för silvrets skull."
          en: "The outlaws did it, for the silver."
        true: false
        note:
          sv: "Silvret låg smält i askan."
          en: "The silver lay melted in the ashes."
    clues:
      town:
        name:
          sv: "Dörren"
          en: "The door"
        text:
          sv: "Den som vänder på dörren på brandtomten ser bommen ligga kvar i sina järn, på insidan. Utsidan har inga spikar och ingen stötta, bara märken efter någon som har slitit i ringen tills skinnet fastnat."
          en: "Whoever turns the door over in the ruin sees the bar still in its irons, on the inside. The outside has no nails and no prop, only the marks of someone who tore at the ring until the skin stuck."
        shows:
          sv: "Den döde stängde själv, och någon försökte få ut honom."
          en: "The dead man shut himself in, and someone tried to get him out."
      road:
        name:
          sv: "Hunden och tjäran"
          en: "The dog and the tar"
        text:
          sv: "Tjärbrännaren säger genast: ”Jag har inte stulit henne! Gubben gav mig tiken veckan före branden, för två tunnor tjära. Han hostade blod och sa att hon var rädd för eld.”"
          en: "The tar-burner says at once: “I never stole her! The old man gave me the dog the week before the fire, for two barrels of tar. He was coughing blood, and said she was afraid of fire.”"
        shows:
          sv: "Hövdingen var döende och visste att det skulle brinna."
          en: "The chieftain was dying, and knew there would be a fire."
      site:
        name:
          sv: "Budet med bomärket"
          en: "The marked message"
        text:
          sv: "En tom pung hänger på en pinne, med {accuser's} bomärke och en kavle: ”Hälften nu. Behåll trälen över tinget, oskadd. Det far gjorde ska ingen få höra.”"
          en: "An empty purse hangs on a peg, with {accuser's} mark and a rune stick: “Half now. Keep the thrall until after the assembly, unharmed. What Father did, nobody shall hear.”"
        shows:
          sv: "{accuser} vet att fadern är den skyldige."
          en: "{accuser} knows that the father is the guilty one."
    scenes:
      dog:
        at: road
        name:
          sv: "En för fin hund"
          en: "Too fine a dog"
        text:
          sv: "En sotig tjärbrännare drar sin kärra mot er. Efter honom går en gråhund med hövdingamärke på halsbandet. Hon nosar på era skor och börjar yla."
          en: "A sooty tar-burner hauls his cart towards you. Behind him walks an elkhound with a chieftain's mark on her collar. She sniffs at your shoes and begins to howl."
        secret:
          sv: "Han är rädd att bli inblandad. Hunden känner lukten av brandtomten. Hon är uppfödd av {prize}."
          en: "He is afraid of being drawn in. The dog smells the burnt hall. She was reared by {prize}."
        options:
          - text:
              sv: "Stäm honom till tinget"
              en: "Summon him to the assembly"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "Han kommer, tvättad. Ni har Fördel på tinget."
              en: "He will come, washed. You have Fördel at the assembly."
            failure:
              sv: "Han minns plötsligt ingenting."
              en: "He suddenly remembers nothing."
          - text:
              sv: "Köp hunden för 4 silver"
              en: "Buy the dog for 4 silver"
            success:
              sv: "I {site} springer hon rakt till {prize}, som gråtande berättar allt för henne medan ni hör på."
              en: "At {site} she will run straight to {prize}, who tells her everything, weeping, while you listen."
      offer:
        at: home
        name:
          sv: "Anbudet"
          en: "The offer"
        text:
          sv: "{accuser} väntar vid ett vad med sitt husfolk, men går ensam fram till er. ”Far lärde mig simma. Vad ska ni ha för att han får behålla sitt namn?”"
          en: "{accuser} waits at a ford with the household, but comes forward alone. “Father taught me to swim. What will you take to let him keep his name?”"
        secret:
          sv: "{accuser} bjuder {pay} och hälften till för vittnet, och drar aldrig vapen själv. Husfolket slåss bara för att gripa vittnet. Kommer ni utan {prize} gäller anbudet er tystnad, och förlikningen har Motstånd 12."
          en: "{accuser} offers {pay} and half as much again for the witness, and never draws a weapon. The household fight only to seize the witness. If the heroes come without {prize}, the offer is for their silence, and the settlement has Motstånd 12."
        fight: true
        foes: [bonde, soldat, hirdman]
        options:
          - text:
              sv: "Föreslå förlikning och kalla branden våda"
              en: "Propose a settlement, and call the fire mischance"
            check: {who: one, roll: inflytande, against: 9}
            success:
              sv: "{accuser} tar tillbaka stämningen mot er ed att tiga. Slut 2."
              en: "{accuser} will drop the suit for your oath of silence. Ending 2."
            failure:
              sv: "”Då frågar alla varför.” Ta silvret, slåss eller fly."
              en: "“Then everyone would ask why.” Take the silver, fight or run."
          - text:
              sv: "Ta silvret"
              en: "Take the silver"
            success:
              sv: "{prize} sätts på ett skepp, och {accused} står utan vittne. Slut 3."
              en: "{prize} will be put on a ship, and {accused} has no witness. Ending 3."
          - text:
              sv: "Bryt er förbi genom strömmen"
              en: "Break past through the current"
            check: {who: each, roll: rorlighet, against: 6}
            success:
              sv: "Du är över. Ingen följer efter."
              en: "You are across. Nobody follows."
            failure:
              sv: "Du kommer över, men ett spjut ger 2 Skadetärningar."
              en: "You get across, but a spear does 2 damage dice."
      assembly:
        at: return
        name:
          sv: "Tinget"
          en: "The assembly"
        text:
          sv: "Sju vittnen har svurit om facklan. {accused} står innanför repen med händerna på ryggen. Lagmannen ser på solen och sedan på er. ”Har någon mer något att säga, inför mig och denna sten?”"
          en: "Seven witnesses have sworn to the torch. {accused} stands within the ropes, hands behind {accused:his|her} back. The lawspeaker looks at the sun and then at you. “Has anyone more to say, before me and this stone?”"
        secret:
          sv: "Är inget avgjort vid vadet får ni ett försök, och varje framlagd ledtråd sänker Motståndet med 2. Seger ger slut 1, förlust slut 4. Kommer ingen på vägen runt eden hälsar {prize} artigt på stenen. Har ni lovat {leader} något står och faller den saken med er egen."
          en: "If nothing was settled at the ford there is one try, and each clue laid out lowers the Motstånd by 2. Winning is ending 1, losing ending 4. If nobody sees the way round the oath, {prize} politely greets the stone. If the heroes took up {leader's} case, it stands or falls with this one."
        options:
          - text:
              sv: "Låt {prize} berätta för tingsstenen"
              en: "Have {prize} tell the assembly stone"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "”Du sten, han tände själv.” Ingen andas. Till sist säger {accuser}: ”Det är sant.”"
              en: "“Stone, he lit it himself.” Nobody breathes. At last {accuser} says: “It is true.”"
            failure:
              sv: "Tinget tvekar, och {accused} blir fredlös i tre år i stället för på livstid."
              en: "The assembly wavers, and outlaws {accused} for three years instead of for life."
          - text:
              sv: "För talan på bevisen, eller tvinga vittnet att bryta eden"
              en: "Plead on the evidence, or force the witness to break the oath"
            check: {who: one, roll: inflytande, against: 12}
            success:
              sv: "{accused} visar sina händer, och tinget slår vapnen mot sköldarna: fri."
              en: "{accused} shows {accused:his|her} hands, and the assembly beats weapons on shields: free."
            failure:
              sv: "{accused} döms fredlös, och ni bötar 10 silver för att ha smädat en död."
              en: "{accused} is outlawed, and you are fined 10 silver for slandering the dead."
    site:
      among: [hill-fort, deserted-farm]
      past:
        sv: "Här hölls ting tills pesten flyttade bygden. Marken är ännu fridlyst, så hämnare går inte in. {leader} kom hit för nio vintrar sedan."
        en: "The assembly met here until plague moved the district. The ground is still hallowed, so avengers keep out. {leader} came here nine winters ago."
      traces:
        hazel:
          sv: "Murkna hasselstänger med rester av tingsrep."
          en: "Rotten hazel poles with scraps of the assembly's rope."
        law:
          sv: "Ett lagbud i väggen: ”Ed binder efter orden, inte längre.”"
          en: "A line of law in the wall: “An oath binds as far as its words, no further.”"
        pots:
          sv: "Kokgropar för hundra gäster, fulla av damm och ben."
          en: "Cooking pits for a hundred guests, full of dust and bones."
      band:
        name:
          sv: "de fredlösa"
          en: "the outlaws"
        text:
          sv: "Dömda för dråp, stöld eller fel släkt. De tar främlingar för prisjägare. Salt, 2 ransoner eller nyheter hemifrån köper fri väg till {leader}. De slåss ur bakhåll och viker undan mot sitt ting."
          en: "Sentenced for killing, theft or the wrong kin. They take strangers for bounty hunters. Salt, 2 rations or news from home buys passage to {leader}. They fight from ambush, and fall back on their assembly."
        followers: [fredlos, stratrovare, barsark]
        signs:
          winters:
            sv: "Namn i väggen, med en skåra för varje vinter. Ingen har fler än nio."
            en: "Names in the wall, with a notch for each winter. None has more than nine."
          soles:
            sv: "Näverskor med sulan bakvänd."
            en: "Birch-bark shoes with the soles reversed."
          toy:
            sv: "En täljd häst åt ett barn som måste vara vuxet nu."
            en: "A whittled horse for a child who must be grown by now."
          quern:
            sv: "En kvarnsten som någon har bäddat ner under en filt."
            en: "A quernstone that someone has tucked up under a blanket."
        doings:
          plea:
            sv: "Övar ett försvarstal som kommer sex år för sent."
            en: "Rehearsing a defence that is six years too late."
          bark:
            sv: "Mal bark till mjöl."
            en: "Grinding bark into flour."
          price:
            sv: "Skryter om priset på sitt huvud och lägger på lite."
            en: "Boasting of a price on the head, and adding a little."
          sleep:
            sv: "Sover sittande med skorna på."
            en: "Sleeping upright with shoes on."
      lair:
        name:
          sv: "De fredlösas ting"
          en: "The outlaws' assembly"
        shape: round
        things: [hearth, stone, stone, stone, stone, stone, stone, stone, stone, stone, stone, stone, stone]
        text:
          sv: "Tolv stenar står i ring kring en eld, med ett lappat rep runt om. På den högsta sitter {leader}. Utanför repet skurar {prize} en gryta."
          en: "Twelve stones ring a fire, with a patched rope around them. On the tallest sits {leader}. Outside the rope {prize} is scouring a pot."
        key_words: {sv: "stenar, rep, gryta", en: "stones, rope, pot"}
        detail:
          sv: "Innanför repet drar ingen fredlös vapen först. Den som står tyst bakom {prize} hör grytan få veta: ”Han bad mig bära in tjäran, du.”"
          en: "Within the rope no outlaw draws first. Whoever stands quietly behind {prize} hears the pot being told: “He had me carry in the tar, you know.”"
        cache:
          sv: "under domarstenen"
          en: "under the judge's stone"
      suits:
        rooms: [killing-lane, glass-breach, family-stalls, straw-garrison, water-measure, hostage-room,
          wall-offering, peg-porch, fallen-roof, byre, drying-kiln, pensioners-room, root-cellar, stone-maze,
          lifting-stones, foxfire, outlaws-tally, sod-arch, antler-heap, bear-grave, plank-over-pit,
          scapegoat-sledge, five-shares, drip-bowls, healers-corner, treasure-diggers, ski-store]
        traps: [rotten-planks, spring-bow, bone-rattle, wolf-trap, deadfall, scorn-pole, adder-nest,
          hanging-roof, war-fetter]
        mysteries: [unfinished-weave, board-game, wound-post, frozen-words, wolf-skin, bucket, own-stone]
        wonders: [painted-reindeer, snow-indoors, sleeping-swallows, small-aurora, swan-wing, herding-call]
    peace:
      sv: "{leader} berättar gärna om sin dom och släpper vittnet mot ett löfte att ta upp den på tinget: Inflytande, Motstånd 9. Den som lägger fram två ledtrådar slipper slå, för var hövdingen en lögnare faller hans gamla ed. Annars återstår 15 silver (den obetalda hälften) eller holmgång: ett Närstridsanfall mot {leader's} Gard. DL vinner; sämre ger 2 Skadetärningar, och nästa hjälte får försöka. {prize} följer gärna den som lovar att eden ska få hålla."
      en: "{leader} readily tells of {leader:his|her} own sentence, and gives up the witness for a promise to raise it at the assembly: Influence, Motstånd 9. Whoever lays out two clues need not roll, for if the chieftain was a liar his old oath falls. Otherwise it is 15 silver (the unpaid half) or a duel: one Melee attack against {leader's} Gard. DL wins; worse costs 2 damage dice, and the next hero may try. {prize} gladly follows anyone who promises that the oath may stand."
    endings:
      cleared:
        name:
          sv: "Sanningen kommer fram"
          en: "The truth comes out"
        text:
          sv: "{accused} går fri och får ängen i bot. Hövdingens ben läggs under sten utanför gärdet, och {accuser} bär dit dem ensam. {accused} kommer efter med en spade."
          en: "{accused} goes free and is awarded the meadow. The chieftain's bones are put under stones beyond the fence, and {accuser} carries them there alone. {accused} follows with a spade."
        pay: 125
        loose_end:
          who: prize
          text:
            sv: "{prize} tjänar här för lön och säger högt till ölkannan: ”Du kanna, de där borde veta att värden späder ölet och har falska vikter.” Värden ger er fritt husrum och 6 silver."
            en: "{prize} works here for wages, and tells the ale jug loudly: “Jug, those people ought to know that the host waters the ale and keeps false weights.” The host gives you free lodging and 6 silver."
      settled:
        name:
          sv: "Branden kallas våda"
          en: "The fire is called mischance"
        text:
          sv: "Hövdingen får sin hög och {accused} sitt liv, men grannarna slutar aldrig undra. De som dömdes på gubbens ed förblir fredlösa."
          en: "The chieftain gets his mound and {accused} keeps {accused:his|her} life, but the neighbours never quite stop wondering. Those sentenced on the old man's oath remain outlaws."
      sold:
        name:
          sv: "Hjältarna tar {accuser's} silver"
          en: "The heroes take {accuser's} silver"
        text:
          sv: "{accused} döms och dräps före nästa ting. Högen blir den största i bygden. Lönen kommer från {accuser}, och {patron} får aldrig tillbaka sin vävstol."
          en: "{accused} is sentenced, and killed before the next assembly. The mound is the largest in the district. The pay comes from {accuser}, and {patron} never gets the loom back."
        pay: 150
        loose_end:
          who: patron
          text:
            sv: "{patron} har rest en nidstång med era namn vid vägen hit. Ni har +3 Motstånd på Inflytande i bygden tills ni betalar 40 silver i bot för {accused}."
            en: "{patron} has raised a scorn-pole with your names on the road here. You have +3 Motstånd on Influence in the district until you pay 40 silver in amends for {accused}."
      outlawed:
        name:
          sv: "Talan faller"
          en: "The case is lost"
        text:
          sv: "{accused} får till gryningen på sig och går mot {site}. Den döde har vunnit. {patron} ger hjältarna det som blev över efter matsäcken."
          en: "{accused} is given until dawn, and walks towards {site}. The dead man has won. {patron} gives the heroes what is left after packing the food."
        pay: 25
    loose_end:
      who: patron
      text:
        sv: "{patron} säljer vadmal här och drar er åt sidan. ”Jag trodde att {accused} gjorde det. Tror ni att det märktes?” Vad ni än svarar får ni en filt: +1 Trevnad på nästa resa."
        en: "{patron} is selling homespun here and draws you aside. “I thought {accused} had done it. Do you think it showed?” Whatever you answer, you get a blanket: +1 Trevnad on the next journey."
