# The first page, the library and the group's own content.
welcome: {da: 'Hvem drager ud i aften?', sv: 'Vem ger sig ut i kväll?', en: 'Who sets out tonight?'}
welcome_text:
  da: Helte, fjender, rejser og hulesystemer, rullet efter reglerne og klar til spillebordet.
  sv: Hjältar, fiender, resor och grottsystem, framslagna enligt reglerna och redo för spelbordet.
  en: Heroes, foes, journeys and dungeons, rolled by the rules and ready for the table.
about_ndd:
  da: Det danske spil om vildmark og guld, der skal med hjem. Én t20 og syv klasser.
  sv: Det danska spelet om vildmark och guld som ska bäras hem. En T20 och sju klasser.
  en: The Danish game of wild lands and gold carried home. One d20 and seven classes.
about_omen:
  da: Det svenske spil om det gamle Norden, trolde og sejd. To t8 og erfaring trin for trin.
  sv: Det svenska spelet om fornnordiska marker, troll och sejd. Två T8 och erfarenhet steg för steg.
  en: The Swedish game of Norse lands, trolls and sejd. Two d8 and a ladder of experience.
make_a_hero: {da: Lav en helt, sv: Skapa hjälte, en: Make a hero}
random_hero: {da: Rul en helt, sv: Slumpa hjälte, en: Random hero}
prepare_a_night: {da: Forbered en aften, sv: Förbered en kväll, en: Prepare a night}
unfinished: {da: Ikke færdig endnu, sv: Inte klar än, en: Not finished yet}
shelf_heroes: {da: Dine helte, sv: Dina hjältar, en: Your heroes}
shelf_campaigns: {da: Kampagner, sv: Kampanjer, en: Campaigns}
shelf_kept: {da: Beholdt, sv: Behållet, en: Kept}
shelf_recent: {da: Lavet for nylig, sv: Nyss skapat, en: Recently made}
latest: {da: Seneste, sv: Senaste, en: Lately}
no_heroes_yet: {da: Ingen helte endnu, sv: Inga hjältar än, en: No heroes yet}
no_heroes_text:
  da: Lav en trin for trin, eller lad terningerne klare det hele.
  sv: Skapa en steg för steg, eller låt tärningarna sköta allt.
  en: Make one step by step, or let the dice do it all.
no_campaigns: {da: Ingen kampagne endnu, sv: Ingen kampanj än, en: No campaign yet}
no_campaigns_text:
  da: En kampagne husker selskabets sår, bytte og historie fra den ene spilaften til den næste.
  sv: En kampanj minns sällskapets sår, byte och historia från en spelkväll till nästa.
  en: A campaign remembers the party's wounds, loot and story from one night to the next.
new_campaign: {da: Ny kampagne, sv: Ny kampanj, en: New campaign}
campaign_title: {da: 'Hvad skal den hedde?', sv: 'Vad ska den heta?', en: 'What is it called?'}
start_campaign: {da: Start kampagnen, sv: Starta kampanjen, en: Start the campaign}
open_a_file: {da: Åbn en fil, sv: Öppna en fil, en: Open a file}
open_a_file_text:
  da: Vælg en PDF, gemt fil eller kampagne fra Saga Builder, eller træk den herhen.
  sv: Välj en PDF, sparfil eller kampanj från Saga Builder, eller dra den hit.
  en: Choose or drop a PDF, save file or campaign that Saga Builder made.
choose_a_file: {da: Vælg en fil først., sv: Välj en fil först., en: Choose a file first.}
campaign_is_here:
  da: Du har allerede denne kampagne.
  sv: Du har redan den här kampanjen.
  en: You have this campaign already.
hero_is_here:
  da: Du har allerede denne helt.
  sv: Du har redan den här hjälten.
  en: You have this hero already.
plan_needs_tables:
  da: "Her kan en plan bruge tabeller, der følger med eller er lagt ind i forvejen, men ingen andre filer."
  sv: "Här kan en plan använda tabeller som följer med eller redan är tillagda, men inga andra filer."
  en: "Here a plan can use tables that come with it or have been added, but no other files."
json_is_no_save:
  da: JSON er til andre programmer og kan ikke åbnes igen. Brug PDF-filen eller den gemte fil.
  sv: JSON är till för andra program och går inte att öppna igen. Använd PDF-filen eller sparfilen.
  en: "JSON is for other programs, and cannot be opened again. Use the PDF or the save file."
not_one_of_ours:
  da: "Den fil kan ikke åbnes her. Vælg en PDF, gemt fil eller kampagne fra Saga Builder."
  sv: "Den filen går inte att öppna här. Välj en PDF, sparfil eller kampanj från Saga Builder."
  en: "That file cannot be opened here. Choose a PDF, save file or campaign from Saga Builder."
n_opened:
  da: 'Åbnede filer: {n} af {of}.'
  sv: 'Öppnade filer: {n} av {of}.'
  en: '{n} of {of} files were opened.'
cannot_be_opened:
  da: Kan ikke åbnes. Tryk for at se hvorfor.
  sv: Går inte att öppna. Tryck för att se varför.
  en: Cannot be opened. Tap to see why.
library_text:
  da: Alt her er almindelige filer i mappen »{folder}«. Kopiér mappen, så har du sikret det hele.
  sv: Allt här är vanliga filer i mappen ”{folder}”. Kopiera mappen, så har du allt i säkert förvar.
  en: Everything here is an ordinary file in the folder “{folder}”. Copy that folder to keep it all safe.
library_is_empty: {da: Hylderne er tomme, sv: Hyllorna gapar tomma, en: The shelves are bare}
library_is_empty_text:
  da: Her samles helte, kampagner og alt det, du forbereder.
  sv: Här samlas hjältar, kampanjer och allt du förbereder.
  en: Heroes, campaigns and all that you prepare will gather here.
recent_text:
  da: De seneste {n} bliver liggende her. Åbn det, du vil have for altid, og vælg »Behold«.
  sv: De senaste {n} ligger kvar här. Öppna det du vill ha för gott och välj ”Behåll”.
  en: The latest {n} stay here. Open one and choose Keep to have it for good.
to_the_bin: {da: Læg i papirkurven, sv: Lägg i papperskorgen, en: Move to the bin}
bin_name: {da: 'Læg i papirkurven: {name}', sv: 'Lägg i papperskorgen: {name}', en: 'Move to the bin: {name}'}
in_the_bin: {da: Lagt i papirkurven., sv: Ligger nu i papperskorgen., en: It is in the bin.}
pack_binds:
  da: Dine helte og kampagner i pakkens spil bruger den fra nu af. Den, der får en kopi af dem, skal også have pakken.
  sv: Dina hjältar och kampanjer i paketets spel använder det från och med nu. Den som får en kopia av dem behöver också paketet.
  en: Your heroes and campaigns of the pack's game will use it from now on. Whoever gets a copy of them needs the pack too.
pack_in_the_bin:
  da: "Pakken ligger i papirkurven. Det, der bruger den, henter den derfra."
  sv: Paketet ligger i papperskorgen. Det som använder det hämtar det därifrån.
  en: The pack is in the bin. Whatever uses it goes on doing so from there.
the_bin: {da: Papirkurven, sv: Papperskorgen, en: The bin}
the_bin_text:
  da: Intet forsvinder fra papirkurven, før du selv tømmer den.
  sv: Inget försvinner ur papperskorgen förrän du själv tömmer den.
  en: Nothing leaves the bin until you empty it yourself.
empty_the_bin: {da: Tøm papirkurven, sv: Töm papperskorgen, en: Empty the bin}
empty_the_bin_text: {da: Det kan ikke fortrydes., sv: Det går inte att ångra., en: This cannot be undone.}
bin_keeps_packs:
  da: Papirkurven er tømt, på nær de pakker, som noget af dit bruger.
  sv: Papperskorgen är tömd, förutom de paket som något av ditt använder.
  en: The bin is emptied, but for the packs that something of yours uses.
delete_for_good: {da: Slet for altid, sv: Radera för gott, en: Delete for good}
bin_is_emptied: {da: Papirkurven er tømt., sv: Papperskorgen är tömd., en: The bin is emptied.}
restore: {da: Gendan, sv: Återställ, en: Put back}
own_text:
  da: Det, du tilføjer her, kan rulles og vælges overalt.
  sv: Det du lägger till här går att slå fram och välja överallt.
  en: What you add here can be rolled and chosen everywhere.
upload_own: {da: Tilføj en tabel eller pakke, sv: Lägg till tabell eller paket, en: Add a table or a pack}
upload_own_text:
  da: Tabeller fra Excel, CSV, Markdown, tekst, Foundry eller Roll20. En pakke som zip-fil.
  sv: Tabeller från Excel, CSV, Markdown, text, Foundry eller Roll20. Ett paket som zip-fil.
  en: Tables from Excel, CSV, Markdown, text, Foundry or Roll20. A pack as a zip file.
your_tables: {da: Dine tabeller, sv: Dina tabeller, en: Your tables}
export_for: {da: "Hent til:", sv: "Hämta för:", en: "Download for:"}
no_tables: {da: Ingen egne tabeller endnu, sv: Inga egna tabeller än, en: No tables of your own yet}
no_tables_text:
  da: En tekstfil med ét resultat på hver linje er nok.
  sv: Det räcker med en textfil med ett resultat per rad.
  en: A text file with one result on each line is enough.
your_packs: {da: Dine pakker, sv: Dina paket, en: Your packs}
no_packs: {da: Ingen pakker endnu, sv: Inga paket än, en: No packs yet}
no_packs_text:
  da: En pakke giver nye monstre, klasser og husregler. Tag et eksempel, ret det til, og tilføj det her.
  sv: Ett paket ger nya monster, klasser och husregler. Utgå från ett exempel, ändra i det och lägg till det här.
  en: A pack adds monsters, classes and house rules. Start from an example, edit it, and add it here.
starter_pack: {da: 'Eksempel til {game}', sv: 'Exempel för {game}', en: 'Example for {game}'}
choose_folder: {da: Tilføj en pakkemappe, sv: Lägg till paketmapp, en: Add a pack's folder}
pack_in_use:
  da: Pakken »{name}« er i brug.
  sv: Paketet ”{name}” används.
  en: The pack “{name}” is in use.
pack_breaks:
  da: "Med denne pakke kan »{title}« ikke åbnes. {why} Behold det, som heltene bruger, i pakken."
  sv: "Med det här paketet går ”{title}” inte att öppna. {why} Behåll det som hjältarna använder i paketet."
  en: "With this pack, “{title}” could not be opened. {why} Keep in the pack what the heroes use."
tables_in_use:
  da: 'Klar til at rulle på: {names}.'
  sv: 'Redo att slå på: {names}.'
  en: 'Ready to roll: {names}.'
not_taken_in:
  da: Dette blev ikke tilføjet. Ret det, og prøv igen.
  sv: Det här lades inte till. Rätta det och försök igen.
  en: This was not added. Mend it, and add it again.
no_pack_in_zip:
  da: Der er ingen pakke i zip-filen, for den mangler {name}.
  sv: Zip-filen innehåller inget paket, för den saknar {name}.
  en: This zip file holds no pack, for it has no {name}.
content_without_pack:
  da: Dette er én fil fra en pakke. Vælg den sammen med pakkens {name}, eller tilføj hele pakken som zip-fil.
  sv: Det här är en enskild fil ur ett paket. Välj den tillsammans med paketets {name}, eller lägg till hela paketet som zip-fil.
  en: This is one file of a pack. Choose it together with the pack's {name}, or add the whole pack as a zip file.
bestiary_text:
  da: Alle, som heltene kan møde, bekæmpe eller hyre.
  sv: Alla som hjältarna kan möta, slåss mot eller leja.
  en: Everyone the heroes may meet, fight or hire.
everywhere: {da: Overalt, sv: Överallt, en: Everywhere}
fight_it: {da: Lav en kamp, sv: Skapa strid, en: Build a fight}
nothing_found: {da: Intet fundet, sv: Inga träffar, en: Nothing found}
nothing_found_text:
  da: Prøv et kortere ord eller en anden stavemåde.
  sv: Prova ett kortare ord eller en annan stavning.
  en: Try a shorter word, or another spelling.
search_all_rules:
  da: Søg i regler, formularer, udstyr og alt det andet
  sv: Sök bland regler, besvärjelser, utrustning och allt annat
  en: Search the rules, spells, gear and the rest
search_in: {da: 'Søg: {what}', sv: 'Sök: {what}', en: 'Search: {what}'}
lists: {da: Lister, sv: Listor, en: Lists}
whole_rules: {da: Reglerne, sv: Reglerna, en: The rules}
