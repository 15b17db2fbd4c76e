feuds:
  year-and-a-day:
    name: {da: År og dag, en: A Year and a Day}
    text:
      da: "En livegen, der tjener år og dag i {home}, er fri. Byens husbonder får gratis arbejde og jager de fleste på porten i ellevte måned, mens godsets marker gror til. Kun {masters} ved, at byens frihedsbrev er en forfalsket afskrift, og at skriveren fortrød og flygtede med originalen. Sporet endte i {site}."
      en: "A serf who serves a year and a day in {home} is free. The town's masters get their work done for nothing and turn most out in the eleventh month, while the manor's fields run wild. Only {masters} knows that the town's charter is a doctored copy, and that the scribe repented and fled with the original. The trail ended in {site}."
    powers:
      masters:
        name: {da: Byens husbonder, en: The town's masters}
        folk: menneske
        lives_in: home
        text:
          da: "Oldermand {masters} taler for alle i {home}, der holder tjenestefolk. De har 4 vægtere og er de eneste på egnen, der tør lukke en bortløben ind."
          en: "Alderman {masters} speaks for everyone in {home} who keeps servants. They have 4 guards, and nobody else in the district dares take in a runaway."
        wants:
          da: Godset skal kalde sine ryttere hjem, og de bortløbne skal holde op med at advare de nye.
          en: The manor must call off its riders, and the runaways must stop warning the newcomers.
        offers:
          da: "80 gs for at smugle en familie fra godset til {home}. 150 gs for at hente et gammelt brev i {site}, vel at mærke ulæst."
          en: "80 gp for smuggling a family from the manor to {home}. 150 gp for fetching an old letter from {site}, unread."
        rumour:
          da: "I {home}, {where}, bliver en livegen fri på år og dag. De betaler for at få folk listet derhen."
          en: "In {home}, {where}, a serf goes free in a year and a day. They pay to have people slipped in."
      manor:
        name: {da: Godset, en: The manor}
        folk: menneske
        seat:
          name: {da: Tidselgård, en: Thistle Hall}
          sign: hall
          landscapes: [plains, hills, forest]
          text:
            da: En herregård blandt marker, der er sprunget i krat. Hvert andet bondehus har brædder for døren.
            en: A manor among fields gone to scrub. Every other cottage has its door boarded up.
        text:
          da: "{manor:Junker|Fru} {manor} har 6 lejesoldater til hest og fylder halvdelen af egnens kornlofter. De bønder, der er blevet, slider for to."
          en: "{manor:Lord|Lady} {manor} has 6 mounted halberdiers and fills half the district's granaries. The serfs who stayed each do the work of two."
        wants:
          da: Husbonderne skal betale 20 gs for hver bonde, de har lokket væk, og de bortløbne skal vende hjem. Ingen bliver pisket.
          en: The masters must pay 20 gp for every serf they have lured off, and the runaways must come home. Nobody will be flogged.
        offers:
          da: 10 gs for hver bortløben, der kommer hjem på egne ben. En ridehest til hver af heltene for et bevis på, at byen snyder.
          en: 10 gp for each runaway who walks home willingly. A riding horse for each hero for proof that the town cheats.
        rumour:
          da: "På Tidselgård, {where}, går herskabet selv og muger ud. De betaler for hver bonde, man kan skaffe."
          en: "At Thistle Hall, {where}, the gentry do their own mucking out. They'll pay for any farmhand you can find."
      runaways:
        name: {da: De bortløbne, en: The runaways}
        folk: menneske
        seat:
          name: {da: Ellevte Måned, en: Eleventh Month}
          sign: camp
          landscapes: [forest, marsh, hills]
          text:
            da: Jordhytter bag et risgærde. Ved hver dør står en kæp med godt tre hundrede hak.
            en: Turf huts behind a brushwood fence. By each door stands a stick with some three hundred notches.
        text:
          da: "{runaways:Karlen|Malkepigen} {runaways} var fire dage fra friheden og fører nu 30 bønder og 8 landevejsrøvere. De lever af at stjæle fra folk, der ikke har stort mere."
          en: "{runaways} the {runaways:ploughman|milkmaid} was four days from freedom, and now leads 30 farmers and 8 highway robbers. They live by stealing from people nearly as poor."
        wants:
          da: Husbonderne skal lade dem tjene de sidste uger, og godset skal udlevere de børn, de måtte efterlade.
          en: The masters must let them serve their last weeks, and the manor must hand over the children they had to leave behind.
        offers:
          da: 60 gs og et skjulested til hver en tid for at hente fem børn ud fra godset. Det ældste vil ikke med.
          en: 60 gp and a hideout whenever it is needed, for getting five children out of the manor. The eldest does not want to come.
        rumour:
          da: "Der bor bortløbne i jordhytter {where}. De tog min gris, men spurgte pænt, om jeg kendte nogen med sværd."
          en: "There are runaways living in turf huts {where}. They took my pig, but asked nicely if I knew anyone with a sword."
    holds:
      da: "Det ægte frihedsbrev for {home}, med Kejserens segl. Der står ikke »år og dag«, men »nat og dag«. Alle, der har tjent et døgn, er frie og har løn til gode."
      en: "The true charter of {home}, under the Emperor's seal. It says not “a year and a day” but “a night and a day”. All who served that long are free, and are owed wages."
    omens:
      - da: "En tjenestepige i {home} bliver sat på gaden to dage før tid. Rytterne venter ved byskellet."
        en: "A maid in {home} is turned out two days short of her time. The riders are waiting at the town boundary."
      - da: De bortløbne tømmer godsets lade og taber en lygte. En ration koster nu det dobbelte på hele egnen.
        en: The runaways empty the manor's barn and drop a lantern. Rations now cost double throughout the district.
      - da: "Godset spærrer vejene til {home} og tager enhver, der ikke kan bevise, at han er født fri."
        en: "The manor blocks the roads to {home} and seizes anyone who cannot prove they were born free."

  wandering-river:
    name: {da: Skellet følger åen, en: The River Is the Boundary}
    text:
      da: "Åen er skel mellem stutteriets og bøndernes enge, og begge parter betaler i smug åmanden for at flytte den om natten. Han har sagt ja til det hele og slår nu så mange bugter, at han er ved at sande til. Før holdt en jernpæl ham på plads. Kun han ved, at han fik en kræmmer til at slæbe den til {site}."
      en: "The river divides the stud's meadows from the farmers', and both sides secretly pay the river man to move it by night. He has said yes to everything, and now has so many bends that he is silting up. An iron stake used to hold him in place. Only he knows that he had a pedlar haul it off to {site}."
    powers:
      stud:
        name: {da: Kejserens stutteri, en: The Emperor's stud}
        folk: menneske
        seat:
          name: {da: Stutteriet, en: The Stud}
          sign: hall
          landscapes: [plains, hills, forest]
          by: river
          text:
            da: Lange, hvide stalde ved åen. Ude i folden står en pæn stenbro uden vand under.
            en: Long white stables by the river. Out in the paddock stands a handsome stone bridge with no water under it.
        text:
          da: "Staldmester {stud} har 5 lejesoldater og skal levere 40 heste om året. Hver hest, der mangler, tager Kejseren fra egnens plove."
          en: "Stablemaster {stud} has 5 halberdiers and must deliver 40 horses a year. For each one short, the Emperor takes one from the district's ploughs."
        wants:
          da: Englauget skal aflevere det hø, det slog, mens åen lå forkert. Åmanden skal levere de tre bugter, han har fået betaling for.
          en: The meadow guild must hand over the hay it cut while the river lay wrong. The river man must deliver the three bends he has been paid for.
        offers:
          da: 120 gs for at hente tolv hopper, der vågnede på bøndernes side af åen og nu står gemt på hver sin gård.
          en: 120 gp for fetching back twelve mares that woke up on the farmers' side of the river and are now hidden on twelve farms.
        rumour:
          da: "Kejserens stutteri, {where}, har mistet tolv hopper, uden at de flyttede en hov. Der er findeløn."
          en: "The Emperor's stud, {where}, has lost twelve mares that never moved a hoof. There's a reward."
      meadows:
        name: {da: Englauget, en: The meadow guild}
        folk: menneske
        lives_in: town
        text:
          da: "Sognefoged {meadows} i {town} kan samle 30 bønder med leer. Uden høet fra engene må de slagte hver anden ko."
          en: "Reeve {meadows} of {town} can raise 30 farmers with scythes. Without the hay from the meadows they must slaughter every other cow."
        wants:
          da: Stutteriet skal anerkende skellet fra bedstefars tid, som ingen kan påvise, og åmanden skal holde op med at tage imod fra andre end dem.
          en: The stud must accept the boundary of grandfather's day, which nobody can find, and the river man must take gifts from no one but them.
        offers:
          da: 80 gs og 20 rationer for at bringe åmanden et sort lam og tre tønder øl, uden at stutteriets folk ser det.
          en: 80 gp and 20 rations for taking the river man a black lamb and three barrels of ale, unseen by the stud's people.
        rumour:
          da: "I {town}, {where}, køber de alle de sorte lam, de kan få, og søger folk, der kan tie stille."
          en: "In {town}, {where}, they're buying every black lamb they can get, and looking for people who can keep quiet."
      river:
        name: {da: Åmanden, en: The river man}
        folk: vaette
        gender: man
        seat:
          name: {da: Åmandens Pil, en: River Man's Willow}
          sign: tree
          landscapes: [plains, forest, marsh, hills]
          by: river
          text:
            da: En hul pil, som åen løber næsten hele vejen rundt om. Der ligger tomme øltønder i sivene.
            en: A hollow willow with the river running almost all the way round it. Empty ale barrels lie in the reeds.
        text:
          da: "Gamle {river} er åmand, forspist og stakåndet. Han kan flytte åen hundrede skridt på en nat og har aldrig kunnet sige nej til en gave."
          en: "Old {river} is a river man, overfed and short of breath. He can shift the river a hundred paces in a night, and has never been able to refuse a gift."
        wants:
          da: Stutteriet og englauget skal sammen grave ham et lige løb tværs gennem den bedste eng. Gaverne beholder han.
          en: The stud and the meadow guild must together dig him a straight bed, right through the best meadow. He keeps the gifts.
        offers:
          da: Perler for 150 gs og tørskoet gang over åen for at få begge parter til at eftergive hans løfter, uden at de hører om hinandens gaver.
          en: Pearls worth 150 gp and dry passage over the river, for getting both sides to release him from his promises without learning of each other's gifts.
        rumour:
          da: "Åmanden sidder og hiver efter vejret under en pil {where}. Han giver perler for et godt råd."
          en: "The river man sits wheezing under a willow {where}. He'll give pearls for good advice."
    holds:
      da: En mandshøj jernpæl med runer. Slås den i åbunden, ligger åen og skellet fast, som de ligger den dag. Åmanden kan ikke selv røre den.
      en: A rune-cut iron stake as tall as a man. Driven into the riverbed, it fixes river and boundary as they lie that day. The river man cannot touch it.
    omens:
      - da: En møller vågner med tørt hjul. Åen løber nu på den anden side af huset.
        en: A miller wakes to a dry wheel. The river now runs on the other side of the house.
      - da: Bønder og staldkarle slås om en holm, der hver nat skifter side. En dreng drukner.
        en: Farmers and grooms fight over an islet that changes sides every night. A boy drowns.
      - da: Åen stopper til og går over sine bredder. Engene bliver til mose, og hver overfart koster en dag ekstra.
        en: The river chokes and bursts its banks. The meadows turn to bog, and every crossing takes an extra day.

  late-squire:
    name: {da: Den salige herre, en: The Late Squire}
    text:
      da: "Herremanden døde for elleve år siden og kom ned til morgenmad som sædvanlig. Så længe han ikke er i jorden, kan ingen arve, og fæsterne beholder deres lave afgift. Men godsets døde vil ikke gå til færgen før herskabet, og de er nu 34. Han lod kusken gemme sin ligkiste i {site}, og kusken har skriftet det for {ferry}."
      en: "The squire died eleven years ago and came down to breakfast as usual. Until he is buried nobody can inherit, and the tenants keep their low rents. But the estate's dead will not go to the ferry ahead of their master, and there are now 34 of them. He had his coachman hide his coffin in {site}, and the coachman has confessed it to {ferry}."
    powers:
      squire:
        name: {da: Herremanden og hans fæstere, en: The squire and his tenants}
        folk: menneske
        gender: man
        seat:
          name: {da: Sildigholm, en: Linger Hall}
          sign: hall
          landscapes: [plains, forest, hills, coast]
          text:
            da: En velholdt herregård med lagner for spejlene. På en lang bænk ved porten sidder blege folk og venter.
            en: A well-kept manor with sheets over its mirrors. On a long bench by the gate, pale people sit waiting.
        text:
          da: "Salig hr. {squire} er genganger og den bedste husbond, egnen har haft. 40 bønder står vagt om ham på skift. Han er begyndt at glemme ting."
          en: "The late Squire {squire} is a revenant, and the best landlord the district ever had. 40 farmers guard him in shifts. He has begun to forget things."
        wants:
          da: Arvingen skal sværge aldrig at hæve afgiften, og færgefolket skal holde op med at synge under hans vindue.
          en: The heir must swear never to raise the rents, and the ferryfolk must stop singing under his window.
        offers:
          da: 120 gs for at bringe ham til tinge og hjem igen i ét stykke. Han skal virke levende, så længe dommeren ser på.
          en: 120 gp for getting him to the assizes and back in one piece. He must seem alive whenever the judge is looking.
        rumour:
          da: "Herren til Sildigholm, {where}, har ikke hævet afgiften, siden han døde. Nu søger han livvagter."
          en: "The squire of Linger Hall, {where}, hasn't raised the rent since he died. Now he's hiring bodyguards."
      heir:
        name: {da: Arvingen og kreditorerne, en: The heir and the creditors}
        folk: menneske
        lives_in: town
        text:
          da: "Den unge {heir:herre|frøken} {heir} er 58 og bor på kredit i {town}. Halvdelen af byen har penge til gode og har skillinget sammen til 3 lejesoldater."
          en: "Young {heir:Master|Miss} {heir} is 58 and lives on credit in {town}. Half the town is owed money, and has clubbed together for 3 halberdiers."
        wants:
          da: Herremanden skal aflevere nøglerne, så afgiften kan fordobles og gælden betales. Færgefolket skal erklære ham død, men lade far blive boende.
          en: The squire must give up the keys, so that the rents can be doubled and the debts paid. The ferryfolk must certify him dead, but let Father stay on.
        offers:
          da: 50 gs nu og 200 af arven for at få en læge ind på godset og ud igen med en underskrevet dødsattest.
          en: 50 gp now and 200 out of the inheritance, for getting a doctor into the manor and out again with a signed death certificate.
        rumour:
          da: "I {town}, {where}, går der en gråhåret arving rundt og lover guld til den, der kan bevise, at et lig er dødt."
          en: "In {town}, {where}, a grey-haired heir is promising gold to anyone who can prove that a corpse is dead."
      ferry:
        name: {da: Færgefolket, en: The ferryfolk}
        folk: menneske
        seat:
          name: {da: Færgekapellet, en: The Ferry Chapel}
          sign: church
          landscapes: [plains, marsh, forest, hills]
          text:
            da: Et tjæret kapel med en båd som tag. Udenfor er der gravet 35 grave, og alle står tomme.
            en: A tarred chapel with a boat for a roof. Outside, 35 graves have been dug, and all stand empty.
        text:
          da: "{ferry:Broder|Søster} {ferry} og 6 præster tjener Den sidste færgemand. De begraver alle egnens døde gratis og ved, at døde, der venter for længe, bliver onde."
          en: "{ferry:Brother|Sister} {ferry} and 6 priests serve the Last Ferryman. They bury all the district's dead for nothing, and know that the dead turn wicked if kept waiting."
        wants:
          da: Herremanden skal lægge sig, hvad det så end koster de levende, og arvingen skal som nærmeste slægt selv slå sømmene i.
          en: The squire must lie down, whatever it costs the living, and the heir, as next of kin, must drive the nails.
        offers:
          da: "150 gs og 4 flasker vievand for at hente kisten i {site}. Den kræver to bærere og skal uset forbi bønderne."
          en: "150 gp and 4 flasks of holy water for fetching the coffin from {site} and getting it past the tenants unseen. It takes two to carry."
        rumour:
          da: "Ved Færgekapellet, {where}, har de gravet 35 grave og ikke fået nogen i dem. De søger stærke bærere."
          en: "At the Ferry Chapel, {where}, they've dug 35 graves and got nobody into them. They want strong bearers."
    holds:
      da: "Herremandens egekiste. Ser han den åben, må han lægge sig i den. I foret ligger et testamente, han har glemt: Fæsterne får gårdene, arvingen kun huset."
      en: "The squire's oak coffin. If he sees it open, he must lie down in it. In the lining is a will he has forgotten: the tenants get their farms, the heir only the house."
    omens:
      - da: Godsets døde bliver trætte af at vente og går hjem. En nygift enke har nu to mænd ved bordet.
        en: The estate's dead tire of waiting and go home. A remarried widow now has two husbands at table.
      - da: Arvingens lejesoldater sætter ild til herremandens sovekammer. To bønder omkommer og sætter sig på bænken.
        en: The heir's halberdiers set fire to the squire's bedroom. Two tenants die, and take their seats on the bench.
      - da: "Færgefolket nægter at begrave nogen, før herremanden er i jorden. I {home} går den første igen."
        en: "The ferryfolk refuse to bury anyone until the squire is underground. In {home}, the first corpse walks."

  last-one-living:
    name: {da: Den længstlevende, en: The Last One Living}
    text:
      da: "For fyrre år siden satte et kompagni sit bytte, 6.000 gs, i Kejserens rentekammer til den, der lever længst. Tre er tilbage. De holder af hinanden, men har hver lånt på hele summen, og deres folk er utålmodige. Intet udbetales uden kompagniets rulle. Kun {captain} ved, at skriveren deserterede med den og døde i {site}."
      en: "Forty years ago a company lodged its plunder, 6,000 gp, with the Emperor's treasury, for whoever lives longest. Three are left. They are fond of each other, but each has borrowed against the whole sum, and their people are impatient. Nothing is paid without the muster roll. Only {captain} knows that the clerk deserted with it and died in {site}."
    powers:
      brewer:
        name: {da: Bryggeriet, en: The brewery}
        folk: halving
        lives_in: home
        text:
          da: "Brygger {brewer} var kompagniets kok og køber nu al egnens byg. Hver familie i {home} har sparepenge i bryggeriet, og 6 håndværkere smager på {brewer:hans|hendes} mad."
          en: "Brewer {brewer} was the company cook, and now buys all the district's barley. Every family in {home} has savings in the brewery, and 6 craftsmen taste {brewer:his|her} food."
        wants:
          da: Frikompagniet skal sælge sin kaptajns andel for 500 gs, og hospitalet skal holde op med at sende styrkende dråber.
          en: The free company must sell its captain's share for 500 gp, and the hospital must stop sending tonics.
        offers:
          da: "100 gs for at bringe {brewer} levende til veteranernes årlige middag og hjem igen. Svendene giver 50 oveni, hvis de to andre får fed mad og træk."
          en: "100 gp for getting {brewer} to the veterans' yearly dinner and home alive. The journeymen add 50 if the other two get rich food and a draught."
        rumour:
          da: "Bryggeren i {home}, {where}, nøs forleden, og hele byen blev bleg. Nu hyrer de livvagter."
          en: "The brewer in {home}, {where}, sneezed the other day and the whole town turned pale. Now they're hiring bodyguards."
      hospital:
        name: {da: Hospitalet, en: The hospital}
        folk: menneske
        seat:
          name: {da: Krykkehuset, en: Crutch House}
          sign: church
          landscapes: [plains, hills, forest, coast]
          text:
            da: Et hospital med kapel og en ny fløj uden tag. Gamle soldater sidder på rad langs muren.
            en: A hospital with a chapel and a new wing with no roof. Old soldiers sit in a row along the wall.
        text:
          da: "Forstander {hospital} var feltskærer og huser nu 60 syge og invalide for lånte penge. Husets 4 lægekyndige ved alt om, hvad et gammelt hjerte kan tåle."
          en: "Warden {hospital} was the company surgeon, and now houses 60 sick and maimed on borrowed money. The 4 healers there know just what an old heart can stand."
        wants:
          da: Bryggeren og kaptajnen skal flytte ind og få den bedste pleje. Efter husets regler tilfalder deres andele så hospitalet.
          en: The brewer and the captain must move in and receive the best of care. Under the house rules, their shares then pass to the hospital.
        offers:
          da: "80 gs og gratis pleje for livet for at få {captain} indlagt, med det gode eller på en båre."
          en: "80 gp and free care for life for getting {captain} admitted, by persuasion or on a stretcher."
        rumour:
          da: "I Krykkehuset, {where}, lapper de enhver sammen på kredit. Forstanderen venter en stor arv."
          en: "At Crutch House, {where}, they'll patch anyone up on credit. The warden is expecting a large legacy."
      captain:
        name: {da: Frikompagniet, en: The free company}
        folk: halvork
        seat:
          name: {da: Vinterkvarteret, en: Winter Quarters}
          sign: camp
          landscapes: [plains, hills, forest, mountains]
          text:
            da: Lappede telte, der har stået så længe, at de har fået skorstene. Det største er foret med dyner.
            en: Patched tents that have stood so long they have grown chimneys. The largest is lined with quilts.
        text:
          da: "Kaptajn {captain} er 74 og hoster. {captain:Hans|Hendes} 12 lejesoldater holder vejene fri for røvere og har ikke fået sold i seks år."
          en: "Captain {captain} is 74 and has a cough. {captain:His|Her} 12 halberdiers keep the roads clear of robbers, and have not been paid in six years."
        wants:
          da: Bryggeriet og hospitalet skal gå med til at dele i tre nu. En tredjedel dækker solden, men ikke de andres gæld.
          en: The brewery and the hospital must agree to a three-way split now. A third would cover the back pay, but not the others' debts.
        offers:
          da: "200 gs af kassen for at hente rullen i {site}. Et harnisk for at finde den af soldaterne, der har købt gift til de to andre."
          en: "200 gp out of the fund for fetching the roll from {site}. A cuirass for finding which soldier has bought poison for the other two."
        rumour:
          da: "Soldaterne i lejren {where} pakker deres kaptajn ind i dyner. Den gamle spørger efter folk udefra."
          en: "The soldiers in the camp {where} keep their captain wrapped in quilts. The old warhorse is asking for outsiders."
    holds:
      da: "Kompagniets rulle. Den har et navn, som alle har glemt: trommeslagerens. Han var ni år dengang, vogter nu gæs i {town} og har aldrig været syg."
      en: "The muster roll. It has a name that everyone has forgotten: the drummer's. He was nine at the time, now herds geese in {town}, and has never been ill."
    omens:
      - da: "En tagsten rammer den bænk, {brewer} lige har rejst sig fra. De to andre sender oprigtigt bekymrede breve."
        en: "A roof tile hits the bench that {brewer} has just left. The other two send sincerely worried letters."
      - da: "Det rygtes falsk, at {hospital} er død. Kreditorerne tager sengene, og de syge bliver sat af i egnens byer."
        en: "{hospital} is falsely reported dead. Creditors take the beds, and the sick are left in the district's towns."
      - da: "Frikompagniet låser sin kaptajn inde og marcherer mod {home} for at fremskynde sagen."
        en: "The free company locks up its captain and marches on {home} to hurry things along."

  borrowed-weather:
    name: {da: Det lånte vejr, en: Borrowed Weather}
    text:
      da: "I syv år har kornbønderne købt godt vejr af Stormbrudens dansere, som binder uvejret i knuder på et tov. Men det er kun udsat. Danserne har i smug løst de værste knuder over havet, og fem både er gået ned. Det første tov blev så fuldt, at {dancers} gemte det i {site}. Ingen andre ved det, og det er ved at mørne."
      en: "For seven years the grain farmers have bought fair weather from the Storm Bride's dancers, who tie the storms into knots on a rope. But they are only put off. The dancers have secretly untied the worst over the sea, and five boats have gone down. The first rope grew so full that {dancers} hid it in {site}. Nobody else knows, and it is rotting."
    powers:
      dancers:
        name: {da: Stormbrudens dansere, en: The Storm Bride's dancers}
        folk: menneske
        seat:
          name: {da: Brudemøllen, en: The Bride's Mill}
          sign: mill
          landscapes: [hills, plains, coast]
          text:
            da: En vindmølle med slør på vingerne og dansegulv på taget. Den drejer også i vindstille.
            en: A windmill with veils on its sails and a dance floor on its roof. It turns even in a dead calm.
        text:
          da: "Fordanser {dancers} bandt den første knude for at standse en hungersnød. De 9 dansere kan sende hagl efter en fjende, men er snart for trætte til at stå."
          en: "Lead dancer {dancers} tied the first knot to stop a famine. The 9 dancers can send hail after an enemy, but are nearly too tired to stand."
        wants:
          da: Kornbønderne skal tage imod ét helt års uvejr, og fiskerne skal blive på land ti dage om måneden uden at spørge hvorfor.
          en: The grain farmers must accept one whole year of foul weather, and the fishers must stay ashore ten days a month without asking why.
        offers:
          da: 120 gs for at bære tre knuder op i bjergene og løse dem, hvor ingen bor. Danserne har ikke undersøgt, om der bor nogen.
          en: 120 gp for carrying three knots into the mountains and untying them where nobody lives. The dancers have not checked whether anybody does.
        rumour:
          da: "På Brudemøllen, {where}, kan man købe solskin. De betaler godt for at få båret små pakker langt væk."
          en: "At the Bride's Mill, {where}, you can buy sunshine. They pay well to have small parcels carried a long way off."
      growers:
        name: {da: Kornbønderne, en: The grain farmers}
        folk: halving
        lives_in: town
        text:
          da: "Storbonde {growers} i {town} begravede to børn i hungeråret. Bag {growers:ham|hende} står 50 bønder, som brødføder egnen og har sat alt i ny jord."
          en: "Farmer {growers} of {town} buried two children in the famine. Behind {growers:him|her} stand 50 farmers, who feed the district and have sunk everything into new land."
        wants:
          da: Danserne skal levere tre gode år til, som aftalt og betalt. Fiskerne skal betale for det mel, de har fået på klods.
          en: The dancers must deliver three more good years, as agreed and paid for. The fishers must pay for the flour they have had on tick.
        offers:
          da: 100 gs og 30 rationer for at finde to dansere, der er stukket af, og få dem op på mølletaget igen.
          en: 100 gp and 30 rations for finding two dancers who have run off, and getting them back on the mill roof.
        rumour:
          da: "Bønderne i {town}, {where}, har ikke set et hagl i syv år. Nu har de set en sky, og de hyrer folk."
          en: "The farmers of {town}, {where}, haven't seen a hailstone in seven years. Now they've seen a cloud, and they're hiring."
      fishers:
        name: {da: Fiskerne, en: The fishers}
        folk: menneske
        gender: woman
        seat:
          name: {da: Enkelejet, en: Widows' Landing}
          sign: ship
          landscapes: [coast]
          by: water
          text:
            da: Et fiskerleje med tagene surret fast. Der er tolv bådpladser og syv både.
            en: A fishing camp with its roofs lashed down. There are twelve berths and seven boats.
        text:
          da: "Skipperenken {fishers} har lagt mærke til, at uvejret altid kommer fra klar himmel. Hun har 20 fiskere og 5 vragplyndrere, der tager, hvad de mener at have til gode."
          en: "{fishers}, a skipper's widow, has noticed that the storms always come out of a clear sky. She has 20 fishers, and 5 wreckers who take what they feel they are owed."
        wants:
          da: Danserne skal løse alle knuder over land, om så høsten ryger, og kornbønderne skal betale mandebod for 19 druknede.
          en: The dancers must untie every knot over land, harvest or no harvest, and the grain farmers must pay blood money for 19 drowned.
        offers:
          da: En båd og 60 gs for at skygge danserne og gribe en af dem på fersk gerning, helst levende.
          en: A boat and 60 gp for shadowing the dancers and catching one of them in the act, preferably alive.
        rumour:
          da: "Ved Enkelejet, {where}, stormer det fra klar himmel. De giver en båd til den, der finder ud af hvorfor."
          en: "At Widows' Landing, {where}, storms come out of a clear sky. They'll give a boat to whoever finds out why."
    holds:
      da: Et armtykt tov med 40 brummende knuder, hver mærket med køberens navn. Løser man en, får stedet en dags uvejr. Brister tovet, kommer de alle på én gang.
      en: A rope as thick as an arm, with 40 humming knots, each tagged with its buyer's name. Untying one brings a day's storm on the spot. If the rope parts, all come at once.
    omens:
      - da: "Det hagler i ti minutter over {home}. Inde i haglene sidder æbleblomster fra for syv år siden."
        en: "Hail falls on {home} for ten minutes. Inside the stones is apple blossom from seven years ago."
      - da: Den sjette båd går ned. Fiskerne stjæler en knude og løser den i kornbøndernes største lade.
        en: A sixth boat goes down. The fishers steal a knot and untie it in the grain farmers' biggest barn.
      - da: "Det tordner under jorden i {site}. Tovets første streng er sprunget, og egnen får ni dages storm."
        en: "Thunder rolls underground in {site}. The rope's first strand has parted, and the district gets nine days of gales."

  day-and-night:
    name: {da: Dagens og nattens græs, en: Grass by Day and Night}
    text:
      da: "Egnens bedste græsgang er hyrdernes om dagen og troldenes om natten. Nu er den gnavet til roden, og de slås om skumringen. Begge snyder: Hyrderne tager fremmede får på græs for penge, og troldene huser hele slægtens kvæg. Pagten er skåret i et horn, som de to ledere i al stilhed smed ned i {site}, dengang der var græs nok."
      en: "The district's best pasture is the herders' by day and the trolls' by night. Now it is gnawed to the root, and they fight over the dusk. Both cheat: the herders graze strangers' sheep for money, and the trolls keep all their relatives' cattle. The pact is carved on a horn, which the two leaders quietly threw into {site}, back when there was grass enough."
    powers:
      herders:
        name: {da: Hyrdelauget, en: The herders' guild}
        folk: halving
        seat:
          name: {da: Solsæteren, en: Sunside Fold}
          sign: hut
          landscapes: [hills, mountains]
          text:
            da: Stenfolde og ostehuse omkring et stort solur. Fårene er så magre, at ulden ser lånt ud.
            en: Stone pens and cheese sheds round a great sundial. The sheep are so thin that their wool looks borrowed.
        text:
          da: "Overhyrde {herders} passer får for alle egnens byer og har 15 jægere med slynge. De ved, hvor troldene sover om dagen."
          en: "Head shepherd {herders} tends sheep for every town in the district, and has 15 hunters with slings. They know where the trolls sleep by day."
        wants:
          da: Troldene skal holde sig væk, til tre stjerner er fremme, og erstatte de 60 får, der er »gået med ved en fejl«.
          en: The trolls must keep away until three stars are out, and make good the 60 sheep that “came along by mistake”.
        offers:
          da: "100 gs for at tælle troldenes kvæg en nat og slippe hjem med tallet. Bagefter 150 for at drive halvdelen til marked i {town}."
          en: "100 gp for counting the trolls' cattle one night and getting home with the figure. Then 150 for driving half of them to market in {town}."
        rumour:
          da: "Vi sendte fede får til Solsæteren, {where}, og fik skind og ben igen. Hyrderne søger folk, der tør være oppe om natten."
          en: "We sent fat sheep to Sunside Fold, {where}, and got back skin and bone. The herders want people who dare stay up at night."
      trolls:
        name: {da: Kvægtroldene, en: The cattle trolls}
        folk: jaette
        gender: woman
        seat:
          name: {da: Malkestenene, en: The Milking Stones}
          sign: stone-circle
          landscapes: [hills, mountains, forest]
          text:
            da: En kreds af kampesten, slidt blanke af tøjr. Midt i står en malkeskammel så høj som en mand.
            en: A ring of boulders worn smooth by tethers. In the middle stands a milking stool as tall as a man.
        text:
          da: "Mutter {trolls} er bjergtrold og har 3 skovtrolde, 8 troldunger og en hjord af urokser. De har ikke spist folk, siden de fik smør."
          en: "Mother {trolls} is a mountain troll with 3 forest trolls, 8 troll whelps and a herd of aurochs. They have not eaten people since they took up butter."
        wants:
          da: Hyrderne skal regne tåge og gråvejr for nat og tage bjælderne af fårene, så ungerne kan sove.
          en: The herders must count fog and overcast as night, and take the bells off their sheep so that the whelps can sleep.
        offers:
          da: En sølvklokke til 150 gs for at vogte de sovende trolde i ni dage og finde ud af, hvem der lukker sol ind til dem med et spejl.
          en: A silver cowbell worth 150 gp for guarding the sleeping trolls for nine days, and finding out who is shining the sun in on them with a mirror.
        rumour:
          da: "Troldene ved Malkestenene, {where}, sælger smør efter mørkets frembrud. De giver sølv for en dagvagt."
          en: "The trolls at the Milking Stones, {where}, sell butter after dark. They'll pay silver for a day watchman."
    holds:
      da: "Et urhorn med pagten skåret i: 300 dyr til hver. Blæses det på græsgangen, bliver hvert dyr over tallet til sten. Begge parter har omkring 700."
      en: "An aurochs horn carved with the pact: 300 beasts each. If it is blown on the pasture, every beast over that number turns to stone. Each side has about 700."
    omens:
      - da: "Sultne urokser går gennem {home} om natten og æder stråtaget af tre huse."
        en: "Hungry aurochs wander through {home} by night and eat the thatch off three houses."
      - da: Hyrderne opholder en troldunge med gåder, til solen står op. Den står nu som ledstolpe ved deres fold.
        en: The herders keep a troll whelp guessing riddles until sunrise. It is now a gatepost at their fold.
      - da: Troldene slagter kvæget og tager de gamle skikke op. To hyrder og et postbud er væk.
        en: The trolls slaughter their cattle and go back to the old ways. Two shepherds and a postman are missing.

  guests-of-the-road:
    name: {da: Gæster på livstid, en: Guests for Life}
    text:
      da: "Vejmoderens herberg afviser ingen, og nu bor 23 dømte der og æder bropengene op. Lygtedommerens ret kræver dem udleveret. Men rettens hellige lygte blev stjålet for seks år siden, og {court} har i stilhed dømt ved en kopi; syv af de 23 er uskyldige. Tyven er selv gæst og har betroet {hostel}, at han gemte lygten i {site}."
      en: "The Road Mother's hostel turns nobody away, and now 23 convicts live there, eating up the bridge money. The Lantern Judge's court demands them. But its holy lantern was stolen six years ago, and {court} has quietly been judging by a copy; seven of the 23 are innocent. The thief, also a guest, has confided to {hostel} that he hid the lantern in {site}."
    powers:
      hostel:
        name: {da: Vejmoderens herberg, en: The Road Mother's hostel}
        folk: menneske
        seat:
          name: {da: Den Åbne Dør, en: The Open Door}
          sign: church
          landscapes: [plains, forest, hills, mountains]
          by: road
          text:
            da: Et overfyldt herberg uden dør i karmen. En kreds af hvide sten går rundt om huset, og lige udenfor sidder en vægter.
            en: A crowded hostel with no door in its frame. A ring of white stones runs round the house, and just outside it sits a guard.
        text:
          da: "{hostel:Fader|Moder} {hostel} passer egnens broer med 8 håndværkere og røber aldrig en gæsts hemmelighed. Blandt gæsterne er 10 landevejsrøvere, som går ud om natten."
          en: "{hostel:Father|Mother} {hostel} keeps up the district's bridges with 8 craftsmen, and never betrays a guest's secret. Among the guests are 10 highway robbers, who go out at night."
        wants:
          da: Retten skal tage alle 23 sager om og love, at ingen bliver hængt, hvad der så end kommer frem.
          en: The court must retry all 23 cases and promise that nobody will hang, whatever comes out.
        offers:
          da: 80 gs og frit logi for altid for at føre en dømt kone og hendes barn ud af egnen, forbi rettens vægtere. Hun siger, hun er uskyldig.
          en: 80 gp and free lodging for good, for taking a convicted woman and her child out of the district, past the court's guards. She says she is innocent.
        rumour:
          da: "I Den Åbne Dør, {where}, får enhver mad og seng, og loven må blive udenfor. Men sov med støvlerne på."
          en: "At the Open Door, {where}, anyone gets bed and board, and the law has to wait outside. Sleep with your boots on, mind."
      court:
        name: {da: Lygtedommerens ret, en: The Lantern Judge's court}
        folk: dvaerg
        lives_in: town
        text:
          da: "Dommer {court} i {town} har 10 vægtere og har aldrig taget imod bestikkelse. Kun tilliden til retten holder de dræbtes slægter fra selv at tage hævn."
          en: "Judge {court} of {town} has 10 guards and has never taken a bribe. Only their trust in the court keeps the victims' families from taking revenge."
        wants:
          da: Herberget skal udlevere de fire, der er dømt for drab, og holde resten inde om natten. Ingen sag bliver taget om.
          en: The hostel must hand over the four convicted of murder, and keep the rest in at night. No case will be reopened.
        offers:
          da: 40 gs for hver dømt, der gribes uden for herbergets hvide sten. Under fire øjne 200 gs for at opspore »en lygte magen til rettens«.
          en: 40 gp for each convict taken outside the hostel's white stones. In private, 200 gp for tracing “a lantern just like the court's”.
        rumour:
          da: "Dommeren i {town}, {where}, giver 40 guldstykker for hver dømt på fri fod. Og alle ved, hvor de bor."
          en: "The judge in {town}, {where}, pays 40 gold for every convict at large. And everyone knows where they live."
    holds:
      da: Rettens ægte lygte. I dens lys kaster kun skyldige skygge, når anklagen siges højt. Den kan frikende syv, fælde seksten og vælte seks års domme.
      en: The court's true lantern. When a charge is spoken in its light, only the guilty cast a shadow. It can clear seven, damn sixteen and upset six years of verdicts.
    omens:
      - da: En bro styrter sammen under en kornvogn. Pengene til nyt tømmer er gået til suppe.
        en: A bridge collapses under a grain cart. The money for new timber went on soup.
      - da: Retten hænger en gæst, der trådte uden for stenene efter sin hat. Ugen efter tilstår en anden.
        en: The court hangs a guest who stepped outside the stones after his hat. A week later, someone else confesses.
      - da: De dræbtes slægter omringer herberget med fakler. Vejmoderen svarer med at lade alle egnens milesten lyve.
        en: The victims' families ring the hostel with torches. The Road Mother answers by making every milestone in the district lie.

  long-betrothal:
    name: {da: Den lange trolovelse, en: The Long Betrothal}
    text:
      da: "To slægter endte en blodfejde ved at trolove deres børn. Den, der hæver trolovelsen, mister sin jord til den anden, så i nitten år har de to prøvet at skræmme hinanden væk. Brylluppet skal stå, så snart brudekronen er fundet. Parrets mødre gemte den sammen i {site}, for freden tåler næppe et ægteskab. Kun brudens gamle amme ved det."
      en: "Two families ended a blood feud by betrothing their children. Whoever breaks it off loses their land to the other, so for nineteen years each has tried to be unbearable. The wedding is due as soon as the bridal crown is found. Their mothers hid it together in {site}, doubting that the peace could survive a marriage. Only the bride's old nurse knows."
    powers:
      bride:
        name: {da: Brudens slægt, en: The bride's family}
        folk: menneske
        gender: woman
        seat:
          name: {da: Jomfruborg, en: Maiden's Hall}
          sign: hall
          landscapes: [forest, hills, plains]
          text:
            da: En befæstet gård med en æresport, der har stået så længe, at den har slået rod.
            en: A fortified farm with a wedding arch that has stood so long it has taken root.
        text:
          da: "Jomfru {bride} ejer egnens bedste skov og har 12 jægere og tre onkler, der savner fejden. Hun elsker sin skovfoged og går til hver fest i sørgedragt."
          en: "Lady {bride} owns the district's best timber, and has 12 hunters and three uncles who miss the feud. She loves her forester, and wears mourning to every feast."
        wants:
          da: Brudgommen skal hæve trolovelsen i vidners påhør. Så får hun hans møller, og hendes folk slipper for at betale dobbelt for melet.
          en: The groom must break it off before witnesses. Then she gets his mills, and her people can stop paying double for flour.
        offers:
          da: 150 gs for at få brudgommen håbløst forelsket i en anden. 60 gs for at aflevere hendes årlige kærlighedsgave, i år en levende bjørn.
          en: 150 gp for making the groom fall hopelessly in love with someone else. 60 gp for delivering her yearly love token, this time a live bear.
        rumour:
          da: "Frøkenen på Jomfruborg, {where}, har været forlovet i nitten år. Hun betaler godt for at få bragt gaver ud."
          en: "The lady of Maiden's Hall, {where}, has been engaged for nineteen years. She pays well to have presents delivered."
      groom:
        name: {da: Brudgommens slægt, en: The groom's family}
        folk: menneske
        gender: man
        lives_in: home
        text:
          da: "Junker {groom} i {home} ejer egnens møller og har 4 lejesoldater. Han er renlig af natur, men har for sagens skyld ikke vasket sig i tre år."
          en: "Lord {groom} of {home} owns the district's mills and keeps 4 halberdiers. Fastidious by nature, he has gone three years without washing for the cause."
        wants:
          da: Bruden skal hæve trolovelsen, så han får hendes skov. Møllerne rådner, fordi hun ikke vil sælge ham en planke.
          en: The bride must break it off, so that he gets her timber. His mills are rotting because she will not sell him a plank.
        offers:
          da: 150 gs for at få bruden til at stikke af med sin skovfoged. Han lægger selv stige, heste og præst til.
          en: 150 gp for getting the bride to elope with her forester. He will supply the ladder, the horses and the priest.
        rumour:
          da: "Junkeren i {home}, {where}, søger folk med forstand på kærlighed og stiger. Hold vejret, når I hilser."
          en: "The young lord in {home}, {where}, wants people who understand love and ladders. Hold your breath when you meet him."
    holds:
      da: "En brudekrone af sølv (300 gs). Vises den frem, står brylluppet om en måned. Indeni er ridset en glemt klausul: Siger begge nej i kor, mister ingen noget."
      en: "A silver bridal crown (300 gp). Once it is shown, the wedding is in a month. Inside is scratched a forgotten clause: if both say no in unison, neither loses anything."
    omens:
      - da: Bruden forbyder brudgommens folk at sanke brænde. Han svarer med et digt og lukker møllerne for hendes.
        en: The bride bans the groom's people from gathering firewood. He replies with a poem, and shuts his mills to hers.
      - da: Skovfogeden findes gennembanket i en grøft. Onklerne har selv gjort det, men giver brudgommen skylden.
        en: The forester is found beaten in a ditch. The uncles did it themselves, but blame the groom.
      - da: "En mølle brænder med mølleren i. Begge slægter væbner sig, og hvert hus i {home} må vælge side."
        en: "A mill burns with the miller inside. Both families take up arms, and every house in {home} must choose a side."

  salt-and-sap:
    name: {da: Salt og saft, en: Salt and Sap}
    text:
      da: "Uden salt fra sydernes pander klarer egnen ikke en vinter, men panderne æder skoven. Nu har hyldemor sagt stop. En dværg fandt stensalt nok til alle, men det ville gøre syderne brødløse, så {boilers} lokkede ham med en skrøne ned i {site}. Han kom aldrig op, og det gjorde hans kort heller ikke. Ingen andre ved det."
      en: "The district cannot last a winter without salt from the boilers' pans, but the pans are eating the forest. Now the elder mother has called a halt. A dwarf found rock salt enough for all, but it would have ruined the boilers, so {boilers} spun him a tale that sent him into {site}. He never came out, and nor did his map. Nobody else knows."
    powers:
      boilers:
        name: {da: Saltsyderne, en: The salt boilers}
        folk: menneske
        seat:
          name: {da: Sydehytterne, en: The Salt Pans}
          sign: hut
          landscapes: [coast]
          by: water
          text:
            da: Sodede hytter damper over store jernpander. Omkring dem står kun stubbe, og brændestablen har sat blade.
            en: Sooty huts steam over great iron pans. Only stumps stand round them, and the woodpile has come into leaf.
        text:
          da: "Sydemester {boilers} har 60 munde at mætte, 20 håndværkere med økse og dårlig nattesøvn. Ingen by på egnen tør gøre sig uvenner med syderne."
          en: "Master boiler {boilers} has 60 mouths to feed, 20 craftsmen with axes, and trouble sleeping. No town in the district dares fall out with the boilers."
        wants:
          da: Hyldemor skal afstå 200 læs brænde om året og slippe de tre skovhuggere, hun har ladet gro fast.
          en: The elder mother must give up 200 loads of firewood a year, and release the three woodcutters she has rooted to the spot.
        offers:
          da: 120 gs for at få ti vognlæs brænde ud af skoven og frem til panderne, før det slår rod i vognene.
          en: 120 gp for getting ten cartloads of firewood out of the forest and to the pans before it takes root in the carts.
        rumour:
          da: "Saltet er steget igen. Ved Sydehytterne, {where}, vil brændet ikke brænde, og de hyrer enhver med en økse."
          en: "Salt's gone up again. At the Salt Pans, {where}, the firewood won't burn, and they're hiring anyone with an axe."
      elder:
        name: {da: Hyldemor og skovens folk, en: The elder mother's folk}
        folk: vaette
        gender: woman
        seat:
          name: {da: Moderhylden, en: The Mother Elder}
          sign: tree
          landscapes: [forest, hills]
          text:
            da: En hyld så stor som en eg. Der sidder økser i barken, og alle skafterne har skudt grene.
            en: An elder tree as big as an oak. Axes are stuck in its bark, and every haft has put out branches.
        text:
          da: "Hyldemor {elder} har mistet hvert tredje træ og kendte dem alle ved navn. Hun har 4 ellepiger og 6 vildsvin og kan vække alt, der er gjort af hendes træ."
          en: "Elder mother {elder} has lost one tree in three, and knew them all by name. She has 4 elf maids and 6 wild boar, and can wake anything made of her wood."
        wants:
          da: Syderne skal slukke panderne i tredive år og plante et træ for hver stub. Hvad folk skal spise imens, har hun ikke tænkt over.
          en: The boilers must let their fires go out for thirty years and plant a tree for every stump. What people will eat meanwhile has not crossed her mind.
        offers:
          da: Rav for 150 gs for at slå hul i den største pande. Fri vej gennem skoven for at så en sæk agern blandt stubbene og holde gederne væk.
          en: Amber worth 150 gp for holing the biggest pan. Safe passage through the forest for sowing a sack of acorns among the stumps and keeping the goats off.
        rumour:
          da: "Ved den store hyld {where} står tre skovhuggere og har slået rod. Kommer man uden økse, er hyldemor vist gavmild."
          en: "By the great elder {where}, three woodcutters have taken root. They say the elder mother is generous if you come without an axe."
    holds:
      da: En dværgs kort, svøbt om en klump stensalt. Lejet kan forsyne egnen i tusind år uden en pind brænde. Det ligger lige under hyldemors rødder.
      en: A dwarf's map, wrapped round a lump of rock salt. The seam could supply the district for a thousand years with no firewood. It lies right under the elder mother's roots.
    omens:
      - da: "Døre, senge og vugger i {home} sætter skud. Et spædbarn må skæres fri."
        en: "Doors, beds and cradles in {home} put out shoots. A baby has to be cut free."
      - da: Halvdelen af panderne står kolde. Flæsket rådner i tønderne, og en ration koster 2 gs.
        en: Half the pans stand cold. Pork rots in the barrel, and a ration costs 2 gp.
      - da: Syderne hælder saltlage i skovens kilder. Ulve og vildsvin trækker ud på vejene, og egnens brønde smager af hav.
        en: The boilers pour brine into the forest springs. Wolves and boar take to the roads, and the district's wells taste of the sea.

  nightmen:
    name: {da: De uærlige, en: The Unclean Trade}
    text:
      da: "Natmændene flår selvdøde dyr, tømmer latriner og pæler gengangere for hele egnen, men må ikke ligge i viet jord. Nu er deres ældste død, og arbejdet hviler, til hun er begravet. I hundrede år har de lagt spædbørn på ærlige folks trapper for at give dem et bedre liv. Den døde gemte listen i {site}, og kun {nightmen} ved det."
      en: "The nightmen skin carrion, empty privies and stake revenants for the whole district, but may not lie in hallowed ground. Now their eldest has died, and no work is done until she is buried. For a century they have left babies on respectable doorsteps to give them a better life. The dead woman hid the list in {site}, and only {nightmen} knows."
    powers:
      nightmen:
        name: {da: Natmandsfolket, en: The nightmen}
        folk: menneske
        seat:
          name: {da: Rakkerhusene, en: Knackers' Row}
          sign: camp
          landscapes: [plains, marsh, hills, forest]
          text:
            da: Lave hytter med huder på tørrestativ. Kærrerne står med stængerne i vejret omkring en tjæret ligkiste.
            en: Low huts with hides on drying racks. The carts stand with their shafts in the air, round a tarred coffin.
        text:
          da: "{nightmen:Mester|Mutter} {nightmen} er den dødes {nightmen:søn|datter} og har 14 jægere med flåkniv. De ved, hvor hver genganger er pælet, og de unge vil trække pælene op."
          en: "{nightmen:Master|Mother} {nightmen}, the dead woman's {nightmen:son|daughter}, has 14 hunters with knives. They know where each revenant is staked, and the young want the stakes out."
        wants:
          da: "Sognerådet skal give den døde en grav på kirkegården i {home} og selv bære kisten, ved højlys dag."
          en: "The parish council must give the dead woman a grave in the churchyard at {home}, and carry the coffin themselves, in broad daylight."
        offers:
          da: "90 gs for at skaffe seks ærlige ligbærere. 150 gs for at hente et kalveskind i {site}, hvis intet andet hjælper."
          en: "90 gp for finding six respectable pallbearers. 150 gp for fetching a calfskin from {site}, if all else fails."
        rumour:
          da: "Hos natmændene, {where}, står kærrerne stille. De giver guld til den, der tør drikke af deres krus."
          en: "At Knackers' Row, {where}, the nightmen's carts stand idle. There's gold for anyone who dares drink from their cup."
      parish:
        name: {da: Sognerådet, en: The parish council}
        folk: menneske
        lives_in: home
        text:
          da: "Kirkeværge {parish} i {home} har 4 vægtere og kan sin lov: Den, der bærer en natmand til graven, bliver selv uærlig og må hverken handle, vidne eller arve."
          en: "Churchwarden {parish} of {home} has 4 guards and knows the law: whoever bears a nightman to the grave turns unclean too, and may not trade, testify or inherit."
        wants:
          da: Natmandsfolket skal tage fat igen og nøjes med en pæn grav lige uden for diget, mod dobbelt løn.
          en: The nightmen must go back to work and settle for a decent grave just outside the wall, in return for double pay.
        offers:
          da: 25 gs for hver genganger, der bliver pælet, og 100 for at stjæle kisten og begrave den i stilhed. Pengene bliver rakt over med en tang.
          en: 25 gp for each revenant staked, and 100 for stealing the coffin and burying it quietly. The money is handed over with tongs.
        rumour:
          da: "I {home}, {where}, har en død hest ligget på gaden i tre uger. De betaler fremmede for det, ingen selv vil røre."
          en: "In {home}, {where}, a dead horse has lain in the street for three weeks. They pay strangers to do what they won't touch."
    holds:
      da: "Et kalveskind med 61 hittebørns navne og de huse, der tog dem ind. Efter loven er hver tredje slægt på egnen uærlig. {parish} står som nummer 48."
      en: "A calfskin naming 61 foundlings and the houses that took them in. By law, one family in three in the district is unclean. {parish} is number 48."
    omens:
      - da: "Der er kæmperotter i {home}. En bonde slæber selv et ådsel væk, og siden vil ingen give ham hånden."
        en: "There are giant rats in {home}. A farmer drags off a carcass himself, and now nobody will shake his hand."
      - da: Nogen trækker pælene op ved egnens korsveje. Fem gengangere går hjem til deres familier.
        en: Someone pulls up the stakes at the district's crossroads. Five revenants walk home to their families.
      - da: "Feberen bryder ud i {town}. Folk giver natmændene skylden og samler sig for at brænde deres huse."
        en: "Fever breaks out in {town}. People blame the nightmen, and gather to burn their houses."
