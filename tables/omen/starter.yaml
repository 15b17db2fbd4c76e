# yaml-language-server: $schema=schema.json
#
# In the app, add this folder, or a zip file of it, under "Your own content".
# On the command line, try it with this folder in the place of DIR:
#   builder omen npc farjkarl --pack DIR
#   builder table roll ferry-talk --pack DIR
#   builder pack check DIR

npcs:
  # A new id adds an entry. A text is one string, or one for each language.
  farjkarl:
    name: {sv: Färjkarl, en: Ferryman}
    text: {sv: En bredaxlad karl som luktar tjära., en: A broad-shouldered man who smells of tar.}
    landscapes: [coast, marsh]
    names: davan
    attributes: [kamp, smidighet, kunskap]
    core: [narkamp]
    kit: [[spjut], [dolk]]

weapons:
  # `extend` changes some keys of an entry that exists. `replace` and `remove` take all of it.
  svard:
    extend: true
    price: 40

tables:
  ferry-talk:
    name: {sv: Färjeprat, en: Ferry talk}
    rows:
      1-3: {sv: "Älven har tagit [[1T6]] båtar sedan islossningen.", en: "The river has taken [[1d6]] boats since the thaw."}
      4-5: {sv: Någon betalar för överfarten med gravsilver., en: Someone is paying the fare in grave silver.}
      6: {sv: Om natten går färjan över utan någon ombord., en: The ferry crosses empty at night.}

# Settings merge key by key.
house_rules:
  mana: 2 * andlighet
