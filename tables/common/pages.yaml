labels:
  page_short: {da: s., sv: s., en: p.}
  rooms_here: {da: Rummene på denne side, sv: Rummen på den här sidan, en: The rooms on this page}
  cover_picture:
    da: Et selskab på vej ud på eventyr
    sv: Ett sällskap på väg ut på äventyr
    en: A party setting out on an adventure
  town_picture: {da: Tage og røg fra en by, sv: Tak och rök från en by, en: The roofs and smoke of a town}
  road_picture: {da: En vej, sv: En väg, en: A road}
  continued: {da: fortsat, sv: fortsättning, en: continued}
  fight_order: {da: Rækkefølge, sv: Turordning, en: Order}
  measured_in:
    da: Målt i {n} gennemspillede kampe mod selskabet.
    sv: Uppmätt i {n} genomspelade strider mot sällskapet.
    en: Measured in {n} simulated fights against the party.
  rooms_measured:
    da: Hvert rums fare er målt for sig, i {n} gennemspillede kampe mod selskabet, som det står ved indgangen.
    sv: Varje rums fara är mätt för sig, i {n} genomspelade strider mot sällskapet som det är vid ingången.
    en: Each room's danger is measured by itself, in {n} simulated fights against the party as it goes in.
  creature_people: {da: Folk, sv: Folk, en: People}
  creature_beast: {da: Dyr, sv: Djur, en: Beast}
  creature_spirit: {da: Vætte, sv: Väsen, en: Spirit}
  creature_undead: {da: Udød, sv: Odöd, en: Undead}
  creature_giant: {da: Kæmpe, sv: Troll eller jätte, en: Giant}
  creature_monster: {da: Uhyre, sv: Odjur, en: Monster}
