labels:
  title_recap: {da: Sidste gang, sv: Förra gången, en: Last time}
  as_they_stand: {da: Selskabet nu, sv: Sällskapet nu, en: The party as it stands}
  nothing_logged: {da: Loggen har intet at fortælle om sidste gang., sv: Loggen har inget att berätta om förra gången., en: The log has nothing to tell of last time.}
  campaign_log: {da: Log, sv: Logg, en: Log}
  heroes: {da: Helte, sv: Hjältar, en: Heroes}
  no_heroes: {da: Ingen endnu., sv: Inga ännu., en: None yet.}
  persons: {da: Lejesvende og bipersoner, sv: Lejda och spelledarpersoner, en: Hirelings and people}
  nights_played: {da: 'spilaftener: {n}', sv: 'spelkvällar: {n}', en: 'game nights: {n}'}
  packs_in_use: {da: Pakker, sv: Paket, en: Packs}
  daily_wage: {da: Dagløn, sv: Dagslön, en: Daily wage}
  wages_owed: {da: Løn til gode, sv: Obetald lön, en: Wages owed}
  in_words: {da: Skrevet på arket, sv: Skrivet på formuläret, en: Written on the sheet}
  one_ration: {da: 1 ration, sv: 1 ranson, en: 1 ration}
  n_rations: {da: '{n} rationer', sv: '{n} ransoner', en: '{n} rations'}
  ep_each: {da: '{n} EP til hver', sv: '{n} EP var', en: '{n} EP each'}
  quoted: {da: '»{text}«', sv: '”{text}”', en: '“{text}”'}
  ask_scenes:
    da: Hvilke scener blev spillet? Skriv numrene, eller »ingen«.
    sv: Vilka scener spelades? Skriv numren, eller ”inga”.
    en: Which scenes came up? Type their numbers, or “none”.
  ask_found:
    da: Hvor mange rationer fandt de i alt, fraregnet dem, de mistede? (Enter er 0)
    sv: Hur många ransoner hittade de totalt, minus dem de förlorade? (Enter ger 0)
    en: How many rations did they find in all, less those that they lost? (Enter is 0)
  ask_days:
    da: Hvor mange dage tog det hele? (Enter er {n})
    sv: Hur många dagar tog det sammanlagt? (Enter ger {n})
    en: How many days did it take in all? (Enter is {n})
  # The sheet that is played from
  about_rations: {da: 'Hver rejsende spiser {n} om dagen.', sv: 'Varje resenär äter {n} om dagen.', en: 'Each traveller eats {n} a day.'}
  meter_slots: {da: 'Formularer af styrke {n} tilbage', sv: 'Besvärjelser av styrka {n} kvar', en: 'Strength {n} spells left'}
  meter_uses: {da: '{name}, gange tilbage', sv: '{name}, gånger kvar', en: '{name}, uses left'}
  meter_ticked: {da: '{name}, valgt i dag', sv: '{name}, vald i dag', en: '{name}, ticked for today'}
  meter_wear: {da: '{wear} på {name}', sv: '{wear} på {name}', en: '{wear} on {name}'}
  throw_success: {da: Succes, sv: Lyckat, en: Success}
  throw_failure: {da: Fejlet, sv: Misslyckat, en: Failure}
  throw_hit: {da: Ramt, sv: Träff, en: Hit}
  throw_miss: {da: Forbi, sv: Miss, en: Miss}
  throw_fumble: {da: 'Viser terningen {n}, rammer angrebet aldrig.', sv: 'Visar tärningen {n} missar anfallet alltid.', en: 'A natural {n} always misses.'}
  throw_fells: {da: Fældet, sv: Fälld, en: Felled}
  throw_wounds: {da: Et sår, sv: Ett sår, en: A wound}
  throw_least: {da: 'mindst {n}', sv: 'minst {n}', en: 'at least {n}'}
  throw_damage: {da: '{what} {n} ({how}).', sv: '{what} {n} ({how}).', en: '{what} {n} ({how}).'}
  throw_each_die: {da: '{n} på hver terning', sv: '{n} på varje tärning', en: '{n} on each die'}
  throw_or: {da: 'Eller {effect}', sv: 'Eller {effect}', en: 'Or {effect}'}
  throw_down: {da: '{name} er {down} og ude af kampen.', sv: '{name} är {down} och ute ur striden.', en: '{name} is {down}, and out of the fight.'}
  # The story, which "Last time" repeats
  log_journey:
    da: 'Selskabet rejste i {days} ({through}).'
    sv: 'Sällskapet reste i {days} ({through}).'
    en: 'The party travelled for {days} ({through}).'
  log_on_the_way: {da: '{journey} Undervejs: {scenes}.', sv: '{journey} På vägen: {scenes}.', en: '{journey} On the way: {scenes}.'}
  log_site:
    da: 'Selskabet udforskede {name} ({site}). Beboere: {who}.'
    sv: 'Sällskapet utforskade {name} ({site}). Invånare: {who}.'
    en: 'The party explored {name} ({site}). Occupants: {who}.'
  log_met: {da: 'Selskabet mødte: {who}.', sv: 'Sällskapet mötte: {who}.', en: 'The party met: {who}.'}
  log_treasure: {da: 'Selskabet fandt en skat til {worth}.', sv: 'Sällskapet hittade en skatt värd {worth}.', en: 'The party found treasure worth {worth}.'}
  log_award: {da: 'Heltene fik {what}.', sv: 'Hjältarna fick {what}.', en: 'The heroes gained {what}.'}
  log_got: {da: '{name} fik {what}.', sv: '{name} fick {what}.', en: '{name} got {what}.'}
  log_hunger: {da: 'Uden mad: {who}.', sv: 'Utan mat: {who}.', en: 'Without food: {who}.'}
  log_owed: {da: '{name} har {sum} til gode i løn.', sv: '{name} har {sum} att fordra i lön.', en: '{name} is owed {sum} in wages.'}
  log_level: {da: '{name} nåede niveau {n}.', sv: '{name} nådde nivå {n}.', en: '{name} reached level {n}.'}
  log_rest: {da: 'Selskabet hvilede i {days}.', sv: 'Sällskapet vilade i {days}.', en: 'The party rested for {days}.'}
  log_place: {da: 'Selskabet nåede frem til {place}.', sv: 'Sällskapet kom fram till {place}.', en: 'The party reached {place}.'}
  log_spring: {da: Det blev forår., sv: Det blev vår., en: Spring came.}
  log_summer: {da: Det blev sommer., sv: Det blev sommar., en: Summer came.}
  log_autumn: {da: Det blev efterår., sv: Det blev höst., en: Autumn came.}
  log_winter: {da: Det blev vinter., sv: Det blev vinter., en: Winter came.}
  log_joined: {da: '{name} sluttede sig til selskabet.', sv: '{name} anslöt sig till sällskapet.', en: '{name} joined the party.'}
  log_hired: {da: '{name} blev hyret for {wage} om dagen.', sv: '{name} lejdes för {wage} om dagen.', en: '{name} was hired for {wage} a day.'}
  log_now_active: {da: '{name} er med igen.', sv: '{name} är med igen.', en: '{name} is back.'}
  log_now_away: {da: '{name} er borte for en tid.', sv: '{name} är borta en tid.', en: '{name} is away for a time.'}
  log_now_retired: {da: '{name} trak sig tilbage.', sv: '{name} drog sig tillbaka.', en: '{name} retired.'}
  log_now_dead: {da: '{name} døde.', sv: '{name} dog.', en: '{name} died.'}
  # The bookkeeping
  log_bought: {da: '{name} købte {thing} for {price}.', sv: '{name} köpte {thing} för {price}.', en: '{name} bought {thing} for {price}.'}
  log_sold: {da: '{name} solgte {thing} for {price}.', sv: '{name} sålde {thing} för {price}.', en: '{name} sold {thing} for {price}.'}
  log_gave: {da: '{name} gav {thing} til {to}.', sv: '{name} gav {thing} till {to}.', en: '{name} gave {thing} to {to}.'}
  log_used: {da: '{name} brugte {thing}.', sv: '{name} förbrukade {thing}.', en: '{name} used up {thing}.'}
  log_dropped: {da: '{name} efterlod {thing}.', sv: '{name} lämnade kvar {thing}.', en: '{name} left {thing} behind.'}
  log_days: {da: 'Dag {before} → {after}.', sv: 'Dag {before} → {after}.', en: 'Day {before} → {after}.'}
  log_rations:
    da: 'Rationer: {found} fundet, {eaten} spist, {left} tilbage.'
    sv: 'Ransoner: {found} hittade, {eaten} ätna, {left} kvar.'
    en: 'Rations: {found} found, {eaten} eaten, {left} left.'
  log_rations_lost:
    da: 'Rationer: {found} mistet, {eaten} spist, {left} tilbage.'
    sv: 'Ransoner: {found} förlorade, {eaten} ätna, {left} kvar.'
    en: 'Rations: {found} lost, {eaten} eaten, {left} left.'
  log_fewer_days:
    da: 'Delene tager tilsammen {printed} dage som trykt, men der er ført {told} ind. En enkelt del vælges med FIL#2.'
    sv: 'Delarna tar sammanlagt {printed} dagar enligt häftet, men {told} har förts in. En enskild del väljs med FIL#2.'
    en: 'As printed, the parts take {printed} days in all, but {told} were entered. FILE#2 picks a single part.'
  log_same_seed:
    da: '»{title}« har samme seed som noget, der er spillet før. Er det det samme, så fortryd med undo.'
    sv: '”{title}” har samma slumpfrö som något som redan har spelats. Är det samma sak, ångra med undo.'
    en: '“{title}” has the seed of one that was played before. If it is the same one, undo this.'
  log_left_early:
    da: 'Selskabet nåede ikke igennem »{title}«. Tildel selv det, de vandt i de rum, de var i.'
    sv: 'Sällskapet hann inte igenom ”{title}”. Dela själv ut det de vann i rummen de var i.'
    en: 'The party did not get through “{title}”. Award what they won in the rooms that they were in.'
  log_been_before:
    da: 'Selskabet har været i gang med »{title}« før. Træk det fra, som de fik dengang.'
    sv: 'Sällskapet har börjat på ”{title}” förut. Dra av det de fick då.'
    en: 'The party has begun “{title}” before. Take off what they were awarded then.'
  log_both_changed:
    da: 'Pungen hos {name} er ændret både på arket ({was} → {theirs}) og i kampagnen ({was} → {ours}). Begge dele tæller.'
    sv: 'Börsen hos {name} har ändrats både på formuläret ({was} → {theirs}) och i kampanjen ({was} → {ours}). Båda räknas.'
    en: "{name}'s purse was changed both on the sheet ({was} → {theirs}) and in the campaign ({was} → {ours}). Both count."
  log_no_worth:
    da: '»{thing}« har ikke fået nogen værdi. Den samlede værdi skal stå sidst i teksten.'
    sv: '”{thing}” har inte fått något värde. Det sammanlagda värdet ska stå sist i texten.'
    en: '“{thing}” was given no worth. Its whole worth must come last in the text.'
  log_wages:
    da: 'Løn til {name}: {paid} betalt af {due}.'
    sv: 'Lön till {name}: {paid} betalt av {due}.'
    en: 'Wages for {name}: {paid} paid of {due}.'
  log_seen:
    da: 'Tæller nu som set: {n} (begivenheder, rum, navne og lignende).'
    sv: 'Räknas nu som sett: {n} (händelser, namn och liknande).'
    en: 'Now counted as seen: {n} (events, rooms, names and the like).'
  log_played_before:
    da: '»{title}« er spillet før og tæller ikke igen.'
    sv: '”{title}” har spelats förut och räknas inte igen.'
    en: '“{title}” was played before, and does not count again.'
  log_person: {da: '{name} er nu blandt kampagnens bipersoner.', sv: '{name} finns nu bland kampanjens spelledarpersoner.', en: "{name} is now among the campaign's people."}
  log_replaced: {da: 'Nyt ark for {name}.', sv: 'Nytt rollformulär för {name}.', en: 'A new sheet for {name}.'}
  log_as_in_the_file:
    da: 'Filen har erstattet hele arket for {name}, også det, der kun var ændret her.'
    sv: 'Filen har ersatt hela formuläret för {name}, även sådant som bara hade ändrats här.'
    en: "The file has replaced {name}'s whole sheet, including what was changed only here."
  log_link_purse:
    da: '{name}: Pungen er ændret både her ({was} → {ours}) og hos afsenderen ({was} → {theirs}). Begge dele tæller.'
    sv: '{name}: Börsen har ändrats både här ({was} → {ours}) och hos avsändaren ({was} → {theirs}). Båda räknas.'
    en: "{name}'s purse was changed both here ({was} → {ours}) and in the link ({was} → {theirs}). Both count."
  log_link_purse_alike:
    da: '{name}: Pungen gik fra {was} til {ours} både her og hos afsenderen. Det tæller én gang. Ret den, hvis det var to forskellige ting.'
    sv: '{name}: Börsen gick från {was} till {ours} både här och hos avsändaren. Det räknas en gång. Rätta den om det var två olika saker.'
    en: "{name}'s purse went from {was} to {ours} both here and in the link. That counts once. Correct it if they were two different things."
  log_link_purse_short:
    da: 'Tilsammen er der brugt {sum} mere, end {name} havde.'
    sv: 'Sammanlagt har det gått åt {sum} mer än {name} hade.'
    en: 'In all, {sum} more was spent than {name} had.'
  log_link_had_nothing:
    da: Linket med {name} havde intet nyt.
    sv: Länken med {name} hade inget nytt.
    en: The link with {name} had nothing new.
  log_check_the_purse:
    da: 'Tjek pungen hos {name}: Det kan ikke ses, om afsenderen kendte den seneste ændring her.'
    sv: 'Kontrollera börsen hos {name}: det syns inte om avsändaren kände till den senaste ändringen här.'
    en: "Check {name}'s purse: there is no telling whether the sender knew of its last change here."
  log_notes: {da: '{name}: noterne er ændret.', sv: '{name}: anteckningarna har ändrats.', en: '{name}: the notes were changed.'}
  log_removed: {da: '{name} er fjernet fra kampagnen.', sv: '{name} har tagits bort ur kampanjen.', en: '{name} is removed from the campaign.'}
  log_wields: {da: '{name} har nu {thing} i hånden.', sv: '{name} har nu {thing} i handen.', en: '{name} now has {thing} in hand.'}
  log_dead_by_the_rules:
    da: 'Efter reglerne er {name} død af sine sår. Status er ikke ændret.'
    sv: 'Enligt reglerna är {name} död av sina sår. Statusen är inte ändrad.'
    en: 'By the rules, {name} is dead of these wounds. The status is not changed.'
  log_unchanged: {da: Intet er ændret., sv: Inget har ändrats., en: Nothing is changed.}
  log_night: {da: 'Spilaften {n} er slut.', sv: 'Spelkväll {n} är slut.', en: 'Game night {n} has ended.'}
  log_undo: {da: 'Fortrudt: {change}', sv: 'Ångrat: {change}', en: 'Undone: {change}'}
  log_redo: {da: 'Gjort igen: {change}', sv: 'Gjort om: {change}', en: 'Redone: {change}'}
