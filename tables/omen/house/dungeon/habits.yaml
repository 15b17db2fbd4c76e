habits:
  people:
    name: {sv: Folk, en: People}
    signs:
      embers:
        sv: En eld har släckts med jord. Under jorden glöder den.
        en: A fire has been put out with earth. Under the earth it is glowing.
      bed:
        sv: En bädd av granris, med gropen efter en höft.
        en: A bed of spruce twigs, with the hollow left by a hip.
      splints:
        sv: Utbrända tjärstickor ligger med tjugo stegs mellanrum.
        en: Burnt-out pine splints lie twenty paces apart.
      mitten:
        sv: En stoppad vante hänger på tork.
        en: A darned mitten hangs up to dry.
      arrow:
        sv: En pil i sot på väggen, överstruken och ritad åt andra hållet.
        en: An arrow in soot on the wall, crossed out and drawn the other way.
      crust:
        sv: En brödkant och en skvätt öl är framställda åt vad som än rår här.
        en: A crust and a splash of ale have been set out for whatever rules here.
    doings:
      eating:
        sv: Äter kall gröt med fingrarna.
        en: Eating cold porridge without a spoon.
      fire:
        sv: Slår eld i fuktigt fnöske och svär lågt.
        en: Striking sparks into damp tinder and swearing softly.
      lice:
        sv: Löskar en skjorta, söm för söm.
        en: Delousing a shirt, seam by seam.
      sleeping:
        sv: Sover med ryggen mot väggen.
        en: Sleeping, back to the wall.
      listening:
        sv: Står stilla och lyssnar åt fel håll.
        en: Standing still and listening in the wrong direction.
      humming:
        sv: Gnolar för att slippa höra tystnaden.
        en: Humming to keep off the silence.

  beast:
    name: {sv: Djur, en: Beasts}
    signs:
      droppings:
        sv: Spillning, den översta ännu varm.
        en: Droppings, the topmost still warm.
      hair:
        sv: Strån har fastnat där något brukar klia sig.
        en: Hairs have caught where something likes to scratch.
      hollow:
        sv: Något har legat en grop i skräpet på golvet.
        en: Something has worn a hollow by lying in the litter on the floor.
      smell:
        sv: En frän lukt av revir, starkast vid utgången.
        en: A rank smell of territory, strongest by the way out.
      path:
        sv: En upptrampad stig följer väggen och undviker öppet golv.
        en: A trodden path follows the wall and avoids the open floor.
      strap:
        sv: En rem är söndertuggad för saltets skull.
        en: A strap has been chewed to bits for the salt.
    doings:
      drinking:
        sv: Dricker ur en pöl och ser upp mellan klunkarna.
        en: Drinking from a puddle, and looking up between gulps.
      sleeping:
        sv: Sover lätt och rycker till i sömnen.
        en: Sleeping lightly, and twitching.
      scenting:
        sv: Vädrar åt ert håll.
        en: Scenting the air in your direction.
      rooting:
        sv: Bökar efter något ätbart i en springa.
        en: Rooting for something to eat in a crack.
      scratching:
        sv: Kliar sig mot ett hörn.
        en: Scratching against a corner.
      pacing:
        sv: Rör sig av och an och söker en väg ut.
        en: Moving to and fro, looking for a way out.

  spirit:
    name: {sv: Väsen, en: Spirits}
    signs:
      flame:
        sv: Lågan lutar mot draget.
        en: Your flame leans into the draught.
      dew:
        sv: Dagg ligger i en ring på det torra golvet.
        en: Dew lies in a ring on the dry floor.
      iron:
        sv: Ett spår i dammet gör en vid lov runt en tappad spik.
        en: A trail in the dust swings wide round a dropped nail.
      smell:
        sv: Det doftar plötsligt av pors och sommarnatt.
        en: There is a sudden scent of bog myrtle and summer night.
      knots:
        sv: Era remmar har fått knutar som ingen av er har slagit.
        en: Your straps have knots in them that none of you tied.
      tracks:
        sv: Era egna fotspår kommer emot er.
        en: Your own footprints are coming towards you.
    doings:
      circling:
        sv: Rör sig motsols i en ring, utan ett ljud.
        en: Circling against the sun, without a sound.
      waiting:
        sv: Väntar, som om ni vore sena.
        en: Waiting, as though you were late.
      mirror:
        sv: Speglar sig i en pöl som visar något annat.
        en: Gazing into a puddle that shows something else.
      luring:
        sv: Drar sig undan ett stycke och stannar för att se om ni följer.
        en: Drawing off a little, and stopping to see whether you follow.
      offering:
        sv: Dröjer vid en offerskål som ingen har fyllt på länge.
        en: Lingering by an offering bowl that nobody has filled for years.
      mimicking:
        sv: Härmar era rörelser, en aning för tidigt.
        en: Copying your movements, slightly too soon.

  undead:
    name: {sv: Gengångare, en: The walking dead}
    signs:
      breath:
        sv: Andedräkten ryker, men bara i ena halvan av rummet.
        en: Your breath smokes, but only in one half of the room.
      vermin:
        sv: Döda spindlar hänger i hela nät.
        en: Dead spiders hang in unbroken webs.
      blue:
        sv: Lågan krymper och blir blå.
        en: Your flame shrinks and turns blue.
      path:
        sv: Samma sju steg har gåtts så ofta att dammet aldrig lägger sig där.
        en: The same seven steps have been walked so often that no dust settles there.
      food:
        sv: Framsatt mat står orörd men har mist all lukt.
        en: Food has been set out. It is untouched, but has lost all smell.
      salt:
        sv: En sträng av salt tvärs över golvet är bruten på mitten.
        en: A line of salt across the floor is broken in the middle.
    doings:
      standing:
        sv: Står med ansiktet mot väggen och har gjort det länge.
        en: Standing face to the wall, as for a long time past.
      chore:
        sv: Utför en syssla med redskap som inte längre finns.
        en: Doing a chore with tools that are no longer there.
      warming:
        sv: Värmer händerna över kall aska.
        en: Warming both hands over cold ashes.
      searching:
        sv: Trevar över golvet efter något tappat.
        en: Groping over the floor for something dropped.
      breathing:
        sv: Försöker andas och minns inte hur.
        en: Trying to breathe, and not remembering how.
      dying:
        sv: Går igenom sin sista stund, om och om igen.
        en: Going through the last moment of life, over and over.

  giant:
    name: {sv: Troll och jättar, en: Trolls and giants}
    signs:
      marrow:
        sv: Ben är knäckta på längden och sugna rena.
        en: Bones have been split lengthways and sucked clean.
      footprint:
        sv: Ett avtryck av en bar fot, alldeles för brett.
        en: The print of a bare foot, far too broad.
      daylight:
        sv: Varje springa är omsorgsfullt tätad med mossa.
        en: Every crack has been carefully stopped with moss.
      bell:
        sv: En koskälla är hopklämd så att den ska tiga.
        en: A cowbell has been crushed to make it be quiet.
      smell:
        sv: Det luktar våt sten och gammal get.
        en: There is a smell of wet stone and old goat.
      hoard:
        sv: Blanka småsaker ligger sorterade efter smak. Alla har tandmärken.
        en: Shiny odds and ends lie sorted by taste. All have tooth marks.
    doings:
      sniffing:
        sv: Snusar i luften och muttrar att det luktar folk.
        en: Sniffing the air and muttering that it smells of people.
      sleeping:
        sv: Sover och liknar mest en hög bråte.
        en: Asleep, and looking much like a heap of rubbish.
      counting:
        sv: Räknar sina ägodelar och får börja om.
        en: Counting belongings, and having to start again.
      tool:
        sv: Vänder och vrider på en räfsa utan att begripa den.
        en: Turning a rake over and over without understanding it.
      grudge:
        sv: Knotar över en oförrätt som är trehundra år gammal.
        en: Grumbling over a wrong done three hundred years ago.
      teeth:
        sv: Petar tänderna med något som har tillhört någon.
        en: Picking teeth with something that used to be somebody's.

  monster:
    name: {sv: Vidunder, en: Monsters}
    signs:
      scrape:
        sv: Något brett har skrapat båda väggarna på en gång.
        en: Something broad has scraped both walls at once.
      pellet:
        sv: En uppstött klump av ben, ull och söljor.
        en: A coughed-up lump of bones, wool and buckles.
      silence:
        sv: Här finns varken råttor, spindlar eller flugor.
        en: There are no rats here, no spiders and no flies.
      spear:
        sv: Ett björnspjut är avbitet strax ovanför greppet.
        en: A bear spear has been bitten off just above the grip.
      draught:
        sv: Ett ljumt drag kommer och går, mycket långsamt.
        en: A warm draught comes and goes, very slowly.
      horse:
        sv: En halv häst ligger undanstoppad till senare.
        en: Half a horse has been tucked away for later.
    doings:
      digesting:
        sv: Smälter ett mål mat, med ena ögat öppet.
        en: Digesting a meal, with one eye open.
      swallowing:
        sv: Sväljer något som fortfarande har sadel.
        en: Swallowing something that still has a saddle on.
      wound:
        sv: Gnager på en gammal pilspets i sidan.
        en: Gnawing at an old arrowhead in the flank.
      nest:
        sv: Makar ihop ben och bråte till en bädd.
        en: Pushing bones and rubbish together into a bed.
      watching:
        sv: Ligger blickstilla och har hört er länge.
        en: Lying stock-still, having heard you long ago.
      playing:
        sv: Knuffar en tom hjälm fram och tillbaka.
        en: Nudging an empty helmet to and fro.
