events:
  hunting-lodge:
    kind: adventure
    landscapes: [forest]
    meets: [beast]
    name: {da: Jagtslottet, en: The hunting lodge}
    text:
      da: Et tilgroet jagtslot står mellem egene med hundrede gevirer på gavlen. Gennem døren ser I en række udstoppede hoveder, der alle vender sig og rømmer sig.
      en: An overgrown hunting lodge stands among the oaks with a hundred antlers on its gable. Through the door you see a row of stuffed heads, which all turn and clear their throats.
    secret:
      da: Trofæerne vil begraves i skoven. Et udyr er flyttet ind i sengekammeret, oven på grevens skrin. Er der flere udyr, ligger resten under sengen.
      en: The trophies want to be buried in the wood. A beast has moved into the bedchamber, on top of the count's casket. Any other beasts lie under the bed.
    places:
      - name: {da: Trofæsalen, en: The trophy hall}
        text:
          da: Et vildsvinehoved fører ordet. Lover I en begravelse, røber det fælden. Ellers brøler de alle og vækker udyret.
          en: A boar's head does the talking. Promise a burial and it reveals the trap. Otherwise they all bellow and wake the beast.
      - name: {da: Våbenkammeret, en: The armoury}
        text:
          da: Døren binder (STY 11). Indenfor hænger et sølvbeslået jagthorn til 30 gs.
          en: The door sticks (STR 11). Inside hangs a silver-mounted horn worth 30 gp.
      - name: {da: Sengekammeret, en: The bedchamber}
        text:
          da: Udyret sover i himmelsengen, men kan lokkes ud med et hornstød. Ellers kræver det BEH 12 at tage skrinet uden at vække dyret.
          en: The beast sleeps in the four-poster, but a horn blast will draw it out. Otherwise it takes DEX 12 to get the casket without waking it.
    danger:
      da: "En armbrøst er spændt over trappen: VIS 12 opdager snoren, ellers tager den forreste 1t10 skade."
      en: "A crossbow is rigged over the stairs: WIS 12 spots the cord, or whoever is in front takes 1d10 damage."
    treasure:
      da: Skrinet rummer [[2t6×10]] gs og [[road-charms]].
      en: The casket holds [[2d6×10]] gp and [[road-charms]].
    options:
      - text: {da: Træd ind (en dag mere), en: Step inside (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 50 for fælden og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 50 for the trap and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success: {da: "»Typisk,« siger en elg.", en: "“Typical,” says an elk."}

  hollow-oak:
    kind: adventure
    landscapes: [forest, hills]
    guardians: {among: [ulv, vildsvin, varulv, bjoern, kirkegrim], least: 1, most: 3}
    name: {da: Egen med de ni nøgler, en: The oak of nine keys}
    text:
      da: En hul eg så bred som en lade har ni nøgler hængende i grenene. Ved roden sidder en gammel kone med et reb og spørger, om I vil tjene en skilling.
      en: A hollow oak as wide as a barn has nine keys hanging from its boughs. At its foot sits an old woman with a rope, who asks if you would like to earn a penny or two.
    secret:
      da: Hun er heks og vil kun have sin lysestump hentet. Får hun den, før heltene er oppe, kapper hun rebet (STY 12 for at klatre op). Trues hun, flyver hun væk som krage.
      en: She is a witch and only wants her candle end fetched. If she gets it before the heroes are up, she cuts the rope (STR 12 to climb out). If threatened, she flies off as a crow.
    places:
      - name: {da: Kronen, en: The crown}
        text:
          da: STY 10 for at klatre. Med VIS 10 ser man, at kun én nøgle er slidt blank.
          en: STR 10 to climb. WIS 10 sees that only one key is worn bright.
      - name: {da: Kobberkammeret, en: The copper room}
        text:
          da: 10 m nede. Skillinger til knæene, 1 gs pr. sækfuld, og under dem [[road-finds]] (VIS 11).
          en: 10 m down. Knee-deep in pennies, 1 gp a sackful, and under them [[road-finds]] (WIS 11).
      - name: {da: Guldkammeret, en: The gold room}
        text:
          da: Den blanke nøgle åbner døren. På kisten sidder et bæst med øjne så store som tekopper, men det flytter sig for den, der breder et klæde ud og beder pænt (KAR 11). Det bider kun tyve og forlader ikke kammeret. Er der flere, har hvert større øjne end det forrige.
          en: The bright key opens the door. A brute with eyes as big as teacups sits on the chest, but moves for anyone who spreads a cloth and asks nicely (CHA 11). It bites only thieves and will not leave the room. If there are several, each has bigger eyes than the last.
    danger:
      da: "En forkert nøgle får rødderne til at klemme: STY 11 eller 1t8 skade."
      en: "A wrong key makes the roots squeeze: STR 11 or 1d8 damage."
    treasure:
      da: "I kisten: [[3t6×10]] gs og lysestumpen, der én gang kalder ét bæst fra kammeret til hjælp i 3 runder."
      en: "In the chest: [[3d6×10]] gp and the candle end, which once summons one brute from the room to help for 3 rounds."
    options:
      - text: {da: Tag rebet om livet (en dag mere), en: Tie on the rope (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 50 for fælden og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 50 for the trap and 1 for each gp brought home."
      - text: {da: Sig nej tak, en: Decline}
        success:
          da: Hun siger, at der nok snart kommer en soldat.
          en: She says a soldier is bound to be along soon.

  bog-brewery:
    kind: adventure
    landscapes: [marsh]
    guardians: {among: [lygtemand, moselig, ellepige, mare, aamand], least: 2, most: 6}
    seasons: [spring, summer]
    name: {da: Mosekonens bryggeri, en: The Bog Wife's brewery}
    text:
      da: En tyk, hvid damp vælter op af en tørvehytte på pæle, og den lugter af malt. Frøerne omkring den synger flerstemmigt og kan ikke sidde lige.
      en: Thick white steam rolls out of a turf hut on stilts, and it smells of malt. The frogs around it are singing in harmony and cannot sit straight.
    secret:
      da: Mosekonen er faldet i sit eget kar og er ved at drikke sig ud. Hendes bryggerfolk angriber alle, der ikke kender løsenet »skål«.
      en: The Bog Wife has fallen into her own vat and is drinking her way out. Her brewery hands attack anyone who does not give the password “cheers”.
    places:
      - name: {da: Trædestenene, en: The stepping stones}
        text:
          da: BEH 10, ellers tager mosen 1t4 rationer. Frøerne synger løsenet, hvis man lytter (VIS 10).
          en: DEX 10, or the bog takes 1d4 rations. The frogs are singing the password, if you listen (WIS 10).
      - name: {da: Maltloftet, en: The malt loft}
        text:
          da: Bryggerfolkene vender malten. Under den ligger tusind års offergaver.
          en: The hands are turning the malt. Under it lie a thousand years of offerings.
      - name: {da: Karret, en: The vat}
        text:
          da: Mosekonen vil helst blive i karret. Det kræver STY 12 at hale hende op, og man har fordel, hvis hun først overtales (KAR 10). Bagefter forærer hun jer skatten.
          en: The Bog Wife would rather stay in. STR 12 hauls her out, with advantage if she is talked round first (CHA 10). Once rescued, she gives you the treasure.
    danger:
      da: "Dampen ved karret: UDH 11 eller ulempe på alle tjek i en time."
      en: "The fumes by the vat: CON 11 or disadvantage on all checks for an hour."
    treasure:
      da: Blandt offergaverne er [[road-heirlooms]] til [[2t8×10]] gs og en dunk, der rummer én tågebanke (fordel på at skjule sig i en time).
      en: Among the offerings are [[road-heirlooms]] worth [[2d8×10]] gp and a jug that holds one fog bank (advantage on hiding for an hour).
    options:
      - text: {da: Gå derud (en dag mere), en: Go across (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success: {da: Frøernes vise sidder fast i flere dage., en: The frogs' song stays with you for days.}

  sunken-manor:
    kind: adventure
    landscapes: [marsh, forest]
    time: night
    guardians: {among: [strandvasker, genganger, moselig, hoejbo, natjaeger], least: 1, most: 6}
    name: {da: Den sunkne herregård, en: The sunken manor}
    text:
      da: En sø har trukket sig tilbage i mørket, og på bunden står en herregård med lys i alle vinduer. På taget tager en hane tilløb til at gale.
      en: A lake has drawn back in the dark, and on its bed stands a manor with every window lit. A cockerel on the roof is working up to a crow.
    secret:
      da: Gården sank, da herskabet lod præsten give en so den sidste olie. Én nat om året dukker gården op igen. Hanen galer efter heltenes sjette tjek.
      en: The house sank when its masters had the priest give last rites to a sow. One night a year the house reappears. The cockerel crows after the heroes' sixth check.
    places:
      - name: {da: Mudderet, en: The mud}
        text:
          da: Den forreste baner vej (STY 10), ellers mister alle en støvle. For 1 ration venter hanen tre tjek længere med at gale.
          en: Whoever leads must pass STR 10, or everyone loses a boot. For 1 ration the cockerel holds off for three more checks.
      - name: {da: Riddersalen, en: The great hall}
        text:
          da: Herremanden går igen. Han sidder til bords og byder op til dans. Med KAR 11 undslår man sig høfligt, ellers overlader han jer til sit døde bordselskab, som hellere vil slås.
          en: The dead squire sits at table and asks for a dance. CHA 11 declines politely, or he leaves you to the dead company at his table, who would rather fight.
      - name: {da: Sengekammeret, en: The bedchamber}
        text:
          da: Soen ligger i silke med fruens tre smykker på. Det kræver BEH 10 pr. smykke at få dem af.
          en: The sow lies in silk, wearing the lady's three jewels. Each takes DEX 10 to remove.
    danger:
      da: "Når hanen galer, vender søen tilbage: STY 12 for alle indenfor eller 2t6 skade."
      en: "At cockcrow the lake returns: STR 12 for all inside, or 2d6 damage."
    treasure:
      da: Hvert smykke er [[1t6×10+20]] gs værd.
      en: Each jewel is worth [[1d6×10+20]] gp.
    options:
      - text: {da: Løb derned (en dag mere), en: Run down there (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 100 for mysteriet og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 100 for the mystery and 1 for each gp brought home."
      - text: {da: Bliv på bredden, en: Stay on the bank}
        success: {da: I samler 3 rationer strandede gedder., en: You gather 3 rations of stranded pike.}

  wreckers-light:
    kind: adventure
    landscapes: [coast]
    meets: [people]
    name: {da: Det falske fyr, en: The false light}
    text:
      da: På klinten går en gammel hest rundt med en lygte om halsen. Nedenfor ligger et skib på revlen, og nogen banker indefra.
      en: On the cliff an old horse is walking in circles with a lantern round its neck. Below, a ship lies on the bar, and someone is knocking from inside.
    secret:
      da: En strandrøver lokker skibe på grund og venter på, at den sidste om bord drukner, for så er vraget lovligt bytte. Er der flere modstandere, er resten håndlangere.
      en: A wrecker lures ships aground and is waiting for the last survivor to drown, for then the wreck is lawful salvage. Any other opponents are henchmen.
    places:
      - name: {da: Klinten, en: The cliff}
        text:
          da: Hesten følger den, der giver den 1 ration, og viser den skjulte sti ned. Ellers BEH 11 eller 1t6 skade.
          en: The horse follows anyone who gives it 1 ration and shows the hidden path down. Otherwise DEX 11 or 1d6 damage.
      - name: {da: Vraggodshulen, en: The salvage cave}
        text:
          da: Strandrøveren sidder mellem fem skibes galionsfigurer. Med BEH 11 kan man liste jollen ud uden at blive opdaget.
          en: The wrecker sits among five ships' figureheads. DEX 11 gets the dinghy out unnoticed.
      - name: {da: Vraget, en: The wreck}
        text:
          da: Skipper Gyda og en skibsdreng sidder i lasten med vand til hagen. Lugen kræver STY 12.
          en: Skipper Gyda and a cabin boy are in the hold, up to their chins in water. The hatch takes STR 12.
    danger:
      da: "Brændingen uden jolle: STY 12 hver vej eller 1t8 skade."
      en: "The surf without the dinghy: STR 12 each way or 1d8 damage."
    treasure:
      da: Skipperen giver 50 gs. I hulen ligger silke og peber for [[2t6×10]] gs.
      en: The skipper pays 50 gp. The cave holds silk and pepper worth [[2d6×10]] gp.
    options:
      - text: {da: Gå ned til vraget (en dag mere), en: Go down to the wreck (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored and 1 for each gp brought home."
      - text: {da: "Tag lygten, og gå videre", en: Take the lantern and move on}
        success:
          da: I får en lygte. Bankelyden følger jer et stykke.
          en: You gain a lantern. The knocking follows you for some way.

  seal-skins:
    kind: adventure
    landscapes: [coast]
    meets: [people]
    name: {da: Sælhammene, en: The sealskins}
    text:
      da: Syv drivvåde mennesker klædt i tang sidder på stranden og kan tydeligvis ikke finde ud af at have ben. De peger på en hytte af hvalribben ude på et skær.
      en: Seven dripping people dressed in seaweed sit on the beach, clearly baffled by legs. They point to a hut of whale ribs out on a skerry.
    secret:
      da: De er sæler. En tyv tog deres hamme, mens de dansede, og bruger dem som sengetøj. Er der flere i hytten, sover resten på gulvet.
      en: They are seals. A thief took their skins while they danced, and uses them as bedding. If there are several in the hut, the rest sleep on the floor.
    places:
      - name: {da: Stenrevet, en: The reef}
        text:
          da: Glat af blæretang. BEH 10 eller 1t4 skade. VIS 10 finder en vej, der ikke kan ses fra hytten.
          en: Slick with bladderwrack. DEX 10 or 1d4 damage. WIS 10 finds a way that cannot be seen from the hut.
      - name: {da: Røgeriet, en: The smokehouse}
        text:
          da: Her hænger 6 rationer sild. Stopper man aftrækket til (INT 10), driver røgen alle ud af hytten i 5 runder.
          en: Here hang 6 rations of herring. If the flue is blocked (INT 10), smoke drives everyone out of the hut for 5 rounds.
      - name: {da: Hytten, en: The hut}
        text:
          da: "Tyven ligger på seks hamme. Den syvende og mindste er stoppet i et hul i taget og findes med VIS 12."
          en: "The thief lies on six skins. The seventh and smallest plugs a hole in the roof, and takes WIS 12 to find."
    danger:
      da: Den, der tager en ham over skuldrene, må klare VIS 12 eller være sæl i en time.
      en: Anyone who puts on a skin must pass WIS 12 or be a seal for an hour.
    treasure:
      da: Får sælerne alle syv hamme igen, henter de [[road-heirlooms]] til [[3t6×10]] gs op fra bunden.
      en: If the seals get all seven skins back, they fetch [[road-heirlooms]] worth [[3d6×10]] gp from the sea bed.
    options:
      - text: {da: Hent hammene (en dag mere), en: Fetch the skins (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 50 for mysteriet og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 50 for the mystery and 1 for each gp brought home."
      - text: {da: "Vis dem, hvordan man går, og drag videre", en: Show them how to walk and move on}
        success: {da: "De giver jer en rå torsk, 1 ration.", en: "They give you a raw cod, 1 ration."}

  frozen-paymaster:
    kind: adventure
    landscapes: [mountains]
    meets: [giant, beast, monster]
    name: {da: Soldvognen i isen, en: The pay wagon in the ice}
    text:
      da: Inde i bræens blå væg står en kejserlig vogn med fire muldyr og kusken på bukken. Noget har gravet en gang ind til muldyrene.
      en: Inside the blue wall of the glacier stands an imperial wagon, with four mules and the driver on his seat. Something has dug a tunnel in to the mules.
    secret:
      da: Det, der har gravet gangen, bruger stedet som spisekammer og er ligeglad med guld. Det kommer hjem efter heltenes andet fejlede tjek.
      en: Whatever dug the tunnel uses the place as a larder and cares nothing for gold. It comes home after the heroes' second failed check.
    places:
      - name: {da: Snebroen, en: The snow bridge}
        text:
          da: Den bærer én ad gangen. Den første finder vejen med VIS 10 eller falder og tager 1t6 skade.
          en: It bears one at a time. The first finds the line with WIS 10 or falls for 1d6 damage.
      - name: {da: Isgangen, en: The ice tunnel}
        text:
          da: Kuskens hånd stikker ud med nøglen i. Med BEH 11 får man nøglen fri uden at knække den.
          en: The driver's hand sticks out, holding the key. DEX 11 frees the key without snapping it.
      - name: {da: Vognen, en: The wagon}
        text:
          da: "Den sidste meter is skal hugges væk (STY 12) eller smeltes med ild. Uden nøglen kræver kisten BEH 14."
          en: "The last metre of ice must be hacked away (STR 12) or melted with fire. Without the key the chest takes DEX 14."
    danger:
      da: "Ild løsner istapperne: alle i gangen skal klare BEH 11 eller tage 2t6 skade."
      en: "Fire loosens the icicles: everyone in the tunnel must pass DEX 11 or take 2d6 damage."
    treasure:
      da: Niende Legions sold, [[4t6×10]] gs.
      en: The Ninth Legion's pay, [[4d6×10]] gp.
    options:
      - text: {da: Gå ind i isen (en dag mere), en: Go into the ice (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success:
          da: Bræen afleverer selv vognen om halvfems år.
          en: The glacier will deliver the wagon itself in ninety years.

  giants-dollhouse:
    kind: adventure
    landscapes: [mountains, hills]
    seasons: [spring, summer, autumn]
    meets: [giant]
    name: {da: Dukkehuset, en: The doll's house}
    text:
      da: "På en klippehylde står en hel bondegård uden bagvæg. Ved bordet sidder [[road-wayfarers]], udmajet med sløjfer, og hvisker: »Hun kommer snart igen.«"
      en: "On a rock shelf stands an entire farmhouse with no back wall. At the table sits [[road-wayfarers]], decked out in bows and whispering: “She will be back soon.”"
    secret:
      da: En jættepige samler på levende dukker. Hun er hjemme at spise, og en slægtning ser efter hendes ting, men rører ikke noget, der sidder stille. Er der flere slægtninge, følges de ad.
      en: A giant's daughter collects living dolls. She is at dinner, and a relative minds her things but touches nothing that sits still. If there are several relatives, they come together.
    places:
      - name: {da: Stuen, en: The parlour}
        text:
          da: Fangen er limet til stolen med harpiks og kommer fri med STY 11 eller en flaske olie.
          en: The captive is glued to the chair with resin. STR 11 or a flask of oil loosens it.
      - name: {da: Syæsken, en: The sewing box}
        text:
          da: Så stor som en lade. STY 10 løfter låget. Der er tråd som reb (30 m) og en nål som et spyd.
          en: As big as a barn. STR 10 lifts the lid. There is thread like rope (30 m) and a needle like a spear.
      - name: {da: Perlekrukken, en: The bead jar}
        text:
          da: 4 m høj og glat. BEH 12 for at komme op igen uden reb.
          en: 4 m high and smooth. DEX 12 to get out again without a rope.
    danger:
      da: Efter hvert fejlet tjek kigger slægtningen ind. Alle skal spille dukker (KAR 9), ellers bliver der kamp.
      en: After each failed check the relative looks in. Everyone must pass for a doll (CHA 9), or there is a fight.
    treasure:
      da: Perlerne i krukken er [[1t4+2]] sølvbægre med hul i bunden, 30 gs stykket.
      en: The beads in the jar are [[1d4+2]] silver cups with holes in the bottom, 30 gp each.
    options:
      - text: {da: Klatr op (en dag mere), en: Climb up (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored and 1 for each gp brought home."
      - text: {da: Skynd jer videre, en: Hurry on}
        success:
          da: Langt bag jer hviner en meget stor barnestemme af fryd.
          en: Far behind you a very large child squeals with delight.

  turf-maze:
    kind: adventure
    landscapes: [plains, hills]
    time: day
    guardians: {among: [vildnisse, ellepige, sortalf, mare, hyldemor, ellekonge], least: 1, most: 6}
    seasons: [spring, summer, autumn]
    name: {da: Trojaborgen, en: The stone maze}
    text:
      da: En labyrint af hovedstore sten er lagt i græsset, så lav, at I kan se den tomme midte. En hare løber ind ad gangene, bliver mindre og mindre og er væk.
      en: A maze of head-sized stones is laid out in the grass, so low that you can see its empty centre. A hare runs in along the paths, grows smaller and smaller and is gone.
    secret:
      da: Den, der følger gangene, skrumper til en tomme og finder en borg i midten. Man vokser igen ved at gå samme vej ud.
      en: Whoever follows the paths shrinks to an inch and finds a castle in the centre. You grow again by walking the same way out.
    places:
      - name: {da: Gangene, en: The paths}
        text:
          da: Stenene bliver til bjerge. Med INT 11 holder man retningen, ellers koster turen 1 ration hver.
          en: The stones become mountains. INT 11 keeps the way, or the walk costs 1 ration each.
      - name: {da: Voldgraven, en: The moat}
        text:
          da: Et klovspor fuldt af vand. Sejl på et blad med BEH 10, eller svøm med STY 11. En fiasko giver 1t4 skade.
          en: A hoofprint full of water. Sail a leaf with DEX 10 or swim with STR 11. Failure deals 1d4 damage.
      - name: {da: Sneglehusborgen, en: The snail-shell keep}
        text:
          da: En ellepige afstår skatten til den, der gætter, hvad der går ud uden at flytte sig (et lys, INT 12). Svarer man forkert, må man slås med den del af ellehoffet, der er hjemme.
          en: An elf maid yields the treasure to whoever guesses what goes out without moving (a candle, INT 12). A wrong answer means a fight with whoever of the elf court is at home.
    danger:
      da: Den, der skyder genvej over stenene, vokser på et sekund og tager 2t6 skade.
      en: Anyone who cuts across the stones grows back in a second and takes 2d6 damage.
    treasure:
      da: "Skatten vokser med jer på vejen ud: [[road-heirlooms]] til [[3t6×10]] gs."
      en: "The treasure grows with you: [[road-heirlooms]] worth [[3d6×10]] gp."
    options:
      - text: {da: Følg gangene (en dag mere), en: Follow the paths (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 100 for mysteriet og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 100 for the mystery and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success:
          da: Noget meget lille råber, at I skal se jer for.
          en: Something very small shouts at you to watch your step.

  siege-tower:
    kind: adventure
    landscapes: [plains]
    meets: [people]
    name: {da: Belejringstårnet, en: The siege tower}
    text:
      da: Et belejringstårn på seks hjul står midt på sletten, uden en by i miles omkreds. Der gror røn på toppen, og stigen er trukket op.
      en: A siege tower on six wheels stands in the middle of the plain, with no town for miles. A rowan grows on top, and the ladder has been pulled up.
    secret:
      da: Byen flyttede, mens tårnet var undervejs. Bestikkelsen til portneren ligger stadig i vædderen, og de, der siden er flyttet ind ovenpå, aner det ikke.
      en: The town moved while the tower was on its way. The bribe for the gatekeeper is still in the ram, and whoever has since moved in above it is none the wiser.
    places:
      - name: {da: Hjulhuset, en: The undercarriage}
        text:
          da: "STY 10 for at klatre ind. INT 10 tyder ordren på væggen: »Prøv først med hovedet.«"
          en: "STR 10 to climb in. INT 10 makes out the order on the wall: “Try the head first.”"
      - name: {da: Vædderdækket, en: The ram deck}
        text:
          da: Bronzehovedet kan skrues af med STY 12. Smøres det ikke, hviner det, så det høres ovenpå.
          en: The bronze head unscrews with STR 12. Unless greased, it shrieks and is heard upstairs.
      - name: {da: Stormbroen, en: The assault bridge}
        text:
          da: Her bor tårnets nye herskab. Forrådet er [[road-food]] (5 rationer). Et håndtag vipper broen ud, så beboerne falder ned og får 1 sår hver. Det kræver BEH 11 at nå det uset.
          en: The squatters' quarters, stocked with [[road-food]] (5 rations). A lever tips the bridge and drops the squatters, for 1 wound each. It takes DEX 11 to reach it unseen.
    danger:
      da: "Kamp løsner bremsen. Tårnet ruller og vælter efter 4 runder: BEH 11 eller 2t6 skade."
      en: "Fighting frees the brake. The tower rolls, and topples after 4 rounds: DEX 11 or 2d6 damage."
    treasure:
      da: I vædderhovedet ligger [[3t6×10]] gs.
      en: The ram's head holds [[3d6×10]] gp.
    options:
      - text: {da: Storm tårnet (en dag mere), en: Storm the tower (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success: {da: Et gnavet ben lander ved siden af jer., en: A gnawed bone lands beside you.}
