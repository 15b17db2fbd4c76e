# The static site's words. One that ends in _in_browser takes the place of the label without that ending.
licences: {da: Licenser, sv: Licenser, en: Licences}
about_licences:
  da: De programmer og skrifter, Saga Builder bygger på.
  sv: Programmen och typsnitten som Saga Builder bygger på.
  en: The programs and fonts that Saga Builder is built on.
licences_text:
  da: er et uofficielt hjælpemiddel uden forbindelse til folkene bag nd&d og Omen. Hjemmesiden består af værkerne herunder. Selve licenserne er på engelsk.
  sv: är ett inofficiellt hjälpmedel utan koppling till dem som har gjort nd&d och Omen. Webbplatsen består av verken nedan. Själva licenserna är på engelska.
  en: is an unofficial aid, and is not connected with the makers of nd&d or Omen. This site is made of the works below.
licences_of_the_program:
  da: Programmet med dets skrifter og biblioteker
  sv: Programmet med dess typsnitt och bibliotek
  en: The program, its fonts and its libraries
licences_of_python:
  da: Python i browseren og det, der er bygget ind i bibliotekerne
  sv: Python i webbläsaren och det som är inbyggt i biblioteken
  en: Python in the browser, and what is compiled into the libraries
licences_of_python_text:
  da: Python-koden er her oversat til bytekode, og moduler, som appen ikke bruger, er udeladt. Pyodides kildekode ligger på
  sv: Python-koden är här kompilerad till bytekod, och moduler som appen inte använder är utelämnade. Pyodides källkod finns på
  en: The Python code here is compiled to bytecode, and modules that the app has no use for are left out. Pyodide's source is at
licences_of_those: {da: Deres licenser, sv: Deras licenser, en: Their licences}
library_text_in_browser:
  da: Alt, hvad du har lavet eller åbnet i denne browser.
  sv: Allt du har skapat eller öppnat i den här webbläsaren.
  en: All that you have made or opened in this browser.
the_bin_text_in_browser:
  da: Det, der ligger her, kan gendannes. Kun pakkerne kommer med i kopien af det hele.
  sv: Det som ligger här går att återställa. Bara paketen följer med i kopian av allt.
  en: What is here can be put back. Only its packs are in the copy of everything.
too_many_to_show_in_browser:
  da: Appen viser højst {n} ad gangen.
  sv: Appen visar högst {n} åt gången.
  en: The app shows at most {n} at a time.
no_party_text_in_browser:
  da: Tilføj selskabets helte, eller bed spillerne sende deres egne som links.
  sv: Lägg till sällskapets hjältar, eller be spelarna skicka sina egna som länkar.
  en: Add the party's heroes, or ask the players to send their own as links.
is_recent_in_browser:
  da: Ligger blandt de seneste. Vælg »Behold« for at gemme det i denne browser.
  sv: Ligger bland de senaste. Välj ”Behåll” för att spara det i den här webbläsaren.
  en: Stored among the recent. Keep it to have it stay in this browser.
recent_text_in_browser:
  da: De seneste {n} bliver liggende her. Åbn det, du vil gemme i denne browser, og vælg »Behold«.
  sv: De senaste {n} ligger kvar här. Öppna det du vill spara i den här webbläsaren och välj ”Behåll”.
  en: The latest {n} stay here. Open one and choose Keep to have it stay in this browser.
