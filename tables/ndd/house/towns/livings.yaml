livings:
  eels:
    name: {da: Ål, en: Eels}
    landscapes: [marsh, coast]
    trade: fisher
    sight:
      da: "Ruser hænger til tørre mellem husene, og det ryger gult fra hvert andet skur. Selv kattene i {town} er fede og blanke."
      en: "Eel traps hang drying between the houses, and yellow smoke leaks from every other shed. Even the cats of {town} are fat and glossy."
    text:
      da: Al gæld regnes i ål, fem på et guldstykke. En fladbundet pram kan lejes for 1 gs om dagen.
      en: All debts are reckoned in eels, five to the gold piece. A punt can be hired for 1 gp a day.

  herring:
    name: {da: Sild, en: Herring}
    sizes: [village, town]
    landscapes: [coast]
    trade: fisher
    sight:
      da: "I kan lugte {town}, længe før I kan se tagene. Tønderne står stablet højere end husene, og der sidder sildeskæl på kirkedøren."
      en: "You can smell {town} long before you see its roofs. The barrels are stacked higher than the houses, and there are herring scales on the church door."
    text:
      da: En skude tager passagerer med langs kysten for 2 gs pr. næse om dagen. Det koster en omgang at fløjte på havnen.
      en: A smack takes passengers along the coast for 2 gp a head a day. Whistling on the quay costs a round of drinks.

  wreckage:
    name: {da: Strandingsgods, en: Wreckage}
    sizes: [hamlet, village]
    landscapes: [coast]
    trade: carpenter
    sight:
      da: "Husene i {town} er bygget af skibe. En galionsfigur holder tørresnoren, og over svinestien står der »Håbet« med guldbogstaver."
      en: "The houses of {town} are built of ships. A figurehead holds up the washing line, and the pigsty says “Good Hope” in gold letters."
    text:
      da: Alt, hvad der ligger stille på stranden, tilhører finderen, også sovende heltes støvler. Reb og telte fås til halv pris.
      en: Anything lying still on the beach belongs to the finder, sleeping heroes' boots included. Rope and tents can be had at half price.

  peat:
    name: {da: Tørv, en: Peat}
    sizes: [hamlet, village]
    landscapes: [marsh, plains]
    trade: farmer
    sight:
      da: "Sorte tørvestakke står i lange rækker og er svære at skelne fra husene. Gaden i {town} er lagt af planker og gynger, når I går på den."
      en: "Black peat stacks stand in long rows and are hard to tell from the houses. The street in {town} is laid with planks, and sways as you walk."
    text:
      da: "Det, spaden finder, stilles i et skur: smør, sværd og en velbevaret herre med reb om halsen. Sværdene koster 5 gs og knækker på en ren 1'er."
      en: "What the spade turns up goes in a shed: butter, swords and a well-preserved gentleman in a noose. The swords cost 5 gp and snap on a natural 1."

  charcoal:
    name: {da: Trækul, en: Charcoal}
    sizes: [hamlet, village]
    landscapes: [forest]
    trade: charcoal-burner
    sight:
      da: "Milerne ryger i en ring om {town}, og vasketøjet på snorene er gråt. Folk ser op på jer med meget hvide øjne."
      en: "Kilns smoulder in a ring round {town}, and the washing on the lines is grey. People look up at you with very white eyes."
    text:
      da: Der er altid nogen vågen ved milerne. For en flaske brændevin får man at vide, hvad der er gået forbi de sidste syv nætter.
      en: Someone is always awake at the kilns. A flask of spirits buys an account of everything that has passed in the last seven nights.

  timber:
    name: {da: Tømmer, en: Timber}
    landscapes: [forest, mountains]
    trade: carpenter
    sight:
      da: "Savsmuldet ligger ankeldybt i gaden, og afbarkede stammer er stablet til tagskægget. Manden, der vinker jer ind i {town}, har tre fingre at gøre det med."
      en: "Sawdust lies ankle-deep in the street, and stripped trunks are stacked to the eaves. The man who waves you into {town} has three fingers to do it with."
    text:
      da: De største ege bærer kejserens mærke, og det koster 20 gs at ridse dem. Stiger og lange stænger laves gratis, mens man venter.
      en: The biggest oaks bear the emperor's mark, and scratching one costs 20 gp. Ladders and long poles are made free while you wait.

  mead:
    name: {da: Mjød, en: Mead}
    landscapes: [forest, hills, plains]
    trade: brewer
    sight:
      da: "Der står flere bikuber end huse i {town}, og kuberne er bedst tækket. Alle dørhåndtag klistrer en smule."
      en: "There are more beehives than houses in {town}, and the hives are better thatched. Every door handle is slightly sticky."
    text:
      da: Alle nyheder skal fortælles til bierne, ellers rejser de. Den, der sidder bag kuberne en aften, hører et rygte og får 1t4 stik.
      en: All news must be told to the bees, or they leave. An evening spent behind the hives yields one rumour and 1d4 stings.

  wool:
    name: {da: Uld, en: Wool}
    landscapes: [hills, plains, mountains]
    trade: weaver
    sight:
      da: "Får spærrer vejen ind til {town} og har ikke tænkt sig at flytte sig. Alle strikker, også de to, der står og skændes ved brønden."
      en: "Sheep block the road into {town} and have no plans to move. Everyone is knitting, including the two having a row by the well."
    text:
      da: Hver gård har sit mønster, så man kan se på en trøje, hvor ejeren hører til. En trøje koster 3 gs og giver +2 resistens mod kulde.
      en: Each farm has its own pattern, so a jersey shows where its wearer belongs. One costs 3 gp and gives +2 resistance to cold.

  cheese:
    name: {da: Gammelost, en: Old cheese}
    sizes: [hamlet, village]
    landscapes: [mountains, hills]
    trade: herder
    sight:
      da: "Der står geder på tagene i {town}. I skrænten bag husene sidder en række små døre med store låse, og lugten slipper ud alligevel."
      en: "Goats stand on the roofs of {town}. The bank behind the houses has a row of small doors with large locks, and the smell gets out anyway."
    text:
      da: En ost koster 4 gs, rækker til 5 rationer og bliver aldrig værre, end den er. Rovdyr kan lugte den på 100 m.
      en: A cheese costs 4 gp, makes 5 rations and never gets any worse than it is. Predators can smell it at 100 m.

  silver:
    name: {da: Sølvminen, en: The silver mine}
    sizes: [village, town]
    landscapes: [mountains, hills]
    trade: miner
    sight:
      da: "{town} ligger skævt mellem grå slaggebunker, og flere af husene er stivet af med bjælker. Det banker under jeres fødder."
      en: "{town} sits crookedly among grey slag heaps, and several houses are propped up with beams. There is a knocking under your feet."
    text:
      da: Hver kælder har en ulovlig gang, så man kan komme fra hus til hus under jorden (INT 12 for at ramme det rette). Et våben forsølves for 20 gs.
      en: Every cellar has an illegal tunnel, so one can go from house to house underground (INT 12 to find the right one). Silvering a weapon costs 20 gp.

  ferry:
    name: {da: Færgestedet, en: The ferry}
    landscapes: [marsh, plains, forest, coast]
    trade: ferryman
    sight:
      da: "Vejen gennem {town} ender i vandet ved en pæl med en klokke. Færgen ligger ovre på den anden side, og folkene på bænken har taget madpakke med."
      en: "The road through {town} ends in the water, by a post with a bell. The ferry is over on the far side, and the people on the bench have brought lunch."
    text:
      da: Overfarten koster 1 gs, og færgen er med vilje så langsom, at de fleste må overnatte. For 5 gs kan forfølgere forsinkes en hel dag.
      en: The crossing costs 1 gp, and the ferry is deliberately so slow that most must stay the night. For 5 gp, pursuers can be delayed a whole day.

  oxen:
    name: {da: Studehandel, en: The ox trade}
    sizes: [village, town]
    landscapes: [plains, hills]
    trade: merchant
    sight:
      da: "Hovedgaden i {town} er bred som en mark og gødet derefter. Mellem foldene står folk to og to og klasker hinanden i hånden."
      en: "The main street of {town} is as wide as a field and manured to match. Between the pens, people stand in pairs slapping each other's palms."
    text:
      da: Et håndslag er bindende her, også når det var ment som en hilsen. Driverne betaler 2 gs om dagen for bevæbnet følge.
      en: A handshake is binding here, even when meant as a greeting. The drovers pay 2 gp a day for an armed escort.

  spring:
    name: {da: Helligkilden, en: The holy spring}
    trade: priest
    sight:
      da: "Hegnet langs vejen til {town} er flettet af kasserede krykker. Forude står en kø af hostende mennesker med hver sit krus."
      en: "The fence along the road to {town} is woven from discarded crutches. Ahead stands a queue of coughing people, each with a mug."
    text:
      da: Et krus kildevand koster 1 gs og giver +2 på næste resistensrul mod sygdom. Krykkerne købes ind fra nabosognet.
      en: A mug of spring water costs 1 gp and gives +2 on the next resistance roll against disease. The crutches are bought in from the next parish.

  toll:
    name: {da: Told, en: Tolls}
    sizes: [village, town]
    trade: guard
    sight:
      da: "En rød bom spærrer vejen ind til {town}, og taksterne fylder hele gavlen ved siden af. Nederst er der med frisk maling tilføjet »helte«."
      en: "A red bar closes the road into {town}, and the tariff covers the whole gable beside it. At the bottom, in fresh paint, someone has added “heroes”."
    text:
      da: Det koster 1 gs pr. næse, medmindre man med KAR 12 går for at være pilgrim. Toldbogen nævner alle rejsende og kan ses for 2 gs.
      en: It costs 1 gp a head, unless CHA 12 passes you off as pilgrims. The toll book names every traveller, and can be seen for 2 gp.

  mill:
    name: {da: Møllen, en: The mill}
    landscapes: [plains, hills, forest, marsh]
    trade: miller
    sight:
      da: "Møllen rager op over {town} og knager, så det kan høres i hvert hus. Der ligger mel på tagene, på hundene og i folks øjenbryn."
      en: "The mill towers over {town}, and its creaking can be heard in every house. There is flour on the roofs, on the dogs and in people's eyebrows."
    text:
      da: Hele egnen venter her på sit mel, så en besked når ud til alle gårde på tre dage. Åben ild nær møllen koster 5 gs i bøde.
      en: The whole district waits here for its flour, so a message reaches every farm in three days. A naked flame near the mill means a 5 gp fine.

  gravestones:
    name: {da: Gravsten, en: Gravestones}
    landscapes: [mountains, hills]
    trade: gravedigger
    sight:
      da: "Gravsten står tæt på begge sider af vejen, alle uden navn. Bag dem ligger {town}, hvor det klinger af mejsler fra hver gård."
      en: "Gravestones crowd both sides of the road, all of them nameless. Behind them lies {town}, where chisels ring in every yard."
    text:
      da: "Eventyrere får rabat mod forudbetaling: 8 gs med vers. Stenhuggerne kan se på en flis, hvor stenen er brudt, og hvor gammelt arbejdet er."
      en: "Adventurers get a discount for paying in advance: 8 gp, verse included. From one chip the masons can tell where a stone was quarried and when it was cut."
