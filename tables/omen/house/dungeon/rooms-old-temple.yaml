rooms:
  peace-bands:
    name: {sv: Vapenhuset, en: The weapon porch}
    sites: [old-temple]
    role: entrance
    shape: medium
    things: [post, post, post, post]
    text:
      sv: Hasselstänger står i en fyrkant med röda band emellan. På en krok hänger korta stumpar av samma band, nötta av många knutar.
      en: Hazel rods stand in a square with red bands between them. Short lengths of the same band hang from a hook, frayed by many knots.
    key_words: {sv: "Hasselstänger, röda band", en: "Hazel rods, red bands"}
    detail:
      sv: "Information, Motstånd 3: banden knöts om vapnen till tecken på frid. Den som binder sitt har Fördel på Inflytande i hovet, men det kostar 1 Handlingspoäng extra att dra. Båda delarna upphör när bandet bryts."
      en: "Information, Motstånd 3: the bands were tied round weapons as a token of peace. Whoever binds theirs has Fördel on Influence in the temple, but drawing it costs 1 more action point. Both end when the band is broken."
    cache:
      sv: under den hörnstång som står snett
      en: under the corner rod that leans

  tarred-gallery:
    name: {sv: Svalgången, en: The gallery}
    sites: [old-temple]
    role: entrance
    shape: long
    text:
      sv: Tjäran har runnit i långa tårar över väggens snidade ormar. Hästskallar sitter på rad under takfoten, alla med mulen inåt.
      en: Tar has run in long tears over the serpents carved on the wall. Horse skulls sit in a row under the eaves, every muzzle pointing inwards.
    key_words: {sv: "Tjäran, Hästskallar", en: "Tar, Horse skulls"}
    detail:
      sv: "Information, Motstånd 3: skallarna ska vakta utåt, så någon har vänt dem. Vänds en rätt (Rörlighet, Motstånd 3) gnäggar den när någon kommer efter er. Tjäran räcker till 3 facklor."
      en: "Information, Motstånd 3: the skulls should keep watch outwards, so someone has turned them. Set one right (Mobility, Motstånd 3) and it neighs when anyone comes after you. There is tar enough for 3 torches."
    cache:
      sv: i den enda skalle som har underkäken kvar
      en: in the only skull that still has its jaw

  retired-gods:
    name: {sv: De avsatta gudarna, en: The gods put by}
    sites: [old-temple]
    shape: medium
    things: [statue, statue, statue, statue, statue]
    text:
      sv: Ett dussin trägudar står med ansiktet mot väggen, grå och spruckna. Ingen av er känner igen dem bakifrån.
      en: A dozen wooden gods stand with their faces to the wall, grey and cracked. None of you knows them from behind.
    key_words: {sv: "trägudar", en: "wooden gods"}
    detail:
      sv: "Den som vänder en och smörjer dess mun med en ranson får slå om ett slag i hovet. De andra elva tar illa upp: SL får 1 Komplikationspoäng. Information, Motstånd 3, varnar för det."
      en: "Turn one round and grease its mouth with a ration, and you may reroll one roll in the temple. The other eleven take offence: the GM gets 1 Komplikation point. Information, Motstånd 3, warns of this."
    cache:
      sv: i ryggen på den maskstungna gudinnan
      en: in the back of the worm-eaten goddess

  lot-cloth:
    name: {sv: Lottkammaren, en: The chamber of lots}
    sites: [old-temple]
    shape: small
    text:
      sv: Ett vitt kläde är utbrett på golvet, och på det ligger spån med inskurna tecken. Ett av dem står på högkant.
      en: A white cloth is spread on the floor, and on it lie slivers of wood cut with signs. One of them is standing on its edge.
    key_words: {sv: "vitt kläde, spån", en: "white cloth, slivers of wood"}
    detail:
      sv: Den som kastar spånen och klarar Förnimma, Motstånd 6, får ja eller nej på en fråga om hovet. Vid nästa kast ställer sig alla på högkant, och kastaren mister 2 Mana.
      en: Cast the lots and pass Sense, Motstånd 6, and you get a yes or no to one question about the temple. At the next cast they all stand on edge, and the caster loses 2 Mana.
    cache:
      sv: under golvtiljan mitt under klädet
      en: under the floorboard beneath the middle of the cloth

  cooking-pits:
    name: {sv: Kokhuset, en: The cookhouse}
    sites: [old-temple]
    shape: large
    things: [pit, pit, pit, pit, pit, pit, pit, pit]
    text:
      sv: Åtta kokgropar gapar i golvet, fulla av skärvig sten. Taket är så inpyrt med fett att det droppar när facklan kommer nära.
      en: Eight cooking pits gape in the floor, full of fire-cracked stone. The roof is so steeped in fat that it drips when a torch comes near.
    key_words: {sv: "kokgropar, Taket", en: "cooking pits, roof"}
    detail:
      sv: "Golvet är halt: den som gör en Snabb förflyttning klarar Rörlighet, Motstånd 3, eller hamnar Liggande i en grop. En fackla mot taket ger ett regn av brinnande talg i en Hx, 1 Skadetärning per Stridsrunda i tre rundor."
      en: "The floor is slick: anyone moving fast passes Mobility, Motstånd 3, or lands Prone in a pit. A torch put to the roof rains burning tallow on one Hx, 1 damage die a round for three rounds."
    cache:
      sv: under stenarna i den grop som aldrig eldats
      en: under the stones of the pit that was never fired

  wooden-limbs:
    name: {sv: Trälemmarna, en: The wooden limbs}
    sites: [old-temple]
    shape: long
    things: [rack, rack, rack]
    text:
      sv: Armar, ben och ögon av trä hänger i hundratal från bjälkarna. I vart och ett sitter en spik, där det gjorde ont.
      en: Wooden arms, legs and eyes hang from the beams in their hundreds. Each has a nail in it, where it hurt.
    key_words: {sv: "Armar, ben, spik", en: "arms, legs, nail"}
    detail:
      sv: "Den som täljer sin egen skadade lem (en halvtimme och Tillverka, Motstånd 0) och hänger upp den läker 2 Skada, en gång. Den som drar ut någon annans spik får dennes värk: 2 Utmattning."
      en: "Carve your own hurt limb (half an hour and Craft, Motstånd 0) and hang it up, and you heal 2 Skada, once. Pull out someone else's nail and you get their ache: 2 Utmattning."
    cache:
      sv: i ett ihåligt träben högt uppe
      en: in a hollow wooden leg, high up

  gods-horse-stall:
    name: {sv: Gudahästens spilta, en: The stall of the god's horse}
    sites: [old-temple]
    shape: medium
    text:
      sv: En rödmålad spilta är strödd med vitt tagel. Framför den ligger tre spjutskaft på golvet, med ett stegs mellanrum.
      en: A red-painted stall is strewn with white horsehair. Three spear shafts lie on the floor before it, a pace apart.
    key_words: {sv: "spilta, spjutskaft", en: "stall, spear shafts"}
    detail:
      sv: "Information, Motstånd 3: hästen spådde genom att kliva över skaften, och höger hov först var lycka. Den som går över dem så får 3 Kampglöd i nästa strid. Den som kliver utan att veta slår 1T6: på 1–3 blir det vänster, och −2 på stridens första slag."
      en: "Information, Motstånd 3: the horse foretold by stepping over the shafts, and right hoof first meant luck. Cross them that way and you have 3 Kampglöd in the next fight. Anyone who crosses unknowing rolls 1d6: on 1–3 it is the left, and −2 on the fight's first roll."
    cache:
      sv: under havren i krubban
      en: under the oats in the manger

  priests-crypt:
    name: {sv: Godarnas krypta, en: The priests' crypt}
    sites: [old-temple]
    shape: cave
    things: [bones, bones, bones, post]
    text:
      sv: Hovets godar sitter begravda mellan grundstenarna, var och en med en golvbjälke över axlarna. På en plats är bjälken stöttad med en stör.
      en: The temple's priests sit buried among the footings, each with a floor beam across the shoulders. In one place the beam is propped with a stake.
    key_words: {sv: "godar, golvbjälke, stör", en: "priests, floor beam, stake"}
    detail:
      sv: "Rubbas ett skelett sätter sig huset: Rörlighet, Motstånd 3, eller 2 Skadetärningar. Den som sätter sig på den lediga platsen känner varje steg i hovet genom bjälken och vet var de flesta går, men tar 2 Utmattning av tyngden."
      en: "Disturb a skeleton and the building settles: Mobility, Motstånd 3, or 2 damage dice. Sit in the vacant place and you feel every step in the temple through the beam, and know where most of them fall, but the weight gives you 2 Utmattning."
    cache:
      sv: under den äldste godens korslagda ben
      en: under the crossed legs of the eldest priest

  offering-spring:
    name: {sv: Källan under golvet, en: The spring under the floor}
    sites: [old-temple]
    shape: round
    things: [pool]
    text:
      sv: Golvet är timrat runt en svart källa. Små knyten ligger på botten, och vattnet står så stilla att de ser ut att vara inom räckhåll.
      en: The floor is built round a black spring. Small bundles lie on the bottom, and the water is so still that they seem within reach.
    key_words: {sv: "källa, knyten", en: "spring, bundles"}
    detail:
      sv: Det är fyra meter djupt. Rörlighet, Motstånd 6, når ett knyte med 1T3 silver; vid ett misslyckande ger kylan 1T6 Utmattning. Den som i stället offrar något eget och dricker får tillbaka 2 Mana, en gång.
      en: It is four metres deep. Mobility, Motstånd 6, reaches a bundle holding 1d3 silver; on a failure the cold gives 1d6 Utmattning. Offer something of your own instead, and drink, and you regain 2 Mana, once.
    cache:
      sv: i en kedja under källans timmerkant
      en: on a chain under the spring's timber rim

  three-gods:
    name: {sv: Gudasalen, en: The hall of the gods}
    sites: [old-temple]
    role: heart
    shape: large
    things: [statue, statue, statue]
    text:
      sv: Tre gudar av hela ekstammar når upp i mörkret under taket, svarta av gammalt blod. Framför dem står en stenskål med en riskvast i.
      en: Three gods made from whole oak trunks reach into the dark under the roof, black with old blood. Before them stands a stone bowl with a bundle of twigs in it.
    key_words: {sv: "Tre gudar, stenskål", en: "Three gods, stone bowl"}
    detail:
      sv: "Den som ger skålen eget blod (1 Handlingspoäng, 1 Skada) får 4 Kampglöd, en gång, vän som fiende. Den vänstra guden är rutten vid foten och fälls med Närstridsanfall, Motstånd 9: 3 Skadetärningar åt alla i en vald Hx intill."
      en: "Whoever gives the bowl their own blood (1 action point, 1 Skada) gains 4 Kampglöd, once, friend or foe. The left-hand god is rotten at the foot and is felled with Melee attack, Motstånd 9: 3 damage dice to all in a chosen Hx beside it."
    cache:
      sv: i den mittersta gudens gap
      en: in the mouth of the middle god

  hanging-tree:
    name: {sv: Offerträdet, en: The offering tree}
    sites: [old-temple]
    role: heart
    shape: round
    things: [trunk]
    text:
      sv: Hovet är byggt kring en levande ask, vars krona försvinner genom taket. Från grenarna hänger nio tomma snaror, och stenar stora som får håller repen spända.
      en: The temple is built round a living ash whose crown vanishes through the roof. Nine empty nooses trail from the boughs, their ropes drawn tight by stones as big as sheep.
    key_words: {sv: "ask, snaror, stenar", en: "ash, nooses, stones"}
    detail:
      sv: Ett hugg i ett rep (1 Handlingspoäng) släpper en sten. Välj någon under trädet, som klarar Rörlighet, Motstånd 6, eller tar 2 Skadetärningar. Den som håller i snaran dras i stället upp på en gren, utom räckhåll för närstrid.
      en: A cut at a rope (1 action point) lets a stone fall. Choose someone under the tree, who passes Mobility, Motstånd 6, or takes 2 damage dice. Anyone holding the noose is whisked up to a bough, out of reach of melee.
    cache:
      sv: i ett kvisthål ovanför den nionde snaran
      en: in a knothole above the ninth noose
