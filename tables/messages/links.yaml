# A hero as a link.
sentences:
  - en: There is no link to a hero here. Copy the whole link, and paste it again.
    da: Her er ikke noget link til en helt. Kopiér hele linket, og sæt det ind igen.
    sv: Här finns ingen länk till en hjälte. Kopiera hela länken och klistra in den igen.
  - en: These are several links. Open one at a time.
    da: Her er flere links. Åbn ét ad gangen.
    sv: Det här är flera länkar. Öppna en i taget.
  - en: The link has format version {n:number}, and this release reads up to {most:number}.
    da: Linket har formatversion {n}, og denne udgave læser op til {most}.
    sv: Länken har formatversion {n}, och den här utgåvan läser upp till {most}.
  - en: The link is cut short or damaged. Ask for it again, or for the hero's save file.
    da: Linket er klippet over eller beskadiget. Bed om det igen, eller om heltens gemte fil.
    sv: Länken är avklippt eller skadad. Be om den igen, eller om hjältens sparfil.
  - en: This link holds something other than one hero.
    da: Linket rummer noget andet end én helt.
    sv: Länken innehåller något annat än en enda hjälte.
  - en: Only a hero can be sent as a link.
    da: Kun en helt kan sendes som link.
    sv: Bara en hjälte kan skickas som länk.
  - en: "{typed:quoted} is not the address of a site. Copy it from the browser's address bar."
    da: '{typed} er ikke adressen på et websted. Kopiér den fra browserens adresselinje.'
    sv: '{typed} är inte adressen till en webbplats. Kopiera den från webbläsarens adressfält.'
