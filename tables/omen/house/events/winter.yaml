events:
  year-walker:
    name: {sv: Årsgången, en: The year walk}
    kind: quiet
    seasons: [winter]
    text:
      sv: En ung kvinna kommer pulsande utan lykta och matsäck, med läpparna hårt sammanpressade. Hon ser förbi er, på något som går bakom, och räknar det på fingrarna.
      en: A young woman comes wading through the snow with no lantern and no food, her lips pressed tight. She looks past you, at something walking behind, and counts it on her fingers.
    secret:
      sv: Signe går årsgång och ser det kommande årets likföljen. Hon har fastat i ett dygn, och ett enda ord bryter synen.
      en: Signe is on a year walk and sees the funerals of the year to come. She has fasted for a day and a night, and a single word breaks the sight.
    options:
      - text: {sv: Gå tigande i hennes spår, en: Walk in her tracks in silence}
        check: {who: one, roll: fornimma, against: 6}
        success:
          sv: Du ser en skymt av det som väntar och får slå om ett slag under resan.
          en: You glimpse what is to come, and may reroll one check on this journey.
        failure:
          sv: Du känner igen en av bärarna och har −1 Trevnad i nästa läger.
          en: You recognise one of the bearers, and have −1 Trevnad at the next camp.
      - text: {sv: Lägg en ranson där hennes varv slutar, en: Leave a ration where her round ends}
        success:
          sv: Hon hinner ifatt er och säger att ingen av er låg på bårarna. Alla blir av med 2 Utmattning.
          en: She catches you up to say that none of you lay on the biers. Everyone sheds 2 Utmattning.

  one-ear-of-barley:
    name: {sv: Ett enda ax, en: A single ear}
    kind: quiet
    seasons: [winter]
    text:
      sv: En knähög gubbe i grå luva stretar genom snön med ett enda kornax på ryggen. Han stönar som under en hel tunna och blänger på er, ifall någon tänker skratta.
      en: A knee-high old man in a grey cap is toiling through the snow with a single ear of barley on his back. He groans as if under a whole barrel, and glares in case anyone means to laugh.
    secret:
      sv: Axet är en hel gårds skördelycka. Tomten flyttar den till grannen, eftersom smöret fattades i gröten. Det låg på botten.
      en: The ear is a whole farm's harvest luck. The farm spirit is taking it to the neighbour because there was no butter on his porridge. It was at the bottom.
    options:
      - text: {sv: Fråga vad som har hänt och tala honom till rätta, en: Ask what happened and talk him round}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: Han vänder hem och ger er ett korn, som sväller till 4 ransoner i grytan.
          en: He turns for home and gives you one grain, which swells to 4 rations in the pot.
        failure: {sv: "Du får en örfil: 1 Skada.", en: "You get a box on the ear: 1 Skada."}
      - text: {sv: Trampa upp ett spår åt honom, en: Tread a path for him}
        success:
          sv: En av er tar 1 Utmattning. I nästa läger är snön skottad och veden huggen, vilket ger +1 Trevnad.
          en: One of you takes 1 Utmattning. At the next camp the snow is cleared and the wood cut, for +1 Trevnad.

  sledge-train:
    name: {sv: Forbönderna, en: The sledge train}
    kind: good
    seasons: [winter]
    text:
      sv: Bjällror hinner ifatt er. Nio slädar med stångjärn och frusen fågel är på väg till vintermarknaden, men körkarlarna är bara åtta. Den främsta frågar om någon av er kan hålla i en töm.
      en: Harness bells catch up with you. Nine sledges of bar iron and frozen fowl are bound for the winter market, but there are only eight drivers. The foremost asks whether any of you can hold a rein.
    secret:
      sv: Den nionde dog för tre dagar sedan och ligger under fåglarna. Han hade lovat att komma till marknaden.
      en: The ninth died three days ago and lies under the fowl. He had promised to be at the market.
    options:
      - text: {sv: Kör släden och låt resten åka, en: Drive the sledge and let the rest ride}
        success:
          sv: Ni vinner tid. Nästa gång något skulle kosta er en dag slipper ni.
          en: You gain time. The next time something would cost you a day, it does not.
      - text: {sv: Gå före och trampa väg åt hästarna, en: Go ahead and break trail for the horses}
        success:
          sv: Alla tar 1 Utmattning. Ni får [[1T6+3]] silver och 1 ranson ripa var.
          en: Everyone takes 1 Utmattning. You get [[1d6+3]] silver and 1 ration of grouse each.

  table-for-the-dead:
    name: {sv: De dödas bord, en: The table for the dead}
    kind: good
    seasons: [winter]
    text:
      sv: På en ensam gård står bordet dukat och sängarna bäddade, medan allt folket ligger i halmen på golvet. Husbonden viskar att förfäderna väntas hem, men att de inte har kommit på tre vintrar. Han undrar om det möjligen är ni.
      en: At a lonely farm the table is laid and the beds are made, while the whole household lies in the straw on the floor. The master whispers that the forefathers are expected home, but have not come for three winters. He wonders whether you might be them.
    secret:
      sv: De döda står vid grinden. Någon har spikat upp en ny hästsko över dörren, och de kommer inte förbi järnet.
      en: The dead are standing at the gate. Someone has nailed a new horseshoe over the door, and they cannot pass the iron.
    options:
      - text: {sv: Tig och sätt er till bords, en: Say nothing and sit down to table}
        success: {sv: Ni sover med Trevnad 6 och sparar en ranson var., en: You sleep at Trevnad 6 and save a ration each.}
      - text: {sv: Säg som det är och se efter vad som hindrar dem, en: Tell the truth and look for what is keeping them}
        success:
          sv: Hästskon tas ner, och ni sover i halmen med Trevnad 4. Efteråt ligger [[2T6]] silver i era skor, kallt som is.
          en: The horseshoe comes down, and you sleep in the straw at Trevnad 4. Afterwards there is [[2d6]] silver in your shoes, as cold as ice.

  goja-shakes-her-fur:
    name: {sv: Göja skakar fällen, en: Göja shakes her fur}
    kind: storm
    seasons: [winter]
    text:
      sv: Något smäller högt över er, som när man piskar en fäll, och snön kommer ner i hela sjok. Efter tredje smällen står ni i den till midjan. En väldig kvinnoröst klagar över att ingen har hälsat henne välkommen i år.
      en: Something cracks high above you, like a fur being beaten, and the snow comes down in whole slabs. By the third crack you are in it to the waist. A vast woman's voice complains that nobody has bidden her welcome this year.
    secret:
      sv: Göja, vinterns dotter, ska hälsas barfota och med vackra ord. Annars skakar hon i ett dygn.
      en: Göja, winter's daughter, must be greeted barefoot and with fair words. Otherwise she goes on shaking for a day.
    options:
      - text: {sv: Ta av skorna och bjud henne in, en: Take off your shoes and bid her welcome}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: "Hon slutar och släpper ner en tott ur fällen: +1 Trevnad i tre läger."
          en: "She stops, and drops you a tuft of the fur: +1 Trevnad for three camps."
        failure:
          sv: Talaren tar 1T3 Skada i fötterna, och alla tar 2 Utmattning av att gräva sig fram.
          en: The speaker takes 1d3 Skada to the feet, and everyone takes 2 Utmattning from digging a way through.
      - text: {sv: Låt er snöas in (en dag extra), en: Let yourselves be snowed in (one more day)}
        days: 1
        success:
          sv: Gropen har Trevnad 2, om någon håller lufthålet öppet.
          en: The hole has Trevnad 2, so long as someone keeps the air hole open.

  rope-in-the-white:
    name: {sv: Repet i yran, en: The rope in the blizzard}
    kind: storm
    seasons: [winter]
    text:
      sv: Snöstormen är över er mellan två steg, och ni går rakt in i ett spänt rep. Båda ändarna försvinner i det vita. Det rycker i repet från vänster, och strax därpå från höger.
      en: The blizzard is on you between one step and the next, and you walk straight into a taut rope. Both ends vanish in the white. There is a tug on it from the left, and then one from the right.
    secret:
      sv: Repet går från en stuga till dess fähus. I stugan rycker en gumma efter sin man. Åt andra hållet rycker mannen, som frös ihjäl i förrgår och vill ha sällskap.
      en: The rope runs from a cottage to its byre. In the cottage an old woman is tugging for her husband. At the other end tugs the husband, who froze to death two days ago and wants company.
    options:
      - text: {sv: Känn efter vilken hand som är varm, en: Feel which hand is the warm one}
        check: {who: one, roll: fornimma, against: 6}
        success:
          sv: Ni når stugan och får värma er tills det värsta är över. Någon måste berätta för henne.
          en: You reach the cottage and warm yourselves until the worst is over. Someone has to tell her.
        failure:
          sv: "Han famnar den främsta: 1T3 Skada. Alla tar 2 Utmattning på vägen tillbaka."
          en: "He embraces the one in front: 1d3 Skada. Everyone takes 2 Utmattning on the way back."
      - text: {sv: Släpp repet och gräv ner er (en dag extra), en: Let go and dig in (one more day)}
        days: 1
        success:
          sv: Trevnad 2. Efteråt ser ni stugan, trettio steg bort.
          en: Trevnad 2. Afterwards you see the cottage, thirty paces off.

  eagle-at-the-worlds-end:
    name: {sv: Örnen vid världens ände, en: The eagle at the world's end}
    kind: storm
    seasons: [winter]
    text:
      sv: Det dånar i norr, och ett vindslag sopar marken ren från snö och kastar omkull er. Iskorn hugger genom vadmalen. En grå fjäder, lång som en båt, kommer kanande och fastnar intill er.
      en: There is a boom in the north, and a blow of wind sweeps the ground bare of snow and knocks you flat. Grains of ice cut through your wool. A grey feather as long as a boat comes skidding along and lodges beside you.
    secret:
      sv: Jätten i örnhamn, som gör all världens vind, sträcker på vingarna. Ingen vind biter på hans egen fjäder.
      en: The giant in eagle shape who makes all the world's wind is stretching his wings. No wind bites on his own feather.
    options:
      - text: {sv: Rigga fjädern som skärm och gå bakom den, en: Rig the feather as a screen and walk behind it}
        check: {who: one, roll: tillverka, against: 3}
        success:
          sv: Ni går i lä genom hela stormen. Spolen är värd [[1T6+3]] silver för en skeppare.
          en: You walk in shelter through the whole storm. The quill is worth [[1d6+3]] silver to a skipper.
        failure:
          sv: "Surrningen brister, och fjädern flyger hem genom ledet: 1 Skadetärning var."
          en: "The lashing parts, and the feather flies home through your line: 1 damage die each."
      - text: {sv: Kryp in under den (en dag extra), en: Crawl in under it (one more day)}
        days: 1
        success:
          sv: Dunet ger Trevnad 3, men luktar as.
          en: The down gives Trevnad 3, but smells of carrion.

  ice-bark:
    name: {sv: Isbarken, en: The ice bark}
    kind: storm
    seasons: [winter]
    text:
      sv: En våt, bitande il drar in, och allt den rör vid får en hinna av is. Hinnan växer medan ni ser på. Mantlarna stelnar till klockor, och vid stigen sitter en hare inne i klart glas och rör på ögonen.
      en: A wet, biting squall sweeps in, and all it touches gets a skin of ice. The skin thickens as you watch. Your cloaks stiffen into bells, and by the path a hare sits inside clear glass, moving its eyes.
    secret:
      sv: Den som står stilla i hundra andetag fryser fast. Ilen är en halv mil bred, och isen fäster inte på fett.
      en: Anyone who stands still for a hundred breaths freezes fast. The squall is three miles wide, and the ice takes no hold on fat.
    options:
      - text: {sv: Håll farten och slå isen av varandra, en: Keep moving and beat the ice off each other}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: Du kommer ut med 1 Utmattning., en: You come out with 1 Utmattning.}
        failure:
          sv: "Du faller och får huggas loss: 1 Skadetärning, och 1 Slitage på ett föremål."
          en: "You fall and have to be hacked free: 1 damage die, and 1 Slitage on an item."
      - text: {sv: Smörj in er med allt fett ni har, en: Grease yourselves with all the fat you have}
        success:
          sv: Det går åt 1 ranson var. Isen glider av, och ni hinner knacka fram haren.
          en: It takes 1 ration each. The ice slides off, and you have time to chip the hare out.

  breath-of-the-great-winter:
    name: {sv: Fimbulvinterns förelöpare, en: The great winter's herald}
    kind: storm
    seasons: [winter]
    text:
      sv: Kölden kommer som en vägg, med ett tjut. Stenar spricker, och en flock sparvar faller ur luften och landar med ett klirr. Genom isröken ser ni en grå man på skidor stanna och mäta snödjupet med sin stav.
      en: The cold comes like a wall, howling. Stones split, and a flock of sparrows drops from the air and lands with a clink. Through the frost smoke you see a grey man on skis stop and measure the snow with his staff.
    secret:
      sv: Han far före den sista vintern för att se om världen är mogen, och frågar om bröder har börjat dräpa varandra än. Kölden följer honom.
      en: He goes ahead of the last winter to see whether the world is ripe, and asks if brothers have begun killing each other yet. The cold goes where he goes.
    options:
      - text: {sv: Övertyga honom om att folk ännu är goda, en: Convince him that people are still good}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: Han suckar och vänder norrut. Alla börjar nästa strid med 2 Kampglöd.
          en: He sighs and turns north. Everyone starts the next fight with 2 Kampglöd.
        failure:
          sv: "Han lyssnar länge och väl: 1 Skada och 3 Utmattning var."
          en: "He hears you out at length: 1 Skada and 3 Utmattning each."
      - text: {sv: Kryp ihop under alla filtar (en dag extra), en: Huddle under all your blankets (one more day)}
        days: 1
        success:
          sv: Trevnad 1. Han ser er dela på värmen, skakar på huvudet och far.
          en: Trevnad 1. He sees you sharing your warmth, shakes his head and leaves.

  hidden-water:
    name: {sv: Vaken, en: The hole in the ice}
    kind: accident
    seasons: [winter]
    text:
      sv: Det ni tog för slät mark sjunger till under fötterna, och den tyngsta av er är borta. Kvar finns ett svart hål. Så hör ni knackningar under isen, tre steg därifrån.
      en: What you took for level ground sings out underfoot, and the heaviest of you is gone. A black hole is left. Then you hear knocking under the ice, three paces away.
    secret:
      sv: Offret tar 2 Skada. Vattnets rå har haft tak över sig sedan i höstas och är sjukt av leda. Det släpper sin gäst för något blankt att se på.
      en: The victim takes 2 Skada. The warden of the water has been roofed in since autumn and is sick with boredom. It will give up its guest for something bright to look at.
    options:
      - text: {sv: Dyk med ett rep om livet, en: Dive with a rope round your waist}
        check: {who: one, roll: rorlighet, against: 6}
        success: {sv: Båda kommer upp med 1 Utmattning., en: Both come up with 1 Utmattning.}
        failure:
          sv: "Det lyckas på andra försöket: 1T6 Utmattning var för er två."
          en: "It works at the second try: 1d6 Utmattning each for the two of you."
      - text: {sv: Släpp 4 silver i vaken, en: Drop 4 silver down the hole}
        success:
          sv: Kamraten lyfts upp på iskanten, torr inpå kroppen.
          en: Your companion is lifted on to the edge of the ice, dry to the skin.

  frost-handprint:
    name: {sv: Frostens hand, en: The frost's hand}
    kind: accident
    seasons: [winter]
    text:
      sv: Den sista i ledet har slutat klaga på kylan och tackar för handen som någon höll så vänligt. Ingen av er har hållit den. När vanten kommer av är fingrarna vita som talg, med märken efter ett mycket litet grepp.
      en: The last in line has stopped complaining of the cold, and thanks whoever was so kindly holding hands. None of you was. When the mitten comes off the fingers are as white as tallow, and marked by a very small grip.
    secret:
      sv: Offret tar 2 Skada. Ett barn som frös ihjäl här följer vandrare en bit och lånar värme. Det vet inte att det gör illa.
      en: The victim takes 2 Skada. A child who froze to death here goes a little way with travellers and borrows their warmth. It does not know that it does harm.
    options:
      - text: {sv: Tina handen långsamt mot bar hud, en: Thaw the hand slowly against bare skin}
        check: {who: one, roll: stoppa-blodforlust, against: 3}
        success: {sv: "Färgen kommer tillbaka, och smärtan med den.", en: "The colour comes back, and the pain with it."}
        failure:
          sv: "En fingertopp svartnar: 1T3 Skada till."
          en: "A fingertip turns black: 1d3 more Skada."
      - text: {sv: Lämna vantarna åt den som frös, en: Leave the mittens for the one who was cold}
        success:
          sv: Vantarna går sin väg, och handen tinar. Ägaren har −1 Trevnad tills nya är köpta för 1 silver.
          en: The mittens walk away, and the hand thaws. Their owner has −1 Trevnad until new ones are bought for 1 silver.

  down-the-smoke-hole:
    name: {sv: Genom rökhålet, en: Down the smoke hole}
    kind: accident
    seasons: [winter]
    text:
      sv: Ni går över en lång, jämn driva när en av er försvinner rakt ner. Ur hålet stiger sot, ett brak av lerkärl och en gammal röst som frågar om det är vår nu.
      en: You are crossing a long, smooth drift when one of you drops straight out of sight. Up through the hole come soot, a crash of crockery and an old voice asking if it is spring now.
    secret:
      sv: Fallet ger 2 Skadetärningar. Drivan är en stuga, där gamla Tora har suttit insnöad i tre veckor. Takåsen sprack av stöten.
      en: The fall does 2 damage dice. The drift is a cottage, where old Tora has been snowed in for three weeks. The blow has cracked the ridgepole.
    options:
      - text: {sv: Stötta åsen och hissa upp båda, en: Prop the ridgepole and hoist both out}
        check: {who: one, roll: reparera, against: 6}
        success:
          sv: Taket håller. Tora tackar med 3 ransoner, det sista hon har.
          en: The roof holds. Tora thanks you with 3 rations, the last she has.
        failure:
          sv: "Halva taket kommer ner: 1 Skadetärning för er två, som skyddar henne med ryggen."
          en: "Half the roof comes down: 1 damage die for the two of you, who shield her with your backs."
      - text: {sv: Gräv fram dörren, en: Dig out the door}
        success:
          sv: Alla däruppe tar 2 Utmattning. Tora tittar ut, ser snön och stänger igen.
          en: Everyone up top takes 2 Utmattning. Tora looks out, sees the snow and shuts the door again.

  driverless-sledge:
    name: {sv: Släden utan körkarl, en: The driverless sledge}
    kind: accident
    seasons: [winter]
    text:
      sv: Ni hör inga bjällror, för de är fulla av is. En skenande häst är plötsligt mitt ibland er, och släden slår undan benen på den som går främst. Tömmen har snott sig om vristen, och kamraten släpas med.
      en: You hear no bells, for they are choked with ice. A bolting horse is suddenly among you, and the sledge takes the legs from under whoever is in front. The rein has wound round an ankle, and your companion is dragged along.
    secret:
      sv: Offret tar 2 Skada. Hästen flyr från en varg som den har dragit på i två mil. Vargen är skjuten och ligger på släden.
      en: The victim takes 2 Skada. The horse is fleeing a wolf that it has been pulling for twelve miles. The wolf has been shot, and is lying on the sledge.
    options:
      - text: {sv: Gena och kasta dig i betslet, en: Cut across and throw yourself at the bridle}
        check: {who: one, roll: rorlighet, against: 6}
        success:
          sv: Hästen stannar. Jägaren kommer flåsande och ger er [[1T6+2]] silver.
          en: The horse stops. The hunter comes panting up and gives you [[1d6+2]] silver.
        failure:
          sv: Tömmen går av till slut, men ni två tar 1 Skadetärning var.
          en: The rein snaps in the end, but the two of you take 1 damage die each.
      - text: {sv: Ropa åt kamraten att sparka av sig skon, en: Shout to your companion to kick off the shoe}
        success:
          sv: Kamraten är fri, men tar 1 Utmattning om dagen tills någon har sytt en ny av en fäll.
          en: Your companion is free, but takes 1 Utmattning a day until someone sews a new one from a pelt.

  spear-in-the-drift:
    name: {sv: Spjutet i drivan, en: The spear in the drift}
    kind: accident
    seasons: [winter]
    text:
      sv: En av er trampar igenom snön och skriker till. En spjutspets har gått genom vaden, underifrån. När ni gräver hittar ni skaftet, och sedan två frusna händer som håller i det.
      en: One of you breaks through the snow and cries out. A spearhead has gone through the calf, from below. When you dig you find the shaft, and then two frozen hands gripping it.
    secret:
      sv: Offret tar 2 Skada. Vaktmannen fick order att inte släppa fram någon och har inte blivit avlöst. Han släpper varken spjut eller fånge.
      en: The victim takes 2 Skada. The sentry was ordered to let nobody by and has not been relieved. He will give up neither spear nor prisoner.
    options:
      - text: {sv: Lyft benet av spetsen, en: Lift the leg off the point}
        check: {who: one, roll: stoppa-blodforlust, against: 6}
        success: {sv: "Såret är rent, och kölden stillar blodet.", en: "The wound is clean, and the cold stops the blood."}
        failure: {sv: "Hullingen river: 1T3 Skada till.", en: "The barb tears: 1d3 more Skada."}
      - text: {sv: Lös av honom och stå hans vakt ut, en: Relieve him and stand out his watch}
        success:
          sv: Händerna öppnas, och spetsen glider ut. Avlösaren står i tre timmar och tar 3 Utmattning.
          en: The hands open, and the point slides out. His relief stands for three hours and takes 3 Utmattning.

  yule-goat:
    name: {sv: Halmbocken, en: The straw goat}
    kind: mishap
    seasons: [winter]
    text:
      sv: När ni har rastat står en bock av halm med huvudet i er matsäck. Den var stor som en katt när ni först såg den, och nu når den er till höften. Ett rött band stramar om magen.
      en: After your halt, a goat made of straw is standing with its head in your food bag. It was the size of a cat when you first saw it, and now it is up to your hips. A red ribbon strains round its belly.
    secret:
      sv: Den bands av sista kärven och kastades ut när gästabudet var slut. Den har ätit [[1T4+2]] ransoner, och bara bandet håller ihop den.
      en: It was bound from the last sheaf and thrown out when the feast was over. It has eaten [[1d4+2]] rations, and only the ribbon holds it together.
    options:
      - text: {sv: Smyg intill och lös bandet, en: Creep up and undo the ribbon}
        check: {who: one, roll: dyrka-och-desarmera, against: 3}
        success:
          sv: Maten rasar ut, och halmen ger +1 Trevnad i nästa läger.
          en: The food tumbles out, and the straw gives +1 Trevnad at the next camp.
        failure:
          sv: "Den stångar dig och springer med maten: 1 Skadetärning."
          en: "It butts you and runs off with the food: 1 damage die."
      - text: {sv: Sätt eld på den, en: Set it alight}
        success:
          sv: Ni räddar hälften av maten, rostad. Bocken är tillbaka nästa vinter.
          en: You save half the food, toasted. The goat will be back next winter.

  sinking-fire:
    name: {sv: Elden som sjönk, en: The fire that sank}
    kind: mishap
    seasons: [winter]
    text:
      sv: Ni gör upp eld på snön och vänder ryggen till. När ni ser efter har elden smält sig ner i ett schakt, två manslängder djupt, och tagit kitteln och maten med sig. Därnere hör ni någon blåsa på soppan.
      en: You light a fire on the snow and turn your backs. When you look again it has melted a shaft twice a man's height, and taken the pot and the food with it. Down there you hear someone blowing on the soup.
    secret:
      sv: Ni rastar på en igenblåst grop, där en vätte övervintrar. Han tar kitteln och 3 ransoner för en gåva från ovan.
      en: You have halted on a drifted-over pit where a wight is wintering. He takes the pot and 3 rations for a gift from above.
    options:
      - text: {sv: Fira ner någon med huvudet före, en: Lower someone head first}
        check: {who: one, roll: rorlighet, against: 3}
        success: {sv: Du får upp kitteln med maten i., en: You bring up the pot with the food in it.}
        failure:
          sv: "Du får upp den tom, efter att ha doppats i glöden: 1T3 Skada."
          en: "You bring it up empty, after being dipped in the embers: 1d3 Skada."
      - text: {sv: Önska smaklig måltid och vänta, en: Wish him a good meal and wait}
        success:
          sv: De 3 ransonerna är borta, men kitteln kastas upp diskad.
          en: The 3 rations are gone, but the pot is thrown back up, washed.

  brittle-iron:
    name: {sv: Kallskört, en: Cold-short}
    kind: mishap
    seasons: [winter]
    text:
      sv: Ni korsar ett skidspår, brett som en landsväg, och ett bältesspänne går av med en klang. Sedan brister en nit. Rimfrost slår ut på allt ni bär av järn, och klingorna knäpper i slidorna.
      en: You cross a ski track as wide as a highway, and a belt buckle snaps with a clang. Then a rivet goes. Rime breaks out on all the iron you carry, and your blades tick in their sheaths.
    secret:
      sv: En hrimturse har åkt förbi, och kölden står kvar i spåret. Järnet är skört som is tills det har värmts, sakta.
      en: A rime giant has skied by, and the cold still stands in his track. The iron is as brittle as ice until it has been warmed, slowly.
    options:
      - text: {sv: Värm järnet över en låga, en: Warm the iron over a flame}
        check: {who: each, roll: reparera, against: 3}
        success: {sv: Det knäpper en sista gång och håller., en: It ticks one last time and holds.}
        failure:
          sv: Det går för fort. Ditt bästa järnföremål får 1 Slitage.
          en: You rush it. Your best iron item takes 1 Slitage.
      - text: {sv: Bär det innanför skjortan, en: Carry it inside your shirts}
        success: {sv: "Järnet klarar sig, men alla tar 2 Utmattning.", en: "The iron is saved, but everyone takes 2 Utmattning."}

  twenty-humps:
    name: {sv: Tjugo drivor, en: Twenty drifts}
    kind: mishap
    seasons: [winter]
    text:
      sv: Ni ställer ifrån er matsäcken en kort stund, och när ni vänder er om ligger den under snö. Det gör också nitton andra saker av precis samma form. Små fotspår löper mellan högarna, och någon håller andan av förtjusning.
      en: You put the food bag down for a moment, and when you turn round it is under snow. So are nineteen other things of exactly the same shape. Small footprints run between the heaps, and someone is holding their breath with delight.
    secret:
      sv: Vittras barn har långtråkigt. Säcken rymmer [[1T4+2]] ransoner. Ni får tre gissningar, sedan är den deras.
      en: The hidden folk's children are bored. The bag holds [[1d4+2]] rations. You get three guesses, and then it is theirs.
    options:
      - text: {sv: Se var spåren går djupast, en: See where the prints go deepest}
        check: {who: one, roll: folja-spar, against: 6}
        success:
          sv: Rätt hög. Ovanpå säcken ligger priset, 2 silver.
          en: The right heap. On top of the bag lies the prize, 2 silver.
        failure:
          sv: Ni hittar två stenar och en frusen komocka. Maten är borta.
          en: You find two stones and a frozen cowpat. The food is gone.
      - text: {sv: Fuska och sparka sönder alla högarna, en: Cheat and kick all the heaps apart}
        success:
          sv: "Ni får säcken, och snö innanför kragen hela natten: −2 Trevnad i nästa läger."
          en: "You get the bag, and snow down your necks all night: −2 Trevnad at the next camp."

  eaten-waymarks:
    name: {sv: Ruskorna, en: The way markers}
    kind: lost
    seasons: [winter]
    text:
      sv: Vintervägen är utmärkt med ruskor i snön, och ni har följt dem länge. Nu står ni vid den sista. Bakom er ser ni en mager gubbe rycka upp den näst sista och lägga den på en kälke, där alla de andra ligger.
      en: The winter road is marked with branches stuck in the snow, and you have followed them a long way. Now you stand at the last. Behind you a thin old man is pulling up the last but one and laying it on a sled, with all the others.
    secret:
      sv: Ulvar har slut på ved. Han har flyttat ruskorna så att de leder hem till honom, för han har också slut på sällskap.
      en: Ulvar is out of firewood. He moved the markers so that they lead to his door, for he is out of company too.
    options:
      - text: {sv: Leta efter hålen där ruskorna stod, en: Look for the holes where the markers stood}
        check: {who: one, roll: folja-spar, against: 6}
        days: 1
        success: {sv: Barren i snön visar den rätta vägen., en: Needles in the snow show the true road.}
        failure: {sv: Ni hittar vägen först efter en dag., en: It takes you a day to find the road.}
      - text: {sv: Dra hem kälken åt honom och dela ett mål, en: Pull the sled home for him and share a meal}
        success:
          sv: Det kostar 2 ransoner och 1 Utmattning var. Sedan visar han en genväg.
          en: It costs 2 rations, and 1 Utmattning each. Then he shows you a short cut.

  backward-skis:
    name: {sv: De bakvända skidorna, en: The backward skis}
    kind: lost
    seasons: [winter]
    text:
      sv: Ni har följt ett färskt skidspår i tron att det leder till folk. Det slutar vid en kall eldstad långt från all väg, och därifrån går inga spår alls. Stavtagen lutar åt fel håll.
      en: You have followed a fresh ski track, trusting it to lead to people. It ends at a cold fireplace far from any road, and no tracks go on from there. The pole marks lean the wrong way.
    secret:
      sv: En fredlös kvinna åker på skidor med spets i båda ändar och sopar igen vägskälen efter sig. Hon har vänt och ligger bakom en driva, inom hörhåll.
      en: An outlawed woman travels on skis with a tip at each end, and sweeps over every fork behind her. She has doubled back and lies behind a drift, within earshot.
    options:
      - text: {sv: Läs spåret baklänges, en: Read the track backwards}
        check: {who: one, roll: folja-spar, against: 6}
        days: 1
        success: {sv: Ni hittar stället där vägen sopades igen., en: You find the place where the road was swept over.}
        failure: {sv: Hennes öglor kostar er en dag., en: Her loops cost you a day.}
      - text: {sv: Svär högt att inte röja någon och lägg fram mat, en: Swear aloud to betray nobody and set out food}
        success:
          sv: En röst säger vägen, mot 3 ransoner. Den som bryter eden får en Komplikationspoäng.
          en: A voice tells you the way, for 3 rations. Breaking the oath earns a Komplikation point.

  white-on-white:
    name: {sv: Vitt i vitt, en: White on white}
    kind: lost
    seasons: [winter]
    text:
      sv: Marken blir slätare för varje steg, tills där varken finns sten, buske eller himlarand. Snön tar inte längre några spår. När en av er böjer sig ner och känner på den är den vävd.
      en: The ground grows smoother with every step, until there is no stone, no bush and no skyline. The snow no longer takes a footprint. When one of you bends down to feel it, it is woven.
    secret:
      sv: Ni har gått upp på lärftet som vittra lägger ut till blekning. Varpen löper mot vägen, och väverskan tål inga fläckar.
      en: You have walked on to the linen that the hidden folk lay out to bleach. The warp runs towards the road, and the weaver cannot abide a stain.
    options:
      - text: {sv: Skilj varp från inslag och följ tråden, en: Tell warp from weft and follow the thread}
        check: {who: one, roll: information, against: 3}
        days: 1
        success: {sv: Ni kliver över fållen och ner på vägen., en: You step over the hem and down on to the road.}
        failure: {sv: Ni följer inslaget fram och tillbaka i en dag., en: You follow the weft to and fro for a day.}
      - text: {sv: Droppa blod på det vita, en: Drip blood on the white}
        success:
          sv: Givaren tar 1 Skada. Någon skriker och rycker undan väven, och alla tar 2 Utmattning när ni tumlar ut på vägen.
          en: The giver takes 1 Skada. Someone shrieks and whips the cloth away, and everyone takes 2 Utmattning as you tumble on to the road.

  light-in-the-window:
    name: {sv: Stugan som väntar, en: The cottage that waits}
    kind: lost
    seasons: [winter]
    text:
      sv: Ni har lämnat vägen för lukten av rök och nybakat bröd. Nu ser ni stugan, med dörren på glänt, men den kommer inte närmare. Ni fryser inte längre, och någon har redan börjat knäppa upp manteln.
      en: You have left the road for the smell of smoke and new bread. Now you can see the cottage, its door ajar, but it comes no nearer. You are not cold any more, and someone has already begun to undo a cloak.
    secret:
      sv: Var och en ser sitt barndomshem. Det är kölden som bygger stugan, och den som kommer fram hittas till våren. Vägen ligger åt det håll som känns kallast.
      en: Each of you sees a childhood home. It is the cold that builds the cottage, and whoever reaches it is found in the spring. The road lies whichever way feels coldest.
    options:
      - text: {sv: Vänd ryggen åt värmen, en: Turn your backs on the warmth}
        check: {who: one, roll: fornimma, against: 6}
        days: 1
        success: {sv: Ni huttrar hela vägen tillbaka., en: You shiver all the way back.}
        failure:
          sv: Stugan står framför er vart ni än vänder. Ni blir av med den först efter en dag.
          en: The cottage is ahead of you whichever way you turn. It takes a day to be rid of it.
      - text: {sv: Gnid varandra med snö tills det gör ont, en: Rub each other with snow until it hurts}
        success:
          sv: Alla tar 1 Skada. Stugan är en sten, och ni ser era spår igen.
          en: Everyone takes 1 Skada. The cottage is a rock, and you can see your tracks again.

  ice-road:
    name: {sv: Isvägen, en: The ice road}
    kind: unsafe_road
    seasons: [winter]
    text:
      sv: Vintervägen går ut över ett fruset vatten. Ett slädspår leder rakt ut till mitten och inte längre. Isen råmar, och vid stranden har någon ställt ett par tomma skor med tårna utåt.
      en: The winter road leads out over frozen water. A sledge track runs straight to the middle and no further. The ice is lowing, and on the bank someone has set a pair of empty shoes, toes outward.
    secret:
      sv: Vattnet tar tre varje vinter och har fått två. Is som råmar bär, men den som tiger är tunn.
      en: The water takes three every winter and has had two. Ice that lows will bear, but where it is silent it is thin.
    options:
      - text: {sv: Lyssna er över, en: Cross by ear}
        check: {who: one, roll: vaksamhet, against: 9}
        success:
          sv: Ni går runt det tysta. Vid vaken ligger körkarlens börs med [[1T6+2]] silver.
          en: You go round the silence. By the hole lies the driver's purse, with [[1d6+2]] silver.
        failure:
          sv: "Du går igenom och dras upp i håret: 1T6 Utmattning och 2 förstörda ransoner."
          en: "You go through and are pulled out by the hair: 1d6 Utmattning and 2 rations spoilt."
      - text: {sv: Följ stranden runt (en dag extra), en: Follow the shore round (one more day)}
        days: 1
        success: {sv: Något följer er under isen hela vägen., en: Something keeps pace with you under the ice all the way.}

  frozen-host:
    name: {sv: Hären som frös, en: The host that froze}
    kind: unsafe_road
    seasons: [winter]
    text:
      sv: Vägen är full av folk. Trehundra krigare står i marschordning, vita av rim, med ena foten lyft och yxorna på axeln. De står så tätt att ni måste gå i sidled, och det droppar från den närmaste när ni andas på honom.
      en: The road is full of people. Three hundred warriors stand in marching order, white with rime, one foot raised and axes on their shoulders. They stand so close that you must go sideways, and the nearest drips when you breathe on him.
    secret:
      sv: De frös på väg hem från ett härtåg och står här varje vinter. Den som tinar hinner med ett enda hugg. På båda sidor är snön manshög.
      en: They froze on the way home from a war, and stand here every winter. One who thaws has time for a single blow. On either side the snow is as deep as a man.
    options:
      - text: {sv: Håll andan och sno er mellan leden, en: Hold your breath and slip between the ranks}
        check: {who: each, roll: rorlighet, against: 3}
        success: {sv: Du kommer igenom utan att snudda vid någon., en: You get through without brushing anyone.}
        failure: {sv: "En arm tinar: 2 Skadetärningar.", en: "An arm thaws: 2 damage dice."}
      - text: {sv: Pulsa runt dem, en: Wade round them}
        success:
          sv: Alla tar 3 Utmattning. Den främsta i hären har ett par barnskor i bältet.
          en: Everyone takes 3 Utmattning. The foremost of the host has a pair of child's shoes at his belt.

  hanging-drift:
    name: {sv: Hängdrivan, en: The hanging drift}
    kind: unsafe_road
    seasons: [winter]
    text:
      sv: Stigen går ner i en hålväg, och över den hänger en driva stor som ett långhus. Det rinner snö ur sprickorna. Mitt under den sitter en gårdfarihandlare på sin kälke och håller sig för näsan, med tårarna rinnande.
      en: The path drops into a cutting, and over it hangs a drift the size of a longhouse. Snow trickles from the cracks. Right beneath it a pedlar sits on his sled holding his nose, with tears running down his face.
    secret:
      sv: Kälken har kört fast, och Botolf har behövt nysa i en kvart. Han står ut i hundra andetag till.
      en: The sled is stuck, and Botolf has needed to sneeze for a quarter of an hour. He can last a hundred breaths more.
    options:
      - text: {sv: Smyg igenom och ta honom med er, en: Creep through and take him with you}
        check: {who: each, roll: rorlighet, against: 3}
        success:
          sv: Du är ute när han nyser. Han ger följet [[2T6]] silver.
          en: You are clear when he sneezes. He gives the party [[2d6]] silver.
        failure: {sv: "Du får grävas fram: 2 Skadetärningar.", en: "You have to be dug out: 2 damage dice."}
      - text: {sv: Vänta ut raset och gräv (en dag extra), en: Wait for the fall and dig (one more day)}
        days: 1
        success:
          sv: Botolf ligger oskadd under kälken och är förkyld.
          en: Botolf is lying unhurt under the sled, and has a cold.

  only-shelter:
    name: {sv: Sälehuset, en: The refuge hut}
    kind: rendezvous
    seasons: [winter]
    meets: [people, giant]
    mood: false
    text:
      sv: Det ryker från ett härbärge för vinterfarare, det enda taket på en dagsled. Spåren utanför är blodiga. En röst säger att elden är upptagen, men att det går att tala om saken om ni har något att lägga i grytan.
      en: Smoke rises from a refuge for winter travellers, the only roof in a day's march. The tracks outside are bloody. A voice says that the fire is taken, but that it can be talked over if you have something for the pot.
    secret:
      sv: Blodet kommer från sönderfrusna fötter, och här har inte ätits på fyra dagar. Så länge snön ligger råder fred vid den elden, men hungern börjar väga tyngre än seden.
      en: The blood is from frost-split feet, and nothing has been eaten here for four days. While the snow lies there is peace at that fire, but hunger is starting to outweigh custom.
    options:
      - text: {sv: Lägg 4 ransoner i grytan, en: Put 4 rations in the pot}
        success:
          sv: Ni sover med Trevnad 4, med ett öga öppet.
          en: You sleep at Trevnad 4, with one eye open.
      - text: {sv: Åberopa vinterfreden, en: Invoke the winter peace}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: Ni bereds plats under tystnad. Ni sover med Trevnad 3.
          en: Room is made, in silence. You sleep at Trevnad 3.
        failure:
          sv: Nu kostar det 6 ransoner bara att få gå därifrån. Betala eller slåss.
          en: Now it costs 6 rations just to walk away. Pay or fight.

  in-your-footsteps:
    name: {sv: I era fotspår, en: In your footsteps}
    kind: rendezvous
    seasons: [winter]
    meets: [beast, monster]
    mood: false
    text:
      sv: Ni hör hur snön knarrar ett steg för mycket när ni stannar. Något går i spåret som ni har trampat upp, så utsvultet att ni kan räkna revbenen. Det stannar när ni stannar, men lite senare för varje gång.
      en: When you stop, you hear the snow creak one step too many. Something is walking in the trail you have broken, so starved that you can count the ribs. It stops when you stop, but a little later each time.
    secret:
      sv: Hungern har drivit det hit. Det orkar inte gå i lössnö och väntar på att någon ska sacka efter.
      en: Hunger has driven it here. It has no strength for deep snow, and is waiting for someone to fall behind.
    options:
      - text: {sv: Lägg ett falskt spår och hoppa åt sidan, en: Lay a false trail and leap aside}
        check: {who: one, roll: folja-spar, against: 6}
        success:
          sv: Det går förbi på tre stegs håll. Ni kan smyga undan, eller anfalla med Fördel i en Stridsrunda.
          en: It passes three paces off. You can slip away, or attack with Fördel for one round.
        failure:
          sv: Det väntar där ni landar. Den främsta tar 2 Skadetärningar, och ni får kasta 4 ransoner eller slåss.
          en: It is waiting where you land. The one in front takes 2 damage dice, and you must throw it 4 rations or fight.
      - text: {sv: Lämna 3 ransoner i spåret och öka takten, en: Leave 3 rations in the trail and speed up}
        success: {sv: "Alla tar 1 Utmattning, och knarrandet upphör.", en: "Everyone takes 1 Utmattning, and the creaking stops."}

  waiting-for-the-thaw:
    name: {sv: I väntan på tjällossning, en: Waiting for the thaw}
    kind: rendezvous
    seasons: [winter]
    meets: [undead]
    mood: false
    text:
      sv: Vid vägen står ett likskjul, där vinterns döda får ligga tills jorden går att gräva i. Dörren är uppbruten inifrån. Ni hör naglar skrapa mot frusen mark, och en röst frågar om ni har en spade.
      en: By the road stands a corpse shed, where the winter's dead lie until the ground can be dug. The door has been broken from inside. You hear nails scraping at frozen earth, and a voice asks whether you have a spade.
    secret:
      sv: Släkten lovade en grav till våren, men det är tre vårar sedan. Tålamodet är slut, och annars får de levandes varma bäddar duga.
      en: The family promised a grave by spring, but that was three springs ago. Patience has run out, and failing a grave, the warm beds of the living will do.
    options:
      - text: {sv: "Bränn skjulet för att tina marken, och gräv", en: "Burn the shed to thaw the ground, and dig"}
        success:
          sv: Alla tar 2 Utmattning. På gravkanten ligger dödgrävarlönen, [[1T6+2]] silver.
          en: Everyone takes 2 Utmattning. On the edge of the grave lies the digger's fee, [[1d6+2]] silver.
      - text: {sv: Sjung om hur nära våren är, en: Sing of how near the spring is}
        check: {who: one, roll: inflytande, against: 9}
        success: {sv: Skrapandet tystnar och dörren dras igen., en: The scraping stops and the door is pulled shut.}
        failure:
          sv: Det löftet har hörts förr. Sångaren tar 3 Utmattning av kölden, och ni får gräva eller slåss.
          en: That promise has been heard before. The singer takes 3 Utmattning from the cold, and you must dig or fight.

  frozen-words:
    name: {sv: De frusna orden, en: The frozen words}
    kind: wonder
    seasons: [winter]
    text:
      sv: Små isklumpar ligger i två rader på snön, som mellan två som har stått och talat. En av er tar upp en, och när den smälter i handen säger den ”förlåt” med en gammal mans röst. Två spår leder bort åt var sitt håll.
      en: Small lumps of ice lie on the snow in two rows, as if between two people talking. One of you picks one up, and as it melts in the hand it says ‘forgive me’ in an old man's voice. Two tracks lead off in opposite directions.
    secret:
      sv: Två bröder möttes för att förlikas på vinterns kallaste dag. Orden frös innan de kom fram, och båda tror att den andre teg. Den ene kommer hit igen varje dag.
      en: Two brothers met to make peace on the coldest day of the winter. The words froze before they arrived, and each thinks the other said nothing. One of them comes back here every day.
    options:
      - text: {sv: Lägg orden i rätt ordning, en: Put the words in the right order}
        check: {who: one, roll: information, against: 3}
        success:
          sv: Den ene brodern kommer och tinar dem mot kinden. Han ger er [[2T6]] silver och springer.
          en: One brother comes and thaws them against his cheek. He gives you [[2d6]] silver and runs.
        failure:
          sv: Det blir en skymf av dem, och brodern hör den. Du får en Komplikationspoäng.
          en: They come out as an insult, and the brother hears it. You get a Komplikation point.
      - text: {sv: Ta med det vackraste ordet, en: Take the finest word with you}
        success:
          sv: Den som tinar det i munnen före våren har Fördel på ett slag för Inflytande.
          en: Whoever thaws it in their mouth before spring has Fördel on one Influence check.

  apple-in-the-snow:
    name: {sv: Äpplet i snön, en: The apple in the snow}
    kind: wonder
    seasons: [winter]
    text:
      sv: Mitt i snön ligger en rund fläck sommar, tre steg tvärs över, med klöver och en yrvaken humla. I mitten ligger ett gyllene äpple. En falkfjäder och en svedd örnfjäder har fastnat i gräset.
      en: In the midst of the snow lies a round patch of summer, three paces across, with clover and a drowsy bumblebee. In the middle is a golden apple. A falcon's feather and a scorched eagle's feather are caught in the grass.
    secret:
      sv: Det är ett av gudarnas ungdomsäpplen, tappat under en flykt. Någon däruppe har börjat gråna och letar.
      en: It is one of the gods' apples of youth, dropped in a chase. Someone up there has begun to go grey, and is searching.
    options:
      - text: {sv: Ta en enda liten tugga, en: Take one small bite}
        check: {who: one, roll: fornimma, against: 6}
        success:
          sv: Du slutar i tid. All din Skada läker, och ditt äldsta ärr är borta.
          en: You stop in time. All your Skada heals, and your oldest scar is gone.
        failure:
          sv: Du är fem år gammal i en timme och tar 1T6 Utmattning av att växa upp igen.
          en: You are five years old for an hour, and take 1d6 Utmattning from growing up again.
      - text: {sv: Låt det ligga och vila i gräset, en: Let it lie and rest in the grass}
        success:
          sv: Alla blir av med all Utmattning. Sedan slår en falk ner, och det är vinter igen.
          en: Everyone sheds all Utmattning. Then a falcon stoops, and it is winter again.

  fallen-northern-light:
    name: {sv: Norrskenet som fastnade, en: The snagged northern light}
    kind: wonder
    seasons: [winter]
    text:
      sv: En våd av norrskenet har släpat i marken och frusit fast. Den står rakt upp ur snön, grön och sprakande, och rycker som ett segel. Inne i den ser ni folk som har stannat mitt i en dans och tittar ner på er.
      en: A length of the northern lights has trailed on the ground and frozen there. It stands straight up from the snow, green and crackling, and tugs like a sail. Inside it you see people who have stopped in mid-dance and are looking down at you.
    secret:
      sv: Dansarna är de som dog ogifta. Någon visslade på dem, och de kom för nära. Den som håller i fållen när den lossnar följer med en bit.
      en: The dancers are those who died unwed. Someone whistled at them, and they came too close. Whoever is holding the hem when it comes free goes some way with it.
    options:
      - text: {sv: Lirka loss fållen, en: Ease the hem free}
        check: {who: one, roll: dyrka-och-desarmera, against: 3}
        success:
          sv: Du får behålla en frans, som lyser som en fackla tills snön går bort.
          en: You may keep a fringe, which shines like a torch until the snow goes.
        failure:
          sv: "Du släpper för sent: 2 Skadetärningar."
          en: "You let go too late: 2 damage dice."
      - text: {sv: Stig in och dansa isen lös (en dag extra), en: Step in and dance the ice loose (one more day)}
        days: 1
        success:
          sv: Ni sätts ner där ni stod. Alla läker 2 Skada och har sett hela vägen uppifrån, vilket ger Fördel på nästa Följa spår.
          en: You are set down where you stood. Everyone heals 2 Skada and has seen the whole road from above, for Fördel on the next Tracking check.

  cow-in-the-rime:
    name: {sv: Kon som slickar, en: The licking cow}
    kind: wonder
    seasons: [winter]
    text:
      sv: En kullig ko, hög som en lada, står och slickar på ett rimfrostigt block. Ur isen sticker redan ett hårfäste och ett öra. Örat vänder sig efter er.
      en: A hornless cow as tall as a barn stands licking a block of rime. A hairline and one ear already stick out of the ice. The ear turns to follow you.
    secret:
      sv: Hon slickade fram den första guden och har nu börjat på någon till nästa värld. Det ni säger är det första han hör.
      en: She licked the first god out of the ice, and has now begun on someone for the next world. What you say is the first thing he hears.
    options:
      - text: {sv: Säg örat något som är värt att veta, en: Tell the ear something worth knowing}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: Det blir lag i nästa värld. Du får slå om ett slag under resan.
          en: It will be law in the next world. You may reroll one check on this journey.
        failure:
          sv: "Han börjar gråta därinne, och kon sparkar: 2 Skadetärningar."
          en: "He starts to cry in there, and the cow kicks: 2 damage dice."
      - text: {sv: Tig och mjölka henne, en: Keep quiet and milk her}
        success:
          sv: Mjölken fryser till 2 ransoner var.
          en: The milk freezes into 2 rations each.
