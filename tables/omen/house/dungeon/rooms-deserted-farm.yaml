rooms:
  peg-porch:
    name: {sv: Förstugan, en: The porch}
    sites: [deserted-farm]
    role: entrance
    shape: small
    things: [pegs]
    text:
      sv: Fjorton kappor hänger på sina pinnar, de minsta längst ner. Under den femtonde pinnen är golvet vått.
      en: Fourteen cloaks hang on their pegs, the smallest lowest down. Under the fifteenth peg the floor is wet.
    key_words: {sv: "kappor, femtonde pinnen", en: "cloaks, fifteenth peg"}
    detail:
      sv: "Den som hänger sin kappa på den lediga pinnen räknas till gårdsfolket, och inget golv på gården knarrar under hen: +3 Motstånd mot upptäckt. Kappan är genomblöt när den hämtas, −1 Trevnad nästa natt."
      en: "Hang your cloak on the free peg and you count as one of the household, and no floor on the farm creaks under you: +3 Motstånd to be noticed. The cloak is soaked when you fetch it, −1 Trevnad that night."
    cache:
      sv: insytt i fållen på den gråaste kappan
      en: sewn into the hem of the greyest cloak

  fallen-roof:
    name: {sv: Rönnen i vagnslidret, en: The rowan in the cart shed}
    sites: [deserted-farm]
    role: entrance
    shape: medium
    things: [sledge, trunk]
    text:
      sv: Torvtaket har rasat in över en släde, och en rönn växer upp genom den. Släden är lastad och surrad för en flytt som aldrig blev av.
      en: The turf roof has fallen in on a sledge, and a rowan grows up through it. The sledge is loaded and lashed for a move that never came.
    key_words: {sv: "Torvtaket, släde, rönn", en: "turf roof, sledge, rowan"}
    detail:
      sv: Surrningen är ett lätt rep, men den håller också takåsen. Vaksamhet, Motstånd 6, ser det; annars tar den som löser knuten 2 Skadetärningar. I lasten finns sängkläder och 3 facklor.
      en: The lashing is a light rope, but it also holds the ridge beam. Alertness, Motstånd 6, sees this; otherwise whoever unties it takes 2 damage dice. The load is bedding and 3 torches.
    cache:
      sv: under slädens kuskbräda
      en: under the driving board of the sledge

  byre:
    name: {sv: Fähuset, en: The byre}
    sites: [deserted-farm]
    shape: long
    text:
      sv: Tjugo bås av stenhällar står tomma, med bindslena ännu knutna kring ingenting. På en bjälke står en liten grötskål, slickad ren.
      en: Twenty stalls of stone slabs stand empty, their tethers still knotted round nothing. On a beam stands a small porridge bowl, licked clean.
    key_words: {sv: "bås, grötskål", en: "stalls, porridge bowl"}
    detail:
      sv: "Den som lägger en ranson i skålen och vänder ryggen till får 1 Slitage lagat. Den som tittar får en örfil ur tomma luften: 1 Skada. Båsen ger +3 Motstånd mot skott."
      en: "Put a ration in the bowl and turn your back, and 1 Slitage is mended for you. Anyone who peeps gets a box on the ear out of thin air: 1 Skada. The stalls give +3 Motstånd against shots."
    cache:
      sv: under gödselrännans sista häll
      en: under the last slab of the dung channel

  whey-cellar:
    name: {sv: Syrkaren, en: The whey vats}
    sites: [deserted-farm]
    shape: medium
    things: [vat, vat, vat]
    text:
      sv: Tre kar är nedgrävda till brädden i jordgolvet. Ett vitt skinn har lagt sig över dem, och lukten sticker i ögonen.
      en: Three vats are sunk to the brim in the earth floor. A white skin has formed on them, and the smell stings your eyes.
    key_words: {sv: "Tre kar", en: "Three vats"}
    detail:
      sv: Syran har hållit 1T6 ransoner blodkorv friska, men någon måste ner till halsen efter dem och luktar sedan i ett dygn (−3 Motstånd mot upptäckt). Kläder som doppats här fattar inte eld på en timme.
      en: The whey has kept 1d6 rations of blood sausage sound, but someone must go in up to the neck for them, and then reeks for a day (−3 Motstånd to be noticed). Clothes dipped here will not catch fire for an hour.
    cache:
      sv: i en tjärad kagge på botten av mittersta karet
      en: in a tarred keg at the bottom of the middle vat

  box-beds:
    name: {sv: Skåpsängarna, en: The box beds}
    sites: [deserted-farm]
    shape: long
    things: [bed, bed, bed, bed, bed, bed]
    text:
      sv: Sex skåpsängar står längs väggen med luckorna fördragna. Fem är haspade inifrån och den sjätte utifrån.
      en: Six box beds line the wall with their shutters drawn. Five are latched from within, and the sixth from without.
    key_words: {sv: "skåpsängar, den sjätte", en: "box beds, the sixth"}
    detail:
      sv: Hasparna lyfts med Dyrka & desarmera, Motstånd 3. I de fem finns bara gropar i halmen. Den sjätte är sönderklöst på insidan, men så stadig att den håller en fånge av Storlek 0 i ett dygn.
      en: The latches lift with Pick & disarm, Motstånd 3. The five hold only hollows in the straw. The sixth is clawed all over inside, but stout enough to hold a prisoner of size 0 for a day.
    cache:
      sv: under halmen i husbondens säng
      en: under the straw of the master's bed

  drying-kiln:
    name: {sv: Kölnan, en: The malt kiln}
    sites: [deserted-farm]
    shape: small
    things: [oven]
    text:
      sv: Korn ligger utbrett på en lave över en sotig ugn. Det har grott i mörkret och står alnshögt, vitt som hår.
      en: Barley lies spread on a rack above a sooty oven. It has sprouted in the dark and stands knee-high, white as hair.
    key_words: {sv: "Korn, ugn", en: "Barley, oven"}
    detail:
      sv: "Information, Motstånd 3, känner igen svarta mjöldrygor i axen, nog till en dos Kass Visionär drog. Tänds ugnen fylls rummet av rök på 2 Stridsrundor: 1 Utmattning per runda för den som står upp."
      en: "Information, Motstånd 3, recognises black ergot in the ears, enough for one dose of Kass Visionary drug. Light the oven and smoke fills the room in 2 rounds: 1 Utmattning a round for anyone standing up."
    cache:
      sv: bakom en lös sten inne i ugnen
      en: behind a loose stone inside the oven

  bark-bread:
    name: {sv: Bakstugan, en: The bakehouse}
    sites: [deserted-farm]
    shape: medium
    things: [rack, rack]
    text:
      sv: Brödkakor hänger på stänger i taket. De första är av råg, sedan kommer bark, sedan mossa, och de sista är av lera.
      en: Round loaves hang on poles under the roof. The first are rye, then come bark, then moss, and the last are clay.
    key_words: {sv: "Brödkakor, råg, lera", en: "loaves, rye, clay"}
    detail:
      sv: "Rågkakorna ger 3 ransoner. Vaksamhet, Motstånd 6, ser att en lerkaka har ett tumavtryck: i den ligger nio sädeskorn, gårdens sista utsäde. Den som sår dem utanför får +1 Trevnad i tre nätter."
      en: "The rye loaves make 3 rations. Alertness, Motstånd 6, sees a thumbprint on one clay loaf: inside are nine grains, the farm's last seed corn. Whoever sows them outside has +1 Trevnad for three nights."
    cache:
      sv: inbakat i den tjockaste lerkakan
      en: baked into the thickest clay loaf

  pensioners-room:
    name: {sv: Undantaget, en: The old woman's corner}
    sites: [deserted-farm]
    shape: small
    things: [bed, stool]
    text:
      sv: En säng, en pall och en slända är allt som ryms här. Från sängen går ett snöre upp till en träklappa, och snöret är nött nästan av.
      en: A bed, a stool and a spindle are all there is room for. A cord runs from the bed up to a wooden clapper, and it is worn almost through.
    key_words: {sv: "säng, slända, träklappa", en: "bed, spindle, wooden clapper"}
    detail:
      sv: "Klappan hörs över hela gården. Ingen brukade komma. Vaksamhet, Motstånd 6, hittar ett hål i torven vid kudden, där allt som sägs på gården hörs: SL berättar hur många röster det är."
      en: "The clapper carries all over the farm. Nobody used to come. Alertness, Motstånd 6, finds a hole in the turf by the pillow where all talk on the farm can be heard: the GM says how many voices there are."
    cache:
      sv: inne i ett garnnystan under sängen
      en: inside a ball of yarn under the bed

  root-cellar:
    name: {sv: Rovkällaren, en: The turnip cellar}
    sites: [deserted-farm]
    shape: cave
    text:
      sv: Källaren har grävts ut åt alla håll, långt mer än någon skörd kan ha krävt. Längst in är märkena i leran gjorda med skedar.
      en: The cellar has been dug out in all directions, far more than any harvest could have needed. At the back, the marks in the clay were made with spoons.
    key_words: {sv: "Källaren, märkena", en: "cellar, marks"}
    detail:
      sv: "Taket är så lågt att tvåhandsvapen har −2. Vaksamhet, Motstånd 6, hittar en håla bakom rovbingen, med plats för fyra och filtar kvar: Trevnad 3, och ingen som går förbi ser den."
      en: "The roof is so low that two-handed weapons have −2. Alertness, Motstånd 6, finds a den behind the turnip bin, with room for four and the blankets still there: Trevnad 3, and nobody passing will see it."
    cache:
      sv: under de skrumpna rovorna
      en: under the shrivelled turnips

  fire-hall:
    name: {sv: Eldhuset, en: The fire hall}
    sites: [deserted-farm]
    role: heart
    shape: large
    things: [hearth, cauldron, pillars]
    text:
      sv: En långeld löper genom salen mellan två rader sotiga stolpar, och glöden lever under askan. Över den hänger en väldig kittel i en kedja från tvärbjälken.
      en: A long hearth runs down the hall between two rows of sooty posts, and the embers are alive under the ash. Above it a huge cauldron hangs by a chain from the crossbeam.
    key_words: {sv: "långeld, kittel, tvärbjälken", en: "long hearth, cauldron, crossbeam"}
    detail:
      sv: "Kitteln kan svingas mot någon i samma Hx (1 Handlingspoäng): Rörlighet, Motstånd 6, eller 2 Skadetärningar och Liggande i glöden, som ger 1 till. Bjälken nås med Rörlighet, Motstånd 3, och ger Fördel på kast."
      en: "The cauldron can be swung at someone in the same Hx (1 action point): Mobility, Motstånd 6, or 2 damage dice and Prone in the embers, which do 1 more. The beam is reached with Mobility, Motstånd 3, and gives Fördel on throws."
    cache:
      sv: under härdens gavelsten
      en: under the end stone of the hearth

  threshing-barn:
    name: {sv: Logen, en: The threshing barn}
    sites: [deserted-farm]
    role: heart
    shape: large
    text:
      sv: Slagorna ligger i ring på loggolvet, där de släpptes mitt i ett slag. Ovanför bågnar skullen under många års grått hö.
      en: The flails lie in a ring on the threshing floor, where they were dropped in mid-stroke. Overhead, the loft sags under many years of grey hay.
    key_words: {sv: "Slagorna, skullen, hö", en: "flails, loft, hay"}
    detail:
      sv: "Skullens stötta slås undan med Närstridsanfall, Motstånd 6: alla i dess Hx blir Liggande under höet och behöver 2 Handlingspoäng för att komma loss. Eld i höet ger alla på logen 2 Skadetärningar per Stridsrunda från den tredje."
      en: "The loft's prop is knocked out with Melee attack, Motstånd 6: everyone in its Hx is Prone under the hay and needs 2 action points to get free. Fire in the hay does 2 damage dice a round to everyone in the barn, from the third round on."
    cache:
      sv: i den sista kärven, uppbunden under nocken
      en: in the last sheaf, tied up under the ridge
