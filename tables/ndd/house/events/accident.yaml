events:
  old-well:
    kind: accident
    name: {da: Brønden, en: The well}
    text:
      da: Den forreste af jer forsvinder midt i en sætning. Under græsset lå et råddent brønddæksel, og resten af sætningen kommer fem meter nedefra.
      en: Whoever is in front vanishes in mid-sentence. There was a rotten well cover under the grass, and the rest of the sentence comes from five metres down.
    secret:
      da: Faldet giver 1t6 skade. Det var en ønskebrønd, og i mudderet ligger [[3t6]] gs. Siderne er ved at skride.
      en: The fall deals 1d6 damage. It was a wishing well, and [[3d6]] gp lie in the mud. The sides are about to give.
    options:
      - text: {da: Hal den faldne op med det samme, en: Haul your friend up at once}
        success: {da: Brønden styrter sammen over pengene., en: The well caves in over the money.}
      - text: {da: Saml mønterne først, en: Gather the coins first}
        check: {who: one, roll: dex, against: 12}
        success: {da: Du kommer op med det hele., en: You come up with the lot.}
        failure:
          da: Stenene begraver pengene og giver dig 1t6 skade mere og [[road-injuries]].
          en: The stones bury the money, and you take 1d6 more damage and get [[road-injuries]].

  adder-bite:
    kind: accident
    time: day
    seasons: [spring, summer, autumn]
    name: {da: Hugormen, en: The adder}
    text:
      da: Den af jer, der bærer mest, sætter sig tungt på en sten og rejser sig meget hurtigt. En hugorm glider fornærmet væk, og benet er allerede ved at hæve.
      en: Whichever of you carries most sits down heavily on a stone and gets up very fast. An adder slides off, offended, and the leg is already swelling.
    secret:
      da: Biddet giver 1t6 skade.
      en: The bite deals 1d6 damage.
    options:
      - text: {da: "Læg forbinding, og gå videre", en: Bind it and walk on}
        check: {who: one, roll: wis, against: 11}
        success: {da: Hævelsen falder inden næste hvil., en: The swelling is down by the next rest.}
        failure:
          da: Giften giver 1t6 skade mere og ulempe på STY og BEH i 2 dage.
          en: The venom deals 1d6 more damage, and disadvantage on STR and DEX for 2 days.
      - text: {da: Lad den bidte ligge stille (en dag mere), en: Keep the victim still (one more day)}
        days: 1
        success:
          da: Giften fortager sig. Under stenen finder I [[road-charms]].
          en: The venom wears off. Under the stone you find [[road-charms]].

  axe-head:
    kind: accident
    name: {da: Øksehovedet, en: The axe head}
    text:
      da: I er ved at hugge brænde, da øksen pludselig bliver meget let. Alle ser op, og den af jer, der har lavest BEH, ser op for sent.
      en: You are chopping firewood when the axe suddenly becomes very light. Everyone looks up, and the one with the lowest DEX looks up too late.
    secret:
      da: Flængen giver 1t8 skade og bliver ved med at bløde.
      en: The gash deals 1d8 damage and will not stop bleeding.
    options:
      - text: {da: Sy såret, en: Stitch the wound}
        check: {who: one, roll: dex, against: 11}
        success:
          da: Den sårede heler 1t4 livspoint og får et ar, der er en historie værd.
          en: The patient heals 1d4 hit points and gets a scar worth a story.
        failure:
          da: Såret springer op, og de næste 2 nætters hvile heler kun det halve.
          en: It reopens, and the next 2 nights' rest heals only half.
      - text: {da: Brænd såret med en glødende kniv, en: Sear it with a hot knife}
        success:
          da: Det giver 1t4 skade mere, men så er det overstået.
          en: It deals 1d4 more damage, but that is the end of it.

  elf-shot:
    kind: accident
    seasons: [spring, summer, autumn]
    name: {da: Elleskud, en: Elf-shot}
    text:
      da: Den bageste af jer skriger op og tager sig til lænden. Der er intet sår, kun en blå plet, og i græsset prøver nogen at gemme sig bag en lillebitte bue.
      en: Whoever is last cries out at a stab in the small of the back. There is no wound, only a blue spot, and in the grass someone is trying to hide behind a tiny bow.
    secret:
      da: En elledreng sigtede på en bille. Skuddet giver 1t6 skade og halv bevægelse i 3 dage. Han er mest bange for sin mor.
      en: An elf boy was aiming at a beetle. The shot deals 1d6 damage and halves movement for 3 days. He is mostly afraid of his mother.
    options:
      - text: {da: Lov ikke at sladre, en: Promise not to tell}
        check: {who: one, roll: cha, against: 10}
        success:
          da: Han trækker den usynlige pil ud, så den ramte kan gå normalt, og giver dig [[road-charms]].
          en: He pulls out the invisible arrow, which cures the limp, and gives you [[road-charms]].
        failure:
          da: "Han går i panik og skyder også dig: 1t6 skade."
          en: He panics and shoots you too, for 1d6 damage.
      - text: {da: Skær pilen ud med stål, en: Cut the arrow out with steel}
        success:
          da: Det giver 1t6 skade mere, men den ramte kan gå normalt igen.
          en: It deals 1d6 more damage, but cures the limp.

  falling-emperor:
    kind: accident
    name: {da: Kejserens fald, en: The fall of the emperor}
    text:
      da: "I hviler ryggen mod en forvitret kejserstatue, og den giver efter. Den stærkeste af jer ligger nu med benet under rigets fader. På soklen har nogen ridset: [[road-inscriptions]]"
      en: "You lean back against a weathered statue of an emperor, and it gives way. The strongest of you now has a leg under the father of the realm. Someone has scratched on the plinth: [[road-inscriptions]]"
    secret:
      da: Statuen giver 1t8 skade. Dens ene øje er en granat til 20 gs.
      en: The statue deals 1d8 damage. One of its eyes is a garnet worth 20 gp.
    options:
      - text: {da: Løft ham, en: Lift him}
        check: {who: one, roll: str, against: 12}
        success: {da: "Benet er helt, og I får øje på granaten.", en: "The leg is whole, and you spot the garnet."}
        failure:
          da: Du taber ham igen, og den fastklemte tager 1t8 skade mere, før benet er fri.
          en: You drop him, and the one pinned takes 1d8 more damage before the leg is free.
      - text: {da: Grav benet fri nedefra, en: Dig the leg out from below}
        success:
          da: Det tager timer, og den fastklemte får [[road-injuries]].
          en: It takes hours, and the one pinned gets [[road-injuries]].

  hornets:
    kind: accident
    landscapes: [forest, plains]
    time: day
    seasons: [summer, autumn]
    name: {da: Gedehamse, en: Hornets}
    text:
      da: En af jer slår i forbifarten på en hul stamme med sin stav. Stammen svarer.
      en: One of you raps a hollow trunk with a stick in passing. The trunk answers.
    secret:
      da: Den forreste bliver straks stukket og tager 1t4 skade. Der er et vandhul hundrede skridt væk.
      en: Whoever is in front is stung at once for 1d4 damage. There is a pond a hundred paces off.
    options:
      - text: {da: "Løb, til de giver op", en: Run until they give up}
        check: {who: each, roll: con, against: 11}
        success: {da: Du slipper med et par stik., en: You get away with a sting or two.}
        failure:
          da: Du tager 2t4 skade, og dit hævede ansigt giver ulempe på KAR i 2 dage.
          en: You take 2d4 damage, and your swollen face gives disadvantage on CHA for 2 days.
      - text: {da: Spring i vandhullet med det hele, en: "Jump in the pond, packs and all"}
        success:
          da: I slipper for flere stik, men mister 2 rationer hver.
          en: Nobody else is stung, but everyone loses 2 rations.

  ledge-gives:
    kind: accident
    landscapes: [mountains, coast, hills]
    name: {da: Kanten skrider, en: The edge gives way}
    text:
      da: Stiens yderste halve meter skrider ud og tager den tungeste af jer med sig. Nu hænger vedkommende i en enebærbusk over dybet, og rødderne slipper en ad gangen.
      en: The outer half metre of the path drops off, with the heaviest of you on it. Your friend now hangs from a juniper over the drop, and the roots are letting go one at a time.
    secret:
      da: Rutsjeturen har givet 1t6 skade.
      en: The slide has dealt 1d6 damage.
    options:
      - text: {da: Hal både ven og oppakning op, en: Haul up friend and pack together}
        check: {who: one, roll: str, against: 12}
        success: {da: Begge dele kommer op., en: Both come up.}
        failure:
          da: Vennen falder, tager 2t6 skade og får [[road-injuries]].
          en: Your friend falls, takes 2d6 damage and gets [[road-injuries]].
      - text: {da: Lad vennen smide det tungeste og klatre selv, en: Have your friend shed some weight and climb}
        success:
          da: Vennen kommer op, men mister 1t4 rationer og 2t6 gs.
          en: Your friend makes it up, but loses 1d4 rations and 2d6 gp.

  eel-spear:
    kind: accident
    landscapes: [marsh, coast]
    seasons: [spring, summer, autumn]
    name: {da: Ålejernet, en: The eel spear}
    text:
      da: Den forreste af jer standser i det lave vand og bliver meget stille. Et glemt ålejern er gået op gennem støvlen, og det har modhager.
      en: Whoever is in front stops in the shallows and goes very quiet. A forgotten eel spear has come up through the boot, and it is barbed.
    secret:
      da: Jernet giver 1t6 skade. Ejeren, Åle-Sidsel, bor en halv dag væk og har prøvet det før.
      en: The spear deals 1d6 damage. Its owner, Eel Sidsel, lives half a day off and has seen this before.
    options:
      - text: {da: Lirk det ud selv, en: Ease it out yourselves}
        check: {who: one, roll: wis, against: 12}
        success: {da: "Såret er rent, og jernet er 4 gs værd.", en: "The wound is clean, and the spear is worth 4 gp."}
        failure:
          da: Det giver 1t6 skade mere og halv bevægelse i 3 dage.
          en: It deals 1d6 more damage and halves movement for 3 days.
      - text:
          da: Følg ruserne til ejerens hytte (en dag mere)
          en: Follow the eel traps to the owner's hut (one more day)
        days: 1
        success:
          da: Hun ordner foden og gør det godt igen med 4 rationer røget ål.
          en: She sees to the foot and apologises with 4 rations of smoked eel.

  wolf-pit:
    kind: accident
    landscapes: [forest, hills, plains]
    time: night
    name: {da: Ulvegraven, en: The wolf pit}
    text:
      da: De to forreste går efter en rappen i mørket, og så forsvinder jorden. De ligger nu i en ulvegrav mellem spidse pæle, under en tøjret and.
      en: The two in front follow a quacking in the dark, and then the ground is gone. They now lie among the sharp stakes of a wolf pit, under a tethered duck.
    secret:
      da: Begge tager 1t6 skade. Jægeren, gamle Jeppe, kommer ved daggry med en stige.
      en: Both take 1d6 damage. The trapper, old Jeppe, comes at dawn with a ladder.
    options:
      - text: {da: Klatr op mellem pælene i blinde, en: Climb out blind between the stakes}
        check: {who: one, roll: dex, against: 11}
        success:
          da: Du får både vennen og anden med op (2 rationer).
          en: You get your friend out, and the duck too (2 rations).
        failure:
          da: I kommer op, men du tager 1t6 skade mere og får [[road-injuries]].
          en: You both get out, but you take 1d6 more damage and get [[road-injuries]].
      - text: {da: Lig stille til daggry (en dag mere), en: Lie still until dawn (one more day)}
        days: 1
        success:
          da: Jægeren hjælper jer op og giver 10 gs for svie og smerte.
          en: The trapper helps you out and pays 10 gp for your pains.

  stone-from-above:
    kind: accident
    landscapes: [mountains]
    name: {da: Stenslag, en: Rockfall}
    text:
      da: Højt oppe flytter en vildged på sig. En sten så stor som et brød rammer den midterste af jer, og at dømme efter lyden er resten af familien på vej.
      en: High above, a wild goat shifts its feet. A stone the size of a loaf hits whoever is in the middle, and by the sound of it the rest of the family is on its way.
    secret:
      da: Den ramte tager 1t8 skade og ligger omtumlet på stien.
      en: The one hit takes 1d8 damage and lies dazed on the path.
    options:
      - text: {da: Slæb den ramte ind under et fremspring, en: Drag your friend under an overhang}
        check: {who: one, roll: str, against: 11}
        success: {da: Skredet går forbi., en: The rocks thunder past.}
        failure: {da: I tager begge 1t8 skade., en: You both take 1d8 damage.}
      - text: {da: Dæk den ramte med skjolde og sække, en: Cover your friend with shields and packs}
        success:
          da: Ikke flere kommer til skade, men et skjold eller 4 rationer knuses.
          en: Nobody else is hurt, but a shield or 4 rations are crushed.

  bad-air:
    kind: accident
    landscapes: [underground]
    name: {da: Død luft, en: Dead air}
    text:
      da: Gangen går ned i en lavning [[deep-spots]], og flammen bliver lille og blå. Den mindste af jer, som gik forrest, gaber, lægger sig ned og svarer ikke.
      en: The passage dips [[deep-spots]], and the flame turns small and blue. The shortest of you, who went ahead, yawns, lies down and does not answer.
    secret:
      da: Den faldne tager 1t6 skade nu og igen for hvert nyt forsøg. Luften er god helt oppe under loftet, og lavningen er 20 m lang.
      en: The fallen one takes 1d6 damage at once, and 1d6 more for each new attempt. The air is good right up under the roof, and the dip is 20 m long.
    options:
      - text: {da: "Hold vejret, og bær den faldne igennem", en: Hold your breath and carry your friend through}
        check: {who: one, roll: con, against: 11}
        success:
          da: I når op på den anden side, og resten følger på tåspidser.
          en: You reach the far side, and the rest follow on tiptoe.
        failure: {da: Du tager 1t6 skade og må vakle tilbage., en: You take 1d6 damage and must stagger back.}
      - text:
          da: Hal den faldne tilbage med reb, og gå udenom (en dag mere)
          en: Haul your friend back by rope and go round (one more day)
        days: 1
        success: {da: Det koster kun en hovedpine., en: It costs no more than a headache.}

  runaway-ore-cart:
    kind: accident
    landscapes: [underground]
    name: {da: Malmvognen, en: The ore cart}
    text:
      da: Nogen sparker til en kile mellem to skinner. Lidt efter kommer en fuld malmvogn ud af mørket, samler den bageste af jer op og fortsætter. Øverst på læsset ligger [[deep-litter]].
      en: Someone kicks a wedge from between two rails. A moment later a full ore cart comes out of the dark, scoops up whoever is last and carries on. On top of the load lies [[deep-litter]].
    secret:
      da: Sammenstødet giver 1t6 skade. Sporet ender i en skakt 60 m fremme, og malmen rummer sølv for [[1t4×10]] gs.
      en: The blow deals 1d6 damage. The track ends at a shaft 60 m on, and the ore holds silver worth [[1d4×10]] gp.
    options:
      - text: {da: Træk i bremsen, en: Haul on the brake}
        check: {who: one, roll: str, against: 12}
        success:
          da: Vognen standser på kanten, og sølvet er jeres.
          en: The cart stops on the brink, and the silver is yours.
        failure:
          da: Du springer for sent, tager 2t6 skade og ser sølvet forsvinde.
          en: You jump too late, take 2d6 damage and watch the silver go.
      - text: {da: Spring af straks, en: Jump off at once}
        success: {da: "Du får [[road-injuries]].", en: "You get [[road-injuries]]."}

  firedamp:
    kind: accident
    landscapes: [underground]
    name: {da: Grubegas, en: Firedamp}
    text:
      da: "Fakkelbæreren løfter lyset for at læse noget under loftet og når at se: [[deep-scrawls]] Så går der ild i luften."
      en: "The torchbearer lifts the light to read something up by the roof, and just has time to see: [[deep-scrawls]] Then the air catches fire."
    secret:
      da: Bæreren tager 1t6 skade. Ilden løber langs loftet mod en større lomme forude og kommer tilbage om ti hjerteslag.
      en: The bearer takes 1d6 damage. The fire runs along the roof to a bigger pocket ahead, and will be back in ten heartbeats.
    options:
      - text: {da: Slå ilden ud med en våd kappe, en: Beat out the flame with a wet cloak}
        check: {who: one, roll: dex, against: 12}
        success:
          da: Du kvæler ilden i tide, og kun kappen er svedet.
          en: You smother it in time, and only the cloak is singed.
        failure:
          da: Braget giver dig 2t6 skade og de andre 1t4.
          en: The blast deals you 2d6 damage and the others 1d4.
      - text:
          da: Smid oppakningen, og læg jer i afløbsrenden
          en: Drop your packs and lie in the drain
        success:
          da: Ilden går hen over jer og tager 1t4 rationer og alt jeres reb.
          en: The fire passes over you and takes 1d4 rations and all your rope.

  snapping-geode:
    kind: accident
    landscapes: [underground]
    name: {da: Stenøstersen, en: The rock oyster}
    text:
      da: En af jer støtter sig til væggen [[deep-spots]]. Hånden glider ind i et hul fuldt af krystaller, og hullet lukker sig.
      en: One of you leans on the wall [[deep-spots]] and puts a hand into a hole full of crystals. The hole closes.
    secret:
      da: Biddet giver 1t6 skade. Østersen vil lave en perle af hånden og har sat fyrre år af til det. Den er kilden ved hængslet.
      en: The bite deals 1d6 damage. The oyster means to make a pearl of the hand and has set aside forty years for it. It is ticklish at the hinge.
    options:
      - text: {da: Bræk den op, en: Prise it open}
        check: {who: one, roll: str, against: 12}
        success:
          da: Hånden kommer ud med en perle til [[3t6]] gs.
          en: The hand comes out with a pearl worth [[3d6]] gp.
        failure:
          da: Den smækker i igen og giver 1t6 skade, før den slipper.
          en: It snaps shut again for 1d6 damage before it lets go.
      - text: {da: Kild den med en fjer eller et skæg, en: Tickle it with a feather or a beard}
        success:
          da: "Den nyser hånden ud i en skal af perlemor: ulempe på BEH i et døgn."
          en: "It sneezes the hand out in a coat of mother-of-pearl: disadvantage on DEX for a day."
