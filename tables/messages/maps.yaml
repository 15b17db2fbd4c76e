sentences:
  - en: Only the map of a dungeon, an adventure or a region can be made as an image.
    da: Kun kortet over et hulesystem, et eventyr eller en egn kan laves som billede.
    sv: Bara kartan över ett grottsystem, ett äventyr eller en trakt kan göras som bild.
  - en: An image holds one map.
    da: Et billede rummer ét kort.
    sv: En bild rymmer en enda karta.
  - en: "End the saved booklet's name in #section-1, #section-2 and so on."
    da: 'Slut det gemte hæftes navn med #section-1, #section-2 og så videre.'
    sv: 'Avsluta det sparade häftets namn med #section-1, #section-2 och så vidare.'
  - en: 'These have a map: {sections}.'
    da: 'Disse har et kort: {sections}.'
    sv: 'De här har en karta: {sections}.'
  - en: "Make one at a time, or end the saved file's name in #1, #2 and so on."
    da: 'Lav ét ad gangen, eller slut den gemte fils navn med #1, #2 og så videre.'
    sv: 'Gör en i taget, eller avsluta den sparade filens namn med #1, #2 och så vidare.'
  - en: A map's template must give an <svg> with a viewBox.
    da: Et korts skabelon skal give en <svg> med en viewBox.
    sv: En kartas mall måste ge en <svg> med en viewBox.
