hands:
  porter:
    name: {sv: Frigiven träl, en: Freed thrall}
    text:
      sv: Bär vad som helst hur långt som helst. Sätter ner allt om någon ger en order utan att be.
      en: Carries anything any distance. Puts it all down if anyone gives an order without asking.
    npc: tjanare
    wage: 1
  guide:
    name: {sv: Vägvisare, en: Guide}
    text:
      sv: Gör trakten känd tre dagsmarscher bort. Går en halv dags omväg runt varje gravhög.
      en: Makes the land known country for three days' walk. Goes half a day out of the way round every barrow.
    npc: jagare
    wage: 3
  spear:
    name: {sv: Hemvänd soldat, en: Returned soldier}
    text:
      sv: Står kvar när andra springer. Skriker i sömnen, så lägret hörs vida omkring.
      en: "Stands fast when others run. Screams in {one:his|her} sleep, so the camp is heard far and wide."
    npc: soldat
    wage: 3
  archer:
    name: {sv: Tjuvskytt, en: Poacher}
    text:
      sv: "Skjuter bra och tiger bättre. Jarlens folk känner igen {one:hans|hennes} pilar."
      en: "Shoots well and keeps quiet better. The jarl's people know {one:his|her} arrows."
    npc: bagskytt
    wage: 3
  housecarl:
    name: {sv: Herrelös hirdman, en: Lordless housecarl}
    text:
      sv: "Har egen brynja. Överlevde sin hövding och tänker inte göra om det, så {one:han|hon} retirerar aldrig."
      en: "Has {one:his|her} own mail. Outlived one chieftain and does not mean to do it again, so never retreats."
    npc: hirdman
    wage: 6
    sizes: [village, town]
  cook:
    name: {sv: Kock, en: Cook}
    text:
      sv: Ger lägret +1 Trevnad. Ställer varje kväll ut en av era ransoner åt de underjordiska.
      en: Gives the camp +1 Trevnad. Puts out one of your rations every evening for the folk below.
    npc: gastgivare
    wage: 2
  leech:
    name: {sv: Sårläkare, en: Wound-dresser}
    text:
      sv: Ger +2 Läkningstak åt en sårad varje natt. Vårdar era fiender också, med era förband.
      en: Gives one wounded person +2 Läkningstak each night. Tends your enemies too, with your dressings.
    npc: ortkunnig
    wage: 4
  skald:
    name: {sv: Oprövad skald, en: Untried skald}
    text:
      sv: Ger lägret +1 Trevnad och sprider ert rykte. Tar med allt i kvädet, även flykten.
      en: Gives the camp +1 Trevnad and spreads your fame. Puts everything in the lay, including the running away.
    npc: skald
    wage: 2
    sizes: [village, town]
  heir:
    name: {sv: Arvlöst bondbarn, en: Farmer's youngest}
    text:
      sv: Gräver, ror och håller vakt. Har aldrig sett blod men påstår motsatsen.
      en: Digs, rows and keeps watch. Has never seen blood, but claims otherwise.
    npc: bonde
    wage: 1
  barrow-breaker:
    name: {sv: Högbrytare, en: Barrow breaker}
    text:
      sv: "Vet var en gravhög är tunnast. Något följer efter {one:honom|henne}, tre nätter bakom."
      en: "Knows where a barrow is thinnest. Something is following {one:him|her}, three nights behind."
    npc: gravplundrare
    wage: 4
  avenger:
    name: {sv: Hämnare, en: Avenger}
    text:
      sv: Slåss billigt för att få resa. Söker en rödskäggig man och har tagit fel två gånger.
      en: Fights cheaply for the sake of travelling. Seeks a red-bearded man, and has been wrong twice.
    npc: soldat
    wage: 2
  journeyman:
    name: {sv: Smedsgesäll, en: Journeyman smith}
    text:
      sv: "Lagar 1 Slitage i lägret varje kväll. Hamrandet hörs långt, och {one:han|hon} kan inte låta bli."
      en: "Mends 1 Slitage in camp each evening. The hammering carries a long way, and {one:he|she} cannot leave off."
    npc: smed
    wage: 3
    sizes: [village, town]
