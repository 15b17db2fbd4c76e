tables:
  town-names:
    name: {da: Bynavne, en: Town names}
    rows:
      - {id: ravneby, text: Ravneby}
      - {id: gaaseby, text: Gåseby}
      - {id: taellesby, text: Tællesby}
      - {id: hvepseby, text: Hvepseby}
      - {id: skarvby, text: Skarvby}
      - {id: naeldeby, text: Nældeby}
      - {id: kedelby, text: Kedelby}
      - {id: vrangby, text: Vrangby}
      - {id: grimmerup, text: Grimmerup}
      - {id: vipperup, text: Vipperup}
      - {id: mukkerup, text: Mukkerup}
      - {id: tudserup, text: Tudserup}
      - {id: snerlerup, text: Snerlerup}
      - {id: bulderup, text: Bulderup}
      - {id: sjaskerup, text: Sjaskerup}
      - {id: kvakkerup, text: Kvakkerup}
      - {id: gnavlev, text: Gnavlev}
      - {id: hejrelev, text: Hejrelev}
      - {id: orvelev, text: Orvelev}
      - {id: taagelev, text: Tågelev}
      - {id: skjalmlev, text: Skjalmlev}
      - {id: vimmerslev, text: Vimmerslev}
      - {id: harelev, text: Harelev}
      - {id: droevlev, text: Drøvlev}
      - {id: brokkested, text: Brokkested}
      - {id: gjaldsted, text: Gjaldsted}
      - {id: malurtsted, text: Malurtsted}
      - {id: rimsted, text: Rimsted}
      - {id: kvaedested, text: Kvædested}
      - {id: ulkested, text: Ulkested}
      - {id: sludsted, text: Sludsted}
      - {id: tyrsvad, text: Tyrsvad}
      - {id: studevad, text: Studevad}
      - {id: iglevad, text: Iglevad}
      - {id: kaellingvad, text: Kællingvad}
      - {id: krykkevad, text: Krykkevad}
      - {id: baevervad, text: Bævervad}
      - {id: graevlingholt, text: Grævlingholt}
      - {id: spaetteholt, text: Spætteholt}
      - {id: slaaenholt, text: Slåenholt}
      - {id: maarholt, text: Mårholt}
      - {id: skumreholt, text: Skumreholt}
      - {id: hyldetofte, text: Hyldetofte}
      - {id: pindtofte, text: Pindtofte}
      - {id: moerkeboelle, text: Mørkebølle}
      - {id: krageboelle, text: Kragebølle}
      - {id: sivloese, text: Sivløse}
      - {id: padderoed, text: Padderød}

  town-manners:
    name: {da: Byboers væremåde, en: Townsfolk's manners}
    rows:
      - id: wipes-hands
        text:
          da: Tørrer hænderne i tøjet før og efter hvert håndtryk
          en: Wipes both hands before and after every handshake
      - id: not-from-here
        text:
          da: Begynder alt med »I er jo ikke herfra«
          en: Begins everything with “You're not from here, of course”
      - id: lost-landmarks
        text:
          da: Viser vej efter ting, der er revet ned
          en: Gives directions by things that have been pulled down
      - id: could-be-worse
        text:
          da: Kender ingen højere ros end »det er ikke så ringe«
          en: Knows no higher praise than “could be worse”
      - id: inhaled-yes
        text:
          da: Siger »ja, ja« på indånding og mener nej
          en: Says “yes, yes” on an in-breath and means no
      - id: keeps-working
        text:
          da: Arbejder videre og rækker heltene ting, de skal holde
          en: Carries on working and hands the heroes things to hold
      - id: feeds
        text:
          da: Synes, at alle ser sultne ud, og gør noget ved det
          en: Thinks everyone looks hungry, and does something about it
      - id: bites-coins
        text:
          da: Bider i hver mønt og undskylder bagefter
          en: Bites every coin and apologises afterwards
      - id: been-abroad
        text:
          da: Var i hovedstaden engang og sammenligner alt med den
          en: Once visited the capital and compares everything with it
      - id: no-gossip
        text:
          da: Siger »jeg sladrer jo ikke« og rykker nærmere
          en: Says “I'm not one to gossip” and moves closer
      - id: hen
        text:
          da: Går rundt med en høne under armen uden at forklare det
          en: Carries a hen under one arm and never explains
      - id: ailments
        text:
          da: Besvarer »goddag« med en grundig gennemgang af sit helbred
          en: Answers “good day” with a full medical report
      - id: great-fire
        text:
          da: Regner al tid fra dengang, laden brændte
          en: Dates everything from the year the barn burned down
      - id: pipe
        text:
          da: Stopper sin pibe under hele samtalen uden at tænde den
          en: Fills a pipe throughout the conversation and never lights it
      - id: boots
        text:
          da: Ser bebrejdende på heltenes støvler og derefter på gulvet
          en: Looks reproachfully at the heroes' boots, then at the floor
      - id: half-door
        text:
          da: Taler kun gennem en dør på klem
          en: Speaks only through a door held ajar
      - id: last-heroes
        text:
          da: Fortæller muntert, hvordan de forrige helte døde
          en: Cheerfully recounts how the last heroes died
      - id: slow-for-strangers
        text:
          da: Taler langsomt og med fagter til folk udefra
          en: Speaks slowly, with gestures, to anyone from elsewhere
      - id: matchmaker
        text:
          da: Spørger, hvem der er ugift, og har et forslag
          en: Asks who is unmarried, and has a suggestion
      - id: agrees
        text:
          da: Er altid enig med den, der talte sidst
          en: Always agrees with whoever spoke last
      - id: touch-wood
        text:
          da: Banker under bordet og går langt for at finde et
          en: Touches wood, and will walk some way to find it
      - id: hurry
        text:
          da: Har frygtelig travlt og bliver stående en time
          en: Is in a dreadful hurry and stays for an hour
      - id: written
        text:
          da: Vil have alt på skrift og holder det på hovedet
          en: Wants everything in writing and holds it upside down
      - id: winks
        text:
          da: Blinker sigende, også når der intet er at sige
          en: Winks meaningfully, even when nothing is meant
      - id: next-village
        text:
          da: Giver nabobyen skylden for alt, også vejret
          en: Blames the next village for everything, including the weather
      - id: sighs
        text:
          da: Sukker dybt før selv den mindste tjeneste
          en: Sighs deeply before the smallest favour
      - id: titles
        text:
          da: Forfremmer heltene lidt for hver sætning
          en: Promotes the heroes slightly with every sentence
      - id: whittles
        text:
          da: Snitter en lidet flatterende figur af den, der taler
          en: Whittles an unflattering likeness of whoever is speaking
      - id: neighbours
        text:
          da: Spørger ved alle forslag, hvad folk dog vil sige
          en: Meets every proposal with “What will people say?”
      - id: fixes-details
        text:
          da: Afbryder sig selv for at afgøre, om det var tirsdag
          en: Breaks off to settle whether it was a Tuesday
      - id: tries-weapons
        text:
          da: Vil prøve heltenes våben og holder forkert på dem
          en: Asks to try the heroes' weapons and holds them wrongly
      - id: unimpressed
        text:
          da: Tror ikke på uhyrer og mener, det nok var en grævling
          en: Does not believe in monsters; it was probably a badger
      - id: through-dog
        text:
          da: Siger alt det ubehagelige til sin hund
          en: Addresses all unpleasant remarks to the dog
      - id: saves-string
        text:
          da: Samler snorestumper og søm op midt i en sætning
          en: Picks up string and nails in mid-sentence
      - id: refuses-twice
        text:
          da: Siger nej tak to gange og fornærmes uden tredje tilbud
          en: Declines twice, and is hurt if not asked a third time
      - id: early-riser
        text:
          da: Får altid nævnt, at dagen begyndte klokken fire
          en: Always mentions having been up since four
      - id: blushes
        text:
          da: Rødmer ved tiltale og svarer ned i kraven
          en: Blushes when spoken to and answers into a collar
      - id: knew-it
        text:
          da: Har vidst det hele tiden, uanset hvad det er
          en: Knew it all along, whatever it is
      - id: thumps
        text:
          da: Dunker folk venskabeligt, gerne der, hvor de er sårede
          en: Gives people friendly thumps, usually where they are wounded
      - id: rocks
        text:
          da: Vipper på hælene og siger »nå« i mange betydninger
          en: Rocks on both heels and says “well” with many meanings
