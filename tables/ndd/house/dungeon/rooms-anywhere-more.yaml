rooms:
  bat-roost:
    name: {da: Flagermusloftet, en: The bat roost}
    shape: cave
    text:
      da: Loftet er loddent og bevæger sig. Gulvet er blødt under støvlerne, og stanken svier i øjnene.
      en: The roof is furry, and it moves. The floor is soft under your boots, and the stench stings your eyes.
    key_words: {da: "Loftet, Gulvet", en: "roof, floor"}
    detail:
      da: "Et råb eller en løftet fakkel sender tusind flagermus på vingerne: Alle har ulempe på angreb i 2 runder, og vokslys går ud. Flokken flyver den korteste vej til udgangen."
      en: "A shout or a raised torch puts a thousand bats to flight: everyone has disadvantage on attacks for 2 rounds, and candles go out. The swarm takes the shortest way to the exit."
    cache:
      da: en spadedybde nede i møget
      en: a spade's depth down in the droppings

  honesty-stall:
    name: {da: Den ubemandede bod, en: The unattended stall}
    shape: small
    things: [shelves, chest]
    text:
      da: "På et bræt ligger fakler, reb og kridt med små prisskilte. Ved siden af står en pengekasse og et skilt: »Tilbage om lidt. Jeg kan se jer.«"
      en: "Torches, rope and chalk lie on a plank, with little price tags. Beside them are a cash box and a sign: “Back shortly. I can see you.”"
    key_words: {da: "reb, pengekasse", en: "rope, cash box"}
    detail:
      da: Seks fakler, 15 m reb og et stykke kridt koster 2 gs pr. vare. Kassen rummer 7 gs. Ingen kan se noget, men rebet er skåret halvt over (VIS 12); et helt reb falder ud under brættet, når der lægges penge i.
      en: Six torches, 15 m of rope and a piece of chalk cost 2 gp a lot. The box holds 7 gp. Nobody can see anything, but the rope is cut half through (WIS 12); a sound one drops from under the plank when money is put in.
    cache:
      da: i pengekassens dobbelte bund
      en: in the cash box's false bottom

  stacked-doors:
    name: {da: Dørlageret, en: The stack of doors}
    shape: long
    text:
      da: "Tredive døre står lænet op ad hinanden langs væggen: stalddøre, kirkedøre og en lille en med et hjerte i. Alle er låst."
      en: "Thirty doors lean against each other along the wall: stable doors, church doors and a small one with a heart cut in it. All are locked."
    key_words: {da: "Tredive døre", en: "Thirty doors"}
    detail:
      da: "En tyv tog dem med hjem for at øve sig. En times øvelse giver +2 på næste forsøg på at dirke en lås. Et skub (STY 10) vælter rækken: Alle langs væggen skal klare BEH 11 eller tage 1t8 skade."
      en: "A thief took them home to practise on. An hour's practice gives +2 on the next attempt to pick a lock. A shove (STR 10) topples the row: everyone along the wall must pass DEX 11 or take 1d8 damage."
    cache:
      da: i et udhulet felt i kirkedøren
      en: in a hollowed panel of the church door

  quarantine:
    name: {da: Pestlejet, en: The plague beds}
    shape: medium
    things: [bedroll, bedroll, bedroll, bedroll, bedroll, bedroll]
    text:
      da: Seks halmlejer ligger bag en tjærestreg på gulvet. På jeres side af stregen står en bagerspade og en skål eddike med mønter i.
      en: Six straw pallets lie behind a line of tar on the floor. On your side of the line are a baker's peel and a bowl of vinegar with coins in it.
    key_words: {da: "halmlejer, tjærestreg, skål eddike", en: "straw pallets, line of tar, bowl of vinegar"}
    detail:
      da: "Egnens syge blev sat herned og fik maden rakt ind. Smitten er for længst død, men ingen af stedets beboere går over stregen uden at tjekke morale. Skålen rummer 6 gs, og på væggen står: »Fem af os gik hjem.«"
      en: "The district's sick were put down here and had their food passed in. The infection is long dead, but nothing that lives here crosses the line without checking morale. The bowl holds 6 gp, and the wall reads: “Five of us went home.”"
    cache:
      da: i halmen i det sjette leje
      en: in the straw of the sixth pallet

  soft-clay:
    name: {da: Lergulvet, en: The clay floor}
    shape: large
    text:
      da: Gulvet er ét stort lag blankt, blåt ler. Midt ude står et par støvler, og fra dem fører spor af strømpefødder videre.
      en: The floor is one sheet of glossy blue clay. A pair of boots stands in the middle, and stockinged footprints lead on from them.
    key_words: {da: "blåt ler, støvler, spor", en: "blue clay, boots, footprints"}
    detail:
      da: Den, der løber her, skal klare STY 10 eller sidde fast en runde. Langs væggene er bunden fast. VIS 11 aflæser af sporene, hvad slags væsner der holder til på stedet, og hvilken vej de oftest går.
      en: Anyone who runs here must pass STR 10 or be stuck for a round. The footing is firm along the walls. WIS 11 reads from the tracks what sort of creatures hold the place, and which way they most often go.
    cache:
      da: trådt ned i leret under støvlerne
      en: trodden into the clay beneath the boots

  pale-hens:
    name: {da: De blege høns, en: The pale hens}
    shape: medium
    things: [cage]
    text:
      da: Det klukker i mørket. En snes kridhvide høns sidder på resterne af et rejsebur og drejer hovederne efter lyden af jer.
      en: Something clucks in the dark. A score of chalk-white hens perch on the remains of a travelling coop, turning their heads at the sound of you.
    key_words: {da: "høns, rejsebur", en: "hens, travelling coop"}
    detail:
      da: De nedstammer fra en ekspeditions proviant og lever af bænkebidere. Der er æg til 1t4 rationer. Hanen har aldrig set solen og galer ad alt lys, så det høres i naborummene, medmindre den gribes først (BEH 12).
      en: They descend from an expedition's provisions and live on woodlice. There are eggs for 1d4 rations. The cock has never seen the sun and crows at any light, loud enough for the next rooms, unless it is grabbed first (DEX 12).
    cache:
      da: under den høne, der ikke vil flytte sig
      en: under the hen that will not budge

  sunken-roof:
    name: {da: Det lave rum, en: The low room}
    shape: large
    things: [anvil, rubble]
    text:
      da: Loftet har sat sig i ét stykke og hænger i brysthøjde. Det hviler på stabler af flade sten, en ambolt og en meget tyk bog.
      en: The roof has settled in one piece and hangs at chest height. It rests on piles of flat stones, an anvil and a very thick book.
    key_words: {da: "Loftet, ambolt, tyk bog", en: "roof, anvil, thick book"}
    detail:
      da: "Alle, der er større end en dværg, må gå på knæ og har ulempe på angreb i nærkamp. Trækkes bogen ud (STY 13), synker det ene hjørne: BEH 11 eller 2t6 skade. Den handler om sikkert byggeri og er 15 gs værd."
      en: "Anyone bigger than a dwarf must kneel, and has disadvantage on melee attacks. Pull out the book (STR 13) and one corner drops: DEX 11 or 2d6 damage. It is about safe building, and is worth 15 gp."
    cache:
      da: inderst, hvor der kun er en håndsbredde til loftet
      en: at the back, where the roof is only a hand's breadth up

  duelling-hide:
    name: {da: Holmgangen, en: The duelling ground}
    shape: round
    things: [hide, stool, stool]
    text:
      da: En oksehud er spændt ud på gulvet mellem fire hasselkæppe. På hver side af den sidder et skelet på en skammel med et sværd over knæene.
      en: An ox hide is pegged out on the floor between four hazel rods. On either side a skeleton sits on a stool, a sword across its knees.
    key_words: {da: "oksehud, skelet, sværd", en: "ox hide, skeleton, sword"}
    detail:
      da: "Reglerne ligger på huden: »Den, der trækker først, har indrømmet at være vred.« Begge sværd er rustet fast i skeden. Går en helt ind på huden og udæsker en fjende, der kan tale (KAR 11), venter de andre fjender, til tvekampen er afgjort."
      en: "The rules lie on the hide: “Whoever draws first admits to being angry.” Both swords have rusted into their scabbards. If a hero steps onto the hide and challenges a foe that can speak (CHA 11), the other foes wait until the duel is settled."
    cache:
      da: under oksehuden, hvor indsatsen blev lagt
      en: under the hide, where the stake was put

  coiners-bench:
    name: {da: Falskmøntnerens bænk, en: The coiner's bench}
    shape: small
    things: [post]
    text:
      da: Det glimter af guld på en huggeblok. Rundt om den ligger en hammer, afklippet bly og en potte indtørret gul maling.
      en: Gold glints on a chopping block. Round it lie a hammer, lead clippings and a pot of dried yellow paint.
    key_words: {da: "guld, huggeblok", en: "Gold, chopping block"}
    detail:
      da: De 60 mønter er af bly, og Kejseren vender den forkerte vej (INT 10). Ingen købmand tager imod dem, men kastet under en flugt giver de fordel på Distraktion.
      en: The 60 coins are lead, and the Emperor faces the wrong way (INT 10). No merchant will take them, but thrown down in flight they give advantage on Distraction.
    cache:
      da: i et hul boret op i huggeblokken
      en: in a hole bored up into the chopping block

  snail-siege:
    name: {da: Sneglene, en: The snails}
    shape: round
    things: [circle]
    text:
      da: Vægge og loft skinner af sneglespor. Midt på gulvet står et enkelt kålhoved i en potte, omgivet af en ring af salt og tusind ventende snegle.
      en: Walls and roof shine with snail trails. In the middle of the floor a single cabbage stands in a pot, inside a ring of salt and a thousand waiting snails.
    key_words: {da: "kålhoved, ring af salt, ventende snegle", en: "cabbage, ring of salt, waiting snails"}
    detail:
      da: "Gulvet er glat (løb: BEH 12 eller fald), og husene knaser, så ingen kan liste her. Saltet kan fejes sammen til en posefuld. Kålen er skåret i sten, men det har ingen kunnet forklare sneglene."
      en: "The floor is slick (running: DEX 12 or fall), and the shells crunch, so nobody can sneak here. The salt can be swept up to fill a bag. The cabbage is carved from stone, but nobody has been able to tell the snails."
    cache:
      da: i potten under kålhovedet
      en: in the pot, under the cabbage

  forgotten-cheeses:
    name: {da: Ostehylderne, en: The cheese shelves}
    shape: long
    things: [shelves, shelves]
    text:
      da: "Runde oste ligger på planker i hele rummets længde, hver i sin grå pels. På væggen står der med kridt: »Vendes hver søndag.«"
      en: "Round cheeses lie on planks the whole length of the room, each in its own grey fur. Chalk on the wall says: “Turn every Sunday.”"
    key_words: {da: "oste", en: "cheeses"}
    detail:
      da: "En bondekone lånte det kølige rum, indtil naboerne blev for slemme. Tre oste er stadig gode (VIS 10; 2 rationer hver). Resten brister, når de kastes: Den ramte har ulempe i en runde og kan lugtes resten af dagen."
      en: "A farmer's wife borrowed the cool room until the neighbours got too bad. Three cheeses are still good (WIS 10; 2 rations each). The rest burst when thrown: whoever is hit has disadvantage for a round, and can be smelt for the rest of the day."
    cache:
      da: i den ost, der er tungere end de andre
      en: inside the cheese that is heavier than the rest

  ant-road:
    name: {da: Myrevejen, en: The ant road}
    shape: cave
    things: [heap]
    text:
      da: En mandshøj myretue fylder det ene hjørne. En sort stribe af myrer går tværs over gulvet, og en af dem slæber på en lille glasperle.
      en: An anthill as tall as a man fills one corner. A black line of ants crosses the floor, one of them hauling a small glass bead.
    key_words: {da: "myretue, glasperle", en: "anthill, glass bead"}
    detail:
      da: Myrerne henter alt, der glimter, og tuen rummer perler og guldtråd for 2t6 gs. Den, der graver i den eller skubbes ind i den, skal klare UDH 11 eller have ulempe på angreb, indtil en runde er brugt på at ryste tøjet.
      en: The ants fetch anything that glitters, and the hill holds beads and gold thread worth 2d6 gp. Anyone who digs in it or is pushed into it must pass CON 11 or have disadvantage on attacks until a round is spent shaking out their clothes.
    cache:
      da: i bunden af myretuen
      en: at the bottom of the anthill
