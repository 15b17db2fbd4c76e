tables:
  visitor-errands:
    name: {sv: Gamla bekantas ärenden, en: Old acquaintances' errands}
    rows:
      - id: same-job
        text:
          sv: "Blev erbjuden samma uppdrag av {patron} och tackade nej. Berättar varför om rollpersonerna först gör upp det som är ouppgjort: något i historien stämde inte."
          en: "Was offered the same errand by {patron}, and refused. Says why if the heroes first settle what stands between them: something in the story did not add up."
      - id: wager
        text:
          sv: "Sitter på {inn} och har slagit vad om sin kappa att rollpersonerna inte kommer hem. Vill gärna höra vilken väg de tar."
          en: "Sits at {inn}, and has bet a cloak that the heroes will not come home. Would like to hear which road they are taking."
      - id: own-version
        text:
          sv: "Har berättat sin egen version av det senaste mötet med rollpersonerna för hela {town}. Alla kan den, och ingen tror på deras."
          en: "Has told all {town} a version of the last meeting with the heroes. Everyone knows it, and nobody believes theirs."
      - id: been-there
        text:
          sv: "Övernattade i {site} för många år sedan och kan rita de två första rummen. Priset är en tjänst som nämns först efteråt."
          en: "Spent a night in {site} years ago, and can draw its first two rooms. The price is a favour, to be named afterwards."
      - id: false-name
        text:
          sv: "Bor på {inn} under falskt namn och bleknar vid åsynen av rollpersonerna. Ger tre ransoner för att de låtsas som ingenting."
          en: "Lodges at {inn} under a false name, and pales at the sight of the heroes. Gives three rations to have them act as strangers."
      - id: letter
        text:
          sv: "Har ett förseglat brev till {leader} och vågar inte bära fram det själv. Det är ett krav på en gammal skuld. Den som lämnar det blir åtminstone hörd."
          en: "Has a sealed letter for {leader}, and dares not take it there. It is a bill. Whoever delivers it will at least be heard."
      - id: robbed
        text:
          sv: "Har blivit rånad på vägen och diskar på {inn} för maten. Dör hellre än ber rollpersonerna om hjälp, men glömmer det aldrig om de erbjuder den."
          en: "Was robbed on the road, and scours pots at {inn} for board. Would sooner die than ask the heroes for help, but never forgets it if they offer."
      - id: follows
        text:
          sv: "Frågar lite för mycket om rollpersonernas ärende och följer efter på en halv dags avstånd. Dyker upp när det är som värst och hjälper den som betalar eller förtjänar det."
          en: "Asks a little too much about the heroes' errand, and follows half a day behind. Turns up when things are at their worst, and helps whoever pays or deserves it."
