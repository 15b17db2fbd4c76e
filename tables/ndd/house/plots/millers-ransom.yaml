plots:
  millers-ransom:
    name:
      da: "Løsepenge"
      en: "The Ransom"
    text:
      da: "Røvere har taget møllerens voksne barn, og hele byen samler ind."
      en: "Robbers have taken the miller's grown child, and the whole town is chipping in."
    goal: rescue
    levels: [1, 10]
    landscapes: [forest, hills, plains, marsh]
    roles:
      patron:
        where: town
        trade: miller
        about:
          da: "møller"
          en: "miller"
        text:
          da: "Har taget for meget i told i elleve år og ikke brugt en mønt. Det hele er lagt til side til {prize}."
          en: "Has taken too much toll for eleven years and not spent a coin. It is all put by for {prize}."
        manner:
          da: "Græder ægte tårer og tæller imens på fingrene."
          en: "Weeps real tears, and counts on {patron:his|her} fingers meanwhile."
        want:
          da: "At få både {prize} og {measure} hjem, uden at nogen måler efter."
          en: "To get both {prize} and {measure} home without anyone checking."
        tie:
          da: "Har tre gange tigget {reeve} om at tage sin frakke tilbage."
          en: "Has three times begged {reeve} to take the coat back."
      prize:
        where: heart
        trade: scribe
        kin: patron
        about:
          da: "{patron's} voksne {prize:søn|datter}"
          en: "{patron's} grown {prize:son|daughter}"
        text:
          da: "Har bestilt sin egen bortførelse. Ved hverken, at byen samler ind, eller at {prize:han|hun} nu er fange for alvor."
          en: "Ordered {prize:his|her} own kidnapping. Knows neither that the town is collecting nor that {prize:he|she} is now a prisoner in earnest."
        manner:
          da: "Retter andres hovedregning, også under kamp."
          en: "Corrects other people's sums, even in a fight."
        want:
          da: "At give hvert hus sit igen uden at få {patron} i gabestokken."
          en: "To repay every house without putting {patron} in the pillory."
        found:
          da: "Stikker hænderne i et løst reb og siger: »Hjælp. Har I pengene?« Bliver siddende, til {prize:han|hun} hører om indsamlingen eller kulskriften. Så vil {prize:han|hun} hjem."
          en: "Slips {prize:his|her} hands into a loose rope and says: “Help. Have you brought the money?” Stays put until told of the collection or the charcoal writing. Then {prize:he|she} wants to go home."
      leader:
        where: heart
        among: [landevejsroever, vragplyndrer, lejesoldat, lykkeridder, rovridder]
        about:
          da: "røverhøvding"
          en: "robber chief"
        text:
          da: "Blev lovet 30 gs for at spille bortfører. Har lært regning af sit gidsel og indset, at afpresning betaler sig bedre."
          en: "Was promised 30 gp to play the kidnapper. Has learnt arithmetic from the hostage and worked out that blackmail pays better."
        manner:
          da: "Bruger ord som »afkast« lidt forkert."
          en: "Uses words like “yield” slightly wrongly."
        want:
          da: "En fast indtægt."
          en: "A steady income."
        found:
          da: "Sidder på {measure}. Vil {prize} gå, tager {leader} et våben frem: »Nej, du er en anbringelse.« Løsesummen er nu kun »første afdrag«."
          en: "Sits on {measure}. If {prize} tries to leave, {leader} reaches for a weapon: “No, you are an investment.” The ransom is now merely “a first instalment”."
      reeve:
        where: town
        trade: reeve
        about:
          da: "foged"
          en: "reeve"
        text:
          da: "Står for indsamlingen og har selv givet sin vinterfrakke. Dømmer mildt, hvis nogen tilstår af sig selv."
          en: "Runs the collection and has given {reeve:his|her} own winter coat. Judges mildly if someone confesses unprompted."
        manner:
          da: "Småfryser og takker for alt."
          en: "Shivers a little and says thank you for everything."
        want:
          da: "At ingen i {town} står alene."
          en: "To see that nobody in {town} stands alone."
        tie:
          da: "Bærer hver aften suppe over til {patron}, som ikke kan få den ned."
          en: "Takes soup every evening to {patron}, who cannot get it down."
      measure:
        where: heart
        name:
          da: "toldkarret"
          en: "the toll dish"
        about:
          da: "møllens kornmål"
          en: "the mill's grain measure"
        text:
          da: "Stemplet til fire potter, men rummer fem."
          en: "Stamped as four pints, but holds five."
        found:
          da: "Står på hovedet under {leader}. Bunden er høvlet tynd indefra."
          en: "Stands upside down beneath {leader}. The bottom has been planed thin from inside."
    truth:
      da: "{prize} opdagede, at {patron} har snydt byen for 317 gs, tog {measure} som bevis og hyrede {band} til at bortføre sig. Løsesummen skulle deles ud til de snydte. Men {patron} kan ikke betale uden at røbe, at pengene findes, så nu samler de snydte selv ind. Imens har {leader} besluttet at beholde både gidsel og bevis og malke møllen hvert år."
      en: "{prize} found that {patron} has cheated the town of 317 gp, took {measure} as proof and hired {band} to stage a kidnapping. The ransom was to be shared among the cheated. But {patron} cannot pay without revealing that the money exists, so now the cheated are raising it themselves. Meanwhile {leader} has decided to keep both hostage and proof, and to milk the mill every year."
    course:
      - da: "{patron} hyrer heltene. Ved indsamlingen ser de brevet."
        en: "{patron} hires the heroes. At the collection they see the letter."
      - da: "En kusk på vejen fortæller om en usædvanlig bortførelse."
        en: "A carter on the road tells of an unusual kidnapping."
      - da: "I {site} vil gidslet først ikke reddes og må bagefter ikke gå."
        en: "In {site} the hostage first refuses rescue and is then forbidden to leave."
      - da: "{patron} møder dem uden for byen med et tilbud."
        en: "{patron} meets them outside the town with an offer."
      - da: "Ved velkomstfesten bliver der målt efter eller tiet stille."
        en: "At the homecoming they measure, or keep quiet."
    hook:
      da: "På {inn} sætter en melet skikkelse sig ved jeres bord. »Jeg er {patron}, mølleren. Røvere har slæbt min {prize:søn|datter} {prize} til {site}. Hent {prize:ham|hende}, så får I {pay}. Er I ikke hjemme om {deadline}, sælger byen sit såkorn for at betale dem. {reeve} har brevet ude ved indsamlingen. Og de tog {measure}, mit kornmål. Pak det godt ind.«"
      en: "At {inn} a floury figure sits down at your table. “I am {patron}, the miller. Robbers have dragged my {prize:son|daughter} {prize} off to {site}. Fetch {prize:him|her} and you get {pay}. If you are not back in {deadline}, the town sells its seed corn to pay them. {reeve} has the letter, out at the collection. And they took {measure}, my grain measure. Wrap it up well.”"
    terms:
      da: "Løsesummen? »317 gs. Dem har jeg ikke. Jeres løn må jeg låne.« Hvad mener brevet? »Røversnak.« Spørger de, hvad der skete for elleve år siden, tilstår {patron} under fire øjne: Ægtefællen døde, og barnet skulle aldrig mangle noget. Pengene ligger under møllens dørtrin. Får {reeve} det at vide, aflyses salget, men {prize} skal stadig hentes (slutning 2)."
      en: "The ransom? “317 gp, which I haven't got. I must borrow your pay.” What does the letter mean? “Robbers' talk.” Asked what happened eleven years ago, {patron} confesses in private: {patron:his wife|her husband} died, and the child was never to go short. The money lies under the mill's doorstep. If {reeve} is told, the sale is off, but {prize} must still be fetched (ending 2)."
    most_pay: 100
    hurry:
      by: home
      spare: 1
      text:
        da: "Om {deadline} sælger {reeve} byens såkorn til en opkøber for at skaffe løsesummen."
        en: "In {deadline}, {reeve} sells the town's seed corn to a dealer to raise the ransom."
      late:
        da: "Kornet er solgt, og buddet er stukket af med pengene. Nyt såkorn koster præcis, hvad der ligger under møllens dørtrin. Spring tilbuddet og festen over, og gå til slutning 4."
        en: "The corn is sold, and the messenger has made off with the money. New seed costs exactly what lies under the mill's doorstep. Skip the offer and the feast, and go to ending 4."
    town:
      sizes: [village]
      sight:
        da: "Foran møllen står folk i kø ved et bord for at aflevere skeer, sparemønter og en enkelt gås. Bag bordet sidder fogeden uden frakke."
        en: "Outside the mill, people queue at a table to hand in spoons, savings and a single goose. Behind the table sits the reeve, with no coat on."
      trouble:
        da: "{prize} er bortført, og byen har kun samlet 94 gs. Melet har ikke slået til i årevis."
        en: "{prize} has been kidnapped, and the town has raised only 94 gp. The flour has not lasted for years."
    rumours:
      - text:
          da: "Bed {reeve} om at vise jer brevet. Jeg har aldrig set en røver sætte komma så pænt."
          en: "Ask {reeve} to show you the letter. I never knew a robber so good with commas."
        true: true
        note:
          da: "Fører til brevet."
          en: "Leads to the letter."
      - text:
          da: "{prize} fik forsålet sine støvler dagen før. Sikke et held."
          en: "{prize} had {prize:his|her} boots resoled the day before. What luck."
        true: true
        note:
          da: "Bortførelsen var planlagt."
          en: "The kidnapping was planned."
      - text:
          da: "I min mors tid gav en sæk rug flere brød."
          en: "In my mother's day a sack of rye made more loaves."
        true: true
        note:
          da: "Forskellen ligger under møllens dørtrin."
          en: "The difference lies under the mill's doorstep."
      - text:
          da: "De skændtes i møllen, lige efter at {prize} overtog regnskabet."
          en: "There was a row at the mill just after {prize} took over the books."
        true: true
        note:
          da: "{patron} nægtede at betale tilbage."
          en: "{patron} refused to pay it back."
      - text:
          da: "De har sendt et øre i en æske."
          en: "They have sent an ear in a box."
        true: false
        note:
          da: "Det var et griseøre, givet til indsamlingen."
          en: "It was a pig's ear, given to the collection."
      - text:
          da: "{patron} ejer ikke en rød mønt. Se bare de træsko."
          en: "{patron} hasn't a penny. Just look at those clogs."
        true: false
        note:
          da: "{patron} bruger bare aldrig noget."
          en: "{patron} merely never spends any."
    clues:
      town:
        name:
          da: "Brevet"
          en: "The letter"
        text:
          da: "{reeve} viser det gerne frem: »Send 317 gs til {site}. Det er for elleve år, og du ved hvorfor.« Ser heltene på skriften, har syvtallet en lille krølle. Det har syvtallerne på møllens pristavle også, og den har {prize} skrevet."
          en: "{reeve} gladly shows it: “Send 317 gp to {site}. That is for eleven years, and you know why.” If the heroes study the hand, the seven has a little curl. So have the sevens on the mill's price board, which {prize} wrote."
        shows:
          da: "{prize} skrev selv brevet, og summen er en gæld."
          en: "{prize} wrote the letter, and the sum is a debt."
      road:
        name:
          da: "Kuskens havre"
          en: "The carter's oats"
        text:
          da: "Kusken fortæller uopfordret: »Gidslet sad på bukken og viste vej. Så lånte {prize:han|hun} min havre og hældte fem potter i et kar, der var stemplet fire. Tre gange. Så græd {prize:han|hun}.«"
          en: "The carter volunteers: “The hostage sat up front and gave directions. Then {prize:he|she} borrowed my oats and poured five pints into a dish stamped four. Three times. Then {prize:he|she} cried.”"
        shows:
          da: "{prize} tog frivilligt med, og møllens mål er falsk."
          en: "{prize} went freely, and the mill's measure is false."
      site:
        name:
          da: "Regnskabet"
          en: "The reckoning"
        text:
          da: "På væggen står byens huse med kridt under ordene »Taget for meget i told. Betales tilbage«. I alt 317 gs. Nedenunder med frisk kul og {leader's} bomærke: »Hvorfor kun én gang? 100 om året. Behold karret. Behold gidslet.«"
          en: "The town's households are chalked on the wall under “Too much toll taken. To be repaid”. The total is 317 gp. Below, in fresh charcoal and with {leader's} mark: “Why only once? 100 a year. Keep the dish. Keep the hostage.”"
        shows:
          da: "Pengene skulle tilbage til byen, men {leader} har andre planer."
          en: "The money was meant for the town, but {leader} has other plans."
    scenes:
      carter:
        at: road
        name:
          da: "Kusken"
          en: "The carter"
        text:
          da: "En vogn ligger med det ene hjul i grøften. »Skal I til {site}?« råber kusken. »Så sig, at de skylder mig for en bortførelse.«"
          en: "A cart lies with one wheel in the ditch. “Bound for {site}?” calls the carter. “Then tell them they owe me for a kidnapping.”"
        secret:
          da: "Han kørte for {band} og fortæller om havren, uanset hvad heltene gør. Løsenet, »kvittering«, får de kun for hjælp. Det bringer dem frem til sidste rum uden kamp."
          en: "He drove for {band}, and tells of the oats whatever the heroes do. The password, “receipt”, is given only for help. It gets them to the last room without a fight."
        options:
          - text:
              da: "Løft vognen op"
              en: "Lift the cart out"
            check: {who: one, roll: str, against: 12}
            success:
              da: "I får løsenet."
              en: "You get the password."
            failure:
              da: "Vognen ruller over din fod (1t6 skade), og kusken frabeder sig mere hjælp."
              en: "The cart rolls over your foot (1d6 damage), and the carter declines further help."
          - text:
              da: "Betal hans regning på 6 gs"
              en: "Settle his bill of 6 gp"
            success:
              da: "I får løsenet og 4 rationer havregryn."
              en: "You get the password and 4 rations of oatmeal."
      offer:
        at: return
        name:
          da: "Møllerens tilbud"
          en: "The miller's offer"
        text:
          da: "Lige uden for {town} sidder {patron} på en sten med en økse og et lille bål. »Fik I {measure} med? Det brænder godt. Jeg betaler dobbelt.«"
          en: "Just outside {town}, {patron} sits on a stone with an axe and a small fire. “Did you bring {measure}? It burns well. I will pay double.”"
        secret:
          da: "{prize} siger: »Jeg vil ikke arve de penge,« og det giver fordel på at overtale. Mangler {measure}, gælder tilbuddet heltenes tavshed. Er {prize} død eller efterladt, går {patron} hjem uden et ord: slutning 4."
          en: "{prize} says, “I will not inherit that money,” which gives advantage on persuading. If {measure} is missing, the offer is for the heroes' silence. If {prize} is dead or left behind, {patron} goes home without a word: ending 4."
        options:
          - text:
              da: "Overtal {patron} til at tilstå"
              en: "Talk {patron} into confessing"
            check: {who: one, roll: cha, against: 12}
            success:
              da: "{patron} går i forvejen og bryder dørtrinnet op."
              en: "{patron} goes ahead and prises up the doorstep."
            failure:
              da: "{patron} løber hjem og fortæller, at I er i ledtog med røverne: ulempe på KAR ved festen."
              en: "{patron} runs home and says that you are in league with the robbers: disadvantage on CHA at the feast."
          - text:
              da: "Tag imod tilbuddet"
              en: "Take the offer"
            success:
              da: "Bålet blusser op. {prize} siger ikke et ord resten af dagen."
              en: "The fire flares up. {prize} does not say a word for the rest of the day."
      homecoming:
        at: return
        name:
          da: "Festen"
          en: "The feast"
        text:
          da: "Hele {town} venter foran møllen med øl i pottekrus og kage bagt af det sidste mel. {reeve} slår på sit krus: »Fortæl så!«"
          en: "All {town} is waiting outside the mill, with ale in pint mugs and a cake baked from the last of the flour. {reeve} taps a mug: “Now, tell us!”"
        secret:
          da: "Har {patron} lovet at tilstå, kommer {patron:han|hun} med elleve poser, en for hvert år: slutning 1. Ellers er det op til heltene, for {prize} kan ikke få sig selv til det."
          en: "If {patron} has promised to confess, {patron:he|she} brings out eleven bags, one for each year: ending 1. Otherwise it is up to the heroes, for {prize} cannot bear to do it."
        options:
          - text:
              da: "Hæld fem krus øl i {measure}"
              en: "Pour five mugs of ale into {measure}"
            success:
              da: "Ved det femte bliver der helt stille. {patron} peger på dørtrinnet: slutning 2."
              en: "At the fifth, everything goes quiet. {patron} points at the doorstep: ending 2."
          - text:
              da: "Anklag {patron} uden bevis"
              en: "Accuse {patron} without proof"
            check: {who: one, roll: cha, against: 15}
            success:
              da: "{reeve} ransager møllen og finder pengene: slutning 2."
              en: "{reeve} searches the mill and finds the money: ending 2."
            failure:
              da: "Ingen tror jer: slutning 3, men uden løn."
              en: "Nobody believes you: ending 3, but with no pay."
          - text:
              da: "Fortæl en god røverhistorie"
              en: "Tell a good tale of robbers"
            success:
              da: "I får det største stykke kage: slutning 3."
              en: "You get the biggest slice of cake: ending 3."
    site:
      among: [fortress, mine, caves]
      suits:
        rooms: [killing-passage, fallen-tower, armoury, barracks, siege-cistern, countermine, lamp-room,
          hoist-bottom, pump-wheel, cart-slope, bad-air, pony-stable, behind-the-fall, stone-organ,
          petrifying-well, river-chasm, hand-gallery, giants-kettle, bat-roost, stacked-doors, soft-clay,
          pale-hens, sunken-roof, duelling-hide, snail-siege, forgotten-cheeses, ant-road, root-hall,
          mushroom-beds, old-well, headless-statues, ice-room, flooded-floor, wayside-shrine, split-floor,
          barrel-store, hot-spring, unfinished-room, shed-skin, sand-drift, midden, lodestone, wax-combs,
          breathing-hole]
        traps: [pit, pot-alarm, purse-crossbow, snare, tar-floor, swinging-log, drop-cage, sleep-spores,
          thief-mark, rust-mist, flood-room, falling-ceiling, closing-walls]
        mysteries: [early-echo, dolls-house, shadow-pegs, thirsty-head, own-candles, endless-game,
          upward-drip, future-grave, bottled-weather, swapping-chairs, silent-bell, memory-jars,
          extra-companion, hanging-arrow, warm-egg, oath-ring]
        wonders: [apple-tree, glow-sky, first-steps, butterflies, mountain-song, truce, crystal-dawn,
          hidden-carving, old-sea, kept-ember]
      past:
        da: "Her gemte bønderne korn for kejserens skattefolk, til rotterne fandt det. {leader} flyttede ind, fordi det var gratis."
        en: "Farmers hid grain here from the Emperor's taxmen until the rats found it. {leader} moved in because it was free."
      traces:
        chaff:
          da: "Gamle avner ligger i alle sprækker."
          en: "Old chaff lies in every crack."
        marks:
          da: "Bomærker er ridset i væggen med en streg for hver gemt sæk."
          en: "Farm marks are scratched on the wall, with a stroke for each hidden sack."
        trap:
          da: "En rusten rottefælde, gnavet midtover."
          en: "A rusty rat trap, gnawed in half."
      band:
        penniless: true
        name:
          da: "røverne"
          en: "the robbers"
        text:
          da: "De tror stadig, at det er skuespil, men slås, højlydt og i én klump, hvis nogen trænger sig på uden løsen eller løsesum. Fælder glemmer de at nævne. Gidslet har regnet ud, at {leader} skylder dem løn. For 5 gs hver, eller hvis de hører om kulskriften, holder de sig ude af enhver kamp."
          en: "They still think it is play-acting, but fight, loudly and in one clump, anyone who pushes in without password or ransom. They forget to mention traps. The hostage has worked out that {leader} owes them wages. For 5 gp each, or if told of the charcoal writing, they stay out of any fight."
        followers: [landevejsroever, vragplyndrer, lejesoldat, ulvhedning, rovridder]
        signs:
          rota:
            da: "En opvaskeliste. Gidslet har tirsdag."
            en: "A washing-up rota. The hostage has Tuesdays."
          table:
            da: "Syvtabellen, skrevet med kul og rettet med kridt."
            en: "The seven times table, written in charcoal and corrected in chalk."
          gag:
            da: "En mundknebel, vasket og strøget."
            en: "A gag, washed and ironed."
          chain:
            da: "En splinterny fodlænke, gemt under en sæk."
            en: "A brand-new leg iron, hidden under a sack."
        doings:
          threats:
            da: "Øver trusler efter en seddel."
            en: "Rehearsing threats from a slip of paper."
          stock:
            da: "Tæller pile op og får et nyt tal hver gang."
            en: "Counting arrows and getting a new total each time."
          tea:
            da: "Laver varm mælk til gidslet."
            en: "Warming milk for the hostage."
          wages:
            da: "Regner sin løn efter og bliver langsomt vred."
            en: "Checking the wages, and slowly getting angry."
      lair:
        name:
          da: "Kornkammeret"
          en: "The grain store"
        shape: large
        things: [sacks, sacks, table, chair]
        text:
          da: "Mugne sække er stablet til loftet bag en enkelt planke. Ved et ryddeligt skrivebord sidder {prize} i stedets eneste gode stol. {leader} sidder noget lavere og kæmper med en kugleramme."
          en: "Mouldy sacks are stacked to the roof behind a single plank. At a tidy desk sits {prize}, in the only good chair. {leader} sits rather lower, struggling with an abacus."
        key_words: {da: "sække, planke, skrivebord", en: "sacks, plank, desk"}
        detail:
          da: "Sparkes planken væk (STY 12), vælter sækkene ned over {leader}, som mister en runde. Støvet skjuler en flugt i to runder."
          en: "If the plank is kicked away (STR 12), the sacks come down on {leader}, who loses a round. The dust hides an escape for two rounds."
        cache:
          da: "i den nederste sæk, mærket »Driftskapital«"
          en: "in the bottom sack, marked “Working capital”"
    peace:
      da: "En hemmelighed, som alle kender, er intet værd. Siger heltene, at byen får alt at vide (KAR 12), slipper {leader} gidsel og bevis for de aftalte 30 gs, gerne som gældsbrev fra {prize}. Fortæller de om kulskriften, skal der ikke rulles: {prize} regner højt ud, at gidslets kost æder fortjenesten. Ved fiasko er prisen 100 gs kontant eller kamp."
      en: "A secret that everyone knows is worthless. If the heroes say that the town will hear everything (CHA 12), {leader} gives up hostage and proof for the agreed 30 gp, and takes {prize's} note for it. If they tell of the charcoal writing, there is no roll: {prize} works out aloud that a hostage's keep eats the profit. On a failure it is 100 gp in cash or a fight."
    endings:
      confessed:
        name:
          da: "{patron} tilstår selv"
          en: "{patron} confesses"
        text:
          da: "Hvert hus får sit, og {reeve} får sin frakke. Møllen dømmes til at male gratis i et år. {prize} overtager den, betaler heltene og dækker stadig op til to."
          en: "Every house gets its due, and {reeve} gets the coat back. The sentence is a year's free grinding. {prize} takes over the mill, pays the heroes and still lays the table for two."
        pay: 100
        loose_end:
          who: prize
          text:
            da: "{prize} er på markedet efter møllesten og ser heltene handle. {prize:Han|Hun} vender købmandens lod om og finder voks i bunden. Heltene får 25 gs for at tie og halv pris på ét køb."
            en: "{prize} is at market for millstones and sees the heroes trading. {prize:He|She} turns over the merchant's weight and finds wax in the base. The heroes get 25 gp for keeping quiet, and one purchase at half price."
      exposed:
        name:
          da: "Heltene afslører {patron}"
          en: "The heroes expose {patron}"
        text:
          da: "Pengene deles ud, og {patron} står tre dage i gabestokken. Byen skillinger sammen til den halve løn. {prize} holder en sæk over synderen, når det regner."
          en: "The money is shared out, and {patron} stands three days in the pillory. The town scrapes together half the fee. {prize} holds a sack over the culprit when it rains."
        pay: 50
      hushed:
        name:
          da: "{prize} er hjemme, og ingen ved noget"
          en: "{prize} is home, and nobody knows"
        text:
          da: "{patron} betaler dobbelt og bestiller et nyt kar hos samme bødker. En måned senere forsvinder {prize} igen, denne gang uden brev."
          en: "{patron} pays double and orders a new dish from the same cooper. A month later {prize} vanishes again, this time without a letter."
        pay: 200
        loose_end:
          who: prize
          text:
            da: "{prize} er blevet toldskriver og sidder ved byporten. {prize:Han|Hun} genkender heltene og gennemgår deres oppakning meget nøje. Det bliver 10 gs pr. helt, med kvittering. Et underskrevet vidnesbyrd om møllen i {town} sletter beløbet."
            en: "{prize} has become a toll clerk and sits at the town gate. {prize:He|She} recognises the heroes and goes through their packs very thoroughly. It comes to 10 gp a hero, with a receipt. A signed statement about the mill in {town} cancels it."
      lost:
        name:
          da: "{prize} kommer ikke hjem, eller kornet er solgt"
          en: "{prize} does not come home, or the corn is sold"
        text:
          da: "En morgen ligger der 317 gs på indsamlingsbordet, og møllen står tom. Der er ingen til at betale heltene."
          en: "One morning there are 317 gp on the collection table, and the mill stands empty. There is nobody to pay the heroes."
        pay: 0
    loose_end:
      who: reeve
      text:
        da: "{reeve} rejser rundt med et pottemål og måler efter i alle møller, siden sagen i {town} gav {reeve:ham|hende} noget at tænke over. Den lokale møller har sluppet hunden løs. Den, der lokker den væk (VIS 12, ellers 1t6 skade), får 20 gs af bøden."
        en: "{reeve} is touring every mill with a pint pot, the business in {town} having set {reeve:him|her} thinking. The local miller has loosed the dog. Whoever lures it away (WIS 12, or 1d6 damage) gets 20 gp of the fine."
