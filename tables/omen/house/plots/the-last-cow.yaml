plots:
  the-last-cow:
    name: {sv: Den sista kon, en: The Last Cow}
    text:
      sv: "Guden har börjat tala, och den vill ha bygdens enda ko."
      en: "The god has begun to speak, and it wants the district's only cow."
    goal: steal
    levels: [1, 4]
    landscapes: [plains, hills, forest, marsh]
    roles:
      patron:
        where: town
        trade: miller
        about: {sv: mjölnare utan mäld, en: miller with nothing to grind}
        text:
          sv: "Tog {prize} från ett torp för en mjölskuld och har delat mjölken rättvist sedan dess. Vågar inte fråga vart torparbarnen tog vägen."
          en: "Took {prize} from a croft for a flour debt, and has shared the milk fairly since. Dares not ask what became of the crofter's children."
        manner:
          sv: "Räknar skedar på fingrarna. Blir tvär när torpet nämns."
          en: "Counts spoonfuls on the fingers. Turns curt if the croft is mentioned."
        want: {sv: att hålla sju spädbarn vid liv, en: to keep seven infants alive}
        tie:
          sv: "Gav {leader} grötmjöl åt guden i alla år och ångrar varje nypa."
          en: "Gave {leader} meal for the god's porridge for years, and regrets every pinch."
      leader:
        where: heart
        among: [blotdyrkare, sejdare]
        about: {sv: förrättar blotet, en: leads the sacrifice}
        text:
          sv: "Bad i trettio år utan svar och tror på vartenda ord. Ger guden sin egen mat och håller på att svälta ihjäl."
          en: "Prayed for thirty years unanswered, and believes every word. Gives the god {leader:his|her} own food, and is starving to death."
        manner:
          sv: "Lågmäld och lycklig. Måste stödja sig mot väggen."
          en: "Soft-spoken and happy. Has to lean on the wall."
        want:
          sv: "att nödåret ska ta slut för alla"
          en: "to end the hard year for everyone"
        found:
          sv: "{leader} knäböjer med sin egen grötskål framför bilden och viskar: ”Tyst. Den har nyss somnat.”"
          en: "{leader} kneels before the image with {leader:his|her} own porridge bowl, and whispers: “Hush. It has only just dropped off.”"
      prize:
        where: heart
        name: {sv: kon, en: the cow}
        about:
          sv: "bygdens sista, och dräktig"
          en: "the district's last, in calf"
        text:
          sv: "Mager, envis och högljudd. Följer tyst den som säger ”Lilla Mor”, och ingen annan."
          en: "Thin, stubborn and loud. Quietly follows anyone who says “Little Mother”, and nobody else."
        found:
          sv: "Bakom ett förhänge står {prize}, kransad och med skälla, och sträcker mulen mot gudabildens fot."
          en: "Behind a curtain stands {prize}, garlanded and belled, stretching her muzzle towards the foot of the image."
      child:
        where: heart
        trade: child
        about:
          sv: "torparbarn, elva år, saknat"
          en: "crofter's child, eleven, missing"
        text:
          sv: "Bor med två småsyskon under gudabilden och är gudens röst. Mjölkar {prize} i smyg åt den minsta. Förstod för sent vad blot betyder."
          en: "Lives under the image with two small siblings, and is the god's voice. Milks {prize} on the sly for the youngest. Learnt too late what sacrifice means."
        manner:
          sv: "Hostar. Talar med grov röst när det kniper."
          en: "Coughs. Puts on a deep voice in a tight spot."
        want:
          sv: "att få tillbaka sin ko, levande"
          en: "to have the family's cow back, alive"
        found:
          sv: "{child} sitter inne i den ihåliga bilden och kommer fram, beväpnad med en sked, när någon rör {prize} i smyg. ”Hon är vår.” Barnen följer med den som lovar att de får stanna hos henne."
          en: "{child} sits inside the hollow image, and comes out, armed with a spoon, when anyone touches {prize} unwatched. “She is ours.” The children go with anyone who promises that they may stay with her."
    truth:
      sv: "Guden i {site} äter sin gröt och talar, för första gången i mannaminne. Det är {child}, som gömmer sig där med två småsyskon sedan föräldrarna svalt ihjäl. Barnet bad om familjens ko, som {patron} hade tagit för en skuld. {leader} tror ärligt på rösten och tänker ge guden {prize} på det enda sätt {leader:han|hon} känner. Barnet vågar inte säga emot, för den som härmar en gud sänks i mossen. Stjäls bara {prize} dör den minsta. Avslöjas bluffen inför alla dör alla tre."
      en: "The god at {site} eats its porridge and speaks, for the first time in living memory. It is {child}, hiding there with two small siblings since their parents starved. The child asked for the family's cow, which {patron} had taken for a debt. {leader} honestly believes the voice, and means to give the god {prize} in the only way {leader:he|she} knows. The child dares not object, for whoever mimics a god is sunk in the bog. Steal only {prize}, and the youngest dies. Expose the fraud, and all three do."
    course:
      - sv: "{patron} ger hjältarna pilgrimsmasker och skickar dem till ett ödetorp efter en kohud."
        en: "{patron} gives the heroes pilgrims' masks, and sends them to an empty croft for a cowhide."
      - sv: "På vägen berättar en pilgrim ordagrant vad guden sa."
        en: "On the road a pilgrim tells them the god's very words."
      - sv: "De går in i {site} som pilgrimer. Felsteg ger Misstanke, och vid 3 är de avslöjade."
        en: "They enter {site} as pilgrims. Missteps earn Suspicion, and at 3 they are unmasked."
      - sv: "Under nattvakan stjäl de {prize}, byter ut offret eller låter guden tala."
        en: "During the vigil they steal {prize}, swap the offering, or have the god speak."
      - sv: "De ska hem med en långsam ko, och kanske tre barn."
        en: "They must get home with a slow cow, and perhaps three children."
    hook:
      sv: "På {inn} serveras varmt vatten. Någon lägger en bunt nävermasker framför er. ”Jag heter {patron}. Blotfolket har fört vår sista ko, den med det brutna hornet, till {site}, och om {deadline} skär de halsen av henne. Sju spädbarn lever på den mjölken. Gå dit som pilgrimer. Det hänger en kohud på ödetorpet. Lämna den i båset, så tror de att guden har ätit. Ni får {pay}. Silver går ändå inte att äta.”"
      en: "At {inn} they serve hot water. Someone lays a bundle of birch-bark masks before you. “My name is {patron}. The sacrificers have taken our last cow, her with the broken horn, to {site}, and in {deadline} they cut her throat. Seven infants live on that milk. Go there as pilgrims. There is a cowhide hanging at the empty croft. Leave it in the stall, and they will think the god has eaten. You will have {pay}. Nobody can eat silver anyway.”"
    terms:
      sv: "Varför inte med våld? ”Det är våra egna bakom maskerna, och de känner igen oss.” Vems är {prize}? ”Min.” Nämns torpet erkänner {patron}: ”De var skyldiga mig två säckar. Jag hade lagen på min sida. När jag kom tillbaka med mjölk var barnen borta.”"
      en: "Why not by force? “Those are our own behind the masks, and they know us.” Whose is {prize}? “Mine.” If the croft is mentioned, {patron} confesses: “They owed me two sacks. I had the law on my side. When I went back with milk, the children were gone.”"
    most_pay: 60
    hurry:
      by: site
      spare: 1
      text:
        sv: "Blotfolket vakar hos {prize} varje natt. Den sista vakan är om {deadline}, och när den är slut hålls blotet."
        en: "The sacrificers keep vigil over {prize} every night. The last vigil is in {deadline}, and the sacrifice comes at its end."
      late:
        sv: "Blotet är över, men kalven togs ut levande och står i båset. Låt den gälla som {prize}; den kan bäras. Guden grät högt, så {leader} tror att offret var för litet och tänker ge kalven och sig själv nästa gryning."
        en: "The sacrifice is over, but the calf was delivered alive and stands in the stall. Let it count as {prize}; it can be carried. The god wept aloud, so {leader} thinks the offering too small, and means to give the calf and {leader:himself|herself} next dawn."
    town:
      livings: [bog-iron, tar, soapstone, homespun]
      fare: {sv: "Barkbröd, och vatten som har kokat på ett gammalt ben", en: "Bark bread, and water that an old bone was boiled in"}
      sizes: [hamlet, village]
      sight:
        sv: "Träden är barkade så högt som en människa når. Sju kvinnor står med var sin kopp vid ett tomt bås, och längst bort ligger ett torp utan rök."
        en: "The trees are stripped of bark as high as a hand can reach. Seven women stand with a cup each at an empty stall, and at the far end lies a croft with no smoke."
      trouble:
        sv: "Två skördar har slagit fel, och spädbarnen tynar på barkvälling. Halva bygden har gått till {site}, där guden har börjat tala. All mat kostar tre gånger det angivna priset."
        en: "Two harvests have failed, and the infants are fading on bark gruel. Half the district has gone to {site}, where the god has begun to speak. All food costs three times the listed price."
    rumours:
      - text:
          sv: "De svalt ihjäl på ödetorpet. Men vi hittade bara de vuxna."
          en: "They starved at the empty croft. But we only found the grown-ups."
        true: true
        note:
          sv: "Barnen gick dit där det ställs ut gröt."
          en: "The children went where porridge is put out."
      - text:
          sv: "Guden äter upp gröten varje natt. Den slickar till och med skålen."
          en: "The god eats up its porridge every night. It even licks the bowl."
        true: true
        note: {sv: Tre delar på den., en: Three share it.}
      - text:
          sv: "Den förra som härmade en gud ligger i mossen, med en påle genom sig."
          en: "The last one to mimic a god lies in the bog, under a stake."
        true: true
        note:
          sv: "Lagen gör ingen skillnad på ålder."
          en: "The law takes no account of age."
      - text:
          sv: "Kon har aldrig lytt {patron}. Hon stod jämt och råmade mot torpet."
          en: "That cow has never obeyed {patron}. She was for ever lowing towards the croft."
        true: true
        note:
          sv: "Hon lyder bara sitt smeknamn."
          en: "She answers only to her pet name."
      - text:
          sv: "Det är {leader} som gör rösten och äter sig fet på offren."
          en: "It is {leader} who does the voice and grows fat on the offerings."
        true: false
        note:
          sv: "{leader} är magrast av alla."
          en: "{leader} is the thinnest of them all."
      - text:
          sv: "Vargen tog torparungarna. Jag såg spåren själv."
          en: "The wolf took the crofter's young ones. I saw the tracks myself."
        true: false
        note:
          sv: "Det är lättast att tro så."
          en: "That is the easiest thing to believe."
    clues:
      town:
        name: {sv: Ödetorpet, en: The empty croft}
        text:
          sv: "Huden hänger i torpets fähus. Över ett bås har ett barn ristat ”Lilla Mor” och en ko med brutet horn. I stugan är vaggans fäll borta, och av fem skedar i hyllan är bara de två stora kvar."
          en: "The hide hangs in the croft's byre. Over one stall a child has scratched “Little Mother”, and a cow with a broken horn. In the cottage the cradle's fleece is gone, and of five spoons in the rack only the two big ones are left."
        shows:
          sv: "Torparbarnen ägde {prize}, och de gick härifrån levande."
          en: "The crofter's children owned {prize}, and they left here alive."
      road:
        name: {sv: Gudens ord, en: The god's words}
        text:
          sv: "Pilgrimen har hört guden själv och berättar för alla: ”Den sa: ’Ge mig Lilla Mor, hon med det brutna hornet. Och en filt.’ Sedan hostade den. Tänk att den lider med oss.”"
          en: "The pilgrim has heard the god himself, and tells everyone: “It said, ‘Give me Little Mother, her with the broken horn. And a blanket.’ Then it coughed. To think that it suffers with us.”"
        shows:
          sv: "Guden fryser, är sjuk och kan ett smeknamn på {prize}."
          en: "The god is cold and ill, and knows a pet name for {prize}."
      site:
        name: {sv: Kryphålet, en: The crawl hole}
        text:
          sv: "Nere vid golvet går ett hål inåt, för trångt för en vuxen. Där ligger en slickad offerskål, en blöt linda och fem kor av kottar. Små fotspår leder in."
          en: "Down by the floor a hole runs inwards, too tight for an adult. In it lie a licked offering bowl, a wet swaddling cloth and five pine-cone cows. Small footprints lead in."
        shows:
          sv: "Det är barn som äter offren, och ett av dem är mycket litet."
          en: "Children are eating the offerings, and one of them is very small."
    scenes:
      the-pilgrim:
        at: road
        name: {sv: Pilgrimen, en: The pilgrim}
        text:
          sv: "En gubbe i nävermask har satt sig vid vägen och kommer inte upp. I famnen har han ett helt bröd, som han inte har rört. ”Det är till guden. Andra gången jag går. Vill ni höra vad den sa?”"
          en: "An old man in a birch-bark mask has sat down by the road and cannot get up. In his arms is a whole loaf, untouched. “It is for the god. My second journey. Would you like to hear what it said?”"
        secret:
          sv: "Han dör i natt om han inte äter. Han kan svaret på portens fråga: ”Min hunger”."
          en: "He dies tonight unless he eats. He knows the answer at the gate: “My hunger”."
        options:
          - text:
              sv: "Ge honom en ranson och bär fram brödet"
              en: "Give him a ration and carry the loaf for him"
            success:
              sv: "Han lär er svaret och går hem."
              en: "He teaches you the answer and goes home."
          - text: {sv: Fråga ut honom om sederna, en: Question him about the customs}
            check: {who: one, roll: inflytande, against: 3}
            success: {sv: Ni har Fördel vid porten., en: You have Fördel at the gate.}
            failure:
              sv: "Han varnar en förbipasserande för er. Ni börjar med 1 Misstanke."
              en: "He warns a passer-by about you. You begin with 1 Suspicion."
      the-gate:
        at: gate
        name:
          sv: "Vad bär du?"
          en: "What do you carry?"
        text:
          sv: "Två maskerade vakter känner på varje pilgrims revben. Bakom dem ligger en hög med vapen. ”Vad bär du?” frågar den ena."
          en: "Two masked guards feel each pilgrim's ribs. Behind them lies a heap of weapons. “What do you carry?” asks one."
        secret:
          sv: "Rätt svar, ”Min hunger”, släpper in alla utan slag. Räkna Misstanke: 1 för varje gång hjältarna visar vapen, äter öppet eller ses utan mask. Vid 3 får de slåss, eller kastas ut och kan klättra in nästa natt, med 1 Misstanke. Huden går för en offergåva och rymmer två vapen."
          en: "The right answer, “My hunger”, lets everyone in with no roll. Count Suspicion: 1 each time the heroes show a weapon, eat openly or are seen unmasked. At 3 they must fight, or be thrown out and climb in the next night with 1 Suspicion. The hide passes as an offering, and conceals two weapons."
        fight: true
        options:
          - text:
              sv: "Lämna vapnen och spela from"
              en: "Leave your weapons and act devout"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "Ni får vaka i det innersta i natt."
              en: "You may keep vigil in the sanctum tonight."
            failure:
              sv: "Ni får vaka, men är för välfödda: 1 Misstanke."
              en: "You may keep vigil, but are too well fed: 1 Suspicion."
          - text:
              sv: "Klättra in bakvägen med vapnen"
              en: "Climb in at the back with your weapons"
            check: {who: each, roll: rorlighet, against: 3}
            success:
              sv: "Ni smälter in bland maskerna."
              en: "You melt in among the masks."
            failure:
              sv: "1 Misstanke för var och en som misslyckas, högst 2."
              en: "1 Suspicion for each who fails, 2 at most."
      the-vigil:
        at: heart
        name: {sv: Nattvakan, en: The vigil}
        text:
          sv: "Lamporna släcks, och alla lägger sig med ansiktet mot golvet, för guden vill inte ses äta. En sked skrapar. Sedan börjar ett spädbarn gnälla, någonstans under er."
          en: "The lamps are put out and everyone lies face down, for the god does not wish to be seen eating. A spoon scrapes. Then a baby begins to whimper, somewhere beneath you."
        secret:
          sv: "Mörkret varar en timme. Dränker ingen gnället med sång blir det 1 Misstanke, och vid 3 bryts golvet upp: hålls {band} borta i två rundor hinner barnen ut genom gödseldörren. Är {leader} på er sida behövs inga slag."
          en: "The dark lasts an hour. Unless someone drowns the whimper with song it is 1 Suspicion, and at 3 the floor is broken up: hold {band} off for two rounds, and the children get out by the dung door. If {leader} is on the heroes' side, no rolls are needed."
        fight: true
        options:
          - text:
              sv: "Lägg ut huden och led ut {prize}; med smeknamnet är Motståndet 3"
              en: "Lay out the hide and lead {prize} away; with the pet name the Motstånd is 3"
            check: {who: one, roll: rorlighet, against: 9}
            success:
              sv: "Ni kommer ut, med barnen om ni vill."
              en: "You get out, with the children if you wish."
            failure:
              sv: "Ett råmande: 2 Misstanke. Är ni fortfarande under 3 kommer ni ut."
              en: "A loud moo: 2 Suspicion. If you are still below 3, you get out."
          - text: {sv: Viska nya ord åt guden, en: Whisper new words to the god}
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "{child} säger efter, och blotfolket lyder ett bud, vilket ni vill."
              en: "{child} repeats them, and the sacrificers obey one command of your choosing."
            failure:
              sv: "Guden säger ”Va?” 2 Misstanke, och ni får försöka igen."
              en: "The god says “What?” 2 Suspicion, and you may try again."
      slow-road:
        at: home
        early: true
        name: {sv: I kotakt, en: At a cow's pace}
        text:
          sv: "Det syns facklor på vägen bakom er. De rör sig fortare än en ko."
          en: "There are torches on the road behind you. They are moving faster than a cow."
        secret:
          sv: "Efter en öppen stöld eller ett dråp kommer {band} för att slåss. Lyckades bytet, eller gav guden lov, vill de bara berätta om undret, men efter ett byte får {prize} inte synas. Går hjältarna utan både djur och barn är det {child} som kommer, med syskonen, och ber dem vända."
          en: "After open theft or a killing, {band} come to fight. If the swap worked or the god gave leave, they only want to tell of the miracle, but after a swap {prize} must not be seen. If the heroes have neither beast nor children it is {child}, with the little ones, begging them to turn back."
        fight: true
        options:
          - text: {sv: Göm er och sopa igen spåren, en: Hide and sweep away the tracks}
            check: {who: one, roll: folja-spar, against: 6}
            success: {sv: Facklorna drar förbi., en: The torches pass by.}
            failure:
              sv: "De hittar en komocka, och sedan er. Lämna {prize} eller slåss."
              en: "They find a cowpat, and then you. Give up {prize} or fight."
          - text: {sv: Möt dem med mat, en: Meet them with food}
            success:
              sv: "För 6 ransoner sätter de sig ner och äter. Sedan orkar ingen vara from."
              en: "For 6 rations they sit down and eat. After that nobody has the strength to be devout."
    site:
      among: [old-temple]
      past:
        sv: "Hovet förföll under de goda åren, när ingen behövde det. Bara {leader} stannade och ställde fram gröt varje kväll. En morgon under nödåret var skålen tom."
        en: "The temple decayed in the good years, when nobody needed it. Only {leader} stayed, and set out porridge every evening. One morning in the hard year, the bowl was empty."
      traces:
        tally:
          sv: "Tiotusen streck på väggen, ett för varje obesvarad bön. Det sista är inringat."
          en: "Ten thousand strokes on the wall, one for each unanswered prayer. The last is circled."
        commands:
          sv: "Gudens bud, ristade på en planka: ”Mer gröt. Inte så varm. Sjung tystare.”"
          en: "The god's commandments, cut on a plank: “More porridge. Not so hot. Sing more quietly.”"
        tethers:
          sv: "Tjugo grimmor från de feta årens blot, grå av damm."
          en: "Twenty halters from the sacrifices of the fat years, grey with dust."
      band:
        name: {sv: blotarna, en: the sacrificers}
        text:
          sv: "Svultna grannar i nävermask. De låter pilgrimer gå fritt så länge Misstanken är under 3. En ranson i smyg tar bort 1 Misstanke, en gång per rum. De slåss i klunga och orkar inte länge. En falsk gud dräper de."
          en: "Starved neighbours in birch-bark masks. They let pilgrims go freely while Suspicion is below 3. A ration slipped to them removes 1 Suspicion, once a room. They fight in a huddle, and soon tire. A false god they would kill."
        followers: [blotdyrkare, bonde]
        signs:
          belt:
            sv: "Ett bälte med fem nya hål. Änden är tuggad."
            en: "A belt with five new holes. The end has been chewed."
          mask:
            sv: "En nävermask, våt på insidan."
            en: "A birch-bark mask, wet on the inside."
          bowl:
            sv: "En blotskål, skurad och framställd."
            en: "A blood bowl, scoured and set ready."
          grains:
            sv: "Nio sädeskorn på ett kläde, räknade."
            en: "Nine grains of barley on a cloth, counted."
        doings:
          grinding: {sv: Mal bark till mjöl., en: Grinding bark into flour.}
          garland: {sv: Binder en krans av halm., en: Plaiting a garland of straw.}
          coughing:
            sv: "Hostar andäktigt, så som guden gör."
            en: "Coughing reverently, as the god does."
          stirring:
            sv: "Rör i gudens gröt utan att smaka."
            en: "Stirring the god's porridge without tasting it."
      lair:
        name: {sv: Det innersta, en: The sanctum}
        things: [statue, curtain]
        text:
          sv: "En gud av ek når ända upp i taket, med gapande mun och en filt om fötterna. Det luktar gröt och ko. Bakom ett förhänge klämtar en skälla."
          en: "An oaken god reaches to the roof, with a gaping mouth and a blanket round its feet. It smells of porridge and cow. Behind a curtain a bell clanks."
        key_words: {sv: "gud av ek, filt, förhänge", en: "oaken god, blanket, curtain"}
        detail:
          sv: "Bilden är ihålig och gör varje röst djup. Under filten finns en lucka ner till barnen. Bakom båset sitter en gödseldörr, reglad inifrån och bred nog för en ko."
          en: "The image is hollow, and makes any voice deep. Under the blanket is a hatch down to the children. Behind the stall is a dung door, bolted from within and wide enough for a cow."
        cache:
          sv: "i offerkistan bakom bilden"
          en: "in the offering chest behind the image"
      suits:
        rooms: [tarred-gallery, retired-gods, lot-cloth, wooden-limbs, priests-crypt, offering-spring,
          stone-maze, lifting-stones, sod-arch, rune-practice, seers-platform, bear-grave, drip-bowls,
          cut-braids, split-trunk]
        traps: []
        mysteries: [unfinished-weave, board-game, wound-post, frozen-words, oath-hand, own-stone]
        wonders: [painted-reindeer, snow-indoors, small-aurora]
    peace:
      sv: "{leader} skickar ut de andra om någon ber att få tala i enrum. Visa då barnen, så behövs inget slag. {leader:Han|Hon} tiger länge och säger: ”Jag bad att någon skulle komma och äta.” Sedan kungör {leader:han|hon} att guden vill ha {prize} levande och tre fosterbarn mätta. Att bara berätta kräver Inflytande, Motstånd 12, eller 6 med lindan ur kryphålet. Misslyckas det ropar {leader} hädelse, och Misstanken blir 3."
      en: "{leader} sends the others out if asked for a word in private. Show {leader:him|her} the children then, and no roll is needed. {leader:He|She} is long silent, and says: “I prayed that someone would come and eat.” Then {leader:he|she} proclaims that the god wants {prize} alive and three foster children fed. Merely telling takes Influence, Motstånd 12, or 6 with the swaddling cloth from the crawl hole. On a failure {leader} cries blasphemy, and Suspicion goes to 3."
    endings:
      all-home:
        name:
          sv: "Barnen och {prize} kommer hem"
          en: "The children and {prize} come home"
        text:
          sv: "Mjölken delas i åtta koppar i stället för sju. {patron} stryker skulden och lovar {child} kalven. Nästa skörd blir god, och blotfolket vet precis varför."
          en: "The milk is shared among eight cups instead of seven. {patron} strikes out the debt and promises {child} the calf. The next harvest is good, and the sacrificers know exactly why."
        loose_end:
          who: child
          text:
            sv: "{child} driver en kalv till marknaden, bara för att visa upp den, och ger hjältarna smör för 6 ransoner. Behöver de en röst ur en brunn eller en grav ställer {child:han|hon} upp: Fördel på ett Inflytande."
            en: "{child} is driving a calf to market, only to show it off, and gives the heroes 6 rations' worth of butter. If they need a voice from a well or a grave, {child:he|she} will oblige: Fördel on one Influence roll."
      cow-only:
        name:
          sv: "Bara {prize} kommer hem"
          en: "Only {prize} comes home"
        text:
          sv: "Sju spädbarn överlever. Guden ber om mjölk i fyra nätter och talar sedan aldrig mer. Blev barnen funna av blotfolket står det tre nya pålar i mossen."
          en: "Seven infants live. The god asks for milk for four nights, and then never speaks again. If the sacrificers found the children, there are three new stakes in the bog."
        loose_end:
          who: patron
          text:
            sv: "{patron} har varit i {site} och sett under golvet. {patron:Han|Hon} lägger tre små skedar framför hjältarna och frågar om de visste. De har −2 Trevnad tills de har rest en sten, för 10 silver."
            en: "{patron} has been to {site} and looked under the floor. {patron:He|She} lays three small spoons before the heroes and asks whether they knew. They have −2 Trevnad until they raise a stone, for 10 silver."
      calf:
        name: {sv: Bara kalven räddas, en: Only the calf is saved}
        text:
          sv: "Fyra av de sju spädbarnen dör. Kalven föds upp på välling inne hos {patron}, och varje ko i bygden ska en gång härstamma från den. Kom torparbarnen med är det {child} som matar den."
          en: "Four of the seven infants die. The calf is reared on gruel in {patron's} house, and one day every cow in the district will descend from it. If the crofter's children came too, it is {child} who feeds it."
        pay: 50
      sacrificed:
        name: {sv: Varken ko eller kalv räddas, en: Neither cow nor calf is saved}
        text:
          sv: "Alla äter sig mätta en enda kväll. Sedan finns ingen mjölk, och inom ett år står {town} halvtomt. Kom torparbarnen med tar {patron} in dem, och de två äldsta överlever."
          en: "Everyone eats their fill for a single evening. After that there is no milk, and within a year {town} stands half empty. If the crofter's children were brought out, {patron} takes them in, and the two eldest live."
        pay: 0
    loose_end:
      who: patron
      text:
        sv: "{patron} har gått från {town} för att köpa utsäde, men säljaren kräver 30 silver och {patron:han|hon} har 20. Lägger hjältarna till resten eller prutar ner det (Inflytande, Motstånd 9), får de 20 ransoner efter skörden."
        en: "{patron} has walked from {town} to buy seed corn, but the seller wants 30 silver and {patron:he|she} has 20. If the heroes add the rest or beat the price down (Influence, Motstånd 9), they get 20 rations after the harvest."
