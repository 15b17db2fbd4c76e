labels:
  title_region: {da: Egn, sv: Trakt, en: Region}
  # The map
  sea: {da: Hav, sv: Hav, en: Sea}
  lake: {da: Sø, sv: Sjö, en: Lake}
  river: {da: Å, sv: Vattendrag, en: River}
  road: {da: Vej, sv: Väg, en: Road}
  landmark: {da: Landemærke, sv: Landmärke, en: Landmark}
  hidden_site: {da: Skjult, sv: Dold, en: Hidden}
  is_cleared: {da: Ryddet, sv: Avklarad, en: Cleared}
  known_land: {da: Kendt terræn, sv: Känd terräng, en: Known land}
  mapped_land: {da: Kortlagt terræn, sv: Kartlagd terräng, en: Mapped land}
  unknown_land: {da: Ukendt terræn, sv: Okänd terräng, en: Unknown land}
  hex: {da: Felt, sv: Ruta, en: Hex}
  a_day_to_a_hex: {da: et felt er en dagsrejse, sv: en ruta är en dagsmarsch, en: a hex is a day's march}
  masters_map: {da: Spillederens kort, sv: Spelledarens karta, en: The game master's map}
  players_map: {da: Spillernes kort, sv: Spelarnas karta, en: The players' map}
  route_map: {da: Ruten på kortet, sv: Rutten på kartan, en: The route on the map}
  # The gazetteer
  gazetteer: {da: Stederne, sv: Platserna, en: The places}
  settlements: {da: Byer, sv: Orter, en: Settlements}
  sites_of_a_region: {da: Hulesystemer, sv: Farliga platser, en: Sites}
  landmarks: {da: Landemærker, sv: Landmärken, en: Landmarks}
  the_powers: {da: Magterne, sv: Makterna, en: The powers}
  the_land: {da: Landet, sv: Landet, en: The land}
  is_home: {da: hjemby, sv: hemort, en: home}
  from_home: {da: "{days} hjemmefra", sv: "{days} hemifrån", en: "{days} from home"}
  across_water: {da: kan kun nås med båd, sv: kan bara nås med båt, en: only to be reached by boat}
  tier_and_ep: {da: "{tier} ({n} EP)", sv: "{tier} ({n} EP)", en: "{tier} ({n} EP)"}
  den_of_people:
    da: En hel flok har gjort stedet til sit, sætter vagter ud og strejfer om i nabofelterne.
    sv: En hel skara har gjort platsen till sin, sätter ut vakter och strövar i rutorna intill.
    en: A whole band has made the place its own, posts a watch, and roams the hexes round it.
  den_of_beast:
    da: Boet ligger her, og jagtmarken går en dagsrejse til alle sider.
    sv: Boet ligger här, och jaktmarken sträcker sig en dagsmarsch åt alla håll.
    en: The den is here, and the hunting ground runs a day's march on every side.
  den_of_spirit:
    da: Stedet er optaget, og ingen kommer i nærheden uden at blive set.
    sv: Platsen är upptagen, och ingen kommer nära utan att bli sedd.
    en: The place is spoken for, and nobody comes near it unseen.
  den_of_undead:
    da: De døde går igen her, og om natten kommer de ud.
    sv: De döda går igen här, och om natten kommer de ut.
    en: The dead walk here, and at night they come out.
  den_of_giant:
    da: Store folk er flyttet ind og henter deres mad, hvor de kan finde den.
    sv: Storväxt folk har flyttat in och hämtar sin mat var de kan hitta den.
    en: Big folk have moved in, and take their food where they find it.
  den_of_monster:
    da: Lejet er dybt inde, og vildtet er flygtet fra omegnen.
    sv: Lyan ligger långt in, och viltet har flytt från trakten.
    en: The lair is deep inside, and the game has fled the land about.
  driven_out: {da: Før det blev ryddet, sv: Innan den klarades av, en: Before it was cleared}
  story_of_a_site: {da: "»{title}«. {text}", sv: "”{title}”. {text}", en: "“{title}”. {text}"}
  was_played: {da: Spillet, sv: Spelat, en: Played}
  power_wants: {da: Vil, sv: Vill, en: Wants}
  power_offers: {da: Tilbyder, sv: Erbjuder, en: Offers}
  if_nobody_acts: {da: Hvis ingen gør noget, sv: Om ingen gör något, en: If nobody acts}
  about_one_a_month: {da: omtrent ét trin om måneden, sv: ungefär ett steg i månaden, en: about one step a month}
  in_the_last_room: {da: I det inderste rum, sv: I det innersta rummet, en: In the last room}
  how_to_explore:
    da: Et felt er en dagsrejse. En dags udforskning kortlægger feltet for altid og finder det, der ligger skjult. Et landemærke ser man, når man kommer forbi.
    sv: En ruta är en dagsmarsch. En dags utforskning kartlägger rutan för gott och hittar det som ligger dolt. Ett landmärke ser man när man passerar.
    en: A hex is a day's march. A day of exploring maps it for good, and finds what is hidden there. A landmark is seen in passing.
  how_to_open:
    da: "En by eller et hulesystem med det hele:"
    sv: "En ort eller en farlig plats i sin helhet:"
    en: "A settlement or a site in full:"
  open_files: {da: "FIL#navn", sv: "FIL#namn", en: "FILE#name"}
  # Rumours
  far_1: {da: en dag, sv: en dag, en: one day}
  far_2: {da: to dage, sv: två dagar, en: two days}
  far_3: {da: tre dage, sv: tre dagar, en: three days}
  far_4: {da: fire dage, sv: fyra dagar, en: four days}
  far_5: {da: fem dage, sv: fem dagar, en: five days}
  far_6: {da: seks dage, sv: sex dagar, en: six days}
  far_7: {da: syv dage, sv: sju dagar, en: seven days}
  far_8: {da: otte dage, sv: åtta dagar, en: eight days}
  far_9: {da: ni dage, sv: nio dagar, en: nine days}
  far_10: {da: ti dage, sv: tio dagar, en: ten days}
  far_11: {da: elleve dage, sv: elva dagar, en: eleven days}
  far_12: {da: tolv dage, sv: tolv dagar, en: twelve days}
  wind_north: {da: nord, sv: norr, en: north}
  wind_north_east: {da: nordøst, sv: nordost, en: north-east}
  wind_east: {da: øst, sv: öster, en: east}
  wind_south_east: {da: sydøst, sv: sydost, en: south-east}
  wind_south: {da: syd, sv: söder, en: south}
  wind_south_west: {da: sydvest, sv: sydväst, en: south-west}
  wind_west: {da: vest, sv: väster, en: west}
  wind_north_west: {da: nordvest, sv: nordväst, en: north-west}
  so_far_that_way: {da: "{days} mod {way}", sv: "{days} åt {way}", en: "{days} to the {way}"}
  rumour_of_a_site:
    da: "Der ligger et gammelt sted {where}, som folk går langt uden om."
    sv: "Det ligger ett gammalt ställe {where} som folk tar omvägar förbi."
    en: "There is an old place {where} that people go a long way round."
  leads_to: {da: "{name} ({hex}).", sv: "{name} ({hex}).", en: "{name} ({hex})."}
  led_to: {da: "{name} ({hex}), som nu er ryddet.", sv: "{name} ({hex}), som nu är avklarad.", en: "{name} ({hex}), now cleared."}
  leads_to_them: {da: "{who}: {name} ({hex}).", sv: "{who}: {name} ({hex}).", en: "{who}: {name} ({hex})."}
  # A journey over the map
  from_to: {da: "Fra {start} til {goal}", sv: "Från {start} till {goal}", en: "From {start} to {goal}"}
  by_way_of: {da: over, sv: via, en: by way of}
  here_lies: {da: Her, sv: Här, en: Here}
  within_a_day: {da: Inden for en dagsrejse, sv: Inom en dagsmarsch, en: Within a day}
  is_found_today: {da: De finder det skjulte sted i dag, sv: De hittar den dolda platsen i dag, en: They find the hidden site today}
  stays_hidden: {da: "Det ligger skjult, så de går forbi", sv: "Platsen är dold, så de går förbi", en: "It is hidden, so they pass it by"}
  by_road: {da: vej, sv: väg, en: road}
  comes_from: {da: "De kommer fra {name} ({hex}).", sv: "De kommer från {name} ({hex}).", en: "They come from {name} ({hex})."}
  lost_in:
    da: Mister de dagen, tilbringer de den i
    sv: Förlorar de dagen, tillbringar de den i
    en: If they lose the day, they spend it in
  if_lost: {da: Faret vild, sv: Vilse, en: If lost}
  along_the_way: {da: Undervejs, sv: Längs vägen, en: Along the way}
  story_takes_the_site:
    da: "Eventyret bestemmer, hvem der holder til i {name} ({hex}), og hvad der skete der, og stedet er bygget til dette selskab. Se bort fra egnens egen tekst om stedet."
    sv: "Äventyret avgör vilka som håller till i {name} ({hex}) och vad som hände där, och platsen är byggd för det här sällskapet. Bortse från traktens egen text om platsen."
    en: "This story says who holds {name} ({hex}) and what happened there, and the site is built for this party. It takes the place of the gazetteer's entry."
  # A campaign's log
  log_region:
    da: "Kampagnen fik kortet over {name}. Selskabet er her: {place}."
    sv: "Kampanjen fick kartan över {name}. Sällskapet är här: {place}."
    en: "The campaign got the map of {name}. The party is here: {place}."
  log_region_changed: {da: "Kortet over {name} blev ændret.", sv: "Kartan över {name} ändrades.", en: "The map of {name} was changed."}
  log_region_removed: {da: "Kortet over {name} blev fjernet.", sv: "Kartan över {name} togs bort.", en: "The map of {name} was removed."}
  log_mapped: {da: "Felt {hex} blev kortlagt.", sv: "Ruta {hex} kartlades.", en: "Hex {hex} was mapped."}
  log_found_site: {da: "Selskabet fandt {name} ({hex}).", sv: "Sällskapet hittade {name} ({hex}).", en: "The party found {name} ({hex})."}
  log_off_the_map:
    da: Dette foregik uden for kortet, så selskabets flag er ikke flyttet.
    sv: Detta hände utanför kartan, så sällskapets flagga har inte flyttats.
    en: This was off the map, so the party's flag has not moved.
  log_carried:
    da: "Skattene giver {xp}, når de er bragt til en by."
    sv: "Skatterna ger {xp} när de når en ort."
    en: "The treasure will give {xp} when it reaches a settlement."
  log_brought_home:
    da: "Skattene kom hjem til civilisationen og gav {xp}."
    sv: "Skatterna kom hem och gav {xp}."
    en: "The treasure reached a settlement, and gave {xp}."
  log_not_all_home:
    da: "Resten nåede ikke med hjem, så {xp} gik tabt."
    sv: "Resten kom inte med hem, så {xp} gick förlorade."
    en: "The rest did not come home, so {xp} were lost."
  log_journey_to: {da: "Fra {start} til {goal}: {journey}", sv: "Från {start} till {goal}: {journey}", en: "From {start} to {goal}: {journey}"}
  log_bound_for: {da: "Turen går fra {start} til {goal}.", sv: "Färden går från {start} till {goal}.", en: "It goes from {start} to {goal}."}
  log_painted: {da: "Nyt landskab i {hexes}.", sv: "Nytt landskap i {hexes}.", en: "A new landscape in {hexes}."}
  log_renamed: {da: "{name} hedder nu {now}.", sv: "{name} heter nu {now}.", en: "{name} is now called {now}."}
  log_place_moved: {da: "{name} ligger nu i {hex}.", sv: "{name} ligger nu i {hex}.", en: "{name} now lies in {hex}."}
  log_place_added: {da: "{name} kom på kortet i {hex}.", sv: "{name} kom med på kartan i {hex}.", en: "{name} was put on the map in {hex}."}
  log_place_removed: {da: "{name} blev fjernet fra kortet.", sv: "{name} togs bort från kartan.", en: "{name} was taken off the map."}
  log_place_rerolled: {da: "{name} blev rullet om og er nu {now}.", sv: "{name} slogs om och är nu {now}.", en: "{name} was rolled again, and is now {now}."}
  log_rolled_again: {da: "{name} blev rullet om.", sv: "{name} slogs om.", en: "{name} was rolled again."}
  log_new_feud: {da: "Fejden er nu »{name}«.", sv: "Fejden är nu ”{name}”.", en: "The feud is now “{name}”."}
  log_feud_moved:
    da: "Det, som fejden handler om, ligger nu i {name}."
    sv: "Det som fejden gäller ligger nu i {name}."
    en: "What the feud turns on now lies in {name}."
  log_roads_moved: {da: Vejene er lagt om., sv: Vägarna har dragits om., en: The roads have moved.}
