occupants:
  outlaws-saving-up:
    name: {sv: De som sparar till mansbot, en: Saving up for the blood price}
    levels: [1, 4]
    followers: [fredlos, stratrovare]
    leaders: [stratrovare, barsark, rovarhovding]
    text:
      sv: Fredlösa rånar vägfarande och lägger allt i en gemensam gryta, för att köpa sig fria en i taget. De har tagit en lagman för att få summorna rätt. Den som lovar att bära boten till tinget, dit de inte själva kan gå, får fri lejd.
      en: Outlaws rob travellers and put everything in a common pot, to buy themselves back into the law one at a time. They have seized a lawspeaker to get the sums right. Anyone who promises to carry the payment to the assembly, where they cannot go themselves, has safe conduct.
    rumour:
      sv: Jag blev rånad {where}. De räknade pengarna två gånger, frågade vad jag hette och bad om ursäkt.
      en: I was robbed {where}. They counted the money twice, asked my name and said they were sorry.
    chief:
      sv: Sitter på grytan och har satt sig själv sist i kön. Anförtror er 40 silver ur den mot ed och ett vapen i pant, och betalar 10 när ni kommer tillbaka med den förstes frid.
      en: Sits on the pot, and has taken the last place in the queue. Entrusts you with 40 silver from it against an oath and a weapon in pledge, and pays 10 when you return with the first one's pardon.
    keeps:
      lawspeaker:
        sv: En lagman sitter tjudrad vid foten och räknar på en karvstock. Han ger 15 silver för att bli fri, men vill gärna räkna färdigt först.
        en: A lawspeaker sits tethered by the foot, working at a tally. He gives 15 silver to be freed, but would like to finish the sum first.
    signs:
      queue:
        sv: Namn i kol, med en summa efter varje. Det översta har suddats ut och skrivits dit igen.
        en: Names in charcoal, with a sum after each. The top one has been rubbed out and written in again.
      shoes:
        sv: Utslitna näverskor med sulan satt bak och fram.
        en: Worn-out birch-bark shoes with the soles put on back to front.
      shirt:
        sv: En ren skjorta hänger insvept i granris, sparad till någons hemkomst.
        en: A clean shirt hangs wrapped in spruce twigs, saved for someone's homecoming.
      purses:
        sv: Tömda pungar ligger i en rad, var och en märkt med vem som ska ha tillbaka den.
        en: Emptied purses lie in a row, each marked with who is to have it back.
      fire:
        sv: En eld så liten att den ryms i en hjälm. Den är ännu varm.
        en: A fire small enough to fit in a helmet. It is still warm.
    doings:
      weighing:
        sv: Väger hacksilver för tredje gången och får det till mindre.
        en: Weighing hacksilver for the third time, and making it less.
      speech:
        sv: Övar på vad som ska sägas till den dräptes mor.
        en: Rehearsing what to say to the dead man's mother.
      sleeping:
        sv: Sover sittande, med skorna på och kniven framme.
        en: Sleeping upright, with shoes on and knife out.
      skimming:
        sv: Gömmer ett mynt i munnen och ser sig om.
        en: Slipping a coin under the tongue and glancing round.
      toy:
        sv: Täljer en leksak åt ett barn som måste vara vuxet nu.
        en: Whittling a toy for a child who must be grown by now.

  burnt-out-village:
    name: {sv: Den brända byn, en: The burnt-out village}
    levels: [1, 2]
    followers: [bonde, jagare]
    leaders: [bonde, jagare]
    penniless: true
    text:
      sv: Jarlen brände deras by för obetald skatt, och de flydde hit med utsädet. De tar alla främlingar för hans spejare och vågar inte släppa ut någon som har sett dem. En sitter redan bunden. 6 ransoner eller en ed vid elden (Inflytande, Motstånd 6) gör er till gäster.
      en: The jarl burnt their village for unpaid tax, and they fled here with the seed corn. They take every stranger for his scout, and dare not let out anyone who has seen them. One is tied up already. 6 rations or an oath by the fire (Influence, Motstånd 6) makes you guests.
    rumour:
      sv: En bärplockerska försvann {where}, och någon i den trakten skalar bark till bröd. Jarlens män frågar efter främmande folk.
      en: A berry picker went missing {where}, and someone there is stripping bark for bread. The jarl's men are asking about strangers.
    chief:
      sv: Sover ovanpå utsädet med en yxa, för att skydda det mot sitt eget folk. Berättar allt om stället för den som vet var det finns herrelös jord, eller lovar att leta.
      en: Sleeps on top of the seed corn with an axe, to guard it from the rest of the village. Tells all about this place to anyone who knows of unclaimed land, or promises to look.
    keeps:
      stranger:
        sv: En bärplockerska sitter bunden sedan nio dagar och får samma usla kost som alla andra. Hon har svurit att tiga, men jarlen betalar 20 silver och hon vet om det.
        en: A berry picker has sat tied up for nine days, on the same wretched food as everyone else. She has sworn to keep quiet, but the jarl pays 20 silver and she knows it.
    signs:
      bread:
        sv: En halv kaka barkbröd, med streck för fem dagar.
        en: Half a loaf of bark bread, scored for five days.
      keys:
        sv: Nycklar hänger på en pinne, sotiga allihop.
        en: Keys hang on a peg, every one of them sooty.
      village:
        sv: En by av kottar och stickor, där varje gård ligger rätt.
        en: A village of cones and twigs, with every farm in its right place.
      cockerel:
        sv: En tupp med näbben ombunden sitter under en korg.
        en: A cockerel with its beak tied sits under a basket.
      grave:
        sv: En grav, lång som en arm, med färskt enris på.
        en: A grave as long as an arm, with fresh juniper on it.
    doings:
      grinding:
        sv: Mal bark på en handkvarn som är lindad med trasor.
        en: Grinding bark in a quern muffled with rags.
      guard:
        sv: Står vakt med en högaffel och darrar så att det hörs.
        en: Standing guard with a hayfork, and trembling audibly.
      burns:
        sv: Lägger om ett brännsår med samma bindel som förut.
        en: Dressing a burn with the same bandage as before.
      grain:
        sv: Plockar spillda korn från golvet, ett och ett.
        en: Picking spilt grains off the floor, one by one.
      hushing:
        sv: Vyssjar ett barn, med handen över dess mun.
        en: Rocking a child, with a hand over its mouth.

  ploughed-up-dead:
    name: {sv: De upplöjda, en: The ploughed-up dead}
    levels: [1, 4]
    followers: [gast]
    leaders: [gast, draug]
    text:
      sv: En nybyggare plöjde upp ett gravfält och tippade benen här, huller om buller. Nu letar de döda efter sina egna delar och prövar gärna de levandes. De släpper förbi den som bär ett ben i öppen hand, och får ro när benhögen är sorterad och jordad.
      en: A settler ploughed up a burial ground and tipped the bones here, all in a jumble. Now the dead are looking for their own parts, and are willing to try those of the living. They let pass anyone who carries a bone in an open hand, and find rest once the heap is sorted and buried.
    rumour:
      sv: Nybyggaren körde ett kärrlass av något till ett ställe {where}. Sedan dess skramlar det där om nätterna, som när någon letar i en vedtrave.
      en: The settler carted a load of something to a place {where}. Ever since, there's been a clatter at night, like someone rummaging in a woodpile.
    chief:
      sv: Håller fram en underkäke som inte passar och pekar på era, en efter en. Den rätta har en filad framtand och ligger i benhögen; för den får ni ta vad ni vill härinne.
      en: Holds out a jawbone that does not fit, and points at yours, one after another. The right one has a filed front tooth and lies in the heap of bones; for that, you may take what you like in here.
    keeps:
      bones:
        sv: Ett kärrlass ben ligger i en hög, överst en käke med filad framtand. Att sortera dem tar fyra timmar, eller en med Information, Motstånd 6.
        en: A cartload of bones lies in a heap, topped by a jaw with a filed front tooth. Sorting them takes four hours, or one with Information, Motstånd 6.
    signs:
      skeleton:
        sv: Ett skelett är omsorgsfullt utlagt, med två vänsterfötter.
        en: A skeleton has been carefully laid out, with two left feet.
      soil:
        sv: Ett spår av åkerjord, där det gror havre utan ljus.
        en: A trail of ploughsoil, in which oats are sprouting without light.
      share:
        sv: En plogbill är vriden som en vidja och täckt av rimfrost.
        en: A ploughshare has been twisted like a withy, and is covered in rime.
      teeth:
        sv: Tänder ligger uppradade efter storlek. En är från ett får.
        en: Teeth are lined up by size. One is a sheep's.
      urn:
        sv: En gravurna har pusslats ihop utan lim. Den håller så länge ingen andas på den.
        en: A burial urn has been pieced together without glue. It holds as long as nobody breathes on it.
    doings:
      trying:
        sv: Prövar ett lårben, skakar på huvudet och prövar det igen.
        en: Trying a thigh bone, rejecting it and trying it again.
      counting:
        sv: Räknar revben och kommer av sig vid sju.
        en: Counting ribs, and losing count at seven.
      lying:
        sv: Lägger sig till rätta på golvet och reser sig genast.
        en: Settling down on the floor, and at once getting up.
      cradling:
        sv: Vaggar en liten skalle och letar efter resten.
        en: Cradling a small skull and looking for the rest.
      measuring:
        sv: Ser länge på era händer och jämför.
        en: Taking a long look at your hands, and comparing.

  harvest-cult:
    name: {sv: De som ska vända vädret, en: Those who would turn the weather}
    levels: [1, 5]
    followers: [blotdyrkare]
    leaders: [blotdyrkare, sejdare, morkvitnare]
    text:
      sv: Efter tre missväxter samlas traktens bönder här i masker. De har valt en årskung, som göds till nymånen och sedan ska blotas. Ingen av dem vill hålla i kniven. Den som bär mask blir inte tillfrågad om något, och ett järtecken (Inflytande, Motstånd 9) får dem att nöja sig med en oxe.
      en: After three failed harvests the local farmers gather here in masks. They have chosen a king for the year, who is being fattened until the new moon and will then be sacrificed. None of them wants to hold the knife. Nobody in a mask is asked any questions, and a portent (Influence, Motstånd 9) makes them settle for an ox.
    rumour:
      sv: Det bärs fläsk och smörgröt till ett ställe {where}, efter tre års missväxt! Och vallpojken har ingen sett på länge.
      en: Someone's carrying pork and buttered porridge to a place {where}, after three failed harvests! And nobody's seen the herd boy for a while.
    chief:
      sv: Slipar offerkniven, som redan är vass, och har slutat tro på saken. Släpper årskungen om ni ordnar ett järtecken som folket godtar, för annars står ledaren själv på tur.
      en: Is whetting the sacrificial knife, which is already sharp, and has stopped believing. Frees the year king if you stage a portent that the people accept, since otherwise it is the leader's turn next.
    keeps:
      king:
        sv: Årskungen, en vallpojke med krona av halm, sitter bland fat med fläsk och gröt. Han har aldrig varit mätt förr och vill inte gå förrän dagen före nymånen.
        en: The year king, a herd boy in a straw crown, sits among dishes of pork and porridge. He has never been full before, and will not leave until the day before the new moon.
      masks:
        sv: Fem nävermasker hänger på tork, med ägarnas bomärken på insidan.
        en: Five birch-bark masks hang up to dry, with their owners' marks on the inside.
    signs:
      sheaf:
        sv: En kärve med svarta, tomma ax är uppspikad med rött band.
        en: A sheaf of black, empty ears is nailed up with a red ribbon.
      clogs:
        sv: Träskor står prydligt på rad, som utanför ett gästabud.
        en: Clogs stand in a neat row, as if outside a feast.
      skulls:
        sv: Skallarna av en tupp, en get och en häst, med ett år mellan varje. Nästa pinne är tom.
        en: The skulls of a cockerel, a goat and a horse, a year apart. The next peg is empty.
      moons:
        sv: Månens nätter är ritade i blod. Tre återstår att stryka över.
        en: The nights of the moon are drawn in blood. Three are left to cross out.
      straws:
        sv: Halmstrån efter en lottdragning. Det korta har någon försökt äta upp.
        en: Straws from a drawing of lots. Someone has tried to eat the short one.
    doings:
      chant:
        sv: Mässar en åkallan och fyller i med nynnande där orden fattas.
        en: Chanting an invocation, and humming where the words run out.
      porridge:
        sv: Bär ett fat smörgröt och kan inte ta ögonen från det.
        en: Carrying a dish of buttered porridge, unable to look away from it.
      practice:
        sv: Övar snittet på en rova och mår illa.
        en: Practising the cut on a turnip, and feeling sick.
      unmasked:
        sv: Torkar ansiktet, med masken uppskjuten i pannan.
        en: Mopping sweat, with mask pushed up.
      cow:
        sv: Talar om en sjuk ko, med förställd röst.
        en: Talking about a sick cow, in a disguised voice.

  trolls-with-an-orphan:
    name: {sv: Trollen och dibarnet, en: The trolls and the suckling}
    sites: [troll-hall, silver-mine, deserted-farm, hill-fort, barrow]
    levels: [1, 4]
    followers: [skogstroll, gratroll]
    leaders: [gratroll, bergsrese]
    text:
      sv: En trollmor blev överraskad av solen, och hennes unge skriker av hunger. Släkten har stulit allt de tror ger mjölk, hittills en oxe och en fäbodjänta. Ingen har sovit på tolv dygn. Den som kommer med mjölk eller kan en vaggvisa (Inflytande, Motstånd 6) får gå vart som helst.
      en: "A troll mother was caught by the sun, and her baby is screaming with hunger. The family has stolen everything they think gives milk: so far, an ox and a dairymaid. Nobody has slept for twelve days. Anyone who brings milk or knows a lullaby (Influence, Motstånd 6) may go anywhere."
    rumour:
      sv: Något skriker {where}, dag och natt, så att mjölken surnar. En oxe och en fäbodjänta är borta, och far hennes betalar.
      en: Something is screaming {where}, day and night, fit to sour the milk. An ox and a dairymaid are gone, and her father will pay.
    chief:
      sv: Vankar av och an med ungen över axeln och mossa i öronen. Byter jäntan, oxen och 20 silver mot en mjölkande get, och dräper den som väcker ungen när den väl har somnat.
      en: Paces up and down with the baby over one shoulder and moss in both ears. Trades the maid, the ox and 20 silver for a goat in milk, and kills anyone who wakes the baby once it has dropped off.
    keeps:
      maid:
        sv: En fäbodjänta sitter under en upp och nedvänd balja med en sten på. Hon är hes av att förklara. Hennes far ger 15 silver för henne.
        en: A dairymaid sits under an upturned tub with a rock on top. She is hoarse from explaining. Her father gives 15 silver for her.
      ox:
        sv: En oxe står bunden över en tom stäva och sparkar alla som närmar sig bakifrån (1 Skadetärning). Den är värd 25 silver.
        en: An ox stands tied over an empty pail and kicks anyone who comes up behind it (1 damage die). It is worth 25 silver.
    signs:
      scream:
        sv: Ett skrik långt inifrån får grus att rinna ur taket. Det tystnar bara för att hämta luft.
        en: A scream from far inside brings grit trickling from the roof. It stops only to draw breath.
      nappy:
        sv: Ett segel hänger på tork. Det har använts som blöja.
        en: A sail hangs up to dry. It has been used as a nappy.
      chalk:
        sv: En hink krita utrörd i vatten. Någon har hoppats.
        en: A bucket of chalk stirred into water. Someone had hopes.
      rattle:
        sv: En skallra gjord av en hjälm och några tänder, sönderbiten.
        en: A rattle made of a helmet and some teeth, bitten through.
      hand:
        sv: En avslagen kvinnohand av gråsten, stor som ett tråg, är nedbäddad i en fäll.
        en: A woman's hand of grey stone, broken off and as big as a trough, is tucked up in a fur.
    doings:
      asleep:
        sv: Sover stående med pannan mot väggen.
        en: Asleep standing up, forehead against the wall.
      milking:
        sv: Försöker mjölka en fårskinnsfäll.
        en: Trying to milk a sheepskin.
      lullaby:
        sv: Övar på en vaggvisa som handlar om att äta bönder.
        en: Practising a lullaby about eating farmers.
      hiding:
        sv: Gömmer sig för att slippa sitt vaktpass hos ungen.
        en: Hiding to get out of a turn with the baby.
      chewing:
        sv: Tuggar älgkött mjukt och spottar det i en skål.
        en: Chewing elk meat soft and spitting it into a bowl.

  hunted-pack:
    name: {sv: Flocken som undkom skallet, en: The pack that escaped the drive}
    sites: [barrow, troll-hall, deserted-farm, old-temple, hill-fort, silver-mine]
    levels: [1, 3]
    followers: [varg]
    leaders: [varg, ulv]
    penniless: true
    text:
      sv: Bygden gick skallgång efter ett försvunnet barn och drev in vargarna här. Barnet lever och sover bland valparna. Flocken är utsvulten och vill bara ut till skogen. Den viker undan för den som går långsamt, utan blottat järn, och lägger ut en ranson per varg.
      en: The district beat the woods for a missing child and drove the wolves in here. The child is alive, and sleeps among the cubs. The pack is starving and wants only to get out to the forest. It gives way to anyone who walks slowly, shows no iron and puts down a ration for each wolf.
    rumour:
      sv: Vargarna som tog lillflickan slank undan skallet och ligger och trycker {where}. Modern dukar ännu åt henne.
      en: The wolves that took the little girl slipped the drive and went to ground {where}. Her mother still lays a place for her.
    chief:
      sv: Ligger med ena framtassen i en rävsax och morrar utan ljud. Den som bänder upp saxen (Dyrka & desarmera, Motstånd 6; ett misslyckande ger ett bett, 1 Skadetärning) ser flocken ge sig av i natt, utan barnet.
      en: Lies with one forepaw in a fox trap, snarling without a sound. If someone prises it open (Pick & disarm, Motstånd 6; failure means a bite, 1 damage die), the pack leaves tonight, without the child.
    keeps:
      child:
        sv: En treårig flicka sover i en hög av valpar, smutsig och oskadd. Hon bits om hon lyfts, och hennes skrik kallar hit flocken. Föräldrarna ger 12 silver, allt de har.
        en: A girl of three sleeps in a heap of cubs, filthy and unhurt. She bites if lifted, and her scream brings the pack. Her parents give 12 silver, all they have.
    signs:
      prints:
        sv: Tasspår i dammet, och mitt ibland dem spår av små händer och knän.
        en: Paw prints in the dust, and among them the marks of small hands and knees.
      chain:
        sv: Ett släpspår efter en kedja, med en bloddroppe för vartannat steg.
        en: The drag mark of a chain, with a drop of blood at every other step.
      arrow:
        sv: En avgnagd pil med grå ragg på hullingen.
        en: A gnawed-off arrow with grey fur on the barb.
      leather:
        sv: Allt av läder är uppätet. Bara söljorna ligger kvar.
        en: Everything made of leather has been eaten. Only the buckles are left.
      rags:
        sv: En bit lapplina från skallgången, sönderriven och nedpinkad.
        en: A length of flag line from the drive, torn up and pissed on.
    doings:
      licking:
        sv: Slickar ett pilsår i ljumsken.
        en: Licking an arrow wound in the groin.
      digging:
        sv: Gräver vid väggen med blodiga tassar.
        en: Digging at the wall with bloody paws.
      carrying:
        sv: Bär försiktigt på en liten sko.
        en: Carefully carrying a small shoe.
      listening:
        sv: Lyssnar efter hundskall, med öronen bakåt.
        en: Listening for hounds, ears laid back.
      dreaming:
        sv: Sover och springer i sömnen.
        en: Asleep, and running in a dream.

  robbers-in-reverse:
    name: {sv: De som bär tillbaka, en: Carrying it back}
    sites: [barrow, old-temple, troll-hall, silver-mine, hill-fort, sea-caves]
    levels: [1, 3]
    followers: [gravplundrare]
    leaders: [gravplundrare, sejdare]
    text:
      sv: Ett lag plundrare tömde stället i fjol, och sedan dess har de tappat tänder, en var vid varje nymåne. Nu har de köpt tillbaka bytet och försöker minnas var allt låg. Ett spänne fattas. De anfaller den som tar något, men släpper fram den som låter sig muddras på vägen ut.
      en: A crew of robbers emptied this place last year, and have been losing teeth ever since, one each at every new moon. Now they have bought the loot back and are trying to remember where it all lay. One brooch is missing. They attack anyone who takes anything, but let through those who agree to be searched on the way out.
    rumour:
      sv: Ett tandlöst följe har köpt tillbaka allt de sålde här i fjol, till dubbla priset. Nu håller de till {where}, med hela säcken.
      en: A gap-toothed gang has bought back everything they sold here last year, at double the price. Now they're holed up {where}, sack and all.
    chief:
      sv: Har fyra tänder kvar och bär det saknade spännet (25 silver) innanför skjortan, utan att kunna skiljas från det. Avslöjas det (Vaksamhet, Motstånd 9) lägger laget spännet på plats, ger er sina verktyg och går.
      en: Has four teeth left and wears the missing brooch (25 silver) next to the skin, unable to part with it. If this is exposed (Alertness, Motstånd 9), the crew put the brooch back, give you their tools and leave.
    keeps:
      loot:
        sv: "En säck återköpt byte, värt 30 silver, med lappar av näver: ”Till vänster?” Den som behåller något av det tappar en tand vid varje nymåne."
        en: "A sack of bought-back loot, worth 30 silver, with birch-bark labels: “On the left?” Whoever keeps any of it loses a tooth at every new moon."
    signs:
      tooth:
        sv: En frisk kindtand ligger på golvet, utan en droppe blod.
        en: A sound back tooth lies on the floor, without a drop of blood.
      mended:
        sv: En krossad kruka har limmats med kåda och ställts i sin egen dammring.
        en: A smashed pot has been glued with resin and set in its own ring of dust.
      gruel:
        sv: En gryta välling och ett bröd som ingen har kunnat bita i.
        en: A pot of gruel, and a loaf that nobody has been able to bite.
      apology:
        sv: "”Förlåt” står det i krita, över ett fjolårsgammalt ”Tack för allt”."
        en: "“Sorry” is chalked over last year's “Thanks for everything”."
      dust:
        sv: Ett såll och en påse damm, att strö över det som lagts tillbaka.
        en: A sieve and a bag of dust, for sprinkling over what has been put back.
    doings:
      placing:
        sv: Flyttar en skål en tum åt vänster och väntar på ett tecken.
        en: Moving a bowl an inch to the left and waiting for a sign.
      wiggling:
        sv: Vickar på en framtand och räknar dagar.
        en: Wiggling a front tooth and counting days.
      walling:
        sv: Murar igen ett hål från i fjol.
        en: Walling up one of last year's holes.
      searching:
        sv: Letar igenom en kamrats packning.
        en: Going through a comrade's pack.
      praying:
        sv: Läspar en bön till alla gudar i tur och ordning.
        en: Lisping a prayer to every god in turn.

  shipless-raiders:
    name: {sv: Sjörövare utan skepp, en: Raiders without a ship}
    sites: [sea-caves, hill-fort, deserted-farm, old-temple]
    levels: [1, 4]
    followers: [sjorovare, barsark]
    leaders: [sjorovare, barsark, rovarhovding]
    text:
      sv: Medan de plundrade seglade skeppsvakten hem utan dem. Nu gömmer de sig här och låter en rövad båtbyggare bygga ett nytt skepp av allt trä de hittar. De vill hem före vintern. Rep, tjära eller segelduk för 10 silver köper fred, och de tar hellre roddare än fångar.
      en: While they were plundering, the ship's watch sailed home without them. Now they are hiding here, and making a captured boatwright build a new ship from any wood they can find. They want to be home before winter. Rope, tar or sailcloth worth 10 silver buys peace, and they would rather have rowers than prisoners.
    rumour:
      sv: Någon stjäl dörrar, tjära och kjolar, och båtbyggerskan är också borta. Spåren slutar {where}.
      en: Someone is stealing doors, tar and skirts, and the boatwright is gone too. The tracks end {where}.
    chief:
      sv: Sitter med det gamla skeppets styråra över knäna, det enda som blev kvar på stranden. Ger båtbyggaren och halva bytet för en sjöduglig båt, eller för besked om var skeppsvakten finns.
      en: Sits holding the old ship's steering oar, the only thing that was left on the beach. Gives up the boatwright and half the loot for a seaworthy boat, or for word of where the ship's watch is.
    keeps:
      boatwright:
        sv: En båtbyggare i fotjärn hugger till bord av gamla dörrar. Rövarna dräpte hennes bror, och hon har borrat vart tredje nithål för stort. Hon vill inte räddas förrän de har seglat.
        en: A boatwright in leg irons is shaping planks from old doors. The raiders killed her brother, and she has drilled every third rivet hole too wide. She does not want rescuing until they have sailed.
    signs:
      nails:
        sv: Varenda spik har dragits ut och rätats. De ligger i högar om tjugo.
        en: Every nail has been drawn and straightened. They lie in heaps of twenty.
      sail:
        sv: Ett halvfärdigt segel av kjolar, säckar och en brudslöja.
        en: A half-finished sail of skirts, sacks and a bridal veil.
      target:
        sv: En man är ritad på väggen, vinkande från ett skepp. Han är full av yxhugg.
        en: A man is drawn on the wall, waving from a ship. He is covered in axe cuts.
      tar:
        sv: Det luktar kokt tjära, och svarta fotspår går åt båda håll.
        en: There is a smell of boiled tar, and black footprints go both ways.
      chests:
        sv: Sjökistor står två och två, som roddbänkar.
        en: Sea chests stand two by two, like rowing benches.
    doings:
      rope:
        sv: Slår rep av tagel och avklippt skägg.
        en: Laying rope from horsehair and beard clippings.
      wood:
        sv: Bryter loss allt som är av trä och luktar på det efter röta.
        en: Prising loose anything wooden and sniffing it for rot.
      song:
        sv: Sjunger en roddvisa, alldeles för långsamt.
        en: Singing a rowing song, far too slowly.
      revenge:
        sv: Går igenom vad som ska göras med skeppsvakten, kroppsdel för kroppsdel.
        en: Going over what is to be done to the ship's watch, limb by limb.
      wind:
        sv: Håller upp ett vått finger i draget, av gammal vana.
        en: Holding a wet finger up to the draught, out of habit.

  crew-one-short:
    name: {sv: En man fattas, en: One man short}
    sites: [sea-caves, barrow, old-temple, deserted-farm]
    levels: [1, 4]
    followers: [strandvaskare]
    leaders: [strandvaskare, draug]
    text:
      sv: "En drunknad besättning har följt den ende överlevande hit. De kan inte ro till dödsriket med en åra obemannad, och börjar tycka att vem som helst duger. De räknar bara dem som andas: den som håller andan går förbi (1 Utmattning per rum). En docka i den överlevandes kläder skulle också fylla platsen."
      en: "A drowned crew has followed the sole survivor here. They cannot row to the land of the dead with one oar unmanned, and are starting to feel that anyone would do. They notice only those who breathe: holding your breath gets you past (1 Utmattning a room). A dummy in the survivor's clothes would also fill the place."
    rumour:
      sv: En enda kom levande från vraket, och han sprang utan att se sig om. Han sågs sist {where}, och där hörs det årtag om natten.
      en: Only one came alive from the wreck, and he ran without looking back. He was last seen {where}, and at night you can hear oars there.
    chief:
      sv: Står i en pöl av havsvatten och räcker den lediga åran mot er. Den som tar emot den ska ro inom ett år; läggs den i famnen på dockan går hela besättningen till sjöss och lämnar roddarens hyra, 20 silver.
      en: Stands in a pool of seawater, holding out the spare oar to you. Whoever takes it will be rowing within a year; if it is laid in the dummy's arms, the whole crew puts to sea and leaves the rower's wages, 20 silver.
    keeps:
      survivor:
        sv: En ung roddare har kilat in sig högt uppe under taket och andas genom ärmen. Han tog den enda tunnan när skeppet sjönk, och vet inte om han borde följa med dem.
        en: A young rower has wedged himself high up under the roof and is breathing through his sleeve. He took the only barrel when the ship went down, and does not know whether he ought to go with them.
    signs:
      puddles:
        sv: Pölar av saltvatten, två och två med jämna mellanrum. En plats i raden är torr.
        en: Puddles of salt water, two by two at even intervals. One place in the row is dry.
      crab:
        sv: En levande krabba går i sidled över golvet.
        en: A live crab walks sideways across the floor.
      weed:
        sv: Färsk tång har fastnat i axelhöjd.
        en: Fresh seaweed has caught at shoulder height.
      stroke:
        sv: Ett dovt dunk, som av åror mot tullar. Efter vart elfte kommer en paus.
        en: A dull thudding, as of oars against tholes. After every eleventh comes a gap.
      bowl:
        sv: En skål med skeppsskorpa är framställd som lockbete. Skorpan är genomblöt.
        en: A bowl of ship's biscuit has been set out as bait. The biscuit is sodden.
    doings:
      rowing:
        sv: Sitter på golvet och ror.
        en: Sitting on the floor, rowing.
      bailing:
        sv: Öser ett torrt hörn och blöter ned det mer och mer.
        en: Bailing a dry corner, and making it wetter and wetter.
      listening:
        sv: Lyssnar efter andetag vid en springa.
        en: Listening for breath at a crack.
      wringing:
        sv: Vrider ur en mössa som aldrig blir torr.
        en: Wringing out a cap that never gets dry.
      muster:
        sv: Svarar med namn på ett upprop som ingen håller.
        en: Answering a roll call that nobody is making.

  last-retinue:
    name: {sv: Den sista hirden, en: The last retinue}
    sites: [hill-fort, deserted-farm, old-temple, silver-mine, troll-hall, sea-caves]
    levels: [3, 5]
    followers: [soldat, bagskytt, hirdman]
    leaders: [hirdman, jarl]
    text:
      sv: Resterna av en slagen här vaktar sin fallne kungs arvinge och har svurit att inte vika förrän barnet sitter i högsätet. Det var sex år sedan. Alla längtar hem, men ingen säger det först. Den som lämnar ifrån sig vapnen och hälsar barnet som kung tas emot som sändebud.
      en: The remains of a beaten army guard their fallen king's heir, and have sworn not to yield until the child sits in the high seat. That was six years ago. They all long for home, but nobody will say it first. Anyone who hands over their weapons and hails the child as king is received as an envoy.
    rumour:
      sv: Krigare i lappade kappor håller vakt {where}. De betalar med den gamle kungens mynt, och i fjol köpte de barnskor.
      en: Warriors in patched cloaks are standing guard {where}. They pay in the old king's coin, and last year they bought a child's shoes.
    chief:
      sv: "Flyttar stenar över en karta och räknar med bundsförvanter som är döda. Eden säger inte vilket högsäte: den som påpekar det (Inflytande, Motstånd 12) och låter snickra ett får 60 silver ur krigskassan och ser hirden gå hem."
      en: "Moves pebbles about a map, counting on allies who are dead. The oath does not say which high seat: whoever points this out (Influence, Motstånd 12) and has one knocked together gets 60 silver from the war chest, and sees the retinue go home."
    keeps:
      heir:
        sv: Arvingen, tio år och blek som en grodd, sitter i en avklippt brynja och rabblar sina fäders namn. Hon frågar viskande hur en ko ser ut. Den nye kungen betalar 100 silver för henne.
        en: The heir, ten years old and pale as a shoot, sits in a cut-down mail shirt reciting her forefathers. She asks in a whisper what a cow looks like. The new king pays 100 silver for her.
    signs:
      banner:
        sv: Ett baner, lagat så många gånger att djuret på det inte går att känna igen.
        en: A banner, mended so often that the beast on it cannot be made out.
      roster:
        sv: En vaktlista med sextio namn. De flesta är strukna, men passen är lika många.
        en: A watch list of sixty names. Most are struck out, but there are as many watches as ever.
      sword:
        sv: Ett litet träsvärd, prydligt upphängt bland riktiga sköldar.
        en: A small wooden sword, neatly hung among real shields.
      path:
        sv: En vaktpost har nött en ränna i golvet, sju steg lång.
        en: A sentry has worn a groove in the floor, seven paces long.
      bundle:
        sv: Ett färdigpackat knyte är gömt bakom en sten. Bakom nästa sten ligger ett till.
        en: A packed bundle is hidden behind a stone. Behind the next stone is another.
    doings:
      polishing:
        sv: Skurar en hjälm som har blivit tunn av skurande.
        en: Scouring a helmet that has worn thin from scouring.
      password:
        sv: Kräver lösen, som har varit ”I vår” i sex år.
        en: Demanding the password, which has been “This spring” for six years.
      drill:
        sv: Övar sköldgång och lämnar plats åt de stupade.
        en: At shield drill, leaving room for the fallen.
      hem:
        sv: Lägger ned fållen på en barnkjortel.
        en: Letting down the hem of a child's tunic.
      harvest:
        sv: Räknar ut hur långt slåttern har kommit därhemma.
        en: Working out how far the haymaking has got at home.

  unpaid-builders:
    name: {sv: Byggmästarnas lön, en: The builders' wages}
    sites: [troll-hall, hill-fort, silver-mine, sea-caves]
    levels: [3, 5]
    followers: [gratroll, bergsrese]
    leaders: [bergsrese, blotrese, istroll, hrimturse]
    text:
      sv: "Jättefolket byggde en bro åt jarlen, som hade lovat dem månen och sedan skrattade. Nu har de tagit hans son i pant och bär hit bron igen, sten för sten. De håller hårt på avtal: den som säger sig komma med lönen förs oskadd till byggmästaren."
      en: "The giant folk built a bridge for the jarl, who had promised them the moon and then laughed. Now they have taken his son in pledge and are carrying the bridge back here, stone by stone. They are strict about bargains: anyone who claims to bring the wages is led unharmed to the master builder."
    rumour:
      sv: Jarlens nya bro blir kortare för varje natt, och sonen hans är borta. Fotspåren är stora som tråg och slutar {where}.
      en: The jarl's new bridge gets shorter every night, and his son is missing. The footprints are as big as troughs, and end {where}.
    chief:
      sv: Sitter vid en rund, tom hylla som är huggen åt månen. Lämnar ut sonen för 80 silver hamrade till en skiva, eller för månen speglad i ett kar (Inflytande, Motstånd 12), men karet håller bara till första mulna natt.
      en: Sits by a round, empty shelf that was hewn for the moon. Hands over the son for 80 silver hammered into a disc, or for the moon reflected in a tub (Influence, Motstånd 12), though the tub will do only until the first cloudy night.
    keeps:
      son:
        sv: Jarlens son hänger i en korg under taket, med ett pantmärke om halsen. Det var han som hittade på det där med månen. Fadern ger 100 silver för honom.
        en: The jarl's son hangs in a basket under the roof, with a pledge tag round his neck. The moon was his idea. His father gives 100 silver for him.
    signs:
      stones:
        sv: Huggna brostenar står staplade, med hjulspår på ovansidan.
        en: Dressed bridge stones stand in a stack, with wheel ruts on top.
      contract:
        sv: En häll visar en bro, ett handslag och en rund skiva. Skivan är inringad många gånger.
        en: A slab shows a bridge, a handshake and a round disc. The disc has been circled many times.
      plumb:
        sv: Ett sänklod av en kvarnsten hänger alldeles stilla.
        en: A plumb line weighted with a millstone hangs perfectly still.
      cheeses:
        sv: Runda ostar, en sköld och ett grytlock ligger kasserade, var och en med ett bett i.
        en: Round cheeses, a shield and a pot lid lie rejected, each with one bite taken out.
      tollbooth:
        sv: En tullbod ligger på sidan. Kvällsvarden sitter kvar i grytan.
        en: A toll booth lies on its side. Supper is still in the pot.
    doings:
      hauling:
        sv: Bär på ett stycke broräcke och kommer inte runt hörnet.
        en: Carrying a length of parapet, and failing to get it round the corner.
      waning:
        sv: Oroar sig högt för att lönen har blivit mindre sedan i förrgår.
        en: Worrying aloud that the wages have shrunk since the night before last.
      blisters:
        sv: Sticker hål på blåsor med ett spjut.
        en: Lancing blisters with a spear.
      pointing:
        sv: Rättar till en sten i väggen och muttrar om fuskverk.
        en: Straightening a stone in the wall and muttering about shoddy work.
      eating:
        sv: "Äter matsäck: ett får, med ullen på."
        en: "Eating the midday meal: a sheep, wool and all."

  sloughing-worms:
    name: {sv: Ormarna ömsar, en: The worms are sloughing}
    sites: [barrow, troll-hall, silver-mine, sea-caves, hill-fort]
    levels: [3, 5]
    followers: [lindorm]
    leaders: [lindorm, skuugadrake]
    text:
      sv: Vart trettionde år kryper traktens ormyngel hit för att ömsa skinn. Så länge det pågår är de nästan blinda och hugger mot allt som luktar främmande. De vill ha lugn och något att skava sig mot. Den som sveper sig i ett avlagt skinn går fri. En skinnsamlare kom hit för tidigt.
      en: Every thirtieth year the serpent brood of the district crawls here to shed its skins. While it lasts they are almost blind, and strike at anything that smells strange. They want quiet and something to rub against. Anyone wrapped in a cast skin goes free. A skin gatherer came too early.
    rumour:
      sv: Släpspår, breda som diken, löper samman {where}. Örtgubben gick dit med tom kont och sa att han skulle bli rik.
      en: Trails as wide as ditches come together {where}. The old herbalist went there with an empty pack, saying he'd be rich.
    chief:
      sv: Ligger med det gamla skinnet fastnaglat över ögonen av en bruten spjutspets. Den som klättrar upp och drar ut den (Rörlighet, Motstånd 9; ett misslyckande ger 3 Skadetärningar) får ta så mycket ur bädden som ryms i två händer.
      en: Lies with the old skin pinned over both eyes by a broken spearhead. Whoever climbs up and pulls it out (Mobility, Motstånd 9; failure means 3 damage dice) may take as much from the bed as two hands will hold.
    keeps:
      skin:
        sv: Ett helt, avlagt skinn ligger längs väggen. Det räcker till fyra kåpor, eller till 4 doser Medicin.
        en: A whole cast skin lies along the wall. It is enough for four cloaks, or for 4 doses of Medicine.
      gatherer:
        sv: En örtkunnig gubbe ligger blickstilla under en flik ormskinn, på tredje dygnet. Han ger 30 silver för vatten och sällskap ut.
        en: An old herbalist lies stock-still under a flap of serpent skin, for the third day running. He gives 30 silver for water and an escort out.
    signs:
      polished:
        sv: Varje utstående hörn är blankslipat och har fjäll i sprickorna.
        en: Every jutting corner is polished smooth, with scales in the cracks.
      eyecap:
        sv: En klar, kupig hinna, stor som en skål. Den har suttit över ett öga.
        en: A clear, domed membrane the size of a bowl. It once covered an eye.
      rasp:
        sv: Ett långt raspande, som när en båt dras över grus.
        en: A long rasping, like a boat being dragged over shingle.
      venom:
        sv: Ett hugg har träffat väggen. Stenen fräser ännu.
        en: A strike has hit the wall. The stone is still hissing.
      basket:
        sv: En tappad näverkont och en enda sko.
        en: A dropped birch-bark pack and a single shoe.
    doings:
      rubbing:
        sv: Skaver nosen mot en kant, om och om igen.
        en: Rubbing snout against stone, over and over.
      tasting:
        sv: Smakar på luften, med ögon vita som mjölk.
        en: Tasting the air, with eyes as white as milk.
      stuck:
        sv: Sitter fast halvvägs ur skinnet.
        en: Stuck halfway out of the old skin.
      striking:
        sv: Hugger mot ljudet av en vattendroppe.
        en: Striking at the sound of a drip.
      drying:
        sv: Ligger stilla och låter de nya fjällen hårdna.
        en: Lying still while the new scales harden.
