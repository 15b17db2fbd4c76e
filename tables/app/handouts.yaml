to_the_game_master: {da: Tilbage til spillederen, sv: Tillbaka till spelledaren, en: Back to the game master}
format_handouts: {da: Til spillerne, sv: Till spelarna, en: For the players}
about_format_handouts:
  da: Ark og kort til at dele ud, uden hemmeligheder.
  sv: Blad och kort att dela ut, utan hemligheter.
  en: Pages and cards to hand out, with no secrets.
