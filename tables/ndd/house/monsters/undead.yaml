monsters:
  skelet:
    name: {da: Skelet, en: Skeleton}
    text:
      da: Brune knogler i resterne af en våbenfrakke retter ryggen og træder an, som de har gjort hver nat.
      en: Brown bones in the remains of a surcoat straighten up and fall in, as they have done every night.
    kind: undead
    level: 1
    landscapes: [hills, mountains, plains, coast, underground]
    threshold: 5
    wounds: 2
    defence: 11
    resistance: 10
    morale: 20
    movement: 8
    appearing: 1t4+3
    armed: true
    attacks:
      - {name: {da: Rustent sværd, en: Rusty sword}, bonus: 1, damage: 1t6+1}
    trait:
      name: {da: Kun knogler, en: Nothing but bones}
      text:
        da: Mod køller og hamre er tærsklen 3. Pile og daggerter går imellem ribbenene og har ulempe.
        en: Against clubs and hammers its threshold is 3. Arrows and daggers slip between the ribs and have disadvantage.
      fight:
        - {when: attacked, only: [club, hammer], me: {threshold_to: 3}}
        - {when: attacked, only: [bow, crossbow, dagger], me: {covered: 1}}
    tactics:
      da: Går på række mod den nærmeste og går aldrig uden om noget, heller ikke et hul.
      en: They march in line at the nearest hero and never go round anything, even a pit.
    parley:
      da: Følger stadig deres sidste ordre. Et hornsignal eller en myndig kommando får dem til at stå ret i en runde.
      en: They still obey their last order. A horn call or a firm command brings them to attention for a round.
    treasure:
      da: En gammel mønt i hver mund, 3 gs værd for en samler.
      en: An old coin in each mouth, worth 3 gp to a collector.

  natravn:
    name: {da: Natravn, en: Night raven}
    text:
      da: En pjusket, sort fugl flakser lavt forbi med et hæst skrig, og gennem et hul i dens vinge kan I se himlen.
      en: A ragged black bird flaps past low with a hoarse cry, and through a hole in its wing you can see the sky.
    kind: undead
    level: 1
    landscapes: [forest, marsh, plains, coast]
    threshold: 4
    wounds: 1
    defence: 13
    resistance: 11
    morale: 10
    movement: 15
    movement_note: {da: flyver, en: flies}
    appearing: 2t4+2
    attacks:
      - {name: {da: Næb, en: Beak}, bonus: 2, damage: 1t6}
    trait:
      name: {da: Hullet i vingen, en: The hole in the wing}
      text:
        da: "Den, der slår 1-3 på et angreb, har set gennem hullet: Klar VIS 10, eller bliv så svimmel, at næste runde går tabt."
        en: "Anyone who rolls 1-3 on an attack has looked through the hole: pass WIS 10 or lose the next round to dizziness."
      fight:
        - {when: missed, highest_face: 3, avoid: {wis: 10}, foe: {held: true, lasts: 1}}
    tactics:
      da: Flyver altid mod øst og hakker i alt, der står i vejen. Kan ikke ramme den, der ligger fladt.
      en: They always fly east and peck at anything in the way. They cannot hit anyone lying flat.
    parley:
      da: Er nedmanede sjæle på vej mod en hellig grav. Lover nogen at bære en fjer derhen, letter flokken.
      en: They are banished souls bound for a holy tomb. If someone promises to carry a feather there, the flock lifts.
    indoors:
      text:
        da: En pjusket, sort fugl flakser lavt forbi med et hæst skrig, og gennem et hul i dens vinge kan I se loftet.
        en: A ragged black bird flaps past low with a hoarse cry, and through a hole in its wing you can see the roof.
    treasure:
      da: Ved manepælen, de slap fri af, ligger præstens sølvspænde til 25 gs.
      en: By the stake that once pinned them lies the priest's silver buckle, worth 25 gp.

  genganger:
    name: {da: Genganger, en: Revenant}
    text:
      da: En bonde i ligskjorte, med jord under neglene og kæben bundet op, går mod jer med små, stive skridt.
      en: A farmer in a shroud, with earth under his nails and his jaw tied shut, comes at you in short, stiff steps.
    kind: undead
    level: 2
    landscapes: [forest, hills, mountains, plains, underground]
    threshold: 9
    wounds: 4
    defence: 11
    resistance: 12
    morale: 16
    movement: 6
    appearing: 1t2+1
    names: menneske
    gender: man
    attacks:
      - {name: {da: Dødningegreb, en: Dead man's grip}, bonus: 3, damage: 3t6+2}
    trait:
      name: {da: Går igen, en: Walks again}
      text:
        da: Rejser sig 2 runder efter sit fald med 1 sår tilbage, medmindre nogen bruger en handling på at lægge stål på dens bryst.
        en: Rises 2 rounds after it falls, with 1 wound left, unless someone spends an action laying steel on its chest.
      fight:
        - {when: falls, me: {rises_after: 2}}
      but_not: {da: stål på brystet midt i kampen, en: steel on its chest in mid-fight}
    tactics:
      da: Udser sig den helt, der ligner en gammel uven, og ænser ikke de andre.
      en: Picks the hero who resembles an old enemy and ignores the rest.
    parley:
      da: Har flyttet et skel eller svoret falsk og finder ikke ro. Lægger sig, hvis nogen sværger at gøre det godt igen.
      en: It moved a boundary stone or swore falsely, and cannot rest. Lies down if someone swears to put it right.
    treasure:
      da: Ved, hvor den gemte 2t6 × 10 gs for arvingerne.
      en: It knows where it hid 2d6 × 10 gp from its heirs.

  strandvasker:
    name: {da: Strandvasker, en: Drowned sailor}
    text:
      da: En opsvulmet sømand med ålegræs i håret vader i land, og vandet bliver ved at løbe ud af munden på ham.
      en: A bloated sailor with eelgrass in his hair wades ashore, and the water never stops running from his mouth.
    kind: undead
    level: 3
    landscapes: [marsh, coast]
    threshold: 8
    wounds: 3
    defence: 11
    resistance: 12
    morale: 16
    movement: 6
    movement_note: {da: også på havbunden, en: also on the seabed}
    appearing: 1t4+2
    names: menneske
    gender: man
    attacks:
      - {name: {da: Våde næver, en: Sodden fists}, bonus: 4, damage: 2t6+2}
    trait:
      name: {da: Hænger på ryggen, en: Clings on}
      text:
        da: "Den ramte skal klare STY 11 eller få ham på ryggen: halv bevægelse og ulempe på angreb, til han fældes eller rystes af med STY 11."
        en: "Anyone hit must pass STR 11 or have him on their back: half movement and disadvantage to hit until he is felled or shaken off with STR 11."
      fight:
        - {when: hits, avoid: {str: 11}, foe: {disadvantage: true, until: {str: 11}, lasts: other}}
    tactics:
      da: Kommer op bag heltene med tidevandet og vælger de bredeste rygge.
      en: They come up behind the heroes with the tide and choose the broadest backs.
    parley:
      da: Vil i indviet jord. Den, der bærer ham derhen før hanegal, får at vide, hvor skibet ligger.
      en: He wants hallowed ground. Whoever carries him there before cockcrow learns where the ship lies.
    indoors:
      text:
        da: En opsvulmet sømand med ålegræs i håret sjokker frem, og vandet bliver ved at løbe ud af munden på ham.
        en: A bloated sailor with eelgrass in his hair squelches forward, and the water never stops running from his mouth.
      tactics:
        da: Kommer sjokkende bag heltene og vælger de bredeste rygge.
        en: They shamble up behind the heroes and choose the broadest backs.
    treasure:
      da: En guldørering til 20 gs hver, sparet op til begravelsen.
      en: A gold earring worth 20 gp each, saved to pay for the funeral.

  moselig:
    name: {da: Moselig, en: Bog body}
    text:
      da: En læderbrun mand med skindhue og fredeligt ansigt stiger op af tørven og løsner rebet om sin hals.
      en: A leather-brown man with a skin cap and a peaceful face rises from the peat and loosens the rope round his neck.
    kind: undead
    level: 4
    landscapes: [forest, marsh]
    threshold: 9
    wounds: 3
    defence: 12
    resistance: 12
    morale: 17
    movement: 6
    movement_note: {da: uhindret i mose, en: unhindered in bog}
    appearing: 1t4+1
    names: oldtid
    gender: man
    attacks:
      - {name: {da: Flettet strikke, en: Plaited noose}, bonus: 4, damage: 4t6+1}
    trait:
      name: {da: Garvet, en: Tanned}
      text:
        da: Køller og hamre giver intet sår, medmindre de når tærsklen. På tør grund sprækker huden, og tærsklen er 6.
        en: Clubs and hammers deal no wound unless they reach the threshold. On dry ground its skin cracks and the threshold is 6.
      fight:
        - {when: attacked, only: [club, hammer], me: {no_wounds: true}}
      but_not: {da: tærskel 6 på tør grund, en: threshold 6 on dry ground}
    tactics:
      da: Ligger under vandspejlet, til heltene er midt imellem dem, og slæber så én mod mosehullet.
      en: They lie under the surface until the heroes are among them, then drag one towards the pool.
    parley:
      da: Blev ofret for en god høst og vil vide, om det hjalp. Et friskt brød er svar nok.
      en: He was sacrificed for a good harvest and wants to know whether it worked. A fresh loaf is answer enough.
    indoors:
      text:
        da: En læderbrun mand med skindhue og fredeligt ansigt rejser sig i en pøl af mosevand og løsner rebet om sin hals.
        en: A leather-brown man with a skin cap and a peaceful face rises in a puddle of bog water and loosens the rope round his neck.
      tactics:
        da: Ligger fladt i deres eget dynd, til heltene er midt imellem dem, og slæber så én mod den mørkeste krog.
        en: They lie flat in their own mire until the heroes are among them, then drag one towards the darkest corner.
    treasure:
      da: En snoet halsring af bronze til 70 gs hver.
      en: A twisted bronze neck ring worth 70 gp each.

  gravso:
    name: {da: Gravso, en: Grave sow}
    text:
      da: En ligbleg so så lang som en vogn roder sig op af jorden, med en ryg så skarp som et leblad.
      en: A corpse-pale sow as long as a cart roots up out of the earth, her back as sharp as a scythe.
    kind: undead
    level: 5
    landscapes: [hills, plains, underground]
    threshold: 15
    wounds: 8
    defence: 13
    resistance: 13
    morale: 16
    movement: 15
    movement_note: {da: graver 5 m, en: burrows 5 m}
    appearing: 1
    attacks:
      - {name: {da: Tryne og rygkam, en: Snout and crest}, bonus: 5, damage: 4t8, count: 3}
    trait:
      name: {da: Mellem benene, en: Between the legs}
      text:
        da: Hun flækker folk ved at løbe under dem. Mod den, der står med korslagte ben eller oppe på noget, har hun ulempe.
        en: She splits people by running under them. She has disadvantage against anyone who stands with legs crossed or is up off the ground.
      left_out: true
    tactics:
      da: Løber i lige linje gennem så mange som muligt, dykker i jorden og kommer op et nyt sted.
      en: Runs in a straight line through as many as she can, dives into the earth and surfaces elsewhere.
    parley:
      da: Ruger over et barn, der blev gravet ned uden navn. Synges en vuggevise, står hun stille; får barnet et navn, er hun væk.
      en: She broods over a child buried without a name. A lullaby holds her still; name the child and she is gone.
    treasure:
      da: "I lejet: ringe og kistebeslag for 1t6 × 100 gs."
      en: "In her lair: rings and coffin fittings worth 1d6 × 100 gp."

  hoejbo:
    name: {da: Højbo, en: Barrow wight}
    text:
      da: En høvding, blåsort og svulmet til dobbelt størrelse, sidder på sit guld med irgrønne ringe groet ind i armene.
      en: A chieftain, blue-black and swollen to twice his size, sits on his gold with green-crusted rings sunk into his arms.
    kind: undead
    level: 6
    landscapes: [hills, plains, underground]
    threshold: 16
    wounds: 8
    defence: 14
    resistance: 14
    morale: 17
    movement: 8
    appearing: 1
    names: oldtid
    gender: man
    armed: true
    attacks:
      - {name: {da: Bronzesværd, en: Bronze sword}, bonus: 5, damage: 4t8+3, count: 3}
    trait:
      name: {da: Sit eget sværd, en: His own sword}
      text:
        da: Vristes sværdet fra ham med STY 15 eller afvæbning, gør han halv skade, og mod det sværd er hans tærskel 8.
        en: If the sword is wrested from him with STR 15 or a disarm, he deals half damage, and against that sword his threshold is 8.
      fight:
        - when: stunt
          group: stunt
          check: {str: 15}
          me: {half_damage: true}
          foe: {meets_threshold: 8, lasts: other}
    tactics:
      da: Lader heltene fylde lommerne og stiller sig så i udgangen.
      en: Lets the heroes fill their pockets, then stands in the way out.
    parley:
      da: Frygter at være glemt. Giver én ring til den, der siger hans navn (det står med runer på højens dørsten), og låner sværdet ud til en, der vil hævne ham.
      en: He fears he is forgotten. Gives one ring to whoever speaks his name (it is in runes on the barrow's doorstone), and lends the sword to one who will avenge him.
    indoors:
      text:
        da: En høvding, blåsort og svulmet til dobbelt størrelse, sidder med sværdet over knæene og irgrønne ringe groet ind i armene.
        en: A chieftain, blue-black and swollen to twice his size, sits with a sword across his knees and green-crusted rings sunk into his arms.
      parley:
        da: Frygter at være glemt. Giver én ring til den, der siger hans navn (det står med runer på hans bæltespænde), og låner sværdet ud til en, der vil hævne ham.
        en: He fears he is forgotten. Gives one ring to whoever speaks his name (it is in runes on his belt buckle), and lends the sword to one who will avenge him.
    treasure:
      da: Guldringe for 2t6 × 100 gs og en lur til 300 gs.
      en: Gold rings worth 2d6 × 100 gp and a bronze horn worth 300 gp.

  helhest:
    name: {da: Helhest, en: Hel horse}
    text:
      da: I hører tre hovslag, hvor der skulle være fire, og så halter en gusten hest ud af mørket.
      en: You hear three hoofbeats where there should be four, and then a sallow horse limps out of the dark.
    kind: undead
    level: 7
    landscapes: [hills, marsh, plains]
    threshold: 17
    wounds: 8
    defence: 14
    resistance: 15
    morale: 18
    movement: 14
    appearing: 1
    attacks:
      - {name: {da: Hove, en: Hooves}, bonus: 6, damage: 5t8+1, count: 3}
    trait:
      name: {da: Dødsvarsel, en: Death omen}
      text:
        da: Udpeger én helt, som skal klare resistens (UDH) 14 og ellers ikke kan heles før daggry. Væltes hesten med STY 15, mister den en runde.
        en: Marks one hero, who must resist with CON 14 or be beyond healing until dawn. Toppled with STR 15, the horse loses a round.
      fight:
        - {when: start, resist: {con: 14}, foe: {unhealable: true}}
        - {when: stunt, group: stunt, check: {str: 15}, me: {held: true, lasts: 1}}
    tactics:
      da: Går støt mod den, der har færrest livspoint, og tramper dem ned, der stiller sig imellem.
      en: Walks steadily towards whoever has fewest hit points and tramples those who step between.
    parley:
      da: Er kommet efter en døende. En skæppe havre køber et års henstand, men kun én gang pr. person.
      en: It has come for someone dying. A bushel of oats buys a year's grace, but only once for each person.
    treasure:
      da: Tre sølvsko til 300 gs stykket. Over en dør holder en af dem sot ude.
      en: Three silver shoes worth 300 gp each. Over a door, one keeps out plague.

  doedssejler:
    name: {da: Dødssejler, en: Ghost-ship hand}
    text:
      da: Et skib med flænsede sejl glider frem mod vinden, og over rælingen klatrer søfolk med morild i øjenhulerne.
      en: A ship with shredded sails glides in against the wind, and over the rail climb sailors with sea-fire in their sockets.
    kind: undead
    level: 8
    landscapes: [marsh, coast]
    threshold: 8
    wounds: 2
    defence: 13
    resistance: 14
    morale: 18
    movement: 10
    appearing: 2t4+3
    names: menneske
    armed: true
    attacks:
      - {name: {da: Entrebil, en: Boarding axe}, bonus: 5, damage: 3t6+1}
    trait:
      name: {da: Alle mand på dæk, en: All hands}
      text:
        da: Hver anden runde slår skibsklokken, og en af de faldne rejser sig. Klokken hænger 20 m væk og rives ned med STY 14.
        en: Every second round the ship's bell strikes and one of the fallen rises. The bell hangs 20 m away and comes down with STR 14.
      fight:
        - {when: round, one: true, each: 2, me: {raises: true}}
        - {when: stunt, group: stunt, check: {str: 14}, targets: 100, me: {silenced: true}}
    tactics:
      da: Går i land i to hold og driver heltene mod skibet, hvor der mangler folk.
      en: They land in two parties and herd the heroes towards the ship, which is short of hands.
    parley:
      da: Vil have breve bragt hjem til folk, der døde for hundrede år siden. Den, der tager imod, skal aflevere hvert eneste.
      en: They want letters taken home to people a century dead. Whoever accepts must deliver every one.
    indoors:
      text:
        da: En skibsklokke slår, og ud af mørket kommer søfolk med rullende gang og morild i øjenhulerne.
        en: A ship's bell strikes, and out of the dark come sailors with a rolling gait and sea-fire in their sockets.
      tactics:
        da: Går frem i to hold og driver heltene mod skibsklokken, som de har hængt op, for der mangler folk om bord.
        en: They advance in two parties and herd the heroes towards the ship's bell that they have hung up, being short of hands.
    treasure:
      da: "Hyre for hundrede år i skibskisten: 3t6 × 100 gs."
      en: "A hundred years' pay in the ship's chest: 3d6 × 100 gp."

  natjaeger:
    name: {da: Natjæger, en: Night huntsman}
    text:
      da: Hundeglam fylder luften, og ned fra skyerne rider en konge med hovedet under armen på en hest, der fnyser ild.
      en: Baying fills the air, and down from the clouds rides a king with his head under his arm, on a horse that snorts fire.
    kind: undead
    level: 9
    landscapes: [forest, hills, mountains, plains]
    threshold: 18
    wounds: 8
    defence: 14
    resistance: 16
    morale: 17
    movement: 25
    movement_note: {da: rider i luften, en: rides the air}
    appearing: 1
    names: oldtid
    gender: man
    armed: true
    attacks:
      - {name: {da: Jagtspyd og hunde, en: Spear and hounds}, bonus: 6, damage: 5t8, count: 4}
    trait:
      name: {da: Jagten går, en: The hunt is up}
      text:
        da: "Handler først og har fordel mod den, der flyttede sig i sidste runde. På en korsvej kan hundene ikke nå nogen: kun 2 angreb."
        en: "Acts first, with advantage against anyone who moved last round. At a crossroads the hounds cannot reach anyone: only 2 attacks."
      acts_first: true
      but_not: {da: "fordel mod dem, der har flyttet sig, og korsvejen", en: "advantage against those who moved, and the crossroads"}
    tactics:
      da: Blæser i hornet, giver én rundes forspring og tager den, der løber hurtigst.
      en: Sounds his horn, gives one round's start and takes whoever runs fastest.
    parley:
      da: Jager en ellekvinde på syvende århundrede. Skåner den, der viser sporet eller holder hans hunde en time (STY 15).
      en: He has hunted one elf woman for seven centuries. Spares anyone who shows him the trail or holds his hounds an hour (STR 15).
    indoors:
      text:
        da: Hundeglam fylder rummet, og ud gennem væggen skrider en konge med hovedet under armen og et kobbel, der fnyser ild.
        en: Baying fills the room, and out through the wall strides a king with his head under his arm and a pack that snorts fire.
    treasure:
      da: Jagthorn til 1.500 gs. Gløderne i hans spor bliver til 2t6 × 100 gs ved daggry.
      en: A hunting horn worth 1,500 gp. At dawn the embers in his tracks turn into 2d6 × 100 gp.

  pestmoe:
    name: {da: Pestmø, en: Plague maiden}
    text:
      da: En tynd pige i gråt kommer gående med en rive og en kost, og bag hende falder fluerne døde ned.
      en: A thin girl in grey comes walking with a rake and a broom, and behind her the flies drop dead.
    kind: undead
    level: 10
    landscapes: [mountains, marsh, plains, coast, underground]
    threshold: 18
    wounds: 9
    defence: 14
    resistance: 17
    morale: 18
    movement: 8
    appearing: 1
    names: oldtid
    gender: woman
    attacks:
      - {name: {da: Rive, en: Rake}, bonus: 6, damage: 4t8, count: 4}
      - name: {da: Kost, en: Broom}
        bonus: 6
        damage: 5t6
        count: 4
        resist: con
        note: {da: op til fire inden for 10 m, en: up to four within 10 m}
        after_wounds: 6
    trait:
      name: {da: Den sorte død, en: The black death}
      text:
        da: Den, riven rammer, skal klare resistens (UDH) 16 eller tage 4t6 skade mere. I røg af enebær har man fordel på rullet.
        en: Anyone the rake hits must resist with CON 16 or take 4d6 more damage. Juniper smoke gives advantage on the roll.
      extra_damage: 4t6
      extra_damage_attack: 6
      but_not: {da: enebærrøg, en: juniper smoke}
    tactics:
      da: Bruger riven, så nogle slipper igennem. Efter sit sjette sår tager hun kosten.
      en: Uses the rake, so that some slip through. After her sixth wound she takes up the broom.
    parley:
      da: Kan ikke krydse rindende vand og vil bæres over. Skåner den, der gør det, men ikke byen på den anden side.
      en: She cannot cross running water and asks to be carried. Spares whoever does it, but not the town on the far side.
    treasure:
      da: Nøglerne til syv tomme gårde, med 1t6 × 100 gs i hver.
      en: The keys to seven empty farms, with 1d6 × 100 gp in each.
