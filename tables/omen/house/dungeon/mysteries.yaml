mysteries:
  place-at-table:
    name: {sv: En skål för mycket, en: One bowl too many}
    text:
      sv: På golvet är en duk utbredd, med en skål het gröt för var och en av er. Det står en skål för mycket.
      en: A cloth is spread on the floor, with a bowl of hot porridge for each of you. There is one bowl too many.
    secret:
      sv: Den sista skålen är värdens, och värden syns inte. Den som väntar tills den skeden lyfts och sedan äter blir av med all Utmattning. Den som börjar först får munnen full av mull och kan inte äta på ett dygn. Förnimma, Motstånd 6, visar att någon sitter där. Tackar ni för maten pekar skeden mot närmaste fälla.
      en: The last bowl is the host's, and the host cannot be seen. Whoever waits until that spoon is lifted and then eats sheds all Utmattning. Whoever starts first gets a mouthful of earth and cannot eat for a day. Sense, Motstånd 6, shows that someone is sitting there. If you give thanks for the meal, the spoon points towards the nearest trap.

  unfinished-weave:
    name: {sv: Väven, en: The weave}
    text:
      sv: En vävstol står mot väggen, med små skallar till tyngder. Väven visar er när ni kommer in här. Skytteln hänger mitt i nästa rad.
      en: A loom stands against the wall, with small skulls for weights. The cloth shows you coming in here. The shuttle hangs halfway through the next row.
    secret:
      sv: "Den som väver vidare (Tillverka, Motstånd 3) får en gång byta ett eget Utfall mot 11. Men garnet tas någonstans ifrån: SL får en gång byta ett av vävarens Utfall mot 5. Misslyckas vävningen gäller bara det senare. Repas en rad upp glömmer alla den senaste timmen. Skärs väven ned tar alla på bilden 1 Skada."
      en: "Whoever weaves on (Craft, Motstånd 3) may once change an outcome of their own to 11. But the yarn comes from somewhere: the game master may once change one of the weaver's outcomes to 5. If the weaving fails, only the latter holds. Unpicking a row makes everyone forget the past hour. Cutting the cloth down does 1 Skada to everyone pictured."

  board-game:
    name: {sv: Brädspelet, en: The board game}
    text:
      sv: Ett parti tafl står halvspelat på en sten. Medan ni ser på glider en svart bricka ett steg. Sedan knackar något otåligt på brädet.
      en: A game of tafl stands half played on a stone. As you watch, a black piece slides one square. Then something taps impatiently on the board.
    secret:
      sv: Motspelaren har väntat i nittio år på nästa drag. Att spela klart tar en halvtimme (Information, Motstånd 6). Vinnaren får den vita kungen, av valrosstand (15 silver). Förloraren får sitta kvar tills någon annan vinner eller välter brädet. Den som välter det får en örfil (1 Skadetärning). Den som förlorar med flit går fri och får se vägen till innersta rummet utlagd i brickor.
      en: The opponent has waited ninety years for the next move. Finishing takes half an hour (Information, Motstånd 6). A winner gets the white king, of walrus ivory (15 silver). A loser must stay seated until someone else wins or upsets the board. Upsetting it earns a slap (1 damage die). Whoever loses on purpose goes free, and is shown the way to the last room laid out in pieces.

  wound-post:
    name: {sv: Sårstocken, en: The wound post}
    text:
      sv: En människohög trästock är full av hugg, och några av dem blöder. En ren linnebindel hänger över dess axel.
      en: A wooden post as tall as a person is covered in cuts, and some of them are bleeding. A clean linen bandage hangs over its shoulder.
    secret:
      sv: "Den som trycker ett sår mot träet blir av med upp till 4 Skada, en gång. Vid nästa fullmåne kommer de tillbaka som 6, var man än är. Den som i stället förbinder stocken (Stoppa blodförlust, Motstånd 6) tar 2 Skada av en främlings sår, men nästa Skadeyttring drabbar stocken. Ett hugg i träet öppnar sig på den som högg: 1 Skadetärning."
      en: "Pressing a wound to the wood removes up to 4 Skada, once. At the next full moon it comes back as 6, wherever you are. Whoever bandages the post instead (Staunch bleeding, Motstånd 6) takes 2 Skada from a stranger's wound, but their next Skadeyttring befalls the post. A cut in the wood opens on whoever made it: 1 damage die."

  frozen-words:
    name: {sv: De frusna orden, en: The frozen words}
    text:
      sv: Tre istappar hänger från taket, fast det inte är kallt. När ni kommer nära med ljuset droppar en av dem, och ni hör en halv stavelse.
      en: Three icicles hang from the roof, although it is not cold. As you bring your light near, one of them drips, and you hear half a syllable.
    secret:
      sv: "De är ord som frös en fimbulvinter, och hörs en gång när de tinas. Den klara säger var närmaste skatt är gömd. Den grumliga är ett dödsskri: allt i rummen intill kommer, eller flyr om det är djur. Den minsta säger ”Kom hem, jag är inte arg” och ger Fördel på ett Inflytande. Förnimma, Motstånd 6, skiljer dem åt. Insvepta i ull håller de i tre dagar."
      en: "They are words that froze in a great winter, and are heard once when thawed. The clear one says where the nearest treasure is hidden. The cloudy one is a death scream: everything in the adjoining rooms comes, or flees if it is a beast. The smallest says “Come home, I am not angry”, and gives Fördel on one Influence check. Sense, Motstånd 6, tells them apart. Wrapped in wool they keep for three days."

  oath-hand:
    name: {sv: Handslaget, en: The handshake}
    text:
      sv: En arm av svart ek sticker ut ur väggen med handen öppen. Handflatan är blanknött. På golvet under ligger några fingerben.
      en: An arm of black oak juts from the wall with its hand open. The palm is worn smooth. On the floor beneath lie a few finger bones.
    secret:
      sv: "Handen tar emot eder. Den som fattar den och lovar något farligt, som ska vara gjort före gryningen, får 4 Kampglöd i varje strid till dess. Bryts löftet domnar svärdshanden: −2 på Närstridsanfall i nio dagar. Den som fattar den och tiger hålls fast tills något lovas. Den som ljuger tar 2 Skada."
      en: "The hand receives oaths. Whoever takes it and promises something dangerous, to be done before dawn, has 4 Kampglöd in every fight until then. If the promise is broken, the sword hand goes numb: −2 on Melee attack for nine days. Anyone who takes it in silence is held until something is promised. A liar takes 2 Skada."

  wolf-skin:
    name: {sv: Varghamnen, en: The wolf skin}
    text:
      sv: Ett vargskinn hänger på en pinne och andas. Under det ligger en kvinnas kläder, prydligt hopvikta och tjocka av damm.
      en: A wolf skin hangs on a peg, breathing. Under it lie a woman's clothes, neatly folded and thick with dust.
    secret:
      sv: Ägaren kom aldrig ur hamnen. Den som tar på den blir varg i en timme, med Mörkersyn och Väderkorn men utan händer och tal. För att komma ur krävs att en vän säger ens namn, eller Förnimma, Motstånd 9; ett nytt försök ges varje gryning. Sedan faller skinnet sönder. Läggs kläderna över skinnet suckar det, och kvar ligger en gumma som hinner tacka och ge er sin ring (12 silver).
      en: Its owner never got out of it. Whoever puts it on is a wolf for an hour, seeing in the dark and with a wolf's nose, but without hands or speech. Getting out takes a friend saying your name, or Sense, Motstånd 9, with a new try each dawn. Then the skin falls apart. If the clothes are laid over the skin it sighs, and there lies an old woman, who has just time to thank you and give you her ring (12 silver).

  door-frame:
    name: {sv: Dörrkarmen, en: The door frame}
    text:
      sv: En dörrkarm står fritt på golvet, utan dörr. Överliggaren är nött på ovansidan, som av många hakor.
      en: A door frame stands free on the floor, with no door. The lintel is worn on top, as if by many chins.
    secret:
      sv: Den som lyfts över karmen av två andra ser sina döda, och får ställa en fråga till en av dem. Svaret är sant men gäller bara det den döde visste. Första lyftet kostar 2 Utmattning och andra 1T6 Skada. Vid tredje ropar de döda att det finns plats, och den lyfte blir Sänkt. Att gå igenom karmen gör ingenting, men hundar skyr en i en vecka.
      en: Whoever is lifted by two others to look over the frame sees their own dead, and may ask one of them a question. The answer is true, but limited to what that person knew. The first lift costs 2 Utmattning and the second 1d6 Skada. At the third the dead call out that there is room, and the one lifted is Sänkt. Walking through the frame does nothing, but dogs shun you for a week.

  heavy-child:
    name: {sv: Den lilla stenen, en: The little stone}
    text:
      sv: "En sten, stor som ett spädbarn, ligger lindad i en sjal. När ni går förbi säger den: ”Bär mig.”"
      en: "A stone the size of a baby lies wrapped in a shawl. As you pass, it says: “Carry me.”"
    secret:
      sv: Det är ett barn som aldrig fick något namn, och det vill ut. Stenen väger 1 Bök, och 1 till för varje rum den bärs genom. Sätts den ned skriker den, så att det hörs två rum bort. Får den ett namn slutar den bli tyngre. Under bar himmel spricker den, och bäraren börjar nästa strid med 6 Kampglöd. Den som svarar ”Sedan” får gå i fred.
      en: It is a child that was never named, and it wants to get out. The stone weighs 1 Bök, and 1 more for each room it is carried through. If put down, it screams loudly enough to be heard two rooms away. Once given a name it grows no heavier. Under open sky it cracks, and the bearer starts the next fight with 6 Kampglöd. Anyone who answers “Later” is left in peace.

  bucket:
    name: {sv: Hinken, en: The bucket}
    text:
      sv: Ett rep går ned i ett hål, smalt som en hink. Någon därnere rycker två gånger i det, artigt.
      en: A rope runs down a hole no wider than a bucket. Someone below tugs it twice, politely.
    secret:
      sv: De underjordiska byter, tre gånger. För 1 ranson kommer en dos Medicin upp, för ett ylleplagg 8 silver och för en trasig sak samma sak utan Slitage. Silver skickas tillbaka. Eld, avskräde eller vässat stål gör att repet rycks ned, och den som håller i det tar 1 Skadetärning. Den som tittar i hålet ser ett ansikte som tittar ned i ett hål.
      en: The folk below will trade, three times. For 1 ration a dose of Medicine comes up, for a woollen garment 8 silver, and for a damaged thing the same thing without Slitage. Silver is sent back. Fire, filth or sharpened steel gets the rope yanked down, and whoever is holding it takes 1 damage die. Anyone who looks into the hole sees a face looking down a hole.

  own-stone:
    name: {sv: Minnesstenen, en: The memorial stone}
    text:
      sv: En runsten står lutad mot väggen, med färskt stenmjöl vid foten. Den bär namnet på den av er som gick in först, och orden ”som föll för”. Mejseln ligger kvar.
      en: A runestone leans against the wall, with fresh stone dust at its foot. It bears the name of whichever of you came in first, and the words “who fell to”. The chisel is still there.
    secret:
      sv: "Det som huggs in härnäst blir hjältens bane: det har +2 Skadebonus mot hjälten för alltid. I gengäld får hjälten en gång, när något annat skulle ha dödat, bli Sänkt i stället. Stenen godtar bara sådant som bär vapen eller har tänder; ”ålder” flagnar av. Huggs namnet bort minns ingen främling hjälten i en månad. Lämnas stenen i fred händer ingenting."
      en: "Whatever is carved next becomes the hero's bane: it has +2 Skadebonus against the hero for ever. In return, once, when something else would have killed, the hero is merely Sänkt. The stone accepts only what bears arms or has teeth; “old age” flakes off. If the name is chiselled away, no stranger remembers the hero for a month. If the stone is left alone, nothing happens."

  last-ember:
    name: {sv: Den sista glöden, en: The last ember}
    text:
      sv: I en ring av stenar ligger ett enda glödande kol. Askan omkring är knädjup. Ingen ved finns kvar i rummet, inte ens en sticka.
      en: In a ring of stones lies a single glowing coal. The ash around it is knee-deep. There is no wood left in the room, not so much as a splinter.
    secret:
      sv: "Elden har brunnit sedan de första människorna kom hit. Matas den med något av trä som ägaren kommer att sakna, visar lågorna vem som senast gick förbi och vart, och rummet ger Trevnad 6 i natt. En fackla som tänds här kan inte blåsas ut. Släcks glöden slocknar varje härd inom en dagsmarsch, och den skyldige luktar rök: +3 Motstånd på Inflytande i bygden."
      en: "The fire has burned since the first people came here. If it is fed something wooden that the owner will miss, the flames show who last passed and which way, and the room gives Trevnad 6 tonight. A torch lit here cannot be blown out. If the ember is quenched, every hearth within a day's march goes out, and the culprit smells of smoke: +3 Motstånd on Influence in the district."
