house_rules:
  score_dice: 3t6
  # Special gear for these scores stays valid when a pack's score_dice cannot roll them.
  special_gear_scores: [3, 18]
  starting_gold: 30 + score * 8 + (level - 1) * 60
  starting_rations: 7
  extra_gear: 3
  common_gear: [rygsaek, vandskind, fyrtoej]
  unarmed: ubevaebnet
  rations_per_day: 1
  ration_price: 1
  seasons: {days: 91, forage: {autumn: 1, winter: -2}}
  mapping_xp: {plains: 50, coast: 75, hills: 75, forest: 100, marsh: 125, mountains: 150, underground: 150}
  class_as_opponent:
    threshold: 3 + class_base / 2 + level + con
    wounds: max(2, hit_points / 8)
    morale: 10 + level / 2 + wis
  morale_check_at: 0.5
  dungeons:
    usual_rooms: 8
    per_level: 3.5
    deeds_per_room: 130
    least_gold_share: 0.2
    mix: [opponents, trap, mystery, treasure, opponents, wonder, quiet, opponents]
    room_xp: {quiet: 50, treasure: 50, trap: 50, mystery: 50, wonder: 50, opponents: 75, heart: 100}
    gold_shares: {heart: 0.6, treasure: 0.25, opponents: 0.05}
    percent_of_worth: [80, 120]
    valuables_share: 0.6
    most_valuables: 4
    magic_percent: {heart: 100, treasure: 35}
    magic_levels_early: 1
    # A party that has outgrown a trap by this many levels would barely notice it.
    trap_levels: 4
  adventures: {rooms: 6, days: 2, pay: 15 * level * heroes, xp: 400, clue_xp: 100}
  regions:
    levels: 5
    rooms: [6, 10]
    percent: {sea: 25, lake: 1, mountains: 8, hills: 12, marsh: 7, forest: 20}
