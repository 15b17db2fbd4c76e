valuables:
  christening-spoon:
    name: {da: Dåbsske, en: Christening spoon}
    worth: 10
    text:
      da: Af sølv. Fire navne er ridset ud, og der er plads til ét til.
      en: Silver. Four names have been scratched out, and there is room for one more.

  bone-skates:
    name: {da: Benskøjter, en: Bone skates}
    worth: 14
    text:
      da: Med sølvspænder. Den venstre er slidt langt mere end den højre.
      en: With silver buckles. The left is far more worn than the right.

  bag-of-eiderdown:
    name: {da: Sæk edderdun, en: Sack of eiderdown}
    worth: 18
    text:
      da: Vejer ingenting og fylder en døråbning. Den tåler ikke en eneste pil.
      en: Weighs nothing and fills a doorway. It will not survive a single arrow.

  guild-tankard:
    name: {da: Laugskrus, en: Guild tankard}
    worth: 22
    text:
      da: Af tin, med en fløjte i hanken til at kalde på mere øl.
      en: Pewter, with a whistle in the handle to call for more ale.

  suitors-mangle-board:
    name: {da: Manglebræt, en: Mangle board}
    worth: 25
    text:
      da: En friergave, skåret over tre vintre. På bagsiden står der »Nej«.
      en: A suitor's gift, three winters in the carving. On the back it says “No”.

  seven-nutmegs:
    name: {da: Syv muskatnødder, en: Seven nutmegs}
    worth: 28
    text:
      da: I et etui med eget rivejern. Den ottende er af træ.
      en: In a case with its own grater. The eighth is wooden.

  silver-ear-trumpet:
    name: {da: Hørerør af sølv, en: Silver ear trumpet}
    worth: 32
    text:
      da: Stoppet til med voks af en ejer, der havde hørt nok.
      en: Plugged with wax by an owner who had heard enough.

  bobbin-lace:
    name: {da: Rulle kniplinger, en: Roll of bobbin lace}
    worth: 36
    text:
      da: Tolv alen, fine som rimfrost. Hver blodplet koster 5 gs af prisen.
      en: Twelve ells, as fine as hoarfrost. Each bloodstain takes 5 gp off the price.

  falcon-hood:
    name: {da: Falkehætte, en: Falcon's hood}
    worth: 40
    text:
      da: Med granater, hvor øjnene skulle være, og en bjælde, der ikke kan dæmpes.
      en: With garnets where the eyes would be, and a bell that cannot be muffled.

  judges-wig:
    name: {da: Dommerparyk, en: Judge's wig}
    worth: 45
    text:
      da: Af hvidt hestehår og sølvtråd. Der er syet ørepropper i.
      en: White horsehair and silver thread, with earplugs sewn in.

  crooked-weights:
    name: {da: Købmandslodder, en: Merchant's weights}
    worth: 50
    text:
      da: "To sæt af messing, formet som bjørne: ét til at købe med og ét til at sælge med."
      en: "Two sets of brass bears: one for buying and one for selling."

  walrus-teeth:
    name: {da: Gebis af hvalrostand, en: Walrus ivory teeth}
    worth: 56
    text:
      da: Med guldfjedre. Det klapper sammen, når nogen går tungt forbi.
      en: On gold springs. They snap shut when anyone treads heavily nearby.

  keg-of-mead:
    name: {da: Anker gammel mjød, en: Keg of old mead}
    worth: 62
    text:
      da: Lagt ned til et bryllup for tres år siden. Det vejer 35 kg og skvulper højt.
      en: Laid down for a wedding sixty years ago. It weighs 35 kg and sloshes loudly.

  executioners-spectacles:
    name: {da: Bødlens briller, en: The headsman's spectacles}
    worth: 70
    text:
      da: Slebet bjergkrystal i guld, skænket af de dømtes pårørende.
      en: Ground rock crystal in gold, presented by the families of the condemned.

  black-tulip-bulb:
    name: {da: Sort tulipanløg, en: Black tulip bulb}
    worth: 78
    text:
      da: I en foret æske med stamtavle. Det ligner til forveksling et skalotteløg.
      en: In a lined box, with a pedigree. It is very easily taken for a shallot.

  silver-dog-collar:
    name: {da: Hundehalsbånd af sølv, en: Silver dog collar}
    worth: 86
    text:
      da: Stort nok til at bruge som bælte. Der står »Lillemor« på det.
      en: Big enough to wear as a belt. It is engraved “Poppet”.

  lump-of-ambergris:
    name: {da: Klump ambra, en: Lump of ambergris}
    worth: 95
    text:
      da: Ligner og lugter som noget, man burde smide ud. Parfumemagere græder ved synet.
      en: Looks and smells like something to throw away. Perfumers weep at the sight.

  lion-ewer:
    name: {da: Løvekande, en: Lion ewer}
    worth: 105
    text:
      da: Af bronze, støbt af en mester, der kun havde set katte.
      en: Bronze, cast by a master who had only ever seen cats.

  bolt-of-scarlet:
    name: {da: Rulle skarlagen, en: Bolt of scarlet}
    worth: 115
    text:
      da: Kun adelen må bære farven. Den smitter af i regnvejr.
      en: Only the nobility may wear the colour. It runs in the rain.

  mayors-chain:
    name: {da: Borgmesterkæde, en: Mayor's chain}
    worth: 130
    text:
      da: Fra en by, som sandet tog. Hvert andet led er pantsat og erstattet med messing.
      en: From a town that the sand took. Every other link has been pawned and replaced with brass.

  betrothal-portrait:
    name: {da: Frierportræt, en: Betrothal portrait}
    worth: 150
    text:
      da: En prins på elfenben, stor som en håndflade. Maleren har vedlagt en undskyldning til bruden.
      en: A prince on ivory, the size of a palm. The painter has enclosed an apology to the bride.

  ostrich-egg-cup:
    name: {da: Strudseægspokal, en: Ostrich egg cup}
    worth: 170
    text:
      da: Indfattet i forgyldt sølv. Falder bæreren, er kun foden tilbage (40 gs).
      en: Mounted in silver gilt. If the bearer falls, only the foot is left (40 gp).

  polar-bear-skin:
    name: {da: Isbjørneskind, en: Polar bear skin}
    worth: 190
    text:
      da: Med hoved og øjne af rav. Det er lettest at bære, hvis man tager det på.
      en: With the head on, and amber eyes. The easiest way to carry it is to wear it.

  brass-astrolabe:
    name: {da: Astrolabium, en: Astrolabe}
    worth: 220
    text:
      da: Forgyldt messing. Én stjerne er filet af efter et skænderi.
      en: Gilt brass. One star has been filed off after a quarrel.

  votive-ship:
    name: {da: Kirkeskib af sølv, en: Silver votive ship}
    worth: 250
    text:
      da: Lovet bort i en storm og lavet noget mindre, da vejret blev godt.
      en: Promised in a storm, and made somewhat smaller once the weather cleared.

  gold-foil-figures:
    name: {da: Krukke guldgubber, en: Jar of gold-foil figures}
    worth: 280
    text:
      da: Tre hundrede par på størrelse med en negl, der alle kysser. Et nys spreder dem.
      en: Three hundred couples, each the size of a fingernail and all kissing. A sneeze scatters them.

  field-altar:
    name: {da: Rejsealter, en: Travelling altar}
    worth: 330
    text:
      da: Tre fløje i emalje. Midterbilledet kan vendes, alt efter hvem der vinder.
      en: Three enamel panels. The middle one can be turned round, according to who is winning.

  ivory-saddle:
    name: {da: Paradesaddel, en: Parade saddle}
    worth: 390
    text:
      da: Belagt med udskåret elfenben. Ingen har holdt ud at sidde i den mere end én gang.
      en: Covered in carved ivory. Nobody has been able to sit in it more than once.

  poisoners-ring:
    name: {da: Smaragdring, en: Emerald ring}
    worth: 470
    text:
      da: Stenen kan vippes op over et lille rum. Hængslet er meget slidt.
      en: The stone tips up to show a small compartment. The hinge is very worn.

  troll-brazier:
    name: {da: Sølvbeslået fyrfad, en: Silver-mounted brazier}
    worth: 580
    text:
      da: Båret af fire forgyldte trolde, der ser ud til at fryse. Det kræver to bærere.
      en: Held up by four gilded trolls who look cold. It takes two to carry.

  mourning-pearls:
    name: {da: Sorte perler, en: Black pearls}
    worth: 720
    text:
      da: En enkes halskæde med én perle for hver ægtemand. Der er ni, og snoren har plads til flere.
      en: A widow's necklace, with one pearl for each husband. There are nine, and room on the string for more.

  silver-lawbook:
    name: {da: Lovbog i sølvbind, en: Silver-bound law book}
    worth: 900
    text:
      da: Skrevet med guld på purpur. Siden om arv er skåret ud.
      en: Written in gold on purple. The page on inheritance has been cut out.

  sun-wagon:
    name: {da: Solvogn, en: Sun wagon}
    worth: 1150
    text:
      da: En bronzehest trækker en guldskive på seks hjul. Sættes den ned, triller den mod vest.
      en: A bronze horse draws a gold disc on six wheels. Set down, it rolls west.

  admirals-leg:
    name: {da: Admiralens ben, en: The admiral's leg}
    worth: 1500
    text:
      da: Ibenholt med en rubin for hver sejr. Stenene for nederlagene sidder på indersiden og er flere.
      en: Ebony, with a ruby for each victory. The stones for the defeats are on the inner side, and there are more of them.

  giantess-earring:
    name: {da: Jættekvindens ørenring, en: The giantess's earring}
    worth: 1900
    text:
      da: Rent guld og stor som et tøndebånd. Hun har stadig den anden.
      en: Solid gold, and as big as a barrel hoop. She still has the other one.

  imperial-orb:
    name: {da: Rigsæble, en: Imperial orb}
    worth: 2400
    text:
      da: Guld og safirer, med mærker af mælketænder. Det, Kejseren holder på nu, er af messing.
      en: Gold and sapphires, with the marks of milk teeth. The one that the Emperor holds now is brass.
