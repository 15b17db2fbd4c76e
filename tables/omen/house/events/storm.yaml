events:
  wild-hunt:
    name: {sv: Den vilda jakten, en: The wild hunt}
    kind: storm
    text:
      sv: Stormen kommer från ingenstans, och ni hör två hundar skälla i den, en grov och en gäll. En kvinna med ihålig rygg springer förbi och ber er att inte säga vart hon tog vägen. Sedan kommer hovslagen.
      en: The storm comes from nowhere, and you hear two hounds baying in it, one deep and one shrill. A woman with a hollow back runs past and begs you not to say which way she went. Then come the hoofbeats.
    secret:
      sv: Jägaren är vinden själv och går inte att slåss med. Han frågar en enda gång vart kvinnan, ett skogsrå, tog vägen. Den som ligger på marken ser han inte.
      en: The hunter is the wind itself and cannot be fought. He asks just once where the woman, a lady of the wood, has gone. He does not see anyone lying on the ground.
    options:
      - text: {sv: Stå kvar och peka åt fel håll, en: Stand and point the wrong way}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: Jakten viker av. Rået lägger 6 ransoner vilt vid ert nästa läger.
          en: The hunt veers off. The woman leaves 6 rations of game at your next camp.
        failure: {sv: "Lögnaren lyfts och släpps: 3 Skadetärningar.", en: "The liar is lifted and dropped: 3 damage dice."}
      - text: {sv: Ligg platt tills det är över (en dag extra), en: Lie flat until it is over (one more day)}
        days: 1
        success:
          sv: Jakten går över er i timmar, men ingen blir skadad.
          en: The hunt passes over you for hours, but nobody is hurt.

  thunder-seeks-troll:
    name: {sv: Åskan söker något, en: The thunder is looking for something}
    kind: storm
    seasons: [spring, summer, autumn]
    text:
      sv: Blixtarna slår ner i en rak rad, och raden kommer mot er. En svart katt som ingen har sett förut kryper in under en av era mantlar och darrar.
      en: Lightning is striking in a straight line, and the line is coming towards you. A black cat that nobody has seen before creeps under one of your cloaks and trembles.
    secret:
      sv: Katten är ett troll i lånad hamn, och åskan är ute efter det.
      en: The cat is a troll in a borrowed shape, and the thunder is after it.
    options:
      - text: {sv: Spring med katten, en: Run with the cat}
        check: {who: each, roll: rorlighet, against: 3}
        success:
          sv: Du når skydd. Efteråt hostar katten upp [[2T6]] silver åt er att dela på och går, på två ben.
          en: You reach shelter. Afterwards the cat coughs up [[2d6]] silver for you to share and walks off on two legs.
        failure:
          sv: "Nedslaget kastar omkull dig: 2 Skadetärningar, och rustning skyddar inte."
          en: "The strike throws you down: 2 damage dice, and armour does not help."
      - text: {sv: Skaka ut katten, en: Shake the cat out}
        success:
          sv: "Det smäller, och sedan är det bara regn. Alla är lomhörda: +3 Motstånd på Vaksamhet i ett dygn."
          en: "There is a crack, and then only rain. Everyone is half deaf: +3 Motstånd on Alertness for a day."

  hail:
    name: {sv: Hagel, en: Hail}
    kind: storm
    seasons: [spring, summer, autumn]
    text:
      sv: Luften blir stilla och smakar järn, och så kommer hagel stora som hönsägg. Det enda tak ni ser är hällen över en gammal gravkammare.
      en: The air goes still and tastes of iron, and then comes hail the size of hens' eggs. The only roof you can see is the capstone of an old burial chamber.
    secret:
      sv: Hon som ligger där tar emot gäster, men vill ha en berättelse om hur det går för folk nu för tiden.
      en: The woman who lies there takes in guests, but wants to be told how people are getting on these days.
    options:
      - text: {sv: Kryp in och håll värdinnan sällskap, en: Crawl in and keep your hostess company}
        check: {who: one, roll: inflytande, against: 6}
        success:
          sv: Hon är nöjd och viskar en spådom till avsked. [[road-fates]]
          en: She is pleased and whispers a foretelling as you leave. [[road-fates]]
        failure:
          sv: "Hon tar betalt i kroppsvärme: 3 Utmattning var."
          en: "She takes her payment in warmth: 3 Utmattning each."
      - text: {sv: Huka under sköldar och packning, en: Crouch under shields and packs}
        success:
          sv: Var och en väljer 1 Slitage på ett föremål eller 1 Skadetärning.
          en: Each chooses 1 Slitage on an item or 1 damage die.

  loosed-knot:
    name: {sv: Tredje knuten, en: The third knot}
    kind: storm
    seasons: [spring, summer, autumn]
    text:
      sv: Vinden går i ring och växer för varje varv, tills grus och grenar flyger. I mitten ser ni [[road-folk]]. Främlingen klamrar sig fast vid ett snöre och skriker på hjälp.
      en: The wind is going in a ring and growing with every turn, until grit and branches fly. In the middle you see [[road-folk]]. The stranger is clinging to a cord and screaming for help.
    secret:
      sv: Främlingen köpte snöret av en sejdare och har löst alla dess tre vindknutar. Stormen lägger sig om den sista knyts igen.
      en: The stranger bought the cord from a sejd-worker and has undone all three of its wind knots. The storm drops if the last one is retied.
    options:
      - text: {sv: Kryp in och knyt, en: Crawl in and tie the knot}
        check: {who: one, roll: rorlighet, against: 6}
        success:
          sv: Det blir tyst. Ni får snöret. Löser ni knuten blir det Hård vind i en dag, och sedan är kraften slut.
          en: All goes quiet. You are given the cord. Undoing the knot brings a day of Strong wind, and then its power is spent.
        failure:
          sv: Du får knuten på plats men tar 2 Skadetärningar, och 1T4 ransoner blåser bort.
          en: You get it tied but take 2 damage dice, and 1d4 rations blow away.
      - text:
          sv: Sök lä tills vinden mojnar (en dag extra)
          en: Take cover until the wind drops (one more day)
        days: 1
        success:
          sv: Efteråt finns bara en sko kvar av främlingen.
          en: Afterwards all that is left of the stranger is a shoe.

  rime-giants-breath:
    name: {sv: Tursens andedräkt, en: The rime giant's breath}
    kind: storm
    landscapes: [mountains, hills, plains]
    seasons: [spring, autumn, winter]
    text:
      sv: Snön kommer vågrätt, i stötar så jämna som andetag. Ni ser inte era egna händer, och den sista i ledet säger att det vore skönt att sätta sig en stund.
      en: The snow drives sideways, in gusts as regular as breathing. You cannot see your own hands, and the last in line says it would be nice to sit down for a while.
    secret:
      sv: En hrimturse sover en mil bort med munnen öppen. Mellan andetagen är det stilla så länge att man hinner tjugo steg.
      en: A rime giant is asleep six miles off with his mouth open. Between breaths it is calm long enough to go twenty paces.
    options:
      - text: {sv: Spring mellan stötarna, en: Run between the gusts}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: Du kommer igenom med 1 Utmattning., en: You come through with 1 Utmattning.}
        failure: {sv: Kölden ger 1T3 Skada och 2 Utmattning., en: The cold gives 1d3 Skada and 2 Utmattning.}
      - text: {sv: Gräv ner er (en dag extra), en: Dig in (one more day)}
        days: 1
        success:
          sv: Snögropen har Trevnad 2, och alla behåller tårna.
          en: The snow hole has Trevnad 2, and everyone keeps their toes.

  storm-surge:
    name: {sv: Havet går på land, en: The sea comes ashore}
    kind: storm
    landscapes: [coast, marsh]
    text:
      sv: Stormen driver vattnet in över land, och stigen försvinner bakom er. På en holme står ett båthus med ljus i. Längre bort, över strömmande vatten, ligger fast mark.
      en: The storm drives the water in over the land, and the path vanishes behind you. On an islet stands a boathouse with a light in it. Further off, across running water, is firm ground.
    secret:
      sv: I båthuset sitter fem drunknade fiskare och väntar ut vädret. De gör ingen illa, men bjuder på öl som är havsvatten.
      en: In the boathouse five drowned fishermen are waiting out the weather. They harm nobody, but the ale they offer is seawater.
    options:
      - text: {sv: Vada till fast mark, en: Wade to firm ground}
        check: {who: each, roll: rorlighet, against: 6}
        success: {sv: "Du kommer över, våt till halsen.", en: "You get across, wet to the neck."}
        failure:
          sv: "Du dras under: 1T6 Utmattning och 2 ransoner borta."
          en: "You are dragged under: 1d6 Utmattning and 2 rations gone."
      - text: {sv: Sitt i båthuset (en dag extra), en: Sit in the boathouse (one more day)}
        days: 1
        success:
          sv: Trevnad 3. Den som dricker ur tar 1 Skada, men kan inte drunkna på ett år.
          en: Trevnad 3. Whoever drains a cup takes 1 Skada, but cannot drown for a year.

  rain-from-above:
    name: {sv: Regnet däruppe, en: The rain up there}
    kind: storm
    landscapes: [underground]
    text:
      sv: Ett luftdrag släcker era ljus, och det luktar plötsligt våt skog. Färska löv och [[deep-litter]] driver förbi era fötter. Långt bakom er växer ett dån.
      en: A draught puts out your lights, and suddenly it smells of wet forest. Fresh leaves and [[deep-litter]] wash past your feet. Far behind you a roar is growing.
    secret:
      sv: Det är skyfall ovan jord, och gången fylls till brösthöjd om fem minuter. Det finns en torr hylla här och en stigande gång trehundra steg fram.
      en: There is a cloudburst above ground, and in five minutes the passage will be chest deep. There is a dry ledge here and a rising passage three hundred paces on.
    options:
      - text: {sv: Spring före vattnet, en: Outrun the water}
        check: {who: each, roll: rorlighet, against: 6}
        success: {sv: Du hinner upp torrskodd., en: You get up there dry-shod.}
        failure:
          sv: "Du spolas dit: 2 Skadetärningar, och dina facklor är blöta i ett dygn."
          en: "You are washed there: 2 damage dice, and your torches are wet for a day."
      - text: {sv: Vänta på hyllan (en dag extra), en: Wait on the ledge (one more day)}
        days: 1
        success:
          sv: Trevnad 1. När vattnet sjunker ligger [[deep-finds]] i slammet.
          en: Trevnad 1. When the water drops, you find [[deep-finds]] in the silt.

  bound-one-writhes:
    kind: storm
    landscapes: [underground]
    name: {sv: Den bundne vrider sig, en: The bound one writhes}
    text:
      sv: Ett skrik stiger ur djupet, och hela berget rycker till. Damm som luktar [[deep-smells]] fyller gången, och stenar slår ner omkring er. Sedan blir det stilla, och ni hör någon långt nere skölja en skål.
      en: A scream rises from the deep, and the whole mountain jerks. Dust that smells of [[deep-smells]] fills the passage, and stones crash down around you. Then all is still, and far below you hear someone rinsing a bowl.
    secret:
      sv: En fjättrad gud får etter i ansiktet var gång hans hustru tömmer skålen. Nästa skalv kommer om hundra andetag, och till fast berg är det åttio.
      en: A fettered god gets venom in his face whenever his wife empties the bowl. The next quake comes in a hundred breaths, and sound rock is eighty breaths away.
    options:
      - text: {sv: Spring mellan skalven, en: Run between the quakes}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: Du når fast berg., en: You reach sound rock.}
        failure:
          sv: "Taket hinner ifatt dig: 2 Skadetärningar."
          en: "The roof catches up with you: 2 damage dice."
      - text:
          sv: Kryp in under ett block och vänta (en dag extra)
          en: Crawl under a boulder and wait (one more day)
        days: 1
        success:
          sv: Ni sover med Trevnad 1. I en ny spricka hittar ni [[deep-finds]].
          en: You sleep at Trevnad 1. In a fresh crack you find [[deep-finds]].

  rime-from-below:
    kind: storm
    landscapes: [underground]
    name: {sv: Draget från dimvärlden, en: The draught from the mist world}
    text:
      sv: En port slår upp någonstans långt nere. Rimfrosten rusar längs väggarna, och sedan yr snön uppför gången och för med sig [[deep-litter]].
      en: A gate bangs open somewhere far below. Hoar frost races along the walls, and then snow comes whirling up the passage, bringing with it [[deep-litter]].
    secret:
      sv: Ett stort fältslag har stått, och dödsriket håller öppet ett dygn. Kölden biter inte på den som går tätt bakom någon annan.
      en: A great battle has been fought, and the land of the dead stands open for a day. The cold spares anyone who walks close behind another.
    options:
      - text: {sv: Gå på led bakom en sköld, en: Walk in file behind a shield}
        check: {who: one, roll: rorlighet, against: 6}
        success:
          sv: Den främsta håller stånd och tar bara 1 Utmattning.
          en: The leader holds firm and takes only 1 Utmattning.
        failure:
          sv: Ledet blåser omkull. Alla tar 1 Skada och 1T6 Utmattning.
          en: The file is blown over. Everyone takes 1 Skada and 1d6 Utmattning.
      - text: {sv: Mura in er med snö (en dag extra), en: Wall yourselves in with snow (one more day)}
        days: 1
        success:
          sv: Ni sover med Trevnad 2 och hör steg gå förbi hela natten.
          en: You sleep at Trevnad 2 and hear feet going past all night.

  thunder-in-the-ore:
    kind: storm
    landscapes: [underground]
    name: {sv: Åskan i malmen, en: Thunder in the ore}
    text:
      sv: Håret reser sig, och blå lågor dansar på allt ni bär av järn. Åskan har slagit ner i berget och hittar inte ut. Blixtarna far mellan väggarna, och förbi er, på alla fyra, kryper [[deep-folk]].
      en: Your hair stands up, and blue flames dance on all the iron you carry. The thunder has struck the mountain and cannot find its way out. Bolts leap from wall to wall, and past you, on all fours, crawls [[deep-folk]].
    secret:
      sv: Blixten följer kopparådrorna, som surrar strax innan. Den har rasat ut om ett dygn.
      en: The lightning follows the copper veins, which hum just beforehand. It will have spent itself in a day.
    options:
      - text: {sv: Lyssna på ådrorna och rusa, en: Listen to the veins and dash}
        check: {who: each, roll: vaksamhet, against: 6}
        success:
          sv: Du kommer igenom och börjar nästa strid med 2 Kampglöd.
          en: You get through, and start the next fight with 2 Kampglöd.
        failure:
          sv: "Du träffas: 1 Skadetärning, eller 2 i rustning av järn."
          en: "You are struck: 1 damage die, or 2 in iron armour."
      - text:
          sv: Lägg undan järnet och vänta (en dag extra)
          en: Put your iron aside and wait (one more day)
        days: 1
        success:
          sv: "Trevnad 2. Efteråt pekar alla era synålar mot norr: Fördel på nästa Följa spår."
          en: "Trevnad 2. Afterwards all your needles point north: Fördel on the next Tracking check."
