labels:
  # Notation
  die_letter: {da: t, sv: T, en: d}
  decimal_point: {da: ',', sv: ',', en: .}
  percent: {da: '{n} %', sv: '{n} %', en: '{n}%'}
  house_mark: †
  house_note:
    da: † = husregel
    sv: † = husregel
    en: † is house content, not the book's
  seed: {da: Seed, sv: Slumpfrö, en: Seed}
  unofficial:
    da: Et uofficielt opslagsværk, skrevet med egne ord
    sv: Ett inofficiellt uppslagsverk, skrivet med egna ord
    en: An unofficial reference, in our own words
  # Titles
  title_character: {da: Karakter, sv: Rollperson, en: Character}
  title_npc: {da: Biperson, sv: Spelledarperson, en: NPC}
  title_horde: {da: Horde, sv: Hord, en: Horde}
  title_encounter: {da: Møde, sv: Möte, en: Encounter}
  title_travel: {da: Rejse, sv: Resa, en: Journey}
  title_reference: {da: Regler, sv: Regler, en: Rules}
  title_list: {da: Liste, sv: Lista, en: List}
  title_roll: {da: Terningkast, sv: Tärningsslag, en: Dice}
  title_table: {da: Tabel, sv: Tabell, en: Table}
  title_notes: {da: Noter, sv: Anteckningar, en: Notes}
  title_prep: {da: Spilaften, sv: Spelkväll, en: Game night}
  contents: {da: Indhold, sv: Innehåll, en: Contents}
  list_topics: {da: Regler, sv: Regler, en: Rules}
  list_spells: {da: Formularer, sv: Besvärjelser, en: Spells}
  list_actions: {da: Handlinger, sv: Handlingar, en: Actions}
  list_weapons: {da: Våben, sv: Vapen, en: Weapons}
  list_armour: {da: Rustninger og skjolde, sv: Rustningar och sköldar, en: Armour and shields}
  list_gear: {da: Udstyr, sv: Utrustning, en: Gear}
  list_events: {da: Rejsens begivenheder, sv: Händelser på vägen, en: Travel events}
  # Characters
  name: {da: Navn, sv: Namn, en: Name}
  look: {da: Udseende, sv: Utseende, en: Look}
  drive: {da: Drivkraft, sv: Drivkraft, en: Drive}
  bond: {da: Bånd, sv: Band, en: Bond}
  base: {da: basis, sv: bas, en: base}
  gear: {da: Udstyr, sv: Utrustning, en: Gear}
  weapon: {da: Våben, sv: Vapen, en: Weapon}
  spells: {da: Formularer, sv: Besvärjelser, en: Spells}
  actions: {da: Handlinger, sv: Handlingar, en: Actions}
  notes: {da: Noter, sv: Anteckningar, en: Notes}
  rations: {da: Rationer, sv: Ransoner, en: Rations}
  defence: {da: Forsvar, sv: Försvar, en: Defence}
  initiative: {da: Initiativ, sv: Initiativ, en: Initiative}
  ranged: {da: afstand, sv: avstånd, en: ranged}
  two_handed: {da: tohånds, sv: tvåhands, en: two-handed}
  enter_to_roll: {da: Enter ruller, sv: Enter slår, en: Enter rolls}
  none: {da: Ingen, sv: Ingen, en: None}
  # The state in play
  status_away: {da: fraværende, sv: frånvarande, en: away}
  status_retired: {da: har trukket sig tilbage, sv: har dragit sig tillbaka, en: retired}
  status_dead: {da: død, sv: död, en: dead}
  n_spent: {da: '{n} brugt', sv: '{n} förbrukat', en: '{n} spent'}
  # Questions
  how_to_answer:
    da: Enter lader terningerne svare, ? forklarer, og »tilbage« går ét spørgsmål tilbage.
    sv: Enter låter tärningarna svara, ? förklarar och ”tillbaka” går en fråga bakåt.
    en: Enter leaves it to the dice, ? explains, and “back” goes one question back.
  how_to_go_back:
    da: »tilbage NUMMER« ændrer et tidligere svar og beholder de andre. »resten« lader terningerne svare på alt, der mangler.
    sv: ”tillbaka NUMMER” ändrar ett tidigare svar och behåller de andra. ”resten” låter tärningarna svara på allt som återstår.
    en: “back NUMBER” changes an earlier answer and keeps the others. “rest” leaves all that remains to the dice.
  word_back: {da: tilbage, sv: tillbaka, en: back}
  word_rest: {da: resten, sv: resten, en: rest}
  nothing_to_undo: {da: Der er intet at gå tilbage til., sv: Det finns inget att gå tillbaka till., en: There is nothing to go back to.}
  no_such_answer:
    da: Det svar findes ikke. ? viser svarene og deres numre.
    sv: Det svaret finns inte. ? visar svaren och deras nummer.
    en: There is no such answer. ? lists them with their numbers.
  answers_so_far: {da: Svar indtil nu, sv: Svar hittills, en: Answers so far}
  barred_now: {da: Kan ikke vælges nu, sv: Går inte att välja nu, en: Cannot be chosen now}
  dice_gave: {da: 'Terningerne: {answer}', sv: 'Tärningarna: {answer}', en: 'The dice: {answer}'}
  enter_to_keep: {da: 'Enter beholder {answer}', sv: 'Enter behåller {answer}', en: 'Enter keeps {answer}'}
  set_aside:
    da: '{answer} passer ikke længere og er lagt til side.'
    sv: '{answer} passar inte längre och har lagts åt sidan.'
    en: '{answer} no longer fits, and is set aside.'
  answers_kept:
    da: 'Dine svar indtil nu ligger i {file}. Fortsæt med:'
    sv: 'Dina svar hittills finns i {file}. Fortsätt med:'
    en: 'Your answers so far are in {file}. To go on:'
  for_suggestions: {da: '? giver forslag', sv: '? ger förslag', en: '? suggests'}
  no_such_option: {da: '{typed} er ikke på listen.', sv: '{typed} finns inte i listan.', en: '{typed} is not on the list.'}
  did_you_mean: {da: 'Mente du {names}?', sv: 'Menade du {names}?', en: 'Did you mean {names}?'}
  type_a_number:
    da: Skriv et helt tal fra {low} til {high}, ikke {typed}.
    sv: Skriv ett heltal från {low} till {high}, inte {typed}.
    en: Type a whole number from {low} to {high}, not {typed}.
  type_scores:
    da: Skriv {n} hele tal fra {low} til {high}.
    sv: Skriv {n} heltal från {low} till {high}.
    en: Type {n} whole numbers from {low} to {high}.
  not_your_rolls:
    da: Det er ikke de tal, du rullede, så de tæller som slag med dine egne terninger. Var det en fejl, så skriv »tilbage«.
    sv: Det är inte de tal du slog, så de räknas som slagna med dina egna tärningar. Skriv ”tillbaka” om det blev fel.
    en: Those are not the numbers that you rolled, so they count as from your own dice. If it was a slip, type “back”.
  choose_a_number:
    da: Vælg et tal fra 1 til {n}, eller skriv et navn.
    sv: Välj ett tal från 1 till {n}, eller skriv ett namn.
    en: Choose a number from 1 to {n}, or type a name.
  how_to_place:
    da: Du rullede {rolls}. Skriv ét tal til hver af {names}, i den rækkefølge.
    sv: Du slog {rolls}. Skriv ett tal för var och en av {names}, i den ordningen.
    en: You rolled {rolls}. Type one number for each of {names}, in that order.
  about_own_words:
    da: Skriv med dine egne ord, eller vælg et af forslagene.
    sv: Skriv med egna ord, eller välj ett av förslagen.
    en: Use your own words, or take one of the suggestions.
  ask_shopping: {da: 'Køb udstyr (du har {money})', sv: 'Köp utrustning (du har {money})', en: 'Buy gear (you have {money})'}
  about_shopping:
    da: 'Du har allerede: {things}. Det, du ikke bruger, bliver i pungen.'
    sv: 'Du har redan: {things}. Det som blir över behåller du.'
    en: 'You already have: {things}. What you do not spend stays in your purse.'
  how_to_shop:
    da: Skriv numre eller navne med komma imellem. »3 x 12« køber tre, »-12« lægger én tilbage, og 0 køber ingenting.
    sv: Skriv nummer eller namn åtskilda med kommatecken. ”3 x 12” köper tre, ”-12” lägger tillbaka en och 0 köper ingenting.
    en: Type numbers or names with commas between. “3 x 12” buys three, “-12” puts one back, and 0 buys nothing.
  in_the_basket:
    da: 'I kurven: {things}. Du har {money} tilovers.'
    sv: 'I korgen: {things}. Du har {money} kvar.'
    en: 'In the basket: {things}. You have {money} left.'
  enter_to_pay: {da: Enter betaler, sv: Enter betalar, en: Enter pays}
  not_in_the_basket: {da: '{thing} er ikke i kurven.', sv: '{thing} ligger inte i korgen.', en: '{thing} is not in the basket.'}
  too_dear:
    da: det koster {price}, og du har {money}.
    sv: det kostar {price} och du har {money}.
    en: it costs {price}, and you have {money}.
  # Opponents
  opponents: {da: Modstandere, sv: Motståndare, en: Opponents}
  companions: {da: Følgesvende, sv: Följeslagare, en: Companions}
  party: {da: Selskabet, sv: Sällskapet, en: The party}
  tactics: {da: Taktik, sv: Taktik, en: Tactics}
  parley: {da: Parlay, sv: Förhandling, en: Parley}
  want: {da: Motiv, sv: Motiv, en: Motive}
  treasure: {da: Skat, sv: Skatt, en: Treasure}
  n_members: {da: '{n} i flokken', sv: '{n} i horden', en: '{n} strong'}
  # Journeys
  route: {da: Rute, sv: Rutt, en: Route}
  way: {da: Vej, sv: Väg, en: Way}
  known: {da: kendt, sv: känt, en: known}
  mapped: {da: kortlagt, sv: kartlagt, en: mapped}
  unknown: {da: ukendt, sv: okänt, en: unknown}
  explore: {da: udforskning, sv: utforskning, en: exploring}
  night: {da: nat, sv: natt, en: night}
  forage: {da: fouragering, sv: födosök, en: foraging}
  day: {da: Dag, sv: Dag, en: Day}
  day_n: {da: 'Dag {n}', sv: 'Dag {n}', en: 'Day {n}'}
  leg_n: {da: '{n}. etape', sv: 'etapp {n}', en: 'leg {n}'}
  one_day: {da: 1 dag, sv: 1 dag, en: 1 day}
  n_days: {da: '{n} dage', sv: '{n} dagar', en: '{n} days'}
  planning: {da: Planlægning, sv: Planering, en: Planning}
  planned_well:
    da: Selskabet må ignorere én hændelse undervejs.
    sv: Sällskapet får bortse från en händelse på vägen.
    en: The party may ignore one incident on the way.
  planned_badly: {da: Planen slår ikke til., sv: Planen håller inte., en: The plan falls short.}
  may_ignore:
    da: Spillerne kan ignorere denne hændelse, hvis de ikke har ignoreret en før. Spil så »I stedet for en hændelse«.
    sv: Spelarna kan bortse från den här händelsen om de inte redan har gjort det en gång. Spela då ”I stället för en händelse”.
    en: The players may ignore this incident if they have not ignored one yet. Then play “Instead of an incident”.
  ignored_incident: {da: I stedet for en hændelse, sv: I stället för en händelse, en: Instead of an incident}
  if_day_is_lost:
    da: Hvis det koster en dag, så spil »Ekstra dag efter dag {n}«, og træk en dags rationer fra.
    sv: Om det kostar en dag spelar du ”Extra dag efter dag {n}” och drar av en dags ransoner.
    en: If this costs a day, play “Spare day after day {n}” and cross off a day's rations.
  only_if_a_day_is_lost:
    da: Den ekstra dag herunder spilles kun, hvis de mister en dag.
    sv: Extradagen nedan spelas bara om de förlorar en dag.
    en: The spare day below is played only if they lose a day.
  spare_day: {da: 'Ekstra dag efter dag {n}', sv: 'Extra dag efter dag {n}', en: 'Spare day after day {n}'}
  rations_at_start: {da: '{n} ved afrejsen.', sv: '{n} vid avfärden.', en: '{n} at the start.'}
  rations_go_on:
    da: '{n} tilovers fra forrige rejse, hvis der ikke er købt flere.'
    sv: '{n} kvar från förra resan, om inga fler har köpts.'
    en: '{n} left from the last journey, unless more were bought.'
  rations_run_out:
    da: De slipper op på dag {day}.
    sv: De tar slut dag {day}.
    en: They run out on day {day}.
  rations_last:
    da: Der er {n} tilbage ved ankomsten, hvis intet går tabt.
    sv: '{n} finns kvar vid framkomsten, om inget går förlorat.'
    en: '{n} left on arrival, if none are lost.'
  rations_found: {da: 'Fundne rationer: {n}.', sv: 'Hittade ransoner: {n}.', en: 'Rations found: {n}.'}
  found: {da: Fundet, sv: Hittat, en: Found}
  n_short: {da: 'mangler {n}', sv: '{n} saknas', en: '{n} short'}
  xp_n: {da: '{n} eventyrpoint', sv: '{n} EP', en: '{n} XP'}
  event: {da: Begivenhed, sv: Händelse, en: Event}
  events: {da: Begivenheder, sv: Händelser, en: Events}
  adventure: {da: Et eventyr, sv: Äventyr, en: Adventure}
  good: {da: Rejsen går godt, sv: God dag, en: Good day}
  quiet: {da: Begivenhedsløs dag, sv: Lugn dag, en: Quiet day}
  incident: {da: Hændelse, sv: Händelse, en: Incident}
  rendezvous: {da: Rendezvous, sv: Möte, en: Rendezvous}
  lost: {da: Faret vild, sv: Vilse, en: Lost}
  mishap: {da: Uheld, sv: Missöde, en: Mishap}
  storm: {da: Uvejr, sv: Oväder, en: Storm}
  accident: {da: Ulykke, sv: Olycka, en: Accident}
  unsafe_road: {da: Usikker vej, sv: Osäker väg, en: Unsafe road}
  wonder: {da: Under, sv: Järtecken, en: Wonder}
  secret: {da: Kun til spilleder, sv: Bara för SL, en: Game master only}
  who: {da: Hvem, sv: Vilka, en: Who}
  mood: {da: Stemning, sv: Sinnesstämning, en: Mood}
  who_each: {da: hver især, sv: var och en, en: each}
  who_one: {da: én, sv: en, en: one}
  weather: {da: Vejr, sv: Väder, en: Weather}
  tomorrow: {da: I morgen, sv: I morgon, en: Tomorrow}
  incident_table: {da: Hændelser, sv: Händelsetabell, en: Incident table}
  ask_travel_table:
    da: '{title}, rejsetabellen ({bonus}): Hvad viser 1t20?'
    sv: '{title}, omenslaget ({bonus}): Vad visar 2T8?'
    en: '{title}, the day''s roll ({bonus}): What do the dice show?'
  ask_incident:
    da: '{title}, hændelsens art: Hvad viser 1t20?'
    sv: '{title}, vilken händelse: Vad visar 2T8?'
    en: '{title}, which incident: What do the dice show?'
  for_real_dice:
    da: Rutens tabeller til rigtige terninger
    sv: Ruttens tabeller för riktiga tärningar
    en: The route's tables, for real dice
  each_leg: {da: Hver etape, sv: Varje dag, en: Each leg}
  event_numbers:
    da: 'Kast: begivenhedens nummer'
    sv: 'Slag: händelsens nummer'
    en: 'Roll: the event''s number'
  about_event_numbers:
    da: En t66 er to t6, læst som tiere og enere. Rul om, hvis kastet ikke står i listen. [Klammer] betyder et kast på tabellen med det navn, og [=klammer] det samme resultat igen.
    sv: En T66 är två T6, lästa som tiotal och ental. Slå om ifall slaget inte finns i listan. [Hakparentes] betyder ett slag på tabellen med det namnet, och [=hakparentes] samma resultat igen.
    en: A d66 is two d6, read as tens and ones. Roll again if the result is not listed. [Brackets] mean a roll on the table of that name, and [=brackets] the same result again.
  spring: {da: Forår, sv: Vår, en: Spring}
  summer: {da: Sommer, sv: Sommar, en: Summer}
  autumn: {da: Efterår, sv: Höst, en: Autumn}
  winter: {da: Vinter, sv: Vinter, en: Winter}
  # Journeys at the table
  for_the_players_dice: {da: spillerne ruller selv, sv: spelarna slår själva, en: the players roll}
  travel_log: {da: Rejselog, sv: Reselogg, en: Travel log}
  scene: {da: Scene, sv: Scen, en: Scene}
  scenes: {da: Scener, sv: Scener, en: Scenes}
  log_found: {da: Fundne rationer, sv: Hittade ransoner, en: Rations found}
  log_left: {da: Rationer tilbage, sv: Ransoner kvar, en: Rations left}
  extra_day: {da: ekstra dag, sv: extra dag, en: spare day}
  below_ground: {da: under jorden, sv: under jord, en: below ground}
  rations_a_day:
    da: Selskabet spiser {n} om dagen.
    sv: Sällskapet äter {n} om dagen.
    en: The party eats {n} a day.
  rations_need_finding:
    da: Finder I ikke flere, slipper de op på dag {day}.
    sv: Om inga hittas tar de slut dag {day}.
    en: If none are found, they run out on day {day}.
  plan_holds: {da: Planen lykkedes, sv: Planen höll, en: The plan succeeded}
  incident_ignored:
    da: En hændelse er ignoreret (dagen får ingen scene)
    sv: En händelse har undvikits (dagen får ingen scen)
    en: An incident was ignored (that day has no scene)
  how_to_take_scenes:
    da: Tag den første ubrugte scene for udfaldet, og kryds den af. Hændelsernes art er allerede rullet. En dag, der går tabt, rulles som dagen før, på en af de ekstra linjer.
    sv: Ta den första oanvända scenen för utfallet och kryssa för den. Händelsernas art är redan slagen. En dag som går förlorad slås som dagen före, på en av de extra raderna.
    en: Take the first unused scene for the outcome, and tick it. The kind of each incident is rolled already. A day that is lost is rolled like the day before, on a spare line.
  if_scenes_run_out:
    da: Scenerne rækker til rutens dage på mindst 19 af 20 rejser, med lidt ekstra til tabte dage. Løber en liste tør, så rul på tabellen igen, til I får et udfald med en ubrugt scene.
    sv: Scenerna räcker till ruttens dagar på minst 19 av 20 resor, med lite extra för förlorade dagar. Om en lista tar slut slår ni om på tabellen tills ni får ett utfall med en oanvänd scen.
    en: The scenes cover the route's days on at least 19 journeys in 20, with a few to spare for lost days. If a list runs out, roll on the table again until the outcome has an unused scene.
  after_the_journey:
    da: 'Bagefter, med scenernes numre, de fundne rationer og dagene i alt:'
    sv: 'Efteråt, med scenernas nummer, de hittade ransonerna och antalet dagar:'
    en: 'Afterwards, with the scenes'' numbers, the rations found and the days in all:'
  after_playing:
    da: 'Bagefter føres det ind i kampagnen, som så siger, hvad der kan tildeles:'
    sv: 'Efteråt förs det in i kampanjen:'
    en: 'Afterwards, enter it in the campaign, which then says what there is to award:'
  played_files: {da: KAMPAGNE FIL, sv: KAMPANJ FIL, en: CAMPAIGN FILE}
  # Dice and tables
  tables: {da: Tabeller, sv: Tabeller, en: Tables}
  die: {da: Terning, sv: Tärning, en: Die}
  rows: {da: Rækker, sv: Rader, en: Rows}
  chance: {da: Chance, sv: Chans, en: Chance}
  needs_modifier:
    da: "{die} siger ikke, hvor meget der lægges til, så chancerne kendes først, når du angiver en modifikator."
    sv: "{die} anger inte hur mycket som läggs till, så chanserna går att räkna ut först när du anger en modifikation."
    en: "{die} does not say how much is added, so the chances are known only once you give a modifier."
  total: {da: I alt, sv: Summa, en: Total}
  at_least: {da: Mindst, sv: Minst, en: At least}
  dropped: {da: kasseret, sv: bortplockat, en: dropped}
  # Sheets that come back
  notes_go_on: {da: fortsættes, sv: fortsätter, en: continued}
  not_for_sale:
    da: det er ikke til salg her.
    sv: det är inte till salu här.
    en: it is not for sale here.
  not_on_offer:
    da: det kan ikke vælges her.
    sv: det går inte att välja här.
    en: it is not on offer here.
  # Dice and tables
  mean_roll: {da: Gennemsnit, sv: Medelvärde, en: Mean}
  explodes_at_most:
    da: En terning eksploderer højst {n} gange.
    sv: En tärning exploderar högst {n} gånger.
    en: A die explodes at most {n} times.
