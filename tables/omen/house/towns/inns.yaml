inns:
  keel:
    name: {sv: Kölen, en: The Keel}
    text:
      sv: Taket är ett uppochnedvänt skepp. Gästerna sover under var sin toft och får höra vem som dog på den.
      en: The roof is an upturned ship. Each guest sleeps under a thwart, and is told who died on it.
    fare: {sv: Salt sill och kornbröd, en: Salt herring and barley bread}
  long-fire:
    name: {sv: Långelden, en: The Long Fire}
    text:
      sv: Härden är tjugo steg lång, och de frusnaste får mitten. Varje gäst lägger på ett vedträ och säger sitt namn, det rätta.
      en: The hearth is twenty paces long, and the coldest get the middle. Every guest adds a log and gives a name, the real one.
    fare: {sv: Ärter med fläsk, en: Pease and pork}
  three-nights:
    name: {sv: Trenattsgården, en: The Three Nights}
    text:
      sv: Ingen frågar vem ni är förrän på fjärde dagen. Då står era skor utanför dörren, nysmorda.
      en: Nobody asks who you are until the fourth day. Then your shoes are outside the door, freshly greased.
    fare: {sv: Rovgröt och surmjölk, en: Turnip mash and sour milk}
  low-door:
    name: {sv: Lågdörren, en: The Low Door}
    text:
      sv: Dörren når till midjan, så alla kommer in med nacken först. Innanför sitter en gumma med vedyxa och hälsar.
      en: The door is waist high, so everyone enters neck first. Just inside, an old woman with a wood axe bids you welcome.
    fare: {sv: Blodpalt och lingon, en: Blood dumplings and lingonberries}
  empty-seat:
    name: {sv: Tomma sätet, en: The Empty Seat}
    text:
      sv: Bästa platsen står dukad åt en son som for västerut. Den som har nyheter därifrån får äta hans mat.
      en: The best place is laid for a son who sailed west. Anyone with news from there may eat his supper.
    fare: {sv: Kokt får och kål, en: Boiled mutton and kale}
  byre:
    name: {sv: Kovärmen, en: The Warm Byre}
    sizes: [hamlet, village]
    text:
      sv: Folk sover på ena sidan rännan och kor på den andra. Den som vaknar först mjölkar.
      en: People sleep on one side of the gutter and cows on the other. Whoever wakes first does the milking.
    fare: {sv: Korngröt med smöröga, en: Barley porridge with a knob of butter}
  spear-rack:
    name: {sv: Vapenhuset, en: The Spear Rack}
    sizes: [village, town]
    text:
      sv: Alla vapen hängs i förstugan mot en träbricka. Elva svärd har aldrig hämtats, och de är inte till salu.
      en: All weapons are hung in the porch in exchange for a wooden token. Eleven swords have never been collected, and are not for sale.
    fare: {sv: Oxbringa och starkt öl, en: Brisket and strong ale}
  boar:
    name: {sv: Sonargalten, en: The Oath Boar}
    sizes: [village, town]
    text:
      sv: Ett galthuvud hänger över högsätet, blanknött av händer. Det som lovas under det ristas i väggen och krävs ut.
      en: A boar's head hangs over the high seat, rubbed smooth by hands. What is vowed beneath it is carved on the wall, and enforced.
    fare: {sv: Stekt fläsk och mjöd, en: Roast pork and mead}
  ash:
    name: {sv: Asken, en: The Ash Tree}
    text:
      sv: Huset är byggt kring ett levande träd, och det droppar. Första klunken ur varje horn hälls på roten.
      en: The house is built round a living tree, and it drips. The first mouthful of every horn is poured on the root.
    fare: {sv: Svampsoppa och porsöl, en: Mushroom soup and bog-myrtle ale}
  smoke:
    name: {sv: Rökstugan, en: The Smoke House}
    sizes: [hamlet, village]
    text:
      sv: Röken står i brösthöjd, så allt umgänge sker sittande. Man känner varandra på knäna.
      en: The smoke hangs at chest height, so all company is kept sitting down. People know each other by the knees.
    fare: {sv: Rökt get och tunnbröd, en: Smoked goat and flatbread}
  giants-ladle:
    name: {sv: Jättesleven, en: The Giant's Ladle}
    sizes: [village, town]
    text:
      sv: Ölet står i en slev stor som en eka. Den som lyfter skaftet dricker gratis, och ägaren väntas tillbaka.
      en: The ale stands in a ladle the size of a rowing boat. Whoever lifts the handle drinks free, and the owner is expected back.
    fare: {sv: Älgkorv och enbärsdricka, en: Elk sausage and juniper beer}
  raven:
    name: {sv: Korpen, en: The Raven}
    text:
      sv: En tam korp går på bordet och härmar tidigare gäster. Man talar lågt här, och aldrig om silver.
      en: A tame raven walks the table, mimicking earlier guests. People speak low here, and never of silver.
    fare: {sv: Harstuvning och rovor, en: Stewed hare and turnips}
  two-doors:
    name: {sv: Fridstugan, en: The Peace Hall}
    sizes: [town]
    text:
      sv: Hallen har en dörr i var gavel och ett kritstreck på mitten. Fiender får var sin ände och delar på grytan.
      en: The hall has a door in each gable and a chalk line across the middle. Enemies get an end each, and share the pot.
    fare: {sv: Lutad fisk och senap, en: Lye fish and mustard}
  last-sheaf:
    name: {sv: Sista kärven, en: The Last Sheaf}
    sizes: [hamlet, village]
    text:
      sv: En loge med halm och en enda tranlampa. Efter midnatt tillhör bordet husets döda, så lämna en bit.
      en: A threshing barn with straw and a single oil lamp. After midnight the table belongs to the family dead, so leave a little.
    fare: {sv: Barkbröd och vassle, en: Bark bread and whey}
