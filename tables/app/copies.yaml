# Taking copies, and bringing them back.
copies: {da: Kopier, sv: Kopior, en: Copies}
copy_everything: {da: Hent en kopi af det hele, sv: Hämta en kopia av allt, en: Download a copy of everything}
no_copy_yet: {da: Ingen kopi endnu., sv: Ingen kopia än., en: No copy yet.}
no_copy_of_everything: {da: Ingen kopi af det hele endnu., sv: Ingen kopia av allt än., en: No copy of everything yet.}
copy_taken: {da: 'Seneste kopi: {when}.', sv: 'Senaste kopia: {when}.', en: 'Last copy: {when}.'}
copy_restored:
  da: Gendannet fra en kopi {when}.
  sv: Återställt från en kopia {when}.
  en: Brought back from a copy {when}.
today_at: {da: 'i dag kl. {hour}.{minute}', sv: 'i dag kl. {hour}.{minute}', en: 'today at {hour}:{minute}'}
yesterday_at: {da: 'i går kl. {hour}.{minute}', sv: 'i går kl. {hour}.{minute}', en: 'yesterday at {hour}:{minute}'}
days_ago: {da: 'for {n} dage siden', sv: 'för {n} dagar sedan', en: '{n} days ago'}
changed_since_copy: {da: Der er ændringer siden., sv: Det finns ändringar sedan dess., en: There are changes since.}
unchanged_since_copy: {da: Intet er ændret siden., sv: Inget har ändrats sedan dess., en: Nothing has changed since.}
only_in_this_browser:
  da: Kun gemt i denne browser.
  sv: Finns bara i webbläsaren.
  en: Kept only in this browser.
where_it_lives:
  da: Det, du laver, ligger kun i denne browser på denne enhed. Ryddes browseren, er det væk.
  sv: Det du skapar finns bara i den här webbläsaren på den här enheten. Om webbläsaren rensas är det borta.
  en: What you make is kept only in this browser, on this device. If the browser is cleared, it is gone.
how_to_restore:
  da: En kopi henter det tilbage under »Åbn en fil«, også på en anden enhed.
  sv: Med en kopia får du tillbaka det under ”Öppna en fil”, även på en annan enhet.
  en: A copy brings it back under “Open a file”, on another device too.
copy_lacks_packs:
  da: Dine egne pakker er kun med i kopien af det hele, som du finder i biblioteket.
  sv: Dina egna paket följer bara med i kopian av allt, som finns i biblioteket.
  en: Your own packs come only with the copy of everything, which is in the library.
copy_too_large:
  da: Kopien er over {mb} MB og kan ikke åbnes her igen. Hent også en kopi af det hele, som er pakket.
  sv: Kopian är över {mb} MB och går inte att öppna här igen. Hämta också en kopia av allt, som är packad.
  en: The copy is over {mb} MB, and cannot be opened here again. Take a copy of everything too, which is packed.
too_much_for_one_copy:
  da: Det hele er mere, end én kopi kan rumme og åbnes igen med ({mb} MB og {n} filer). Hent en kopi af hver kampagne, og læg det, du kan undvære, i papirkurven.
  sv: Allt detta är mer än vad en kopia kan rymma och ändå gå att öppna igen ({mb} MB och {n} filer). Hämta en kopia av varje kampanj, och lägg det du kan undvara i papperskorgen.
  en: There is more than one copy can hold and still be opened again ({mb} MB and {n} files). Download a copy of each campaign, and move what you can spare to the bin.
copy_taken_in:
  da: 'Kopien er åbnet. Nyt: {added}. Her i forvejen: {known}.'
  sv: 'Kopian är öppnad. Nytt: {added}. Fanns redan: {known}.'
  en: 'The copy is opened. New: {added}. Here already: {known}.'
no_room_for_recent:
  da: Der er kun plads til de seneste {n} resultater, som ikke er gemt. Resten fra kopien ligger i papirkurven.
  sv: Det finns bara plats för de senaste {n} resultaten som inte är sparade. Resten från kopian ligger i papperskorgen.
  en: There is room for only the latest {n} results that are not kept. The rest from the copy are in the bin.
copy_is_same:
  da: Du har allerede »{title}«, præcis som i kopien.
  sv: Du har redan ”{title}”, precis som i kopian.
  en: You have “{title}” already, just as in the copy.
copy_is_newer:
  da: Kopien af »{title}« var nyere end din og har taget dens plads. Den ældre ligger i papirkurven.
  sv: Kopian av ”{title}” var nyare än din och har tagit dess plats. Den äldre ligger i papperskorgen.
  en: The copy of “{title}” was newer than yours, and has taken its place. The older one is in the bin.
copy_is_older:
  da: Kopien af »{title}« er ældre end din, så du beholder din.
  sv: Kopian av ”{title}” är äldre än din, så du behåller din.
  en: The copy of “{title}” is older than yours, so you keep yours.
copy_is_beside:
  da: Dette er en ældre kopi af »{title}«. Din nyere er urørt, og begge ligger nu i biblioteket.
  sv: Det här är en äldre kopia av ”{title}”. Din nyare är orörd, och båda finns nu i biblioteket.
  en: This is an older copy of “{title}”. Your newer one is untouched, and both are now in the library.
copy_is_apart:
  da: »{title}« er ændret både her og i kopien. Begge udgaver ligger nu i biblioteket.
  sv: ”{title}” har ändrats både här och i kopian. Båda versionerna finns nu i biblioteket.
  en: “{title}” has changed both here and in the copy. Both versions are now in the library.
copy_is_otherwise:
  da: Du har allerede »{title}«, så kopien er lagt i papirkurven.
  sv: Du har redan ”{title}”, så kopian har lagts i papperskorgen.
  en: You have “{title}” already, so the copy was put in the bin.
open_the_copy: {da: Åbn også kopien, sv: Öppna kopian också, en: Open the copy too}
pack_differs:
  da: Du har en anden udgave af pakken »{name}« og beholder den. Kopiens ligger i papirkurven.
  sv: Du har en annan version av paketet ”{name}” och behåller den. Kopians ligger i papperskorgen.
  en: You have another version of the pack “{name}”, and keep it. The copy's is in the bin.
open_unpacked: {da: Åbn en udpakket kopi, sv: Öppna en uppackad kopia, en: Open an unpacked copy}
open_unpacked_text:
  da: Nogle computere pakker kopien af det hele ud, når den hentes. Vælg så den mappe, den er blevet til.
  sv: Vissa datorer packar upp kopian av allt när den hämtas. Välj då mappen som den har blivit.
  en: Some computers unpack the copy of everything as it is downloaded. Then choose the folder that it became.
choose_unpacked: {da: Vælg mappen, sv: Välj mappen, en: Choose the folder}
stored_without_pack:
  da: '»{title}« ligger nu i biblioteket, men kan først åbnes, når du har tilføjet disse pakker: {names}.'
  sv: '”{title}” finns nu i biblioteket, men kan öppnas först när du har lagt till de här paketen: {names}.'
  en: '“{title}” is stored in the library, but cannot be opened until you add these packs: {names}.'
