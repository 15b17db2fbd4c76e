events:
  milk-hare:
    name: {sv: Bjäran, en: The milk hare}
    kind: mishap
    text:
      sv: Ett grått garnnystan rullar ut ur er matsäck, stint som en fästing. Det rapar och sätter av över marken. Ni känner att packningen har blivit lätt.
      en: A ball of grey yarn rolls out of your food bag, swollen like a tick. It belches and sets off across the ground. Your pack feels light.
    secret:
      sv: Det är en bjära, som gumman på [[road-farms]] har gjort för att stjäla mat. Den har sugit i sig [[1T4+2]] ransoner.
      en: It is a milk hare, made by the old woman at [[road-farms]] to steal food. It has sucked up [[1d4+2]] rations.
    options:
      - text: {sv: Skjut eller kasta något på den, en: Shoot or throw something at it}
        check: {who: one, roll: avstandsanfall, against: 6}
        success:
          sv: Den spricker, och maten ligger kvar som ätligt smör.
          en: It bursts, leaving the food behind as edible butter.
        failure:
          sv: Maten är borta, och det ni sköt eller kastade med får 1 Slitage.
          en: The food is gone, and whatever you shot or threw with takes 1 Slitage.
      - text: {sv: Följ tråden hem (en dag extra), en: Follow the thread home (one more day)}
        days: 1
        success:
          sv: Gumman ger tillbaka maten och 6 silver för att ni ska tiga.
          en: The old woman returns the food, with 6 silver for your silence.

  rust-night:
    name: {sv: Rostbett, en: Rust-bitten}
    kind: mishap
    text:
      sv: Ni har rastat [[road-spots]], och när ni reser er är allt järn som rört marken rött av rost. Den breder ut sig medan ni ser på.
      en: You have rested [[road-spots]], and when you get up, all the iron that touched the ground is red with rust. It spreads as you watch.
    secret:
      sv: Här svors en fred som förbjöd vapen på platsen. Eden gäller än.
      en: A peace was sworn here that forbade weapons on the spot. The oath still holds.
    options:
      - text: {sv: Skura med sand genast, en: Scour with sand at once}
        check: {who: each, roll: reparera, against: 3}
        success: {sv: Rosten släpper., en: The rust comes off.}
        failure: {sv: Ditt bästa järnföremål får 1 Slitage., en: Your best iron item takes 1 Slitage.}
      - text: {sv: Bind fredsband om vapnen, en: Tie peace-bands on your weapons}
        success:
          sv: Rosten faller av. Drar någon blankt inom ett dygn får vapnet 2 Slitage.
          en: The rust falls away. Any weapon drawn within a day takes 2 Slitage.

  lemming-year:
    name: {sv: Lämmelår, en: Lemming year}
    kind: mishap
    seasons: [spring, summer, autumn]
    text:
      sv: Marken börjar röra sig medan ni vilar. Tusentals lämlar går rakt genom lägret, och det som står i vägen går de igenom. Era säckar står i vägen.
      en: The ground starts to move while you rest. Thousands of lemmings march straight through the camp, and whatever is in their way they go through. Your bags are in their way.
    options:
      - text: {sv: Vada in och rädda allt, en: Wade in and save everything}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: Du får upp din packning på huvudet., en: You get your pack up on your head.}
        failure:
          sv: Du förlorar 2 ransoner och tar 1 Skada av betten.
          en: You lose 2 rations and take 1 Skada from the bites.
      - text: {sv: Rädda maten och offra filtarna, en: Save the food and give up the blankets}
        success:
          sv: Lägren har −1 Trevnad tills ni har köpt nya för 1 silver var.
          en: Camps have −1 Trevnad until you buy new ones at 1 silver each.

  borrowed-by-wights:
    name: {sv: Lånet, en: The loan}
    kind: mishap
    text:
      sv: Er kokkittel är borta. På dess plats ligger tre strån i kors, och under marken hör ni fiol, skratt och någon som skrapar i en kittel.
      en: Your cooking pot is gone. In its place lie three crossed straws, and under the ground you hear fiddling, laughter and someone scraping a pot.
    secret:
      sv: Vättarna har bröllop och tänker lämna tillbaka kitteln när festen är slut. De betalar alltid ränta.
      en: The wights are holding a wedding and mean to return the pot when the feast is over. They always pay interest.
    options:
      - text: {sv: Stampa i marken och kräv tillbaka den, en: Stamp and demand it back}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: "Den kommer upp, halvfull av bröllopsgröt: 2 ransoner."
          en: "It comes up half full of wedding porridge: 2 rations."
        failure:
          sv: "Den kommer upp utan botten: −1 Trevnad tills ni köpt en ny för 3 silver."
          en: "It comes up with no bottom: −1 Trevnad until you buy a new one for 3 silver."
      - text: {sv: Vänta ut festen (en dag extra), en: Wait out the feast (one more day)}
        days: 1
        success:
          sv: Kitteln står skurad på sin plats, och i den ligger [[road-finds]].
          en: The pot is back and scoured, and in it lies [[road-finds]].

  wolverine:
    name: {sv: Järvens skafferi, en: The wolverine's larder}
    kind: mishap
    landscapes: [forest, mountains, hills]
    text:
      sv: När ni vaknar är repet som matsäcken hängde i avbitet. Ni ser ett släpspår som leder in under ett stenblock, och det stinker därifrån.
      en: You wake to find the rope that held up your food bag bitten through. You see a drag mark leading under a boulder, and a stink comes from it.
    secret:
      sv: Järven är ute men på väg hem. I hålet ligger [[1T4+2]] av era ransoner och en annan vandrares börs med 4 silver.
      en: The wolverine is out but on its way home. In the hole are [[1d4+2]] of your rations and another traveller's purse with 4 silver.
    options:
      - text: {sv: Kryp in efter säcken, en: Crawl in after the bag}
        check: {who: one, roll: rorlighet, against: 6}
        success: {sv: Du får ut både mat och börs., en: You bring out both food and purse.}
        failure:
          sv: "Järven biter dig i benet och ger sig av med säcken: 1T3 Skada."
          en: "The wolverine bites your leg and makes off with the bag: 1d3 Skada."
      - text: {sv: Plocka upp det som fallit ur, en: Pick up what fell out}
        success: {sv: Ni räddar 1 ranson. Resten är järvens., en: You save 1 ration. The rest is the wolverine's.}

  water-takes-its-due:
    name: {sv: Vattnets andel, en: The water's share}
    kind: mishap
    landscapes: [coast, marsh, plains]
    seasons: [spring, summer, autumn]
    text:
      sv: Mitt i vadet lossnar en rem som ni vet var väl knuten. En packning glider ut på djupet och blir stående där, stilla mot strömmen.
      en: Halfway over the ford a strap comes loose that you know was well tied. A pack slides out into deep water and hangs there, motionless against the current.
    secret:
      sv: Näcken håller i packningen, eftersom ingen hälsade. Den rymmer 4 ransoner och ett av ägarens redskap. En kniv som sticks ner i botten binder honom och ger dykaren Fördel.
      en: The water sprite has hold of the pack, because nobody greeted him. It contains 4 rations and one of its owner's tools. A knife stuck in the riverbed binds him and gives Fördel on the dive.
    options:
      - text: {sv: Dyk efter den, en: Dive for it}
        check: {who: one, roll: rorlighet, against: 6}
        success: {sv: Du rycker den ur hans händer., en: You tear it out of his hands.}
        failure:
          sv: Packningen är borta, och du tar 3 Utmattning innan han släpper din fot.
          en: The pack is gone, and you take 3 Utmattning before he lets go of your foot.
      - text: {sv: Hälsa och ge tre droppar blod, en: Greet him and give three drops of blood}
        success:
          sv: Givaren tar 1 Skada. Packningen flyter i land, 2 ransoner lättare.
          en: The giver takes 1 Skada. The pack floats ashore, 2 rations lighter.

  pale-mould:
    name: {sv: Vitt ludd, en: White fur}
    kind: mishap
    landscapes: [underground]
    text:
      sv: Det lyser svagt ur era säckar, och de luktar [[deep-smells]]. Ett vitt ludd har vuxit över maten sedan sist, och det drar sig undan när ni andas på det.
      en: A faint glow comes from your bags, and they smell of [[deep-smells]]. White fur has grown over the food since you last looked, and it shrinks back when you breathe on it.
    secret:
      sv: Det är trollskägg, som tål varken rök eller salt. Det har tagit 2 ransoner och sprider sig.
      en: It is troll's beard, which cannot stand smoke or salt. It has taken 2 rations and is spreading.
    options:
      - text: {sv: Rädda resten, en: Save the rest}
        check: {who: one, roll: information, against: 0}
        success:
          sv: Ni röker säckarna och förlorar bara de 2 ransonerna.
          en: You smoke the bags and lose only those 2 rations.
        failure:
          sv: "Ni tvättar dem, och luddet trivs: 1T6+2 ransoner är borta."
          en: "You wash them, and the fur thrives: 1d6+2 rations are gone."
      - text: {sv: Odla det i en egen påse, en: Grow it in a bag of its own}
        success:
          sv: Det kostar sammanlagt 4 ransoner, men påsen lyser som ett talgljus i en vecka.
          en: It costs 4 rations in all, but the bag shines like a tallow candle for a week.

  tallow-thieves:
    kind: mishap
    landscapes: [underground]
    name: {sv: Talgtjuvarna, en: The tallow thieves}
    text:
      sv: Ni vaknar [[deep-spots]] av att ert ljus går sin väg. Bleka syrsor, långa som en hand, bär bort allt ni har av talg och tjära mot en springa vid golvet.
      en: You wake [[deep-spots]] because your light is walking away. Pale crickets as long as a hand are carrying off all your tallow and pitch towards a crack by the floor.
    secret:
      sv: De har tagit hälften av era ljus och facklor och 2 ransoner. Boet ligger en armslängd in.
      en: They have taken half your candles and torches, and 2 rations. The nest is an arm's length in.
    options:
      - text: {sv: Stick in armen, en: Put your arm in}
        check: {who: one, roll: dyrka-och-desarmera, against: 3}
        success:
          sv: Du lirkar ut alltihop, och dessutom [[deep-finds]].
          en: You ease it all out, and [[deep-finds]] besides.
        failure:
          sv: Du får bara ut maten och tar 1T3 Skada av betten.
          en: You get only the food out, and take 1d3 Skada from the bites.
      - text: {sv: Rök ut dem med en filt, en: Smoke them out with a blanket}
        success:
          sv: Ni får tillbaka allt. Filtens ägare har −1 Trevnad tills en ny är köpt för 1 silver.
          en: You get everything back. The blanket's owner has −1 Trevnad until a new one is bought for 1 silver.

  silver-goes-home:
    kind: mishap
    landscapes: [underground]
    name: {sv: Silvret vill hem, en: The silver goes home}
    text:
      sv: Något rör sig i era börsar [[deep-spots]]. Mynt och hacksilver kryper ut som gråsuggor och tar sikte på en tom åder i väggen.
      en: Something stirs in your purses [[deep-spots]]. Coins and hacksilver crawl out like woodlice and make for an empty vein in the wall.
    secret:
      sv: Silvret bröts här. Var och en har 1T6 silver på rymmen. Det kan inte gå över järn.
      en: The silver was mined here. Each hero has 1d6 silver on the run. It cannot cross iron.
    options:
      - text: {sv: Fånga det med händerna, en: Catch it by hand}
        check: {who: each, roll: rorlighet, against: 3}
        success:
          sv: Du får tillbaka ditt, och 1 silver som hade krupit ut för att möta de andra.
          en: You get yours back, and 1 silver that came out to meet it.
        failure: {sv: Ditt försvinner in i berget., en: Yours vanishes into the rock.}
      - text: {sv: Kila fast en klinga framför ådern, en: Wedge a blade across the vein}
        success:
          sv: Allt vänder om, men klingan får 1 Slitage.
          en: It all turns back, but the blade takes 1 Slitage.

  fire-will-not-wake:
    kind: mishap
    landscapes: [underground]
    name: {sv: Elden vågar inte, en: The fire takes fright}
    text:
      sv: Ett kallt drag som luktar [[deep-smells]] stryker förbi, och er låga kryper in i veden och gömmer sig. Stålet ger gnistor, men de vänder i luften och flyger tillbaka.
      en: A cold draught that smells of [[deep-smells]] brushes past, and your flame creeps into the wood and hides. The steel gives sparks, but they turn in the air and fly back.
    secret:
      sv: Här har aldrig brunnit någon eld, och mörkret är äldre än elden. Bara nödeld, vriden ur trä, törs visa sig.
      en: No fire has ever burned here, and the dark is older than fire. Only need-fire, twisted out of wood, dares to show itself.
    options:
      - text: {sv: Vrid nödeld, en: Kindle a need-fire}
        check: {who: one, roll: tillverka, against: 3}
        success:
          sv: Den tar sig, och nästa läger har +1 Trevnad.
          en: It catches, and the next camp has +1 Trevnad.
        failure:
          sv: Det lyckas först när du har nött ut 3 facklor och tagit 2 Utmattning.
          en: It works only after you have worn out 3 torches and taken 2 Utmattning.
      - text: {sv: Treva vidare tills elden hämtat sig, en: Grope on until the fire recovers}
        success:
          sv: Ni tappar 2 ransoner i mörkret, och nästa läger har −2 Trevnad.
          en: You drop 2 rations in the dark, and the next camp has −2 Trevnad.
