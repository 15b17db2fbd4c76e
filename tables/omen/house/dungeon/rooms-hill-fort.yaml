rooms:
  killing-lane:
    name: {sv: Fållan, en: The fold}
    sites: [hill-fort]
    role: entrance
    shape: long
    text:
      sv: Murarna tränger ihop er tills ni går en och en, med sköldsidan åt fel håll. Ovanför hänger vidjekorgar fulla av kullersten.
      en: The walls crowd you together until you walk in single file, shield side the wrong way. Wicker baskets full of cobbles hang overhead.
    key_words: {sv: "Murarna, vidjekorgar", en: "walls, Wicker baskets"}
    detail:
      sv: "Här ger sköldar ingenting. Murkrönet nås med Rörlighet, Motstånd 6. Däruppe kan tre korgar tömmas, för 1 Handlingspoäng var: 2 Skadetärningar åt alla i en Hx nedanför."
      en: "Shields give nothing here. The wall top is reached with Mobility, Motstånd 6. From there three baskets can be tipped, for 1 action point each: 2 damage dice to all in one Hx below."
    cache:
      sv: underst i den bortersta korgen
      en: at the bottom of the furthest basket

  glass-breach:
    name: {sv: Den smälta muren, en: The melted wall}
    sites: [hill-fort]
    role: entrance
    shape: cave
    text:
      sv: Här har muren brunnit så hett att stenen runnit och stelnat till grönsvart glas. En hjälm sitter till hälften insmält i den.
      en: The wall burned so hot here that the stone ran and set as green-black glass. A helmet is half sunk in it.
    key_words: {sv: "glas, hjälm", en: "glass, helmet"}
    detail:
      sv: "Den som faller här tar 1 Skadetärning av skärvorna. De knastrar också: Rörlighet, Motstånd 3, för att gå tyst. En påse skärvor, utströdd i en Hx, röjer var och en som smyger där."
      en: "Anyone who falls here takes 1 damage die from the shards. They crunch, too: Mobility, Motstånd 3, to cross quietly. A bag of them, scattered over one Hx, gives away anyone who sneaks there."
    cache:
      sv: inne i den insmälta hjälmen
      en: inside the sunken helmet

  family-stalls:
    name: {sv: Bygdens bås, en: The families' stalls}
    sites: [hill-fort]
    shape: large
    things: [hearth, hearth, hearth, hearth, hearth, hearth]
    text:
      sv: Valvet är delat med låga stenrader i trettio rutor, var och en med sitt bomärke och sin lilla härd. En ruta är omsorgsfullt sopad och märket borthugget.
      en: Low rows of stones divide the vault into thirty plots, each with its house mark and its little hearth. One plot has been carefully swept and its mark chiselled off.
    key_words: {sv: "stenrader, härd, En ruta", en: "rows of stones, hearth, One plot"}
    detail:
      sv: "Stenraderna gör golvet till Svår terräng. Vaksamhet, Motstånd 6, hittar vad den strukna familjen gömde: 3 silver i främmande mynt och ett rep med knutar, lagom långt för att nå ner från muren (lätt rep)."
      en: "The rows make the floor difficult terrain. Alertness, Motstånd 6, finds what the struck-out family hid: 3 silver in foreign coin and a knotted rope just long enough to reach down from the wall (a light rope)."
    cache:
      sv: under härden i den sopade rutan
      en: under the hearth of the swept plot

  beacon-store:
    name: {sv: Vårdkasen, en: The beacon}
    sites: [hill-fort]
    shape: round
    things: [heap]
    text:
      sv: Tjärved står rest till en kase under ett rökhål, färdig att tända. Elddonet ligger framlagt på en sten, oanvänt.
      en: Tarred wood is stacked into a beacon under a smoke hole, ready to light. The tinderbox is laid out on a stone, unused.
    key_words: {sv: "kase, Elddonet", en: "beacon, tinderbox"}
    detail:
      sv: Veden ger 6 facklor. Tänds kasen tar alla som stannar 1 Skadetärning per Stridsrunda. Den syns en dagsmarsch bort, och nästa dag står 2T6 uppskrämda bönder med spjut nedanför borgen och vill veta varför.
      en: The wood makes 6 torches. If the beacon is lit, all who stay take 1 damage die a round. It is seen a day's march away, and next day 2d6 frightened farmers with spears stand below the fort wanting to know why.
    cache:
      sv: innerst i kasen
      en: in the very middle of the beacon

  straw-garrison:
    name: {sv: Halmhirden, en: The straw guard}
    sites: [hill-fort]
    shape: long
    things: [statue, statue, statue, statue, statue, statue, statue]
    text:
      sv: Tjugo krigare står på led i dunklet. De är av halm, med näverhjälmar och målade ögon, och flera har pilar i bröstet.
      en: Twenty warriors stand in line in the gloom. They are straw, with birch-bark helmets and painted eyes, and several have arrows in their chests.
    key_words: {sv: "krigare, halm", en: "warriors, straw"}
    detail:
      sv: Den som står stilla i ledet har +6 Motstånd mot upptäckt. En docka är 2 Bök. Ställd i dunkelt ljus drar den åt sig fiendens första skott, om skytten inte klarar Vaksamhet, Motstånd 9.
      en: Anyone standing still in the line has +6 Motstånd to be noticed. A dummy is 2 Bök. Set up in dim light, it draws the enemy's first shot unless the archer passes Alertness, Motstånd 9.
    cache:
      sv: i halmen på den docka som har riktiga skor
      en: in the straw of the dummy with real shoes

  water-measure:
    name: {sv: Vattenmåttet, en: The water measure}
    sites: [hill-fort]
    shape: small
    things: [basin]
    text:
      sv: Ett stenkar står under ett långsamt takdropp. Bredvid hänger fem skopor i kedjor, var och en mindre än den förra, och den sista är ett nötskal.
      en: A stone basin stands under a slow drip. Five dippers hang beside it on chains, each smaller than the last, and the fifth is a nutshell.
    key_words: {sv: "stenkar, skopor, nötskal", en: "stone basin, dippers, nutshell"}
    detail:
      sv: Vattnet är gott. Den som nöjer sig med nötskalet blir av med 2 Utmattning, en gång. Den som tar största skopan hör många svälja torrt omkring sig och har −1 Trevnad nästa natt. Förnimma, Motstånd 3, anar att någon ser på.
      en: The water is good. Make do with the nutshell and you lose 2 Utmattning, once. Take the largest dipper and you hear many dry throats swallow around you, and have −1 Trevnad that night. Sense, Motstånd 3, feels that someone is watching.
    cache:
      sv: i slammet under karets avlopp
      en: in the silt under the basin's drain

  hostage-room:
    name: {sv: Gisslans kammare, en: The hostage's room}
    sites: [hill-fort]
    shape: small
    things: [bed, table]
    text:
      sv: Kammaren har fäll på sängen och ett brädspel på bordet. Fotbojan i väggen är fodrad med hermelin och har skarvats ut tre gånger, allteftersom foten växte.
      en: The room has a fur on the bed and a board game on the table. The fetter on the wall is lined with ermine and has been let out three times as the foot grew.
    key_words: {sv: "brädspel, Fotbojan", en: "board game, fetter"}
    detail:
      sv: "Bojan går att få loss med Dyrka & desarmera, Motstånd 3, och håller en fånge. Information, Motstånd 3, ser att brädet är en bild av borgen och att kungen står på väg ut: Fördel på nästa slag för att hitta en lönnväg."
      en: "The fetter comes off the wall with Pick & disarm, Motstånd 3, and will hold a prisoner. Information, Motstånd 3, sees that the board is a picture of the fort, with the king on his way out: Fördel on the next roll to find a secret way."
    cache:
      sv: i lådan under spelbrädet
      en: in the drawer under the game board

  grain-pits:
    name: {sv: Sädesgroparna, en: The grain pits}
    sites: [hill-fort]
    shape: medium
    things: [vat, vat, vat, vat, vat]
    text:
      sv: Runda lock av lera ligger tätt i golvet, vart och ett med ett handavtryck. Ett är sprucket, och omkring det ligger döda flugor.
      en: Round clay lids lie close together in the floor, each with a handprint. One is cracked, and dead flies lie around it.
    key_words: {sv: "lock av lera, döda flugor", en: "clay lids, dead flies"}
    detail:
      sv: "Groparna är två meter djupa och luften i dem död: en fackla slocknar, och den som går ner tar 1T6 Utmattning per Stridsrunda. Information, Motstånd 3, vet att vädra i en kvart. Under skorpan finns korn till 2T6 ransoner."
      en: "The pits are two metres deep and their air is dead: a torch goes out, and anyone who climbs in takes 1d6 Utmattning a round. Information, Motstånd 3, knows to air them for a quarter of an hour. Under the crust is barley for 2d6 rations."
    cache:
      sv: i gropen med ett barns handavtryck
      en: in the pit with a child's handprint

  wall-offering:
    name: {sv: Grundoffret, en: The foundation offering}
    sites: [hill-fort]
    shape: medium
    text:
      sv: En oxe är inmurad stående, så att bara skallen och bogarna sticker ut. Alla sprickor i valvet löper dit och slutar där.
      en: An ox has been built into the wall, standing, so that only the skull and shoulders show. Every crack in the vault runs to it and stops there.
    key_words: {sv: "oxe, skallen, sprickor", en: "ox, skull, crack"}
    detail:
      sv: "Förnimma, Motstånd 3: den bär fortfarande. Den som lägger pannan mot skallen tar 2 Utmattning och har +1 Rustningsvärde i nästa strid. Bryts skallen loss rasar valvet en Stridsrunda senare: 4 Skadetärningar."
      en: "Sense, Motstånd 3: it is still bearing the load. Rest your forehead against the skull and you take 2 Utmattning and have +1 Rustningsvärde in the next fight. Break the skull loose and the vault falls a round later: 4 damage dice."
    cache:
      sv: mellan oxens revben
      en: between the ox's ribs

  oath-stone:
    name: {sv: Edsstenen, en: The oath stone}
    sites: [hill-fort]
    role: heart
    shape: round
    things: [block, bench, bench, bench, bench]
    text:
      sv: Stenbänkar stiger i ringar kring ett flatt block där det nätt och jämnt ryms två. Runt blocket står spjut nedstuckna i golvet, ett för varje man som svor att stanna.
      en: Stone benches rise in rings round a flat block with barely room for two. Spears are stuck in the floor around it, one for each man who swore to stay.
    key_words: {sv: "flatt block, spjut", en: "flat block, Spears"}
    detail:
      sv: "Den som står på blocket har +2 på Gard och kan bara anfallas av en i taget. En träff på VL slår ner hen bland spjuten: 1 Skadetärning till. Spjuten är Kassa och kan ryckas upp och kastas."
      en: "Whoever stands on the block has +2 on Gard and can be attacked by only one at a time. A hit at VL knocks them down among the spears: 1 more damage die. The spears are Kass, and can be pulled up and thrown."
    cache:
      sv: i en grop under edsstenens kant
      en: in a pit under the edge of the oath stone

  captured-ram:
    name: {sv: Murbräckans valv, en: The vault of the ram}
    sites: [hill-fort]
    role: heart
    shape: large
    things: [table]
    text:
      sv: Fiendens murbräcka hänger som segertecken i kedjor från valvet, en hel fura med vädurshuvud. Den är uppdragen mot ena väggen, och under den står hövdingens långbord.
      en: The enemy's battering ram hangs in chains from the vault as a trophy, a whole pine with a ram's head. It is hauled back against one wall, and below it stands the chieftain's long table.
    key_words: {sv: "murbräcka, långbord", en: "battering ram, long table"}
    detail:
      sv: "Slås sprinten ur (1 Handlingspoäng) sveper bräckan längs bordet: Rörlighet, Motstånd 6, eller 3 Skadetärningar. Nästa Stridsrunda kommer den tillbaka med 2, sedan med 1. Den som är Liggande går fri."
      en: "Knock out the pin (1 action point) and the ram sweeps the length of the table: Mobility, Motstånd 6, or 3 damage dice. Next round it comes back for 2, then for 1. Anyone Prone is safe."
    cache:
      sv: bakom vädurshuvudets järnpanna
      en: behind the iron brow of the ram's head
