traps:
  rotten-planks:
    name: {sv: Murkna plankor, en: Rotten planks}
    level: 1
    text:
      sv: Någon har lagt plankor över ett tre meter djupt hål, och jord har lagt sig över plankorna. De bär en råtta.
      en: Someone laid planks over a hole three metres deep, and earth has settled over the planks. They will bear a rat.
    sign:
      sv: Små bleka svampar växer i raka rader på golvet.
      en: Small pale mushrooms grow in straight rows on the floor.
    find:
      roll: vaksamhet
      against: 6
      text:
        sv: Golvet låter ihåligt, och grus sipprar ned mellan raderna.
        en: The floor sounds hollow, and grit trickles down between the rows.
    disarm:
      roll: dyrka-och-desarmera
      against: 3
      text:
        sv: Lirka fram den enda friska bjälken och lägg den till spång.
        en: Work the one sound beam free and lay it as a footbridge.
    avoid:
      roll: rorlighet
      against: 6
      text:
        sv: "VML: 2 Skadetärningar, och ett Slitageslag för något du bär. ML: 2 Skadetärningar. DL: du hänger i kanten och tar 1 Utmattning. L eller bättre: du hinner över."
        en: "VML: 2 damage dice, and roll for Slitage on something you carry. ML: 2 damage dice. DL: you hang from the edge and take 1 Utmattning. L or better: you get across."

  bad-air:
    name: {sv: Död luft, en: Dead air}
    level: 1
    text:
      sv: Golvet sänker sig, och i svackan står luft som inte går att leva på. Den som böjer sig ned blir sömnig.
      en: The floor dips, and in the hollow lies air that will not support life. Anyone who bends down grows sleepy.
    sign:
      sv: En räv ligger död på golvet, utan ett sår och utan flugor.
      en: A fox lies dead on the floor, with no wound and no flies.
    find:
      roll: vaksamhet
      against: 6
      text:
        sv: En låga som sänks till knähöjd slocknar.
        en: A flame lowered to knee height goes out.
    disarm:
      roll: dyrka-och-desarmera
      against: 3
      text:
        sv: Peta upp det igensatta draghålet vid golvet och vänta en kvart.
        en: Poke open the blocked vent at floor level and wait a quarter of an hour.
    avoid:
      roll: rorlighet
      against: 3
      text:
        sv: "VML: du segnar ned och tar 1T6 Utmattning per runda tills någon drar ut dig. ML: 1T6 Utmattning. DL: 1 Utmattning. L eller bättre: du raglar ut i tid."
        en: "VML: you sink down and take 1d6 Utmattning a round until someone drags you out. ML: 1d6 Utmattning. DL: 1 Utmattning. L or better: you stagger out in time."

  spring-bow:
    name: {sv: Självskott, en: Spring bow}
    level: 1
    text:
      sv: En tagellina utlöser en älgbåge som är fastkilad i väggen. Den är riktad efter en älgs hjärta, alltså mot ditt ansikte.
      en: A horsehair line looses an elk bow wedged in the wall. It is aimed for an elk's heart, which means your face.
    sign:
      sv: Ena väggen har en klunga små, djupa hål i ögonhöjd.
      en: One wall has a cluster of small, deep holes at eye level.
    find:
      roll: vaksamhet
      against: 6
      text:
        sv: En rad vattendroppar hänger i tomma luften. De sitter på linan.
        en: A row of water drops hangs in mid-air. They are on the line.
    disarm:
      roll: dyrka-och-desarmera
      against: 6
      text:
        sv: Lyft av pilen innan du skär linan. Bågen duger som en Kass pilbåge.
        en: Lift off the arrow before you cut the line. The bow will serve as a Kass bow.
    avoid:
      roll: rorlighet
      against: 6
      text:
        sv: "VML: 2 Skadetärningar. ML: 1 Skadetärning. DL: du kastar dig ned och är Liggande. L eller bättre: pilen går förbi."
        en: "VML: 2 damage dice. ML: 1 damage die. DL: you throw yourself down and are Prone. L or better: the arrow goes past."

  bone-rattle:
    name: {sv: Benskramlan, en: The bone rattle}
    level: 1
    text:
      sv: En lös trampsten rycker i en sena, och trettio skulderblad av får börjar slå mot varandra under taket.
      en: A loose stone underfoot jerks a sinew, and thirty sheep's shoulder blades start clashing under the roof.
    sign:
      sv: Något klickar svagt ovanför er när det drar.
      en: Something clicks faintly above you in the draught.
    find:
      roll: vaksamhet
      against: 6
      text:
        sv: En enda sten saknar damm, och en sena går från den uppför väggen.
        en: A single stone is free of dust, and a sinew runs from it up the wall.
    disarm:
      roll: dyrka-och-desarmera
      against: 3
      text:
        sv: Kila fast stenen och linda en kappa om benen.
        en: Wedge the stone and wrap a cloak round the bones.
    avoid:
      roll: rorlighet
      against: 6
      text:
        sv: "VML: allt som bor här är varnat, och ni är Överraskade i nästa strid. ML: de i närmaste rum är varnade. DL eller bättre: du fångar senan i tid."
        en: "VML: everything that lives here is warned, and you are Surprised in the next fight. ML: those in the nearest room are warned. DL or better: you catch the sinew in time."

  glazed-slope:
    name: {sv: Svallis, en: Sheet ice}
    level: 1
    text:
      sv: Sippervatten har frusit över ett sluttande golv och tinar inte ens om sommaren. Nedanför väntar vass sten.
      en: Seeping water has frozen over a sloping floor, and does not thaw even in summer. Sharp stones wait at the bottom.
    sign:
      sv: Det drar kallt om anklarna, och ert ljus glimmar i golvet längre fram.
      en: There is a cold draught round your ankles, and your light glints on the floor ahead.
    find:
      roll: vaksamhet
      against: 3
      text:
        sv: Dammet ligger på blankis. Två långa klösmärken leder nedåt.
        en: The dust is lying on sheer ice. Two long sets of scratches lead downwards.
    disarm:
      roll: dyrka-och-desarmera
      against: 3
      text:
        sv: Hacka fotsteg längs väggen och strö aska i dem.
        en: Chip footholds along the wall and strew them with ash.
    avoid:
      roll: rorlighet
      against: 6
      text:
        sv: "VML: 2 Skadetärningar, och ditt ljus slocknar. ML: 1 Skadetärning. DL: du kanar ned Liggande men oskadd. L eller bättre: du håller dig på fötter."
        en: "VML: 2 damage dice, and your light goes out. ML: 1 damage die. DL: you slide down Prone but unhurt. L or better: you keep your feet."

  wolf-trap:
    name: {sv: Vargsaxen, en: The wolf trap}
    level: 1
    text:
      sv: En rostig sax ligger gillrad under skräpet, just där man sätter foten efter att ha klivit över en stock.
      en: A rusty trap lies set under the litter, just where the foot lands after stepping over a log.
    sign:
      sv: En stock ligger tvärs över vägen, och i väggen bredvid sitter en märla.
      en: A log lies across the way, and there is a staple in the wall beside it.
    find:
      roll: vaksamhet
      against: 6
      text:
        sv: Från märlan går en kedja in under skräpet.
        en: A chain runs from the staple in under the litter.
    disarm:
      roll: dyrka-och-desarmera
      against: 3
      text:
        sv: Tryck ned fjädern och sätt i sprinten. Saxen väger 2 Bök och är värd 5 silver.
        en: Press the spring down and put the pin in. The trap weighs 2 Bök and is worth 5 silver.
    avoid:
      roll: rorlighet
      against: 6
      text:
        sv: "VML: 2 Skadetärningar, och du är Långsam tills du har sovit. ML: 1 Skadetärning. DL: saxen tar bara skon. L eller bättre: den slår igen om luft."
        en: "VML: 2 damage dice, and you are Slow until you have slept. ML: 1 damage die. DL: the trap gets only your shoe. L or better: it snaps on air."

  sleep-thorn:
    name: {sv: Sömntörnet, en: The sleep thorn}
    level: 1
    text:
      sv: En runristad törntagg sitter i det enda bra handtaget vid ett högt steg. Den som sticker sig blir tung av sömn.
      en: A rune-cut thorn is set in the only good handhold at a high step. Whoever is pricked grows heavy with sleep.
    sign:
      sv: En mus ligger mitt på golvet och sover under ett lager damm.
      en: A mouse lies in the middle of the floor, asleep under a layer of dust.
    find:
      roll: fornimma
      against: 3
      text:
        sv: Du gäspar varje gång handen närmar sig samma ställe.
        en: You yawn each time your hand nears the same spot.
    disarm:
      roll: dyrka-och-desarmera
      against: 6
      text:
        sv: Dra ut taggen med en tygbit. Den duger som en dos Kasst sövande gift.
        en: Draw the thorn with a scrap of cloth. It will serve as one dose of Kass sleeping poison.
    avoid:
      roll: fornimma
      against: 6
      text:
        sv: "VML: du sover i en timme, vad de andra än gör, och tar 3 Utmattning. ML: 3 Utmattning. DL: 1 Utmattning. L eller bättre: du förstår att tröttheten inte är din."
        en: "VML: you sleep for an hour, whatever anyone does, and take 3 Utmattning. ML: 3 Utmattning. DL: 1 Utmattning. L or better: you realise that the tiredness is not yours."

  deadfall:
    name: {sv: Björnflaken, en: The deadfall}
    level: 2
    text:
      sv: En flake av stockar, lastad med sten, vilar på en enda pinne. Pinnen står där gången är som trängst.
      en: A raft of logs, loaded with stones, rests on a single stick. The stick stands where the way is narrowest.
    sign:
      sv: Taket är plötsligt lägre och av timmer, och på golvet ligger en alldeles platt hjälm.
      en: The roof is suddenly lower and made of timber, and on the floor lies a perfectly flat helmet.
    find:
      roll: vaksamhet
      against: 9
      text:
        sv: Stöttan är skarvad av tre stickor, som ett giller.
        en: The prop is three sticks notched together, like a trigger.
    disarm:
      roll: dyrka-och-desarmera
      against: 6
      text:
        sv: Palla upp flaken med sten utan att snudda vid pinnen.
        en: Pack stones under the raft without brushing the stick.
    avoid:
      roll: rorlighet
      against: 6
      text:
        sv: "VML: 3 Skadetärningar, och du ligger fast tills två andra lyfter. ML: 2 Skadetärningar. DL: ett Slitageslag för något i packningen. L eller bättre: du kommer undan."
        en: "VML: 3 damage dice, and you are pinned until two others lift. ML: 2 damage dice. DL: roll for Slitage on something in your pack. L or better: you get clear."

  rising-water:
    name: {sv: Vattnet stiger, en: Rising water}
    level: 2
    text:
      sv: En murken lucka håller tillbaka många års vatten. Den som tar stöd mot dess slå fyller den låga gången till taket i tre rundor. Alla i gången slår.
      en: A rotten hatch holds back many years of water. Leaning on its bar fills the low passage to the roof for three rounds. Everyone in the passage rolls.
    sign:
      sv: Det sitter torkat slam i taket.
      en: There is dried silt on the roof.
    find:
      roll: vaksamhet
      against: 9
      text:
        sv: Det som ser ut som en ledstång är en slå, och träet bakom den buktar och svettas.
        en: What looks like a handrail is a bar, and the wood behind it bulges and sweats.
    disarm:
      roll: dyrka-och-desarmera
      against: 6
      text:
        sv: Lossa den nedersta tappen och låt vattnet rinna undan i en halvtimme.
        en: Ease out the lowest peg and let the water drain for half an hour.
    avoid:
      roll: rorlighet
      against: 6
      text:
        sv: "VML: 2T6 Utmattning, och du tappar det du håller i. ML: 1T6 Utmattning. DL: 1 Utmattning. L eller bättre: du hittar en luftficka. Alla lågor slocknar."
        en: "VML: 2d6 Utmattning, and you lose what you are holding. ML: 1d6 Utmattning. DL: 1 Utmattning. L or better: you find an air pocket. All flames go out."

  scorn-pole:
    name: {sv: Nidstången, en: The scorn pole}
    level: 2
    text:
      sv: En hästskalle på en stång förbannar den förste som möter dess blick. Den var menad åt någon annan, men namnet har vittrat bort.
      en: A horse's skull on a pole curses the first to meet its gaze. It was meant for someone else, but the name has weathered away.
    sign:
      sv: Något långt och vitt skymtar i huvudhöjd. Alla gamla fotspår går baklänges förbi det.
      en: Something long and white can be glimpsed at head height. All the old footprints pass it backwards.
    find:
      roll: fornimma
      against: 6
      text:
        sv: Hatet kommer ur ögonhålorna, i en stråle smal som en spång.
        en: The hatred comes from the eye sockets, in a beam as narrow as a plank.
    disarm:
      roll: dyrka-och-desarmera
      against: 6
      text:
        sv: Gå fram bakifrån och vrid skallen mot väggen utan att den faller.
        en: Come up from behind and turn the skull to the wall without letting it fall.
    avoid:
      roll: fornimma
      against: 6
      text:
        sv: "VML: ingen natt ger dig mer än Trevnad 2 förrän stången är bränd. ML: detsamma i tre nätter. DL: −1 Trevnad i natt. L eller bättre: du slår ned blicken i tid."
        en: "VML: no night gives you more than Trevnad 2 until the pole is burnt. ML: the same for three nights. DL: −1 Trevnad tonight. L or better: you lower your eyes in time."

  corpse-mould:
    name: {sv: Likmögel, en: Corpse mould}
    level: 2
    text:
      sv: Ett grått ludd täcker några hudar som hänger i vägen. Vid minsta beröring ryker det. Alla i samma Hx slår.
      en: A grey fur of mould covers some hides that hang in the way. At the least touch it smokes. Everyone in the same Hx rolls.
    sign:
      sv: Det luktar sött, som av nybakat, och kliar i halsen.
      en: There is a sweet smell, like fresh baking, and your throats itch.
    find:
      roll: vaksamhet
      against: 9
      text:
        sv: Pälsen på hudarna är inte päls. Under dem ligger någon som är lika luden.
        en: The fur on the hides is not fur. Beneath them lies someone just as furry.
    disarm:
      roll: dyrka-och-desarmera
      against: 6
      text:
        sv: Fukta hudarna och haka ned dem, en i taget.
        en: Dampen the hides and unhook them, one at a time.
    avoid:
      roll: rorlighet
      against: 6
      text:
        sv: "VML: du blir sjuk och tar 1 Skada per dygn tills en natt med Trevnad 6 bryter febern. ML: 1T6 Utmattning av hostan. DL: 1T3 av dina ransoner möglar. L eller bättre: du hinner ur molnet."
        en: "VML: you fall ill and take 1 Skada a day until a night at Trevnad 6 breaks the fever. ML: 1d6 Utmattning from coughing. DL: 1d3 of your rations go mouldy. L or better: you get out of the cloud."

  adder-nest:
    name: {sv: Ormgropen, en: The adders' den}
    level: 2
    text:
      sv: Hundra huggormar ligger i dvala under en flat sten som vippar. Den som trampar på den sjunker ned till knät bland dem.
      en: A hundred adders lie torpid under a flat stone that tips. Whoever treads on it sinks in among them to the knee.
    sign:
      sv: Tunna, torra skinn ligger längs väggen, och det luktar surt och fränt.
      en: Thin, dry skins lie along the wall, and there is a sour, musky smell.
    find:
      roll: vaksamhet
      against: 9
      text:
        sv: Slingrande spår går in under samma sten från alla håll.
        en: Winding tracks lead in under the same stone from every side.
    disarm:
      roll: dyrka-och-desarmera
      against: 6
      text:
        sv: Kila fast stenen utan att värma springan med hand eller låga.
        en: Wedge the stone without warming the gap with hand or flame.
    avoid:
      roll: rorlighet
      against: 6
      text:
        sv: "VML: 2T6 Skada av gift, 1 i timmen. ML: 1T6 Skada av gift, 1 i timmen. DL: betten tar i skon. L eller bättre: du känner stenen ge vika och kliver av."
        en: "VML: 2d6 Skada from poison, 1 an hour. ML: 1d6 Skada from poison, 1 an hour. DL: the bites go into your shoe. L or better: you feel the stone give, and step off."

  hanging-roof:
    name: {sv: Löst tak, en: Hanging roof}
    level: 3
    text:
      sv: Taket hålls uppe av en enda sned stolpe, som man måste tränga sig förbi. Faller den slår alla i samma Hx, och vägen tar en timme att gräva fri.
      en: The roof is held up by one leaning post, which you have to squeeze past. If it falls, everyone in the same Hx rolls, and the way takes an hour to dig clear.
    sign:
      sv: Fin sand rinner ned i små käglor på golvet, fortare när ni talar.
      en: Fine sand runs down into little cones on the floor, faster when you speak.
    find:
      roll: vaksamhet
      against: 9
      text:
        sv: Stolpen är knäckt på baksidan och knäpper svagt.
        en: The post is cracked at the back, and ticks faintly.
    disarm:
      roll: dyrka-och-desarmera
      against: 9
      text:
        sv: Kila in en ny stötta utan ett enda slag. Det går åt ett spjut eller en stav.
        en: Wedge in a new prop without a single blow. It uses up a spear or a staff.
    avoid:
      roll: rorlighet
      against: 9
      text:
        sv: "VML: 4 Skadetärningar, och du ligger begravd och tar 1 Utmattning per runda i 1T6 rundor. ML: 3 Skadetärningar. DL: 1 Skadetärning. L eller bättre: du väljer vilken sida av raset du hamnar på."
        en: "VML: 4 damage dice, and you lie buried, taking 1 Utmattning a round for 1d6 rounds. ML: 3 damage dice. DL: 1 damage die. L or better: you choose which side of the fall you end up on."

  marsh-breath:
    name: {sv: Brandluft, en: Firedamp}
    level: 3
    text:
      sv: Ångor från något som ruttnar under golvet har samlats under taket. En öppen låga tänder dem, och alla i rummet slår.
      en: Fumes from something rotting under the floor have gathered beneath the roof. A naked flame sets them off, and everyone in the room rolls.
    sign:
      sv: En pöl bubblar fast den är kall, och er låga får en hög, blå spets.
      en: A puddle bubbles although it is cold, and your flame grows a tall blue tip.
    find:
      roll: vaksamhet
      against: 9
      text:
        sv: Taket är svartbränt, men nedanför midjehöjd är allt orört.
        en: The roof is scorched black, but below waist height nothing is touched.
    disarm:
      roll: dyrka-och-desarmera
      against: 9
      text:
        sv: Släck allt ljus, treva fram till den igenmurade gluggen och öppna den utan att slå en gnista.
        en: Put out every light, feel your way to the walled-up vent and open it without striking a spark.
    avoid:
      roll: rorlighet
      against: 9
      text:
        sv: "VML: 4 Skadetärningar och ett Slitageslag för din rustning. ML: 3 Skadetärningar. DL: 1 Skadetärning. L eller bättre: du ligger platt när elden går över."
        en: "VML: 4 damage dice, and roll for Slitage on your armour. ML: 3 damage dice. DL: 1 damage die. L or better: you are lying flat when the fire goes over."

  war-fetter:
    name: {sv: Härfjättern, en: The war fetter}
    level: 3
    text:
      sv: Ett band av kvinnohår med nio knutar är spänt över golvet. Den som bryter det märker inget förrän i nästa strid, då lemmarna vägrar.
      en: A band of woman's hair with nine knots is stretched across the floor. Whoever breaks it notices nothing until the next fight, when their limbs refuse.
    sign:
      sv: En död krigare ligger längre fram, huggen framifrån, med svärdet kvar i skidan.
      en: A dead warrior lies further on, cut down from the front, with his sword still sheathed.
    find:
      roll: fornimma
      against: 9
      text:
        sv: Fötterna domnar ett steg före bandet.
        en: Your feet go numb one step short of the band.
    disarm:
      roll: dyrka-och-desarmera
      against: 9
      text:
        sv: Lös upp knutarna, den sist knutna först.
        en: Undo the knots, the last tied first.
    avoid:
      roll: fornimma
      against: 9
      text:
        sv: "VML: i nästa strid har du 1 Handlingspoäng mindre per runda och är Långsam. ML: detsamma i de två första rundorna. DL: du är Överraskad i nästa strid. L eller bättre: du skakar av dig fjättern."
        en: "VML: in the next fight you have 1 action point fewer each round and are Slow. ML: the same for the first two rounds. DL: you are Surprised in the next fight. L or better: you shake the fetter off."

  mound-fire:
    name: {sv: Högelden, en: The mound fire}
    level: 4
    text:
      sv: En ring av runor i golvet slår upp i kall, blå eld kring den som bär silver över den. Elden bränner kött men inte kläder.
      en: A ring of runes in the floor flares into cold blue fire round anyone who carries silver across it. The fire burns flesh but not clothes.
    sign:
      sv: En hel dräkt ligger på golvet, snörd och knäppt, med aska i. Pungen är full (12 silver).
      en: A full set of clothes lies on the floor, laced and fastened, with ash inside. The purse is full (12 silver).
    find:
      roll: fornimma
      against: 9
      text:
        sv: Silvret ni bär blir iskallt och drar mot en ring under dammet.
        en: The silver you carry turns ice-cold and pulls towards a ring under the dust.
    disarm:
      roll: dyrka-och-desarmera
      against: 12
      text:
        sv: Skrapa bort runan för fä utan att röra grannarna. Annars går det bra att passera utan silver.
        en: Scrape away the rune for wealth without touching its neighbours. Otherwise, it is safe to cross without silver.
    avoid:
      roll: rorlighet
      against: 12
      text:
        sv: "VML: 5 Skadetärningar. ML: 4 Skadetärningar. DL: 2 Skadetärningar. L eller bättre: du hinner ut. Rustning skyddar inte, men den som slänger allt sitt silver i elden tar hälften."
        en: "VML: 5 damage dice. ML: 4 damage dice. DL: 2 damage dice. L or better: you get out. Armour does not help, but throwing all your silver into the fire halves the harm."

  clashing-stones:
    name: {sv: Stenkäften, en: The stone jaws}
    level: 4
    text:
      sv: Två hällar, resta av jättar, lutar isär på var sin sida om vägen. Tröskeln mellan dem är spärren, och när den trycks ned slår de ihop.
      en: Two slabs, raised by giants, lean apart on either side of the way. The threshold between them is the catch, and when it is pressed down they slam together.
    sign:
      sv: Två hällar har samma bruna fläck, spegelvänd.
      en: Two slabs bear the same brown stain, mirrored.
    find:
      roll: vaksamhet
      against: 12
      text:
        sv: Tröskeln ligger en fingersbredd över golvet, och hällarna står i nötta skålar.
        en: The threshold sits a finger's breadth above the floor, and the slabs stand in worn sockets.
    disarm:
      roll: dyrka-och-desarmera
      against: 12
      text:
        sv: Driv in järn under tröskelns båda ändar samtidigt. Det kostar två knivar.
        en: Drive iron in under both ends of the threshold at once. It costs two knives.
    avoid:
      roll: rorlighet
      against: 9
      text:
        sv: "VML: 6 Skadetärningar. ML: 4 Skadetärningar. DL: 1 Skadetärning, och skölden eller något i packningen blir Obrukbart. L eller bättre: du är igenom. Hällarna glider isär efter en timme."
        en: "VML: 6 damage dice. ML: 4 damage dice. DL: 1 damage die, and your shield or something in your pack becomes Obrukbar. L or better: you are through. The slabs slide apart after an hour."

  norns-thread:
    name: {sv: Livstråden, en: The life thread}
    level: 5
    text:
      sv: En grå ulltråd är spänd i brösthöjd. I samma stund som någon rör den är det dennes livstråd, och den är mycket skör.
      en: A grey woollen thread is stretched at chest height. The moment someone touches it, it is the thread of their life, and it is very frail.
    sign:
      sv: Avslitna trådändar hänger från väggarna. Under varje ligger en åldring i en ung människas kläder.
      en: Broken ends of thread hang from the walls. Under each lies someone very old in a young person's clothes.
    find:
      roll: fornimma
      against: 12
      text:
        sv: En tråd är hel, och den darrar i takt med ditt hjärta.
        en: One thread is whole, and it quivers in time with your heart.
    disarm:
      roll: dyrka-och-desarmera
      against: 15
      text:
        sv: Haka loss tråden med något som aldrig har levat och nysta upp den utan att den sträcks.
        en: Unhook the thread with something that has never lived, and wind it up without pulling it taut.
    avoid:
      roll: fornimma
      against: 12
      text:
        sv: "VML: du åldras tjugo år, tar 3T6 Skada och mister 1 Smidighet för gott. ML: tio år och 2T6 Skada. DL: en vit hårslinga och 1T6 Utmattning. L eller bättre: du stannar med tråden spänd över bröstet och kan backa."
        en: "VML: you age twenty years, take 3d6 Skada and lose 1 Smidighet for good. ML: ten years and 2d6 Skada. DL: a white lock of hair and 1d6 Utmattning. L or better: you stop with the thread taut across your chest, and can back away."
