plots:
  last-day-of-truce:
    name:
      sv: "Innan griden går ut"
      en: "Before the Truce Runs Out"
    text:
      sv: "En mansbot ska bäras till den dräptes fränder medan svärden ännu är bundna."
      en: "A wergild must be carried to a slain man's kin while the swords are still tied."
    goal: escort
    levels: [1, 5]
    landscapes: [forest, hills, plains, coast]
    roles:
      patron:
        where: town
        trade: farmer
        about:
          sv: "bonde på Storgården"
          en: "farmer at Highfarm"
        text:
          sv: "Har sett en fejd och begravt tre bröder. Är utblottad så när som på hjältarnas lön och anar ingenting."
          en: "Has seen one feud and buried three brothers. Has nothing left but the heroes' pay, and suspects nothing."
        manner:
          sv: "Talar lågt och ser ofta på takhalmen."
          en: "Speaks low and keeps glancing at the thatch."
        want:
          sv: "Att slippa begrava fler."
          en: "To bury no more."
        tie:
          sv: "Har gett {rival} mat och husrum i tjugo år och aldrig begärt tack."
          en: "Has given {rival} bed and board for twenty years, and never asked for thanks."
      slayer:
        where: party
        trade: herder
        kin: patron
        about:
          sv: "vallare, {patron's} {slayer:son|dotter}"
          en: "herder, {patron's} {slayer:son|daughter}"
        text:
          sv: "Sjutton år. Slog främlingen en gång, med vallstaven, och sprang. Vågar inte tro sig oskyldig förrän {leader} säger det."
          en: "Seventeen. Struck the stranger once, with a crook, and ran. Dares not feel innocent until {leader} says so."
        manner:
          sv: "Övar tyst på sin avbön och äter inte."
          en: "Mouths a plea for pardon and will not eat."
        want:
          sv: "Att ingen annan ska få lida."
          en: "That nobody else should suffer."
        tie:
          sv: "Lärde sig simma av {rival} och ser ännu upp till {rival:honom|henne}."
          en: "Was taught to swim by {rival}, and still looks up to {rival:him|her}."
      rival:
        where: town
        trade: hunter
        kin: patron
        about:
          sv: "yngre {rival:bror|syster} till {patron}"
          en: "younger {rival:brother|sister} of {patron}"
        text:
          sv: "Mördaren. Har sovit på bänken vid dörren i tjugo år och ärver gården om {patron} och {slayer} dör."
          en: "The murderer. Has slept on the bench by the door for twenty years, and inherits the farm if {patron} and {slayer} die."
        manner:
          sv: "Hjälpsam. Packar hjältarnas matsäck själv."
          en: "Helpful. Packs the heroes' food in person."
        want:
          sv: "Att boten kommer fram och blir igenkänd."
          en: "To have the wergild arrive and be recognised."
        tie:
          sv: "Gav {patron} hela mansboten och prisas för det i varje stuga."
          en: "Gave {patron} the whole wergild, and is praised for it in every house."
        idle: true
      leader:
        where: heart
        among: [bonde, hirdman, jarl]
        about:
          sv: "den dräptes {leader:far|mor}"
          en: "the slain man's {leader:father|mother}"
        text:
          sv: "Fick sonen hemsänd i hopsydd svepning. Vill helst ta bot, men fränderna ser på."
          en: "Had the son sent home sewn into a shroud. Would rather take wergild, but the kin are watching."
        manner:
          sv: "Tiger länge före varje svar."
          en: "Is long silent before every answer."
        want:
          sv: "Att få veta hur sonen dog."
          en: "To know how the boy died."
        found:
          sv: "{leader} pekar på huden, får syn på {prize} och låter handen sjunka. ”Det där packade jag åt Vigfus själv. Betalar ni för min son med hans eget?”"
          en: "{leader} points at the hide, catches sight of {prize}, and lets the hand fall. “I packed that for Vigfus myself. Do you pay for my son with his own goods?”"
      prize:
        where: party
        open: true
        name:
          sv: "silverbältet"
          en: "the silver belt"
        about:
          sv: "mansboten"
          en: "the wergild"
        text:
          sv: "Den döde hade {prize} i ränseln, som friargåva. Går att sälja för 120 silver."
          en: "The dead man had {prize} in his pack, as a courting gift. Would sell for 120 silver."
    truth:
      sv: "{slayer} slog bara främlingen Vigfus medvetslös. {rival} fann honom vid vadet, stack honom i ryggen, tog {prize} ur hans ränsel och skänkte ädelmodigt bytet till mansbot. Att bjuda en ätt dess eget likrov är en skymf som bara eld kan tvätta bort, och efter branden ärver {rival} jorden. Hjältarna bär alltså fejden i famnen, men också beviset. Freden kostar {patron} antingen ett barn eller ett syskon."
      en: "{slayer} only knocked the stranger, Vigfus, senseless. {rival} found him at the ford, stabbed him in the back, took {prize} from his pack and nobly gave the plunder as wergild. To offer a family what was robbed from its own dead is an insult that only fire can wash out, and after the fire {rival} inherits the land. So the heroes carry the feud in their arms, but also the proof. Peace will cost {patron} either a child or a sibling."
    course:
      - sv: "I {town} får hjältarna {prize} och {slayer} med sig. Liktvätterskan vet mer än hon har sagt."
        en: "In {town} the heroes are given {prize} and {slayer} to escort. The corpse-washer knows more than she has said."
      - sv: "På vägen känner en bondmora igen boten och kallar dem likrövare."
        en: "On the road a farmwife recognises the wergild and calls them corpse-robbers."
      - sv: "I {site} rustar {band}. Inför {leader} blir {prize} skymf eller bevis."
        en: "At {site} {band} are arming. Before {leader}, {prize} is either insult or proof."
      - sv: "Hemma igen lyfter {rival} bommen från dörren om natten."
        en: "Back home, {rival} lifts the bar from the door by night."
    hook:
      sv: "På {inn} sätter sig {patron} hos er och ser på sina händer. ”Mitt barn har dräpt en man, Vigfus hette han. Griden går ut om {deadline}. Ta med {slayer} och mansboten, {prize}, till hans fränder i {site}, så får ni {pay}. De kommer att fråga om han led. Hör med liktvätterskan, för mig svarar hon inte.”"
      en: "At {inn}, {patron} sits down beside you, eyes lowered. “My child has killed a man. Vigfus, he was called. The truce runs out in {deadline}. Take {slayer} and the wergild, {prize}, to his kin at {site}, and you shall have {pay}. They will ask if he suffered. Try the corpse-washer, for she will not answer me.”"
    terms:
      sv: "Vad hände? ”Han red genom fåren. Ett slag, och på morgonen låg han död.” Varför vi? ”Ni är inte släkt med någon. Bär boten synlig, så är lagen.” Varifrån kommer den? ”{rival} vann på tärning och gav oss allt.” {rival} minns inte mot vem, säger sig ha mutat tvätterskan av omtanke och vägrar följa med. {patron} hör inte på anklagelser före resan och har ingen annan bot."
      en: "What happened? “He rode through the sheep. One blow, and in the morning he lay dead.” Why us? “You are nobody's kin. Carry the wergild openly, that is the law.” Where is it from? “{rival} won at dice and gave us all of it.” {rival} forgets against whom, claims to have bribed the washer out of kindness, and will not come along. {patron} hears no accusations before the journey, and has no other wergild."
    most_pay: 60
    hurry:
      by: site
      spare: 1
      text:
        sv: "Griden går ut om {deadline}, vid solnedgången. Till dess får ingen röra den som bär boten."
        en: "The truce runs out in {deadline}, at sunset. Until then nobody may touch those who bear the wergild."
      late:
        sv: "Förtruppen har ridit för att bränna {patron's} lada. Vid porten tar pojken vapnen i stället för att binda dem, och allt Inflytande i {site} har +3 Motstånd."
        en: "Outriders have left to burn {patron's} barn. At the gate the boy takes the weapons instead of tying them, and all Influence at {site} has +3 Motstånd."
    town:
      sight:
        sv: "På Storgården står vattenkar längs alla väggar. Vid badstugan sitter liktvätterskan i nya skor och ser bort när ni hälsar."
        en: "At Highfarm, tubs of water stand along every wall. By the bathhouse the corpse-washer sits in new shoes, and looks away when you greet her."
      trouble:
        sv: "{slayer} har dräpt en man av stor ätt. Tas inte boten emot brinner Storgården, och grannarna med den."
        en: "{slayer} has killed a man of great family. If the wergild is refused, Highfarm burns, and its neighbours with it."
    rumours:
      - text:
          sv: "Liktvätterskan har aldrig ägt skor förr."
          en: "The corpse-washer never owned shoes before."
        true: true
        note:
          sv: "Köpta för tigarpengar."
          en: "Bought with hush money."
      - text:
          sv: "{slayer} kan inte ens nacka en höna på ett hugg."
          en: "{slayer} cannot even kill a hen with one blow."
        true: true
        note:
          sv: "Slaget gav en bula."
          en: "The blow raised a lump."
      - text:
          sv: "{rival} var ute och vittjade mjärdar den natten, men kom hem utan fisk."
          en: "{rival} was out at the fish traps that night, but brought home no fish."
        true: true
        note:
          sv: "Mjärdarna ligger vid vadet."
          en: "The traps lie by the ford."
      - text:
          sv: "{rival} har flyttat sin kista ut till fäboden."
          en: "{rival} has moved {rival:his|her} chest out to the shieling."
        true: true
        note:
          sv: "Undan elden. Själv skyller {rival:han|hon} på mössen."
          en: "Away from the fire. {rival:He|She} blames the mice."
      - text:
          sv: "Främlingen var spejare åt en här."
          en: "The stranger was scouting for an army."
        true: false
        note:
          sv: "Han var på friarfärd."
          en: "He was on his way to woo."
      - text:
          sv: "Boten är trollgods och blir till löv på vägen."
          en: "The wergild is troll goods and will turn to leaves on the road."
        true: false
        note:
          sv: "Ingen här har sett {prize} förr, det är allt."
          en: "Nobody here has seen {prize} before, that is all."
    clues:
      town:
        name:
          sv: "Såret under skjortan"
          en: "The wound under the shirt"
        text:
          sv: "Liktvätterskan lovade bara att tiga för bygdens folk: ”Bulan hade inte dödat en katt. Han var stucken i ryggen, och ränseln var uppskuren. {rival} gav mig 5 silver för att sy tätt. För ungens skull, hette det.”"
          en: "The corpse-washer only promised not to tell the neighbours: “That lump would not have killed a cat. He was stabbed in the back, and his pack was slit. {rival} gave me 5 silver to sew close. For the child's sake, I was told.”"
        shows:
          sv: "Han dog av en kniv, och {rival} ville dölja det."
          en: "A knife killed him, and {rival} wanted it hidden."
      road:
        name:
          sv: "Friargåvan"
          en: "The courting gift"
        text:
          sv: "Bondmoran säger det före allt annat: ”Han sov hos oss på ditvägen. Han tog upp {prize} ur ränseln och frågade om jag trodde att flickan skulle bli glad.” {slayer} bleknar. ”Men det var ju {rival} som kom med boten.”"
          en: "The farmwife says it before all else: “He slept here on his way. He took {prize} from his pack and asked if I thought the girl would be pleased.” {slayer} turns pale. “But it was {rival} who brought us the wergild.”"
        shows:
          sv: "Boten är rövad från liket."
          en: "The wergild was robbed from the corpse."
      site:
        name:
          sv: "Kavlen utan namn"
          en: "The unsigned stick"
        text:
          sv: "En runkavle, hitsänd i svepningens snören och sedan undanlagd: ”Se noga på boten. Kom sedan om natten, så lyfter jag bommen. Skona fäboden och den som sover vid dörren.” {slayer} vet vem som sover där."
          en: "A rune stick, sent here in the cords of the shroud and then put aside: “Look well at the wergild. Then come by night, and I will lift the bar. Spare the shieling and the one who sleeps by the door.” {slayer} knows who sleeps there."
        shows:
          sv: "{rival} visste vad boten var och vill ha fejden."
          en: "{rival} knew what the wergild was, and wants the feud."
    scenes:
      farmwife:
        at: road
        name:
          sv: "Likrövare"
          en: "Corpse-robbers"
        text:
          sv: "En bondmora kommer ut med en skopa åt er. Hon får syn på {prize} och tappar skopan. Sedan ropar hon på sitt husfolk."
          en: "A farmwife comes out with a dipper for you. She catches sight of {prize} and drops it. Then she shouts for her household."
        secret:
          sv: "Hon tyckte om Vigfus och tar hjältarna för hans rövare. Husfolket slåss för att fånga, inte dräpa. Vill de vända hem påminner {slayer} om att griden löper."
          en: "She liked Vigfus and takes the heroes for his robbers. Her people fight to capture, not to kill. If they want to turn back, {slayer} reminds them that the truce is running."
        fight: true
        foes: [bonde, jagare]
        options:
          - text:
              sv: "Berätta hur ni fick boten"
              en: "Tell her how you came by the wergild"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "Hon ristar sitt vittnesmål på skopan. Den ger Fördel inför {leader}."
              en: "She cuts her testimony on the dipper. It gives Fördel before {leader}."
            failure:
              sv: "Ni får slåss, eller sitta inlåsta en dag tills hon har lugnat sig."
              en: "Fight, or sit locked up for a day until she has calmed down."
            days: 1
          - text:
              sv: "Åberopa griden och gå"
              en: "Claim the truce and walk on"
            success:
              sv: "Ingen rör er, men ryktet hinner före: +3 Motstånd på Inflytande vid porten till {site}."
              en: "Nobody touches you, but word runs ahead: +3 Motstånd on Influence at the gate of {site}."
      peace-bands:
        at: gate
        name:
          sv: "Fridsbanden"
          en: "The peace-bands"
        text:
          sv: "Vid porten ligger nydoppade facklor i travar. En pojke håller fram en näve röda band. ”Bind era vapen. Och dråparen går på knä härifrån.”"
          en: "Freshly dipped torches lie stacked at the gate. A boy holds out a fistful of red bands. “Tie your weapons. And the killer goes on from here kneeling.”"
        secret:
          sv: "Här känner bara {leader} igen {prize}. Ett bundet vapen tar en Stridsrunda att lösa."
          en: "Here only {leader} will recognise {prize}. A tied weapon takes a round to free."
        fight: true
        options:
          - text:
              sv: "Bind vapnen och kräv att få gå upprätt"
              en: "Tie your weapons and ask to walk upright"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "{band} låter er passera i alla rum."
              en: "{band} let you pass in every room."
            failure:
              sv: "Ni går på knä allihop: 2 Utmattning var. I varje rum med folk får ni förklara er."
              en: "You all go on your knees: 2 Utmattning each. In every room with people in it you must explain yourselves."
          - text:
              sv: "Smyg in bakvägen"
              en: "Creep in the back way"
            check: {who: each, roll: rorlighet, against: 6}
            success:
              sv: "Du kommer in osedd, men griden skyddar dig inte."
              en: "You get in unseen, but the truce does not cover you."
            failure:
              sv: "Du blir sedd. Böta 5 silver eller slåss."
              en: "You are seen. Pay a fine of 5 silver or fight."
      the-bar:
        at: return
        name:
          sv: "Bommen"
          en: "The bar"
        text:
          sv: "Första natten hemma vaknar ni på Storgården av att det drar kallt. Bommen står lutad mot väggen. I dörren står {rival}, fullt påklädd, och svänger en lykta."
          en: "On your first night back, a cold draught wakes you at Highfarm. The bar is leaning against the wall. In the doorway stands {rival}, fully dressed, swinging a lantern."
        secret:
          sv: "Trodde {leader} hjältarna väntar {band} där ute, tills {rival} har röjt sig själv. Togs {slayer} som bot kommer ingen. Annars kommer de med eld. Är {rival} redan fast återstår bara att övertyga {patron}. Får {band} mördaren, och {leader} lever, blir det slut 1."
          en: "If {leader} believed the heroes, {band} wait outside for {rival} to give {rival:himself|herself} away. If {slayer} was taken as payment, nobody comes. Otherwise they come with fire. If {rival} is already caught, it only remains to convince {patron}. If {band} get the murderer and {leader} lives, it is ending 1."
        fight: true
        options:
          - text:
              sv: "Väck {patron} och lägg fram vad ni vet"
              en: "Wake {patron} and lay out what you know"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "”Tjugo år vid dörren”, säger {rival}, så högt att det hörs ut. {patron} föser {rival:honom|henne} över tröskeln, och ingen fackla kastas."
              en: "“Twenty years by the door,” says {rival}, loud enough to carry. {patron} pushes {rival:him|her} over the threshold, and no torch is thrown."
            failure:
              sv: "{patron} ställer sig framför sitt syskon. Står någon där ute får ni slåss, eller släpa ut {rival} själva."
              en: "{patron} steps in front of {rival}. If anyone is outside, fight them or drag {rival:him|her} out yourselves."
          - text:
              sv: "Kasta er över bommen"
              en: "Dive for the bar"
            check: {who: one, roll: rorlighet, against: 6}
            success:
              sv: "Dörren slår igen med {rival} utanför."
              en: "The door slams with {rival} outside."
            failure:
              sv: "Lyktan går i halmen: alla tar 1 Skadetärning. {rival} flyr mot fäboden och kan hinnas upp där."
              en: "The lantern lands in the straw: everyone takes 1 damage die. {rival} flees to the shieling, and can be caught there."
    site:
      among: [deserted-farm, hill-fort]
      past:
        sv: "Ätten bodde här tills förra fejden tömde bänkarna. Sedan dess samlas den här bara för att hämnas. {leader} var barn den gången och minns hur få som kom hem."
        en: "The family lived here until the last feud emptied the benches. Since then it has gathered here only for vengeance. {leader} was a child that time, and remembers how few came home."
      traces:
        pegs:
          sv: "Trettio sköldpinnar i väggen. Under tjugosex är en dödsruna ristad."
          en: "Thirty shield pegs in the wall. A death rune is cut under twenty-six."
        height:
          sv: "Skåror visar hur ett barn har vuxit. De slutar i midjehöjd."
          en: "Notches show how a child grew. They stop at waist height."
        ale:
          sv: "En öltunna, märkt ”till segern”, orörd i fyrtio år."
          en: "An ale cask marked “for the victory”, untouched for forty years."
      band:
        penniless: true
        name:
          sv: "fränderna"
          en: "the kinsfolk"
        text:
          sv: "Kusiner och mågar, kallade från sitt arbete. Ingen vill vara den första som säger att han vill hem. Den som frågar vänligt om den döde får fri väg. I strid håller de ihop och vill hellre driva ut än dräpa."
          en: "Cousins and in-laws, called from their work. None wants to be the first to speak of going home. Anyone who asks kindly about the dead man is let by. In a fight they keep together, and would rather drive out than kill."
        followers: [bonde, bagskytt, hirdman]
        signs:
          map:
            sv: "Storgården ritad med kol, med ett streck för varje dörr."
            en: "Highfarm drawn in charcoal, with a stroke for every door."
          tar:
            sv: "En tjärgryta och en hög blånor."
            en: "A pot of tar and a heap of tow."
          helmet:
            sv: "En hjälm, stoppad med hö för att passa ett barn."
            en: "A helmet stuffed with hay to fit a child."
          wedding:
            sv: "Bröllopsbröd, bakat i förväg och nu utdelat som färdkost."
            en: "Wedding bread, baked ahead and now shared out as rations."
        doings:
          scythe:
            sv: "Skaftar om en lie till spjut."
            en: "Rehafting a scythe as a spear."
          verse:
            sv: "Diktar ett kväde om den döde och kommer inte på en enda bragd."
            en: "Making a poem about the dead man, and unable to think of one deed."
          days:
            sv: "Räknar på fingrarna hur länge korna klarar sig."
            en: "Counting on fingers how long the cows can manage."
          band:
            sv: "Knyter upp sitt fridsband och knyter det igen."
            en: "Untying a peace-band and tying it again."
      lair:
        name:
          sv: "Det tomma högsätet"
          en: "The empty high seat"
        shape: long
        things: [chair, hide]
        text:
          sv: "En bröllopsskjorta är uppspänd över högsätet, aldrig buren. På golvet framför ligger en oxhud utbredd. Någon sitter bredvid sätet och har suttit där länge."
          en: "A wedding shirt is stretched over the high seat, never worn. An ox hide is spread on the floor before it. Someone sits beside the seat, and has sat there a long time."
        key_words: {sv: "bröllopsskjorta, högsätet, oxhud", en: "wedding shirt, high seat, ox hide"}
        detail:
          sv: "{slayer} viskar seden: det som läggs på huden är bjudet som bot, och det som läggs i högsätet är återlämnat till den döde. Den som står på huden får tala till punkt."
          en: "{slayer} whispers the custom: what is laid on the hide is offered as wergild, and what is laid in the high seat is given back to the dead. Whoever stands on the hide must be heard out."
        cache:
          sv: "under högsätet"
          en: "under the high seat"
      suits:
        rooms: [fallen-roof, byre, whey-cellar, drying-kiln, pensioners-room, killing-lane, glass-breach,
          straw-garrison, water-measure, hostage-room, grain-pits, wall-offering, lifting-stones, stone-maze,
          sod-arch, dried-fish, antler-heap, tar-spill, healers-corner, cut-braids, yule-masks, ski-store,
          stretched-sail, peat-stacks, unlaunched-boat, bear-grave, drip-bowls, foxfire]
        traps: [rotten-planks, bone-rattle, scorn-pole, adder-nest, hanging-roof]
        mysteries: [oath-hand, board-game, wound-post, frozen-words, unfinished-weave, bucket]
        wonders: [snow-indoors, sleeping-swallows, small-aurora, wild-honey, herding-call, painted-reindeer]
    peace:
      sv: "Lämna tillbaka {prize} som den dödes egendom och namnge {rival}: Inflytande, Motstånd 9, eller 6 om två ledtrådar läggs fram. Med alla tre behövs inget slag. {leader} följer då efter hem för att ta mördaren på bar gärning. Misslyckas slaget, eller bjuds {prize} som bot, kräver {leader:han|hon} {slayer} som träl i sju år, och {slayer} säger ja. Vägrar hjältarna drivs de ut, och fejden börjar."
      en: "Give {prize} back as the dead man's own, and name {rival}: Influence, Motstånd 9, or 6 if two clues are laid out. With all three no roll is needed. {leader} then follows them home to catch the murderer in the act. If the roll fails, or {prize} is offered as wergild, {leader:he|she} demands {slayer} as a thrall for seven years, and {slayer} says yes. If the heroes refuse, they are driven out and the feud begins."
    endings:
      murderer:
        name:
          sv: "Mördaren utlämnas"
          en: "The murderer is handed over"
        text:
          sv: "{rival} förs bort bunden. {slayer} bötar ett får för bulan. {patron} betalar utan att se upp och låter bänken vid dörren stå tom. {leader} lägger till en halv lön."
          en: "{rival} is led away bound. {slayer} pays one sheep for the lump. {patron} pays without looking up, and leaves the bench by the door empty. {leader} adds half as much again."
        pay: 150
        loose_end:
          who: slayer
          text:
            sv: "{slayer} driver får till marknaden och har börjat äta igen. {slayer:Han|Hon} ger er 6 ransoner fårfiol och går i god för er här: Fördel på nästa Inflytande."
            en: "{slayer} is driving sheep to market and has begun to eat again. {slayer:He|She} gives you 6 rations of cured mutton and vouches for you here: Fördel on your next Influence."
      thrall:
        name:
          sv: "{slayer} blir boten"
          en: "{slayer} becomes the wergild"
        text:
          sv: "Freden håller. {slayer} mal korn i sju år åt den dödes ätt. Går {rival} fri flyttar {rival:han|hon} upp i den tomma sängen, och {patron} börjar må illa efter maten."
          en: "The peace holds. {slayer} grinds corn for the dead man's kin for seven years. If still free, {rival} moves into the empty bed, and {patron} begins to feel ill after meals."
        loose_end:
          who: slayer
          text:
            sv: "{slayer} bär vatten åt sitt husbondfolk, med trälring om halsen, och frågar om det verkligen var slaget som dödade. För 40 silver är {slayer:han|hon} fri och följer er som vägvisare resan ut."
            en: "{slayer} is carrying water in a thrall's collar, and asks whether it really was the blow that killed. For 40 silver {slayer:he|she} is free, and guides you for the rest of the journey."
      feud:
        name:
          sv: "Fejden bryter ut, eller {leader} dör"
          en: "The feud breaks out, or {leader} dies"
        text:
          sv: "Storgården brinner, den natten eller en senare. Elva dör innan någon bjuder grid igen. Lever {rival} plöjer {rival:han|hon} ner askan och får god skörd."
          en: "Highfarm burns, that night or a later one. Eleven die before anyone offers truce again. If alive, {rival} ploughs in the ashes and has a good harvest."
        pay: 0
    loose_end:
      who: patron
      text:
        sv: "Det kommer bud från {patron} i {town}. Flickan som den döde skulle fria till bor här och väntar ännu, för ingen har tänkt på att säga det. Den som går till henne får 10 silver och sover illa: −1 Trevnad."
        en: "Word comes from {patron} of {town}. The girl whom the dead man meant to woo lives here and is still waiting, for nobody has thought to tell her. Whoever goes to her gets 10 silver and sleeps badly: −1 Trevnad."
