field_picture: {da: Billede, sv: Bild, en: Picture}
add_picture: {da: Giv helten et billede, sv: Ge hjälten en bild, en: Give the hero a picture}
change_picture: {da: Skift billede, sv: Byt bild, en: Change the picture}
about_picture:
  da: Et foto eller en tegning på højst 20 MB. Det kommer med på karakterarket.
  sv: Ett foto eller en teckning på högst 20 MB. Bilden kommer med på rollformuläret.
  en: A photo or a drawing of 20 MB at most. It is printed on the sheet.
remove_picture: {da: Fjern billedet, sv: Ta bort bilden, en: Remove the picture}
format_cards: {da: Ark og kort, sv: Rollformulär och kort, en: Sheet and cards}
about_format_cards:
  da: Med et kort til hver formular og magisk genstand.
  sv: Med ett kort för varje besvärjelse och varje magiskt föremål.
  en: With a card for each spell and magic item.
format_compact: {da: PDF på én side, sv: PDF på en sida, en: PDF on one page}
about_format_compact:
  da: De regler, der ikke er plads til, kommer på kort.
  sv: De regler som inte får plats hamnar på kort.
  en: The rules that find no room go on cards.
format_compact_fillable:
  da: PDF på én side til at udfylde
  sv: Ifyllbar PDF på en sida
  en: PDF on one page to fill in
