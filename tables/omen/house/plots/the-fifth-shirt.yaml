plots:
  the-fifth-shirt:
    name: {sv: Den femte skjortan, en: The Fifth Shirt}
    text:
      sv: "En vargflock går förbi fåren och tar husbönderna, en vid varje nymåne."
      en: "A wolf pack passes the sheep by and takes the householders, one at each new moon."
    goal: hunt
    levels: [1, 4]
    landscapes: [forest, hills, mountains]
    roles:
      patron:
        where: town
        trade: farmer
        about: {sv: storbonde, en: wealthy farmer}
        text:
          sv: "Den sista av de fem som svor. Har satt ett barn i sitt ställe och vill ha det långt från gården när månen är ny."
          en: "The last of the five who swore. Has put a child in {patron:his|her} own place, and wants it far from the farm at the new moon."
        manner:
          sv: "Frikostig med ölet. Sitter aldrig med ryggen mot dörren."
          en: "Free with the ale. Never sits with the door behind."
        want: {sv: att överleva nymånen, en: to outlive the new moon}
        tie:
          sv: "Har {child} i kosten och vet på skeden när vad det har kostat."
          en: "Feeds {child}, and knows to the spoonful what it has cost."
      leader:
        where: heart
        among: [fredlos, jagare, mannajagare]
        about: {sv: bygdens forna hundvaktare, en: once the district's dog-keeper}
        text:
          sv: "Gick ut för att dö, så att lilla Smulan skulle få äta. Smög hem först i år och räknade till sex rösen."
          en: "Walked out to die so that little Crumb might eat. Crept home only this year, and counted six cairns."
        manner:
          sv: "Letar länge efter orden. Visslar hellre."
          en: "Gropes for words. Would sooner whistle."
        want:
          sv: "att se den femte död och sedan lägga sig ner"
          en: "to see the fifth dead, and then lie down"
        found:
          sv: "{leader} säger ur halmen: ”Ni står inte på stickan. Gå hem.” Barnet känner {leader:han|hon} inte igen. Djuren darrar, men väntar på visslingen."
          en: "{leader} speaks from the straw: “You are not on the stick. Go home.” {leader:He|She} does not recognise the child. The animals quiver, but wait for the whistle."
      prize:
        where: heart
        name: {sv: skjortan, en: the shirt}
        about:
          sv: "stöldgods från {patron's} tvätt"
          en: "stolen from {patron's} washing"
        text:
          sv: "Bär {patron's} bomärke men luktar av {child}. Flocken går först på den som har plagget på sig."
          en: "Bears {patron's} mark but smells of {child}. The pack goes first for whoever wears it."
        found:
          sv: "På halmdockan sitter {prize}. Ärmarna är uppvikta fyra varv och styva av dregel."
          en: "On the straw figure hangs {prize}, stiff with slaver. The sleeves are rolled up four turns."
      child:
        where: party
        trade: child
        about:
          sv: "vallhjon, tio år"
          en: "herd child, aged ten"
        text:
          sv: "{leader's} {child:son|dotter} Smulan, utan att veta om det. Skickas med som vägvisare och rymmer efter hjältarna, var de än lämnar {child:honom|henne}."
          en: "{leader's} {child:son|daughter} Crumb, and does not know it. Sent along as a guide, and runs after the heroes wherever they leave {child:him|her}."
        manner:
          sv: "Nynnar av rädsla. Gömmer halva brödet till senare."
          en: "Hums when frightened. Hides half the bread for later."
        want:
          sv: "att göra rätt för sig"
          en: "to earn {child:his|her} keep"
        tie:
          sv: "Sover i {patron's} fårhus och tackar för det varje kväll."
          en: "Sleeps in {patron's} sheep shed, and says thank you for it every night."
    truth:
      sv: "Under nödåret för sju år sedan gick bygdens fattiga ut för att dö, mot att fem bönder svor att mätta deras barn. Barnen fick svälta. Bara {leader} överlevde därute, och hetsar nu en flock på edsbrytarna med hjälp av deras stulna skjortor. {patron} är sist och har genomskådat knepet. {patron:Han|Hon} lånade sin skjorta åt vallhjonet {child} och hängde sedan ut den. {child} är det enda av barnen som lever, och {leader} övar flocken på lukten av sitt eget barn."
      en: "In the famine seven years ago, the district's poor walked out to die, and five farmers swore to feed their children. The children were left to starve. Out there only {leader} survived, and now sets a pack on the oath-breakers, using their stolen shirts. {patron} is the last, and has seen through the trick. {patron:He|She} had the herd child {child} sleep in {patron:his|her} shirt, then hung it out. {child} alone of the children lives, and {leader} is training the pack on the scent of {leader:his|her} own child."
    course:
      - sv: "{patron} lejer hjältarna och skickar med {child}. Vid rösena hör de om eden."
        en: "{patron} hires the heroes and sends {child} along. At the cairns they hear of the oath."
      - sv: "På vägen går flocken efter barnet och kallas tillbaka med en vaggvisa."
        en: "On the road the pack goes for the child, and is called off with a lullaby."
      - sv: "Utanför {site} kan de lägga ut bete och gallra flocken ur bakhåll."
        en: "Outside {site} they can lay bait and thin the pack from ambush."
      - sv: "Därinne fäller de {leader}, eller visar vems barn de har med sig."
        en: "Inside they bring {leader} down, or show whose child is with them."
      - sv: "Hemma kräver {patron} sitt vallhjon tillbaka."
        en: "Back home, {patron} demands the herd child back."
    hook:
      sv: "På {inn} lägger någon en tuggad sko på ert bord. ”Jag heter {patron}. Det där är vad som är kvar av min granne. Fyra döda på fyra nymånar, och nästa kommer om {deadline}. Flocken håller till vid {site}. Döda det som leder den, så får ni {pay}. Mitt vallhjon visar vägen. Ni hittar ungen borta vid rösena.”"
      en: "At {inn}, someone lays a chewed shoe on your table. “My name is {patron}. That is what is left of my neighbour. Four dead in four new moons, and the next is in {deadline}. The pack keeps near {site}. Kill whatever leads it and you get {pay}. My herd child will show the way. You will find the brat over by the cairns.”"
    terms:
      sv: "Vad leder flocken? ”Något som kan lyfta en dörrklinka.” Varför de fyra? ”Otur.” Bete? De får en get. Lönen? ”När jag har sett huvudet.” Bygdens jägare vägrar gå och säger inte varför. Nämns både eden och skjortan erkänner {patron}, men bara utan vittnen: ”Jag har mättat ungen i sju år. Något ska jag ha för det.”"
      en: "What leads the pack? “Something that can lift a latch.” Why those four? “Bad luck.” Bait? They get a goat. The pay? “When I have seen the head.” The district's hunters will not go, or say why. Faced with both the oath and the shirt, {patron} owns up, but only without witnesses: “I have fed the brat for seven years. I am owed something.”"
    hurry:
      by: site
      spare: 1
      text:
        sv: "Om {deadline} är det nymåne. Då släpper {leader} flocken, utsvulten, och ingen vissling kallar den tillbaka."
        en: "In {deadline} the moon is new. Then {leader} looses the pack, starved, and no whistle will call it back."
      late:
        sv: "Flocken överfaller hjältarna samma natt, var de än är (striden i Betet). De är Överraskade, och {child} dör i tredje rundan om ingen bär {child:honom|henne}. Får {leader} därefter veta vem den döda var, går {leader:han|hon} mot {town} med allt som kan bita."
        en: "The pack falls on the heroes that night, wherever they are (the fight in The bait). They are Surprised, and {child} dies in the third round unless carried. If {leader} then learns who has died, {leader:he|she} makes for {town} with everything that can bite."
    town:
      sizes: [hamlet, village]
      sight:
        sv: "Fåren går ute utan vakt, men varje dörr är bommad. Vid vägen ligger sex små rösen, där en gumma rensar ogräs."
        en: "The sheep graze unguarded, but every door is barred. By the road lie six small cairns, where an old woman is weeding."
      trouble:
        sv: "Vargar har tagit fyra av bygdens fem största bönder, men inte ett enda lamm. Om nödåret talar ingen."
        en: "Wolves have taken four of the district's five greatest farmers, and not one lamb. Nobody speaks of the famine."
    rumours:
      - text:
          sv: "Gumman vid rösena sa vem som skulle dö härnäst. Hon har haft rätt tre gånger."
          en: "The old woman at the cairns said who would die next. She has been right three times."
        true: true
        note:
          sv: "Hon minns i vilken ordning de svor."
          en: "She remembers the order in which they swore."
      - text:
          sv: "Alla fyra blev av med en skjorta från tvätten innan de dog."
          en: "All four lost a shirt from the washing before they died."
        true: true
        note:
          sv: "{patron's} försvann nyss, och ändå sover {patron:han|hon} bättre nu."
          en: "{patron's} has just gone, yet {patron:he|she} sleeps better now."
      - text:
          sv: "Tänk att {patron} lånade vallhjonet sin finskjorta att sova i, nio nätter i rad."
          en: "Fancy {patron} letting the herd child sleep in {patron:his|her} best shirt, nine nights running."
        true: true
        note:
          sv: "{child} berättar det gärna och stolt."
          en: "{child} tells of it gladly, and with pride."
      - text:
          sv: "En av dem viftade på svansen åt mig. Jag tror att det var min gamla hynda."
          en: "One of them wagged its tail at me. I think it was my old bitch."
        true: true
        note:
          sv: "Bygdens hundar följde {leader} ut."
          en: "The district's dogs followed {leader} out."
      - text:
          sv: "Det är en hamnskiftare. Bara silver biter på den."
          en: "It is a shape-shifter. Only silver bites on it."
        true: false
        note:
          sv: "{leader} är en människa i vargskinn."
          en: "{leader} is a human being in a wolfskin."
      - text:
          sv: "De fattiga drog söderut under nödåret. Det går dem visst bra."
          en: "The poor went south in the famine. I hear they are doing well."
        true: false
        note:
          sv: "De ligger i {site}."
          en: "They lie in {site}."
    clues:
      town:
        name: {sv: Det tomma röset, en: The empty cairn}
        text:
          sv: "Gumman vid rösena skickar {child} efter vatten: ”De fattiga gick ut för att dö, och fem bönder svor att mätta de sex barnen. Fyra av de fem är uppätna nu. Jag lade sex rösen före tjälen, men ett är tomt. Smulan kom sig, hundvaktarens unge, och {patron} gav den nytt namn och en vallkäpp.”"
          en: "The old woman at the cairns sends {child} for water: “The poor walked out to die, and five farmers swore to feed the six children. Four of the five have been eaten now. I built six cairns before the frost, but one is empty. Crumb pulled through, the dog-keeper's little one, and {patron} gave it a new name and a herding stick.”"
        shows:
          sv: "De döda var edsbrytare, och {child} är hundvaktarens barn."
          en: "The dead were oath-breakers, and {child} is the dog-keeper's child."
      road:
        name: {sv: Visan, en: The tune}
        text:
          sv: "Långt borta visslar någon en halv vaggvisa, och flocken vänder. {child} nynnar andra halvan. ”Den har jag alltid kunnat. Ingen annan kan den.”"
          en: "Far off someone whistles half a lullaby, and the pack turns. {child} hums the other half. “I have always known that one. Nobody else does.”"
        shows:
          sv: "En människa leder flocken, och har en gång vaggat {child}."
          en: "A human leads the pack, and once rocked {child} to sleep."
      site:
        name: {sv: Stickan, en: The tally stick}
        text:
          sv: "Fyra sönderslitna skjortor ligger kring en runsticka med fem bomärken. Bara {patron's} är inte överkorsat. Under står ristat: ”De svor att mätta mitt barn. Jag räknade rösena.”"
          en: "Four torn shirts lie round a rune stick with five farm marks. Only {patron's} is not crossed out. Below is cut: “They swore to feed my child. I counted the cairns.”"
        shows:
          sv: "Flocken övas på lukt. Hämnaren tror sig jaga {patron} och sörjer ett barn."
          en: "The pack is trained by scent. The avenger means to hunt {patron}, and mourns a child."
    scenes:
      past-the-goat:
        at: road
        name: {sv: Rakt förbi er, en: Straight past you}
        text:
          sv: "Grå ryggar glider fram på båda sidor om stigen. De bryr sig varken om er eller om maten. Alla nosar pekar mot {child}."
          en: "Grey backs slide up on both sides of the path. They care nothing for you or your food. Every muzzle points at {child}."
        secret:
          sv: "Djuren är bara halvt inövade: de sliter i barnets kläder men biter bara den som slår först. Efter två rundor hörs visslingen. {leader} ser inget och är borta innan någon hinner dit."
          en: "The animals are only half trained: they tug at the child's clothes, but bite only whoever strikes first. After two rounds the whistle comes. {leader} sees nothing, and is gone before anyone gets there."
        fight: true
        options:
          - text:
              sv: "Slå ring om barnet och följ sedan spåret"
              en: "Close round the child, then follow the trail"
            check: {who: one, roll: folja-spar, against: 6}
            success:
              sv: "Bland tassarna går ett par näverskor. Ni lär er flockens växlar och har Fördel på bakhållet vid {site}."
              en: "A pair of birch-bark shoes walks among the paws. You learn the pack's runs, and have Fördel on the ambush at {site}."
            failure:
              sv: "Spåret går i en ögla som någon har lagt med flit. Ni mister en dag."
              en: "The trail runs in a loop that someone laid on purpose. You lose a day."
            days: 1
          - text: {sv: Kasta barnets kofta åt dem, en: Throw them the child's jacket}
            success:
              sv: "De sliter den i trasor och låter barnet vara. Nu vet ni vad som duger till bete."
              en: "They tear it to rags and leave the child alone. Now you know what will do for bait."
      the-ambush:
        at: gate
        name: {sv: Betet, en: The bait}
        text:
          sv: "Alla spår löper samman i en smal svacka framför {site}. Vinden drar inåt längs botten, men uppe bland stenarna på sidorna är det lä."
          en: "All the tracks run together in a narrow dip before {site}. The wind draws inward along the bottom, but up among the rocks on either side the air is still."
        secret:
          sv: "En get lockar ingen, men ett plagg från {child} drar ut djuren nedan. Står barnet där självt behövs inget slag, men ett djur når fram och anfaller. Fälls de eller stängs in är {leader} ensam i sista rummet."
          en: "A goat draws nothing, but a garment of {child's} draws out the animals below. If the child stands there in person no roll is needed, but one animal gets through and attacks. If they are felled or penned, {leader} is alone in the last room."
        fight: true
        options:
          - text:
              sv: "Läs växlarna, lägg ut betet och vänta"
              en: "Read the runs, lay the bait and wait"
            check: {who: one, roll: folja-spar, against: 9}
            success:
              sv: "Djuren är Omedvetna om er. Ni kan också välta ner sten och stänga dem inne, oskadda."
              en: "The animals are unaware of you. You can also roll down rocks and pen them in, unharmed."
            failure:
              sv: "De kommer bakifrån, och ni är Överraskade."
              en: "They come from behind, and you are Surprised."
          - text:
              sv: "Släpa betet bort och smyg in"
              en: "Drag the bait away and creep in"
            check: {who: each, roll: rorlighet, against: 3}
            success:
              sv: "Du kommer in medan djuren följer släpspåret."
              en: "You get in while the animals follow the drag."
            failure:
              sv: "Du tar 2 Skadetärningar av ett bett innan du är inne."
              en: "You take 2 damage dice from a bite before you are inside."
      the-fifth:
        at: return
        name: {sv: Den femte, en: The fifth}
        text:
          sv: "{patron} väntar vid rösena med halva bygden bakom sig och räknar er, två gånger. ”Nå? Är det över?”"
          en: "{patron} waits by the cairns with half the district behind, and counts you, twice. “Well? Is it over?”"
        secret:
          sv: "Lever {child} kräver {patron} sitt hjon tillbaka. Har {leader} fått fred står {leader:han|hon} inom synhåll med flocken och väntar på domen. Annars är gumman enda vittnet. Visas {prize} upp har åtalet Fördel."
          en: "If {child} lives, {patron} demands the child back. If {leader} has made peace, {leader:he|she} stands within sight with the pack, awaiting the verdict. Otherwise the old woman is the only witness. Showing {prize} gives the charge Fördel."
        options:
          - text:
              sv: "Lys edsbrottet och kräv ting"
              en: "Declare the broken oath and call for the ting"
            check: {who: one, roll: inflytande, against: 6}
            success:
              sv: "En efter en går grannarna över till er sida av vägen."
              en: "One by one the neighbours cross to your side of the road."
            failure:
              sv: "Alla åt av det som barnen skulle ha haft, och ingen dom faller. {child} kostar 12 silver att lösa."
              en: "Everyone ate what the children should have had, and no verdict falls. {child} costs 12 silver to redeem."
          - text: {sv: Säg att det var vargar, en: Say it was wolves}
            success:
              sv: "Ingen frågar mer. Gumman spottar när ni går förbi."
              en: "Nobody asks further. The old woman spits as you pass."
    site:
      among: [deserted-farm, silver-mine, hill-fort]
      past:
        sv: "Hit gick elva fattiga under nödåret och lade sig att dö. Hundarna höll {leader} varm och delade sitt byte. Sedan kom vargarna, och kullarna blandades."
        en: "Eleven paupers came here in the famine and lay down to die. The dogs kept {leader} warm and shared their kills. Then the wolves came, and the litters mingled."
      traces:
        bowls:
          sv: "Elva träskålar står i rad. Tio är vända upp och ner."
          en: "Eleven wooden bowls stand in a row. Ten are upside down."
        sleeper:
          sv: "Ett skelett ligger omstoppat med mossa. Inget djur har rört det."
          en: "A skeleton lies tucked up in moss. No animal has touched it."
        shoes:
          sv: "Sju par barnskor av näver, aldrig burna, vart och ett lite större än det förra."
          en: "Seven pairs of child's birch-bark shoes, never worn, each a little larger than the last."
      band:
        penniless: true
        name: {sv: gråbenen, en: the greylegs}
        text:
          sv: "Vargar och förvildade gårdshundar som lyder {leader's} vissling. Den som visslar visan (Inflytande, Motstånd 3) får ett rums djur att lägga sig. Annars går de först på {child}, om inte barnet har tvättats och bytt kläder."
          en: "Wolves and farm dogs gone wild, who obey {leader's} whistle. Whistling the tune (Influence, Motstånd 3) makes one room's animals lie down. Otherwise they go first for {child}, unless the child has been washed and put in other clothes."
        followers: [hund, varg, ulv]
        signs:
          collar:
            sv: "Ett hundhalsband, avskuret innan det blev för trångt."
            en: "A dog's collar, cut off before it grew too tight."
          splint:
            sv: "En använd spjäla, lagom för ett framben."
            en: "A used splint, the size for a foreleg."
          latch:
            sv: "En dörrklinka på en stock, blank av tassar."
            en: "A door latch fixed to a log, polished by paws."
          bed:
            sv: "En stor grop i halmen, full av ragg. Mitt i ligger en kam."
            en: "A great hollow in the straw, full of coarse hair. In the middle lies a comb."
        doings:
          worrying: {sv: Ruskar en linnetrasa., en: Worrying a linen rag.}
          waiting:
            sv: "Ligger framför ett köttstycke och väntar på lov."
            en: "Lying before a piece of meat, waiting for leave."
          scenting:
            sv: "Vädrar mot ingången och gnyr."
            en: "Scenting towards the entrance and whining."
          dreaming: {sv: Sover med ryckande tassar., en: Sleeping with twitching paws.}
      lair:
        name: {sv: Lyan, en: The den}
        things: [statue]
        text:
          sv: "Det stinker av våt päls. Mitt på golvet står en halmdocka i linneskjorta, med strupen utriven och lagad många gånger. Bakom den rör sig ett vargskinn som har händer."
          en: "It stinks of wet fur. In the middle of the floor stands a straw figure in a linen shirt, its throat torn out and mended many times. Behind it stirs a wolfskin that has hands."
        key_words: {sv: "halmdocka, vargskinn", en: "straw figure, wolfskin"}
        detail:
          sv: "Kastas {prize} i ett hörn rusar alla djur dit i en runda. Ett fångstnät hänger över ingången och fälls av {leader} när striden börjar: Rörlighet, Motstånd 6, eller en runda fast. Dör {leader} skingras flocken."
          en: "If {prize} is thrown into a corner, every animal rushes there for a round. A net hangs over the entrance, and {leader} drops it when a fight begins: Mobility, Motstånd 6, or be caught for a round. If {leader} dies, the pack scatters."
        cache: {sv: under halmdockans fot, en: under the foot of the straw figure}
      suits:
        rooms: [fallen-roof, byre, pensioners-room, root-cellar, searching-bench, bailing-stair, vitriol-pool,
          talking-props, two-claims, pick-forge, thrall-shelves, killing-lane, glass-breach, water-measure,
          hostage-room, wall-offering, dead-anthill, antler-heap, foxfire, lifting-stones, stone-maze,
          bear-grave, ground-mist, plank-over-pit, thunderstone, treasure-diggers, forerunner, ski-store,
          tar-spill, stretched-sail]
        traps: [rotten-planks, spring-bow, bone-rattle, adder-nest, rising-water, hanging-roof, marsh-breath]
        mysteries: [board-game, wound-post, frozen-words, unfinished-weave, own-stone, bucket]
        wonders: [painted-reindeer, snow-indoors, sleeping-swallows, small-aurora, herding-call]
    peace:
      sv: "I lyan är {child} stum av skräck, men sjunger visans slut om någon ber och håller i handen. Då behövs inget slag, ens mitt i en strid: {leader} sliter {prize} av dockan. Att bara berätta kräver Inflytande, Motstånd 9, eller 3 med namnet Smulan eller det tomma röset. Misslyckas det tror {leader:han|hon} att de hånar ett dött barn, och visslar till anfall. Väl övertygad låter {leader:han|hon} hämnden vila om de svär att åtala {patron}."
      en: "In the den {child} is mute with fear, but sings the end of the tune if someone asks and holds {child:his|her} hand. Then no roll is needed, even in mid-fight: {leader} tears {prize} off the figure. Merely telling takes Influence, Motstånd 9, or 3 with the name Crumb or the empty cairn. On a failure {leader:he|she} thinks they are mocking a dead child, and whistles the attack. Once convinced, {leader:he|she} lets the vengeance rest if they swear to prosecute {patron}."
    endings:
      wolves:
        name:
          sv: "{leader} fälls, och {patron} går fri"
          en: "{leader} falls, and {patron} goes free"
        text:
          sv: "{patron} betalar och håller gille. Är {child} kvar hos {patron:honom|henne} går {child:han|hon} tillbaka till fåren och nynnar på en visa som ingen annan kan."
          en: "{patron} pays and holds a feast. If still in {patron:his|her} keeping, {child} goes back to the sheep, humming a tune that nobody else knows."
        loose_end:
          who: child
          text:
            sv: "{child} har rymt, med en grå hynda i hälarna, och frågar vem som visslade. Svarar hjältarna sant får de hyndan, och {child} går för att köpa en kniv. Ljuger de har de −1 Trevnad i tre nätter."
            en: "{child} has run away with a grey bitch at heel, and asks who it was that whistled. If the heroes answer truly they get the dog, and {child} goes to buy a knife. If they lie, they have −1 Trevnad for three nights."
      judged:
        name:
          sv: "{patron} döms"
          en: "{patron} is condemned"
        text:
          sv: "Tinget gör {patron} fredlös och ger gården till {child}, om barnet lever. Halva lönen tas ur boet. Lever {leader} blir {leader:han|hon} också fredlös, men varje kväll visslar någon bortom gärdet."
          en: "The ting outlaws {patron} and gives the farm to {child}, if the child lives. Half the pay comes out of the estate. If {leader} lives, {leader:he|she} is outlawed too, but every evening someone whistles beyond the fence."
        pay: 50
        loose_end:
          who: patron
          text:
            sv: "{patron} tigger vid dörren, fredlös och utan skjorta, och bjuder sin sista armring (15 silver) för en natt vid hjältarnas eld. Säger de ja ylar det till gryningen: −2 Trevnad."
            en: "{patron} begs at the door, outlawed and shirtless, and offers a last arm ring (15 silver) for a night at the heroes' fire. If they agree, there is howling until dawn: −2 Trevnad."
      own-law:
        name:
          sv: "{leader} lever, och ingen dom faller"
          en: "{leader} lives, and no verdict falls"
        text:
          sv: "Nästa nymåne lyfts klinkan hos {patron}, som flyr genom vindögat och aldrig kommer tillbaka. Vet {leader} sanningen och barnet lever, går två par näverskor bland tassarna. Annars jagar flocken vidare."
          en: "At the next new moon the latch lifts at {patron's} house. {patron} flees by the smoke hole and never returns. If {leader} knows the truth and the child lives, two pairs of bark shoes walk among the paws. Otherwise the pack hunts on."
        pay: 0
        loose_end:
          who: patron
          text:
            sv: "{patron} har lämnat {town} och köper nya kläder varje dag. {patron:Han|Hon} bjuder 10 silver för att få byta skjorta med en av hjältarna. Den som byter väcks samma natt av 1T4 vargar."
            en: "{patron} has left {town} and buys new clothes every day. {patron:He|She} offers 10 silver to swap shirts with one of the heroes. Whoever swaps is woken that night by 1d4 wolves."
    loose_end:
      who: patron
      text:
        sv: "{patron} från {town} står på vägen och törs inte förbi en gårdshund. {patron:Han|Hon} ger 5 silver för följe till nästa grind. Där har hundarna blivit sju, och de ylar sedan hela natten: −1 Trevnad."
        en: "{patron} of {town} stands in the road, not daring to pass a farm dog. {patron:He|She} pays 5 silver for company to the next gate. By then the dogs are seven, and they howl all night: −1 Trevnad."
