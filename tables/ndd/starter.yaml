# yaml-language-server: $schema=schema.json
#
# In the app, add this folder, or a zip file of it, under "Your own content".
# On the command line, try it with this folder in the place of DIR:
#   builder ndd npc roeorm --pack DIR
#   builder table roll tavern-talk --pack DIR
#   builder pack check DIR

monsters:
  # A new id adds an entry. A text is one string, or one for each language.
  roeorm:
    name: {da: Roeorm, en: Turnip worm}
    text: {da: En bleg orm så tyk som et lår og med jord i mundvigen., en: A pale worm as thick as a thigh with soil round its mouth.}
    kind: beast
    level: 1
    landscapes: [plains, hills]
    threshold: 5
    wounds: 2
    defence: 11
    resistance: 10
    morale: 8
    appearing: 1t4+1
    attacks:
      - {name: {da: Bid, en: Bite}, bonus: 2, damage: 1t6}

weapons:
  # `extend` changes some keys of an entry that exists. `replace` and `remove` take all of it.
  svaerd:
    extend: true
    price: 12

tables:
  tavern-talk:
    name: {da: Krosnak, en: Tavern talk}
    rows:
      1-3: {da: "Mølleren har mistet [[2t6]] sække roer.", en: "The miller has lost [[2d6]] sacks of turnips."}
      4-5: {da: Markerne bølger i stille vejr., en: The fields ripple when there is no wind.}
      6: {da: Præsten køber fiskekroge så store som ankre., en: The priest is buying fish hooks the size of anchors.}

# Settings merge key by key. This one is a ruling that you can switch.
rules:
  con_bonus_per_level: false
