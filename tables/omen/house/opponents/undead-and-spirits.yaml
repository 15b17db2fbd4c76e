creatures:
  draug:
    name: Draug
    text:
      sv: Blåsvart och uppsvälld i sina gravkläder, tung som en oxe.
      en: Blue-black and swollen in its grave clothes, as heavy as an ox.
    kind: undead
    ep: 20
    landscapes: [hills, plains, coast, underground]
    appearing: 1T2
    nature: nattvasen
    names: davan
    attributes: [kamp, andlighet, smidighet]
    core: [narkamp, hardad, stadig]
    likes: [beslutsam, fornimma, vaksamhet, seglivad, massiv]
    kit: [[svard, yxa], [ringbrynja, laderharnesk]]
    special:
      name: {sv: Går igen, en: Walks again}
      text:
        sv: Blöder inte och tål gift. Reser sig helad nästa natt om den inte bränns eller halshuggs.
        en: Does not bleed and ignores poison. Rises healed the next night unless burnt or beheaded.
      fight: []
    tactics:
      sv: Går mot den som bär något ur graven och stannar inte för något annat.
      en: Walks towards whoever carries something from the grave, and stops for nothing else.
    parley:
      sv: Vet på öret vad som saknas. Lägger sig igen när allt är återlämnat.
      en: Knows to the coin what is missing. Lies down again when all of it is returned.
  strandvaskare:
    name: {sv: Strandvaskare, en: Drowned one}
    text:
      sv: En drunknad sjöman med tång i håret och vatten som aldrig slutar rinna ur munnen.
      en: A drowned sailor with weed in its hair and water that never stops running from its mouth.
    kind: undead
    ep: 10
    landscapes: [coast, marsh]
    appearing: 1T6+1
    nature: nattvasen
    names: davan
    attributes: [kamp, andlighet, smidighet]
    core: [simmare, hardad]
    likes: [narkamp, lonndom, jarngrepp, seglivad]
    kit: [[klor]]
    special:
      name: {sv: Redan död, en: Already dead}
      text:
        sv: Blöder inte och tar ingen Påfrestning av gift eller drunkning.
        en: Does not bleed, and takes no strain from poison or drowning.
      fight: []
    tactics:
      sv: Kommer med dimman, greppar i flock och drar offret mot vattnet. Går tillbaka i gryningen.
      en: Comes with the fog, grapples in a pack and drags its victim towards the water. Goes back at dawn.
    parley:
      sv: Kan bara säga sitt namn. Får ro om någon ristar det i sten på torra land.
      en: Can say only its name. Finds rest if someone carves it in stone on dry land.
    indoors:
      tactics:
        sv: Kommer ur mörkret, greppar i flock och drar offret mot närmaste vatten. Drar sig undan i gryningen.
        en: Comes out of the dark, grapples in a pack and drags its victim towards the nearest water. Withdraws at dawn.
  gast:
    name: {sv: Gast, en: Wraith}
    text:
      sv: En grå gestalt som står närmare varje gång ni ser bort.
      en: A grey figure that stands closer each time you look away.
    kind: undead
    ep: 10
    landscapes: [hills, mountains, plains, underground]
    appearing: 1T3
    nature: nattvasen
    attributes: [andlighet, kamp, smidighet]
    core: [lonndom, fornimma]
    likes: [overfall, beslutsam, vitnerhard, tyst]
    kit: [[gravkall-hand], [dimkropp]]
    special:
      name: {sv: Gastkramning, en: Wraith's grip}
      text:
        sv: Den som tar Skada av handen mister också 2 Mana och blir inte varm förrän solen går upp.
        en: Anyone who takes Skada from its hand also loses 2 Mana, and cannot get warm until sunrise.
      fight:
        - {when: hurts, foe: {mana: -2}}
    tactics:
      sv: Skriker på avstånd för att skilja er åt och kramar den som blir ensam.
      en: Screams from afar to split you up, and embraces whoever is left alone.
    parley:
      sv: Pekar mot sina obegravda ben och får ro när de kommer i jord. Den som svarar på ropen kramas först.
      en: Points to its unburied bones, and finds rest once they are buried. Whoever answers its call is embraced first.
  milgast:
    name: {sv: Milgast, en: Kiln wraith}
    text:
      sv: En kolare som trampade igenom sin egen mila. Svart och sprucken, med glöd i springorna.
      en: A charcoal burner who fell through his own kiln. Black and split, with embers in the cracks.
    kind: undead
    ep: 10
    landscapes: [forest]
    appearing: 1T3
    nature: nattvasen
    attributes: [kamp, andlighet, smidighet]
    core: [narkamp, hardad, vana-skog]
    likes: [vaksamhet, beslutsam, stadig, seglivad]
    kit: [[yxa]]
    special:
      name: {sv: Pyr inuti, en: Smoulders within}
      text:
        sv: Tål eld och gift. Den som träffar honom i närstrid tar 1 Utmattning av röken. En hink vatten ger honom 1T6 Skada.
        en: Ignores fire and poison. Whoever hits him in melee takes 1 Utmattning from the smoke. A bucket of water deals him 1d6 Skada.
      fight:
        - {when: hit, foe: {direct: 1}}
      but_not: {sv: vattnets 1T6 Skada, en: the water's 1d6 Skada}
    tactics:
      sv: Går på den som bär öppen låga och kväver den med jord. Följer aldrig över en bäck.
      en: Goes for whoever carries a naked flame, and smothers it with earth. Never follows across a stream.
    parley:
      sv: Har inte sovit sedan han dog. Får ro om någon vaktar milan en hel natt utan att nicka till.
      en: Has not slept since he died. Finds rest if someone watches the kiln for a whole night without nodding off.
    indoors:
      tactics:
        sv: Går på den som bär öppen låga och kväver den med jord. Följer aldrig över vatten, inte ens utspillt.
        en: Goes for whoever carries a naked flame, and smothers it with earth. Never follows across water, even spilt water.
      parley:
        sv: Har inte sovit sedan han dog. Får ro om någon vaktar hans glöd en hel natt utan att nicka till.
        en: Has not slept since he died. Finds rest if someone watches his embers for a whole night without nodding off.
  irrbloss:
    name: {sv: Irrbloss, en: Will-o'-the-wisp}
    size: -2
    text:
      sv: En blek låga i lykthöjd, som om någon gick före och kunde vägen.
      en: A pale flame at lantern height, as if someone walked ahead who knew the way.
    kind: spirit
    ep: 10
    landscapes: [marsh, forest, underground]
    appearing: 1T4
    nature: nattvasen
    attributes: [andlighet, smidighet, kunskap]
    core: [lonndom, fornimma]
    likes: [vana-myr, spanstighet, hal-som-en-al]
    kit: [[irrlaga], [dimkropp]]
    special:
      name: {sv: Villoljus, en: False light}
      text:
        sv: Den som följer det slår Förnimma mot 6, eller går ned sig och tar 1T6 Utmattning.
        en: Whoever follows it checks Sense against 6, or sinks in and takes 1d6 Utmattning.
      fight:
        - {when: start, avoid: {fornimma: 6}, foe: {direct: 1T6}}
    tactics:
      sv: Håller sig 3 Hx bort och leder mot djupt vatten. Bränns bara när det är trängt.
      en: Keeps 3 Hx away and leads towards deep water. Burns only when cornered.
    parley:
      sv: Lyser er rätt för ett silvermynt. Den som vänder kappan ut och in går fri.
      en: Lights you the right way for a silver coin. Anyone who turns their cloak inside out goes free.
    indoors:
      tactics:
        sv: Håller sig 3 Hx bort och leder dit där golvet inte bär. Bränns bara när det är trängt.
        en: Keeps 3 Hx away and leads to where the floor will not hold. Burns only when cornered.
    flees_at: 1
  skogsra:
    name: {sv: Skogsrå, en: Lady of the wood}
    text:
      sv: Vacker framifrån och ihålig som en murken stam bakifrån.
      en: Beautiful from the front and hollow as a rotten trunk from behind.
    kind: spirit
    ep: 30
    landscapes: [forest, hills]
    appearing: 1
    nature: nattvasen
    names: sodorit
    gender: woman
    attributes: [andlighet, smidighet, kunskap]
    core: [kraft, lonndom, sejd, silvertunga]
    likes: [fornimma, vana-skog, spara, beslutsam, tyst, varsel]
    spells: [hypnos, vaderkontroll]
    kit: [[klor], [latt-kraftpaket], [barkhud]]
    special:
      name: {sv: Bakom stammen, en: Behind the trunk}
      text:
        sv: "1 Handlingspoäng: går in bakom ett träd och fram bakom ett annat inom 10 Hx."
        en: "1 action point: steps behind one tree and out from another within 10 Hx."
      left_out: true
    tactics:
      sv: Lockar bort en i taget med Hypnos och låter dimman ta hand om resten.
      en: Lures you off one at a time with Hypnosis and leaves the rest to the fog.
    parley:
      sv: "Den som artigt påpekar att svansen syns får jaktlycka: +1 ranson vid födosök i en månad."
      en: "Anyone who politely mentions that her tail is showing has hunter's luck: +1 ration when foraging, for a month."
    indoors:
      tactics:
        sv: Lockar bort en i taget med Hypnos och låter mörkret ta hand om resten.
        en: Lures you off one at a time with Hypnosis and leaves the rest to the dark.
    flees_at: 1
  backahast:
    name: {sv: Bäckahäst, en: Brook horse}
    size: 2
    text:
      sv: En snövit häst vid vadet, med drypande man och en rygg som räcker åt er alla.
      en: A snow-white horse at the ford, with a dripping mane and a back long enough for you all.
    kind: spirit
    ep: 20
    landscapes: [marsh, plains, coast]
    appearing: 1
    nature: vattendjur
    attributes: [andlighet, smidighet, kamp]
    core: [lonndom, narkamp, stormlopp]
    likes: [fornimma, vana-myr, spanstighet, vitnerhard]
    kit: [[hovar]]
    special:
      name: {sv: Fast i sadeln, en: Stuck fast}
      text:
        sv: En ryttare är Greppad tills någon kastar järn över hästens rygg.
        en: A rider is grappled until someone throws iron over the horse's back.
      fight: []
    tactics:
      sv: Står from som ett lamm tills någon sitter upp och skenar sedan mot djupet.
      en: Stands meekly until someone mounts, then bolts for deep water.
    parley:
      sv: Med ett järnbetsel i munnen tjänar den troget fram till solnedgången.
      en: With an iron bit in its mouth it serves faithfully until sunset.
    indoors:
      text:
        sv: En snövit häst i mörkret, med drypande man och en rygg som räcker åt er alla.
        en: A snow-white horse in the dark, with a dripping mane and a back long enough for you all.
      tactics:
        sv: Står from som ett lamm tills någon sitter upp och skenar sedan inåt, mot djupet.
        en: Stands meekly until someone mounts, then bolts inwards, for the depths.
