creatures:
  skogstroll:
    extend: true
    text:
      sv: Midjehögt, grönt och tovigt, med kosvans och någon annans mössa.
      en: Waist-high, green and shaggy, with a cow's tail and someone else's cap.
    kind: giant
    ep: 10
    landscapes: [forest, hills, marsh, underground]
    appearing: 2T4
    nature: trollblod
    names: troll
    attributes: [kamp, smidighet, kunskap]
    core: [lonndom, narkamp]
    likes: [klattrare, vana-skog, overfall, hal-som-en-al]
    kit: [[flintspjut, klubba], [slunga]]
    tactics:
      sv: Slungar sten från gömställen och rusar fram först när de är tre mot en.
      en: Slings stones from hiding, and rushes in only at three to one.
    parley:
      sv: Gör nästan vad som helst för smör eller en spegel, men glömmer avtalet till nästa dag.
      en: Does almost anything for butter or a mirror, but forgets the bargain by the next day.
    flees_at: half
  gratroll:
    extend: true
    text:
      sv: Ser ut som ett lavklätt flyttblock tills näsan rör sig.
      en: Looks like a lichened boulder until the nose moves.
    kind: giant
    ep: 10
    landscapes: [forest, hills, mountains, underground]
    appearing: 1T3
    nature: trollblod
    names: troll
    attributes: [kamp, smidighet, andlighet]
    ladder: {2: kamp, 3: narkamp, 4: kamp, 6: smidighet, 8: andlighet, 9: hardad, 10: smidighet}
    core: [narkamp, hardad]
    likes: [klattrare, vana-berg, stadig, jarnmage, massiv]
    kit: [[klubba, stenyxa], [seg-hud]]
    special:
      name: {sv: Solskygg, en: Sun-shy}
      text:
        sv: −2 på alla slag i direkt solsken.
        en: −2 on all checks in direct sunshine.
      left_out: true
    tactics:
      sv: Slår den som luktar mest mat och går sin väg med bytet under armen.
      en: Hits whoever smells most of food, and walks off with its catch under one arm.
    parley:
      sv: Tar tull i getter och säger aldrig nej till att äta i kapp.
      en: Takes its toll in goats and cannot resist an eating contest.
  bergsrese:
    extend: true
    text:
      sv: Hög som två karlar, med knogar som släpar och en gryta till hjälm.
      en: Twice a man's height, with dragging knuckles and a cauldron for a helmet.
    kind: giant
    ep: 20
    landscapes: [hills, mountains, underground]
    appearing: 1T2
    nature: trollblod
    names: troll
    attributes: [kamp, andlighet, smidighet]
    core: [narkamp, klattrare, stadig]
    likes: [hardad, vana-berg, packasna, outtrottlig]
    kit: [[storklubba], [stenblock], [seg-hud]]
    special:
      name: {sv: Stenras, en: Rockfall}
      text:
        sv: "En gång, i en brant: alla i en Hx slår Rörlighet mot 6 eller tar 2T6 Påfrestning."
        en: "Once, on a steep slope: all in one Hx check Mobility against 6 or take 2d6 strain."
      fight:
        - {when: start, targets: 100, avoid: {rorlighet: 6}, foe: {strain: 2T6}}
    tactics:
      sv: Kastar sten från hyllan ovanför stigen och klättrar ned när någon ligger still.
      en: Throws rocks from the ledge above the path, and climbs down when someone lies still.
    parley:
      sv: Kan bara räkna till tre och skäms för det. Godtar hellre vilken summa som helst än erkänner det.
      en: Can only count to three and is ashamed of it. Accepts any sum rather than admit it.
    indoors:
      tactics:
        sv: Kastar sten från rummets bortre ände och lufsar fram när någon ligger still.
        en: Throws rocks from the far end of the room, and lumbers over when someone lies still.
  blotrese:
    extend: true
    text:
      sv: Rödmålad av gamla offer och behängd med gåvor från skrämda byar.
      en: Painted red with old sacrifices and hung with gifts from frightened villages.
    kind: giant
    ep: 20
    landscapes: [forest, marsh, underground]
    appearing: 1
    nature: trollblod
    names: troll
    attributes: [kamp, andlighet, kunskap]
    core: [narkamp, fornimma, skrackinjagande]
    likes: [hardad, beslutsam, spara, blodtorst]
    kit: [[storklubba], [seg-hud]]
    special:
      name: {sv: Blodrus, en: Blood-drunk}
      text:
        sv: Får 4 Kampglöd varje gång den gör någon Skadad eller Sänkt.
        en: Gains 4 Kampglöd each time it makes someone Skadad or Sänkt.
      fight:
        - {when: fells, me: {ward: 4}}
    tactics:
      sv: Går rakt mot den som redan blöder och bryr sig inte om de andra.
      en: Goes straight for whoever is already bleeding and ignores the rest.
    parley:
      sv: Tror sig vara en gud. Skonar den som knäböjer och offrar ett levande djur.
      en: Believes it is a god. Spares anyone who kneels and offers a living animal.
  istroll:
    extend: true
    text:
      sv: Blåvitt och högt som ett båthus, med istappar som klirrar i pälsen.
      en: Blue-white and tall as a boathouse, with icicles clinking in its fur.
    kind: giant
    ep: 20
    landscapes: [mountains, coast]
    appearing: 1
    nature: frostfodd
    names: troll
    attributes: [kamp, andlighet, smidighet]
    core: [narkamp, morkersyn, seglivad]
    likes: [hardad, simmare, skyddsfarg, jarngrepp]
    kit: [[klor], [ispansar]]
    special:
      name: {sv: Tö, en: Thaw}
      text:
        sv: "En träff med eld smälter ispansaret: inget Rustningsvärde förrän nästa natt."
        en: "A hit with fire melts the crust of ice: no Rustningsvärde until the next night."
      left_out: true
    tactics:
      sv: Ligger under drivan tills ni är mitt på isen, och slår sedan sönder den.
      en: Lies under a drift until you are well out on the ice, then smashes it.
    parley:
      sv: Hatar eld men längtar efter varm mat. Ger fri lejd för en full kittel.
      en: Hates fire but longs for hot food. Trades safe passage for a full kettle.
    indoors:
      text:
        sv: Blåvitt och hopkrupet under taket, med istappar som klirrar i pälsen.
        en: Blue-white and hunched under the roof, with icicles clinking in its fur.
      tactics:
        sv: Ligger stilla som en isklump tills ni är mitt i rummet, och slår sedan sönder golvet under er.
        en: Lies as still as a lump of ice until you are well into the room, then smashes the floor under you.
  hrimturse:
    extend: true
    text:
      sv: Ett skägg som ett fruset vattenfall, högt uppe i yrsnön.
      en: A beard like a frozen waterfall, high up in the driving snow.
    kind: giant
    ep: 30
    landscapes: [mountains]
    appearing: 1
    nature: frostfodd
    names: jatte
    gender: man
    attributes: [kamp, kunskap, andlighet]
    core: [narkamp, beslutsam, vitnerhard, stadig]
    likes: [hardad, fornimma, orientera, vaksamhet, seglivad]
    kit: [[stenyxa], [stenblock], [ispansar]]
    special:
      name: {sv: Frostandedräkt, en: Rime breath}
      text:
        sv: "2 Handlingspoäng, var tredje runda: alla i en Hx inom 4 Hx tar 2T6 Utmattning av köld."
        en: "2 action points, every third round: all in one Hx within 4 Hx take 2d6 Utmattning from cold."
      fight:
        - {cost: 2, rounds: [1, 4, 7, 10, 13], targets: 100, foe: {direct: 2T6}}
    tactics:
      sv: Blåser frost först och sopar sedan undan dem som står kvar. Följer ingen nedanför trädgränsen.
      en: Breathes frost first, then sweeps away those still standing. Follows nobody below the tree line.
    parley:
      sv: "Sätter ett sant svar mot era liv på en gåta: ”Vem bygger bro utan timmer?” (Frosten.)"
      en: "Stakes one true answer against your lives on a riddle: “Who builds a bridge without timber?” (The frost.)"
    indoors:
      text:
        sv: Ett skägg som ett fruset vattenfall, från taket ända ned till golvet.
        en: A beard like a frozen waterfall, from the roof right down to the floor.
      tactics:
        sv: Blåser frost först och sopar sedan undan dem som står kvar. Följer ingen längre än rimfrosten når.
        en: Breathes frost first, then sweeps away those still standing. Follows nobody further than the rime reaches.
  skogsjatte:
    extend: true
    text:
      sv: Två av furorna är ben, och högt där uppe häckar korpar i håret.
      en: Two of the pines are legs, and far above them ravens nest in its hair.
    kind: giant
    ep: 30
    landscapes: [forest, hills]
    appearing: 1
    nature: urgammal
    names: jatte
    attributes: [kamp, andlighet, kunskap]
    core: [vana-skog, skyddsfarg, seglivad, vitnerhard]
    likes: [fornimma, hardad, beslutsam, vaderbiten, stadig]
    kit: [[storklubba], [barkhud]]
    special:
      name: {sv: Jordskalv, en: Earth-shaker}
      text:
        sv: "1 Handlingspoäng: alla inom 2 Hx slår Rörlighet mot 6 eller faller omkull."
        en: "1 action point: all within 2 Hx check Mobility against 6 or fall over."
      fight:
        - {uses: 1, targets: 100, avoid: {rorlighet: 6}, foe: {next_points: -1, next_attack: -2}}
    tactics:
      sv: Stampar en gång som varning. Slår sedan mot eld och yxor, och förföljer ingen.
      en: Stamps once as a warning. Then strikes at fire and axes, and pursues nobody.
    parley:
      sv: Tar en timme på sig per mening. Kräver tio planterade träd för varje fällt.
      en: Takes an hour over each sentence. Demands ten trees planted for each one felled.
    indoors:
      text:
        sv: Två furustammar längs väggen är ben, och uppe under taket häckar korpar i håret.
        en: Two pine trunks along the wall are legs, and up under the roof ravens nest in its hair.
