labels:
  health_and_mana: {sv: Hälsa och Mana, en: Hälsa and Mana}
  by_house_rules: {sv: '{what} följer husregler', en: '{what} follow house rules'}
  spent_of: {sv: 'Förbrukad {what}', en: 'Spent {what}'}
