# A campaign, its journeys, and sharing it with the players.
prepare: {da: Forbered, sv: Förbered, en: Prepare}
invite_players: {da: Invitér spillerne, sv: Bjud in spelarna, en: Invite the players}
at_the_table: {da: Vis QR-koden, sv: Visa QR-koden, en: Show the QR code}
print_all_sheets: {da: Udskriv alle ark, sv: Skriv ut alla formulär, en: Print all the sheets}
more_for: {da: 'Mere om {name}', sv: 'Mer om {name}', en: 'More for {name}'}
status: {da: Status, sv: Status, en: Status}
set_active: {da: Med selskabet, sv: Med sällskapet, en: With the party}
set_away: {da: Borte for en tid, sv: Borta en tid, en: Away for now}
set_retired: {da: Har trukket sig, sv: Har dragit sig tillbaka, en: Retired}
set_dead: {da: Død, sv: Död, en: Dead}
release_hero: {da: Frigiv til anden telefon, sv: Släpp till annan mobil, en: Free for another phone}
hero_released:
  da: Nu kan alle spillere vælge denne helt.
  sv: Nu kan vilken spelare som helst välja hjälten.
  en: Any player can now pick this hero.
remove_from_campaign: {da: Fjern fra kampagnen, sv: Ta bort ur kampanjen, en: Take out of the campaign}
has_a_player: {da: På en spillers telefon, sv: På en spelares mobil, en: On a player's phone}
may_choose: {da: Nye valg venter, sv: Nya val väntar, en: New choices wait}
no_party_text:
  da: Tilføj selskabets helte, eller invitér spillerne til at lave deres egne.
  sv: Lägg till sällskapets hjältar, eller bjud in spelarna att skapa sina egna.
  en: Add the party's heroes, or invite the players to make their own.
add_heroes: {da: Tilføj helte, sv: Lägg till hjältar, en: Add heroes}
add_name: {da: 'Tilføj {name}', sv: 'Lägg till {name}', en: 'Add {name}'}
old_sheet_in_bin:
  da: Heltens gamle ark ligger i papirkurven.
  sv: Hjältens gamla formulär ligger i papperskorgen.
  en: "The hero's old sheet is in the bin."
add_from_file:
  da: Tilføj fra PDF eller gemt fil
  sv: Lägg till från PDF eller sparfil
  en: Add from a PDF or save file
add_from_file_text:
  da: Er en PDF udfyldt derhjemme, følger ændringerne med. Er en gemt fil blevet ændret, erstatter den helten.
  sv: Har en PDF fyllts i hemma följer ändringarna med. En ändrad sparfil ersätter hjälten.
  en: A PDF that was filled in at home brings its changes along. A changed save file replaces the hero.
people: {da: Dine bipersoner, sv: Dina spelledarpersoner, en: Your people}
hire: {da: Hyr nogen, sv: Lej någon, en: Hire someone}
no_people_text:
  da: "Her står lejesvende og andre, der kommer igen. En biperson fra Forbered kan føjes til fra sin menu (⋯)."
  sv: Här står anställda och andra som kommer tillbaka. En person från Förbered läggs till från sin meny (⋯).
  en: Hirelings and others who will come back stand here. An NPC from Prepare is added from its own menu (⋯).
wage_text:
  da: Den, der får løn, rejser med selskabet.
  sv: Den som får lön reser med sällskapet.
  en: With a wage, they travel with the party.
tonight: {da: I aften, sv: I kväll, en: Tonight}
award: {da: Giv belønning, sv: Ge belöning, en: Give an award}
award_alone: {da: Tilføj erfaring og penge, sv: Lägg till erfarenhet och mynt, en: Add experience and coin}
award_ndd:
  da: "Begge deles mellem heltene. Guld, der bæres hjem, og kostbarheders værdi giver også point."
  sv: Båda delas mellan hjältarna. Guld som bärs hem och dyrbarheters värde ger också EP.
  en: "Both are shared among the heroes. Gold that is brought home, and what valuables are worth, count as XP too."
award_ndd_alone:
  da: Din egen andel. Guld, der kommer med hjem, giver også eventyrpoint.
  sv: Din egen andel. Guld som kommer med hem ger också EP.
  en: Your own share. Gold that is brought home counts as XP too.
award_omen:
  da: Hver helt får det fulde antal EP. Sølvet deles.
  sv: Varje hjälte får hela antalet EP. Silvret delas.
  en: Each hero gets the EP. The silver is shared.
things: {da: Ting, sv: Saker, en: Things}
award_things:
  da: 'Én pr. linje. De deles ud på skift, medmindre du skriver »Astrid: et sølvhorn«.'
  sv: 'En per rad. De delas ut i tur och ordning, om du inte skriver ”Astrid: ett silverhorn”.'
  en: 'One to a line. They are dealt in turn, unless you write “Astrid: a silver horn”.'
give_award: {da: Uddel, sv: Dela ut, en: Give it}
awarded_already:
  da: Der er allerede delt ud for dette. Se i loggen.
  sv: Det här har redan delats ut. Se loggen.
  en: This has been awarded already. See the log.
earned_text:
  da: Så meget var der at vinde. Intet er uddelt endnu, så ret det til det, de faktisk vandt.
  sv: Så här mycket fanns att vinna. Inget är utdelat än, så ändra till det de faktiskt vann.
  en: 'This is what there was to win. Nothing is given yet: change it to what they did win.'
rest: {da: Hvil, sv: Vila, en: Rest}
rest_text:
  da: Dagene går, rationer bliver spist, sår heler, og kræfterne vender tilbage.
  sv: Dagar går, ransoner äts, sår läker och krafterna kommer tillbaka.
  en: Days pass, rations are eaten, wounds heal and powers return.
nights: {da: Nætter, sv: Nätter, en: Nights}
comfort_text:
  da: Lad feltet stå tomt for en almindelig lejr.
  sv: Lämna tomt för ett vanligt läger.
  en: Empty for an ordinary camp.
rest_now: {da: Hvil nu, sv: Vila nu, en: Rest now}
write_in_log: {da: Skriv i loggen, sv: Skriv i loggen, en: Write in the log}
what_happened: {da: 'Hvad skete der?', sv: 'Vad hände?', en: 'What happened?'}
what_happened_text:
  da: Det kommer med under »Sidste gang« i næste hæfte.
  sv: Det kommer med under ”Förra gången” i nästa häfte.
  en: The next booklet's “Last time” will repeat it.
place_and_season: {da: Sted og årstid, sv: Plats och årstid, en: Place and season}
as_it_is: {da: Som nu, sv: Som nu, en: As it is}
end_the_night: {da: Afslut spilaftenen, sv: Avsluta spelkvällen, en: End the game night}
end_the_night_text:
  da: Det, der er sket siden forrige spilaften, bliver til »Sidste gang« i næste hæfte.
  sv: Det som har hänt sedan förra spelkvällen blir ”Förra gången” i nästa häfte.
  en: What has happened since the last one becomes “Last time” in the next booklet.
end_night_n: {da: 'Afslut aften {n}', sv: 'Avsluta kväll {n}', en: 'End night {n}'}
night_has_ended:
  da: "Aften {n} er slut, og der er ikke sket noget siden."
  sv: "Kväll {n} är slut, och inget har hänt sedan dess."
  en: "Night {n} has ended, and nothing has happened since."
log: {da: Log, sv: Logg, en: Log}
whole_log: {da: Se alt, sv: Visa allt, en: See it all}
log_text:
  da: "Alle ændringer, de nyeste først. Hver kan fortrydes for sig, medmindre en senere bygger på den."
  sv: "Alla ändringar, de senaste först. Var och en kan ångras för sig, om inte en senare bygger på den."
  en: "Every change, newest first. Each can be undone by itself, unless a later one builds on it."
log_is_empty: {da: Der er ikke sket noget endnu, sv: Inget har hänt än, en: Nothing has happened yet}
log_is_empty_text:
  da: Sår, indkøb, belønninger og rejser bliver skrevet ind her helt af sig selv.
  sv: Sår, inköp, belöningar och resor skrivs in här av sig själva.
  en: Wounds, purchases, awards and journeys are written here by themselves.
a_player: {da: af en spiller, sv: av en spelare, en: by a player}
older: {da: Vis ældre, sv: Visa äldre, en: Show older}
record_as_played: {da: Markér som spillet, sv: Markera som spelat, en: Record as played}
record: {da: Markér, sv: Markera, en: Record it}
record_text:
  da: Dagene går, selskabet spiser, og scenerne kommer ikke igen. Belønningen giver du bagefter.
  sv: Dagarna går, sällskapet äter och scenerna kommer inte igen. Belöningen ger du efteråt.
  en: Its days pass, the party eats, and its scenes will not come again. You give the award afterwards.
which_scenes: {da: 'Hvilke scener blev spillet?', sv: 'Vilka scener spelades?', en: 'Which scenes came up?'}
which_ending: {da: "Hvordan endte det?", sv: "Hur slutade det?", en: "How did it end?"}
no_such_ending: {da: På en anden måde, sv: På något annat sätt, en: Some other way}
tick_a_section: {da: Markér mindst ét afsnit., sv: Markera minst ett avsnitt., en: Tick at least one section.}
which_sections:
  da: "Hvilke afsnit blev spillet?"
  sv: "Vilka avsnitt spelades?"
  en: "Which sections were played?"
days_it_took: {da: Dage i alt, sv: Antal dagar, en: Days it took}
as_printed:
  da: Står feltet tomt, gælder det trykte tal.
  sv: Lämnar du fältet tomt gäller den tryckta siffran.
  en: Left empty, the printed figure counts.
rations_found: {da: Fundne rationer, sv: Hittade ransoner, en: Rations found}
rations_found_text:
  da: 'Fraregnet dem, der gik tabt. Står feltet tomt, gælder det trykte tal.'
  sv: 'Minus dem som gick förlorade. Lämnar du fältet tomt gäller den tryckta siffran.'
  en: 'Less those that were lost. Left empty, the printed figure counts.'
set_out: {da: Drag ud, sv: Res iväg, en: Set out}
on_the_road: {da: Undervejs, sv: På väg, en: On the road}
travel_text:
  da: En rejse med spillernes egne terninger, én dag ad gangen.
  sv: En resa med spelarnas egna tärningar, en dag i taget.
  en: A journey from the players' own dice, a day at a time.
set_out_text:
  da: Vælg, hvilken vej de tager. Spillerne ruller, du taster deres kast ind, og hver dag føres ind, når den er omme.
  sv: Välj vilken väg de tar. Spelarna slår, du matar in slagen och varje dag förs in när den är slut.
  en: Say which way they go. The players roll, you enter their dice, and each day is recorded as it ends.
day_of: {da: 'Rejsedage: {n} af {of}', sv: 'Resdagar: {n} av {of}', en: 'Days travelled: {n} of {of}'}
players_roll: {da: Spillerne ruller, sv: Spelarna slår, en: The players roll}
players_roll_text:
  da: Skriv, hvad terningerne viser, uden bonusser. Tomme felter bliver rullet for dig.
  sv: Skriv vad tärningarna visar, utan bonusar. Tomma fält slås åt dig.
  en: Enter what the dice show, without bonuses. An empty field is rolled for you.
go_on: {da: Videre, sv: Vidare, en: Go on}
they_did: {da: "Ja, det gjorde de", sv: "Ja, det gjorde de", en: "Yes, they did"}
may_find_a_way:
  da: "En stifinder kan ændre resultatet. Valgte de den anden vej i stedet for »{scene}«?"
  sv: "En stigfinnare kan ändra resultatet. Tog de den andra vägen i stället för ”{scene}”?"
  en: "A pathfinder can change the result. Did they take the other way instead of “{scene}”?"
may_ignore:
  da: "Takket være planlægningen må de ignorere én hændelse. Gik de uden om »{scene}«?"
  sv: "Tack vare planeringen får de bortse från en händelse. Undvek de ”{scene}”?"
  en: "Good planning lets them ignore one incident. Did they steer clear of “{scene}”?"
may_lose_day:
  da: "Et af valgene i dagens scene koster en ekstra dag. Tog de det, så notér det, før I går videre."
  sv: "Ett av valen i dagens scen kostar en extra dag. Notera det innan ni går vidare, om de valde det."
  en: "One of the choices in the day's scene costs an extra day. If they took it, record it before you go on."
lose_day: {da: De mistede en dag, sv: De förlorade en dag, en: They lost a day}
break_off: {da: Afbryd rejsen, sv: Avbryt resan, en: Break the journey off}
road_heals_nobody:
  da: "Rejsedage heler ikke af sig selv. Heling, og det en scene giver eller koster, fører du ind på heltenes ark."
  sv: "Resdagar läker inget av sig själva. Läkning, och det som en scen ger eller kostar, för du in på hjältarnas formulär."
  en: "Travel days heal nobody by themselves. Enter healing, and what a scene gives or costs, on the heroes' sheets."
undo_last_entry: {da: Fortryd det sidste, sv: Ångra det senaste, en: Undo the last entry}
journeys_end: {da: Sidste dag er omme, sv: Sista dagen är slut, en: The last day is over}
journeys_end_text:
  da: Spil den til ende, og lad dem så nå frem.
  sv: Spela klart den och låt dem sedan komma fram.
  en: Play it out, and then let them arrive.
arrive: {da: Nå frem, sv: Avsluta resan, en: Arrive}
road_ahead: {da: Vejen venter, sv: Vägen väntar, en: The road lies ahead}
road_ahead_text:
  da: Hver dag dukker op her, så snart dens kast er tastet ind.
  sv: Varje dag dyker upp här så fort dess slag är inmatade.
  en: Each day shows here as soon as its dice are in.
not_shared:
  da: Lige nu kan kun denne computer åbne appen
  sv: Just nu kan bara den här datorn öppna appen
  en: Only this computer can open the app now
not_shared_text:
  da: Vil du lukke spillerne ind, så stop Saga Builder, og start igen som vist nedenfor. Så kommer der en QR-kode her.
  sv: Vill du släppa in spelarna stänger du Saga Builder och startar igen som nedan. Då visas en QR-kod här.
  en: To let the players in, stop Saga Builder and start it like this. A QR code then shows here.
qr_code:
  da: En QR-kode med adressen til spillerne
  sv: En QR-kod med adressen för spelarna
  en: A QR code with the players' address
scan_it:
  da: 'Spillere på samme wi-fi retter kameraet mod koden eller åbner denne adresse:'
  sv: 'Spelare på samma wifi riktar kameran mot koden eller öppnar den här adressen:'
  en: 'Players on the same wi-fi point their camera at the code, or open this address:'
other_addresses:
  da: Hvis telefonerne ikke får forbindelse
  sv: Om mobilerna inte får kontakt
  en: If the phones cannot reach it
nothing_shared:
  da: Der er ingen kampagne på bordet endnu
  sv: Ingen kampanj ligger på bordet än
  en: No campaign is on the table yet
trusted_network:
  da: Del kun på et netværk, du stoler på, fx derhjemme.
  sv: Dela bara på ett nätverk som du litar på, till exempel hemma.
  en: Share only on a network that you trust, such as at home.
trusted_network_text:
  da: Intet er krypteret, så alle på netværket, der har adressen eller lytter med, kan komme ind.
  sv: Inget är krypterat, så alla på nätverket som har adressen eller tjuvlyssnar kan ta sig in.
  en: Nothing is encrypted, so anyone on it who has the address, or listens in, can get in.
on_the_table: {da: Kampagnen på bordet, sv: Kampanjen på bordet, en: The campaign on the table}
share_this: {da: Del denne, sv: Dela den här, en: Share this one}
what_players_see:
  da: Spillerne ser reglerne, heltenes navne og deres eget ark. De kan ikke se loggen, dine bipersoner eller noget af det, du forbereder.
  sv: Spelarna ser reglerna, hjältarnas namn och sitt eget formulär. De ser inte loggen, dina spelledarpersoner eller något som du förbereder.
  en: Players see the rules, the heroes' names and their own sheet. They cannot see the log, your people or anything that you prepare.
the_key: {da: Nøglen, sv: Nyckeln, en: The key}
renew_key_text:
  da: En ny nøgle lukker alle med den gamle adresse ude. Spillerne scanner igen og beholder deres helte.
  sv: En ny nyckel stänger ute alla som har den gamla adressen. Spelarna skannar igen och behåller sina hjältar.
  en: A new key shuts out everyone who has the old address. Players scan again and keep their heroes.
renew_key: {da: Lav en ny nøgle, sv: Skapa ny nyckel, en: Make a new key}
key_renewed:
  da: Nøglen er skiftet. Den gamle adresse virker ikke længere.
  sv: Nyckeln är bytt. Den gamla adressen fungerar inte längre.
  en: There is a new key. The old address no longer works.
you_are_in: {da: Du er med ved bordet, sv: Du är med vid bordet, en: You are at the table}
nothing_on_the_table:
  da: Spillederen har ikke lagt en kampagne på bordet endnu. Den dukker op her af sig selv.
  sv: Spelledaren har inte lagt någon kampanj på bordet än. Den dyker upp här av sig själv.
  en: The game master has not put a campaign on the table yet. It will show here by itself.
your_hero: {da: Din helt, sv: Din hjälte, en: Your hero}
pick_your_hero: {da: 'Hvilken helt er din?', sv: 'Vilken är din?', en: 'Which one is yours?'}
played_by_others:
  da: "På andre telefoner: {names}. Spillederen kan frigive en helt til dig."
  sv: "På andra telefoner: {names}. Spelledaren kan lämna över en hjälte till dig."
  en: "On other phones: {names}. The game master can free a hero for you."
hero_is_taken:
  da: En anden spiller har lige valgt den helt.
  sv: En annan spelare valde just den hjälten.
  en: Another player has just picked that hero.
a_new_hero: {da: En ny helt, sv: En ny hjälte, en: A new hero}
bring_hero: {da: Hent din helt fra en fil, sv: Hämta din hjälte från en fil, en: Bring your hero from a file}
bring_hero_text:
  da: En PDF eller gemt fil fra Saga Builder.
  sv: En PDF eller sparfil från Saga Builder.
  en: A PDF or save file that Saga Builder made.
one_hero_only:
  da: Vælg én fil med én helt i. Et helt selskab skal du give til spillederen.
  sv: Välj en enda fil med en enda hjälte. Ett helt sällskap lämnar du till spelledaren.
  en: Choose one file with one hero in it. Give a whole party to the game master.
pick_it_first:
  da: "Kampagnen har allerede denne helt. Er det din, så vælg den først."
  sv: "Kampanjen har redan den här hjälten. Om den är din, välj den först."
  en: "The campaign has this hero already. If it is yours, pick it first."
