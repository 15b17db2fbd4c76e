# Completes the monsters that the rules give a figure or two for.
monsters:
  ork:
    extend: true
    text:
      da: En bred, grå kriger med filede hugtænder og en brynje, der er stykket sammen af tre døde mænds.
      en: A broad grey warrior with filed tusks and a mail shirt pieced together from three dead men's.
    kind: people
    level: 2
    landscapes: [forest, hills, mountains, plains, underground]
    defence: 12
    resistance: 11
    morale: 12
    movement: 10
    appearing: 2t4+1
    names: ork
    armed: true
    attacks:
      - {name: {da: Økse, en: Axe}, bonus: 3, damage: 1t8+1}
      - {name: {da: Kastespyd, en: Javelin}, bonus: 2, damage: 1t6+1, ranged: true}
    trait:
      name: {da: Sidste hug, en: Last swing}
      text:
        da: En ork, der fældes af sit andet sår, når at hugge én gang til. Et slag, der når tærsklen, standser den straks.
        en: An orc felled by its second wound gets in one more blow. A hit that reaches its threshold stops it dead.
      fight:
        - {when: falls, given: by_wounds, me: {strikes: true}}
    tactics:
      da: Kaster spyd og stormer så den helt, der ser stærkest ud. Alle vil have æren, så ingen dækker ryggen.
      en: They throw javelins, then charge whoever looks strongest. All want the glory, so nobody guards the rear.
    parley:
      da: Vil hjem med noget at prale af. Tager et godt våben som told og respekterer udfaldet af en tvekamp.
      en: They want something to boast of at home. A good weapon will do as toll, and they honour the result of a duel.
    treasure:
      da: 2t6 gs hver, hamret flade og syet på bæltet.
      en: 2d6 gp each, hammered flat and sewn to the belt.

  ogre:
    extend: true
    text:
      da: Tre meter vom og underbid, med en vognstang over skulderen og en sæk, der sparker.
      en: Three metres of belly and underbite, with a wagon pole on its shoulder and a sack that kicks.
    kind: giant
    level: 3
    landscapes: [forest, hills, mountains, marsh, underground]
    defence: 11
    resistance: 11
    morale: 12
    movement: 10
    appearing: 1
    names: jaette
    armed: true
    attacks:
      - name: {da: Vognstang, en: Wagon pole}
        bonus: 4
        damage: 3t6+2
        count: 3
        note: {da: tre forskellige mål, en: three different targets}
        spreads: true
      - {name: {da: Kastet tønde, en: Hurled barrel}, bonus: 2, damage: 4t8, ranged: true}
    trait:
      name: {da: Tungt sving, en: Heavy swing}
      text:
        da: Rammer ingen af dens slag i en runde, snurrer den rundt om sig selv, og tærsklen er 4 lavere i næste runde.
        en: If all its blows miss in a round, it spins off balance and its threshold is 4 lower for the next round.
      fight:
        - {when: misses, me: {threshold: -4, lasts: 1}}
    tactics:
      da: Vader ind, hvor heltene står tættest. Putter den første faldne i sækken og går hjem.
      en: Wades in where the heroes stand closest. Stuffs the first to fall in its sack and goes home.
    parley:
      da: Er sulten. Et muldyr eller 10 rationer køber fri passage. Kan kun tælle til seks og indrømmer det aldrig.
      en: It is hungry. A mule or 10 rations buys passage. It can only count to six and will never admit it.
    treasure:
      da: "I sækken: 4t6 × 10 gs, en kobberkedel og en levende ged."
      en: "In the sack: 4d6 × 10 gp, a copper kettle and a live goat."

  glantrisk-skyggeorm:
    extend: true
    text:
      da: En flad, sodsort orm så lang som en robåd, der glider fra skygge til skygge uden selv at kaste nogen.
      en: A flat, soot-black worm as long as a rowing boat, sliding from shadow to shadow and casting none itself.
    kind: monster
    level: 4
    landscapes: [forest, marsh, underground]
    threshold: 9
    wounds: 4
    defence: 13
    resistance: 13
    morale: 11
    movement: 10
    movement_note: {da: klatrer, en: climbs}
    appearing: 1t3+1
    attacks:
      - name: {da: Bid, en: Bite}
        bonus: 4
        damage: 2t8+2
        note: {da: gift +4, en: poison +4}
        fight: []
    trait:
      name: {da: Skyggegift, en: Shadow venom}
      text:
        da: "Biddets gift er +4: Klar resistens (UDH) 14, eller tag 3t6 skade mere og se kun 3 m frem i næste runde."
        en: "The bite's poison is +4: resist with CON 14, or take 3d6 more damage and see only 3 m for the next round."
      extra_damage: 3t6
      extra_damage_attack: 4
    tactics:
      da: Lægger sig i en helts egen skygge og bider den, der bærer lyset.
      en: Lies down in a hero's own shadow and bites whoever carries the light.
    parley:
      da: Følger den største skygge. En kappe på en stage foran en lygte lokker den væk.
      en: It follows the biggest shadow. A cloak on a pole in front of a lantern draws it off.
    treasure:
      da: Giftkirtlen rummer 1t3 doser gift (+4) til 60 gs stykket.
      en: Its gland holds 1d3 doses of poison (+4), worth 60 gp each.

  nagpa:
    extend: true
    text:
      da: En kroget skikkelse i mølædt magisterkappe løfter et nøgent gribbehoved og ser på jer som på en stavefejl.
      en: A stooped figure in a moth-eaten scholar's gown lifts a bald vulture's head and eyes you like a misspelling.
    kind: monster
    level: 7
    landscapes: [mountains, marsh, plains, underground]
    threshold: 15
    wounds: 9
    defence: 14
    morale: 13
    movement: 10
    appearing: 1
    names: oldtid
    attacks:
      - name: {da: Visneord, en: Withering word}
        bonus: 5
        damage: 6t6+2
        count: 3
        ranged: true
        resist: con
        note: {da: tre forskellige mål, en: three different targets}
      - {name: {da: Næb, en: Beak}, bonus: 5, damage: 3t8, count: 2}
    trait:
      name: {da: Kender den formular, en: Knows that spell}
      text:
        da: Én gang pr. runde afbryder den en formular, medmindre kasteren klarer INT 14. Den skal kunne høre ordene.
        en: Once a round it cuts off a spell unless the caster passes INT 14. It must be able to hear the words.
      fight:
        - {when: attacked, only: [spell], uses: 1, per: round, avoid: {int: 14}, foe: {fails: true}}
    tactics:
      da: Holder en kløft eller trappe mellem sig og krigerne. Gemmer troldfolk til sidst for at udspørge dem.
      en: Keeps a chasm or stair between itself and the fighters. Saves mages for last, to question them.
    parley:
      da: Vil vide noget, ingen anden ved. Bytter ét sandt svar for en bog eller hemmelighed, som heltene så må undvære.
      en: It wants to know what nobody else does. Trades one true answer for a book or a secret, which the heroes then lose.
    indoors:
      tactics:
        da: Holder hele rummet mellem sig og krigerne. Gemmer troldfolk til sidst for at udspørge dem.
        en: Keeps the whole room between itself and the fighters. Saves mages for last, to question them.
    treasure:
      da: 1t4 bøger fra Varellya til 300 gs stykket, fulde af rettelser.
      en: 1d4 books from Varellya worth 300 gp each, full of corrections.
