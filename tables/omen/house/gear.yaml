gear:
  medicin: {extend: true, price: 6}
  kampdrog: {extend: true, price: 6}
  visionar-drog: {extend: true, price: 10}
  gift: {extend: true, price: 14}
  latt-grovhantverkspaket:
    name: {sv: Lätt grovhantverkspaket, en: Light tool kit}
    text:
      sv: Flintborr, hornklubba och kilar.
      en: Flint drill, antler mallet and wedges.
    tool: grovhantverk
    value: 1
    hardness: 1
    weight: light
    bulk: 1
    price: 5
  grovhantverkspaket:
    name: {sv: Grovhantverkspaket, en: Tool kit}
    text:
      sv: Tång, filar och mejslar av järn.
      en: Iron tongs, files and chisels.
    tool: grovhantverk
    value: 2
    hardness: 2
    weight: medium
    bulk: 2
    price: 26
  tungt-grovhantverkspaket:
    name: {sv: Tungt grovhantverkspaket, en: Heavy tool kit}
    text:
      sv: Fältstäd, bälg och en hel rulle järnverktyg.
      en: Field anvil, bellows and a full roll of iron tools.
    tool: grovhantverk
    value: 3
    hardness: 2
    weight: heavy
    bulk: 4
    price: 52
  latt-somnadspaket:
    name: {sv: Lätt sömnadspaket, en: Light sewing kit}
    text:
      sv: Bennålar, syl och sentråd.
      en: Bone needles, awl and sinew thread.
    tool: somnad
    value: 1
    hardness: 1
    weight: light
    bulk: 1
    price: 4
  latt-brygdpaket:
    name: {sv: Lätt brygdpaket, en: Light brewing kit}
    text:
      sv: En liten järngryta och en silduk.
      en: A small iron pot and a straining cloth.
    tool: brygd
    value: 1
    hardness: 2
    weight: light
    bulk: 1
    price: 14
  brygdpaket:
    name: {sv: Brygdpaket, en: Brewing kit}
    text:
      sv: Kittel, mortel och tolv horn med propp.
      en: Kettle, mortar and twelve stoppered horns.
    tool: brygd
    value: 2
    hardness: 2
    weight: medium
    bulk: 2
    price: 28
  latt-kunskapspaket:
    name: {sv: Lätt kunskapspaket, en: Light lore kit}
    text:
      sv: Ett knippe runkavlar. Kräver att du tar din tid.
      en: A bundle of rune sticks. You must take your time.
    tool: kunskap
    value: 1
    weight: light
    bulk: 1
    price: 10
  kunskapspaket:
    name: {sv: Kunskapspaket, en: Lore kit}
    text:
      sv: Krönika och kartor i sälskinn. Kräver att du tar din tid.
      en: Chronicle and maps in sealskin. You must take your time.
    tool: kunskap
    value: 2
    weight: medium
    bulk: 2
    price: 30
  latt-kraftpaket:
    name: {sv: Lätt kraftpaket, en: Light power kit}
    text:
      sv: Fågelben, bärnsten och rödockra.
      en: Bird bones, amber and red ochre.
    tool: kraft
    value: 1
    weight: light
    bulk: 1
    price: 10
  kraftpaket:
    name: {sv: Kraftpaket, en: Power kit}
    text:
      sv: En målad trumma med hammare av horn.
      en: A painted drum with an antler beater.
    tool: kraft
    value: 2
    weight: medium
    bulk: 2
    price: 28
  latt-rep:
    name: {sv: Lätt rep, en: Light rope}
    text:
      sv: 10 meter lindbast.
      en: 10 metres of lime bast.
    tool: rep
    value: 1
    weight: light
    bulk: 1
    price: 3
  rep:
    name: {sv: Rep, en: Rope}
    text:
      sv: 20 meter hampa med krok.
      en: 20 metres of hemp, with a hook.
    tool: rep
    value: 2
    weight: medium
    bulk: 2
    price: 8
  latt-lakepaket:
    name: {sv: Lätt läkepaket, en: Light healer's kit}
    text:
      sv: Vitmossa och linneremsor.
      en: Bog moss and linen strips.
    tool: lakekonst
    value: 1
    weight: light
    bulk: 1
    price: 5
  lakepaket:
    name: {sv: Läkepaket, en: Healer's kit}
    text:
      sv: Förband, spjälor, nål och brännjärn.
      en: Dressings, splints, needle and cautery iron.
    tool: lakekonst
    value: 2
    weight: medium
    bulk: 2
    price: 18
  reseutrustning:
    name: {sv: Reseutrustning, en: Travel gear}
    text:
      sv: Filt, kåsa och vattenskinn. +1 Trevnad.
      en: Blanket, cup and waterskin. +1 Trevnad.
    bulk: 1
    price: 6
    effects: [{target: comfort, value: 1}]
  talt:
    name: {sv: Tält, en: Tent}
    text:
      sv: Rymmer fyra. +1 Trevnad.
      en: Sleeps four. +1 Trevnad.
    weight: heavy
    bulk: 4
    price: 16
    effects: [{target: camp_comfort, value: 1}]
  facklor:
    name: {sv: Facklor, en: Torches}
    text:
      sv: Tre stycken. Var och en lyser 2 Hx i en timme.
      en: Three. Each lights 2 Hx for an hour.
    bulk: 1
    price: 1
  dyrkar:
    name: {sv: Dyrkar, en: Lockpicks}
    text:
      sv: Öppnar lås utan att bryta dem.
      en: For opening locks without breaking them.
    bulk: 0.5
    price: 12
  lyra:
    name: {sv: Lyra, en: Lyre}
    text:
      sv: +1 på Inflytande hos den som har hört dig spela.
      en: +1 on Influence with anyone who has heard you play.
    bulk: 1
    price: 20
    effects:
      - {target: inflytande, value: 1, when: {sv: efter spel, en: after playing}}
  dryckeshorn:
    name: {sv: Dryckeshorn, en: Drinking horn}
    text:
      sv: Med släktens bomärke. Går också att blåsa i.
      en: Bears the family mark. Can also be blown.
    bulk: 0.5
    price: 2
  tagelamulett:
    name: {sv: Tagelamulett, en: Horsehair charm}
    text:
      sv: Flätad av tagel från din första häst.
      en: Plaited from the mane of your first horse.
    bulk: 0
    price: 1
  myggsalva:
    name: {sv: Myggsalva, en: Midge salve}
    text:
      sv: Beckolja. Håller både knott och sällskap borta.
      en: Pitch oil. Keeps away both midges and company.
    bulk: 0
    price: 1
  fallvag:
    name: {sv: Hopfällbar våg, en: Folding scales}
    text:
      sv: Avslöjar falskt silver.
      en: For telling false silver from true.
    bulk: 0.5
    price: 8
  snaror:
    name: {sv: Snaror, en: Snares}
    text:
      sv: "Gillra dem över natten och slå 1T6: 5–6 ger en ranson."
      en: "Set them overnight and roll 1d6: 5–6 gives a ration."
    bulk: 0.5
    price: 1
  elddon:
    name: {sv: Elddon, en: Tinderbox}
    text:
      sv: Ger eld på en minut, eller på tio i regn.
      en: Fire in a minute, or ten in rain.
    bulk: 0
    price: 2
  bentarningar:
    name: {sv: Bentärningar, en: Bone dice}
    text:
      sv: Tre stycken, varav en är ärlig.
      en: Three, of which one is honest.
    bulk: 0
    price: 1
  fiskedon:
    name: {sv: Fiskedon, en: Fishing tackle}
    text:
      sv: +1 ranson vid födosök längs kusten.
      en: +1 ration when foraging on the coast.
    bulk: 0.5
    price: 2
    effects:
      - {target: food, value: 1, when: {sv: vid kust, en: on the coast}, state: coast}
  bryne:
    name: {sv: Bryne, en: Whetstone}
    text:
      sv: Nött på mitten efter många vaktpass.
      en: Worn hollow by many a watch.
    bulk: 0
    price: 1
  falskt-silver:
    name: {sv: Falskt silver, en: False silver}
    text:
      sv: Tio tennmynt. Vaksamhet mot 9 avslöjar dem.
      en: Ten pewter coins. Alertness against 9 spots them.
    bulk: 0
    price: 2
  saltpung:
    name: {sv: Saltpung, en: Pouch of salt}
    text:
      sv: Räcker till att salta ned tio ransoner.
      en: Enough to salt down ten rations.
    bulk: 0.5
    price: 2
  vaxtavla:
    name: {sv: Vaxtavla, en: Wax tablet}
    text:
      sv: För anteckningar och avtryck av nycklar.
      en: For notes and impressions of keys.
    bulk: 0.5
    price: 2
