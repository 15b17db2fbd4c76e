rooms:
  behind-the-fall:
    name: {da: Bag vandfaldet, en: Behind the waterfall}
    sites: [caves]
    role: entrance
    shape: cave
    things: [stream]
    text:
      da: Dagslyset flimrer grønt gennem et tæppe af vand. Larmen er så stor, at I må råbe.
      en: Daylight flickers green through a curtain of water. The roar is so loud that you have to shout.
    key_words: {da: "tæppe af vand", en: "curtain of water"}
    detail:
      da: "Utildækkede flammer slukkes, og intet herfra høres i andre rum. VIS 10: På en tør hylde ligger 4 fakler og et fyrtøj med en seddel: »Læg nye i stedet.«"
      en: "Uncovered flames go out, and nothing here is heard in other rooms. WIS 10: on a dry ledge lie 4 torches and a tinderbox, with a note: “Replace these.”"
    cache:
      da: i en krukke midt under faldet
      en: in a crock right under the fall

  boat-landing:
    name: {da: Landingsstedet, en: The landing}
    sites: [caves]
    role: entrance
    shape: cave
    things: [pool, boat]
    text:
      da: En fladbundet pram er trukket op på en strand af sort grus. Fortøjningsringene sidder i tre højder, den øverste helt oppe under loftet.
      en: A flat-bottomed punt is drawn up on a beach of black gravel. The mooring rings are at three heights, the highest just under the roof.
    key_words: {da: "pram, Fortøjningsringene", en: "punt, mooring rings"}
    detail:
      da: "Prammen bærer seks og sparer en dag på hjemrejsen. VIS 10: Bundproppen er taget ud med vilje; uden en ny synker prammen efter ti minutter."
      en: "The punt carries six and saves a day on the way home. WIS 10: the bung has been removed on purpose; without a new one the punt sinks after ten minutes."
    cache:
      da: i et net fra den øverste ring
      en: in a net hung from the highest ring

  stone-organ:
    name: {da: Stenorglet, en: The stone organ}
    sites: [caves]
    shape: cave
    things: [dripstones, dripstones, boulder]
    text:
      da: Drypsten hænger tæt som orgelpiber, og nogle er slidt blanke i spidsen. En trækølle ligger på en sten.
      en: Stalactites hang as close as organ pipes, some worn shiny at the tip. A wooden mallet lies on a rock.
    key_words: {da: "Drypsten, trækølle", en: "Stalactites, wooden mallet"}
    detail:
      da: "Spiller man på drypstenene, høres det i hele grotten, og de nærmeste væsner kommer efter ti minutter. Et skud mod loftet (BEH 11) fælder en drypsten: 2t6 skade."
      en: "Notes struck on the stalactites carry through all the caves and draw the nearest creatures in ten minutes. A shot at the roof (DEX 11) drops a stalactite: 2d6 damage."
    cache:
      da: i den drypsten, der klinger falsk
      en: in the stalactite that rings false

  petrifying-well:
    name: {da: Forsteningskilden, en: The petrifying spring}
    sites: [caves]
    shape: small
    things: [rack]
    text:
      da: Hatte, dukker og en brudekjole hænger på snore under et evigt dryp. Alt er blevet til sten.
      en: Hats, dolls and a wedding dress hang on strings under an endless drip. All have turned to stone.
    key_words: {da: "brudekjole, dryp", en: "wedding dress, drip"}
    detail:
      da: "Tøj, der hænger her natten over, bliver hårdt: Det trækker 3 fra skaden ved næste træffer og smuldrer så. Den, der drikker vandet, skal klare UDH 10 eller have halv bevægelse i en time."
      en: "Clothing left here overnight hardens: it takes 3 damage off the next hit and crumbles. Anyone who drinks the water must pass CON 10 or move at half speed for an hour."
    cache:
      da: i en forstenet pung, der må slås itu
      en: in a petrified purse that has to be cracked

  river-chasm:
    name: {da: Strømkløften, en: The torrent}
    sites: [caves]
    shape: long
    things: [stream]
    text:
      da: Åen fosser gennem en kløft midt i gulvet. To reb er spændt over, ét til fødderne og ét til hænderne.
      en: The river races through a cleft in the middle of the floor. Two ropes are strung across, one for the feet and one for the hands.
    key_words: {da: "Åen, kløft, To reb", en: "river, cleft, Two ropes"}
    detail:
      da: "VIS 10: Håndrebet er mørt. At gå over kræver BEH 8, eller BEH 13, hvis man stoler på det. Et fald giver 1t6 skade og skyller en ud ved grottens indgang."
      en: "WIS 10: the hand rope is rotten. Crossing takes DEX 8, or DEX 13 if you trust it. A fall deals 1d6 damage and washes you out at the cave entrance."
    cache:
      da: i en ruse under kløftens kant
      en: in an eel trap under the lip of the cleft

  hand-gallery:
    name: {da: Hændernes væg, en: The wall of hands}
    sites: [caves]
    shape: cave
    text:
      da: Hundreder af røde håndaftryk dækker klippen, de mindste nederst. En skål okker står endnu fugtig på gulvet.
      en: Hundreds of red handprints cover the rock, the smallest lowest. A bowl of ochre stands on the floor, still moist.
    key_words: {da: "håndaftryk, skål okker", en: "handprints, bowl of ochre"}
    detail:
      da: "VIS 11: Hænder uden lillefinger peger mod nærmeste lønvej. Den, der sætter sit eget aftryk, ved altid, hvor grottens udgang er."
      en: "WIS 11: hands with no little finger point to the nearest secret way. Whoever adds their own print always knows the way out of the caves."
    cache:
      da: i sprækken over det højeste aftryk
      en: in the crack above the highest print

  giants-kettle:
    name: {da: Jættegryden, en: The giant's kettle}
    sites: [caves]
    shape: round
    text:
      da: Vandet har slebet rummet rundt og glat som en skål. En stenkugle så høj som en mand ligger og vipper på en hylde.
      en: Water has ground the room as round and smooth as a bowl. A stone ball as tall as a man teeters on a ledge.
    key_words: {da: "stenkugle", en: "stone ball"}
    detail:
      da: "Et skub (STY 11) sender kuglen rundt i 3 runder: Alle på gulvet skal hver runde klare BEH 10 eller tage 1t10 skade. I bundens grus er der guldkorn for 2t10 gs."
      en: "A push (STR 11) sends the ball circling for 3 rounds: everyone on the floor must pass DEX 10 each round or take 1d10 damage. The gravel at the bottom holds 2d10 gp in gold grains."
    cache:
      da: i fordybningen bag stenkuglen
      en: in the hollow behind the stone ball

  black-lake:
    name: {da: Den sorte sø, en: The black lake}
    sites: [caves]
    role: heart
    shape: cave
    things: [pool, boulder]
    text:
      da: En sø ligger så stille, at loftet ser ud til at fortsætte nedad. Midt i den hæver der sig en ø af hvid kalk.
      en: A lake lies so still that the roof seems to carry on downwards. An island of white lime rises in the middle.
    key_words: {da: "sø, ø af hvid kalk", en: "lake, island of white lime"}
    detail:
      da: VIS 11 finder en klipperyg, som lige under vandet fører ud til øen. Svømning kræver UDH 10, ellers giver kulden 1t6 skade og ulempe i næste runde.
      en: WIS 11 finds a ridge just under the water that leads to the island. Swimming takes CON 10, or the cold deals 1d6 damage and disadvantage next round.
    cache:
      da: på en meters dybde bag øen
      en: in a metre of water behind the island

  wreck-hall:
    name: {da: Vraghallen, en: The hall of wreckage}
    sites: [caves]
    role: heart
    shape: large
    things: [heap, heap, wheel, wheel]
    text:
      da: "Alt, hvad åen har taget, er endt her: møllehjul, vugger og en halv bro, stablet til loftet. Nedenunder forsvinder vandet med en slubren."
      en: "All that the river ever took has ended here: millwheels, cradles and half a bridge, stacked to the roof. The water gurgles away underneath."
    key_words: {da: "møllehjul, vugger, halv bro", en: "millwheels, cradles, half a bridge"}
    detail:
      da: "Fra toppen af bunken (klatr op: BEH 10) har man fordel på angreb. Ti minutters søgning (VIS 10) giver ét stykke almindeligt udstyr efter ønske; ved fejl skrider bunken: 1t8 skade."
      en: "The top of the pile (climb up: DEX 10) gives advantage on attacks. Ten minutes' search (WIS 10) yields any one piece of ordinary gear; on a failure the pile slips: 1d8 damage."
    cache:
      da: i en vugge øverst i bunken
      en: in a cradle at the top of the pile
