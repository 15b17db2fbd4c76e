house_rules:
  health: base_health + 1 + kamp / 2
  mana: 2 * andlighet
  carrying: 10 + kamp / 2
  silver: 2T8+4
  unarmed: obevapnad
  usual_quality: normal
  starting_rations: 5
  rations_per_day: 1
  ration_price: 1
  seasons: {days: 91, forage: {autumn: -3, winter: 3}}
  rest: {usual_comfort: 4, most_comfort: 8, comfort_per_skada: 2, hunger: 2, dead_above: 3}
  largest_horde: 8
  # In an encounter, anything larger than a human fights singly.
  largest_size_in_horde: 0
  # In simulated fights an opponent's first action point goes to Anfall, then Gard, then Manövrera.
  fight_plan: {opening_shots: 1, gard_from: 2, manoeuvre_from: 3}
  # What a stat block's odds are against when no party is given.
  usual_gard: 9
  travel:
    terrains: {known: 3, mapped: 6, unknown: 9, explore: 12}
    night: 3
    foraging: 3
    forage_against: 9
    hard_terrain: [forest, mountains, marsh, underground]
    slow_terrains: [explore]
    slowed: 0.5
    # 5, 10 and 20 km in eight hours are the paces of Följa spår.
    days:
      vml: {km: 0, omen: -4, food: 0}
      ml: {km: 5, omen: -2, food: 0}
      dl: {km: 10, omen: -1, food: 1}
      l: {km: 20, omen: 0, food: 2}
      vl: {km: 20, omen: 1, food: 3}
    planning_check: information
    planning_against: 0
    planning_days_per_step: 3
    planning_step: 3
    planning_needs: dl
    outcomes: {incident: -100, quiet: 8, good: 11, adventure: 14}
    incidents: {accident: 2, storm: 5, lost: 7, rendezvous: 9, unsafe_road: 11, mishap: 12, wonder: 14}
  dungeons:
    usual_rooms: 8
    silver: 18 * level * heroes
    mix: [opponents, trap, mystery, treasure, opponents, wonder, quiet, opponents]
    gold_shares: {heart: 0.6, treasure: 0.25, opponents: 0.05}
    percent_of_worth: [80, 120]
    valuables_share: 0.7
    most_valuables: 4
    magic_percent: {heart: 60, treasure: 20}
    magic_levels_early: 0
    trap_levels: 3
  adventures: {rooms: 6, days: 2, pay: 5 * level * heroes, ep: 1}
  regions:
    levels: 3
    rooms: [6, 10]
    percent: {sea: 19, lake: 2, mountains: 11, hills: 12, marsh: 6, forest: 27}
