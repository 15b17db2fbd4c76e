landmarks:
  lifting-stones:
    name: {da: Løftestenene, en: The Lifting Stones}
    sign: stone
    landscapes: [coast, plains, hills, mountains]
    text:
      da: Tre blankslidte sten ligger foran en hoftehøj sokkel. De er mærket »Pjok«, »Karl« og »Gunvor«. Den sidste er groet fast.
      en: Three stones, worn smooth, lie before a hip-high plinth. They are marked “Milksop”, “Farmhand” and “Gunvor”. The last has sunk into the turf.
    secret:
      da: "STY 6, 12 og 19 løfter dem; ét forsøg pr. besøg, og fiasko giver 1t4 skade. Under den største ligger malkepigen Gunvors sølvbælte (40 gs) til den første, der gør hende det efter. Alle på egnen kender det: +2 på at true."
      en: "STR 6, 12 and 19 lift them; one try a visit, and failure deals 1d4 damage. Under the largest lies Gunvor the milkmaid's silver belt (40 gp), for the first to match her. Everyone in the district knows it: +2 to threaten."
    rumour:
      da: Karlene prøver kræfter med tre sten {where}. Den største har ingen løftet siden min oldemor, og hun lagde noget under den.
      en: The lads try their strength on three stones {where}. Nobody has lifted the biggest since my great-grandmother, and she left something under it.

  smith-stone:
    name: {da: Smedestenen, en: The Smith's Stone}
    sign: stone
    landscapes: [plains, forest, hills, mountains]
    text:
      da: En flad kampesten er sort af sod og lun at røre ved. Lægger man øret til, kan man høre en blæsebælg.
      en: A flat boulder is black with soot and warm to the touch. Put your ear to it and you can hear a bellows.
    secret:
      da: "Læg en ting af metal og 3 gs på stenen, og vend ryggen til i en time: Bjergmanden nedenunder reparerer den eller hærder et våben (+1 skade i næste kamp). Det kræver VIS 10 ikke at kigge. Kigger nogen, ligger tingen der med en knude på."
      en: "Leave a metal thing and 3 gp on the stone and turn your back for an hour: the smith below mends it, or tempers a weapon (+1 damage in the next fight). It takes WIS 10 not to peek. If anyone does, the thing is left tied in a knot."
    rumour:
      da: Min far glemte en knækket le og sin pung på en sten {where}. Pengene så han aldrig igen, men leen har ikke skullet slibes siden.
      en: My father left a broken scythe and his purse on a stone {where}. He never saw the money again, but the scythe has not needed sharpening since.

  turning-stone:
    name: {da: Vendestenen, en: The Turning Stone}
    sign: stone
    landscapes: [coast, plains, forest, hills]
    text:
      da: En sten så stor som et hølæs står i en rund fure, som om den har drejet sig. På den ene side har den en bule med to huller i.
      en: A stone as big as a hay wain stands in a circular groove, as if it had been turning. On one side it has a bump with two holes in it.
    secret:
      da: "Den vender sig efter lugten af varmt brød (1 ration) og blotter et tørt gemmested, som ingen tyv finder. Første gang ligger der 25 gs. Når brødet er koldt, drejer den tilbage: Den, der har armen dernede, skal klare BEH 10 eller tage 2t6 skade."
      en: "It turns towards the smell of warm bread (1 ration), uncovering a dry cache that no thief will find. The first time there is 25 gp in it. When the bread cools it turns back: anyone still reaching in must pass DEX 10 or take 2d6 damage."
    rumour:
      da: Den gamle bager stolede ikke på pengekister. Han gik ud til en stor sten {where} med fuld pung og kom hjem med tom.
      en: The old baker had no faith in strongboxes. He used to walk to a big stone {where} with a full purse, and come home with an empty one.

  moot-ring:
    name: {da: Det Gamle Ting, en: The Old Moot}
    sign: stone-circle
    landscapes: [coast, plains, forest, hills]
    text:
      da: Otte siddesten står i ring om en niende. Uden for ringen ligger rustne våben i en bræmme, som var de skyllet op.
      en: Eight stone seats stand in a ring round a ninth. Outside the ring, rusty weapons lie in a line as if washed up there.
    secret:
      da: "Tingfreden gælder endnu: Intet våben kan løftes i ringen, og forfølgere, der kan tale, må høre på parlay. Den, der sværger en ed på midterstenen og bryder den, er stum, til vedkommende igen står i ringen."
      en: "The peace of the moot still holds: no weapon can be raised in the ring, and pursuers who can speak must hear a parley. Anyone who swears an oath on the middle stone and breaks it is mute until they stand in the ring again."
    rumour:
      da: Har I nogen i hælene, så løb mod det gamle tingsted {where}. Min morbror nåede derind med tre svogre efter sig, og han lever endnu.
      en: If anyone is after you, run for the old moot {where}. My uncle got there with three brothers-in-law behind him, and he is still alive.

  twelfth-stone:
    name: {da: De Elleve, en: The Eleven}
    sign: stone-circle
    landscapes: [forest, hills, mountains]
    text:
      da: Tolv krogede sten står i rundkreds og hælder mod hinanden. Nogen har pillet mosset af de elleve og givet en af dem halstørklæde på.
      en: Twelve crooked stones stand in a ring, leaning together. Someone has picked the moss off eleven of them and given one a scarf.
    secret:
      da: "Under mosset på den tolvte sidder bjergtrolden Brumle; resten er hans familie, som solen tog. Hilser man på alle tolv, holder han nattevagt og fortæller, hvem der bor i den nærmeste hule. Sætter nogen sig på hans mor: KAR 14 eller kamp."
      en: "Under the moss of the twelfth sits Brumle, a mountain troll; the rest are his family, caught by the sun. Greet all twelve and he keeps the night watch and tells who lives in the nearest dungeon. If anyone sits on his mother: CHA 14 or a fight."
    rumour:
      da: Der står elleve sten {where}, men jeg får det altid til tolv. Hyrderne overnatter der, for ulvene går i en stor bue udenom.
      en: There are eleven stones {where}, only I always make it twelve. The shepherds sleep there, because the wolves give it a wide berth.

  empty-fold:
    name: {da: Den Tomme Fold, en: The Empty Fold}
    sign: stone-circle
    landscapes: [plains, marsh, hills, mountains]
    text:
      da: En ring af sten hegner ingenting ind. Der lugter af ko, og ved leddet står en malkeskammel, som ikke er større end en hånd.
      en: A ring of stones fences in nothing at all. It smells of cow, and by the gate is a milking stool no bigger than a hand.
    secret:
      da: De underjordiskes køer går her usynlige. BEH 11 malker 3 rationer om dagen; fiasko giver et spark (1t6 skade). Kaster man stål over en ko, bliver den synlig og følger med (20 gs), men så surner tyvens proviant hver nat, til den er bragt tilbage.
      en: The hidden folk's cows are kept here, unseen. DEX 11 milks 3 rations a day; failure earns a kick (1d6 damage). Throw steel over a cow and it turns visible and follows you (20 gp), but the thief's food sours every night until it is brought back.
    rumour:
      da: I hungeråret gik en enke ud til en tom fold {where} med sin spand. Hendes unger var de eneste, der havde røde kinder.
      en: In the famine year a widow took her pail to an empty fold {where}. Hers were the only children with any colour in their cheeks.

  homecoming-cairn:
    name: {da: Hjemkomstvarden, en: Homecoming Cairn}
    sign: cairn
    landscapes: [coast, plains, marsh, hills, mountains]
    text:
      da: "Hver sten i varden bærer et bomærke. På en planke står der: »Læg en, når du går ud. Tag den, når du går hjem.« Varden er meget høj."
      en: "Every stone in the cairn bears someone's mark. A plank reads: “Leave one going out. Take it coming home.” The cairn is very tall."
    secret:
      da: En sten er lun, så længe ejeren lever, og lunest på den side, der vender mod ejeren. Sådan kan savnede findes, hvis de har lagt en. Tre af de gamle er stadig lune; den enes familie giver 50 gs for at få hende hjem fra den nærmeste hule.
      en: A stone stays warm while its owner lives, and is warmest on the side facing them, so anyone missing who left one can be found. Three of the old ones are still warm; one owner's family will pay 50 gp to have her back from the nearest dungeon.
    rumour:
      da: Skal I ud på noget farligt, så læg en sten på varden {where}. Det hjælper ikke jer, men det er rart for dem derhjemme.
      en: If you are off on something dangerous, leave a stone on the cairn {where}. It won't help you, but it is a comfort to those at home.

  stone-man:
    name: {da: Stenmanden, en: The Stone Man}
    sign: cairn
    landscapes: [coast, marsh, hills, mountains]
    text:
      da: En mandshøj varde har skuldre, hals og en rund sten som hoved. Den er fuld af økseskår, og der sidder knækkede pile i ryggen.
      en: A cairn as tall as a man has shoulders, a neck and a round stone for a head. It is covered in axe marks, and broken arrows stick out of its back.
    secret:
      da: "Giv den din hat eller hjelm på, så tager alle, der jager dig, varden for dig i et døgn, også hunde og gengangere. Den kan kun være én ad gangen. Tager du hatten igen, får du de prygl, den har fået imens: UDH 12 eller 2t6 skade."
      en: "Put your hat or helmet on it, and for a day all who hunt you take the cairn for you, hounds and revenants too. It can be only one person at a time. Take the hat back and you get the beating it took meanwhile: CON 12 or 2d6 damage."
    rumour:
      da: Fogeden anholdt en varde {where} og forhørte den til næste morgen. Krybskytten slap væk, men har gået barhovedet siden.
      en: The bailiff arrested a cairn {where} and questioned it till morning. The poacher got away, but has gone bareheaded ever since.

  snake-cairn:
    name: {da: Snogerøsen, en: The Snake Cairn}
    sign: cairn
    landscapes: [plains, forest, marsh, hills]
    text:
      da: Det damper svagt fra en lav stendynge, som sneen aldrig lægger sig på. Ud af alle sprækker hænger der tomme slangehamme.
      en: A low heap of stones steams faintly, and snow never settles on it. Empty snakeskins hang from every crack.
    secret:
      da: Bred et hvidt klæde ud, så lægger snogekongen sin krone på det, mens han spiser. For 1 ration suger han gift af et sår. Kronen (60 gs) kan snuppes med BEH 13, men så er hjælpen forbi, og tyven har en hugorm i støvlen hver uge (1t6 skade).
      en: Spread a white cloth, and the king of the snakes lays his crown on it while he eats. For 1 ration he draws the poison from a wound. DEX 13 snatches the crown (60 gp), but that ends his help, and the thief finds an adder in a boot every week (1d6 damage).
    rumour:
      da: Da min søster blev hugormebidt, bar mor hende ud til røsen {where}. Hun tog den pæne hvide dug med, og søster gik selv hjem.
      en: When my sister was bitten by an adder, Mother carried her to the cairn {where}. She took the good white tablecloth, and my sister walked home.

  peg-tree:
    name: {da: Pindetræet, en: The Peg Tree}
    sign: tree
    landscapes: [plains, forest, marsh, hills]
    text:
      da: En gammel el er så fuld af små træpinde, at den ligner et pindsvin. Den hoster.
      en: An old alder is stuck so full of little wooden pegs that it looks like a hedgehog. It coughs.
    secret:
      da: "Stryg en pind over det syge sted, og slå den i, så overtager træet én sygdom eller skavank; det virker én gang pr. person. Man skal ramme mellem de andre (BEH 10), ellers falder en ud, og man arver en fremmeds tandpine: ulempe på parlay i 3 dage."
      en: "Stroke a peg over the sore place and knock it in, and the tree takes on one illness or injury, once for each person. You must hit between the others (DEX 10), or one drops out and you inherit a stranger's toothache: disadvantage on parley for 3 days."
    rumour:
      da: Jeg satte min gigt i et træ {where}, og der sidder den endnu. I må endelig ikke pille ved noget, når I kommer derud.
      en: I left my gout in a tree {where}, and there it has stayed. Mind you don't fiddle with anything when you get there.

  raven-ash:
    name: {da: Ravneasken, en: The Raven Ash}
    sign: tree
    landscapes: [plains, forest, hills, mountains]
    text:
      da: "En udgået ask er sort af ravne. De taler med menneskestemmer: »Den holder sagtens.« »Hvad var det?« »Jeg går først.«"
      en: "A dead ash is black with ravens. They speak in human voices: “It'll hold.” “What was that?” “I'll go first.”"
    secret:
      da: "Ravnene gentager de sidste ord fra dem, de har ædt. For 1 ration kommer en, der har spist ved den nærmeste hule, og INT 11 får mening i ordene: fordel mod den første fælde dér. Bagefter følger den selskabet en dag og lytter opmærksomt."
      en: "The ravens repeat the last words of those they have eaten. For 1 ration, one comes down that has dined at the nearest dungeon, and INT 11 makes sense of it: advantage against the first trap there. It then follows the party for a day, listening closely."
    rumour:
      da: Der sidder en ravn i en ask {where} og taler med min salig mands stemme. Havde han hørt på sådan en, havde han levet endnu.
      en: There is a raven in an ash {where} that talks in my late husband's voice. If he had listened to one of those, he would be alive today.

  thunder-oak:
    name: {da: Tordenegen, en: The Thunder Oak}
    sign: tree
    landscapes: [coast, plains, forest, hills]
    text:
      da: En eg er flækket af lyn så mange gange, at den står i strimler. Alligevel lever den. Hårene rejser sig, når man kommer nær.
      en: An oak has been split by lightning so often that it stands in strips, yet it lives. Your hair rises as you come near.
    secret:
      da: Egen trækker alt uvejr til sig, så hundrede skridt fra den ligger en lejr altid tørt og i læ. STY 12 trækker en tordensten ud af veddet (halverer én gang skaden fra lyn eller ild); fiasko giver et stød på 2t6 skade. Der kommer én ny hver årstid.
      en: The oak draws all foul weather to itself, so a camp a hundred paces off is always dry and sheltered. STR 12 pulls a thunderstone from the wood (halves the damage from lightning or fire, once); failure gives a shock for 2d6 damage. There is one each season.
    rumour:
      da: Lynet slår ned i den samme eg {where}, hver gang det tordner. Kræmmerne giver gode penge for det, der bliver siddende.
      en: Lightning strikes the same oak {where} in every storm. The pedlars pay good money for what gets left in it.

  lending-well:
    name: {da: Lånebrønden, en: The Lending Well}
    sign: well
    landscapes: [plains, forest, hills, mountains]
    text:
      da: En tør brønd har nyt reb og en pæn, ren spand. På karmen sidder en lille klokke, og ved siden af hænger et bundt karvestokke.
      en: A dry well has a new rope and a nice clean bucket. There is a little bell on the rim, and a bunch of tally sticks beside it.
    secret:
      da: "Ring, og bed om et stykke udstyr til højst 15 gs, så sender de underjordiske det op. Det skal retur inden ni dage, rengjort og med 1 ration i. Ellers låner de igen: én ting fra skyldnerens oppakning hver nat, hvor den end er."
      en: "Ring and ask for a piece of gear worth up to 15 gp, and the hidden folk send it up. It is due back in nine days, clean and with 1 ration. Otherwise they borrow in turn: one thing from the debtor's pack each night, wherever it may be."
    rumour:
      da: Står I og mangler en gryde eller et koben, så prøv brønden {where}. Flinke naboer, men de er meget nøje med tingene.
      en: If you are ever short of a pot or a crowbar, try the well {where}. Good neighbours, but very particular about their things.

  salt-spring:
    name: {da: Saltslikken, en: The Salt Lick}
    sign: well
    landscapes: [coast, forest, marsh, hills, mountains]
    text:
      da: En kilde pibler frem mellem hvide, skorpede sten, som tunger har slikket hule. Der er spor af hjort, hare og ulv mellem hinanden.
      en: A spring wells up among white, crusted stones that tongues have licked hollow. Tracks of deer, hare and wolf run side by side.
    secret:
      da: Dyrene holder fred her, og intet rovdyr rører en lejr ved kilden. Følger man et dyrespor bort, har man +4 på dagens fouragering. Den, der dræber ved selve vandet, får 10 rationer, men har en ulveflok efter sig de næste tre nætter.
      en: The animals keep a truce here, and no beast of prey touches a camp by the spring. Follow a game trail away from it for +4 on the day's foraging. Anyone who kills at the water itself gets 10 rations, and a wolf pack on their heels for three nights.
    rumour:
      da: Alt egnens vildt kommer til en salt kilde {where}. Jægerne går aldrig tomhændede hjem, men de tager strengen af buen, når de drikker.
      en: All the game for miles comes to a salt spring {where}. The hunters never go home empty-handed, but they unstring their bows to drink.

  belching-spring:
    name: {da: Ræbekilden, en: The Belching Spring}
    sign: well
    landscapes: [marsh, hills, mountains]
    text:
      da: Rustrødt vand syder i et stenkar uden at være varmt. Rundt om ligger der propper, nogle af dem meget langt væk.
      en: Rust-red water seethes in a stone basin without being hot. Corks lie all around, some of them a very long way off.
    secret:
      da: "En slurk heler 1t6 livspoint én gang om dagen, men man ræber til næste morgen og har ulempe på at skjule sig. En tilproppet flaske holder i tre dage; rystes og kastes den, springer den med et brag: +4 på én Distraktion."
      en: "A draught heals 1d6 hit points once a day, but you belch until morning and have disadvantage on hiding. A corked bottle keeps for three days; shaken and thrown, it bursts with a bang: +4 on one Distraction."
    rumour:
      da: Provsten tog på kur ved kilden {where}. Han kom hjem som et nyt menneske, og vi kunne høre ham længe før.
      en: The dean took the waters at the spring {where}. He came back a new man, and we could hear him coming for miles.

  long-mads:
    name: {da: Lange Mads, en: Long Mads}
    sign: gallows
    landscapes: [coast, plains, marsh, hills]
    text:
      da: I en usædvanlig høj galge hænger en indtørret mand og drejer i vinden. Han letter på hatten.
      en: A dried-up man hangs from an unusually tall gallows, turning in the wind. He raises his hat.
    secret:
      da: "Mads blev dømt til at hænge, »til han angrer«, og det gør han ikke. Han ser milevidt: For en pibe tobak fortæller han, hvem der er kommet forbi den sidste uge, og hvad der venter (+2 på næste rejsetjek). Skæres han ned, stjæler han 2t6 gs og klatrer op igen."
      en: "Mads was sentenced to hang “until he is sorry”, and he is not. He sees for miles: for a pipe of tobacco he tells who has passed this week, and what lies ahead (+2 on the next travel check). If cut down, he steals 2d6 gp and climbs back up."
    rumour:
      da: Vil I vide, hvem der færdes på egnen, så spørg hestetyven {where}. Han er altid hjemme. Tag tobak med.
      en: If you want to know who is about, ask the horse thief {where}. He is always in. Take tobacco.

  straw-gallows:
    name: {da: Halmgalgen, en: The Straw Gallows}
    sign: gallows
    landscapes: [coast, plains, forest, hills]
    by: road
    text:
      da: Syv halmdukker dingler ved vejen med navneskilt om halsen. Under dem sidder bøddelen og syr næse på den ottende.
      en: Seven straw dolls dangle by the road with name boards round their necks. Below them sits the hangman, sewing a nose on the eighth.
    secret:
      da: Her hænges de dømte, som ingen kunne fange. Dukkerne ligner på en prik, og bøddelen giver 25 gs for hver original. For 30 gs hænger han en dukke af en efterlyst helt og skriver attest på, at straffen er udstået. Det går kun én gang pr. hals.
      en: Here hang the condemned whom nobody could catch. The dolls are perfect likenesses, and the hangman pays 25 gp for each original. For 30 gp he hangs a wanted hero in straw and certifies the sentence served. It works only once per neck.
    rumour:
      da: Min fætter blev hængt ved vejen {where} i fjor, og han har aldrig haft det bedre. Bøddelen er til at tale med.
      en: My cousin was hanged by the road {where} last year, and has never been better. The hangman is a reasonable man.

  shoe-shrine:
    name: {da: Vejmoderens Sko, en: The Shoe Shrine}
    sign: shrine
    landscapes: [plains, forest, hills, mountains]
    by: road
    text:
      da: Under et halvtag ved vejen står Vejmoderen, skåret i træ og barfodet. Om hende hænger hundreder af udtrådte sko, der rokker uden vind.
      en: Under a roadside lean-to stands the Road Mother, carved in wood and barefoot. Round her hang hundreds of worn-out shoes, stirring without a wind.
    secret:
      da: "Skoene husker vejen. Hæng dine egne op, og nævn et sted på egnen, så sparker et par, der har været der. I dem ruller du rejsetjek som i kendt terræn, til du er fremme, hvor de falder fra hinanden. De passer aldrig: ulempe på Akrobatik."
      en: "The shoes remember the way. Hang up your own and name a place in the district, and a pair that has been there kicks. In them you make travel checks as in known terrain until you arrive, when they fall apart. They never fit: disadvantage on Acrobatics."
    rumour:
      da: Blinde Søren byttede sko hos Vejmoderen {where}. Så gik han lige hjem til sin datter, og der havde han aldrig været før.
      en: Blind Søren swapped shoes at the Road Mother's shrine {where}. Then he walked straight to his daughter's, and he had never been there before.

  ferry-bench:
    name: {da: Ventebænken, en: The Waiting Bench}
    sign: shrine
    landscapes: [plains, forest, marsh, hills]
    by: river
    text:
      da: Ved åen står en bænk under et tjæret tag med en åre på gavlen. Der er ingen færge. Sædet er iskoldt i den ene ende.
      en: By the river is a bench under a tarred roof, with an oar on the gable. There is no ferry. One end of the seat is icy cold.
    secret:
      da: Her venter egnens døde på Den sidste færgemand. Ved midnat ses de, der er døde den sidste uge, også heltenes fjender, og de svarer på tre spørgsmål for 2 gs til overfarten. Den, der sover på bænken, skal klare VIS 12 eller vågne i båden med 1 livspoint.
      en: The district's dead wait here for the Last Ferryman. At midnight you see all who died this week, the heroes' enemies included, and they answer three questions for their 2 gp fare. Anyone asleep on the bench must pass WIS 12 or wake in the boat at 1 hit point.
    rumour:
      da: Far døde uden at sige, hvor skødet lå. Så satte mor sig på bænken ved åen {where}, og næste morgen vidste hun det.
      en: Father died without saying where the deeds were. So Mother went and sat on the bench by the river {where}, and by morning she knew.

  brides-veil:
    name: {da: Brudesløret, en: The Bride's Veil}
    sign: shrine
    landscapes: [coast, hills, mountains]
    text:
      da: Et langt, hvidt slør har sat sig fast på et stenalter og står lige ud i luften, også i vindstille. Foran alteret er jorden danset hård.
      en: A long white veil has snagged on a stone altar and streams straight out, even in a calm. The ground before the altar has been danced hard.
    secret:
      da: Stormbruden tabte det under flugten. Dans for hende (BEH eller KAR 12, ét forsøg pr. besøg), så vælger I morgendagens vejr; ved fiasko vælger hun. Den, der nævner gommen eller river i sløret, bliver blæst ti meter væk og tager 2t6 skade.
      en: The Storm Bride lost it as she fled. Dance for her (DEX or CHA 12, one try a visit) and you choose tomorrow's weather; fail and she does. Anyone who mentions the groom or tugs at the veil is blown ten metres and takes 2d6 damage.
    rumour:
      da: Før høst sender vi vores bedste danser op til Stormbrudens alter {where}. Det år, vi sendte degnen, haglede det.
      en: Before harvest we send our best dancer to the Storm Bride's altar {where}. The year we sent the parish clerk, it hailed.

  judges-scales:
    name: {da: Dommervægten, en: The Judge's Scales}
    sign: shrine
    landscapes: [coast, plains, marsh, hills, mountains]
    by: road
    text:
      da: I et åbent kapel ved vejen hænger en stor bronzevægt under en tændt lygte. Der er ingen lodder, men den tomme skål bevæger sig.
      en: In an open chapel by the road, great bronze scales hang under a burning lantern. There are no weights, but the empty pan moves.
    secret:
      da: Læg 1 gs i blokken og en ting i skålen, så viser Lygtedommeren dens sande pris, og lygten bliver blå, hvis den er forbandet. Tyvegods vejer intet og sidder fast, til tyven højt har sagt, hvem det tilhører. Vægten regner de døde for ejere.
      en: Put 1 gp in the box and a thing in the pan, and the Lantern Judge shows its true price; the lantern burns blue if it is cursed. Stolen goods weigh nothing, and stick fast until the thief says aloud whose they are. The scales count the dead as owners.
    rumour:
      da: Sælg aldrig noget til købmanden, før I har haft det på Lygtedommerens vægt {where}. Selv kører han en omvej for at slippe for den.
      en: Never sell the merchant anything until you have had it on the Lantern Judge's scales {where}. He goes the long way round to avoid them.

  shared-hut:
    name: {da: Delehytten, en: The Shared Hut}
    sign: hut
    landscapes: [forest, hills, mountains]
    text:
      da: "En tømmerhytte har to døre, en almindelig og en på fire meter. På et bræt står der: »Folk om natten. Mig om dagen. VASK OP.«"
      en: "A log hut has two doors, one ordinary and one four metres high. A board reads: “People by night. Me by day. WASH UP.”"
    secret:
      da: En skovtrold sover her fra solopgang og har aldrig set sine gæster. Der er ly, brænde og gryde. Efterlades hytten pæn, ligger der 4 rationer næste gang; ellers er døren spærret. Uden vagt kræver det VIS 10 at vågne, før han lægger sig på én (2t6 skade).
      en: A forest troll sleeps here from sunrise and has never seen his guests. There is shelter, firewood and a pot. Leave it tidy and there are 4 rations next time; otherwise the door is barred. With no watch set, pass WIS 10 or he lies down on you (2d6 damage).
    rumour:
      da: Der er gratis nattely i en hytte {where}, og sengen er stor nok til seks. I skal bare være ude, før solen står op.
      en: There is a free night's lodging in a hut {where}, and the bed is big enough for six. Just be out before the sun is up.

  knackers-house:
    name: {da: Rakkerhuset, en: The Knacker's House}
    sign: hut
    landscapes: [coast, plains, forest, marsh]
    text:
      da: Huder af dyr, I ikke kender navnet på, er spændt ud om et lavt hus. Gennem døren ses et bord, dækket til to. Den ene tallerken er støvet.
      en: Hides of beasts you cannot name are stretched round a low house. Through the door you see a table laid for two. One plate is dusty.
    secret:
      da: "Rakker-Karen giver 3 gs pr. niveau for et uhyres skind. Ingen har spist hos hende i tyve år. Den, der gør det (UDH 9 for lugten), lærer, hvor én slags uhyre er tyndest: +2 skade i næste kamp mod den. Rygtes det, har gæsten −2 på parlay i byen i en uge."
      en: "Karen pays 3 gp a level for a monster's hide. Nobody has eaten with her in twenty years. A guest (CON 9, for the smell) learns where one kind of monster is thinnest: +2 damage in the next fight with it. If word gets out: −2 on town parley for a week."
    rumour:
      da: Rakkeren {where} køber alt, hvad der er dødt, og har set det meste indefra. Men man giver hende jo ikke hånden.
      en: The knacker {where} buys anything dead, and has seen most things from the inside. Not that one would shake her hand.

  eel-weir:
    name: {da: Ålegården, en: The Eel Weir}
    sign: hut
    landscapes: [coast, plains, forest, marsh]
    by: river
    text:
      da: Et flettet gærde spærrer åen ud for et sivtækt røgeri. En gammel kone sidder med fødderne i vandet og taler dæmpet ned i en ruse.
      en: A wattle fence spans the river below a reed-thatched smokehouse. An old woman sits with her feet in the water, talking softly into a trap.
    secret:
      da: Mette sælger 2 rationer for 1 gs. I rusen bor en hundredårig ål, som hun skåner, fordi den henter ting. For 5 gs finder den på en nat alt, hvad der er tabt i åen, hvis man kan beskrive det (INT 10). Ellers kommer den med en støvle.
      en: Mette sells 2 rations for 1 gp. In the trap lives a hundred-year-old eel, which she spares because it fetches. For 5 gp it finds overnight anything lost in the river, if you can describe it (INT 10). Otherwise it brings a boot.
    rumour:
      da: Jeg tabte min vielsesring i åen, og ålekonen {where} skaffede den på én nat. Hendes røgede ål er også billige.
      en: I dropped my wedding ring in the river, and the eel wife {where} got it back in one night. Her smoked eel is cheap, too.

  cat-mill:
    name: {da: Kattemøllen, en: The Cat Mill}
    sign: mill
    landscapes: [coast, plains, marsh, hills]
    text:
      da: En stubmølle maler, skønt der ingen møller er at se. På trappen sidder ni katte med mel på poterne. Den ene har ørenringe.
      en: A post mill is grinding, though there is no miller to be seen. Nine cats sit on the steps with flour on their paws. One wears earrings.
    secret:
      da: "Kattene er koner fra egnen, der har brug for at være i fred. Den, der giver 1 ration og lader som ingenting, får nattely og hører én bys hemmeligheder: fordel på næste parlay dér. Den, der siger »kis«, kan kun mjave til næste aften."
      en: "The cats are local wives who need some peace. Give 1 ration and act as if nothing were odd, and you get a bed and overhear one town's secrets: advantage on the next parley there. Anyone who says “puss” can only mew until the next evening."
    rumour:
      da: En svend overnattede i møllen {where} og vidste bagefter alt om os alle sammen. Min kone siger, at jeg skal holde mig væk.
      en: A journeyman slept in the mill {where}, and afterwards he knew everything about all of us. My wife says I am to keep away.

  fulling-mill:
    name: {da: Stampemøllen, en: The Fulling Mill}
    sign: watermill
    landscapes: [forest, hills, mountains]
    by: river
    text:
      da: Åen driver seks egehamre, der dundrer løs på vådt vadmel. Udenfor står en række frakker oprejst uden nogen i.
      en: The river drives six oak hammers that pound away at wet homespun. Outside, a row of coats stands upright with nobody in them.
    secret:
      da: For 8 gs stamper den stokdøve møller en kappe så tæt, at den tager al skade fra én pil eller ét bid og så er hullet. Han skal have bestillingen med fagter (KAR 10), ellers kommer kappen tilbage i barnestørrelse. Ingen kan aflytte en samtale her.
      en: For 8 gp the stone-deaf miller fulls a cloak so tight that it takes all the damage from one arrow or bite, and is then spoilt. He must be given the order in mime (CHA 10), or the cloak comes back child-sized. Nobody can eavesdrop on a talk held here.
    rumour:
      da: En ulv knækkede to tænder på min frakke. Den er fra stampemøllen {where}, og jeg har ikke kunnet bøje armene siden.
      en: A wolf broke two teeth on my coat. It came from the fulling mill {where}, and I have not bent my arms since.

  sky-anchor:
    name: {da: Himmelankeret, en: The Sky Anchor}
    sign: ship
    landscapes: [plains, marsh, hills, mountains]
    text:
      da: Et skibsanker har sat sig fast under en sten. Tovet går stramt og lodret op, så langt øjet rækker, og af og til rykker det.
      en: A ship's anchor has caught under a rock. Its cable runs taut and straight up as far as the eye can see, and now and then it twitches.
    secret:
      da: "STY 12 klatrer højt nok til at se en dagsrejse ud: +2 på alles næste rejsetjek; fiasko giver 2t6 skade. Vrides ankeret fri (STY 18), sætter det usete skib en sæk med 60 gs i ukendt mønt ned og sejler. En måned efter sidder det fast igen, uden sæk."
      en: "STR 12 climbs high enough to see a day's journey: +2 on everyone's next travel check; failure deals 2d6 damage. Wrench the anchor free (STR 18) and the unseen ship drops 60 gp in strange coin and sails. A month later it is stuck again, and has no more to give."
    rumour:
      da: Der ligger et skib for anker {where}. Nej, ikke i vand. Min bror klatrede op ad tovet og kunne se helt hjem.
      en: There is a ship at anchor {where}. No, not on water. My brother climbed the cable and could see all the way home.

  tidy-wreck:
    name: {da: Det Pæne Vrag, en: The Tidy Wreck}
    sign: ship
    landscapes: [coast, plains, forest, marsh]
    by: water
    text:
      da: En skude ligger på bredden med brækket køl og hul i siden. Dækket er nyskuret, messinget pudset, og alle tovender er kvejlet op.
      en: A boat lies on the shore with a broken keel and a hole in her side. The deck is freshly scrubbed, the brass polished and every rope coiled.
    secret:
      da: Skibsnissen nægter at gå fra borde. Den, der melder sig som mandskab og lænser en time (UDH 10), får en tør køje og vækkes ved fare. Skaffer man ham et nyt skib, bare en jolle, flytter han; den kan aldrig synke, men vraget falder sammen.
      en: The ship's nisse refuses to abandon her. Sign on as crew and bail for an hour (CON 10), and you get a dry bunk and a call if danger comes. Find him a new vessel, even a dinghy, and he moves; it can never sink, but the wreck falls apart.
    rumour:
      da: Der ligger et vrag {where}, som forliste for tredive år siden. Der bliver stadig slået glas om bord, og køjerne er redt.
      en: There is a wreck {where} that ran aground thirty years ago. Someone still rings the watches aboard, and the bunks are made up.

  trough-ferry:
    name: {da: Dejtruget, en: The Dough Trough}
    sign: ship
    landscapes: [plains, forest, marsh, hills]
    by: river
    text:
      da: Et dejtrug så stort som en pram ligger fortøjet i åen med to grydeskeer som årer. Der sidder endnu dej i hjørnerne.
      en: A dough trough as big as a barge is moored in the river, with two wooden spoons for oars. There is still dough in the corners.
    secret:
      da: "En jættekone har sat det i blød. Det rummer otte og sejler to dagsrejser ned ad åen på én dag (STY 11, ellers kæntrer det, og hver mister 1t4 rationer). Om natten henter hun det tilbage. Er det skrabet rent, lægger hun en bolle: 6 rationer."
      en: "A giantess has left it to soak. It holds eight and covers two days' journey downriver in one (STR 11, or it capsizes and each loses 1d4 rations). At night she fetches it back. If it has been scraped clean, she leaves a bun: 6 rations."
    rumour:
      da: Skal I ned ad åen, ligger der et fartøj til låns {where}. Det er ikke nogen båd, men det flyder, og man kan spise af det.
      en: If you are going downriver, there is a craft to be borrowed {where}. It is no boat, but it floats, and parts of it are edible.

  war-beacon:
    name: {da: Bavnen, en: The War Beacon}
    sign: beacon
    landscapes: [coast, plains, hills, mountains]
    text:
      da: En tjæret brændestabel står klar på et højt sted. Ved siden af sidder en olding med fyrtøjet fremme og ser håbefuldt bag jer.
      en: A tarred woodpile stands ready on high ground. Beside it sits an old man with his tinderbox out, looking hopefully behind you.
    secret:
      da: Jens har ventet på fjenden i 52 år. Overbevises han om en fare (KAR 12), tænder han, og næste dag møder 2t6 bønder op og følger heltene i tre dage, dog ikke under jorden. Det virker én gang om året. Er der ingen fjende, kræver de 3 gs hver.
      en: Jens has waited 52 years for the enemy. Convince him of a danger (CHA 12) and he lights it; next day 2d6 farmers turn out and follow the heroes for three days, though not underground. It works once a year. If there is no enemy, they want 3 gp each.
    rumour:
      da: Hvis bavnen {where} bliver tændt, skal hver gård stille med en mand. Det er aldrig sket, men vi har da forkene stående.
      en: If the beacon {where} is ever lit, every farm must send a man. It has never happened, but we keep the pitchforks handy.

  wisp-post:
    name: {da: Lygtepælen, en: The Lantern Post}
    sign: beacon
    landscapes: [coast, forest, marsh]
    text:
      da: På en skæv pæl hænger en lygte med åben låge. Den blå flamme sidder på kanten og dingler med to tynde ben.
      en: A lantern hangs from a crooked post with its door open. The blue flame sits on the edge, swinging two thin legs.
    secret:
      da: "Lygtemanden har forbedret sig og viser nu rigtig vej. For 2 gs går han foran en nat, så rejsetjekket ikke har −2. Ved det første mosehul får han tilbagefald, medmindre nogen roser ham (KAR 10): Den forreste går i til halsen og mister 1t4 rationer."
      en: "The will-o'-the-wisp has reformed and shows the right way. For 2 gp he leads for one night, so travel checks lose their −2. At the first bog hole he relapses unless someone praises him (CHA 10): whoever is in front goes in to the neck and loses 1d4 rations."
    rumour:
      da: Skal I frem om natten, kan I leje en lygtemand {where}. Han har ikke druknet nogen i snart to år.
      en: If you must travel by night, you can hire a will-o'-the-wisp {where}. He hasn't drowned anyone in nearly two years.

  mothers-light:
    name: {da: Inges Blus, en: Inge's Light}
    sign: beacon
    landscapes: [coast, marsh, hills, mountains]
    by: water
    text:
      da: En gråhåret kone passer en fyrkurv helt ude ved vandkanten. På en snor hænger syv små trøjer, der aldrig bliver tørre.
      en: A grey-haired woman tends a fire basket at the very edge of the water. On a line hang seven small jerseys that never dry.
    secret:
      da: Inge var gift under vandet i otte år og blusser, så børnene kan finde op til aftensmad. Den, der samler brænde en time, spiser med (1 ration). Vinder man børnene (KAR 11), får man et kys og kan ånde under vand i tre dage.
      en: Inge was married under the water for eight years, and keeps the light so her children can find their way up to supper. Gather wood for an hour and you eat too (1 ration). Win the children over (CHA 11) and a kiss lets you breathe water for three days.
    rumour:
      da: En kone holder blus ved vandet {where}, men det er ikke for skibenes skyld. En af hendes gæster lå siden en nat på bunden og tog ingen skade.
      en: A woman keeps a light by the water {where}, and it is not for the boats. One of her guests later spent a night on the bottom and took no harm.

  middle-of-the-realm:
    name: {da: Rigets Midte, en: The Empire's Middle}
    sign: camp
    landscapes: [plains, forest, marsh, hills, mountains]
    text:
      da: En marmorsøjle med ordene »Rigets midte« er surret fast på en slæde. Ved siden af står et telt, hvor en embedskvinde åbner post og sukker.
      en: A marble pillar inscribed “Middle of the Empire” is lashed to a sledge. In a tent beside it, an official is opening letters and sighing.
    secret:
      da: "Hver gang en provins går tabt, skal søjlen flyttes nogle skridt. Den, der trækker (STY 12), får 2 gs og nyt fra hele riget. Her er man efter loven i hovedstaden: For 10 gs stempler hun et brev, så det giver fordel på ét parlay med en øvrighed."
      en: "Whenever a province is lost, the pillar must be moved a few paces. Whoever hauls (STR 12) gets 2 gp and news from the whole empire. In law this is the capital: for 10 gp she stamps a letter, which gives advantage on one parley with an authority."
    rumour:
      da: Rigets midte ligger {where}, i hvert fald sidst jeg hørte. Der kan man få papir på hvad som helst.
      en: The middle of the empire is {where}, or it was when I last heard. You can get papers for anything there.

  gleaners-camp:
    name: {da: Sankerlejren, en: The Gleaners' Camp}
    sign: camp
    landscapes: [forest, marsh, hills, mountains]
    text:
      da: "Gobliner har bredt tæpper ud mellem lappede telte og sorteret alt efter størrelse: enlige vanter, skeer, halve skjolde. Noget af det ser bekendt ud."
      en: "Among patched tents, goblins have spread blankets and sorted everything by size: odd mittens, spoons, halves of shields. Some of it looks familiar."
    secret:
      da: De går i hælene på eventyrere og samler op. Alt, hvad heltene har tabt på egnen, kan købes tilbage til halv pris, og andres udstyr ligeså (VIS 11 ser, hvad ejeren døde af). De giver 5 gs for at få at vide, hvor heltene skal hen, og ønsker god tur.
      en: They trail adventurers and pick up after them. Anything the heroes have lost in the district can be bought back at half price, as can other people's gear (WIS 11 sees what the owner died of). They pay 5 gp to hear where the heroes are going next.
    rumour:
      da: Har I tabt noget, så spørg goblinerne {where}. De stjæler ikke. De går bare bagefter og venter.
      en: If you have lost anything, ask the goblins {where}. They don't steal. They just walk behind and wait.

  unfinished-church:
    name: {da: Den Halve Kirke, en: The Half Church}
    sign: church
    landscapes: [coast, plains, hills, mountains]
    text:
      da: To halve kirker står med hundrede skridt imellem sig. En murer triller sten fra den ene til den anden ad en dybt nedslidt sti.
      en: Two half churches stand a hundred paces apart. A mason is wheeling stones from one to the other along a deeply worn path.
    secret:
      da: Det, han bygger om dagen, flytter en trold tilbage om natten. De får løn af hver sit sogn og er gode venner. Den, der gennemskuer aftalen (VIS 11), får 15 gs én gang for at tie. Alle må sove i våbenhuset, men de vågner i den anden kirke.
      en: What he builds by day, a troll moves back by night. Each is paid by a different parish, and they are good friends. Whoever sees through the arrangement (WIS 11) gets 15 gp, once, to keep quiet. Anyone may sleep in the porch, but wakes in the other church.
    rumour:
      da: Vi har betalt til den nye kirke {where} i nitten år, og den er ikke blevet en sten højere. Nogen burde se, hvad der foregår.
      en: We have been paying for the new church {where} for nineteen years, and it is not one stone higher. Someone ought to see what is going on.

  cloak-church:
    name: {da: Ødekirken, en: The Deserted Church}
    sign: church
    landscapes: [coast, plains, forest, marsh]
    text:
      da: Kirken har hverken tag eller sogn, men bænkene er blankslidte, og salmenumrene skiftes stadig. På gravene ligger strimler af frakker.
      en: The church has neither roof nor parish, but the pews are worn bright and the hymn numbers still get changed. Strips of coat lie on the graves.
    secret:
      da: "De døde holder messe ved midnat. Den, der synger med, har +2 resistens mod udøde i en uge, men ved det sidste amen griber de efter gæsten: BEH 12 eller 2t6 skade. Hænger kappen løst, nøjes de med den. Det råd hvisker en død kone på bageste bænk."
      en: "The dead hold a service at midnight. Sing along for +2 resistance against undead for a week, but at the last amen they grab at you: DEX 12 or 2d6 damage. Wear your cloak loose and they settle for that, as a dead woman in the back pew whispers."
    rumour:
      da: Min mormor tog fejl af tiden og kom til messe i ødekirken {where}. Det kostede hende kåben, men spøgelserne lod hende være længe efter.
      en: My grandmother mistook the hour and went to a service at the deserted church {where}. It cost her a cloak, but ghosts left her alone for a good while.
