plots:
  the-heirs-shoe:
    name: {sv: Arvskon, en: The Heir's Shoe}
    text:
      sv: "En fånge hålls i högsätet, och lösen är ett enda steg."
      en: "A captive is kept in the high seat, and the ransom is a single step."
    goal: rescue
    levels: [1, 5]
    landscapes: [forest, hills, mountains, marsh, plains, coast]
    roles:
      patron:
        where: town
        trade: weaver
        idle: true
        about: {sv: "vävare, inflyttad", en: "weaver, an incomer"}
        text:
          sv: "{leader's} fosterbarn och arvinge. Ombads välja en ersättare och teg, men såg mot {prize's} dörr."
          en: "{leader's} foster child and heir. Asked to pick a substitute, {patron:he|she} said nothing, but looked at {prize's} door."
        manner:
          sv: "Håller blicken i golvet, som om den kunde skada någon."
          en: "Keeps both eyes on the floor, as if they might hurt someone."
        want: {sv: "Att få det ogjort, och ändå leva.", en: "To have it undone, and still live."}
        tie:
          sv: "Går varje natt fram till {prize's} tröskel och vänder."
          en: "Walks to {prize's} threshold every night, and turns back."
      leader:
        where: heart
        among: [fredlos, barsark, rovarhovding, jarl]
        about: {sv: dråpare med en skuld, en: a killer with a debt}
        text:
          sv: "Har älskat en enda varelse och offrar vem som helst för den. Ljuger aldrig, men utelämnar."
          en: "Has loved one creature, and will spend anyone else for it. Never lies, but leaves things out."
        manner:
          sv: "Hövisk som en värd. Ser på folks fötter."
          en: "Courteous as a host. Looks at people's feet."
        want: {sv: "Att hålla eden och behålla barnet.", en: "To keep both the oath and the child."}
        found:
          sv: "{leader} har tagit den lägsta platsen, nedanför sin fånge, och synar era fötter. ”Gäster. Så bra. Då finns det fler att välja på.”"
          en: "{leader} has taken the lowest place, below the captive, and studies your feet. “Guests. Good. That makes more to choose from.”"
      prize:
        where: heart
        trade: farmer
        about: {sv: "bortförd från {town}", en: "carried off from {town}"}
        text:
          sv: "Har bjudits frihet för ett steg och vägrat, för så billigt är ingenting. Såg vart {patron} tittade."
          en: "Has been offered freedom for one step and refused, for nothing is that cheap. Saw where {patron} looked."
        manner: {sv: "Hes av trötthet. Sitter på sina fötter.", en: "Hoarse with weariness. Sits on both feet."}
        want: {sv: "Att få veta varför just jag.", en: "To be told: why me?"}
        found:
          sv: "{prize} sitter i högsätet, barfota, i en dyrbar mantel och med ett rep om livet, och har knappt fått sova. ”Ta inte emot något här.”"
          en: "{prize} sits in the high seat, barefoot, in a costly cloak and roped at the waist, and has hardly been let sleep. “Accept nothing here.”"
      avenger:
        where: road
        trade: noble
        gender: woman
        about: {sv: den dräptes mor, en: the slain man's mother}
        text:
          sv: "Svor att skona {leader} och att inte gå hem utan arvingen. Är trött på sitt hat men bryter ingen ed."
          en: "Swore to spare {leader}, and not to go home without the heir. Is tired of her hatred, but breaks no oath."
        manner: {sv: "Säger eder ordagrant, och två gånger.", en: "Quotes oaths word for word, and twice."}
        want: {sv: "Att få gå hem.", en: "To go home."}
    truth:
      sv: "För nio vintrar sedan dräpte {leader} {avenger's} son och köpte sitt liv med en ed: om nio år får du min arvinge. Arvingen är {patron}, som gömdes i {town}. Men arvinge är den som sist steg i {leader's} arvsko. Därför har {leader} rövat {prize}, som ska ta steget och dö i fosterbarnets ställe. {patron} ångrar sig och har lejt hjältarna. Ingen har tänkt på att också {avenger} har fötter: som arvinge kunde hon gå hem med sig själv."
      en: "Nine winters ago {leader} slew {avenger's} son, and bought {leader:his|her} life with an oath: in nine years you shall have my heir. The heir is {patron}, who was hidden in {town}. But the heir is whoever last stepped into {leader's} shoe of adoption. So {leader} has seized {prize}, to take that step and die in the foster child's place. {patron} repents, and has hired the heroes. Nobody has thought that {avenger} has feet too: as the heir, she could go home with herself."
    course:
      - sv: "{patron} lejer hjältarna, men spåren går förbi {patron:hans|hennes} egen dörr."
        en: "{patron} hires the heroes, but the tracks pass {patron:his|her} own door."
      - sv: "På vägen möter de {avenger}, som ska driva in en skuld."
        en: "On the road they meet {avenger}, who has a debt to collect."
      - sv: "I {site} får {prize} gå fri, om bara någon stiger i en sko."
        en: "At {site}, {prize} may go free if only someone steps into a shoe."
      - sv: "Utanför frågar {avenger} vem arvingen är."
        en: "Outside, {avenger} asks who the heir is."
    hook:
      sv: "På {inn} lägger någon en pung framför er utan att se upp. ”Jag heter {patron}. {leader} kom om natten och tog {prize}. Nu vaktar {band} fången i {site}. Om {deadline} är det för sent, fråga inte hur jag vet. Ni får {pay}, det är allt jag äger. Spåren syns ännu, om ni måste se dem. Och ta inga gåvor där, vad de än bjuder.”"
      en: "At {inn}, someone lays a purse before you without looking up. “My name is {patron}. {leader} came by night and took {prize}. Now {band} guard the captive at {site}. In {deadline} it will be too late, do not ask how I know. You shall have {pay}, which is all I own. The tracks still show, if you must see them. And take no gifts there, whatever is offered.”"
    terms:
      sv: "Lösen? ”Ingen är begärd.” Varför {prize}? ”Det kunde ha blivit vem som helst.” Om spåren: ”{leader} fostrade mig. Jag sa ingenting. Jag bara tittade.” Resten kräver Inflytande, Motstånd 12, ett försök. {patron} vågar inte följa med."
      en: "Ransom? “None is asked.” Why {prize}? “It could have been anyone.” About the tracks: “{leader} fostered me. I said nothing. I only looked.” The rest takes Influence, Motstånd 12, one try. {patron} dares not come along."
    hurry:
      by: site
      spare: 1
      text:
        sv: "Skulden förfaller om {deadline}, och längre orkar inte {prize} vägra."
        en: "The debt falls due in {deadline}, and {prize} can refuse no longer than that."
      late:
        sv: "{prize} har stigit i skon och lämnas ut nästa gryning. {leader} bjuder inget steg: +3 Motstånd på allt Inflytande mot {leader:honom|henne}."
        en: "{prize} has stepped into the shoe, and is handed over next dawn. {leader} offers no step: +3 Motstånd on all Influence with {leader:him|her}."
    town:
      sight:
        sv: "En dörr ligger på marken, och innanför står ett par skor kvar. Mitt emot är luckorna stängda, och ingen vävstol hörs."
        en: "A door lies on the ground, and inside it a pair of shoes still stands. Across the way the shutters are closed, and no loom is heard."
      trouble:
        sv: "{leader} har tagit {prize} och ingenting annat. Ingen förstår varför, och alla sover påklädda."
        en: "{leader} has taken {prize}, and nothing else. Nobody understands why, and everyone sleeps dressed."
    rumours:
      - text:
          sv: "{patron} kom hit för nio vintrar sedan och visste inte hur man hälsar."
          en: "{patron} came here nine winters ago, and did not know how to greet people."
        true: true
        note: {sv: "{leader} hade aldrig lärt ut det.", en: "{leader} had never taught that."}
      - text:
          sv: "Varje midvinter ligger det silver på {patron's} tröskel."
          en: "Every midwinter there is silver on {patron's} threshold."
        true: true
        note: {sv: "Det är hjältarnas lön.", en: "That is the heroes' pay."}
      - text:
          sv: "{leader} röt åt de sina att akta fångens fötter."
          en: "{leader} roared at the others to mind the captive's feet."
        true: true
        note: {sv: "Steget måste tas på egna ben.", en: "The step must be taken unaided."}
      - text:
          sv: "En gammal kvinna har frågat i tre bygder om {leader} har barn."
          en: "An old woman has asked in three districts whether {leader} has children."
        true: true
        note: {sv: "Det är {avenger}. Ingen visste.", en: "That is {avenger}. Nobody knew."}
      - text:
          sv: "{prize} var i maskopi med dem och gick självmant."
          en: "{prize} was in league with them, and went willingly."
        true: false
        note: {sv: "Det är nagelmärken i dörrposten.", en: "There are nail marks in the doorpost."}
      - text:
          sv: "{leader} göder sina fångar och äter dem."
          en: "{leader} fattens captives and eats them."
        true: false
        note: {sv: "Den här behövs levande.", en: "This one is needed alive."}
    clues:
      town:
        name: {sv: Två dörrar, en: Two doors}
        text:
          sv: "Spåren går först till {patron's} dörr, som är hel. Där stod {leader} länge, tätt intill någon barfota med sex tår på höger fot. Sedan går de spikrakt över till {prize}. {patron's} högra sko är bredare än den vänstra."
          en: "The tracks go first to {patron's} door, which is whole. {leader} stood there long, close to someone barefoot with six toes on the right foot. Then they run dead straight across to {prize's}. {patron's} right shoe is wider than the left."
        shows:
          sv: "{leader} känner {patron} och valde sitt offer där."
          en: "{leader} knows {patron}, and chose the victim there."
      road:
        name: {sv: De två ederna, en: The two oaths}
        text:
          sv: "”Jag hade {leader} under yxan, för min sons skull. {leader:Han|Hon} svor: om nio år får du min arvinge. Jag svor att skona {leader:honom|henne} och att inte gå hem utan arvingen. Inte gå hem utan arvingen. Vem det är vet jag inte. Yxan har jag kvar, och sonens hög väntar.”"
          en: "“I had {leader} under the axe, for my son. {leader:He|She} swore: in nine years you shall have my heir. I swore to spare {leader:him|her}, and not to go home without the heir. Not to go home without the heir. Who it is I do not know. I still have the axe, and my son's mound is waiting.”"
        shows:
          sv: "Arvingen ska dö, men ingen ed kräver det."
          en: "The heir is to die, but no oath demands it."
      site:
        name: {sv: Fotspåret i leran, en: The footprint in clay}
        text:
          sv: "En lerplatta, omsorgsfullt bäddad i mossa, med avtrycket av en barnfot med sex tår. Runt kanten står: ”Den som sist steg i skon och sa sitt namn är min, till gods och till skuld. Den förra går fri.”"
          en: "A clay slab, carefully bedded in moss, with the print of a child's foot with six toes. Round the rim it says: “Whoever last stepped in the shoe and spoke their name is mine, for goods and for debts. The one before goes free.”"
        shows:
          sv: "En sko utser arvingen, och nu är det {patron}."
          en: "A shoe makes the heir, who is now {patron}."
    scenes:
      the-creditor:
        at: road
        name: {sv: Den tomma hästen, en: The empty horse}
        text:
          sv: "En gammal kvinna i utslitna skor leder en sadlad häst som ingen rider. Efter henne går tysta karlar med spjut. ”Ska ni till {site}? Då har vi samma väg. Jag ska hämta något.”"
          en: "An old woman in worn-out shoes leads a saddled horse that nobody rides. Silent men with spears walk behind her. “Bound for {site}? Then we go the same way. I have something to collect.”"
        secret:
          sv: "Det är {avenger}, som inte har varit hemma på nio år. Hon berättar för den som frågar, slår läger utanför {site} och hjälper inte till i strid. Hon vet inget om skon eller {prize}."
          en: "This is {avenger}, who has not been home for nine years. She tells anyone who asks, camps outside {site}, and gives no help in a fight. She knows nothing of the shoe or of {prize}."
        options:
          - text: {sv: Fråga om sonen och gården, en: Ask about her son and her farm}
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "”Jag har ett barnbarn som jag aldrig har sett.” Ni har Fördel på Inflytande mot henne."
              en: "“I have a grandchild I have never seen.” You have Fördel on Influence with her."
            failure: {sv: "Hon tiger resten av vägen.", en: "She is silent for the rest of the way."}
          - text: {sv: Tänk efter vad lagen säger om arv, en: Think what the law says of heirs}
            check: {who: one, roll: information, against: 6}
            success:
              sv: "Vem som helst kan ledas in i en ätt, även en fiende. Arvingen kan kräva ut godset genast."
              en: "Anyone can be adopted, even an enemy. The heir may claim the goods at once."
            failure: {sv: "Ni minns bara att skulder ärvs.", en: "You recall only that debts are inherited."}
      the-welcome:
        at: gate
        name: {sv: Gäst eller tjuv, en: Guest or thief}
        text:
          sv: "På tröskeln står ett tråg med vatten, och bakom det väntar {band}. En röst kommer inifrån: ”Gäster går barfota här. Den som går skodd är en tjuv.”"
          en: "A trough of water stands on the threshold, and behind it wait {band}. A voice comes from within: “Guests go barefoot here. Whoever comes shod is a thief.”"
        secret:
          sv: "Gästfriden är äkta och gäller tills någon drar vapen, stjäl eller löser fången. De skodda anfalls."
          en: "The guest-right is real, and holds until someone draws a weapon, steals or unties the captive. The shod are attacked."
        fight: true
        options:
          - text: {sv: Lämna skorna och tvätta fötterna, en: Leave your shoes and wash your feet}
            success:
              sv: "{band} släpper fram er överallt. Barfota har ni Nackdel på Rörlighet."
              en: "{band} let you by everywhere. Barefoot, you have Nackdel on Mobility."
          - text: {sv: Ta er in en annan väg, en: Find another way in}
            check: {who: each, roll: rorlighet, against: 6}
            success: {sv: "Du kommer in osedd.", en: "You get in unseen."}
            failure: {sv: "Du blir sedd: av med skorna, eller slåss.", en: "You are seen: shoes off, or fight."}
      one-step:
        at: heart
        name: {sv: Ett steg, en: One step}
        text:
          sv: "”Jag begär ingen lösen. Någon stiger i skon och säger sitt namn, {prize} eller en av er. Sedan går ni alla ut härifrån, och den som tog steget får 30 silver. Det är en gammal sed i min ätt.”"
          en: "“I ask no ransom. Someone steps into the shoe and speaks their name, {prize} or one of you. Then you all walk out of here, and whoever took the step gets 30 silver. It is an old custom of my family.”"
        secret:
          sv: "På en rak fråga svarar {leader} sant, men röjer aldrig {patron}. Steget gäller bara om det tas på egna ben av någon som kan säga sitt namn. Ingen ärver sig själv, och {band} går inte nära skon. Löses {prize} utan lov slåss {leader} till döden."
          en: "{leader} answers a straight question truly, but never gives {patron} away. The step counts only if taken unaided by someone who can speak their name. Nobody is their own heir, and {band} will not go near the shoe. If {prize} is untied without leave, {leader} fights to the death."
        options:
          - text: {sv: Någon tar steget, en: Someone takes the step}
            success:
              sv: "{leader} håller ord, följer er ut och ropar namnet till {avenger}. Skon blir stående och går att ta med."
              en: "{leader} keeps the bargain, sees you out and calls the name to {avenger}. The shoe is left standing, and can be taken along."
          - text: {sv: "Föreslå {avenger} som arvinge", en: "Propose {avenger} as the heir"}
            check: {who: one, roll: inflytande, against: 9}
            success:
              sv: "{leader} löser {prize} och följer med ut, med skon. Säger ni att {patron} har lejt er behövs inget slag."
              en: "{leader} frees {prize} and comes out with you, and the shoe. Say that {patron} hired you, and no roll is needed."
            failure:
              sv: "”Allt jag äger, till henne?” Ta steget, slåss, eller hämta hit henne och försök en gång till."
              en: "“All I own, to her?” Take the step, fight, or fetch her in and try once more."
      the-reckoning:
        at: exit
        name: {sv: "Vem är arvingen?", en: "Who is the heir?"}
        text:
          sv: "Utanför står spjuten i en halvcirkel. {avenger} drar åt sadelgjorden på den tomma hästen och ser på er, en i taget. ”Vem av er ska rida?”"
          en: "Outside, the spears stand in a half circle. {avenger} tightens the girth of the empty horse and looks at you, one by one. “Which of you is to ride?”"
        secret:
          sv: "Hon kräver arvingen nu, även en nyss utbytt och även om {leader} är död. Skon verkar också då. Får hon inget namn tar hon {prize}, som bär manteln: slut 2. Får hon {patron's} följer hon med till {town}: slut 3. En hjälte ger slut 5. Besegras hennes folk blir det slut 4."
          en: "She claims the heir now, even a new one, and even if {leader} is dead. The shoe works then too. Given no name she takes {prize}, who wears the cloak: ending 2. Given {patron's}, she follows to {town}: ending 3. A hero gives ending 5. If her men are beaten, it is ending 4."
        foes: [bonde, soldat, hirdman]
        options:
          - text: {sv: "Bjud henne skon; citerar ni hennes ed är Motståndet 6", en: "Offer her the shoe; if you quote her oath the Motstånd is 6"}
            check: {who: one, roll: inflytande, against: 9}
            success:
              sv: "Hon drar av sig sin utslitna sko, stiger i och säger sitt namn: slut 1."
              en: "She pulls off her worn-out shoe, steps in and speaks her name: ending 1."
            failure:
              sv: "”Barn till min sons bane?” Hon gör det bara om en av er svär att sköta högen varje år. Annars får ni lämna ut någon eller slåss."
              en: "“Child of my son's killer?” She does it only if one of you swears to tend the mound every year. Otherwise give someone up, or fight."
          - text: {sv: Säg att arvingen är död, en: Say that the heir is dead}
            check: {who: one, roll: inflytande, against: 12}
            success:
              sv: "Då kan hon aldrig gå hem. Hon går för att leta efter graven: slut 4."
              en: "Then she can never go home. She leaves to look for the grave: ending 4."
            failure: {sv: "Spjuten fälls. Ge henne ett namn eller slåss.", en: "The spears come down. Give her a name, or fight."}
      the-look:
        at: return
        name: {sv: Blicken, en: The look}
        text:
          sv: "{patron} har hängt upp den fallna dörren igen och väntar bredvid den, klädd för en resa. För första gången ser {patron:han|hon} rakt på er."
          en: "{patron} has rehung the fallen door and waits beside it, dressed for a journey. For the first time {patron:he|she} looks straight at you."
        secret:
          sv: "{patron} har bestämt sig och går med {avenger} om hon kommer. Är {prize} med, frågar {prize:han|hon} hjältarna om blicken betydde något."
          en: "{patron} has decided, and goes with {avenger} if she comes. If {prize} is there, {prize:he|she} asks the heroes whether the look meant anything."
        options:
          - text: {sv: Säg som det var, en: Tell it as it was}
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "{prize} tiger länge och säger sedan att dörren hänger snett. De rättar till den ihop."
              en: "{prize} is long silent, then says that the door hangs crooked. They set it right together."
            failure: {sv: "{patron} måste lämna {town} före vintern.", en: "{patron} must leave {town} before winter."}
          - text: {sv: Tig, en: Say nothing}
            success: {sv: "Det nämns aldrig, och glöms aldrig.", en: "It is never mentioned, and never forgotten."}
    site:
      among: [hill-fort, deserted-farm, old-temple]
      past:
        sv: "Här fann {leader} ett utsatt barn i snön och lät bli att gå förbi. Barnet växte upp i de övergivna rummen och skickades bort dagen efter eden."
        en: "Here {leader} found a child left out in the snow, and failed to walk past. The child grew up in the abandoned rooms, and was sent away the day after the oath."
      traces:
        corners:
          sv: "Varje vass kant i knähöjd är lindad med fäll, för länge sedan."
          en: "Every sharp edge at knee height was padded with fleece, long ago."
        loom:
          sv: "En barnvävstol av pilskaft, med en trasa halvfärdig."
          en: "A child's loom made of arrow shafts, with a rag half woven."
        winters:
          sv: "Nio skåror i väggen. Den sista är huggen så djupt att väggen har spruckit."
          en: "Nine notches in the wall. The last is cut so deep that the wall has split."
      band:
        open: true
        name: {sv: följeslagarna, en: the retainers}
        text:
          sv: "De lyder {leader} av skräck och har aldrig sett {leader:honom|henne} rädd förut. De följer barfota gäster tätt i hälarna och anfaller de skodda. I strid spärrar de vägen ut, och fången rör de aldrig."
          en: "They obey {leader} out of dread, and have never seen {leader:him|her} afraid before. They follow at the heels of barefoot guests, and attack the shod. In a fight they block the way out, and they never touch the captive."
        followers: [fredlos, stratrovare, barsark, hirdman]
        signs:
          ox:
            sv: "Resterna av en oxe. Bara höger framben är flått."
            en: "What is left of an ox. Only the right foreleg has been skinned."
          drag:
            sv: "Två fåror i golvet, efter hälar som spjärnade emot."
            en: "Two furrows in the floor, from heels that dug in."
          gifts:
            sv: "En fin kam och en honungskaka, slängda i väggen."
            en: "A fine comb and a honey cake, flung at the wall."
          watch:
            sv: "En nedlegad vaktplats, med uppsikt inåt."
            en: "A flattened watching place, facing inwards."
        doings:
          feet: {sv: "Stirrar på fötterna på alla som kommer.", en: "Staring at the feet of all who come."}
          noise: {sv: "För oväsen, så att fången inte ska somna.", en: "Making a din, to keep the captive awake."}
          cowering: {sv: "Håller sig undan från {leader}.", en: "Keeping out of {leader's} way."}
          road: {sv: "Lyssnar efter hovslag.", en: "Listening for hooves."}
      lair:
        name: {sv: Arvsalen, en: The hall of the heir}
        shape: long
        things: [chair, table]
        text:
          sv: "Det är dukat till gille, men maten har stått i dagar. Ett högsäte är hopfogat av rövat gods. Framför det, mitt på golvet, står en enda stor sko av rå oxhud."
          en: "A feast is laid, but the food has stood for days. A high seat has been knocked together from plunder. Before it, in the middle of the floor, stands one great shoe of raw oxhide."
        key_words: {sv: "högsäte, sko", en: "high seat, shoe"}
        detail:
          sv: "Skon är gammal och nyss lagad, och rymmer vilken fot som helst. Information, Motstånd 9: med en sådan leds en främling in i ätten. Repet tar en handling att skära av."
          en: "The shoe is old and newly patched, and will take any foot. Information, Motstånd 9: with such a shoe a stranger is made an heir. The rope takes one action to cut."
        cache: {sv: under högsätet, en: under the high seat}
      suits:
        rooms: [stone-maze, lifting-stones, sod-arch, dried-fish, antler-heap, ash-floor, foxfire, drip-bowls,
          yule-masks, ski-store, split-trunk, bear-grave, fallen-roof, byre, whey-cellar, drying-kiln,
          killing-lane, straw-garrison, water-measure, grain-pits, wall-offering, tarred-gallery, retired-gods,
          lot-cloth, wooden-limbs, offering-spring]
        traps: [rotten-planks, bone-rattle, glazed-slope, sleep-thorn, hanging-roof]
        mysteries: [oath-hand, heavy-child, frozen-words, board-game, last-ember]
        wonders: [snow-indoors, painted-reindeer, sleeping-swallows, herding-call]
    peace:
      sv: "Låt {avenger} stiga i skon, så hålls båda ederna och hon får allt {leader} äger. Det kräver Inflytande, Motstånd 9, mot var och en. {leader} ger med sig utan slag av att höra vem som lejde hjältarna, och mot {avenger} är det 6 om hennes ed citeras."
      en: "Have {avenger} step into the shoe: both oaths are kept, and she gets all that {leader} owns. It takes Influence, Motstånd 9, with each. {leader} yields with no roll on hearing who hired the heroes, and with {avenger} it is 6 if her oath is quoted."
    endings:
      own-heir:
        name: {sv: "{avenger} blir arvingen", en: "{avenger} becomes the heir"}
        text:
          sv: "Hon sitter upp på den tomma hästen och rider hem med arvingen. Det hjältarna redan har tagit får de behålla, resten är hennes. {prize} kommer hem. Lever {leader} är {leader:han|hon} utfattig och lika farlig, men rör aldrig {town}."
          en: "She mounts the empty horse, and rides home with the heir. The heroes keep what they have already taken, and the rest is hers. {prize} comes home. If alive, {leader} is destitute and as dangerous as ever, but never touches {town}."
        loose_end:
          who: avenger
          text:
            sv: "{avenger} är här med ett barnbarn och betalar av {leader's} gamla skulder, som hon också ärvde. Hon ger 20 silver till den som bär ut boten åt en änka som kastar sten (Inflytande, Motstånd 6)."
            en: "{avenger} is here with a grandchild, paying off {leader's} old debts, which she also inherited. She gives 20 silver to whoever gets a stone-throwing widow to accept her wergild (Influence, Motstånd 6)."
      stand-in:
        name: {sv: "{prize} lämnas ut eller överges", en: "{prize} is given up or abandoned"}
        text:
          sv: "Hästen får sin ryttare, som frågar hela vägen vad {prize:han|hon} har gjort. Vid högen faller yxan, och {avenger} går hem och mår inte bättre. {patron} lever länge och ser aldrig på någon."
          en: "The horse has its rider, who asks all the way what {prize:he|she} has done. At the mound the axe falls, and {avenger} goes home and feels no better. {patron} lives long, and never looks at anyone."
        pay: 0
      true-heir:
        name: {sv: "{patron} lämnas ut", en: "{patron} is given up"}
        text:
          sv: "{prize} kommer hem. {patron} betalar, lämnar nyckeln och sitter upp utan hjälp. Har hjältarna skon kan de bjuda {avenger} den en sista gång (Inflytande, Motstånd 9, ger slut 1). Annars får högen sitt, och lever {leader} lär {leader:han|hon} sig deras namn."
          en: "{prize} comes home. {patron} pays, leaves the key and mounts unaided. If the heroes have the shoe, they may offer it to {avenger} one last time (Influence, Motstånd 9, gives ending 1). Otherwise the mound has its due, and {leader}, if alive, learns their names."
      unpaid-debt:
        name: {sv: "{avenger} får ingen", en: "{avenger} gets nobody"}
        text:
          sv: "{prize} kommer hem, och skulden står kvar. Hon, eller hennes ätt efter henne, går vidare från bygd till bygd med en tom häst. Arvingen sover aldrig mer med ryggen mot dörren."
          en: "{prize} comes home, and the debt stands. She, or her kin after her, goes on from district to district with an empty horse. The heir never again sleeps facing away from the door."
      hero-heir:
        name: {sv: En hjälte går som arvinge, en: A hero goes as the heir}
        text:
          sv: "{prize} kommer hem. Den som kan slåss får holmgång på stället, mot en av hennes karlar, tills någon är Sänkt. Vinner hjälten följer hen med till hennes dörr och är sedan fri. Annars blir det sju år som träl, eller 100 silver i bot."
          en: "{prize} comes home. One who can fight is granted a duel on the spot, against one of her men, until either is Sänkt. A hero who wins sees her to her door, and is then free. Otherwise it is seven years as a thrall, or 100 silver in wergild."
    loose_end:
      who: avenger
      text:
        sv: "{avenger}, eller en dotter i hennes ställe, låter rista en sten över sonen och vill veta av hjältarna hur allt gick till. Sanningen ger 10 silver. En lögn kräver Inflytande, Motstånd 9, och står sedan i sten."
        en: "{avenger}, or a daughter in her place, is having a stone cut for the son, and wants the heroes to say how it all went. The truth earns 10 silver. A lie takes Influence, Motstånd 9, and then stands in stone."
