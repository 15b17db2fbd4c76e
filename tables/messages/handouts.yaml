sentences:
  - en: This has nothing for the players. Only an adventure, a town, a site, a treasure, a region and a character have.
    da: Her er intet til spillerne. Det er der kun i et eventyr, en by, et sted, en skat, en egn og en helt.
    sv: Här finns inget för spelarna. Det finns bara i ett äventyr, en by, en plats, en skatt, en trakt och en rollperson.
  - en: A treasure is all finds, so nothing would be left.
    da: En skat består kun af fund, så der ville ikke være noget tilbage.
    sv: En skatt består bara av fynd, så inget skulle bli kvar.
  - en: A handout holds no save, so what is typed into it could never be read.
    da: Et spillerark har ingen gemt fil i sig, så det, der skrives i det, kan aldrig læses ind.
    sv: Ett spelarblad innehåller ingen sparfil, så det som skrivs i det kan aldrig läsas in.
  - en: For a sheet with cards that opens again, give `cards` instead of `players`.
    da: Vil du have et ark med kort, som kan åbnes igen, så angiv `cards` i stedet for `players`.
    sv: Vill du ha ett formulär med kort som går att öppna igen, så ange `cards` i stället för `players`.
  - en: This is only for the players' version.
    da: Dette gælder kun spillernes udgave.
    sv: Det här gäller bara spelarnas version.
  - en: The handouts of section {n:number} belong to no other section, for none of that kind has these options. To follow one, give the same options as it has, or none.
    da: Spillerarkene i afsnit {n} hører ikke til noget andet afsnit, for intet af samme slags har disse valg. Skal de følge et, så giv dem de samme valg som det, eller slet ingen.
    sv: Spelarbladen i avsnitt {n} hör inte till något annat avsnitt, för inget av samma slag har de här valen. Ska de följa ett, så ge dem samma val som det, eller inga alls.
  - en: These handouts are new. The seed {seed} gives the game master's pages.
    da: Disse spillerark er nye. Spillederens sider får du med seed {seed}.
    sv: De här spelarbladen är nya. Slumpfröet {seed} ger spelledarens sidor.
  - en: This is the players' version, which holds no save and cannot be opened again. Use the game master's file.
    da: Dette er spillernes udgave, som ikke rummer en gemt fil og ikke kan åbnes igen. Brug spillederens fil.
    sv: Det här är spelarnas version, som inte innehåller någon sparfil och inte kan öppnas igen. Använd spelledarens fil.
  - en: This is a web page, which holds no save. Use the game master's PDF or save file.
    da: Dette er en webside, som ikke rummer en gemt fil. Brug spillederens PDF eller gemte fil.
    sv: Det här är en webbsida, som inte innehåller någon sparfil. Använd spelledarens PDF eller sparfil.
