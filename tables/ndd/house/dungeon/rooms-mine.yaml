rooms:
  lamp-room:
    name: {da: Lampestuen, en: The lamp room}
    sites: [mine]
    role: entrance
    shape: medium
    things: [bench, pegs]
    text:
      da: "Læderhjelme og tomme fuglebure hænger på rad over en bænk. På væggen står: »Går flammen ud, så gå selv.«"
      en: "Leather helmets and empty birdcages hang in a row over a bench. The wall reads: “If the flame goes out, so do you.”"
    key_words: {da: "Læderhjelme, fuglebure", en: "Leather helmets, birdcages"}
    detail:
      da: "VIS 8: To lamper har olie til 4 timer hver. En hjelm halverer den første skade fra noget, der falder, og flækker så."
      en: "WIS 8: two lamps have 4 hours of oil each. A helmet halves the first damage from anything falling, and then splits."
    cache:
      da: under bunden i det største fuglebur
      en: under the floor of the largest birdcage

  hoist-bottom:
    name: {da: Skaktbunden, en: The foot of the shaft}
    sites: [mine]
    role: entrance
    shape: round
    things: [vat]
    text:
      da: Regnen drypper ned på en malmtønde, der hænger i sin kæde. Højt oppe hænger modvægten, et net fuldt af sten.
      en: Rain drips on an ore tub hanging from its chain. High above hangs the counterweight, a net full of stones.
    key_words: {da: "malmtønde, modvægten", en: "ore tub, counterweight"}
    detail:
      da: "INT 10: Slås bremsen fra, farer tønden op i det fri med to personer, én gang. Modvægten lander imens: BEH 10 eller 2t6 skade til dem, der bliver."
      en: "INT 10: release the brake and the tub shoots up into the open with two people, once. The counterweight lands meanwhile: DEX 10 or 2d6 damage to those left."
    cache:
      da: i vandhullet under tønden
      en: in the sump under the tub

  pump-wheel:
    name: {da: Pumpehjulet, en: The pump wheel}
    sites: [mine]
    shape: large
    things: [flood, wheel]
    text:
      da: Et trædehjul så højt som et hus står stille i sort vand. Vandet når til livet.
      en: A treadwheel as tall as a house stands idle in black water. The water is waist-deep.
    key_words: {da: "trædehjul, sort vand", en: "treadwheel, black water"}
    detail:
      da: Vandet halverer bevægelse. Ti minutter i hjulet (STY 11) tømmer rummet og blotter en hakke og 15 m kæde, men hvinet høres to rum væk.
      en: The water halves movement. Ten minutes in the wheel (STR 11) drains the room and reveals a pick and 15 m of chain, but the squeal carries two rooms.
    cache:
      da: i hjulets øverste skovl
      en: in the wheel's topmost bucket

  cart-slope:
    name: {da: Vognbakken, en: The cart slope}
    sites: [mine]
    shape: long
    things: [rails, cart, cart, cart]
    text:
      da: Gulvet skråner stejlt. Øverst holder tre fyldte malmvogne på skinnerne, standset af en enkelt træsko.
      en: The floor slopes steeply. At the top, three loaded ore carts stand on the rails, held by a single clog.
    key_words: {da: "malmvogne, træsko", en: "ore carts, clog"}
    detail:
      da: "Fjernes træskoen, rammer vognene alle på skinnerne: BEH 10 eller 2t8 skade. INT 12: I den bageste vogn er der god malm til 20 gs under gråstenene."
      en: "Pull out the clog and the carts hit everyone on the rails: DEX 10 or 2d8 damage. INT 12: the last cart has good ore worth 20 gp under the waste rock."
    cache:
      da: surret fast under den midterste vogn
      en: lashed under the middle cart

  bad-air:
    name: {da: Lavningen, en: The hollow}
    sites: [mine]
    shape: cave
    things: [circle]
    text:
      da: Gulvet sænker sig som en skål. Nede i bunden ligger en god rygsæk, og en kridtstreg løber vandret hele vejen rundt.
      en: The floor dips like a bowl. A good rucksack lies at the bottom, and a level chalk line runs all the way round.
    key_words: {da: "rygsæk, kridtstreg", en: "rucksack, chalk line"}
    detail:
      da: "Under kridtstregen går flammer ud. Den, der trækker vejret dernede, skal hver runde klare UDH 12 eller tage 1t6 skade. Rygsækken rummer 15 m reb og 3 rationer."
      en: "Below the chalk line, flames go out. Anyone breathing down there must pass CON 12 each round or take 1d6 damage. The rucksack holds 15 m of rope and 3 rations."
    cache:
      da: under en flad sten i skålens bund
      en: under a flat stone at the bottom of the bowl

  assay-office:
    name: {da: Proberkammeret, en: The assay office}
    sites: [mine]
    shape: small
    text:
      da: En fin vægt står under en glasklokke mellem digler og syreflasker. Alt er dækket af glitrende støv.
      en: A fine balance stands under a bell jar among crucibles and acid bottles. Everything is covered in glittering dust.
    key_words: {da: "vægt, syreflasker, glitrende støv", en: "balance, acid bottles, glittering dust"}
    detail:
      da: "En times fejning giver sølvstøv for 12 gs. INT 11: Én flaske er stadig stærk nok til at ætse sig gennem en lås eller give 2t6 skade."
      en: "An hour's sweeping yields silver dust worth 12 gp. INT 11: one bottle is still strong enough to eat through a lock or deal 2d6 damage."
    cache:
      da: i den hule fod under vægten
      en: in the hollow base of the balance

  pony-stable:
    name: {da: Hestestalden, en: The pony stable}
    sites: [mine]
    shape: medium
    text:
      da: Seks lave båse er hugget i klippen. På væggen foran hver krybbe har nogen malet en grøn eng.
      en: Six low stalls are cut into the rock. On the wall before each manger, someone has painted a green meadow.
    key_words: {da: "båse, krybbe, grøn eng", en: "stalls, manger, green meadow"}
    detail:
      da: "Halmen er tør, og her kan man hvile godt. VIS 11: Stierne på de malede enge danner et kort over minen, der viser den korteste vej til det inderste rum."
      en: "The straw is dry, and this is a good place to rest. WIS 11: the paths in the painted meadows form a map of the mine, showing the shortest way to the innermost room."
    cache:
      da: under havren i foderkisten
      en: under the oats in the feed bin

  mother-lode:
    name: {da: Moderåren, en: The mother lode}
    sites: [mine]
    role: heart
    shape: cave
    things: [post]
    text:
      da: En glinsende åre snor sig op gennem en hule fuld af stilladser. Hele loftet hviler på én tynd søjle af malm.
      en: A gleaming vein winds up through a cavern full of scaffolding. The whole roof rests on one thin pillar of ore.
    key_words: {da: "åre, stilladser, søjle af malm", en: "vein, scaffolding, pillar of ore"}
    detail:
      da: "Et stillads kan væltes (STY 11): 2t6 skade til to fjender. Søjlen rummer malm for 150 gs, men 3 runder efter at den er hugget over, falder loftet: 6t6 skade. INT 8 forudser det."
      en: "A scaffold can be toppled (STR 11): 2d6 damage to two foes. The pillar holds ore worth 150 gp, but 3 rounds after it is cut through, the roof falls: 6d6 damage. INT 8 foresees this."
    cache:
      da: i en spand på det øverste stillads
      en: in a bucket on the top scaffold

  deep-smelter:
    name: {da: Smeltehytten, en: The smeltery}
    sites: [mine]
    role: heart
    shape: large
    things: [oven, cauldron]
    text:
      da: En ovn formet som et gabende hoved fylder den ene ende. Over gulvets støberender hænger en digel i kæder.
      en: A furnace shaped like a gaping head fills one end. A crucible hangs in chains above the casting channels in the floor.
    key_words: {da: "ovn, digel", en: "furnace, crucible"}
    detail:
      da: "Diglen kan svinges (STY 10): 2t6 skade, og målet vælter. Et tramp på bælgen fylder rummet med sod i 2 runder: ulempe på alle skud."
      en: "The crucible can be swung (STR 10): 2d6 damage, and the target falls. A stamp on the bellows fills the room with soot for 2 rounds: disadvantage on all shots."
    cache:
      da: bag slaggen i ovnens svælg
      en: behind the slag in the furnace's throat
