hands:
  mill-hand:
    name: {da: Fyret møllersvend, en: Sacked mill hand}
    npc: baerer
    text:
      da: Bærer to sække, hvor andre bærer én. Nyser, når det gælder om at være stille.
      en: Carries two sacks where others carry one. Sneezes when it matters to be quiet.

  coffin-bearer:
    name: {da: Ligbærer, en: Pallbearer}
    npc: baerer
    text:
      da: Taber aldrig noget og er ikke bange for døde. Kan kun gå i ét tempo.
      en: Never drops anything and has no fear of the dead. Has only one pace.

  runaway:
    name: {da: Bortløben lærling, en: Runaway apprentice}
    npc: fakkelbaerer
    text:
      da: "Kvik, villig og lille nok til en skorsten. {one:Hans|Hendes} mester er en dagsrejse bagefter og vil have 10 gs."
      en: "Quick, willing and small enough for a chimney. {one:His|Her} master is a day behind, and wants 10 gp."

  candle-snuffer:
    name: {da: Kirkens lyseslukker, en: Church candle-snuffer}
    npc: fakkelbaerer
    text:
      da: "Får en fakkel til at vare halvanden time. Synger salmer, når {one:han|hun} er bange."
      en: "Makes a torch last an hour and a half. Sings hymns when {one:he|she} is frightened."

  poacher:
    name: {da: Benådet krybskytte, en: Pardoned poacher}
    npc: vejviser
    text:
      da: Kender hver dyreveksel på egnen. Kaster sig i grøften ved lyden af et jagthorn.
      en: Knows every deer track in the district. Dives into the ditch at the sound of a hunting horn.

  post-carrier:
    name: {da: Forhenværende landpost, en: Former post carrier}
    npc: vejviser
    text:
      da: Finder vej i al slags vejr. Har stadig tre breve, som skal afleveres, hvis man kommer i nærheden.
      en: Finds the way in any weather. Still has three letters that must be delivered if you pass anywhere near.

  veteran:
    name: {da: Aftakket landsknægt, en: Discharged soldier}
    npc: lejesvend
    sizes: [village, town]
    text:
      da: Viger aldrig fra sin post. Er døv på venstre øre og hører ikke ordet »retræte«.
      en: "Never leaves {one:his|her} post. Is deaf in the left ear, and does not hear the word “retreat”."

  wrestler:
    name: {da: Markedsbryder, en: Fairground wrestler}
    npc: lejesvend
    text:
      da: Har +2 på at holde nogen fast. Vil præsenteres med fuld titel før hver kamp.
      en: Has +2 to hold someone down. Insists on being announced by full title before every fight.

  horse-doctor:
    name: {da: Hestedoktor, en: Horse doctor}
    npc: bartskaer
    text:
      da: "Syr pænt og behandler også muldyr. Doserer stadig efter hest: Patienten sover en time."
      en: "Stitches neatly and treats mules too. Still doses by the horse: the patient sleeps for an hour."

  student:
    name: {da: Dumpet medicinstudent, en: Failed medical student}
    npc: bartskaer
    sizes: [village, town]
    text:
      da: Kan alt om kroppen ned til navlen. Resten var på andet år.
      en: Knows all about the body down to the navel. The rest was in the second year.

  salt-carter:
    name: {da: Saltkører, en: Salt carter}
    npc: muldyrdriver
    text:
      da: Pakker, så intet klirrer eller bliver vådt. Muldyret standser ved hver kro og kan ikke rokkes i en time.
      en: Packs so that nothing clinks or gets wet. The mule stops at every inn, and cannot be shifted for an hour.

  mule-heir:
    name: {da: Arving til et muldyr, en: Heir to a mule}
    npc: muldyrdriver
    text:
      da: "Ved intet om dyr, men muldyret ved alt og finder altid hjem. Det bider {one:ham|hende} hver morgen."
      en: "Knows nothing about animals, but the mule knows everything and always finds its way home. It bites {one:him|her} every morning."
