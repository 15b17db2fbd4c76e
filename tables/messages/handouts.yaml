sentences:
  - en: This has nothing for the players. Only an adventure, a town, a site, a treasure, a region and a character have.
    da: Her er intet til spillerne. Det er der kun i et eventyr, en by, et sted, en skat, en egn og en helt.
    sv: Här finns inget för spelarna. Det finns bara i ett äventyr, en by, en plats, en skatt, en trakt och en rollperson.
  - en: These handouts are new. The seed {seed} gives the game master's pages.
    da: Disse spillerark er nye. Spillederens sider får du med seed {seed}.
    sv: De här spelarbladen är nya. Slumpfröet {seed} ger spelledarens sidor.
  - en: This is the players' version, which holds no save and cannot be opened again. Use the game master's file.
    da: Dette er spillernes udgave, som ikke rummer en gemt fil og ikke kan åbnes igen. Brug spillederens fil.
    sv: Det här är spelarnas version, som inte innehåller någon sparfil och inte kan öppnas igen. Använd spelledarens fil.
  - en: This is a web page, which holds no save. Use the game master's PDF or save file.
    da: Dette er en webside, som ikke rummer en gemt fil. Brug spillederens PDF eller gemte fil.
    sv: Det här är en webbsida, som inte innehåller någon sparfil. Använd spelledarens PDF eller sparfil.
