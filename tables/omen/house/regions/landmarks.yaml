landmarks:
  whetting-rock:
    name: {sv: Sliphällen, en: Whetting Rock}
    sign: stone
    landscapes: [coast, plains, hills, mountains]
    text:
      sv: En häll är full av blanka skåror, armslånga och täta som revben. I botten är de rödbruna. Era klingor surrar svagt när ni kommer nära.
      en: A slab is covered in polished grooves, each an arm long and as close as ribs. They are reddish brown at the bottom. Your blades hum faintly as you come near.
    secret:
      sv: En egg som slipas här i en timme får +1 Skadebonus i nästa strid, men blir törstig. Har den inte smakat fiendeblod inom tre dygn skär den sin ägare (2 Skada), och sedan är skärpan borta.
      en: An edge whetted here for an hour has +1 Skadebonus in the next fight, but grows thirsty. If it has not tasted an enemy's blood within three days it cuts its owner (2 Skada), and the keenness is gone.
    rumour:
      sv: Farfar slipade yxan på en häll {where}. Aldrig hade den bitit så, sa han, och ändå gick han inte dit igen.
      en: Grandfather whetted his axe on a rock {where}. It had never bitten so well, he said, and still he never went back.

  rocking-stone:
    name: {sv: Vickestenen, en: Rocking Stone}
    sign: stone
    landscapes: [coast, forest, hills, mountains]
    text:
      sv: "Ett block, stort som en bod, vilar på en spets inte bredare än en hand. På det står ristat: ”Jag rör mig för den som talar sant.”"
      en: "A boulder as big as a shed rests on a point no wider than a hand. Carved on it are the words: “I move for those who speak true.”"
    secret:
      sv: "Stenen gungar för vem som helst som trycker på rätt ställe (Vaksamhet, Motstånd 9, för att hitta det). Folk i trakten tror på provet: den som klarar det inför vittnen blir trodd, och en skyldig bekänner hellre än att försöka."
      en: "It rocks for anyone who pushes in the right place (Alertness, Motstånd 9, to find it). Local people believe in the test: whoever passes it before witnesses is believed, and the guilty would sooner confess than try."
    rumour:
      sv: Tror du att någon ljuger, så ta med honom till stenen {where}. Min svåger erkände redan på ditvägen.
      en: If you think a man is lying, take him to the stone {where}. My brother-in-law confessed before we got there.

  beggars-slab:
    name: {sv: Tiggarhällen, en: Beggars' Slab}
    sign: stone
    landscapes: [coast, plains, forest, hills]
    by: road
    text:
      sv: "En flat sten vid vägen är fullklottrad med kol: skedar, hundar, ringar och kors. Bredvid ligger en kolbit i en trasig träsko."
      en: "A flat stone by the road is scrawled all over in charcoal: spoons, dogs, rings and crosses. Beside it lies a piece of charcoal in a broken clog."
    secret:
      sv: Tiggarna för bok över bygdens dörrar. Den som tyder tecknen (Information, Motstånd 6) vet var man får ett mål mat och en natt med Trevnad 4 gratis i nästa by. Har ni snålat mot en tiggare står ni själva här, och får Nackdel på att be om husrum.
      en: The beggars keep a record of the district's doors. Reading it (Information, Motstånd 6) finds you a free meal and a night at Trevnad 4 in the next settlement. If you have been mean to a beggar you are on it too, and have Nackdel when asking for lodging.
    rumour:
      sv: Tiggarna knackar aldrig på fel dörr här. Och allihop rastar de vid samma sten, {where}.
      en: Beggars never knock at the wrong door here. And every one of them stops at the same stone, {where}.

  iron-thief:
    name: {sv: Järntjuven, en: Iron Thief}
    sign: stone
    landscapes: [forest, hills, mountains]
    text:
      sv: En svart klippa är luden av spikar, pilspetsar och nycklar. Högt uppe sitter ett svärd och en hjälm, utan något som håller dem.
      en: A black crag is furry with nails, arrowheads and keys. High up are a sword and a helmet, with nothing holding them there.
    secret:
      sv: Klippan suger åt sig allt järn inom 1 Hx. Att bända loss en sak ger 2 Utmattning, och den som bär brynja sitter fast tills den är avtagen, vän som fiende. Svärdet är Kasst och kan hämtas en gång (Rörlighet, Motstånd 6, eller 2 Skadetärningar).
      en: The crag pulls in all iron within 1 Hx. Prising a thing loose costs 2 Utmattning, and anyone in mail, friend or foe, is stuck until it is taken off. The sword is Kass, and can be fetched once (Mobility, Motstånd 6, or 2 damage dice).
    rumour:
      sv: En av jarlens män lutade sig mot en klippa {where} och kom hem i bara skjortan. Svärdet är visst kvar där.
      en: One of the jarl's men leaned on a crag {where} and came home in just his shirt. They say his sword is still there.

  twelve-or-thirteen:
    name: {sv: Tolv eller tretton, en: Twelve or Thirteen}
    sign: stone-circle
    landscapes: [plains, forest, hills, mountains]
    text:
      sv: Mossiga stenar står i ring. Ni får dem till tolv, och nästa gång till tretton. Någon har försökt märka dem med krita och gett upp.
      en: Mossy stones stand in a ring. You make them twelve, and the next time thirteen. Someone has tried marking them with chalk, and given up.
    secret:
      sv: En av dem är ett gråtroll under en mossfäll, som leker kurragömma. Vaksamhet, Motstånd 12, avslöjar honom, liksom en ranson på varje sten. Han blir överlycklig och svarar sant på en fråga om traktens troll. Vid nästa besök har han bytt plats.
      en: One is a grey troll under a rug of moss, playing hide-and-seek. Alertness, Motstånd 12, finds him out, as does a ration on every stone. He is overjoyed, and truly answers one question about the local trolls. By the next visit he has changed places.
    rumour:
      sv: Det står en ring av stenar {where} som ingen kan räkna. Bagaren la ett bröd på varje och fick inte tillbaka alla.
      en: There's a ring of stones {where} that nobody can count. The baker put a loaf on each, and didn't get them all back.

  morrow-ring:
    name: {sv: Morgondagsringen, en: Morrow Ring}
    sign: stone-circle
    landscapes: [coast, plains, marsh, hills, mountains]
    text:
      sv: Nio smala stenar står i ring. Innanför dem faller ljuset annorlunda, och stråna böjer sig för en vind som ni inte känner av.
      en: Nine slender stones stand in a ring. Inside it the light falls differently, and the stalks bend to a wind that you cannot feel.
    secret:
      sv: "I ringen råder morgondagens väder: slå fram det nu. Den som sover här läker som efter två nätter, men vaknar utsvulten och måste äta 1 ranson extra. Det verkar högst en gång i månaden."
      en: "Inside the ring it is tomorrow's weather: roll it now. Whoever sleeps here heals as if after two nights, but wakes famished and must eat 1 extra ration. It works at most once a month."
    rumour:
      sv: Vallpojken kom ut genomblöt ur stenringen {where}, och det hade inte fallit en droppe. Dagen efter öste det ner.
      en: The herd boy came out of the stone ring {where} soaked through, and not a drop had fallen. Next day it poured.

  stone-ship:
    name: {sv: Stenskeppet, en: Stone Ship}
    sign: stone-circle
    landscapes: [coast, plains, forest, hills]
    text:
      sv: Resta stenar tecknar ett skepp, trettio steg från stäv till stäv. Marken är upplöjd framför fören, och bakom aktern ligger den i vågor.
      en: Standing stones trace out a ship, thirty paces from stem to stern. The ground is ploughed up at the bow, and lies in ripples astern.
    secret:
      sv: Den som sover ombord väcks av en död styrman och sätts att ro. I gryningen står ni en dagsmarsch bort, åt det håll ni bad om, med 4 Utmattning var och ingen vila. Skeppet seglar hem självt och går en gång mellan två nymånar.
      en: Whoever sleeps aboard is woken by a dead helmsman and set to row. At dawn you stand a day's march away, in the direction you asked for, unrested and with 4 Utmattning each. The ship sails home by itself, and goes once between new moons.
    rumour:
      sv: En dräng somnade mellan några resta stenar {where}. Han vaknade långt därifrån, med blåsor i händerna.
      en: A farmhand fell asleep among some standing stones {where}. He woke a long way off, with blisters on his hands.

  host-cairn:
    name: {sv: Härröset, en: Cairn of the Host}
    sign: cairn
    landscapes: [coast, plains, hills, mountains]
    text:
      sv: Ett röse av knytnävsstora stenar, var och en med ett bomärke. De understa är gröna av ålder. Runt omkring ligger andra, bortkastade och blanka.
      en: A cairn of fist-sized stones, each with an owner's mark. The lowest are green with age. Others lie scattered round it, rubbed bright and tossed aside.
    secret:
      sv: "Den som drar ut i fara lägger hit en sten och tar bort den på hemvägen; röset är de som aldrig kom. Den som lägger sin får slå om en Skadeyttring, en gång. Hämtas stenen inte inom en månad ropar de döda om natten: −1 Trevnad tills det sker."
      en: "Those bound for danger add a stone and remove it coming home; the cairn is those who never came. Adding yours lets you reroll one Skadeyttring. If it is not fetched within a month, the dead call to you at night: −1 Trevnad until it is."
    rumour:
      sv: Ska ni ut på något farligt, så lägg först en sten på röset {where}. Det gjorde jag, och här sitter jag.
      en: If you're off to do something dangerous, first put a stone on the cairn {where}. I did, and here I sit.

  stone-granny:
    name: {sv: Stenkäringen, en: Stone Granny}
    sign: cairn
    landscapes: [marsh, hills, mountains]
    text:
      sv: En manshög varde är klädd i sjalar och luvor, lager på lager. En lång sten sticker ut som en näsa. Hon ser ut att frysa ändå.
      en: A cairn as tall as a man is dressed in shawls and caps, layer upon layer. One long stone sticks out like a nose. She still looks cold.
    secret:
      sv: "Ge henne ett plagg och säg vart ni ska, så pekar näsan dit när ni tittar igen: nästa dags färd räknas som i känd trakt. En stulen sjal ger +1 Trevnad i en vecka, men sedan pekar hon alltid fel åt er (Nackdel på nästa slag som vägvisare)."
      en: "Give her a garment and say where you are bound, and when you look again the nose points the way: the next day counts as known country. A stolen shawl gives +1 Trevnad for a week, but ever after she points you wrong (Nackdel on the next roll as guide)."
    rumour:
      sv: Ta med en sjal åt stengumman {where}. Ingen som har varit snäll mot henne har gått vilse efteråt.
      en: Take a shawl for the old stone woman {where}. Nobody who was kind to her ever lost the way home.

  adder-cairn:
    name: {sv: Ormröset, en: Adder Cairn}
    sign: cairn
    landscapes: [coast, plains, forest, hills]
    text:
      sv: Det ångar ur ett lågt röse, och stenarna är ljumma. Ormskinn hänger i springorna. En kluven käpp står lutad mot en sten.
      en: Steam rises from a low cairn, and the stones are warm. Snakeskins hang in the cracks. A forked stick leans against a rock.
    secret:
      sv: Huggormarna här är vakna året om. Med käppen och Rörlighet, Motstånd 6, mjölkar ni dem på en dos Gift, högst en i veckan; en miss ger ett bett, 1T6 Skada. Värmen ger lägret +2 Trevnad, men på 1 på 1T6 har någon en orm i skon på morgonen.
      en: The adders here are awake all year. With the stick and Mobility, Motstånd 6, you milk them for a dose of Poison, at most one a week; failure means a bite, 1d6 Skada. The warmth gives a camp +2 Trevnad, but on a 1 on 1d6 someone has a snake in their shoe.
    rumour:
      sv: Det ligger ett röse {where} där snön aldrig blir liggande. Kloka gumman går dit med tomma horn och tjocka vantar.
      en: There's a cairn {where} on which snow never settles. The wise woman goes there with empty horns and thick mittens.

  ache-pine:
    name: {sv: Värktallen, en: Aching Pine}
    sign: tree
    landscapes: [coast, forest, marsh, hills]
    text:
      sv: En vriden tall är späckad med hundratals små träpinnar. Barken har svällt kring dem, och trädet kvider fast det inte blåser.
      en: A twisted pine is studded with hundreds of little wooden pegs. The bark has swollen round them, and the tree groans even when there is no wind.
    secret:
      sv: "En sjuk som blodar ner en pinne (1 Skada) och slår in den blir av med febern, en gång i livet. Den som drar ut en pinne eller eldar med veden blir sjuk i stället. En pinne är av silver (8 silver), och i den sitter en jarls gikt: Långsam i en vecka."
      en: "A sick person who bloodies a peg (1 Skada) and drives it in is rid of the fever, once in a lifetime. Whoever pulls out a peg or burns the wood falls ill instead. One peg is of silver (8 silver), and holds a jarl's gout: Slow for a week."
    rumour:
      sv: Mor låg för döden, så vi bar henne till tallen {where}. Hon gick själv hem. Men bryt ingen kvist där.
      en: Mother was at death's door, so we carried her to the pine {where}. She walked home. But don't break a twig there.

  flying-rowan:
    name: {sv: Flygrönnen, en: Flying Rowan}
    sign: tree
    landscapes: [plains, forest, hills, mountains]
    text:
      sv: Högt uppe i en död jätteasp växer en liten rönn, som aldrig har rört marken. Alla dess kvistar darrar och pekar mot era börsar.
      en: High in a huge dead aspen grows a little rowan that has never touched the ground. All its twigs quiver and point at your purses.
    secret:
      sv: Rörlighet, Motstånd 6, når upp; en miss ger 2 Skadetärningar. En klyka som bryts utan järn slår mot gömt silver inom 2 Hx, tre gånger, men mister kraften om den nuddar marken. Rönnen tål att mista en klyka om året.
      en: Mobility, Motstånd 6, gets you up; failure means 2 damage dice. A fork broken off without iron dips towards hidden silver within 2 Hx, three times, but loses its power if it touches the ground. The rowan can spare one fork a year.
    rumour:
      sv: Grannen klättrade i ett träd {where} och kom hem med en pinne. Samma kväll visste han var svärfar grävt ner sitt silver.
      en: My neighbour climbed a tree {where} and came home with a stick. That evening he knew where his father-in-law had buried his silver.

  master-linden:
    name: {sv: Husbonde Lind, en: Master Linden}
    sign: tree
    landscapes: [plains, forest, hills]
    text:
      sv: En väldig lind bär nyckelknippa och bälte med silverspänne. Intill ligger en välskött stuga, och en gammal dräng står med mössan i hand och talar till stammen.
      en: A huge linden wears a bunch of keys and a silver-buckled belt. Beside it is a well-kept cottage, and an old farmhand stands cap in hand, addressing the trunk.
    secret:
      sv: En bonde lät trädet ärva allt för att reta sina söner. Drängen Sote tyder dess knarr. Den som hälsar husbonden först får kvällsvard och Trevnad 5. Sönerna smyger i närheten och bjuder 15 silver för att få det fällt, vilket tinget räknar som dråp.
      en: A farmer left the tree everything to spite his sons. Sote, the farmhand, interprets its creaks. Greeting the master first earns supper and Trevnad 5. The sons lurk nearby and offer 15 silver to have it felled, which the assembly counts as manslaughter.
    rumour:
      sv: Traktens bästa husbonde bor {where}. Han har aldrig slagit en dräng eller kört bort en gäst, och inte sagt ett ord heller.
      en: The best master in the district lives {where}. He has never struck a servant or turned away a guest, nor said a word, either.

  crusting-spring:
    name: {sv: Skorpkällan, en: Crusting Spring}
    sign: well
    landscapes: [forest, hills, mountains]
    text:
      sv: En grumlig källa sipprar över en kant som liknar stelnad talg. I den ligger en vante, ett fågelbo och en groda, allt av grå sten.
      en: A cloudy spring trickles over a lip like hardened tallow. In it lie a mitten, a bird's nest and a frog, all of grey stone.
    secret:
      sv: Det som ligger i vattnet över natten får ett skal av sten. En rustning av tyg eller läder får +1 Rustningsvärde och +2 Bök, tills skalet spricker efter nästa strid. Den som dricker tar 1T3 Skada och skramlar i ett dygn.
      en: Whatever lies in the water overnight grows a shell of stone. Cloth or leather armour gains +1 Rustningsvärde and +2 Bök, until the shell cracks after the next fight. Whoever drinks takes 1d3 Skada and rattles for a day.
    rumour:
      sv: Den här mössan glömde jag vid en källa {where}. Känn på den! Jag knäcker nötter med den nu.
      en: I left this cap at a spring {where}. Feel it! I crack nuts with it now.

  ale-spring:
    name: {sv: Ölkällan, en: Ale Spring}
    sign: well
    landscapes: [plains, forest, hills, mountains]
    text:
      sv: Brunt vatten bubblar upp mellan två stenar, med skum på. Det luktar malt. En skopa hänger i en kedja, och bredvid sover en grävling på rygg.
      en: Brown water wells up between two stones, with a head on it. It smells of malt. A dipper hangs on a chain, and a badger is asleep beside it on its back.
    secret:
      sv: Vättarnas bryggkar läcker. En skopa om dagen mättar som 1 ranson; den andra gör en berusad. Ölet blir vatten om det bärs bort. Den som ropar ner och varnar dem får 15 silver, men då sinar källan för gott och hela bygden vet vems felet är.
      en: The wights' brewing vat leaks. One dipperful a day feeds like 1 ration; a second makes you drunk. Carried off, the ale turns to water. Calling down to warn them earns 15 silver, but then the spring dries up for good and the district knows whom to blame.
    rumour:
      sv: Min gubbe har börjat hämta vatten {where}. Det är långt att gå, men han sjunger när han kommer hem.
      en: My old man has taken to fetching water from a spring {where}. It's a long walk, but he comes home singing.

  slow-well:
    name: {sv: Sölbrunnen, en: Laggard Well}
    sign: well
    landscapes: [coast, plains, forest, marsh]
    text:
      sv: En stensatt brunn ligger ensam, full till brädden och alldeles blank. Den som böjer sig över kanten ser någon annans ansikte.
      en: A stone-lined well stands alone, brim-full and perfectly still. Whoever leans over the edge sees someone else's face.
    secret:
      sv: "Spegelbilden ligger en gäst efter: ni ser den som drack här sist, med följe och packning, och nästa gäst ser er. Med Vaksamhet, Motstånd 9, läser ni på läpparna vart de skulle. Den som dricker i lånade kläder eller ljuger om sitt mål kan lura en förföljare."
      en: "The reflection is one guest behind: you see whoever last drank here, with company and baggage, and the next guest sees you. Alertness, Motstånd 9, reads on their lips where they were bound. Drinking in disguise, or naming a false goal, can fool a pursuer."
    rumour:
      sv: När hästen blev stulen gick jag till brunnen {where} och tittade ner. Sedan visste jag vems dörr jag skulle knacka på.
      en: When my horse was stolen I went and looked down the well {where}. After that I knew whose door to knock on.

  hanged-lookout:
    name: {sv: Den hängde, en: Hanged Man}
    sign: gallows
    landscapes: [coast, plains, hills, mountains]
    by: road
    text:
      sv: En ensam galge står högt över vägen. Den hängde är torr som stockfisk, men korparna har lämnat ögonen, och de följer er.
      en: A lone gallows stands high above the road. The hanged man is as dry as stockfish, but the ravens have left his eyes, and they follow you.
    secret:
      sv: "Hästtjuven Knut ser milsvitt men är utled på utsikten. Den som klättrar upp och vrider honom åt ert håll (Rörlighet, Motstånd 3) får veta vad som rör sig där: +2 på nästa omenslag. Han vill inte bli nedskuren, för han vet vad som väntar."
      en: "Knut the horse thief can see for miles, but is sick of the view. Whoever climbs up and turns him the way you are going (Mobility, Motstånd 3) is told what is moving there: +2 on the next omen roll. He does not want cutting down, for he knows what awaits."
    rumour:
      sv: De hängde en hästtjuv {where} för tolv år sedan. Forbönderna stannar alltid där, och de råkar aldrig ut för rövare.
      en: They hanged a horse thief {where}, twelve years ago. The carters always stop there, and they never run into robbers.

  new-gallows:
    name: {sv: Nygalgen, en: New Gallows}
    sign: gallows
    landscapes: [coast, plains, forest, hills]
    by: road
    text:
      sv: Vid vägen står en galge med snidade rankor och alldeles oanvänt rep. En mager timmerman putsar den och ser hoppfullt på era halsar.
      en: By the road stands a gallows with carved vines and a rope that has never been used. A thin carpenter is polishing it, and looks hopefully at your necks.
    secret:
      sv: Jarlen betalar Botvid 30 silver först när galgen har prövats. Han delar lika med den som hänger en stund i dold sele (Rörlighet, Motstånd 6, annars 1T6 Skada) medan fogden ser på. Den hängde är sedan död inför lagen, fri från både skuld och arv. En gång.
      en: The jarl pays Botvid 30 silver only once it has been used. Half goes to whoever hangs a while in a hidden harness (Mobility, Motstånd 6, or 1d6 Skada) for the reeve to see. They are then dead in law, free of debts and inheritance alike. Once only.
    rumour:
      sv: Landets vackraste galge står {where}, och ingen har hängt i den. Timmermannen frågar alla som går förbi om de har skulder.
      en: The finest gallows in the land stands {where}, and nobody has hung from it. The carpenter asks all who pass whether they're in debt.

  wolf-gallows:
    name: {sv: Varggalgen, en: Wolf Gallows}
    sign: gallows
    landscapes: [plains, forest, marsh, mountains]
    text:
      sv: Tre vargar hänger i en galge, klädda i kolt och hätta som dömda tjuvar. Domen är uppspikad på stolpen, i varghöjd.
      en: Three wolves hang from a gallows, dressed in smock and hood like convicted thieves. The sentence is nailed to the post, at wolf height.
    secret:
      sv: Vargarna erkänner domen, och inget rovdjur går inom 20 Hx från galgen. Den som bär en av hättorna blir inte anfallen av vargar förrän hen själv anfaller, men ingen häst eller hund tål bäraren. Det finns tre, och de verkar i en vecka.
      en: The wolves accept the verdict, and no beast of prey comes within 20 Hx. Wolves do not attack the wearer of one of the hoods unless attacked first, but no horse or dog will bear them. There are three, and they work for a week.
    rumour:
      sv: Vi stämde vargarna till tinget och hängde tre, {where}. Skratta ni, men där kan man sova utan eld.
      en: We summoned the wolves to the assembly and hanged three, {where}. Laugh if you like, but you can sleep there without a fire.

  lending-god:
    name: {sv: Låneguden, en: Lending God}
    sign: shrine
    landscapes: [coast, plains, forest, marsh, hills]
    text:
      sv: En trägud med karvstock i handen står under ett litet tak. Skålen vid hans fötter är full av silver, och ingen vaktar den. Fötterna är leriga.
      en: A wooden god holding a tally stick stands under a little roof. The bowl at his feet is full of silver, and nobody guards it. His feet are muddy.
    secret:
      sv: Vem som helst får låna av skålens 40 silver och ska inom en månad lägga tillbaka sex för fem. Annars står guden vid lägret varje morgon, ett steg närmare, och allt Inflytande har Nackdel. Den nionde morgonen tar han det dyraste ni äger och går hem.
      en: Anyone may borrow from the bowl's 40 silver, and must return six for five within a month. Otherwise the god stands by your camp each morning, a step closer, and all Influence has Nackdel. On the ninth he takes your costliest possession and goes home.
    rumour:
      sv: Är ni i knipa finns det silver att låna hos en gud {where}. Han tar ingen pant. Det behöver han inte.
      en: If you're hard up, there's a god {where} who lends silver. He takes no pledge. He doesn't need to.

  archers-ring:
    name: {sv: Ulls ring, en: Ull's Ring}
    sign: shrine
    landscapes: [plains, forest, hills, mountains]
    text:
      sv: En järnring, vid som en handled, hänger mellan två stolpar över ett stenaltare. Femtio steg bort är två fotspår nötta i marken. Stolparna är taggiga av pilar.
      en: An iron ring as wide as a wrist hangs between two posts over a stone altar. Fifty paces off, two footprints are worn into the ground. The posts bristle with arrows.
    secret:
      sv: "Var och en får ett skott per besök (Avståndsanfall, Motstånd 12). En pil som går genom ringen faller inte ner förrän skytten nästa gång bommar i strid: då kommer den och ger målet 2 Skadetärningar. Ingen kan ha mer än en pil i luften."
      en: "Everyone gets one shot a visit (Ranged attack, Motstånd 12). An arrow that passes through the ring does not come down until the archer next misses in a fight: then it arrives, and does the target 2 damage dice. Nobody can have two arrows in the air."
    rumour:
      sv: Jägarna skjuter prick åt bågguden {where}. De som träffar får aldrig tillbaka pilen, och ändå ser de så nöjda ut.
      en: The hunters shoot at a mark for the bow god, {where}. Those who hit never get the arrow back, and yet they look so pleased.

  scolded-god:
    name: {sv: Latguden, en: Idle God}
    sign: shrine
    landscapes: [coast, plains, forest, marsh, hills, mountains]
    by: water
    text:
      sv: En tjock stengud sitter i strandkanten med ryggen mot vattnet. Näsan är avslagen, och runt honom ligger utslitna björkris och drivor av fiskben.
      en: A fat stone god sits at the water's edge with his back to it. His nose has been knocked off, and round him lie worn-out birch rods and drifts of fish bones.
    secret:
      sv: Han somnar av böner och arbetar bara när han får skäll. En ordentlig utskällning (Inflytande, Motstånd 6) ger 2 ransoner fisk var, en gång per besök, men samma okvädinsord biter aldrig två gånger. Tackar någon sover han i en månad.
      en: Prayers send him to sleep, and he works only when scolded. A proper dressing-down (Influence, Motstånd 6) brings 2 rations of fish each, once a visit, but he never heeds the same insult twice. If anyone thanks him, he sleeps for a month.
    rumour:
      sv: Ingen får så mycket fisk som den argaste käringen här. Hon har en egen gud {where}, och hon kommer alltid hes därifrån.
      en: Nobody gets as much fish as the crossest woman here. She has a god of her own {where}, and always comes back hoarse.

  charcoal-hut:
    name: {sv: Kolarkojan, en: Burner's Hut}
    sign: hut
    landscapes: [forest, hills]
    text:
      sv: En mila ryker framför en koja av torv. Kolaren går runt den med en stör, svart i ansiktet och så trött att han hälsar på er två gånger.
      en: A charcoal stack smokes in front of a turf hut. The burner circles it with a pole, black in the face and so tired that he greets you twice.
    secret:
      sv: Skogsrået brukade väcka Ture när milan slog ut, men så gifte han sig. Den som vakar en natt åt honom (Vaksamhet, Motstånd 6, annars 1 Skadetärning av lågorna) får 3 silver, och de andra sover med Trevnad 4. Framåt midnatt kommer rået och frågar hurdan frun är.
      en: The lady of the wood used to wake Ture when the stack flared, but then he married. A night's watch for him (Alertness, Motstånd 6, or 1 damage die from the flames) pays 3 silver, and the rest sleep at Trevnad 4. She comes by to ask what the wife is like.
    rumour:
      sv: Kolaren {where} har inte sovit en hel natt sedan bröllopet, och det beror inte på bruden. Han betalar för hjälp.
      en: The charcoal burner {where} hasn't had a full night's sleep since his wedding, and it's not the bride's doing. He pays for help.

  last-storehouse:
    name: {sv: Härbret, en: Last Storehouse}
    sign: hut
    landscapes: [plains, forest, marsh, hills, mountains]
    text:
      sv: Av en hel gård står bara härbret kvar, på fyra stolpar, nytjärat och med sopad trappa. Dörren har inget lås. På trappan står en mycket liten kvast.
      en: Of a whole farm only the storehouse is left, on four posts, freshly tarred and with its steps swept. The door has no lock. On the steps stands a very small broom.
    secret:
      sv: Tomten blev kvar och längtar efter något att vakta. För 1 ranson förvarar han vad som helst, hur länge som helst, och mat skäms inte. Han lämnar bara ut det till den som lämnade in. Den som rör andras knyten får en örfil (2 Skadetärningar) och kastas ut.
      en: The tomte stayed, and longs for something to guard. For 1 ration he keeps anything for any length of time, and food does not spoil. He returns it only to whoever left it. Touching others' bundles earns a box on the ear (2 damage dice) and a quick exit.
    rumour:
      sv: Har ni mer än ni kan bära, så ställ det i den olåsta boden {where}. Därifrån har det aldrig försvunnit så mycket som en ostkant.
      en: If you've more than you can carry, leave it in the unlocked storehouse {where}. Not so much as a cheese rind has ever gone missing there.

  old-robber:
    name: {sv: Rövarstugan, en: Robber's Cottage}
    sign: hut
    landscapes: [forest, marsh, hills, mountains]
    by: road
    text:
      sv: Ett snöre är spänt över vägen framför en låg stuga. En urgammal kvinna reser sig mödosamt ur en stol, lyfter en yxa med båda händerna och hämtar andan.
      en: A string is stretched across the road in front of a low cottage. An ancient woman struggles out of a chair, lifts an axe in both hands and stops for breath.
    secret:
      sv: "Blod-Tyra var traktens skräck för femtio år sedan. Den som darrar och lämnar 1 silver bjuds på soppa, säng (Trevnad 5) och hennes lösenord, som ger Fördel på Inflytande mot nästa rövarband. Skrattar någon får barnbarnen veta det: tre stråtrövare, nästa natt."
      en: "Bloody Tyra was a terror fifty years ago. Tremble and hand over 1 silver, and you get soup, a bed (Trevnad 5) and her password, good for Fördel on Influence with the next robber band. Laugh, and her grandsons hear of it: three highway robbers, next night."
    rumour:
      sv: Ni blir rånade {where}, det blir alla. Ha ett mynt till hands och var hungriga.
      en: You'll be robbed {where}; everyone is. Have a coin ready, and bring an appetite.

  beast-healer:
    name: {sv: Djurbotarens koja, en: Beast Healer's Hut}
    sign: hut
    landscapes: [coast, forest, marsh, mountains]
    text:
      sv: "Det är kö utanför en koja: en trana med spjälat ben, en räv med bindel om örat och en hostande älg. Därinne säger någon: ”Såja, såja. Nästa.”"
      en: "There is a queue outside a hut: a crane with a splinted leg, a fox with a bandaged ear and an elk with a cough. Someone inside says: “There, there. Next.”"
    secret:
      sv: Gamle Vemund har slutat bota folk, för de klagar. Men den som väntar på sin tur på alla fyra och inte säger ett ord läker 3 Skada och blir av med Halt eller Bruten arm, en gång per besök. Han tar 1 ranson, och kör bort den som bär päls.
      en: Old Vemund has given up treating people, because they complain. But whoever waits their turn on all fours and says not a word heals 3 Skada and is cured of lameness or a broken arm, once a visit. He charges 1 ration, and chases off anyone wearing fur.
    rumour:
      sv: Det bor en gubbe {where} som kan laga vilket ben som helst. Han tog emot min get men inte mig.
      en: There's an old man {where} who can set any bone there is. He saw my goat, but he wouldn't see me.

  gossip-mill:
    name: {sv: Sladderkvarnen, en: Tattling Mill}
    sign: watermill
    landscapes: [plains, forest, hills, mountains]
    by: river
    text:
      sv: En grå skvaltkvarn går tom vid ån, utan mjölnare och utan säd. Stenarna mumlar. Ibland låter det som ett namn, och sedan som ett fniss.
      en: A grey watermill runs empty by the river, with no miller and no grain. The stones mutter. Now and then it sounds like a name, and then like a giggle.
    secret:
      sv: Kvarnen mal om allt som sagts vid ån. Häll i 1 ranson, nämn någon i trakten och lyssna (Förnimma, Motstånd 6), så hör ni något som den personen helst vill ha osagt. Det går en gång per besök, och nästa gäst får höra vem ni frågade om.
      en: The mill grinds over all that has been said by the river. Pour in 1 ration, name someone local and listen (Sense, Motstånd 6), and you hear something that person wishes unsaid. It works once a visit, and the next visitor hears whom you asked about.
    rumour:
      sv: Ingen mal i kvarnen {where} längre. Den siste som gjorde det kom hem och slog sin bäste vän på käften.
      en: Nobody uses the mill {where} any more. The last man who did came home and punched his best friend in the mouth.

  four-arms:
    name: {sv: Fyrarmingen, en: Old Four-Arms}
    sign: mill
    landscapes: [coast, plains, hills]
    text:
      sv: Ett hus står på en enda fot och fäktar med fyra armar av segelduk. En mjölig främling i dörren ropar med stark brytning att det inte är farligt.
      en: A house stands on one leg, flailing four arms of sailcloth. A floury foreigner in the doorway calls out, in a thick accent, that it is quite safe.
    secret:
      sv: Det är landets första väderkvarn, och ingen törs hit. Troll tar den för en jätte och håller sig en timmes väg bort. Wibrand säljer två ransoner för 1 silver, lånar ut loftet (Trevnad 4) och ger 10 silver för den första bonde ni får hit med en säck.
      en: It is the land's first windmill, and nobody dares come. Trolls take it for a giant and stay an hour's walk away. Wibrand sells two rations for 1 silver, lends out his loft (Trevnad 4) and pays 10 silver for the first farmer you bring here with a sack.
    rumour:
      sv: En utlänning har tjudrat ett vidunder {where}. Det viftar dag och natt, och han bär säd till det. Trollen har flyttat.
      en: A foreigner has tethered a monster {where}. It waves its arms day and night, and he feeds it grain. The trolls have moved away.

  homing-boat:
    name: {sv: Hemlängtan, en: Homesick Boat}
    sign: ship
    landscapes: [plains, forest, marsh, hills]
    by: river
    text:
      sv: "En gammal ekstock ligger i ån utan förtöjning, alldeles stilla mot strömmen. Vattnet fryser aldrig omkring den. I fören står ristat: ”Hemma till kvällen.”"
      en: "An old dugout lies unmoored in the river, quite still against the current. The water never freezes round it. Carved in the bow are the words: “Home by evening.”"
    secret:
      sv: Den bär sex personer 40 km på en dag längs ån, med eller mot strömmen och även genom is. I solnedgången vänder den hem, med allt och alla som är kvar ombord. Binds den sliter den sig och vägrar sedan bära er.
      en: It carries six people 40 km in a day along the river, either way and even through ice. At sunset it turns for home, with everything and everyone still aboard. If tied up it breaks loose, and will never carry you again.
    rumour:
      sv: Det ligger en båt {where} som vem som helst får låna. Många har försökt stjäla den, men den ligger där än.
      en: There's a boat {where} that anyone may borrow. Plenty have tried to steal it, but it's still there.

  pyre-ship:
    name: {sv: Bålskeppet, en: Pyre Ship}
    sign: ship
    landscapes: [coast, plains, forest, marsh, hills]
    by: water
    text:
      sv: Ett långskepp står på grund vid stranden och brinner, med låga, stilla lågor som ingenting förtär. Mitt i elden sitter en död kvinna med armarna i kors.
      en: A longship lies aground by the shore, burning with low, quiet flames that consume nothing. In the midst of the fire a dead woman sits with her arms folded.
    secret:
      sv: Drottning Alvhild vägrar brinna upp förrän hon har fått veta hur allting slutar. Lägret här har Trevnad 5. För en sann nyhet får ni en eldbrand som lyser som en fackla i tre dygn, även under vatten. En lögn ger 2 Skadetärningar.
      en: Queen Alvhild refuses to burn until she has heard how everything turns out. A camp here has Trevnad 5. For one piece of true news she gives you a brand that shines like a torch for three days, even under water. A lie costs 2 damage dice.
    rumour:
      sv: De tände drottningens bål {where} när mormor var liten. Det brinner än, och man kan torka strumporna där om man har något att berätta.
      en: They lit the queen's pyre {where} when Gran was a girl. It's still burning, and you can dry your socks at it if you've news to tell.

  levy-beacon:
    name: {sv: Uppbådskasen, en: Muster Beacon}
    sign: beacon
    landscapes: [coast, hills, mountains]
    text:
      sv: "En vårdkase av tjärade stammar står på en kal höjd med milsvid utsikt. Elddon hänger under ett nävertak, bredvid en bräda: ”Vid nöd. Annars 20 silver.”"
      en: "A beacon of tarred trunks stands on a bare height with a view for miles. A fire steel hangs under a bark roof, beside a board: “In need. Otherwise 20 silver.”"
    secret:
      sv: Utsikten ger Fördel på nästa slag som vägvisare. Tänds kasen kommer åtta bönder med spjut nästa gryning. De följer er i två dagar mot något som hotar bygden; annars kräver de boten. Det tar en månad att resa en ny kase.
      en: The view gives Fördel on the next roll as guide. If the beacon is lit, eight farmers with spears arrive at dawn. They follow you for two days against anything that threatens the district; otherwise they demand the fine. A new beacon takes a month to build.
    rumour:
      sv: Från kasen {where} ser man halva landet. Tänd den inte i onödan, för ingen är så sur som en bonde som har sprungit hela natten.
      en: You can see half the country from the beacon {where}. Don't light it for nothing, for nobody is as sour as a farmer who has run all night.

  caged-wisp:
    name: {sv: Blossburen, en: Wisp Cage}
    sign: beacon
    landscapes: [coast, marsh]
    text:
      sv: En järnbur hänger på en hög stång och sprider ett blått sken. Ljuset därinne går av och an, och trycker sig mot gallret när ni kommer.
      en: An iron cage hangs from a tall pole and sheds a blue glow. The light inside paces to and fro, and presses against the bars as you come.
    secret:
      sv: "Ett irrbloss är dömt att lysa vandrare rätt i hundra år. Buren kan lånas (2 Bök): den lyser 2 Hx, och natten ger inget Motstånd på färden. Efter tre nätter har blosset lirkat upp haken och leder er vilse en dag, om det inte är återlämnat."
      en: "A will-o'-the-wisp is serving a hundred years as a waymark. The cage can be borrowed (2 Bök): it lights 2 Hx, and night adds no Motstånd to travel. Unless it is back within three nights, the wisp works the catch loose and leads you astray for a day."
    rumour:
      sv: Vi fick fast irrblosset som dränkte tre av oss. Nu hänger det {where} och gör nytta. Tro inte på något det lovar.
      en: We caught the wisp that drowned three of us. Now it hangs {where} and makes itself useful. Don't believe anything it promises.

  reindeer-camp:
    name: {sv: Renvallen, en: Reindeer Camp}
    sign: camp
    landscapes: [forest, marsh, mountains]
    text:
      sv: Rök stiger ur tre kåtor, och klövjerenar står bundna i rad. En kvinna med kastlina över axeln ser på era packningar och skakar på huvudet.
      en: Smoke rises from three tents, and pack reindeer stand tethered in a row. A woman with a lasso over her shoulder looks at your loads and shakes her head.
    secret:
      sv: Sunna hyr ut renar för 3 silver i veckan. Var och en bär 12 Bök, föder sig själv och går hem när skällan tas av. Den vägrar gå där döda går igen, vilket är en god varning. En förlorad ren kostar 20 silver. Gäster sover med Trevnad 5.
      en: Sunna hires out reindeer at 3 silver a week. Each carries 12 Bök, feeds itself and goes home when its bell is taken off. It refuses to go where the dead walk, which is a useful warning. A lost reindeer costs 20 silver. Guests sleep at Trevnad 5.
    rumour:
      sv: Ska ni bära allt det där själva? Renfolket {where} hyr ut djur som har mer förstånd än de flesta som leder dem.
      en: Are you carrying all that yourselves? The reindeer folk {where} hire out beasts with more sense than most who lead them.

  moon-market:
    name: {sv: Nattmarknaden, en: Night Market}
    sign: camp
    landscapes: [plains, forest, marsh, hills]
    text:
      sv: Två rader tomma marknadsstånd når er till midjan. Marken mellan dem är nytrampad, och det luktar ännu stekt korv.
      en: Two rows of empty market stalls come up to your waist. The ground between them is freshly trodden, and there is still a smell of fried sausage.
    secret:
      sv: "Vid midnatt handlar vittra här. De säljer allt som kostar högst 15 silver, men tar bara betalt i sådant ni kan undvara i en månad: skuggan (Nackdel på Inflytande), drömmarna (−1 Trevnad) eller luktsinnet (−2 på Vaksamhet). Ett köp var per månad."
      en: "At midnight the hidden folk trade here. They sell anything worth up to 15 silver, but take payment only in what you can spare for a month: your shadow (Nackdel on Influence), dreams (−1 Trevnad) or sense of smell (−2 on Alertness). One purchase each a month."
    rumour:
      sv: Systern min var en natt {where} utan ett mynt och kom hem med ny kittel. Sedan höll hon sig ur solen en hel månad.
      en: My sister spent a night {where} without a coin and came home with a new kettle. Then she kept out of the sun for a month.

  strangers-church:
    name: {sv: Främlingens kyrka, en: Stranger's Church}
    sign: church
    landscapes: [coast, plains, forest, hills]
    text:
      sv: Ett litet spånklätt hus har ett kors på gaveln och ett kar vid dörren. Vita skjortor hänger på ett streck. En man med rakad hjässa vinkar ivrigt.
      en: A small shingled house has a cross on its gable and a tub by the door. White shirts hang on a line. A man with a shaven crown waves eagerly.
    secret:
      sv: Broder Osmund ger en skjorta (3 silver) och 2 ransoner åt var och en som låter doppa sig. Det går två gånger innan han säger ifrån. De gamla gudarna hjälper inte den döpte på en månad, vad som än offras. Alla får sova på golvet (Trevnad 4).
      en: Brother Osmund gives a shirt (3 silver) and 2 rations to all who let themselves be dipped. It works twice before he objects. The old gods will not help the baptised for a month, whatever is offered. Anyone may sleep on the floor (Trevnad 4).
    rumour:
      sv: Fin skjorta, va? Det bor en utlänning {where} som ger bort dem. Man behöver bara hålla andan en stund.
      en: Nice shirt, isn't it? There's a foreigner {where} who gives them away. You only have to hold your breath a moment.

  sunken-church:
    name: {sv: Sjunkna kyrkan, en: Sunken Church}
    sign: church
    landscapes: [plains, forest, marsh]
    text:
      sv: Ett spåntak och en klockstapel sticker upp ur marken, på sned. Resten har sjunkit. Klockan hänger i brösthöjd, med kläppen inlindad i mossa och trollhår.
      en: A shingled roof and a belfry stick out of the ground at a slant. The rest has sunk. The bell hangs at chest height, its clapper wrapped in moss and troll hair.
    secret:
      sv: Trollen stampade ner den främmande gudens hus för att få sova. Ringer ni lämnar alla troll inom en dagsmarsch sina hålor den natten, men ni får +3 Motstånd på Inflytande mot dem. Var gång sjunker stapeln en aln, och tredje gången är den borta.
      en: The trolls stamped the foreign god's house down to get some sleep. If you ring, all trolls within a day's march leave their lairs that night, but you have +3 Motstånd on Influence with them. Each time the belfry sinks a little, and the third time it is gone.
    rumour:
      sv: Det sticker upp ett klocktorn ur marken {where}. En pojke slog i klockan en gång, och hela natten sprang något stort omkring och tjöt.
      en: There's a belfry sticking out of the ground {where}. A boy struck the bell once, and all that night something big was running about, howling.
