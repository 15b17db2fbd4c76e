ties:
  dead-cow:
    name:
      da: "Skylder {other} for en ko, der døde dagen efter."
      en: "Owes {other} for a cow that died the next day."

  ladder:
    name:
      da: "Lånte en stige af {other} for ni år siden og går stadig omveje."
      en: "Borrowed a ladder from {other} nine years ago, and still takes the long way round."

  ice:
    name:
      da: "Trak {other} op af en våge og nævner det dagligt."
      en: "Pulled {other} out of a hole in the ice, and mentions it daily."

  verses:
    name:
      da: "Skriver vers til {other} og fyrer op med dem."
      en: "Writes verses to {other} and lights the fire with them."

  silence:
    name:
      da: "Har ikke talt til {other} i tolv år, men spiller dam med {other:ham|hende} hver aften."
      en: "Has not spoken to {other} for twelve years, but plays draughts with {other:him|her} every evening."

  pew:
    name:
      da: "Kappes med {other} om den forreste kirkebænk og møder nu før daggry."
      en: "Competes with {other} for the front pew, and now arrives before dawn."

  buried:
    name:
      da: "Har gravet noget ned sammen med {other}. De taler kun om vejret."
      en: "Once buried something with {other}. They talk only about the weather."

  blame:
    name:
      da: "Lod {other} tage skylden for en ildebrand."
      en: "Let {other} take the blame for a fire."

  firewood:
    name:
      da: "Lægger i smug brænde ved {other's} dør."
      en: "Secretly leaves firewood at {other's} door."

  pear-tree:
    name:
      da: "Fører sag mod {other} om et pæretræ, der er gået ud imens."
      en: "Is suing {other} over a pear tree that has died in the meantime."

  copies:
    name:
      da: "Køber alt, hvad {other} køber, bare et nummer større."
      en: "Buys whatever {other} buys, only a size larger."

  reads:
    name:
      da: "Læser breve op for {other} og springer de dårlige nyheder over."
      en: "Reads {other's} letters aloud to {other:him|her}, and skips the bad news."

  dog:
    name:
      da: "Fodrer {other's} hund, som nu ikke ved, hvor den bor."
      en: "Feeds {other's} dog, which no longer knows where it lives."

  real-name:
    name:
      da: "Kender {other's} rigtige navn og får en gås hver vinter."
      en: "Knows {other's} real name, and receives a goose every winter."

  outlive:
    name:
      da: "Har væddet 20 gs på at overleve {other} og spørger tit til helbredet."
      en: "Has bet 20 gp on outliving {other}, and often asks after {other:his|her} health."

  school:
    name:
      da: "Blev tævet af {other} som barn og øver sig stadig på et svar."
      en: "Was thrashed by {other} as a child, and is still working on a retort."

  recipe:
    name:
      da: "Har stjålet {other's} pølseopskrift og vundet en præmie med den."
      en: "Stole {other's} sausage recipe and won a prize with it."

  dream:
    name:
      da: "Har drømt, at {other} drukner, og følger efter {other:ham|hende} med et reb."
      en: "Dreamt that {other} would drown, and follows {other:him|her} about with a rope."

  witch:
    name:
      da: "Tror, at {other} kan hekse, og er udsøgt høflig."
      en: "Believes that {other} can cast spells, and is exquisitely polite."

  half-horse:
    name:
      da: "Ejer en hest sammen med {other}. De er uenige om, hvem der har den ende, der æder."
      en: "Shares a horse with {other}. They disagree about who owns the end that eats."

  war:
    name:
      da: "Løb fra samme slag som {other}. De bekræfter hinandens heltegerninger."
      en: "Ran from the same battle as {other}. They vouch for each other's heroics."

  sleepwalker:
    name:
      da: "Følger {other} hjem, når {other:han|hun} går i søvne, og har aldrig sagt det."
      en: "Leads {other} home when {other:he|she} sleepwalks, and has never mentioned it."

  advice:
    name:
      da: "Spørger altid {other} til råds og gør det modsatte."
      en: "Always asks {other} for advice, and does the opposite."

  tooth:
    name:
      da: "Har trukket en tand ud på {other}. Det var den forkerte."
      en: "Once pulled a tooth for {other}. It was the wrong one."

  alibi:
    name:
      da: "Har svoret på, at {other} var hjemme den nat, og vil gerne vide, hvor {other:han|hun} var."
      en: "Swore that {other} was at home that night, and would like to know where {other:he|she} was."

  burial-plot:
    name:
      da: "Har solgt sit gravsted til {other} og fortrudt."
      en: "Sold {one:his|her} burial plot to {other}, and regrets it."

  leaving:
    name:
      da: "Har aftalt med {other} at rejse ud i verden. Det bliver altid til næste år."
      en: "Has agreed to see the world with {other}. It is always going to be next year."

  key:
    name:
      da: "Har en nøgle til {other's} hus, som {other} ikke kender til."
      en: "Has a key to {other's} house that {other} knows nothing about."

  nickname:
    name:
      da: "Gav {other} det øgenavn, som alle bruger, og tør ikke indrømme det."
      en: "Gave {other} the nickname that everyone uses, and dares not admit it."

  nursed:
    name:
      da: "Plejede {other} gennem en feber og hørte mere, end godt var."
      en: "Nursed {other} through a fever and heard more than was good for either."
