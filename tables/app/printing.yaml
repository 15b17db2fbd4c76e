# Printing from the browser, where the app makes no PDF.
no_pdf:
  da: Vil du have en PDF, så vælg »Udskriv« og derefter »Gem som PDF«.
  sv: Vill du ha en PDF väljer du ”Skriv ut” och sedan ”Spara som PDF”.
  en: For a PDF, choose Print, and then “Save as PDF”.
pages_ready:
  da: Siderne er klar til udskrift.
  sv: Sidorna är klara att skriva ut.
  en: The pages are ready to print.
keep_the_save:
  da: En PDF fra browseren kan ikke åbnes her igen, men det kan den gemte fil.
  sv: En PDF från webbläsaren kan inte öppnas här igen. Använd sparfilen till det.
  en: A PDF from the browser cannot be opened here again, but the save file can.
get_the_save: {da: Hent gemt fil, sv: Hämta sparfilen, en: Download the save file}
print_cards: {da: Udskriv ark og kort, sv: Skriv ut formulär och kort, en: Print with cards}
print_compact: {da: Udskriv på én side, sv: Skriv ut på en sida, en: Print on one page}
print_handouts: {da: Udskriv til spillerne, sv: Skriv ut till spelarna, en: Print for the players}
print_with_finds: {da: Udskriv til at dele ud, sv: Skriv ut för att dela ut, en: Print to hand out}
print_no_finds: {da: Udskriv uden fund, sv: Skriv ut utan fynd, en: Print without the finds}
print_players: {da: Udskriv spillernes kort, sv: Skriv ut spelarnas karta, en: Print the players' map}
