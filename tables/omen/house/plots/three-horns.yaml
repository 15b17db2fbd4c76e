plots:
  three-horns:
    name:
      sv: "Tre horn i berget"
      en: "Three Horns in the Mountain"
    text:
      sv: "Trollen har stängt gruvan, och någon måste gå dit med en gåva och tåla deras gästfrihet."
      en: "The trolls have shut the mine, and someone must go there with a gift and survive their hospitality."
    goal: bargain
    levels: [1, 4]
    landscapes: [hills, mountains, forest]
    roles:
      patron:
        where: party
        trade: merchant
        about:
          sv: "gruvans ägare"
          en: "owner of the mine"
        text:
          sv: "Har hört sin son, Sparven, ropa ur ett armsmalt luftschakt. Tror att trollen håller honom fången, och inget vittne ändrar på det."
          en: "Has heard {patron:his|her} son, Sparrow, calling from an air shaft no wider than an arm. Thinks the trolls hold him captive, and no witness will change that."
        manner:
          sv: "Talar bara om silver. Tummar på mössan i bältet."
          en: "Talks only of silver. Fingers the cap in {patron:his|her} belt."
        want:
          sv: "Att söva trollen och hämta ut sonen."
          en: "To put the trolls to sleep and fetch the boy out."
        tie:
          sv: "Går omvägar för att slippa möta {survivor}."
          en: "Goes the long way round so as not to meet {survivor}."
      survivor:
        where: town
        trade: miner
        about:
          sv: "den enda som kom upp"
          en: "the only survivor"
        text:
          sv: "Såg sonen dö och hörde honom sedan ropa. Sade det till {patron} och kördes på porten."
          en: "Saw the son die, then heard him call. Told {patron}, and was turned out of doors."
        manner:
          sv: "Har ull i öronen och svarar aldrig på sitt namn."
          en: "Keeps wool in both ears and never answers to a name."
        want:
          sv: "Att ingen flyttar hällen."
          en: "That nobody moves the slab."
        tie:
          sv: "Bröt malm åt {patron} i tolv år och lärde pojken hålla i hackan."
          en: "Dug ore for {patron} for twelve years, and taught the boy to hold a pick."
      leader:
        where: heart
        among: [gratroll, bergsrese]
        about:
          sv: "trollens {leader:gubbe|gumma}"
          en: "eldest of the trolls"
        text:
          sv: "Har hållit hällen med ryggen i fyrtio dygn. För stolt för att be om hjälp, men svarar ärligt efter tredje hornet."
          en: "Has held the slab for forty days. Too proud to ask for help, but answers honestly after the third horn."
        manner:
          sv: "Högtidlig värd. Nickar till mitt i meningar."
          en: "A stately host. Nods off in mid-sentence."
        want:
          sv: "Att få sova."
          en: "To sleep."
        found:
          sv: "{leader} har hälarna nedplöjda i golvet och lämnar inte hällen ens i strid. ”Ursäkta att jag inte reser mig. Är det där till mig?”"
          en: "{leader} sits with heels ploughed into the floor, and will not leave the slab even to fight. “Forgive me for not rising. Is that for me?”"
      prize:
        where: party
        name:
          sv: "mjödkaggen"
          en: "the keg of mead"
        about:
          sv: "gåvan till trollen"
          en: "the gift for the trolls"
        text:
          sv: "Nio års mjöd och bolmört nog för alla trollen. En klunk ger en människa 3 Utmattning."
          en: "Nine-year mead, with henbane enough for every troll. One swallow gives a human 3 Utmattning."
    truth:
      sv: "Gruvfolket bröt igenom till Härmaren, ett ulvdjur som talar med de uppätnas röster. Det åt tre, bland dem {patron's} son. Trollen välte en häll för Djupgången och har hållit emot sedan dess. De kan inte rasera gången, för stöttorna är låsta med järnsprintar och järn bränner troll. {patron} tror att sonen lever och har hällt bolmört i {prize}. Somnar trollen kommer Härmaren ut. Gruvan kan öppnas, men bara om den rikaste ådern och sonens röst begravs."
      en: "The miners broke through to the Mimic, a wolf-beast that speaks in the voices of those it has eaten. It ate three, {patron's} son among them. The trolls tipped a slab across the Deep Drift and have held it ever since. They cannot collapse the drift, for its props are locked with iron pins and iron burns trolls. {patron} believes the son alive and has laced {prize} with henbane. If the trolls sleep, the Mimic gets out. The mine can reopen, but only if its richest vein and the son's voice are buried."
    course:
      - sv: "{patron} lejer hjältarna och följer själv med. {survivor} varnar den som frågar."
        en: "{patron} hires the heroes and comes along. {survivor} warns anyone who asks."
      - sv: "En örtgumma på vägen försäger sig om bolmörten."
        en: "A herb-wife on the road lets slip the henbane."
      - sv: "Tre gåtor ger gästrätt i {site}. Tre horn ger rätt att tala med {leader}."
        en: "Three riddles win guest-right in {site}. Three horns win the right to talk with {leader}."
      - sv: "Sonens röst ropar bakom hällen. Gången måste raseras, eller Härmaren mötas."
        en: "The son's voice calls from behind the slab. The drift must be collapsed, or the Mimic faced."
    hook:
      sv: "{patron} rullar in {prize} på {inn} med en pojkmössa instucken i bältet. ”Trollen har tagit {site}. De tar emot gäster till fullmånen, om {deadline}. Jag behöver folk som kan gissa gåtor och dricka, så köper vi gruvan fri. Ni får {pay}. Ingen smakar på gåvan. Och lyssna inte på {survivor}.”"
      en: "{patron} rolls {prize} into {inn}, a boy's cap tucked into {patron:his|her} belt. “The trolls have taken {site}. They receive guests until the full moon, in {deadline}. I need folk who can guess riddles and drink, and we shall buy the mine free. You shall have {pay}. Nobody tastes the gift. And do not listen to {survivor}.”"
    terms:
      sv: "Vad hände? ”Trollen kom för fyrtio dygn sedan. Tre blev kvar där nere.” Är det farligt? ”En gäst är fredad så länge han varken drar järn eller sviker värden.” Vad vill trollen? ”Mjöd, väl.” Frågar någon om mössan eller bolmörten brister det: ”Min pojke lever. Jag har hört honom. De ska bara sova.” {patron} kan övertalas att byta mjödet mot rent (Inflytande, Motstånd 9), men aldrig att stanna hemma."
      en: "What happened? “The trolls came forty days ago. Three were left below.” Is it dangerous? “A guest is safe who neither draws iron nor betrays the host.” What do they want? “Mead, I suppose.” Asked about the cap or the henbane, {patron} breaks: “My boy is alive. I have heard him. They will only sleep.” {patron} can be talked into changing the mead for clean (Influence, Motstånd 9), but never into staying at home."
    hurry:
      by: site
      spare: 1
      text:
        sv: "Trollen tar emot gäster till fullmånen, om {deadline}. Det är så länge de tror sig orka."
        en: "The trolls receive guests until the full moon, in {deadline}. That is as long as they think they can last."
      late:
        sv: "Hällen har glidit en aln, och Härmaren har tagit {leader's} unge. Nu ropar den med ungens röst också. Allt vid hällen har +3 Motstånd."
        en: "The slab has slipped an ell, and the Mimic has taken {leader's} cub. Now it calls in that voice too. Everything at the slab has +3 Motstånd."
    town:
      sizes: [village, town]
      livings: [silver]
      sight:
        sv: "Smälthyttan är kall, och gruvfolket driver sysslolöst omkring. På slagghögen sitter någon ensam med ull i öronen."
        en: "The smelting hut is cold, and the miners drift about with nothing to do. Someone sits alone on the slag heap with wool in both ears."
      trouble:
        sv: "Trollen har stängt {site}, och tre kom aldrig upp. Gruvfolket i {town} har snart inget att köpa korn för."
        en: "The trolls have shut {site}, and three never came up. The miners of {town} will soon have nothing to buy grain with."
    rumours:
      - text:
          sv: "{survivor} på slagghögen blev utburen av ett troll. Varsamt."
          en: "{survivor} on the slag heap was carried out by a troll. Gently."
        true: true
        note:
          sv: "Trollen räddade den de kunde."
          en: "The trolls saved whom they could."
      - text:
          sv: "{patron} har inte hållit gravöl efter sonen."
          en: "{patron} has held no funeral ale for the son."
        true: true
        note:
          sv: "Tror att han lever."
          en: "Believes he is alive."
      - text:
          sv: "Ät smör innan du dricker med troll."
          en: "Eat butter before you drink with trolls."
        true: true
        note:
          sv: "En klick kostar 1 silver på {inn} och ger Fördel på hornen."
          en: "A lump costs 1 silver at {inn} and gives Fördel on the horns."
      - text:
          sv: "De där trollen tål varken järn eller att bli tackade för lite."
          en: "These trolls cannot abide iron, or scant thanks."
        true: true
        note:
          sv: "De kan inte gripa om järn. Beröm ger Fördel på första Inflytande."
          en: "They cannot grip iron. Praise gives Fördel on the first Influence."
      - text:
          sv: "Trollen bryter silvret själva nu."
          en: "The trolls are mining the silver themselves now."
        true: false
        note:
          sv: "Dunkandet kommer från hällen."
          en: "The thudding comes from the slab."
      - text:
          sv: "De tre göds i en bur till midvinter."
          en: "The three are being fattened in a cage for midwinter."
        true: false
        note:
          sv: "De är döda."
          en: "They are dead."
    clues:
      town:
        name:
          sv: "Rösten efteråt"
          en: "The voice afterwards"
        text:
          sv: "{survivor} på slagghögen drar ut ullen ur ena örat: ”Vi slog igenom, och något tog {patron's} pojke. Jag hade hans arm i famnen, bara armen. Då ropade han inifrån mörkret att han frös. De andra två gick dit. Trollen kom först sedan.”"
          en: "{survivor} on the slag heap pulls the wool from one ear: “We broke through, and something took {patron's} boy. I had his arm in my lap, only the arm. Then he called out of the dark that he was cold. The other two went to him. The trolls came after.”"
        shows:
          sv: "Sonen är död, och något annat än troll använder hans röst."
          en: "The son is dead, and something that is no troll uses his voice."
      road:
        name:
          sv: "Bolmörten"
          en: "The henbane"
        text:
          sv: "Örtgumman ropar till {patron}: ”Sover du nu? Du köpte bolmört för tolv oxar!” Hon ser {prize} och tystnar. ”Jag har också hört din pojke i schaktet. Samma ord varje gång. Så länge utan vatten, och inte ens hes.”"
          en: "The herb-wife calls to {patron}: “Sleeping now? You bought henbane for twelve oxen!” She sees {prize} and falls quiet. “I have heard your boy in the shaft too. The same words every time. So long without water, and not even hoarse.”"
        shows:
          sv: "Gåvan ska söva trollen, och rösten är inte en levandes."
          en: "The gift is meant to drug the trolls, and the voice is no living man's."
      site:
        name:
          sv: "Vaktlistan"
          en: "The watch list"
        text:
          sv: "En målning i ockra: troll på rad med ryggen mot en sten. Bakom stenen en ulv med tre människoansikten i gapet. På nästa bild sover trollen, och ulven står bland små hus."
          en: "A painting in ochre: trolls in a row with their backs to a stone. Behind the stone, a wolf with three human faces in its jaws. In the next picture the trolls are asleep, and the wolf stands among little houses."
        shows:
          sv: "Trollen håller något instängt och får inte somna."
          en: "The trolls are keeping something in, and must not sleep."
    scenes:
      herb-wife:
        at: road
        name:
          sv: "Örtgumman"
          en: "The herb-wife"
        text:
          sv: "En gumma med näverkont sitter vid stigen och rensar rötter. {patron} drar ner hättan och ökar på stegen, men hon har redan rest sig."
          en: "An old woman with a birch-bark pack sits by the path, cleaning roots. {patron} pulls down {patron:his|her} hood and walks faster, but she is already on her feet."
        secret:
          sv: "Hon sålde bolmörten i god tro. {patron} erkänner och ber, men hindrar inte hjältarna."
          en: "She sold the henbane in good faith. {patron} owns up and pleads, but does not stop the heroes."
        options:
          - text:
              sv: "Sila mjödet genom hennes träkol"
              en: "Strain the mead through her charcoal"
            check: {who: one, roll: tillreda, against: 3}
            success:
              sv: "Mjödet blir ofarligt. {patron} talar inte mer med er den dagen."
              en: "The mead is made harmless. {patron} does not speak to you again that day."
            failure:
              sv: "Det lyckas först på tredje försöket och kostar en dag."
              en: "It works only at the third try, and costs a day."
            days: 1
          - text:
              sv: "Köp hennes honung till ny gåva"
              en: "Buy her honey as a new gift"
            success:
              sv: "6 silver. Trollen godtar den."
              en: "6 silver. The trolls will accept it."
          - text:
              sv: "Gå vidare med gåvan som den är"
              en: "Go on with the gift as it is"
            success:
              sv: "{patron} lovar er 10 silver till för att tiga."
              en: "{patron} promises another 10 silver for your silence."
      riddles:
        at: gate
        name:
          sv: "Tre gåtor"
          en: "Three riddles"
        text:
          sv: "En sten i gruvmynningen gäspar. ”Vem går lång ner i berget, gråter hela dagen och kommer kort upp? Vem har en enda tand, biter jämt och sväljer aldrig? Vem har din röst men inte din mun?”"
          en: "A boulder in the mine mouth yawns. “Who goes tall into the mountain, weeps all day and comes out short? Who has one tooth, always bites and never swallows? Who has your voice but not your mouth?”"
        secret:
          sv: "Ljuset, hackan och ekot. Vid det sista svaret mumlar trollet: ”Ja, det också.” Två rätt ger gästrätt: {band} rör ingen som låter järnet sitta."
          en: "The candle, the pick and the echo. At the last answer the troll mutters: “Yes, that too.” Two right answers win guest-right: {band} touch nobody who leaves iron sheathed."
        fight: true
        options:
          - text:
              sv: "Gissa, och slå bara om ni kör fast"
              en: "Guess, and roll only if you are stuck"
            check: {who: one, roll: information, against: 6}
            success:
              sv: "Ni får var sin tumme ockra i pannan och är gäster."
              en: "You each get a thumb of ochre on the brow, and are guests."
            failure:
              sv: "Betala 2 ransoner var för gästrätten, eller slåss."
              en: "Pay 2 rations each for guest-right, or fight."
          - text:
              sv: "Ge trollet en egen gåta"
              en: "Set the troll a riddle of your own"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "Det går bet, och ni är gäster."
              en: "It is stumped, and you are guests."
            failure:
              sv: "Det svarar rätt och tar gåtställarens skor. Gissa eller slåss."
              en: "It answers rightly and takes the riddler's shoes. Guess or fight."
      slab:
        at: heart
        name:
          sv: "Rösten bakom hällen"
          en: "The voice behind the slab"
        text:
          sv: "”{patron:Far|Mor}?” säger någon bakom stenen. ”Jag fryser. Varför kommer du inte?” {patron} har tagit mössan ur bältet och går mot springan."
          en: "“{patron:Father|Mother}?” says someone behind the stone. “I am cold. Why don't you come?” {patron} has taken the cap from {patron:his|her} belt and is walking towards the gap."
        secret:
          sv: "Rösten kommer när avtalet är slutet, eller när {leader} somnar eller dör. Utan {leader:honom|henne} faller hällen om tre Stridsrundor, och varje försök tar en. Annars håller den. Ohejdad sticker {patron} in armen. Härmaren (odjuret nedan) kan inte svara, bara upprepa. Lös går den på den som svarar."
          en: "The voice comes when the deal is struck, or when {leader} sleeps or dies. Without {leader:him|her} the slab falls in three rounds, and each try takes one. Otherwise it holds. Unless stopped, {patron} reaches in. The Mimic (the beast below) cannot answer, only repeat itself. Once loose it goes for whoever answers."
        fight: true
        foes: [skoll, garm]
        alone: true
        options:
          - text:
              sv: "Be {patron} fråga rösten om något som bara sonen vet"
              en: "Have {patron} ask the voice what only the son would know"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "”Jag fryser”, svarar den. {patron} lägger mössan i springan och hämtar släggan: Fördel på stöttorna."
              en: "“I am cold,” it answers. {patron} lays the cap in the gap and fetches the sledge: Fördel on the props."
            failure:
              sv: "{patron} sticker in armen och mister handen. Den som drar undan {patron:honom|henne} tar 2 Skadetärningar."
              en: "{patron} reaches in and loses the hand. Whoever drags {patron:him|her} clear takes 2 damage dice."
          - text:
              sv: "Dra sprintarna och slå ut de två stöttorna, ett slag för varje"
              en: "Pull the pins and knock out the two props, one roll for each"
            check: {who: one, roll: rorlighet, against: 6}
            success:
              sv: "Stöttan går. Efter den andra rasar Djupgången bakom hällen, mitt i ett ord."
              en: "The prop goes. After the second, the Deep Drift falls in behind the slab, in the middle of a word."
            failure:
              sv: "Sten faller: 2 Skadetärningar, och stöttan står kvar."
              en: "Rock falls: 2 damage dice, and the prop still stands."
          - text:
              sv: "Släpp ut Härmaren och slåss"
              en: "Let the Mimic out and fight"
            success:
              sv: "Är {leader} vaken klämmer {leader:han|hon} fast odjuret med hällen: ni har Fördel i två Stridsrundor."
              en: "If awake, {leader} pins the beast with the slab: you have Fördel for two rounds."
    site:
      among: [silver-mine]
      past:
        sv: "I tre släktled höll gruvfolket sig ovanför trollens röda streck, och trollen höll sig under det. Så sinade ådern, och {patron} lät driva Djupgången förbi strecket."
        en: "For three generations the miners kept above the trolls' red line, and the trolls kept below it. Then the vein thinned, and {patron} had the Deep Drift driven past the line."
      traces:
        line:
          sv: "Ett rött streck längs väggen, överkalkat av människohand."
          en: "A red line along the wall, limed over by human hands."
        bundles:
          sv: "Fyra matknyten på rad. Trollen har inte rört dem."
          en: "Four food bundles in a row. The trolls have not touched them."
        bowl:
          sv: "En grötskål åt bergets folk, med flera års damm i."
          en: "A porridge bowl for the mountain folk, with years of dust in it."
      band:
        name:
          sv: "trollen"
          en: "the trolls"
        text:
          sv: "{leader's} släkt, som turas om att hjälpa till vid hällen och knappt har sovit. Om skälet tiger de av stolthet. En ranson köper vägen till {leader}. De slåss gäspande och bara tills främlingarna är ute."
          en: "{leader's} kin, who take turns helping at the slab and have barely slept. Pride keeps them silent about why. One ration buys the way to {leader}. They fight yawning, and only until the strangers are out."
        followers: [skogstroll, gratroll, bergsrese]
        signs:
          moss:
            sv: "Mosstussar, formade efter mycket stora öron."
            en: "Plugs of moss, shaped by very large ears."
          iron:
            sv: "En slägga med svedd trollhud på järnskaftet."
            en: "A sledgehammer with scorched troll skin on its iron haft."
          thud:
            sv: "En vattenpöl som darrar med jämna mellanrum."
            en: "A puddle that shivers at even intervals."
          thorns:
            sv: "En bädd av enris och vassa stenar, gjord för att inte somna i."
            en: "A bed of juniper and sharp stones, made for not sleeping in."
        doings:
          eyelids:
            sv: "Spänner upp ögonlocken med stickor."
            en: "Propping eyelids open with splinters."
          back:
            sv: "Smörjer en skinnflådd rygg med talg."
            en: "Rubbing tallow on a back worn raw."
          hum:
            sv: "Nynnar högt för att slippa höra något."
            en: "Humming loudly so as not to hear something."
          brew:
            sv: "Spottar i gästölet för att få det att jäsa."
            en: "Spitting in the guest ale to make it work."
      lair:
        name:
          sv: "Gästabudet vid hällen"
          en: "The feast at the slab"
        shape: cave
        things: [table, boulder]
        text:
          sv: "Ett långbord är dukat tätt intill en väldig häll. {leader} sitter med ryggen mot stenen, bakom tre fyllda horn. Då och då hoppar hornen till."
          en: "A long table is laid hard against a huge slab. {leader} sits with {leader:his|her} back to the stone, behind three full horns. Now and then the horns jump."
        key_words: {sv: "långbord, häll, horn", en: "long table, slab, horns"}
        detail:
          sv: "På var sida om hällen står en stötta med järnsprint. Faller båda rasar gången innanför. En slägga ligger intill och bryter inte gästrätten. Trollen dricker gåvan efter tredje hornet och somnar på hundra andetag om bolmörten är kvar. Utan gåva har Inflytande +3 Motstånd."
          en: "On each side of the slab stands a prop with an iron pin. If both fall, the drift beyond caves in. A sledge lies by, and is no breach of guest-right. The trolls drink the gift after the third horn, and are asleep in a hundred breaths if the henbane is still in it. Without a gift, Influence has +3 Motstånd."
        cache:
          sv: "i en malmkorg under bordet"
          en: "in an ore basket under the table"
      suits:
        rooms: [knocking-post, sorting-floor, vitriol-pool, talking-props, two-claims, pick-forge,
          lifting-stones, stone-maze, foxfire, ground-mist, stretched-sail, tar-spill, dried-fish, bear-grave]
        traps: [rotten-planks, bad-air, glazed-slope, rising-water, hanging-roof, marsh-breath]
        mysteries: [bucket, board-game, wound-post, oath-hand, last-ember]
        wonders: [small-aurora, sleeping-swallows, snow-indoors]
    peace:
      sv: "Töm tre horn, fördelade fritt: Förnimma, Motstånd 0, 3 och 6, för att minnas var golvet är. Den som misslyckas blir berusad (−2 på fysiska slag), men hornet räknas. Erbjud sedan att rasera Djupgången mot att resten öppnas: Inflytande, Motstånd 9. Vid misslyckande tar trollen vart tredje lass, och {patron} halverar lönen. Inget slag behövs om hjältarna nämner odjuret eller varnar för bolmörten, och varna får de när som helst."
      en: "Drain three horns, shared out at will: Sense, Motstånd 0, 3 and 6, to remember where the floor is. Whoever fails is drunk (−2 on physical rolls), but the horn counts. Then offer to collapse the Deep Drift if the rest is opened: Influence, Motstånd 9. On a failure the trolls take every third load, and {patron} halves the pay. No roll is needed if the heroes speak of the beast or warn of the henbane, and they may warn at any time."
    endings:
      sealed:
        name:
          sv: "Djupgången raseras och trollen lever"
          en: "The drift is collapsed and the trolls live"
        text:
          sv: "{leader} somnar där {leader:han|hon} sitter och sover till nästa år. Gruvan öppnas ovanför strecket och ger nätt och jämnt bröd. {patron} håller äntligen gravöl."
          en: "{leader} falls asleep on the spot and sleeps until next year. The mine opens above the line and yields just enough for bread. {patron} holds the funeral ale at last."
        loose_end:
          who: leader
          text:
            sv: "Ett flyttblock har kommit till gårdsplanen över natten. Det är {leader}, utsövd, som glömde ge gästerna avskedsgåva: en silverklump värd 25 silver. Men först tre horn. Alla är berusade till middagen."
            en: "A boulder has arrived in the yard overnight. It is {leader}, well rested, who forgot the guests' parting gift: a lump of ore worth 25 silver. But first, three horns. Everyone is drunk until noon."
      slain:
        name:
          sv: "Härmaren dräps"
          en: "The Mimic is slain"
        text:
          sv: "Den dör med tre röster. I buken ligger sonens bältesspänne. Den rika ådern är fri, och {patron} betalar dubbelt men går aldrig mer under jord."
          en: "It dies in three voices. In its belly lies the son's belt buckle. The rich vein is free, and {patron} pays double but never goes underground again."
        pay: 200
      unguarded:
        name:
          sv: "Gången raseras, men {leader} är död eller sviken"
          en: "The drift is collapsed, but {leader} is dead or betrayed"
        text:
          sv: "Trollen lämnar berget och gruvan öppnas. Ingen målar om strecket. Bakom raset har något börjat gräva."
          en: "The trolls leave the mountain and the mine opens. Nobody repaints the line. Behind the fall, something has begun to dig."
        pay: 75
      loose:
        name:
          sv: "Härmaren slipper undan, eller hjältarna ger upp"
          en: "The Mimic gets away, or the heroes give up"
        text:
          sv: "Hällen faller till slut. I {town} ropar de döda utanför dörrarna om natten, och varje vecka är rösterna fler."
          en: "The slab falls in the end. In {town} the dead call outside the doors at night, and every week there are more voices."
        pay: 0
        loose_end:
          who: survivor
          text:
            sv: "{survivor} har flytt hit från {town} och delar ut ull. I natt ropar {patron} utanför och fryser. Den som inte stoppar öronen slår Förnimma, Motstånd 6, eller öppnar dörren och tar 3 Skadetärningar."
            en: "{survivor} has fled here from {town} and is handing out wool. Tonight {patron} calls from outside, and is cold. Whoever leaves their ears unstopped rolls Sense, Motstånd 6, or opens the door and takes 3 damage dice."
    loose_end:
      who: survivor
      text:
        sv: "{survivor} gräver brunnar här och ber er lyssna i en av dem, för {survivor:han|hon} törs inte själv. Det är bara vatten. För det beskedet får ni ett Rep och 5 silver."
        en: "{survivor} digs wells here and asks you to listen down one, not daring to. It is only water. For that news you get a rope and 5 silver."
