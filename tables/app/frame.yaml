# The header, messages and error pages, and words that many pages use.
skip: {da: Gå til indholdet, sv: Hoppa till innehållet, en: Skip to the content}
main_menu: {da: Hovedmenu, sv: Huvudmeny, en: Main menu}
menu: {da: Menu og indstillinger, sv: Meny och inställningar, en: Menu and settings}
nav_home: {da: Hjem, sv: Hem, en: Home}
nav_preparing: {da: Forbered, sv: Förbered, en: Prepare}
nav_bestiary: {da: Væsner, sv: Varelser, en: Bestiary}
nav_rules: {da: Regler, sv: Regler, en: Rules}
nav_library: {da: Bibliotek, sv: Bibliotek, en: Library}
nav_table: {da: Del med bordet, sv: Dela med bordet, en: Share with the table}
about_table:
  da: Spillerne er med fra deres egne telefoner.
  sv: Spelarna är med från sina egna mobiler.
  en: Players join from their own phones.
nav_own: {da: Dit eget indhold, sv: Eget innehåll, en: Your own content}
about_own:
  da: Din gruppes tabeller, monstre og husregler.
  sv: Din grupps tabeller, monster och husregler.
  en: Your group's tables, monsters and house rules.
language: {da: Sprog, sv: Språk, en: Language}
theme: {da: Farver, sv: Färger, en: Colours}
theme_auto: {da: Auto, sv: Auto, en: Automatic}
theme_light: {da: Lyse, sv: Ljusa, en: Light}
theme_dark: {da: Mørke, sv: Mörka, en: Dark}
paper: {da: Papir, sv: Papper, en: Paper}
paper_a4: {da: A4, sv: A4, en: A4}
paper_letter: {da: Letter, sv: Letter, en: Letter}
game: {da: Spil, sv: Spel, en: Game}
add: {da: Tilføj, sv: Lägg till, en: Add}
cancel: {da: Annuller, sv: Avbryt, en: Cancel}
change: {da: Ret, sv: Ändra, en: Change}
choose: {da: Vælg…, sv: Välj…, en: Choose…}
close: {da: Luk, sv: Stäng, en: Close}
back: {da: Tilbage, sv: Tillbaka, en: Back}
done: {da: Færdig, sv: Klar, en: Done}
more: {da: Mere, sv: Mer, en: More}
next: {da: Næste, sv: Nästa, en: Next}
open: {da: Åbn, sv: Öppna, en: Open}
save: {da: Gem, sv: Spara, en: Save}
search: {da: Søg, sv: Sök, en: Search}
undo: {da: Fortryd, sv: Ångra, en: Undo}
redo: {da: Gør om, sv: Gör om, en: Redo}
undone: {da: Det er fortrudt., sv: Det är ångrat., en: That is undone.}
spring: {da: Forår, sv: Vår, en: Spring}
summer: {da: Sommer, sv: Sommar, en: Summer}
autumn: {da: Efterår, sv: Höst, en: Autumn}
winter: {da: Vinter, sv: Vinter, en: Winter}
working: {da: Arbejder…, sv: Arbetar…, en: Working…}
setting_page: {da: 'Sætter side {n} op…', sv: 'Gör i ordning sida {n}…', en: 'Setting page {n}…'}
offline:
  da: Saga Builder svarer ikke. Tjek, at programmet kører, og at du er på samme netværk. Prøv så igen.
  sv: Saga Builder svarar inte. Kolla att programmet är igång och att du är på samma nätverk. Försök sedan igen.
  en: Saga Builder does not answer. Check that it is running and that you are on its network. Then try again.
leave_unsaved:
  da: Det, du har skrevet, er ikke gemt. Vil du forlade siden alligevel?
  sv: Det du har skrivit är inte sparat. Vill du lämna sidan ändå?
  en: What you have written is not stored. Leave the page anyway?
line_n: {da: 'linje {n}', sv: 'rad {n}', en: 'line {n}'}
print: {da: Udskriv, sv: Skriv ut, en: Print}
download: {da: Hent, sv: Hämta, en: Download}
format_pdf: {da: PDF, sv: PDF, en: PDF}
about_format_pdf: {da: Kan åbnes her igen., sv: Går att öppna här igen., en: It can be opened here again.}
format_fillable: {da: PDF til at udfylde, sv: Ifyllbar PDF, en: PDF to fill in}
about_format_fillable:
  da: Med felter til det, der ændrer sig under spillet.
  sv: Med fält för det som ändras under spelet.
  en: With fields for what changes in play.
format_yaml: {da: Gemt fil, sv: Sparfil, en: Save file}
about_format_yaml:
  da: Fylder lidt og kan åbnes her igen.
  sv: Liten, och går att öppna här igen.
  en: Small, and opens here again.
format_html: {da: Webside, sv: Webbsida, en: Web page}
format_md: {da: Markdown, sv: Markdown, en: Markdown}
format_text: {da: Ren tekst, sv: Ren text, en: Plain text}
format_json: {da: JSON, sv: JSON, en: JSON}
format_saga: {da: Hent en kopi, sv: Hämta en kopia, en: Download a copy}
about_format_saga:
  da: Hele kampagnen i én fil.
  sv: Hela kampanjen i en enda fil.
  en: The whole campaign in one file.
format_log: {da: Hent loggen, sv: Hämta loggen, en: Download the log}
this_is_needed: {da: Dette skal udfyldes., sv: Det här måste fyllas i., en: This must be filled in.}
write_a_number: {da: Skriv et tal her., sv: Skriv ett tal här., en: Write a number here.}
give_it_a_name: {da: Skriv et navn., sv: Skriv ett namn., en: Give it a name.}
too_long:
  da: Her er der højst plads til {n} tegn.
  sv: Här ryms högst {n} tecken.
  en: This can have at most {n} characters.
cure_give_pack:
  da: Bed om den, hvis du ikke har den, og tilføj den under »Dit eget indhold«.
  sv: Be om det om du inte har det, och lägg till det under ”Eget innehåll”.
  en: Ask for it if you do not have it, and add it under “Your own content”.
cure_name_opponent:
  da: Behold mindst én modstander.
  sv: Behåll minst en motståndare.
  en: Keep at least one opponent.
error_stranger:
  da: Dette bord er lukket for dig
  sv: Det här bordet är stängt för dig
  en: This table is closed to you
error_stranger_text:
  da: Bed din spilleder om QR-koden, og scan den. Er du selv spilleder, så åbn den adresse, Saga Builder viste ved start.
  sv: Be din spelledare om QR-koden och skanna den. Är du själv spelledare öppnar du adressen som Saga Builder visade vid start.
  en: Ask your game master for the QR code, and scan it. If you are the game master, open the address that Saga Builder gave you when it started.
error_403: {da: Det kan du ikke åbne, sv: Det här får du inte öppna, en: That is not yours to open}
error_403_text:
  da: "Det tilhører spillederen eller en anden spiller, eller også har spillederen skiftet kampagne. Din helt er gemt."
  sv: "Det tillhör spelledaren eller en annan spelare, eller så har spelledaren bytt kampanj. Din hjälte är sparad."
  en: "It belongs to the game master or to another player, or else the game master has changed campaigns. Your hero is safe."
error_404: {da: Her ender sporet, sv: Här tar stigen slut, en: The trail ends here}
error_404_text:
  da: Det, der var her, er flyttet eller lagt i papirkurven.
  sv: Det som fanns här har flyttats eller lagts i papperskorgen.
  en: What was here has been moved or put in the bin.
error_405: {da: Her ender sporet, sv: Här tar stigen slut, en: The trail ends here}
error_405_text:
  da: Den adresse kan ikke åbnes direkte. Gå tilbage, og prøv knappen igen.
  sv: Den adressen går inte att öppna direkt. Gå tillbaka och prova knappen igen.
  en: That address cannot be opened by itself. Go back, and try the button again.
error_413: {da: Det er for stort, sv: Det är för stort, en: That is too large}
error_413_text:
  da: "Det er mere, end der kan sendes på én gang. Grænsen er 20 MB, 500 filer eller 100.000 tegn."
  sv: "Det är mer än som kan skickas på en gång. Gränsen är 20 MB, 500 filer eller 100 000 tecken."
  en: "That is more than can be sent at a time. The limit is 20 MB, 500 files or 100,000 characters."
error_500: {da: Noget gik galt, sv: Något gick fel, en: Something went wrong}
error_500_text:
  da: Fejlen er vores. Det gemte er i god behold, så gå tilbage, og prøv igen.
  sv: Felet är vårt. Det som var sparat finns kvar, så gå tillbaka och försök igen.
  en: The fault is ours. What was stored is safe, so go back and try again.
error_file: {da: Dette kan ikke vises, sv: Det här går inte att visa, en: This cannot be shown}
error_file_text:
  da: 'Intet er ændret. Her er det, der står i vejen:'
  sv: 'Inget har ändrats. Det här står i vägen:'
  en: 'Nothing has been changed. This is what stands in the way:'
error_ask:
  da: Dette kan ikke vises lige nu
  sv: Det här går inte att visa just nu
  en: This cannot be shown just now
error_ask_text:
  da: Bed din spilleder om at åbne kampagnen og se hvorfor.
  sv: Be din spelledare öppna kampanjen och se varför.
  en: Ask your game master to open the campaign and see why.
