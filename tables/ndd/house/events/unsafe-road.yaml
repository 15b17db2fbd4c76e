events:
  rotten-bridge:
    kind: unsafe_road
    name: {da: Den synede bro, en: The inspected bridge}
    text:
      da: En træbro fører over en dyb, rivende å. Et skilt erklærer den synet og godkendt for firs år siden, og skiltet er det eneste, der ikke svajer.
      en: A wooden bridge crosses a deep, fast river. A sign declares it inspected and passed eighty years ago, and the sign is the only part that does not sway.
    options:
      - text: {da: Gå over en ad gangen, en: Cross one at a time}
        check: {who: each, roll: dex, against: 10}
        success: {da: Plankerne holder., en: The planks hold.}
        failure:
          da: Du ryger gennem plankerne, tager 1t6 skade og mister [[road-losses]].
          en: You fall through the planks, take 1d6 damage and lose [[road-losses]].
      - text: {da: Find et vadested (en dag mere), en: Find a ford (one more day)}
        days: 1
        success: {da: "I gruset ved vadet ligger [[road-finds]].", en: "In the gravel of the ford lies [[road-finds]]."}

  plague-village:
    kind: unsafe_road
    time: day
    name: {da: Halmviskene, en: The straw bundles}
    text:
      da: Vejen går gennem en lille landsby mellem tætte tjørnehegn. Halmviske på alle døre advarer om pest, og ved gadekæret ligger tre lig, men nogen har lige hængt vasketøj op.
      en: The road runs through a hamlet between dense thorn hedges. Straw bundles on every door warn of plague, and three bodies lie by the pond, but someone has just put out washing.
    secret:
      da: Ingen er syge. Byen har holdt skattefogeden væk på den måde i elleve år, og oldermanden kigger ud bag en skodde.
      en: Nobody is ill. The place has kept the tax collector off this way for eleven years, and the headman is peering through a shutter.
    options:
      - text: {da: Se nærmere på ligene, en: Take a closer look at the bodies}
        check: {who: one, roll: wis, against: 10}
        success:
          da: Det er roer i nattøj. I får 5 rationer for at tie.
          en: They are turnips in nightshirts. You get 5 rations to keep quiet.
        failure:
          da: Et jamrende »lig« jager jer gennem tjørnen, og alle tager 1t6 skade.
          en: A wailing “corpse” chases you through the hedge for 1d6 damage each.
      - text: {da: Gå langt udenom (en dag mere), en: Give it a wide berth (one more day)}
        days: 1
        success: {da: Bag jer begynder nogen at spille op til dans., en: "Behind you, someone strikes up a dance."}

  caltrop-field:
    kind: unsafe_road
    seasons: [spring, summer, autumn]
    name: {da: Legionens efterladenskaber, en: What the legion left}
    text:
      da: Stien går mellem to gamle skanser, og jorden er sået til med rustne fodangler. På en sten midt i det hele står [[road-wayfarers]] og balancerer på ét ben.
      en: The path runs between two old earthworks, and the ground is sown with rusty caltrops. On a stone in the middle of it all, [[road-wayfarers]] is standing on one leg.
    secret:
      da: Legionen lagde fodanglerne i rækker og lod hver femte række stå tom. Den strandede betaler for hjælp med [[road-finds]].
      en: The legion laid the caltrops in rows, leaving every fifth row clear. The stranded traveller pays for help with [[road-finds]].
    options:
      - text: {da: Gennemsku mønstret, en: Work out the pattern}
        check: {who: one, roll: int, against: 12}
        success: {da: "Alle kommer over, også den strandede.", en: "Everyone gets across, the traveller too."}
        failure:
          da: Halvvejs skifter mønstret, og alle tager 1t6 skade.
          en: Halfway over the pattern changes, and everyone takes 1d6 damage.
      - text: {da: Ryd en sti på knæ (en dag mere), en: Clear a path on your knees (one more day)}
        days: 1
        success:
          da: I redder den strandede og samler en pose fodangler (1t4 skade til den, der træder på dem).
          en: You rescue the traveller and gather a bag of caltrops (1d4 damage to whoever steps on them).

  hollow-ground:
    kind: unsafe_road
    landscapes: [forest, hills, mountains, plains]
    name: {da: Det lyder hult, en: It sounds hollow}
    text:
      da: Jeres skridt begynder at runge, og stien er fuld af revner, som det trækker op fra. En sten, I sparker ned i en af dem, er længe om at lande.
      en: Your steps begin to boom, and the path is full of cracks with a draught coming up. A stone that you kick into one takes a long time to land.
    secret:
      da: Bjergfolket har udvidet spisekammeret lidt for langt op. En af dem står nedenunder med en stiver og lytter nervøst.
      en: The hill folk have extended their larder a little too far upwards. One of them stands below with a prop, listening nervously.
    options:
      - text: {da: Kryb over på maven, en: Crawl across on your bellies}
        check: {who: each, roll: dex, against: 10}
        success: {da: Skorpen holder., en: The crust holds.}
        failure:
          da: Du falder ned mellem skinker, tager 2t6 skade og smides op igen.
          en: You drop among hams, take 2d6 damage and are thrown back up.
      - text: {da: "Råb ned, og spørg om vej", en: Call down and ask the way}
        check: {who: one, roll: cha, against: 11}
        days: 1
        success: {da: En stemme lodser jer fra stiver til stiver., en: A voice pilots you from prop to prop.}
        failure:
          da: »Her er ingen!« I må udenom og mister en dag.
          en: “Nobody here!” You must go round and lose a day.

  robbers-warning:
    kind: unsafe_road
    guardians: {among: [landevejsroever, lejesoldat, ulvhedning, rovridder, ogre, bjergtrold], least: 2, most: 6}
    name: {da: Den venlige advarsel, en: The friendly warning}
    text:
      da: "Foran en hulvej står et nymalet skilt: »Røvere! Benyt omvejen.« Omvejen er nyrevet og fører ind bag nogle tætte buske."
      en: "Before a sunken lane stands a freshly painted sign: “Robbers! Use the detour.” The detour is newly raked and leads behind some thick bushes."
    secret:
      da: Røverne ligger på lur ved omvejen og vil have 5 gs pr. næse. De har ikke turdet bruge hulvejen, siden dens sider begyndte at skride. Deres kasse rummer [[4t6]] gs.
      en: The robbers lie in wait by the detour and want 5 gp a head. They have not dared use the lane since its banks began to slip. Their box holds [[4d6]] gp.
    options:
      - text: {da: Tag hulvejen, en: Take the sunken lane}
        check: {who: each, roll: dex, against: 10}
        success: {da: "Du er igennem, før brinken falder.", en: You are through before the bank falls.}
        failure: {da: Du begraves til livet og tager 1t8 skade., en: You are buried to the waist and take 1d8 damage.}
      - text: {da: Tag omvejen med dragne våben, en: Take the detour with weapons drawn}
        check: {who: one, roll: cha, against: 12}
        success: {da: "Røverne lader, som om de samler bær.", en: The robbers pretend to be picking berries.}
        failure: {da: I må betale eller slås., en: You must pay or fight.}

  sunken-planks:
    kind: unsafe_road
    landscapes: [marsh]
    opponents: [{id: goblin, count: 1}]
    seasons: [spring, summer, autumn]
    name: {da: Plankevejen, en: The plank road}
    text:
      da: Plankevejen over mosen er sunket en håndsbredde ned under brunt vand. Nogen har flyttet mærkepælene, for de slår et sving, som plankerne ikke gør.
      en: The plank road across the marsh has sunk a hand's breadth under brown water. Someone has moved the marker poles, for they take a bend that the planks do not.
    secret:
      da: Goblinen Snask ser til fra ellekrattet. Han lever af det, folk taber, og har [[road-finds]] i sin ketsjer.
      en: Snask the goblin is watching from the alders. He lives on what people drop, and has [[road-finds]] in his landing net.
    options:
      - text: {da: Føl jer frem, en: Feel the way}
        check: {who: each, roll: dex, against: 10}
        success: {da: Du holder dig på plankerne., en: You keep to the planks.}
        failure: {da: Du mister 1t4 rationer til mosen., en: You lose 1d4 rations to the bog.}
      - text: {da: Gå udenom (en dag mere), en: Go round (one more day)}
        days: 1
        success:
          da: I kommer bag på goblinen, som smider ketsjeren og løber.
          en: You come up behind the goblin, who drops his net and runs.

  ebb-road:
    kind: unsafe_road
    landscapes: [coast]
    name: {da: Ebbevejen, en: The ebb road}
    text:
      da: Vejen går en mil over havbunden, mærket med riskoste. Vandet er begyndt at risle tilbage i rillerne, og halvvejs ude står en vogn med tang på.
      en: The road runs a mile across the sea bed, marked with bundles of twigs. Water has begun to trickle back along the ripples, and halfway out stands a wagon hung with weed.
    secret:
      da: I vognen ligger [[road-heirlooms]] til 40 gs. Den, der standser for at lede, har ulempe på tjekket for at nå i land.
      en: In the wagon is [[road-heirlooms]] worth 40 gp. Anyone who stops to search has disadvantage on the check to reach land.
    options:
      - text: {da: Løb om kap med tidevandet, en: Race the tide}
        check: {who: each, roll: con, against: 11}
        success: {da: Du når land med våde knæ., en: You reach land with wet knees.}
        failure:
          da: Du svømmer det sidste stykke, tager 1t6 skade og mister 1t4 rationer.
          en: You swim the last stretch, take 1d6 damage and lose 1d4 rations.
      - text: {da: Gå rundt om bugten (en dag mere), en: Walk round the bay (one more day)}
        days: 1
        success: {da: I samler 3 rationer østers., en: You gather 3 rations of oysters.}

  chain-ledge:
    kind: unsafe_road
    landscapes: [mountains, hills]
    name: {da: Kæden, en: The chain}
    text:
      da: Stien svinder ind til en hylde så bred som en fod, med en jernkæde at holde i. Hver tredje bolt er skruet ud, og det er gjort for nylig.
      en: The path dwindles to a ledge one foot wide, with an iron chain to hold. Every third bolt has been unscrewed, and recently.
    secret:
      da: Enken Bodil sidder bag næste hjørne med boltene i forklædet. Hun lejer dem ud og kalder det sin pension.
      en: Widow Bodil sits round the next corner with the bolts in her apron. She hires them out and calls it her pension.
    options:
      - text: {da: Klatr uden at stole på kæden, en: Climb without trusting the chain}
        check: {who: each, roll: str, against: 11}
        success:
          da: Du kommer over, og en gammel kone ser surt på dig.
          en: You get across, and an old woman gives you a sour look.
        failure:
          da: Du falder til hylden nedenunder og tager 2t6 skade.
          en: You fall to the ledge below and take 2d6 damage.
      - text: {da: Råb om hjælp, en: Call for help}
        success:
          da: En gammel kone skruer boltene i for 3 gs pr. rejsende.
          en: An old woman screws the bolts in for 3 gp a head.

  heath-fire:
    kind: unsafe_road
    landscapes: [plains, hills]
    time: day
    weather: [clear, fair, windy, muggy]
    seasons: [spring, summer]
    name: {da: Hedebrand, en: Heath fire}
    text:
      da: Harer og hugorme kommer imod jer side om side. Bag dem ligger en lav, gul røg tværs over vejen, så langt I kan se.
      en: Hares and adders come towards you side by side. Behind them low yellow smoke lies across the road as far as you can see.
    options:
      - text: {da: Løb gennem ilden med våde kapper, en: Run through the fire in wet cloaks}
        check: {who: each, roll: con, against: 11}
        success: {da: Du kommer igennem og mister kun øjenbrynene., en: You get through and lose only your eyebrows.}
        failure: {da: Røg og flammer giver dig 2t6 skade., en: Smoke and flame deal you 2d6 damage.}
      - text: {da: "Brænd en plet af, og stil jer på den", en: Burn off a patch and stand on it}
        check: {who: one, roll: int, against: 11}
        days: 1
        success:
          da: Ilden går udenom og efterlader 2 rationer stegt hare.
          en: The fire goes round you and leaves 2 rations of roast hare.
        failure:
          da: Nu er der to brande. I flygter og mister en dag.
          en: Now there are two fires. You flee and lose a day.

  elf-dance:
    kind: unsafe_road
    landscapes: [forest, plains]
    time: night
    name: {da: Dans på stien, en: A dance on the path}
    text:
      da: Stien går tværs gennem en ring af dansende piger i måneblegt tøj. De vender hele tiden ansigtet mod jer, og tjørnen står tæt på begge sider.
      en: The path runs straight through a ring of dancing girls in moon-pale clothes. They keep their faces towards you at all times, and the thorn grows thick on both sides.
    secret:
      da: Ellepigerne er hule i ryggen og mangler dansepartnere. De kan ikke røre den, der hverken svarer eller tager imod noget.
      en: The elf maids are hollow at the back and short of partners. They cannot touch anyone who neither answers nor accepts anything.
    options:
      - text: {da: Gå igennem med blikket i jorden, en: Walk through with your eyes down}
        check: {who: each, roll: wis, against: 11}
        success: {da: "Du hører dit navn, men går videre.", en: "You hear your name, but walk on."}
        failure:
          da: Du danser, til du segner, tager 2t6 skade og får en grå lok.
          en: You dance until you drop, take 2d6 damage and gain a streak of grey hair.
      - text: {da: Vent til hanegal (en dag mere), en: Wait for cockcrow (one more day)}
        days: 1
        success: {da: "I græsset ligger [[road-charms]].", en: "In the grass lies [[road-charms]]."}

  propped-roof:
    kind: unsafe_road
    landscapes: [underground]
    name: {da: Den sidste stiver, en: The last prop}
    text:
      da: "Loftet hviler på én eneste stolpe, der er bøjet som en flitsbue. Det drysser, hver gang nogen siger noget. I træet er der skåret: [[deep-scrawls]]"
      en: "The roof rests on a single prop, bent like a longbow. Dust trickles down whenever anyone speaks. Cut into the wood: [[deep-scrawls]]"
    options:
      - text: {da: List forbi på strømpesokker, en: Creep past in your socks}
        check: {who: each, roll: dex, against: 10}
        success: {da: Stolpen knager kun., en: The prop only creaks.}
        failure:
          da: Faldende sten giver dig 2t6 skade, og gangen lukker bag den sidste.
          en: Falling stones deal you 2d6 damage, and the passage closes behind the last of you.
      - text: {da: "Stiv af med et spyd, en stav eller et skjold", en: "Shore it up with a spear, staff or shield"}
        success: {da: "Alle kommer forbi, men det, I stiver af med, må blive stående.", en: "Everyone gets past, but whatever you used has to stay behind."}

  flowstone-bridge:
    kind: unsafe_road
    landscapes: [underground]
    name: {da: Kalkbroen, en: The flowstone bridge}
    text:
      da: En våd bue af drypsten, smal som en kirkebænk, spænder over en kløft. Et reb er spændt ud til at holde i, men den anden ende forsvinder op i mørket. Midt på broen ligger [[deep-litter]].
      en: A wet arch of flowstone, narrow as a pew, spans a chasm. A line is strung out as a handrail, but its far end goes up into the dark. Halfway across lies [[deep-litter]].
    secret:
      da: "Rebet er en gammel fangtråd. Edderkoppen er død, men limen virker: den, der tager fat, kan ikke falde, men flår huden af hænderne (1t4 skade)."
      en: "The line is an old snare thread. The spider is dead but the glue works: whoever grips it cannot fall, but loses some skin (1d4 damage)."
    options:
      - text: {da: Gå over uden at røre rebet, en: Cross without touching the line}
        check: {who: each, roll: dex, against: 11}
        success: {da: Du holder balancen., en: You keep your balance.}
        failure:
          da: Du lander på en hylde, tager 2t6 skade og får [[road-injuries]].
          en: You land on a ledge, take 2d6 damage and get [[road-injuries]].
      - text: {da: Hold i rebet, en: Hold on to the line}
        success:
          da: Alle kommer over og tager 1t4 skade ved at rive sig løs. Ud af en indtørret bylt oppe i spindet falder [[deep-finds]].
          en: Everyone crosses and takes 1d4 damage tearing free. Out of a dried-up bundle in the web above falls [[deep-finds]].

  sump:
    kind: unsafe_road
    landscapes: [underground]
    name: {da: Vandlåsen, en: The sump}
    text:
      da: Loftet sænker sig ned i sort vand, og vejen fortsætter nedenunder. På bredden ligger [[deep-litter]] oven på et pænt sammenlagt sæt tøj.
      en: The roof slopes down into black water, and the way goes on beneath. On the bank lies [[deep-litter]], on top of a neatly folded set of clothes.
    secret:
      da: Man skal svømme 12 m under vandet. Tøjets ejer kom fint igennem, står på den anden side og giver [[2t6]] gs for at få det bragt over.
      en: It is a 12 m swim under water. The owner of the clothes got through safely, is standing on the other side and will pay [[2d6]] gp to have them brought through.
    options:
      - text: {da: Dyk, en: Dive}
        check: {who: each, roll: con, against: 11}
        success: {da: Du kommer op på den anden side., en: You surface on the other side.}
        failure:
          da: Du får vand i lungerne, tager 1t6 skade og mister [[road-losses]].
          en: You get water in your lungs, take 1d6 damage and lose [[road-losses]].
      - text: {da: Hug afløbet fri (en dag mere), en: Hack the outflow clear (one more day)}
        days: 1
        success:
          da: Vandet falder en halv meter, og I vader igennem.
          en: The water drops half a metre, and you wade through.

  man-engine:
    kind: unsafe_road
    landscapes: [underground]
    name: {da: Stigeværket, en: The man engine}
    text:
      da: "To bjælker med trinbrætter går op og ned i en skakt, og man skal træde fra den ene til den anden, hver gang de vender. Det går alt for stærkt. Hvor vejledningen har siddet, står der: [[deep-scrawls]]"
      en: "Two beams with footboards rise and fall in a shaft, and you must step from one to the other each time they turn. They are going far too fast. Where the instructions used to be, it says: [[deep-scrawls]]"
    secret:
      da: Bremseklodsen på drivhjulet er slidt væk. Man skal skifte bjælke fyrre gange for at nå bunden.
      en: The brake block on the drive wheel has worn away. You must change beams forty times to reach the bottom.
    options:
      - text: {da: "Træd på, og tæl højt", en: Step on and count aloud}
        check: {who: each, roll: dex, against: 11}
        success:
          da: Du når bunden og går i takt en time endnu.
          en: You reach the bottom and keep stepping in time for an hour.
        failure:
          da: Du træder ud, hvor brættet var, og tager 2t6 skade.
          en: You step where the board was, and take 2d6 damage.
      - text:
          da: Brems drivhjulet, mens de andre stiger ned
          en: Hold back the drive wheel while the others go down
        check: {who: one, roll: str, against: 12}
        success:
          da: Hjulet kiler sig fast, og du klatrer roligt efter.
          en: The wheel jams, and you climb down at your leisure.
        failure:
          da: Det river sig løs, og alle tager 1t6 skade.
          en: It tears free, and everyone takes 1d6 damage.
