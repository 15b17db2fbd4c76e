# Regions, and journeys over them.
sentences:
  - en: A campaign has one region. Give one of them.
    da: En kampagne har én egn. Vælg én af dem.
    sv: En kampanj har en enda trakt. Välj en av dem.
  - en: Hex {hex} is water, and nothing can lie there.
    da: Felt {hex} er vand, og der kan ikke ligge noget.
    sv: Ruta {hex} är vatten, och där kan inget ligga.
  - en: '{typed:quoted} is not on the map.'
    da: '{typed} er ikke på kortet.'
    sv: '{typed} finns inte på kartan.'
  - en: This campaign has no region. Add one first.
    da: Kampagnen har ingen egn. Tilføj en først.
    sv: Kampanjen har ingen trakt. Lägg till en först.
  - en: A save file holds every secret, so there is none for the players.
    da: En gemt fil rummer alle hemmeligheder, så der findes ingen til spillerne.
    sv: En sparfil innehåller alla hemligheter, så det finns ingen för spelarna.
  - en: 'This file holds no region: its kind is {kind:quoted}.'
    da: Filen rummer ingen egn. Den er af typen {kind}.
    sv: Filen innehåller ingen trakt. Den är av typen {kind}.
  - en: This holds {n:number} regions. Pick one, as in FILE#2.
    da: Her er {n} egne. Vælg én, som i FIL#2.
    sv: Här finns {n} trakter. Välj en, som i FIL#2.
  - en: Hex {hex} has no settlement or site to open.
    da: I felt {hex} er der hverken en by eller et hulesystem at åbne.
    sv: I ruta {hex} finns varken en ort eller en farlig plats att öppna.
  - en: The plot {plot:quoted} was written for another kind of site than {name}.
    da: Handlingen {plot} er skrevet til en anden slags sted end {name}.
    sv: Intrigen {plot} är skriven för en annan sorts plats än {name}.
  - en: The region's map says how far it is.
    da: Det er egnens kort, der afgør, hvor langt der er.
    sv: Det är traktens karta som avgör hur långt det är.
  - en: The region has no sites.
    da: Egnen har ingen hulesystemer.
    sv: Trakten har inga farliga platser.
  - en: This is for a journey over a region.
    da: Dette hører til en rejse gennem en egn.
    sv: Detta hör till en resa genom en trakt.
  - en: Name a place or a hex to go to, or one to explore.
    da: Nævn et sted eller et felt at rejse til, eller et at udforske.
    sv: Ange en plats eller en ruta att resa till, eller en att utforska.
  - en: The journey begins and ends at {name}. Give another goal.
    da: Rejsen begynder og ender i {name}. Vælg et andet mål.
    sv: Resan börjar och slutar i {name}. Välj ett annat mål.
  - en: '{name} is hidden, and is found only by exploring {hex}.'
    da: '{name} ligger skjult og findes kun ved at udforske {hex}.'
    sv: '{name} är en dold plats, som hittas bara om de utforskar {hex}.'
  - en: Give two or three.
    da: Angiv to eller tre.
    sv: Ange två eller tre.
  - en: A region needs a settlement to be home.
    da: En egn skal have en by, der er hjemme.
    sv: En trakt måste ha en hemort.
  - en: A region needs some dry land.
    da: En egn skal have noget tørt land.
    sv: En trakt måste ha lite torr mark.
  - en: Hex {hex} must have exactly one landscape.
    da: Felt {hex} skal have præcis ét landskab.
    sv: Ruta {hex} måste ha exakt ett landskap.
  - en: Hex {hex} is no neighbour of {other}.
    da: Felt {hex} er ikke nabo til {other}.
    sv: Ruta {hex} gränsar inte till {other}.
  - en: There is no hex {typed:quoted}. They run from 0101 to {last}.
    da: Der er intet felt {typed}. De går fra 0101 til {last}.
    sv: Det finns ingen ruta {typed}. De går från 0101 till {last}.
  - en: A size is columns and rows, such as 12x10, and not {typed:quoted}.
    da: '{typed} er ikke en størrelse. Skriv kolonner x rækker, fx 12x10.'
    sv: '{typed} är ingen storlek. Skriv kolumner x rader, till exempel 12x10.'
  - en: A region has from {a} × {b} to {c} × {d} hexes, not {columns} × {rows}.
    da: En egn har fra {a} × {b} til {c} × {d} felter, ikke {columns} × {rows}.
    sv: En trakt har från {a} × {b} till {c} × {d} rutor, inte {columns} × {rows}.
  - en: 'Several are called {typed:quoted}. Give the hex: {hexes}.'
    da: 'Flere hedder {typed}. Angiv feltet: {hexes}.'
    sv: 'Flera heter {typed}. Ange rutan: {hexes}.'
  - en: Hex {hex} has a place already. Move that one first.
    da: Der ligger allerede et sted i felt {hex}. Flyt det først.
    sv: Det ligger redan en plats i ruta {hex}. Flytta den först.
  - en: The region has no room for more places.
    da: Egnen har ikke plads til flere steder.
    sv: Trakten har inte rum för fler platser.
  - en: '{goal} cannot be reached from {start}: there is water between them.'
    da: '{goal} kan ikke nås fra {start}, for der er vand imellem.'
    sv: '{goal} går inte att nå från {start}, för det är vatten emellan.'
  - en: Hex {hex} is water, and a journey goes over land.
    da: Felt {hex} er vand, og en rejse går over land.
    sv: Ruta {hex} är vatten, och en resa går över land.
  - en: Another place is called {name:quoted} too.
    da: Et andet sted hedder også {name}.
    sv: En annan plats heter också {name}.
  - en: The land was made for another size.
    da: Landet er lavet til en anden størrelse.
    sv: Landet är gjort för en annan storlek.
  - en: Hex {hex} is known already, so exploring it gives nothing.
    da: Felt {hex} er allerede kendt, så det giver intet at udforske det.
    sv: Ruta {hex} är redan känd, så det ger inget att utforska den.
  - en: '{name} is built for this party, and not for the level that the region gives it.'
    da: '{name} er bygget til dette selskab og ikke til det niveau, stedet har i egnen.'
    sv: '{name} har byggts för det här sällskapet och inte för den nivå som platsen har i trakten.'
  - en: The party was at {here}, but this begins at {start}.
    da: Selskabet var i {here}, men dette begynder i {start}.
    sv: Sällskapet var i {here}, men detta börjar i {start}.
  - en: '{name} was cleared already.'
    da: '{name} var allerede ryddet.'
    sv: '{name} hade redan klarats av.'
  - en: This is another land, so what was found in {name} does not count here.
    da: Dette er et andet land, så det, der blev fundet i {name}, gælder ikke her.
    sv: Detta är ett annat land, så det som hittades i {name} gäller inte här.
  - en: Only a site or an adventure can be left unfinished.
    da: Kun et hulesystem eller et eventyr kan forlades, før det er spillet færdigt.
    sv: Bara en farlig plats eller ett äventyr kan avbrytas i förtid.
  - en: There is no rumour to tell of {key:quoted}.
    da: Der er intet rygte at fortælle om {key}.
    sv: Det finns inget rykte att berätta om {key}.
  - en: The journey under way goes by the map as it was when they set out.
    da: Den igangværende rejse følger kortet, som det var, da de drog ud.
    sv: Den pågående resan följer kartan som den såg ut när de gav sig av.
