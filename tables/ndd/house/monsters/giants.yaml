monsters:
  troldunge:
    name: {da: Troldunge, en: Troll whelp}
    text:
      da: Et snottet pattebarn på størrelse med en karl, med hale, mos i ørerne og en død grævling som dukke.
      en: A snotty toddler the size of a farmhand, with a tail, moss in its ears and a dead badger for a doll.
    kind: giant
    level: 1
    landscapes: [forest, hills, mountains, underground]
    threshold: 8
    wounds: 3
    defence: 10
    resistance: 10
    morale: 8
    movement: 8
    appearing: 1t3+1
    names: jaette
    attacks:
      - {name: {da: Kæp, en: Big stick}, bonus: 2, damage: 2t6+1}
    trait:
      name: {da: Vræler på mor, en: Howls for mother}
      text:
        da: "Fra det første sår vræler den. Slå 1t6 hver runde: På 1 svarer en bjergtrold, som er fremme om 10 runder."
        en: "From its first wound it howls. Roll 1d6 each round: on a 1 a mountain troll answers, and arrives in 10 rounds."
      fight:
        - {when: round, after_wounds: 1, one_in: 6, uses: 1, me: {summons: bjergtrold, after: 10}}
    tactics:
      da: Vil lege med den mindste helt og slår dem, der tager legetøjet fra den.
      en: Wants to play with the smallest hero and hits anyone who takes its toy away.
    parley:
      da: Keder sig. Noget sødt, en rangle eller en omgang skjul, hvor den skal tælle, er nok.
      en: It is bored. Something sweet will do, or a rattle, or a game of hide-and-seek in which it has to count.
    treasure:
      da: Sutter på en sølvstage til 30 gs.
      en: It is sucking a silver candlestick worth 30 gp.

  skovtrold:
    name: {da: Skovtrold, en: Forest troll}
    text:
      da: En bakke med birketræer på åbner to små øjne, og det, I troede var en rod, er en næse.
      en: A hillock with birches on it opens two small eyes, and what you thought was a root is a nose.
    kind: giant
    level: 4
    landscapes: [forest, hills, marsh]
    threshold: 11
    wounds: 4
    defence: 11
    resistance: 11
    morale: 11
    movement: 10
    appearing: 1t2+1
    names: jaette
    armed: true
    attacks:
      - {name: {da: Rodkølle, en: Root club}, bonus: 4, damage: 3t6, count: 2}
    trait:
      name: {da: Slår rod, en: Takes root}
      text:
        da: Heler 1 sår pr. runde, mens den står på bar jord. Ikke på sten eller planker, og ikke i en runde, hvor ild har ramt den.
        en: Heals 1 wound a round while it stands on bare earth. Not on stone or planks, nor in a round when fire has touched it.
      regenerates: 1
      fight:
        - {when: wounded, only: [fire], me: {regenerates: -1, lasts: 1}}
    tactics:
      da: Står som en del af skoven, til nogen sætter sig på den. Forfølger gerne længere, end klogt er.
      en: Poses as part of the wood until someone sits on it. Tends to chase further than is wise.
    parley:
      da: Vil regnes for klog. Siger altid ja til at æde om kap eller gætte gåder og opdager aldrig snyd.
      en: It wants to be thought clever. Accepts any eating or riddling contest and never notices cheating.
    indoors:
      text:
        da: En dynge jord og mos med blege birkeskud på åbner to små øjne, og det, I troede var en rod, er en næse.
        en: A heap of earth and moss sprouting pale birch shoots opens two small eyes, and what you thought was a root is a nose.
      tactics:
        da: Ligger som et jordskred, til nogen sætter sig på den. Forfølger gerne længere, end klogt er.
        en: Poses as a fall of earth until someone sits on it. Tends to chase further than is wise.
    treasure:
      da: Bjælder, gryder og brudesølv for 3t6 × 10 gs, bundet i halen.
      en: Cowbells, pots and bridal silver worth 3d6 × 10 gp, tied to its tail.

  bjergtrold:
    name: {da: Bjergtrold, en: Mountain troll}
    text:
      da: Et stykke af klippevæggen river sig løs, snuser ind og siger, at her lugter af menneskeblod.
      en: A piece of the rock face tears itself loose, sniffs, and remarks that it smells human blood.
    kind: giant
    level: 6
    landscapes: [hills, mountains, underground]
    threshold: 17
    wounds: 9
    defence: 12
    resistance: 12
    morale: 14
    movement: 10
    appearing: 1
    names: jaette
    attacks:
      - {name: {da: Stennæver, en: Stone fists}, bonus: 5, damage: 4t8+3, count: 3}
      - {name: {da: Kampesten, en: Boulder}, bonus: 4, damage: 8t8, ranged: true}
    trait:
      name: {da: Sprækker i sol, en: Bursts in sunlight}
      text:
        da: Sollys, også fra et spejl, giver 2 sår pr. runde. En parlay med KAR 14 får den til at prale med sit rigtige navn; råbes det, er tærsklen 10 kampen ud.
        en: Sunlight, even from a mirror, deals 2 wounds a round. A parley with CHA 14 makes it boast of its true name; shout that, and its threshold is 10 for the fight.
      fight:
        - {when: stunt, group: parlay, check: {cha: 14}, me: {threshold_to: 10}}
      but_not: {da: sollys, en: sunlight}
    tactics:
      da: Spærrer udvejen med en sten og tager sig god tid. Glemmer, hvad klokken er, når nogen taler til den.
      en: Blocks the way out with a boulder and takes its time. Loses track of the hour when talked to.
    parley:
      da: Vil bygge noget stort for en urimelig løn, helst et par øjne. Frafalder alle krav, hvis nogen gætter dens navn.
      en: It offers to build something huge for an outrageous fee, ideally a pair of eyes. Drops all claims if its name is guessed.
    indoors:
      text:
        da: Et stykke af væggen river sig løs, snuser ind og siger, at her lugter af menneskeblod.
        en: A piece of the wall tears itself loose, sniffs, and remarks that it smells human blood.
    treasure:
      da: En kobberkiste med 2t6 × 100 gs og en bjergtagen spillemand.
      en: A copper chest with 2d6 × 100 gp, and a kidnapped fiddler.

  havgyge:
    name: {da: Havgyge, en: Sea giantess}
    text:
      da: En kæmpekvinde med rurer på skuldrene står i vand til livet og vrider et sejl som en karklud.
      en: A giantess with barnacled shoulders stands waist-deep, wringing out a sail like a dishcloth.
    kind: giant
    level: 7
    landscapes: [marsh, coast, underground]
    threshold: 14
    wounds: 5
    defence: 13
    resistance: 14
    morale: 13
    movement: 12
    movement_note: {da: vader og svømmer, en: wades and swims}
    appearing: 2
    names: jaette
    gender: woman
    armed: true
    attacks:
      - {name: {da: Anker, en: Anchor}, bonus: 5, damage: 4t8+2, count: 2}
      - {name: {da: Vod, en: Drag net}, bonus: 4, damage: 3t8, count: 3, ranged: true, resist: dex}
    trait:
      name: {da: Søstre, en: Sisters}
      text:
        da: Falder den ene, får den anden et angreb mere pr. runde. En vellykket parlay om, hvem der er kønnest, koster begge en runde.
        en: If one falls, the other gains an attack a round. A successful parley about which is prettier costs them both a round.
      fight:
        - {when: friend_falls, me: {attacks: 1}}
        - when: stunt
          group: parlay
          check: {cha: morale}
          targets: 2
          one: true
          me: {held: true, lasts: 1}
    tactics:
      da: Den ene samler heltene i nettet, og den anden slår på det.
      en: One gathers the heroes in the net and the other hits it.
    parley:
      da: Vil giftes og er ikke kræsne. Et spejl, en kam af hvalben eller vejen til en ugift jætte gør dem milde.
      en: They want to marry and are not fussy. A mirror, a whalebone comb or directions to an unmarried giant softens them.
    indoors:
      text:
        da: En kæmpekvinde med rurer på skuldrene sidder i en pyt af saltvand og vrider et sejl som en karklud.
        en: A giantess with barnacled shoulders sits in a puddle of brine, wringing out a sail like a dishcloth.
    treasure:
      da: "Medgiften: tre galionsfigurer og skibssølv for 2t6 × 100 gs."
      en: "The dowry: three figureheads and ships' silver worth 2d6 × 100 gp."

  jaette:
    name: {da: Jætte, en: Giant}
    text:
      da: En mand så høj som et kirketårn skridter over landskabet, og sandet løber ud af et hul i hans vante.
      en: A man as tall as a church tower strides across the land, with sand pouring from a hole in his mitten.
    kind: giant
    level: 8
    landscapes: [hills, mountains, plains, coast]
    threshold: 19
    wounds: 10
    defence: 12
    resistance: 14
    morale: 14
    movement: 20
    appearing: 1
    names: jaette
    gender: man
    armed: true
    attacks:
      - name: {da: Egestamme, en: Oak trunk}
        bonus: 6
        damage: 6t8
        count: 3
        note: {da: tre forskellige mål, en: three different targets}
        spreads: true
      - {name: {da: Slyngsten, en: Slung boulder}, bonus: 5, damage: 10t8, ranged: true}
    trait:
      name: {da: Op til hovedet, en: Up to the head}
      text:
        da: "Den, der klarer BEH 13 to gange, klatrer op på ham og angriber mod tærskel 12. Han kan bruge en runde på at ryste sig: Klar STY 14, eller fald ned, og tag 4t6 skade."
        en: "Climb him with DEX 13 twice to attack against threshold 12. He can spend a round shaking himself: pass STR 14 or fall for 4d6 damage."
      fight:
        - when: stunt
          group: stunt
          check: {dex: 13}
          successes: 2
          foe: {meets_threshold: 12, lasts: other}
      but_not: {da: "at han ryster sig: STY 14 eller 4t6", en: "his shaking: STR 14 or 4d6"}
    tactics:
      da: Kaster sten, så længe der er afstand, og fejer så stammen gennem flokken.
      en: Throws boulders while there is room, then sweeps the trunk through the party.
    parley:
      da: Leder efter en by, hvis klokker plager ham. Vender om, hvis man viser ham en sæk sko, der er slidt op på vejen derfra.
      en: He is looking for a town whose bells plague him. Turns back if shown a sackful of shoes worn out on the way from it.
    indoors:
      text:
        da: En mand så lang som et kirketårn har foldet sig sammen under loftet, og sandet løber ud af et hul i hans vante.
        en: A man as long as a church tower has folded himself up under the roof, with sand pouring from a hole in his mitten.
    treasure:
      da: En fingerring til 1.500 gs, så stor som et tøndebånd, og seks okser i lommen.
      en: A finger ring the size of a barrel hoop, worth 1,500 gp, and six oxen in his pocket.

  rimturs:
    name: {da: Rimturs, en: Frost giant}
    text:
      da: En blå kæmpe med istapper i skægget knager frem som en bræ, og vandet fryser i jeres vandskind.
      en: A blue giant with icicles in his beard creaks forward like a glacier, and the water freezes in your flasks.
    kind: giant
    level: 10
    landscapes: [mountains, coast, underground]
    threshold: 16
    wounds: 7
    defence: 14
    resistance: 15
    morale: 16
    movement: 15
    appearing: 2
    names: jaette
    gender: man
    armed: true
    attacks:
      - {name: {da: Isøkse, en: Ice axe}, bonus: 6, damage: 5t8+2, count: 2}
      - {name: {da: Haglbyge, en: Hailstorm}, bonus: 5, damage: 4t6, count: 4, ranged: true, resist: con}
    trait:
      name: {da: Ispanser, en: Ice armour}
      text:
        da: Hver gang ild rammer, falder tærsklen med 2, dog ikke under 10. Den, der står stille ved ham i en runde, fryser fast og skal klare STY 13 for at slippe fri.
        en: Each hit with fire lowers his threshold by 2, to no less than 10. Stand still beside him for a round and you freeze in place until you pass STR 13.
      fight:
        - {when: wounded, only: [fire], me: {threshold: -2, stacks: 3}}
      but_not: {da: at fryse fast (STY 13), en: freezing in place (STR 13)}
    tactics:
      da: Slukker al ild med hagl og hugger så løs på dem, der er frosset fast.
      en: They put out every fire with hail, then hew at those who are frozen in place.
    parley:
      da: Husker verden, før den blev varm, og er stolte af det. Sætter hovedet på spil i en dyst på viden.
      en: They remember the world before it warmed, and are proud of it. They will stake their heads on a contest of lore.
    treasure:
      da: 1t4+1 iskrystaller, der aldrig smelter, til 1.000 gs stykket.
      en: 1d4+1 ice crystals that never melt, worth 1,000 gp each.
