skills:
  narkamp: {extend: true, suits: [people, beasts]}
  lonndom: {extend: true, suits: [people, beasts]}
  spanstighet: {extend: true, suits: [people, beasts]}
  fornimma: {extend: true, suits: [people, beasts]}
  vana-skog:
    name: {sv: Vana (Skog), en: At home (Forest)}
    text:
      sv: "I skog: +2 på Vaksamhet, Följa spår och färd, +1 ranson."
      en: "In forest: +2 on Alertness, Tracking and travel, +1 ration."
    effects:
      - {target: vaksamhet, value: 2, when: {sv: i skog, en: in forest}, state: forest}
      - {target: folja-spar, value: 2, when: {sv: i skog, en: in forest}, state: forest}
      - {target: travel, value: 2, when: {sv: i skog, en: in forest}, state: forest}
      - {target: food, value: 1, when: {sv: i skog, en: in forest}, state: forest}
    suits: [people, beasts]
  vana-berg:
    name: {sv: Vana (Berg), en: At home (Mountains)}
    text:
      sv: "I bergstrakt: +2 på Vaksamhet, Följa spår och färd, +1 ranson."
      en: "In high country: +2 on Alertness, Tracking and travel, +1 ration."
    effects:
      - {target: vaksamhet, value: 2, when: {sv: i bergstrakt, en: in high country}, state: mountains}
      - {target: vaksamhet, value: 2, when: {sv: i bergstrakt, en: in high country}, state: hills}
      - {target: folja-spar, value: 2, when: {sv: i bergstrakt, en: in high country}, state: mountains}
      - {target: folja-spar, value: 2, when: {sv: i bergstrakt, en: in high country}, state: hills}
      - {target: travel, value: 2, when: {sv: i bergstrakt, en: in high country}, state: mountains}
      - {target: travel, value: 2, when: {sv: i bergstrakt, en: in high country}, state: hills}
      - {target: food, value: 1, when: {sv: i bergstrakt, en: in high country}, state: mountains}
      - {target: food, value: 1, when: {sv: i bergstrakt, en: in high country}, state: hills}
    suits: [people, beasts]
  vana-slatt:
    name: {sv: Vana (Slätt), en: At home (Plains)}
    text:
      sv: "På slätt: +2 på Vaksamhet, Följa spår och färd, +1 ranson."
      en: "On plains: +2 on Alertness, Tracking and travel, +1 ration."
    effects:
      - {target: vaksamhet, value: 2, when: {sv: på slätt, en: on plains}, state: plains}
      - {target: folja-spar, value: 2, when: {sv: på slätt, en: on plains}, state: plains}
      - {target: travel, value: 2, when: {sv: på slätt, en: on plains}, state: plains}
      - {target: food, value: 1, when: {sv: på slätt, en: on plains}, state: plains}
    suits: [people, beasts]
  vana-myr:
    name: {sv: Vana (Myr), en: At home (Marsh)}
    text:
      sv: "På myr: +2 på Vaksamhet, Följa spår och färd, +1 ranson."
      en: "In marsh: +2 on Alertness, Tracking and travel, +1 ration."
    effects:
      - {target: vaksamhet, value: 2, when: {sv: på myr, en: in marsh}, state: marsh}
      - {target: folja-spar, value: 2, when: {sv: på myr, en: in marsh}, state: marsh}
      - {target: travel, value: 2, when: {sv: på myr, en: in marsh}, state: marsh}
      - {target: food, value: 1, when: {sv: på myr, en: in marsh}, state: marsh}
    suits: [people, beasts]
  vana-kust:
    name: {sv: Vana (Kust), en: At home (Coast)}
    text:
      sv: "Vid kust: +2 på Vaksamhet, Följa spår och färd, +1 ranson."
      en: "On the coast: +2 on Alertness, Tracking and travel, +1 ration."
    effects:
      - {target: vaksamhet, value: 2, when: {sv: vid kust, en: on the coast}, state: coast}
      - {target: folja-spar, value: 2, when: {sv: vid kust, en: on the coast}, state: coast}
      - {target: travel, value: 2, when: {sv: vid kust, en: on the coast}, state: coast}
      - {target: food, value: 1, when: {sv: vid kust, en: on the coast}, state: coast}
    suits: [people, beasts]
  vana-stad:
    name: {sv: Vana (Stad), en: At home (Town)}
    text:
      sv: "I stad: +2 på Vaksamhet och Följa spår, +1 ranson."
      en: "In town: +2 on Alertness and Tracking, +1 ration."
    effects:
      - {target: vaksamhet, value: 2, when: {sv: i stad, en: in town}}
      - {target: folja-spar, value: 2, when: {sv: i stad, en: in town}}
      - {target: food, value: 1, when: {sv: i stad, en: in town}}
  ytlig-kunskap-davand:
    name: {sv: Ytlig kunskap (Davand), en: Basic lore (Davand)}
    text:
      sv: "Information om Davand: +3 Motstånd i stället för +9."
      en: "Information about Davand: +3 Motstånd instead of +9."
    fight: []
  fordjupad-kunskap-davand:
    name: {sv: Fördjupad kunskap (Davand), en: Deep lore (Davand)}
    text:
      sv: "Information om Davand: Fördel, inget extra Motstånd."
      en: "Information about Davand: Fördel, no added Motstånd."
    needs: {skills: [ytlig-kunskap-davand]}
    fight: []
  ytlig-kunskap-vend:
    name: {sv: Ytlig kunskap (Vend), en: Basic lore (Vend)}
    text:
      sv: "Information om Vend: +3 Motstånd i stället för +9."
      en: "Information about Vend: +3 Motstånd instead of +9."
    fight: []
  fordjupad-kunskap-vend:
    name: {sv: Fördjupad kunskap (Vend), en: Deep lore (Vend)}
    text:
      sv: "Information om Vend: Fördel, inget extra Motstånd."
      en: "Information about Vend: Fördel, no added Motstånd."
    needs: {skills: [ytlig-kunskap-vend]}
    fight: []
  ytlig-kunskap-sodor:
    name: {sv: Ytlig kunskap (Sodor), en: Basic lore (Sodor)}
    text:
      sv: "Information om Sodor: +3 Motstånd i stället för +9."
      en: "Information about Sodor: +3 Motstånd instead of +9."
    fight: []
  fordjupad-kunskap-sodor:
    name: {sv: Fördjupad kunskap (Sodor), en: Deep lore (Sodor)}
    text:
      sv: "Information om Sodor: Fördel, inget extra Motstånd."
      en: "Information about Sodor: Fördel, no added Motstånd."
    needs: {skills: [ytlig-kunskap-sodor]}
    fight: []
  ytlig-kunskap-durcher:
    name: {sv: Ytlig kunskap (Durcher), en: Basic lore (Durcher)}
    text:
      sv: "Information om Durcher: +3 Motstånd i stället för +9."
      en: "Information about Durcher: +3 Motstånd instead of +9."
    fight: []
  fordjupad-kunskap-durcher:
    name: {sv: Fördjupad kunskap (Durcher), en: Deep lore (Durcher)}
    text:
      sv: "Information om Durcher: Fördel, inget extra Motstånd."
      en: "Information about Durcher: Fördel, no added Motstånd."
    needs: {skills: [ytlig-kunskap-durcher]}
    fight: []
  ytlig-kunskap-sidra:
    name: {sv: Ytlig kunskap (Sidra), en: Basic lore (Sidra)}
    text:
      sv: "Information om Sidra: +3 Motstånd i stället för +9."
      en: "Information about Sidra: +3 Motstånd instead of +9."
    fight: []
  fordjupad-kunskap-sidra:
    name: {sv: Fördjupad kunskap (Sidra), en: Deep lore (Sidra)}
    text:
      sv: "Information om Sidra: Fördel, inget extra Motstånd."
      en: "Information about Sidra: Fördel, no added Motstånd."
    needs: {skills: [ytlig-kunskap-sidra]}
    fight: []
  ytlig-kunskap-orun:
    name: {sv: Ytlig kunskap (Orun), en: Basic lore (Orun)}
    text:
      sv: "Information om Orun: +3 Motstånd i stället för +9."
      en: "Information about Orun: +3 Motstånd instead of +9."
    fight: []
  fordjupad-kunskap-orun:
    name: {sv: Fördjupad kunskap (Orun), en: Deep lore (Orun)}
    text:
      sv: "Information om Orun: Fördel, inget extra Motstånd."
      en: "Information about Orun: Fördel, no added Motstånd."
    needs: {skills: [ytlig-kunskap-orun]}
    fight: []
  ytlig-kunskap-extrakt:
    name: {sv: Ytlig kunskap (Extrakt), en: Basic lore (Extrakt)}
    text:
      sv: +3 Motstånd på Information om Extrakt och +6 på Tillreda, i stället för +9.
      en: +3 Motstånd on Information about Extrakt and +6 on Brew, instead of +9.
    fight: []
  fordjupad-kunskap-extrakt:
    name: {sv: Fördjupad kunskap (Extrakt), en: Deep lore (Extrakt)}
    text:
      sv: "Extrakt: inget extra Motstånd, Fördel på Information. Kan tillreda extraeffekter."
      en: "Extrakt: no added Motstånd, Fördel on Information. Can brew extra effects."
    needs: {skills: [ytlig-kunskap-extrakt]}
    fight: []
  ytlig-kunskap-vitner:
    name: {sv: Ytlig kunskap (Vitner), en: Basic lore (Vitner)}
    text:
      sv: "Information om vitner: +3 Motstånd i stället för +9."
      en: "Information about vitner: +3 Motstånd instead of +9."
    fight: []
  fordjupad-kunskap-vitner:
    name: {sv: Fördjupad kunskap (Vitner), en: Deep lore (Vitner)}
    text:
      sv: "Information om vitner: Fördel, inget extra Motstånd."
      en: "Information about vitner: Fördel, no added Motstånd."
    needs: {skills: [ytlig-kunskap-vitner]}
    fight: []
  bar-bringa:
    name: {sv: Bar bringa, en: Bare chest}
    text:
      sv: "Utan rustning: +4 Raud och +1 initiativ."
      en: "Without armour: +4 Raud and +1 initiative."
    effects:
      - {target: raud, value: 4, when: {sv: utan rustning, en: without armour}, state: unarmoured}
      - {target: initiative, value: 1, when: {sv: utan rustning, en: without armour}, state: unarmoured}
  berusningsvana:
    name: {sv: Berusningsvana, en: Hard drinker}
    text:
      sv: "Berusad: +2 på slag som ruset sänker, och ett omslag per rus."
      en: "Drunk: +2 on checks that drink lowers, and one reroll per bout."
    fight: []
  beslutsam: {extend: true, suits: [people, beasts]}
  bokmal:
    name: {sv: Bokmal, en: Bookworm}
    text:
      sv: Läser på halva tiden.
      en: Reads in half the time.
    needs: {attributes: {kunskap: 5}}
    fight: []
  djurskotsel:
    name: {sv: Djurskötsel, en: Animal handling}
    text:
      sv: Fördel på att lugna, driva och vårda djur.
      en: Fördel on calming, driving and tending animals.
    fight: []
  flyfotad:
    name: {sv: Flyfotad, en: Fleet-footed}
    text:
      sv: +1 Hx på Snabb förflyttning, +2 Hx på Sprint.
      en: +1 Hx on a fast move, +2 Hx on a sprint.
    needs: {attributes: {smidighet: 7}}
    suits: [people, beasts]
    fight: []
  faltslag:
    name: {sv: Fältslag, en: Battle drill}
    text:
      sv: "I formation: +1 på Närstridsanfall och Gard."
      en: "In formation: +1 on Melee attack and Gard."
    effects:
      - {target: narstridsanfall, value: 1, when: {sv: i formation, en: in formation}, state: formation}
      - {target: gard, value: 1, when: {sv: i formation, en: in formation}, state: formation}
  spara:
    name: {sv: Spåra, en: Tracker}
    text:
      sv: Slipper +6 Motstånd på Följa spår. +1 ranson vid födosök.
      en: Avoids the +6 Motstånd on Tracking. +1 ration when foraging.
    effects: [{target: food, value: 1}]
    suits: [people, beasts]
  hardad:
    name: {sv: Härdad, en: Hardened}
    text:
      sv: +2 Hälsa.
      en: +2 Hälsa.
    effects: [{target: health, value: 2}]
    suits: [people, beasts]
  kokkonst:
    name: {sv: Kokkonst, en: Cookery}
    text:
      sv: +1 Trevnad för hela lägret när du lagar maten.
      en: +1 Trevnad for the whole camp when you cook.
    effects: [{target: camp_comfort, value: 1}]
  underhallning:
    name: {sv: Underhållning, en: Entertainer}
    text:
      sv: +1 Trevnad för hela lägret när du sjunger eller berättar.
      en: +1 Trevnad for the whole camp when you sing or tell tales.
    effects: [{target: camp_comfort, value: 1}]
  omvardnad:
    name: {sv: Omvårdnad, en: Nursing}
    text:
      sv: +2 Läkningstak för den du vårdar över natten.
      en: +2 Läkningstak for someone you nurse overnight.
    needs: {skills: [kropp-och-brygder]}
    fight: []
  orientera:
    name: {sv: Orientera, en: Wayfinding}
    text:
      sv: +2 på färd, +1 ranson. Gruppen går 25 % fortare i svår terräng.
      en: +2 on travel, +1 ration. The group is 25% faster in hard terrain.
    effects:
      - {target: travel, value: 2}
      - {target: food, value: 1}
      - {target: pace, value: 25, when: {sv: i svår terräng, en: in hard terrain}, state: hard_terrain}
    suits: [people, beasts]
  packasna:
    name: {sv: Packåsna, en: Pack mule}
    text:
      sv: +4 Bärförmåga.
      en: +4 Bärförmåga.
    effects: [{target: carrying, value: 4}]
    suits: [people, beasts]
  rida:
    name: {sv: Rida, en: Riding}
    text:
      sv: "Beriden: fart ×1,5, +2 på Närstridsanfall. I och ur sadeln: 1 Handlingspoäng."
      en: "Mounted: speed ×1.5, +2 on Melee attack. Mounting or dismounting: 1 action point."
    effects:
      - {target: narstridsanfall, value: 2, when: {sv: i sadeln, en: when mounted}}
    fight: []
  sjovana:
    name: {sv: Sjövana, en: Seafaring}
    text:
      sv: "I båt: +2 på färd och Rörlighet, och 25 % högre fart."
      en: "By boat: +2 on travel and Mobility, and 25% more speed."
    effects:
      - {target: travel, value: 2, when: {sv: i båt, en: by boat}}
      - {target: rorlighet, value: 2, when: {sv: i båt, en: by boat}}
      - {target: pace, value: 25, when: {sv: i båt, en: by boat}}
  slagsmal:
    name: {sv: Slagsmål, en: Brawling}
    text:
      sv: "Obeväpnad: +2 på Närstridsanfall och Gard."
      en: "Unarmed: +2 on Melee attack and Gard."
    needs: {skills: [narkamp]}
    effects:
      - {target: narstridsanfall, value: 2, only: [unarmed]}
      - {target: gard, value: 2, only: [unarmed]}
  vaksamhet: {extend: true, suits: [people, beasts]}
  vaderbiten:
    name: {sv: Väderbiten, en: Weathered}
    text:
      sv: +1 Trevnad för egen del.
      en: +1 Trevnad for yourself.
    effects: [{target: comfort, value: 1}]
    suits: [people, beasts]
  overfall:
    name: {sv: Överfall, en: Ambush}
    text:
      sv: +6 Påfrestning när du träffar någon som inte har märkt dig.
      en: +6 strain when you hit someone who has not noticed you.
    needs: {attributes: {smidighet: 5}}
    suits: [people, beasts]
    fight: []
  vaderspa:
    name: {sv: Väderspå, en: Weather-wise}
    text:
      sv: Vet varje kväll hur morgondagens väder blir.
      en: Knows each evening what tomorrow's weather will be.
    fight: []
  kopsla:
    name: {sv: Köpslå, en: Haggling}
    text:
      sv: +2 på Inflytande när det gäller ett pris.
      en: +2 on Influence when bargaining over a price.
    effects:
      - {target: inflytande, value: 2, when: {sv: om priser, en: about prices}}
  simmare:
    name: {sv: Simmare, en: Swimmer}
    text:
      sv: +3 på Rörlighet i vatten.
      en: +3 on Mobility in water.
    effects:
      - {target: rorlighet, value: 3, when: {sv: i vatten, en: in water}}
    suits: [people, beasts]
  klattrare:
    name: {sv: Klättrare, en: Climber}
    text:
      sv: +3 på Rörlighet vid klättring.
      en: +3 on Mobility when climbing.
    effects:
      - {target: rorlighet, value: 3, when: {sv: vid klättring, en: when climbing}}
    suits: [people, beasts]
  uthallig:
    name: {sv: Uthållig, en: Enduring}
    text:
      sv: Sprint ger ingen Utmattning.
      en: Sprinting causes no Utmattning.
    suits: [people, beasts]
    fight: []
  vaderkorn:
    name: {sv: Väderkorn, en: Keen nose}
    text:
      sv: +3 på Vaksamhet och Följa spår i motvind.
      en: +3 on Alertness and Tracking with the wind in its face.
    effects:
      - {target: vaksamhet, value: 3, when: {sv: i motvind, en: into the wind}}
      - {target: folja-spar, value: 3, when: {sv: i motvind, en: into the wind}}
    suits: [beasts]
  morkersyn:
    name: {sv: Mörkersyn, en: Dark sight}
    text:
      sv: Mörker ger inget Motstånd.
      en: Darkness adds no Motstånd.
    suits: [beasts]
    fight: []
  skarp-horsel:
    name: {sv: Skarp hörsel, en: Sharp ears}
    text:
      sv: +2 på Vaksamhet mot den som rör sig.
      en: +2 on Alertness against anyone moving.
    effects:
      - {target: vaksamhet, value: 2, when: {sv: mot rörelse, en: against movement}}
    suits: [beasts]
  skyddsfarg:
    name: {sv: Skyddsfärg, en: Camouflage}
    text:
      sv: +3 mot upptäckt så länge den är stilla.
      en: +3 against being noticed while it keeps still.
    effects:
      - {target: stealth, value: 3, when: {sv: i stillhet, en: when still}}
    suits: [beasts]
  flockjakt:
    name: {sv: Flockjakt, en: Pack hunter}
    text:
      sv: "I flock: +1 på Närstridsanfall."
      en: "In a pack: +1 on Melee attack."
    effects:
      - {target: narstridsanfall, value: 1, when: {sv: i flock, en: in a pack}, state: formation}
    suits: [beasts]
  koldtalig:
    name: {sv: Köldtålig, en: Cold-proof}
    text:
      sv: Tar ingen Påfrestning av köld.
      en: Takes no strain from cold.
    suits: [beasts]
    fight: []
  spela-dod:
    name: {sv: Spela död, en: Play dead}
    text:
      sv: Kan ligga som död. Vaksamhet mot 9 avslöjar bluffen.
      en: Can feign death. Alertness against 9 sees through the trick.
    suits: [beasts]
    fight: []
