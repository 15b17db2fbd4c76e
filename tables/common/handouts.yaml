labels:
  cut_marks: {da: Klippemærker, sv: Klippmärken, en: Cut marks}
  rule: {da: Regel, sv: Regel, en: Rule}
  spell: {da: Formular, sv: Besvärjelse, en: Spell}
  magic_item: {da: magisk genstand, sv: magiskt föremål, en: magic item}
  title_handouts: {da: Til spillerne, sv: Till spelarna, en: For the players}
  handout_errand: {da: Opgaven, sv: Uppdraget, en: The errand}
  handout_in: {da: "i {town}", sv: "i {town}", en: "in {town}"}
  handout_patron: {da: For, sv: Åt, en: For}
  handout_pay: {da: Løn, sv: Lön, en: Pay}
  handout_deadline: {da: Frist, sv: Frist, en: Deadline}
  handout_days_gone: {da: "Dage, der er gået", sv: Dagar som har gått, en: Days gone}
  handout_we_know: {da: Det ved vi, sv: Det här vet vi, en: What we know}
  handout_notes: {da: Vores noter, sv: Våra anteckningar, en: Our notes}
  handout_map: {da: Kortet, sv: Kartan, en: The map}
  handout_bed: {da: Seng og aftensmad til én, sv: Bädd och kvällsmat för en, en: Bed and supper for one}
  handout_ware: {da: Vare, sv: Vara, en: Ware}
  handout_price: {da: Pris, sv: Pris, en: Price}
  handout_who: {da: Hvem, sv: Vem, en: Who}
  handout_wage: {da: Dagløn, sv: Dagslön, en: A day}
  handout_buyer:
    da: "{name} giver {share} af værdien."
    sv: "{name} ger {share} av värdet."
    en: "{name} pays {share} of what it is worth."
  handout_found: {da: I har fundet, sv: Ni har hittat, en: You have found}
  handout_thing: {da: Fund, sv: Fynd, en: Find}
  handout_worth: {da: Værdi, sv: Värde, en: Worth}
  handout_carried_by: {da: Bæres af, sv: Bärs av, en: Carried by}
  handout_coins: {da: Mønter, sv: Mynt, en: Coin}
  handout_cards: {da: Kort, sv: Kort, en: Cards}
  handout_holds_finds:
    da: "Filen har kort til ting, der ikke er fundet endnu. Hold dem tilbage, eller brug --no-finds, hvis den skal sendes."
    sv: "Filen har kort för saker som inte är hittade än. Håll dem undan, eller använd --no-finds om den ska skickas."
    en: "The file has the cards of things not yet found. Keep them back, or use --no-finds for a file to send."
  handout_house_rule: {da: husregel, sv: husregel, en: house rule}
  handout_finds:
    da: "Kort, som spillederen giver jer, når I finder tingen"
    sv: "Kort som spelledaren ger er när ni hittar saken"
    en: "Cards that the game master gives you when you find the thing"
