# Characters, journeys, encounters, dungeons and crafting.
sentences:
  - en: '{subject} cannot be chosen:'
    da: '{subject} kan ikke vælges:'
    sv: '{subject} går inte att välja:'
  - en: it is not on offer here.
    da: det er ikke en af mulighederne her.
    sv: det är inte ett av alternativen här.
  - en: it is not for sale here.
    da: det er ikke til salg her.
    sv: det är inte till salu här.
  - en: it costs {price}, and you have {money}.
    da: det koster {price}, og du har {money}.
    sv: det kostar {price} och du har {money}.
  - en: '{name} cannot use armour or shields.'
    da: '{name} kan ikke bruge rustning eller skjold.'
    sv: '{name} kan inte använda rustning eller sköld.'
  - en: it was gained at level {n:number}, and nothing is owned twice.
    da: du fik den på niveau {n}, og ingen evne kan tages to gange.
    sv: du fick den på nivå {n}, och ingen förmåga kan tas två gånger.
  - en: the class grants it at level {n:number}.
    da: klassen giver den på niveau {n}.
    sv: klassen ger den på nivå {n}.
  - en: the path {path} belongs to {name}.
    da: forløbet {path} hører til {name}.
    sv: utvecklingsvägen {path} hör till {name}.
  - en: you have no such roll left.
    da: det rul har du ikke tilovers.
    sv: du har inget sådant slag kvar.
  - en: '{weapon} needs both hands.'
    da: '{weapon} kræver begge hænder.'
    sv: '{weapon} kräver båda händerna.'
  - en: your archetype starts with nothing so dear. You can buy it for silver.
    da: noget så dyrt er ikke med i din arketypes startudstyr. Du kan købe det for sølv.
    sv: något så dyrt ingår inte i din arketyps startutrustning. Du kan köpa det för silver.
  - en: it is at this tier's cap of {n:number}.
    da: den har nået loftet på {n}.
    sv: den har nått taket på {n}.
  - en: at least {n:number} different attributes must rise in each tier.
    da: mindst {n} forskellige egenskaber skal hæves på hvert erfaringsniveau.
    sv: minst {n} olika Egenskaper måste höjas på varje Erfarenhetsnivå.
  - en: it is owned already.
    da: du har den allerede.
    sv: du har den redan.
  - en: it is known already.
    da: du kan den allerede.
    sv: du kan den redan.
  - en: it needs {needs} by then.
    da: først kræves {needs}.
    sv: först krävs {needs}.
  - en: it would give a skill twice.
    da: det ville give samme færdighed to gange.
    sv: det skulle ge samma färdighet två gånger.
  - en: a background gives no skill twice.
    da: en baggrund giver ingen færdighed to gange.
    sv: en bakgrund ger ingen färdighet två gånger.
  - en: the dice gave a day of the kind {kind:quoted}.
    da: terningerne gav en dag af typen {kind}.
    sv: tärningarna gav en dag av typen {kind}.
  - en: it belongs in another landscape.
    da: det hører til i et andet landskab.
    sv: det hör hemma i ett annat landskap.
  - en: No {what:noun} is left that can be chosen here. A pack must add more.
    da: Der er intet tilbage at vælge som {what} her. En pakke skal tilføje mere.
    sv: Det finns inget kvar att välja som {what} här. Ett paket måste lägga till mer.
  - en: '{part} came out the same: the other answers leave it no choice.'
    da: '{part} blev det samme igen: De andre svar giver ingen anden mulighed.'
    sv: '{part} blev likadant igen: de andra svaren ger ingen annan möjlighet.'
  - en: The new roll of {part} does not fit this choice of yours.
    da: Det nye kast for {part} passer ikke til dette valg, du har truffet.
    sv: Det nya slaget för {part} passar inte det här valet som du har gjort.
  - en: Nothing in this file was rolled, so there is nothing to reroll.
    da: Intet i filen er rullet, så der er intet at rulle om.
    sv: Inget i filen har slagits fram, så det finns inget att slå om.
  - en: There is no part {typed:quoted} to reroll.
    da: Der er ingen del {typed} at rulle om.
    sv: Det finns ingen del {typed} att slå om.
  - en: 'The parts are: {names:more}.'
    da: 'Delene er: {names}.'
    sv: 'Delarna är: {names}.'
  - en: There is no question {typed:quoted} here.
    da: Her er intet spørgsmål {typed}.
    sv: Här finns ingen fråga {typed}.
  - en: With several items, its number comes first.
    da: Når der er flere elementer, skal nummeret stå først.
    sv: När det finns flera poster ska numret stå först.
  - en: '{typed:quoted} answers no question here.'
    da: '{typed} er ikke svar på noget spørgsmål her.'
    sv: '{typed} är inte svar på någon fråga här.'
  - en: Remove or rename it.
    da: Fjern svaret, eller omdøb det.
    sv: Ta bort svaret eller byt namn på det.
  - en: An id has from 1 to {n:number} letters and digits. Delete it to get a new one.
    da: Et id har fra 1 til {n} bogstaver og cifre. Slet det for at få et nyt.
    sv: Ett id har från 1 till {n} bokstäver och siffror. Ta bort det för att få ett nytt.
  - en: A name has from 1 to {n:number} characters.
    da: Et navn har fra 1 til {n} tegn.
    sv: Ett namn har från 1 till {n} tecken.
  - en: This hero has no {what:owned} {typed:quoted}.
    da: Helten har {what} {typed}.
    sv: Hjälten har {what} {typed}.
  - en: '{name} has fixed figures and cannot be scaled with @.'
    da: '{name} har faste værdier. Lad niveauet stå tomt.'
    sv: '{name} har fasta värden. Lämna nivån tom.'
  - en: These are {n:number} opponents, and the limit is {m:number}.
    da: Det er {n} modstandere, og grænsen er {m}.
    sv: Det blir {n} motståndare, och gränsen är {m}.
  - en: There is nobody to fight.
    da: Der er ingen at kæmpe mod.
    sv: Det finns ingen att slåss mot.
  - en: Say how many there are.
    da: Angiv, hvor mange der er.
    sv: Ange hur många de är.
  - en: Name a monster or a class.
    da: Angiv et monster eller en klasse.
    sv: Ange ett monster eller en klass.
  - en: Name an opponent.
    da: Angiv en modstander.
    sv: Ange en motståndare.
  - en: Only a class has a level to set; {name} has fixed figures.
    da: Kun en klasse har et niveau, der kan vælges. {name} har faste værdier.
    sv: Bara en klass har en nivå som går att välja. {name} har fasta värden.
  - en: A route looks like {example}.
    da: 'En rute skrives sådan: {example}.'
    sv: 'En rutt skrivs så här: {example}.'
  - en: The route has {n:number} days, and the limit is {m:number}.
    da: Ruten er på {n} dage, og grænsen er {m}.
    sv: Rutten är på {n} dagar, och gränsen är {m}.
  - en: '{stretch:quoted} must start with a number of days, 1 or more, in figures.'
    da: '{stretch} skal begynde med et antal dage, mindst 1, skrevet med cifre.'
    sv: '{stretch} måste börja med ett antal dagar, minst 1, skrivet med siffror.'
  - en: '{stretch:quoted} has two numbers of days. Put a comma between stretches, as in {example}.'
    da: '{stretch} har to antal dage. Sæt komma mellem strækningerne, fx {example}.'
    sv: '{stretch} har två antal dagar. Sätt komma mellan sträckorna, till exempel {example}.'
  - en: 'In {stretch:quoted}:'
    da: 'I {stretch}:'
    sv: 'I {stretch}:'
  - en: '{stretch:quoted} needs exactly one of {words}.'
    da: '{stretch} skal have præcis ét af ordene {words}.'
    sv: '{stretch} måste ha exakt ett av orden {words}.'
  - en: '{stretch:quoted} has both {landscapes:and}. Make it two stretches.'
    da: '{stretch} har både {landscapes}. Del det op i to strækninger.'
    sv: '{stretch} har både {landscapes}. Dela upp det i två sträckor.'
  - en: These were rolled for another event.
    da: Disse blev rullet til en anden begivenhed.
    sv: De här slogs fram för en annan händelse.
  - en: Write the notes after the colon.
    da: Skriv noterne efter kolonet.
    sv: Skriv anteckningarna efter kolonet.
  - en: This is for Omen.
    da: Dette hører til Omen.
    sv: Det här hör till Omen.
  - en: This is for nd&d.
    da: Dette hører til nd&d.
    sv: Det här hör till nd&d.
  - en: '{name} is level {n:number}, and the limit is level {m:number}.'
    da: '{name} er på niveau {n}, og grænsen er niveau {m}.'
    sv: '{name} är på nivå {n}, och gränsen är nivå {m}.'
  - en: 'It cannot be lower: {name} is level {n:number} already.'
    da: 'Det kan ikke være lavere: {name} er allerede på niveau {n}.'
    sv: 'Det kan inte vara lägre: {name} är redan på nivå {n}.'
  - en: '{name} has {n:number} EP, and the limit is {m:number} EP.'
    da: '{name} har {n} EP, og grænsen er {m} EP.'
    sv: '{name} har {n} EP, och gränsen är {m} EP.'
  - en: 'It cannot be lower: {name} has {n:number} EP already.'
    da: 'Det kan ikke være lavere: {name} har allerede {n} EP.'
    sv: 'Det kan inte vara lägre: {name} har redan {n} EP.'
  - en: '{path} is a path of the class {name}. Give it as the path.'
    da: '{path} er et forløb for klassen {name}. Angiv det som forløb.'
    sv: '{path} är en utvecklingsväg för klassen {name}. Ange den som utvecklingsväg.'
  - en: The path {path} begins at level {n:number}.
    da: Forløbet {path} begynder på niveau {n}.
    sv: Utvecklingsvägen {path} börjar på nivå {n}.
  - en: Give {n:number} XP, or leave out the path.
    da: Giv {n} eventyrpoint, eller udelad forløbet.
    sv: Ge {n} äventyrspoäng eller utelämna utvecklingsvägen.
  - en: Raise the level, or leave out the path.
    da: Hæv niveauet, eller udelad forløbet.
    sv: Höj nivån eller utelämna utvecklingsvägen.
  - en: Level {n:number} needs {m:number} XP, and this is {k:number}. Raise it, or delete the line.
    da: Niveau {n} kræver {m} eventyrpoint, og her står {k}. Hæv tallet, eller slet linjen.
    sv: Nivå {n} kräver {m} äventyrspoäng, och här står {k}. Höj talet eller ta bort raden.
  - en: To only carry it, write other words, such as "{thing} (in the pack)".
    da: Skal tingen bare bæres, så skriv det med andre ord, fx "{thing} (i oppakningen)".
    sv: Om saken bara ska bäras med, skriv det med andra ord, till exempel "{thing} (i packningen)".
  - en: Give six scores, for {order}, as in 15,10,9,13,14,8; not {typed:quoted}.
    da: Angiv seks værdier til {order}, fx 15,10,9,13,14,8, ikke {typed}.
    sv: Ange sex värden för {order}, till exempel 15,10,9,13,14,8, inte {typed}.
  - en: A dungeon must have from 1 to {n:number} rooms, not {m:number}.
    da: Et hulesystem skal have fra 1 til {n} rum, ikke {m}.
    sv: Ett grottsystem måste ha från 1 till {n} rum, inte {m}.
  - en: Room {n:number} cannot be reached from the entrance. Link it to a room that can.
    da: Rum {n} kan ikke nås fra indgangen. Forbind det med et rum, der kan.
    sv: Rum {n} går inte att nå från ingången. Förbind det med ett rum som går att nå.
  - en: The column and row of room {n:number} must be from 0 to {m:number}.
    da: Kolonne og række for rum {n} skal være fra 0 til {m}.
    sv: Kolumn och rad för rum {n} måste vara från 0 till {m}.
  - en: Rooms {n:number} and {m:number} are in the same cell. Move one of them.
    da: Rum {n} og {m} ligger i samme felt. Flyt et af dem.
    sv: Rum {n} och {m} ligger i samma ruta. Flytta ett av dem.
  - en: Room {n:number} has rooms on all four sides. Leave one side free for the way in.
    da: Rum {n} har rum på alle fire sider. Lad én side være fri til indgangen.
    sv: Rum {n} har rum på alla fyra sidor. Lämna en sida fri för ingången.
  - en: A link joins rooms {n:number} and {m:number}, but the rooms are numbered 1 to {k:number}.
    da: En forbindelse går mellem rum {n} og {m}, men rummene har numrene 1 til {k}.
    sv: En förbindelse går mellan rum {n} och {m}, men rummen har nummer 1 till {k}.
  - en: Rooms {n:number} and {m:number} are not side by side. Move one of them, or remove their link.
    da: Rum {n} og {m} ligger ikke ved siden af hinanden. Flyt et af dem, eller fjern forbindelsen.
    sv: Rum {n} och {m} ligger inte bredvid varandra. Flytta ett av dem eller ta bort förbindelsen.
  - en: Rooms {n:number} and {m:number} are linked twice. Remove one of the links.
    da: Rum {n} og {m} er forbundet to gange. Fjern en af forbindelserne.
    sv: Rum {n} och {m} är förbundna två gånger. Ta bort en av förbindelserna.
  - en: The map has {n:number} rooms, and `rooms` says {m:number}.
    da: Kortet har {n} rum, men `rooms` siger {m}.
    sv: Kartan har {n} rum, men `rooms` anger {m}.
  - en: In {key}, {typed:quoted} should look like {example}.
    da: Under {key} skal {typed} skrives ligesom {example}.
    sv: Under {key} ska {typed} skrivas som {example}.
  - en: Bök is a number, such as 0.5, not {typed}.
    da: Bök er et tal, fx 0.5, ikke {typed}.
    sv: Bök är ett tal, till exempel 0.5, inte {typed}.
  - en: 'This is for one character, and there are several. Pick one with FILE#name: {names}.'
    da: 'Dette gælder én karakter, og her er flere. Vælg en med FIL#navn: {names}.'
    sv: 'Det här gäller en rollperson, och här finns flera. Välj en med FIL#namn: {names}.'
  - en: Name a check.
    da: Angiv et tjek.
    sv: Ange ett framgångsslag.
  - en: This check is rolled with {n:number} dice, not {m:number}.
    da: Dette tjek rulles med {n} terninger, ikke {m}.
    sv: Det här framgångsslaget slås med {n} tärningar, inte {m}.
  - en: '{effect:quoted} goes only on {extracts:or}.'
    da: '{effect} kan kun bruges i {extracts}.'
    sv: '{effect} kan bara användas i {extracts}.'
  - en: '{effect:quoted} goes only on {extracts:or}, or together with {others:or}.'
    da: '{effect} kan kun bruges i {extracts} eller sammen med {others}.'
    sv: '{effect} kan bara användas i {extracts} eller tillsammans med {others}.'
  - en: 'For {extract:quoted}, choose from: {names}.'
    da: 'Til {extract} kan du vælge mellem: {names}.'
    sv: 'För {extract} kan du välja bland: {names}.'
  - en: Name what is to be made.
    da: Angiv, hvad der skal laves.
    sv: Ange vad som ska tillverkas.
  - en: '{name} is brewed, not crafted. Use: builder omen brew {id}'
    da: '{name} skal brygges, ikke fremstilles. Brug: builder omen brew {id}'
    sv: '{name} tillreds och tillverkas inte. Använd: builder omen brew {id}'
  - en: The rules have no table for making {thing}.
    da: Reglerne har ingen tabel for at fremstille {thing}.
    sv: Reglerna har ingen tabell för att tillverka {thing}.
  - en: 'The rules have no {thing:quoted} made of {material:quoted}. Choose a material from: {names}.'
    da: 'Reglerne har ikke {thing} lavet af {material}. Vælg et af disse materialer: {names}.'
    sv: 'Reglerna har inte {thing} av {material}. Välj något av dessa material: {names}.'
  - en: 'The rules have no {thing:quoted} of weight {weight:quoted}. For {material:quoted}, choose a weight from: {names}.'
    da: 'Reglerne har ikke {thing} med vægten {weight}. Til {material} kan du vælge en af disse vægte: {names}.'
    sv: 'Reglerna har inte {thing} med vikten {weight}. För {material} kan du välja någon av dessa vikter: {names}.'
  - en: At weight {weight:quoted}, {thing:quoted} takes {forms:form} material, and {material:quoted} is {form:form}.
    da: Med vægten {weight} kræver {thing} et materiale, der er {forms}, og {material} er {form}.
    sv: Med vikten {weight} kräver {thing} ett material som är {forms}, och {material} är {form}.
  - en: 'Choose a weight from: {weights}; or a material from: {materials}.'
    da: 'Vælg en af disse vægte: {weights}. Eller vælg et af disse materialer: {materials}.'
    sv: 'Välj någon av dessa vikter: {weights}. Eller välj något av dessa material: {materials}.'
  - en: The rules give a Motstånd for repairing {known:or} Slitage, not {wear}.
    da: Reglerne giver et Motstånd for at reparere {known} Slitage, ikke {wear}.
    sv: Reglerna anger ett Motstånd för att reparera {known} Slitage, inte {wear}.
  - en: The tools may have at most {n:number} less Hårdhet than the thing, not {m:number} less. Use harder tools.
    da: Redskaberne må højst have {n} mindre i Hårdhet end tingen, ikke {m} mindre. Brug hårdere redskaber.
    sv: Redskapen får ha högst {n} lägre Hårdhet än föremålet, inte {m} lägre. Använd hårdare redskap.
  - en: '{typed:quoted} is what a creature is born with. Add a word, as in "a {thing}".'
    da: '{typed} er noget, et væsen er født med. Tilføj et ord, fx "løs {thing}".'
    sv: '{typed} är något som en varelse föds med. Lägg till ett ord, till exempel "lös {thing}".'
  - en: This file holds several. Pick one, as in FILE#name.
    da: Filen rummer flere. Vælg én, fx FIL#navn.
    sv: Filen rymmer flera. Välj en, till exempel FIL#namn.
  - en: Someone from a file keeps the figures and weapons that they have there.
    da: En person fra en fil beholder de tal og våben, som står i filen.
    sv: En person från en fil behåller de värden och vapen som står i filen.
  - en: These were rolled for another leader.
    da: Disse blev slået til en anden leder.
    sv: De här slogs fram för en annan ledare.
  - en: Give it a `name`, or say who it `is`.
    da: Giv den et `name`, eller skriv med `is`, hvem det er.
    sv: Ge den ett `name`, eller skriv med `is` vem det är.
  - en: The texts of {plot:quoted} were written for another kind of prize than {prize:quoted}.
    da: Teksterne i {plot} er skrevet til noget andet end {prize}.
    sv: Texterna i {plot} är skrivna för något annat än {prize}.
  - en: '{prize:quoted} is only put in the last room. To make the story about it, say with `prize-is` whether it is a thing, a man or a woman.'
    da: '{prize} lægges kun i det sidste rum. Skal historien handle om det, så vælg ting, mand eller kvinde i feltet »Det, sagen gælder, er en«.'
    sv: '{prize} läggs bara i det sista rummet. Om historien ska handla om det, välj sak, man eller kvinna i fältet ”Det som saken gäller är en”.'
  - en: The plot {plot:quoted} has no part for {prize:quoted}, which is only put in the last room.
    da: Handlingen {plot} har ingen rolle til {prize}, som kun lægges i det sidste rum.
    sv: Intrigen {plot} har ingen roll för {prize}, som bara läggs i det sista rummet.
  - en: The plot {plot:quoted} was written for other occupants. Read it before you play.
    da: Handlingen {plot} er skrevet til andre beboere. Læs den, før I spiller.
    sv: Intrigen {plot} är skriven för andra invånare. Läs den innan ni spelar.
  - en: This creature cannot talk, but the story's leader does.
    da: Dette væsen kan ikke tale, men historiens anfører taler.
    sv: Den här varelsen kan inte tala, men historiens ledare talar.
  - en: '{name:quoted} is no creature. Give a name with `leader-called`.'
    da: '{name} er ikke et væsen. Et navn angives med `leader-called`.'
    sv: '{name} är ingen varelse. Ett namn anges med `leader-called`.'
  - en: '{name:quoted} has no figures. Say in the cast what it `is`, such as a creature.'
    da: '{name} har ingen tal. Skriv med `is` i rollelisten, hvad det er, fx et væsen.'
    sv: '{name} har inga värden. Skriv med `is` i rollistan vad det är, till exempel en varelse.'

owned:
  - en: slots of strength
    da: ingen pladser til formularer af styrke
    sv: inga platser för besvärjelser av styrka
  - en: spell
    da: ikke formularen
    sv: inte besvärjelsen
  - en: thing called
    da: ingen ting, der hedder
    sv: ingen sak som heter
  - en: uses of
    da: ingen anvendelser af
    sv: inga användningar av
