plots:
  nine-days-water:
    name: {da: "Ni dage på vand", en: "Nine Days on Water"}
    text:
      da: "En hellig kilde tømmer byens punge, og dommeren vil se beviser."
      en: "A holy spring is emptying the town's purses, and the judge wants proof."
    goal: expose
    levels: [1, 6]
    landscapes: [forest, hills, mountains, plains]
    roles:
      patron:
        where: town
        trade: healer
        about: {da: "byens læge", en: "the town's physician"}
        text:
          da: "Forgifter byen med sine styrkedråber uden at ville det. Er blevet advaret én gang og tør ikke tænke tanken til ende."
          en: "Is poisoning the town with {patron:his|her} tonic drops without meaning to. Was warned once, and dares not finish the thought."
        manner:
          da: "Tager pulsen på dem, {patron:han|hun} taler med."
          en: "Takes the pulse of whoever {patron:he|she} is talking to."
        want:
          da: "At få sine patienter tilbage og se sit barn rask."
          en: "To have {patron:his|her} patients back and {patron:his|her} child well."
        tie:
          da: "Bærer {child} i seng hver aften og våger til langt ud på natten."
          en: "Carries {child} to bed every evening and sits up half the night."
        idle: true
      child:
        where: town
        trade: child
        kin: patron
        about: {da: "{patron's} {child:søn|datter}", en: "{patron's} {child:son|daughter}"}
        text:
          da: "Ni år og byens sygeste, for {child:han|hun} får dobbelt dosis. Kommer sig på ni dage uden dråber, men tør ikke selv sige nej."
          en: "Nine years old and the sickest in town, being on a double dose. Recovers in nine days without drops, but dares not refuse them."
        manner: {da: "Høflig, træt og meget nøjagtig.", en: "Polite, tired and very exact."}
        want: {da: "At kunne holde på en ske.", en: "To be able to hold a spoon."}
        tie:
          da: "Siger »lidt bedre, tak«, hver gang {patron} spørger."
          en: "Says “a little better, thank you” whenever {patron} asks."
      shill:
        where: road
        trade: minstrel
        about: {da: "halt pilgrim", en: "lame pilgrim"}
        text:
          da: "Er blevet helbredt 31 gange à 2 gs. Vidner for den, der betaler."
          en: "Has been cured 31 times at 2 gp a time. Testifies for whoever pays."
        manner: {da: "Halter på skiftende ben.", en: "Limps on alternate legs."}
        want: {da: "Anerkendelse for sit spil.", en: "Recognition for {shill:his|her} acting."}
      leader:
        where: heart
        among: [kultist, troldfolk]
        about: {da: "kildens vogter", en: "keeper of the spring"}
        text:
          da: "{patron's} tidligere lærling. Sagde sandheden og blev pisket ud af byen. Fandt så på en helgen og har fået smag for pengene."
          en: "{patron's} former apprentice. Told the truth and was whipped out of town. Then invented a saint, and has acquired a taste for the money."
        manner:
          da: "Messer, til døren er lukket, og taler så som en læge."
          en: "Chants until the door is shut, then talks like a doctor."
        want:
          da: "At høre {patron} sige: »Du havde ret.«"
          en: "To hear {patron} say, “You were right.”"
        found:
          da: "Ser på heltenes tandkød, før {leader:han|hun} hilser. »I fejler ikke noget. Så er I sendt.«"
          en: "Looks at the heroes' gums before greeting them. “Nothing wrong with you. So you were sent.”"
      prize:
        where: heart
        name: {da: "mirakelbogen", en: "the book of miracles"}
        about: {da: "kildens regnskab", en: "the spring's accounts"}
        text:
          da: "Forrest står 31 købte mirakler, bagest 112 ægte helbredelser. Ud for alle 112 står der: »Tog {patron's} dråber.«"
          en: "At the front are 31 bought miracles, at the back 112 real cures. Against all 112 it says, “Took {patron's} drops.”"
        found:
          da: "Hænger i en kæde bag helgenen (dirk: BEH 12). {leader} har nøglen og ser kun væk under aftenmessen. Forrest står 31 købte mirakler, bagest 112 helbredte dråbekunder."
          en: "Chained behind the saint (pick: DEX 12). {leader} has the key, and looks away only during evensong. It has 31 bought miracles at the front and 112 cured drop-takers at the back."
    truth:
      da: "Kilden er svindel, og den virker. {leader} har opfundet helgenen, pumper vandet op og betaler {shill} for at smide krykkerne. Men de syge bliver raske, for pilgrimme skal aflevere al medicin og leve ni dage på vand og brød. Det, de fejler, er {patron's} styrkedråber, som koges søde i en blygryde. Beviser heltene kun svindelen, går alle hjem og tager deres dråber. Beviser de det hele, fælder de den, der skal betale dem."
      en: "The spring is a fraud, and it works. {leader} invented the saint, pumps up the water and pays {shill} to throw away crutches. Yet the sick get well, because pilgrims must hand in all medicine and spend nine days on bread and water. What ails them is {patron's} tonic, boiled sweet in a lead pan. If the heroes prove only the fraud, everyone goes home to their drops. If they prove it all, they ruin their paymaster."
    course:
      - da: "{patron} hyrer heltene til at hente {prize}, inden dommeren holder ting."
        en: "{patron} hires the heroes to fetch {prize} before the judge holds court."
      - da: "På vejen møder de en falsk krøbling og en ægte helbredt."
        en: "On the road they meet one sham invalid and one real cure."
      - da: "I {site} stjæler, røver eller låner de beviset af {leader}."
        en: "In {site} they steal, seize or borrow the proof from {leader}."
      - da: "De helbredte spærrer hjemvejen."
        en: "The cured bar the way home."
      - da: "På tinget vælger heltene, hvor meget der skal læses op."
        en: "At the hearing the heroes choose how much is read out."
    hook:
      da: "{patron} sætter sig hos jer på {inn} og stiller en lille brun flaske foran hver. »På huset. Mine patienter sælger deres køer for at drikke vand i {site}. Det er svindel, og svindlere fører regnskab. Skaf {prize}, og læg beviset frem på tinget om {deadline}, så får I {pay}. Men kig først ind, og hils på {child}. Dér er rigtig sygdom.«"
      en: "{patron} joins you at {inn} and sets a small brown bottle before each of you. “On the house. My patients are selling their cows to drink water at {site}. It's a fraud, and frauds keep accounts. Get {prize}, and lay the proof before the court in {deadline}, and you shall have {pay}. But first come and meet {child}. That is real illness.”"
    terms:
      da: "Hvad fejler folk? »Gråsot: mavekneb og slappe hænder. Den kom for seks år siden. Mine dråber kom lige i tide.« Bliver de raske ved kilden? »Indbildning. De får tilbagefald herhjemme.« Hvem står bag? »En fremmed.« Nævnes lærlingen, indrømmer {patron}, at det er {leader}. Anklages dråberne, vil {patron:han|hun} se tal, og dem har kun kilden; indtil da slipper {child}. En enkelt flaske er harmløs."
      en: "What ails people? “Greysickness: gripes and limp hands. It came six years ago. My drops came just in time.” Does the spring cure them? “Fancy. They relapse at home.” Who is behind it? “A stranger.” If the apprentice is mentioned, {patron} admits that it is {leader}. If the drops are blamed, {patron:he|she} wants figures, which only the spring has; until then {child} is let off. A single bottle is harmless."
    hurry:
      by: home
      spare: 1
      text:
        da: "En dommer fra Lygtedommerens kult holder ting i {town} om {deadline} og rejser videre samme aften."
        en: "A judge of the Lantern Judge's cult holds court in {town} in {deadline} and leaves the same evening."
      late:
        da: "Dommeren er rejst. Sagen høres af tre oldermænd, som alle tager dråber: Sværhedsgraderne på tinget stiger med 3. Har {child} fået dråber imens, bliver venstre hånd lam for altid."
        en: "The judge has gone. Three aldermen hear the case, and all take the drops: checks at the hearing are 3 harder. If {child} has stayed on the drops, {child:his|her} left hand is lame for good."
    town:
      livings: [charcoal, timber, mead, wool, cheese, silver, oxen, toll, mill, gravestones]
      sizes: [village, town]
      sight:
        da: "Folk i de fine huse er grå i ansigtet, mens tiggerne ser strålende ud. Fra lægens køkkenvindue driver en sød damp."
        en: "The people in the fine houses are grey in the face, while the beggars look splendid. Sweet steam drifts from the physician's kitchen window."
      trouble:
        da: "Gråsoten har plaget byen i seks år. Nu valfarter de syge til {site} og betaler 20 gs for kuren."
        en: "Greysickness has plagued the town for six years. Now the sick make the pilgrimage to {site} and pay 20 gp for the cure."
    rumours:
      - text:
          da: "Lægens eget barn er det sygeste af alle. Det sidder i køkkenet hele dagen."
          en: "The physician's own child is the sickest of all. Sits in the kitchen all day."
        true: true
        note: {da: "Fører til {child} og gryden.", en: "Leads to {child} and the pan."}
      - text:
          da: "Lægen havde engang en lærling, der sagde noget grimt om en gryde."
          en: "The physician once had an apprentice who said something nasty about a pan."
        true: true
        note:
          da: "Det var {leader}, som blev pisket for det."
          en: "That was {leader}, who was whipped for it."
      - text:
          da: "Den blinde, der fik synet igen, lignede nu meget den lamme fra ugen før."
          en: "The blind one who got their sight back looked very like the lame one from the week before."
        true: true
        note: {da: "Begge var {shill}.", en: "Both were {shill}."}
      - text:
          da: "Min søster kom rask hjem. En måned efter var hun lige så grå igen."
          en: "My sister came home well. A month later she was as grey as ever."
        true: true
        note:
          da: "Hun tog dråber for en sikkerheds skyld."
          en: "She took drops to be on the safe side."
      - text: {da: "Gråsoten kommer fra brønden.", en: "The greysickness comes from the well."}
        true: false
        note: {da: "Tiggerne drikker ikke andet.", en: "The beggars drink nothing else."}
      - text: {da: "Helgenen har grædt i tusind år.", en: "The saint has wept for a thousand years."}
        true: false
        note:
          da: "I to år, og kun når nogen pumper."
          en: "For two, and only when somebody pumps."
    clues:
      town:
        name: {da: "Gryden", en: "The pan"}
        text:
          da: "I {patron's} køkken sidder {child} ved en tung, grå gryde (INT 10: bly), hvor sur vin koges ind til søde dråber. Barnet har en blå rand i tandkødet. »Gryden bliver tyndere hvert år. Jeg havde det godt, dengang den var til lodning.«"
          en: "In {patron's} kitchen {child} sits by a heavy grey pan (INT 10: lead), in which sour wine is boiled down to sweet drops. The child has a blue line along the gums. “The pan gets thinner every year. I felt well the time it was away being mended.”"
        shows:
          da: "Noget fra gryden ender i de syge."
          en: "Something from the pan ends up in the sick."
      road:
        name: {da: "Den ægte helbredte", en: "The real cure"}
        text:
          da: "Vognmanden viser sine stærke hænder frem. »Fem år tog jeg dråber, og det blev kun værre. Ved kilden tog de flasken fra mig. Niende dag kunne jeg knappe mine bukser.«"
          en: "The carter shows off his strong hands. “Five years I took the drops, and only got worse. At the spring they took my bottle away. On the ninth day I could button my breeches.”"
        shows:
          da: "Folk bliver virkelig raske, når dråberne tages fra dem."
          en: "People really do recover when their drops are taken away."
      site:
        name: {da: "Vogterens huskeseddel", en: "The keeper's instructions"}
        text:
          da: "En seddel er sømmet op mellem hundredvis af brune flasker: »1. Tag ALTID dråberne fra dem. 2. Pump, når klokken ringer. 3. Har de ingen blå rand i tandkødet, kan vi intet gøre. Tag pengene alligevel.«"
          en: "A note is nailed up among hundreds of brown bottles: “1. ALWAYS take their drops away. 2. Pump when the bell rings. 3. If they have no blue line on the gums, we can do nothing. Take the money anyway.”"
        shows:
          da: "{leader} svindler og kender sygdommens årsag."
          en: "{leader} is a swindler, and knows the cause of the sickness."
    scenes:
      crutches:
        at: road
        name: {da: "Krykkerne", en: "The crutches"}
        text:
          da: "En vognmand på vej hjem fra kilden standser jer for at fortælle om sin helbredelse. Imens sætter hans hund efter en pilgrim på krykker, som tager krykkerne under armen og løber fra den."
          en: "A carter on his way home from the spring stops you to tell of his cure. Meanwhile his dog goes for a pilgrim on crutches, who tucks the crutches under one arm and outruns it."
        secret:
          da: "Pilgrimmen er {shill} på vej på arbejde. Vognmanden ser det ikke, og hans historie er sand. Heltene kan nå at tale med begge."
          en: "The pilgrim is {shill}, on the way to work. The carter does not notice, and his story is true. There is time to talk to both."
        options:
          - text: {da: "Ros {shill} for præstationen", en: "Praise {shill} for the performance"}
            check: {who: one, roll: cha, against: 12}
            success:
              da: "{shill} møder op som vidne på tinget og røber personalets løsen: »Jeg kommer med lampeolien.«"
              en: "{shill} will appear as a witness at the hearing, and gives away the staff password: “I've brought the lamp oil.”"
            failure:
              da: "Det samme koster 15 gs. Ellers advarer {shill} {band}, og I har ulempe på parlay."
              en: "The same costs 15 gp. Otherwise {shill} warns {band}, and you have disadvantage on parley."
          - text: {da: "Bed vognmanden om at vidne", en: "Ask the carter to testify"}
            success:
              da: "Han møder op på tinget, hvis I betaler hans tabte dagløn: 3 gs."
              en: "He will appear at the hearing if you make up his lost wages: 3 gp."
      cured:
        at: home
        early: true
        name: {da: "De helbredte", en: "The cured"}
        text:
          da: "Pilgrimme står tværs over vejen med stave og andre våben. Forrest står en kvinde med et rødkindet barn. »I vil lukke kilden. Min mand er stadig syg.«"
          en: "Pilgrims stand across the road with staves and worse. At the front is a woman with a rosy-cheeked child. “You mean to close the spring. My husband is still ill.”"
        secret:
          da: "De vil brænde {prize}. Kun {band} iblandt dem slås. Er {leader} med frivilligt, viger de; er {leader:han|hun} død eller fange, har heltene ulempe på KAR. Uden bogen bliver heltene visiteret og sluppet."
          en: "They want to burn {prize}. Only {band} among them fight. If {leader} has come willingly, they give way; if {leader:he|she} is dead or captive, the heroes have disadvantage on CHA. Without the book, the heroes are searched and let go."
        fight: true
        options:
          - text:
              da: "Forklar, hvordan manden kan blive rask gratis"
              en: "Explain how her husband can be cured for nothing"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "Hun bliver meget stille og går med som vidne."
              en: "She goes very quiet, and comes along as a witness."
            failure:
              da: "»Bespottere!« Aflever {prize}, eller slås."
              en: "“Blasphemers!” Hand over {prize} or fight."
          - text: {da: "Gå en omvej (en dag mere)", en: "Go the long way round (one more day)"}
            days: 1
            success:
              da: "I slipper uden om dem med beviset i behold."
              en: "You get round them with the proof intact."
      hearing:
        at: return
        name: {da: "Tinget", en: "The hearing"}
        text:
          da: "Hele byen er mast sammen på {inn}. {patron} nikker til jer med {child} på skødet. »Læg frem, hvad I har.«"
          en: "The whole town is squeezed into {inn}. {patron} nods to you, with {child} on {patron:his|her} lap. “Present what you have.”"
        secret:
          da: "Tinget sættes på fristens dag. Hver påstand prøves én gang, og hvert vidne eller bevis for den giver +2: {prize}, sedlen, gryden (som dommeren lader hente), {shill}, vognmanden, kvinden, {leader}. Med fire behøves intet tjek. Er {leader} til stede, rejser {leader:han|hun} selv sagen om dråberne (en helt ruller); er {leader:han|hun} dræbt, bøder heltene 30 gs. Skal {patron} give barnet en skefuld under ed, tilstår {patron:han|hun}."
          en: "The court sits on the day of the deadline. Each claim is tried once, and each witness or exhibit for it gives +2: {prize}, the note, the pan (which the judge sends for), {shill}, the carter, the woman, {leader}. With four, no check is needed. If present, {leader} raises the matter of the drops (a hero rolls); if {leader:he|she} was killed, the heroes are fined 30 gp. Asked to give the child a spoonful under oath, {patron} confesses."
        options:
          - text:
              da: "Bevis svindelen, og ti med resten"
              en: "Prove the fraud and keep back the rest"
            check: {who: one, roll: cha, against: 12}
            success: {da: "Kilden dømmes til lukning.", en: "The spring is ordered closed."}
            failure:
              da: "Sagen afvises, og I betaler 10 gs i omkostninger."
              en: "The case is dismissed, and you pay 10 gp in costs."
          - text: {da: "Bevis, at dråberne er gift", en: "Prove that the drops are poison"}
            check: {who: one, roll: int, against: 15}
            success:
              da: "Én efter én ser tilhørerne hinanden i munden."
              en: "One by one, the listeners look into each other's mouths."
            failure:
              da: "Sagen afvises, og I bøder 20 gs for bagtalelse."
              en: "The case is dismissed, and you are fined 20 gp for slander."
    site:
      among: [caves, mine]
      suits:
        rooms: [behind-the-fall, stone-organ, hand-gallery, giants-kettle, lamp-room, cart-slope, pony-stable,
          honesty-stall, stacked-doors, soft-clay, pale-hens, snail-siege, forgotten-cheeses, ant-road,
          root-hall, headless-statues, ice-room, wayside-shrine, barrel-store, shed-skin, midden, lodestone,
          wax-combs, breathing-hole]
        traps: []
        mysteries: [early-echo, dolls-house, shadow-pegs, thirsty-head, endless-game, red-thread,
          bottled-weather, silent-bell, hanging-arrow, warm-egg, oath-ring]
        wonders: [glow-sky, first-steps, butterflies, mountain-song, truce, hidden-carving, old-sea]
      past:
        da: "Her gemte {leader} sig med ryggen i laser. En gråsyg vandrer søgte ly, tabte sin flaske og var rask ni dage efter. Han troede ikke på forklaringen, men ville gerne betale for et mirakel."
        en: "{leader} hid here with a flayed back. A greysick traveller took shelter, lost his bottle and was well in nine days. He did not believe the explanation, but was happy to pay for a miracle."
      traces:
        shirt:
          da: "En lærlingeskjorte med piskeflænger, omhyggeligt lagt sammen."
          en: "An apprentice's shirt, slit by a whip and carefully folded."
        names:
          da: "Syv helgennavne er skrevet med kridt på væggen. De seks er streget ud."
          en: "Seven saints' names are chalked on the wall. Six are crossed out."
        prices:
          da: "En pristavle: »Gratis« er rettet til 1 gs, så 5, så 20."
          en: "A price board: “Free” has been changed to 1 gp, then 5, then 20."
      band:
        name: {da: "kildetjenerne", en: "the servants of the spring"}
        text:
          da: "Helbredte af enhver stand, som blev hængende. De tror på helgenen, også når de selv pumper, og slås syngende for at få spottere ud af døren. Løsenet fører helt ind til kilden. Det gør 20 gs også, hvis én spiller syg og al medicin afleveres."
          en: "The cured of every station, who stayed on. They believe in the saint even while they work the pump, and fight, singing, to put scoffers out of the door. The password gets you all the way to the spring. So does 20 gp, if one of you acts ill and all medicine is handed in."
        followers: [landevejsroever, kultist, lejesoldat]
        signs:
          crutches:
            da: "En væg fuld af krykker, alle i samme længde."
            en: "A wall full of crutches, all the same length."
          pipe:
            da: "Et trærør løber langs gulvet og klukker."
            en: "A wooden pipe runs along the floor, gurgling."
          tally:
            da: "En halmmadras og ni streger. Den første ryster, den sidste er snorlige."
            en: "A straw mattress and nine tally marks. The first is shaky, the last dead straight."
          bones:
            da: "En kasse helgenfingre. Der er 43."
            en: "A box of the saint's fingers. There are 43."
        doings:
          bottling:
            da: "Hælder vand på flasker og skriver »tårer« på dem."
            en: "Bottling water and labelling it “tears”."
          gasping: {da: "Øver sig i at gispe af forundring.", en: "Practising gasps of wonder."}
          nursing:
            da: "Mader en grå pilgrim med ske og beder om ro."
            en: "Spoon-feeding a grey pilgrim, and asking for quiet."
          leak:
            da: "Tætner et rør og beder helgenen om hjælp til det."
            en: "Plugging a pipe and praying to the saint for help with it."
      lair:
        name: {da: "Helgenens kilde", en: "The saint's spring"}
        shape: round
        things: [pool, statue]
        text:
          da: "Hundrede lys spejler sig i et bassin. Over det græder en helgen af træ i små, regelmæssige stød. {leader} står i vand til knæene, og bag helgenen skimter I {prize}."
          en: "A hundred candles are mirrored in a pool. Above it a wooden saint weeps in small, regular spurts. {leader} stands knee-deep in the water, and behind the saint you glimpse {prize}."
        key_words: {da: "lys, bassin, helgen af træ", en: "candles, pool, wooden saint"}
        detail:
          da: "Helgenen, Vibe den Våde, er en galionsfigur med påmalet kjole. Bag et forhæng står pumpen. Pumpes der til med STY 12, ryger hovedet af, strålen slukker lysene, og {band} knæler i en runde."
          en: "The saint, Wenna the Wet, is a ship's figurehead with a dress painted on. The pump stands behind a curtain. Worked hard with STR 12, it blows her head off, the jet puts out the candles, and {band} kneel for a round."
        cache: {da: "i helgenens hule sokkel", en: "in the saint's hollow plinth"}
    peace:
      da: "Lover heltene, at også de ægte helbredelser bliver læst op, går {leader} med til tinget og bærer selv {prize}. Det kræver KAR 15, KAR 12 hvis de nævner en ledetråd, og intet tjek, hvis de fortæller om {child}. Ved fiasko byder {leader} dem {pay} for at opgive sagen. Afslår de, må de gå uden bogen eller slås."
      en: "If the heroes promise that the real cures will be read out too, {leader} comes to the hearing, carrying {prize}. It takes CHA 15, CHA 12 if they cite a clue, and no check if they tell of {child}. On a failure {leader} offers them {pay} to drop the case. If they refuse, they must leave without the book, or fight."
    endings:
      fraud:
        name: {da: "Kun kilden bliver dømt", en: "Only the spring is condemned"}
        text:
          da: "Helgenen hugges til brænde, og {patron} betaler med glæde. Inden året er omme, er elleve døde af gråsot, og {child} kan ikke rejse sig."
          en: "The saint is chopped for firewood, and {patron} pays gladly. Within the year eleven have died of greysickness, and {child} cannot stand."
        loose_end:
          who: patron
          text:
            da: "{patron} har åbnet udsalg her og har malet heltenes navne på skiltet som anbefaling. {patron:Han|Hun} bringer deres andel, 40 gs. Krokonen har allerede en blå rand i tandkødet."
            en: "{patron} has opened a shop here, with the heroes' names on the sign as a recommendation. {patron:He|She} brings their share, 40 gp. The landlady already has a blue line along her gums."
      truth:
        name: {da: "Sandheden om dråberne kommer frem", en: "The truth about the drops comes out"}
        text:
          da: "{patron} slår selv gryden flad og sælger huset for at betale erstatning. Byen samler halvdelen af lønnen ind. Lever {leader}, dømmes {leader:han|hun} til at være byens læge uden løn. Ni dage senere spiser {child} selv."
          en: "{patron} hammers the pan flat and sells the house to pay damages. The town collects half the pay. If {leader} lives, {leader:he|she} is sentenced to be the town's physician, unpaid. Nine days later {child} eats unaided."
        pay: 50
        loose_end:
          who: child
          text:
            da: "{child} kommer løbende, bare fordi {child:han|hun} kan, med en pose fra 112 raske mennesker i {town}. Der er 56 gs i den."
            en: "{child} comes running, just because {child:he|she} can, with a bag from 112 healthy people in {town}. It holds 56 gp."
      dismissed:
        name: {da: "Sagen tabes eller opgives", en: "The case is lost or dropped"}
        text:
          da: "Kilden bliver anerkendt, med eller uden {leader}, og prisen stiger til 30 gs. Byen skiftes til at blive forgiftet og helbredt. Har heltene talt med {patron} i enrum om gryden, får {child} ikke flere dråber."
          en: "The spring is approved, with or without {leader}, and the price rises to 30 gp. The town is poisoned and cured by turns. If the heroes have spoken privately to {patron} about the pan, {child} gets no more drops."
        pay: 0
    loose_end:
      who: child
      text:
        da: "{child} er sendt til en moster her i byen og genkender heltene. Barnet har skrevet alt ned om gift og grå gryder og forærer dem hæftet: fordel på det næste resistensrul mod gift."
        en: "{child} has been sent to an aunt in this town and recognises the heroes. The child has written down everything about poison and grey pans, and gives them the notebook: advantage on the next resistance roll against poison."
