events:
  opened-barrow:
    name: {sv: Högen som bröts, en: The broken barrow}
    kind: adventure
    guardians: {among: [draug], least: 1, most: 1}
    text:
      sv: Ett rep går ner genom ett nygrävt hål i en gravhög. Bredvid står två par skor, och ni hör någon gråta därnere.
      en: A rope runs down a freshly dug hole in a barrow. Beside it stand two pairs of shoes, and you hear someone weeping below.
    secret:
      sv: Två bröder från [[road-farms]] bröt sig in. Den äldre är död. Högbon har tagit den yngre, Toke, till munskänk och släpper honom bara mot ett lovkväde eller en bättre munskänk.
      en: Two brothers from [[road-farms]] broke in. The elder is dead. The barrow dweller has made the younger, Toke, his cupbearer and will give him up only for a praise poem or a better cupbearer.
    places:
      - name: {sv: Schaktet, en: The shaft}
        text:
          sv: Repet är halvt avgnagt. Rörlighet, Motstånd 3, eller 2 Skadetärningar.
          en: The rope is gnawed half through. Mobility, Motstånd 3, or 2 damage dice.
      - name: {sv: Hästen, en: The horse}
        text:
          sv: Ett betslat skelett fyller gången och varnar draugen med en gnäggning om det rörs. Att lossa betslet (6 silver) tyst kräver Dyrka & desarmera, Motstånd 3.
          en: A bridled skeleton fills the passage and neighs a warning to the draug if touched. Pick & disarm, Motstånd 3, frees the bridle (6 silver) quietly.
      - name: {sv: Skeppet, en: The ship}
        text:
          sv: Draugen sitter i aktern medan Toke häller ur en tom kanna. Ett lovkväde (Inflytande, Motstånd 9) friköper pojken.
          en: The draug sits in the stern while Toke pours from an empty jug. A poem in his praise (Influence, Motstånd 9) buys the boy free.
    danger:
      sv: Draugen anfaller den som rör skatten, och först av allt blåser han ut ljuset. Han lämnar aldrig högen.
      en: The draug attacks anyone who touches the hoard, and first of all he blows out the light. He never leaves the barrow.
    treasure:
      sv: Ett Ypperligt svärd och armringar för [[4T6+10]] silver.
      en: An Ypperlig sword and arm rings worth [[4d6+10]] silver.
    options:
      - text: {sv: Gå ner (en dag extra), en: Go down (one more day)}
        days: 1
        success:
          sv: Om Toke överlever får ni 10 silver och husrum på [[=road-farms]].
          en: If Toke lives, [[=road-farms]] gives you 10 silver and a bed.
      - text: {sv: Gå förbi, en: Pass by}
        success:
          sv: "Gråten hörs i era drömmar: −1 Trevnad i nästa läger."
          en: "The weeping is in your dreams: −1 Trevnad at the next camp."

  starved-god:
    name: {sv: Det svultna hovet, en: The starved temple}
    kind: adventure
    guardians: {among: [gast], least: 1, most: 1}
    text:
      sv: Ett gudahov står med dörren igenspikad utifrån. Ni känner lukten av nystekt kött, fast mossan på spikarna är många år gammal.
      en: A wooden temple stands with its door nailed shut from outside. You smell fresh roast meat, though the moss on the nails is years old.
    secret:
      sv: Bygden slutade blota när guden började be om barn. Det var aldrig guden, utan en gast som flyttat in i bilden.
      en: The district stopped sacrificing when the god began asking for children. It was never the god, but a wraith that had moved into the image.
    places:
      - name: {sv: Dörren, en: The door}
        text:
          sv: Nio spikar med var sin runa. Information, Motstånd 3, visar hur de dras utan att krökas. Då kan de slås i igen och stänga gasten inne.
          en: Nine nails, each with a rune. Information, Motstånd 3, shows how to draw them unbent. They can then be driven in again to shut the wraith inside.
      - name: {sv: Gillesalen, en: The feast hall}
        text:
          sv: Bordet dignar. Förnimma, Motstånd 3, visar att allt är mull; den som äter tar 1T3 Skada.
          en: The table is laden. Sense, Motstånd 3, shows it all to be earth; eating does 1d3 Skada.
      - name: {sv: Gudabilden, en: The image}
        text:
          sv: Edsringen sitter på dess arm, fyra meter upp (Rörlighet, Motstånd 3, eller 2 Skadetärningar). Bakom ligger den rätta guden, vält.
          en: The oath ring is on its arm, four metres up (Mobility, Motstånd 3, or 2 damage dice). Behind it lies the true god, toppled.
    danger:
      sv: Gasten kommer ut när ringen rörs. Om den rätta guden har rests upp har ni Fördel mot gasten.
      en: The wraith comes out when the ring is touched. If the true god has been set upright, you have Fördel against it.
    treasure:
      sv: Edsringen, värd [[3T6+20]] silver.
      en: The oath ring, worth [[3d6+20]] silver.
    options:
      - text: {sv: Dra spikarna (en dag extra), en: Draw the nails (one more day)}
        days: 1
        success:
          sv: Rensas hovet börjar alla nästa strid med 3 Kampglöd.
          en: If the temple is cleansed, everyone starts the next fight with 3 Kampglöd.
      - text: {sv: Slå i spikarna hårdare och gå, en: Knock the nails in harder and go}
        success:
          sv: "Gasten ber er vänta, med ett barns röst."
          en: "The wraith begs you to wait, in a child's voice."

  stolen-bride:
    name: {sv: Brudrovet, en: The stolen bride}
    kind: adventure
    meets: [people, giant]
    text:
      sv: Ett brudfölje från [[road-farms]] sitter i diket med blodiga näsor. Bruden är bortförd till en gammal fornborg en timmes väg bort, och brudgummens far bjuder er 15 silver för att hämta henne.
      en: A bridal party from [[road-farms]] sits in the ditch with bloody noses. The bride has been carried off to an old ring fort an hour's walk away, and the groom's father offers you 15 silver to fetch her.
    secret:
      sv: Bruden, Hervor, beställde rovet själv. Nu har priset höjts till hela hemgiften, och hon är fånge på riktigt.
      en: The bride, Hervor, arranged the abduction herself. Now the price has gone up to her whole dowry, and she is a prisoner in earnest.
    places:
      - name: {sv: Muren, en: The wall}
        text:
          sv: Lös sten som skramlar. Rörlighet, Motstånd 3, annars är borgen varnad.
          en: Loose stone that rattles. Mobility, Motstånd 3, or the fort is warned.
      - name: {sv: Gåskätten, en: The goose pen}
        text:
          sv: Tolv vaktgäss. 1 ranson tystar dem, liksom Inflytande, Motstånd 6. Annars är borgen varnad.
          en: Twelve watch geese. 1 ration quiets them, as does Influence, Motstånd 6. Otherwise the fort is warned.
      - name: {sv: Visthuset, en: The storehouse}
        text:
          sv: Hervor sitter inlåst på sin kista (Dyrka & desarmera, Motstånd 3). Hon ber er säga att hon är död.
          en: Hervor is locked in, sitting on her chest (Pick & disarm, Motstånd 3). She asks you to say that she is dead.
    danger:
      sv: Hennes fångvaktare dricker bröllopsölet vid porten och har +3 Motstånd på Vaksamhet, men slåss för kistan.
      en: Whoever holds her is drinking the wedding ale at the gate, with +3 Motstånd on Alertness, but will fight for the chest.
    treasure:
      sv: Hemgiften, [[4T6+16]] silver. Hervor ger er hälften för sin frihet.
      en: The dowry, [[4d6+16]] silver. Hervor gives you half for her freedom.
    options:
      - text: {sv: Ta er in i borgen (en dag extra), en: Get into the fort (one more day)}
        days: 1
        success:
          sv: Sedan får ni välja mellan faderns silver och hennes.
          en: Then you must choose between the father's silver and hers.
      - text: {sv: Beklaga och gå vidare, en: Offer your sympathy and move on}
        success: {sv: "Ni är inte välkomna på [[=road-farms]].", en: "You are not welcome at [[=road-farms]]."}

  burnt-hall:
    name: {sv: Den brända hallen, en: The burnt hall}
    kind: adventure
    meets: [beast, monster]
    text:
      sv: Av en stor hall står bara de svarta stolparna kvar. På tröskeln sitter [[road-folk]]. Främlingen ber er hämta husets högsätesstolpe ur källaren, där något har flyttat in.
      en: Of a great hall only the black posts still stand. On the threshold sits [[road-folk]]. The stranger asks you to fetch the high-seat pillar from the cellar, where something has moved in.
    secret:
      sv: "Främlingen är den enda som överlevde mordbranden. På stolpen ristade husbonden gärningsmännens namn medan taket brann: sönerna på [[road-farms]]."
      en: "The stranger is the only one who got out when the hall was torched. While the roof blazed, the master cut the killers' names on the pillar: the sons of [[road-farms]]."
    places:
      - name: {sv: Hallgolvet, en: The hall floor}
        text:
          sv: "Förkolnade plankor. Vaksamhet, Motstånd 6, annars brister de: ett fall ner i källaren och 2 Skadetärningar."
          en: "Charred planks. Alertness, Motstånd 6, or they give: a fall into the cellar and 2 damage dice."
      - name: {sv: Brunnen, en: The well}
        text:
          sv: Husfrun kastade ner sina nycklar. Att hämta dem kräver Rörlighet, Motstånd 3; en miss ger 2 Utmattning.
          en: The mistress threw her keys down it. Mobility, Motstånd 3, fetches them; failure gives 2 Utmattning.
      - name: {sv: Källaren, en: The cellar}
        text:
          sv: Ett bo av ben och bonader. Stolpen (8 Bök) ligger över en låst kista (nycklarna, eller Dyrka & desarmera, Motstånd 6).
          en: A nest of bones and wall hangings. The pillar (8 Bök) lies across a locked chest (the keys, or Pick & disarm, Motstånd 6).
    danger:
      sv: "Det som bor i källaren försvarar sitt bo. Varje VML i strid river ner en bjälke på den som slog: 1 Skadetärning."
      en: "What lives in the cellar defends its nest. Every VML in a fight brings a beam down on whoever rolled it: 1 damage die."
    treasure:
      sv: Kistan rymmer bordssilver för [[5T6+5]] silver, som främlingen skänker er.
      en: The chest holds tableware worth [[5d6+5]] silver, which the stranger lets you keep.
    options:
      - text: {sv: Hämta stolpen (en dag extra), en: Fetch the pillar (one more day)}
        days: 1
        success:
          sv: Främlingen kan stämma gärningsmännen till tinget, och de får veta vem som hjälpte till.
          en: The stranger can bring the case to the assembly, and the killers will learn who helped.
      - text: {sv: Lämna en ranson och gå, en: Leave a ration and go}
        success:
          sv: Främlingen tackar med ett rykte. [[road-rumours]]
          en: The stranger thanks you with a rumour. [[road-rumours]]

  giants-knapsack:
    name: {sv: Jättens ränsel, en: The giant's knapsack}
    kind: adventure
    seasons: [spring, summer, autumn]
    meets: [beast, monster, people]
    text:
      sv: Det ni tog för en lada är en ränsel av hela oxhudar, med ett spänne stort som en dörr. Fotspåren bredvid har fyllts med vatten och grodor. En söm har spruckit, och därinne glimmar det.
      en: What you took for a barn is a knapsack of whole ox hides, with a buckle the size of a door. The footprints beside it have filled with water and frogs. A seam has split, and something glints inside.
    secret:
      sv: En jätte ställde den ifrån sig för elva år sedan och är strax tillbaka, som jättar räknar. Andra har hittat hit före er.
      en: A giant put it down eleven years ago and will be right back, as giants reckon. You are not the first to find it.
    places:
      - name: {sv: Osten, en: The cheese}
        text:
          sv: Den är full av gnagda gångar. Med Följa spår, Motstånd 3, hittar ni igenom; annars ger ångorna 2 Utmattning var. Osten räcker till 10 ransoner.
          en: Tunnels are gnawed through it. Tracking, Motstånd 3, finds the way; otherwise 2 Utmattning each from the fumes. The cheese yields 10 rations.
      - name: {sv: Elddonet, en: The tinderbox}
        text:
          sv: "Något bor i en sal av fnöske. Slå 1T6 varje Stridsrunda om någon bär öppen låga. På 1 tar allt eld: 2 Skadetärningar var."
          en: "Something lives in a hall of tinder. Roll 1d6 each round if anyone carries an open flame. On a 1 it all catches: 2 damage dice each."
      - name: {sv: Börsen, en: The purse}
        text:
          sv: Knuten är grov som en stock. Dyrka & desarmera, Motstånd 6, eller hugg upp den för 1 Slitage.
          en: The knot is as thick as a log. Pick & disarm, Motstånd 6, or hack it open for 1 Slitage.
    danger:
      sv: Det som bor i elddonet räknar osten som sin och kommer när någon skär i den eller hugger i knuten.
      en: Whatever lives in the tinderbox counts the cheese as its own and comes when anyone cuts it or hacks at the knot.
    treasure:
      sv: "Ett enda mynt, stort som en sköld: 4 Bök, [[4T6+20]] silver."
      en: "A single coin the size of a shield: 4 Bök, [[4d6+20]] silver."
    options:
      - text: {sv: Kryp in genom sömmen (en dag extra), en: Crawl in at the seam (one more day)}
        days: 1
        success:
          sv: Ni kommer ut vid spännet och luktar ost i en vecka.
          en: You come out by the buckle and smell of cheese for a week.
      - text: {sv: Skär en bit läder och gå, en: Cut off some leather and go}
        success: {sv: Det räcker som material till två lagningar., en: It is enough material for two repairs.}

  salt-quern:
    name: {sv: Kvarnen som inte stannar, en: The quern that will not stop}
    kind: adventure
    meets: [people, giant]
    text:
      sv: Salt väller ut genom dörr och gluggar på ett ensamt kvarnhus och ligger i drivor ända fram till stigen. Ni hör stenar mala, och två hesa kvinnor som sjunger om att få sova.
      en: Salt is pouring from the door and shutters of a lonely mill house, and lies in drifts all the way to the path. You hear stones grinding, and two hoarse women singing about sleep.
    secret:
      sv: Kvarnen mal vad man ber om och stannar bara för ett tack. Den stals med trälsystrarna Fenja och Menja fastkedjade vid veven, och att tacka har ingen tänkt på. Nu tänker systrarna mala fram en här.
      en: The quern grinds whatever it is asked for, and stops only when thanked. It was stolen with the thrall sisters Fenja and Menja chained to the handle, and nobody has thought of thanks. Now the sisters mean to grind out an army.
    places:
      - name: {sv: Saltdrivan, en: The salt drift}
        text:
          sv: Skorpan döljer en brunn. Vaksamhet, Motstånd 6, annars ett fall och 2 Skadetärningar.
          en: The crust hides a well. Alertness, Motstånd 6, or a fall and 2 damage dice.
      - name: {sv: Loftet, en: The loft}
        text:
          sv: Enda vägen in (Rörlighet, Motstånd 3, eller 2 Utmattning). På en bjälke står kvarnens visa ristad, och Information, Motstånd 3, visar att den slutar med ett tack.
          en: The only way in (Mobility, Motstånd 3, or 2 Utmattning). The quern's song is carved on a beam, and Information, Motstånd 3, shows that it ends in thanks.
      - name: {sv: Kvarnen, en: The quern}
        text:
          sv: Systrarna står i salt till midjan, och spjutspetsar har börjat falla ur stenarna. Kedjan kräver Dyrka & desarmera, Motstånd 6. Inflytande, Motstånd 9, får dem att avstå från hämnden.
          en: The sisters stand waist deep in salt, and spearheads have begun to drop from the stones. The chain takes Pick & disarm, Motstånd 6. Influence, Motstånd 9, talks them out of their revenge.
    danger:
      sv: Den som stal kvarnen vaktar den och slåss för den. Så länge stenarna går ger saltröken alla 1 Utmattning varannan Stridsrunda.
      en: Whoever stole the quern guards it and will fight for it. While the stones turn, the salt dust gives everyone 1 Utmattning every other round.
    treasure:
      sv: Det första kvarnen ombads mala, [[4T6+14]] silver. Stenarna spricker när de stannar.
      en: The first thing the quern was asked to grind, [[4d6+14]] silver. The stones crack when they stop.
    options:
      - text: {sv: Ta er in i kvarnhuset (en dag extra), en: Get into the mill house (one more day)}
        days: 1
        success:
          sv: Befriade sover systrarna i tre dygn. Först sjunger de bort 1 Slitage åt var och en.
          en: Once freed, the sisters sleep for three days. First they sing away 1 Slitage for each of you.
      - text: {sv: Fyll en påse salt och gå, en: Fill a bag with salt and go}
        success:
          sv: Den är värd 2 silver. Bakom er byter sången takt och blir en marsch.
          en: It is worth 2 silver. Behind you the song changes its beat and becomes a march.

  stolen-sleep:
    name: {sv: Gården som inte sover, en: The farm that does not sleep}
    kind: adventure
    guardians: {among: [morkvitnare], least: 1, most: 1}
    text:
      sv: En rödögd bonde står vid stigen och försöker sela på en grindstolpe. Han berättar att ingen på gården har sovit på nio dygn, inte sedan de nekade en främling nattlogi. Från det gamla vakttornet intill hör ni snarkningar, med hans egen röst.
      en: A red-eyed farmer stands by the path, trying to harness a gatepost. He tells you that nobody on the farm has slept for nine nights, not since they refused a stranger a bed. From the old watchtower nearby you hear snoring, in his own voice.
    secret:
      sv: Främlingen är en mörkvitnare som har sålt sin egen sömn och nu stjäl andras. Gårdens minsta, Liv, klarar ett dygn till.
      en: The stranger is a dark vitner-weaver who sold their own sleep and now steals other people's. The youngest on the farm, Liv, can last one more day.
    places:
      - name: {sv: Tröskeln, en: The threshold}
        text:
          sv: Sömntörnen är inkilade i träet. Vaksamhet, Motstånd 6, annars sticker sig den främsta och tar 1T6 Utmattning.
          en: Sleep thorns are wedged in the wood. Alertness, Motstånd 6, or the one in front is pricked and takes 1d6 Utmattning.
      - name: {sv: Trappan, en: The stair}
        text:
          sv: Gårdens drömmar har läckt ut här, och vart tredje steg är bara drömt. Förnimma, Motstånd 3, eller 2 Skadetärningar.
          en: The farm's dreams have leaked out here, and every third step is only dreamt. Sense, Motstånd 3, or 2 damage dice.
      - name: {sv: Vaktkammaren, en: The watch room}
        text:
          sv: Elva skinnpåsar hänger i taket och andas. Dyrka & desarmera, Motstånd 3, löser dem tyst, så att sömnen flyger hem. En miss väcker tjuven, som ligger med den tolfte under huvudet.
          en: Eleven skin bags hang from the roof, breathing. Pick & disarm, Motstånd 3, unties them quietly, and the sleep flies home. Failure wakes the thief, who lies with the twelfth for a pillow.
    danger:
      sv: Den tolfte påsen är Livs, och mörkvitnaren slåss för den. Varje VML i strid spräcker en påse över den som slog, som tar 2 Utmattning.
      en: The twelfth bag is Liv's, and the thief will fight for it. Every VML in a fight bursts a bag over whoever rolled it, for 2 Utmattning.
    treasure:
      sv: Det tjuven fick för sin sömn, [[4T6+12]] silver i mynt med slutna ögon.
      en: What the thief was paid for that sleep, [[4d6+12]] silver in coins with closed eyes.
    options:
      - text: {sv: Gå upp i tornet (en dag extra), en: Go up the tower (one more day)}
        days: 1
        success:
          sv: Får gården sin sömn tillbaka sover ni där med Trevnad 6. Ingen är vaken och kan tacka er.
          en: If the farm gets its sleep back, you sleep there at Trevnad 6. Nobody is awake to thank you.
      - text: {sv: Skynda förbi innan ni gäspar, en: Hurry past before you yawn}
        success:
          sv: "Ni ligger ändå vakna och lyssnar: −1 Trevnad i nästa läger."
          en: "You lie awake listening all the same: −1 Trevnad at the next camp."

  three-notes:
    name: {sv: Tre toner, en: Three notes}
    kind: adventure
    landscapes: [forest, hills, mountains]
    seasons: [summer]
    guardians: {among: [skogstroll], least: 4, most: 10}
    text:
      sv: "Ni hör en näverlur från en fäbod, samma tre toner om och om igen. Varje vallbarn vet vad de betyder: tjuvar i huset, kom inte ensam."
      en: "You hear a birch-bark horn from a summer farm, the same three notes over and over. Every herd child knows what they mean: thieves in the house, do not come alone."
    secret:
      sv: Skogstroll har tagit vallen för att lära sig ysta. De tvingar jäntan Gudrun att visa hur man gör, och de tror att luren hör till receptet.
      en: Forest trolls have taken the farm to learn cheese making. They are forcing the girl Gudrun to show them, and think the horn is part of the recipe.
    places:
      - name: {sv: Vallen, en: The pasture}
        text:
          sv: Korna står bundna bak och fram och råmar åt främlingar. Att klättra förbi i branten bakom kräver Rörlighet, Motstånd 3; annars är trollen varnade.
          en: The cows are tied up back to front and low at strangers. Climbing past on the crag behind takes Mobility, Motstånd 3, or the trolls are warned.
      - name: {sv: Kokhuset, en: The cookhouse}
        text:
          sv: Trollen står kring grytan i Gudruns förkläden. Inflytande, Motstånd 9, får dem att tro att ost måste bäras långt bort för att mogna.
          en: The trolls stand round the cauldron in Gudrun's aprons. Influence, Motstånd 9, convinces them that cheese must be carried far away to ripen.
      - name: {sv: Mjölkboden, en: The dairy}
        text:
          sv: Lillebror Pål hålls som gisslan under ett kar. Trollknuten kräver Dyrka & desarmera, Motstånd 3, annars skriker den på trollen.
          en: Her little brother Pål is held hostage under a vat. The troll knot takes Pick & disarm, Motstånd 3, or it screams for the trolls.
    danger:
      sv: "I strid välter trollen grytan: Rörlighet, Motstånd 3, eller 2 Skadetärningar. De flyr när hälften är Skadade."
      en: "In a fight the trolls tip the cauldron: Mobility, Motstånd 3, or 2 damage dice. They flee once half are Skadad."
    treasure:
      sv: Trollens säck med stulna skällor och skedar, [[4T6]] silver, och 8 ransoner ost.
      en: The trolls' sack of stolen bells and spoons, [[4d6]] silver, and 8 rations of cheese.
    options:
      - text: {sv: Gå upp till vallen (en dag extra), en: Go up to the farm (one more day)}
        days: 1
        success: {sv: Räddas syskonen sover ni där med Trevnad 5., en: "If the two are saved, you sleep there at Trevnad 5."}
      - text: {sv: Ropa budet vidare och gå, en: Shout the message on and go}
        success: {sv: En annan lur svarar. Hjälpen är tre dagar bort., en: Another horn answers. Help is three days away.}

  bog-of-weapons:
    name: {sv: Offermossen, en: The bog of offerings}
    kind: adventure
    landscapes: [marsh, plains]
    seasons: [spring, summer, autumn]
    guardians: {among: [gast], least: 2, most: 6}
    text:
      sv: Vattnet har sjunkit i en gammal mosse, och ni ser en hel härs vapen sticka upp ur dyn, böjda och brutna. Två trägubbar vaktar en spång som leder ut till en holme.
      en: The water has dropped in an old bog, and you see a whole army's weapons sticking out of the mud, bent and broken. Two wooden figures guard a plank way out to an islet.
    secret:
      sv: Segrarna lovade gudinnan allt byte men lät bli att bryta hövdingens svärd. Därför får de slagna ingen ro.
      en: The victors promised the goddess all the spoils but left the chieftain's sword unbroken. That is why the slain cannot rest.
    places:
      - name: {sv: Trägubbarna, en: The wooden figures}
        text:
          sv: "Den som klarar Förnimma, Motstånd 3, hör dem viska: ”Ett är helt.” Den som passerar utan att offra 1 silver får 1 Slitage på sitt vapen."
          en: With Sense, Motstånd 3, you hear them whisper, ‘One is whole.’ Passing without offering 1 silver puts 1 Slitage on your weapon.
      - name: {sv: Spången, en: The plank way}
        text:
          sv: Murken, med spjutspetsar under. Rörlighet, Motstånd 3, eller 2 Skadetärningar.
          en: Rotten, with spearheads beneath. Mobility, Motstånd 3, or 2 damage dice.
      - name: {sv: Holmen, en: The islet}
        text:
          sv: Svärdet står blankt i en stubbe. Att bryta det kräver Närstridsanfall, Motstånd 6, ett försök per Stridsrunda.
          en: The sword stands bright in a stump. Breaking it takes a Melee attack, Motstånd 6, one try a round.
    danger:
      sv: De slagnas gastar stiger upp när svärdet rörs och sjunker för gott om det bryts.
      en: The wraiths of the slain rise when the sword is touched, and sink for good if it is broken.
    treasure:
      sv: Svärdet är Ypperligt. Bryts det får ni behålla guldfästet, värt [[4T6+12]] silver.
      en: The sword is Ypperlig. If it is broken you may keep the gold hilt, worth [[4d6+12]] silver.
    options:
      - text: {sv: Gå ut på spången (en dag extra), en: Go out along the planks (one more day)}
        days: 1
        success:
          sv: Den som tar med sig svärdet obrutet har −1 Trevnad tills det bryts eller lämnas tillbaka.
          en: Whoever carries the sword off whole has −1 Trevnad until it is broken or returned.
      - text: {sv: Gå förbi, en: Pass by}
        success: {sv: Bakom er börjar vattnet stiga igen., en: Behind you the water starts to rise again.}

  ship-on-the-cliff:
    name: {sv: Skeppet i klyftan, en: The ship in the cleft}
    kind: adventure
    landscapes: [coast]
    guardians: {among: [strandvaskare], least: 2, most: 6}
    text:
      sv: En knarr sitter fastkilad mellan två klippor, tio manslängder över vattnet. Seglet är beslaget och årorna intagna. Ni ser ingen besättning, men styråran rör sig som om någon höll kurs.
      en: A cargo ship is wedged between two cliffs, ten fathoms above the water. The sail is furled and the oars are shipped. You see no crew, but the steering oar swings as if someone held a course.
    secret:
      sv: Styrmannen stal en sälkvinnas skinn, och havet kastade upp skeppet hit. Sälkvinnan ligger i bränningen och väntar.
      en: The steersman stole a seal woman's skin, and the sea threw his ship up here. She is waiting in the surf.
    places:
      - name: {sv: Klippan, en: The cliff}
        text:
          sv: Hal av fågelträck. Rörlighet, Motstånd 6 (0 med rep uppifrån), eller 3 Skadetärningar.
          en: Slick with droppings. Mobility, Motstånd 6 (0 with a rope from above), or 3 damage dice.
      - name: {sv: Däcket, en: The deck}
        text:
          sv: Skrovet vippar om fler än två står i samma ände. Med Vaksamhet, Motstånd 6, märker ni det i tid; annars 1 Skadetärning var.
          en: The hull tips if more than two stand at one end. With Alertness, Motstånd 6, you notice in time; otherwise 1 damage die each.
      - name: {sv: Lastrummet, en: The hold}
        text:
          sv: Styrmannens kista (Dyrka & desarmera, Motstånd 3) rymmer ett grått skinn som ännu är vått.
          en: The steersman's chest (Pick & disarm, Motstånd 3) holds a grey skin that is still wet.
    danger:
      sv: "Den drunknade besättningen sitter i lastrummet och anfaller den som går ner. Efter fem Stridsrundor börjar skeppet glida, och efter åtta faller det: 4 Skadetärningar."
      en: "The drowned crew sit in the hold and attack whoever goes down. After five rounds the ship starts to slip, and after eight it falls: 4 damage dice."
    treasure:
      sv: Valrosständer för [[5T6+10]] silver. Skinnet är värt 15 silver.
      en: Walrus tusks worth [[5d6+10]] silver. The skin is worth 15 silver.
    options:
      - text: {sv: Klättra upp (en dag extra), en: Climb up (one more day)}
        days: 1
        success:
          sv: Får sälen sitt skinn ligger 2 ransoner fisk vid varje läger ni slår vid havet i år.
          en: If the seal gets her skin, 2 rations of fish lie by every camp you make by the sea this year.
      - text: {sv: Gå förbi, en: Pass by}
        success: {sv: En säl följer er längs stranden och gråter., en: "A seal follows you along the shore, crying."}

  cold-forge:
    name: {sv: Smedjan under berget, en: The forge under the mountain}
    kind: adventure
    landscapes: [underground]
    guardians: {among: [gratroll], least: 1, most: 1}
    text:
      sv: "Ni hör en hammare slå, ett slag i minuten, bakom en dörr som når er till bröstet. Över dörren står: ”Strax tillbaka. Rör ingenting.” Dammet på tröskeln är fingertjockt, och i det ligger [[deep-litter]]."
      en: You hear a hammer strike, once a minute, behind a door that comes up to your chests. Over the door is written, ‘Back soon. Touch nothing.’ The dust on the threshold is a finger deep, and in it lies [[deep-litter]].
    secret:
      sv: Smeden gick upp för att se på vädret och blev sten i solen. Hammaren har slagit på samma ämne i tvåhundra år.
      en: The smith went up to look at the weather and turned to stone in the sun. The hammer has beaten the same blank for two hundred years.
    places:
      - name: {sv: Kolboden, en: The coal store}
        text:
          sv: "En fackla antänder koldammet: 2 Skadetärningar var. Med Vaksamhet, Motstånd 6, känner ni lukten i tid."
          en: "A torch sets off the coal dust: 2 damage dice each. With Alertness, Motstånd 6, you smell it in time."
      - name: {sv: Bälgen, en: The bellows}
        text:
          sv: Här står smedens dräng, ett gråtroll, fjättrad. Han håller sig lugn om ni övertygar honom om att smeden är borta (Inflytande, Motstånd 9) eller öppnar bojan (Dyrka & desarmera, Motstånd 6).
          en: The smith's servant, a grey troll, is fettered here. He keeps the peace if convinced that the smith is gone (Influence, Motstånd 9) or unshackled (Pick & disarm, Motstånd 6).
      - name: {sv: Städet, en: The anvil}
        text:
          sv: "Ryck undan ämnet mellan två slag: Rörlighet, Motstånd 3, eller 2 Skadetärningar. Med Tillverka, Motstånd 6, kan det härdas till en Ypperlig yxa."
          en: "Snatch the blank between two blows: Mobility, Motstånd 3, or 2 damage dice. Craft, Motstånd 6, tempers it into an Ypperlig axe."
    danger:
      sv: Trollet anfaller den som rör något, men kedjan når inte ut genom dörren.
      en: The troll attacks anyone who touches anything, but the chain does not reach past the door.
    treasure:
      sv: Ämnet och smedens silvertråd, tillsammans [[5T6+15]] silver.
      en: The blank and the smith's silver wire, [[5d6+15]] silver together.
    options:
      - text: {sv: Kryp in (en dag extra), en: Crawl in (one more day)}
        days: 1
        success: {sv: Vid ässjan har ni Fördel på Reparera., en: At the forge you have Fördel on Repair.}
      - text: {sv: Rör ingenting, en: Touch nothing}
        success: {sv: Hammaren hörs bakom er i flera timmar., en: You hear the hammer behind you for hours.}
