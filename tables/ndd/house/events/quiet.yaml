events:
  shared-fire:
    kind: quiet
    seasons: [spring, summer, autumn]
    name: {da: Plads ved gryden, en: Room at the pot}
    text:
      da: Ved [[road-landmarks]] sidder [[road-wayfarers]] og koger suppe på næsten ingenting. Der er plads til jer ved bålet.
      en: Beside [[road-landmarks]] sits [[road-wayfarers]], making soup out of almost nothing. There is room for you at the fire.
    options:
      - text: {da: Læg 1 ration i gryden, en: Put 1 ration in the pot}
        success:
          da: "I får et rygte til suppen: [[road-rumours]]"
          en: "A rumour comes with the soup: [[road-rumours]]"
      - text: {da: Slå en handel af, en: Talk business}
        success: {da: "Den fremmede [[road-offers]].", en: "The stranger [[road-offers]]."}

  long-argument:
    kind: quiet
    name: {da: Det store spørgsmål, en: The great question}
    text:
      da: Der sker så lidt, at I kommer op at skændes om, [[road-quarrels]]. Tre timer senere er der to lejre og en udbryder.
      en: So little happens that you fall to arguing about [[road-quarrels]]. Three hours later there are two camps and a splinter group.
    options:
      - text: {da: Få det sidste ord, en: Have the last word}
        check: {who: one, roll: cha, against: 12}
        success: {da: Du har fordel på din næste parlay., en: You have advantage on your next parley.}
        failure: {da: Du giver en omgang til 2 gs på næste kro., en: "You owe a round at the next inn, 2 gp."}
      - text: {da: Lad den ligge, en: Let it lie}
        success:
          da: I tavsheden opdager den bageste [[road-finds]].
          en: In the silence, whoever is bringing up the rear spots [[road-finds]].

  honesty-box:
    kind: quiet
    name: {da: Den ubemandede bod, en: The unattended stall}
    text:
      da: "Under et lille tag har nogen sat en sparebøsse ved siden af [[road-food]]. På skiltet står der: »Tre rationer for et guldstykke. Jeg kan se jer.«"
      en: "Under a little roof someone has set out a money box and [[road-food]]. The sign says: “Three rations for a gold piece. I can see you.”"
    secret:
      da: En nisse passer boden fra et hul under disken. Der er 9 rationer.
      en: A nisse minds the stall from a hole under the counter. There are 9 rations.
    options:
      - text: {da: Betal, en: Pay}
        success: {da: I får 3 rationer for 1 gs., en: You get 3 rations for 1 gp.}
      - text: {da: Tag uden at betale, en: Take without paying}
        success:
          da: Du får alle 9 rationer, men nissen hævner sig, og du mister [[road-losses]].
          en: You get all 9 rations, but the nisse gets even, and you lose [[road-losses]].

  mossy-stone:
    kind: quiet
    name: {da: Skrift under mosset, en: Words under the moss}
    text:
      da: "I holder hvil ved en skæv sten og kradser mosset af den. Der står: [[road-inscriptions]]"
      en: "You rest by a leaning stone and scratch off the moss. It says: [[road-inscriptions]]"
    options:
      - text: {da: Ret stenen op, en: Set the stone upright}
        check: {who: one, roll: str, against: 12}
        success: {da: "Under den ligger [[road-finds]].", en: "Under it lies [[road-finds]]."}
        failure: {da: Den lander på din tå og giver 1t4 skade., en: It lands on your toe for 1d4 damage.}
      - text: {da: Skriv den af, en: Copy it down}
        success:
          da: Præsten i næste sogn samler på den slags og giver 3 gs.
          en: The priest of the next parish collects such things and pays 3 gp.

  throwing-heap:
    kind: quiet
    seasons: [spring, summer, autumn]
    name: {da: Offerkastet, en: The wayside cairn}
    text:
      da: Ved stien ligger en mandshøj dynge af kviste og småsten. Her døde engang [[road-wayfarers]], står der på et bræt, og alle, der går forbi, lægger noget på dyngen.
      en: By the path is a head-high heap of twigs and pebbles. A board says that [[road-wayfarers]] once died here, and everyone who passes adds something.
    options:
      - text: {da: Læg en sten hver, en: Add a stone each}
        success:
          da: Den første af jer, der fejler et BEH-tjek, bliver grebet af en kold hånd og ruller om.
          en: The first of you to fail a DEX check is steadied by a cold hand and rerolls.
      - text: {da: Rod i dyngen, en: Dig through the heap}
        success:
          da: Du finder [[road-finds]], men næste nats hvile heler dig ikke.
          en: You find [[road-finds]], but the next night's rest does not heal you.

  stray-dog:
    kind: quiet
    name: {da: "Hunden, der går samme vej", en: A dog going the same way}
    text:
      da: En stridhåret hund slutter sig til jer ved [[road-landmarks]]. Den lader, som om det er et tilfælde.
      en: A wiry dog falls in with you at [[road-landmarks]]. It pretends that this is a coincidence.
    options:
      - text: {da: Giv den 1 ration, en: Give it 1 ration}
        success:
          da: Den følger med i 3 dage og knurrer, før noget kan overraske jer.
          en: It stays for 3 days and growls before anything can surprise you.
      - text: {da: Kast en pind, en: Throw a stick}
        success:
          da: Den henter i stedet [[road-finds]] og går skuffet sin vej.
          en: It fetches [[road-finds]] instead and leaves, disappointed.

  imperial-post:
    kind: quiet
    name: {da: Kejserlig post, en: The imperial post}
    text:
      da: På en pæl hænger en irret postkasse, som ikke er blevet tømt i tres år. Nogen bliver ved med at lægge breve i.
      en: A green copper postbox hangs on a pole and has not been emptied in sixty years. Somebody keeps posting letters.
    secret:
      da: Enken Maren i næste landsby skriver hver måned til sin søn, der drog af med legionen.
      en: Widow Maren in the next village writes every month to her son, who marched off with the legion.
    options:
      - text: {da: Læs det øverste brev, en: Read the top letter}
        success:
          da: "Enken Maren har nyt til sin søn: [[road-rumours]]"
          en: "Widow Maren has news for her son: [[road-rumours]]"
      - text: {da: "Skriv et svar fra sønnen, og aflever det", en: Write a reply from the son and deliver it}
        success:
          da: Enken ved godt, hvem der har skrevet det, men giver jer [[road-charms]].
          en: The widow knows quite well who wrote it, but gives you [[road-charms]].

  mending-halt:
    kind: quiet
    name: {da: Nål og tråd, en: Needle and thread}
    text:
      da: En rem springer, så en til, og I sætter jer ved [[road-landmarks]] for at gå grejet efter. Der er tid til én ting, hvis den skal gøres ordentligt.
      en: One strap goes, then another, and you sit down by [[road-landmarks]] to go over your gear. There is time to do one thing properly.
    options:
      - text: {da: Slib våbnene, en: Whet the weapons}
        success: {da: Hver helt gør +1 skade med sin næste træffer., en: Each hero deals +1 damage with their next hit.}
      - text: {da: Sy oppakningen efter, en: Restitch the packs}
        success:
          da: Næste gang en af jer ville miste udstyr eller mad, holder syningen.
          en: The next time one of you would lose gear or food, the stitching holds.

  cold-camp:
    kind: quiet
    name: {da: Nogen var her før jer, en: Someone was here first}
    text:
      da: I finder et koldt ildsted med brændet stablet pænt til den næste. I en krukke under en flad sten er der [[road-food]].
      en: You find a cold hearth with the firewood neatly stacked for the next comer. A crock under a flat stone holds [[road-food]].
    options:
      - text: {da: Tag maden, en: Take the food}
        success: {da: "I får [[1t3+1]] rationer.", en: "You gain [[1d3+1]] rations."}
      - text: {da: Læg selv 1 ration i krukken, en: Add 1 ration to the crock}
        success:
          da: "På hjemvejen ligger der en tak i krukken: [[road-charms]]."
          en: On your way home it holds [[road-charms]] by way of thanks.

  census:
    kind: quiet
    name: {da: Folketællingen, en: The census}
    text:
      da: En ældgammel skriver med klappult standser jer og beder om navn, stand og antal tænder. Han er ved at tælle rigets indbyggere og er nået til [[3t100+400]].
      en: An ancient clerk with a folding desk stops you and asks for name, rank and number of teeth. He is counting the empire's inhabitants and has reached [[3d100+400]].
    options:
      - text: {da: Lad jer tælle, en: Be counted}
        success:
          da: I får et stemplet pas, der én gang fritager jer for told eller bompenge.
          en: You get a stamped pass that excuses you one toll.
      - text: {da: "Fortæl ham, at riget er faldet", en: Tell him that the empire has fallen}
        success:
          da: "Han noterer det under rygter og læser et andet op: [[road-rumours]]"
          en: "He files it under rumours and reads you another: [[road-rumours]]"

  magpie-trade:
    kind: quiet
    time: day
    name: {da: Husskadens forretning, en: The magpie's business}
    text:
      da: En husskade sidder på jeres oppakning, da I vil bryde op. Den har slæbt [[road-finds]] med og ser sigende på jeres mad.
      en: A magpie is sitting on your packs when you get up to leave. It has dragged along [[road-finds]] and looks meaningfully at your food.
    options:
      - text: {da: Byt for 1 ration, en: Trade 1 ration}
        success: {da: Den ser varen efter og godkender handelen., en: It inspects the goods and accepts.}
      - text: {da: Snup tingen, en: Snatch the thing}
        check: {who: one, roll: dex, against: 12}
        success:
          da: Tingen er din, og fuglen skælder ud en hel mil.
          en: It is yours, and the magpie swears at you for a mile.
        failure:
          da: Fuglen flyver af sted med både tingen og 1 gs fra din lomme.
          en: The magpie leaves with it and with 1 gp from your pocket.

  arbitration:
    kind: quiet
    name: {da: Upartiske dommere, en: Impartial judges}
    text:
      da: To brødre har siddet ved et vejskel i tre dage, fordi de ikke kan enes om, [[road-quarrels]]. De beder jer afgøre sagen.
      en: Two brothers have sat at a fork in the road for three days because they cannot agree about [[road-quarrels]]. They ask you to settle it.
    options:
      - text: {da: Giv den ældste ret, en: Find for the elder}
        success: {da: "Han betaler med [[road-food]] (2 rationer).", en: "He pays in [[road-food]] (2 rations)."}
      - text: {da: "Bevis, at begge har ret", en: Prove them both right}
        check: {who: one, roll: int, against: 12}
        success: {da: "De græder, omfavner hinanden og giver jer 8 gs.", en: "They weep, embrace and give you 8 gp."}
        failure:
          da: De enes om, at du er en idiot, og tager 1 gs for spildt tid.
          en: They agree that you are a fool and charge 1 gp for their time.

  stuck-barrow:
    kind: quiet
    seasons: [spring, summer, autumn]
    name: {da: Trillebøren, en: The wheelbarrow}
    text:
      da: Midt på stien står [[road-wayfarers]] og stirrer på sin trillebør, der er læsset med et helt bohave. Hjulet ligger ti skridt længere fremme.
      en: In the middle of the path stands [[road-wayfarers]], staring at a wheelbarrow loaded with a whole household. The wheel is lying ten paces further on.
    options:
      - text: {da: Snit en ny aksel, en: Whittle a new axle}
        check: {who: one, roll: int, against: 10}
        success: {da: "I får [[road-finds]] for ulejligheden.", en: "You get [[road-finds]] for your trouble."}
        failure:
          da: Den knækker og tager en eger med, og I skylder 1 gs.
          en: It snaps and takes a spoke with it, and you owe 1 gp.
      - text: {da: Køb det tungeste af læsset, en: Buy the heaviest of the load}
        success: {da: I får 4 rationer roer for 1 gs., en: You get 4 rations of turnips for 1 gp.}

  same-dream:
    kind: quiet
    seasons: [spring, summer, autumn]
    name: {da: Den samme drøm, en: The same dream}
    text:
      da: Under et hvil blunder I alle på én gang og drømmer om [[road-landmarks]]. En time senere når I frem til stedet fra drømmen.
      en: During a rest you all doze off at once and dream of [[road-landmarks]]. An hour later you are standing before the very thing.
    secret:
      da: En død kræmmer gemte noget her og har lige siden prøvet at få nogen til at hente det.
      en: A dead pedlar hid something here and has been trying ever since to get somebody to fetch it.
    options:
      - text: {da: "Grav, hvor I stod i drømmen", en: Dig where you stood in the dream}
        success: {da: "En halv meter nede ligger [[road-finds]].", en: "Half a metre down lies [[road-finds]]."}
      - text: {da: "Blund videre, og hør efter", en: Doze again and listen}
        success: {da: "En kræmmer hvisker: [[road-rumours]]", en: "A pedlar whispers: [[road-rumours]]"}

  notice-post:
    kind: quiet
    name: {da: Opslagspælen, en: The notice post}
    text:
      da: "Hvor to stier mødes, står en pæl, der er mere søm end træ. Mellem de mørnede efterlysninger har nogen skåret: [[road-inscriptions]]"
      en: "Where two paths meet stands a post that is more nail than wood. Among the rotting notices someone has carved: [[road-inscriptions]]"
    options:
      - text: {da: Læs det nyeste opslag, en: Read the newest notice}
        success: {da: "Der står: [[road-rumours]]", en: "It says: [[road-rumours]]"}
      - text: {da: Træk de bedste søm ud, en: Pull the best nails}
        success:
          da: I får [[1t4+2]] jernspiger, der kan kile en dør fast.
          en: You get [[1d4+2]] iron spikes that will wedge a door.

  blisters:
    kind: quiet
    seasons: [spring, summer, autumn]
    name: {da: Vabler, en: Blisters}
    text:
      da: Der sker ikke andet, end at alle får ondt i fødderne. Ved [[road-landmarks]] pibler der en iskold kilde frem.
      en: Nothing happens, except that everyone's feet hurt. An ice-cold spring wells up beside [[road-landmarks]].
    options:
      - text: {da: Stik fødderne i, en: Put your feet in}
        success: {da: Alle heler 1t4 livspoint., en: Everyone heals 1d4 hit points.}
      - text: {da: "Drik, før nogen stikker fødderne i", en: Drink before anyone puts their feet in}
        success:
          da: Alle har fordel på deres næste UDH-tjek.
          en: Everyone has advantage on their next CON check.

  empty-coffin:
    kind: quiet
    name: {da: Ligfølget, en: The funeral party}
    text:
      da: Seks mænd kommer bærende på en kiste, og i den sidder en gammel kone og dirigerer. Hun vil prøve turen, mens hun endnu kan klage over den.
      en: Six men come along bearing a coffin, and in it sits an old woman giving directions. She wants to try the route while she can still complain about it.
    options:
      - text: {da: Hold en ligtale på prøve, en: Give a trial eulogy}
        check: {who: one, roll: cha, against: 10}
        success:
          da: Hun bliver rørt og giver dig [[road-charms]].
          en: She is touched and gives you [[road-charms]].
        failure:
          da: Hun retter dig i en time og opkræver 1 gs til kransen.
          en: She corrects you for an hour and collects 1 gp for the wreath.
      - text: {da: Tag en tørn under kisten, en: Take a turn under the coffin}
        success:
          da: "I får del i gravøllet: [[road-food]] (3 rationer)."
          en: "You share in the wake: [[road-food]] (3 rations)."

  marching-song:
    kind: quiet
    seasons: [spring, summer, autumn]
    name: {da: Visen, en: The song}
    text:
      da: I følges et stykke med [[road-wayfarers]] og må lægge øre til en vise på 41 vers. Længe efter går I stadig og nynner omkvædet.
      en: You walk a stretch with [[road-wayfarers]] and are treated to a ballad of 41 verses. Long afterwards you are still humming the chorus.
    options:
      - text: {da: Styk versene sammen, en: Piece the verses together}
        check: {who: one, roll: int, against: 10}
        success:
          da: Synger du visen på næste kro, får I alle gratis kost og logi.
          en: Sing it at the next inn, and you all get free bed and board.
        failure:
          da: Kun omkvædet hænger ved, og du har ulempe på dit næste forsøg på at liste.
          en: Only the chorus sticks, and you have disadvantage on your next attempt to sneak.
      - text: {da: Digt et vers om jer selv, en: Add a verse about yourselves}
        success:
          da: Det når frem før jer og giver fordel på første KAR-tjek i næste by.
          en: It arrives before you do and gives advantage on the first CHA check in the next town.

  scarecrow:
    kind: quiet
    name: {da: Fugleskræmslet, en: The scarecrow}
    text:
      da: "Langt fra nogen mark står et fugleskræmsel i en god uldfrakke. Om halsen hænger et bræt: [[road-inscriptions]]"
      en: "Far from any field stands a scarecrow in a good wool coat. A board hangs round its neck: [[road-inscriptions]]"
    secret:
      da: Egnens vagabonder bytter tøj med det. Det bryder sig ikke om at stå nøgent.
      en: The local tramps swap clothes with it. It does not care to stand naked.
    options:
      - text: {da: Byt frakke med det, en: Swap coats with it}
        success: {da: "I lommen ligger [[road-finds]].", en: "In the pocket is [[road-finds]]."}
      - text: {da: Tag frakken, en: Take the coat}
        success:
          da: Den er 5 gs værd. Skræmslet står uden for jeres lejr hver morgen, til det får en anden.
          en: It is worth 5 gp. The scarecrow stands outside your camp every morning until it gets another.

  road-mender:
    kind: quiet
    time: day
    seasons: [spring, summer, autumn]
    name: {da: Brolæggeren, en: The road-mender}
    text:
      da: En kroget kone lægger brosten midt i ødemarken, ligesom sin mor og mormor før hende. Familien har nået [[2t20+60]] meter og venter stadig på nærmere ordre.
      en: A bent woman is laying cobbles in the middle of the wilds, like her mother and grandmother before her. The family has done [[2d20+60]] metres and is still awaiting further orders.
    options:
      - text: {da: Slæb sten en time, en: Haul stones for an hour}
        success:
          da: "Hun giver jer noget, hun har gravet op: [[road-finds]]."
          en: "She gives you something she dug up: [[road-finds]]."
      - text: {da: "Gå på vejen, og ros den", en: Walk on the road and praise it}
        success:
          da: "I er de første i år. Hun fortæller alt, hun ved: [[road-rumours]]"
          en: "You are the first this year. She tells you all she knows: [[road-rumours]]"

  target-practice:
    kind: quiet
    time: day
    weather: [clear, fair, overcast, rain, windy, muggy, cold, snow, hard-frost]
    name: {da: Væddemålet, en: The wager}
    text:
      da: Ved [[road-landmarks]] har en hyrdedreng stillet en træsko på en kæp. Han vædder 2 gs på, at ingen af jer kan ramme den på tredive skridt.
      en: By [[road-landmarks]] a herd boy has put a clog on a stick. He bets 2 gp that none of you can hit it at thirty paces.
    options:
      - text: {da: Tag imod væddemålet, en: Take the bet}
        check: {who: one, roll: dex, against: 13}
        success: {da: Han betaler 2 gs af en påfaldende tung pung., en: He pays 2 gp from a remarkably heavy purse.}
        failure:
          da: Du er 2 gs fattigere, og han rammer træskoen med ryggen til.
          en: You are 2 gp poorer, and he hits the clog with his back turned.
      - text: {da: Betal 1 ration for at lære kastet, en: Pay 1 ration to learn the throw}
        success:
          da: Den helt, der lærer det, har fordel på ét afstandsangreb.
          en: The hero who learns it has advantage on one ranged attack.

  little-movers:
    kind: quiet
    seasons: [spring, summer, autumn]
    name: {da: Flyttedag, en: Moving day}
    text:
      da: Et optog af ankelhøje folk krydser stien med senge, gryder og en bedstemor på en mus. De flytter, fordi deres nye nabo er [[road-wayfarers]].
      en: A procession of ankle-high people crosses the path with beds, pots and a grandmother on a mouse. They are moving because their new neighbour is [[road-wayfarers]].
    options:
      - text: {da: Vent pænt med hatten i hånden, en: "Wait politely, hat in hand"}
        success:
          da: Den sidste giver jer tre høvlspåner. Ved næste hvil er de blevet til 3 gs.
          en: The last one gives you three wood shavings. By the next rest they have become 3 gp.
      - text: {da: Bær skabet for dem, en: Carry the dresser for them}
        check: {who: one, roll: dex, against: 10}
        success: {da: "De betaler med [[road-charms]].", en: "They pay with [[road-charms]]."}
        failure:
          da: Porcelænet ryger, og du har hikke i et døgn (ulempe på at liste).
          en: The china smashes, and you have hiccups for a day (disadvantage on sneaking).

  homeward-party:
    kind: quiet
    name: {da: "De, der er på vej hjem", en: The ones going home}
    text:
      da: Tre eventyrere i forbindinger kommer humpende imod jer med en meget lille sæk. De var fem, da de tog af sted, og de vil helst tale om noget andet.
      en: Three bandaged adventurers come limping towards you with a very small sack. They were five when they set out, and would rather talk about something else.
    options:
      - text: {da: Køb sækken ubeset for 8 gs, en: Buy the sack unseen for 8 gp}
        success: {da: "Den rummer [[road-finds]] og en død flagermus.", en: "It holds [[road-finds]] and a dead bat."}
      - text: {da: "Giv 2 rationer, og hør historien", en: Give 2 rations and hear the story}
        success:
          da: I lærer af deres fejl og har fordel på resistensrul mod den næste fælde.
          en: You learn from their mistakes and have advantage on resistance rolls against the next trap.

  wayside-god:
    kind: quiet
    name: {da: Guden uden navn, en: The god with no name}
    text:
      da: I en niche af stablede sten sidder en lille trægud, som ingen længere kender. I offerskålen ligger [[road-finds]].
      en: In a niche of piled stones sits a small wooden god whom nobody remembers. In the offering bowl lies [[road-finds]].
    secret:
      da: Det er gudinden for tørre strømper, og hun har god tid.
      en: She is the goddess of dry socks, and has time on her hands.
    options:
      - text: {da: Ofr 1 gs, en: Offer 1 gp}
        success:
          da: Du har tørre fødder og +1 på UDH-tjek resten af rejsen.
          en: You have dry feet and +1 on CON checks for the rest of the journey.
      - text: {da: Tøm skålen, en: Empty the bowl}
        success:
          da: Offergaven er din, men din venstre støvle svupper resten af rejsen (−1 på at liste).
          en: The offering is yours, but your left boot squelches for the rest of the journey (−1 on sneaking).
