monsters:
  lygtemand:
    name: {da: Lygtemand, en: Will-o'-the-wisp}
    text:
      da: Et blåligt lys hopper af sted i knæhøjde, og under det skimtes to tynde ben.
      en: A bluish light bobs along at knee height, and under it you can just make out two thin legs.
    kind: spirit
    level: 1
    landscapes: [marsh, plains, coast]
    threshold: 4
    wounds: 1
    defence: 14
    resistance: 12
    morale: 8
    movement: 12
    movement_note: {da: også over vand, en: also over water}
    appearing: 2t4+1
    names: vaette
    gender: man
    attacks:
      - {name: {da: Kold flamme, en: Cold flame}, bonus: 2, damage: 1t6}
    trait:
      name: {da: Vildlys, en: False light}
      text:
        da: Den, der går efter en lygtemand, skal klare VIS 10 eller træde i et hul og miste en runde. Vender man vrangen ud på huen, går man fri.
        en: Anyone who goes after one must pass WIS 10 or step in a hole and lose a round. A cap worn inside out prevents it.
      fight:
        - {when: attacked, only: [melee], avoid: {wis: 10}, foe: {fails: true}}
      but_not: {da: den vendte hue, en: the turned cap}
    tactics:
      da: Spreder sig og lokker hver helt sin vej. Den, der peger på dem, får dem alle på nakken.
      en: They scatter and lure each hero a different way. Anyone who points at them gets the whole lot.
    parley:
      da: Vil bare gøre nytte. For en mønt lyser de ærligt vej indtil daggry, men de hævner sig, hvis den er falsk.
      en: They only want to be useful. For a coin they light the way honestly until dawn, but take revenge if it is false.
    treasure:
      da: Hvor den første slukkes, ligger en potte med 4t6 gs en alen nede.
      en: Where the first goes out, a pot of 4d6 gp lies two feet down.

  vildnisse:
    name: {da: Vildnisse, en: Stray nisse}
    text:
      da: En gråskægget gubbe på størrelse med en treårig, med falmet rød hue og en hel høstak på nakken.
      en: A greybeard the size of a three-year-old, in a faded red cap, with an entire haystack on his back.
    kind: spirit
    level: 1
    landscapes: [forest, hills, plains]
    threshold: 7
    wounds: 3
    defence: 13
    resistance: 12
    morale: 10
    movement: 12
    appearing: 1t3+1
    names: vaette
    gender: man
    attacks:
      - {name: {da: Lussing, en: Box on the ear}, bonus: 3, damage: 2t6}
    trait:
      name: {da: Nissestreger, en: Pranks}
      text:
        da: "Slår en helt fejl med 5 eller mere, løsner nissen heltens bælte: ulempe på næste angreb. Snuppes huen med BEH 14, overgiver nissen sig."
        en: "A hero who misses by 5 or more finds their belt undone: disadvantage on the next attack. Snatch his cap with DEX 14 and he yields."
      fight:
        - {when: missed, missed_by: 5, foe: {disadvantage: true, lasts: attack}}
        - {when: stunt, group: stunt, check: {dex: 14}, me: {out: true}}
    tactics:
      da: Løber mellem benene på folk og går efter den, der lo først.
      en: Runs between people's legs and goes for whoever laughed first.
    parley:
      da: Gården er brændt, og han savner sin grød. En skål med smørklat giver fred, men så flytter han måske med.
      en: His farm burnt down and he misses his porridge. A bowl with butter buys peace, but he may then move in.
    indoors:
      text:
        da: En gråskægget gubbe på størrelse med en treårig, med falmet rød hue og en fuld øltønde på nakken.
        en: A greybeard the size of a three-year-old, in a faded red cap, with a full ale barrel on his back.
    treasure:
      da: En sæk stjålet korn med 3t6 gs på bunden.
      en: A sack of stolen grain with 3d6 gp at the bottom.

  ellepige:
    name: {da: Ellepige, en: Elf maid}
    text:
      da: En ung kvinde i tågehvidt danser hen over græsset og passer nøje på aldrig at vende ryggen til.
      en: A young woman in misty white dances over the grass, taking great care never to turn her back.
    kind: spirit
    level: 3
    landscapes: [forest, hills, marsh]
    threshold: 7
    wounds: 3
    defence: 13
    resistance: 14
    morale: 10
    movement: 12
    appearing: 1t4+1
    names: vaette
    gender: woman
    attacks:
      - {name: {da: Elleskud, en: Elf-shot}, bonus: 2, damage: 3t6+1, ranged: true, resist: wis}
    trait:
      name: {da: Hul i ryggen, en: Hollow back}
      text:
        da: Den, der angriber hende forfra, skal klare VIS 12 eller danse runden væk. Bagfra er hun hul som et trug, og tærsklen er 4.
        en: Anyone attacking her from the front must pass WIS 12 or dance the round away. From behind she is hollow as a trough, with threshold 4.
      fight:
        - {when: attacked, only: [weapon], avoid: {wis: 12}, foe: {fails: true}}
      but_not: {da: tærskel 4 bagfra, en: threshold 4 from behind}
    tactics:
      da: Danser i ring, ryg mod ryg, og prøver at få én helt med ind i midten.
      en: They dance in a ring, backs inward, and try to draw one hero into the middle.
    parley:
      da: Vil have en dansepartner til daggry (UDH 12, eller bliv syv år ældre). Tager også imod en ny melodi.
      en: She wants a partner until dawn (CON 12, or age seven years). A new tune will also do.
    indoors:
      text:
        da: En ung kvinde i tågehvidt danser hen over gulvet og passer nøje på aldrig at vende ryggen til.
        en: A young woman in misty white dances across the floor, taking great care never to turn her back.
    treasure:
      da: Et guldbæger til 150 gs. Drikken i det svider hårene af en hest.
      en: A gold cup worth 150 gp. The drink in it would scorch the hair off a horse.

  mosekone:
    name: {da: Mosekone, en: Bog wife}
    text:
      da: En bred kone med andemad i håret rører i et bryggekar, og tågen vælter ud over kanten.
      en: A broad woman with duckweed in her hair stirs a brewing vat, and the fog pours over its rim.
    kind: spirit
    level: 4
    landscapes: [forest, marsh]
    threshold: 14
    wounds: 6
    defence: 11
    resistance: 14
    morale: 13
    movement: 8
    movement_note: {da: synker aldrig i, en: never sinks}
    appearing: 1
    names: vaette
    gender: woman
    attacks:
      - {name: {da: Bryggeslev, en: Brewing ladle}, bonus: 4, damage: 4t6+1, count: 3}
      - name: {da: Skoldende urt, en: Scalding wort}
        bonus: 3
        damage: 3t6+2
        count: 3
        ranged: true
        resist: dex
        note: {da: tre forskellige mål, en: three different targets}
    trait:
      name: {da: Mosekonen brygger, en: Brewing fog}
      text:
        da: Så længe karret damper, heler hun 1 sår pr. runde, og ingen kan se længere end 5 m. Karret væltes med STY 13.
        en: While the vat steams she heals 1 wound a round and nobody sees beyond 5 m. STR 13 tips it over.
      regenerates: 1
      fight:
        - {when: stunt, group: stunt, check: {str: 13}, me: {regenerates: -1}}
      but_not: {da: tågen, en: the fog}
    tactics:
      da: Bliver ved karret og skælder ud fra skiftende sider, så heltene går i hver sin retning.
      en: Stays by the vat and throws her scolding voice about, so that the heroes wander apart.
    parley:
      da: Mangler humle, honning og en ærlig smagsdommer. Den, der tømmer et krus (UDH 12), er hendes gæst.
      en: She is short of hops, honey and an honest taster. Whoever drains a mug (CON 12) is her guest.
    treasure:
      da: 1t4 dunke mosebryg til 60 gs stykket. Åbnes en dunk, breder tågen sig 20 m.
      en: 1d4 jugs of bog ale worth 60 gp each. Open a jug and fog spreads for 20 m.

  mare:
    name: {da: Mare, en: Night hag}
    text:
      da: Noget siver ind som røg gennem en sprække og samler sig til en sammenkrøben kvinde med filtret hår.
      en: Something seeps through a crack like smoke and gathers into a crouching woman with matted hair.
    kind: spirit
    level: 4
    landscapes: [hills, plains, coast, underground]
    threshold: 10
    wounds: 4
    defence: 14
    resistance: 13
    morale: 10
    movement: 10
    movement_note: {da: gennem nøglehuller, en: through keyholes}
    appearing: 1t2+1
    names: menneske
    gender: woman
    attacks:
      - {name: {da: Mareridt, en: Nightmare}, bonus: 3, damage: 6t6, resist: wis}
    trait:
      name: {da: Rider sit offer, en: Rides her victim}
      text:
        da: "Hun sætter sig på den, hun skader: Hvert angreb, der ikke rammer hende, giver offeret 2t6 skade. Med STY 13 kastes hun af, til hun skader nogen igen."
        en: "She perches on whoever she harms: each attack that misses her deals the victim 2d6 damage. STR 13 throws her off, until she harms someone again."
      fight:
        - {when: missed, victim: {damage: 2t6}}
        - {when: stunt, group: stunt, check: {str: 13}, me: {silenced: true, lasts: attack}}
    tactics:
      da: Tager de sovende først. Må ud samme vej, som hun kom ind, og overgiver sig, hvis hullet stoppes.
      en: Takes sleepers first. She must leave the way she came in, and yields if the hole is plugged.
    parley:
      da: Er et levende menneske, der sover et sted, og frygter at blive genkendt. Lægges en si frem, må hun tælle hullerne i 3 runder.
      en: She is a living person asleep somewhere, and dreads being recognised. Shown a sieve, she must count the holes for 3 rounds.
    treasure:
      da: En marelok, som troldfolk giver 120 gs for.
      en: A tangled lock of hair, for which mages pay 120 gp.

  aamand:
    name: {da: Åmand, en: River man}
    text:
      da: En gammel mand med grønt skæg sidder midt i strømmen og stemmer en fedel, mens vandet stiger om jeres ankler.
      en: An old man with a green beard sits midstream tuning a fiddle, while the water rises round your ankles.
    kind: spirit
    level: 5
    landscapes: [forest, marsh, plains]
    threshold: 15
    wounds: 6
    defence: 11
    resistance: 15
    morale: 13
    movement: 6
    movement_note: {da: svømmer 20 m, en: swims 20 m}
    appearing: 1
    names: vaette
    gender: man
    attacks:
      - {name: {da: Strømhvirvel, en: Undertow}, bonus: 5, damage: 4t8, count: 3}
      - name: {da: Fedelspil, en: Fiddle tune}
        bonus: 3
        damage: 3t8
        count: 4
        ranged: true
        resist: wis
        note: {da: "op til fire, der hører det", en: up to four who hear it}
    trait:
      name: {da: Stål i vandet, en: Steel in the water}
      text:
        da: I vand heler han 1 sår pr. runde. Stikkes en klinge i bredden, kan han hverken hele eller dykke, så længe den står der.
        en: In water he heals 1 wound a round. A blade stuck in the bank stops this, and he cannot dive while it stands.
      regenerates: 1
      fight:
        - {when: stunt, group: stunt, me: {regenerates: -1}}
    tactics:
      da: Råber »Tiden er kommet, men manden er ikke kommet« og spiller, til nogen går ud til ham.
      en: Calls out “The hour has come, but not the man”, then plays until someone wades out to him.
    parley:
      da: Åen kræver ét liv om året, og han er bagud. Et sort lam gælder, og for en fed skinke lærer han en helt at spille.
      en: The river is owed one life a year and he is behind. A black lamb counts, and for a fat ham he teaches a hero to play.
    indoors:
      text:
        da: En gammel mand med grønt skæg stemmer en fedel, mens vandet løber af ham og stiger om jeres ankler.
        en: An old man with a green beard is tuning a fiddle, while water runs off him and rises round your ankles.
    treasure:
      da: Fedlen er 400 gs værd. De druknedes punge rummer 4t6 × 10 gs.
      en: The fiddle is worth 400 gp. The purses of the drowned hold 4d6 × 10 gp.

  bjergmand:
    name: {da: Bjergmand, en: Mound dweller}
    text:
      da: Bakken står på gloende pæle, og ud myldrer pukkelryggede smede i grå kofter med sølvknapper.
      en: The hill stands raised on glowing pillars, and out pour hunchbacked smiths in grey coats with silver buttons.
    kind: spirit
    level: 5
    landscapes: [hills, mountains, underground]
    threshold: 7
    wounds: 2
    defence: 14
    resistance: 13
    morale: 11
    movement: 8
    movement_note: {da: også gennem jord, en: also through earth}
    appearing: 2t4+2
    names: vaette
    gender: man
    armed: true
    attacks:
      - {name: {da: Smedehammer, en: Smith's hammer}, bonus: 4, damage: 2t8}
    trait:
      name: {da: Tåler ikke klokker, en: Cannot bear bells}
      text:
        da: Ringer en helt med en klokke eller slår på tromme, har bjergmændene ulempe i den runde. Ellers får de +2 på angreb, mens de er flest.
        en: In a round when a hero rings a bell or beats a drum, they have disadvantage. Otherwise they get +2 to hit while they have the numbers.
      pack_bonus: 2
      but_not: {da: klokken, en: the bell}
    tactics:
      da: Dukker op af jorden bag heltene og slår efter knæene. Følger ikke med på tværs af plovfurer.
      en: They pop out of the ground behind the heroes and swing at knees. They will not cross ploughed furrows.
    parley:
      da: Vil låne øl til et barselsgilde eller hente en jordemoder. Betaler i høvlspåner, der bliver til guld for 100 gs, når man kommer hjem.
      en: They want to borrow ale for a birth feast, or fetch a midwife. They pay in wood shavings that turn into 100 gp of gold once carried home.
    indoors:
      text:
        da: Væggen løfter sig på gloende pæle, og ud myldrer pukkelryggede smede i grå kofter med sølvknapper.
        en: The wall rises on glowing pillars, and out pour hunchbacked smiths in grey coats with silver buttons.
      tactics:
        da: Dukker op af gulvet bag heltene og slår efter knæene. Følger ikke med over en fure, der er ridset med jern.
        en: They pop out of the floor behind the heroes and swing at knees. They will not cross a furrow scratched with iron.
    treasure:
      da: Hver har sølvknapper for 40 gs, og én har et drikkehorn, de vil gøre alt for at få igen.
      en: Each has 40 gp in silver buttons, and one has a drinking horn they will do anything to get back.

  havmand:
    name: {da: Havmand, en: Merman}
    text:
      da: En bredskuldret mand med sort tangskæg hæver sig af brændingen på en torskehale og klaprer tænder.
      en: A broad man with a black seaweed beard rises from the surf on a cod's tail, his teeth chattering.
    kind: spirit
    level: 6
    landscapes: [coast]
    threshold: 10
    wounds: 3
    defence: 13
    resistance: 13
    morale: 12
    movement: 3
    movement_note: {da: svømmer 20 m, en: swims 20 m}
    appearing: 1t4+2
    names: vaette
    gender: man
    armed: true
    attacks:
      - {name: {da: Ålejern, en: Eel spear}, bonus: 5, damage: 4t6+2}
      - {name: {da: Kastet sten, en: Hurled stone}, bonus: 4, damage: 3t8, ranged: true}
    trait:
      name: {da: Den tredje bølge, en: The third wave}
      text:
        da: "Hver tredje runde slår en bølge ind: Alle skal klare STY 13, ellers trækkes de 5 m ud og har ulempe på næste angreb. På tørt land har havmænd ulempe på angreb."
        en: "Every third round a wave breaks: everyone must pass STR 13 or be pulled 5 m out, with disadvantage on their next attack. On dry land mermen attack with disadvantage."
      fight:
        - when: round
          one: true
          each: 3
          targets: 100
          avoid: {str: 13}
          foe: {disadvantage: true, lasts: attack}
      but_not: {da: tørt land, en: dry land}
    tactics:
      da: Holder sig i brændingen og venter med det store udfald til lige efter bølgen.
      en: They keep to the surf and save their rush for just after the wave.
    parley:
      da: Fryser altid. For et par uldne vanter varsler de storm og viser vej over revlerne.
      en: They are always cold. For a pair of wool mittens they warn of storms and show the way over the sandbars.
    indoors:
      text:
        da: Havvand vælder op gennem gulvet, og en bredskuldret mand med sort tangskæg hæver sig på en torskehale og klaprer tænder.
        en: Seawater wells up through the floor, and a broad man with a black seaweed beard rises on a cod's tail, his teeth chattering.
      tactics:
        da: Holder sig i vandet, der skyller frem og tilbage, og venter med det store udfald til lige efter bølgen.
        en: They keep to the water as it washes to and fro, and save their rush for just after the wave.
      parley:
        da: Fryser altid. For et par uldne vanter advarer de om den nærmeste fare og viser vej udenom.
        en: They are always cold. For a pair of wool mittens they warn of the nearest danger and show the way round it.
    treasure:
      da: Rav for 80 gs hver og en blågrå havko, der følger den, som har tøjret.
      en: Amber worth 80 gp each, and a blue-grey sea cow that follows whoever holds the tether.

  kirkegrim:
    name: {da: Kirkegrim, en: Church grim}
    text:
      da: En sort hund så stor som en kvie træder ud af muren, med kalk i pelsen og øjne som alterlys.
      en: A black dog as big as a heifer steps out of the wall, with mortar in its coat and eyes like altar candles.
    kind: spirit
    level: 6
    landscapes: [hills, plains, underground]
    threshold: 16
    wounds: 8
    defence: 14
    resistance: 15
    morale: 18
    movement: 15
    movement_note: {da: gennem mure, en: through walls}
    appearing: 1
    attacks:
      - {name: {da: Bid, en: Bite}, bonus: 5, damage: 4t8+3, count: 3}
    trait:
      name: {da: Muret inde, en: Walled in}
      text:
        da: Den kan ikke gå mere end 30 m væk fra sine knogler i fundamentet. Graves de fri (tre gange STY 12), falder dens tærskel til 8.
        en: It cannot go more than 30 m from its bones in the foundations. Dig them out (STR 12 three times) and its threshold drops to 8.
      fight:
        - {when: stunt, group: stunt, check: {str: 12}, successes: 3, me: {threshold_to: 8}}
    tactics:
      da: Går efter den, der bærer gravgods, og springer ind og ud af murene.
      en: Goes for whoever carries grave goods, leaping in and out of the walls.
    parley:
      da: Vogter en helligdom, der for længst er styrtet sammen. Lader dem passere, der lægger våbnene og tænder et lys.
      en: It guards a shrine that fell long ago. Lets pass anyone who lays down their weapons and lights a candle.
    treasure:
      da: "Under knoglerne ligger helligdommens sølv: 2t4 × 100 gs."
      en: "Under the bones lies the shrine's silver: 2d4 × 100 gp."

  hyldemor:
    name: {da: Hyldemor, en: Elder mother}
    text:
      da: Den gamle hyld vender sig om, og mellem de hvide skærme sidder et ansigt, der har været vredt længe.
      en: The old elder tree turns round, and among the white blossom is a face that has been angry for a long time.
    kind: spirit
    level: 7
    landscapes: [forest, marsh, plains]
    threshold: 17
    wounds: 9
    defence: 12
    resistance: 15
    morale: 15
    movement: 3
    appearing: 1
    names: vaette
    gender: woman
    attacks:
      - name: {da: Piskende grene, en: Lashing boughs}
        bonus: 5
        damage: 4t8
        count: 4
        note: {da: når 10 m, en: 10 m reach}
        fight: []
    trait:
      name: {da: Alt træ er hendes, en: All wood is hers}
      text:
        da: Buer og våben med træskaft har ulempe mod hende. Ild giver 2 sår, men så angriber hun kun den, der tændte.
        en: Bows and wooden-hafted weapons have disadvantage against her. Fire deals 2 wounds, but she then attacks only whoever lit it.
      fight:
        - when: attacked
          only: [bow, crossbow, spear, axe, hammer, club, polearm, staff, lance]
          me: {covered: 1}
        - {when: wounded, only: [fire], me: {wounds: 1}}
      but_not: {da: hævnen over ilden, en: her revenge for the fire}
    tactics:
      da: Lader rødderne lukke stien bag heltene og slår først efter den, der bærer økse.
      en: Closes the path behind the heroes with her roots, and strikes first at whoever carries an axe.
    parley:
      da: Nogen har lavet en vugge af hendes gren uden at spørge. Hun vil have vuggen eller også tre undskyldninger og mælk på roden.
      en: Someone made a cradle from her bough without asking. She wants the cradle, or three apologies and milk on her roots.
    indoors:
      text:
        da: En gammel hyld har slået rod i mørket. Den vender sig om, og mellem de hvide skærme sidder et ansigt, der har været vredt længe.
        en: An old elder tree has taken root in the dark. It turns round, and among the white blossom is a face that has been angry for a long time.
      tactics:
        da: Lader rødderne lukke udgangen bag heltene og slår først efter den, der bærer økse.
        en: Closes the way out behind the heroes with her roots, and strikes first at whoever carries an axe.
    treasure:
      da: 2t4 klaser bær, der hver heler 2t6 livspoint og er 80 gs værd.
      en: 2d4 clusters of berries, each healing 2d6 hit points and worth 80 gp.

  ellekonge:
    name: {da: Ellekonge, en: Elf king}
    text:
      da: En høj herre med krone af elleris holder sine fire sorte heste an, og hans kappe er selve aftentågen.
      en: A tall lord crowned with alder twigs reins in four black horses, and his cloak is the evening mist itself.
    kind: spirit
    level: 10
    landscapes: [forest, hills, marsh, coast]
    threshold: 19
    wounds: 5
    defence: 15
    resistance: 17
    morale: 16
    movement: 15
    appearing: 1
    names: oldtid
    gender: man
    armed: true
    attacks:
      - {name: {da: Sivsværd, en: Reed sword}, bonus: 7, damage: 5t8+2, count: 4}
      - name: {da: Kongebud, en: Royal command}
        bonus: 6
        damage: 6t6
        count: 4
        ranged: true
        resist: cha
        note: {da: "op til fire, der hører det", en: up to four who hear it}
    trait:
      name: {da: Egene er hans hær, en: The oaks are his army}
      text:
        da: Handler først. Står han højst 5 m fra et træ, tager træet hvert andet sår for ham. På bar mark eller strand er han alene.
        en: Acts first. Any tree within 5 m takes every second wound for him. On a bare field or beach he stands alone.
      acts_first: true
      fight:
        - {when: wounded, each: 2, me: {wounds: -1}}
      but_not: {da: bar mark, en: a bare field}
    tactics:
      da: Byder alle knæle og fægter så med dem, der blev stående. Rører aldrig en knælende.
      en: Bids everyone kneel, then fences with those who stayed standing. Never touches anyone who kneels.
    parley:
      da: Tåler ingen anden konge på sit land. Kræver en troskabsed eller den yngste helts tjeneste i et år og en dag.
      en: He suffers no other king on his land. Demands fealty, or the youngest hero's service for a year and a day.
    indoors:
      text:
        da: En høj herre med krone af elleris trækker langsomt handskerne af, og hans kappe er selve aftentågen.
        en: A tall lord crowned with alder twigs slowly draws off his gloves, and his cloak is the evening mist itself.
    treasure:
      da: Kronen er 3.000 gs værd. Guldet i vognen er visne blade i morgen.
      en: The crown is worth 3,000 gp. The gold in the carriage will be dead leaves tomorrow.
