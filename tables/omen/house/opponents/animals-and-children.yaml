creatures:
  rav:
    extend: true
    text:
      sv: En röd strimma med någons korv i munnen.
      en: A red streak with somebody's sausage in its mouth.
    kind: beast
    ep: 10
    landscapes: [forest, hills, plains]
    appearing: 1
    nature: rovdjur
    attributes: [smidighet, andlighet, kunskap]
    core: [lonndom, spela-dod]
    likes: [skarp-horsel, flyfotad, tyst, hal-som-en-al]
    kit: [[nafs]]
    tactics:
      sv: Stjäl en ranson och springer. Biter bara om den blir fångad.
      en: Steals a ration and runs. Bites only when caught.
    parley:
      sv: Får den mat tre kvällar i rad följer den med er och skäller när något närmar sig.
      en: Fed three evenings running, it follows you and barks when anything comes near.
    flees_at: 1
  katt:
    extend: true
    text:
      sv: En raggig gårdskatt med ett och ett halvt öra.
      en: A shaggy farm cat with an ear and a half.
    kind: beast
    ep: 10
    hostile: false
    landscapes: [plains, coast]
    appearing: 1
    nature: rovdjur
    attributes: [smidighet, andlighet, kunskap]
    core: [lonndom, fornimma]
    likes: [klattrare, morkersyn, varsel, tyst]
    kit: [[nafs]]
    special:
      name: {sv: Ser de osynliga, en: Sees the unseen}
      text:
        sv: Stirrar på andar. Den som följer blicken får +2 på Förnimma.
        en: Stares at spirits. Whoever follows its gaze has +2 on Sense.
      fight: []
    tactics:
      sv: River en gång och sitter sedan på takbjälken.
      en: Scratches once and is next seen on a roof beam.
    parley:
      sv: Tar emot fisk utan att lova något.
      en: Accepts fish and promises nothing.
    indoors:
      tactics:
        sv: River en gång och sitter sedan högt uppe, utom räckhåll.
        en: Scratches once and is next seen high up, out of reach.
    flees_at: 1
  smabarn:
    extend: true
    text:
      sv: Snorig, orädd och på väg mot det farligaste inom synhåll.
      en: Snotty, fearless and heading for the most dangerous thing in sight.
    kind: people
    ep: 1
    hostile: false
    landscapes: [plains]
    appearing: 1
    nature: barnaar
    names: davan
    attributes: [smidighet, andlighet, kunskap]
    core: [lonndom]
    likes: [klattrare]
    kit: [[obevapnad]]
    tactics:
      sv: Skriker, så att alla inom 20 Hx vet var ni är.
      en: Screams, so that everyone within 20 Hx knows where you are.
    parley:
      sv: Tystnar för honung eller något blankt.
      en: Goes quiet for honey or something shiny.
    flees_at: 1
  barn:
    extend: true
    text:
      sv: Skrubbade knän, vallkäpp och en blick som inte missar något.
      en: Grazed knees, a herding stick and eyes that miss nothing.
    kind: people
    ep: 10
    hostile: false
    landscapes: [hills, plains, coast]
    appearing: 1T4
    nature: barnaar
    names: davan
    attributes: [smidighet, kunskap, andlighet]
    core: [lonndom, klattrare]
    likes: [spanstighet, vaksamhet, hal-som-en-al]
    kit: [[slunga]]
    tactics:
      sv: Slungar en sten, gömmer sig och hämtar en vuxen.
      en: Slings one stone, hides and fetches a grown-up.
    parley:
      sv: Berättar allt som de vuxna tiger om mot att få hålla i ett svärd.
      en: Tells everything the grown-ups keep quiet about if allowed to hold a sword.
    flees_at: 1
  get:
    extend: true
    text:
      sv: Gula ögon, skälla om halsen och en bit av ert rep i munnen.
      en: Yellow eyes, a bell at its neck and a piece of your rope in its mouth.
    kind: beast
    ep: 10
    hostile: false
    landscapes: [hills, mountains]
    appearing: 2T6
    nature: bytesdjur
    attributes: [smidighet, kamp, andlighet]
    core: [klattrare, spanstighet]
    likes: [vana-berg, jarnmage, stormlopp]
    kit: [[horn]]
    tactics:
      sv: Stångar den som vänder ryggen till, helst nära en kant.
      en: Butts whoever turns their back, preferably near an edge.
    parley:
      sv: Följer den som har salt. Ger en ranson mjölk varannan dag.
      en: Follows whoever has salt. Gives a ration of milk every other day.
    flees_at: 1
  hund:
    extend: true
    text:
      sv: En grå spets med ringlad svans och åsikter om främlingar.
      en: A grey spitz with a curled tail and views on strangers.
    kind: beast
    ep: 10
    hostile: false
    landscapes: [forest, hills, plains, coast]
    appearing: 1T3
    nature: rovdjur
    attributes: [kamp, smidighet, andlighet]
    core: [vaksamhet, narkamp]
    likes: [skarp-horsel, uthallig, flockjakt, beskyddare]
    kit: [[bett]]
    tactics:
      sv: Skäller, cirklar och håller bytet på plats tills ägaren kommer.
      en: Barks, circles and holds its quarry in place until the owner comes.
    parley:
      sv: En ranson köper tio minuters tystnad.
      en: One ration buys ten minutes of silence.
    flees_at: half
  asna:
    extend: true
    text:
      sv: Långa öron, hög last och minen hos en som redan har bestämt sig.
      en: Long ears, a tall load and a mind already made up.
    kind: beast
    ep: 10
    hostile: false
    landscapes: [hills, mountains, plains]
    appearing: 1
    nature: lastdjur
    attributes: [andlighet, kamp, smidighet]
    core: [beslutsam, vaksamhet]
    likes: [vana-berg, hardad, outtrottlig]
    kit: [[hovar]]
    tactics:
      sv: Sparkar bakut en gång och står sedan kvar.
      en: Kicks once and then stays where it is.
    parley:
      sv: Vägrar gå ut på svag is och murkna broar, och har alltid rätt.
      en: Refuses thin ice and rotten bridges, and is always right.
    indoors:
      parley:
        sv: Vägrar gå ut på golv som inte bär, och har alltid rätt.
        en: Refuses any floor that will not hold, and is always right.
    flees_at: 1
  hest:
    extend: true
    text:
      sv: Bred över bringan och lurvig om hovarna, med manen i ögonen.
      en: Broad in the chest and shaggy at the hoof, with its mane in its eyes.
    kind: beast
    ep: 10
    hostile: false
    landscapes: [hills, plains]
    appearing: 1T4
    nature: lastdjur
    attributes: [smidighet, andlighet, kamp]
    core: [vaksamhet, spanstighet]
    likes: [skarp-horsel, vana-slatt, flyfotad, stormlopp]
    kit: [[hovar]]
    tactics:
      sv: Skenar vid lukten av troll eller blod. Sparkar om den är bunden.
      en: Bolts at the smell of troll or blood. Kicks if tethered.
    parley:
      sv: Lugnas av en låg röst och en huva över ögonen.
      en: Is calmed by a low voice and a hood over its eyes.
    flees_at: 1
  varg:
    extend: true
    text:
      sv: Grå, högbent och aldrig så ensam som den ser ut.
      en: Grey, long-legged and never as alone as it looks.
    kind: beast
    ep: 10
    landscapes: [forest, hills, mountains, marsh, plains]
    appearing: 1T6+1
    nature: rovdjur
    attributes: [kamp, smidighet, andlighet]
    core: [flockjakt, narkamp]
    likes: [uthallig, lonndom, vaksamhet, blodtorst, jarngrepp]
    kit: [[bett]]
    tactics:
      sv: Två visar sig framför er medan resten tar den som går sist.
      en: Two show themselves ahead while the rest take the hindmost.
    parley:
      sv: Håller sig 2 Hx från eld. En ranson per varg köper en natts frid.
      en: Keeps 2 Hx from fire. A ration per wolf buys a night's peace.
    flees_at: half
  ulv:
    extend: true
    text:
      sv: En varg stor som en kalv, med svart ragg och alltför kloka ögon.
      en: A wolf the size of a calf, with a black ruff and eyes that know too much.
    kind: beast
    ep: 20
    landscapes: [forest, hills, mountains, plains]
    appearing: 1T3
    nature: rovdjur
    attributes: [kamp, smidighet, andlighet]
    core: [narkamp, flockjakt, jarngrepp]
    likes: [uthallig, morkersyn, koldtalig, blodtorst, kvick]
    kit: [[kaftar], [tjock-pals]]
    special:
      name: {sv: Ylande, en: Howl}
      text:
        sv: "1 Handlingspoäng, en gång per natt: 1T4 vargar kommer efter 1T6 rundor."
        en: "1 action point, once a night: 1d4 wolves come in 1d6 rounds."
      fight:
        - {uses: 1, me: {summons: varg, count: 1T4, after: 1T6}}
    tactics:
      sv: Tar fackelbäraren först och släpar ut sitt byte i mörkret.
      en: Takes the torchbearer first and drags its prey out into the dark.
    parley:
      sv: Glömmer aldrig en människa. Jagar den som har sårat den och låter den som har skonat den gå.
      en: Never forgets a person. Hunts anyone who has wounded it, and lets anyone who has spared it pass.
  bjorn:
    name: {sv: Björn, en: Bear}
    size: 1
    text:
      sv: En brun kulle i blåbärsriset som plötsligt reser sig.
      en: A brown hummock in the bilberries that suddenly stands up.
    kind: beast
    ep: 20
    landscapes: [forest, hills, mountains, underground]
    appearing: 1
    nature: rovdjur
    attributes: [kamp, andlighet, smidighet]
    core: [narkamp, hardad, stadig]
    likes: [simmare, klattrare, koldtalig, jarngrepp, massiv]
    kit: [[ramar], [tjock-pals]]
    tactics:
      sv: Gör ett skenanfall först. Jagar den som springer och lämnar den som ligger still.
      en: Makes a mock charge first. Chases whoever runs and leaves whoever lies still.
    parley:
      sv: Backa och tala lugnt, eller släpp matsäcken. Inget hjälper den som står mellan hona och unge.
      en: Back off and talk calmly, or drop the food. Nothing helps if you stand between a mother and her cub.
    indoors:
      text:
        sv: En brun hög vid väggen som plötsligt reser sig.
        en: A brown heap by the wall that suddenly stands up.
  vildsvin:
    name: {sv: Vildsvin, en: Wild boar}
    text:
      sv: Borst, intorkad lera och gula betar i knähöjd.
      en: Bristles, dried mud and yellow tusks at knee height.
    kind: beast
    ep: 10
    landscapes: [forest, hills, marsh]
    appearing: 1T4
    nature: bytesdjur
    attributes: [kamp, andlighet, smidighet]
    core: [hardad, vaderkorn]
    likes: [narkamp, uthallig, sista-hugget, stormlopp]
    kit: [[betar], [seg-hud]]
    special:
      name: {sv: Blint ursinne, en: Blind fury}
      text:
        sv: Slipper −4 på Närstridsanfall när det är Skadat.
        en: Ignores the −4 on Melee attack when Skadad.
      fight:
        - {when: start, me: {ignores_hurt: true}}
    tactics:
      sv: Rusar rakt fram ur snåret, vänder och gör om det.
      en: Charges straight out of the thicket, turns and does it again.
    parley:
      sv: Vill ha sin gyttjegrop i fred. Kan inte klättra.
      en: Wants its wallow left alone. Cannot climb.
    indoors:
      tactics:
        sv: Rusar rakt fram ur mörkret, vänder och gör om det.
        en: Charges straight out of the dark, turns and does it again.
      parley:
        sv: Vill ha sin lega i fred. Kan inte klättra.
        en: Wants its bed left alone. Cannot climb.
  valross:
    name: {sv: Valross, en: Walrus}
    size: 2
    text:
      sv: Ett ärrigt berg av späck som hörs och luktar långt innan det syns.
      en: A scarred heap of blubber, heard and smelt long before it is seen.
    kind: beast
    ep: 10
    landscapes: [coast]
    appearing: 1T3
    nature: vattendjur
    attributes: [andlighet, kamp, smidighet]
    core: [hardad, koldtalig]
    likes: [vana-kust, beslutsam, tjockhudad, stadig]
    kit: [[betar], [seg-hud]]
    tactics:
      sv: Rör sig högst 1 Hx per runda på land. I vattnet hugger den hål på båtar.
      en: Moves at most 1 Hx a round on land. In the water it holes boats.
    parley:
      sv: Bryr sig bara om den som står i vägen till havet. Betarna är värda 30 silver.
      en: Ignores anyone not standing between it and the sea. The tusks are worth 30 silver.
    indoors:
      tactics:
        sv: Rör sig högst 1 Hx per runda och hugger efter det som kommer nära.
        en: Moves at most 1 Hx a round, and stabs at whatever comes close.
      parley:
        sv: Bryr sig bara om den som står i vägen till utgången. Betarna är värda 30 silver.
        en: Ignores anyone not standing between it and the way out. The tusks are worth 30 silver.
  gravratta:
    name: {sv: Gravråtta, en: Barrow rat}
    size: -2
    text:
      sv: Blek, nästan blind och stor som en katt efter allt den har ätit i gravarna.
      en: Pale, nearly blind and grown as big as a cat on what it finds in graves.
    kind: beast
    ep: 10
    landscapes: [marsh, coast, underground]
    appearing: 2T6
    nature: rovdjur
    attributes: [smidighet, kamp, andlighet]
    core: [flockjakt, morkersyn]
    likes: [klattrare, simmare, lonndom, jarnmage]
    kit: [[nafs]]
    special:
      name: {sv: Orent bett, en: Foul bite}
      text:
        sv: Den som tar Skada har Läkningstak 0 tills såret har behandlats med Medicin.
        en: Anyone who takes Skada has Läkningstak 0 until the wound is treated with Medicine.
      fight: []
    tactics:
      sv: Väller som en hord över den som ligger ned. Skingras av eld.
      en: Swarms as a horde over anyone lying down. Scatters before fire.
    parley:
      sv: En kastad ranson sysselsätter hela flocken i tre rundor.
      en: A thrown ration occupies the whole pack for three rounds.
    flees_at: half
