events:
  own-fetches:
    name: {sv: Varslet, en: The forerunners}
    kind: wonder
    text:
      sv: Ett följe går före er på stigen, lika många som ni och klädda som ni. De vänder sig aldrig om. En av dem haltar och lämnar blod i spåren.
      en: A party is walking ahead of you on the path, as many as you and dressed like you. They never look round. One of them limps and leaves blood in the tracks.
    secret:
      sv: Det är ni själva om några dagar. Slå fram vem som haltar. Om inget görs tar den utpekade en Skadetärning mer av nästa träff.
      en: "It is you, a few days from now. Roll for who is limping. Unless something is done, that hero takes one damage die more from the next hit."
    options:
      - text: {sv: Gå ifatt dem och titta på såret, en: Catch up and look at the wound}
        check: {who: one, roll: fornimma, against: 6}
        success:
          sv: Den utpekade vet var hugget kommer att ta och undgår nästa träff helt.
          en: The marked one knows where the blow will fall, and avoids the next hit altogether.
        failure:
          sv: Du ser ditt eget ansikte och tar 3 Utmattning. Varslet står fast.
          en: You see your own face and take 3 Utmattning. The omen stands.
      - text: {sv: Låt blodet flyta nu, en: Let the blood flow now}
        success:
          sv: Den utpekade skär sig och tar 2 Skada. Varslet är uppfyllt, och följet bleknar.
          en: The marked one draws blood and takes 2 Skada. The omen is fulfilled, and the party fades.

  bird-assembly:
    name: {sv: Fågeltinget, en: The assembly of birds}
    kind: wonder
    time: day
    text:
      sv: Hundratals fåglar av alla slag sitter i ring på marken, alldeles tysta. I mitten står en ensam kråka med hängande vingar. Alla huvuden vänds mot er.
      en: Hundreds of birds of every kind sit in a ring on the ground, quite silent. In the middle stands one crow with drooping wings. Every head turns to you.
    secret:
      sv: Kråkan varnade en människa för hennes död, vilket är förbjudet. Rösterna står lika, och örnen ber på människospråk om en utomståendes dom.
      en: The crow warned a human of her death, which is forbidden. The vote is tied, and the eagle asks, in human speech, for an outsider's verdict.
    options:
      - text: {sv: Tala för kråkan, en: Speak for the crow}
        check: {who: one, roll: inflytande, against: 9}
        success:
          sv: Hon frias och bryter genast lagen igen, för er skull. [[road-fates]]
          en: She is freed and at once breaks the law again, for you. [[road-fates]]
        failure:
          sv: Ni döms med henne. Fåglar stjäl 1 ranson om dagen i fyra dagar.
          en: You are sentenced with her. Birds steal 1 ration a day for four days.
      - text: {sv: Vänd ryggen till, en: Turn your backs}
        success:
          sv: Det går fort. Örnen lämnar domararvodet, [[road-finds]].
          en: It is quick. The eagle leaves the judge's fee, [[road-finds]].

  life-thread:
    name: {sv: Tråden, en: The thread}
    kind: wonder
    text:
      sv: En röd ulltråd löper tvärs över stigen, spänd från ingenstans till ingenstans. Den är nött till ett enda strå på mitten. När ni rör vid den hör ni ett barn hosta.
      en: A red woollen thread runs across the path, stretched from nowhere to nowhere. In the middle it is worn to a single fibre. When you touch it you hear a child cough.
    secret:
      sv: Det är en livstråd, och den tillhör lille Eskil på [[road-farms]]. Nornorna har tappat den, och den brister inom en timme.
      en: It is the life thread of little Eskil at [[road-farms]]. The Norns have dropped it, and it will break within the hour.
    options:
      - text: {sv: Splitsa den med garn, en: Splice it with yarn}
        check: {who: one, roll: reparera, against: 6}
        success:
          sv: Hostan tystnar och barnet skrattar. Den som lagade tråden får slå om ett slag under resan.
          en: The coughing stops and the child laughs. The mender may reroll one check on this journey.
        failure:
          sv: Den brister mellan dina fingrar. Du har −2 Trevnad i tre läger.
          en: It parts between your fingers. You have −2 Trevnad for three camps.
      - text: {sv: Tvinna in ett eget hårstrå, en: Twist in a hair of your own}
        success:
          sv: Barnet lever. Givaren tar 3 Skada, får en grå lock och drömmer ibland pojkens drömmar.
          en: The child lives. The giver takes 3 Skada, gains a grey lock and sometimes dreams the boy's dreams.

  hill-on-pillars:
    name: {sv: Högen står på stolpar, en: The mound on pillars}
    kind: wonder
    time: night
    text:
      sv: En kulle har rest sig på fyra glödande stolpar, och under den dansas det. En flicka med kosvans kommer ut och räcker er ett fyllt silverhorn.
      en: A mound has risen on four glowing pillars, and there is dancing beneath it. A girl with a cow's tail comes out and offers you a brimming silver horn.
    secret:
      sv: Drycken tar ett minne. Hornet är värt 25 silver, och högfolket kan inte följa en tjuv över rinnande vatten.
      en: The drink takes a memory. The horn is worth 25 silver, and the mound folk cannot follow a thief across running water.
    options:
      - text: {sv: Drick och dansa (en dag extra), en: Drink and dance (one more day)}
        days: 1
        success:
          sv: Ni vaknar med all Skada läkt. Varje spelare berättar vilket minne rollpersonen har mist.
          en: You wake with all Skada healed. Each player says which memory the hero has lost.
      - text: {sv: Slå ut drycken och spring med hornet, en: Tip out the drink and run with the horn}
        check: {who: one, roll: rorlighet, against: 6}
        success: {sv: "Du hinner över en bäck, och hornet är ditt.", en: "You make it over a brook, and the horn is yours."}
        failure:
          sv: "De tar tillbaka hornet och klår upp dig: 3 Skadetärningar."
          en: "They take back the horn and thrash you: 3 damage dice."

  walking-hill:
    name: {sv: Åsen som går, en: The ridge that walks}
    kind: wonder
    landscapes: [forest, hills, mountains]
    text:
      sv: Åsen framför er reser sig, med granar och allt, och tar ett steg. Det regnar jord och kottar. I gropen där den låg ser ni taket på en gård.
      en: The ridge ahead of you stands up, spruces and all, and takes a step. Earth and cones rain down. In the hollow where it lay you see the roof of a farmhouse.
    secret:
      sv: En skogsjätte vänder sig i sömnen vart trehundrade år och lägger sig igen om en kvart. Hon märker inget ni gör. Gårdens folk hann undan förra gången.
      en: A forest giant turns in her sleep every three hundred years and will lie down again in a quarter of an hour. She notices nothing you do. The farm's people got out in time when she last lay down.
    options:
      - text: {sv: Spring ner i gården, en: Run down into the farm}
        check: {who: one, roll: rorlighet, against: 6}
        success:
          sv: Du hinner ut med [[3T6]] silver i mynt som ingen känner igen.
          en: You get out with [[3d6]] silver in coins that nobody recognises.
        failure:
          sv: "Du hinner ut tomhänt, genom ett ras: 2 Skadetärningar."
          en: "You get out empty-handed, through falling earth: 2 damage dice."
      - text: {sv: Stå stilla och hör henne gäspa, en: Stand still and hear her yawn}
        success:
          sv: Lugnet sitter i. Nästa läger har +2 Trevnad.
          en: The calm stays with you. The next camp has +2 Trevnad.

  ship-over-land:
    name: {sv: Ankaret, en: The anchor}
    kind: wonder
    landscapes: [coast, plains, marsh]
    seasons: [spring, summer, autumn]
    text:
      sv: Ett ankare släpar genom gräset och fastnar i en sten, och repet går rakt upp i himlen. En man kommer simmande ner längs det, genom luften. Ni ser att han håller på att drunkna.
      en: An anchor drags through the grass and catches on a rock, and its rope goes straight up into the sky. A man comes swimming down it, through the air. You can see that he is drowning.
    secret:
      sv: För honom är er luft hav och er mark havsbotten. Han klarar en minut. Ankaret är av ett blått järn, väger 4 Bök och är värt 20 silver.
      en: To him, your air is the sea and your ground the seabed. He can last one minute. The anchor is of a blue iron, weighs 4 Bök and is worth 20 silver.
    options:
      - text: {sv: Lossa ankaret åt honom, en: Free the anchor for him}
        check: {who: one, roll: dyrka-och-desarmera, against: 3}
        success:
          sv: Han halas upp och släpper ner sin kniv till er. Den är Ypperlig och väger 0 Bök.
          en: He is hauled up and drops you his knife. It is Ypperlig and weighs 0 Bök.
        failure:
          sv: "Ankaret lossnar med ett ryck och träffar dig: 2 Skadetärningar."
          en: "The anchor comes free with a jerk and strikes you: 2 damage dice."
      - text: {sv: Kapa repet, en: Cut the rope}
        success:
          sv: Han klättrar upp och hytter med näven. Ankaret är ert.
          en: He climbs back up, shaking his fist. The anchor is yours.

  world-root:
    name: {sv: Roten, en: The root}
    kind: wonder
    landscapes: [underground]
    text:
      sv: "Ena väggen är bark. Roten är högre än en hall och försvinner åt båda håll, och ur ett färskt bett sipprar klar sav. Långt nerifrån känner ni hur något gnager. Någon har ristat i barken: [[road-runes]]"
      en: "One wall is bark. The root is taller than a hall and runs out of sight both ways, and clear sap seeps from a fresh bite. From far below you feel something gnawing. Someone has carved in the bark: [[road-runes]]"
    secret:
      sv: Det är världsträdet. Saven visar allt på en gång, och få tål det.
      en: It is the world tree. The sap shows everything at once, and few can bear it.
    options:
      - text: {sv: Smaka på saven, en: Taste the sap}
        check: {who: one, roll: fornimma, against: 6}
        success:
          sv: Du får ställa en fråga till spelledaren, som svarar sant.
          en: You may ask the game master one question and get a true answer.
        failure:
          sv: Du tar 1T6 Utmattning och förlorar all Mana tills du har sovit.
          en: You take 1d6 Utmattning and lose all Mana until you have slept.
      - text: {sv: Smeta igen såret med lera, en: Stop the wound with clay}
        success: {sv: Trädet suckar. Alla läker 2 Skada., en: The tree sighs. Everyone heals 2 Skada.}

  sleeping-summer:
    kind: wonder
    landscapes: [underground]
    name: {sv: Där sommaren förvaras, en: Where summer is kept}
    text:
      sv: Ni kommer in i en sal där det doftar nyslaget hö. Tusentals svalor hänger sovande i taket, och på golvet ligger en flicka med smultron i håret. Rimfrost kryper fram mot hennes fötter från en glugg i väggen. Någon har försökt täppa till den med [[deep-litter]].
      en: You enter a hall that smells of new-mown hay. Thousands of swallows hang asleep from the roof, and on the floor lies a girl with wild strawberries in her hair. Hoar frost is creeping towards her feet from a hole in the wall. Someone has tried to stop it up with [[deep-litter]].
    secret:
      sv: Hon är nästa års sommar. Når frosten henne blir det missväxt på [[road-farms]] och i hela bygden däromkring.
      en: She is next year's summer. If the frost reaches her, the crops will fail at [[road-farms]] and for miles around.
    options:
      - text: {sv: Mura igen gluggen utan att väcka henne, en: Wall up the hole without waking her}
        check: {who: one, roll: tillverka, against: 3}
        success:
          sv: Hon ler i sömnen. Alla läker 2 Skada och blir av med all Utmattning.
          en: She smiles in her sleep. Everyone heals 2 Skada and sheds all Utmattning.
        failure:
          sv: "Hålet blir tätt, men kölden biter dig i händerna: 1T3 Skada."
          en: "The hole is stopped, but the cold bites your hands: 1d3 Skada."
      - text: {sv: Bred din mantel över hennes fötter, en: Spread your cloak over her feet}
        success:
          sv: Manteln får stanna. Under ett år sänker köld inte din Trevnad.
          en: The cloak must stay. For a year, cold does not lower your Trevnad.

  corner-bearer:
    kind: wonder
    landscapes: [underground]
    name: {sv: Han som bär, en: The one who carries}
    text:
      sv: En dvärg står med hela bergets tak på nacken, nedsjunken till knäna i hällen. Framför honom ligger [[deep-litter]]. Det är allt han har haft att titta på i trehundra år. Han frågar om någon kan hålla ett ögonblick.
      en: A dwarf stands with the whole roof of the mountain on his neck, sunk to the knees in the rock. Before him lies [[deep-litter]]. It is all he has had to look at for three hundred years. He asks if someone could hold this for a moment.
    secret:
      sv: Han bär ett av himlens fyra hörn och vill bara nysa. Sedan tar han faktiskt tillbaka bördan.
      en: He carries one of the four corners of the sky, and only wants to sneeze. He does take the load back.
    options:
      - text: {sv: Håll, en: Hold it}
        check: {who: one, roll: rorlighet, against: 6}
        success:
          sv: Stjärnorna skakar knappt. Du har +1 Bärförmåga för alltid.
          en: The stars barely shake. You have +1 Bärförmåga for good.
        failure:
          sv: Du tar 1T6 Utmattning, och i natt faller ovanligt många stjärnor.
          en: You take 1d6 Utmattning, and unusually many stars fall tonight.
      - text: {sv: Ge honom något nytt att se på, en: Give him something new to look at}
        success:
          sv: Han tackar med ett sant svar om vad som finns längre fram.
          en: He thanks you with one true answer about what lies ahead.

  suns-night-road:
    kind: wonder
    landscapes: [underground]
    name: {sv: Solens nattväg, en: The sun's night road}
    text:
      sv: Det gryr [[deep-spots]]. På en älv nedanför er glider solen förbi i en båt, nedbäddad och röd som glöd, på väg tillbaka mot öster. Hästen som drar den om dagen sover i fören, och i kölvattnet simmar något.
      en: Dawn breaks [[deep-spots]]. On a river below you the sun glides past in a boat, tucked in and red as embers, on its way back east. The horse that draws it by day is asleep in the bow, and something is swimming in the wake.
    secret:
      sv: Båten är borta om hundra andetag. Det är en varg som simmar efter, lite närmare varje natt.
      en: The boat is gone in a hundred breaths. The swimmer is a wolf, a little closer every night.
    options:
      - text: {sv: Kasta sten på det som simmar efter, en: Throw stones at what is swimming behind}
        check: {who: one, roll: avstandsanfall, against: 6}
        success:
          sv: Världen får ett år till. Alla börjar nästa strid med 4 Kampglöd.
          en: The world gains a year. Everyone starts the next fight with 4 Kampglöd.
        failure:
          sv: Vargen ser på dig och minns. Du får en Komplikationspoäng.
          en: The wolf looks at you and remembers. You get a Komplikation point.
      - text: {sv: Sträck ut en fackla, en: Hold out a torch}
        success:
          sv: Den brinner i tre dygn, och troll går inte nära den.
          en: It burns for three days, and trolls will not come near it.
