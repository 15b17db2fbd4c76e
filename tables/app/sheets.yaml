field_picture: {da: Billede, sv: Bild, en: Picture}
add_picture: {da: Giv helten et billede, sv: Ge hjälten en bild, en: Give the hero a picture}
change_picture: {da: Skift billede, sv: Byt bild, en: Change the picture}
about_picture:
  da: Et foto eller en tegning på højst 20 MB. Det kommer med på karakterarket.
  sv: Ett foto eller en teckning på högst 20 MB. Bilden kommer med på rollformuläret.
  en: A photo or a drawing of 20 MB at most. It is printed on the sheet.
remove_picture: {da: Fjern billedet, sv: Ta bort bilden, en: Remove the picture}
