plots:
  the-first-blow:
    name: {sv: Första hugget, en: The First Blow}
    text:
      sv: "En gammal fiende har rövat bygdens stolthet och väntar med öppen dörr."
      en: "An old enemy has carried off the pride of the district, and waits with the door open."
    goal: recover
    levels: [1, 5]
    landscapes: [forest, hills, mountains, marsh, plains, coast]
    roles:
      patron:
        where: town
        trade: noble
        about: {sv: nybliven hövding, en: newly made chieftain}
        text:
          sv: "Fick sin bror dräpt av {leader} och såg sin far tåla allt. Vet inget om eden."
          en: "Lost a brother to {leader}, and watched a father put up with everything. Knows nothing of the oath."
        manner:
          sv: "Står mycket rak. Säger ”den förre hövdingen”, aldrig ”far”."
          en: "Stands very straight. Says “the last chieftain”, never “Father”."
        want: {sv: "Att aldrig bli kallad feg.", en: "Never to be called a coward."}
        tie:
          sv: "Växte upp vid {host's} eld och litar inte på någon annan."
          en: "Grew up at {host's} fire, and trusts nobody else."
      leader:
        where: heart
        among: [fredlos, barsark, rovarhovding, jarl]
        about: {sv: bygdens gamla fiende, en: the district's old enemy}
        text:
          sv: "Har bränt sju gårdar och drömmer om {town}. Bryter aldrig ett löfte, för då går spjutsåret upp."
          en: "Has burnt seven farms, and dreams of {town}. Never breaks a promise, for then the spear wound would open."
        manner:
          sv: "Smädar lugnt och kunnigt. Går alltid ett steg för nära."
          en: "Insults calmly and knowledgeably. Always comes a step too close."
        want: {sv: "Att bli sårad, lite grand.", en: "To be wounded, a little."}
        found:
          sv: "{leader} står mellan er och {prize} och vänder ett gammalt ärr mot er. ”Tolv år har det tagit. Vem av er bär ringen?”"
          en: "{leader} stands between you and {prize}, and turns an old scar towards you. “Twelve years it has taken. Which of you wears the ring?”"
      prize:
        where: heart
        open: true
        name: {sv: högsätesstolpen, en: the high-seat pillar}
        about: {sv: bygdens stolthet, en: the pride of the district}
        text:
          sv: "Bara ett bete. {leader} valde det som skulle svida mest."
          en: "Only bait. {leader} chose what would sting the most."
        found:
          sv: "Längst in ser ni {prize}, utan en skråma. Allt som behövdes för färden hit finns kvar och duger för färden hem."
          en: "At the far end you see {prize}, without a scratch. Whatever was needed for the journey here is still at hand, and will do for the journey home."
      host:
        where: town
        trade: healer
        gender: woman
        about: {sv: gammal läkekvinna, en: old healer}
        text:
          sv: "Tog emot eden. Tiger, för den som har hyst en fredlös blir själv fredlös."
          en: "Received the oath. Keeps silent, for whoever has housed an outlaw is outlawed too."
        manner:
          sv: "Frågar alltid vem det är innan hon öppnar."
          en: "Always asks who it is before she opens."
        want: {sv: "Att få dö i sin egen säng.", en: "To die in her own bed."}
        tie:
          sv: "Svepte {patron's} bror med blå tråd och har inte kunnat se {patron:honom|henne} i ögonen sedan dess."
          en: "Sewed the shroud of {patron's} brother with her blue thread, and has not met {patron:his|her} eye since."
    truth:
      sv: "För tolv vintrar sedan dräpte {leader} {patron's} bror och flydde ut i snön med ett spjut i sidan. {host} gav gästfrid innan hon såg vem det var. Till tack tog hon en ed: inget liv och inget tak i {town} ska skadas förrän bygdens hand har sårat {leader} på nytt. Fadern, den gamle hövdingen, visste, tålde varje skymf och dog som ett åtlöje. Nu har {leader} tagit {prize} för att få sitt sår. Den som går i bygdens sold är bygdens hand. Sårar hjältarna utan att dräpa, brinner {town}."
      en: "Twelve winters ago {leader} slew {patron's} brother and fled into the snow, speared in the side. {host} granted guest-right before she saw who it was. For thanks she took an oath: no life or roof in {town} shall be harmed until the town's hand has wounded {leader} anew. The father, the old chieftain, knew, bore every insult and died a laughing stock. Now {leader} has taken {prize} to get that wound. Whoever is in the town's pay is the town's hand. If the heroes wound and do not kill, {town} burns."
    course:
      - sv: "{patron} fäster hjältarna med en ring och skickar dem förbi faderns hög."
        en: "{patron} binds the heroes with a ring, and sends them past the father's mound."
      - sv: "På en bränd gård möter de den enda som skonades."
        en: "At a burnt farm they meet the only one who was spared."
      - sv: "I {site} tål de tre hugg, säger upp tjänsten eller dräper."
        en: "At {site} they stand three blows, quit their service, or kill."
      - sv: "Sedan måste de hejda antingen elden eller uppbådet."
        en: "Then they must stop either the fire or the levy."
    hook:
      sv: "Det tystnar på {inn} när {patron} lägger en järnring framför er. ”{leader} har tagit {prize}, mitt på ljusa dagen. I {site} väntar {band}. Den förre hövdingen hade tackat för besöket. Ta ringen, så är ni bygdens hand. Ni får {pay} för {prize} och hälften till för {leader's} liv. Är ni inte hemma om {deadline} går jag själv, med alla som kan bära spjut. Slå en skvätt öl på den gamles hög när ni går. Någon bör göra det.”"
      en: "Talk stops at {inn} as {patron} lays an iron ring before you. “{leader} has taken {prize}, in broad daylight. At {site}, {band} are waiting. The last chieftain would have thanked them for calling. Take the ring, and you are the town's hand. You get {pay} for {prize}, and half as much again for {leader's} life. If you are not home in {deadline} I go myself, with all who can hold a spear. Pour some ale on the old man's mound as you leave. Somebody should.”"
    terms:
      sv: "Skadades någon? ”Nej. De gick runt ett barn som satt i vägen.” Lösen? ”Ingen är begärd.” Varför vi? ”Mitt folk har inte slagits på tolv år.” Och ringen? ”Utan den, ingen lön. Den binder er alla. Kasta den inför vittnen, så är ni fria från både tjänst och lön.” Vem är {leader}? ”Min brors bane. Vi trodde att snön hade gjort resten.”"
      en: "Was anyone hurt? “No. They walked round a child who sat in the way.” Ransom? “None is asked.” Why us? “My people have not fought for twelve years.” And the ring? “No ring, no pay. It binds you all. Throw it down before witnesses, and you are quit of both service and pay.” Who is {leader}? “My brother's killer. We thought the snow had done the rest.”"
    hurry:
      by: home
      spare: 1
      text:
        sv: "Om {deadline} tågar {patron} ut med uppbådet."
        en: "In {deadline}, {patron} marches out with the levy."
      late:
        sv: "Uppbådet är redan på väg och svårare att vända: +3 Motstånd i den scenen. Bakom det har {band} fördärvat de obevakade förråden."
        en: "The levy is already on the road, and harder to turn: +3 Motstånd in that scene. Behind it {band} have spoiled the unguarded stores."
      late_pay: 50
    town:
      sight:
        sv: "Varje gärdsgård är lagad många gånger, men inget tak har någonsin brunnit. Halvvuxna ungdomar övar med spjut bredvid en ny gravhög utan sten."
        en: "Every fence has been mended many times, but no roof has ever burnt. Half-grown youths drill with spears beside a new mound with no stone."
      trouble:
        sv: "I tolv år har {leader} rivit stängsel och trampat åkrar ostraffat. Nu har {leader:han|hon} tagit {prize}, och ingen vill tåla mer."
        en: "For twelve years {leader} has broken fences and trampled fields unpunished. Now {leader:he|she} has taken {prize}, and nobody will bear any more."
    rumours:
      - text:
          sv: "Den gamle var ingen ynkrygg förr. Det var han som satte spjutet i {leader}."
          en: "The old man was no coward once. It was he who put the spear in {leader}."
        true: true
        note: {sv: "Han ändrades den våren, efter ett besök av {host}.", en: "He changed that spring, after a visit from {host}."}
      - text:
          sv: "{host} hade luckorna stängda hela dråpvintern, och eldade för två."
          en: "{host} kept her shutters closed all the winter of the killing, and burnt wood for two."
        true: true
        note: {sv: "Hon skyller på hosta.", en: "She says that she had a cough."}
      - text:
          sv: "Jag höjde yxan, och {leader} stod stilla och log. Då tog den gamle den ifrån mig."
          en: "I raised my axe, and {leader} stood still and smiled. Then the old man took it from me."
        true: true
        note: {sv: "Så nära har det aldrig varit.", en: "That is the closest it has come."}
      - text:
          sv: "{leader} håller vad {leader:han|hon} lovar. Det är det värsta."
          en: "{leader} keeps every promise. That is the worst of it."
        true: true
        note: {sv: "Också ett löfte som ges på hån.", en: "Even one made in mockery."}
      - text:
          sv: "Den gamle tog betalt för att se åt andra hållet."
          en: "The old man was paid to look the other way."
        true: false
        note: {sv: "Han ersatte varje skada ur egen kista.", en: "He made good every loss from his own chest."}
      - text:
          sv: "{leader} tål inte att såras. En enda rispa, så springer {leader:han|hon} för gott."
          en: "{leader} cannot bear a wound. One scratch, and {leader:he|she} will run for good."
        true: false
        note: {sv: "{leader} har själv spritt ut det.", en: "{leader} started that one."}
    clues:
      town:
        name: {sv: Det nitade svärdet, en: The riveted sword}
        text:
          sv: "På högen ligger den gamles svärd, fastnitat i skidan. Fästet är nött blankt och har runorna ”Inte först”. {host} rensar ogräs där, med blå tråd i ärmen. ”Han var den modigaste jag har känt.” Mer säger hon inte före färden."
          en: "On the mound lies the old man's sword, riveted into its sheath. The hilt is worn bright, and has the runes “Not first”. {host} is tending the grave, with blue thread in her sleeve. “He was the bravest I have known.” She says no more before the journey."
        shows:
          sv: "Den gamle ville slåss men fick inte, och {host} vet varför."
          en: "The old man longed to fight but must not, and {host} knows why."
      road:
        name: {sv: Den skonade, en: The one who was spared}
        text:
          sv: "”{leader} frågade var och en var vi hörde hemma. Jag sa {town}, jag är bara här på arbete. Då tog {leader:han|hon} sig åt sidan och skrek av ilska. Sedan släpade {leader:han|hon} ut mig ur elden. Bara mig.”"
          en: "“{leader} asked each of us where we belonged. I said {town}, I am only here for the work. Then {leader:he|she} doubled up over one side and screamed with rage. And dragged me out of the fire. Only me.”"
        shows:
          sv: "{leader} är inte barmhärtig, men kan inte skada folk från {town}."
          en: "{leader} has no mercy, but cannot harm the people of {town}."
      site:
        name: {sv: Edsbrädan, en: The oath board}
        text:
          sv: "En sängbräda, lindad med ett gammalt förband sytt med blå tråd. Runorna lyder: ”För en vinters värme. Varken jag eller de mina ska skada liv eller tak i {town}, förrän bygdens hand har sårat mig på nytt.” Någon har försökt skrapa bort dem, många gånger."
          en: "A bed board, wound in an old bandage sewn with blue thread. The runes read: “For one winter's warmth. Neither I nor mine shall harm life or roof in {town}, until the town's hand has wounded me anew.” Someone has tried to scrape them off, many times."
        shows:
          sv: "Ett sår löser {leader} från en ed, svuren hos {host}."
          en: "A wound frees {leader} from an oath, sworn in {host's} house."
    scenes:
      burnt-farm:
        at: road
        name: {sv: Den sjunde gården, en: The seventh farm}
        text:
          sv: "Det ryker ännu ur en gård vid vägen. På tunet ligger nio under var sitt skynke. En piga med svett hår gräver ensam, med en takspån."
          en: "A farm by the road is still smoking. Nine lie in the yard, each under a cloth. A maid with singed hair is digging alone, with a roof shingle."
        secret:
          sv: "Gården hör inte till {town}, och {leader} brände den på hemvägen. Pigan berättar för vem som helst. Hjältarna är inte heller från {town}: ringen gör deras hugg till bygdens, men skyddar dem inte."
          en: "The farm is no part of {town}, and {leader} burnt it in passing. The maid tells anyone. The heroes are not of {town} either: the ring makes their blows the town's, but does not shield them."
        options:
          - text: {sv: Stanna en dag och begrav de nio, en: Stay a day and bury the nine}
            success:
              sv: "Pigan går hem och vittnar om vad hon såg: Fördel när ni talar till uppbådet."
              en: "The maid goes home and bears witness: Fördel when you speak to the levy."
            days: 1
          - text: {sv: Läs spåren på tunet, en: Read the tracks in the yard}
            check: {who: one, roll: folja-spar, against: 6}
            success:
              sv: "{leader} ser alltid ut en reträtt först. Ni kommer att hitta bakvägen ur sista rummet, och en av er kan ställa sig där."
              en: "{leader} always picks a way out first. You will spot the back way from the last room, and one of you can stand in it."
            failure:
              sv: "Ni rotar i askan till kvällen: 2 Utmattning var."
              en: "You rake the ashes until dark: 2 Utmattning each."
      scorn-gate:
        at: gate
        name: {sv: Tolv nidstänger, en: Twelve poles of scorn}
        text:
          sv: "Tolv nidstänger kantar vägen in, alla vända mot {town}. Mellan dem väntar {band}. En röst ropar inifrån: ”Är det den fege gubbens unge som har skickat er? Håll upp ringen, så jag ser!”"
          en: "Twelve poles of scorn line the way in, all facing {town}. Between them wait {band}. A voice calls from within: “Did the old coward's whelp send you? Hold up the ring, so I can see!”"
        secret:
          sv: "{leader} vill ha in hjältarna, arga och beväpnade. Sår på andra än {leader:honom|henne} rör inte eden. Att gömma ringen hjälper inte; den måste kastas öppet, i sista rummet."
          en: "{leader} wants the heroes inside, angry and armed. Wounding anyone else does not touch the oath. Hiding the ring is no help; it must be thrown down openly, in the last room."
        fight: true
        options:
          - text: {sv: Visa ringen och gå rakt in, en: Show the ring and walk straight in}
            check: {who: each, roll: rorlighet, against: 3}
            success:
              sv: "Du håller dig på fötter genom trängseln. Ingen rör dina vapen."
              en: "You keep your feet through the jostling. Nobody touches your weapons."
            failure:
              sv: "Du vräks omkull i smutsen: 2 Utmattning. Slår du tillbaka blir det strid."
              en: "You are knocked into the dirt: 2 Utmattning. Hit back, and it is a fight."
          - text: {sv: Svara med värre nid, en: Answer with worse scorn}
            check: {who: one, roll: inflytande, against: 9}
            success:
              sv: "Det hörs ett skratt, och {band} viker undan, här och i det första rum där ni möter dem."
              en: "There is a laugh, and {band} draw back, here and in the first room where you meet them."
            failure:
              sv: "”Värm upp dem lite.” Det blir strid."
              en: "“Warm them up a little.” It is a fight."
      three-blows:
        at: heart
        name: {sv: Tre hugg, en: Three blows}
        text:
          sv: "”Pojken ropade på sin far, vet ni. Och fadern lagade gärdsgårdar. Hugg nu. Inte? Stå då för tre hugg av mig utan att svara, så får ni {prize} och fri väg hem. Det lovar jag. Ingen har stått för två.”"
          en: "“The boy called for his father, you know. And his father mended fences. Now strike. No? Then stand three blows from me without answering, and you shall have {prize} and a free road home. I promise it. Nobody has stood two.”"
        secret:
          sv: "Första Skada som hjältarna i bygdens tjänst ger {leader} löser eden. {leader:Han|Hon} säger ”Tack”, slåss två rundor till och tar sedan bakvägen, om {leader:han|hon} inte är Sänkt, Greppad eller någon står där. Grepp och Hypnos sårar inte. Tar någon {prize} utan lov anfaller alla, men de förföljer inte ut ur {site}."
          en: "The first Skada that the heroes deal {leader} while in the town's service ends the oath. {leader:He|She} says “Thank you”, fights two more rounds and then takes the back way, unless Sänkt, Greppad or someone stands in it. Grappling and Hypnosis do not wound. If anyone takes {prize} without leave all attack, but do not pursue beyond {site}."
        options:
          - text: {sv: Stå för huggen, en: Stand the blows}
            success:
              sv: "Tre Närstridsanfall, som ni får dela på. Gard är tillåten, men inte Motvärn. Ett hugg som gör någon Sänkt räknas inte. Sedan håller {leader} ord."
              en: "Three melee attacks, which you may share out. Gard is allowed, but no Motvärn. A blow that leaves someone Sänkt does not count. Then {leader} keeps the promise."
          - text: {sv: "Kasta ringen och kräv {prize} i eget namn", en: "Throw down the ring and demand {prize} in your own name"}
            check: {who: one, roll: inflytande, against: 9}
            success:
              sv: "Era hugg är inte längre värda något. {leader} ber er ta {prize} och gå."
              en: "Your blows are now worth nothing. {leader} tells you to take {prize} and go."
            failure:
              sv: "Det blir strid, och {leader} flyr först som Skadad. Eden står kvar vad ni än gör."
              en: "It is a fight, and {leader} flees only when Skadad. The oath stands, whatever you do."
      the-fire:
        at: home
        name: {sv: Vadet, en: The ford}
        text:
          sv: "Vid sista vadet före {town} lyfter fåglarna bakom er. Sedan ser ni {band} på andra stranden."
          en: "At the last ford before {town}, the birds rise behind you. Then you see {band} on the far bank."
        secret:
          sv: "Står eden kvar, eller är {leader} död eller fången, stannar de där. Annars är {leader} med dem, med sina sår kvar, och tänker bränna {town} i natt. Den här gången flyr {leader:han|hon} inte."
          en: "If the oath stands, or {leader} is dead or captive, they stay there. Otherwise {leader} is with them, wounds unhealed, and means to burn {town} tonight. This time {leader:he|she} does not flee."
        fight: true
        options:
          - text: {sv: Håll vadet, en: Hold the ford}
            success:
              sv: "Bara två kommer över åt gången, {leader} först. Faller {leader:han|hon} blir det slut 1, annars slut 4."
              en: "Only two can cross at a time, {leader} first. If {leader:he|she} falls it is ending 1, and otherwise ending 4."
          - text: {sv: Spring före och varna, en: Run ahead with a warning}
            check: {who: one, roll: rorlighet, against: 6}
            success: {sv: "Slut 4, men alla hinner ut.", en: "Ending 4, but everyone gets out."}
            failure: {sv: "Elden hinner först: slut 4.", en: "The fire is there first: ending 4."}
      the-levy:
        at: return
        name: {sv: Uppbådet, en: The levy}
        text:
          sv: "Alla som kan bära spjut står uppställda, de yngsta i sina fäders hjälmar. {patron} ser förbi allt ni har med er. ”Lever {leader}?” Längst bak knyter {host} ett litet knyte."
          en: "All who can hold a spear are drawn up, the youngest in their fathers' helmets. {patron} looks past all that you bring. “Is {leader} alive?” At the back, {host} is tying up a small bundle."
        secret:
          sv: "Spelas bara om {leader} är fri och eden står. Då vill {patron} tåga ändå, och gör {patron:han|hon} det blir det slut 4. Hejdas uppbådet blir det slut 2 eller 3."
          en: "Play it only if {leader} is free and the oath stands. Then {patron} means to march anyway, which is ending 4. If the levy is stopped, it is ending 2 or 3."
        options:
          - text: {sv: "Berätta om eden, och vem som tog emot den", en: "Tell of the oath, and who received it"}
            success:
              sv: "{host} bekräftar allt. Uppbådet går hem, och hon döms fredlös."
              en: "{host} confirms it all. The levy goes home, and she is outlawed."
          - text: {sv: "Tala för den gamle utan att röja henne; med hans svärd i hand är Motståndet 6", en: "Speak for the old man without naming her; with his sword in hand the Motstånd is 6"}
            check: {who: one, roll: inflytande, against: 9}
            success:
              sv: "{patron} spänner på sig det nitade svärdet och frågar aldrig vem."
              en: "{patron} buckles on the riveted sword, and never asks who."
            failure:
              sv: "{host} stiger fram, bekänner och döms fredlös. Hindrar ni henne tågar uppbådet."
              en: "{host} steps forward, confesses and is outlawed. If you stop her, the levy marches."
    site:
      among: [hill-fort, deserted-farm, old-temple]
      past:
        sv: "De som höll till här svarade på {leader's} första skymf, samma dag och med heder. Ingen av dem lever."
        en: "Those who had this place answered {leader's} first insult, the same day and with honour. None of them is alive."
      traces:
        boast:
          sv: "”Här tål vi inget”, står det på en förkolnad bjälke."
          en: "“We put up with nothing here”, says a charred beam."
        shields:
          sv: "En rad sköldbucklor i askan. Ledet höll."
          en: "A row of shield bosses in the ash. The line held."
        spoons:
          sv: "Trettio skedar i ett ställ, svedda i ena änden."
          en: "Thirty spoons in a rack, scorched at one end."
      band:
        open: true
        name: {sv: härjarna, en: the reavers}
        text:
          sv: "De har hållits borta från {town} för länge och längtar dit. De trängs, hotar och slåss gärna, men lämnar alltid vägen inåt öppen och gör aldrig slut på en fallen. {leader} behöver någon som orkar hugga."
          en: "They have been held back from {town} too long, and hunger for it. They crowd, threaten and gladly fight, but always leave the way inwards open, and never finish off the fallen. {leader} needs someone fit to strike."
        followers: [fredlos, stratrovare, barsark, hirdman]
        signs:
          path:
            sv: "En stig, nött av rastlöst vankande, fram och tillbaka."
            en: "A path worn by restless pacing, to and fro."
          gate:
            sv: "En grind från {town}, hitsläpad och söndertrampad."
            en: "A field gate from {town}, dragged here and trampled."
          tinder:
            sv: "Näver och töre i högar, en för varje tak i {town}."
            en: "Birch bark and pitch pine in heaps, one for each roof in {town}."
          spear:
            sv: "Ett vasst spjut, framlagt med skaftet mot den som kommer."
            en: "A sharp spear, laid out with its butt towards whoever comes."
        doings:
          pacing: {sv: "Vankar av och an.", en: "Pacing up and down."}
          staring: {sv: "Stirrar åt det håll där {town} ligger.", en: "Staring in the direction of {town}."}
          dragging: {sv: "Släpar torrt ris till en hög.", en: "Dragging dry brushwood to a heap."}
          waiting: {sv: "Lyssnar inåt, efter ett tecken.", en: "Listening inwards, for a signal."}
      lair:
        name: {sv: Det sopade golvet, en: The swept floor}
        things: [hearth, hearth, hearth]
        text:
          sv: "Golvet är rensat och strött med sand, som för en holmgång. Det brinner så många eldar att ingen skulle kunna hugga miste."
          en: "The floor has been cleared and sanded, as for a duel. So many fires are burning that nobody could miss a stroke."
        key_words: {sv: "Golvet, eldar", en: "floor, fires"}
        detail:
          sv: "Bakom en hud på väggen går en bakväg ut (Vaksamhet, Motstånd 9). Där ligger ett rent förband framlagt, lagom för ett litet sår."
          en: "Behind a hide on the wall is a back way out (Alertness, Motstånd 9). A clean bandage is laid ready there, the size for a small wound."
        cache: {sv: under sanden i ett hörn, en: under the sand in a corner}
      suits:
        rooms: [holmgang-hide, lifting-stones, sod-arch, antler-heap, tar-spill, peat-stacks, ash-floor, foxfire,
          cut-braids, bear-grave, drip-bowls, fallen-roof, byre, whey-cellar, drying-kiln, killing-lane,
          glass-breach, beacon-store, oath-stone, grain-pits, tarred-gallery, retired-gods, cooking-pits,
          wooden-limbs, offering-spring]
        traps: [rotten-planks, bone-rattle, scorn-pole, adder-nest, hanging-roof]
        mysteries: [oath-hand, wound-post, frozen-words, last-ember, unfinished-weave]
        wonders: [snow-indoors, small-aurora, sleeping-swallows, herding-call]
    peace:
      sv: "{leader} lovar bort {prize} till den som står för tre hugg utan att svara, och måste hålla ord. Eller också kastar hjältarna ringen och mister lönen. Då har {leader} inget att vinna, och ger efter för Inflytande, Motstånd 9."
      en: "{leader} promises {prize} to whoever stands three blows without answering, and must keep that word. Or the heroes throw down the ring and forfeit their pay. Then {leader} has nothing to gain, and yields to Influence, Motstånd 9."
    endings:
      slain:
        name: {sv: "{leader} dräps eller förs hem bunden", en: "{leader} is slain, or brought home bound"}
        text:
          sv: "{patron} betalar, med eller utan ring, och låter ingen fånge leva. Snart skingras {band}. Bygden hämtar hem {prize}, om inte hjältarna redan har gjort det. Alla säger att det kunde ha gjorts för tolv år sedan. Berättar ingen om eden får den gamle aldrig någon sten."
          en: "{patron} pays, ring or no ring, and lets no captive live. Soon {band} scatter. The town fetches {prize} home, if the heroes have not. Everyone says that it could have been done twelve years ago. Unless someone tells of the oath, the old man never gets a stone."
        pay: 150
      held:
        name: {sv: "Eden står, och bygden får tillbaka {prize}", en: "The oath stands, and the town has {prize} back"}
        text:
          sv: "Nästa gång {leader} river en gärdsgård går {patron} ut och lagar den, medan ungdomarna spottar. På högen reses en sten: ”Han tålde.”"
          en: "The next time {leader} breaks a fence, {patron} goes out and mends it while the young ones spit. A stone is raised on the mound: “He bore it.”"
        loose_end:
          who: leader
          text:
            sv: "{leader} har lejt en främling att söka tjänst i {town} och sedan ge {leader:honom|henne} en rispa. Främlingen skryter om det här, och avstår för 20 silver eller Inflytande, Motstånd 9."
            en: "{leader} has hired a stranger to take service in {town} and then give {leader:him|her} a scratch. The stranger is boasting of it here, and gives it up for 20 silver or Influence, Motstånd 9."
      unpaid:
        name: {sv: "Eden står, men ringen är kastad eller händerna tomma", en: "The oath stands, but the ring is thrown down or the hands are empty"}
        text:
          sv: "Ingen lön betalas, för lön skulle göra varje hugg till bygdens. Taken står kvar. Hjältarna kallas fega i {town}, och {host} ger dem 3 doser Medicin utan att säga varför."
          en: "Nothing is paid, for pay would make any blow the town's. The roofs still stand. The heroes are called cowards in {town}, and {host} gives them 3 doses of Medicine without saying why."
        pay: 0
      burnt:
        name: {sv: "Hjältarna eller uppbådet löser eden, och {leader} lever", en: "The heroes or the levy end the oath, and {leader} lives"}
        text:
          sv: "{town} brinner på en natt. Kom ingen varning dör var tredje, och {patron} först av alla. Ett enda hus lämnas orört, och alla ser att det är {host's}. Ingen frågar längre efter {prize}."
          en: "{town} burns in one night. If no warning came one in three dies, and {patron} first of all. A single house is left untouched, and everyone sees that it is {host's}. Nobody asks about {prize} any more."
        pay: 0
    loose_end:
      who: host
      text:
        sv: "Det har kommit ut vem {host} hyste. Hon har lämnat {town} och går från dörr till dörr med ett knyte. Ingen öppnar. Den som skaffar henne tak (10 silver, eller Inflytande, Motstånd 6) får sina sår skötta: +2 Läkningstak så länge hjältarna är här."
        en: "Word is out of whom {host} housed. She has left {town}, and goes from door to door with a bundle. Nobody opens. Whoever finds her a roof (10 silver, or Influence, Motstånd 6) has their wounds tended: +2 Läkningstak while the heroes are here."
