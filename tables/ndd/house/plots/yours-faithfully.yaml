plots:
  yours-faithfully:
    name: {da: Med venlig hilsen, en: Yours Faithfully}

    text:
      da: "En ældgammel orm rykker høfligt for 99 borgere, og nogen må forhandle."
      en: "An ancient wyrm sends a polite reminder for 99 townspeople, and someone must negotiate."
    goal: bargain
    levels: [5, 10]
    landscapes: [forest, hills, mountains]

    roles:
      patron:
        where: town
        trade: noble
        about: {da: borgmester i fjerde led, en: fourth-generation mayor}
        text:
          da: "Slægten har opkrævet »ormepenge« i 99 år og beholdt dem. 3.000 gs ligger under trappen. Tror selv, at ormen æder folk, og aner intet om floden."
          en: "The family has levied “wyrm money” for 99 years, and kept it. There is 3,000 gp under the stairs. Really believes that the wyrm eats people, and knows nothing of the river."
        manner:
          da: "Siger »vi« om ofre og »jeg« om resultater."
          en: "Says “we” of sacrifices and “I” of results."
        want:
          da: "At få {prize} revet over, før nogen ser regnskabet."
          en: "To have {prize} torn up before anyone sees the accounts."
        tie:
          da: "Har lovet {guest} en statue. En lille en."
          en: "Has promised {guest} a statue. A small one."
        idle: true
      guest:
        where: party
        trade: herder
        about:
          da: "frivillig på 84 år"
          en: "volunteer, aged 84"
        text:
          da: "Har meldt sig til at blive ædt, for ingen gider høre på {guest:ham|hende} mere. Kender firs års sladder og går fra de fleste."
          en: "Has volunteered to be eaten, since nobody listens to {guest:him|her} any more. Knows eighty years of gossip, and can outwalk most people."
        manner:
          da: "Taler uafbrudt. Gnider sig med timian for ikke at være til besvær."
          en: "Never stops talking. Rubs on thyme, so as to be no trouble."
        want: {da: At fortælle én historie til ende., en: To get to the end of one story.}
        tie:
          da: "Passede {patron} som spæd og fortæller gerne detaljerne."
          en: "Minded {patron} as a baby, and is happy to go into detail."
      leader:
        where: heart
        among: [lindorm, drage]
        about:
          da: "ormen, byens kontraktpart"
          en: "the wyrm, the other party"
        text:
          da: "Har ligget som prop i en flod i 300 år. Er ensom og vil hellere drukne en by end indrømme det."
          en: "Has lain plugging a river for 300 years. Is lonely, and would rather drown a town than admit it."
        manner:
          da: "Siger De, citerer paragraffer og flytter sig aldrig."
          en: "Is icily formal, cites clauses and never shifts."
        want:
          da: "Selskab, og at få ret."
          en: "Company, and to be in the right."
        found:
          da: "{leader} tæller jer. »De er ikke 99. Men sæt Dem dog.« Er timianen ikke vasket af {guest}, nyser ormen, og det sprøjter fra væggen."
          en: "{leader} counts you. “You are not 99. But do sit down.” Unless the thyme has been washed off {guest}, the wyrm sneezes and the wall spurts."
      prize:
        where: party
        name: {da: kontrakten, en: the contract}
        about: {da: byens musegnavede eksemplar, en: the town's mouse-eaten copy}
        text:
          da: "§ 1: ædt af mus. § 2: Én borger årligt til middag. § 3: Bod, 100 gs årligt. § 4: Overrivning for ormens øjne løser begge."
          en: "§1: eaten by mice. §2: One citizen yearly, for dinner. §3: Default, 100 gp yearly. §4: Tearing it before the wyrm frees both parties."

    truth:
      da: "{leader} vil have 99 borgere til middag, som gæster. For 300 år siden lagde ormen sig som prop i en underjordisk flod, så {town} kunne bygges i flodlejet. Lønnen var én gæst om året. Så fandt {patron's} oldefar på, at gæsterne blev ædt, og opkrævede penge til at »købe dem fri«. Ingen er kommet i 99 år, og ved 100 forældes kravet. Rives {prize} over, eller dør ormen, vender floden tilbage. Men kravet er slemt nok: En middag varer et år, og boden er 9.900 gs."
      en: "{leader} wants 99 townspeople for dinner, as guests. Three hundred years ago the wyrm plugged an underground river with its body, so that {town} could be built in the riverbed. The fee was one guest a year. Then {patron's} great-grandfather put it about that guests were eaten, and levied money to “buy them off”. Nobody has come for 99 years, and at 100 the claim lapses. If {prize} is torn up or the wyrm dies, the river returns. But the claim is bad enough: a dinner lasts a year, and the penalty is 9,900 gp."

    course:
      - da: "{patron} giver heltene {prize}, en frivillig og et farligt råd."
        en: "{patron} gives the heroes {prize}, a volunteer and some dangerous advice."
      - da: "Vejen følger et tørt flodleje forbi de gamle gæsters rasteplads."
        en: "The road follows a dry riverbed, past the old guests' resting place."
      - da: "I {site} gør ormens folk klar til middag."
        en: "At {site}, the wyrm's staff are preparing dinner."
      - da: "Heltene prutter om tre krav, mens vandet pibler."
        en: "The heroes haggle over three claims while the water trickles."
      - da: "Hjemme skal byen overtales til at skrive under eller til at løbe."
        en: "Back home, the town must be talked into signing, or into running."

    hook:
      da: "Borgmesteren, {patron}, lægger et brev på jeres bord på {inn}: »Ifølge vor aftale har jeg 99 borgere til gode til middag, samt 9.900 gs. De ventes i {site} om {deadline}. Ellers ser jeg mig nødsaget til at rejse mig. Med venlig hilsen {leader}.« Så hvisker {patron:han|hun}: »Prut ormen ned, så får I {pay}. Eller bedre: Riv {prize} over for øjnene af bæstet, så er begge parter fri. {guest} går med som udbetaling og venter i kirken.«"
      en: "The mayor, {patron}, lays a letter on your table at {inn}: “Under our agreement I am owed 99 citizens for dinner, and 9,900 gp. They are expected at {site} in {deadline}. Otherwise I shall be obliged to get up. Yours faithfully, {leader}.” Then {patron:he|she} whispers: “Beat the wyrm down, and you get {pay}. Better still, tear up {prize} before its eyes, and both parties are free. {guest} goes along as a deposit, and is waiting in the church.”"

    terms:
      da: "Hvad skal ormen yde? »Det har musene ædt. Lade os være, vel.« Hvad kan byen betale? 500 gs foruden lønnen. Maleriet i kirken? »Kunstnerisk frihed.« Hvorfor nu? »Vi har ellers sendt ormepenge hvert år.« Beder man om en kvittering, indrømmer {patron}, at de aldrig er sendt, og afstår de sidste 3.000 gs til boden, hvis heltene tier."
      en: "What does the wyrm owe? “The mice ate that. To leave us alone, I suppose.” What can the town pay? 500 gp besides the fee. The painting in the church? “Artistic licence.” Why now? “We have sent wyrm money every year.” Asked for a receipt, {patron} admits that it was never sent, and will give up the last 3,000 gp to the wyrm if the heroes keep quiet."

    hurry:
      by: site
      text:
        da: "Middagen serveres om {deadline}. {leader} har aldrig overskredet en frist og er begyndt at strække sig."
        en: "Dinner is served in {deadline}. {leader} has never missed a deadline, and has begun to stretch."
      late:
        da: "{leader} letter sig en håndsbredde som påmindelse og venter. Der står vand til knæene i {site} og i hele {town}, og maden er kold: Alle tjek i forhandlingen har ulempe, indtil nogen siger ordentligt undskyld."
        en: "{leader} rises by a hand's breadth, as a reminder, and waits. The water is knee-deep in {site} and all over {town}, and the food is cold: every check in the negotiation has disadvantage until someone apologises properly."

    town:
      livings: [charcoal, mead, wool, cheese, silver, oxen, toll, gravestones]
      sizes: [village, town]
      sight:
        da: "Byen ligger i bunden af en lang, tør dal. Foran kirken trækker folk lod, og ingen ser hinanden i øjnene."
        en: "The town lies at the bottom of a long, dry valley. Outside the church people are drawing lots, and nobody meets anybody's eye."
      trouble:
        da: "Ormen kræver 99 mennesker til middag. Man er nået til nummer 60."
        en: "The wyrm wants 99 people for dinner. They have got as far as number 60."

    rumours:
      - text:
          da: "Borgmesterens oldefar hængte et skab foran det pæneste billede i kirken."
          en: "The mayor's great-grandfather hung a cupboard over the best picture in the church."
        true: true
        note: {da: Se byens ledetråd., en: See the town's clue.}
      - text:
          da: "Graver man her, finder man muslinger. Min far fandt et anker."
          en: "Dig here and you find mussels. My father found an anchor."
        true: true
        note: {da: Byen ligger på flodens bund., en: The town stands on the riverbed.}
      - text:
          da: "Min tipoldemor blev ofret til ormen. To gange."
          en: "My great-great-grandmother was sacrificed to the wyrm. Twice."
        true: true
        note: {da: Hun bad selv om den anden tur., en: She asked for the second turn.}
      - text:
          da: "Ormepengene bæres ind hos {patron}. Jeg har aldrig set dem båret ud."
          en: "The wyrm money is carried into {patron's} house. I never saw it carried out."
        true: true
        note:
          da: "3.000 gs ligger under trappen."
          en: "There is 3,000 gp under the stairs."
      - text:
          da: "Ormen er for fed til at røre sig. Man kan bare stikke den."
          en: "The wyrm is too fat to move. You can just stab it."
        true: false
        note: {da: Den bliver liggende af pligt., en: It stays put out of duty.}
      - text: {da: Den æder de yngste først., en: It eats the youngest first.}
        true: false
        note: {da: Den lever af ål., en: It lives on eels.}

    clues:
      town:
        name: {da: Kalkmaleriet, en: The wall painting}
        text:
          da: "{guest} har flyttet et skab i kirken for at feje. Bag det er malet en orm til bords med en kone. Konen har ske i hånden. Ormens bagkrop sidder i et hul, og bag hullet er alt blåt."
          en: "{guest} has moved a cupboard in the church to sweep. Painted behind it is a wyrm at table with a woman. The woman holds a spoon. The wyrm's hindquarters are in a hole, and behind the hole everything is blue."
        shows:
          da: "Borgeren spiser med, og ormen holder noget tilbage."
          en: "The citizen is dining too, and the wyrm is holding something back."
      road:
        name: {da: Færgestenen, en: The ferry stone}
        text:
          da: "Hugget i stenen: »Her gik færgen, til {leader} lagde sig.« Nedenunder er ridset 200 navne, alle med både udrejse og hjemrejse, et år senere. Ved et af dem står: »Tag de vide bukser på.«"
          en: "Cut into the stone: “The ferry crossed here until {leader} lay down.” Below are scratched 200 names, each with a date out and a date home, a year later. Beside one: “Wear the loose trousers.”"
        shows:
          da: "Ormen standsede floden, og gæsterne kom hjem efter et år."
          en: "The wyrm stopped the river, and the guests came home after a year."
      site:
        name: {da: Husholdningsbogen, en: The housekeeping book}
        text:
          da: "En bog hænger i en snor. Først står § 1: »Ormen holder floden.« Så 99 ens linjer: »Dækket til to. Ingen kom. Herskabet siger, det ikke gør noget.« Ved år 40: »Herskabet nøs. Ét hus i {town} skyllet væk. Nævnes ikke.«"
          en: "A book hangs on a string. First comes §1: “The wyrm holds the river.” Then 99 identical lines: “Laid for two. Nobody came. We are told it does not matter.” At year 40: “A sneeze. One house in {town} washed away. Not to be mentioned.”"
        shows:
          da: "Ormen er ensom og har selv brudt aftalen én gang."
          en: "The wyrm is lonely, and has once broken the agreement itself."

    scenes:
      ferry:
        at: road
        name: {da: Færgen på land, en: The stranded ferry}
        text:
          da: "Stien følger et tørt leje af runde sten. Højt oppe på skrænten hænger en færge i sin kæde ved en sten fuld af skrift. {guest} er allerede kravlet om bord og læser højt. Kæden giver sig."
          en: "The path follows a dry bed of round stones. High on the bank, a ferry hangs by its chain from a stone covered in writing. {guest} has already climbed aboard and is reading aloud. The chain starts to give."
        secret:
          da: "Lejet fører lige ned til {town}. Færgen er tjæret eg og kan stadig flyde."
          en: "The bed runs straight down to {town}. The ferry is tarred oak, and will still float."
        options:
          - text: {da: Hold kæden, en: Hold the chain}
            check: {who: one, roll: str, against: 15}
            success:
              da: "Færgen glider hel ned i lejet og ligger klar, hvis der skulle komme vand."
              en: "The ferry slides into the bed in one piece, and lies ready in case of water."
            failure:
              da: "Færgen knuses, og I tager 2t6 skade hver. {guest} lander blødt og taler videre."
              en: "The ferry is smashed, and you each take 2d6 damage. {guest} lands softly and goes on talking."
          - text:
              da: "Grib {guest}, og lad færgen gå"
              en: "Catch {guest} and let the ferry go"
            success:
              da: "Færgen knuses. »Pas på,« siger {guest}. »Jeg må ikke få stødpletter.«"
              en: "The ferry is smashed. “Careful,” says {guest}. “I mustn't be bruised.”"
      clauses:
        at: heart
        name: {da: Punkt for punkt, en: Clause by clause}
        text:
          da: "Der bæres ål ind, og det drypper i glassene. På bordet ligger en dagsorden med tre punkter: gæsterne, middagens længde og boden."
          en: "Eels are brought in, and the roof drips into the glasses. On the table lies an agenda with three items: the guests, the length of dinner and the penalty."
        secret:
          da: "Spilles, når heltene sætter sig. Hvert punkt prøves én gang eller vindes uden tjek: det første, hvis {guest} får lov at fortælle, det andet med et løfte om breve, det tredje ved at nævne nyset i år 40 eller byde {patron's} 3.000 gs. Ét tabt punkt vindes, hvis en helt sværger at komme til middag hvert år. Spørges der, om gæsterne ædes, bliver {leader} krænket og forklarer alt. Dør ormen, eller rives {prize} over, er stedet oversvømmet på en time: UDH 12 eller 4t6 skade på vej ud. {guest} flyder ovenpå. Floden fylder først hulerne under dalen og når {town} om {deadline}; det ved tjenestefolkene."
          en: "Play this when the heroes sit down. Each item is tried once, or won without a check: the first by letting {guest} talk, the second with a promise of letters, the third by citing the sneeze of year 40 or offering {patron's} 3,000 gp. One lost item is won if a hero swears to come to dinner every year. Asked whether guests are eaten, {leader} is hurt, and explains everything. If the wyrm dies or {prize} is torn up, the place floods within the hour: CON 12 or 4d6 damage on the way out. {guest} floats. The river fills the caves under the valley first, and reaches {town} in {deadline}; the servants know this."
        options:
          - text: {da: Prut om de 99 gæster, en: Haggle over the 99 guests}
            check: {who: one, roll: cha, against: 15}
            success:
              da: "Én gæst ad gangen. »Men så skal det være en, der kan fortælle.«"
              en: "One guest at a time. “But then it must be one who can tell a story.”"
            failure:
              da: "Alle 99 skal møde, og byens marker må passe sig selv."
              en: "All 99 must come, and the town's fields must look after themselves."
          - text:
              da: "Afkort middagen ved at spise om kap"
              en: "Shorten dinner with an eating contest"
            check: {who: one, roll: con, against: 15}
            success:
              da: "Tolv retter ål, og en middag varer fremover en uge."
              en: "Twelve courses of eel, and dinner will henceforth last a week."
            failure:
              da: "En middag varer stadig et år, og helten tåler aldrig ål igen."
              en: "Dinner still lasts a year, and the hero can never face eel again."
          - text:
              da: "Anfægt boden på 9.900 gs"
              en: "Contest the penalty of 9,900 gp"
            check: {who: one, roll: int, against: 15}
            success:
              da: "Boden sættes til 500 gs eller til det, I har budt."
              en: "The penalty is cut to 500 gp, or to what you offered."
            failure:
              da: "Boden står ved magt og afdrages over 99 år."
              en: "The penalty stands, payable over 99 years."
      meeting:
        at: return
        name: {da: Bymødet, en: The town meeting}
        text:
          da: "De 99 står på torvet i deres pæneste tøj og har sagt farvel. {patron} træder frem. »Nå? Er vi fri for bæstet?«"
          en: "The 99 stand in the square in their best clothes, their goodbyes said. {patron} steps forward. “Well? Are we rid of the brute?”"
        secret:
          da: "Med en aftale skal byen skrive under, og {patron} kalder den en fælde; maleriet eller pengene under trappen overbeviser uden tjek. Er ormen død, kontrakten revet over eller intet aftalt, kommer floden {deadline} efter middagen. Kommer heltene senere, er rømningen mislykket. Er færgen hel, driver den med ind og samler alle op."
          en: "With a deal, the town must sign, and {patron} calls it a trap; the painting or the money under the stairs persuades without a check. If the wyrm is dead, the contract torn up or nothing agreed, the river arrives {deadline} after the dinner. If the heroes come later, the evacuation has failed. If the ferry is whole, it drifts in and picks everyone up."
        options:
          - text: {da: Få byen til at skrive under, en: Get the town to sign}
            check: {who: one, roll: cha, against: 12}
            success:
              da: "Folk skriver under og spørger til menuen."
              en: "People sign, and ask about the menu."
            failure:
              da: "De skriver kun under, hvis en helt følger den første gæst derud. Ellers kommer floden."
              en: "They sign only if a hero escorts the first guest there. Otherwise the river comes."
          - text: {da: Få alle op af dalen, en: Get everyone out of the valley}
            check: {who: one, roll: cha, against: 15}
            success:
              da: "Alle når op. {patron} må bæres væk fra sin trappe."
              en: "Everyone gets clear. {patron} has to be carried away from {patron:his|her} stairs."
            failure:
              da: "2t10 bliver for længe. Hver helt kan redde 1t4 af dem mod at tage 3t6 skade."
              en: "2d10 stay too long. Each hero can save 1d4 of them by taking 3d6 damage."

    site:
      among: [mine]
      suits:
        rooms: [lamp-room, hoist-bottom, pump-wheel, cart-slope, assay-office, pony-stable, bat-roost,
          soft-clay, pale-hens, snail-siege, ant-road, root-hall, mushroom-beds, ice-room, flooded-floor,
          barrel-store, hot-spring, unfinished-room, lodestone, wax-combs, surveyors-strings, breathing-hole]
        traps: []
        mysteries: [trading-scales, early-echo, dolls-house, shadow-pegs, thirsty-head, endless-game,
          bottled-weather, swapping-chairs, silent-bell, memory-jars, hanging-arrow]
        wonders: [apple-tree, glow-sky, first-steps, butterflies, mountain-song, crystal-dawn, hidden-carving,
          old-sea, kept-ember]
      past:
        da: "Her brød en hel flod frem, indtil {leader} lagde sig i hullet; nu slipper kun lidt vand forbi. I 200 år var stedet egnens bedste spisested. Siden er der blevet dækket op og taget ud igen."
        en: "A whole river burst out here until {leader} lay down in the hole; now only a little water gets past. For 200 years it was the best table in the district. Since then it has been laid and cleared again."
      traces:
        pike:
          da: "Et geddeskelet sidder kilet fast i loftet."
          en: "A pike's skeleton is wedged in the ceiling."
        slippers:
          da: "Tøfler i alle størrelser, støvet af hver dag."
          en: "Slippers in all sizes, dusted daily."
        belt:
          da: "Et glemt bælte med fire hjemmelavede ekstra huller."
          en: "A forgotten belt with four extra, home-made holes."
      band:
        name: {da: de underjordiske, en: the underfolk}
        text:
          da: "Ormens tjenestefolk, der er vrede på herskabets vegne. Den, der siger »vi er indbudt« og tørrer fødderne, vises videre. Dragne våben besvares bagfra og i flok."
          en: "The wyrm's servants, angry on their employer's behalf. Anyone who says “we are invited” and wipes their feet is shown onward. Drawn weapons are answered from behind, in numbers."
        followers: [bjergmand, sortalf]
        signs:
          pot:
            da: "En gryde, stor nok til et menneske. Den er til ål."
            en: "A pot big enough for a person. It is for eels."
          cards:
            da: "99 bordkort, hvor der kun står »Kære«."
            en: "99 place cards that say only “Dear”."
          topics:
            da: "En liste: »Emner. Vejret (hvordan er det?).«"
            en: "A list: “Topics. The weather (what is it like?).”"
          drafts:
            da: "Elleve udkast til brevet. I det første står kun: »Har jeg sagt noget forkert?«"
            en: "Eleven drafts of the letter. The first says only: “Was it something I said?”"
        doings:
          measure:
            da: "Tager mål af alle forbipasserende. Det er til stolene."
            en: "Measuring everyone who passes. It is for the chairs."
          knives:
            da: "Sliber knive og spørger, om nogen er sart."
            en: "Sharpening knives, and asking if anyone is delicate."
          caulk:
            da: "Stopper en sivende revne med mos og bander."
            en: "Stopping a seeping crack with moss, and swearing."
          napkins:
            da: "Folder servietter som svaner efter hukommelsen."
            en: "Folding napkins into swans, from memory."
      lair:
        name: {da: Spisesalen, en: The dining hall}
        shape: cave
        things: [table]
        text:
          da: "Et bord med 99 kuverter fortaber sig i mørket. For enden rager {leader} ud af klippevæggen med serviet om halsen. Bag væggen buldrer noget."
          en: "A table laid for 99 runs off into the dark. At its end, {leader} juts from the rock wall, wearing a napkin. Something thunders behind the wall."
        key_words: {da: "bord, klippevæggen", en: "table, rock wall"}
        detail:
          da: "Vand pibler frem langs ormens skæl. Den flytter sig ikke, heller ikke i kamp, men når hele salen. Hvert sår åbner en stråle. Tager nogen fat for at rive, spørger den: »De har vel læst § 1?«"
          en: "Water beads along the wyrm's scales. It will not move, even in a fight, but can reach the whole hall. Each wound opens a jet. If anyone makes to tear, it asks: “You have read §1, I take it?”"
        cache: {da: i terrinerne på anretterbordet, en: in the tureens on the sideboard}

    peace:
      da: "{leader} slås kun i selvforsvar og forhandler med enhver, der sætter sig til bords: Spil »Punkt for punkt«. Spørger nogen, hvordan {leader:han|hun} har haft det, får de fordel på ét punkt. Kaldes {leader:han|hun} ensom i tjenestefolkenes påhør, kræves en undskyldning og KAR 15, ellers er ét punkt tabt. Selv efter en overrivning bliver ormen liggende, hvis heltene inden en time godtager alle tre krav."
      en: "{leader} fights only in self-defence, and negotiates with anyone who sits down: play “Clause by clause”. Asking how {leader:he|she} has been gives advantage on one item. Calling {leader:him|her} lonely in front of the servants takes an apology and CHA 15, or one item is lost. Even after a tearing, the wyrm stays put if the heroes accept all three claims within the hour."

    endings:
      deal:
        name: {da: To eller tre punkter vindes, en: Two or three items are won}
        text:
          da: "{guest} bliver første gæst og får endelig fortalt en historie til ende. Snart er der venteliste. Kommer ormepengene for dagen, skal {patron} vaske op."
          en: "{guest} is the first guest, and at last gets to the end of a story. Soon there is a waiting list. If the wyrm money comes to light, {patron} does the washing-up."
        pay: 150
        loose_end:
          who: guest
          text:
            da: "{guest} kommer kørende, ti kilo tungere, for at samle frisk sladder til {leader}. Hver helt, der fortæller en sand og pinlig historie om sig selv, får et ormeskæl til 100 gs. Om en måned kender hele {town} historien."
            en: "{guest} drives up, ten kilos heavier, collecting fresh gossip for {leader}. Each hero who tells a true and embarrassing story about themselves gets a wyrm scale worth 100 gp. In a month, all {town} knows the story."
      hard:
        name: {da: Højst ét punkt vindes, en: One item is won at most}
        text:
          da: "Byen står, men bliver fattig, og heltenes navne bruges som skældsord. {leader} er lykkelig og forstår ikke, hvorfor gæsterne er så stille."
          en: "The town stands but grows poor, and the heroes' names become terms of abuse. {leader} is happy, and cannot think why the guests are so quiet."
        pay: 50
      flood:
        name: {da: Floden vender tilbage, en: The river returns}
        text:
          da: "Kun kirkespiret rager op. Lever {leader}, ser {leader:han|hun} himlen for første gang i 300 år og sender et kondolencebrev. Er {leader:han|hun} død, synges der om bedriften alle andre steder end her. Lønnen ligger på bunden."
          en: "Only the church spire shows. If alive, {leader} sees the sky for the first time in 300 years, and sends a letter of condolence. If not, the deed is sung of everywhere but here. The pay is at the bottom."
        pay: 0
        loose_end:
          who: patron
          text:
            da: "{patron} sejler nu færge og vil sælge et kort over det sunkne {town} for 100 gs. Under trappen ligger 3.000 gs; hvert dyk kræver UDH 15 og giver 500 gs eller 3t6 skade. Byens hjemløse står på bredden og tæller med."
            en: "{patron} now works a ferry, and offers a map of sunken {town} for 100 gp. Under the stairs lies 3,000 gp; each dive takes CON 15 and brings 500 gp or 3d6 damage. The town's homeless stand on the bank, counting."

    loose_end:
      who: patron
      text:
        da: "{patron} har fundet endnu en kontrakt fra {town}, denne gang med en jætte, og tør ikke læse den. INT 15 viser, at det er jætten, der skylder, og I får 200 gs i salær. Ved fiasko kommer I til at kautionere for 100 gs."
        en: "{patron} has found another contract from {town}, this time with a giant, and dares not read it. INT 15 shows that it is the giant who owes, and your fee is 200 gp. On a failure, you accidentally stand surety for 100 gp."
