names:
  davan:
    name: {sv: Davanska namn, en: Davan names}
    given:
      [Arnvid, Asta, Botolf, Bergljot, Dagfinn, Disa, Egil, Estrid, Folke, Frideborg, Gudmar, Gunnhild, Halvard,
       Holmfrid, Ingjald, Inga, Joar, Jorunn, Kettil, Katla, Ljot, Liv, Orm, Oddny, Ragnvald, Rannveig, Sigge,
       Signy, Styrbjörn, Sunniva, Torkel, Tora, Ulf, Unn, Vidar, Vigdis, Åsmund, Ylva, Öjar, Åslög, Hemming, Hervor,
       Toke, Tyra, Grim, Gyda, Sune, Saga]
    bynames:
      [Tjärhand, Rågskalle, Långåra, Sillöga, Gråkappa, Vadmal, Humlenäsa, Ekbog, Kornbod, Havstrut, Rödluva,
       Plogbill, Tranben, Ölhals, Vintergäst, Bredaxel, Torvtak, Sälskinn, Tingröst, Årtull, Lintott, Näverskor,
       Kölsvin, Mjölnäve, Stavgång, Ärlefot, Honungsmun, Nordanväder, Ullsocka, Sistahem]
    # Beyond the given names, `women` and `men` hold names and titles that a game master might type.
    women:
      [Asta, Bergljot, Disa, Estrid, Frideborg, Gunnhild, Holmfrid, Inga, Jorunn, Katla, Liv, Oddny, Rannveig,
       Signy, Sunniva, Tora, Unn, Vigdis, Ylva, Åslög, Hervor, Tyra, Gyda, Saga, Maren, Ingrid, Anne, Anna, Ane,
       Marie, Maria, Kirsten, Hanne, Helle, Lene, Lone, Inge, Inger, Else, Ellen, Grete, Gerda, Gudrun, Signe,
       Sigrid, Astrid, Solveig, Ragnhild, Randi, Thyra, Tove, Tone, Trine, Line, Lise, Louise, Ida, Emma, Freja,
       Freya, Frida, Karin, Kerstin, Kristin, Kristina, Katrine, Karoline, Birgit, Birgitta, Birthe, Brita, Britt,
       Berit, Bente, Barbro, Eva, Elin, Elsa, Ebba, Ester, Greta, Gunilla, Gunvor, Hanna, Hedda, Hedvig, Helga,
       Hilde, Hilda, Johanna, Kajsa, Kari, Klara, Linnea, Lisa, Lovisa, Maja, Malin, Margit, Marit, Margareta,
       Märta, Nora, Ronja, Rut, Sara, Selma, Siri, Sissel, Siv, Stina, Stine, Synnøve, Turid, Ulla, Yrsa, Åsa, Åse,
       Aase, Agnes, Alice, Beatrice, Catherine, Charlotte, Edith, Eleanor, Elizabeth, Elisabeth, Emily, Grace, Gwen,
       Helen, Isabel, Jane, Joan, Kate, Lucy, Margaret, Mary, Matilda, Molly, Rose, Ruth, Sarah, Susan, Karen,
       Bodil, Mette, Ingeborg, Mor, Moder, Mutter, Fru, Frøken, Fröken, Jomfru, Jungfru, Madam, Dame, Dronning,
       Drottning, Prinsesse, Prinsessa, Grevinde, Grevinna, Baronesse, Søster, Syster, Moster, Faster, Tante,
       Mormor, Farmor, Bedstemor, Enke, Änka, Husfru, Abbedisse, Præstinde, Lady, Mother, Queen, Princess, Countess,
       Duchess, Sister, Aunt, Granny, Widow, Mistress, Miss, Mrs]
    men:
      [Ole, Arne, Ola, Gösta, George, Aage, Åge, Åke, Børge, Börje, Bjarne, Bosse, Brage, Ebbe, Folke, Frode, Helge,
       Hasse, Janne, Jeppe, Kalle, Kåre, Lasse, Lave, Malte, Måns, Nisse, Olle, Otte, Palle, Pelle, Rune, Sigge,
       Sverre, Sune, Svante, Terje, Thore, Tore, Toke, Trygve, Tue, Tyge, Tage, Uffe, Ove, Vagn, Ville, Yngve, Bue,
       Sture, Snorre, Sindre, Atle, Loke, Jonne, Micke, Nikola, Luca, Noa, Joshua, Ezra, Elia, Andre, Pierre, Bruce,
       Charlie, Clive, Dave, Eddie, Jake, Joe, Jesse, Kyle, Lance, Laurence, Luke, Maurice, Mike, Pete, Steve,
       Wayne, Horace, Eugene, Jerome, Anders, Bent, Bengt, Bjørn, Björn, Bo, Christian, Erik, Einar, Frederik,
       Gunnar, Gustav, Hans, Harald, Henrik, Håkon, Ivar, Jakob, Jens, Johan, Jørgen, Karl, Knud, Knut, Lars, Leif,
       Mads, Magnus, Morten, Niels, Nils, Olav, Olof, Peder, Per, Peter, Poul, Ragnar, Rasmus, Sigurd, Sten, Sven,
       Svend, Søren, Thomas, Ulf, Arthur, Edward, Henry, Jack, James, John, Richard, Robert, Tom, William, Kong,
       Konge, Kung, Far, Fader, Farfar, Morfar, Bedstefar, Herre, Herr, Hr, Broder, Bror, Onkel, Farbror, Morbror,
       Greve, Hertug, Hertig, Prins, Junker, Lord, Sir, King, Prince, Duke, Count, Baron, Father, Brother, Uncle,
       Squire, Mister, Mr]
  vender:
    name: {sv: Vendiska namn, en: Vender names}
    given:
      [Borislav, Bozena, Bogdan, Branka, Dobromir, Dobrava, Drazko, Danica, Gostomir, Jadviga, Jaromar, Jarmila,
       Kazimir, Kalina, Krut, Lada, Lubomir, Libusa, Mistivoj, Milena, Niklot, Mirka, Pribislav, Nadzia, Racibor,
       Radmila, Ratko, Rusana, Slavomir, Slavka, Stojan, Svetla, Tomislav, Tesa, Vartislav, Vesna, Vitek, Vlasta,
       Zbignev, Zora, Zelimir, Zlata, Budivoj, Dragana, Mesko, Olesja, Vojtek, Ziva]
    bynames:
      [Konik, Sokol, Vrana, Grom, Iskra, Vetra, Kopyto, Griva, Lisica, Sova, Burja, Ostroga, Podkova, Trava, Zubr,
       Kamen, Moroz, Dym, Jasen, Kolos, Sedlo, Strela, Zarja, Vydra, Kobza, Orlik, Polyn, Rosa, Tur, Bystrik]
    women:
      [Bozena, Branka, Dobrava, Danica, Jadviga, Jarmila, Kalina, Lada, Libusa, Milena, Mirka, Nadzia, Radmila,
       Rusana, Slavka, Svetla, Tesa, Vesna, Vlasta, Zora, Zlata, Dragana, Olesja, Ziva]
  sodorit:
    name: {sv: Sodoritiska namn, en: Sodorite names}
    given:
      [Ahti, Aino, Antero, Aamu, Eero, Elvi, Heimo, Hilja, Ilmari, Ilta, Jouko, Impi, Kaleva, Kaisla, Kauko, Kylli,
       Lemmo, Lumi, Mielo, Marjatta, Niilo, Mielikki, Otso, Oili, Paavo, Pihla, Rauno, Rauha, Sampo, Saima, Seppo,
       Suvi, Tapio, Terhi, Toivo, Tuuli, Ukko, Ulpu, Urho, Usva, Veikko, Vanamo, Väinö, Vieno, Yrjö, Sisko, Into,
       Talvi]
    bynames:
      [Korppi, Halla, Routa, Kivi, Naava, Kataja, Hirvi, Ahma, Kurki, Kuikka, Terva, Tuohi, Sammal, Kanerva,
       Pakkanen, Viima, Louhi, Ilves, Kärppä, Hauki, Lakka, Kelo, Tunturi, Koski, Savu, Tuhka, Nuoli, Kaarna, Pyry,
       Huurre]
    women:
      [Aino, Aamu, Elvi, Hilja, Ilta, Impi, Kaisla, Kylli, Lumi, Marjatta, Mielikki, Oili, Pihla, Rauha, Saima,
       Suvi, Terhi, Tuuli, Ulpu, Usva, Vanamo, Vieno, Sisko, Talvi]
  durcher:
    name: {sv: Durchiska namn, en: Durcher names}
    given:
      [Adalbrecht, Adelgund, Berchtold, Brunhild, Burchard, Diemut, Dietrich, Ermgard, Eberhart, Friderun, Gerlach,
       Gisla, Gottschalk, Hadwig, Hartmut, Hiltrud, Helmbrecht, Irmel, Kunz, Kunigund, Lambrecht, Liutgard, Luther,
       Mechthild, Meinrad, Notburg, Norbert, Odilia, Ortwin, Richenza, Ruprecht, Roswith, Siegbert, Sieglind,
       Tancred, Theda, Ulrich, Uta, Volker, Walburg, Wolfram, Wiltrud, Wernher, Gerberg, Emmerich, Berchta, Reinmar,
       Ottegeb]
    bynames:
      [Achsenbruch, Salzweg, Pfennig, Furt, Hochjoch, Zollfrei, Rotwams, Habenichts, Frühauf, Eisenhut, Krummholz,
       Sauerbier, Morgenstern, Schlagbaum, Dreiweg, Kupferlot, Spätkorn, Rauchfang, Stegreif, Leichtfuss, Wachsmut,
       Graurock, Scherf, Nebelung, Fernweg, Radnagel, Gutwort, Pechdraht, Halbscheid, Distel]
    women:
      [Adelgund, Brunhild, Diemut, Ermgard, Friderun, Gisla, Hadwig, Hiltrud, Irmel, Kunigund, Liutgard, Mechthild,
       Notburg, Odilia, Richenza, Roswith, Sieglind, Theda, Uta, Walburg, Wiltrud, Gerberg, Berchta, Ottegeb]
  troll:
    name: {sv: Trollnamn, en: Troll names}
    given:
      [Bölk, Grumsa, Snork, Mugga, Knorv, Drägla, Skrott, Glufsa, Murk, Tjocka, Rapp, Skrubba, Gnurr, Lurva, Stubb,
       Morra, Klums, Snyta, Brask, Gnälla, Trusk, Vresa, Slafs, Kråma, Buffel, Rugga, Dunk, Snaska, Gorm, Tova]
    bynames:
      [Mossrygg, Grytslick, Tretand, Svansknut, Lavskägg, Getätare, Solskygg, Vårtnäsa, Märgsug, Rotöra, Dyfot,
       Kottkast, Benknäck, Lusbo, Brovakt]
    women:
      [Grumsa, Mugga, Drägla, Glufsa, Tjocka, Skrubba, Lurva, Morra, Snyta, Gnälla, Vresa, Kråma, Rugga, Snaska,
       Tova]
  jatte:
    name: {sv: Jättenamn, en: Giant names}
    given:
      [Aurgrim, Bergdis, Brimir, Drifa, Eldgrim, Fönn, Fjalar, Gjalp, Geirröd, Greip, Hrungvald, Hyrja, Hymling,
       Isgerd, Jökul, Jarnsa, Kolgrim, Leikn, Mökkur, Mjöll, Norfi, Rimgerd, Skrymd, Skadvei, Trymling, Torngerd,
       Vafrud, Vardrun, Ymling, Örgerd]
    bynames:
      [Fjällklyv, Molnbryn, Dalsteg, Skredröst, Granplock, Sjödrick, Blockkast, Vinteranda, Åskmage, Jökelhand,
       Flyttsten, Sekelsömn, Tjälfot, Bergrot, Stormnacke]
    women:
      [Bergdis, Drifa, Fönn, Gjalp, Greip, Hyrja, Isgerd, Jarnsa, Leikn, Mjöll, Rimgerd, Skadvei, Torngerd, Vardrun,
       Örgerd]
