rooms:
  cold-camp:
    name: {da: Den kolde lejr, en: The cold camp}
    shape: medium
    things: [hearth, bedroll, bedroll, bedroll, bedroll]
    text:
      da: Fire soveposer ligger om et udbrændt bål. De tre er rullet sammen; den fjerde er syet til.
      en: Four bedrolls lie round a dead fire. Three are rolled up; the fourth is sewn shut.
    key_words: {da: "soveposer, udbrændt bål", en: "bedrolls, dead fire"}
    detail:
      da: "Den tilsyede sovepose er fuld af sten: Nogen har spillet død. VIS 10 finder en seddel, »Vent, til de er gået, så er det hele mit«, og 2 rationer."
      en: "The sewn-up bedroll is full of stones: someone played dead. WIS 10 finds a note, “Wait till they leave, then it is all mine”, and 2 rations."
    cache:
      da: under bålets aske
      en: under the ashes of the fire

  root-hall:
    name: {da: Rodhallen, en: The hall of roots}
    shape: large
    things: [trunk, trunk, trunk, trunk, trunk]
    text:
      da: Trærødder så tykke som lår har sprængt loftet og står som stammer i en skov. Det dufter af muld.
      en: Tree roots as thick as thighs have burst the roof and stand like trunks in a wood. It smells of soil.
    key_words: {da: "Trærødder", en: "Tree roots"}
    detail:
      da: Skud har ulempe her. En halving kan klatre op langs rødderne og ud i det fri (BEH 11). Saften fra et snit giver fordel på ét førstehjælpstjek.
      en: Shots have disadvantage here. A halfling can climb the roots out into the open (DEX 11). Sap from a cut gives advantage on one first aid check.
    cache:
      da: groet ind i den tykkeste rod
      en: grown into the thickest root

  mushroom-beds:
    name: {da: Svampebedene, en: The mushroom beds}
    shape: cave
    things: [mushrooms, mushrooms, mushrooms]
    text:
      da: Blege svampehatte så store som skjolde gror i lige rækker. Nogen har engang luget her.
      en: Pale mushroom caps as big as shields grow in straight rows. Someone used to weed here.
    key_words: {da: "svampehatte", en: "mushroom caps"}
    detail:
      da: "INT 10 finder de spiselige svampe (1t6 rationer); ved fejl giver måltidet ulempe i en time. En sparket støvbold fylder rummet med støv i 2 runder: ulempe på alle skud."
      en: "INT 10 picks out the edible mushrooms (1d6 rations); on a failure the meal gives disadvantage for an hour. A kicked puffball fills the room with dust for 2 rounds: disadvantage on all shots."
    cache:
      da: under den ene svamp, der er skåret i træ
      en: under the one mushroom carved from wood

  old-well:
    name: {da: Brønden, en: The well}
    shape: round
    things: [well]
    text:
      da: En brønd med vinde står midt på gulvet. Rebet er nede, og det er stramt.
      en: A well with a windlass stands in the middle of the floor. The rope is down, and it is taut.
    key_words: {da: "brønd, vinde, Rebet", en: "well, windlass, rope"}
    detail:
      da: "STY 11 hejser et skelet op, der stadig holder fast, med en god lygte i bæltet. Ved fejl snurrer håndsvinget: 1t4 skade. Rebet er 20 m, og vandet er rent."
      en: "STR 11 winches up a skeleton, still holding on, with a good lantern at its belt. On a failure the crank spins: 1d4 damage. The rope is 20 m, and the water is clean."
    cache:
      da: bag en løs sten inden for brøndkanten
      en: behind a loose stone inside the well's rim

  cave-in:
    name: {da: Skredet, en: The rockfall}
    shape: cave
    things: [boulder, rubble, rubble]
    text:
      da: Det halve loft ligger på gulvet. En støvle stikker ud under den største blok, og det drysser stadig.
      en: Half the roof is lying on the floor. A boot sticks out from under the largest block, and grit is still trickling down.
    key_words: {da: "loft, støvle, største blok", en: "roof, boot, largest block"}
    detail:
      da: "Råb eller kamp løsner sten: Hver runde skal én tilfældig i rummet klare BEH 10 eller tage 1t6 skade. Væltes blokken (STY 13), finder man et koben og 2t6 gs."
      en: "Shouts or fighting loosen stones: each round, one random person in the room must pass DEX 10 or take 1d6 damage. Tipping the block over (STR 13) uncovers a crowbar and 2d6 gp."
    cache:
      da: nede i støvlen
      en: down the boot

  headless-statues:
    name: {da: De hovedløse, en: The headless row}
    shape: long
    things: [statue, statue, statue, statue, statue, statue, statue, statue]
    text:
      da: Otte statuer står på række uden hoveder. Hovederne ligger i en pæn pyramide for enden.
      en: Eight statues stand in a row without their heads. The heads lie in a neat pyramid at the far end.
    key_words: {da: "statuer, Hovederne", en: "statues, The heads"}
    detail:
      da: "INT 11 sætter hovederne rigtigt på. Der bliver ét tilovers, og det ligner en af heltene (15 gs). En statue kan væltes (STY 12): 2t6 skade."
      en: "INT 11 puts the heads back correctly. One is left over, and it looks like one of the heroes (15 gp). A statue can be toppled (STR 12): 2d6 damage."
    cache:
      da: nede i den femte statues hule hals
      en: down the fifth statue's hollow neck

  ice-room:
    name: {da: Iskammeret, en: The ice room}
    shape: small
    things: [block, straw]
    text:
      da: Rim dækker væggene, og isblokke står stablet i halm. Inde i den ene ses noget mørkt.
      en: Frost coats the walls, and blocks of ice are stacked in straw. Something dark shows inside one.
    key_words: {da: "isblokke, noget mørkt", en: "blocks of ice, Something dark"}
    detail:
      da: "Ti minutters hugning frigør en skinke (6 rationer). Gulvet er glat: Den, der rammer forbi i nærkamp, skal klare BEH 9 eller falde."
      en: "Ten minutes' chipping frees a ham (6 rations). The floor is slick: anyone who misses in melee must pass DEX 9 or fall."
    cache:
      da: frosset inde i den nederste blok
      en: frozen into the bottom block

  bone-sorting:
    name: {da: Knoglelageret, en: The bone store}
    shape: medium
    things: [bones, bones, bones]
    text:
      da: "Knogler er sorteret efter slags og størrelse: lårben her, ribben der. På gulvet er nogen begyndt at samle noget med seks arme."
      en: "Bones are sorted by kind and size: thighbones here, ribs there. On the floor, someone has begun assembling a thing with six arms."
    key_words: {da: "Knogler, noget med seks arme", en: "Bones, thing with six arms"}
    detail:
      da: "Skelettet på gulvet mangler kun kraniet. Får det et, peger det mod nærmeste fælde med alle seks arme og falder fra hinanden. VIS 10 finder en guldtand til 5 gs."
      en: "The skeleton on the floor lacks only a skull. Given one, it points all six arms at the nearest trap and falls apart. WIS 10 finds a gold tooth worth 5 gp."
    cache:
      da: under bunken af kæber
      en: under the heap of jawbones

  flooded-floor:
    name: {da: Det oversvømmede rum, en: The flooded room}
    shape: large
    things: [flood]
    text:
      da: Brunt vand står til knæene. En række pinde med klude på stikker op i en slingrende linje.
      en: Brown water stands knee-deep. A line of sticks with rags on them wanders across it.
    key_words: {da: "Brunt vand, pinde", en: "Brown water, sticks"}
    detail:
      da: "Pindene markerer hullerne, ikke vejen. Den, der følger dem, skal klare BEH 11 eller gå under, så lyset slukkes, og 1t4 rationer ødelægges. En stav afslører straks hullerne."
      en: "The sticks mark the holes, not the path. Follow them: DEX 11 or go under, dousing your light and spoiling 1d4 rations. A pole finds the holes at once."
    cache:
      da: i hullet ved pinden med den røde klud
      en: in the hole by the stick with the red rag

  wayside-shrine:
    name: {da: Det lille alter, en: The little shrine}
    shape: small
    text:
      da: "En tommehøj træfigur står i en niche omgivet af knapper, mælketænder og lysestumper. Under den står: »Få mig hjem.«"
      en: "A thumb-high wooden figure stands in a niche among buttons, milk teeth and candle ends. Beneath it is written: “Get me home.”"
    key_words: {da: "træfigur, niche", en: "wooden figure, niche"}
    detail:
      da: Den, der lægger noget hjemmefra, får +2 på sit næste rejsetjek. Den, der stjæler (småmønt for 3 gs), får −2 på alle rejsetjek på hjemvejen.
      en: Whoever leaves something from home gets +2 on their next travel check. Whoever steals (3 gp in small coin) gets −2 on all travel checks on the way back.
    cache:
      da: bag nichens bagplade
      en: behind the niche's back panel

  hermit-cell:
    name: {da: Eneboerens hjem, en: The hermit's home}
    shape: small
    things: [chair]
    text:
      da: Nogen har gjort det hyggeligt her med kludetæppe, gyngestol og et vindue, der er malet på væggen.
      en: Someone has made it cosy here, with a rag rug, a rocking chair and a window painted on the wall.
    key_words: {da: "gyngestol, vindue", en: "rocking chair, window"}
    detail:
      da: "Rummet kan stænges indefra og er sikkert at sove i. VIS 10: En dagbog i stolen fortæller, hvor nærmeste fælde er, og hvordan den ser ud."
      en: "The room can be barred from inside and is safe to sleep in. WIS 10: a diary in the chair tells where the nearest trap is and what it looks like."
    cache:
      da: bag det malede vindues karm
      en: behind the sill of the painted window

  split-floor:
    name: {da: Revnen, en: The crack}
    shape: large
    things: [chasm, bridge]
    text:
      da: En tre meter bred revne deler gulvet. En stige er lagt over, og der kommer lun luft op nedefra.
      en: A three-metre crack splits the floor. A ladder has been laid across, and warm air rises from below.
    key_words: {da: "revne, stige", en: "crack, ladder"}
    detail:
      da: Stigen bærer én ad gangen; to knækker den. Et spring kræver STY 10. Faldet er 6 m (2t6 skade) ned til en hylde med et skjold og resterne af den forrige stige.
      en: The ladder bears one at a time; two break it. A jump takes STR 10. The fall is 6 m (2d6 damage) to a ledge with a shield and what is left of the last ladder.
    cache:
      da: på en hylde nede i revnen
      en: on a ledge down the crack

  barrel-store:
    name: {da: Tøndelageret, en: The barrel store}
    shape: long
    things: [barrels, barrels, barrels]
    text:
      da: Tønder er stablet til loftet bag en enkelt kile. Det lugter skarpt af eddike og tran.
      en: Barrels are stacked to the roof behind a single wedge. There is a sharp smell of vinegar and fish oil.
    key_words: {da: "Tønder, kile", en: "Barrels, wedge"}
    detail:
      da: "Slås kilen ud, ruller tønderne: BEH 11, ellers slås man omkuld og tager 1t8 skade. VIS 10 finder en tønde med lampeolie til 12 timer."
      en: "Knock out the wedge and the barrels roll: pass DEX 11 or be knocked down for 1d8 damage. WIS 10 finds a keg with 12 hours of lamp oil."
    cache:
      da: i den tønde, der ikke skvulper
      en: in the barrel that does not slosh

  chalk-messages:
    name: {da: Beskedvæggen, en: The message wall}
    shape: medium
    text:
      da: "Eventyrere har skrevet på væggen i hundrede år: navne, pral og pile. Nederst står der: »Tro ikke på det blå.«"
      en: "Adventurers have written on the wall for a hundred years: names, boasts and arrows. At the bottom it says: “Do not trust the blue.”"
    key_words: {da: "væggen, pile", en: "wall, arrows"}
    detail:
      da: De hvide pile peger mod udgangen, de blå mod nærmeste fare. INT 11 samler stumperne til en sand beskrivelse af det inderste rum.
      en: The white arrows point to the way out, the blue to the nearest danger. INT 11 pieces the scraps into a true account of the innermost room.
    cache:
      da: bag stenen, hvor der står »intet her«
      en: behind the stone marked “nothing here”

  hot-spring:
    name: {da: Den varme kilde, en: The hot spring}
    shape: cave
    things: [pool]
    text:
      da: Damp driver hen over et mælkeblåt bassin. Med jævne mellemrum synker vandet med en gurglen.
      en: Steam drifts over a milky blue pool. At regular intervals the water sinks with a gurgle.
    key_words: {da: "bassin, gurglen", en: "pool, gurgle"}
    detail:
      da: "Et bad heler 1t6 livspoint, én gang om dagen. En runde efter hver gurglen springer kilden: 2t6 skade i bassinet. VIS 9: Det sker hvert tiende minut."
      en: "A bath heals 1d6 hit points, once a day. A round after each gurgle the spring erupts: 2d6 damage in the pool. WIS 9: it happens every ten minutes."
    cache:
      da: i en kobberkedel sænket i bassinet
      en: in a copper kettle sunk in the pool

  unfinished-room:
    name: {da: Det ufærdige rum, en: The unfinished room}
    shape: medium
    text:
      da: Den ene halvdel er glat og fint udhugget, den anden rå klippe. En mejsel sidder i væggen, efterladt midt i arbejdet.
      en: One half is smooth and finely carved, the other raw rock. A chisel sticks in the wall, left in mid-stroke.
    key_words: {da: "mejsel", en: "chisel"}
    detail:
      da: Trækkes mejslen ud, sprøjter en vandstråle tværs over rummet (STY 10, ellers vælter man), til mejslen sættes i igen. INT 10 ser fugten. En hammer og 6 jernkiler ligger fremme.
      en: Pull out the chisel and a jet of water shoots across the room (STR 10 or be knocked down) until the chisel is put back. INT 10 spots the damp. A hammer and 6 iron wedges lie about.
    cache:
      da: under dyngen af stenflis
      en: under the heap of stone chips

  shed-skin:
    name: {da: Hammen, en: The shed skin}
    shape: long
    text:
      da: En tør, gennemsigtig slangeham ligger i hele rummets længde. Den er så vid, at man kan kravle gennem den.
      en: A dry, translucent snakeskin lies the whole length of the room. It is wide enough to crawl through.
    key_words: {da: "slangeham", en: "snakeskin"}
    detail:
      da: "INT 10: Hammen er hundrede år gammel. Inde i den har man fordel på at skjule sig. Øjenskællene kan skæres fri (BEH 11) og sælges som ruder for 20 gs."
      en: "INT 10: the skin is a hundred years old. Anyone hiding inside it has advantage. The eye scales can be cut free (DEX 11) and sold as window panes for 20 gp."
    cache:
      da: helt ude i hammens halespids
      en: at the very tip of the skin's tail

  sand-drift:
    name: {da: Sandrummet, en: The sand room}
    shape: round
    things: [heap]
    text:
      da: Fint sand løber i en tynd stråle fra loftet og har dannet en kegle så høj som en mand. Toppen af en stoleryg stikker op.
      en: Fine sand runs from the roof in a thin stream and has built a cone as tall as a man. The top of a chair back pokes out.
    key_words: {da: "sand, stoleryg", en: "sand, chair back"}
    detail:
      da: VIS 9 læser i sandet, hvor mange der er gået forbi i dag, og i hvilken retning. Ti minutters gravning blotter et skelet, der sidder med et timeglas (10 gs).
      en: WIS 9 reads in the sand how many have passed today, and which way. Ten minutes' digging uncovers a seated skeleton holding an hourglass (10 gp).
    cache:
      da: under stolen i sandet
      en: under the chair in the sand

  soot-shadows:
    name: {da: Det udbrændte rum, en: The burnt room}
    shape: medium
    text:
      da: Alt er sort af sod, undtagen tre lyse omrids på væggen. To holder hænderne op; den tredje peger.
      en: Everything is black with soot, except three pale outlines on the wall. Two have their hands up; the third is pointing.
    key_words: {da: "tre lyse omrids", en: "three pale outlines"}
    detail:
      da: "Det tredje omrids peger på en revne, hvor der siver gas ud (VIS 10). Ild inden for en meter af den giver 2t6 skade til alle i rummet (BEH 11: halv skade). Revnen kan lukkes med ler eller voks."
      en: "The third outline points at a crack that leaks gas (WIS 10). Flame within a metre of it deals 2d6 damage to all in the room (DEX 11: half damage). Clay or wax seals the crack."
    cache:
      da: i en sodet jernkasse under det midterste omrids
      en: in a sooty iron box under the middle outline

  midden:
    name: {da: Møddingen, en: The midden}
    shape: cave
    things: [heap, bones]
    text:
      da: "Affald fra mange slags beboere ligger i lag: østersskaller nederst, potteskår i midten, gnavede ben øverst. Bunken damper."
      en: "The rubbish of many kinds of tenant lies in layers: oyster shells lowest, potsherds between, gnawed bones on top. The heap steams."
    key_words: {da: "Affald, østersskaller", en: "rubbish, oyster shells"}
    detail:
      da: "INT 10 viser, hvem der bor her nu, og omtrent hvor mange. Den, der roder, finder en sølvske (8 gs) og stinker: ulempe på parlay indtil næste bad."
      en: "INT 10 shows who lives here now, and roughly how many. Anyone who digs finds a silver spoon (8 gp) and stinks: disadvantage on parley until they bathe."
    cache:
      da: i en tilbundet gryde under østersskallerne
      en: in a tied-up pot under the oyster shells

  lodestone:
    name: {da: Magnetstenen, en: The lodestone}
    shape: round
    things: [boulder]
    text:
      da: En sort sten midt på gulvet er lodden af søm, nøgler og pilespidser. Jeres spænder trækker let i remmene.
      en: A black stone in the middle of the floor is furry with nails, keys and arrowheads. Your buckles tug gently at their straps.
    key_words: {da: "sort sten, nøgler", en: "black stone, keys"}
    detail:
      da: "Jernvåben har ulempe her, og den, der går tæt på i jernrustning, hænger fast (STY 12). VIS 12: En af nøglerne passer til nærmeste låste dør."
      en: "Iron weapons have disadvantage here, and anyone who goes close in iron armour sticks fast (STR 12). WIS 12: one of the keys fits the nearest locked door."
    cache:
      da: i et jernskrin, der klæber til stenens bagside
      en: in an iron casket stuck to the back of the stone

  wax-combs:
    name: {da: Vokskagerne, en: The old combs}
    shape: cave
    text:
      da: Forladte bikager hænger fra loftet som tunge gardiner. Gulvet klistrer.
      en: Abandoned honeycombs hang from the roof like heavy curtains. The floor is sticky.
    key_words: {da: "bikager, Gulvet", en: "honeycombs, floor"}
    detail:
      da: "Det klistrede gulv halverer bevægelsen. BEH 10 skærer 4 rationer honning ned; ved fejl får man en vokskage over sig og sidder fast (fri: STY 10). Voks i ørerne giver fordel mod sang og skrig."
      en: "The sticky floor halves movement. DEX 10 cuts down 4 rations of honey; on a failure a comb falls and holds you fast (to get free: STR 10). Wax in the ears gives advantage against songs and screams."
    cache:
      da: bygget ind i den mørkeste vokskage
      en: built into the darkest comb

  surveyors-strings:
    name: {da: Snorene, en: The strings}
    shape: large
    text:
      da: Farvede snore er spændt på kryds og tværs i knæhøjde, hver med en lille seddel. Et målebord står på tre ben.
      en: Coloured strings criss-cross at knee height, each with a little label. A surveyor's table stands on three legs.
    key_words: {da: "snore, seddel, målebord", en: "strings, label, surveyor's table"}
    detail:
      da: "Løb kræver BEH 11, ellers falder man. Ifølge sedlerne bliver rummet en tomme kortere om året. INT 10: Skitsen på bordet viser alle naborum, også de skjulte veje."
      en: "Running takes DEX 11, or you fall. According to the labels, the room shrinks by an inch a year. INT 10: the sketch on the table shows every adjoining room, hidden ways included."
    cache:
      da: i kortrøret under målebordet
      en: in the map case under the table

  stuck-prize:
    name: {da: Det opgivne bytte, en: The abandoned prize}
    shape: long
    things: [statue]
    text:
      da: En marmorløve står på ruller midt i rummet med reb om halsen. Slæbesporet er langt, og ved siden af ligger fire knækkede stænger.
      en: A marble lion stands on rollers in the middle of the room, a rope round its neck. The drag marks are long, and four snapped poles lie beside it.
    key_words: {da: "marmorløve, ruller", en: "marble lion, rollers"}
    detail:
      da: "Løven vejer et ton og er 200 gs værd i byen. Et skub (STY 12) får den til at rulle: 2t8 skade eller en spærret gang. VIS 11: Øjnene er granater til 10 gs stykket."
      en: "The lion weighs a ton and is worth 200 gp in town. A shove (STR 12) sets it rolling: 2d8 damage or a blocked passage. WIS 11: the eyes are garnets worth 10 gp each."
    cache:
      da: langt inde i løvens gab
      en: deep in the lion's mouth

  fresh-grave:
    name: {da: Kammeratens grav, en: The comrade's grave}
    shape: small
    things: [heap]
    text:
      da: "En stendynge har et spyd som gravmæle. På et bræt står: »Her ligger Orm. Han sagde, den var sikker.«"
      en: "A pile of stones has a spear for a headstone. A board reads: “Here lies Orm. He said it was safe.”"
    key_words: {da: "stendynge, spyd, bræt", en: "pile of stones, spear, board"}
    detail:
      da: "Spyddet kan bruges. Under stenene har Orm sine dirke og en skitse af den fælde, der blev hans død: fordel på at finde stedets næste fælde."
      en: "The spear is usable. Under the stones Orm has his lockpicks and a sketch of the trap that got him: advantage on finding the next trap here."
    cache:
      da: under Orms hoved, hvor vennerne lagde hans andel
      en: under Orm's head, where his friends put his share

  breathing-hole:
    name: {da: Blæsehullet, en: The blowhole}
    shape: medium
    text:
      da: Vinden tuder gennem et hul så stort som en knytnæve. Støvet ligger i fine bølger hen over gulvet.
      en: Wind howls through a hole the size of a fist. The dust lies in fine ripples across the floor.
    key_words: {da: "Vinden, hul", en: "Wind, hole"}
    detail:
      da: "Fakler går ud efter 1t4 runder. Stoppes hullet, bliver der så stille, at de nærmeste beboere kommer for at se efter. Med VIS 10 kan man lugte morgendagens vejr: +2 på næste rejsetjek."
      en: "Torches go out after 1d4 rounds. Plug the hole and it grows so quiet that the nearest inhabitants come to look. With WIS 10 you can smell tomorrow's weather: +2 on the next travel check."
    cache:
      da: en armslængde inde i hullet
      en: an arm's length into the hole
