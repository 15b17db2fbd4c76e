plots:
  twelve-oars:
    name: {sv: Tolv åror, en: Twelve Oars}
    text:
      sv: "En drunknad besättning drar sitt skepp över land, mot borgen där deras änkor gömmer sig."
      en: "A drowned crew is hauling its ship overland, towards the fort where their widows hide."
    goal: hold-out
    levels: [1, 5]
    landscapes: [coast, marsh, plains]
    roles:
      patron:
        where: town
        trade: merchant
        about: {sv: skeppsägare, en: shipowner}
        text:
          sv: "Fann sitt barn levande på stranden och sa ingenting. Tror att de döda kommer för att dränka {prize:honom|henne}."
          en: "Found {patron:his|her} child alive on the shore and said nothing. Believes the dead have come to drown {prize:him|her}."
        manner:
          sv: "Bär sorgdräkt men talar om {prize} som om {prize:han|hon} levde."
          en: "Wears mourning, but slips into the present tense about {prize}."
        want:
          sv: "att porten hålls stängd, vad det än kostar"
          en: "to keep the gate shut, whatever it costs"
        tie:
          sv: "Har grälat med {leader} om roddarnas lön varje vår."
          en: "Has quarrelled with {leader} over the rowers' wages every spring."
        idle: true
      leader:
        where: heart
        among: [soldat, hirdman, jarl]
        about:
          sv: "för befälet i {site}"
          en: "in command at {site}"
        text:
          sv: "Hade två söner vid årorna och har svurit att dräpa den skyldige. Misstror alla som snåla {patron} betalar."
          en: "Had two sons at the oars, and has sworn to kill whoever is to blame. Distrusts anyone paid by tight-fisted {patron}."
        manner:
          sv: "Räknar allt högt: pilar, bröd, främlingar."
          en: "Counts everything aloud: arrows, loaves, strangers."
        want:
          sv: "att veta varför sönerna inte får ro"
          en: "to know why {leader:his|her} sons cannot rest"
        found:
          sv: "{leader} spärrar vägen. ”Varför betalar {patron} för våra liv?” Tills hjältarna har vunnit {leader:hans|hennes} tillit får de inga medhjälpare, och en vakt följer dem överallt."
          en: "{leader} bars the way. “Why is {patron} paying for our lives?” Until the heroes win {leader:his|her} trust they get no help, and a guard follows them everywhere."
      prize:
        where: heart
        trade: fisher
        kin: patron
        about:
          sv: "{patron's} {prize:son|dotter}, skeppets styrman"
          en: "{patron's} {prize:son|daughter}, who steered"
        text:
          sv: "Somnade vid styråran och kom ensam levande i land. Gömmer sig som pestsjuk träl. Vet inte vad de döda vill."
          en: "Fell asleep at the steering oar and alone came ashore alive. Hides as a plague-sick thrall. Does not know what the dead want."
        manner:
          sv: "Viskar. Nyper sig i armen för att inte somna."
          en: "Whispers. Pinches {prize:his|her} arm to stay awake."
        want: {sv: att slippa se änkorna i ögonen, en: not to have to face the widows}
        found:
          sv: "Bakom kohuden ligger {prize} med lindat ansikte och friska händer. Tilltalad med namn berättar {prize:han|hon} allt."
          en: "Behind the cowhide lies {prize}, with a bandaged face and healthy hands. Addressed by name, {prize:he|she} tells everything."
      widow:
        where: road
        trade: weaver
        about: {sv: änka efter en roddare, en: a rower's widow}
        text:
          sv: "Går bredvid skeppet i stället för att fly. Är ensam om att ha hört eden, och följer med om hjältarna ber."
          en: "Walks beside the ship instead of fleeing. Is the only widow who heard the oath, and joins the heroes if asked."
        gender: woman
        manner:
          sv: "Talar till den döde som om han kom sent till maten."
          en: "Talks to the dead man as if he were late for supper."
        want: {sv: att få sin man i jord, en: to get her husband into the ground}
    truth:
      sv: "Tolv roddare svor att inte lämna årorna förrän styrmannen löste dem. Styrmannen, {prize}, somnade, och skeppet gick på grund. Bara {prize:han|hon} överlevde. {patron} reste en sten över sitt barn och smugglade det till traktens enda murar, {site}, bland roddarnas flyende släkt. Nu kommer de döda efter. De vill inte hämnas, bara få sluta ro, men de slår ner allt som står i vägen. Det är de levande som {prize} har skäl att frukta. Hålls porten till gryningen måste de tolv ro för evigt."
      en: "Twelve rowers swore not to leave their oars until released by whoever steered. That was {prize}, who fell asleep, and the ship struck a reef. Only {prize:he|she} survived. {patron} raised a stone to {patron:his|her} child, then smuggled {prize:him|her} to the only walls around, {site}, among the rowers' fleeing kin. Now the dead are following. They want no revenge, only to stop rowing, but they strike down whatever is in the way. It is the living whom {prize} should fear. If the gate holds until dawn, the twelve must row for ever."
    course:
      - sv: "{patron} lejer hjältarna att hålla {site} en natt. I boden har någon bott."
        en: "{patron} hires the heroes to hold {site} for one night. Someone has been living in the storehouse."
      - sv: "De går om skeppet på vägen och ser den tomma platsen i aktern."
        en: "They overtake the ship on the road and see the empty place in the stern."
      - sv: "De tar sig förbi vakterna, vinner {leader's} tillit och rustar borgen."
        en: "They get past the guards, win {leader's} trust and ready the fort."
      - sv: "De döda kommer i tre väkter: till porten, genom golvet, med skeppet."
        en: "The dead come in three watches: to the gate, through the floor, with the ship."
      - sv: "Hjältarna håller ut till gryningen eller för ut {prize}. Hemma väntar {patron}."
        en: "The heroes hold out until dawn, or bring {prize} out. At home, {patron} waits."
    hook:
      sv: "En sorgklädd främling söker upp er på {inn}, med en grötskål i handen. ”Jag heter {patron}. Mitt skepp gick under med tolv roddare, och med {prize}, mitt barn, vid styråran. Nu drar de döda det över land, och deras släkt har flytt till {site}. Skeppet är där om {deadline}, och i gryningen tar havet det tillbaka. Håll porten den natten, så får ni {pay}. Tjära och spadar finns i min bod.”"
      en: "A stranger in mourning seeks you out at {inn}, porridge bowl in hand. “My name is {patron}. My ship went down with twelve rowers, and my child {prize} at the helm. Now the dead are hauling it overland, and their kin have fled to {site}. The ship will be there in {deadline}, and at dawn the sea takes it back. Hold the gate that night and you get {pay}. There is tar in my storehouse, and spades.”"
    terms:
      sv: "Vad vill de döda? ”Dra sina egna med sig.” Det är lögn. Varför just gryningen? ”Då vänder springfloden.” Vilka finns i borgen? ”Trettio själar, och min sjuka träl. Låt den vara.” Nämns bädden i boden erkänner {patron} och bjuder halva lönen till för tystnad: ”Havet fick tolv. Räcker inte det?”"
      en: "What do the dead want? “To drag their own down with them.” That is a lie. Why that dawn? “The spring tide turns then.” Who is in the fort? “Thirty souls, and my sick thrall. Leave that one be.” If the bed in the storehouse is mentioned, {patron} confesses and offers half the pay again for silence: “The sea got twelve. Is that not enough?”"
    hurry:
      by: site
      spare: 1
      text:
        sv: "De döda når {site} om {deadline}, när det mörknar. Är hjältarna där före dem kan de rusta borgen."
        en: "The dead reach {site} in {deadline}, at nightfall. If the heroes are there first, they can ready the fort."
      late:
        sv: "Pålandsvind har hållit kvar högvattnet, och belägringen pågår ännu. Hjältarna kommer mitt i den sista natten och hinner inte rusta. Börja med andra väkten och en bräsch. Inflytande mot {leader} har +3 Motstånd."
        en: "An onshore wind has held the tide, and the siege is still on. The heroes arrive in the middle of the last night, with no time to prepare. Begin with the second watch and one breach. Influence on {leader} has +3 Motstånd."
    town:
      sizes: [village, town]
      sight:
        sv: "En fåra, djup som efter en köl, går rakt mellan husen. Den gör en krok fram till en bod med inslagen dörr och fortsätter inåt land."
        en: "A furrow, deep as a keel's, runs straight between the houses. It bends aside to a storehouse with a broken door, and goes on inland."
      trouble:
        sv: "De drunknade kom en natt, släpande på sitt skepp. De slog ihjäl en dräng som ställde sig i vägen. Ingen härifrån vågar följa efter."
        en: "The drowned came one night, dragging their ship. They killed a farmhand who stood in the way. Nobody here dares follow."
    rumours:
      - text:
          sv: "De gick förbi sina egna hus. Det var {patron's} bod de skulle till."
          en: "They walked past their own houses. It was {patron's} storehouse they wanted."
        true: true
        note:
          sv: "{prize} hade gömts där till dagen innan."
          en: "{prize} had been hidden there until the day before."
      - text:
          sv: "{patron} äter för två sedan förlisningen och blir bara magrare."
          en: "{patron} has eaten for two since the wreck, and only gets thinner."
        true: true
        note:
          sv: "Gröten gick till boden, och vanan sitter i."
          en: "The porridge went to the storehouse, and the habit has stuck."
      - text:
          sv: "Tretton for ut, men jag räknade tolv vid repen."
          en: "Thirteen sailed, but I counted twelve on the ropes."
        true: true
        note: {sv: Styrmannen lever., en: The one who steered is alive.}
      - text:
          sv: "{leader} har svurit att dräpa den som bär skulden, om så bara liket finns kvar."
          en: "{leader} has sworn to kill whoever is to blame, if only a corpse is left."
        true: true
        note:
          sv: "Därför tiger {patron}."
          en: "That is why {patron} keeps silent."
      - text:
          sv: "Det var storm den natten. Ingen kunde ha gjort något."
          en: "There was a storm that night. Nobody could have done anything."
        true: false
        note: {sv: Det var stiltje och månsken., en: It was dead calm and moonlit.}
      - text:
          sv: "Döda går inte över utstrött korn."
          en: "The dead will not cross scattered barley."
        true: false
        note: {sv: Det gör de., en: They will.}
    clues:
      town:
        name: {sv: Bädden i boden, en: The bed in the storehouse}
        text:
          sv: "I {patron's} bod finns rep, tjära och spadar. Bakom tunnorna ligger en bädd och en saltstel tröja med {prize's} märke. I väggen står ristat, om och om igen: ”Jag blundade bara.”"
          en: "In {patron's} storehouse are rope, tar and spades. Behind the barrels lie a bed and a salt-stiff jersey with {prize's} mark. Scratched on the wall, over and over: “I only shut my eyes.”"
        shows:
          sv: "{prize} överlevde och bär skulden, och {patron} vet det."
          en: "{prize} survived and is to blame, and {patron} knows it."
      road:
        name: {sv: Den tomma platsen, en: The empty seat}
        text:
          sv: "Platsen vid styråran är tom, och de döda har brett en torr fäll över den. {widow} säger: ”De svor att ro tills styrmannen sa ’årorna in’. Se på händerna. De är så trötta.”"
          en: "The seat by the steering oar is empty, and the dead have spread a dry fleece on it. {widow} says: “They swore to row until they heard ‘oars in’ from the helm. Look at their hands. They are so tired.”"
        shows:
          sv: "De döda söker sin styrman för att bli lösta, inte för att hämnas."
          en: "The dead seek the one who steered for release, not revenge."
      site:
        name: {sv: Lindorna, en: The bandages}
        text:
          sv: "Instoppade i en springa sitter trälens gamla lindor, alldeles rena. I dem ligger en styrmans benpipa med {patron's} bomärke och tolv nyskurna namn."
          en: "Stuffed into a crack are the thrall's old bandages, quite clean. In them lies a bone helm whistle with {patron's} mark and twelve newly cut names."
        shows:
          sv: "Den sjuka trälen är {prize}."
          en: "The sick thrall is {prize}."
    scenes:
      ship-on-land:
        at: road
        name: {sv: Skeppet på land, en: The ship on dry land}
        text:
          sv: "Tvärs över vägen ligger ett skepp med tång i riggen. Tolv döda sitter orörliga på tofterna, med händerna nötta till benet. En levande kvinna kammar en av dem."
          en: "Across the road lies a ship with weed in its rigging. Twelve dead sit motionless on the thwarts, their hands worn to the bone. A living woman is combing the hair of one."
        secret:
          sv: "De drar om natten och vilar om dagen. Skeppet är för vått för att brinna, och den som huggs ner sitter på sin toft igen efter en timme. Varken ristade namn eller ”årorna in” ur någon annans mun biter på eden. De lyfter bara på huvudet och sänker det igen."
          en: "They haul by night and rest by day. The ship is too wet to burn, and any who is cut down is back on the thwart in an hour. Neither carved names nor “oars in” from another mouth will lift the oath. They only raise their heads, and lower them again."
        fight: true
        foes: [strandvaskare]
        options:
          - text:
              sv: "Smyg ombord och kapa dragrepen"
              en: "Creep aboard and cut the hauling ropes"
            check: {who: one, roll: rorlighet, against: 6}
            success:
              sv: "De kommer sent fram. Stryk första väkten."
              en: "They arrive late. Skip the first watch."
            failure:
              sv: "De närmaste reser sig och slåss tills ni flyr."
              en: "The nearest rise and fight until you flee."
          - text:
              sv: "Be {widow} följa med"
              en: "Ask {widow} to come along"
            success:
              sv: "Hon går i god för er, och {leader} litar på henne."
              en: "She will vouch for you, and {leader} trusts her."
      first-watch:
        at: heart
        name:
          sv: "Första väkten, porten"
          en: "The first watch, the gate"
        text:
          sv: "Kölen skrapar och tystnar. Tolv åror bultar på porten, i takt. En flicka bredvid er ropar ”far!” och springer mot bommen."
          en: "The keel grinds and stops. Twelve oars beat on the gate, in time. A girl beside you cries “Father!” and runs for the bar."
        secret:
          sv: "Välj en utväg per väkt. Misslyckas den blir det en bräsch: tre försvarare dör, och hjältarna slåss i fyra rundor innan de döda viker. De går rakt fram och slår bara den som står i vägen. Är {leader} död har väkterna +3 Motstånd. {prize} kan föras ut i vilken väkt som helst (se den tredje)."
          en: "Choose one way out in each watch. If it fails there is a breach: three defenders die, and the heroes fight for four rounds before the dead fall back. They walk straight on, and strike only whoever is in the way. If {leader} is dead, the watches have +3 Motstånd. {prize} can be brought out in any watch (see the third)."
        fight: true
        foes: [strandvaskare]
        options:
          - text:
              sv: "Tala släkten bort från porten"
              en: "Talk the kin away from the gate"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "I tystnaden hör ni de döda mumla: ”Är vi framme?”"
              en: "In the hush you hear the dead mumble: “Are we there?”"
            failure: {sv: Bommen lyfts. En bräsch., en: The bar is lifted. One breach.}
          - text:
              sv: "Hinn först och håll bommen"
              en: "Get there first and hold the bar"
            check: {who: one, roll: rorlighet, against: 6}
            success:
              sv: "Porten håller. Flickan biter er i handen."
              en: "The gate holds. The girl bites your hand."
            failure:
              sv: "Porten går upp en aln. En bräsch."
              en: "The gate opens an ell. One breach."
      second-watch:
        at: heart
        name:
          sv: "Andra väkten, vattnet"
          en: "The second watch, the water"
        text:
          sv: "Saltvatten stiger ur golvrännan och släcker elden. Det rinner uppför, som om det letade efter någon. Något skrapar under hällarna."
          en: "Salt water rises from the floor drain and puts out the fire. It runs uphill, as if looking for someone. Something scrapes beneath the flagstones."
        secret:
          sv: "Vattnet rinner mot {prize}. Ligger {prize:han|hon} kvar bakom kohuden ser alla det, och efter väkten sliter {leader} av lindorna och drar blankt (se ”Utan strid”)."
          en: "The water runs towards {prize}. If {prize:he|she} is still behind the cowhide everyone sees it, and after the watch {leader} tears off the bandages and draws steel (see “Without a fight”)."
        fight: true
        foes: [strandvaskare]
        options:
          - text:
              sv: "Lyssna ut vilken häll de lyfter"
              en: "Listen for the slab they are lifting"
            check: {who: one, roll: vaksamhet, against: 9}
            success:
              sv: "Ni står på den tills de ger upp."
              en: "You stand on it until they give up."
            failure:
              sv: "De kommer upp bland barnen. En bräsch."
              en: "They come up among the children. One breach."
          - text: {sv: För allt folk upp på muren, en: Get everyone up on the wall}
            success:
              sv: "Ingen bräsch, men alla tar 3 Utmattning i blåsten."
              en: "No breach, but everyone takes 3 Utmattning in the wind."
      third-watch:
        at: heart
        name:
          sv: "Tredje väkten, skeppet"
          en: "The third watch, the ship"
        text:
          sv: "Det grånar i öster. De döda ser det och börjar jämra sig. Så tar de skeppet på axlarna och springer mot porten."
          en: "The east is greying. The dead see it and begin to wail. Then they shoulder the ship and run at the gate."
        secret:
          sv: "Efter den här väkten går solen upp. Har natten gett minst två bräscher hinner de döda bära ombord {prize}, stum av skräck. Ropar någon åt {prize:honom|henne} vad som ska sägas tas årorna in. Är {prize} död kan ingen lösa eden."
          en: "After this watch the sun rises. If the night has brought two breaches or more, the dead have time to carry {prize} aboard, dumb with fear. If someone calls out what must be said, the oars come in. If {prize} is dead, nobody can lift the oath."
        fight: true
        foes: [strandvaskare]
        options:
          - text: {sv: Fäll de främsta bärarna, en: Bring down the foremost bearers}
            check: {who: one, roll: avstandsanfall, against: 9}
            success:
              sv: "Stäven plöjer ner i marken, och solen går upp."
              en: "The prow ploughs into the ground, and the sun comes up."
            failure:
              sv: "Porten splittras. En bräsch."
              en: "The gate splinters. One breach."
          - text:
              sv: "Öppna och gå ut med {prize}"
              en: "Open up and walk out with {prize}"
            success:
              sv: "De döda stannar, och ingen av dem lyfter en hand. En viker undan fällen vid styråran. Sedan väntar de på orden."
              en: "The dead halt, and not one lifts a hand. One turns back the fleece by the steering oar. Then they wait for the words."
      the-stone:
        at: return
        name: {sv: Stenen, en: The stone}
        text:
          sv: "{patron} står vid stenen över sitt barn, med grötskålen i handen, och ser förbi er bortåt vägen. Grannarna kommer närmare. ”Höll porten?”"
          en: "{patron} stands by the stone raised to {patron:his|her} child, porridge bowl in hand, looking past you down the road. The neighbours draw closer. “Did the gate hold?”"
        secret:
          sv: "{patron} vill bara veta om {prize} lever, men törs inte fråga högt. Togs årorna in är släkterna en dag efter, med krav på böter."
          en: "{patron} only wants to know whether {prize} lives, but dares not ask aloud. If the oars came in, the families are a day behind, coming for their fines."
        options:
          - text:
              sv: "Berätta allt, så att grannarna hör"
              en: "Tell it all, for the neighbours to hear"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "Någon hämtar en mejsel, och {patron} hugger in tolv namn till. Grannarna ger er 2 ransoner var."
              en: "Someone fetches a chisel, and {patron} cuts twelve more names. The neighbours give you 2 rations each."
            failure:
              sv: "Boden brinner samma kväll, och ingen hyser dem som gick {patron's} ärende: −1 Trevnad."
              en: "The storehouse burns that evening, and nobody will house those who ran {patron's} errand: −1 Trevnad."
          - text: {sv: Svara i enrum, en: Answer in private}
            success:
              sv: "{patron} hör er till slut och ställer ifrån sig skålen. Grannarna får fråga någon annan."
              en: "{patron} hears you out and puts down the bowl. The neighbours must ask someone else."
    site:
      among: [hill-fort]
      past:
        sv: "Bygden har alltid flytt hit undan det som kommer från havet. {leader} förde hit roddarnas släkt när skeppet sågs i bränningen, och har inte sovit sedan dess."
        en: "The district has always fled here from what comes out of the sea. {leader} brought the rowers' kin here when the ship was seen in the surf, and has not slept since."
      traces:
        heights:
          sv: "Barns längd är ristad i stenen, från tre olika ofreder."
          en: "Children's heights are scratched on the stone, from three different wars."
        shrouds:
          sv: "Tolv svepningar ligger färdigsydda. Det fanns inget att svepa."
          en: "Twelve shrouds lie ready sewn. There was nothing to wrap."
        old-bar:
          sv: "En knäckt portbom från förra belägringen, med en yxa kvar i."
          en: "A snapped gate bar from the last siege, with an axe still in it."
      band:
        penniless: true
        name: {sv: borgvakterna, en: the fort's guards}
        text:
          sv: "Roddarnas syskon och föräldrar, med order att mota bort främlingar. De släpper fram den som har {widow} med sig, lämnar sina vapen till kvällen eller klarar Inflytande, Motstånd 6. I strid spärrar de gången och ropar på hjälp. Varje dräpt vakt ger 1 högre Motstånd i väkterna."
          en: "The rowers' siblings and parents, with orders to turn strangers away. They pass anyone who brings {widow}, gives up all weapons until evening, or makes Influence, Motstånd 6. In a fight they block the passage and shout for help. Each guard killed adds 1 Motstånd to the watches."
        followers: [bonde, bagskytt, soldat, hirdman]
        signs:
          scythes:
            sv: "Liar, omsurrade till spjut."
            en: "Scythes, lashed straight to make spears."
          barley:
            sv: "En sträng av korn tvärs över golvet."
            en: "A line of barley across the floor."
          dry-clothes:
            sv: "Ett ombyte torra kläder, framlagt åt någon."
            en: "A change of dry clothes, laid out for someone."
          wool:
            sv: "Ulltussar att stoppa i öronen, i en skål."
            en: "Tufts of wool for stopping ears, in a bowl."
        doings:
          whetting:
            sv: "Bryner en yxa som redan är vass."
            en: "Whetting an axe that is already sharp."
          hauling: {sv: Släpar sten mot porten., en: Dragging stones towards the gate.}
          listening:
            sv: "Ligger med örat mot golvet."
            en: "Lying with an ear to the floor."
          practising:
            sv: "Övar hugg mot en säck och ber den om förlåtelse."
            en: "Practising blows on a sack, and begging its pardon."
      lair:
        name: {sv: Innersta valvet, en: The inmost vault}
        things: [hearth, ladder]
        text:
          sv: "Gamla och barn trängs kring en eld, innanför borgens bakport. Den är bommad och vetter mot havet. En ränna löper under golvhällarna, och en stege leder upp på muren. I ett hörn hänger en kohud som alla håller sig borta från."
          en: "Old folk and children crowd round a fire, just inside the fort's back gate. It is barred, and faces the sea. A drain runs under the flagstones, and a ladder leads up to the wall. In one corner hangs a cowhide that everyone keeps away from."
        key_words: {sv: "bakport, ränna, stege", en: "back gate, drain, ladder"}
        detail:
          sv: "Hit kommer de döda. Hjältarna hinner ett arbete, med {leader's} tillit alla tre. Vart och ett ger Fördel i sin väkt: kila fast bommen (Reparera, Motstånd 3), täppa rännan med tjära (Tillverka, Motstånd 3), gräva en grav framför porten (2 Utmattning var)."
          en: "This is where the dead will come. The heroes have time for one task, or all three with {leader's} trust. Each gives Fördel in its watch: wedging the bar (Repair, Motstånd 3), stopping the drain with tar (Craft, Motstånd 3), digging a ditch before the gate (2 Utmattning each)."
        cache:
          sv: "under härdstenen, där släkterna har gömt sitt"
          en: "under the hearthstone, where the families have hidden their goods"
      suits:
        rooms: [killing-lane, glass-breach, straw-garrison, water-measure, hostage-room, grain-pits,
          wall-offering, lifting-stones, stone-maze, dried-fish, cut-braids, tar-spill, antler-heap,
          peat-stacks, sod-arch, holmgang-hide, yule-masks, bear-grave]
        traps: []
        mysteries: [board-game, oath-hand, wound-post, unfinished-weave, frozen-words]
        wonders: [snow-indoors, small-aurora, sleeping-swallows, painted-reindeer, herding-call, wild-honey]
    peace:
      sv: "{leader's} tillit vinns av {widow}, av sanningen om boden eller med Inflytande, Motstånd 9. Belägringen slutar när {prize} sätter sig vid styråran och säger ”årorna in”. {prize:Han|Hon} vågar om någon går bredvid. Så snart {prize} är röjd vill {leader} ha blod. Att få {leader:honom|henne} att ta böter kräver Inflytande, Motstånd 9, eller 3 för den som säger att bara {prize} kan ge sönerna ro. Annars faller ett enda hugg: det dräper {prize}, eller ger den som går emellan 3 Skadetärningar."
      en: "{leader's} trust is won by {widow}, by the truth about the storehouse, or with Influence, Motstånd 9. The siege ends when {prize} sits at the helm and says “oars in”. {prize:He|She} dares if someone walks alongside. Once {prize} is unmasked, {leader} wants blood. Getting {leader:him|her} to take a fine needs Influence, Motstånd 9, or 3 for one who says that only {prize} can give the sons rest. Otherwise a single blow falls: it kills {prize}, or deals 3 damage dice to whoever steps between."
    endings:
      held:
        name:
          sv: "Porten håller, och {prize} lever"
          en: "The gate holds, and {prize} lives"
        text:
          sv: "De döda vänder skeppet mot havet utan ett ljud. I stilla nätter hörs årtag utanför kusten. {patron} betalar, och halva lönen till om det var lovat och hjältarna har tigit."
          en: "The dead turn the ship towards the sea without a sound. On still nights, oars are heard off the coast. {patron} pays, with half as much again if that was promised and the heroes kept silent."
        loose_end:
          who: prize
          text:
            sv: "{prize} har hört årtag varje natt sedan {site} och står inte ut längre. {prize:Han|Hon} ger 20 silver för sällskap ut till grundet i en eka. Det tar en dag, och {prize:han|hon} följer inte med tillbaka."
            en: "{prize} has heard oars every night since {site}, and can bear no more. {prize:He|She} offers 20 silver for company out to the reef in a skiff. It takes a day, and {prize:he|she} does not come back."
      oars-in:
        name: {sv: Årorna tas in, en: The oars come in}
        text:
          sv: "Tolv åror dras in, och tolv döda somnar. De högläggs i skeppet. Böterna tar allt {patron} äger, så släkterna skramlar till lönen. Lever {prize} ror {prize:han|hon} ett år åt varje hus."
          en: "Twelve oars come in, and twelve dead fall asleep. They are buried in the ship. The fines take all that {patron} owns, so the families scrape the pay together. If {prize} lives, {prize:he|she} rows a year for each household."
        pay: 75
        loose_end:
          who: widow
          text:
            sv: "{widow} säljer väv på torget och har sparat sin mans åra åt hjältarna. Den är en Ypperlig stav, och den som håller i den kan inte somna på vakt."
            en: "{widow} is selling cloth in the market, and has kept her husband's oar for the heroes. It is an Ypperlig staff, and whoever holds it cannot fall asleep on watch."
      lost:
        name:
          sv: "{prize} dräps eller bärs bort innan orden är sagda"
          en: "{prize} is killed or carried off with the words unsaid"
        text:
          sv: "Skeppet går till havs med tretton ombord, och nu är {patron's} sten sann. {patron:Han|Hon} går hem och öppnar inte när hjältarna kommer efter lönen."
          en: "The ship puts to sea with thirteen aboard, and now {patron's} stone tells the truth. {patron:He|She} goes home, and does not open when the heroes come for their pay."
        pay: 0
    loose_end:
      who: patron
      text:
        sv: "{patron} går från gård till gård med tolv små pungar, men ingen släkt från {town} tar emot dem ur {patron:hans|hennes} hand. Den sista ska till en änka här. Får hjältarna henne att ta den (Inflytande, Motstånd 6) ger {patron} dem sin ring, värd 12 silver."
        en: "{patron} goes from farm to farm with twelve small purses, but no family from {town} will take one from {patron:his|her} hand. The last is for a widow here. If the heroes get her to accept it (Influence, Motstånd 6), {patron} gives them a ring worth 12 silver."
