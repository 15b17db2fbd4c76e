monsters:
  krovaert:
    name: {da: Krovært, en: Innkeeper}
    aliases: [kromand, krokone, landlord, landlady, barkeep]
    text:
      da: Et bredt forklæde med en klud over skulderen og øjne, der tæller krus.
      en: A broad apron, a cloth over one shoulder and eyes that count tankards.
    kind: people
    level: 1
    threshold: 5
    wounds: 2
    defence: 10
    resistance: 10
    morale: 10
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Ølkrus, en: Tankard}, bonus: 1, damage: 1t4}
    trait:
      name: {da: Husker hver gæst, en: Remembers every guest}
      text:
        da: Ved, hvem der er rejst igennem den sidste måned, og hvorhen. Fortæller det for en omgang (2 gs) eller med KAR 12.
        en: Knows who has passed through in the last month, and where to. Tells for the price of a round (2 gp), or with CHA 12.
      fight: []
    tactics:
      da: Redder flaskerne, dukker sig bag disken og skriver skaderne op.
      en: Saves the bottles, ducks behind the counter and chalks up the damage.
    parley:
      da: Vil have ro og betaling. Tilgiver alt, der bliver erstattet.
      en: Wants quiet and payment. Forgives anything that is paid for.
    treasure:
      da: 3t6 gs i småmønt og en tavle med hele sognets gæld.
      en: 3d6 gp in small change and a slate with the whole parish's debts.

  smed:
    name: {da: Smed, en: Smith}
    aliases: [blacksmith, grovsmed, armourer]
    text:
      da: Et svedent skødskind, hårløse underarme og en stemme, der er vant til at overdøve en ambolt.
      en: A scorched leather apron, hairless forearms and a voice used to competing with an anvil.
    kind: people
    level: 1
    threshold: 6
    wounds: 2
    defence: 11
    resistance: 10
    morale: 12
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Smedehammer, en: Forge hammer}, bonus: 2, damage: 1t6+1}
    trait:
      name: {da: Kender jernet, en: Knows iron}
      text:
        da: Reparerer et våben, et skjold eller en rustning på en dag for en fjerdedel af prisen. Kan se, hvor en klinge er smedet.
        en: Mends a weapon, shield or suit of armour in a day for a quarter of its price. Can tell where a blade was forged.
      fight: []
    tactics:
      da: Stiller sig med essen i ryggen og slår én gang, grundigt.
      en: Stands with the forge behind and strikes once, thoroughly.
    parley:
      da: Taler ikke med folk, der lader deres våben ruste. Tør op ved synet af fremmed håndværk.
      en: Will not talk to people who let their weapons rust. Thaws at the sight of foreign workmanship.
    treasure:
      da: 2t6 gs og smedeværktøj til 10 gs.
      en: 2d6 gp and smith's tools worth 10 gp.

  sognepraest:
    name: {da: Sognepræst, en: Parish priest}
    aliases: [parson, vicar, pastor]
    text:
      da: En falmet præstekjole med stearin på ærmet og mudder til knæene.
      en: A faded cassock with candle wax on the sleeve and mud up to the knees.
    kind: people
    level: 1
    threshold: 4
    wounds: 2
    defence: 10
    resistance: 13
    morale: 11
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Salmebog, en: Hymn book}, bonus: 0, damage: 1t4}
    trait:
      name: {da: Sjælesorg, en: Cure of souls}
      text:
        da: "Bringer balance én gang om dagen: helingsterning + 2 livspoint eller et nyt resistensrul mod gift, sygdom eller forbandelse. Ved, hvem der ligger i hver grav."
        en: "Brings Balance once a day: healing die + 2 hit points, or a new resistance roll against poison, disease or a curse. Knows who lies in every grave."
      left_out: true
    tactics:
      da: Går imellem, nævner alle ved døbenavn og løber så efter klokkerebet.
      en: Steps in between, calls everyone by their full name and then runs for the bell rope.
    parley:
      da: Giver enhver husly for én nat. Et bidrag på 10 gs til taget åbner kirkebogen.
      en: Shelters anyone for one night. A gift of 10 gp towards the roof opens the parish register.
    treasure:
      da: Et helligt symbol til 10 gs og en fattigbøsse med 1t6 gs og mange knapper.
      en: A holy symbol worth 10 gp, and a poor box with 1d6 gp and many buttons.

  laegekyndig:
    name: {da: Lægekyndig, en: Healer}
    aliases: [herbalist, wise-woman, klog-kone, klog-mand, helbreder]
    text:
      da: Grønne fingre, en krukke igler under armen og et blik, der begynder med folks tunge.
      en: Green fingers, a jar of leeches under one arm and a gaze that starts with people's tongues.
    kind: people
    level: 1
    threshold: 4
    wounds: 2
    defence: 10
    resistance: 12
    morale: 9
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Urtekniv, en: Herb knife}, bonus: 0, damage: 1t4}
    trait:
      name: {da: Urter og igler, en: Herbs and leeches}
      text:
        da: Giver førstehjælp med +4 og kan på ti minutter sætte navn på en gift eller en sygdom.
        en: Gives first aid at +4, and can name a poison or a disease in ten minutes.
      left_out: true
    tactics:
      da: Holder sig væk, til det er forbi, og forbinder så begge parter.
      en: Keeps away until it is over, then bandages both sides.
    parley:
      da: Hjælper alle, men skælder ud imens. Tager sjældne urter som betaling.
      en: Helps anyone, scolding throughout. Takes rare herbs in payment.
    treasure:
      da: 1t6 gs, forbindinger og en modgift uden etiket.
      en: 1d6 gp, bandages and an unlabelled antidote.

  koebmand:
    name: {da: Købmand, en: Merchant}
    aliases: [trader, shopkeeper, pedlar, peddler, kraemmer]
    text:
      da: En god frakke med mange lommer, en vægt i bæltet og et smil, der følger kundens pung.
      en: A good coat with many pockets, scales at the belt and a smile that follows the customer's purse.
    kind: people
    level: 1
    threshold: 4
    wounds: 2
    defence: 10
    resistance: 11
    morale: 8
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Alenstok, en: Yardstick}, bonus: 0, damage: 1t4}
    trait:
      name: {da: Kender prisen, en: Knows the price}
      text:
        da: Vurderer en skat på et minut og nævner det halve. VIS 12 gennemskuer det, og KAR 12 giver en tiendedel i rabat på ét køb.
        en: Values a treasure in a minute and names half the sum. WIS 12 sees through it, and CHA 12 gets a tenth off one purchase.
      fight: []
    tactics:
      da: Kaster den lille pung og løber med den store.
      en: Throws the small purse and runs with the big one.
    parley:
      da: Alt kan forhandles undtagen kredit.
      en: Everything is negotiable except credit.
    treasure:
      da: 1t6 gs i den lille pung og 6t6 i den store.
      en: 1d6 gp in the small purse and 6d6 in the big one.

  foged:
    name: {da: Foged, en: Reeve}
    aliases: [bailiff, mayor, sheriff, borgmester, sognefoged]
    text:
      da: En embedskæde, der er lavet til en større forgænger, og en protokol under armen.
      en: A chain of office made for a larger predecessor, and a ledger under one arm.
    kind: people
    level: 1
    threshold: 5
    wounds: 2
    defence: 11
    resistance: 11
    morale: 11
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Embedsstav, en: Staff of office}, bonus: 1, damage: 1t6}
    trait:
      name: {da: Lovens arm, en: The arm of the law}
      text:
        da: Kan give bøder på op til 20 gs og samle 1t4+1 vægtere på ti minutter. Et brev fra fogeden giver +2 på parlay med egnens vagter.
        en: Can levy fines of up to 20 gp and muster 1d4+1 guards in ten minutes. A letter from the reeve gives +2 on parley with local guards.
      fight: []
    tactics:
      da: Læser forordningen op og træder om bag vægterne.
      en: Reads out the by-law and steps behind the guards.
    parley:
      da: Vil have sagen ud af sognet. Går med til meget for at slippe for at skrive til lensmanden.
      en: Wants the matter out of the parish. Will agree to a lot to avoid writing to the sheriff.
    treasure:
      da: 4t6 gs i bøder og nøglen til arresten.
      en: 4d6 gp in fines and the key to the lock-up.

  haandvaerker:
    name: {da: Håndværker, en: Craftsman}
    aliases: [craftswoman, artisan, carpenter, miller, weaver, brewer, miner, toemrer, moeller, vaever, brygger]
    text:
      da: Opsmøgede ærmer, en blå tommelfingernegl og fagets støv i alle folder.
      en: Rolled-up sleeves, one blue thumbnail and the dust of the trade in every crease.
    kind: people
    level: 1
    threshold: 5
    wounds: 2
    defence: 10
    resistance: 10
    morale: 9
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Værktøj, en: Tool of the trade}, bonus: 1, damage: 1t6}
    trait:
      name: {da: Fagets øje, en: A trained eye}
      text:
        da: Laver eller lapper et stykke almindeligt udstyr på en dag. Giver +2 til at finde løndøre og svage punkter i et hus.
        en: Makes or mends a piece of ordinary gear in a day. Gives +2 to find secret doors and weak points in a house.
      fight: []
    tactics:
      da: Griber det nærmeste værktøj og råber på svendene.
      en: Grabs the nearest tool and shouts for the journeymen.
    parley:
      da: Kan ikke før på torsdag. Kan straks, hvis nogen nævner en konkurrent.
      en: Cannot do it before Thursday. Can do it at once if a rival is mentioned.
    treasure:
      da: 2t4 gs og værktøj til 5 gs.
      en: 2d4 gp and tools worth 5 gp.

  bonde:
    name: {da: Bonde, en: Farmer}
    aliases: [peasant, villager, commoner, herder, shepherd, fisher, landsbyboer, hyrde, fisker]
    text:
      da: Vadmel, træsko med halm i og et ansigt, der venter sig det værste af vejret.
      en: Homespun, straw-stuffed clogs and a face that expects the worst of the weather.
    kind: people
    level: 1
    threshold: 5
    wounds: 2
    defence: 10
    resistance: 10
    morale: 8
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Høtyv, en: Pitchfork}, bonus: 1, damage: 1t6}
    trait:
      name: {da: Kender hver sten, en: Knows every stone}
      text:
        da: Ved, hvad der har flyttet sig inden for en halv dagsrejse, og kan forudsige morgendagens vejr.
        en: Knows what has moved within half a day's journey, and can foretell tomorrow's weather.
      fight: []
    tactics:
      da: Holder afstand med høtyven og venter på naboerne.
      en: Keeps the pitchfork in between and waits for the neighbours.
    parley:
      da: Stoler ikke på fremmede. En times hjælp med arbejdet giver et måltid og et ærligt svar.
      en: Does not trust strangers. An hour's help with the work earns a meal and an honest answer.
    treasure:
      da: 1t4 gs og en madpakke (1 ration).
      en: 1d4 gp and a packed lunch (1 ration).

  jaeger:
    name: {da: Jæger, en: Hunter}
    aliases: [trapper, gamekeeper, poacher, krybskytte]
    text:
      da: En lappet skindtrøje, to harer i bæltet og en hund, der ser klogere ud end de fleste.
      en: A patched hide jerkin, two hares at the belt and a dog that looks wiser than most people.
    kind: people
    level: 1
    threshold: 5
    wounds: 2
    defence: 12
    resistance: 11
    morale: 10
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Jagtbue, en: Hunting bow}, bonus: 3, damage: 1t6, ranged: true}
      - {name: {da: Flåkniv, en: Skinning knife}, bonus: 1, damage: 1t4}
    trait:
      name: {da: Læser spor, en: Reads tracks}
      text:
        da: Kan af et højst tre dage gammelt spor se, hvad der gik der, hvor mange og hvornår. Følger det for 3 gs om dagen.
        en: Can tell from a track up to three days old what passed, how many and when. Follows it for 3 gp a day.
      fight: []
    tactics:
      da: Skyder én gang fra dækning og flytter sig.
      en: Shoots once from cover and moves.
    parley:
      da: Svarer gerne på alt, bare ikke på, hvor harerne kommer fra.
      en: Will answer anything except where the hares came from.
    treasure:
      da: 1t6 gs, snarer og skind for 2t6 gs.
      en: 1d6 gp, snares and pelts worth 2d6 gp.

  vaegter:
    name: {da: Vægter, en: Guard}
    aliases: [watchman, town-guard, vagt, byvagt]
    text:
      da: En for lang kappe, en lygte og en morgenstjerne, der mest bruges til at læne sig op ad.
      en: An overlong cloak, a lantern and a morning star used mostly for leaning on.
    kind: people
    level: 1
    threshold: 6
    wounds: 2
    defence: 12
    resistance: 10
    morale: 10
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Morgenstjerne, en: Morning star}, bonus: 2, damage: 1t8}
    trait:
      name: {da: Vægterpiben, en: The whistle}
      text:
        da: Bruger en handling på at fløjte. Efter 1t4+2 runder kommer to vægtere mere, og hele gaden er vågen.
        en: Spends an action blowing the whistle. After 1d4+2 rounds two more guards arrive, and the whole street is awake.
      left_out: true
    tactics:
      da: Råber »holdt« to gange, fløjter og følger efter i et forsvarligt tempo.
      en: Shouts “halt” twice, whistles and gives chase at a prudent pace.
    parley:
      da: Vil hjem til tiden. For 2 gs var det nok bare en kat.
      en: Wants to get home on time. For 2 gp it was probably just a cat.
    treasure:
      da: 1t6 gs, en lygte og en halv pølse.
      en: 1d6 gp, a lantern and half a sausage.

  skriver:
    name: {da: Skriver, en: Scribe}
    aliases: [clerk, scholar, degn]
    text:
      da: Runde skuldre, blæk på underlæben og en pen bag hvert øre.
      en: Round shoulders, ink on the lower lip and a quill behind each ear.
    kind: people
    level: 1
    threshold: 3
    wounds: 2
    defence: 10
    resistance: 12
    morale: 7
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Pennekniv, en: Penknife}, bonus: 0, damage: 1t2}
    trait:
      name: {da: Det står et sted, en: It is written somewhere}
      text:
        da: Tyder gammel skrift eller finder en oplysning i arkivet på en dag for 5 gs. Ser straks, om et segl er falsk.
        en: Deciphers old writing or finds a fact in the archive in a day for 5 gp. Spots a false seal at once.
      fight: []
    tactics:
      da: Kryber under pulten og noterer signalementer.
      en: Crawls under the desk and takes down descriptions.
    parley:
      da: Kan ikke bestikkes med penge, men nok med en bog.
      en: Cannot be bribed with money, but can with a book.
    treasure:
      da: 1t6 gs, skrivetøj og første kapitel af en ridderroman.
      en: 1d6 gp, a writing kit and the first chapter of a romance.

  adelig:
    name: {da: Adelig, en: Noble}
    aliases: [lord, lady, nobleman, noblewoman, herremand, adelsmand]
    text:
      da: Fløjl, der er vendt én gang, en signetring og samme næse som på alle portrætterne.
      en: Velvet that has been turned once, a signet ring and the same nose as in all the portraits.
    kind: people
    level: 1
    threshold: 5
    wounds: 2
    defence: 12
    resistance: 11
    morale: 11
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Arvesværd, en: Heirloom sword}, bonus: 2, damage: 1t8}
    trait:
      name: {da: Et godt navn, en: A good name}
      text:
        da: Et anbefalingsbrev giver husly på egnens herregårde og +2 på KAR over for fogeder og fine folk.
        en: A letter of introduction gets lodging at the local manors, and +2 on CHA with reeves and gentry.
      fight: []
    tactics:
      da: Fægter efter lærebogen og overgiver sig kun til en ligemand.
      en: Fences by the book and surrenders only to an equal.
    parley:
      da: Hører intet, før titlen er sagt rigtigt. Betaler helst med tjenester.
      en: Hears nothing until the title has been got right. Prefers to pay in favours.
    treasure:
      da: 3t6 gs, en signetring til 40 gs og regninger for mere.
      en: 3d6 gp, a signet ring worth 40 gp and bills for more.

  tyende:
    name: {da: Tyende, en: Servant}
    aliases: [maid, farmhand, tjener, tjenestepige, tjenestekarl]
    text:
      da: Røde hænder, lydløse sko og et ansigt, der har øvet sig i ikke at have hørt noget.
      en: Red hands, silent shoes and a face well practised in not having heard.
    kind: people
    level: 1
    threshold: 4
    wounds: 2
    defence: 10
    resistance: 10
    morale: 7
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Kost, en: Broom}, bonus: 0, damage: 1t4}
    trait:
      name: {da: Kender bagtrappen, en: Knows the back stairs}
      text:
        da: Ved, hvor husets nøgler hænger, og hvornår herskabet sover. Lader en dør stå på klem for 5 gs eller med KAR 12.
        en: Knows where the keys hang and when the household sleeps. Leaves a door ajar for 5 gp, or with CHA 12.
      fight: []
    tactics:
      da: Taber bakken og er væk ad en dør, ingen havde set.
      en: Drops the tray and is gone through a door that nobody had noticed.
    parley:
      da: Er bange for at miste pladsen. Husker enhver, der har sagt tak.
      en: Is afraid of being dismissed. Remembers everyone who has said thank you.
    treasure:
      da: 1 gs og en sølvske, der bare skulle pudses.
      en: 1 gp and a silver spoon that was only going to be polished.

  spillemand:
    name: {da: Spillemand, en: Minstrel}
    aliases: [bard, fiddler, musician, skjald]
    text:
      da: Brogede lapper, slidte såler og en fiol, der er pakket bedre ind end sin ejer.
      en: Motley patches, worn soles and a fiddle better wrapped than its owner.
    kind: people
    level: 1
    threshold: 4
    wounds: 2
    defence: 11
    resistance: 11
    morale: 8
    movement: 10
    appearing: 1
    names: menneske
    armed: true
    attacks:
      - {name: {da: Skammel, en: Stool}, bonus: 1, damage: 1t4}
    trait:
      name: {da: Laver en vise, en: Makes a ballad}
      text:
        da: "For 10 gs går en vise om heltene egnen rundt: +2 på KAR på kroerne i en måned. Smædeviser er gratis og giver −2."
        en: "For 10 gp a ballad about the heroes goes round the district: +2 on CHA at inns for a month. Lampoons are free, and give −2."
      fight: []
    tactics:
      da: Skærmer fiolen med kroppen og ser efter, hvem der vinder.
      en: Shields the fiddle bodily and watches to see who wins.
    parley:
      da: Bytter gerne en nyhed for en bedre. Tager også imod aftensmad.
      en: Will swap one piece of news for a better one. Also accepts supper.
    treasure:
      da: 1t4 gs i hatten og en fiol til 15 gs.
      en: 1d4 gp in the hat and a fiddle worth 15 gp.

  barn:
    name: {da: Barn, en: Child}
    aliases: [boy, girl, kid, urchin, dreng, pige]
    text:
      da: Skrabede knæ, en arvet trøje og noget levende i lommen.
      en: Grazed knees, a hand-me-down jersey and something alive in one pocket.
    kind: people
    level: 1
    threshold: 2
    wounds: 1
    defence: 12
    resistance: 9
    morale: 6
    movement: 10
    appearing: 1
    names: menneske
    attacks:
      - {name: {da: Spark over skinnebenet, en: Kick on the shin}, bonus: 0, damage: 1t2}
    trait:
      name: {da: Ser alt, en: Sees everything}
      text:
        da: Kender hvert hul i hvert hegn. Skygger en person en hel dag for 1 gs, uden at nogen lægger mærke til det.
        en: Knows every gap in every fence. Shadows someone for a whole day for 1 gp, and nobody notices.
      fight: []
    tactics:
      da: Skriger, løber og henter en voksen.
      en: Screams, runs and fetches a grown-up.
    parley:
      da: Fortæller alt for at få lov til at holde et sværd.
      en: Will tell everything for a chance to hold a sword.
    treasure:
      da: Et sneglehus, en mælketand og en nøgle, som nogen leder efter.
      en: A snail shell, a milk tooth and a key that someone is looking for.
