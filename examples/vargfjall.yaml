# A game night for four heroes of 15 EP. Print it with: builder prep examples/vargfjall.yaml
title: Skulden på Vargfjäll
game: omen
seed: vargfjall
party_size: 4
party_ep: 15
cast:
  byn: Nedanby
  gruvan: Ulvgapet
  torgil: {name: Torgil, role: hövding, want: att få boten betald innan någon frågar var sonen är}
  sonen: {name: Styrbjörn Torgilsson, is: hirdman, manner: Talar högst när han skäms, want: hellre krig än skam}
  modern: {name: Rauha, is: sejdare, manner: Ser på händerna och aldrig i ögonen, want: att höra den dödes namn}
  yxan: yxan som herden dräptes med
sections:
  - notes:
      title: Yxan och de fyrtio
      text: >
        Hövding {torgil} i {byn} har en son, {sonen}, som slog ihjäl en herde från Vargfjäll. Boten, fyrtio
        silver och {yxan}, måste vara framme **före första snön**, annars kommer fränderna ned i dalen.
        Rollpersonerna får silvret att bära, men yxan har sonen tagit med sig till {gruvan}.


        - Sonen har lejt stråtrövare för att ta tillbaka silvret. De ligger i bakhåll på fjället.

        - Yxan rostar en tumsbredd för varje natt.

        - Herdens mor, sejdaren {modern}, tar emot boten bara om bäraren säger den dödes namn. Det är Eyvind.
          Den som har glömt det får försöka med Inflytande.
  - town:
      called: "{byn}"
      size: hamlet
      landscape: forest
      trouble: Alla sover med skorna på. Kommer inte boten fram, bränner fjällets folk {byn} före jul.
      resident: [torgil]
  - travel: {route: "2 known forest, 3 unknown mountains forage", season: autumn, seed: fjället}
  - encounter: {with: ["stratrovare:7"], landscape: mountains, title: Bakhållet}
  - dungeon:
      called: "{gruvan}"
      site: silver-mine
      rooms: 5
      occupants: stratrovare
      leader: sonen
      holds: ["{yxan}, inlindad i en skjorta"]
  - npc: modern
  - check: {name: inflytande, value: 8, against: 6}
  - reference:
