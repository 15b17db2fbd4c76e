npcs:
  gastgivare:
    name: {sv: Gästgivare, en: Innkeeper}
    aliases: [gastgiverska, krogare, vardshusvard, host, alewife]
    text:
      sv: Uppkavlade ärmar, nycklar i bältet och ett öga på vem som sitter närmast dörren.
      en: Sleeves rolled up, keys at the belt and one eye on who sits nearest the door.
    kind: people
    ep: 10
    hostile: false
    names: davan
    backgrounds: [davan, bygd, stad]
    attributes: [kunskap, andlighet, kamp]
    core: [kokkonst]
    likes: [rykten-och-legender, berusningsvana, kopsla, vaksamhet, gastvan]
    kit: [[klubba], [dryckeshorn]]
    special:
      name: {sv: Minns varje gäst, en: Remembers every guest}
      text:
        sv: Kan beskriva alla som har sovit under taket det senaste året, och säga åt vilket håll de gick.
        en: Can describe everyone who has slept under the roof in the past year, and say which way they went.
      fight: []
    tactics:
      sv: Ställer undan ölet, ropar på grannarna och slår bara den som drar blankt inomhus.
      en: Moves the ale to safety, shouts for the neighbours and hits only someone who draws steel indoors.
    parley:
      sv: Lämnar aldrig ut en gäst som har ätit vid bordet. Om dem som har rest talas det för 1 silver.
      en: Never gives up a guest who has eaten at the table. Talks about those who have left for 1 silver.
    flees_at: 1
  smed:
    name: {sv: Smed, en: Smith}
    aliases: [blacksmith, grovsmed, vapensmed]
    text:
      sv: Svedda ögonbryn, förskinn och underarmar prickiga av gamla gnistor.
      en: Singed eyebrows, a leather apron and forearms freckled by old sparks.
    kind: people
    ep: 10
    hostile: false
    names: davan
    backgrounds: [davan, bygd, stad]
    attributes: [kamp, kunskap, smidighet]
    core: [hantverk]
    likes: [hardad, noggrann, narkamp, kopsla, eggsmed]
    kit: [[smideshammare], [grovhantverkspaket]]
    special:
      name: {sv: Lagar järn, en: Mends iron}
      text:
        sv: Tar bort 1 Slitage från en sak av järn över natten, för en tiondel av dess pris, dock minst 1 silver.
        en: Removes 1 Slitage from an iron item overnight for a tenth of its price, and at least 1 silver.
      fight: []
    tactics:
      sv: Håller städet mellan sig och fienden och slår mot vapenhanden.
      en: Keeps the anvil in between and strikes at the weapon hand.
    parley:
      sv: Vill se era vapen först. Den som har låtit en egg rosta får vänta till sist.
      en: Wants to see your weapons first. Anyone who has let an edge rust is served last.
    flees_at: 1
  gode:
    name: {sv: Gode, en: Priest}
    aliases: [gydja, prast, priestess, godi]
    text:
      sv: Edsring om armen och en vit särk vars ärmar aldrig blir riktigt rena.
      en: An oath ring on one arm, and a white shift whose sleeves never come quite clean.
    kind: people
    ep: 20
    hostile: false
    names: davan
    backgrounds: [davan, bygd, kunskapstorstare]
    attributes: [andlighet, kunskap, kamp]
    core: [kropp-och-brygder, omvardnad, fornimma]
    likes: [rykten-och-legender, beslutsam, vaderspa, sanndrommare, varsel]
    kit: [[stav], [kniv], [latt-lakepaket]]
    special:
      name: {sv: Ed på ringen, en: Oath on the ring}
      text:
        sv: Den som svär på ringen har Fördel på Inflytande för att bli trodd i bygden. En menedare får inte tak över huvudet där igen.
        en: Whoever swears on the ring has Fördel on Influence to be believed in the district. A perjurer is never given a roof there again.
      fight: []
    tactics:
      sv: Går emellan med ringen lyft och nämner var och en som bryter friden vid namn.
      en: Steps in with the ring held high, and names each one who breaks the peace.
    parley:
      sv: Frågar vad ni har lovat gudarna och inte hållit. Hjälper den som svarar ärligt.
      en: Asks what you have promised the gods and not given. Helps anyone who answers honestly.
    flees_at: 1
  lagman:
    name: {sv: Lagman, en: Lawspeaker}
    aliases: [alderman, fogde, reeve, judge]
    text:
      sv: Blå mantel, tingsstav och en röst som är nött av att läsa upp lagen utomhus.
      en: A blue cloak, a staff of office and a voice worn down by reciting the law out of doors.
    kind: people
    ep: 20
    hostile: false
    names: davan
    backgrounds: [davan, bygd, stad]
    attributes: [kunskap, andlighet, kamp]
    core: [rykten-och-legender, beslutsam, skarskada]
    likes: [ytlig-kunskap-davand, noggrann, vaksamhet, silvertunga, lard]
    kit: [[stav], [dolk]]
    special:
      name: {sv: Lysa frid, en: Declare a peace}
      text:
        sv: Kan ge någon tre nätters frid inför två vittnen. Den som bryter den böter 40 silver eller blir fredlös.
        en: Can grant someone three nights' peace before two witnesses. Whoever breaks it pays 40 silver or is outlawed.
      fight: []
    tactics:
      sv: Tar vittnen, backar undan och räknar huggen högt. Vart och ett har sin bot.
      en: Calls witnesses, backs away and counts the blows aloud. Each has its fine.
    parley:
      sv: Tar inga mutor, men väl 3 silver för att tala om vilka ord som vinner saken.
      en: Takes no bribes, but will take 3 silver to tell you which words win the case.
    flees_at: 1
  hantverkare:
    name: {sv: Hantverkare, en: Craftsman}
    aliases: [craftswoman, artisan, timmerman, carpenter, vavare, weaver, mjolnare, miller, bryggare, brewer]
    text:
      sv: En svart tumnagel, ett knutsnöre om halsen och fingrar som prövar allt de kommer åt.
      en: A black thumbnail, a knotted measuring cord round the neck and fingers that test all they can reach.
    kind: people
    ep: 10
    hostile: false
    names: davan
    backgrounds: [davan, bygd, stad]
    attributes: [kunskap, smidighet, kamp]
    core: [hantverk]
    likes: [noggrann, kopsla, packasna, vaksamhet]
    kit: [[handyxa, kniv], [latt-grovhantverkspaket, latt-somnadspaket]]
    special:
      name: {sv: Känner igen handlaget, en: Knows the maker's hand}
      text:
        sv: Ser på en sak av trä, tyg eller läder i vilken bygd den är gjord och om någon har ändrat på den.
        en: Can tell in which district a thing of wood, cloth or leather was made, and whether anyone has altered it.
      fight: []
    tactics:
      sv: Räddar verktygen först och sig själv sedan.
      en: Saves the tools first, and only then runs.
    parley:
      sv: Arbetar för 2 silver om dagen, eller för 1 om någon säger att det inte går att göra.
      en: Works for 2 silver a day, or for 1 if someone says that it cannot be done.
    flees_at: 1
  runristare:
    name: {sv: Runristare, en: Rune carver}
    aliases: [skrivare, scribe, clerk]
    text:
      sv: Stendamm i håret, rödfärg i nagelbanden och kisande ögon.
      en: Stone dust in the hair, red paint round the nails and eyes that squint.
    kind: people
    ep: 10
    hostile: false
    names: davan
    backgrounds: [davan, stad, kunskapstorstare]
    attributes: [kunskap, andlighet, smidighet]
    core: [ytlig-kunskap-vitner]
    likes: [rykten-och-legender, noggrann, hantverk, runristare]
    kit: [[kniv], [latt-kunskapspaket], [vaxtavla]]
    special:
      name: {sv: Råda runor, en: Read runes}
      text:
        sv: Läser eller ristar en kavle för 1 silver, och ser om någon har skurit i den efteråt.
        en: Reads or carves a rune stick for 1 silver, and can see whether anyone has cut it since.
      fight: []
    tactics:
      sv: Gömmer händerna i armhålorna och hotar att rista angriparens namn baklänges.
      en: Tucks both hands out of harm's way and threatens to carve the attacker's name backwards.
    parley:
      sv: Tiger om andras bud, men byter gärna ett mot en ristning som ingen här har sett.
      en: Keeps quiet about other people's messages, but will trade one for an inscription that nobody here has seen.
    flees_at: 1
  hovding:
    name: {sv: Hövding, en: Chieftain}
    aliases: [storman, storbonde, adelsman, noble, lord, lady]
    text:
      sv: Farfars bälte, en mantel som har vänts en gång och färre armringar än i fjol.
      en: A grandfather's belt, a cloak that has been turned once and fewer arm rings than last year.
    kind: people
    ep: 20
    hostile: false
    names: davan
    backgrounds: [davan, bygd, krigare]
    attributes: [kamp, kunskap, andlighet]
    core: [narkamp, beslutsam]
    likes: [rida, rykten-och-legender, vaksamhet, harforare, gastvan]
    kit: [[svard], [laderharnesk], [dryckeshorn]]
    special:
      name: {sv: Hövdingens ring, en: The chieftain's ring}
      text:
        sv: Kan låna ut en ring med sitt bomärke. Den ger mat och husrum på varje gård inom två dagsmarscher.
        en: Can lend a ring with the family mark. It gets you food and a bed at every farm within two days' walk.
      fight: []
    tactics:
      sv: Går först så länge någon ser på, och bjuder förlikning vid första såret.
      en: Goes first as long as anyone is watching, and offers terms at the first wound.
    parley:
      sv: Måste besvara varje gåva med en större och har egentligen inte råd. Betalar helst i tjänster.
      en: Must answer every gift with a greater one, and cannot really afford to. Prefers to pay in favours.
    flees_at: 1
  tjanare:
    name: {sv: Tjänare, en: Servant}
    aliases: [drang, piga, tral, maid, thrall, farmhand]
    text:
      sv: Nariga händer, någon annans avlagda kjortel och steg som inte hörs.
      en: Chapped hands, someone else's cast-off tunic and steps that make no sound.
    kind: people
    ep: 10
    hostile: false
    names: davan
    backgrounds: [davan, bygd, gardsman]
    attributes: [smidighet, kamp, kunskap]
    core: [packasna]
    likes: [lonndom, vaksamhet, kokkonst, djurskotsel]
    kit: [[kniv]]
    special:
      name: {sv: Ingen ser en tjänare, en: Nobody sees a servant}
      text:
        sv: Kommer in i vilket hus som helst i bygden med en famn ved, och hör vad som sägs där.
        en: Gets into any house in the district with an armful of firewood, and hears what is said there.
      fight: []
    tactics:
      sv: Släpper bördan och springer. Tänker inte dö för husbondens skull.
      en: Drops the load and runs. Will not die for the master.
    parley:
      sv: Berättar var nyckeln hänger för 2 silver, eller gratis för den som först frågar om namnet.
      en: Says where the key hangs for 2 silver, or for nothing to anyone who first asks their name.
    flees_at: 1
  skald:
    name: Skald
    aliases: [skaldkvinna, lekare, spelman, minstrel, bard, poet]
    text:
      sv: En fin mantel från en hövding och en bruten näsa från en annan.
      en: A fine cloak from one chieftain and a broken nose from another.
    kind: people
    ep: 10
    hostile: false
    names: davan
    backgrounds: [davan, bygd, stad]
    attributes: [andlighet, kunskap, smidighet]
    core: [underhallning]
    likes: [rykten-och-legender, berusningsvana, silvertunga, kvada]
    kit: [[kniv], [lyra]]
    special:
      name: {sv: Lov och nid, en: Praise and scorn}
      text:
        sv: Diktar för 5 silver en vers om någon, som i en vecka har +2 eller −2 på Inflytande i bygden.
        en: For 5 silver, makes a verse about someone, who has +2 or −2 on Influence in the district for a week.
      fight: []
    tactics:
      sv: Skyddar lyran med kroppen och ser noga efter vem som flyr först.
      en: Shields the lyre bodily, and takes careful note of who runs first.
    parley:
      sv: Byter allt som sägs i hallarna mot en sann historia som ingen annan skald har hört.
      en: Trades all the talk of the halls for a true story that no other skald has heard.
    flees_at: 1
  bonde:
    extend: true
    aliases: [farmer]
  stadsvakt:
    extend: true
    aliases: [guard, vakt, vaktare]
  ortkunnig:
    extend: true
    aliases: [healer, lakare]
