secret_doors:
  rime-line:
    name: {sv: Rimranden, en: The line of rime}
    roll: vaksamhet
    against: 6
    text:
      sv: En tunn rand av rimfrost tecknar en fyrkant på väggen. Luckan är fastfrusen och släpper när en fackla har hållits mot den i en minut.
      en: A thin line of rime draws a square on the wall. The hatch is frozen shut, and gives when a torch has been held to it for a minute.

  corpse-hatch:
    name: {sv: Likluckan, en: The corpse hatch}
    roll: information
    against: 3
    text:
      sv: Nere vid golvet är ett stycke av väggen lagat, axelbrett. Så tas döda ut, för att de inte ska hitta tillbaka. Lagningen ger vika för den som lägger sig och skjuter på med fötterna först.
      en: Down by the floor a shoulder-wide piece of the wall has been patched. The dead are taken out that way, so that they cannot find their way back. The patch gives to anyone who lies down and pushes feet first.

  clay-hide:
    name: {sv: Den lerade huden, en: The daubed hide}
    roll: vaksamhet
    against: 9
    text:
      sv: En oxhud är spänd över öppningen och struken med lera och sot. Några hårstrån sticker fram i ena kanten, där den lossas från tre pinnar.
      en: An ox hide is stretched over the opening and daubed with clay and soot. A few hairs stick out along one edge, where it comes off three pegs.

  turned-sight:
    name: {sv: Synvändan, en: The glamour}
    roll: fornimma
    against: 6
    text:
      sv: Öppningen står vidöppen, men blicken glider av den och man minns bara vägg. Den syns för den som vänder sin tröja ut och in, och de andra kan ledas igenom.
      en: The opening stands wide, but the eye slides off it and remembers only wall. It shows to anyone who turns their tunic inside out, and the rest can be led through.

  wrong-rune:
    name: {sv: Den vända runan, en: The reversed rune}
    roll: information
    against: 6
    text:
      sv: Hela runraden är ristad på väggen, men en runa står bakvänd. Dess stav är en springa, och ett knivblad i den lyfter regeln på andra sidan.
      en: The whole rune row is carved on the wall, but one rune faces backwards. Its stem is a slit, and a knife blade in it lifts the bar on the other side.

  soot-trail:
    name: {sv: Sotstrimman, en: The streak of soot}
    roll: vaksamhet
    against: 6
    text:
      sv: Sotet efter många facklor löper längs taket och rakt in i väggen. Den som sätter axeln under en utskjutande kant kan lyfta hela stycket ur sitt spår.
      en: The soot of many torches runs along the roof and straight into the wall. With a shoulder under a jutting edge, the whole piece lifts out of its groove.

  guests-knock:
    name: {sv: Den som väntar, en: The one who waits}
    roll: fornimma
    against: 3
    text:
      sv: Vid ett ställe på väggen känns det som om någon stod tätt intill på andra sidan. Knacka och säg vems barn du är, så glider väggen undan. Där står ingen.
      en: At one place by the wall it feels as if someone were standing close on the other side. Knock and say whose child you are, and the wall slides away. Nobody is there.

  pegged-woodpile:
    name: {sv: Vedtraven, en: The woodpile}
    roll: vaksamhet
    against: 9
    text:
      sv: En vedtrave står mot väggen, men inget skräp ligger under den. Klabbarna är en tum långa och pluggade på en dörr, och den enda med näver kvar är handtaget.
      en: A woodpile stands against the wall, with no litter beneath it. The logs are an inch long and pegged to a door, and the only one with its bark on is the handle.
