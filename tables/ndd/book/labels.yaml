labels:
  # Titles
  list_classes: {da: Klasser, en: Classes}
  list_paths: {da: Halvorkens forløb, en: The half-orc's paths}
  list_features: {da: Særlige evner, en: Special abilities}
  list_cults: {da: Kulte, en: Cults}
  list_traditions: {da: Magitraditioner, en: Traditions of magic}
  list_monsters: {da: Monstre, en: Monsters}
  list_hirelings: {da: Lejesvende, en: Hirelings}
  # Characters
  str: {da: STY, en: STR}
  int: INT
  wis: {da: VIS, en: WIS}
  dex: {da: BEH, en: DEX}
  con: {da: UDH, en: CON}
  cha: {da: KAR, en: CHA}
  str_full: {da: Styrke, en: Strength}
  int_full: {da: Intelligens, en: Intelligence}
  wis_full: {da: Visdom, en: Wisdom}
  dex_full: {da: Behændighed, en: Dexterity}
  con_full: {da: Udholdenhed, en: Constitution}
  cha_full: {da: Karisma, en: Charisma}
  class: {da: Klasse, en: Class}
  from_class: {da: klasse, en: class}
  path: {da: Forløb, en: Path}
  cult: {da: Kult, en: Cult}
  tradition: {da: Magitradition, en: Tradition}
  level: {da: Niveau, en: Level}
  level_n: {da: 'niveau {n}', en: 'level {n}'}
  blank_heading: {da: 'Navn, klasse og niveau', en: 'Name, class and level'}
  score: {da: Værdi, en: Score}
  bonus: Bonus
  resists: res.
  hit_points: {da: Livspoint, en: Hit points}
  hit_points_per_level: {da: Livspoint pr. niveau, en: Hit points per level}
  con_per_level: {da: UDH pr. niveau, en: CON per level}
  dying_and_dead: {da: 'Døende ved 0, død ved {n}', en: 'Dying at 0, dead at {n}'}
  healing_dice: {da: 'Førstehjælp heler {die}, en nat {night}', en: 'First aid heals {die}, a night {night}'}
  first_aid_roll: {da: "Du giver førstehjælp med {bonus} mod {dc}", en: "You give first aid at {bonus}, DC {dc}"}
  healing_die: {da: Helingsterning, en: Healing die}
  attack_bonus: {da: Angrebsbonus, en: Attack bonus}
  resistance: {da: Resistens, en: Resistance}
  travel: {da: Rejse, en: Travel}
  first_aid: {da: Førstehjælp, en: First aid}
  movement: {da: Bevægelse, en: Movement}
  with_a_free_hand: {da: med skjold, en: with the shield}
  weapons: {da: Våben, en: Weapons}
  all_weapons: {da: Alle, en: All}
  to_hit: {da: Angreb, en: To hit}
  damage: {da: Skade, en: Damage}
  extreme_success: {da: Ekstrem succes, en: Extreme success}
  or_instead: {da: 'På {faces} kan du i stedet vælge:', en: 'On {faces} you may choose instead:'}
  long_range: {da: 'lang rækkevidde giver {n} på angrebet', en: 'long range is {n} to hit'}
  thrown: {da: kastet, en: thrown}
  effect_on: {da: 'effekt på {faces}', en: 'effect on {faces}'}
  slow: {da: langsom, en: slow}
  features: {da: Særlige evner, en: Special abilities}
  group_social: {da: social handling, en: social action}
  group_resistance: {da: forbedret resistens, en: improved resistance}
  choose_n: {da: 'vælg {n}', en: 'choose {n}'}
  per_day: {da: '{n} pr. dag', en: '{n} a day'}
  per_fight: {da: '{n} pr. kamp', en: '{n} a fight'}
  per_journey: {da: '{n} pr. rejse', en: '{n} a journey'}
  spell_attack: {da: Magisk angreb, en: Magical attack}
  spell_slots: {da: Formularer pr. styrke, en: Spells per strength}
  strength_n: {da: 'Styrke {n}', en: 'Strength {n}'}
  about_preparing:
    da: Sæt kryds ved dagens formularer om morgenen, og kryds styrken af, når du bruger en. ◆ er et forslag til i dag.
    en: In the morning, tick the spells that you choose; tick the strength when you cast one. ◆ is a suggestion for today.
  suggested: {da: forslag til i dag, en: suggested for today}
  about_initiative:
    da: initiativ er {die} + handlingens værdi, laveste først
    en: initiative is {die} + the action's value, lowest first
  gold: {da: Guld, en: Gold}
  gold_n: {da: '{n} gs', en: '{n} gp'}
  special_n: {da: 'særligt udstyr {n}', en: 'special gear {n}'}
  xp: {da: Eventyrpoint, en: XP}
  xp_short: {da: Point, en: XP}
  next_level_at: {da: '(niveau {level} ved {xp})', en: '(level {level} at {xp})'}
  ask_placing: {da: Fordel dine rul, en: Place your rolls}
  about_scores:
    da: Hvert rul kan bruges én gang, og de to, der bliver tilovers, giver guld og særligt udstyr. Har du slået med dine egne terninger, så skriv de tal i stedet.
    en: Each roll can be used once, and the two that are left give gold and special gear. If you have rolled your own dice, type those numbers instead.
  key_ability: {da: Vigtig for din klasse., en: Important to your class.}
  ask_gear_score: {da: Startguld, en: Starting gold}
  about_gear_score:
    da: Af de to sidste rul giver det ene guld. Det andet afgør, hvilket særligt udstyr du har med.
    en: Of the last two rolls, one gives gold. The other decides which special gear you bring.
  gold_and_special:
    da: '{gold} til guld og {special} til særligt udstyr.'
    en: '{gold} for gold and {special} for special gear.'
  ask_spell_slot: {da: 'Dagens {slot}. formular (styrke {strength})', en: 'Today''s spell {slot} (strength {strength})'}
  about_spell_slot:
    da: Du kender dem alle og kan vælge om hver morgen. Dit valg får et ◆ på arket.
    en: You know them all, and can choose anew each morning. Your choice gets a ◆ on the sheet.
  chosen_today: {da: valgt i dag, en: chosen today}
  gained_at:
    da: du fik den på niveau {level}, og ingen evne kan tages to gange.
    en: it was gained at level {level}, and nothing is owned twice.
  granted_at: {da: 'klassen giver den på niveau {level}.', en: 'the class grants it at level {level}.'}
  path_belongs: {da: 'forløbet {path} hører til {name}.', en: 'the path {path} belongs to {name}.'}
  wears_no_armour: {da: '{name} kan ikke bruge rustning eller skjold.', en: '{name} cannot use armour or shields.'}
  not_rolled: {da: det rul har du ikke tilovers., en: you have no such roll left.}
  ask_ability: {da: 'Niveau {level}: vælg en evne', en: 'Level {level}: choose an ability'}
  ask_weapon: {da: 'Våben (du har {gold} gs)', en: 'Weapon (you have {gold} gp)'}
  ask_second_weapon: {da: 'Ekstra våben (du har {gold} gs)', en: 'Second weapon (you have {gold} gp)'}
  ask_armour: {da: 'Rustning (du har {gold} gs)', en: 'Armour (you have {gold} gp)'}
  ask_shield: {da: 'Skjold (du har {gold} gs)', en: 'Shield (you have {gold} gp)'}
  # Opponents
  threshold: {da: Tærskel, en: Threshold}
  wounds: {da: Sår, en: Wounds}
  morale: Morale
  people: {da: folk, en: people}
  beast: {da: dyr, en: beast}
  spirit: {da: vætte, en: spirit}
  undead: {da: udød, en: undead}
  giant: {da: kæmpe, en: giant}
  monster: {da: uhyre, en: monster}
  appearing: {da: Antal, en: Number}
  wage: {da: Løn, en: Wage}
  gold_a_day: {da: '{n} gs om dagen', en: '{n} gp a day'}
  resist_with: {da: 'resistens ({ability}) mod {n}', en: 'resist ({ability}) against {n}'}
  hit_and_kill: {da: Heltene rammer / dræber den med ét slag, en: The heroes hit / kill it with one blow}
  about_wounds:
    da: Skade på {threshold} eller mere dræber straks. Mindre giver ét sår, og sår nummer {wounds} dræber.
    en: Damage of {threshold} or more kills at once. Less deals one wound, and wound number {wounds} kills.
  morale_check:
    da: Når {n} er faldet, flygter resten, hvis 1t20 viser over {morale}.
    en: With {n} down, the rest flee if 1d20 rolls above {morale}.
  # Journeys
  travel_table: {da: Rejsetabellen, en: Travel table}
  dc: {da: Sværhedsgrad, en: DC}
  dc_n: {da: 'Mod {n}', en: 'DC {n}'}
  assisting: {da: 'Hjælpere mod {dc}', en: 'Assisting, DC {dc}'}
  succeeds: {da: klarer den, en: makes it}
  fails: {da: fejler, en: fails}
  turned: {da: reddes, en: is rescued}
  on_success: {da: Succes, en: Success}
  on_failure: {da: Fiasko, en: Failure}
  if_pathfinder:
    da: 'Hvis stifinderen lægger {n} til resultatet, sker dette i stedet:'
    en: 'If the pathfinder adds {n} to the result, this happens instead:'
  if_pathfinder_lowers:
    da: 'Hvis stifinderen trækker {n} fra resultatet, sker dette i stedet:'
    en: 'If the pathfinder takes {n} off the result, this happens instead:'
  journey_xp:
    da: '{n} for undere og kortlægning.'
    en: '{n} for wonders and mapping.'
  ask_check:
    da: '{title}, {name} ({bonus} mod {dc}): Hvad viser 1t20?'
    en: '{title}, {name} ({bonus} against DC {dc}): What does 1d20 show?'
  days: {da: Dage, en: Days}
  legs: {da: Etaper pr. dag, en: Legs a day}
  on_the_check: {da: På tjekket, en: On the check}
  each_success: {da: Hver succes, en: Each success}
  each_failure: {da: Hver fiasko, en: Each failure}
  planning_per_day: {da: Planlægning pr. dag, en: Planning per day}
  how_to_plan:
    da: Én lægger ruten med et tjek mod {dc}. De andre hjælper til med tjek mod {assist}, og hver succes giver {bonus}. Lykkes planen, må selskabet ignorere én hændelse.
    en: One plans against DC {dc}. The others assist against {assist}, and each success gives {bonus}. If the plan succeeds, the party may ignore one incident.
  how_to_travel:
    da: Alle laver et rejsetjek. Rul så 1t20 på rejsetabellen med bonus og straf for succeser og fiaskoer, og 1t20 mere ved en hændelse. Under fouragering giver et tjek, der klares med {margin} eller mere, {rations} rationer.
    en: Everyone makes a travel check. Then roll 1d20 on the travel table, modified by each success and failure, and roll another 1d20 for an incident. When foraging, a check made by {margin} or more finds {rations} rations.
  may_rescue:
    da: Succes med {n} eller mere redder en rejsefælles tjek.
    en: A success by {n} or more rescues a companion's check.
  forage_in_season:
    da: En heldig fouragering giver {n} i stedet for {usual} rationer.
    en: Good foraging finds {n} instead of {usual} rations.
  per_check: {da: 'Pr. tjek', en: 'Per check'}
  how_to_log:
    da: Alle ruller 1t20 + tallet ved deres felt mod dagens sværhedsgrad; sæt kryds ved succes. Hver succes og hver fiasko lægger sit tal til 1t20 på rejsetabellen.
    en: Everyone rolls 1d20 + the number by their box against the day's DC; tick a success. Each success and each failure adds its number to 1d20 on the travel table.
  how_to_forage:
    da: Under fouragering giver hvert tjek, der lykkes med mindst {margin}, +{rations} til rationerne.
    en: When foraging, each check made by {margin} or more adds {rations} to the rations.
  mapping_xp: {da: '{n} for kortlægning. En scenes egne point står ved dens navn.', en: "{n} for mapping. A scene's own XP stands by its name."}
  hit_points_left: {da: Livspoint tilbage, en: Hit points left}
  slots_spent: {da: Brugte formularer, en: Spells cast}
  uses_spent: {da: Brugte evner, en: Uses spent}
  spells_ticked: {da: Dagens formularer, en: Today's spells}
  hit_points_of: {da: '{n} af {most} livspoint', en: '{n} of {most} hit points'}
  may_shift: {da: 'Må lægge {n} til på rejsetabellen.', en: 'May add {n} on the travel table.'}
  may_lower: {da: 'Må trække {n} fra på rejsetabellen.', en: 'May subtract {n} on the travel table.'}
  # Dungeons
  or_damage: {da: 'ellers {dice} skade', en: 'or take {dice} damage'}
  coins_n: {da: '{n} gs i mønt', en: '{n} gp in coin'}
  gold_is_xp:
    da: Hvert guldstykke, der kommer med hjem, giver 1 eventyrpoint
    en: Every gold piece that is brought home is one XP
  coin_name: {da: gs, en: gp}
  reward_deeds: {da: 'Bedrifter i {site}', en: 'Deeds in {site}'}
  reward_clues: {da: 'Ledetråde, {n} for hver', en: 'Clues, {n} for each'}
  reward_ending: {da: Historien ført til ende, en: The story brought to an end}
  reward_road:
    da: Læg vejens scener til. Guld, der kommer med hjem, giver desuden lige så mange point.
    en: Add the road's scenes. Gold that is brought home also gives as much XP.
  deed: {da: Bedrift, en: Deed}
  at_most: {da: Højst, en: At most}
  earned: {da: Opnået, en: Earned}
  xp_room: {da: Rum, en: Room}
  xp_trap: {da: Fælde overlevet, en: Trap survived}
  xp_disarm: {da: Fælde demonteret, en: Trap disarmed}
  xp_mystery: {da: Mysterium, en: Mystery}
  xp_wonder: {da: Under, en: Wonder}
  xp_mapping: {da: Kortlægning, en: Mapping}
  gold_brought_home: {da: '{n} gs bragt hjem', en: '{n} gp brought home'}
  deeds_in_all: {da: Bedrifter i alt, en: Deeds in all}
  gold_at_home: {da: 'Guld, der kommer med hjem', en: Gold that is brought home}
  xp_for_each:
    da: Med guldet bliver det højst {xp} eventyrpoint pr. helt i et selskab på {n}.
    en: With the gold, that is at most {xp} XP a hero in a party of {n}.
  party_file: {da: KARAKTERFIL, en: CHARACTER-FILE}
  award_both:
    da: 'Klarer de det hele, så tildel {xp} point og {gold} guld. Guldet omregnes automatisk til point, så læg det ikke oveni:'
    en: 'If they manage it all, award {xp} XP and {gold} gold. The gold is turned into XP for you, so do not add it:'
  award_xp: {da: 'Tildel {xp} point:', en: 'Award {xp} XP:'}
  award_gold:
    da: 'Tildel {gold} guld, når det er hjemme. Det omregnes automatisk til point:'
    en: 'Award {gold} gold once it is home. It is turned into XP for you:'
  # For packs that have copied the first dungeon template
  shared_by: {da: 'Til hver af {n}', en: 'For each of {n}'}
