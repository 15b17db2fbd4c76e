topics:
  plain-success:
    chapter: checks
    name: {sv: Att lyckas, en: Succeeding}
    text:
      sv: >-
        Där inget annat står är DL eller bättre ett lyckat slag. När två tävlar om samma sak slår båda, och
        högst Utfall vinner.
      en: >-
        Where nothing else is said, DL or better is a success. When two compete for the same thing both roll,
        and the higher Utfall wins.
  disadvantage:
    chapter: checks
    name: Nackdel
    text:
      sv: >-
        Slå en extra tärning per steg Nackdel och ta bort lika många av de högsta. Fördel och Nackdel kvittas
        steg för steg.
      en: >-
        The opposite of Fördel: roll one extra die for each step and remove as many of the highest. Fördel and
        Nackdel cancel step for step.
  highest-dice:
    chapter: checks
    name: {sv: Chanser med Fördel, en: Chances with Fördel}
    text:
      sv: >-
        Vid bordet väljer du själv vilka tärningar som tas bort. I utskrivna chanser och färdigslagna slag
        behålls alltid de högsta, även på Riskabla slag, där ett annat val ibland hade undvikit Olyckan.
      en: >-
        At the table you choose which dice to remove. In printed chances and ready-rolled checks the highest
        are always kept, on risky checks too, where another choice would sometimes have avoided the mishap.

  unfinished-tier:
    chapter: experience
    name: {sv: Mitt i en nivå, en: Partway through a tier}
    text:
      sv: >-
        Lägg varje poäng så att nivåns återstående poäng räcker för att tre olika Grundegenskaper ska hinna
        höjas.
      en: >-
        Place each point so that the tier's remaining points are enough for three different attributes to have
        risen.
  beyond-legendary:
    chapter: experience
    name: {sv: Efter 50 EP, en: Past 50 EP}
    text:
      sv: Tabellens tio steg upprepas, och Taket fortsätter att stiga med 2 per nivå, upp till 100 EP.
      en: The table's ten steps repeat, and the cap goes on rising by 2 a tier, up to 100 EP.

  surprise:
    chapter: combat
    name: {sv: "Omedveten, Överraskad, Överrumplad", en: "Unaware, Surprised, Ambushed"}
    text:
      sv: >-
        Den som är Omedveten om en fiende kan inte försvara sig eller reagera mot den förrän efter dess första
        anfall. Den som är Överraskad har 1 Handlingspoäng mindre i första rundan. Båda är Överrumplade och
        handlar sist i den rundan.
      en: >-
        Someone Unaware of a foe cannot defend or react against it until after its first attack. Someone
        Surprised has 1 action point fewer in the first round. Both are Ambushed, and act last in that round.
    glance:
      sv: >-
        Omedveten: inget försvar mot första anfallet. Överraskad: −1 Handlingspoäng i första rundan. Båda
        handlar sist.
      en: >-
        Unaware: no defence against the first attack. Surprised: −1 action point in the first round. Both act
        last.
  conflicting-pages:
    chapter: combat
    name: {sv: När sidorna säger olika, en: Where the pages disagree}
    text:
      sv: >-
        En regels egen sida går före ändringsloggen. Skott in i närstrid följer sidan om Avståndsanfall (1–2,
        3–5, 6), och Motvärn följer sidan om Närstridsanfall. Att Skjuta kostar den snabba Handlingspoängen.
        Loggens −4 på skott mot den som Sprintar används inte; i stället ger Sprint i sidled 3 Motstånd.
      en: >-
        A rule's own page beats the changelog. Shooting into melee follows the page on Ranged attack (1–2, 3–5,
        6), and Counter the page on Melee attack. Shooting costs the quick action point. The changelog's −4 on
        shots at someone who Sprints is not used; a sideways Sprint gives 3 Motstånd instead.
  morale:
    chapter: combat
    name: {sv: Mod, en: Morale}
    text:
      sv: >-
        Varje motståndares Mod anger hur många av samma sort som ska bli Skadade innan alla flyr. Inget slag
        behövs. Hälften avrundas uppåt, så den som är ensam flyr när den själv blir Skadad.
      en: >-
        Each opponent's morale says how many of its kind must be Skadad before they all flee. Nothing is rolled.
        Half is rounded up, so one that is alone flees when it is Skadad itself.
  prone:
    chapter: combat
    name: {sv: Liggande, en: Prone}
    text:
      sv: >-
        Du har −2 på Närstridsanfall och Gard, kan inte Slänga dig undan och kryper högst 1 Hx. Skott mot dig
        har 3 extra Motstånd.
      en: >-
        You have −2 on Melee attack and Gard, cannot Dive aside, and crawl 1 Hx at most. Shots at you have 3
        more Motstånd.
    glance:
      sv: "−2 på Närstridsanfall och Gard, högst 1 Hx. Skott mot dig: +3 Motstånd."
      en: "−2 on Melee attack and Gard, 1 Hx at most. Shots at you: +3 Motstånd."
  mounted:
    chapter: combat
    name: {sv: Beriden, en: Mounted}
    text:
      sv: >-
        Djuret rör sig på din tur. Du betalar förflyttningens Handlingspoäng, och djuret tar dess Utmattning.
        En anfallare väljer mellan dig och djuret. Blir någon av er Sänkt faller du av och tar 2
        Skadetärningar.
      en: >-
        The animal moves on your turn and for your action points, and it takes the Utmattning of the move. An
        attacker chooses between you and the animal. If either of you is Sänkt you fall off and take 2 damage
        dice.
  free-attacks:
    chapter: combat
    name: {sv: Gratis anfall, en: Free attacks}
    text:
      sv: >-
        Ditt första gratis anfall i en runda kostar ingenting. Fler betalas som Snabbt anfall. Inget av dem
        räknas som rundans offensiva handling.
      en: >-
        Your first free attack in a round costs nothing. Further ones are paid for as a Quick attack. None of
        them counts as the round's offensive action.
  initiative-bonus:
    chapter: combat
    name: {sv: Initiativbonus och formation, en: Initiative bonus and formation}
    text:
      sv: >-
        En bonus på initiativ läggs till din Kamp när turordningen avgörs. Du står i formation när du ingår i
        en hord eller har minst en vän som slåss vid din sida i samma Hx.
      en: >-
        A bonus to initiative is added to your Kamp when the order is settled. You are in formation when you
        are part of a horde, or have at least one friend fighting beside you in the same Hx.

  health:
    chapter: harm
    name: Hälsa
    text:
      sv: >-
        Hälsa är Storlekens Bashälsa + 1 + halva Kamp, avrundat nedåt. Den minskar aldrig. I stället samlar du
        på dig Påfrestning, som jämförs med Hälsan.
      en: >-
        Hälsa is your size's base Hälsa + 1 + half your Kamp, rounded down. It never goes down. Instead you
        build up strain, which is compared with it.
  strain:
    chapter: harm
    name: {sv: Skada och Utmattning, en: Skada and Utmattning}
    text:
      sv: >-
        Påfrestning är summan av Skada, som är sår, och Utmattning, som är trötthet. Hugg, skott, fall, ras
        och Förstörelse är Våldsamma händelser och ger hälften av varje, med udda poäng som Skada. Står det
        bara Skada eller Utmattning tar du just det, utan avdrag.
      en: >-
        Strain is the sum of Skada, which is wounds, and Utmattning, which is weariness. Blows, shots, falls,
        rockslides and Destruction are violent, and give half of each, with an odd point as Skada. Where a
        text says just Skada or Utmattning, you take just that, with nothing off.
    glance:
      sv: Påfrestning från våld blir hälften Skada (avrundat uppåt) och hälften Utmattning.
      en: Violent strain becomes half Skada (rounded up) and half Utmattning.
  hurt-penalty:
    chapter: harm
    name: {sv: Avdraget för Skadad, en: The penalty for Skadad}
    text:
      sv: Avdraget på −4 nämns bara i ändringsloggens exempel på Greppa. Här gäller det alla som är Skadade.
      en: The −4 is mentioned only in the changelog's example of Grapple. Here it applies to anyone Skadad.
  raud:
    chapter: harm
    name: Raud
    text:
      sv: >-
        Raud är turen och stridsvanan som gör en träff till en skråma. Den är en pott som tar våldsam
        Påfrestning poäng för poäng tills den är tom, och den är full igen efter en timmes lugn.
      en: >-
        Raud is the luck and battle sense that turn a hit into a graze. It is a pool that takes violent strain
        point for point until it is empty, and it is full again after an hour's calm.
    glance:
      sv: En pott som tar våld först, efter Kampglöd. Full igen efter en timmes lugn.
      en: A pool that takes violence first, after Kampglöd. Full again after an hour's calm.
  kampglod:
    chapter: harm
    name: Kampglöd
    text:
      sv: >-
        En tillfällig pott som fungerar som Raud och töms före den. Det som är kvar försvinner när scenen är
        slut.
      en: >-
        A temporary pool that works like Raud and is spent before it. What is left is lost when the scene
        ends.
  down-and-dead:
    chapter: harm
    name: {sv: Sänkt och död, en: Sänkt and death}
    text:
      sv: >-
        Med mer Påfrestning än dubbla Hälsan är du Sänkt: liggande, hjälplös och ute ur striden tills
        Påfrestningen har sjunkit. Du dör när enbart din Skada överstiger tre gånger din Hälsa, eller om någon
        ostört ägnar en runda åt att göra slut på dig.
      en: >-
        With more strain than twice your Hälsa you are Sänkt: down, helpless and out of the fight until it
        drops again. You die when your Skada alone exceeds three times your Hälsa, or if someone spends an
        undisturbed round finishing you off.
    glance:
      sv: "Över 2 × Hälsa i Påfrestning: ute ur striden. Över 3 × Hälsa i enbart Skada: död."
      en: "Strain over 2 × Hälsa: out of the fight. Skada alone over 3 × Hälsa: dead."
  injuries:
    chapter: harm
    name: Skadeyttring
    text:
      sv: >-
        Slå 1T8 på tabellen när en våldsam träff gör dig Skadad, och igen när en gör dig Sänkt. Ett slag som
        sänks under 1 ger ingenting. Grepp ger inga Skadeyttringar.
      en: >-
        A lasting mark of a hit. Roll 1d8 on the table when a violent hit makes you Skadad, and again when one
        makes you Sänkt. A roll lowered below 1 gives nothing. Grappling causes none.
  recovery:
    chapter: harm
    name: {sv: Vila och Läkningstak, en: Rest and Läkningstak}
    text:
      sv: >-
        En natts sömn tar bort all Utmattning, fyller på Mana och läker Skada upp till ditt Läkningstak, som
        är halva lägrets Trevnad avrundat nedåt. Medicin och Hela läker utöver det.
      en: >-
        A night's sleep clears all Utmattning, refills Mana and heals Skada up to your Läkningstak, which is
        half the camp's Trevnad, rounded down. Medicine and Heal work on top of that.
    glance:
      sv: >-
        En natts sömn tar bort all Utmattning, fyller på Mana och läker Skada: halva Trevnaden. Trevnad: bar mark 2,
        gott läger 4, värdshus 6.
      en: >-
        A night's sleep clears Utmattning, refills Mana and heals half the Trevnad in Skada. Trevnad: bare
        ground 2, good camp 4, inn 6.
  comfort:
    chapter: harm
    name: Trevnad
    text:
      sv: >-
        Trevnad mäter nattlägret från 0 till 8. Bar mark är 2, ett gott läger 4 och ett värdshus 6. Väder,
        utrustning och färdigheter flyttar värdet.
      en: >-
        Trevnad rates the night's lodging from 0 to 8. Bare ground is 2, a good camp 4 and an inn 6. Weather,
        gear and skills shift the figure.
  exposure:
    chapter: harm
    name: {sv: "Köld, sjukdom och drunkning", en: "Cold, disease and drowning"}
    text:
      sv: >-
        Sträng köld utan skydd ger 1 Utmattning i timmen. En sjuk tar 1 Skada per dygn och läker inget förrän
        en natt med Trevnad 6 har brutit febern. Den som sjunker tar 1T6 Utmattning per runda. För en Sänkt
        blir allt detta Skada.
      en: >-
        Bitter cold without shelter gives 1 Utmattning an hour. The sick take 1 Skada a day and heal nothing
        until a night at Trevnad 6 breaks the fever. Someone sinking takes 1d6 Utmattning a round. For one who
        is Sänkt, all of this becomes Skada.

  size-and-caps:
    chapter: size
    name: {sv: Storlek och Tak, en: Size and caps}
    text:
      sv: Storlekens Kamp och Smidighet ersätter grundvärdet 3, och Taket för var och en flyttas lika mycket.
      en: The size's Kamp and Smidighet replace the base of 3, and the cap on each moves by the same amount.

  standing:
    chapter: hordes
    name: {sv: När horden krymper, en: As the horde shrinks}
    text:
      sv: >-
        En individ står tills den är Skadad. Använd efter varje träff den högsta rad som de stående når upp
        till. Hela horden delar på en individs Raud, och den sista stående tar all Påfrestning som är kvar.
        När horden skjuter gäller skyttetabellen i stället för Antalsbonusen, som annars räknas överallt där
        Kamp räknas, även i initiativet. Skott mot horden använder raden för de stående eller för skyttarna,
        om de är färre.
      en: >-
        A member stands until Skadad. After each hit, use the highest row that those standing reach. The whole
        horde shares one member's Raud, and the last one standing takes all the strain that is left. When the
        horde shoots, the shooter table replaces the numbers bonus, which otherwise counts wherever Kamp does,
        in initiative too. Shots at the horde use the row for those standing, or for the shooters if fewer.

  light:
    chapter: check-types
    name: {sv: Ljus, en: Light}
    text:
      sv: >-
        Det är ljust i dagsljus och nära en eld eller fackla, dunkelt i skymning och månsken, och mörkt under
        en mulen natt eller i en grotta.
      en: >-
        Daylight and the ground near a fire or torch are bright. Dusk and moonlight are dim. An overcast night
        or a cave is dark.
  missing-skills:
    chapter: check-types
    name: {sv: Hantverk på Reparera, en: Handicraft on Repair}
    text:
      sv: >-
        Sidan om Reparera ger både +6 med Hantverk och 6 extra Motstånd utan. Här räknas skillnaden en gång,
        som Motstånd, precis som på Tillverka.
      en: >-
        The page on Repair gives both +6 with Handicraft and 6 more Motstånd without it. Here the difference
        counts once, as Motstånd, just as on Craft.
  sneaking:
    chapter: check-types
    name: {sv: Att smyga, en: Sneaking}
    text:
      sv: >-
        Den som smyger slår inget slag. Den som håller utkik slår Vaksamhet, och smygarens +2 för Lönndom och
        andra bonusar mot upptäckt läggs till Motståndet.
      en: >-
        The prowler does not roll. Whoever might notice rolls Alertness, and the prowler's +2 for Stealth and
        other bonuses against being noticed are added to the Motstånd.

  mana:
    chapter: spells
    name: Mana
    text:
      sv: >-
        Din Mana är dubbla Andligheten, och en natts sömn fyller på den. Besvärjelser kräver talangen
        Sejd, och deras Mana går åt hur slaget än går. En ritual som avbryts måste göras om från början.
      en: >-
        Everyone has twice their Andlighet in Mana, and a night's sleep refills it. Spells need the Sejd
        talent, and their Mana is spent however the roll goes. A ritual that is interrupted must be started
        again.
  vitner:
    chapter: spells
    name: {sv: Vitner och Skyld vitner, en: Vitner and Veiled vitner}
    text:
      sv: >-
        Vitner är kraften som besvärjelser vävs av, och mörk vitner den som följer död och fördärv. Förnimma
        mot 6 märker en verkande besvärjelse. Med Skyld vitner tar du 3 extra Motstånd på besvärjelsen, och
        den som vill Förnimma den får 6 extra.
      en: >-
        Vitner is the force that spells are woven from, and dark vitner the kind that follows death and ruin.
        Sense against 6 notices a spell at work. With Veiled vitner you take 3 more Motstånd on the spell, and
        whoever would Sense it has 6 more.
  discreet-casting:
    chapter: spells
    name: {sv: Diskret utövande, en: Discreet casting}
    text:
      sv: >-
        En uppenbar ritual är sång och stora åthävor, som alla i närheten förstår. En diskret är mummel och
        fingerrörelser, och avslöjas bara av Vaksamhet mot 12 eller Förnimma mot 6.
      en: >-
        An open ritual is chanting and broad gestures, which everyone near understands. A discreet one is
        murmurs and small signs, and is exposed only by Alertness against 12 or Sense against 6.
  via:
    chapter: spells
    name: Via
    text:
      sv: >-
        Ett Via är en länk till en viss varelse, knuten av dess hår eller blod på en timme. Inom 400 Hx (2 km)
        kan du besvärja varelsen utan att se den och utan Motstånd för avstånd. Länken är förbrukad när
        besvärjelsen upphör.
      en: >-
        A Via is a link to one creature, knotted from its hair or blood in an hour. Within 400 Hx (2 km) you
        can cast on the creature without seeing it and with no Motstånd for distance. The link is used up when
        the spell ends.
  warding-amulet:
    chapter: spells
    name: {sv: Skyddsamulett, en: Warding amulet}
    text:
      sv: >-
        Varje besvärjelse mot någon inom 1 Hx från amuletten har 3 lägre Utfall, även en välvillig och även en
        som redan verkar. Flera amuletter hjälper inte mer än en.
      en: >-
        Every spell on someone within 1 Hx of the amulet has an Utfall 3 lower, even a kindly one and even one
        already at work. Several amulets do no more than one.

  duration-and-overdose:
    chapter: crafting
    name: {sv: Verkningstid och Överdosering, en: Duration and overdose}
    text:
      sv: >-
        Ett Extrakt har en Verkningstid på 6 timmar om inget annat står. En ny dos av samma slag under den
        tiden är en Överdosering: den gör ingen nytta och ger 1T6 Skada.
      en: >-
        An Extrakt lasts 6 hours unless it says otherwise. Another dose of the same kind in that time is an
        overdose: it does no good and deals 1d6 Skada.
  gathering:
    chapter: crafting
    name: {sv: Samla, en: Gathering}
    text:
      sv: >-
        Leta i 4 timmar och slå 2T8 + Kunskap + Kropp & brygder mot 6. DL, L och VL ger 1, 2 och 4 Kassa
        Extrakt av ett slag, eller lika många enheter trä, ben eller sten.
      en: >-
        Search for 4 hours and roll 2d8 + Kunskap + Body & brews against 6. DL, L and VL give 1, 2 and 4 Kass
        Extrakt of one kind, or as many units of wood, bone or stone.
  poisoning:
    chapter: crafting
    name: {sv: Förgifta vapen, en: Poisoning weapons}
    text:
      sv: >-
        En dos Gift räcker till en egg eller tre pilar och tar en runda att stryka på. Den verkar vid första
        träff som ger minst 1 Skada.
      en: >-
        One dose of poison covers one blade or three arrows and takes a round to apply. It works on the first
        hit that deals at least 1 Skada.

  planning:
    chapter: travel
    name: {sv: Planering, en: Planning}
    text:
      sv: >-
        Före avfärd slår den kunnigaste ett slag för Information. Motståndet börjar på 0 och ökar med 3 för
        var tredje dag på rutten. På DL eller bättre får sällskapet bortse från en händelse på vägen.
      en: >-
        Before you leave, the best scholar rolls Information against 3 for every full three days of the route.
        On DL or better the party may ignore one incident on the way.
  guiding:
    chapter: travel
    name: {sv: Dagens vägvisare, en: The day's guide}
    text:
      sv: >-
        Den som har högst Värde slår varje dag 2T8 + Erfarenhetsbonus + Vana + Orientera. Motståndet är 3 i
        känd trakt, 6 med karta, 9 i okänd trakt och 12 vid utforskning, +3 om natten och +3 när ni söker
        föda. Utfallet avgör dagens sträcka och justerar omenslaget.
      en: >-
        Each day the traveller with the best value rolls 2d8 + experience bonus + At home + Wayfinding. The
        Motstånd is 3 in known country, 6 with a map, 9 in unknown and 12 when exploring, +3 by night and +3
        when foraging. The band gives the day's kilometres and a modifier on the omen roll.
    glance:
      sv: >-
        2T8 + Erfarenhetsbonus + Vana + Orientera mot 3 (känt), 6 (karta), 9 (okänt) eller 12 (utforska); natt
        +3, födosök +3. Slå sedan omenslaget, 2T8.
      en: >-
        2d8 + experience bonus + At home + Wayfinding against 3 (known), 6 (mapped), 9 (unknown) or 12
        (exploring); night +3, foraging +3. Then the omen, 2d8.
  pace:
    chapter: travel
    name: {sv: Resetakt och Svår terräng, en: Pace and hard terrain}
    text:
      sv: >-
        Resetakten är dagens kilometer. Den halveras i Svår terräng, alltså skog, berg, myr och under jord,
        eller vid utforskning. Orientera och Stigfinnare höjer den. En båt gör 40 km på en dag. I strid är
        snår, rasbranter, djup snö och vatten över knäna Svår terräng.
      en: >-
        Pace is the day's kilometres. It is halved in hard terrain, which is forest, mountains, marsh and
        underground, or when exploring. Wayfinding and Pathfinder raise it. A boat makes 40 km in a day. In a
        fight, thickets, scree, deep snow and water above the knee are hard terrain.
  omen-roll:
    chapter: travel
    name: {sv: Omenslaget, en: The omen roll}
    text:
      sv: >-
        SL slår 2T8 med vägvisarens justering. Det ger en händelse, en lugn dag, en god dag eller ett äventyr.
        Vid en händelse avgör ett nytt slag med 2T8 vad som händer.
      en: >-
        The GM rolls 2d8 with the guide's modifier. It gives an incident, a quiet day, a good day or an
        adventure. For an incident, another 2d8 shows its kind.
  foraging:
    chapter: travel
    name: {sv: Att söka föda, en: Foraging}
    text:
      sv: >-
        Alla slår 2T8 + Erfarenhetsbonus + Vana mot 9. DL ger 1 ranson, L 2 och VL 3. På DL eller bättre
        tillkommer den extra mat som dina färdigheter ger.
      en: >-
        Everyone rolls 2d8 + experience bonus + At home against 9. DL gives 1 ration, L 2 and VL 3. On DL or
        better, add the extra food that your skills give.
  seasons:
    chapter: travel
    name: {sv: Årstider, en: Seasons}
    text:
      sv: >-
        En årstid varar 91 dagar och präglar vädret och det ni möter. Födosök har Motstånd 6 på hösten och 12
        på vintern. Där det finns mat att köpa kostar en ranson 1 silver.
      en: >-
        A season lasts 91 days, and shapes the weather and what you meet. Foraging has Motstånd 6 in autumn
        and 12 in winter. Where food is for sale, a ration costs 1 silver.
  hunger:
    chapter: travel
    name: {sv: Mat och hunger, en: Food and hunger}
    text:
      sv: >-
        Var och en äter 1 ranson om dagen. Ett dygn utan mat läker ingen Skada och ger 2 Utmattning, som ingen
        vila tar bort förrän du har ätit.
      en: >-
        Each traveller eats 1 ration a day. A day without food heals no Skada and gives 2 Utmattning, which no
        rest clears until you have eaten.
    glance:
      sv: 1 ranson om dagen, annars ingen läkning och 2 Utmattning som stannar tills du äter.
      en: 1 ration a day, or no healing and 2 Utmattning that stays until you eat.

  backgrounds:
    chapter: characters
    name: {sv: Bakgrund, en: Background}
    text:
      sv: >-
        Välj ett folk, en uppväxt och en livnäring. De ger sex olika färdigheter, utan krav på förkunskaper,
        och din första utrustning, men inga Grundegenskapspoäng.
      en: >-
        Choose a people, an upbringing and a livelihood. They give six different skills, with no
        prerequisites, and your first gear, but no attribute points.
  skills-and-talents:
    chapter: characters
    name: {sv: Färdigheter och Talanger, en: Skills and talents}
    text:
      sv: >-
        En Färdighetspoäng köper en färdighet. Kraven på en färdighet eller Talang måste vara uppfyllda när du
        tar den, och ingen kan tas två gånger. Noggrann räknas som en färdighet och Silvertunga som en Talang.
      en: >-
        One skill point buys one skill. The prerequisites of a skill or talent must be met when you take it,
        and none can be taken twice. Meticulous counts as a skill, and Silver tongue as a talent.

  carrying:
    chapter: equipment
    name: {sv: Bök och Bärförmåga, en: Bök and Bärförmåga}
    text:
      sv: >-
        Bök är hur tung och otymplig en sak är. Bärförmågan är 10 + halva Kamp, och upp till den är du
        Obehindrad. Upp till det dubbla är du Belamrad: −2 på fysiska slag och ingen Sprint. Upp till det
        tredubbla är du Överbelamrad: −4 och bara Långsam förflyttning. Mer går inte att bära.
      en: >-
        Bök is how heavy and awkward a thing is. Bärförmåga is 10 + half your Kamp, and up to that you are
        Unhindered. Up to twice that you are Burdened: −2 on physical checks and no Sprint. Up to three times
        you are Overloaded: −4 and only a Slow move. More cannot be carried.
    glance:
      sv: >-
        Över Bärförmågan: −2 på fysiska slag, ingen Sprint. Över det dubbla: −4, bara Långsam förflyttning.
      en: "Over Bärförmåga: −2 on physical checks, no Sprint. Over twice that: −4, only a Slow move."
  armour:
    chapter: equipment
    name: Rustningsvärde
    text:
      sv: >-
        Rustningsvärdet dras en gång från varje träff, efter Raud, och förbrukas inte. Bara en rustning räknas
        åt gången.
      en: >-
        Rustningsvärde comes off each hit once, after Raud, and is not used up. Only one suit of armour counts
        at a time.
  shields:
    chapter: equipment
    name: {sv: Sköld i närstrid, en: A shield in melee}
    text:
      sv: En sköld ger +1 på Gard, så länge du inte slåss med ett tvåhandsvapen.
      en: A shield gives +1 on Gard, as long as you are not fighting with a two-handed weapon.
  starting-kit:
    chapter: equipment
    name: {sv: Startutrustning, en: Starting kit}
    text:
      sv: >-
        Arketypen ger din utrustning. Du får välja vapen fritt, och byta rustning och sköld mot något som inte
        är dyrare. Allt annat köper du för dina 2T8+4 silver.
      en: >-
        The archetype gives your kit. You may choose any weapon, and swap armour and shield for ones that cost
        no more. Anything else you buy for your 2d8+4 silver.
  quality:
    chapter: equipment
    name: {sv: Kvalitet, en: Quality}
    text:
      sv: >-
        En Kass sak har −1 på sitt Värde och en Ypperlig +1. En Obrukbar ger ingenting alls förrän den har
        lagats.
      en: >-
        A Kass thing has −1 on its value and an Ypperlig one +1. An unusable one gives nothing at all until it
        is mended.
  weapons-and-kits:
    chapter: equipment
    name: {sv: Vapen och Redskapspaket, en: Weapons and kits}
    text:
      sv: >-
        Ett vapens Värde läggs till anfall och, i närstrid, till Gard. Dess Skadebonus, där materialet är
        inräknat, läggs till varje Skadetärning. Ett Redskapspaket ger sitt Värde på de slag det är gjort för,
        och bara det bästa räknas. Priser anges i silver.
      en: >-
        A weapon's value is added to attacks and, in melee, to Gard. Its Skadebonus, which includes its
        material, is added to every damage die. A kit gives its value on the checks it is made for, and only
        the best one counts. Prices are in silver.

  scene:
    chapter: terms
    name: {sv: Scen och Spelmöte, en: Scene and session}
    text:
      sv: >-
        En scen är ett sammanhängande skeende på en plats, som en strid eller en förhandling, och varar högst
        en timme. Ett Spelmöte är en sittning vid bordet. Narrativt spel är all tid som inte räknas i
        Stridsrundor.
      en: >-
        A scene is one unbroken stretch of events in one place, such as a fight or a negotiation, and lasts an
        hour at most. A session is one sitting at the table. Narrative play is all time that is not counted in
        rounds.
  fated:
    chapter: terms
    name: {sv: Ödesvald, en: Fated}
    text:
      sv: >-
        Rollpersonerna och de NPC:er som bär berättelsen. De slår alltid för sig själva och ingår aldrig i en
        hord.
      en: >-
        The heroes, and the NPCs who carry the story. They always roll for themselves and are never part of a
        horde.
  sentient:
    chapter: terms
    name: {sv: Medvetna varelser, en: Sentient beings}
    text:
      sv: >-
        Alla som har språk och kan planera, som människor, troll och jättar, men inte djur eller viljelösa
        döda.
      en: >-
        All who have speech and can plan, such as humans, trolls and giants, but not beasts or the mindless
        dead.
  slow:
    chapter: terms
    name: {sv: Långsam, en: Slow}
    text:
      sv: Den som är Långsam kommer hälften så långt med varje förflyttning, avrundat nedåt.
      en: Someone who is Slow gets half as far with every move, rounded down.
  physical-checks:
    chapter: terms
    name: {sv: Fysiska slag och berusning, en: Physical checks and drink}
    text:
      sv: >-
        Fysiska slag är de som bygger på Kamp eller Smidighet. Den som är berusad har −2 på dem och på
        Vaksamhet tills den har sovit ruset av sig.
      en: >-
        Physical checks are those built on Kamp or Smidighet. Someone drunk has −2 on them and on Alertness
        until it is slept off.
  one-action:
    chapter: terms
    name: {sv: En handling, en: One action}
    text:
      sv: >-
        När något tar en handling kostar det 1 Handlingspoäng. Tar det en Stridsrunda kostar det alla dina
        vanliga poäng i den rundan.
      en: >-
        When something takes one action it costs 1 action point. If it takes a round, it costs all your
        ordinary points in that round.
