plots:
  worm-night:
    name:
      da: "Ormenat"
      en: "Worm Night"
    text:
      da: "En klokke skal ringe fra skumring til daggry, og der sidder fredløse på den."
      en: "A bell must ring from dusk until dawn, and outlaws are sitting on it."
    goal: hold-out
    levels: [1, 8]
    landscapes: [hills, mountains, forest, plains]
    roles:
      patron:
        where: town
        trade: priest
        about:
          da: "præst"
          en: "priest"
        text:
          da: "Tror på hvert ord, {ringer} har sagt, og har sparet sammen i tre år for at hyre hjælp."
          en: "Believes every word that {ringer} has said, and has saved for three years to hire help."
        manner:
          da: "Stiller et krus vand på bordet og holder øje med det."
          en: "Sets a mug of water on the table and keeps an eye on it."
        want:
          da: "At {town} også står der bagefter."
          en: "To have {town} still standing afterwards."
        tie:
          da: "Fremhæver {ringer} som et forbillede i hver eneste prædiken."
          en: "Holds {ringer} up as an example in every sermon."
      ringer:
        where: party
        trade: guard
        about:
          da: "byens gamle klokker"
          en: "the town's old ringer"
        text:
          da: "Ringede i tyve år og løb, da Ormemor åbnede et øje. Kender vejen til klokken, men slås ikke og tør ikke røre rebet."
          en: "Rang for twenty years, and ran when Mother Worm opened an eye. Knows the way to the bell, but does not fight and dares not touch the rope."
        manner:
          da: "Råber, for {ringer:han|hun} er halvdøv. Bliver mere stille for hver mil."
          en: "Shouts, being half deaf. Grows quieter with every mile."
        want:
          da: "At blive afsløret, så det kan være overstået."
          en: "To be found out, and have it over with."
        tie:
          da: "Har fået forreste kirkebænk af {patron}, men sidder nede ved døren."
          en: "Was given the front pew by {patron}, but sits by the door."
      leader:
        where: heart
        among: [landevejsroever, vragplyndrer, lejesoldat, lykkeridder]
        about:
          da: "fredløs hønsetyv"
          en: "outlawed hen thief"
        text:
          da: "Var med som straffefange for at bære reb. Venter stadig på den hjælp, {ringer} løb efter. Hænderne kan ikke ringe en nat til."
          en: "Came along as a convict, to carry rope. Is still waiting for the help that {ringer} ran for. {leader:His|Her} hands will not last another night."
        manner:
          da: "Siger »HVAD?« og ser folk på munden."
          en: "Says “WHAT?” and watches people's lips."
        want:
          da: "Afløsning og en benådning."
          en: "Relief, and a pardon."
        found:
          da: "Splejser reb og hører intet. Får {leader:han|hun} øje på {ringer}, råber {leader:han|hun}: »DU SAGDE, DU HENTEDE HJÆLP!«"
          en: "Is splicing rope and hears nothing. On seeing {ringer}, {leader:he|she} shouts: “YOU SAID YOU WERE GOING FOR HELP!”"
      prize:
        where: heart
        name:
          da: "ormeklokken"
          en: "the worm bell"
        about:
          da: "byens værn"
          en: "the town's safeguard"
        text:
          da: "Luller Ormemor i søvn den ene nat om året, hvor hun vågner."
          en: "Lulls Mother Worm to sleep on the one night a year when she wakes."
        found:
          da: "Hænger over skakten, blankpudset og fuld af tandmærker."
          en: "Hangs over the shaft, polished bright and covered in tooth marks."
    truth:
      da: "Ormemor ligger under hele egnen med halen under {town}. Én nat om året skal {prize} ringe hende i søvn, mens ynglen prøver at standse det. For tre år siden flygtede {ringer} ved midnat og fortalte, at {leader} havde overfaldet {ringer:ham|hende}. I virkeligheden greb {leader} rebet og har ringet hvert år siden, hjulpet af andre fredløse. Men ynglen vokser. I år er de fredløse for få, og heltene er sendt for at gøre dem færre."
      en: "Mother Worm lies beneath the whole district, with her tail under {town}. One night a year {prize} must ring her to sleep while her brood tries to stop it. Three years ago {ringer} fled at midnight and said that {leader} had attacked {ringer:him|her}. In truth {leader} caught the rope and has rung every year since, helped by other outlaws. But the brood is growing. This year the outlaws are too few, and the heroes have been sent to make them fewer."
    course:
      - da: "{patron} hyrer heltene, og {ringer} viser vej. Efterlysningen undrer."
        en: "{patron} hires the heroes, and {ringer} guides them. The wanted notice is puzzling."
      - da: "En hyrde på vejen har hørt den tavse klokke ringe."
        en: "A herder on the road has heard the silent bell ring."
      - da: "I {site} får heltene enten fjender eller forbundsfæller og forbereder natten."
        en: "In {site} the heroes make enemies or allies, and prepare for the night."
      - da: "Tre vagter: Ynglen kommer, rebet brister, knebelen falder. Tier klokken fire gange, vågner Ormemor."
        en: "Three watches: the brood comes, the rope parts, the clapper falls. Four silences wake Mother Worm."
      - da: "Hjemme afgør heltene, hvem der får æren."
        en: "At home the heroes decide who gets the credit."
    hook:
      da: "På {inn} slår øllet ringe i krusene. »Det er Ormemor under os,« siger præsten. »Jeg er {patron}. Om {deadline} er det ormenat, og så skal {prize} i {site} ringe til daggry, ellers vågner hun. Men for tre år siden tog {leader} og {leader:hans|hendes} bande stedet. Læs selv på kirkedøren. Jag dem ud, og ring, så får I {pay}. Vores tapre klokker, {ringer}, viser vej.«"
      en: "At {inn} the ale shivers in the mugs. “That is Mother Worm, beneath us,” says the priest. “I am {patron}. In {deadline} it is Worm Night, when {prize} in {site} must ring until dawn, or she wakes. But three years ago {leader} and {leader:his|her} gang took the place. Read the church door for yourselves. Drive them out and ring, and you get {pay}. Our brave ringer, {ringer}, will show the way.”"
    terms:
      da: "Hvem har ringet siden? »Ingen. {ringer} siger, at tyve års ringning holder i tre.« Er natten farlig? »Der kommer lidt yngel. {ringer} klarede den med en kost.« Kan du benåde nogen? »Ja, men hvem dog?« {ringer} fortæller om seks røvere, næste gang om tolv, men tilstår stillet over for to ledetråde eller {leader}."
      en: "Who has rung since? “Nobody. {ringer} says that twenty years' ringing lasts for three.” Is the night dangerous? “Some of her brood come. {ringer} managed with a broom.” Can you pardon people? “Yes, but whom?” {ringer} tells of six robbers, twelve if asked again, but confesses when faced with two clues or with {leader}."
    hurry:
      by: site
      spare: 1
      text:
        da: "Ormenat begynder i skumringen om {deadline}. En tabt dag koster en forberedelse."
        en: "Worm Night begins at dusk in {deadline}. A lost day costs a preparation."
      late:
        da: "{leader} holdt natten, men med huller, og Ormemor er halvvågen. Der må ringes igen, den nat heltene kommer. De begynder med 2 stilheder, og {band} er for medtagne til at hjælpe."
        en: "{leader} held the night, but with gaps, and Mother Worm is half awake. The bell must ring again on the night the heroes come. They start with 2 silences, and {band} are too battered to help."
    town:
      sight:
        da: "Alle huse har revner, og tallerkenerne er bundet fast til hylderne. På kirkedøren hænger en lang efterlysning."
        en: "Every house is cracked, and the plates are tied to the shelves. A long wanted notice hangs on the church door."
      trouble:
        da: "Jorden skælver, ormenat nærmer sig, og ingen fra byen har været ved {prize} i tre år."
        en: "The ground trembles, Worm Night is near, and nobody from town has been to {prize} for three years."
    rumours:
      - text:
          da: "Læs listen på kirkedøren. Hvad er det for røvere, der lader sølvet stå?"
          en: "Read the list on the church door. What sort of robbers leave the silver?"
        true: true
        note:
          da: "Se ledetråden."
          en: "See the clue."
      - text:
          da: "{ringer} kom hjem fra overfaldet uden en skramme og uden sko."
          en: "{ringer} came home from the ambush with no scratch and no shoes."
        true: true
        note:
          da: "{ringer:Han|Hun} løb skoene af sig."
          en: "{ringer:He|She} ran out of them."
      - text:
          da: "Ynglen går ikke over brændende tjære."
          en: "The brood will not cross burning tar."
        true: true
        note:
          da: "Se forberedelserne i det sidste rum."
          en: "See the preparations in the last room."
      - text:
          da: "I min oldemors tid tav klokken et øjeblik. Det er derfor, vi har en dam."
          en: "In my great-grandmother's day the bell stopped for a moment. That is why we have a pond."
        true: true
        note:
          da: "Tre tavse år havde ingen overlevet."
          en: "Nobody would have survived three silent years."
      - text:
          da: "{leader} har smeltet klokken om til falske mønter."
          en: "{leader} has melted the bell down for false coin."
        true: false
        note:
          da: "{leader:Han|Hun} pudser den hver uge."
          en: "{leader:He|She} polishes it weekly."
      - text:
          da: "De er så hovne, at de ikke engang svarer, når man råber dem an."
          en: "They are too proud even to answer when you hail them."
        true: false
        note:
          da: "De er døve af at ringe."
          en: "They are deaf from ringing."
    clues:
      town:
        name:
          da: "Efterlysningen"
          en: "The wanted notice"
        text:
          da: "På kirkedøren: »{leader}, 25 gs i dusør. Banden har hvert år før ormenat stjålet: 40 favne reb, en tønde tjære, bivoks, vat og håndsalve. Rørte ikke kirkesølvet.«"
          en: "On the church door: “{leader}, reward 25 gp. Every year before Worm Night the gang has stolen: 40 fathoms of rope, a barrel of tar, beeswax, wadding and hand salve. Did not touch the church silver.”"
        shows:
          da: "Banden stjæler det, man bruger til at ringe."
          en: "The gang steals what one needs for ringing."
      road:
        name:
          da: "Hyrdens ord"
          en: "The herder's word"
        text:
          da: "Når klokken nævnes: »Tavs? Den har da ringet hver ormenat. Det går gennem jorden; mine geder får ikke lukket et øje. For tre år siden holdt den en lille pause, og siden har takten været elendig.« {ringer} lader, som om {ringer:han|hun} ikke hører det."
          en: "When the bell comes up: “Silent? It has rung every Worm Night. It comes through the ground; my goats never sleep a wink. Three years ago it paused a moment, and the rhythm has been dreadful ever since.” {ringer} pretends not to hear."
        shows:
          da: "En anden har ringet, siden {ringer} holdt op."
          en: "Someone else has been ringing since {ringer} stopped."
      site:
        name:
          da: "Vagttavlen"
          en: "The roll of ringers"
        text:
          da: "På væggen står {ringer's} navn ud for tyve streger. Så, med en anden hånd: »Klokkeren gik efter hjælp ved midnat. {leader} ringede. Næste år: {leader}, tre døde. Næste år: {leader}, fem døde. Hjælpen er nok på vej.«"
          en: "On the wall, {ringer's} name stands beside twenty strokes. Then, in another hand: “Ringer went for help at midnight. {leader} rang. Next year: {leader}, three dead. Next year: {leader}, five dead. Help is probably on its way.”"
        shows:
          da: "{ringer} flygtede, og {leader} har holdt stand."
          en: "{ringer} fled, and {leader} has held on."
    scenes:
      herder:
        at: road
        name:
          da: "Revnen"
          en: "The crack"
        text:
          da: "Jorden giver et ryk, og en revne åbner sig tværs over stien. En ged med bjælde forsvinder ned i den. »Hvert år ved denne tid,« sukker hyrden. »Og hvor skal I så hen?«"
          en: "The ground jerks, and a crack opens across the path. A goat with a bell disappears into it. “Every year about now,” sighs the herder. “And where might you be going?”"
        secret:
          da: "Hun siger sit, uanset om de hjælper. Geden står 4 m nede på noget skællet, der trækker vejret. Hyrden ved, at en bjælde kan narre Ormemor én gang: Den stilhed tæller ikke."
          en: "She says her piece whether they help or not. The goat stands 4 m down on something scaly that breathes. The herder knows that a goat bell fools Mother Worm once: that silence does not count."
        options:
          - text:
              da: "Hent geden op"
              en: "Fetch the goat up"
            check: {who: one, roll: dex, against: 12}
            success:
              da: "I får bjælden."
              en: "You are given its bell."
            failure:
              da: "Revnen klemmer til: 1t6 skade. Geden kommer selv op, uden bjælde."
              en: "The crack squeezes: 1d6 damage. The goat gets out by itself, without its bell."
          - text:
              da: "Køb en anden bjælde for 10 gs"
              en: "Buy another goat bell for 10 gp"
            success:
              da: "Den virker lige så godt."
              en: "It works just as well."
      first-watch:
        at: heart
        name:
          da: "Første vagt: Ynglen"
          en: "First watch: the brood"
        text:
          da: "Det første slag får jeres tænder til at synge. Dybt nede sukker noget. Så begynder det at rasle i revnerne."
          en: "The first stroke makes your teeth sing. Far below, something sighs. Then the cracks begin to rustle."
        secret:
          da: "En runde uden klokkeslag er en stilhed; ved nattens fjerde vågner Ormemor. Én helt må ringe og kan intet andet. Ynglen går efter den helt, og hver træffer kræver STY 10, ellers er runden en stilhed. Ynglen trækker sig efter 4 runder. Holder {band} ikke gangene, kommer der halvanden gang så mange, også i tredje vagt."
          en: "A round without a stroke is a silence; at the night's fourth, Mother Worm wakes. One hero must ring and can do nothing else. The brood goes for that hero, and each hit calls for STR 10, or the round is a silence. The brood withdraws after 4 rounds. Unless {band} hold the passages, half as many again come, in the third watch too."
        fight: true
        foes: [hjulorm, glantrisk-skyggeorm, basilisk, lindorm]
        options:
          - text:
              da: "Slå kreds om rebet"
              en: "Close ranks round the rope"
            success:
              da: "Ynglen må forbi jer først, men I kan ikke flytte jer."
              en: "The brood must get past you first, but you cannot move."
          - text:
              da: "Mød dem ved revnerne"
              en: "Meet them at the cracks"
            check: {who: one, roll: wis, against: 12}
            success:
              da: "I gætter rigtigt og har fordel på angreb i to runder."
              en: "You guess right and have advantage on attacks for two rounds."
            failure:
              da: "De kommer bagfra og har en fri runde mod den, der ringer."
              en: "They come from behind and get a free round against whoever is ringing."
      second-watch:
        at: heart
        name:
          da: "Anden vagt: Rebet"
          en: "Second watch: the rope"
        text:
          da: "Ved midnat er armene som bly. Et gult øje, stort som en port, åbner sig på klem i bunden af skakten. Så brister rebet, helt oppe ved bjælken."
          en: "By midnight your arms are lead. At the bottom of the shaft a yellow eye as big as a gate opens a crack. Then the rope parts, right up at the beam."
        secret:
          da: "Det var her, {ringer} løb, og nu går {ringer:han|hun} mod døren. Et godt ord (KAR 12; uden tjek, hvis {ringer:han|hun} har tilstået) får {ringer:ham|hende} til at blive. Når rebet er helt igen, glider øjet i, og der er tid til førstehjælp."
          en: "This is where {ringer} ran, and now {ringer:he|she} is making for the door. A kind word (CHA 12; no check if {ringer:he|she} has confessed) makes {ringer:him|her} stay. Once the rope is whole, the eye slides shut and there is time for first aid."
        options:
          - text:
              da: "Kravl ud ad bjælken, og bind en knude"
              en: "Crawl along the beam and tie a knot"
            check: {who: one, roll: dex, against: 12}
            success:
              da: "Knuden holder."
              en: "The knot holds."
            failure:
              da: "Du falder ned på kanten: 1t6 skade og en stilhed. Nogen må prøve igen."
              en: "You fall onto the rim: 1d6 damage and a silence. Someone must try again."
          - text:
              da: "Kast sten på klokken, mens én bøder rebet i ro"
              en: "Pelt the bell with stones while one of you mends the rope in peace"
            check: {who: each, roll: str, against: 10}
            success:
              da: "Klarer halvdelen det, bliver rebet helt."
              en: "If half of you pass, the rope is mended."
            failure:
              da: "Fejler flere end halvdelen, er det en stilhed, og I må prøve igen."
              en: "If more than half fail, that is a silence, and you must try again."
      third-watch:
        at: heart
        name:
          da: "Tredje vagt: Knebelen"
          en: "Third watch: the clapper"
        text:
          da: "Lige før daggry vælder ynglen op igen. Midt i et slag river knebelen sig løs og forsvinder ned i skakten. Klokken svinger videre uden en lyd."
          en: "Just before dawn the brood wells up again. In mid-stroke the clapper tears loose and drops down the shaft. The bell swings on without a sound."
        secret:
          da: "Der er 4 runder til daggry, og så flygter ynglen. Den går efter dem, der får klokken til at lyde. Er {ringer} blevet, afværger {ringer:han|hun} den fjerde stilhed ved at springe op i klokken med hjelm på og være knebel til daggry. {ringer:Han|Hun} overlever, stokdøv."
          en: "Dawn is 4 rounds away, and then the brood flees. It goes for whoever makes the bell sound. If {ringer} stayed, {ringer:he|she} averts the fourth silence by leaping into the bell, helmet on, and being the clapper until dawn. {ringer:He|She} survives, stone deaf."
        fight: true
        foes: [hjulorm, glantrisk-skyggeorm, basilisk, lindorm]
        options:
          - text:
              da: "Slå på klokken med et våben, runde for runde"
              en: "Strike the bell with a weapon, round by round"
            check: {who: one, roll: str, against: 12}
            success:
              da: "Den synger."
              en: "It sings."
            failure:
              da: "Den siger »klik«: en stilhed, hvis ingen anden slår i denne runde."
              en: "It goes “clink”: a silence, unless someone else strikes this round."
          - text:
              da: "Vær selv knebel"
              en: "Take the clapper's place"
            success:
              da: "Ingen stilhed, men 1t6 skade pr. runde; det halve i rustning af metal."
              en: "No silence, but 1d6 damage a round; half in metal armour."
    site:
      among: [mine, fortress, caves]
      suits:
        rooms: [lamp-room, hoist-bottom, pump-wheel, cart-slope, bad-air, assay-office, pony-stable,
          killing-passage, armoury, barracks, cells, siege-cistern, countermine, behind-the-fall,
          petrifying-well, river-chasm, hand-gallery, giants-kettle, stacked-doors, sunken-roof,
          duelling-hide, snail-siege, forgotten-cheeses, ant-road, root-hall, mushroom-beds, headless-statues,
          ice-room, flooded-floor, split-floor, barrel-store, hot-spring, unfinished-room, sand-drift, midden,
          lodestone, surveyors-strings]
        traps: [snare, swinging-log, sleep-spores, falling-ceiling]
        mysteries: [trading-scales, early-echo, dolls-house, shadow-pegs, thirsty-head, own-candles,
          endless-game, upward-drip, red-thread, future-grave, bottled-weather, wet-painting, swapping-chairs,
          memory-jars, extra-companion, hanging-arrow, oath-ring]
        wonders: [apple-tree, glow-sky, first-steps, river-birth, butterflies, mountain-song, truce,
          crystal-dawn, hidden-carving, old-sea, kept-ember]
      past:
        da: "Kejserens folk gravede en brønd her og ramte et øjenlåg. De hængte {prize} op samme uge og overlod resten til {town}."
        en: "The Emperor's people sank a well here and struck an eyelid. They hung {prize} the same week and left the rest to {town}."
      traces:
        sign:
          da: "Et kejserligt skilt: »Gravning forbudt. Tramp ikke.«"
          en: "An imperial sign: “No digging. Do not stamp.”"
        skin:
          da: "En afkastet ormeham, lang som rummet."
          en: "A cast worm skin as long as the room."
        ropes:
          da: "Slidte klokkereb hænger på rad, hvert med sit årstal."
          en: "Worn-out bell ropes hang in a row, each with its year."
      band:
        name:
          da: "de fredløse"
          en: "the outlaws"
        text:
          da: "Tyveknægte og desertører, der kom for at gemme sig og blev for at hjælpe. Fælderne er til ynglen. Alle er halvdøve, tager dragne våben for et angreb og slås ryg mod ryg. Den, der viser tomme hænder eller et reb, føres til {leader}."
          en: "Thieves and deserters who came to hide and stayed to help. Their traps are for the brood. All are half deaf, take drawn weapons for an attack and fight back to back. Anyone who shows empty hands or a rope is taken to {leader}."
        followers: [landevejsroever, vragplyndrer, lejesoldat, ulvhedning]
        penniless: true
        signs:
          wax:
            da: "En skål med brugte ørepropper af voks."
            en: "A bowl of used wax earplugs."
          graves:
            da: "Otte huer på hver sit søm, med en lysestump under."
            en: "Eight caps on eight nails, with a candle end beneath."
          stakes:
            da: "En række spidse pæle. De vender indad."
            en: "A row of sharpened stakes. They point inwards."
          shoes:
            da: "Et par pæne sko, mærket »Klokkerens. Gemmes«."
            en: "A pair of good shoes, labelled “The ringer's. Keep”."
        doings:
          splicing:
            da: "Splejser reb med forbundne hænder."
            en: "Splicing rope with bandaged hands."
          whispering:
            da: "Hvisker en hemmelighed, så det runger."
            en: "Whispering a secret so that it echoes."
          will:
            da: "Skriver testamente over en ske."
            en: "Making a will concerning one spoon."
          floor:
            da: "Holder vagt med ryggen til døren og øjnene på gulvet."
            en: "Keeping watch, back to the door and eyes on the floor."
      lair:
        name:
          da: "Klokkeskakten"
          en: "The bell shaft"
        shape: round
        things: [pit, barrels, rubble]
        text:
          da: "{prize} hænger i en bjælke over en skakt, som ånder varmt. Tre revner gaber i væggene. Mellem tjæretønder, sten og rebstumper sidder {leader} med ryggen til jer."
          en: "{prize} hangs from a beam over a shaft that breathes warm air. Three cracks gape in the walls. Among tar barrels, stones and rope ends sits {leader}, back turned to you."
        key_words: {da: "skakt, revner, tjæretønder", en: "shaft, cracks, tar barrels"}
        detail:
          da: "Heltene når tre forberedelser, to efter en tabt dag, og én mere, hvis {band} hjælper. Nævn alle fem. Mur revnerne til: Første vagt bliver 2 runder kortere. Tænd en ring af tjære: Ynglen holdes ude i 2 runder af én vagt. Læg reb klar: fordel i anden vagt. Hæng en sten op som hammer: fordel på slag i tredje. Øv takten: Den første stilhed tæller ikke. Et fald i skakten ender på en afsats: 1t6 skade."
          en: "The heroes have time for three preparations, two after a lost day, and one more if {band} help. Name all five. Wall up the cracks: the first watch is 2 rounds shorter. Light a ring of tar: it keeps the brood out for 2 rounds of one watch. Lay spare rope ready: advantage in the second watch. Hang a stone as a hammer: advantage on strokes in the third. Practise the rhythm: the first silence does not count. A fall down the shaft ends on a ledge: 1d6 damage."
        cache:
          da: "bag tjæretønderne"
          en: "behind the tar barrels"
    peace:
      da: "Læg våbnene, og tilbyd at hjælpe, højt eller på skrift. Det kræver KAR 12, men intet tjek, hvis heltene takker for de tre år, eller {ringer} siger undskyld. Ved fiasko må de også love {leader} en benådning. Når freden er sluttet, holder {leader} og {band} gangene, mens heltene tager klokken. Kommer det til kamp, råber {leader:han|hun} efter første runde: »KAN DET IKKE VENTE TIL I MORGEN?«"
      en: "Lay down weapons and offer to help, loudly or in writing. That takes CHA 12, but no check if the heroes give thanks for the three years or {ringer} apologises. On a failure they must also promise {leader} a pardon. Once peace is made, {leader} and {band} hold the passages while the heroes take the bell. If it comes to blows, {leader:he|she} shouts after the first round: “CAN'T THIS WAIT UNTIL TOMORROW?”"
    endings:
      pardoned:
        name:
          da: "Natten holdes, og byen hører sandheden"
          en: "The night is held, and the town hears the truth"
        text:
          da: "{patron} tror heltene på deres ord, river efterlysningen ned og gør {leader} til klokker, eller rejser en sten, hvis det er for sent. {ringer} betaler for tre års gratis øl og sover endelig om natten."
          en: "{patron} takes the heroes' word, tears down the notice and makes {leader} ringer, or raises a stone if it is too late. {ringer} pays for three years of free ale and at last sleeps at night."
        pay: 100
        loose_end:
          who: patron
          text:
            da: "{patron} køber reb til næste ormenat og mangler folk. Skaffer heltene tre frivillige på kroen (KAR 12), får de 30 gs. Under alle omstændigheder får de ørepropper, der én gang giver fordel på resistens mod sang og skrig."
            en: "{patron} is buying rope for next Worm Night and is short of hands. If the heroes find three volunteers at the inn (CHA 12), they get 30 gp. Either way they get earplugs that give advantage, once, on resisting a song or a scream."
      legend:
        name:
          da: "Natten holdes, og løgnen består"
          en: "The night is held, and the lie stands"
        text:
          da: "{ringer} får en vise, og heltene får lidt ekstra, foruden dusøren, hvis de afleverer {leader}. De sidste fredløse går deres vej. Ingen har tænkt på næste år."
          en: "{ringer} gets a ballad, and the heroes a little extra, besides the reward if they hand over {leader}. The last outlaws walk away. Nobody has thought about next year."
        pay: 125
        loose_end:
          who: patron
          text:
            da: "{patron} har fundet vagttavlen i {site} og opsøger heltene med en afskrift. Der er otte fredløse, som mangler en gravsten, og den koster 40 gs. Betaler de ikke, læses afskriften op: ulempe på KAR i denne by."
            en: "{patron} has found the roll of ringers in {site} and seeks out the heroes with a copy. Eight outlaws lack a headstone, and it costs 40 gp. If they do not pay, the copy is read out: disadvantage on CHA in this town."
      woken:
        name:
          da: "Fjerde stilhed, eller ingen ringer"
          en: "The fourth silence, or nobody rings"
        text:
          da: "Ormemor vågner, vender sig én gang og sover videre. Alle ved skakten må klare BEH 12 eller tage 3t6 skade på vej ud. Halvdelen af {town} er nu en sø. Folk nåede ud; lønnen gjorde ikke."
          en: "Mother Worm wakes, turns over once and sleeps on. Everyone at the shaft must pass DEX 12 or take 3d6 damage getting out. Half of {town} is now a lake. The people got out; the pay did not."
        pay: 0
    loose_end:
      who: patron
      text:
        da: "{patron} går fra by til by med et krus vand og måler, hvor langt Ormemor når. Her slår det også ringe. {patron:Han|Hun} giver 20 gs, hvis heltene kan tale kroværten fra at grave en ny kælder (KAR 12)."
        en: "{patron} is going from town to town with a mug of water, measuring how far Mother Worm reaches. It shivers here too. {patron:He|She} gives 20 gp if the heroes can talk the innkeeper out of digging a new cellar (CHA 12)."
