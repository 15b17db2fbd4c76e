plots:
  safe-hands:
    name: {da: "I trygge hænder", en: "In Safe Hands"}
    text:
      da: "En løsesum skal bringes frem, og påfaldende mange kender ruten."
      en: "A ransom must be delivered, and remarkably many people know the route."
    goal: escort
    levels: [1, 10]
    landscapes: [forest, hills, mountains, marsh, plains, coast]
    roles:
      patron:
        where: town
        trade: scribe
        idle: true
        about: {da: "bogholder hos {hostage}", en: "{hostage's} bookkeeper"}
        text:
          da: "Har ført sin {hostage:brors|søsters} bøger i tyve år uden løn. Arver alt og vil brænde byens gældsbreve. Grundig, men uøvet som skurk."
          en: "Has kept {patron:his|her} {hostage:brother's|sister's} books for twenty years, unpaid. Inherits everything, and means to burn the town's bonds. Thorough, but new to villainy."
        manner:
          da: "Omtaler {hostage} i datid og retter sig selv."
          en: "Speaks of {hostage} in the past tense, then corrects it."
        want:
          da: "At have gjort alt, hvad man kunne, forgæves."
          en: "To have done all that could be done, in vain."
        tie:
          da: "Bor til leje hos {hostage} i sit eget barndomsværelse."
          en: "Rents {patron:his|her} own childhood bedroom from {hostage}."
      hostage:
        where: heart
        trade: merchant
        kin: patron
        about: {da: "pantelåner og gidsel", en: "pawnbroker and hostage"}
        text:
          da: "Har hele byen i lommen og vil sætte ni familier på gaden. Kun til at tale med, mens buret er låst."
          en: "Has the whole town in {hostage:his|her} pocket and plans to evict nine families. Open to reason only while caged."
        manner:
          da: "Vurderer alt højt, også mennesker."
          en: "Values everything aloud, people included."
        want:
          da: "At komme hjem, uden at det koster noget."
          en: "To get home without it costing anything."
        found:
          da: "Sidder i buret og fører regnskab. »I kommer sent. Det bliver trukket fra.« Tilbyder 20 gs for at blive befriet uden løsesum. Har pen og papir."
          en: "Sits in the cage doing accounts. “You're late. That will be deducted.” Offers 20 gp to be freed without the ransom. Has pen and paper."
      leader:
        where: heart
        among: [landevejsroever, lykkeridder, lejesoldat, rovridder]
        about: {da: "røvernes anfører", en: "chief of the robbers"}
        text:
          da: "Pantsatte {prize}, sit eneste arvestykke, og kom en time for sent med pengene. Tror, at heltene har stjålet løsesummen, men venter fristen ud, for ingen vil være bøddel."
          en: "Pawned {prize}, {leader:his|her} only heirloom, and came an hour late with the money. Believes the heroes have stolen the ransom, but waits out the deadline, as nobody wants to be hangman."
        manner:
          da: "Gnider sig i tindingerne, hver gang gidslet siger noget."
          en: "Rubs {leader:his|her} temples whenever the hostage speaks."
        want: {da: "At få {prize} igen og lidt ro.", en: "To have {prize} back, and some quiet."}
        found:
          da: "Har uld i ørerne og tager det ud. »Jer? Der står i brevet, at I er stukket af med {prize}.«"
          en: "Pulls the wool out of {leader:his|her} ears. “You? The letter says you ran off with {prize}.”"
      prize:
        where: party
        open: true
        name: {da: "sølvkanden", en: "the silver ewer"}
        about: {da: "løsesummen", en: "the ransom"}
        text:
          da: "Ægte og 200 gs værd. Pakket i et knaldrødt klæde med bjælder, så ingen røver kan tage fejl."
          en: "Genuine, and worth 200 gp. Wrapped in a bright red cloth with bells on, so that no robber can be mistaken."
    truth:
      da: "{patron} ønsker ikke sin {hostage:bror|søster} hjem. {patron:Han|Hun} har valgt de ringeste bude, {patron:han|hun} kunne finde, røbet ruten for tre bander og på forhånd skrevet til {leader}, at budene stak af med {prize}. Så dør {hostage}, heltene får skylden, og {patron} arver og brænder byens gældsbreve. Det sidste ville redde ni familier. Heltene kan bringe en blodsuger hjem, lade et mord ske eller presse en bedre handel ud af {hostage}, mens buret endnu er låst."
      en: "{patron} does not want {patron:his|her} {hostage:brother|sister} back. {patron:He|She} chose the sorriest couriers available, gave the route to three gangs and wrote ahead to {leader} that the couriers had run off with {prize}. So {hostage} dies, the heroes take the blame, and {patron} inherits and burns the town's bonds. That last would save nine families. The heroes can bring a bloodsucker home, let a murder happen, or squeeze a better bargain from {hostage} while the cage is still locked."
    course:
      - da: "{patron} overlader heltene {prize}. Gravstenen er allerede hugget."
        en: "{patron} entrusts {prize} to the heroes. The gravestone is already cut."
      - da: "To bander ligger i baghold samme sted. Den tredje venter ved indgangen."
        en: "Two gangs lie in ambush at the same spot. The third waits at the entrance."
      - da: "I {site} handler heltene med både {leader} og {hostage}."
        en: "In {site} the heroes bargain with both {leader} and {hostage}."
      - da: "De kommer hjem midt i gravøllet, efterlyst for tyveri."
        en: "They come home in the middle of the wake, wanted for theft."
    hook:
      da: "{patron} ser længe på alle gæsterne på {inn} og vælger så jer. »Pantelåneren {hostage} var min {hostage:bror|søster}. Er. Røverne i {site} vil have {prize} senest om {deadline}, ellers slår de {hostage:ham|hende} ihjel. I får {pay} bagefter. Følg landevejen, bær pakken synligt, og kvittér her.« Pakken er knaldrød og har bjælder på."
      en: "{patron} studies every guest at {inn} and then picks you. “{hostage} the pawnbroker was my {hostage:brother|sister}. Is. The robbers at {site} want {prize} within {deadline}, or they'll kill {hostage:him|her}. You'll have {pay} afterwards. Keep to the high road, carry the parcel openly, and sign here.” The parcel is bright red, with bells on."
    terms:
      da: "Hvorfor os? »I blev anbefalet.« Hvem kender ruten? »Ingen.« Bjælderne? »Så I ikke taber pakken.« Mere, vi bør vide? »Der er ingen grund til at gå om ad kirken.« Hvem skal have pakken? »{leader} personligt, står der i kravet.« Kvitteringen gør heltene ansvarlige for 200 gs. Foreholdt gravstenen siger {patron}, at den var på tilbud. Først over for to ledetråde tilstår {patron:han|hun} og byder dobbelt løn for at lade sagen gå sin gang."
      en: "Why us? “You were recommended.” Who knows the route? “Nobody.” The bells? “So you don't lose the parcel.” Anything else? “There's no need to go round by the church.” Who gets the parcel? “{leader} in person, the demand says.” The receipt makes the heroes liable for 200 gp. Confronted with the gravestone, {patron} says it was on offer. Only when faced with two clues does {patron:he|she} confess, and offer double pay to let things take their course."
    most_pay: 100
    hurry:
      by: site
      spare: 1
      text:
        da: "Har {leader} ikke fået {prize} om {deadline}, skal {hostage} hænges."
        en: "Unless {leader} has {prize} in {deadline}, {hostage} is to hang."
      late:
        da: "{hostage} har købt sig udsættelse ved at love {band} 100 gs af heltenes penge. Betaler heltene ikke, kræver det KAR 15 at få buret åbnet, også med {prize}."
        en: "{hostage} has bought a reprieve by promising {band} 100 gp of the heroes' money. Unless they pay, it takes CHA 15 to have the cage opened, even with {prize}."
    town:
      sizes: [village, town]
      sight:
        da: "Der hænger pantesedler på hver anden dør, men folk fløjter. Ved kirken kaster en stenhugger hastigt en sæk over sit arbejde."
        en: "Every other door has a notice of debt on it, yet people are whistling. By the church a mason hastily throws a sack over his work."
      trouble:
        da: "Pantelåneren {hostage} er bortført. Ingen har betalt renter siden, og byen har aldrig set sundere ud."
        en: "The pawnbroker {hostage} has been kidnapped. Nobody has paid interest since, and the town has never looked healthier."
    rumours:
      - text:
          da: "Stenhuggeren har travlt, og der er ellers ingen, der er død."
          en: "The mason is busy, and yet nobody has died."
        true: true
        note: {da: "Fører til gravstenen.", en: "Leads to the gravestone."}
      - text:
          da: "{patron} sendte fire breve i går og spurgte, hvordan man staver til baghold."
          en: "{patron} sent four letters yesterday, and asked how to spell ambush."
        true: true
        note: {da: "Tre til bander og ét til {leader}.", en: "Three to gangs and one to {leader}."}
      - text:
          da: "Kommer {hostage} hjem, ryger ni familier på gaden. Min er den ene."
          en: "If {hostage} comes home, nine families are out on the street. Mine is one."
        true: true
        note: {da: "De skylder 270 gs tilsammen.", en: "They owe 270 gp between them."}
      - text:
          da: "Seks garvede soldater tilbød at gå gratis. De fik nej."
          en: "Six seasoned soldiers offered to go for nothing. They were turned down."
        true: true
        note: {da: "De kunne være nået frem.", en: "They might have got there."}
      - text:
          da: "{hostage} har bortført sig selv for at slippe for skat."
          en: "{hostage} staged the kidnapping to dodge the tax."
        true: false
        note:
          da: "Men ærgrer sig over ikke at have fået idéen."
          en: "But regrets not having thought of it."
      - text: {da: "Løsesummen er en billig kopi.", en: "The ransom is a cheap copy."}
        true: false
        note:
          da: "Ægte nok. {patron} kunne ikke få sig selv til at føre falsk regnskab."
          en: "Real enough. {patron} could not bear to falsify the books."
    clues:
      town:
        name: {da: "Gravstenen", en: "The gravestone"}
        text:
          da: "Under sækken ved kirken står der: »{hostage}. Svigtet af fremmede.« Dødsdagen er den dag, fristen udløber. »{patron} bestilte den i sidste uge,« siger stenhuggeren. »Betalt forud.«"
          en: "Under the sack by the church it says, “{hostage}. Failed by strangers.” The date of death is the day the time runs out. “{patron} ordered it last week,” says the mason. “Paid in advance.”"
        shows:
          da: "{patron} regner med, at løsesummen ikke når frem."
          en: "{patron} is counting on the ransom not arriving."
      road:
        name: {da: "To ens breve", en: "Two identical letters"}
        text:
          da: "Begge bander vifter med et brev i samme sirlige bogholderskrift som kvitteringen: »Rød pakke, landevejen. Behold indholdet. Budene ser ikke ud af meget. Tilbuddet gælder kun Dem.«"
          en: "Each gang waves a letter in the same neat bookkeeper's hand as the receipt: “Red parcel, high road. Keep the contents. The couriers do not look like much. This offer is made to you alone.”"
        shows: {da: "{patron} har selv bestilt overfaldet.", en: "{patron} ordered the robbery."}
      site:
        name: {da: "Det sørgelige budskab", en: "The sad tidings"}
        text:
          da: "Et brev med sørgerand sidder på en kniv i væggen: »Budene er desværre stukket af med løsesummen. Der kommer ikke mere. Gør, hvad De må. Ærbødigst, {patron}.« Det er dateret dagen før, heltene blev hyret."
          en: "A black-edged letter is pinned to the wall with a knife: “The couriers have regrettably made off with the ransom. No more will follow. Do what you must. Yours faithfully, {patron}.” It is dated the day before the heroes were hired."
        shows:
          da: "{patron} vil have gidslet dræbt og give heltene skylden."
          en: "{patron} wants the hostage killed and the heroes blamed."
    scenes:
      two-ambushes:
        at: road
        name: {da: "To baghold", en: "Two ambushes"}
        text:
          da: "»Hit med pakken!« råbes der fra venstre. »Hit med pakken!« råbes der fra højre. Der bliver stille. Så træder to bander frem og begynder at læse breve højt for hinanden."
          en: "“Hand over the parcel!” comes a shout from the left. “Hand over the parcel!” comes a shout from the right. There is a pause. Then two gangs step out and start reading letters aloud at each other."
        secret:
          da: "De har spejdere ude og finder heltene på enhver rute. Kun én bande slås, og den går efter pakken; den anden ser på. Et brev bliver liggende, hvordan det end går. Røves {prize}, kan banden indhentes på en dag og sælger for 50 gs eller slås."
          en: "They have scouts out and find the heroes on any route. Only one gang fights, and it goes for the parcel; the other watches. A letter is left behind however it goes. If {prize} is taken, the gang can be run down in a day, and sells for 50 gp or fights."
        fight: true
        foes: [landevejsroever, lejesoldat, ulvhedning, rovridder]
        options:
          - text: {da: "Spørg, hvem af dem der kom først", en: "Ask which of them was here first"}
            check: {who: one, roll: cha, against: 12}
            success:
              da: "De ryger i totterne på hinanden, og I går."
              en: "They fly at each other, and you walk on."
            failure:
              da: "De slår plat eller krone. Vinderen angriber."
              en: "They toss a coin. The winner attacks."
          - text:
              da: "Kast det røde klæde med en sten i"
              en: "Throw them the red cloth with a stone in it"
            check: {who: one, roll: dex, against: 12}
            days: 1
            success:
              da: "Begge bander løber efter bjælderne. Pakkede I om på forhånd, behøves intet tjek."
              en: "Both gangs run after the bells. If you repacked beforehand, no check is needed."
            failure:
              da: "De ser ombytningen. Slås, eller brug en dag på at ryste dem af."
              en: "They see the switch. Fight, or spend a day shaking them off."
      reception:
        at: gate
        name: {da: "Modtagelsen", en: "Reception"}
        text:
          da: "Et stenkast fra indgangen står et bord med et skilt: »Løsepenge afleveres her.« En venlig mand dypper pennen. »Gidslet bliver sendt ud om lidt. Skal I have kvittering?«"
          en: "A stone's throw from the entrance stands a table with a sign: “Ransoms to be left here.” A friendly man dips his pen. “The hostage will be sent out shortly. Would you like a receipt?”"
        secret:
          da: "Det er den tredje bande; resten ligger bag en vold. Malingen er våd, og manden hvisker. Får han {prize}, går han roligt og kan indhentes på en dag."
          en: "This is the third gang; the rest lie behind a bank. The paint is wet, and the man whispers. Given {prize}, he strolls off, and can be run down in a day."
        fight: true
        foes: [landevejsroever, lejesoldat, ulvhedning, rovridder]
        options:
          - text: {da: "Spørg, hvad gidslet hedder", en: "Ask him the hostage's name"}
            success:
              da: "Han gætter på »Mor«. Så byder han 50 gs for pakken. Siger I nej, angriber banden, medmindre I når at råbe."
              en: "He guesses “Mother”. Then he offers 50 gp for the parcel. Refuse, and the gang attacks unless you shout first."
          - text: {da: "Råb på {leader}", en: "Shout for {leader}"}
            check: {who: one, roll: con, against: 8}
            success:
              da: "En vagt kigger ud, og svindlerne løber med bordet. I har fordel på parlay derinde."
              en: "A sentry looks out, and the swindlers run off with the table. You have advantage on parley inside."
            failure:
              da: "Ingen hører jer. Banden angriber."
              en: "Nobody hears you. The gang attacks."
      wake:
        at: return
        name: {da: "Gravøllet", en: "The wake"}
        text:
          da: "Der er musik på {inn}, og på døren hænger en efterlysning af jer. Indenfor står {patron} i sort ved ildstedet med favnen fuld af gældsbreve. Så bliver der helt stille."
          en: "There is music at {inn}, and a wanted notice for you on the door. Inside, {patron} stands by the hearth in black with an armful of bonds. Then everything goes quiet."
        secret:
          da: "Er {hostage} med, spørger {hostage:han|hun}, hvem der betaler øllet, og heltene er renset. Ellers råber {patron} »Tyve!« og hvisker så et tilbud om dobbelt løn for tavshed. Gældsbrevene ryger i ilden, medmindre nogen griber dem med BEH 12. Men {hostage} kan gælden udenad, så mens {hostage:han|hun} lever, kan kun en underskrift fra buret slette den."
          en: "If {hostage} has come, {hostage:he|she} asks who is paying for the ale, and the heroes are cleared. Otherwise {patron} cries “Thieves!” and then whispers an offer of double pay for silence. The bonds go into the fire unless caught with DEX 12. But {hostage} knows the debts by heart, so while {hostage:he|she} lives, only a signature from the cage cancels them."
        options:
          - text: {da: "Læs {patron's} breve højt", en: "Read {patron's} letters aloud"}
            check: {who: one, roll: cha, against: 12}
            success:
              da: "{patron} tilstår og retter jeres udtale. Med to breve behøves intet tjek."
              en: "{patron} confesses, and corrects your pronunciation. With two letters no check is needed."
            failure:
              da: "Byen vælger ikke at kunne genkende skriften. Er gidslet ikke med, bliver I jaget ud uden løn."
              en: "The town chooses not to recognise the hand. Unless the hostage is with you, you are run out unpaid."
          - text: {da: "Ti stille, og sæt jeres pris", en: "Keep quiet and name your price"}
            success:
              da: "{patron} kalder efterlysningen en skrivefejl og river jeres kvittering over. Dobbelt løn får I kun uden gidslet."
              en: "{patron} calls the notice a clerical error and tears up your receipt. The pay is doubled only without the hostage."
    site:
      among: [fortress, mine, cult-cellar]
      suits:
        rooms: [killing-passage, fallen-tower, armoury, barracks, siege-cistern, countermine, lamp-room,
          hoist-bottom, pump-wheel, cart-slope, bad-air, pony-stable, washing-steps, mask-room, chandlery,
          whisper-dome, novice-cells, bat-roost, stacked-doors, soft-clay, pale-hens, sunken-roof,
          duelling-hide, snail-siege, forgotten-cheeses, ant-road, root-hall, mushroom-beds, cave-in,
          headless-statues, ice-room, flooded-floor, split-floor, barrel-store, chalk-messages, hot-spring,
          unfinished-room, shed-skin, midden, lodestone, wax-combs, surveyors-strings, breathing-hole]
        traps: [pit, pot-alarm, purse-crossbow, snare, quicklime, tar-floor, swinging-log, needle-casket,
          drop-cage, sleep-spores, low-scythe, thief-mark, fire-mouths, rust-mist, flood-room,
          falling-ceiling, lightning-floor, forgetting-script, closing-walls, year-thief, stone-gaze]
        mysteries: [trading-scales, early-echo, dolls-house, shadow-pegs, thirsty-head, own-candles,
          endless-game, upward-drip, bottled-weather, wet-painting, swapping-chairs, silent-bell, memory-jars,
          extra-companion, hanging-arrow, warm-egg, oath-ring]
        wonders: [apple-tree, glow-sky, first-steps, river-birth, butterflies, mountain-song, truce,
          crystal-dawn, hidden-carving, old-sea, kept-ember]
      past:
        da: "{leader} flyttede herind med andre, som havde mistet alt til {hostage}, og slog sig på røveri. Bortførelsen skulle være deres hævn. Nu skylder de fleste af dem gidslet penge igen."
        en: "{leader} moved in here with others who had lost everything to {hostage}, and took up robbery. The kidnapping was to be their revenge. By now most of them owe the hostage money again."
      traces:
        tickets:
          da: "Væggen er tapetseret med forfaldne lånesedler."
          en: "The wall is papered with lapsed pawn tickets."
        keys:
          da: "Nøgler til tabte gårde hænger på hver sit søm."
          en: "The keys to lost farms hang each on its own nail."
        target:
          da: "Et portræt af {hostage} er brugt som skydeskive. Nogen har skrevet en pris på rammen."
          en: "A portrait of {hostage} has been used as a target. Someone has priced the frame."
      band:
        penniless: true
        name: {da: "røverne", en: "the robbers"}
        text:
          da: "Ruinerede folk, der slås forsigtigt, for våbnene er pantsat. De tror, at budene er tyve, og kræver pakken. Får de den, åbnes buret, før heltene kan handle med gidslet. Et løfte om at tage gidslet med hjem, eller 5 gs til hver, får dem til at vise vej i stedet."
          en: "Ruined people who fight gingerly, as their weapons are in pawn. They take the couriers for thieves, and demand the parcel. If they get it, the cage is opened before the heroes can bargain with the hostage. For a promise to take the hostage away, or 5 gp each, they show the way instead."
        followers: [landevejsroever, lejesoldat, rovridder]
        signs:
          rota:
            da: "En vagtplan for gidslet. Alle har byttet sig fra den."
            en: "A rota for guarding the hostage. Everyone has swapped out of it."
          boots:
            da: "Støvler på række, hver med en lille panteseddel."
            en: "Boots in a row, each with a little pawn ticket."
          wool: {da: "Brugte ørepropper af uld.", en: "Used woollen earplugs."}
          noose:
            da: "En løkke, bundet om fire gange efter en tegning."
            en: "A noose, retied four times from a diagram."
        doings:
          interest:
            da: "Regner renters rente på fingrene og bliver bleg."
            en: "Working out compound interest on fingers, and turning pale."
          straws:
            da: "Trækker strå om at være bøddel og snyder for at slippe."
            en: "Drawing straws for hangman, and cheating to get out of it."
          soup:
            da: "Varmer gidslets suppe for tredje gang efter en klage."
            en: "Reheating the hostage's soup for the third time after a complaint."
          barefoot:
            da: "Står vagt på bare fødder; støvlerne er pantsat."
            en: "Standing guard barefoot; the boots are in pawn."
      lair:
        name: {da: "Buret", en: "The cage"}
        things: [cage, shelves]
        text:
          da: "Under loftet hænger et jernbur, og i det sidder {hostage} på rummets eneste pude. {leader} sidder på gulvet ved en tom hylde, der er støvet af og gjort klar til {prize}."
          en: "An iron cage hangs from the ceiling, and in it sits {hostage} on the only cushion in the room. {leader} sits on the floor by an empty shelf, dusted and ready for {prize}."
        key_words: {da: "jernbur, pude, tom hylde", en: "iron cage, cushion, empty shelf"}
        detail:
          da: "{leader} har nøglen (dirk: BEH 12). Kappes rebet, falder buret: 2t6 skade på dem nedenunder, mens gidslet lander på puden. {leader} venter gerne, mens heltene presser gidslet."
          en: "{leader} has the key (pick: DEX 12). If the rope is cut the cage falls: 2d6 damage to those beneath, while the hostage lands on the cushion. {leader} gladly waits while the heroes squeeze the hostage."
        cache: {da: "i buret, under gidslets pude", en: "in the cage, under the hostage's cushion"}
    peace:
      da: "Giv {leader} {prize}, så åbnes buret. Er løsesummen tabt, kræver det KAR 15, men intet tjek med to ledetråde: {leader} vil ikke være {patron's} gratis bøddel. Ved fiasko koster gidslet 200 gs eller en kamp. Mens buret er låst, eftergiver {hostage} byens gæld, hvis heltene truer med at gå: KAR 12, men intet tjek, hvis de viser et af {patron's} breve."
      en: "Give {leader} {prize}, and the cage is opened. If the ransom is lost it takes CHA 15, but no check with two clues: {leader} will not be {patron's} unpaid hangman. On a failure the hostage costs 200 gp or a fight. While the cage is locked, {hostage} forgives the town's debts if the heroes threaten to leave: CHA 12, but no check if they show one of {patron's} letters."
    endings:
      forgiven:
        name:
          da: "Gidslet kommer hjem og har eftergivet gælden"
          en: "The hostage comes home, the debts forgiven"
        text:
          da: "Gravøllet bliver til byfest, og de ni familier lægger halvdelen oven i lønnen. {hostage} læser brevene, ser på {patron} med ny respekt og tilbyder {patron:ham|hende} kompagniskab. Gravstenen gemmes; den er jo betalt."
          en: "The wake becomes a town feast, and the nine families add half again to the pay. {hostage} reads the letters, regards {patron} with new respect and offers {patron:him|her} a partnership. The gravestone is kept; it is paid for, after all."
        pay: 150
      home:
        name:
          da: "Gidslet kommer hjem, som {hostage:han|hun} var"
          en: "The hostage comes home unchanged"
        text:
          da: "{hostage} betaler, minus et beløb for det røde klæde, og sætter ni familier på gaden. Er {patron} afsløret, skal {patron:han|hun} arbejde gravstenen af. Lever {leader}, slutter familierne sig til {band}. Ingen i {town} hilser på heltene."
          en: "{hostage} pays, less a charge for the red cloth, and evicts nine families. If exposed, {patron} must work off the gravestone. If {leader} lives, the families join {band}. Nobody in {town} greets the heroes."
        pay: 90
        loose_end:
          who: hostage
          text:
            da: "{hostage} har åbnet filial her og har en regning til heltene: 12 gs for bjælder. Betaler de, kan de låne op til 200 gs til en tiendedel i rente om måneden. Ellers tager byens handlende en tiendedel mere."
            en: "{hostage} has opened a branch here and has a bill for the heroes: 12 gp for bells. If they pay, they may borrow up to 200 gp at a tenth a month. Otherwise the town's traders charge them a tenth more."
      silence:
        name:
          da: "Gidslet kommer ikke hjem, og heltene tier"
          en: "The hostage does not return, and the heroes keep quiet"
        text:
          da: "{hostage} bliver aldrig set igen. Gældsbrevene brænder, og {patron} betaler dobbelt. Der står stadig »Svigtet af fremmede« på stenen. Inden året er omme, låner {patron} selv penge ud, til lidt højere rente."
          en: "{hostage} is never seen again. The bonds burn, and {patron} pays double. The stone still says “Failed by strangers”. Within the year {patron} is lending money, at slightly higher interest."
        pay: 200
        loose_end:
          who: patron
          text:
            da: "{patron} sover dårligt og vil købe sine breve tilbage for 50 gs. Nægter heltene, eller har de dem ikke, står der tre lejemordere uden for kroen næste morgen og skændes om, hvem der har opgaven. De går for 10 gs hver."
            en: "{patron} sleeps badly and wants to buy back the letters for 50 gp. If the heroes refuse, or lack them, three assassins stand outside the inn next morning arguing over whose job it is. They leave for 10 gp each."
      blamed:
        name:
          da: "Gidslet kommer ikke hjem, og der bliver ingen handel"
          en: "The hostage does not return, and no deal is struck"
        text:
          da: "Er {patron} afsløret, føres {patron:han|hun} bort, mens byen bærer kager til arresten. Ellers er heltene efterlyst for 200 gs. Ingen betaler dem."
          en: "If exposed, {patron} is led away while the town carries cakes to the lock-up. Otherwise the heroes are wanted for 200 gp. Nobody pays them."
        pay: 0
    loose_end:
      who: patron
      text:
        da: "Der kommer brev fra {patron}, som er ved at gøre bøgerne op. Heltene har 14 gs til gode i rejsepenge for turen til {site}, og beløbet er vedlagt. Nederst står der: »Jeg undervurderede Dem. Det skal ikke gentage sig.«"
        en: "A letter comes from {patron}, who is closing the books. The heroes are owed 14 gp in travelling expenses for the journey to {site}, and the sum is enclosed. At the bottom it says, “I underestimated you. It will not happen again.”"
