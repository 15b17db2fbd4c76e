labels:
  # Sites
  title_dungeon: {da: Hulesystem, sv: Plats, en: Dungeon}
  title_treasure: {da: Skatte, sv: Skatter, en: Treasure}
  list_sites: {da: Typer af hulesystemer, sv: Slags platser, en: Kinds of dungeon}
  list_traps: {da: Fælder, sv: Fällor, en: Traps}
  list_mysteries: {da: Mysterier, sv: Mysterier, en: Mysteries}
  list_wonders: {da: Undere, sv: Under, en: Wonders}
  list_valuables: {da: Kostbarheder, sv: Dyrbarheter, en: Valuables}
  list_magic_items: {da: Magiske ting, sv: Magiska ting, en: Magic items}
  one_room: {da: 1 rum, sv: 1 rum, en: 1 room}
  n_rooms: {da: "{n} rum", sv: "{n} rum", en: "{n} rooms"}
  history: {da: Før, sv: Förr, en: Then}
  occupants: {da: Nu, sv: Nu, en: Now}
  passages: {da: Gange og døre, sv: Gångar och dörrar, en: Passages and doors}
  map_scale: {da: Et felt er 2 m., sv: En ruta är 2 m., en: A square is 2 m.}
  squares: {da: "{width} × {height} felter", sv: "{width} × {height} rutor", en: "{width} × {height} squares"}
  closer_look: {da: Ved nærmere eftersyn, sv: Vid en närmare titt, en: On a closer look}
  clue: {da: Spor af fortiden, sv: Spår av det förflutna, en: Trace of the past}
  the_heart: {da: Historiens ende, sv: Historiens slut, en: Where the story ends}
  signs: {da: Tegn på beboerne, sv: Spår av invånarna, en: Sign of the occupants}
  exits: {da: Udgange, sv: Utgångar, en: Exits}
  north: {da: nord, sv: norr, en: north}
  east: {da: øst, sv: öster, en: east}
  south: {da: syd, sv: söder, en: south}
  west: {da: vest, sv: väster, en: west}
  way_out: {da: vejen ud, sv: vägen ut, en: the way out}
  way_open: {da: åben gang, sv: öppen gång, en: open passage}
  way_door: {da: dør, sv: dörr, en: door}
  way_locked: {da: låst dør, sv: låst dörr, en: locked door}
  way_secret: {da: løndør, sv: lönndörr, en: secret door}
  trap: {da: Fælde, sv: Fälla, en: Trap}
  find: {da: Find, sv: Upptäcka, en: Find}
  disarm: {da: Demontér, sv: Oskadliggöra, en: Disarm}
  if_sprung: {da: Udløst, sv: Utlöst, en: If sprung}
  mystery: {da: Mysterium, sv: Mysterium, en: Mystery}
  holds_opponents: {da: Modstandere, sv: Motståndare, en: Opponents}
  holds_trap: {da: En fælde, sv: En fälla, en: A trap}
  holds_mystery: {da: Et mysterium, sv: Ett mysterium, en: A mystery}
  holds_wonder: {da: Et under, sv: Ett under, en: A wonder}
  holds_treasure: {da: En skat, sv: En skatt, en: Treasure}
  holds_quiet: {da: Intet særligt, sv: Inget särskilt, en: Nothing special}
  list_histories: {da: Forhistorier, sv: Förhistorier, en: Histories}
  list_occupants: {da: Beboere, sv: Invånare, en: Occupants}
  list_rooms: {da: Rum, sv: Rum, en: Rooms}
  leader: {da: Anfører, sv: Ledare, en: Leader}
  one_of_them: {da: en af dem, sv: en av dem, en: one of them}
  leader_is_in: {da: "{name}, i rum {n}.", sv: "{name}, i rum {n}.", en: "{name}, in room {n}."}
  find_keeps: {da: Her er også, sv: Här finns också, en: Also here}
  find_holds: {da: Her findes, sv: Här finns, en: Here is}
  find_clue: {da: Ledetråd, sv: Ledtråd, en: Clue}
  it_shows: {da: Det viser, sv: Det visar, en: It shows}
  in_last_room: {da: "I rum {n}", sv: "I rum {n}", en: "In room {n}"}
  unknown_to_them:
    da: som beboerne ikke kender til
    sv: som invånarna inte känner till
    en: unknown to the occupants
  # Towns
  title_town: {da: By, sv: Ort, en: Town}
  list_trades: {da: Erhverv, sv: Yrken, en: Trades}
  list_town_sizes: {da: Størrelser, sv: Storlekar, en: Sizes}
  inhabitants_n: {da: "omkring {n} indbyggere", sv: "omkring {n} invånare", en: "about {n} people"}
  lives_on: {da: Lever af, sv: Lever av, en: Lives on}
  trouble: {da: Byens plage, sv: Det som tynger, en: Trouble}
  remedy: {da: Det kan heltene gøre, sv: Det kan rollpersonerna göra, en: What heroes can do}
  townsfolk: {da: Folk, sv: Folk, en: People}
  wants: {da: Ønske, sv: Önskan, en: Wants}
  tie_of_a_child:
    da: "Følger efter {other} hele dagen og bliver sendt hjem."
    sv: "Följer efter {other} hela dagen och blir hemskickad."
    en: "Trails after {other} all day, and gets sent home."
  inn: {da: Kro, sv: Härbärge, en: Inn}
  kept_by: {da: "hos {name}", sv: "hos {name}", en: "kept by {name}"}
  fare: {da: I gryden, sv: I grytan, en: In the pot}
  bed_for:
    da: "En nat med aftensmad koster {price} pr. mand."
    sv: "En natt med kvällsmat kostar {price} per person."
    en: "A night with supper is {price} a head."
  trade_and_help: {da: Handel og hjælp, sv: Handel och hjälp, en: Trade and help}
  prices_in: {da: "priser i {coin}", sv: "priser i {coin}", en: "prices in {coin}"}
  a_ration: {da: Ration, sv: Ranson, en: Ration}
  n_to_be_had: {da: "{n} på lager", sv: "{n} i lager", en: "{n} in stock"}
  buys_treasure: {da: Køber skatte, sv: Köper skatter, en: Buys treasure}
  buyer_pays:
    da: "{name} giver {share} af værdien og har {purse} at købe for om ugen."
    sv: "{name} ger {share} av värdet och har {purse} att köpa för i veckan."
    en: "{name} pays {share} of its worth, and has {purse} to spend in a week."
  cares_for_wounds: {da: Pleje, sv: Läkning, en: Healing}
  for_hire: {da: Kan hyres, sv: Kan lejas, en: For hire}
  wage_a_day: {da: "{price} om dagen", sv: "{price} om dagen", en: "{price} a day"}
  rumours: {da: Rygter, sv: Rykten, en: Rumours}
  is_true: {da: Sandt, sv: Sant, en: True}
  is_false: {da: Falsk, sv: Falskt, en: False}
  log_town: {da: "Kom til {name}.", sv: "Kom till {name}.", en: "Came to {name}."}
  # Adventures
  title_adventure: {da: Eventyr, sv: Äventyr, en: Adventure}
  list_landmarks: {da: Landemærker, sv: Landmärken, en: Landmarks}
  list_feuds: {da: Fejder, sv: Fejder, en: Feuds}
  list_plots: {da: Handlinger til eventyr, sv: Intriger, en: Plots}
  genitive: {da: "{name}s", sv: "{name}s", en: "{name}’s"}
  genitive_after_s: {da: "{name}’", sv: "{name}", en: "{name}’s"}
  leaders_band: {da: "{leader's} følge", sv: "{leader's} följe", en: "{leader's} followers"}
  thing: {da: Ting, sv: Sak, en: Thing}
  words_for_man:
    da: søn far bror onkel dreng mand brudgom konge prins
    sv: son far bror farbror morbror pojke man make brudgum kung prins
    en: son father brother uncle nephew boy man husband groom king prince
  words_for_woman:
    da: datter mor søster tante pige kone enke brud dronning prinsesse
    sv: dotter mor syster faster moster flicka hustru änka brud drottning prinsessa
    en: daughter mother sister aunt niece girl woman wife widow bride queen princess
  held_by_creatures:
    da: "De har gjort stedet til deres. Den første, heltene ser: {text}"
    sv: "De har gjort platsen till sin. Den första som rollpersonerna ser: {text}"
    en: "They have made the place their own. The first that the heroes see: {text}"
  man: {da: Mand, sv: Man, en: Man}
  woman: {da: Kvinde, sv: Kvinna, en: Woman}
  goal_rescue: {da: En redning, sv: En räddning, en: A rescue}
  goal_bargain: {da: En forhandling, sv: En förhandling, en: A bargain}
  goal_hunt: {da: En jagt, sv: En jakt, en: A hunt}
  goal_escort: {da: En eskorte, sv: En eskort, en: An escort}
  goal_expose: {da: En afsløring, sv: Ett avslöjande, en: An unmasking}
  goal_lay-to-rest: {da: En død skal have fred, sv: En död ska få ro, en: A laying to rest}
  goal_hold-out: {da: En belejring, sv: En belägring, en: A siege}
  goal_recover: {da: Noget skal hentes hjem, sv: Något ska hämtas hem, en: A recovery}
  goal_steal: {da: Et kup, sv: En kupp, en: A theft}
  the_truth: {da: "Det, der i virkeligheden foregår", sv: Det som egentligen pågår, en: What is really going on}
  the_cast: {da: Personer og ting, sv: Personer och ting, en: The cast}
  the_clues: {da: De tre ledetråde, sv: De tre ledtrådarna, en: The three clues}
  the_course: {da: Sådan går det nok, sv: Så går det nog, en: The likely course}
  the_hurry: {da: Tiden, sv: Tiden, en: The clock}
  deadline_site:
    da: "Heltene skal være fremme senest på dag {n}."
    sv: "Rollpersonerna måste vara framme senast dag {n}."
    en: "The heroes must be there by the end of day {n}."
  deadline_home:
    da: "Heltene skal være hjemme senest på dag {n}."
    sv: "Rollpersonerna måste vara hemma senast dag {n}."
    en: "The heroes must be home by the end of day {n}."
  days_needed:
    da: "De drager af sted dagen efter opgaven, på dag 1. Vejen tager {days} hver vej, og stedet tager en dag."
    sv: "De ger sig av dagen efter uppdraget, på dag 1. Vägen tar {days} åt vardera hållet, och platsen tar en dag."
    en: "They set out the morning after the errand, on day 1. The road takes {days} each way, and the site takes a day."
  if_late: {da: Kommer de for sent, sv: Om de kommer för sent, en: If they are late}
  without_a_fight: {da: Uden kamp, sv: Utan strid, en: Without a fight}
  where_town: {da: "i {town}", sv: "i {town}", en: "in {town}"}
  where_party: {da: rejser med, sv: följer med, en: travels along}
  where_road: {da: på vejen derud, sv: på vägen dit, en: on the road there}
  where_room: {da: "rum {n}", sv: "rum {n}", en: "room {n}"}
  on_page: {da: side, sv: sida, en: page}
  the_errand: {da: Opgaven, sv: Uppdraget, en: The errand}
  if_asked: {da: Hvis de spørger, sv: Om de frågar, en: If they ask}
  old_acquaintances: {da: Gamle bekendte, sv: Gamla bekanta, en: Old acquaintances}
  road_there: {da: Vejen derud, sv: Vägen dit, en: The road there}
  road_home: {da: Vejen hjem, sv: Vägen hem, en: The road home}
  road_scenes: {da: Hvad terningerne bringer, sv: Vad tärningarna för med sig, en: What the dice bring}
  for_both_roads: {da: til begge veje, sv: för båda vägarna, en: for both roads}
  scenes_are_on:
    da: "Scenerne står bagest, under »Hvad terningerne bringer«. De, der ikke blev brugt på vejen derud, gælder også på vejen hjem."
    sv: "Scenerna står längst bak, under ”Vad tärningarna för med sig”. De som inte togs på vägen dit gäller också på vägen hem."
    en: "The scenes are at the back, under “What the dice bring”. Those not taken on the road there serve for the road home too."
  fixed_on_day:
    da: "dag {n}, uanset terningerne"
    sv: "dag {n}, oavsett tärningarna"
    en: "day {n}, whatever the dice say"
  stage_town: {da: før afrejsen, sv: före avfärden, en: before they set out}
  stage_gate: {da: før rum 1, sv: före rum 1, en: before room 1}
  stage_heart: {da: når de er nået til sidste rum, sv: när de har nått sista rummet, en: once they reach the last room}
  names_are_figures:
    da: Et væsens navn i rum og scener siger kun, hvilke tal der bruges. Hvem de er, står her.
    sv: En varelses namn i rum och scener säger bara vilka värden som gäller. Vilka de är står här.
    en: A creature's name in a room or a scene only says which figures to use. Who they are is told here.
  stage_exit: {da: på vej ud, sv: på väg ut, en: on the way out}
  from_scene: {da: "Fra scenen »{name}«.", sv: "Från scenen ”{name}”.", en: "From the scene “{name}”."}
  others_are_innocent:
    da: kun de fra første side har med sagen at gøre
    sv: bara de från första sidan har med saken att göra
    en: only those from the first page are in the story
  stage_return: {da: ved hjemkomsten, sv: vid hemkomsten, en: on their return}
  in_a_fight: {da: I kamp, sv: I strid, en: In a fight}
  back_in: {da: "Tilbage i {town}", sv: "Tillbaka i {town}", en: "Back in {town}"}
  endings: {da: Slutninger, sv: Slut, en: Endings}
  ending_pay: {da: "løn: {price}", sv: "lön: {price}", en: "pay: {price}"}
  late_pay: {da: "{price}, hvis de kom for sent", sv: "{price} om de kom för sent", en: "{price} if they were late"}
  own_food:
    da: "Med på vejen og med egen madpose: {names}."
    sv: "Med på färden, med egen matsäck: {names}."
    en: "Coming along, with food of their own: {names}."
  detours_cost:
    da: En dag, som en scene koster, tæller med i fristen. Sig det til spillerne. En afstikker kan vente til vejen hjem.
    sv: En dag som en scen kostar räknas in i fristen. Säg det till spelarna. En avstickare kan vänta till vägen hem.
    en: A day that a scene costs counts towards the deadline. Tell the players so. A detour can wait for the road home.
  no_pay: {da: ingen løn, sv: ingen lön, en: no pay}
  rewards: {da: Belønning, sv: Belöning, en: Rewards}
  reward_pay: {da: "Lønnen, efter slutningen", sv: "Lönen, beroende på slutet", en: "The pay, by the ending"}
  reward_site: {da: "Skatte i {site}", sv: "Skatter i {site}", en: "Treasure in {site}"}
  log_adventure:
    da: "Spillede »{title}«: fra {town} til {site} og hjem igen."
    sv: "Spelade ”{title}”: från {town} till {site} och hem igen."
    en: "Played “{title}”: from {town} to {site} and home again."
  log_ending:
    da: "{story} Det endte sådan: {ending}."
    sv: "{story} Så slutade det: {ending}."
    en: "{story} How it ended: {ending}."
  ask_ending:
    da: "Hvilken slutning blev det? (Enter: ingen af dem)"
    sv: "Vilket slut blev det? (Enter: inget av dem)"
    en: "Which ending was it? (Enter: none of them)"
