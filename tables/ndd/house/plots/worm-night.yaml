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
      ringer:
        where: party
        trade: guard
        about:
          da: "byens gamle klokker"
          en: "the town's old ringer"
        text:
          da: "Ringede i tyve år og løb så. Opfandt overfaldet på vejen hjem. Slås ikke, men kan stadig ringe."
          en: "Rang for twenty years and then ran. Invented the ambush on the way home. Does not fight, but can still ring."
        manner:
          da: "Råber, for {ringer:han|hun} er halvdøv. Bliver mere stille for hver mil."
          en: "Shouts, being half deaf. Grows quieter with every mile."
        want:
          da: "At blive afsløret, så det kan være overstået."
          en: "To be found out, and have it over with."
      leader:
        where: heart
        among: [landevejsroever, vragplyndrer, lejesoldat, lykkeridder]
        about:
          da: "fredløs hønsetyv"
          en: "outlawed hen thief"
        text:
          da: "Var med som straffefange for at bære reb. Greb det, da {ringer} slap, og har ikke turdet gå siden."
          en: "Came along as a convict, to carry rope. Caught it when {ringer} let go, and has not dared leave since."
        manner:
          da: "Siger »HVAD?« og ser folk på munden."
          en: "Says “WHAT?” and watches people's lips."
        want:
          da: "Afløsning og en benådning."
          en: "Relief, and a pardon."
        found:
          da: "Splejser reb med ryggen til og hører intet. Får {leader:han|hun} øje på {ringer}, råber {leader:han|hun}: »DU SAGDE, DU HENTEDE HJÆLP!«"
          en: "Is splicing rope, back turned, and hears nothing. On seeing {ringer}, {leader:he|she} shouts: “YOU SAID YOU WERE GOING FOR HELP!”"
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
      da: "Ormemor ligger under hele egnen med halen under {town}. Én nat om året skal {prize} ringe hende i søvn, mens ynglen prøver at standse det. For tre år siden flygtede {ringer} midt om natten og fortalte, at {leader} havde overfaldet {ringer:ham|hende}. I virkeligheden greb {leader} rebet og har ringet hvert år siden, hjulpet af andre fredløse. De stjæler kun, hvad natten kræver. I år er de for få, og heltene er sendt for at gøre dem færre."
      en: "Mother Worm lies beneath the whole district, with her tail under {town}. One night a year {prize} must ring her to sleep while her brood tries to stop it. Three years ago {ringer} fled in the night and said that {leader} had attacked {ringer:him|her}. In truth {leader} caught the rope and has rung every year since, helped by other outlaws. They steal only what the night requires. This year they are too few, and the heroes have been sent to make them fewer."
    course:
      - da: "{patron} hyrer heltene, og {ringer} viser vej. Efterlysningen undrer."
        en: "{patron} hires the heroes, and {ringer} guides them. The wanted notice is puzzling."
      - da: "En hyrde på vejen har hørt noget, hun ikke burde."
        en: "A herder on the road has heard something she should not have."
      - da: "I {site} får heltene enten fjender eller forbundsfæller og forbereder natten."
        en: "In {site} the heroes make enemies or allies, and prepare for the night."
      - da: "Tre vagter: ynglen kommer, rebet brister, knebelen falder."
        en: "Three watches: the brood comes, the rope parts, the clapper falls."
      - da: "Hjemme afgør heltene, hvem der får æren."
        en: "At home the heroes decide who gets the credit."
    hook:
      da: "På {inn} slår øllet ringe i krusene. »Hun vender sig,« siger præsten. »Jeg er {patron}. Om {deadline} er det ormenat, og så skal {prize} i {site} ringe til daggry, ellers vågner Ormemor. Men {leader} og {leader:hans|hendes} bande har taget stedet. Læs selv på kirkedøren. Jag dem ud, og ring, så får I {pay}. Vores tapre {ringer} viser vej.«"
      en: "At {inn} the ale shivers in the mugs. “She is turning over,” says the priest. “I am {patron}. In {deadline} it is Worm Night, when {prize} in {site} must ring until dawn, or Mother Worm wakes. But {leader} and {leader:his|her} gang have taken the place. Read the church door for yourselves. Drive them out and ring, and you get {pay}. Our brave {ringer} will show the way.”"
    terms:
      da: "Hvem har ringet de sidste tre år? »Ingen. {ringer} siger, at tyve års ringning holder i tre.« Hvad kommer der om natten? »Hendes yngel.« Kan du benåde nogen? »Ja, men hvem dog?« {patron} lyver ikke. {ringer} tilstår, når {ringer:han|hun} foreholdes to spor eller står over for {leader}."
      en: "Who has rung these three years? “Nobody. {ringer} says that twenty years' ringing lasts for three.” What comes in the night? “Her brood.” Can you pardon people? “Yes, but whom?” {patron} is not lying. {ringer} confesses when faced with two clues, or with {leader}."
    hurry:
      by: site
      spare: 1
      text:
        da: "Ormenat begynder i skumringen om {deadline}. Kommer heltene en dag før, når de én forberedelse mere."
        en: "Worm Night begins at dusk in {deadline}. If the heroes come a day early, they have time for one more preparation."
      late:
        da: "{leader} holdt natten, men med huller, og Ormemor er halvvågen. Der må ringes en nat til. Den begynder med 2 stilheder, og {band} er for medtagne til at hjælpe."
        en: "{leader} held the night, but with gaps, and Mother Worm is half awake. Another night must be rung. It starts with 2 silences, and {band} are too battered to help."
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
          da: "Byens spor."
          en: "The town's clue."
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
          da: "På kirkedøren: »{leader}, 25 gs i dusør. Har tre år i træk, ugen før ormenat, stjålet: 40 favne reb, en tønde tjære, bivoks, vat og håndsalve. Rørte ikke kirkesølvet.«"
          en: "On the church door: “{leader}, reward 25 gp. Has stolen, three years running, in the week before Worm Night: 40 fathoms of rope, a barrel of tar, beeswax, wadding and hand salve. Did not touch the church silver.”"
        shows:
          da: "Banden stjæler det, man bruger til at ringe."
          en: "The gang steals what one needs for ringing."
      road:
        name:
          da: "Hyrdens ord"
          en: "The herder's word"
        text:
          da: "»Tavs? Den har da ringet hver ormenat. Det går gennem jorden; mine geder får ikke lukket et øje. For tre år siden holdt den en lille pause, og siden har takten været elendig.« {ringer} lader, som om {ringer:han|hun} ikke hører det."
          en: "“Silent? It has rung every Worm Night. It comes through the ground; my goats never sleep a wink. Three years ago it paused a moment, and the rhythm has been dreadful ever since.” {ringer} pretends not to hear."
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
          da: "Jorden giver et ryk, og en revne åbner sig tværs over stien. En ged forsvinder ned i den. »Hvert år ved denne tid,« sukker hyrden. »Skal I op til den klokke, som de tror er tavs?«"
          en: "The ground jerks, and a crack opens across the path. A goat disappears into it. “Every year about now,” sighs the herder. “Are you off to that bell they think is silent?”"
        secret:
          da: "Hun siger sit, uanset om de hjælper. Geden står 4 m nede på noget skællet, der trækker vejret. Dens bjælde kan dække over én stilhed på ormenat."
          en: "She says her piece whether they help or not. The goat stands 4 m down on something scaly that breathes. Its bell can cover one silence on the night."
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
          da: "Tæl stilheder; ved den fjerde vågner Ormemor. Én helt skal ringe og kan intet andet; {ringer} tør først efter midnat. Rammes ringeren, kræves STY 10, ellers er runden en stilhed; det er en runde uden ringer også. Ynglen går efter ringeren og trækker sig efter 4 runder, 6 hvis {band} er døde eller fordrevet og ikke holder gangene."
          en: "Count silences; at the fourth, Mother Worm wakes. One hero must ring and can do nothing else; {ringer} dare not until after midnight. A ringer who is hit needs STR 10, or the round is a silence; so is a round with no ringer. The brood goes for the ringer and withdraws after 4 rounds, or 6 if {band} are dead or driven off and not holding the passages."
        fight: true
        foes: [hjulorm, glantrisk-skyggeorm, basilisk, lindorm]
        options:
          - text:
              da: "Slå ring om ringeren"
              en: "Close ranks round the ringer"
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
              da: "De kommer bagfra og har en fri runde mod ringeren."
              en: "They come from behind and get a free round against the ringer."
      second-watch:
        at: heart
        name:
          da: "Anden vagt: Rebet"
          en: "Second watch: the rope"
        text:
          da: "Ved midnat er armene som bly. Et gult øje, stort som en port, åbner sig på klem i bunden af skakten. Så brister rebet, helt oppe ved bjælken."
          en: "By midnight your arms are lead. At the bottom of the shaft a yellow eye as big as a gate opens a crack. Then the rope parts, right up at the beam."
        secret:
          da: "Det var her, {ringer} løb, og nu går {ringer:han|hun} mod døren. Et godt ord (KAR 12; uden rul, hvis {ringer:han|hun} har tilstået) får {ringer:ham|hende} til at blive. Hvert fejlet forsøg nedenfor er en stilhed. Bagefter er der tid til førstehjælp."
          en: "This is where {ringer} ran, and now {ringer:he|she} is making for the door. A kind word (CHA 12; no roll if {ringer:he|she} has confessed) makes {ringer:him|her} stay. Each failed attempt below is a silence. Afterwards there is time for first aid."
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
              da: "Kast sten på klokken, mens rebet bødes"
              en: "Pelt the bell with stones while the rope is mended"
            check: {who: each, roll: str, against: 10}
            success:
              da: "Klarer halvdelen det, glider øjet i."
              en: "If half of you pass, the eye slides shut."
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
          da: "Der er 4 runder til daggry, og så flygter ynglen. Hver runde uden et slag er en stilhed. Er {ringer} blevet, springer {ringer:han|hun} ved tredje stilhed op i klokken med sin hjelm på og er knebel resten af natten. {ringer:Han|Hun} overlever, stokdøv."
          en: "Dawn is 4 rounds away, and then the brood flees. Each round without a stroke is a silence. If {ringer} stayed, at the third silence {ringer:he|she} leaps into the bell, helmet on, and is the clapper for the rest of the night. {ringer:He|She} survives, stone deaf."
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
      past:
        da: "Kejserens folk gravede en brønd her og ramte et øjenlåg. De hængte {prize} op samme uge og rejste hjem. Siden har {town} sendt en klokker hvert år."
        en: "The Emperor's people sank a well here and struck an eyelid. They hung {prize} the same week and went home. {town} has sent a ringer every year since."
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
          da: "Tyveknægte og desertører, der kom for at gemme sig og blev for at hjælpe. Alle er halvdøve og tager råb og dragne våben for et angreb. Den, der viser et reb eller ringer i luften, føres til {leader}."
          en: "Thieves and deserters who came to hide and stayed to help. All are half deaf, and take shouts and drawn weapons for an attack. Anyone who shows a rope or mimes ringing is taken to {leader}."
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
        text:
          da: "{prize} hænger i en bjælke over en skakt, som ånder varmt. Tre revner gaber i væggene. Mellem tjæretønder, sten og rebstumper sidder {leader} med ryggen til jer."
          en: "{prize} hangs from a beam over a shaft that breathes warm air. Three cracks gape in the walls. Among tar barrels, stones and rope ends sits {leader}, back turned to you."
        detail:
          da: "Før skumring kan heltene nå to forberedelser, tre hvis {band} hjælper. Mur revnerne til: Første vagt bliver 2 runder kortere. Hæld en ring af tjære: Ynglen holdes ude i 2 runder af én vagt. Læg rebet dobbelt: fordel i anden vagt. Hæng en sten op som hammer: fordel på slag i tredje vagt. Øv takten: Den første stilhed tæller ikke."
          en: "Before dusk the heroes have time for two preparations, three if {band} help. Wall up the cracks: the first watch is 2 rounds shorter. Pour a ring of tar: it keeps the brood out for 2 rounds of one watch. Double the rope: advantage in the second watch. Hang a stone as a hammer: advantage on strokes in the third. Practise the rhythm: the first silence does not count."
        cache:
          da: "bag tjæretønderne"
          en: "behind the tar barrels"
    peace:
      da: "Læg våbnene, og sig tydeligt eller skriv: »Vi er hjælpen.« Det kræver KAR 12, men intet rul, hvis heltene takker for de tre år, eller {ringer} siger undskyld. Ved fiasko vil {leader} først have en benådning lovet på skrift. Så holder {band} gangene, og {leader} leder dem, mens heltene tager skakten. Kommer det til kamp, råber {leader:han|hun} efter første runde: »KAN DET IKKE VENTE TIL I MORGEN?«"
      en: "Lay down weapons and say clearly, or write: “We are the help.” That takes CHA 12, but no roll if the heroes give thanks for the three years or {ringer} apologises. On a failure {leader} first wants a pardon promised in writing. Then {band} hold the passages under {leader}, while the heroes take the shaft. If it comes to blows, {leader:he|she} shouts after the first round: “CAN'T THIS WAIT UNTIL TOMORROW?”"
    endings:
      pardoned:
        name:
          da: "Natten holdes, og byen hører sandheden"
          en: "The night is held, and the town hears the truth"
        text:
          da: "{patron} river efterlysningen ned og gør {leader} til klokker med løn og reb, eller rejser en sten, hvis det er for sent. {ringer} betaler for tre års gratis øl og sover endelig om natten."
          en: "{patron} tears down the notice and makes {leader} ringer, with wages and rope, or raises a stone if it is too late. {ringer} pays for three years of free ale and at last sleeps at night."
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
          da: "{ringer} får en vise, og heltene får lidt ekstra for at have ryddet stedet. De fredløse, der er tilbage, går deres vej. Ingen har tænkt på næste år."
          en: "{ringer} gets a ballad, and the heroes a little extra for clearing the place. Such outlaws as remain walk away. Nobody has thought about next year."
        pay: 125
        loose_end:
          who: patron
          text:
            da: "{patron} har fundet vagttavlen i {site} og opsøger heltene med en afskrift. Der er otte fredløse, som mangler en gravsten, og den koster 40 gs. Betaler de ikke, læses afskriften op: ulempe på KAR i denne by."
            en: "{patron} has found the roll of ringers in {site} and seeks out the heroes with a copy. Eight outlaws lack a headstone, and it costs 40 gp. If they do not pay, the copy is read out: disadvantage on CHA in this town."
      woken:
        name:
          da: "Fjerde stilhed"
          en: "The fourth silence"
        text:
          da: "Ormemor vågner, vender sig én gang og sover videre. Alle ved skakten må klare BEH 12 eller tage 3t6 skade på vej ud. Halvdelen af {town} er nu en sø. Folk nåede ud; lønnen gjorde ikke."
          en: "Mother Worm wakes, turns over once and sleeps on. Everyone at the shaft must pass DEX 12 or take 3d6 damage getting out. Half of {town} is now a lake. The people got out; the pay did not."
        pay: 0
    loose_end:
      who: patron
      text:
        da: "{patron} går fra by til by med et krus vand og måler, hvor langt Ormemor når. Her slår det også ringe. {patron:Han|Hun} giver 20 gs, hvis heltene kan tale kroværten fra at grave en ny kælder (KAR 12)."
        en: "{patron} is going from town to town with a mug of water, measuring how far Mother Worm reaches. It shivers here too. {patron:He|She} gives 20 gp if the heroes can talk the innkeeper out of digging a new cellar (CHA 12)."
