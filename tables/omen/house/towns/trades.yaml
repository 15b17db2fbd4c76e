trades:
  innkeeper:
    name: {sv: Gästgivare, en: Innkeeper}
    woman: {sv: Gästgiverska, en: Innkeeper}
    npc: gastgivare
    wants:
      long-guest:
        sv: Att bli av med en gäst som kom i fjol och åberopar gästrätten
        en: To be rid of a guest who came last year and pleads guest-right
      chest:
        sv: Att någon öppnar kistan som en död gäst lämnade, helst utomhus
        en: To have someone open the chest that a dead guest left, preferably outdoors
      tally:
        sv: Att få in 9 silver av en hirdman som drack och red vidare
        en: To collect 9 silver from a housecarl who drank and rode on
      bench:
        sv: Att någon sover en natt på bänken där två gäster har dött
        en: To have someone sleep a night on the bench where two guests have died
    buys: 1
    keeps_inn: true
  smith:
    name: {sv: Smed, en: Smith}
    npc: smed
    wants:
      barrow-blade:
        sv: Att få hålla i ett svärd ur en gravhög och se hur det är vällt
        en: To hold a sword from a barrow and see how it was welded
      bad-axe:
        sv: Att köpa tillbaka en yxa med dold spricka innan ägaren drar i fejd
        en: To buy back an axe with a hidden crack before its owner goes feuding
      bear-bone:
        sv: Björnben till härden, för ett svärd som redan är betalt
        en: Bear bones for the forge, for a sword that is already paid for
      eyes:
        sv: Att dölja att synen sviker tills lärlingen har lärt sig härda
        en: To hide failing eyesight until the apprentice has learnt to temper
    shop:
      name: {sv: Smedjan, en: The smithy}
      staples: [kniv, spjut, bryne]
      wares: [handyxa, yxa, dolk, svard, smideshammare, langspjut, skaggyxa, tvahandssvard, armborst, rundskold, laderharnesk, ringbrynja, fjallpansar, grovhantverkspaket, tungt-grovhantverkspaket, elddon]
    buys: 3
  priest:
    name: {sv: Gode, en: Priest}
    woman: {sv: Gydja, en: Priestess}
    npc: gode
    wants:
      horse:
        sv: En vit häst till nästa blot, och inga frågor om varifrån
        en: A white horse for the next sacrifice, and no questions about where from
      ring:
        sv: Att få gudabildens silveröga ur pant innan någon märker att det nya är av tenn
        en: To redeem the idol's silver eye before anyone notices that the new one is pewter
      silence:
        sv: Ett enda tecken från gudarna, som har tigit i sju år
        en: A single sign from the gods, who have been silent for seven years
      lot:
        sv: Att få bort det barn som lotten föll på, innan någon frågar om lotten
        en: To send away the child the lot fell on, before anyone asks about the lot
    shop:
      name: {sv: Hovet, en: The temple}
      staples: [medicin, tagelamulett]
      wares: [latt-lakepaket, latt-kraftpaket, kraftpaket, visionar-drog, kampdrog, dryckeshorn, stav]
    heals:
      sv: "En natt vid hovets eld med vård: Trevnad 6, som bryter feber, och +2 Läkningstak. 3 silver till gudarna."
      en: "A night's nursing by the temple fire: Trevnad 6, which breaks a fever, and +2 Läkningstak. 3 silver to the gods."
  healer:
    name: {sv: Örtkunnig, en: Healer}
    npc: ortkunnig
    wants:
      root:
        sv: En rot som bara växer på gravhögar, och sällskap dit
        en: A root that grows only on barrows, and company on the way there
      horn:
        sv: Ett nytt kopphorn. Det gamla blåser grannens pojke i
        en: A new cupping horn. The neighbour's boy is blowing the old one
      leg:
        sv: Starka armar som håller fast en bonde medan benet tas av
        en: Strong arms to hold a farmer down while the leg comes off
      outlaw:
        sv: Att få ut förband till en sårad fredlös utan att någon följer efter
        en: To get dressings to a wounded outlaw without anyone following
    shop:
      name: {sv: Örtboden, en: The herb hut}
      staples: [medicin, latt-lakepaket]
      wares: [lakepaket, myggsalva, kampdrog, visionar-drog, gift, latt-brygdpaket, brygdpaket, saltpung]
    heals:
      sv: "Tvättar såren och vakar över natten: +2 Läkningstak för 2 silver eller en dags vedhuggning."
      en: "Washes the wounds and sits up all night: +2 Läkningstak for 2 silver or a day of chopping wood."
  merchant:
    name: {sv: Köpman, en: Merchant}
    woman: {sv: Köpkvinna, en: Merchant}
    npc: kopman
    sizes: [village, town]
    wants:
      partner:
        sv: Säkert besked om att kompanjonen är död, för då är lasten odelad
        en: Sure word that a partner is dead, for then the cargo need not be shared
      weights:
        sv: Att byta tillbaka de falska vikterna innan de prövas på tinget
        en: To swap the false weights back before they are tested at the assembly
      escort:
        sv: Följe åt sex tunnor salt, varav en inte innehåller salt
        en: An escort for six barrels of salt, one of which holds no salt
      amber:
        sv: Att bli av med en bärnsten som är varm om nätterna
        en: To be rid of a lump of amber that is warm at night
    shop:
      name: {sv: Köpboden, en: The trading booth}
      staples: [rep, facklor, elddon, reseutrustning]
      wares: [talt, latt-rep, saltpung, fallvag, vaxtavla, lyra, dryckeshorn, fiskedon, latt-somnadspaket, latt-brygdpaket, latt-kunskapspaket, kunskapspaket, vapentroja, laderharnesk, bjornfall, pilbage]
      rations: true
    buys: 5
  pedlar:
    name: {sv: Krämare, en: Pedlar}
    woman: {sv: Krämerska, en: Pedlar}
    npc: kopman
    wants:
      comb:
        sv: Att få tillbaka en såld kam, som den döda ägaren har börjat fråga efter
        en: To get back a comb, now sold, that its dead owner has begun asking for
      pack:
        sv: Att någon hämtar packen som blev kvar när vargarna kom
        en: To have someone fetch the pack that was left when the wolves came
      winter:
        sv: Två vittnen på sin heder, för att få bo kvar över vintern
        en: Two witnesses to good character, so as to be allowed to stay the winter
      first-buyer:
        sv: Att främlingar berömmer myggsalvan högt där alla hör
        en: To have strangers praise the midge salve loudly where all can hear
    shop:
      name: {sv: Kramboden, en: The pedlar's stall}
      staples: [latt-rep, facklor, elddon]
      wares: [reseutrustning, rep, talt, kniv, handyxa, slunga, hudskold, latt-somnadspaket, latt-grovhantverkspaket, fiskedon, saltpung, bryne, myggsalva, bentarningar, dyrkar, falskt-silver]
      rations: true
    buys: 2
  reeve:
    name: {sv: Lagman, en: Lawspeaker}
    npc: lagman
    sizes: [village, town]
    wants:
      lost-law:
        sv: Att hitta någon som minns den del av lagen som har fallit ur minnet
        en: To find someone who remembers the part of the law that has slipped away
      summons:
        sv: Att få en stämning uppläst vid en gård där förra budet miste örat
        en: To have a summons read at a farm where the last messenger lost an ear
      wrong-man:
        sv: Att få bud till en fredlös om att domen var fel
        en: To get word to an outlaw that the verdict was wrong
      witnesses:
        sv: Vittnen till ett arvskifte, och de får inte vara släkt med någon här
        en: Witnesses to the sharing of an estate, who must be kin to nobody here
  noble:
    name: {sv: Hövding, en: Chieftain}
    npc: hovding
    sizes: [village, town]
    wants:
      hostage:
        sv: Att få hem sin dotter, som har varit gisslan hos jarlen i sex år
        en: To bring home a daughter who has been the jarl's hostage for six years
      retinue:
        sv: Ett väpnat följe för en enda kväll, så att grannen tror på hirden
        en: An armed following for one evening, so that the neighbour believes in the war band
      sword:
        sv: Att få upp ättens svärd ur faderns hög utan att det blir känt
        en: To get the family sword out of a father's barrow without it becoming known
      straw-death:
        sv: En sista strid, för att slippa dö i sänghalmen
        en: One last fight, so as not to die in the bed straw
    buys: 4
  guard:
    name: {sv: Väktare, en: Guard}
    npc: stadsvakt
    sizes: [village, town]
    wants:
      sleep:
        sv: En natts sömn, medan någon annan står där det knackar på pålverket
        en: One night's sleep, while someone else stands where the knocking comes on the palisade
      horn:
        sv: Att få tillbaka larmhornet, som gick förlorat på tärning
        en: To get back the alarm horn, which was lost at dice
      let-in:
        sv: Att hitta främlingen som släpptes in i förrgår och inte lämnade några spår
        en: To find the stranger who was let in two days ago and left no footprints
      first-fight:
        sv: Att lära sig slåss innan någon märker att ärret kommer från en lie
        en: To learn to fight before anyone finds out that the scar came from a scythe
  scribe:
    name: {sv: Runristare, en: Rune carver}
    npc: runristare
    sizes: [village, town]
    wants:
      wrong-rune:
        sv: Att få tillbaka en läkekavle där en runa blev fel
        en: To get back a healing stick on which one rune came out wrong
      stone:
        sv: Sex ryggar som reser en sten innan beställaren själv dör
        en: Six backs to raise a stone before the one who ordered it dies too
      how-he-died:
        sv: Att få veta hur en man dog österut, för stenen får inte ljuga
        en: To learn how a man died in the east, for the stone must not lie
      copy:
        sv: En avskrift av runorna inne i en gravhög, mot 5 silver
        en: A copy of the runes inside a barrow, for 5 silver
  miller:
    name: {sv: Mjölnare, en: Miller}
    npc: hantverkare
    wants:
      night:
        sv: Att få veta vem som mal om natten, och varför mjölet är grått
        en: To learn who grinds at night, and why the flour is grey
      stone:
        sv: Hjälp att släpa hem en kvarnsten som ligger på fel sida om rågången
        en: Help to drag home a millstone that lies on the wrong side of the boundary
      measure:
        sv: Att en främling mäter tullkappen och säger högt att den är ärlig
        en: To have a stranger measure the toll scoop and declare it honest
      black-grain:
        sv: Att få tillbaka tre säckar mjöl som maldes av svart råg
        en: To get back three sacks of flour that were ground from black rye
  farmer:
    name: {sv: Bonde, en: Farmer}
    npc: bonde
    wants:
      boundary:
        sv: Att få råstenen tillbaka dit där den stod på farfars tid
        en: To get the boundary stone back where it stood in grandfather's day
      seed:
        sv: Att låna 6 silver till utsäde utan att grannarna får veta
        en: To borrow 6 silver for seed corn without the neighbours knowing
      skull:
        sv: Att någon annan gräver ner det som plogen vände upp
        en: To have someone else bury what the plough turned up
      son:
        sv: Att skrämma sin yngste från att gå i jarlens tjänst
        en: To frighten a youngest son out of entering the jarl's service
  fisher:
    name: {sv: Fiskare, en: Fisher}
    npc: manniska
    wants:
      nets:
        sv: Att ertappa den som vittjar näten och lägger en sten för varje fisk
        en: To catch whoever empties the nets and leaves a stone for every fish
      brother:
        sv: Att få upp sin drunknade bror, som syns på botten i klart väder
        en: To raise a drowned brother, who shows on the bottom in clear weather
      pike:
        sv: Hjälp med gäddan som har svalt både krok och brudring
        en: Help with the pike that has swallowed both a hook and a bridal ring
      promise:
        sv: Att slippa hålla det som lovades vattnet under en storm
        en: To be let off what was promised to the water during a storm
  hunter:
    name: {sv: Jägare, en: Hunter}
    npc: jagare
    wants:
      bear:
        sv: Två spjut till mot björnen som har lärt sig öppna dörrar
        en: Two more spears against the bear that has learnt to open doors
      arrow:
        sv: Att få tillbaka en märkt pil som sitter i grannens ko
        en: To get back a marked arrow that is stuck in a neighbour's cow
      luck:
        sv: Att någon ber skogsrået om ursäkt, så att jaktlyckan vänder
        en: To have someone apologise to the lady of the wood, so the hunting luck turns
      dog:
        sv: Att hitta sin hund, som har hörts skälla under marken i tre dagar
        en: To find a dog that has been heard barking underground for three days
    shop:
      name: {sv: Skinnboden, en: The hide shed}
      staples: [snaror, pilbage]
      wares: [langbage, slunga, flintspjut, stenyxa, hudskold, bjornfall, myggsalva]
  herder:
    name: {sv: Herde, en: Herder}
    npc: bonde
    wants:
      extra:
        sv: Att få veta vems den grå kon är, som går med hjorden men inte äter
        en: To learn who owns the grey cow that follows the herd but never eats
      two-short:
        sv: Två får, vilka som helst, innan ägaren räknar flocken
        en: Two sheep, any two, before the owner counts the flock
      wolf:
        sv: Att någon vakar i fållan och ser att vargen går på två ben
        en: To have someone watch the fold and see that the wolf walks on two legs
      horn-call:
        sv: Att få möta den som svarar på lockropen från andra sidan skogen
        en: To meet whoever answers the herding calls from beyond the woods
  ferryman:
    name: {sv: Färjkarl, en: Ferryman}
    woman: {sv: Färjkvinna, en: Ferrywoman}
    npc: manniska
    wants:
      night-fare:
        sv: Sällskap på nattens överfart, då båten går djupt fast den är tom
        en: Company on the night crossing, when the boat rides low though it is empty
      bridge: {sv: Att det aldrig blir någon bro, en: To see that no bridge is ever built}
      rope:
        sv: "20 meter gott rep, innan det gamla brister med folk ombord"
        en: "20 metres of good rope, before the old one parts with people aboard"
      bundle:
        sv: Att lämna tillbaka ett knyte som en flyende kvinna glömde i båten
        en: To return a bundle that a fleeing woman left in the boat
  weaver:
    name: {sv: Vävare, en: Weaver}
    woman: {sv: Väverska, en: Weaver}
    npc: hantverkare
    wants:
      face:
        sv: Att få veta vems ansikte det är som ständigt dyker upp i väven
        en: To learn whose face it is that keeps turning up in the weave
      blue:
        sv: Vejde till blått, innan bruden ser att manteln är grå
        en: Woad for blue, before the bride sees that the cloak is grey
      sail:
        sv: Betalt för ett segel som tog tre vintrar att väva
        en: Payment for a sail that took three winters to weave
      shirt:
        sv: Att få en skjorta buren till en son som ingen får nämna
        en: To have a shirt carried to a son whom nobody may mention
    shop:
      name: {sv: Vävstugan, en: The weaving house}
      staples: [latt-somnadspaket]
      wares: [vapentroja, reseutrustning, talt, latt-rep]
  carpenter:
    name: {sv: Timmerman, en: Carpenter}
    woman: {sv: Timmerkvinna, en: Carpenter}
    npc: hantverkare
    wants:
      oak:
        sv: Att någon annan tar första hugget i eken som ingen vågar fälla
        en: To have someone else strike first at the oak that nobody dares fell
      beam:
        sv: Att byta en murken takås i hallen utan att någon frågar varför
        en: To replace a rotten ridge beam in the hall without anyone asking why
      axe:
        sv: Att få tillbaka sin bila, som ligger som bevis i en dråpsak
        en: To get back a broadaxe that is being held as evidence in a killing
      ship:
        sv: Att få bygga ett enda skepp, och en beställare som inte frågar om vana
        en: To build just one ship, for a buyer who does not ask about experience
    shop:
      name: {sv: Slöjdboden, en: The workshop}
      staples: [stav, rundskold]
      wares: [klubba, storklubba, latt-grovhantverkspaket, vaxtavla]
  gravedigger:
    name: {sv: Dödgrävare, en: Gravedigger}
    npc: tjanare
    wants:
      turned:
        sv: Hjälp att vända en död på mage, före nästa nymåne
        en: Help to turn a dead man face down before the next new moon
      name:
        sv: Ett namn på främlingen som lades i jorden i våras
        en: A name for the stranger who was put in the ground last spring
      brooch:
        sv: Att lägga tillbaka ett spänne i en grav utan att bli sedd
        en: To put a brooch back in a grave without being seen
      table:
        sv: Att en enda gång bli bjuden att sitta vid någons bord
        en: To be asked, just once, to sit at someone's table
  miner:
    name: {sv: Malmbrytare, en: Miner}
    npc: manniska
    wants:
      knocks:
        sv: Att någon följer med ner och hör att knackningarna svarar
        en: To have someone come down and hear that the knocking answers
      lump:
        sv: Att få en blank klump värderad långt härifrån
        en: To have a bright lump valued a long way from here
      mate:
        sv: Att gräva fram en kamrats ben ur raset, så att drömmarna upphör
        en: To dig a workmate's bones out of the fall, so that the dreams stop
      debt:
        sv: "12 silver, för att köpa sin son fri från gruvan"
        en: "12 silver, to buy a son free of the mine"
  charcoal-burner:
    name: {sv: Kolare, en: Charcoal burner}
    npc: manniska
    wants:
      watch:
        sv: Någon som vaktar milan en natt och inte svarar när det ropar
        en: Someone to watch the stack for a night and not answer when something calls
      bones:
        sv: Att få veta vems ben som låg i den senaste milan
        en: To learn whose bones lay in the last stack
      wooing:
        sv: En talesman som kan fria åt någon som aldrig blir ren
        en: A spokesman to go wooing for someone who never gets clean
      guest:
        sv: Salt och skor åt den som gömmer sig i kolarkojan
        en: Salt and shoes for the one who is hiding in the burner's hut
  brewer:
    name: {sv: Bryggare, en: Brewer}
    woman: {sv: Bryggerska, en: Brewer}
    npc: hantverkare
    wants:
      yeast:
        sv: Att låna jäst av en granne som har svurit att aldrig låna ut den
        en: To borrow yeast from a neighbour who has sworn never to lend it
      funeral-ale:
        sv: Att gravölet blir drucket innan det surnar, fast gubben vägrar dö
        en: To have the funeral ale drunk before it sours, though the old man will not die
      kettle:
        sv: Att få hem kopparkitteln från trollen som lånade den
        en: To get the copper kettle back from the trolls who borrowed it
      taster:
        sv: En främling som vågar smaka på det nya ölet först
        en: A stranger who dares to taste the new ale first
  servant:
    name: {sv: Dräng, en: Servant}
    woman: {sv: Piga, en: Maid}
    npc: tjanare
    wants:
      wages:
        sv: Tre års innestående lön, och någon stor bredvid sig när den krävs
        en: Three years' back wages, and someone large standing by when they are demanded
      home:
        sv: Att hitta någon som känner igen språket i mors vaggvisa
        en: To find someone who knows the language of a mother's lullaby
      glass:
        sv: En glasbägare, innan matmor hittar skärvorna av den gamla
        en: A glass beaker, before the mistress finds the pieces of the old one
      overheard:
        sv: Att få berätta vad som sades i ladan, och sedan komma långt bort
        en: To tell what was said in the barn, and then get far away
  minstrel:
    name: Skald
    npc: skald
    wants:
      deed:
        sv: Ett dåd att dikta om, sett med egna ögon och på tryggt avstånd
        en: A deed to make a poem of, seen at first hand and from a safe distance
      scorn:
        sv: Att hejda en nidvisa innan den når den som den handlar om
        en: To stop a mocking verse before it reaches the man it is about
      ending:
        sv: Slutet på ett kväde som läromästaren tog med sig i högen
        en: The end of a lay that an old teacher took into the barrow
      lyre:
        sv: "4 silver, för att lösa ut lyran före nästa gille"
        en: "4 silver, to redeem the lyre before the next feast"
  child:
    name: {sv: Barn, en: Child}
    npc: barn
    young: true
    wants:
      father:
        sv: Att ni frågar efter far överallt dit ni kommer
        en: To have you ask after Father wherever you go
      kid:
        sv: Att gömma en killing tills blotet är över
        en: To hide a young goat until the sacrifice is over
      friend:
        sv: Att någon vuxen hälsar på vännen som bor under logen
        en: To have a grown-up come and meet the friend who lives under the threshing floor
      knife:
        sv: En riktig kniv, i utbyte mot en riktig hemlighet
        en: A real knife, in exchange for a real secret
