# Random tables, and the files that they are read from.
sentences:
  - en: That is {n:number} rolls in all, and the limit is {m:number}.
    da: Det er {n} kast i alt, og grænsen er {m}.
    sv: Det blir {n} slag totalt, och gränsen är {m}.
  - en: Name a table or a file.
    da: Angiv en tabel eller en fil.
    sv: Ange en tabell eller en fil.
  - en: It is no file either; `builder table list` shows the tables.
    da: Det er heller ikke en fil. `builder table list` viser tabellerne.
    sv: Det är ingen fil heller. `builder table list` visar tabellerna.
  - en: There is no table to export.
    da: Der er ingen tabel at eksportere.
    sv: Det finns ingen tabell att exportera.
  - en: '{table} has only {n:number} different rows. Lower the count, or allow repeats.'
    da: '{table} har kun {n} forskellige rækker. Vælg et lavere antal, eller tillad gentagelser.'
    sv: '{table} har bara {n} olika rader. Välj ett lägre antal eller tillåt upprepningar.'
  - en: '{formula:quoted} cannot be rolled here, and is kept as text.'
    da: '{formula} kan ikke rulles her og beholdes som tekst.'
    sv: '{formula} går inte att slå här och behålls som text.'
  - en: Something is added to the dice, so each row needs its roll.
    da: Der lægges noget til terningerne, så hver række skal have sit kast.
    sv: Något läggs till tärningarna, så varje rad behöver sitt slag.
  - en: '{dice} is a number, not dice. Write them as in d20 or 2d6.'
    da: '{dice} er et tal, ikke terninger. Skriv dem som t20 eller 2t6.'
    sv: '{dice} är ett tal, inte tärningar. Skriv dem som T20 eller 2T6.'
  - en: A table is limited to {limit:pool}; {dice} is more.
    da: En tabel kan højst bruge {limit}, og {dice} er mere end det.
    sv: En tabell kan använda högst {limit}, och {dice} är mer än så.
  - en: A table's dice with d66, ! or a multiplier are limited to {n:number} outcomes.
    da: En tabels terninger med t66, ! eller gange må højst have {n} udfald.
    sv: En tabells tärningar med T66, ! eller multiplikation får ha högst {n} utfall.
  - en: A range is open at one end, so the dice must be named, such as d20 or 2d6.
    da: Et interval er åbent i den ene ende, så terningerne skal angives, fx t20 eller 2t6.
    sv: Ett intervall är öppet i ena änden, så tärningarna måste anges, till exempel T20 eller 2T6.
  - en: '{roll} may be a date.'
    da: '{roll} er måske en dato.'
    sv: '{roll} kan vara ett datum.'
  - en: It may be a date.
    da: Det er måske en dato.
    sv: Det kan vara ett datum.
  - en: The rows run from {low} to {high}, but no dice are named. Name them, such as d20 or 2d6, in the header or as `die`.
    da: Rækkerne går fra {low} til {high}, men der er ikke angivet terninger. Skriv dem i overskriften eller som `die`, fx t20 eller 2t6.
    sv: Raderna går från {low} till {high}, men inga tärningar anges. Skriv dem i rubriken eller som `die`, till exempel T20 eller 2T6.
  - en: Every weight is 0, so nothing can be drawn. Give a row a weight of 1 or more.
    da: Alle vægte er 0, så intet kan trækkes. Giv en række vægten 1 eller mere.
    sv: Alla vikter är 0, så inget kan dras. Ge en rad vikten 1 eller mer.
  - en: Weights do not fit the uneven odds of {dice}. Give each row a roll instead.
    da: Vægte passer ikke til de ujævne chancer med {dice}. Giv hver række et kast i stedet.
    sv: Vikter passar inte de ojämna chanserna med {dice}. Ge varje rad ett slag i stället.
  - en: '{dice} has {n:number} results, but the rows number {m:number}.'
    da: '{dice} har {n} udfald, men antallet af rækker er {m}.'
    sv: '{dice} har {n} utfall, men antalet rader är {m}.'
  - en: '{dice} has {n:number} results, but the weights add up to {m:number}.'
    da: '{dice} har {n} udfald, men vægtene giver tilsammen {m}.'
    sv: '{dice} har {n} utfall, men vikterna blir sammanlagt {m}.'
  - en: Give each row its roll, or leave the dice out.
    da: Giv hver række sit kast, eller udelad terningerne.
    sv: Ge varje rad sitt slag, eller utelämna tärningarna.
  - en: This row has no roll, though others have. Give it one.
    da: Denne række har intet kast, selv om andre har. Giv den et.
    sv: Den här raden har inget slag, fast andra har det. Ge den ett.
  - en: '{span} runs backwards. Write {high}-{low}.'
    da: '{span} går baglæns. Skriv {high}-{low}.'
    sv: '{span} går baklänges. Skriv {high}-{low}.'
  - en: '{span:span} cannot come up on {dice:die}, which gives {low} to {high}.'
    da: '{span} kan ikke slås med {dice}, som giver {low} til {high}.'
    sv: '{span} går inte att få med {dice}, som ger {low} till {high}.'
  - en: '{span:span} reaches beyond {dice:die}, which gives {low} to {high}.'
    da: '{span} rækker ud over {dice}, som giver {low} til {high}.'
    sv: '{span} går utanför {dice}, som ger {low} till {high}.'
  - en: Change the range or the dice.
    da: Ret intervallet eller terningerne.
    sv: Ändra intervallet eller tärningarna.
  - en: This row has both a roll and a weight. Remove one of them.
    da: Denne række har både et kast og en vægt. Fjern en af delene.
    sv: Den här raden har både ett slag och en vikt. Ta bort det ena.
  - en: The rows {first:span} and {second:span} overlap at {roll}. Change one of them.
    da: Rækkerne {first} og {second} overlapper ved {roll}. Ret en af dem.
    sv: Raderna {first} och {second} överlappar vid {roll}. Ändra en av dem.
  - en: 'There is a gap: no row covers {span}.'
    da: 'Der er et hul: Ingen række dækker {span}.'
    sv: 'Det finns en lucka: ingen rad täcker {span}.'
  - en: "This row's text holds {roll:quoted}: start a new row there."
    da: Rækkens tekst indeholder {roll}. Begynd en ny række dér.
    sv: Radens text innehåller {roll}. Börja en ny rad där.
  - en: Add a row, or widen a range.
    da: Tilføj en række, eller udvid et interval.
    sv: Lägg till en rad eller utöka ett intervall.
  - en: The rows run from {first} to {last}, but {dice} gives {low} to {high}. The rest come up only with a modifier.
    da: Rækkerne går fra {first} til {last}, men {dice} giver {low} til {high}. Resten kan kun slås med en modifikator.
    sv: Raderna går från {first} till {last}, men {dice} ger {low} till {high}. Resten går bara att få med en modifikation.
  - en: '{table} is rolled with {dice}, which does not say how much is added.'
    da: '{table} rulles med {dice}, som ikke siger, hvor meget der lægges til.'
    sv: '{table} slås med {dice}, som inte anger hur mycket som läggs till.'
  - en: A table needs at least one row.
    da: En tabel skal have mindst én række.
    sv: En tabell behöver minst en rad.
  - en: This row has both text and cells. Remove one of them.
    da: Denne række har både tekst og celler. Fjern en af delene.
    sv: Den här raden har både text och celler. Ta bort det ena.
  - en: This row has no text. If nothing happens, write that.
    da: Denne række har ingen tekst. Hvis der ikke sker noget, så skriv det.
    sv: Den här raden har ingen text. Om inget händer, skriv det.
  - en: This row has {n:number} cells, but the table has {m:number} columns.
    da: Antallet af celler i rækken er {n}, men antallet af kolonner er {m}.
    sv: Antalet celler på raden är {n}, men antalet kolumner är {m}.
  - en: An earlier row also has the id {id:quoted}. Rename one of them.
    da: En tidligere række har også id'et {id}. Omdøb en af dem.
    sv: En tidigare rad har också id:t {id}. Byt namn på en av dem.
  - en: 'This cycle of tables can never end: {tables}. Add a row that calls none of them.'
    da: 'Disse tabeller henviser til hinanden i ring uden ende: {tables}. Tilføj en række, der ikke henviser til nogen af dem.'
    sv: 'De här tabellerna hänvisar till varandra i all oändlighet: {tables}. Lägg till en rad som inte hänvisar till någon av dem.'
  - en: Tables are nested deeper than the limit of {n:number} from here.
    da: Herfra går tabellerne dybere ind i hinanden end grænsen på {n}.
    sv: Härifrån går tabellerna djupare in i varandra än gränsen på {n}.
  - en: 'Tables are nested deeper than the limit of {n:number}: {table} is the last.'
    da: Tabellerne går dybere ind i hinanden end grænsen på {n}. Den sidste er {table}.
    sv: Tabellerna går djupare in i varandra än gränsen på {n}. Den sista är {table}.
  - en: The nested tables expand past the limit of {n:number} values.
    da: Tabellerne inden i hinanden vokser ud over grænsen på {n} værdier.
    sv: Tabellerna inuti varandra växer över gränsen på {n} värden.
  - en: One roll here can expand past the limit of {n:number} values.
    da: Ét kast her kan vokse ud over grænsen på {n} værdier.
    sv: Ett enda slag här kan växa över gränsen på {n} värden.
  - en: A row cannot call {table}, whose dice {dice} need a modifier. Write the whole roll there, such as d6+2.
    da: En række kan ikke henvise til {table}, hvis terninger {dice} kræver en modifikator. Skriv hele kastet dér, fx t6+2.
    sv: En rad kan inte hänvisa till {table}, vars tärningar {dice} kräver en modifikation. Skriv hela slaget där, till exempel T6+2.
  - en: This workbook is passed over. Mend it, or move it out of tables/.
    da: Dette regneark springes over. Ret det, eller flyt det ud af tables/.
    sv: Den här kalkylfilen hoppas över. Rätta den eller flytta ut den ur tables/.
  - en: Joined to the row above.
    da: Sat sammen med rækken ovenover.
    sv: Har slagits ihop med raden ovanför.
  - en: The file has more {what:parts} than the limit of {n:number}. Split it into several.
    da: Filen har flere {what} end grænsen på {n}. Del den op i flere.
    sv: Filen har fler {what} än gränsen på {n}. Dela upp den i flera.
  - en: 'Not read as part of a table: {text:quoted}.'
    da: 'Ikke læst som en del af en tabel: {text}.'
    sv: 'Läses inte som en del av en tabell: {text}.'
  - en: 'Not read as a table: {key:quoted}.'
    da: 'Ikke læst som en tabel: {key}.'
    sv: 'Läses inte som en tabell: {key}.'
  - en: Read as more of the table above the blank line. A title would start a new one.
    da: Læst som en fortsættelse af tabellen over den tomme linje. En titel ville begynde en ny.
    sv: Läses som en fortsättning på tabellen ovanför den tomma raden. En titel skulle börja en ny.
  - en: Likewise line {line}.
    da: Det samme gælder linje {line}.
    sv: Detsamma gäller rad {line}.
  - en: Likewise lines {lines:more}.
    da: Det samme gælder linjerne {lines}.
    sv: Detsamma gäller raderna {lines}.
  - en: Joined to the result with the same range, as Foundry draws both.
    da: Sat sammen med resultatet med samme interval, da Foundry trækker begge.
    sv: Har slagits ihop med resultatet med samma intervall, eftersom Foundry drar båda.
  - en: Some totals of {dice} have no result. As in Foundry, they are rolled again.
    da: Nogle summer med {dice} har intet resultat. De rulles om ligesom i Foundry.
    sv: Vissa summor med {dice} har inget resultat. De slås om, precis som i Foundry.
  - en: A link has no label, so its id {id:quoted} stands in the text.
    da: Et link har ingen tekst, så dets id {id} står der i stedet.
    sv: En länk har ingen text, så dess id {id} står där i stället.
  - en: The column {column:quoted} is read as rolls.
    da: Kolonnen {column} læses som kast.
    sv: Kolumnen {column} läses som slag.
  - en: The column {column:quoted} is read as chances. Head it Chance if that is right, or else add a column of rolls.
    da: Kolonnen {column} læses som chancer. Giv den overskriften Chance, hvis det er rigtigt, eller tilføj en kolonne med kast.
    sv: Kolumnen {column} läses som chanser. Ge den rubriken Chans om det stämmer, eller lägg till en kolumn med slag.
  - en: The column {column:quoted} is read as text. Head it Roll to roll on it.
    da: Kolonnen {column} læses som tekst. Giv den overskriften Kast for at rulle på den.
    sv: Kolumnen {column} läses som text. Ge den rubriken Slag för att slå på den.
  - en: There are more cells than columns, so the last are read as one text.
    da: Der er flere celler end kolonner, så de sidste læses som én tekst.
    sv: Det finns fler celler än kolumner, så de sista läses som en enda text.
  - en: The numbers are read as weights.
    da: Tallene læses som vægte.
    sv: Talen läses som vikter.
  - en: Read as a row, not as a header.
    da: Læst som en række, ikke som en overskrift.
    sv: Läses som en rad, inte som en rubrik.
  - en: Read as a header, not as a row.
    da: Læst som en overskrift, ikke som en række.
    sv: Läses som en rubrik, inte som en rad.
  - en: A column of rolls, or a header word such as Result, would settle it.
    da: En kolonne med kast eller en overskrift som Resultat ville afgøre det.
    sv: En kolumn med slag eller en rubrik som Resultat skulle avgöra saken.
  - en: This row has more cells than the header. If its text holds {separator:quoted}, quote or escape it.
    da: Denne række har flere celler end overskriften. Hvis teksten indeholder {separator}, så sæt den i anførselstegn, eller skriv \ foran tegnet.
    sv: Den här raden har fler celler än rubriken. Om texten innehåller {separator}, sätt den inom citattecken eller skriv \ före tecknet.
  - en: This is not valid JSON ({problem:syntax}). Export it again, or check its commas and quotes.
    da: Dette er ikke gyldig JSON ({problem}). Eksportér filen igen, eller tjek kommaer og anførselstegn.
    sv: Det här är inte giltig JSON ({problem}). Exportera filen igen, eller kontrollera kommatecken och citattecken.
  - en: '{key:quoted} is given twice in one object. Remove one of them.'
    da: '{key} står to gange i samme objekt. Fjern den ene.'
    sv: '{key} står två gånger i samma objekt. Ta bort den ena.'
  - en: Obsidian explodes a die with ! only once. Here it goes on, as with !i.
    da: I Obsidian eksploderer en terning med ! kun én gang. Her fortsætter den ligesom med !i.
    sv: I Obsidian exploderar en tärning med ! bara en gång. Här fortsätter den, som med !i.
  - en: Write `rows:` with a list under it, or `tables:` with each table under its id.
    da: Skriv `rows:` med en liste under, eller `tables:` med hver tabel under sit id.
    sv: Skriv `rows:` med en lista under, eller `tables:` med varje tabell under sitt id.
  - en: '{name:quoted} is not a table.'
    da: '{name} er ikke en tabel.'
    sv: '{name} är ingen tabell.'
  - en: There is no table in this file.
    da: Der er ingen tabel i filen.
    sv: Det finns ingen tabell i filen.
  - en: Write one row to a line, such as `1-3 Fog`.
    da: Skriv én række pr. linje, fx `1-3 Tåge`.
    sv: Skriv ett resultat per rad, till exempel `1-3 Dimma`.
  - en: There is no note {note:quoted} beside this one. Put it in the same folder.
    da: Der ligger ingen note {note} ved siden af denne. Læg den i samme mappe.
    sv: Det finns ingen anteckning {note} bredvid den här. Lägg den i samma mapp.
  - en: There is no note {note:quoted} beside this one, so the table {table:quoted} here is rolled.
    da: Der ligger ingen note {note} ved siden af denne, så der rulles på tabellen {table} her.
    sv: Det finns ingen anteckning {note} bredvid den här, så tabellen {table} här används.
  - en: The note {note:quoted} has no table ^{table}.
    da: Noten {note} har ingen tabel ^{table}.
    sv: Anteckningen {note} har ingen tabell ^{table}.
  - en: The notes pass the limit of {n:number} MB in all.
    da: Noterne fylder tilsammen mere end grænsen på {n} MB.
    sv: Anteckningarna är tillsammans större än gränsen på {n} MB.
  - en: Read as a title, not as a row. A colon after it would settle it.
    da: Læst som en titel, ikke som en række. Et kolon bagefter ville afgøre det.
    sv: Läses som en titel, inte som en rad. Ett kolon efteråt skulle avgöra saken.
  - en: Read as a table of one row. Write each row on a line of its own.
    da: Læst som en tabel med én række. Skriv hver række på sin egen linje.
    sv: Läses som en tabell med en enda rad. Skriv varje resultat på en egen rad.
  - en: Numbers are read as part of the text, as in {example:quoted}.
    da: Tal læses som en del af teksten, fx i {example}.
    sv: Tal läses som en del av texten, som i {example}.
  - en: This may be a new row or the rest of the one above. Join the lines, or name the dice.
    da: Dette kan være en ny række eller resten af den ovenover. Saml linjerne, eller angiv terningerne.
    sv: Det här kan vara en ny rad eller resten av den ovanför. Slå ihop raderna eller ange tärningarna.
  - en: Read as a note on the table, not as a row.
    da: Læst som en note til tabellen, ikke som en række.
    sv: Läses som en anmärkning till tabellen, inte som en rad.
  - en: Read as several rows side by side.
    da: Læst som flere rækker ved siden af hinanden.
    sv: Läses som flera rader bredvid varandra.
  - en: The number is read as a roll, not as a quantity. Dice above the rows would settle it.
    da: Tallet læses som et kast, ikke som et antal. Terninger over rækkerne ville afgøre det.
    sv: Talet läses som ett slag, inte som ett antal. Tärningar ovanför raderna skulle avgöra saken.
  - en: Expected !import-table-item --table --text --weight. If the line has wrapped, join it.
    da: Her skal der stå !import-table-item --tabel --tekst --vægt. Hvis linjen er blevet delt, så saml den.
    sv: Här ska det stå !import-table-item --tabell --text --vikt. Om raden har brutits, sätt ihop den.
  - en: The weight {weight} may have decimals or thousands. Write it without the separator.
    da: Vægten {weight} kan betyde både decimaler og tusinder. Skriv den uden skilletegn.
    sv: Vikten {weight} kan betyda både decimaler och tusental. Skriv den utan skiljetecken.
  - en: The workbook is too large to read. Delete stray cells far from the tables, or save it as CSV.
    da: Regnearket er for stort til at blive læst. Slet løse celler langt fra tabellerne, eller gem det som CSV.
    sv: Kalkylfilen är för stor för att läsas. Ta bort enstaka celler långt från tabellerna, eller spara den som CSV.
  - en: The spreadsheet has made a date of a cell. Among numbers, it is read as the range that its day and month give. Format the column as text, and type it again.
    da: Regnearket har lavet en celle om til en dato. Blandt tal læses den som det interval, dag og måned giver. Formatér kolonnen som tekst, og skriv cellen igen.
    sv: Kalkylprogrammet har gjort om en cell till ett datum. Bland tal läses den som det intervall som dag och månad ger. Formatera kolumnen som text och skriv in cellen igen.
  - en: The workbook has a formula with no value. Its cell is read as empty.
    da: Regnearket har en formel uden værdi. Cellen læses som tom.
    sv: Kalkylfilen har en formel utan värde. Cellen läses som tom.
  - en: The workbook unpacks to more than the limit of {n:number} MB.
    da: Udpakket fylder regnearket mere end grænsen på {n} MB.
    sv: Uppackad är kalkylfilen större än gränsen på {n} MB.
  - en: The workbook is damaged. Open it in a spreadsheet, and save it again.
    da: Regnearket er beskadiget. Åbn det i et regnearksprogram, og gem det igen.
    sv: Kalkylfilen är skadad. Öppna den i ett kalkylprogram och spara den igen.
  - en: Workbooks are read with python-calamine, which is missing. Install it.
    da: Regneark læses med python-calamine, som mangler. Installér det.
    sv: Kalkylfiler läses med python-calamine, som saknas. Installera det.
  - en: The workbook's text is larger than the limit of {n:number} MB.
    da: Regnearkets tekst fylder mere end grænsen på {n} MB.
    sv: Kalkylfilens text är större än gränsen på {n} MB.
  - en: The workbook has a password. Save a copy without one.
    da: Regnearket har en adgangskode. Gem en kopi uden.
    sv: Kalkylfilen har ett lösenord. Spara en kopia utan.
  - en: This is no workbook that can be read. Save it as xlsx, ods or CSV, without password.
    da: Dette er ikke et regneark, der kan læses. Gem det som xlsx, ods eller CSV uden adgangskode.
    sv: Det här är ingen kalkylfil som går att läsa. Spara den som xlsx, ods eller CSV utan lösenord.
  - en: Tables are not read from {suffix} files.
    da: Tabeller kan ikke læses fra {suffix}-filer.
    sv: Tabeller går inte att läsa från {suffix}-filer.
  - en: Export it to Excel or CSV.
    da: Eksportér filen til Excel eller CSV.
    sv: Exportera filen till Excel eller CSV.
  - en: Paste the table into a .txt file.
    da: Sæt tabellen ind i en .txt-fil.
    sv: Klistra in tabellen i en .txt-fil.
  - en: It is too large, cannot be opened, or is no workbook.
    da: Filen er for stor, kan ikke åbnes eller er ikke et regneark.
    sv: Filen är för stor, går inte att öppna eller är ingen kalkylfil.
  - en: This is written in {program}'s own language, which is not read here. Write each table as a title with a colon, and one row to a line under it.
    da: Dette er skrevet i et sprog, som hører til {program} og ikke kan læses her. Skriv hver tabel som en titel med kolon og én række pr. linje nedenunder.
    sv: Det här är skrivet på ett språk som hör till {program} och inte går att läsa här. Skriv varje tabell som en titel med kolon och ett resultat per rad under den.
  - en: Several tables are called {typed:quoted}.
    da: Der er flere tabeller, der hedder {typed}.
    sv: Det finns flera tabeller som heter {typed}.
  - en: Format the spreadsheet's column as text and type the range again, or write it as 1 to 4.
    da: Formatér regnearkets kolonne som tekst, og skriv intervallet igen, eller skriv det som 1 til 4.
    sv: Formatera kalkylbladets kolumn som text och skriv intervallet igen, eller skriv det som 1 till 4.
  - en: '{typed:quoted} is a date: a spreadsheet does that to a range like 1-4.'
    da: '{typed} er en dato. Det laver et regneark ud af et interval som 1-4.'
    sv: '{typed} är ett datum. Det gör ett kalkylprogram av ett intervall som 1-4.'
  - en: '{typed:quoted} is not a roll. Write a number or a range, such as 4, 1-3 or 19+.'
    da: '{typed} er ikke et kast. Skriv et tal eller et interval, fx 4, 1-3 eller 19+.'
    sv: '{typed} är inget slag. Skriv ett tal eller ett intervall, till exempel 4, 1-3 eller 19+.'

die:
  - en: the die
    da: terningen
    sv: tärningen

span:
  - en: '{n:number} or less'
    da: '{n} eller mindre'
    sv: '{n} eller lägre'

parts:
  - en: cells
    da: celler
    sv: celler
  - en: lines
    da: linjer
    sv: textrader
  - en: lists and objects
    da: lister og objekter
    sv: listor och objekt
  - en: marks of formatting
    da: formateringstegn
    sv: formateringstecken
  - en: references
    da: henvisninger
    sv: hänvisningar
  - en: rows
    da: rækker
    sv: rader
  - en: tables
    da: tabeller
    sv: tabeller
