wonders:
  painted-reindeer:
    name: {sv: Renarna, en: The reindeer}
    text:
      sv: När lågan fladdrar börjar en målad renhjord gå över väggen. Den tar aldrig slut. Sist i varje flock går en kalv och ser på er.
      en: As your flame flickers, a painted herd of reindeer begins to walk across the wall. It never ends. Last in every group walks a calf, and looks at you.
    gift:
      sv: Den som följer hjorden med blicken en stund vet var den gick över fjället, och har Fördel på nästa slag som vägvisare.
      en: Whoever watches the herd for a while knows where it crossed the fells, and has Fördel on their next roll as guide.

  snow-indoors:
    name: {sv: Snöfallet, en: The snowfall}
    text:
      sv: Det snöar härinne, stilla och från ingenstans. Flingorna är ljumma. Det är första snön från en vinter när ni var små, och ni känner igen den.
      en: It is snowing in here, softly and from nowhere. The flakes are warm. It is the first snow of a winter when you were small, and you recognise it.
    gift:
      sv: Var och en som berättar vem som ropade att det var dags att komma in blir av med all Utmattning.
      en: Everyone who tells who used to call them indoors sheds all Utmattning.

  sleeping-swallows:
    name: {sv: Svalornas vinter, en: Where the swallows winter}
    text:
      sv: På botten av en klar göl ligger hundratals svalor och sover, vinge vid vinge. Då och då stiger en liten bubbla.
      en: At the bottom of a clear pool hundreds of swallows lie asleep, wing to wing. Now and then a small bubble rises.
    gift:
      sv: Värms en av dem i händerna flyger den före er ut. Nästa oväder ni råkar ut för skingras på en timme.
      en: If one is warmed in the hands, it flies out ahead of you. The next storm you meet clears within an hour.

  small-aurora:
    name: {sv: Norrskenet i springan, en: The lights in the crack}
    text:
      sv: Ett grönt ljus sipprar ur en spricka och vecklar ut sig under taket. Det är ett norrsken, inte större än ett lakan, och det prasslar.
      en: A green light seeps from a crack and unfolds under the roof. It is the northern lights, no bigger than a sheet, and it rustles.
    gift:
      sv: Det fastnar i ull. En kappa som hålls upp lyser 1 Hx i tre nätter, eller tills någon visslar.
      en: It clings to wool. A cloak held up to it lights 1 Hx for three nights, or until someone whistles.

  swan-wing:
    name: {sv: Svanvingen, en: The swan's wing}
    text:
      sv: I golvet har en grav öppnat sig, äldre än allt annat här. En ung kvinna ligger i rödockra, och bredvid henne ett nyfött barn på en svanvinge. Fjädrarna är ännu vita.
      en: A grave has opened in the floor, older than anything else here. A young woman lies in red ochre, and beside her a newborn child on a swan's wing. The feathers are still white.
    gift:
      sv: Täcker ni över dem blir en fjäder kvar ovanpå. Bärarens nästa fall gör ingen skada.
      en: If you cover them over, one feather is left on top. The next time its bearer falls, the fall does no harm.

  wild-honey:
    name: {sv: Bina, en: The bees}
    text:
      sv: Väggen surrar. Vaxkakor hänger från tak till golv, svarta längst in och vita ytterst, och ert ljus lyser igenom dem som genom bärnsten. Bina makar sig åt sidan.
      en: The wall is humming. Honeycombs hang from roof to floor, black at the back and white at the front, and your light shines through them as through amber. The bees move aside.
    gift:
      sv: Ingen har berättat något för dem på hundra år. Var och en som talar om vem som har fötts eller dött får ta en kaka, som verkar som en dos Medicin.
      en: Nobody has told them any news for a hundred years. Everyone who tells them of a birth or a death may take a comb, which works as a dose of Medicine.

  white-elk:
    name: {sv: Den vita älgkon, en: The white elk}
    text:
      sv: En vit älgko ligger härinne, fast ingen öppning är stor nog för henne. Hon idisslar och ser på er utan rädsla. Det växer blåbärsris där hon har andats.
      en: A white elk cow is lying in here, though no opening is big enough for her. She chews the cud and looks at you without fear. Bilberry grows where she has breathed.
    gift:
      sv: Inget ont kommer in så länge hon ligger kvar. Ni kan sova mot hennes sida en natt, med Trevnad 6. På morgonen är hon borta, och bären räcker till 1 ranson var.
      en: Nothing harmful comes in while she lies there. You may sleep against her flank for one night, at Trevnad 6. In the morning she is gone, and the berries make 1 ration each.

  herding-call:
    name: {sv: Lockropet, en: The herding call}
    text:
      sv: Ett lockrop går runt under taket, högt och klart. Hon som sjöng det är död sedan länge, men ekot har aldrig hittat ut. Långt borta svarar en skälla.
      en: A herding call circles under the roof, high and clear. The woman who sang it is long dead, but the echo has never found its way out. Far away, a cowbell answers.
    gift:
      sv: Den som sjunger med får ekot med sig och kan släppa ut det en gång. Då hör alla vänner inom en dagsmarsch det och hittar dit, också i mörker och dimma.
      en: Whoever sings along takes the echo with them, and can let it out once. Every friend within a day's march then hears it and finds the way there, even in darkness and fog.
