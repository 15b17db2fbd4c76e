# The builder and the sheet.
change_hero: {da: Ret helten, sv: Ändra hjälten, en: Change the hero}
steps: {da: Trin, sv: Steg, en: Steps}
all_steps: {da: Alle trin, sv: Alla steg, en: All the steps}
n_left: {da: 'Valg tilbage: {n}', sv: 'Val kvar: {n}', en: 'Choices left: {n}'}
all_chosen: {da: Alt er valgt, sv: Allt är valt, en: Everything is chosen}
roll_it: {da: Rul for mig, sv: Slå åt mig, en: Roll for me}
roll_again: {da: Rul om, sv: Slå om, en: Roll again}
roll_step: {da: 'Rul for mig: {step}', sv: 'Slå åt mig: {step}', en: 'Roll for me: {step}'}
roll_the_rest: {da: Rul resten, sv: Slå resten, en: Roll the rest}
by_dice: {da: 'Terningerne valgte:', sv: 'Tärningarna valde:', en: 'The dice chose:'}
by_person: {da: 'Du valgte:', sv: 'Du valde:', en: 'You chose:'}
choose_again:
  da: Det, du valgte før, passer ikke længere.
  sv: Det du valde förut passar inte längre.
  en: What you chose before no longer fits.
write_it:
  da: Skriv her, eller lad terningen vælge
  sv: Skriv här, eller låt tärningen välja
  en: Write it here, or let the die choose
your_own_words: {da: Dine egne ord, sv: Dina egna ord, en: Your own words}
or_take_one: {da: Eller tag et af forslagene, sv: Eller ta ett av förslagen, en: Or take one of these}
use_this: {da: Brug det, sv: Använd, en: Use this}
write_or_roll:
  da: Skriv noget, eller tryk på terningen.
  sv: Skriv något, eller tryck på tärningen.
  en: Write something, or tap the die.
step_is_gone:
  da: Det trin skal ikke bruges mere, fordi et tidligere valg er ændret.
  sv: Det steget behövs inte längre, eftersom ett tidigare val har ändrats.
  en: That step is no longer needed, for an earlier choice has changed.
placed_for_you:
  da: Vi har fordelt dine rul for dig. Jo højere, jo bedre. Byt rundt på dem, eller gå bare videre.
  sv: Vi har fördelat slagen åt dig. Ju högre, desto bättre. Byt plats på dem, eller gå bara vidare.
  en: We have placed the rolls for you. Higher is better. Change them, or just go on.
rolls_left_over:
  da: "De to rul, der bliver tilovers, giver guld og særligt udstyr."
  sv: De två slag som blir över ger guld och särskild utrustning.
  en: The two rolls that are left over give gold and special gear.
each_roll_once:
  da: Hvert rul kan kun bruges én gang.
  sv: Varje slag kan bara användas en gång.
  en: Each roll can only be used once.
own_dice: {da: Jeg har rullet rigtige terninger, sv: Jag slog riktiga tärningar, en: I rolled real dice}
ability_str:
  da: Slå hårdt, løfte og klatre
  sv: Slå hårt, lyfta och klättra
  en: Hit hard, lift and climb
ability_int: {da: 'Vide ting, finde vej', sv: 'Veta saker, hitta vägen', en: 'Know things, find the way'}
ability_wis:
  da: Opdage ting, give førstehjælp
  sv: Upptäcka saker, ge första hjälpen
  en: Notice things, give first aid
ability_dex: {da: 'Undvige, snige sig og skyde', sv: 'Ducka, smyga och skjuta', en: 'Dodge, sneak and shoot'}
ability_con:
  da: Holde længere, hele hurtigere
  sv: Orka mer, läka fortare
  en: Last longer, heal faster
ability_cha: {da: Overtale og lede, sv: Övertala och leda, en: Persuade and lead}
left_to_spend: {da: 'Du har {sum} tilbage', sv: 'Du har {sum} kvar', en: 'Left to spend: {sum}'}
skip_the_list: {da: Spring listen over, sv: Hoppa över listan, en: Skip the list}
too_dear: {da: Det har du ikke råd til., sv: Det har du inte råd med., en: More than you have left.}
buy_thing: {da: 'Køb {thing}', sv: 'Köp {thing}', en: 'Buy {thing}'}
put_back: {da: 'Læg {thing} tilbage', sv: 'Lägg tillbaka {thing}', en: 'Put back {thing}'}
your_sheet: {da: Dit karakterark, sv: Ditt rollformulär, en: Your character sheet}
sheet_grows:
  da: Det vokser frem her, mens du vælger.
  sv: Det växer fram här medan du väljer.
  en: It grows here as you choose.
hero_is_ready: {da: '{name} er klar!', sv: '{name} är redo!', en: '{name} is ready!'}
hero_is_ready_text:
  da: Du kan stadig gå tilbage og ændre hvert eneste trin, nu eller senere.
  sv: Du kan fortfarande gå tillbaka och ändra vilket steg du vill, nu eller senare.
  en: You can still go back to any step and change it, now or later.
changes_ready_text:
  da: Intet ændres på arket, før du siger til.
  sv: Inget ändras på formuläret förrän du säger till.
  en: Nothing changes on the sheet until you say so.
start_playing: {da: Spil nu, sv: Börja spela, en: Start playing}
use_changes: {da: Skriv det på arket, sv: För in på formuläret, en: Put it on the sheet}
discard_draft: {da: Smid helten væk, sv: Släng hjälten, en: Throw this hero away}
draft_discarded:
  da: Det ufærdige er smidt ud.
  sv: Det ofärdiga är slängt.
  en: The unfinished work is thrown away.
too_many_drafts:
  da: Du har {n} helte, der ikke er færdige. Gør en færdig, eller smid en væk først.
  sv: Du har {n} hjältar som inte är klara. Gör klart eller släng en först.
  en: You have {n} unfinished heroes. Finish one or throw one away first.
on_this_sheet: {da: På dette ark, sv: På det här formuläret, en: On this sheet}
health: {da: Sår og heling, sv: Sår och läkning, en: Wounds and healing}
numbers: {da: Tal, sv: Värden, en: Numbers}
jump_notes: {da: Noter, sv: Anteckn., en: Notes}
jump_gear: {da: Udstyr, sv: Saker, en: Gear}
jump_spells: {da: Magi, sv: Magi, en: Spells}
jump_weapons: {da: Angreb, sv: Anfall, en: Attacks}
tap_a_number:
  da: Tryk på et tal for at rulle.
  sv: Tryck på ett värde för att slå.
  en: Tap one to see or roll it.
damage: {da: Skade, sv: Skada, en: Damage}
heal: {da: Heling, sv: Läk, en: Heal}
take: {da: 'Tag {what}', sv: 'Ta {what}', en: 'Take {what}'}
strain_text:
  da: Efter Raud og rustning. Det bliver halvt Skada og halvt Utmattning.
  sv: Efter Raud och rustning. Det blir hälften Skada och hälften Utmattning.
  en: After Raud and armour. It becomes half Skada and half Utmattning.
spend: {da: 'Brug {what}', sv: 'Använd {what}', en: 'Spend {what}'}
amount: {da: Antal, sv: Antal, en: Amount}
other_amount: {da: Andet antal, sv: Annat antal, en: Another amount}
one_less: {da: '{what}: én mindre', sv: '{what}: minska med ett', en: '{what}: one less'}
one_more: {da: '{what}: én mere', sv: '{what}: öka med ett', en: '{what}: one more'}
n_of: {da: '{n} af {of}', sv: '{n} av {of}', en: '{n} of {of}'}
nothing_to_undo:
  da: Din seneste ændring vises her.
  sv: Din senaste ändring visas här.
  en: Your last change will show here.
undo_is_stale:
  da: Det er ikke længere din seneste ændring, så intet blev fortrudt.
  sv: Det är inte längre din senaste ändring, så inget ångrades.
  en: That is no longer your last change, so nothing was undone.
about_todays_spells:
  da: "◆ er dine sædvanlige formularer. Vil du have andre i dag, så markér dem, én for hver prik."
  sv: "◆ är dina vanliga formler. Vill du ha andra i dag, så markera dem, en för varje prick."
  en: "◆ are your usual spells. To have others today, mark them, one for each dot."
today: {da: I dag, sv: I dag, en: Today}
cast: {da: Kast, sv: Kasta, en: Cast}
spell_is_cast: {da: "Du kastede {spell}.", sv: "Du kastade {spell}.", en: "You cast {spell}."}
roll: {da: Rul, sv: Slå, en: Roll}
as_usual: {da: Normal, sv: Som vanligt, en: As usual}
disadvantage: {da: Ulempe, sv: Nackdel, en: Disadvantage}
dice_to_roll: {da: Slaget, sv: Slaget, en: The roll}
only_sometimes:
  da: "Kun nogle gange, så læg det selv til:"
  sv: "Bara ibland, så lägg till det själv:"
  en: "Only sometimes, so add it yourself:"
against_ndd: {da: Sværhed/forsvar, sv: Svårighet/försvar, en: DC or defence}
against_damage_ndd: {da: Tærskel, sv: Tröskel, en: Threshold}
against_omen: {da: Motstånd, sv: Motstånd, en: Motstånd}
pay: {da: Betal, sv: Betala, en: Pay}
receive: {da: Modtag, sv: Ta emot, en: Receive}
in_hand: {da: i hånden, sv: i handen, en: in hand}
price: {da: Pris, sv: Pris, en: Price}
price_each: {da: Pris pr. stk., sv: Pris per styck, en: Price for each}
sell: {da: Sælg, sv: Sälj, en: Sell}
give: {da: Giv, sv: Ge, en: Give}
give_to: {da: Giv til, sv: Ge till, en: Give to}
wield: {da: Tag i hånden, sv: Ta i handen, en: Take in hand}
use_up: {da: Brug op, sv: Förbruka, en: Use up}
drop_it: {da: Efterlad, sv: Lämna kvar, en: Leave behind}
buy_or_add: {da: Køb eller tilføj, sv: Köp eller lägg till, en: Buy or add gear}
shop: {da: Butikken, sv: Handelsboden, en: The shop}
you_have: {da: 'Du har {n}', sv: 'Du har {n}', en: 'You have {n}'}
something_else:
  da: Noget, du har fundet, eller som ikke står her
  sv: Något du har hittat, eller som inte finns här
  en: Something you found, or that is not here
something_else_text:
  da: Skriv, hvad du vil. Er prisen 0, er det gratis.
  sv: Skriv vad du vill. Är priset 0 är det gratis.
  en: Write anything. At a price of 0 it costs nothing.
thing: {da: 'Hvad er det?', sv: 'Vad är det?', en: 'What is it?'}
add_to_pack: {da: Læg i oppakningen, sv: Lägg i packningen, en: Put it in the pack}
your_notes: {da: Dine noter, sv: Dina anteckningar, en: Your notes}
saved_as_you_write: {da: 'Gemmes, mens du skriver.', sv: Sparas medan du skriver., en: Saved as you write.}
stored_now:
  da: Dette er, hvad der er gemt nu. Tryk på »Gem« for at bruge din tekst i stedet.
  sv: Det här är vad som är sparat nu. Tryck på ”Spara” för att använda din text i stället.
  en: This is what is stored now. Save to put yours in its place.
experience: {da: Erfaring, sv: Erfarenhet, en: Experience}
level_up: {da: Ryk op, sv: Gå upp ett steg, en: Level up}
level_up_now: {da: Ryk op nu, sv: Gå upp nu, en: Level up now}
level_up_alone:
  da: Helten får den erfaring, der skal til for at nå næste trin, og du kommer direkte til de nye valg.
  sv: Hjälten får den erfarenhet som behövs för nästa steg, och du kommer direkt till de nya valen.
  en: This gives the hero the experience that the next step needs, and opens the builder at the new choices.
level_up_in_a_party:
  da: Erfaring får du normalt som belønning af spillederen. Her rykker helten et trin op med det samme, og det kan ses i loggen.
  sv: Erfarenhet får du oftast som belöning av spelledaren. Här går hjälten upp ett steg direkt, och det syns i loggen.
  en: Experience usually comes from the game master's awards. This takes the hero one step up at once, and the log shows it.
levelled_up: {da: Du er blevet stærkere!, sv: Du har blivit starkare!, en: You have grown stronger!}
levelled_up_text:
  da: Indtil videre har terningerne valgt det nye for dig.
  sv: Tills vidare har tärningarna valt åt dig.
  en: The dice made the new choices for now.
choose_yourself: {da: Vælg selv, sv: Välj själv, en: Choose for yourself}
hero_is_dead: {da: Denne helt er død., sv: Den här hjälten är död., en: This hero is dead.}
wounds_are_fatal:
  da: Efter reglerne er de sår dødelige. Spillederen har det sidste ord.
  sv: Enligt reglerna är de här såren dödliga. Spelledaren har sista ordet.
  en: "By the rules, these wounds are fatal. The game master has the last word."
change_choices: {da: Skift navn eller valg, sv: Ändra namn eller val, en: Change name or choices}
not_my_hero: {da: Det er ikke min helt, sv: Inte min hjälte, en: This is not my hero}
join_campaign: {da: 'Vær med i »{title}«', sv: 'Gå med i ”{title}”', en: 'Join “{title}”'}
