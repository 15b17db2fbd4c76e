troubles:
  walker:
    name: {sv: Den som går igen, en: The one who walks}
    sight:
      sv: På vartenda tak är torven uppriven längs nocken, som om någon hade ridit där.
      en: On every roof the turf is torn along the ridge, as though someone had been riding it.
    text:
      sv: "En död bonde rider på taken om nätterna och letar efter sin armring. {one} svepte liket, behöll ringen och spelade bort den till {other}, som inte vet vems den var och inte har sovit sedan dess."
      en: "A dead farmer rides the roofs at night, looking for his arm ring. {one} laid out the body, kept the ring and gambled it away to {other}, who does not know whose it was and has not slept since."
    remedy:
      sv: "Få ringen av {other} (Inflytande, Motstånd 6) och trä den på den dödes arm (Rörlighet, Motstånd 6, annars vaknar han som draug). Gårdarna ger 15 silver."
      en: "Get the ring from {other} (Influence, Motstånd 6) and slip it on the dead man's arm (Mobility, Motstånd 6, or he wakes as a draug). The farms give 15 silver."
    rumours:
      - text:
          sv: "Det är värst på {other's} tak. Där sitter han till gryningen."
          en: "It's worst on {other's} roof. He sits there till dawn."
        true: true
        note:
          sv: Ringen ligger i sänghalmen rakt under.
          en: The ring is in the bed straw right below.
      - text:
          sv: Gubben lades i jorden med ärmen neddragen, han som alltid visade armen.
          en: The old man was buried with his sleeve pulled down, and him always showing off that arm.
        true: true
        note:
          sv: "{one} dolde att ringen var borta."
          en: "{one} was hiding that the ring was gone."
      - text:
          sv: Änkan kvävde honom, och nu vill han in till henne.
          en: The widow smothered him, and now he wants to get in to her.
        true: false
        note:
          sv: Hennes tak är det enda han är varsam med.
          en: Hers is the only roof he is gentle with.
  feud:
    name: {sv: Den obetalda boten, en: The unpaid wergild}
    sight:
      sv: "Ett rep är spänt tvärs genom {town}, och ingen kliver över det."
      en: "A rope is stretched right through {town}, and nobody steps over it."
    text:
      sv: "{one's} dräng dräpte {other's} fosterbror. Boten, 40 silver, skickades med en pojke som tappade pungen i brunnen och inte vågar säga det. Båda sidor tror sig lurade, och friden går ut i morgon kväll."
      en: "{one's} farmhand killed {other's} foster brother. The wergild, 40 silver, was sent with a boy who dropped the purse down the well and dares not say so. Both sides feel cheated, and the truce ends tomorrow night."
    remedy:
      sv: Få pojken att tala (Inflytande, Motstånd 3) och dyk efter pungen (Rörlighet, Motstånd 9; varje försök ger 2 Utmattning). Vardera sidan ger 6 silver.
      en: Get the boy to talk (Influence, Motstånd 3) and dive for the purse (Mobility, Motstånd 9; each try costs 2 Utmattning). Each side gives 6 silver.
    rumours:
      - text:
          sv: "{one} sålde båda sina kor för att få ihop till boten."
          en: "{one} sold both {one:his|her} cows to raise the wergild."
        true: true
        note:
          sv: Silvret vägdes upp och bars iväg.
          en: The silver was weighed out and carried off.
      - text:
          sv: Springpojken har slutat äta. Han sitter bara vid brunnen.
          en: The errand boy has stopped eating. He just sits by the well.
        true: true
        note:
          sv: Han har fiskat efter pungen i sex nätter.
          en: He has fished for the purse for six nights.
      - text:
          sv: "{other} fick silvret men vill ha blod också."
          en: "{other} got the silver but wants blood as well."
        true: false
        note:
          sv: "{other} söker ett skäl att slippa hämnas."
          en: "{other} is looking for a reason not to take revenge."
  changeling:
    name: {sv: Bortbytingen, en: The changeling}
    sight:
      sv: Över varje dörr sitter en kniv, och vaggorna är fastbundna i väggen.
      en: A knife is stuck above every door, and the cradles are tied to the walls.
    text:
      sv: "{one's} fosterbarn skriker och växer inte. {other} har övertygat alla om att det är en bortbyting, som ska läggas på ugnsspaden i morgon. Barnet är sjukt: mjölken kokas i en gryta lagad med bly."
      en: "{one's} foster child screams and does not grow. {other} has convinced everyone that it is a changeling, to be put on the oven shovel tomorrow. The child is ill: its milk is boiled in a pot mended with lead."
    remedy:
      sv: "Hitta felet i {one's} kök (Vaksamhet, Motstånd 6) och tala {other} till rätta (Inflytande, Motstånd 9, eller 3 med grytan). {one} ger er sin björnfäll."
      en: "Find the cause in {one's} kitchen (Alertness, Motstånd 6) and talk {other} round (Influence, Motstånd 9, or 3 with the pot). {one} gives you {one:his|her} bearskin."
    rumours:
      - text:
          sv: Ungen var frisk tills kittelflickaren hade varit här.
          en: The child was well until the tinker came by.
        true: true
        note: {sv: Han lagade mjölkgrytan., en: He mended the milk pot.}
      - text:
          sv: "Katten hos {one} går i cirklar. Den får slicka grytan."
          en: "{one's} cat walks in circles. It gets to lick the pot."
        true: true
        note: {sv: "Samma bly, samma sjuka.", en: "The same lead, the same sickness."}
      - text:
          sv: Ungen talar med gubbröst när ingen hör.
          en: The child talks in an old man's voice when nobody is listening.
        true: false
        note: {sv: "{other} drömde det och tror på det.", en: "{other} dreamt it and believes it."}
  levy:
    name: {sv: Utskrivningen, en: The levy}
    sight:
      sv: Alla unga män ni ser haltar, och på samma ben.
      en: Every young man you see is limping, and on the same leg.
    text:
      sv: "Jarlens hirdman har kommit för att ta ut sex man och stannar tills någon blir frisk. {one} hittade på hältan. {other}, som måste föda hirdmannen och hans häst, tänker skvallra i morgon."
      en: "The jarl's housecarl has come to levy six men and is staying until someone recovers. {one} thought up the limp. {other}, who has to feed the housecarl and his horse, means to tell tomorrow."
    remedy:
      sv: Få hirdmannen att tro att hältan smittar (Inflytande, Motstånd 9), eller vinn sex man av honom i brottning (Närstridsanfall, Motstånd 9). Mödrarna ger 12 silver och 6 ransoner.
      en: Convince the housecarl that the limp is catching (Influence, Motstånd 9), or wrestle him for the six men (Melee attack, Motstånd 9). The mothers give 12 silver and 6 rations.
    rumours:
      - text:
          sv: Av de åtta som jarlen tog sist kom en sko tillbaka.
          en: Of the eight the jarl took last time, one shoe came back.
        true: true
        note:
          sv: Hirdmannen bar hem den själv och skäms ännu.
          en: The housecarl brought it home himself and is still ashamed.
      - text:
          sv: Den där hirdmannen tvättar händerna så fort någon hostar.
          en: That housecarl washes his hands whenever anyone coughs.
        true: true
        note:
          sv: Den som utnyttjar det har Fördel på att skrämma honom.
          en: Playing on it gives Fördel to frighten him.
      - text:
          sv: Hältan kommer av brunnsvattnet. Drick öl.
          en: The limp comes from the well water. Drink ale.
        true: false
        note: {sv: Det säger alla till främlingar., en: Everyone tells strangers that.}
  tomte:
    name: {sv: Tomten har flyttat, en: The tomte has left}
    sizes: [hamlet, village]
    sight:
      sv: Grindarna hänger på sned, och korna står med svansarna hopflätade två och två.
      en: The gates hang askew, and the cows stand with their tails plaited together in pairs.
    text:
      sv: "{one} åt upp smöret i tomtens gröt. Tomten flyttade till {other} och bär nu dit allas hö, ett strå i taget. {other} kallas tjuv och törs inte säga som det är."
      en: "{one} ate the butter from the tomte's porridge. The tomte moved in with {other} and is now carrying everyone's hay there, a straw at a time. {other} is called a thief and dares not explain."
    remedy:
      sv: "Hitta tomten på {other's} loft (Förnimma, Motstånd 6) och få {one} att be om ursäkt på knä, med smör (Inflytande, Motstånd 6). Om morgonen är allt ert Slitage lagat."
      en: "Find the tomte in {other's} loft (Sense, Motstånd 6) and get {one} to apologise, kneeling, with butter (Influence, Motstånd 6). By morning all your Slitage is mended."
    rumours:
      - text:
          sv: "{other's} lada blir fullare för varje natt."
          en: "{other's} barn gets fuller every night."
        true: true
        note: {sv: Väggarna har börjat bågna., en: The walls have begun to bulge.}
      - text:
          sv: "{one} fick en örfil i tomma fähuset och hör illa än."
          en: "{one} had {one:his|her} ears boxed in an empty byre and still can't hear properly."
        true: true
        note: {sv: Märket har fyra små fingrar., en: The mark has four small fingers.}
      - text:
          sv: Ge tomten nya kläder, så blir han god igen.
          en: Give the tomte new clothes and he'll be sweet again.
        true: false
        note:
          sv: Då blir han för fin för att arbeta och går för alltid.
          en: He would be too grand to work, and leave for good.
  seed-corn:
    name: {sv: Utsädet, en: The seed corn}
    sizes: [hamlet, village]
    sight:
      sv: Två grannar med spjut vaktar en kornbod och ser mest på varandra.
      en: Two neighbours with spears are guarding a granary, and mostly watching each other.
    text:
      sv: "Det gemensamma utsädet krymper bakom låst dörr. {one} tappar det genom ett hål i golvet åt en fredlös familj i en jordkula. {other} har nyckeln och ska bära glödande järn i morgon för att rentvå sig."
      en: "The common seed corn is dwindling behind a locked door. {one} drains it through a hole in the floor for an outlawed family in a dugout. {other} holds the key, and must carry hot iron tomorrow to prove {other:his|her} innocence."
    remedy:
      sv: "Följ spillet från boden (Följa spår, Motstånd 6). Inflytande, Motstånd 9, får grannarna att låta familjen arbeta av skulden. {other} ger 12 silver för sin hand."
      en: "Follow the spillage from the granary (Tracking, Motstånd 6). Influence, Motstånd 9, gets the neighbours to let the family work off the debt. {other} gives 12 silver for {other:his|her} hand."
    rumours:
      - text:
          sv: Sparvarna håller till under boden nuförtiden.
          en: The sparrows are always under the granary these days.
        true: true
        note:
          sv: Där sitter ett borrhål med en träplugg.
          en: There is a bored hole with a wooden plug.
      - text:
          sv: "{one} har frågat efter barnskor, fyra par."
          en: "{one} has been asking for children's shoes, four pairs."
        true: true
        note:
          sv: De är till barnen i jordkulan.
          en: They are for the children in the dugout.
      - text:
          sv: "{other} brygger öl på vårt utsäde."
          en: "{other} is brewing ale from our seed corn."
        true: false
        note:
          sv: "{other} har fyllt på boden ur sitt eget."
          en: "{other} has been topping up the granary from {other:his|her} own store."
  dead-fire:
    name: {sv: Nödelden, en: The need-fire}
    sight:
      sv: Vid brunnen ligger två svedda stockar, och karlarna bredvid har trasor om händerna.
      en: Two scorched logs lie by the well, and the men beside them have rags round their hands.
    text:
      sv: "Boskapen är sjuk, och varje natt släcks alla härdar för att en ren eld ska vridas fram. Den tar sig inte så länge någon gammal glöd lever. {one} gömmer en åt sin döende fostermor. {other} söker från hus till hus med yxa."
      en: "The cattle are sick, and every night all hearths are doused to kindle a clean fire. It will not catch while any old ember lives. {one} hides one for a dying foster mother. {other} is searching houses with an axe."
    remedy:
      sv: "Hitta glöden före {other} (Vaksamhet, Motstånd 6), håll gumman varm med era egna kroppar och vrid fram elden (Tillverka, Motstånd 6). Ni får 10 silver och fritt husrum."
      en: "Find the ember before {other} does (Alertness, Motstånd 6), keep the old woman warm with your own bodies and kindle the fire (Craft, Motstånd 6). You get 10 silver and free lodging."
    rumours:
      - text:
          sv: "Alla katter har flyttat hem till {one}."
          en: "All the cats have moved in with {one}."
        true: true
        note:
          sv: De ligger kring en lerkruka under sängen.
          en: They lie round a clay pot under the bed.
      - text:
          sv: "{other} har mist sex kor av sju och är inte sig lik."
          en: "{other} has lost six cows out of seven and is not {other:himself|herself}."
        true: true
        note: {sv: Yxan är inte bara till för dörrar., en: The axe is not only for doors.}
      - text:
          sv: Det är främlingars elddon som hindrar elden.
          en: It's strangers' tinderboxes that are stopping the fire.
        true: false
        note:
          sv: Ni blir ändå ombedda att gräva ner era.
          en: You will be asked to bury yours all the same.
  berserk:
    name: {sv: Holmgångsmannen, en: The duellist}
    sight:
      sv: En oxhud ligger utspänd mellan fyra hasselkäppar, och folk går långa omvägar runt den.
      en: An oxhide lies pegged out between four hazel rods, and people go a long way round it.
    text:
      sv: "En bärsärk har utmanat {one} på holmgång om allt {one:han|hon} äger, i morgon bitti. Det är hans fjärde gård. {other} pekar ut offren mot en tredjedel och gnider i smyg deras vapen slöa."
      en: "A berserker has challenged {one} to a duel for all {one:he|she} owns, tomorrow morning. It will be his fourth farm. {other} picks the victims for a third share, and secretly blunts their weapons."
    remedy:
      sv: "Slåss i {one's} ställe, eller ertappa {other} med stenen i natt (Vaksamhet, Motstånd 9), så är utmaningen ogiltig och bärsärken fredlös. {one} ger 20 silver."
      en: "Fight in {one's} place, or catch {other} with the stone tonight (Alertness, Motstånd 9), which voids the challenge and outlaws the berserker. {one} gives 20 silver."
    rumours:
      - text:
          sv: Tre har huggit honom rent, och det blev bara blåmärken.
          en: Three have struck him clean, and it only left bruises.
        true: true
        note: {sv: "Deras eggar var förstörda: Kass.", en: "Their edges had been ruined: Kass."}
      - text:
          sv: "{other} har fått en ny ko efter varje holmgång."
          en: "{other} has had a new cow after every duel."
        true: true
        note: {sv: De har de dräptas bomärken., en: They bear the dead men's marks.}
      - text: {sv: Han dövar järn med blicken., en: He blunts iron with a look.}
        true: false
        note:
          sv: Han är närsynt och stirrar därför.
          en: He is short-sighted, which is why he stares.
  lot:
    name: {sv: Lotten, en: The lot}
    sight:
      sv: En ung man med krans i håret sitter ensam vid ett dukat bord, och ingen ser på honom.
      en: A young man with a wreath in his hair sits alone at a laden table, and nobody looks at him.
    text:
      sv: "Efter tre onda år ska en människa ges åt gudarna om två nätter. Lotten föll på {one's} dräng. {other} skar stickorna och satte hans märke på alla, för att skona sina egna."
      en: "After three bad years a human life is to be given to the gods in two nights. The lot fell on {one's} farmhand. {other} cut the sticks and put his mark on them all, to spare {other:his|her} own."
    remedy:
      sv: "Ta stickorna ur {other's} kista (Dyrka & desarmera, Motstånd 6) och hävda att gudarna nöjer sig med {other's} oxe (Inflytande, Motstånd 6). Drängen följer er ett år utan lön."
      en: "Take the sticks from {other's} chest (Pick & disarm, Motstånd 6) and argue that the gods will settle for {other's} ox (Influence, Motstånd 6). The farmhand follows you unpaid for a year."
    rumours:
      - text:
          sv: "Stickorna ska brännas efteråt, men {other} tog hem dem."
          en: "The sticks are meant to be burnt afterwards, but {other} took them home."
        true: true
        note: {sv: De vill inte brinna., en: They will not burn.}
      - text:
          sv: "Alla var gråa i ansiktet när lotten drogs, utom {other}."
          en: "Everyone was grey in the face when the lot was drawn, except {other}."
        true: true
        note:
          sv: "{other} hade redan satt gröten på elden åt de sina."
          en: "{other} already had the family's porridge on."
      - text:
          sv: Pojken går gärna. Han har sagt det själv.
          en: The lad goes gladly. He has said so himself.
        true: false
        note:
          sv: Han har inte fått vara nykter på en vecka.
          en: He has not been allowed to sober up for a week.
  mara:
    name: {sv: Maran, en: The mara}
    sight:
      sv: Mitt på dagen sover folk stående, lutade mot väggar och spadar.
      en: In the middle of the day people are asleep on their feet, propped against walls and spades.
    text:
      sv: "Maran rider ett nytt hus varje natt. Det är {one}, som inte vet om det: hugen går ut i sömnen, till alla som skrattade när {other} bröt deras trolovning."
      en: "The mara rides a new house every night. It is {one}, who does not know it: {one:his|her} spirit goes out in sleep, to everyone who laughed when {other} broke off their betrothal."
    remedy:
      sv: "Vaka hos {other} i natt, känn igen maran (Förnimma, Motstånd 6) och ropa {one's} namn, så är det över. Varje miss ger 2 Utmattning. Grannarna ger 12 silver."
      en: "Sit up with {other} tonight, recognise the mara (Sense, Motstånd 6) and call out {one's} name, and it is over. Each failure costs 2 Utmattning. The neighbours give 12 silver."
    rumours:
      - text:
          sv: "{one} är den enda som sover gott, men vaknar med leriga fötter."
          en: "{one} is the only one who sleeps well, but wakes with muddy feet."
        true: true
        note:
          sv: "{one} tror att någon driver med {one:honom|henne}."
          en: "{one} thinks that someone is playing a joke."
      - text:
          sv: Hon tar oss i den ordning vi satt på gillet.
          en: She's taking us in the order we sat at the feast.
        true: true
        note: {sv: "Nu är bara {other} kvar.", en: "Now only {other} is left."}
      - text:
          sv: Lägg en lie på bröstet när du sover, så håller hon sig borta.
          en: Sleep with a scythe on your chest and she'll keep away.
        true: false
        note: {sv: Två har redan skurit sig illa., en: Two have already cut themselves badly.}
  false-silver:
    name: {sv: Tennsilvret, en: The pewter silver}
    sizes: [village, town]
    sight:
      sv: Alla som tar emot ett mynt biter i det, och två kvinnor slåss om en våg.
      en: Everyone who takes a coin bites it, and two women are fighting over a pair of scales.
    text:
      sv: "Vart femte mynt i {town} är av tenn, och främlingar får skulden. {one} gjuter dem i sin bastu för att betala {other}, som tar ockerränta, vet allt och för dem vidare."
      en: "Every fifth coin in {town} is pewter, and strangers get the blame. {one} casts them in {one:his|her} bathhouse to pay {other}, who charges ruinous interest, knows everything and passes them on."
    remedy:
      sv: "Hitta formen i bastun (Vaksamhet, Motstånd 6) och tvinga {other} att lösa in mynten (Inflytande, Motstånd 9). Handlarna ger 18 silver, noga vägda."
      en: "Find the mould in the bathhouse (Alertness, Motstånd 6) and force {other} to redeem the coins (Influence, Motstånd 9). The traders give 18 silver, carefully weighed."
    rumours:
      - text:
          sv: "{one} eldar bastun varje natt och blir aldrig renare."
          en: "{one} heats the bathhouse every night and never gets any cleaner."
        true: true
        note:
          sv: Det ligger tennstänk mellan stenarna.
          en: There are splashes of pewter among the stones.
      - text:
          sv: "{other} är den enda som aldrig biter i ett mynt."
          en: "{other} is the only one who never bites a coin."
        true: true
        note:
          sv: "{other} vet redan vilka som är vilka."
          en: "{other} already knows which are which."
      - text:
          sv: Det är trollsilver. Det blir löv vid nymåne.
          en: It's troll silver. It turns to leaves at the new moon.
        true: false
        note:
          sv: Därför skyndar sig alla att ge ut det.
          en: So everyone hurries to spend it.
  scorn-pole:
    name: {sv: Hästhuvudet, en: The horse's head}
    sight:
      sv: Ett hästhuvud sitter på en stång, vänt mot ett hus med stängda luckor.
      en: A horse's head sits on a pole, turned towards a house with closed shutters.
    text:
      sv: "Någon har rest nid mot {one}, som har lagt sig för att dö. {other} gjorde det i fyllan efter ett gräl om en gås och ångrar sig, men att erkänna kostar 20 silver. Runorna är felristade och verkningslösa."
      en: "Someone has raised a curse against {one}, who has lain down to die. {other} did it while drunk, after a quarrel over a goose, and is sorry, but confessing costs 20 silver. The runes are miscut and harmless."
    remedy:
      sv: "Läs stången (Information, Motstånd 6): den önskar {one} mycket smör. Inflytande, Motstånd 6, får upp {one:honom|henne} ur sängen. {one} ger 8 silver, och {other} 8 för er tystnad."
      en: "Read the pole (Information, Motstånd 6): it wishes {one} plenty of butter. Influence, Motstånd 6, gets {one:him|her} out of bed. {one} gives 8 silver, and {other} 8 for your silence."
    rumours:
      - text:
          sv: "{other} ställer soppa vid {one's} dörr varje kväll, och de som var ovänner."
          en: "{other} leaves soup at {one's} door every evening, and to think they were enemies."
        true: true
        note: {sv: Soppan är kokt på gåsen., en: The soup is made from the goose.}
      - text:
          sv: Ingen har vågat gå nära nog för att läsa runorna.
          en: Nobody has dared go close enough to read the runes.
        true: true
        note: {sv: Inte ens de som kan läsa., en: Not even those who can read.}
      - text:
          sv: Den som rör stången är död inom nio nätter.
          en: Whoever touches the pole is dead within nine nights.
        true: false
        note: {sv: Barnen gör det varje dag., en: The children do it every day.}
  returned:
    name: {sv: Den hemkomne, en: The man who came home}
    sight:
      sv: En ny minnessten står vid vägen, och någon har börjat hugga bort namnet.
      en: A new memorial stone stands by the road, and someone has begun to chip the name off.
    text:
      sv: "En man som sörjdes som död är hemma efter tolv år och kräver sin jord av {one}. Han är den dödes roddarkamrat. {other}, som var mannens bästa vän, vet det men lär upp honom, av ren ensamhet."
      en: "A man mourned as dead is home after twelve years, claiming his land from {one}. He is the dead man's oar-mate. {other}, once the man's best friend, knows it but is coaching him, out of sheer loneliness."
    remedy:
      sv: "Lyssna på kvällens lektion (Vaksamhet, Motstånd 6). {one} ger 15 silver för sanningen. Med Inflytande, Motstånd 9, får främlingen stanna som dräng och visar var den dödes svärd är gömt."
      en: "Overhear the evening's lesson (Alertness, Motstånd 6). {one} gives 15 silver for the truth. With Influence, Motstånd 9, the stranger may stay as a farmhand, and shows you where the dead man's sword is hidden."
    rumours:
      - text: {sv: Han minns mer för varje morgon., en: He remembers more every morning.}
        true: true
        note: {sv: "{other} förhör honom om kvällarna.", en: "{other} drills him in the evenings."}
      - text: {sv: Han var vänsterhänt när han for., en: He was left-handed when he left.}
        true: true
        note:
          sv: Främlingen skyller på ett sår som han inte har.
          en: The stranger blames a wound that he does not have.
      - text:
          sv: Han drunknade, och det är liket som har gått hem.
          en: He drowned, and it's the corpse that has walked home.
        true: false
        note: {sv: Han är varm och äter för två., en: He is warm and eats for two.}
  troll-cub:
    name: {sv: Trollungen, en: The troll cub}
    sight:
      sv: "Stenblock stora som kalvar ligger utanför {town}, i en rad som pekar mot husen."
      en: "Boulders the size of calves lie outside {town}, in a row that points at the houses."
    text:
      sv: "{one} har en trollunge i sin jordkällare och tror att den ska visa var det finns silver. Modern, ett gråtroll, kastar en sten närmare för varje natt. Nästa träffar {other's} hus."
      en: "{one} keeps a troll cub in the root cellar, believing that it will show where silver lies. The mother, a grey troll, throws one stone nearer each night. The next will hit {other's} house."
    remedy:
      sv: Öppna källaren (Dyrka & desarmera, Motstånd 6) och bär ut ungen i skymningen. Inflytande, Motstånd 6, lugnar modern, annars anfaller hon. Hon lämnar en silverklump värd 16 silver.
      en: Open the cellar (Pick & disarm, Motstånd 6) and carry the cub out at dusk. Influence, Motstånd 6, calms the mother; otherwise she attacks. She leaves a nugget worth 16 silver.
    rumours:
      - text:
          sv: "{one} betalar barnen för sniglar och döda möss."
          en: "{one} is paying the children for slugs and dead mice."
        true: true
        note: {sv: Ungen äter inget annat., en: The cub eats nothing else.}
      - text:
          sv: Det låter som en vaggvisa därute, strax innan stenen kommer.
          en: It sounds like a lullaby out there, just before the stone comes.
        true: true
        note:
          sv: Den som nynnar den har Fördel på att lugna modern.
          en: Humming it gives Fördel to calm the mother.
      - text:
          sv: "Trollet är ute efter {other}. Se bara vart stenarna pekar."
          en: "The troll is after {other}. Just look where the stones point."
        true: false
        note: {sv: Källaren ligger rakt bakom., en: The cellar lies straight behind.}
  hostage:
    name: {sv: Gisslan, en: The hostage}
    sizes: [village, town]
    sight:
      sv: Folk petar med störar i diken och höstackar, och tystnar när de får syn på er.
      en: People are poking poles into ditches and haystacks, and fall silent when they see you.
    text:
      sv: "Grannbygdens gisslan, en flicka på tolv år, är borta, och i morgon ska hon växlas mot ortens egen pojke. {one} gömmer henne, för hon vill inte hem till sitt giftermål. {other} har fostrat pojken."
      en: "The next district's hostage, a girl of twelve, is missing, and tomorrow she is to be exchanged for the local boy. {one} is hiding her, for she dreads the marriage waiting at home. {other} fostered the boy."
    remedy:
      sv: "Hitta henne på {one's} loft (Följa spår, Motstånd 6). Inflytande, Motstånd 9, får hennes far att lämna pojken och låta henne stanna som fosterbarn. {other} ger 18 silver."
      en: "Find her in {one's} loft (Tracking, Motstånd 6). Influence, Motstånd 9, gets her father to hand over the boy and leave her as a foster child. {other} gives 18 silver."
    rumours:
      - text:
          sv: "{one} letar ivrigast av alla, men alltid långt hemifrån."
          en: "{one} searches harder than anyone, but always a long way from home."
        true: true
        note:
          sv: "{one} leder skallgången åt fel håll."
          en: "{one} is leading the search astray."
      - text:
          sv: Flickan grät när de skickade hit brudlinet.
          en: The girl wept when they sent the bridal linen.
        true: true
        note:
          sv: Brudgummen är sextio, och fadern är skyldig honom 10 silver.
          en: The groom is sixty, and her father owes him 10 silver.
      - text:
          sv: Bäckahästen tog henne. Skon låg vid vattnet.
          en: The brook horse took her. Her shoe was by the water.
        true: false
        note: {sv: Hon lade den där själv., en: She put it there herself.}
  well:
    name: {sv: Den bittra brunnen, en: The bitter well}
    sight:
      sv: Brunnen är täckt med en dörr, och folk bär vatten långväga ifrån.
      en: The well is covered with a door, and people are carrying water from a long way off.
    text:
      sv: "Den som dricker ur brunnen får feber. {one} sänkte en draugs hjälm där, för att slippa höra den viska. {other} säljer vatten från sin källa och motarbetar varje försök att rensa."
      en: "Anyone who drinks from the well takes a fever. {one} sank a draug's helmet there, to be rid of its whispering. {other} sells water from {other:his|her} spring and obstructs every attempt to clear it."
    remedy:
      sv: Klättra ner (Rörlighet, Motstånd 6, eller 2 Skadetärningar), hitta hjälmen (Förnimma, Motstånd 3) och lägg den i högen bakom husen. Gårdarna ger 14 silver. Se efter vem som håller repet.
      en: Climb down (Mobility, Motstånd 6, or 2 damage dice), find the helmet (Sense, Motstånd 3) and return it to the barrow behind the houses. The farms give 14 silver. Mind who holds the rope.
    rumours:
      - text:
          sv: "De sjuka yrar om samma sak: att de fryser om huvudet."
          en: "The sick all rave about the same thing: their heads are cold."
        true: true
        note: {sv: Det är draugens ord., en: The words are the draug's.}
      - text:
          sv: "{one} slutade dricka ur brunnen dagen innan någon blev sjuk."
          en: "{one} stopped drinking from the well the day before anyone fell ill."
        true: true
        note:
          sv: "{one} berättar allt om någon frågar i enrum."
          en: "{one} tells all if asked in private."
      - text:
          sv: "{other} har förgiftat brunnen för att få sälja vatten."
          en: "{other} poisoned the well in order to sell water."
        true: false
        note:
          sv: "{other} har bara skurit av repet, två gånger."
          en: "{other} has only cut the rope, twice."
