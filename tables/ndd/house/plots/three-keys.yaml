plots:
  three-keys:
    name: {da: Tre nøgler, en: Three Keys}

    text:
      da: "Kejserens skat er røvet, og byen må betale igen, hvis ingen kan udpege den skyldige."
      en: "The Emperor's tax has been robbed, and the town must pay again unless someone can name the culprit."
    goal: expose
    levels: [1, 10]
    landscapes: [forest, hills, mountains, plains, coast]

    roles:
      patron:
        where: town
        trade: reeve
        about: {da: byfoged, en: town reeve}
        text:
          da: "Vogtede {prize} første nat og lånte 20 gs til en ny hat. Frygter, at gældsbeviset dukker op."
          en: "Guarded {prize} on the first night, and borrowed 20 gp for a new hat. Dreads the IOU turning up."
        manner:
          da: "Sveder og retter på sin flotte hat."
          en: "Sweats, and adjusts a splendid hat."
        want:
          da: "At det var {merchant}."
          en: "To hear that it was {merchant}."
        tie:
          da: "Bad engang {merchant} om kredit og har ikke glemt svaret."
          en: "Once asked {merchant} for credit, and has not forgotten the answer."
      merchant:
        where: town
        trade: merchant
        about:
          da: "pelshandler, kendt gnier"
          en: "furrier and noted miser"
        text:
          da: "Vogtede anden nat, talte efter og lagde selv de manglende 20 gs. Bliver det kendt, vil alle låne."
          en: "Guarded it on the second night, counted it and made up the missing 20 gp. If that gets out, everyone will want a loan."
        manner:
          da: "Tager 1 gs pr. svar. Lugter af kamfer mod møl."
          en: "Charges 1 gp an answer. Smells of camphor, against moths."
        want: {da: At bevare sit dårlige ry., en: To keep a bad reputation.}
        tie:
          da: "Prutter stadig om {healer's} regning for en byld for elleve år siden."
          en: "Is still haggling over {healer's} bill for a boil, eleven years on."
        idle: true
      healer:
        where: town
        trade: healer
        about: {da: byens læge og fødselshjælper, en: town doctor and midwife}
        text:
          da: "Den skyldige. Tømte {prize} tredje nat. Har hærens kvittering syet ind i sin taske. Udleverer den og tilstår, når heltene har to beviser, eller før en anden straffes."
          en: "The culprit. Emptied {prize} on the third night. Has the army's receipt in the lining of {healer:his|her} bag. Gives it up and confesses once the heroes have two proofs, or before another is punished."
        manner:
          da: "Ser til jeres vabler, mens I spørger. Lugter af kamfersalve."
          en: "Tends your blisters while you ask. Smells of camphor ointment."
        want:
          da: "At ingen, {healer:han|hun} har hjulpet til verden, dør i krig."
          en: "To lose nobody {healer:he|she} delivered to a war."
        tie:
          da: "Er den eneste, der siger godmorgen til {merchant}."
          en: "Is the only one who wishes {merchant} good morning."
      leader:
        where: heart
        among: [lykkeridder]
        about: {da: røverhøvding, en: robber chief}
        text:
          da: "Fik et tip og røvede en kiste sten. Er nu efterlyst for 600 gs og til grin."
          en: "Took a tip and stole a chest of stones. Now wanted for 600 gp, and a laughing stock."
        manner:
          da: "Taler som et offer for en forbrydelse."
          en: "Speaks as the victim of a crime."
        want:
          da: "At få sit navn renset, så vidt muligt."
          en: "To clear {leader:his|her} name, as far as possible."
        found:
          da: "»Endelig nogen fra myndighederne,« siger {leader}. »Jeg vil anmelde et bedrageri. Tippet kom fra en i hætte, der stank af kamfer og sagde, jeg skulle få set på den hoste.«"
          en: "“The authorities, at last,” says {leader}. “I wish to report a fraud. The tip came from someone in a hood, who reeked of camphor and told me to get that cough seen to.”"
      prize:
        where: heart
        name: {da: skattekisten, en: the tax chest}
        about: {da: kejserens ejendom, en: the Emperor's property}
        text:
          da: "Fuld af sten. Beviser, at pengene forsvandt i byen."
          en: "Full of stones. Proves that the money vanished in town."
        found:
          da: "{prize} står åben. Hver sten er pakket ind i lærred, så intet rumler."
          en: "{prize} stands open. Each stone is wrapped in linen, so that nothing rumbles."

    truth:
      da: "Røverne fik kun sten. Skatten, 600 gs, stod tre nætter i kirken, vogtet på skift af tre nøglebærere. {patron} lånte 20 gs. {merchant} lagde dem i igen. {healer} tog det hele, købte seks af byens unge fri af kejserens hær og tippede {leader}, så røverne fik skylden. {healer:Han|Hun} troede, at kronen bar tabet. Den, heltene udpeger, får ti år i saltminerne. Men pengene endte i kejserens egen kasse, så skatten er på sin vis betalt."
      en: "The robbers got only stones. The tax, 600 gp, stood three nights in the church, guarded in turn by three keyholders. {patron} borrowed 20 gp. {merchant} put it back. {healer} took the lot, bought six local youngsters out of the Emperor's army, and tipped off {leader} so the robbers would be blamed, thinking the Crown would bear the loss. Whoever the heroes name gets ten years in the salt mines. But the money reached the Emperor's own coffers, so the tax has, in a way, been paid."

    course:
      - da: "Heltene afhører de tre nøglebærere. To af dem lyver."
        en: "The heroes question the three keyholders. Two of them lie."
      - da: "Skattevognens kusk har set en mønt, han kendte."
        en: "The tax wagon's driver has seen a coin he knew."
      - da: "I {site} finder de sten, to sedler og en forurettet røver."
        en: "At {site} they find stones, two notes and an aggrieved robber."
      - da: "På hjemvejen får de post fra alle tre mistænkte."
        en: "On the way home, they get post from all three suspects."
      - da: "Opkræveren forlanger et navn."
        en: "The collector demands a name."

    hook:
      da: "En foged med en meget flot hat finder jer på {inn}. »Jeg er {patron}. For en måned siden tog {leader} kejserens skat, 600 gs. Opkræveren siger, at røverne fik hjælp herfra, og har han ikke et navn om {deadline}, skal vi betale igen. Kun vi tre med nøgle kendte ruten. Afhør os i kirken, og hent så {prize} og beviserne i {site}. I får {pay}. Den skyldige er for resten {merchant}.«"
      en: "A reeve in a very fine hat finds you at {inn}. “I am {patron}. A month ago, {leader} took the Emperor's tax, 600 gp. The collector says the robbers had help from here, and unless he has a name in {deadline}, we pay again. Only we three keyholders knew the route. Question us in the church, then fetch {prize} and the proof from {site}. The fee is {pay}. It was {merchant}, by the way.”"

    terms:
      da: "Den tredje nøgle? {healer}. De vogtede én nat hver. Straffen? Ti år i saltminerne. Hvorfor rejse? Uden kisten eller røvernes ord tror opkræveren ikke på noget. Hvorfor {merchant}? »Se dog på {merchant:ham|hende}.« Spørges der to gange til hattens pris, indrømmer {patron} sit lån på 20 gs."
      en: "The third key? {healer}. They kept watch one night each. The penalty? Ten years in the salt mines. Why travel? Without the chest or the robbers' word, the collector believes nothing. Why {merchant}? “Just look at {merchant:him|her}.” Asked twice what the hat cost, {patron} admits to borrowing 20 gp."
    most_pay: 150

    hurry:
      by: home
      text:
        da: "Om {deadline} holder opkræveren ting. Uden et navn tager han byens køer og såsæd."
        en: "In {deadline} the collector holds court. Without a name, he takes the town's cows and seed corn."
      late:
        da: "Byen har reddet køerne ved at udpege {merchant}, som sidder i lænker. {healer} har tilstået, men sagen er lukket. Opkræveren genåbner den for 20 gs i gebyr."
        en: "The town has saved its cows by naming {merchant}, who is in irons. {healer} has confessed, but the case is closed. The collector reopens it for a fee of 20 gp."

    town:
      sizes: [village, town]
      sight:
        da: "En opkræver går rundt og kridter numre på køerne. Seks karseklippede unge mennesker vasker dem af igen bag ham."
        en: "A tax collector is going round chalking numbers on the cows. Behind him, six crop-haired youngsters are washing them off."
      trouble:
        da: "Skatten skal måske betales igen. Årets eneste gode nyhed er, at seks udskrevne er kommet hjem fra hæren."
        en: "The tax may have to be paid again. The year's only good news is that six conscripts have come home from the army."

    rumours:
      - text:
          da: "De tre med nøgle sidder i kirken og holder øje med hinanden."
          en: "The three keyholders sit in the church, watching one another."
        true: true
        note: {da: Fører til de tre forklaringer., en: Leads to the three statements.}
      - text:
          da: "Hæren slipper ingen for under 100 gs. Og vi fik seks hjem!"
          en: "The army lets nobody go for under 100 gp. And we got six back!"
        true: true
        note:
          da: "De seks ved ikke, hvem der betalte."
          en: "The six do not know who paid."
      - text:
          da: "{healer} forbandt mig med et gardin. Der var ikke mere lærred."
          en: "{healer} bandaged me with a curtain. There was no linen left."
        true: true
        note:
          da: "Det sidder om stenene. Bodens forbindinger er blomstrede."
          en: "It is round the stones. The stall's bandages have flowers on."
      - text:
          da: "Opkræveren frygter kun én ting: at bogføre det samme beløb to gange."
          en: "The collector fears only one thing: entering the same sum twice."
        true: true
        note:
          da: "Hans forgænger sidder i saltminerne for det."
          en: "His predecessor is in the salt mines for it."
      - text:
          da: "{merchant} har aldrig givet en skilling væk."
          en: "{merchant} has never given away a penny."
        true: false
        note:
          da: "Én gang, og {merchant:han|hun} sover dårligt over det."
          en: "Once, and {merchant:he|she} is losing sleep over it."
      - text:
          da: "Røverne bader i vin for vores penge."
          en: "The robbers are bathing in wine on our money."
        true: false
        note: {da: De koger suppe på bælter., en: They are boiling belts for soup.}

    clues:
      town:
        name: {da: Tre forklaringer, en: Three statements}
        text:
          da: "I kirken. {patron}: »Første nat. Jeg åbnede ikke.« {merchant}: »Anden nat. Jeg talte efter, og der var 600, da jeg gik.« {healer}: »Tredje nat. Jeg åbnede ikke, men mønterne klirrede, da vognen kørte. Ugen efter var jeg ude at samle urter.« De to sidste lugter af kamfer."
          en: "In the church. {patron}: “First night. I never opened it.” {merchant}: “Second night. I counted, and there were 600 when I left.” {healer}: “Third night. I never opened it, but the coins clinked as the wagon left. The week after, I was away gathering herbs.” The last two smell of camphor."
        shows:
          da: "{healer} var sidst ved {prize} og påstår, at mønterne klirrede."
          en: "{healer} was last with {prize}, and claims that the coins clinked."
      road:
        name: {da: Kuskens mønt, en: The driver's coin}
        text:
          da: "»{prize} sagde ikke et klir hele vejen. Og ugen efter købte en i hætte seks soldater fri på hvervekontoret, hvor jeg kører nu. Der lugtede af kamfer. Jeg fik min løn af bunken, og se: min egen hullede mønt, som jeg betalte skat med!«"
          en: "“{prize} never clinked once. And the week after, someone in a hood bought out six soldiers at the recruiting office, where I drive now. It smelt of camphor. I got my wages from the heap, and look: my own holed coin, that I paid my tax with!”"
        shows:
          da: "Pengene var væk før røveriet og endte hos kejserens hær."
          en: "The money was gone before the robbery, and went to the Emperor's army."
      site:
        name: {da: To sedler og en sten, en: Two notes and a stone}
        text:
          da: "På gulvet ligger en sten, nydeligt forbundet som et brækket håndled, oven på to sedler, mærket »lå i {prize}«. »Lånt 20 gs. {patron}.« Og: »Anden nat. Manglede 20. Lagt i af egen lomme. Sig det ikke til nogen.«"
          en: "On the floor, a stone, neatly bandaged like a broken wrist, holds down two notes marked “found in {prize}”. “Borrowed 20 gp. {patron}.” And: “Second night. 20 short. Made up from own pocket. Tell nobody.”"
        shows:
          da: "Pengene var der efter anden nat, og tyven kan lægge en forbinding."
          en: "The money was there after the second night, and the thief can tie a bandage."

    scenes:
      tar:
        at: town
        name: {da: Byen har bestemt sig, en: The town has made up its mind}
        text:
          da: "Uden for kirken har en flok omringet {merchant}. Nogen har en spand tjære med. {healer} stiller sig imellem, hvid i ansigtet."
          en: "Outside the church, a crowd has surrounded {merchant}. Someone has brought a bucket of tar. {healer} steps between them, white in the face."
        secret:
          da: "Ingen har beviser. De skylder bare {merchant} penge. Ingen af de tre lader sig ransage, men BEH 15 i tumulten giver et kig i {healer's} taske: salver, intet lærred og noget, der knitrer i foret. Gør heltene intet, får {healer} tjæren."
          en: "Nobody has any proof. They just owe {merchant} money. None of the three will be searched, but DEX 15 in the scuffle gets a look in {healer's} bag: salves, no linen, and something that crackles in the lining. If the heroes do nothing, {healer} gets the tar."
        options:
          - text: {da: Tal flokken til ro, en: Talk the crowd down}
            check: {who: one, roll: cha, against: 12}
            success:
              da: "{merchant} giver et svar gratis: »Der manglede 20 efter første nat.«"
              en: "{merchant} gives one answer free: “It was 20 short after the first night.”"
            failure:
              da: "I får tjæren: ulempe på KAR i byen i dag."
              en: "You get the tar: disadvantage on CHA in town today."
          - text: {da: Hold øje med ansigterne, en: Watch the faces}
            check: {who: one, roll: wis, against: 12}
            success:
              da: "Både {patron} og {healer} ser ud til at skamme sig."
              en: "Both {patron} and {healer} look ashamed."
            failure:
              da: "{merchant} ser skyldig ud. Det gør {merchant:han|hun} altid."
              en: "{merchant} looks guilty. {merchant:He|She} always does."
      driver:
        at: road
        name: {da: Kusken, en: The driver}
        text:
          da: "En vogn med soldaterstøvler har tabt et hjul. »Er I fra {town}?« råber kusken. »Det var mig, der kørte skatten. Nu skal I høre noget sært.«"
          en: "A wagon of army boots has lost a wheel. “Are you from {town}?” calls the driver. “It was me that drove the tax. Listen to something odd.”"
        secret:
          da: "Han så aldrig ansigtet under hætten og tør ikke vidne. Mønten er et bevis, for opkræveren klagede selv over hullet."
          en: "He never saw the face under the hood, and dares not testify. The coin is proof, for the collector himself complained about the hole."
        options:
          - text: {da: Løft vognen, en: Lift the wagon}
            check: {who: one, roll: str, against: 12}
            success: {da: Han giver jer mønten., en: He gives you the coin.}
            failure:
              da: "I får mønten, men løfteren tager 1t4 skade."
              en: "You get the coin, but the lifter takes 1d4 damage."
          - text: {da: Køb mønten for 5 gs, en: Buy the coin for 5 gp}
            success:
              da: "Han kalder det årets bedste handel."
              en: "He calls it the best deal of the year."
      post:
        at: home
        name: {da: Tre breve, en: Three letters}
        text:
          da: "En forpustet dreng har tre breve til jer. {patron} byder 20 gs for »eventuelle papirer«. {merchant} byder 30 gs for, at intet læses højt. {healer} sender fodsalve og en liste over, hvem i byen der skal have hvilke dråber, »hvis jeg skulle blive forhindret«."
          en: "A breathless boy has three letters for you. {patron} offers 20 gp for “any papers”. {merchant} offers 30 gp for nothing to be read aloud. {healer} sends foot salve and a list of who in town needs which drops, “in case I should be detained”."
        secret:
          da: "Drengen har pengene og løber i forvejen med svar. Er {leader} med, snuser {leader:han|hun} til salven og nikker."
          en: "The boy has the money, and runs ahead with any reply. If {leader} is with you, {leader:he|she} sniffs the salve and nods."
        options:
          - text: {da: Sælg sedlerne, en: Sell the notes}
            success:
              da: "I får 50 gs og mister et bevis."
              en: "You gain 50 gp and lose a piece of proof."
          - text:
              da: "Send bud til {healer} om at flygte"
              en: "Send word to {healer} to run"
            success:
              da: "{healer} bliver, for en kvinde skal føde. Men {healer:han|hun} møder jer ved byskellet med hele historien og hærens kvittering."
              en: "{healer} stays, for a baby is due. But {healer:he|she} meets you outside town with the whole story and the army's receipt."
      naming:
        at: return
        name: {da: Et navn, en: A name}
        text:
          da: "Opkræveren dypper pennen. Foran ham sidder {patron}, {merchant} og {healer}, bag jer hele {town}. »Der er én linje i skemaet,« siger han. »Hvad skal der stå?«"
          en: "The collector dips his pen. Before him sit {patron}, {merchant} and {healer}; behind you, all of {town}. “There is one line on the form,” he says. “What shall I put?”"
        secret:
          da: "Beviser er {prize}, mønten, sedlerne, kvitteringen og {leader's} vidnesbyrd. Uden kisten eller vidnesbyrdet har begge tjek ulempe. Navnet skal være en af de tre. Udpeges en uskyldig, tilstår {healer}, men opkræveren retter kun, hvis heltene beder om det. Med tilståelsen følger kvitteringen: »Modtaget 600 gs for seks menige.« Så kan heltene stadig nå at påvise, hvor pengene er."
          en: "The proofs are {prize}, the coin, the notes, the receipt and {leader's} testimony. With neither chest nor testimony, both checks have disadvantage. The name must be one of the three. If an innocent is named, {healer} confesses, but the collector amends the form only if the heroes ask. Any confession brings out the receipt: “Received, 600 gp for six privates.” There is then still time to show where the money is."
        options:
          - text: {da: Udpeg en af de tre, en: Name one of the three}
            check: {who: one, roll: cha, against: 12}
            success:
              da: "Intet tjek, hvis to beviser peger på den udpegede. Han skriver navnet og mumler: »Hvor blev pengene så af?«"
              en: "No check if two proofs point to the accused. He writes the name and mutters: “So where did the money end up?”"
            failure:
              da: "Han afviser jer. Så rejser {healer} sig og tilstår, og han skriver det navn."
              en: "He dismisses you. Then {healer} stands up and confesses, and he writes that name."
          - text:
              da: "Påvis, at kejseren allerede har pengene"
              en: "Show that the Emperor already has the money"
            check: {who: one, roll: int, against: 15}
            success:
              da: "Intet tjek med både mønt og kvittering. Han blegner og skriver »fejlpostering«."
              en: "No check with both coin and receipt. He turns pale and writes “clerical error”."
            failure:
              da: "Han vil have et navn eller 100 gs for at forstå det."
              en: "He wants a name, or 100 gp to see your point."

    site:
      among: [fortress, mine, caves]
      suits:
        rooms: [killing-passage, fallen-tower, armoury, barracks, cells, siege-cistern, countermine,
          lamp-room, hoist-bottom, pump-wheel, cart-slope, behind-the-fall, stone-organ, petrifying-well,
          river-chasm, hand-gallery, giants-kettle, bat-roost, stacked-doors, soft-clay, sunken-roof,
          duelling-hide, ant-road, root-hall, old-well, cave-in, headless-statues, flooded-floor, split-floor,
          barrel-store, hot-spring, unfinished-room, shed-skin, sand-drift, soot-shadows, lodestone,
          surveyors-strings, breathing-hole]
        traps: [pit, pot-alarm, snare, quicklime, tar-floor, swinging-log, drop-cage, sleep-spores,
          low-scythe, fire-mouths, rust-mist, flood-room, falling-ceiling, closing-walls]
        mysteries: [trading-scales, early-echo, shadow-pegs, thirsty-head, own-candles, endless-game,
          future-grave, bottled-weather, swapping-chairs, silent-bell, memory-jars, extra-companion,
          hanging-arrow]
        wonders: [glow-sky, first-steps, butterflies, mountain-song, truce, crystal-dawn, hidden-carving,
          old-sea, kept-ember]
      past:
        da: "Her gemte egnens bønder i hundrede år deres gods, når opkræveren kom. {leader} flyttede ind for at dele sit livs bytte og tør nu ikke gå ud."
        en: "For a hundred years, the local farmers hid their goods here when the collector came. {leader} moved in to share out the haul of a lifetime, and now dares not leave."
      traces:
        slippers: {da: Fire filtsko til en ko., en: Four felt slippers for a cow.}
        tally:
          da: "Ridset i væggen: »Opgivet: 2 grise. Haves: 31.«"
          en: "Scratched on the wall: “Declared: 2 pigs. Kept: 31.”"
        rags:
          da: "En kasse laser, mærket »til opkræverens besøg«."
          en: "A box of rags, marked “for the collector's visit”."
      band:
        name: {da: skatterøverne, en: the tax robbers}
        text:
          da: "Sultne og flove. Hver mistænker de andre for at have byttet pengene ud. For 1 ration hver viser de vej; ler nogen, angriber de, rasende og uden plan."
          en: "Hungry and embarrassed. Each suspects the others of switching the money. For 1 ration each they show the way; if anyone laughs, they attack, furiously and with no plan."
        followers: [landevejsroever, lejesoldat, ulvhedning]
        penniless: true
        signs:
          wishes:
            da: "En ønskeliste: »Gård. Tænder. Én gård til.«"
            en: "A wish list: “Farm. Teeth. Another farm.”"
          split:
            da: "En sten, savet over for en sikkerheds skyld."
            en: "A stone, sawn in half just in case."
          bill:
            da: "En ubetalt regning for en sejrsfest, 45 gs."
            en: "An unpaid bill for a victory feast, 45 gp."
          poster:
            da: "En efterlysning, hvor »600 gs« er streget ud med stor kraft."
            en: "A wanted poster with “600 gp” crossed out very hard."
        doings:
          soup: {da: Koger suppe på et bælte., en: Boiling a belt for soup.}
          search:
            da: "Gennemroder en kammerats sovepose."
            en: "Going through a comrade's bedroll."
          spell:
            da: "Læser trylleord over en sten og venter."
            en: "Saying magic words over a stone, and waiting."
          complaint:
            da: "Staver sig gennem en klage til kejseren."
            en: "Spelling out a complaint to the Emperor."
      lair:
        name: {da: Delingen, en: The share-out}
        things: [table]
        text:
          da: "Der er pyntet til fest, men guirlanderne hænger slapt. På et langbord ligger sten i lige store bunker. For bordenden sidder {leader} og hoster med fødderne på {prize}."
          en: "The room is decked for a feast, but the garlands droop. Stones lie in equal heaps on a long table. At its head sits {leader}, coughing, feet up on {prize}."
        key_words: {da: "langbord, sten", en: "long table, Stones"}
        detail:
          da: "Låsen var hel, til røverne brød den op, så tyven før dem havde nøgle. Stenene kan kastes (1t4 skade), og bordet kan væltes med STY 12: +2 forsvar bag det."
          en: "The lock was whole until the robbers forced it, so the thief before them had a key. The stones can be thrown (1d4 damage), and STR 12 overturns the table: +2 defence behind it."
        cache: {da: under bordet, en: under the table}

    peace:
      da: "Lover heltene at sige offentligt, at røverne blev snydt, får de {prize} og et skriftligt vidnesbyrd. Det kræver KAR 12, men intet tjek, hvis de fortæller, hvad kusken sagde. Ved fiasko kræver {leader} 30 gs i svie og smerte eller slås. For frit lejde og 5 rationer går {leader:han|hun} selv med, forklædt som tante."
      en: "If the heroes promise to say in public that the robbers were cheated, they get {prize} and a written statement. It takes CHA 12, but no check if they repeat what the driver said. On a failure, {leader} demands 30 gp in damages, or fights. For safe conduct and 5 rations, {leader:he|she} comes along, disguised as an aunt."

    endings:
      error:
        name: {da: Skatten er betalt, en: The tax has been paid}
        text:
          da: "Opkræveren flytter 600 gs fra én kolonne til en anden. Hæren må selv finde ud af resten og glemmer de seks. Ingen straffes. Lever {leader}, får {leader:han|hun} en bøde for tyveri af sten."
          en: "The collector moves 600 gp from one column to another. The army is left to sort it out, and forgets the six. Nobody is punished. If alive, {leader} is fined for stealing stones."
        pay: 150
        loose_end:
          who: healer
          text:
            da: "{healer} er her for at tage imod et barn og ser jer halte forbi. Alle heles helt og får 3 forbindinger. »Der er udskrevet fire til,« siger {healer:han|hun}. »Hvornår kører skatten herfra?«"
            en: "{healer} is here for a birth and sees you limp past. Everyone is fully healed and given 3 bandages. “Four more have been called up,” {healer:he|she} says. “When does the tax leave this town?”"
      culprit:
        name:
          da: "{healer} dømmes"
          en: "{healer} is convicted"
        text:
          da: "Byen beholder køerne og mister sin læge. De seks følger fangevognen til sogneskellet. Ingen vil sidde ved heltenes bord."
          en: "The town keeps its cows and loses its doctor. The six follow the prison cart to the parish boundary. Nobody will share the heroes' table."
        loose_end:
          who: merchant
          text:
            da: "{merchant} trækker jer ind i en port. {healer} kan købes fri af saltminerne for 100 gs, og {merchant} har 70. »Fra en ukendt.« Lægger I resten, plejes I gratis i {town} for altid."
            en: "{merchant} pulls you into a doorway. {healer} can be bought out of the salt mines for 100 gp, and {merchant} has 70. “From a stranger.” Add the rest, and you are nursed free in {town} for ever."
      innocent:
        name: {da: En uskyldig dømmes, en: An innocent is convicted}
        text:
          da: "Byen slipper, og den dømte køres bort. {healer} skriver en tilståelse til kejseren hver uge og får aldrig svar. Er {patron} den dømte, betaler byrådet lønnen."
          en: "The town is let off, and the prisoner is driven away. {healer} writes the Emperor a confession every week, and never gets a reply. If the prisoner is {patron}, the council pays the fee."
      twice:
        name: {da: Intet navn, en: No name}
        text:
          da: "Køerne drives bort, og {healer's} tilståelse drukner i brølene. Byen sulter, men hver morgen står der en sæk mel på torvet. Den lugter svagt af pels."
          en: "The cows are driven off, and {healer's} confession is lost in the lowing. The town goes hungry, but every morning a sack of flour stands in the square. It smells faintly of fur."
        pay: 0

    loose_end:
      who: patron
      text:
        da: "Et bud bringer en hatteæske fra {patron}, der ikke kan holde ud at se på hatten mere. Den er 20 gs værd og giver fordel på KAR over for embedsfolk, indtil den første gang bliver våd."
        en: "A carrier brings a hatbox from {patron}, who can no longer bear the sight of the hat. It is worth 20 gp, and gives advantage on CHA with officials until the first time it gets wet."
