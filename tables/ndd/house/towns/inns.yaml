inns:
  lame-goose:
    name: {da: Den Halte Gås, en: The Lame Goose}
    text:
      da: Lavt til loftet og halm på gulvet. Gåsen har den bedste stol, og den, der flytter den, giver en omgang.
      en: A low ceiling and straw on the floor. The goose has the best chair, and whoever moves it buys a round.
    fare:
      da: Gule ærter, aldrig gås
      en: Pease pudding, never goose

  last-shilling:
    name: {da: Den Sidste Skilling, en: The Last Shilling}
    text:
      da: Bjælkerne er fulde af mønter. Man sømmer en op, før man drager ud, og drikker for den, hvis man kommer hjem.
      en: The beams are studded with coins. You nail one up before setting out, and drink it if you come back.
    fare:
      da: Øllebrød og spegesild
      en: Ale porridge and salt herring

  emperors-bed:
    name: {da: Kejserens Seng, en: The Emperor's Bed}
    sizes: [village, town]
    text:
      da: Kejseren sov her engang, og lagnerne er ikke skiftet siden. Det koster 1 gs at se dem.
      en: The emperor once slept here, and the sheets have not been changed since. It costs 1 gp to see them.
    fare:
      da: Flæskesteg med rødkål
      en: Roast pork and red cabbage

  crooked-mug:
    name: {da: Det Skæve Krus, en: The Crooked Mug}
    text:
      da: Gulvet hælder, så alt tabt triller hen til disken. Det, der når frem, tilhører huset.
      en: The floor slopes, so that anything dropped rolls to the counter. Whatever gets there belongs to the house.
    fare:
      da: Tyk grød, der bliver i skålen
      en: Porridge thick enough to stay in the bowl

  eternal-pot:
    name: {da: Den Evige Gryde, en: The Everlasting Pot}
    text:
      da: Gryden midt i stuen har kogt i 61 år. Hver gæst skal komme noget i og må ikke sige hvad.
      en: The pot in the middle of the room has simmered for 61 years. Every guest must add something, and may not say what.
    fare:
      da: Suppen
      en: The soup

  three-liars:
    name: {da: De Tre Løgnere, en: The Three Liars}
    text:
      da: Ét langbord under en udstoppet havfrue. Aftenens bedste løgn (KAR 12) giver gratis seng; sande historier koster en omgang.
      en: One long table under a stuffed mermaid. The evening's best lie (CHA 12) earns a free bed; true stories cost a round.
    fare:
      da: Forloren hare
      en: Mock hare

  warm-cow:
    name: {da: Den Varme Ko, en: The Warm Cow}
    sizes: [hamlet, village]
    text:
      da: Gæster og kvæg deler stue med en planke imellem. Den, der står sidst op, malker.
      en: Guests and cattle share the room, with a plank between them. Last one up does the milking.
    fare:
      da: Kærnemælksvælling og rugbrød
      en: Buttermilk gruel and rye bread

  empty-chair:
    name: {da: Den Tomme Stol, en: The Empty Chair}
    text:
      da: Der dækkes hver aften op til en gæst, som gik ud efter sin hat for tredive år siden. Hans øl er altid drukket om morgenen.
      en: A place is laid nightly for a guest who stepped out for his hat thirty years ago. His ale is always gone by morning.
    fare:
      da: Grønlangkål og medister
      en: Creamed kale and sausage

  golden-eel:
    name: {da: Den Gyldne Ål, en: The Golden Eel}
    sizes: [village, town]
    text:
      da: Stuen er tre meter bred og tredive lang. Mad og nyheder rækkes fra hånd til hånd og når forandrede frem.
      en: The room is three metres wide and thirty long. Food and news are passed from hand to hand, and arrive altered.
    fare:
      da: Stegt ål og dild
      en: Fried eel with dill

  peace:
    name: {da: Husfreden, en: The Peace and Quiet}
    sizes: [village, town]
    text:
      da: Møblerne er boltet til gulvet. Våben afleveres ved døren mod et nummer og kommer som regel tilbage til den rette.
      en: The furniture is bolted down. Weapons are handed in at the door for a ticket, and usually go back to the right owner.
    fare:
      da: Frikadeller, spises med ske
      en: Meatballs, eaten with a spoon

  hollow-oak:
    name: {da: Den Hule Eg, en: The Hollow Oak}
    sizes: [hamlet, village]
    text:
      da: Huset er bygget om et træ, og køjerne hænger i grenene. Den første slurk hældes på roden, ellers drysser det hele natten.
      en: The house is built round a tree, with bunks in the branches. The first sip goes on the roots, or things drop on you all night.
    fare:
      da: Æbleflæsk
      en: Bacon and apples

  bishops-thirst:
    name: {da: Bispens Tørst, en: The Bishop's Thirst}
    sizes: [village, town]
    text:
      da: Et nedlagt kapel med tønder i koret. Klager over øllet skal fremføres fra prædikestolen.
      en: A disused chapel with casks in the choir. Complaints about the ale must be made from the pulpit.
    fare:
      da: Klipfisk med sennep
      en: Salt cod with mustard

  trolls-tooth:
    name: {da: Troldens Tand, en: The Troll's Tooth}
    text:
      da: Tanden står midt på gulvet og bruges som bord. Den, der løfter den (STY 15), drikker gratis; den, der taber den, betaler gulvet.
      en: The tooth stands in mid-floor and serves as a table. Lift it (STR 15) and you drink free; drop it and you pay for the floor.
    fare:
      da: Blodpølse med sirup
      en: Black pudding with treacle

  almost-home:
    name: {da: Næsten Hjemme, en: The Almost Home}
    sizes: [hamlet, village]
    text:
      da: Det er familiens egen stue. Gæster får sutsko på, bliver spurgt, hvor de har været så længe, og sendt i seng klokken ni.
      en: It is the family's own parlour. Guests are put in slippers, asked where they have been all this time, and sent to bed at nine.
    fare:
      da: Boller i suppe, to portioner
      en: Dumpling soup, two helpings
