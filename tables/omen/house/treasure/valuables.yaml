valuables:
  bone-comb:
    name: {sv: Benkam, en: Bone comb}
    worth: 3
    text:
      sv: Runorna säger ”Kamma dig, Toke”. Alla tänder är kvar.
      en: The runes say “Comb your hair, Toke”. Every tooth is intact.

  half-coin:
    name: {sv: Halvt mynt, en: Half a coin}
    worth: 3
    text:
      sv: Klippt i sicksack. Någon går omkring med andra halvan och väntar.
      en: Cut in a zigzag. Someone is going about with the other half, waiting.

  amber-whorl:
    name: {sv: Sländtrissa av bärnsten, en: Amber spindle whorl}
    worth: 4
    text:
      sv: Tråden sitter kvar och leder in i en springa.
      en: The thread is still on it, and leads into a crack.

  cowbell:
    name: {sv: Bronsskälla, en: Bronze cowbell}
    worth: 4
    text:
      sv: Tas mossan ur den kommer traktens kor, var ni än är.
      en: Take the moss out of it and the local cows come, wherever you are.

  needle-case:
    name: {sv: Nålhus, en: Needle case}
    worth: 5
    text:
      sv: Sex nålar av brons och en mjölktand.
      en: Six bronze needles and a milk tooth.

  salt-block:
    name: {sv: Saltsten, en: Block of salt}
    worth: 5
    text:
      sv: Slickad till en skål av något med mycket bred tunga.
      en: Licked into a bowl by something with a very broad tongue.

  thrall-collar:
    name: {sv: Halsjärn med silvernit, en: Neck iron with a silver rivet}
    worth: 6
    text:
      sv: Någon var fäst vid sin träl. Det är filat inifrån.
      en: Someone was fond of their thrall. It has been filed from the inside.

  wax-cake:
    name: {sv: Vaxkaka, en: Cake of beeswax}
    worth: 6
    text:
      sv: Bär ett tydligt avtryck av en nyckel.
      en: Bears the clear impression of a key.

  false-weights:
    name: {sv: Ask med vikter, en: Box of weights}
    worth: 7
    text:
      sv: "Två satser i samma ask: en att köpa med och en att sälja med."
      en: "Two sets in one box: one for buying and one for selling."

  eider-down:
    name: {sv: Säck ejderdun, en: Sack of eiderdown}
    worth: 8
    text:
      sv: Väger ingenting men tar 3 Bök. Ett enda hugg, och det snöar.
      en: Weighs nothing but takes up 3 Bök. One cut, and it snows.

  glass-beads:
    name: {sv: Pärlband, en: String of beads}
    worth: 8
    text:
      sv: En glaspärla för varje år som gift. De sista fyra är av lera.
      en: One glass bead for each year of marriage. The last four are clay.

  ear-spoon:
    name: {sv: Örslev av silver, en: Silver ear scoop}
    worth: 9
    text:
      sv: Märkt med namnet på en lagman som var känd för att inte lyssna.
      en: Marked with the name of a lawspeaker known for not listening.

  gold-foils:
    name: {sv: Guldgubbar, en: Gold foil figures}
    worth: 10
    text:
      sv: Sju nagelstora par som kysser varandra. De blåser bort om någon nyser.
      en: Seven kissing couples, each the size of a fingernail. They blow away if anyone sneezes.

  child-ring:
    name: {sv: Barnarmring, en: Child's arm ring}
    worth: 10
    text:
      sv: Vidgad tre gånger, och sedan inte mer.
      en: Let out three times, and then no more.

  castoreum:
    name: {sv: Bävergäll, en: Castoreum}
    worth: 11
    text:
      sv: Varje läkekunnig vill ha det. Varje hund vet var ni är.
      en: Every healer wants it. Every dog knows where you are.

  dead-coins:
    name: {sv: Ögonmynt, en: Eye coins}
    worth: 12
    text:
      sv: Tolv mynt, blanka på ena sidan. Den som vet var de har legat tar inte emot dem.
      en: Twelve coins, bright on one side. Nobody who knows where they have lain will take them.

  odd-brooch:
    name: {sv: Udda spännbuckla, en: Odd oval brooch}
    worth: 14
    text:
      sv: De bärs i par. Husfrun på närmaste gård går med en enda och en träpinne.
      en: They are worn in pairs. The mistress of the nearest farm wears just one, and a wooden pin.

  peace-horn:
    name: {sv: Förlikningshorn, en: Horn of reconciliation}
    worth: 15
    text:
      sv: Två ätters märken på silverbrämet, och en grön skorpa i botten.
      en: The marks of two families on the silver rim, and a green crust at the bottom.

  marten-pelts:
    name: {sv: Knippa mårdskinn, en: Bundle of marten pelts}
    worth: 16
    text:
      sv: Plomberad som kungens skatt. Någon fogde har fått svara för den.
      en: Sealed as the king's tax. Some reeve has had to answer for it.

  key-ring:
    name: {sv: Husfrus nyckelknippa, en: Mistress's keys}
    worth: 17
    text:
      sv: Nio nycklar av brons. Gården de går till står kvar, med samma lås.
      en: Nine bronze keys. The farm they belong to still stands, with the same locks.

  soapstone-pot:
    name: {sv: Täljstensgryta, en: Soapstone pot}
    worth: 18
    text:
      sv: Väger 4 Bök och är lagad med silver, för den var någons mors.
      en: Weighs 4 Bök and is mended with silver, because it was someone's mother's.

  silk-band:
    name: {sv: Sidenband, en: Silk band}
    worth: 19
    text:
      sv: Fyra alnar, avsprättade från en dräkt. Knivhålet kan döljas i ett veck.
      en: Four ells, unpicked from a garment. The knife hole can be hidden in a fold.

  falcon-hood:
    name: {sv: Falkhuva med bjällror, en: Falcon's hood with bells}
    worth: 20
    text:
      sv: Jarlen betalar fullt, men vill veta var falken är.
      en: The jarl pays in full, but wants to know where the falcon is.

  gaming-pieces:
    name: {sv: Spelbrickor av glas, en: Glass gaming pieces}
    worth: 22
    text:
      sv: Kungen fattas. Den svaldes av en dålig förlorare.
      en: The king is missing. A bad loser swallowed it.

  woad-cake:
    name: {sv: Blå färgkakor, en: Cakes of woad}
    worth: 23
    text:
      sv: Färgar av sig. Den som har burit dem känns igen i tre veckor.
      en: The colour comes off. Whoever has carried them can be picked out for three weeks.

  bear-skull:
    name: {sv: Silverskodd björnskalle, en: Silver-mounted bear skull}
    worth: 24
    text:
      sv: Jägare köper den gärna, men bara om ni kallar den farfar.
      en: Hunters are glad to buy it, but only if you call it grandfather.

  sword-pommel:
    name: {sv: Svärdsknapp med granater, en: Garnet sword pommel}
    worth: 25
    text:
      sv: Ringen på den betyder att ägaren var edsvuren. Den är avbruten med flit.
      en: Its ring means that the owner was a sworn man. It was broken off on purpose.

  walrus-tusk:
    name: {sv: Snidad valrosstand, en: Carved walrus tusk}
    worth: 27
    text:
      sv: Visar en sjöresa, dag för dag. Besättningen blir färre och fetare.
      en: Shows a voyage, day by day. The crew grow fewer and fatter.

  foreign-god:
    name: {sv: Främmande gud, en: Foreign god}
    worth: 28
    text:
      sv: En liten bronsman som sitter med korslagda ben och ler. Ingen vet vad han äter.
      en: A little bronze man who sits cross-legged and smiles. Nobody knows what he eats.

  iron-bars:
    name: {sv: Knippa ämnesjärn, en: Bundle of iron bars}
    worth: 30
    text:
      sv: Väger 4 Bök och klingar rent, vid varje steg.
      en: Weighs 4 Bök and rings true, at every step.

  gilded-bridle:
    name: {sv: Förgyllt betsel, en: Gilded bridle}
    worth: 32
    text:
      sv: Vendiskt arbete. En vender kan hästens namn och frågar hur den dog.
      en: Vender work. Any Vender knows the horse's name, and asks how it died.

  morning-gift:
    name: {sv: Morgongåva, en: Morning gift}
    worth: 35
    text:
      sv: Ett skrin med ring och spänne. Snöret har aldrig knutits upp.
      en: A casket with a ring and a brooch. The string has never been untied.

  glass-beaker:
    name: {sv: Glasbägare, en: Glass beaker}
    worth: 38
    text:
      sv: Har klarat trehundra mil. Den klarar inte att bäraren faller omkull.
      en: It has survived two thousand miles. It will not survive its bearer falling over.

  blood-price:
    name: {sv: Mansbot i pung, en: Blood price in a purse}
    worth: 40
    text:
      sv: Uppvägd och märkt med mottagarens namn. Fejden pågår eftersom den aldrig kom fram.
      en: Weighed out and marked with the recipient's name. The feud goes on because it never arrived.

  ship-vane:
    name: {sv: Förgylld vindflöjel, en: Gilded ship's vane}
    worth: 45
    text:
      sv: Från ett skepp som sägs ha gått under på öppet hav. Den har yxmärken.
      en: From a ship said to have foundered in open sea. It has axe marks on it.

  wall-hanging:
    name: {sv: Bonad, en: Wall hanging}
    worth: 48
    text:
      sv: Sex alnar om en ätts bragder. Ätten betalar dubbelt om sista alnen klipps bort.
      en: Six ells of a family's deeds. The family pays double if the last ell is cut off.

  book-cover:
    name: {sv: Bokpärm med bergkristall, en: Book cover with rock crystal}
    worth: 52
    text:
      sv: Bladen har rivits ur till skosulor. En främling i kåpa har frågat efter dem i tio år.
      en: The leaves were torn out for insoles. A stranger in a cowl has been asking after them for ten years.

  troll-earring:
    name: {sv: Trollörhänge, en: Troll's earring}
    worth: 56
    text:
      sv: Stort nog att bära om halsen. Örat sitter kvar, och är av sten.
      en: Big enough to wear round the neck. The ear is still attached, and is stone.

  white-bear-pelt:
    name: {sv: Vitbjörnsfäll, en: White bear pelt}
    worth: 60
    text:
      sv: Väger 4 Bök och saknar hål. Ingen kan säga hur björnen dog.
      en: Weighs 4 Bök and has no hole in it. Nobody can say how the bear died.

  bridal-crown:
    name: {sv: Brudkrona, en: Bridal crown}
    worth: 68
    text:
      sv: Ägs av en hel bygd, där ingen har kunnat gifta sig sedan den försvann.
      en: Owned by a whole district, where nobody has been able to marry since it vanished.

  oath-ring:
    name: {sv: Edsring, en: Oath ring}
    worth: 72
    text:
      sv: Alla eder i en hel dal är svurna på den. Smälts den ned gäller ingen av dem.
      en: Every oath in a whole valley was sworn on it. If it is melted down, none of them holds.

  coin-dies:
    name: {sv: Myntstampar, en: Coin dies}
    worth: 75
    text:
      sv: Kungens egna. Den som köper dem blir rik, och den som ertappas med dem mister handen.
      en: The king's own. Whoever buys them will be rich, and whoever is caught with them loses a hand.

  bronze-lur:
    name: {sv: Bronslur, en: Bronze lur}
    worth: 85
    text:
      sv: Manshög och vriden åt vänster. Blåser någon i den svarar dess make ur en mosse.
      en: As tall as a man, and curved to the left. If it is blown, its mate answers from a bog.

  narwhal-tusk:
    name: {sv: Narvalstand, en: Narwhal tusk}
    worth: 100
    text:
      sv: Fyra alnar lång och omöjlig i trånga gångar. Avbruten är den värd 30 silver.
      en: Four ells long and hopeless in narrow passages. Broken, it is worth 30 silver.

  boar-helmet:
    name: {sv: Galthjälm, en: Boar helmet}
    worth: 130
    text:
      sv: För tunn att slåss i. Tre män kallar sig arvingar, och den som får den blir trodd.
      en: Too thin to fight in. Three men call themselves the heir, and whichever gets it will be believed.

  silver-cauldron:
    name: {sv: Offerkittel av silver, en: Silver cauldron}
    worth: 160
    text:
      sv: Väger 6 Bök. Bilderna på insidan visar vad den har använts till, och den är lagom stor.
      en: Weighs 6 Bök. The pictures inside show what it was used for, and it is just the right size.

  gold-collar:
    name: {sv: Guldhalskrage, en: Gold collar}
    worth: 200
    text:
      sv: Sju ringar, myllrande av små djur. Bara en kung har råd, och en kung tar den hellre.
      en: Seven rings, swarming with tiny beasts. Only a king can afford it, and a king would rather take it.

  sun-wagon:
    name: {sv: Solvagn, en: Sun wagon}
    worth: 250
    text:
      sv: En bronshäst drar en skiva av guld. Vart ni än går är det mulet, tills ni har sålt den.
      en: A bronze horse draws a disc of gold. Wherever you go the sky is overcast, until you have sold it.
