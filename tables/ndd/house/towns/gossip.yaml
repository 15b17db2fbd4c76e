gossip:
  old-adventurer:
    name: {da: Gammel eventyrer, en: Old adventurer}
    "true": true
    text:
      da: "{one} har været nede i en hule engang og sidder aldrig med ryggen til en kiste."
      en: "{one} went down a dungeon once, and never sits with {one:his|her} back to a chest."
    note:
      da: "Eneste overlevende af seks. For en flaske brændevin giver {one:han|hun} råd: +2 til at finde den næste fælde."
      en: "The only survivor of six. For a flask of spirits {one:he|she} gives advice: +2 to find the next trap."

  left-luggage:
    name: {da: Uafhentet oppakning, en: Left luggage}
    "true": true
    text:
      da: De sidste helte her betalte for en uge og kom aldrig efter deres ting.
      en: The last heroes here paid for a week and never came back for their things.
    note:
      da: "På loftet på {inn} står reb, blændlygte og en modgift. Det hele fås for regningen på 9 gs."
      en: "In the loft of {inn} are a rope, a shuttered lantern and an antidote. The lot goes for the 9 gp owing."

  sword-in-thatch:
    name: {da: Skjult sværd, en: Hidden sword}
    "true": true
    text:
      da: "{one} har et sværd gemt i taget."
      en: "{one} has a sword hidden in the roof."
    note:
      da: "Taget med hjem fra en krig, {one:han|hun} gik fra før tid. Sælges for 6 gs, hvis ingen spørger."
      en: "Brought home from a war that {one:he|she} left early. Yours for 6 gp if nobody asks."

  weather-knee:
    name: {da: Vejrkyndigt knæ, en: Weather knee}
    "true": true
    text:
      da: "{one's} knæ har aldrig taget fejl af vejret."
      en: "{one's} knee has never been wrong about the weather."
    note:
      da: For 1 gs får heltene vejret for de næste tre dage. Knæet skal have en skammel.
      en: For 1 gp the heroes learn the weather for the next three days. The knee requires a stool.

  smugglers-path:
    name: {da: Smuglernes sti, en: Smugglers' path}
    "true": true
    text:
      da: "{one} kan være i nabosognet og hjemme igen, før andre har fået støvler på."
      en: "{one} can be in the next parish and back before others have their boots on."
    note:
      da: "Smugler tobak. KAR 12 eller 5 gs køber stien: +2 på rejsetjek den første dag ud af byen."
      en: "Smuggles tobacco. CHA 12 or 5 gp buys the path: +2 on travel checks on the first day out."

  loaded-dice:
    name: {da: Falske terninger, en: Loaded dice}
    "true": true
    text:
      da: "Spil aldrig terninger med {one}, når {one:han|hun} har hat på."
      en: "Never play dice with {one} when {one:he|she} has a hat on."
    note:
      da: "Det andet sæt ligger i hatten. VIS 12 ser byttet, og {one} betaler 10 gs for tavshed."
      en: "The other set is in the hat. WIS 12 spots the switch, and {one} pays 10 gp for silence."

  troll-tongue:
    name: {da: Bjergtaget barn, en: Troll fostered}
    "true": true
    text:
      da: "{one} var bjergtaget som barn og taler stadig troldsk i søvne."
      en: "{one} was taken by trolls as a child, and still talks Trollish when asleep."
    note:
      da: "Kan på en aften lære heltene en høflig hilsen: +2 på næste parlay med trolde."
      en: "Can teach the heroes a polite greeting in an evening: +2 on their next parley with trolls."

  secret-passage:
    name: {da: Hemmelig gang, en: Secret passage}
    "true": true
    text:
      da: "Der er folk, som er gået ind på {inn} og aldrig er kommet ud ad døren igen."
      en: "There are people who've gone into {inn} and never come out of the door again."
    note:
      da: Bag den tomme tønde i kælderen fører en gang 60 m ud til en grøft. INT 12 finder den.
      en: Behind the empty cask in the cellar, a passage runs 60 m to a ditch. INT 12 finds it.

  magpie:
    name: {da: Tyvagtig skade, en: Thieving magpie}
    "true": true
    text:
      da: "Alt, hvad der skinner, bliver væk her i {town}."
      en: "Anything shiny goes missing here in {town}."
    note:
      da: En skade har rede i det højeste træ. STY 12 for at klatre, ellers koster faldet 1t6 livspoint. Reden rummer skeer og ringe for 18 gs.
      en: A magpie nests in the tallest tree. STR 12 to climb, or a fall for 1d6 damage. The nest holds spoons and rings worth 18 gp.

  asking-stranger:
    name: {da: Nysgerrig fremmed, en: Curious stranger}
    "true": true
    text:
      da: Der var en her i forgårs og spørge efter nogen, der lignede jer.
      en: There was someone here two days ago, asking after people who looked like you.
    note:
      da: "En visedigter, der mangler stof. Har lagt 5 gs hos {one} til den, der efterlader en god historie."
      en: "A ballad-maker short of material. Has left 5 gp with {one} for whoever leaves a good story."

  blood-stopper:
    name: {da: Stiller blod, en: Stops blood}
    "true": true
    text:
      da: "{one} kan stille blod med en remse."
      en: "{one} can stop blood with a rhyme."
    note:
      da: "Remsen varer så længe, som man skal trykke på såret. Læres for 5 gs: +2 på næste førstehjælp."
      en: "The rhyme lasts just as long as one should press on the wound. Taught for 5 gp: +2 on the next first aid."

  mule-inside:
    name: {da: Billigt muldyr, en: Cheap mule}
    "true": true
    text:
      da: "{one} vil af med et muldyr, og det fejler ikke noget."
      en: "{one} wants rid of a mule, and there's nothing wrong with it."
    note:
      da: Det koster kun 12 gs og er stærkt og sundt. Det kan åbne alle slags døre og sover helst inde.
      en: It costs only 12 gp, and is strong and sound. It can open any kind of door, and prefers to sleep indoors.

  mattress:
    name: {da: Gylden madras, en: Mattress gold}
    "true": false
    text:
      da: "{one} sover på tusind guldstykker."
      en: "{one} sleeps on a thousand gold pieces."
    note:
      da: "Madrassen er fuld af rykkere. Rygtet er {one's} eget og holder kreditorerne i ro; det er 5 gs værd at bevare."
      en: "The mattress is stuffed with final demands. {one} started the rumour to keep creditors calm, and will pay 5 gp to preserve it."

  vampire:
    name: {da: Bleg nabo, en: Pale neighbour}
    "true": false
    text:
      da: "{one} går ud hver nat og kommer hjem med rødt om munden."
      en: "{one} goes out every night and comes home red about the mouth."
    note:
      da: "Stjæler syltetøj fra kælderen på {inn}. Kan dirke en lås op (+4) og hjælper én gang for at undgå skandalen."
      en: "Steals jam from the cellar of {inn}. Can pick a lock (+4), and will help once to avoid the scandal."

  royal-blood:
    name: {da: Kongeligt blod, en: Royal blood}
    "true": false
    text:
      da: "{one} er i virkeligheden af kongelig slægt. Se bare på mønterne."
      en: "{one} is really of royal blood. Just look at the coins."
    note:
      da: "Det er kun næsen. Men i pænt tøj giver {one:han|hun} heltene +2 på parlay med fremmede embedsfolk."
      en: "It is only the nose. But in good clothes {one:he|she} gives the heroes +2 on parley with officials from elsewhere."

  haunted-room:
    name: {da: Hjemsøgt kammer, en: Haunted room}
    "true": false
    text:
      da: "Det spøger i gavlkammeret på {inn}."
      en: "The gable room at {inn} is haunted."
    note:
      da: Der sidder en ugle i skorstenen. Kammeret er husets bedste og gratis for den, der tør.
      en: There is an owl in the chimney. The room is the best in the house, and free to anyone who dares.

  wishing-stone:
    name: {da: Magisk hulsten, en: Charmed stone}
    "true": false
    text:
      da: "Kryber man nøgen gennem hulstenen bag {inn}, bider jern ikke på en."
      en: "Crawl naked through the holed stone behind {inn}, and iron won't bite you."
    note:
      da: Det siger man til alle fremmede. BEH 12 for ikke at sidde fast; den, der tager det pænt, drikker gratis.
      en: They tell every stranger that. DEX 12 to avoid getting stuck; anyone who takes it well drinks free.

  treasure-map:
    name: {da: Ægte skattekort, en: Genuine map}
    "true": false
    text:
      da: "{one} har et skattekort, men er for bange til at bruge det."
      en: "{one} has a treasure map, but is too scared to use it."
    note:
      da: Sælger et om ugen for 10 gs. INT 12 ser, at det er et snitmønster til bukser.
      en: Sells one a week for 10 gp. INT 12 sees that it is a pattern for trousers.

  poisoner:
    name: {da: Tre begravelser, en: Three funerals}
    "true": false
    text:
      da: "{one} har haft tre logerende, og de døde alle efter suppen."
      en: "{one} has had three lodgers, and they all died after the soup."
    note:
      da: De var alle over firs. Ingen kommer længere, så gæster får suppe, seng og evig taknemmelighed gratis.
      en: All three were over eighty. Nobody calls any more, so guests get soup, a bed and undying gratitude for nothing.

  spy:
    name: {da: Kejserens spion, en: Imperial spy}
    "true": false
    text:
      da: "Pas på, hvad I siger. {one} skriver det hele ned til kejseren."
      en: "Mind what you say. {one} writes it all down for the emperor."
    note:
      da: Det er en dagbog. Den nævner alle fremmede i tolv år og kan lånes med KAR 12.
      en: It is a diary. It lists every stranger for twelve years, and can be borrowed with CHA 12.

  dragon-smoke:
    name: {da: Dragens røg, en: Dragon smoke}
    "true": false
    text:
      da: "Der bor en drage lige uden for {town}. Man kan se røgen."
      en: "There's a dragon living just outside {town}. You can see the smoke."
    note:
      da: "Det er {one's} brænderi, og rygtet holder fogeden væk. Den, der finder det, får to flasker brændevin for at tie."
      en: "It is {one's} still, and the rumour keeps the reeve away. Whoever finds it gets two flasks of spirits to keep quiet."

  giant-slayer:
    name: {da: Jættens banemand, en: Giant slayer}
    "true": false
    text:
      da: "{one} har fældet en jætte med en stegepande."
      en: "{one} once felled a giant with a frying pan."
    note:
      da: "Jætten snublede. {one} er siden blevet sendt efter alt farligt og giver 8 gs for at tabe en brydekamp offentligt."
      en: "The giant tripped. {one} has been sent to deal with every danger since, and will pay 8 gp to lose a wrestling match in public."

  bad-coin:
    name: {da: Forbandet guld, en: Cursed gold}
    "true": false
    text:
      da: Guld fra huler giver bylder, hvis det ikke bliver vasket af en, der forstår sig på det.
      en: Dungeon gold gives you boils unless it's washed by someone who knows how.
    note:
      da: "{one} vasker det for 1 gs, og hver tiende mønt bliver i baljen. VIS 12 opdager det."
      en: "{one} washes it for 1 gp, and every tenth coin stays in the tub. WIS 12 notices."

  talking-cat:
    name: {da: Talende kat, en: Talking cat}
    "true": false
    text:
      da: "Katten på {inn} kan tale, når den gider."
      en: "The cat at {inn} can talk when it feels like it."
    note:
      da: "{one} er bugtaler og keder sig. For 2 gs siger katten hvad som helst til hvem som helst, og folk tror på den."
      en: "{one} is a ventriloquist, and bored. For 2 gp the cat will say anything to anyone, and people believe it."
