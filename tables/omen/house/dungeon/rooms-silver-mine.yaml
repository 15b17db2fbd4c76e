rooms:
  searching-bench:
    name: {sv: Kamningen, en: The combing bench}
    sites: [silver-mine]
    role: entrance
    shape: medium
    things: [bench, hide]
    text:
      sv: En bänk står över ett utspänt fårskinn, med luskammar och en skål att spotta i. Här fick ingen gå hem med silver i håret.
      en: A bench stands over a stretched sheepskin, with nit combs and a bowl to spit in. Nobody was allowed home with silver in their hair.
    key_words: {sv: "bänk, fårskinn", en: "bench, sheepskin"}
    detail:
      sv: "Bränns skinnet blir det 1T3 silver kvar i askan. Vaksamhet, Motstånd 6, läser strecken på bänken: en fler gick ner än som kom upp, varje dag i ett helt år."
      en: "Burn the sheepskin and 1d3 silver is left in the ash. Alertness, Motstånd 6, reads the tallies on the bench: one more went down than came up, every day for a whole year."
    cache:
      sv: i ett borrat hål i bänkens ben
      en: in a hole bored in the leg of the bench

  knocking-post:
    name: {sv: Knackstenen, en: The knocking stone}
    sites: [silver-mine]
    role: entrance
    shape: cave
    text:
      sv: En träklubba hänger bredvid en blanknött fläck på berget. Under den ligger en hopvikt kvinnokjol, grå av damm, och en brödkant.
      en: A wooden mallet hangs beside a patch of rock worn smooth. Below it lie a woman's folded skirt, grey with dust, and a crust of bread.
    key_words: {sv: "träklubba, blanknött fläck, kvinnokjol", en: "wooden mallet, patch of rock, skirt"}
    detail:
      sv: "Information, Motstånd 3: man knackar tre gånger, så att gruvans rå hinner undan. Då knackar det tillbaka före nästa ras eller fälla, och ni har Fördel på att undgå det. Den som visslar här får sin fackla släckt."
      en: "Information, Motstånd 3: you knock three times, to give the lady of the mine time to withdraw. Then a knock comes back before the next rockfall or trap, and you have Fördel on avoiding it. Anyone who whistles here has their torch put out."
    cache:
      sv: i en spricka bakom den vikta kjolen
      en: in a crack behind the folded skirt

  sorting-floor:
    name: {sv: Sovringsplatsen, en: The sorting floor}
    sites: [silver-mine]
    shape: large
    things: [boulder, boulder, stool, stool, stool, stool]
    text:
      sv: Låga pallar står kring flata stenar, med en hammare vid varje. Hammarskaften är gjorda för mycket små händer.
      en: Low stools stand round flat stones, with a hammer at each. The hafts were made for very small hands.
    key_words: {sv: "pallar, flata stenar, hammare", en: "stools, flat stones, hammer"}
    detail:
      sv: En timmes knackande och Vaksamhet, Motstånd 6, ger malm för 1T3 silver, men hörs vida. Under en pall står en gård byggd av gråberg, med kor av kottar. Den som lagar dess gärdsgård har +1 Trevnad nästa natt.
      en: An hour's hammering and Alertness, Motstånd 6, yields ore worth 1d3 silver, but is heard far off. Under one stool is a farm built of waste rock, with fir cones for cows. Whoever mends its fence has +1 Trevnad that night.
    cache:
      sv: under leksaksgårdens fähus
      en: under the byre of the toy farm

  bailing-stair:
    name: {sv: Öskedjan, en: The bailing chain}
    sites: [silver-mine]
    shape: long
    things: [stairs, pool]
    text:
      sv: Sju avsatser leder ner i svart vatten, med ett läderämbar på varje. På var avsats har två fötter nött gropar i berget.
      en: Seven ledges step down into black water, with a leather bucket on each. On every ledge two feet have worn hollows in the rock.
    key_words: {sv: "avsatser, svart vatten, läderämbar", en: "ledges, black water, leather bucket"}
    detail:
      sv: Fyra som öser i en timme (2 Utmattning var) blottar en åttonde avsats, med ett skelett som ännu håller sitt ämbar och har 2 silver i munnen. Att dyka dit kräver Rörlighet, Motstånd 6.
      en: Four people bailing for an hour (2 Utmattning each) uncover an eighth ledge, and a skeleton still holding its bucket, with 2 silver in its mouth. Diving to it takes Mobility, Motstånd 6.
    cache:
      sv: i ett förseglat ämbar strax under ytan
      en: in a sealed bucket just below the surface

  vitriol-pool:
    name: {sv: Vitriolgölen, en: The vitriol pool}
    sites: [silver-mine]
    shape: small
    things: [pool]
    text:
      sv: En göl lyser blågrön i fackelskenet. På botten ligger en vante och en halväten rova, lika friska som i går.
      en: A pool glows blue-green in the torchlight. On the bottom lie a mitten and a half-eaten turnip, as fresh as yesterday.
    key_words: {sv: "göl, vante", en: "pool, mitten"}
    detail:
      sv: Inget ruttnar här. Vattnet stillar en Blodförlust genast, men svider för 1 Utmattning, och ett vattenskinn rymmer två doser. Järn som doppas blir kopparrött och får 1 Slitage. Den som dricker tar 1T6 Skada.
      en: Nothing rots here. The water stops a bleeding wound at once, but stings for 1 Utmattning, and a waterskin holds two doses. Iron dipped in it turns copper-red and takes 1 Slitage. Drinking does 1d6 Skada.
    cache:
      sv: inne i vanten på gölens botten
      en: inside the mitten at the bottom of the pool

  talking-props:
    name: {sv: Stöttorna, en: The props}
    sites: [silver-mine]
    shape: long
    things: [post, post, post, post, post, post, post, post, post, post, post, post, post, post]
    text:
      sv: Granstöttor står så tätt att ni får gå på sidan. Flera har fläkts upp som kvastar, och det knäpper i dem hela tiden.
      en: Spruce props stand so close that you must go sideways. Several have splayed like brooms, and they tick all the time.
    key_words: {sv: "Granstöttor", en: "Spruce props"}
    detail:
      sv: "Bara knivar och dolkar går att slåss med utan −2. Ett anfall på VML träffar en stötta, och knäppandet tystnar. Information, Motstånd 3, vet vad det betyder: nästa Stridsrunda faller taket just där, med 3 Skadetärningar."
      en: "Only knives and daggers can be used without −2. An attack at VML hits a prop, and the ticking stops. Information, Motstånd 3, knows what that means: next round the roof falls on that spot, for 3 damage dice."
    cache:
      sv: ovanpå den enda stötta som inte bär något
      en: on top of the only prop that bears nothing

  two-claims:
    name: {sv: Tvisteorten, en: The disputed face}
    sites: [silver-mine]
    shape: medium
    things: [stone]
    text:
      sv: Två arbetslag har huggit sig hit från var sitt håll, och två bomärken är inhuggna över varandra. Mellan dem står en tunn skiva berg kvar, med en glänsande strimma.
      en: Two gangs dug their way here from opposite sides, and two house marks are cut one over the other. Between them a thin leaf of rock still stands, with a shining streak in it.
    key_words: {sv: "bomärken, skiva berg, strimma", en: "house marks, leaf of rock, streak"}
    detail:
      sv: "Information, Motstånd 3: strimman är bly, och de dräpte varandra för ingenting. Skivan kan vräkas över någon med Närstridsanfall, Motstånd 6: 2 Skadetärningar. Ett stycke av den lurar en girig köpare tills det vägs."
      en: "Information, Motstånd 3: the streak is lead, and they killed each other for nothing. The leaf can be toppled on someone with Melee attack, Motstånd 6: 2 damage dice. A piece of it will fool a greedy buyer until it is weighed."
    cache:
      sv: bakom en kil under det undre bomärket
      en: behind a wedge under the lower house mark

  pick-forge:
    name: {sv: Hacksmedjan, en: The pick forge}
    sites: [silver-mine]
    shape: small
    things: [oven, anvil, heap]
    text:
      sv: En liten ässja är inklämd i en nisch, och slöa hackor ligger i en hög som når till midjan. Den enda vässade ligger ensam på städet.
      en: A small forge is squeezed into a niche, and blunt picks lie in a waist-high heap. The only sharp one lies alone on the anvil.
    key_words: {sv: "ässja, hackor, städet", en: "forge, picks, anvil"}
    detail:
      sv: "Kol och järn räcker till ett försök att Reparera, med Fördel. Rökgången är igensatt: Vaksamhet, Motstånd 6, märker det i tid, annars tar smeden 1T6 Utmattning. Den vässade hackan duger som klubba."
      en: "There is charcoal and iron for one attempt at Repair, with Fördel. The flue is blocked: Alertness, Motstånd 6, notices in time, or else the smith takes 1d6 Utmattning. The sharp pick will serve as a club."
    cache:
      sv: på botten av härdkaret
      en: at the bottom of the quenching tub

  thrall-shelves:
    name: {sv: Trälarnas himmel, en: The thralls' sky}
    sites: [silver-mine]
    shape: round
    things: [shelves, shelves, shelves, shelves]
    text:
      sv: Sovhyllor är huggna runt väggarna, med en järnring vid varje. I det sotiga taket har någon prickat in stjärnor, men de står inte som här i norr.
      en: Sleeping shelves are cut round the walls, with an iron ring at each. Someone has pricked stars into the sooty roof, but they do not stand as they do here in the north.
    key_words: {sv: "Sovhyllor, järnring, stjärnor", en: "Sleeping shelves, iron ring, stars"}
    detail:
      sv: Information, Motstånd 6, ser att en stjärna är för mycket. Bakom den ligger en fil och en krokig spik, som tillsammans duger som Kassa dyrkar. Alla ringarna är filade nästan av och brister vid ett ryck.
      en: Information, Motstånd 6, sees that there is one star too many. Behind it lie a file and a bent nail, which together serve as Kass lockpicks. Every ring has been filed almost through, and breaks at a tug.
    cache:
      sv: under den översta sovhyllans halm
      en: under the straw on the highest shelf

  great-stope:
    name: {sv: Storrymningen, en: The great stope}
    sites: [silver-mine]
    role: heart
    shape: large
    things: [vat]
    text:
      sv: Berget är urholkat till en sal vars tak facklan inte når. Bryggor av kluvna stockar klänger längs väggarna, och mitt i luften hänger en full malmtunna.
      en: The mountain has been hollowed into a hall whose roof your torch cannot reach. Stagings of split logs cling to the walls, and a full ore barrel hangs in mid-air.
    key_words: {sv: "Bryggor, malmtunna", en: "Stagings, ore barrel"}
    detail:
      sv: Bryggorna nås med Rörlighet, Motstånd 3, och ger Fördel på skott; fallet är 4 Skadetärningar. Tunnan rymmer bara gråberg. Slås vindans spärr ur (1 Handlingspoäng) måste alla under den klara Rörlighet, Motstånd 6, eller ta 3 Skadetärningar.
      en: The stagings are reached with Mobility, Motstånd 3, and give Fördel on shots; the fall is 4 damage dice. The barrel holds only waste rock. Knock out the windlass pawl (1 action point) and all beneath must pass Mobility, Motstånd 6, or take 3 damage dice.
    cache:
      sv: längst ut på den högsta bryggan
      en: at the far end of the highest staging

  dammed-deep:
    name: {sv: Dammen, en: The dam}
    sites: [silver-mine]
    role: heart
    shape: cave
    text:
      sv: En vägg av timmer och lera håller en underjordisk sjö borta från gruvans djupaste botten. Det sprutar fint mellan stockarna, och mitt på väggen sitter en tapp, grov som ett lår.
      en: A wall of timber and clay holds an underground lake back from the deepest floor of the mine. Fine jets spray between the logs, and in the middle of the wall is a bung as thick as a thigh.
    key_words: {sv: "vägg av timmer, sjö, tapp", en: "wall of timber, lake, bung"}
    detail:
      sv: Tappen slås ur med Närstridsanfall, Motstånd 6. Strålen slår alla i samma Hx Liggande och släcker deras ljus. Efter 2 Stridsrundor är golvet Svår terräng och efter 6 måste alla simma, utom på varphögen, där tre får plats.
      en: The bung is knocked out with Melee attack, Motstånd 6. The jet knocks everyone in that Hx Prone and puts out their lights. After 2 rounds the floor is difficult terrain, and after 6 all must swim, except on the spoil heap, which has room for three.
    cache:
      sv: på en hylla ovanför dammens krön
      en: on a ledge above the top of the dam
