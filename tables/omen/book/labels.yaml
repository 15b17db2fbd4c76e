labels:
  # Titles
  title_check: {sv: Framgångsslag, en: Check}
  title_craft: {sv: Tillverka, en: Craft}
  title_brew: {sv: Tillreda, en: Brew}
  title_repair: {sv: Reparera, en: Repair}
  list_archetypes: {sv: Arketyper, en: Archetypes}
  list_backgrounds: {sv: Bakgrunder, en: Backgrounds}
  list_skills: {sv: Färdigheter, en: Skills}
  list_talents: {sv: Talanger, en: Talents}
  list_checks: {sv: Framgångstabeller, en: Checks}
  list_creatures: {sv: Varelser, en: Creatures}
  list_npcs: {sv: Folk, en: People}
  list_craftables: {sv: Att tillverka, en: Things to craft}
  list_materials: {sv: Material, en: Materials}
  list_extracts: Extrakt
  list_extra_effects: {sv: Extraeffekter, en: Extra effects}
  # Characters
  kamp: Kamp
  smidighet: Smidighet
  kunskap: Kunskap
  andlighet: Andlighet
  about_kamp:
    sv: Anfall, Gard, Ducka, initiativ och Hälsa.
    en: Attacks, Gard, Ducka, initiative and Hälsa.
  about_smidighet: {sv: 'Klättra, simma och dyrka lås.', en: 'Climbing, swimming and picking locks.'}
  about_kunskap:
    sv: Lärdom, brygder och sårvård.
    en: Knowing things, brewing and staunching blood.
  about_andlighet: {sv: 'Besvärjelser, Förnimma och Mana.', en: 'Spells, Sense and Mana.'}
  blank_heading: {sv: 'Namn, bakgrund, EP och Storlek', en: 'Name, background, EP and size'}
  archetype: {sv: Arketyp, en: Archetype}
  background: {sv: Bakgrund, en: Background}
  folk: Folk
  upbringing: {sv: Uppväxt, en: Upbringing}
  livelihood: {sv: Livnäring, en: Livelihood}
  nature: {sv: Natur, en: Nature}
  attribute: {sv: Egenskap, en: Attribute}
  skill: {sv: Färdighet, en: Skill}
  skills: {sv: Färdigheter, en: Skills}
  talent: {sv: Talang, en: Talent}
  talents: {sv: Talanger, en: Talents}
  spell: {sv: Besvärjelse, en: Spell}
  needs: {sv: kräver, en: needs}
  ep: EP
  cap: {sv: tak, en: cap}
  experience: {sv: Erfarenhet, en: Experience}
  from_experience: {sv: erfarenhet, en: experience}
  experience_bonus: {sv: Erfarenhetsbonus, en: Experience bonus}
  bonus_short: {sv: Erf.bonus, en: Exp. bonus}
  damage_dice: {sv: Anfallets Skadetärningar, en: An attack's damage dice}
  dice_by_band: {sv: Skadetärningar, en: Damage dice}
  about_ladder:
    sv: vad varje EP gav, och i kursiv vad de nästa ger
    en: what each EP bought, and in italics what the next ones bring
  about_archetype:
    sv: Arketypen ger din startutrustning och styr tärningarna. Alla färdigheter och talanger går ändå att välja.
    en: The archetype gives your starting kit and steers the dice. It bars no skill or talent.
  ask_armour: {sv: Rustning, en: Armour}
  ask_shield: {sv: Sköld, en: Shield}
  silver_n: '{n} silver'
  gives_skill_twice: {sv: det skulle ge samma färdighet två gånger., en: it would give a skill twice.}
  no_skill_twice: {sv: en bakgrund ger ingen färdighet två gånger., en: a background gives no skill twice.}
  at_cap: {sv: 'den har nått taket på {cap}.', en: 'it is at this tier''s cap of {cap}.'}
  spread_attributes:
    sv: minst {n} olika Egenskaper måste höjas på varje Erfarenhetsnivå.
    en: at least {n} different attributes must rise in each tier.
  owned_already: {sv: du har den redan., en: it is owned already.}
  known_already: {sv: du kan den redan., en: it is known already.}
  needs_first: {sv: 'först krävs {needs}.', en: 'it needs {needs} by then.'}
  needs_both_hands: {sv: '{weapon} kräver båda händerna.', en: '{weapon} needs both hands.'}
  not_in_kit:
    sv: något så dyrt ingår inte i din arketyps startutrustning. Du kan köpa det för silver.
    en: your archetype starts with nothing so dear. You can buy it for silver.
  ask_point: 'EP {ep}: {grant}'
  size: {sv: Storlek, en: Size}
  raud: Raud
  mana: Mana
  spirit: {sv: av Andlighet, en: from Andlighet}
  health: Hälsa
  base_health: Bashälsa
  build: {sv: av Kamp, en: from Kamp}
  about_track: {sv: räkna ihop båda raderna, en: add the two rows together}
  skada: Skada
  utmattning: Utmattning
  unhurt: {sv: Oskadd, en: Unhurt}
  hurt: Skadad
  about_hurt:
    sv: '{points} Handlingspoäng, {checks} på slag'
    en: '{points} action point, {checks} on checks'
  down: Sänkt
  complications: Komplikationspoäng
  action_points: {sv: Handlingspoäng, en: Action points}
  plus_quick: {sv: '+ {n} snabb', en: '+ {n} quick'}
  about_initiative:
    sv: 'lägst Storlek ({size}) först; vid lika: {bonus}'
    en: 'smallest size ({size}) first; on a tie: {bonus}'
  gard: Gard
  ducka: Ducka
  armour: Rustningsvärde
  armour_short: {sv: Rustning, en: Armour}
  soaks: {sv: '{n} per Skadetärning', en: '{n} per damage die'}
  stops_shots: {sv: 'sköld {n} mot skott', en: 'shield {n} against shots'}
  attack: {sv: Anfall, en: Attack}
  melee: {sv: Närstrid, en: Melee}
  counter: {sv: Motvärn, en: Counter}
  damage_bonus: Skadebonus
  load_n: {sv: 'ladda {n}', en: 'load {n}'}
  within_hx: {sv: Inom Hx, en: Within Hx}
  defends_with: {sv: Försvar mot, en: Defence against}
  resist_influence: {sv: Inflytande, en: Influence}
  resist_hypnosis: {sv: Hypnos, en: Hypnosis}
  resist_destruction: {sv: Förstörelse, en: Destruction}
  quality: {sv: Kvalitet, en: Quality}
  wear: Slitage
  carrying: Bärförmåga
  weighs: {sv: Vikt i Bök, en: Weighs (Bök)}
  silver: Silver
  # Checks
  checks: {sv: Framgångsslag, en: Checks}
  value: {sv: Värde, en: Value}
  given_value: {sv: angivet, en: given}
  against: Motstånd
  easiest_row: {sv: 'det lägsta: {row}', en: 'the lowest: {row}'}
  by_difficulty: {sv: Efter svårighetsgrad., en: By difficulty.}
  difficulty: {sv: Svårighetsgrad, en: Difficulty}
  outcome: Utfall
  about_outcome: {sv: '{dice} + Värde − Motstånd', en: '{dice} + value − Motstånd'}
  vml: {sv: Väldigt misslyckat, en: Bad failure}
  ml: {sv: Misslyckat, en: Failure}
  dl: {sv: Delvis lyckat, en: Partial success}
  l: {sv: Lyckat, en: Success}
  vl: {sv: Väldigt lyckat, en: Great success}
  advantage: Fördel
  advantage_n: Fördel {n}
  without: {sv: 'utan {skill}', en: 'without {skill}'}
  the_roll: {sv: Slag, en: Roll}
  the_dice: {sv: Tärningar, en: Dice}
  time: {sv: Tidsåtgång, en: Time}
  taking_time: {sv: Ta sin tid, en: Taking time}
  complication: {sv: Vanlig Komplikation, en: Usual Komplikation}
  about_risky:
    sv: 'Riskabelt: Olyckan inträffar om Utfallet är delbart med {n} ({share}). Du får varken sänka Utfallet eller ta en Komplikation.'
    en: 'Risky: the mishap happens if {n} divides the Utfall ({share}). You may neither lower the Utfall nor take a Komplikation.'
  about_risky_advantage:
    sv: Chanserna gäller om du behåller de högsta tärningarna. Ett annat val kan ibland undvika Olyckan.
    en: The chances are for keeping the highest dice. Another choice can sometimes avoid the mishap.
  mishap_happens: {sv: Olyckan inträffar!, en: The mishap happens!}
  spell_not_known: {sv: '{name} kan inte {spell}.', en: '{name} does not know {spell}.'}
  chance_of_each_band: {sv: Chans för varje Utfall, en: The chance of each band}
  action: {sv: Handling, en: Action}
  effect: {sv: Verkan, en: Effect}
  quick: {sv: snabb, en: quick}
  reactive: {sv: reaktiv, en: reactive}
  group_offensive: {sv: Offensiva handlingar, en: Offensive actions}
  group_movement: {sv: Förflyttningar, en: Moves}
  group_defensive: {sv: Defensiva handlingar, en: Defensive actions}
  group_general: {sv: Allmänna handlingar, en: General actions}
  material: Material
  units: {sv: Enheter, en: Units}
  price: {sv: Pris, en: Price}
  hours: {sv: Timmar, en: Hours}
  hardness: Hårdhet
  tools: {sv: Redskap, en: Tools}
  lacks_tools:
    sv: '{name} har inga redskap som duger till detta och får låna eller köpa.'
    en: '{name} has no tools fit for this, and must borrow or buy some.'
  # Opponents
  odds_against: {sv: 'Mot Motstånd {n}', en: 'Against Motstånd {n}'}
  odds_nearest: {sv: På närmaste håll, en: At the nearest range}
  morale: {sv: Mod, en: Morale}
  flees_never: {sv: Flyr inte., en: Does not flee.}
  flees_at_once: {sv: Flyr när den första blir Skadad., en: Flees when the first is Skadad.}
  flees_at_half: {sv: Flyr när hälften är Skadade., en: Flees when half are Skadad.}
  flees_at_n: {sv: 'Flyr när {n} är Skadade.', en: 'Flees when {n} are Skadad.'}
  flees_with: {sv: 'flyr när {n} står kvar', en: 'flees with {n} standing'}
  standing: {sv: Stående, en: Standing}
  standing_at_least: {sv: 'Stående, minst', en: 'Standing, at least'}
  kamp_bonus: {sv: Antalsbonus, en: Numbers bonus}
  strain_factor: {sv: Ta-stryk-faktor, en: Strain factor}
  shooters_bonus: {sv: Antal skyttar, en: Shooters' bonus}
  n_shooters: {sv: 'skyttar: {n}', en: 'shooters: {n}'}
  strain: {sv: Påfrestning, en: Strain}
  hit: {sv: Träff, en: Hit}
  now: {sv: Nu, en: Now}
  against_is_whole:
    sv: Ett Motstånd som står i äventyret är hela Motståndet. Lägg till någons försvar bara när inget står.
    en: A Motstånd that the adventure gives is the whole of it. Add a person's defence only where none is given.
  up_to: {sv: 'högst {price}', en: 'up to {price}'}
  as_a_horde:
    sv: som hord Kamp {kamp}, Påfrestning ×{factor}
    en: as a horde Kamp {kamp}, strain ×{factor}
  as_hordes:
    sv: som horder om {sizes} Kamp {kamp}, Påfrestning ×{factor}
    en: as hordes of {sizes} Kamp {kamp}, strain ×{factor}
  hordes_of: {sv: 'strider som hord om {sizes}', en: 'fighting as a horde of {sizes}'}
  about_horde_odds:
    sv: 'Inom parentes: chansen i procent för VML/ML/DL/L/VL mot Motstånd {n} (skott: på närmaste håll).'
    en: 'In brackets: the per cent chance of VML/ML/DL/L/VL against Motstånd {n}, or for shots at the nearest range.'
  about_horde:
    sv: 'Dra av Storlek, Raud och rustning, multiplicera med faktorn och avrunda uppåt. Lägg Påfrestningen på en individ i taget: vid {n} är den Skadad och räknas inte längre. Skott når högst en individ per skytt och använder raden för skyttarnas antal, om den är lägre.'
    en: 'Take off size, Raud and armour, multiply by the factor and round up. Fill one member at a time: at {n} it is Skadad and no longer counts. Shots reach at most one member per shooter, and use the row for the number of shooters if that is lower.'
  # Journeys
  guide: {sv: vägvisare, en: guide}
  travel_table: {sv: Omenslag, en: Omen roll}
  distance: {sv: Sträcka, en: Distance}
  foraged: {sv: Hittade ransoner, en: Rations foraged}
  on_success: {sv: DL eller bättre, en: DL or better}
  on_failure: {sv: Annars, en: Otherwise}
  ask_check:
    sv: '{title}, {name} (Värde {value}, Motstånd {against}): Vad visar 2T8?'
    en: '{title}, {name} (value {value}, Motstånd {against}): What does 2d8 show?'
  forage_in_season:
    sv: Födosök har Motstånd {n} i stället för {usual}.
    en: Foraging has Motstånd {n} instead of {usual}.
  how_to_log:
    sv: Vägvisaren slår 2T8 + talet vid V minus dagens Motstånd; skriv utfallet på linjen. Det ändrar omenslaget, 2T8, och ger dagens kilometer, men gör inte resan längre.
    en: The guide rolls 2d8 + the number by G − the day's Motstånd; write the band on the line. It modifies the omen roll, 2d8, and gives the day's kilometres, but adds no days to the route.
  how_to_log_foraging:
    sv: Vid födosök slår alla 2T8 + talet vid F − {against}.
    en: When foraging, everyone rolls 2d8 + the number by F − {against}.
  extra_food:
    sv: 'ransoner {n} vid DL eller bättre'
    en: 'rations {n} on DL or better'
  roll_total: {sv: Summa, en: Total}
  raud_left: {sv: Raud kvar, en: Raud left}
  mana_left: {sv: Mana kvar, en: Mana left}
  guide_short: {sv: V, en: G}
  forage_short: F
  how_to_plan:
    sv: '{name} slår Information med Värde {value} mot Motstånd {against}. På DL eller bättre får sällskapet bortse från en händelse.'
    en: '{name} rolls Information with value {value} against Motstånd {against}. On DL or better the party may ignore one incident.'
  how_to_travel:
    sv: Vägvisaren slår mot sträckans Motstånd. Utfallet avgör dagens sträcka och justerar omenslaget, 2T8. Vid en händelse slås 2T8 igen. Vid födosök slår alla mot Motstånd {against}.
    en: The guide rolls against the stretch's Motstånd. The band gives the day's kilometres and modifies the omen roll, 2d8; an incident takes another 2d8. When foraging, everyone rolls against Motstånd {against}.
  # Sites, towns and adventures
  coin_name: silver
  coins_n: {sv: '{n} silver i mynt och bitar', en: '{n} silver in coin and hacksilver'}
  treasure_in_all: {sv: Skatter sammanlagt, en: Treasure in all}
  for_tier: {sv: 'för nivån {tier}', en: 'for the tier {tier}'}
  reward_ep: {sv: 'Var och en, när historien är slut', en: 'Each hero, when the story has ended'}
