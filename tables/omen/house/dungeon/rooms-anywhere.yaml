rooms:
  holmgang-hide:
    name: {sv: Holmgångshuden, en: The duelling hide}
    shape: medium
    things: [hide]
    text:
      sv: En oxhud är fastpinnad i golvet, med sex kluvna sköldar omkring. Det finns två mörka fläckar på den, lika stora.
      en: An ox hide is pegged to the floor, with six split shields around it. There are two dark stains on it, of equal size.
    key_words: {sv: "oxhud, sköldar", en: "ox hide, shields"}
    detail:
      sv: "Information, Motstånd 3: den som utmanas på huden och vägrar är niding. En fiende som kan tala går med på envig här om ni klarar Inflytande, Motstånd 6. Den som först kliver av huden har förlorat."
      en: "Information, Motstånd 3: anyone challenged on the hide who refuses is a nithing. An enemy that can speak agrees to single combat here if you pass Influence, Motstånd 6. The first to step off the hide has lost."
    cache:
      sv: under hudens bakre hörn
      en: under the hind corner of the hide

  stone-maze:
    name: {sv: Trojeborgen, en: The stone maze}
    shape: round
    things: [circle]
    text:
      sv: Knytnävsstora stenar är lagda i en slingrande bana över hela golvet. Stigen mellan dem är hårt trampad, men bara inåt.
      en: Fist-sized stones are laid in a winding path across the whole floor. The track between them is trodden hard, but only inwards.
    key_words: {sv: "stenar, slingrande bana", en: "stones, winding path"}
    detail:
      sv: "Den som går hela banan (tio minuter) och hoppar ut från mitten (Rörlighet, Motstånd 3) lämnar sin otur där: stryk 1 Komplikationspoäng. Den som misslyckas får med sig någon annans, och SL får 1."
      en: "Walk the whole path (ten minutes) and leap out from the centre (Mobility, Motstånd 3), and you leave your ill luck there: strike off 1 Komplikation point. Fail, and you pick up someone else's, and the GM gets 1."
    cache:
      sv: under stenen i banans mitt
      en: under the stone at the centre

  lifting-stones:
    name: {sv: Lyftstenarna, en: The lifting stones}
    shape: medium
    things: [block, boulder, boulder, boulder]
    text:
      sv: Tre runda stenar ligger framför en midjehög kubbe. På den minsta står det ”Stackare”, på den mellersta ”Halvkarl” och på den största ingenting.
      en: Three round stones lie before a waist-high block. The smallest is marked “Weakling”, the middle one “Half a Man”, and the largest not at all.
    key_words: {sv: "Tre runda stenar, kubbe", en: "Three round stones, block"}
    detail:
      sv: "Stenarna kräver Kamp 3, 5 och 7, och varje försök kostar 1 Utmattning. Den som får upp den största får 3 Kampglöd i nästa strid och kan läsa på undersidan: ”Lägg tillbaka den.”"
      en: "The stones need Kamp 3, 5 and 7, and each attempt costs 1 Utmattning. Whoever raises the largest has 3 Kampglöd in the next fight and can read its underside: “Put it back.”"
    cache:
      sv: i gropen under den största stenen
      en: in the hollow under the largest stone

  foxfire:
    name: {sv: Lysveden, en: The foxfire}
    shape: cave
    things: [heap]
    text:
      sv: Murket virke ligger i en hög och lyser blekgrönt. Skenet räcker för att ni ska se varandras tänder.
      en: Rotten timber lies in a heap, glowing pale green. The light is enough for you to see each other's teeth.
    key_words: {sv: "Murket virke", en: "Rotten timber"}
    detail:
      sv: Här är det dunkelt utan fackla. Ett stycke som hålls fuktigt lyser upp en armslängd i tre dygn och röjer inte bäraren. Vaksamhet, Motstånd 6, hittar en rad lysande flisor som någon har lagt ut till en pil. Den pekar mot närmaste väg ut.
      en: It is dim here without a torch. A piece kept damp lights an arm's length for three days and does not give its bearer away. Alertness, Motstånd 6, finds a row of glowing chips that someone has laid as an arrow. It points to the nearest way out.
    cache:
      sv: under den enda stock som inte lyser
      en: under the only log that does not glow

  outlaws-tally:
    name: {sv: Den fredlöses räkning, en: The outlaw's tally}
    shape: small
    things: [straw]
    text:
      sv: En bädd av granris ligger i ett hörn, och väggen ovanför är full av sotstreck. De är ordnade i tre stora rutor, och i den sista fattas fyra streck.
      en: A bed of spruce twigs lies in a corner, and the wall above is covered in soot strokes. They fill three large squares, and the last is four strokes short.
    key_words: {sv: "bädd av granris, sotstreck", en: "bed of spruce twigs, soot strokes"}
    detail:
      sv: "Information, Motstånd 3: efter tre år hade den fredlöse fått gå hem. Den som drar de fyra sista strecken sover gott här, med Trevnad 5. Annars är den 2, och någon räknar högt hela natten."
      en: "Information, Motstånd 3: after three years the outlaw could have gone home. Whoever draws the last four strokes sleeps well here, with Trevnad 5. Otherwise it is 2, and someone counts aloud all night."
    cache:
      sv: under granrisets huvudända
      en: under the head of the twig bed

  unlaunched-boat:
    name: {sv: Båten som blev för stor, en: The boat that grew too big}
    shape: large
    things: [boat]
    text:
      sv: En sexåring står färdigbyggd på stapel, tjärad och grann. Den är alldeles för bred för att någonsin komma härifrån.
      en: A six-oared boat stands finished on the stocks, tarred and handsome. It is far too broad ever to leave this place.
    key_words: {sv: "sexåring, stapel", en: "six-oared boat, stocks"}
    detail:
      sv: "Slås stöttorna undan (Närstridsanfall, Motstånd 6) välter den: 2 Skadetärningar åt dem som står intill, och därunder kan fyra gömma sig. Årorna duger som stavar. I fören sitter en yxa inhuggen så hårt att den inte går att rubba."
      en: "Knock the shores away (Melee attack, Motstånd 6) and it rolls over: 2 damage dice to those beside it, and four can hide beneath. The oars will serve as staves. An axe has been driven into the prow too hard to shift."
    cache:
      sv: i mastfotens hål
      en: in the socket of the mast step

  ash-floor:
    name: {sv: Den siktade askan, en: The sifted ash}
    shape: medium
    text:
      sv: Någon har siktat ett jämnt lager aska över golvet för att se vad som går här om natten. Sållet och en pall står kvar i ett hörn.
      en: Someone has sifted an even layer of ash over the floor to see what walks here at night. The sieve and a stool still stand in a corner.
    key_words: {sv: "aska, Sållet", en: "ash, sieve"}
    detail:
      sv: Följa spår, Motstånd 3, visar hur många som har gått här det senaste dygnet och på hur många ben. Era egna spår syns lika bra, om ni inte lägger tio minuter på att sikta över dem.
      en: Tracking, Motstånd 3, shows how many have walked here in the past day, and on how many legs. Your own tracks show just as well, unless you spend ten minutes sifting over them.
    cache:
      sv: under den fläck som alla spår går runt
      en: under the patch that every track avoids

  sod-arch:
    name: {sv: Jordbandet, en: The turf arch}
    shape: small
    text:
      sv: En lång grästorv har burits hit och rests till en båge på ett spjutskaft. Jorden under den är mörk och knådad av två par knän.
      en: A long strip of turf has been carried here and raised into an arch on a spear shaft. The earth beneath is dark, and kneaded by two pairs of knees.
    key_words: {sv: "grästorv, spjutskaft", en: "strip of turf, spear shaft"}
    detail:
      sv: "Information, Motstånd 0: så svärs fostbrödralag. Två som kryper under och blandar blod (1 Skada var) får en gång ta en träff i den andres ställe, i samma Hx. Sedan faller torven."
      en: "Information, Motstånd 0: this is how sworn kinship is made. Two who crawl under and mix their blood (1 Skada each) may once take a hit in the other's place, in the same Hx. Then the turf falls."
    cache:
      sv: inrullat i torvens ena ände
      en: rolled up in one end of the turf

  dried-fish:
    name: {sv: Torrfisken, en: The stockfish}
    shape: long
    things: [rack, rack, rack]
    text:
      sv: Torkad fisk hänger i täta rader från stänger, ända ner till brösthöjd. Den klapprar som trä när ni rör vid den.
      en: Dried fish hang from poles in close rows, right down to chest height. They clack like wood when you touch them.
    key_words: {sv: "Torkad fisk", en: "Dried fish"}
    detail:
      sv: Ingen ser längre än 1 Hx här, utom den som lägger sig och tittar efter ben. Att gå tyst kräver Rörlighet, Motstånd 3. Det mesta är mask och skinn, men en halvtimmes letande ger 1T6 ransoner.
      en: Nobody sees further than 1 Hx here, except by lying down and looking for legs. Moving quietly takes Mobility, Motstånd 3. Most of it is worm and skin, but half an hour's search yields 1d6 rations.
    cache:
      sv: insytt i buken på den största fisken
      en: sewn into the belly of the largest fish

  antler-heap:
    name: {sv: Hornhögen, en: The antler heap}
    shape: large
    things: [heap, heap]
    text:
      sv: Älghorn och renhorn är hopflätade till en vall som når taket. En smal stig slingrar genom den, kantad av ulltussar.
      en: Elk and reindeer antlers are woven into a bank that reaches the roof. A narrow path winds through it, edged with tufts of wool.
    key_words: {sv: "Älghorn och renhorn, smal stig", en: "Elk and reindeer antlers, narrow path"}
    detail:
      sv: På stigen går man en och en, och den som blir Liggande tar 1 Skadetärning av taggarna. Vaksamhet, Motstånd 6, hittar hornet som låser vallen. Dras det ut rasar den över stigen och tar en halvtimme att röja.
      en: The path is walked in single file, and anyone knocked Prone takes 1 damage die from the tines. Alertness, Motstånd 6, finds the antler that locks the bank. Pull it out and the heap falls across the path, and takes half an hour to clear.
    cache:
      sv: i skoveln på ett älghorn högst upp
      en: in the palm of an elk antler at the very top

  rune-practice:
    name: {sv: Runristarens läxa, en: The rune carver's lesson}
    shape: small
    text:
      sv: Samma rad runor är skuren på ett femtiotal träpinnar, som ligger slängda överallt. En av dem är svedd, och golvet omkring den också.
      en: The same line of runes is cut on some fifty sticks, which lie flung about everywhere. One of them is scorched, and so is the floor around it.
    key_words: {sv: "runor, träpinnar", en: "runes, sticks"}
    detail:
      sv: Information, Motstånd 6, hittar den enda som blev rätt. Lagd under huvudet ger den +2 Läkningstak en natt. Vid ett misslyckande väljer ni en som ser rätt ut och ger 1T3 Skada i feber.
      en: Information, Motstånd 6, finds the only one that came out right. Laid under the head, it gives +2 Läkningstak for one night. On a failure you choose one that looks right and brings a fever for 1d3 Skada.
    cache:
      sv: under spånhögen där ristaren satt
      en: under the shavings where the carver sat

  seers-platform:
    name: {sv: Sejdhjällen, en: The seeress's platform}
    shape: round
    things: [circle, stool]
    text:
      sv: En ställning av störar bär en sits högt uppe under taket, med en kudde som läcker hönsfjäder. Runt den är en ring nött i golvet.
      en: A frame of poles carries a seat high under the roof, with a cushion leaking hen's feathers. A ring is worn into the floor around it.
    key_words: {sv: "sits, kudde, ring", en: "seat, cushion, ring"}
    detail:
      sv: Den som sitter däruppe medan minst två går runt och sjunger får slå Förnimma, Motstånd 6. Lyckas det ser hen den farligaste varelsen på platsen, som den är just nu. På VML ser den tillbaka.
      en: Whoever sits up there while at least two walk round and sing may roll Sense, Motstånd 6. On a success they see the most dangerous creature in the place, as it is right now. At VML it looks back.
    cache:
      sv: inne i fjäderkudden
      en: inside the feather cushion

  bear-grave:
    name: {sv: Björnens grav, en: The bear's grave}
    shape: medium
    things: [bones]
    text:
      sv: Ett björnskelett är utlagt på näver, varje ben på sin rätta plats, och skallen är målad röd. Vänster framtass ligger kringspridd.
      en: A bear's skeleton is laid out on birch bark, every bone in its proper place, and the skull is painted red. The left forepaw lies scattered.
    key_words: {sv: "björnskelett, näver, Vänster framtass", en: "bear's skeleton, birch bark, left forepaw"}
    detail:
      sv: "Den som lägger tassen rätt (Information, Motstånd 3) får +1 Skadebonus i nästa strid. Den som tar en tand eller säger ordet ”björn” härinne hör något nosa runt nästa läger: −1 Trevnad."
      en: "Set the paw right (Information, Motstånd 3) and you have +1 Skadebonus in the next fight. Take a tooth, or say the word “bear” in here, and something snuffles round your next camp: −1 Trevnad."
    cache:
      sv: under nävern vid björnens hjärta
      en: under the bark where the bear's heart was

  tar-spill:
    name: {sv: Tjäran, en: The tar}
    shape: medium
    things: [vat]
    text:
      sv: En tjärtunna har spruckit, och halva golvet är svart och blankt. Mitt i står en ensam stövel.
      en: A tar barrel has burst, and half the floor is black and glossy. A single boot stands in the middle of it.
    key_words: {sv: "tjärtunna, stövel", en: "tar barrel, boot"}
    detail:
      sv: Tjäran är Svår terräng, och den som blir Liggande där behöver 2 Handlingspoäng för att resa sig. Antänd brinner den i tio minuter, med 2 Skadetärningar per Stridsrunda. Den räcker annars till 6 facklor.
      en: The tar is difficult terrain, and anyone Prone in it needs 2 action points to get up. Set alight, it burns for ten minutes, for 2 damage dice a round. Otherwise it will make 6 torches.
    cache:
      sv: i den spruckna tunnans dubbla botten
      en: in the false bottom of the burst barrel

  ground-mist:
    name: {sv: Golvdimman, en: The floor mist}
    shape: large
    text:
      sv: Kall dimma står midjehög över hela golvet, slät som mjölk i ett tråg. Här och där sticker en käpp upp med en trasa i toppen.
      en: Cold mist lies waist-deep over the whole floor, as smooth as milk in a trough. Here and there a stick pokes up with a rag at the top.
    key_words: {sv: "dimma, käpp", en: "mist, stick"}
    detail:
      sv: Käpparna märker ut gropar. Den som går fort utan att väja klarar Rörlighet, Motstånd 3, eller tar 1 Skadetärning. Den som ligger ner har +6 Motstånd mot upptäckt. Ett tappat föremål tar en minut att hitta.
      en: The sticks mark holes. Anyone who hurries without heeding them passes Mobility, Motstånd 3, or takes 1 damage die. Anyone lying down has +6 Motstånd to be noticed. A dropped item takes a minute to find.
    cache:
      sv: i gropen vid käppen utan trasa
      en: in the hole by the stick with no rag

  plank-over-pit:
    name: {sv: Spången, en: The plank}
    shape: long
    things: [pit, bridge]
    text:
      sv: Golvet har störtat in på mitten, och en ensam planka ligger över hålet. På andra sidan står en såg lutad mot väggen.
      en: The floor has fallen in at the middle, and a single plank lies across the hole. On the far side a saw leans against the wall.
    key_words: {sv: "planka, hålet, såg", en: "plank, hole, saw"}
    detail:
      sv: Plankan är halvt genomsågad underifrån (Vaksamhet, Motstånd 6). Den bär en människa utan packning, men inte mer. Hålet är tre meter djupt, 2 Skadetärningar, och går att kanta sig förbi med Rörlighet, Motstånd 3.
      en: The plank is sawn half through from below (Alertness, Motstånd 6). It bears one person without a pack, and no more. The hole is three metres deep, 2 damage dice, and can be edged round with Mobility, Motstånd 3.
    cache:
      sv: under bråten på hålets botten
      en: under the rubble at the bottom of the hole

  scapegoat-sledge:
    name: {sv: Farsotens släde, en: The sickness sledge}
    shape: small
    things: [sledge]
    text:
      sv: En liten släde är lastad med halmdockor, var och en klädd i en remsa av någons skjorta. Draglinan är avhuggen, som om den som drog inte ville röra knuten.
      en: A small sledge is loaded with straw dolls, each dressed in a strip of someone's shirt. The rope has been chopped through, as if whoever pulled it would not touch the knot.
    key_words: {sv: "släde, halmdockor", en: "sledge, straw dolls"}
    detail:
      sv: "Information, Motstånd 3: en by har kört hit sin farsot. Den som rör en docka blir sjuk nästa morgon. Den som redan är sjuk och lägger dit en remsa av sin egen skjorta blir frisk."
      en: "Information, Motstånd 3: a village hauled its plague here. Anyone who touches a doll falls sick next morning. Anyone already sick who adds a strip of their own shirt gets well."
    cache:
      sv: fastsurrat under slädens botten
      en: lashed to the underside of the sledge

  five-shares:
    name: {sv: Skiftet, en: The sharing-out}
    shape: medium
    things: [bedroll, bedroll, bedroll, bedroll, bedroll]
    text:
      sv: Fem mantlar är utbredda på golvet med var sin lika stor hög av skedar, spännen och skräp. Fyra av mantlarna har ett hål i ryggen.
      en: Five cloaks are spread on the floor, each with an equal heap of spoons, buckles and rubbish. Four of the cloaks have a hole in the back.
    key_words: {sv: "mantlar, hög", en: "cloaks, heap"}
    detail:
      sv: Högarna är värda 1 silver var. Vaksamhet, Motstånd 6, hittar en tärning i den hela manteln. Den slår alltid sex och ger Fördel på Inflytande när något ska avgöras med spel, tills någon ber att få låna den.
      en: The heaps are worth 1 silver each. Alertness, Motstånd 6, finds a die in the unholed cloak. It always rolls six, and gives Fördel on Influence when a matter is to be settled by play, until someone asks to borrow it.
    cache:
      sv: i fodret på den hela manteln
      en: in the lining of the unholed cloak

  broken-fetter:
    name: {sv: Fjättern, en: The fetter}
    shape: large
    things: [circle]
    text:
      sv: En kedja med länkar stora som bröd är fäst mitt i golvet. Runt fästet är en cirkel nött, och halsringen ligger öppnad med nyckeln i.
      en: A chain with links as big as loaves is fixed to the middle of the floor. A circle is worn round the staple, and the collar lies open with the key in it.
    key_words: {sv: "kedja, halsringen", en: "chain, collar"}
    detail:
      sv: Kedjan når 1 Hx och håller allt upp till Storlek +3. Att få ringen om någon som är Greppad eller Liggande tar 2 Handlingspoäng. Två som spänner kedjan fäller den som springer förbi och inte klarar Rörlighet, Motstånd 6.
      en: The chain reaches 1 Hx and holds anything up to size +3. Getting the collar on someone grappled or Prone takes 2 action points. Two who pull the chain taut will trip a runner who fails Mobility, Motstånd 6.
    cache:
      sv: under plattan som kedjan är fäst i
      en: under the plate to which the chain is fixed

  drip-bowls:
    name: {sv: Droppskålarna, en: The drip bowls}
    shape: long
    things: [urns, urns, urns]
    text:
      sv: Det droppar från taket i ett fyrtiotal skålar, hjälmar och krukor, och varje kärl har sin ton. Tillsammans blir det nästan en vaggvisa.
      en: The roof drips into some forty bowls, helmets and pots, and each has its own note. Together they almost make a lullaby.
    key_words: {sv: "skålar, krukor", en: "bowls, pots"}
    detail:
      sv: Droppet ger +3 Motstånd på att höra något här. En ton är fel, och Vaksamhet, Motstånd 6, hittar skålen. Flyttas den blir visan hel, och alla som lyssnar i en minut somnar tills någon ruskar dem, eller i en timme.
      en: The dripping gives +3 Motstånd to hearing anything here. One note is wrong, and Alertness, Motstånd 6, finds the bowl. Move it and the tune is whole, and all who listen for a minute sleep until shaken, or for an hour.
    cache:
      sv: i den kruka som låter dovast
      en: in the pot with the dullest note

  yule-masks:
    name: {sv: Bockhamnarna, en: The goat guises}
    shape: medium
    things: [rack, rack]
    text:
      sv: Fällar med horn och träkäftar hänger på störar, så att de tycks stå och vänta. Käftarna går att klappa med ett snöre.
      en: Pelts with horns and wooden jaws hang on poles, so that they seem to stand waiting. The jaws can be clacked with a string.
    key_words: {sv: "Fällar med horn, träkäftar", en: "Pelts with horns, wooden jaws"}
    detail:
      sv: "Det finns fem, på 2 Bök var. I dunkelt ljus har bäraren Fördel på Inflytande för att skrämmas, men −2 på Vaksamhet. Förnimma, Motstånd 3, säger vilken man ska låta hänga: den går inte av förrän i gryningen."
      en: "There are five, of 2 Bök each. In dim light the wearer has Fördel on Influence to frighten, but −2 on Alertness. Sense, Motstånd 3, tells which to leave alone: that one does not come off until dawn."
    cache:
      sv: i svalget på den största bocken
      en: down the throat of the largest goat

  healers-corner:
    name: {sv: Löksoppan, en: The onion broth}
    shape: small
    things: [cauldron, bedroll, bedroll]
    text:
      sv: Blodiga halmbäddar ligger kring en gryta med intorkad löksoppa. På en bräda ligger en tång och elva pilspetsar på rad.
      en: Bloodied straw pallets lie round a pot of dried-up onion broth. On a board lie a pair of tongs and eleven arrowheads in a row.
    key_words: {sv: "halmbäddar, löksoppa, bräda", en: "straw pallets, onion broth, board"}
    detail:
      sv: "Information, Motstånd 3: de sårade fick soppa, och luktade såret sedan lök var de bortom hjälp. Vaksamhet, Motstånd 6, hittar vitmossa och linne nog till ett Kasst lätt läkepaket. Brädan är också en stadig brits: Fördel på Stoppa blodförlust här."
      en: "Information, Motstånd 3: the wounded were given broth, and if the wound then smelt of onion they were past help. Alertness, Motstånd 6, finds moss and linen enough for a Kass light healer's kit. The board makes a steady table: Fördel on Staunch bleeding here."
    cache:
      sv: i halmen på den enda rena bädden
      en: in the straw of the only clean pallet

  cut-braids:
    name: {sv: Flätorna, en: The braids}
    shape: small
    things: [rack]
    text:
      sv: Avskurna hårflätor hänger från en stång, ljusa, röda och grå. I var och en är en sticka instucken, med ett löfte skuret i runor.
      en: Severed braids hang from a pole, fair, red and grey. Each has a sliver of wood stuck through it, cut with a vow in runes.
    key_words: {sv: "hårflätor, löfte", en: "braids, vow"}
    detail:
      sv: Den som hänger upp sitt eget hår och lovar högt att göra något på denna plats får slå om ett slag för den saken. Går hen härifrån med löftet ohållet får SL 2 Komplikationspoäng. Flätorna kan också knytas till ett lätt rep.
      en: Hang up your own hair and vow aloud to do something in this place, and you may reroll one roll towards it. Leave with the vow unkept and the GM gets 2 Komplikation points. The braids can also be knotted into a light rope.
    cache:
      sv: inflätat i den tjockaste grå flätan
      en: plaited into the thickest grey braid

  thunderstone:
    name: {sv: Åskviggen, en: The thunderbolt}
    shape: round
    text:
      sv: Ett smalt, svett hål går genom taket, och från det löper brännmärken ut över golvet som rötter. I mitten sitter en flintyxa nedslagen till hälften.
      en: A narrow, scorched hole pierces the roof, and burn marks spread across the floor beneath it like roots. At their centre a flint axe head is driven halfway in.
    key_words: {sv: "hål, flintyxa", en: "hole, flint axe head"}
    detail:
      sv: Håret reser sig på den som går nära. Den som rör viggen med järn på sig tar 1 Skadetärning, och Information, Motstånd 3, vet det. Kastad ger den 3 Skadetärningar vid träff, med en knall som hörs överallt, och är sedan grus.
      en: Hair stands on end near it. Anyone who touches it while carrying iron takes 1 damage die, as Information, Motstånd 3, knows. Thrown, it does 3 damage dice on a hit, with a clap heard everywhere, and is gravel afterwards.
    cache:
      sv: i den glasade gropen under viggen
      en: in the glazed pit under the axe head

  treasure-diggers:
    name: {sv: Skattgrävarnas gropar, en: The diggers' pits}
    shape: cave
    things: [pit, pit, pit, heap]
    text:
      sv: "Golvet är uppbrutet i grop vid grop, och en slagruta ligger knäckt på en av högarna. På väggen har någon skrivit med kol: ”Du skulle ju tiga.”"
      en: "The floor is broken up into pit after pit, and a dowsing rod lies snapped on one of the heaps. On the wall someone has written in charcoal: “You were meant to keep quiet.”"
    key_words: {sv: "grop vid grop, slagruta, högarna", en: "pit after pit, dowsing rod, heaps"}
    detail:
      sv: Det är Svår terräng. Den som gräver en halvtimme i den djupaste gropen når en kruka med 1T6 silver. Säger någon av spelarna ett ord under tiden sjunker den för gott. Information, Motstånd 3, känner till regeln.
      en: It is difficult terrain. Half an hour's digging in the deepest pit reaches a pot holding 1d6 silver. If any player says a word meanwhile, it sinks for good. Information, Motstånd 3, knows the rule.
    cache:
      sv: under den hög som de skottade upp först
      en: under the first heap that they threw up

  peat-stacks:
    name: {sv: Torvstackarna, en: The peat stacks}
    shape: large
    things: [block, block, block, block]
    text:
      sv: Bränntorv står staplad i manshöga rader. Det är ljummet här, och det luktar svagt av rök fast ingen eld syns.
      en: Peat stands stacked in rows as high as a man. It is warm here, and smells faintly of smoke though no fire can be seen.
    key_words: {sv: "Bränntorv, rök", en: "Peat, smoke"}
    detail:
      sv: En stack har pyrt inuti i åratal, och Vaksamhet, Motstånd 6, visar vilken. Den som klättrar på den eller knuffas in i den tar 2 Skadetärningar. En vila intill den torkar kläderna och ger Trevnad 4.
      en: One stack has been smouldering inside for years, and Alertness, Motstånd 6, shows which. Anyone who climbs it or is shoved into it takes 2 damage dice. A rest beside it dries clothes and gives Trevnad 4.
    cache:
      sv: bakom tredje lagret i den kallaste stacken
      en: behind the third layer of the coldest stack

  forerunner:
    name: {sv: Varslet, en: The forerunner}
    shape: long
    text:
      sv: Rummet är långt och alldeles tomt. Ni hör steg och röster ett stycke framför er, och det är era egna.
      en: The room is long and quite empty. You hear footsteps and voices, a few paces ahead of you, and they are your own.
    key_words: {sv: "steg, röster", en: "footsteps, voices"}
    detail:
      sv: Ljuden här kommer tre andetag före det som orsakar dem. Ingen kan bli Överraskad, och alla har +2 på Gard. Den som lyssnar i tio minuter och klarar Förnimma, Motstånd 6, hör början av er nästa strid och vet hur många fienderna är.
      en: Sounds here come three breaths before whatever makes them. Nobody can be surprised, and everyone has +2 on Gard. Listen for ten minutes and pass Sense, Motstånd 6, and you hear the start of your next fight and know how many the enemy are.
    cache:
      sv: under den del av golvet som låter ihålig innan ni trampar där
      en: under the part of the floor that rings hollow before you tread on it

  split-trunk:
    name: {sv: Smöjträdet, en: The threading tree}
    shape: medium
    things: [trunk, heap]
    text:
      sv: En trädstam med ett ovalt hål har släpats hit och kilats fast mellan golv och tak. Hålets kanter är blanka, och på ena sidan ligger en hög kvarlämnade kläder.
      en: A tree trunk with an oval hole through it has been dragged here and wedged between floor and roof. The rim is polished, and on one side lies a heap of abandoned clothes.
    key_words: {sv: "trädstam, ovalt hål, kläder", en: "tree trunk, oval hole, clothes"}
    detail:
      sv: Den som dras genom hålet utan rustning (Rörlighet, Motstånd 3) och lämnar ett plagg läker 2 Skada, en gång. Vid ett misslyckande sitter hen fast i tio minuter. Den som tar ett plagg ur högen får 2 Skada på köpet.
      en: Anyone drawn through the hole without armour (Mobility, Motstånd 3) who leaves a garment behind heals 2 Skada, once. On a failure they are stuck for ten minutes. Take a garment from the heap and you take 2 Skada with it.
    cache:
      sv: i stammens röta ovanför hålet
      en: in the rot of the trunk above the hole

  stretched-sail:
    name: {sv: Seglet, en: The sail}
    shape: large
    text:
      sv: Ett randigt vadmalssegel är spänt under taket för att fånga läckan. Det hänger ner som en kobuk, och linorna knarrar.
      en: A striped woollen sail has been stretched under the roof to catch the leak. It hangs like a cow's belly, and the ropes creak.
    key_words: {sv: "vadmalssegel, linorna", en: "woollen sail, ropes"}
    detail:
      sv: Ett hugg eller Avståndsanfall, Motstånd 6, släpper ner vattnet. Alla under seglet blir Liggande och all eld i rummet slocknar. Duken är rutten, men linorna ger ett lätt rep.
      en: A cut, or Ranged attack, Motstånd 6, lets the water down. Everyone under the sail is knocked Prone and every flame in the room goes out. The cloth is rotten, but the lines make a light rope.
    cache:
      sv: uppe i seglet, under vattnet
      en: up in the sail, under the water

  door-court:
    name: {sv: Domen över den döde, en: The trial of the dead}
    shape: medium
    things: [post, stool, stool, stool, stool, stool, stool, stool, stool, stool, stool, stool, stool]
    text:
      sv: Tolv kubbar står i ring kring en trettonde, som är våt och luktar mull. Framför den ligger elva stenar, svarta och vita, och på den tolfte kubben väntar en av varje.
      en: Twelve log stools stand in a ring round a thirteenth, which is wet and smells of earth. Before it lie eleven stones, black and white, and on the twelfth stool one of each is waiting.
    key_words: {sv: "kubbar, trettonde, stenar", en: "log stools, thirteenth, stones"}
    detail:
      sv: "Information, Motstånd 3: här stämdes en gengångare, och domen föll aldrig. Den som lägger svart har Fördel på nästa anfall mot en odöd. Den som lägger vitt blir förbigången av nästa odöd, tills hen själv anfaller. Bara en röst återstår."
      en: "Information, Motstånd 3: a revenant was summoned to trial here, and no verdict was given. Cast the black and you have Fördel on your next attack on the undead. Cast the white and the next undead passes you by until you attack it. Only one vote remains."
    cache:
      sv: under den våta kubben
      en: under the wet stool

  ski-store:
    name: {sv: Skidorna, en: The skis}
    shape: long
    text:
      sv: Skidor står parvis längs väggen, en lång och en kort, med stavarna bredvid. Ett par står ute på golvet med remmarna knutna och en pöl omkring sig.
      en: Skis stand in pairs along the wall, one long and one short, with their poles beside them. One pair stands out on the floor, straps tied, in a puddle.
    key_words: {sv: "Skidor, stavarna, Ett par", en: "Skis, poles, One pair"}
    detail:
      sv: "Två par är hela (2 Bök och 2 silver paret), och stavarna går att slåss med. Den som kliver i paret på golvet åker tvärs genom rummet in i väggen: Rörlighet, Motstånd 6, eller 1 Skadetärning. De pekar sedan alltid mot norr."
      en: "Two pairs are sound (2 Bök and 2 silver a pair), and the poles can be fought with as staves. Step into the pair on the floor and they carry you the length of the room into the wall: Mobility, Motstånd 6, or 1 damage die. Afterwards they always point north."
    cache:
      sv: under skinnet på den kortaste skidan
      en: under the fur on the shortest ski

  dead-anthill:
    name: {sv: Den döda stacken, en: The dead anthill}
    shape: cave
    things: [heap]
    text:
      sv: En övergiven myrstack fyller halva rummet, högre än en man. Ur barren sticker en hand av ben, alldeles ren.
      en: An abandoned anthill fills half the room, taller than a man. A hand of bone sticks out of the needles, perfectly clean.
    key_words: {sv: "myrstack, hand av ben", en: "anthill, hand of bone"}
    detail:
      sv: Stacken tar emot ett fall som hö och kan dölja två (+6 Motstånd mot upptäckt). En kvarts grävande och Vaksamhet, Motstånd 6, ger kåda till en dos Kass Medicin. Skelettet ligger bekvämt, med skorna avtagna och ställda bredvid.
      en: The hill breaks a fall like hay and can hide two (+6 Motstånd to be noticed). A quarter of an hour's digging and Alertness, Motstånd 6, yields resin for one dose of Kass Medicine. The skeleton lies at its ease, with its shoes off and set beside it.
    cache:
      sv: i skelettets andra hand, djupt inne i stacken
      en: in the skeleton's other hand, deep in the hill
