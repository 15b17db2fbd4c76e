npcs:
  soldat:
    extend: true
    text:
      sv: En utskriven bondson i jarlens färger, med skavsår och hemlängtan.
      en: A levied farmer's son in the jarl's colours, footsore and homesick.
    kind: people
    ep: 10
    landscapes: [forest, hills, plains, coast]
    appearing: 1T6+1
    names: davan
    gender: man
    backgrounds: [davan, bygd, gardsman]
    attributes: [kamp, smidighet, andlighet]
    ladder: {2: kamp, 3: narkamp, 4: kamp, 6: smidighet, 8: smidighet, 9: hardad, 10: andlighet}
    core: [narkamp, hardad]
    likes: [faltslag, vaksamhet, beslutsam, stadig, brutal]
    kit: [[svard], [laderharnesk, vapentroja], [reseutrustning]]
    tactics:
      sv: Håller ihop som en hord och går i Gard. Retirerar i god ordning.
      en: Keeps together as a horde and uses Gard. Withdraws in good order.
    parley:
      sv: Lyder den som låter som ett befäl. Solden är sen, så 5 silver räcker långt.
      en: Obeys anyone who sounds like an officer. Pay is late, so 5 silver goes a long way.
    flees_at: half
  bonde:
    extend: true
    text:
      sv: Vadmal, jord under naglarna och en rygg som har burit för många säckar.
      en: Homespun, earth under the nails and a back that has carried too many sacks.
    kind: people
    ep: 10
    landscapes: [hills, plains, coast]
    appearing: 2T4
    names: davan
    backgrounds: [davan, bygd, gardsman]
    attributes: [kamp, kunskap, andlighet]
    ladder: {2: kamp, 3: kropp-och-brygder, 4: kunskap, 6: andlighet, 8: kunskap, 9: vaderspa, 10: smidighet}
    core: [vaderspa]
    likes: [kopsla, hantverk, packasna, vaderbiten, seglivad]
    kit: [[dolk]]
    tactics:
      sv: Slåss bara i flock och för gård och grund.
      en: Fights only in a crowd and for home.
    parley:
      sv: Vill ha ersättning för något nedtrampat, och vet allt om alla inom en dagsmarsch.
      en: Wants paying for something trampled, and knows all about everyone within a day's walk.
    flees_at: 1
  manniska:
    extend: true
    text:
      sv: Någon på väg någonstans, med leriga skor och ett knyte över axeln.
      en: Someone on the way to somewhere, with muddy shoes and a bundle over one shoulder.
    kind: people
    ep: 10
    hostile: false
    names: davan
    attributes: [kunskap, smidighet, kamp]
    likes: [vaksamhet, kopsla, hantverk, vaderbiten, packasna, orientera, gastvan]
    kit: [[kniv, stav], [reseutrustning]]
    tactics:
      sv: Backar, ropar på hjälp och slår bara tillbaka om det inte finns någon väg därifrån.
      en: Backs off, calls for help and strikes back only if there is no way out.
    parley:
      sv: Byter gärna nyheter om vägen bakom sig mot nyheter om vägen framför.
      en: Gladly trades news of the road behind for news of the road ahead.
    flees_at: 1
  stadsvakt:
    name: {sv: Stadsvakt, en: Town guard}
    text:
      sv: En alltför stor järnhatt, ett horn i bältet och blicken hos den som har hört alla ursäkter.
      en: An outsize iron hat, a horn at the belt and the look of one who has heard every excuse.
    kind: people
    ep: 10
    landscapes: [plains, coast]
    appearing: 1T4+1
    names: davan
    backgrounds: [davan, stad, krigare]
    attributes: [kamp, smidighet, kunskap]
    core: [narkamp, vaksamhet]
    likes: [faltslag, beslutsam, slagsmal, skarskada, stadig]
    kit: [[spjut], [rundskold], [vapentroja], [facklor]]
    special:
      name: {sv: Larmhorn, en: Alarm horn}
      text:
        sv: "1 Handlingspoäng: i en bygd kommer ytterligare 1T4 vakter efter 1T6 rundor."
        en: "1 action point: within a settlement, 1d4 more guards come in 1d6 rounds."
      fight:
        - {uses: 1, me: {summons: stadsvakt, count: 1T4, after: 1T6}}
    tactics:
      sv: Spärrar vägen med spjuten och greppar hellre än dödar.
      en: Bars the way with spears, and would rather grapple than kill.
    parley:
      sv: Tar 2 silver i böter på stället, eller 4 för att inte ha sett något.
      en: Takes a fine of 2 silver on the spot, or 4 to have seen nothing.
    flees_at: half
  bagskytt:
    name: {sv: Bågskytt, en: Archer}
    text:
      sv: Ena axeln högre än den andra, valkiga fingrar och en blick som mäter avstånd.
      en: One shoulder higher than the other, calloused fingers and a gaze that measures distance.
    kind: people
    ep: 10
    landscapes: [forest, hills, plains, coast]
    appearing: 1T4+1
    names: davan
    backgrounds: [bygd, krigare]
    attributes: [kamp, smidighet, andlighet]
    core: [pricksakerhet, vaksamhet]
    likes: [faltslag, spanstighet, skarpskytt, kvick]
    kit: [[pilbage], [dolk], [vapentroja]]
    tactics:
      sv: Skjuter salvor från en höjd mot den som saknar sköld. Flyr från närstrid.
      en: Shoots in volleys from high ground at whoever has no shield. Flees from melee.
    parley:
      sv: Ropar en varning och sätter första pilen framför era fötter.
      en: Calls one warning and puts the first arrow in front of your feet.
    indoors:
      tactics:
        sv: Skjuter salvor från rummets bortre ände mot den som saknar sköld. Flyr från närstrid.
        en: Shoots in volleys from the far end of the room at whoever has no shield. Flees from melee.
    fight:
      - {when: start, me: {style: shoot}}
    but_not: {sv: flykten från närstrid, en: their flight from melee}
    flees_at: half
  jagare:
    name: {sv: Jägare, en: Hunter}
    text:
      sv: Klädd i skinn med håret utåt och omöjlig att se förrän hen rör sig.
      en: Dressed in hides with the hair outward, and all but invisible when still.
    kind: people
    ep: 10
    landscapes: [forest, hills, mountains, marsh]
    appearing: 1T3
    names: sodorit
    backgrounds: [sodorit, vildmark]
    attributes: [kamp, smidighet, kunskap]
    core: [pricksakerhet, lonndom]
    likes: [spara, vaksamhet, overfall, skarpskytt, tyst]
    kit: [[langbage, pilbage], [kniv], [bjornfall]]
    special:
      name: {sv: Fotsnara, en: Foot snare}
      text:
        sv: Den första förföljaren slår Vaksamhet mot 9, eller faller och måste lägga 2 Handlingspoäng på att komma loss.
        en: The first pursuer checks Alertness against 9, or falls and must spend 2 action points getting free.
      fight:
        - {when: start, avoid: {vaksamhet: 9}, foe: {next_points: -2}}
    tactics:
      sv: Skjuter ett skott, byter gömställe och lockar förföljare över sina fällor.
      en: Takes one shot, moves to new cover and draws pursuers across the traps.
    parley:
      sv: Byter kött och vägvisning mot salt eller järn. Förlåter aldrig en vittjad snara.
      en: Trades meat and directions for salt or iron. Never forgives a robbed snare.
    fight:
      - {when: start, me: {style: shoot}}
    flees_at: 1
  kopman:
    name: {sv: Köpman, en: Merchant}
    text:
      sv: Mårdkrage, våg i bältet och en pung som är mindre än den borde vara.
      en: A marten collar, scales at the belt and a purse smaller than it ought to be.
    kind: people
    ep: 20
    hostile: false
    landscapes: [hills, plains, coast]
    appearing: 1
    names: durcher
    backgrounds: [durcher, stad]
    attributes: [kunskap, andlighet, smidighet]
    core: [kopsla, rykten-och-legender, silvertunga]
    likes: [vaksamhet, beslutsam, rida, noggrann, skarskada, gastvan]
    kit: [[dolk], [vapentroja], [reseutrustning]]
    tactics:
      sv: Kastar en näve silver på marken och springer åt andra hållet.
      en: Throws a handful of silver on the ground and runs the other way.
    parley:
      sv: Köper allt till halva priset, säljer till det dubbla och betalar 3 silver om dagen för eskort.
      en: Buys anything at half price, sells at double, and pays 3 silver a day for an escort.
    flees_at: 1
  sejdare:
    name: {sv: Sejdare, en: Sejd-worker}
    text:
      sv: Kattskinnshandskar, en målad trumma och ögon som ser en aning förbi er.
      en: Catskin gloves, a painted drum and eyes that look slightly past you.
    kind: people
    ep: 20
    landscapes: [forest, hills, mountains, marsh, underground]
    appearing: 1
    names: sodorit
    backgrounds: [kunskapstorstare]
    attributes: [andlighet, kunskap, smidighet]
    core: [kraft, fornimma, sejd]
    likes: [ytlig-kunskap-vitner, fordjupad-kunskap-vitner, beslutsam, vitnermastare, varsel]
    spells: [forstorelse, hypnos]
    kit: [[stav], [kraftpaket], [visionar-drog]]
    tactics:
      sv: "Börjar ritualen långt bort och i skydd: Hypnos på den starkaste, sedan Förstörelse."
      en: "Starts the ritual far off and in cover: Hypnosis on the strongest, then Destruction."
    parley:
      sv: Tar inte silver. Vill ha en hårlock, ett sant namn eller en natts drömmar.
      en: Takes no silver. Wants a lock of hair, a true name or one night's dreams.
    flees_at: 1
  ortkunnig:
    name: {sv: Örtkunnig, en: Herb-wise healer}
    text:
      sv: Gröna fingertoppar och en näverkont som klirrar och luktar malört.
      en: Green fingertips, and a birch-bark pack that clinks and smells of wormwood.
    kind: people
    ep: 20
    hostile: false
    landscapes: [forest, hills, marsh]
    appearing: 1
    names: sodorit
    backgrounds: [sodorit, vildmark]
    attributes: [kunskap, andlighet, smidighet]
    core: [kropp-och-brygder, ytlig-kunskap-extrakt, brygdmastare, fordjupad-kunskap-extrakt, omvardnad]
    likes: [fornimma, noggrann, lakehander, jarnmage]
    kit: [[kniv], [latt-brygdpaket], [lakepaket], [medicin], [gift]]
    tactics:
      sv: Slåss inte, men bjuder gärna sina plågoandar på soppa med Gift i.
      en: Does not fight, but is happy to serve any tormentor poisoned soup.
    parley:
      sv: Vårdar vem som helst mot en dags vedhuggning. Säljer Medicin för 6 silver.
      en: Nurses anyone for a day of chopping wood. Sells Medicine for 6 silver.
    flees_at: 1
  ryttare:
    name: {sv: Ryttare, en: Rider}
    text:
      sv: Hästsvans på hjälmen och ben som har glömt hur man går.
      en: A horsetail on the helmet, and legs that have forgotten how to walk.
    kind: people
    ep: 20
    landscapes: [hills, plains]
    appearing: 1T4
    names: vender
    backgrounds: [vender, bygd, vildmark, krigare]
    attributes: [kamp, smidighet, andlighet]
    core: [narkamp, rida, pricksakerhet, kvick, stadig]
    likes: [djurskotsel, vana-slatt, vaksamhet, harforare]
    kit: [[spjut], [pilbage], [hudskold], [laderharnesk]]
    tactics:
      sv: Skjuter på håll tills ni sprider er och rider sedan ned den som står ensam. Följer inte in i skog.
      en: Shoots from afar until you scatter, then rides down whoever stands alone. Will not follow into forest.
    parley:
      sv: Kräver 1 silver per huvud i betesavgift. Avgör gärna saken med en kapplöpning.
      en: Demands 1 silver a head for the grazing. Gladly settles the matter with a race.
    indoors:
      tactics:
        sv: Strider till fots här. Skjuter på håll tills ni sprider er och rusar sedan på den som står ensam. Följer inte in i trånga gångar.
        en: Fights on foot here. Shoots from afar until you scatter, then rushes whoever stands alone. Will not follow into narrow passages.
      parley:
        sv: Kräver 1 silver per huvud i tull. Avgör gärna saken med ett vad.
        en: Demands 1 silver a head as toll. Gladly settles the matter with a wager.
    fight:
      - {when: start, me: {style: shoot}}
    but_not: {sv: hästen, en: the horse}
    flees_at: half
  hirdman:
    name: {sv: Hirdman, en: Housecarl}
    text:
      sv: Blankskurad brynja och en armring för varje vinter i hövdingens tjänst.
      en: Scoured mail, and an arm ring for each winter in the chieftain's service.
    kind: people
    ep: 20
    landscapes: [hills, plains, coast]
    appearing: 1T4
    names: davan
    backgrounds: [davan, krigare]
    attributes: [kamp, smidighet, andlighet]
    core: [narkamp, hardad, stadig]
    likes: [faltslag, beslutsam, vaksamhet, beskyddare, massiv, brutal]
    kit: [[svard, yxa], [rundskold], [ringbrynja], [dolk]]
    tactics:
      sv: Står sköld mot sköld, går i Gard och svarar med Motvärn. Lämnar aldrig sin herre.
      en: Stands shield to shield, uses Gard and answers with Counter. Never deserts the chieftain.
    parley:
      sv: Kan inte mutas, men håller varje ed ordagrant och antar en ärlig holmgång.
      en: Cannot be bribed, but keeps every oath to the letter and accepts a fair duel.
    fight:
      - {when: start, me: {style: counter}}
  jarl:
    name: Jarl
    text:
      sv: Grå i tinningarna, guld om halsen och van vid att andra reser sig.
      en: Grey at the temples, gold at the throat and used to others standing up.
    kind: people
    ep: 40
    landscapes: [hills, plains, coast]
    appearing: 1
    names: davan
    backgrounds: [davan, krigare]
    attributes: [kamp, kunskap, andlighet]
    core: [narkamp, hardad, harforare, stadig, trogna-underhuggare]
    likes: [beslutsam, rida, faltslag, rykten-och-legender, vaksamhet, silvertunga]
    kit: [[svard], [rundskold], [fjallpansar], [dolk]]
    tactics:
      sv: Leder bakifrån i två rundor och går sedan själv mot den som verkar farligast.
      en: Leads from behind for two rounds, then goes for whoever seems most dangerous.
    parley:
      sv: Tar hellre er ed än ert liv. Ger aldrig efter inför vittnen.
      en: Would rather have your oath than your life. Never gives way before witnesses.
