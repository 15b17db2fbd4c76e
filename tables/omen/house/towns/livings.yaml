livings:
  bog-iron:
    name: {sv: Myrjärn, en: Bog iron}
    sizes: [hamlet, village]
    landscapes: [marsh, forest]
    trade: charcoal-burner
    sight:
      sv: Diket vid stigen är rött av rost, och slaggen ligger i högar mellan husen. Ni hör bälgarna flåsa långt innan ni ser någon.
      en: The ditch by the path is red with rust, and slag lies heaped between the houses. You hear the bellows panting long before you see anyone.
    text:
      sv: "{town} blåser järn ur myrmalm. En natt vid bälgen ger 2 silver och 2 Utmattning, och den som visslar vid ugnen får betala smältan."
      en: "{town} smelts iron from bog ore. A night at the bellows earns 2 silver and 2 Utmattning, and anyone who whistles by the furnace pays for the bloom."
  tar:
    name: {sv: Tjära, en: Tar}
    sizes: [hamlet, village]
    landscapes: [forest]
    trade: charcoal-burner
    sight:
      sv: "Tallarna kring {town} står flådda så högt en yxa når. Allt ni rör vid klibbar, och barnen har svarta handflator."
      en: "The pines around {town} are flayed as high as an axe can reach. All you touch is sticky, and the children's palms are black."
    text:
      sv: Tjäran går till jarlens skepp, och i år har han beställt dubbelt. En kagge kostar 2 silver och brinner en timme, även i regn.
      en: The tar goes to the jarl's ships, and this year he has ordered double. A keg costs 2 silver and burns for an hour, even in rain.
  furs:
    name: {sv: Skinnhandel, en: Furs}
    landscapes: [forest, mountains]
    trade: hunter
    sight:
      sv: Skinn sitter spända på varje vägg, och bodarna står på höga stolpar. Från en tall ser nio björnskallar ner på er.
      en: Pelts are stretched on every wall, and the stores stand on tall posts. Nine bear skulls look down at you from a pine.
    text:
      sv: Ett vargskinn ger 3 silver här och ett björnskinn 8. Björnen kallas farfar, och den som säger det rätta namnet får sova ute.
      en: A wolf pelt fetches 3 silver here and a bearskin 8. The bear is called Grandfather, and anyone who says the real name sleeps outside.
  goats:
    name: {sv: Getter och ost, en: Goats and cheese}
    sizes: [hamlet, village]
    landscapes: [hills, mountains]
    trade: herder
    sight:
      sv: Husen klänger i branten, och på vartenda torvtak står en get. Någon lockar högt ovanför er, och svaret kommer från nästa berg.
      en: The houses cling to the slope, with a goat on every turf roof. Someone calls high above you, and the answer comes from the next mountain.
    text:
      sv: Skatten betalas i ost. Lockropen bär bud en dagsmarsch på en timme, så alla vet redan hur många ni är; ett eget bud kostar 1 silver.
      en: Tax is paid in cheese. The herding calls carry word a day's walk in an hour, so everyone knows your number already; sending a message costs 1 silver.
  silver:
    name: {sv: Silvergruva, en: Silver mine}
    sizes: [village, town]
    landscapes: [mountains, hills]
    trade: miner
    sight:
      sv: "Rök sipprar ur själva berget ovanför {town}. Folket ni möter hostar, och ingen av dem är gammal."
      en: "Smoke seeps from the very rock above {town}. The people you meet are coughing, and none of them is old."
    text:
      sv: "Berget bryts med eld, och vart tredje lod är jarlens. Alla som reser härifrån muddras: omärkt malm kostar 10 silver i bot."
      en: "The rock is broken with fire, and every third ounce is the jarl's. All who leave are searched: unmarked ore means a fine of 10 silver."
  soapstone:
    name: {sv: Täljsten, en: Soapstone}
    landscapes: [mountains, hills]
    trade: miner
    sight:
      sv: Bergväggen bakom husen är full av runda hål, där grytor har huggits ut. Till och med hundarna äter ur sten.
      en: The cliff behind the houses is full of round holes where pots have been cut out. Even the dogs eat out of stone.
    text:
      sv: "{town} hugger grytor åt halva landet. En uppvärmd sängsten (1 silver, Bök 2) ger +1 Trevnad i kalla läger."
      en: "{town} carves pots for half the country. A heated bed stone (1 silver, Bök 2) gives +1 Trevnad in a cold camp."
  herring:
    name: {sv: Sill, en: Herring}
    landscapes: [coast]
    trade: fisher
    sight:
      sv: "Ni känner lukten av {town} innan ni ser taken. Fiskfjäll glittrar på trösklarna, och på udden står en kvinna och ser ut över havet."
      en: "You smell {town} before you see the roofs. Fish scales glitter on the doorsteps, and on the point a woman stands looking out to sea."
    text:
      sv: När sillen går till vilar alla fejder, och ett dråp kostar dubbel bot. En båt med två roddare hyrs för 4 silver om dagen.
      en: When the herring come in, all feuds rest and a killing costs double. A boat with two rowers can be hired for 4 silver a day.
  ships:
    name: {sv: Skeppsbygge, en: Shipbuilding}
    sizes: [village, town]
    landscapes: [coast]
    trade: carpenter
    sight:
      sv: Ett halvt skepp reser spanten över taken. Ni går på spån ända ner till vattnet.
      en: Half a ship lifts its ribs above the roofs. You walk on wood shavings all the way down to the water.
    text:
      sv: Här byggs ett skepp om året, och ingen säger åt vem. En främling får 2 silver för att blöda på kölen (1 Skada); ortens blod anses förbrukat.
      en: One ship a year is built here, and nobody says for whom. A stranger gets 2 silver for bleeding on the keel (1 Skada); local blood is thought used up.
  salt:
    name: {sv: Saltsjuderi, en: Salt boiling}
    sizes: [hamlet, village]
    landscapes: [coast]
    trade: pedlar
    sight:
      sv: Låga eldar brinner under flata pannor längs hela stranden. Inte ett träd står kvar så långt ni kan se.
      en: Low fires burn under flat pans all along the shore. Not a tree is left standing as far as you can see.
    text:
      sv: Havet kokas till salt, och veden är dyrare än maten. En börda ved ger en saltpung; i år har man börjat elda med båtarna.
      en: The sea is boiled down to salt, and firewood costs more than food. A load of wood buys a pouch of salt; this year they have begun burning the boats.
  eels:
    name: {sv: Ål och vass, en: Eels and reeds}
    landscapes: [marsh]
    trade: fisher
    sight:
      sv: "{town} står på pålar, och spången dit är två plankor bred. Under golven hänger ryssjor, och något rör sig i dem."
      en: "{town} stands on piles, and the walkway there is two planks wide. Wicker traps hang under the floors, and something is moving in them."
    text:
      sv: Allt räknas i ål, tjugo på ett silver. Spången dras in vid solnedgången; den som kommer senare får vada (Rörlighet, Motstånd 6, eller 2 Utmattning).
      en: Everything is reckoned in eels, twenty to the silver. The walkway is drawn in at sunset; latecomers must wade (Mobility, Motstånd 6, or 2 Utmattning).
  barley:
    name: {sv: Korn och öl, en: Barley and ale}
    sizes: [hamlet, village]
    landscapes: [plains, hills]
    trade: farmer
    sight:
      sv: Gårdarna ligger tätt mellan smala tegar, och gravhögarna har fått den bästa jorden. På varje hög står en skål gröt.
      en: The farms huddle between narrow strips of field, and the barrows have been given the best soil. On every barrow stands a bowl of porridge.
    text:
      sv: Kornet blir bröd i goda år och drygas med bark i onda. De döda räknas som delägare, så den som vill gräva måste först fråga högt och vänta en natt.
      en: The barley makes bread in good years and is eked out with bark in bad. The dead count as part-owners, so anyone who would dig must ask aloud and wait a night.
  horses:
    name: {sv: Hästavel, en: Horse breeding}
    landscapes: [plains]
    trade: herder
    sight:
      sv: "Raggiga hästar följer er längs gärdsgården ända fram till {town}. Folk ser på era skor och tycker synd om er."
      en: "Shaggy horses follow you along the fence all the way to {town}. People look at your shoes and feel sorry for you."
    text:
      sv: En ridhäst kostar 50 silver, eller 30 om den har sett ett troll. Tvister avgörs med hingsthets, och främlingar får döma, eftersom de kan resa sedan.
      en: A riding horse costs 50 silver, or 30 if it has seen a troll. Disputes are settled by stallion fights, with strangers as judges, since they can leave afterwards.
  homespun:
    name: {sv: Vadmal, en: Homespun}
    landscapes: [hills, plains, coast]
    trade: weaver
    sight:
      sv: Ulltottar sitter i varje gärdsgård, och ur husen hörs vävtyngder klirra. Alla ni möter spinner medan de går.
      en: Tufts of wool hang on every fence, and loom weights clink inside the houses. Everyone you meet is spinning as they walk.
    text:
      sv: Varje gård har sin egen rand, så vävarna kan se var ett plagg kommer ifrån, och ofta vem som bar det. De drunknade känns igen på det viset.
      en: Every farm has its own stripe, so the weavers can tell where a garment came from, and often who wore it. That is how the drowned are known.
  crossing:
    name: {sv: Färjeläge, en: The crossing}
    landscapes: [forest, marsh, plains]
    trade: ferryman
    sight:
      sv: "Vägen slutar vid en svart å, där ett rep går över till {town}. På en stolpe hänger en klubba och en sprucken sköld att slå på."
      en: "The road ends at a black river, where a rope runs across to {town}. On a post hang a club and a cracked shield to beat."
    text:
      sv: Överfarten kostar 1 silver för sällskapet och en brödbit åt ån. För 2 silver till dröjer det en halv dag innan nästa resande kommer över.
      en: The crossing costs 1 silver for the party and a crust for the river. For 2 silver more, it is half a day before the next traveller gets over.
  assembly:
    name: {sv: Tingsplats, en: The assembly}
    sizes: [village, town]
    trade: reeve
    sight:
      sv: "Utanför {town} står tolv stenar i ring, blanka av att sittas på. Bortom dem står en ek med en enda grov gren."
      en: "Outside {town} twelve stones stand in a ring, polished by sitting. Beyond them is an oak with one stout branch."
    text:
      sv: "Orten lever på andras tvister och hyr ut bodar, vittnen och rep. Vapen ska vara fredsbundna: 3 silver i bot, och 1 Handlingspoäng att lösa bandet."
      en: "The place lives on other people's quarrels, and hires out booths, witnesses and rope. Weapons must be peace-tied: a fine of 3 silver, and 1 action point to loose the tie."
  temple:
    name: {sv: Gudahov, en: The temple}
    sizes: [village, town]
    trade: priest
    sight:
      sv: "Ett spåntak med drakhuvuden reser sig över {town}. I lunden bredvid hänger det tunga saker, och korparna är för feta för att lyfta."
      en: "A shingled roof with dragon heads rises above {town}. Heavy things hang in the grove beside it, and the ravens are too fat to fly."
    text:
      sv: Folk kommer långväga för att blota, och samma tupp säljs flera gånger. Innanför lundens rep får ingen gripas; en dråpare har bott där i elva år.
      en: People come from afar to sacrifice, and the same cockerel is sold several times. Nobody may be seized inside the grove's rope; one killer has lived there eleven years.
