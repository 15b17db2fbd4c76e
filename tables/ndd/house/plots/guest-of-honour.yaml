plots:
  guest-of-honour:
    name:
      da: "Æresgæsten"
      en: "The Guest of Honour"
    text:
      da: "Byens vanskeligste gamle menneske er bedt til troldebryllup og skal følges derop."
      en: "The town's most difficult elder is invited to a troll wedding and needs taking there."
    goal: escort
    levels: [1, 10]
    landscapes: [forest, hills, mountains]
    roles:
      patron:
        where: town
        trade: smith
        about:
          da: "smed"
          en: "smith"
        text:
          da: "Er en skifting, men døbt, og tåler derfor sol. Har vidst det hele siden sit ottende år og tier for ikke at såre {prize}."
          en: "Is a changeling, but christened, and so can bear the sun. Has known since the age of eight, and keeps quiet to spare {prize}."
        manner:
          da: "Enorm og blid. Sætter sig altid meget forsigtigt."
          en: "Enormous and gentle. Always sits down very carefully."
        want:
          da: "At få {prize} helskindet hjem igen."
          en: "To have {prize} safely home again."
        tie:
          da: "Bærer {prize} i kirke hver søndag, med stol og det hele."
          en: "Carries {prize} to church every Sunday, chair and all."
      prize:
        where: party
        trade: weaver
        kin: patron
        about:
          da: "{patron's} gamle {prize:far|mor}"
          en: "{patron's} old {prize:father|mother}"
        text:
          da: "Har altid vidst det og tier for ikke at såre {patron}. Slås ikke og går ikke selv. Lænestolen kræver to bærere, som har ulempe på BEH."
          en: "Has always known, and keeps quiet to spare {patron}. Does not fight, and does not walk. The armchair takes two bearers, who have disadvantage on DEX."
        manner:
          da: "Klager over træk, maden og heltenes holdning. Kalder dem alle »du der«."
          en: "Complains of draughts, the food and the heroes' posture. Calls them all “you there”."
        want:
          da: "At beholde det barn, {prize:han|hun} fik."
          en: "To keep the child {prize:he|she} was given."
        tie:
          da: "Sender stadig {patron} i seng klokken ni."
          en: "Still sends {patron} to bed at nine."
      leader:
        where: heart
        among: [ogre, skovtrold, bjergtrold, jaette, rimturs]
        about:
          da: "bryllupsvært"
          en: "host of the wedding"
        text:
          da: "Byttede sin svage unge væk i et hungerår. Vil bare høre, hvordan det gik, men er elendig til at skrive breve."
          en: "Swapped away a sickly whelp in a famine year. Only wants to hear how it turned out, but is hopeless at letters."
        manner:
          da: "Hvisker, så det drysser fra loftet."
          en: "Whispers so that the roof sheds dust."
        want:
          da: "At vide, om den lille fik nok at spise."
          en: "To know whether the little one got enough to eat."
        found:
          da: "Bukker for {prize}, kigger forgæves efter én mere bag heltene og tør ikke spørge."
          en: "Bows to {prize}, looks in vain for one more behind the heroes, and dares not ask."
      fosterling:
        where: heart
        trade: herder
        about:
          da: "aftenens {fosterling:brudgom|brud}"
          en: "the {fosterling:groom|bride}"
        text:
          da: "{prize's} kødelige barn, nu fyrre år og lykkelig. Skal giftes med en genert trold fra nabobjerget."
          en: "{prize's} child by birth, now forty and happy. Is marrying a shy troll from the next mountain."
        manner:
          da: "Har {prize's} næse og klager over træk."
          en: "Has {prize's} nose and complains of draughts."
        want:
          da: "At have begge sine familier med, bare én aften."
          en: "To have both families there, for just one evening."
        found:
          da: "Sidder på tre puder med en påsyet kohale og holder sin trold i lillefingeren."
          en: "Sits on three cushions, wearing a sewn-on cow's tail and holding {fosterling:his|her} troll by the little finger."
      speech:
        where: party
        name:
          da: "talen"
          en: "the speech"
        about:
          da: "212 tætskrevne sider"
          en: "212 closely written pages"
        text:
          da: "Alt om {patron's} opvækst. Varer til solopgang. {prize} sidder på den, men kan den også udenad."
          en: "Everything about {patron's} upbringing. Lasts until sunrise. {prize} sits on it, but also has it by heart."
    truth:
      da: "For fyrre år siden byttede {leader} sin unge for {prize's} spædbarn. Ungen er {patron}; barnet er {fosterling}, som nu skal giftes. I indbydelsen stod »så gør vi regnskabet op«, og {prize} tror, at {patron} skal leveres tilbage. Ingen trold må rejse sig, mens æresgæsten taler, og morgensol gør denne slægt til sten. Så {prize} vil få heltene til at åbne røglemmen og selv tale til solopgang. Men {leader} vil kun sige tak."
      en: "Forty years ago {leader} swapped a whelp for {prize's} baby. The whelp is {patron}; the baby is {fosterling}, now to be married. The invitation said “then we shall settle up”, and {prize} thinks that {patron} is to be handed back. No troll may rise while the guest of honour speaks, and morning sun turns this family to stone. So {prize} means to have the heroes open the smoke hatch, and to talk until sunrise. But {leader} only wants to say thank you."
    course:
      - da: "{patron} hyrer heltene til at bære {prize}."
        en: "{patron} hires the heroes to carry {prize}."
      - da: "Ved et vadested blæser {speech} fra hinanden."
        en: "At a ford, {speech} blows apart."
      - da: "I {site} skal heltene gennem et troldebryllup med æresgæsten i behold."
        en: "In {site} the heroes must get the guest of honour through a troll wedding."
      - da: "{prize} beder om frisk luft og tager ordet. Solen nærmer sig."
        en: "{prize} asks for fresh air and begins to speak. The sun draws near."
      - da: "{patron} venter på hjemvejen med noget at tilstå."
        en: "{patron} waits on the road home with something to confess."
    hook:
      da: "Døren til {inn} bliver mørk, og smeden kommer ind på skrå. »Jeg hedder {patron}. Min {prize:far|mor}, {prize}, er æresgæst ved et troldebryllup i {site} om {deadline} og har forbudt mig at tage med. Indbydelsen står ved smedjen. I får {pay} for at bære {prize:ham|hende} derop og hjem igen. Og undskyld på forhånd.«"
      en: "The doorway of {inn} darkens, and the smith comes in sideways. “My name is {patron}. My {prize:father|mother}, {prize}, is guest of honour at a troll wedding at {site} in {deadline}, and has forbidden me to come. The invitation is by the smithy. You get {pay} for carrying {prize:him|her} there and home again. And I apologise in advance.”"
    terms:
      da: "Er det farligt? »Ikke for gæster.« Hvilket regnskab? »{prize:Far|Mor} siger, det er en stavefejl.« Spurgt venligt til sin størrelse viser {patron} sin hale: »{prize:Far|Mor} ved det ikke.« {patron:Han|Hun} kender intet til planen og tør ikke tage med. {prize} indrømmer den kun, hvis heltene nævner både solen og {patron}: »Ville I da aflevere jeres?«"
      en: "Is it dangerous? “Not for guests.” Settle up what? “{prize:Father|Mother} says it's a spelling mistake.” Asked kindly about {patron:his|her} size, {patron} shows a tail: “{prize:Father|Mother} doesn't know.” {patron:He|She} knows nothing of the plan and dares not come along. {prize} admits it only if the heroes mention both the sun and {patron}: “Would you hand yours over?”"
    hurry:
      by: site
      spare: 1
      late_pay: 50
      text:
        da: "Brylluppet står om {deadline}, når solen er gået ned. Udebliver æresgæsten, flytter troldene festen til {town}."
        en: "The wedding is in {deadline}, after sunset. If the guest of honour stays away, the trolls move the feast to {town}."
      late:
        da: "Festen venter i tre nætter, men de første gæster er gået til {town} og har sat sig på kroen. Værten er stødt: ulempe på KAR over for trolde. Halvdelen af lønnen går til et nyt tag."
        en: "The feast waits three nights, but the first guests have gone to {town} and sat on the inn. The host is hurt: disadvantage on CHA with trolls. Half the pay goes on a new roof."
    town:
      sight:
        da: "Foran smedjen står en sten så stor som en ko, med skrift på og sløjfe om. Ved siden af sidder et lille gammelt menneske i en lænestol og ser på jer, som om I kom for sent."
        en: "Outside the smithy stands a stone the size of a cow, with writing on it and a bow round it. Beside it a small old person sits in an armchair, looking at you as if you were late."
      trouble:
        da: "Troldene har bedt {prize} til bryllup. Ingen andre vil bære {prize:ham|hende}; de har prøvet det før."
        en: "The trolls have asked {prize} to a wedding. Nobody else will carry {prize:him|her}; they have tried it before."
    rumours:
      - text:
          da: "Læs også bagsiden af den sten."
          en: "Read the back of that stone as well."
        true: true
        note:
          da: "Se ledetråden."
          en: "See the clue."
      - text:
          da: "{patron} var sådan et lille, lyst barn. Og så en morgen åd {patron:han|hun} vuggen."
          en: "{patron} was such a small, fair baby. Then one morning {patron:he|she} ate the cradle."
        true: true
        note:
          da: "Det var morgenen efter byttet."
          en: "That was the morning after the swap."
      - text:
          da: "{prize} har spurgt præsten tre gange, hvornår solen står op."
          en: "{prize} has asked the priest three times when the sun rises."
        true: true
        note:
          da: "Talen er målt af efter det."
          en: "The speech is timed to it."
      - text:
          da: "Da de ville drive trolden ud af {patron} med en gloende skovl, brækkede {prize} degnens arm."
          en: "When they tried to drive the troll out of {patron} with a hot shovel, {prize} broke the sexton's arm."
        true: true
        note:
          da: "{prize:Han|Hun} har altid vidst det."
          en: "{prize:He|She} has always known."
      - text:
          da: "Æresgæsten er den, de spiser til sidst."
          en: "The guest of honour is the one they eat last."
        true: false
        note:
          da: "De skal have grød."
          en: "They are having porridge."
      - text:
          da: "{prize} har aldrig holdt af et levende væsen."
          en: "{prize} has never been fond of a living creature."
        true: false
        note:
          da: "Der er 212 siders bevis på det modsatte."
          en: "There are 212 pages of proof to the contrary."
    clues:
      town:
        name:
          da: "Indbydelsen"
          en: "The invitation"
        text:
          da: "På stenen ved smedjen står: »KOM TIL BRYLLUP. TAG SMEDEN MED, SÅ GØR VI REGNSKABET OP.« På bagsiden står bordskikken: »INGEN REJSER SIG, MENS ÆRESGÆSTEN TALER. SLUT FØR SOL, VI TÅLER DEN IKKE.« Det sidste er streget under med skrædderkridt."
          en: "The stone by the smithy reads: “COME TO A WEDDING. BRING THE SMITH, THEN WE SHALL SETTLE UP.” On the back are the table manners: “NOBODY RISES WHILE THE GUEST OF HONOUR SPEAKS. FINISH BEFORE SUN, IT DISAGREES WITH US.” The last part is underlined in tailor's chalk."
        shows:
          da: "{prize} har et udestående med troldene og har bidt mærke i solen."
          en: "{prize} has a score to settle, and has taken note of the sun."
      road:
        name:
          da: "Side 212"
          en: "Page 212"
        text:
          da: "Et blad klasker i ansigtet på en helt: »… og derfor får I aldrig {patron} igen.« I margenen: »Få bærerne til at åbne lemmen. Læs langsomt. Her står solen op.«"
          en: "A page slaps into a hero's face: “… and that is why you shall never have {patron} back.” In the margin: “Have the porters open the hatch. Read slowly. Sun rises here.”"
        shows:
          da: "{patron} er troldenes barn, og {prize} vil forstene dem."
          en: "{patron} is the trolls' child, and {prize} means to petrify them."
      site:
        name:
          da: "Fyrre oste"
          en: "Forty cheeses"
        text:
          da: "Fyrre oste er stablet op ad væggen under en skiferplade: »REGNSKAB. ÉN FOR HVERT ÅR, DU MADEDE VORES. BEHOLD {patron:HAM|HENDE}. VI VIL BARE HØRE, HVORDAN DET GIK.« Pladen kan bæres."
          en: "Forty cheeses are stacked against the wall beneath a slate: “SETTLING UP. ONE FOR EACH YEAR YOU FED OURS. KEEP {patron:HIM|HER}. WE ONLY WANT TO HEAR HOW IT WENT.” The slate can be carried."
        shows:
          da: "Troldene kræver intet. De vil betale."
          en: "The trolls demand nothing. They mean to pay."
    scenes:
      ford:
        at: road
        name:
          da: "Vadestedet"
          en: "The ford"
        text:
          da: "Midt i en bæk forlanger {prize} at få vendt sin pude. Det er ingen pude. Et vindstød tager fat, og to hundrede ark letter. »Saml dem op! Og lad være med at læse!«"
          en: "In the middle of a stream, {prize} demands to have the cushion turned. It is no cushion. A gust takes hold, and two hundred sheets fly up. “Pick them up! And do not read them!”"
        secret:
          da: "Side 212 rammer en helt uanset hvad. Resten handler om {patron's} første tand, anden tand og tredje række tænder. Vil heltene vende om, minder {prize} dem om, at så kommer troldene til {town}."
          en: "Page 212 hits a hero regardless. The rest is about {patron's} first tooth, second tooth and third row of teeth. If the heroes would turn back, {prize} reminds them that the trolls will then come to {town}."
        options:
          - text:
              da: "Fang siderne"
              en: "Catch the pages"
            check: {who: one, roll: dex, against: 12}
            success:
              da: "{prize} lærer dit navn. Du har fordel på KAR over for {prize:ham|hende}."
              en: "{prize} learns your name. You have advantage on CHA with {prize:him|her}."
            failure:
              da: "Stolen vælter. {prize} nægter at rejse videre, før alt er tørt. Det koster en dag."
              en: "The chair goes over. {prize} will not go on until everything is dry. It costs a day."
            days: 1
          - text:
              da: "Hold fast i stolen, og lad dem flyve"
              en: "Hold on to the chair and let them fly"
            success:
              da: "{prize} øver sig højt hele natten. Ingen heler."
              en: "{prize} rehearses aloud all night. Nobody heals."
      toast:
        at: heart
        name:
          da: "Talen"
          en: "The speech"
        text:
          da: "Grøden er spist, og parret er viet. {prize} slår på glasset, og alle trolde sætter sig. »Her er indelukket. Du der, åbn den lem. Første kapitel.«"
          en: "The porridge is eaten and the couple wed. {prize} taps a glass, and every troll sits down. “It is stuffy in here. You there, open that hatch. Chapter one.”"
        secret:
          da: "Er planen opgivet, så spring lemmen over, og lad talen slutte i god tid. Nægter heltene, åbner en tjener. Er kæden sat fast, går det, som når lemmen lukkes. Ellers går timerne, og troldene græder for meget til at se op. Når himlen gråner, er der tre runder, til solen forstener dem. Kun opvartningen må stå op, og den slås for at få ro. Er {leader} dræbt, er der ingen tale, og den angriber straks."
          en: "If the plan is given up, skip the hatch and let the speech end in good time. If the heroes refuse, a server opens it. A jammed chain counts as shutting the hatch. Otherwise hours pass, and the trolls weep too hard to look up. When the sky greys, there are three rounds until the sun petrifies them. Only the waiting staff may stand, and they fight to restore quiet. If {leader} was killed there is no speech, and they attack at once."
        fight: true
        foes: [ogre, skovtrold, bjergtrold, jaette]
        options:
          - text:
              da: "Klatr op, og luk lemmen"
              en: "Climb up and shut the hatch"
            check: {who: one, roll: str, against: 12}
            success:
              da: "{prize} når side 212 i mørke. »Have barnet igen?« siger {leader}. »Vi ville da bare give dig ost.«"
              en: "{prize} reaches page 212 in the dark. “Have the child back?” says {leader}. “We only wanted to give you cheese.”"
            failure:
              da: "Du falder i grøden: 1t6 skade, og en runde er gået."
              en: "You fall in the porridge: 1d6 damage, and a round is gone."
          - text:
              da: "Afbryd talen med en skål eller en advarsel"
              en: "Break in with a toast or a warning"
            check: {who: one, roll: cha, against: 15}
            success:
              da: "{prize} taber tråden, og så er talen slut. Alle springer op, og lemmen smækkes i."
              en: "{prize} loses the thread, which ends the speech. Everyone leaps up, and the hatch is slammed."
            failure:
              da: "Man afbryder ikke. Opvartningen angriber dig, og en runde er gået."
              en: "One does not interrupt. The staff attack you, and a round is gone."
          - text:
              da: "Lad solen komme"
              en: "Let the sun come"
            success:
              da: "Der bliver meget stille. {fosterling} kan ikke få sin hånd fri."
              en: "It goes very quiet. {fosterling} cannot get {fosterling:his|her} hand free."
      tail:
        at: home
        name:
          da: "Halen"
          en: "The tail"
        text:
          da: "{patron} er gået jer i møde og står med huen i hånden. »{prize:Far|Mor}? Der er noget, jeg skulle have sagt for længe siden.« Bag {patron:ham|hende} logrer noget nervøst."
          en: "{patron} has come to meet you, and stands cap in hand. “{prize:Father|Mother}? There is something I should have said long ago.” Behind {patron:him|her}, something wags nervously."
        secret:
          da: "{prize} svarer: »Hvem tror du, der har syet dine bukser?« Så spørger {patron}, hvordan de var deroppe. Er {leader} død eller sten, ser {prize} bedende på heltene. Mangler {prize}, går {patron} selv op efter {prize:ham|hende}."
          en: "{prize} answers: “Who do you think has been sewing your trousers?” Then {patron} asks what they were like up there. If {leader} is dead or stone, {prize} looks pleadingly at the heroes. If {prize} is missing, {patron} sets off to fetch {prize:him|her}."
        options:
          - text:
              da: "Fortæl det, som det var"
              en: "Tell it as it was"
            success:
              da: "{patron} hører det hele og løfter så stolen alene."
              en: "{patron} hears it all, and then lifts the chair alone."
          - text:
              da: "Sig, at det var en dejlig fest"
              en: "Say that it was a lovely party"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "{patron} tror jer. Var det løgn, stikker {prize} jer 20 gs."
              en: "{patron} believes you. If it was a lie, {prize} slips you 20 gp."
            failure:
              da: "{patron} spørger {prize}, som ikke kan lyve for {patron:ham|hende}."
              en: "{patron} asks {prize}, who cannot lie to {patron:him|her}."
    site:
      among: [caves, mine]
      suits:
        rooms: [behind-the-fall, stone-organ, hand-gallery, giants-kettle, lamp-room, pony-stable, bat-roost,
          pale-hens, snail-siege, ant-road, root-hall, mushroom-beds, ice-room, barrel-store, hot-spring,
          unfinished-room, shed-skin, midden, lodestone, wax-combs, breathing-hole]
        traps: []
        mysteries: [trading-scales, early-echo, dolls-house, shadow-pegs, own-candles, endless-game,
          red-thread, bottled-weather, wet-painting, coin-plant, memory-jars, hanging-arrow, warm-egg,
          oath-ring]
        wonders: [glow-sky, river-birth, butterflies, mountain-song, hidden-carving, old-sea, kept-ember]
      past:
        da: "Slægten har boet her, siden bjerget var ungt; de største må kravle. I fyrre år har de opdraget et menneskebarn og været rædselsslagne for at træde på det."
        en: "The family has lived here since the hill was young; the largest have to crawl. For forty years they have been raising a human child, in terror of treading on it."
      traces:
        padding:
          da: "Alle skarpe kanter er polstret med mos i barnehøjde."
          en: "Every sharp edge is padded with moss at child height."
        warning:
          da: "Ridset højt oppe: »SE NED, FØR DU SÆTTER DIG.«"
          en: "Scratched high up: “LOOK DOWN BEFORE YOU SIT.”"
        aunt:
          da: "En forstenet tante med en kost, pyntet med grankviste. Hun ville bare lufte ud."
          en: "A petrified aunt with a broom, decked with fir twigs. She only meant to air the place."
      band:
        name:
          da: "bryllupsgæsterne"
          en: "the wedding guests"
        text:
          da: "Store og små i stadstøjet. De viser gerne vej, men {prize} fornærmer hver flok. KAR 10 eller 2 rationer glatter ud; ellers vil de slås, til nogen er ramt, og så er alt glemt."
          en: "Large and small, in their best. They gladly show the way, but {prize} insults every group. CHA 10 or 2 rations smooths it over; otherwise they fight until someone is hit, and then all is forgotten."
        followers: [troldunge, ogre, skovtrold, bjergtrold, jaette]
        signs:
          gift:
            da: "En bryllupsgave: en hel gangbro med sløjfe om."
            en: "A wedding present: an entire footbridge with a bow on it."
          comb:
            da: "En harve, der har været brugt som kam."
            en: "A harrow that has been used as a comb."
          cake:
            da: "En kransekage af møllesten."
            en: "A tiered cake of millstones."
          song:
            da: "En festsang, hugget i skifer. Alle linjer rimer på »sten«."
            en: "A wedding song cut in slate. Every line rhymes with “stone”."
        doings:
          curling:
            da: "Krøller hale med en gloende tang."
            en: "Curling tail hair with red-hot tongs."
          dancing:
            da: "Øver brudevals, så gulvet gynger (forbi: BEH 10 eller 1t6 skade)."
            en: "Practising the wedding waltz until the floor heaves (to pass: DEX 10 or 1d6 damage)."
          manners:
            da: "Øver sig i at sige »goddag« uden at snuse."
            en: "Practising saying “good evening” without sniffing."
          crying:
            da: "Tuder på forskud i et sejl."
            en: "Weeping in advance into a sail."
      lair:
        name:
          da: "Gildesalen"
          en: "The feasting hall"
        shape: large
        things: [table, cauldron, stool]
        text:
          da: "En snes trolde sidder ved et langbord af hele graner om en gryde grød. Værten rejser sig, så godt det lader sig gøre. Ved brudeparret står en lille, tom stol. Højt oppe i østvæggen sidder en røglem."
          en: "A score of trolls sit round a cauldron of porridge at a table of whole firs. The host stands up, as far as that is possible. Beside the couple is a small, empty chair. High in the east wall is a smoke hatch."
        key_words: {da: "langbord, tom stol, røglem", en: "table, empty chair, smoke hatch"}
        detail:
          da: "Lemmen åbnes med en kæde, men lukkes med håndkraft, 8 m oppe. INT 10: Morgensolen vil ramme bordet. Kæden kan sættes fast i smug med BEH 12. Ved kamp gemmer de fleste gæster sig under dugen."
          en: "A chain opens the hatch, but it is shut by hand, 8 m up. INT 10: the morning sun will strike the table. DEX 12 jams the chain unseen. In a fight most of the guests hide under the tablecloth."
        cache:
          da: "i brudekisten under bordet"
          en: "in the wedding chest under the table"
    peace:
      da: "{prize} opgiver planen uden tjek, hvis {prize:han|hun} ser skiferpladen ved ostene eller hører {leader} forklare »regnskabet«. Det gør {leader} gerne, hvis nogen spørger eller røber planen. Ellers kræver det KAR 15, eller KAR 12 med {fosterling} ved siden af. Ved fiasko lover {prize} at være sød og fortsætter som planlagt. Talen holdes alligevel; den er alt, hvad {leader} har ønsket sig."
      en: "{prize} gives up the plan with no check on seeing the slate by the cheeses, or on hearing {leader} explain “settle up”. {leader} gladly does, if anyone asks or gives the plan away. Otherwise it takes CHA 15, or CHA 12 with {fosterling} standing by. On a failure {prize} promises to behave and carries on as planned. The speech is given anyway; it is all that {leader} ever wished for."
    endings:
      wed:
        name:
          da: "Brylluppet står, og alle overlever"
          en: "The wedding is held, and everyone survives"
        text:
          da: "{leader} vil høre kapitlet om tænderne igen. Fremover kommer {fosterling} til middag hver måned og klager over træk. Heltene får brudekisten for ulejligheden."
          en: "{leader} wants the chapter on teeth again. From now on {fosterling} comes to dinner monthly and complains of draughts. The heroes are given the wedding chest for their trouble."
        pay: 100
        loose_end:
          who: prize
          text:
            da: "{prize} kommer forbi i sin lænestol, båret af en trold med parasol. Der skal være barnedåb, og heltene står faddere. Det koster en gave til 10 gs og giver fordel på KAR over for trolde i et år."
            en: "{prize} passes in the armchair, carried by a troll with a parasol. There is to be a christening, and the heroes are godparents. It costs a gift worth 10 gp and gives advantage on CHA with trolls for a year."
      stone:
        name:
          da: "Solen eller sværdet tager {leader}"
          en: "Sun or sword takes {leader}"
        text:
          da: "{patron} betaler som aftalt. {fosterling} bliver i {site} og fejer. Hver måned kommer der en ost til {town}, uden hilsen. {prize} klager aldrig over noget igen."
          en: "{patron} pays as agreed. {fosterling} stays in {site}, sweeping. Every month a cheese arrives in {town}, with no message. {prize} never complains of anything again."
        pay: 100
        loose_end:
          who: patron
          text:
            da: "{patron} har hørt alt om brylluppet i {site} og går fra by til by efter et råd mod sten og død. En klog kone her vil have 50 gs. Betaler heltene ikke, siger {patron:han|hun} det til lavet: dobbelt pris hos byens smed."
            en: "{patron} has heard all about the wedding in {site}, and goes from town to town seeking a cure for stone and death. A wise woman here wants 50 gp. Unless the heroes pay, {patron:he|she} tells the guild: double prices at this town's smithy."
      absent:
        name:
          da: "{prize} når ikke frem eller ikke hjem"
          en: "{prize} does not get there, or not home"
        text:
          da: "Troldene kommer til {town} for at høre, hvad der blev af æresgæsten. De bliver i ni nætter og mener det godt. Lønnen går til nye tage."
          en: "The trolls come to {town} to ask what became of the guest of honour. They stay nine nights and mean well. The pay goes on new roofs."
        pay: 0
    loose_end:
      who: patron
      text:
        da: "{patron} står på markedet med halen fremme for første gang, og ingen tør handle. Køber en helt noget, mens folk ser på, kommer kunderne. Som tak retter {patron:han|hun} alle deres buler ud med tommelfingeren og giver dem 20 gs."
        en: "{patron} is at market with the tail out for the first time, and nobody dares come near. If a hero buys something while people watch, the customers follow. In thanks {patron:he|she} thumbs out all their dents and gives them 20 gp."
