histories:
  false-king:
    name: {da: Den forkerte konge, en: The wrong king}
    site: barrow
    text:
      da: Kong Hadding flygtede fra sit sidste slag. Staldkarlen Toke tog hans hjelm, vandt og faldt. Hoffet begravede Toke under kongens navn, og af skam passede kongen graven i fyrre år.
      en: King Hadding fled his last battle. Toke the groom took his helmet, won and fell. The court buried Toke under the king's name, and the king tended the grave for forty years out of shame.
    rumour:
      da: Højen {where} blev rejst for kong Hadding, med hjelm og det hele. En gammel mand fejede der i fyrre år og ville aldrig sige sit navn.
      en: The barrow {where} was raised for King Hadding, helmet and all. An old man swept it for forty years and would never give his name.
    clues:
      carving:
        da: En billedsten viser kong Hadding i kamp. Hjelmen er så stor, at den går ham ned over næsen.
        en: A picture stone shows King Hadding in battle. The helmet is so big that it comes down over his nose.
      chiselled:
        da: I indskriften »Her hviler Hadding den Tapre« er navnet hugget væk med mange små slag.
        en: In the inscription “Here lies Hadding the Brave”, the name has been chipped away with many small blows.
      currycomb:
        da: En slidt strigle mærket »Toke« ligger svøbt i purpur som en kongelig gravgave.
        en: A worn currycomb marked “Toke” lies wrapped in purple like a royal grave gift.
      brooms:
        da: Fyrre opslidte koste står på række. Den ældste er bundet med guldtråd.
        en: Forty worn-out brooms stand in a row. The oldest is bound with gold thread.
      oath:
        da: "En blyplade med syv høvdinges mærker: »Vi så, hvem der red væk. Vi tier.«"
        en: "A lead plate with seven chieftains' marks: “We saw who rode away. We say nothing.”"
      confession:
        da: "Ridset lavt på væggen: »Jeg bad ham bare holde min hjelm.«"
        en: "Scratched low on the wall: “I only asked him to hold my helmet.”"
    heart:
      da: Skelettet af en ung mand bærer kongehjelm. Ved dets fødder sidder en død olding med signetring og mejsel; han nåede kun at hugge et T. Hugges »Toke« færdigt, falder ringen af (100 gs), og den, der huggede, har fordel på resistensrul, indtil solen næste gang står op.
      en: A young man's skeleton wears a king's helmet. At its feet sits a dead old man with a signet ring and a chisel; he carved no more than a T. Finish carving “Toke” and the ring drops off (100 gp), and the carver has advantage on resistance rolls until the next sunrise.

  buried-winter:
    name: {da: Vinterbruden, en: The winter bride}
    site: barrow
    text:
      da: For at få ende på en treårig vinter murede bygden pigen Yrsa inde som vinterens brud. Hendes søster gravede sig ind og fik hende ud. Våren kom alligevel, og bygden ofrede i århundreder til en halmdukke.
      en: To end a three-year winter, the village walled up a girl, Yrsa, as winter's bride. Her sister dug in and got her out. Spring came anyway, and for centuries the village made offerings to a straw doll.
    rumour:
      da: De murede engang en pige inde i højen {where} som brud til vinteren, og så blev det vår. De gamle snakker om, at det snart er tid igen.
      en: They once walled a girl up in the barrow {where} as winter's bride, and spring came. The old folk say it will soon be time again.
    clues:
      procession:
        da: Et vægmaleri viser et brudetog i høj sne og tre somre, der er streget ud. Bruden er bundet, og én af gæsterne skjuler en spade.
        en: A mural shows a wedding procession in deep snow, and three summers struck out. The bride is bound, and one guest is hiding a spade.
      thanks:
        da: Hundreder af lerskåle, alle med ordene »Tak for våren, Yrsa«.
        en: Hundreds of clay bowls, all bearing the words “Thank you for the spring, Yrsa”.
      tally:
        da: Ni streger er ridset i væggen med en brudenål. Den tiende er kun halv.
        en: Nine strokes are scratched in the wall with a bridal pin. The tenth is only half done.
      spade:
        da: "En knækket træspade ligger under et tilstoppet hul. Det er gravet udefra, og på skaftet står der: »Hold ud, søster.«"
        en: "A broken wooden spade lies under a plugged hole. It was dug from outside, and the handle reads: “Hold on, sister.”"
      footprints:
        da: I stivnet ler går ét par fodspor ind og to par ud.
        en: In hardened clay, one set of footprints goes in and two go out.
      straw:
        da: Afklippet halm, sytråd og en afskåret lys fletning ligger gemt bag en sten.
        en: Straw trimmings, thread and a shorn plait of fair hair lie hidden behind a stone.
    heart:
      da: "Bruden sidder under sit slør: en halmdukke med ægte hår. På skødet ligger en tavle, lagt der langt senere: »Jeg blev 81 og fik ni børnebørn. Gør det aldrig igen.« Bygden vil ofre igen til vinter; tavlen kan forhindre det, og den udvalgte piges far giver 100 gs for den."
      en: "The bride sits under her veil: a straw doll with real hair. On her lap is a tablet, put there much later: “I lived to 81 and had nine grandchildren. Never do it again.” The village plans another bride this winter; the tablet would stop it, and the chosen girl's father pays 100 gp for it."

  sealed-shift:
    name: {da: Det indemurede skift, en: The sealed shift}
    site: mine
    text:
      da: Sølvet slap op, og bjergfoged Brask skyldte tolv mand et års løn. Han lod gangen styrte sammen bag dem og kaldte det en ulykke. De levede i nitten dage og skrev alt ned.
      en: The silver ran out, and Overseer Brask owed twelve men a year's wages. He brought the tunnel down behind them and called it an accident. They lived for nineteen days and wrote everything down.
    rumour:
      da: Tolv mand blev dernede, da sølvminen {where} styrtede sammen. Det var dagen før lønningsdag, og det banker endnu.
      en: Twelve men were left below when the silver mine {where} fell in. It was the day before pay day, and the knocking has not stopped.
    clues:
      tags:
        da: En tavle med lampemærker. Tolv kroge er tomme.
        en: A board of lamp tokens. Twelve hooks are empty.
      ledger:
        da: "Et blad af lønbogen: intet sølv siden jul, tolv navne, et år til gode, alle streget ud den 3. marts."
        en: "A page of the wage book: no silver since Yule, twelve names, a year owing, all struck out on 3 March."
      notice:
        da: Et opslag, underskrevet Brask, begræder »ulykken den 4. marts«.
        en: A notice signed by Brask mourns “the accident of 4 March”.
      prop:
        da: En knækket stiver er savet trekvart igennem. Savsporet er smurt over med ler.
        en: A broken prop has been sawn three quarters through. The cut is smeared over with clay.
      knocking:
        da: "Det banker svagt i klippen: tolv slag, pause, tolv slag."
        en: "A faint knocking in the rock: twelve blows, a pause, twelve blows."
      rescue:
        da: "Redningsholdets hakker ligger ubrugte i et bundt med en seddel: »Indstillet efter fogedens ordre.«"
        en: "The rescue party's picks lie bundled and unused, with a note: “Called off by order of the overseer.”"
    heart:
      da: "Bag nedstyrtede sten sidder tolv skeletter om en skiferplade med deres vidnesbyrd, ført i nitten dage. Læses navnene højt, hører bankningen op. Brask er nu rådmand i nærmeste by: Han byder 300 gs for pladen. Enkerne kan kun byde 30 gs og husly på livstid."
      en: "Behind loose rubble, twelve skeletons sit round a slate bearing their testimony, kept for nineteen days. Read out the names and the knocking stops. Brask is now an alderman in the nearest town: he offers 300 gp for the slate. The widows can offer only 30 gp and lodging for life."

  living-vein:
    name: {da: "Åren, der groede", en: The vein that grew back}
    site: mine
    text:
      da: Dværgene fandt en kobberåre, der groede ud igen hver nat. Den var en blodåre i noget, der sover under bjerget. Mester Dagna forstod det, forbandt såret og fik alle til at liste hjem.
      en: The dwarves found a copper vein that grew back every night. It was a blood vessel in something asleep under the mountain. Master Dagna understood, dressed the wound and had everyone tiptoe home.
    rumour:
      da: Dværgene havde en kobbermine {where}, som aldrig slap op. Alligevel gik de fra den en nat, på strømpesokker.
      en: The dwarves had a copper mine {where} that never ran out. Yet one night they left it, in their stockinged feet.
    clues:
      tally:
        da: En kridttavle viser, at de samme tre meter af åren blev brudt 412 dage i træk.
        en: A chalk board shows the same three metres of vein mined 412 days running.
      warm-ore:
        da: En klump kobbermalm er lun som en hånd og har dannet skorpe på brudfladen.
        en: A lump of copper ore is as warm as a hand and has scabbed over where it broke.
      ripples:
        da: Vandet i en glemt skål skælver én gang i minuttet, helt regelmæssigt.
        en: The water in a forgotten bowl trembles once a minute, quite regularly.
      felt:
        da: En bunke dværgestøvler har fået filt bundet under sålerne.
        en: Dwarven boots lie in a heap, with felt tied under their soles.
      order:
        da: "En bestilling fra mester Dagna: »200 alen lærred, 9 tønder honning, ingen spørgsmål.«"
        en: "An order from Master Dagna: “200 ells of linen, 9 barrels of honey, no questions.”"
      lullaby:
        da: "En vuggevise er hugget i væggen med runer og ordene: »Alle skal kunne den.«"
        en: "A lullaby is carved on the wall in runes, with the words: “Everyone must know this.”"
    heart:
      da: "Den ene væg er dækket af en forbinding og hæver sig langsomt. En hakke sidder endnu i såret. Trækkes den ud (STY 12; fordel, hvis nogen synger en vuggevise), heler såret og afstøder en kobberperle til 200 gs. Mislykkes det, skælver jorden: 2t6 skade til alle."
      en: "One wall is bandaged, and slowly heaves. A pick is still lodged in the wound. Pull it out (STR 12; advantage if someone sings a lullaby) and the wound heals, shedding a copper pearl worth 200 gp. Failure brings a quake: 2d6 damage to all."

  voice-in-the-pipe:
    name: {da: Stemmen i røret, en: The voice in the pipe}
    site: cult-cellar
    text:
      da: Præstinden Sidsel spillede gud gennem et talerør og levede godt af det. Da hun døde på sin post, blev stemmen ved. Den bad om stadig mærkeligere ting, og til sidst brændte menigheden gården og flygtede.
      en: Sidsel the priestess played god through a speaking tube and lived well by it. When she died at her post, the voice went on. It asked for ever stranger things, until the congregation burned the farm and fled.
    rumour:
      da: Under en brændt gård {where} boede en gud, der svarede, når man spurgte. Det var dens egen menighed, der satte ild på.
      en: Under a burnt farm {where} lived a god who answered when you asked. It was its own congregation that set the fire.
    clues:
      early:
        da: "En tavle med gudens første bud: »Bring gåsesteg. Bring uldsokker.«"
        en: "A tablet of the god's first commandments: “Bring roast goose. Bring woollen socks.”"
      pipe:
        da: Pudsen er faldet af og blotter et blyrør, der ender bag en malet mund.
        en: Fallen plaster reveals a lead pipe that ends behind a painted mouth.
      script:
        da: "En huskeseddel: »Dybere stemme. Ikke hoste. Mølleren har penge.«"
        en: "A crib note: “Deeper voice. Do not cough. The miller has money.”"
      diary:
        da: "Et dagbogsblad, signeret Sidsel: »I aften sagde røret amen før mig.«"
        en: "A diary page signed Sidsel: “Tonight the pipe said amen before I did.”"
      missing:
        da: "Et opslag: »Sidsel har været væk i en måned, men fryd jer: Guden taler stadig.«"
        en: "A notice: “Sidsel has been gone a month, but rejoice: the god still speaks.”"
      late:
        da: "En tavle med gudens sidste bud: »Bring tænder. Bring en tunge. Grav røret bredere.« Nedenunder står der med sod: »Vi brænder gården i nat. Løb.«"
        en: "A tablet of the god's last commandments: “Bring teeth. Bring a tongue. Dig the pipe wider.” Underneath, in soot: “We burn the farm tonight. Run.”"
    heart:
      da: Bag et panel sidder Sidsels skelet i uldsokker ved en tragt. Røret fortsætter ned i jorden. Stemmen besvarer ét spørgsmål sandt for hver tand, den får (1t4 skade); ved den tredje stjæler den giverens stemme i en uge. Hamres røret fladt (STY 10), tier den for altid.
      en: Behind a panel, Sidsel's skeleton sits in woollen socks by a funnel. The pipe runs on down into the earth. The voice answers one question truly for each tooth it is given (1d4 damage); at the third it steals the giver's voice for a week. Hammer the pipe flat (STR 10) and it is silent for good.

  end-of-the-world:
    name: {da: Verdens ende, en: The end of the world}
    site: cult-cellar
    text:
      da: Profeten Eskil regnede sig frem til verdens undergang og førte sin menighed under jorden. Han så solen stå op dagen efter, men turde ikke sige det. Én efter én opdagede de det selv og sneg sig væk for ikke at såre ham.
      en: Eskil the prophet calculated the end of the world and led his flock underground. He saw the sun rise the day after, but dared not say so. One by one they found out for themselves and crept away so as not to hurt him.
    rumour:
      da: Fyrre mennesker gik i kælderen under en gård {where} for at vente på dommedag. Profeten kom aldrig op, og bageren bliver så stille, når man spørger.
      en: Forty people went down under a farm {where} to wait for doomsday. The prophet never came up, and the baker goes very quiet if you ask.
    clues:
      countdown:
        da: En kalender på væggen tæller ned til en sort sol. Derefter fortsætter stregerne i elleve år.
        en: A calendar on the wall counts down to a black sun. After that the strokes go on for eleven years.
      sum:
        da: Et langt regnestykke, signeret Eskil. Nogen har diskret sat ring om en glemt mente.
        en: A long sum, signed Eskil. Someone has discreetly circled a forgotten carry.
      rule:
        da: "Malet med store bogstaver: »Der er kun aske deroppe. Ingen må se efter.«"
        en: "Painted in large letters: “There is only ash up there. Nobody is to look.”"
      flower:
        da: En presset mælkebøtte ligger i en bønnebog fra »år 3 efter Enden«.
        en: A pressed dandelion lies in a prayer book dated “year 3 after the End”.
      roll:
        da: En navneliste, hvor 39 af 40 er mærket »bortrykket i nat, tog sine støvler med«.
        en: A roll of names, 39 of 40 marked “taken up in the night, along with their boots”.
      basket:
        da: "En kurv fra en bager i byen med en seddel: »Stil den, hvor han finder den. Lad ham tro, det er et under.«"
        en: "A basket from a baker in town, with a note: “Leave it where he will find it. Let him think it a miracle.”"
    heart:
      da: "Eskils skelet ligger under et hul så stort som en mønt, hvor dagslyset falder ind. Han holder et brev: »Jeg vidste det fra første morgen. Tilgiv mig. Tak for brødet.« Bageren i nærmeste by var den sidste, der gik; hun giver 100 gs og 20 rationer for brevet."
      en: "Eskil's skeleton lies beneath a coin-sized hole that lets in daylight. He holds a letter: “I knew from the first morning. Forgive me. Thank you for the bread.” The baker in the nearest town was the last to leave; she gives 100 gp and 20 rations for the letter."

  paper-garrison:
    name: {da: Papirgarnisonen, en: The paper garrison}
    site: fortress
    text:
      da: Kaptajn Ulfhild hævede sold til 200 mand og havde ni. Da fjenden kom, måtte de ni gøre det ud for 200, mens dalens folk flygtede. De holdt stand i tolv dage, og Kejseren dømte dem alle som svindlere.
      en: Captain Ulfhild drew pay for 200 soldiers and had nine. When the enemy came, the nine had to pass for 200 while the valley fled. They held out for twelve days, and the Emperor condemned them all as frauds.
    rumour:
      da: Der stod 200 mand på murene af borgen {where}, mens folk flygtede, siges det. Kejseren kaldte dem svindlere, og de ligger ubegravet endnu.
      en: They say 200 men lined the walls of the fort {where} while the people fled. The Emperor called them frauds, and they still lie unburied.
    clues:
      muster:
        da: En mandskabsrulle med 200 navne. Efter de første ni hedder folk Bord, Bænk og Spand. Alle har kvitteret for sold.
        en: A muster roll of 200 names. After the first nine, people are called Table, Bench and Bucket. All have signed for their pay.
      dummies:
        da: En stabel halmmænd i kejserlige våbenkjoler, fulde af pile.
        en: A stack of straw men in imperial surcoats, full of arrows.
      boots:
        da: Et hjul med tyve støvler på. Drejes det, lyder det som en deling på march.
        en: A wheel with twenty boots on it. When turned, it sounds like a platoon on the march.
      enemy-letter:
        da: "Et opsnappet brev fra fjenden: »Kaptajn Ulfhild har 200 mand på murene. Vi afventer forstærkning.«"
        en: "An intercepted enemy letter: “Captain Ulfhild has 200 men on the walls. We await reinforcements.”"
      carts:
        da: "Kridt på væggen: »Dag 11. 340 vogne over broen. Vi er tre. Én dag til.«"
        en: "Chalk on the wall: “Day 11. 340 carts across the bridge. Three of us left. One more day.”"
      verdict:
        da: "En kejserlig dom er sømmet op: Garnisonen er svindlere og må ikke begraves."
        en: "An imperial verdict is nailed up: the garrison were frauds and may not be buried."
    heart:
      da: "Ulfhilds skelet står bundet til et spyd med snore ud til tyve halmmænd. Logbogen slutter: »Dag 12. Alle er ovre.« Begraves hun, marcherer 200 usynlige par støvler med heltene i næste kamp, og fjenden har −4 morale. Dalens folk giver 150 gs for logbogen."
      en: "Ulfhild's skeleton stands lashed to a spear, with strings running to twenty straw men. The log ends: “Day 12. All are across.” If she is buried, 200 unseen pairs of boots march with the heroes in their next fight, and the enemy has −4 morale. The valley folk pay 150 gp for the log."

  hostage:
    name: {da: Gidslet, en: The hostage}
    site: fortress
    text:
      da: Orkhøvdingens lille søn Grum var gidsel på borgen og blev kokkens øjesten. Da freden brast, kom der ordre om at hænge ham. Garnisonen nægtede, og det var Kejserens egen hær, der stormede borgen.
      en: The orc chief's small son Grum was a hostage at the fort and became the cook's darling. When the peace broke, orders came to hang him. The garrison refused, and it was the Emperor's own army that stormed the fort.
    rumour:
      da: Borgen {where} faldt i orkkrigen, men ingen så en ork ved stormen. Nu kommer der en hvert år, med blomster.
      en: The fort {where} fell in the orc war, but nobody saw an orc at the storming. Now one comes every year, with flowers.
    clues:
      treaty:
        da: "En fredstraktat med segl og et sodet håndaftryk: »Orkhøvdingens søn Grum bliver som pant.«"
        en: "A peace treaty with a seal and a sooty handprint: “The orc chief's son Grum stays as a pledge.”"
      height:
        da: "Højdemærker på væggen: »Grum 4 år, Grum 5 år, Grum 6 år (højere end kokken).«"
        en: "Height marks on the wall: “Grum at 4, Grum at 5, Grum at 6 (taller than Cook).”"
      toy:
        da: En træhest med bidemærker af små hugtænder, lappet med kejserlige rustningsnitter.
        en: A wooden horse with the marks of small tusks, mended with imperial armour rivets.
      order:
        da: "En ordre, revet midt over: »Freden er brudt. Gidslet hænges ved daggry.«"
        en: "An order, torn in half: “The peace is broken. The hostage hangs at dawn.”"
      vote:
        da: "En hjelm med 60 hvide bønner og en seddel: »Sort for at adlyde.«"
        en: "A helmet holding 60 white beans and a note: “Black to obey.”"
      bolts:
        da: Væggen er fuld af angribernes armbrøstbolte. De bærer Kejserens stempel.
        en: The wall is full of the attackers' crossbow bolts. They bear the Emperor's stamp.
    heart:
      da: "Skeletter ligger i skjoldborg foran et afløb, der lige er stort nok til et barn. Nogen lægger friske blomster her hvert år. Grum er nu høvding: Den, der tager kokkens slev fra det forreste skelet og viser den frem, har fordel på parlay med alle orker."
      en: "Skeletons lie in a shield wall before a drain just big enough for a child. Someone lays fresh flowers here every year. Grum is chief now: whoever takes the cook's ladle from the foremost skeleton and shows it has advantage on parley with all orcs."

  copies:
    name: {da: Mesterens kopier, en: The master's copies}
    site: wizard-vault
    text:
      da: Alkymisten Ambrosius støbte en kopi af sig selv i voks til at tage opvasken. Kopien støbte også en. Til sidst var de syv, og hver af dem mente, at han var den ægte. De afgjorde sagen med ild.
      en: Ambrosius the alchemist cast a wax copy of himself to do the washing-up. The copy cast one too. In the end there were seven, each sure he was the real one, and they settled it with fire.
    rumour:
      da: Alkymisten {where} boede alene, men købte tøfler til syv. En nat skændtes han højt med sig selv, og så lugtede hele egnen af vokslys.
      en: The alchemist {where} lived alone but bought slippers for seven. One night he had a loud quarrel with himself, and the whole district smelled of candles.
    clues:
      rota:
        da: En opvaskeplan for ugens syv dage. Der står Ambrosius ved dem alle.
        en: A washing-up rota for the seven days of the week. Every day says Ambrosius.
      mould:
        da: Halvdelen af en gipsform af en lille, skaldet mand. Der sidder voks i ørerne.
        en: Half a plaster mould of a small, bald man. There is wax in the ears.
      quarrel:
        da: "Et skænderi på væggen, alt med samme håndskrift: »Jeg kom først.« »Det husker jeg også.«"
        en: "A quarrel on the wall, all in the same hand: “I was here first.” “I remember that too.”"
      minutes:
        da: "Et mødereferat: »Vedtaget med 7 stemmer: Alle går gennem ilden. Den ægte smelter ikke.«"
        en: "Minutes of a meeting: “Carried by 7 votes: all shall walk through the fire. The real one will not melt.”"
      puddle:
        da: En størknet vokspøl med briller og et par tøfler i.
        en: A hardened puddle of wax with spectacles and a pair of slippers in it.
      postcard:
        da: "Et uåbnet brev fra sydkysten: »Kære alle. Bliver lidt længere. Husk at vande. A.«"
        en: "An unopened letter from the south coast: “Dear all. Staying on a little. Do water the plants. A.”"
    heart:
      da: Den syvende Ambrosius sidder halvt smeltet ved et koldt fyrfad og nægter at se ned. Han spørger, om han er den ægte. Et ja giver 100 gs. Siges sandheden nænsomt (KAR 12), røber han alle stedets fælder og lønveje; ellers tier han for altid.
      en: The seventh Ambrosius sits half melted by a cold brazier and refuses to look down. He asks whether he is the real one. A yes earns 100 gp. Told the truth gently (CHA 12), he gives away all the traps and secret ways here; otherwise he never speaks again.

  stopped-hour:
    name: {da: Den standsede time, en: The stopped hour}
    site: wizard-vault
    text:
      da: Troldkvinden Merets datter blev bidt af en skyggeorm og havde en time at leve i. Meret standsede tiden omkring hende og brugte halvtreds år og hele sit tårn på en modgift. Hun døde få skridt fra målet.
      en: The daughter of Meret the sorceress was bitten by a shadow worm and had an hour to live. Meret stopped time around her and spent fifty years and her whole tower on an antidote. She died a few steps short.
    rumour:
      da: Troldkvinden {where} solgte alt, selv sit tårn. Men hvert år i halvtreds år købte hun en gave til en pige på syv.
      en: The sorceress {where} sold everything, even her tower. But every year for fifty years she bought a present for a girl of seven.
    clues:
      jar:
        da: Et knust glas mærket »Skyggeorm. Ikke røre, Liva!« ligger ved en barneskammel.
        en: A broken jar marked “Shadow worm. Do not touch, Liva!” lies by a child's stool.
      clock:
        da: Et vandur står stille med en dråbe hængende i luften.
        en: A water clock stands still, with a drop hanging in mid-air.
      trials:
        da: Flasker mærket »Modgift« og nummereret til over 4000. Skriften bliver mere og mere usikker.
        en: Bottles labelled “Antidote” and numbered past 4000. The writing grows shakier and shakier.
      receipt:
        da: "En kvittering til Meret: »Ét tårn, afhentet. Betalt med tre dråber enhjørningemælk.«"
        en: "A receipt made out to Meret: “One tower, collected. Paid for with three drops of unicorn milk.”"
      presents:
        da: Halvtreds uåbnede pakker, alle med »Til Liva, 7 år«.
        en: Fifty unopened presents, all marked “For Liva, aged 7”.
      stick:
        da: "En tabt stok og en seddel: »Den virker! Tre dråber på tungen, før glasset vendes.«"
        en: "A dropped walking stick and a note: “It works! Three drops on the tongue before the glass is turned.”"
    heart:
      da: "En pige med et sort bid i hånden sidder ubevægelig ved et timeglas, der ligger ned. Foran hende ligger et kroget skelet med modgiften. Vendes glasset, går tiden igen: Uden modgiften dør Liva på en time. Med den spørger hun efter sin mor. Hendes slægt i nærmeste by giver 200 gs for at få hende hjem."
      en: "A girl with a black bite on her hand sits motionless by an hourglass lying on its side. Before her lies a stooped skeleton with the antidote. Turn the glass and time resumes: without the antidote, Liva dies in an hour. With it, she asks for her mother. Her kin in the nearest town pay 200 gp to have her home."

  smugglers-flood:
    name: {da: Smuglernes sidste last, en: The smugglers' last cargo}
    site: caves
    text:
      da: Søstrene Aase og Bodil smuglede salt. Da tolderne kom, løb Bodil, og Aase har forbandet hende siden. Men Bodil løb ned for at holde slusen lukket, så de andre kunne nå ud, før vandet kom.
      en: The sisters Aase and Bodil smuggled salt. When the excisemen came, Bodil ran, and Aase has cursed her ever since. But Bodil ran down to hold the sluice shut, so that the others could get out before the water came.
    rumour:
      da: To søstre smuglede salt gennem grotterne {where}, til tolderne kom. Bodil løb med kassen, siger Aase, men ingen så hende komme ud.
      en: Two sisters ran salt through the caves {where} until the excisemen came. Bodil made off with the cash box, says Aase, but nobody saw her come out.
    clues:
      sacks:
        da: Tomme saltsække mærket »Søstrene Aase & Bodil«. Det sidste navn er skåret ud af de fleste.
        en: Empty salt sacks marked “The Sisters Aase & Bodil”. The second name has been cut out of most.
      plan:
        da: "En tolders ordre i en voksdugspung: »Bryd dæmningen ved midnat, og skyl dem ud.«"
        en: "An exciseman's order in an oilskin pouch: “Break the dam at midnight and flush them out.”"
      tidemark:
        da: En stribe gammelt mudder viser, at vandet engang stod helt til loftet.
        en: A line of old mud shows that the water once reached the roof.
      curse:
        da: "Malet med tjære: »Bodil løb med kassen. Gid hun aldrig får hvile. Aase.«"
        en: "Daubed in tar: “Bodil ran off with the cash box. May she never rest. Aase.”"
      clog:
        da: En træsko mærket B sidder fast i leret. Den peger indad.
        en: A clog marked B is stuck in the clay. It points inwards.
      pawl:
        da: En knækket spærhage fra et slusespil. Uden den må nogen holde hjulet.
        en: A broken pawl from a sluice winch. Without it, someone has to hold the wheel.
    heart:
      da: "Et skelet med én træsko har bundet sig til et slusehjul med sit bælte. Pengekassen (80 gs) er kilet ind i tandhjulet. Tages den, vælter vandet ind (alle: STY 10 eller 2t6 skade). Aase driver kro ved vadestedet; for bæltet og sandheden giver hun fri kost på livstid."
      en: "A skeleton in one clog has strapped itself to a sluice wheel with its belt. The cash box (80 gp) is jammed in the gears. Take it and the water bursts in (everyone: STR 10 or 2d6 damage). Aase keeps the inn at the ford; for the belt and the truth she gives free board for life."

  river-debt:
    name: {da: Gælden til åen, en: The debt to the river}
    site: caves
    text:
      da: Spillemanden Jeppe lærte sin kunst af åen mod at spille for den hver midsommer. Han blev berømt og udeblev, og åen gik under jorden af sorg. Som gammel kom han tilbage, men døde, før han havde spillet melodien til ende.
      en: Jeppe the fiddler learned his art from the river, in return for playing to it every midsummer. He grew famous and stayed away, and the river went underground for grief. He came back as an old man, but died before he could finish the tune.
    rumour:
      da: Åen {where} gik under jorden det år, Jeppe Spillemand blev berømt. Som gammel gik han ind i grotterne efter den, med sin gode fedel.
      en: The river {where} went underground the year Jeppe the fiddler got famous. As an old man he followed it into the caves, with his best fiddle.
    clues:
      promise:
        da: "Ridset med barneskrift: »Kære å. Du lærte mig at spille. Jeg kommer hver midsommer, så længe jeg lever. Jeppe.«"
        en: "Scratched in a child's hand: “Dear river. You taught me to play. I will come every midsummer, as long as I live. Jeppe.”"
      notches:
        da: Syv forstenede kranse hænger på hver sin pløk. De næste fyrre pløkke er tomme.
        en: Seven garlands hang on seven pegs, turned to stone. The next forty pegs are bare.
      playbill:
        da: "En opblødt plakat: »Mester Jeppe spiller for Kejseren midsommeraften!«"
        en: "A sodden playbill: “Master Jeppe plays for the Emperor on Midsummer Eve!”"
      millers:
        da: "En bøn på en møllesten: »Kære å, kom op igen. Hvad har vi gjort?«"
        en: "A prayer on a millstone: “Dear river, come back up. What have we done?”"
      medals:
        da: En silkekappe og fem ordener er lagt pænt sammen. Spor af bare fødder og en stok fører videre.
        en: A silk cloak and five medals have been neatly laid aside. Prints of bare feet and a stick lead on.
      drips:
        da: Dryppene fra loftet spiller en dansemelodi, der altid standser tre toner før slutningen.
        en: The drips from the roof play a dance tune that always stops three notes short.
    heart:
      da: Et kalkdækket skelet sidder med en fedel (100 gs) og buen løftet. Spilles eller nynnes de sidste tre toner (KAR 10; ét forsøg hver), sukker vandet og bærer heltene blidt ud i det fri. Næste morgen løber åen i dalen igen.
      en: A lime-crusted skeleton sits with a fiddle (100 gp), its bow raised. Play or hum the last three notes (CHA 10; one try each) and the water sighs and carries the heroes gently out into the open. Next morning the river runs in the valley again.
