events:
  guest-right:
    name: {sv: Gästrätt, en: Guest-right}
    kind: good
    text:
      sv: Dörren på [[road-farms]] öppnas innan ni hunnit knacka. Husfrun sätter fram bröd och salt och frågar inte efter era namn förrän ni har ätit.
      en: The door at [[road-farms]] opens before you can knock. The mistress sets out bread and salt and does not ask your names until you have eaten.
    options:
      - text: {sv: Ät och gå till sängs, en: Eat and go to bed}
        success: {sv: Ni sover med Trevnad 6 och sparar en ranson var., en: You sleep at Trevnad 6 and save a ration each.}
      - text: {sv: Sitt uppe och berätta, en: Sit up and tell your story}
        success:
          sv: Ni sover med Trevnad 4, sparar en ranson var och får en gästgåva, [[road-finds]].
          en: You sleep at Trevnad 4, save a ration each and get a parting gift, [[road-finds]].

  naming-feast:
    name: {sv: Den första främlingen, en: The first stranger}
    kind: good
    text:
      sv: En man från [[road-farms]] kommer springande med ett nyfött barn. Han har redan mist tre, och völvan har sagt att det fjärde får leva om det bär namn efter den första främling han möter. Han ser från den ena av er till den andra.
      en: A man from [[road-farms]] comes running with a newborn child. He has lost three, and the seeress says the fourth will live if it is named for the first stranger he meets. He looks from one of you to the next.
    options:
      - text: {sv: Ge namnet och 1 silver i namngåva, en: Give your name and 1 silver as a naming gift}
        success:
          sv: Namngivaren har fränder på [[=road-farms]] för livet och får slå om ett slag under resan.
          en: The name-giver has kin at [[=road-farms]] for life and may reroll one check on this journey.
      - text: {sv: Ge en död kamrats namn, en: Give a dead comrade's name}
        success:
          sv: Fadern tackar med 6 ransoner [[road-food]].
          en: The father thanks you with 6 rations of [[road-food]].

  wandering-smith:
    name: {sv: Smeden utan eld, en: The smith with no fire}
    kind: good
    text:
      sv: Ni möter en vandrande smed [[road-spots]]. Hon har låtit sin eld slockna för första gången på tjugo år och får enligt smedernas sed inte tända den igen själv.
      en: You meet a travelling smith [[road-spots]]. She has let her fire go out for the first time in twenty years, and smiths' custom forbids her to relight it herself.
    options:
      - text: {sv: Ge henne eld och be om lagning, en: Give her fire and ask for repairs}
        success: {sv: Hon tar bort sammanlagt 3 Slitage från era saker., en: She removes 3 Slitage in all from your gear.}
      - text: {sv: Ge henne eld och få ett vapen vässat, en: Give her fire and have a weapon honed}
        success:
          sv: Ett vapen har +1 Skadebonus tills det får Slitage.
          en: One weapon has +1 Skadebonus until it takes Slitage.

  north-running-spring:
    name: {sv: Källan som rinner mot norr, en: The north-running spring}
    kind: good
    text:
      sv: "Ni hittar en källa som rinner mot norr, omgiven av kvarlämnade kryckor. På stenen intill står det: [[road-runes]]"
      en: "You find a spring that runs north, ringed with abandoned crutches. The stone beside it reads: [[road-runes]]"
    options:
      - text: {sv: Offra 1 silver var och tvätta såren, en: Offer 1 silver each and wash your wounds}
        success: {sv: Var och en som offrar läker 1T3 Skada., en: Each who offers heals 1d3 Skada.}
      - text: {sv: Fyll ett skinn under tystnad, en: Fill a skin in silence}
        success:
          sv: Vattnet läker 1T6 Skada hos den som dricker allt inom en vecka.
          en: The water heals 1d6 Skada for one who drinks it all within a week.

  snared-raven:
    name: {sv: Korpen i snaran, en: The raven in the snare}
    kind: good
    text:
      sv: "En korp hänger upp och ner i en snara [[road-spots]]. Den ser på er och säger tydligt: ”Det lönar sig.”"
      en: A raven hangs upside down in a snare [[road-spots]]. It looks at you and says distinctly, ‘Worth your while.’
    secret:
      sv: Den har tillhört en sejdare och kan bara de orden, men den menar dem.
      en: It once belonged to a sejd-worker and knows only those words, but it means them.
    options:
      - text: {sv: Skär loss den och följ efter, en: Cut it loose and follow it}
        success:
          sv: "Den visar sin gömma: [[1T4+1]] silver och [[road-finds]]."
          en: "It shows you its hoard: [[1d4+1]] silver and [[road-finds]]."
      - text: {sv: Skär loss den och bjud på en ranson, en: Cut it loose and offer it a ration}
        success:
          sv: Den följer er resan ut och skriker första gången någon smyger sig på er.
          en: It stays for the journey and screams the first time anything creeps up on you.

  wergild-witness:
    name: {sv: Mansboten, en: The blood price}
    kind: good
    time: day
    text:
      sv: Två släkter står på var sin sida om stigen med en våg mellan sig. [[road-farms]] ska betala för ett dråp, men ingen litar på den andres hand, så de ber er väga.
      en: Two families stand on either side of the path with a pair of scales between them. [[road-farms]] is to pay for a killing, but neither trusts the other's hand, so they ask you to do the weighing.
    secret:
      sv: Det fattas 3 silver. Betalarna vet om det och äger inte mer.
      en: The sum is 3 silver short. The payers know it and own no more.
    options:
      - text: {sv: Väg rätt och tala för anstånd, en: Weigh true and plead for time}
        check: {who: one, roll: inflytande, against: 6}
        success:
          sv: Fejden är slut. Ni får [[1T6+4]] silver i vågpenning av den dräptes mor.
          en: The feud is over. The dead man's mother pays you [[1d6+4]] silver for the weighing.
        failure: {sv: De skiljs i vrede. Ni får bara 2 silver., en: They part in anger. You get only 2 silver.}
      - text: {sv: Lägg i smyg dit 3 silver ur egen börs, en: Slip in 3 silver of your own}
        success:
          sv: Betalarna ser det. En av dem, jägaren Unn, följer er i tre dagar och skaffar 2 ransoner om dagen.
          en: The payers notice. One of them, Unn the hunter, comes along for three days and brings in 2 rations a day.

  wights-moving:
    name: {sv: Vättarna flyttar, en: The wights move house}
    kind: good
    text:
      sv: Ett knähögt flyttlass har kört fast i ett hjulspår, och ni ser ingen som drar det. En liten röst ber artigt om ett handtag.
      en: A knee-high cartload of furniture is stuck in a rut, and you can see nobody pulling it. A small voice politely asks for a hand.
    secret:
      sv: Lasset väger som en oxe. Lönen är hyvelspån, som blir silver vid nästa läger.
      en: The load weighs as much as an ox. The pay is wood shavings, which turn to silver at the next camp.
    options:
      - text: {sv: Lyft loss det och behåll spånen ni får, en: Lift it free and keep the shavings you are given}
        success:
          sv: Alla tar 1 Utmattning. Spånen blir [[2T6]] silver.
          en: Everyone takes 1 Utmattning. The shavings become [[2d6]] silver.
      - text: {sv: Lyft loss det och be om ett råd, en: Lift it free and ask for advice}
        success:
          sv: Alla tar 1 Utmattning, och rösten spår. [[road-fates]]
          en: Everyone takes 1 Utmattning, and the voice tells your fortune. [[road-fates]]

  earth-sauna:
    name: {sv: Bastun, en: The bathhouse}
    kind: good
    seasons: [spring, summer, autumn]
    text:
      sv: Rök sipprar ur en torvklädd bastu vid stigen. Utanför sitter [[road-folk]], röd i ansiktet. Ni får veta att stenarna är heta nog för en omgång till.
      en: Smoke seeps from a turf bathhouse by the path. Outside, red in the face, sits [[road-folk]]. You are told that the stones are good for one more round.
    options:
      - text: {sv: Bada, en: Bathe}
        success:
          sv: All Utmattning går ur er, och alla läker 1 Skada.
          en: All your Utmattning is gone, and everyone heals 1 Skada.
      - text: {sv: Lämna sista badet åt tomten, en: Leave the last bath to the house spirit}
        success:
          sv: Medan ni vilar lagar någon 1 Slitage åt var och en.
          en: While you rest, someone mends 1 Slitage for each of you.

  last-day-at-the-shieling:
    name: {sv: Buföringen, en: Leaving the summer farm}
    kind: good
    landscapes: [forest, hills, mountains]
    time: day
    seasons: [autumn]
    text:
      sv: På fäboden packar de för hemfärd, för snart flyttar vittra in och då ska folk vara borta. De har mer ost än de kan bära och en ko för lite, och de vinkar er till sig.
      en: The summer farm is packing up, for the hidden folk move in soon and people must be gone by then. They have more cheese than they can carry and one cow too few, and they wave you over.
    options:
      - text: {sv: Ta vad ni orkar bära, en: Take what you can carry}
        success: {sv: Ni får 2 ransoner ost var., en: You get 2 rations of cheese each.}
      - text: {sv: Leta rätt på kon, en: Find the cow}
        check: {who: one, roll: folja-spar, against: 6}
        success:
          sv: Hon står i vittras fålla, ryktad. Ni får 2 ransoner var och 5 silver.
          en: She is in the hidden folk's pen, newly groomed. You get 2 rations each and 5 silver.
        failure:
          sv: Ni kommer tillbaka till tomma hus och 1 ranson var.
          en: You come back to empty houses and 1 ration each.

  stranded-whale:
    name: {sv: Valen, en: The whale}
    kind: good
    landscapes: [coast]
    text:
      sv: En val har drivit i land, så färsk att måsarna ännu tvekar. Ni är först på platsen, men i ryggen sitter en harpun med märket från [[road-farms]].
      en: A whale has washed ashore, so fresh that the gulls still hang back. You are first on the spot, but in its back is a harpoon with the mark of [[road-farms]].
    options:
      - text: {sv: Skär loss upphittarens del, en: Cut the finder's share}
        success: {sv: Lagen ger er 3 ransoner var., en: The law gives you 3 rations each.}
      - text: {sv: Gå med bud till gården (en dag extra), en: Take word to the farm (one more day)}
        days: 1
        success:
          sv: Ni får er del, en natt med Trevnad 6 och [[2T6+6]] silver.
          en: You get your share, a night at Trevnad 6 and [[2d6+6]] silver.

  crane-dance:
    name: {sv: Trandansen, en: The crane dance}
    kind: good
    landscapes: [marsh, plains]
    time: day
    seasons: [spring, autumn]
    text:
      sv: Hundratals tranor dansar på våtängen framför er. De öppnar ringen åt ert håll och väntar.
      en: Hundreds of cranes are dancing on the wet meadow ahead. They open the ring on your side and wait.
    options:
      - text: {sv: Dansa med, en: Join the dance}
        check: {who: each, roll: rorlighet, against: 3}
        success:
          sv: Du får en fjäder som ger Fördel på ett valfritt slag.
          en: You get a feather that gives Fördel on one check of your choice.
        failure:
          sv: Du står på näsan och tar 1 Utmattning. Tranorna bugar ändå.
          en: You fall on your face and take 1 Utmattning. The cranes bow anyway.
      - text: {sv: Se efter var de har torrt under fötterna, en: See where they find dry footing}
        success:
          sv: "Ni hittar en holme full av bär: 1 ranson var och +1 Trevnad i nästa läger."
          en: "You find a hummock thick with berries: 1 ration each and +1 Trevnad at the next camp."

  warm-hall:
    name: {sv: Bergets andedräkt, en: The mountain's breath}
    kind: good
    landscapes: [underground]
    text:
      sv: Gången vidgas till en sal där golvet är varmt som en kobuk. Vatten ångar i en gryta av sten, och i taket över er glimmar en åder. En tidigare badgäst har glömt [[deep-litter]].
      en: The passage widens into a hall whose floor is as warm as a cow's flank. Water steams in a stone basin, and a vein of ore glints in the roof above you. An earlier bather has left behind [[deep-litter]].
    options:
      - text: {sv: Bada och sov, en: Bathe and sleep}
        success: {sv: Lägret har Trevnad 6., en: The camp has Trevnad 6.}
      - text: {sv: Klättra upp och bryt malm i stället, en: Climb up and break ore instead}
        check: {who: one, roll: rorlighet, against: 3}
        success: {sv: "Ni får loss [[3T6]] silver.", en: "You work loose [[3d6]] silver."}
        failure: {sv: "Du faller i grytan: 1 Skadetärning.", en: "You fall into the basin: 1 damage die."}

  stone-ferry:
    kind: good
    landscapes: [underground]
    name: {sv: Färjan av sten, en: The stone ferry}
    text:
      sv: En svart älv rinner åt ert håll, och vid stranden flyter en båt av sten. I aktern sitter en kutryggig färjkarl och säger att han tar betalt i sådant som ni har sett däruppe. I fören väntar redan [[deep-folk]].
      en: A black river runs your way, and by the bank floats a boat of stone. In the stern sits a hunched ferryman, who says that he takes his fare in things you have seen up above. Already waiting in the bow is [[deep-folk]].
    secret:
      sv: Han har aldrig sett snö, en regnbåge eller en häst. Låt var och en beskriva något.
      en: He has never seen snow, a rainbow or a horse. Let each player describe something.
    options:
      - text:
          sv: Berätta och åk med
          en: Tell him, and ride
        success:
          sv: Ni vinner tid. Nästa gång något skulle kosta er en dag slipper ni.
          en: You gain time. The next time something would cost you a day, it does not.
      - text:
          sv: Berätta och be om det han fiskat upp
          en: Tell him, and ask for what he has fished up
        success:
          sv: Ni får 4 ransoner blind ål och [[deep-finds]].
          en: You get 4 rations of blind eel and [[deep-finds]].

  mine-ladys-cloak:
    kind: good
    landscapes: [underground]
    name: {sv: Gruvfrun i vitt, en: The mine lady in white}
    text:
      sv: En lång kvinna i vitt står och huttrar [[deep-spots]]. Hon säger ingenting, men ser på era mantlar. Där hon har gått glittrar golvet.
      en: A tall woman in white stands shivering [[deep-spots]]. She says nothing, but looks at your cloaks. Where she has walked, the floor glitters.
    secret:
      sv: Hon rår över malmen. I svart bådar hon död, i vitt fynd.
      en: She rules the ore. In black she bodes death, in white a find.
    options:
      - text: {sv: Lägg en mantel om hennes axlar, en: Put a cloak round her shoulders}
        success:
          sv: Hon pekar ut en åder med [[2T6+4]] silver. Givaren har −1 Trevnad i nästa läger och vaknar med manteln över sig.
          en: She points out a vein holding [[2d6+4]] silver. The giver has −1 Trevnad at the next camp, and wakes under the cloak.
      - text: {sv: Bjud henne att värma sig vid ert ljus, en: Invite her to warm herself at your light}
        success:
          sv: Ljuset brinner sedan i tre dygn utan att bli kortare, och hon lämnar [[deep-finds]].
          en: The light then lasts three days without burning down, and she leaves [[deep-finds]].

  hidden-byre:
    kind: good
    landscapes: [underground]
    name: {sv: Vittras vinterfähus, en: The hidden folk's winter byre}
    text:
      sv: Det luktar hö och varm ko. Tolv små vita kor står i bås av droppsten och råmar mot er med spända juver. Mjölkpallen ligger omkullvält bredvid [[deep-litter]].
      en: There is a smell of hay and warm cow. Twelve small white cows stand in stalls of dripstone and low at you, their udders tight. The milking stool lies on its side next to [[deep-litter]].
    secret:
      sv: Pigan har rymt med en dräng från [[road-farms]], och ingen har märkt det än.
      en: The dairymaid has run off with a farmhand from [[road-farms]], and nobody has noticed yet.
    options:
      - text: {sv: Mjölka och behåll mjölken, en: Milk them and keep the milk}
        success:
          sv: Ni får 2 ransoner var och sover i höet med Trevnad 5.
          en: You get 2 rations each and sleep in the hay at Trevnad 5.
      - text:
          sv: Mjölka, mocka och ställ spannarna i ordning
          en: Milk them, muck out and line up the pails
        success:
          sv: "På pallen ligger sedan pigans årslön: [[1T6+3]] silver och [[deep-finds]]."
          en: "Afterwards the maid's wages for the year lie on the stool: [[1d6+3]] silver and [[deep-finds]]."

  dwarf-journeyman:
    kind: good
    landscapes: [underground]
    name: {sv: Gesällprovet, en: The journeyman's test}
    text:
      sv: En ung dvärg har ställt upp sitt städ [[deep-spots]]. Hon ser lystet på er slitna utrustning. I morgon är det gesällprov, och hon har aldrig fått öva på något trasigt, för dvärgars saker går inte sönder.
      en: A young dwarf has set up her anvil [[deep-spots]]. She eyes your worn gear hungrily. Her journeyman's test is tomorrow and she has never had anything broken to practise on, since dwarves' things do not break.
    options:
      - text: {sv: Låt henne öva på era saker, en: Let her practise on your gear}
        success:
          sv: Var och en blir av med allt Slitage på ett föremål.
          en: Each of you has all Slitage removed from one item.
      - text: {sv: Sälj det sämsta ni har som studieföremål, en: Sell her your worst piece to study}
        success:
          sv: Hon häpnar över hur dåligt det är och betalar [[2T6+3]] silver.
          en: She marvels at how bad it is, and pays [[2d6+3]] silver.

  under-the-offering-hole:
    kind: good
    landscapes: [underground]
    name: {sv: Under offerhålet, en: Under the offering hole}
    text:
      sv: Ur ett hål i taket dunsar ett knyte ner framför er. Det innehåller [[road-food]]. Högt uppe ber en darrig röst de underjordiska om ett råd.
      en: A bundle thumps down in front of you from a hole in the roof. It holds [[road-food]]. High above, a shaky voice asks those below for advice.
    secret:
      sv: Gamle Torkel på [[road-farms]] undrar om han ska fria till grannänkan. De som bodde här har flyttat, och han har frågat i nio år.
      en: Old Torkel of [[road-farms]] wonders whether to propose to the widow next door. Those who lived here have moved, and he has been asking for nine years.
    options:
      - text: {sv: Svara med grov röst, en: Answer in a deep voice}
        success:
          sv: "Han jublar och släpper ner hela matsäcken: [[1T6+4]] ransoner."
          en: "He whoops and drops his whole food bag: [[1d6+4]] rations."
      - text: {sv: Tig och gå igenom nio års gåvor, en: Keep quiet and go through nine years of gifts}
        success:
          sv: Ni hittar [[2T6]] silver och fällar som ger nästa läger +1 Trevnad.
          en: You find [[2d6]] silver, and pelts that give the next camp +1 Trevnad.
