events:
  yule-goat:
    kind: quiet
    seasons: [winter]
    name: {da: Julebukken, en: The Yule goat}
    text:
      da: En skikkelse i vrangvendt pels og med et bukkehoved af træ stiller sig i vejen og klaprer med kæben. Den er på vej fra gård til gård, og der er langt imellem dem.
      en: A figure in an inside-out fur and a wooden goat's head blocks your way and clacks its jaw. It is going from farm to farm, and they are a long way apart.
    secret:
      da: Karlen Mads gik ud juleaften og må ikke tage hovedet af, før nogen gætter, hvem han er. Hans navn står på træskoene.
      en: Mads the farmhand set out on Yule Eve and may not take the head off until someone guesses who he is. His name is on his clogs.
    options:
      - text: {da: "Gæt, hvem det er", en: Guess who it is}
        check: {who: one, roll: wis, against: 10}
        success:
          da: Han græder af lettelse og giver jer sin pose æbleskiver (3 rationer).
          en: He weeps with relief and gives you his bag of apple fritters (3 rations).
        failure:
          da: Bukken stanger dig og kræver 1 gs, som skik er.
          en: The goat butts you and claims 1 gp, as is the custom.
      - text: {da: Stik 1 ration ind i gabet, en: Post 1 ration through its jaws}
        success:
          da: Den roser jer på vers på næste gård, hvor I får gratis kost og logi.
          en: It praises you in verse at the next farm, where you get free bed and board.

  thawing-words:
    kind: quiet
    seasons: [winter]
    name: {da: Frosne ord, en: Frozen words}
    text:
      da: Ved stien ligger en håndfuld små, klare isklumper, som mumler, når man tager dem op. Nogen har ført en samtale her på en meget kold nat.
      en: By the path lies a handful of small, clear lumps of ice that mutter when picked up. Somebody held a conversation here on a very cold night.
    options:
      - text: {da: Tø dem op i den rigtige rækkefølge, en: Thaw them in the right order}
        check: {who: one, roll: int, against: 11}
        success:
          da: To kræmmere aftaler, hvor de gemmer [[2t6]] gs. Det er under stenen, du sidder på.
          en: Two pedlars agree on where to hide [[2d6]] gp. It is under the stone you are sitting on.
        failure:
          da: Du får noget om en moster og en ged og brænder 1 fakkel på det.
          en: You get something about an aunt and a goat, and burn 1 torch doing it.
      - text: {da: Gem den største og mest takkede, en: Keep the biggest and most jagged}
        success:
          da: Det er en ed. Kastes den, brøler den, hvor den lander, og giver fordel på ét forsøg på at liste.
          en: It is an oath. When thrown it roars where it lands, giving advantage on one attempt to sneak.

  ice-road:
    kind: good
    seasons: [winter]
    name: {da: Isvejen, en: The ice road}
    text:
      da: En bundfrossen å går jeres vej, jævn som et stuegulv. På en pæl hænger et bundt skøjter af okseben, og ude på isen står en forladt fiskehytte på meder.
      en: A stream frozen to its bed is going your way, as level as a parlour floor. A bundle of ox-bone skates hangs on a post, and out on the ice stands an abandoned fishing hut on runners.
    options:
      - text: {da: Spænd skøjterne på, en: Strap on the skates}
        success:
          da: "I får et forspring: næste gang noget ville koste jer en dag, slipper I."
          en: "You get ahead: the next time something would cost you a day, it does not."
      - text: {da: Se ind i hytten, en: Look in the hut}
        success:
          da: Der står [[2t4]] rationer frossen gedde, stablet som brænde.
          en: It holds [[2d4]] rations of frozen pike, stacked like firewood.

  pig-killing:
    kind: good
    seasons: [winter]
    name: {da: Slagtedag, en: Pig-killing day}
    text:
      da: Frosten sidder i jorden, så mudderet bærer som brosten, og I når en enlig gård længe før ventet. Grisen hænger på stigen, bryggerset damper, og konen mangler nogen til at stoppe pølser.
      en: The frost is in the ground, so the mud bears like cobbles, and you reach a lone farm long before you expected. The pig hangs on the ladder, the scullery is steaming, and the wife needs someone to stuff sausages.
    options:
      - text: {da: Smøg ærmerne op, en: Roll up your sleeves}
        success: {da: I får 2 rationer blodpølse hver., en: Each of you gets 2 rations of black pudding.}
      - text: {da: Pas ilden under gruekedlen, en: Mind the fire under the copper}
        success:
          da: I bliver varme helt igennem og heler som efter en nats hvile.
          en: You get warm right through and heal as from a night's rest.

  blizzard-fence:
    kind: storm
    seasons: [winter]
    name: {da: Snestorm, en: Blizzard}
    text:
      da: Vinden går i nordøst, og på ti skridt forsvinder både himmel og jord. Den forreste går ind i et reb, der er spændt ud i hoftehøjde og fortsætter til begge sider.
      en: The wind swings north-east, and within ten paces both sky and ground are gone. Whoever is in front walks into a rope stretched at hip height, running off to either side.
    secret:
      da: En husmand har spændt rebet mellem sit hus og sit das. Huset ligger mod vinden.
      en: A cottager has strung the rope between his house and his privy. The house is upwind.
    options:
      - text: {da: "Vælg en ende, og følg rebet", en: Pick an end and follow the rope}
        check: {who: one, roll: wis, against: 11}
        days: 1
        success:
          da: I får plads ved ovnen og 2 rationer grønlangkål, til det værste er ovre.
          en: You get a place by the stove and 2 rations of stewed kale until the worst is over.
        failure:
          da: Det er dasset. I står op derinde og mister en dag.
          en: It is the privy. You stand in it and lose a day.
      - text: {da: "Kryb under rebet, og gå videre", en: Duck under the rope and push on}
        check: {who: each, roll: con, against: 11}
        success:
          da: Du kommer ud på den anden side af stormen.
          en: You come out on the far side of the storm.
        failure: {da: Forfrysninger giver dig 2t6 skade., en: Frostbite deals you 2d6 damage.}

  featherbed:
    kind: storm
    seasons: [winter]
    name: {da: Der bliver redt op, en: Making the bed}
    text:
      da: Noget meget stort bliver rystet oppe over skyerne, og så vælter sneen ned i flager som lagner. Den når jer snart til livet, og hvert tiende fnug er et dun.
      en: Something very large is being shaken above the clouds, and the snow comes down in flakes like sheets. It is soon up to your waists, and every tenth flake is a feather.
    secret:
      da: Vinterkonens nye pige har revet hul på dynen og ved det ikke endnu.
      en: The Winter Wife's new maid has torn the quilt and does not know it yet.
    options:
      - text: {da: "Råb op, at der er hul", en: Shout up that there is a hole}
        check: {who: one, roll: cha, against: 11}
        success:
          da: Det holder brat op, og ned falder et fingerbøl af sølv til [[3t6]] gs.
          en: It stops dead, and down drops a silver thimble worth [[3d6]] gp.
        failure:
          da: Hun ryster hårdere, og alle tager 1t6 skade af faldende knapper.
          en: She shakes harder, and everyone takes 1d6 damage from falling buttons.
      - text: {da: Grav jer ned (en dag mere), en: Dig in (one more day)}
        days: 1
        success:
          da: I samler dun til tæpperne og har fordel på næste tjek mod kulde.
          en: You gather down for your blankets and have advantage on the next check against cold.

  sleet-gale:
    kind: storm
    seasons: [winter]
    name: {da: Slud, en: Sleet}
    text:
      da: Det blæser op med noget, der hverken er regn eller sne, men har det værste fra begge. Det finder vej ind ved halsen og ud ved støvlerne, og en af jer er holdt op med at klage.
      en: A gale gets up with something that is neither rain nor snow but has the worst of both. It finds its way in at the neck and out at the boots, and one of you has stopped complaining.
    options:
      - text: {da: Gå jer varme, en: Walk yourselves warm}
        check: {who: each, roll: con, against: 11}
        success: {da: Du damper som en hest., en: You steam like a horse.}
        failure:
          da: Du tager 1t6 skade og ryster så meget, at du har ulempe på BEH til næste lejr.
          en: You take 1d6 damage and shake so hard that you have disadvantage on DEX until the next camp.
      - text:
          da: Brænd 3 fakler under et tæppe, og kog 2 rationer suppe
          en: Burn 3 torches under a blanket and make 2 rations into soup
        success:
          da: Det værste driver over, og alle klager igen.
          en: The worst blows over, and everyone is complaining again.

  frost-knocks:
    kind: storm
    seasons: [winter]
    name: {da: Kong Frost spørger, en: King Frost asks}
    text:
      da: "Kulden falder så brat, at stenene revner med smæld. Smældene kommer nærmere, og en knirkende stemme spørger tæt ved jeres ører: »Har I det varmt?«"
      en: "The cold falls so suddenly that the stones crack aloud. The cracks come closer, and a creaking voice asks right in your ears: “Are you warm?”"
    secret:
      da: Han spørger tre gange, og det bliver koldere hver gang. Han tåler ikke klager, men belønner god opdragelse.
      en: He asks three times, and it is colder each time. He cannot abide complaints, but rewards good manners.
    options:
      - text: {da: Svar »ja tak« alle tre gange, en: "Answer “yes, thank you” all three times"}
        check: {who: each, roll: con, against: 12}
        success:
          da: Han lægger en rævepels til 10 gs om dine skuldre.
          en: He lays a fox fur worth 10 gp round your shoulders.
        failure:
          da: "Dine tænder klaprer, og han nipper dig i næsen: 2t6 skade."
          en: Your teeth chatter, and he tweaks your nose for 2d6 damage.
      - text:
          da: Tænd bål, og lad, som om I ikke er hjemme (en dag mere)
          en: Light a fire and pretend to be out (one more day)
        days: 1
        success:
          da: Han tegner noget uforskammet i rim på gryden og går.
          en: He draws something rude in frost on the cooking pot and leaves.

  white-bees:
    kind: storm
    seasons: [winter]
    name: {da: De hvide bier, en: The white bees}
    text:
      da: En snebyge kommer imod vinden, og den summer. Fnuggene stikker, hvor de rammer, og midt i sværmen flyver ét så stort som en hånd.
      en: A snow squall is coming against the wind, and it is humming. The flakes sting where they land, and in the middle of the swarm flies one as big as a hand.
    secret:
      da: Sneen sværmer og leder efter et koldt, hult sted at slå sig ned. Resten følger dronningen.
      en: The snow is swarming and looking for a cold, hollow place to settle. The rest follow the queen.
    options:
      - text: {da: Fang den store i gryden, en: Catch the big one in the cooking pot}
        check: {who: one, roll: dex, against: 12}
        success:
          da: Sværmen følger efter. Åbnes gryden inden foråret, slukker den én ild så stor som et hus.
          en: The swarm follows. If opened before spring, the pot puts out one fire as big as a house.
        failure:
          da: "Hele bygen går løs på dig: 2t6 skade."
          en: "The whole squall goes for you: 2d6 damage."
      - text: {da: Løb med kappen over hovedet, en: Run with your cloak over your head}
        check: {who: each, roll: con, against: 10}
        success: {da: Du slipper med røde ører., en: You get away with red ears.}
        failure: {da: Du tager 1t6 skade af stikkene., en: The stings deal you 1d6 damage.}

  snow-rollers:
    kind: storm
    seasons: [winter]
    name: {da: Sneruller, en: Snow rollers}
    text:
      da: Stormen kommer med våd sne og begynder at trille den. De første ruller er så store som brød, de næste som tønder, og ud af den, der tårner sig op nu, stikker der en trillebør.
      en: The gale arrives with wet snow and starts rolling it. The first rolls are the size of loaves, the next of barrels, and the one now looming up has a wheelbarrow sticking out of it.
    options:
      - text: {da: "Spring til side, hver gang der kommer en", en: Jump aside each time one comes}
        check: {who: each, roll: dex, against: 11}
        success: {da: De buldrer forbi dig., en: They rumble past you.}
        failure:
          da: Du triller med, tager 1t6 skade og taber 1t4 rationer.
          en: You are rolled along, take 1d6 damage and drop 1d4 rations.
      - text: {da: "Stands den store, og brug den som læ", en: Stop the big one and shelter behind it}
        check: {who: one, roll: str, against: 12}
        success:
          da: De andre går udenom, og i trillebøren ligger 4 rationer roer.
          en: The others go round, and the wheelbarrow holds 4 rations of turnips.
        failure:
          da: Den går hen over dig (2t6 skade), men lægger sig så og giver læ.
          en: It goes over you for 2d6 damage, but then settles and gives shelter.

  sudden-thaw:
    kind: storm
    seasons: [winter]
    name: {da: Tøbrud, en: The thaw breaks}
    text:
      da: Vinden slår om med et brøl, og en hel vinters is giver slip på én time. Smeltevandet kommer ned ad stien med flager så store som døre, og på en af dem sidder en ræv.
      en: The wind comes round with a roar, and a whole winter's ice lets go in an hour. Meltwater comes down the path with floes as big as doors, and on one of them sits a fox.
    options:
      - text: {da: Spring fra flage til flage, en: Jump from floe to floe}
        check: {who: each, roll: dex, against: 11}
        success: {da: Du når tørskoet over. Ræven nikker., en: You get across dry-shod. The fox nods.}
        failure:
          da: Du ryger i, tager 1t6 skade og mister 1t4 rationer.
          en: You go in, take 1d6 damage and lose 1d4 rations.
      - text:
          da: Vent på en sten, til det fryser igen (en dag mere)
          en: Wait on a rock until it freezes again (one more day)
        days: 1
        success:
          da: Vandet afleverer en vante med [[2t6]] gs i tommelen.
          en: The water delivers a mitten with [[2d6]] gp in the thumb.

  through-the-ice:
    kind: accident
    seasons: [winter]
    name: {da: Vågen, en: The hole in the ice}
    text:
      da: Det flade stykke viser sig at være en dam. Isen synger en lang, smuk tone, og den tungeste af jer går igennem til armhulerne.
      en: The flat stretch turns out to be a pond. The ice sings one long, lovely note, and the heaviest of you goes through to the armpits.
    secret:
      da: Kulden giver 1t6 skade. Kanten knækker under enhver, der står op.
      en: The cold deals 1d6 damage. The edge breaks under anyone standing up.
    options:
      - text: {da: "Mav dig ud, og træk", en: Wriggle out and pull}
        check: {who: one, roll: str, against: 11}
        success:
          da: Vennen kommer op med en suder i skjorten (1 ration).
          en: Your friend comes out with a tench in the shirt (1 ration).
        failure:
          da: Nu er I to, og begge tager 1t6 skade, før I når land.
          en: Now there are two of you, and both take 1d6 damage before reaching the bank.
      - text:
          da: Lad vennen smide oppakningen og kravle selv
          en: Have your friend shed some weight and crawl
        success:
          da: Vennen kommer op, men dammen beholder 1t4 rationer og 2t6 gs.
          en: Your friend gets out, but the pond keeps 1d4 rations and 2d6 gp.

  tongue-on-iron:
    kind: accident
    seasons: [winter]
    name: {da: Kejserens jernpæl, en: The emperor's iron post}
    text:
      da: Ved stien står en rimhvid milepæl af jern med ordene »Slikning forbudt«. Den af jer, der har lavest VIS, prøver nu at sige noget uden konsonanter.
      en: By the path stands an iron milepost, white with rime and marked “No licking”. The one of you with the lowest WIS is now trying to say something without consonants.
    secret:
      da: Det første ryk har givet 1t4 skade. Der sidder spor af tidligere rejsende i flere højder.
      en: The first tug has dealt 1d4 damage. There are traces of earlier travellers at several heights.
    options:
      - text: {da: Varm pælen forsigtigt med en fakkel, en: Warm the post gently with a torch}
        check: {who: one, roll: dex, against: 11}
        success: {da: Tungen slipper hel., en: The tongue comes away whole.}
        failure:
          da: Den slipper, men den fastfrosne tager 1t6 skade og mister øjenbrynene.
          en: It comes away, but your friend takes 1d6 damage and loses both eyebrows.
      - text: {da: "Tæl til tre, og træk på to", en: Count to three and pull on two}
        success:
          da: Det giver 1t4 skade mere og ulempe på parlay i 2 dage.
          en: It deals 1d4 more damage, and disadvantage on parley for 2 days.

  icicle:
    kind: accident
    seasons: [winter]
    name: {da: Istappen, en: The icicle}
    text:
      da: I holder hvil under buen af en sammenstyrtet vandledning, og nogen nyser. En istap så lang som et spyd nagler den højeste af jer til jorden gennem kappe og skulder, og tredive andre klirrer.
      en: You are resting under an arch of a ruined aqueduct when someone sneezes. An icicle as long as a spear pins the tallest of you to the ground through cloak and shoulder, and thirty more are tinkling.
    secret:
      da: Istappen giver 1t8 skade. Den, der nøs, skal nyse igen.
      en: The icicle deals 1d8 damage. Whoever sneezed has another one coming.
    options:
      - text: {da: Lirk den fri uden en lyd, en: Ease it free without a sound}
        check: {who: one, roll: dex, against: 11}
        success: {da: "I er ude, da resten falder.", en: You are clear when the rest come down.}
        failure:
          da: Resten falder, og I tager begge 1t6 skade.
          en: The rest come down, and you both take 1d6 damage.
      - text: {da: "Knæk den, og slæb vennen ud i en fart", en: Snap it and drag your friend out fast}
        success:
          da: Alle når ud, men den ramte har ulempe på STY i 2 dage.
          en: Everyone gets clear, but the one hit has disadvantage on STR for 2 days.

  white-toes:
    kind: accident
    seasons: [winter]
    name: {da: Tæerne, en: The toes}
    text:
      da: Den af jer, der har lavest UDH, fortæller glad, at fødderne er holdt op med at fryse. Da støvlen kommer af, er tæerne hvide og klikker mod hinanden.
      en: The one of you with the lowest CON happily reports that the cold feet have stopped hurting. When the boot comes off, the toes are white and click together.
    secret:
      da: Forfrysningen giver 1t6 skade. Det gamle råd om at gnide med sne gør det værre.
      en: The frostbite deals 1d6 damage. The old advice to rub it with snow makes it worse.
    options:
      - text: {da: Tø dem op i din armhule, en: Thaw them in your armpit}
        check: {who: one, roll: con, against: 11}
        success:
          da: Alle ti kommer tilbage, og I taler aldrig om det.
          en: All ten come back, and you never speak of it.
        failure:
          da: Du giver op for tidligt. Vennen tager 1t6 skade mere og kan kun tælle til nitten.
          en: You give up too soon. Your friend takes 1d6 more damage and can only count to nineteen.
      - text: {da: "Slå lejr, og varm vand (en dag mere)", en: Make camp and warm some water (one more day)}
        days: 1
        success:
          da: Det gør meget ondt, men den forfrosne heler 1t6 livspoint.
          en: It hurts a great deal, but the patient heals 1d6 hit points.

  runaway-sledge:
    kind: accident
    seasons: [winter]
    name: {da: Brændeslæden, en: The firewood sledge}
    text:
      da: Nogen råber »af banen« en anelse for sent. En slæde med et læs brænde og en meget lille pige fejer benene væk under den bageste af jer, og læsset lægger sig ovenpå.
      en: Someone shouts “gangway” a shade too late. A sledge with a load of firewood and a very small girl sweeps the legs from under whoever is last, and the load settles on top.
    secret:
      da: Sammenstødet giver 1t6 skade. Pigen, Karen, er uskadt og mener, at hun kom fra højre. Hendes mormor er klog kone.
      en: The crash deals 1d6 damage. The girl, Karen, is unhurt and holds that she had right of way. Her grandmother is a wise woman.
    options:
      - text: {da: Løft slæden med læs og det hele, en: "Lift the sledge, load and all"}
        check: {who: one, roll: str, against: 12}
        success:
          da: Benet er helt, og Karen betaler 3 tjærefakler for jeres tavshed.
          en: The leg is whole, and Karen pays 3 pitch torches for your silence.
        failure:
          da: Den glider tilbage og giver 1t6 skade mere og halv bevægelse i 2 dage.
          en: It slides back for 1d6 more damage, and half movement for 2 days.
      - text:
          da: Læs af, og kør den sårede hjem til hende (en dag mere)
          en: Unload, and haul the casualty to her home (one more day)
        days: 1
        success:
          da: Mormoren smører med gåsefedt, og den sårede heler 2t4 livspoint.
          en: Her grandmother rubs in goose fat, and the patient heals 2d4 hit points.

  burst-skins:
    kind: mishap
    seasons: [winter]
    name: {da: Frostsprængt, en: Burst by the frost}
    text:
      da: Det drypper fra oppakningen. Vandskindene frøs og revnede under sidste hvil, og nu har jeres rygge tøet dem op, ned over maden.
      en: Your packs are dripping. The waterskins froze and split at the last halt, and now your backs have thawed them, all over the food.
    options:
      - text: {da: Pak om med stive fingre, en: Repack with stiff fingers}
        check: {who: each, roll: dex, against: 10}
        success: {da: Du redder maden og får bundet for revnen., en: You save the food and tie off the split.}
        failure: {da: Du mister dit vandskind og 1t4 rationer., en: You lose your waterskin and 1d4 rations.}
      - text:
          da: Kog grød af det våde, og lap skindene med tælle
          en: Make porridge of what is wet, and patch the skins with tallow
        success:
          da: Det koster 1 ration hver, men I er varme i en time.
          en: It costs 1 ration each, but you are warm for an hour.

  boots-by-the-fire:
    kind: mishap
    seasons: [winter]
    name: {da: Støvlerne, en: The boots}
    text:
      da: I stillede støvlerne til tørre ved bålet, og nu er de tørre. De er også to numre mindre og hårde som træsko.
      en: You stood your boots by the fire to dry, and now they are dry. They are also two sizes smaller and as hard as clogs.
    options:
      - text: {da: "Mas fødderne i, og gå dem til", en: Force your feet in and walk them soft}
        check: {who: each, roll: con, against: 10}
        success: {da: Læderet giver sig først., en: The leather gives first.}
        failure:
          da: Du tager 1t4 skade og har ulempe på BEH til næste lejr.
          en: You take 1d4 damage and have disadvantage on DEX until the next camp.
      - text: {da: Gnid dem med 3 rationer flæsk, en: Rub them with 3 rations of bacon}
        success:
          da: De bliver bløde og vandtætte, og alle hunde holder af jer.
          en: They turn soft and waterproof, and every dog loves you.

  starving-tits:
    kind: mishap
    seasons: [winter]
    name: {da: Mejserne, en: The titmice}
    text:
      da: En af jer gav en forfrossen mejse en krumme. Den har fortalt det videre, og nu hænger der to hundrede på madposerne, med hovedet nedad og halvvejs igennem.
      en: One of you gave a frozen titmouse a crumb. It has told the others, and now two hundred are hanging from your food bags, upside down and halfway through.
    options:
      - text: {da: "Pil dem af, en ad gangen", en: Pick them off one at a time}
        check: {who: each, roll: dex, against: 11}
        success: {da: Du mister kun sværen., en: You lose only the rind.}
        failure:
          da: Du mister 1t4 rationer og finder en mejse i ærmet i morgen.
          en: You lose 1d4 rations and find a titmouse up your sleeve tomorrow.
      - text: {da: Hæng 3 rationer op til dem, en: Hang up 3 rations for them}
        success:
          da: De følger jer i 3 dage og skælder ud, før noget kan overraske jer.
          en: They follow you for 3 days and scold before anything can surprise you.

  drift-swallows-packs:
    kind: mishap
    seasons: [winter]
    name: {da: "Hvilken drive?", en: "Which drift?"}
    text:
      da: I satte madsækken i læ af en gammel snedrive, og driven er skredet. Nu er der elleve ens hvide buler, og én af dem rummer [[1t4+2]] rationer.
      en: You put the food sack in the lee of an old snowdrift, and the drift has slumped. Now there are eleven identical white humps, and one of them holds [[1d4+2]] rations.
    secret:
      da: En af de andre er et får, som har det udmærket og ikke vil forstyrres.
      en: One of the others is a sheep, which is doing nicely and does not wish to be disturbed.
    options:
      - text: {da: Stik efter sækken med en stav, en: Probe for the sack with a stick}
        check: {who: one, roll: wis, against: 11}
        success: {da: Du rammer osten i andet forsøg., en: You strike cheese at the second try.}
        failure:
          da: Du finder et får og tager 1t4 skade. Det har ædt halvdelen.
          en: You find a sheep and take 1d4 damage. It has eaten half.
      - text: {da: Grav dem alle ud, en: Dig them all out}
        success:
          da: I finder sækken, men er så våde, at næste nats hvile kun heler det halve.
          en: You find the sack, but are so wet that the next night's rest heals only half.

  ice-toll:
    kind: unsafe_road
    seasons: [winter]
    name: {da: Isen er synet, en: The ice has been tested}
    text:
      da: Vejen går over en tilfrossen sø, mærket med grankviste. Ved bredden sælger en gammel mand sikre ruter, og han er våd til livet.
      en: The road crosses a frozen lake, marked with spruce twigs. On the bank an old man is selling safe routes, and he is wet to the waist.
    secret:
      da: Kvistene står, hvor han er gået igennem. Isen bærer alle andre steder, og ruten er ærlig nok.
      en: The twigs stand where he has gone through. The ice bears everywhere else, and his route is honest enough.
    options:
      - text: {da: Gå over på egen hånd, en: Cross on your own}
        check: {who: each, roll: wis, against: 10}
        success:
          da: Du hører, hvor isen er tynd, og holder dig fra kvistene.
          en: You hear where the ice is thin, and keep away from the twigs.
        failure:
          da: Du følger kvistene, går igennem og tager 2t6 skade.
          en: You follow the twigs, go through and take 2d6 damage.
      - text: {da: Køb ruten for 2 gs pr. næse, en: Buy the route for 2 gp a head}
        success:
          da: »Ikke ved kvistene,« siger han. Det holder.
          en: “Not by the twigs,” he says. It works.

  snow-tunnel:
    kind: unsafe_road
    seasons: [winter]
    name: {da: Snekasternes tunnel, en: The snow-diggers' tunnel}
    text:
      da: Hulvejen er føget til i fire meters højde, og sognet har gravet en tunnel igennem. Loftet hænger på midten, og der stikker en skovl ud af væggen.
      en: The sunken lane has drifted four metres deep, and the parish has dug a tunnel through. The roof sags in the middle, and a shovel is sticking out of the wall.
    secret:
      da: Snefogeden sidder for enden af skovlen. Han har luft, snaps og [[2t6]] gs til den, der graver ham ud.
      en: The snow warden is at the other end of the shovel. He has air, schnapps and [[2d6]] gp for whoever digs him out.
    options:
      - text: {da: Kryb igennem uden at røre noget, en: Crawl through without touching anything}
        check: {who: each, roll: dex, against: 10}
        success: {da: Loftet bliver hængende., en: The roof stays up.}
        failure:
          da: Du får et læs i nakken og tager 1t8 skade.
          en: A cartload lands on your neck for 1d8 damage.
      - text:
          da: Tag skovlen, og grav vejen fri (en dag mere)
          en: Take the shovel and dig the road clear (one more day)
        days: 1
        success:
          da: Der følger en snefoged med skovlen, og han betaler.
          en: A snow warden comes with the shovel, and he pays.

  glass-bank:
    kind: unsafe_road
    seasons: [winter]
    name: {da: Glidebanen, en: The slide}
    text:
      da: En kilde er løbet ud over den eneste vej ned ad skrænten og er frosset til tredive meter blank is. For enden står en tjørn, og i den hænger en hel del huer.
      en: A spring has spilled over the only way down the bank and frozen into thirty metres of sheer ice. At the bottom stands a thorn bush with a good many hats in it.
    secret:
      da: Under tjørnen ligger [[3t6]] gs, som er rystet ud af folk.
      en: Under the thorn lie [[3d6]] gp that have been shaken out of people.
    options:
      - text: {da: "Sæt jer på enden, og styr med hælene", en: Sit down and steer with your heels}
        check: {who: each, roll: dex, against: 11}
        success: {da: Du suser forbi tjørnen., en: You shoot past the thorn.}
        failure:
          da: Du standser i tjørnen og tager 1t8 skade, men ser, hvad der ligger under den.
          en: You stop in the thorn and take 1d8 damage, but see what lies under it.
      - text: {da: Strø med 4 rationer gryn, en: Grit it with 4 rations of groats}
        success: {da: Alle går ned med værdigheden i behold., en: Everyone walks down with dignity intact.}

  sleeping-drift:
    kind: unsafe_road
    seasons: [winter]
    name: {da: Driven snorker, en: The drift is snoring}
    text:
      da: Vejen går mellem to skrænter, og en stor, hvid vold fylder det hele. Den hæver og sænker sig, og der står damp op af to huller i den ene ende.
      en: The road runs between two banks, and a great white mound fills the gap. It rises and falls, and steam comes from two holes at one end.
    secret:
      da: En trold er gået i hi på vejen. Den vågner ikke før forårsjævndøgn, men er kilden og slår i søvne.
      en: A troll has gone to sleep for the winter on the road. It will not wake before the equinox, but it is ticklish and swats in its sleep.
    options:
      - text: {da: "Klatr over, mens den ånder ud", en: Climb over while it breathes out}
        check: {who: each, roll: dex, against: 10}
        success: {da: Det er som at gå på en lun dyne., en: It is like walking on a warm quilt.}
        failure:
          da: "En hånd klør, hvor du står: 2t6 skade."
          en: "A hand scratches where you are standing: 2d6 damage."
      - text: {da: Gå udenom (en dag mere), en: Go round (one more day)}
        days: 1
        success:
          da: I sover op ad dens ryg, og nattens hvile heler 2 livspoint ekstra.
          en: You sleep against its back, and the night's rest heals 2 extra hit points.

  borrowed-markers:
    kind: lost
    seasons: [winter]
    name: {da: Snestagerne, en: The snow poles}
    text:
      da: Vintervejen er mærket med stager, men de sidste tyve har ført jer i en pæn bue hen til en hytte. Det ryger lystigt af skorstenen, og brændestablen er malet rød i den ene ende.
      en: The winter road is marked with poles, but the last twenty have led you in a neat curve to a hut. The chimney is smoking merrily, and the firewood is painted red at one end.
    secret:
      da: Husmanden Povl fyrer med vejen og flytter resten af stagerne, så der kommer gæster. Hullerne efter dem står der endnu.
      en: Povl the cottager is burning the road, and moves the remaining poles so that he gets visitors. The holes they stood in are still there.
    options:
      - text: {da: Find hullerne efter stagerne, en: Find the holes where the poles stood}
        check: {who: one, roll: wis, against: 11}
        days: 1
        success:
          da: I er på vejen igen, før han har fået kedlen over.
          en: You are back on the road before he has the kettle on.
        failure:
          da: Det var musehuller, og I mister en dag.
          en: They were mouse holes, and you lose a day.
      - text:
          da: Bliv til et måltid, og giv 3 rationer til det
          en: Stay for a meal and put 3 rations towards it
        success:
          da: Han taler uafbrudt og følger jer så ad en genvej.
          en: He talks without a pause and then walks you along a short cut.

  snowmen-point:
    kind: lost
    seasons: [winter]
    name: {da: Snemændene, en: The snowmen}
    text:
      da: Stien er væk under gammel sne, men en snemand peger med sin kost. Det gør den næste også. Den syvende har samme skæve næse som den første og er lidt forpustet.
      en: The path is lost under old snow, but a snowman is pointing with his broom. So is the next. The seventh has the same crooked nose as the first and is slightly out of breath.
    secret:
      da: Der er kun én. Han har hørt om kakkelovne, er forelsket og fører jer rundt, til I tænder ild.
      en: There is only one. He has heard about stoves, is in love, and will lead you about until you light a fire.
    options:
      - text: {da: Følg hans slæbespor baglæns, en: Follow his drag marks backwards}
        check: {who: one, roll: int, against: 11}
        days: 1
        success: {da: I finder stien ved den første af ham., en: You find the path at the first of him.}
        failure:
          da: Han har fejet efter sig, og I mister en dag.
          en: He has swept up after himself, and you lose a day.
      - text: {da: "Tænd 2 fakler, og giv ham dem", en: Light 2 torches and give them to him}
        success:
          da: Han peger rigtigt, så længe han har arm, og ser lykkelig ud.
          en: He points the right way for as long as he has an arm, and looks happy.

  wrong-sledge-track:
    kind: lost
    seasons: [winter]
    name: {da: Slædesporet, en: The sledge track}
    text:
      da: I har i timevis fulgt et frossent slædespor, fordi det så ud til at vide, hvor det skulle hen. Det ender ved en hest, en slæde og en sovende mand med en tom dunk.
      en: For hours you have followed a frozen sledge track because it seemed to know where it was going. It ends at a horse, a sledge and a sleeping man with an empty jug.
    secret:
      da: Degnen er på vej hjem fra julegilde på tredje døgn. Hesten kender vejen, men er ikke blevet spurgt.
      en: The parish clerk is three days into his way home from a Yule feast. The horse knows the road, but has not been asked.
    options:
      - text: {da: Få mening ud af manden, en: Get some sense out of the man}
        check: {who: one, roll: cha, against: 12}
        days: 1
        success:
          da: Han peger rigtigt og giver jer en halv gås (2 rationer).
          en: He points the right way and gives you half a goose (2 rations).
        failure:
          da: Han viser jer vej til gildet, som er forbi, og I mister en dag.
          en: He directs you to the feast, which is over, and you lose a day.
      - text: {da: "Giv hesten 2 rationer, og slip tømmen", en: Give the horse 2 rations and drop the reins}
        success:
          da: Den sukker og trækker jer alle tilbage til vejen.
          en: It sighs and hauls you all back to the road.

  cattle-speak:
    kind: wonder
    seasons: [winter]
    xp: 200
    name: {da: Dyrene taler, en: The beasts speak}
    text:
      da: "I søger ly i en ensom stald, og koen siger: »Luk døren.« Det er den ene time om vinteren, hvor dyrene kan tale, og de bruger den på at blive enige om, at bonden gør sit bedste."
      en: "You shelter in a lonely byre, and the cow says: “Shut the door.” It is the one hour of the winter when beasts can talk, and they are spending it agreeing that the farmer does his best."
    options:
      - text: {da: "Læg jer i halmen, og lyt", en: Lie in the straw and listen}
        success:
          da: I har fordel på tjek med dyr resten af rejsen.
          en: You have advantage on checks with animals for the rest of the journey.
      - text: {da: Spørg den gamle hest om vejen forude, en: Ask the old horse about the road ahead}
        check: {who: one, roll: cha, against: 11}
        success:
          da: Du må stille spillederen ét ja/nej-spørgsmål om rejsens mål.
          en: You may ask the game master one yes-or-no question about your destination.
        failure:
          da: Den fortæller, hvad heste siger om dig, og du har ulempe på næste KAR-tjek.
          en: It tells you what horses say about you, and you have disadvantage on your next CHA check.

  spring-asleep:
    kind: wonder
    seasons: [winter]
    xp: 300
    name: {da: Foråret sover, en: Spring is asleep}
    text:
      da: I en fordybning, hvor frosten ikke har fat, ligger et barn og sover med jord under neglene. Der springer erantis ud, hver gang det puster, og det har sparket sit løvtæppe af.
      en: In a hollow where the frost has no hold, a child lies asleep with earth under its nails. Aconites open each time it breathes out, and it has kicked off its blanket of dead leaves.
    secret:
      da: Det er foråret. Vågner det for tidligt, er det tvært helt til maj.
      en: It is the spring. If woken too early, it will be cross until May.
    options:
      - text: {da: Put det igen, en: Tuck it in again}
        check: {who: one, roll: dex, against: 11}
        success:
          da: Det smiler i søvne, og ingen af jer tager skade af kulde resten af rejsen.
          en: It smiles in its sleep, and none of you takes damage from cold for the rest of the journey.
        failure:
          da: Det nyser, og du har høfeber i et døgn (ulempe på at liste).
          en: It sneezes, and you have hay fever for a day (disadvantage on sneaking).
      - text: {da: Sid lidt i lunheden, en: Sit a while in the warmth}
        success: {da: Alle heler 2t6 livspoint., en: Everyone heals 2d6 hit points.}

  wren-heap:
    kind: wonder
    seasons: [winter]
    xp: 100
    name: {da: Gærdesmutterne, en: The wrens}
    text:
      da: En tabt luffe ved stien rører på sig. Indeni ligger tredive gærdesmutter i lag med næbbet indad, og med jævne mellemrum bytter de inderste plads med de yderste, uden at nogen beder om det.
      en: A lost mitten by the path is stirring. Inside, thirty wrens lie in layers with their beaks inward, and every so often the innermost change places with the outermost without being asked.
    options:
      - text: {da: Gør som dem ved næste hvil, en: Do as they do at the next rest}
        success:
          da: Næste nats hvile heler fuldt ud, også uden bål, og 2 livspoint ekstra.
          en: The next night's rest heals in full, even without a fire, and 2 extra hit points.
      - text: {da: Bær luffen hen i læ, en: Carry the mitten to shelter}
        check: {who: one, roll: dex, against: 10}
        success:
          da: Tredive hjerter slår i din hånd. Du har fordel på næste resistensrul mod frygt.
          en: Thirty hearts beat in your hand. You have advantage on your next resistance roll against fear.
        failure:
          da: De flytter ind under din kappe, og du må gå meget forsigtigt (ulempe på næste BEH-tjek).
          en: They move in under your cloak, and you must walk very carefully (disadvantage on your next DEX check).

  town-under-ice:
    kind: wonder
    seasons: [winter]
    xp: 250
    name: {da: Byen under isen, en: The town under the ice}
    text:
      da: Isen på en lille sø er klar som glas, og dybt nede er der lys i vinduerne. På torvet står folk med hovedet tilbage og peger op på jeres fodsåler. Et barn vinker.
      en: The ice on a small lake is as clear as glass, and far below there are lit windows. In the square, people stand with their heads back, pointing up at the soles of your feet. A child waves.
    secret:
      da: Byen sank for fire hundrede år siden og har det godt. Dernede regnes fodsåler for et varsel om et godt år.
      en: The town sank four hundred years ago and is doing well. Down there, soles are held to foretell a good year.
    options:
      - text: {da: "Læg jer på maven, og vink igen", en: Lie on your bellies and wave back}
        success:
          da: Klokkerne ringer for jer, og I må hver rulle ét tjek om.
          en: The bells ring for you, and each of you may reroll one check.
      - text: {da: Dans for dem, en: Dance for them}
        check: {who: one, roll: dex, against: 12}
        success:
          da: Op gennem en våge stiger en tilproppet krukke med [[1t4×10]] gs.
          en: Up through a hole in the ice bobs a stoppered jar with [[1d4×10]] gp.
        failure:
          da: Du falder og tager 1t4 skade. De taler om det i generationer.
          en: You fall and take 1d4 damage. They talk of it for generations.

  sun-wheel:
    kind: wonder
    seasons: [winter]
    xp: 150
    name: {da: "Hun, der henter solen", en: She who fetches the sun}
    text:
      da: En gammel kone slider et brændende vognhjul op på en høj. Det har hun gjort hver vinter i tres år, så solen kan se, hvordan man kommer op igen, og det har virket hver gang.
      en: An old woman is heaving a burning cartwheel up a mound. She has done it every winter for sixty years, so that the sun can see how to get up again, and it has worked every time.
    secret:
      da: Hun ved godt, at det nok ville gå uden. Hun har bare aldrig syntes, det var værd at prøve.
      en: She knows it would probably be all right without. She has just never thought it worth trying.
    options:
      - text: {da: Sæt skulderen til, en: Put your shoulder to it}
        check: {who: one, roll: str, against: 11}
        success:
          da: Hjulet når toppen, og et gyldent skær svarer i syd. Alle får fulde livspoint.
          en: The wheel reaches the top, and a golden gleam answers in the south. Everyone gets full hit points.
        failure:
          da: Det triller over din fod (1t4 skade). »Sådan gik det også i fjor,« siger hun.
          en: It rolls over your foot for 1d4 damage. “It did that last year too,” she says.
      - text: {da: Tænd en fakkel ved hjulet, en: Light a torch at the wheel}
        success:
          da: Den brænder i 3 døgn og kan hverken blæse eller regne ud.
          en: It burns for 3 days, and neither wind nor rain can put it out.

  only-fire:
    kind: rendezvous
    seasons: [winter]
    meets: [people, giant]
    mood: false
    name: {da: Det eneste bål, en: The only fire}
    text:
      da: Der brænder et bål i læ af en stor sten, og I kan ikke mærke jeres fingre. »Varmen er min,« lyder det fra den anden side af flammerne. »I står og bruger af den.«
      en: A fire is burning in the lee of a great stone, and you cannot feel your fingers. “The heat is mine,” says a voice beyond the flames. “You are using it up.”
    secret:
      da: Den, der taler, har lagt sit sidste brænde på og sidder på en kasse med [[4t6]] gs, som bliver det næste.
      en: The speaker has put on the last of the wood, and is sitting on a box of [[4d6]] gp that will be next.
    options:
      - text: {da: Betal for varmen med lyden af mønter, en: Pay for the heat with the sound of coins}
        check: {who: one, roll: cha, against: 12}
        success:
          da: Handelen findes rimelig, og alle heler 1t4 livspoint ved ilden.
          en: The bargain is found fair, and everyone heals 1d4 hit points by the fire.
        failure:
          da: Det koster 3 rigtige gs pr. næse, eller der bliver kamp.
          en: It costs 3 real gp a head, or there is a fight.
      - text: {da: Læg 3 fakler på bålet, en: Put 3 torches on the fire}
        success:
          da: I får de bedste pladser og fordel på næste tjek mod kulde.
          en: You get the best places, and advantage on the next check against cold.

  lean-follower:
    kind: rendezvous
    seasons: [winter]
    meets: [beast, monster]
    mood: false
    name: {da: Vintersult, en: Winter hunger}
    text:
      da: Noget har fulgt jer i en time og træder i jeres fodspor for at spare på kræfterne. Nu er det holdt op med at gemme sig, og det er meget magert.
      en: Something has been following you for an hour, treading in your footprints to save its strength. Now it has stopped hiding, and it is very thin.
    secret:
      da: Det har ikke ædt siden første frost og tager den, der sakker bagud. Er der flere, går de i samme spor.
      en: It has not eaten since the first frost and will take whoever lags. If there are several, they walk in the same prints.
    options:
      - text:
          da: Slut tæt op, og se velnærede og farlige ud
          en: Close ranks and look well fed and dangerous
        check: {who: one, roll: cha, against: 11}
        success: {da: Det regner på det og drejer af., en: It does the sum and turns aside.}
        failure: {da: Det går løs på den bageste., en: It goes for whoever is last.}
      - text: {da: Læg 4 rationer i sporet, en: Leave 4 rations in your tracks}
        success:
          da: Det æder også posen og følger jer ikke længere.
          en: It eats the bag as well and follows no further.

  snow-fort:
    kind: rendezvous
    seasons: [winter]
    meets: [people, giant]
    mood: false
    name: {da: Sneborgen, en: The snow fort}
    text:
      da: En mur af snavset, sammenstampet sne spærrer vejen, med tårne og det hele. En snebold rammer den forreste af jer i panden. »Overgiv jer,« bliver der råbt, »eller angrib dog!«
      en: A wall of dirty, hard-packed snow bars the road, towers and all. A snowball hits whoever is in front on the forehead. “Surrender,” comes the shout, “or at least attack!”
    secret:
      da: Besætningen har ligget i vinterkvarter i ni uger og keder sig farligt. Den griber kun til våben, hvis nogen snyder. Krigskassen rummer [[4t6]] gs.
      en: The garrison has been in winter quarters for nine weeks and is dangerously bored. Weapons come out only if someone cheats. The war chest holds [[4d6]] gp.
    options:
      - text: {da: Storm borgen med snebolde, en: Storm the fort with snowballs}
        check: {who: one, roll: dex, against: 12}
        success:
          da: Flaget falder, og I får krigskassen under fuld honnør.
          en: The flag falls, and you are handed the war chest with full honours.
        failure:
          da: Der var en sten i din. I må bøde 15 gs eller slås.
          en: There was a stone in yours. You must pay 15 gp or fight.
      - text: {da: Overgiv jer, en: Surrender}
        success:
          da: I bliver vasket i sne og løskøbt for 1 ration hver.
          en: You have your faces washed in snow and are ransomed for 1 ration each.
