# Save files, plans, PDFs and the sheets that come back.
sentences:
  - en: '{path} exists already.'
    da: '{path} findes allerede.'
    sv: '{path} finns redan.'
  - en: '{path} is a file. Name a folder.'
    da: '{path} er en fil. Angiv en mappe.'
    sv: '{path} är en fil. Ange en mapp.'
  - en: '{path} exists already and is not an empty folder.'
    da: '{path} findes allerede og er ikke en tom mappe.'
    sv: '{path} finns redan och är inte en tom mapp.'
  - en: '{path} is a campaign, and is never overwritten.'
    da: '{path} er en kampagne og bliver aldrig overskrevet.'
    sv: '{path} är en kampanj och skrivs aldrig över.'
  - en: '{path} cannot be written: there is no folder {folder}. Make it, or choose another.'
    da: '{path} kan ikke gemmes: Mappen {folder} findes ikke. Opret den, eller vælg en anden.'
    sv: '{path} går inte att spara: mappen {folder} finns inte. Skapa den eller välj en annan.'
  - en: '{path} could not be written: {error:cause}.'
    da: '{path} kunne ikke gemmes: {error}.'
    sv: '{path} kunde inte sparas: {error}.'
  - en: '{path} cannot be written: {error:cause}.'
    da: '{path} kan ikke gemmes: {error}.'
    sv: '{path} går inte att spara: {error}.'
  - en: 'A {suffix} file cannot be made. End the name in one of: {suffixes}.'
    da: 'Der kan ikke laves en {suffix}-fil. Lad navnet ende på en af disse: {suffixes}.'
    sv: 'Det går inte att skapa en {suffix}-fil. Låt namnet sluta på något av följande: {suffixes}.'
  - en: There is no such file.
    da: Den fil findes ikke.
    sv: Den filen finns inte.
  - en: 'The file cannot be read: {error:cause}.'
    da: 'Filen kan ikke læses: {error}.'
    sv: 'Filen går inte att läsa: {error}.'
  - en: 'The folder cannot be read: {error:cause}.'
    da: 'Mappen kan ikke læses: {error}.'
    sv: 'Mappen går inte att läsa: {error}.'
  - en: The file is larger than the limit of {n:number} MB.
    da: Filen er større end grænsen på {n} MB.
    sv: Filen är större än gränsen på {n} MB.
  - en: The text is damaged, or mixes two encodings. Save the file again as UTF-8.
    da: Teksten er beskadiget eller blander to tegnsæt. Gem filen igen som UTF-8.
    sv: Texten är skadad eller blandar två teckenkodningar. Spara filen igen som UTF-8.
  - en: This is not a text file. Save it as text (UTF-8) first.
    da: Dette er ikke en tekstfil. Gem den som tekst (UTF-8) først.
    sv: Det här är ingen textfil. Spara den som text (UTF-8) först.
  - en: It is not UTF-8, and is read as {name}. If letters look wrong, save it as UTF-8.
    da: Filen er ikke UTF-8 og læses som {name}. Hvis bogstaverne ser forkerte ud, så gem den som UTF-8.
    sv: Filen är inte UTF-8 och läses som {name}. Om bokstäverna ser fel ut, spara den som UTF-8.
  - en: '{name:quoted} cannot be opened, for no files are read here.'
    da: '{name} kan ikke åbnes, for her læses der ikke filer.'
    sv: '{name} går inte att öppna, för här läses inga filer.'
  - en: This file is for {game}, not for {other}.
    da: Filen er til {game}, ikke til {other}.
    sv: Filen är för {game}, inte för {other}.
  - en: This file is for {game}, and the first is for {other}.
    da: Denne fil er til {game}, og den første er til {other}.
    sv: Den här filen är för {game}, och den första är för {other}.
  - en: This file holds no player characters.
    da: Der er ingen spilkarakterer i filen.
    sv: Det finns inga rollpersoner i filen.
  - en: 'This file holds no characters: its kind is {kind}.'
    da: 'Der er ingen karakterer i filen: Den er af typen {kind}.'
    sv: 'Det finns inga rollpersoner i filen: den är av typen {kind}.'
  - en: 'This holds no {shape}: its kind is {kind:quoted}.'
    da: Indholdet er ikke {shape}, men af typen {kind}.
    sv: Innehållet är inte {shape}, utan av typen {kind}.
  - en: This folder has no save files or PDFs of characters.
    da: Mappen har ingen gemte filer eller PDF'er med karakterer.
    sv: Mappen har inga sparfiler eller PDF-filer med rollpersoner.
  - en: This folder has no save files or PDFs of characters for {game}.
    da: Mappen har ingen gemte filer eller PDF'er med karakterer til {game}.
    sv: Mappen har inga sparfiler eller PDF-filer med rollpersoner för {game}.
  - en: "{file} holds the same hero, with other coin, XP, wounds or notes. It is passed over, and {name:hero}'s sheet in this file counts."
    da: '{file} har den samme helt med andre penge, eventyrpoint, sår eller noter. Den springes over, og det er arket for {name} i denne fil, der gælder.'
    sv: '{file} har samma hjälte med andra pengar, poäng, skador eller anteckningar. Den hoppas över, och det är formuläret för {name} i den här filen som gäller.'
  - en: '{name} is in both {files:and}, and they differ. Move the old one out, or name the files.'
    da: '{name} er både i {files}, og de er forskellige. Flyt den gamle fil væk, eller angiv filerne hver for sig.'
    sv: '{name} finns i både {files}, och de skiljer sig åt. Flytta bort den gamla filen eller ange filerna var för sig.'
  - en: '{name} and {other}, in {files:and}, have the same id.'
    da: '{name} og {other} i {files} har samme id.'
    sv: '{name} och {other} i {files} har samma id.'
  - en: If they are one hero, move the old file out. If they are two, delete the id in one of the files.
    da: Hvis det er den samme helt, så flyt den gamle fil væk. Hvis det er to, så slet id'et i en af filerne.
    sv: Om det är samma hjälte, flytta bort den gamla filen. Om det är två, ta bort id:t i en av filerna.
  - en: This PDF carries no save file, and is passed over.
    da: Denne PDF har ingen gemt fil i sig og springes over.
    sv: Den här PDF-filen innehåller ingen sparfil och hoppas över.
  - en: The save file would pass the limit of {n:number} MB, and could not be opened again.
    da: Den gemte fil ville blive større end grænsen på {n} MB og kunne så ikke åbnes igen.
    sv: Sparfilen skulle bli större än gränsen på {n} MB och inte gå att öppna igen.
  - en: About {n:number} fit.
    da: Der er plads til cirka {n}.
    sv: Ungefär {n} får plats.
  - en: This is a campaign, which cannot be used here.
    da: Dette er en kampagne, og den kan ikke bruges her.
    sv: Det här är en kampanj, och den går inte att använda här.
  - en: This is a plan, not a save file.
    da: Dette er en plan, ikke en gemt fil.
    sv: Det här är en plan, inte en sparfil.
  - en: This is for character sheets, and the file is of another kind.
    da: Dette gælder kun karakterark, og filen er af en anden type.
    sv: Det här gäller bara rollformulär, och filen är av en annan typ.
  - en: This uses the pack {names}, which is missing.
    da: Dette bruger pakken {names}, som mangler.
    sv: Det här använder paketet {names}, som saknas.
  - en: 'This is not a save file: it has no format_version.'
    da: 'Dette er ikke en gemt fil: Den har ingen format_version.'
    sv: 'Det här är ingen sparfil: den saknar format_version.'
  - en: The file has format version {version}, and this release reads up to {n:number}.
    da: Filen har formatversion {version}, og denne udgave læser kun til og med {n}.
    sv: Filen har formatversion {version}, och den här utgåvan läser bara till och med {n}.
  - en: The limit for a PDF is a count of {n:number}, and this is {m:number}. Other formats take {k:number}.
    da: En PDF kan højst rumme {n} styk, og her er {m}. Andre formater kan rumme {k}.
    sv: En PDF rymmer högst {n} stycken, och här är det {m}. Andra format rymmer {k}.
  - en: This plan is its own party.
    da: Planen bruger sig selv som selskab.
    sv: Planen använder sig själv som sällskap.
  - en: This plan's party is new each time. Give the plan a `seed`.
    da: Planens selskab bliver nyt hver gang. Giv planen et `seed`.
    sv: Planens sällskap blir nytt varje gång. Ge planen ett slumpfrö med `seed`.
  - en: A plan has a `game` and a list of `sections`.
    da: En plan har et spil (`game`) og en liste af afsnit (`sections`).
    sv: En plan har ett spel (`game`) och en lista med avsnitt (`sections`).
  - en: 'Say which game it is for: {games:or}.'
    da: 'Skriv, hvilket spil den er til: {games}.'
    sv: 'Ange vilket spel den är för: {games}.'
  - en: This plan needs a newer release of Saga Builder.
    da: Planen kræver en nyere udgave af Saga Builder.
    sv: Planen kräver en nyare utgåva av Saga Builder.
  - en: '`sections` must be a list of 1 to {n:number} sections, each starting with -.'
    da: '`sections` skal være en liste med 1 til {n} afsnit, der hver begynder med -.'
    sv: '`sections` måste vara en lista med 1 till {n} avsnitt som vart och ett börjar med -.'
  - en: A section is one command, with its options indented under it; not {typed:quoted}.
    da: Et afsnit er én kommando med indstillingerne rykket ind under sig, ikke {typed}.
    sv: Ett avsnitt är ett kommando med inställningarna indragna under sig, inte {typed}.
  - en: 'Notes are text. If the text has a colon in it, quote it: "Hit: 2t4".'
    da: 'Noter er tekst. Hvis teksten har et kolon, så sæt den i anførselstegn: "Skade: 2t4".'
    sv: 'Anteckningar är text. Om texten har ett kolon, sätt den inom citattecken: "Skada: 2T4".'
  - en: '{kind} takes options as keys with values, not {typed:quoted}.'
    da: '{kind} skal have sine indstillinger som nøgler med værdier, ikke {typed}.'
    sv: '{kind} ska ha sina inställningar som nycklar med värden, inte {typed}.'
  - en: Page {n:number} was added in another program, and is not carried over.
    da: Side {n} er tilføjet i et andet program og kommer ikke med.
    sv: Sidan {n} har lagts till i ett annat program och följer inte med.
  - en: Page {n:number} was changed in another program. What was written on the page itself cannot be read, and is not carried over.
    da: Side {n} er ændret i et andet program. Det, der er skrevet på selve siden, kan ikke læses og kommer ikke med.
    sv: Sidan {n} har ändrats i ett annat program. Det som skrivits på själva sidan går inte att läsa och följer inte med.
  - en: "{remark:quoted} was written on page {n:number}, and is added to {name:hero}'s notes."
    da: '{remark} stod på side {n} og er føjet til noterne for {name}.'
    sv: '{remark} stod på sidan {n} och har lagts till i anteckningarna för {name}.'
  - en: '{remark:quoted} was written on page {n:number}, and is not carried over.'
    da: '{remark} stod på side {n} og kommer ikke med.'
    sv: '{remark} stod på sidan {n} och följer inte med.'
  - en: Page {n:number} has a drawing, a stamp or a highlight, which is not carried over.
    da: Side {n} har en tegning, et stempel eller en fremhævning, som ikke kommer med.
    sv: Sidan {n} har en teckning, en stämpel eller en markering som inte följer med.
  - en: This PDF was joined from several, and only {held:held} can be read from it. Give the PDFs that it was joined from.
    da: Denne PDF er sat sammen af flere, og kun {held} kan læses fra den. Brug de PDF'er, den er sat sammen af.
    sv: Den här PDF-filen är sammanfogad av flera, och bara {held} går att läsa ur den. Använd de PDF-filer som den fogades samman av.
  - en: 'A blank sheet holds no hero, so what was typed is not carried over: {fields}.'
    da: 'Et tomt ark har ingen helt, så det indtastede kommer ikke med: {fields}.'
    sv: 'Ett tomt formulär har ingen hjälte, så det som fyllts i följer inte med: {fields}.'
  - en: "Some of {name:hero}'s form fields are gone: {fields:more}."
    da: 'Nogle af felterne på arket for {name} er væk: {fields}.'
    sv: 'Några av fälten på formuläret för {name} är borta: {fields}.'
  - en: What they held when the sheet was made is used instead.
    da: I stedet bruges det, der stod i dem, da arket blev lavet.
    sv: I stället används det som stod i dem när formuläret skapades.
  - en: "{name:hero}'s form fields are gone, as when a PDF is flattened, printed or split, so what was written on the sheet cannot be read."
    da: '{name} har mistet felterne på sit ark, som når en PDF bliver fladgjort, udskrevet eller delt op, så det, der er skrevet på arket, kan ikke læses.'
    sv: '{name} har förlorat fälten på sitt formulär, som när en PDF plattas till, skrivs ut eller delas upp, så det som skrivits på formuläret går inte att läsa.'
  - en: 'What it was made with is used instead: {figures}, and the ticks and notes that it had then.'
    da: 'I stedet bruges det, arket blev lavet med: {figures} samt de krydser og noter, det havde dengang.'
    sv: 'I stället används det som formuläret skapades med: {figures} samt de kryss och anteckningar det hade då.'
  - en: '{field} is {typed:quoted}, which {why:misread}. It stays on the sheet, and {instead:counted}.'
    da: '{field} er {typed}, som {why}. Det bliver stående på arket og {instead}.'
    sv: '{field} är {typed}, vilket {why}. Det står kvar på formuläret och {instead}.'
  - en: This PDF carries no save file. It was not made by Saga Builder, or it was printed to a new PDF, or joined or saved by a program that drops attachments. Use the save file (.yaml) if you printed from a browser, and else the original.
    da: Denne PDF har ingen gemt fil i sig. Enten er den ikke lavet af Saga Builder, eller også er den udskrevet til en ny PDF eller samlet eller gemt i et program, der fjerner vedhæftede filer. Har du udskrevet fra en browser, så brug den gemte fil (.yaml), og ellers originalen.
    sv: Den här PDF-filen innehåller ingen sparfil. Antingen är den inte gjord av Saga Builder, eller så har den skrivits ut till en ny PDF eller fogats samman eller sparats i ett program som tar bort bilagor. Använd sparfilen (.yaml) om du skrev ut från en webbläsare, och annars originalet.
  - en: 'The PDF cannot be read: {reason:cause}.'
    da: "PDF'en kan ikke læses: {reason}."
    sv: 'PDF-filen går inte att läsa: {reason}.'
  - en: Open it in a PDF viewer, and save a copy without one.
    da: Åbn den i en PDF-læser, og gem en kopi uden adgangskode.
    sv: Öppna den i en PDF-läsare och spara en kopia utan lösenord.
  - en: Open it in a PDF viewer, and save a copy without encryption.
    da: Åbn den i en PDF-læser, og gem en kopi uden kryptering.
    sv: Öppna den i en PDF-läsare och spara en kopia utan kryptering.
  - en: The save file in this PDF is past the limit of {n:number} MB.
    da: Den gemte fil i denne PDF er større end grænsen på {n} MB.
    sv: Sparfilen i den här PDF-filen är större än gränsen på {n} MB.
  - en: This browser cannot draw the map as a PNG. Download it as SVG.
    da: Denne browser kan ikke tegne kortet som PNG. Hent det som SVG.
    sv: Den här webbläsaren kan inte rita kartan som PNG. Hämta den som SVG.
  - en: 'A PDF needs the Pango library, which is missing. Install it with:'
    da: 'For at lave en PDF skal biblioteket Pango være installeret, og det mangler. Installér det med:'
    sv: 'För att skapa en PDF behövs biblioteket Pango, som saknas. Installera det med:'

hero:
  - en: The hero
    da: Helten
    sv: Hjälten

held:
  - en: the save of one of them
    da: den gemte fil fra én af dem
    sv: sparfilen från en av dem
  - en: the save of {names:more}
    da: den gemte fil med {names}
    sv: sparfilen med {names}

misread:
  - en: is less than {n:number}
    da: er mindre end {n}
    sv: är mindre än {n}
  - en: is more than {n:number}
    da: er mere end {n}
    sv: är mer än {n}
  - en: is not out of {n:number}
    da: ikke er ud af {n}
    sv: inte är av {n} möjliga
  - en: cannot be read as a number
    da: ikke kan læses som et tal
    sv: inte går att läsa som ett tal

counted:
  - en: counts as {value}
    da: tæller som {value}
    sv: räknas som {value}
  - en: is not counted
    da: tæller ikke med
    sv: räknas inte

cause:
  - en: it is a folder
    da: Det er en mappe
    sv: det är en mapp
  - en: it is damaged
    da: Den er beskadiget
    sv: den är skadad
  - en: it needs a password
    da: Den kræver en adgangskode
    sv: den kräver ett lösenord
  - en: it is encrypted
    da: Den er krypteret
    sv: den är krypterad
  - en: it unpacks to more than any of ours
    da: Udpakket fylder den mere end nogen af Saga Builders egne
    sv: uppackad är den större än någon av Saga Builders egna
