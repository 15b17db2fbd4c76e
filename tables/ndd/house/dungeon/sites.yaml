sites:
  barrow:
    name: {da: Gravhøj, en: Barrow}
    titles: dungeon-barrow-titles
    landscapes: [plains, hills, coast, forest]
    sign: mound
    text:
      da: En græsklædt høj, hvor slægt efter slægt har gravet sig dybere ned for at få plads til sine døde.
      en: A grassy mound where one generation after another has dug deeper to make room for its dead.
    passages:
      da: "Mørke, lave gange af kampesten, hvor man går én og én. Dørene er stenplader på tap (lydløst: BEH 10). Låste døre har bronzeslå (dirk: BEH 12; bryd op: STY 13)."
      en: "Dark, low passages of boulders, walked in single file. Doors are pivoting slabs (silently: DEX 10). Locked ones have bronze bolts (pick: DEX 12; force: STR 13)."

  mine:
    name: Mine
    titles: dungeon-mine-titles
    landscapes: [mountains, hills]
    sign: mine
    text:
      da: Slaggebunker og et væltet hejseværk viser, hvor bjerget blev åbnet. Ingen har fået løn her i mange år.
      en: Slag heaps and a toppled hoist show where the mountain was opened. Nobody has drawn wages here for years.
    passages:
      da: "Mørke stoller med våde stivere og træskinner; hammerslag høres tre rum væk. Dørene er tjærede planker. Låste døre har hængelås (dirk: BEH 10; bryd op: STY 11)."
      en: "Dark tunnels with wet props and wooden rails; hammering carries three rooms. Doors are tarred planks. Locked ones have padlocks (pick: DEX 10; force: STR 11)."

  cult-cellar:
    name: {da: Kultkælder, en: Cult cellar}
    titles: dungeon-cult-cellar-titles
    landscapes: [plains, forest, marsh, coast]
    sign: cellar
    text:
      da: Under en nedbrændt gård ligger de hvælvinger, hvor en forbudt kult holdt sine møder.
      en: Beneath a burnt-out farm lie the vaults where a banned cult held its meetings.
    passages:
      da: "Kalkede teglgange med lysestumper i nicher, nok til en time pr. gang. Dørene har kighul med klap. Låste døre har fine låse (dirk: BEH 13; bryd op: STY 10)."
      en: "Whitewashed brick passages with candle ends in niches, an hour's worth in each. Doors have shuttered peepholes. Locked ones have fine locks (pick: DEX 13; force: STR 10)."

  fortress:
    name: {da: Borgruin, en: Ruined fortress}
    titles: dungeon-fortress-titles
    landscapes: [hills, mountains, coast, plains]
    sign: castle
    text:
      da: Kejserens grænseborg er sunket i grus, men alt under jorden står endnu.
      en: The Emperor's border fort has fallen to rubble, but everything below ground still stands.
    passages:
      da: "Kvaderstensgange, hvor to kan kæmpe side om side; om dagen siver der gråt lys ned fra luftskakter. Egedøre, der kan stænges. Låste døre er jernbeslåede (dirk: BEH 11; bryd op: STY 14)."
      en: "Ashlar passages where two can fight abreast; by day, grey light seeps down air shafts. Oak doors that can be barred. Locked ones are iron-bound (pick: DEX 11; force: STR 14)."

  wizard-vault:
    name: {da: Troldmandshvælv, en: Wizard's vault}
    titles: dungeon-wizard-vault-titles
    landscapes: [forest, marsh, hills, plains]
    sign: tower
    text:
      da: Tårnet er væk, som var det skåret af med en kniv. Værkstederne nedenunder ligger der endnu.
      en: The tower is gone, as cleanly as if cut off with a knife. The workshops beneath it are still there.
    passages:
      da: "Glatte gange uden fuger, hvor glaskugler lyser grønt, så længe nogen taler. Kobberdøre, der selv glider i. Låste døre har drejeskiver med tegn (løs koden: INT 12; bryd op: STY 14)."
      en: "Smooth, seamless passages where glass globes glow green as long as someone is talking. Copper doors that swing shut by themselves. Locked ones have lettered dials (solve: INT 12; force: STR 14)."

  caves:
    name: {da: Flodgrotter, en: River caves}
    titles: dungeon-caves-titles
    landscapes: [mountains, hills, coast]
    sign: cave
    text:
      da: Åen forsvinder ind i kalkklinten, og folk er fulgt efter den, lige så længe de har haft noget at skjule.
      en: The river vanishes into the limestone cliff, and people have followed it for as long as they have had things to hide.
    passages:
      da: "Mørke, glatte sprækker med vand til anklerne (løb: BEH 8 eller fald). Dørene er drivtømmer på læderhængsler. Låste døre er lukket med kæde (dirk: BEH 10; bryd op: STY 12)."
      en: "Dark, slippery clefts, ankle-deep in water (running: DEX 8 or fall). Doors are driftwood on leather hinges. Locked ones are chained (pick: DEX 10; force: STR 12)."

tables:
  dungeon-barrow-titles:
    name: {da: Navne på gravhøje, en: Names of barrows}
    rows:
      - {id: sleepless, text: {da: Den Søvnløses Høj, en: The Mound of the Sleepless}}
      - {id: seven-sisters, text: {da: Syvsøstrehøj, en: Seven Sisters Howe}}
      - {id: snowless, text: {da: "Højen, hvor Sneen Smelter", en: The Mound Where Snow Melts}}
      - {id: raven, text: {da: Ravnedysse, en: Raven Cairn}}
      - {id: unploughed, text: {da: Den Upløjede Bakke, en: The Unploughed Hill}}
      - {id: amber, text: {da: Ravhøj, en: Amber Howe}}
      - {id: long, text: {da: Langjættestuen, en: The Long Giant's Chamber}}
      - {id: thorn, text: {da: Tjørnegraven, en: The Hawthorn Grave}}

  dungeon-mine-titles:
    name: {da: Navne på miner, en: Names of mines}
    rows:
      - {id: good-hope, text: {da: Det Gode Håbs Grube, en: Good Hope Pit}}
      - {id: widow, text: {da: Enkeskakten, en: Widow's Shaft}}
      - {id: tithe, text: {da: Kejserens Tiende, en: The Emperor's Tithe}}
      - {id: blue-vein, text: {da: Blååren, en: The Blue Vein}}
      - {id: last-shift, text: {da: Sidste Skift, en: Last Shift}}
      - {id: old-thirst, text: {da: Gamle Tørst, en: Old Thirst}}
      - {id: goat, text: {da: Gedens Fund, en: The Goat's Find}}
      - {id: ninth, text: {da: Niende Stolle, en: The Ninth Adit}}

  dungeon-cult-cellar-titles:
    name: {da: Navne på kultkældre, en: Names of cult cellars}
    rows:
      - {id: low-choir, text: {da: Det Lave Kor, en: The Low Choir}}
      - {id: moth, text: {da: Møllenes Kapel, en: The Chapel of Moths}}
      - {id: under-ash, text: {da: Huset under Asken, en: The House under the Ashes}}
      - {id: barefoot, text: {da: De Barfodedes Kælder, en: The Cellar of the Barefoot}}
      - {id: eighth-day, text: {da: Den Ottende Dags Tempel, en: The Temple of the Eighth Day}}
      - {id: tallow, text: {da: Talgkrypten, en: The Tallow Crypt}}
      - {id: closed-eye, text: {da: Det Lukkede Øje, en: The Closed Eye}}
      - {id: salt, text: {da: Saltbrødrenes Hvælv, en: The Salt Brothers' Vault}}

  dungeon-fortress-titles:
    name: {da: Navne på borgruiner, en: Names of ruined fortresses}
    rows:
      - {id: crow, text: {da: Kragevold, en: Crow Rampart}}
      - {id: defiance, text: {da: Trodsborg, en: Castle Defiance}}
      - {id: last-mile, text: {da: Sidste Milepæl, en: The Last Milestone}}
      - {id: nettle, text: {da: Nældehus, en: Nettle Keep}}
      - {id: winter, text: {da: Vinterskansen, en: The Winter Redoubt}}
      - {id: toll, text: {da: Den Røde Toldborg, en: The Red Tollgate}}
      - {id: hunger, text: {da: Sultenborg, en: Hunger Hold}}
      - {id: thirteenth, text: {da: Trettende Vagt, en: Thirteenth Watch}}

  dungeon-wizard-vault-titles:
    name: {da: Navne på troldmandshvælv, en: Names of wizards' vaults}
    rows:
      - {id: stump, text: {da: Tårnstubben, en: The Tower Stump}}
      - {id: verdigris, text: {da: Det Irgrønne Hus, en: The Verdigris House}}
      - {id: third-attempt, text: {da: Tredje Forsøg, en: The Third Attempt}}
      - {id: quicksilver, text: {da: Kviksølvkælderen, en: The Quicksilver Cellar}}
      - {id: starless, text: {da: Det Stjerneløse Observatorium, en: The Starless Observatory}}
      - {id: glantri, text: {da: Glantrierens Dårskab, en: The Glantrian's Folly}}
      - {id: retort, text: {da: Den Store Retort, en: The Great Retort}}
      - {id: backwards, text: {da: Det Bagvendte Tårn, en: Widdershins Tower}}

  dungeon-caves-titles:
    name: {da: Navne på grotter, en: Names of caves}
    rows:
      - {id: gullet, text: {da: Svælget, en: The Gullet}}
      - {id: eel, text: {da: Ålemoders Stuer, en: Mother Eel's Parlours}}
      - {id: weeping, text: {da: Grædehullerne, en: The Weeping Holes}}
      - {id: moonmilk, text: {da: Månemælksgrotten, en: Moonmilk Cave}}
      - {id: lost-river, text: {da: Den Tabte Å, en: The Lost River}}
      - {id: otter, text: {da: Odderporten, en: Otter Gate}}
      - {id: chalk, text: {da: Kridtkirken, en: The Chalk Church}}
      - {id: echo, text: {da: Svarehulen, en: The Answering Cave}}
