plots:
  roof-rider:
    name:
      sv: "Den som rider taken"
      en: "The Rider on the Roofs"
    text:
      sv: "En nyss höglagd storbonde rider byns tak om natten och måste begravas en gång till."
      en: "A great farmer, newly buried, rides the roofs by night and must be buried over again."
    goal: lay-to-rest
    levels: [1, 4]
    landscapes: [forest, hills, marsh, plains]
    roles:
      patron:
        where: town
        trade: reeve
        about:
          sv: "ålderman"
          en: "the reeve"
        text:
          sv: "Har inte sovit på tjugo nätter. Är skyldig mest av alla och tror att det är därför taket rids."
          en: "Has not slept for twenty nights. Owes more than anyone, and thinks that is why the roof is ridden."
        manner:
          sv: "Tappar tråden och lyssnar uppåt."
          en: "Loses the thread and listens upwards."
        want:
          sv: "En enda natts sömn."
          en: "One night's sleep."
        tie:
          sv: "Satte {servant} i stocken och har inte gått den vägen sedan dess."
          en: "Put {servant} in the stocks, and has not walked that way since."
      priest:
        where: town
        trade: priest
        about:
          sv: "hovets {priest:gode|gydja}"
          en: "keeper of the shrine"
        text:
          sv: "Förteg de sista orden och föder elva föräldralösa med det indrivna kornet. Äter själv bark. Hoppas att liket bränns innan {servant} får plikta."
          en: "Hid the last words, and feeds eleven orphans on the collected grain while living on bark. Hopes the corpse will be burnt before {servant} has to pay."
        manner:
          sv: "Mild och mager, alltid med ett barn på armen."
          en: "Gentle and gaunt, always with a child on one arm."
        want:
          sv: "Att barnen överlever en vinter till."
          en: "To get the children through one more winter."
        tie:
          sv: "Bär ut gröt till {servant} varje kväll."
          en: "Takes porridge out to {servant} every evening."
      servant:
        where: town
        trade: servant
        about:
          sv: "{leader's} {servant:dräng|piga}"
          en: "{leader's} servant"
        text:
          sv: "Greps med {leader's} skor på fötterna. Oskyldig, och hade gått barfota i nio år."
          en: "Was seized wearing {leader's} shoes. Innocent, and had gone barefoot for nine years."
        manner:
          sv: "Ber om ursäkt för allt."
          en: "Apologises for everything."
        want:
          sv: "Att någon frågar i stället för att slå."
          en: "To be asked instead of beaten."
        tie:
          sv: "Greps av {patron} och höll själv upp dörren."
          en: "Was seized by {patron}, and held the door open on the way out."
      leader:
        where: heart
        among: [draug]
        about:
          sv: "död storbonde"
          en: "dead farmer"
        text:
          sv: "Snål i sextio år, givmild i en timme. Vill att det ska bli känt, men kan bara böla."
          en: "Mean for sixty years, generous for one hour. Wants it known, but can only bellow."
        manner:
          sv: "Bultar och pekar. Kort och vresig när tråden är borta."
          en: "Pounds and points. Curt and surly once able to speak."
        want:
          sv: "Att få sina sista ord sagda."
          en: "To have the last words spoken."
        found:
          sv: "{leader} sitter på båren med söndergångna fötter och läpparna hopsydda med röd tråd. {leader:Han|Hon} bryter en sticka, håller upp bitarna och bölar. Slår bara den som slår först eller rör gravgodset."
          en: "{leader} sits on the bier, feet worn to rags, lips sewn shut with red thread. {leader:He|She} snaps a stick, holds up the pieces and bellows, and strikes only those who strike first or touch the grave goods."
      prize:
        where: party
        name:
          sv: "helskorna"
          en: "the Hel-shoes"
        about:
          sv: "skor för den sista färden"
          en: "shoes for the last road"
        text:
          sv: "Av ny oxhud. Utan {prize} når ingen fram till de dödas land."
          en: "Of new oxhide. Without {prize} nobody reaches the land of the dead."
    truth:
      sv: "Under hungeråret lånade {leader} ut korn till halva {town}. På dödsbädden efterskänkte {leader:han|hon} allt, men bara {priest} hörde det. {priest} sade att hovet hade ärvt skulderna, sydde igen likets mun och tog {prize}, så att det varken skulle tala eller gå. Skorna ställde {priest:han|hon} av medlidande utanför {servant's} dörr. Nu går draugen barfota och rider de skuldsattas tak för att säga att de är fria. Sägs det högt svälter hovets elva barn."
      en: "In the hunger year {leader} lent grain to half of {town}. On {leader:his|her} deathbed {leader:he|she} forgave it all, but only {priest} heard. {priest} said the shrine had inherited the debts, sewed up the corpse's mouth and took {prize}, so that it should neither talk nor walk. Out of pity {priest:he|she} left the shoes at {servant's} door. Now the draug goes barefoot, and rides the debtors' roofs to tell them they are free. If that is said aloud, the shrine's eleven orphans starve."
    course:
      - sv: "{patron} sänder hjältarna till högen med {prize}. {servant} sitter i stocken och har något att berätta."
        en: "{patron} sends the heroes to the mound with {prize}. {servant} sits in the stocks with something to tell."
      - sv: "På vägen rids taket över deras huvuden."
        en: "On the road, the roof is ridden over their heads."
      - sv: "I {site} begraver de {leader} på nytt, i tre steg, och får ett bud att bära."
        en: "In {site} they bury {leader} anew, in three steps, and are given a message to carry."
      - sv: "Vid gravölet hemma måste de tala eller tiga."
        en: "At the funeral ale back home they must speak or keep silent."
    hook:
      sv: "På {inn} stöttar en stör den spruckna takåsen. {patron} ställer {prize} på ert bord. ”{leader} går igen, och tjuven som tog skorna sitter i stocken. Gå till {site} och gör om begravningen: tvätta liket, bind på skorna, hör sista viljan. Ni får {pay}. Är ni inte hemma om {deadline} ger vi draugen tjuven i stället.”"
      en: "At {inn} a log props the cracked ridge beam. {patron} puts {prize} on your table. “{leader} walks, and the thief who took the shoes is in the stocks. Go to {site} and do the burial again: wash the corpse, tie on the shoes, hear the last wish. You shall have {pay}. If you are not home in {deadline}, we give the draug the thief instead.”"
    terms:
      sv: "Varför inte {priest}? ”Vill hellre att liket bränns. Det duger också.” Kan tjuven släppas? ”När taken tiger.” Vilka tak rids? ”Lite här och där.” Nämns skulder medger {patron} att bara gäldenärer drabbas, och att {patron:han|hon} själv är skyldig hovet tolv tunnor. {priest} säger att de sista orden var ”ge allt till hovet”, men bekänner om någon klarar Inflytande, Motstånd 12, och ber hjältarna tiga. Taken rids ändå."
      en: "Why not {priest}? “Would rather the corpse were burnt. That will do too.” Can the thief go free? “When the roofs are quiet.” Which roofs? “Here and there.” If debts come up, {patron} admits that only debtors are visited, and that {patron:he|she} owes the shrine twelve barrels. {priest} says the last words were “give it all to the shrine”, but confesses if someone makes Influence, Motstånd 12, and begs for silence. The roofs are ridden all the same."
    most_pay: 40
    hurry:
      by: home
      spare: 1
      text:
        sv: "Om {deadline} är månen släckt. Då binds {servant} på en takås åt draugen, om ingen har kommit hem med bättre besked."
        en: "In {deadline} the moon is dark. Then {servant} will be tied to a roof ridge for the draug, unless someone is home with better news."
      late:
        sv: "{servant} har suttit en natt på taket och frusit ihjäl. Ingen vill nu höra att det var fel: +3 Motstånd vid gravölet, och halva lönen."
        en: "{servant} has spent a night on the roof and frozen to death. Nobody now wants to hear that it was wrong: +3 Motstånd at the funeral ale, and half the pay."
      late_pay: 50
    town:
      sizes: [village]
      sight:
        sv: "Vartannat tak är nedtrampat som en sadel. I stocken sitter någon barfota, och utanför hovet väntar elva barn med skålar, alla i kläder lappade med röd tråd."
        en: "Every other roof is trodden down like a saddle. Someone sits barefoot in the stocks, and outside the shrine eleven children queue with bowls, all in clothes patched with red thread."
      trouble:
        sv: "{leader} rider taken varje natt. Alla vet att det är för att {servant} stal skorna av liket."
        en: "{leader} rides the roofs every night. Everyone knows it is because {servant} stole the shoes off the corpse."
    rumours:
      - text:
          sv: "Tjuven i stocken säger samma sak varje dag, men ingen orkar lyssna."
          en: "The thief in the stocks says the same thing every day, but nobody cares to listen."
        true: true
        note:
          sv: "Se ledtråden i byn."
          en: "See the town's clue."
      - text:
          sv: "Draugen har inte rört en människa. Den bara bultar."
          en: "The draug has not touched a soul. It only pounds."
        true: true
        note:
          sv: "Den knackar på."
          en: "It is knocking."
      - text:
          sv: "Mitt tak får vara i fred, men så lånade jag aldrig något heller."
          en: "My roof is left alone, but then I never borrowed anything."
        true: true
        note:
          sv: "Bara gäldenärer får besök."
          en: "Only debtors are visited."
      - text:
          sv: "Hovets bingar var tomma före dödsfallet. Nu får ungarna gröt varje dag."
          en: "The shrine's bins were empty before the death. Now the children get porridge daily."
        true: true
        note:
          sv: "Det är indrivet korn."
          en: "It is collected debt."
      - text:
          sv: "{leader} kommer för räntan. Inte ens döden biter på snålheten."
          en: "{leader} has come for the interest. Even death cannot cure meanness."
        true: false
        note:
          sv: "Tvärtom."
          en: "The very opposite."
      - text:
          sv: "{servant} kvävde {leader:husbonden|matmodern} med en kudde."
          en: "{servant} smothered the old {leader:master|mistress} with a pillow."
        true: false
        note:
          sv: "Det var lungsot."
          en: "It was lung fever."
    clues:
      town:
        name:
          sv: "Den sista kvällen"
          en: "The last evening"
        text:
          sv: "{servant} i stocken berättar för vem som helst: ”Skorna stod utanför min dörr. Sista kvällen skrattade {leader} och sa: nu ska de få något att tala om, hämta {priest}. Sedan var de ensamma. {priest} svepte liket själv och lät ingen se ansiktet.”"
          en: "{servant} in the stocks will tell anyone: “The shoes were outside my door. That last evening {leader} laughed and said: now they will have something to talk about, fetch {priest}. Then they were alone. {priest} shrouded the corpse unaided and let nobody see the face.”"
        shows:
          sv: "{priest} hörde de sista orden och dolde något."
          en: "{priest} heard the last words and hid something."
      road:
        name:
          sv: "Den brutna karvstocken"
          en: "The broken tally"
        text:
          sv: "En sticka faller genom rökhålet, med torparens bomärke och tre skåror, bruten på mitten. ”En sådan kommer varje natt”, säger han. ”Tre tunnor är jag skyldig. Det där ska väl föreställa min rygg.” En stump röd tråd sitter i brottet."
          en: "A stick drops through the smoke hole, with the crofter's mark and three notches, snapped in two. “One comes every night,” he says. “Three barrels I owe. I suppose that is meant for my back.” A wisp of red thread is caught in the break."
        shows:
          sv: "Draugens ärende gäller skulderna. Tråden är densamma som i hovbarnens kläder."
          en: "The draug's errand is about the debts. The thread matches the orphans' patches."
      site:
        name:
          sv: "Nålen"
          en: "The needle"
        text:
          sv: "På golvet ligger en bennål med röd tråd och hovets märke. I väggen ovanför har någon rivit runor med naglarna: ”KVITT. ALLA. JAG SA DET JU.”"
          en: "On the floor lies a bone needle with red thread and the shrine's mark. In the wall above, someone has clawed runes: “QUITS. ALL OF THEM. I SAID SO.”"
        shows:
          sv: "Skulderna är efterskänkta, och någon från hovet tystade den döde."
          en: "The debts were forgiven, and someone from the shrine silenced the dead."
    scenes:
      croft:
        at: road
        name:
          sv: "Natt på torpet"
          en: "A night at the croft"
        text:
          sv: "En torpare ger er husrum och verkar glad åt sällskapet. Vid midnatt sätter sig något tungt grensle över taket. Hälarna dunkar, åsen knakar, och något bölar med stängd mun."
          en: "A crofter gives you shelter and seems glad of the company. At midnight something heavy sits down astride the roof. Heels drum, the ridge creaks, and something bellows with its mouth shut."
        secret:
          sv: "Det är {leader}, som går genom jorden och hinner runt till alla på en natt. Draugen släpper sin sticka vad hjältarna än gör, och sjunker i marken om någon tar fram vapen, kniv eller skor. Ro får den bara på sin bår."
          en: "It is {leader}, who travels through the earth and gets round everyone in a night. The draug drops the stick whatever the heroes do, and sinks into the ground if a weapon, a knife or the shoes come out. It can rest only on its bier."
        options:
          - text:
              sv: "Klättra upp"
              en: "Climb up"
            check: {who: one, roll: rorlighet, against: 6}
            success:
              sv: "Du ser stygnen över munnen, och draugen ser dig. Du har Fördel på ett steg i riten i {site}."
              en: "You see the stitches across the mouth, and the draug sees you. You have Fördel on one step of the rite in {site}."
            failure:
              sv: "Taket kastar av dig: 2 Skadetärningar."
              en: "The roof throws you: 2 damage dice."
          - text:
              sv: "Stötta åsen"
              en: "Prop the ridge"
            check: {who: one, roll: reparera, against: 3}
            success:
              sv: "Taket håller. Torparen ger er ett ämbar, lut och linne: Fördel på liktvätten."
              en: "The roof holds. The crofter gives you a pail, lye and linen: Fördel on washing the corpse."
            failure:
              sv: "Torven rasar in. Alla tar 2 Utmattning."
              en: "The turf falls in. Everyone takes 2 Utmattning."
      rite:
        at: heart
        name:
          sv: "Den andra begravningen"
          en: "The second burial"
        text:
          sv: "{leader} ligger på båren, och stenen sätter sig under tyngden. Ögonen är öppna. Längs väggarna samlas gamla skuggor för att se om ni kan skicket."
          en: "{leader} lies on the bier, and the stone settles under the weight. The eyes are open. Along the walls old shadows gather to see whether you know the custom."
        secret:
          sv: "Gör alla tre stegen i ordning, helst med var sin hjälte. Ett misslyckat steg görs om. Vid tredje misslyckandet anfaller {band}, och riten får vänta tills de är slagna. Är skorna borta duger en hjältes egna. Huggs {leader} ner reser sig liket nästa natt, om det inte får riten, bränns eller halshuggs."
          en: "Take all three steps in order, ideally with a different hero for each. A failed step is done again. At the third failure {band} attack, and the rite must wait until they are beaten. If the shoes are lost, a hero's own will do. If cut down, {leader} rises next night unless given the rite, burnt or beheaded."
        fight: true
        options:
          - text:
              sv: "Tvätta liket, bakifrån så att blicken inte når dig"
              en: "Wash the corpse, from behind so that its gaze misses you"
            check: {who: one, roll: fornimma, against: 3}
            success:
              sv: "Svullnaden lägger sig, och stygnen slaknar."
              en: "The swelling goes down, and the stitches slacken."
            failure:
              sv: "Du möter blicken: 2 Utmattning, och du är mörkrädd resten av livet."
              en: "You meet the gaze: 2 Utmattning, and a lifelong fear of the dark."
          - text:
              sv: "Bind på {prize} med en knut utan ände"
              en: "Tie on {prize} with a knot that has no end"
            check: {who: one, roll: information, against: 3}
            success:
              sv: "Hälarna slutar trumma."
              en: "The heels stop drumming."
            failure:
              sv: "Foten sparkar: 2 Skadetärningar."
              en: "The foot kicks: 2 damage dice."
          - text:
              sv: "Sprätta upp stygnen och svär att föra sista viljan vidare"
              en: "Unpick the stitches, and swear to pass on the last wish"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "”Ingen är skyldig mig något. Det sa jag till {priest}. Säg det vid gravölet.” Ögonen sluts."
              en: "“Nobody owes me anything. I told {priest} so. Say it at the funeral ale.” The eyes close."
            failure:
              sv: "”Det lovade den förra också.” Handen kramar din: 1 Skadetärning."
              en: "“The last one promised too.” The hand crushes yours: 1 damage die."
      funeral-ale:
        at: return
        name:
          sv: "Gravölet"
          en: "The funeral ale"
        text:
          sv: "Hela {town} sitter på {inn}, och hovets barn bär omkring ölet. {patron} räcker er hornet. ”Hade den döde något att säga?” {priest} sätter ner barnet från sitt knä."
          en: "All {town} sits at {inn}, and the shrine's children carry the ale. {patron} hands you the horn. “Had the dead anything to say?” {priest} lifts a child down from {priest:his|her} knee."
        secret:
          sv: "{priest} nekar inte, utan frågar bara: ”Vem av er tar ett barn?” Utan riten är ingen ed svuren, och hjältarna blir trodda bara om de har två ledtrådar. Går draugen ännu knakar taket redan."
          en: "{priest} denies nothing, and only asks: “Which of you will take a child?” Without the rite no oath was sworn, and the heroes are believed only if they have two clues. If the draug still walks, the roof is already creaking."
        options:
          - text:
              sv: "Säg allt, och be de skuldfria ta var sitt barn"
              en: "Tell all, and ask the freed debtors to take a child each"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "{patron} reser sig först. Elva gårdar tar elva barn."
              en: "{patron} stands first. Eleven farms take eleven children."
            failure:
              sv: "Alla jublar och ingen räcker upp handen. {priest} drivs ut med barnen, om ni inte ger 30 silver till deras kost."
              en: "Everyone cheers and nobody raises a hand. {priest} is driven out with the children, unless you give 30 silver for their keep."
          - text:
              sv: "Tig om skulderna"
              en: "Say nothing of the debts"
            success:
              sv: "Lever {servant} utverkar {priest} nåd. Den som svor eden har −1 Trevnad tills orden är sagda."
              en: "If {servant} lives, {priest} obtains a pardon. Whoever swore the oath has −1 Trevnad until the words are spoken."
    site:
      among: [barrow]
      past:
        sv: "Nio släktled av långivare ligger här, på jord som ätten en gång tog i pant. {leader} släpades hit i hast av {priest} och två barn, och har hållit de andra vakna sedan dess."
        en: "Nine generations of lenders lie here, in land that the family once took as a pledge. {leader} was dragged here in haste by {priest} and two children, and has kept the others awake ever since."
      traces:
        measures:
          sv: "Två kornmått: ett litet att låna ut med och ett stort att kräva in med."
          en: "Two grain measures: a small one for lending and a large one for collecting."
        pledges:
          sv: "Panter som aldrig löstes: en vagga, en plogbill, en brudsärk."
          en: "Pledges never redeemed: a cradle, a ploughshare, a bridal shift."
        sledge:
          sv: "Spår av en släpa, och bredvid dem små fotavtryck."
          en: "The tracks of a drag sledge, with small footprints beside them."
      band:
        name:
          sv: "förfäderna"
          en: "the forebears"
        text:
          sv: "Ättens äldre döda, upprörda över att någon har skänkt bort något. I varje rum kräver de 1 silver per huvud och anfaller den som vägrar, men följer ingen ut. En skuldsticka duger också, men då rids ens eget tak om ett år."
          en: "The family's older dead, outraged that something has been given away. In each room they demand 1 silver a head, and attack anyone who refuses, but follow nobody out. A tally stick will do too, but then that hero's roof is ridden in a year."
        followers: [gast, draug]
        signs:
          grains:
            sv: "Sädeskorn, upplagda i rader om tio."
            en: "Grains of barley, laid out in rows of ten."
          bed:
            sv: "En tom gravbädd med skallen kvar, som vakt."
            en: "An empty grave bed with the skull left on guard."
          frost:
            sv: "Rimfrost i form av en hand över ett tomt skrin."
            en: "Hoarfrost in the shape of a hand over an empty box."
          splinters:
            sv: "Brutna stickor, hjälpligt hopbundna med likhår."
            en: "Snapped sticks, clumsily bound together with corpse hair."
        doings:
          weighing:
            sv: "Väger mull på en våg och fuskar med tummen."
            en: "Weighing earth on scales, and cheating with a thumb."
          mending:
            sv: "Passar ihop brutna karvstockar."
            en: "Fitting broken tallies back together."
          ears:
            sv: "Ligger med händerna för öronen och försöker vila."
            en: "Lying with hands over ears, trying to rest."
          names:
            sv: "Rabblar gäldenärer som har varit döda i hundra år."
            en: "Reciting debtors who have been dead a hundred years."
      lair:
        name:
          sv: "Den nya kammaren"
          en: "The new chamber"
        shape: round
        things: [block, basin]
        text:
          sv: "Golvet är ankeldjupt av brutna stickor. Vatten droppar i ett stenkar, och i taket gapar ett hål, uppklöst inifrån. På båren sitter {leader}, blåsvart och uppsvälld."
          en: "The floor is ankle-deep in snapped sticks. Water drips into a stone trough, and a hole gapes in the roof, clawed open from within. On the bier sits {leader}, blue-black and swollen."
        key_words: {sv: "stickor, stenkar, båren", en: "sticks, stone trough, bier"}
        detail:
          sv: "Varje sticka bär ett bomärke från {town} och är bruten som när en skuld är gäldad. Karet räcker till liktvätten. Stickorna är torra och duger till likbål, men röken ger alla 2 Utmattning."
          en: "Every stick bears a house mark from {town}, and is snapped as when a debt is cleared. The trough holds enough for the washing. The sticks are dry enough for a pyre, but the smoke gives everyone 2 Utmattning."
        cache:
          sv: "under bårens huvudända"
          en: "under the head of the bier"
      suits:
        rooms: [left-biers, news-bench, thralls-row, empty-bed, pyre-floor, picture-stones, nameless-niche,
          stone-maze, lifting-stones, foxfire, ground-mist, five-shares, forerunner, bear-grave, cut-braids,
          antler-heap, thunderstone, drip-bowls]
        traps: [bad-air, bone-rattle, sleep-thorn, scorn-pole, corpse-mould, adder-nest, war-fetter,
          mound-fire]
        mysteries: [board-game, unfinished-weave, wound-post, oath-hand, own-stone, heavy-child, bucket,
          wolf-skin]
        wonders: [painted-reindeer, snow-indoors, sleeping-swallows, small-aurora, swan-wing, herding-call]
    peace:
      sv: "{leader} lägger sig för riten så snart någon säger att alla är kvitt, eller bryter en sticka till svar. Påminn om det när hjältarna har två ledtrådar. Att bara visa {prize} kräver Inflytande, Motstånd 9. Misslyckas det kastar draugen talaren i väggen (2 Skadetärningar), pekar på sin mun och väntar på ett nytt försök. Så länge stygnen sitter kvar rids taken, med eller utan skor."
      en: "{leader} lies down for the rite as soon as someone says that everyone is quits, or snaps a stick in answer. Hint at this once the heroes have two clues. Merely showing {prize} takes Influence, Motstånd 9. On a failure the draug throws the speaker at the wall (2 damage dice), points at its mouth and waits for another try. While the stitches hold, the roofs are ridden, shoes or no shoes."
    endings:
      spoken:
        name:
          sv: "Orden blir sagda"
          en: "The words are spoken"
        text:
          sv: "Karvstockarna brinner på tunet och taken tiger. {servant} rentvås, levande eller död. {priest} lämnar hovet, och {patron}, tolv tunnor rikare, ökar på lönen. Ingen vet riktigt hur man talar väl om {leader}, men de övar."
          en: "The tallies burn in the yard and the roofs are quiet. {servant} is cleared, alive or dead. {priest} leaves the shrine, and {patron}, twelve barrels richer, adds to the pay. Nobody quite knows how to speak well of {leader}, but they practise."
        pay: 125
        loose_end:
          who: priest
          text:
            sv: "{priest} tigger vid vägen och har redan två nya hittebarn i släptåg. För 4 ransoner syr {priest:han|hon} era sår, mycket tätt: alla helar 2 Skada."
            en: "{priest} is begging by the road, already with two new foundlings in tow. For 4 rations {priest:he|she} stitches your wounds, very closely: everyone heals 2 Skada."
      silent:
        name:
          sv: "Hjältarna tiger"
          en: "The heroes keep silent"
        text:
          sv: "Barnen äter, och tre gårdar går under av skulden. Taken i {town} får vara i fred, för nu vet {leader} vem som har budet."
          en: "The children eat, and three farms go under from the debt. The roofs of {town} are left in peace, for now {leader} knows who has the message."
        loose_end:
          who: leader
          text:
            sv: "Vid midnatt sätter sig {leader} grensle över ert tak, i skor. ”Ni svor.” Alla tar 2 Utmattning varje natt under tak, tills ni sänder ett bud till {town} för 10 silver."
            en: "At midnight {leader} sits down astride your roof, in shoes. “You swore.” Everyone takes 2 Utmattning each night under a roof, until you send a messenger to {town} for 10 silver."
      burnt:
        name:
          sv: "Liket bränns eller halshuggs"
          en: "The corpse is burnt or beheaded"
        text:
          sv: "Taken tiger. De skuldsatta betalar i sju år, och {servant} släpps men får heta tjuv. {leader} minns man som den som inte unnade någon ens sömnen. Blir hjältarna trodda vid gravölet gäller i stället det första slutet."
          en: "The roofs are quiet. The debtors pay for seven years, and {servant} is freed but called thief. {leader} is remembered as one who grudged folk even their sleep. If the heroes are believed at the funeral ale, use the first ending instead."
      walking:
        name:
          sv: "Draugen går ännu"
          en: "The draug still walks"
        text:
          sv: "{patron's} takås brister på nionde natten. Gård efter gård flyttar, och draugen följer efter med sina stickor."
          en: "{patron's} ridge beam breaks on the ninth night. Farm after farm moves away, and the draug follows with its sticks."
        pay: 0
    loose_end:
      who: patron
      text:
        sv: "{patron} från {town} är här för att köpa taktimmer och kan inte längre sova inomhus. Vakar ni en natt utanför {patron:hans|hennes} dörr (1 Utmattning var) får ni 8 silver, och {patron:han|hon} sover till middagen."
        en: "{patron} of {town} is here to buy roof timber, and can no longer sleep indoors. Keep watch for one night outside {patron:his|her} door (1 Utmattning each) and you get 8 silver, and {patron:he|she} sleeps until noon."
