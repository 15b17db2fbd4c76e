events:
  last-post-house:
    kind: adventure
    guardians: {among: [skelet, genganger, moselig, hoejbo, helhest], least: 1, most: 6}
    name: {da: Den sidste poststation, en: The last post house}
    text:
      da: Et stenhus med kejserens horn over døren ligger alene i ødemarken. Indenfor bliver der stemplet, langsomt og regelmæssigt.
      en: A stone house with the imperial horn over its door stands alone in the wilds. Inside, something is being stamped, slowly and steadily.
    secret:
      da: Postmesteren er for længst død og kan kun stemple, men må ikke lukke, før det sidste brev er udleveret. Det er til »Ihændehaveren« og er faldet ned bag reolen. Personalet, staldens iberegnet, er lige så dødt.
      en: The postmaster is long dead and can only stamp, but may not close until the last letter is collected. It is addressed to “The Bearer” and has slipped behind the shelves. His staff, stables included, are just as dead.
    places:
      - name: {da: Skranken, en: The counter}
        text:
          da: Personalet angriber alle, der ikke trækker et nummer. KAR 10 giver lov til at lede i sorteringen.
          en: The staff attack anyone who does not take a number. CHA 10 gets leave to search the sorting room.
      - name: {da: Sorteringen, en: The sorting room}
        text:
          da: Reoler til loftet. INT 12 finder brevet. Kvitterer nogen for det, falder postmester og personale sammen og efterlader en nøgle.
          en: Shelves to the ceiling. INT 12 finds the letter. If someone signs for it, postmaster and staff collapse and leave a key.
      - name: {da: Værdiboksen, en: The strongroom}
        text:
          da: Åbnes med nøglen eller BEH 14. Indenfor står tre uafhentede pakker, og den ene tikker af dødningeure.
          en: Opens with the key or DEX 14. Inside are three unclaimed parcels, one ticking with deathwatch beetles.
    danger:
      da: "Hvert fejlet forsøg i sorteringen vælter en reol: BEH 10 eller 1t8 skade."
      en: "Each failed attempt in the sorting room topples a shelf: DEX 10 or 1d8 damage."
    treasure:
      da: "I pakkerne: [[road-heirlooms]] til [[2t6×10]] gs, [[road-charms]] og savsmuld."
      en: "In the parcels: [[road-heirlooms]] worth [[2d6×10]] gp, [[road-charms]] and sawdust."
    options:
      - text: {da: Træk et nummer (en dag mere), en: Take a number (one more day)}
        days: 1
        success:
          da: "I får nummer 2. Eventyrpoint: 50 pr. udforsket sted, 50 for mysteriet og 1 pr. gs, der kommer med hjem."
          en: "You get number 2. XP: 50 for each place explored, 50 for the mystery and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success: {da: "Bag jer råber nogen håbefuldt: »Næste?«", en: "Behind you someone calls hopefully: “Next?”"}

  thrown-church:
    kind: adventure
    guardians: {among: [kaempeedderkop, glantrisk-skyggeorm, basilisk, valravn, lindorm], least: 1, most: 4}
    name: {da: Kirken på hovedet, en: The upside-down church}
    text:
      da: En landsbykirke står på spiret, boret ned i jorden, med grundstenene i vejret. En jætte må have kastet den, og klokken ringer svagt dernede.
      en: A village church stands on its spire, driven into the ground with its footings in the air. A giant must have thrown it, and the bell is ringing faintly down below.
    secret:
      da: Et uhyre sover i tårnet og har fået klokkerebet viklet om sig. Alt løst er faldet derned. Er der flere uhyrer, ligger de i én bunke og vågner samtidig.
      en: A monster sleeps in the tower, tangled in the bell rope. Everything loose has fallen down there. If there are several monsters, they lie in one heap and wake together.
    places:
      - name: {da: Døren, en: The door}
        text:
          da: Den sidder 6 m oppe. STY 10 for at klatre, ellers 1t6 skade.
          en: It is 6 m up. STR 10 to climb, or 1d6 damage.
      - name: {da: Hvælvingerne, en: The vaults}
        text:
          da: "Man går i dem som i store skåle, hen over kalkmalede djævle. Alterkalken (30 gs) hænger i lysekronen: BEH 12."
          en: "You walk in them as in great bowls, across painted devils. The chalice (30 gp) is caught in the chandelier: DEX 12."
      - name: {da: Tårnet, en: The tower}
        text:
          da: En skakt på 10 m. Uhyret ligger på kirkesølvet. Det kræver BEH 12 at liste sølvet fri uden at vække det.
          en: A 10 m shaft. The monster is lying on the church silver. DEX 12 eases it free, or the monster wakes.
    danger:
      da: "Bænkene hænger over jer i rustne søm. Hver runde med kamp eller råb falder en af dem ned over en tilfældig helt: BEH 10 eller 1t8 skade."
      en: "The pews hang overhead by rusty nails. In each round of fighting or shouting, one falls on a random hero: DEX 10 or 1d8 damage."
    treasure:
      da: Kirkesølv for [[3t6×10]] gs. Sognet vil også gerne vide, hvor kirken blev af (20 gs).
      en: Church silver worth [[3d6×10]] gp. The parish would also like to know where its church went (20 gp).
    options:
      - text: {da: Klatr ind (en dag mere), en: Climb in (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 50 for fælden og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 50 for the trap and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success:
          da: I græsset ligger et salmenummer af messing (1 gs).
          en: A brass hymn number lies in the grass (1 gp).

  barrow-king:
    kind: adventure
    guardians: {among: [skelet, genganger, moselig, hoejbo, helhest], least: 1, most: 6}
    name: {da: "Kongen, der ikke kan sove", en: The king who cannot sleep}
    text:
      da: En gravhøj er skredet i den ene side, så stengangen står åben. Derinde kan I høre nogen vende sig, sukke og vende sig igen.
      en: One side of a barrow has slipped, leaving the stone passage open. From within comes the sound of someone turning over, sighing and turning over again.
    secret:
      da: En gravrøver tabte sin kniv under kongens kohud, og jernet gnaver. Kongen taler gerne, men det, der er tilbage af hans døde hird, på to ben eller flere, adlyder ham ikke længere.
      en: A grave robber dropped his knife under the king's oxhide, and the iron chafes. The king is glad to talk, but what is left of his dead guard, on two legs or more, no longer obeys him.
    places:
      - name: {da: Gangen, en: The passage}
        text:
          da: Man må kravle. Røveren ligger under en faldsten med [[road-finds]] og en tom knivskede.
          en: You have to crawl. The robber lies under a deadfall with [[road-finds]] and an empty sheath.
      - name: {da: Forkammeret, en: The antechamber}
        text:
          da: Hirden angriber alle, der kommer uden gaver. Øl eller 2 rationer er nok.
          en: The guard attacks anyone who comes without a gift. Ale or 2 rations will do.
      - name: {da: Egekisten, en: The oak coffin}
        text:
          da: Kongen klager over ryggen. Det kræver VIS 11 at finde kniven og STY 10 at løfte ham, uden at han går fra hinanden.
          en: The king complains of his back. WIS 11 finds the knife, and STR 10 lifts him without his coming apart.
    danger:
      da: "Der er en faldsten mere i gangen: VIS 12 opdager den, ellers tager den forreste 2t6 skade."
      en: "There is a second deadfall in the passage: WIS 12 spots it, or whoever is in front takes 2d6 damage."
    treasure:
      da: Som tak skænker kongen [[road-heirlooms]] til [[3t6×10]] gs. Den, der stjæler gaven, heler kun det halve om natten, til den er solgt.
      en: In thanks the king bestows [[road-heirlooms]] worth [[3d6×10]] gp. Anyone who steals it instead heals only half at night until it is sold.
    options:
      - text: {da: Kravl ind (en dag mere), en: Crawl in (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 50 for fælden, 50 for mysteriet og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 50 for the trap, 50 for the mystery and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success: {da: I gaber alle sammen resten af vejen., en: You all yawn for the rest of the way.}

  wandering-inn:
    kind: adventure
    seasons: [spring, summer, autumn]
    meets: [people]
    name: {da: Kroen Den Sidste Omgang, en: The Last Round}
    text:
      da: "Hvor der ikke burde ligge noget, ligger en kro med lys i vinduerne. I døren står [[road-wayfarers]] og former lydløst ordene: »Bestil ikke noget.«"
      en: "Where there should be nothing stands an inn with lit windows. In the doorway is [[road-wayfarers]], silently mouthing: “Do not order anything.”"
    secret:
      da: Ingen, der står i kroens bog, kan gå, og regningen vokser hurtigere, end man kan betale. Værten slås for bogen. Er der flere modstandere, er resten udsmidere.
      en: Nobody who is in the inn's book can leave, and the bill grows faster than it can be paid. The landlord will fight for the book. Any other opponents are his doormen.
    places:
      - name: {da: Skænkestuen, en: The taproom}
        text:
          da: Syv gæster har siddet her i årevis. VIS 10 for at takke nej til øllet, ellers står man i bogen.
          en: Seven guests have sat here for years. WIS 10 to refuse the ale, or you are in the book.
      - name: {da: Køkkenet, en: The kitchen}
        text:
          da: Skyldnere vasker op. KAR 10 får dem til at vælte en stabel tallerkener, så værten er optaget i 5 runder.
          en: Debtors are washing up. CHA 10 gets them to topple a stack of plates, drawing the landlord off for 5 rounds.
      - name: {da: Kontoret, en: The office}
        text:
          da: Bogen er lænket til pengekisten. INT 12 finder en regnefejl, der sletter al gæld. Ild virker også.
          en: The book is chained to the strongbox. INT 12 finds a slip in the sums that cancels all debts. Fire works too.
    danger:
      da: Den, der står i bogen, kastes tilbage fra døren og tager 1t6 skade.
      en: Anyone in the book is hurled back from the door for 1d6 damage.
    treasure:
      da: Kisten rummer [[2t8×10]] gs, og en befriet gæst giver jer [[road-charms]].
      en: The box holds [[2d8×10]] gp, and a freed guest gives you [[road-charms]].
    options:
      - text: {da: Gå ind (en dag mere), en: Go in (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 100 for mysteriet og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 100 for the mystery and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success: {da: "Da I ser jer tilbage, er der kun nælder.", en: When you look back there are only nettles.}

  signal-tower:
    kind: adventure
    time: day
    weather: [clear, fair, overcast, rain, windy, muggy, cold]
    guardians: {among: [hjulorm, glantrisk-skyggeorm, basilisk, lindorm], least: 1, most: 5}
    seasons: [spring, summer, autumn]
    name: {da: Signaltårnet, en: The signal tower}
    text:
      da: Et af rigets gamle signaltårne vifter med sine træarme, skønt det næste tårn faldt for hundrede år siden. Det sender det samme igen og igen.
      en: One of the empire's old signal towers is waving its wooden arms, though the next tower fell a hundred years ago. It sends the same thing over and over.
    secret:
      da: Signalet betyder »hjælp«. Øverst sidder [[road-wayfarers]]. Den fremmede søgte ly, og så gik der kryb i etagen nedenunder, af den store slags.
      en: The signal means “help”. At the top is [[road-wayfarers]]. The stranger came in for shelter, and then vermin of the larger sort moved in downstairs.
    places:
      - name: {da: Vagtstuen, en: The guardroom}
        text:
          da: "Kodebogen ligger fremme. INT 10 tyder signalet og en note: »Solden ligger i kontravægten.«"
          en: "The code book lies open. INT 10 reads the signal and a note: “The pay is in the counterweight.”"
      - name: {da: Mellemloftet, en: The middle floor}
        text:
          da: Krybets rede. Man kan klatre udenom på muren (STY 12 eller 1t6 skade) eller lokke krybet ud med 3 rationer.
          en: The nest. You can climb past on the outside (STR 12 or 1d6 damage), or lure the vermin out with 3 rations.
      - name: {da: Platformen, en: The platform}
        text:
          da: Fangen har levet af dueæg i en uge. Kontravægten hales op med STY 11.
          en: The prisoner has lived on pigeons' eggs for a week. The counterweight is hauled up with STR 11.
    danger:
      da: "Armene fejer platformen, til nogen beder fangen holde op: BEH 10 eller 1t8 skade."
      en: "The arms sweep the platform until someone asks the prisoner to stop: DEX 10 or 1d8 damage."
    treasure:
      da: Mandskabets sold, [[2t6×10]] gs, og en ridset kikkert til 40 gs.
      en: The crew's pay, [[2d6×10]] gp, and a scratched spyglass worth 40 gp.
    options:
      - text: {da: Gå op i tårnet (en dag mere), en: Go up the tower (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success:
          da: Armene vifter hurtigere og laver så et tegn, alle forstår.
          en: The arms wave faster, then make a sign that everyone understands.

  porridge-mill:
    kind: adventure
    guardians: {among: [troldunge, skovtrold, ogre, bjergtrold, jaette], least: 1, most: 5}
    name: {da: "Kværnen, der maler", en: The mill that grinds}
    text:
      da: En møllebygning uden vinger rumler, og grød vælter langsomt ud ad alle vinduer. Et spor af gammel grød strækker sig bort bag den.
      en: A mill with no sails is rumbling, and porridge is slowly welling from every window. A trail of old porridge stretches away behind it.
    secret:
      da: En troldunge stjal en ønskekværn, bad om grød og kender ikke stopordet. Det er »tak«. Han skammer sig for meget til at kalde på familien, som ellers er inden for hørevidde.
      en: A troll whelp stole a wishing quern, asked for porridge and does not know the word to stop it. It is “thanks”. He is too ashamed to call his family, though it is within earshot.
    places:
      - name: {da: Kværnstuen, en: The grinding floor}
        text:
          da: "Grød til brystet. STY 11 for at vade ind. På kværnen står: »Jeg standser for det, din mor lærte dig.«"
          en: "Chest-deep porridge. STR 11 to wade in. The quern reads: “I stop for what your mother taught you.”"
      - name: {da: Loftet, en: The loft}
        text:
          da: Ungen sidder på en bjælke med en ske. Med KAR 11 får man historien ud af ham, men ler nogen, vræler han, og så kommer familien for at slås.
          en: The whelp sits on a beam with a spoon. CHA 11 brings out the story, but if anyone laughs he howls, and family arrives to fight.
      - name: {da: Kælderen, en: The cellar}
        text:
          da: Under grøden ligger guldet, som var hans første ønske. UDH 12 for at dykke, eller vent, til kværnen er standset.
          en: Under the porridge lies the gold that was his first wish. CON 12 to dive, or wait until the quern has stopped.
    danger:
      da: "Grøden er skoldhed inderst: hvert fejlet tjek i den giver 1t6 skade."
      en: "The porridge is scalding in the middle: each failed check in it deals 1d6 damage."
    treasure:
      da: Nymalet guld for [[2t6×10]] gs og 10 rationer grød. Kværnen revner, når den standser.
      en: Freshly ground gold worth [[2d6×10]] gp and 10 rations of porridge. The quern cracks when it stops.
    options:
      - text: {da: Vad ind (en dag mere), en: Wade in (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 50 for mysteriet og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 50 for the mystery and 1 for each gp brought home."
      - text: {da: "Fyld gryden, og gå videre", en: Fill your pot and move on}
        success: {da: I får 2 rationer med lidt græs i., en: You get 2 rations with some grass in.}

  governors-baths:
    kind: adventure
    guardians: {among: [strandvasker, kaempekrabbe, gravslim, aamand, kaempemalle], least: 1, most: 5}
    name: {da: Statholderens bade, en: The governor's baths}
    text:
      da: Damp stiger op mellem væltede søjler, og en mosaiktrappe fører ned i jorden. På nederste trin står et par tøfler, pænt side om side.
      en: Steam rises between fallen columns, and a mosaic stair leads down into the ground. On the bottom step stands a pair of slippers, neatly side by side.
    secret:
      da: Statholderen gemte sig her under oprøret med sine smykker på. Det, der siden er kommet op gennem afløbet, har overtaget rengøringen og regner alle uden våben og støvler for badegæster og resten for snavs.
      en: The governor hid here during the uprising with his jewels on. What has since come up through the drain has taken over the cleaning. It takes anyone without weapons and boots for a bather, and the rest for dirt.
    places:
      - name: {da: Omklædningen, en: The changing room}
        text:
          da: Tolv skabe og et skilt om fodtøj. BEH 10 åbner det eneste låste, som rummer [[road-finds]].
          en: Twelve lockers and a notice about footwear. DEX 10 opens the only locked one, which holds [[road-finds]].
      - name: {da: Det lune bassin, en: The warm pool}
        text:
          da: Rengøringen holder til her og forfølger ingen op ad trappen. Et bad heler 1t8 livspoint.
          en: The cleaning staff keep to this room and chase nobody up the stair. A bath heals 1d8 hit points.
      - name: {da: Fyrrummet, en: The furnace room}
        text:
          da: Tre umærkede haner. INT 12 lukker for dampen, men drejer man forkert, bliver man skoldet og tager 1t6 skade.
          en: Three unmarked taps. INT 12 shuts off the steam, but a mistake scalds for 1d6 damage.
      - name: {da: Svedestuen, en: The sweat room}
        text:
          da: Statholderen sidder der endnu, meget mør. Det tager 3 runder at få smykkerne af.
          en: The governor is still there, very tender. Getting the jewels off takes 3 rounds.
    danger:
      da: "Dampen i svedestuen: UDH 12 hver runde eller 1t6 skade."
      en: "The steam in the sweat room: CON 12 each round or 1d6 damage."
    treasure:
      da: Ringe og embedskæde for [[3t6×10]] gs.
      en: Rings and a chain of office worth [[3d6×10]] gp.
    options:
      - text: {da: Gå ned (en dag mere), en: Go down (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 50 for fælden og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 50 for the trap and 1 for each gp brought home."
      - text: {da: "Varm fødderne, og gå videre", en: Warm your feet and move on}
        success: {da: Tøflerne passer en af jer., en: The slippers fit one of you.}

  changeling-nursery:
    kind: adventure
    guardians: {among: [vildnisse, bjergmand, sortalf, skovtrold, ogre, bjergtrold], least: 1, most: 6}
    name: {da: Byttestuen, en: The changeling exchange}
    text:
      da: Under en stor sten står en lille dør på klem, og udenfor står syv vugger af bark. En bondekone sidder ved siden af med et skægget spædbarn og en brødkniv.
      en: Under a great stone a small door stands ajar, with seven bark cradles lined up outside. A farmer's wife sits beside them with a bearded baby and a bread knife.
    secret:
      da: Vildnisserne har taget hendes datter Inge og lagt deres egen oldefar i stedet. En skifting, der røber sin alder, skal tages tilbage.
      en: A nisse family has swapped her daughter Inge for its own great-grandfather. A changeling who lets slip his age must be taken back.
    places:
      - name: {da: Dørtrinnet, en: The doorstep}
        text:
          da: Gør man noget tåbeligt nok, som at brygge øl i en æggeskal (KAR 10), udbryder skiftingen, at han aldrig har set mage i sine 300 år.
          en: Do something silly enough, such as brewing in an eggshell (CHA 10), and the changeling blurts out that he has not seen the like in all his 300 years.
      - name: {da: Vuggestuen, en: The nursery}
        text:
          da: Syv børn, alle forhekset til at ligne hinanden. Det kræver VIS 12 at finde Inge, men moderen kender hende straks.
          en: Seven children, all charmed to look alike. WIS 12 finds Inge, but her mother knows her at once.
      - name: {da: Storstuen, en: The parlour}
        text:
          da: Nisserne bøjer sig for reglen, hvis skiftingen har talt. Ellers kræves KAR 14 eller kamp mod svigerfamilien, som kommer ind ad bagdøren. Nisser gifter sig vidt omkring.
          en: The family bows to the rule if the changeling has spoken. Otherwise it takes CHA 14 or a fight with family by marriage, fetched in at the back door. A nisse will marry anything.
    danger:
      da: Den, der spiser noget herinde, skrumper til barnestørrelse i 3 dage (ulempe på STY).
      en: Anyone who eats in here shrinks to a child's size for 3 days (disadvantage on STR).
    treasure:
      da: Dåbsgaver for [[2t6×10]] gs. Forældrene til de seks andre børn giver 10 gs pr. barn.
      en: Christening gifts worth [[2d6×10]] gp. The parents of the other six pay 10 gp a child.
    options:
      - text: {da: Hjælp hende (en dag mere), en: Help her (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 50 for mysteriet og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 50 for the mystery and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success:
          da: Hun nikker, rejser sig og går selv ind med kniven.
          en: She nods, gets up and goes in herself with the knife.

  false-dragon:
    kind: adventure
    seasons: [spring, summer, autumn]
    guardians: {among: [kobold, kultist, sortalf, sortekunstner, nagpa], least: 2, most: 6}
    name: {da: Dragen, en: The dragon}
    text:
      da: Røg vælter ud af en sammensunken kælderhals, og en rungende stemme kræver guld eller jomfruer, helst guld. Udenfor står [[road-wayfarers]] og tæller sine penge op.
      en: Smoke pours from a collapsed cellar entrance, and a booming voice demands gold or maidens, preferably gold. Outside, [[road-wayfarers]] is counting out coins.
    secret:
      da: Dragen døde for to år siden. Dens tjenestefolk driver forretningen videre med hovedet, en blæsebælg og en tragt.
      en: The dragon died two years ago. Its servants carry on the business with its head, a bellows and a funnel.
    places:
      - name: {da: Offerstenen, en: The offering stone}
        text:
          da: Mønter trækkes ind med en fiskesnøre. Med VIS 10 hører man nogen sufflere dragen.
          en: Coins are reeled in on a fishing line. With WIS 10 you hear someone prompting the dragon.
      - name: {da: Hovedet, en: The head}
        text:
          da: Det fylder hele gangen. BEH 11 for at smutte ind gennem gabet mellem to pust.
          en: It fills the passage. DEX 11 to slip in through the jaws between two puffs.
      - name: {da: Bag scenen, en: Backstage}
        text:
          da: Tjenestefolkene slås, hvis de bliver trængt op i en krog. KAR 11 får dem til at give halvdelen af kassen for jeres tavshed.
          en: The servants fight if cornered. CHA 11 gets half the takings in return for your silence.
    danger:
      da: "Bælgen sprøjter brændende tran på den, der fejler ved hovedet: 2t6 skade."
      en: "The bellows spray burning oil on anyone who fails at the head: 2d6 damage."
    treasure:
      da: Kassen rummer [[2t8×10]] gs, og 4 ægte dragetænder er 10 gs værd stykket.
      en: The takings are [[2d8×10]] gp, and 4 real dragon's teeth are worth 10 gp each.
    options:
      - text: {da: Udfordr dragen (en dag mere), en: Challenge the dragon (one more day)}
        days: 1
        success:
          da: "Der bliver hvisket ophidset. Eventyrpoint: 50 pr. udforsket sted, 50 for fælden og 1 pr. gs, der kommer med hjem."
          en: "There is agitated whispering. XP: 50 for each place explored, 50 for the trap and 1 for each gp brought home."
      - text: {da: "Læg 1 gs, og gå forbi", en: Leave 1 gp and pass by}
        success: {da: Dragen takker med to stemmer., en: The dragon thanks you in two voices.}

  star-stone:
    kind: adventure
    meets: [people]
    name: {da: Den faldne stjerne, en: The fallen star}
    text:
      da: Jorden er brændt i en ring på hundrede skridt, og i midten er der et hul, der nynner. Småsten svæver i knæhøjde over kanten.
      en: The ground is burnt in a ring a hundred paces wide, and in the middle is a hole that hums. Pebbles hover knee-high over the rim.
    secret:
      da: Stjernen er på størrelse med en kat, levende og vil hjem. Den, der fandt den, vil sælge den. Er der flere modstandere, er resten hyret til at bære.
      en: The star is the size of a cat, alive, and wants to go home. Its finder means to sell it. Any other opponents are hired porters.
    places:
      - name: {da: Ringen, en: The ring}
        text:
          da: Alt vejer det halve. Med INT 10 lærer man at gå her, ellers har man ulempe på angreb.
          en: Everything weighs half. INT 10 teaches you to walk here, or you have disadvantage on attacks.
      - name: {da: Glasskakten, en: The glass shaft}
        text:
          da: 8 m glat væg. BEH 11 uden reb, ellers 1t6 skade. Finderen venter på en afsats halvvejs nede og skal overtales (KAR 12) eller besejres.
          en: 8 m of slick wall. DEX 11 without a rope, or 1d6 damage. The finder waits on a ledge halfway down, and must be talked round (CHA 12) or beaten.
      - name: {da: Bunden, en: The bottom}
        text:
          da: Stjernen sidder fast i sin egen slagge. Den kan brækkes fri med STY 12, og kaster man den op mod himlen, bliver den ved med at stige.
          en: The star is stuck in its own slag. STR 12 breaks it free, and if tossed towards the sky it keeps on rising.
    danger:
      da: Stjernen brænder bare hænder (1t8 skade) og æder sig gennem enhver sæk på en time.
      en: The star burns bare hands for 1d8 damage and eats through any sack in an hour.
    treasure:
      da: Slaggen rummer stjernejern for [[3t6×10]] gs. Sender I stjernen hjem, blinker den til jer, og I må hver rulle ét tjek om.
      en: The slag holds star iron worth [[3d6×10]] gp. If you send the star home, it winks at you, and each of you may reroll one check.
    options:
      - text: {da: Gå ned i hullet (en dag mere), en: Go down the hole (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 100 for underet og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 100 for the wonder and 1 for each gp brought home."
      - text: {da: "Fang en svævende sten, og gå", en: Catch a hovering pebble and go}
        success:
          da: Den svæver en uge endnu og kan indtil da sælges for 5 gs.
          en: It hovers for another week and will fetch 5 gp meanwhile.
