weather:
  mild:
    name: {sv: Milt, en: Mild}
    seasons: {spring: 2, summer: 4, autumn: 1}
    text:
      sv: Ljum luft och torr mark. +1 Trevnad.
      en: Soft air and dry ground. +1 Trevnad.
    next: {mild: 4, clear: 3, overcast: 3, fog: 1, rain: 1}
  clear:
    name: {sv: Klart, en: Clear}
    seasons: {spring: 3, summer: 3, autumn: 1, winter: 1}
    text:
      sv: Hög himmel och stilla luft. Ljud bär långt.
      en: A high sky and still air. Sound carries far.
    next: {clear: 5, mild: 3, overcast: 3, wind: 1, frost: 1, fog: 1, bitter-cold: 2, snowfall: 1}
  overcast:
    name: {sv: Mulet, en: Overcast}
    seasons: {spring: 2, summer: 2, autumn: 2, winter: 1}
    text:
      sv: Molnen ligger lågt och jämnt som ett torvtak.
      en: The cloud lies low and even, like a turf roof.
    next: {overcast: 4, rain: 3, clear: 3, wind: 2, mild: 1, fog: 1, snowfall: 4}
  rain:
    name: {sv: Regn, en: Rain}
    seasons: {spring: 2, summer: 3, autumn: 3}
    text:
      sv: Sur ved och tung vadmal. −1 Trevnad, +3 Motstånd på Följa spår.
      en: Wet wood, heavy wool. −1 Trevnad, +3 Motstånd on Tracking.
    next: {rain: 3, overcast: 4, fog: 2, wind: 2, sleet: 1}
  fog:
    name: {sv: Dimma, en: Fog}
    seasons: {spring: 1, summer: 1, autumn: 3, winter: 1}
    text:
      sv: Världen slutar tio steg bort. +3 Motstånd på Vaksamhet.
      en: The world ends ten paces off. +3 Motstånd on Alertness.
    next: {fog: 2, overcast: 4, clear: 2, mild: 2, rain: 1, snowfall: 1}
  wind:
    name: {sv: Hård vind, en: Strong wind}
    seasons: {spring: 2, summer: 1, autumn: 3, winter: 1}
    text:
      sv: Det sliter i mantlarna. −1 Trevnad, +3 Motstånd på Avståndsanfall.
      en: Gusts tear at cloaks. −1 Trevnad, +3 Motstånd on Ranged attack.
    next: {wind: 2, clear: 4, overcast: 2, rain: 2, sleet: 1, drifting-snow: 3, snowfall: 1}
  frost:
    name: {sv: Frost, en: Frost}
    seasons: {spring: 3, autumn: 2, winter: 3}
    text:
      sv: Rimfrost, och is i vattenskinnen. −1 Trevnad, −2 utan eld.
      en: Rime, and ice in the waterskins. −1 Trevnad, or −2 with no fire.
    next: {frost: 3, clear: 4, overcast: 2, fog: 1, sleet: 1, snowfall: 2, bitter-cold: 2}
  sleet:
    name: {sv: Snöglopp, en: Sleet}
    seasons: {spring: 4, autumn: 2, winter: 2}
    text:
      sv: Blöt snö och halt före. −2 Trevnad, +3 Motstånd på Rörlighet.
      en: Wet snow, slick footing. −2 Trevnad, +3 Motstånd on Mobility.
    next: {sleet: 1, overcast: 3, rain: 2, frost: 2, wind: 1, snowfall: 2}
  snowfall:
    name: {sv: Snöfall, en: Snowfall}
    seasons: {winter: 2}
    text:
      sv: Spåren fylls bakom er. −1 Trevnad, +3 Motstånd på Följa spår.
      en: Your tracks fill behind you. −1 Trevnad, +3 Motstånd on Tracking.
    next: {snowfall: 3, overcast: 3, frost: 1, clear: 2, drifting-snow: 2, sleet: 1}
  bitter-cold:
    name: {sv: Sträng köld, en: Bitter cold}
    seasons: {winter: 2}
    text:
      sv: Det knäpper i stenarna. −2 Trevnad, och 1 Utmattning i timmen utan skydd.
      en: The stones crack. −2 Trevnad, and 1 Utmattning an hour without shelter.
    next: {bitter-cold: 4, frost: 2, clear: 3, snowfall: 1, fog: 2}
  drifting-snow:
    name: {sv: Yrsnö, en: Drifting snow}
    seasons: {winter: 2}
    text:
      sv: Marken ryker. −2 Trevnad, +3 Motstånd på Vaksamhet och Avståndsanfall.
      en: The ground smokes. −2 Trevnad, +3 Motstånd on Alertness and Ranged attack.
    next: {drifting-snow: 2, wind: 3, snowfall: 2, clear: 3, bitter-cold: 1, frost: 1}
  still-air:
    name: {sv: Stilla luft, en: Still air}
    underground: true
    text:
      sv: Torrt och svalt, och så tyst att ni hör varandra svälja.
      en: Dry and cool, and so quiet that you hear each other swallow.
    next: {still-air: 4, dripping: 3, draught: 2, thick-dark: 2, rumbling: 1}
  dripping:
    name: {sv: Takdropp, en: Dripping}
    underground: true
    text:
      sv: Berget gråter, och inget torkar. −1 Trevnad, +3 Motstånd på Rörlighet.
      en: The rock weeps, and nothing dries. −1 Trevnad, +3 Motstånd on Mobility.
    next: {dripping: 3, still-air: 4, rumbling: 3, draught: 2}
  draught:
    name: {sv: Kalldrag, en: Cold draught}
    underground: true
    text:
      sv: Det drar ur djupet och luktar is. −1 Trevnad, och facklor räcker hälften så länge.
      en: A wind from the deep smells of ice. −1 Trevnad, and torches last half as long.
    next: {draught: 3, still-air: 5, dripping: 3, thick-dark: 1}
  rumbling:
    name: {sv: Dån, en: Roaring}
    underground: true
    text:
      sv: En fors brusar inne i berget. +3 Motstånd på Vaksamhet och Inflytande.
      en: A torrent rushes inside the rock. +3 Motstånd on Alertness and Influence.
    next: {rumbling: 2, dripping: 5, still-air: 3, draught: 2}
  thick-dark:
    name: {sv: Trollmörker, en: Troll dark}
    underground: true
    text:
      sv: Lågan lyser bara upp handen som håller den. +3 Motstånd på Avståndsanfall och Följa spår.
      en: The flame lights only the hand that holds it. +3 Motstånd on Ranged attack and Tracking.
    next: {thick-dark: 2, still-air: 6, draught: 2, dripping: 2}
