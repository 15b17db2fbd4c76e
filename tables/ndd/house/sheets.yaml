labels:
  use_of: {da: '{name}, brug', en: '{name}, use'}
  slot_of: {da: 'Styrke {n}, kastet formular', en: 'Strength {n}, spell cast'}
