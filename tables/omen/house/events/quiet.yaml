events:
  shared-fire:
    name: {sv: Delad eld, en: A shared fire}
    kind: quiet
    seasons: [spring, summer, autumn]
    text:
      sv: Ni rastar [[road-spots]]. Där sitter redan [[road-folk]], med eld men utan mat.
      en: You rest [[road-spots]]. Already sitting there, with a fire but no food, is [[road-folk]].
    options:
      - text: {sv: Bjud på en ranson, en: Share a ration}
        success: {sv: "Ni får nyheter i utbyte. [[road-rumours]]", en: "You get news in return. [[road-rumours]]"}
      - text: {sv: Låna en glöd och gå vidare, en: Borrow an ember and move on}
        success: {sv: Nästa läger har +1 Trevnad., en: The next camp has +1 Trevnad.}

  sign-on-the-path:
    name: {sv: Ett tecken, en: A sign}
    kind: quiet
    seasons: [spring, summer, autumn]
    text:
      sv: Ni har gått länge utan ett ord när den främsta stannar. [[road-omens]]
      en: You have walked a long way without a word when the one in front stops. [[road-omens]]
    options:
      - text: {sv: Tyd tecknet, en: Read the sign}
        check: {who: one, roll: fornimma, against: 3}
        success: "[[road-fates]]"
        failure:
          sv: Tydaren grubblar och har −1 Trevnad i nästa läger.
          en: Whoever tried broods on it and has −1 Trevnad at the next camp.
      - text: {sv: Spotta tre gånger, en: Spit three times}
        success: {sv: Tecknet gäller någon annan., en: The sign is meant for someone else.}

  fallen-runestone:
    name: {sv: Den fallna stenen, en: The fallen stone}
    kind: quiet
    text:
      sv: "En runsten ligger framstupa vid stigen. Med kinden mot marken kan ni tyda en rad: [[road-runes]]"
      en: "A runestone lies face down by the path. With a cheek to the ground you can make out one line: [[road-runes]]"
    options:
      - text: {sv: Res den igen, en: Raise it again}
        success:
          sv: Alla tar 1 Utmattning. Under stenen ligger [[road-finds]].
          en: Everyone takes 1 Utmattning. Under the stone lies [[road-finds]].
      - text: {sv: Läs raden högt, en: Read the line aloud}
        success:
          sv: Nu minns någon ristaren igen. Läsaren har Fördel på nästa Förnimma.
          en: The carver is remembered. The reader has Fördel on the next Sense check.

  offering-stone:
    name: {sv: Offerstenen, en: The offering stone}
    kind: quiet
    text:
      sv: Stigen kröker kring en sten som är blank av gammalt fett. I gropen på toppen ser ni något som en annan vandrare har lämnat.
      en: The path bends round a stone that shines with old fat. In the hollow on top you see something another traveller has left.
    secret:
      sv: Gåvan är [[road-finds]]. Vättarna under stenen håller räkning.
      en: The gift is [[road-finds]]. The wights under the stone keep count.
    options:
      - text: {sv: Offra en ranson, en: Offer a ration}
        success: {sv: "Vättarna viskar. [[road-fates]]", en: "The wights whisper. [[road-fates]]"}
      - text: {sv: Ta gåvan, en: Take the gift}
        success:
          sv: Tjuven nyps i sömnen och har −2 Trevnad i två läger.
          en: The thief is pinched all night and has −2 Trevnad for two camps.

  small-errand:
    name: {sv: En liten tjänst, en: A small favour}
    kind: quiet
    seasons: [spring, summer, autumn]
    text:
      sv: Ni blir upphunna av [[road-folk]]. Främlingen hämtar andan och ber er att [[road-wants]].
      en: You are overtaken by [[road-folk]]. The stranger stops for breath and asks you to [[road-wants]].
    secret:
      sv: Främlingen lovade en döende vän att göra det, men törs inte.
      en: The stranger promised a dying friend to do it, but does not dare.
    options:
      - text: {sv: Lova, en: Promise}
        success:
          sv: Ni får [[1T3+1]] silver. Den som sviker löftet får en Komplikationspoäng.
          en: You get [[1d3+1]] silver. Breaking the promise earns a Komplikation point.
      - text: {sv: Ingjut mod i främlingen, en: Talk some courage into the stranger}
        check: {who: one, roll: inflytande, against: 9}
        success: {sv: "Ni får 3 ransoner [[road-food]] som tack.", en: "You get 3 rations of [[road-food]] in thanks."}
        failure:
          sv: Främlingen gråter i timmar. Talaren tar 1 Utmattning.
          en: The stranger weeps for hours. The speaker takes 1 Utmattning.

  guest-box:
    name: {sv: Vandrarkistan, en: The wayfarers' chest}
    kind: quiet
    text:
      sv: Ni hittar en tjärad kista [[road-spots]]. Seden är att ta vad man behöver och lämna vad man kan, och nu rymmer den 2 ransoner [[road-food]].
      en: You find a tarred chest [[road-spots]]. The custom is to take what you need and leave what you can, and it now holds 2 rations of [[road-food]].
    options:
      - text: {sv: Ta maten och skär en skåra i locket, en: Take the food and notch the lid}
        success:
          sv: Ni är skyldiga nästa hungriga främling ett mål mat.
          en: You owe the next hungry stranger a meal.
      - text: {sv: Lägg dit 1 silver, en: Add 1 silver}
        success:
          sv: "Ryktet om gåvan går före er: Fördel nästa gång ni ber om husrum."
          en: "Word of the gift goes ahead of you: Fördel the next time you ask for shelter."

  cast-cairn:
    name: {sv: Offerkastet, en: The twig heap}
    kind: quiet
    text:
      sv: En hög av kvistar och sten visar var någon från [[road-farms]] blev dräpt. Alla som går förbi kastar dit något, och högen når er till bröstet.
      en: A heap of twigs and stones marks where someone from [[road-farms]] was killed. Everyone who passes throws something on, and the heap is up to your chests.
    options:
      - text: {sv: Lägg en sten på högen, en: Add a stone to the heap}
        success:
          sv: Den döde ligger stilla. Berätta det på [[=road-farms]], så får ni en ranson var.
          en: The dead man lies still. Say so at [[=road-farms]] and you get a ration each.
      - text: {sv: Fråga vem som gjorde det, en: Ask who did it}
        check: {who: one, roll: fornimma, against: 6}
        success:
          sv: ”Min bror Stein.” Namnet är värt 10 silver för änkan.
          en: ‘My brother Stein.’ The name is worth 10 silver to the widow.
        failure: {sv: Kylan ur högen ger 2 Utmattning., en: The cold from the heap gives 2 Utmattning.}

  mending-halt:
    name: {sv: Nål och beck, en: Needle and pitch}
    kind: quiet
    text:
      sv: Vägen är lätt och ni får tid över. Ni sätter er [[road-spots]] och ser över er utrustning för första gången på länge.
      en: The going is easy and you have time to spare. You sit down [[road-spots]] and take the first good look at your gear in a long while.
    options:
      - text: {sv: Laga det värsta, en: Mend the worst of it}
        check: {who: one, roll: reparera, against: 6}
        success:
          sv: Ett föremål blir av med 1 Slitage, utan material.
          en: One item loses 1 Slitage, with no materials used.
        failure: {sv: "Sylen slinter: 1 Skada.", en: "The awl slips: 1 Skada."}
      - text: {sv: Sköt om fötterna, en: See to your feet}
        success: {sv: Alla blir av med 2 Utmattning., en: Everyone sheds 2 Utmattning.}

  same-dream:
    name: {sv: Samma dröm, en: The same dream}
    kind: quiet
    seasons: [spring, summer, autumn]
    text:
      sv: När ni bryter upp visar det sig att alla har drömt samma sak. Vid er eld satt [[road-folk]]. Främlingen räknade er, om och om igen.
      en: As you break camp it turns out that you all had the same dream. At your fire sat [[road-folk]]. The stranger counted you, over and over.
    secret:
      sv: Det var en fylgia i lånad hamn. Hon ville se att ingen fattades.
      en: It was a guardian spirit in a borrowed shape, making sure that nobody was missing.
    options:
      - text: {sv: Lägg ihop vad ni minns, en: Piece together what you remember}
        check: {who: one, roll: fornimma, against: 3}
        success: "[[road-fates]]"
        failure:
          sv: Tydaren får det till att någon fattades och tar 1 Utmattning av oro.
          en: Whoever tried is sure that the count was one short, and takes 1 Utmattning from worry.
      - text: {sv: Ställ fram en ranson åt gästen, en: Set out a ration for the guest}
        success: {sv: "Hon vakar över nästa läger: +1 Trevnad.", en: "She watches over the next camp: +1 Trevnad."}

  message-stick:
    name: {sv: Budkavlen, en: The message stick}
    kind: quiet
    text:
      sv: En budkavle ligger tappad på stigen, bränd i ena änden. Ni läser att [[road-farms]] kallar till ting om ett dråp, och att den som hindrar budet ska böta.
      en: A message stick lies dropped on the path, burnt at one end. You read that [[road-farms]] is calling an assembly over a killing, and that whoever hinders the summons will be fined.
    options:
      - text: {sv: Bär den till nästa gård, en: Carry it to the next farm}
        success: {sv: "Budbärare har rätt till mat: en ranson var.", en: "Messengers have a right to food: a ration each."}
      - text: {sv: Leta rätt på budbäraren, en: Find the messenger}
        check: {who: one, roll: folja-spar, against: 6}
        success:
          sv: Han sover ruset av sig och köper er tystnad för 4 silver.
          en: He is sleeping off his ale and buys your silence for 4 silver.
        failure:
          sv: Spåret går i ring. Alla tar 1 Utmattning.
          en: The trail goes round in circles. Everyone takes 1 Utmattning.

  stray-goat:
    name: {sv: Geten, en: The goat}
    kind: quiet
    text:
      sv: En get med bomärket från [[road-farms]] sluter upp sist i ledet. Hon stannar när ni stannar och ser på er som om ni var sena.
      en: A goat with the mark of [[road-farms]] falls in at the back of the line. She stops when you stop and looks at you as if you were late.
    options:
      - text: {sv: Låt henne följa med, en: Let her come along}
        success:
          sv: Hon mjölkar 1 ranson om dagen i tre dagar och går sedan hem.
          en: She gives 1 ration of milk a day for three days, then goes home.
      - text: {sv: Slakta henne, en: Slaughter her}
        success:
          sv: Ni får 6 ransoner. Kommer det ut kräver [[=road-farms]] 8 silver i bot.
          en: You get 6 rations. If word gets out, [[=road-farms]] demands 8 silver in amends.

  old-camp:
    name: {sv: Andras läger, en: Someone else's camp}
    kind: quiet
    text:
      sv: Ni finner ett övergivet läger [[road-spots]]. Veden är staplad, riset ligger kvar i bäddarna och askan är kall.
      en: You find a deserted camp [[road-spots]]. The wood is stacked, the brushwood beds are still made and the ash is cold.
    options:
      - text: {sv: Ta med veden, en: Take the firewood}
        success: {sv: Nästa läger har +1 Trevnad., en: The next camp has +1 Trevnad.}
      - text: {sv: Riv upp bäddar och vedtrave, en: Pull the beds and woodpile apart}
        check: {who: one, roll: vaksamhet, against: 9}
        success: {sv: "Någon har glömt [[road-finds]].", en: "Someone has left behind [[road-finds]]."}
        failure:
          sv: "Ni hittar bara loppor: −1 Trevnad i nästa läger."
          en: "You find only fleas: −1 Trevnad at the next camp."

  corpse-bearers:
    name: {sv: Likfärden, en: The corpse road}
    kind: quiet
    text:
      sv: Fyra bärare från [[road-farms]] har satt ner en bår och gnider sina axlar. De berättar att gumman blir tyngre ju längre hemifrån hon kommer.
      en: Four bearers from [[road-farms]] have set down a bier and are rubbing their shoulders. They tell you the old woman gets heavier the further she is from home.
    secret:
      sv: Hon vill ha sin slända, som sonhustrun i likföljet har gömt i förklädet.
      en: She wants her spindle, which her daughter-in-law, among the mourners, has hidden in her apron.
    options:
      - text: {sv: Bär en bit, en: Take a turn carrying}
        success:
          sv: Två av er tar 2 Utmattning. Ni får 4 ransoner [[road-food]].
          en: Two of you take 2 Utmattning. You get 4 rations of [[road-food]].
      - text: {sv: Lyssna vid båren, en: Listen at the bier}
        check: {who: one, roll: fornimma, against: 3}
        success:
          sv: Hon får sin slända och blir lätt. Sonen ger er 3 silver.
          en: She gets her spindle and grows light. Her son gives you 3 silver.
        failure:
          sv: "Hon bannar lyssnaren i sömnen: −1 Trevnad i nästa läger."
          en: "She scolds the listener all night: −1 Trevnad at the next camp."

  verse-duel:
    name: {sv: Vers mot vers, en: Verse for verse}
    kind: quiet
    seasons: [spring, summer, autumn]
    text:
      sv: En stund har ni sällskap av [[road-folk]]. Utan förvarning diktar främlingen en halv vers om era skor. Seden bjuder att ni svarar.
      en: For a while you have the company of [[road-folk]]. Without warning the stranger makes up half a verse about your shoes. Custom demands an answer.
    options:
      - text: {sv: Svara vassare, en: Answer more sharply}
        check: {who: one, roll: inflytande, against: 9}
        success: {sv: "Ni vinner [[road-finds]].", en: "You win [[road-finds]]."}
        failure:
          sv: Versen om skorna sprids i bygden. Talaren har +3 Motstånd på nästa Inflytande.
          en: The verse about the shoes gets around. The speaker has +3 Motstånd on the next Influence check.
      - text: {sv: Ge er och skratta, en: Give in and laugh}
        success: {sv: "Segraren blir pratsam. [[road-rumours]]", en: "The winner turns talkative. [[road-rumours]]"}

  silent-trade:
    name: {sv: Tyst handel, en: Silent trade}
    kind: quiet
    text:
      sv: På en flat sten ligger 4 ransoner [[road-food]] i en prydlig rad. Bredvid har någon ritat en tom ring, och ni hör snörvlingar bakom en tuva.
      en: On a flat stone lie 4 rations of [[road-food]] in a neat row. Beside them someone has drawn an empty ring, and you hear snuffling behind a tussock.
    secret:
      sv: En skygg trollgumma vill byta till sig något blankt. Hon flyr om någon går närmare.
      en: A shy old troll wife wants something shiny in exchange. She flees if anyone comes closer.
    options:
      - text: {sv: Lägg 1 silver eller en knapp i ringen, en: Put 1 silver or a button in the ring}
        success: {sv: "Maten är er, och den är god.", en: "The food is yours, and it is good."}
      - text: {sv: Ta maten utan att betala, en: Take the food without paying}
        success: {sv: Hälften blir till kottar i packningen., en: Half of it turns to pine cones in your packs.}

  boundary-walk:
    name: {sv: Rågången, en: Beating the bounds}
    kind: quiet
    time: day
    seasons: [spring, summer, autumn]
    text:
      sv: Bonden på [[road-farms]] går sin rågång och luggar sin son vid varje sten, så att pojken ska minnas var den står. Han behöver ojäviga vittnen och ser hoppfullt på er.
      en: The farmer of [[road-farms]] is walking his bounds, pulling his son's hair at every stone so that the boy will remember it. He needs impartial witnesses and looks at you hopefully.
    options:
      - text: {sv: Gå med hela varvet, en: Walk the whole round}
        success: {sv: Alla tar 1 Utmattning och får 1 silver var., en: Everyone takes 1 Utmattning and gets 1 silver.}
      - text: {sv: Lär pojken en minnesramsa, en: Teach the boy a rhyme to remember by}
        check: {who: one, roll: information, against: 0}
        success:
          sv: Han tackar med sin enda skatt, [[road-finds]].
          en: He thanks you with his one treasure, [[road-finds]].
        failure:
          sv: Ramsan ger grannen en åker. Ni får böta 1 silver.
          en: The rhyme gives the neighbour a field. You are fined 1 silver.

  year-mind:
    name: {sv: Årsdagen, en: A year to the day}
    kind: quiet
    text:
      sv: Ni vilar [[road-spots]] när en av er räknar på fingrarna och tystnar. Det är på dagen ett år sedan någon dog.
      en: You are resting [[road-spots]] when one of you counts on their fingers and goes quiet. It is a year to the day since someone died.
    secret:
      sv: Låt en spelare säga vem det var och vad som blev osagt.
      en: Let a player say who it was and what went unsaid.
    options:
      - text: {sv: Drick den dödes minne, en: Drink to the dead}
        success:
          sv: Det kostar en ranson. Nästa läger har +1 Trevnad.
          en: It costs a ration. The next camp has +1 Trevnad.
      - text: {sv: Svär en ed vid namnet, en: Swear an oath on the name}
        success:
          sv: Den som svär börjar nästa strid med 3 Kampglöd, men får inte fly.
          en: Whoever swears starts the next fight with 3 Kampglöd, but may not flee.

  game-in-the-rock:
    name: {sv: Partiet, en: The game}
    kind: quiet
    text:
      sv: Ni rastar [[road-spots]] och finner ett spelbräde av sten, med ett halvfärdigt parti. Medan ni tittar bort vrids brädet så att de vita pjäserna hamnar på er sida.
      en: You rest [[road-spots]] and find a stone gaming board, with a game half played. While you are looking away, the board turns so that the white pieces are on your side.
    secret:
      sv: En vätte har väntat i elva år på att vit ska komma tillbaka.
      en: A wight has waited eleven years for white to come back.
    options:
      - text: {sv: Satsa 1 silver och spela vit, en: Stake 1 silver and play white}
        check: {who: one, roll: information, against: 3}
        success: {sv: "Där kungen stod ligger [[road-finds]].", en: "Where the king stood lies [[road-finds]]."}
        failure: {sv: Myntet sjunker ner i stenen., en: The coin sinks into the stone.}
      - text: {sv: Ge upp partiet i den vita spelarens ställe, en: Resign on white's behalf}
        success:
          sv: Något suckar nöjt. Varje packning väger 2 Bök mindre i ett dygn.
          en: Something sighs contentedly. Each of your packs weighs 2 Bök less for a day.

  pedlars-load:
    name: {sv: Den trasiga bärmesen, en: The broken pack frame}
    kind: quiet
    seasons: [spring, summer, autumn]
    text:
      sv: Mitt på stigen, bland utspridda ägodelar, sitter [[road-folk]]. Bärmesen har gått av, och ni får höra vad man bör göra med den som snickrade den.
      en: In the middle of the path, among scattered belongings, sits [[road-folk]]. The pack frame has snapped, and you hear what ought to be done to its maker.
    options:
      - text: {sv: Spjäla mesen, en: Splint the frame}
        check: {who: one, roll: reparera, against: 6}
        success: {sv: "Ni får 3 ransoner [[road-food]].", en: "You get 3 rations of [[road-food]]."}
        failure:
          sv: Den går av på ett ställe till. Det kostar er 1 silver.
          en: It snaps in a second place. That costs you 1 silver.
      - text: {sv: Bär lasten en bit, en: Carry the load a while}
        success:
          sv: En av er tar 2 Utmattning och får höra det senaste. [[road-rumours]]
          en: One of you takes 2 Utmattning and hears the news. [[road-rumours]]

  sitting-out:
    name: {sv: Utesittning, en: Sitting out}
    kind: quiet
    time: night
    text:
      sv: Natten är så stilla att ni hör ert eget blod. Ni rastar [[road-spots]], ett sådant ställe där de gamla satt ute för att få veta sitt öde.
      en: The night is so still that you can hear your own blood. You halt [[road-spots]], the kind of place where the old folk sat out to learn their fate.
    options:
      - text: {sv: Sitt ensam med manteln över huvudet, en: Sit alone with a cloak over your head}
        check: {who: one, roll: fornimma, against: 6}
        success:
          sv: Något sätter sig bredvid och talar. [[road-fates]]
          en: Something sits down beside you and speaks. [[road-fates]]
        failure:
          sv: Något sätter sig bredvid och bara andas. Du tar 2 Utmattning.
          en: Something sits down beside you and only breathes. You take 2 Utmattning.
      - text: {sv: Håll ihop och tala om mat, en: Stay together and talk about food}
        success: {sv: Alla blir av med 1 Utmattning., en: Everyone sheds 1 Utmattning.}
