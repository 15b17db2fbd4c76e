# Campaigns, parties, awards and trade.
sentences:
  - en: This campaign is for {game}, not for {other}.
    da: Kampagnen er til {game}, ikke til {other}.
    sv: Kampanjen är för {game}, inte för {other}.
  - en: Heroes take no wage. It is for NPCs.
    da: Helte får ikke løn. Det gør kun bipersoner.
    sv: Hjältar får ingen lön. Det får bara spelledarpersoner.
  - en: '{name} is given twice.'
    da: '{name} er med to gange.'
    sv: '{name} är med två gånger.'
  - en: If each player has a copy of the party's PDF, give their folder, or FILE#name.
    da: Hvis hver spiller har en kopi af selskabets PDF, så angiv mappen med dem, eller FIL#navn.
    sv: Om varje spelare har en kopia av sällskapets PDF, ange mappen med dem eller FIL#namn.
  - en: If they are two heroes, delete the id in one of the files.
    da: Hvis det er to helte, så slet id'et i en af filerne.
    sv: Om det är två hjältar, ta bort id:t i en av filerna.
  - en: The campaign has {names} already.
    da: Kampagnen har allerede {names}.
    sv: Kampanjen har redan {names}.
  - en: The campaign has no active heroes to award anything.
    da: Kampagnen har ingen aktive helte at belønne.
    sv: Kampanjen har inga aktiva hjältar att belöna.
  - en: '{name} is not among the active heroes.'
    da: '{name} er ikke blandt de aktive helte.'
    sv: '{name} är inte bland de aktiva hjältarna.'
  - en: There is nothing to undo.
    da: Der er intet at fortryde.
    sv: Det finns inget att ångra.
  - en: There is nothing to redo.
    da: Der er intet at gøre om.
    sv: Det finns inget att göra om.
  - en: There is nothing to award.
    da: Der er intet at uddele.
    sv: Det finns inget att dela ut.
  - en: There is nothing to set.
    da: Der er intet at ændre.
    sv: Det finns inget att ändra.
  - en: The {what:field} must have from 1 to {n:number} characters.
    da: '{what} skal have fra 1 til {n} tegn.'
    sv: '{what} måste ha från 1 till {n} tecken.'
  - en: The players rolled this journey, so say which scenes came up, such as 1,4,9, or none.
    da: Spillerne rullede selv denne rejse, så skriv, hvilke scener der blev spillet, fx 1,4,9, eller »ingen«.
    sv: Spelarna slog själva för den här resan, så ange vilka scener som spelades, till exempel 1,4,9, eller ”inga”.
  - en: Nothing here has numbered scenes.
    da: Her er ingen nummererede scener.
    sv: Här finns inga numrerade scener.
  - en: There is no scene {scene}. They run from {low} to {high}.
    da: Der er ingen scene {scene}. De går fra {low} til {high}.
    sv: Det finns ingen scen {scene}. De går från {low} till {high}.
  - en: This holds nothing that can be played, such as a journey or a site.
    da: Her er intet, der kan spilles, fx en rejse eller et hulesystem.
    sv: Här finns inget som går att spela, till exempel en resa eller ett grottsystem.
  - en: Part {part} holds nothing that can be played, such as a journey or a site.
    da: Del {part} har intet, der kan spilles, fx en rejse eller et hulesystem.
    sv: Del {part} har inget som går att spela, till exempel en resa eller ett grottsystem.
  - en: This has been played already. Undo that first, or make a new one.
    da: Dette er allerede spillet. Fortryd det først, eller lav noget nyt.
    sv: Det här har redan spelats. Ångra det först, eller skapa något nytt.
  - en: 'After # comes a number from 1 to {n:number}, not {typed:quoted}.'
    da: 'Efter # skal der stå et tal fra 1 til {n}, ikke {typed}.'
    sv: 'Efter # ska det stå ett tal från 1 till {n}, inte {typed}.'
  - en: This holds {n:number} to choose from. Say which was played, as in FILE#2.
    da: Her er {n} at vælge mellem. Angiv, hvad der blev spillet, fx FIL#2.
    sv: Här finns {n} att välja bland. Ange vad som spelades, till exempel FIL#2.
  - en: No day passes, so nothing is found. Set the rations instead.
    da: Der går ingen dage, så der bliver ikke fundet noget. Ret antallet af rationer i stedet.
    sv: Ingen dag går, så inget hittas. Ändra antalet ransoner i stället.
  - en: This campaign has no active heroes. Add some first.
    da: Kampagnen har ingen aktive helte. Tilføj nogle først.
    sv: Kampanjen har inga aktiva hjältar. Lägg till några först.
  - en: This campaign uses the pack {names}, which is missing.
    da: Kampagnen bruger pakken {names}, som mangler.
    sv: Kampanjen använder paketet {names}, som saknas.
  - en: 'This is an older sheet: {name} has {had:number} {unit} now, and {has:number} here.'
    da: 'Dette er et ældre ark: {name} har {had} {unit} nu, men {has} på arket.'
    sv: 'Det här är ett äldre formulär: {name} har {had} {unit} nu, men {has} på formuläret.'
  - en: Print a new one from the campaign, or ask for the hero as a link. To go back to this one, remove {name} first.
    da: Udskriv et nyt fra kampagnen, eller bed om helten som link. Vil du tilbage til dette, så fjern først {name}.
    sv: Skriv ut ett nytt från kampanjen, eller be om hjälten som länk. Vill du gå tillbaka till det här, ta först bort {name}.
  - en: This link is too old to be merged with {name} as they are here.
    da: Linket er for gammelt til at blive flettet sammen med din udgave af {name}.
    sv: Länken är för gammal för att slås ihop med din version av {name}.
  - en: Send the hero back with Send, and ask for a new link.
    da: Send helten tilbage med »Send«, og bed om et nyt link.
    sv: Skicka tillbaka hjälten med ”Skicka” och be om en ny länk.
  - en: A later link with {name} has been taken in already.
    da: Du har allerede taget imod et nyere link med {name}.
    sv: Du har redan tagit emot en nyare länk med {name}.
  - en: If this one was made just now, send the hero back with Send, and ask for a new link.
    da: Er dette link lavet lige nu, så send helten tilbage med »Send«, og bed om et nyt.
    sv: Om den här skapades alldeles nyss, skicka tillbaka hjälten med ”Skicka” och be om en ny länk.
  - en: The link's notes and yours would together pass the limit of {n:number} characters.
    da: Linkets noter og dine ville tilsammen fylde mere end de tilladte {n} tegn.
    sv: Länkens anteckningar och dina skulle tillsammans bli längre än de tillåtna {n} tecknen.
  - en: Shorten yours, and open the link again.
    da: Gør dine kortere, og åbn linket igen.
    sv: Korta dina och öppna länken igen.
  - en: A thing needs a name.
    da: En ting skal have et navn.
    sv: En sak måste ha ett namn.
  - en: Characters do not advance in {game}.
    da: Karakterer udvikler sig ikke i {game}.
    sv: Rollpersoner utvecklas inte i {game}.
  - en: Name at least one character's file.
    da: Angiv filen for mindst én karakter.
    sv: Ange filen för minst en rollperson.
  - en: '{name} is given twice, and would get two shares.'
    da: '{name} er med to gange og ville få to andele.'
    sv: '{name} är med två gånger och skulle få två andelar.'
  - en: If each player has a copy of the party's PDF, give the folder that they are in.
    da: Hvis hver spiller har en kopi af selskabets PDF, så angiv den mappe, de ligger i.
    sv: Om varje spelare har en kopia av sällskapets PDF, ange mappen där de ligger.
  - en: '{name} and {other} have the same id, and one hero would get two shares.'
    da: '{name} og {other} har samme id, så én helt ville få to andele.'
    sv: '{name} och {other} har samma id, så en hjälte skulle få två andelar.'
  - en: The party has {n:number} members, and the limit is {m:number}.
    da: Selskabet har {n} medlemmer, og grænsen er {m}.
    sv: Sällskapet har {n} medlemmar, och gränsen är {m}.
  - en: A party member is a character or an npc.
    da: Et medlem af selskabet er en karakter (character) eller en biperson (npc).
    sv: En medlem i sällskapet är en rollperson (character) eller en spelledarperson (npc).
  - en: There is no such campaign.
    da: Den kampagne findes ikke.
    sv: Den kampanjen finns inte.
  - en: This is a folder, not a campaign.
    da: Dette er en mappe, ikke en kampagne.
    sv: Det här är en mapp, inte en kampanj.
  - en: The campaign has format version {version}, and this release reads up to {n:number}.
    da: Kampagnen har formatversion {version}, og denne udgave læser kun til og med {n}.
    sv: Kampanjen har formatversion {version}, och den här utgåvan läser bara till och med {n}.
  - en: This is not a campaign. The file is left as it is.
    da: Dette er ikke en kampagne. Filen er ikke rørt.
    sv: Det här är ingen kampanj. Filen lämnas orörd.
  - en: '{name} is held by another program, and nothing was changed. Try again.'
    da: '{name} er i brug i et andet program, og intet blev ændret. Prøv igen.'
    sv: '{name} används av ett annat program, och inget ändrades. Försök igen.'
  - en: '{name} was not changed: the disk is full or failing ({error:cause}).'
    da: '{name} blev ikke ændret: Disken er fuld eller i stykker ({error}).'
    sv: '{name} ändrades inte: disken är full eller trasig ({error}).'
  - en: The campaign or its folder is write-protected or cannot be read. Nothing was changed.
    da: Kampagnen eller dens mappe er skrivebeskyttet eller kan ikke læses. Intet blev ændret.
    sv: Kampanjen eller dess mapp är skrivskyddad eller går inte att läsa. Inget ändrades.
  - en: The campaign is damaged, and is left as it is. Go back to a copy of it.
    da: Kampagnen er beskadiget og er ikke rørt. Gå tilbage til en kopi af den.
    sv: Kampanjen är skadad och lämnas orörd. Gå tillbaka till en kopia av den.
  - en: This game does not rate a night's lodging.
    da: I dette spil gør det ingen forskel, hvor godt man overnatter.
    sv: I det här spelet spelar det ingen roll hur bekvämt man övernattar.
  - en: Name a place, a season or both.
    da: Angiv et sted, en årstid eller begge dele.
    sv: Ange en plats, en årstid eller båda.
  - en: '{name} is dead. What the dead leave can be given away or sold.'
    da: '{name} er død. Det, de døde efterlader, kan gives væk eller sælges.'
    sv: '{name} är död. Det de döda lämnar efter sig kan ges bort eller säljas.'
  - en: '{name} is no hero, and only heroes have a purse and a pack here.'
    da: '{name} er ikke en helt, og her har kun helte pung og oppakning.'
    sv: '{name} är ingen hjälte, och här har bara hjältar börs och packning.'
  - en: The limit for a campaign is {n:number} heroes and people.
    da: En kampagne kan højst have {n} helte og bipersoner.
    sv: En kampanj kan ha högst {n} hjältar och spelledarpersoner.
  - en: '{name} has no such figure.'
    da: '{name} har ikke sådan en værdi.'
    sv: '{name} har inget sådant värde.'
  - en: The tables have no {typed:quoted}.
    da: '{typed} står ikke i tabellerne.'
    sv: '{typed} finns inte i tabellerna.'
  - en: Else give its price.
    da: Ellers kan du selv angive prisen.
    sv: Annars kan du ange priset själv.
  - en: '{thing} costs {price}, and {name} has {money}.'
    da: '{thing} koster {price}, og {name} har {money}.'
    sv: '{thing} kostar {price}, och {name} har {money}.'
  - en: '{name} has it already. Name another hero.'
    da: '{name} har det allerede. Vælg en anden helt.'
    sv: '{name} har det redan. Välj en annan hjälte.'
  - en: '{thing} is no weapon. The best armour and shield are worn without asking.'
    da: '{thing} er ikke et våben. Den bedste rustning og det bedste skjold bruges automatisk.'
    sv: '{thing} är inget vapen. Den bästa rustningen och skölden används automatiskt.'
  - en: '{name} has {money}, not {amount}.'
    da: '{name} har {money}, ikke {amount}.'
    sv: '{name} har {money}, inte {amount}.'
  - en: '{name} would carry {n:number} things, and the limit is {m:number}.'
    da: '{name} ville bære {n} ting, og grænsen er {m}.'
    sv: '{name} skulle bära {n} saker, och gränsen är {m}.'
  - en: '{name} has {n:number} × {thing}, not {m:number}.'
    da: '{name} har {n} × {thing}, ikke {m}.'
    sv: '{name} har {n} × {thing}, inte {m}.'
  - en: '{name} has no {typed:quoted}.'
    da: '{name} har ikke {typed}.'
    sv: '{name} har inte {typed}.'
  - en: 'The pack holds: {names}.'
    da: 'I oppakningen er der: {names}.'
    sv: 'I packningen finns: {names}.'
  - en: '{typed:quoted} could be several things: {names}.'
    da: '{typed} kan være flere ting: {names}.'
    sv: '{typed} kan vara flera saker: {names}.'
  - en: '{thing} has no price in the tables. Give one.'
    da: '{thing} har ingen pris i tabellerne. Angiv en.'
    sv: '{thing} har inget pris i tabellerna. Ange ett.'
  - en: 'The changes no longer fit: {why:clash}.'
    da: 'Ændringerne passer ikke længere: {why}.'
    sv: 'Ändringarna passar inte längre: {why}.'
  - en: This must be one hero of the campaign's game.
    da: Det skal være én helt fra kampagnens spil.
    sv: Det måste vara en enda hjälte från kampanjens spel.
  - en: This is {name}, not {other}.
    da: Dette er {name}, ikke {other}.
    sv: Det här är {name}, inte {other}.
  - en: '{name} has these changes already.'
    da: '{name} har allerede fået disse ændringer.'
    sv: '{name} har redan fått de här ändringarna.'
  - en: The rules do not roll {number}.
    da: Reglerne har intet kast for {number}.
    sv: Reglerna har inget slag för {number}.
  - en: 'The rules give no advantage on this: {roll}.'
    da: 'Reglerne giver ikke fordel på dette: {roll}.'
    sv: 'Reglerna ger ingen fördel på det här: {roll}.'
  - en: 'This is rolled against nothing: {roll}.'
    da: 'Dette rulles ikke mod noget: {roll}.'
    sv: 'Det här slås inte mot något: {roll}.'
  - en: '{name} has {n:number} {unit:unit}, and cannot lose {m:number}.'
    da: '{name} har kun {n} {unit}, og der skal bruges {m}.'
    sv: '{name} har bara {n} {unit}, och det behövs {m}.'
  - en: "Nothing is changed: {name}'s {figure:unit} is {n:number}, and {why:stuck}."
    da: 'Intet er ændret: {name} har {n} i {figure}, og {why}.'
    sv: 'Inget ändras: {name} har {n} i {figure}, och {why}.'
  - en: Somebody else has changed {name}'s notes meanwhile. Read them, and write again.
    da: En anden har ændret noterne for {name} i mellemtiden. Læs dem, og skriv igen.
    sv: Någon annan har ändrat anteckningarna för {name} under tiden. Läs dem och skriv igen.
  - en: The notes have {n:number} characters, and the limit is {m:number}.
    da: Noterne er på {n} tegn, og grænsen er {m}.
    sv: Anteckningarna har {n} tecken, och gränsen är {m}.
  - en: The log has no change {n:number}.
    da: Der er ingen ændring {n} i loggen.
    sv: Det finns ingen ändring {n} i loggen.
  - en: Change {n:number} is an undo. Redo takes it back.
    da: Ændring {n} er en fortrydelse. Gør om for at tage den tilbage.
    sv: Ändring {n} ångrar en annan. Gör om för att ta tillbaka den.
  - en: Change {n:number} is undone already.
    da: Ændring {n} er allerede fortrudt.
    sv: Ändring {n} är redan ångrad.
  - en: Only the latest undo can be redone, and that is {n:number}, not {m:number}.
    da: Kun den seneste fortrydelse kan gøres om, og det er {n}, ikke {m}.
    sv: Bara det senast ångrade går att göra om, och det är {n}, inte {m}.
  - en: 'Change {n:number} cannot be taken back: {why:clash}. Undo the later changes first.'
    da: 'Ændring {n} kan ikke fortrydes: {why}. Fortryd de senere ændringer først.'
    sv: 'Ändring {n} går inte att ångra: {why}. Ångra de senare ändringarna först.'
  - en: Only an adventure has endings.
    da: Kun et eventyr har slutninger.
    sv: Bara ett äventyr har slut att välja bland.
  - en: There is no ending {n:number}. They run from 1 to {most:number}.
    da: Der er ingen slutning {n}. De går fra 1 til {most}.
    sv: Det finns inget slut {n}. De går från 1 till {most}.

field:
  - en: place
    da: Stedets navn
    sv: Platsens namn
  - en: text
    da: Teksten
    sv: Texten
  - en: thing
    da: Tingens navn
    sv: Sakens namn
  - en: title
    da: Titlen
    sv: Titeln
  - en: weapon
    da: Våbnets navn
    sv: Vapnets namn
  - en: figure
    da: Værdiens navn
    sv: Värdets namn
  - en: number
    da: Værdiens navn
    sv: Värdets namn

stuck:
  - en: it cannot go higher
    da: tallet kan ikke blive højere
    sv: talet kan inte bli högre
  - en: it cannot go lower
    da: tallet kan ikke blive lavere
    sv: talet kan inte bli lägre
  - en: 0 adds nothing
    da: 0 gør ingen forskel
    sv: 0 gör ingen skillnad

unit:
  - en: gold
    da: guld
    sv: guld
  - en: silver
    da: sølv
    sv: silver
  - en: rations
    da: rationer
    sv: ransoner
  - en: xp
    da: eventyrpoint
    sv: äventyrspoäng
  - en: ep
    da: EP
    sv: EP

clash:
  - en: "{name}'s {figure:unit} has been changed since"
    da: '{name} har siden fået ændret {figure}'
    sv: '{name} har fått {figure} ändrat sedan dess'
  - en: '{name} has {n:number} {unit:unit}, and would lose {m:number}'
    da: '{name} har {n} {unit} og ville miste {m}'
    sv: '{name} har {n} {unit} och skulle förlora {m}'
  - en: "{name}'s {thing} is gone, or has been moved since"
    da: '{name} har siden mistet eller flyttet {thing}'
    sv: '{name} har blivit av med eller flyttat {thing} sedan dess'
  - en: "{name}'s {figure:unit} would be {n:number}, and it goes from {bounds:bounds}"
    da: '{name} ville få {n} i {figure}, som går fra {bounds}'
    sv: '{name} skulle få {n} i {figure}, som går från {bounds}'
  - en: someone in it has left the campaign
    da: En af dem, den handler om, har forladt kampagnen
    sv: någon som den gäller har lämnat kampanjen
  - en: '{name} has changed since'
    da: '{name} er ændret siden'
    sv: '{name} har ändrats sedan dess'
  - en: "{name}'s sheet would break the rules ({why:sentences})"
    da: Arket for {name} ville bryde reglerne ({why})
    sv: formuläret för {name} skulle bryta mot reglerna ({why})
  - en: what it stored has been changed since
    da: Det, den gemte, er ændret siden
    sv: det som den sparade har ändrats sedan dess
  - en: more days have passed since
    da: Der er gået flere dage siden da
    sv: fler dagar har gått sedan dess
  - en: a later change has moved {what} too
    da: En senere ændring har også rørt ved {what}
    sv: en senare ändring har också påverkat {what}

bounds:
  - en: '{n:number} to {m:number}'
    da: '{n} til {m}'
    sv: '{n} till {m}'
