gossip:
  buried-pot:
    name: {sv: Nedgrävt silver, en: Buried silver}
    text:
      sv: "{one} går ut och ser på samma sten varje kväll."
      en: "{one} goes out to look at the same stone every evening."
    true: true
    note:
      sv: "Under den ligger 18 silver, sparade till {one:hans|hennes} eget gravöl. En stöld märks inom ett dygn."
      en: "Under it lie 18 silver, saved for {one:his|her} own funeral ale. A theft is noticed within a day."
  weather-knee:
    name: {sv: Väderknäet, en: Weather knee}
    text:
      sv: "{one's} knä har aldrig haft fel om vädret."
      en: "{one's} knee has never been wrong about the weather."
    true: true
    note:
      sv: För ett horn öl får ni veta morgondagens väder.
      en: For a horn of ale you learn tomorrow's weather.
  old-shield:
    name: {sv: Gammal kämpe, en: Old fighter}
    text:
      sv: "{one} har stått i sköldborg, fast {one:han|hon} aldrig talar om det."
      en: "{one} has stood in a shield wall, though {one:he|she} never speaks of it."
    true: true
    note:
      sv: "{one} var den enda som kom därifrån. En kvälls övning ger en av er 3 Kampglöd i nästa strid."
      en: "{one} was the only one to walk away. An evening's drill gives one of you 3 Kampglöd in the next fight."
  asked-after:
    name: {sv: Någon frågade, en: Someone asked}
    text:
      sv: Det var en här och frågade efter sådana som ni.
      en: There was someone here asking after people like you.
    true: true
    note:
      sv: "En enögd kvinna lovade {one} 3 silver för besked om vart ni går. För 4 säger {one:han|hon} fel väg."
      en: "A one-eyed woman promised {one} 3 silver for word of where you go. For 4, {one:he|she} names the wrong road."
  old-path:
    name: {sv: Gamla stigen, en: Old path}
    text:
      sv: "{one} kommer alltid fram före andra och har torra skor."
      en: "{one} always arrives before anyone else, and with dry shoes."
    true: true
    note:
      sv: "{one} kan en glömd kavelbro. För 2 silver räknas nästa dags färd som i känd trakt."
      en: "{one} knows a forgotten log road. For 2 silver, the next day's journey counts as known country."
  loaded-dice:
    name: {sv: Tunga tärningar, en: Heavy dice}
    text:
      sv: "Spela inte med {one} efter tredje hornet."
      en: "Don't play {one} after the third horn."
    true: true
    note:
      sv: Då byts tärningarna ut (Vaksamhet, Motstånd 9). Er tystnad är värd 5 silver.
      en: That is when the dice are switched (Alertness, Motstånd 9). Your silence is worth 5 silver.
  outlaw-bread:
    name: {sv: Fredlös vän, en: Outlawed friend}
    text:
      sv: "{one} bakar åt två och äter för en."
      en: "{one} bakes for two and eats for one."
    true: true
    note:
      sv: Brödet går till en fredlös barndomsvän, värd 15 silver. Han vägvisar gratis åt den som tiger.
      en: The bread goes to an outlawed childhood friend, worth 15 silver. He guides for nothing anyone who keeps quiet.
  thatch-sword:
    name: {sv: Gömt svärd, en: Hidden sword}
    text:
      sv: "Det ligger något långt och inlindat uppe på bjälkarna hos {one}."
      en: "There's something long and wrapped up on the beams at {one's}."
    true: true
    note:
      sv: Ett svärd efter en död gäst. Det säljs för 20 silver, men den dödes bröder känner igen hjaltet.
      en: A sword left by a dead guest. It is for sale at 20 silver, but the dead man's brothers know the hilt.
  rag-spring:
    name: {sv: Trasornas källa, en: Rag spring}
    text:
      sv: "Källan bakom {inn} drar ut ont, om man tiger dit och hem."
      en: "The spring behind {inn} draws out hurt, if you keep silent there and back."
    true: true
    note:
      sv: Ett bad i gryningen läker 1 Skada, en gång var. Barnen gör allt för att få er att tala.
      en: A dip at dawn heals 1 Skada, once each. The children do all they can to make you speak.
  troll-speech:
    name: {sv: Bergtagen förr, en: Once taken}
    text:
      sv: "{one} var borta i tre år som barn och tål ännu inte salt."
      en: "{one} was gone for three years as a child and still can't abide salt."
    true: true
    note:
      sv: "{one} bodde hos troll och kan lära er deras hälsning: Fördel på Inflytande mot nästa troll."
      en: "{one} lived with trolls and can teach you their greeting: Fördel on Influence with the next troll."
  second-sight:
    name: {sv: Ser fylgjor, en: Sees fetches}
    text:
      sv: "{one} hälsar på folk en stund innan de kommer."
      en: "{one} greets people a while before they arrive."
    true: true
    note:
      sv: "{one} ser fylgjor och beskriver era för 1 silver. Ni blir inte Överraskade under nästa dags färd."
      en: "{one} sees fetches and describes yours for 1 silver. You cannot be surprised on the next day's journey."
  jarls-ear:
    name: {sv: Jarlens öra, en: Jarl's ear}
    text:
      sv: "Det som sägs på {inn} vet jarlen inom en vecka."
      en: "What's said at {inn}, the jarl knows within a week."
    true: true
    note:
      sv: "{one} skickar kavlar för 1 silver stycket och för vidare vad som helst som sägs tillräckligt lågt."
      en: "{one} sends rune sticks at 1 silver apiece, and passes on anything that is said quietly enough."
  wolf-skin:
    name: {sv: I varghamn, en: Wolf shape}
    text:
      sv: "{one} kommer hem i gryningen, riven och utan skor. Tänk på månen."
      en: "{one} comes home at dawn, scratched and barefoot. Think of the moon."
    true: false
    note:
      sv: "{one} går i sömnen och ger 4 silver till den som vaktar dörren tills pratet har lagt sig."
      en: "{one} sleepwalks, and gives 4 silver to anyone who guards the door until the talk dies down."
  kings-mound:
    name: {sv: Kungens hög, en: King's barrow}
    text:
      sv: "Det ligger en kung i kullen bakom {inn}, med guldhjälm och allt."
      en: "There's a king in the mound behind {inn}, gold helmet and all."
    true: false
    note:
      sv: "Det är en gammal sophög. {one} hyr ut spadar för 1 silver och har snart en färdig källare."
      en: "It is an old midden. {one} hires out spades at 1 silver and will soon have a finished cellar."
  jarl-dead:
    name: {sv: Jarlens död, en: Jarl's death}
    text:
      sv: Jarlen är död. De har satt upp liket i högsätet och säger inget.
      en: The jarl is dead. They've propped the body in the high seat and aren't telling.
    true: false
    note:
      sv: "Han är bara tystlåten. {one} har slutat betala skatt och behöver snart låna 8 silver."
      en: "He is merely taciturn. {one} has stopped paying tax and will soon need to borrow 8 silver."
  evil-eye:
    name: {sv: Onda ögat, en: Evil eye}
    text:
      sv: "Låt inte {one} se på era vapen. De rostar."
      en: "Don't let {one} look at your weapons. They'll rust."
    true: false
    note:
      sv: "{one} skelar. Den som ser {one:honom|henne} i ögonen och hälsar får husrum gratis."
      en: "{one} has a squint. Anyone who meets {one:his|her} eye and says good day gets free lodging."
  royal-blood:
    name: {sv: Kungligt blod, en: Royal blood}
    text:
      sv: "{one} är kungabarn och göms här tills tiden är inne."
      en: "{one} is a king's child, hidden here until the time is ripe."
    true: false
    note:
      sv: "{one} hittade på det för att få handla på krita. Nu är en lönnmördare på väg."
      en: "{one} made it up to get credit. Now an assassin is on the way."
  safe-road:
    name: {sv: Rensad väg, en: Cleared road}
    text:
      sv: Vägen härifrån är trygg nu. Rövarna är hängda allihop.
      en: The road from here is safe now. The robbers have all been hanged.
    true: false
    note:
      sv: "Det hänger halmdockor i galgen. Tre stråtrövare väntar en timme bort och betalar {one} för pratet."
      en: "Straw dolls hang on the gallows. Three highway robbers wait an hour away, and pay {one} for the talk."
  iron-shirt:
    name: {sv: Hård skjorta, en: Proof shirt}
    text:
      sv: "{one} har en skjorta som inget järn biter på."
      en: "{one} has a shirt that no iron will bite."
    true: false
    note:
      sv: "Den är oprövad och kostar 12 silver. Det är en vanlig vapentröja, och {one} vägrar bära den vid provet."
      en: "It is untested and costs 12 silver. It is a common padded jack, and {one} refuses to wear it for the test."
  guest-meat:
    name: {sv: Försvunna gäster, en: Vanished guests}
    text:
      sv: "Det går in fler gäster på {inn} än det kommer ut."
      en: "More guests go into {inn} than come out."
    true: false
    note:
      sv: De smiter från betalningen genom en lös planka bakom vedtraven. Den går att öppna från båda håll.
      en: They dodge the bill through a loose plank behind the woodpile. It opens from both sides.
  milk-hare:
    name: {sv: Stulen mjölk, en: Stolen milk}
    text:
      sv: "{one} har en enda ko och mer smör än någon annan. Sådant är trolldom."
      en: "{one} has one cow and more butter than anyone. That's witchcraft."
    true: false
    note:
      sv: "Smöret är drygat med talg och rovor. Ransoner köpta av {one} härsknar på två dagar."
      en: "The butter is eked out with tallow and turnip. Rations bought from {one} go rancid in two days."
  grey-wanderer:
    name: {sv: Grå vandraren, en: Grey wanderer}
    text:
      sv: Tiggaren med hatten är en gud. Han har ju bara ett öga.
      en: The beggar in the hat is a god. Well, he's only got one eye.
    true: false
    note:
      sv: Han har två och byter sida på lappen. För 1 silver berättar han vad som finns i varje visthus.
      en: He has two, and swaps the patch over. For 1 silver he tells you what is in every storehouse.
  night-lights:
    name: {sv: Högens eld, en: Barrow fire}
    text:
      sv: Det brinner på gravhögen om nätterna. De döda vill ha någon.
      en: There's a light on the barrow at night. The dead want someone.
    true: false
    note:
      sv: "{one} möter någon där som är bortlovad åt en annan, och lånar ut vad som helst för er tystnad."
      en: "{one} meets someone there who is promised to another, and will lend you anything for your silence."
  plague-next:
    name: {sv: Grannbygdens sot, en: Neighbours' plague}
    text:
      sv: Gå inte vidare. I nästa bygd ligger de döda i dörrarna.
      en: Don't go on. In the next district they're lying dead in the doorways.
    true: false
    note:
      sv: "Alla är friska, och där sägs samma sak om {town}. Den som bär sanningen dit får 5 silver av handlarna."
      en: "All are well, and say the same of {town}. The traders give 5 silver to whoever carries the truth there."
