monsters:
  goblin:
    name: Goblin
    text:
      da: En lille, gulgrøn skabning med flagermuseører, en gryde på hovedet og alt for mange tænder i smilet.
      en: A small yellow-green creature with bat's ears, a pot on its head and far too many teeth in its grin.
    kind: people
    level: 1
    landscapes: [forest, hills, mountains, underground]
    threshold: 4
    wounds: 2
    defence: 12
    resistance: 10
    morale: 8
    movement: 10
    appearing: 2t4+2
    names: vaette
    armed: true
    attacks:
      - {name: {da: Savtakket kniv, en: Jagged knife}, bonus: 2, damage: 1t6}
      - {name: {da: Slynge, en: Sling}, bonus: 2, damage: 1t4, ranged: true}
    trait:
      name: {da: Modige i flok, en: Brave in a crowd}
      text:
        da: "+2 på angreb, så længe de er flere end heltene. Er de færre, tjekker de morale hver runde."
        en: "+2 to hit while they outnumber the heroes. Once outnumbered, they check morale every round."
      pack_bonus: 2
      fight:
        - {when: round, given: outnumbered, one: true, me: {checks_morale: true}}
    tactics:
      da: Går efter fakkelbæreren. De bageste skubber de forreste frem.
      en: They go for the torchbearer. The ones at the back push the ones in front.
    parley:
      da: Vil være på vinderholdet. Sælger deres høvding for en pølse og heltene for to.
      en: They want to be on the winning side. They will sell their chief for a sausage, and the heroes for two.
    treasure:
      da: 1t6 gs hver og en pose umage knapper.
      en: 1d6 gp each and a bag of odd buttons.

  kobold:
    name: Kobold
    text:
      da: En knæhøj minearbejder med blåt støv i rynkerne og en lysestump smeltet fast på issen.
      en: A knee-high miner with blue dust in its wrinkles and a candle stub melted onto its scalp.
    kind: people
    level: 1
    landscapes: [hills, mountains, underground]
    threshold: 3
    wounds: 1
    defence: 13
    resistance: 10
    morale: 7
    movement: 8
    appearing: 2t4+4
    names: vaette
    armed: true
    attacks:
      - {name: {da: Minehakke, en: Miner's pick}, bonus: 1, damage: 1t4}
      - {name: {da: Slagger, en: Hot slag}, bonus: 2, damage: 1t4, ranged: true}
    trait:
      name: {da: Snubletråde, en: Tripwires}
      text:
        da: Den, der løber eller stormer mod dem, skal klare BEH 12 eller falde og tage 1t4 skade. En runde med en stage rydder vejen.
        en: Anyone who runs or charges at them must pass DEX 12 or fall for 1d4 damage. A round with a pole clears the way.
      fight:
        - {when: attacked, only: [stormangreb], avoid: {dex: 12}, foe: {damage: 1t4, fails: true}}
    tactics:
      da: Kaster slagger, rækker tunge og bakker ind i gange, hvor kun de kan stå oprejst.
      en: They throw slag, pull faces and back into passages where only they can stand upright.
    parley:
      da: Vil have deres malmåre i fred. For tre vokslys fortæller de, hvilket loft der snart falder ned.
      en: They want their seam left alone. For three wax candles they will say which roof is about to fall.
    treasure:
      da: Sølvmalm for 3t6 gs og dobbelt så meget, der kun ligner sølv.
      en: Silver ore worth 3d6 gp, and twice as much that only looks like silver.

  landevejsroever:
    name: {da: Landevejsrøver, en: Highway robber}
    text:
      da: En mager skikkelse med sod i ansigtet, hullet kofte og et par påfaldende fine støvler.
      en: A thin figure with a sooty face, a coat full of holes and a suspiciously fine pair of boots.
    kind: people
    level: 1
    landscapes: [forest, hills, plains, coast]
    threshold: 6
    wounds: 2
    defence: 11
    resistance: 10
    morale: 9
    movement: 10
    appearing: 1t4+3
    names: menneske
    armed: true
    attacks:
      - {name: {da: Knippel, en: Cudgel}, bonus: 2, damage: 1t6+1}
      - {name: {da: Jagtbue, en: Hunting bow}, bonus: 2, damage: 1t6, ranged: true}
    trait:
      name: {da: Én i grøften, en: One in the ditch}
      text:
        da: Én af dem ligger skjult med bue og skyder med fordel, indtil en helt bruger en handling og finder skytten med VIS 12.
        en: One lies hidden with a bow and shoots with advantage until a hero spends an action and spots the archer with WIS 12.
      fight:
        - {when: start, one: true, me: {advantage: true}}
      but_not: {da: at få øje på skytten med VIS 12, en: spotting the archer with WIS 12}
    tactics:
      da: Spærrer vejen og råber ordrer til tyve mand, der ikke findes.
      en: They block the road and shout orders to twenty men who do not exist.
    parley:
      da: Kræver 10 gs pr. næse, men nøjes med 3. Et løfte om ærligt arbejde splitter banden.
      en: They demand 10 gp a head but settle for 3. An offer of honest work splits the gang.
    indoors:
      tactics:
        da: Spærrer udgangen og råber ordrer til tyve mand, der ikke findes.
        en: They block the way out and shout orders to twenty men who do not exist.
    treasure:
      da: 2t6 gs hver og en vielsesring, som møllerens enke giver 15 gs for at få igen.
      en: 2d6 gp each and a wedding ring that the miller's widow will pay 15 gp to get back.

  kultist:
    name: {da: Kultist, en: Cultist}
    text:
      da: Under halmmasken og den tjærede kutte stikker et par helt almindelige træsko frem.
      en: Below the straw mask and the tarred robe, a perfectly ordinary pair of clogs sticks out.
    kind: people
    level: 2
    landscapes: [marsh, plains, coast, underground]
    threshold: 5
    wounds: 2
    defence: 11
    resistance: 12
    morale: 15
    movement: 10
    appearing: 2t4+1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Offersegl, en: Sacrificial sickle}, bonus: 3, damage: 1t8+1}
    trait:
      name: {da: Messen, en: The chant}
      text:
        da: Messer forsangeren tre runder i træk, tager hver helt 2t6 skade. Efter en træffer eller en vellykket parlay må sangen begynde forfra.
        en: If the cantor chants for three rounds running, each hero takes 2d6 damage. A hit or a successful parley makes the chant start again.
      fight:
        - {when: round, one: true, each: 3, targets: 100, foe: {damage: 2t6}}
        - {when: stunt, group: parlay, check: {cha: morale}, targets: 100, me: {silenced: true, lasts: 1}}
      but_not: {da: en træffer på forsangeren, en: a hit on the cantor}
    tactics:
      da: Slår kreds om forsangeren og prøver at tage én helt levende.
      en: They ring the cantor and try to take one hero alive.
    parley:
      da: Mangler et offer inden nymåne, men nøjes med en ged, hvis de får et overbevisende varsel. Den, der mister masken, flygter.
      en: They need a sacrifice by the new moon, but settle for a goat if given a convincing omen. A cultist who is unmasked runs.
    treasure:
      da: Et offerfad af sølv til 60 gs og en liste over sognets indviede.
      en: A silver offering dish worth 60 gp and a list of the parish's initiates.

  vragplyndrer:
    name: {da: Vragplyndrer, en: Wrecker}
    text:
      da: En vejrbidt fisker i en druknet kaptajns frakke, med bådshage i den ene hånd og blændlygte i den anden.
      en: A weathered fisher in a drowned captain's coat, with a boathook in one hand and a shuttered lantern in the other.
    kind: people
    level: 3
    landscapes: [marsh, coast]
    threshold: 7
    wounds: 2
    defence: 12
    resistance: 11
    morale: 11
    movement: 10
    appearing: 1t4+3
    names: menneske
    armed: true
    attacks:
      - {name: {da: Bådshage, en: Boathook}, bonus: 4, damage: 2t6+1}
      - {name: {da: Harpun, en: Harpoon}, bonus: 3, damage: 2t6, ranged: true}
    trait:
      name: {da: Halet ind, en: Hauled in}
      text:
        da: Den, der rammes, skal klare STY 12 for ikke at blive halet 3 m og væltet. Angreb mod den liggende har fordel, til helten bruger sin bevægelse på at rejse sig.
        en: Anyone hit must pass STR 12 or be dragged 3 m and thrown down. Attacks on the fallen hero have advantage until a move is spent getting up.
      fight:
        - {when: hits, avoid: {str: 12}, foe: {exposed: true, lasts: 1}}
    tactics:
      da: Vinker heltene ud på blød bund med lygten og bruger bådshagen fra fast grund.
      en: They wave the heroes onto soft ground with the lantern, then hook them from firm footing.
    parley:
      da: Vil ikke have vidner. Den, der køber vraggods for 50 gs, er medskyldig og kan gå.
      en: They want no witnesses. Whoever buys 50 gp of wreck goods is an accomplice and may go.
    indoors:
      tactics:
        da: Vinker heltene frem med lygten, blænder den af og bruger bådshagen fra mørket.
        en: They wave the heroes on with the lantern, shutter it, then hook them from the dark.
    treasure:
      da: Saltplettet silke og et anker vin, i alt 4t6 × 10 gs.
      en: Salt-stained silk and a keg of wine, 4d6 × 10 gp in all.

  lejesoldat:
    name: {da: Lejesoldat, en: Halberdier for hire}
    text:
      da: En arret landsknægt med opslidsede pludderbukser, blankt harnisk og syningerne efter tre herrers våbenmærker.
      en: A scarred veteran in slashed breeches and a bright breastplate, with stitch marks from three masters' badges.
    kind: people
    level: 4
    landscapes: [hills, mountains, plains, coast]
    threshold: 8
    wounds: 2
    defence: 14
    resistance: 11
    morale: 12
    movement: 10
    appearing: 1t4+3
    names: menneske
    armed: true
    attacks:
      - {name: {da: Hellebard, en: Halberd}, bonus: 4, damage: 2t8+1}
      - {name: {da: Armbrøst, en: Crossbow}, bonus: 4, damage: 2t6, ranged: true}
    trait:
      name: {da: Sluttet geled, en: Closed ranks}
      text:
        da: Står tre af dem skulder ved skulder, får de et frit angreb på den, der stormer dem. Fra siden eller bagfra er deres forsvar 12.
        en: Three standing shoulder to shoulder get a free attack on anyone who charges them. From the side or rear their defence is 12.
      fight:
        - {when: attacked, only: [stormangreb], given: three_stand, me: {strikes: true}}
      but_not: {da: forsvar 12 fra siden, en: defence 12 from the side}
    tactics:
      da: Én salve, så frem i takt. Trækker sig i god orden og tager de sårede med.
      en: One volley, then forward in step. They withdraw in good order and take their wounded.
    parley:
      da: Har ikke fået sold siden høst. 20 gs pr. mand, og de har aldrig set heltene; 50, og de skifter side.
      en: Unpaid since harvest. For 20 gp each they never saw the heroes; for 50 they change sides.
    treasure:
      da: 4t6 gs hver, falske terninger og en kontrakt med lensmandens segl.
      en: 4d6 gp each, loaded dice and a contract under the sheriff's seal.

  ulvhedning:
    name: {da: Ulvhedning, en: Wolfskin berserker}
    text:
      da: En barfodet kæmpe i ulveskind gnaver i kanten af sit skjold, mens fråden driver ned i skægget.
      en: A barefoot champion in a wolfskin gnaws the rim of his shield while froth runs into his beard.
    kind: people
    level: 6
    landscapes: [forest, mountains, coast]
    threshold: 10
    wounds: 3
    defence: 11
    resistance: 13
    morale: 17
    movement: 12
    appearing: 1t3+2
    names: menneske
    gender: man
    armed: true
    attacks:
      - {name: {da: Skægøkse, en: Bearded axe}, bonus: 5, damage: 2t8+1, count: 2}
    trait:
      name: {da: Jern bider ikke, en: Iron will not bite}
      text:
        da: Æg og od giver kun sår og når aldrig tærsklen; køller, hamre og ild virker som ellers. Efter 5 runder er raseriet og værnet væk.
        en: Blades and points only wound and never reach the threshold; clubs, hammers and fire work as usual. The rage and this ward last 5 rounds.
      fight:
        - when: attacked
          rounds: [1, 2, 3, 4, 5]
          only: [sword, axe, dagger, spear, polearm, lance, bow, crossbow]
          me: {only_wounds: true}
    tactics:
      da: Stormer den nærmeste og bliver ved. Følger efter hvem som helst, også ud på tynd is.
      en: They charge the nearest hero and keep going. They will follow anyone, even onto thin ice.
    parley:
      da: Vil dø i en kamp, der bliver sunget om. Et godt kvad, eller nys om en større fjende, sender dem videre.
      en: They want to die in a fight worth a song. A good verse, or word of a greater foe, sends them on their way.
    indoors:
      tactics:
        da: Stormer den nærmeste og bliver ved. Følger efter hvem som helst, også lige i en fælde.
        en: They charge the nearest hero and keep going. They will follow anyone, even straight into a trap.
    treasure:
      da: En armring af sølv til 100 gs hver og en pung bulmeurtfrø.
      en: A silver arm ring worth 100 gp each, and a pouch of henbane seed.

  sortalf:
    name: {da: Sortalf, en: Dark elf}
    text:
      da: En smal, kulsort smed med øjne som gløder i en esse og en brynje så fin, at den falder som klæde.
      en: A slender, coal-black smith with eyes like forge embers and mail so fine that it hangs like cloth.
    kind: people
    level: 7
    landscapes: [mountains, underground]
    threshold: 8
    wounds: 2
    defence: 15
    resistance: 15
    morale: 12
    movement: 10
    appearing: 2t4+1
    names: dvaerg
    armed: true
    attacks:
      - {name: {da: Sort klinge, en: Black blade}, bonus: 5, damage: 3t8}
      - {name: {da: Nålebue, en: Needle bow}, bonus: 5, damage: 3t6, ranged: true}
    trait:
      name: {da: Hulehat, en: Cap of hiding}
      text:
        da: "Hatten slører dem: Angreb mod dem har ulempe. Den rives af med BEH 12 som stunt, og i sollys virker den ikke."
        en: "The cap blurs them: attacks on them have disadvantage. A stunt with DEX 12 snatches it off, and it fails in sunlight."
      fight:
        - {when: start, me: {covered: 1}}
        - {when: stunt, group: stunt, check: {dex: 12}, me: {covered: -1}}
    tactics:
      da: Slukker lysene og går to og to mod den, der bærer det bedste våben.
      en: They put out the lights and close in pairs on whoever carries the best weapon.
    parley:
      da: Påstår, at alt magisk jern er stjålet fra dem. Kan ikke sige nej til et væddemål om håndværk.
      en: They claim that all magic iron was stolen from them. They cannot refuse a wager on craftsmanship.
    treasure:
      da: Guldtråd for 150 gs hver. Hattene bliver til spindelvæv på andre hoveder.
      en: Gold thread worth 150 gp each. On any other head the caps turn to cobweb.

  sortekunstner:
    name: {da: Sortekunstner, en: Black-school sorcerer}
    text:
      da: En bleg magister uden skygge, med pibekrave og en sort bog lænket til håndleddet.
      en: A pale scholar with no shadow, a starched ruff and a black book chained to one wrist.
    kind: people
    level: 8
    landscapes: [hills, marsh, plains, underground]
    threshold: 13
    wounds: 5
    defence: 14
    resistance: 16
    morale: 13
    movement: 10
    appearing: 2
    names: menneske
    attacks:
      - name: {da: Sort ild, en: Black fire}
        bonus: 5
        damage: 5t8+1
        count: 2
        ranged: true
        resist: dex
        note: {da: to forskellige mål, en: two different targets}
      - {name: {da: Pennekniv, en: Penknife}, bonus: 4, damage: 2t6}
    trait:
      name: {da: Cyprianus, en: The black book}
      text:
        da: Hver runde griber mesterens bog én helt, som skal klare resistens (VIS) 14 eller miste sin næste handling. Rives en bog løs med STY 15, mister ejeren også sin sorte ild.
        en: Each round the master's book grips one hero, who must resist with WIS 14 or lose their next action. Tear a book loose with STR 15, and its owner's fire is gone too.
      fight:
        - {when: round, one: true, resist: {wis: 14}, foe: {held: true, lasts: 1}}
        - {when: stunt, group: stunt, check: {str: 15}, me: {silenced: true, disarmed: true}}
    tactics:
      da: Mester og lærling står langt fra hinanden, og bogen griber den, der prøver at nå frem.
      en: Master and pupil stand far apart, and the book grips whoever tries to reach them.
    parley:
      da: Deres pagt udløber snart. Giver næsten alt for et smuthul i den eller for en andens underskrift.
      en: Their pact is about to fall due. They would give almost anything for a loophole, or for someone else's signature.
    treasure:
      da: 2t6 × 100 gs, der lugter af svovl. Bogen vender altid tilbage til den, der har læst i den.
      en: 2d6 × 100 gp that smell of sulphur. The book always returns to whoever has read from it.

  rovridder:
    name: {da: Rovridder, en: Robber knight}
    text:
      da: En rytter i sværtet pladerustning, med våbenmærket skrabet af skjoldet og fremmede sporer hængt i sadlen.
      en: A rider in blackened plate, with the arms scraped off the shield and other knights' spurs hung from the saddle.
    kind: people
    level: 9
    landscapes: [forest, hills, plains]
    threshold: 12
    wounds: 3
    defence: 16
    resistance: 13
    morale: 14
    movement: 18
    movement_note: {da: 6 m til fods, en: 6 m on foot}
    appearing: 1t3+2
    names: menneske
    armed: true
    attacks:
      - {name: {da: Slagsværd, en: Greatsword}, bonus: 6, damage: 2t8+3, count: 2}
      - name: {da: Lanse, en: Lance}
        bonus: 6
        damage: 6t8
        note: {da: "kun til hest, efter tilløb", en: mounted charge only}
        rounds: [1]
    trait:
      name: {da: Højt til hest, en: High in the saddle}
      text:
        da: Et stunt med STY 14 og stage eller reb vælter ridderen af. På jorden er tærsklen 8, og det tager en runde at rejse sig.
        en: A stunt with STR 14 and a pole or rope unhorses the knight. On the ground the threshold is 8, and getting up takes a round.
      fight:
        - {when: stunt, group: stunt, check: {str: 14}, me: {threshold_to: 8}}
      but_not: {da: runden til at rejse sig, en: the round spent getting up}
    tactics:
      da: Rider igennem med lanse, vender og trækker sværd. Skåner dem, der ser ud til at kunne betale løsepenge.
      en: They ride through with lances, wheel and draw swords. Anyone who looks worth a ransom is spared.
    parley:
      da: Kræver en tiendedel af alt. Drømmer om kongens nåde og kan ikke afslå en udfordring, der stilles høvisk.
      en: They demand a tenth of everything. They dream of a royal pardon and cannot refuse a courteous challenge.
    indoors:
      text:
        da: En ridder i sværtet pladerustning, med våbenmærket skrabet af skjoldet og fremmede sporer hængt i bæltet.
        en: A knight in blackened plate, with the arms scraped off the shield and other knights' spurs hung from the belt.
      tactics:
        da: Stormer igennem til fods med lanse, vender og trækker sværd; kan væltes som af en hest. Skåner dem, der ser ud til at kunne betale løsepenge.
        en: They charge through on foot with lances, turn and draw swords, and can be toppled as if from a horse. Anyone who looks worth a ransom is spared.
    treasure:
      da: Hest og harnisk til 400 gs hver og et brev, der kræver 500 gs for købmandsdatteren i deres tårn.
      en: Horse and harness worth 400 gp each, and a letter demanding 500 gp for the merchant's daughter in their tower.
