events:
  stowaway-mice:
    kind: mishap
    name: {da: Blinde passagerer, en: Stowaways}
    text:
      da: Madposen piber. En mus er flyttet ind, har gnavet sig gennem det hele og har fået syv unger i brødet.
      en: The food bag is squeaking. A mouse has moved in, gnawed her way through everything and had seven young in the bread.
    secret:
      da: Musen er en nisses malkeko, og han leder efter den.
      en: The mouse is a nisse's dairy cow, and he is looking for her.
    options:
      - text: {da: "Smid dem ud, og spis udenom", en: Evict them and eat round the holes}
        check: {who: each, roll: con, against: 10}
        success: {da: Du mister intet ud over appetitten., en: You lose nothing but your appetite.}
        failure: {da: Du må kassere 1t4 rationer., en: You have to throw out 1d4 rations.}
      - text: {da: Lad dem beholde 3 rationer, en: Let them keep 3 rations}
        success:
          da: Ved næste hvil er musene blevet hentet, og i stedet ligger der [[road-charms]].
          en: By the next rest the mice have been fetched, and in their place is [[road-charms]].

  left-behind:
    kind: mishap
    seasons: [spring, summer, autumn]
    name: {da: "Hvem tog sækken?", en: "Who took the sack?"}
    text:
      da: Sækken med fælles forråd står stadig, hvor I holdt hvil, ved [[road-landmarks]]. Alle kan tydeligt huske, at en anden tog den.
      en: The sack of shared stores is still standing where you rested, by [[road-landmarks]]. Everyone clearly remembers someone else picking it up.
    secret:
      da: Den rummer [[1t4+2]] af jeres rationer, og en grævling er på vej.
      en: It holds [[1d4+2]] of your rations, and a badger is on its way.
    options:
      - text: {da: Send den hurtigste tilbage, en: Send the fastest back}
        check: {who: one, roll: con, against: 11}
        success: {da: Du når frem før grævlingen., en: You get there before the badger.}
        failure:
          da: Halvdelen er ædt, og du bliver bidt og tager 1t4 skade.
          en: Half is eaten, and you are bitten for 1d4 damage.
      - text: {da: Afskriv den, en: Write it off}
        success:
          da: Maden er tabt, men I har mindre at bære og får fordel på næste UDH-tjek.
          en: The food is lost, but with less to carry you have advantage on your next CON check.

  spark-in-the-packs:
    kind: mishap
    name: {da: Der lugter af mad, en: Something smells good}
    text:
      da: Under et hvil breder der sig en dejlig duft af ristet brød. En glød er sprunget over i bunken med oppakning, og nu slår flammerne op.
      en: During a rest a lovely smell of toast spreads. An ember has jumped into the pile of packs, and now the flames are rising.
    options:
      - text: {da: Riv hver sit ud af ilden, en: Snatch your own from the fire}
        check: {who: each, roll: dex, against: 10}
        success: {da: Dine ting er kun svedne., en: Your things are only singed.}
        failure: {da: "Du mister [[road-losses]].", en: "You lose [[road-losses]]."}
      - text: {da: Tøm vandskindene over det hele, en: Empty the waterskins over it all}
        success:
          da: Grejet er reddet, men vandet ødelægger 1 ration for hver af jer.
          en: The gear is saved, but the water spoils 1 ration each.

  gnome-comes-too:
    kind: mishap
    name: {da: Nissen flytter med, en: The nisse comes too}
    text:
      da: Jeres snørebånd er bundet sammen, der er grus i grynene, og nogen fniser i en rygsæk. I må have fået noget med fra sidste rasteplads.
      en: Your bootlaces are tied together, there is grit in the groats, and someone is sniggering in a backpack. You must have picked something up at your last halt.
    secret:
      da: En nisse fra en nedbrændt gård vil have grød og et nyt hjem. Bliver han overset, mister hver helt 1 ration.
      en: A nisse from a burnt-out farm wants porridge and a new home. If he is ignored, each hero loses 1 ration.
    options:
      - text: {da: "Kog grød af 2 rationer, med smør", en: "Make porridge from 2 rations, with butter"}
        success:
          da: Han pudser jeres støvler og står af ved første gård.
          en: He polishes your boots and gets off at the first farm.
      - text: {da: Snup ham ved huen, en: Catch him by the cap}
        check: {who: one, roll: dex, against: 13}
        success: {da: "Han køber sig fri med [[road-finds]].", en: "He buys his freedom with [[road-finds]]."}
        failure:
          da: Han går i vrede, og du mister [[road-losses]].
          en: He leaves in a rage, and you lose [[road-losses]].

  hole-in-the-purse:
    kind: mishap
    time: day
    seasons: [spring, summer, autumn]
    name: {da: Et spor af guld, en: A trail of gold}
    text:
      da: Den rigeste af jer går pludselig så let. Der er hul i pungen, og et stykke bag jer går [[road-wayfarers]] og bukker sig for hvert tiende skridt.
      en: The richest of you is suddenly walking very lightly. The purse has a hole in it, and some way behind you [[road-wayfarers]] is stooping every ten paces.
    secret:
      da: Der mangler [[3t6]] gs, dog højst det, der var i pungen. Finderen har bedt om et tegn fra guderne og mener, at dette er det.
      en: The loss is [[3d6]] gp, or all there was if less. The finder has prayed for a sign from the gods and believes that this is it.
    options:
      - text: {da: "Forklar, hvor miraklet kommer fra", en: Explain where the miracle came from}
        check: {who: one, roll: cha, against: 11}
        success: {da: I får det hele igen., en: You get it all back.}
        failure:
          da: Finderen stikker af med pengene under lovsang.
          en: The finder runs off with the money, singing praises.
      - text: {da: Tilbyd halvdelen i findeløn, en: Offer half as a reward}
        success:
          da: "I får resten og et rygte: [[road-rumours]]"
          en: "You get the rest and a rumour: [[road-rumours]]"

  gull-raid:
    kind: mishap
    landscapes: [coast]
    time: day
    seasons: [spring, summer]
    name: {da: Mågerne, en: The gulls}
    text:
      da: I når lige at pakke maden ud. Så bliver himlen hvid, og den største måge lander midt i det hele og ser jer i øjnene.
      en: You have just unpacked the food. Then the sky turns white, and the biggest gull lands in the middle of it all and looks you in the eye.
    options:
      - text: {da: Kast jer over maden, en: Throw yourselves on the food}
        check: {who: each, roll: dex, against: 11}
        success: {da: Du redder dit., en: You save your share.}
        failure: {da: Du mister 2 rationer og din værdighed., en: You lose 2 rations and your dignity.}
      - text: {da: "Ofr 3 rationer, og følg den store hjem", en: Give up 3 rations and follow the big one home}
        success: {da: "I reden ligger [[road-finds]].", en: "In its nest is [[road-finds]]."}

  bog-takes-boots:
    kind: mishap
    landscapes: [marsh]
    seasons: [spring, summer, autumn]
    name: {da: Mosen vil have noget, en: The bog wants something}
    text:
      da: I satte oppakningen på en tue, og nu er tuen på vej ned. Det bobler tilfreds omkring den.
      en: You put your packs down on a tussock, and now the tussock is on its way down. There is a contented bubbling all round it.
    secret:
      da: Mosekonen har fået offergaver her i tusind år og troede, det var til hende.
      en: The Bog Wife has had offerings here for a thousand years and thought this was for her.
    options:
      - text: {da: Hal imod, en: Pull against it}
        check: {who: each, roll: str, against: 10}
        success: {da: Din sæk slipper med et svup., en: Your pack comes free with a squelch.}
        failure: {da: "Du får sækken, men mister [[road-losses]].", en: "You get the pack but lose [[road-losses]]."}
      - text: {da: Kast et våben eller 10 gs i, en: Throw in a weapon or 10 gp}
        success:
          da: Tuen kommer op igen med hele oppakningen og desuden [[road-finds]].
          en: The tussock rises with everything on it, and [[road-finds]] besides.

  rolling-cheese:
    kind: mishap
    landscapes: [hills, mountains]
    name: {da: Det triller, en: There it goes}
    text:
      da: En rem brister øverst på skråningen, og [[1t4+2]] rationer sætter af sted nedad med osten i spidsen. Den tager det første sving flot.
      en: A strap snaps at the top of the slope, and [[1d4+2]] rations set off downhill with the cheese in the lead. It takes the first bend beautifully.
    options:
      - text: {da: Sæt efter dem, en: Give chase}
        check: {who: one, roll: dex, against: 12}
        success: {da: Du redder det hele., en: You save the lot.}
        failure:
          da: Du overhaler osten, tager 1t6 skade og redder kun den (1 ration).
          en: You overtake the cheese, take 1d6 damage and save nothing else (1 ration).
      - text: {da: "Klatr roligt ned, og saml op", en: Climb down calmly and gather it up}
        success:
          da: Ræven har været der først, og halvdelen er væk.
          en: The fox has been there first, and half is gone.

  ant-hill:
    kind: mishap
    landscapes: [forest, plains]
    time: night
    seasons: [spring, summer, autumn]
    name: {da: Den bløde tue, en: The soft mound}
    text:
      da: I fandt et dejligt blødt sted at stille tingene i mørket. Da I løfter dem igen, vrimler de med myrer, som fortsætter op i jeres ærmer.
      en: In the dark you found a lovely soft place to put your things. When you pick them up again they are crawling with ants, which carry on up your sleeves.
    options:
      - text: {da: "Pil myrerne ud, mens de bider", en: Pick out the ants while they bite}
        check: {who: each, roll: con, against: 10}
        success: {da: Din mad er reddet og let syrlig., en: "Your food is saved, and slightly tart."}
        failure: {da: Du opgiver og mister 1t4 rationer., en: You give up and lose 1d4 rations.}
      - text: {da: Lad dem tage 1 ration fra hver, en: Let them take 1 ration from each of you}
        success:
          da: De tager også jeres lus, og næste nats hvile heler 2 livspoint ekstra.
          en: They take your lice as well, and the next night's rest heals 2 extra hit points.

  sudden-stream:
    kind: mishap
    landscapes: [forest, hills, mountains]
    seasons: [spring, summer, autumn]
    name: {da: Bækken er dybere på midten, en: Deeper in the middle}
    text:
      da: Bækken når jer til anklerne, så til knæene og så til hagen. Alt, hvad der kan flyde, er allerede på vej mod et lille vandfald.
      en: The stream comes up to your ankles, then your knees and then your chins. Everything that floats is already heading for a little waterfall.
    options:
      - text: {da: Svøm efter tingene, en: Swim after your things}
        check: {who: each, roll: str, against: 10}
        success: {da: Du får det hele med i land., en: You get it all ashore.}
        failure: {da: "Du mister [[road-losses]].", en: "You lose [[road-losses]]."}
      - text: {da: "Løb ned, og fisk under faldet", en: Run down and fish below the fall}
        success:
          da: "I mister 1 ration hver, men fanger også noget, en anden har tabt: [[road-finds]]."
          en: "Everyone loses 1 ration, but you also fish out something that someone else lost: [[road-finds]]."

  cave-mould:
    kind: mishap
    landscapes: [underground]
    name: {da: Lodden mad, en: Furry food}
    text:
      da: Der kommer et svagt blåt skær fra jeres madposer. Alt spiseligt lugter af [[deep-smells]] og har fået pels, og pelsen vender sig efter jer.
      en: A faint blue glow is coming from your food bags. Everything edible smells of [[deep-smells]] and has grown fur, and the fur turns to follow you.
    options:
      - text: {da: "Skrab af, og spis", en: Scrape it off and eat}
        check: {who: each, roll: con, against: 11}
        success: {da: Maden fejler intet., en: There is nothing wrong with the food.}
        failure:
          da: Du mister 1t4 rationer, og din tunge lyser i en uge.
          en: You lose 1d4 rations, and your tongue glows for a week.
      - text: {da: "Skær det værste fra, og gem det", en: Cut off the worst and keep it}
        success:
          da: I mister 1 ration hver, men klumpen lyser som et tællelys i 3 dage.
          en: Everyone loses 1 ration, but the lump shines like a candle for 3 days.

  lodestone-roof:
    kind: mishap
    landscapes: [underground]
    name: {da: Magnetstenen, en: The lodestone}
    text:
      da: Loftet bliver sort og blankt, og jeres gryde letter. Knive, spænder og fyrtøj følger efter og sætter sig fast fire meter oppe. I en jernkæde deroppe hænger allerede [[deep-litter]].
      en: The roof turns black and glossy, and your cooking pot takes off. Knives, buckles and tinderboxes follow, and stick fast four metres up. Already up there, on an iron chain, hangs [[deep-litter]].
    secret:
      da: Store våben og rustninger er for tunge. Hver helt mangler sit fyrtøj og sin kniv.
      en: Large weapons and armour are too heavy. Each hero is short of a tinderbox and a knife.
    options:
      - text: {da: "Stå på skuldre, og vrid tingene fri", en: Stand on shoulders and wrench things free}
        check: {who: one, roll: str, against: 12}
        success:
          da: Du får det hele ned og desuden en splint af magnetstenen til 15 gs.
          en: You get everything down, and a chip of lodestone worth 15 gp.
        failure:
          da: Du falder, tager 1t6 skade og får kun ét fyrtøj med ned.
          en: You fall, take 1d6 damage and bring down just one tinderbox.
      - text: {da: Skub tingene væk fra magnetstenen med en stang, en: Push your things off the lodestone with a pole}
        success:
          da: Det lykkes, men tager så lang tid, at I brænder 3 fakler.
          en: It works, but takes so long that you burn 3 torches.

  shadow-snagged:
    kind: mishap
    landscapes: [underground]
    name: {da: Skyggerne stikker af, en: The shadows leave}
    text:
      da: Jeres lys går ud et øjeblik [[deep-spots]]. Da I får tændt igen, har ingen af jer en skygge, og længere nede ad gangen lister skyggen af en madpose af sted.
      en: Your light goes out for a moment [[deep-spots]]. When you get it lit again none of you has a shadow, and further down the passage the shadow of a food bag is creeping off.
    secret:
      da: Skyggerne troede, at de havde fri i alt det mørke. Mad uden skygge mætter ikke, og de har taget skyggen af 4 rationer.
      en: In all that darkness the shadows thought they had the day off. Food with no shadow does not nourish, and they have taken the shadows of 4 rations.
    options:
      - text: {da: Driv dem op i et hjørne med to lys, en: Corner them with two lights}
        check: {who: one, roll: int, against: 11}
        success:
          da: Alle får en skygge igen, de fleste deres egen.
          en: Everyone gets a shadow back, most of you your own.
        failure:
          da: De kommer først hjem i morgen. I mister 4 rationer og 2 fakler.
          en: They do not come home until tomorrow. You lose 4 rations and 2 torches.
      - text: {da: Lad dem holde fri, en: Let them have their day off}
        success:
          da: I mister de 4 rationer, men har fordel på at snige jer i et døgn.
          en: You lose the 4 rations, but have advantage on sneaking for a day.

  petrifying-drip:
    kind: mishap
    landscapes: [underground]
    name: {da: Kalkdryppet, en: The petrifying drip}
    text:
      da: I holder hvil ved en drypsten, der til forveksling ligner [[deep-litter]]. Da I vil videre, er oppakningen grå, hård og vokset fast til gulvet.
      en: You rest beside a stalagmite that looks exactly like [[deep-litter]]. When you get up to go, your packs are grey, hard and stuck to the floor.
    secret:
      da: Dryppet forstener alt dødt på en nat. Skorpen er endnu tynd, og eddike eller sur vin opløser den uden tjek.
      en: The drip turns anything lifeless to stone overnight. The crust is still thin, and vinegar or sour wine dissolves it with no check.
    options:
      - text: {da: Bank skorpen af som på et æg, en: Tap the crust off like an eggshell}
        check: {who: each, roll: dex, against: 10}
        success: {da: Dine ting er hele., en: Your things are whole.}
        failure:
          da: Du slår for hårdt og mister [[road-losses]].
          en: You tap too hard and lose [[road-losses]].
      - text:
          da: Bræk det hele løs, og bær det, som det er
          en: Break it all loose and carry it as it is
        success:
          da: Alle har ulempe på BEH og +1 forsvar, til skorpen skaller af i morgen.
          en: Everyone has disadvantage on DEX and +1 defence until the crust flakes off tomorrow.
