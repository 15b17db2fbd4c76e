creatures:
  skoll:
    extend: true
    text:
      sv: Ett vargdjur högt som en häst, med päls som dagsljuset inte fastnar på.
      en: A wolf-beast as tall as a horse, with fur that daylight will not settle on.
    kind: monster
    ep: 20
    landscapes: [forest, mountains, plains]
    appearing: 1T2
    nature: rovdjur
    attributes: [kamp, smidighet, andlighet]
    core: [narkamp, uthallig, outtrottlig]
    likes: [morkersyn, lonndom, flockjakt, blodtorst, kvick]
    kit: [[kaftar], [tjock-pals]]
    special:
      name: {sv: Ljusslukare, en: Light-eater}
      text:
        sv: "1 Handlingspoäng: släcker alla lågor inom 2 Hx."
        en: "1 action point: puts out every flame within 2 Hx."
      left_out: true
    tactics:
      sv: Driver sitt byte en hel dag och anfaller i solnedgången.
      en: Drives its prey for a whole day and attacks at sunset.
    parley:
      sv: Jagar alltid det starkaste ljuset. En brinnande flotte kan leda bort den.
      en: Always chases the brightest light. A burning raft can lead it away.
    indoors:
      text:
        sv: Ett vargdjur högt som en häst, med päls som fackelskenet inte fastnar på.
        en: A wolf-beast as tall as a horse, with fur that torchlight will not settle on.
      tactics:
        sv: Driver sitt byte från rum till rum och anfaller när ljuset falnar.
        en: Drives its prey from room to room and attacks when the light burns low.
      parley:
        sv: Jagar alltid det starkaste ljuset. Ett brinnande knippe som kastas i väg kan leda bort den.
        en: Always chases the brightest light. A burning bundle flung away can lead it off.
  grip:
    extend: true
    text:
      sv: Örnhuvud, lodjurskropp och en skugga bred som ett segel.
      en: An eagle's head, a lynx's body and a shadow as wide as a sail.
    kind: monster
    ep: 20
    landscapes: [hills, mountains, coast]
    appearing: 1
    nature: urgammal
    attributes: [kamp, smidighet, andlighet]
    core: [vaksamhet, narkamp, stormlopp]
    likes: [vana-berg, spanstighet, overfall, jarngrepp, kvick]
    kit: [[nabb-och-klor]]
    special:
      name: {sv: Vingar, en: Wings}
      text:
        sv: Flyger 8 Hx för 1 Handlingspoäng och kan lyfta en Greppad varelse av Storlek 0.
        en: Flies 8 Hx for 1 action point, and can lift a grappled creature of size 0.
      left_out: true
    tactics:
      sv: Dyker ur solen mot lastdjuren.
      en: Dives out of the sun at the pack animals.
    parley:
      sv: Klär sitt bo med allt som glänser och släpper bytet för en blank hjälm.
      en: Lines its nest with anything that shines, and drops its prey for a bright helmet.
    indoors:
      text:
        sv: Örnhuvud, lodjurskropp och vingar som skrapar i båda väggarna.
        en: An eagle's head, a lynx's body and wings that scrape both walls.
      tactics:
        sv: Kastar sig ur mörkret under taket mot lastdjuren, eller mot den som bär mest.
        en: Drops from the dark under the roof at the pack animals, or at whoever carries most.
    flees_at: 1
  garm:
    extend: true
    text:
      sv: En hund stor som en lada, med blodig bringa och en avsliten kedja om halsen.
      en: A hound the size of a barn, with a bloody chest and a snapped chain at its neck.
    kind: monster
    ep: 30
    landscapes: [mountains, plains, underground]
    appearing: 1
    nature: rovdjur
    attributes: [kamp, andlighet, smidighet]
    core: [narkamp, morkersyn, jarngrepp, blodtorst]
    likes: [fornimma, hardad, vaksamhet, beslutsam, seglivad]
    kit: [[kaftar], [tjock-pals]]
    special:
      name: {sv: Dödsskall, en: Death bay}
      text:
        sv: "En gång per strid: alla inom 10 Hx med Andlighet under 5 mister 1 Handlingspoäng nästa runda."
        en: "Once a fight: all within 10 Hx with Andlighet below 5 lose 1 action point next round."
      fight:
        - {when: start, targets: 100, below: {andlighet: 5}, foe: {next_points: -1}}
    tactics:
      sv: Vaktar en tröskel, synlig eller ej, och biter den som senast gick över den.
      en: Guards a threshold, visible or not, and bites whoever last crossed it.
    parley:
      sv: Släpper förbi de döda, och den som bjuder på bröd doppat i eget blod (2 Skada).
      en: Lets the dead pass, and anyone who offers bread dipped in their own blood (2 Skada).
  sjoorm:
    extend: true
    text:
      sv: En rad våta kobbar som inte fanns där nyss. Den främsta har ögon och en man av tång.
      en: A row of wet skerries that were not there a moment ago. The first has eyes and a mane of weed.
    kind: monster
    ep: 20
    landscapes: [coast, marsh]
    appearing: 1
    nature: vattendjur
    attributes: [kamp, smidighet, andlighet]
    core: [narkamp, lonndom, jarngrepp]
    likes: [koldtalig, morkersyn, vana-kust, skyddsfarg]
    kit: [[kaftar], [ormfjall]]
    special:
      name: {sv: Slingor, en: Coils}
      text:
        sv: "2 Handlingspoäng: ger en båt 1 Slitage. Alla ombord slår Rörlighet mot 6 eller faller i."
        en: "2 action points: gives a boat 1 Slitage. All aboard check Mobility against 6 or fall in."
      left_out: true
    tactics:
      sv: Greppar den som står närmast vattnet och dyker. Når 2 Hx upp på land.
      en: Grapples whoever is nearest the water and dives. Reaches 2 Hx onto land.
    parley:
      sv: Dras till årtag och skyr klockklang. Lämnar båten för en tunna sill.
      en: Is drawn to oar strokes and shuns bells. Will leave a boat for a barrel of herring.
    indoors:
      text:
        sv: Golvet har rasat ned i svart vatten. Ur hålet stiger ett huvud med man av tång.
        en: The floor has fallen through into black water. From the hole rises a head with a mane of weed.
      tactics:
        sv: Greppar den som står närmast hålet och dyker. Når 2 Hx in över golvet.
        en: Grapples whoever is nearest its hole and dives. Reaches 2 Hx across the floor.
      parley:
        sv: Dras till plask och skyr klockklang. Lämnar er för en tunna sill.
        en: Is drawn to splashing and shuns bells. Will leave you for a barrel of herring.
  skuugadrake:
    extend: true
    text:
      sv: Det ni tog för mörkret längst in vecklar ut sina vingar.
      en: What you took for the darkness at the far end unfolds its wings.
    kind: monster
    ep: 40
    landscapes: [mountains, marsh, underground]
    appearing: 1
    nature: urgammal
    names: jatte
    attributes: [kamp, andlighet, kunskap]
    core: [narkamp, morkersyn, skrackinjagande, vitnerhard, varsel]
    likes: [fornimma, vaksamhet, beslutsam, lonndom, vaderkorn, hardad]
    kit: [[kaftar], [svansslag], [drakfjall]]
    special:
      name: {sv: Skuggeld, en: Shadow fire}
      text:
        sv: "2 Handlingspoäng, var tredje runda: 3T6 Påfrestning på alla i en Hx inom 10 Hx. Sedan är det mörkt där i en timme."
        en: "2 action points, every third round: 3d6 strain to all in one Hx within 10 Hx. It stays dark there for an hour."
      fight:
        - {cost: 2, rounds: [1, 4, 7, 10, 13], targets: 100, foe: {strain: 3T6}}
      but_not: {sv: mörkret, en: the darkness}
    tactics:
      sv: Sprutar Skuggeld, landar mitt i mörkret och tar en i taget.
      en: Breathes Shadow fire, lands in the dark and takes you one by one.
    parley:
      sv: Samlar på hemligheter. Skonar ett liv för varje hemlighet som ingen annan levande känner till.
      en: Hoards secrets. Spares one life for each that nobody else alive knows.
    flees_at: 1
  lindorm:
    name: {sv: Lindorm, en: Lindworm}
    size: 2
    text:
      sv: Grov som en stock, med svart hästman och ett spår av vissnat gräs efter sig.
      en: Thick as a log, with a black horse's mane and a trail of withered grass behind it.
    kind: monster
    ep: 20
    landscapes: [forest, marsh, plains, underground]
    appearing: 1
    nature: urgammal
    attributes: [kamp, smidighet, andlighet]
    core: [lonndom, narkamp, jarngrepp]
    likes: [skyddsfarg, simmare, morkersyn, overfall, jarnmage]
    kit: [[giftbett], [ormfjall]]
    special:
      name: {sv: Etter, en: Venom}
      text:
        sv: "Det första bettet som ger Skada förgiftar: 3T6−3 Skada, 1 i timmen."
        en: "The first bite that does Skada poisons: 3d6−3 Skada, 1 an hour."
      fight: []
    tactics:
      sv: Biter sig i svansen och rullar ikapp den som flyr. Kan inte rulla uppför.
      en: Takes its tail in its mouth and rolls after anyone who flees. Cannot roll uphill.
    parley:
      sv: Dricker sig sömnig på en balja mjölk. Ett ömsat skinn ger 4 doser Medicin.
      en: Drinks itself drowsy on a tub of milk. A shed skin yields 4 doses of Medicine.
    indoors:
      text:
        sv: Grov som en stock, med svart hästman och ett frätt spår i golvet efter sig.
        en: Thick as a log, with a black horse's mane and a trail eaten into the floor behind it.
