plots:
  nothing-but-the-truth:
    name:
      da: "Ikke et usandt ord"
      en: "Nothing but the Truth"
    text:
      da: "Fjenden har taget en fange og forlanger at se byens tre kæmper. Byen har ingen."
      en: "The enemy has taken a captive and demands to see the town's three champions. The town has none."
    goal: rescue
    levels: [1, 10]
    landscapes: [forest, hills, mountains, marsh, plains, coast]
    roles:
      patron:
        where: town
        trade: smith
        about:
          da: "smed med armen i slynge"
          en: "smith, with one arm in a sling"
        text:
          da: "Hørte {prize} hamre på døren den nat og blev liggende. Betaler heltene af egen lomme."
          en: "Heard {prize} pounding on the door that night, and stayed in bed. Is paying the heroes personally."
        manner:
          da: "Nævner uopfordret, hvor tungt {patron:han|hun} sover."
          en: "Mentions unasked how heavily {patron:he|she} sleeps."
        want:
          da: "At få {prize} hjem og aldrig tale om det."
          en: "To have {prize} home, and never speak of it."
        tie:
          da: "Har ikke kunnet se {neighbour} i øjnene, siden de så hinanden bag hver sin skodde."
          en: "Has not met {neighbour's} eye since each saw the other behind a shutter."
      prize:
        where: heart
        trade: servant
        about:
          da: "fange fra {town}"
          en: "captive from {town}"
        text:
          da: "Har holdt fjenden fra byen med den rene sandhed og er ved at løbe tør."
          en: "Has kept the enemy from the town with the plain truth, and is running out."
        manner:
          da: "Tænker sig længe om, selv før »goddag«."
          en: "Thinks for a long time, even before “good morning”."
        want:
          da: "At få at vide, om nogen hørte råbene."
          en: "To know whether anyone heard the shouting."
        found:
          da: "Sidder lænket på en skammel, hæs og søvnløs, og siger meget tydeligt: »Det er ikke de tre. Byen har ikke så meget som overvejet at sende dem. Fortæl {leader:ham|hende} sandheden om dem. Spar {leader:ham|hende} for enkelthederne.«"
          en: "Sits chained on a stool, hoarse and sleepless, and says very clearly: “These are not the three. The town never so much as considered sending them. Tell {leader:him|her} the truth about them. Spare {leader:him|her} the details.”"
      leader:
        where: heart
        among: [ork, ogre, skovtrold, bjergtrold, jaette, rimturs]
        about:
          da: "har plyndret fem byer"
          en: "sacker of five towns"
        text:
          da: "Nyser, når nogen lyver bevidst, og stoler derfor blindt på alt andet. Angriber aldrig en by uden at være sikker på at vinde."
          en: "Sneezes when anyone knowingly lies, and so trusts everything else blindly. Never attacks a town unless sure of winning."
        manner:
          da: "Spørger høfligt og holder et lommetørklæde parat."
          en: "Asks politely, with a handkerchief ready."
        want:
          da: "At plyndre {town}, hvis det er ufarligt."
          en: "To sack {town}, if it is safe."
        found:
          da: "Stiller tre spørgsmål: »Hvad skete der, da I mødte Bispen? Kan nogen af jer klare Enken? Hvad gør Lave Lars, hvis jeg går ind på kroen?« Det falder aldrig {leader:ham|hende} ind at spørge, hvad de er."
          en: "Asks three questions: “What happened when you met the Bishop? Can any of you stand up to the Widow? What will Low Lars do if I walk into the inn?” It never occurs to {leader:him|her} to ask what they are."
      neighbour:
        where: town
        trade: brewer
        about:
          da: "brygger"
          en: "brewer"
        text:
          da: "Ejer Bispen, brænder Enken og fortæller gerne om alle tre."
          en: "Owns the Bishop, distils the Widow and gladly tells of all three."
        manner:
          da: "Skænker op, når samtalen bliver svær."
          en: "Pours a round whenever the talk gets difficult."
        want:
          da: "At nogen anden siger det først."
          en: "For someone else to say it first."
        tie:
          da: "Skylder {patron} erstatning for en brækket arm."
          en: "Owes {patron} damages for a broken arm."
    truth:
      da: "{leader} tog {prize} for at udspørge {prize:ham|hende} om byens forsvar. Der er intet, og {leader} kan lugte en løgn. Så {prize} har fortalt sandheden om tre, som alle i {town} frygter: Bispen, Enken og Lave Lars. {prize:Han|Hun} har blot ikke nævnt, at det er en gase, en snaps og en dørbjælke. Nu vil {leader} se dem, før {leader:han|hun} angriber. Byen forstår ikke kravet og fortier, at alle hørte {prize} råbe om hjælp, og at ingen åbnede."
      en: "{leader} took {prize} to question {prize:him|her} about the town's defences. There are none, and {leader} can smell a lie. So {prize} has told the truth about three whom all {town} fears: the Bishop, the Widow and Low Lars. {prize:He|She} has merely not mentioned that they are a gander, a schnapps and a door beam. Now {leader} wants to see them before attacking. The town does not understand the demand, and leaves out that everyone heard {prize} call for help and nobody opened a door."
    course:
      - da: "{patron} hyrer heltene til at lyve. På kroen møder de byens tre plager."
        en: "{patron} hires the heroes to lie. At the inn they meet the town's three plagues."
      - da: "En kræmmer på vejen ved, hvad en løgn koster."
        en: "A pedlar on the road knows what a lie costs."
      - da: "I {site} skræmmer de {leader} med sandheden, slås eller stjæler fangen."
        en: "In {site} they scare {leader} with the truth, fight, or steal the captive."
      - da: "Uden for byen har {prize} et spørgsmål."
        en: "Outside the town, {prize} has a question."
    hook:
      da: "På {inn} rejser smeden sig med armen i slynge. »Jeg er {patron}. {leader} har taget {prize}, midt om natten, uden en lyd. I går kom der brev. Det hænger på min dør: Send jeres tre kæmper til {site} senest om {deadline}, ellers spørger jeg fangen mindre pænt. Vi har ingen kæmper! Sig, at det er jer, og at der er hundrede til derhjemme. Få {prize} hjem, så får I {pay}.«"
      en: "At {inn} the smith gets up, one arm in a sling. “I am {patron}. {leader} has taken {prize}, in the dead of night, without a sound. Yesterday we had a letter. It is on my door: Send your three champions to {site} within {deadline}, or I ask the prisoner less nicely. We have no champions! Say that you are them, and that there are a hundred more at home. Bring {prize} back and you get {pay}.”"
    terms:
      da: "Hvorfor {prize}? »Var den eneste ude.« Hvem kan slås her? »Ingen, der tør.« Armen? »Bispen. Bryggerens gase. Spørg ikke.« Løsepenge? »Der er ikke bedt om nogen.« Hvem er {leader}? »Har plyndret fem byer og aldrig tabt.« Foreholdt mærkerne på døren tilstår {patron} under fire øjne: »Jeg lå med hånden over munden. Det gjorde hele gaden.«"
      en: "Why {prize}? “Nobody else was out.” Who here can fight? “Nobody who dares.” The arm? “The Bishop. The brewer's gander. Don't ask.” A ransom? “None was asked.” Who is {leader}? “Has sacked five towns and never lost.” Confronted with the marks on the door, {patron} confesses in private: “I lay with my hand over my mouth. So did the whole street.”"
    hurry:
      by: site
      spare: 1
      late_pay: 50
      text:
        da: "Om {deadline} mister {leader} tålmodigheden og tager tangen frem."
        en: "In {deadline}, {leader} loses patience and gets out the tongs."
      late:
        da: "{prize} har mistet to fingre og indrømmet, at Bispen er bange for koste. Nu skal begge de andre svar lykkes, og lønnen halveres."
        en: "{prize} has lost two fingers and admitted that the Bishop is afraid of brooms. Both other answers must now succeed, and the pay is halved."
    town:
      sight:
        da: "Alle døre har fået nye slåer. En stor, hvid gase går midt ad gaden, og voksne folk træder ned i rendestenen for den."
        en: "Every door has a new bolt. A big white gander walks down the middle of the street, and grown people step into the gutter for him."
      trouble:
        da: "{leader} har taget {prize}. Alle sov fra det, og alle ser ud, som om de ikke har sovet siden."
        en: "{leader} has taken {prize}. Everyone slept through it, and nobody seems to have slept since."
    rumours:
      - text:
          da: "Hvorfor mon smeden har hængt det brev lige dér? Prøv at løfte det."
          en: "Why has the smith hung that letter just there, do you suppose? Try lifting it."
        true: true
        note:
          da: "Fører til byens ledetråd."
          en: "Leads to the town's clue."
      - text:
          da: "{leader} tager altid én fange først. Tre dage efter tager {leader:han|hun} byen. Vi er gået over tiden."
          en: "{leader} always takes one captive first, and the town three days later. We are overdue."
        true: true
        note:
          da: "Det kan de takke {prize} for."
          en: "They have {prize} to thank."
      - text:
          da: "Enken lagde fjorten soldater ned på én aften. De græd næste dag."
          en: "The Widow laid out fourteen soldiers in one evening. They wept next day."
        true: true
        note:
          da: "Hun er brændt på kvan."
          en: "She is made from angelica."
      - text:
          da: "{prize} har aldrig sagt en løgn og er alligevel aldrig blevet taget i noget."
          en: "{prize} has never told a lie, and never been caught at anything."
        true: true
        note:
          da: "Det er en kunst."
          en: "It is an art."
      - text:
          da: "{leader} er dødssyg. Nyser hele tiden, især blandt købmænd."
          en: "{leader} is deathly ill. Sneezes all the time, especially among merchants."
        true: false
        note:
          da: "Kernesund. Købmændene løj."
          en: "In perfect health. The merchants were lying."
      - text:
          da: "{prize} gik frivilligt med. Ellers havde vi jo hørt noget."
          en: "{prize} went willingly. Or we would have heard something."
        true: false
        note:
          da: "Den, der siger det, hørte det hele."
          en: "The speaker heard it all."
    clues:
      town:
        name:
          da: "Smedens dør"
          en: "The smith's door"
        text:
          da: "Brevet dækker over kradsemærker og blod fra knoer. {patron's} seng står lige bag døren. På bagsiden har {leader} skrevet: »Fangen siger, at ikke én af jer så meget som stod op, da jeg kom. Jeg vil se, hvad der gør jer så trygge.«"
          en: "The letter covers scratches, and blood from knuckles. {patron's} bed is just behind the door. On the back {leader} has written: “The prisoner says not one of you so much as got out of bed when I came. I wish to see what makes you so calm.”"
        shows:
          da: "Byen hørte det hele, og {leader} tager fejheden for styrke."
          en: "The town heard it all, and {leader} mistakes cowardice for strength."
      road:
        name:
          da: "Kræmmerens fingre"
          en: "The pedlar's fingers"
        text:
          da: "»Jeg sagde, at jeg var fattig. {leader} nøs og tog en finger. Jeg sagde, at jeg ikke bar nag. Atjuh. Så sagde jeg, at min pung var tom, og fik lov at gå. Pengene lå i støvlen.«"
          en: "“I said I was poor. {leader} sneezed, and took a finger. I said I bore no grudge. Atishoo. Then I said my purse was empty, and was let go. The money was in my boot.”"
        shows:
          da: "{leader} lugter en løgn, men ikke en halv sandhed."
          en: "{leader} can smell a lie, but not half a truth."
      site:
        name:
          da: "Forhøret"
          en: "The interrogation"
        text:
          da: "{leader's} noter på væggen: »BISPEN. Går i hvidt, brækkede smedens arm, kan flyve. Sandt. ENKEN. Fældede fjorten soldater, bliver stærkere med årene. Sandt. LAVE LARS. Har holdt vagt ved kroen i firs år uden søvn. Sandt!« Nederst: »Fangen siger: Der kommer nogen efter mig. Nøs.«"
          en: "{leader's} notes on the wall: “THE BISHOP. Wears white, broke the smith's arm, can fly. True. THE WIDOW. Felled fourteen soldiers, grows stronger with age. True. LOW LARS. Has held the inn door eighty years without sleep. True!” At the bottom: “Prisoner says: Someone will come for me. Sneezed.”"
        shows:
          da: "Det er de tre kæmper, og {prize} venter ingen hjælp."
          en: "These are the three champions, and {prize} expects no help."
    scenes:
      plagues:
        at: town
        name:
          da: "Byens tre plager"
          en: "The town's three plagues"
        text:
          da: "{neighbour} skænker noget grønt. »Ingen drager af sted uden at have hilst på Enken. Duk jer for Lave Lars på vej ud.« {neighbour:Han|Hun} peger på bjælken over krodøren. Udenfor står gasen og venter. »Og det er Bispen. Løb ikke.«"
          en: "{neighbour} pours something green. “Nobody sets out without meeting the Widow. Mind Low Lars as you go.” {neighbour:He|She} points at the beam over the inn door. Outside, the gander is waiting. “And that is the Bishop. Don't run.”"
        secret:
          da: "Lad heltene prøve alle tre, og notér, hvem der taber: Nederlag er guld værd hos {leader}. Ingen af de tre kan tages med; Enken æder propper."
          en: "Let the heroes try all three, and note who loses: a defeat is worth gold before {leader}. None of the three will travel: the Widow eats through corks."
        options:
          - text:
              da: "Tøm glasset"
              en: "Drain the glass"
            check: {who: one, roll: con, against: 15}
            success:
              da: "Du bliver stående, men kan ikke mærke dine tænder."
              en: "You stay upright, but cannot feel your teeth."
            failure:
              da: "Du vågner under bordet næste morgen."
              en: "You wake under the table next morning."
          - text:
              da: "Gå ud ad døren"
              en: "Go out of the door"
            check: {who: one, roll: wis, against: 15}
            success:
              da: "Han tager kun din hat."
              en: "He takes only your hat."
            failure:
              da: "Ét slag i panden: 1 skade og en flot bule."
              en: "One blow to the forehead: 1 damage and a fine lump."
          - text:
              da: "Gå forbi gasen"
              en: "Walk past the gander"
            check: {who: one, roll: dex, against: 15}
            success:
              da: "Du slipper væk over et plankeværk."
              en: "You escape over a fence."
            failure:
              da: "1 skade og et blåt mærke, du kan vise frem."
              en: "1 damage, and a bruise that you can show."
      pedlar:
        at: road
        name:
          da: "Kræmmeren"
          en: "The pedlar"
        text:
          da: "En kræmmer sidder i vejkanten og prøver at binde en klud om hånden med tænderne. »Skal I til {site}? Så lad være med at sige, at det glæder jer.«"
          en: "A pedlar sits by the road, trying to tie a rag round his hand with his teeth. “Bound for {site}? Then don't say you are pleased to be there.”"
        secret:
          da: "Han fortæller om fingrene under alle omstændigheder. Han så fangen i live, men hørte ikke forhøret."
          en: "He tells of the fingers in any case. He saw the captive alive, but did not hear the questioning."
        options:
          - text:
              da: "Forbind hånden"
              en: "Dress the hand"
            check: {who: one, roll: wis, against: 10}
            success:
              da: "Han forærer jer en pose peber. Kastet (BEH 10) koster den {leader} en runde. Spildt på gulvet giver den et nys en anden forklaring: Én løgn går igennem."
              en: "He gives you a bag of pepper. Thrown (DEX 10), it costs {leader} a round. Spilt on the floor, it explains away a sneeze: one lie gets through."
            failure:
              da: "Han hyler og vil have 10 gs for den pose peber, I ellers havde fået."
              en: "He howls, and wants 10 gp for the pepper that you would have been given."
      gate:
        at: gate
        name:
          da: "Hvem der?"
          en: "Who goes there?"
        text:
          da: "I mørket bag indgangen venter {band}. Længere inde spørger en høflig stemme: »Er I de tre fra {town}?«"
          en: "In the dark behind the entrance, {band} are waiting. Further in, a polite voice asks: “Are you the three from {town}?”"
        secret:
          da: "Det er {leader}, som går tilbage til sidste rum efter svaret. Kampen kommer kun efter en løgn. Går heltene udenom i stilhed (BEH 12), har de intet lejde, men overrasker de første, de møder; ved fiasko bliver de spurgt igen."
          en: "It is {leader}, who goes back to the last room after the answer. The fight comes only after a lie. If the heroes slip past in silence (DEX 12), they have no safe conduct but surprise the first that they meet; on a failure they are asked again."
        fight: true
        options:
          - text:
              da: "Sig ja, som {patron} bad om"
              en: "Say yes, as {patron} asked"
            success:
              da: "Et nys runger, og {band} angriber. Standser I kampen med parlay eller vinder den, spørger stemmen igen."
              en: "A sneeze rings out, and {band} attack. If you stop the fight by parley, or win it, the voice asks again."
          - text:
              da: "Svar noget sandt"
              en: "Say something true"
            success:
              da: "»Så er I deres bude. Kom ind.« I har frit lejde til sidste rum, men ingen nævner fælderne."
              en: "“Their messengers, then. Come in.” You have safe conduct to the last room, but nobody mentions the traps."
      question:
        at: return
        name:
          da: "Spørgsmålet"
          en: "The question"
        text:
          da: "Ved de første huse standser {prize}. Der er flag oppe, og {patron} står forrest med en kage. »Sig mig én ting,« siger {prize} lavt. »Hørte de mig?«"
          en: "At the first houses {prize} stops. The flags are out, and {patron} stands in front with a cake. “Tell me one thing,” {prize} says quietly. “Did they hear me?”"
        secret:
          da: "{prize} ved, at ingen stod op, men håber, at de sov. Svaret afgør, om {prize:han|hun} bliver. Bagefter: slutning 1, hvis {leader} er skræmt væk, 2, hvis {leader:han|hun} er død eller fanget, og ellers 3. Uden {prize}: slutning 4."
          en: "{prize} knows that nobody got up, but hopes they were asleep. The answer decides whether {prize:he|she} stays. Afterwards: ending 1 if {leader} was scared off, 2 if dead or captive, and otherwise 3. Without {prize}: ending 4."
        options:
          - text:
              da: "Få {patron} til selv at svare"
              en: "Make {patron} answer"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "»Ja. Jeg var bange.« Så siger hele gaden det, én efter én. {prize} bliver. Ved {patron}, hvad fangen har gjort for byen, behøves intet tjek."
              en: "“Yes. I was afraid.” Then the whole street says it, one by one. {prize} stays. No check is needed if {patron} is told what the captive did for the town."
            failure:
              da: "{patron} taler om kagen. {prize} rejser inden en måned."
              en: "{patron} talks about the cake. {prize} leaves within the month."
          - text:
              da: "Sig ja"
              en: "Say yes"
            success:
              da: "{prize} nikker og bliver, men går aldrig mere forbi smedjen."
              en: "{prize} nods and stays, but never walks past the smithy again."
          - text:
              da: "Sig nej, eller snak udenom"
              en: "Say no, or dodge the question"
            success:
              da: "»Prosit,« siger {prize} og rejser inden en måned."
              en: "“Bless you,” says {prize}, and leaves within the month."
    site:
      among: [fortress, mine, caves, barrow]
      suits:
        rooms: [killing-passage, armoury, barracks, siege-cistern, countermine, lamp-room, hoist-bottom,
          pump-wheel, cart-slope, bad-air, pony-stable, behind-the-fall, stone-organ, petrifying-well,
          river-chasm, hand-gallery, giants-kettle, ancestors-porch, robbers-cut, horse-grave, urn-shelves,
          solstice-chamber, bat-roost, stacked-doors, soft-clay, sunken-roof, duelling-hide, snail-siege,
          ant-road, root-hall, mushroom-beds, old-well, cave-in, headless-statues, ice-room, flooded-floor,
          split-floor, hot-spring, unfinished-room, shed-skin, sand-drift, midden, lodestone, wax-combs,
          breathing-hole]
        traps: [pit, pot-alarm, purse-crossbow, snare, quicklime, tar-floor, swinging-log, drop-cage,
          sleep-spores, low-scythe, thief-mark, fire-mouths, rust-mist, flood-room, falling-ceiling,
          lightning-floor, closing-walls]
        mysteries: [trading-scales, early-echo, dolls-house, shadow-pegs, thirsty-head, own-candles,
          endless-game, upward-drip, bottled-weather, wet-painting, swapping-chairs, memory-jars,
          extra-companion, hanging-arrow, warm-egg]
        wonders: [apple-tree, glow-sky, first-steps, butterflies, mountain-song, truce, crystal-dawn,
          hidden-carving, old-sea, kept-ember]
      past:
        da: "{leader} slog sig ned her for tre nætter på vej fra den femte by til den sjette. Siden forhøret begyndte, er lejren blevet til en fæstning."
        en: "{leader} stopped here for three nights, on the way from the fifth town to the sixth. Since the questioning began, the camp has been turning into a fortress."
      traces:
        signs:
          da: "Fem svedne byskilte står op ad væggen. Der er gjort plads til et til."
          en: "Five scorched town signs lean against the wall. Room has been left for one more."
        net:
          da: "Et nyt net er spændt ud under loftet, mod angreb fra luften."
          en: "A new net is strung under the roof, against attack from the air."
        plan:
          da: "En angrebsplan med datoen streget ud fire gange."
          en: "A plan of attack, with the date crossed out four times."
      band:
        open: true
        name:
          da: "uhyrerne"
          en: "the brutes"
        text:
          da: "De adlyder {leader} og er smittet af {leader:hans|hendes} uro. De lader gæster med frit lejde gå og angriber alle andre. Et pludseligt glimt af noget hvidt, der flagrer, får dem til at tjekke morale, én gang. Falder {leader}, spredes de."
          en: "They obey {leader}, and have caught {leader:his|her} unease. They let guests with safe conduct pass, and attack all others. A sudden glimpse of something white and flapping makes them check morale, once. If {leader} falls, they scatter."
        followers: [troldunge, ork, ogre, skovtrold, bjergtrold, jaette]
        signs:
          hanky:
            da: "Et brugt lommetørklæde med et fremmed monogram."
            en: "A used handkerchief with someone else's monogram."
          huddle:
            da: "Sovepladserne er rykket tæt sammen, langt fra døren."
            en: "The sleeping places have been moved close together, well away from the door."
          sheet:
            da: "Et hvidt lagen, flået i strimler i panik."
            en: "A white sheet, torn to ribbons in a panic."
          shoe:
            da: "En enkelt sko fra {town} og to slæbespor."
            en: "A single shoe from {town}, and two drag marks."
        doings:
          up:
            da: "Holder øje med loftet."
            en: "Keeping an eye on the roof."
          start:
            da: "Farer sammen ved lyden af en dråbe."
            en: "Starting at the sound of a drip."
          bar:
            da: "Skubber sten hen foran en sprække."
            en: "Shoving stones in front of a crack."
          back:
            da: "Prøver at stå bagest."
            en: "Trying to be at the back."
      lair:
        name:
          da: "Forhørsrummet"
          en: "The questioning room"
        shape: large
        things: [stool]
        text:
          da: "En enkelt lampe hænger over en skammel, og på den sidder {prize}. Overfor sidder {leader} med en stabel rene lommetørklæder og en tang, der ikke er ren."
          en: "A single lamp hangs over a stool, and on it sits {prize}. Opposite sits {leader}, with a stack of clean handkerchiefs and a pair of tongs that is not clean."
        key_words: {da: "lampe, skammel, lommetørklæder", en: "lamp, stool, handkerchiefs"}
        detail:
          da: "{leader} har nøglen til lænken (dirk: BEH 12; bryd: STY 15). Slås lampen ned (BEH 10), er der mørkt i to runder. I kamp giver en lodret løgn, råbt som handling, {leader} ulempe på næste angreb. Røber heltene selv, hvad de tre er, angriber {leader:han|hun}."
          en: "{leader} has the key to the chain (pick: DEX 12; break: STR 15). Knocking down the lamp (DEX 10) gives two rounds of darkness. In a fight, a barefaced lie shouted as an action gives {leader} disadvantage on the next attack. If the heroes let out what the three are, {leader:he|she} attacks."
        cache:
          da: "under lommetørklæderne"
          en: "under the handkerchiefs"
    peace:
      da: "{leader} spørger til hver af de tre. Et sandt svar, der lyder farligt, kræver KAR 12, med fordel, hvis helten selv har tabt til den pågældende. En løgn giver et nys og tæller som fiasko. Ved to succeser udleverer {leader} fangen med en undskyldning og forlader egnen. Ellers kan heltene slås, gå eller købe {prize} for et beløb som deres løn, men så angribes byen."
      en: "{leader} asks about each of the three. A true answer that sounds dangerous takes CHA 12, with advantage if that hero lost to the one in question. A lie brings a sneeze and counts as a failure. With two successes {leader} hands over the captive, apologises and leaves the district. Otherwise the heroes can fight, leave, or buy {prize} for as much as their pay, but then the town is attacked."
    endings:
      feared:
        name:
          da: "{prize} er hjemme, og {leader} er skræmt væk"
          en: "{prize} is home, and {leader} is scared off"
        text:
          da: "Rygtet løber i forvejen, og ingen røver kommer nær {town} i en menneskealder. Byen lægger oven i lønnen og sætter en gase, en flaske og en bjælke i sit segl. Bispen bliver ikke lettere at omgås."
          en: "Word spreads, and no robber comes near {town} for a generation. The town adds to the pay, and puts a gander, a bottle and a beam on its seal. It does not make the Bishop any easier to live with."
        pay: 150
        loose_end:
          who: leader
          text:
            da: "{leader} er blevet bidt af en gås og har tænkt sig om. Nu sidder {leader:han|hun} ved vejen uden for byen med ét spørgsmål: »Har Bispen fjer?« Et sandt svar, der stadig skræmmer (KAR 15), redder {town}. Ellers må {leader:han|hun} standses."
            en: "{leader} has been bitten by a goose, and has been thinking. Now {leader:he|she} sits by the road outside this town with one question: “Has the Bishop got feathers?” A true answer that still frightens (CHA 15) saves {town}. Otherwise {leader:he|she} must be stopped."
      beaten:
        name:
          da: "{prize} er hjemme, og {leader} er død eller fanget"
          en: "{prize} is home, and {leader} is dead or captive"
        text:
          da: "Byen har nu rigtige kæmper og fortæller det til alle. {patron} betaler og skruer samme aften slåen af sin dør, med én hånd. Det tager til midnat."
          en: "The town now has real champions, and tells everyone. {patron} pays, and that evening takes the bolt off {patron:his|her} door, one-handed. It takes until midnight."
        pay: 100
        loose_end:
          who: prize
          text:
            da: "{prize} er i byen som vidne i en retssag og har endnu ikke sagt noget usandt eller noget brugbart. {prize:Han|Hun} øver gerne med heltene en aften: fordel på deres næste parlay."
            en: "{prize} is in town as a witness at a trial, and has yet to say anything untrue or anything useful. {prize:He|She} gladly coaches the heroes for an evening: advantage on their next parley."
      sacked:
        name:
          da: "{prize} er hjemme, men {leader} er ikke bange"
          en: "{prize} is home, but {leader} is not afraid"
        text:
          da: "Tre nætter efter er {band} over byen. Denne gang åbner {patron} døren, og alle når ud. Husene plyndres, og kun den halve løn reddes. {leader} drager bort med en bule i panden, et bid i benet og en frygtelig hovedpine."
          en: "Three nights later {band} fall on the town. This time {patron} opens the door, and everyone gets away. The houses are sacked, and only half the pay is saved. {leader} leaves with a lump on the forehead, a bitten leg and a dreadful headache."
        pay: 50
      lost:
        name:
          da: "{prize} kommer ikke hjem"
          en: "{prize} does not come home"
        text:
          da: "Ingen betaler. Er {leader} hverken fældet eller skræmt, bliver {town} den sjette by. {patron} sover resten af livet med døren åben."
          en: "Nobody pays. Unless {leader} was beaten or scared off, {town} becomes the sixth town. {patron} sleeps with the door open ever after."
        pay: 0
    loose_end:
      who: neighbour
      text:
        da: "{neighbour} er på markedet med Enken på dunk og Bispen i bur. Buret er tomt. Den, der fanger ham (BEH 15, ellers 1t4 skade), får 15 gs og et krus, som brænder som lampeolie."
        en: "{neighbour} is at market with a crock of the Widow and the Bishop in a cage. The cage is empty. Whoever catches him (DEX 15, or 1d4 damage) gets 15 gp and a mugful that burns like lamp oil."
