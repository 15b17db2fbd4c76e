kind_region: {da: Egn, sv: Trakt, en: Region}
about_kind_region:
  da: Et kort at udforske, med byer, hulesystemer og magter.
  sv: En karta att utforska, med orter, farliga platser och makter.
  en: A map to explore, with settlements, sites and powers.
variant_region_plain: {da: Til spilleder, sv: För spelledaren, en: For the game master}
variant_region_players: {da: Til spillerne, sv: För spelarna, en: For the players}
hint_region_size:
  da: Kolonner og rækker, op til 40x40. Normalt 12x10.
  sv: Kolumner och rader, upp till 40x40. Vanligen 12x10.
  en: Columns and rows, up to 40x40. Usually 12x10.
hint_region_level:
  da: For stederne nærmest hjemmet. Længere ude bliver de farligere.
  sv: För platserna närmast hemorten. Längre bort blir de farligare.
  en: Of the sites nearest home. Further out, they are more dangerous.
hint_region_ep:
  da: For de helte, der passer til stederne nærmest hjemmet.
  sv: För de rollpersoner som passar platserna närmast hemorten.
  en: Of the heroes who suit the sites nearest home.
field_towns: {da: Antal byer, sv: Antal orter, en: Settlements}
field_sites: {da: Antal hulesystemer, sv: Antal farliga platser, en: Sites}
field_region: {da: Egn, sv: Trakt, en: Region}
field_from: {da: Fra, sv: Från, en: From}
field_to: {da: Til, sv: Till, en: To}
field_via: {da: Via, sv: Via, en: By way of}
field_explore: {da: Udforsk, sv: Utforska, en: Explore}
field_forage: {da: Fouragér, sv: Sök föda, en: Forage}
field_night: {da: Om natten, sv: Nattetid, en: By night}
field_straight: {da: Korteste vej, sv: Kortaste vägen, en: Fewest days}
explore_nothing: {da: Nej, sv: Nej, en: 'No'}
explore_goal: {da: Målet, sv: Målet, en: The goal}
explore_all: {da: Hele vejen, sv: Hela vägen, en: All the way}
part_land: {da: Landet, sv: Landet, en: The land}
part_names: {da: Landskabets navne, sv: Landskapets namn, en: The names of the land}
part_feud: {da: Fejden, sv: Fejden, en: The feud}
part_feud_town: {da: Fejdens anden by, sv: Fejdens andra ort, en: The feud's other town}
part_feud_site: {da: Fejdens hulesystem, sv: Fejdens plats, en: The feud's site}
part_power: {da: Magt, sv: Makt, en: Power}
part_seat: {da: Sæde, sv: Säte, en: Seat}
part_towns: {da: Antal byer, sv: Antal orter, en: Number of settlements}
part_sites: {da: Antal hulesystemer, sv: Antal farliga platser, en: Number of sites}
part_landmarks: {da: Antal landemærker, sv: Antal landmärken, en: Number of landmarks}
part_hidden: {da: Skjult, sv: Dold, en: Hidden}
part_harder: {da: Niveauer over de nærmeste, sv: Nivåer över de närmaste, en: Levels above the nearest}
part_seed: {da: Alt det øvrige på stedet, sv: Allt annat på platsen, en: All else that is there}
part_text: {da: Din egen tekst, sv: Din egen text, en: Your own text}
is_so: {da: Ja, sv: Ja, en: 'Yes'}
is_not_so: {da: Nej, sv: Nej, en: 'No'}
format_handout: {da: PDF, sv: PDF, en: PDF}
format_svg: {da: Spilleders kort (SVG), sv: Spelledarens karta (SVG), en: The game master's map (SVG)}
about_format_svg: {da: Kan printes i enhver størrelse., sv: Kan skrivas ut i vilken storlek som helst., en: It can be printed at any size.}
format_png: {da: Spilleders kort (PNG), sv: Spelledarens karta (PNG), en: The game master's map (PNG)}
about_format_png: {da: Med hemmelighederne., sv: Med hemligheterna., en: With the secrets.}
about_format_players_png:
  da: Til et virtuelt spillebord. Gitterets mål står i filnavnet.
  sv: För ett virtuellt spelbord. Rutnätets mått står i filnamnet.
  en: For a virtual tabletop. The file's name gives the grid.
format_players_png: {da: Spillernes kort (PNG), sv: Spelarnas karta (PNG), en: The players' map (PNG)}
format_players: {da: Spillernes kort, sv: Spelarnas karta, en: The players' map}
about_format_players: {da: 'Kun det, de kender.', sv: Bara det de känner till., en: Only what they know.}
format_players_svg: {da: Spillernes kort (SVG), sv: Spelarnas karta (SVG), en: The players' map (SVG)}
the_map: {da: Kortet, sv: Kartan, en: The map}
whole_map: {da: Hele kortet, sv: Hela kartan, en: The whole map}
pan_left: {da: Mod vest, sv: Västerut, en: West}
pan_up: {da: Mod nord, sv: Norrut, en: North}
pan_down: {da: Mod syd, sv: Söderut, en: South}
pan_right: {da: Mod øst, sv: Österut, en: East}
map_key: {da: Signaturforklaring, sv: Teckenförklaring, en: Key}
explore_the_map: {da: Udforsk og ret kortet, sv: Utforska och ändra kartan, en: Explore and change the map}
tap_a_hex: {da: Tryk på et felt for at læse om det., sv: Tryck på en ruta för att läsa om den., en: Tap a hex to read it.}
tap_a_goal:
  da: Tryk på et felt for at læse om det og se vejen dertil.
  sv: Tryck på en ruta för att läsa om den och se vägen dit.
  en: Tap a hex to read it, and to see the way there.
your_map_text: {da: 'Det, I har set og kortlagt.', sv: Det ni har sett och kartlagt., en: What you have seen and mapped.}
no_map_text: {da: Giv kampagnen en egn at udforske., sv: Ge kampanjen en trakt att utforska., en: Give the campaign a region to explore.}
no_map_yet: {da: Der er ikke noget kort endnu., sv: Det finns ingen karta än., en: There is no map yet.}
roll_a_region: {da: Rul en egn, sv: Slå fram en trakt, en: Roll a region}
region_from_file: {da: Brug en egn fra en fil, sv: Använd en trakt från en fil, en: Use a region from a file}
region_from_file_text: {da: Dens PDF eller gemte fil., sv: Dess PDF eller sparfil., en: Its PDF or save file.}
off_the_map: {da: Eller en rejse uden for kortet, sv: Eller en resa utanför kartan, en: Or a journey off the map}
party_is_here: {da: Selskabet er her., sv: Sällskapet är här., en: The party is here.}
put_party_here: {da: Flyt selskabet hertil, sv: Flytta sällskapet hit, en: Move the party here}
find_a_place: {da: Find et sted, sv: Hitta en plats, en: Find a place}
place_or_hex: {da: Navn eller feltnummer, sv: Namn eller rutans nummer, en: A name or a hex}
needs_rations:
  da: '{n} rationer dertil (de har {have})'
  sv: '{n} ransoner dit (de har {have})'
  en: '{n} rations to get there (they have {have})'
rations_each: {da: 'Rationer pr. rejsende: {n}', sv: 'Ransoner per resenär: {n}', en: 'Rations for each traveller: {n}'}
prepare_the_journey: {da: Forbered på papir, sv: Förbered på papper, en: Prepare it on paper}
add_as_a_stop: {da: Tilføj som stop, sv: Lägg till som stopp, en: Add as a stop}
forget_the_stops: {da: Begynd forfra, sv: Börja om, en: Start over}
open_in_full: {da: Åbn stedet, sv: Öppna platsen, en: Open in full}
adventure_here: {da: Et eventyr her, sv: Ett äventyr här, en: An adventure here}
adventure_here_text:
  da: Et eventyr bygges til selskabet og giver stedet en ny historie og nye beboere.
  sv: Ett äventyr byggs för sällskapet och ger platsen en ny historia och nya invånare.
  en: An adventure is built for the party, and gives the site a new story and new occupants.
your_own_copy: {da: Din egen udgave, sv: Din egen version, en: Your own version}
change_the_hex: {da: Ret feltet, sv: Ändra rutan, en: Change the hex}
move_to_hex: {da: Flyt til felt, sv: Flytta till ruta, en: Move to hex}
suits_heroes: {da: Bygget til, sv: Byggd för, en: Built for}
is_found: {da: Fundet, sv: Hittad, en: Found}
leader_of: {da: 'Leder: {name}', sv: 'Ledare: {name}', en: 'Leader: {name}'}
name_of_region: {da: Egnens navn, sv: Traktens namn, en: The region's name}
roll_a_new_one: {da: Rul stedet om, sv: Slå om platsen, en: Roll the place again}
remove_the_place: {da: Fjern stedet, sv: Ta bort platsen, en: Remove the place}
new_town: {da: Ny by, sv: Ny ort, en: New settlement}
new_site: {da: Nyt hulesystem, sv: Ny farlig plats, en: New site}
new_landmark: {da: Nyt landemærke, sv: Nytt landmärke, en: New landmark}
left_early: {da: De nåede ikke igennem, sv: De hann inte igenom, en: They did not get through it}
left_early_text:
  da: Stedet er ikke ryddet, og det kan spilles igen.
  sv: Platsen är inte avklarad och kan spelas igen.
  en: The site is not cleared, and it can be played again.
map_changed: {da: Kortet er ændret., sv: Kartan är ändrad., en: The map is changed.}
roll_the_feud: {da: Rul fejden om, sv: Slå om fejden, en: Roll the feud again}
the_party_is_in: {da: 'Selskabet er her: {place}.', sv: 'Sällskapet är här: {place}.', en: 'The party is here: {place}.'}
replace_the_map_in:
  da: Erstat kortet i »{title}«
  sv: Byt ut kartan i ”{title}”
  en: Replace the map in “{title}”
mark_as_played: {da: Markér som spillet, sv: Markera som spelat, en: Record as played}
