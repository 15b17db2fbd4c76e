# What many messages are made of: places, unknown names, wrong values and dice.
sentences:
  - en: '{file}, line {n:number}:'
    da: '{file}, linje {n}:'
    sv: '{file}, rad {n}:'
  - en: '{n:number} problems:'
    da: '{n} problemer:'
    sv: '{n} problem:'
  - en: ... and {n:number} more.
    da: ... og {n} til.
    sv: ... och {n} till.
  - en: There are more than {n:number} problems; these are the first.
    da: Der er mere end {n} problemer. Her er de første.
    sv: Det finns fler än {n} problem. Här är de första.
  - en: There are {n:number} more warnings.
    da: Der er {n} advarsler mere.
    sv: Det finns {n} varningar till.
  - en: Unknown {what:noun} {typed:quoted}.
    da: 'Ukendt {what}: {typed}.'
    sv: '{typed} känns inte igen som {what}.'
  - en: Did you mean {names:or}?
    da: Mente du {names}?
    sv: Menade du {names}?
  - en: 'Choose from: {names:more}.'
    da: 'Vælg mellem: {names}.'
    sv: 'Välj bland: {names}.'
  - en: Expected {what:expected}, not {typed:quoted}.
    da: Her skal der stå {what}, ikke {typed}.
    sv: Här ska det stå {what}, inte {typed}.
  - en: Expected {what:expected}, not nothing.
    da: Her skal der stå {what}, men der står ingenting.
    sv: Här ska det stå {what}, men det står ingenting.
  - en: Expected a list, with a - before each entry.
    da: Her skal der stå en liste med - foran hvert punkt.
    sv: Här ska det stå en lista med - före varje punkt.
  - en: The history is damaged.
    da: Historikken er beskadiget.
    sv: Historiken är skadad.
  - en: '{what:amount} must be from {low:number} to {high:number}, not {n:number}.'
    da: '{what} skal være fra {low} til {high}, ikke {n}.'
    sv: '{what} måste vara från {low} till {high}, inte {n}.'
  - en: It must be from {low:number} to {high:number}, not {n:number}.
    da: Tallet skal være fra {low} til {high}, ikke {n}.
    sv: Talet måste vara från {low} till {high}, inte {n}.
  - en: It must be more than 0.
    da: Tallet skal være større end 0.
    sv: Talet måste vara större än 0.
  - en: It cannot be empty. Give any text, or leave it out.
    da: Feltet må ikke være tomt. Skriv en tekst, eller udelad det.
    sv: Fältet får inte vara tomt. Skriv en text eller utelämna det.
  - en: This is missing.
    da: Dette mangler.
    sv: Det här saknas.
  - en: '{key:quoted} is missing.'
    da: '{key} mangler.'
    sv: '{key} saknas.'
  - en: '{key:quoted} is missing or empty.'
    da: '{key} mangler eller står tom.'
    sv: '{key} saknas eller har inget värde.'
  - en: 'Give one of: {names}.'
    da: 'Angiv en af disse: {names}.'
    sv: 'Ange något av följande: {names}.'
  - en: Give either {names:or}, not both.
    da: Angiv enten {names}, ikke begge dele.
    sv: Ange antingen {names}, inte båda.
  - en: This cannot be combined with {names:and}.
    da: Dette kan ikke kombineres med {names}.
    sv: Det här går inte att kombinera med {names}.
  - en: Several are called {typed:quoted}.
    da: Der er flere, der hedder {typed}.
    sv: Det finns flera som heter {typed}.
  - en: 'Give the whole name: {names}.'
    da: 'Skriv hele navnet: {names}.'
    sv: 'Skriv hela namnet: {names}.'
  - en: 'Give the whole name or the id: {names}.'
    da: "Skriv hele navnet eller id'et: {names}."
    sv: 'Skriv hela namnet eller id:t: {names}.'
  - en: Nobody is called {typed:quoted}.
    da: Der er ingen, der hedder {typed}.
    sv: Det finns ingen som heter {typed}.
  - en: If it is no name, leave out the colon.
    da: Hvis det ikke er et navn, så udelad kolonet.
    sv: Om det inte är ett namn, ta bort kolonet.
  - en: Choose another name.
    da: Vælg et andet navn.
    sv: Välj ett annat namn.
  - en: Upgrade Saga Builder.
    da: Opdatér Saga Builder.
    sv: Uppdatera Saga Builder.
  - en: A worker process was killed, perhaps for lack of memory.
    da: En del af arbejdet blev afbrudt, måske fordi der manglede hukommelse.
    sv: En del av arbetet avbröts, kanske för att minnet tog slut.
  - en: '{typed:quoted} is not a dice roll. Write the number of dice, d or t, and the sides, as in 2d6, 1t20+2, 4d6kh3, (2d6+3)*2, d6!, 4dF, d66 or d%.'
    da: '{typed} er ikke et terningkast. Skriv antallet af terninger, t eller d og antallet af sider, fx 2t6, 1t20+2, 4t6kh3, (2t6+3)*2, t6!, 4tF, t66 eller t%.'
    sv: '{typed} är inget tärningsslag. Skriv antalet tärningar, T eller d och antalet sidor, till exempel 2T6, 1T20+2, 4T6kh3, (2T6+3)*2, T6!, 4TF, T66 eller T%.'
  - en: '{typed:quoted} cannot explode. Only plain dice can, and all are kept: 3d6!.'
    da: '{typed} kan ikke eksplodere. Det kan kun almindelige terninger, hvor alle tæller med: 3t6!.'
    sv: '{typed} kan inte explodera. Det kan bara vanliga tärningar där alla räknas: 3T6!.'
  - en: '{dice} cannot have advantage or disadvantage. Say what is kept, as in 2d20kh1.'
    da: '{dice} kan ikke have fordel eller ulempe. Skriv, hvad der beholdes, fx 2t20kh1.'
    sv: '{dice} kan inte ha fördel eller nackdel. Skriv vad som behålls, till exempel 2T20kh1.'
  - en: It is unclear whether 2d20 has its extra die already. Write 2d20kh1 or 2d20kl1.
    da: Det er uklart, om den ekstra terning allerede er med i 2t20. Skriv 2t20kh1 eller 2t20kl1.
    sv: Det är oklart om den extra tärningen redan ingår i 2T20. Skriv 2T20kh1 eller 2T20kl1.
  - en: Exact odds are limited to {limit:pool}; {dice} is more.
    da: Præcise chancer kan højst regnes ud for {limit}, og {dice} er mere end det.
    sv: Exakta chanser kan räknas ut för högst {limit}, och {dice} är mer än så.
  - en: Exact odds are limited to {n:number} pairs of totals; these dice have more.
    da: Præcise chancer kan højst regnes ud for {n} par af summer, og disse terninger har flere.
    sv: Exakta chanser kan räknas ut för högst {n} par av summor, och de här tärningarna har fler.
  - en: Give dice, such as 2d6.
    da: Angiv terninger, fx 2t6.
    sv: Ange tärningar, till exempel 2T6.
  - en: Give the dice as {dice:quoted}, and {n:number} as the count.
    da: Angiv terningerne som {dice} og antallet som {n}.
    sv: Ange tärningarna som {dice} och antalet som {n}.
  - en: '{typed:quoted} has no dice in it. Write them as in 2d6 or 1t20+2.'
    da: Der er ingen terninger i {typed}. Skriv dem som 2t6 eller 1t20+2.
    sv: Det finns inga tärningar i {typed}. Skriv dem som 2T6 eller 1T20+2.
  - en: '{dice} cannot show {faces}.'
    da: '{dice} kan ikke vise {faces}.'
    sv: '{dice} kan inte visa {faces}.'

or:
  - en: '{first} or {rest:or}'
    da: '{first} eller {rest}'
    sv: '{first} eller {rest}'

and:
  - en: '{first} and {rest:and}'
    da: '{first} og {rest}'
    sv: '{first} och {rest}'

more:
  - en: '{names} and {n:number} more'
    da: '{names} og {n} til'
    sv: '{names} och {n} till'
  - en: '{names} and more'
    da: '{names} med flere'
    sv: '{names} med flera'

pool:
  - en: '{n:number} dice of {m:number} sides'
    da: '{n} terninger med {m} sider'
    sv: '{n} tärningar med {m} sidor'
  - en: '{n:number} dice with keep of {m:number} sides'
    da: '{n} terninger med {m} sider, når kun nogle beholdes'
    sv: '{n} tärningar med {m} sidor när bara några behålls'
  - en: '{n:number} exploding dice of {m:number} sides'
    da: '{n} eksploderende terninger med {m} sider'
    sv: '{n} exploderande tärningar med {m} sidor'

amount:
  - en: A die's sides
    da: Antallet af sider på en terning
    sv: Antalet sidor på en tärning
  - en: A multiplier
    da: Det, der ganges med,
    sv: Det du multiplicerar med
  - en: What is added
    da: Det, der lægges til,
    sv: Det som läggs till
  - en: The number of dice
    da: Antallet af terninger
    sv: Antalet tärningar
  - en: The number of dice to drop
    da: Antallet af terninger, der kasseres,
    sv: Antalet tärningar som plockas bort
  - en: The number of dice to keep
    da: Antallet af terninger, der beholdes,
    sv: Antalet tärningar som behålls
  - en: The number of doses
    da: Antallet af doser
    sv: Antalet doser
  - en: The number of entries
    da: Antallet af punkter
    sv: Antalet poster
  - en: The number of rooms
    da: Antallet af rum
    sv: Antalet rum
  - en: The number of rows to roll
    da: Antallet af rækker, der rulles,
    sv: Antalet rader som slås fram
  - en: "{name}'s rations"
    da: '{name}: Antallet af rationer'
    sv: '{name}: Antalet ransoner'
  - en: The number of sections
    da: Antallet af afsnit
    sv: Antalet avsnitt
  - en: The section's number
    da: Afsnittets nummer
    sv: Avsnittets nummer
  - en: The number of visitors
    da: Antallet af gæster
    sv: Antalet besökare
  - en: The number of rumours
    da: Antallet af rygter
    sv: Antalet rykten
  - en: The number of things
    da: Antallet af ting
    sv: Antalet saker
  - en: The number of residents
    da: Antallet af beboere
    sv: Antalet invånare
  - en: The size of the cast
    da: Antallet af roller
    sv: Antalet roller

expected:
  - en: text
    da: tekst
    sv: text
  - en: dice
    da: terninger
    sv: tärningar
  - en: six scores
    da: seks værdier
    sv: sex värden
  - en: true or false
    da: true (ja) eller false (nej)
    sv: true (ja) eller false (nej)
  - en: keys with values
    da: nøgler med værdier
    sv: nycklar med värden
  - en: a campaign
    da: en kampagne
    sv: en kampanj
  - en: a file
    da: en fil
    sv: en fil
  - en: a folder
    da: en mappe
    sv: en mapp
  - en: a list, such as [a, b]
    da: en liste, fx [a, b]
    sv: en lista, till exempel [a, b]
  - en: a name
    da: et navn
    sv: ett namn
  - en: a name, or name:count
    da: et navn eller navn:antal
    sv: ett namn eller namn:antal
  - en: a number
    da: et tal
    sv: ett tal
  - en: a number, with a point for decimals
    da: et tal med punktum foran decimalerne
    sv: ett tal med punkt före decimalerna
  - en: a number or formula
    da: et tal eller en formel
    sv: ett tal eller en formel
  - en: a number or one of {words}
    da: et tal eller et af ordene {words}
    sv: ett tal eller något av orden {words}
  - en: a roll
    da: et kast
    sv: ett slag
  - en: a route
    da: en rute
    sv: en rutt
  - en: a table or a file
    da: en tabel eller en fil
    sv: en tabell eller en fil
  - en: a thing
    da: en ting
    sv: en sak
  - en: a thing's name
    da: navnet på en ting
    sv: namnet på en sak
  - en: a whole number
    da: et helt tal
    sv: ett heltal
  - en: an id
    da: et id
    sv: ett id
  - en: text (if it has a colon, quote it)
    da: tekst (i anførselstegn, hvis den har et kolon)
    sv: text (inom citattecken om den har ett kolon)
  - en: '{first} or {last:quoted}'
    da: '{first} eller {last}'
    sv: '{first} eller {last}'
  - en: a region
    da: en egn
    sv: en trakt
  - en: a place
    da: et sted
    sv: en plats
  - en: a hex
    da: et felt
    sv: en ruta

noun:
  - en: archetype
    da: arketype
    sv: arketyp
  - en: armour
    da: rustning
    sv: rustning
  - en: attribute
    da: egenskab
    sv: egenskap
  - en: check
    da: tjek
    sv: framgångsslag
  - en: choice
    da: valg
    sv: val
  - en: class
    da: klasse
    sv: klass
  - en: clue
    da: spor
    sv: ledtråd
  - en: column
    da: kolonne
    sv: kolumn
  - en: cult
    da: kult
    sv: kult
  - en: danger
    da: faregrad
    sv: farlighet
  - en: event
    da: begivenhed
    sv: händelse
  - en: extra effect
    da: ekstra effekt
    sv: extraeffekt
  - en: Extrakt
    da: Extrakt
    sv: Extrakt
  - en: folk
    da: folk
    sv: folk
  - en: format
    da: format
    sv: format
  - en: game
    da: spil
    sv: spel
  - en: history
    da: forhistorie
    sv: förhistoria
  - en: id
    da: id
    sv: id
  - en: id in {sections:or}
    da: id under {sections}
    sv: id under {sections}
  - en: item
    da: element
    sv: post
  - en: key
    da: nøgle
    sv: nyckel
  - en: kind
    da: type
    sv: typ
  - en: kind for {game}
    da: type i {game}
    sv: typ i {game}
  - en: kind of file
    da: filtype
    sv: filtyp
  - en: kind of link
    da: slags forbindelse
    sv: typ av förbindelse
  - en: kind of room
    da: rumtype
    sv: rumstyp
  - en: label
    da: tekstnøgle
    sv: textnyckel
  - en: landscape
    da: landskab
    sv: landskap
  - en: language for {game}
    da: sprog til {game}
    sv: språk för {game}
  - en: layout
    da: opsætning
    sv: uppställning
  - en: list
    da: liste
    sv: lista
  - en: livelihood
    da: levevej
    sv: livnäring
  - en: material
    da: materiale
    sv: material
  - en: mystery
    da: mysterium
    sv: mysterium
  - en: name
    da: navn
    sv: namn
  - en: name in a formula
    da: navn i en formel
    sv: namn i en formel
  - en: nature
    da: natur
    sv: natur
  - en: occupants
    da: gruppe af beboere
    sv: invånare
  - en: opponent
    da: modstander
    sv: motståndare
  - en: option
    da: valgmulighed
    sv: alternativ
  - en: option of {kind}
    da: indstilling til {kind}
    sv: inställning för {kind}
  - en: paper
    da: papirformat
    sv: pappersformat
  - en: path
    da: forløb
    sv: utvecklingsväg
  - en: quality
    da: kvalitet
    sv: kvalitet
  - en: roll
    da: kast
    sv: slag
  - en: place
    da: rum
    sv: rum
  - en: season
    da: årstid
    sv: årstid
  - en: secret door
    da: løndør
    sv: lönndörr
  - en: section
    da: afsnit
    sv: avsnitt
  - en: section for {game}
    da: afsnit i {game}
    sv: avsnitt i {game}
  - en: shape
    da: form
    sv: form
  - en: shield
    da: skjold
    sv: sköld
  - en: site
    da: type af hulesystem
    sv: typ av grottsystem
  - en: size
    da: størrelse
    sv: storlek
  - en: skill
    da: færdighed
    sv: färdighet
  - en: spell
    da: formular
    sv: besvärjelse
  - en: spell for this slot
    da: formular til denne plads
    sv: besvärjelse för den här platsen
  - en: station
    da: arbejdssted
    sv: arbetsplats
  - en: status
    da: status
    sv: status
  - en: table
    da: tabel
    sv: tabell
  - en: talent
    da: talent
    sv: talang
  - en: target
    da: mål
    sv: mål
  - en: thing
    da: ting
    sv: sak
  - en: tradition
    da: magitradition
    sv: magitradition
  - en: trap
    da: fælde
    sv: fälla
  - en: upbringing
    da: opvækst
    sv: uppväxt
  - en: weapon
    da: våben
    sv: vapen
  - en: weather
    da: vejr
    sv: väder
  - en: weight
    da: vægt
    sv: vikt
  - en: wonder
    da: under
    sv: under
  - en: word
    da: ord
    sv: ord
  - en: figure
    da: værdi
    sv: värde
  - en: id in weather
    da: id under weather
    sv: id under weather
  - en: sign
    da: tegn på beboerne
    sv: spår av invånarna
  - en: doing
    da: beskæftigelse
    sv: syssla
  - en: gender
    da: køn
    sv: kön
  - en: plot
    da: handling
    sv: intrig
  - en: role
    da: rolle
    sv: roll
  - en: earlier role
    da: tidligere rolle
    sv: tidigare roll
  - en: story or creature
    da: historie eller væsen
    sv: historia eller varelse
  - en: id in habits
    da: id i habits
    sv: id i habits
  - en: ware
    da: vare
    sv: vara
  - en: hireling
    da: lejesvend
    sv: följeslagare
  - en: want
    da: ønske
    sv: önskan
  - en: tie
    da: bånd
    sv: band
  - en: trade
    da: erhverv
    sv: yrke
  - en: living
    da: levevej
    sv: näring
  - en: inn
    da: kro
    sv: värdshus
  - en: trouble
    da: plage
    sv: bekymmer
  - en: rumour
    da: rygte
    sv: rykte
  - en: cast member
    da: rolle i rollelisten
    sv: roll i rollistan
  - en: terrain
    da: terræn
    sv: terräng
  - en: feud
    da: fejde
    sv: fejd
  - en: landmark
    da: landemærke
    sv: landmärke
  - en: town
    da: by
    sv: ort
  - en: place on the map
    da: sted på kortet
    sv: plats på kartan
  - en: map sign
    da: signatur
    sv: karttecken
