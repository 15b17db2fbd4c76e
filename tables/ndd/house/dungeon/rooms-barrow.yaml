rooms:
  ancestors-porch:
    name: {da: Forfædrenes bislag, en: The ancestors' porch}
    sites: [barrow]
    role: entrance
    shape: small
    things: [roots]
    text:
      da: Rødder hænger ned mellem dækstenene. En stenhånd rækker ud fra væggen med håndfladen opad, blankslidt af berøring.
      en: Roots hang down between the capstones. A stone hand reaches from the wall, palm up, worn shiny by touch.
    key_words: {da: "Rødder, stenhånd", en: "Roots, stone hand"}
    detail:
      da: "INT 10: Gæster gav hånd og sagde deres mors navn. Den, der gør det, har fordel på sit første resistensrul i højen."
      en: "INT 10: guests shook the hand and spoke their mother's name. Whoever does so has advantage on their first resistance roll in the mound."
    cache:
      da: i hulrummet bag stenhånden
      en: in the hollow behind the stone hand

  robbers-cut:
    name: {da: Gravrøvernes hul, en: The robbers' cut}
    sites: [barrow]
    role: entrance
    shape: cave
    things: [heap]
    text:
      da: Nogen har gravet sig ind og stivet jorden af med en vognbund. Tre spader står i jordbunken, og tre madpakker ligger uåbnede.
      en: Someone has dug in and shored up the earth with a cart bed. Three spades stand in the spoil heap, and three packed lunches lie unopened.
    key_words: {da: "vognbund, spader, jordbunken", en: "cart bed, spades, spoil heap"}
    detail:
      da: "INT 10: Vognbunden er ved at give efter. Et spark (STY 10) sender jorden ned: 2t6 skade til alle under den og en times gravearbejde for at komme ud."
      en: "INT 10: the cart bed is about to give. A kick (STR 10) brings the earth down: 2d6 damage to all beneath, and an hour's digging to get out."
    cache:
      da: i en sæk under jordbunken
      en: in a sack under the spoil heap

  horse-grave:
    name: {da: Hestegraven, en: The horse grave}
    sites: [barrow]
    shape: long
    things: [cart, bones, bones, bones, bones]
    text:
      da: Fire hesteskeletter holdes oprejst af stolper foran en vogn med bronzehjul. Tømmerne er stramme, skønt ingen holder dem.
      en: Four horse skeletons are propped on posts before a bronze-wheeled wagon. The reins are taut, though nobody holds them.
    key_words: {da: "hesteskeletter, vogn, Tømmerne", en: "horse skeletons, wagon, reins"}
    detail:
      da: "Skæres tømmerne over, farer vognen gennem rummet (BEH 11 eller 2t6 skade) og splintres. VIS 10: En fjeder under vognen er spændt."
      en: "Cut the reins and the wagon hurtles down the room (DEX 11 or 2d6 damage) and shatters. WIS 10: a spring under the wagon is wound tight."
    cache:
      da: under vognens sæde
      en: under the wagon seat

  urn-shelves:
    name: {da: Urnehylderne, en: The urn shelves}
    sites: [barrow]
    shape: round
    things: [urns, urns, urns, urns]
    text:
      da: Lerurner med ansigter står fra gulv til loft. Alle ser ind mod midten, undtagen én, der er vendt mod væggen.
      en: Clay urns with faces stand from floor to roof. All look to the centre but one, which is turned to the wall.
    key_words: {da: "Lerurner", en: "Clay urns"}
    detail:
      da: "Drejes den bortvendte urne om, hvisker den tak og fortæller, hvad der er i ét tilstødende rum. Knuses en urne, fylder asken rummet: UDH 10 eller ulempe i 1t4 runder."
      en: "Turn the odd urn round and it whispers its thanks and tells what is in one adjoining room. Smash an urn and ash fills the air: CON 10 or disadvantage for 1d4 rounds."
    cache:
      da: i den eneste urne uden ansigt
      en: in the only urn without a face

  funeral-feast:
    name: {da: Gravøllet, en: The funeral feast}
    sites: [barrow]
    shape: large
    things: [table, cauldron]
    text:
      da: Et langbord er dækket til tredive med drikkehorn og sortnede brød. Midt på bordet står en kedel, forseglet med voks.
      en: A long table is laid for thirty with drinking horns and blackened loaves. In the middle stands a cauldron sealed with wax.
    key_words: {da: "langbord, drikkehorn, kedel", en: "long table, drinking horns, cauldron"}
    detail:
      da: "Mjøden i kedlen er god endnu: 4 horn, der hver heler 1t4 livspoint. Drikker man uden at skåle for de døde: UDH 12 eller søvn i en time."
      en: "The mead in the cauldron is still good: 4 horns, each healing 1d4 hit points. Drink without toasting the dead: CON 12 or sleep for an hour."
    cache:
      da: under højsædets trædebræt
      en: under the footboard of the high seat

  bent-swords:
    name: {da: De dræbte sværd, en: The slain swords}
    sites: [barrow]
    shape: medium
    things: [rack, rack]
    text:
      da: Hundrede sværd er bøjet sammen og hængt op i tynde snore. De klirrer ved det mindste vindpust.
      en: A hundred swords have been bent double and hung from thin cords. They chime at the slightest draught.
    key_words: {da: "sværd", en: "swords"}
    detail:
      da: "Det kræver BEH 11 at gå lydløst gennem rummet; ellers høres sværdene i naborummene. VIS 12: Ét sværd er kun bøjet for et syns skyld og kan rettes ud og bruges."
      en: "Crossing silently takes DEX 11; otherwise the swords are heard in the adjoining rooms. WIS 12: one sword is only bent for show, and can be straightened and used."
    cache:
      da: i et skjold, der hænger øverst med hulsiden op
      en: in a shield hung highest, hollow side up

  weaving-chamber:
    name: {da: Vævekammeret, en: The weaving chamber}
    sites: [barrow]
    shape: small
    things: [loom]
    text:
      da: En opstadsvæv står med et halvfærdigt ligklæde. Vævevægtene svinger ganske let.
      en: An upright loom holds a half-finished shroud. The loom weights are swaying very slightly.
    key_words: {da: "opstadsvæv, ligklæde", en: "upright loom, shroud"}
    detail:
      da: "INT 11: Mønstret er et kort, der viser naborummene og deres lønveje. Den, der væver videre, ser sit eget ansigt komme frem i stoffet og har −2 resistens, til det er trævlet op."
      en: "INT 11: the pattern is a map of the adjoining rooms and their secret ways. Carry on weaving and your own face appears in the cloth: −2 resistance until it is unpicked."
    cache:
      da: i kurven under ulden
      en: in the basket, under the wool

  ship-grave:
    name: {da: Skibsgraven, en: The ship grave}
    sites: [barrow]
    role: heart
    shape: large
    things: [boat]
    text:
      da: Et helt langskib står på ruller med årerne ude. Loftet er besat med muslingeskaller som en stjernehimmel.
      en: A whole longship stands on rollers with its oars out. The roof is set with mussel shells like a night sky.
    key_words: {da: "langskib, ruller", en: "longship, rollers"}
    detail:
      da: "Fra dækket har man fordel på angreb mod dem nedenfor (klatr op: STY 8). Slås kilen væk (STY 12), ruller skibet: 3t6 skade til alle foran stævnen."
      en: "The deck gives advantage on attacks against those below (climb up: STR 8). Knock out the wedge (STR 12) and the ship rolls: 3d6 damage to all before the prow."
    cache:
      da: under dørken ved masten
      en: under the boards by the mast

  solstice-chamber:
    name: {da: Solhvervskammeret, en: The solstice chamber}
    sites: [barrow]
    role: heart
    shape: round
    things: [stone, stone, stone, stone, stone, stone, stone, stone, stone]
    text:
      da: Ni oprejste sten bærer en kuppel fuld af indhuggede spiraler. En blank bronzeskive står på en sokkel i midten.
      en: Nine standing stones carry a dome covered in carved spirals. A polished bronze disc stands on a plinth in the centre.
    key_words: {da: "oprejste sten, bronzeskive", en: "standing stones, bronze disc"}
    detail:
      da: "Holdes en flamme foran skiven, kaster den ægte sollys. En fjende, der rammes af strålen (BEH 10), har ulempe i en runde, og udøde får desuden 1 sår. Skiven virker kun her."
      en: "Hold a flame before the disc and it casts true sunlight. A foe caught in the beam (DEX 10) has disadvantage for a round, and undead also take 1 wound. The disc works only here."
    cache:
      da: under den sten, som skiven peger på
      en: under the stone that the disc faces
