rooms:
  left-biers:
    name: {sv: Bårarna, en: The biers}
    sites: [barrow]
    role: entrance
    shape: long
    text:
      sv: Likbårar av björk står lutade mot stenarna, de innersta murkna, de yttersta med nävern kvar. Ingen bår har fått bäras hem igen.
      en: Birch biers lean against the stones, the innermost rotten, the outermost still in their bark. No bier was ever allowed home again.
    key_words: {sv: "Likbårar", en: "biers"}
    detail:
      sv: "Två bårar håller än och duger som stege eller till att bära en Sänkt. Information, Motstånd 3: bärarna gick ut baklänges, så att inget kunde följa deras spår. Den som lämnar högen framlänges hör steg hela natten: −1 Trevnad."
      en: "Two biers are still sound, and will serve as a ladder or to carry someone who is Sänkt. Information, Motstånd 3: the bearers left backwards, so that nothing could follow their tracks. Anyone who leaves the mound facing forwards hears footsteps all night: −1 Trevnad."
    cache:
      sv: i en näverrulle bakom den innersta båren
      en: in a roll of bark behind the innermost bier

  news-bench:
    name: {sv: Tidendebänken, en: The bench of tidings}
    sites: [barrow]
    role: entrance
    shape: small
    things: [bench]
    text:
      sv: En nött stenbänk står vänd mot väggen. I höjd med munnen på den som sitter är ett hål borrat, och kanten är mörk av andedräkt.
      en: A worn stone bench faces the wall. A hole has been bored level with a sitter's mouth, and its rim is dark with breath.
    key_words: {sv: "stenbänk, hål", en: "stone bench, hole"}
    detail:
      sv: Här berättade ätten för sina döda vem som fötts och gift sig. Den som viskar en sann nyhet i hålet får Fördel på nästa Förnimma i högen. En lögn blåses tillbaka med mull och släcker allt ljus.
      en: Here the kin told their dead who had been born and who had married. Whisper true news into the hole and you have Fördel on your next Sense check in the mound. A lie is blown back with earth, and puts out every light.
    cache:
      sv: en armslängd in i hålet
      en: an arm's length into the hole

  hel-shoes:
    name: {sv: Helskorna, en: The dead men's shoes}
    sites: [barrow]
    shape: small
    things: [pegs]
    text:
      sv: Skor hänger parvis på pinnar, sydda för de döda och hopknutna i remmarna. Sulorna är genomnötta.
      en: Shoes hang in pairs from pegs, sewn for the dead and tied together by the thongs. The soles are worn through.
    key_words: {sv: "Skor", en: "Shoes"}
    detail:
      sv: Vaksamhet, Motstånd 6, hittar ett oanvänt par. Den som bär dem går ljudlöst i högen (+3 Motstånd mot upptäckt), men knutarna går inte upp förrän i dagsljus.
      en: Alertness, Motstånd 6, finds one unworn pair. Their wearer makes no sound in the mound (+3 Motstånd to be noticed), but the knots will not come undone except in daylight.
    cache:
      sv: nedstoppat i den största skon
      en: stuffed into the largest shoe

  weighted-grave:
    name: {sv: Den nedtyngda, en: The weighted grave}
    sites: [barrow]
    shape: medium
    things: [coffin]
    text:
      sv: Tre kvarnstenar ligger på en kista av kluven ek. Över dem är en lie fastkilad med eggen nedåt.
      en: Three millstones lie on a coffin of split oak. A scythe is wedged above them, edge down.
    key_words: {sv: "kvarnstenar, kista, lie", en: "millstones, coffin, scythe"}
    detail:
      sv: Att lossa lien kräver Dyrka & desarmera, Motstånd 3, annars 1 Skadetärning. Stenarna tar två personer tio minuter. Kistan är tom och har ett hål i botten. Lien duger som Kasst spjut.
      en: Freeing the scythe takes Pick & disarm, Motstånd 3, or 1 damage die. The stones take two people ten minutes. The coffin is empty and has a hole in the bottom. The scythe will serve as a Kass spear.
    cache:
      sv: i den understa kvarnstenens öga
      en: in the eye of the lowest millstone

  thralls-row:
    name: {sv: Trälarnas rad, en: The thralls' row}
    sites: [barrow]
    shape: long
    things: [bones, bones, bones]
    text:
      sv: Nio skelett sitter längs väggen med var sitt redskap i knät. Samma rep löper genom alla nio halsringarna.
      en: Nine skeletons sit along the wall, each with a tool in its lap. One rope runs through all nine collars.
    key_words: {sv: "skelett, redskap, rep", en: "skeletons, tool, rope"}
    detail:
      sv: Skärs repet av sjunker de ihop med en suck, och den som skar får 3 Kampglöd i nästa strid. Den som tar ett redskap utan att skära arbetar i sömnen nästa natt och vaknar med 2 Utmattning.
      en: Cut the rope and they slump with a sigh, and whoever cut it has 3 Kampglöd in the next fight. Anyone who takes a tool without cutting it labours in their sleep that night and wakes with 2 Utmattning.
    cache:
      sv: i baktråget i den sjundes knä
      en: in the dough trough on the seventh one's lap

  empty-bed:
    name: {sv: Han som blev kvar österut, en: The one who stayed in the east}
    sites: [barrow]
    shape: medium
    things: [bed]
    text:
      sv: En bädd av dun står redo, med kam, kniv och ren skjorta framlagda. På kudden ligger en sten där huvudet skulle ha legat.
      en: A bed of down stands ready, with a comb, a knife and a clean shirt laid out. A stone lies on the pillow where the head should have been.
    key_words: {sv: "bädd av dun, sten", en: "bed of down, stone"}
    detail:
      sv: "Information, Motstånd 3, tyder runorna på stenen: graven väntar på en son som aldrig kom hem. Den som lägger sig en kvart och svarar ”jag är hemma” när någon frågar blir av med all Utmattning. Det går en enda gång."
      en: "Information, Motstånd 3, reads the runes on the stone: the grave waits for a son who never came home. Lie down for a quarter of an hour, answer “I am home” when someone asks, and all your Utmattning is gone. It works only once."
    cache:
      sv: insytt i dunbolstret
      en: sewn into the down bolster

  pyre-floor:
    name: {sv: Bållagret, en: The pyre floor}
    sites: [barrow]
    shape: round
    text:
      sv: Högen är kastad över ett likbål, och ni står i det. Askan når till smalbenen och är full av båtnitar och vita flisor.
      en: The mound was raised over a funeral pyre, and you are standing in it. The ash is shin-deep and full of boat rivets and white splinters.
    key_words: {sv: "likbål, Askan", en: "funeral pyre, ash"}
    detail:
      sv: Den som springer eller slåss rör upp askan, och från nästa Stridsrunda är det mörkt här trots facklor. En halvtimmes sållande ger smälta silverdroppar för 1T3 silver.
      en: Running or fighting raises the ash, and from the next round it is dark here in spite of torches. Half an hour's sifting yields melted droplets worth 1d3 silver.
    cache:
      sv: i en lerkruka mitt under askan
      en: in a clay pot under the middle of the ash

  picture-stones:
    name: {sv: Ättens stenar, en: The stones of the kin}
    sites: [barrow]
    shape: large
    things: [stone, stone, stone, stone, stone, stone, stone, stone, stone, stone, stone, stone]
    text:
      sv: "Tolv målade stenar står i två led och visar var sin död: en drunknar, en brinner inne, en faller av hästen. Den sista är slät och nykritad."
      en: "Twelve painted stones stand in two rows, each showing a death: one drowns, one burns in his house, one falls from a horse. The last is smooth and freshly chalked."
    key_words: {sv: "målade stenar, Den sista", en: "painted stones, The last"}
    detail:
      sv: "Förnimma, Motstånd 6, visar en svag bild av betraktaren på den sista stenen. Den som har sett den drar av 3 från nästa Påfrestning av fall, eld eller ras. Stenarna ger skydd: +3 Motstånd mot skott."
      en: "Sense, Motstånd 6, shows a faint picture of the beholder on the last stone. Whoever has seen it takes 3 less strain from their next fall, fire or cave-in. The stones give cover: +3 Motstånd against shots."
    cache:
      sv: nedgrävt vid foten av den släta stenen
      en: buried at the foot of the smooth stone

  nameless-niche:
    name: {sv: De namnlösa, en: The unnamed}
    sites: [barrow]
    shape: cave
    text:
      sv: Små askar av näver är instuckna mellan stenarna, ingen längre än en underarm. På golvet står en vattenskål med en björkkvist i.
      en: Small birch-bark boxes are tucked between the stones, none longer than a forearm. On the floor stands a bowl of water with a birch twig in it.
    key_words: {sv: "askar av näver, vattenskål", en: "birch-bark boxes, bowl of water"}
    detail:
      sv: "Information, Motstånd 3: här ligger de som dog innan de fått namn. Den som stänker vatten på en ask och uppkallar den efter sig själv får ett ryck i ärmen inför nästa fälla: Fördel på att upptäcka den."
      en: "Information, Motstånd 3: here lie those who died before they were named. Sprinkle a box with water and name it after yourself, and something tugs your sleeve before the next trap: Fördel on finding it."
    cache:
      sv: under hällen som skålen står på
      en: under the flagstone on which the bowl stands

  first-mothers-hall:
    name: {sv: Stammoderns sal, en: The first mother's hall}
    sites: [barrow]
    role: heart
    shape: large
    things: [chair, post, post]
    text:
      sv: En hel gillessal är timrad inne i högen, med högsäte och sköldar längs väggarna. Taket buktar under jordens tyngd och hålls uppe av två snidade stolpar.
      en: A whole feast hall has been built inside the mound, with a high seat and shields along the walls. The roof sags under the earth, held up by two carved pillars.
    key_words: {sv: "högsäte, sköldar, stolpar", en: "high seat, shields, pillars"}
    detail:
      sv: "En stolpe fälls med Närstridsanfall, Motstånd 9: alla i dess Hx tar 3 Skadetärningar. Fälls båda rasar salen efter 3 Stridsrundor. Sköldarna kan ryckas ner, och var och en håller för ett hugg (+1 på Gard)."
      en: "A pillar is felled with Melee attack, Motstånd 9: everyone in its Hx takes 3 damage dice. Fell both and the hall caves in after 3 rounds. The shields can be snatched down, and each lasts for one blow (+1 on Gard)."
    cache:
      sv: i kistan som bildar högsätets sits
      en: in the chest that forms the high seat

  barrow-fire:
    name: {sv: Högelden, en: The barrow fire}
    sites: [barrow]
    role: heart
    shape: round
    things: [circle, block]
    text:
      sv: En ring av knähöga blå lågor brinner utan ved kring en gravhäll. De ger ingen värme, och rimfrosten växer ända in till dem.
      en: A ring of knee-high blue flames burns without fuel round a grave slab. They give no heat, and hoar frost grows right up to them.
    key_words: {sv: "blå lågor, gravhäll", en: "blue flames, grave slab"}
    detail:
      sv: Den som går eller knuffas genom elden tar 1T6 Utmattning, levande som död. En näve mull öppnar en lucka i en Stridsrunda. Ett vapen som hålls i lågan (1 Handlingspoäng) har +2 Skadebonus på nästa träff och får sedan 1 Slitage.
      en: Anyone who walks or is pushed through the fire takes 1d6 Utmattning, living or dead. A handful of earth opens a gap for a round. A weapon held in the flame (1 action point) has +2 Skadebonus on its next hit, then takes 1 Slitage.
    cache:
      sv: under gravhällens huvudända
      en: under the head of the grave slab
