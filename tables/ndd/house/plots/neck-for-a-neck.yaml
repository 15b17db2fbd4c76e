plots:
  neck-for-a-neck:
    name: {da: Hals for hals, en: A Neck for a Neck}

    text:
      da: "En dødsdømt er stukket af, og kautionisten skal hænges i stedet."
      en: "A condemned prisoner has fled, and the surety is to hang instead."
    goal: hunt
    levels: [1, 10]
    landscapes: [forest, hills, plains, marsh]

    roles:
      patron:
        where: town
        trade: gravedigger
        about: {da: graver og bøddel, en: gravedigger and executioner}
        text:
          da: "Vaskede liget og tvivler på dommen, men tør ikke sige dommeren imod."
          en: "Washed the body and doubts the verdict, but dares not cross the judge."
        manner:
          da: "Ser folk på halsen i stedet for i øjnene."
          en: "Looks people in the neck instead of the eye."
        want:
          da: "At slippe for at hænge byens eneste brygger."
          en: "To be spared hanging the only brewer in town."
        tie:
          da: "Har drukket {surety's} øl i tyve år, ved et bord for sig selv."
          en: "Has drunk {surety's} ale for twenty years, at a table for one."
      surety:
        where: town
        trade: brewer
        about: {da: brygger og kautionist, en: brewer and surety}
        text:
          da: "Har set {prize} vaske blod af bryggerkøllen og tror {prize:ham|hende} skyldig. Bestilte selv bortførelsen, men nægter det."
          en: "Saw {prize} washing blood off the brewery mallet, and believes {prize:him|her} guilty. Ordered the abduction, but denies it."
        manner:
          da: "Mistænkeligt veltilpas. Beder jer tage den lange vej."
          en: "Suspiciously content. Recommends the long way round."
        want:
          da: "At dø i {prize's} sted."
          en: "To die in {prize's} place."
        tie:
          da: "Er den eneste i byen, der giver {patron} hånden."
          en: "Is the only one in town who shakes {patron's} hand."
      judge:
        where: town
        trade: reeve
        about: {da: herredsfoged og dommer, en: reeve and judge}
        text:
          da: "Ved, at {judge:hans|hendes} egen hoppe dræbte manden. Det ville koste 200 gs i mandebod, så tilståelsen kom belejligt. Halter efter et spark."
          en: "Knows that {judge:his|her} own mare killed the man. That would cost 200 gp in blood money, so the confession came in handy. Limps from a kick."
        manner:
          da: "Halter (»gigt«). Om hoppen: »Solgt.« Om alt andet: »Sagen er afgjort.«"
          en: "Limps (“gout”). Of the mare: “Sold.” Of all else: “The case is closed.”"
        want:
          da: "At få nogen hængt og beholde embedet."
          en: "To get someone hanged and stay in office."
        tie:
          da: "Spørger hver morgen {patron}, hvordan det går med rebet."
          en: "Asks {patron} every morning how the rope is coming along."
      leader:
        where: heart
        among: [lykkeridder]
        about: {da: befrier mod betaling, en: rescuer for hire}
        text:
          da: "Har lovet at holde {prize} i sikkerhed til efter hængningen og har aldrig svigtet en kunde."
          en: "Has promised to keep {prize} safe until after the hanging, and has never failed a client."
        manner: {da: Såret over utaknemmeligheden., en: Hurt by the ingratitude.}
        want:
          da: "At redde {prize}, om nødvendigt med vold."
          en: "To save {prize}, by force if necessary."
        found:
          da: "{leader} har et blåt øje. »Fire flugtforsøg. Hen imod galgen! Hvad er der galt med folk?«"
          en: "{leader} is nursing a black eye. “Four escape attempts. Towards the gallows! What is wrong with people?”"
      prize:
        where: heart
        trade: servant
        kin: surety
        about:
          da: "{surety's} {prize:lillebror|lillesøster}, dødsdømt"
          en: "{surety's} younger {prize:brother|sister}, condemned"
        text:
          da: "Fandt liget ved {surety's} kølle, vaskede den og tilstod for at dække over {surety:ham|hende}. Er kun modig, så længe det nytter."
          en: "Found the body beside {surety's} mallet, washed the mallet and confessed to shield {surety:him|her}. Brave only for as long as it serves a purpose."
        manner:
          da: "Tilstår ivrigt og forskelligt hver gang."
          en: "Confesses eagerly, and differently each time."
        want:
          da: "At nå galgen før {surety}."
          en: "To reach the gallows before {surety} does."
        found:
          da: "{prize} er rullet ind i en dyne med reb om. »Kommer I for at få mig hængt? Endelig!«"
          en: "{prize} is rolled in a quilt and roped. “Have you come to get me hanged? At last!”"

    truth:
      da: "En humlehandler blev fundet dræbt i bryggeriets stald. {prize} og {surety} tror hver især, at den anden gjorde det, og kappes om at blive hængt: Den ene tilstod, den anden kautionerede og hyrede {leader} til en bortførelse. Morderen er {judge's} hvide hoppe, som stod opstaldet der. {judge} så blodet på hoven, solgte hende billigt til {surety} og dømte i sagen. Hoppen blev {leader's} betaling."
      en: "A hop merchant was found dead in the brewery stable. {prize} and {surety} each believe the other did it, and are competing to be hanged: one confessed, the other stood surety and hired {leader} for an abduction. The killer is {judge's} white mare, who was stabled there. {judge} saw blood on the hoof, sold her cheaply to {surety} and tried the case. The mare became {leader's} fee."

    course:
      - da: "Bødlen sender heltene efter {prize} og viser dem den dræbtes hat."
        en: "The executioner sends the heroes after {prize}, and shows them the dead man's hat."
      - da: "De følger sporet og finder en bortfører med et velkendt mærke."
        en: "They follow the trail and find a kidnapper with a familiar mark."
      - da: "I {site} vil fangen gerne fanges, men {leader} siger nej."
        en: "At {site} the prisoner is keen to be caught, but {leader} says no."
      - da: "På hjemvejen forsvinder {prize} igen."
        en: "On the way home, {prize} vanishes again."
      - da: "Under galgen står valget mellem to søskende og en hest."
        en: "At the gallows, the choice is between two siblings and a horse."

    hook:
      da: "På {inn} flytter alle sig, da bødlen sætter sig hos jer. »{patron}. {prize} er dømt for drab og fik lov at sove hjemme den sidste nat, fordi {prize:hans|hendes} {surety:storebror|storesøster}, bryggeren {surety}, satte sin hals i pant. Nu er sengen tom, og sporet peger mod {site}. Om {deadline} skal jeg hænge en af dem. I får {pay} for flygtningen, levende. Men kom lige forbi mit skur. Der er noget med en hat.«"
      en: "At {inn}, everyone shifts along as the executioner joins you. “{patron}. {prize} was condemned for murder, and allowed a last night at home because {prize:his|her} elder {surety:brother|sister}, {surety} the brewer, pledged {surety:his|her} own neck. Now the bed is empty, and the trail points to {site}. In {deadline} I must hang one of them. {pay} for the fugitive, alive. But call at my shed first. There is something about a hat.”"

    terms:
      da: "Drabet? En humlehandler, i bryggeriets stald, med en kølle. Hvorfor levende? Et lig kan ikke indfri kaution. Stalden? Nyvasket, men i en tom bås er bagvæggen splintret. Der stod dommerens hest. I enrum indrømmer {patron}, at køllen ikke passede til såret, men {judge} genoptager ikke sagen, før flygtningen er hjemme eller fristen ude."
      en: "The killing? A hop merchant, in the brewery stable, with a mallet. Why alive? A corpse cannot redeem a surety. The stable? Scrubbed; one empty stall has a splintered wall. The judge's horse stood there. In private, {patron} admits that the mallet did not fit the wound, but {judge} will hear nothing until the fugitive is back or the time is up."
    most_pay: 150

    hurry:
      by: home
      spare: 2
      late_pay: 50
      text:
        da: "{surety} hænges ved solnedgang om {deadline}, hvis {prize} ikke står levende på torvet."
        en: "{surety} hangs at sunset in {deadline}, unless {prize} is standing in the square alive."
      late:
        da: "{patron} forlægger rebet og vinder én dag, men bliver afsat og kan kun betale det halve. Derefter er {surety} hængt og {prize} fri. Hoppen kan stadig fælde {judge}."
        en: "{patron} mislays the rope and gains one day, but is dismissed and can pay only half. After that, {surety} has been hanged and {prize} is free. The mare can still bring down {judge}."

    town:
      livings: [eels, peat, charcoal, timber, wool, cheese, silver, ferry, oxen, toll, mill, gravestones]
      sight:
        da: "På torvet står en ny galge. I gabestokken ved siden af sidder bryggeren og dikterer sine opskrifter til et barn."
        en: "A new gallows stands in the square. In the stocks beside it, the brewer is dictating recipes to a child."
      trouble:
        da: "Den dømte er væk, bryggeren skal hænges, og der er øl til ni dage."
        en: "The prisoner is gone, the brewer is to hang, and there is ale for nine days."

    rumours:
      - text:
          da: "Bødlen har gemt den dødes hat i skuret og måler på den."
          en: "The executioner keeps the dead man's hat in the shed, and measures it."
        true: true
        note: {da: Se byens ledetråd., en: See the town's clue.}
      - text:
          da: "Første gang jeg har hørt en flygtning råbe om hjælp."
          en: "First time I ever heard a fugitive shout for help."
        true: true
        note:
          da: "{prize} blev båret væk i sin dyne."
          en: "{prize} was carried off in {prize:his|her} quilt."
      - text:
          da: "{judge} solgte sin hvide hoppe for 5 gs. Hun var mindst 75 værd."
          en: "{judge} sold that white mare for 5 gp. She was worth 75."
        true: true
        note:
          da: "Morgenen efter drabet, til {surety}."
          en: "The morning after the killing, to {surety}."
      - text:
          da: "Humlehandleren fløjtede altid. Dommerens hest kunne ikke fordrage det."
          en: "The hop merchant was always whistling. The judge's horse couldn't abide it."
        true: true
        note:
          da: "Hun sparker, hver gang nogen fløjter."
          en: "She kicks whenever anyone whistles."
      - text:
          da: "{prize} har været røver i smug i årevis."
          en: "{prize} has been a robber on the quiet for years."
        true: false
        note:
          da: "{prize:Han|Hun} skyller tønder."
          en: "{prize:He|She} rinses barrels."
      - text:
          da: "Det var {surety}, der slog. De skændtes om humleprisen."
          en: "It was {surety} who struck him. They quarrelled over the price of hops."
        true: false
        note:
          da: "De skændtes kun. Men {prize} hørte det."
          en: "They only quarrelled. But {prize} heard it."

    clues:
      town:
        name: {da: Den dræbtes hat, en: The dead man's hat}
        text:
          da: "I {patron's} skur hænger en stiv læderhat, som heltene må låne. Bulen er buet og har aftryk af et lille firkløver. »Køllen er flad,« siger {patron}. »Og den har ingen kløver.«"
          en: "In {patron's} shed hangs a stiff leather hat, which the heroes may borrow. The dent is curved, with the print of a small four-leaf clover. “The mallet is flat,” says {patron}. “And it has no clover.”"
        shows:
          da: "Køllen dræbte ikke, så tilståelsen er falsk."
          en: "The mallet did not kill, so the confession is false."
      road:
        name: {da: Det blå mærke, en: The bruise}
        text:
          da: "Manden har et buet mærke med et firkløver på brystet. »Bryggeren betalte os med dommerens gamle hoppe. Jeg fløjtede bare! Havde jeg stået bøjet, var jeg død.«"
          en: "On the man's chest is a curved bruise with a four-leaf clover. “The brewer paid us with the judge's old mare. I only whistled! If I'd been stooping, I'd be dead.”"
        shows:
          da: "{surety} bestilte flugten, og hoppens spark kan dræbe."
          en: "{surety} ordered the escape, and the mare's kick can kill."
      site:
        name: {da: Brevet og kvitteringen, en: The letter and the receipt}
        text:
          da: "Et tabt brev fra {surety}: »Hold på {prize}, til jeg er hængt. {prize:Han|Hun} slog vist for min skyld.« Det er skrevet bag på {judge's} kvittering fra morgenen efter drabet: »Én hoppe, kløversko, hove nyvaskede. Står i din stald. Skal ud af sognet.«"
          en: "A dropped letter from {surety}: “Keep {prize} until I am hanged. I think {prize:he|she} did it for me.” It is on the back of {judge's} receipt, dated the morning after the killing: “One mare, clover shoes, hooves newly washed. Already in your stable. Must leave the parish.”"
        shows:
          da: "{surety} er uskyldig, og {judge} skaffede hoppen af vejen."
          en: "{surety} is innocent, and {judge} got rid of the mare."

    scenes:
      trail:
        at: road
        early: true
        name: {da: Sporet deler sig, en: The trail divides}
        text:
          da: "Vejen deler sig, og der er spor begge veje. I grøften ligger en mand med åben skjorte og jamrer. Han vil meget gerne vise jer, hvor det gør ondt."
          en: "The road forks, and there are tracks both ways. In the ditch lies a groaning man with his shirt open. He is very keen to show you where it hurts."
        secret:
          da: "Han er efterladt af {band} og skal sende forfølgere til venstre, en omvej på en dag. Alt andet plaprer han ud med. {prize} har strøet dynefjer til højre."
          en: "{band} left him here to send pursuers left, a day out of their way. Everything else he blurts out. {prize} has scattered quilt feathers to the right."
        options:
          - text: {da: Læs sporene, en: Read the tracks}
            check: {who: one, roll: wis, against: 12}
            success:
              da: "Fjer fører til højre. Flygtningen vil findes."
              en: "Feathers lead to the right. The fugitive wants to be found."
            failure: {da: I mister en dag på et falsk spor., en: You lose a day on a false trail.}
            days: 1
          - text:
              da: "Forbind ham, og spørg om vej"
              en: "Bandage him and ask the way"
            check: {who: one, roll: cha, against: 10}
            success:
              da: "Han peger til højre og røber løsenet, »utak«, som fører jer forbi ét hold vagter."
              en: "He points right and gives you the password, “ingratitude”, good for one group of guards."
            failure:
              da: "Han peger til venstre. Det koster en dag."
              en: "He points left. It costs a day."
            days: 1
      mare:
        at: gate
        name: {da: Den hvide hoppe, en: The white mare}
        text:
          da: "Ved indgangen står en hvid hoppe med lange øjenvipper. Nogen har sat en ring af pæle om hende, meget langt ude."
          en: "By the entrance stands a white mare with long eyelashes. Someone has set a ring of stakes around her, a very long way out."
        secret:
          da: "Hendes bagsko har firkløvere og passer til bulen i hatten. Fløjter nogen, sparker hun den nærmeste: BEH 12 eller 1t8 skade. Ingen vil savne hende."
          en: "Her hind shoes bear clovers and fit the dent in the hat. If anyone whistles, she kicks whoever is nearest: DEX 12 or 1d8 damage. Nobody will miss her."
        options:
          - text: {da: Læg grime på hende, en: Put a halter on her}
            check: {who: one, roll: wis, against: 12}
            success:
              da: "Hun følger jer fromt, når I skal hjem."
              en: "She follows you meekly when you leave."
            failure:
              da: "Hun følger med, men først efter et spark: 1t6 skade."
              en: "She comes, but kicks first: 1d6 damage."
          - text: {da: Lad hende stå, en: Leave her be}
            success:
              da: "Hun står der endnu, når I kommer ud."
              en: "She is still there when you come out."
      empty-blanket:
        at: home
        early: true
        name: {da: Det tomme tæppe, en: The empty blanket}
        text:
          da: "Ved daggry er {prize's} tæppe tomt, og spor af bare fødder fører væk. Langt bag jer gjalder et horn."
          en: "At dawn, {prize's} blanket is empty, and the prints of bare feet lead away. Far behind you, a horn sounds."
        secret:
          da: "Spilles kun, hvis {prize} er med. Kender {prize:han|hun} sandheden, er der ingen at dø for længere, og {prize:han|hun} er flygtet i rædsel. Ellers er {prize:han|hun} løbet i forvejen og faret vild. Reb og vagter har ikke hjulpet. Hornet er {band}, der vil redde {prize:ham|hende} igen; efter en aftale eller {leader's} død er det kun en jæger."
          en: "Play this only if {prize} is with them. If {prize:he|she} knows the truth, there is nobody left to die for, and {prize:he|she} has fled in terror. Otherwise {prize:he|she} has run on ahead and got lost. Ropes and guards made no difference. The horn is {band}, coming to the rescue again; after a deal or {leader's} death, it is only a hunter."
        fight: true
        options:
          - text:
              da: "Indhent {prize}, og brug rebet"
              en: "Run {prize} down and use the rope"
            check: {who: one, roll: con, against: 12}
            success:
              da: "I når frem først. Bundet vidner {prize:han|hun} ikke for jer."
              en: "You get there first. Bound, {prize:he|she} will not speak for you."
            failure:
              da: "Jagten tager en dag, og følger {band} efter, er der kamp."
              en: "The chase takes a day, and if {band} are following, there is a fight."
            days: 1
          - text:
              da: "Råb, at en af jer sætter sin hals i pant"
              en: "Shout that one of you will stand surety"
            success:
              da: "{prize} kommer frem og vil vidne. Forfølgere tager hatten af og går. Taber I sagen, koster løftet 100 gs eller fredløshed i {town}."
              en: "{prize} comes out and will testify. Any pursuers doff their hats and leave. If you lose the case, the promise costs 100 gp or outlawry in {town}."
      gallows:
        at: return
        name: {da: Under galgen, en: At the gallows}
        text:
          da: "Hele {town} står på torvet. {patron} trækker tiden ud med en knude. {judge} rejser sig: »Sagen er afgjort. Hvem har I med?«"
          en: "All {town} is in the square. {patron} is taking a long time over a knot. {judge} rises: “The case is closed. Whom have you brought?”"
        secret:
          da: "{judge} vil have nogen hængt straks, også før fristen. Er {prize} med, skændes de to søskende om stigen; ellers gælder det {surety}. Ved synet af hoppen hvisker dommeren et tilbud: benådning til begge og 50 gs oven i lønnen for at tie. Med hat, hoppe og kvittering lykkes en anklage uden tjek."
          en: "{judge} wants a hanging at once, even before the deadline. If {prize} is there, the siblings fight over the ladder; otherwise it is {surety}. On seeing the mare, the judge whispers an offer: a pardon for both, and 50 gp on top of the pay for silence. With hat, mare and receipt, an accusation needs no check."
        options:
          - text:
              da: "Anklag hesten (fordel, hvis {prize} vidner)"
              en: "Accuse the horse (advantage if {prize} testifies)"
            check: {who: one, roll: cha, against: 15}
            success:
              da: "Byen tror jer, og dommen væltes."
              en: "The town believes you, and the verdict falls."
            failure:
              da: "Folk ler. Dommen står ved magt, medmindre hoppen viser, hvad hun kan."
              en: "People laugh. The verdict stands, unless the mare shows what she can do."
          - text:
              da: "Før hoppen hen til dommeren, og fløjt"
              en: "Lead the mare up to the judge and whistle"
            check: {who: one, roll: wis, against: 12}
            success:
              da: "{judge} kaster sig ned, før første tone er ude: »Ikke fløjte! Det var sådan, han …« Så vælter hoppen både galgen og dommen."
              en: "{judge} dives for cover before the first note is out: “Don't whistle! That's how he…” Then the mare brings down both gallows and verdict."
            failure:
              da: "Hun sparker den forkerte: 1t8 skade. {judge} lader hende trække væk."
              en: "She kicks the wrong person: 1d8 damage. {judge} has her led away."

    site:
      among: [fortress, mine]
      suits:
        rooms: [killing-passage, fallen-tower, armoury, barracks, cells, siege-cistern, countermine,
          lamp-room, hoist-bottom, pump-wheel, cart-slope, bad-air, assay-office, bat-roost, stacked-doors,
          soft-clay, pale-hens, sunken-roof, duelling-hide, coiners-bench, snail-siege, ant-road, root-hall,
          mushroom-beds, old-well, headless-statues, ice-room, flooded-floor, wayside-shrine, split-floor,
          barrel-store, unfinished-room, sand-drift, midden, lodestone, wax-combs, surveyors-strings,
          breathing-hole]
        traps: [pit, pot-alarm, snare, tar-floor, drop-cage, sleep-spores, rust-mist, forgetting-script]
        mysteries: [trading-scales, early-echo, dolls-house, shadow-pegs, thirsty-head, own-candles,
          endless-game, bottled-weather, wet-painting, silent-bell, memory-jars, extra-companion,
          hanging-arrow, warm-egg, oath-ring]
        wonders: [apple-tree, glow-sky, first-steps, butterflies, mountain-song, truce, crystal-dawn,
          hidden-carving, old-sea, kept-ember]
      past:
        da: "Kejseren holdt engang straffefanger her. {leader} sad her i seks år, brød ud og har siden brugt stedet til at gemme folk, der skal forsvinde."
        en: "The Emperor once kept convicts here. {leader} served six years, broke out, and has used the place ever since to hide people who need to disappear."
      traces:
        tally:
          da: "2.190 streger i væggen og så: »Farvel. {leader}.«"
          en: "2,190 strokes on the wall, and then: “Goodbye. {leader}.”"
        irons:
          da: "Et overfilet fodjern, hængt op med en sløjfe."
          en: "A filed-through leg iron, hung up with a ribbon."
        loaf:
          da: "Et stenhårdt brød med en fil i. Filen virker."
          en: "A rock-hard loaf with a file in it. The file works."
      band:
        name: {da: befrierne, en: the rescuers}
        text:
          da: "Tidligere fanger, der lever af at redde folk fra galgen. De slås for at jage dusørjægere ud, aldrig for at dræbe, og fører enhver, der lover at frikende {prize}, til {leader}."
          en: "Former convicts who save people from the gallows for a living. They fight to drive bounty hunters out, never to kill, and take anyone who promises to clear {prize} to {leader}."
        followers: [landevejsroever, lejesoldat, ulvhedning, rovridder]
        signs:
          feathers:
            da: "Dynefjer, lagt som en pil mod det sidste rum."
            en: "Quilt feathers, laid in an arrow towards the last room."
          notice:
            da: "Et opslag: »Fløjten forbudt. Det gælder ALLE.«"
            en: "A notice: “No whistling. This means EVERYONE.”"
          tunnel:
            da: "En halv meter flugttunnel og en bøjet ske."
            en: "Half a metre of escape tunnel and a bent spoon."
          shield: {da: Et skjold med en buet bule., en: A shield with a curved dent.}
        doings:
          straws:
            da: "Trækker strå om at fodre hesten."
            en: "Drawing straws over feeding the horse."
          cake:
            da: "Pynter en kage, der skal give fangen livsmod."
            en: "Icing a cake to give the prisoner the will to live."
          lock:
            da: "Flytter låsen om på den anden side af en dør."
            en: "Moving a lock to the other side of a door."
          sleep:
            da: "Sover tungt efter nattens flugtforsøg (forbi: BEH 8)."
            en: "Sleeping off last night's escape attempt (to pass: DEX 8)."
      lair:
        name: {da: Gæstekammeret, en: The guest room}
        shape: medium
        things: [bed]
        text:
          da: "En celle er gjort hyggelig med tæpper og blomster. Alt skarpt er fjernet. {leader} sidder mellem jer og en seng, hvor {prize} ligger og gnaver i et reb."
          en: "A cell has been made cosy with rugs and flowers. Everything sharp has been removed. {leader} sits between you and a bed, where {prize} lies gnawing at a rope."
        key_words: {da: "tæpper, seng, reb", en: "rugs, bed, rope"}
        detail:
          da: "Rebet brister efter 3 runders kamp eller snak, og så løber {prize} mod udgangen. Et ryk i tæppet (STY 12) vælter {leader}. Ingen af {band} slår efter den, der bærer fangen."
          en: "The rope parts after 3 rounds of fighting or talk, and {prize} runs for the exit. A tug on the rug (STR 12) topples {leader}. None of {band} will strike at whoever is carrying the prisoner."
        cache: {da: i madrassen, en: in the mattress}

    peace:
      da: "{leader} lovede at redde et liv og slipper {prize}, hvis heltene har en bedre plan. Forklarer de, at hoppen er morderen, og viser hatten eller kvitteringen, lykkes det uden tjek. Ellers kræves KAR 15 og et løfte om, at ingen hænges. Ved fiasko vil {leader} have alle deres penge i pant, til begge søskende er frie, eller slås. Hoppen følger med, om de vil eller ej."
      en: "{leader} promised to save a life, and releases {prize} if the heroes have a better plan. If they explain that the mare is the killer and show the hat or the receipt, no check is needed. Otherwise it takes CHA 15 and a promise that nobody will hang. On a failure, {leader} wants all their money as security until both siblings are free, or fights. The mare is thrown in, like it or not."

    endings:
      horse:
        name: {da: Hesten dømmes, en: The horse is convicted}
        text:
          da: "Hoppen lyses fredløs, og heltene må beholde hende. {judge} mister embedet og betaler mandebod. De to søskende er dybt fornærmede over, hvad den anden kunne tro. Heltene drikker gratis i {town} for altid."
          en: "The mare is outlawed, and the heroes may keep her. {judge} loses office and pays the blood money. Each sibling is deeply offended at what the other could believe. The heroes drink free in {town} for ever."
        pay: 150
        loose_end:
          who: surety
          text:
            da: "{surety} er i byen med sit nye øl, Morderhoppen, og vil have jer til at fortælle historien i krostuen. KAR 10 giver 30 gs af salget. Ved fiasko fløjter publikum, og er hoppen med, koster stalddøren 10 gs."
            en: "{surety} is in town with a new ale, Murdering Mare, and wants you to tell the tale in the taproom. CHA 10 earns 30 gp of the takings. On a failure the audience whistles, and if the mare is with you, the stable door costs 10 gp."
      hushed:
        name: {da: Heltene tier for dommeren, en: The heroes keep the judge's secret}
        text:
          da: "Begge benådes, men byen regner {prize} for morder, og humlehandlerens enke får intet. {judge} dømmer videre."
          en: "Both are pardoned, but the town takes {prize} for a murderer, and the hop merchant's widow gets nothing. {judge} goes on judging."
      prisoner:
        name:
          da: "{prize} hænges"
          en: "{prize} is hanged"
        text:
          da: "{prize} takker heltene fra stigen. {surety} brygger aldrig mere. En måned senere dræber en hvid hoppe en fløjtende mand i nabosognet."
          en: "{prize} thanks the heroes from the ladder. {surety} never brews again. A month later, a white mare kills a whistling man in the next parish."
        loose_end:
          who: patron
          text:
            da: "{patron} har sagt sit embede op og går fra by til by med et tiggerkrus. {patron:Han|Hun} fortæller alle, hvem der hentede en uskyldig hjem: ulempe på KAR her, til I giver 30 gs til en gravsten."
            en: "{patron} has resigned and goes from town to town with a begging cup, telling everyone who fetched an innocent home: disadvantage on CHA here until you give 30 gp for a headstone."
      surety:
        name:
          da: "{surety} hænges"
          en: "{surety} is hanged"
        text:
          da: "{surety} dør tilfreds. Lever {prize}, arver {prize:han|hun} bryggeriet og tilgiver aldrig heltene."
          en: "{surety} dies content. If {prize} lives, {prize:he|she} inherits the brewery and never forgives the heroes."
        pay: 0

    loose_end:
      who: patron
      text:
        da: "{patron} er lånt ud til en hængning her og har igen sine tvivl: Den dømte indbrudstyv er bredere end vinduet. Påvis det for retten med INT 12, så giver familien 40 gs. Ellers koster det 10 gs for foragt."
        en: "{patron} is on loan for a hanging here, and has doubts again: the condemned burglar is wider than the window. Prove it in court with INT 12, and the family gives you 40 gp. Fail, and it is 10 gp for contempt."
