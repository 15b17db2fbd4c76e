tables:
  town-names:
    name: {sv: Ortnamn, en: Place names}
    rows:
      - {id: ulvaby, text: Ulvaby}
      - {id: kolaby, text: Kolaby}
      - {id: hammarsby, text: Hammarsby}
      - {id: grimmaby, text: Grimmaby}
      - {id: tjareby, text: Tjäreby}
      - {id: vretaby, text: Vretaby}
      - {id: sotaby, text: Sotaby}
      - {id: horgaby, text: Hörgaby}
      - {id: ramnatuna, text: Ramnatuna}
      - {id: ormtuna, text: Ormtuna}
      - {id: ylvatuna, text: Ylvatuna}
      - {id: skarvtuna, text: Skärvtuna}
      - {id: galtuna, text: Galtuna}
      - {id: rimtuna, text: Rimtuna}
      - {id: vargatuna, text: Vargatuna}
      - {id: kettlinge, text: Kettlinge}
      - {id: ramninge, text: Ramninge}
      - {id: savlinge, text: Sävlinge}
      - {id: traninge, text: Traninge}
      - {id: gjutinge, text: Gjutinge}
      - {id: ulvinge, text: Ulvinge}
      - {id: skarvinge, text: Skarvinge}
      - {id: torvinge, text: Torvinge}
      - {id: botulvsta, text: Botulvsta}
      - {id: ingjaldsta, text: Ingjaldsta}
      - {id: gunnulvsta, text: Gunnulvsta}
      - {id: ragnasta, text: Ragnasta}
      - {id: hemmingsta, text: Hemmingsta}
      - {id: jorundsta, text: Jorundsta}
      - {id: ojarsta, text: Öjarsta}
      - {id: sigvidsta, text: Sigvidsta}
      - {id: askaryd, text: Askaryd}
      - {id: brannaryd, text: Brännaryd}
      - {id: gastaryd, text: Gastaryd}
      - {id: tokaryd, text: Tokaryd}
      - {id: illaryd, text: Illaryd}
      - {id: svaltaryd, text: Svältaryd}
      - {id: kolvik, text: Kölvik}
      - {id: nostvik, text: Nöstvik}
      - {id: grimmavik, text: Grimmavik}
      - {id: tjallvik, text: Tjällvik}
      - {id: hovdavik, text: Hovdavik}
      - {id: rokvik, text: Rökvik}
      - {id: korpahult, text: Korpahult}
      - {id: grythult, text: Grythult}
      - {id: navrahult, text: Nävrahult}
      - {id: skallhult, text: Skallhult}
      - {id: idehult, text: Idehult}
  town-manners:
    name: {sv: Ortsbors sätt, en: Manners of townsfolk}
    rows:
      - id: hands-busy
        text:
          sv: Arbetar vidare och räcker er något att hålla i
          en: Goes on working and hands you something to hold
      - id: threshold
        text:
          sv: Talar bara över tröskeln, med foten mot dörren
          en: Talks only across the threshold, one foot against the door
      - id: famine
        text:
          sv: Räknar all tid före och efter nödåret
          en: Dates everything from before or after the famine year
      - id: inhale
        text:
          sv: Säger ja på inandning och sällan något mer
          en: Says yes on an indrawn breath, and seldom anything more
      - id: neighbours
        text:
          sv: Frågar genast vad grannarna har sagt
          en: Asks at once what the neighbours have said
      - id: gone-places
        text:
          sv: Visar vägen efter träd och hus som inte finns kvar
          en: Gives directions by trees and houses that are no longer there
      - id: knocks
        text:
          sv: Knackar i bordet efter varje hoppfullt ord
          en: Knocks on the table after every hopeful word
      - id: counts-you
        text:
          sv: Räknar er gång på gång och får en för mycket
          en: Counts you again and again, and gets one too many
      - id: hen
        text:
          sv: Bär en höna under armen och håller för dess öron
          en: Carries a hen under one arm, and covers its ears
      - id: poor
        text:
          sv: Klagar över sin fattigdom med munnen full
          en: Complains of poverty through a mouthful of food
      - id: iron
        text:
          sv: Rör vid järn innan någon främling får svar
          en: Touches iron before answering any stranger
      - id: last-ones
        text:
          sv: Jämför er med de förra främlingarna, frid över dem
          en: Compares you with the last strangers, may they rest in peace
      - id: travelled
        text:
          sv: Har varit i grannbygden en gång och talar som vittberest
          en: Once visited the next district, and talks like a great traveller
      - id: we
        text:
          sv: Säger ”vi” om sina åsikter och ”man” om sina fel
          en: Says “we” of opinions and “one” of mistakes
      - id: crumbs
        text:
          sv: Samlar smulor från bordet och stoppar dem i ärmen
          en: Gathers crumbs from the table and tucks them up a sleeve
      - id: handshake
        text:
          sv: Tar i hand och släpper inte förrän saken är avgjord
          en: Shakes hands and holds on until the matter is settled
      - id: no-first
        text:
          sv: Säger nej till allt och gör det sedan ändå
          en: Says no to everything, and then does it anyway
      - id: warns-below
        text:
          sv: Varnar de underjordiska innan något ställs ner
          en: Warns the folk below before setting anything down
      - id: whittles
        text:
          sv: Täljer på en pinne, fortare ju närmare sanningen ni kommer
          en: Whittles a stick, faster the nearer you get to the truth
      - id: funeral
        text:
          sv: Planerar sitt gravöl och bjuder in er
          en: Looks forward to being buried, and invites you to the wake
      - id: witness
        text:
          sv: Ropar dit ett vittne till minsta överenskommelse
          en: Calls a witness over for the smallest agreement
      - id: side-by-side
        text:
          sv: Ställer sig bredvid er och talar rakt ut i luften
          en: Stands beside you and talks straight into the air
      - id: teeth
        text:
          sv: Bedömer folk efter tänderna och ber att få se
          en: Judges people by their teeth, and asks for a look
      - id: soot
        text:
          sv: Ritar allt som ska förklaras i askan
          en: Draws every explanation in the ashes
      - id: not-said
        text:
          sv: Inleder allt med ”det här har jag inte sagt”
          en: Begins everything with “I never said this”
      - id: wrong-name
        text:
          sv: Tar en av er för en gammal bekant
          en: Takes one of you for an old acquaintance
      - id: cold
        text:
          sv: Fryser alltid och makar sig in under era mantlar
          en: Is always cold, and edges in under your cloaks
      - id: hums
        text:
          sv: Nynnar på en likvisa när humöret är gott
          en: Hums a dirge when in a good mood
      - id: shouts
        text:
          sv: Talar högt och långsamt, eftersom ni inte är härifrån
          en: Speaks loudly and slowly, since you are not from here
      - id: praise
        text:
          sv: Spottar tre gånger när någon berömmer något
          en: Spits three times whenever anything is praised
      - id: finishes
        text:
          sv: Avslutar era meningar, alltid med det värsta
          en: Finishes your sentences, always with the worst
      - id: tooth
        text:
          sv: Har tandvärk och svarar med så få ord som möjligt
          en: Has toothache, and answers in as few words as possible
      - id: even
        text:
          sv: Återgäldar varje vänlighet genast, för att slippa stå i skuld
          en: Repays every kindness at once, to avoid being in debt
      - id: road
        text:
          sv: Frågar hur vägen var och rättar sedan svaret
          en: Asks how the road was, then corrects your answer
      - id: scars
        text:
          sv: Vill höra om varje ärr och tror inte på något
          en: Wants the story of every scar, and believes none
      - id: bargain
        text:
          sv: Prutar på allt, även på hur dags det är
          en: Haggles over everything, even the time of day
      - id: sweeps
        text:
          sv: Sopar igen era fotspår medan ni ännu står kvar
          en: Sweeps away your footprints while you are still there
      - id: child-speaks
        text:
          sv: Låter ett barn framföra allt som är obehagligt
          en: Has a child deliver anything unpleasant
      - id: sits
        text:
          sv: Vägrar tala allvar förrän alla sitter ner
          en: Refuses to talk business until everyone is seated
      - id: afterthought
        text:
          sv: Säger det viktiga först när ni har vänt ryggen till
          en: Says the important thing only once you have turned to go
