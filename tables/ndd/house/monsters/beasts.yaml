monsters:
  kaemperotte:
    name: {da: Kæmperotte, en: Giant rat}
    text:
      da: En rotte så stor som en gravhund, med våd pels, gule tænder og en hale som en rebstump.
      en: A rat the size of a terrier, with wet fur, yellow teeth and a tail like a rope's end.
    kind: beast
    level: 1
    landscapes: [marsh, plains, coast, underground]
    threshold: 2
    wounds: 1
    defence: 11
    resistance: 10
    morale: 7
    movement: 10
    movement_note: {da: svømmer, en: swims}
    appearing: 2t6+2
    attacks:
      - {name: {da: Bid, en: Bite}, bonus: 1, damage: 1t4}
    trait:
      name: {da: Myldrer, en: Swarming}
      text:
        da: "+1 på angreb, mens de er flere end heltene. Højst én ad gangen tør angribe den, der svinger en fakkel."
        en: "+1 to hit while they outnumber the heroes. Only one at a time dares attack anyone waving a torch."
      pack_bonus: 1
      but_not: {da: faklen, en: the torch}
    tactics:
      da: Kommer fra flere huller på én gang og går efter den, der bærer maden.
      en: They come out of several holes at once and go for whoever carries the food.
    parley:
      da: Én kastet ration holder tre rotter beskæftiget resten af kampen.
      en: One thrown ration keeps three rats busy for the rest of the fight.
    treasure:
      da: "I reden: 2t6 gs og en sølvske med bidemærker."
      en: "In the nest: 2d6 gp and a silver spoon with tooth marks."

  ulv:
    name: {da: Ulv, en: Wolf}
    text:
      da: En langbenet gråben står stille med sænket hoved og ser på noget bag jer.
      en: A long-legged grey wolf stands still with its head low, watching something behind you.
    kind: beast
    level: 1
    landscapes: [forest, hills, mountains, plains]
    threshold: 6
    wounds: 2
    defence: 12
    resistance: 10
    morale: 9
    movement: 15
    appearing: 1t4+2
    attacks:
      - {name: {da: Bid, en: Bite}, bonus: 2, damage: 1t6+2}
    trait:
      name: {da: River omkuld, en: Drags down}
      text:
        da: Bider to ulve samme helt i én runde, skal helten klare STY 10 eller falde. Angreb mod liggende har fordel.
        en: If two wolves bite the same hero in a round, the hero must pass STR 10 or fall. Attacks on the fallen have advantage.
      fight:
        - {when: hits, given: foe_hit_twice, avoid: {str: 10}, foe: {exposed: true, lasts: 1}}
    tactics:
      da: Én viser sig forfra, mens resten kredser om den bageste eller pakdyret.
      en: One shows itself in front while the rest circle towards the straggler or the pack animal.
    parley:
      da: Slipper sporet for 4 rationer kød. Holder sig mindst 5 m fra et bål.
      en: They give up the trail for 4 rations of meat, and come no closer to a fire than 5 m.
    indoors:
      tactics:
        da: Én viser sig forfra, mens resten lister langs væggene mod den bageste.
        en: One shows itself in front while the rest slink along the walls towards the straggler.
    treasure:
      da: Skindet er 5 gs værd, og herredet giver 2 for ørerne.
      en: The pelt is worth 5 gp, and the district pays 2 for the ears.

  vildsvin:
    name: {da: Vildsvin, en: Wild boar}
    text:
      da: En ryg med stive børster og kager af mudder pløjer gennem krattet bag to krumme tænder.
      en: A bristling back, crusted with mud, ploughs through the scrub behind two curved tusks.
    kind: beast
    level: 2
    landscapes: [forest, hills, marsh, plains]
    threshold: 8
    wounds: 3
    defence: 11
    resistance: 11
    morale: 14
    movement: 12
    appearing: 1t3+1
    attacks:
      - {name: {da: Hugtænder, en: Tusks}, bonus: 3, damage: 2t8+1}
    trait:
      name: {da: Ligeud, en: Straight ahead}
      text:
        da: Efter 10 m tilløb gør det 1t8 mere i skade. Rammer det ikke, løber det videre og bruger en runde på at vende.
        en: After a 10 m run it deals 1d8 more damage. If it misses, it runs on and spends a round turning.
      fight:
        - {when: start, me: {extra_damage: 1t8, lasts: attack}}
        - {when: misses, me: {held: true, lasts: 1}}
        - {when: misses, me: {extra_damage: 1t8, lasts: 2}}
    tactics:
      da: Stormer det, der står mellem det og grisene. Venter under træet, hvis nogen klatrer op.
      en: Charges whatever stands between it and the piglets. If anyone climbs a tree, it waits underneath.
    parley:
      da: Standser for æbler, olden eller spildt øl. Lader dem gå, der bakker væk fra ungerne.
      en: Stops for apples, acorns or spilt ale. Anyone who backs away from the young is left alone.
    indoors:
      text:
        da: En ryg med stive børster og kager af mudder kommer pløjende ud af mørket bag to krumme tænder.
        en: A bristling back, crusted with mud, ploughs out of the dark behind two curved tusks.
      tactics:
        da: Stormer det, der står mellem det og grisene. Venter nedenfor, hvis nogen klatrer op på noget.
        en: Charges whatever stands between it and the piglets. If anyone climbs out of reach, it waits underneath.
    treasure:
      da: Kød til 10 rationer og tænder til 8 gs.
      en: Meat for 10 rations and tusks worth 8 gp.

  bjoern:
    name: {da: Bjørn, en: Bear}
    text:
      da: Det, I tog for en mosgroet sten, rejser sig på bagbenene og bliver ved med at rejse sig.
      en: What you took for a mossy boulder gets up on its hind legs, and keeps on getting up.
    kind: beast
    level: 3
    landscapes: [forest, hills, mountains]
    threshold: 13
    wounds: 7
    defence: 12
    resistance: 11
    morale: 12
    movement: 12
    movement_note: {da: klatrer, en: climbs}
    appearing: 1
    attacks:
      - {name: {da: Labber og bid, en: Paws and bite}, bonus: 4, damage: 3t6+3, count: 3}
    trait:
      name: {da: Bjørnekram, en: Bear hug}
      text:
        da: Rammer bjørnen samme helt to gange i en runde, sidder helten fast og skal klare STY 13 for at slippe fri. Imens har de andre fordel mod den.
        en: If it hits one hero twice in a round, the hero is held until they pass STR 13. Meanwhile the others have advantage against it.
      fight:
        - when: hits
          given: foe_hit_twice
          foe: {held: true, until: {str: 13}, lasts: other}
          me: {exposed: true, lasts: 1}
    tactics:
      da: Laver ét skinangreb først. Slår så ud efter alle omkring sig, men lader den ligge, der spiller død.
      en: Makes one mock charge first. Then it swipes at everyone around it, but leaves anyone who plays dead.
    parley:
      da: Honning eller en åben madsæk holder den beskæftiget i ti minutter. Den, der løber, bliver jagtet.
      en: Honey or an open food sack keeps it busy for ten minutes. Anyone who runs is chased.
    treasure:
      da: Skind til 40 gs og kød til 20 rationer.
      en: A pelt worth 40 gp and meat for 20 rations.

  kaempeedderkop:
    name: {da: Kæmpeedderkop, en: Giant spider}
    text:
      da: Otte behårede ben folder sig ud over jer. Kroppen er så stor som en kalv og har et hvidt kors på ryggen.
      en: Eight hairy legs unfold above you. The body is as big as a calf, with a white cross on its back.
    kind: beast
    level: 3
    landscapes: [forest, underground]
    threshold: 7
    wounds: 3
    defence: 13
    resistance: 11
    morale: 10
    movement: 10
    movement_note: {da: klatrer, en: climbs}
    appearing: 1t4+2
    attacks:
      - {name: {da: Giftkroge, en: Fangs}, bonus: 4, damage: 1t8+2}
    trait:
      name: {da: Gift og spind, en: Venom and web}
      text:
        da: Den bidte skal klare resistens (UDH) 12 eller tage 2t6 skade mere og blive spundet fast. Trådene brydes med STY 10 eller en flamme.
        en: Anyone bitten must resist with CON 12 or take 2d6 more damage and be webbed, until STR 10 or a flame parts the threads.
      fight:
        - {when: hits, resist: {con: 12}, foe: {damage: 2t6, held: true, until: {str: 10}}}
    tactics:
      da: Firer sig ned over den bageste og hejser sit bytte op, 3 m pr. runde.
      en: Drops on whoever is last in line and hoists its catch 3 m a round.
    parley:
      da: Ser dårligt og går efter rystelser. En sæk, der kastes i nettet, afleder den i 2 runder.
      en: It sees badly and hunts by tremors. A sack thrown into the web draws it off for 2 rounds.
    treasure:
      da: 1t4 kokoner med 1t6 × 10 gs i hver. I en af dem hænger en kræmmer, som stadig lever.
      en: 1d4 cocoons with 1d6 × 10 gp in each. One holds a pedlar, still alive.

  kaempekrabbe:
    name: {da: Kæmpekrabbe, en: Giant crab}
    text:
      da: En tangklædt sten så bred som en jolle skyder to stilkøjne op og begynder at gå sidelæns.
      en: A weed-covered rock as broad as a dinghy puts up two stalked eyes and starts walking sideways.
    kind: beast
    level: 4
    landscapes: [coast, underground]
    threshold: 11
    wounds: 3
    defence: 15
    resistance: 10
    morale: 12
    movement: 8
    movement_note: {da: også under vand, en: also under water}
    appearing: 1t3+1
    attacks:
      - {name: {da: Klosakse, en: Pincers}, bonus: 4, damage: 2t6+1, count: 2}
    trait:
      name: {da: Blød bug, en: Soft belly}
      text:
        da: Et stunt med STY 13 vælter den om på ryggen. I 2 runder har den forsvar 10 og tærskel 5 og kan ikke angribe.
        en: A stunt with STR 13 flips it over. For 2 rounds it has defence 10 and threshold 5, and cannot attack.
      fight:
        - when: stunt
          group: stunt
          check: {str: 13}
          me: {defence_to: 10, threshold_to: 5, held: true, lasts: 2}
    tactics:
      da: Griber om ben og våben og bakker mod det dybe vand.
      en: Grabs at legs and weapons and backs towards deep water.
    parley:
      da: Vælger altid ådsler frem for kamp. To krabber om én fisk glemmer alt andet.
      en: Always prefers carrion to a fight. Two crabs with one fish forget everything else.
    indoors:
      tactics:
        da: Griber om ben og våben og bakker mod den mørkeste krog.
        en: Grabs at legs and weapons and backs towards the darkest corner.
    treasure:
      da: Kød til 8 rationer. På hver sjette sidder en musling med en perle til 150 gs.
      en: Meat for 8 rations. One in six carries a mussel with a pearl worth 150 gp.

  urokse:
    name: {da: Urokse, en: Aurochs}
    text:
      da: En sort tyr, højere end en mand ved skulderen, skraber i jorden med horn så brede som en ladeport.
      en: A black bull, taller than a man at the shoulder, paws the ground under horns as wide as a barn door.
    kind: beast
    level: 5
    landscapes: [forest, marsh, plains]
    threshold: 11
    wounds: 3
    defence: 11
    resistance: 11
    morale: 12
    movement: 15
    appearing: 1t4+1
    attacks:
      - {name: {da: Horn, en: Horns}, bonus: 4, damage: 4t8}
    trait:
      name: {da: Flokken løber, en: Stampede}
      text:
        da: "Når den første falder, løber resten: Alle på åben mark skal klare BEH 12 eller tage 3t6 skade. Så tjekker flokken morale."
        en: "When the first falls, the rest bolt: everyone in the open must pass DEX 12 or take 3d6 damage. Then the herd checks morale."
      fight:
        - {when: friend_falls, one: true, uses: 1, targets: 100, avoid: {dex: 12}, foe: {damage: 3t6}}
        - {when: friend_falls, one: true, uses: 1, me: {checks_morale: true}}
    tactics:
      da: Danner ring om kalvene. Tyrene går frem mod den, der rager højest op.
      en: They form a ring round the calves. The bulls advance on whoever stands tallest.
    parley:
      da: En flagrende kappe trækker angrebet til sig. En saltsten får hele flokken til at standse.
      en: A flapping cloak draws the charge. A lump of salt stops the whole herd.
    indoors:
      text:
        da: En sort tyr, højere end en mand ved skulderen, skraber i gulvet og sænker horn så brede som en ladeport.
        en: A black bull, taller than a man at the shoulder, paws the floor under horns as wide as a barn door.
    treasure:
      da: To drikkehorn til 50 gs stykket og kød til 40 rationer.
      en: Two drinking horns worth 50 gp each, and meat for 40 rations.

  kaempeoern:
    name: {da: Kæmpeørn, en: Giant eagle}
    text:
      da: Solen forsvinder et øjeblik bag et vingefang som et råsejl, og så bliver skyggen hurtigt større.
      en: The sun vanishes behind wings as wide as a mainsail, and then the shadow grows very quickly.
    kind: beast
    level: 6
    landscapes: [hills, mountains, coast]
    threshold: 12
    wounds: 5
    defence: 14
    resistance: 12
    morale: 11
    movement: 30
    movement_note: {da: flyver, en: flies}
    appearing: 2
    attacks:
      - {name: {da: Kløer, en: Talons}, bonus: 5, damage: 4t6+3, count: 2}
    trait:
      name: {da: Styrtdyk, en: Stoop}
      text:
        da: "Handler først. Rammer begge kløer, løftes helten 5 m pr. runde. Et sår får den til at slippe: 1t6 skade pr. 5 m fald."
        en: "Acts first. If both talons hit, the hero is lifted 5 m a round. A wound makes it let go: 1d6 damage per 5 m fallen."
      acts_first: true
      fight:
        - {when: hits, given: foe_hit_twice, foe: {damage: 1t6}}
      but_not: {da: løft over 5 m, en: lifts above 5 m}
    tactics:
      da: Parret dykker på skift med solen i ryggen og tager den letteste.
      en: The pair dive in turn out of the sun and take the lightest hero.
    parley:
      da: Skal bare have føde til ungen. Et får eller et pakdyr er nok, og under tætte træer giver de op.
      en: They only need food for the chick. A sheep or a pack animal will do, and under thick trees they give up.
    indoors:
      text:
        da: Oppe under loftet folder et vingefang som et råsejl sig ud, og vindstødet lægger jeres flammer ned.
        en: Up under the roof, wings as wide as a mainsail unfold, and the gust lays your flames flat.
      tactics:
        da: Parret slår på skift ned fra mørket under loftet og tager den letteste.
        en: The pair drop in turn from the dark under the roof and take the lightest hero.
      parley:
        da: Skal bare have føde til ungen. Et får eller et pakdyr er nok, og i en smal gang giver de op.
        en: They only need food for the chick. A sheep or a pack animal will do, and at a narrow passage they give up.
    treasure:
      da: "I reden: et æg til 500 gs og en ridders venstre handske med en ring til 100 gs."
      en: "In the eyrie: an egg worth 500 gp and a knight's left gauntlet, with a ring worth 100 gp."

  kaempemalle:
    name: {da: Kæmpemalle, en: Giant catfish}
    text:
      da: Vandet buler op over et fladt hoved så bredt som en pram, med skægtråde, der føler sig frem langs bredden.
      en: The water bulges over a flat head as broad as a barge, with whiskers that feel their way along the bank.
    kind: beast
    level: 7
    landscapes: [marsh, coast, underground]
    threshold: 17
    wounds: 10
    defence: 12
    resistance: 13
    morale: 13
    movement: 3
    movement_note: {da: svømmer 15 m, en: swims 15 m}
    appearing: 1
    attacks:
      - {name: {da: Gab og hale, en: Maw and tail}, bonus: 5, damage: 6t6+2, count: 3}
    trait:
      name: {da: Sluger hel, en: Swallows whole}
      text:
        da: Den første helt, den rammer, skal klare STY 13 eller blive slugt og tage 2t6 skade pr. runde. Indefra er tærsklen 10, men kun en daggert kan bruges.
        en: The first hero it hits must pass STR 13 or be swallowed and take 2d6 damage a round. From inside its threshold is 10, but only a dagger will serve.
      fight:
        - {when: hits, uses: 1, avoid: {str: 13}, foe: {bleeds: 2t6, held: true, lasts: other}}
        - {when: wounded, after_wounds: 6, me: {out: true}}
      but_not: {da: tærskel 10 indefra, en: threshold 10 from inside}
    tactics:
      da: Vælter båden eller kaster sig halvt op på land. Dykker, når den har fået 6 sår.
      en: Capsizes the boat or throws itself half ashore. Dives once it has taken 6 wounds.
    parley:
      da: Er næsten blind og hugger efter plask. En tønde i vandet giver 3 runders forspring.
      en: Nearly blind, it strikes at splashes. A barrel in the water buys a 3-round start.
    indoors:
      text:
        da: Gulvet brister over sort vand, og op kommer et fladt hoved så bredt som en pram, med skægtråde, der føler sig frem.
        en: The floor breaks open over black water, and up comes a flat head as broad as a barge, its whiskers feeling their way.
      tactics:
        da: Kaster sig halvt op af sit hul. Dykker, når den har fået 6 sår.
        en: Throws itself half out of its hole. Dives once it has taken 6 wounds.
      parley:
        da: Er næsten blind og hugger efter plask. Noget tungt, der smides i hullet, giver 3 runders forspring.
        en: Nearly blind, it strikes at splashes. Something heavy thrown into its hole buys a 3-round start.
    treasure:
      da: "I maven: en lille kirkeklokke til 400 gs og 3t6 × 10 gs i mønt."
      en: "In its belly: a small church bell worth 400 gp and 3d6 × 10 gp in coin."

  fimbulvarg:
    name: {da: Fimbulvarg, en: Fimbul wolf}
    text:
      da: En hvid ulv så høj som en hest, og græsset knækker af rim, hvor den ånder.
      en: A white wolf as tall as a horse, and where it breathes the grass snaps with frost.
    kind: beast
    level: 9
    landscapes: [forest, mountains, plains]
    threshold: 10
    wounds: 2
    defence: 14
    resistance: 14
    morale: 14
    movement: 18
    appearing: 2t4+1
    attacks:
      - {name: {da: Frostbid, en: Freezing bite}, bonus: 6, damage: 3t8+2}
    trait:
      name: {da: Vinteren følger med, en: Winter at heel}
      text:
        da: "Mens de er flere end heltene, fyger sneen: De får +2 på angreb, og skud mod dem har ulempe. Mod ild er tærsklen 6."
        en: "While they outnumber the heroes the snow drives: they get +2 to hit, and shots at them have disadvantage. Against fire their threshold is 6."
      pack_bonus: 2
      fight:
        - {when: attacked, given: outnumbers, only: [ranged], me: {covered: 1}}
        - {when: attacked, only: [fire], me: {threshold_to: 6}}
    tactics:
      da: Driver byttet ud på åbent land og angriber fra tre sider, når det er træt.
      en: They drive their prey into the open and attack from three sides once it tires.
    parley:
      da: Jager alt, der ligner sol og måne. Et brændende hjul eller et blankt skjold, der trilles væk, lokker flokken med sig.
      en: They chase anything like the sun or moon. A burning wheel or a bright shield sent rolling draws the pack after it.
    indoors:
      text:
        da: En hvid ulv så høj som en hest, og væggen slår rim, hvor den ånder.
        en: A white wolf as tall as a horse, and where it breathes the wall furs with frost.
      tactics:
        da: Driver byttet væk fra væggene og angriber fra tre sider, når det er træt.
        en: They drive their prey away from the walls and attack from three sides once it tires.
    treasure:
      da: Pelsen er 200 gs værd og holder al kulde ude.
      en: The pelt is worth 200 gp and keeps out any cold.
