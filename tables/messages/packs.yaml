# Packs: their YAML, their entries and their templates.
sentences:
  - en: 'If the pack is for one game only, say which: `game: ndd` or `game: omen`.'
    da: 'Hvis pakken kun er til ét spil, så skriv hvilket: `game: ndd` eller `game: omen`.'
    sv: 'Om paketet bara är för ett spel, ange vilket: `game: ndd` eller `game: omen`.'
  - en: It brings no new entries.
    da: Den har ingen nye opslag.
    sv: Det har inga nya poster.
  - en: It brings {entries}.
    da: Den tilføjer {entries}.
    sv: Det lägger till {entries}.
  - en: This pack is for {game}, not for {other}.
    da: Pakken er til {game}, ikke til {other}.
    sv: Paketet är för {game}, inte för {other}.
  - en: Another pack has the id {id:quoted}. Change it.
    da: En anden pakke har id'et {id}. Vælg et andet.
    sv: Ett annat paket har id:t {id}. Välj ett annat.
  - en: This pack needs a newer release of Saga Builder.
    da: Pakken kræver en nyere udgave af Saga Builder.
    sv: Paketet kräver en nyare utgåva av Saga Builder.
  - en: 'An id has small letters, digits and hyphens: {id:quoted}.'
    da: 'Et id består af små bogstaver, cifre og bindestreger: {id}.'
    sv: 'Ett id består av små bokstäver, siffror och bindestreck: {id}.'
  - en: 'An id has small letters, digits and hyphens: write {id:quoted}.'
    da: Et id består af små bogstaver, cifre og bindestreger. Skriv {id}.
    sv: Ett id består av små bokstäver, siffror och bindestreck. Skriv {id}.
  - en: A mark is at most {n:number} characters, such as ‡ or *.
    da: Et mærke er på højst {n} tegn, fx ‡ eller *.
    sv: Ett märke har högst {n} tecken, till exempel ‡ eller *.
  - en: A language is two small letters, such as de; not {typed:quoted}.
    da: Et sprog skrives med to små bogstaver, fx de, ikke {typed}.
    sv: Ett språk skrivs med två små bokstäver, till exempel de, inte {typed}.
  - en: A pack is a folder with a {file}; this has no {missing}.
    da: En pakke er en mappe med filen {file}, og her er ingen {missing}.
    sv: Ett paket är en mapp med filen {file}, och här finns ingen {missing}.
  - en: A pack is a folder with a {file}; this is not a folder.
    da: En pakke er en mappe med filen {file}, og dette er ikke en mappe.
    sv: Ett paket är en mapp med filen {file}, och det här är ingen mapp.
  - en: This link leads out of the pack. Copy the file in.
    da: Dette link fører ud af pakken. Kopiér filen ind i den.
    sv: Den här länken leder ut ur paketet. Kopiera in filen.
  - en: The pack's text is larger than the limit of {n:number} MB.
    da: Pakkens tekst fylder mere end grænsen på {n} MB.
    sv: Paketets text är större än gränsen på {n} MB.
  - en: With this file, the pack expands past the limit of {n:number} values.
    da: Med denne fil kommer pakken over grænsen på {n} værdier.
    sv: Med den här filen hamnar paketet över gränsen på {n} värden.
  - en: '{comment:quoted} is read as a comment, and left out. If it belongs to the text, put quotes around it all: {whole:quoted}.'
    da: '{comment} læses som en kommentar og udelades. Hvis det hører til teksten, så sæt det hele i anførselstegn: {whole}.'
    sv: '{comment} läses som en kommentar och utelämnas. Om det hör till texten, sätt alltihop inom citattecken: {whole}.'
  - en: If the text has a colon or starts with [ or {, quote it.
    da: Hvis teksten har et kolon eller begynder med [ eller {, så sæt den i anførselstegn.
    sv: Om texten har ett kolon eller börjar med [ eller {, sätt den inom citattecken.
  - en: '{typed:quoted} is not a language. If the text has a comma or colon, quote it.'
    da: '{typed} er ikke et sprog. Hvis teksten har et komma eller kolon, så sæt den i anførselstegn.'
    sv: '{typed} är inget språk. Om texten har ett komma eller kolon, sätt den inom citattecken.'
  - en: 'Missing translation: add {languages:and}, or give one text for all.'
    da: 'Der mangler en oversættelse: Tilføj {languages}, eller skriv én tekst til alle sprog.'
    sv: 'En översättning saknas: lägg till {languages}, eller skriv en enda text för alla språk.'
  - en: The languages must have the same [[references]], or they would roll differently.
    da: Sprogene skal have de samme [[henvisninger]], ellers ruller de forskelligt.
    sv: Språken måste ha samma [[hänvisningar]], annars ger de olika slag.
  - en: A formula in a pack divides by zero.
    da: En formel i en pakke dividerer med nul.
    sv: En formel i ett paket dividerar med noll.
  - en: '{typed:quoted} is not a formula. Use whole numbers, names, + - * /, min() and max(), in at most {n:number} characters.'
    da: '{typed} er ikke en formel. Brug hele tal, navne, + - * /, min() og max(), og højst {n} tegn.'
    sv: '{typed} är ingen formel. Använd heltal, namn, + - * /, min() och max(), och högst {n} tecken.'
  - en: A pack's file holds sections, such as {names}.
    da: En fil i en pakke består af afsnit, fx {names}.
    sv: En fil i ett paket består av avsnitt, till exempel {names}.
  - en: Under {section:quoted}, write each id followed by a colon, not a list.
    da: Under {section} skal hvert id stå med et kolon efter, ikke som en liste.
    sv: Under {section} ska varje id stå med ett kolon efter, inte som en lista.
  - en: '{id:quoted} is removed here, but {keys} still names it ({file}, line {n:number}). Change that too, or keep this.'
    da: '{id} fjernes her, men nævnes stadig i {keys} ({file}, linje {n}). Ret også det, eller behold dette.'
    sv: '{id} tas bort här men nämns fortfarande i {keys} ({file}, rad {n}). Ändra där också, eller behåll det här.'
  - en: '{id:quoted} needs keys with values, such as name.'
    da: '{id} skal have nøgler med værdier, fx name.'
    sv: '{id} behöver nycklar med värden, till exempel name.'
  - en: '{key:quoted} is filled in by the program. Remove it.'
    da: '{key} udfyldes af programmet. Fjern nøglen.'
    sv: '{key} fylls i av programmet. Ta bort nyckeln.'
  - en: '{id:quoted} takes the place of a newer shipped entry. Add `replace: true`, or rename it.'
    da: '{id} træder i stedet for et nyere opslag, der følger med programmet. Tilføj `replace: true`, eller vælg et andet id.'
    sv: '{id} ersätter en nyare post som följer med programmet. Lägg till `replace: true` eller välj ett annat id.'
  - en: Choose one of {names:and}.
    da: Vælg kun én af {names}.
    sv: Välj bara en av {names}.
  - en: There is nothing to replace.
    da: Der er intet at erstatte.
    sv: Det finns inget att ersätta.
  - en: There is nothing to extend.
    da: Der er intet at udvide.
    sv: Det finns inget att utöka.
  - en: There is nothing to remove.
    da: Der er intet at fjerne.
    sv: Det finns inget att ta bort.
  - en: '{id:quoted} exists already. Add `replace: true` or `extend: true`, or rename it.'
    da: '{id} findes allerede. Tilføj `replace: true` eller `extend: true`, eller vælg et andet id.'
    sv: '{id} finns redan. Lägg till `replace: true` eller `extend: true`, eller välj ett annat id.'
  - en: '{key:quoted} is empty. A setting can be changed, but not removed.'
    da: '{key} har ingen værdi. En indstilling kan ændres, men ikke fjernes.'
    sv: '{key} har inget värde. En inställning kan ändras men inte tas bort.'
  - en: YAML cannot read {line:quoted} ({problem:syntax}).
    da: Linjen {line} kan ikke læses som YAML ({problem}).
    sv: Raden {line} går inte att läsa som YAML ({problem}).
  - en: 'If this is text with a colon in it, quote it: "Hit: 2t4".'
    da: 'Hvis det er tekst med et kolon, så sæt den i anførselstegn: "Skade: 2t4".'
    sv: 'Om det är text med ett kolon, sätt den inom citattecken: "Skada: 2T4".'
  - en: Otherwise check the indentation.
    da: Ellers skal du tjekke indrykningen.
    sv: Kontrollera annars indragen.
  - en: If it is text, quote it.
    da: Hvis det er tekst, så sæt den i anførselstegn.
    sv: Om det är text, sätt den inom citattecken.
  - en: YAML tags such as {tag:quoted} are not read.
    da: YAML-mærker som {tag} bliver ikke læst.
    sv: YAML-taggar som {tag} läses inte.
  - en: '*{anchor} names no anchor above it.'
    da: '*{anchor} henviser ikke til noget anker længere oppe.'
    sv: '*{anchor} hänvisar inte till något ankare längre upp.'
  - en: The file holds several YAML documents. Remove the --- between them.
    da: Filen rummer flere YAML-dokumenter. Fjern --- mellem dem.
    sv: Filen innehåller flera YAML-dokument. Ta bort --- mellan dem.
  - en: '{key:quoted} is given twice; the first is on line {n:number}.'
    da: '{key} står to gange, første gang på linje {n}.'
    sv: '{key} står två gånger, första gången på rad {n}.'
  - en: The file expands past the limit of {n:number} values.
    da: Filen vokser ud over grænsen på {n} værdier.
    sv: Filen växer över gränsen på {n} värden.
  - en: The file is nested deeper than the limit of {n:number}.
    da: Filen har flere niveauer inden i hinanden end grænsen på {n}.
    sv: Filen har fler nivåer inuti varandra än gränsen på {n}.
  - en: The file holds more than the limit of {n:number} values.
    da: Filen rummer mere end grænsen på {n} værdier.
    sv: Filen innehåller mer än gränsen på {n} värden.
  - en: A key must be plain text. If this is text that starts with { or [, quote it.
    da: En nøgle skal være almindelig tekst. Hvis det er tekst, der begynder med { eller [, så sæt den i anførselstegn.
    sv: En nyckel måste vara vanlig text. Om det är text som börjar med { eller [, sätt den inom citattecken.
  - en: << must be followed by a mapping.
    da: Efter << skal der stå nøgler med værdier.
    sv: Efter << ska det stå nycklar med värden.
  - en: The text has a control character. Remove it.
    da: Teksten har et usynligt kontroltegn. Fjern det.
    sv: Texten har ett osynligt styrtecken. Ta bort det.
  - en: Indent with spaces, not tabs.
    da: Ryk ind med mellemrum, ikke med tabulator.
    sv: Gör indrag med mellanslag, inte med tabb.
  - en: 'The # on line {n:number} begins a comment.'
    da: 'Tegnet # på linje {n} indleder en kommentar.'
    sv: 'Tecknet # på rad {n} inleder en kommentar.'
  - en: Check the indentation and brackets. If text starts with [, {, * or a quote, quote it.
    da: Tjek indrykningen og parenteserne. Hvis en tekst begynder med [, {, * eller et anførselstegn, så sæt hele teksten i anførselstegn.
    sv: Kontrollera indrag och parenteser. Om en text börjar med [, {, * eller ett citattecken, sätt hela texten inom citattecken.
  - en: A pack has left one of the rules' tables empty.
    da: En pakke har tømt en af reglernes tabeller.
    sv: Ett paket har tömt en av reglernas tabeller.
  - en: Name at least one weather that can follow.
    da: Angiv mindst én slags vejr, der kan følge efter.
    sv: Ange minst ett väder som kan följa.
  - en: Say in `failure` what failing the check costs.
    da: Skriv under `failure`, hvad det koster at fejle tjekket.
    sv: Skriv under `failure` vad det kostar att misslyckas med slaget.
  - en: Name at least one opponent.
    da: Angiv mindst én modstander.
    sv: Ange minst en motståndare.
  - en: It must be at least {n:number}, as `least` is.
    da: Tallet skal være mindst {n} ligesom `least`.
    sv: Talet måste vara minst {n}, precis som `least`.
  - en: An event needs a `text` to read out.
    da: En begivenhed skal have en `text` til at læse højt.
    sv: En händelse behöver en `text` att läsa upp.
  - en: The count must stay between 1 and {n:number}.
    da: Antallet skal holde sig mellem 1 og {n}.
    sv: Antalet måste hålla sig mellan 1 och {n}.
  - en: Give at least one name.
    da: Angiv mindst ét navn.
    sv: Ange minst ett namn.
  - en: Give at least one.
    da: Listen må ikke være tom.
    sv: Listan får inte vara tom.
  - en: Give at least one material.
    da: Angiv mindst ét materiale.
    sv: Ange minst ett material.
  - en: The generators need this table. Replace it instead of removing it.
    da: Programmet har brug for denne tabel. Erstat den i stedet for at fjerne den.
    sv: Programmet behöver den här tabellen. Ersätt den i stället för att ta bort den.
  - en: At least one entry must be left.
    da: Der skal være mindst ét opslag tilbage.
    sv: Minst en post måste finnas kvar.
  - en: At least one class must be left.
    da: Der skal være mindst én klasse tilbage.
    sv: Minst en klass måste finnas kvar.
  - en: At least one archetype must be left.
    da: Der skal være mindst én arketype tilbage.
    sv: Minst en arketyp måste finnas kvar.
  - en: A path needs at least one level.
    da: Et forløb skal have mindst ét niveau.
    sv: En utvecklingsväg behöver minst en nivå.
  - en: The levels must run from 1 without a gap.
    da: Niveauerne skal gå fra 1 uden huller.
    sv: Nivåerna måste gå från 1 utan luckor.
  - en: There are no {section} to choose from.
    da: Der er intet at vælge mellem under {section}.
    sv: Det finns inget att välja bland under {section}.
  - en: 'Add to `rooms` one that fits this site and has `role: {role}`.'
    da: 'Tilføj et rum under `rooms`, som passer til dette sted og har `role: {role}`.'
    sv: 'Lägg till ett rum under `rooms` som passar den här platsen och har `role: {role}`.'
  - en: 'Add to `histories` one that has `site: {site}`.'
    da: 'Tilføj en forhistorie under `histories`, som har `site: {site}`.'
    sv: 'Lägg till en förhistoria under `histories` som har `site: {site}`.'
  - en: Add to `occupants` some that fit this site.
    da: Tilføj beboere under `occupants`, som passer til dette sted.
    sv: Lägg till invånare under `occupants` som passar den här platsen.
  - en: Together with `xp` it must be at most {n:number}.
    da: Sammen med `xp` må det højst give {n}.
    sv: Tillsammans med `xp` får det bli högst {n}.
  - en: '`score_dice` gives from {low} to {high}, not {score}.'
    da: '`score_dice` giver fra {low} til {high}, ikke {score}.'
    sv: '`score_dice` ger från {low} till {high}, inte {score}.'
  - en: The rules award from {low} to {high} XP for this, not {xp}.
    da: Reglerne giver fra {low} til {high} eventyrpoint for dette, ikke {xp}.
    sv: Reglerna ger från {low} till {high} äventyrspoäng för det här, inte {xp}.
  - en: Give the lowest level first.
    da: Skriv det laveste niveau først.
    sv: Skriv den lägsta nivån först.
  - en: Give the lowest first.
    da: Skriv det laveste tal først.
    sv: Skriv det lägsta talet först.
  - en: Give it `damage`, `harm` or both.
    da: Angiv `damage`, `harm` eller begge dele.
    sv: Ange `damage`, `harm` eller båda.
  - en: Say what changes, under `me`, `foe`, `friends` or `victim`.
    da: Skriv, hvad der ændres, under `me`, `foe`, `friends` eller `victim`.
    sv: Skriv vad som ändras under `me`, `foe`, `friends` eller `victim`.
  - en: Say what changes, under `me`, `foe` or `friends`.
    da: Skriv, hvad der ændres, under `me`, `foe` eller `friends`.
    sv: Skriv vad som ändras under `me`, `foe` eller `friends`.
  - en: Only an action is made with a weapon. Use `only` for the attack's tags.
    da: Kun en handling udføres med et våben. Brug `only` til angrebets mærker.
    sv: Bara en handling utförs med ett vapen. Använd `only` för anfallets taggar.
  - en: A stunt changes its owner and the foe who tries it. Use `targets` for more.
    da: Et stunt påvirker sin ejer og den fjende, der forsøger det. Brug `targets` til flere.
    sv: Ett stunt påverkar sin ägare och den fiende som försöker sig på det. Använd `targets` för fler.
  - en: Give it at least one attack.
    da: Angiv mindst ét angreb.
    sv: Ange minst ett anfall.
  - en: The number appearing must stay between 1 and 100.
    da: Antallet, der dukker op, skal holde sig mellem 1 og 100.
    sv: Antalet som dyker upp måste hålla sig mellan 1 och 100.
  - en: Name at least one thing that a room can hold.
    da: Angiv mindst én ting, som et rum kan indeholde.
    sv: Ange minst en sak som ett rum kan innehålla.
  - en: Say what {outcomes} means.
    da: Skriv, hvad {outcomes} betyder.
    sv: Skriv vad {outcomes} betyder.
  - en: Add {weight:quoted}, or name another as usual_weight.
    da: Tilføj {weight}, eller angiv en anden vægt som usual_weight.
    sv: Lägg till {weight}, eller ange en annan vikt som usual_weight.
  - en: Each list in the kit needs at least one thing.
    da: Hver liste i startudstyret skal have mindst én ting.
    sv: Varje lista i startutrustningen behöver minst en sak.
  - en: 'A template failed:'
    da: 'En skabelon fejlede:'
    sv: 'En mall misslyckades:'
  - en: 'The template failed:'
    da: 'Skabelonen fejlede:'
    sv: 'Mallen misslyckades:'
  - en: 'The template cannot be read:'
    da: 'Skabelonen kan ikke læses:'
    sv: 'Mallen går inte att läsa:'
  - en: Please report this, with the command that you ran.
    da: Meld gerne fejlen, og fortæl, hvad du bad programmet om.
    sv: Rapportera gärna felet och berätta vad du bad programmet om.
  - en: The process that ran the templates in {pack} ended early.
    da: Arbejdet med skabelonerne i {pack} stoppede før tid.
    sv: Arbetet med mallarna i {pack} avbröts i förtid.
  - en: it ran for more than the limit of {n:number} s. Look for an endless loop.
    da: den kørte længere end grænsen på {n} sekunder. Se efter en uendelig løkke.
    sv: den körde längre än gränsen på {n} sekunder. Leta efter en oändlig slinga.
  - en: it needs more memory than the limit of {n:number} MB.
    da: den kræver mere hukommelse end grænsen på {n} MB.
    sv: den behöver mer minne än gränsen på {n} MB.
  - en: a template may not use ** or multiply past {n:number}
    da: en skabelon må ikke bruge ** eller gange op over {n}
    sv: en mall får inte använda ** eller multiplicera till över {n}
  - en: "{name:quoted} is no image or font ({suffixes}) in the pack's templates"
    da: '{name} er ikke et billede eller en skrifttype ({suffixes}) blandt pakkens skabeloner'
    sv: '{name} är ingen bild och inget typsnitt ({suffixes}) bland paketets mallar'
  - en: there is no template {name}
    da: der er ingen skabelon ved navn {name}
    sv: det finns ingen mall som heter {name}
  - en: only bundled fonts and asset() are allowed
    da: kun medfølgende skrifttyper og asset() er tilladt
    sv: bara medföljande typsnitt och asset() är tillåtna
  - en: Give either `options` or `group`.
    da: Angiv enten `options` eller `group`.
    sv: Ange antingen `options` eller `group`.
  - en: The pages could not be set in time. If a pack has its own looks, try without it.
    da: Siderne blev ikke sat i tide. Hvis en pakke har sit eget udseende, så prøv uden den.
    sv: Sidorna blev inte satta i tid. Om ett paket har ett eget utseende, prova utan det.
  - en: The process that makes PDFs ended early. Try again.
    da: Processen, der laver PDF'er, stoppede for tidligt. Prøv igen.
    sv: Processen som gör PDF-filer avslutades för tidigt. Försök igen.
  - en: This fight takes more than {n:number} s to measure. Try fewer opponents.
    da: Det tager mere end {n} sekunder at måle denne kamp. Prøv med færre modstandere.
    sv: Det tar mer än {n} sekunder att mäta den här striden. Prova med färre motståndare.
  - en: Only a booklet has sections.
    da: Kun et hæfte har afsnit.
    sv: Bara ett häfte har avsnitt.
  - en: The limit for a zip file is {n:number} files.
    da: En zip-fil kan højst have {n} filer.
    sv: En zip-fil kan ha högst {n} filer.
  - en: Unpacked, it is larger than the limit of {n:number} MB.
    da: Udpakket fylder den mere end grænsen på {n} MB.
    sv: Uppackad är filen större än gränsen på {n} MB.
  - en: The zip file is damaged or has a password. Make it again.
    da: Zip-filen er beskadiget eller har en adgangskode. Lav den igen.
    sv: Zip-filen är skadad eller har ett lösenord. Skapa den på nytt.
  - en: These are {n:number} packs. Send one at a time.
    da: Det er {n} pakker. Send én ad gangen.
    sv: Det här är {n} paket. Skicka ett i taget.
  - en: '{name} cannot be the name of a file in a pack.'
    da: '{name} kan en fil i en pakke ikke hedde.'
    sv: '{name} kan en fil i ett paket inte heta.'
  - en: 'Give a thing a `name`, and a person a `trade` or `among`: one of the three.'
    da: 'Giv en ting et `name` og en person et `trade` eller `among`: én af de tre.'
    sv: 'Ge en sak ett `name` och en person ett `trade` eller `among`: ett av de tre.'
  - en: A person needs a `manner` and a `want`.
    da: En person skal have `manner` og `want`.
    sv: En person måste ha `manner` och `want`.
  - en: Say in `found` how the heroes come upon it in the site.
    da: Skriv i `found`, hvordan heltene støder på det på stedet.
    sv: Skriv i `found` hur hjältarna stöter på det på platsen.
  - en: Add the role {role:quoted}.
    da: Tilføj rollen {role}.
    sv: Lägg till rollen {role}.
  - en: 'The road''s clue needs a scene with `at: road`.'
    da: 'Vejens spor kræver en scene med `at: road`.'
    sv: 'Vägens ledtråd kräver en scen med `at: road`.'
  - en: 'The patron is a person with `where: town` or `where: party`.'
    da: 'Opdragsgiveren er en person med `where: town` eller `where: party`.'
    sv: 'Uppdragsgivaren är en person med `where: town` eller `where: party`.'
  - en: 'The leader has `among` and `where: heart`.'
    da: 'Lederen skal have `among` og `where: heart`.'
    sv: 'Ledaren måste ha `among` och `where: heart`.'
  - en: Every plot has the role {role:quoted} already. Give yours another id.
    da: Alle handlinger har allerede rollen {role}. Giv din et andet id.
    sv: Alla intriger har redan rollen {role}. Ge din ett annat id.
  - en: The role {role:quoted} is no person, so {braces} has nothing to choose by.
    da: Rollen {role} er ikke en person, så {braces} har intet at vælge efter.
    sv: Rollen {role} är ingen person, så {braces} har inget att välja efter.
