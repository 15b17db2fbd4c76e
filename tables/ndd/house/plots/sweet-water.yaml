plots:
  sweet-water:
    name:
      da: "Sødt vand"
      en: "Sweet Water"
    text:
      da: "Byens klenodie er stjålet, og brønden er ikke til at drikke af."
      en: "The town's treasure has been stolen, and the well is not fit to drink from."
    goal: recover
    levels: [1, 4]
    landscapes: [forest, hills, mountains, plains]
    roles:
      patron:
        where: town
        trade: reeve
        about:
          da: "foged"
          en: "reeve"
        text:
          da: "Har afvist tre rykkere fra klanen. Ejer egnens eneste indendørs das og vil ikke vide, hvor det løber hen."
          en: "Has turned away three reminders from the clan. Owns the district's only indoor privy, and refuses to know where it drains."
        manner:
          da: "Siger »fremskridt« og drikker kun øl."
          en: "Says “progress” and drinks only ale."
        want:
          da: "At få {prize} hjem, før nogen begynder at grave."
          en: "To get {prize} home before anyone starts digging."
        tie:
          da: "Går over på den anden side af torvet, når {digger} kommer."
          en: "Takes the far side of the square whenever {digger} comes along."
      leader:
        where: heart
        among: [goblin, ork]
        about:
          da: "klanens høvding"
          en: "the clan's chief"
        text:
          da: "Hentede klanens ejendom efter tre høflige breve. Har begravet et barn, mens {leader:han|hun} ventede på svar."
          en: "Fetched the clan's property after three polite letters. Buried a child while waiting for an answer."
        manner:
          da: "Stiv og korrekt. Har lært menneskesprog af gamle kontrakter."
          en: "Stiff and correct. Learnt human speech from old contracts."
        want:
          da: "Rent vand til ungerne og ordet »tak«."
          en: "Clean water for the young, and the words “thank you”."
        found:
          da: "Sætter kanden fra sig og stiller sig foran køen: »Kommer De angående vor skrivelse?«"
          en: "Puts down the jug and steps in front of the queue: “Do you come with regard to our letter?”"
      prize:
        where: heart
        open: true
        name:
          da: "sølvøsen"
          en: "the silver dipper"
        about:
          da: "byens klenodie"
          en: "the town's treasure"
        text:
          da: "Renser ethvert vand ved at hænge over det. En brønd holder sig tre dage efter; tappet vand holder sig altid."
          en: "Purifies any water by hanging above it. A well stays sweet three days more; drawn water keeps for good."
        found:
          da: "Hænger i en snor 3 m over bassinet. Tages {prize} ned, holder ungerne op med at snakke."
          en: "Hangs on a cord 3 m above the pool. If {prize} is taken down, the young stop talking."
      digger:
        where: town
        trade: miner
        about:
          da: "brøndgraver"
          en: "well-digger"
        text:
          da: "Fogeden har forbudt {digger:ham|hende} at gå ned i brønden. Kan lægge dassets rende om på én dag."
          en: "Forbidden by the reeve to go down the well. Can reroute the privy's drain in a day."
        manner:
          da: "Lugter til alting, før {digger:han|hun} svarer."
          en: "Sniffs everything before answering."
        want:
          da: "At få ret."
          en: "To be proved right."
        tie:
          da: "Har fået tre bøder af {patron} for at sige »hvad sagde jeg«."
          en: "Has been fined three times by {patron} for saying “I told you so”."
    truth:
      da: "Byen har aldrig ejet {prize}, kun lånt klenodiet af klanen for 99 år siden, »til brønden er ren«. Nu har et skred forgiftet klanens kilde, og ungerne dør. {leader} skrev tre gange og hentede så selv {prize}. Brønden stinker kun, fordi {patron's} das i seks år er løbet lige ned i den. Lægges renden om, kan byen klare sig uden: Én dunk renset vand fra klanen gør brønden sød på en nat. Af sig selv tager det et år."
      en: "The town never owned {prize}, only borrowed the treasure from the clan 99 years ago, “until the well is clean”. Now a rockfall has poisoned the clan's spring, and the young are dying. {leader} wrote three times and then fetched {prize} in person. The well stinks only because {patron's} privy has drained into it for six years. With the drain moved, the town can do without: one keg of the clan's purified water sweetens the well overnight. Left alone, it takes a year."
    course:
      - da: "{patron} hyrer heltene. Ved brønden har {digger} fundet en halv karvestok."
        en: "{patron} hires the heroes. At the well, {digger} has found half a tally stick."
      - da: "På vejen møder de klanens ældste ved fem små grave."
        en: "On the road they meet the clan's eldest beside five small graves."
      - da: "I {site} står syge unger i kø under {prize}."
        en: "In {site}, sick young ones queue beneath {prize}."
      - da: "Heltene stjæler, deler eller går hjem med en bedre løsning."
        en: "The heroes steal, share, or go home with a better answer."
      - da: "Byen venter ved brønden og vil have en forklaring."
        en: "The town waits at the well and wants an explanation."
    hook:
      da: "På {inn} slår nogen kruset ud af hånden på en af jer. »Ikke vandet! Jeg er {patron}, foged her. Udmarkens utøj har stjålet {prize}, som har holdt vores brønd sød, siden min oldefar vandt klenodiet i ærlig kamp. De sidder i {site}. I får {pay}, og I skal være hjemme om {deadline}, for så er tønderne tomme. Og hør ikke på brøndgraveren.«"
      en: "At {inn} someone knocks the mug from your hand. “Not the water! I am {patron}, the reeve here. The vermin of the wastes have stolen {prize}, which has kept our well sweet since my great-grandfather won the treasure in fair fight. They are in {site}. You get {pay}, and you must be home in {deadline}, for then the barrels are empty. And ignore the well-digger.”"
    terms:
      da: "Har de stillet krav? »Intet læseligt.« Hvad fejler brønden? »En gammel forbandelse.« Foreholdt karvestokken indrømmer {patron} lånet, men kalder det forældet. Dasset indrømmer {patron:han|hun} først, når nogen står med farven eller går ned i brønden. Så lægges renden om, men vandet er stadig brunt, og opgaven står ved magt."
      en: "Have they made demands? “Nothing legible.” What ails the well? “An old curse.” Shown the tally stick, {patron} admits the loan but says it has lapsed. The privy {patron:he|she} admits only if someone brings the dye or goes down the well. Then the drain is moved, but the water stays brown, and the job stands."
    hurry:
      by: home
      spare: 1
      text:
        da: "Om {deadline} er byens tønder med regnvand og øl tomme, og så drikker folk af brønden."
        en: "In {deadline} the town's barrels of rainwater and ale run dry, and people will drink from the well."
      late:
        da: "Halvdelen af byen ligger syg, og resten sliber høtyve. Heltene har ulempe på KAR ved brønden, og lønnen halveres."
        en: "Half the town lies sick, and the rest are sharpening pitchforks. The heroes have disadvantage on CHA at the well, and the pay is halved."
      late_pay: 50
    town:
      livings: [charcoal, timber, mead, wool, cheese, silver, oxen, toll, gravestones]
      sizes: [village]
      sight:
        da: "Over brønden hænger en tom krog, og folk går udenom med ærmet for næsen. Fogedens hus er det fineste på torvet og det eneste med tilbygning."
        en: "An empty hook hangs over the well, and people skirt it with sleeves to their noses. The reeve's house is the finest on the square, and the only one with an annexe."
      trouble:
        da: "Tre dage efter tyveriet blev vandet brunt. Alle får to krus om dagen fra tønderne. Brøndvand: UDH 12 eller ulempe på alt i et døgn."
        en: "Three days after the theft the water turned brown. Everyone gets two mugs a day from the barrels. Well water: CON 12, or disadvantage on everything for a day."
    rumours:
      - text:
          da: "Tyvene hængte noget på krogen. {digger} har det."
          en: "The thieves hung something on the hook. {digger} has it."
        true: true
        note:
          da: "Karvestokken, byens ledetråd."
          en: "The tally stick, the town's clue."
      - text:
          da: "Tre gange har der stået en af dem ved fogedens bagdør med huen i hånden."
          en: "Three times one of that lot stood at the reeve's back door, cap in hand."
        true: true
        note:
          da: "Klanens bud med brevene."
          en: "The clan's messenger with the letters."
      - text:
          da: "Fogedens das skal aldrig tømmes. Det er dog et vidunder."
          en: "The reeve's privy never needs emptying. It is a marvel."
        true: true
        note:
          da: "Det tømmer sig selv i brønden."
          en: "It empties itself into the well."
      - text:
          da: "For ti år siden var {prize} til eftersyn en hel måned, og vandet fejlede ikke noget."
          en: "Ten years ago {prize} was away for repairs a whole month, and the water was fine."
        true: true
        note:
          da: "Det var før dasset."
          en: "That was before the privy."
      - text:
          da: "Fogedens oldefar fældede fyrre af dem med én hånd."
          en: "The reeve's great-grandfather felled forty of them with one hand."
        true: false
        note:
          da: "Han græd, og de gav ham suppe."
          en: "He cried, and they gave him soup."
      - text:
          da: "De forgiftede brønden, da de gik."
          en: "They poisoned the well as they left."
        true: false
        note:
          da: "De smurte vindspillet."
          en: "They greased the windlass."
    clues:
      town:
        name:
          da: "Den halve karvestok"
          en: "Half a tally stick"
        text:
          da: "Ved brønden giver {digger} heltene en kløvet stok, som hang på krogen: 99 hak og ordene »lånt, til brønden er ren«. »Og det er ingen forbandelse. Det siver ind fra fogedens side.« {digger:Han|Hun} har en pose rød farve, der kan bevise det, men tør ikke bruge den."
          en: "At the well, {digger} gives the heroes a split stick that was left on the hook: 99 notches and the words “lent until the well is clean”. “And that is no curse. It seeps in from the reeve's side.” {digger:He|She} has a bag of red dye that would prove it, but dares not use it."
        shows:
          da: "Det var et lån, og brøndens onde kommer fra {patron's} hus."
          en: "It was a loan, and the well's trouble comes from {patron's} house."
      road:
        name:
          da: "De fem krus"
          en: "The five mugs"
        text:
          da: "Den gamle har stokkens anden halvdel om halsen. »Vi lånte jer {prize}, da jeres børn døde. Nu dør vores. Og jeres brønd var god nok. Jeg var selv med nede og rense den.«"
          en: "The old one wears the other half of the stick round her neck. “We lent you {prize} when your children were dying. Now ours are. And your well was sound. I went down and helped to clear it myself.”"
        shows:
          da: "Klanen har både retten og nøden på sin side."
          en: "The clan has both right and need on its side."
      site:
        name:
          da: "Tre rykkere"
          en: "Three reminders"
        text:
          da: "Tre breve på birkebark er sømmet op på væggen. Det sidste lyder: »Vore unger dør. Vi udbeder os det lånte. PS: Deres das løber i Deres brønd.« På alle tre står »Afvist« over {patron's} segl."
          en: "Three birch-bark letters are nailed to the wall. The last reads: “Our young are dying. We request the item lent. PS: Your privy drains into your well.” All three are marked “Refused” above {patron's} seal."
        shows:
          da: "{patron} har fået det hele at vide."
          en: "{patron} has been told everything."
    scenes:
      graves:
        at: road
        name:
          da: "Ved de små grave"
          en: "At the small graves"
        text:
          da: "Ved stien ligger fem små stendysser med et krus på hver. En ældgammel goblinkone slæber på en sten til den sidste. »I kommer fra {town},« siger hun. »Så skal I høre noget.«"
          en: "By the path are five small cairns with a mug on each. A very old goblin woman is dragging a stone to the last. “You come from {town},” she says. “Then you are going to listen.”"
        secret:
          da: "Hun er klanens ældste og siger sit, også til ryggen af dem. I den femte grav ligger {leader's} barn. Den gamles halve stok giver frit lejde i {site}."
          en: "She is the clan's eldest and says her piece, to their backs if need be. {leader's} child lies in the fifth grave. The old one's half of the stick gives safe passage in {site}."
        options:
          - text:
              da: "Hjælp med stenen"
              en: "Help with the stone"
            check: {who: one, roll: str, against: 8}
            success:
              da: "Hun låner jer stokken. »Lånt,« gentager hun."
              en: "She lends you the stick. “Lent,” she repeats."
            failure:
              da: "Dyssen skrider. I får først stokken, når I har lagt 2 rationer på graven."
              en: "The cairn slips. You get the stick only after laying 2 rations on the grave."
          - text:
              da: "Gå videre"
              en: "Walk on"
            success:
              da: "Hun blæser i et horn. I {site} kan ingen overraskes."
              en: "She blows a horn. Nobody in {site} can be surprised."
      buckets:
        at: home
        early: true
        name:
          da: "Spandene"
          en: "The buckets"
        text:
          da: "Bag jer klirrer det. {band} kommer løbende med våben i den ene hånd og spande i den anden."
          en: "Something clanks behind you. It is {band}, at a run, with weapons in one hand and buckets in the other."
        secret:
          da: "Har heltene taget {prize} uden lov, beder klanen om én time med klenodiet over spandene og angriber ved et nej. Har de dræbt nogen, men ladet {prize} blive, vil klanen have {pay} i bod eller kamp. Ellers er det en gave: rent vand nok til brønden og til at forlænge fristen en dag."
          en: "If the heroes took {prize} without leave, the clan begs one hour with the treasure above the buckets, and attacks if refused. If they killed anyone but left {prize}, it wants {pay} in amends, or a fight. Otherwise it is a gift: clean water enough for the well, and to put off the deadline by a day."
        fight: true
        options:
          - text:
              da: "Stands, og hør på dem"
              en: "Stop and hear them out"
            success:
              da: "Giver I efter, slås ingen. Er vandet til ungerne, spørger den yngste bærer, hvad de skal gøre, når det er drukket."
              en: "If you give way, nobody fights. If the water is for the young, the youngest carrier asks what they should do when it is gone."
          - text:
              da: "Løb fra dem"
              en: "Outrun them"
            check: {who: each, roll: con, against: 12}
            success:
              da: "Klarer halvdelen det, dør klirren hen."
              en: "If half of you pass, the clanking dies away."
            failure:
              da: "De indhenter jer, og I må lytte eller slås."
              en: "They catch up, and you must listen or fight."
      well:
        at: return
        name:
          da: "Ved brønden"
          en: "At the well"
        text:
          da: "Hele {town} står om brønden med tomme krus. {patron} har en tale klar. Bagest løfter {digger} en lille rød pose og ser spørgende på jer."
          en: "All {town} stands round the well with empty mugs. {patron} has a speech ready. At the back, {digger} holds up a small red bag and gives you a questioning look."
        secret:
          da: "Med {prize} på krogen er vandet rent straks. Ellers skal renden lægges om og renset vand hældes i; kom heltene i tide, rækker tønderne så længe. Læses et af klanens breve højt, er dasset kendt uden tjek, og så betaler byen lønnen."
          en: "With {prize} on the hook the water is clean at once. Otherwise the drain must be moved and purified water poured in; if the heroes came in time, the barrels last that long. Reading out one of the clan's letters exposes the privy without a check, and then the town pays the fee."
        options:
          - text:
              da: "Snig farven ned i dasset"
              en: "Sneak the dye down the privy"
            check: {who: one, roll: dex, against: 12}
            success:
              da: "Midt i talen kommer spanden op, rød som blod. En efter en regner folk seks år baglæns."
              en: "In mid-speech the bucket comes up red as blood. One by one, people count back six years."
            failure:
              da: "Gulvet giver efter: 1t6 skade. Du bliver hejst op af brønden, og det beviser også sagen."
              en: "The floor gives way: 1d6 damage. You are winched up out of the well, which also proves the point."
          - text:
              da: "Tag {patron} til side"
              en: "Take {patron} aside"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "Samme nat lægger {digger} renden om. Det hedder sig, at en forbandelse er gravet op."
              en: "That night {digger} moves the drain. Word is that a curse has been dug up."
            failure:
              da: "{patron} nægter alt og tilbageholder lønnen, til {prize} hænger der, eller sagen er bevist."
              en: "{patron} denies everything and withholds the pay until {prize} is hung up or the case is proved."
    site:
      among: [mine]
      suits:
        rooms: [lamp-room, hoist-bottom, cart-slope, pony-stable, stacked-doors, soft-clay, pale-hens,
          sunken-roof, snail-siege, ant-road, root-hall, mushroom-beds, headless-statues, wayside-shrine,
          shed-skin, midden, lodestone, breathing-hole]
        traps: []
        mysteries: [early-echo, shadow-pegs, thirsty-head, endless-game, red-thread, hanging-arrow, warm-egg,
          oath-ring]
        wonders: [glow-sky, first-steps, butterflies, mountain-song, hidden-carving, old-sea]
      past:
        da: "Klanen har boet om kilden her i tyve slægtled. Sidste år åbnede et skred en åre af grøn malm, og siden har vandet smagt af mønter. De mindste blev syge først."
        en: "The clan has lived round the spring here for twenty generations. Last year a rockfall opened a vein of green ore, and the water has tasted of coins ever since. The smallest sickened first."
      traces:
        green:
          da: "En irgrøn stribe viser, hvor vandet siver ned ad væggen."
          en: "A streak of verdigris shows where water seeps down the wall."
        heights:
          da: "Ungernes højde er ridset i stenen år for år. Fem af rækkerne standser."
          en: "The heights of the young are scratched in the stone year by year. Five of the rows stop."
        picture:
          da: "Et gammelt vægmaleri af et grædende menneske, der får suppe og en pakke."
          en: "An old wall painting of a weeping human being given soup and a parcel."
      band:
        name:
          da: "klanfolkene"
          en: "the clansfolk"
        text:
          da: "Gobliner og orker, grå af nattevågen. De spærrer vejen skulder ved skulder, slår ikke først og lader faldne ligge. Forbi kommer man med den gamles karvestok eller ved at se til en syg (VIS 10). Trues ungerne, tjekker de ikke morale."
          en: "Goblins and orcs, grey from sitting up at night. They bar the way shoulder to shoulder, do not strike first and leave the fallen alone. The old one's tally stick gets you by, as does tending a sick child (WIS 10). If the young are threatened, they do not check morale."
        followers: [goblin, ork]
        penniless: true
        signs:
          cot:
            da: "En lille seng, redt og tom."
            en: "A small bed, made and empty."
          draft:
            da: "En kladde, hvor »tyvepak« er rettet til »højtærede«."
            en: "A draft in which “thieving scum” has been changed to “esteemed sirs”."
          filter:
            da: "En si af mos, trækul og en sok, helt grøn."
            en: "A filter of moss, charcoal and a sock, green right through."
          drips:
            da: "Tolv skåle står og samler dryp."
            en: "Twelve bowls stand catching drips."
        doings:
          carrying:
            da: "Bærer vand med små skridt for ikke at spilde."
            en: "Carrying water in small steps so as not to spill."
          lullaby:
            da: "Synger en vuggevise, der lyder som en trussel."
            en: "Singing a lullaby that sounds like a threat."
          washing:
            da: "Vasker meget små lagner."
            en: "Washing very small sheets."
          asleep:
            da: "Sover stående på vagt (forbi: BEH 8)."
            en: "Asleep upright on watch (to pass: DEX 8)."
      lair:
        name:
          da: "Kilden"
          en: "The spring"
        shape: cave
        things: [pool]
        text:
          da: "Vandet løber grønt ud af klippen og bliver klart i et bassin. Over det hænger {prize}. Unger i tæpper står i kø med hver sit krus, og {leader} skænker."
          en: "Water runs green from the rock and turns clear in a pool. Above it hangs {prize}. Young ones in blankets queue with a mug each, and {leader} is pouring."
        key_words: {da: "Vandet, klippen, bassin", en: "Water, rock, pool"}
        detail:
          da: "Om natten blunder alle, og snoren kan nås fra en klippehylde (BEH 12, ellers vækker plasket dem). Det grønne kommer fra én revne. INT 12 ser, at den kan ledes udenom: en dags arbejde, og så er kilden ren om et år."
          en: "At night everyone dozes, and the cord can be reached from a ledge (DEX 12, or the splash wakes them). The green comes from a single crack. INT 12 sees that it can be led aside: a day's work, and the spring will be clean in a year."
        cache:
          da: "bag den løse sten ved bassinet"
          en: "behind the loose stone by the pool"
    peace:
      da: "Lader heltene {prize} blive, får de en dunk renset vand og et fjerde brev, der forklarer alt om dasset. Vil de låne {prize}, må de sige tak for de 99 år og klare KAR 15. Har de begge halve karvestokke, eller har de ledt den grønne revne uden om kilden, kræves intet tjek. Ved fiasko koster lånet en helts bedste våben i pant. Klanen fylder først alle kar."
      en: "If the heroes leave {prize}, they get a keg of purified water and a fourth letter, which explains the privy. To borrow {prize}, they must say thank you for the 99 years and pass CHA 15. With both halves of the tally, or the green crack led away from the spring, no check is needed. On a failure the loan takes a hero's best weapon as a pledge. The clan first fills every vat."
    endings:
      drained:
        name:
          da: "Klanen beholder {prize}, og renden lægges om"
          en: "The clan keeps {prize}, and the drain is moved"
        text:
          da: "Brønden bliver ren, og ungerne kommer sig. Er dasset blevet kendt, vælges {digger} til foged og udbetaler lønnen. Ingen i {town} taler nogensinde om de seks år."
          en: "The well clears, and the young recover. If the privy is common knowledge, {digger} is made reeve and pays the fee. Nobody in {town} ever speaks of the six years."
        pay: 100
        loose_end:
          who: digger
          text:
            da: "{digger} er hentet til byen for at lugte til en brønd og har en pakke med fra klanen i {site}: en klump grøn malm til 40 gs og en tegning af heltene, udført af en rask unge."
            en: "{digger} has been fetched here to sniff a well, and brings a parcel from the clan in {site}: a lump of green ore worth 40 gp and a drawing of the heroes, done by a healthy youngster."
      lent:
        name:
          da: "{prize} kommer hjem som lån"
          en: "{prize} comes home on loan"
        text:
          da: "Da karrene er tomme, står klanen ved brønden for at hente sit. {patron} må sige tak, så alle hører det, og lade {digger} grave. Udgiften trækkes fra heltenes løn."
          en: "When the vats run dry, the clan is at the well to collect. {patron} has to say thank you in everyone's hearing, and let {digger} dig. The cost is docked from the heroes' pay."
        pay: 75
      taken:
        name:
          da: "{prize} tages med magt eller list"
          en: "{prize} is taken by force or stealth"
        text:
          da: "Vandet er sødt, og {patron} lægger lidt oveni. Ved stien bliver de fem dysser til elleve, og så drager klanen bort."
          en: "The water is sweet, and {patron} adds a little extra. By the path the five cairns become eleven, and then the clan moves away."
        pay: 125
        loose_end:
          who: patron
          text:
            da: "{patron} er flygtet fra {town}, for hver morgen stod der seks små krus på trappen. {patron:Han|Hun} byder 30 gs for en nats vagt. Ved daggry står krusene ved heltenes senge, og deres vandsække er skåret op."
            en: "{patron} has fled {town}, because every morning there were six small mugs on the step. {patron:He|She} offers 30 gp for a night's watch. At dawn the mugs stand by the heroes' beds, and their waterskins have been slit."
      dry:
        name:
          da: "Brønden forbliver brun"
          en: "The well stays brown"
        text:
          da: "Folk henter vand en halv dagsrejse væk, og hver tredje familie flytter. {patron} bliver. Man forlader ikke sådan et das."
          en: "People fetch water from half a day away, and every third family leaves. {patron} stays. One does not abandon a privy like that."
        pay: 0
    loose_end:
      who: digger
      text:
        da: "{digger} fra {town} sidder fast 8 m nede i en ny brønd og genkender heltene på lugten. STY 12 haler {digger:ham|hende} op; ellers tager det hele natten. Som tak får de et sølvbæger fra bunden (25 gs)."
        en: "{digger} of {town} is stuck 8 m down a new well and knows the heroes by their smell. STR 12 hauls {digger:him|her} up; otherwise it takes all night. In thanks they get a silver cup from the bottom (25 gp)."
