plots:
  bright-and-round:
    name: {da: "Hundrede blanke og runde", en: "A Hundred, Bright and Round"}
    text:
      da: "Pagten med vandets vætter udløber, og byen mangler forhandlere."
      en: "The pact with the water spirits is running out, and the town needs negotiators."
    goal: bargain
    levels: [1, 10]
    landscapes: [marsh, forest, plains, coast]
    roles:
      patron:
        where: town
        trade: farmer
        about: {da: "byens digegreve", en: "the town's dyke warden"}
        text:
          da: "Bar selv afgiften ud sidste år og stak 10 af de 100 gs i lommen. Tror, at det hele er {patron:hans|hendes} skyld."
          en: "Delivered the payment in person last year and pocketed 10 of the 100 gp. Believes it is all {patron:his|her} fault."
        manner:
          da: "Klaprer med sine nye tænder og siger »helt ærligt«."
          en: "Clacks a new set of teeth and says “in all honesty”."
        want:
          da: "At få en ny pagt, uden at nogen tæller efter."
          en: "To get a new pact without anyone counting."
        tie:
          da: "Har i årevis lovet {carrier} et bidrag til fattighuset."
          en: "Has been promising {carrier} a gift for the almshouse for years."
      carrier:
        where: town
        trade: ferryman
        about: {da: "færgefører, bestyrer fattighuset", en: "ferry keeper, runs the almshouse"}
        text:
          da: "Byttede i nitten år guldet ud med knapper og drev fattighuset for pengene. Tror også, at det hele er {carrier:hans|hendes} skyld."
          en: "For nineteen years swapped the gold for buttons and ran the almshouse on the money. Also believes it is all {carrier:his|her} fault."
        manner:
          da: "Holder bukserne oppe med den ene hånd."
          en: "Holds {carrier:his|her} breeches up with one hand."
        want: {da: "At holde tolv gamle mennesker mætte.", en: "To keep twelve old people fed."}
        tie:
          da: "Går over gaden for at undgå {patron}, som gør det samme."
          en: "Crosses the street to avoid {patron}, who does the same."
      leader:
        where: heart
        among: [ellepige, mosekone, aamand, ellekonge]
        about: {da: "vandets {leader:herre|frue}", en: "{leader:lord|lady} of the water"}
        text:
          da: "Regner knapper for menneskenes største skat og guld for falskmøntneri. Tåler ikke at blive til grin."
          en: "Takes buttons for mankind's greatest treasure and gold for counterfeit. Cannot bear being laughed at."
        manner:
          da: "Taler langsomt og stirrer på folks skjortebryst."
          en: "Speaks slowly and stares at people's shirt fronts."
        want:
          da: "At blive betalt ordentligt, som i de gode år."
          en: "To be paid properly, as in the good years."
        found:
          da: "Lægger fem sten på bordet. »Så stor er fornærmelsen. Få dem væk, så skærer jeg mit mærke.«"
          en: "Lays five stones on the table. “That is the size of the insult. Clear them, and I cut my mark.”"
      prize:
        where: heart
        name: {da: "pagtstaven", en: "the pact staff"}
        about: {da: "pagten, skåret i elletræ", en: "the pact, cut in alder"}
        text:
          da: "Lover tørt land for »hundrede blanke og runde om året«. Et nyt mærke, skåret frivilligt af {leader} eller en arving, gælder i tyve år."
          en: "Promises dry land for “a hundred, bright and round, each year”. A new mark, freely cut by {leader} or an heir, holds for twenty years."
        found:
          da: "Der står »hundrede blanke og runde om året« og ikke et ord om guld."
          en: "It reads “a hundred, bright and round, each year”, with not a word about gold."
    truth:
      da: "Byen betaler 100 gs om året for tørt land. I nitten år beholdt {carrier} guldet til fattighuset og afleverede knapper i stedet. {band} var henrykte. Sidste år lå {carrier} syg, så {patron} bragte rigtige penge, og nu føler {leader} sig snydt: Der var ikke engang huller i. Mere guld gør kun alting værre. Heltene kan redde byen med en pose knapper, men må så afgøre, hvem der skal have det at vide."
      en: "The town pays 100 gp a year for dry land. For nineteen years {carrier} kept the gold for the almshouse and delivered buttons instead. {band} were delighted. Last year {carrier} was ill, so {patron} brought real money, and now {leader} feels cheated: it did not even have holes in. More gold only makes it worse. The heroes can save the town with a bag of buttons, but must then decide who gets told."
    course:
      - da: "{patron} giver heltene fuldmagt til at forny pagten. I fattighuset er der ikke en knap tilbage."
        en: "{patron} empowers the heroes to renew the pact. At the almshouse nobody has a button left."
      - da: "På vejen slår en vætte smut med byens guld."
        en: "On the road a spirit is skimming the town's gold across the water."
      - da: "I {site} forhandler heltene fem sten væk fra {leader's} bord."
        en: "In {site} the heroes bargain five stones off {leader's} table."
      - da: "Hjemme vil bymødet vide, hvad det kostede."
        en: "At home, the town meeting wants to know what it cost."
    hook:
      da: "Der står vand på gulvet på {inn}, og {patron} vader hen til jer. »Vores pagt med {band} udløber om {deadline}, og de er vrede, helt ærligt uden grund. Gå til {site}, og få et nyt mærke i {prize}. I får {pay}. Byd op til 300 guldstykker om året. Spørg {carrier} i fattighuset om vejen; {carrier:han|hun} plejer at bære afgiften derud.«"
      en: "There is water on the floor at {inn}, and {patron} wades over to you. “Our pact with {band} runs out in {deadline}, and they're angry, in all honesty for no reason. Go to {site} and get a new mark cut in {prize}. You'll have {pay}. Offer up to 300 gold a year. Ask {carrier} at the almshouse for the way; {carrier:he|she} usually carries the payment out.”"
    terms:
      da: "Får vi guldet med? »Nej, I skal bare love det.« Hvad må vi ellers byde? »Vores ålegård. Morgenringningen, som de hader. I yderste nød engen, men den føder ti familier.« Er der betalt? »Alle tyve år. Sidst gik jeg selv og stillede posen ved indgangen.« Og i år? »Gigt.« Spørges der, om alle hundrede kom frem, bryder {patron} sammen og tilstår de ti. De gik til tænder."
      en: "Do we take the gold? “No, just promise it.” What else may we offer? “Our eel weir. The morning bell, which they hate. In dire need the meadow, but it feeds ten families.” Has it been paid? “All twenty years. Last time I went myself and left the bag at the entrance.” And this year? “Gout.” Asked whether all hundred arrived, {patron} breaks down and confesses to the ten. They went on teeth."
    most_pay: 100
    hurry:
      by: site
      spare: 1
      text:
        da: "Pagten udløber om {deadline}. Er ingen mødt op i {site} til den tid, slipper {leader} vandet løs."
        en: "The pact runs out in {deadline}. If nobody has come to {site} by then, {leader} lets the water loose."
      late:
        da: "Den lave ende af {town} står under vand, og fattighusets gamle sidder på kirkeloftet. {leader} lægger syv sten på bordet i stedet for fem."
        en: "The low end of {town} is under water, and the almshouse folk are sitting in the church loft. {leader} lays seven stones on the table instead of five."
    town:
      sight:
        da: "Gaden er lagt med planker, og en ål krydser torvet. Foran et påfaldende velholdt fattighus sidder tolv gamle med tøjet bundet sammen med sejlgarn."
        en: "The street is laid with planks, and an eel is crossing the square. Outside a remarkably well-kept almshouse sit twelve old people, their clothes tied shut with twine."
      trouble:
        da: "Vandet er steget, lige siden sidste afgift blev betalt. Hver husstand frygter at skulle give det tredobbelte."
        en: "The water has been rising ever since the last payment. Every household dreads having to give three times as much."
    rumours:
      - text:
          da: "Fattighuset får flæsk hver dag, og ingen har nogensinde givet det en skilling."
          en: "The almshouse has pork every day, and nobody has ever given it a penny."
        true: true
        note: {da: "Fører til {carrier's} regnskab.", en: "Leads to {carrier's} accounts."}
      - text:
          da: "Man kan ikke hænge en skjorte til tørre her, uden at knapperne forsvinder."
          en: "You can't hang a shirt out here without the buttons going."
        true: true
        note:
          da: "{carrier} løb tør for sine egne."
          en: "{carrier} ran out of {carrier:his|her} own."
      - text:
          da: "Digegreven kom hjem fra vætterne med nye tænder."
          en: "The dyke warden came back from the spirits with new teeth."
        true: true
        note:
          da: "De kostede 10 gs, men er ikke grunden til vreden."
          en: "They cost 10 gp, but are not the cause of the anger."
      - text:
          da: "Le aldrig ad en vætte. Min onkel gjorde det, og nu er hans mark en sø."
          en: "Never laugh at a spirit. My uncle did, and now his field is a lake."
        true: true
        note: {da: "Latter lægger en sten på bordet.", en: "Laughter puts a stone on the table."}
      - text: {da: "Vætter kan aldrig få guld nok.", en: "Spirits can never get enough gold."}
        true: false
        note: {da: "De har fået rigeligt.", en: "They have had plenty."}
      - text: {da: "Denne gang vil de have en brud.", en: "This time they want a bride."}
        true: false
        note:
          da: "Kun hendes kjole, hvis den knappes i ryggen."
          en: "Only her dress, if it buttons down the back."
    clues:
      town:
        name: {da: "Fattighusets regnskab", en: "The almshouse accounts"}
        text:
          da: "På {carrier's} bord ligger regnskabet åbent: »Fra en ven, 100 gs« nitten år i træk og intet sidste år. Ved siden af står en pose med hundrede pudsede knapper. Spørger nogen, hvisker {carrier}: »Jeg beholdt guldet, stillede knapper ved indgangen og løb. Nu har de opdaget det.« Heltene må gerne skaffe posen af vejen."
          en: "The accounts lie open on {carrier's} table: “From a friend, 100 gp” nineteen years running, and nothing last year. Beside them is a bag of a hundred polished buttons. If asked, {carrier} whispers, “I kept the gold, left buttons at the entrance and ran. Now they've found out.” The heroes are welcome to get rid of the bag."
        shows:
          da: "{band} fik knapper i alle de fredelige år."
          en: "{band} got buttons in all the peaceful years."
      road:
        name: {da: "De falske penge", en: "The false money"}
        text:
          da: "Vætten holder et guldstykke op. »Falsk! Ikke ét hul. Nitten år betaler de ærligt, og så sender de os halvfems af dem her.«"
          en: "The spirit holds up a gold piece. “False! Not one hole. Nineteen years they pay honestly, and then they send us ninety of these.”"
        shows: {da: "Det er guldet, der er fornærmelsen.", en: "The gold is the insult."}
      site:
        name: {da: "Årgangene", en: "The vintages"}
        text:
          da: "Nitten snore med knapper hænger på væggen, hver med sit skilt: »Et godt år.« »Fire huller!« Den tyvende krog er tom, og under den står der: »Skammens år.«"
          en: "Nineteen strings of buttons hang on the wall, each with its label: “A good year.” “Four holes!” The twentieth hook is bare, and beneath it is written, “The Year of Shame.”"
        shows:
          da: "{band} elsker knapper og fik ingen sidste år."
          en: "{band} love buttons, and got none last year."
    scenes:
      skimming:
        at: road
        name: {da: "Smut", en: "Ducks and drakes"}
        text:
          da: "Ved et vandhul står en lille, våd vætte og slår smut. Det, den kaster, glimter gult. Den vender sig for at beklage sig, får øje på jeres tøj og tager huen af."
          en: "At a pool a small, wet spirit is playing ducks and drakes. What it throws glints yellow. It turns round to complain, catches sight of your clothes and takes off its cap."
        secret:
          da: "Den har 20 gs tilbage og har aldrig set så rige folk. Hver helt har seks knapper. Uden dem skal tøjet holdes: ulempe på BEH, til der er bundet snor om."
          en: "It has 20 gp left and has never seen such rich people. Each hero has six buttons. Without them clothes must be held up: disadvantage on DEX until tied with string."
        options:
          - text: {da: "Giv den en knap", en: "Give it a button"}
            success:
              da: "I får de 20 gs og et råd: »Byd aldrig guld. Og le ikke.«"
              en: "You get the 20 gp and some advice: “Never offer gold. And don't laugh.”"
          - text: {da: "Dyk efter resten", en: "Dive for the rest"}
            check: {who: one, roll: con, against: 12}
            days: 1
            success:
              da: "I fisker 40 gs op. Vætten har ondt af jer."
              en: "You fish up 40 gp. The spirit pities you."
            failure:
              da: "I får 10 gs og bruger en dag på at få varmen."
              en: "You get 10 gp and spend a day getting warm."
      stones:
        at: heart
        name: {da: "De fem sten", en: "The five stones"}
        text:
          da: "Vandet stiger en håndsbred, hver gang der bliver tavst. »Nå,« lyder det fra bordenden. »Hvad byder {town}?«"
          en: "The water rises a hand's breadth at every silence. “Well,” comes a voice from the head of the table. “What does {town} offer?”"
        secret:
          da: "Sig ikke priserne, men flyt stenene, når der bydes. Et løfte om hundrede knapper om året fjerner 3 (posen behøves ikke), men kun 1, hvis nogen røber, at de koster 2 gs. Engen fjerner 2. Ålegården, morgenringningen og de knapper, heltene har tilbage i tøjet, fjerner hver 1. Hvert bud på guld og hver latter lægger 1 til. Er {leader} død, forhandler en arving, med syv sten."
          en: "Name no prices, but move the stones as offers come. A promise of a hundred buttons a year clears 3 (the bag is not needed), but only 1 if it slips out that they cost 2 gp. The meadow clears 2. The eel weir, the morning bell and the buttons left on the heroes' clothes clear 1 each. Every offer of gold and every laugh adds 1. If {leader} is dead, an heir bargains, with seven stones."
        options:
          - text:
              da: "Lad, som om knapperne vil ruinere byen"
              en: "Pretend the buttons will ruin the town"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "Vætterne bliver rørte. 1 sten mere ryger."
              en: "The spirits are moved. 1 more stone goes."
            failure:
              da: "En af jer fniser. 1 sten kommer til."
              en: "One of you giggles. 1 stone is added."
          - text:
              da: "Undskyld for guldet på byens vegne"
              en: "Apologise for the gold on the town's behalf"
            success:
              da: "1 sten ryger, hvis I lover, at {patron} står en dag i åen og skammer sig."
              en: "1 stone goes, if you promise that {patron} will stand in the stream for a day and be sorry."
      meeting:
        at: return
        name: {da: "Bymødet", en: "The town meeting"}
        text:
          da: "Hele {town} venter på {inn} med pungene fremme. {patron} og {carrier} står i hver sit hjørne og ligner dødsdømte. »Nå? Hvad skal vi af med?«"
          en: "All {town} is waiting at {inn}, purses out. {patron} and {carrier} stand in opposite corners, looking condemned. “Well? What must we pay?”"
        secret:
          da: "Heltene kan nå at trække de to til side. Får de at vide, hvad vreden skyldtes, tier de; ellers tilstår de i munden på hinanden. Kostede pagten engen, eller er der ingen pagt, får {carrier} skylden."
          en: "There is time to take the pair aside. Told what the anger was about, they keep quiet; otherwise both confess at once. If the pact cost the meadow, or there is none, the town turns on {carrier}."
        options:
          - text:
              da: "Fortæl alt, og tal fattighusets sag"
              en: "Tell all, and plead for the almshouse"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "Byen giver fattighuset 50 gs om året og sværger aldrig at le ved vandet."
              en: "The town grants the almshouse 50 gp a year and swears never to laugh near the water."
            failure:
              da: "{carrier} dømmes til at betale 1.900 gs tilbage, og fattighuset bliver solgt."
              en: "{carrier} is ordered to repay 1,900 gp, and the almshouse is sold."
          - text:
              da: "Sig, at prisen er uændret, og at {carrier} skal bære afgiften ud"
              en: "Say the price is unchanged and {carrier} must carry it"
            success:
              da: "Tier de to, jubler byen, og alt bliver ved det gamle. Ellers må I fortælle alt, med ulempe."
              en: "If the pair keep quiet, the town cheers and all goes on as before. Otherwise you must tell all, with disadvantage."
    site:
      among: [caves, fortress, barrow]
      suits:
        rooms: [behind-the-fall, boat-landing, stone-organ, petrifying-well, river-chasm, hand-gallery,
          giants-kettle, killing-passage, armoury, barracks, cells, siege-cistern, ancestors-porch,
          robbers-cut, horse-grave, urn-shelves, funeral-feast, weaving-chamber, bat-roost, soft-clay,
          sunken-roof, duelling-hide, snail-siege, root-hall, mushroom-beds, old-well, cave-in,
          headless-statues, ice-room, flooded-floor, barrel-store, hot-spring, unfinished-room, shed-skin,
          surveyors-strings, stuck-prize, breathing-hole]
        traps: [pit, pot-alarm, snare, tar-floor, swinging-log, sleep-spores, rust-mist, flood-room,
          falling-ceiling, forgetting-script, closing-walls]
        mysteries: [trading-scales, early-echo, shadow-pegs, thirsty-head, own-candles, endless-game,
          upward-drip, red-thread, bottled-weather, swapping-chairs, memory-jars, extra-companion,
          hanging-arrow, warm-egg]
        wonders: [apple-tree, glow-sky, first-steps, river-birth, butterflies, mountain-song, truce,
          crystal-dawn, hidden-carving, old-sea]
      past:
        da: "Da {town} drænede sine marker, flyttede {band} herud og tog vandet med. For tyve år siden blev der sluttet fred. {leader} havde aldrig set penge før og åbnede den første pose med bankende hjerte."
        en: "When {town} drained its fields, {band} moved out here and brought the water with them. Peace was made twenty years ago. {leader} had never seen money before, and opened the first bag with a pounding heart."
      traces:
        spades:
          da: "Byens gamle drænspader står på række og har slået rod."
          en: "The town's old ditching spades stand in a row and have taken root."
        model:
          da: "{town} er bygget af ler i en balje. Vandet når til vinduerne."
          en: "{town} has been modelled in clay in a tub. The water is up to the windows."
        feast:
          da: "Tyve år gamle krus fra fredsgildet, med haletudser i."
          en: "Mugs from the peace feast twenty years ago, with tadpoles in them."
      band:
        name: {da: "vandvætterne", en: "the water spirits"}
        text:
          da: "De regner byens udsendinge for falskmøntnere og slås for at dukke dem, ikke for at drukne dem. Én knap køber hele selskabet gennem et rum. Mønter tager de ikke imod, og den, der byder guld, bliver angrebet."
          en: "They take the town's envoys for coiners and fight to duck them, not to drown them. One button buys the whole party through a room. They take no coin, and attack anyone who offers gold."
        followers: [lygtemand, vildnisse, ellepige, havmand]
        penniless: true
        signs:
          wedge:
            da: "Et guldstykke er stukket ind under et skammelben, så den ikke vipper."
            en: "A gold piece has been pushed under a stool leg to stop it rocking."
          prints:
            da: "Våde fodspor går op ad væggen og hen over loftet."
            en: "Wet footprints go up the wall and across the ceiling."
          buckets:
            da: "Hundredvis af fyldte spande, alle mærket »{town}«."
            en: "Hundreds of full buckets, all marked “{town}”."
          cushion:
            da: "En enkelt bukseknap hviler på en pude af mos."
            en: "A single trouser button rests on a cushion of moss."
        doings:
          drilling:
            da: "Prøver at bore huller i et guldstykke, så det kan blive noget værd."
            en: "Trying to drill holes in a gold piece, to make it worth something."
          polishing:
            da: "Pudser en hornknap og ånder andægtigt på den."
            en: "Polishing a horn button and breathing on it reverently."
          houses:
            da: "Udvælger sig et hus på et kort over {town}."
            en: "Picking out a house on a map of {town}."
          wave:
            da: "Dresserer en lille bølge til at gå op ad trapper."
            en: "Training a small wave to climb stairs."
      lair:
        name: {da: "Slusesalen", en: "The sluice hall"}
        things: [table]
        text:
          da: "En sluseport knager under vægten af sort vand. Foran den står et bord af drivtømmer, og dér ligger {prize}. For bordenden troner {leader} med en kæde af skjorteknapper om halsen."
          en: "A sluice gate creaks under the weight of black water. Before it stands a driftwood table, and there lies {prize}. At its head {leader} sits in state, wearing a chain of shirt buttons."
        key_words: {da: "sluseport, bord, skjorteknapper", en: "sluice gate, table, shirt buttons"}
        detail:
          da: "Porten holdes af én kile. Slås den ud med STY 12, skal alle klare STY 12 eller tage 2t6 skade, og byens eng er tabt. Kastes en håndfuld knapper, bruger {band} en runde på at samle op."
          en: "One wedge holds the gate. If it is knocked out with STR 12, everyone must make STR 12 or take 2d6 damage, and the town's meadow is lost. Throw a handful of buttons, and {band} spend a round picking them up."
        cache: {da: "på møddingen ved sluseporten", en: "on the midden beside the sluice gate"}
    peace:
      da: "Få alle sten af bordet (se »De fem sten« efter sidste rum). Hundrede knapper om året fjerner tre, og heltenes egne knapper og en undskyldning tager de sidste to, uden tjek. Lover de ingen knapper, må engen ofres. Ligger der otte sten, eller går heltene fra bordet, bliver der ingen pagt, men de kan gå i fred."
      en: "Clear every stone from the table (see “The five stones”, after the last room). A hundred buttons a year clear three, and the heroes' own buttons and an apology take the last two, with no check. If they promise no buttons, the meadow must go. If there are ever eight stones, or the heroes leave the table, there is no pact, but they may go in peace."
    endings:
      open:
        name:
          da: "Pagten betales i knapper, og byen ved det"
          en: "The pact is paid in buttons, and the town knows"
        text:
          da: "Vandet falder på én nat. Byen sparer en formue og lægger halvdelen oven i lønnen. {patron} må låne tænderne ud til fattighuset om søndagen. Det bliver forbudt at le inden for hørevidde af en grøft."
          en: "The water drops overnight. The town saves a fortune and adds half again to the pay. {patron} must lend the teeth to the almshouse on Sundays. Laughing within earshot of a ditch is forbidden."
        pay: 150
      secret:
        name:
          da: "Pagten betales i knapper, i al stilhed"
          en: "The pact is paid in buttons, on the quiet"
        text:
          da: "Byen betaler guld, {band} får knapper, og de gamle får flæsk. Alle er tilfredse, så længe {carrier} holder sig rask."
          en: "The town pays gold, {band} get buttons and the old folk get pork. Everyone is content as long as {carrier} stays well."
        loose_end:
          who: carrier
          text:
            da: "{carrier} er rejst hertil for at købe knapper, hvor ingen kender {carrier:ham|hende}, men kræmmeren er blevet nysgerrig. Køber heltene de hundrede for 2 gs, får de 20 gs og en røget skinke."
            en: "{carrier} has come here to buy buttons where nobody knows {carrier:him|her}, but the pedlar has grown curious. If the heroes buy the hundred for 2 gp, they get 20 gp and a smoked ham."
      dear:
        name:
          da: "Pagten købes med engen i stedet for knapper"
          en: "The pact is bought with the meadow instead of buttons"
        text:
          da: "Gaden tørrer, men engen bliver til sø. Ti familier rejser, og fattighuset lukker, nu hvor der ikke er nogen afgift at tage af."
          en: "The street dries, but the meadow becomes a lake. Ten families leave, and the almshouse closes now that there is no payment to dip into."
        pay: 75
        loose_end:
          who: carrier
          text:
            da: "{carrier} tigger på torvet med tolv gamle på en kærre. For 30 gs kan de få husly året ud. Så lærer den ældste heltene alle egnens stier: +2 på rejsetjek på næste tur."
            en: "{carrier} is begging in the square with twelve old people on a cart. 30 gp houses them for the year. The eldest then teaches the heroes every path in the district: +2 on travel checks on the next journey."
      flood:
        name: {da: "Ingen pagt", en: "No pact"}
        text:
          da: "Vandet når tagskægget på en måned, også hvis {leader} er død, for så er der ingen til at holde på det. {town} flytter op på nærmeste banke. Om natten er der lys i de gamle huse."
          en: "The water reaches the eaves in a month, even if {leader} is dead, for then nobody holds it back. {town} moves to the nearest rise. At night there are lights in the old houses."
        pay: 0
    loose_end:
      who: patron
      text:
        da: "{patron} har ikke sovet ordentligt siden sagen i {town} og har solgt tænderne. {patron:Han|Hun} trygler utydeligt heltene om at kaste de 10 gs i det nærmeste vand. Gør de det, bliver pengene kastet op igen, hårdt. De må beholde dem."
        en: "{patron} has not slept properly since the business in {town}, and has sold the teeth. {patron:He|She} begs the heroes, indistinctly, to throw the 10 gp into the nearest water. If they do, the money is thrown back, hard. They may keep it."
