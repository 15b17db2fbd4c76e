labels:
  cut_marks: {da: Klippemærker, sv: Klippmärken, en: Cut marks}
  rule: {da: Regel, sv: Regel, en: Rule}
  spell: {da: Formular, sv: Besvärjelse, en: Spell}
  magic_item: {da: magisk genstand, sv: magiskt föremål, en: magic item}
