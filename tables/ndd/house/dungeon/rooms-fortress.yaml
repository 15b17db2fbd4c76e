rooms:
  killing-passage:
    name: {da: Portrummet, en: The gate passage}
    sites: [fortress]
    role: entrance
    shape: long
    things: [bars, cart]
    text:
      da: Loftet er fuldt af sodede huller. Et faldgitter hænger halvt nede, holdt oppe af en knust kærre.
      en: The ceiling is full of sooty holes. A portcullis hangs halfway down, held up by a crushed cart.
    key_words: {da: "huller, faldgitter, kærre", en: "holes, portcullis, cart"}
    detail:
      da: "Trækkes kærren væk (STY 10), falder gitteret: 2t6 skade til den, der står under, og STY 14 for at løfte det. Det kan standse forfølgere."
      en: "Drag the cart away (STR 10) and the portcullis falls: 2d6 damage to anyone beneath, and STR 14 to lift it. It can stop pursuers."
    cache:
      da: oppe i det tredje hul i loftet
      en: up the third hole in the ceiling

  fallen-tower:
    name: {da: Det hule tårn, en: The hollow tower}
    sites: [fortress]
    role: entrance
    shape: round
    things: [heap, bell]
    text:
      da: Alle tårnets etager ligger i én bunke på bunden. Øverst i bunken står stormklokken med munden i vejret, fuld af regnvand.
      en: All the tower's floors lie in one heap at the bottom. On top sits the alarm bell, mouth up and full of rainwater.
    key_words: {da: "bunke, stormklokken", en: "heap, alarm bell"}
    detail:
      da: "Den, der går over bunken, skal klare BEH 9. Ellers vælter klokken, og alle inden for tre rum er advaret. Vandet er rent. Knebelen kan bruges som kølle."
      en: "Anyone crossing the heap must pass DEX 9, or the bell topples and everyone within three rooms is warned. The water is clean. The clapper serves as a club."
    cache:
      da: i en knust kommode under bjælkerne
      en: in a crushed chest of drawers under the beams

  armoury:
    name: {da: Rustkammeret, en: The armoury}
    sites: [fortress]
    shape: medium
    things: [shelves, shelves]
    text:
      da: I våbenstativerne er der kun rust tilbage. Midt på gulvet står en halvt samlet blide, alt for stor til at komme ud.
      en: The weapon racks hold nothing but rust. In the middle stands a half-built catapult, far too big to get out.
    key_words: {da: "våbenstativerne, blide", en: "weapon racks, catapult"}
    detail:
      da: "På ti minutter kan bliden gøres klar (INT 12) til ét skud tværs gennem rummet: 3t6 skade eller en splintret dør. VIS 10: 12 gode bolte i en tønde fedt."
      en: "In ten minutes the catapult can be readied (INT 12) for one shot across the room: 3d6 damage or a shattered door. WIS 10: 12 good bolts in a tub of grease."
    cache:
      da: i blidens ballastkasse
      en: in the catapult's ballast box

  barracks:
    name: {da: Mandskabsstuen, en: The barracks}
    sites: [fortress]
    shape: large
    things: [bed, bed, bed, bed, bed, bed]
    text:
      da: Køjer i tre lag står tæt som hylder. På en tromme ligger et terningspil, som ingen blev færdig med.
      en: Bunks three high stand as close as shelves. On a drum lies a game of dice that nobody finished.
    key_words: {da: "Køjer, tromme, terningspil", en: "Bunks, drum, game of dice"}
    detail:
      da: "Væltes én køje (STY 11), følger hele rækken med: 1t8 skade til alle mellem dem. VIS 11: Terningerne er falske og giver fordel i spil, til nogen ser efter."
      en: "Topple one bunk (STR 11) and the whole row follows: 1d8 damage to all between them. WIS 11: the dice are loaded, and give advantage at gambling until someone checks."
    cache:
      da: inde i trommen
      en: inside the drum

  cells:
    name: {da: Arresten, en: The lock-up}
    sites: [fortress]
    shape: small
    things: [cage, cage, cage]
    text:
      da: Tre jernbure står åbne. I det midterste er et helt skakbræt ridset i gulvet, med brikker af tygget brød.
      en: Three iron cages stand open. In the middle one a chessboard is scratched on the floor, with pieces of chewed bread.
    key_words: {da: "jernbure, skakbræt", en: "iron cages, chessboard"}
    detail:
      da: "Burene smækker i lås (dirk: BEH 12). INT 11: Det vindende træk ender på en løs flise. Under den ligger en fil og to dirke."
      en: "The cages lock when shut (pick: DEX 12). INT 11: the winning move ends on a loose tile. Under it lie a file and two lockpicks."
    cache:
      da: under latrinspandens dobbelte bund
      en: under the slop bucket's false bottom

  siege-cistern:
    name: {da: Cisternen, en: The cistern}
    sites: [fortress]
    shape: large
    things: [pool, bridge]
    text:
      da: Et net af smalle stenbroer fører over stille vand. En målestok på væggen tæller ned fra »100 dage« til »bed en bøn«.
      en: A web of narrow stone bridges crosses still water. A gauge on the wall counts down from “100 days” to “pray”.
    key_words: {da: "stenbroer, vand, målestok", en: "stone bridges, water, gauge"}
    detail:
      da: "Den, der rammes på en bro, skal klare BEH 10 eller falde i det 3 m dybe, kolde vand (op igen: STY 10). VIS 12: En snor er bundet ved »bed en bøn«; i enden hænger brændevin til 10 gs."
      en: "Anyone hit on a bridge must pass DEX 10 or fall into 3 m of cold water (out again: STR 10). WIS 12: a string is tied at “pray”; on the end hangs brandy worth 10 gp."
    cache:
      da: i en tjæret sæk under den midterste bro
      en: in a tarred sack under the middle bridge

  countermine:
    name: {da: Lyttegangen, en: The listening gallery}
    sites: [fortress]
    shape: long
    text:
      da: Små trommer står langs væggen med en håndfuld tørre ærter på hvert skind. Herfra lyttede man efter fjendens gravere.
      en: Small drums line the wall, each with a handful of dried peas on its skin. From here they listened for enemy sappers.
    key_words: {da: "trommer, ærter", en: "drums, peas"}
    detail:
      da: "Står alle stille, danser ærterne: VIS 10 viser retningen til de nærmeste væsner, og omtrent hvor mange de er. Trommerne tåler ikke at blive flyttet."
      en: "If everyone stands still, the peas dance: WIS 10 gives the direction of the nearest creatures and roughly how many. The drums do not survive being moved."
    cache:
      da: i den tromme, hvor ærterne ligger stille
      en: in the drum whose peas lie still

  war-room:
    name: {da: Kortsalen, en: The map hall}
    sites: [fortress]
    role: heart
    shape: large
    things: [table]
    text:
      da: Hele egnen er bygget i ler på et vældigt bord, med tinsoldater i passene. En lysekrone af hjortetakker hænger over den.
      en: The whole district is modelled in clay on a vast table, with tin soldiers in the passes. An antler chandelier hangs above it.
    key_words: {da: "egnen, bord, lysekrone", en: "district, table, chandelier"}
    detail:
      da: Bruger man en time på at tegne modellen af (INT 10), tæller hjemvejen som kortlagt terræn. Kappes lysekronens reb, får alle ved bordet 2t6 skade, og modellen knuses.
      en: Spend an hour copying the model (INT 10) and the way home counts as mapped terrain. Cut the chandelier's rope and all at the table take 2d6 damage, and the model is smashed.
    cache:
      da: inde i modellens højeste bjerg
      en: inside the model's highest mountain

  last-redoubt:
    name: {da: Den sidste skanse, en: The last redoubt}
    sites: [fortress]
    role: heart
    shape: medium
    things: [table, bed, altar, table]
    text:
      da: Borde, senge og et alter er stablet til en vold tværs over rummet. Bag den hænger Kejserens fane, grå af støv.
      en: Tables, beds and an altar are piled into a rampart across the room. Behind it hangs the Emperor's banner, grey with dust.
    key_words: {da: "vold, fane", en: "rampart, banner"}
    detail:
      da: "Volden giver +2 forsvar til dem bag den. INT 11: Alt hviler på ét bordben; trækkes det ud (STY 10), vælter volden bagud og giver 2t6 skade."
      en: "The rampart gives +2 defence to those behind it. INT 11: it all rests on one table leg; pull it out (STR 10) and the pile falls backwards for 2d6 damage."
    cache:
      da: i soldkisten nederst i volden
      en: in the pay chest at the bottom of the rampart
