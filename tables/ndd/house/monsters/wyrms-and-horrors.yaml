monsters:
  hjulorm:
    name: {da: Hjulorm, en: Hoop snake}
    text:
      da: Et vognhjul kommer trillende uden vogn, og på nært hold er det en tyk hugorm med halen i munden.
      en: A cartwheel comes rolling along with no cart, and close up it is a fat adder with its tail in its mouth.
    kind: monster
    level: 1
    landscapes: [hills, mountains, plains, coast]
    threshold: 5
    wounds: 2
    defence: 12
    resistance: 10
    morale: 9
    movement: 20
    movement_note: {da: 4 m op ad bakke, en: 4 m uphill}
    appearing: 1t4+3
    attacks:
      - {name: {da: Piskesmæld, en: Whiplash}, bonus: 2, damage: 1t8}
    trait:
      name: {da: Triller, en: Rolling}
      text:
        da: Handler først, mens den triller. En stage gennem ringen (BEH 11) vælter den, så den mister en runde og har forsvar 10.
        en: Acts first while rolling. A pole through the hoop (DEX 11) topples it, so that it loses a round and has defence 10.
      acts_first: true
      fight:
        - {when: stunt, group: stunt, check: {dex: 11}, me: {held: true, defence_to: 10, lasts: 1}}
    tactics:
      da: Venter øverst på skråningen og triller ned i række. Må krybe hele vejen op igen.
      en: They wait at the top of a slope and roll down in file. They have to crawl all the way back up.
    parley:
      da: Kan ikke lade være at følge efter noget rundt, der triller. Standser for en skål mælk.
      en: It cannot help following anything round that rolls. Stops for a bowl of milk.
    indoors:
      tactics:
        da: Venter i den fjerne ende, sætter af mod væggen og triller frem i række. Må krybe hele vejen tilbage.
        en: They wait at the far end, push off from the wall and roll in file. They have to crawl all the way back.
    treasure:
      da: Hammen er 10 gs værd for en klog kone.
      en: A wise woman pays 10 gp for the skin.

  gravslim:
    name: {da: Gravslim, en: Crypt slime}
    text:
      da: Gulvet er påfaldende rent, og midt over det svæver et kranie og tre mønter i noget, der dirrer.
      en: The ground is oddly clean, and above it a skull and three coins hang in something that quivers.
    kind: monster
    level: 2
    landscapes: [marsh, underground]
    threshold: 14
    wounds: 8
    defence: 10
    resistance: 12
    morale: 20
    movement: 4
    movement_note: {da: også på lofter, en: also on ceilings}
    appearing: 1
    attacks:
      - {name: {da: Ætsende flig, en: Caustic lobe}, bonus: 3, damage: 3t6, count: 3}
    trait:
      name: {da: Æder jern, en: Eats iron}
      text:
        da: Et metalvåben, der sårer det, får −1 på skade, til det bliver slebet (højst −3). Ild eller en pose salt giver 2 sår.
        en: A metal weapon that wounds it takes −1 damage until sharpened (at most −3). Fire or a bag of salt deals 2 wounds.
      fight:
        - when: wounded
          only: [sword, axe, dagger, spear, polearm, hammer]
          foe: {melee_damage: -1, stacks: 3}
        - {when: wounded, only: [fire], me: {wounds: 1}}
      but_not: {da: salt, en: salt}
    tactics:
      da: Flyder mod den største varme og fylder vejen ud fra side til side.
      en: Flows towards the greatest warmth and fills the way from side to side.
    parley:
      da: Standser en runde for hver ration, det får. Går ikke over en streg af salt eller kalk.
      en: Stops for a round for each ration it is fed. Will not cross a line of salt or lime.
    treasure:
      da: "Alt, hvad det ikke kan fordøje: 3t6 × 5 gs, blankpudset."
      en: "Everything it cannot digest: 3d6 × 5 gp, polished bright."

  basilisk:
    name: Basilisk
    text:
      da: Noget med hanekam og tudsekrop kravler ud af en sprængt mjødtønde, og omkring det står mus af sten.
      en: Something with a cock's comb and a toad's body crawls from a burst mead cask, and all round it stand stone mice.
    kind: monster
    level: 5
    landscapes: [marsh, plains, underground]
    threshold: 14
    wounds: 8
    defence: 14
    resistance: 14
    morale: 12
    movement: 6
    appearing: 1
    attacks:
      - name: {da: Blik, en: Gaze}
        bonus: 4
        damage: 5t6+2
        count: 3
        ranged: true
        resist: con
        note: {da: "tre, der ser på den", en: three who look at it}
      - {name: {da: Sporer, en: Spurs}, bonus: 5, damage: 3t8, count: 2}
    trait:
      name: {da: Stenblik, en: Stone gaze}
      text:
        da: Den, blikket fælder, bliver til sten i et døgn. Ser man væk, går man fri, men angriber med ulempe. Spejles blikket med BEH 13, får basilisken 3 sår.
        en: Anyone the gaze fells is stone for a day. Look away to be safe, but attack with disadvantage. Mirroring the gaze with DEX 13 deals the basilisk 3 wounds.
      fight:
        - {when: fells, foe: {unhealable: true}}
      but_not: {da: "at se væk, og spejlet med BEH 13", en: "looking away, and the mirror with DEX 13"}
    tactics:
      da: Hvæser og skramler for at få folk til at kigge. Sparker dem, der ikke vil.
      en: Hisses and clatters to make people look. Kicks those who will not.
    parley:
      da: Drikker sig i søvn i en spand mjød. Et hanegal, også et godt efterlignet, får den til at tjekke morale.
      en: Drinks itself to sleep on a bucket of mead. A cock's crow, even a good imitation, makes it check morale.
    treasure:
      da: Øjnene er to granater til 250 gs stykket. Pak dem ind.
      en: Its eyes are two garnets worth 250 gp each. Keep them wrapped.

  varulv:
    name: {da: Varulv, en: Werewolf}
    text:
      da: Et ulvedyr med sammenvoksede bryn rejser sig på to ben, og mellem tænderne hænger trevler af et forklæde.
      en: A wolf-thing whose brows meet rises on two legs, with threads of an apron caught between its teeth.
    kind: monster
    level: 5
    landscapes: [forest, hills, mountains, plains]
    threshold: 13
    wounds: 4
    defence: 13
    resistance: 13
    morale: 14
    movement: 15
    appearing: 2
    names: menneske
    attacks:
      - {name: {da: Tænder og kløer, en: Teeth and claws}, bonus: 5, damage: 3t8, count: 2}
    trait:
      name: {da: Arvesølv, en: Heirloom silver}
      text:
        da: Heler 1 sår pr. runde, men ikke sår fra sølv. Mod sølv, om så bare en knap i en slynge, er tærsklen 7.
        en: Heals 1 wound a round, but not wounds from silver. Against silver, even a button from a sling, its threshold is 7.
      regenerates: 1
      but_not: {da: tærskel 7 mod sølv, en: threshold 7 against silver}
    tactics:
      da: Den ene hyler forude, mens den anden kommer bagfra. Trækker sig for at hele og vender tilbage.
      en: One howls up ahead while the other comes from behind. They draw off to heal, then return.
    parley:
      da: Vil løses, men kan ikke bede om det. Kaldes den ved sit menneskenavn, som er syet i dens tøj, bliver den sig selv til næste nat.
      en: It longs to be freed but cannot ask. Called by its human name, which is stitched in its clothes, it is itself again until the next night.
    treasure:
      da: Tøjet ligger pænt foldet i nærheden, med 4t6 × 10 gs og en nøgle til et hus i sognet.
      en: Its clothes lie neatly folded nearby, with 4d6 × 10 gp and the key to a house in the parish.

  valravn:
    name: Valravn
    text:
      da: En ravn så stor som en mand lander mellem de faldne og hilser jer høfligt med en død konges stemme.
      en: A raven the size of a man lands among the fallen and greets you politely in a dead king's voice.
    kind: monster
    level: 6
    landscapes: [forest, hills, mountains, plains]
    threshold: 15
    wounds: 7
    defence: 15
    resistance: 15
    morale: 13
    movement: 25
    movement_note: {da: flyver, en: flies}
    appearing: 1
    names: oldtid
    attacks:
      - {name: {da: Jernnæb og kløer, en: Iron beak and claws}, bonus: 6, damage: 4t8+3, count: 3}
    trait:
      name: {da: Hjerteblod, en: Heart's blood}
      text:
        da: Hver gang den rammer en helt, der har under halvdelen af sine livspoint, heler den 1 sår.
        en: Each time it hits a hero who has less than half their hit points, it heals 1 wound.
      fight:
        - {when: hits, given: foe_below_half, me: {wounds: -1}}
    tactics:
      da: Kredser, til nogen bløder, og slår så ned på den samme igen og igen.
      en: Circles until someone bleeds, then strikes at that hero again and again.
    parley:
      da: Vil være ridder igen, og det kræver et barns blod. Tilbyder at flyve heltene hvor som helst hen til gengæld for »det første, der møder jer hjemme«.
      en: It wants to be a knight again, which takes a child's blood. Offers to fly the heroes anywhere in return for “the first thing to greet you at home”.
    indoors:
      text:
        da: En ravn så stor som en mand spankulerer frem over gulvet og hilser jer høfligt med en død konges stemme.
        en: A raven the size of a man struts across the floor and greets you politely in a dead king's voice.
      tactics:
        da: Hopper rundt uden for rækkevidde, til nogen bløder, og slår så ned på den samme igen og igen.
        en: Hops about out of reach until someone bleeds, then strikes at that hero again and again.
    treasure:
      da: Signetringe fra en hel slagmark, 2t4 × 100 gs.
      en: Signet rings from an entire battlefield, 2d4 × 100 gp.

  lindorm:
    name: {da: Lindorm, en: Lindworm}
    text:
      da: Diget, I har fulgt de sidste hundrede skridt, har skæl, og nu løfter den ene ende et hoved med manke.
      en: The bank you have followed for a hundred paces has scales, and now one end lifts a maned head.
    kind: monster
    level: 8
    landscapes: [forest, hills, marsh, underground]
    threshold: 18
    wounds: 9
    defence: 13
    resistance: 14
    morale: 15
    movement: 12
    movement_note: {da: graver 3 m, en: burrows 3 m}
    appearing: 1
    names: oldtid
    attacks:
      - {name: {da: Bid og bugter, en: Bite and coils}, bonus: 6, damage: 6t8, count: 3}
      - {name: {da: Edder, en: Venom spray}, bonus: 5, damage: 5t6, count: 4, ranged: true, resist: con}
    trait:
      name: {da: Ni hamme, en: Nine skins}
      text:
        da: Hvert sår flår en ham af og sænker tærsklen med 1, dog ikke under 11. Den, der sårer den i nærkamp, tager 1t6 skade af edder.
        en: Each wound strips a skin and lowers its threshold by 1, to no less than 11. Whoever wounds it in melee takes 1d6 damage from venom.
      fight:
        - {when: wounded, me: {threshold: -1, stacks: 7}}
        - {when: wounded, only: [melee], foe: {damage: 1t6}}
    tactics:
      da: Lægger sig i ring om hele selskabet og strammer 2 m pr. runde.
      en: Lays itself in a ring round the whole party and tightens it by 2 m a round.
    parley:
      da: Påstår at være en forhekset kongesøn og kræver en brud. Frygter kun en tyr, der er fedet op på sødmælk.
      en: It claims to be an enchanted prince and demands a bride. Fears only a bull reared on fresh milk.
    indoors:
      text:
        da: Den lave vold langs væggen har skæl, og nu løfter den ene ende et hoved med manke.
        en: The low bank along the wall has scales, and now one end lifts a maned head.
    treasure:
      da: Hver ham er 200 gs værd. Den første, der spiser suppe på kødet, lærer fuglenes sprog.
      en: The skins are worth 200 gp each. The first to taste broth made from its flesh learns the speech of birds.

  kraken:
    name: Kraken
    text:
      da: Holmen ud for kysten var der ikke i går, og nu rejser der sig arme så høje som master hele vejen rundt om den.
      en: The islet offshore was not there yesterday, and now arms as tall as masts are rising all round it.
    kind: monster
    level: 9
    landscapes: [coast]
    threshold: 20
    wounds: 11
    defence: 11
    resistance: 15
    morale: 15
    movement: 10
    movement_note: {da: kun i vand, en: in water only}
    appearing: 1
    attacks:
      - name: {da: Fangarme, en: Tentacles}
        bonus: 6
        damage: 4t6+1
        count: 6
        note: {da: når 20 m, en: 20 m reach}
        fight: []
    trait:
      name: {da: Arm for arm, en: Arm by arm}
      text:
        da: Et slag på 9 skade eller mere giver et sår og hugger en arm af. Hver mistet arm koster et angreb, men den har altid mindst 2.
        en: A blow of 9 damage or more severs an arm as well as wounding. Each lost arm costs it an attack, but it always has at least 2.
      fight:
        - {when: wounded, least_damage: 9, me: {attacks: -1, stacks: 4}}
    tactics:
      da: Tager båden først og plukker så folk af stranden. Dykker den, suges alt inden for 20 m med ned.
      en: Takes the boat first, then picks people off the beach. If it dives, everything within 20 m goes down with it.
    parley:
      da: Vil sove. Falder til ro efter 3 runders fuldkommen stilhed eller en bådfuld sild.
      en: It wants to sleep. Settles after 3 rounds of complete silence, or a boatload of herring.
    indoors:
      text:
        da: Havvand pibler op gennem gulvet, og så bryder arme så tykke som master op hele vejen rundt om jer.
        en: Seawater seeps up through the floor, and then arms as thick as masts burst up all round you.
      tactics:
        da: Spærrer udgangen først og plukker så folk én for én. Dykker den, suges alt inden for 20 m med ned.
        en: Blocks the way out first, then picks people off one by one. If it dives, everything within 20 m goes down with it.
    treasure:
      da: Ambra for 2t6 × 200 gs og et helt handelsskib på ryggen.
      en: Ambergris worth 2d6 × 200 gp, and a whole merchant ship on its back.

  drage:
    name: {da: Drage, en: Dragon}
    text:
      da: Guldet skrider til side over en ryg af gloende skæl, og et øje så stort som et skjold tæller jer.
      en: The gold slides off a back of glowing scales, and an eye as big as a shield counts you.
    kind: monster
    level: 10
    landscapes: [hills, mountains, underground]
    threshold: 22
    wounds: 9
    defence: 16
    resistance: 17
    morale: 16
    movement: 12
    movement_note: {da: flyver 30 m, en: flies 30 m}
    appearing: 1
    names: oldtid
    attacks:
      - {name: {da: "Gab, kløer og hale", en: "Jaws, claws and tail"}, bonus: 7, damage: 5t8+2, count: 4}
      - name: {da: Ild, en: Fire}
        bonus: 6
        damage: 8t6
        count: 4
        ranged: true
        resist: dex
        note: {da: op til fire i en kegle på 20 m, en: up to four in a 20 m cone}
        rounds: [1, 4, 7, 10, 13]
    trait:
      name: {da: Det bare sted, en: The bare patch}
      text:
        da: Før den spyr ild, bruger den sin bevægelse på at rejse sig. I den runde er tærsklen 13 for den, der står under den og har opdaget det bare sted med VIS 15.
        en: It uses its move to rear before breathing fire. That round its threshold is 13 for anyone beneath it who has spotted the patch with WIS 15.
      fight:
        - {when: attacked, rounds: [1, 4, 7, 10, 13], only: [melee], check: {wis: 15}, me: {threshold_to: 13}}
    tactics:
      da: Åbner med ild og spyr igen hver tredje runde. Slipper aldrig guldet af syne.
      en: Opens with fire and breathes again every third round. Never goes out of sight of its gold.
    parley:
      da: Savner ét bæger af skatten og ved præcis hvilket. Lader sig smigre længe, men kun tyvens navn køber fred. Hyrden i dalen drikker af bægeret.
      en: One cup is missing from the hoard and it knows exactly which. Enjoys flattery at length, but only the thief's name buys peace. The shepherd in the valley drinks from the cup.
    treasure:
      da: 2t6 × 1.000 gs og to guldhorn. Den, der tager det hele, begynder at få skæl.
      en: 2d6 × 1,000 gp and two golden horns. Whoever takes it all begins to grow scales.
