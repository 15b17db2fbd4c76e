events:
  new-toll:
    kind: rendezvous
    meets: [people, giant]
    mood: false
    name: {da: Bompenge, en: The toll}
    text:
      da: En granstamme er lagt over stien, og på et skilt er prisen rettet opad tre gange. »To guldstykker pr. næse,« lyder det bag bommen. »På kejserens vegne.«
      en: A fir trunk has been laid across the path, and the price on the sign has been raised three times. “Two gold a head,” says a voice behind it. “In the emperor's name.”
    secret:
      da: Bomvagten fandt skiltet i sidste uge, kan ikke læse og er rædselsslagen for kontrol. Kassen rummer [[4t6]] gs.
      en: The toll-keeper found the sign last week, cannot read and is terrified of an inspection. The box holds [[4d6]] gp.
    options:
      - text: {da: Udgiv jer for kejserens revisorer, en: Pose as the emperor's auditors}
        check: {who: one, roll: cha, against: 12}
        success: {da: I får både passage og kassen., en: You get both passage and the box.}
        failure:
          da: Prisen stiger til 5 gs pr. næse, eller der bliver kamp.
          en: The price rises to 5 gp a head, or there is a fight.
      - text: {da: Betal 2 gs hver, en: Pay 2 gp each}
        success:
          da: "I stedet for kvittering får I et rygte: [[road-rumours]]"
          en: "Instead of a receipt you get a rumour: [[road-rumours]]"

  up-the-pole:
    kind: rendezvous
    seasons: [spring, summer, autumn]
    meets: [beast, monster]
    mood: false
    name: {da: Belejringen, en: The siege}
    text:
      da: Øverst i et udgået træ sidder [[road-wayfarers]] og hilser høfligt. Nedenunder holder noget vagt. Det har god tid og har endnu ikke opdaget jer.
      en: At the top of a dead tree sits [[road-wayfarers]], who greets you politely. Something with plenty of time is keeping watch below, and has not noticed you yet.
    secret:
      da: Den belejrede har samlet en knogle op, som belejreren vil have igen, og giver [[road-charms]] som tak for hjælpen.
      en: The one in the tree picked up a bone that the besieger wants back, and gives [[road-charms]] in return for help.
    options:
      - text: {da: "Find ud af, hvad belejringen handler om", en: Work out what the siege is about}
        check: {who: one, roll: wis, against: 11}
        success:
          da: I råber, at knoglen skal smides, og så er der fred.
          en: You shout for the bone to be dropped, and that ends it.
        failure: {da: I bliver opdaget og angrebet., en: You are noticed and attacked.}
      - text: {da: Angrib bagfra, en: Attack from behind}
        success: {da: I har fordel på angreb i første runde., en: You have advantage on attacks in the first round.}
      - text: {da: List udenom, en: Slip past}
        success:
          da: "Den belejrede klarer sig og taler ilde om jer: ulempe på KAR på næste kro."
          en: "The one in the tree survives and speaks ill of you: disadvantage on CHA at the next inn."

  digging-strangers:
    kind: rendezvous
    meets: [people, giant]
    mood: false
    name: {da: Tavs skattegravning, en: Digging in silence}
    text:
      da: Ved [[road-landmarks]] flyver jorden op af et dybt hul. Dernede bliver der halet i en kiste, uden at der falder et ord, og nu bliver I vinket nærmere.
      en: Beside [[road-landmarks]], earth is flying out of a deep hole. Down there a chest is being heaved at without a word, and now you are beckoned closer.
    secret:
      da: "Kisten rummer [[2t6×10]] gs og synker for altid, hvis nogen taler. Den frister med syner: først en hane, der trækker et hølæs."
      en: The chest holds [[2d6×10]] gp and sinks for good if anyone speaks. It tempts with visions, starting with a cockerel pulling a hay cart.
    options:
      - text: {da: Tag fat uden et ord, en: Lend a hand without a word}
        check: {who: each, roll: wis, against: 8}
        success: {da: "Tier alle, får I halvdelen.", en: "If all keep quiet, you get half."}
        failure:
          da: Du udbryder noget, kisten synker, og I må bøde 20 gs eller slås.
          en: You blurt something out, the chest sinks, and the party must pay 20 gp or fight.
      - text: {da: "Vent, og tag hele kisten", en: "Wait, and take the whole chest"}
        success:
          da: Der bliver kamp, og kisten synker, hvis en spiller taler imens.
          en: There is a fight, and the chest sinks if a player speaks during it.

  snared:
    kind: rendezvous
    meets: [beast]
    mood: false
    name: {da: I saksen, en: In the trap}
    text:
      da: En kæde rasler forude, og jorden er flået op i en stor cirkel. Noget sidder fast i en rusten fodsaks og holder op med at rykke i kæden, da det får færten af jer.
      en: A chain rattles ahead, and the ground is torn up in a wide circle. Something is caught in a rusty leg trap and stops struggling when it scents you.
    secret:
      da: Kædens pæl holder til tre ryk mere. Er der flere i flokken, ligger de skjult tæt ved. Jægeren er død, og i hans taske ligger [[road-finds]].
      en: The stake will stand three more tugs. Any others of its kind lie hidden close by. The trapper is dead, and his bag holds [[road-finds]].
    options:
      - text: {da: "Berolig dyret, og åbn saksen", en: Calm the animal and open the trap}
        check: {who: one, roll: wis, against: 12}
        success:
          da: Det halter væk. I får saksen (10 gs) og jægerens taske.
          en: It limps off. You get the trap (10 gp) and the trapper's bag.
        failure:
          da: Du tager 1t6 skade, pælen ryger, og kampen begynder.
          en: You take 1d6 damage, the stake gives, and the fight begins.
      - text: {da: "Kast 2 rationer, og gå udenom", en: Throw 2 rations and go round}
        success: {da: "I er langt væk, da I hører kæden briste.", en: You are far away when you hear the chain snap.}

  mistaken-for-guests:
    kind: rendezvous
    meets: [people, giant]
    mood: false
    name: {da: I kommer for sent, en: You are late}
    text:
      da: Et langbord står dækket midt i ødemarken, med netop så mange ledige pladser, som I er. »Endelig,« lyder det fra bordenden. »Har I gaven med?«
      en: A long table stands laid in the middle of the wilds, with exactly as many empty places as there are of you. “At last,” says a voice at the head of it. “Did you bring the present?”
    secret:
      da: Værten venter en frier og hans slægt, som ingen her har set. De er udeblevet, og værten finder sig ikke i flere ydmygelser.
      en: The host expects a suitor and his kin, whom nobody here has met. They have stayed away, and the host will not stand for another humiliation.
    options:
      - text: {da: "Spil med, og hold talen", en: Play along and give the speech}
        check: {who: one, roll: cha, against: 11}
        success:
          da: I får 6 rationer, og en af jer er vist forlovet.
          en: You get 6 rations, and one of you seems to be engaged.
        failure:
          da: I siger det forkerte navn og må bøde 15 gs eller slås.
          en: You get the name wrong and must pay 15 gp or fight.
      - text: {da: "Sig sandheden, og giv en gave til 5 gs", en: Tell the truth and give a present worth 5 gp}
        success:
          da: "I får lov at blive, og der bliver sladret: [[road-rumours]]"
          en: "You may stay, and there is gossip: [[road-rumours]]"

  plank-standoff:
    kind: rendezvous
    landscapes: [marsh, forest]
    meets: [people]
    mood: false
    seasons: [spring, summer, autumn]
    name: {da: Midt på spangen, en: Halfway across}
    text:
      da: I er halvvejs over en lang, smal planke over sort vand, da den begynder at gynge i utakt. Nogen er gået ud fra den anden ende og har ikke tænkt sig at bakke.
      en: You are halfway along a long, narrow plank over black water when it starts to bounce out of step. Someone has set out from the other end and does not mean to back up.
    secret:
      da: Den forreste af de andre kan ikke svømme og tør ikke vende sig om, men vil hellere slås end indrømme det.
      en: Whoever is in front on the other side cannot swim and dare not turn round, but would sooner fight than admit it.
    options:
      - text: {da: Tilbyd en hånd og et påskud, en: Offer a hand and an excuse}
        check: {who: one, roll: cha, against: 10}
        success:
          da: I kommer forbi og får [[road-finds]] for at tie.
          en: You get past, and are given [[road-finds]] to keep quiet.
        failure:
          da: Der bliver kamp, og den, der rammes, falder i og mister 1t4 rationer.
          en: There is a fight, and whoever is hit falls in and loses 1d4 rations.
      - text: {da: Gå baglæns i land, en: Walk backwards to the bank}
        check: {who: each, roll: dex, against: 9}
        success: {da: Kun stoltheden lider., en: Only your pride suffers.}
        failure: {da: "Du falder i og mister [[road-losses]].", en: "You fall in and lose [[road-losses]]."}

  stranded-whale:
    kind: rendezvous
    landscapes: [coast]
    meets: [beast, monster]
    mood: false
    name: {da: Hvalen, en: The whale}
    text:
      da: En strandet hval spærrer det smalle stykke mellem klint og brænding. Den bevæger sig, men det er, fordi noget æder af den indefra.
      en: A stranded whale blocks the narrow strip between cliff and surf. It is moving, but only because something is eating it from the inside.
    secret:
      da: Det, der æder, forsvarer sit måltid, men forfølger ingen. I bugen ligger en klump ambra til [[2t4×10]] gs.
      en: Whatever is feeding defends its meal but chases nobody. In the belly lies a lump of ambergris worth [[2d4×10]] gp.
    options:
      - text: {da: List forbi bag halen, en: Sneak past behind the tail}
        check: {who: each, roll: dex, against: 9}
        success: {da: Du holder vejret og kommer forbi., en: "You get by, holding your breath."}
        failure:
          da: Du glider i spækket, og der bliver kamp med dig forrest.
          en: You slip in the blubber, and there is a fight with you in front.
      - text: {da: Jag gæsterne væk, en: Drive off the diners}
        success:
          da: Vinder I kampen, er ambraen og 4 flasker tran jeres.
          en: If you win the fight, the ambergris and 4 flasks of oil are yours.

  boulder-skittles:
    kind: rendezvous
    landscapes: [mountains, hills]
    time: day
    meets: [people, giant]
    mood: false
    name: {da: Keglebanen, en: The skittle alley}
    text:
      da: En rund sten buldrer ned over stien og vælter en af ni opstillede stolper. Oppe fra skrænten bliver der råbt, at I står i vejen for kastet.
      en: A round stone thunders down across the path and topples one of nine posts. A shout from the slope above says that you are spoiling the throw.
    secret:
      da: Kasteren keder sig, taber nødig og har [[road-charms]] at spille om.
      en: The bowler is bored, hates to lose and has [[road-charms]] to play for.
    options:
      - text: {da: Sæt 10 gs på et kast, en: Stake 10 gp on a throw}
        check: {who: one, roll: str, against: 12}
        success:
          da: Alle ni falder, og I får præmien og fri passage.
          en: All nine go down, and you get the prize and free passage.
        failure: {da: "I mister de 10 gs, men må gå forbi.", en: "You lose the 10 gp, but may pass."}
      - text: {da: Løb mellem to kast, en: Run between two throws}
        check: {who: each, roll: dex, against: 10}
        success: {da: Du når over., en: You make it.}
        failure: {da: Du tager 2t6 skade og tæller for to kegler., en: You take 2d6 damage and count as two skittles.}

  night-muster:
    kind: rendezvous
    landscapes: [plains, hills]
    time: night
    meets: [undead]
    name: {da: Mønstring, en: Roll call}
    text:
      da: En tromme går i mørket, og noget står ret under en mølædt fane. En hæs stemme råber navne op, som ingen svarer på, og så råber den jeres.
      en: A drum beats in the dark, and something stands to attention under a moth-eaten banner. A hoarse voice calls names that nobody answers, and then it calls yours.
    secret:
      da: Det, der står ret, er den sidste rest af en hær og kan ikke træde af, før mandtallet stemmer. Fanens sølvspids er 30 gs værd.
      en: What stands there is the last of an army, and cannot stand down until the roll tallies. The banner's silver tip is worth 30 gp.
    options:
      - text: {da: "Meld, at krigen er slut", en: Report that the war is over}
        check: {who: one, roll: cha, against: 12}
        success: {da: "Trommen tier, og kun fanen står tilbage.", en: "The drum stops, and only the banner is left."}
        failure: {da: I dømmes som desertører og angribes., en: You are condemned as deserters and attacked.}
      - text:
          da: Svar »her«, og marchér med til daggry (en dag mere)
          en: Answer “here” and march until dawn (one more day)
        days: 1
        success:
          da: I får hver 3 gs i sold, i meget gamle mønter.
          en: You each draw 3 gp in pay, in very old coin.

  between-mother-and-young:
    kind: rendezvous
    landscapes: [forest, mountains, plains]
    meets: [beast, monster]
    mood: false
    seasons: [spring, summer, autumn]
    name: {da: Ungen, en: The young one}
    text:
      da: Noget lille og klodset tumler ud af buskene og begynder at gnave kærligt i en af jeres støvler. Så knækker en gren bag jer.
      en: Something small and clumsy tumbles out of the bushes and starts gnawing fondly at one of your boots. Then a branch snaps behind you.
    secret:
      da: Det, der står bag jer, vogter ungen som sin egen og forfølger ingen, når ungen er i sikkerhed. En dyretæmmer ville give 40 gs for den.
      en: Whatever is behind you guards the young one as its own and chases nobody once the little one is safe. An animal tamer would pay 40 gp for it.
    options:
      - text: {da: "Lirk ungen af, og bak langsomt", en: Ease it off and back away slowly}
        check: {who: one, roll: wis, against: 10}
        success: {da: Ungen bliver båret væk under protest., en: "The young one is carried off, protesting."}
        failure: {da: "Den hviner, og I bliver angrebet.", en: "It squeals, and you are attacked."}
      - text: {da: Lad den få støvlen, en: Let it have the boot}
        success:
          da: I går i fred. Én helt har ulempe på BEH til næste lejr.
          en: You leave in peace. One hero has disadvantage on DEX until the next camp.

  begging-a-light:
    kind: rendezvous
    landscapes: [underground]
    meets: [people, giant]
    mood: false
    name: {da: "Har I ild?", en: "Got a light?"}
    text:
      da: Der bliver hostet i mørket lige uden for jeres lyskreds. »Ikke for at trænge mig på,« siger en stemme, »men lyset gik ud i forgårs.« Som fredsgave rækker nogen jer [[deep-litter]].
      en: There is a cough in the dark just beyond your light. “Sorry to intrude,” says a voice, “but the lamp went out the day before yesterday.” Someone holds out [[deep-litter]] as a peace offering.
    secret:
      da: Det er sandt. Den, der taler, er desperat nok til at tage lyset med magt og har [[road-charms]] i lommen.
      en: It is true. The speaker is desperate enough to take the light by force, and has [[road-charms]] in a pocket.
    options:
      - text: {da: Giv ild og 2 rationer, en: Give a light and 2 rations}
        success:
          da: Som tak bliver I advaret om den næste fælde og har fordel på resistensrul mod den.
          en: In thanks you are warned of the next trap, and have advantage on resistance rolls against it.
      - text: {da: Sælg ilden dyrt, en: Charge a steep price for a light}
        check: {who: one, roll: cha, against: 12}
        success: {da: I får lommens indhold., en: You get what is in the pocket.}
        failure:
          da: Jeres lys bliver slået ud, og kampen begynder i mørke.
          en: Your light is knocked out, and the fight begins in the dark.

  asleep-in-the-passage:
    kind: rendezvous
    landscapes: [underground]
    meets: [beast, monster, giant]
    mood: false
    name: {da: Proppen, en: The plug}
    text:
      da: Gangen snævrer ind, og luften bliver lun og lugter af [[deep-smells]]. Noget ligger og sover tværs over gulvet, og der er kun en smal stribe fri langs væggen.
      en: The passage narrows and the air turns warm and smells of [[deep-smells]]. Something lies asleep across the floor, leaving only a narrow strip along the wall.
    secret:
      da: "Væsnet ligger på en varm kilde og på resterne af den sidste, der prøvede at komme forbi: [[3t6]] gs og [[deep-finds]]."
      en: "The sleeper is lying on a hot spring and on what is left of the last one who tried to get past: [[3d6]] gp and [[deep-finds]]."
    options:
      - text: {da: Kant jer forbi, en: Edge past}
        check: {who: each, roll: dex, against: 10}
        success: {da: Du kommer forbi., en: You get by.}
        failure:
          da: Du træder på noget blødt, og kampen begynder, mens selskabet er delt i to.
          en: You tread on something soft, and the fight begins with the party split.
      - text: {da: Lok med 3 rationer i en sidegang, en: Lay 3 rations in a side passage as bait}
        success:
          da: Vejen bliver fri, og I når at rode lejet igennem.
          en: The way clears, and you have time to rake through the bed.

  staked-claim:
    kind: rendezvous
    landscapes: [underground]
    meets: [people, giant]
    name: {da: Mineloddet, en: The claim}
    text:
      da: Fire pløkke og en snor spærrer gangen, og som tegn på ejerskab ligger der [[deep-litter]]. »Alt inden for snoren er mit,« lyder det. I ser ned. Den forreste af jer står inden for snoren.
      en: Four pegs and a string bar the passage, with [[deep-litter]] in the middle as a token of ownership. “Everything inside the string is mine,” says a voice. You look down. Whoever is in front is inside the string.
    secret:
      da: Efter bjergloven tilhører et fund ejeren, men ejeren skal svare tiende af dets værdi. Loddet har aldrig givet noget før.
      en: By mining law a find belongs to the owner, but the owner owes a tithe on its value. The claim has never yielded anything before.
    options:
      - text:
          da: Vurder jeres ven meget højt, og nævn tienden
          en: Value your friend very highly and mention the tithe
        check: {who: one, roll: int, against: 11}
        success:
          da: I får [[2t6]] gs for at fjerne fundet i stilhed.
          en: You are paid [[2d6]] gp to remove the find quietly.
        failure:
          da: "Vurderingen bliver til prisen: 20 gs eller kamp."
          en: "The valuation becomes the price: 20 gp or a fight."
      - text: {da: Køb vennen som rå malm, en: Buy your friend as raw ore}
        success:
          da: Det koster 6 gs, og I får attest på et lavt metalindhold.
          en: It costs 6 gp, with a certificate of low metal content.

  trained-to-the-bell:
    kind: rendezvous
    landscapes: [underground]
    meets: [beast, monster]
    mood: false
    name: {da: Spiseklokken, en: The dinner bell}
    text:
      da: En snor strammes om en ankel, og en klokke ringer [[deep-spots]]. Foran jer står et tomt trug. Noget sultent kommer i fuld fart og standser forventningsfuldt på den anden side af det.
      en: A cord tightens round an ankle, and a bell rings [[deep-spots]]. In front of you is an empty trough. Something hungry arrives at full speed and stops expectantly on the other side of it.
    secret:
      da: Fodermesteren er død. Dressuren holder i tre runder, så følger angrebet. På hans tavle står, at to klemt betyder »på plads«. Bag truget ligger hans taske med [[deep-finds]].
      en: The keeper is dead. The training holds for three rounds, and then comes the attack. His slate says that two rings mean “back to bed”. Behind the trough lies his bag with [[deep-finds]].
    options:
      - text:
          da: Tyd fodermesterens tavle, og ring igen
          en: Make out the keeper's slate and ring again
        check: {who: one, roll: int, against: 11}
        success:
          da: Vejen bliver fri, og tasken er jeres.
          en: The way clears, and the bag is yours.
        failure:
          da: Du ringer til efterret og bliver angrebet først.
          en: You ring for pudding and are attacked first.
      - text: {da: Læg 3 rationer i truget, en: Put 3 rations in the trough}
        success: {da: I går forbi til lyden af smasken., en: You walk past to the sound of chewing.}
