events:
  charcoal-burner:
    kind: quiet
    landscapes: [forest]
    name: {da: Kulsvieren, en: The charcoal burner}
    text:
      da: En sodet mand vogter sin rygende mile mellem bøgene. Han har ikke sovet i fire døgn og tiltaler jer alle som Kirsten.
      en: A sooty man is watching his smoking stack among the beeches. He has not slept for four days and calls you all Kirsten.
    options:
      - text: {da: "Pas milen, mens han sover en time", en: Mind the stack while he sleeps for an hour}
        success: {da: Han giver jer 4 tjærefakler og en undskyldning., en: He gives you 4 pitch torches and an apology.}
      - text: {da: Lad ham snakke, en: Let him ramble}
        success: {da: "Kirsten skal vide dette: [[road-rumours]]", en: "Kirsten ought to know this: [[road-rumours]]"}

  knitting-shepherd:
    kind: quiet
    landscapes: [hills, plains]
    time: day
    seasons: [spring, summer, autumn]
    name: {da: Hyrden med strikketøjet, en: The knitting shepherd}
    text:
      da: En hyrde går strikkende gennem lyngen med sine får efter sig. Han måler jeres fødder med øjnene, før han hilser.
      en: A shepherd walks through the heather, knitting, with his sheep behind him. He sizes up your feet before he says hello.
    options:
      - text: {da: Køb hoser for 1 gs parret, en: Buy stockings at 1 gp a pair}
        success: {da: De giver fordel på næste tjek mod kulde., en: They give advantage on the next check against cold.}
      - text: {da: Hold garnet en mils vej, en: Hold his yarn for a mile}
        success: {da: I får 2 rationer fåreost., en: You get 2 rations of ewe's cheese.}

  late-echo:
    kind: quiet
    landscapes: [mountains]
    name: {da: Det forsinkede ekko, en: The late echo}
    text:
      da: I råber ind mellem klipperne og får svar med en fremmed stemme. Ekkoet her er en uge bagud.
      en: You shout in among the crags and are answered in a stranger's voice. The echo here is a week behind.
    options:
      - text: {da: Lyt til sidste uges rejsende, en: Listen to last week's travellers}
        success: {da: "En af dem siger: [[road-rumours]]", en: "One of them says: [[road-rumours]]"}
      - text: {da: Råb en advarsel om vejen bag jer, en: Shout a warning about the road behind you}
        success:
          da: En kræmmer hører den om en uge og lægger 5 gs til jer på kroen som tak.
          en: A pedlar hears it in a week and leaves 5 gp for you at the inn in thanks.

  bog-butter:
    kind: quiet
    landscapes: [marsh]
    time: day
    seasons: [spring, summer]
    name: {da: Mosesmør, en: Bog butter}
    text:
      da: En tørveskærer har gravet en bøtte smør op. Den er mindst tusind år gammel, og han søger nogen, der vil smage først.
      en: A peat cutter has turned up a tub of butter. It is at least a thousand years old, and he is looking for someone to taste it first.
    options:
      - text: {da: Smag, en: Taste it}
        check: {who: one, roll: con, against: 10}
        success:
          da: Det smager af ost og kælder. I får 4 rationer.
          en: It tastes of cheese and cellars. You get 4 rations.
        failure:
          da: Du har ulempe på UDH i et døgn, og han takker for oplysningen.
          en: You have disadvantage on CON for a day, and he thanks you for the information.
      - text: {da: Smør støvler og rustning med det, en: Grease boots and armour with it}
        success:
          da: Intet knirker, og alle har fordel på næste forsøg på at liste.
          en: Nothing creaks, and everyone has advantage on their next attempt to sneak.

  tide-line:
    kind: quiet
    landscapes: [coast]
    time: day
    name: {da: Opskyl, en: The tide line}
    text:
      da: Havet har lagt en lang bræmme af tang op til jer. Mågerne går allerede og ser den efter.
      en: The sea has laid out a long fringe of seaweed for you. The gulls are already going through it.
    options:
      - text: {da: Led efter rav, en: Hunt for amber}
        check: {who: one, roll: wis, against: 12}
        success: {da: "Du finder rav for [[3t6]] gs.", en: "You find amber worth [[3d6]] gp."}
        failure: {da: Du stikker dig på en fjæsing og tager 1t4 skade., en: "A weever fish stings you, and you take 1d4 damage."}
      - text: {da: Saml muslinger, en: Gather mussels}
        success: {da: "I får 3 rationer, der skal spises i dag.", en: You get 3 rations that must be eaten today.}

  glow-worms:
    kind: quiet
    landscapes: [forest, marsh, hills]
    time: night
    seasons: [summer]
    name: {da: Sankthansorme, en: Glow-worms}
    text:
      da: Små grønne lys tændes langs stien, og I trækker våben. For en gangs skyld er det bare biller.
      en: Small green lights come on along the path, and you draw your weapons. For once it is only beetles.
    options:
      - text: {da: Saml dem i en flaske, en: Collect them in a bottle}
        success: {da: De lyser som et tællelys i 3 nætter., en: They shine like a candle for 3 nights.}
      - text: {da: "Sid lidt, og se på dem", en: Sit and watch a while}
        success:
          da: Alle har fordel på næste resistensrul mod frygt.
          en: Everyone has advantage on their next resistance roll against fear.
