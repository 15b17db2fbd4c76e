names:
  menneske:
    name: {da: Mennesker, en: Humans}
    given: [
      Absalon, Agnete, Aksel, Alhed, Anker, Apelone, Asger, Benedikte, Bertel, Birgitte, Bodil, Cecilie,
      Christoffer, Dagmar, Didrik, Dorthe, Ebbe, Edel, Ejler, Elsebet, Enevold, Esben, Gertrud, Gregers,
      Gunhild, Helvig, Henrik, Holger, Ide, Ingeborg, Iver, Jesper, Johanne, Karen, Kirstine, Knud, Lave,
      Leonora, Lisbet, Malte, Margrete, Mette, Mogens, Oluf, Otte, Pernille, Rigborg, Sidsel, Sofie, Stig,
      Tyge, Valdemar, Vibeke, Øllegård
      ]
    bynames: [
      Blegdam, Bredvad, Brune, Dueslag, Egeskjold, Falkenå, Galgebakke, Graa, Gyldenlok, Havreballe,
      Hjortspring, Højbro, Jernskjorte, Kildevæld, Klokkestøber, Kobbermølle, Kragelund, Langfærd, Lindorm,
      Lykkeskilling, Mosegaard, Natteravn, Peberkorn, Ravnsborg, Rosenvold, Rævsgaard, Saltholm, Sortkappe,
      Stormvad, Sølvspore, Tidselholt, Tolvmil, Ulvedal, Vindebro, Ødemark, Østenfjeld
      ]
    # Beyond the given names, `women` and `men` hold names and titles that a game master might type.
    women: [
      Agnete, Alhed, Apelone, Benedikte, Birgitte, Bodil, Cecilie, Dagmar, Dorthe, Edel, Elsebet, Gertrud,
      Gunhild, Helvig, Ide, Ingeborg, Johanne, Karen, Kirstine, Leonora, Lisbet, Margrete, Mette, Pernille,
      Rigborg, Sidsel, Sofie, Vibeke, Øllegård, Maren, Ingrid, Anne, Anna, Ane, Marie, Maria, Kirsten, Hanne,
      Helle, Lene, Lone, Inge, Inger, Else, Ellen, Grete, Gerda, Gudrun, Signe, Sigrid, Astrid, Solveig,
      Ragnhild, Randi, Thyra, Tove, Tone, Trine, Line, Lise, Louise, Ida, Emma, Freja, Freya, Frida, Karin,
      Kerstin, Kristin, Kristina, Katrine, Karoline, Birgit, Birgitta, Birthe, Brita, Britt, Berit, Bente,
      Barbro, Eva, Elin, Elsa, Ebba, Ester, Greta, Gunilla, Gunvor, Hanna, Hedda, Hedvig, Helga, Hilde, Hilda,
      Johanna, Kajsa, Kari, Klara, Linnea, Lisa, Lovisa, Maja, Malin, Margit, Marit, Margareta, Märta, Nora,
      Ronja, Rut, Sara, Selma, Siri, Sissel, Siv, Stina, Stine, Synnøve, Turid, Ulla, Yrsa, Åsa, Åse, Aase,
      Agnes, Alice, Beatrice, Catherine, Charlotte, Edith, Eleanor, Elizabeth, Elisabeth, Emily, Grace, Gwen,
      Helen, Isabel, Jane, Joan, Kate, Lucy, Margaret, Mary, Matilda, Molly, Rose, Ruth, Sarah, Susan, Liv,
      Tora, Inga, Mor, Moder, Mutter, Fru, Frøken, Fröken, Jomfru, Jungfru, Madam, Dame, Dronning, Drottning,
      Prinsesse, Prinsessa, Grevinde, Grevinna, Baronesse, Søster, Syster, Moster, Faster, Tante, Mormor,
      Farmor, Bedstemor, Enke, Änka, Husfru, Abbedisse, Præstinde, Lady, Mother, Queen, Princess, Countess,
      Duchess, Sister, Aunt, Granny, Widow, Mistress, Miss, Mrs
      ]
    men: [
      Ole, Arne, Ola, Gösta, George, Aage, Åge, Åke, Børge, Börje, Bjarne, Bosse, Brage, Ebbe, Folke, Frode,
      Helge, Hasse, Janne, Jeppe, Kalle, Kåre, Lasse, Lave, Malte, Måns, Nisse, Olle, Otte, Palle, Pelle,
      Rune, Sigge, Sverre, Sune, Svante, Terje, Thore, Tore, Toke, Trygve, Tue, Tyge, Tage, Uffe, Ove, Vagn,
      Ville, Yngve, Bue, Sture, Snorre, Sindre, Atle, Loke, Jonne, Micke, Nikola, Luca, Noa, Joshua, Ezra,
      Elia, Andre, Pierre, Bruce, Charlie, Clive, Dave, Eddie, Jake, Joe, Jesse, Kyle, Lance, Laurence, Luke,
      Maurice, Mike, Pete, Steve, Wayne, Horace, Eugene, Jerome, Anders, Bent, Bengt, Bjørn, Björn, Bo,
      Christian, Erik, Einar, Frederik, Gunnar, Gustav, Hans, Harald, Henrik, Håkon, Ivar, Jakob, Jens, Johan,
      Jørgen, Karl, Knud, Knut, Lars, Leif, Mads, Magnus, Morten, Niels, Nils, Olav, Olof, Peder, Per, Peter,
      Poul, Ragnar, Rasmus, Sigurd, Sten, Sven, Svend, Søren, Thomas, Ulf, Arthur, Edward, Henry, Jack, James,
      John, Richard, Robert, Tom, William, Kong, Konge, Kung, Far, Fader, Farfar, Morfar, Bedstefar, Herre,
      Herr, Hr, Broder, Bror, Onkel, Farbror, Morbror, Greve, Hertug, Hertig, Prins, Junker, Lord, Sir, King,
      Prince, Duke, Count, Baron, Father, Brother, Uncle, Squire, Mister, Mr
      ]
  dvaerg:
    name: {da: Dværge, en: Dwarves}
    given: [
      Alvis, Arngerd, Asgrim, Audhild, Bergljot, Bergtor, Borghild, Brokk, Brynjolf, Dagfinn, Dorgrim,
      Eitre, Eldrid, Finngeir, Frøydis, Geirlaug, Gorm, Grimhild, Gudbrand, Gunnvor, Hallbera, Hallgrim,
      Herborg, Hjalmar, Hjørdis, Ingolf, Jarngerd, Jorunn, Ketil, Kolbein, Magnhild, Oddny, Orm, Ragnfrid,
      Regin, Runolf, Salgerd, Sigvald, Sindre, Skjalm, Steinar, Steinvor, Svanlaug, Torbjørg, Torkel,
      Torunn, Ulfhild, Valgard, Vigdis, Yngvild
      ]
    bynames: [
      Amboltsang, Askebryn, Blyfod, Blæsebælg, Brudsten, Dybgang, Essevogter, Fjeldrod, Flintøje, Glødskæg,
      Granitnakke, Grubelys, Gråmalm, Guldåre, Hammerfald, Hvælving, Jernfletning, Kileslag, Kobberpande,
      Kulsvier, Kvartshjerte, Lodline, Malmtunge, Mejselhånd, Nittenagle, Rustnæve, Saltgrube, Skifertand,
      Slaggebryder, Slutsten, Sølvskakt, Tinkrus
      ]
    women: [
      Arngerd, Audhild, Bergljot, Borghild, Eldrid, Frøydis, Geirlaug, Grimhild, Gunnvor, Hallbera, Herborg,
      Hjørdis, Jarngerd, Jorunn, Magnhild, Oddny, Ragnfrid, Salgerd, Steinvor, Svanlaug, Torbjørg, Torunn,
      Ulfhild, Vigdis, Yngvild
      ]
  halving:
    name: {da: Halvinger, en: Halflings}
    given: [
      Abelone, Albin, Alma, Basse, Bine, Bolette, Bror, Dagny, Dines, Ditte, Ebba, Elvin, Fie, Filur, Frits,
      Gine, Gusta, Hassel, Hilda, Ib, Jeppe, Julle, Kalle, Kamille, Lasse, Lotte, Lulu, Mads, Malle, Merle,
      Mikkel, Mille, Misse, Nille, Nis, Olga, Palle, Pelle, Petra, Pil, Poul, Rasmine, Sanne, Sofus, Stine,
      Svip, Troels, Tulle, Vilde, Villum
      ]
    bynames: [
      Bikube, Blommesten, Brombær, Bygmark, Dueurt, Engblomme, Fedtebrød, Grødske, Gærdesmutte, Hasselnød,
      Humlehave, Hyldebær, Høstak, Kløvereng, Kommenost, Kringle, Kålgård, Lunkrog, Madro, Muldvarpeskud,
      Pastinak, Pibekrave, Rabarber, Roekule, Rødgrød, Skorstensrøg, Smørhul, Stikkelsbær, Syltekrukke,
      Tykmælk, Uldsok, Æbleskive
      ]
    women: [
      Abelone, Alma, Bine, Bolette, Dagny, Ditte, Ebba, Fie, Gine, Gusta, Hilda, Julle, Kamille, Lotte, Lulu,
      Malle, Merle, Mille, Misse, Nille, Olga, Petra, Pil, Rasmine, Sanne, Stine, Tulle, Vilde
      ]
  halvork:
    name: {da: Halvorker, en: Half-orcs}
    given: [
      Agga, Arg, Bagga, Barsk, Borga, Brakke, Brugda, Dragga, Drog, Durga, Fulke, Garm, Ghita, Gnarl, Gorra,
      Grum, Grutte, Gurli, Hagra, Harsk, Hrogn, Hulda, Jarg, Karsk, Kragga, Krumme, Lurga, Magga, Morg,
      Murk, Nagl, Narga, Olgra, Ragga, Rakke, Rusk, Skarn, Skrulla, Snerre, Surt, Svarta, Targ, Thurga,
      Ugga, Urk, Varg, Vragga, Vrang, Yrsa, Ørk
      ]
    bynames: [
      Askeæder, Benknuser, Blodnæse, Brandtomt, Bulmetunge, Dørsprænger, Enøre, Flækkelæbe, Galgefugl,
      Gråhud, Grænsebarn, Halvmåne, Hittebarn, Hugtand, Ingensteds, Jernmave, Kragemad, Kædebryder,
      Marvsuger, Mosefund, Natgænger, Nældekys, Rendesten, Rustkniv, Skjoldbider, Skævkæbe, Sodfjæs,
      Stilletrin, Syvsår, Tjørnekrat, Ulvetime, Vintersult
      ]
    women: [
      Agga, Bagga, Borga, Brugda, Dragga, Durga, Ghita, Gorra, Gurli, Hagra, Hulda, Kragga, Lurga, Magga,
      Narga, Olgra, Ragga, Skrulla, Snerre, Svarta, Thurga, Ugga, Vragga, Yrsa
      ]
  # The given names of these four are in encounters.yaml.
  ork:
    extend: true
    women: [
      Brakka, Hrugga, Ghazra, Ushna, Bolga, Ragza, Orzul, Thrakka, Zugga, Yrga, Nazra, Vorsha
      ]
  jaette:
    extend: true
    women: [
      Fenja, Menja, Gjalp, Grejp, Hyrrokin, Gunlød, Grid, Angerboda, Jernsaksa, Tøk, Skrolla, Drumba, Vaske
      ]
  vaette:
    extend: true
    women: [
      Pusle, Tvigge, Fnug, Krible, Murre, Sippe, Tudse, Ylle, Dunhammer, Pors, Siv, Bulme, Nælde, Fyrre
      ]
  oldtid:
    extend: true
    women: [
      Harthgrepa, Yrsa, Skuld, Hervør, Svanhvide, Gyrithe, Drot, Rusla, Lamo
      ]
