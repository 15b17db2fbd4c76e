plots:
  taken-in:
    name: {sv: Så sant jag heter, en: As Sure as My Name}
    text:
      sv: "En arvinge är bergtagen, och när trollens gille är slut är namnet borta."
      en: "An heir has been taken into the mountain, and will have no name when the trolls' feast is over."
    goal: rescue
    levels: [1, 5]
    landscapes: [mountains, hills, forest]
    roles:
      patron:
        where: town
        trade: noble
        about: {sv: ensam på storgården, en: alone at the great farm}
        text:
          sv: "Lät sitt barn svära hämnd vid sju års ålder. Har levt för den eden i elva år och kan inte ta den tillbaka."
          en: "Made {patron:his|her} child swear vengeance at the age of seven. Has lived for that oath for eleven years, and cannot take it back."
        manner:
          sv: "Rak i ryggen. Dukar åt den döde vid varje mål."
          en: "Straight-backed. Lays a place for the dead man at every meal."
        want:
          sv: "att få både sitt barn och sin hämnd"
          en: "to have both child and vengeance"
        tie:
          sv: "Gav {prize} en yxa i sjuårsgåva, och en större varje år sedan dess."
          en: "Gave {prize} an axe for a seventh birthday, and a bigger one every year since."
        idle: true
      leader:
        where: heart
        among: [gratroll, bergsrese, blotrese]
        about:
          sv: "råder i {site}"
          en: "rules in {site}"
        text:
          sv: "Köper ett människonamn, med minnen och allt, för att få veta hur det är att vara väntad hem. Älskar att sova."
          en: "Is buying a human name, memories and all, to learn what it is to be expected home. Loves to sleep."
        manner:
          sv: "Gäspar. Smakar på främmande ord och säger om dem."
          en: "Yawns. Tastes strange words and says them again."
        want:
          sv: "att någon ropar på {leader:honom|henne} i skymningen"
          en: "to be called in at dusk"
        found:
          sv: "{leader} sitter i högsätet med {prize's} mössa på ena örat. ”Gäster! Är ni släkt med mig snart?”"
          en: "{leader} sits in the high seat with {prize's} cap on one ear. “Guests! Will you be kin of mine soon?”"
      prize:
        where: heart
        trade: farmer
        kin: patron
        about:
          sv: "{patron's} {prize:son|dotter}, arton år"
          en: "{patron's} {prize:son|daughter}, aged eighteen"
        text:
          sv: "Gick självmant in i berget för att slippa dräpa sin vän. Tror att eden försvinner med namnet."
          en: "Walked into the mountain rather than kill a friend. Believes the oath will vanish with the name."
        manner:
          sv: "Rödögd och mild. Tappar tråden mitt i meningen."
          en: "Red-eyed and gentle. Loses the thread in mid-sentence."
        want: {sv: att få sova utan att någon dör, en: to sleep without anyone dying}
        found:
          sv: "{prize} sitter obunden och känner inte igen någon. ”Tar ni hem mig så gör jag det. Jag orkar inte låta bli en natt till.” Får {prize:han|hon} den täljda geten kommer ansiktena tillbaka, och hjältarna har Fördel på allt i salen utom strid."
          en: "{prize} sits unbound, and recognises nobody. “If you take me home I shall do it. I cannot hold off one more night.” Given the whittled goat, {prize:he|she} knows faces again, and the heroes have Fördel on everything in the hall but fighting."
      friend:
        where: road
        trade: herder
        about:
          sv: "dråparens {friend:son|dotter}"
          en: "the killer's {friend:son|daughter}"
        text:
          sv: "Har vallat getter med {prize} i smyg sedan de var små. Är ensam om sitt namn och har aldrig hört edens ord. Följer efter hjältarna vad de än säger."
          en: "Has herded goats with {prize} in secret since they were small. Is the only one of that name, and has never heard the words of the oath. Follows the heroes whatever they say."
        manner:
          sv: "Skämtar när det är som värst."
          en: "Jokes when things are at their worst."
        want:
          sv: "att få hem {prize}, till vilket pris som helst"
          en: "to get {prize} home, at any price"
    truth:
      sv: "När {patron's} bror dräptes fick lilla {prize} svära att aldrig sova som vuxen så länge någon människa hette {friend}. Så heter dråparens barn. De två blev vänner. Nu är {prize} myndig och sömnlös, och har lovat sitt namn åt trollet {leader} för att bli kvitt eden. Varken köpare eller säljare vet att eden följer namnet. Hämtas {prize} hem dör {friend}. Stannar {prize:han|hon} kommer ett sömnlöst troll och gör det. Men eden kräver inget dråp, bara att ingen människa heter så."
      en: "When {patron's} brother was slain, little {prize} was made to swear never to sleep, once grown, while any human was called {friend}: the killer's child. The two became friends. Now {prize} is of age and sleepless, and has offered {prize:his|her} name to the troll {leader} to shed the oath. Neither buyer nor seller knows that the oath follows the name. If {prize} comes home, {friend} dies. If not, a sleepless troll will do it. But the oath demands no killing, only that no human bear that name."
    course:
      - sv: "{patron} lejer hjältarna. I {prize's} säng står eden ristad."
        en: "{patron} hires the heroes. The oath is carved on {prize's} bed."
      - sv: "På vägen möter de {friend}, som såg {prize} gå självmant."
        en: "On the road they meet {friend}, who saw {prize} go willingly."
      - sv: "I {site} får de veta vad som följer med ett köpt namn."
        en: "In {site} they learn what comes with a bought name."
      - sv: "Vid gillet rövar de bort {prize}, låter köpet ske eller bjuder ett annat namn."
        en: "At the feast they carry {prize} off, let the sale stand, or offer another name."
      - sv: "Hemma väntar {patron} med yxan."
        en: "At home {patron} is waiting with the axe."
    hook:
      sv: "Någon går från bord till bord på {inn} och stannar vid ert. ”Jag heter {patron}. Trollen har tagit mitt enda barn, {prize}, till {site}. De håller namngille, och sista hornet töms om {deadline}. Sedan vet {prize:han|hon} inte vad {prize:han|hon} heter. Ni får {pay}. Ta med något ur {prize:hans|hennes} säng. Det sägs hjälpa bergtagna att minnas.”"
      en: "Someone goes from table to table at {inn}, and stops at yours. “My name is {patron}. The trolls have taken my only child, {prize}, to {site}. They are holding a naming feast, and the last horn is drained in {deadline}. After that {prize:he|she} will not know {prize:his|her} own name. You will have {pay}. Take something from {prize:his|her} bed. They say it helps the taken to remember.”"
    terms:
      sv: "Hur vet {patron} det? Det låg en gillesbjudning av näver på tröskeln. Hur gick det till? ”Med våld.” Det är lögn. Skjortan? ”Min brors. Den hänger tills han är hämnad.” Vem är {friend}? ”Dråparens unge.” Nämns eden: ”Dråparen dog i sin säng. Någon ska betala. Jag trodde inte att gudarna hörde på en sjuåring.”"
      en: "How does {patron} know? A birch-bark invitation lay on the threshold. How did it happen? “By force.” That is a lie. The shirt? “My brother's. It hangs until he is avenged.” Who is {friend}? “The killer's brat.” If the oath is mentioned: “The killer died in his bed. Someone must pay. I did not think the gods listened to a child of seven.”"
    hurry:
      by: site
      spare: 2
      text:
        sv: "Tre horn ska tömmas, det sista senast om {deadline}. När hjältarna kommer har det första tagit vägen hem och det andra alla ansikten. Det tredje tar namnet."
        en: "Three horns are to be drained, the last in {deadline} at the latest. When the heroes arrive, the first has taken the way home and the second all faces. The third takes the name."
      late:
        sv: "Köpet är gjort. {prize} sover, namnlös. {leader} är klarvaken, bryner en yxa och vet inte varför. Trollet går på {friend} så snart namnet nämns, men spottar gärna tillbaka det köpta i hornet om någon förklarar: Inflytande, Motstånd 6. Sedan gäller ”Utan strid”."
        en: "The sale is made. {prize} sleeps, nameless. {leader} is wide awake, whetting an axe without knowing why. The troll goes for {friend} as soon as the name is spoken, but will gladly spit the purchase back into the horn if someone explains: Influence, Motstånd 6. Then go on as in “Without a fight”."
    town:
      sizes: [hamlet, village]
      sight:
        sv: "Runt den största gården går en stig, nött ner till stenen av någon som har gått varv på varv. Över dörren hänger en blodig skjorta, grå av ålder."
        en: "Round the largest farm runs a path, worn to the rock by someone walking round and round. Over the door hangs a bloody shirt, grey with age."
      trouble:
        sv: "{prize} är bergtagen. Folk beklagar det, men ser lättade ut."
        en: "{prize} has been taken into the mountain. People say they are sorry, but look relieved."
    rumours:
      - text:
          sv: "{prize} har inte sovit sedan myndighetsdagen. Se på sängstolpen, så förstår ni."
          en: "{prize} has not slept since coming of age. Look at the bedpost and you will see why."
        true: true
        note:
          sv: "Eden håller {prize:honom|henne} både vaken och vid liv."
          en: "The oath keeps {prize:him|her} both awake and alive."
      - text:
          sv: "{friend} försvann morgonen efter, utan getterna."
          en: "{friend} went off the next morning, without the goats."
        true: true
        note:
          sv: "Hjältarna hinner ifatt på vägen."
          en: "The heroes catch up on the road."
      - text:
          sv: "Min farfar sålde sitt namn i berget. Sedan dess har ingen krävt oss på arrendet."
          en: "My grandfather sold his name in the mountain. Nobody has asked us for the rent since."
        true: true
        note:
          sv: "Ett troll betalar det, i ost."
          en: "A troll pays it, in cheese."
      - text:
          sv: "En ed gäller som den är sagd, inte som den är menad. Så lyder lagen."
          en: "An oath holds as it is spoken, not as it is meant. That is the law."
        true: true
        note:
          sv: "Det gäller både på tinget och i berget."
          en: "It holds both at the ting and in the mountain."
      - text:
          sv: "Det var {friend} som lockade dit trollen, för att rädda sitt skinn."
          en: "It was {friend} who brought the trolls, to save {friend:his|her} own skin."
        true: false
        note:
          sv: "Det är {patron} som sprider det."
          en: "It is {patron} who spreads this."
      - text:
          sv: "Ropa ett trolls namn, så spricker det."
          en: "Call a troll by its name and it bursts."
        true: false
        note: {sv: Det blir glatt., en: It is delighted.}
    clues:
      town:
        name: {sv: Sängstolpen, en: The bedpost}
        text:
          sv: "I {prize's} säng ligger en täljd get. På stolpen står med barnsliga runor: ”Så sant jag heter {prize} ska jag aldrig sova som vuxen, så länge någon människa heter {friend}.” Under dem sitter fyrtio färska skåror, en för varje natt."
          en: "In {prize's} bed lies a whittled goat. On the post, in childish runes: “As sure as my name is {prize}, I shall never sleep when I am grown, while any human is called {friend}.” Below are forty fresh notches, one for each night."
        shows:
          sv: "Eden hänger på två namn och säger inget om att dräpa."
          en: "The oath hangs on two names, and says nothing of killing."
      road:
        name: {sv: Natten med yxan, en: The night of the axe}
        text:
          sv: "{friend} berättar oombedd: ”Jag vaknade av att {prize} stod över mig med en yxa och grät. Sedan sa {prize:han|hon}: ’Det är namnet som har svurit, inte jag’, och gick mot berget. Ingen drog i {prize:honom|henne}.”"
          en: "{friend} tells it unasked: “I woke with {prize} standing over me with an axe, weeping. Then {prize:he|she} said, ‘It is the name that swore, not I,’ and walked off towards the mountain. Nobody was dragging {prize:him|her}.”"
        shows:
          sv: "{prize} gick självmant, för att bli av med en ed och skona {friend}."
          en: "{prize} went willingly, to shed an oath and spare {friend}."
      site:
        name: {sv: Ostarna, en: The cheeses}
        text:
          sv: "Tolv ostar står staplade under en runsticka: ”Jag köpte namnet av en torpare. Nu är jag skyldig en ost i månaden och kan inte låta bli. Det som namnet har svurit följer med. Säg inget till {leader}, som skulle skratta.”"
          en: "Twelve cheeses are stacked beneath a rune stick: “I bought my name from a crofter. Now I owe a cheese a month and cannot help myself. What the name has sworn comes with it. Do not tell {leader}, who would laugh.”"
        shows:
          sv: "En ed går över till namnets köpare, och {leader} vet det inte."
          en: "An oath passes to whoever buys the name, and {leader} does not know."
    scenes:
      the-nameless:
        at: road
        name: {sv: Den namnlösa, en: The nameless one}
        text:
          sv: "Vid vägen sitter en gumma med alldeles slätt ansikte och ler mot ingenting. En ung getvaktare försöker få henne att äta. ”Jag heter {friend}. Ska ni till berget? Så här blir de.”"
          en: "By the road sits an old woman with a perfectly smooth face, smiling at nothing. A young goatherd is trying to get her to eat. “I am {friend}. Are you going to the mountain? This is how they end up.”"
        secret:
          sv: "Hon sålde sitt namn för femtio år sedan och fick aldrig ett nytt. Ett nytt namn och en namngåva ger förståndet tillbaka. Att döpa om {friend} redan här räcker inte: det gamla namnet sitter kvar tills hornet tar det, eller tills {friend:han|hon} lämnar bygden för alltid."
          en: "She sold her name fifty years ago, and was never given another. A new name and a naming gift bring the wits back. Renaming {friend} here is not enough: the old name clings until the horn takes it, or until {friend:he|she} leaves the district for good."
        options:
          - text: {sv: Ge henne ett namn och en gåva, en: Give her a name and a gift}
            success:
              sv: "Blicken klarnar. ”Så lite behövdes”, säger hon, och lär er hälsningen som ger gästfrid i berget: ”Tungt tak över er.”"
              en: "Her eyes clear. “So little was needed,” she says, and teaches you the greeting that brings guest-peace in the mountain: “A heavy roof over you.”"
          - text: {sv: Känn efter vad som fattas henne, en: Feel for what she lacks}
            check: {who: one, roll: fornimma, against: 6}
            success:
              sv: "Där namnet satt är ett hål, och vilket namn som helst skulle fylla det."
              en: "Where the name was is a hole, and any name would fill it."
            failure:
              sv: "Du glömmer ditt eget till kvällen och tar 2 Utmattning."
              en: "You forget your own until evening, and take 2 Utmattning."
      the-horn:
        at: heart
        name: {sv: Hornet bärs fram, en: The horn is brought}
        text:
          sv: "Det sista hornet lyfter sig självt ur ställningen och fylls med något grått. Hela berget börjar nynna. {prize} sträcker ut handen."
          en: "The last horn lifts itself from the rack and fills with something grey. The whole mountain begins to hum. {prize} reaches out."
        secret:
          sv: "Nu när gäster har kommit väntar hornet bara tills samtalet är slut. Har trollet gått med på ett byte går det till den som ger sitt namn. Annars dricker {prize}, om ingen hindrar det, och köpet är gjort. Är {leader} död tar berget namnet: den som dricker blir till sten, och eden dör."
          en: "Now that guests have come, the horn waits only until the talking is over. If the troll has agreed to a swap, it goes to whoever gives a name. Otherwise {prize} drinks, unless stopped, and the sale is made. If {leader} is dead the mountain takes the name: the drinker turns to stone, and the oath dies."
        fight: true
        options:
          - text:
              sv: "Slå undan hornet och spring med {prize}"
              en: "Dash the horn aside and run with {prize}"
            check: {who: each, roll: rorlighet, against: 6}
            success:
              sv: "Ni är ute innan berget sluter sig. {prize} ber er binda {prize:hans|hennes} händer."
              en: "You are out before the mountain closes. {prize} begs you to tie {prize:his|her} hands."
            failure:
              sv: "Den som misslyckas tar 2 Skadetärningar, och de troll som är kvar hinner ifatt."
              en: "Whoever fails takes 2 damage dice, and any trolls that are left catch up."
          - text:
              sv: "Låt {friend} dricka, och ge ett nytt namn"
              en: "Let {friend} drink, and give a new name"
            success:
              sv: "Spelarna väljer namnet och ger en gåva värd minst 5 silver. {prize} somnar mitt i ett ord och måste bäras."
              en: "The players choose the name, and give a gift worth at least 5 silver. {prize} falls asleep in mid-word, and must be carried."
      the-axe:
        at: return
        name: {sv: Yxan på tröskeln, en: The axe on the threshold}
        text:
          sv: "{patron} står under den blodiga skjortan med en nyslipad yxa. ”Är min bror hämnad?”"
          en: "{patron} stands beneath the bloody shirt with a newly ground axe. “Is my brother avenged?”"
        secret:
          sv: "Är {prize} hemma med eden tar {prize:han|hon} yxan och går mot {friend}. Har {leader} namnet kommer trollet samma natt, i samma ärende. Bytte {friend} namn är eden hållen, men {patron} tänker hugga själv. Blev {prize} sten sätter {patron:han|hon} sig bara ner."
          en: "If {prize} is home with the oath, {prize:he|she} takes the axe and goes for {friend}. If {leader} has the name, the troll comes that night on the same errand. If {friend} changed names the oath is kept, but {patron} means to strike in person. If {prize} is stone, {patron:he|she} simply sits down."
        options:
          - text:
              sv: "Lys inför grannarna att ingen längre heter {friend}"
              en: "Declare before the neighbours that nobody is called {friend} any more"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "Yxan sänks, och {patron} tar ner skjortan. Tog inte hornet namnet måste {friend} också lämna bygden för alltid."
              en: "The axe is lowered, and {patron} takes down the shirt. If the horn did not take the name, {friend} must also leave the district for good."
            failure:
              sv: "Yxan faller, och {friend} dör om ingen går emellan. Den som gör det tar 3 Skadetärningar. Då blir det tyst, och lysningen gäller."
              en: "The axe falls, and {friend} dies unless someone steps between. Whoever does takes 3 damage dice. Then all go quiet, and the declaration stands."
          - text: {sv: Stig åt sidan, en: Step aside}
            success:
              sv: "{friend} springer inte. Det behövs bara ett hugg."
              en: "{friend} does not run. It takes only one blow."
    site:
      among: [troll-hall, silver-mine]
      past:
        sv: "Hit har folk alltid gått med namn som blivit för tunga. Trollen bär dem som smycken. {leader} har bara sitt trollnamn och har väntat i hundra år på ett ungt människonamn."
        en: "People have always come here with names that have grown too heavy. The trolls wear them like jewellery. {leader} has only a troll name, and has waited a hundred years for a young human one."
      traces:
        marks:
          sv: "Bomärken täcker väggen. Alla är överstrukna och omritade av en större hand."
          en: "Farm marks cover the wall. Each is struck out and redrawn by a larger hand."
        door:
          sv: "En stugdörr står lutad mot berget, nött av någon som övar på att komma hem."
          en: "A cottage door leans against the rock, worn by someone who practises coming home."
        shoes:
          sv: "En rad människoskor, uppsprättade för att rymma en enda tå."
          en: "A row of human shoes, slit open to take a single toe."
      band:
        name: {sv: gillestrollen, en: the feasting trolls}
        text:
          sv: "Släkt som har kommit för maten. Hälsningen ”tungt tak över er” eller en ranson per rum gör hjältarna till gäster. Den som säger sitt rätta namn åt dem har Nackdel på sitt nästa slag. I strid vill de mest kasta ut folk, och aktar maten."
          en: "Relations who have come for the food. The greeting “a heavy roof over you”, or a ration a room, makes the heroes guests. Anyone who tells them a true name has Nackdel on the next roll. In a fight they mostly want to throw people out, and mind the food."
        followers: [skogstroll, gratroll, bergsrese]
        signs:
          gift:
            sv: "En namngåva i näver: en levande padda med rosett."
            en: "A naming gift wrapped in bark: a live toad with a bow on."
          vat:
            sv: "Ett kar med grått öl. Den som luktar glömmer vad hen skulle säga."
            en: "A vat of grey ale. Whoever sniffs it forgets what they were going to say."
          bolster:
            sv: "Ett bolster av mossa, stort som en åker."
            en: "A moss bolster the size of a field."
          comb:
            sv: "En räfsa full av tagel och lav. Någon har gjort sig fin."
            en: "A rake full of hair and lichen. Someone has been smartening up."
        doings:
          rehearsing:
            sv: "Övar på att säga ”{prize}” utan att spotta."
            en: "Practising saying “{prize}” without spitting."
          baking: {sv: Knådar grus i en deg., en: Kneading gravel into dough.}
          churning:
            sv: "Ystar, svär och räknar dagar."
            en: "Making cheese, cursing and counting days."
          napping: {sv: Sover tvärs över golvet., en: Sleeping right across the floor.}
      lair:
        name: {sv: Gillessalen, en: The feast hall}
        shape: cave
        things: [table, chair]
        text:
          sv: "Ett stenbord är dukat som hos folk, fast allt ligger fel. Tre svarta horn står i en ställning av rötter. Mitt emot högsätet sitter en människa, alldeles stilla."
          en: "A stone table is laid as people lay theirs, but everything is in the wrong place. Three black horns stand in a rack of roots. Facing the high seat sits a human, perfectly still."
        key_words: {sv: "stenbord, svarta horn, högsätet", en: "stone table, black horns, high seat"}
        detail:
          sv: "En torvlucka i taket kan petas upp med ett spjut och är stor nog att krypa igenom. Om dagen släpper den in solen: trollen har −2 på alla slag. Hornen går inte att krossa. Den som bara dricker ur det tredje mister namnet men behåller minnena. Kommer hjältarna för sent sover {prize}, och {leader} bryner en yxa: resten gäller först när trollet har spottat tillbaka namnet."
          en: "A turf hatch in the roof can be poked open with a spear, and is big enough to crawl through. By day it lets the sun in: the trolls have −2 on all rolls. The horns cannot be broken. Anyone who drinks from the third alone loses the name but keeps the memories. If the heroes are late, {prize} is asleep and {leader} is whetting an axe: the rest holds only once the troll has spat the name back."
        cache: {sv: under bolstret i högsätet, en: under the bolster in the high seat}
      suits:
        rooms: [sun-line, steel-heap, porridge-pot, changeling-workshop, false-feast, grandmothers,
          boulder-alley, searching-bench, knocking-post, sorting-floor, bailing-stair, vitriol-pool,
          two-claims, pick-forge, thrall-shelves, stone-maze, lifting-stones, foxfire, dried-fish,
          antler-heap, bear-grave, ground-mist, broken-fetter, forerunner]
        traps: [bad-air, bone-rattle, glazed-slope, corpse-mould, adder-nest, marsh-breath, clashing-stones]
        mysteries: [unfinished-weave, board-game, wound-post, frozen-words, wolf-skin, bucket, last-ember]
        wonders: [painted-reindeer, snow-indoors, sleeping-swallows, small-aurora, swan-wing, wild-honey,
          herding-call]
    peace:
      sv: "Får {leader} höra att namnet aldrig får sova häver trollet köpet, förfärat. Det kräver Inflytande, Motstånd 9, men inget slag om hjältarna nämner både eden och ostarna. Ett namn ska trollet ändå ha. {friend} ger sitt, om någon frågar, och då heter ingen människa så. En hjältes namn duger också, men löser ingen ed. Misslyckas slaget tror {leader} att de prutar och låter kasta ut dem. De hinner tillbaka genom takluckan just när hornet bärs fram."
      en: "Told that the name may never sleep, {leader} calls off the sale in horror. That takes Influence, Motstånd 9, or no roll if the heroes mention both the oath and the cheeses. The troll must still have a name. {friend} gives {friend:his|hers} if asked, and then no human bears it. A hero's name will do too, but lifts no oath. On a failure {leader} thinks they are haggling, and has them thrown out. They can get back through the roof hatch just as the horn is brought."
    endings:
      new-name:
        name:
          sv: "{friend} får ett nytt namn"
          en: "{friend} gets a new name"
        text:
          sv: "{prize} sover i nio dygn. {patron} betalar utan ett ord och dukar åt en mindre. Fick trollet namnet går {prize} ut varje skymning och ropar det mot berget, och något svarar lyckligt."
          en: "{prize} sleeps for nine days. {patron} pays without a word, and lays one place fewer. If the troll got the name, {prize} goes out every dusk and calls it towards the mountain, and something answers happily."
        loose_end:
          who: prize
          text:
            sv: "{prize} kommer utvilad, med en ost stor som en kvarnsten och en hälsning från berget. Den räcker till 12 ransoner. Mitt i ligger en silverklump värd 15 silver."
            en: "{prize} arrives well rested, with a cheese the size of a millstone and greetings from the mountain. It makes 12 rations. In the middle is a nugget worth 15 silver."
      oath-kept:
        name:
          sv: "{prize} kommer hem, och {friend} dör"
          en: "{prize} comes home, and {friend} dies"
        text:
          sv: "{patron} bränner skjortan och betalar mer än lovat. {prize} kan sova nu, men låter bli så länge det går."
          en: "{patron} burns the shirt and pays more than was promised. {prize} can sleep now, but puts it off for as long as possible."
        pay: 125
        loose_end:
          who: prize
          text:
            sv: "{prize} har lämnat {town}, och frågar efter vägen till {site}, som {prize:han|hon} har glömt. {prize:Han|Hon} ger sin yxa, som är Ypperlig, för svaret. Den som bär den har −1 Trevnad."
            en: "{prize} has left {town}, and asks the way to {site}, which {prize:he|she} has forgotten. For the answer {prize:he|she} gives an Ypperlig axe. Whoever carries it has −1 Trevnad."
      stays:
        name:
          sv: "{prize} blir kvar i berget"
          en: "{prize} stays in the mountain"
        text:
          sv: "{prize} sover äntligen, namnlös eller som sten. Fick {leader} namnet vakar trollet tills {friend} är död eller heter något annat. Sedan står det varje kväll vid gårdsgrinden i för liten mössa och kallar {patron} för {patron:far|mor}. Efter ett år ställs det ut en skål."
          en: "{prize} sleeps at last, nameless or stone. If {leader} got the name, the troll lies awake until {friend} is dead or called something else. After that it stands at the farm gate every evening in too small a cap, and calls {patron} {patron:Father|Mother}. After a year, a bowl is put out."
        pay: 0
    loose_end:
      who: patron
      text:
        sv: "{patron} har slutat sova och har med sig sängstolpen från {town}, för den vill inte brinna i {patron:hans|hennes} händer. Vakar hjältarna vid bålet en natt (2 Utmattning var) får de den döde broderns svärd."
        en: "{patron} has stopped sleeping, and has brought the bedpost from {town}, for it will not burn at {patron:his|her} hands. If the heroes watch by the fire for a night (2 Utmattning each), they get the dead brother's sword."
