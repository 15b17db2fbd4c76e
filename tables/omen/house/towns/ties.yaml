ties:
  ice:
    name:
      sv: "Drog upp {other} ur en vak och nämner det varje dag."
      en: "Pulled {other} out of a hole in the ice, and mentions it daily."
  seed-debt:
    name:
      sv: "Är skyldig {other} tre tunnor korn sedan nödåret."
      en: "Has owed {other} three barrels of barley since the famine year."
  false-oath:
    name:
      sv: "Svor falskt på tinget för {other's} skull och har inte fått något tack."
      en: "Swore falsely at the assembly for {other's} sake, and has had no thanks."
  half-cow:
    name:
      sv: "Äger en ko ihop med {other} och anser sig ha fått framänden."
      en: "Shares a cow with {other}, and feels stuck with the front end."
  dog:
    name:
      sv: "Slog ihjäl {other's} hund och hjälpte sedan till att leta."
      en: "Killed {other's} dog, and then helped to look for it."
  silent:
    name:
      sv: "Har inte talat med {other} på nio år, annat än genom en get."
      en: "Has not spoken to {other} for nine years, except by way of a goat."
  dream:
    name:
      sv: "Har drömt {other's} död tre gånger och är därför ovanligt vänlig."
      en: "Has dreamt of {other's} death three times, and is therefore unusually kind."
  firewood:
    name:
      sv: "Lägger ved vid {other's} dörr om natten och låter tomten få äran."
      en: "Leaves firewood at {other's} door by night, and lets the tomte take the credit."
  seat:
    name:
      sv: "Miste sin plats på bänken till {other} och tänker ta tillbaka den."
      en: "Lost a place on the bench to {other}, and means to have it back."
  buried:
    name:
      sv: "Grävde ner något tillsammans med {other}. De hälsar inte längre."
      en: "Buried something together with {other}. They no longer say good day."
  board:
    name:
      sv: "Förlorar med flit mot {other} i brädspel, för sällskapets skull."
      en: "Loses to {other} at board games on purpose, for the company."
  nickname:
    name:
      sv: "Gav {other} ett öknamn som har spritt sig till tre bygder."
      en: "Gave {other} a nickname that has spread to three districts."
  ransom:
    name:
      sv: "Köptes fri ur träldom av {other} och vet precis för hur lite."
      en: "Was bought out of thraldom by {other}, and knows exactly how cheaply."
  fled:
    name:
      sv: "Såg {other} fly ur en strid och har aldrig sagt något. Ännu."
      en: "Saw {other} run from a fight, and has never said a word. Yet."
  grave:
    name:
      sv: "Vill ha samma gravplats som {other} och tänker hinna först."
      en: "Wants the same burial plot as {other}, and intends to get there first."
  fence:
    name:
      sv: "Flyttar gärdsgården mot {other} en fot varje vår."
      en: "Moves the fence a foot onto {other's} land every spring."
  gifts:
    name:
      sv: "Byter allt större gåvor med {other}. Snart är båda utfattiga."
      en: "Trades ever larger gifts with {other}. Soon both will be destitute."
  fever:
    name:
      sv: "Vakade över {other} i febern och hörde för mycket."
      en: "Sat up with {other} through a fever, and heard too much."
  fire:
    name:
      sv: "Vållade branden hos {other} och var först framme med vatten."
      en: "Caused the fire at {other's} house, and was first there with water."
  vow:
    name:
      sv: "Har lovat att hämnas {other} och önskar att {other:han|hon} vore försiktigare."
      en: "Has vowed to avenge {other}, and wishes that {other:he|she} would be more careful."
  axe:
    name:
      sv: "Lånade en yxa av {other} och har bytt både skaft och huvud."
      en: "Borrowed an axe from {other}, and has replaced both haft and head."
  same-night:
    name:
      sv: "Föddes samma natt som {other} och tror att de ska dö samma natt."
      en: "Was born on the same night as {other}, and believes that they will die on the same night."
  runes:
    name:
      sv: "Lär sig runor av {other} i smyg och betalar med ägg."
      en: "Is secretly learning runes from {other}, and pays in eggs."
  grave-promise:
    name:
      sv: "Har lovat {other} att lägga tunga stenar på {other:hans|hennes} grav."
      en: "Has promised {other} to put heavy stones on {other:his|her} grave."
  not-same:
    name:
      sv: "Tror att det var någon annan som kom tillbaka när {other} gick vilse."
      en: "Believes that it was someone else who came back when {other} got lost."
  key:
    name:
      sv: "Förvarar nyckeln till {other's} kista och har bara tittat en gång."
      en: "Keeps the key to {other's} chest, and has only looked once."
  survivors:
    name:
      sv: "Kom hem från en färd med bara {other} i behåll. De berättar den olika."
      en: "Came home from a journey with only {other} left alive. They tell it differently."
  advice:
    name:
      sv: "Frågar alltid {other} till råds och gör sedan tvärtom, med god lycka."
      en: "Always asks {other's} advice and then does the opposite, with good results."
  carries-home:
    name:
      sv: "Bär hem {other} efter varje gille och tar ett silver ur pungen för besväret."
      en: "Carries {other} home from every feast, and takes a silver from {other:his|her} purse for the trouble."
  luck:
    name:
      sv: "Är säker på att {other} har stulit {one:hans|hennes} lycka och vill köpa tillbaka den."
      en: "Is sure that {other} has stolen {one:his|her} luck, and wants to buy it back."
