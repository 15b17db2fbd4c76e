rooms:
  seventh-wave:
    name: {sv: Svalget, en: The gullet}
    sites: [sea-caves]
    role: entrance
    shape: cave
    things: [pool]
    text:
      sv: Dyningen går in och ut över en hylla av svart tång. Högt över era huvuden sitter en åra fastkilad i taket.
      en: The swell washes in and out over a shelf of black weed. High above your heads an oar is wedged in the roof.
    key_words: {sv: "Dyningen, åra", en: "swell, oar"}
    detail:
      sv: Var sjunde våg når taket. Den som räknar en stund (Vaksamhet, Motstånd 3) går torrskodd över. Andra klarar Rörlighet, Motstånd 6, eller tar 1 Skadetärning och får facklorna dränkta.
      en: Every seventh wave reaches the roof. Anyone who counts for a while (Alertness, Motstånd 3) crosses dry-shod. Others pass Mobility, Motstånd 6, or take 1 damage die and have their torches drowned.
    cache:
      sv: i en säck surrad vid årbladet
      en: in a sack lashed to the blade of the oar

  boat-noust:
    name: {sv: Båtlänningen, en: The boat slip}
    sites: [sea-caves]
    role: entrance
    shape: long
    things: [boat, bones]
    text:
      sv: Valrevben ligger som lunnar upp över klapperstenen. Överst vilar en skinnbåt med botten i vädret och ett hål, skuret inifrån.
      en: Whale ribs lie as rollers up the shingle. At the top a hide boat rests bottom up, with a hole in it that was cut from inside.
    key_words: {sv: "Valrevben, klapperstenen, skinnbåt", en: "Whale ribs, shingle, hide boat"}
    detail:
      sv: "Båten lagas med Reparera, Motstånd 3, och bär fyra. Klappern rasslar under varje steg, så den som vill gå tyst får balansera på revbenen: Rörlighet, Motstånd 3."
      en: "The boat is mended with Repair, Motstånd 3, and carries four. The shingle rattles at every step, so anyone who wants to be quiet must balance along the ribs: Mobility, Motstånd 3."
    cache:
      sv: uppstucket under båtens aktertoft
      en: tucked up under the boat's stern thwart

  seal-skins:
    name: {sv: Sälhamnarna, en: The sealskins}
    sites: [sea-caves]
    shape: medium
    things: [shelves]
    text:
      sv: Sju sälskinn ligger prydligt hopvikta på en hylla, med en sten på varje. Under den åttonde stenen ligger en barnsko.
      en: Seven sealskins lie neatly folded on a ledge, a stone on each. Under the eighth stone lies a child's shoe.
    key_words: {sv: "sälskinn, åttonde stenen, barnsko", en: "sealskins, eighth stone, child's shoe"}
    detail:
      sv: Den som sveper om sig ett skinn har Fördel på att simma här, men måste klara Förnimma, Motstånd 3, för att vilja upp igen, och tar annars 1T6 Utmattning. Ett skinn som bärs ut ur grottorna blir till tång.
      en: Wrap a skin round you and you have Fördel on swimming here, but must pass Sense, Motstånd 3, to want to come out again, or else take 1d6 Utmattning. A skin carried out of the caves turns to seaweed.
    cache:
      sv: i en skreva bakom den åttonde stenen
      en: in a cleft behind the eighth stone

  tide-stake:
    name: {sv: Flodpålen, en: The tide stake}
    sites: [sea-caves]
    shape: round
    things: [post]
    text:
      sv: En påle står mitt i en sandig gryta, med en halsring i en kort kedja. Havstulpanerna på väggen slutar en handsbredd ovanför ringen.
      en: A stake stands in the middle of a sandy basin, with a collar on a short chain. The barnacles on the wall stop a hand's breadth above the collar.
    key_words: {sv: "påle, halsring, Havstulpanerna", en: "stake, collar, barnacles"}
    detail:
      sv: "Slå 1T6: om så många timmar fylls grytan på tio minuter. Halsringen öppnas och låses med Dyrka & desarmera, Motstånd 3. Den som lägger örat mot pålen hör hur långt floden har kvar."
      en: "Roll 1d6: in that many hours the basin fills, within ten minutes. The collar is opened and locked with Pick & disarm, Motstånd 3. Put an ear to the stake and you hear how long the tide has to go."
    cache:
      sv: nedgrävt i sanden vid pålens fot
      en: buried in the sand at the foot of the stake

  sea-fire:
    name: {sv: Marelden, en: The sea-fire}
    sites: [sea-caves]
    shape: cave
    things: [flood]
    text:
      sv: Vattnet når er till knäna, och varje steg tänder ett grönt sken i det. Era spår lyser en lång stund efter er.
      en: The water is up to your knees, and every step kindles a green glow in it. Your wake shines long after you.
    key_words: {sv: "Vattnet, grönt sken", en: "water, green glow"}
    detail:
      sv: Det är Svår terräng, och ingen kan smyga här. Ett fyllt horn som skakas ger dunkelt ljus i en timme. Kastat på någon (Avståndsanfall, Motstånd 6) gör det att mörker inte skyddar hen på tio minuter.
      en: It is difficult terrain, and nobody can sneak here. A filled horn gives dim light for an hour when shaken. Thrown over someone (Ranged attack, Motstånd 6), it robs them of the cover of darkness for ten minutes.
    cache:
      sv: på botten, där vattnet förblir mörkt
      en: on the bottom, where the water stays dark

  salt-pans:
    name: {sv: Saltkokeriet, en: The salt works}
    sites: [sea-caves]
    shape: large
    things: [vat, vat, vat]
    text:
      sv: Flata lerpannor står på rad över kalla eldgropar. Saltet har krupit ut över kanterna och klätt golv, slevar och ett par träskor i vitt.
      en: Flat clay pans stand in a row over cold fire pits. The salt has crept over their rims and coated the floor, the ladles and a pair of clogs in white.
    key_words: {sv: "lerpannor, Saltet", en: "clay pans, salt"}
    detail:
      sv: En kvarts skrapande ger en påse salt, värd 2 silver. En näve i ögonen (Avståndsanfall, Motstånd 6) ger −2 på nästa slag. Den som har Skada och faller här tar 2 Utmattning.
      en: A quarter of an hour's scraping fills a bag of salt worth 2 silver. A handful in the eyes (Ranged attack, Motstånd 6) gives −2 on the next roll. Anyone with Skada who falls here takes 2 Utmattning.
    cache:
      sv: under saltskorpan i den sista pannan
      en: under the salt crust in the last pan

  drowned-jerseys:
    name: {sv: Tröjorna, en: The tunics}
    sites: [sea-caves]
    shape: long
    things: [rack, rack]
    text:
      sv: Ylletröjor hänger på en lina, var och en med sitt eget mönster i linningen. De har tagits från drunknade och hängts här för att kännas igen.
      en: Woollen tunics hang on a line, each with its own pattern at the neck. They were taken from the drowned and hung here to be recognised.
    key_words: {sv: "Ylletröjor, mönster", en: "Woollen tunics, pattern"}
    detail:
      sv: Alla droppar ännu. Information, Motstånd 3, knyter ett mönster till en gård vid kusten, där änkan ger 3 silver och husrum för tröjan. Den torkar i samma stund som hon tar i den.
      en: They are all still dripping. Information, Motstånd 3, traces one pattern to a farm on the coast, where the widow gives 3 silver and a bed for the tunic. It dries the moment she touches it.
    cache:
      sv: i den hopknutna ärmen på den minsta tröjan
      en: in the knotted sleeve of the smallest tunic

  false-light:
    name: {sv: Lockelden, en: The false light}
    sites: [sea-caves]
    shape: small
    text:
      sv: En eldkorg står vid en springa som vetter mot havet, med en skärm av hud att fälla upp och ner. På väggen är nitton små skepp ristade, alla med kölen uppåt.
      en: A fire basket stands at a slit facing the sea, with a hide screen to raise and lower. Nineteen little ships are scratched on the wall, all keel upwards.
    key_words: {sv: "eldkorg, springa, skepp", en: "fire basket, slit, ships"}
    detail:
      sv: Här finns tran till 3 facklor. Spillt över en Hx kräver det Rörlighet, Motstånd 3, av alla som går där, annars blir de Liggande. Den som vräker korgen i havet får 3 Kampglöd i nästa strid.
      en: There is train oil here for 3 torches. Spilt over one Hx, it makes all who cross pass Mobility, Motstånd 3, or fall Prone. Whoever heaves the basket into the sea has 3 Kampglöd in the next fight.
    cache:
      sv: på en avsats utanför springan
      en: on a ledge outside the slit

  red-dancers:
    name: {sv: De röda dansarna, en: The red dancers}
    sites: [sea-caves]
    shape: medium
    text:
      sv: Röda streckgubbar dansar hand i hand runt väggen, just där mörkret tar vid. På ett ställe är ringen bruten, och två av dem sträcker sig mot luckan.
      en: Red stick figures dance hand in hand round the wall, just where the darkness begins. In one place the ring is broken, and two of them reach towards the gap.
    key_words: {sv: "streckgubbar, luckan", en: "stick figures, gap"}
    detail:
      sv: Den som ställer sig i luckan med en hand på vardera dansar i en kvart, tar 2 Utmattning och får all sin Mana åter. Det går en gång, för sedan är ringen hel. Förnimma, Motstånd 3, hör stampet i förväg.
      en: Stand in the gap with a hand on each and you dance for a quarter of an hour, take 2 Utmattning and regain all your Mana. It works once, for afterwards the ring is whole. Sense, Motstånd 3, hears the stamping beforehand.
    cache:
      sv: under stenen nedanför luckan
      en: under the stone below the gap

  whale-hall:
    name: {sv: Valens sal, en: The whale's hall}
    sites: [sea-caves]
    role: heart
    shape: large
    things: [bones, bones, chair, post]
    text:
      sv: En storm har vräkt in en hel val, och skelettet står kvar som en sal av revben. Överkäken är uppstöttad med en mast, och därunder står ett säte av ryggkotor.
      en: A storm once flung a whole whale in here, and its skeleton still stands like a hall of ribs. The upper jaw is propped on a mast, and beneath it is a seat of vertebrae.
    key_words: {sv: "revben, mast, säte", en: "ribs, mast, seat"}
    detail:
      sv: "Revbenen ger +3 Motstånd mot skott, och inget större än en människa tar sig mellan dem. Masten fälls med Närstridsanfall, Motstånd 9: käften slår igen om alla vid sätet, med 3 Skadetärningar."
      en: "The ribs give +3 Motstånd against shots, and nothing larger than a human can pass between them. The mast is felled with Melee attack, Motstånd 9: the jaws slam shut on everyone at the seat, for 3 damage dice."
    cache:
      sv: i skallens blåshål
      en: in the blowhole of the skull

  surge-skerry:
    name: {sv: Skäret i berget, en: The skerry in the rock}
    sites: [sea-caves]
    role: heart
    shape: round
    things: [pool, boulder]
    text:
      sv: Ett skär reser sig ur en rund göl som häver sig med havet. Tre spänger av vrakplank leder ut, och över dem hänger ett stort nät med stensänken.
      en: A skerry rises from a round pool that heaves with the sea. Three gangways of wreck timber lead out to it, and above them hangs a great net weighted with stones.
    key_words: {sv: "skär, spänger, nät", en: "skerry, gangways, net"}
    detail:
      sv: "Var tredje Stridsrunda sköljer sjön över spängerna: Rörlighet, Motstånd 3, eller i vattnet. Nätets lina går att kapa från stranden (1 Handlingspoäng). Alla på en vald spång sitter då fast tills de lagt 2 Handlingspoäng på att skära sig loss."
      en: "Every third round the sea washes over the gangways: Mobility, Motstånd 3, or into the water. The net's line can be cut from the shore (1 action point). Everyone on a chosen gangway is then caught until they spend 2 action points cutting free."
    cache:
      sv: i en hummertina förtöjd vid skäret
      en: in a lobster pot moored to the skerry
