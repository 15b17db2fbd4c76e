events:
  blood-debt:
    name: {sv: Blodsskuld, en: Blood-debt}
    kind: rendezvous
    meets: [people, giant]
    mood: false
    text:
      sv: En blodig skjorta hänger på en stör mitt i stigen. Bakom den blänker vapen, och en röst frågar vem av er som var på [[road-farms]] vid midvinter.
      en: A bloody shirt hangs on a stake in the middle of the path. Behind it is the glint of weapons, and a voice asks which of you was at [[road-farms]] at midwinter.
    secret:
      sv: En fosterbror dräptes där. Dråparen, Hauk, liknar den längsta av er men saknar vänster tumme. Hämnden börjar bli tung att bära, och en hederlig utväg är välkommen.
      en: A foster brother was killed there. The killer, Hauk, looks like the tallest of you but has no left thumb. The vengeance is growing heavy to carry, and an honourable way out would be welcome.
    options:
      - text: {sv: Svär er fria med handen på skjortan, en: Swear your innocence with a hand on the shirt}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: Den utpekade visar båda tummarna, och ni blir trodda. Hauk är värd 20 silver om ni möter honom.
          en: The accused shows both thumbs, and you are believed. Hauk is worth 20 silver if you meet him.
        failure: {sv: "Det blir 10 silver i bot, eller strid.", en: "It is 10 silver in amends, or a fight."}
      - text: {sv: Kräv holmgång till första blod, en: Demand a duel to first blood}
        check: {who: one, roll: narstridsanfall, against: 6}
        success:
          sv: Gudarna har dömt. Ni får 5 silver för beskyllningen.
          en: The gods have judged. You get 5 silver for the slander.
        failure:
          sv: Kämpen tar 2 Skadetärningar, och saken är ur världen.
          en: Your champion takes 2 damage dice, and the matter is closed.

  strangers-pot:
    name: {sv: Någon annans gryta, en: Someone else's pot}
    kind: rendezvous
    meets: [people, giant]
    mood: false
    text:
      sv: Ni kommer rakt in i ett läger [[road-spots]]. En gryta puttrar, och innan någon hunnit dra blankt räcks en slev åt ert håll.
      en: You walk straight into a camp [[road-spots]]. A pot is bubbling, and before anyone can draw a blade a ladle is held out to you.
    secret:
      sv: I grytan kokar en oxe som är stulen från [[road-farms]]. Den som äter är gäst och fredad, men också medskyldig, och det är meningen.
      en: In the pot is an ox stolen from [[road-farms]]. Whoever eats is a guest and may not be harmed, but also shares the guilt, which is the idea.
    options:
      - text: {sv: Ät, en: Eat}
        success:
          sv: Ni sparar en ranson var och skiljs i fred. I nästa bygd krävs ni på 2 silver var.
          en: You save a ration each and part in peace. At the next settlement you are charged 2 silver each.
      - text: {sv: Tacka nej utan att kränka, en: Decline without giving offence}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: Ni ser bomärket på huden och erbjuds 6 silver för att tiga.
          en: You notice the brand on the hide and are offered 6 silver to keep quiet.
        failure:
          sv: Ni får sona skymfen med 4 ransoner, eller slåss.
          en: You must make good the insult with 4 rations, or fight.

  over-the-carcass:
    name: {sv: Vid kadavret, en: Over the carcass}
    kind: rendezvous
    meets: [beast, monster]
    mood: false
    text:
      sv: En lastad häst ligger död tvärs över stigen, och något äter på den. Ni ser att sadelväskorna är fulla. Tuggandet upphör.
      en: A laden horse lies dead across the path, and something is feeding on it. You can see that the saddlebags are full. The chewing stops.
    secret:
      sv: Ryttaren sprang och kommer inte tillbaka. Väskorna rymmer [[2T6]] silver och [[road-finds]]. Det som äter försvarar sitt byte men förföljer ingen.
      en: The rider ran and is not coming back. The bags hold [[2d6]] silver and [[road-finds]]. Whatever is feeding defends its kill but pursues nobody.
    options:
      - text:
          sv: Kasta 2 ransoner åt sidan och ryck åt er väskorna
          en: Throw 2 rations aside and snatch the bags
        check: {who: one, roll: rorlighet, against: 6}
        success: {sv: Ni kommer undan med allt., en: You get away with everything.}
        failure:
          sv: Den som springer fram tar 2 Skadetärningar och får släppa väskorna eller slåss.
          en: The runner takes 2 damage dice and must drop the bags or fight.
      - text: {sv: Backa och gå en vid lov, en: Back off and go well round}
        success: {sv: Alla tar 1 Utmattning., en: Everyone takes 1 Utmattning.}

  those-who-ask-the-way:
    name: {sv: Vägen hem, en: The way home}
    kind: rendezvous
    meets: [undead]
    mood: false
    text:
      sv: Ni blir kalla om fötterna, och ni hör steg i takt med era egna. En röst frågar om det här är vägen till [[road-farms]]. Den låter som om den har frågat länge.
      en: Your feet turn cold, and you hear steps keeping pace with your own. A voice asks whether this is the way to [[road-farms]]. It sounds as if it has been asking for a long time.
    secret:
      sv: Rösten har irrat sedan gårdens härd slocknade en pestvinter. Nytt folk bor där nu. Den som pekar ut vägen skickar hemsökelsen till dem.
      en: The voice has wandered since the farm's hearth went out in a plague winter. New people live there now. Pointing the way sends the haunting to them.
    options:
      - text: {sv: Tänd en eld och säg att hemmet är här, en: Light a fire and say that home is here}
        check: {who: one, roll: fornimma, against: 6}
        success:
          sv: Stegen tystnar för gott. I askan ligger [[road-finds]].
          en: The steps cease for good. In the ash lies [[road-finds]].
        failure:
          sv: Lögnen genomskådas. Talaren tar 3 Utmattning av kölden, och ni får peka eller slåss.
          en: The lie is seen through. The speaker takes 3 Utmattning from the cold, and you must point or fight.
      - text: {sv: Peka ut vägen, en: Point the way}
        success:
          sv: Ni går fria, men den som pekar får en Komplikationspoäng.
          en: You go free, but whoever points gets a Komplikation point.

  riddle-toll:
    name: {sv: Brotull, en: Bridge toll}
    kind: rendezvous
    landscapes: [forest, hills, mountains]
    meets: [people, giant]
    text:
      sv: "En stock leder över en klyfta, och andra änden är bevakad. Ni får välja mellan 2 silver per huvud och en gåta: ”Vad går över bron utan att gå, och under den utan att bli vått?”"
      en: "A log spans a ravine, and the far end is guarded. You may choose between 2 silver a head and a riddle: ‘What goes over the bridge without walking, and under it without getting wet?’"
    secret:
      sv: Svaret är skuggan. Gåtan är ärvd och svaret bortglömt, så varje svar som sägs säkert nog kan duga. Den som gissar rätt behöver inte slå.
      en: The answer is a shadow. The riddle is an heirloom and its answer forgotten, so anything said firmly enough may do. A right guess needs no roll.
    options:
      - text: {sv: Svara med hög röst, en: Answer in a loud voice}
        check: {who: one, roll: inflytande, against: 6}
        success:
          sv: Ni släpps över och får höra det senaste. [[road-rumours]]
          en: You are let across and told the news. [[road-rumours]]
        failure: {sv: Tullen fördubblas. Betala eller slåss., en: The toll is doubled. Pay or fight.}
      - text: {sv: Klättra genom klyftan, en: Climb through the ravine}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: "Du kommer över gratis, under glåpord.", en: "You cross for nothing, to jeers."}
        failure: {sv: Du faller och tar 2 Skadetärningar., en: You fall and take 2 damage dice.}

  in-the-nets:
    name: {sv: Fast i garnen, en: Caught in the nets}
    kind: rendezvous
    landscapes: [coast, marsh, plains]
    seasons: [spring, summer, autumn]
    meets: [beast, monster]
    mood: false
    text:
      sv: Någon har spänt fågelnät mellan störar, och nu är halva raden nedriven. Ni ser näten häva sig kring något som morrar och inte alls är en and. En pojke står bredvid med en alldeles för liten klubba.
      en: Someone has strung fowling nets between poles, and now half the row is down. You see them heaving round something that snarls and is no kind of duck. A boy stands by with far too small a club.
    secret:
      sv: Pojken heter Sune, och näten är allt hans mor äger. De håller i tio minuter till.
      en: The boy is Sune, and the nets are all his mother owns. They will hold for ten more minutes.
    options:
      - text: {sv: Lossa näten försiktigt, en: Ease the nets off}
        check: {who: one, roll: dyrka-och-desarmera, against: 3}
        success:
          sv: Fångsten flyr och näten är hela. Sune ger er 5 ransoner andkött.
          en: The catch flees and the nets are whole. Sune gives you 5 rations of duck.
        failure:
          sv: Den som lossar tar 2 Skadetärningar innan fångsten flyr.
          en: Whoever tries takes 2 damage dice before the catch flees.
      - text: {sv: Anfall medan näten håller, en: Attack while the nets hold}
        success:
          sv: Ni har Fördel i två Stridsrundor. Näten förstörs, och de var värda 6 silver.
          en: You have Fördel for two rounds. The nets, worth 6 silver, are ruined.

  narrow-meeting:
    name: {sv: Möte i trångmål, en: No room to pass}
    kind: rendezvous
    landscapes: [underground]
    meets: [people, undead]
    text:
      sv: Gången är så trång att ni måste gå i sidled, och nu hör ni hur någon kommer från andra hållet på samma sätt. Den som viker undan får backa tvåhundra steg. Det luktar [[deep-smells]].
      en: The passage is so tight that you are walking sideways, and now you hear someone coming the other way in the same fashion. Whoever gives way must back up two hundred paces. There is a smell of [[deep-smells]].
    secret:
      sv: Under jord måste den som har kortast ättelängd vika undan. Den främsta av de mötande kan räkna sju led. I strid når bara de främsta varandra.
      en: Underground, the shorter pedigree gives way. The one in front over there can count seven generations. In a fight only those in front can reach each other.
    options:
      - text: {sv: "Räkna upp era förfäder, sanna eller ej", en: "Recite your forebears, true or not"}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: Ni får fri väg och en hedersgåva, [[deep-finds]].
          en: The way is cleared, and you are given [[deep-finds]] out of respect.
        failure:
          sv: Ni får backa och böta 3 silver för lögnen, eller slåss.
          en: You must back out and pay 3 silver for the lie, or fight.
      - text: {sv: Lägg er ner och låt er trampas på, en: Lie down and be walked over}
        success: {sv: Alla tar 1 Skada., en: Everyone takes 1 Skada.}

  dividing-the-estate:
    kind: rendezvous
    landscapes: [underground]
    meets: [people, giant]
    name: {sv: Arvskiftet, en: Dividing the estate}
    text:
      sv: I en sal ligger en död man från [[road-farms]] på en häll, med sina ägodelar i två högar. Någon flyttar samma sak fram och tillbaka mellan dem och får syn på er. ”Ni är inte släkt. Ni får skifta.”
      en: In a hall a dead man from [[road-farms]] lies on a slab, his belongings in two heaps. Someone is moving the same thing to and fro between them, and catches sight of you. ‘You are not kin. You can do the dividing.’
    secret:
      sv: Halva arvet tillhör en syster som är på väg hit. Allt går jämnt upp utom den dödes käraste ägodel, [[deep-finds]].
      en: Half the estate belongs to a sister who is on her way. Everything divides evenly except the dead man's dearest possession, [[deep-finds]].
    options:
      - text: {sv: Skifta efter lagen, en: Divide it by law}
        check: {who: one, roll: information, against: 3}
        success:
          sv: Ni dömer att det som blir över ska följa med i graven, och får [[1T6+3]] silver i arvode.
          en: You award the odd item to the grave and are paid [[1d6+3]] silver.
        failure:
          sv: Domen tas som en skymf. Böta 6 silver eller slåss.
          en: The ruling is taken as an insult. Pay 6 silver or fight.
      - text:
          sv: Avböj och hedra den döde
          en: Decline, and honour the dead
        success:
          sv: En gravgåva på 2 ransoner ger er fri väg.
          en: A grave gift of 2 rations buys you free passage.

  is-it-night:
    kind: rendezvous
    landscapes: [underground]
    meets: [giant, undead]
    name: {sv: "Är det natt däruppe?", en: "Is it night up there?"}
    text:
      sv: Vid foten av en stege väntar något stort med [[deep-litter]] i famnen. Högst upp sitter en lucka. ”Ni som är därifrån”, säger en röst. ”Har solen gått ner?”
      en: At the foot of a ladder something large is waiting, clutching [[deep-litter]]. At the top is a hatch. ‘You are from up there,’ says a voice. ‘Has the sun gone down?’
    secret:
      sv: Den som frågar tål inte dagsljus och ska lämna tillbaka en lånad sak på [[road-farms]]. Det är en timme kvar till skymningen.
      en: Whoever is asking cannot bear daylight, and has something borrowed to return to [[road-farms]]. It is an hour until dusk.
    options:
      - text:
          sv: Räkna ut tiden med ledning av måltider och brända ljus
          en: Work out the time from meals and burnt candles
        check: {who: one, roll: information, against: 3}
        success:
          sv: Ni ber om en timmes tålamod och får [[deep-finds]] som tack.
          en: You advise an hour's patience, and are given [[deep-finds]] in thanks.
        failure:
          sv: Ni räknar fel, och solen kostar den som frågade ett finger. Böta 8 silver eller slåss.
          en: You get it wrong, and the sun costs the questioner a finger. Pay 8 silver or fight.
      - text: {sv: Klättra upp och titta, en: Climb up and look}
        success:
          sv: Trehundra stegpinnar ger klättraren 3 Utmattning, och ni får fri väg.
          en: Three hundred rungs give the climber 3 Utmattning, and you get free passage.

  water-truce:
    kind: rendezvous
    landscapes: [underground]
    meets: [beast, monster]
    name: {sv: Vattenfreden, en: The water truce}
    text:
      sv: Dagens enda vatten samlas i en ho [[deep-spots]], innanför en ring av vita stenar. Något dricker redan ur den. Utanför ringen ligger det ben, innanför inga.
      en: The day's only water gathers in a trough [[deep-spots]], inside a ring of white stones. Something is already drinking from it. There are bones outside the ring, and none within.
    secret:
      sv: Inget i berget dödar innanför ringen. Den som har druckit får hundra andetags försprång, om inget järn har blottats.
      en: Nothing in the mountain kills inside the ring. Whoever has drunk gets a hundred breaths' start, provided no iron has been bared.
    options:
      - text: {sv: Stig in och drick sida vid sida, en: Step in and drink side by side}
        check: {who: one, roll: fornimma, against: 6}
        success:
          sv: Du känner när det är dags att gå. Alla blir av med 2 Utmattning.
          en: You sense when it is time to leave. Everyone sheds 2 Utmattning.
        failure:
          sv: "Ni dröjer för länge, och det som drack väntar utanför ringen. Kasta åt det 4 ransoner eller slåss."
          en: "You linger, and what was drinking is waiting outside the ring. Throw it 4 rations or fight."
      - text: {sv: Gå förbi törstiga, en: Go past thirsty}
        success: {sv: Alla tar 2 Utmattning., en: Everyone takes 2 Utmattning.}
