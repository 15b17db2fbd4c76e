events:
  herding-call:
    name: {sv: Kulning, en: The herding call}
    kind: quiet
    landscapes: [forest, hills, mountains]
    time: day
    seasons: [summer]
    text:
      sv: Från en fäbod långt borta stiger ett lockrop, och från en annan kommer svaret. Ni förstår att jäntorna skvallrar tvärs över dalen.
      en: A herding call rises from a distant summer farm, and another answers. You realise that the girls are gossiping across the valley.
    options:
      - text: {sv: Tyd ropen, en: Make out the calls}
        check: {who: one, roll: information, against: 0}
        success: "[[road-rumours]]"
        failure:
          sv: "Ni tror att de ropar varg och skyndar på: 1 Utmattning var."
          en: "You think they are crying wolf and hurry on: 1 Utmattning each."
      - text: {sv: Ropa tillbaka, en: Call back}
        success:
          sv: "En ost väntar på nästa grindstolpe: 2 ransoner."
          en: "A cheese is waiting on the next gatepost: 2 rations."

  eider-nests:
    name: {sv: Dunvaktaren, en: The down keeper}
    kind: quiet
    landscapes: [coast]
    time: day
    seasons: [spring, summer]
    text:
      sv: Längs stranden står rader av små stenhus, knähöga, med en ejder i varje. En gumma hyssjar åt er och pekar på era stövlar.
      en: Rows of knee-high stone houses line the shore, with an eider duck in each. An old woman hushes you and points at your boots.
    options:
      - text: {sv: Smyg förbi barfota, en: Creep past barefoot}
        check: {who: one, roll: rorlighet, against: 3}
        success:
          sv: "Hon ger er en dunkudde: +1 Trevnad för en av er under resten av resan."
          en: "She gives you a down pillow: +1 Trevnad for one of you for the rest of the journey."
        failure: {sv: Hela flocken lyfter. Hon kräver 2 silver., en: The whole flock goes up. She demands 2 silver.}
      - text: {sv: Gå runt genom tången, en: Go round through the wrack}
        success: {sv: Ni plockar 2 ransoner musslor på vägen., en: You pick 2 rations of mussels on the way.}

  hay-barn:
    name: {sv: Slåtterladan, en: The hay barn}
    kind: quiet
    landscapes: [marsh, plains]
    seasons: [summer, autumn, winter]
    text:
      sv: "En grå lada står ensam i starren, full av hö. Tröskeln är en gammal runsten: [[road-runes]]"
      en: "A grey barn stands alone in the sedge, full of hay. Its doorstep is an old runestone: [[road-runes]]"
    options:
      - text: {sv: Be om lov och vila i höet, en: Ask leave and rest in the hay}
        success:
          sv: Ingen svarar, men dörren går upp. Alla blir av med 3 Utmattning.
          en: Nobody answers, but the door swings open. Everyone sheds 3 Utmattning.
      - text: {sv: Ta med ett fång var, en: Take an armful each}
        success:
          sv: Det väger 1 Bök och ger +1 Trevnad i nästa läger.
          en: It weighs 1 Bök and gives +1 Trevnad at the next camp.
