# For a site whose game master has named only a creature. The id is its kind.
habits:
  people:
    name: {da: Folk, en: People}
    signs:
      fire:
        da: Et bålsted er slukket i hast. Asken er stadig lun.
        en: A fire has been put out in haste. The ash is still warm.
      rota:
        da: En vagtplan i kul på væggen. Det samme bomærke har fået alle nattevagterne.
        en: A watch rota in charcoal on the wall. The same mark has been given all the night watches.
      bowls:
        da: En stabel træskåle med friske grødrester. Ingen har villet vaske op.
        en: A stack of wooden bowls with fresh scraps of porridge. Nobody would do the washing-up.
      arrows:
        da: Kridtpile viser vej til udgangen. To af dem er streget ud og tegnet om.
        en: Chalk arrows show the way out. Two have been struck through and redrawn.
      sausage:
        da: En halv pølse er gemt bag en sten, med et hak, så ejeren kan se, om der bliver taget af den.
        en: Half a sausage is hidden behind a stone, notched so that its owner can tell if any goes.
      footprints:
        da: Fodspor går frem og tilbage i støvet, otte skridt hver vej. Nogen har kedet sig her i dag.
        en: Footprints go to and fro in the dust, eight paces each way. Someone has been bored here today.
    doings:
      eating:
        da: "Spiser med våbnet uden for rækkevidde: ulempe i første runde."
        en: "Eating, weapon out of reach: disadvantage in the first round."
      dozing:
        da: "Er faldet i søvn på vagt (forbi: BEH 10)."
        en: "Asleep on watch (to pass: DEX 10)."
      grumbling:
        da: Brokker sig højlydt over ledelsen; den, der giver ret, får +2 på parlay.
        en: Grumbling loudly about those in charge; agreeing gives +2 on parley.
      searching:
        da: Kravler rundt efter en tabt mønt med ryggen til indgangen.
        en: Crawling about after a dropped coin, back to the way in.
      relief:
        da: Venter på afløsning og tror i en runde, at det er heltene.
        en: Waiting to be relieved, and for one round taking the heroes for the relief.
      tooth:
        da: Har tandpine og giver fri passage til den, der får tanden ud (BEH 12).
        en: Nursing a toothache; whoever gets the tooth out (DEX 12) may pass.

  beast:
    name: {da: Dyr, en: Beasts}
    signs:
      droppings:
        da: Friske efterladenskaber. VIS 10 fortæller, hvad slags dyr der har været her.
        en: Fresh droppings. WIS 10 tells what sort of animal has been here.
      hollow:
        da: En fordybning i snavset er formet efter en krop, der plejer at ligge her.
        en: A hollow in the dirt has the shape of a body that usually lies here.
      pack:
        da: En rygsæk er flået op. Maden er væk, men pungen med 3 gs ligger urørt.
        en: A rucksack has been torn open. The food is gone, but the purse of 3 gp is untouched.
      rubbing:
        da: Et hjørne er slidt blankt af noget, der gnider sig op ad det hver dag.
        en: A corner is worn smooth by something that rubs against it every day.
      snare:
        da: En jægers snare er revet over. Jægerens hue ligger lidt længere inde.
        en: A hunter's snare has been snapped. The hunter's cap lies a little further in.
      smell:
        da: Her lugter skarpt af dyr, og lugten bliver stærkere indefter.
        en: There is a sharp smell of animal, and it grows stronger further in.
    doings:
      feeding:
        da: Æder og lader alle være, der holder sig 5 m væk.
        en: Feeding, and ignoring anyone who keeps 5 m away.
      resting:
        da: "Ligger ubevægelig og hviler (forbi: BEH 10)."
        en: "Lying motionless, at rest (to pass: DEX 10)."
      hungry:
        da: Har fået færten af heltenes proviant; 2 kastede rationer giver en rundes forspring.
        en: On the scent of the heroes' food; 2 thrown rations buy a round's start.
      tangled:
        da: "Er viklet ind i et gammelt reb: ulempe i første runde. Den, der skærer det over (BEH 12), får lov at gå."
        en: "Tangled in an old rope: disadvantage in the first round. Whoever cuts it (DEX 12) is let go."
      warning:
        da: Gør sig stor og truer i en runde. Den, der bakker, bliver ikke fulgt.
        en: Making itself big and threatening for a round. Anyone who backs off is not followed.
      bucket:
        da: Skubber rundt med en tom spand; larmen overdøver skridt.
        en: Shoving an empty bucket about; the din covers footsteps.

  spirit:
    name: {da: Vætter, en: Spirits}
    signs:
      offering:
        da: En skål fløde er sat frem af en fra egnen. Den er tømt uden at være flyttet.
        en: Someone from the district has set out a bowl of cream. It has been emptied without being moved.
      ring:
        da: En ring af paddehatte gror på den bare sten. De var her ikke i går.
        en: A ring of toadstools grows on the bare stone. They were not here yesterday.
      iron:
        da: En tabt hestesko ligger i støvet. Alle spor går i en stor bue udenom.
        en: A dropped horseshoe lies in the dust. Every track gives it a wide berth.
      knots:
        da: Heltenes snørebånd og remme har fået små, sirlige knuder, siden de kom ind.
        en: Small, neat knots have appeared in the heroes' laces and straps since they came in.
      flames:
        da: Alle flammer bliver grønne og hælder indefter, skønt det ikke trækker.
        en: Every flame turns green and leans inwards, though there is no draught.
      leaves:
        da: En pung ligger fremme, fuld af visne blade. Det øverste har stadig Kejserens profil.
        en: A purse lies in plain view, full of dead leaves. The top one still bears the Emperor's profile.
    doings:
      counting:
        da: Tæller spildte hørfrø og må begynde forfra, hvis nogen siger et tal.
        en: Counting spilt flax seeds, and bound to start again if anyone says a number.
      offended:
        da: Er fornærmet over en sur offergave; en frisk ration giver fordel på parlay.
        en: Offended by an offering gone sour; a fresh ration gives advantage on parley.
      boundary:
        da: Går sin grænse efter, tværs gennem rummet. Den, der beder om lov (KAR 10), må træde over.
        en: Beating the bounds, straight across the room. Whoever asks leave (CHA 10) may step over.
      unseen:
        da: Tror sig usynlig og lader heltene gå, så længe ingen ser direkte derhen.
        en: Sure of being invisible, and letting the heroes by so long as nobody looks straight that way.
      listening:
        da: "Lytter til noget langt nede i jorden og ænser ikke andet (forbi: BEH 9)."
        en: "Listening to something far down in the earth, deaf to all else (to pass: DEX 9)."
      nail:
        da: Stirrer på et jernsøm midt på gulvet; den, der fjerner det, får +2 på parlay.
        en: Glaring at an iron nail in the middle of the floor; removing it gives +2 on parley.

  undead:
    name: {da: Udøde, en: The undead}
    signs:
      cold:
        da: Heltenes ånde står hvid i en stribe tværs gennem rummet. Noget er lige gået her.
        en: The heroes' breath shows white in a strip across the room. Something has just passed this way.
      mould:
        da: Et spor af våd, sort jord fører indad. Regnormene i det lever endnu.
        en: A trail of wet, black earth leads inwards. The worms in it are still alive.
      salt:
        da: En streg af salt er strøet over gulvet. Midt på er den brudt.
        en: A line of salt has been poured across the floor. It is broken in the middle.
      flies:
        da: Døde fluer ligger i en drive langs væggen. Ingen edderkop har villet have dem.
        en: Dead flies lie in a drift along the wall. No spider would have them.
      priest:
        da: En bønnebog er tabt, opslået på bønnen for de døde. Et neglemærke standser ved tredje linje.
        en: A prayer book lies dropped, open at the prayer for the dead. A thumbnail mark stops at the third line.
      round:
        da: Den samme runde er gået så mange nætter, at støvet er fejet væk i en ring.
        en: The same round has been made on so many nights that the dust is swept away in a ring.
    doings:
      still:
        da: "Ligger som død, hvad der ikke er svært (opdag: VIS 12)."
        en: "Playing dead, which is not hard (to spot: WIS 12)."
      round:
        da: Følger den samme runde som hver nat; INT 10 finder det øjeblik, hvor man kan slippe forbi.
        en: Making the same round as every night; INT 10 finds the moment to slip past.
      wall:
        da: Står vendt mod væggen, i retning af det sted, der engang var hjemme.
        en: Facing the wall, in the direction of what was once home.
      warmth:
        da: Søger mod varme og går først efter den, der bærer ild.
        en: Drawn to warmth, and going first for whoever carries fire.
      scraping:
        da: Skraber i gulvet efter et sted at ligge; lyden overdøver skridt.
        en: Scraping at the floor for somewhere to lie; the noise covers footsteps.
      breath:
        da: Lytter efter åndedræt. Den, der holder vejret (UDH 11), kan gå lige forbi.
        en: Listening for breath. Anyone who holds theirs (CON 11) can walk straight past.

  giant:
    name: {da: Jætter og trolde, en: Giants and trolls}
    signs:
      footprint:
        da: Et fodaftryk er så stort, at en helt kan stå i det med begge ben.
        en: A footprint is big enough for a hero to stand in with both feet.
      bump:
        da: Der er slået en flig af loftet. På brudfladen sidder en tot stride hår.
        en: A chunk has been knocked off the roof. A tuft of coarse hair is stuck to the break.
      ox:
        da: Et okselår er gnavet rent og knækket som et ønskeben.
        en: An ox's thighbone has been gnawed clean and snapped like a wishbone.
      toothpick:
        da: Et spyd er tygget flosset i enden. Det har været brugt som tandstikker.
        en: A spear has been chewed ragged at one end. It has served as a toothpick.
      bell:
        da: En kirkeklokke er trykket flad og stoppet med uld for en sikkerheds skyld.
        en: A church bell has been squashed flat, and stuffed with wool to be on the safe side.
      snore:
        da: Gruset på gulvet hopper i takt med en fjern snorken.
        en: The grit on the floor hops in time with a distant snoring.
    doings:
      snoring:
        da: "Snorker, så det drysser fra loftet (forbi: BEH 8)."
        en: "Snoring till the roof sheds grit (to pass: DEX 8)."
      sniffing:
        da: Snuser efter menneskeblod, men er forkølet og leder i det forkerte hjørne.
        en: Sniffing for human blood, but searching the wrong corner owing to a cold.
      splinter:
        da: Roder efter en splint i foden; den, der får den ud (STY 10), har fordel på parlay.
        en: Picking at a splinter in one foot; whoever pulls it out (STR 10) has advantage on parley.
      stacking:
        da: "Stabler kampesten. Stablen kan væltes (STY 12: 2t6 skade)."
        en: "Stacking boulders. The stack can be toppled (STR 12: 2d6 damage)."
      bumped:
        da: "Har lige slået hovedet mod loftet: ulempe i første runde."
        en: "Reeling from a bang on the roof: disadvantage in the first round."
      cheese:
        da: "Æder en hel ost som et æble og deler med den, der tør bede om det (KAR 12: 2 rationer)."
        en: "Eating a whole cheese like an apple, and sharing with anyone who dares ask (CHA 12: 2 rations)."

  monster:
    name: {da: Uhyrer, en: Monsters}
    signs:
      warning:
        da: »Det er værre, end de siger« står der med kridt. Det sidste bogstav ender i en lang streg.
        en: “It is worse than they say” is written in chalk. The last letter ends in a long streak.
      shield:
        da: Et skjold ligger med remmene revet over. Forsiden har ikke en skramme.
        en: A shield lies with its straps torn through. There is not a scratch on the front.
      silence:
        da: Her er hverken mus, biller eller spindelvæv. Alt, der kunne flytte, er flyttet.
        en: There are no mice here, no beetles and no cobwebs. Everything that could move out has.
      tether:
        da: En pløk med et overrevet gedetøjr. Nogen har prøvet med lokkemad.
        en: A peg with a snapped goat's tether. Someone has tried bait.
      reward:
        da: En dusørseddel, hvor beløbet er sat op tre gange. Tegneren har tydeligvis kun hørt om uhyret.
        en: A bounty notice with the sum raised three times. The artist has clearly only heard about the creature.
      track:
        da: Et spor i støvet ligner intet husdyrs. INT 12 fortæller, hvad der har sat det.
        en: A track in the dust is like no farm animal's. INT 12 tells what made it.
    doings:
      digesting:
        da: "Fordøjer den forrige gæst og er sløv: ulempe i første runde."
        en: "Digesting the last visitor, and sluggish: disadvantage in the first round."
      lurking:
        da: "Venter ubevægeligt lige inden for indgangen (opdag: VIS 12)."
        en: "Waiting motionless just inside the way in (to spot: WIS 12)."
      armour:
        da: Prøver at få det sidste ud af en rustning; skramlen overdøver skridt.
        en: Trying to get the last bit out of a suit of armour; the clatter covers footsteps.
      resting:
        da: "Hviler midt på gulvet, med en meters plads langs væggen (forbi: BEH 11)."
        en: "Resting in the middle of the floor, with a metre to spare along the wall (to pass: DEX 11)."
      carcass:
        da: Er i gang med et dødt får og lader alle være, der holder sig 5 m væk.
        en: Busy with a dead sheep, and ignoring anyone who keeps 5 m away.
      trail:
        da: Følger heltenes lugt langs væggen og når frem om 2 runder.
        en: Following the heroes' scent along the wall, 2 rounds from reaching them.
