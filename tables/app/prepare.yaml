# Forms, results and booklets.
prepare_text:
  da: Rul en enkelt ting, eller saml en hel spilaften i et hæfte.
  sv: Slå fram en enda sak, eller samla en hel spelkväll i ett häfte.
  en: Roll one thing, or gather a whole night in a booklet.
kind_campaign: {da: Kampagne, sv: Kampanj, en: Campaign}
kind_prep: {da: Hæfte, sv: Häfte, en: Booklet}
about_kind_prep:
  da: Dine noter, rejser, steder og fjender i én udskrift, i din egen rækkefølge.
  sv: Dina anteckningar, resor, platser och fiender i en enda utskrift, i den ordning du vill.
  en: Your notes, journeys, sites and foes in one print, in your own order.
kind_character: {da: Færdige helte, sv: Färdiga hjältar, en: Ready-made heroes}
about_kind_character:
  da: Ark til at dele ud, udfyldte eller tomme.
  sv: Formulär att dela ut, ifyllda eller tomma.
  en: Sheets to hand out, or blank ones.
kind_npc: {da: Fjende eller biperson, sv: Fiende eller SLP, en: Foe or NPC}
about_kind_npc:
  da: Spilværdier, et navn og et motiv.
  sv: Spelvärden, ett namn och ett motiv.
  en: A stat block, with a name and a want.
kind_horde: {da: Horde, sv: Hord, en: Horde}
about_kind_horde:
  da: Mange af samme slags, med felter til deres sår.
  sv: Många av samma slag, med rutor för deras sår.
  en: Many of a kind, with boxes for their wounds.
kind_encounter: {da: Møde, sv: Möte, en: Encounter}
about_kind_encounter:
  da: En kamp, hvor faren er målt op mod selskabet.
  sv: En strid där faran är mätt mot sällskapet.
  en: A fight whose danger is measured against the party.
kind_travel: {da: Rejse, sv: Resa, en: Journey}
about_kind_travel:
  da: Vejr, scener og rationer for hver dag.
  sv: Väder, scener och ransoner för varje dag.
  en: Weather, scenes and rations for every day.
kind_town: {da: By, sv: Ort, en: Town}
about_kind_town:
  da: "Folk, kro, butikker, pleje og rygter, fra landsby til købstad."
  sv: "Folk, härbärge, bodar, läkning och rykten, från by till köpstad."
  en: "People, an inn, shops, healing and rumours, from hamlet to town."
kind_adventure: {da: Eventyr, sv: Äventyr, en: Adventure}
about_kind_adventure:
  da: "En hel aften med én historie: byen, vejen, stedet og slutningen."
  sv: "En hel kväll med en enda historia: orten, vägen, platsen och slutet."
  en: "A whole night with one story: the town, the road, the site and the ending."
kind_dungeon: {da: Hulesystem, sv: Grottsystem, en: Dungeon}
about_kind_dungeon:
  da: Et kort, rummene og dem, der bor der.
  sv: En karta, rummen och de som bor där.
  en: A map, its rooms and those who live there.
kind_treasure: {da: Skat, sv: Skatt, en: Treasure}
about_kind_treasure:
  da: Mønter, kostbarheder og magi.
  sv: Mynt, dyrbarheter och magi.
  en: Coin, valuables and magic.
kind_recap: {da: Sidste gang, sv: Förra gången, en: Last time}
about_kind_recap:
  da: Historien indtil nu, og hvordan det står til med selskabet.
  sv: Berättelsen hittills, och hur det står till med sällskapet.
  en: The story so far, and the party as it stands.
kind_reference: {da: Regler til udskrift, sv: Regler att skriva ut, en: Rules to print}
about_kind_reference:
  da: Et hurtigt overblik eller dem alle.
  sv: En snabb översikt eller allihop.
  en: At a glance, or all of them.
kind_list: {da: Liste til udskrift, sv: Lista att skriva ut, en: List to print}
about_kind_list:
  da: Formularer, udstyr, monstre og mere til.
  sv: Besvärjelser, utrustning, monster med mera.
  en: Spells, gear, monsters and more.
kind_check: {da: Tjek, sv: Framgångsslag, en: Check}
about_kind_check:
  da: Reglerne for et tjek og chancen for hvert udfald.
  sv: Reglerna för ett slag och chansen för varje Utfall.
  en: A check's rules, and the chance of each outcome.
kind_craft: {da: Håndværk, sv: Tillverka, en: Crafting}
about_kind_craft:
  da: Hvad der skal til for at lave en ting.
  sv: Vad som krävs för att tillverka något.
  en: What it takes to make a thing.
kind_brew: {da: Brygning, sv: Tillredning, en: Brewing}
about_kind_brew:
  da: Hvad der skal til for at forædle et Extrakt.
  sv: Vad som krävs för att tillreda ett Extrakt.
  en: What it takes to refine an Extrakt.
kind_repair: {da: Reparation, sv: Reparera, en: Repair}
about_kind_repair:
  da: Hvad der skal til for at udbedre Slitage.
  sv: Vad som krävs för att laga Slitage.
  en: What it takes to mend Slitage.
kind_roll: {da: Terninger, sv: Tärningar, en: Dice}
about_kind_roll:
  da: Ethvert kast og dets præcise chancer.
  sv: Vilket slag som helst, med exakta chanser.
  en: Any roll, and its exact odds.
kind_table: {da: Terningtabel, sv: Slumptabell, en: Random table}
about_kind_table:
  da: Rul på en af vores eller en af dine egne.
  sv: Slå på en av våra eller en av dina egna.
  en: Roll on one of ours or one of yours.
kind_notes: {da: Noter, sv: Anteckningar, en: Notes}
about_kind_notes: {da: Din egen tekst., sv: Din egen text., en: Your own text.}
which_sort: {da: 'Hvilken slags?', sv: 'Vilken sort?', en: 'Which sort?'}
variant_character_plain: {da: Rullede, sv: Framslagna, en: Rolled}
variant_character_blank: {da: Tomme ark, sv: Tomma formulär, en: Blank sheets}
about_variant_character_blank:
  da: Til at udfylde med blyant.
  sv: Att fylla i med blyertspenna.
  en: To fill in with a pencil.
blank_text:
  da: Arket er tomt, så der er intet at vise. Vælg »Udskriv«.
  sv: Formuläret är tomt, så det finns inget att visa. Välj ”Skriv ut”.
  en: There is nothing on it to show. Choose Print.
variant_travel_plain: {da: Rullet på forhånd, sv: Slagen i förväg, en: Rolled in advance}
about_variant_travel_plain:
  da: Hver dag er klar til at blive læst op.
  sv: Varje dag är klar att läsa upp.
  en: Every day is ready to read out.
variant_travel_at_table: {da: Spillerne ruller selv, sv: Spelarna slår själva, en: For the players' own dice}
about_variant_travel_at_table:
  da: En rejselog til at udfylde på papir, og scener til alt, hvad de ruller.
  sv: En reselogg att fylla i på papper, och scener för vad de än slår.
  en: A log to fill in on paper, and scenes for whatever they roll.
variant_travel_tables: {da: Kun tabellerne, sv: Bara tabellerna, en: Only the tables}
about_variant_travel_tables:
  da: Alt, hvad der kan ske på ruten, uden at noget er rullet.
  sv: Allt som kan hända på rutten, utan att något är slaget.
  en: All that can happen on this route, unrolled.
variant_reference_plain: {da: Overblik, sv: Översikt, en: At a glance}
variant_reference_full: {da: Alle regler, sv: Alla regler, en: All the rules}
variant_table_plain: {da: Rul på den, sv: Slå på den, en: Roll on it}
variant_table_show: {da: Vis hele tabellen, sv: Visa hela tabellen, en: Show the whole table}
variant_table_list: {da: Liste over tabeller, sv: Lista alla tabeller, en: List all the tables}
any: {da: Lad terningen vælge, sv: Låt tärningen välja, en: Let the dice choose}
more_options: {da: Flere valg, sv: Fler val, en: More options}
make_it: {da: Rul, sv: Slå fram, en: Roll it}
show_it: {da: Vis, sv: Visa, en: Show it}
for_whom: {da: 'Til hvem?', sv: 'För vilka?', en: 'For whom?'}
another_party: {da: Et andet selskab, sv: Annat sällskap, en: Another party}
no_campaign: {da: Ingen kampagne, sv: Ingen kampanj, en: No campaign}
rolled_party:
  da: Vælger du ingen helte, laver terningerne et selskab i stedet.
  sv: Väljer du inga hjältar slår tärningarna fram ett sällskap i stället.
  en: If you choose no heroes, the dice make a party to stand in.
optional_party:
  da: 'Valgfrit: Med et selskab regnes hver helts chancer ud.'
  sv: 'Valfritt: med ett sällskap räknas varje hjältes chanser ut.'
  en: "Optional: with a party, each hero's chances are worked out."
too_many_to_show:
  da: Appen viser højst {n} ad gangen. Kommandolinjen kan lave flere.
  sv: Appen visar högst {n} åt gången. Kommandoraden kan skapa fler.
  en: The app shows at most {n} at a time. The command line makes more.
days: {da: Dage, sv: Dagar, en: Days}
terrain: {da: 'Hvor kendt?', sv: 'Hur känt?', en: 'How well known?'}
stretch_n: {da: 'Strækning {n}', sv: 'Sträcka {n}', en: 'Stretch {n}'}
another_stretch: {da: En strækning til, sv: En sträcka till, en: Another stretch}
foraging: {da: Fouragering, sv: Födosök, en: Foraging}
by_night: {da: Om natten, sv: Nattetid, en: By night}
route_needs_days:
  da: Skriv antal dage for mindst én strækning.
  sv: Skriv antal dagar för minst en sträcka.
  en: Write how many days at least one stretch takes.
opponent: {da: Modstander, sv: Motståndare, en: Opponent}
another_opponent: {da: En modstander til, sv: En motståndare till, en: Another opponent}
add_opponent: {da: Tilføj modstander, sv: Ny motståndare, en: Add an opponent}
field_seed: {da: Seed, sv: Slumpfrö, en: Seed}
hint_seed:
  da: Et hvilket som helst ord. Samme ord giver samme resultat.
  sv: Vilket ord som helst. Samma ord ger samma resultat.
  en: Any word. The same word gives the same result.
field_class: {da: Klasse, sv: Klass, en: Class}
field_path: {da: Forløb, sv: Väg, en: Path}
hint_path:
  da: For halvorker, fra niveau 2.
  sv: För halvorcher, från nivå 2.
  en: For a half-orc, from level 2.
field_level: {da: Niveau, sv: Nivå, en: Level}
hint_npc_level: {da: Kun for en klasse., sv: Bara för en klass., en: Only for a class.}
hint_horde_level: {da: Kun for en klasse., sv: Bara för en klass., en: Only for a class.}
field_treasure_level: {da: Selskabets niveau, sv: Sällskapets nivå, en: The party's level}
field_xp: {da: Eventyrpoint, sv: EP, en: XP}
hint_xp: {da: I stedet for et niveau., sv: I stället för en nivå., en: Instead of a level.}
field_scores: {da: Dine egne værdier, sv: Dina egna värden, en: Your own scores}
hint_scores:
  da: Seks tal i samme rækkefølge som på arket, fx 15,10,9,13,14,8.
  sv: Sex tal i samma ordning som på formuläret, till exempel 15,10,9,13,14,8.
  en: Six numbers in the sheet's order, such as 15,10,9,13,14,8.
field_name: {da: Navn, sv: Namn, en: Name}
field_npc_name: {da: 'Hvem?', sv: 'Vem?', en: 'Who?'}
field_horde_name: {da: 'Hvem?', sv: 'Vilka?', en: 'Who?'}
field_check_name: {da: Tjek eller formular, sv: Slag eller besvärjelse, en: Check or spell}
field_count: {da: 'Hvor mange?', sv: 'Hur många?', en: 'How many?'}
field_fillable:
  da: Med felter, der kan udfyldes på skærmen
  sv: Med fält att fylla i på skärmen
  en: With fields to fill in on a screen
field_compact: {da: Én side pr. helt, sv: En sida per hjälte, en: One page a hero}
field_character_cards:
  da: Med kort til formularer og magiske genstande
  sv: Med kort för besvärjelser och magiska föremål
  en: With cards for spells and magic items
field_cards:
  da: Udskriv som kort til at klippe ud
  sv: Skriv ut som kort att klippa ut
  en: Print as cards to cut out
field_weapon: {da: Våben, sv: Vapen, en: Weapon}
field_party_size: {da: Helte, sv: Hjältar, en: Heroes}
field_party_level: {da: Deres niveau, sv: Deras nivå, en: Their level}
field_party_ep: {da: Deres EP, sv: Deras EP, en: Their EP}
field_danger: {da: Fare, sv: Fara, en: Danger}
hint_danger:
  da: "Tom: passende, eller så farlig som gruppen nedenfor nu er."
  sv: "Tomt: lagom, eller så farlig som gruppen nedan är."
  en: "Empty: fair, or as dangerous as the group below turns out."
field_landscape: {da: Landskab, sv: Landskap, en: Landscape}
field_with: {da: 'Hvem skal være med?', sv: 'Vilka ska vara med?', en: 'Who must be there?'}
hint_with:
  da: Valgfrit. Vælger du ingen fare, er det bare denne gruppe, der bliver målt.
  sv: Valfritt. Väljer du ingen fara är det bara den här gruppen som mäts.
  en: Optional. Without a danger, it is just this group that is measured.
field_route: {da: Ruten, sv: Rutten, en: The route}
field_season: {da: Årstid, sv: Årstid, en: Season}
field_rations: {da: Rationer ved afrejsen, sv: Ransoner vid avfärden, en: Rations at the start}
hint_rations:
  da: 'Tomt felt: det, heltene har.'
  sv: 'Tomt: det hjältarna har.'
  en: 'Empty: what the heroes have.'
field_rooms: {da: Rum, sv: Rum, en: Rooms}
hint_rooms: {da: Fra 1 til 100. Normalt 8., sv: Från 1 till 100. Oftast 8., en: From 1 to 100. Usually 8.}
hint_adventure_rooms: {da: Normalt 6., sv: Oftast 6., en: Usually 6.}
hint_adventure_days: {da: Normalt 2., sv: Oftast 2., en: Usually 2.}
hint_town_size:
  da: Et større sted har flere varer og giver mere for skatte.
  sv: En större ort har fler varor och betalar mer för skatter.
  en: A larger place has more wares, and pays more for treasure.
field_site: {da: Slags sted, sv: Slags plats, en: Kind of place}
field_occupants: {da: Beboere, sv: Invånare, en: Occupants}
field_leader: {da: Anfører, sv: Ledare, en: Leader}
field_leader_called: {da: Anførerens navn, sv: Ledarens namn, en: "The leader's name"}
field_leader_gender: {da: Anføreren omtales som, sv: Ledaren omtalas som, en: Speak of the leader as a}
field_holds: {da: I det sidste rum, sv: I det sista rummet, en: In the last room}
field_plot: {da: Handling, sv: Intrig, en: Plot}
field_trouble: {da: "Det, der plager byen", sv: Det som tynger orten, en: What troubles it}
field_resident: {da: Dine egne indbyggere, sv: Dina egna invånare, en: Your own residents}
hint_resident:
  da: "Én på hver linje, for eksempel »Aksel: møller: at få sin datter hjem«."
  sv: "En på varje rad, till exempel ”Torgil: smed: att få hem sin dotter”."
  en: "One to a line, such as “Aksel: miller: to have his daughter home”."
field_days: {da: Dages rejse hver vej, sv: Dagsresor åt vardera hållet, en: Days of road each way}
field_patron_called: {da: Opdragsgiverens navn, sv: Uppdragsgivarens namn, en: "The patron's name"}
field_prize_called:
  da: "Navnet på den eller det, sagen gælder"
  sv: Namnet på den eller det som saken gäller
  en: The name of who or what is at stake
field_prize_is: {da: "Det, sagen gælder, er en", sv: Det som saken gäller är en, en: What is at stake is a}
field_adventure_resident: {da: Dine egne folk i byen, sv: Dina egna ortsbor, en: Your own townsfolk}
field_living: {da: Levevej, sv: Näring, en: Lives on}
field_town_called: {da: Byens navn, sv: Ortens namn, en: "The town's name"}
field_pay: {da: Løn til hele selskabet, sv: Lön till hela sällskapet, en: Pay for the whole party}
field_visitor: {da: Gamle bekendte i byen, sv: Gamla bekanta på orten, en: Old acquaintances in town}
hint_visitor:
  da: "Én på hver linje, for eksempel »Ingrid: vil have sin bog tilbage«. En kampagne finder dem selv."
  sv: "En på varje rad, till exempel ”Ingrid: vill ha tillbaka sin bok”. En kampanj hittar dem själv."
  en: "One to a line, such as “Ingrid: wants her book back”. A campaign finds them by itself."
hint_holds:
  da: "Dine egne personer og ting, én på hver linje."
  sv: "Dina egna personer och ting, en på varje rad."
  en: "Your own people and things, one to a line."
hint_adventure_holds:
  da: "Én på hver linje. Den første bliver det, historien drejer sig om, hvis en handling passer til den."
  sv: "En på varje rad. Den första blir det som historien handlar om, om någon intrig passar."
  en: "One to a line. The first becomes what the story is about, if a plot suits it."
field_called: {da: Navn, sv: Namn, en: Name}
field_manner: {da: Væremåde, sv: Sätt att vara, en: Manner}
field_want: {da: Motiv, sv: Motiv, en: Motive}
hint_called:
  da: "Står feltet tomt, finder terningerne på et."
  sv: Lämnar du fältet tomt hittar tärningarna på ett.
  en: "Left empty, the dice find one."
field_adventure_called: {da: Stedets navn, sv: Platsens namn, en: "The site's name"}
your_people: {da: Dine egne personer, sv: Dina egna personer, en: Your own people}
field_line: {da: Det skete der, sv: Det här hände, en: What happened}
hint_line:
  da: 'Én ting pr. linje. Tomt felt: fra kampagnens log.'
  sv: 'En sak per rad. Tomt: från kampanjens logg.'
  en: "One thing to a line. Empty: from the campaign's log."
field_day: {da: Dag, sv: Dag, en: Day}
field_place: {da: Hvor selskabet er, sv: Var sällskapet är, en: Where the party is}
field_kind: {da: Liste over, sv: Lista över, en: List of}
field_search: {da: Kun med disse ord, sv: Bara med de här orden, en: Only with these words}
field_ep: {da: EP, sv: EP, en: EP}
field_archetype: {da: Arketype, sv: Arketyp, en: Archetype}
field_size: {da: Størrelse, sv: Storlek, en: Size}
hint_size:
  da: Fra −2 til 6. Et menneske er 0.
  sv: Från −2 till 6. En människa har 0.
  en: From −2 to 6. A human is 0.
field_hit: {da: Træffere indtil nu, sv: Träffar hittills, en: Hits so far}
hint_hit:
  da: 'Én pr. linje: belastningen efter størrelse, Raud og rustning.'
  sv: 'En per rad: Påfrestningen efter Storlek, Raud och rustning.'
  en: 'One to a line: the strain after size, Raud and armour.'
field_shooters: {da: Skytter, sv: Skyttar, en: Shooters}
hint_shooters:
  da: Hvor mange der skyder på horden.
  sv: Hur många som skjuter på horden.
  en: How many shoot at the horde.
field_character: {da: 'Hvem gør det?', sv: 'Vem gör det?', en: 'Who does it?'}
hint_character:
  da: En helt i stedet for en værdi.
  sv: En hjälte i stället för ett Värde.
  en: A hero, instead of a value.
field_value: {da: Værdi, sv: Värde, en: Value}
field_against: {da: Motstånd, sv: Motstånd, en: Motstånd}
hint_against: {da: 'Tomt felt: det letteste.', sv: 'Tomt: det lägsta.', en: 'Empty: the easiest.'}
field_advantage: {da: Fordel, sv: Fördel, en: Advantage}
hint_advantage:
  da: Ekstra terninger. Under 0 tæller de dårligste.
  sv: Extra tärningar. Under 0 räknas de sämsta.
  en: "Extra dice. Below 0, the worst count."
field_risky: {da: Riskabelt, sv: Riskabelt, en: Riskabelt}
field_roll: {da: Rul også terningerne, sv: Slå tärningarna också, en: Roll the dice too}
field_item: {da: 'Hvad skal laves?', sv: 'Vad ska tillverkas?', en: 'What is to be made?'}
field_material: {da: Materiale, sv: Material, en: Material}
field_weight: {da: Vægt, sv: Vikt, en: Weight}
field_station: {da: Station, sv: Station, en: Workshop}
field_extract: {da: Extrakt, sv: Extrakt, en: Extrakt}
field_extra: {da: Ekstra effekter, sv: Extraeffekter, en: Extra effects}
field_quality: {da: Den dårligste ingrediens, sv: Den sämsta ingrediensen, en: The worst ingredient}
field_doses: {da: Doser, sv: Doser, en: Doses}
field_wear: {da: Slitage, sv: Slitage, en: Slitage}
field_unusable: {da: Tingen er Obrukbar, sv: Saken är Obrukbar, en: It is Obrukbar}
field_softer_tools:
  da: Redskaberne har 1 mindre i Hårdhet end tingen
  sv: Redskapen har 1 lägre Hårdhet än saken
  en: The tools have 1 less Hårdhet than the thing
field_dice: {da: Terninger, sv: Tärningar, en: Dice}
hint_dice:
  da: Fx 2t6, 1t20+2 eller 4t6dl1.
  sv: Till exempel 2T6, 1T20+2 eller 4T6dl1.
  en: Such as 2d6, 1d20+2 or 4d6dl1.
field_odds:
  da: Vis chancen for hver sum
  sv: Visa chansen för varje summa
  en: Show the chance of every total
field_table: {da: Tabel, sv: Tabell, en: Table}
field_unique: {da: Ingen række to gange, sv: Ingen rad två gånger, en: No row twice}
field_modifier: {da: Lægges til kastet, sv: Läggs till slaget, en: Added to the roll}
field_text: {da: Tekst, sv: Text, en: Text}
hint_text:
  da: 'Du kan bruge **fed**, *kursiv*, # overskrifter og - lister.'
  sv: 'Du kan använda **fetstil**, *kursiv*, # rubriker och - listor.'
  en: '**Bold**, *italic*, # headings and - lists work.'
make_another: {da: Lav flere, sv: Skapa fler, en: Make another}
is_recent:
  da: Ligger blandt de seneste. Vælg »Behold« for at gemme for altid.
  sv: Ligger bland de senaste. Välj ”Behåll” för att spara för gott.
  en: Stored among the recent. Keep it to have it for good.
is_kept: {da: Ligger i dit bibliotek., sv: Finns i ditt bibliotek., en: Kept in your library.}
keep: {da: Behold, sv: Behåll, en: Keep}
now_kept: {da: Ligger nu i dit bibliotek., sv: Finns nu i ditt bibliotek., en: It is kept in your library.}
title: {da: Titel, sv: Titel, en: Title}
rename: {da: Omdøb, sv: Döp om, en: Rename}
renamed: {da: Titlen er ændret., sv: Titeln är ändrad., en: It has its new title.}
add_to: {da: 'Føj til »{title}«', sv: 'Lägg till i ”{title}”', en: 'Add to “{title}”'}
played_in:
  da: "Markér som spillet i »{title}«"
  sv: "Markera som spelat i ”{title}”"
  en: "Record as played in “{title}”"
play_this_hero: {da: Spil denne helt, sv: Spela hjälten, en: Play this hero}
roll_all_again: {da: Rul det hele om, sv: Slå om allt, en: Roll it all again}
reroll_part: {da: 'Rul om: {part}', sv: 'Slå om: {part}', en: 'Roll again: {part}'}
change_part: {da: "Ret: {part}", sv: "Ändra: {part}", en: "Change: {part}"}
use_for: {da: 'Brug: {what}', sv: 'Använd: {what}', en: 'Use: {what}'}
change_text:
  da: "Vælg noget andet, eller tryk på terningen. Det gemmes straks, og det, der afhænger af det, følger med."
  sv: "Välj något annat eller tryck på tärningen. Det sparas direkt, och det som beror på det följer med."
  en: "Choose something else, or tap the die. It is stored at once, and what depends on it follows."
rolled_again: {da: Rullet om., sv: Slaget är omgjort., en: Rolled again.}
answer_changed: {da: Det er ændret., sv: Det är ändrat., en: It is changed.}
changed_elsewhere:
  da: Dette er ændret i en anden fane, så der skete ikke noget. Siden viser nu, hvordan det ser ud. Prøv igen, hvis du stadig vil.
  sv: Det här har ändrats i en annan flik, så inget gjordes. Sidan visar nu hur det ser ut. Försök igen om du fortfarande vill.
  en: This was changed in another tab, so nothing was done. The page now shows it as it is. Try again if you still want to.
new_booklet: {da: Et hæfte til aftenen, sv: Ett häfte för kvällen, en: A booklet for the night}
booklet_title: {da: 'Hvad skal aftenen hedde?', sv: 'Vad ska kvällen heta?', en: 'What is the night called?'}
booklet_notes: {da: 'Hvad handler den om?', sv: 'Vad handlar den om?', en: 'What is it about?'}
booklet_notes_text:
  da: "Dine noter bliver første afsnit. Uden noter begynder hæftet med selskabet, som det står."
  sv: Dina anteckningar blir första avsnittet. Utan dem börjar häftet med sällskapet som det ser ut nu.
  en: "Your notes become its first section. Without any, it begins with the party as it stands."
begin_booklet: {da: Start hæftet, sv: Påbörja häftet, en: Begin the booklet}
first_notes_title: {da: I aften, sv: I kväll, en: Tonight}
add_a_section: {da: Tilføj afsnit, sv: Nytt avsnitt, en: Add a section}
party_renewed:
  da: "Hæftet har nu heltene, som de står."
  sv: Häftet har nu hjältarna som de är.
  en: The booklet now has the heroes as they stand.
renew_party: {da: "Brug dem, som de står nu", sv: Använd dem som de är nu, en: Use them as they stand now}
party_has_changed:
  da: "Heltene har ændret sig, siden hæftet blev begyndt."
  sv: Hjältarna har förändrats sedan häftet påbörjades.
  en: The heroes have changed since this booklet was begun.
or_from_library:
  da: "Eller noget, du har lavet"
  sv: Eller något du har gjort
  en: Or one that you have made
add_to_booklet: {da: Føj til hæftet, sv: Lägg till i häftet, en: Add to the booklet}
section_n: {da: 'Afsnit {n}', sv: 'Avsnitt {n}', en: 'Section {n}'}
section_up: {da: 'Flyt op: {title}', sv: 'Flytta upp: {title}', en: 'Move up: {title}'}
section_down: {da: 'Flyt ned: {title}', sv: 'Flytta ner: {title}', en: 'Move down: {title}'}
section_remove: {da: 'Fjern: {title}', sv: 'Ta bort: {title}', en: 'Remove: {title}'}
section_added:
  da: Afsnittet ligger nu sidst.
  sv: Avsnittet ligger nu sist.
  en: The section is added at the end.
section_removed: {da: Afsnittet er fjernet., sv: Avsnittet är borttaget., en: The section is removed.}
part_room: {da: Rum, sv: Rum, en: Room}
part_place: {da: Sted, sv: Plats, en: Place}
part_map: {da: Kort, sv: Karta, en: Map}
part_site: {da: Slags sted, sv: Slags plats, en: Kind of place}
part_called: {da: Dit eget navn, sv: Ditt eget namn, en: Your own name}
part_note: {da: Din egen tilføjelse, sv: Ditt eget tillägg, en: Your own addition}
part_plot: {da: Handling, sv: Intrig, en: Plot}
part_patron: {da: Opdragsgiver, sv: Uppdragsgivare, en: Patron}
part_prize: {da: "Det, sagen gælder", sv: Det som saken gäller, en: What is at stake}
part_creature: {da: Væsen, sv: Varelse, en: Creature}
part_the_site: {da: Stedet, sv: Platsen, en: The site}
part_prize_is: {da: "Det, sagen gælder, er en", sv: Det som saken gäller är en, en: What is at stake is a}
part_errand: {da: Ærinde, sv: Ärende, en: Errand}
part_town: {da: By, sv: Ort, en: Town}
part_there: {da: Vejen derud, sv: Vägen dit, en: The road there}
part_home: {da: Vejen hjem, sv: Vägen hem, en: The road home}
part_person: {da: Person, sv: Person, en: Person}
part_resident: {da: Indbygger, sv: Invånare, en: Resident}
part_people: {da: Antal personer, sv: Antal personer, en: Number of people}
part_inhabitants: {da: Indbyggere, sv: Invånare, en: Inhabitants}
part_trade: {da: Erhverv, sv: Yrke, en: Trade}
part_tie: {da: Bånd, sv: Band, en: Tie}
part_stock: {da: Varer, sv: Varor, en: Stock}
part_figures: {da: Tal, sv: Värden, en: Figures}
part_hand: {da: Til leje, sv: Att leja, en: For hire}
part_living: {da: Levevej, sv: Näring, en: Living}
part_size: {da: Størrelse, sv: Storlek, en: Size}
part_rumour: {da: Rygte, sv: Rykte, en: Rumour}
part_gossip: {da: Sladder, sv: Skvaller, en: Gossip}
part_landscape: {da: Landskab, sv: Landskap, en: Landscape}
part_stretch: {da: Strækning, sv: Sträcka, en: Stretch}
part_leg: {da: Etape, sv: Etapp, en: Leg}
part_spare: {da: Ekstra dag, sv: Extra dag, en: Extra day}
part_alternative: {da: Det andet udfald, sv: Det andra utfallet, en: The other outcome}
part_checks: {da: Tjek, sv: Slag, en: Check}
part_check: {da: Tjek, sv: Slag, en: Check}
part_table: {da: Tabellens terning, sv: Tabellens tärning, en: The table's die}
part_foraging: {da: Fouragering, sv: Födosök, en: Foraging}
part_manner: {da: Væremåde, sv: Sätt, en: Manner}
part_holds: {da: Indhold, sv: Innehåll, en: Contents}
part_sign: {da: Tegn, sv: Spår, en: Signs}
part_doing: {da: Hvad de laver, sv: Vad de gör, en: What they are doing}
part_things: {da: Ting, sv: Saker, en: Things}
part_coins: {da: Mønter, sv: Mynt, en: Coin}
part_secret_doors: {da: Løndør, sv: Lönndörr, en: Secret door}
part_scores: {da: Værdier, sv: Värden, en: Scores}
part_gear_score: {da: Rul til guld, sv: Slag för guld, en: Roll for gold}
part_special_score: {da: Rul til særligt udstyr, sv: Slag för särskild utrustning, en: Roll for special gear}
part_second_weapon: {da: Ekstra våben, sv: Extra vapen, en: Second weapon}
part_armour: {da: Rustning, sv: Rustning, en: Armour}
part_shield: {da: Skjold, sv: Sköld, en: Shield}
part_bought: {da: Købt, sv: Köpt, en: Bought}
part_slot: {da: Formular, sv: Besvärjelse, en: Spell}
part_strength: {da: Styrke, sv: Styrka, en: Strength}
part_ability: {da: Evne, sv: Förmåga, en: Ability}
part_folk_skill: {da: Færdighed fra folket, sv: Färdighet från folket, en: Skill from the folk}
part_upbringing_skill: {da: Færdighed fra opvæksten, sv: Färdighet från uppväxten, en: Skill from upbringing}
part_livelihood_skill:
  da: Færdighed fra levevejen
  sv: Färdighet från livnäringen
  en: Skill from livelihood
part_dice: {da: Terninger, sv: Tärningar, en: Dice}
part_faces: {da: Terninger, sv: Tärningar, en: Dice}
part_row: {da: Række, sv: Rad, en: Row}
