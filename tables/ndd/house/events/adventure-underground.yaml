events:
  slate-mint:
    kind: adventure
    landscapes: [underground]
    guardians: {among: [skelet, bjergmand, sortalf, ogre, bjergtrold], least: 2, most: 6}
    name: {da: Mønten, en: The mint}
    text:
      da: "Bag en revne i væggen falder en tung hammer hvert tiende hjerteslag. Hver gang klirrer én mønt ned ad en meget lang rende. Ved revnen står der med kridt: [[deep-scrawls]]"
      en: "Behind a crack in the wall a heavy hammer falls every tenth heartbeat. Each time, one coin tinkles down a very long chute. Chalked beside the crack: [[deep-scrawls]]"
    secret:
      da: Værket løb tør for guld og har siden slået mønt af skifer. Vagterne har ikke fået besked og kontrollerer stadig, at ingen går ud tungere, end de kom.
      en: The works ran out of gold and has struck slate ever since. The guards have not been told, and still check that nobody leaves heavier than they came.
    places:
      - name: {da: Vægten, en: The scales}
        text:
          da: Vagterne vejer alle ind og ud. Efterlad noget af samme vægt (INT 10), eller slås.
          en: The guards weigh everyone in and out. Leave something of equal weight behind (INT 10), or fight.
      - name: {da: Vandhjulet, en: The waterwheel}
        text:
          da: STY 12 lukker slusen og standser hammeren.
          en: STR 12 shuts the sluice and stops the hammer.
      - name: {da: Hammeren, en: The hammer}
        text:
          da: Den eneste vej videre går under den. Kejserens stempel (40 gs) kan tages, når den står stille.
          en: The only way on is under it. The emperor's die (40 gp) can be taken once it is still.
      - name: {da: Skatkammeret, en: The vault}
        text:
          da: Tre meter skifermønter med guldet nederst. UDH 11 for at grave ned, ellers 1t6 skade og et nyt forsøg.
          en: Three metres of slate coins with the gold at the bottom. CON 11 to dig down, or 1d6 damage and try again.
    danger:
      da: "Under hammeren, mens den slår: BEH 10 eller 2t6 skade og kejserens profil på ryggen."
      en: "Under the working hammer: DEX 10, or 2d6 damage and the emperor's profile on your back."
    treasure:
      da: Nederst ligger [[4t6×10]] gs.
      en: At the bottom lie [[4d6×10]] gp.
    options:
      - text: {da: Mas jer gennem revnen (en dag mere), en: Squeeze through the crack (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 50 for fælden og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 50 for the trap and 1 for each gp brought home."
      - text: {da: Gå forbi, en: Pass by}
        success: {da: En mønt triller efter jer. Den er af skifer., en: A coin rolls after you. It is slate.}

  parish-roots:
    kind: adventure
    landscapes: [underground]
    meets: [beast, monster]
    name: {da: Rodnettet, en: The roots of the parish}
    text:
      da: Hundredvis af rødder hænger ned fra loftet, hver med et lille navneskilt. En muldvarp i forklæde kommer løbende, bevæbnet med [[deep-litter]], og spørger, om I er dem, der skulle se på skadedyret.
      en: Hundreds of roots hang from the roof, each with a little name tag. A mole in an apron comes running, armed with [[deep-litter]], and asks if you are the people about the pest.
    secret:
      da: Hver rod er et liv i sognet ovenover. Skadedyret har gnavet tre over i denne uge, og præsten taler om pest. Er der flere skadedyr, deler de rede.
      en: Each root is a life in the parish above. The pest has gnawed through three this week, and the priest is talking of plague. If there are several pests, they share a nest.
    places:
      - name: {da: Bedene, en: The beds}
        text:
          da: Roden »Lille Maren« hænger i en trevl. Binder man den sammen (VIS 11), vågner et barn uden feber.
          en: The root marked “Little Maren” hangs by a thread. WIS 11 binds it up, and a child wakes free of fever.
      - name: {da: Cisternen, en: The cistern}
        text:
          da: Med STY 11 kan man dreje vandrenden, så vandet driver skadedyret ud i en gang uden rødder.
          en: STR 11 turns the gutter so that the water drives the pest into a passage with no roots.
      - name: {da: Reden, en: The nest}
        text:
          da: Skadedyret ligger inde mellem de tykkeste rødder. BEH 11 for at nærme sig uhørt.
          en: The pest lies in among the thickest roots. DEX 11 to approach unheard.
    danger:
      da: Viser terningen 1-3 ved et angreb mellem rødderne, bliver en rod kappet over. Angriberen tager 2t6 skade, og nogen ovenover bliver syg.
      en: Among the roots, a natural 1-3 on an attack severs one. The attacker takes 2d6 damage, and someone above falls ill.
    treasure:
      da: Muldvarpen betaler med tabte vielsesringe for [[2t8×10]] gs.
      en: The mole pays in lost wedding rings worth [[2d8×10]] gp.
    options:
      - text: {da: Sig ja (en dag mere), en: Say yes (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 100 for mysteriet og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 100 for the mystery and 1 for each gp brought home."
      - text: {da: "Sig, at det må være nogle andre", en: Say that it must be someone else}
        success: {da: Muldvarpen sætter sig til at vente igen., en: The mole sits down to wait again.}

  strike-of-the-dead:
    kind: adventure
    landscapes: [underground]
    meets: [undead]
    name: {da: Strejken, en: The strike}
    text:
      da: En barrikade af malmvogne spærrer en sidegang, og bag den slår noget dødt takten på en spand. Udenfor sidder [[deep-folk]]. Den fremmede er hyret til at mægle, men giver gerne hvervet videre.
      en: A barricade of ore carts blocks a side passage, and behind it something dead is beating time on a bucket. Outside sits [[deep-folk]]. The stranger was hired to mediate, but is keen to pass the job on.
    secret:
      da: Ejeren førte de omkomne som udeblevne for at spare lønnen. De får først fred, når lønbogen er rettet. Strejkevagten angriber enhver, der bærer værktøj.
      en: The owner booked the dead as absent to save their wages. They cannot rest until the ledger is put right. The picket attacks anyone carrying tools.
    places:
      - name: {da: Barrikaden, en: The barricade}
        text:
          da: KAR 11 overbeviser strejkevagten om, at I ikke er skruebrækkere. Ellers bliver der kamp.
          en: CHA 11 convinces the picket that you are not blacklegs. Otherwise there is a fight.
      - name: {da: Skredet, en: The cave-in}
        text:
          da: Med STY 11 graver man ni navnebrikker fri. De beviser, at sjakket mødte på arbejde.
          en: STR 11 digs out nine name tallies, which prove that the shift turned up.
      - name: {da: Lønkontoret, en: The pay office}
        text:
          da: Har man brikkerne, kan lønbogen rettes (INT 10), og så går pengeskabet op. Uden dem kræver låsen BEH 14.
          en: With the tallies, INT 10 corrects the ledger and the safe opens. Without them the lock takes DEX 14.
    danger:
      da: "Mislykkes gravningen, skrider stenene: den, der graver, tager 2t6 skade, men kan prøve igen."
      en: "If the digging fails, the rubble shifts: the digger takes 2d6 damage, but may try again."
    treasure:
      da: De døde tager én mønt hver og lader [[3t6×10]] gs ligge.
      en: The dead take one coin each and leave [[3d6×10]] gp.
    options:
      - text: {da: Påtag jer mæglingen (en dag mere), en: Take on the mediation (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 100 for mysteriet og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 100 for the mystery and 1 for each gp brought home."
      - text: {da: Gå videre, en: Walk on}
        success: {da: Der bliver buhet svagt efter jer., en: Faint booing follows you.}

  ship-in-the-cave:
    kind: adventure
    landscapes: [underground]
    meets: [monster, beast]
    name: {da: Skibet under loftet, en: The ship in the roof}
    text:
      da: En tremaster sidder kilet fast højt oppe i en tør kløft med stævnen nedad. Noget rører sig om bord, og ud af en luge falder [[deep-litter]].
      en: A three-master is wedged high in a dry chasm, bow downwards. Something stirs on board, and out of a hatch falls [[deep-litter]].
    secret:
      da: En malstrøm slugte skibet med toldpengene fra tre havne. Nu bor der noget i lasten, og kun ankerkæden holder skroget oppe.
      en: A maelstrom swallowed the ship with the customs takings of three ports. Now something lives in the hold, and only the anchor chain keeps the hull up.
    places:
      - name: {da: Rigningen, en: The rigging}
        text:
          da: STY 10 for at klatre op, ellers 1t6 skade. Med VIS 11 ser man, at kæden er ved at briste. Den kan sikres med et reb.
          en: STR 10 to climb up, or 1d6 damage. WIS 11 sees that the chain is about to part. A rope will secure it.
      - name: {da: Lasten, en: The hold}
        text:
          da: Beboeren sover mellem tønder med peber. UDH 10 for at komme forbi uden at nyse.
          en: The tenant sleeps among casks of pepper. CON 10 to get past without sneezing.
      - name: {da: Kahytten, en: The cabin}
        text:
          da: Kaptajnen sidder surret til kisten. BEH 11 løser knuden. Skæres den over, styrter kisten ned gennem lasten og vækker beboeren.
          en: The captain sits lashed to the chest. DEX 11 undoes the knot. If it is cut, the chest crashes down through the hold and wakes the tenant.
    danger:
      da: "Efter tre runders kamp brister en usikret kæde: BEH 11 eller 2t6 skade til alle om bord."
      en: "After three rounds of fighting an unsecured chain parts: DEX 11 or 2d6 damage for all on board."
    treasure: {da: "Kisten rummer [[4t6×10]] gs.", en: "The chest holds [[4d6×10]] gp."}
    options:
      - text: {da: Gå om bord (en dag mere), en: Go aboard (one more day)}
        days: 1
        success:
          da: "Eventyrpoint: 50 pr. udforsket sted, 50 for fælden og 1 pr. gs, der kommer med hjem."
          en: "XP: 50 for each place explored, 50 for the trap and 1 for each gp brought home."
      - text: {da: Skynd jer forbi under skibet, en: Hurry past under the ship}
        success: {da: Skibsklokken slår ét slag bag jer., en: The ship's bell strikes once behind you.}
