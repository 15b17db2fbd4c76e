events:
  third-time-round:
    kind: lost
    name: {da: Tredje gang forbi, en: Third time round}
    text:
      da: For tredje gang kommer I forbi [[road-landmarks]]. Jeres egne fodspor ligger foran jer, og oven i dem har nogen trådt med meget små fødder.
      en: For the third time you pass [[road-landmarks]]. Your own footprints lie ahead of you, and on top of them are the prints of very small feet.
    secret:
      da: I har trådt på en ellekones vasketøj, og hun fører jer i ring. Vender alle trøjen på vrangen, slipper hun jer straks.
      en: You trod on an elf-wife's washing, and she is leading you in circles. If everyone turns their coat inside out, she lets go at once.
    options:
      - text: {da: Husk det gamle råd mod at blive ført vild, en: Recall the old cure for being led astray}
        check: {who: one, roll: int, against: 10}
        days: 1
        success:
          da: I vender trøjerne, nogen bander, og stien ligger lige for.
          en: You turn your coats, someone swears, and there is the path.
        failure:
          da: I går i ring, til hun keder sig, og mister en dag.
          en: You circle until she is bored, and lose a day.
      - text: {da: Læg en gave til 5 gs i de små spor, en: Leave a gift worth 5 gp in the small prints}
        success:
          da: Gaven er væk på et øjeblik, og vejen er fri.
          en: The gift is gone in a blink, and the way is clear.

  spinning-signpost:
    kind: lost
    seasons: [spring, summer, autumn]
    name: {da: Vejviseren, en: The signpost}
    text:
      da: Fem stier mødes ved en vejviser, der ligger på jorden med armene i vejret. På den sidder [[road-wayfarers]] og påstår at kende vejen.
      en: Five paths meet at a signpost that is lying on the ground with its arms in the air. On it sits [[road-wayfarers]], who claims to know the way.
    secret:
      da: Den fremmede har siddet her i to dage og gætter, men vil nødig gå alene. Pælens knækkede ende passer kun på stubben på én måde.
      en: The stranger has sat here for two days and is guessing, but hates to walk alone. The broken end of the post fits its stump only one way.
    options:
      - text: {da: Sæt pælen tilbage på stubben, en: Fit the post back on its stump}
        check: {who: one, roll: int, against: 10}
        days: 1
        success:
          da: Armene peger rigtigt, og den fremmede takker med [[road-finds]].
          en: The arms point true, and the stranger thanks you with [[road-finds]].
        failure:
          da: Den kommer til at vende forkert, og I mister en dag.
          en: It goes on the wrong way round, and you lose a day.
      - text: {da: Følg den fremmede (en dag mere), en: Follow the stranger (one more day)}
        days: 1
        success:
          da: "I hører i det mindste nyt undervejs: [[road-rumours]]"
          en: "At least you get news on the way: [[road-rumours]]"

  planned-road:
    kind: lost
    name: {da: Vejen til den planlagte by, en: The road to the planned town}
    text:
      da: I har i timevis fulgt en udmærket kejservej, og nu ender den ved en byport uden by. Bag porten markerer pløkke og snore, hvor torvet skulle have ligget.
      en: For hours you have followed an excellent imperial road, and now it ends at a town gate with no town. Beyond the gate, pegs and string mark where the square was to be.
    secret:
      da: Landmålerens blykort ligger i grundstenen under porten.
      en: The surveyor's lead map is in the foundation stone under the gate.
    options:
      - text: {da: Bræk grundstenen op, en: Prise up the foundation stone}
        check: {who: one, roll: str, against: 12}
        days: 1
        success:
          da: Et blykort viser en genvej, og ved siden af ligger [[3t6]] gs.
          en: A lead map shows a short cut, and beside it lie [[3d6]] gp.
        failure:
          da: Du tager 1t6 skade, og I må gå tilbage og mister en dag.
          en: You take 1d6 damage, and the party must turn back and loses a day.
      - text: {da: Gå tilbage i ilmarch, en: Go back at a forced march}
        check: {who: each, roll: con, against: 10}
        success: {da: Du henter det tabte ind., en: You make up the lost time.}
        failure:
          da: Du holder trit, men næste nats hvile heler dig ikke.
          en: You keep up, but the next night's rest does not heal you.

  nobody-leading:
    kind: lost
    name: {da: Jeg fulgte bare efter dig, en: I was following you}
    text:
      da: I har gået og snakket om, [[road-quarrels]]. Nu viser det sig, at den forreste troede, at den bageste ville sige til. Ingen har set en sti i tre timer.
      en: You have been talking about [[road-quarrels]]. It now turns out that the one in front thought the one at the back would speak up. Nobody has seen a path for three hours.
    options:
      - text: {da: Følg jeres egne spor tilbage, en: Follow your own tracks back}
        check: {who: one, roll: wis, against: 11}
        days: 1
        success:
          da: I finder stien og en vante, I ikke havde savnet endnu.
          en: You find the path, and a mitten you had not yet missed.
        failure:
          da: Sporene var en andens, og I mister en dag.
          en: The tracks were someone else's, and you lose a day.
      - text: {da: "Spred jer, og led", en: Spread out and search}
        check: {who: each, roll: wis, against: 9}
        success: {da: "Du hører råbet, da stien er fundet.", en: You hear the shout when the path is found.}
        failure:
          da: Du flakker om alene i timevis og mister [[road-losses]].
          en: You wander alone for hours and lose [[road-losses]].

  moved-boundary:
    kind: lost
    name: {da: Skelflytteren, en: The boundary mover}
    text:
      da: "Varderne, I går efter, står ikke, hvor de stod for lidt siden. En grå mand vakler forbi med en skelsten i favnen og jamrer: »Hvor skal jeg sætte den?«"
      en: "The cairns you are steering by are not where they were a moment ago. A grey man staggers past hugging a boundary stone and wails: “Where shall I put it?”"
    secret:
      da: Han stjal jord af sin nabo og har slæbt på stenen siden sin død. Svaret »Hvor du tog den« udfrier ham uden tjek.
      en: He stole land from his neighbour and has carried the stone ever since he died. The answer “Where you took it from” frees him with no check.
    options:
      - text: {da: Find det rette svar, en: Find the right answer}
        check: {who: one, roll: int, against: 11}
        days: 1
        success:
          da: Han sukker og forsvinder, varderne falder på plads, og mysteriet giver 50 eventyrpoint.
          en: He sighs and is gone, the cairns settle, and the mystery is worth 50 XP.
        failure:
          da: Han flytter alle varderne igen, og I mister en dag.
          en: He moves all the cairns again, and you lose a day.
      - text: {da: "Bær stenen for ham, mens han viser vej", en: Carry the stone while he shows the way}
        check: {who: one, roll: str, against: 12}
        success: {da: Han kender hvert skel og fører jer på rette vej., en: He knows every boundary and sets you right.}
        failure:
          da: I kommer på rette vej, men gravkulden giver dig 2t6 skade.
          en: You are set right, but the grave-chill deals you 2d6 damage.

  walking-alders:
    kind: lost
    landscapes: [forest, marsh]
    name: {da: Træerne har flyttet sig, en: The trees have moved}
    text:
      da: I har fulgt øksemærker i barken, men nu står alle de mærkede træer i én klump. Jorden bag dem er pløjet op af rødder.
      en: You have been following axe marks in the bark, but now all the marked trees are standing in one huddle. The ground behind them is ploughed up by roots.
    secret:
      da: Elletræerne er samlet for at klage over øksemærkerne til hyldemor, som bor i busken i midten.
      en: The alders have gathered to complain about the axe marks to the Elder Mother, who lives in the bush in the middle.
    options:
      - text: {da: Sig undskyld på alle øksers vegne, en: Apologise on behalf of all axes}
        check: {who: one, roll: cha, against: 11}
        days: 1
        success:
          da: Træerne går på plads, og en hyld rækker jer [[road-charms]].
          en: The trees go back, and an elder bush hands you [[road-charms]].
        failure:
          da: De lukker kredsen om jer, og I mister en dag.
          en: They close the ring around you, and you lose a day.
      - text: {da: Følg rodsporene baglæns gennem krattet, en: Follow the root furrows back through the thicket}
        check: {who: each, roll: con, against: 10}
        success: {da: Du når helskindet frem til stien., en: You reach the path unscathed.}
        failure: {da: Grenene pisker dig og giver 1t6 skade., en: The branches whip you for 1d6 damage.}

  lantern-ahead:
    kind: lost
    landscapes: [marsh, plains, forest]
    time: night
    guardians: {among: [lygtemand, moselig, mare, aamand, kaempemalle], least: 1, most: 5}
    seasons: [spring, summer, autumn]
    name: {da: Manden med lygten, en: The man with the lantern}
    text:
      da: I en time har I fulgt en vandrer med en lygte. Nu står I i vand til anklerne, og der er ingen, der bærer lygten.
      en: For an hour you have been following a walker with a lantern. Now you are ankle-deep in water, and nobody is carrying the lantern.
    secret:
      da: Lygtemanden lokker folk ud i et bundløst hul 30 m fremme. Den kan ikke modstå en mønt. Der bliver kun kamp, hvis nogen peger på den, for så kalder den på det, der bor i hullet.
      en: The wisp lures people into a bottomless hole 30 m on. It cannot resist a coin. There is a fight only if someone points at it, for then it calls up what lives in the hole.
    options:
      - text: {da: Hyr den for 1 gs til at lyse jer på vej, en: Hire it for 1 gp to light you back}
        check: {who: one, roll: cha, against: 12}
        days: 1
        success: {da: "Den holder ord, lidt flov.", en: "It keeps its word, a little ashamed."}
        failure:
          da: Den tager mønten og slukker, og I mister en dag.
          en: It takes the coin and winks out, and you lose a day.
      - text: {da: Føl jer tilbage i mørket, en: Grope your way back in the dark}
        check: {who: each, roll: dex, against: 11}
        success: {da: Du finder fast grund., en: You find firm ground.}
        failure:
          da: Du går i til halsen og mister [[road-losses]].
          en: You go in up to your neck and lose [[road-losses]].

  wrong-valley:
    kind: lost
    landscapes: [mountains, hills]
    time: day
    name: {da: Den forkerte dal, en: The wrong valley}
    text:
      da: Bækken burde løbe samme vej, som I går, men den løber jer i møde. I er gået ned på den gale side af kammen, og en ged betragter jer fra en hylde højt oppe.
      en: The stream ought to be flowing your way, but it is flowing towards you. You have come down on the wrong side of the ridge, and a goat is regarding you from a ledge high above.
    options:
      - text: {da: Tag gedens vej over kammen, en: Take the goat's way over the ridge}
        check: {who: each, roll: str, against: 11}
        success: {da: Du kommer over uden at spilde tid., en: You get across with no time lost.}
        failure: {da: "Du kommer over, men falder undervejs og tager 2t6 skade.", en: You get across but fall on the way and take 2d6 damage.}
      - text: {da: Følg dalen rundt (en dag mere), en: Follow the valley round (one more day)}
        days: 1
        success:
          da: I en forladt hyrdehytte finder I [[road-food]] (3 rationer).
          en: In an empty herder's hut you find [[road-food]] (3 rations).

  wandering-dune:
    kind: lost
    landscapes: [coast]
    name: {da: Milen har taget vejen, en: The dune has taken the road}
    text:
      da: Vejen går ind under en vandreklit og kommer ikke ud igen. Der er sand til alle sider, og op af det stikker toppen af et kirketårn.
      en: The road goes in under a wandering dune and does not come out again. There is sand on every side, and the top of a church tower sticks out of it.
    secret:
      da: Kirken vender øst-vest som alle andre. Klokkerebet går 8 m ned til våbenhuset, hvor sognekortet hænger over fattigblokken.
      en: The church lies east to west like any other. The bell rope goes 8 m down to the porch, where the parish map hangs above the poor box.
    options:
      - text: {da: Tag retning efter tårnets gavle, en: Take a bearing from the tower's gables}
        check: {who: one, roll: int, against: 10}
        days: 1
        success: {da: I finder vejen igen på den anden side., en: You strike the road on the far side.}
        failure:
          da: I ender ved den forkerte strand og mister en dag.
          en: You end up on the wrong beach and lose a day.
      - text: {da: Klatr ned efter sognekortet, en: Climb down for the parish map}
        check: {who: one, roll: dex, against: 12}
        success:
          da: Du får kortet og [[2t6]] gs fra fattigblokken.
          en: You get the map, and [[2d6]] gp from the poor box.
        failure:
          da: Du får kortet, men rebet brister, og du tager 2t6 skade.
          en: You get the map, but the rope breaks and you take 2d6 damage.

  identical-barrows:
    kind: lost
    landscapes: [plains, hills]
    time: day
    weather: [clear, fair, overcast, rain, windy, muggy, cold, hard-frost]
    name: {da: Højene ligner hinanden, en: One barrow is like another}
    text:
      da: »Drej af ved gravhøjen,« fik I at vide. Herfra kan I tælle [[2t10+20]] af dem, alle med den samme tjørn på toppen.
      en: “Turn off at the barrow,” you were told. From here you can count [[2d10+20]] of them, each with the same thorn bush on top.
    secret:
      da: Højfolket bygger attrapper for at narre gravrøvere. Kun den ægte høj har en rævegrav.
      en: The mound folk build dummies to fool grave robbers. Only the real one has a fox's earth.
    options:
      - text: {da: "Find den høj, der er ældst", en: Pick out the oldest barrow}
        check: {who: one, roll: wis, against: 12}
        days: 1
        success:
          da: Kun én har en rævegrav, og bag den ligger stien.
          en: Only one has a fox's earth, and behind it lies the path.
        failure: {da: I drejer ved en attrap og mister en dag., en: You turn at a dummy and lose a day.}
      - text: {da: "Bank på, og spørg", en: Knock and ask}
        success:
          da: En lodden hånd tager 1 ration pr. rejsende og peger.
          en: A hairy hand takes 1 ration a head and points.

  chalk-arrows:
    kind: lost
    landscapes: [underground]
    guardians: {among: [kobold, bjergmand, sortalf, ogre, bjergtrold], least: 2, most: 6}
    name: {da: For mange kridtpile, en: Too many chalk arrows}
    text:
      da: I vender om og leder efter jeres sidste mærke, som I satte [[deep-spots]]. Nu er der en kridtpil ved hver eneste sidegang, og nogle af pilene har fået fjer og blomster.
      en: You turn back to look for your last mark, which you made [[deep-spots]]. Every single passage now has a chalk arrow, and some have been given feathers and flowers.
    secret:
      da: De lokale har opdaget kunsten og lurer bag næste hjørne for at høre, hvad I synes.
      en: The locals have discovered art and are lurking round the next corner to hear what you think.
    options:
      - text: {da: Find jeres egen streg, en: Pick out your own handiwork}
        check: {who: one, roll: int, against: 12}
        days: 1
        success: {da: Den grimmeste pil er jeres., en: The ugliest arrow is yours.}
        failure: {da: I følger en efterligning og mister en dag., en: You follow an imitation and lose a day.}
      - text: {da: Ros værket højt, en: Praise the work aloud}
        check: {who: one, roll: cha, against: 10}
        success: {da: Kunstnerne viser jer stolt hele vejen ud., en: The artists proudly show you all the way out.}
        failure:
          da: De hører ironien og angriber. Tager I en til fange, viser den vej.
          en: They hear the irony and attack. Any that you capture will show the way.

  breathing-cave:
    kind: lost
    landscapes: [underground]
    name: {da: Hulen trækker vejret, en: The cave breathes}
    text:
      da: I har styret efter trækvinden, men den lægger sig [[deep-spots]]. Så blæser det den modsatte vej, og lidt efter vender vinden igen.
      en: You have been steering by the draught, but it dies away [[deep-spots]]. Then it blows the other way, and a little later it turns again.
    secret:
      da: En lindorm sover langt nede. Udåndingen lugter af får, og indåndingen kommer fra den rette gang.
      en: A lindworm is asleep far below. The out-breath smells of sheep, and the in-breath comes from the right passage.
    options:
      - text: {da: Snus jer frem til den friske luft, en: Sniff out the fresh air}
        check: {who: one, roll: wis, against: 11}
        days: 1
        success: {da: I går imod indåndingen og finder vejen., en: You walk against the in-breath and find the way.}
        failure:
          da: I ender ved en væg af skæl, lister tilbage og mister en dag.
          en: You end at a wall of scales, tiptoe back and lose a day.
      - text: {da: Følg vandet gennem en snæver rende, en: Follow the water through a tight crawl}
        check: {who: each, roll: con, against: 11}
        success: {da: Du kommer ud i den rette gang., en: You come out in the right passage.}
        failure:
          da: Du må hales fri, tager 1t6 skade og mister [[road-losses]].
          en: You have to be hauled free, take 1d6 damage and lose [[road-losses]].

  wound-up-thread:
    kind: lost
    landscapes: [underground]
    name: {da: Ledetråden, en: The guide line}
    text:
      da: I har i timevis fulgt en rød uldtråd, som I fandt [[deep-spots]]. Den ender ved en dværg, der kun har halskanten tilbage af sin trøje, og som ser håbefuldt på jer.
      en: For hours you have followed a red woollen thread that you found [[deep-spots]]. It ends at a dwarf with only the collar of his jersey left, who looks at you hopefully.
    secret:
      da: Dværgen hedder Orm. Hans trøje hang fast i en dør ved hovedgangen, og han opdagede det først her. Tråden krydser sig selv elleve gange.
      en: The dwarf is called Orm. His jersey caught on a door by the main passage, and he only noticed here. The thread crosses itself eleven times.
    options:
      - text:
          da: Red tråden ud, og følg den baglæns
          en: Untangle the thread and follow it back
        check: {who: one, roll: dex, against: 11}
        days: 1
        success:
          da: I når hovedgangen, og han giver jer [[deep-finds]] for garnnøglet.
          en: You reach the main passage, and he gives you [[deep-finds]] for the ball of wool.
        failure:
          da: Den knækker, og I mister en dag.
          en: It snaps, and you lose a day.
      - text: {da: Giv ham et tæppe og 2 rationer, en: Give him a blanket and 2 rations}
        success:
          da: Da han har fået varmen, kan han huske vejen.
          en: Once he is warm, he remembers the way.

  model-mine:
    kind: lost
    landscapes: [underground]
    name: {da: Kortsalen, en: The map room}
    text:
      da: "Seks ens gange mødes i en sal, og I ved ikke længere, hvilken I kom fra. På gulvet står en model af hele bjerget. En lille tinfigur er mærket »Du er her«, men den er væltet og trillet ned. På soklen er der ridset: [[deep-scrawls]]"
      en: "Six identical passages meet in a hall, and you no longer know which one you came by. On the floor is a model of the whole mountain. A little tin figure is marked “You are here”, but it has toppled and rolled off. Scratched on the plinth: [[deep-scrawls]]"
    secret:
      da: Modellen tager nødig fejl. Selskabet havner med et hårdt bump dér, hvor figuren bliver stillet.
      en: The model hates to be wrong. The party lands with a hard bump wherever the figure is put.
    options:
      - text: {da: Find salen på modellen, en: Find this hall on the model}
        check: {who: one, roll: int, against: 12}
        days: 1
        success:
          da: "I ser den rette gang og en note i kanten: [[deep-signs]]"
          en: "You see the right passage, and a note on the rim: [[deep-signs]]"
        failure: {da: I læser den på hovedet og mister en dag., en: You read it upside down and lose a day.}
      - text: {da: Stil figuren på jeres rute, en: Stand the figure on your route}
        check: {who: each, roll: dex, against: 10}
        success:
          da: Gulvet skifter under dig, og du lander på benene.
          en: The floor changes under you, and you land on your feet.
        failure:
          da: Du ankommer en meter over gulvet og tager 1t6 skade.
          en: You arrive a metre above the floor and take 1d6 damage.

  shoreless-lake:
    kind: lost
    landscapes: [underground]
    name: {da: Søen uden bredder, en: The lake with no shores}
    text:
      da: Stien gik ud i ankeldybt vand for en time siden. Nu når lyset hverken væg eller loft, og vandet har glattet jeres spor ud. For anden gang vader I forbi [[deep-litter]].
      en: The path ran into ankle-deep water an hour ago. Now your light reaches neither wall nor roof, and the water has smoothed away your tracks. For the second time you wade past [[deep-litter]].
    secret:
      da: Vandet strømmer ganske langsomt mod udgangen. En færgemand uden båd går rundt herude og bærer folk på ryggen.
      en: The lake is draining very slowly towards the way out. A ferryman with no boat wanders out here, carrying people on his back.
    options:
      - text:
          da: Læg en krumme på vandet, og se, hvor den driver hen
          en: Float a crumb and watch where it drifts
        check: {who: one, roll: wis, against: 11}
        days: 1
        success:
          da: Den fører jer til udløbet, og der ligger [[deep-finds]].
          en: It leads you to the outflow, where you find [[deep-finds]].
        failure:
          da: En fisk tager den. I vader i ring og mister en dag.
          en: A fish takes it. You wade in circles and lose a day.
      - text: {da: Råb på færgen, en: Call for the ferry}
        success:
          da: En lang, våd mand bærer jer i land, en ad gangen, for 2 gs pr. næse.
          en: A tall, wet man carries you ashore one at a time, for 2 gp a head.

  wrong-side-up:
    kind: lost
    landscapes: [underground]
    name: {da: På loftet, en: On the ceiling}
    text:
      da: Gangen har snoet sig som en proptrækker i timevis. Nu drypper vandet opad, flagermusene står på gulvet, og højt over jer går den vej, I skulle have fulgt. Midt på den ligger [[deep-litter]].
      en: The passage has been twisting like a corkscrew for hours. Now the water drips upwards, the bats are standing on the floor, and high above you runs the road that you should have taken. In the middle of it lies [[deep-litter]].
    secret:
      da: I er gået en halv omgang for meget, og tyngdekraften har ikke opdaget det. Det gør den, hvis nogen siger det højt.
      en: You have gone half a turn too far, and gravity has not noticed. It will if anyone says so aloud.
    options:
      - text: {da: "Gå baglæns, og tæl snoningerne", en: Walk backwards and count the twists}
        check: {who: one, roll: int, against: 11}
        days: 1
        success: {da: I kommer ud med benene nedad., en: You come out feet downwards.}
        failure: {da: I ender på væggen og mister en dag., en: You end up on the wall and lose a day.}
      - text: {da: "Hold fast i noget, og sig højt, at I går på loftet", en: Hold on to something and say that you are on the ceiling}
        check: {who: each, roll: str, against: 10}
        success: {da: Du klatrer ned til vejen., en: You climb down to the road.}
        failure:
          da: Du falder ned på vejen og tager 1t6 skade.
          en: You fall to the road and take 1d6 damage.

  following-each-other:
    kind: lost
    landscapes: [underground]
    name: {da: Lyset forude, en: The light in front}
    text:
      da: Hele dagen har I fulgt et lys, der så ud til at kende vejen. Da I standser, standser det også. Bag jer nærmer der sig en lygte, og med den kommer [[deep-folk]]. »Er der langt igen?«
      en: All day you have followed a light that seemed to know the way. When you stop, so does it. A lantern comes up behind you, and with it [[deep-folk]]. “Is it much further?”
    secret:
      da: Gangen er en ring, og I har fulgt hinanden. Udgangen ligger bag en fold i klippen og ses kun, når man går den anden vej.
      en: The passage is a ring, and you have been following each other. The exit is behind a fold of rock, and shows only when you walk the other way.
    options:
      - text: {da: "Sammenlign, hvad I hver især har set", en: Compare what each of you has seen}
        check: {who: one, roll: wis, against: 11}
        days: 1
        success: {da: I vender om og finder folden., en: You turn round and find the fold.}
        failure:
          da: I enes om at sætte farten op og mister en dag.
          en: You agree to walk faster, and lose a day.
      - text: {da: "Del jer, og lys ind i hver revne", en: Split up and shine a light into every crack}
        success:
          da: Det koster 3 fakler og 1 ration til den fremmede, men ingen tid.
          en: It costs 3 torches and 1 ration for the stranger, but no time.

  passage-removed:
    kind: lost
    landscapes: [underground]
    name: {da: Gangen er til eftersyn, en: Passage removed for repair}
    text:
      da: Hvor vejen burde fortsætte, er der massiv klippe med friske fuger. En dværg læsser det sidste stykke tomrum på en trillebør [[deep-spots]]. Han siger, at gangen kommer tilbage til foråret.
      en: Where the way should go on there is solid rock with fresh mortar in the joints. A dwarf is loading the last piece of empty space on to a wheelbarrow [[deep-spots]]. He says the passage will be back in spring.
    secret:
      da: Omkørslen er kun skiltet i dværgehøjde. Stykket på børen er to meter langt og virker i enhver væg.
      en: The diversion is signposted only at dwarf height. The piece on the wheelbarrow is two metres long and works in any wall.
    options:
      - text: {da: Forstå hans forklaring af omkørslen, en: Follow his account of the diversion}
        check: {who: one, roll: int, against: 12}
        days: 1
        success:
          da: Tredje til venstre, ned og så skråt bagud. Det passer.
          en: Third left, down, then diagonally backwards. It works.
        failure:
          da: I ender ved samme mur en dag senere. Han følger jer på vej.
          en: You reach the same wall a day later. He walks you out.
      - text: {da: Lej stykket på børen for 8 gs, en: Hire the piece on the wheelbarrow for 8 gp}
        success:
          da: I flytter det foran jer, to meter ad gangen, til I er igennem.
          en: You move it along in front of you, two metres at a time, until you are through.
