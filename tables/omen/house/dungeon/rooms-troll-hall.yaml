rooms:
  sun-line:
    name: {sv: Solranden, en: The sun line}
    sites: [troll-hall]
    role: entrance
    shape: large
    things: [boulder]
    text:
      sv: Tvärs över golvet går ett tjärat streck, just så långt in som solen når. Utanför strecket ligger en sten som liknar en utsträckt hand.
      en: A line of tar crosses the floor, just as far in as the sun can reach. Beyond it lies a stone that looks like an outstretched hand.
    key_words: {sv: "tjärat streck, sten", en: "line of tar, stone"}
    detail:
      sv: "Information, Motstånd 3: ett troll sträckte sig efter något i gryningen. Mellan stenfingrarna sitter en fårskälla, som går att lirka loss med Dyrka & desarmera, Motstånd 3. Vid ett misslyckande ringer den, och berget bär ljudet långt."
      en: "Information, Motstånd 3: a troll reached for something at dawn. A sheep bell is caught between the stone fingers, and can be worked loose with Pick & disarm, Motstånd 3. On a failure it rings, and the mountain carries the sound a long way."
    cache:
      sv: under stenhandens flata
      en: under the palm of the stone hand

  steel-heap:
    name: {sv: Där stålet lämnas, en: Where steel is left}
    sites: [troll-hall]
    role: entrance
    shape: cave
    things: [heap]
    text:
      sv: Rostiga knivar, saxar och eldstål ligger i en driva mot bergväggen. Ovanför hänger en trätång, lång som en åra.
      en: Rusty knives, shears and fire steels lie in a drift against the rock. Above them hangs a pair of wooden tongs as long as an oar.
    key_words: {sv: "knivar, eldstål, trätång", en: "knives, fire steels, wooden tongs"}
    detail:
      sv: "Information, Motstånd 3: gäster i berget lade av sitt stål här. Den som lämnar ett eggvapen har Fördel på sitt första Inflytande i salen. Vaksamhet, Motstånd 6, hittar ett helt elddon i högen."
      en: "Information, Motstånd 3: guests in the mountain put off their steel here. Whoever leaves a blade has Fördel on their first Influence check in the hall. Alertness, Motstånd 6, finds a sound tinderbox in the heap."
    cache:
      sv: längst ner i rosten
      en: at the very bottom of the rust

  porridge-pot:
    name: {sv: Grötgrytan, en: The porridge pot}
    sites: [troll-hall]
    shape: round
    things: [cauldron]
    text:
      sv: En täljstensgryta, stor som ett fähus, står på tre block. En avkvistad gran är nedstucken i den som kräkla.
      en: A soapstone pot the size of a cowshed stands on three boulders. A fir tree with its branches lopped is stuck in it for a stirrer.
    key_words: {sv: "täljstensgryta, gran", en: "soapstone pot, fir tree"}
    detail:
      sv: Rörlighet, Motstånd 3, tar er upp längs granen. Skorpan på insidan räcker till 1T6 ransoner. Grytan rymmer sex som vill gömma sig, men utan granen kommer ingen upp igen.
      en: Mobility, Motstånd 3, takes you up the fir. The crust inside is good for 1d6 rations. The pot will hide six, but without the fir nobody gets out again.
    cache:
      sv: fastbränt under skorpan i grytans botten
      en: burnt in under the crust at the bottom of the pot

  taken-ones-cottage:
    name: {sv: Den bergtagnas stuga, en: The cottage of the taken}
    sites: [troll-hall]
    shape: medium
    text:
      sv: Någon har byggt en liten stuga inne i berget, med gärdsgård och allt. På klippan ovanför är en sol målad med ockra.
      en: Someone has built a little cottage inside the mountain, fence and all. A sun has been painted in ochre on the rock above.
    key_words: {sv: "stuga, sol", en: "cottage, sun"}
    detail:
      sv: Härinne är Trevnaden 5. På sängstolpen är elva år skurna, dag för dag. Den som sover här måste klara Förnimma, Motstånd 3, för att vakna av sig själv, och sover annars tills någon säger sovarens namn.
      en: Trevnad is 5 in here. Eleven years are notched on the bedpost, day by day. A sleeper must pass Sense, Motstånd 3, to wake unaided, and otherwise sleeps until someone says their name.
    cache:
      sv: bakom en lös flisa i den målade solen
      en: behind a loose flake in the painted sun

  changeling-workshop:
    name: {sv: Bytingarna, en: The changelings}
    sites: [troll-hall]
    shape: small
    things: [straw]
    text:
      sv: Alklabbar ligger på rad i mossa, täljda till spädbarn. De första är grova, men den sista har ögonfransar.
      en: Alder logs lie in a row on moss, whittled into babies. The first are crude, but the last has eyelashes.
    key_words: {sv: "Alklabbar, mossa, den sista", en: "Alder logs, moss, the last"}
    detail:
      sv: Den sista är tyst så länge den bärs (1 Bök). När den läggs ner igen skriker den som ett barn i tio minuter och lockar dit alla som hör, och sedan är den bara trä. Förnimma, Motstånd 3, varnar innan någon lyfter den.
      en: The last one is quiet while carried (1 Bök). Put down again, it screams like a child for ten minutes, drawing all who hear, and after that is only wood. Sense, Motstånd 3, gives warning before anyone lifts it.
    cache:
      sv: i en urholkad klabb under mossan
      en: in a hollowed log under the moss

  false-feast:
    name: {sv: Det dukade bordet, en: The laden table}
    sites: [troll-hall]
    shape: long
    things: [table]
    text:
      sv: Ett bord i höjd med era hakor dignar av fläsk, vetebröd och smör. Det luktar ingenting alls.
      en: A table as high as your chins is heaped with pork, wheat bread and butter. It smells of nothing at all.
    key_words: {sv: "bord, fläsk, vetebröd", en: "table, pork, wheat bread"}
    detail:
      sv: Förnimma, Motstånd 3, eller en blick genom en järnring visar tickor, lera och granbark. Den som äter tar 1T3 Skada. Maten behåller sitt sken i ett dygn och kan lura någon annan.
      en: Sense, Motstånd 3, or a look through an iron ring shows bracket fungus, clay and fir bark. Eating does 1d3 Skada. The food keeps its looks for a day and may fool someone else.
    cache:
      sv: i den enda limpa som är tung
      en: in the only loaf that is heavy

  smothered-horns:
    name: {sv: De tystade lurarna, en: The silenced horns}
    sites: [troll-hall]
    shape: medium
    things: [block]
    text:
      sv: Näverlurar, skällor och trummor är staplade under en stenhäll. Varje lur är tilltäppt med lera och varje kläpp lindad med ull.
      en: Birch-bark horns, cowbells and drums are stacked under a slab. Every horn is stopped with clay and every clapper wrapped in wool.
    key_words: {sv: "Näverlurar, stenhäll", en: "Birch-bark horns, slab"}
    detail:
      sv: Tillverka, Motstånd 3, eller en timmes petande får liv i en lur. En stöt i berget (1 Handlingspoäng) ger alla troll och jättar inom 4 Hx −2 på slag i en Stridsrunda. Sedan spricker den.
      en: Craft, Motstånd 3, or an hour's picking brings one horn back to life. A blast inside the mountain (1 action point) gives all trolls and giants within 4 Hx −2 on their rolls for a round. Then it splits.
    cache:
      sv: inbakat i leran i den längsta luren
      en: packed in the clay of the longest horn

  grandmothers:
    name: {sv: De gamla, en: The old ones}
    sites: [troll-hall]
    shape: cave
    things: [boulder, boulder, boulder, boulder, boulder, boulder, boulder]
    text:
      sv: Sju mossiga block sitter i en halvkrets, och alla har något som liknar en näsa. Någon har kammat mossan på dem.
      en: Seven mossy boulders sit in a half circle, and each has something like a nose. Someone has combed their moss.
    key_words: {sv: "mossiga block", en: "mossy boulders"}
    detail:
      sv: Det var troll som blev för gamla för att röra sig, och nu är de sten. Den som kammar ett och klarar Inflytande, Motstånd 6, får veta var närmaste lönnväg finns. Svaret tar en timme att mullra fram.
      en: They were trolls that grew too old to move, and now they are stone. Comb one and pass Influence, Motstånd 6, and it tells where the nearest secret way is. The answer takes an hour to rumble out.
    cache:
      sv: i det minsta blockets öra
      en: in the ear of the smallest boulder

  boulder-alley:
    name: {sv: Kägelbanan, en: The skittle alley}
    sites: [troll-hall]
    shape: long
    things: [boulder, boulder, boulder]
    text:
      sv: Golvet lutar och är slipat blankt i en lång ränna. Överst ligger tre stenklot, och nederst står nio stävar från människors båtar.
      en: The floor slopes, worn smooth in a long trough. Three stone balls lie at the top, and at the bottom stand nine prows from people's boats.
    key_words: {sv: "ränna, stenklot, stävar", en: "trough, stone balls, prows"}
    detail:
      sv: Ett klot sätts i rullning för 2 Handlingspoäng. Alla i rännan måste klara Rörlighet, Motstånd 3, eller ta 3 Skadetärningar. Dånet hörs i hela berget.
      en: Setting a ball rolling takes 2 action points. Everyone in the trough must pass Mobility, Motstånd 3, or take 3 damage dice. The din is heard throughout the mountain.
    cache:
      sv: bakom den enda stäv som aldrig blivit träffad
      en: behind the only prow that has never been hit

  mountain-high-seat:
    name: {sv: Bergets högsäte, en: The mountain's high seat}
    sites: [troll-hall]
    role: heart
    shape: large
    things: [chair]
    text:
      sv: Ett säte är hugget ur själva berget, tre manshöjder högt och glittrande av kattguld. Högt ovanför sitter en oxhud spänd över taket, och kanterna är tätade med beck.
      en: A seat has been hewn from the mountain itself, three times a man's height and glittering with fool's gold. Far above it an ox hide is stretched across the roof, its edges sealed with pitch.
    key_words: {sv: "säte, oxhud", en: "seat, ox hide"}
    detail:
      sv: "Huden täcker en spricka mot himlen och rivs med Avståndsanfall, Motstånd 9. Om dagen faller då solen över sätet: den som står där bländas (−2 på slag), och ett troll tar 2 Skadetärningar per Stridsrunda. Om natten faller bara månljus."
      en: "The hide covers a crack open to the sky, and is torn with Ranged attack, Motstånd 9. By day the sun then falls on the seat: anyone there is dazzled (−2 on rolls), and a troll takes 2 damage dice a round. By night there is only moonlight."
    cache:
      sv: i en skreva under sätets armstöd
      en: in a cleft under the arm of the seat

  dancing-floor:
    name: {sv: Dansberget, en: The dancing floor}
    sites: [troll-hall]
    role: heart
    shape: round
    things: [circle]
    text:
      sv: Golvet är en enda rund häll, nött av tunga fötter, som vilar på en tapp i mitten. Den gungar sakta, och runt kanten gapar en svart springa.
      en: The floor is a single round slab, worn by heavy feet and resting on a pivot at its centre. It rocks slowly, and a black gap runs round the rim.
    key_words: {sv: "rund häll, tapp, springa", en: "round slab, pivot, gap"}
    detail:
      sv: "Två som hoppar samtidigt vid kanten (1 Handlingspoäng var) får hällen att kränga: alla andra klarar Rörlighet, Motstånd 3, eller blir Liggande. Den som redan ligger glider ner i springan, ett fall på 2 Skadetärningar. Mitten står stilla."
      en: "Two who jump together at the rim (1 action point each) make the slab lurch: everyone else passes Mobility, Motstånd 3, or falls Prone. Anyone already down slides into the gap, a fall of 2 damage dice. The centre stays still."
    cache:
      sv: under hällen, intill tappen
      en: under the slab, beside the pivot
