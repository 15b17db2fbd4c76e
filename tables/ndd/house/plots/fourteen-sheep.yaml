plots:
  fourteen-sheep:
    name: {da: "Fjorten får", en: "Fourteen Sheep"}
    text:
      da: "En bjørnejagt med lånte sakse og egnens bedste hund."
      en: "A bear hunt with borrowed traps and the best dog in the district."
    goal: hunt
    levels: [1, 8]
    landscapes: [forest, hills, mountains]
    roles:
      patron:
        where: town
        trade: farmer
        about: {da: "fåreavler", en: "sheep farmer"}
        text:
          da: "Har selv lært sin hund at løfte klinker. Bortforklarer alle spor og tror først på dens skyld ved selvsyn."
          en: "Taught {patron:his|her} dog to lift latches. Explains away every clue, and will believe in its guilt only on seeing it."
        manner:
          da: "Er kort for hovedet med folk og taler babysprog til hunden."
          en: "Curt with people; talks baby talk to the dog."
        want:
          da: "At få en skyldig, som ingen holder af."
          en: "To find a culprit whom nobody loves."
        tie:
          da: "Tæller hver aften fårene efter, højt, mens {herder} ser på."
          en: "Counts the sheep again every evening, aloud, while {herder} looks on."
      herder:
        where: town
        trade: herder
        about: {da: "byens hyrde", en: "the town's shepherd"}
        text:
          da: "Listede hver nat bag om laden og spillede fløjte for {prize}. Så derfor aldrig, hvem der åbnede folden."
          en: "Slipped behind the barn every night to play the pipe for {prize}, and so never saw who opened the fold."
        manner:
          da: "Ser ned og nynner, når {herder:han|hun} lyver."
          en: "Looks down and hums when lying."
        want: {da: "At redde sit eneste publikum.", en: "To save {herder:his|her} only audience."}
        tie:
          da: "Har vogtet får for {patron} i ni år og aldrig fået en pølse."
          en: "Has minded sheep for {patron} for nine years and never been given a sausage."
      leader:
        where: heart
        among: [troldunge, skovtrold, bjergtrold]
        about: {da: "trold", en: "troll"}
        text:
          da: "Tror, at {prize} er en kat. Så hunden åbne folden, da {leader:han|hun} var ude at hente sin bortløbne mis."
          en: "Believes {prize} is a cat. Saw the dog open the fold while out fetching {leader:his|her} runaway puss."
        manner:
          da: "Hvisker, så det drysser fra loftet."
          en: "Whispers so that dust sifts from the ceiling."
        want: {da: "At have sin kat i fred.", en: "To be left in peace with {leader:his|her} cat."}
        found:
          da: "Puster på en skefuld grød. »Shh. Mis har været ude at rejse.« Stiller sig i vejen for ethvert våben."
          en: "Blowing on a spoonful of porridge. “Shh. Puss has been travelling.” Steps in front of any weapon."
      prize:
        where: heart
        name: {da: "bjørnen", en: "the bear"}
        about: {da: "det eftersøgte rovdyr", en: "the wanted beast"}
        text:
          da: "En udtjent dansebjørn uden tænder. Følger enhver, der spiller musik. Tærskel 8, 3 sår, forsvar 10; angriber aldrig."
          en: "A worn-out, toothless dancing bear. Follows anyone who plays music. Threshold 8, 3 wounds, defence 10; never attacks."
        found:
          da: "Rejser sig i fuld højde, gaber med bare gummer og rækker en lab frem efter småpenge."
          en: "Rears to full height, yawns with bare gums and holds out a paw for small change."
      hound:
        where: party
        name: {da: "støveren", en: "the hound"}
        about: {da: "{patron's} hund", en: "{patron's} dog"}
        text:
          da: "Rød, kælen og skyldig. Giver fordel på at følge spor. Gnaver sig ud af alt andet end en lænke, men kun når ingen ser det. Tærskel 4, 1 sår, forsvar 12."
          en: "Red, affectionate and guilty. Gives advantage on tracking. Chews out of anything but a chain, though only when nobody is looking. Threshold 4, 1 wound, defence 12."
    truth:
      da: "{prize} har ikke dræbt noget. Dyret er en tandløs dansebjørn, som løb fra trolden {leader} og kom til folden for at høre {herder} spille. Fårene bliver taget af ulve, og det er {patron's} højt elskede hund, der løfter klinken for dem og æder med. Om morgenen »finder« den resterne og får pølse. Nu låner heltene den som sporhund. Ulvene følger med, så der bliver fred i {town}, lige til heltene kommer hjem."
      en: "{prize} has killed nothing. It is a toothless dancing bear that strayed from the troll {leader} and came to the fold to hear {herder} play. Wolves take the sheep, and it is {patron's} beloved dog that lifts the latch for them and shares the meal. In the morning it “finds” the remains and gets a sausage. Now the heroes borrow it as a tracker. The wolves follow, so {town} has peace until the heroes come home."
    course:
      - da: "{patron} vil have skindet af {prize} og låner heltene {hound} og tre sakse."
        en: "{patron} wants the skin of {prize}, and lends the heroes {hound} and three traps."
      - da: "Undervejs bliver et får dræbt, netop hvor heltene overnatter."
        en: "On the way, a sheep is killed just where the heroes spend the night."
      - da: "Ved {site} kan de sætte sakse eller gå ind og møde {leader} og »katten«."
        en: "At {site} they can set traps, or go in and meet {leader} and the “cat”."
      - da: "Hjemme igen har de én nat til at tage morderen på fersk gerning."
        en: "Home again, they have one night to catch the killer in the act."
    hook:
      da: "Døren til {inn} går op, og ind kommer en hund, lidt efter også {patron}. »Fjorten får på tre uger. Jeg har selv set {prize} ved folden, og sporet går mod {site}. I får {pay} for skindet. Er det her ikke om {deadline}, må hyrden bøde for fårene. Tag tre bjørnesakse med, og lån {hound}. Der er ikke ét kadaver, den hund ikke har fundet. Begynd ved folden.«"
      en: "The door of {inn} opens and in comes a dog, and a little later {patron}. “Fourteen sheep in three weeks. I saw {prize} by the fold myself, and the trail leads towards {site}. You get {pay} for the skin. If it isn't here in {deadline}, the shepherd answers for the sheep. Take three traps, and borrow {hound}. There's not one carcass that dog hasn't found. Start at the fold.”"
    terms:
      da: "Så nogen drabene? »Nej.« Hvorfor går I ikke selv? »Der bor trolde.« Hvad æder hunden? »Ingenting i tre uger, det skind, og dog tager den på.« Røde hår på klinken? »Den ser jo til fårene.« Våger heltene ved folden nu, koster det en dag, og intet sker: Hunden ved, at de er der. Efterlades den, indhenter den dem samme aften."
      en: "Did anyone see the kills? “No.” Why not go yourselves? “Trolls live there.” What does the dog eat? “Nothing for three weeks, poor thing, and still it fills out.” Red hairs on the latch? “Well, it looks in on the sheep.” Watching the fold now costs a day, and nothing happens: the dog knows they are there. Left behind, it catches them up that evening."
    most_pay: 80
    hurry:
      by: home
      spare: 2
      text:
        da: "Om {deadline} holder byen regnskab. Er der ingen anden skyldig, hæfter {herder} for alle fjorten får."
        en: "In {deadline} the town settles accounts. Failing another culprit, {herder} is liable for all fourteen sheep."
      late:
        da: "{herder} er dømt til syv års ulønnet tjeneste hos {patron}, og fløjten er brændt. Uanset slutningen koster det 42 gs at købe {herder:ham|hende} fri, og lønnen er halveret. Natten ved folden kommer alligevel."
        en: "{herder} has been bound to {patron} for seven years without wages, and the pipe has been burnt. Whatever the ending, buying {herder:him|her} free costs 42 gp, and the pay is halved. The night at the fold still comes."
      late_pay: 50
    town:
      sizes: [hamlet, village]
      sight:
        da: "Alle byens får står stuvet sammen i én fold. Ved leddet sidder en hyrde og stirrer på klinken."
        en: "Every sheep in the place is crammed into one fold. By the gate sits a shepherd, staring at the latch."
      trouble:
        da: "Fjorten får er revet ihjel, og der er bjørnespor ved folden. Leddet stod åbent hver gang."
        en: "Fourteen sheep have been torn apart, and there are bear tracks by the fold. The gate stood open every time."
    rumours:
      - text:
          da: "Hyrden sværger, at leddet var lukket. Gå selv hen og se på den klinke."
          en: "The shepherd swears the gate was shut. Go and look at that latch yourselves."
        true: true
        note: {da: "Fører til bidemærkerne.", en: "Leads to the tooth marks."}
      - text:
          da: "Der blev spillet dansemusik bag laden hver eneste nat."
          en: "There was dance music behind the barn every single night."
        true: true
        note:
          da: "{herder} spillede, og {prize} dansede."
          en: "{herder} played and {prize} danced."
      - text:
          da: "Forleden nat gik der en trold forbi og kaldte på sin kat."
          en: "A troll went by the other night, calling for its cat."
        true: true
        note: {da: "{leader} hentede {prize} hjem.", en: "{leader} was fetching {prize} home."}
      - text:
          da: "Vi har aldrig hørt hunden gø. Ikke én af nætterne."
          en: "We never heard the dog bark. Not on any of the nights."
        true: true
        note: {da: "Den havde munden fuld.", en: "It had its mouth full."}
      - text:
          da: "Ulve kan det ikke være. De kan ikke åbne et led."
          en: "It can't be wolves. They can't open a gate."
        true: false
        note: {da: "Det er ulve. De har hjælp.", en: "It is wolves. They have help."}
      - text:
          da: "Det er hyrden selv, der går i bjørneham om natten."
          en: "It's the shepherd who goes about in bear shape at night."
        true: false
        note:
          da: "Der er bjørnehår på koften, men de stammer fra et knus."
          en: "There is bear hair on {herder's} smock, but it came from a hug."
    clues:
      town:
        name: {da: "Klinken", en: "The latch"}
        text:
          da: "{herder} viser foldens klinke frem: Den har mærker efter små, spidse tænder, og der sidder røde hår i splinterne. Bjørnesporene er alle bag laden, kun bagpoter, rundt og rundt. Spørger heltene til dem, tilstår {herder} musikken og forærer heltene sin reservefløjte."
          en: "{herder} shows the fold's latch: it is marked by small, sharp teeth, with red hairs in the splinters. The bear tracks are all behind the barn, hind paws only, round and round. Asked about them, {herder} owns up to the music and gives the heroes {herder:his|her} spare pipe."
        shows:
          da: "Noget langt mindre end en bjørn åbner leddet."
          en: "Something far smaller than a bear opens the gate."
      road:
        name: {da: "Uld mellem tænderne", en: "Wool in the teeth"}
        text:
          da: "Ved det døde får er der ulvespor, men ingen bjørnespor. {hound} ligger, hvor I sagde godnat, med våde poter. Den, der ser nærmere på hunden, finder uld mellem tænderne."
          en: "There are wolf tracks by the dead sheep, but no bear tracks. {hound} lies where you said good night, with wet paws. A closer look finds wool between its teeth."
        shows: {da: "Drabene følger hunden.", en: "The killings follow the dog."}
      site:
        name: {da: "Troldens tegning", en: "The troll's drawing"}
        text:
          da: "Et gøglerskilt står op ad væggen: »Dansebjørn! Helt uden tænder!« På bagsiden er der tegnet med kul: Et lille dyr med halsbånd løfter en klinke, og bag det står ulve i kø."
          en: "A showman's sign leans against the wall: “Dancing bear! No teeth at all!” On the back is a charcoal drawing: a small animal in a collar lifts a latch, with wolves queuing behind it."
        shows:
          da: "{prize} kan ikke bide, og {leader} har set, hvem der kan."
          en: "{prize} cannot bite, and {leader} has seen who can."
    scenes:
      fifteenth:
        at: road
        name: {da: "Det femtende får", en: "The fifteenth sheep"}
        text:
          da: "I har overnattet ved et ensomt husmandssted. Om morgenen står konen over resterne af sit eneste får. »Elleve år uden ulykker,« siger hun. »Og så kommer I.«"
          en: "You have spent the night at a lonely croft. In the morning the crofter stands over what is left of her only sheep. “Eleven years without trouble,” she says. “And then you come.”"
        secret:
          da: "Hun kræver 3 gs. Var hunden lænket eller bevogtet, har den kun pebet, og ulvene sprang selv over hendes lave gærde. De holder sig en fjerdingvej bag heltene på hele turen og viger for enhver, der opsøger dem."
          en: "She wants 3 gp. If the dog was chained or watched, it only whined, and the wolves jumped her low wall unaided. They keep a mile behind the heroes all the way, and melt away if approached."
        options:
          - text: {da: "Følg ulvesporet", en: "Follow the wolf trail"}
            check: {who: one, roll: wis, against: 12}
            days: 1
            success:
              da: "Hundespor løber side om side med ulvenes. I lærer, at flokken går i gåsegang langs gærder: fordel på alle tjek i natten ved folden."
              en: "Dog prints run side by side with the wolves'. You learn that the pack walks in file along walls: advantage on all checks in the night at the fold."
            failure:
              da: "{hound} fører jer ivrigt i ring. Det koster en dag."
              en: "{hound} eagerly leads you in circles. It costs a day."
          - text: {da: "Betal, og følg bjørnesporet", en: "Pay, and follow the bear's trail"}
            success:
              da: "Det går videre mod {site} ved siden af et par troldefødder. I bjørnens efterladenskaber er der kun havre."
              en: "It runs on towards {site} beside a pair of troll feet. The droppings hold nothing but oats."
      run:
        at: gate
        name: {da: "Vekslen", en: "The run"}
        text:
          da: "En nedtrådt sti fører fra indgangen til et træ, hvor barken er gnedet af. Der hænger brune hårtotter højere oppe, end I kan nå."
          en: "A trodden path leads from the entrance to a tree with its bark rubbed off. Tufts of brown fur hang higher than you can reach."
        secret:
          da: "{prize} lukkes ud alene hver aften. Dræbes dyret her, kommer {leader} ud og slås sammen med troldene fra sidste rum. Fanges det, kommer {leader:han|hun} ud og forhandler som i sidste rum."
          en: "{prize} is let out alone every evening. If it is killed here, {leader} comes out to fight, with the trolls from the last room. If it is caught, {leader:he|she} comes out to bargain, as in the last room."
        options:
          - text: {da: "Sæt en saks ved træet", en: "Set a trap by the tree"}
            check: {who: one, roll: int, against: 12}
            success:
              da: "{prize} går i saksen, tuder tandløst og prøver at danse på ét ben. {leader} kommer løbende."
              en: "{prize} steps in it, howls toothlessly and tries to dance on one leg. {leader} comes running."
            failure:
              da: "En trold finder saksen og krøller den sammen. I har ulempe på parlay derinde."
              en: "A troll finds the trap and crumples it. You have disadvantage on parley inside."
          - text: {da: "Vent til aften, og spil eller syng", en: "Wait for evening, and play or sing"}
            success:
              da: "{prize} danser, bukker og går ind igen. Følger I med, regner {band} jer for kattens gæster og lader jer passere."
              en: "{prize} dances, bows and goes back in. If you follow, {band} take you for the cat's guests and let you pass."
      fold:
        at: return
        name: {da: "Natten ved folden", en: "The night at the fold"}
        text:
          da: "Ikke ét får er dødt, mens I var væk. {patron} spørger først til hunden og så til skindet. »Er der også fred i nat, får I jeres penge i morgen.« Fårevagten får fri, og det mørkner."
          en: "Not one sheep has died while you were away. {patron} asks first after the dog and then after the skin. “If tonight is quiet too, you'll have your money in the morning.” The watch is given the night off, and dusk falls."
        secret:
          da: "Ved midnat åbner {hound} for ulvene, som går efter fårene og bider den, der står i vejen. Er hunden død eller lænket, sidder de pænt ved leddet og venter på den, og det syn overbeviser også {patron}. Er {leader} med, flygter de uden kamp. Gør heltene intet, dør tyve får: slutning 3 med et skind, ellers 4."
          en: "At midnight {hound} opens up for the wolves, who go for the sheep and bite whoever is in the way. If the dog is dead or chained, they sit nicely at the gate and wait for it, a sight that also convinces {patron}. If {leader} has come, they flee without a fight. If the heroes do nothing, twenty sheep die: ending 3 with a skin, otherwise 4."
        fight: true
        foes: [ulv, fimbulvarg]
        options:
          - text:
              da: "Sæt sakse langs gærdet og en snare ved klinken"
              en: "Set traps along the wall and a snare at the latch"
            check: {who: one, roll: int, against: 12}
            success:
              da: "Hunden hænger i snaren for alles øjne. Hver saks, I har tilbage, tager én ulv ud af kampen."
              en: "The dog is snared for all to see. Each trap you have left takes one wolf out of the fight."
            failure:
              da: "Hunden så jer sætte dem og fører ulvene udenom. I må slås med hele flokken, men byen ser, hvem der går forrest."
              en: "The dog watched you set them and shows the way round. You must fight the whole pack, but the town sees who walks in front."
          - text:
              da: "Skjul jer blandt fårene sammen med {patron}"
              en: "Hide among the sheep with {patron}"
            check: {who: each, roll: dex, against: 8}
            success:
              da: "Klarer halvdelen det, ser {patron} klinken gå op. I har fordel på angreb i første runde."
              en: "If half of you succeed, {patron} sees the latch lift. You have advantage on attacks in the first round."
            failure:
              da: "Hunden gør for første gang og bliver rost. Ulvene angriber, og det kræver KAR 15 at overbevise {patron}."
              en: "The dog barks for the first time and is praised. The wolves attack, and it takes CHA 15 to convince {patron}."
          - text:
              da: "Mød ulvene ude på marken med ild og larm"
              en: "Meet the wolves in the field with fire and noise"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "De flygter for altid. Kun I og {patron} så hunden luske hjem fra flokken. Tier I, bliver det slutning 2."
              en: "They flee for good. Only you and {patron} saw the dog slink home from the pack. If you keep quiet, it is ending 2."
            failure:
              da: "De angriber. Vinder I, har I samme valg."
              en: "They attack. If you win, you have the same choice."
    site:
      among: [caves, mine]
      suits:
        rooms: [behind-the-fall, stone-organ, petrifying-well, hand-gallery, giants-kettle, lamp-room,
          pump-wheel, cart-slope, assay-office, pony-stable, bat-roost, stacked-doors, soft-clay, pale-hens,
          snail-siege, forgotten-cheeses, ant-road, root-hall, mushroom-beds, old-well, headless-statues,
          ice-room, flooded-floor, wayside-shrine, barrel-store, hot-spring, unfinished-room, sand-drift,
          lodestone, breathing-hole]
        traps: [pit, pot-alarm, snare, tar-floor, swinging-log, drop-cage, falling-ceiling]
        mysteries: [trading-scales, early-echo, dolls-house, shadow-pegs, thirsty-head, own-candles,
          endless-game, upward-drip, future-grave, bottled-weather, coin-plant, silent-bell, memory-jars,
          extra-companion, hanging-arrow, warm-egg, oath-ring]
        wonders: [apple-tree, glow-sky, first-steps, butterflies, mountain-song, truce, crystal-dawn,
          hidden-carving, old-sea, kept-ember]
      past:
        da: "En gøglertrup søgte ly her for fem år siden, hørte troldene snorke og løb fra det hele, også {prize}. {leader} havde altid ønsket sig en kat."
        en: "A troupe of showfolk sheltered here five years ago, heard the trolls snoring and ran, leaving everything, {prize} included. {leader} had always wanted a cat."
      traces:
        stilts:
          da: "En stylte er sat i spænd under loftet som stiver."
          en: "A stilt has been wedged under the ceiling as a prop."
        muzzle:
          da: "En mundkurv er vredet i stykker og trampet flad."
          en: "A muzzle has been wrenched apart and stamped flat."
        drum:
          da: "En gøglertromme er brugt som grødskål. Den kan stadig spille."
          en: "A showman's drum has served as a porridge bowl. It still plays."
      band:
        name: {da: "troldene", en: "the trolls"}
        text:
          da: "{leader's} familie har hørt, at der kommer jægere efter katten. De lukker enhver igennem, som har 3 rationer med til den eller spiller et nummer. Synlige sakse betyder kamp: De tæver løs, til jægerne er ude, og forfølger ingen. Katten kender vejen uden om deres egne fælder."
          en: "{leader's} family have heard that hunters are after the cat. They let through anyone who brings it 3 rations or plays a tune. Traps carried openly mean a fight: they thump away until the hunters are outside, and chase nobody. The cat knows the way round anything they have rigged."
        followers: [troldunge, skovtrold, bjergtrold]
        signs:
          yarn:
            da: "Et garnnøgle af ankertov, godt gennemsavlet."
            en: "A ball of anchor cable, thoroughly slobbered on."
          flap:
            da: "En kattelem så stor som en ladeport står op ad væggen."
            en: "A cat flap the size of a barn door leans against the wall."
          oats:
            da: "Tomme havresække, men ikke ét kødben."
            en: "Empty oat sacks, and not a single bone."
          rake:
            da: "En høtyv fuld af brune hår, brugt som kam."
            en: "A pitchfork full of brown hair, used as a comb."
        doings:
          mouse:
            da: "Syr en legemus af en hel kohud."
            en: "Sewing a toy mouse out of a whole cowhide."
          chew:
            da: "Tygger brødskorper bløde og lægger dem på et fad."
            en: "Chewing crusts soft and laying them on a dish."
          purr:
            da: "Øver sig i at spinde, så katten kan lære det. Hører ingenting."
            en: "Practising purring, so that the cat may learn. Deaf to all else."
          pit:
            da: "Graver en faldgrube til jægere og kan ikke komme op."
            en: "Digging a pit for hunters, and unable to get out."
      lair:
        name: {da: "Kattekurven", en: "The cat basket"}
        shape: cave
        things: [block]
        text:
          da: "Her lugter af våd pels og brændt grød. I en gøglervogn uden hjul ligger {prize} med sløjfe om halsen. Ved siden af sidder {leader} med en åre som ske."
          en: "It smells of wet fur and burnt porridge. In a showman's wagon with no wheels lies {prize}, wearing a bow. Alongside sits {leader}, with an oar for a spoon."
        key_words: {da: "grød, gøglervogn", en: "porridge, showman's wagon"}
        detail:
          da: "Grødgryden kan væltes med STY 12: 2t6 skade på de nærmeste. Spilles der musik, danser {prize}, og alle trolde klapper takten i én runde. Under vognen ligger et gammelt bjørneskind fra truppen."
          en: "STR 12 tips the porridge pot: 2d6 damage to those nearest. If music is played, {prize} dances and every troll claps along for one round. Under the wagon lies the troupe's old bearskin rug."
        cache: {da: "under halmen i vognen", en: "under the straw in the wagon"}
    peace:
      da: "Lov at rense kattens navn: KAR 12, eller intet tjek, hvis heltene nævner to ledetråde eller spiller for {prize}. Så fortæller {leader}, hvad {leader:han|hun} så, og tilbyder at gå med som vidne eller give dem truppens gamle bjørneskind, som kan narre {patron}. Ved fiasko vil {leader} have saksene for det, ellers bliver der kamp."
      en: "Promise to clear the cat's name: CHA 12, or no check if the heroes cite two clues or play for {prize}. Then {leader} tells what {leader:he|she} saw, and offers to come as a witness or to give them the troupe's old bearskin, which will fool {patron}. On a failure {leader} wants the traps in return, or there is a fight."
    endings:
      caught:
        name: {da: "Hunden bliver afsløret", en: "The dog is exposed"}
        text:
          da: "{herder} går fri. {patron} betaler. Lever hunden, får heltene et reb, for selv kan {patron:han|hun} ikke. De må gerne beholde den i stedet, og en trold kan altid bruge en kat til."
          en: "{herder} is cleared. {patron} pays and, if the dog lives, hands the heroes a rope, unable to do it. They may keep the dog instead, and a troll can always use a second cat."
        loose_end:
          who: herder
          text:
            da: "{herder} spiller på torvet og har lært sig en vise om heltene og hunden. Den skaffer dem gratis kost og logi, og {herder:han|hun} deler hatten med dem: 15 gs."
            en: "{herder} is playing in the square and has made a song about the heroes and the dog. It earns them free bed and board, and {herder:he|she} shares the hat with them: 15 gp."
      hushed:
        name:
          da: "Ulvene jages væk, og heltene tier om hunden"
          en: "The wolves are driven off, and nobody mentions the dog"
        text:
          da: "Ulvene får hele skylden. {patron} sætter hængelås på folden, ser ingen i øjnene og betaler halvanden gang lønnen. Byen mener stadig, at {herder} glemte at lukke, og hyrden bliver afskediget."
          en: "The wolves take all the blame. {patron} padlocks the fold, meets nobody's eye and pays half as much again. The town still thinks {herder} forgot the gate, and the shepherd is dismissed."
        pay: 150
      skin:
        name: {da: "Heltene leverer bare et skind", en: "The heroes merely deliver a skin"}
        text:
          da: "Om morgenen ligger der tyve døde får, og {hound} finder dem alle sammen. {patron} betaler halvt og udlover en dusør for den anden bjørn. Er {prize} død, kalder troldene på mis hele natten."
          en: "In the morning twenty sheep lie dead, and {hound} finds every one. {patron} pays half and posts a bounty on the other bear. If {prize} is dead, the trolls call for Puss all night."
        pay: 50
        loose_end:
          who: patron
          text:
            da: "{patron} har mistet hele flokken og sælger uldsokker fra en trækvogn. {patron:Han|Hun} kræver 20 gs tilbage, ellers hører hele byen om jagten: ulempe på KAR her. Hunden er blevet meget tyk."
            en: "{patron} has lost the whole flock and sells woollen socks from a handcart. {patron:He|She} wants 20 gp back, or the whole town hears of the hunt: disadvantage on CHA here. The dog has grown very fat."
      empty:
        name: {da: "Hverken skind eller morder", en: "Neither skin nor killer"}
        text:
          da: "{herder} hæfter for fårene og får syv års tjeneste hos {patron}. Drabene fortsætter. Hunden får en medalje for at finde nummer halvtreds."
          en: "{herder} is held liable and bound to {patron} for seven years. The killings go on. The dog gets a medal for finding number fifty."
        pay: 0
    loose_end:
      who: patron
      text:
        da: "{patron} står på markedet med et kuld hvalpe, som lå gemt i laden i {town}. De er røde, har gule ulveøjne og har allerede åbnet deres kurv to gange. For 10 gs får heltene en, der giver fordel på at følge spor og stjæler 1 ration om ugen."
        en: "{patron} is at the market with a litter of puppies found hidden in the barn in {town}. They are red, have yellow wolf's eyes and have opened their basket twice already. For 10 gp the heroes get one that gives advantage on tracking and steals 1 ration a week."
