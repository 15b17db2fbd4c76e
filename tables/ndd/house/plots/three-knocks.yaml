plots:
  three-knocks:
    name:
      da: "Tre bank på ruden"
      en: "Three Taps at the Window"
    text:
      da: "En død går fra hus til hus, og hvor den banker på, bliver nogen syg."
      en: "One of the dead goes from house to house, and where it knocks, someone sickens."
    goal: lay-to-rest
    levels: [1, 10]
    landscapes: [forest, hills, marsh, plains]
    roles:
      patron:
        where: town
        trade: carpenter
        about:
          da: "snedker"
          en: "carpenter"
        text:
          da: "Byggede de to ens kister. Har en syg datter på syv og knuste selv flasken, der kunne have reddet hende."
          en: "Built the two matching coffins. Has a sick daughter of seven, and smashed the very bottle that could have saved her."
        manner:
          da: "Har ikke sovet. Snitter i alt, hvad {patron:han|hun} holder."
          en: "Has not slept. Whittles whatever {patron:he|she} is holding."
        want:
          da: "At slippe for at bygge en lille kiste."
          en: "Not to have to build a small coffin."
        tie:
          da: "Har leveret kister til {digger} i tyve år og aldrig fået en klage."
          en: "Has supplied {digger} with coffins for twenty years, and never had a complaint."
      leader:
        where: heart
        among: [genganger, moselig, hoejbo]
        about:
          da: "byens afdøde læge"
          en: "the town's late healer"
        text:
          da: "Ukendelig efter et år i jorden. Munden er syet til med viet tråd, som kun en levende kan klippe over. Når til {town} og tilbage på én nat, ad veje, som ingen levende kan gå."
          en: "Past knowing after a year in the earth. The mouth is sewn shut with blessed thread, which only the living can cut. Gets to {town} and back in a night, by ways that the living cannot take."
        manner:
          da: "Nynner tre toner. Med fri mund: skælder ud over våde sokker."
          en: "Hums three notes. With the mouth free: scolds people for wet socks."
        want:
          da: "En afløser og sin egen grav."
          en: "A successor, and {leader:his|her} own grave."
        found:
          da: "{leader} går nynnende mod den mest sårede helt med hånden strakt frem. Det ligner et angreb, men {leader:han|hun} vil tage pulsen og slår kun igen. De andre døde er patienter og slås kun for deres læge."
          en: "{leader} advances on the most wounded hero, humming, with one hand out. It looks like an attack, but {leader:he|she} wants to take a pulse and only ever hits back. Any other dead are patients, and fight only to defend their healer."
      prize:
        where: party
        name:
          da: "egepælen"
          en: "the oak stake"
        about:
          da: "snedkerens arbejde"
          en: "the carpenter's work"
        text:
          da: "Gør det af med en fældet død for altid. Det tager én handling."
          en: "Ends one of the dead for good, once felled. It takes one action."
      digger:
        where: town
        trade: gravedigger
        about:
          da: "graver"
          en: "gravedigger"
        text:
          da: "Mærkede kisterne med kridt, og så regnede det. Gættede forkert, men tilstår kun, hvis nogen regner det ud."
          en: "Marked the coffins with chalk, and then it rained. Guessed wrong, but owns up only if someone works it out."
        manner:
          da: "Taler om vejret, især regn."
          en: "Talks about the weather, especially rain."
        want:
          da: "At rette fejlen uden at skulle sige den højt."
          en: "To mend the mistake without having to say it aloud."
        tie:
          da: "Spillede dam med {patron} hver søndag, men er holdt op med at komme."
          en: "Played draughts with {patron} every Sunday, but has stopped coming."
      priest:
        where: town
        trade: priest
        about:
          da: "præst"
          en: "priest"
        text:
          da: "Passer de syge, så godt det går. Ved intet."
          en: "Tends the sick, after a fashion. Knows nothing."
        manner:
          da: "Mærker folk på panden og ser rådvild ud."
          en: "Feels people's foreheads and looks at a loss."
        want:
          da: "At byen får en læge igen."
          en: "For the town to have a healer again."
        tie:
          da: "Har bedt {digger} om at sukke lavere under prædikenen."
          en: "Has asked {digger} to sigh more quietly during the sermon."
      bottle:
        where: heart
        name:
          da: "den brune flaske"
          en: "the brown bottle"
        about:
          da: "den dødes bryg"
          en: "the dead one's brew"
        text:
          da: "Én dosis, som kurerer feberen på en nat. Kun {leader} kender opskriften."
          en: "One dose, which cures the fever overnight. Only {leader} knows the recipe."
        found:
          da: "Står på kisten med en tegning af en pige bundet om halsen. Går i stykker, hvis nogen ruller 1 på et angreb herinde."
          en: "Stands on the coffin with a drawing of a girl tied to its neck. Breaks if anyone rolls a 1 on an attack in here."
    truth:
      da: "Den elskede læge {leader} og den forhadte skatteopkræver døde samme nat sidste år. {digger} byttede om på kisterne, så opkræveren fik æresgraven, og lægen blev kørt til {site} med munden syet til. Nu er der feber i byen. {leader} kan lugte den, før den bryder ud, og stiller medicin på trappen. Folk tror, at opkræveren bringer smitten, og knuser flaskerne. Pæles lægen, går kuren tabt."
      en: "The beloved healer {leader} and the hated tax collector died on the same night last year. {digger} mixed up the coffins, so the collector got the grave of honour and the healer was carted to {site} with the mouth sewn shut. Now there is fever in town. {leader} smells it before it shows, and leaves medicine on the step. People think that the collector brings the fever, and smash the bottles. Stake the healer, and the cure is lost."
    course:
      - da: "{patron} giver heltene {prize}. På kirkegården har {digger} noget på hjerte."
        en: "{patron} gives the heroes {prize}. In the churchyard, {digger} has something to say."
      - da: "En kræmmer på vejen er blevet overfaldet og forbundet."
        en: "A pedlar on the road has been set upon and bandaged."
      - da: "I {site} sidder de døde i kø. Heltene bruger pælen eller klipper stingene op."
        en: "In {site} the dead sit in a queue. The heroes use the stake, or cut the stitches."
      - da: "Hjemme skal {patron} overtales til at bruge medicinen."
        en: "At home, {patron} must be persuaded to use the medicine."
      - da: "Æresgraven åbnes, og opkræveren vil ikke flytte."
        en: "The grave of honour is opened, and the collector will not move."
    hook:
      da: "På {inn} lægger nogen en spidset pæl på jeres bord. »Jeg er {patron}, snedker. Skatteopkræveren går igen. Han banker tre gange på ruden og stiller gift på trappen, og så kommer feberen. Nu har min pige den. Havde vi bare vores læge, {leader}, endnu. Opkræveren ligger i {site}; {digger} på kirkegården kender vejen. Slå {prize} igennem ham, så får I {pay}. Pigen holder højst {deadline}.«"
      en: "At {inn} someone lays a sharpened stake on your table. “I am {patron}, the carpenter. The tax collector walks. He taps three times at the window and leaves poison on the step, and then the fever comes. Now my girl has it. If only we still had our healer, {leader}. The collector lies in {site}; {digger} at the churchyard knows the way. Drive {prize} through him and you get {pay}. The girl has {deadline} at most.”"
    terms:
      da: "Er det ham? »Munden er syet til. Det gjorde vi selv, så han ikke kunne kræve mere ind.« Kan vi vente på ham her? »Nej, nu har vi gravet stål ned ved byskellet. Der vender han om.« Hvor er giften? »Jeg knuste den.« Spurgt, om andre har smagt den, indrømmer {patron}, at byens drukkenbolt tømte sin og blev rask."
      en: "Is it really him? “The mouth is sewn shut. We did that, so he could make no more demands.” Can we wait for him here? “No, we have since buried steel at the edge of town. He turns back there.” Where is the poison? “I smashed it.” Asked whether anyone has tasted it, {patron} admits that the town drunk drained his and got well."
    most_pay: 150
    hurry:
      by: home
      spare: 1
      text:
        da: "{patron's} datter kan holde feberen stangen i {deadline}. Svedekure og magi bider ikke på den."
        en: "{patron's} daughter can hold out against the fever for {deadline}. Sweating and magic do nothing for it."
      late:
        da: "Pigen kan ikke længere synke. Kun {leader} i egen person kan redde hende; ellers dør hun ved daggry. Tre andre er blevet syge."
        en: "The girl can no longer swallow. Only {leader} in person can save her; otherwise she dies at dawn. Three more have fallen ill."
    town:
      sight:
        da: "Der ligger brune glasskår på flere af trapperne. På kirkegården drukner én grav i kranse, og graveren står og ser ulykkeligt på den."
        en: "Brown glass lies broken on several doorsteps. In the churchyard one grave is buried in wreaths, and the gravedigger stands looking at it unhappily."
      trouble:
        da: "Der er blevet banket på i fire huse. To mennesker er døde, én er rask, og snedkerens datter ligger syg."
        en: "The dead one has knocked at four houses. Two people have died, one is well, and the carpenter's daughter lies sick."
    rumours:
      - text:
          da: "{digger} har ikke været sig selv siden de to begravelser. Spørg, hvorfor."
          en: "{digger} has not been right since the two funerals. Ask why."
        true: true
        note:
          da: "Fører til de små fodspor."
          en: "Leads to the small footprints."
      - text:
          da: "Drukkenbolten drak giften, og nu går han rundt og er rask. Der er ingen retfærdighed til."
          en: "The drunk drank the poison, and now he is up and well. There is no justice."
        true: true
        note:
          da: "Det var medicin."
          en: "It was medicine."
      - text:
          da: "Lægger man en mønt på {leader's} grav, er den væk næste morgen."
          en: "Lay a coin on {leader's} grave and it is gone by morning."
        true: true
        note:
          da: "Opkræveren har trukket 43 gs ned til sig."
          en: "The collector has drawn 43 gp down to himself."
      - text:
          da: "Vi syede opkræverens mund til gennem ligklædet. Ingen havde lyst til at se ham igen."
          en: "We sewed the collector's mouth shut through the shroud. Nobody cared to see him again."
        true: true
        note:
          da: "Ingen løftede klædet først."
          en: "Nobody lifted the cloth first."
      - text:
          da: "Han tager dem, der skyldte skat."
          en: "He takes the ones who owed tax."
        true: false
        note:
          da: "Det gjorde alle."
          en: "Everyone did."
      - text:
          da: "Rører han ved dit håndled, er du død inden et år."
          en: "If he touches your wrist, you are dead within the year."
        true: false
        note:
          da: "Den døde tager pulsen."
          en: "The dead one is taking a pulse."
    clues:
      town:
        name:
          da: "De små fodspor"
          en: "The small footprints"
        text:
          da: "{digger} forklarer vejen og bliver så stående. »To begravelser på én dag, og sikke det regnede. Man savner {leader's} nynnen. Har I set sporene under snedkerens vindue? Så små. Og opkræveren var sådan en stor mand. Men man svinder vel ind.« Byen lader ingen åbne en grav."
          en: "{digger} explains the way and then lingers. “Two funerals in one day, and how it rained. One misses {leader's} humming. Have you seen the prints under the carpenter's window? So small. And the collector such a big man. But I suppose one shrinks.” The town lets nobody open a grave."
        shows:
          da: "Det er næppe opkræveren, der banker på."
          en: "It may not be the collector who knocks."
      road:
        name:
          da: "Skinnen"
          en: "The splint"
        text:
          da: "Kræmmerens ben er sat perfekt sammen, og bindet ender i en dobbelt sløjfe. »Den nynnede hele tiden. Munden var syet til. Sjovt nok bandt {leader} i {town} samme sløjfe, da jeg brækkede det andet.«"
          en: "The pedlar's leg is perfectly set, and the bandage ends in a double bow. “It hummed the whole time. Its mouth was sewn shut. Funny thing, {leader} in {town} tied the same bow when I broke the other one.”"
        shows:
          da: "Den døde helbreder og har lægens vaner."
          en: "The dead one heals, and has the healer's habits."
      site:
        name:
          da: "Journalen"
          en: "The case notes"
        text:
          da: "Et kistelåg står op ad væggen. Indvendig er der ridset: »Enken: tog ikke sin medicin. Tækkemanden: tog ikke sin medicin. Snedkerens pige: HASTER. Hvorfor skriger alle? Klip stingene op, tak.«"
          en: "A coffin lid leans against the wall. Scratched inside: “The widow: did not take the medicine. The thatcher: did not take the medicine. Carpenter's girl: URGENT. Why does everyone scream? Cut the stitches, please.”"
        shows:
          da: "Giften er medicin, og den døde vil tale."
          en: "The poison is medicine, and the dead one wants to talk."
    scenes:
      pedlar:
        at: road
        name:
          da: "Den overfaldne"
          en: "The victim"
        text:
          da: "En kræmmer sidder ved stien med benet i skinne. »Pas på! Jeg lå her med brækket ben, og så kom der en død, hurtig som blæsten, og hev i det. Se, hvad den har gjort!«"
          en: "A pedlar sits by the path with his leg in a splint. “Take care! I was lying here with a broken leg when a dead thing came by, fast as the wind, and pulled it. Look what it has done!”"
        secret:
          da: "Han har et æsel og skal ikke følges hjem. Den døde efterlod en krukke salve, som han ikke tør røre. Den heler 2t6 livspoint én gang."
          en: "He has a donkey and needs no escort. The dead one left a pot of salve, which he dare not touch. It heals 2d6 hit points, once."
        options:
          - text:
              da: "Undersøg krukken"
              en: "Examine the pot"
            check: {who: one, roll: int, against: 8}
            success:
              da: "Kulsukker og honning. I må beholde den."
              en: "Comfrey and honey. You may keep it."
            failure:
              da: "Han slår den ud af hånden på dig for at redde dit liv."
              en: "He knocks it from your hand to save your life."
          - text:
              da: "Snit ham en krykke"
              en: "Cut him a crutch"
            success:
              da: "Han giver jer en lille saks. Dem har han for mange af."
              en: "He gives you a small pair of scissors. He is overstocked."
      sickbed:
        at: return
        name:
          da: "Ved sygesengen"
          en: "At the sickbed"
        text:
          da: "{patron} står i døren med en hammer. Indenfor hiver nogen efter vejret. »Er det gjort?«"
          en: "{patron} stands in the doorway with a hammer. Inside, someone is struggling for breath. “Is it done?”"
        secret:
          da: "{patron} vil knuse enhver brun flaske. Er {leader} med, kræves intet tjek. Efter opskriften brygges en ny dosis på en time. Uden læge, flaske og opskrift kan én helt våge: VIS 15 redder pigen, hvis de kom i tide."
          en: "{patron} will smash any brown bottle. If {leader} is there, no check is needed. With the recipe, a new dose takes an hour. With no healer, bottle or recipe, one hero can keep vigil: WIS 15 saves the girl, if they came in time."
        options:
          - text:
              da: "Fortæl, hvem der bankede på"
              en: "Tell who was knocking"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "{patron} ser på skårene på trappen og lægger hammeren."
              en: "{patron} looks at the glass on the step and puts down the hammer."
            failure:
              da: "{patron} kræver, at en af jer smager først."
              en: "{patron} demands that one of you taste it first."
          - text:
              da: "Tag selv en dråbe"
              en: "Take a drop yourself"
            success:
              da: "Det smager som en våd hund. »Sådan smagte {leader's} altid,« siger {patron} og lukker jer ind."
              en: "It tastes like a wet dog. “{leader's} always did,” says {patron}, and lets you in."
      eviction:
        at: return
        name:
          da: "Æresgraven"
          en: "The grave of honour"
        text:
          da: "Ved aften står {digger} på kirkegården med to spader. Under kransene tæller nogen mønter og når til 43."
          en: "At dusk {digger} is in the churchyard with two spades. Beneath the wreaths, someone counts coins, up to 43."
        secret:
          da: "Opkræveren har aldrig før fået blomster og vil ikke flytte. Tvinges han, slås han; er der flere modstandere, er resten naboer i restance. Er {leader} ikke med hjem, bliver graven ikke åbnet: {digger} vil bare have, at en anden også hører det."
          en: "The collector has never had flowers before and will not move. If forced, he fights; any other opponents are neighbours in arrears. If {leader} has not come home, the grave stays shut: {digger} only wants someone else to hear it too."
        fight: true
        foes: [genganger, moselig, hoejbo]
        options:
          - text:
              da: "Kræv et års gravleje af ham"
              en: "Charge him a year's grave rent"
            check: {who: one, roll: int, against: 12}
            success:
              da: "Han finder ingen fejl i regningen, betaler 43 gs og flytter hen bag diget."
              en: "He finds no fault in the bill, pays 43 gp and moves behind the wall."
            failure:
              da: "Han finder en regnefejl og bliver liggende, til han får blomster eller tæsk."
              en: "He finds an error and stays put until he gets flowers or a beating."
          - text:
              da: "Lov ham én blomst om året"
              en: "Promise him one flower a year"
            success:
              da: "Han vil have det på skrift. Så flytter han og tager mønterne med."
              en: "He wants it in writing. Then he moves, taking the coins."
    site:
      among: [barrow, mine, cult-cellar]
      suits:
        rooms: [ancestors-porch, robbers-cut, horse-grave, urn-shelves, funeral-feast, weaving-chamber,
          lamp-room, hoist-bottom, pump-wheel, cart-slope, bad-air, pony-stable, apple-store, washing-steps,
          mask-room, chandlery, whisper-dome, novice-cells, bat-roost, stacked-doors, soft-clay, pale-hens,
          sunken-roof, coiners-bench, snail-siege, ant-road, root-hall, mushroom-beds,
          old-well, cave-in, headless-statues, flooded-floor, wayside-shrine, split-floor, unfinished-room,
          shed-skin, sand-drift, soot-shadows, wax-combs, surveyors-strings, stuck-prize, breathing-hole]
        traps: [pit, quicklime, tar-floor, swinging-log, needle-casket, sleep-spores, low-scythe, thief-mark,
          rust-mist, traitor-mirror, falling-ceiling, forgetting-script, closing-walls, year-thief,
          stone-gaze]
        mysteries: [trading-scales, early-echo, dolls-house, shadow-pegs, thirsty-head, own-candles,
          endless-game, bottled-weather, silent-bell, memory-jars, hanging-arrow, oath-ring]
        wonders: [glow-sky, first-steps, butterflies, mountain-song, truce, crystal-dawn, hidden-carving,
          old-sea, kept-ember]
      past:
        da: "Hertil kører egnen de døde, som ingen vil have: bødler, ågerkarle og falskspillere. Jorden giver ingen ro og gør enhver ukendelig på et år. Ingen havde spurgt til deres helbred, før {leader} kom."
        en: "Here the district carts the dead that nobody wants: hangmen, usurers and cardsharps. The earth gives no rest, and changes anyone past knowing within a year. Nobody had asked after their health until {leader} came."
      traces:
        epitaph:
          da: "Et gravbræt med ordene »Bliv liggende«."
          en: "A grave board with the words “Stay down”."
        dropped:
          da: "En kiste er smidt på højkant af nogen, der havde travlt."
          en: "A coffin has been dumped on end by someone in a hurry."
        salt:
          da: "En gammel streg af salt, fuld af fodspor."
          en: "An old line of salt, full of footprints."
      band:
        name:
          da: "de uønskede døde"
          en: "the unwanted dead"
        text:
          da: "De venter på at komme til og angriber kun dem, der springer køen over eller viser {prize} frem, og da pænt efter tur. Den, der er såret eller hoster overbevisende (KAR 8), bliver vinket forbi med følge."
          en: "They are waiting to be seen, and attack only those who jump the queue or show {prize}, and then in orderly turns. Anyone wounded, or coughing convincingly (CHA 8), is waved through with companions."
        followers: [skelet, genganger, moselig, hoejbo]
        penniless: true
        signs:
          bench:
            da: "En bænk af kistebrædder, slidt blank."
            en: "A bench of coffin boards, worn smooth."
          bandage:
            da: "Ligklæder, revet i strimler og rullet pænt sammen."
            en: "Shrouds, torn into strips and neatly rolled."
          herbs:
            da: "Pilebark og malurt hænger til tørre."
            en: "Willow bark and wormwood hang drying."
          bone:
            da: "Et skinneben med en dobbelt sløjfe om."
            en: "A shin bone with a double bow round it."
        doings:
          waiting:
            da: "Sidder og venter med en løs fod i skødet."
            en: "Sitting and waiting with a loose foot in the lap."
          stretching:
            da: "Laver forsigtige knæbøjninger efter en tegning."
            en: "Doing careful knee bends from a drawing."
          rinsing:
            da: "Skyller brune flasker."
            en: "Rinsing brown bottles."
          gargling:
            da: "Gurgler hals. Det løber ud forneden."
            en: "Gargling. It runs out lower down."
      lair:
        name:
          da: "Det inderste gravkammer"
          en: "The innermost tomb"
        shape: medium
        things: [coffin, cauldron]
        text:
          da: "En gryde bobler over et blåt blus. Knive og en lille sav ligger på rad på en kiste ved siden af {bottle}. En skikkelse vender sig om. Munden er syet til med sort tråd, og den nynner."
          en: "A pot bubbles over a blue flame. Knives and a small saw lie in a row on a coffin, beside {bottle}. A figure turns round. Its mouth is sewn shut with black thread, and it is humming."
        key_words: {da: "gryde, Knive, Munden", en: "pot, Knives, mouth"}
        detail:
          da: "Væltes gryden (STY 10), giver det kogende vand 1t6 skade og slukker lyset. Den døde peger gang på gang på sin mund."
          en: "The pot holds boiling water; tipped over (STR 10), it deals 1d6 damage and puts out the light. The dead one keeps pointing at its mouth."
        cache:
          da: "under gryden"
          en: "under the pot"
    peace:
      da: "Klip stingene op: BEH 12, men intet tjek med en saks, eller hvis nogen siger {leader's} navn. Ved fiasko slår {leader:han|hun} ud én gang og holder så stille. »Endelig. Hvordan har pigen det?« {leader} udleverer {bottle}, lærer opskriften fra sig (en time) og beder om sin egen grav. {leader:Han|Hun} følger med hjem, men kommer først ind i byen, når de har gravet stålet ved byskellet op (en time)."
      en: "Cut the stitches: DEX 12, but no check with scissors or if anyone says {leader's} name. On a failure {leader:he|she} lashes out once and then holds still. “At last. How is the girl?” {leader} hands over {bottle}, teaches a hero the recipe (an hour) and asks for {leader:his|her} own grave. {leader:He|She} comes home with them, but cannot enter until they dig up the steel at the edge of town (an hour)."
    endings:
      home:
        name:
          da: "Pigen lever, og {leader} får sin grav"
          en: "The girl lives, and {leader} gets the right grave"
        text:
          da: "{leader} går en sidste runde, skælder alle ud og lægger sig. {digger} skriver opskriften ned med blæk. Byen lægger halvdelen oven i lønnen."
          en: "{leader} makes one last round, scolds everyone and lies down. {digger} writes out the recipe in ink. The town adds half again to the pay."
        pay: 150
        loose_end:
          who: patron
          text:
            da: "{patron} er på marked med sin datter, som nynner tre toner og vil være læge. Pigen forbinder en helt med dobbelt sløjfe og forærer dem to brune flasker, der hver heler 2t6 livspoint."
            en: "{patron} is at market with {patron:his|her} daughter, who hums three notes and means to be a healer. The girl bandages a hero with a double bow and gives them two brown bottles, each healing 2d6 hit points."
      staked:
        name:
          da: "Pigen lever, men {leader} kommer ikke hjem"
          en: "The girl lives, but {leader} does not come home"
        text:
          da: "Ingen banker på mere, og {patron} betaler. Opkræveren får friske blomster hver uge. Har ingen lært opskriften, tager feberen seks andre, før den brænder ud."
          en: "Nobody knocks any more, and {patron} pays. The collector gets fresh flowers every week. If nobody learnt the recipe, the fever takes six others before it burns out."
        pay: 100
        loose_end:
          who: digger
          text:
            da: "{digger} kommer trækkende med en kiste, hentet i {site} på egen hånd. Denne gang er navnet brændt ind. Bomvagten kræver 15 gs for lig. Betaler heltene, får de en af lægens gamle salver (heler 2t6)."
            en: "{digger} comes hauling a coffin, fetched single-handed from {site}. This time the name is branded on. The toll-keeper wants 15 gp for corpses. If the heroes pay, they get one of the healer's old salves (heals 2d6)."
      mourned:
        name:
          da: "Pigen dør"
          en: "The girl dies"
        text:
          da: "{patron} lægger den halve løn på høvlebænken uden at se op. Resten er gået til egetræ. Kisten ligner ingen anden."
          en: "{patron} lays half the pay on the workbench without looking up. The rest has gone on oak. The coffin is like no other."
        pay: 50
    loose_end:
      who: digger
      text:
        da: "{digger} har fået arbejde her og står med to ens kister og en sky, der trækker op. {digger:Han|Hun} giver 10 gs, hvis heltene vil kigge i dem. I den ene ligger der kun sten og smuglersølv for 30 gs."
        en: "{digger} has found work here, and stands with two matching coffins and a cloud coming up. {digger:He|She} offers 10 gp if the heroes will look inside. One holds nothing but stones and 30 gp in smuggled silver."
