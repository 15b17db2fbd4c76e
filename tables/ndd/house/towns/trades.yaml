trades:
  innkeeper:
    name: {da: Kromand, en: Innkeeper}
    woman: {da: Krokone, en: Innkeeper}
    npc: krovaert
    buys: 1
    keeps_inn: true
    wants:
      lodger:
        da: At slippe af med gæsten på loftet, som kom for én nat i forfjor.
        en: To be rid of the attic guest, who came for one night two years ago.
      slate:
        da: At få 18 gs ind fra en stamgæst, der påstår at være død.
        en: To collect 18 gp from a regular who claims to be dead.
      trophy:
        da: Et uhyrehoved til at hænge over ildstedet. Giver 15 gs, hvis det ikke lugter.
        en: A monster's head for the chimney breast. Pays 15 gp if it does not smell.
      cellar:
        da: At få nogen til at gå først ned i kælderen.
        en: To have someone else go down to the cellar first.

  smith:
    name: {da: Smed, en: Smith}
    npc: smed
    buys: 3
    shop:
      name: {da: Smedjen, en: The smithy}
      staples: [daggert, spyd, oekse, skjold]
      wares: [
        svaerd, kortsvaerd, tohaandssvaerd, haandoekse, bredoekse, hammer, kastehammer, mukkert, morgenstjerne,
        hellebard, lanse, armbroest, laederrustning, skaelpanser, ringbrynje, brigantine, harnisk, pladerustning,
        jernkiler, koben, hakke, entrehage, partisansoem, kaede-med-laas, smedevaerktoej
        ]
    wants:
      old-iron:
        da: Et stykke jern fra en gravhøj at øve sig på. Giver 10 gs.
        en: A piece of barrow iron to practise on. Pays 10 gp.
      bad-sword:
        da: At få et sværd tilbage, før køberen opdager revnen.
        en: To get a sword back before its buyer finds the crack.
      night-horse:
        da: Selskab i nat, når den trebenede hest kommer for at blive skoet.
        en: Company tonight, when the three-legged horse comes to be shod.
      apprentice:
        da: At hente sin lærling hjem fra gøglerne, eller i det mindste tangen.
        en: To fetch the apprentice back from the jugglers, or at least the tongs.

  priest:
    name: {da: Præst, en: Priest}
    npc: sognepraest
    shop:
      name: {da: Våbenhuset, en: The church porch}
      staples: [vokslys, vievand]
      wares: [helligt-symbol, roegelse, lampeolie, forbindinger]
    heals:
      da: "Bringe balance én gang om dagen: din helingsterning + 2 livspoint for 5 gs eller et nyt resistensrul mod gift, sygdom eller forbandelse for 15 gs."
      en: "Bring Balance once a day: your healing die + 2 hit points for 5 gp, or a new resistance roll against poison, disease or a curse for 15 gp."
    wants:
      full-church:
        da: At se kirken fuld bare én gang. Midlerne er underordnede.
        en: To see the church full just once, by whatever means.
      relic:
        da: Et relikvie, der er større end nabosognets. Giver 20 gs og spørger ikke.
        en: A bigger relic than the next parish has. Pays 20 gp, no questions asked.
      wrong-grave:
        da: At få byttet om på to kister, uden at familierne opdager det.
        en: To have two coffins swapped back without the families noticing.
      sermons:
        da: At finde sin prædikenbog. Menigheden har gemt den.
        en: To find the book of sermons. The congregation has hidden it.

  healer:
    name: {da: Klog mand, en: Healer}
    woman: {da: Klog kone, en: Healer}
    npc: laegekyndig
    shop:
      name: {da: Urteboden, en: The herb stall}
      staples: [forbindinger, modgift]
      wares: [
        braendevin, roegelse, glasflasker, hugormegift, bulmeurt, valmuemaelk, stormhat, glantrisk-skyggeormegift
        ]
    heals:
      da: Nål, tråd og grødomslag heler din helingsterning én gang om dagen for 3 gs. En svedekur natten over giver et nyt resistensrul mod gift eller sygdom for 10 gs.
      en: Needle, thread and poultice heal your healing die once a day for 3 gp. A night's sweating gives a new resistance roll against poison or disease for 10 gp.
    wants:
      leeches:
        da: At få indfanget sine igler. De var fyrre, og låget var løst.
        en: To round up the leeches. There were forty, and the lid was loose.
      test:
        da: En rask fremmed at prøve en ny mikstur på. Giver 3 gs.
        en: A healthy stranger to try a new mixture on. Pays 3 gp.
      troll-hair:
        da: Tre hår fra en levende trold. Giver en modgift for dem.
        en: Three hairs from a living troll. Will give an antidote for them.
      tooth:
        da: Fire stærke folk til at holde en patient med en dårlig kindtand.
        en: Four strong people to hold down a patient with a bad molar.

  merchant:
    name: {da: Købmand, en: Merchant}
    npc: koebmand
    sizes: [village, town]
    buys: 5
    shop:
      name: {da: Købmandsgården, en: The merchant's yard}
      rations: true
      staples: [reb, fakler, lampeolie, saek]
      wares: [
        rygsaek, vandskind, fyrtoej, sovetaeppe, telt, gryde, oliekappe, blaendlygte, vokslys, lang-stang, spade,
        kridt, haandspejl, melpose, skrivetoej, lup, tryllebog, braendevin, pibe-og-tobak, roeget-poelse,
        vattroeje, bue, muldyr, ridehest
        ]
    wants:
      late-cart:
        da: Nyt om et vognlæs peber, der skulle være kommet for ni dage siden.
        en: News of a cartload of pepper that was due nine days ago.
      clogs:
        da: At komme af med to hundrede venstre træsko.
        en: To get rid of two hundred left clogs.
      strongbox:
        da: At få åbnet sin egen pengekiste, uden at det rygtes. Nøglen ligger indeni.
        en: To have the strongbox opened discreetly. The key is inside.
      pedigree:
        da: En adelig stamfar. Giver 25 gs for et portræt, der ligner lidt.
        en: A noble ancestor. Pays 25 gp for a portrait with some resemblance.

  pedlar:
    name: {da: Kræmmer, en: Pedlar}
    npc: koebmand
    buys: 2
    shop:
      name: {da: Kramboden, en: The pedlar's stall}
      rations: true
      staples: [reb, fakler, fyrtoej]
      wares: [
        rygsaek, vandskind, sovetaeppe, saek, gryde, fiskegrej, lampeolie, kridt, haandspejl, snor-med-bjaelder,
        dirke, forklaedningsgrej, forbindinger, braendevin, signalhorn, pibe-og-tobak, roeget-poelse, daggert,
        koelle, stav, slynge
        ]
    wants:
      testimonial:
        da: En helt, der højlydt vil takke kræmmerens amuletter for sit liv.
        en: A hero who will loudly claim to have been saved by the pedlar's amulets.
      escort:
        da: Følgeskab forbi nabobyen, hvor hårmidlet nu har haft tid til at virke.
        en: An escort past the next village, where the hair tonic has had time to work.
      mirror:
        da: At sælge et spejl, der er et øjeblik bagefter.
        en: To sell a mirror that runs a moment late.
      coat:
        da: At købe en frakke tilbage. Opsparingen var syet ind i foret.
        en: To buy back a coat. The savings were sewn into the lining.

  reeve:
    name: {da: Foged, en: Reeve}
    npc: foged
    sizes: [village, town]
    wants:
      seal:
        da: At finde sit segl, før nogen opdager, at der stemples med en roe.
        en: To find the seal before anyone notices that a turnip is doing the stamping.
      summons:
        da: At få forkyndt en stævning for en, der har syv hunde.
        en: To have a summons served on someone who keeps seven dogs.
      prisoner:
        da: En fange til den nye arrest, inden lensmanden kommer på syn.
        en: A prisoner for the new lock-up before the sheriff comes to inspect it.
      tax-chest:
        da: Vagter til skattekisten, helst nogle, der ikke løfter på den.
        en: Guards for the tax chest, preferably ones who will not feel its weight.

  noble:
    name: {da: Herremand, en: Lord of the manor}
    woman: {da: Herregårdsfrue, en: Lady of the manor}
    npc: adelig
    sizes: [village, town]
    buys: 4
    wants:
      duel:
        da: En stedfortræder til en duel i morgen tidlig. Giver 30 gs.
        en: A stand-in for a duel tomorrow morning. Pays 30 gp.
      ghost:
        da: Et spøgelse til østfløjen. Alle de andre godser har et.
        en: A ghost for the east wing. All the other manors have one.
      silver:
        da: At indløse arvesølvet i stilhed, før tante kommer på besøg.
        en: To get the family silver quietly out of pawn before Aunt comes to stay.
      quarry:
        da: At nedlægge et uhyre, som andre har gjort træt først.
        en: To slay a monster that someone else has tired out first.

  guard:
    name: {da: Vægter, en: Guard}
    npc: vaegter
    sizes: [village, town]
    wants:
      sleep:
        da: En afløser for en enkelt nat. Har ikke sovet i mørke i elleve år.
        en: Relief for a single night. Has not slept in the dark for eleven years.
      arrest:
        da: At anholde nogen, der står på en plakat. Næsten hvem som helst.
        en: To arrest someone who is on a poster. Almost anyone will do.
      weapon:
        da: At vinde sin morgenstjerne tilbage i terninger inden mønstringen.
        en: To win the official morning star back at dice before the muster.
      steps:
        da: At finde ud af, hvem der går runden ti skridt bagved hver nat.
        en: To learn who walks the round ten paces behind every night.

  scribe:
    name: {da: Skriver, en: Scribe}
    npc: skriver
    sizes: [village, town]
    shop:
      name: {da: Skriverstuen, en: The writing room}
      staples: [skrivetoej]
      wares: [kridt, vokslys, lup, tryllebog]
    wants:
      chronicle:
        da: En begivenhed til byens krønike. De sidste seks år fylder én linje.
        en: An event for the chronicle. The last six years take up one line.
      dead:
        da: "At få rettet kirkebogen, hvor {one} ved en fejl står som død."
        en: "To correct the parish register, which wrongly lists {one} as dead."
      letters:
        da: At standse en brevveksling. Skriver kærestebrevene for begge parter.
        en: To end a correspondence. Writes the love letters for both parties.
      rubbing:
        da: Afskrifter af indskrifter fra huler og høje. Giver 5 gs stykket.
        en: Copies of inscriptions from caves and barrows. Pays 5 gp apiece.

  miller:
    name: {da: Møller, en: Miller}
    npc: haandvaerker
    wants:
      night-grinding:
        da: At få at vide, hvem der maler på møllen om natten, og hvad.
        en: To learn who uses the mill at night, and what they grind.
      stone:
        da: Seks stærke rygge til en ny møllesten. Den gamle trillede sin vej.
        en: Six strong backs for a new millstone. The old one rolled away.
      measure:
        da: At få byttet sit skæppemål ud med et ærligt inden kontrollen.
        en: To swap the bushel measure for an honest one before the inspection.
      cat:
        da: En kat, der er større end rotterne.
        en: A cat that is bigger than the rats.

  farmer:
    name: {da: Bonde, en: Farmer}
    woman: {da: Bondekone, en: Farmer}
    npc: bonde
    wants:
      boundary:
        da: At få skelstenen flyttet tre skridt tilbage, helst i nat.
        en: To have the boundary stone moved three paces back, preferably tonight.
      bull:
        da: At få sin tyr hjem. Den har slået sig ned på kirkegården.
        en: To get the bull home. It has settled in the churchyard.
      urn:
        da: At slippe af med en oppløjet urne, der mumler.
        en: To be rid of a ploughed-up urn that mutters.
      heir:
        da: At få sin ældste talt fra at blive eventyrer. Vis gerne ar frem.
        en: To have the eldest talked out of adventuring. Scars would help.

  fisher:
    name: {da: Fisker, en: Fisher}
    npc: bonde
    wants:
      pike:
        da: At fange den gedde, der tog to fingre og en vielsesring.
        en: To catch the pike that took two fingers and a wedding ring.
      swim:
        da: At lære at svømme, uden at nogen ser det.
        en: To learn to swim without anyone seeing.
      traps:
        da: At gribe den, der tømmer ruserne og lægger småsten som betaling.
        en: To catch whoever empties the eel traps and leaves pebbles in payment.
      witness:
        da: Et troværdigt vidne til, hvor stor den var.
        en: A credible witness to how big it was.

  hunter:
    name: {da: Jæger, en: Hunter}
    npc: jaeger
    shop:
      name: {da: Jagthytten, en: The hunter's hut}
      staples: [bue, snarer]
      wares: [langbue, hornbue, slynge, spyd, net, fiskegrej, signalhorn, laederrustning, roeget-poelse]
    wants:
      dog:
        da: At finde sin hund. Man kan høre den gø nede under jorden.
        en: To find the dog. It can be heard barking underground.
      arrow:
        da: At få sin mærkede pil ud af fogedens ko, før nogen ser den.
        en: To get a marked arrow out of the reeve's cow before anyone sees it.
      track:
        da: Nogen, der kender et spor med syv tæer.
        en: Someone who can put a name to a seven-toed track.
      eyes:
        da: En lup eller et middel mod dårlige øjne. Skyder for tiden efter lyden.
        en: A lens or a cure for bad eyes. Currently shoots by ear.

  herder:
    name: {da: Hyrde, en: Herder}
    npc: bonde
    wants:
      extra-sheep:
        da: At finde ud af, hvorfor der er ét får for meget hver aften.
        en: To find out why there is one sheep too many every evening.
      wolf:
        da: At blive troet. Denne gang er der virkelig en ulv.
        en: To be believed. This time there really is a wolf.
      dance:
        da: Nogen til at passe flokken en enkelt aften, hvor der er dans.
        en: Someone to mind the flock for one evening when there is dancing.
      bell:
        da: At få førergedens klokke tilbage. Flokken følger nu efter tyven.
        en: To get the lead goat's bell back. The flock now follows the thief.

  ferryman:
    name: {da: Færgemand, en: Ferryman}
    woman: {da: Færgekone, en: Ferrywoman}
    npc: bonde
    wants:
      bridge:
        da: At få planerne om en bro lagt i graven.
        en: To see the plans for a bridge buried.
      small-fares:
        da: At få betaling for tre hundrede usynlige passagerer. Båden lå dybt.
        en: To be paid for three hundred invisible passengers. The boat rode low.
      chest:
        da: At få bjærget en kiste, der røg over bord, før ejeren kommer igen.
        en: To raise a chest that went overboard before its owner comes back.
      rope:
        da: Tredive meter nyt reb, inden det gamle får lov at bestemme.
        en: Thirty metres of new rope before the old one settles the matter.

  weaver:
    name: {da: Væver, en: Weaver}
    woman: {da: Væverske, en: Weaver}
    npc: haandvaerker
    shop:
      name: {da: Vævestuen, en: The weaving room}
      staples: [sovetaeppe, saek]
      wares: [telt, oliekappe, rygsaek, vattroeje, forbindinger]
    wants:
      silk:
        da: Tråd fra en kæmpeedderkop. Giver 10 gs for en sækfuld.
        en: Thread from a giant spider. Pays 10 gp a sackful.
      model:
        da: Nogen, der har set en drage. Den på vægtæppet ligner en gås.
        en: Someone who has seen a dragon. The one in the tapestry resembles a goose.
      shroud:
        da: Betaling for et ligklæde. Kunden kom sig.
        en: Payment for a shroud. The customer recovered.
      pattern:
        da: At finde det sted, der bliver ved med at dukke op i mønstret.
        en: To find the place that keeps turning up in the pattern.

  carpenter:
    name: {da: Tømrer, en: Carpenter}
    npc: haandvaerker
    wants:
      elder:
        da: At få en anden til at fælde hylden bag værkstedet.
        en: To have someone else fell the elder tree behind the workshop.
      boat:
        da: At få en færdig båd ud af et værksted med en almindelig dør.
        en: To get a finished boat out of a workshop with an ordinary door.
      gallows:
        da: At få betaling for galgen, selv om den aldrig er blevet brugt.
        en: To be paid for the gallows, although it has never been used.
      traps:
        da: Tegninger af rigtige faldlemme. Giver 5 gs stykket, af ren faglig interesse.
        en: Drawings of real trapdoors. Pays 5 gp apiece, out of purely professional interest.

  gravedigger:
    name: {da: Graver, en: Gravedigger}
    npc: bonde
    wants:
      stay-down:
        da: At få den gamle degn til at blive liggende. Det er tredje gang.
        en: To get the old parish clerk to stay down. This is the third time.
      stairs:
        da: Nogen til at se, hvor trappen i bunden af den nye grav fører hen.
        en: Someone to see where the stairs at the bottom of the new grave lead.
      measures:
        da: At tage mål af heltene nu, så det er gjort.
        en: To measure the heroes now and have it done with.
      dinner:
        da: At blive budt til et gilde, hvor ingen er død.
        en: To be asked to a feast where nobody has died.

  miner:
    name: {da: Minearbejder, en: Miner}
    npc: haandvaerker
    wants:
      knocking:
        da: At få tydet bankene fra den anden side af stenen.
        en: To have the knocking from the far side of the rock translated.
      nugget:
        da: At få en gul klump vurderet af nogen, der rejser igen i morgen.
        en: To have a yellow lump valued by someone who is leaving tomorrow.
      mate:
        da: At hente sin makkers knogler op fra den lukkede skakt.
        en: To bring a workmate's bones up from the closed shaft.
      dark:
        da: En lygte, der ikke går ud. Er blevet mørkeræd og skjuler det.
        en: A lantern that will not go out. Has grown afraid of the dark, and hides it.

  charcoal-burner:
    name: {da: Kulsvier, en: Charcoal burner}
    npc: bonde
    wants:
      watch:
        da: "Nogen til at passe milen, så {one:han|hun} kan få sovet en nat."
        en: "Someone to watch the kiln, so that {one:he|she} can have a night's sleep."
      guest:
        da: At få sagt pænt farvel til trolden, der varmer sig ved milen.
        en: To say a polite goodbye to the troll that warms itself at the kiln.
      wash:
        da: Et stykke sæbe og en, der vil overbringe et frieri.
        en: A bar of soap, and someone to deliver a proposal of marriage.
      axe:
        da: At få sin økse igen. Den sidder i et træ, der har flyttet sig.
        en: To get an axe back. It is stuck in a tree that has moved.

  brewer:
    name: {da: Brygger, en: Brewer}
    npc: haandvaerker
    wants:
      yeast:
        da: En kop af nabobyens gær. Den bliver bevogtet.
        en: A cup of the next village's yeast. It is guarded.
      cask:
        da: "At få en bestemt tønde tilbage fra {inn}, før den bliver stukket an."
        en: "To get one particular cask back from {inn} before it is tapped."
      taster:
        da: En dværgs ærlige mening om øllet. Tåler den ikke.
        en: A dwarf's honest opinion of the ale. Will not take it well.
      name:
        da: En heltedåd at opkalde det nye bryg efter. Giver et anker for den.
        en: A heroic deed to name the new brew after. Will give a keg for it.

  servant:
    name: {da: Tjenestekarl, en: Servant}
    woman: {da: Tjenestepige, en: Servant}
    npc: tyende
    wants:
      wages:
        da: Tre års løn, som husbond »passer på«. Det er 24 gs.
        en: Three years' wages, which the master is “looking after”. It comes to 24 gp.
      tureen:
        da: En terrin magen til den, der stod på hylden indtil i morges.
        en: A tureen just like the one that was on the shelf until this morning.
      letter:
        da: At få læst et brev op af nogen, der ikke kender nogen her.
        en: To have a letter read out by someone who knows nobody here.
      leave:
        da: At komme med, når heltene rejser. Har allerede pakket.
        en: To come along when the heroes leave. Has already packed.

  minstrel:
    name: {da: Spillemand, en: Minstrel}
    npc: spillemand
    wants:
      ballad:
        da: En slutning på sin vise. Helst en, hvor en af heltene dør.
        en: An ending for a ballad, preferably one in which a hero dies.
      fiddle:
        da: "At få sin fiol igen. Den står i pant på {inn} for 7 gs."
        en: "To get the fiddle back. It is held at {inn} against 7 gp."
      tune:
        da: Nogen til at skære strengene over, hvis ellefolkets dans begynder igen.
        en: Someone to cut the strings if the elves' reel starts up again.
      verse:
        da: En livvagt til i aften, hvor verset om fogeden skal synges.
        en: A bodyguard for tonight, when the verse about the reeve is to be sung.

  child:
    young: true
    name: {da: Dreng, en: Boy}
    woman: {da: Pige, en: Girl}
    npc: barn
    wants:
      tooth:
        da: En rigtig uhyretand. Byder en død skrubtudse og en hemmelighed.
        en: A real monster's tooth. Offers a dead toad and a secret.
      goose:
        da: At redde en bestemt gås inden søndag.
        en: To save one particular goose before Sunday.
      bed:
        da: At få en voksen med våben til at kigge under sengen.
        en: To have an armed grown-up look under the bed.
      father:
        da: At høre, om heltene har mødt far. Han skulle bare ned i en hule.
        en: To ask if the heroes have met Father. He only popped down a dungeon.
