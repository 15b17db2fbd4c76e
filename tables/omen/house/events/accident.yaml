events:
  elf-shot:
    name: {sv: Älvskott, en: Elf-shot}
    kind: accident
    seasons: [spring, summer, autumn]
    text:
      sv: Den som går främst kliver över en ring av mörkare gräs och viker sig dubbel. Ni hittar inget sår, bara en blå fläck under revbenen, och något hårt som rör sig under huden.
      en: Whoever is in front steps over a ring of darker grass and doubles up. You find no wound, only a blue mark under the ribs and something hard moving under the skin.
    secret:
      sv: Offret tar 2 Skada, som inte läker förrän flintspetsen är ute. Älvorna sköt för att någon trampade i dansen.
      en: The victim takes 2 Skada, which will not heal until the flint point is out. The elves shot because someone trod on their dance.
    options:
      - text: {sv: Skär ut det, en: Cut it out}
        check: {who: one, roll: stoppa-blodforlust, against: 3}
        success:
          sv: Spetsen kommer ut. På en pil ger den Fördel på ett skott.
          en: The point comes out. On an arrow it gives Fördel on one shot.
        failure:
          sv: "Den kommer ut på tredje försöket: 1T3 Skada till."
          en: "It comes out at the third try: 1d3 more Skada."
      - text: {sv: Skrapa silver över ringen och be om ursäkt, en: Scrape silver over the ring and apologise}
        success:
          sv: Det kostar 4 silver. Spetsen faller ur av sig själv.
          en: It costs 4 silver. The point drops out by itself.

  wolf-pit:
    name: {sv: Varggropen, en: The wolf pit}
    kind: accident
    seasons: [spring, summer, autumn]
    text:
      sv: Ni hör en anka snattra, bunden på en påle mitt i en rishög. Den som går fram för att titta försvinner genom riset.
      en: You hear a duck quacking, tied to a post in the middle of a patch of brushwood. Whoever goes to look drops straight through it.
    secret:
      sv: Fallet ger 2 Skadetärningar. På botten sitter sedan i går [[road-folk]], oskadd och mycket hungrig.
      en: The fall does 2 damage dice. At the bottom, since yesterday, sits [[road-folk]], unhurt and very hungry.
    options:
      - text: {sv: Klättra ner och hjälp upp båda, en: Climb down and help both out}
        check: {who: one, roll: rorlighet, against: 3}
        success:
          sv: Främlingen tackar med [[road-finds]]. Ankan räcker till 1 ranson.
          en: The stranger thanks you with [[road-finds]]. The duck makes 1 ration.
        failure:
          sv: Kanten rasar. Alla i gropen tar 1 Skadetärning men kan sedan kravla upp.
          en: The edge caves in. Everyone in the pit takes 1 damage die, but can then scramble out.
      - text: {sv: Gräv en ramp, en: Dig a ramp}
        success:
          sv: Alla däruppe tar 2 Utmattning. Främlingen äter ankan.
          en: Everyone up top takes 2 Utmattning. The stranger eats the duck.

  white-adder:
    name: {sv: Den vita ormen, en: The white adder}
    kind: accident
    seasons: [spring, summer, autumn]
    text:
      sv: En av er sätter handen på en sten och rycker den åt sig. En vit orm med en gul fläck som en krona ringlar undan utan brådska. Handen sväller redan.
      en: One of you puts a hand on a stone and snatches it back. A white snake with a yellow mark like a crown slides away in no hurry. The hand is already swelling.
    secret:
      sv: Bettet ger 1 Skada nu och 1T6 till om en timme. Spadet av en vitorm ger visdom, men ingen hinner både sköta bettet och fånga ormen.
      en: The bite does 1 Skada now and 1d6 more in an hour. The broth of a white adder gives wisdom, but there is no time both to treat the bite and to catch the snake.
    options:
      - text: {sv: Sköt om bettet, en: Treat the bite}
        check: {who: one, roll: stoppa-blodforlust, against: 3}
        success:
          sv: Giftet stannar i handen och gör ingen mer skada.
          en: The venom stays in the hand and does no more harm.
        failure: {sv: "Giftet sprider sig: 1T6 Skada.", en: "The venom spreads: 1d6 Skada."}
      - text: {sv: Fånga ormen och koka den, en: Catch the snake and boil it}
        success:
          sv: Den bitne dricker spadet och tar 1T6 Skada, men förstår fåglarnas tal och har Fördel på Vaksamhet i tre dagar.
          en: The victim drinks the broth and takes 1d6 Skada, but understands the birds and has Fördel on Alertness for three days.

  axe-slips:
    name: {sv: Yxan slinter, en: The axe slips}
    kind: accident
    text:
      sv: Ni hugger ved av en ensam, torr rönn när yxan studsar och går i huggarens ben. Det blöder ur benet, och det blöder ur trädet.
      en: You are cutting firewood from a lone dead rowan when the axe bounces into the cutter's leg. The leg bleeds, and so does the tree.
    secret:
      sv: "Det är vårdträdet till en gård som är borta. Huggaren tar 2 Skada, och såren blöder i takt: sluts det ena, så sluts det andra."
      en: "It is the guardian tree of a farm that is gone. The cutter takes 2 Skada, and the wounds bleed in time: close one and the other closes too."
    options:
      - text: {sv: Förbind benet, en: Bind the leg}
        check: {who: one, roll: stoppa-blodforlust, against: 6}
        success: {sv: Båda slutar blöda., en: Both stop bleeding.}
        failure: {sv: "Det tar tid: 1T3 Skada till.", en: "It takes a while: 1d3 more Skada."}
      - text: {sv: Förbind trädet och lämna veden, en: Bind the tree and leave the wood}
        success:
          sv: Båda slutar blöda. Utan eld har nästa läger −2 Trevnad.
          en: Both stop bleeding. With no fire, the next camp has −2 Trevnad.

  scree-slide:
    name: {sv: Rasbranten, en: The scree}
    kind: accident
    landscapes: [mountains, hills, coast]
    text:
      sv: Branten ger vika, och den sista i ledet följer med ner. När dammet lagt sig ser ni er kamrat vinka, med foten fast under ett block. Ovanför rasslar det fortfarande.
      en: The slope gives way and takes the last in line down with it. When the dust settles you see your companion waving, one foot pinned under a boulder. Above, things are still rattling.
    secret:
      sv: Raset ger 2 Skadetärningar. Blocket bär upp allt som ligger ovanför.
      en: The slide does 2 damage dice. The boulder is holding up everything above it.
    options:
      - text: {sv: Bänd upp blocket och spring, en: Lever the boulder up and run}
        check: {who: one, roll: rorlighet, against: 3}
        success:
          sv: Båda hinner undan innan resten av branten rasar.
          en: Both get clear before the rest of the slope comes down.
        failure: {sv: Båda tar 2 Skadetärningar., en: Both take 2 damage dice.}
      - text: {sv: Plocka undan sten för sten (en dag extra), en: Clear it stone by stone (one more day)}
        days: 1
        success:
          sv: Foten är hel. Under stenarna ligger en som inte hade vänner, med [[2T6]] silver.
          en: The foot is unharmed. Under the stones lies someone who had no friends, with [[2d6]] silver.

  bog-eye:
    name: {sv: Gölen, en: The bog hole}
    kind: accident
    landscapes: [marsh, forest]
    seasons: [spring, summer, autumn]
    text:
      sv: Mossan brister, och en av er står i dy till bröstet med knät vridet. Ni drar, men något därnere har hakat sig fast i bältet.
      en: The moss tears, and one of you is in mud to the chest with a twisted knee. You pull, but something down there has hooked itself on the belt.
    secret:
      sv: Offret tar 2 Skada. Det som har hakat sig fast är armen på ett läderbrunt offerlik, alldeles dött, med en halsring värd 12 silver.
      en: The victim takes 2 Skada. What has caught the belt is the arm of a leather-brown bog body, quite dead, wearing a neck ring worth 12 silver.
    options:
      - text: {sv: Dra upp alltihop, en: Haul the whole lot up}
        check: {who: one, roll: rorlighet, against: 6}
        success: {sv: "Upp kommer kamraten, liket och ringen.", en: "Up come your companion, the body and the ring."}
        failure:
          sv: Liket sjunker. Kamraten tar 1T3 Skada till och den som drar 2 Utmattning.
          en: The body sinks. Your companion takes 1d3 more Skada and the hauler 2 Utmattning.
      - text: {sv: Skär av bältet, en: Cut the belt}
        success:
          sv: Kamraten är fri. Myren behåller bältet och 1T6 silver ur börsen.
          en: Your companion is free. The bog keeps the belt and 1d6 silver from the purse.

  bad-air:
    name: {sv: Död luft, en: Dead air}
    kind: accident
    landscapes: [underground]
    text:
      sv: Gången sänker sig [[deep-spots]], och lågan krymper till en blå ärta. Den som gick före har lagt sig ner tjugo steg bort, med pannan mot en sten, och svarar inte när ni ropar.
      en: The passage dips [[deep-spots]], and the flame shrinks to a blue pea. Whoever went ahead has lain down twenty paces on, forehead against a stone, and does not answer when you call.
    secret:
      sv: Kamraten böjde sig ner, svimmade och tog 2 Skada. Den dåliga luften når bara till midjan, så den som går upprätt kommer igenom.
      en: Your companion bent down, fainted and took 2 Skada. The bad air is only waist deep, so anyone walking upright gets through.
    options:
      - text: {sv: Håll andan och rusa in, en: Hold your breath and rush in}
        check: {who: one, roll: rorlighet, against: 3}
        success: {sv: Kamraten vaknar i dina armar., en: Your companion wakes in your arms.}
        failure:
          sv: Ni två kravlar ut med 1T6 Utmattning var.
          en: The two of you crawl out with 1d6 Utmattning each.
      - text: {sv: Fiska med rep och krok, en: Fish with a rope and hook}
        success:
          sv: Ingen annan riskerar något, men kamraten tar 1 Skada och 3 Utmattning till.
          en: Nobody else is at risk, but your companion takes 1 more Skada and 3 Utmattning.

  stuck-fast:
    kind: accident
    landscapes: [underground]
    name: {sv: Nålsögat, en: The needle's eye}
    text:
      sv: Den bredaste av er andas ut för att komma igenom en springa [[deep-spots]], och sedan går det inte att andas in. Ni hör ett revben knaka. Så här trång var springan inte nyss.
      en: The broadest of you breathes out to get through a cleft [[deep-spots]], and then cannot breathe in. You hear a rib creak. The cleft was not this tight a moment ago.
    secret:
      sv: Offret tar 2 Skada. Berget tar tull av var hundrade som passerar och släpper taget för silver eller fett.
      en: The victim takes 2 Skada. The mountain takes a toll from every hundredth to pass, and lets go for silver or fat.
    options:
      - text: {sv: Vrid loss kamraten, en: Twist your companion free}
        check: {who: one, roll: rorlighet, against: 6}
        success:
          sv: "Det går, och i springan sitter förra offrets tull: [[deep-finds]]."
          en: "It works, and wedged in the cleft is the last victim's toll: [[deep-finds]]."
        failure:
          sv: Det går till slut, men kamraten tar 1T3 Skada till och rustningen 1 Slitage.
          en: It works in the end, but your companion takes 1d3 more Skada and the armour 1 Slitage.
      - text:
          sv: Smörj stenen med 3 ransoner eller 4 silver
          en: Grease the stone with 3 rations or 4 silver
        success: {sv: Springan vidgar sig med en suck., en: The cleft widens with a sigh.}

  venom-drip:
    kind: accident
    landscapes: [underground]
    name: {sv: Etterdroppet, en: The venom drip}
    text:
      sv: En av er tittar upp [[deep-spots]] och får en droppe i ansiktet. Det fräser. Droppstenarna ovanför er sitter i två jämna rader.
      en: One of you looks up [[deep-spots]] and gets a drop in the face. It hisses. The dripstones above you stand in two even rows.
    secret:
      sv: Ni går genom gapet på en sedan länge död lindorm. Offret tar 2 Skada, och ettret kryper mot ögat.
      en: You are walking through the jaws of a long-dead lindworm. The victim takes 2 Skada, and the venom is creeping towards an eye.
    options:
      - text: {sv: Skär bort det frätta, en: Cut away the burn}
        check: {who: one, roll: stoppa-blodforlust, against: 6}
        success:
          sv: Det blir bara ett ärr, och ettret på kniven är värt 4 silver.
          en: It leaves only a scar, and the venom on the knife is worth 4 silver.
        failure:
          sv: Offret tar 1T3 Skada till och har +3 Motstånd på Vaksamhet i tre dagar.
          en: The victim takes 1d3 more Skada and has +3 Motstånd on Alertness for three days.
      - text: {sv: Dra ut det med fett och bröd, en: Draw it out with fat and bread}
        success: {sv: "Det går åt 3 ransoner, som svartnar.", en: "It takes 3 rations, which turn black."}

  slag-crust:
    kind: accident
    landscapes: [underground]
    name: {sv: Slaggskorpan, en: The slag crust}
    text:
      sv: Golvet är svart, slätt och skönt varmt, och det luktar [[deep-smells]]. Så går den tyngsta av er igenom med ena foten, och hålet lyser rött.
      en: The floor is black, smooth and pleasantly warm, and smells of [[deep-smells]]. Then the heaviest of you puts a foot through, and the hole glows red.
    secret:
      sv: Dvärgarna tömde ugnen här i går. Offret tar 2 Skada, och slaggen stelnar kring stöveln.
      en: The dwarves emptied their furnace here yesterday. The victim takes 2 Skada, and the slag is setting round the boot.
    options:
      - text: {sv: Kyl slaggen och spräck den med ett slag, en: Chill the slag and crack it with one blow}
        check: {who: one, roll: tillverka, against: 3}
        success:
          sv: Foten är fri, och i skärvorna sitter [[1T6+1]] silver.
          en: The foot is free, and the shards hold [[1d6+1]] silver.
        failure:
          sv: "Ångan skållar er båda: 1 Skadetärning var."
          en: "The steam scalds you both: 1 damage die each."
      - text: {sv: Skär upp stöveln och lämna den, en: Slit the boot and leave it}
        success:
          sv: Offret tar 1 Utmattning om dagen tills någon har sytt en ny av en fäll.
          en: The victim takes 1 Utmattning a day until someone sews a new one from a pelt.
