labels:
  health_and_mana: {sv: Hälsa och Mana, en: Hälsa and Mana}
  by_house_rules: {sv: '{what} följer husregler', en: '{what} follow house rules'}
  spent_of: {sv: 'Förbrukad {what}', en: 'Spent {what}'}
  these_subjects: {sv: dessa, en: these}
  gard_or_range: {sv: Gard eller räckvidd, en: Gard or range}
  turn_order:
    sv: 'turordning: lägst Storlek, sedan högst Initiativ, sedan högst Erfarenhetsbonus'
    en: 'order: smallest size, then highest Initiative, then highest experience bonus'
