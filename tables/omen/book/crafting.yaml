crafting:
  check: tillverka
  hours_per_unit: 16
  salvage:
    band: ml
    percent: 50
    text:
      sv: "Inget föremål. Materialenheter kvar: {units}."
      en: "Nothing is made. Units of material left: {units}."

repairing:
  check: reparera
  units: 1
  hours: 2
  wear:
    1: {against: 6, text: 1 Slitage}
    2: {against: 9, text: 2 Slitage}
  unusable: {against: 3, text: {sv: Obrukbar, en: Unusable}}
  softer_tools:
    1: {against: 3, text: {sv: Mjukare redskap, en: Softer tools}}
  mends: {dl: 1, l: 2, vl: 3}
  wear_roll: {die: 1T6, results: {1: 2, 2: 1, 5: 0}}

weight_classes:
  light: {name: {sv: Lätt, en: Light}}
  medium: {name: {sv: Medeltung, en: Medium}, aliases: [medeltungt, medel]}
  heavy: {name: {sv: Tung, en: Heavy}, aliases: [tungt]}
  station:
    name: {sv: Lätt station, en: Light station}
    aliases: [very-heavy, heaviest, full]
    text:
      sv: Föremålet hör till samma viktklass som en lätt station.
      en: The thing is in the same weight class as a light station.

stations:
  light:
    name: {sv: Lätt station, en: Light station}
    aliases: [latt]
    speed: 2
    text: {sv: En mäster sköter stationen ensam., en: One master works the station alone.}
  medium:
    name: {sv: Medeltung station, en: Medium station}
    aliases: [medeltung, medel]
    speed: 4
    text:
      sv: Kräver 1 mäster, som slår, och 4 gesäller med yrkets färdigheter och 1 mindre i Hantverk.
      en: Needs 1 master, who rolls, and 4 journeymen with the trade's skills and 1 less in Handicraft.
  heavy:
    name: {sv: Tung station, en: Heavy station}
    aliases: [tung]
    speed: 8
    text:
      sv: >-
        Kräver 1 mäster, som slår, 8 gesäller och 32 lärljungar. Alla har yrkets färdigheter, gesällerna med 1
        mindre i Hantverk och lärljungarna 2.
      en: >-
        Needs 1 master, who rolls, 8 journeymen and 32 apprentices. All have the trade's skills, the
        journeymen with 1 less in Handicraft and the apprentices 2.

materials:
  papper:
    name: {sv: Papper, en: Paper}
    form: paper
    hardness: -1
    price: 2
    tool: papper
    tools: {sv: Redskapspaket för papper, en: A kit for paper}
  pals:
    name: {sv: Päls, en: Fur}
    aliases: [pelt]
    form: soft
    hardness: 0
    price: 2
    tool: somnad
    tools: &sewing {sv: Sömnadspaket, en: Sewing kit}
  ull:
    name: {sv: Ull, en: Wool}
    form: soft
    hardness: 0
    price: 2
    tool: somnad
    tools: *sewing
  linne:
    name: {sv: Linne, en: Linen}
    aliases: [tyg, cloth]
    form: soft
    hardness: 0
    price: 2
    tool: somnad
    tools: *sewing
  lader:
    name: {sv: Läder, en: Leather}
    aliases: [skinn]
    form: soft
    hardness: 0
    price: 2
    tool: somnad
    tools: *sewing
  tagel:
    name: {sv: Tagel, en: Horsehair}
    aliases: [hair]
    form: soft
    hardness: 0
    price: 2
    tool: somnad
    tools: *sewing
  rahud:
    name: {sv: Råhud, en: Rawhide}
    aliases: [hide]
    form: soft
    hardness: 0
    price: 2
    tool: somnad
    tools: *sewing
  ben:
    name: {sv: Ben, en: Bone}
    aliases: [horn]
    form: hard
    hardness: 1
    price: 2
    tool: grovhantverk
    tools: &rough {sv: Grovhantverkspaket, en: Tool kit}
  sten:
    name: {sv: Sten, en: Stone}
    aliases: [flinta, flint]
    form: hard
    hardness: 1
    price: 2
    tool: grovhantverk
    tools: *rough
  tra:
    name: {sv: Trä, en: Wood}
    aliases: [wooden, timber]
    form: hard
    hardness: 1
    price: 2
    tool: grovhantverk
    tools: *rough
  brons:
    name: {sv: Brons, en: Bronze}
    form: hard
    hardness: 1
    price: 16
    tool: grovhantverk
    tools: &forge {sv: Grovhantverkspaket och eld, en: Tool kit and fire}
  jarn:
    name: {sv: Järn, en: Iron}
    form: hard
    hardness: 2
    price: 8
    tool: grovhantverk
    tools: *forge
  varnglas:
    name: Värnglas
    aliases: [wardglass, ward-glass]
    form: hard
    hardness: 2
    price: 32
    tools: {sv: Inte fastställt, en: Not settled}
    notes:
      - sv: Reglerna säger ännu inte vilka redskap Värnglas kräver. SL avgör.
        en: The rules do not yet say what tools Värnglas needs. The GM decides.
  krestaul:
    name: Krestaul
    form: hard
    hardness: 3
    tool: grovhantverk
    tools: *forge
    notes:
      - sv: Krestaul har inget fast pris, och ger +1 på Slitageslag.
        en: Krestaul has no fixed price, and gives +1 on Slitage rolls.

craftables:
  narstridsvapen:
    name: {sv: Närstridsvapen, en: Melee weapon}
    aliases: [melee, weapon, vapen, narstrid, melee-weapons, hammare, hammer, mace]
    covers: [melee]
    weights: &hard
      light: {units: 1, forms: [hard]}
      medium: {units: 2, forms: [hard]}
      heavy: {units: 4, forms: [hard]}
    materials: {ben: 6, sten: 6, tra: 6, brons: 9, jarn: 9, varnglas: 12, krestaul: 15}
    notes:
      - sv: Ett långt vapens extra Bök kostar inget extra material.
        en: A long weapon's extra Bök costs no extra material.
  avstandsvapen:
    name: {sv: Avståndsvapen, en: Ranged weapon}
    aliases: [ranged, ranged-weapons, avstand, missile, missile-weapon]
    covers: [ranged]
    weights:
      light: {units: 1, forms: [soft, hard]}
      medium: {units: 2, forms: [hard]}
      heavy: {units: 4, forms: [hard]}
    materials:
      {pals: 9, ull: 9, linne: 9, lader: 9, tagel: 9, rahud: 9, ben: 9, sten: 9, tra: 9, brons: 9, jarn: 9}
    material_notes:
      pals: &sling {sv: Mjuka material duger bara till slungor., en: Soft materials make only slings.}
      ull: *sling
      linne: *sling
      lader: *sling
      tagel: *sling
      rahud: *sling
      ben: &no-crossbow {sv: Ett armborst kräver metall., en: A crossbow needs metal.}
      sten: *no-crossbow
      tra: *no-crossbow
      brons: &no-bow {sv: Metall duger inte till pilbågar eller slungor., en: Metal makes no bows or slings.}
      jarn: *no-bow
  pilbage:
    name: {sv: Pilbåge, en: Bow}
    aliases: [bage, kortbage, shortbow]
    covers: [bow]
    weights: *hard
    materials: {ben: 9, sten: 9, tra: 9}
  armborst:
    name: {sv: Armborst, en: Crossbow}
    aliases: [lasbage]
    covers: [crossbow]
    weights: *hard
    materials: {brons: 9, jarn: 9}
  slunga:
    name: {sv: Slunga, en: Sling}
    covers: [sling]
    usual_weight: light
    weights:
      light: {units: 1, forms: [soft, hard]}
    materials: {pals: 9, ull: 9, linne: 9, lader: 9, tagel: 9, rahud: 9, ben: 9, sten: 9, tra: 9}
  rustning:
    name: {sv: Rustning, en: Armour}
    aliases: [armor, rustningar, brynja, mail]
    covers: [armour]
    weights:
      medium: {units: 2, forms: [soft, hard]}
      heavy: {units: 4, forms: [soft, hard]}
      station: {units: 8, forms: [hard]}
    materials: {pals: 6, ull: 6, linne: 6, lader: 6, tagel: 6, rahud: 6, brons: 9, jarn: 9, krestaul: 15}
    notes:
      - sv: Viktklassen gäller rustningen när ingen har den på sig.
        en: The weight class is that of the armour when no one is wearing it.
  skold:
    name: {sv: Sköld, en: Shield}
    aliases: [skoldar, shields]
    covers: [shield]
    weights:
      light: {units: 1, forms: [hard]}
      medium: {units: 2, forms: [soft, hard]}
    materials: {rahud: 6, ben: 6, tra: 6, brons: 9, jarn: 9, krestaul: 15}
  reseutrustning:
    name: {sv: Reseutrustning, en: Travel gear}
    aliases: [travel, travel-kit, travelling-gear, travel-equipment, klader, clothes]
    covers: [reseutrustning, talt]
    weights: &soft
      light: {units: 1, forms: [soft]}
      medium: {units: 2, forms: [soft]}
      heavy: {units: 4, forms: [soft]}
    materials: &cloth {pals: 9, ull: 9, linne: 9, lader: 9, tagel: 9, rahud: 9}
  grovhantverkspaket:
    name: {sv: Grovhantverkspaket, en: Tool kit}
    aliases: [grovhantverk, craft-kit, crafting-kit, toolkit, tools, smithing-kit]
    covers: [grovhantverk]
    weights: *hard
    materials: {ben: 6, sten: 6, tra: 6, brons: 9, jarn: 9, krestaul: 15}
  somnadspaket:
    name: {sv: Sömnadspaket, en: Sewing kit}
    aliases: [somnad, sewing]
    covers: [somnad]
    weights: *hard
    materials: {ben: 9, sten: 9, tra: 9}
  brygdpaket:
    name: {sv: Brygdpaket, en: Brewing kit}
    aliases: [brygd, brewing, brew-kit]
    covers: [brygd]
    weights: *hard
    materials: {brons: 9, jarn: 9}
  kunskapspaket:
    name: {sv: Kunskapspaket, en: Lore kit}
    aliases: [kunskap, lore, knowledge-kit, bok, book]
    covers: [kunskap]
    weights:
      light: {units: 1, forms: [soft, hard, paper]}
      medium: {units: 2, forms: [soft, hard, paper]}
      heavy: {units: 4, forms: [soft, hard, paper]}
    materials: {papper: 9, pals: 9, ull: 9, linne: 9, lader: 9, tagel: 9, rahud: 9, ben: 9, sten: 9, tra: 9}
  rep:
    name: {sv: Rep, en: Rope}
    covers: [rep]
    weights: *soft
    materials: *cloth
