events:
  thunder-hunts-troll:
    kind: storm
    seasons: [spring, summer, autumn]
    name: {da: Tordenen jager, en: The thunder is hunting}
    text:
      da: Et tordenvejr trækker op, og lynene slår ned ét efter ét, stadig nærmere. Foran dem triller et sort garnnøgle, som smutter ind mellem jeres fødder og ryster.
      en: A thunderstorm comes up, and the lightning strikes closer and closer. Ahead of it rolls a black ball of wool, which darts between your feet and trembles.
    secret:
      da: Nøglet er en troldunge i forklædning. Tordenen slår efter trolde og sigter dårligt.
      en: The ball is a troll child in disguise. Thunder strikes at trolls, and aims badly.
    options:
      - text: {da: "Skjul nøglet, og løb", en: Hide the ball and run}
        check: {who: each, roll: dex, against: 11}
        success:
          da: "Du slipper. Ungens mor sender senere selskabet én gave: [[road-charms]]."
          en: "You escape. The child's mother later sends one gift for you all: [[road-charms]]."
        failure: {da: Et nedslag tæt ved giver dig 2t6 skade., en: A near strike deals you 2d6 damage.}
      - text: {da: "Spark det væk, og læg jer fladt", en: Kick it away and lie flat}
        success:
          da: Uvejret følger nøglet. I har ulempe på parlay med trolde i et år.
          en: The storm follows the ball. You have disadvantage on parley with trolls for a year.

  hailstones:
    kind: storm
    seasons: [spring, summer, autumn]
    name: {da: Hagl som dueæg, en: Hail like pigeons' eggs}
    text:
      da: Det første hagl slår en bule i gryden. Det eneste ly er et lavt fåreskur tre hundrede skridt væk, og i døren står en vædder.
      en: The first hailstone dents the cooking pot. The only shelter is a low sheep shed three hundred paces off, and there is a ram in the doorway.
    options:
      - text: {da: "Løb, og smut forbi vædderen", en: "Run, and dodge the ram"}
        check: {who: each, roll: dex, against: 10}
        success: {da: Du sidder lunt mellem fårene., en: You sit snug among the sheep.}
        failure:
          da: Hagl og horn giver dig 1t6 skade og [[road-injuries]].
          en: You take 1d6 damage from hail and horns, and get [[road-injuries]].
      - text: {da: Kryb sammen under oppakningen, en: Crouch under your packs}
        success:
          da: Ingen kommer til skade, men haglene slår 2 rationer til mos for hver af jer.
          en: Nobody is hurt, but each of you has 2 rations beaten to a pulp.

  endless-downpour:
    kind: storm
    seasons: [spring, summer, autumn]
    name: {da: Skybrud, en: Cloudburst}
    text:
      da: Regnen kommer så tæt, at I må bøje hovedet for at få luft, og stien bliver til en å. Under en væltet vogn sidder [[road-wayfarers]] og vinker jer ind.
      en: The rain comes so thick that you must bow your heads to breathe, and the path becomes a river. Under an overturned wagon sits [[road-wayfarers]], waving you in.
    options:
      - text: {da: Vad videre, en: Wade on}
        check: {who: each, roll: con, against: 11}
        success: {da: Du bliver våd og ikke andet., en: You get wet and nothing worse.}
        failure:
          da: Du får feber og har ulempe på STY og UDH i 2 dage.
          en: You catch a fever and have disadvantage on STR and CON for 2 days.
      - text: {da: Kryb i ly (en dag mere), en: Crawl under (one more day)}
        days: 1
        success:
          da: I holder jer tørre. Den fremmede [[road-offers]].
          en: You stay dry. The stranger [[road-offers]].

  whirlwind:
    kind: storm
    time: day
    seasons: [spring, summer, autumn]
    name: {da: Hvirvelvinden, en: The whirlwind}
    text:
      da: Vinden springer rundt, og en snoet søjle af jord og kviste kommer dansende imod jer. Højt oppe i den kredser en høne, en dør og noget vasketøj.
      en: The wind veers, and a twisting column of earth and twigs comes dancing towards you. High inside it circle a hen, a door and some washing.
    secret:
      da: En heks rejser i hvirvlen med sine tyvekoster. Kaster nogen stål ind i den, må hun give slip på dem.
      en: A witch is travelling in it with her loot. Steel thrown into it forces her to let go.
    options:
      - text: {da: Kast en kniv ind i den, en: Throw a knife into it}
        check: {who: one, roll: dex, against: 12}
        success:
          da: Nogen skriger, vinden lægger sig, og ned falder hønen og [[road-finds]].
          en: Someone shrieks, the wind dies, and down come the hen and [[road-finds]].
        failure:
          da: "Kniven er væk, og døren rammer dig: 2t6 skade."
          en: The knife is gone, and the door hits you for 2d6 damage.
      - text: {da: Hold fast i jorden og hinanden, en: Hold on to the ground and each other}
        check: {who: each, roll: str, against: 10}
        success: {da: Den går hen over dig., en: It passes over you.}
        failure: {da: "Du mister [[road-losses]].", en: "You lose [[road-losses]]."}

  black-ice:
    kind: storm
    seasons: [spring, autumn, winter]
    name: {da: Isslag, en: Glazed frost}
    text:
      da: Det bliver bidende koldt på et øjeblik, og regnen fryser, hvor den rammer. Snart er stien spejlglat, og kapperne kan stå selv.
      en: The air turns bitter in moments, and the rain freezes where it lands. Soon the path is like glass, and your cloaks can stand up by themselves.
    options:
      - text: {da: Skøjt videre, en: Skate on}
        check: {who: each, roll: dex, against: 11}
        success: {da: Du får taget på det., en: You get the knack.}
        failure:
          da: Du falder, tager 1t6 skade og får [[road-injuries]].
          en: You fall, take 1d6 damage and get [[road-injuries]].
      - text: {da: Bind reb og tæpper om støvlerne, en: Bind rope and blankets round your boots}
        success:
          da: I går sikkert, men næste nats hvile er kold og heler kun det halve.
          en: You walk safely, but the next night's rest is cold and heals only half.
      - text: {da: Vent på tø (en dag mere), en: Wait for the thaw (one more day)}
        days: 1
        success:
          da: "I hugger fastfrosne ænder fri af isen: 1 ration til [[1t4]] af jer."
          en: "You chip frozen ducks out of the ice: 1 ration for [[1d4]] of you."

  wild-hunt:
    kind: storm
    landscapes: [forest, hills, plains]
    time: night
    name: {da: Den vilde jagt, en: The wild hunt}
    text:
      da: "Stormen kommer med hundeglam og hovslag højt oppe i mørket. En rytter bøjer sig ned fra skyen, rækker jer to kobler og brøler: »Hold mine hunde!«"
      en: "The storm comes with baying and hoofbeats high in the dark. A rider leans down from the cloud, holds out two leashes and roars: “Hold my dogs!”"
    secret:
      da: Kong Volmer jager til dommedag og betaler altid, men lønnen ligner kul.
      en: King Volmer hunts until doomsday and always pays, though the wages look like coal.
    options:
      - text: {da: Hold hundene, en: Hold the dogs}
        check: {who: one, roll: str, against: 13}
        success:
          da: Rytteren giver dig en håndfuld kul. Ved daggry er det blevet til [[1t6×10]] gs.
          en: The rider gives you a handful of coal. By dawn it has turned into [[1d6×10]] gp.
        failure: {da: Du slæbes en halv mil og tager 2t6 skade., en: You are dragged half a mile and take 2d6 damage.}
      - text: {da: "Læg jer ned, og se ikke op", en: Lie down and do not look up}
        check: {who: each, roll: wis, against: 9}
        success: {da: Jagten farer hen over dig., en: The hunt passes over you.}
        failure:
          da: Du kigger, og næste nats hvile heler dig ikke.
          en: You look, and the next night's rest does not heal you.

  storm-surge:
    kind: storm
    landscapes: [coast, marsh]
    seasons: [spring, autumn, winter]
    name: {da: Stormflod, en: Storm surge}
    text:
      da: Stormen presser vandet ind over land, og det stiger en håndsbredde, mens I ser på det. Forude ligger en høj med en gammel hustomt, og bag den fortsætter et smalt dige.
      en: The gale is driving the water in over the land, and it rises a hand's breadth as you watch. Ahead is a mound where a house once stood, and beyond it a narrow dyke runs on.
    options:
      - text: {da: Kæmp jer frem ad diget, en: Fight your way along the dyke}
        check: {who: each, roll: str, against: 12}
        success: {da: Du når op på tørt land., en: You reach high ground.}
        failure:
          da: En bølge giver dig 1t6 skade og tager 1t4 rationer.
          en: A wave deals you 1d6 damage and takes 1d4 rations.
      - text: {da: Vent på højen (en dag mere), en: Wait on the mound (one more day)}
        days: 1
        success:
          da: I deler højen med harer og en ræv. Vandet efterlader [[road-finds]].
          en: You share the mound with hares and a fox. The water leaves behind [[road-finds]].

  whiteout:
    kind: storm
    landscapes: [mountains]
    name: {da: Sne i passet, en: Snow in the pass}
    text:
      da: Sneen kommer vandret og uden hensyn til årstiden. I kan ikke se jeres egne hænder, men et sted fremme ringer en klokke.
      en: The snow comes sideways and with no regard for the season. You cannot see your own hands, but somewhere ahead a bell is ringing.
    secret:
      da: Klokken hænger på en tom nødhytte. Ekkoet kommer fra afgrunden til venstre.
      en: The bell hangs on an empty refuge. Its echo comes from the drop on the left.
    options:
      - text: {da: Gå efter klokken, en: Make for the bell}
        check: {who: one, roll: wis, against: 12}
        days: 1
        success:
          da: I finder en hytte med brænde og [[road-food]] (3 rationer).
          en: You find a hut with firewood and [[road-food]] (3 rations).
        failure:
          da: I følger ekkoet, tager hver 1t6 skade i et fald og mister en dag.
          en: You follow the echo, each take 1d6 damage in a fall and lose a day.
      - text: {da: Grav jer ned (en dag mere), en: Dig in (one more day)}
        days: 1
        success: {da: "Det er trangt, men alle beholder tæerne.", en: "It is cramped, but everyone keeps their toes."}

  windthrow:
    kind: storm
    landscapes: [forest]
    name: {da: Stormfald, en: Windthrow}
    text:
      da: Stormen tager fat i kronerne, og skovbunden løfter sig under jer, hver gang rødderne giver efter. Så vælter den første gran, og den tager to med sig.
      en: The gale takes hold of the treetops, and the forest floor heaves under you each time the roots give. Then the first spruce goes, and takes two more with it.
    options:
      - text: {da: Løb mod lysningen, en: Run for the clearing}
        check: {who: each, roll: dex, against: 11}
        success: {da: "Du når ud, før vejen lukker.", en: You get out before the way closes.}
        failure: {da: "En gren slår dig omkuld, og du tager 2t6 skade.", en: A bough fells you for 2d6 damage.}
      - text: {da: Kryb ind under en falden stamme (en dag mere), en: Crawl under a fallen trunk (one more day)}
        days: 1
        success:
          da: Bagefter må I klatre over væltede træer hele vejen, men under en rodvælter ligger [[road-finds]].
          en: Afterwards you must clamber over fallen trees all the way, but among some torn-up roots is [[road-finds]].

  soil-storm:
    kind: storm
    landscapes: [plains, hills]
    time: day
    seasons: [spring, autumn]
    name: {da: Jordfygning, en: The fields take off}
    text:
      da: Himlen bliver brun, og solen ligner en kobbermønt. Et helt sogns muld kommer flyvende med sædekorn og det hele.
      en: The sky turns brown, and the sun looks like a copper coin. A whole parish's topsoil comes flying, seed corn and all.
    options:
      - text: {da: Gå videre med en klud for munden, en: Push on with a cloth over your mouth}
        check: {who: each, roll: con, against: 10}
        success: {da: Det knaser mellem tænderne på dig i en uge., en: You have grit between your teeth for a week.}
        failure:
          da: Du tager 1t4 skade og får grus i øjnene (−2 på angreb i et døgn).
          en: You take 1d4 damage and get grit in your eyes (−2 on attacks for a day).
      - text: {da: Læg jer bag et dige (en dag mere), en: Lie behind a bank (one more day)}
        days: 1
        success:
          da: Vinden blotter en gammel grav med [[4t6]] gs.
          en: The wind lays bare an old grave with [[4d6]] gp.

  flash-flood:
    kind: storm
    landscapes: [underground]
    name: {da: Det regner ovenpå, en: It is raining upstairs}
    text:
      da: Dryppene fra loftet bliver til stråler, og et koldt vindstød kommer gennem gangen. Bag det lyder en buldren, og der sidder gammelt kvas og [[deep-litter]] helt oppe under loftet.
      en: The drips from the roof become jets, and a cold gust comes down the passage. Behind it is a rumble, and there are old twigs and [[deep-litter]] lodged right up by the roof.
    options:
      - text: {da: Løb foran vandet til næste hal, en: Outrun the water to the next hall}
        check: {who: each, roll: str, against: 11}
        success: {da: Du når op på det tørre., en: You reach dry rock.}
        failure:
          da: Du skylles med, tager 1t6 skade og mister [[road-losses]].
          en: You are swept along, take 1d6 damage and lose [[road-losses]].
      - text: {da: "Klatr op i en skakt, og vent (en dag mere)", en: Climb a shaft and wait (one more day)}
        days: 1
        success:
          da: Vandet efterlader ørreder i pytterne (3 rationer).
          en: The water leaves trout in the puddles (3 rations).

  organ-cave:
    kind: storm
    landscapes: [underground]
    name: {da: Stormen i orglet, en: The storm in the organ}
    text:
      da: Et uvejr højt oppe har fundet de gamle luftskakter, og hele klippen begynder at tude. Et pust, der lugter af [[deep-smells]], slukker lyset, og tonen stiger, til drypstenene klirrer.
      en: A gale far above has found the old air shafts, and the whole rock begins to howl. A gust that smells of [[deep-smells]] blows out your light, and the note rises until the stalactites rattle.
    options:
      - text: {da: Gå igennem med fingrene i ørerne, en: Walk through with your fingers in your ears}
        check: {who: each, roll: con, against: 11}
        success: {da: Det suser kun lidt for ørerne bagefter., en: Your ears only ring a little afterwards.}
        failure: {da: Du tager 1t6 skade og er døv i et døgn (ulempe på VIS)., en: You take 1d6 damage and are deaf for a day (disadvantage on WIS).}
      - text: {da: Stop den rette skakt til med et tæppe, en: Plug the right shaft with a blanket}
        check: {who: one, roll: int, against: 11}
        success:
          da: Tonen falder til en brummen, og alle kommer uskadt igennem.
          en: The note drops to a hum, and everyone gets through unhurt.
        failure:
          da: Tæppet ryger til vejrs, og faldende drypsten giver alle 1t6 skade.
          en: The blanket shoots skywards, and falling stalactites deal everyone 1d6 damage.

  spore-fall:
    kind: storm
    landscapes: [underground]
    name: {da: Sporefog, en: Spore blizzard}
    text:
      da: Støvbolde så store som høstakke revner én efter én, og hulen forsvinder i et gult fog, der lugter af [[deep-smells]]. Det lægger sig i driver og spirer på jeres ærmer.
      en: Puffballs as big as haystacks burst one after another, and the cave vanishes in a yellow blizzard that smells of [[deep-smells]]. It settles in drifts and sprouts on your sleeves.
    secret:
      da: "Foget varer et døgn. Åben ild får det til at blusse op: 1t6 skade til bæreren."
      en: "The blizzard lasts a day. A naked flame makes it flare: 1d6 damage to the bearer."
    options:
      - text:
          da: Gå igennem i mørke med en klud for munden
          en: Go through in the dark with a rag over your mouth
        check: {who: each, roll: con, against: 11}
        success: {da: Du skal bare børstes af., en: You only need brushing down.}
        failure:
          da: Du tager 1t6 skade og hoster så højt, at du ikke kan snige dig i 2 dage.
          en: You take 1d6 damage and cough too loudly to sneak for 2 days.
      - text: {da: Kryb ind under tæpperne (en dag mere), en: Crawl under your blankets (one more day)}
        days: 1
        success:
          da: I vågner dækket af unge champignoner ([[1t4+1]] rationer).
          en: You wake covered in young mushrooms ([[1d4+1]] rations).

  forge-quenching:
    kind: storm
    landscapes: [underground]
    name: {da: Der hærdes nedenunder, en: Quenching day}
    text:
      da: Et horn lyder dybt under jer, og [[deep-folk]] løber forbi uden at hilse. Så står dampen op af hver revne i gulvet, og det begynder at regne skoldhedt fra loftet.
      en: A horn sounds far below, and [[deep-folk]] runs past without a greeting. Then steam shoots from every crack in the floor, and scalding rain starts to fall from the roof.
    secret:
      da: "Jættesmedene hærder et anker i en sø. Dampen kommer i stød: tre korte, ét langt og så en pause."
      en: "Giant smiths are quenching an anchor in a lake. The steam comes in bursts: three short, one long, then a pause."
    options:
      - text: {da: "Lær takten, og før de andre over", en: Learn the rhythm and lead the others across}
        check: {who: one, roll: wis, against: 11}
        success:
          da: I kommer igennem og er renere, end I har været i månedsvis.
          en: You come through cleaner than you have been for months.
        failure:
          da: Alle tager 1t6 skade, og buestrengene bliver slappe (−2 på skud i et døgn).
          en: Everyone takes 1d6 damage, and bowstrings go slack (−2 on shots for a day).
      - text: {da: Vent i en kølig sidegang (en dag mere), en: Wait in a cool side passage (one more day)}
        days: 1
        success:
          da: I får et dampbad, og alle heler 1t6 livspoint.
          en: You get a steam bath, and everyone heals 1d6 hit points.
