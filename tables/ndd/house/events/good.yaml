events:
  imperial-paving:
    kind: good
    name: {da: Kejservejen, en: The imperial road}
    text:
      da: "Under mosset dukker der brosten op, snorlige og i jeres retning. Milene flyver af sted, og på en milesten har nogen ridset: [[road-inscriptions]]"
      en: "Paving appears under the moss, dead straight and going your way. The miles fly by, and on a milestone someone has scratched: [[road-inscriptions]]"
    options:
      - text: {da: Hold farten, en: Keep up the pace}
        success:
          da: "I får et forspring: næste gang noget ville koste jer en dag, slipper I."
          en: "You get ahead: the next time something would cost you a day, it does not."
      - text: {da: Brug tiden på den gamle poststation, en: Spend the time at the old post house}
        success:
          da: Under disken ligger [[road-finds]] og [[2t6]] gs.
          en: Under the counter are [[road-finds]] and [[2d6]] gp.

  ox-cart:
    kind: good
    seasons: [spring, summer, autumn]
    name: {da: Op at køre, en: A lift}
    text:
      da: En tom oksekærre indhenter jer, og på bukken sidder [[road-wayfarers]]. Der er halm at ligge i, og oksen kender vejen.
      en: An empty ox cart catches you up, driven by [[road-wayfarers]]. There is straw to lie in, and the ox knows the way.
    options:
      - text: {da: Sov i halmen, en: Sleep in the straw}
        success: {da: Alle heler som efter en nats hvile., en: Everyone heals as from a night's rest.}
      - text: {da: Hold kusken med selskab, en: Keep the driver company}
        success:
          da: "Kusken [[road-offers]]. Der er også nyt: [[road-rumours]]"
          en: "The driver [[road-offers]]. There is news too: [[road-rumours]]"

  legion-depot:
    kind: good
    name: {da: Depot nummer ni, en: Depot number nine}
    text:
      da: I er forud for planen, da en af jer træder på en jernlem med kejserens ørn. Nedenunder er der tørt, og en seddel beder jer kvittere for det udtagne.
      en: You are ahead of schedule when one of you treads on an iron hatch bearing the imperial eagle. It is dry below, and a note asks you to sign for what you take.
    secret:
      da: En død kvartermester fører stadig regnskab og tillader én udlevering pr. selskab. Den, der tager mere, får lemmen i hovedet (1t6 skade).
      en: A dead quartermaster still keeps the books and allows one issue per party. Anyone who takes more gets the hatch on the head (1d6 damage).
    options:
      - text: {da: Kvittér for proviant, en: Sign for provisions}
        success: {da: "I får [[2t4+2]] rationer beskøjter.", en: "You get [[2d4+2]] rations of hardtack."}
      - text: {da: Kvittér for materiel, en: Sign for equipment}
        success:
          da: I får 15 m reb, 6 fakler og en spade. Så smækker lemmen.
          en: You get 15 m of rope, 6 torches and a spade. Then the hatch slams.

  baking-peel:
    kind: good
    name: {da: Den knækkede bagespade, en: The broken peel}
    text:
      da: På en tue ligger en bagespade så lang som en finger, knækket på midten. Nede i jorden er der nogen, der græder, og det dufter af brød, der snart skal ud af ovnen.
      en: On a tussock lies a baker's peel as long as a finger, snapped in the middle. Someone is sobbing under the ground, and there is a smell of bread that must soon come out of the oven.
    options:
      - text: {da: Sæt et søm i den, en: Put a nail in it}
        success:
          da: Ved næste hvil ligger der varmt brød til jer, 2 rationer hver.
          en: At the next rest there is warm bread waiting, 2 rations each.
      - text: {da: Snit en ny og bedre, en: Whittle a new and better one}
        check: {who: one, roll: dex, against: 11}
        success: {da: "I får 2 rationer brød hver og [[road-charms]].", en: "You get 2 rations of bread each, and [[road-charms]]."}
        failure:
          da: Den er for stor til ovnen, og I får kun 1 brændt ration.
          en: It is too big for the oven, and you get only 1 burnt ration.

  in-step:
    kind: good
    name: {da: Alting passer, en: Everything fits}
    text:
      da: Remmene sidder, støvlerne er gået til, og I falder i samme takt uden at tale om det. I når [[road-landmarks]] flere timer før ventet.
      en: The straps sit right, the boots are broken in, and you fall into step without a word. You reach [[road-landmarks]] hours sooner than expected.
    options:
      - text: {da: Brug timerne på at øve jer sammen, en: Spend the hours drilling together}
        success:
          da: Alle har fordel på deres første angreb i næste kamp.
          en: Everyone has advantage on their first attack in the next fight.
      - text: {da: "Sæt snarer, og læg benene op", en: Set snares and put your feet up}
        success: {da: "I får [[1t4+1]] rationer.", en: "You gain [[1d4+1]] rations."}

  tramp-signs:
    kind: good
    name: {da: Landstrygertegn, en: Tramps' marks}
    text:
      da: I opdager, at ridserne på stenene langs stien er et sprog. En ring betyder godt vand, en kam betyder hund, og her er to tegn, I ikke har set før.
      en: You realise that the scratches on the stones along the path are a language. A ring means good water, a comb means dog, and here are two marks that you have not seen before.
    options:
      - text: {da: Følg pilen med knæk, en: Follow the bent arrow}
        success:
          da: "Det er en genvej: næste gang noget ville koste jer en dag, slipper I."
          en: "It is a short cut: the next time something would cost you a day, it does not."
      - text: {da: Følg den smilende gryde, en: Follow the smiling pot}
        success:
          da: En ensom aftægtskone fylder jeres poser med [[road-food]] ([[1t4+3]] rationer).
          en: A lonely old woman fills your bags with [[road-food]] ([[1d4+3]] rations).

  bee-tree:
    kind: good
    landscapes: [forest]
    time: day
    seasons: [summer, autumn]
    name: {da: Honningtræet, en: The honey tree}
    text:
      da: Skoven åbner sig i høje søjlegange, hvor I kan gå tre i bredden. Fra en flækket lind løber honningen ned ad barken.
      en: The forest opens into tall aisles where you can walk three abreast. Honey is running down the bark of a split lime tree.
    options:
      - text: {da: "Skrab, hvad I kan nå", en: Scrape off what you can reach}
        success: {da: I får 3 rationer., en: You gain 3 rations.}
      - text: {da: Stik armen ind, en: Put your arm in}
        check: {who: one, roll: con, against: 10}
        success: {da: I får 6 rationer og voks til 8 gs., en: You gain 6 rations and 8 gp worth of wax.}
        failure: {da: "I får 3 rationer, og du tager 1t4 skade.", en: "You gain 3 rations, and you take 1d4 damage."}

  hot-spring:
    kind: good
    landscapes: [mountains]
    name: {da: Den varme kilde, en: The hot spring}
    text:
      da: Passet er lavere end frygtet, og på den anden side damper et stenbassin. En meget stor badegæst har glemt sin sæbe.
      en: The pass is lower than you feared, and on the far side a rock pool is steaming. A very large bather has left the soap behind.
    options:
      - text: {da: Gå i bad, en: Take a bath}
        success:
          da: Alle heler 2t6 livspoint og har fordel på deres næste UDH-tjek.
          en: Everyone heals 2d6 hit points and has advantage on their next CON check.
      - text: {da: Skær en luns af sæben, en: Cut a slab off the soap}
        success:
          da: Den er 15 gs værd eller kan gøre ét gulv så glat, at alle på det har ulempe på angreb.
          en: It is worth 15 gp, or makes one floor so slick that everyone on it has disadvantage on attacks.

  borrowed-punt:
    kind: good
    landscapes: [marsh]
    seasons: [spring, summer, autumn]
    name: {da: Prammen, en: The punt}
    text:
      da: "En fladbundet pram ligger i sivene med et skilt: »Lån mig. Jeg finder selv hjem.« Strømmen går jeres vej, forbi en række forladte ruser."
      en: "A flat punt lies in the reeds with a sign: “Borrow me. I find my own way home.” The current is going your way, past a row of abandoned eel traps."
    options:
      - text: {da: Lad strømmen tage jer, en: Let the current take you}
        success:
          da: "I får et forspring: næste gang noget ville koste jer en dag, slipper I."
          en: "You get ahead: the next time something would cost you a day, it does not."
      - text: {da: Røgt ruserne undervejs, en: Empty the traps as you go}
        success: {da: "I får [[2t4]] rationer ål.", en: "You gain [[2d4]] rations of eel."}

  herring-run:
    kind: good
    landscapes: [coast]
    seasons: [spring, autumn]
    name: {da: Silden er kommet, en: The herring are in}
    text:
      da: Stranden er hård som et stuegulv, og I går stærkt. I en vig står silden så tæt, at en åre kan stå i den, og fiskerne råber efter flere hænder.
      en: The beach is as hard as a parlour floor, and you make good speed. In one cove the herring stand so thick that an oar stays upright, and the fishers are shouting for more hands.
    options:
      - text: {da: Hal med for en part, en: Haul for a share}
        success: {da: I får 3 rationer sild hver., en: Each of you gets 3 rations of herring.}
      - text: {da: Hal med for en sejltur, en: Haul for your passage}
        success:
          da: "De sætter jer over bugten: næste gang noget ville koste jer en dag, slipper I."
          en: "They ferry you over the bay: the next time something would cost you a day, it does not."

  ox-drovers:
    kind: good
    landscapes: [plains, hills]
    time: day
    seasons: [spring, autumn]
    name: {da: Studedriverne, en: The drovers}
    text:
      da: Tre hundrede stude har trampet en bred, tør vej til jer. Da I indhenter driverne, mangler de folk til at gå bagest.
      en: Three hundred bullocks have trampled a broad, dry road for you. When you catch up with the drovers, they are short of people to walk at the back.
    options:
      - text: {da: "Gå bagest, og se, hvor I træder", en: Walk at the back and mind your step}
        success: {da: I får 3 gs hver., en: You earn 3 gp each.}
      - text: {da: Gå forrest med formanden, en: Walk in front with the foreman}
        success:
          da: "Han giver jer 2 rationer og fortæller sidste nyt: [[road-rumours]]"
          en: "He gives you 2 rations and the latest news: [[road-rumours]]"

  barrow-feast:
    kind: good
    landscapes: [hills, forest]
    time: night
    name: {da: Højen på gløende pæle, en: The mound on glowing posts}
    text:
      da: En høj står løftet på fire gløende pæle og lyser vejen op for jer en hel mil. Der er bryllup derinde, og en lille mand kommer ud med et fad og et bæger.
      en: A mound stands raised on four glowing posts and lights your way for a full mile. There is a wedding inside, and a little man comes out with a dish and a cup.
    secret:
      da: Maden er ufarlig, så længe man bliver udenfor. Drikken kan svide hårene af en hest.
      en: The food is harmless as long as you stay outside. The drink would singe the hair off a horse.
    options:
      - text: {da: "Tag af fadet, og ønsk tillykke", en: Take from the dish and wish them joy}
        success: {da: I får 5 rationer kransekage., en: You get 5 rations of almond cake.}
      - text: {da: "Tag bægeret, og gem drikken", en: Take the cup and save the drink}
        success:
          da: Drikken kan ætse sig gennem én lås eller kastes og give 2t6 skade.
          en: The drink will eat through one lock, or can be thrown for 2d6 damage.

  dwarf-lift:
    kind: good
    landscapes: [underground]
    name: {da: Dværgenes hejseværk, en: The dwarves' hoist}
    text:
      da: "I stedet for tusind trin finder I en kurv, en kæde og en velsmurt kontravægt. En messingplade undskylder ventetiden. Nedenunder er der ridset: [[deep-scrawls]]"
      en: "Instead of a thousand steps you find a basket, a chain and a well-greased counterweight. A brass plate apologises for the wait. Scratched beneath it: [[deep-scrawls]]"
    options:
      - text: {da: Kør hele vejen, en: Ride all the way}
        success:
          da: "I får et forspring: næste gang noget ville koste jer en dag, slipper I."
          en: "You get ahead: the next time something would cost you a day, it does not."
      - text: {da: Stå af ved »Hittegods«, en: Get off at “Lost property”}
        success:
          da: På hylden ligger [[deep-finds]] og [[road-charms]].
          en: On the shelf are [[deep-finds]] and [[road-charms]].

  mushroom-garden:
    kind: good
    landscapes: [underground]
    name: {da: Svampehaven, en: The mushroom garden}
    text:
      da: "Gangen er jævn og fører gennem en forvildet svampehave, der lyser af sig selv. Bedene har stadig skilte: »Suppe« og »Ikke suppe«. Det sidste bed lugter af [[deep-smells]]."
      en: "The passage is level and leads through an overgrown mushroom garden that shines by itself. The beds still have their labels: “Soup” and “Not soup”. The latter smells of [[deep-smells]]."
    options:
      - text: {da: Pluk »Suppe«, en: Pick “Soup”}
        success: {da: "I får [[2t4]] rationer.", en: "You gain [[2d4]] rations."}
      - text: {da: Pluk »Ikke suppe«, en: Pick “Not soup”}
        success:
          da: I får én dosis sovemiddel. Den, der spiser det, sover en time (1t20+4 mod resistens).
          en: You get one dose of sleeping drug. Whoever eats it sleeps for an hour (1d20+4 against resistance).

  salt-slide:
    kind: good
    landscapes: [underground]
    name: {da: Saltslisken, en: The salt chute}
    text:
      da: Gangen går over i hvidt salt, og en blankslidt træsliske forsvinder nedad i jeres retning. På en knage hænger læderlapper til at sidde på. Der lyder et hvin, og ned ad slisken suser [[deep-folk]].
      en: The passage turns to white salt, and a polished wooden chute disappears downwards, going your way. Leather mats to sit on hang from a peg. There is a whoop, and down the chute goes [[deep-folk]].
    options:
      - text: {da: Rutsj, en: Slide}
        success:
          da: "I tager en dagsmarch på et kvarter: næste gang noget ville koste jer en dag, slipper I."
          en: "You do a day's march in a quarter of an hour: the next time something would cost you a day, it does not."
      - text:
          da: Tag trappen, og saml op undervejs
          en: Take the stairs and pick things up as you go
        success:
          da: I det store sving har folk tabt [[2t6]] gs og [[deep-finds]].
          en: On the big bend people have dropped [[2d6]] gp and [[deep-finds]].

  cheese-cellar:
    kind: good
    landscapes: [underground]
    name: {da: Bagsiden af en kælder, en: The back of a cellar}
    text:
      da: I følger en lugt af [[deep-smells]] og finder hylde efter hylde med oste. En munk med lygte ser på jer og så på gangen bag jer. »Jeg troede, det var et skab,« siger han.
      en: You follow a smell of [[deep-smells]] and find shelf upon shelf of cheeses. A monk with a lantern looks at you and then at the passage behind you. “I thought that was a cupboard,” he says.
    secret:
      da: Broder Palle har [[2t10+40]] oste at vende og dårlig ryg. Abbeden må ikke høre om gangen.
      en: Brother Palle has [[2d10+40]] cheeses to turn and a bad back. The abbot must not hear about the passage.
    options:
      - text: {da: Vend ostene for ham, en: Turn the cheeses for him}
        success:
          da: I får 2 rationer hver og 4 fakler til deling.
          en: Each of you gets 2 rations, and there are 4 torches to share.
      - text: {da: Hjælp ham med at skjule åbningen, en: Help him hide the opening}
        success:
          da: Han betaler med [[road-charms]] fra klostrets samling.
          en: He pays with [[road-charms]] from the abbey's collection.

  worm-bore:
    kind: good
    landscapes: [underground]
    name: {da: Ormegangen, en: The worm's road}
    text:
      da: Noget stort har for nylig ædt sig gennem klippen, snorlige og i jeres retning. Gangen er rund, glat og stadig lun og lugter af [[deep-smells]].
      en: Something large has lately eaten its way through the rock, dead straight and going your way. The tunnel is round, smooth and still warm, and smells of [[deep-smells]].
    secret:
      da: Stenormen er tre dage foran og kan ikke bakke. Den fordøjer alt undtagen det, folk har lavet.
      en: The rock worm is three days ahead and cannot reverse. It digests everything except what people have made.
    options:
      - text: {da: Sov på den lune sten, en: Sleep on the warm stone}
        success: {da: Alle vågner med fulde livspoint., en: Everyone wakes with full hit points.}
      - text:
          da: Si det grus, den har efterladt
          en: Sift the gravel it has left
        success:
          da: I finder blankpudsede mønter for [[3t6]] gs og [[deep-finds]].
          en: You find [[3d6]] gp in highly polished coin, and [[deep-finds]].

  thousandth-traveller:
    kind: good
    landscapes: [underground]
    name: {da: Rejsende nummer tusind, en: The thousandth traveller}
    text:
      da: "Et tælleapparat klikker, og et støvet banner ruller sig ud. På en bænk sidder [[deep-folk]]. »Tillykke,« lyder det. »I er tunnelens gæst nummer tusind.«"
      en: "A turnstile clicks, and a dusty banner unrolls. On a bench sits [[deep-folk]]. “Congratulations,” you are told. “You are the tunnel's thousandth visitor.”"
    secret:
      da: Tunnelselskabet regnede med at nå tallet i åbningsugen for 90 år siden. Lige siden har folk afløst hinanden på bænken, og nu kan den sidste gå hjem.
      en: The tunnel company expected that number in its opening week, 90 years ago. People have taken turns on the bench ever since, and now the last of them can go home.
    options:
      - text: {da: Vælg turen i direktionens dræsine, en: Choose the ride on the directors' handcar}
        success:
          da: "I får et forspring: næste gang noget ville koste jer en dag, slipper I."
          en: "You get ahead: the next time something would cost you a day, it does not."
      - text: {da: Vælg pengepræmien, en: Choose the cash prize}
        success:
          da: Den var på 1 gs og er med renter blevet til [[4t6+5]] gs.
          en: It was 1 gp, and with interest has grown to [[4d6+5]] gp.
