rooms:
  apple-store:
    name: {da: Æblekælderen, en: The apple store}
    sites: [cult-cellar]
    role: entrance
    shape: small
    things: [shelves, shelves]
    text:
      da: Indtørrede æbler ligger på hylderne som i enhver anden kælder. Men under nederste hylde står fyrre par sko.
      en: Shrivelled apples lie on the racks as in any other cellar. But under the bottom rack stand forty pairs of shoes.
    key_words: {da: "æbler, sko", en: "apples, shoes"}
    detail:
      da: "VIS 10: Ét par er rådmandssko med navnet Mogens Friis i; hans familie giver 25 gs for tavshed. På bare fødder har man fordel på at snige sig i kælderen."
      en: "WIS 10: one pair is an alderman's, with the name Mogens Friis inside; his family pays 25 gp for silence. Bare feet give advantage on sneaking in the cellar."
    cache:
      da: i tåen på de største støvler
      en: in the toe of the largest boots

  washing-steps:
    name: {da: Renselsesbadet, en: The cleansing bath}
    sites: [cult-cellar]
    role: entrance
    shape: medium
    things: [flood]
    text:
      da: "Et knædybt bassin fylder gulvet fra væg til væg. I bunden står der i mosaik: »Lad dit navn blive her.«"
      en: "A knee-deep pool fills the floor from wall to wall. A mosaic on the bottom reads: “Leave your name here.”"
    key_words: {da: "bassin, mosaik", en: "pool, mosaic"}
    detail:
      da: Vandet farver huden blå i en uge, og egnens folk kender kultens farve (−2 på parlay med dem). VIS 10 finder trædesten lige under overfladen. I slammet ligger 2t6 navneringe til 1 gs stykket.
      en: The water dyes skin blue for a week, and the locals know the cult's colour (−2 on parley with them). WIS 10 finds stepping stones just under the surface. In the silt lie 2d6 name rings worth 1 gp each.
    cache:
      da: under bassinets afløbsrist
      en: under the pool's drain grating

  mask-room:
    name: {da: Maskekammeret, en: The mask room}
    sites: [cult-cellar]
    shape: long
    things: [pegs, pegs, pegs]
    text:
      da: Grå kutter hænger på knager, hver med sin dyremaske af voks. I fakkelskæret ligner de en kø, der venter.
      en: Grey robes hang on pegs, each with its wax animal mask. By torchlight they look like a waiting queue.
    key_words: {da: "kutter, dyremaske", en: "robes, animal mask"}
    detail:
      da: "Blandt kutterne har man fordel på at skjule sig. INT 11: Haremasken er den mest slidte og var lederens; den giver +2 på parlay i kælderen."
      en: "Anyone hiding among the robes has advantage. INT 11: the hare mask is the most worn and was the leader's; it gives +2 on parley in the cellar."
    cache:
      da: syet ind i sømmen på den korteste kutte
      en: sewn into the hem of the shortest robe

  chandlery:
    name: {da: Lysestøberiet, en: The chandlery}
    sites: [cult-cellar]
    shape: medium
    things: [vat, rack]
    text:
      da: Hundreder af sorte lys hænger i vægerne over et kar med talg. Gulvet er blankt af fedt.
      en: Hundreds of black candles hang by their wicks over a vat of tallow. The floor shines with grease.
    key_words: {da: "sorte lys, kar med talg, Gulvet", en: "black candles, vat of tallow, floor"}
    detail:
      da: "Løb kræver BEH 10, ellers falder man. Ild breder sig til hele gulvet på en runde: 1t6 skade pr. runde. INT 12: Tre lys med rød væge brænder grønt nær magi."
      en: "Running takes DEX 10, or you fall. Fire spreads over the whole floor in a round: 1d6 damage a round. INT 12: three red-wicked candles burn green near magic."
    cache:
      da: støbt ind i talgen i karret
      en: set in the tallow in the vat

  confession-wall:
    name: {da: Skriftevæggen, en: The wall of confessions}
    sites: [cult-cellar]
    shape: small
    things: [stool]
    text:
      da: Sammenrullede sedler er stukket ind i hver eneste fuge. En knæleskammel står klar med pen og blæk.
      en: Rolled-up notes are pushed into every joint of the wall. A kneeling stool stands ready with pen and ink.
    key_words: {da: "sedler, knæleskammel", en: "notes, kneeling stool"}
    detail:
      da: "Ti minutters læsning (INT 10): Egnens foged har forgiftet sin forgænger. Han giver 40 gs eller en stor tjeneste for sedlen, men bærer nag for altid."
      en: "Ten minutes' reading (INT 10): the local bailiff poisoned his predecessor. He will give 40 gp or a large favour for the note, but bear a grudge for ever."
    cache:
      da: i knæleskamlens polstring
      en: in the padding of the kneeling stool

  whisper-dome:
    name: {da: Hviskekuplen, en: The whispering dome}
    sites: [cult-cellar]
    shape: round
    text:
      da: Kuplen er malet med ører i alle størrelser. Jeres eget åndedræt kommer tilbage fra den anden side.
      en: The dome is painted with ears of every size. Your own breathing comes back from the far side.
    key_words: {da: "Kuplen, ører", en: "dome, ears"}
    detail:
      da: VIS 10 finder en slidt flise. Står man på den, hører man alt i naborummene, og alt, hvad man siger, runger derinde.
      en: WIS 10 finds a worn tile. Standing on it, you hear everything in the adjoining rooms, and all you say booms out in them.
    cache:
      da: i det eneste øre, der er et rigtigt hul
      en: in the only ear that is a real hole

  novice-cells:
    name: {da: Novicernes sovesal, en: The novices' dormitory}
    sites: [cult-cellar]
    shape: large
    things: [coffin, coffin, coffin, coffin, coffin, coffin]
    text:
      da: Tyve åbne ligkister står på rad med hovedpude og tæppe. Ved hver står en natpotte.
      en: Twenty open coffins stand in rows, each with a pillow and blanket. A chamber pot stands by each.
    key_words: {da: "ligkister, hovedpude", en: "coffins, pillow"}
    detail:
      da: "Kistelågene smækker i lås (indefra: STY 12), men har lufthuller. VIS 11: Under en pude ligger en hjemmelavet nøgle, der åbner én låst dør her og så knækker."
      en: "The coffin lids latch shut (from inside: STR 12) but have air holes. WIS 11: under one pillow is a home-made key that opens one locked door here and then snaps."
    cache:
      da: i den kiste, der ikke har lufthuller
      en: in the coffin that has no air holes

  veiled-idol:
    name: {da: Den tilslørede gud, en: The veiled god}
    sites: [cult-cellar]
    role: heart
    shape: large
    things: [statue]
    text:
      da: Knælepuder ligger i buer foran en fem meter høj skikkelse under et sort klæde. Der hænger en snor ned fra klædet.
      en: Kneelers lie in arcs before a five-metre figure under a black cloth. A cord hangs from the cloth.
    key_words: {da: "skikkelse, sort klæde, snor", en: "figure, black cloth, cord"}
    detail:
      da: Et ryk i snoren sender klædet ned over de tre nærmeste (BEH 11, ellers er man fanget i en runde). Guden er et stillads med et spejl som ansigt.
      en: A tug on the cord drops the cloth over the nearest three (DEX 11 or be caught for a round). The god is a scaffold with a mirror for a face.
    cache:
      da: bag gudens ansigt
      en: behind the god's face

  offering-pit:
    name: {da: Offerbrønden, en: The offering well}
    sites: [cult-cellar]
    role: heart
    shape: round
    things: [pit, bench, bench, bench]
    text:
      da: Trinformede bænke omgiver en brønd uden kant. Over den svinger et røgelseskar så stort som en tønde.
      en: Tiered benches surround a well with no rim. Above it swings a censer the size of a barrel.
    key_words: {da: "brønd, røgelseskar", en: "well, censer"}
    detail:
      da: Man kan svinge sig over brønden i røgelseskarret (BEH 10) og angribe med fordel. Brønden er 6 m dyb (2t6 skade) og fuld af visne blomster.
      en: You can swing across on the censer (DEX 10) and attack with advantage. The well is 6 m deep (2d6 damage) and full of dead flowers.
    cache:
      da: på en hylde to meter nede i brønden
      en: on a ledge two metres down the well
