tables:
  visitor-errands:
    name: {da: Gamle bekendtes ærinder, en: Old acquaintances' errands}
    rows:
      - id: same-job
        text:
          da: "Har fået tilbudt samme opgave af {patron} og sagt nej. Fortæller hvorfor, hvis heltene gør deres mellemværende op først: Noget i historien passede ikke."
          en: "Was offered the same errand by {patron}, and refused. Says why if the heroes first settle what stands between them: something in the story did not add up."
      - id: wager
        text:
          da: "Sidder på {inn} og har væddet sin kappe på, at heltene ikke kommer hjem. Vil gerne høre, hvilken vej de tager."
          en: "Sits at {inn}, and has bet a cloak that the heroes will not come home. Would like to hear which road they are taking."
      - id: own-version
        text:
          da: "Har fortalt hele {town} sin egen udgave af sidste møde med heltene. Alle kender den, og ingen tror på deres."
          en: "Has told all {town} a version of the last meeting with the heroes. Everyone knows it, and nobody believes theirs."
      - id: been-there
        text:
          da: "Har overnattet i {site} for mange år siden og kan tegne de to første rum. Prisen er en tjeneste, som først nævnes bagefter."
          en: "Spent a night in {site} years ago, and can draw its first two rooms. The price is a favour, to be named afterwards."
      - id: false-name
        text:
          da: "Bor på {inn} under falsk navn og bliver bleg ved synet af heltene. Giver tre rationer for, at de lader som ingenting."
          en: "Lodges at {inn} under a false name, and pales at the sight of the heroes. Gives three rations to have them act as strangers."
      - id: letter
        text:
          da: "Har et forseglet brev til {leader} og tør ikke selv bringe det ud. Det er en regning. Den, der afleverer det, bliver i det mindste hørt."
          en: "Has a sealed letter for {leader}, and dares not take it there. It is a bill. Whoever delivers it will at least be heard."
      - id: robbed
        text:
          da: "Er blevet plyndret på vejen og vasker op på {inn} for kosten. Vil hellere dø end bede heltene om hjælp, men glemmer det aldrig, hvis de tilbyder den."
          en: "Was robbed on the road, and scours pots at {inn} for board. Would sooner die than ask the heroes for help, but never forgets it if they offer."
      - id: follows
        text:
          da: "Spørger lidt for meget til heltenes ærinde og følger efter dem på en halv dags afstand. Dukker op, når det går værst, og hjælper den, der betaler eller fortjener det."
          en: "Asks a little too much about the heroes' errand, and follows half a day behind. Turns up when things are at their worst, and helps whoever pays or deserves it."
