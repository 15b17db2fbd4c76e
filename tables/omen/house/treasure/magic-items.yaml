magic_items:
  bloodstone:
    name: {sv: Blodstämman, en: The bloodstone}
    level: 1
    look:
      sv: En grå sten med en röd åder, lindad med sentråd.
      en: A grey stone with a red vein, bound with sinew.
    text:
      sv: "Tryck den mot någon annans sår (1 Handlingspoäng), så upphör all Blodförlust genast, också Kraftig. Stenen ska ha sitt: du tar själv 1 Skada."
      en: "Press it to someone else's wound (1 action point) and all bleeding stops at once, even heavy bleeding. The stone will have its due: you take 1 Skada yourself."

  wind-knots:
    name: {sv: Vindknutarna, en: The wind knots}
    level: 1
    look:
      sv: En tjärad repstump med tre knutar. Den rör sig fast luften är stilla.
      en: A tarred rope's end with three knots. It stirs although the air is still.
    text:
      sv: "Varje knut kan lösas en gång, i ordning, med en handling. Den första ger medvind en dag (+20 % Resetakt med båt). Den andra ger blåst i en timme: skott har 3 extra Motstånd, och dimma skingras. Den tredje ger storm ett dygn (−4 Trevnad) och går upp av sig själv nio dagar efter den andra."
      en: "Each knot can be undone once, in order, with an action. The first gives a fair wind for a day (+20% travel pace by boat). The second gives an hour's gale: shots have 3 extra Motstånd, and fog clears. The third gives a day and night of storm (−4 Trevnad), and comes undone by itself nine days after the second."

  wake-candle:
    name: {sv: Likljuset, en: The wake candle}
    level: 1
    look:
      sv: En gul talgstump med avtryck av knäppta fingrar.
      en: A yellow stump of tallow with the marks of clasped fingers.
    text:
      sv: Lyser 1 Hx, och lågan lutar mot närmaste gengångare inom 10 Hx, även genom väggar. Ingen död kan överrumpla den som bär det tänt. Det räcker i tre timmar, och varje påbörjad timme ger bäraren 1 Utmattning.
      en: Lights 1 Hx, and the flame leans towards the nearest of the walking dead within 10 Hx, even through walls. Nothing dead can ambush whoever carries it lit. It lasts three hours, and each hour begun gives the bearer 1 Utmattning.

  hunger-belt:
    name: {sv: Svältremmen, en: The hunger strap}
    level: 1
    look:
      sv: En smal livrem med fem hål, det innersta gjort med tänderna.
      en: A narrow belt with five holes, the innermost made with teeth.
    text:
      sv: Dra åt ett hål, så räknas du som mätt det dygnet. Efter fem dygn är hålen slut. När remmen lossas måste du äta 2 ransoner för varje hål inom en timme, och tar 1 Skada för varje ranson som fattas.
      en: Tighten it one hole and you count as fed for that day. After five days the holes run out. When the belt is loosened you must eat 2 rations for each hole within an hour, and take 1 Skada for every ration short.

  troll-salve:
    name: {sv: Trollsalvan, en: Troll salve}
    level: 1
    look:
      sv: En näverask med grönt fett, som luktar gammal get.
      en: A birch-bark box of green grease that smells of old goat.
    text:
      sv: Stryk den på ögonlocken, så har du Mörkersyn i sex timmar. Under ett dygn ger dagsljus dig sedan 3 extra Motstånd på Vaksamhet och Avståndsanfall. Asken rymmer fyra doser.
      en: Smear it on your eyelids and darkness gives you no Motstånd for six hours. For a day afterwards, daylight gives you 3 extra Motstånd on Alertness and Ranged attack. The box holds four doses.

  homing-coin:
    name: {sv: Flygpenningen, en: The homing penny}
    level: 1
    look:
      sv: Ett nött mynt, alltid lite varmt. Kungen på det ser bort.
      en: A worn coin, always slightly warm. The king on it is looking away.
    text:
      sv: Betala med det, så ligger det i din pung nästa gryning och har 1T6 silver med sig från mottagaren. Det går en gång i veckan. På en sexa drömmer mottagaren om ditt ansikte och vet.
      en: Pay with it, and it is back in your purse at dawn, bringing 1d6 silver from whoever took it. This works once a week. On a six, that person dreams of your face and knows.

  need-shirt:
    name: {sv: Nödskjortan, en: The shirt of need}
    level: 2
    look:
      sv: En linneskjorta, spunnen, vävd och sydd på en enda natt. Ena ärmen hann inte bli färdig.
      en: A linen shirt, spun, woven and sewn in a single night. There was no time to finish one sleeve.
    text:
      sv: Ger +3 Raud så länge du inte bär rustning av metall. Varje Skadeyttring du får blir Bruten arm, den vänstra. Tvättas skjortan är kraften borta.
      en: Gives +3 Raud as long as you wear no metal armour. Every Skadeyttring you suffer is a broken arm, the left. If the shirt is washed, its power is gone.

  lock-grass:
    name: {sv: Låsgräset, en: Lock grass}
    level: 2
    look:
      sv: Ett torrt grässtrå i en fjäderpenna. Söljor går upp i dess närhet.
      en: A dry blade of grass in a quill. Buckles come undone near it.
    text:
      sv: "Läk in strået i handflatan (2 Skada). Därefter har du Fördel på Dyrka & desarmera, och inga bojor håller dig mer än en minut. Inte heller dina egna spännen håller: på VML i närstrid faller din sköld eller rustning av. Att skära ut strået ger 2 Skada och förstör det."
      en: "Let the blade heal into your palm (2 Skada). You then have Fördel on Pick & disarm, and no fetter holds you for more than a minute. Nor do your own buckles hold: on VML in melee your shield or armour falls off. Cutting the blade out does 2 Skada and destroys it."

  raven-tongue:
    name: {sv: Korptungan, en: The raven's tongue}
    level: 2
    look:
      sv: En svart, torkad flik i en silverhylsa, på ett snöre.
      en: A black, dried scrap in a silver sleeve, on a string.
    text:
      sv: "Lägg den under tungan på någon som har varit död i högst tre dygn, så svarar liket sant på en fråga. Efteråt kan du själv bara kraxa till nästa gryning: inget Inflytande och inga besvärjelser. Varje lik svarar en gång."
      en: "Put it under the tongue of someone no more than three days dead, and the corpse answers one question truly. Afterwards you can only croak until the next dawn: no Influence and no spells. Each corpse answers once."

  vengeance-arrow:
    name: {sv: Hämndpilen, en: The arrow of vengeance}
    level: 2
    look:
      sv: En pil med spets av människoben. På skaftet finns en slät fläck, lagom för ett namn.
      en: An arrow tipped with human bone. On the shaft is a smooth patch, just right for a name.
    text:
      sv: Rista ett namn på den med ditt blod (1 Skada). Mot den som bär namnet har skottet Fördel och ger 1 Skadetärning extra. På VML träffar pilen dig i stället, med 2 Skadetärningar. Den går alltid att hitta, men tar inget nytt namn förrän den förre är död.
      en: Carve a name on it with your blood (1 Skada). Against the bearer of that name the shot has Fördel and does 1 extra damage die. On VML the arrow hits you instead, for 2 damage dice. It can always be found again, but takes no new name until the last one is dead.

  mara-bridle:
    name: {sv: Marbetslet, en: The nightmare's bridle}
    level: 2
    look:
      sv: Ett betsel av tovigt hår, för litet för en häst.
      en: A bridle of matted hair, too small for a horse.
    text:
      sv: Somna med det i handen och nämn någon du har mött, inom en dagsmarsch. Du rider den sovande hela natten och ser var denne ligger. Ingen av er läker, får Mana eller blir av med Utmattning den natten, och offret tar 3 Utmattning. Klarar offret Förnimma, Motstånd 9, blir du igenkänd.
      en: Fall asleep holding it, and name someone you have met who is within a day's march. You ride the sleeper all night and see where they lie. Neither of you heals, regains Mana or sheds Utmattning that night, and the victim takes 3 Utmattning. If the victim passes Sense, Motstånd 9, you are recognised.

  hiding-hood:
    name: {sv: Huldhättan, en: The hidden folk's hood}
    level: 3
    look:
      sv: En grå hätta som är svår att hitta igen när man har lagt den ifrån sig.
      en: A grey hood that is hard to find again once you have put it down.
    text:
      sv: Uppfälld ger den 6 extra Motstånd mot att upptäcka dig, i tio minuter eller tills du anfaller. Varje gång glömmer en människa som känner dig vem du är. Du väljer vem, men det måste vara någon du skulle sakna.
      en: When raised, it gives 6 extra Motstånd to notice you, for ten minutes or until you attack. Each time, one person who knows you forgets who you are. You choose who, but it must be someone you would miss.

  hel-shoes:
    name: {sv: Helskorna, en: The Hel shoes}
    level: 3
    look:
      sv: Ett par grova skor, hopsydda för att aldrig tas av. Sulorna är oanvända.
      en: A pair of coarse shoes, sewn up so as never to be taken off. The soles are unworn.
    text:
      sv: Gengångare tar dig för en av de sina och anfaller inte förrän du gör det eller tar något av deras. Svår terräng hindrar dig inte. Den natt som följer på en dag i skorna läker du ingenting, och blir du Sänkt i dem reser du dig och går norrut tills någon drar av dem.
      en: The walking dead take you for one of their own, and do not attack until you do, or take something of theirs. Difficult terrain does not slow you. On the night after a day in the shoes you heal nothing, and if you become Sänkt in them you get up and walk north until someone pulls them off.

  giants-mitten:
    name: {sv: Jättevanten, en: The giant's mitten}
    level: 3
    look:
      sv: En vante av grått vadmal, utan tumme. Den är tummen på en större vante.
      en: A mitten of grey homespun, with no thumb. It is the thumb of a larger mitten.
    text:
      sv: "En gång per scen kan du, som snabb handling, få en jättes hand i en runda: +3 Skadebonus i närstrid, eller lyfta vad sex män lyfter. Resten av kroppen är din egen. Efteråt tar du 3 Utmattning, och ett vapen i handen får ett Slitageslag."
      en: "Once a scene, as a quick action, you can have a giant's hand for one round: +3 Skadebonus in melee, or lift what six men can lift. The rest of the body is your own. Afterwards you take 3 Utmattning, and roll for Slitage on any weapon in that hand."

  late-amends:
    name: {sv: Senbot, en: Late Amends}
    level: 4
    look:
      sv: Ett svärd med ormslingor i stålet. Fredsbandet kring fästet har knutits om många gånger.
      en: A sword with serpent patterns in the steel. The peace band round the hilt has been retied many times.
    text:
      sv: Ett Ypperligt svärd med ytterligare +2 Skadebonus, som aldrig tar Slitage. När det väl är draget går det inte i skidan förrän det har gjort någon Sänkt eller fått 4 Skada av ditt eget blod. Den närmaste fränden till var och en det dräper får veta ditt namn i en dröm.
      en: An Ypperlig sword with a further +2 Skadebonus, which never takes Slitage. Once drawn, it will not be sheathed until it has made someone Sänkt or had 4 Skada of your own blood. The next of kin of everyone it kills learns your name in a dream.

  norn-candle:
    name: {sv: Nornans ljus, en: The norn's candle}
    level: 4
    look:
      sv: En fingerlång ljusstump, inlåst i ett skrin med tre lås. Veken har brunnit en gång.
      en: A candle end as long as a finger, shut in a casket with three locks. The wick has been lit once.
    text:
      sv: Säg ditt namn över den, så är den din för alltid. När du skulle dö är du i stället Sänkt, med Skada lika med tre gånger din Hälsa, och ljuset brinner ned en tredjedel. Efter tredje gången dör du vid nästa solnedgång. Vem som helst kan tända det, och varje tredjedel brinner i tio minuter.
      en: Say your name over it and it is yours for ever. When you would die you are Sänkt instead, with Skada equal to three times your Hälsa, and the candle burns down by a third. After the third time you die at the next sunset. Anyone can light it, and each third burns for ten minutes.
