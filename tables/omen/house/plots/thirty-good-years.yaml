plots:
  thirty-good-years:
    name: {sv: Trettio goda år, en: Thirty Good Years}
    text:
      sv: "Det som bygden svär sina eder vid är stulet, och tinget står för dörren."
      en: "The thing on which the district swears its oaths has been stolen, and the assembly is at hand."
    goal: recover
    levels: [1, 5]
    landscapes: [hills, plains, forest, marsh]
    roles:
      patron:
        where: town
        trade: reeve
        about: {sv: lagman, en: lawspeaker}
        text:
          sv: "Firades som barn ner i graven av sin far och räckte upp {prize}. Är rättvis i allt annat."
          en: "Was lowered into the grave as a child by {patron:his|her} father, and handed up {prize}. Is just in all else."
        manner:
          sv: "Väger varje ord. Döljer vänsterhanden, där två fingrar fattas."
          en: "Weighs every word. Hides the left hand, which lacks two fingers."
        want:
          sv: "att freden mellan släkterna håller"
          en: "to keep the peace between the families"
        tie:
          sv: "Låter {thrall} sitta närmast elden och har aldrig sagt varför."
          en: "Lets {thrall} sit nearest the fire, and has never said why."
      leader:
        where: heart
        among: [gravplundrare, rovarhovding]
        about: {sv: ökänd gravplundrare, en: notorious grave-robber}
        text:
          sv: "Har tömt fyrtio gravar och aldrig lagt tillbaka något. Tog sitt livs sämsta betalning och skäms över att vara stolt."
          en: "Has emptied forty graves and never put anything back. Took the worst fee of a lifetime, and is ashamed of feeling proud."
        manner:
          sv: "Hantverkarens tålamod. Hälsar artigt på de döda."
          en: "A craftsman's patience. Greets the dead politely."
        want:
          sv: "att laga graven och sedan rasa igen den för gott"
          en: "to mend the grave, then bring it down for good"
        found:
          sv: "{leader} står med en klubba vid stöttan. ”Torka av fötterna. Vi har just städat.”"
          en: "{leader} stands by the prop with a mallet. “Wipe your feet. We have just tidied.”"
      prize:
        where: heart
        name: {sv: edsringen, en: the oath ring}
        open: true
        about: {sv: bygdens lycka, en: the district's luck}
        text:
          sv: "Ger god äring där ägaren bor. Ett rov drar lyckan från den bestulne, men ett lån delar den lika."
          en: "Brings good harvests where its owner lives. Stolen, it drains the luck from those robbed; lent, it shares the luck equally."
        found:
          sv: "Späd grönska har redan slingrat sig om {prize} och den dödas fingrar."
          en: "Tender green has already twined round {prize} and the dead woman's fingers."
      thrall:
        where: town
        trade: servant
        about:
          sv: "gammal skuldträl hos {patron}"
          en: "{patron's} old debt-thrall"
        text:
          sv: "Den dödas sista ättling. Samlade i nitton år bland trälarna för att leja {leader}. Svarar på en rak fråga: ”Ja. Vi har skickat hem det som var vårt.”"
          en: "The dead woman's last descendant. Spent nineteen years collecting among the thralls to hire {leader}. Asked outright, says: “Yes. We have sent home what was ours.”"
        manner:
          sv: "Ser i golvet och svarar bara på det som frågas."
          en: "Looks at the floor, and answers only what is asked."
        want:
          sv: "att dö fri, hemma i dalen"
          en: "to die free, at home in the valley"
        tie:
          sv: "Har skurit upp maten åt {patron} i alla år, för handens skull."
          en: "Has cut up {patron's} food all these years, on account of the hand."
    truth:
      sv: "För trettio år sedan stal {patron's} far {prize} ur en grav i en annan dal. Lyckan följde med. Dalen svalt, och dess folk kom till {town} och svor sig till skuldträlar vid sin egen klenod, som hölls höljd. {thrall} såg under duken och har lejt {leader} att lägga tillbaka {prize}. Förnyas inte ederna på tinget blir fyrtio trälar fria. Men då faller också freden mellan bygdens två största släkter. Ingen har tänkt på att be om ett lån."
      en: "Thirty years ago {patron's} father stole {prize} from a grave in another valley. The luck came too. The valley starved, and its people came to {town} and swore themselves into debt-thraldom on their own heirloom, which was kept covered. {thrall} looked under the cloth, and has hired {leader} to put {prize} back. Unless the oaths are renewed at the assembly, forty thralls go free. But the peace between the district's two greatest families falls too. Nobody has thought of asking for a loan."
    course:
      - sv: "{patron} lejer hjältarna. Vid tingsstenen syns det att tjuvarna hade hjälp."
        en: "{patron} hires the heroes. The assembly stone shows that the thieves had help."
      - sv: "I den döda dalen möter de en plundrare med en underlig lön."
        en: "In the dead valley they meet a robber with strange wages."
      - sv: "I {site} finner de en nystädad grav och spåren av den första stölden."
        en: "In {site} they find a newly tidied grave, and traces of the first theft."
      - sv: "De tar, lånar eller lämnar {prize}."
        en: "They take, borrow or leave {prize}."
      - sv: "På tinget ska fyrtio trälar och två släkter svära igen."
        en: "At the assembly, forty thralls and two families are to swear again."
    hook:
      sv: "Bygdens lagman kommer själv till {inn} och blir stående. ”Jag heter {patron}. Gravplundrare har tagit {prize} ur kistan vid tingsstenen och gått till {site}. Alla våra eder gäller ett år i sänder, och utan {prize} kan de inte förnyas. Om {deadline} är det ting. Hinner ni hem till dess får ni {pay}. Se på kistan innan ni går.”"
      en: "The district's lawspeaker comes to {inn} in person, and stays standing. “My name is {patron}. Grave-robbers have taken {prize} from the chest at the assembly stone and gone to {site}. Our oaths hold for a year at a time, and without {prize} nobody can swear them anew. The assembly meets in {deadline}. Be back by then and you get {pay}. Look at the chest before you go.”"
    terms:
      sv: "Varför främlingar? ”Skickar jag den ena släkten ropar den andra tjuv.” Varifrån kommer {prize}? ”Far fick en gåva.” Hur vet {patron:han|hon} vart de gick? ”Jag gissar.” Båda svaren är lögn. Inför vanten eller en fråga om fingrarna erkänner {patron:han|hon}: ”Jag var åtta år. Sedan dess har ingen dräpts här.” Anges {thrall} blir det inget straff."
      en: "Why strangers? “If I send one family, the other cries thief.” Where did {prize} come from? “A gift to my father.” How does {patron:he|she} know where they went? “I am guessing.” Both are lies. Shown the mitten or asked about the fingers, {patron:he|she} confesses: “I was eight. Nobody has been slain here since.” If reported, {thrall} is not punished."
    hurry:
      by: home
      spare: 1
      text:
        sv: "Tinget sätts om {deadline}. En ed som inte förnyas före solnedgången är löst."
        en: "The assembly opens in {deadline}. Any oath not renewed by sunset is void."
      late:
        sv: "Ederna har fallit. Tre män är dräpta och trälarna inlåsta i en lada. Tinget sätts på nytt under vapen, och allt Inflytande där har 3 högre Motstånd."
        en: "The oaths have lapsed. Three men are slain, and the thralls locked in a barn. The assembly meets again under arms, and all Influence there has 3 more Motstånd."
      late_pay: 50
    town:
      sizes: [village]
      sight:
        sv: "Ladorna är så fulla att väggarna har stöttats, och de som bär in säckarna har trälring om halsen. Vid tingsstenen står en öppen kista."
        en: "The barns are so full that their walls are propped, and those who carry in the sacks wear thralls' collars. By the assembly stone stands an open chest."
      trouble:
        sv: "Sedan stölden surnar mjölken, och två släkter har börjat räkna sina gamla döda igen."
        en: "Since the theft the milk has been turning, and two families have begun counting their old dead again."
    rumours:
      - text:
          sv: "Det var {thrall} som sopade vid kistan den kvällen. Fråga där."
          en: "It was {thrall} who swept round the chest that evening. Ask there."
        true: true
        note:
          sv: "{thrall:Han|Hon} lånade nyckeln ur {patron's} bälte."
          en: "{thrall:He|She} borrowed the key from {patron's} belt."
      - text:
          sv: "Förr var det vi som tiggde hos trälarnas folk. Det vände på ett enda år."
          en: "Once it was we who begged from the thralls' people. It turned in a single year."
        true: true
        note: {sv: Året för den första stölden., en: The year of the first theft.}
      - text:
          sv: "Trälarna har klippt av sig håret allihop. Och de sjunger."
          en: "The thralls have all cut off their hair. And they are singing."
        true: true
        note:
          sv: "Håret gick till {leader's} lön."
          en: "The hair went towards {leader's} fee."
      - text:
          sv: "Faller freden är det sju dråp kvar att hämnas."
          en: "If the peace falls, there are seven killings still to avenge."
        true: true
        note:
          sv: "Båda släkterna har slipat yxorna."
          en: "Both families have ground their axes."
      - text:
          sv: "En kung i söder har bjudit tusen silver för {prize}."
          en: "A king in the south has offered a thousand silver for {prize}."
        true: false
        note: {sv: Lönen var nitton silver., en: The fee was nineteen silver.}
      - text:
          sv: "Det var en sugga som tog lagmannens fingrar."
          en: "It was a sow that took the lawspeaker's fingers."
        true: false
        note: {sv: Det var en gravhäll., en: It was a grave slab.}
    clues:
      town:
        name: {sv: Kistan, en: The chest}
        text:
          sv: "Kistan är upplåst, inte bruten, och tingets silver ligger kvar. Duken som alltid höljde {prize} är prydligt vikt. {thrall} sopar bredvid och svarar, om någon frågar om duken eller stölden: ”Vi fick svära genom duken. Hemma hade vi något som kändes precis likadant.”"
          en: "The chest was unlocked, not forced, and the assembly's silver is still there. The cloth that always covered {prize} is neatly folded. {thrall} is sweeping nearby and, asked about the cloth or the theft, says: “We had to swear through the cloth. At home we had something that felt just the same.”"
        shows:
          sv: "Ingen stal för vinning, och trälarna känner igen {prize}."
          en: "Nobody stole for gain, and the thralls recognise {prize}."
      road:
        name: {sv: Lönen, en: The fee}
        text:
          sv: "Plundraren visar sin del: silversmulor, knappar och en grå fläta. ”Trälar betalade. För att lägga tillbaka en sak! Där den togs, sa de. Min mor skulle skämmas.”"
          en: "The robber shows his share: crumbs of silver, buttons and a grey plait. “Thralls paid us. To put a thing back! Where it was taken from, they said. My mother would be ashamed.”"
        shows:
          sv: "Trälarna har betalat för att få en äldre stöld ogjord."
          en: "The thralls have paid to have an older theft undone."
      site:
        name: {sv: Vanten, en: The mitten}
        text:
          sv: "Under kanten av en fallen häll sticker en barnvante fram, med {patron's} släktmärke och två små fingerben i. På hällen står: ”Den som ber får låna. Den som tar får allt, och mina barn intet.”"
          en: "A child's mitten pokes out from under a fallen slab, with {patron's} family mark on it and two small finger bones inside. The slab reads: “Who asks may borrow. Who takes gets all, and my children nothing.”"
        shows:
          sv: "{patron} var med och stal {prize}, och den döda lånar ut till den som ber."
          en: "{patron} helped to steal {prize}, and the dead woman lends to those who ask."
    scenes:
      dead-valley:
        at: road
        name: {sv: Den döda dalen, en: The dead valley}
        text:
          sv: "Ni går förbi gård efter gård utan tak. På en tröskel sitter en lerig karl med sju amuletter och bruten fot. Bakom honom har en torr apel slagit ut på en enda gren."
          en: "You pass farm after roofless farm. On one threshold sits a muddy man with seven amulets and a broken foot. Behind him, a dead apple tree has blossomed on a single branch."
        secret:
          sv: "Här börjar trälarnas gamla dal. {band} lämnade honom, och han klagar över lönen för vem som helst. Grenen slog ut när {prize} bars förbi."
          en: "The thralls' old valley begins here. {band} left him behind, and he grumbles about the fee to anyone. The branch blossomed as {prize} was carried past."
        options:
          - text: {sv: Spjäla foten, en: Splint the foot}
            check: {who: one, roll: stoppa-blodforlust, against: 3}
            success:
              sv: "Han ger er lösenordet, ”bara på besök”, och varnar för stöttan i gravkammaren."
              en: "He gives you the password, “only visiting”, and warns you of the prop in the burial chamber."
            failure:
              sv: "Han skriker och svimmar. Ni får inget mer ur honom."
              en: "He screams and faints. You get no more out of him."
          - text:
              sv: "Bär honom med er (en dag extra)"
              en: "Carry him along (one more day)"
            days: 1
            success:
              sv: "{band} släpper fram er, och ni har Fördel på Inflytande mot {leader}."
              en: "{band} let you through, and you have Fördel on Influence with {leader}."
      empty-arms:
        at: heart
        name: {sv: Den dödas famn, en: The dead woman's arms}
        text:
          sv: "Lågorna böjer sig inåt, mot stenbädden. Den döda har vridit huvudet åt ert håll. Hon ser ut att vänta på att någon ska säga något."
          en: "The flames bend inwards, towards the stone bed. The dead woman has turned her head your way. She seems to be waiting for someone to speak."
        secret:
          sv: "Detta sker när någon närmar sig bädden. Har taket rasat tar det en dag att gräva sig hit. Den som läste hällen slår inte för lånet. Får {prize} ligga kvar sluter hon ögonen."
          en: "This happens when anyone nears the bed. If the roof has fallen, digging through takes a day. Anyone who read the slab need not roll for the loan. If {prize} is left where it lies, she shuts her eyes."
        options:
          - text:
              sv: "Be att få låna {prize}"
              en: "Ask to borrow {prize}"
            check: {who: one, roll: fornimma, against: 6}
            success:
              sv: "Armarna öppnas. Ni vet villkoren: vartannat år i dalen, och ingen ska mer svära sig till träl."
              en: "The arms open. You know the terms: every other year in the valley, and no more thrall oaths."
            failure:
              sv: "Hon öppnar famnen först när någon lägger dit ett vapen i pant. Villkoren är desamma, men ni får inte höra dem."
              en: "She opens her arms only when someone lays down a weapon as a pledge. The terms are the same, but you do not hear them."
          - text:
              sv: "Ta {prize}"
              en: "Take {prize}"
            check: {who: one, roll: rorlighet, against: 6}
            success:
              sv: "Ni får {prize}, och grönskan svartnar. På hemvägen har apeln fällt sina blommor."
              en: "You get {prize}, and the green turns black. On the way home, the apple tree has shed its blossom."
            failure:
              sv: "Ni får {prize}, men hon behåller ett finger: 2 Skadetärningar."
              en: "You get {prize}, but she keeps a finger: 2 damage dice."
      the-ting:
        at: return
        name: {sv: Tinget, en: The assembly}
        text:
          sv: "Två släkter står på var sin sida om stenen, med yxorna i fredsband. Fyrtio trälar väntar i rad, {thrall} först. {patron} ser på era händer."
          en: "Two families stand on either side of the stone, their axes tied with peace bands. Forty thralls wait in line, {thrall} first. {patron} looks at your hands."
        secret:
          sv: "Är {prize} ett lån bränner sig {thrall} när eden ska sväras, och alla undrar varför. Sanningen ger slut 2, också efter ett rov: då går {patron} själv och ber om lånet. Tomma händer ger slut 3. Får {patron} vanten i enrum bekänner {patron:han|hon}, och inget slag behövs."
          en: "If {prize} is on loan, it burns {thrall's} hand at the oath, and everyone wonders why. The truth leads to ending 2, even after plunder: then {patron} goes to ask for the loan. Empty hands lead to ending 3. Given the mitten in private, {patron} confesses, and no roll is needed."
        options:
          - text: {sv: Berätta vems lyckan var, en: Tell them whose luck it was}
            check: {who: one, roll: inflytande, against: 9}
            success:
              sv: "Trälringarna slås av. Släkterna svär fred, vid {prize} eller vid sina barns huvuden."
              en: "The collars are struck off. The families swear peace, on {prize} or on their children's heads."
            failure:
              sv: "Trälarna går fria, men släkterna skyller på varandra. Två män dör, och var och en av er tar 2 Skadetärningar innan de har skilts åt och svurit."
              en: "The thralls go free, but the families blame each other. Two men die, and each of you takes 2 damage dice before they are parted and sworn."
          - text: {sv: Tig och stig åt sidan, en: Say nothing and step aside}
            success:
              sv: "Efter ett rov svär {thrall} utan att se upp (slut 1). Ett lån är borta ur kistan nästa morgon, och utan {prize} löses fredsbanden (slut 3)."
              en: "After plunder, {thrall} swears without looking up (ending 1). A loan is gone from the chest next morning, and without {prize} the peace bands are untied (ending 3)."
    site:
      among: [barrow, old-temple]
      past:
        sv: "Här ligger dalens första husfru, och hit gick hennes folk för att svära och be om äring. Efter stölden offrade de allt de hade, tills ingen var kvar."
        en: "Here lies the valley's first mistress, and here her people came to swear oaths and pray for harvests. After the theft they offered all they had, until nobody was left."
      traces:
        offerings:
          sv: "Offergåvor i rad, allt fattigare: en skära, en sked, ett barkbröd."
          en: "Offerings in a row, poorer and poorer: a sickle, a spoon, a loaf of bark bread."
        keys:
          sv: "Tjugo gårdsnycklar på en pinne, lämnade av folk som tänkte komma tillbaka."
          en: "Twenty farm keys on a peg, left by people who meant to come back."
        rope:
          sv: "Ett murket rep med en ögla, för liten för en vuxen."
          en: "A rotten rope with a loop too small for a grown man."
      band:
        name: {sv: gravplundrarna, en: the grave-robbers}
        text:
          sv: "Yrkesfolk som för första gången sover utan mardrömmar. Lösenordet ”bara på besök” eller 3 silver per rum tar hjältarna förbi. De slåss ogärna, med ryggen mot en utgång, och aktar gravgodset."
          en: "Professionals who are sleeping without nightmares for the first time. The password “only visiting”, or 3 silver a room, gets the heroes past. They fight unwillingly, backs to an exit, and mind the grave goods."
        followers: [gravplundrare, stratrovare, barsark]
        signs:
          broom:
            sv: "En kvast och en prydlig hög med damm."
            en: "A broom and a tidy heap of dust."
          pot:
            sv: "En gravurna, nyss hopklistrad med kåda."
            en: "A burial urn, freshly stuck together with resin."
          brooch:
            sv: "Ett spänne har lyfts ur dammet och lagts tillbaka, tre gånger."
            en: "A brooch has been lifted from the dust and put back, three times."
          amulets:
            sv: "En klase amuletter som någon inte behöver längre."
            en: "A bunch of amulets that someone no longer needs."
        doings:
          sorting:
            sv: "Lägger ihop ett skelett och får ett ben över."
            en: "Putting a skeleton together, with one bone left over."
          weighing:
            sv: "Väger silversmulor och suckar."
            en: "Weighing crumbs of silver and sighing."
          walling: {sv: Murar igen ett gammalt hål., en: Walling up an old hole.}
          sleeping:
            sv: "Sover djupt, med öppen mun."
            en: "Sleeping soundly, open-mouthed."
      lair:
        name: {sv: Husfruns kammare, en: The mistress's chamber}
        shape: round
        things: [block, post]
        text:
          sv: "En kvinna ligger på en stenbädd, brun som läder och nykammad, med {prize} i famnen. Det växer korn ur springorna omkring henne, här i mörkret. Takhällen vilar på en enda ny stötta."
          en: "A woman lies on a stone bed, brown as leather and freshly combed, with {prize} in her arms. Barley is growing from the cracks around her, here in the dark. The roof slab rests on a single new prop."
        key_words: {sv: "stenbädd, Takhällen, stötta", en: "stone bed, roof slab, prop"}
        detail:
          sv: "Blir {leader} Skadad slår {leader:han|hon} undan stöttan, och alla plundrare springer. Efter två rundor rasar taket: 3 Skadetärningar för den som är kvar, men bädden klarar sig. Stöttan kan kilas fast på en runda (Reparera, Motstånd 6)."
          en: "If Skadad, {leader} knocks the prop away, and all the robbers run. Two rounds later the roof falls: 3 damage dice to anyone still inside, but the bed is spared. The prop can be wedged in a round (Repair, Motstånd 6)."
        cache:
          sv: "i {leader's} verktygssäck, från andra gravar"
          en: "in {leader's} tool sack, from other graves"
      suits:
        rooms: [left-biers, news-bench, hel-shoes, weighted-grave, empty-bed, pyre-floor, picture-stones,
          nameless-niche, peace-bands, tarred-gallery, retired-gods, lot-cloth, cooking-pits, wooden-limbs,
          priests-crypt, offering-spring, stone-maze, foxfire, sod-arch, seers-platform, bear-grave,
          ground-mist, drip-bowls, thunderstone, forerunner, split-trunk]
        traps: [rotten-planks, bad-air, bone-rattle, sleep-thorn, scorn-pole, corpse-mould, adder-nest,
          marsh-breath, war-fetter, mound-fire, clashing-stones, norns-thread]
        mysteries: [unfinished-weave, board-game, wound-post, frozen-words, door-frame, heavy-child, bucket,
          own-stone]
        wonders: [painted-reindeer, snow-indoors, sleeping-swallows, small-aurora, herding-call]
    peace:
      sv: "{leader} fick betalt för att lägga tillbaka {prize}, och det är gjort. Den som frågar får veta att den döda lär ha lånat ut förr. Vill hjältarna be om ett lån, eller svär de att tala för trälarna, stiger {leader} åt sidan utan slag. Annars krävs 40 silver eller Inflytande, Motstånd 12. Misslyckas det räknar {leader} till tio och slår undan stöttan."
      en: "{leader} was paid to put {prize} back, and that is done. Anyone who asks hears that the dead woman used to lend. If the heroes mean to ask for a loan, or swear to speak for the thralls, {leader} steps aside with no roll. Otherwise it takes 40 silver or Influence, Motstånd 12. On a failure {leader} counts to ten and knocks the prop away."
    endings:
      as-before:
        name: {sv: Allt svärs som förr, en: All is sworn as before}
        text:
          sv: "Freden håller och ladorna fylls. Kornet i graven vissnar. Samma kväll lägger {thrall} en ny silversmula i en tom strumpa."
          en: "The peace holds and the barns fill. The barley in the grave withers. That evening {thrall} drops a new crumb of silver into an empty stocking."
        loose_end:
          who: thrall
          text:
            sv: "{thrall} har skickats till marknaden och räcker fram en strumpa med 2 silver. ”Ni hittar ju dit. Vad tar ni?” Säger hjältarna nej surnar deras färdkost: 1T6 ransoner."
            en: "{thrall} has been sent to market, and holds out a stocking with 2 silver in it. “You know the way. What do you charge?” If the heroes refuse, their food turns: 1d6 rations."
      shared:
        name:
          sv: "Tinget får veta, och lyckan delas"
          en: "The assembly is told, and the luck is shared"
        text:
          sv: "Vartannat år bärs {prize} mellan bygderna, utan duk. Båda får medelmåttiga skördar. {patron} betalar, lägger ner sitt ämbete och går för att lägga tak i dalen."
          en: "Every other year {prize} is carried between the districts, uncovered. Both get middling harvests. {patron} pays, lays down the office, and goes to mend roofs in the valley."
        loose_end:
          who: thrall
          text:
            sv: "{thrall} kommer utan trälring, med dalens första äpplen. Det är ett åt varje hjälte. De ruttnar aldrig, och vart och ett helar 3 Skada."
            en: "{thrall} comes without a collar, bringing the valley's first apples. There is one for each hero. They never rot, and each heals 3 Skada."
      left:
        name:
          sv: "Dalen får behålla {prize}"
          en: "The valley keeps {prize}"
        text:
          sv: "Fyrtio människor går hem, och dalen grönskar. {town} får sitt första magra år. Svor släkterna ingen ny fred brinner tre gårdar innan det är slut."
          en: "Forty people walk home, and the valley turns green. {town} has its first lean year. If the families swore no new peace, three farms burn before it is out."
        pay: 0
    loose_end:
      who: patron
      text:
        sv: "{patron} har hört att något mer ur faderns säck såldes här: den dödas kam. {patron:Han|Hon} ger 15 silver om hjältarna skaffar den. Krögarens mor har den i håret och vill ha 8 silver, eller övertalas (Inflytande, Motstånd 6)."
        en: "{patron} has heard that something else from {patron:his|her} father's sack was sold here: the dead woman's comb. {patron:He|She} offers 15 silver if the heroes get it. The innkeeper's mother wears it, and wants 8 silver or persuading (Influence, Motstånd 6)."
