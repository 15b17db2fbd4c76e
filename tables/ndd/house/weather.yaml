weather:
  clear:
    name: {da: Klart, en: Clear}
    text:
      da: Ikke en sky. Røg og bål kan ses milevidt.
      en: Not a cloud. Smoke and fires can be seen for miles.
    next: {clear: 8, fair: 6, muggy: 2, cold: 2, fog: 2, hard-frost: 5}
    seasons: {spring: 2, summer: 2, autumn: 1, winter: 1}
  fair:
    name: {da: Letskyet, en: Fair}
    text:
      da: Drivende skyer og en mild brise. Vådt tøj tørrer på kroppen.
      en: Drifting clouds and a mild breeze. Wet clothes dry as you walk.
    next: {fair: 7, clear: 5, overcast: 5, windy: 2, muggy: 1}
    seasons: {spring: 2, summer: 3, autumn: 1}
  overcast:
    name: {da: Gråvejr, en: Overcast}
    text:
      da: Lave skyer, men tørvejr. Himlen røber hverken tid eller retning.
      en: Low cloud, but no rain. The sky gives no clue to time or direction.
    next: {overcast: 6, rain: 5, fair: 5, windy: 2, fog: 2, snow: 4}
    seasons: {spring: 1, summer: 1, autumn: 2, winter: 2}
  rain:
    name: {da: Regn, en: Rain}
    text:
      da: Regnen siler ned. Det kræver VIS 10 at få gang i et bål.
      en: Steady rain. Lighting a fire takes WIS 10.
    next: {rain: 5, overcast: 6, windy: 4, fair: 3, fog: 2, snow: 2}
    seasons: {spring: 2, summer: 2, autumn: 3}
  windy:
    name: {da: Blæst, en: Windy}
    text:
      da: Hård vestenvind. Fakler går ud, og afstandsangreb får −2.
      en: A hard west wind. Torches blow out, and ranged attacks take −2.
    next: {windy: 4, fair: 7, rain: 4, cold: 3, overcast: 2, snow: 2, drifting-snow: 3}
    seasons: {spring: 3, summer: 1, autumn: 3, winter: 2}
  fog:
    name: {da: Tåge, en: Fog}
    text:
      da: Man ser 20 m frem. Alle har fordel på at skjule sig.
      en: You can see 20 m. Everyone has advantage on hiding.
    next: {fog: 4, overcast: 8, fair: 5, clear: 3, hard-frost: 2}
    seasons: {spring: 1, summer: 1, autumn: 3, winter: 2}
  muggy:
    name: {da: Lummert, en: Muggy}
    text:
      da: Tung, stille luft. Ulempe på UDH-tjek i metalrustning.
      en: Heavy, still air. Disadvantage on CON checks in metal armour.
    next: {muggy: 5, rain: 9, overcast: 4, fair: 2}
    seasons: {summer: 4}
  cold:
    name: {da: Råkoldt, en: Raw}
    text:
      da: Kulden går gennem marv og ben. Uden bål heler en nats hvile kun det halve.
      en: The chill gets into your bones. Without a fire, a night's rest heals only half.
    next: {cold: 5, clear: 5, overcast: 6, fog: 3, windy: 1, snow: 4, hard-frost: 3}
    seasons: {spring: 2, autumn: 2, winter: 3}
  snow:
    name: {da: Sne, en: Snow}
    text:
      da: Sneen falder tæt og stille. Spor fra den sidste time kan følges uden tjek, også jeres.
      en: Snow falls thick and silent. Tracks from the last hour can be followed with no check, yours too.
    next: {snow: 5, drifting-snow: 3, hard-frost: 3, overcast: 4, cold: 2, clear: 3}
    seasons: {winter: 3}
  hard-frost:
    name: {da: Hård frost, en: Hard frost}
    text:
      da: Ånden fryser i skægget. En nat uden bål kræver UDH 10, ellers tager man 1t6 skade.
      en: Breath freezes in your beard. A night without a fire takes CON 10, or you take 1d6 damage.
    next: {hard-frost: 6, clear: 6, snow: 3, cold: 2, fog: 3}
    seasons: {winter: 3}
  drifting-snow:
    name: {da: Snefygning, en: Drifting snow}
    text:
      da: Østenvinden lægger sneen i driver. I kamp har alle til fods halv bevægelse.
      en: The east wind piles the snow in drifts. In a fight, everyone on foot has half movement.
    next: {drifting-snow: 5, snow: 4, hard-frost: 4, windy: 4, cold: 3}
    seasons: {winter: 2}
  still-air:
    name: {da: Stille luft, en: Still air}
    underground: true
    text:
      da: Tørt og køligt, og flammen står ret op. Skridt kan høres 100 m væk.
      en: Dry and cool, and the flame stands straight. Footsteps carry for 100 m.
    next: {still-air: 7, dripping: 5, draught: 4, thick-dark: 2, rumbling: 2}
  dripping:
    name: {da: Dryp, en: Dripping}
    underground: true
    text:
      da: Det drypper fra alting, mest ned i nakken. Det kræver VIS 10 at tænde en fakkel.
      en: Everything drips, mostly down your neck. Lighting a torch takes WIS 10.
    next: {dripping: 6, still-air: 6, rumbling: 5, draught: 3}
  draught:
    name: {da: Træk, en: Draught}
    underground: true
    text:
      da: En kold vind står gennem gangene. Fakler brænder dobbelt så hurtigt.
      en: A cold wind blows through the passages. Torches burn twice as fast.
    next: {draught: 5, still-air: 8, dripping: 5, thick-dark: 2}
  rumbling:
    name: {da: Buldren, en: Rumbling}
    underground: true
    text:
      da: En flod larmer bag væggen. Ulempe på at lytte, fordel på at liste.
      en: A river roars behind the wall. Disadvantage on listening, advantage on sneaking.
    next: {rumbling: 4, dripping: 8, still-air: 5, draught: 3}
  thick-dark:
    name: {da: Tykt mørke, en: Thick dark}
    underground: true
    text:
      da: Den sorte sten sluger lyset, så det kun når halvt så langt. Afstandsangreb får −2.
      en: The black rock swallows light, so that it reaches only half as far. Ranged attacks take −2.
    next: {thick-dark: 4, still-air: 9, draught: 4, dripping: 3}
