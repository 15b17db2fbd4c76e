events:
  first-steps:
    kind: wonder
    xp: 150
    seasons: [spring, summer]
    name: {da: Føllet, en: The foal}
    text:
      da: Ved [[road-landmarks]] har en vild hoppe netop folet. Føllet samler benene under sig, falder, prøver igen og står, dampende og dybt forbavset.
      en: By [[road-landmarks]] a wild mare has just foaled. The foal gets its legs under it, falls, tries again and stands, steaming and deeply astonished.
    options:
      - text: {da: "Bliv siddende, til det har diet", en: Sit still until it has suckled}
        success:
          da: Næste gang en af jer er døende, stabiliseres vedkommende af sig selv.
          en: The next time one of you is dying, that hero stabilises unaided.
      - text: {da: Ræk hånden frem, en: Hold out your hand}
        check: {who: one, roll: wis, against: 12}
        success:
          da: Føllet puster i den, og du har fordel på tjek med dyr resten af rejsen.
          en: The foal breathes into it, and you have advantage on checks with animals for the rest of the journey.
        failure:
          da: "Hoppen sparker dig med god ret: 1t6 skade."
          en: The mare kicks you for 1d6 damage, as is her right.

  soldier-comes-home:
    kind: wonder
    xp: 300
    name: {da: Hjemkomsten, en: The homecoming}
    text:
      da: "En gennemsigtig soldat går foran jer og drejer af ved en tomt, hvor der kun er en dørtærskel tilbage. Da han træder over den, står huset der et øjeblik med lys i, og nogen siger: »Der er du jo.«"
      en: "A transparent soldier walks ahead of you and turns off at a plot where only a doorstep is left. As he steps over it the house is there for a moment, lit up, and someone says: “There you are.”"
    secret:
      da: Han har været to hundrede år om turen. Hans spyd står tilbage ved tærsklen.
      en: The walk has taken him two hundred years. His spear is left standing by the step.
    options:
      - text: {da: Plant spyddet i jorden, en: Plant the spear in the ground}
        success:
          da: Det springer ud som en ask, og alle heler 2t6 livspoint.
          en: It comes into leaf as an ash tree, and everyone heals 2d6 hit points.
      - text: {da: "Spørg, om I må låne det", en: Ask if you may borrow it}
        check: {who: one, roll: cha, against: 11}
        success:
          da: Spyddet gør +2 skade mod udøde, til I selv er hjemme.
          en: The spear deals +2 damage to the undead until you are home yourselves.
        failure:
          da: Det smuldrer, og hjemveen giver dig ulempe på næste VIS-tjek.
          en: It crumbles, and homesickness gives you disadvantage on your next WIS check.

  troll-lullaby:
    kind: wonder
    xp: 200
    name: {da: Vuggevisen, en: The lullaby}
    text:
      da: Jorden summer under jeres fødder, dybt og langsomt. Det er en troldmor, der synger for sin unge et sted dernede, og det er den samme vise, som I selv blev sunget i søvn med.
      en: The ground hums under your feet, deep and slow. It is a troll mother singing to her child somewhere down there, and it is the same song that once lulled you to sleep.
    options:
      - text: {da: Læg jer med øret mod jorden, en: Lie down with an ear to the ground}
        success: {da: En times søvn heler som en hel nats hvile., en: An hour's sleep heals like a full night's rest.}
      - text: {da: "Syng det vers, hun har glemt", en: Sing the verse she has forgotten}
        check: {who: one, roll: cha, against: 11}
        success:
          da: Ungen sover, og en stor hånd skubber [[road-charms]] op af mulden.
          en: The child sleeps, and a great hand pushes [[road-charms]] up through the soil.
        failure:
          da: "Ungen vågner, og moren dunker i loftet, så I vælter: 1t4 skade til hver."
          en: "The child wakes, and its mother thumps her ceiling and knocks you over: 1d4 damage each."

  graft-tree:
    kind: wonder
    xp: 100
    seasons: [spring, summer, autumn]
    name: {da: De vejfarendes træ, en: The wayfarers' tree}
    text:
      da: Et gammelt æbletræ står ved stien med hundrede slags grene, for rejsende har podet en kvist hjemmefra på det. Nogle blomstrer, andre bærer frugt, og hver af jer finder en smag fra sin barndom.
      en: An old apple tree stands by the path with a hundred kinds of branch, for travellers have grafted on twigs from home. Some are in blossom, some in fruit, and each of you finds a taste from childhood.
    options:
      - text: {da: "Spis, og fortæl, hvor I kommer fra", en: "Eat, and tell each other where you come from"}
        success:
          da: Enhver, der fortæller, får 2 rationer æbler og må rulle ét tjek om.
          en: Anyone who tells their story gets 2 rations of apples and may reroll one check.
      - text: {da: Skær en podekvist til at tage med hjem, en: Cut a graft to take home}
        check: {who: one, roll: dex, against: 10}
        success:
          da: Den holder sig frisk, og en gartner giver 25 gs for den.
          en: It stays fresh, and a gardener will pay 25 gp for it.
        failure: {da: "Kniven smutter, og du tager 1t4 skade.", en: "The knife slips, and you take 1d4 damage."}

  old-enemies:
    kind: wonder
    xp: 50
    name: {da: Våbenhvilen, en: The truce}
    text:
      da: En ældgammel dværg og en ældgammel ork sidder på en bænk, og den ene klipper den andens negle. De blev sat til at holde stillingen mod hinanden for halvtreds år siden. Nu strides de kun om, [[road-quarrels]].
      en: An ancient dwarf and an ancient orc sit on a bench, one trimming the other's nails. They were posted here to hold the line against each other fifty years ago. Now they only fight about [[road-quarrels]].
    secret:
      da: Begge ved, at krigen er forbi. Hver af dem skjuler det for den anden af frygt for at blive alene.
      en: Both know that the war is over. Each hides it from the other for fear of being left alone.
    options:
      - text: {da: "Meld, at krigen fortsætter", en: Report that the war goes on}
        success:
          da: De sukker lykkeligt og byder på [[road-food]] (3 rationer).
          en: They sigh happily and bring out [[road-food]] (3 rations).
      - text: {da: Få dem til at sige det til hinanden, en: Get them to tell each other}
        check: {who: one, roll: cha, against: 12}
        success:
          da: De ler, til de græder, og forærer jer deres to økser.
          en: They laugh until they cry and give you both their axes.
        failure:
          da: De jager jer væk i fællesskab, og du får 1t4 skade af en stok.
          en: They chase you off together, and a stick deals you 1d4 damage.

  black-sun:
    kind: wonder
    landscapes: [marsh, plains, coast]
    time: day
    weather: [clear, fair, overcast, rain, windy, muggy, cold]
    xp: 150
    seasons: [spring, autumn]
    name: {da: Sort sol, en: Black sun}
    text:
      da: Hundrede tusind stære letter på én gang og bliver til ét væsen, der bølger hen over himlen. Det sænker sig, åbner sig omkring jer, og I står inde i suset uden at blive strejfet af en fjer.
      en: A hundred thousand starlings rise at once and become one creature that billows across the sky. It sinks and opens around you, and you stand inside the rush without being brushed by a feather.
    options:
      - text: {da: Stå stille sammen, en: Stand still together}
        success:
          da: I næste kamp har alle +1 i forsvar i første runde, for I ved, hvor de andre er.
          en: Everyone has +1 defence in the first round of the next fight, for you know where the others are.
      - text: {da: Læs varsler i flokken, en: Read omens in the flock}
        check: {who: one, roll: wis, against: 12}
        success:
          da: Du må stille spillederen ét ja/nej-spørgsmål om rejsens mål.
          en: You may ask the game master one yes-or-no question about your destination.
        failure:
          da: Du bliver svimmel og har ulempe på næste BEH-tjek.
          en: You turn giddy and have disadvantage on your next DEX check.

  sea-fire:
    kind: wonder
    landscapes: [coast]
    time: night
    xp: 200
    seasons: [summer, autumn]
    name: {da: Morild, en: Sea fire}
    text:
      da: Hver bølge brister i grønt lys, og jeres fodspor gløder i det våde sand. Ude i bugten tegner en flok marsvin lange, lysende streger og venter tydeligvis på nogen at lege med.
      en: Every wave breaks in green light, and your footprints glow in the wet sand. Out in the bay, porpoises are drawing long shining lines and clearly waiting for someone to play with.
    options:
      - text: {da: Svøm ud til dem, en: Swim out to them}
        check: {who: each, roll: con, against: 9}
        success:
          da: Du kommer lysende op af vandet med fulde livspoint.
          en: You come out shining, with all your hit points.
        failure:
          da: Du ler, sluger havvand og kaster 1 ration op.
          en: You laugh, swallow sea water and bring up 1 ration.
      - text: {da: Fyld en flaske, en: Fill a bottle}
        success:
          da: Når den rystes, lyser den som en fakkel i et minut. Det virker 5 gange.
          en: When shaken it shines like a torch for a minute. This works 5 times.

  white-hart:
    kind: wonder
    landscapes: [forest]
    xp: 250
    name: {da: Den hvide hjort, en: The white hart}
    text:
      da: En hvid hjort træder ud mellem stammerne med mos og en fuglerede i geviret. Den bærer et halsbånd fra en kejser, der har været død i tre hundrede år, og hvor den har stået, springer anemonerne ud.
      en: A white hart steps out between the trunks with moss and a bird's nest in its antlers. It wears the collar of an emperor three hundred years dead, and where it has stood the anemones open.
    secret:
      da: Halsbåndet er blevet for stramt. Hjorten har ventet længe på nogen med fingre.
      en: The collar has grown too tight. The hart has waited a long time for someone with fingers.
    options:
      - text: {da: Løsn halsbåndet, en: Undo the collar}
        check: {who: one, roll: dex, against: 11}
        success:
          da: Hjorten springer som en kalv. Båndet er 50 gs værd.
          en: The hart leaps like a calf. The collar is worth 50 gp.
        failure:
          da: Spændet går op, men hjorten farer af sted med halsbåndet, og en tak giver dig 1t6 skade.
          en: The clasp opens, but the hart bolts with the collar, and a tine deals you 1d6 damage.
      - text: {da: Pluk anemonerne i dens spor, en: Pick the anemones in its tracks}
        success:
          da: Tre af blomsterne visner aldrig. Hver af dem heler 1t6 livspoint, når den spises.
          en: Three of the flowers never fade. Each heals 1d6 hit points when eaten.

  mountain-wakes:
    kind: wonder
    landscapes: [mountains, hills]
    xp: 400
    name: {da: Højen slår øjet op, en: The hill opens its eye}
    text:
      da: "Skråningen over for jer åbner et øje så stort som en mølledam. Det ser længe på verden og så på jer, og en stemme som fjern torden spørger: »Er her stadig godt?«"
      en: "The slope opposite opens an eye the size of a millpond. It looks long at the world and then at you, and a voice like far thunder asks: “Is it still good here?”"
    secret:
      da: Jætten var med til at lave landet og vågner hvert tusinde år for at høre, om det holder.
      en: The giant helped to make the land and wakes every thousand years to hear whether it is holding up.
    options:
      - text: {da: Nævn én god ting hver, en: Name one good thing each}
        success:
          da: Jætten smiler og falder i søvn igen. Enhver, der svarede, får 1 livspoint mere for altid.
          en: The giant smiles and goes back to sleep. Everyone who answered permanently gains 1 hit point.
      - text: {da: Bed om en lille rettelse, en: Ask for one small correction}
        check: {who: one, roll: cha, against: 12}
        success:
          da: Han flytter en skulder, og næste gang noget ville koste jer en dag, slipper I.
          en: He shifts a shoulder, and the next time something would cost you a day, it does not.
        failure:
          da: "Han sukker, og pustet vælter jer: 1t4 skade til hver."
          en: He sighs, and the gust bowls everyone over for 1d4 damage.

  gossamer:
    kind: wonder
    landscapes: [plains, hills, forest]
    time: day
    weather: [clear, fair, cold]
    xp: 100
    seasons: [summer, autumn]
    name: {da: Flyvende sommer, en: Gossamer}
    text:
      da: Hvert strå omkring jer er forbundet med det næste af en sølvtråd, og solen glimter i dem alle. Så løfter et pust tusinder af små edderkopper, der rejser ud i verden uden at ane hvorhen.
      en: Every stalk around you is joined to the next by a silver thread, and the sun glints on them all. Then a breath of air lifts thousands of tiny spiders, setting out into the world with no idea where they are going.
    options:
      - text: {da: Ønsk dem god rejse, en: Wish them a good journey}
        success:
          da: En tråd lægger sig på hver af jer, og jeres næste fald giver kun halv skade.
          en: A thread settles on each of you, and your next fall does half damage.
      - text: {da: Vind trådene op på en pind, en: Wind the threads on a stick}
        check: {who: one, roll: dex, against: 12}
        success:
          da: Du får 10 m snor, der intet vejer og kan bære en dværg.
          en: You get 10 m of cord that weighs nothing and will hold a dwarf.
        failure:
          da: Du får spindet i øjnene og har −2 på dit næste angreb.
          en: You get the web in your eyes and have −2 on your next attack.

  hand-prints:
    kind: wonder
    landscapes: [underground]
    xp: 250
    name: {da: Hænderne, en: The hands}
    text:
      da: "Væggen [[deep-spots]] er dækket af røde håndaftryk, ældre end noget rige: menneskers, dværges, troldes, mellem hinanden. Højt oppe sidder et ganske lille, så nogen må have løftet barnet."
      en: "The wall [[deep-spots]] is covered in red handprints older than any realm: human, dwarf and troll, all mixed together. High up is a very small one, so someone must have lifted the child."
    options:
      - text: {da: Sæt jeres egne aftryk med okker fra gulvet, en: Add your own prints with ochre from the floor}
        success:
          da: Stenen er lun. I har fordel på resistensrul mod frygt, til I ser dagslys.
          en: The stone is warm. You have advantage on resistance rolls against fear until you see daylight.
      - text: {da: "Find en hånd, der passer til din", en: Find a hand that fits yours}
        check: {who: one, roll: wis, against: 11}
        success:
          da: Den giver et klem, og du kan se i mørke i et døgn.
          en: It squeezes back, and you can see in the dark for a day.
        failure: {da: "Du leder, til I har brændt 2 fakler.", en: You search until 2 torches have burnt away.}

  dripstones-meet:
    kind: wonder
    landscapes: [underground]
    xp: 150
    name: {da: Den sidste dråbe, en: The last drop}
    text:
      da: En drypsten fra loftet og en fra gulvet har været på vej mod hinanden i hundrede tusind år. Mens I ser på, falder den dråbe, der forener dem, og hele hulen klinger som et glas. Det eneste andet vidne er [[deep-folk]].
      en: One dripstone from the roof and one from the floor have been on their way to each other for a hundred thousand years. As you watch, the drop falls that joins them, and the whole cave rings like a glass. The only other witness is [[deep-folk]].
    options:
      - text: {da: Giv hinanden et løfte ved søjlen, en: Make each other a promise at the pillar}
        success:
          da: Én gang kan hver af jer tage skaden fra et angreb i en vens sted.
          en: Each of you may take the damage from one attack in a friend's place.
      - text: {da: Fang den næste dråbe i en flaske, en: Catch the next drop in a bottle}
        check: {who: one, roll: dex, against: 11}
        success:
          da: Den heler ét brud fuldstændigt, i ben, stål eller sten.
          en: It wholly mends one break, in bone, steel or stone.
        failure: {da: "Flasken knuses, og du tager 1t4 skade.", en: "The bottle breaks, and you take 1d4 damage."}

  unborn-river:
    kind: wonder
    landscapes: [underground]
    xp: 200
    name: {da: En flod bliver født, en: A river is born}
    text:
      da: Det klukker i klippen [[deep-spots]], og en vandåre så tynd som en finger titter frem. Den prøver til højre, så til venstre, og standser ved jeres fødder som for at spørge om vej til havet.
      en: The rock gurgles [[deep-spots]], and a trickle as thin as a finger peeps out. It tries right, then left, and stops at your feet as if to ask the way to the sea.
    secret:
      da: Om tusind år bærer den skibe. Den beholder det første navn, den hører.
      en: In a thousand years it will carry ships. It will keep the first name that it hears.
    options:
      - text: {da: "Rids en rende, og vis den på vej", en: Scratch a channel and set it on its way}
        check: {who: one, roll: int, against: 10}
        success:
          da: "Vandet husker jer: I har fordel på at svømme og vade i et år."
          en: "Water remembers: you have advantage on swimming and wading for a year."
        failure:
          da: Den løber ned i din oppakning og tager 2 rationer med sig.
          en: It runs into your pack and takes 2 rations with it.
      - text: {da: "Giv den et navn, og drik dens skål", en: Name it and drink its health}
        success: {da: Alle heler 1t6 livspoint., en: Everyone heals 1d6 hit points.}

  buried-daylight:
    kind: wonder
    landscapes: [underground]
    xp: 250
    name: {da: Dagen i ravet, en: The day in the amber}
    text:
      da: Gangen går gennem en åre af rav, og inde i den skinner morgensolen endnu fra en tid, før der fandtes mennesker. Guldsmede så lange som en arm står stille i luften. Foran ravet sidder [[deep-folk]] og græder.
      en: The passage runs through a seam of amber, and inside it the morning sun still shines from a time before mankind. Dragonflies as long as your arm hang in the air. In front of the amber sits [[deep-folk]], in tears.
    options:
      - text: {da: Sæt jer i solen, en: Sit in the sun}
        success:
          da: Alle får fulde livspoint og fregner.
          en: Everyone gets full hit points, and freckles.
      - text: {da: Hug et stykke morgen løs, en: Chip off a piece of morning}
        check: {who: one, roll: dex, against: 12}
        success:
          da: Det lyser som en fakkel i en uge. Knuses det, giver det ægte sollys i en runde.
          en: It shines like a torch for a week. If smashed, it gives true sunlight for a round.
        failure:
          da: Lyset slipper ud på én gang, og du er blind i en time.
          en: The light escapes all at once, and you are blind for an hour.
