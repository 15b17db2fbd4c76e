feuds:
  salmon-weir:
    name: {sv: Laxgården, en: The salmon weir}
    text:
      sv: "Laxen tryter. Enligt lagen ska laxgården ha en öppning så bred som tingets mätkedja är lång, men {weir} har krympt den år för år. Bönderna uppströms ljustrar i sin tur lekfisken. Båda tömmer älven, och båda ser bara vad den andre gör. {weir's} far gömde kedjan i {site} hellre än att låta mäta, och drängen som bar den har börjat prata."
      en: "The salmon are failing. By law the weir must have a gap as wide as the assembly's chain is long, but {weir} has narrowed it year by year. The farmers upstream, for their part, spear the spawning fish. Both are emptying the river, and each blames the other. {weir's} father hid the chain in {site} rather than be measured, and the farmhand who carried it has begun to talk."
    powers:
      weir:
        name: {sv: Laxgårdsätten, en: The weir family}
        text:
          sv: "Storbonden {weir} stänger älven med tusen pålar och håller sex hirdmän. Laxen betalar halva bygdens skatt till jarlen, vilket {weir:han|hon} gärna påminner om."
          en: "The great farmer {weir} bars the river with a thousand stakes and keeps six housecarls. The salmon pay half the district's tax to the jarl, as {weir:he|she} likes to point out."
        seat:
          name: {sv: Laxgården, en: Salmon Weir}
          text:
            sv: En pålrad går tvärs över älven, tät som en kam. På stranden ligger en hall med rökbodar på båda sidor.
            en: A row of stakes crosses the river, close as a comb. On the bank stands a hall with smokehouses on either side.
          sign: hall
          landscapes: [coast, plains, forest, hills]
          by: river
        wants:
          sv: "{weir} vill att ljusterlaget lämnar ifrån sig sina ljuster och köper sin lax som annat folk."
          en: "{weir} wants the spear-fishers to hand in their spears and buy their salmon like anyone else."
        offers:
          sv: Spåra upp tre tjuvfiskare (Följa spår, Motstånd 9) och för dem levande till tinget. Lönen är 25 silver och en tunna salt lax (20 ransoner).
          en: Hunt down three poachers (Tracking, Motstånd 9) and bring them alive to the assembly. The pay is 25 silver and a barrel of salt salmon (20 rations).
        rumour:
          sv: "Vid laxgården {where} får till och med hundarna lax. De lejer folk som kan hålla sig vakna om natten."
          en: "At the weir {where}, even the dogs get salmon. They're hiring people who can stay awake at night."
      spears:
        name: {sv: Ljusterlaget, en: The spear-fishers}
        text:
          sv: "Åldermannen {spears} talar för trettio bönder som har fiskerätt uppströms och bark i brödet. De möts i {home} och kan ro ljudlöst i mörker."
          en: "The elder {spears} speaks for thirty peasants who have fishing rights upstream and bark in their bread. They meet in {home}, and can row in the dark without a sound."
        lives_in: home
        wants:
          sv: "{spears} vill att laxgårdsätten öppnar till fullt mått och ersätter tio magra år med hundra tunnor lax."
          en: "{spears} wants the weir family to open the gap to its full measure, and to make up for ten lean years with a hundred barrels of salmon."
        offers:
          sv: "Hämta kedjan i {site} och spänn den över öppningen inför vittnen, medan hirdmännen ser på. Laget har skramlat ihop 40 silver."
          en: "Fetch the chain from {site} and stretch it across the gap before witnesses, with the housecarls looking on. They have scraped together 40 silver."
        rumour:
          sv: "I {home}, {where}, köper fiskarna yxor i stället för nät. De söker någon som jarlen inte känner igen."
          en: "In {home}, {where}, the fishers are buying axes instead of nets. They want someone the jarl won't recognise."
    holds:
      sv: "Tingets mätkedja (Bök 4), tre gånger så lång som laxgårdens öppning. På ändplattan står resten av lagen: den som ljustrar lekfisk mister sin fiskerätt."
      en: "The assembly's chain (Bök 4), three times as long as the weir's gap. Its end plate gives the rest of the law: whoever spears spawning fish forfeits the right to fish."
    omens:
      - sv: Tjugo pålar sågas av en natt. Nästa dag hugger hirdmännen hål i varje båt uppströms.
        en: Twenty stakes are sawn through one night. Next day the housecarls stave in every boat upstream.
      - sv: "{spears's} systerson hittas drunknad i laxgården, med en såg i bältet och ett sår i nacken."
        en: "{spears's} nephew is found drowned in the weir, with a saw in his belt and a wound in the back of his head."
      - sv: "Rökbodarna brinner med skattelaxen i. Jarlen tar ut skatten i kor i stället, och börjar i {home}."
        en: "The smokehouses burn with the tax salmon inside. The jarl takes his tax in cows instead, starting in {home}."

  who-died-last:
    name: {sv: "Vem dog sist?", en: "Who died last?"}
    text:
      sv: "Bygdens rikaste par blev insnöat i {site} och kom aldrig ut levande. De var barnlösa, och den som levde längst ärvde den andre. Alltså går nio gårdar till antingen hans bror eller hennes mor. Båda har köpt vittnen, och ingen av dem vet sanningen. Jägaren som bar ut liken har berättat för båda att det låg en runkavle längst in."
      en: "The district's richest couple were snowed in at {site} and never came out alive. They were childless, and whichever lived longer inherited from the other. So nine farms go either to his brother or to her mother. Both have bought witnesses, and neither knows the truth. The hunter who carried out the bodies has told them both of a rune stick lying deep inside."
    powers:
      brother:
        name: {sv: Mannens ätt, en: The husband's kin}
        text:
          sv: "Hövdingen {brother} har flyttat in i broderns hall med åtta soldater. Han var med och röjde gårdarna och har redan lånat på alla nio."
          en: "The chieftain {brother} has moved into his brother's hall with eight soldiers. He helped to clear the farms, and has already borrowed against all nine."
        gender: man
        seat:
          name: {sv: Tvesätet, en: Twinseat Hall}
          text:
            sv: En stor hall med två högsäten, båda täckta med vadmal. På varje bod hänger två lås.
            en: A great hall with two high seats, both draped in homespun. Two locks hang on every storehouse.
          sign: hall
          landscapes: [plains, hills, forest, coast]
        wants:
          sv: "{brother} vill att hustruns ätt lämnar ut nycklarna och slutar säga att brodern var för klen för att leva längst."
          en: "{brother} wants the wife's kin to give up the keys, and to stop saying that his brother was too feeble to have lasted longer."
        offers:
          sv: "Driv in arrendet från de nio gårdarna innan {mother} hinner dit (Inflytande, Motstånd 6, på varje). Ni får 5 silver för varje gård som betalar."
          en: "Collect the rent from the nine farms before {mother} gets there (Influence, Motstånd 6, at each). You get 5 silver for every farm that pays."
        rumour:
          sv: "{where} står en hall där ingen får sitta i högsätet. Hövdingen där betalar bra för breda axlar."
          en: "{where} there's a hall where nobody may sit in the high seat. The chieftain pays well for broad shoulders."
      mother:
        name: {sv: Hustruns ätt, en: The wife's kin}
        text:
          sv: "Köpmansänkan {mother} bekostade vartenda tak på gårdarna. Hon har dotterns nycklar, en lagman i sin sold och råd att vänta ut vem som helst."
          en: "The merchant's widow {mother} paid for every roof on the farms. She has her daughter's keys, a lawspeaker in her pay and the means to outwait anyone."
        gender: woman
        lives_in: town
        wants:
          sv: "{mother} vill att mannens ätt utrymmer hallen och låter henne flytta dottern ur deras gravhög."
          en: "{mother} wants the husband's kin to quit the hall, and to let her move her daughter out of their barrow."
        offers:
          sv: "Hämta runkavlen i {site} och låt henne läsa den först, ensam. Hon ger 50 silver, och 10 till om ni svär att ni inte kan läsa."
          en: "Fetch the rune stick from {site} and let her read it first, alone. She gives 50 silver, and 10 more if you swear that you cannot read."
        rumour:
          sv: "I {town}, {where}, bor en änka som betalar folk för att minnas att hennes måg hade hosta."
          en: "In {town}, {where}, there's a widow who pays people to remember that her son-in-law had a cough."
    holds:
      sv: "En runkavle som visar att hustrun överlevde mannen med sex dagar. Sist står: ”Han bad mig, och jag gjorde det.” En dråpare ärver inte, men änden går att bryta av."
      en: "A rune stick showing that the wife outlived her husband by six days. It ends: “He asked me, and I did it.” A killer cannot inherit, but the end would snap off."
    omens:
      - sv: De nio gårdarna krävs på arrende av båda ätterna. En familj spikar igen dörren och går.
        en: Both families demand rent from the nine farms. One household nails up its door and leaves.
      - sv: Jägaren som fann liken svär först för den ena sidan, sedan för den andra. Därefter ser ingen till honom.
        en: The hunter who found the bodies swears first for one side, then for the other. After that he is not seen again.
      - sv: "{mother} låter bryta upp högen och föra dottern till {town}. Den döde maken följer efter, en gård varje natt."
        en: "{mother} has the barrow opened and her daughter taken to {town}. The dead husband follows, one farm each night."

  troll-at-law:
    name: {sv: Trollet som kan lagen, en: The troll who knows the law}
    text:
      sv: "Ett gråtroll har köpt en gård och kräver sin plats på tinget. Trollet hörde lagen läsas för trehundra år sedan och säger att den läses fel nu. Det stämmer: lagmansätten har ändrat ett ord här och ett där, av både barmhärtighet och girighet. De gamla lagtavlorna bars till {site} i ett krig. Båda vet det, men om trollet hämtar dem tror ingen att de är äkta."
      en: "A grey troll has bought a farm and claims a place at the assembly. It heard the law recited three hundred years ago, and says it is now recited wrong. So it is: the lawspeakers have changed a word here and there, out of both mercy and greed. The old law boards were carried to {site} in a war. Both know it, but if the troll fetches them, nobody will think them real."
    powers:
      troll:
        name: {sv: Trollet och torparna, en: The troll and the crofters}
        text:
          sv: "Trollbonden {troll} betalar sin skatt punktligt och har aldrig glömt ett ord. Bakom {troll:honom|henne} står fyra gråtroll och alla torpare som har mist sitt bete."
          en: "The troll farmer {troll} pays tax on time and has never forgotten a word. Four grey trolls back the claim, as does every crofter who has lost grazing."
        folk: troll
        seat:
          name: {sv: Nattgården, en: Night Farm}
          text:
            sv: En välskött gård utan en enda glugg, med en dörr så hög som en ladport. Gärdsgården är lagd av flyttblock.
            en: A well-kept farmhouse without a single window, its door as high as a barn's. The field walls are built of whole boulders.
          sign: hut
          landscapes: [forest, hills, mountains]
        wants:
          sv: "{troll} vill att lagmansätten håller ting efter solnedgången, lämnar tillbaka allmänningen och läser lagen som den var. Hela lagen."
          en: "{troll} wants the lawspeaker's kin to hold the assembly after sunset, give back the common and recite the law as it was. All of it."
        offers:
          sv: "Hämta lagtavlorna i {site} och bär dem till tinget i fullt dagsljus. Lönen är 50 silver, i mynt från en kung som ingen har hört talas om."
          en: "Fetch the law boards from {site} and carry them to the assembly in broad daylight. The pay is 50 silver, in the coin of a king nobody has heard of."
        rumour:
          sv: "{where} bor ett troll som sköter gård som folk. Har du en tvist, så gå dit och be om råd när det har mörknat."
          en: "{where} there's a troll that keeps a farm like anyone else. If you've a dispute, go there after dark for advice."
      speaker:
        name: {sv: Lagmansätten, en: The lawspeaker's kin}
        text:
          sv: "Lagmannen {speaker} är den nionde i rad och känd för milda domar. Tolv storbönder följer {speaker:honom|henne}, och alla har de kor på det som var allmänning."
          en: "The lawspeaker {speaker} is the ninth in the line, and known for mild judgements. Twelve great farmers follow {speaker:him|her}, all with cows on what used to be the common."
        lives_in: home
        wants:
          sv: "{speaker} vill att trollet säljer gården och svär att aldrig mer citera lagen för en torpare."
          en: "{speaker} wants the troll to sell the farm and swear never again to quote the law to a crofter."
        offers:
          sv: Gästa trollet i tre nätter och beslå det med ett enda lagbrott, hur litet som helst (Information, Motstånd 12). Lönen är 30 silver och en dom till er fördel.
          en: Stay three nights with the troll and catch it in one breach of the law, however small (Information, Motstånd 12). The pay is 30 silver and one judgement in your favour.
        rumour:
          sv: "Lagmannen i {home}, {where}, avslutar tinget långt före skymningen nuförtiden och frågar efter folk som förstår sig på troll."
          en: "The lawspeaker in {home}, {where}, closes the assembly well before dusk these days, and is asking for people who understand trolls."
    holds:
      sv: "Tre lagtavlor av ek (Bök 6). Trollet minns rätt: allmänningen är allas. Där står också att tjuvar mister handen och att åldringar sätts ut i nödår."
      en: "Three oak law boards (Bök 6). The troll is right: the common is everyone's. They also say that thieves lose a hand, and that the old are put out to die in a famine."
    omens:
      - sv: Gärdsgården kring den gamla allmänningen ligger en morgon prydligt staplat utanför lagmannens dörr.
        en: One morning the fence from round the old common lies neatly stacked at the lawspeaker's door.
      - sv: Torparna håller eget ting om natten. Bygden har nu två lagar, och var och en går dit där det lönar sig.
        en: The crofters hold their own assembly by night. The district now has two laws, and people go to whichever pays.
      - sv: "Nattinget dömer en pojke att mista handen för en ost. {speaker} lyser trollet fredlöst och kallar till vapen."
        en: "The night assembly sentences a boy to lose a hand over a cheese. {speaker} outlaws the troll and calls for arms."

  twelve-cows:
    name: {sv: Tolv kor med avkomma, en: Twelve cows and their increase}
    text:
      sv: "För tjugo år sedan gömde bönderna tolv kor undan fogden hos fäbodfolket, att återfås ”med avkomma”. Nu är fogden död, och de kräver hela hjorden, trehundra djur. Men de tolv störtade första vintern. Hjorden stammar från en ko som {herders} stal från vittra, och sägs det högt hämtar vittra hem den. Skällorna gömde {herders:han|hon} i {site}. En vallpojke såg det och pratar."
      en: "Twenty years ago the herders hid twelve of the farmers' cows from the reeve, to be returned “with increase”. Now he is dead, and the farmers claim all 300 head. But the twelve died that first winter. The herd is bred from a cow {herders} stole from the hidden folk, who will take it if that is said aloud. {herders} hid the bells in {site}. A herdboy saw, and has told."
    powers:
      herders:
        name: {sv: Fäbodfolket, en: The herders}
        text:
          sv: "Fäbodäldsten {herders} råder över bygdens fetaste kor, tio jägare och tjugo hundar. Ett lockrop samlar dem alla på en timme."
          en: "The head herder {herders} has the fattest cows in the district, ten hunters and twenty dogs. One herding call gathers them all within the hour."
        seat:
          name: {sv: Vitkovallen, en: Whitecow Pasture}
          text:
            sv: Grå fähus står i ring, med en lie över varje dörr. Korna är vita och hornlösa allihop, och ingen bär skälla.
            en: Grey byres stand in a ring, a scythe over every door. The cows are all white and hornless, and none wears a bell.
          sign: camp
          landscapes: [hills, mountains, forest]
        wants:
          sv: "{herders} vill att bönderna nöjer sig med silver för tolv kor, öppnar sina beten igen och slutar fråga varför hjorden är vit."
          en: "{herders} wants the farmers to settle for the price of twelve cows, reopen their pastures and stop asking why the herd is white."
        offers:
          sv: Driv fyrtio kor förbi böndernas vakter om natten, och svara inte om någon lockar på dem under marken. Lönen är 30 silver och 15 ransoner ost.
          en: Drive forty cows past the farmers' sentries by night, and do not answer if someone calls to them from underground. The pay is 30 silver and 15 rations of cheese.
        rumour:
          sv: "{where} går vita kor som mjölkar tre gånger om dagen. Folket där behöver vakter, helst sådana som inte frågar."
          en: "{where} there are white cows that give milk three times a day. The folk there need guards, the kind that don't ask."
      farmers:
        name: {sv: De tolv gårdarna, en: The twelve farms}
        text:
          sv: "Bonden {farmers} röjde inte gömstället ens under fogdens piska, och har dragit plogen själv sedan dess. Tjugofyra bönder med spjut följer {farmers:honom|henne}."
          en: "The farmer {farmers} kept silent under the reeve's whip, and has pulled the plough {farmers:himself|herself} ever since. Two dozen peasants with spears follow {farmers:him|her}."
        lives_in: town
        wants:
          sv: "{farmers} vill ha vartenda djur av fäbodfolket, utan avdrag för tjugo vintrars hö. Till dess är böndernas beten stängda."
          en: "{farmers} wants every last beast from the herders, with nothing off for twenty winters' hay. Until then the farmers' pastures are closed."
        offers:
          sv: "Hämta skällorna i {site}. Gårdarnas bomärken på dem ska bevisa inför tinget att korna togs emot. Lönen är 20 silver nu och två kor när målet är vunnet."
          en: "Fetch the bells from {site}. The farm marks on them should prove to the assembly that the cows were received. The pay is 20 silver now and two cows when the case is won."
        rumour:
          sv: "I {town}, {where}, bygger de fähus åt trehundra kor och äger inte en enda. De behöver visst hjälp att hämta dem."
          en: "In {town}, {where}, they're building byres for three hundred cows and don't own one. It seems they need help fetching them."
    holds:
      sv: Tolv skällor på tolv kokranier, alla med horn, och en trettonde av vittrasilver. Ringer man i den följer hela den vita hjorden efter, och vittra hör det.
      en: Twelve bells on twelve cow skulls, all horned, and a thirteenth of unearthly silver. Ring it and the whole white herd follows, and the hidden folk hear.
    omens:
      - sv: Bönderna tar tio vita kor i pant. I de främmande båsen sinar de och står vända mot samma vägg.
        en: The farmers seize ten white cows as surety. In the strange stalls they go dry, and all stand facing the same wall.
      - sv: Fäbodfolket river en gärdsgård och tar en hölada med våld. En bonde bärs hem med en pil i låret.
        en: The herders tear down a fence and take a hay barn by force. A farmer is carried home with an arrow in his thigh.
      - sv: En gammal vallkulla säger sanningen i feberyra. Sedan går tio kor in i berget varje natt, och snart en vallpojke.
        en: An old dairymaid tells the truth in a fever. From then on ten cows walk into the hill each night, and soon a herdboy too.

  robbers-turn:
    name: {sv: Rövarnas tur, en: The robbers' turn}
    text:
      sv: "En avdankad hird drog lott: hälften blev rövare, hälften tog betalt för att skydda mot dem. Vinsten skulle delas och rollerna bytas efter sju år. Nu har det gått elva, och vakterna har skaffat hus och barn. Rövarna, som aldrig har dräpt någon, fryser och vill hem. Eden ristades på en sköld i {site}, där hirden låg den vintern. Bara de själva vet om den."
      en: "A disbanded retinue drew lots: half turned robber, and half charged for protection from them. They were to share the takings and swap after seven years. It has been eleven, and the guards have homes and children. The robbers, who have never killed, are cold and want to come in. The oath is cut on a shield in {site}, where they wintered that year. Only they know of it."
    powers:
      robbers:
        name: {sv: Sotansiktena, en: The Sootfaces}
        text:
          sv: "Rövarhövdingen {robbers} har gikt och fjorton grånade stråtrövare. De har hållit alla riktiga rövare borta från bygden, men också tagit mången fattig mans sista mynt."
          en: "The robber chief {robbers} has gout and fourteen greying highway robbers. They have kept all real robbers out of the district, but have also taken many a poor man's last coin."
        seat:
          name: {sv: Sotlägret, en: Soot Camp}
          text:
            sv: Skallar på störar omger några lappade kojor. På nära håll är skallarna täljda av trä, och bakom dem ligger ett kålland.
            en: Skulls on poles surround some patched huts. Close to, the skulls are carved of wood, and behind them is a cabbage patch.
          sign: camp
          landscapes: [forest, hills, marsh, mountains]
        wants:
          sv: "{robbers} vill att vägvakten byter som det var sagt, med hus, sängar och allt. Ingen har sett rövarna utan sot, så det borde gå."
          en: "{robbers} wants the road guard to swap as agreed, houses, beds and all. Nobody has seen the robbers without soot, so it ought to work."
        offers:
          sv: "Hämta skölden i {site} och visa den för vakterna, en i taget, tills någon skäms (Inflytande, Motstånd 9). Lönen är 40 silver i stöldgods och fri väg."
          en: "Fetch the shield from {site} and show it to the guards, one by one, until someone is ashamed (Influence, Motstånd 9). The pay is 40 silver in loot, and safe passage."
        rumour:
          sv: "Rövarna håller till {where}. De tog min pung och frågade sedan hur det var att sova i säng. De söker visst en budbärare."
          en: "The robbers are camped {where}. They took my purse, then asked what it's like to sleep in a bed. I hear they want a messenger."
      guards:
        name: {sv: Vägvakten, en: The road guard}
        text:
          sv: "Hövitsmannen {guards} är bygdens hjälte, med femton soldater och hundra segrar utan en skråma. Vaktpengen har byggt broar och föder sextio munnar."
          en: "Captain {guards} is the hero of the district, with fifteen soldiers and a hundred victories without a scratch. The guard fee has built bridges and feeds sixty mouths."
        lives_in: home
        wants:
          sv: "{guards} vill att Sotansiktena rövar i sju år till, mot större andel. Utan rövare betalar ingen för vakt."
          en: "{guards} wants the Sootfaces to rob for seven more years, for a larger share. With no robbers, nobody pays for guards."
        offers:
          sv: För en kista ”lockbete” till rövarna, förlora den trovärdigt och kom hem med deras svar. I den ligger filtar och giktsalva. Lönen är 35 silver.
          en: Take a chest of “bait” to the robbers, lose it convincingly and come back with their answer. It holds blankets and gout salve. The pay is 35 silver.
        rumour:
          sv: "Vägvakten i {home}, {where}, har slagits mot rövarna i elva år utan att mista en man. Nu lejer de främlingar för första gången."
          en: "The road guard in {home}, {where}, has fought the robbers for eleven years and never lost a man. Now it's hiring strangers for the first time."
    holds:
      sv: En sköld med eden och trettioen bomärken, rövares och vakters om vartannat. Hirden har svurit att lyda bäraren. På tinget räcker den för att hänga dem alla.
      en: A shield bearing the oath and thirty-one marks, robbers' and guards' all mixed. They swore to obey whoever carries it. At the assembly it would hang them all.
    omens:
      - sv: Rövarna lägger ner arbetet. De sitter vid vägkanten och vinkar åt köpmännen, som slutar betala för vakt.
        en: The robbers stop work. They sit by the roadside waving at the merchants, who stop paying for guards.
      - sv: Ett överfall går inte som de har övat, och en vakt dör. Rövaren som högg honom står kvar och gråter.
        en: An ambush does not go as rehearsed, and a guard dies. The robber who cut him down stands there weeping.
      - sv: "{guards} lejer tjugo riktiga rövare till att tysta de gamla. De tar betalt, bränner en gård och stannar i bygden."
        en: "{guards} hires twenty real robbers to silence the old ones. They take the pay, burn a farm and stay in the district."

  fire-on-the-point:
    name: {sv: Elden på udden, en: The fire on the point}
    text:
      sv: "Sedan {keeper} miste sin son på revet och tände en eld går inga skepp under, och strandborna som levde av vrakgods svälter. Skepparna prisar elden och önskar den släckt: de brukade sänka ruttna skutor där, för ett lån dör med skeppet. Sonen drunknade på en sådan. Strandborna gömde en planka ur vraket i {site}, som hållhake, och det vet {skippers}."
      en: "Since {keeper} lost a son on the reef and lit a fire, no ships go down, and the shore folk who lived on wreckage are starving. The skippers praise the fire and wish it out: they used to scuttle rotten hulls there, for a loan dies with its ship. The son drowned on one. The shore folk hid a plank from that wreck in {site} as a hold on them, and {skippers} knows it."
    powers:
      keeper:
        name: {sv: Eldvaktarna, en: The fire keepers}
        text:
          sv: "Eldvaktaren {keeper} och tolv sjömansänkor har allas aktning och fyra pilbågar. De eldar med allt de kommer åt, också strandbornas ved och båtar."
          en: "The fire keeper {keeper} and twelve sailors' widows have everyone's respect and four bows. They burn whatever they can get, including the shore folk's firewood and boats."
        seat:
          name: {sv: Änkeelden, en: Widows' Fire}
          text:
            sv: En järnkorg brinner på ett torn av sten. Svartklädda kvinnor bär ved uppför stegen, och ingen av dem ser mot havet.
            en: An iron basket burns on a stone tower. Women in black carry wood up the ladder, and none of them looks at the sea.
          sign: beacon
          landscapes: [coast]
          by: water
        wants:
          sv: "{keeper} vill att skeppargillet betalar veden och att strandborna drivs från kusten, för {keeper:han|hon} tror att de lockade sonen på grund."
          en: "{keeper} wants the skippers' guild to pay for the wood and the shore folk driven from the coast, believing that they lured the son's ship aground."
        offers:
          sv: Vakta elden under månadens tre mörkaste nätter och grip den som kommer för att släcka, helst levande. Lönen är 20 silver och sonens yxa (Ypperlig).
          en: Guard the fire on the month's three darkest nights, and seize whoever comes to put it out, preferably alive. The pay is 20 silver and the son's Ypperlig axe.
        rumour:
          sv: "{where} håller några änkor en eld vid liv åt sjöfolket. Någon har försökt släcka den, och de ber om hjälp att vaka."
          en: "{where} some widows keep a fire burning for the sailors. Someone has tried to put it out, and they want help keeping watch."
      shore:
        name: {sv: Strandborna, en: The shore folk}
        text:
          sv: "Strandfogden {shore} svarar för åttio magra själar, varav tjugo duger som sjörövare. De har aldrig lockat ett skepp på grund, men sällan rott ut i tid."
          en: "The shore reeve {shore} answers for eighty thin souls, twenty of them fit to be sea raiders. They have never lured a ship aground, but have seldom rowed out in time."
        seat:
          name: {sv: Vrakboda, en: Wreckbooths}
          text:
            sv: Upp- och nedvända skrov tjänar som hus, med drakhuvuden till grindstolpar. Barnen går i siden och är mycket magra.
            en: Upturned hulls serve as houses, with dragon heads for gateposts. The children wear silk and are very thin.
          sign: ship
          landscapes: [coast]
          by: water
        wants:
          sv: "{shore} vill ha en skeppslast korn om året av skeppargillet för att tiga, och sina båtar ersatta av eldvaktarna."
          en: "{shore} wants a shipload of barley a year from the skippers' guild for keeping quiet, and new boats from the fire keepers."
        offers:
          sv: "Lämna en näve borrspån till {skippers} och för hem kornet som det bör ge, förbi gillets vakter. Lönen är vrakgods för 40 silver."
          en: "Give {skippers} a handful of auger shavings, and bring home the barley it ought to fetch, past the guild's guards. The pay is salvage worth 40 silver."
        rumour:
          sv: "Strandborna {where} byter siden mot gröt, vikt för vikt. Ta med dig mat, och ta med dig vapen."
          en: "The shore folk {where} are trading silk for porridge, weight for weight. Take food, and take a weapon."
      skippers:
        name: {sv: Skeppargillet, en: The skippers' guild}
        text:
          sv: "Åldermannen {skippers} har sex skepp, tio soldater och större skulder än någon anar. Faller gillet kommer varken salt eller korn till bygden."
          en: "The guildmaster {skippers} has six ships, ten soldiers and greater debts than anyone suspects. If the guild falls, neither salt nor barley will reach the district."
        lives_in: town
        wants:
          sv: "{skippers} vill ha en enda mörk natt av eldvaktarna, och att strandborna lämnar ifrån sig plankan."
          en: "{skippers} wants just one dark night from the fire keepers, and the plank from the shore folk."
        offers:
          sv: "Hämta en gammal skeppsplanka i {site}, ”ett kärt minne”, och lämna den inlindad. Lönen är 50 silver och fri resa på gillets skepp."
          en: "Fetch an old ship's plank from {site}, “a dear keepsake”, and deliver it wrapped. The pay is 50 silver and free passage on the guild's ships."
        rumour:
          sv: "Skeppargillet i {town}, {where}, har inte mist en skuta på tre år, och aldrig har de sett så bekymrade ut. De lejer folk."
          en: "The skippers' guild in {town}, {where}, hasn't lost a ship in three years, and has never looked so worried. They're hiring."
    holds:
      sv: "En skeppsplanka med fem hål, borrade inifrån. Gillets borr sitter kvar i det sista, och kring skaftet hänger amuletten som {keeper} gav sin son. Det var han som borrade."
      en: "A ship's plank with five holes, bored from inside. The guild's auger is still in one, and round it hangs the amulet {keeper} gave the son. It was he who bored them."
    omens:
      - sv: "Eldvaktarna river strandbornas sista båthus till ved. Strandbarn börjar tigga i {home}."
        en: "The fire keepers pull down the shore folk's last boathouse for fuel. Shore children start begging in {home}."
      - sv: Elden släcks en natt och fel skepp går på revet, det med bygdens salt och korn. Maten kostar dubbelt.
        en: The fire is put out one night and the wrong ship hits the reef, the one with the district's salt and barley. Food costs double.
      - sv: "Gillet skyller på strandborna och tågar dit med rep. {keeper} går först, med en brand ur elden."
        en: "The guild blames the shore folk and marches on them with ropes. {keeper} walks in front with a brand from the fire."

  two-suitors:
    name: {sv: De två friarna, en: The two suitors}
    text:
      sv: "{wife} gifter inte om sig förrän hennes försvunne man bevisligen är död, och under tiden bjuder två friare över varandra med gåvor. Båda vet att han är död, för de dräpte honom tillsammans i {site}, men ingen av dem kan säga det. Hon vet det också: det var hon som sade vart han skulle rida. Den som får henne får halva bygden, och så länge hon dröjer råder fred."
      en: "{wife} will not remarry until her missing husband is proved dead, and meanwhile two suitors outbid each other in gifts. Both know he is dead, for they killed him together in {site}, but neither can say so. She knows too: it was she who told them where he would ride. Whoever wins her wins half the district, and while she delays there is peace."
    powers:
      wife:
        name: {sv: Husfruns folk, en: The mistress's household}
        text:
          sv: "Husfrun {wife} har fyrtio gårdar, fyra hirdmän och en arm som maken bröt. Hon styr bättre än han gjorde, och friarnas gåvor betalar böndernas skatt."
          en: "Mistress {wife} has forty farms, four housecarls and an arm that her husband broke. She rules better than he did, and the suitors' gifts pay her farmers' tax."
        gender: woman
        lives_in: home
        wants:
          sv: "{wife} vill att både hövdingen och sjökungen väntar, och fortsätter att ge, i tre år till. Då är hennes dotter myndig och ärver allt."
          en: "{wife} wants both the chieftain and the sea king to wait, and go on giving, for three more years. Then her daughter comes of age and inherits it all."
        offers:
          sv: Sprid på tre orter att ni har mött hennes man livs levande i främmande land (Inflytande, Motstånd 6, på varje). Hon ger 15 silver för varje ort där ni blir trodda.
          en: Put it about in three settlements that you have met her husband abroad, alive and well (Influence, Motstånd 6, in each). She gives 15 silver for each that believes you.
        rumour:
          sv: "Husfrun i {home}, {where}, dukar ännu åt sin man varje kväll. Hon betalar resande som har sett honom."
          en: "The mistress in {home}, {where}, still lays a place for her husband every night. She pays travellers who have seen him."
      chief:
        name: {sv: Hövdingens ätt, en: The chieftain's kin}
        text:
          sv: "Hövdingen {chief} har tolv ryttare och har älskat henne i trettio år. Han har sålt sina barns arv för att ha råd med gåvorna."
          en: "The chieftain {chief} has twelve riders, and has loved her for thirty years. He has sold his children's inheritance to afford the gifts."
        gender: man
        seat:
          name: {sv: Friarhallen, en: Suitor's Hall}
          text:
            sv: En förfallen hall med en splitterny frustuga, snidad och målad. Ingen har någonsin eldat i den.
            en: A run-down hall with a brand-new bower, carved and painted. No fire has ever been lit in it.
          sign: hall
          landscapes: [plains, hills, forest]
        wants:
          sv: "{chief} vill ha det ja som husfrun så gott som lovade honom, och att sjökungen seglar för gott."
          en: "{chief} wants the yes that the mistress all but promised him, and the sea king gone for good."
        offers:
          sv: "Han har ”drömt” att makens brynja ligger i {site}. Hämta den och låt honom se över den före tinget. Lönen är en ridhäst (50 silver)."
          en: "He has “dreamt” that the husband's mail lies in {site}. Fetch it and let him look it over before the assembly does. The pay is a riding horse (50 silver)."
        rumour:
          sv: "Hövdingen {where} har friat bort gård och grund. Nu har han börjat drömma sanndrömmar och vill ha folk att skicka."
          en: "The chieftain {where} has courted himself out of house and home. Now he's having true dreams, and wants people to send."
      seaking:
        name: {sv: Sjökungens manskap, en: The sea king's crew}
        text:
          sv: "Sjökungen {seaking} har trettio sjörövare och två bärsärkar, som alla har lovats jord. Så länge han friar håller han kusten fri från andra plundrare."
          en: "The sea king {seaking} has thirty sea raiders and two berserkers, all of whom were promised land. While he is courting, he keeps other plunderers off the coast."
        gender: man
        seat:
          name: {sv: Väntviken, en: Waiting Cove}
          text:
            sv: Ett långskepp har legat uppdraget så länge att en björk växer genom årluckan. Ärrade män sitter och lagar nät, illa.
            en: A longship has lain beached so long that a birch grows through an oar hole. Scarred men sit mending nets, badly.
          sign: ship
          landscapes: [coast]
          by: water
        wants:
          sv: "{seaking} vill ha bröllop eller alla sina gåvor åter av husfrun. Av hövdingen vill han ha en holmgång."
          en: "{seaking} wants a wedding from the mistress, or all his gifts back. From the chieftain he wants a duel."
        offers:
          sv: "Bär en utmaning till {chief} och framför den så grovt inför hans folk att han inte kan säga nej (Inflytande, Motstånd 9). Lönen är en armring värd 40 silver."
          en: "Carry a challenge to {chief}, and deliver it so rudely before his people that he cannot refuse (Influence, Motstånd 9). The pay is an arm ring worth 40 silver."
        rumour:
          sv: "{where} ligger en sjökung som inte har plundrat på fyra år, av ren kärlek. Han ger ringar åt den som har ordet i sin makt."
          en: "{where} there's a sea king who hasn't plundered for four years, out of pure love. He gives rings to anyone with a way with words."
    holds:
      sv: "Den försvunne makens ringbrynja, med två spjutspetsar i ryggen. Den ena bär {chief's} märke, den andra {seaking's}. Den gör en kvinna till änka och två män fredlösa."
      en: "The missing husband's mail shirt, with two spearheads in the back. One bears {chief's} mark, the other {seaking's}. It makes one widow and two outlaws."
    omens:
      - sv: "Båda friarna kommer till {home} samma dag, med var sin likadan falk. Deras följen slåss på gården."
        en: "Both suitors come to {home} on the same day, each with the same gift of a falcon. Their followers brawl in the yard."
      - sv: "Sjökungens män tröttnar och tar tre av husfruns gårdar ”i förskott”. {chief} samlar sina ryttare."
        en: "The sea king's men tire of waiting and take three of the mistress's farms “on account”. {chief} musters his riders."
      - sv: "Friarna ses dricka ihop. Veckan därpå omringar de {home} och drar lott: en får husfrun, den andre jorden."
        en: "The suitors are seen drinking together. A week later they surround {home} and draw lots: one gets her, the other the land."

  useful-war:
    name: {sv: Kriget som lönar sig, en: The war that pays}
    text:
      sv: "En död hird vaktar bygden mot venderna, i ett krig som tog slut för sextio år sedan. Så länge vakten står slipper bygden krigsskatt. Därför dräpte bönderna mannen som kom med kungens fredsbud och gömde budkavlen i {site}. Det vet bara {farmers}, som har ärvt hemligheten. Nu vill vendiska handelsmän fram, och de döda har börjat be om avlösning."
      en: "A dead retinue guards the district against the Venders, in a war that ended sixty years ago. While the watch stands, the district pays no war tax. So the farmers killed the man who brought the king's word of peace, and hid his token in {site}. Only {farmers} knows, having inherited the secret. Now Vender traders want to pass, and the dead are asking to be relieved."
    powers:
      watch:
        name: {sv: Den döda vakten, en: The dead watch}
        text:
          sv: "Hirdföraren {watch} och nio andra draugar svor att stå tills kungen sänder bud. De är mycket trötta, och hugger ner var och en som bryter på vendiska."
          en: "The captain {watch} and nine other draugs swore to stand until the king sends word. They are very tired, and cut down anyone with a Vender accent."
        seat:
          name: {sv: Sista vakten, en: Last Watch}
          text:
            sv: Tio gestalter står kring en otänd vårdkase, med lav på sköldarna. Framför var och en står en orörd skål gröt.
            en: Ten figures stand round an unlit beacon, with lichen on their shields. Before each is an untouched bowl of porridge.
          sign: beacon
          landscapes: [hills, mountains, plains]
        wants:
          sv: "{watch} kräver att bönderna ställer tio unga till avlösning och att venderna lägger ner sina vapen."
          en: "{watch} demands that the farmers send ten of their young as a relief, and that the Venders lay down their arms."
        offers:
          sv: "Ta reda på varför kungen aldrig har sänt bud. De gamla i {home} minns en främling på skummig häst. Lönen är hirdens orörda sold, 60 silver."
          en: "Find out why the king has never sent word. The old people of {home} remember a stranger on a lathered horse. The pay is the retinue's unspent wages, 60 silver."
        rumour:
          sv: "De döda står på vakt {where}. Tala rent, så gör de dig inget. De frågar alla efter bud från kungen och lovar silver."
          en: "The dead stand watch {where}. Speak without an accent and they won't hurt you. They ask everyone for word from the king, and promise silver."
      farmers:
        name: {sv: Bondelaget, en: The farmers' league}
        text:
          sv: "Bonden {farmers} bär gröt till de döda och ljuger om hur kriget går. Femtio bönder följer {farmers:honom|henne}. Hälften skulle mista gården om skatten kom."
          en: "The farmer {farmers} brings the dead their porridge and lies about how the war is going. Fifty peasants follow {farmers:him|her}. Half would lose their farms if the tax came."
        lives_in: home
        wants:
          sv: "{farmers} vill att den döda vakten står kvar utan avlösning, och att venderna tar en annan väg utan att klaga hos jarlen."
          en: "{farmers} wants the dead watch to stay on unrelieved, and the Venders to take another road without complaining to the jarl."
        offers:
          sv: Klä ut er till vender, anfall vakten och fly efter tre rundor, så att de döda känner sig behövda. Lönen är 40 silver och omplåstring.
          en: Dress up as Venders, attack the watch and run after three rounds, so that the dead feel needed. The pay is 40 silver and your wounds dressed.
        rumour:
          sv: "I {home}, {where}, syr de vendiska mössor i smyg. De söker folk som springer fort."
          en: "In {home}, {where}, they're sewing Vender caps on the quiet. They're looking for people who can run fast."
      venders:
        name: {sv: De vendiska hästhandlarna, en: The Vender horse traders}
        text:
          sv: "Hästhandlaren {venders} har sexton ryttare och har mist en bror till de döda. Jarlen har lovat {venders:honom|henne} första årets skatt om vakten försvinner."
          en: "The horse trader {venders} has sixteen riders, and has lost a brother to the dead. The jarl has promised {venders:him|her} the first year's tax if the watch goes."
        folk: vender
        seat:
          name: {sv: Venderlägret, en: Vender Camp}
          text:
            sv: Vagnar står i ring kring hundra hästar. Vid elden övar vuxna karlar på att säga ”sju sjösjuka” utan att bryta.
            en: Wagons stand in a ring round a hundred horses. By the fire, grown men practise saying “thirty thistles” without an accent.
          sign: camp
          landscapes: [plains, coast, hills]
        wants:
          sv: "{venders} vill ha fri väg av den döda vakten, och mansbot för sin bror av bondelaget som föder den."
          en: "{venders} wants free passage from the dead watch, and a wergild for {venders:his|her} brother from the farmers who feed it."
        offers:
          sv: För tjugo hästar och fyra tigande vender förbi vakten och svara för dem alla (Inflytande, Motstånd 9). Lönen är en av hästarna (50 silver).
          en: Take twenty horses and four silent Venders past the watch, and do the talking for them all (Influence, Motstånd 9). The pay is one of the horses (50 silver).
        rumour:
          sv: "Venderna sitter fast {where} med hundra hästar och inget foder. Den som kan tala för dem får rida därifrån."
          en: "The Venders are stuck {where} with a hundred horses and no fodder. Anyone who'll speak for them can ride away."
    holds:
      sv: "Kungens budkavle, mörk av blod: ”Det är fred. Gå hem.” Får de döda se den lägger de sig för gott, men först frågar de vems blodet är."
      en: "The king's token, dark with blood: “There is peace. Go home.” If the dead see it they will lie down for good, but first they will ask whose blood it is."
    omens:
      - sv: "De döda går genom {home} om natten och ristar ett märke på tio dörrar, där det bor unga."
        en: "The dead walk through {home} at night and cut a mark on ten doors where young people live."
      - sv: Venderna försöker bryta igenom och mister tre ryttare. Vårdkasen tänds för första gången på sextio år.
        en: The Venders try to force a way and lose three riders. The beacon is lit for the first time in sixty years.
      - sv: Vakten hämtar sin avlösning. Tio unga står vid vårdkasen utan mat och sömn, och vendernas fränder rustar till krig.
        en: The watch fetches its relief. Ten youths stand at the beacon without food or sleep, and the Venders' kin arm for war.

  forest-sold-twice:
    name: {sv: Skogen som såldes två gånger, en: The forest sold twice}
    text:
      sv: "Skogsrået har sålt samma skog till smederna och till svedjefolket, för att hennes halvmänskliga son skulle få ett yrke av de ena och en brud av de andra. Nu kallar de varandra tjuvar. Men skogen är inte hennes: hon vaktar den åt en skogsjätte som sover. Hans räkning över träden har hon gömt i {site}, och det vet bara sonen, som inte kan ljuga."
      en: "The lady of the wood has sold the same forest to the smiths and to the burn-farmers, so that her half-human son should get a trade from the one and a bride from the other. Now each calls the other thief. But the forest is not hers: she minds it for a sleeping forest giant. She has hidden his tally of the trees in {site}, and only the son knows, and he cannot lie."
    powers:
      lady:
        name: {sv: Skogens folk, en: The forest folk}
        text:
          sv: "Skogsrået {lady} råder över vargarna, ett dussin skogstroll och vart stigarna leder. Hon trodde inte att människor kunde hugga så fort."
          en: "{lady}, the lady of the wood, commands the wolves, a dozen forest trolls and where the paths lead. She had not thought that humans could fell so fast."
        gender: woman
        seat:
          name: {sv: Skogsfruns gran, en: The Lady's Spruce}
          text:
            sv: En väldig gran, vars grenar når marken som ett tält. På en kvist hänger ett par barnskor, nötta och väl bevarade.
            en: A huge spruce, its branches reaching the ground like a tent. On a twig hangs a child's pair of shoes, worn and carefully kept.
          sign: tree
          landscapes: [forest, hills]
        wants:
          sv: "{lady} vill att smederna och svedjefolket lägger ner yxorna, utan att sonen mister vare sig läroplatsen eller bruden."
          en: "{lady} wants the smiths and the burn-farmers to lay down their axes, without her son losing either his apprenticeship or his bride."
        offers:
          sv: "Stjäl yxorna från båda lägren utan att någon skadas, och få det att se ut som trollens verk. Lönen är 25 silver och jaktlycka: +1 ranson vid födosök i ett år."
          en: "Steal the axes from both camps with nobody hurt, and make it look like trolls' work. The pay is 25 silver and hunter's luck: +1 ration when foraging, for a year."
        rumour:
          sv: "Skogsrået sitter under en gran {where} och lockar inte på någon längre. Hon bara frågar om man vill ha arbete."
          en: "The lady of the wood sits under a spruce {where} and doesn't lure anyone these days. She just asks if you want work."
      smiths:
        name: {sv: Smedjelaget, en: The smiths' company}
        text:
          sv: "Mästersmeden {smiths} har åtta smeder och tjugo kolare, och gör allt bygdens järn. Lärlingen med mossa på ryggen är den bästa {smiths:han|hon} har haft."
          en: "The master smith {smiths} has eight smiths and twenty charcoal burners, and makes all the district's iron. The apprentice with moss on his back is the best {smiths:he|she} has had."
        lives_in: town
        wants:
          sv: "{smiths} vill att svedjefolket slutar bränna god kolved och drar vidare, och att skogsrået svär på tinget vem som köpte först."
          en: "{smiths} wants the burn-farmers to stop wasting good charcoal wood and move on, and the lady of the wood to swear at the assembly who bought first."
        offers:
          sv: För hem tio lass kol från milorna, på stigar som flyttar sig (Följa spår, Motstånd 9). Lönen är ett svärd eller två yxor, nysmidda.
          en: Bring ten loads of charcoal home from the kilns, along paths that move (Tracking, Motstånd 9). The pay is a sword or two axes, newly forged.
        rumour:
          sv: "Smederna i {town}, {where}, har snart slut på kol. De betalar i vapen, och deras lärling lär ha svans."
          en: "The smiths in {town}, {where}, are running out of charcoal. They pay in weapons, and their apprentice is said to have a tail."
      burners:
        name: {sv: Svedjefolket, en: The burn-farmers}
        text:
          sv: "Sejdaren {burners} förde hit tolv sodoritiska familjer undan svälten och lovade bort sin dotter för skogen. De är goda jägare och måste bränna ny mark varje år."
          en: "The sejd-worker {burners} led twelve Sodorite families here out of famine, and pledged a daughter for the forest. They are good hunters, and must burn new land every year."
        folk: sodorit
        seat:
          name: {sv: Svedjetorpen, en: Burnt Crofts}
          text:
            sv: Låga rökstugor står bland svarta stubbar. Röken går ut under takskägget, och allt luktar råg och aska.
            en: Low chimneyless cabins stand among black stumps. Smoke seeps out under the eaves, and everything smells of rye and ash.
          sign: hut
          landscapes: [forest, hills]
        wants:
          sv: "{burners} vill att smedjelaget river sina milor. Annars ska skogsrået lösa dottern från trolovningen, vad hon själv än tycker."
          en: "{burners} wants the smiths to pull down their kilns. Failing that, the lady of the wood must release the daughter from her betrothal, whatever the bride thinks."
        offers:
          sv: "Fråga ut den blivande mågen om köpet och hämta det han talar om i {site}. Lönen är skinn för 40 silver, och bastu och säng när ni vill (Trevnad 6)."
          en: "Question the son-in-law-to-be about the sale, and fetch the thing he speaks of from {site}. The pay is furs worth 40 silver, and a steam bath and a bed whenever you like (Trevnad 6)."
        rumour:
          sv: "Sodoriterna {where} odlar manshög råg i bara aska. De säger att de har köpt skogen, och ger skinn åt den som kan bevisa det."
          en: "The Sodorites {where} grow rye as tall as a man in plain ash. They say they've bought the forest, and will give furs to whoever can prove it."
    holds:
      sv: En näverrulle, stor som ett segel, med jättens märke och ett streck för vart träd. Den häver båda köpen. Jätten nöjer sig med tio planterade träd för varje fällt.
      en: A birch-bark roll as big as a sail, with the giant's mark and a stroke for every tree. It voids both sales. The giant will settle for ten trees planted for each felled.
    omens:
      - sv: Tre milor rivs upp och en ria full av råg brinner. Allt järn i bygden kostar dubbelt.
        en: Three charcoal kilns are torn open and a rye barn burns. All iron in the district costs double.
      - sv: "Smeder och svedjefolk hugger i kapp för att hinna först. Hemlösa vargar drar in i {home}."
        en: "Smiths and burn-farmers race each other to fell what is left. Homeless wolves come into {home}."
      - sv: "En ås sätter sig upp och börjar räkna träd. När jätten har räknat färdigt går han mot {town}."
        en: "A ridge sits up and starts counting trees. When the giant has finished, he sets off towards {town}."

  gods-divorce:
    name: {sv: Gudarnas skilsmässa, en: The gods' divorce}
    text:
      sv: "Åkerguden och regngudinnan har varit gifta i tvåhundra år. Nu säger gydjan {priestess} att gudinnan vill skiljas och ha hemgiften åter: trettio gårdar. Det har hon hittat på, sedan hon fått veta att goden {priest} har pantsatt dem. Villkoren står på bröllopsbonaden, som tjuvar förde till {site}. Det vet {tenants}, vars far var en av dem."
      en: "The field god and the rain goddess have been married for two hundred years. Now the priestess {priestess} says the goddess wants a divorce and her dowry back: thirty farms. She made it up on learning that the priest {priest} has pawned them. The terms are on the wedding tapestry, which thieves took to {site}. {tenants} knows, for {tenants:his|her} father was one."
    powers:
      priest:
        name: {sv: Gudens hov, en: The god's temple}
        text:
          sv: "Goden {priest} har åtta hirdmän och jarlens öra. Han pantsatte gårdarna för att bygga upp hovet efter en brand, och byggde det dubbelt så stort."
          en: "The priest {priest} has eight housecarls and the jarl's ear. He pawned the farms to rebuild the temple after a fire, and built it twice the size."
        gender: man
        seat:
          name: {sv: Nyhov, en: New Hof}
          text:
            sv: Ett nytimrat hov med förgyllda gavlar. Genom dörren syns en trägud på ena halvan av en bänk för två.
            en: A new-built temple with gilded gables. Through the door you see a wooden god on one half of a bench for two.
          sign: church
          landscapes: [plains, hills, coast]
        wants:
          sv: "{priest} vill att gudinnans följe bär hem bilden, och att landborna betalar tre års arrende i förskott så att panten kan lösas."
          en: "{priest} wants the goddess's following to bring her image home, and the tenants to pay three years' rent in advance so that the pledge can be redeemed."
        offers:
          sv: För gudens försoningsgåva till gudinnan och kom hem med henne, med lock eller med kärra (Bök 20). Inget blod får flyta. Lönen är 50 silver.
          en: Take the god's peace offering to the goddess and bring her home, by coaxing or by cart (Bök 20). No blood may be shed. The pay is 50 silver.
        rumour:
          sv: "Guden i det nya hovet {where} har blivit lämnad av frun. Goden betalar den som kan tala henne till rätta."
          en: "The god in the new temple {where} has been left by his wife. The priest will pay anyone who can talk her round."
      priestess:
        name: {sv: Gudinnans följe, en: The goddess's following}
        text:
          sv: "Gydjan {priestess} rullade bort gudinnan en natt. Med henne gick två sejdare och fyrtio hustrur, som har egna skäl. Hon har börjat tro på sina syner."
          en: "The priestess {priestess} wheeled the goddess away one night. With her went two sejd-workers and forty wives with reasons of their own. She has begun to believe her visions."
        gender: woman
        seat:
          name: {sv: Gudinnans ring, en: Goddess Ring}
          text:
            sv: En träkvinna sitter på en kärra mellan resta stenar, med kistor omkring sig. Runt om står tält, grytor och vävstolar.
            en: A wooden woman sits on a cart among standing stones, with her chests around her. All about are tents, cooking pots and looms.
          sign: stone-circle
          landscapes: [forest, hills, marsh, plains]
        wants:
          sv: "{priestess} vill att gudens hov lämnar ut gårdarna fria från skuld, och att landborna bygger gudinnan ett eget hov, utan lön."
          en: "{priestess} wants the god's temple to hand over the farms free of debt, and the tenants to build the goddess a temple of her own, unpaid."
        offers:
          sv: En skilsmässa ska lysas vid makens säng, inför vittnen. Ta er in i hovets innersta och säg orden. Lönen är 30 silver och en målad trumma (Kraftpaket).
          en: A divorce must be declared at the husband's bed, before witnesses. Get into the temple's inmost room and say the words. The pay is 30 silver and a painted drum (Power kit).
        rumour:
          sv: "Min hustru har flyttat till gudinnan {where}, och hon är inte den enda. De söker vittnen som inte är gifta med någon här."
          en: "My wife's moved in with the goddess {where}, and she's not the only one. They want witnesses who aren't married to anyone here."
      tenants:
        name: {sv: Landborna, en: The tenants}
        text:
          sv: "Bonden {tenants} talar för de trettio gårdarna, som ställer sextio spjut. De har inte betalat arrende till någon sedan grälet började, och har vant sig."
          en: "The farmer {tenants} speaks for the thirty farms, which can raise sixty spears. They have paid rent to nobody since the quarrel began, and have grown used to it."
        lives_in: town
        wants:
          sv: "{tenants} vill att både gudens hov och gudinnans följe avstår från jorden, men fortsätter att välsigna den."
          en: "{tenants} wants both the god's temple and the goddess's following to give up the land, but to go on blessing it."
        offers:
          sv: "Hämta bonaden i {site} och säg inte vem som visade vägen. {tenants's} far påstod att den kunde göra dem fria. Lönen är 30 silver och 15 ransoner."
          en: "Fetch the tapestry from {site}, and do not say who told you the way. {tenants's} father claimed it could set them free. The pay is 30 silver and 15 rations."
        rumour:
          sv: "Hovets landbor möts i {town}, {where}. De skålar för att gudarna ska fortsätta gräla, och har silver över för en gångs skull."
          en: "The temple's tenants meet in {town}, {where}. They drink to the gods' quarrel going on, and have silver to spare for once."
    holds:
      sv: Gudarnas bröllopsbonad. Enligt bården tillfaller hemgiften vid skilsmässa dem som brukar jorden. Sista bilden visar samma åkrar, spruckna och utan ett strå.
      en: The gods' wedding tapestry. Its border says that on divorce the dowry goes to those who work the land. The last picture shows the same fields, cracked and bare.
    omens:
      - sv: "Ingen kan vigas så länge gudarna är osams. I {home} väntar fem brudpar, och två av brudarna har bråttom."
        en: "Nobody can be wed while the gods are at odds. Five couples are waiting in {home}, and two of the brides are in a hurry."
      - sv: En durchisk långivare kommer med tolv soldater och börjar mäta upp de trettio gårdarna.
        en: A Durcher moneylender arrives with twelve soldiers and starts measuring the thirty farms.
      - sv: "Brunnarna sjunker, och gudinnans bild har vänt sig om av sig själv. Räddast av alla är {priestess}."
        en: "The wells are sinking, and the goddess's image has turned its back by itself. Nobody is more frightened than {priestess}."
