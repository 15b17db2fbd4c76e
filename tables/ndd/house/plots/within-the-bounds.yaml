plots:
  within-the-bounds:
    name:
      da: "Inden for skellet"
      en: "Within the Bounds"
    text:
      da: "Det, som hele byen sværger ved, er stjålet, og påfaldende få er kede af det."
      en: "What the whole town swears by has been stolen, and remarkably few are sorry."
    goal: recover
    levels: [1, 10]
    landscapes: [forest, hills, mountains, marsh, plains, coast]
    roles:
      patron:
        where: town
        trade: priest
        about:
          da: "præst og edsbogens vogter"
          en: "priest and keeper of the oath book"
        text:
          da: "Hyldes for at have jaget {leader} væk for syv år siden. Fandt bare fjenden i en ulvegrav og krævede en ed for stigen."
          en: "Is honoured for driving off {leader} seven years ago. Merely found the enemy in a pit, and charged an oath for the ladder."
        manner:
          da: "Beder om at få selv småting lovet."
          en: "Asks to be promised even small things."
        want:
          da: "At slippe for at finde ud af, om {spouse} ville blive uden ed."
          en: "Never to find out whether {spouse} would stay without an oath."
        tie:
          da: "Tæller {spouse's} sko hver morgen."
          en: "Counts {spouse's} shoes every morning."
      spouse:
        where: town
        trade: weaver
        kin: patron
        about:
          da: "væver, gift med {patron}"
          en: "weaver, married to {patron}"
        text:
          da: "Smurte hængslerne for tyven. Vil ikke gå, men vil have lov at blive frivilligt."
          en: "Oiled the hinges for the thief. Does not want to leave, but wants to stay by choice."
        manner:
          da: "Siger »vi får se« og nyder det."
          en: "Says “we shall see”, and relishes it."
        want:
          da: "At blive spurgt."
          en: "To be asked."
        tie:
          da: "Har i tyve år sagt til {patron}, at det ikke er edens skyld, og er aldrig blevet troet."
          en: "Has told {patron} for twenty years that it is not because of the oath, and has never been believed."
      leader:
        where: heart
        among: [goblin, ork, lejesoldat, lykkeridder, ulvhedning, rovridder]
        about:
          da: "byens gamle fjende"
          en: "the town's old enemy"
        text:
          da: "Har brugt syv år på at finde hullet i sin ed. Dræber gerne uden for skellet."
          en: "Has spent seven years finding the hole in the oath. Kills readily outside the bounds."
        manner:
          da: "Taler lavt og lover aldrig noget, ikke engang småting."
          en: "Speaks softly and never promises anything, however small."
        want:
          da: "At se {town} brænde, hus for hus."
          en: "To see {town} burn, house by house."
        found:
          da: "Sidder mellem heltene og {prize} og dypper fakler i beg. »I kan få {prize} gratis, når fristen er ude. Så skal jeg alligevel den vej.« Angriber, hvis nogen rører {prize}."
          en: "Sits between the heroes and {prize}, dipping torches in pitch. “You can have {prize} for nothing once the time is up. I shall be going that way myself.” Attacks if anyone touches {prize}."
      prize:
        where: heart
        open: true
        name:
          da: "tinghornet"
          en: "the moot horn"
        about:
          da: "byens edspant"
          en: "what the town swears by"
        text:
          da: "Nævnes i hver eneste ed i {town}. Ingen ved, hvorfor det virker."
          en: "Named in every oath in {town}. Nobody knows why it works."
        found:
          da: "Bagest i rummet, uden en skramme. {leader} tør ikke skade {prize}, for så står ederne måske fast for evigt. Grejet fra tyveriet ligger ved siden af, og med det går hjemturen i almindeligt tempo."
          en: "At the back of the room, without a scratch. {leader} dares not harm {prize}, in case that fixes the oaths for ever. The gear from the theft lies alongside, and with it the way home takes no longer than usual."
    truth:
      da: "I {town} sværger man »så længe vi har {prize} inden for skellet«, og ederne holder: Den, der prøver at bryde en, bliver stiv som en pæl. Kun {patron} ved, at også {leader} har svoret: aldrig at skade folk eller hus inden for skellet eller røre skelstenen, hverken selv eller ved andre. Tyveri var ikke nævnt. Elleve borgere, der hver ville af med ét løfte, hjalp i smug {leader} med at tage {prize}. Når ederne falder, brænder {leader} byen. Men skellet går, hvor stenen står, og den kan flyttes."
      en: "In {town} people swear “while we have {prize} within the bounds”, and the oaths hold: whoever tries to break one goes stiff as a post. Only {patron} knows that {leader} has sworn too: never to harm person or house within the bounds, or touch the boundary stone, in person or through others. Theft was not mentioned. Eleven townsfolk, each wanting out of one promise, secretly helped {leader} take {prize}. When the oaths lapse, {leader} will burn the town. But the bounds run where the stone stands, and it can be moved."
    course:
      - da: "{patron} hyrer heltene. Tyven har haft det forbløffende let."
        en: "{patron} hires the heroes. The thief has had an astonishingly easy time."
      - da: "På vejen ud kommer de forbi skelstenen, som har været flyttet før."
        en: "On the way out they pass the boundary stone, which has been moved before."
      - da: "I {site} tager de {prize} med magt eller list, eller de rejser stenen."
        en: "In {site} they take {prize} by force or stealth, or set up the stone."
      - da: "Ved skellet beder {spouse} dem om at komme for sent."
        en: "At the bounds, {spouse} asks them to be late."
    hook:
      da: "Præsten lægger en tyk bog på jeres bord på {inn}. »Jeg er {patron}. {leader} har taget {prize} med til {site} og er ikke alene derude. Her i byen sværger vi ved {prize}, og om {deadline} falder hvert løfte i denne bog: gæld, læretid, ægteskab.« Det sidste ord kommer lidt lavere. »Hent {prize} hjem inden da, så får I {pay}. Det sværger jeg, så længe vi har {prize} inden for skellet.«"
      en: "The priest lays a thick book on your table at {inn}. “I am {patron}. {leader} has taken {prize} to {site}, and is not alone out there. In this town we swear by {prize}, and in {deadline} every promise in this book lapses: debts, indentures, marriages.” The last word comes out a little lower. “Bring {prize} home before then and you get {pay}. I swear it, while we have {prize} within the bounds.”"
    terms:
      da: "Virker ederne? »Bryd en, og du står stiv, til du fortryder. Kun den, du svor til, kan løse dig, og det gør man ikke.« Fristen? »Så lang er nådefristen. Det står forrest i bogen.« Skellet? »Går ved stenen på landevejen.« Hvad vil tyven? »Aner det ikke.« En side i bogen er tydeligt klistret til. Spørger heltene til den, fortæller {patron} under fire øjne om ulvegraven og {leader's} ed, ord for ord."
      en: "Do the oaths work? “Break one and you stand rigid until you repent. Only the one you swore to can release you, and that is not done.” The deadline? “Days of grace. It is at the front of the book.” The bounds? “At the stone on the high road.” What does the thief want? “No idea.” One page of the book is plainly pasted shut. Asked about it, {patron} tells in private of the pit and of {leader's} oath, word for word."
    hurry:
      by: home
      spare: 1
      text:
        da: "Har byen ikke {prize} inden for skellet om {deadline}, falder alle eder."
        en: "Unless the town has {prize} within the bounds in {deadline}, every oath lapses."
      late:
        da: "Også løftet om løn er faldet. Er {leader} død eller fanget: slutning 4. Ellers angriber {leader:han|hun} byen natten efter, at heltene er hjemme, med samme styrke som i sidste rum. Sejr giver slutning 4, alt andet slutning 5."
        en: "The promise of pay has lapsed too. If {leader} is dead or captive: ending 4. Otherwise {leader:he|she} attacks the town the night after the heroes get home, as strong as in the last room. Victory gives ending 4, and anything else ending 5."
    town:
      sight:
        da: "Midt på gaden står en lærling stiv som en pæl med sin bylt på nakken. »Han tyvstartede,« siger en kone og hænger sit vasketøj på ham."
        en: "In the middle of the street an apprentice stands stiff as a post, bundle on shoulder. “He started too soon,” says a woman, and hangs her washing on him."
      trouble:
        da: "{leader} har taget {prize}. Alle siger, at det er forfærdeligt, og mange har pakket."
        en: "{leader} has taken {prize}. Everyone says it is dreadful, and many have packed."
    rumours:
      - text:
          da: "Ikke én hund gøede den nat. Gå hen og se, hvor det skete."
          en: "Not one dog barked that night. Go and see where it happened."
        true: true
        note:
          da: "Fører til byens ledetråd."
          en: "Leads to the town's clue."
      - text:
          da: "{leader} har siddet ved skelstenen hele året og spurgt folk, hvad de fortrød."
          en: "{leader} sat by the boundary stone all year, asking people what they regretted."
        true: true
        note:
          da: "Elleve svarede."
          en: "Eleven answered."
      - text:
          da: "Min oldefar gjorde byen en hel eng større på én nat. Med en trillebør."
          en: "My great-grandfather made the town a whole meadow bigger in one night. With a wheelbarrow."
        true: true
        note:
          da: "Han flyttede skelstenen."
          en: "He moved the boundary stone."
      - text:
          da: "Der er en side i edsbogen, som {patron} altid bladrer forbi."
          en: "There is a page in the oath book that {patron} always skips."
        true: true
        note:
          da: "Der står {leader's} ed."
          en: "It has {leader's} oath."
      - text:
          da: "{leader} tør ikke gøre os noget. {patron} vandt jo i ærlig kamp."
          en: "{leader} dares not hurt us. {patron} won in fair fight, after all."
        true: false
        note:
          da: "{patron} havde en stige."
          en: "{patron} had a ladder."
      - text:
          da: "{spouse} har en kæreste i nabosognet."
          en: "{spouse} has a sweetheart in the next parish."
        true: false
        note:
          da: "Men {patron} har hørt det."
          en: "But {patron} has heard it."
    clues:
      town:
        name:
          da: "Det lette tyveri"
          en: "The easy theft"
        text:
          da: "Alle kan udpege tyvens vej. En slå er trukket fra, hundene har fået pølse, og hver låge er smurt med væverens uldfedt. Spørger man ligeud, siger {spouse}: »Jeg smurte kun. {leader} sagde, at alle ville blive fri, og ingen komme til skade. Men ville ikke love det.« Resten kender {spouse:han|hun} ikke til."
          en: "Anyone can point out the thief's route. A bolt was drawn, the dogs had sausage, and every gate was oiled with the weaver's wool grease. Asked outright, {spouse} says: “I only did the oiling. {leader} said we would all be free and nobody hurt. But would not promise.” {spouse:He|She} knows nothing of the rest."
        shows:
          da: "Flere i byen hjalp tyven, hver for sig."
          en: "Several townsfolk helped the thief, each alone."
      road:
        name:
          da: "Skelstenen"
          en: "The boundary stone"
        text:
          da: "På stenen står: »{town} går hertil, hvor jeg end står.« Bag den ligger tre gamle huller på række ind mod byen. En hyrdepige siger: »{leader} ville sparke til den engang og stod på ét ben til næste morgen.«"
          en: "The stone reads: “{town} reaches to here, wherever I stand.” Behind it, three old holes run in a line towards the town. A herd girl says: “{leader} went to kick it once, and stood on one leg till morning.”"
        shows:
          da: "Skellet kan flyttes, og {leader} er bundet af en ed."
          en: "The bounds can be moved, and {leader} is under an oath."
      site:
        name:
          da: "Kortet"
          en: "The map"
        text:
          da: "{town} er tegnet på væggen med sod, og hvert hus har et nummer og en lille flamme. De første elleve er mærket »slåen«, »pølsen«, »hængslerne« og så videre. Nedenunder: »Ikke folk, ikke hus, ikke stenen. Men kun inden for skellet, og kun lidt endnu.«"
          en: "{town} is drawn on the wall in soot, each house with a number and a little flame. The first eleven are marked “bolt”, “sausage”, “hinges” and so on. Below: “No person, no house, not the stone. But only within the bounds, and not for much longer.”"
        shows:
          da: "Når eden falder, brænder byen, hjælperne først."
          en: "When the oath lapses the town burns, the helpers first."
    scenes:
      stone:
        at: road
        early: true
        name:
          da: "Ved skellet"
          en: "At the bounds"
        text:
          da: "I vejkanten står en knæhøj sten med skrift på, og på den sidder en hyrdepige. På ydersiden er græsset slidt væk af nogen, der har gået frem og tilbage i årevis."
          en: "By the road stands a knee-high stone with writing on it, and on it sits a herd girl. On the outer side the grass is worn away by someone who has paced there for years."
        secret:
          da: "Stenen vejer 40 kg og sidder løst. Skellet bliver, hvor det er, til stenen rejses et nyt sted. Pigen sladrer ikke. Henter heltene den senere, koster det vejen frem og tilbage."
          en: "The stone weighs 40 kg and sits loose. The bounds stay where they are until it is set up somewhere else. The girl will not tell. Fetching it later costs the road both ways."
        options:
          - text:
              da: "Tag stenen med"
              en: "Take the stone along"
            check: {who: one, roll: str, against: 12}
            days: 1
            success:
              da: "I holder tempoet. Bæreren har ulempe på BEH. Med et pakdyr behøves intet tjek."
              en: "You keep your pace. The bearer has disadvantage on DEX. With a pack animal no check is needed."
            failure:
              da: "I får den med, men mister en dag."
              en: "You bring it, but lose a day."
          - text:
              da: "Lad den stå"
              en: "Leave it standing"
            success:
              da: "Pigen ser efter jer. »Den har ellers godt af at komme ud.«"
              en: "The girl watches you go. “It does like an outing.”"
      voice:
        at: gate
        name:
          da: "Stemmen"
          en: "The voice"
        text:
          da: "Noget rører sig i mørket bag indgangen. Så lyder en rolig stemme langt inde fra: »Kommer I for at hente noget, eller har I noget med?«"
          en: "Something stirs in the dark behind the entrance. Then a calm voice comes from far within: “Have you come to fetch something, or have you brought something?”"
        secret:
          da: "Det er {leader}, som kun kan høre dem. Stenen går for en gave, så længe den er pakket ind."
          en: "It is {leader}, who can only hear them. The stone passes for a gift as long as it is wrapped."
        options:
          - text:
              da: "Sig, at I har en gave fra byen"
              en: "Say that you bring a gift from the town"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "En fløjten lyder, og {band} lader jer gå til sidste rum. Fælderne virker stadig."
              en: "There is a whistle, and {band} let you through to the last room. The traps still work."
            failure:
              da: "»Læg den udenfor.« Ingen derinde kan overraskes."
              en: "“Leave it outside.” Nobody within can be surprised."
          - text:
              da: "Ti stille, og list jer ind"
              en: "Keep quiet and slip in"
            check: {who: one, roll: dex, against: 12}
            success:
              da: "I overrasker de første, I møder."
              en: "You surprise the first that you meet."
            failure:
              da: "»Hente, altså.« Ingen derinde kan overraskes."
              en: "“Fetch, then.” Nobody within can be surprised."
      pursuit:
        at: home
        name:
          da: "Forfølgerne"
          en: "The pursuit"
        text:
          da: "Fuglene letter bag jer, flok efter flok, hver gang lidt nærmere."
          en: "Birds go up behind you, flock after flock, each a little nearer."
        secret:
          da: "Kun hvis heltene har {prize}, {leader} er på fri fod, og stenen ikke står i {site}. Det er resten af {band}, som er sendt efter dem. Rejser heltene stenen bag sig, er de inden for skellet: Jagten og fristen standser."
          en: "Only if the heroes have {prize}, {leader} is at large and the stone is not standing in {site}. These are the rest of {band}, sent after them. If the heroes set up the stone behind them, they are within the bounds: the chase and the clock both stop."
        fight: true
        options:
          - text:
              da: "Læg et falsk spor"
              en: "Lay a false trail"
            check: {who: one, roll: wis, against: 12}
            days: 1
            success:
              da: "Jagten drager forbi."
              en: "The hunt goes by."
            failure:
              da: "Slås, eller gem jer en hel dag."
              en: "Fight, or hide for a whole day."
      asking:
        at: return
        name:
          da: "De elleve"
          en: "The eleven"
        text:
          da: "Lige uden for det gamle skel står {spouse} med ti andre, som ikke ser på hinanden. »I kunne jo have fået en vabel,« siger {spouse:han|hun}. »Kunne I ikke vente herude, til fristen er gået?« Oppe ad vejen kommer {patron} løbende."
          en: "Just outside the old bounds stands {spouse}, with ten others who do not look at each other. “You might have had a blister,” {spouse:he|she} says. “Could you not wait out here until the time is up?” Down the road comes {patron}, running."
        secret:
          da: "Kun hvis heltene kommer i tide. En af de ti svor som syvårig at tjene sin onkel for livet. Hører de om kortet, mens {leader} er på fri fod, holder de op med at bede. Står stenen i {site}, gå til slutning 3. Ellers falder ederne, hvis heltene ikke har {prize}: slutning 4 eller 5. En sten, der er rejst på vejen, skal hentes, før det nytter at vente."
          en: "Only if the heroes come in time. One of the ten swore at seven to serve an uncle for life. Told of the map while {leader} is at large, they stop asking. If the stone stands in {site}, go to ending 3. Otherwise the oaths lapse if the heroes lack {prize}: ending 4 or 5. A stone set up on the road must be fetched before waiting is any use."
        options:
          - text:
              da: "Gå ind, og få {patron} til at løse {spouse} fra eden"
              en: "Go in, and talk {patron} into releasing {spouse}"
            check: {who: one, roll: cha, against: 15}
            success:
              da: "Slutning 1. Fortæller I, hvad {spouse} egentlig vil, behøves intet tjek; {spouse:han|hun} siger det til enhver, der spørger."
              en: "Ending 1. No check is needed if you tell what {spouse} really wants; {spouse:he|she} says it to anyone who asks."
            failure:
              da: "{patron} tør ikke: slutning 2."
              en: "{patron} dares not: ending 2."
          - text:
              da: "Gå ind med {prize}"
              en: "Go in with {prize}"
            success:
              da: "Slutning 2."
              en: "Ending 2."
          - text:
              da: "Sæt jer i grøften og vent"
              en: "Sit down in the ditch and wait"
            success:
              da: "Ederne falder, som hvis I kom for sent: slutning 4 eller 5."
              en: "The oaths lapse, as if you were late: ending 4 or 5."
    site:
      among: [fortress, mine, caves, barrow]
      suits:
        rooms: [killing-passage, armoury, barracks, siege-cistern, countermine, lamp-room, hoist-bottom,
          pump-wheel, cart-slope, bad-air, pony-stable, behind-the-fall, stone-organ, petrifying-well,
          river-chasm, hand-gallery, giants-kettle, ancestors-porch, robbers-cut, horse-grave, urn-shelves,
          solstice-chamber, bat-roost, stacked-doors, soft-clay, sunken-roof, duelling-hide, snail-siege,
          ant-road, root-hall, mushroom-beds, old-well, cave-in, headless-statues, ice-room, flooded-floor,
          split-floor, hot-spring, unfinished-room, shed-skin, sand-drift, midden, lodestone, wax-combs,
          breathing-hole]
        traps: [pit, pot-alarm, purse-crossbow, snare, quicklime, tar-floor, swinging-log, drop-cage,
          sleep-spores, low-scythe, thief-mark, fire-mouths, rust-mist, flood-room, falling-ceiling,
          lightning-floor, closing-walls]
        mysteries: [trading-scales, early-echo, dolls-house, shadow-pegs, thirsty-head, own-candles,
          endless-game, upward-drip, bottled-weather, wet-painting, swapping-chairs, memory-jars,
          extra-companion, hanging-arrow, warm-egg]
        wonders: [apple-tree, glow-sky, first-steps, butterflies, mountain-song, truce, crystal-dawn,
          hidden-carving, old-sea, kept-ember]
      past:
        da: "Stedet stod tomt, til {leader} kom haltende for syv år siden. Siden har {leader:han|hun} siddet her og vendt hvert ord i én sætning."
        en: "The place stood empty until {leader} limped in seven years ago. Ever since, {leader:he|she} has sat here turning over every word of one sentence."
      traces:
        tally:
          da: "Syv års dage er ridset i væggen, dybere og dybere."
          en: "Seven years of days are scratched in the wall, deeper and deeper."
        ladder:
          da: "En stige, hugget i meget små stykker."
          en: "A ladder, chopped into very small pieces."
        words:
          da: "En liste på væggen: »Ild? Nej. Gift? Nej. Leje nogen? Nej. Stjæle?« Det sidste har to streger under."
          en: "A list on the wall: “Fire? No. Poison? No. Hire someone? No. Steal?” The last is underlined twice."
      band:
        open: true
        name:
          da: "plyndrerne"
          en: "the raiders"
        text:
          da: "De adlyder kun {leader} og skal vinde tid: De spærrer vejen, angriber den, der trænger på, og forfølger ingen uden ordre. Inden for skellet binder {leader's} ed også dem. Falder {leader}, spredes de."
          en: "They obey only {leader}, and their task is to gain time: they bar the way, attack whoever pushes on, and pursue nobody unless ordered. Within the bounds {leader's} oath binds them too. If {leader} falls, they scatter."
        followers: [goblin, ork, vragplyndrer, lejesoldat, ulvhedning, rovridder]
        signs:
          pitch:
            da: "Sorte fodspor af beg."
            en: "Black footprints of pitch."
          straw:
            da: "Tør halm i nummererede bundter."
            en: "Dry straw in numbered bundles."
          model:
            da: "Et lille hus af pinde, brændt ned til øvelse."
            en: "A little house of sticks, burnt down for practice."
          skin:
            da: "Et pølseskind med slagterens snor fra {town}."
            en: "A sausage skin, with string from {town}."
        doings:
          wait:
            da: "Stirrer mod udgangen og venter på ordre."
            en: "Staring towards the way out, waiting for the order."
          drag:
            da: "Slæber kvas ind til bunken."
            en: "Dragging brushwood to the pile."
          stuck:
            da: "Sidder fast i en pøl af beg og lader som ingenting."
            en: "Stuck in a puddle of pitch, and pretending otherwise."
          pace:
            da: "Går rastløst frem og tilbage."
            en: "Pacing up and down."
      lair:
        name:
          da: "Fakkellageret"
          en: "The torch store"
        shape: large
        things: [cauldron, hearth]
        text:
          da: "Hundredvis af utændte fakler står langs væggene, og en gryde beg bobler over ilden. Bagest ser I {prize}. Ovenover ender en meget lang kalender i en tegning af et bål."
          en: "Hundreds of unlit torches line the walls, and a pot of pitch bubbles over the fire. At the back you see {prize}. Above, a very long calendar ends in a drawing of a bonfire."
        key_words: {da: "fakler, gryde beg, kalender", en: "torches, pot of pitch, calendar"}
        detail:
          da: "Væltes gryden (STY 12), tager de nærmeste 2t6 skade, og røgen skjuler en flugt med {prize}. {leader} sover en time ved daggry; da kan heltene liste {prize} ud med BEH 15, og ved fiasko vågner {leader:han|hun}. Rummet ligger fjernest fra byen, så stenen skal helt herind for at få {prize} inden for skellet."
          en: "If the pot is tipped (STR 12), those nearest take 2d6 damage and the smoke hides an escape with {prize}. {leader} sleeps for an hour at dawn; DEX 15 then gets {prize} out, and a failure wakes {leader:him|her}. This room is the furthest from the town, so the stone must come all the way in to bring {prize} within the bounds."
        cache:
          da: "under faklerne"
          en: "under the torches"
    peace:
      da: "Rejs skelstenen i sidste rum. Så har byen {prize} inden for skellet, fristen standser, og {leader's} ed gælder alle fjender på stedet. Det tager en runde og STY 10, men intet tjek, hvis den bæres ind som indpakket gave. Ved fiasko angriber {leader}, og heltene kan prøve igen. Uden stenen kan de bilde {leader:ham|hende} ind, at den er rejst bag stedet (KAR 15, ellers kamp): Det giver en times forspring med {prize}."
      en: "Set up the boundary stone in the last room. The town then has {prize} within the bounds, the clock stops, and {leader's} oath binds every foe in the place. It takes a round and STR 10, but no check if it is carried in as a wrapped gift. On a failure {leader} attacks, and the heroes may try again. Without the stone they can tell {leader:him|her} that it stands behind the site (CHA 15, or a fight), which gives an hour's start with {prize}."
    endings:
      released:
        name:
          da: "Ederne holder, og folk løser hinanden"
          en: "The oaths hold, and people release each other"
        text:
          da: "{patron} streger sit eget ægteskab ud og lukker øjnene. {spouse} går en tur rundt om kirken, kommer tilbage og spørger, hvad de skal have at spise. Så er der kø ved bogen. Ingen løser {leader}, og de elleve lægger oven i lønnen."
          en: "{patron} strikes out {patron:his|her} own marriage and shuts {patron:his|her} eyes. {spouse} walks once round the church, comes back and asks what is for supper. Then there is a queue for the book. Nobody releases {leader}, and the eleven add to the pay."
        pay: 125
      held:
        name:
          da: "Ederne holder, alle sammen"
          en: "The oaths hold, every one"
        text:
          da: "Byen sætter vagt ved {prize} og pakker ud igen. Lærlingen fortryder og bliver bøjelig. {spouse} bliver, og {patron} får aldrig at vide hvorfor. Er {leader} på fri fod, går nogen snart frem og tilbage ved skellet igen."
          en: "The town sets a guard on {prize} and unpacks. The apprentice repents and can bend again. {spouse} stays, and {patron} never learns why. If {leader} is at large, someone is soon pacing at the bounds again."
        pay: 100
        loose_end:
          who: spouse
          text:
            da: "{spouse} sælger klæde her og er bundet til at være hjemme i {town} inden søndag. Vognen er brudt sammen, og benene er begyndt at stivne. Den, der får den på hjul (STY 12), får 20 gs; ellers skal {spouse:han|hun} fragtes hjem som tømmer."
            en: "{spouse} is selling cloth here, and is sworn to be home in {town} by Sunday. The cart has broken down, and the legs are starting to stiffen. Whoever gets it rolling (STR 12) has 20 gp; otherwise {spouse:he|she} must be shipped home as timber."
      annexed:
        name:
          da: "Stenen bliver stående i {site}"
          en: "The stone stays in {site}"
        text:
          da: "{town} er nu rigets største sogn, og ederne holder, uanset om heltene tog {prize} med hjem. Vejen derud er den tryggeste i landet. {patron} betaler ekstra for jorden. Lever {leader}, er {leader:han|hun} nu sognebarn og får en opkrævning på tiende."
          en: "{town} is now the largest parish in the realm, and the oaths hold whether or not the heroes brought {prize} home. The road out there is the safest in the land. {patron} pays extra for the acreage. If alive, {leader} is now a parishioner, and gets a demand for tithes."
        pay: 150
        loose_end:
          who: patron
          text:
            da: "{patron} er stævnet af tre nabosogne, som pludselig ligger i {town}, og skal bruge et vidne på, at stenen altid har stået i {site}. KAR 12 i retten giver 40 gs. Fiasko koster 10 gs i bøde."
            en: "{patron} is being sued by three parishes that are suddenly in {town}, and needs a witness that the stone has always stood in {site}. CHA 12 in court earns 40 gp. A failure costs a fine of 10 gp."
      lapsed:
        name:
          da: "Ederne falder, og {leader} er død eller fanget"
          en: "The oaths lapse, with {leader} dead or captive"
        text:
          da: "Om morgenen er fire lærlinge, to ægtemænd og al gæld væk, og flere gamle står uden forsørger. {spouse} sidder ved morgenbordet som altid. {patron} græder ned i grøden og betaler det halve, skønt intet tvinger {patron:ham|hende}."
          en: "By morning four apprentices, two husbands and all debts are gone, and several old people have nobody to keep them. {spouse} is at breakfast as usual. {patron} weeps into the porridge and pays half, though nothing compels {patron:him|her}."
        pay: 50
      burnt:
        name:
          da: "Ederne falder, og {leader} er på fri fod"
          en: "The oaths lapse, with {leader} at large"
        text:
          da: "{leader} kommer med faklerne og tager husene i nummerorden. {patron} når at tilstå og få folk ud. {spouse} bærer {patron:ham|hende} det sidste stykke, uden at have lovet det. Der er ikke noget at betale med."
          en: "{leader} comes with the torches and takes the houses in numerical order. {patron} confesses in time to get the people out. {spouse} carries {patron:him|her} the last of the way, without having promised to. There is nothing left to pay with."
        pay: 0
        loose_end:
          who: leader
          text:
            da: "{leader} er set uden for byen, hvor {leader:han|hun} venligt spørger folk, hvad de fortryder. Tre har allerede svaret. VIS 12 finder dem, før porten står åben i nat, og byen giver 50 gs for det."
            en: "{leader} has been seen outside this town, kindly asking people what they regret. Three have answered already. WIS 12 finds them before the gate is left open tonight, and the town gives 50 gp for it."
    loose_end:
      who: spouse
      text:
        da: "{spouse} leder efter en lærling fra {town}, som er løbet hjemmefra og står stiv af gammel vane, hver gang nogen beder ham love noget. Han har stået i kroens gård siden i tirsdags. KAR 12 tør ham op, og {spouse} giver en kappe til 15 gs for det."
        en: "{spouse} is looking for an apprentice from {town} who has run off, and who goes rigid from habit whenever he is asked to promise anything. He has stood in the inn yard since Tuesday. CHA 12 thaws him, and {spouse} gives a cloak worth 15 gp for it."
