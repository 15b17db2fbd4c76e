talents:
  stadig:
    name: {sv: Stadig, en: Sturdy}
    text:
      sv: +1 Skadebonus i närstrid. −1 på varje Skadetärning mot dig.
      en: +1 Skadebonus in melee. −1 on each damage die against you.
    needs: {attributes: {kamp: 5}}
    effects:
      - {target: damage_bonus, value: 1, only: [melee]}
      - {target: soak, value: 1}
    suits: [people, beasts]
  kvick:
    name: {sv: Kvick, en: Quick}
    text:
      sv: +1 Handlingspoäng per runda så länge du inte är Skadad.
      en: +1 action point a round as long as you are not Skadad.
    needs: {attributes: {kamp: 5, smidighet: 5}}
    effects:
      - {target: action_points, value: 1, when: {sv: om inte Skadad, en: unless Skadad}, state: unhurt}
    suits: [people, beasts]
  brutal:
    name: Brutal
    text:
      sv: +1 Skadebonus i närstrid och Fördel på Närstridsanfall.
      en: +1 Skadebonus in melee and Fördel on Melee attack.
    needs: {attributes: {kamp: 7}, skills: [narkamp]}
    effects:
      - {target: damage_bonus, value: 1, only: [melee]}
      - {target: attack_advantage, value: 1, only: [melee]}
    suits: [people, beasts]
  massiv:
    name: {sv: Massiv, en: Massive}
    text:
      sv: +4 Hälsa. Ytterligare −1 på varje Skadetärning mot dig.
      en: +4 Hälsa. A further −1 on each damage die against you.
    needs: {attributes: {kamp: 5}, skills: [hardad], talents: [stadig]}
    effects:
      - {target: health, value: 4}
      - {target: soak, value: 1}
    suits: [people, beasts]
  skarpskytt:
    name: {sv: Skarpskytt, en: Sharpshooter}
    text:
      sv: +1 Skadebonus på Avståndsanfall.
      en: +1 Skadebonus on Ranged attack.
    needs: {attributes: {kamp: 5}, skills: [pricksakerhet]}
    effects: [{target: damage_bonus, value: 1, only: [ranged]}]
  blixtsnabba-reflexer:
    name: {sv: Blixtsnabba reflexer, en: Lightning reflexes}
    text:
      sv: +1 initiativ. Att Plocka upp ett föremål är en reaktiv handling.
      en: +1 initiative. Pick up is a reactive action for you.
    needs: {attributes: {smidighet: 5}}
    effects: [{target: initiative, value: 1}]
    suits: [people, beasts]
  tyst:
    name: {sv: Tyst, en: Silent}
    text:
      sv: +2 Motstånd för den som försöker upptäcka dig.
      en: +2 Motstånd for anyone trying to notice you.
    needs: {attributes: {smidighet: 5}, skills: [lonndom]}
    effects: [{target: stealth, value: 2}]
    suits: [people, beasts]
  lard:
    name: {sv: Lärd, en: Learned}
    text:
      sv: +2 på Information. Räknas som Ytlig kunskap i alla ämnen.
      en: +2 on Information. Counts as Basic lore in every subject.
    needs: {attributes: {kunskap: 5}}
    effects: [{target: information, value: 2}]
  hantverkig:
    name: {sv: Hantverkig, en: Master crafter}
    text:
      sv: Fördel på Tillverka och Reparera. Det du tillverkar kan bli en kvalitetsnivå bättre än materialet.
      en: Fördel on Craft and Repair. What you make can be one step of quality better than its material.
    needs: {ep: 21, attributes: {kunskap: 4}, skills: [hantverk]}
    effects: [{target: check_advantage, value: 1, only: [tillverka, reparera]}]
  stigfinnare:
    name: {sv: Stigfinnare, en: Pathfinder}
    text:
      sv: Gruppen går 25 % fortare och får +1 Trevnad. +2 ransoner vid födosök.
      en: The group is 25% faster and gains +1 Trevnad. +2 rations when foraging.
    needs: {skills: [orientera]}
    effects:
      - {target: pace, value: 25}
      - {target: food, value: 2}
      - {target: camp_comfort, value: 1}
  sejd:
    name: Sejd
    text:
      sv: Du kan kasta besvärjelser och behärskar två.
      en: You can cast spells, and know two.
    needs: {attributes: {andlighet: 5}, skills: [kraft]}
    effects: [{target: spells, value: 2}]
  vitnermastare:
    name: {sv: Vitnermästare, en: Vitner master}
    text:
      sv: Tre besvärjelser till och +1 Mana.
      en: Three more spells and +1 Mana.
    needs: {ep: 31, talents: [sejd]}
    effects:
      - {target: spells, value: 3}
      - {target: mana, value: 1}
  trogna-underhuggare:
    name: {sv: Trogna underhuggare, en: Loyal henchmen}
    text:
      sv: En följeslagare på 10 EP lyder dig och sviker aldrig. Stupar hen får du en ny efter en månad i bygden.
      en: A follower of 10 EP obeys you and never betrays you. If the follower dies, you gain another after a month in settled country.
    needs: {ep: 21}
    left_out: true
  jughird:
    name: Jughird
    text:
      sv: +3 på Stridstrans. Så länge transen varar slipper du −4 för Skadad.
      en: +3 on Battle trance. While the trance lasts you ignore the −4 for being Skadad.
    needs: {skills: [narkamp], talents: [sejd]}
    effects: [{target: casting, value: 3, only: [stridstrans]}]
    fight:
      - {when: entranced, me: {ignores_hurt: true}}
  brygdmastare:
    name: {sv: Brygdmästare, en: Master brewer}
    text:
      sv: +2 på Tillreda, som tar halva tiden. På VL får du en dos extra.
      en: +2 on Brew, which takes half the time. On VL you get one extra dose.
    needs: {attributes: {kunskap: 5}, skills: [kropp-och-brygder, ytlig-kunskap-extrakt]}
    effects:
      - {target: tillreda, value: 2}
      - {target: work_time, value: -50, only: [tillreda]}
  barsarkagang:
    name: {sv: Bärsärkagång, en: Berserk rage}
    text:
      sv: "En gång per strid, 1 Handlingspoäng: 6 Kampglöd och +1 Skadebonus scenen ut. Du kan inte fly eller Dra dig ur."
      en: "Once a fight, 1 action point: 6 Kampglöd and +1 Skadebonus for the scene. You cannot flee or disengage."
    needs: {attributes: {kamp: 5}, skills: [narkamp]}
    effects:
      - {target: damage_bonus, value: 1, only: [melee], when: {sv: i raseri, en: when raging}}
    fight:
      - {uses: 1, me: {ward: 6, damage_bonus: 1}}
  eggsmed:
    name: {sv: Eggsmed, en: Edge-smith}
    text:
      sv: +2 på Reparera. Ett järnvapen som du bryner i en timme får +1 Skadebonus i nästa strid. Högst två åt gången.
      en: +2 on Repair. An iron weapon that you hone for an hour has +1 Skadebonus in its next fight. Two at a time at most.
    needs: {skills: [hantverk]}
    effects: [{target: reparera, value: 2}]
    fight:
      - {when: start, me: {damage_bonus: 1}}
    but_not: {sv: det andra vapnet, en: the second weapon}
  kvada:
    name: {sv: Kväda, en: War verse}
    text:
      sv: "En gång per strid, 2 Handlingspoäng: alla vänner som hör din vers får 3 Kampglöd."
      en: "Once a fight, 2 action points: every friend who hears your verse gains 3 Kampglöd."
    needs: {skills: [underhallning]}
    fight:
      - {cost: 2, uses: 1, friends: {ward: 3}}
  lakehander:
    name: {sv: Läkehänder, en: Healing hands}
    text:
      sv: +2 på Stoppa blodförlust. Tio minuters vård direkt efter en strid helar 2 Skada, en gång per sårad.
      en: +2 on Staunch bleeding. Ten minutes of care straight after a fight heals 2 Skada, once per patient.
    needs: {skills: [omvardnad]}
    effects: [{target: stoppa-blodforlust, value: 2}]
  runristare:
    name: {sv: Runristare, en: Rune carver}
    text:
      sv: "Rista i en timme och betala 2 Mana: den som bär runan får slå om ett slag. Bara en av dina runor verkar åt gången."
      en: "Carve for an hour and pay 2 Mana: the rune's bearer may reroll one check. Only one of your runes works at a time."
    needs: {attributes: {kunskap: 4}, skills: [ytlig-kunskap-vitner]}
    left_out: true
  lyckobarn:
    name: {sv: Lyckobarn, en: Born lucky}
    text:
      sv: En gång per spelmöte får du +1 för en Komplikation utan att den inträffar.
      en: Once a session you get the +1 for a Komplikation without it happening.
    left_out: true
  sanndrommare:
    name: {sv: Sanndrömmare, en: True dreamer}
    text:
      sv: "En gång per spelmöte: ställ en fråga innan du somnar. SL svarar sant, men med en enda bild."
      en: "Once a session: ask a question before you sleep. The game master answers truly, but with a single image."
    fight: []
  gastvan:
    name: {sv: Gästvän, en: Guest-friend}
    text:
      sv: Slå 1T6 i varje ny bygd. På 4-6 är någon där skyldig dig tak över huvudet, ett mål mat och ett ärligt svar.
      en: Roll 1d6 in each new settlement. On 4-6 someone there owes you a roof, a meal and an honest answer.
    fight: []
  harforare:
    name: {sv: Härförare, en: War leader}
    text:
      sv: "1 Handlingspoäng: ropa en order, så får en vän inom 4 Hx +2 på sitt nästa slag. En gång per runda."
      en: "1 action point: shout an order, and a friend within 4 Hx has +2 on their next check. Once a round."
    left_out: true
  seglivad:
    name: {sv: Seglivad, en: Hard to kill}
    text:
      sv: +2 Hälsa. Blodförlust ger dig 1 Skada mindre per runda.
      en: +2 Hälsa. Bleeding costs you 1 Skada less a round.
    effects: [{target: health, value: 2}]
    suits: [people, beasts]
  varsel:
    name: {sv: Varsel, en: Forewarned}
    text:
      sv: +2 på Förnimma. Du är aldrig Omedveten om ett anfall, utan i värsta fall Överraskad.
      en: +2 on Sense. You are never unaware of an attack, at worst surprised.
    effects: [{target: fornimma, value: 2}]
    suits: [people, beasts]
  hal-som-en-al:
    name: {sv: Hal som en ål, en: Slippery}
    text:
      sv: +2 på Ducka. Att Dra sig ur är en snabb handling.
      en: +2 on Ducka. Disengaging is a quick action.
    effects: [{target: ducka, value: 2}]
    suits: [people, beasts]
  vitnerhard:
    name: {sv: Vitnerhård, en: Vitner-proof}
    text:
      sv: +3 mot Hypnos och Förstörelse, men den som kastar Hela på dig får +3 Motstånd.
      en: +3 against Hypnosis and Destruction, but casting Heal on you has +3 Motstånd.
    effects:
      - {target: resist_hypnosis, value: 3}
      - {target: resist_destruction, value: 3}
    suits: [people, beasts]
  outtrottlig:
    name: {sv: Outtröttlig, en: Tireless}
    text:
      sv: Frenesi, Greppa och Slänga sig undan ger ingen Utmattning.
      en: Frenzy, Grapple and Dive aside cause no Utmattning.
    suits: [people, beasts]
    fight:
      - {when: start, me: {tireless: true}}
  sista-hugget:
    name: {sv: Sista hugget, en: Last blow}
    text:
      sv: När du blir Sänkt gör du genast ett fritt Närstridsanfall, utan avdrag för Skadad.
      en: When you become Sänkt you make one free Melee attack at once, with no penalty for being Skadad.
    suits: [people, beasts]
    fight:
      - {when: falls, me: {strikes: true}}
  skrackinjagande:
    name: {sv: Skräckinjagande, en: Fearsome}
    text:
      sv: +3 på Inflytande när du hotar. Den första som anfaller dig i en strid har −2 på det slaget.
      en: +3 on Influence when you threaten. The first to attack you in a fight has −2 on that check.
    effects:
      - {target: inflytande, value: 3, when: {sv: vid hot, en: when threatening}}
    suits: [people, beasts]
    fight:
      - {when: attacked, uses: 1, foe: {next_attack: -2}}
  beskyddare:
    name: {sv: Beskyddare, en: Protector}
    text:
      sv: En gång per runda får du göra dig till mål för ett anfall mot någon i din Hx, innan det slås.
      en: Once a round you may make yourself the target of an attack on someone in your Hx, before it is rolled.
    suits: [people, beasts]
    left_out: true
  jarnmage:
    name: {sv: Järnmage, en: Iron stomach}
    text:
      sv: Gift ger dig halv Skada. Skämd mat och dåligt vatten bekommer dig inte.
      en: You take half Skada from poison. Spoilt food and bad water do not trouble you.
    suits: [people, beasts]
    fight: []
  tjockhudad:
    name: {sv: Tjockhudad, en: Thick-skinned}
    text:
      sv: +1 Rustningsvärde.
      en: +1 Rustningsvärde.
    effects: [{target: armour, value: 1}]
    suits: [beasts]
  blodtorst:
    name: {sv: Blodtörst, en: Bloodthirst}
    text:
      sv: +1 Skadebonus mot den som är Skadad.
      en: +1 Skadebonus against anyone who is Skadad.
    effects:
      - {target: damage_bonus, value: 1, when: {sv: mot Skadade, en: against the Skadad}, state: against_hurt}
    suits: [beasts]
  stormlopp:
    name: {sv: Stormlopp, en: Charge}
    text:
      sv: Ett anfall direkt efter en Snabb förflyttning slår omkull målet på L eller bättre.
      en: An attack straight after a fast move knocks the target down on L or better.
    suits: [beasts]
    left_out: true
  jarngrepp:
    name: {sv: Järngrepp, en: Iron grip}
    text:
      sv: Den som försöker Bryta sig loss får +3 Motstånd. Att Hålla grepp är en snabb handling.
      en: Anyone trying to break free has +3 Motstånd. Keeping hold is a quick action.
    suits: [beasts]
    fight: []
