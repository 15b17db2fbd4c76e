npcs:
  stratrovare:
    name: {sv: Stråtrövare, en: Highway robber}
    text:
      sv: Sotat ansikte och fina plagg i fel storlek.
      en: A sooted face and fine clothes in the wrong size.
    kind: people
    ep: 10
    landscapes: [forest, hills, mountains, marsh, plains]
    appearing: 1T6+1
    names: davan
    backgrounds: [missdadare]
    attributes: [kamp, smidighet, kunskap]
    core: [lonndom, narkamp]
    likes: [overfall, vaksamhet, pricksakerhet, tyst, skrackinjagande]
    kit: [[yxa, klubba, spjut], [slunga], [vapentroja]]
    tactics:
      sv: En står på vägen medan resten ligger i riset.
      en: One stands in the road while the rest lie in the brush.
    parley:
      sv: Nöjer sig med 5 silver per huvud, eller med ett tips om rikare resande.
      en: Settles for 5 silver a head, or a tip about richer travellers.
    indoors:
      tactics:
        sv: En står mitt på golvet medan resten trycker i skuggorna.
        en: One stands in the middle of the floor while the rest crouch in the shadows.
    flees_at: 2
  rovarhovding:
    name: {sv: Rövarhövding, en: Robber chief}
    text:
      sv: En lagmans mantel, en brudkrona på hjälmen och nio fingrar.
      en: A lawspeaker's cloak, a bridal crown on the helmet and nine fingers.
    kind: people
    ep: 30
    landscapes: [forest, hills, mountains, underground]
    appearing: 1
    names: vender
    backgrounds: [missdadare]
    attributes: [kamp, smidighet, kunskap]
    core: [narkamp, hardad, harforare, stadig]
    likes: [lonndom, vaksamhet, beslutsam, overfall, trogna-underhuggare, skrackinjagande]
    kit: [[skaggyxa, svard], [dolk], [ringbrynja]]
    tactics:
      sv: Tar gisslan så fort det går och låter andra ta de första huggen.
      en: Takes a hostage as soon as possible and lets others take the first blows.
    parley:
      sv: Börjar bli gammal och skulle ge hela bytet för att få fredlösheten hävd.
      en: Is getting old, and would give all the loot to have the outlawry lifted.
  fredlos:
    name: {sv: Fredlös, en: Outlaw}
    text:
      sv: Mager som en vårvarg, med näver om fötterna.
      en: Thin as a wolf in spring, with feet wrapped in birch bark.
    kind: people
    ep: 10
    landscapes: [forest, mountains, marsh, underground]
    appearing: 1T3
    names: sodorit
    backgrounds: [vildmark, missdadare]
    attributes: [smidighet, kamp, andlighet]
    core: [lonndom, overfall]
    likes: [vaderbiten, vaksamhet, spara, jarnmage, seglivad]
    kit: [[flintspjut, klubba], [kniv]]
    tactics:
      sv: Smyger in i lägret om natten, tar maten och slåss bara om vägen ut är spärrad.
      en: Creeps into camp at night, takes the food and fights only if the way out is blocked.
    parley:
      sv: Visar dolda stigar i utbyte mot ett varmt mål mat och nyheter hemifrån.
      en: Shows you hidden paths in return for a hot meal and news from home.
    indoors:
      tactics:
        sv: Smyger sig på er i mörkret, tar maten och slåss bara om vägen ut är spärrad.
        en: Creeps up in the dark, takes the food and fights only if the way out is blocked.
      parley:
        sv: Visar dolda vägar i utbyte mot ett varmt mål mat och nyheter hemifrån.
        en: Shows you hidden ways in return for a hot meal and news from home.
    flees_at: 1
  barsark:
    name: {sv: Bärsärk, en: Berserker}
    text:
      sv: Bar överkropp i snöglopp och tandmärken i yxskaftet.
      en: Bare to the waist in sleet, with tooth marks on the axe haft.
    kind: people
    ep: 20
    landscapes: [forest, hills, mountains, coast]
    appearing: 1T2
    names: davan
    backgrounds: [vildmark, krigare]
    attributes: [kamp, andlighet, smidighet]
    core: [narkamp, bar-bringa, barsarkagang, hardad]
    likes: [berusningsvana, slagsmal, vaderbiten, brutal, sista-hugget]
    kit: [[skaggyxa], [handyxa], [kampdrog]]
    tactics:
      sv: Går bärsärkagång i första rundan och använder sedan Frenesi mot närmaste fiende, utan Gard.
      en: Rages in the first round, then uses Frenzy on the nearest enemy, with no Gard.
    parley:
      sv: Kräver holmgång om något ni äger. Kan drickas under bordet.
      en: Demands a duel over something you own. Can be drunk under the table.
    indoors:
      text:
        sv: Bar överkropp i den råa kylan och tandmärken i yxskaftet.
        en: Bare to the waist in the raw cold, with tooth marks on the axe haft.
    fight:
      - {when: start, me: {style: frenzy}}
  sjorovare:
    name: {sv: Sjörövare, en: Sea raider}
    text:
      sv: Saltstela kläder, tjärade flätor och en tom säck över axeln.
      en: Salt-stiff clothes, tarred plaits and an empty sack over one shoulder.
    kind: people
    ep: 10
    landscapes: [coast, marsh]
    appearing: 2T4
    names: davan
    backgrounds: [sjofart, krigare]
    attributes: [kamp, smidighet, andlighet]
    core: [narkamp, spanstighet]
    likes: [simmare, faltslag, berusningsvana, stadig]
    kit: [[yxa, spjut], [rundskold], [vapentroja]]
    tactics:
      sv: Slår till i gryningen och springer tillbaka så fort någon hotar skeppet.
      en: Strikes at dawn and runs back as soon as anyone threatens the ship.
    parley:
      sv: Handlar med dem som ser för starka ut att plundra. Har två platser lediga vid årorna.
      en: Trades with those who look too strong to rob. Has room for two more at the oars.
    indoors:
      tactics:
        sv: Slår till utan varning och springer tillbaka så fort någon hotar vägen ut.
        en: Strikes without warning and runs back as soon as anyone threatens the way out.
    flees_at: half
  gravplundrare:
    name: {sv: Gravplundrare, en: Grave robber}
    text:
      sv: Lera till midjan och sju olika amuletter om halsen.
      en: Mud to the waist and seven different charms round the neck.
    kind: people
    ep: 10
    landscapes: [hills, plains, underground]
    appearing: 1T4+1
    names: durcher
    backgrounds: [missdadare]
    attributes: [smidighet, kunskap, kamp]
    core: [lonndom, fornimma]
    likes: [inbrott, klattrare, vaksamhet, lyckobarn]
    kit: [[handyxa, klubba], [slunga], [facklor], [rep], [dyrkar]]
    tactics:
      sv: Släcker ljuset och låter er gå först in i det som väntar.
      en: Puts out the light and lets you go first into whatever is waiting.
    parley:
      sv: Erbjuder halva bytet och vet var en av fällorna sitter. Tänker inte dela.
      en: Offers half the loot and knows where one of the traps is. Does not mean to share.
    flees_at: 1
  blotdyrkare:
    name: {sv: Blotdyrkare, en: Blood cultist}
    text:
      sv: En nävermask över ett ansikte som ni kan ha sett på torget.
      en: A birch-bark mask over a face you may have seen at the market.
    kind: people
    ep: 10
    landscapes: [forest, marsh, underground]
    appearing: 2T4
    names: vender
    backgrounds: [bygd, gardsman]
    attributes: [andlighet, kamp, smidighet]
    core: [beslutsam, narkamp]
    likes: [kraft, fornimma, lonndom, sista-hugget]
    kit: [[dolk, klubba], [kampdrog], [facklor]]
    tactics:
      sv: Flera greppar samma offer och släpar bort det levande.
      en: Several grapple the same victim, who is dragged off alive.
    parley:
      sv: Tror att skörden står på spel. Den som blir igenkänd och nämnd vid namn flyr.
      en: Believes the harvest is at stake. Anyone recognised and named runs away.
  lonnmordare:
    name: {sv: Lönnmördare, en: Assassin}
    text:
      sv: En vänlig medresenär vars ansikte ingen kan beskriva efteråt.
      en: A friendly fellow traveller whose face nobody can describe afterwards.
    kind: people
    ep: 30
    landscapes: [plains, coast, underground]
    appearing: 1
    names: durcher
    backgrounds: [stad, missdadare]
    attributes: [smidighet, kamp, kunskap]
    core: [lonndom, overfall, tyst, narkamp, kvick]
    likes: [pricksakerhet, klattrare, flyfotad, vaksamhet, hal-som-en-al]
    kit: [[dolk], [armborst], [vapentroja], [gift]]
    special:
      name: {sv: Förgiftad egg, en: Poisoned edge}
      text:
        sv: "Den första träffen som ger Skada förgiftar: 3T6+3 Skada, 2 i timmen."
        en: "The first hit that does Skada poisons: 3d6+3 Skada, 2 an hour."
      fight: []
    tactics:
      sv: Slår till en gång mot ett ensamt offer, går därifrån och låter giftet göra resten.
      en: Strikes once at a lone victim, walks away and lets the poison do the rest.
    parley:
      sv: Säljer uppdragsgivarens namn för 60 silver, dubbla arvodet.
      en: Sells the client's name for 60 silver, twice the fee.
    indoors:
      text:
        sv: En vänlig främling som säger sig ha gått vilse, och vars ansikte ingen kan beskriva efteråt.
        en: A friendly stranger who claims to be lost, and whose face nobody can describe afterwards.
    flees_at: 1
  mannajagare:
    name: {sv: Människojägare, en: Manhunter}
    text:
      sv: Fotjärn över axeln och en kavle full av namn, de flesta överstrukna.
      en: Leg irons over one shoulder, and a stick carved with names, most of them struck out.
    kind: people
    ep: 20
    landscapes: [forest, hills, mountains, marsh, plains]
    appearing: 1T2
    names: sodorit
    backgrounds: [vildmark, krigare]
    attributes: [kamp, smidighet, kunskap]
    core: [pricksakerhet, spara, skarpskytt, narkamp]
    likes: [vaksamhet, lonndom, orientera, uthallig, outtrottlig]
    kit: [[armborst], [yxa], [laderharnesk], [rep]]
    tactics:
      sv: Följer efter i dagar, skjuter lastdjuren först och anfaller när ni har sovit dåligt.
      en: Follows for days, shoots the pack animals first and attacks when you have slept badly.
    parley:
      sv: Vill bara ha en av er, efterlyst för ett dråp, men är osäker på signalementet. Ger sig om två går ed på att det är fel person.
      en: Is after only one of you, for a killing, but is unsure of the description. Gives up if two swear it is the wrong person.
    indoors:
      tactics:
        sv: Följer efter från rum till rum, skjuter den som bär packningen först och anfaller när ni är trötta.
        en: Follows from room to room, shoots whoever carries the baggage first and attacks when you are tired.
    fight:
      - {when: start, me: {style: shoot}}
    flees_at: half
  morkvitnare:
    name: {sv: Mörkvitnare, en: Dark vitner-weaver}
    text:
      sv: Svarta ådror under huden och en skugga som rör sig lite för sent.
      en: Black veins under the skin, and a shadow that moves a little too late.
    kind: people
    ep: 40
    landscapes: [mountains, marsh, underground]
    appearing: 1
    names: vender
    backgrounds: [kunskapstorstare]
    attributes: [andlighet, kunskap, kamp]
    core: [kraft, fornimma, sejd, vitnerhard, vitnermastare]
    likes: [ytlig-kunskap-vitner, fordjupad-kunskap-vitner, beslutsam, hardad, narkamp, vaksamhet, skrackinjagande]
    spells: [forstorelse, hypnos, vaderkontroll]
    kit: [[stav], [dolk], [kraftpaket], [visionar-drog]]
    special:
      name: {sv: Blodspris, en: Blood price}
      text:
        sv: "1 Handlingspoäng: ger sig själv eller en fånge 3 Skada och återfår 3 Mana."
        en: "1 action point: takes 3 Skada, or deals it to a captive, and regains 3 Mana."
      fight:
        - {most_mana: 1, me: {direct: 3, mana: 3}}
    tactics:
      sv: Håller förhäxade tjänare framför sig och kastar Förstörelse varje runda.
      en: Keeps bewitched servants in front and casts Destruction every round.
    parley:
      sv: "Uppfyller gärna en önskan, men nämner priset först efteråt: en hårlock från traktens jarl."
      en: "Gladly grants a wish, but names the price only afterwards: a lock of the local jarl's hair."
    flees_at: 1
