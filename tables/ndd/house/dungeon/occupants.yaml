occupants:
  unpaid-gang:
    name: {da: Banden uden bytte, en: The gang with no loot}
    sites: [fortress, caves, cult-cellar, mine]
    levels: [1, 5]
    followers: [landevejsroever, vragplyndrer, lejesoldat]
    leaders: [landevejsroever, vragplyndrer, ogre, lejesoldat]
    penniless: true
    text:
      da: En bande gemmer sig her efter et stort kup. I tre uger har anføreren lovet at dele byttet »i morgen«, for kisten var fuld af sand. De menige skifter side for 10 gs hver eller for sandheden.
      en: A gang is lying low here after a big job. For three weeks the chief has been promising to share out the loot “tomorrow”, because the chest was full of sand. The rank and file change sides for 10 gp each, or for the truth.
    rumour:
      da: Banden fra det store kup holder til {where}. Sært nok har de ikke brugt en skilling, og nu stjæler de roer.
      en: The gang that pulled the big job is holed up {where}. Oddly, they have not spent a penny, and now they are stealing turnips.
    chief:
      da: Sidder på den låste kiste med sand og har ikke turdet rejse sig i tre uger. Overlader stedet til den, der vil »stjæle« kisten for øjnene af banden, men slås for at holde låget lukket.
      en: Sits on the locked chest of sand, and has not dared get up for three weeks. Will give up the place to anyone who “steals” the chest in front of the gang, but fights to keep the lid shut.
    keeps:
      waybill:
        da: "Et fragtbrev fra kuppet er stukket ind i en sprække: »Én kiste strandsand til at narre røvere. Guldet går ad søvejen.« Det overbeviser enhver i banden."
        en: "A waybill from the job is stuffed into a crack: “One chest of beach sand, to fool robbers. The gold goes by sea.” It convinces anyone in the gang."
    signs:
      shares:
        da: Et regnestykke i kul deler 3000 gs i stadig færre dele.
        en: A sum in charcoal divides 3000 gp into fewer and fewer shares.
      poster:
        da: En efterlysning på 50 gs, hvor nogen har rettet næsen og sat beløbet op.
        en: A wanted poster for 50 gp, on which someone has corrected the nose and raised the sum.
      sand:
        da: Et tyndt spor af strandsand, halvhjertet fejet væk.
        en: A thin trail of beach sand, half-heartedly swept away.
      soup:
        da: En lunken gryde med suppe kogt på et bælte.
        en: A lukewarm pot of soup made from a belt.
      password:
        da: "Ridset på væggen: »Løsenet er GRÆVLING. Husk det nu denne gang.«"
        en: "Scratched on the wall: “The password is BADGER. Do remember it this time.”"
    doings:
      dice:
        da: Spiller terninger om en andel, som ingen har set endnu.
        en: Dicing for a share that nobody has seen yet.
      key:
        da: Filer en kopi af anførerens nøgle og gemmer den hurtigt.
        en: Filing a copy of the chief's key, and quick to hide it.
      watch:
        da: "Sover på vagt med en snor fra tåen til en klokke (forbi: BEH 10)."
        en: "Asleep on watch, with a string from toe to bell (to pass: DEX 10)."
      deserting:
        da: Pakker i smug for at stikke af og vil helst undgå larm.
        en: Secretly packing to desert, and keen to avoid noise.
      ransom:
        da: Staver sig gennem et brev om løsepenge og mangler kun et gidsel.
        en: Spelling out a ransom note, and lacking only a hostage.

  evicted-clan:
    name: {da: Den fordrevne klan, en: The evicted clan}
    sites: [mine, caves, barrow, wizard-vault, fortress]
    levels: [1, 4]
    followers: [kobold, goblin, ork]
    leaders: [goblin, ork, ogre]
    penniless: true
    text:
      da: Kejserens nybyggere brændte klanens skov, og nu er de alle flyttet herind. De stjæler får for at klare vinteren. For 20 rationer giver de frit lejde; trues ungerne, slås de uden at tjekke morale.
      en: The Emperor's settlers burned the clan's forest, and now they have all moved in here. They steal sheep to get through the winter. For 20 rations they grant safe passage; if their young are threatened, they fight without checking morale.
    rumour:
      da: Der forsvinder får, og sporene ender {where}. Tyvene tog også et tæppe og et par børnetræsko, men lod pengene ligge.
      en: Sheep are going missing, and the tracks end {where}. The thieves took a blanket and a pair of child's clogs too, but left the money.
    chief:
      da: Deler klanens sidste brød ud og tager ikke selv noget. Giver frit lejde for 20 rationer og fører hele klanen bort, hvis nogen kan vise vej til en skov uden nybyggere (KAR 12).
      en: Is sharing out the clan's last loaf and taking none. Grants safe passage for 20 rations, and leads the whole clan away if anyone can point to a forest with no settlers (CHA 12).
    keeps:
      young:
        da: Ni unger ligger under ét tæppe og leger, at de er sten. En ration til dem giver fordel på parlay med klanen; trækker nogen våben mod dem, skriger de naborummene til.
        en: Nine of the young lie under one blanket, playing at being stones. A ration for them gives advantage on parley with the clan; draw a weapon on them and their screams bring the next rooms.
      sheep:
        da: Fem stjålne får står tøjret i et hjørne. Nybyggerne giver 3 gs for hvert, men ungerne har allerede givet dem navne.
        en: Five stolen sheep are tethered in a corner. The settlers would pay 3 gp a head, but the young have already named them.
    signs:
      drawing:
        da: "En barnetegning i knæhøjde: træer, ild og mænd med hjelme."
        en: "A child's drawing at knee height: trees, fire and men in helmets."
      sheep:
        da: Fåreben, kogt så mange gange, at de er bløde.
        en: Sheep bones, boiled so often that they have gone soft.
      saplings:
        da: Tolv agern spirer i en hjelm. De er lige blevet vandet.
        en: Twelve acorns are sprouting in a helmet, recently watered.
      washing:
        da: En tørresnor med svedne klæder i syv størrelser.
        en: A washing line of scorched clothes in seven sizes.
      boundary:
        da: En stjålet skelpæl med Kejserens mærke, sat op på hovedet.
        en: A stolen boundary post with the Emperor's mark, set upside down.
    doings:
      sheep:
        da: Prøver at få et levende får med sig. Fåret fører.
        en: Trying to move a live sheep. The sheep is winning.
      loaf:
        da: Måler et brød op med en snor og ænser ikke andet.
        en: Measuring out a loaf with string, blind to all else.
      drill:
        da: Øver angreb på en halmdukke, der er klædt ud som skatteopkræver.
        en: Practising attacks on a straw man dressed as a tax collector.
      burn:
        da: Skifter forbinding på et brandsår; førstehjælp giver fordel på parlay.
        en: Changing the dressing on a burn; first aid gives advantage on parley.
      lament:
        da: Synger navnene på alle skovens træer med lukkede øjne.
        en: Singing the names of all the forest's trees, eyes shut.

  robbed-dead:
    name: {da: De bestjålne døde, en: The robbed dead}
    sites: [barrow, fortress, cult-cellar]
    levels: [1, 6]
    followers: [skelet, genganger, moselig]
    leaders: [genganger, moselig, hoejbo]
    text:
      da: En gravrøver tog mønterne fra de dødes øjne, og uden færgepenge er de sendt tilbage. De tager alt rundt og blankt med magt. Får en af dem to guldstykker foræret, lægger den sig til hvile for altid.
      en: A grave robber took the coins from the eyes of the dead, and without their fare they have been sent back. They seize anything round and shiny. Any of them freely given two gold pieces lies down for good.
    rumour:
      da: De døde er oppe at gå {where}. De rev hver eneste knap af kræmmerens frakke og lod ham selv løbe.
      en: The dead are up and walking {where}. They tore every button off the pedlar's coat and let the man himself go.
    chief:
      da: "Står forrest i køen ved en dynge knapper og spænder, som færgemanden har afvist, for han tager kun mønter, der er givet med god vilje. Rækker hånden frem én gang før kampen: For to guldstykker lægger lederen sig."
      en: "Heads the queue by a heap of buttons and buckles that the ferryman has refused, since he takes only coins freely given. Holds out a hand once before fighting: two gold pieces, and the leader lies down."
    keeps:
      coins:
        da: "Gravrøverens strømpe er stoppet ind i en revne, for dybt til stive fingre. Den rummer 24 gs med aftryk af øjenlåg: færgepenge til tolv."
        en: "The grave robber's stocking is pushed into a crack, too deep for stiff fingers. It holds 24 gp marked by eyelids: the fare for twelve."
    signs:
      buttons:
        da: Knapper og fiskeskæl er lagt op to og to.
        en: Buttons and fish scales are laid out in pairs.
      robber:
        da: En gravrøver ligger død med lommerne vendt ud og hvert spænde revet af.
        en: A grave robber lies dead, pockets turned out and every buckle torn off.
      mud:
        da: Våde fodspor med sort flodmudder begynder midt på gulvet.
        en: Wet footprints of black river mud begin in the middle of the floor.
      scratched:
        da: »Færgemanden giver ikke kredit« er kradset i væggen med en negl.
        en: "“The ferryman gives no credit” has been scratched on the wall with a fingernail."
      shroud:
        da: Et ligklæde er lagt pænt sammen, som for at holde en plads.
        en: A shroud lies neatly folded, as if to keep someone's place.
    doings:
      sifting:
        da: Sier gulvets støv mellem fingrene, håndfuld for håndfuld.
        en: Sifting the dust of the floor, handful by handful.
      queue:
        da: Venter ved en vandpyt med hånden rakt frem.
        en: Waiting at the edge of a puddle with a hand held out.
      forging:
        da: Gnider potteskår runde mod væggen; lyden overdøver skridt.
        en: Grinding potsherds round against the wall; the noise covers footsteps.
      lying:
        da: Ligger med småsten på øjnene og prøver at være død.
        en: Lying with pebbles on the eyes, trying to be dead.
      sniffing:
        da: Følger lugten af guld, lige mod den rigeste helt.
        en: Following the smell of gold, straight towards the richest hero.

  dream-diggers:
    name: {da: Drømmegraverne, en: The dream diggers}
    sites: [cult-cellar, wizard-vault, barrow, mine]
    levels: [1, 4]
    followers: [landevejsroever, kultist, lejesoldat]
    leaders: [kultist, mare]
    text:
      da: "Folk fra hele egnen har drømt det samme: Under gulvet her ligger det, de savner mest. Lederen nærer drømmen og holder dem til arbejdet. De går løs på rivaler, men en hel nats søvn i det fri kurerer dem."
      en: "People from all over the district have had the same dream: under this floor lies what they miss most. The leader feeds the dream and keeps them digging. They set upon rivals, but a full night's sleep in the open cures them."
    rumour:
      da: Min nabo stod op midt om natten, tog spaden og gik. Han er set {where} sammen med de andre, og ingen af dem vil med hjem.
      en: My neighbour got up in the night, took his spade and left. He has been seen {where} with the others, and none of them will come home.
    chief:
      da: Sidder på en skammel ved en sovende graver og hvisker om en blå dør, der altid er ét spadestik væk. Har selv brug for at få gravet noget fri og sender folkene hjem, hvis heltene graver en hel dag i deres sted; hullet er tomt.
      en: Sits on a stool by a sleeping digger, whispering of a blue door that is always one spadeful away. Wants something dug up too, and sends the people home if the heroes dig a whole day in their place; the hole is empty.
    keeps:
      sleeper:
        da: En bondekone er segnet ved sit hul og mumler om en søn, der druknede. Bæres hun ud og sover en nat i det fri, vågner hun rask og kan beskrive lederen og vejen derind.
        en: A farmer's wife has collapsed by her hole, murmuring of a son who drowned. Carried out to sleep a night in the open, she wakes cured and can describe the leader and the way there.
    signs:
      holes:
        da: Fem knædybe huller, hvert mærket »ikke her«.
        en: Five knee-deep holes, each marked “not here”.
      door:
        da: Den samme blå dør er tegnet på væggen af tyve forskellige hænder.
        en: The same blue door has been drawn on the wall by twenty different hands.
      spoons:
        da: En bunke skeer, slidt ned til skaftet.
        en: A heap of spoons, worn down to the handle.
      letter:
        da: "Et uåbnet brev: »Til far. Kom hjem, høsten rådner.«"
        en: "An unopened letter: “To Father. Come home, the harvest is rotting.”"
      beds:
        da: Soveposer ligger i ring med hovedenden mod en skammel i midten.
        en: Bedrolls lie in a ring, heads towards a stool in the middle.
    doings:
      digging:
        da: Graver i søvne med åbne øjne og vågner kun ved berøring.
        en: Digging while asleep, eyes open, and waking only if touched.
      listening:
        da: Ligger med øret mod gulvet og tysser på alle.
        en: Lying with an ear to the floor, shushing everyone.
      rubble:
        da: Slæber jord væk i en vugge og spærrer vejen.
        en: Hauling earth away in a cradle, and blocking the way.
      find:
        da: Jubler over et rustent hængsel og vil have heltene til at beundre det.
        en: Rejoicing over a rusty hinge, and wanting the heroes to admire it.
      brew:
        da: Brygger sovedrik og byder på en kop (UDH 11 eller søvn i en time).
        en: Brewing a sleeping draught and offering a cup (CON 11 or sleep for an hour).

  breeding-ground:
    name: {da: Yngletid, en: Breeding season}
    sites: [caves, mine, wizard-vault, cult-cellar]
    levels: [2, 7]
    followers: [kaemperotte, kaempeedderkop, glantrisk-skyggeorm]
    leaders: [kaempeedderkop, glantrisk-skyggeorm, basilisk, lindorm]
    text:
      da: Noget stort har lagt sig inderst for at yngle, og mindre kryb lever af dets levninger. Alle vil have føde og fred. De viger for ild, kan lokkes væk med 3 rationer og regner den, der er smurt i redeslim, for en af deres egne.
      en: Something big has settled in the depths to breed, and lesser vermin live on its leavings. All want food and peace. They shrink from fire, can be lured off with 3 rations, and take anyone smeared with nest slime for one of their own.
    rumour:
      da: Noget slæber hele køer ned under jorden {where}. Før tog det én om måneden, men nu æder det for flere.
      en: Something is dragging whole cows underground {where}. It used to take one a month, but now it is eating for several.
    chief:
      da: Ligger om en rede med seks lune æg og går aldrig mere end 10 m fra den. Lader den, der er smurt i redeslim, komme helt hen, og angriber ikke, så længe nogen holder et æg ud over gulvet.
      en: Lies round a nest of six warm eggs and never goes more than 10 m from it. Lets anyone smeared with nest slime come right up, and will not attack while someone holds an egg out over the floor.
    keeps:
      leavings:
        da: Levningerne af en ko og to hjorte ligger i en dynge, dækket af redeslim nok til hele selskabet. Den, der smører sig ind, skal klare UDH 10 eller kaste op og have ulempe på sit næste tjek.
        en: The leavings of a cow and two deer lie in a heap, under enough nest slime for the whole party. Anyone who smears it on must pass CON 10 or be sick and have disadvantage on their next check.
      eggs:
        da: Tre æg er skubbet ud af reden og trillet herhen. En alkymist giver 50 gs for dem tilsammen; det ene klækkes på hjemvejen.
        en: Three eggs have been pushed out of the nest and rolled here. An alchemist would pay 50 gp for the lot; one hatches on the way home.
    signs:
      slime:
        da: En klat lunt, surt redeslim, nok til at smøre én person ind.
        en: A gob of warm, sour nest slime, enough to smear one person.
      pellet:
        da: En gylpet klump af uld, ben og en kobjælde.
        en: A coughed-up lump of wool, bones and a cowbell.
      shell:
        da: En læderagtig æggeskal, åbnet udefra af små tænder.
        en: A leathery eggshell, opened from outside by small teeth.
      hunter:
        da: En jægers knækkede spyd og et slæbespor, der fører indad.
        en: A hunter's broken spear, and a drag mark leading inwards.
      polish:
        da: Alle hjørner er slidt blanke og fedtede op til hoftehøjde.
        en: Every corner is rubbed smooth and greasy up to hip height.
    doings:
      dragging:
        da: Slæber en død hjort baglæns og har ikke set heltene.
        en: Dragging a dead stag backwards, unaware of the heroes.
      gorged:
        da: "Døser efter et måltid (forbi: BEH 9)."
        en: "Dozing after a meal (to pass: DEX 9)."
      nesting:
        da: Bygger rede af et telt og vil gerne have heltenes kapper.
        en: Making a nest of a tent, and interested in the heroes' cloaks.
      egg:
        da: Triller et stjålet æg af sted; en alkymist giver 50 gs for det.
        en: Rolling a stolen egg along; an alchemist would pay 50 gp for it.
      lurking:
        da: "Lurer ubevægeligt over indgangen (opdag: VIS 12)."
        en: "Lurking motionless above the way in (to spot: WIS 12)."

  great-wedding:
    name: {da: Det store bryllup, en: The great wedding}
    sites: [mine, caves, barrow, fortress]
    levels: [4, 8]
    followers: [troldunge, ogre, skovtrold]
    leaders: [skovtrold, bjergtrold, jaette]
    text:
      da: To storvoksne slægter har holdt bryllup her i syv uger. Ingen må gå, før der er holdt tale for bruden, og værten kan ikke finde på en. Den, der har en gave med, er gæst; alle andre er næste ret. En god tale (KAR 13) sender alle hjem.
      en: Two outsized families have been holding a wedding here for seven weeks. Nobody may leave until there has been a speech for the bride, and the host cannot think of one. Anyone with a gift is a guest; all others are the next course. A good speech (CHA 13) sends everyone home.
    rumour:
      da: Jorden har rystet i polkatakt i ugevis {where}. Nu er både øllet, kvæget og vores spillemand væk.
      en: The ground has been shaking in polka time for weeks {where}. Now the ale, the cattle and our fiddler have all gone.
    chief:
      da: Er vært og har stået med hævet krus i syv uger uden at komme længere end »Kære alle«. Skåner enhver, der vil hviske en tale (KAR 13), men sætter en dårlig taler på spisesedlen.
      en: Is the host, and has stood with mug raised for seven weeks without getting past “Dear all”. Spares anyone who will whisper a speech (CHA 13), but puts a bad speaker on the menu.
    keeps:
      bride:
        da: Bruden, fire meter i slør af fiskegarn, har gemt sig her med skoene i hånden. Hun vil bare hjem og fortæller gerne en barndomshistorie, der giver fordel på talen.
        en: The bride, four metres tall in a fishing-net veil, is hiding here with her shoes in her hand. She only wants to go home, and gladly tells a childhood story that gives advantage on the speech.
      groom:
        da: Gommen sover op ad væggen og har gjort det siden anden uge. Den, der lister blomsten ud af hans knaphul (BEH 11), en hel rosenbusk, regnes for familie.
        en: The groom is asleep against the wall, as he has been since the second week. Whoever eases out his buttonhole (DEX 11), an entire rose bush, passes for family.
      gifts:
        da: "Gaverne ligger i en bunke: elleve ens møllesten og en ged med sløjfe. Ingen opdager det, hvis geden bliver givet én gang til."
        en: "The gifts lie in a heap: eleven identical millstones and a goat with a bow on. Nobody will notice if the goat is given a second time."
    signs:
      garland:
        da: En guirlande af hele grantræer og levende snegle.
        en: A garland of whole fir trees and live snails.
      speech:
        da: En stenplade med »Kære alle« hugget og streget ud ni gange.
        en: A stone slab with “Dear all” carved and struck out nine times.
      cup:
        da: Et badekar med en sjat øl i og læbemærker på kanten.
        en: A bathtub with dregs of ale in it and lip marks on the rim.
      menu:
        da: "En spiseseddel i billeder: ko, ko, hest, lille mand med hat."
        en: "A menu in pictures: cow, cow, horse, small man in a hat."
      tooth:
        da: En udslået kindtand så stor som et brød, med et silkebånd om.
        en: A knocked-out molar the size of a loaf, with a ribbon round it.
    doings:
      hangover:
        da: Har tømmermænd og lover hvad som helst for at få ro.
        en: Nursing a hangover, and promising anything for quiet.
      dance:
        da: "Øver dansetrin, så gulvet hopper (forbi: BEH 11 eller 1t8 skade)."
        en: "Practising dance steps till the floor jumps (to pass: DEX 11 or 1d8 damage)."
      gift:
        da: Leder efter en gave i sidste øjeblik og ser længe på den mindste helt.
        en: Hunting for a last-minute gift, and taking a long look at the smallest hero.
      fiddler:
        da: Fodrer en fanget spillemand med grød; hans laug giver 60 gs for ham.
        en: Feeding porridge to a captive fiddler; his guild would pay 60 gp for him.
      side:
        da: "Spærrer vejen og spørger: »Brudens eller gommens?« Alle andre svar end »brudens« giver en lussing (1t8 skade)."
        en: Barring the way and asking, “Bride's or groom's?” Any answer but “bride's” earns a slap (1d8 damage).

  hidden-court:
    name: {da: De underjordiskes ting, en: The hidden folk's court}
    sites: [barrow, mine, cult-cellar, wizard-vault]
    levels: [3, 8]
    followers: [vildnisse, ellepige, bjergmand]
    leaders: [mosekone, aamand, hyldemor, ellekonge]
    text:
      da: "Egnens vætter er samlet for at dømme menneskene for larm, plove og klokker. Falder dommen, visner høsten. Heltene pågribes som anklagede, men kan kræve at føre forsvaret: tre tjek mod KAR 12 foran lederen, hvoraf to skal lykkes. Draget jern er foragt for retten."
      en: "The spirits of the district have met to try humankind for noise, ploughs and bells. If it is found guilty, the harvest withers. The heroes are seized as the accused, but may demand to plead: three CHA 12 checks before the leader, of which two must succeed. Drawn iron is contempt of court."
    rumour:
      da: Nisserne er rejst fra gårdene i deres pæne tøj, og de tog et plovjern med. De samles {where}, og de ville ikke se os i øjnene.
      en: Every nisse has left his farm in his best clothes, and one took a ploughshare. They are gathering {where}, and not one would look us in the eye.
    chief:
      da: Sidder som dommer med årets første neg foran sig og piller et aks af for hvert anklagepunkt. Hører forsvaret, hvis jernet bliver i skeden, og overrækker neget ved frifindelse; ellers brækkes det, og høsten visner.
      en: Sits as judge behind the year's first sheaf, plucking off an ear for each charge. Hears the defence if iron stays sheathed, and hands over the sheaf on acquittal; otherwise it is snapped, and the harvest withers.
    keeps:
      charges:
        da: Anklageskriftet ligger fremme, 30 m birkebark om larm, plove og klokker. En times læsning og INT 12 finder en formfejl, der giver fordel på ét af forsvarets tre tjek.
        en: The indictment lies open, 30 m of birch bark on noise, ploughs and bells. An hour's reading and INT 12 find a flaw that gives advantage on one of the defence's three checks.
      ringer:
        da: En klokker sidder i et bur af pilekviste som hidtil eneste anklagede. Han er stokdøv og har tilstået alt. Sognet giver 30 gs for at få ham hjem.
        en: A bell-ringer sits in a withy cage, the only accused so far. He is stone deaf and has confessed to everything. His parish would pay 30 gp to have him back.
    signs:
      exhibit:
        da: Et plovjern ligger bundet med siv og mærket »Bevis nr. 114«.
        en: A ploughshare lies bound with rushes and labelled “Exhibit 114”.
      summons:
        da: En stævning på birkebark, stilet til »Menneskene, alle sammen«.
        en: A summons on birch bark, addressed to “The Humans, all of them”.
      ring:
        da: En ring af friske paddehatte på bar sten, med små siddemærker.
        en: A ring of fresh toadstools on bare stone, slightly sat on.
      nails:
        da: Et tabt jernsøm er hegnet ind med kviste og et advarselsskilt.
        en: A dropped iron nail has been fenced off with twigs and a warning sign.
      porridge:
        da: En grødskål mærket »Formildende«. Viser man den frem, får man +2 på parlay.
        en: A porridge bowl labelled “Mitigating”. Showing it gives +2 on parley.
    doings:
      witness:
        da: Afhører en ko og skriver alt ned.
        en: Questioning a cow and writing everything down.
      bell:
        da: Stopper mos i en stjålet klokke; ét slag på den giver vætterne ulempe i en runde.
        en: Stuffing moss into a stolen bell; one stroke on it gives the spirits disadvantage for a round.
      bribe:
        da: "Tæller bestikkelse op: 100 gs, der bliver til blade i dagslys."
        en: "Counting a bribe: 100 gp that turns to leaves in daylight."
      names:
        da: Fører protokol og beder om navne; den, der siger sit rigtige, har −2 resistens mod vætterne.
        en: Keeping the register and asking for names; a hero who answers truthfully has −2 resistance against the spirits.
      recess:
        da: Danser i retspausen; den, der ser på, skal klare VIS 11 eller danse med i en time.
        en: Dancing during a recess; onlookers must pass WIS 11 or join in for an hour.

  moon-lodge:
    name: {da: Månelauget, en: The moon lodge}
    sites: [fortress, barrow, caves, cult-cellar]
    levels: [5, 8]
    followers: [varulv, ulvhedning]
    leaders: [varulv, ulvhedning, valravn]
    text:
      da: Folk med blodtørst i kroppen plejede at lænke sig her ved fuldmåne for ikke at skade nogen. En ny leder har smidt nøglerne væk og planlægger en jagt på nærmeste landsby. Halvdelen vil helst lænkes igen og hjælper den, der lover at tie.
      en: People cursed with bloodlust used to chain themselves here at full moon, so as to harm nobody. A new leader has thrown away the keys and plans to go hunting in the nearest village. Half would rather be chained again, and will help anyone who promises silence.
    rumour:
      da: Det har altid hylet ved fuldmåne {where}, og det har aldrig gjort nogen noget. Men sidst raslede der ingen lænker.
      en: There has always been howling at full moon {where}, and it never did anyone harm. But last time there was no rattle of chains.
    chief:
      da: Troner på en bunke åbne lænker med den tomme nøglering om halsen og fordeler landsbyens huse. Tilbyder heltene plads i jagten; den, der i stedet tager ringen i tvekamp, er laugets nye oldermand.
      en: Sits enthroned on a heap of open chains, wearing the empty key ring and sharing out the village's houses. Offers the heroes a place in the hunt; whoever instead wins the ring in single combat is the lodge's new master.
    keeps:
      keys:
        da: Laugets nøgler ligger på bunden af en armdyb sprække (BEH 12 eller en krog). Rasler man med dem, rækker halvdelen af de menige håndleddene frem.
        en: The lodge's keys lie at the bottom of an arm-deep crack (DEX 12, or a hook). Rattle them, and half the rank and file hold out their wrists.
      chained:
        da: "Landsbyens skomager har bundet sig til en ring i væggen med sine egne snørebånd. Lover heltene at tie, fortæller han, hvem i lauget der helst vil lænkes: +2 på parlay med dem."
        en: "The village cobbler has tied himself to a ring in the wall with his own bootlaces. Promised silence, he tells who in the lodge would rather be chained: +2 on parley with them."
    signs:
      shackles:
        da: Fodlænker, foret med lammeskind og for nylig filet over.
        en: Leg irons, lined with lambskin and recently filed through.
      clothes:
        da: Pænt sammenlagt søndagstøj med en vielsesring øverst.
        en: Sunday clothes, neatly folded, with a wedding ring on top.
      calendar:
        da: En månekalender, hvor der er sat ring om en nat tre dage fra nu.
        en: A moon calendar with a night ringed, three days from now.
      rules:
        da: Laugets regler på en tavle. »Vi er ikke dyr« er flænset af kløer.
        en: The lodge rules on a board. “We are not beasts” has been clawed through.
      map:
        da: Et kort over en landsby med antallet af beboere i hvert hus. Ét hus er visket ud; dér bor en af laugets egne.
        en: A map of a village, with the number living in each house. One house has been rubbed out; a lodge member lives there.
    doings:
      chain:
        da: Prøver at samle en lænke med rystende hænder.
        en: Trying to mend a chain with shaking hands.
      meat:
        da: Æder råt kød og skammer sig over at blive set.
        en: Eating raw meat, and ashamed to be seen.
      scent:
        da: Vejrer i luften og nævner, hvad heltene fik til morgenmad.
        en: Sniffing the air, and naming what the heroes had for breakfast.
      howl:
        da: Øver et hyl; afbrydes det brat, kommer der nogen fra naborummet for at se efter.
        en: Practising a howl; if it stops short, someone from the next room comes to look.
      letter:
        da: Skriver en advarsel til landsbyen og mangler et bud.
        en: Writing a warning to the village, and in need of a messenger.

  black-school:
    name: {da: Den sorte skoles eksamen, en: Finals at the black school}
    sites: [wizard-vault, cult-cellar, barrow, fortress]
    levels: [6, 10]
    followers: [lejesoldat, sortalf, sortekunstner]
    leaders: [nagpa, sortekunstner]
    text:
      da: En forbudt skole holder afgangsprøve her for elever og deres hyrede hjælpere. Den, der går sidst ud, tilhører skolens herre, så alle søger en fremmed til at gå bagest. Heltene bydes hjerteligt indenfor og får ikke lov at gå først. Den sidste kan narre herren til at nøjes med en skygge (INT 13).
      en: A forbidden school is holding its finals here, for pupils and their hired helpers. Whoever leaves last belongs to the school's master, so everyone wants a stranger to bring up the rear. The heroes are warmly welcomed in, and will not be allowed to leave first. The last one out can trick the master into taking a shadow instead (INT 13).
    rumour:
      da: Nogle blege studenter {where} byder alle fremmede indenfor og holder så pænt døren. Vores karl tog imod, og ham har vi ikke set siden.
      en: Some pale students {where} invite every stranger in, and hold the door so nicely. Our farmhand accepted, and we have not seen him since.
    chief:
      da: Er skolens herre og sidder med protokollen opslået ved den ene tomme linje, hvor den sidste skal stå. Er ligeglad med, hvem det bliver, og stryger kravet for et spørgsmål, som skolen ikke kan besvare (INT 15).
      en: Is head of the school, and sits with the register open at the one blank line, meant for the last to leave. Does not care who that is, and waives the claim for a question that the school cannot answer (INT 15).
    keeps:
      shadows:
        da: Syv skygger hænger på søm, mærket med årstal. Alle er taget i ryggen, lige ved udgangen; den, der ser efter, har fordel på at narre skolens herre.
        en: Seven shadows hang on nails, labelled by year. All were seized from behind, right at the exit; anyone who studies them has advantage on tricking the school's master.
      pupil:
        da: Skolens langsomste elev sidder i et hjørne med en forstuvet fod og skriver testamente. Hun røber alle stedets fælder for et løfte om at blive båret ud først.
        en: The school's slowest pupil sits in a corner with a sprained ankle, making her will. She gives away all the traps here for a promise to be carried out first.
    signs:
      rule:
        da: "Et opslag med rød skrift: »Sidste mand ud betaler for alle. En skygge godtages.«"
        en: "A notice in red: “Last one out pays for all. A shadow is acceptable.”"
      toad:
        da: En tudse med briller sidder på en opgave mærket »dumpet«.
        en: A toad in spectacles sits on a paper marked “failed”.
      crib:
        da: En snydeseddel, der hvisker. Den giver +2 på ét magisk angreb og brænder så op.
        en: A crib sheet that whispers. It gives +2 on one magical attack, then burns up.
      laces:
        da: Et par løbesko, hvis snørebånd nogen har skåret halvt over.
        en: A pair of running shoes whose laces someone has cut half through.
      ranking:
        da: En rangliste med tretten navne. Fem af dem er brændt væk, og det ene ryger endnu.
        en: A class list of thirteen names. Five are burnt away, and one is still smoking.
    doings:
      circle:
        da: Tegner en cirkel; løftes kridtet, tager alle i rummet 2t6 skade.
        en: Drawing a circle; if the chalk is lifted, all in the room take 2d6 damage.
      sprint:
        da: Øver spurter mod udgangen med et timeglas.
        en: Practising sprints for the exit with an hourglass.
      subject:
        da: "Byder 100 gs for en forsøgsperson (UDH 13 eller æselører i et år)."
        en: "Offering 100 gp for a test subject (CON 13 or ass's ears for a year)."
      sabotage:
        da: Bytter om på etiketterne på en rivals flasker og betaler 50 gs for tavshed.
        en: Swapping the labels on a rival's bottles, and ready to pay 50 gp for silence.
      cramming:
        da: "Terper forbandelser efter tre søvnløse nætter: ulempe i første runde."
        en: "Cramming curses after three sleepless nights: disadvantage in the first round."

  great-audit:
    name: {da: Den store optælling, en: The great count}
    sites: [mine, caves, fortress, wizard-vault]
    levels: [8, 10]
    followers: [lejesoldat, sortalf, rovridder]
    leaders: [lindorm, drage]
    text:
      da: Et gammelt uhyre har flyttet sin skat hertil, og der mangler ét bæger. Tjenerne tæller det hele op for fjerde gang, og i morgen går det ud over egnens byer. Tjenerne har selv tabt bægeret i en flod og giver 500 gs for en god kopi eller en syndebuk.
      en: An old monster has moved its hoard here, and one goblet is missing. Its servants are counting everything for the fourth time, and tomorrow the nearby towns will pay. The servants dropped the goblet in a river themselves, and will give 500 gp for a good copy or a scapegoat.
    rumour:
      da: Fyrre læs kister blev kørt ned under jorden {where}. Nu opkøber kuskene gamle tinbægre og spørger, om vores tage er af strå.
      en: Forty cartloads of chests went underground {where}. Now the carters are buying up old pewter goblets and asking whether our roofs are thatch.
    chief:
      da: Ligger om sin skat og stirrer på en lille, rund plads, hvor bægeret skulle stå. Skåner byerne for en god kopi eller en skyldig; sandheden (KAR 13) går i stedet ud over tjenerne.
      en: Lies round the hoard, staring at a small, round gap where the goblet should stand. Spares the towns for a good copy or a culprit; the truth (CHA 13) falls on the servants instead.
    keeps:
      ledger:
        da: Regnskabsbogen ligger opslået med tre ens optællinger. Ved flytningen står der »vadested, ét plask«, næsten skrabet ud; siden giver fordel på parlay med både tjenerne og deres herre.
        en: The ledger lies open at three identical counts. The entry for the move reads “ford, one splash”, nearly scraped away; the page gives advantage on parley with both the servants and their master.
      copper:
        da: Skattens småpenge står her i 40 nummererede sække. Hver vejer 30 kg og er 5 gs værd; flyttes én, begynder optællingen forfra, og byerne får en dag mere.
        en: The hoard's small change stands here in 40 numbered sacks. Each weighs 30 kg and is worth 5 gp; move one and the count starts over, giving the towns another day.
    signs:
      list:
        da: En ti meter lang liste, hvor alt er krydset af undtagen »bæger, tin, bulet«.
        en: A list ten metres long, with everything ticked but “goblet, pewter, dented”.
      clerk:
        da: En forkullet kugleramme ved siden af et par rygende sko.
        en: A charred abacus beside a pair of smoking shoes.
      copies:
        da: Sytten kasserede tinbægre, alle med bulen det forkerte sted.
        en: Seventeen rejected pewter goblets, all with the dent in the wrong place.
      scale:
        da: Et skæl så stort som et fad, med en mønt groet fast i kanten.
        en: A scale as big as a dish, with a coin grown into its edge.
      sketch:
        da: En nøjagtig tegning af et bæger. Efter den kan et tinkrus bankes til en god kopi (BEH 13).
        en: An exact drawing of a goblet. With it, a pewter mug can be beaten into a good copy (DEX 13).
    doings:
      counting:
        da: Tæller højt og er nået til 8412; den, der afbryder, har ulempe på parlay.
        en: Counting aloud, now at 8412; whoever interrupts has disadvantage on parley.
      search:
        da: Ransager alle, der kommer forbi, og beslaglægger alt, man kan drikke af.
        en: Searching all who pass, and confiscating anything that can be drunk from.
      weighing:
        da: "Vejer sække på en stor vægt, der kan væltes (STY 12: 2t8 skade)."
        en: "Weighing sacks on great scales that can be toppled (STR 12: 2d8 damage)."
      towns:
        da: Sætter nåle i et kort over de byer, der skal lægges øde først.
        en: Sticking pins in a map of the towns to be laid waste first.
      blame:
        da: Øver en anklage mod »nogle omrejsende eventyrere« og lyser op ved synet af heltene.
        en: Rehearsing a charge against “some passing adventurers”, and brightening at the sight of the heroes.

  death-muster:
    name: {da: Dødens mønstring, en: The muster of the dead}
    sites: [barrow, cult-cellar, caves, wizard-vault]
    levels: [7, 10]
    followers: [strandvasker, moselig, doedssejler]
    leaders: [doedssejler, natjaeger, pestmoe]
    text:
      da: De, der aldrig fik en grav, samles her for at drage gennem landet ved nymåne og tage hver tiende med. Der mangler lige så mange i rækkerne, som der er helte. Brændes lederens mandtal, eller lover man dem en gravsten med alle navne (500 gs), opløses hæren.
      en: Those who never had a grave are gathering here, to sweep the land at new moon and take one in ten. Their ranks are short by exactly the number of heroes. Burn the leader's muster roll, or promise them a stone with every name (500 gp), and the host disbands.
    rumour:
      da: De druknede og de bortblevne går gennem landet om natten, og de går i takt. Alle sporene ender {where}.
      en: The drowned and the lost are crossing the land by night, and they are walking in step. All the tracks end {where}.
    chief:
      da: Råber navne op fra mandtallet, en rulle af sejldug, og slutter med heltenes. Udleverer rullen mod en ed på gravstenen; ellers må den rives løs (STY 15) og brænder på en runde.
      en: Is calling names from the muster roll, a scroll of sailcloth, and ends with the heroes'. Hands it over for an oath to raise the stone; otherwise it must be torn away (STR 15), and burns in a round.
    keeps:
      stone:
        da: En stor, glat sten er slæbt herind. De døde har prøvet at kradse deres navne i den, men neglene bider ikke. Hugger nogen ét navn (en time), har heltene fordel på parlay med hæren.
        en: A big, smooth stone has been dragged in here. The dead have tried to scratch their names on it, but nails will not bite. Carve one name (an hour) and the heroes have advantage on parley with the host.
    signs:
      places:
        da: Kridtfelter på gulvet, ét til hver helt og i de rigtige størrelser.
        en: Chalk outlines on the floor, one for each hero and in the right sizes.
      banner:
        da: Et banner syet af sejl og ligklæder, endnu med nålen i.
        en: A banner sewn from sails and shrouds, the needle still in it.
      route:
        da: En rute er tegnet i rimfrost på væggen. Den ender i heltenes hjemby.
        en: A route is traced in frost on the wall. It ends at the heroes' home town.
      stones:
        da: Små hjemmelavede gravsten af potteskår, hver med et navn.
        en: Little home-made headstones of potsherd, each with a name.
      food:
        da: Hver tiende ration, der bæres herind, bliver grå og uspiselig.
        en: Every tenth ration carried in here turns grey and inedible.
    doings:
      drill:
        da: Marcherer på stedet til en tromme uden skind.
        en: Marking time to a drum with no skin.
      measure:
        da: Kommer frem med målesnor for at tage mål til ligskjorter.
        en: Coming forward with a tape to measure for shrouds.
      name:
        da: Prøver at huske sit eget navn; et godt gæt (KAR 12) giver fri passage.
        en: Trying to remember what name to answer to; a good guess (CHA 12) earns free passage.
      lots:
        da: Trækker lod om landsbyer med fingerknogler.
        en: Drawing lots for villages with finger bones.
      warmth:
        da: Står bøjet over en lysestump og søger mod enhver større flamme.
        en: Bent over a candle end, and drawn to any larger flame.

  winter-vanguard:
    name: {da: Vinterens fortrop, en: Winter's vanguard}
    sites: [mine, caves, fortress, barrow]
    levels: [8, 10]
    followers: [ulvhedning, fimbulvarg]
    leaders: [jaette, rimturs]
    text:
      da: Spejdere fra det yderste nord ruger her over et frø af is. Om ni dage spirer det og bliver til tre års vinter. Lederen bærer det om halsen; en time i et bål smelter det. De frygter tø, agter styrke og tager altid imod en udfordring til tvekamp.
      en: Scouts from the farthest north are brooding a seed of ice here; in nine days it will sprout into three years of winter. The leader wears it on a neck cord, and an hour in a fire melts it. They fear the thaw, respect strength and always accept single combat.
    rumour:
      da: Der er et sted {where}, hvor fuglene falder stive ned, og flammen fryser fast på faklen. Pletten bliver større for hver dag.
      en: There is a place {where} where birds drop stiff from the air and the flame freezes on your torch. The patch is bigger every day.
    chief:
      da: Sidder i en snedrive med isfrøet i en snor om halsen; det har allerede sat en hvid spire. Sætter frøet på spil i tvekamp mod den stærkeste helt og holder ord.
      en: Sits in a snowdrift with the seed of ice on a neck cord; it has already put out a white shoot. Will stake the seed on single combat with the strongest hero, and honours the result.
    keeps:
      firewood:
        da: Alt, hvad der kan brænde, er slæbt herhen og frosset inde som krigsfanger. STY 12 hugger brænde nok fri til et bål i en time.
        en: Everything that can burn has been dragged here and frozen in like prisoners of war. STR 12 hacks free enough wood for an hour's fire.
      seedbed:
        da: Et bed af sne er gjort klar til frøet, med ni istapper som kalender. Én falder ned hvert døgn.
        en: A bed of snow has been made ready for the seed, with nine icicles for a calendar. One falls each day.
    signs:
      flame:
        da: En fakkel sidder på væggen med flammen frosset fast.
        en: A torch sits on the wall with its flame frozen solid.
      roots:
        da: Hvide rødder af is gror hen over gulvet, en tomme i minuttet, inde fra dybet.
        en: White roots of ice creep over the floor, an inch a minute, from deeper in.
      swallows:
        da: En snes svaler er hængt op i en snor som fældede fjender.
        en: A score of swallows are strung up like slain enemies.
      words:
        da: "Frosne ord ligger på gulvet. Når de tøs op, siger de: »Hold frøet fra ilden.«"
        en: "Frozen words lie on the floor. Thawed, they say: “Keep the seed from the fire.”"
      drift:
        da: En snedrive med aftryk af noget stort, der har sovet i den.
        en: A snowdrift with the imprint of something large that slept in it.
    doings:
      panting:
        da: "Ligger op ad væggen og gisper af varme: ulempe i første runde."
        en: "Lying against the wall, panting in the heat: disadvantage in the first round."
      glazing:
        da: "Ånder is ud over gulvet (løb: BEH 12 eller fald)."
        en: "Breathing ice over the floor (running: DEX 12 or fall)."
      flower:
        da: Kredser mistroisk om en vintergæk uden at turde røre den.
        en: Circling a snowdrop suspiciously, not daring to touch it.
      elk:
        da: Flår i en stivfrossen elg og deler ikke.
        en: Tearing at a frozen elk, and not sharing.
      calling:
        da: Hyler mod nord og lytter; alle flammer i rummet går ud, når svaret kommer.
        en: Howling northwards and listening; every flame in the room goes out when the answer comes.
