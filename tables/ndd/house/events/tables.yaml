tables:
  # One person, as an indefinite noun phrase. Events give the person no pronoun.
  road-wayfarers:
    name: {da: Folk på vejen, en: Folk on the road}
    rows:
      - {id: bell-founder, text: {da: en døv klokkestøber, en: a deaf bell-founder}}
      - {id: midwife, text: {da: en jordemoder med troldebid i tommelen, en: a midwife with a troll bite on her thumb}}
      - {id: tax-collector, text: {da: en skatteopkræver fra en nedlagt provins, en: a tax collector from an abolished province}}
      - {id: hosier, text: {da: en hosekræmmer med bare ben, en: a bare-legged stocking pedlar}}
      - {id: bride, text: {da: en bortløben brud i gommens støvler, en: a runaway bride in the groom's boots}}
      - {id: leech-catcher, text: {da: en meget bleg iglefanger, en: a very pale leech-catcher}}
      - {id: surveyor, text: {da: en dværgelandmåler med kæden over skulderen, en: a dwarf surveyor with a chain over one shoulder}}
      - {id: pilgrim, text: {da: en pilgrim med ærter i skoene, en: a pilgrim with peas in both shoes}}
      - {id: hangman, text: {da: en pensioneret bøddel med en bikube på ryggen, en: a retired hangman carrying a beehive}}
      - {id: goose-girl, text: {da: en gåsepige med én gås tilbage, en: a goose girl with one goose left}}
      - {id: clerk, text: {da: en afskediget degn med kirkens nøgle, en: a dismissed parish clerk with the church key}}
      - {id: fiddler, text: {da: en spillemand med vat i ørerne, en: a fiddler with wool in both ears}}
      - {id: tooth-drawer, text: {da: en halvork med tandtang og blid stemme, en: a soft-spoken half-orc tooth-drawer}}
      - {id: cook, text: {da: en halvingekok med en gryde som hat, en: a halfling cook with a pot for a hat}}
      - {id: drummer, text: {da: den sidste trommeslager fra Niende Legion, en: the last drummer of the Ninth Legion}}
      - {id: sleeper, text: {da: en ung karl i tøj fra oldefars tid, en: a young farmhand dressed a century out of date}}

  # What a stranger wants and gives, as a predicate: "The stranger ...".
  road-offers:
    name: {da: Tilbud på vejen, en: Offers on the road}
    rows:
      - {id: socks, text: {da: giver 6 gs for et par tørre sokker, en: will pay 6 gp for a pair of dry socks}}
      - id: letter
        text:
          da: giver 10 gs for at få et frierbrev bragt til næste kro
          en: will pay 10 gp to have a proposal of marriage taken to the next inn
      - {id: tooth, text: {da: giver 3 rationer for at få en kindtand trukket ud, en: will give 3 rations to have a back tooth pulled}}
      - {id: swap, text: {da: "bytter [[road-finds]] for 2 rationer", en: "will swap [[road-finds]] for 2 rations"}}
      - {id: charm, text: {da: "vil have 20 gs for [[road-charms]]", en: "asks 20 gp for [[road-charms]]"}}
      - id: witness
        text:
          da: giver 5 gs for to vidner til sit testamente, der tilgodeser en ged
          en: will pay 5 gp for two witnesses to a will in favour of a goat
      - id: cheese
        text:
          da: sælger en ost (5 rationer) for 2 gs, fordi den tiltrækker ræve
          en: will sell a cheese (5 rations) for 2 gp, because it attracts foxes
      - {id: lie, text: {da: "giver 8 gs for jeres ord på, at I aldrig har mødt hinanden", en: will pay 8 gp for your word that you have never met}}
      - id: whet
        text:
          da: sliber et våben for 1 ration (+1 skade i næste kamp)
          en: will whet a weapon for 1 ration (+1 damage in the next fight)
      - id: name
        text:
          da: giver 12 gs for at låne en helts navn i en uge (og stifter gæld for 20 gs i det)
          en: will pay 12 gp to borrow a hero's name for a week (and runs up 20 gp of debt in it)
      - id: salve
        text:
          da: bytter en salve (heler 1t6 livspoint) for en vise, der er ny på egnen
          en: will swap a salve (heals 1d6 hit points) for a song that is new to these parts
      - {id: rope, text: {da: "bytter 15 m reb, kun brugt én gang, for 1 ration", en: "will swap 15 m of rope, used only once, for 1 ration"}}

  # Whole sentences for the game master: what is said, then what is true.
  road-rumours:
    name: {da: Rygter på vejen, en: Rumours on the road}
    rows:
      - id: ferryman
        text:
          da: Færgemanden ved Sortå er død, men sejler endnu. (Sandt, og han tager stadig 1 gs.)
          en: The ferryman at Blackbeck is dead but still working. (True, and he still charges 1 gp.)
      - id: bells
        text:
          da: "Trolde tåler ikke klokkeklang. (Sandt: en bjælde giver fordel på at true dem.)"
          en: "Trolls cannot bear bells. (True: ringing one gives advantage on threatening them.)"
      - id: coat
        text:
          da: Lygtemænd kan ikke se den, der vender vrangen ud på trøjen. (Sandt, indtil man taler.)
          en: Will-o'-the-wisps cannot see you if your coat is inside out. (True, until you speak.)
      - id: milestone
        text:
          da: "Der ligger guld under næste milesten. (Kun en seddel: »For sent«.)"
          en: "There is gold under the next milestone. (Only a note: “Too late”.)"
      - id: wolf-bounty
        text:
          da: Fogeden i Ravnsted giver 10 gs for en ulvehale. (Sandt, og han kan ikke kende ulv fra ræv.)
          en: The reeve of Ravnsted pays 10 gp for a wolf's tail. (True, and he cannot tell wolf from fox.)
      - id: password
        text:
          da: "Kejserens døde soldater lystrer løsenet »Rug og jern«. (Sandt: skeletter tøver en runde.)"
          en: "The emperor's dead soldiers heed the password “Rye and iron”. (True: skeletons hesitate for a round.)"
      - id: landlady
        text:
          da: Konen i næste kro myrder sine gæster. (Nej. Hun spreder selv rygtet for at få fred, og sengene er gode.)
          en: The landlady of the next inn murders her guests. (No. She spreads the story herself to get some peace, and the beds are good.)
      - id: orc-mother
        text:
          da: "Orker slås ikke med en, der spørger til deres mor. (Falsk: orkerne bliver rasende og får +2 på første angreb.)"
          en: "Orcs will not fight anyone who asks after their mother. (False: the orcs are furious and get +2 on their first attack.)"
      - id: straw-hat
        text:
          da: "Røverne skåner folk med et halmstrå i hatten. (Sandt: strået viser, at man har betalt. Fordel på parlay med dem.)"
          en: "Highwaymen spare people with a straw in their hat. (True: the straw shows that you have paid. Advantage on parley with them.)"
      - id: salt
        text:
          da: Næste by er løbet tør for salt. (Det var den. Nu er der kommet elleve saltvogne, og rationer koster det halve.)
          en: The next town has run out of salt. (It had. Eleven salt carts have since arrived, and rations are half price.)
      - id: collector
        text:
          da: Fru Ide til Egeskjul køber alt med kejserens billede på. (Sandt, til dobbelt pris.)
          en: Lady Ide of Egeskjul buys anything with the emperor's face on it. (True, at double the price.)
      - id: heroes
        text:
          da: En flok, der ligner jer, har stjålet et sogns kirkesølv. (Sandt. Næste landsby tager dobbelt pris af jer.)
          en: A band who look like you have stolen a parish's silver. (True. The next village charges you double.)
      - id: grain
        text:
          da: "Gengangere må tælle alt, man spilder. (Sandt: 1 ration gryn opholder en udød i en runde.)"
          en: "The walking dead must count whatever is spilt. (True: 1 ration of groats delays one for a round.)"
      - id: elder
        text:
          da: Hyldebark kurerer alt. (Nej. Den, der prøver, kaster 1 ration op.)
          en: Elder bark cures everything. (No. Anyone who tries it brings up 1 ration.)
      - id: giant-riddle
        text:
          da: "Jætter indrømmer aldrig, at de ikke kan gætte en gåde. (Sandt: en gåde giver en runde til at flygte.)"
          en: "Giants never admit that a riddle has beaten them. (True: a riddle buys a round to flee.)"
      - id: smith
        text:
          da: "Smeden Ulf Enøje arbejder gratis for den, der taber til ham i brydning. (Sandt, hvis det ser ægte ud: KAR 10.)"
          en: "Ulf One-Eye the smith works free for anyone he beats at wrestling. (True, if it looks real: CHA 10.)"
      - id: emperor
        text:
          da: Kejseren er ikke død, han holder bier. (Biavleren i Tjørnelund ligner manden på mønterne og giver 5 gs for at slippe for snakken.)
          en: The emperor is not dead, he keeps bees. (The beekeeper at Tjørnelund does look like the man on the coins, and pays 5 gp to be left alone.)
      - id: goblin-brass
        text:
          da: Gobliner kan ikke kende messing fra guld. (Falsk. Det er goblinerne, der siger det, og de giver byttepenge af messing.)
          en: Goblins cannot tell brass from gold. (False. The goblins put it about, and give change in brass.)

  # An indefinite noun phrase with its worth or use.
  road-finds:
    name: {da: Småfund, en: Small finds}
    rows:
      - {id: spoon, text: {da: en sølvske med bidemærker (4 gs), en: a silver spoon with tooth marks (4 gp)}}
      - {id: dice, text: {da: et par terninger med to seksere hver (3 gs), en: a pair of dice with two sixes each (3 gp)}}
      - {id: amber, text: {da: en ravklump med en myg i (12 gs), en: a lump of amber with a gnat in it (12 gp)}}
      - {id: medal, text: {da: en kejserlig medalje for rettidigt fremmøde (6 gs), en: an imperial medal for punctuality (6 gp)}}
      - {id: teeth, text: {da: et gebis af hvalrostand (9 gs), en: a set of walrus-ivory teeth (9 gp)}}
      - {id: ring, text: {da: en vielsesring med tre overstregede navne (10 gs), en: a wedding ring with three names crossed out (10 gp)}}
      - {id: snaps, text: {da: en flaske porsesnaps (5 gs), en: a bottle of bog-myrtle schnapps (5 gp)}}
      - {id: spectacles, text: {da: et par briller med ét glas (8 gs), en: a pair of spectacles with one lens (8 gp)}}
      - {id: purse, text: {da: "en strømpe med [[2t6]] gs", en: "a stocking holding [[2d6]] gp"}}
      - {id: chessman, text: {da: en surmulende skakdronning af ben (7 gs), en: a sulking chess queen carved from bone (7 gp)}}
      - {id: stamp, text: {da: et toldstempel med ordet »Afvist« (5 gs), en: a customs stamp reading “Refused” (5 gp)}}
      - {id: pepper, text: {da: et kræmmerhus med peber (11 gs), en: a twist of peppercorns (11 gp)}}
      - {id: horseshoe, text: {da: en hestesko af sølv til en meget lille hest (6 gs), en: a silver shoe for a very small horse (6 gp)}}
      - {id: pipe, text: {da: en pibe skåret som en gabende biskop (4 gs), en: a pipe carved as a yawning bishop (4 gp)}}
      - {id: candles, text: {da: et bundt stjålne alterlys (3 gs), en: a bundle of stolen altar candles (3 gp)}}
      - {id: thimble, text: {da: et fingerbøl så stort som et krus (8 gs), en: a thimble the size of a mug (8 gp)}}

  # An indefinite noun phrase with a small power.
  road-charms:
    name: {da: Lykketing, en: Charms}
    rows:
      - id: thunderstone
        text:
          da: en tordensten (halverer én gang skaden fra lyn eller ild)
          en: a thunderstone (halves the damage from lightning or fire, once)
      - {id: hagstone, text: {da: en hulsten (se det usynlige gennem hullet i én runde), en: a hagstone (see the invisible through it for one round)}}
      - id: rowan
        text:
          da: et rønnekors (fordel på ét resistensrul mod trolddom)
          en: a rowan cross (advantage on one resistance roll against magic)
      - {id: cap, text: {da: en nissehue (fordel på ét forsøg på at skjule sig), en: a nisse's red cap (advantage on one attempt to hide)}}
      - {id: nail, text: {da: et kistesøm (én udød kan ikke passere det i 3 runder), en: a coffin nail (one undead creature cannot pass it for 3 rounds)}}
      - {id: clover, text: {da: en presset firkløver (rul ét tjek om), en: a pressed four-leaf clover (reroll one check)}}
      - {id: adder-skin, text: {da: en hugormeham (kurerer én forgiftning), en: an adder's slough (cures one case of poisoning)}}
      - id: daler
        text:
          da: en vekseldaler (1 gs, der vender hjem til lommen tre gange)
          en: a homing coin (1 gp that returns to the pocket three times)
      - {id: candle, text: {da: "en tyveprås (lyser en time, kun for bæreren)", en: "a thief's candle (an hour's light, for the bearer alone)"}}
      - id: wind-knot
        text:
          da: en snor med en vindknude (løs den, og al tåge og røg blæser væk)
          en: a cord with a wind knot (untie it to blow away all fog and smoke)
      - {id: spring-water, text: {da: en flaske helligkildevand (heler 2t4 livspoint), en: a flask from a holy well (heals 2d4 hit points)}}
      - {id: root, text: {da: en springrod (åbner én almindelig lås), en: a springwort root (opens one ordinary lock)}}
      - {id: elf-shot, text: {da: en elverpil af flint (+1t6 skade på ét skud), en: a flint elf-arrow (+1d6 damage on one shot)}}

  # An indefinite noun phrase. The event gives its worth.
  road-heirlooms:
    name: {da: Kostbarheder, en: Valuables}
    rows:
      - {id: horn, text: {da: et drikkehorn med guldfigurer, en: a drinking horn with gold figures}}
      - {id: torc, text: {da: en snoet halsring, en: a twisted neck ring}}
      - {id: crown, text: {da: en brudekrone med sølvblade, en: a bridal crown with silver leaves}}
      - {id: lur, text: {da: et forgyldt mundstykke fra en bronzelur, en: the gilt bronze mouthpiece of a war horn}}
      - {id: bear, text: {da: en bjørn skåret i rav, en: a bear carved in amber}}
      - {id: eagle, text: {da: en legionsørn uden hoved, en: a legion's eagle without its head}}
      - {id: salt-cellar, text: {da: et saltkar formet som et langskib, en: a salt cellar shaped like a longship}}
      - {id: psalter, text: {da: en bønnebog med frække tegninger i margen, en: a prayer book with rude drawings in the margins}}
      - {id: nose, text: {da: en statholders kunstige guldnæse, en: a governor's false gold nose}}
      - {id: sun-disc, text: {da: en solskive på seks små hjul, en: a sun disc on six small wheels}}
      - {id: goblet, text: {da: et elverbæger med en brændt plet, en: an elf goblet with a scorch mark}}
      - {id: game, text: {da: et brætspil med brikker af bjergkrystal, en: a board game with rock-crystal pieces}}

  # An indefinite noun phrase that can stand in any landscape above ground.
  road-landmarks:
    name: {da: Vejmærker, en: Landmarks}
    rows:
      - {id: dolmen, text: {da: en stendysse med en hyld på toppen, en: a dolmen with an elder bush on top}}
      - {id: gallows, text: {da: en galge med en storkerede, en: a gallows with a stork's nest}}
      - {id: foot, text: {da: en kejserstatues afbrækkede fødder, en: the broken-off feet of an emperor's statue}}
      - {id: giant-stone, text: {da: en kampesten med en jættes fingermærker, en: a boulder with a giant's fingermarks}}
      - {id: rag-tree, text: {da: et træ fuldt af klude, en: a tree hung with rags}}
      - {id: arch, text: {da: en triumfbue for et tabt slag, en: a triumphal arch for a lost battle}}
      - {id: chimney, text: {da: en skorsten uden hus, en: a chimney without a house}}
      - {id: millstone, text: {da: en møllesten med en birk gennem øjet, en: a millstone with a birch through its eye}}
      - {id: stone-ship, text: {da: en skibssætning af grå sten, en: a ship of standing stones}}
      - {id: toll-bar, text: {da: en fastgroet toldbom, en: a toll bar that has taken root}}
      - {id: bell, text: {da: en væltet kirkeklokke, en: a toppled church bell}}
      - {id: horse-skull, text: {da: en stage med et hestekranie, en: a horse's skull on a pole}}
      - {id: stairs, text: {da: en marmortrappe op til ingenting, en: a marble stair that leads nowhere}}
      - {id: wedding-stones, text: {da: et forstenet bryllupsfølge, en: a wedding party turned to stone}}

  # Food that keeps, with no amount. The event gives the rations.
  road-food:
    name: {da: Vejkost, en: Road food}
    rows:
      - {id: eel, text: {da: røget ål, en: smoked eel}}
      - {id: rye, text: {da: rugbrød så hårdt som tagsten, en: rye bread as hard as roof tiles}}
      - {id: cheese, text: {da: gammelost i tre lag klæde, en: old cheese in three layers of cloth}}
      - {id: sausage, text: {da: spegepølse med enebær, en: juniper sausage}}
      - {id: dabs, text: {da: tørrede isinger på snor, en: dried dabs on a string}}
      - {id: apples, text: {da: tørrede æbleringe, en: dried apple rings}}
      - {id: honey-cakes, text: {da: honningkager fra en begravelse, en: honey cakes from a funeral}}
      - {id: peas, text: {da: gule ærter og flæsk, en: split peas and bacon}}
      - {id: mutton, text: {da: saltet fårelår, en: salt leg of mutton}}
      - {id: herring, text: {da: spegesild, en: salt herring}}
      - {id: biscuit, text: {da: beskøjter med kejserens stempel, en: hardtack with the emperor's stamp}}
      - {id: goose, text: {da: gåsebryst i fedt, en: goose breast in dripping}}

  # A quotation with its own marks and final stop.
  road-inscriptions:
    name: {da: Indskrifter, en: Inscriptions}
    rows:
      - id: road
        text:
          da: »Denne vej bliver færdig til foråret. På kejserens bud.«
          en: “This road will be finished by spring. By order of the emperor.”
      - id: toke
        text:
          da: »Toke rejste dette efter sig selv, da ingen andre ville.«
          en: “Toke raised this to himself, since nobody else would.”
      - {id: gunhild, text: {da: "»Gunhild, jeg ventede til høst. Er gået hjem.«", en: "“Gunhild, I waited until harvest. Have gone home.”"}}
      - {id: mushrooms, text: {da: »De røde kan godt spi«, en: “The red ones are quite safe to ea”}}
      - id: wolves
        text:
          da: »Her stod Arne alene mod syv ulve. Ulvene savner ham.«
          en: “Here Arne stood alone against seven wolves. The wolves miss him.”
      - {id: border, text: {da: »Riget ender her. Klager modtages i hovedstaden.«, en: “The empire ends here. Complaints are heard in the capital.”}}
      - {id: dog, text: {da: "»Trofast, god hund. Gik forrest hele vejen.«", en: "“Trusty, good dog. Went in front the whole way.”"}}
      - id: count
        text:
          da: »Vi var seks, da vi gik ud, og syv, da vi kom hjem.«
          en: “We were six when we set out and seven when we came home.”
      - {id: nothing, text: {da: »På dette sted skete intet. Spørg ikke mere.«, en: “Nothing happened on this spot. Stop asking.”}}
      - {id: mother, text: {da: »Husk huen. Mor.«, en: “Wear your hat. Mother.”}}
      - {id: troll, text: {da: »Trolden er flyttet. Hilsen ikke trolden.«, en: "“The troll has moved away. Signed, not the troll.”"}}
      - {id: legion, text: {da: »Niende Legion var her og frøs.«, en: "“The Ninth Legion was here, and cold.”"}}
      - {id: debt, text: {da: "»Bjørn skylder Åse en ko, så længe dette kan læses.«", en: “Bjørn owes Åse a cow for as long as this can be read.”}}

  # An indirect question, to follow "om," in Danish and "about" in English.
  road-quarrels:
    name: {da: Stridsspørgsmål, en: Points of dispute}
    rows:
      - {id: eel, text: {da: hvorvidt en ål er en fisk, en: whether an eel is a fish}}
      - {id: porridge, text: {da: hvornår grød bliver til suppe, en: when porridge becomes soup}}
      - {id: ghost-debt, text: {da: hvorvidt en genganger hæfter for sin gæld, en: whether a ghost is liable for its debts}}
      - {id: snoring, text: {da: hvorvidt man kan vågne af sin egen snorken, en: whether you can be woken by your own snoring}}
      - {id: geese, text: {da: hvor mange gæs der skal til at vælte en ridder, en: how many geese it takes to fell a knight}}
      - {id: emperor, text: {da: hvad den sidste kejser egentlig hed, en: what the last emperor was actually called}}
      - {id: troll-stone, text: {da: hvorvidt en forstenet trold stadig kan høre, en: whether a troll turned to stone can still hear}}
      - {id: swallows, text: {da: hvor svalerne er om vinteren, en: where the swallows go in winter}}
      - {id: dragon, text: {da: hvad en drage vil med alle de penge, en: what a dragon wants with all that money}}
      - {id: leader, text: {da: "hvem der bestemmer, hyrden eller hunden", en: "who is in charge, the shepherd or the dog"}}
      - {id: herring, text: {da: "hvad der skal øverst, silden eller løget", en: "which goes on top, the herring or the onion"}}
      - {id: beard, text: {da: hvorvidt dværge fødes med skæg, en: whether dwarves are born with beards}}

  # What one hero loses: "You lose ...".
  road-losses:
    name: {da: Småtab, en: Small losses}
    rows:
      - {id: tinderbox, text: {da: dit fyrtøj, en: your tinderbox}}
      - {id: waterskin, text: {da: dit vandskind, en: your waterskin}}
      - {id: coins, text: {da: 2t6 gs, en: 2d6 gp}}
      - {id: rations, text: {da: 1t4 rationer, en: 1d4 rations}}
      - {id: last-item, text: {da: den sidste ting på din udstyrsliste, en: the last thing on your gear list}}
      - {id: cheapest, text: {da: "det billigste, du ejer", en: the cheapest thing you own}}
      - {id: blanket, text: {da: dit sovetæppe (næste nats hvile heler kun det halve), en: your bedroll (the next night's rest heals only half)}}
      - {id: sole, text: {da: en støvlesål (ulempe på BEH til næste lejr), en: a boot sole (disadvantage on DEX until the next camp)}}
      - {id: light, text: {da: halvdelen af dine fakler og din olie, en: half of your torches and oil}}
      - {id: belt, text: {da: dit bælte (én hånd må holde bukserne oppe til næste lejr), en: your belt (one hand must hold up your trousers until the next camp)}}
      - {id: small-weapon, text: {da: dit mindste våben, en: your smallest weapon}}
      - {id: dinner, text: {da: 1 ration og din eneste ske, en: 1 ration and your only spoon}}

  # What a blow or a fall leaves behind: "You get ...".
  road-injuries:
    name: {da: Skavanker, en: Injuries}
    rows:
      - {id: ankle, text: {da: en forstuvet ankel (halv bevægelse i 2 dage), en: a sprained ankle (half movement for 2 days)}}
      - {id: rib, text: {da: et bøjet ribben (ulempe på UDH i 2 dage), en: a cracked rib (disadvantage on CON for 2 days)}}
      - {id: shoulder, text: {da: en forvreden skulder (ulempe på STY i 2 dage), en: a wrenched shoulder (disadvantage on STR for 2 days)}}
      - {id: head, text: {da: en bule som et gåseæg (ulempe på INT i 1 dag), en: a lump like a goose egg (disadvantage on INT for 1 day)}}
      - {id: eye, text: {da: et lukket øje (−2 på afstandsangreb i 3 dage), en: an eye swollen shut (−2 on ranged attacks for 3 days)}}
      - {id: tooth, text: {da: en knækket fortand (du fløjter på s'erne fra nu af), en: a chipped front tooth (you speak with a whistle from now on)}}
      - {id: fingers, text: {da: to blå fingre (ulempe på BEH i 1 dag), en: two blackened fingers (disadvantage on DEX for 1 day)}}
      - {id: tongue, text: {da: en gennembidt tunge (ulempe på parlay i 2 dage), en: a bitten tongue (disadvantage on parley for 2 days)}}
      - {id: back, text: {da: hold i ryggen (næste nats hvile heler kun det halve), en: a ricked back (the next night's rest heals only half)}}
      - {id: ears, text: {da: ringen for ørerne (ulempe på VIS i 1 dag), en: ringing ears (disadvantage on WIS for 1 day)}}
      - {id: wrist, text: {da: et ømt håndled (−1 på angreb i 2 dage), en: a sore wrist (−1 on attacks for 2 days)}}
      - {id: knee, text: {da: et stift knæ (i 3 dage handler du sidst i første kamprunde), en: a stiff knee (for 3 days you act last in the first round of a fight)}}
