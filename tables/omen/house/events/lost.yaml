events:
  turned-by-the-warden:
    name: {sv: Förvillade, en: Led astray}
    kind: lost
    text:
      sv: För tredje gången står ni [[road-spots]]. Era egna spår leder härifrån åt tre håll, och någonstans fnissar det.
      en: For the third time you find yourselves [[road-spots]]. Your own tracks lead away in three directions, and somewhere there is giggling.
    secret:
      sv: En av er slog ut hett vatten utan att varna, och traktens rå fick det över foten. Hon vill se er göra er löjliga.
      en: One of you threw out hot water without a warning, and the land's warden got it on her foot. She wants to see you look foolish.
    options:
      - text: {sv: Vänd kläderna avigt och byt fot på skorna, en: Turn your clothes inside out and swap your shoes over}
        success:
          sv: Hon skrattar och släpper er. Skoskavet ger alla 1 Skada.
          en: She laughs and lets you go. The blisters give everyone 1 Skada.
      - text: {sv: Genomskåda synvillan, en: See through the glamour}
        check: {who: one, roll: fornimma, against: 6}
        days: 1
        success: {sv: Stigen har legat tre steg bort hela tiden., en: The path has been three paces away all along.}
        failure: {sv: Ni går i ring en hel dag., en: You walk in circles for a whole day.}

  one-cairn-too-many:
    name: {sv: De nya rösena, en: The new cairns}
    kind: lost
    text:
      sv: Ni har följt vägrösena i timmar när någon märker att mossan sitter på stenarnas undersida. Nästa röse är bara halvfärdigt.
      en: You have followed the waymark cairns for hours when someone notices that the moss is on the underside of the stones. The next cairn is only half built.
    secret:
      sv: En trollunge har lånat rösena och byggt en egen väg, som inte leder någonstans. Han gömmer sig bakom det sista röset och är mycket stolt.
      en: A troll child has borrowed the cairns and built a road of his own, which leads nowhere. He is hiding behind the last one and is very proud.
    options:
      - text: {sv: Spåra stenarna tillbaka, en: Track the stones back}
        check: {who: one, roll: folja-spar, against: 6}
        days: 1
        success: {sv: Groparna efter dem visar den gamla vägen., en: The hollows they left show the old road.}
        failure: {sv: Ni hittar den först efter en dag., en: It takes you a day to find it.}
      - text: {sv: Beröm bygget högt, en: Praise the work aloud}
        check: {who: one, roll: inflytande, against: 6}
        success: {sv: Byggaren kommer fram och visar er rätt., en: The builder comes out and shows you the way.}
        failure: {sv: Han blir blyg och vill ha 4 ransoner för att peka., en: He turns shy and wants 4 rations for pointing.}

  confident-guide:
    name: {sv: Genvägen, en: The short cut}
    kind: lost
    seasons: [spring, summer, autumn]
    text:
      sv: Ni har tagit en genväg på inrådan av [[road-folk]]. Främlingen slog följe och gick först. Nu tar stigen slut, och er ledsagare frågar om ni känner igen er.
      en: You have taken a short cut on the advice of [[road-folk]]. The stranger joined you and led the way. Now the path ends, and your guide asks whether any of this looks familiar.
    secret:
      sv: Främlingen har varit vilse i fyra dagar och ville inte vara det ensam, men minns allt längs vägen.
      en: The stranger has been lost for four days and did not want to be lost alone, but remembers everything along the way.
    options:
      - text:
          sv: Pussla ihop främlingens minnen
          en: Piece the stranger's memories together
        check: {who: one, roll: information, against: 3}
        days: 1
        success:
          sv: Ni hittar rätt och får [[road-finds]] som ursäkt.
          en: You find the way and get [[road-finds]] by way of apology.
        failure:
          sv: Det kostar en dag, och 1 ranson till främlingen.
          en: It costs a day, and 1 ration for the stranger.
      - text: {sv: Gå tillbaka i ilmarsch, en: March back at speed}
        success:
          sv: Alla tar 3 Utmattning, men ni förlorar ingen tid.
          en: Everyone takes 3 Utmattning, but you lose no time.

  called-by-name:
    name: {sv: Ropet, en: The call}
    kind: lost
    time: night
    text:
      sv: Någon ropade ett namn ur mörkret, och den främsta svarade utan att tänka. Sedan dess har stigen varit borta. Nu ropar det igen, närmare, med en röst hemifrån.
      en: Someone called a name out of the dark, and the one in front answered without thinking. The path has been gone ever since. Now it calls you again, closer, in the voice of someone from home.
    secret:
      sv: Det är en myling, ett spädbarn som sattes ut att dö under en flat sten. Den lånar röster eftersom den aldrig fick någon egen, och vill ha ett namn.
      en: It is a myling, a baby left to die under a flat stone. It borrows voices because it never had one, and it wants a name.
    options:
      - text: {sv: Gå mot ropet och ge det ett namn, en: Go towards the call and give it a name}
        check: {who: one, roll: fornimma, against: 3}
        success:
          sv: Ni finner stenen. Ett litet ljus leder er till stigen.
          en: You find the stone. A small light leads you to the path.
        failure:
          sv: "Mylingen klänger sig fast på din rygg tills ni når stigen: 1T6 Utmattning."
          en: "The myling clings to your back until you reach the path: 1d6 Utmattning."
      - text: {sv: Sitt tysta till gryningen och förlora en dag, en: Sit silent until dawn and lose a day}
        days: 1
        success: {sv: Ropen tystnar med ljuset., en: The calling stops with the light.}

  burnt-forest:
    name: {sv: Brandfältet, en: The burn}
    kind: lost
    landscapes: [forest, hills]
    seasons: [spring, summer, autumn]
    text:
      sv: Skogen har brunnit och tagit alla bleckor med sig. Svarta stammar står likadana åt alla håll, och askan ryker kring era vrister.
      en: The forest has burned and taken every trail blaze with it. Black trunks stand alike on all sides, and the ash smokes round your ankles.
    secret:
      sv: Den gamla stigen är hårdtrampad och sval. Bredvid den glöder rötterna ännu under askan.
      en: The old path is hard-trodden and cool. Beside it the roots are still glowing under the ash.
    options:
      - text: {sv: Känn efter stigen med bara fötter, en: Feel for the path with bare feet}
        check: {who: one, roll: vaksamhet, against: 9}
        success: {sv: Ni följer den svala strimman rakt igenom., en: You follow the cool strip straight through.}
        failure:
          sv: Ni hittar den till slut, men den som gick först tar 1T3 Skada.
          en: You find it in the end, but whoever led takes 1d3 Skada.
      - text: {sv: Följ brandens kant (en dag extra), en: Follow the edge of the burn (one more day)}
        days: 1
        success:
          sv: "Ni hittar en tjäder som har kvävts av röken: 2 ransoner."
          en: "You find a capercaillie killed by the smoke: 2 rations."

  lantern-man:
    name: {sv: Lyktgubben, en: The lantern man}
    kind: lost
    landscapes: [marsh, plains, coast]
    seasons: [spring, summer, autumn]
    text:
      sv: "Ni har gått mot en lykta i halvmörkret, men den hör inte till någon gård. Den guppar fram och tillbaka över sank mark, och ni hör någon mumla: ”Här är rätt, här är orätt.”"
      en: You have been making for a lantern in the gloom, but it belongs to no farm. It bobs to and fro over boggy ground, and you hear someone muttering, ‘Here is right, here is wrong.’
    secret:
      sv: Medan lyktgubben levde flyttade han en råsten på [[road-farms]] och får inte ro förrän den står rätt. Han hittar överallt, men kan inte lyfta något.
      en: In life, the lantern man moved a boundary stone at [[road-farms]] and cannot rest until it is put back. He knows every path, but cannot lift a thing.
    options:
      - text: {sv: Bär stenen dit han pekar, en: Carry the stone to where he points}
        success:
          sv: Två av er tar 3 Utmattning. Han lyser er till vägen och slocknar.
          en: Two of you take 3 Utmattning. He lights you to the road and goes out.
      - text: {sv: Sök fast mark själva, en: Look for firm ground yourselves}
        check: {who: one, roll: folja-spar, against: 6}
        days: 1
        success: {sv: En viltstig leder ut., en: A game trail leads out.}
        failure:
          sv: Det tar en dag, och nästa läger har −1 Trevnad av vätan.
          en: It takes a day, and the wet gives −1 Trevnad at the next camp.

  licked-marks:
    name: {sv: Kritmärkena, en: The chalk marks}
    kind: lost
    landscapes: [underground]
    text:
      sv: Ni vänder vid en återvändsgång och finner att era märken på väggen är borta, också det stora [[deep-spots]]. Där de satt är stenen våt och ren. Bakom kröken hörs ett belåtet smackande.
      en: You turn back at a dead end and find that your marks on the wall are gone, even the big one [[deep-spots]]. Where they were, the stone is wet and clean. From round the bend comes a contented smacking.
    secret:
      sv: En blind, ofarlig get ur trollens hjord slickar i sig saltet efter era händer. Hon går hem längs huvudgången när hon är mätt.
      en: A blind, harmless goat from the trolls' herd is licking up the salt left by your hands. She goes home along the main passage once she is full.
    options:
      - text: {sv: Följ de våta fläckarna, en: Follow the wet patches}
        check: {who: one, roll: folja-spar, against: 6}
        days: 1
        success: {sv: Ni hinner tillbaka innan de torkar., en: You get back before they dry.}
        failure: {sv: "De torkar, och ni irrar en dag.", en: "They dry, and you wander for a day."}
      - text: {sv: Mata det som smackar, en: Feed whatever is smacking its lips}
        success: {sv: Geten äter 3 ransoner och leder er rätt., en: The goat eats 3 rations and leads you right.}

  borrowed-echo:
    kind: lost
    landscapes: [underground]
    name: {sv: Dvärgmål, en: Dwarf speech}
    text:
      sv: Ni har ropat er fram och styrt efter ekot. När ni står [[deep-spots]] svarar det ”hitåt”, fast ingen av er har sagt det. Ni vet inte hur länge det har hållit på.
      en: You have been calling out and steering by the echo. As you stand [[deep-spots]] it answers ‘this way’, though none of you said so. You do not know how long it has been at it.
    secret:
      sv: En dvärg i stenen har tröttnat på att härma. Det som sägs på vers måste han ändå upprepa, men bara om det är sant.
      en: A dwarf in the rock has tired of mimicking. He must still repeat anything said in verse, but only if it is true.
    options:
      - text:
          sv: Ropa ut varje väg på vers och hör vilken han upprepar
          en: Call out each way in verse and hear which he repeats
        check: {who: one, roll: inflytande, against: 6}
        days: 1
        success:
          sv: Han ger sig och visar er rätt. [[deep-signs]]
          en: He gives in and sets you right. [[deep-signs]]
        failure:
          sv: Versen haltar, så han slipper svara. Ni irrar en dag.
          en: The verse limps, so he need not answer. You wander for a day.
      - text:
          sv: Stoppa ull i öronen och treva er tillbaka
          en: Stop your ears with wool and grope your way back
        success:
          sv: Alla tar 3 Utmattning, men ni förlorar ingen tid.
          en: Everyone takes 3 Utmattning, but you lose no time.

  mountain-turns-over:
    kind: lost
    landscapes: [underground]
    name: {sv: Berget vänder sig, en: The mountain turns over}
    text:
      sv: Ni somnar [[deep-spots]] och vaknar på det som i går var väggen. Gången ni kom ur är ett hål i taket, och vattnet letar efter nya vägar att rinna.
      en: You fall asleep [[deep-spots]] and wake on what was the wall yesterday. The passage you came by is a hole in the roof, and the water is looking for new ways to run.
    secret:
      sv: Berget har vänt sig ett kvarts varv i sömnen. Droppstenarna pekar mot det gamla golvet, och den rätta gången är nu ett schakt.
      en: The mountain has made a quarter turn in its sleep. The dripstones point to the old floor, and the right passage is now a shaft.
    options:
      - text: {sv: Läs gårdagens spår på väggen, en: Read yesterday's tracks on the wall}
        check: {who: one, roll: folja-spar, against: 6}
        days: 1
        success: {sv: Ni hittar schaktet och firar er ner., en: You find the shaft and rope down.}
        failure:
          sv: Ni tar fel på upp och ner och förlorar en dag.
          en: You mistake up for down and lose a day.
      - text:
          sv: Peta berget i sidan tills det vänder sig tillbaka
          en: Prod the mountain until it turns back
        success:
          sv: Allt hamnar rätt, och alla tar 1 Skadetärning i tumlet.
          en: Everything ends up where it was, and everyone takes 1 damage die in the tumble.

  road-of-the-dead:
    kind: lost
    landscapes: [underground]
    name: {sv: Fel följe, en: The wrong company}
    text:
      sv: Vägen har blivit bred och lättgången, och den lutar nedåt och norrut. Bredvid er går [[road-folk]]. Främlingen har nya skor, och ni märker att det bara är er andedräkt som ryker.
      en: The road has grown broad and easy, and slopes down and to the north. Beside you walks [[road-folk]]. The stranger has new shoes, and you notice that yours is the only breath that steams.
    secret:
      sv: Ni har kommit in på vägen till dödsriket. De döda minns var de levandes stig vek av, men vet inte alltid att de är döda.
      en: You have strayed on to the road of the dead. They remember where the path of the living turned off, but do not always know that they are dead.
    options:
      - text: {sv: "Fråga om vägen, varsamt", en: "Ask the way, gently"}
        check: {who: one, roll: inflytande, against: 6}
        days: 1
        success:
          sv: Ni får besked mot att ni tar med en hälsning till [[road-farms]].
          en: You are told the way, in return for taking a greeting to [[road-farms]].
        failure:
          sv: Främlingen inser sanningen och börjar skrika. Ni flyr och förlorar en dag.
          en: The stranger realises the truth and starts to scream. You run, and lose a day.
      - text: {sv: Ta av skorna och gå mot strömmen, en: Take off your shoes and walk against the stream}
        success:
          sv: Vägen släpper den som går barfota. Alla tar 1 Skada och 2 Utmattning.
          en: The road lets go of the barefoot. Everyone takes 1 Skada and 2 Utmattning.
