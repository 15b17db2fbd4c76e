rooms:
  waiting-room:
    name: {da: Venteværelset, en: The waiting room}
    sites: [wizard-vault]
    role: entrance
    shape: small
    things: [table, stool, stool, stool, stool]
    text:
      da: "Fire stive stole står om et bord. En messingmund i væggen rømmer sig og siger: »De er nummer 212. Deres ærinde?«"
      en: "Four stiff chairs stand round a table. A brass mouth in the wall clears its throat and says: “You are number 212. Your business?”"
    key_words: {da: "stole, messingmund", en: "chairs, brass mouth"}
    detail:
      da: Et høfligt svar (KAR 10) giver en gæstebrik, der åbner én låst dør. Ellers råber munden heltenes ankomst ud i alle naborum. En sok kan lukke munden på den.
      en: A polite answer (CHA 10) earns a visitor's token that opens one locked door. Otherwise the mouth announces the heroes in every adjoining room. A sock shuts it up.
    cache:
      da: under messingmundens tunge
      en: under the brass mouth's tongue

  dry-threshold:
    name: {da: Rummet uden regn, en: The room without rain}
    sites: [wizard-vault]
    role: entrance
    shape: round
    text:
      da: Der er åben himmel over jer, men visne blade og regnvand ligger i luften, hvor loftet plejede at være.
      en: There is open sky above you, but dead leaves and rainwater lie in the air where the ceiling used to be.
    key_words: {da: "visne blade, loftet", en: "dead leaves, ceiling"}
    detail:
      da: Loftet er der endnu, usynligt. VIS 11 finder en lige så usynlig knage med en kappe, som ingen kan se, men som holder al regn ude (30 gs).
      en: The ceiling is still there, invisible. WIS 11 finds an equally invisible peg with a cloak that nobody can see, but which keeps off all rain (30 gp).
    cache:
      da: i et usynligt skab, som støvet tegner omridset af
      en: in an invisible cupboard outlined by the dust

  chained-library:
    name: {da: Det lænkede bibliotek, en: The chained library}
    sites: [wizard-vault]
    shape: long
    things: [shelves, shelves, shelves]
    text:
      da: Bøgerne står lænket til hylderne, og lænkerne er stramme. De fleste har gnavet i deres naboer.
      en: The books are chained to the shelves, and the chains are taut. Most have gnawed their neighbours.
    key_words: {da: "Bøgerne, lænkerne", en: "books, chains"}
    detail:
      da: At tage en bog kræver BEH 10, ellers bider den (1t4 skade). En times læsning (INT 12) giver fordel på næste magiske angreb. Uden for rummet smuldrer bøgerne.
      en: Taking a book needs DEX 10, or it bites (1d4 damage). An hour's reading (INT 12) gives advantage on the next magical attack. Outside the room the books crumble.
    cache:
      da: i den eneste bog uden lænke
      en: in the only book without a chain

  distillery:
    name: {da: Destillationssalen, en: The still room}
    sites: [wizard-vault]
    shape: large
    text:
      da: Glasrør snor sig fra gulv til loft. En enkelt gylden dråbe er på vej gennem dem og har få meter igen.
      en: Glass tubes coil from floor to ceiling. A single golden drop is making its way through them, with a few metres to go.
    key_words: {da: "Glasrør, gylden dråbe", en: "Glass tubes, golden drop"}
    detail:
      da: "Dråben falder om en time og heler 3t6 livspoint. Med INT 12 kan man få den til at falde straks. En fejl eller en forbier i kamp knuser rørene: 1t6 skade til de nærmeste."
      en: "The drop falls in an hour and heals 3d6 hit points. With INT 12 it can be made to fall at once. A failure, or a miss in a fight, shatters the tubes: 1d6 damage to those nearest."
    cache:
      da: på bunden af den sodede kolbe
      en: at the bottom of the sooty flask

  ceiling-study:
    name: {da: Det omvendte studerekammer, en: The study on the ceiling}
    sites: [wizard-vault]
    shape: medium
    text:
      da: Skrivebord, stol og tæppe står på hovedet oppe under loftet. Der står en kop te deroppe, og den løber ikke ud.
      en: Desk, chair and rug stand upside down on the ceiling. There is a cup of tea up there, and it does not spill.
    key_words: {da: "Skrivebord, loftet, kop te", en: "Desk, ceiling, cup of tea"}
    detail:
      da: Alt, der kommer over 2 m op, falder resten af vejen til loftet (BEH 10 eller 1t6 skade). Koppen bliver ved med at falde opad, også udenfor, og er 25 gs værd.
      en: Anything that gets above 2 m falls the rest of the way to the ceiling (DEX 10 or 1d6 damage). The cup keeps falling upwards, even outside, and is worth 25 gp.
    cache:
      da: i skrivebordsskuffen oppe under loftet
      en: in the desk drawer up on the ceiling

  failures:
    name: {da: Fejlenes kammer, en: The cupboard of mistakes}
    sites: [wizard-vault]
    shape: small
    things: [shelves, shelves]
    text:
      da: "Hylder med mærkede glas: firkantede æg, våd ild, en knude uden snor. På hver etiket står der »næsten«."
      en: "Shelves of labelled jars: square eggs, wet fire, a knot with no string. Every label says “nearly”."
    key_words: {da: "mærkede glas", en: "labelled jars"}
    detail:
      da: INT 11 åbner et glas sikkert; ellers 1t6 skade. Den våde ild lyser en dag, også under vand. Knuden binder to ting sammen i en time. Æggene er 2 rationer.
      en: INT 11 opens a jar safely; otherwise 1d6 damage. The wet fire shines for a day, even under water. The knot ties two things together for an hour. The eggs are 2 rations.
    cache:
      da: i glasset mærket »helt mislykket«
      en: in the jar labelled “utter failure”

  summoning-floor:
    name: {da: Manecirklen, en: The summoning circle}
    sites: [wizard-vault]
    shape: round
    things: [circle]
    text:
      da: En sølvring er lagt ned i gulvet. Inden for ringen er stenen slidt af noget, der har gået rundt i årevis.
      en: A silver ring is set into the floor. Inside it, the stone is worn by something that paced for years.
    key_words: {da: "sølvring", en: "silver ring"}
    detail:
      da: "INT 10 finder en revne i ringen. Lukkes den med en mønt, kan intet levende eller udødt krydse ringen i en time. Sølvet kan brækkes op: 30 gs."
      en: "INT 10 finds a crack in the ring. Close it with a coin and nothing living or undead can cross the ring for an hour. The silver can be prised up: 30 gp."
    cache:
      da: under flisen midt i ringen
      en: under the flagstone in the middle of the ring

  orrery:
    name: {da: Himmelmaskinen, en: The orrery}
    sites: [wizard-vault]
    role: heart
    shape: round
    text:
      da: Kobberkloder så store som kalve suser rundt på lange arme. Midt i det hele gløder en sol af rav.
      en: Copper planets as big as calves sweep round on long arms. In the midst of it all glows an amber sun.
    key_words: {da: "Kobberkloder, sol af rav", en: "Copper planets, amber sun"}
    detail:
      da: "Den, der løber eller skubbes her, skal klare BEH 10 eller rammes af en klode (1t8 skade). Med håndsvinget kan man styre en klode ind i en fjende (INT 12): 2t8 skade."
      en: "Anyone who runs or is shoved here must pass DEX 10 or be hit by a planet (1d8 damage). The crank can steer a planet into a foe (INT 12): 2d8 damage."
    cache:
      da: inde i den klode, der rasler
      en: inside the planet that rattles

  great-work:
    name: {da: Det store værksted, en: The great workshop}
    sites: [wizard-vault]
    role: heart
    shape: large
    things: [post, post, table, table]
    text:
      da: Arbejdsborde står i ring om to kobbersøjler. Med få åndedrags mellemrum springer et lyn fra den ene til den anden.
      en: Workbenches ring two copper columns. Every few breaths, lightning leaps from one to the other.
    key_words: {da: "Arbejdsborde, kobbersøjler, lyn", en: "Workbenches, copper columns, lightning"}
    detail:
      da: "Lynet springer i slutningen af hver runde: 2t6 skade mellem søjlerne. En kæde kastet fra en søjle (BEH 11) leder det hen til et valgfrit mål. INT 13 slukker det."
      en: "The lightning strikes at the end of each round: 2d6 damage between the columns. A chain thrown from a column (DEX 11) leads it to any target. INT 13 shuts it off."
    cache:
      da: under gulvpladen mellem søjlerne
      en: under the floor plate between the columns
