plots:
  the-cradle:
    name: {da: "Det, der lå i vuggen", en: "What Lay in the Cradle"}
    text:
      da: "Et spædbarn har fået hale, og det rigtige barn skal hentes hjem."
      en: "A baby has grown a tail, and the real child must be fetched home."
    goal: rescue
    levels: [1, 8]
    landscapes: [hills, forest, plains, mountains]
    roles:
      elder:
        where: town
        trade: weaver
        idle: true
        about: {da: "{patron's} gamle {elder:far|mor}", en: "{patron's} old {elder:father|mother}"}
        text:
          da: "Klippede halen af det barn, {elder:han|hun} tog, og kom til at holde af resten. Tilstår, hvis heltene har to ledetråde, og trygler så heltene om at hente {prize} alligevel."
          en: "Snipped the tail off the child {elder:he|she} took, and came to love the rest. Confesses when faced with two clues, then begs the heroes to fetch {prize} all the same."
        manner:
          da: "Begynder på sætninger og tilbyder så kage."
          en: "Starts sentences, then offers cake."
        want:
          da: "At se sit første barn uden at miste det andet."
          en: "To see {elder:his|her} first child without losing the second."
        tie:
          da: "Er på aftægt hos {patron} og har aldrig skældt {patron:ham|hende} ud."
          en: "Lives with {patron}, and has never once scolded {patron:him|her}."
      patron:
        where: town
        trade: farmer
        kin: elder
        about: {da: "gårdejer, alene med barnet", en: "farmer, raising a baby alone"}
        text:
          da: "Er 34 år, er selv skiftingen og aner det ikke. Har et gult og et brunt øje og et ar over halebenet. Jern ruster omkring {patron:ham|hende}."
          en: "Is 34, is the real changeling, and has no idea. Has one yellow eye, one brown, and a scar at the tailbone. Iron rusts around {patron:him|her}."
        manner:
          da: "Sidder yderst på stolen og får hovedpine af kirkeklokker."
          en: "Sits on the edge of chairs; church bells give {patron:him|her} a headache."
        want: {da: "At få sit eget barn igen.", en: "To have {patron:his|her} own child back."}
        tie:
          da: "Har overtaget gården efter {elder}, men spørger stadig, før en ko bliver solgt."
          en: "Took over the farm from {elder}, but still asks before selling a cow."
      leader:
        where: heart
        among: [skovtrold, bjergtrold, ellekonge]
        about: {da: "de underjordiskes overhoved", en: "head of the hidden folk"}
        text:
          da: "Fik sit barn stjålet af et menneske og ved ikke, hvor det blev af. Har passet byttebarnet alt for godt."
          en: "Had a child stolen by a human and does not know where it went. Has looked after the substitute far too well."
        manner:
          da: "Tysser på alle og spørger, om de har vasket hænder."
          en: "Shushes everyone and asks whether they have washed their hands."
        want:
          da: "At få sin egen lille igen. Slipper ikke den anden før."
          en: "To have {leader:his|her} own little one back. Will not give up the other until then."
        found:
          da: "Træder vuggen og ser op med et gult og et brunt øje. »Endelig. Har I min med?«"
          en: "Rocks the cradle and looks up with one yellow eye and one brown. “At last. Have you brought mine?”"
      prize:
        where: heart
        trade: servant
        kin: elder
        about: {da: "det forbyttede barn", en: "the child who was swapped"}
        text:
          da: "{elder's} kødelige barn. Er for længst rask og regnes for spæd, for de underjordiske er først voksne som hundredårige."
          en: "{elder's} child by birth. Is long since cured, and considered an infant, since the hidden folk come of age at a hundred."
        manner:
          da: "Dannet, tør og ved at være træt af grød."
          en: "Well-spoken, dry and getting tired of porridge."
        want: {da: "At være længe oppe og prøve en kniv.", en: "To stay up late and try a knife."}
        found:
          da: "»Godaften. Jeg er 34 år og er blevet puttet. Sig, at I kommer efter mig.«"
          en: "“Good evening. I am 34, and have been put down for the night. Do say you've come for me.”"
    truth:
      da: "Barnet i vuggen er {patron's} eget. Halen er arvelig, for det er {patron}, der er skiftingen. For 34 år siden listede {elder} ind i {site}, hvor ingen kan dø af sygdom, lagde sit syge barn i {leader's} vugge og tog det raske med hjem. Det »rigtige barn« er altså {prize}, som er voksen og arving til gården. {leader} har ledt lige siden og vil have et barn for et barn: {patron} eller den lille."
      en: "The baby in the cradle is {patron's} own. The tail runs in the family, because {patron} is the changeling. 34 years ago {elder} crept into {site}, where nobody can die of sickness, laid {elder:his|her} ailing baby in {leader's} cradle and took the healthy one home. So the “real child” is {prize}, a grown adult and heir to the farm. {leader} has searched ever since, and wants a child for a child: {patron} or the baby."
    course:
      - da: "{patron} vil have sit rigtige barn hentet. {elder} gemmer på en æske."
        en: "{patron} wants {patron:his|her} real child fetched. {elder} is hiding a box."
      - da: "På vejen efterlyser de underjordiske selv et stjålet barn."
        en: "On the road the hidden folk are searching for a stolen child of their own."
      - da: "I {site} viser barnet sig at være 34 år. {leader} vil bytte."
        en: "In {site} the child turns out to be 34. {leader} wants to trade."
      - da: "Hjemme skal nogen fortælle {patron}, hvem der er skiftingen."
        en: "At home, somebody has to tell {patron} who the changeling is."
    hook:
      da: "{patron} stiller en kurv på jeres bord på {inn} og ser på jer med et gult og et brunt øje. I kurven ligger et blåøjet spædbarn og logrer. »Det der er ikke mit. Hent det barn, der blev taget fra vores vugge, så får I {pay}. Min {elder:far|mor}, {elder}, siger, det er i {site}. Om {deadline} giver jeg det her til gøglerne. Kom forbi gården efter proviant.«"
      en: "{patron} sets a basket on your table at {inn} and looks at you with one yellow eye and one brown. In the basket a blue-eyed baby lies wagging. “That is not mine. Fetch the child that was taken from our cradle, and you'll have {pay}. My {elder:father|mother}, {elder}, says it's in {site}. In {deadline} I give this one to the showfolk. Call at the farm for provisions.”"
    terms:
      da: "Hvornår skete det? »Halen kom med den første tand. Ellers ligner det på en prik.« Så nogen noget? »Nej, og døren var stænget.« Din ægtefælle? »Død, og uden hale.« Hvor ved {elder} det fra? »Det røg bare ud af {elder:ham|hende}.« Må vi tage barnet med? »Nej, det trækker.« {patron} synger stadig for det om natten."
      en: "When did it happen? “The tail came with the first tooth. Otherwise it's the very image.” Did anyone see? “No, and the door was barred.” Your spouse? “Dead, and had no tail.” How does {elder} know? “It just slipped out of {elder:him|her}.” May we take the baby along? “No, it would catch cold.” {patron} still sings to it at night."
    hurry:
      by: home
      spare: 1
      text:
        da: "Om {deadline} kommer gøglerne gennem {town}. Kender {patron} ikke sandheden da, får de barnet med halen."
        en: "In {deadline} the showfolk pass through {town}. Unless {patron} knows the truth by then, they get the baby with the tail."
      late:
        da: "{patron} har givet barnet væk og fortrød samme nat. Gøglerne er en dagsrejse væk og vil have 40 gs eller et bedre nummer (KAR 12). {elder} turde intet sige og taler nu kun ud med KAR 15."
        en: "{patron} gave the baby away and regretted it the same night. The showfolk are a day away and want 40 gp or a better act (CHA 12). {elder} dared not speak up, and drawing {elder:him|her} out now takes CHA 15."
    town:
      sizes: [hamlet, village]
      sight:
        da: "Der hænger en åben saks over hver dør. På den største gård er både saksen og sømmet rustet igennem."
        en: "Open scissors hang over every door. At the biggest farm both scissors and nail have rusted right through."
      trouble:
        da: "{patron's} barn har fået hale. Alle er enige om, at det er en skifting, og alle har et godt råd."
        en: "{patron's} baby has grown a tail. Everyone agrees it is a changeling, and everyone has advice."
    rumours:
      - text:
          da: "{elder} sidder i spisekammeret og græder over en lille æske."
          en: "{elder} sits in the larder crying over a little box."
        true: true
        note: {da: "Fører til halen i æsken.", en: "Leads to the tail in the box."}
      - text:
          da: "{patron} var selv ved at dø som spæd. Så tog {elder} på rejse med barnet, og hjem kom det dobbelt så tykt."
          en: "{patron} nearly died as a baby. Then {elder} took the child on a journey, and it came home twice as fat."
        true: true
        note: {da: "Det var ikke samme barn.", en: "It was not the same child."}
      - text:
          da: "De underjordiske kan ikke afslå en indbydelse til barnedåb."
          en: "The hidden folk cannot refuse an invitation to a naming feast."
        true: true
        note:
          da: "Det er vejen til fred. Den lille har endnu intet navn."
          en: "That is the way to peace. The baby has no name yet."
      - text:
          da: "Ude ved korsvejen er der noget, der kigger folk bagi."
          en: "There's something out at the crossroads that looks at people's backsides."
        true: true
        note:
          da: "{leader's} spejder leder efter en hale."
          en: "{leader's} scout is looking for a tail."
      - text:
          da: "Bryg øl i en æggeskal, så røber skiftingen sig."
          en: "Brew ale in an eggshell, and the changeling gives itself away."
        true: false
        note:
          da: "Barnet sover fra det. {patron} udbryder: »Nu har jeg aldrig set mage!«"
          en: "The baby sleeps through it. {patron} exclaims, “Never in all my days!”"
      - text:
          da: "De underjordiske æder de børn, de tager."
          en: "The hidden folk eat the children they take."
        true: false
        note: {da: "De overfodrer dem.", en: "They overfeed them."}
    clues:
      town:
        name: {da: "Æsken", en: "The box"}
        text:
          da: "I gårdens spisekammer giver {elder} heltene 2 rationer hver og taber en æske. I den ligger en lille, indtørret hale og én falmet, blå babysok. »Den er fra en kalv,« siger {elder:han|hun} og byder på kage. Heltene må tage æsken med."
          en: "In the farm's larder {elder} gives the heroes 2 rations each and drops a box. In it lie a small dried tail and one faded blue baby sock. “It's from a calf,” {elder:he|she} says, and offers cake. The heroes may take the box."
        shows:
          da: "Der har været et barn med hale på gården før."
          en: "There has been a child with a tail at the farm before."
      road:
        name: {da: "Efterlysningen", en: "The missing child"}
        text:
          da: "Spejderen remser op: »Savnet: spædbarn med hale. Et gult og et brunt øje. Stjålet af et menneske, der lod sit eget ligge. Afleveres til {leader}.« Hvornår? »For ganske nylig.«"
          en: "The scout recites, “Missing: infant with tail. One yellow eye, one brown. Stolen by a human who left its own behind. Return to {leader}.” When? “Quite recently.”"
        shows: {da: "Øjnene er {patron's}, ikke barnets.", en: "The eyes are {patron's}, not the baby's."}
      site:
        name: {da: "Sedlen og sokken", en: "The note and the sock"}
        text:
          da: "Én blå babysok er sømmet op ved siden af en mør seddel: »Tilgiv mig. Mit barn dør deroppe. Jeg tager jeres i pant og bytter tilbage om et år.« Under den er der sat 34 streger."
          en: "One blue baby sock is nailed up beside a crumbling note: “Forgive me. My child is dying up there. I take yours as a pledge and will swap back in a year.” Beneath it are 34 tally marks."
        shows:
          da: "Et menneske byttede børnene, og det er længe siden."
          en: "A human swapped the children, and long ago."
    scenes:
      scout:
        at: road
        name: {da: "Vend jer om", en: "Turn round"}
        text:
          da: "Ved en korsvej sidder en lille grå skikkelse med mos på skuldrene. »Vend jer om, tak.« Den ser jer grundigt bagi, sukker og begynder på en remse, den har sagt mange gange."
          en: "At a crossroads sits a small grey figure with moss on its shoulders. “Turn round, please.” It inspects your backsides with care, sighs and begins a speech it has made many times."
        secret:
          da: "Spejderen har siddet her i 34 år, men kan ikke tælle. Den spørger, om heltene har set barnet, og svaret når {leader} før dem. Trues den, synker den i jorden."
          en: "The scout has sat here for 34 years, but cannot count. It asks whether the heroes have seen the child, and the answer reaches {leader} before they do. If threatened, it sinks into the ground."
        options:
          - text: {da: "Fortæl om gården", en: "Tell it about the farm"}
            success:
              da: "Den giver jer sin hue, som får jer forbi {band}. Men nu kender {leader} vejen til gården."
              en: "It gives you its cap, which gets you past {band}. But now {leader} knows the way to the farm."
          - text: {da: "Sig, at I intet har set", en: "Say you have seen nothing"}
            check: {who: one, roll: cha, against: 12}
            success:
              da: "Den sukker igen. I kan selv bringe nyheden: fordel på KAR over for {leader}."
              en: "It sighs again. The news is yours to bring: advantage on CHA with {leader}."
            failure:
              da: "Den snuser til jer, lugter barnet og løber. Nu kender {leader} vejen til gården."
              en: "It sniffs you, smells the baby and runs. Now {leader} knows the way to the farm."
      feast:
        at: return
        name: {da: "Det rigtige barn", en: "The real child"}
        text:
          da: "{patron} står i gårdsleddet med et lille, nystrøget tæppe over armen og ser forbi jer, efter en bylt. {elder} taber et fad. Det er ved at blive mørkt."
          en: "{patron} stands at the farm gate with a small, freshly ironed blanket over one arm, looking past you for a bundle. {elder} drops a dish. It is getting dark."
        secret:
          da: "Er {prize} med, bukker {prize:han|hun} og spørger, hvor kniven er. Er {leader} indbudt, kommer {leader:han|hun} med gaver, og ingen slås. Er {leader:han|hun} snydt, dræbt eller lovet et barn, kommer {band} efter den lille. Kender de vejen, er de her straks; ellers først ved midnat, og så nås kirken uden tjek. {patron} ved, at de ikke tåler klokker."
          en: "If {prize} has come, {prize:he|she} bows and asks where the knife is. If invited, {leader} arrives with gifts and nobody fights. If {leader:he|she} was cheated, killed or promised a child, {band} come for the baby. If they know the way they are here at once; otherwise not until midnight, and the church is reached with no check. {patron} knows that they cannot bear bells."
        fight: true
        options:
          - text: {da: "Få {elder} til selv at sige det; æsken eller sedlen sparer tjekket", en: "Get {elder} to say it; the box or the note saves the check"}
            check: {who: one, roll: cha, against: 12}
            success:
              da: "»Jeg skulle have byttet dig tilbage. Men så smilede du.« {patron} tager sit barn op."
              en: "“I should have swapped you back. But then you smiled.” {patron} picks up the baby."
            failure:
              da: "I må selv sige det. {patron} tror jer og beholder barnet, men taler ikke til {elder} i et år."
              en: "You must say it yourselves. {patron} believes you and keeps the baby, but does not speak to {elder} for a year."
          - text:
              da: "Løb til kirken, og ring {band} væk"
              en: "Run to the church and ring {band} away"
            check: {who: one, roll: con, against: 12}
            success:
              da: "De flygter for altid. {patron} ligger på gulvet med hænderne for ørerne og forstår hvorfor."
              en: "They flee for good. {patron} lies on the floor, hands over ears, and understands why."
            failure:
              da: "De når vuggen først. Slås, eller lad dem tage barnet."
              en: "They reach the cradle first. Fight, or let them take the baby."
    site:
      among: [barrow, mine]
      suits:
        rooms: [ancestors-porch, urn-shelves, weaving-chamber, lamp-room, pony-stable, soft-clay, pale-hens,
          snail-siege, forgotten-cheeses, ant-road, root-hall, mushroom-beds, ice-room, shed-skin, midden,
          wax-combs, surveyors-strings, breathing-hole]
        traps: []
        mysteries: [trading-scales, early-echo, dolls-house, shadow-pegs, thirsty-head, endless-game,
          wet-painting, coin-plant, warm-egg, oath-ring]
        wonders: [apple-tree, glow-sky, butterflies, mountain-song, crystal-dawn, hidden-carving, old-sea]
      past:
        da: "{band} har boet her, siden menneskene gik. Ingen dør af sygdom hernede. Efter tyveriet for 34 år siden gjorde {leader} hele stedet børnesikkert."
        en: "{band} have lived here since the humans left. Nobody dies of sickness down here. After the theft 34 years ago, {leader} childproofed the entire place."
      traces:
        corners:
          da: "Alle skarpe hjørner er polstret med mos, højere og højere op."
          en: "Every sharp corner is padded with moss, higher and higher up."
        cradles:
          da: "Fem udtjente vugger, hver et nummer større end den forrige."
          en: "Five worn-out cradles, each a size larger than the last."
        blocks:
          da: "Byggeklodser er stillet op, så de staver »JEG KEDER MIG«."
          en: "Toy blocks have been arranged to spell “I AM BORED”."
      band:
        name: {da: "de underjordiske", en: "the hidden folk"}
        text:
          da: "Barnepiger alle til hobe, og de ved, at mennesker stjæler børn. De slås hviskende og går efter den, der larmer mest. Man kommer forbi med spejderens hue, med nyt om det savnede barn eller ved at aflevere alt skarpt og gå på strømpesokker."
          en: "Nursemaids one and all, and they know that humans steal children. They fight in whispers, and go for whoever is loudest. The scout's cap gets you past, as does news of the missing child, or handing in everything sharp and going in stockinged feet."
        followers: [vildnisse, ellepige, bjergmand]
        signs:
          bib:
            da: "En hagesmæk så stor som et forklæde hænger til tørre."
            en: "A bib the size of an apron is hanging up to dry."
          gate:
            da: "Et børnegitter i brysthøjde, med rangler på (forbi: BEH 10)."
            en: "A chest-high child gate hung with rattles (to pass: DEX 10)."
          gifts:
            da: "34 uåbnede fødselsdagsgaver. Alle sammen rangler."
            en: "34 unopened birthday presents. All of them rattles."
          map:
            da: "Et kort over egnens korsveje med en nål i hver."
            en: "A map of the district's crossroads, with a pin in each."
        doings:
          knitting:
            da: "Strikker en sparkedragt på to meter."
            en: "Knitting a romper suit two metres long."
          mashing: {da: "Moser en hel steg til grød.", en: "Mashing an entire roast into pap."}
          hushing:
            da: "Lister rundt på tå og tysser rasende på enhver."
            en: "Tiptoeing about and furiously shushing all comers."
          lullaby:
            da: "Øver en vuggevise. Den, der lytter, skal klare VIS 10 eller blunde i en runde."
            en: "Rehearsing a lullaby. Listeners must make WIS 10 or doze for a round."
      lair:
        name: {da: "Barnekammeret", en: "The nursery"}
        shape: round
        things: [bed, bed]
        text:
          da: "En vugge så stor som en robåd gynger under en uro af tørrede fisk, og ud over kanten stikker to voksne fødder. Ved siden af står en ganske lille vugge, redt og tom. Mellem dem sidder {leader}."
          en: "A cradle the size of a rowing boat rocks beneath a mobile of dried fish, and two grown-up feet stick out over the end. Beside it stands a very small cradle, made up and empty. Between them sits {leader}."
        key_words: {da: "vugge, lille vugge", en: "cradle, small cradle"}
        detail:
          da: "{leader} blunder efter midnat; så kan {prize} listes ud, hvis halvdelen af heltene klarer BEH 12. Sat i sving (STY 12) vælter den store vugge en fjende. Lader {prize}, som om {prize:han|hun} græder, bruger alle underjordiske en runde på at trøste, én gang."
          en: "{leader} dozes after midnight; {prize} can then be smuggled out if half the heroes pass DEX 12. Set swinging (STR 12), the big cradle knocks a foe down. If {prize} pretends to cry, all the hidden folk spend a round on soothing, once."
        cache:
          da: "under madrassen i den lille vugge"
          en: "under the mattress of the small cradle"
    peace:
      da: "Fortæl {leader}, at {leader:hans|hendes} barn lever og selv har fået et, og indbyd til barnedåb. Det kan {leader:han|hun} ikke afslå, men at få {prize} med hjem kræver KAR 12; intet tjek, hvis heltene viser sokken fra æsken eller forklarer sagen ud fra to ledetråde. Ved fiasko må de love at komme med {patron} eller den lille, eller lade en helt blive som pant til festen."
      en: "Tell {leader} that {leader:his|her} child lives and has one of its own, and offer an invitation to the naming feast. {leader:He|She} cannot refuse, but taking {prize} home needs CHA 12; no check if the heroes show the sock from the box or explain matters from two clues. On a failure they must promise to bring {patron} or the baby, or leave a hero as a pledge until the feast."
    endings:
      both:
        name:
          da: "Begge familier kommer til barnedåb"
          en: "Both families come to the naming feast"
        text:
          da: "Kirkeklokken får en sok på, og barnet beholder halen. {patron} og {prize} deler gården, og {leader} kommer hver torsdag og putter dem begge. Heltene får høvlspåner, som bliver til guld: dobbelt løn."
          en: "The church bell is muffled, and the baby keeps its tail. {patron} and {prize} share the farm, and {leader} comes every Thursday to tuck them both in. The heroes are given wood shavings that turn to gold: double pay."
        pay: 200
        loose_end:
          who: prize
          text:
            da: "{prize} er ude at se verden og har været oppe i tre døgn. {prize:Han|Hun} har købt elleve knive og skylder 6 gs på kroen. Betaler heltene, får de en sut af rav til 40 gs."
            en: "{prize} is out seeing the world and has stayed up for three days. {prize:He|She} has bought eleven knives and owes the inn 6 gp. If the heroes pay, they get an amber dummy worth 40 gp."
      taken:
        name: {da: "{prize} hentes med magt eller list", en: "{prize} is taken by force or stealth"}
        text:
          da: "{elder} får sit barn at se, og {patron} beholder sit, men gården tilfalder {prize}. Køerne giver aldrig mælk igen. Er {leader} død, spørger {patron} kun én gang, hvordan {leader:han|hun} så ud."
          en: "{elder} sees {elder:his|her} child and {patron} keeps {patron:his|hers}, but the farm passes to {prize}. The cows never give milk again. If {leader} is dead, {patron} asks just once what {leader:he|she} looked like."
      traded:
        name: {da: "Et barn for et barn", en: "A child for a child"}
        text:
          da: "{patron} vil ikke lade den lille gå alene og følger med under jorden. {prize} får gården og betaler heltene. {elder} dækker stadig op til én for meget."
          en: "{patron} will not let the baby go alone, and follows it underground. {prize} gets the farm and pays the heroes. {elder} still lays one place too many."
        loose_end:
          who: patron
          text:
            da: "{patron} er stukket af fra {site} med barnet på ryggen, iført en meget stor sparkedragt. {patron:Han|Hun} beder om tøj og 10 gs og giver en sølvrangle til 50 gs for det."
            en: "{patron} has run away from {site} with the baby on {patron:his|her} back, wearing a very large romper suit. {patron:He|She} asks for clothes and 10 gp, and gives a silver rattle worth 50 gp in return."
      left:
        name:
          da: "{prize} bliver, hvor {prize:han|hun} er"
          en: "{prize} stays where {prize:he|she} is"
        text:
          da: "Får {patron} sandheden at vide, beholder {patron:han|hun} barnet og syr hul i bleerne. Ellers rejser det med gøglerne. Ingen betaler for et barn, der ikke kom."
          en: "If told the truth, {patron} keeps the baby and sews holes in its nappies. Otherwise it leaves with the showfolk. Nobody pays for a child who never came."
        pay: 0
    loose_end:
      who: patron
      text:
        da: "{patron} trækker heltene til side. Halen er ved at vokse ud igen, og den slår ud, når der er guld i nærheden. For et par rummelige bukser (2 gs) og deres tavshed viser {patron:han|hun} dem en nedgravet potte med 30 gs."
        en: "{patron} takes the heroes aside. {patron:His|Her} tail is growing back, and it twitches near gold. For a roomy pair of breeches (2 gp) and their silence, {patron:he|she} shows them a buried pot holding 30 gp."
