to_the_game_master: {da: Tilbage til spillederen, sv: Tillbaka till spelledaren, en: Back to the game master}
format_handouts: {da: Til spillerne, sv: Till spelarna, en: For the players}
about_format_handouts:
  da: Ark og kort til at dele ud, uden hemmeligheder.
  sv: Blad och kort att dela ut, utan hemligheter.
  en: Pages and cards to hand out, with no secrets.
format_no_finds: {da: Til at sende til spillerne, sv: Att skicka till spelarna, en: To send to the players}
about_format_no_finds:
  da: Uden kortene til det, der ikke er fundet endnu.
  sv: Utan korten för det som inte är hittat än.
  en: Without the cards of what is not yet found.
format_with_finds: {da: Til at dele ud ved bordet, sv: Att dela ut vid bordet, en: To hand out at the table}
about_format_with_finds:
  da: Spillernes ark, og kortene til det, der ikke er fundet endnu. Hold de kort tilbage.
  sv: Spelarnas blad, och korten för det som inte är hittat än. Håll de korten undan.
  en: The players' pages, and the cards of what is not yet found. Keep those cards back.
