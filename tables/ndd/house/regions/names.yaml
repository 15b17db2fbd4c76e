tables:
  region-names:
    name: {da: Egnsnavne, en: Region names}
    rows:
      - {id: ulvsyssel, text: Ulvsyssel}
      - {id: gramsyssel, text: Gramsyssel}
      - {id: ildersyssel, text: Ildersyssel}
      - {id: vraldsyssel, text: Vraldsyssel}
      - {id: tvedesyssel, text: Tvedesyssel}
      - {id: hjalm-herred, text: Hjalm Herred}
      - {id: gunde-herred, text: Gunde Herred}
      - {id: ottarsherred, text: Ottarsherred}
      - {id: yderherred, text: Yderherred}
      - {id: vivel-herred, text: Vivel Herred}
      - {id: skagle-herred, text: Skagle Herred}
      - {id: frode-herred, text: Frode Herred}
      - {id: raevsherred, text: Rævsherred}
      - {id: aasulvsland, text: Åsulvsland}
      - {id: roerikland, text: Rørikland}
      - {id: sigarsland, text: Sigarsland}
      - {id: ravland, text: Ravland}
      - {id: vidrikland, text: Vidrikland}
      - {id: amlodeland, text: Amlodeland}
      - {id: udbygden, text: Udbygden}
      - {id: styrebygd, text: Styrebygd}
      - {id: oedebygden, text: Ødebygden}
      - {id: jarlemarken, text: Jarlemarken}
      - {id: vermundsmark, text: Vermundsmark}
      - {id: ebbemark, text: Ebbemark}
      - {id: knarre-len, text: Knarre Len}
      - {id: enkelenet, text: Enkelenet}
      - {id: galtborg-len, text: Galtborg Len}
      - {id: drostens-birk, text: Drostens Birk}
      - {id: kvie-birk, text: Kvie Birk}

  forest-names:
    name: {da: Skovnavne, en: Forest names}
    rows:
      - {id: ugleved, text: Ugleved}
      - {id: tyveskoven, text: Tyveskoven}
      - {id: orneskov, text: Orneskov}
      - {id: urokseskoven, text: Urokseskoven}
      - {id: mulmskov, text: Mulmskov}
      - {id: losseholt, text: Losseholt}
      - {id: hviskelund, text: Hviskelund}
      - {id: raadved, text: Rådved}
      - {id: barkeris, text: Barkeris}
      - {id: vildsvinehave, text: Vildsvinehave}
      - {id: noeddekrattet, text: Nøddekrattet}
      - {id: troldpurrene, text: Troldpurrene}
      - {id: goegeskov, text: Gøgeskov}
      - {id: fredloeseskov, text: Fredløseskov}
      - {id: mistellund, text: Mistellund}
      - {id: takskoven, text: Takskoven}
      - {id: troeskeskov, text: Trøskeskov}
      - {id: gammelore, text: Gammelore}
      - {id: bukkeved, text: Bukkeved}
      - {id: ellemoerket, text: Ellemørket}
      - {id: duelunden, text: Duelunden}
      - {id: vedbendholt, text: Vedbendholt}
      - {id: lindeskjul, text: Lindeskjul}
      - {id: oldenskoven, text: Oldenskoven}

  mountain-names:
    name: {da: Bjergnavne, en: Mountain names}
    rows:
      - {id: jaettekammen, text: Jættekammen}
      - {id: graatinderne, text: Gråtinderne}
      - {id: amboltfjeldene, text: Amboltfjeldene}
      - {id: savtakkerne, text: Savtakkerne}
      - {id: tursefjeld, text: Tursefjeld}
      - {id: oernehornene, text: Ørnehornene}
      - {id: skiferbjergene, text: Skiferbjergene}
      - {id: braefjeldene, text: Bræfjeldene}
      - {id: oldingetinder, text: Oldingetinder}
      - {id: malmryggen, text: Malmryggen}
      - {id: gedebjergene, text: Gedebjergene}
      - {id: tordenkammen, text: Tordenkammen}
      - {id: uvejrsfjeld, text: Uvejrsfjeld}
      - {id: flinttinderne, text: Flinttinderne}
      - {id: brynjefjeld, text: Brynjefjeld}
      - {id: kindtaenderne, text: Kindtænderne}
      - {id: skredbjergene, text: Skredbjergene}
      - {id: noegenfjeld, text: Nøgenfjeld}
      - {id: skarnklipperne, text: Skarnklipperne}
      - {id: istapbjergene, text: Istapbjergene}

  hill-names:
    name: {da: Bakkenavne, en: Hill names}
    rows:
      - {id: vaedderbakker, text: Vædderbakker}
      - {id: puklerne, text: Puklerne}
      - {id: dyssebanker, text: Dyssebanker}
      - {id: gyvelbakkerne, text: Gyvelbakkerne}
      - {id: timianaasen, text: Timianåsen}
      - {id: syvsoverhoeje, text: Syvsoverhøje}
      - {id: muldvarpebanker, text: Muldvarpebanker}
      - {id: kloeveraasene, text: Kløveråsene}
      - {id: bolleknoldene, text: Bolleknoldene}
      - {id: hybenbakker, text: Hybenbakker}
      - {id: lammehoejene, text: Lammehøjene}
      - {id: stoennebakker, text: Stønnebakker}
      - {id: enebaeraasen, text: Enebæråsen}
      - {id: mergelbanker, text: Mergelbanker}
      - {id: vaetteknolde, text: Vætteknolde}
      - {id: tjoernelierne, text: Tjørnelierne}
      - {id: blaesehoejene, text: Blæsehøjene}
      - {id: hvilebankerne, text: Hvilebankerne}
      - {id: skrumpebakker, text: Skrumpebakker}
      - {id: glenteaasen, text: Glenteåsen}

  marsh-names:
    name: {da: Mosenavne, en: Marsh names}
    rows:
      - {id: sukkemose, text: Sukkemose}
      - {id: roerdrumkaer, text: Rørdrumkær}
      - {id: porsesig, text: Porsesig}
      - {id: myggemade, text: Myggemade}
      - {id: kaeruldsmose, text: Kæruldsmose}
      - {id: dyndengene, text: Dyndengene}
      - {id: haengesaekken, text: Hængesækken}
      - {id: febermosen, text: Febermosen}
      - {id: bekkasinkaer, text: Bekkasinkær}
      - {id: stoevlesluget, text: Støvlesluget}
      - {id: blegemands-mose, text: Blegemands Mose}
      - {id: soldugkaer, text: Soldugkær}
      - {id: tranesumpen, text: Tranesumpen}
      - {id: surkaeret, text: Surkæret}
      - {id: offermosen, text: Offermosen}
      - {id: dunhammersig, text: Dunhammersig}
      - {id: gungekaer, text: Gungekær}
      - {id: lygtemosen, text: Lygtemosen}
      - {id: svuppemosen, text: Svuppemosen}
      - {id: klynemose, text: Klynemose}

  plain-names:
    name: {da: Hedenavne, en: Plain names}
    rows:
      - {id: hjejlehede, text: Hjejlehede}
      - {id: urhanesletten, text: Urhanesletten}
      - {id: magerhede, text: Magerhede}
      - {id: revlingheden, text: Revlingheden}
      - {id: laerkefaelled, text: Lærkefælled}
      - {id: fygemarken, text: Fygemarken}
      - {id: kaeltringhede, text: Kæltringhede}
      - {id: tidselsletten, text: Tidselsletten}
      - {id: katteskaegshede, text: Katteskægshede}
      - {id: haerfaelleden, text: Hærfælleden}
      - {id: sveden-hede, text: Sveden Hede}
      - {id: vibevangen, text: Vibevangen}
      - {id: ingenmandshede, text: Ingenmandshede}
      - {id: faareoverdrevet, text: Fåreoverdrevet}
      - {id: spergelmarken, text: Spergelmarken}
      - {id: langmilshede, text: Langmilshede}
      - {id: hjulsporshede, text: Hjulsporshede}
      - {id: agerhoensvang, text: Agerhønsvang}
      - {id: rugsletten, text: Rugsletten}
      - {id: stakkelsfaelled, text: Stakkelsfælled}

  river-names:
    name: {da: Ånavne, en: River names}
    rows:
      - {id: lampretaa, text: Lampretå}
      - {id: snirkelaa, text: Snirkelå}
      - {id: mumleaa, text: Mumleå}
      - {id: okkeraa, text: Okkerå}
      - {id: smerlingaa, text: Smerlingå}
      - {id: dvaleaa, text: Dvaleå}
      - {id: isfugleaa, text: Isfugleå}
      - {id: stallingaa, text: Stallingå}
      - {id: vrisseaa, text: Vrisseå}
      - {id: tvaerstroemmen, text: Tværstrømmen}
      - {id: kvaernelven, text: Kværnelven}
      - {id: harmelv, text: Harmelv}
      - {id: glamelv, text: Glamelv}
      - {id: broelelv, text: Brølelv}
      - {id: drukneaa, text: Drukneå}
      - {id: noekkestroem, text: Nøkkestrøm}
      - {id: hvirvelaa, text: Hvirvelå}
      - {id: muslingeaa, text: Muslingeå}
      - {id: aakandeloebet, text: Åkandeløbet}
      - {id: bugteaa, text: Bugteå}
      - {id: soelvflod, text: Sølvflod}
      - {id: mjoedaa, text: Mjødå}
      - {id: toemmerfloden, text: Tømmerfloden}
      - {id: klukaa, text: Klukå}

  lake-names:
    name: {da: Sønavne, en: Lake names}
    rows:
      - {id: sudersoe, text: Sudersø}
      - {id: karussesoe, text: Karussesø}
      - {id: blikvand, text: Blikvand}
      - {id: lomvand, text: Lomvand}
      - {id: klokkedybet, text: Klokkedybet}
      - {id: gruesoe, text: Gruesø}
      - {id: brasensoe, text: Brasensø}
      - {id: tavsvand, text: Tavsvand}
      - {id: svanehamsoe, text: Svanehamsø}
      - {id: maaneoejet, text: Måneøjet}
      - {id: kransesoe, text: Kransesø}
      - {id: blishoenesoe, text: Blishønesø}
      - {id: jomfrudybet, text: Jomfrudybet}
      - {id: mallesoe, text: Mallesø}
      - {id: spejlvandet, text: Spejlvandet}
      - {id: andemadssoe, text: Andemadssø}

  sea-names:
    name: {da: Havnavne, en: Sea names}
    rows:
      - {id: marsvinehavet, text: Marsvinehavet}
      - {id: graahav, text: Gråhav}
      - {id: sildedybet, text: Sildedybet}
      - {id: hvalvandet, text: Hvalvandet}
      - {id: vraghavet, text: Vraghavet}
      - {id: rans-vande, text: Rans Vande}
      - {id: tanghavet, text: Tanghavet}
      - {id: saltdybet, text: Saltdybet}
      - {id: saelhavet, text: Sælhavet}
      - {id: havfruedybet, text: Havfruedybet}
      - {id: ternevandene, text: Ternevandene}
      - {id: braadhavet, text: Brådhavet}
      - {id: skumhavet, text: Skumhavet}
      - {id: kulinghavet, text: Kulinghavet}
      - {id: rokkedybet, text: Rokkedybet}
      - {id: morildshavet, text: Morildshavet}
