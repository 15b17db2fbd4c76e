brewing:
  check: tillreda
  hours: 4
  ingredients_per_dose: 2
  tool: brygd
  tools: {sv: Brygdpaket och eld, en: Brewing kit and fire}
  qualities: {dl: kass, l: normal, vl: ypperlig}
  most_steps_up: 1
  salvage:
    band: ml
    percent: 50
    text:
      sv: "Ingen brygd. Ingredienser kvar: {units}."
      en: "Nothing is brewed. Ingredients left: {units}."

extracts:
  medicin:
    name: {sv: Medicin, en: Medicine}
    text:
      sv: Läkningen räknas inte mot Läkningstaket.
      en: The healing does not count against the Läkningstak.
    bulk: 0.5
    effects:
      kass: {sv: +1 Läkningstak i ett dygn., en: +1 Läkningstak for a day.}
      normal:
        sv: 2 Skada läks, 1 i timmen, och +1 Läkningstak i ett dygn.
        en: 2 Skada heals, 1 an hour, and +1 Läkningstak for a day.
      ypperlig:
        sv: 4 Skada läks, 1 i timmen, och +1 Läkningstak i ett dygn.
        en: 4 Skada heals, 1 an hour, and +1 Läkningstak for a day.
  kampdrog:
    name: {sv: Kampdrog, en: Battle drug}
    aliases: [combat-drug]
    text: {sv: Ger kort stubin och dåligt omdöme., en: Brings a short temper and rash ways.}
    bulk: 0.5
    effects:
      kass: {sv: "1T6 Kampglöd, men 1T3 Skada.", en: "1d6 Kampglöd, but 1d3 Skada."}
      normal: 3 Kampglöd.
      ypperlig: 6 Kampglöd.
  visionar-drog:
    name: {sv: Visionär drog, en: Visionary drug}
    aliases: [vision-drug]
    bulk: 0.5
    effects:
      kass:
        sv: 1T6−3 på Kraft och Förnimma, −2 på fysiska slag och mot Hypnos.
        en: 1d6−3 on Power and Sense, −2 on physical checks and against Hypnosis.
      normal:
        sv: +2 på Kraft och Förnimma, −2 på fysiska slag och mot Hypnos.
        en: +2 on Power and Sense, −2 on physical checks and against Hypnosis.
      ypperlig:
        sv: +4 på Kraft och Förnimma, −4 på fysiska slag och mot Hypnos.
        en: +4 on Power and Sense, −4 on physical checks and against Hypnosis.
  gift:
    name: {sv: Gift, en: Poison}
    text:
      sv: Gift har varken Verkningstid eller Överdosering.
      en: Poison has neither duration nor overdose.
    bulk: 0.5
    effects:
      kass:
        sv: 3 Skadetärningar med Skadebonus −1. Offret tar 1 Skada i timmen.
        en: 3 damage dice with Skadebonus −1. The victim takes 1 Skada an hour.
      normal:
        sv: 3 Skadetärningar med Skadebonus +1. Bryggaren väljer 1 eller 2 Skada i timmen.
        en: 3 damage dice with Skadebonus +1. The brewer picks 1 or 2 Skada an hour.
      ypperlig:
        sv: 6 Skadetärningar med Skadebonus +1. Bryggaren väljer 1, 2 eller 3 Skada i timmen.
        en: 6 damage dice with Skadebonus +1. The brewer picks 1, 2 or 3 Skada an hour.

extra_effects:
  uppskjuten-effekt:
    name: {sv: Uppskjuten effekt, en: Delayed effect}
    aliases: [uppskjuten, delayed, delay]
    against: 3
    text:
      sv: Verkan dröjer så många timmar som bryggaren vill, högst 24.
      en: It takes hold after as many hours as the brewer likes, up to 24.
  andrad-verkningstid:
    name: {sv: Ändrad verkningstid, en: Altered duration}
    aliases: [verkningstid, duration]
    against: 3
    # These are the brews that modify checks.
    on: [visionar-drog]
    alongside: [vansinnesdrog]
    text:
      sv: Plus och minus på slag sitter i 3 timmar längre eller kortare, efter bryggarens val.
      en: Modifiers on checks last 3 hours longer or shorter, as the brewer chooses.
  diskret-smak:
    name: {sv: Diskret smak, en: Faint taste}
    aliases: [diskret, tasteless, discreet]
    against: 3
    text: {sv: Att märka smaken har 3 extra Motstånd., en: Noticing the taste has 3 more Motstånd.}
  snabbverkande-gift:
    name: {sv: Snabbverkande gift, en: Fast poison}
    aliases: [snabbverkande, fast, fast-acting]
    against: 3
    on: [gift]
    text:
      sv: All Skada kommer på en gång, men med en tredjedel av Skadetärningarna.
      en: All the Skada comes at once, but from a third of the damage dice.
  sovande-gift:
    name: {sv: Sövande gift, en: Sleeping poison}
    aliases: [sovande, sleep, sleeping]
    against: 0
    on: [gift]
    text:
      sv: Ger Utmattning, inte Skada, och takten räknas per minut, i slutet av varje.
      en: Deals Utmattning, not Skada, and its rate is per minute, at the end of each.
  motgift:
    name: {sv: Motgift, en: Antidote}
    against: 3
    on: [medicin]
    text:
      sv: >-
        Läker fem gånger så mycket, men bara Skada av gift. Bryggaren väljer 1, 2 eller 3 i timmen, helst
        giftets egen takt.
      en: >-
        Heals five times as much, but only Skada from poison. The brewer picks 1, 2 or 3 an hour, ideally the
        poison's own rate.
  vansinnesdrog:
    name: {sv: Vansinnesdrog, en: Madness drug}
    aliases: [vansinne, madness]
    against: 3
    on: [kampdrog]
    text:
      sv: 4 Kampglöd till, men −2 på fysiska slag. Berusningsvana kommer väl till pass.
      en: 4 more Kampglöd, but −2 on physical checks. A Hard drinker copes better.
