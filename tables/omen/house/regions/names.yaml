tables:
  region-names:
    name: {sv: Namn på bygder, en: Names of regions}
    rows:
      - {id: arnljots-harad, text: Arnljots härad}
      - {id: vebjorns-mark, text: Vebjörns mark}
      - {id: hedmunda-harad, text: Hedmunda härad}
      - {id: odmarka, text: Ödmarka}
      - {id: sunnanbygden, text: Sunnanbygden}
      - {id: nordanskog, text: Nordanskog}
      - {id: lagmansbygden, text: Lagmansbygden}
      - {id: jarvaland, text: Järvaland}
      - {id: yxne-harad, text: Yxne härad}
      - {id: dagsmark, text: Dagsmark}
      - {id: bolmunda-hundare, text: Bolmunda hundare}
      - {id: tyrvalds-harad, text: Tyrvalds härad}
      - {id: frejdaland, text: Frejdaland}
      - {id: styrbo-harad, text: Styrbo härad}
      - {id: utbygden, text: Utbygden}
      - {id: attungslanden, text: Åttungslanden}
      - {id: skoldinga-rike, text: Sköldinga rike}
      - {id: gaddbo-skeppslag, text: Gäddbo skeppslag}
      - {id: eldgrims-mark, text: Eldgrims mark}
      - {id: havreland, text: Havreland}
      - {id: tveskifte-harad, text: Tveskifte härad}
      - {id: doppingbygden, text: Doppingbygden}
      - {id: vidinga-hundare, text: Vidinga hundare}
      - {id: fjarmelanden, text: Fjärmelanden}
      - {id: niohundraland, text: Niohundraland}
      - {id: holmfasts-rike, text: Holmfasts rike}
      - {id: rodbo-fjarding, text: Rödbo fjärding}
      - {id: bavermarken, text: Bävermarken}
      - {id: sjuhogabygden, text: Sjuhögabygden}
      - {id: ynge-tingslag, text: Ynge tingslag}
  forest-names:
    name: {sv: Namn på skogar, en: Names of forests}
    rows:
      - {id: svartveden, text: Svartveden}
      - {id: tolvrastaskogen, text: Tolvrastaskogen}
      - {id: lodjursmarden, text: Lodjursmården}
      - {id: huldreskogen, text: Huldreskogen}
      - {id: ugglehulten, text: Ugglehulten}
      - {id: skaggveden, text: Skäggveden}
      - {id: vildapelslunden, text: Vildapelslunden}
      - {id: tystmarden, text: Tystmården}
      - {id: ginnskogen, text: Ginnskogen}
      - {id: fredlosveden, text: Fredlösveden}
      - {id: kadskogen, text: Kådskogen}
      - {id: algamarden, text: Älgamården}
      - {id: dunkelhult, text: Dunkelhult}
      - {id: vindfallsskogen, text: Vindfällsskogen}
      - {id: hasselveden, text: Hasselveden}
      - {id: bockskogen, text: Bockskogen}
      - {id: granmorkret, text: Granmörkret}
      - {id: furumarden, text: Furumården}
      - {id: ekorrskogen, text: Ekorrskogen}
      - {id: villoskogen, text: Villoskogen}
      - {id: sangarlunden, text: Sångarlunden}
      - {id: tjuvhulten, text: Tjuvhulten}
      - {id: urveden, text: Urveden}
      - {id: spillkrakeskogen, text: Spillkråkeskogen}
  mountain-names:
    name: {sv: Namn på bergskedjor, en: Names of mountain ranges}
    rows:
      - {id: tursafjallen, text: Tursafjällen}
      - {id: gratindarna, text: Gråtindarna}
      - {id: hornbergen, text: Hornbergen}
      - {id: yrvadersfjallen, text: Yrvädersfjällen}
      - {id: jatteryggen, text: Jätteryggen}
      - {id: isbrackorna, text: Isbräckorna}
      - {id: nifelfjallen, text: Nifelfjällen}
      - {id: sagtindarna, text: Sågtindarna}
      - {id: ornkammen, text: Örnkammen}
      - {id: dvargabergen, text: Dvärgabergen}
      - {id: skredfjallen, text: Skredfjällen}
      - {id: vitstotarna, text: Vitstötarna}
      - {id: himmelsvalarna, text: Himmelsvålarna}
      - {id: tordonsbergen, text: Tordönsbergen}
      - {id: ripfjallen, text: Ripfjällen}
      - {id: nattkammen, text: Nattkammen}
      - {id: brynjebergen, text: Brynjebergen}
      - {id: kalvtindarna, text: Kalvtindarna}
      - {id: odesfjallen, text: Ödesfjällen}
      - {id: bistervalarna, text: Bistervålarna}
  hill-names:
    name: {sv: Namn på höglänta trakter, en: Names of hill country}
    rows:
      - {id: enekullarna, text: Enekullarna}
      - {id: getasarna, text: Getåsarna}
      - {id: vattebackarna, text: Vättebackarna}
      - {id: lingonhojderna, text: Lingonhöjderna}
      - {id: sovarasarna, text: Sovaråsarna}
      - {id: ravklintarna, text: Rävklintarna}
      - {id: knotterbackarna, text: Knotterbackarna}
      - {id: bautakullarna, text: Bautakullarna}
      - {id: lurhojderna, text: Lurhöjderna}
      - {id: farryggarna, text: Fårryggarna}
      - {id: slanbackarna, text: Slånbackarna}
      - {id: tuvhedsasarna, text: Tuvhedsåsarna}
      - {id: attekullarna, text: Ättekullarna}
      - {id: blasklintarna, text: Blåsklintarna}
      - {id: limpasarna, text: Limpåsarna}
      - {id: harknallarna, text: Harknallarna}
      - {id: sjusystrahojden, text: Sjusystrahöjden}
      - {id: kummelasen, text: Kummelåsen}
      - {id: vallarebackarna, text: Vallarebackarna}
      - {id: hallknosarna, text: Hällknösarna}
  marsh-names:
    name: {sv: Namn på myrar, en: Names of marshes}
    rows:
      - {id: dymossen, text: Dymossen}
      - {id: suckmyren, text: Suckmyren}
      - {id: porskarren, text: Porskärren}
      - {id: hjortronflon, text: Hjortronflon}
      - {id: lyktemossen, text: Lyktemossen}
      - {id: bottenlosan, text: Bottenlösan}
      - {id: iglakarret, text: Iglakärret}
      - {id: myggflyet, text: Myggflyet}
      - {id: spovmyrarna, text: Spovmyrarna}
      - {id: sjunkmaden, text: Sjunkmaden}
      - {id: skvattramsmossen, text: Skvattramsmossen}
      - {id: paddekarren, text: Paddekärren}
      - {id: dimflon, text: Dimflon}
      - {id: starrmaderna, text: Starrmaderna}
      - {id: surmyren, text: Surmyren}
      - {id: oxdrankan, text: Oxdränkan}
      - {id: vitmossflyet, text: Vitmossflyet}
      - {id: frossekarret, text: Frossekärret}
      - {id: kavelmossen, text: Kavelmossen}
      - {id: snarjmyren, text: Snärjmyren}
  plain-names:
    name: {sv: Namn på slätter och hedar, en: Names of plains and heaths}
    rows:
      - {id: ljungheden, text: Ljungheden}
      - {id: larkslatten, text: Lärkslätten}
      - {id: vidvallen, text: Vidvallen}
      - {id: falaheden, text: Fålaheden}
      - {id: tistelfalten, text: Tistelfälten}
      - {id: kargalvaret, text: Kargalvaret}
      - {id: vipangarna, text: Vipängarna}
      - {id: harslatten, text: Härslätten}
      - {id: malortsheden, text: Malörtsheden}
      - {id: langvangen, text: Långvången}
      - {id: piparmon, text: Piparmon}
      - {id: raglanden, text: Råglanden}
      - {id: faladsmarken, text: Fäladsmarken}
      - {id: flackheden, text: Flackheden}
      - {id: tingsvidden, text: Tingsvidden}
      - {id: backsippevallen, text: Backsippevallen}
      - {id: glesmon, text: Glesmon}
      - {id: humlevangarna, text: Humlevångarna}
      - {id: solbranneslatten, text: Solbränneslätten}
      - {id: kornblixtheden, text: Kornblixtheden}
  river-names:
    name: {sv: Namn på åar och älvar, en: Names of rivers}
    rows:
      - {id: utteran, text: Utterån}
      - {id: grumlan, text: Grumlan}
      - {id: laxalven, text: Laxälven}
      - {id: sorlan, text: Sorlån}
      - {id: fiolstrommen, text: Fiolströmmen}
      - {id: krokalven, text: Krokälven}
      - {id: strida-alv, text: Strida älv}
      - {id: kraftan, text: Kräftån}
      - {id: brusan, text: Brusan}
      - {id: timmeralven, text: Timmerälven}
      - {id: lata-a, text: Lata å}
      - {id: parlstrommen, text: Pärlströmmen}
      - {id: alan, text: Alån}
      - {id: glittran, text: Glittran}
      - {id: hardvadsan, text: Hårdvadsån}
      - {id: skumalven, text: Skumälven}
      - {id: alkistan, text: Ålkistån}
      - {id: danan, text: Dånan}
      - {id: mjolkalven, text: Mjölkälven}
      - {id: isalven, text: Isälven}
      - {id: harrstrommen, text: Harrströmmen}
      - {id: brada-a, text: Bråda å}
      - {id: forsalven, text: Forsälven}
      - {id: slingran, text: Slingran}
  lake-names:
    name: {sv: Namn på sjöar, en: Names of lakes}
    rows:
      - {id: blanken, text: Blanken}
      - {id: sikvattnet, text: Sikvattnet}
      - {id: djupingen, text: Djupingen}
      - {id: nackrossjon, text: Näckrossjön}
      - {id: abborrtrasket, text: Abborrträsket}
      - {id: stillingen, text: Stillingen}
      - {id: manvattnet, text: Månvattnet}
      - {id: braxensjon, text: Braxensjön}
      - {id: rodingsjon, text: Rödingsjön}
      - {id: vassjon, text: Vassjön}
      - {id: skymmen, text: Skymmen}
      - {id: klarlangen, text: Klarlången}
      - {id: notvarpssjon, text: Notvarpssjön}
      - {id: dunsjon, text: Dunsjön}
      - {id: offervattnet, text: Offervattnet}
      - {id: knipvattnet, text: Knipvattnet}
  sea-names:
    name: {sv: Namn på hav, en: Names of seas}
    rows:
      - {id: salvattnen, text: Sälvattnen}
      - {id: agirs-vatten, text: Ägirs vatten}
      - {id: rans-hav, text: Rans hav}
      - {id: tumlardjupet, text: Tumlardjupet}
      - {id: sillhavet, text: Sillhavet}
      - {id: barnstenshavet, text: Bärnstenshavet}
      - {id: vrakvattnen, text: Vrakvattnen}
      - {id: ejderhavet, text: Ejderhavet}
      - {id: saltsvallet, text: Saltsvallet}
      - {id: knarrhavet, text: Knarrhavet}
      - {id: valrossdjupet, text: Valrossdjupet}
      - {id: drivvedshavet, text: Drivvedshavet}
      - {id: tangdjupet, text: Tångdjupet}
      - {id: stormsvallet, text: Stormsvallet}
      - {id: ankehavet, text: Änkehavet}
      - {id: masvattnen, text: Måsvattnen}
