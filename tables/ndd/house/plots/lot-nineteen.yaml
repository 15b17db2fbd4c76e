plots:
  lot-nineteen:
    name: {da: Nummer nitten, en: Lot Nineteen}

    text:
      da: "Et pant skal ud af en troldkyndig pantelåners hvælv, før hammeren falder."
      en: "A pledge must be got out of a wizard pawnbroker's vault before the hammer falls."
    goal: steal
    levels: [1, 10]
    landscapes: [forest, hills, marsh, plains, coast]

    roles:
      patron:
        where: town
        trade: weaver
        about: {da: væver, en: weaver}
        text:
          da: "Har selv pantsat {prize} og husker hverken det, sit ægteskab eller sin datter."
          en: "Pawned {prize} {patron:himself|herself}, and remembers neither that, nor {patron:his|her} marriage, nor {patron:his|her} daughter."
        manner:
          da: "Nynner en vuggevise og spørger, om I ved, hvor den er fra."
          en: "Hums a lullaby, and asks if you know where it is from."
        want:
          da: "At få {prize} hjem og sin logerende sat på gaden."
          en: "To have {prize} home and the lodger in the street."
        tie:
          da: "Kommer stadig til at dække op til {lodger} og bliver vred hver gang."
          en: "Still lays a place for {lodger} by mistake, and is cross every time."
      lodger:
        where: town
        trade: carpenter
        about:
          da: "logerende hos {patron}"
          en: "lodger with {patron}"
        text:
          da: "Gift med {patron} i 22 år. Betaler husleje og tier, for {patron} er begyndt at le igen."
          en: "Married to {patron} for 22 years. Pays rent and keeps quiet, because {patron} has begun to laugh again."
        manner:
          da: "Gør {patron's} sætninger færdige og undskylder."
          en: "Finishes {patron's} sentences, and apologises."
        want:
          da: "At se {patron} glad, koste hvad det vil."
          en: "To see {patron} happy, whatever it costs."
        tie:
          da: "Har repareret alt i {patron's} hus og aldrig sendt en regning."
          en: "Has mended everything in {patron's} house and never sent a bill."
      leader:
        where: heart
        among: [troldfolk]
        about: {da: troldkyndig pantelåner, en: wizard and pawnbroker}
        text:
          da: "Låner ud mod minder, som bindes i pantet. Lever af sit ry for ærligt bogholderi."
          en: "Lends against memories, which are bound into the pledge. Lives on a reputation for honest books."
        manner:
          da: "Vurderer jer højt: »Pæn barndom. 40 gs.«"
          en: "Values you aloud: “Nice childhood. 40 gp.”"
        want: {da: En auktion uden skandale., en: An auction without a scandal.}
        found:
          da: "{leader} pudser sin hammer med handsker på. »Køber eller sælger? Man ser med øjnene.«"
          en: "{leader} is polishing a gavel, in gloves. “Buying or selling? We look with our eyes.”"
      prize:
        where: heart
        open: true
        name: {da: spilledåsen, en: the music box}
        about: {da: forfaldent pant, en: forfeited pledge}
        text:
          da: "Rummer {patron's} minder. Den første, der rører pantet med bar hud, får dem alle og kan ikke give dem videre."
          en: "Holds {patron's} memories. The first to touch it with bare skin gets them all, and cannot pass them on."
        found:
          da: "{prize} ligger i montre 19. Går man tæt på, hører man et barn le."
          en: "{prize} lies in case 19. Up close, you can hear a child laughing."

    truth:
      da: "{lodger} er ikke tyv, men {patron's} ægtefælle. Da deres datter blev syg, lånte {patron} 300 gs til lægen og satte mindet om ægteskabet i pant, bundet i {prize}. Mindet om datteren fulgte med, og {leader} lod, som om det var aftalt. Pigen døde. Parret flyttede til {town}, hvor ingen kender dem, og {patron} er lykkelig. Den første, der rører pantet med bar hud, får alle 22 år, også sorgen. {lodger} vil hellere kaldes tyv."
      en: "{lodger} is no thief, but {patron's} {lodger:husband|wife}. When their daughter fell ill, {patron} borrowed 300 gp for the doctor and pawned the memory of the marriage, bound into {prize}. The memory of the daughter came away too, and {leader} passed that off as agreed. The girl died. The couple moved to {town}, where nobody knows them, and {patron} is happy. The first to touch the pledge with bare skin gets all 22 years, grief included. {lodger} would rather be called a thief."

    course:
      - da: "{patron} bestiller et tyveri. Den logerendes kiste rummer noget underligt."
        en: "{patron} orders a theft. The lodger's chest holds something odd."
      - da: "En væltet karet byder på forklædninger og auktionens katalog."
        en: "An overturned coach offers disguises and the auction catalogue."
      - da: "Heltene lyver sig ind i {site}. Tre klokkeslag, og de er afsløret."
        en: "The heroes lie their way into {site}. Three strokes of the bell, and they are found out."
      - da: "De stjæler, køber eller tiltusker sig {prize} og skal forbi garderoben."
        en: "They steal, bid or barter for {prize}, and must get past the cloakroom."
      - da: "Hjemme afgør de, om {patron} skal huske."
        en: "Back home, they decide whether {patron} is to remember."

    hook:
      da: "En væver sætter sig ved jeres bord på {inn}. »Jeg hedder {patron}. Min logerende har pantsat {prize} hos {leader} i {site}, og om {deadline} er der auktion. Jeg nægter at byde på mit eget, men I får {pay} for at stjæle det. Klæd jer pænt på, og lyv. Pantesedlen lå øverst i tyvens kiste. Kisten står på gaden nu.«"
      en: "A weaver sits down at your table at {inn}. “I am {patron}. My lodger has pawned {prize} to {leader} at {site}, and the auction is in {deadline}. I refuse to bid for what is mine, but you get {pay} for stealing it. Dress well, and lie. The ticket lay at the top of the thief's chest, which is now in the street.”"

    terms:
      da: "Sedlen? Uden navn: »Nr. 19, {prize}, 300 gs.« Vejen ind? Kun for indbudte og tjenestefolk. Hvorfor al den ståhej? »Et arvestykke.« {patron} aner ikke efter hvem, men græd ved synet af sedlen. Fortæller heltene om ringene eller ægteskabet nu, kalder {patron:han|hun} det tyvens påfund, og opgaven står ved magt."
      en: "The ticket? It bears no name: “No. 19, {prize}, 300 gp.” The way in? Guests and servants only. Why the fuss? “An heirloom.” {patron} has no idea from whom, but wept at the sight of the ticket. Told of the rings or the marriage now, {patron:he|she} calls it a thief's trick, and the job stands."
    most_pay: 100

    hurry:
      by: site
      text:
        da: "Auktionen holdes om {deadline}, om aftenen. Indtil da er der eftersyn for de indbudte."
        en: "The auction is in {deadline}, in the evening. Until then, invited guests may view the lots."
      late:
        da: "Grevinden fra kareten har købt nummer 19, som står i montren, til hun har sovet rusen ud. Klokken har allerede ét slag, og {leader} skal have 100 gs oveni for at lade handlen gå om."
        en: "The countess from the coach has bought lot 19, which stays in its case while she sleeps off the wine. The bell starts at one stroke, and {leader} wants 100 gp extra to undo the sale."

    town:
      sight:
        da: "Uden for væverens hus står en kiste på gaden. På den sidder en snedker og reparerer døren, der lige er smækket."
        en: "A chest stands in the street outside the weaver's house. On it sits a carpenter, mending the door that has just been slammed."
      trouble:
        da: "{patron} har kaldt sin logerende tyv på åben gade, og {lodger} siger ikke imod."
        en: "{patron} has called the lodger a thief in the open street, and {lodger} does not deny it."

    rumours:
      - text:
          da: "{lodger} åbner sin kiste hver nat og bare kigger."
          en: "{lodger} opens that chest every night and just looks."
        true: true
        note: {da: Fører til ringene., en: Leads to the rings.}
      - text:
          da: "De to kom hertil i fjor på samme vogn og med én dyne."
          en: "Those two came here last year on one cart, with one quilt."
        true: true
        note:
          da: "{patron} tror, det var for at spare."
          en: "{patron} thinks it was to save money."
      - text:
          da: "Min fætter lånte hos {leader}. Nu kan han ikke huske sin mor."
          en: "My cousin borrowed from {leader}. Now he can't remember his mother."
        true: true
        note: {da: Hun gik for 35 gs., en: She went for 35 gp.}
      - text:
          da: "Klokken i {site} slår ikke, mens nogen synger."
          en: "The bell at {site} won't strike while anyone is singing."
        true: true
        note:
          da: "Sang afværger ét slag. Så får man besked på at tie."
          en: "Singing averts one stroke. Then the singer is told to stop."
      - text:
          da: "{lodger} har spillet pengene op."
          en: "{lodger} gambled the money away."
        true: false
        note: {da: Lægen fik det hele., en: The doctor had it all.}
      - text:
          da: "Fortryllede ting skal tages med bare næver. Handsker går der ild i."
          en: "Take enchanted things bare-handed. Gloves catch fire."
        true: false
        note:
          da: "Tværtimod: Handsker eller et klæde beskytter."
          en: "Quite the reverse: gloves or a cloth keep you safe."

    clues:
      town:
        name: {da: Kisten på gaden, en: The chest in the street}
        text:
          da: "Nederst i kisten, hvor {patron} ikke nåede ned, ligger et par barnesko og to vielsesringe, mærket »{patron}« og »{lodger}«. {lodger} lader heltene kigge. »Lad hammeren falde. {patron:Han|Hun} sover om natten nu.« Resten fortæller {lodger:han|hun} først, når de kommer hjem."
          en: "At the bottom of the chest, where {patron} never looked, are a child's shoes and two wedding rings, engraved “{patron}” and “{lodger}”. {lodger} lets the heroes look. “Let the hammer fall. {patron:He|She} sleeps at night now.” The rest {lodger:he|she} tells only on their return."
        shows:
          da: "De to er gift og har haft et barn."
          en: "The two are married, and had a child."
      road:
        name: {da: Kataloget, en: The catalogue}
        text:
          da: "Grevinden læser højt: »Nummer 19, {prize}. Indeholder en vævers ægteskab, 22 år, samt én datter, 9 år, trist til sidst. Tilfalder den første, der rører med bar hud. Brug handsker.«"
          en: "The countess reads aloud: “Lot 19, {prize}. Contains a weaver's marriage, 22 years, and one daughter, 9 years, sad towards the end. Passes to the first bare touch. Wear gloves.”"
        shows:
          da: "Pantet er {patron's} minder, og de kan kun overtages én gang."
          en: "The pledge is {patron's} memories, and they can be taken only once."
      site:
        name: {da: Bladet af pantebogen, en: The page from the pledge book}
        text:
          da: "Et sammenkrøllet blad på gulvet: »300 gs til læge. Pant: ægteskabet med {lodger}. Underskrevet {patron}.« I margenen, med {leader's} skrift: »Barnet fulgte med. Ikke aftalt, ikke betalt. Skriv siden om.«"
          en: "A crumpled page on the floor: “300 gp for a doctor. Pledge: marriage to {lodger}. Signed, {patron}.” In the margin, in {leader's} hand: “Child came away too. Not agreed, not paid for. Rewrite page.”"
        shows:
          da: "{patron} valgte aldrig at glemme barnet, og {leader} har snydt."
          en: "{patron} never chose to forget the child, and {leader} has cheated."

    scenes:
      coach:
        at: road
        name: {da: Grevinden i grøften, en: The countess in the ditch}
        text:
          da: "En karet ligger på siden. Ovenpå sidder en grevinde og læser højt af et auktionskatalog. »Mine tjenere er stukket af,« siger hun. »De glemte livréerne.«"
          en: "A coach lies on its side. On top sits a countess, reading aloud from an auction catalogue. “My servants have run off,” she says. “They forgot their liveries.”"
        secret:
          da: "Hun samler på andres bryllupper og vil have nummer 19. I hatteæsken ligger selskabstøj, handsker og en indbydelse til »baronen med følge«, en fætter med podagra. Hun er for nærsynet til at kende nogen igen."
          en: "She collects other people's weddings, and wants lot 19. Her hatbox holds finery, gloves and an invitation for “the Baron and party”, a cousin at home with gout. She is too short-sighted to know anyone again."
        options:
          - text:
              da: "Rejs kareten, og søg pladsen"
              en: "Right the coach and apply for the post"
            check: {who: one, roll: str, against: 12}
            success:
              da: "I får livréer, handsker og besked på at møde i {site} som hendes tjenere. Hun kører i forvejen."
              en: "You get liveries, gloves and orders to report to {site} as her servants. She drives on ahead."
            failure:
              da: "Det samme, men det tager en dag."
              en: "The same, but it takes a day."
            days: 1
          - text: {da: Nap hatteæsken, en: Pinch the hatbox}
            check: {who: one, roll: dex, against: 12}
            success:
              da: "Én af jer er nu baron og må byde på kredit."
              en: "One of you is now a baron, and may bid on credit."
            failure:
              da: "I får æsken, men hun sender bud i forvejen: Klokken begynder på ét slag."
              en: "You get the box, but she sends word ahead: the bell starts at one stroke."
      door:
        at: gate
        name: {da: Navn og ærinde, en: Name and business}
        text:
          da: "Under en klokke uden reb står en dørvogter med gæsteliste og en stor vægt. »Navn og ærinde? Hvad hed Deres mor? Og træd op på vægten.«"
          en: "Beneath a bell with no rope stands a doorkeeper with a guest list and a large pair of scales. “Name and business? What was your mother called? And step on the scales.”"
        secret:
          da: "Notér svarene. Klokken slår ét slag for hver kamp, hver opbrudt dør og hver selvmodsigelse; sang afværger ét slag, én gang. Efter ét slag vil hvert hold vagter høre dækhistorien (KAR 12, efter to slag KAR 15), og en fiasko giver et slag til. Ved tredje slag angriber {band}."
          en: "Note the answers. The bell strikes once for each fight, forced door and self-contradiction; singing averts one stroke, once. After one stroke, each group of guards asks for the cover story (CHA 12, or CHA 15 after two), and a failure is another stroke. At the third, {band} attack."
        fight: true
        options:
          - text:
              da: "Fortæl dækhistorien (fordel i forklædning)"
              en: "Tell the cover story (advantage in disguise)"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "I får et glas vin og kan gå frit omkring."
              en: "You get a glass of wine and may wander freely."
            failure:
              da: "I kommer ind, men klokken slår."
              en: "You get in, but the bell strikes."
          - text: {da: Gem jer i vintønderne til aftenens gilde, en: Hide in the casks of wine for the evening}
            check: {who: each, roll: con, against: 8}
            success: {da: I trilles ind og regnes for tjenere., en: You are rolled in and taken for servants.}
            failure:
              da: "I kommer ind, men nogen kaster op: ét slag i alt."
              en: "You get in, but someone is sick: one stroke in all."
      cloakroom:
        at: exit
        name: {da: Garderoben, en: The cloakroom}
        text:
          da: "På vej ud standses I af vagter med en vægt. »Ren rutine. Har herskabet mere med ud end ind?«"
          en: "On the way out, guards stop you with a pair of scales. “Purely routine. Are we leaving with more than we brought?”"
        secret:
          da: "Vægten vejer minder, og pantet giver et udslag på 22 år. Har heltene købt eller fået det, eller går de uden, bukkes de ud. Er {leader} død, løber vagterne ind for at plyndre. Ved tredje slag er der kamp."
          en: "The scales weigh memories, and the pledge tips them by 22 years. If the heroes bought it, were given it or leave without it, they are bowed out. If {leader} is dead, the guards run in to loot. At the third stroke there is a fight."
        fight: true
        options:
          - text:
              da: "Lad en af jer besvime, og bær patienten ud oven på byttet"
              en: "Have someone faint, and carry them out on top of the loot"
            check: {who: one, roll: cha, against: 12}
            success: {da: Vagterne holder døren., en: The guards hold the door.}
            failure:
              da: "Ét slag, og vagterne kræver 20 gs for at se væk."
              en: "One stroke, and the guards want 20 gp to look away."
          - text:
              da: "Kast {prize} over vagterne til en, der er sluppet igennem"
              en: "Throw {prize} over the guards to someone already through"
            check: {who: one, roll: dex, against: 12}
            success: {da: Grebet i en kappe. Ingen så det., en: Caught in a cloak. Nobody saw.}
            failure:
              da: "Ét slag. Griberen skal klare BEH 8 for ikke at få pantet i ansigtet og huske alt."
              en: "One stroke. The catcher must pass DEX 8, or take it in the face and remember everything."
      bare-hands:
        at: return
        name: {da: Bare hænder, en: Bare hands}
        text:
          da: "{lodger} venter ved byskellet. »I kan stadig nå at sige, at det mislykkedes. Jeg kan godt bære det for to.« Bag {lodger:ham|hende} kommer {patron} løbende med hænderne fremme."
          en: "{lodger} is waiting at the edge of town. “You can still say that you failed. I can carry it for two.” Behind {lodger:him|her}, {patron} comes running, hands held out."
        secret:
          da: "{lodger} fortæller alt og byder 30 gs for pantet, men giver op ved synet af pantebogens blad: {lodger:Han|Hun} troede, at {patron} selv valgte barnet fra. Får {patron} pantet, er det slutning 1. Har en helt rørt det, er det tomt: slutning 2. Uden pantet: slutning 3."
          en: "{lodger} tells all and offers 30 gp for the pledge, but gives way on seeing the pledge book's page, having believed that {patron} chose to forget the child. If {patron} gets the pledge, it is ending 1. If a hero has touched it, it is empty: ending 2. Without it: ending 3."
        options:
          - text:
              da: "Fortæl sandheden, og lad {patron} vælge"
              en: "Tell the truth and let {patron} choose"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "{patron} tager {lodger} i hånden og rækker den anden frem."
              en: "{patron} takes {lodger's} hand and holds out the other."
            failure:
              da: "{patron} kalder det løgn og griber efter pantet. Kun bladet med {patron:hans|hendes} egen underskrift får {patron:ham|hende} til at lytte først."
              en: "{patron} calls it a lie and grabs for the pledge. Only the page with {patron:his|her} own signature makes {patron:him|her} listen first."
          - text:
              da: "Sig, at det mislykkedes"
              en: "Say that you failed"
            success:
              da: "{patron} trækker på skuldrene og går nynnende hjem: slutning 3."
              en: "{patron} shrugs and goes home humming: ending 3."

    site:
      among: [wizard-vault]
      suits:
        rooms: [waiting-room, dry-threshold, chained-library, distillery, ceiling-study, failures,
          summoning-floor, headless-statues, ice-room, barrel-store, unfinished-room, lodestone,
          surveyors-strings]
        traps: [purse-crossbow, needle-casket, thief-mark, forgetting-script]
        mysteries: [early-echo, dolls-house, shadow-pegs, thirsty-head, own-candles, endless-game,
          bottled-weather, wet-painting, swapping-chairs, hanging-arrow, warm-egg, oath-ring]
        wonders: [glow-sky, mountain-song, crystal-dawn, hidden-carving, old-sea]
      past:
        da: "Stedets første ejer tog sine egne minder ud for at få plads til flere formularer og glemte til sidst vejen ud. {leader} købte boet, fandt metoden og så straks forretningen."
        en: "The first owner took out his own memories to make room for more spells, and in the end forgot the way out. {leader} bought the estate, found the method and saw the business in it at once."
      traces:
        chalk:
          da: "Med kridt på væggen: »Du bor her.«"
          en: "Chalked on the wall: “You live here.”"
        spoon:
          da: "En ske på gulvet. Den, der rører den med bar hud, husker en fremmeds femårsfødselsdag."
          en: "A spoon on the floor. Whoever touches it bare-handed remembers a stranger's fifth birthday."
        knots:
          da: "Et lommetørklæde med 61 knuder."
          en: "A handkerchief with 61 knots in it."
      band:
        name: {da: pantevagterne, en: the pawnshop guards}
        text:
          da: "Skyldnere, der arbejder gælden af i hvide handsker. De beder høfligt gæsterne om ikke at røre noget. Ved tredje klokkeslag spærrer de udgangen og slås, til byttet er afleveret. For 20 gs ser et hold væk én gang."
          en: "Debtors working it off in white gloves. They politely ask guests to touch nothing. At the third stroke they block the way out and fight until the loot is handed over. For 20 gp, a group looks away once."
        followers: [landevejsroever, lejesoldat, ulvhedning, rovridder]
        signs:
          gloves:
            da: "Seks par hvide handsker på en tørresnor."
            en: "Six pairs of white gloves on a line."
          coat:
            da: "En glemt vagtfrakke, god som forklædning til én."
            en: "A guard's coat, left behind: a disguise for one."
          key:
            da: "En montrenøgle på et søm under skiltet »Må ikke hænge her«."
            en: "A key to the cases, on a nail under the sign “Not to be hung here”."
          tags:
            da: "Blanke mærkesedler og en pen. En attrap med seddel giver fordel på at bytte om."
            en: "Blank labels and a pen. A labelled dummy gives advantage on a swap."
        doings:
          tray:
            da: "Byder sild rundt og spørger til navn og ærinde."
            en: "Handing round herring, and asking for name and business."
          weeping:
            da: "Græder over en fremmeds hund efter at have fået hul på handsken."
            en: "Weeping over a stranger's dog, thanks to a hole in a glove."
          crate:
            da: "Slæber på en kasse til salen og vil gerne have en hånd."
            en: "Hauling a crate to the saleroom, and glad of a hand."
          baron:
            da: "Leder efter baronen, som skylder 15 gs."
            en: "Looking for the Baron, who owes 15 gp."
      lair:
        name: {da: Auktionssalen, en: The saleroom}
        things: [shelves, shelves, shelves, table]
        text:
          da: "Tyve glasmontrer står under en lysekrone, og det hvisker fra dem alle. Fine folk går rundt med hænderne på ryggen. Fra pulten har {leader} frit udsyn til {prize}."
          en: "Twenty glass cases stand beneath a chandelier, all of them whispering. Fine folk stroll about, hands behind their backs. From the rostrum, {leader} has a clear view of {prize}."
        key_words: {da: "glasmontrer, lysekrone, pulten", en: "glass cases, chandelier, rostrum"}
        detail:
          da: "Tyveriet har tre trin: Afled {leader} (KAR 12, eller kap lysekronens reb), åbn montren (nøgle eller BEH 12), og læg noget andet i stedet (BEH 12). En fiasko giver et klokkeslag, men trinnet lykkes. Auktionen: Et første kys går for 12 gs, og så råbes nummer 19 op til 150. Grevinden byder 200, 300 og 400, og heltene skal 50 over. Før hvert af hendes bud kan et nyt kneb få hende til at stå af (KAR 15, eller 12 ved at røbe, hvordan ægteskabet ender); en fiasko giver et slag. Budkrigen afleder {leader}. Kun baronen har kredit, og kun til tredje slag eller næste morgen."
          en: "The theft has three steps: distract {leader} (CHA 12, or cut the chandelier's rope), open the case (key or DEX 12) and leave something in its place (DEX 12). A failure rings the bell, but the step succeeds. The auction: a first kiss goes for 12 gp, and then lot 19 opens at 150. The countess bids 200, 300 and 400, and the heroes must go 50 better. Before each of her bids, a new trick may put her off (CHA 15, or 12 by giving away how the marriage ends); a failure rings the bell. The bidding distracts {leader}. Only the Baron has credit, and only until the third stroke or next morning."
        cache: {da: i pultens dobbelte bund, en: in the false bottom of the rostrum}

    peace:
      da: "Før auktionen kan {prize} indløses for 300 gs eller for en helts bedste minde: Spilleren fortæller det, og helten mister det. En trussel om at læse pantebogens blad højt for køberne virker uden tjek. Uden bladet kræver en anklage om snyd KAR 15, og en fiasko giver et klokkeslag."
      en: "Before the auction, {prize} can be redeemed for 300 gp, or for a hero's best memory: the player tells it, and the hero loses it. A threat to read the pledge book's page to the buyers works without a check. Without the page, a charge of cheating takes CHA 15, and a failure rings the bell."

    endings:
      remembers:
        name:
          da: "{patron} husker"
          en: "{patron} remembers"
        text:
          da: "{patron} siger et pigenavn og græder i tre dage. På den fjerde flytter {lodger} ind igen, uden husleje. Blev pantet stjålet, og lever {leader}, kommer der en rykker hvert nytår."
          en: "{patron} says a girl's name and weeps for three days. On the fourth, {lodger} moves back in, rent free. If the pledge was stolen and {leader} lives, a reminder arrives every New Year."
        loose_end:
          who: patron
          text:
            da: "{patron} opsøger jer, ældre at se på. »Jeg har hadet jer de fleste morgener. Men jeg ville ikke undvære hende.« {patron:Han|Hun} har vævet hver af jer en kappe til 15 gs."
            en: "{patron} seeks you out, looking older. “I have hated you most mornings. But I would not be without her.” {patron:He|She} has woven each of you a cloak worth 15 gp."
      hero:
        name: {da: En helt har minderne, en: A hero has the memories}
        text:
          da: "{patron} får {prize} og føler ingenting. Helten ved, hvordan {lodger} vil have sin grød, og savner et barn. Fortæller helten om hende, lytter {patron} hele natten."
          en: "{patron} gets {prize} and feels nothing. The hero knows how {lodger} likes {lodger:his|her} porridge, and misses a child. If the hero talks about her, {patron} listens all night."
        pay: 50
        loose_end:
          who: lodger
          text:
            da: "{lodger} er gået hele vejen fra {town}, for det er pigens fødselsdag, og kun én anden husker hende. Sidder helten oppe med {lodger:ham|hende}, heler helten intet den nat, men får et skjold af {lodger's} bedste lindetræ."
            en: "{lodger} has walked all the way from {town}: it is the girl's birthday, and only one other person remembers her. A hero who sits up with {lodger:him|her} heals nothing that night, but is given a shield of {lodger's} best limewood."
      forgotten:
        name: {da: Pantet gemmes eller går tabt, en: The pledge is hidden or lost}
        text:
          da: "{patron} betaler intet og bliver ved med at nynne. {lodger} lejer sig ind overfor og begynder forfra med at gøre kur. Det tog fire år sidst."
          en: "{patron} pays nothing and goes on humming. {lodger} takes a room across the street and starts courting all over again. It took four years last time."
        pay: 0

    loose_end:
      who: lodger
      text:
        da: "{lodger} har opsporet lægen, der tog 300 gs for farvet vand. Han sælger det på torvet her. Afslør ham med INT 12, så får I de 60 gs i hans kasse; ellers får I 10 gs i bøde for gadeuorden."
        en: "{lodger} has traced the doctor who took 300 gp for coloured water. He is selling it in the market here. Expose him with INT 12, and the 60 gp in his box is yours; fail, and you are fined 10 gp for disorder."
