events:
  scorn-pole:
    name: {sv: Nidstången, en: The scorn pole}
    kind: unsafe_road
    text:
      sv: Ett hästhuvud sitter på en hasselstör och gapar längs vägen, rakt mot er. Runorna på stören önskar olycka över alla som går till eller från [[road-farms]], och dit leder stigen.
      en: A horse's head on a hazel pole gapes down the road, straight at you. The runes on the pole wish ill on all who go to or from [[road-farms]], and that is where the path leads.
    secret:
      sv: Grannen Bersi reste den efter ett brutet giftermålslöfte. Den som går förbi får en Komplikationspoäng.
      en: The neighbour, Bersi, raised it over a broken betrothal. Anyone who walks past gets a Komplikation point.
    options:
      - text: {sv: Skrapa bort runorna i rätt ordning, en: Scrape off the runes in the right order}
        check: {who: one, roll: fornimma, against: 6}
        success:
          sv: Huvudet sluter munnen. Gården tackar med 8 silver.
          en: The head shuts its mouth. The farm thanks you with 8 silver.
        failure:
          sv: "Nidet biter: 1T6 Utmattning och en Komplikationspoäng. Sedan är det förbrukat."
          en: "The curse bites: 1d6 Utmattning and a Komplikation point. After that it is spent."
      - text: {sv: Gå runt ägorna (en dag extra), en: Go round the farm's land (one more day)}
        days: 1
        success: {sv: "Huvudet vrider sig efter er, men når er inte.", en: "The head turns to follow you, but cannot reach."}

  spring-bows:
    name: {sv: Självskotten, en: The spring bows}
    kind: unsafe_road
    seasons: [spring, summer, autumn]
    text:
      sv: En död räv ligger på stigen med en armslång pil genom kroppen. Längre fram skymtar ni ett spänt tagel i knähöjd, och sedan ett till.
      en: A dead fox lies on the path, pierced by an arrow as long as your arm. Further on you glimpse a taut horsehair at knee height, and then another.
    secret:
      sv: En jägare gillrade nio bågar för älg och dog sedan i sin koja. Åtta är kvar, och nästa som kommer är [[road-folk]].
      en: A hunter set nine bows for elk and then died in his hut. Eight are left, and the next to come this way is [[road-folk]].
    options:
      - text: {sv: Oskadliggör dem, en: Disarm them}
        check: {who: one, roll: dyrka-och-desarmera, against: 3}
        success:
          sv: Vägen är säker, och strängar och spetsar är värda 6 silver.
          en: The road is safe, and the strings and arrowheads are worth 6 silver.
        failure: {sv: "Den sista går av: 3 Skadetärningar.", en: "The last one goes off: 3 damage dice."}
      - text: {sv: Kliv över dem, en: Step over them}
        check: {who: each, roll: vaksamhet, against: 6}
        success: {sv: Du ser varje tråd., en: You see every thread.}
        failure: {sv: "En pil snuddar dig: 2 Skadetärningar.", en: "An arrow grazes you: 2 damage dice."}

  outlaws-stretch:
    name: {sv: De fredlösas sänka, en: The outlaws' hollow}
    kind: unsafe_road
    guardians: {among: [stratrovare], least: 3, most: 7}
    text:
      sv: Vägen går ner i en trång sänka, där någon har hängt upp tomma börsar på rad. Vid vägkanten står en skål och en bräda med ett inristat mynt och en inristad gubbe. Ni ser ingen.
      en: The road drops into a narrow hollow, where someone has hung up a row of empty purses. By the roadside stand a bowl and a board carved with one coin and one stick man. You see nobody.
    secret:
      sv: En skara fredlösa syskon ligger på krönet bredvid sju halmdockor. De flyr när två av dem är Skadade. Deras gömma rymmer [[2T6]] silver.
      en: A band of outlawed siblings lies on the crest beside seven straw dummies. They flee once two of them are Skadad. Their cache holds [[2d6]] silver.
    options:
      - text: {sv: Lägg 1 silver var i skålen, en: Put 1 silver each in the bowl}
        success:
          sv: En röst tackar och bjuder på ett rykte. [[road-rumours]]
          en: A voice thanks you and offers news. [[road-rumours]]
      - text: {sv: Spana och gå runt bakom dem, en: "Scout, and work round behind them"}
        check: {who: one, roll: vaksamhet, against: 9}
        success:
          sv: Ni ser halmen och kan gå förbi, eller överraska dem.
          en: You spot the straw and can slip past, or surprise them.
        failure:
          sv: Spanaren får en pil, 2 Skadetärningar, och priset fördubblas.
          en: The scout takes an arrow, 2 damage dice, and the price doubles.

  plague-farm:
    name: {sv: Räfsan och kvasten, en: The rake and the broom}
    kind: unsafe_road
    text:
      sv: Vägen går tvärs över tunet på [[road-farms]], och ingen rök stiger där. En gumma i grått räfsar gårdsplanen. Inifrån huset hör ni någon be om vatten.
      en: The road runs straight through the yard at [[road-farms]], and no smoke rises there. An old woman in grey is raking the yard. From the house you hear someone asking for water.
    secret:
      sv: Gumman är farsoten, och vapen går genom henne. Där hon räfsar slipper några undan mellan pinnarna, men där hon sopar dör alla. Flickan Ragna lever ännu.
      en: The old woman is the plague, and weapons pass through her. Where she rakes, some slip between the tines, but where she sweeps, all die. The girl Ragna is still alive.
    options:
      - text:
          sv: Gå där räfsan har gått, och hämta den som ropar
          en: Walk where the rake has been, and fetch whoever is calling
        check: {who: each, roll: fornimma, against: 3}
        success:
          sv: Du slipper smittan. Ragna överlever och ger följet gårdens [[3T6]] silver.
          en: You go untouched. Ragna lives and gives the party the farm's [[3d6]] silver.
        failure:
          sv: "Du blir sjuk: 1 Skada per dygn och ingen läkning förrän en natt med Trevnad 6 har brutit febern."
          en: "You fall ill: 1 Skada a day and no healing until a night at Trevnad 6 breaks the fever."
      - text: {sv: Gå runt i lovart (en dag extra), en: Go round upwind (one more day)}
        days: 1
        success:
          sv: När ni ser er om har hon bytt till kvasten.
          en: When you look back she has swapped the rake for a broom.

  ledge-road:
    name: {sv: Hyllan, en: The ledge}
    kind: unsafe_road
    landscapes: [mountains, coast]
    text:
      sv: Stigen fortsätter som plankor på järnpinnar längs ett stup. Var tredje pinne är utdragen, och hålen är blanka. Ovanför er hör ni någon tugga.
      en: The path goes on as planks on iron pegs along a cliff. Every third peg has been pulled out, and the holes are bright. Above you, someone is chewing.
    secret:
      sv: Ett gammalt tandlöst bergtroll suger på pinnarna för järnets skull. Det når dem från sin skreva och vill ingen något ont.
      en: A toothless old mountain troll sucks the pegs for the iron. It reaches them from its cleft and means no harm.
    options:
      - text: {sv: Gå på det som är kvar, en: Cross on what is left}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: Plankorna håller., en: The planks hold.}
        failure: {sv: "Du faller till nästa avsats: 3 Skadetärningar.", en: "You fall to the next ledge: 3 damage dice."}
      - text: {sv: Ge den som tuggar ett järnföremål, en: Offer the chewer something made of iron}
        success:
          sv: Föremålet är borta. En lång arm lyfter er förbi stupet, en i taget.
          en: The item is gone. A long arm lifts you across, one at a time.

  quaking-ground:
    name: {sv: Gungflyet, en: The quaking bog}
    kind: unsafe_road
    landscapes: [marsh, forest, plains]
    seasons: [spring, summer, autumn]
    text:
      sv: Marken gungar i långa vågor för varje steg. Vid kanten står ett ställ för myrskor, men alla paren hänger på andra sidan. Ni ser dem tydligt.
      en: The ground rolls in long waves at every step. At the edge stands a rack for bog shoes, but every pair is hanging on the far side. You can see them plainly.
    secret:
      sv: Allt folk från [[road-farms]] flydde över åt samma håll i går, undan en mordbrand. En av dem tappade [[road-finds]] vid skostället på andra sidan.
      en: Everyone from [[road-farms]] fled across the same way yesterday, from a house-burning. One of them dropped [[road-finds]] by the far rack.
    options:
      - text: {sv: Skicka den lättaste efter skorna, en: Send the lightest for the shoes}
        check: {who: one, roll: rorlighet, against: 6}
        success:
          sv: "Alla kommer över torra, och ni hittar det som tappades."
          en: "Everyone crosses dry, and you find what was dropped."
        failure:
          sv: "Du får tag i skorna men trampar igenom två gånger: 1T6 Utmattning och 2 förstörda ransoner."
          en: "You fetch the shoes but fall through twice: 1d6 Utmattning and 2 rations spoilt."
      - text: {sv: Fläta egna av vide, en: Weave your own from willow}
        check: {who: one, roll: tillverka, against: 3}
        days: 1
        success: {sv: De håller precis hela vägen., en: They last just long enough.}
        failure: {sv: "De går upp, och omvägen tar en dag.", en: "They come apart, and the way round takes a day."}

  sleeper-in-the-way:
    name: {sv: Den som sover i gången, en: The sleeper in the passage}
    kind: unsafe_road
    landscapes: [underground]
    guardians: {among: [gratroll], least: 1, most: 1}
    text:
      sv: Gången är nästan igenkorkad av något grått och mossigt som höjer och sänker sig. Vid varje utandning öppnas en glipa under taket, stor nog för en av er. Luften som kommer ut luktar [[deep-smells]].
      en: The passage is all but plugged by something grey and mossy that rises and falls. With each breath out, a gap opens under the roof, big enough for one of you. The air that comes out smells of [[deep-smells]].
    secret:
      sv: Ett gråtroll har sovit här sedan i höstas. Det vaknar hungrigt och nöjer sig med 5 ransoner.
      en: A grey troll has slept here since autumn. It wakes hungry and will settle for 5 rations.
    options:
      - text: {sv: Kryp över i takt med andetagen, en: Crawl over in time with its breathing}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: Du glider ner på andra sidan., en: You slide down the other side.}
        failure:
          sv: "Du kläms mot taket: 1 Skadetärning. Vid andra missen vaknar trollet."
          en: "You are squeezed against the roof: 1 damage die. At the second failure the troll wakes."
      - text: {sv: Leta upp en annan gång (en dag extra), en: Find another passage (one more day)}
        days: 1
        success: {sv: Snarkningarna hjälper er att hålla riktningen., en: The snoring helps you keep your bearings.}

  notched-logs:
    kind: unsafe_road
    landscapes: [underground]
    name: {sv: Stegstockarna, en: The notched logs}
    text:
      sv: Vägen fortsätter nedför ett schakt, på granstammar med uthuggna steg. De är ludna av mögel, och när ni släpper en sten hinner ni räkna till fyra. Bredvid hänger en tunna i ett rep av oxhud. I tunnan ligger [[deep-litter]].
      en: The way goes on down a shaft, by spruce trunks with steps cut in them. They are furry with mould, and when you drop a stone you can count to four. Beside them a barrel hangs on an oxhide rope. In the barrel lies [[deep-litter]].
    secret:
      sv: Repet är friskt, men vindspelets spärr är sprucken. Den som åkte senast ligger på botten med [[deep-finds]].
      en: The rope is sound, but the pawl of the windlass is cracked. The last to ride lies at the bottom with [[deep-finds]].
    options:
      - text: {sv: Klättra på stockarna, en: Climb down the logs}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: Stegen håller., en: The steps hold.}
        failure:
          sv: "Ett steg smulas sönder, och du faller till nästa avsats: 2 Skadetärningar."
          en: "A step crumbles, and you fall to the next landing: 2 damage dice."
      - text: {sv: Se över vindspelet och åk i tunnan, en: Overhaul the windlass and ride the barrel}
        check: {who: one, roll: reparera, against: 6}
        success: {sv: Alla kommer ner sittande., en: Everyone rides down in comfort.}
        failure:
          sv: "Spärren brister för den sista av er: 3 Skadetärningar."
          en: "The pawl gives way under the last of you: 3 damage dice."

  river-of-blades:
    kind: unsafe_road
    landscapes: [underground]
    name: {sv: Eggälven, en: The river of blades}
    text:
      sv: En knädjup älv korsar gången, och den klirrar. Strömmen är full av knivar och brutna svärd. Ni ser [[deep-litter]] komma drivande och fortsätta i två delar.
      en: A knee-deep river crosses the passage, and it clinks. The current is full of knives and broken swords. You see [[deep-litter]] come drifting down and go on in two pieces.
    secret:
      sv: Hit rinner alla vapen som offrats i sjöar. Älven sinar en kort stund när den får ett nytt.
      en: Every weapon ever offered in a lake runs down to here. The river runs dry for a moment when it is given a new one.
    options:
      - text: {sv: Bind ihop styltor och benskydd, en: Lash together stilts and greaves}
        check: {who: one, roll: tillverka, against: 6}
        success:
          sv: Alla kommer över, och i virket sitter en kniv värd [[1T6+2]] silver.
          en: Everyone crosses, and stuck in the wood is a knife worth [[1d6+2]] silver.
        failure:
          sv: "Surrningen skärs av mitt i älven: 1 Skadetärning var."
          en: "The lashings are cut halfway over: 1 damage die each."
      - text: {sv: Offra ett vapen som har dragit blod, en: Offer a weapon that has drawn blood}
        success:
          sv: "Älven sinar, och ni går över torrskodda."
          en: "The river runs dry, and you cross its bare bed."

  hanging-spears:
    kind: unsafe_road
    landscapes: [underground]
    name: {sv: Tystnadens sal, en: The hall of silence}
    text:
      sv: Tusentals spjutlånga istappar hänger över vägen och darrar när ni viskar. Golvet är täckt av skärvor, och mitt i salen ligger [[deep-litter]], fast i isen.
      en: Thousands of icicles as long as spears hang over the way, and tremble when you whisper. The floor is covered in shards, and in the middle of the hall lies [[deep-litter]], frozen fast.
    secret:
      sv: Varje ljud över en viskning fäller några. En enda tjock tapp i mitten bär upp hela sjoket.
      en: Any sound above a whisper brings some down. A single thick one in the middle holds up the whole sheet.
    options:
      - text: {sv: Linda fötterna och smyg, en: Wrap your feet and creep}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: Du kommer över utan ett ljud., en: You cross without a sound.}
        failure:
          sv: "En skärva knastrar, och istapparna faller: 2 Skadetärningar."
          en: "A shard crunches, and icicles fall: 2 damage dice."
      - text: {sv: Skjut ner dem från öppningen, en: Shoot them down from the entrance}
        check: {who: one, roll: avstandsanfall, against: 6}
        success:
          sv: Allt faller på en gång, och vägen är fri.
          en: They all fall at once, and the way is clear.
        failure:
          sv: Hälften faller. Ni får krypa längs väggen och tar 3 Utmattning var.
          en: Half fall. You must crawl along the wall and take 3 Utmattning each.
