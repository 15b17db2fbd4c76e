topics:
  advantage:
    chapter: checks
    name: {da: Fordel og ulempe, en: Advantage and disadvantage}
    text:
      da: >-
        Rul to t20. Med fordel gælder den højeste, med ulempe den laveste. Flere af samme slags tæller som én,
        og har du begge dele, ruller du normalt.
      en: >-
        Roll two d20s. With advantage the higher counts, with disadvantage the lower. Several of one kind
        count as one, and if you have both you roll normally.
    glance:
      da: Rul to t20, og brug den højeste (fordel) eller laveste (ulempe). De ophæver hinanden.
      en: Roll two d20s and use the higher (advantage) or lower (disadvantage). They cancel out.
  constitution:
    chapter: checks
    name: {da: Udholdenhed og konstitution, en: One ability with two names}
    text:
      da: Regelhæftet skriver skiftevis udholdenhed og konstitution. Det er samme evne, her kaldt UDH.
      en: The booklet says both udholdenhed and konstitution. They are one ability, here called CON.
  partial-success:
    chapter: checks
    name: {da: Delvis succes, en: Partial success}
    text:
      da: >-
        Giver en evne delvis succes, lykkes det, men spilleder vælger en pris: det larmer, tager dobbelt så
        lang tid eller koster et stykke udstyr.
      en: >-
        When an ability gives a partial success, it works, but the game master picks a price: it is noisy,
        takes twice as long or costs a piece of gear.

  hunger:
    chapter: travel
    name: {da: Rationer og sult, en: Rations and hunger}
    text:
      da: >-
        Hver rejsende spiser 1 ration om dagen. En nat på tom mave heler ingenting. Fra anden dag i træk uden
        mad skal du hver aften klare UDH 10 eller miste 1t6 livspoint.
      en: >-
        Each traveller eats 1 ration a day. A night on an empty stomach heals nothing. From the second day
        running without food, pass CON 10 each evening or lose 1d6 hit points.
    glance:
      da: "1 om dagen. Uden mad heler natten intet, og fra anden dag: UDH 10 eller 1t6 skade."
      en: "1 a day. Without food the night heals nothing, and from the second day: CON 10 or 1d6 damage."
  seasons:
    chapter: travel
    name: {da: Årstider, en: Seasons}
    text:
      da: >-
        En årstid varer 91 dage og præger vejret og det, I møder. En heldig fouragering giver 4 rationer om
        efteråret og 1 om vinteren. Hvor der er mad at købe, koster en ration 1 gs.
      en: >-
        A season lasts 91 days, and shapes the weather and what you meet. Good foraging finds 4 rations in
        autumn and 1 in winter. Where food is for sale, a ration costs 1 gp.
  combined-travel:
    chapter: travel
    name: {da: Flere ting på én gang, en: Several things at once}
    text:
      da: >-
        Kombinerer I natterejse, fouragering og udforskning, gælder den dårligste værdi for succes og den
        dårligste for fiasko; de lægges ikke sammen. En udforskningsdag har to rul på rejsetabellen. Præcis 4 i
        overskud er nok til at finde mad.
      en: >-
        If you mix night, foraging and exploring, the worst value for a success and the worst for a failure
        apply; they do not add up. A day of exploring has two rolls on the travel table. A margin of exactly 4
        is enough to find food.
  who-plans:
    chapter: travel
    name: {da: Planlæggeren, en: The planner}
    text:
      da: >-
        Den med den bedste bonus lægger ruten, og resten hjælper til. Hver dag uden for kendt terræn lægger 2
        til sværhedsgraden, også med kort og under udforskning. Spillerne afgør selv, hvilken hændelse de vil
        se bort fra.
      en: >-
        Whoever has the best bonus plans, and the rest assist. Every day outside known terrain adds 2 to the
        DC, even with a map or when exploring. The players decide which incident to ignore.
  rescued-checks:
    chapter: travel
    name: {da: Når en rejsevant redder et tjek, en: When a Seasoned Traveller rescues a check}
    text:
      da: >-
        Hver rejsevant med 4 i overskud redder den første i selskabets rækkefølge, der har fejlet. Den reddede
        finder ingen mad og kan ikke selv redde andre.
      en: >-
        Each Seasoned Traveller with a margin of 4 rescues the first in party order who has failed. Whoever is
        rescued finds no food, and cannot rescue another.

  morale:
    chapter: encounters
    name: Morale
    text:
      da: >-
        Hver slags modstander tjekker morale for sig, én gang pr. kamp: når halvdelen af dem er faldet, eller når
        den eneste af sin slags har fået halvdelen af sine sår. Viser 1t20 mere end deres morale, flygter de.
      en: >-
        Each kind of opponent checks morale on its own, once per fight: when half of them are down, or when
        the only one of its kind has taken half its wounds. If 1d20 rolls above their morale, they flee.
    glance:
      da: >-
        Er halvdelen faldet (ét monster: halvdelen af sårene), flygter de på 1t20 over morale. Ét rul pr. slags.
      en: "Half of a kind down, or a lone one half wounded: 1d20 above morale means flight. Once per kind."
  hirelings:
    chapter: encounters
    name: {da: Lejesvende, en: Hirelings}
    text:
      da: >-
        Lejesvende har tærskel, sår og morale ligesom monstre. De skal have dagløn og en ration om dagen,
        ruller deres egne rejsetjek og får ingen eventyrpoint. En ordre, der ligger uden for aftalen, kræver
        KAR mod deres morale.
      en: >-
        Hirelings have threshold, wounds and morale like monsters. They need their daily wage and a ration a
        day, roll their own travel checks and earn no XP. An order that goes beyond the bargain takes CHA
        against their morale.

  monster-attacks:
    chapter: combat
    name: {da: Monstres angreb, en: Monsters' attacks}
    text:
      da: >-
        Et monster bruger ét af sine angreb i runden, så mange gange som der står. Det ruller 1t20 + angrebets
        bonus mod heltens forsvar, og skaden går fra livspointene.
      en: >-
        A monster uses one of its attacks a round, as many times as it says. It rolls 1d20 + the attack's
        bonus against the hero's defence, and the damage comes off hit points.
  damage-details:
    chapter: combat
    name: {da: Mindste skade og rene tal, en: Minimum damage and natural rolls}
    text:
      da: >-
        En træffer giver altid mindst 1 i skade, og STY tæller også med på afstand. Rene 1'ere og 20'ere
        betyder kun noget særligt på angrebsrul.
      en: >-
        A hit always deals at least 1 damage, and STR counts at range too. Natural 1s and 20s are special only
        on attack rolls.
  thrown-weapons:
    chapter: combat
    name: {da: Kastevåben, en: Thrown weapons}
    text:
      da: Et kastet våben er et afstandsvåben. Du angriber med BEH, og evner for afstandsvåben gælder.
      en: A thrown weapon is a ranged weapon. You attack with DEX, and abilities for ranged weapons apply.
  extreme-ranges:
    chapter: combat
    name: {da: Ekstrem succes under 20, en: Extreme success below 20}
    text:
      da: >-
        Evnernes intervaller lægges sammen: Kampmester giver 19–20, Holmgang 18–20 og begge 17–20. En ekstrem
        succes rammer altid. De tal, som Skytte og Holmgang føjer til, giver kun våbnets egen effekt, og kun
        hvis angrebet rammer.
      en: >-
        The abilities' ranges combine: Master of Arms gives 19–20, Single Combat 18–20 and both 17–20. An
        extreme success always hits. The faces that Sharpshooter and Single Combat add give only the weapon's
        own effect, and only on a hit.

  hit-points-per-level:
    chapter: harm
    name: {da: UDH-bonus pr. niveau, en: CON bonus per level}
    text:
      da: >-
        Side 16 nævner en UDH-bonus for hvert niveau, men den står ikke i nogen af tabellerne over livspoint.
        Den bruges derfor kun, hvis jeres regelpakke slår den til. Troldfolk begynder med 8 + UDH, fordi
        Hærdet fordobler deres 4, og får derefter 4 pr. niveau.
      en: >-
        Page 16 mentions a CON bonus for each level, but neither table of hit points has it. So it is used
        only if your pack turns it on. Wizards start at 8 + CON, because Hardened doubles their 4, and then
        gain 4 a level.

  whole-resistance:
    chapter: resistance
    name: {da: Klassens resistens, en: The class's resistance}
    text:
      da: >-
        Tallet i klassens tabel er hele klassens bonus: dværgens +2 og alles +1 på niveau 3 er regnet med. En
        bonus, der kun gælder mod visse farer, som Tykhudet, står ved siden af tallet på arket.
      en: >-
        The figure in the class table is the whole class bonus: the dwarf's +2 and everyone's +1 at level 3
        are in it. A bonus against some threats only, such as Thick-skinned, stands beside the figure on the
        sheet.
  attacks-on-resistance:
    chapter: resistance
    name: {da: Angreb på resistens, en: Attacks on resistance}
    text:
      da: >-
        Står et monsters angreb med en evne og et tal, fx UDH 13, ruller monstret ikke. Helten ruller
        resistens med den evne mod tallet og undgår angrebet ved en succes, medmindre der står andet.
      en: >-
        When a monster's attack is given as an ability and a number, such as CON 13, the monster does not
        roll. The hero rolls resistance with that ability against the number, and avoids the attack on a
        success unless it says otherwise.
    glance:
      da: Ved fx UDH 13 ruller helten resistens mod tallet; monstret ruller ikke.
      en: For CON 13 and the like, the hero rolls resistance against the number; the monster does not roll.

  mapping-xp:
    chapter: experience
    name: {da: Point for kortlægning, en: XP for mapping}
    text:
      da: Slette giver 50, kyst og bakker 75, skov 100, mose 125 og bjerge og underjordiske egne 150.
      en: Plains give 50, coast and hills 75, forest 100, marsh 125, and mountains and the underground 150.
  mapping-once:
    chapter: experience
    name: {da: Et kortlagt område, en: A mapped area}
    text:
      da: >-
        Én dags udforskning kortlægger ét område. Ligger der noget skjult i det, bliver det fundet, og fremover
        er området kortlagt terræn. Det giver kun point første gang.
      en: >-
        One day of exploring maps one area. If anything lies hidden there it is found, and from then on the
        area is mapped terrain. It gives XP only the first time.
  sharing-xp:
    chapter: experience
    name: {da: At dele point, en: Sharing XP}
    text:
      da: >-
        På side 20 står der lige efter afsnittet om skatte, at pointene fordeles, så måske gælder det kun
        point for skatte. Her deler heltene alle point, medmindre jeres regelpakke giver hver helt de fulde
        point for bedrifter. Guld giver først point, når det er nået frem til en by eller landsby.
      en: >-
        Right after treasure, page 20 says that the points are shared, so it may mean only the points for
        treasure. Here the heroes share all XP, unless your pack gives each hero the XP for deeds in full.
        Gold gives XP only when it has reached a settlement.

  rolling-scores:
    chapter: classes
    name: {da: At rulle evnetal, en: Rolling scores}
    text:
      da: "Rul 3t6 otte gange, og fordel tallene frit: seks på evnerne, ét på udstyr og ét på særligt udstyr."
      en: >-
        Roll 3d6 eight times and place the numbers freely: six on the abilities, one on gear and one on
        special gear.
  half-orc-table:
    chapter: classes
    name: {da: Halvorkens tabel, en: The half-orc's table}
    text:
      da: >-
        Kolonnerne på side 25 kan læses på flere måder. Her får alle halvorker Natsyn, Amokløb og Forgifte på
        niveau 1, og begge forløb kan vælge Orknatur på niveau 4.
      en: >-
        The columns on page 25 can be read in several ways. Here every half-orc gains Night Vision, Run Amok
        and Poisoner at level 1, and both paths can choose Orcish Nature at level 4.
  class-as-opponent:
    chapter: classes
    name: {da: En klasse som modstander, en: A class as an opponent}
    text:
      da: >-
        Tærsklen er 3 + niveau + UDH-bonus + halvdelen af klassens livspoint pr. niveau. Sår er livspoint delt
        med 8, dog mindst 2. Morale er 10 + VIS-bonus + det halve niveau, og resistens er 10 + klassens bonus.
        Rund ned.
      en: >-
        Threshold is 3 + level + CON bonus + half the class's hit points per level. Wounds are hit points
        divided by 8, but at least 2. Morale is 10 + WIS bonus + half the level, and resistance is 10 + the
        class's bonus. Round down.

  ability-choices:
    chapter: abilities
    name: {da: At vælge evner, en: Choosing abilities}
    text:
      da: >-
        En social handling er en af de ni på side 26, som du ikke har i forvejen, og halvingens Forbedret
        resistens er en af de fem på side 27. Tabellernes Misvisende er Misvise, og Magiker-resistens er
        Magiker.
      en: >-
        A social action is one of the nine on page 26 that you lack, and the halfling's improved resistance is
        one of the five on page 27. In the booklet's tables, Misvisende is Misdirect and Magiker-resistens is
        Mage.
  upgrades:
    chapter: abilities
    name: {da: Forbedrede evner, en: Upgrades}
    text:
      da: En forbedret evne afløser den gamle. Ekstra våbenferm giver altså +4 i alt og ikke +6.
      en: An upgrade replaces the old ability. So Greater Weapon Skill gives +4 in all, not +6.

  starting-gear:
    chapter: equipment
    name: {da: Guld og startudstyr, en: Gold and starting gear}
    text:
      da: >-
        Du kan købe for 30 guldstykker plus 8 gange dit tal for udstyr. Begynder du over niveau 1, får du 60
        mere pr. ekstra niveau og kan også købe magiske ting fra lavere niveauer, dog ikke våben og
        rustninger. Alle drager ud med rygsæk, vandskind, fyrtøj og 7 rationer. Tallet for særligt udstyr
        giver én usædvanlig ting: jo højere tal, jo bedre ting.
      en: >-
        You have 30 gold plus 8 times your gear score to spend. If you start above level 1, you get 60 more
        for each further level and can also buy magic items of lower levels, but not weapons or armour.
        Everyone sets out with a backpack, waterskin, tinderbox and 7 rations. The score for special gear
        brings one unusual thing: the higher, the better.
