sites:
  barrow:
    name: {sv: Ättehög, en: Barrow}
    titles: dungeon-barrow-titles
    landscapes: [plains, hills, coast, forest]
    sign: mound
    text:
      sv: Högen reser sig över marken som ryggen på ett sovande djur. En hel ätt har burits in här, led efter led, och stenen som stängde om dem står på glänt.
      en: The mound rises from the land like the back of a sleeping beast. A whole kin was carried in here, generation after generation, and the stone that shut them in stands ajar.
    passages:
      sv: "Mörka gångar av resta hällar, där man går böjd och en i taget. Dörrarna är av svartnad ek. Låsta dörrar har en dold träregel (dyrka: Dyrka & desarmera, Motstånd 3; bryt upp: Närstridsanfall, Motstånd 9)."
      en: "Dark passages of upright slabs, walked stooping and in single file. Doors are blackened oak. Locked ones have a hidden wooden bolt (pick: Pick & disarm, Motstånd 3; force: Melee attack, Motstånd 9)."

  troll-hall:
    name: {sv: Trollsal, en: Troll hall}
    titles: dungeon-troll-hall-titles
    landscapes: [mountains, hills]
    sign: gate
    text:
      sv: Bergväggen är kluven av en port, hög som tre män och huggen utan järn. Tröskeln når er till midjan, och luften som kommer ut är ljum.
      en: The mountainside is split by a gateway three men high, hewn without iron. The threshold comes up to your waists, and the air that flows out is warm.
    passages:
      sv: "Mörka gångar i rått berg, breda nog för tre, med knähöga trappsteg. Dörrarna är hela stockar, och det behövs två för att rubba dem. Låsta dörrar har lås så stora att armen går in (dyrka: Dyrka & desarmera, Motstånd 0; bryt upp: Närstridsanfall, Motstånd 12)."
      en: "Dark passages of raw rock, wide enough for three, with knee-high steps. Doors are whole logs, and take two to shift. Locked ones have locks big enough to put an arm in (pick: Pick & disarm, Motstånd 0; force: Melee attack, Motstånd 12)."

  deserted-farm:
    name: {sv: Ödegård, en: Deserted farm}
    titles: dungeon-deserted-farm-titles
    landscapes: [forest, plains, marsh, hills]
    sign: farm
    text:
      sv: Först tar ni det för en rad kullar, sedan ser ni gavlarna. Hus har byggts vid hus under samma torvtak, och slyet har tagit åkern ända fram till väggen.
      en: At first you take it for a row of hillocks, and then you see the gables. House has been built against house under one turf roof, and scrub has taken the field right up to the wall.
    passages:
      sv: "Trånga gångar av torv, som sväljer ljud och bara rymmer en i bredd; om dagen är det dunkelt under rökhålen, annars mörkt. Dörrarna är låga och av bräder. Låsta dörrar har trälås (dyrka: Dyrka & desarmera, Motstånd 3; bryt upp: Närstridsanfall, Motstånd 6)."
      en: "Narrow turf passages that swallow sound, walked in single file; dim under the smoke holes by day, otherwise dark. Doors are low and made of boards. Locked ones have wooden locks (pick: Pick & disarm, Motstånd 3; force: Melee attack, Motstånd 6)."

  old-temple:
    name: {sv: Gammalt hov, en: Old temple}
    titles: dungeon-old-temple-titles
    landscapes: [forest, plains, marsh]
    sign: temple
    text:
      sv: Tak reser sig över tak, svarta av tjära, med gapande drakhuvuden på gavlarna. Bodar trycker sig tätt intill väggarna, och inget träd inom ett stenkast har någonsin huggits.
      en: Roof rises above roof, black with tar, with gaping dragon heads on the gables. Store-houses huddle against the walls, and no tree within a stone's throw has ever been cut.
    passages:
      sv: "Timrade gångar där två går i bredd och golvet knarrar; om dagen dunkla, i kryptorna alltid mörka. Dörrarna är snidade och har järnring. Låsta dörrar har smidda lås (dyrka: Dyrka & desarmera, Motstånd 6; bryt upp: Närstridsanfall, Motstånd 9)."
      en: "Timbered passages where two walk abreast and the floor creaks; dim by day, always dark in the crypts. Doors are carved, with iron rings. Locked ones have wrought locks (pick: Pick & disarm, Motstånd 6; force: Melee attack, Motstånd 9)."

  hill-fort:
    name: {sv: Fornborg, en: Hill fort}
    titles: dungeon-hill-fort-titles
    landscapes: [hills, mountains]
    sign: ring-fort
    text:
      sv: En ringmur av grå sten kröner berget, så tjock att det ryms valv i den. Vägen dit upp går ett helt varv under murkrönet innan den når porten.
      en: A ring wall of grey stone crowns the hill, so thick that there are vaults inside it. The track runs a full circle under the rampart before it reaches the gate.
    passages:
      sv: "Mörka, kallmurade gångar som kröker tvärt, så att en kan hålla dem mot många. Dörrarna är av ek och kan bommas. Låsta dörrar är järnskodda (dyrka: Dyrka & desarmera, Motstånd 3; bryt upp: Närstridsanfall, Motstånd 12)."
      en: "Dark drystone passages with sharp bends, where one can hold off many. Doors are oak and can be barred. Locked ones are iron-shod (pick: Pick & disarm, Motstånd 3; force: Melee attack, Motstånd 12)."

  silver-mine:
    name: {sv: Silvergruva, en: Silver mine}
    titles: dungeon-silver-mine-titles
    landscapes: [mountains, hills, forest]
    sign: mine
    text:
      sv: Skogen är nedhuggen så långt ni ser, uppeldad för att spräcka berget. Mellan högar av rostig sten gapar ett sotigt hål, och bäcken som rinner ur det har inget liv.
      en: The forest has been felled as far as you can see, burnt to crack the rock. A sooty hole gapes between heaps of rusty stone, and nothing lives in the stream that runs from it.
    passages:
      sv: "Mörka, äggformade orter, sotiga av tillmakning, där man går en i taget. Dörrarna är våta plankluckor som ska hålla draget ute. Låsta dörrar har bultlås (dyrka: Dyrka & desarmera, Motstånd 6; bryt upp: Närstridsanfall, Motstånd 6)."
      en: "Dark, egg-shaped levels, sooty from fire-setting and walked in single file. Doors are wet plank hatches meant to stop the draught. Locked ones have barrel padlocks (pick: Pick & disarm, Motstånd 6; force: Melee attack, Motstånd 6)."

  sea-caves:
    name: {sv: Havsgrottor, en: Sea caves}
    titles: dungeon-sea-caves-titles
    landscapes: [coast]
    sign: cave
    text:
      sv: Havet har ätit sig in under klippan, och varje dyning kommer tillbaka ut som en suck. En rand av tång högt uppe på berget visar vart floden når.
      en: The sea has eaten its way in under the cliff, and every swell comes back out as a sigh. A line of weed high on the rock shows where the tide reaches.
    passages:
      sv: "Mörka, hala klyftor där en eller två går i bredd och bränningen dränker ljudet av steg. Dörrarna är vrakplank. Låsta dörrar har rostig kätting och lås (dyrka: Dyrka & desarmera, Motstånd 3; bryt upp: Närstridsanfall, Motstånd 6)."
      en: "Dark, slippery clefts, wide enough for one or two, where the surf drowns footsteps. Doors are wreck planks. Locked ones have a rusty chain and lock (pick: Pick & disarm, Motstånd 3; force: Melee attack, Motstånd 6)."

tables:
  dungeon-barrow-titles:
    name: {sv: Namn på ättehögar, en: Names of barrows}
    rows:
      - {id: nine-mothers, text: {sv: Nio mödrars hög, en: Nine Mothers' Howe}}
      - {id: frost, text: {sv: Rimkullen, en: Rime Howe}}
      - {id: grey-king, text: {sv: Gråkungens hög, en: Greyking's Barrow}}
      - {id: last-ale, text: {sv: Gravölshögen, en: Last Ale Howe}}
      - {id: wolf-kin, text: {sv: Ulvungahögen, en: Wolfkin Barrow}}
      - {id: heirless, text: {sv: Arvlösehögen, en: Heirless Howe}}
      - {id: knocking, text: {sv: Bultehögen, en: Knocking Howe}}
      - {id: widow, text: {sv: Änkekumlet, en: Widow's Cairn}}

  dungeon-troll-hall-titles:
    name: {sv: Namn på trollsalar, en: Names of troll halls}
    rows:
      - {id: sunless, text: {sv: Sollösa, en: Sunless Hall}}
      - {id: bride, text: {sv: Brudberget, en: Bride's Fell}}
      - {id: rumble, text: {sv: Mullersalen, en: Rumble Hall}}
      - {id: old-woman, text: {sv: Käringberget, en: Crone's Crag}}
      - {id: greybeard, text: {sv: Gråskäggs sal, en: Greybeard's Hall}}
      - {id: kettle, text: {sv: Kittelberget, en: Kettle Fell}}
      - {id: long-night, text: {sv: Långnattssalen, en: Longnight Hall}}
      - {id: fools-gold, text: {sv: Kattguldsberget, en: Glimmer Crag}}

  dungeon-deserted-farm-titles:
    name: {sv: Namn på ödegårdar, en: Names of deserted farms}
    rows:
      - {id: cold-hearth, text: {sv: Kallhärda, en: Coldhearth}}
      - {id: nettle, text: {sv: Nässelby, en: Nettleby}}
      - {id: breadless, text: {sv: Brödlösa, en: Hungerthwaite}}
      - {id: seven-gables, text: {sv: Sjugavla, en: Seven Gables}}
      - {id: ash, text: {sv: Askhem, en: Ashgarth}}
      - {id: silent, text: {sv: Tystinge, en: Hushby}}
      - {id: last, text: {sv: Ytterböle, en: Outerstead}}
      - {id: rowan, text: {sv: Rönntuna, en: Rowanthorpe}}

  dungeon-old-temple-titles:
    name: {sv: Namn på gamla hov, en: Names of old temples}
    rows:
      - {id: raven, text: {sv: Korpahov, en: Raven Hof}}
      - {id: nine-year, text: {sv: Nioårshovet, en: Nine Year Hof}}
      - {id: tar, text: {sv: Tjärhovet, en: Tarblack Hof}}
      - {id: horse, text: {sv: Hästavi, en: Horsehallow}}
      - {id: oath, text: {sv: Edsvi, en: Oathhallow}}
      - {id: red-post, text: {sv: Rödstolpehovet, en: Redpost Hof}}
      - {id: unanswered, text: {sv: Dövgudahovet, en: Deaf God's Hof}}
      - {id: ash-grove, text: {sv: Askelunda, en: Ashgrove Hof}}

  dungeon-hill-fort-titles:
    name: {sv: Namn på fornborgar, en: Names of hill forts}
    rows:
      - {id: hunger, text: {sv: Svältborgen, en: Hunger Ring}}
      - {id: burnt, text: {sv: Brännborg, en: Burnt Burgh}}
      - {id: crow, text: {sv: Kråkeborg, en: Crow Burgh}}
      - {id: three-winters, text: {sv: Trevintersborgen, en: Three Winters Fort}}
      - {id: widows, text: {sv: Änkeborg, en: Widows' Ring}}
      - {id: grey-girdle, text: {sv: Grågördeln, en: Greygirdle}}
      - {id: beacon, text: {sv: Vårdkaseborgen, en: Beacon Burgh}}
      - {id: no-help, text: {sv: Ingenhjälp, en: Nohelp}}

  dungeon-silver-mine-titles:
    name: {sv: Namn på silvergruvor, en: Names of silver mines}
    rows:
      - {id: thrall, text: {sv: Trälagruvan, en: Thralls' Delving}}
      - {id: white-lady, text: {sv: Vita fruns gruva, en: White Lady Mine}}
      - {id: goat, text: {sv: Bockgruvan, en: Billygoat Mine}}
      - {id: jarls-debt, text: {sv: Jarlens skuld, en: Jarl's Debt}}
      - {id: moon, text: {sv: Månskensgruvan, en: Moon Delving}}
      - {id: widowmaker, text: {sv: Änkeschaktet, en: Widows' Shaft}}
      - {id: never-enough, text: {sv: Aldrignog, en: Neverenough}}
      - {id: soot, text: {sv: Sotdjupet, en: Soot Deep}}

  dungeon-sea-caves-titles:
    name: {sv: Namn på havsgrottor, en: Names of sea caves}
    rows:
      - {id: seal-wife, text: {sv: Sälhustruns håla, en: Sealwife's Hole}}
      - {id: sighing, text: {sv: Suckhålorna, en: Sighing Caves}}
      - {id: keel, text: {sv: Kölbrottet, en: Keelbreak}}
      - {id: ebb, text: {sv: Ebbsalarna, en: Ebb Halls}}
      - {id: cormorant, text: {sv: Skarvgapet, en: Cormorant Gap}}
      - {id: drowned, text: {sv: De drunknades bod, en: Drowned Men's Booth}}
      - {id: salt-throat, text: {sv: Saltstrupen, en: Saltthroat}}
      - {id: nine-waves, text: {sv: Nio vågors grotta, en: Nine Waves Cave}}
