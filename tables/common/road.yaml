labels:
  # A journey that is recorded day by day: the log
  log_set_out:
    da: 'Selskabet drog ud på en rejse på {days} ({through}).'
    sv: 'Sällskapet gav sig ut på en resa på {days} ({through}).'
    en: 'The party set out on a journey of {days} ({through}).'
  log_day_of_journey: {da: 'Rejsens {n}. dag', sv: 'Dag {n} av resan', en: 'Day {n} of the journey'}
  log_lost_day:
    da: 'En tabt dag efter rejsens {n}. dag'
    sv: 'En förlorad dag efter dag {n} av resan'
    en: 'A day lost after day {n} of the journey'
  log_dice: {da: '{title}: Terningerne viste {dice}.', sv: '{title}: Tärningarna visade {dice}.', en: '{title}: The dice showed {dice}.'}
  log_road_day: {da: '{title} ({through}): {scenes}.', sv: '{title} ({through}): {scenes}.', en: '{title} ({through}): {scenes}.'}
  log_quiet_day: {da: '{title} ({through}) forløb roligt.', sv: '{title} ({through}) förflöt lugnt.', en: '{title} ({through}) passed quietly.'}
  log_instead:
    da: 'Selskabet gik uden om {rolled}, og i stedet blev det {played}.'
    sv: 'Sällskapet undvek {rolled}, och i stället blev det {played}.'
    en: 'The party steered clear of {rolled}, and had {played} instead.'
  log_arrived:
    da: 'Selskabet nåede frem efter {days} ({through}).'
    sv: 'Sällskapet kom fram efter {days} ({through}).'
    en: 'The party arrived after {days} ({through}).'
  log_broken_off:
    da: 'Selskabet afbrød rejsen efter {days} ({through}).'
    sv: 'Sällskapet avbröt resan efter {days} ({through}).'
    en: 'The party broke off the journey after {days} ({through}).'
  log_called_off: {da: Rejsen blev ikke til noget., sv: Resan blev inte av., en: The journey was called off.}
  # What is refused
  road_none: {da: Selskabet er ikke på rejse., sv: Sällskapet är inte ute på någon resa., en: No journey is under way.}
  road_under_way:
    da: Selskabet er allerede på rejse. Afslut eller afbryd den først.
    sv: Sällskapet är redan ute på en resa. Avsluta eller avbryt den först.
    en: A journey is under way already. End it or break it off first.
  road_dice_are_in:
    da: De terninger er allerede tastet ind, eller rejsen er ændret i mellemtiden.
    sv: De här tärningarna är redan inmatade, eller så har resan ändrats under tiden.
    en: These dice have been entered already, or the journey has changed meanwhile.
  road_has_changed:
    da: Det er allerede ført ind, eller rejsen er ændret i mellemtiden.
    sv: Det är redan infört, eller så har resan ändrats under tiden.
    en: This has been entered already, or the journey has changed meanwhile.
  road_not_this_die: {da: Den terning skal ikke rulles nu., sv: Den tärningen ska inte slås nu., en: This die is not to be rolled now.}
  road_no_more_dice:
    da: Alle rejsens dage er rullet. Der mangler kun ankomsten.
    sv: Resans alla dagar är slagna. Bara ankomsten återstår.
    en: Every day of the route is rolled. All that is left is to arrive.
  road_no_day_to_lose:
    da: Der er ikke noget, der kan koste en dag lige nu.
    sv: Det finns inget som kan kosta en dag just nu.
    en: Nothing can cost a day just now.
  # On the command line
  ask_day_lost:
    da: Kostede det en dag? (ja eller nej; Enter er nej)
    sv: Kostade det en dag? (ja eller nej; Enter ger nej)
    en: Did it cost a day? (yes or no; Enter is no)
  ask_instead:
    da: 'Blev det {played} i stedet for {rolled}? (ja eller nej; Enter er nej)'
    sv: 'Blev det {played} i stället för {rolled}? (ja eller nej; Enter ger nej)'
    en: 'Did they take {played} instead of {rolled}? (yes or no; Enter is no)'
  word_yes: {da: ja, sv: ja, en: 'yes'}
  word_no: {da: nej, sv: nej, en: 'no'}
  road_yes_or_no: {da: Skriv ja eller nej., sv: Skriv ja eller nej., en: Type yes or no.}
  road_paused:
    da: 'Rejsen er gemt. Fortsæt med: {command}'
    sv: 'Resan är sparad. Fortsätt med: {command}'
    en: 'The journey is saved. Go on with: {command}'
