plots:
  red-cloak:
    name:
      sv: "Den röda kappan"
      en: "The Red Cloak"
    text:
      sv: "Sjörövare håller ett barn i grottorna och seglar med springfloden."
      en: "Sea-raiders hold a child in the caves, and sail on the spring tide."
    goal: rescue
    levels: [1, 5]
    landscapes: [coast]
    roles:
      patron:
        where: town
        trade: fisher
        about:
          sv: "fostrar jarlens dotter"
          en: "fosterer of the jarl's daughter"
        text:
          sv: "Svor att värna jarlens barn framför sitt eget, och höll eden. Har sålt båten för att kunna betala hjältarna."
          en: "Swore to guard the jarl's child before {patron:his|her} own, and kept the oath. Has sold the boat to pay the heroes."
        manner:
          sv: "Säger ”flickan”, aldrig namnet."
          en: "Says “the girl”, and avoids the name."
        want:
          sv: "Att få hem {prize} och slippa se henne i ögonen."
          en: "To get {prize} home, and not to have to meet her eyes."
        tie:
          sv: "Har inte släppt in någon till {prize} sedan rövarna kom."
          en: "Has let nobody in to see {prize} since the raid."
      prize:
        where: heart
        trade: child
        gender: woman
        kin: patron
        about:
          sv: "{patron's} dotter"
          en: "{patron's} daughter"
        text:
          sv: "Tio år. Har spelat jarlsdotter sedan rövarna kom och gör det bra. Vet precis vem som knäppte kappan."
          en: "Ten. Has played the jarl's daughter since the raid, and does it well. Knows exactly who fastened the cloak."
        manner:
          sv: "Befaller högdraget. Gömmer sina nariga händer."
          en: "Gives haughty orders. Hides her chapped hands."
        want:
          sv: "Att någon kommer för hennes egen skull."
          en: "That someone should come for her own sake."
        found:
          sv: "{prize} sitter i röd kappa i skeppets för, med ett rep om fotleden. Hon viskar: ”Vem av oss skickades ni efter?” Säger ni hennes rätta namn lyder hon er. Annars får hon bäras."
          en: "{prize} sits in the ship's bow in a red cloak, roped by one ankle. She whispers: “Which of us were you sent for?” If the heroes say her true name, she obeys them. Otherwise she must be carried."
      ward:
        where: road
        trade: child
        gender: woman
        about:
          sv: "jarlens dotter"
          en: "the jarl's daughter"
        text:
          sv: "Tio år. Gömdes på loftet under {prize's} namn och har rymt för att byta tillbaka."
          en: "Ten. Was hidden in the loft under {prize's} name, and has run away to change back."
        manner:
          sv: "Allvarlig. Citerar sin far."
          en: "Solemn. Quotes her father."
        want:
          sv: "Att hålla sin ed till fostersystern."
          en: "To keep her oath to her foster sister."
      leader:
        where: heart
        among: [sjorovare, barsark, rovarhovding]
        about:
          sv: "sjörövarnas hövding"
          en: "the raiders' captain"
        text:
          sv: "Såg flickan rensa en sill och förstod. Tiger, för manskapet har lovats 300 silver och dränkte sin förra hövding."
          en: "Saw the girl gut a herring, and understood. Says nothing, for the crew were promised 300 silver and drowned their last captain."
        manner:
          sv: "Bullrar inför manskapet, viskar i enrum."
          en: "Roars before the crew, whispers in private."
        want:
          sv: "Att bli av med flickan utan att bli utskrattad."
          en: "To be rid of the girl without being laughed at."
        found:
          sv: "Får {leader} syn på er ropar {leader:han|hon}: ”Har ni silvret? Vi räknar det bakom skeppet!” Där är ni i enrum, och rösten sjunker: ”Vet ni hur fort hon rensar en sill?”"
          en: "On seeing the heroes, {leader} shouts: “Have you the silver? We'll count it behind the ship!” There they are in private, and the voice drops: “Do you know how fast she guts a herring?”"
    truth:
      sv: "Rövarna kom för att ta jarlens dotter {ward} och visste bara att hon bar röd kappa. {patron} knäppte kappan på sin egen dotter, {prize}. Kravet på 300 silver sändes aldrig vidare, för jarlen betalar inte för ett fiskarbarn och hans svar skulle avslöja henne. {leader} har genomskådat bytet men vågar inte säga det till manskapet. Nu är {ward} på väg för att ge sig själv i utbyte, och {prize} vet inte om hon vill hem."
      en: "The raiders came for the jarl's daughter {ward}, knowing only that she wore a red cloak. {patron} fastened the cloak on {patron:his|her} own daughter, {prize}. The demand for 300 silver was never sent on, for the jarl will not pay for a fisher's child and his answer would give her away. {leader} has seen through the swap but dares not tell the crew. Now {ward} is on her way to offer herself in exchange, and {prize} is not sure she wants to go home."
    course:
      - sv: "{patron} ber hjältarna hämta jarlens dotter. Loftet, där det egna barnet sägs ligga sjukt, är tomt."
        en: "{patron} asks the heroes to fetch the jarl's daughter. The loft, where {patron:his|her} own child supposedly lies ill, is empty."
      - sv: "På vägen hittar de ett barn med fel händer."
        en: "On the road they find a child with the wrong hands."
      - sv: "De går in i {site} vid ebb. Strid och dröjsmål ger flodstreck, och vid fyra är vägen tillbaka fylld."
        en: "They enter {site} at low water. Fights and delays earn tide marks, and four flood the way back."
      - sv: "De stjäl {prize}, med eller utan {leader's} hjälp, och flyr undan vattnet."
        en: "They steal {prize}, with or without {leader's} help, and flee the water."
      - sv: "Hemma stannar {prize} utanför tröskeln."
        en: "At home, {prize} stops short of the threshold."
    hook:
      sv: "{patron} kommer in på {inn} med en vante full av silver. ”Sjörövare tog flickan jag fostrar, jarlens {ward}. Röd kappa. De ligger i {site} och seglar med springfloden om {deadline}. Lösen kommer inte. Ni får {pay}. Hämta rep i mitt båthus, men gå inte upp på loftet. Min egen ligger sjuk där.”"
      en: "{patron} comes into {inn} with a mitten full of silver. “Sea-raiders took the girl I foster, the jarl's {ward}. Red cloak. They lie at {site} and sail on the spring tide in {deadline}. No ransom is coming. You shall have {pay}. Take rope from my boathouse, but keep out of the loft. My own lies sick there.”"
    terms:
      sv: "Varför betalar inte jarlen? ”Han har inte svarat.” Och ditt silver? ”Jag sålde båten.” Vägen in? ”Vid ebb, tyst.” Hur ser hon ut? ”En kantstött tand. Hon föll i min båt när hon var sju.” Fosterbarnet kom först i fjol, vilket alla i {town} vet. Inför kavlen eller det tomma loftet bekänner {patron} bytet: ”Jag hade svurit. Hon räckte själv upp hakan när jag knäppte. Hade ni gått för ett fiskarbarn?” Att {ward} har rymt visste {patron:han|hon} inte. Båthuset har ett Rep åt var och en."
      en: "Why does the jarl not pay? “He has not answered.” And your silver? “I sold the boat.” The way in? “At low water, quietly.” What does she look like? “A chipped tooth. She fell in my boat when she was seven.” The foster child came only last year, as all {town} knows. Faced with the stick or the empty loft, {patron} confesses the swap: “I had sworn. She lifted her chin for me when I fastened it. Would you have gone for a fisher's child?” That {ward} has run off is news. The boathouse has a rope for each hero."
    most_pay: 60
    hurry:
      by: site
      spare: 1
      text:
        sv: "Skeppet flyter ut ur grottan först vid årets högsta springflod, om {deadline}. Då följer flickan med till trälmarknaden."
        en: "The ship can float out of the cave only on the year's highest spring tide, in {deadline}. Then the girl goes with it to the thrall market."
      late:
        sv: "Skeppet tog i klipptröskeln och lappas i två dagar, sedan halas det ut (slut 3). Till dess är manskapet rasande: hjältarna börjar med två flodstreck, och Inflytande har +3 Motstånd."
        en: "The ship struck the rock sill. It is patched for two days, then hauled out (ending 3). Until then the crew are furious: the heroes start with two tide marks, and Influence has +3 Motstånd."
    town:
      sight:
        sv: "Dörrarna närmast vattnet är inslagna. Vid ett båthus står en orörd grötskål på loftstegen, och måsarna äter ur den."
        en: "The doors nearest the water are stove in. At one boathouse a bowl of porridge stands untouched on the loft ladder, and gulls are eating from it."
      trouble:
        sv: "Sjörövare har tagit jarlens dotter. Alla fruktar vad jarlen ska göra med {town}, och undrar varför han dröjer."
        en: "Sea-raiders have taken the jarl's daughter. Everyone fears what the jarl will do to {town}, and wonders why he is so slow."
    rumours:
      - text:
          sv: "{prize} ska ligga i feber på loftet, men ingen har hämtat någon läkekunnig."
          en: "{prize} is said to have fever up in the loft, but nobody has fetched a healer."
        true: true
        note:
          sv: "Se ledtråden Loftet."
          en: "See the town's clue."
      - text:
          sv: "Ingen båt har gått till jarlen sedan den natten."
          en: "No boat has gone to the jarl since that night."
        true: true
        note:
          sv: "Kravet sändes aldrig."
          en: "The demand was never sent."
      - text:
          sv: "Flickorna blandade blod i fjol, med en metkrok."
          en: "The girls mingled blood last year, with a fish hook."
        true: true
        note:
          sv: "De svor att aldrig lämna varandra."
          en: "They swore never to leave each other."
      - text:
          sv: "Det finns ett blåshål i grottans tak. Farfars get föll i det."
          en: "There is a blowhole in the roof of the cave. Grandfather's goat fell down it."
        true: true
        note:
          sv: "En väg ut ur sista rummet, men uppifrån tar det en dag att finna."
          en: "A way out of the last room, but finding it from above takes a day."
      - text:
          sv: "{patron} sålde ungen till rövarna."
          en: "{patron} sold the child to the raiders."
        true: false
        note:
          sv: "{patron} har sålt sin båt för att få hem henne."
          en: "{patron} has sold {patron:his|her} boat to get her back."
      - text:
          sv: "Jarlen är på väg med tolv skepp."
          en: "The jarl is coming with twelve ships."
        true: false
        note:
          sv: "Han vet ingenting."
          en: "He knows nothing."
    clues:
      town:
        name:
          sv: "Loftet"
          en: "The loft"
        text:
          sv: "Loftluckan i båthuset står öppen, och bädden syns från repen: tom. I halmen ligger en avklippt fläta med guldtråd i, och rövarnas kavle till jarlen, aldrig avsänd: ”300 silver för din dotter.”"
          en: "The loft hatch in the boathouse hangs open, and the bed can be seen from the ropes: empty. In the straw lie a shorn plait wound with gold thread, and the raiders' stick for the jarl, never sent: “300 silver for your daughter.”"
        shows:
          sv: "Det var jarlens dotter som gömdes här, och jarlen har aldrig fått kravet."
          en: "It was the jarl's daughter who was hidden here, and the jarl never got the demand."
      road:
        name:
          sv: "Fel händer"
          en: "The wrong hands"
        text:
          sv: "Flickan säger att hon är {prize}, fiskarens dotter, men har mjuka händer och en blek rand efter en armring. Sedan glömmer hon sig: ”Hon har min kappa. Min far jarlen säger att man betalar sina skulder själv.”"
          en: "The girl says she is {prize}, the fisher's daughter, but has soft hands and a pale band where an arm ring was. Then she forgets herself: “She has my cloak. My father the jarl says one pays one's own debts.”"
        shows:
          sv: "Detta är {ward}. Rövarna har fel barn."
          en: "This is {ward}. The raiders have the wrong child."
      site:
        name:
          sv: "Nätet"
          en: "The net"
        text:
          sv: "Ur en spricka sticker en bit nät, lagad med små, vana fiskarknutar som det sitter röd ull i. Den har petats in med en kniv, som sitter kvar och bär {leader's} namn."
          en: "A piece of net pokes out of a crack, mended with small, practised fisher's knots that have red wool in them. The knife that pushed it in is still there, and bears {leader's} name."
        shows:
          sv: "Fången är ett fiskarbarn, och {leader} döljer det för de sina."
          en: "The captive is a fisher's child, and {leader} is hiding it from the crew."
    scenes:
      stranded:
        at: road
        name:
          sv: "Barnet på stenen"
          en: "The child on the rock"
        text:
          sv: "En kortklippt flicka i för trång kolt står på en sten ute i viken. Vattnet stiger. Hon ropar inte på hjälp. Hon befaller."
          en: "A crop-haired girl in too tight a smock stands on a rock out in the bay. The water is rising. She does not call for help. She commands it."
        secret:
          sv: "Det är {ward}. Hon kommer i land hur det än går. Skickas hon hem följer hon efter. Hon lyder den som ger henne en uppgift, som att vakta packningen; annars ger hon sig till {leader} i sista rummet."
          en: "It is {ward}. She gets ashore however it goes. If sent home, she follows. She obeys anyone who gives her a task, such as guarding the packs; otherwise she offers herself to {leader} in the last room."
        options:
          - text:
              sv: "Simma ut"
              en: "Swim out"
            check: {who: one, roll: rorlighet, against: 6}
            success:
              sv: "Du lär dig hur strömmen går här: Fördel på att ta dig in i {site}."
              en: "You learn how the current runs here: Fördel on getting into {site}."
            failure:
              sv: "Ni spolas i land båda två. Du tar 1T6 Utmattning."
              en: "You are both washed ashore. You take 1d6 Utmattning."
          - text:
              sv: "Vänta på ebben och mista dagens marsch"
              en: "Wait for the ebb, and lose the day's march"
            days: 1
            success:
              sv: "Vattnet vänder vid hennes haka. Hon har inte gråtit."
              en: "The water turns at her chin. She has not cried."
      ebb:
        at: gate
        name:
          sv: "Ebb"
          en: "Low water"
        text:
          sv: "Havet har dragit sig ur grottmynningen. På en avsats sitter en vakt med ett horn i knät."
          en: "The sea has drawn out of the cave mouth. On a ledge sits a lookout with a horn in his lap."
        secret:
          sv: "Dra ett flodstreck, synligt för alla, för varje strid, rast, bortsölad kvart och misslyckat smygande förbi ett rum med folk (en slår Rörlighet, Motstånd 6). Vid två når vattnet midjan: −2 på fysiska slag. Vid fyra är vägen tillbaka fylld."
          en: "Draw a tide mark, in plain view, for every fight, rest, quarter-hour of delay and failure to sneak past an occupied room (one rolls Mobility, Motstånd 6). At two the water is waist-deep: −2 on physical checks. At four the way back is flooded."
        fight: true
        options:
          - text:
              sv: "Kryp in under tången"
              en: "Crawl in under the weed"
            check: {who: each, roll: rorlighet, against: 3}
            success:
              sv: "Du kommer in osedd."
              en: "You get in unseen."
            failure:
              sv: "Du får ligga stilla länge: ett flodstreck, högst ett för hela gruppen."
              en: "You must lie still a long while: one tide mark, at most one for the whole party."
          - text:
              sv: "Ge er ut för jarlens sändebud"
              en: "Pose as the jarl's envoys"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "{band} släpper fram er, efter mycket prat: ett flodstreck."
              en: "{band} let you through, after much talk: one tide mark."
            failure:
              sv: "Ge vakten 5 silver, annars kallar hornet på fler och det blir strid."
              en: "Give the lookout 5 silver, or his horn brings more and there is a fight."
      flood:
        at: heart
        name:
          sv: "Floden"
          en: "The flood"
        text:
          sv: "Det dånar i gångarna, och skeppet lättar från sanden. Facklorna slocknar en efter en, nerifrån."
          en: "The passages boom, and the ship lifts off the sand. The torches go out one by one, from the bottom up."
        secret:
          sv: "Floden kommer när flickan är lös eller saken avgjord. Är {leader} på er sida eller död har ni Fördel, och ingen följer efter. Annars hinner {band} upp den som misslyckas. Lämnas ett barn eller full lösen ros ni ut."
          en: "The flood comes once the girl is loose or the matter settled. If {leader} is on their side or dead, the heroes have Fördel and nobody follows. Otherwise {band} catch up with whoever fails. If a child or the full ransom is left, the heroes are rowed out."
        fight: true
        options:
          - text:
              sv: "Spring samma väg tillbaka, om ni har färre än fyra streck"
              en: "Run back the way you came, if you have fewer than four marks"
            check: {who: each, roll: rorlighet, against: 3}
            success:
              sv: "Du är ute före vattnet."
              en: "You are out ahead of the water."
            failure:
              sv: "Havet spottar ut dig: 2 Utmattning per flodstreck."
              en: "The sea spits you out: 2 Utmattning for each tide mark."
          - text:
              sv: "Klättra från masten upp genom blåshålet"
              en: "Climb from the mast up through the blowhole"
            check: {who: each, roll: rorlighet, against: 6}
            success:
              sv: "Du kommer upp i ljungen. Barn klättrar utan slag, och fäster du ett rep har de andra Fördel."
              en: "You come up in the heather. Children climb without a roll, and if you fix a rope the others have Fördel."
            failure:
              sv: "Nästa våg skjuter upp dig: 3 Skadetärningar."
              en: "The next wave blows you out: 3 damage dice."
      threshold:
        at: return
        name:
          sv: "Tröskeln"
          en: "The threshold"
        text:
          sv: "{patron} står i dörren till båthuset och räknar er, en gång till. Bordet där inne är dukat för två barn."
          en: "{patron} stands in the boathouse door and counts you, then counts again. The table inside is laid for two children."
        secret:
          sv: "Är {prize} med stannar hon tre steg bort: ”Skulle du göra det igen?” {patron} kan inte ljuga och tiger. Är flickan förlorad måste någon säga det. Saknas {ward} sänder {patron} äntligen kavlen."
          en: "If {prize} is there, she stops three paces off: “Would you do it again?” {patron} cannot lie, and is silent. If the girl is lost, someone has to say so. If {ward} is missing, {patron} sends the stick at last."
        options:
          - text:
              sv: "Berätta vad {patron} har gett för att få hem henne"
              en: "Tell her what {patron} gave to get her home"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "Hon ser den tomma båtplatsen. Sedan torkar hon av fötterna och går in."
              en: "She sees the empty berth. Then she wipes her feet and goes in."
            failure:
              sv: "Hon sover på {inn} och kallar hädanefter {patron} vid namn."
              en: "She sleeps at {inn}, and from now on calls {patron} by name."
          - text:
              sv: "Låt henne följa {ward} till jarlen"
              en: "Let her go with {ward} to the jarl"
            success:
              sv: "Hon fostras som jarlens egen. {patron} nickar och dukar av."
              en: "She is fostered as the jarl's own. {patron} nods and clears the table."
    site:
      among: [sea-caves]
      past:
        sv: "Säljägare höll till här tills en springflod tog dem i sömnen. {leader} rodde in skeppet över klipptröskeln vid springflod och behöver en ny för att komma ut."
        en: "Sealers used these caves until a spring tide took them in their sleep. {leader} rowed the ship in over the rock sill on a spring tide, and needs another to get out."
      traces:
        marks:
          sv: "Flodmärken huggna i väggen. Det översta är inte färdigt."
          en: "Tide marks cut in the wall. The topmost is unfinished."
        club:
          sv: "En sälklubba, fastkilad uppe under taket."
          en: "A seal club, wedged up under the roof."
        boot:
          sv: "En stövel, vit av havstulpaner, med foten kvar."
          en: "A boot, white with barnacles, with the foot still in it."
      band:
        name:
          sv: "sjörövarna"
          en: "the sea-raiders"
        text:
          sv: "Utsvultna roddare som redan har spelat bort sina andelar. De är lite rädda för flickan. 5 silver får en vakt att se bort. I strid spärrar de vägen och låter floden arbeta. Får de veta sanningen kastar de både henne och {leader} i sjön."
          en: "Starved rowers who have already diced away their shares. They are a little afraid of the girl. 5 silver makes a guard look away. In a fight they block the way and let the tide work. If they learn the truth, both she and {leader} go in the sea."
        followers: [sjorovare, bagskytt, barsark]
        signs:
          shares:
            sv: "Trehundra snäckor, delade i högar och omdelade."
            en: "Three hundred shells, divided into heaps and divided again."
          hammocks:
            sv: "Hängkojer, surrade tätt under taket."
            en: "Hammocks lashed close under the roof."
          limpets:
            sv: "Urskrapade skålsnäckor och ett tuggat bälte."
            en: "Scraped limpet shells and a chewed belt."
          bath:
            sv: "En balja med ljummet vatten. Jarlsdöttrar badar tydligen varje dag."
            en: "A tub of lukewarm water. Jarls' daughters apparently bathe every day."
        doings:
          bones:
            sv: "Plockar benen ur en fisk åt fången, på befallning."
            en: "Picking the bones from a fish for the captive, as ordered."
          bow:
            sv: "Övar på att buga."
            en: "Practising a bow."
          stores:
            sv: "Bär packning uppåt, undan vattnet, med ryggen åt er."
            en: "Hauling stores up out of the water's reach, facing away."
          mutiny:
            sv: "Muttrar om hur det gick för förra hövdingen."
            en: "Muttering about what became of the last captain."
      lair:
        name:
          sv: "Skeppsgrottan"
          en: "The ship cave"
        shape: cave
        things: [pool, boat]
        text:
          sv: "Ett långskepp ligger på sanden under ett hål med himmel i. I fören lyser något rött. Vid stäven står någon och mäter det stigande vattnet med en åra."
          en: "A longship lies on the sand beneath a hole with sky in it. Something red shows in the bow. By the stem someone is sounding the rising water with an oar."
        key_words: {sv: "långskepp, hål, stigande vattnet", en: "longship, hole, rising water"}
        detail:
          sv: "Strid ger ett flodstreck även här. Två ger −2 på fysiska slag, och vid fyra återstår bara blåshålet, dit masten nästan når. I skuggan längs skrovet kan en smyga fram och skära loss flickan (Rörlighet, Motstånd 6; annars ett flodstreck, och {leader} ser er). Kappan över en säck lurar alla tills ni är ute."
          en: "A fight earns a tide mark here too. Two give −2 on physical checks, and four leave only the blowhole, which the mast almost reaches. In the shadow of the hull one hero can creep up and cut the girl loose (Mobility, Motstånd 6; otherwise a tide mark, and {leader} sees you). The cloak on a sack fools everyone until the heroes are out."
        cache:
          sv: "under skeppets aktertoft"
          en: "under the ship's stern thwart"
      suits:
        rooms: [boat-noust, sea-fire, drowned-jerseys, false-light, red-dancers, stone-maze, lifting-stones,
          foxfire, tar-spill, ground-mist, plank-over-pit, broken-fetter, forerunner, stretched-sail]
        traps: [spring-bow, bone-rattle, wolf-trap, deadfall, scorn-pole, marsh-breath, war-fetter,
          norns-thread]
        mysteries: [wound-post, frozen-words, oath-hand, door-frame, bucket, own-stone]
        wonders: [painted-reindeer, snow-indoors, sleeping-swallows, small-aurora]
    peace:
      sv: "Erbjud {leader} en utväg, i enrum: kappan kastas i strömmen, och havet får skulden. Inflytande, Motstånd 9. Den som visar nätet eller kavlen slipper slå. Misslyckas slaget kostar det 30 silver. Sägs sanningen högt vill manskapet dränka flickan, och {leader} slåss på er sida. Bjuds {ward} i utbyte byter kappan ägare i tysthet (slut 2)."
      en: "Offer {leader} a way out, in private: the cloak is thrown in the current, and the sea gets the blame. Influence, Motstånd 9. Anyone who shows the net or the stick need not roll. On a failure it costs 30 silver. If the truth is told aloud the crew go to drown the girl, and {leader} fights on the heroes' side. If {ward} is offered in exchange, the cloak quietly changes shoulders (ending 2)."
    endings:
      both:
        name:
          sv: "Båda flickorna kommer hem"
          en: "Both girls come home"
        text:
          sv: "Jarlen får höra allt av sin dotter. Han sänder {patron} en ny båt, hjältarna lika mycket silver till och {prize} en kappa. Hon färgar den blå."
          en: "The jarl hears it all from his daughter. He sends {patron} a new boat, the heroes as much silver again, and {prize} a cloak. She dyes it blue."
        pay: 200
        loose_end:
          who: prize
          text:
            sv: "En ung dam av hög börd har beställt det bästa rummet åt er. Det är {prize}, på genomresa, som inte har kunnat sluta spela. Agerar ni hird får ni Trevnad 8 i natt. Räkningen, 6 silver, kommer i morgon."
            en: "A young lady of high birth has ordered the best room for you. It is {prize}, passing through, who has not been able to stop acting. Play her bodyguard and you have Trevnad 8 tonight. The bill, 6 silver, comes tomorrow."
      exchanged:
        name:
          sv: "{ward} tar sin plats"
          en: "{ward} takes her own place"
        text:
          sv: "{prize} kommer hem och {patron} är edsbrytare. Jarlen löser ut sin dotter efter ett halvår och tar sedan allt {patron} äger. {prize} sitter på udden varje dag till dess."
          en: "{prize} comes home, and {patron} is an oath-breaker. The jarl ransoms his daughter after half a year, then takes all that {patron} owns. Until then {prize} sits on the headland every day."
        loose_end:
          who: ward
          text:
            sv: "Jarlens män känner igen er och kräver 30 silver av lösen. {ward} är med dem. ”Jag befallde dem”, säger hon. Med Inflytande, Motstånd 6, blir hon trodd, och ni slipper."
            en: "The jarl's men know you, and demand 30 silver towards the ransom. {ward} is with them. “I ordered them to,” she says. With Influence, Motstånd 6, she is believed and you are let off."
      sailed:
        name:
          sv: "Skeppet seglar med {prize}"
          en: "The ship sails with {prize}"
        text:
          sv: "Den röda kappan syns länge. Jarlen prisar {patron's} trohet och sänder en guldring, som {patron} använder till sänke."
          en: "The red cloak can be seen for a long time. The jarl praises {patron's} loyalty and sends a gold ring, which {patron} uses as a sinker."
        pay: 0
    loose_end:
      who: patron
      text:
        sv: "{patron} från {town} går runt på trälmarknaden här och ser på alla barn. En pojke kostar 20 silver, och {patron:han|hon} har 12. Lägger ni till resten får ni fri båtfärd längs kusten för alltid."
        en: "{patron} of {town} is walking the thrall market here, looking at every child. One boy costs 20 silver, and {patron:he|she} has 12. Make up the rest, and you have free passage along the coast for ever."
