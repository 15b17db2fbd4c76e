histories:
  buried-too-soon:
    name: {sv: Han som höglades för tidigt, en: Buried too soon}
    site: barrow
    text:
      sv: Hövdingen Torgny fick slag, och sönerna hade bråttom att ärva. Han vaknade i högen och levde en månad på gravgåvorna. Bara trälkvinnan Ylva svarade när han knackade, och hon fick inte låna en spade.
      en: The chieftain Torgny had a stroke, and his sons were in a hurry to inherit. He woke in the barrow and lived for a month on the grave goods. Only the thrall woman Ylva answered his knocking, and nobody would lend her a spade.
    rumour:
      sv: Torgny ligger i högen {where}, med allt sitt gods. Han var så stark att det bultade därinne en hel månad efter gravölet.
      en: Torgny lies in the barrow {where}, with all his goods. He was so strong that it thumped in there for a month after the funeral.
    clues:
      stone:
        sv: "”Sönerna höglade Torgny samma dag som han föll.” Runorna är så hastigt huggna att två står bakvända."
        en: "“His sons buried Torgny on the day he fell.” The runes were cut in such haste that two are backwards."
      meal:
        sv: Gravölets krukor står tomma och renskrapade. Bredvid ligger ett betsel med tandmärken i remmarna.
        en: The jars of funeral ale stand empty and scraped clean. Beside them lies a bridle with tooth marks in the straps.
      track:
        sv: Ett gammalt spår löper varv på varv längs väggen. Vänster fot har släpat.
        en: An old track runs round and round the wall. The left foot dragged.
      knocking:
        sv: Ett svärdsfäste är platt av bankande. I väggen ovanför finns en grop och trettio streck.
        en: A sword pommel has been hammered flat. In the wall above it are a hollow and thirty strokes.
      spoon:
        sv: En utnött hornsked sticker in genom taket, märkt ”Ylva träl”. Hålet är för smalt för annat än brödkanter.
        en: A worn-down horn spoon pokes in through the roof, marked “Ylva, thrall”. The hole is too narrow for anything but crusts.
    heart:
      sv: "Torgny sitter på golvet med en runkavle i knät: ”Ylva är fri och ärver allt. Mina söner hörde mig.” Hennes ättlingar trälar ännu åt deras. Läses kavlen upp på tinget (Inflytande, Motstånd 6) får de gården och ger er 40 silver. Sönernas ätt bjuder 60 för att få bränna den."
      en: "Torgny sits on the floor with a rune stick in his lap: “Ylva is free and inherits all. My sons heard me.” Her descendants are still thralls to theirs. If the stick is read out at the assembly (Influence, Motstånd 6), they get the farm and give you 40 silver. The sons' line offers 60 to be allowed to burn it."

  dead-hostage:
    name: {sv: Gisslan, en: The hostage}
    site: barrow
    text:
      sv: Freden med venderna skulle vara så länge deras kungason levde som gisslan hos Åsa. Pojken drunknade första våren. Åsa gömde honom i ättehögen och visade i tolv år upp sin egen son för sändebuden. Sedan tog de honom med sig hem.
      en: The peace with the Venders was to last as long as their king's son lived as Åsa's hostage. The boy drowned in the first spring. Åsa hid him in the family barrow, and for twelve years showed the envoys her own son. Then they took him home with them.
    rumour:
      sv: Åsa, som gav oss freden med venderna, har sin ättehög {where}. Hon gick dit varje vår med en leksak, och ingen vet åt vem.
      en: Åsa, who gave us peace with the Venders, has her family barrow {where}. She took a toy there every spring, and nobody knows for whom.
    clues:
      treaty:
        sv: "En bildsten visar ryttare som räcker ett barn till en kvinna: ”Fred med Vend så länge han lever hos Åsa.”"
        en: "A picture stone shows riders handing a child to a woman: “Peace with Vend as long as he lives with Åsa.”"
      skates:
        sv: Ett par små isläggar hänger på en pinne, ihop med en båtshake.
        en: A pair of small bone skates hangs from a peg, together with a boathook.
      dye:
        sv: En skål med intorkad svart färg och en kam. Håren i kammen är ljusa vid roten.
        en: A bowl of dried black dye, and a comb. The hairs in the comb are fair at the root.
      lessons:
        sv: "Vendiska ord är ristade i barnhöjd och rättade av en vuxen. Sist står: ”Säg inte mor.”"
        en: "Vender words are scratched at a child's height and corrected by an adult. The last line is: “Do not say mother.”"
      gifts:
        sv: "Tolv vendiska sändebudsgåvor ligger oöppnade. På den sista står: ”I dag tog de honom med sig. Han vände sig inte om. Duktig pojke.”"
        en: "Twelve gifts from Vender envoys lie unopened. On the last is written: “Today they took him with them. He did not look back. Good boy.”"
    heart:
      sv: Ett barn med svart fläta ligger svept i en kvinnas kappa, med kungaättens halsring (50 silver). Den som visar ringen i Vend bevisar att kungarna där stammar från fel pojke, och då är freden slut. Får barnet behålla den, och en häst att rida hem på, om så av trä, börjar alla nästa strid med 3 Kampglöd.
      en: A child with a black plait lies wrapped in a woman's cloak, wearing the royal line's neck ring (50 silver). Showing the ring in Vend proves that its kings descend from the wrong boy, and ends the peace. If the child keeps it and is given a horse to ride home on, even a wooden one, everyone starts the next fight with 3 Kampglöd.

  short-lived-child:
    name: {sv: Barnet som inte höll, en: The child that did not last}
    site: troll-hall
    text:
      sv: Trollkonan Grima tog ett människobarn ur vaggan och kallade det Lilla. Efter bara sjuttio år blev flickan grå och krokig. Grima trodde att det var en sjukdom och gav bort hela sin skatt för botemedel. Sedan gick hon ut i solen.
      en: The troll wife Grima took a human child from its cradle and called it Little One. After only seventy years the girl turned grey and bent. Grima took it for an illness and gave away her whole hoard for cures. Then she walked out into the sun.
    rumour:
      sv: Trollkonan i berget {where} rövade ett barn en gång. Sjuttio år senare kom hon ner och köpte all salva som fanns, utan att pruta.
      en: The troll wife in the rock {where} once stole a baby. Seventy years later she came down and bought all the salve there was, without haggling.
    clues:
      cradle:
        sv: En vagga av människoarbete står i en stenho, stor som en båt. ”Grimas Lilla”, säger ristningen.
        en: A cradle of human make stands in a stone trough the size of a boat. “Grima's Little One”, says the carving.
      notches:
        sv: Sjuttio streck i väggen mäter ett barns längd. De stiger, står stilla länge och börjar sedan sjunka.
        en: Seventy marks on the wall measure a child's height. They rise, stay level for a long time and then begin to sink.
      toys:
        sv: En käpp med nött krycka ligger bland skallror och dockor. En av dockorna har aldrig använts.
        en: A walking stick with a worn handle lies among rattles and dolls. One of the dolls has never been used.
      cures:
        sv: Hundratals salvkrukor, märkta ”mot vitt hår” och ”mot skrynklor”, fyller en kista som är nött av mynt.
        en: Hundreds of salve pots, marked “for white hair” and “for wrinkles”, fill a chest worn smooth by coins.
      farewell:
        sv: "Inristat med en tumnagel, högt upp: ”Hon vaknar inte. Jag går ut och hämtar solen åt henne.”"
        en: "Scored with a thumbnail, high up: “She will not wake. I am going out to fetch her the sun.”"
    heart:
      sv: "En urgammal kvinna ligger nedbäddad i barnmössa. Hon har ristat en bräda: ”Mor, jag är inte sjuk. Så här länge räcker vi. Jag hade det bra.” Läses den högt för det framåtlutade flyttblocket utanför, spricker det. Därinne ligger ett hjärta av bärnsten, värt 45 silver."
      en: "A very old woman lies tucked up in a baby's bonnet. She has carved a board: “Mother, I am not ill. This is how long we last. I was happy.” If it is read aloud to the stooping boulder outside, the boulder splits. Inside is a heart of amber, worth 45 silver."

  borrowed-kettle:
    name: {sv: Den lånade kitteln, en: The borrowed kettle}
    site: troll-hall
    text:
      sv: I nio släktled lånade bönderna på Näs trollens bryggkittel och lämnade tillbaka den full. Den tionde, Ketil, ville ha deras bete och blandade sprängört i ölet. Trollen drack hans skål. Ett enda var för litet för öl.
      en: For nine generations the farmers of Näs borrowed the trolls' brewing kettle and returned it full. The tenth, Ketil, wanted their pasture and put cowbane in the ale. The trolls drank his health. Just one was too small for ale.
    rumour:
      sv: Förr lånade de på Näs en präktig kittel av trollen {where}. Nu har de trollens bete, och blir tysta när man frågar hur.
      en: The folk at Näs used to borrow a fine kettle from the trolls {where}. Now they have the trolls' pasture, and go quiet if you ask how.
    clues:
      marks:
        sv: Tio bomärken står i rad under orden ”Goda grannar på Näs”. Det sista, Ketils, är sönderklöst.
        en: Ten owners' marks stand in a row under the words “Good neighbours at Näs”. The last, Ketil's, has been clawed to bits.
      horns:
        sv: Dryckeshorn, långa som åror, ligger där de tappades. Alla är tomma.
        en: Drinking horns as long as oars lie where they were dropped. All are empty.
      roots:
        sv: "En ölsil är igensatt av kamrade rötter. Information, Motstånd 3: sprängört, nog för en hel hjord."
        en: "An ale strainer is clogged with chambered roots. Information, Motstånd 3: cowbane, enough for a whole herd."
      boundary:
        sv: "En gränspåle för betesmark ligger slängd här, färdigristad: ”Ketils, efter trollens död.” Någon hade gjort den i förväg."
        en: "A boundary post for a pasture has been thrown down here, ready carved: “Ketil's, after the trolls' death.” Someone made it in advance."
      milk:
        sv: En liten mjölkskål står bland stora ben. Små spår med svans går från skalle till skalle och sedan ut.
        en: A little milk bowl stands among big bones. Small tracks with a tail go from skull to skull, and then out.
    heart:
      sv: Kitteln (8 Bök, 50 silver) står på golvet. Ungen är vuxen nu och har ristat ett streck i den för varje barn på Näs, och orden ”Till jul”. Förmås Näs att fylla kitteln med gott öl och dricka först (Inflytande, Motstånd 9) är saken sonad. Säljs den kommer trollet till Näs i jul.
      en: The kettle (8 Bök, 50 silver) stands on the floor. The young one is grown now, and has cut a stroke in it for every child at Näs, and the words “At Yule”. If Näs is persuaded to fill the kettle with good ale and drink first (Influence, Motstånd 9), the wrong is mended. If it is sold, the troll comes to Näs at Yule.

  twenty-winters:
    name: {sv: Tjugo vintrar, en: Twenty winters}
    site: deserted-farm
    text:
      sv: Vidar dömdes fredlös i tjugo vintrar, och hans mor Gudrun gömde honom under golvet. När tiden var ute hade hon ingen annan kvar, så hon sade att domen hade förlängts. Han var sextio när hon dog, och vågade aldrig gå ut.
      en: Vidar was outlawed for twenty winters, and his mother Gudrun hid him under the floor. When the time was up she had nobody else left, so she told him that the sentence had been extended. He was sixty when she died, and never dared go out.
    rumour:
      sv: Gudrun bodde ensam på gården {where} sedan sonen dömts fredlös. Hon släppte aldrig in någon, och på slutet pratade hon med golvet.
      en: Gudrun lived alone on the farm {where} after her son was outlawed. She never let anyone in, and towards the end she talked to the floor.
    clues:
      sentence:
        sv: "En tingskavle är fastspikad i väggen: ”Vidar Gudrunsson, fredlös i tjugo vintrar.”"
        en: "A stick from the assembly is nailed to the wall: “Vidar, Gudrun's son, outlawed for twenty winters.”"
      bowl:
        sv: En matskål med ett långt snöre i ligger vid en springa i golvet. Snöret har nött en djup skåra.
        en: A food bowl on a long cord lies by a gap in the floor. The cord has worn a deep groove.
      birds:
        sv: Hundratals täljda fåglar står på rad. De första är naturtrogna, de sista har fyra vingar.
        en: Hundreds of whittled birds stand in a row. The first are lifelike; the last have four wings.
      forgeries:
        sv: Ett knippe kavlar förlänger domen med fem vintrar i taget. Alla är skurna med samma hackiga kökskniv.
        en: A bundle of sticks extends the sentence five winters at a time. All were cut with the same notched kitchen knife.
      shoes:
        sv: Ett par oanvända mansskor är gömda i en kvinnas huvudduk. I dem ligger tjugo stenar och orden ”I morgon säger jag det”.
        en: A pair of unworn men's shoes is hidden in a woman's headcloth. In them are twenty pebbles and the words “Tomorrow I will tell him”.
    heart:
      sv: "En vitskäggig man ligger hopkrupen intill en omsorgsfullt svept kvinna. Han har ristat: ”Bara två vintrar kvar.” Om någon lyser honom i frid inför två vittnen och bär ut honom i dagsljuset, följer en av träfåglarna efter. Den kvittrar före nästa bakhåll, så att ingen blir Överrumplad."
      en: "A white-bearded man lies curled up beside a carefully shrouded woman. He has carved: “Only two winters to go.” If someone declares him at peace before two witnesses and carries him out into daylight, one of the wooden birds follows. It chirps before the next ambush, so that nobody is Ambushed."

  closed-farm:
    name: {sv: Gården som stängde sig, en: The farm that shut itself}
    site: deserted-farm
    text:
      sv: En gårdfarihandlare kom med pesten i en packe blått kläde. Husfrun Ragnhild brände skidorna och låste in sina fjorton, så att smittan inte skulle nå bygden. Den nådde aldrig dit. Bygden minns henne som galningen som mördade sitt folk.
      en: A pedlar brought the plague in a bale of blue cloth. Ragnhild, the mistress, burnt the skis and locked her fourteen people in, so that it would not reach the district. It never did. The district remembers her as the madwoman who murdered her household.
    rumour:
      sv: På gården {where} låste galna Ragnhild in sina fjorton, och ingen kom ut. Hon hade just köpt en hel packe blått kläde.
      en: On the farm {where}, mad Ragnhild locked in her fourteen people, and none came out. She had just bought a whole bale of blue cloth.
    clues:
      curse:
        sv: "En sten har kastats in utifrån, med runor på: ”Bygden förbannar Ragnhild, som dräpte sitt eget folk.”"
        en: "A stone has been thrown in from outside, with runes on it: “The district curses Ragnhild, who killed her own people.”"
      pack:
        sv: En gårdfarihandlares mes står kvar, med alnmåttet instucket och några blå trådar i remmarna.
        en: A pedlar's pack frame still stands here, with the ell rod tucked in and a few blue threads in the straps.
      skis:
        sv: Brättena av fjorton par skidor ligger i en hög med aska. Ett par är mycket litet.
        en: The tips of fourteen pairs of skis lie in a heap of ash. One pair is very small.
      lock:
        sv: Ett utrivet lås är fullt av yxhugg. Nyckelhålet har fyllts med bly från insidan.
        en: A torn-out lock is covered in axe cuts. The keyhole was filled with lead from the inside.
      nursing:
        sv: En bräda räknar upp fjorton namn, dagen då bölderna kom och vad var och en ville ha att äta sist.
        en: A board lists fourteen names, the day the boils came and what each wanted for a last meal.
    heart:
      sv: "Ragnhild sitter med nycklarna i knät på en packe blått kläde, märkt ”Pest. Jag har ingen eld kvar.” Klädet är värt 40 silver och smittar ännu: den som rullar ut det blir sjuk. Bränns det, och får bygden veta sanningen, reser man en sten över henne och ger er husrum för alltid (Trevnad 6)."
      en: "Ragnhild sits with the keys in her lap on a bale of blue cloth, marked “Plague. I have no fire left.” The cloth is worth 40 silver and still infects: whoever unrolls it falls ill. If it is burnt and the district is told the truth, they raise a stone to her and always have beds for you (Trevnad 6)."

  weighted-lots:
    name: {sv: Lotterna, en: The lots}
    site: old-temple
    text:
      sv: Vart nionde år lottades det om vem som skulle blotas. Goden Hallvard tog betalt för att märka de rikas lotter, så att han kände dem i påsen. Hans dotter Signy kom på honom och ristade sitt eget namn på alla.
      en: Every ninth year lots were drawn for who would be sacrificed. Hallvard the priest took payment for marking the lots of the rich, so that he could feel them in the bag. His daughter Signy found him out, and carved her own name on them all.
    rumour:
      sv: I hovet {where} tog guden alltid en fattig, tills goden drog sin egen dotters lott. Han gick in och stängde, och vi lottar än.
      en: At the temple {where} the god always chose the poor, until the priest drew his own daughter's lot. He went in and shut the door. We still draw lots.
    clues:
      law:
        sv: "På en planka står: ”Vart nionde år väljer guden en. Goden Hallvard drar. Ingen lott dras om.”"
        en: "A plank reads: “Every ninth year the god chooses one. Hallvard the priest draws. No lot is drawn again.”"
      shoes:
        sv: De blotades skor hänger på rad. Allihop är av näver och flera gånger lagade.
        en: The shoes of the sacrificed hang in a row. All are of birch bark, and much mended.
      notched:
        sv: En hög bortkastade lottpinnar. De som bär storbönders namn har ett hack som känns men knappt syns.
        en: A heap of discarded lot sticks. Those with rich farmers' names have a nick that can be felt but hardly seen.
      account:
        sv: "En gömd karvstock: ”Ett hack, tre kor.” Under står med yngre hand: ”Jag har sett det här, far. Signy.”"
        en: "A hidden tally: “One nick, three cows.” Below it, in a younger hand: “I have seen this, father. Signy.”"
      shavings:
        sv: Spån efter sextio nya pinnar ligger i en flickas förkläde, med en liten kniv och en utbränd lampa.
        en: The shavings from sixty new sticks lie in a girl's apron, with a small knife and a burnt-out lamp.
    heart:
      sv: Hallvard hänger i offerrepet, i sin egen skrud. Under honom ligger sextio lotter med Signys namn och en där han har skrapat bort det och ristat sitt. Bygden lottar än, och har ärvt knepet. Visas de hackade pinnarna på tinget (Inflytande, Motstånd 6) upphör bloten, och torparna samlar ihop 25 silver åt er.
      en: Hallvard hangs in the sacrificial rope, in his own vestments. Beneath him lie sixty lots with Signy's name, and one on which he has scraped it off and carved his own. The district still draws lots, and has inherited the trick. If the nicked sticks are shown at the assembly (Influence, Motstånd 6), the sacrifices end and the cottars collect 25 silver for you.

  god-in-pawn:
    name: {sv: Den pantsatta guden, en: The god in pawn}
    site: old-temple
    text:
      sv: Ett nödår sålde gydjan Tora gudens silver, bit för bit, och köpte korn. Hon satte dit tenn i stället och lät folket tro att säckarna var ett under. När tennet upptäcktes stenades hon av dem hon hade mättat.
      en: In a famine year Tora the priestess sold the god's silver, piece by piece, and bought barley. She put pewter in its place and let people think that the sacks were a miracle. When the pewter was discovered, she was stoned by those she had fed.
    rumour:
      sv: I hovet {where} stod en gud av silver, som gav oss korn i nödåret. Gydjan stal av honom och stenades, men ena ögat hittades aldrig.
      en: The temple {where} had a silver god who sent us barley in the famine. The priestess robbed him and was stoned, but one eye was never found.
    clues:
      miracle:
        sv: En bonad visar magra människor som finner kornsäckar framför en gud av silver. Gydjan i kanten är bortsprättad.
        en: A hanging shows thin people finding sacks of barley before a silver god. The priestess at the edge has been unpicked.
      sacks:
        sv: Tomma säckar hänger som heliga ting. Vänds de ut och in syns en köpmans bomärke.
        en: Empty sacks hang like holy things. Turned inside out, they show a merchant's mark.
      mould:
        sv: Gjutformar till ett öra, en hand och ett skägg ligger gömda, med stänk av tenn.
        en: Moulds for an ear, a hand and a beard lie hidden, splashed with pewter.
      debt:
        sv: "En kavle: ”Tora är skyldig guden ett öra, nio säckar. En hand, tjugo säckar. Han har inte sagt nej.”"
        en: "A rune stick: “Tora owes the god one ear, nine sacks. One hand, twenty sacks. He has not said no.”"
      finger:
        sv: Ett avbrutet gudafinger har ett bitmärke, grått rakt igenom. Runt det syns gropar efter uppbrutna stenar.
        en: A finger broken from the god has a bite mark, grey all through. Around it are hollows where stones were prised up.
    heart:
      sv: En gud av tenn står böjd över ett stenröse, fast han göts upprätt. Under stenarna ligger Tora. Den som lyfter bort dem (2 Utmattning) och lägger en ranson hos henne hittar gudens sista silveröga (30 silver) i sin matsäck. Så länge ögat inte säljs finns där en ranson till varje morgon då maten är slut.
      en: A pewter god stands bowed over a heap of stones, though he was cast upright. Under the stones lies Tora. Whoever lifts them off (2 Utmattning) and leaves her a ration finds the god's last silver eye (30 silver) in their food bag. As long as the eye is not sold, one ration is there on any morning when the food has run out.

  unlit-beacon:
    name: {sv: Vårdkasen, en: The beacon}
    site: hill-fort
    text:
      sv: Vakten Eyvind tände vårdkasen för en flock svanar i dimma, och jarlen tog hans högra hand för det. Nästa höst kom trettio segel. Eyvind ville vara säker och räknade dem en gång till. Ingen i dalen hann upp till borgen.
      en: Eyvind the lookout lit the beacon for a flock of swans in fog, and the jarl took his right hand for it. The next autumn thirty sails came. Eyvind wanted to be sure, and counted them once more. Nobody in the valley reached the fort in time.
    rumour:
      sv: Borgen {where} byggdes för tvåhundra, men när fienden kom tändes aldrig kasen. Vakten lär sitta kvar däruppe.
      en: The fort {where} was built for two hundred, but when the enemy came the beacon was never lit. They say the lookout is still up there.
    clues:
      stores:
        sv: Tvåhundra träskålar står staplade åt dalens folk. Ingen har ätit ur dem.
        en: Two hundred wooden bowls are stacked ready for the people of the valley. Nobody has eaten from them.
      hand:
        sv: "En torkad högerhand är uppspikad under jarlens märke: ”För falskt larm.”"
        en: "A dried right hand is nailed up under the jarl's mark: “For a false alarm.”"
      swans:
        sv: En nidbild visar en man som flyr för svanar. Någon har skrivit ”Eyvind” och någon annan ”kvack”.
        en: A mocking picture shows a man fleeing from swans. Someone has written “Eyvind”, and someone else “quack”.
      count:
        sv: Trettio segel är ristade med vänster hand. Under dem trettio till, och ordet ”Säkert?”
        en: Thirty sails are scratched left-handed. Below them are thirty more, and the word “Certain?”
      names:
        sv: Tvåhundra namn täcker väggen, i samma darriga stil. Det måste ha tagit år.
        en: Two hundred names cover the wall in the same shaky hand. It must have taken years.
    heart:
      sv: "En enhänt man sitter vid ett fång tjärved med eldstålet mellan tänderna. Bärs veden ut och tänds, svarar kasar som inte finns från berg till berg, och tvåhundra par fötter hörs gå in i borgen. Eldstålet blir kvar: den som bär det undgår en gång att bli Överrumplad."
      en: "A one-handed man sits by an armful of pitch wood with the fire steel between his teeth. If the wood is carried out and lit, beacons that are not there answer from hill to hill, and two hundred pairs of feet are heard entering the fort. The steel remains: once, its bearer escapes being Ambushed."

  borrowed-helmets:
    name: {sv: De erövrade hjälmarna, en: The captured helmets}
    site: hill-fort
    text:
      sv: Kvinnorna höll borgen en hel sommar medan männen var i härnad. Männen segrade och kom hem i skymningen, klädda i fiendens vargkammade hjälmar för att skrämmas på skämt. Bergljot gav order att skjuta. Efteråt svor alla att säga att ingen kom hem.
      en: The women held the fort for a whole summer while the men were at war. The men won, and came home at dusk wearing the enemy's wolf-crested helmets, to give them a fright for fun. Bergljot gave the order to shoot. Afterwards they all swore to say that nobody had come home.
    rumour:
      sv: Kvinnorna höll borgen {where} en hel sommar och slog tillbaka ett anfall. Männen kom aldrig hem, sa de, och ingen ville ha någon visa om segern.
      en: The women held the fort {where} all one summer, and beat off an attack. The men never came home, they said, and nobody wanted a song about the victory.
    clues:
      memorial:
        sv: "En minnessten: ”Våra arton män föll i främmande land. Vi höll borgen. Bergljot lät resa stenen.”"
        en: "A memorial stone: “Our eighteen men fell in a foreign land. We held the fort. Bergljot raised this stone.”"
      bows:
        sv: Bågar med strängar av flätat kvinnohår ligger i en hög. Alla är avbrutna över knät.
        en: Bows strung with plaited women's hair lie in a heap. Every one was broken over a knee.
      helmets:
        sv: Arton främmande hjälmar med vargkam är undanstoppade. I dem sitter luvor i traktens eget mönster.
        en: Eighteen foreign helmets with wolf crests have been stuffed out of sight. Inside them are caps in the local pattern.
      presents:
        sv: "En säck segerbyte, uppmärkt: ”Till Bergljot”, ”Till lillan”. En pil har gått rakt igenom den."
        en: "A sack of victors' loot, labelled: “For Bergljot”, “For the little one”. An arrow has gone straight through it."
      oath:
        sv: "Arton tumavtryck i blod under orden: ”Det var skumt. Ingen hörde dem skratta. Ingen kom hem.”"
        en: "Eighteen thumbprints in blood, under the words: “It was dusk. Nobody heard them laughing. Nobody came home.”"
    heart:
      sv: Arton män ligger på rad, kammade och med pilhålen hopsydda. Om natten hörs de knacka, för ingen har hälsat dem. Den som slår upp öl eller bryter ett bröd och säger ”Välkomna hem” får tyst på dem. Då öppnar den främste handen och släpper en guldring (45 silver).
      en: Eighteen men lie in a row, combed, with the arrow holes sewn up. At night they can be heard knocking, for nobody has greeted them. Pouring ale or breaking bread and saying “Welcome home” quiets them. Then the foremost opens his hand and lets go of a gold ring (45 silver).

  salted-vein:
    name: {sv: Den sinade ådern, en: The spent vein}
    site: silver-mine
    text:
      sv: Kungen hade befallt att trälarna skulle dräpas när ådern sinade, så att ingen kunde röja gruvan. Den sinade. Fogden Arne smälte då ned sitt eget arv och skickade det som malm i tre år, medan trälarna grävde sig ut på andra sidan berget.
      en: The king had ordered that the thralls be killed when the vein ran out, so that none could betray the mine. It ran out. Arne the overseer then melted down his own inheritance and sent it off as ore for three years, while the thralls dug their way out through the far side of the mountain.
    rumour:
      sv: Kungens gruva {where} gav det renaste silver de tre sista åren. Sedan var fyrtio trälar borta på en natt, och ingen såg dem gå.
      en: The king's mine {where} gave the purest silver in its last three years. Then forty thralls vanished in a night, and nobody saw them go.
    clues:
      order:
        sv: "En blyplåt med kungens märke: ”När silvret är slut lämnar ingen träl berget.”"
        en: "A lead plate with the king's mark: “When the silver ends, no thrall leaves the mountain.”"
      vein:
        sv: En åder i väggen smalnar till ett hårstrå och tar slut. Fortsättningen är ditmålad.
        en: A vein in the wall narrows to a hair and ends. The rest of it has been painted on.
      crucible:
        sv: I en degel sitter en halvsmält barnsked fast, märkt ”Arne”.
        en: A child's spoon, half melted and marked “Arne”, is stuck in a crucible.
      reckoning:
        sv: Två räkningar står sida vid sida, över tre år. ”Mitt silver” krymper och ”Famnar kvar” krymper, men silvret fortare.
        en: Two reckonings run side by side over three years. “My silver” dwindles and “Fathoms to go” dwindles, but the silver faster.
      collars:
        sv: Fyrtio halsjärn ligger i en prydlig hög, upplåsta med nyckel.
        en: Forty neck irons lie in a tidy heap, unlocked with a key.
    heart:
      sv: Arne sitter med fogdestaven och ett kungligt spjut i bröstet, ryggen mot en häll. Till och med spännena är bortskurna ur hans kläder. Bakom hällen leder en krypgång ut, en timmes väg, till en by som ingen fogde känner till. Bärs han dit får ni 30 silver och ett gömställe för livet.
      en: Arne sits with his overseer's staff and a royal spear in his chest, his back against a slab. Even the clasps have been cut from his clothes. Behind the slab a crawlway leads out, an hour's journey, to a village that no reeve knows of. If he is carried there, you get 30 silver and a hiding place for life.

  tenth-basket:
    name: {sv: Var tionde korg, en: Every tenth basket}
    site: silver-mine
    text:
      sv: Gruvfrun varnade för ras mot att få var tionde korg malm. Den nye ägaren, Sune, fyllde hennes korgar med gråberg under ett lager silver. Hon sade ingenting. Hon sade ingenting den dag taket kom heller.
      en: The lady of the mine gave warning of rockfalls in return for every tenth basket of ore. Sune, the new owner, filled her baskets with waste rock under a layer of silver. She said nothing. Nor did she say anything on the day the roof came down.
    rumour:
      sv: I gruvan {where} dog ingen på sextio år, och sedan tjugotre på en dag. Ägaren blev kvar därnere med sin bästa säck.
      en: Nobody died in the mine {where} for sixty years, and then twenty-three in a day. The owner is still down there with his best sack.
    clues:
      pact:
        sv: "En kvinna i grått är målad på väggen: ”Var tionde korg är hennes. Knackar hon tre gånger, spring.”"
        en: "A woman in grey is painted on the wall: “Every tenth basket is hers. If she knocks three times, run.”"
      years:
        sv: Sextio årsstreck under orden ”Ingen död”. Vid det sista står ”Sune tog över”.
        en: Sixty year marks under the words “No deaths”. By the last is written “Sune took over”.
      basket:
        sv: En korg med grått band glänser av malm. En tum ned är det bara gråberg.
        en: A basket with a grey ribbon gleams with ore. An inch down there is only waste rock.
      tags:
        sv: Tjugotre namnbrickor hänger på pinnen för dem som är nere. Matknytena under är orörda.
        en: Twenty-three name tags hang on the peg for those who are below. The food bundles under them are untouched.
      knuckles:
        sv: Tre små gropar är nötta i berget, som av en knoge. Ett smalt handavtryck bredvid har pressats en tum in i stenen.
        en: Three small hollows are worn in the rock, as if by a knuckle. A slender handprint beside them is pressed an inch into the stone.
    heart:
      sv: Ur ett ras sticker Sunes arm fram, med handen om en säck rent silver (50 silver). Intill står en tom korg med grått band. Töms säcken i korgen knackar det tre gånger, och hon varnar er för de tre nästa fällorna eller rasen under jord. Den som behåller allt har Nackdel på Vaksamhet under jord tills en tiondel är återlämnad.
      en: Sune's arm sticks out of a rockfall, its hand round a sack of pure silver (50 silver). Next to it stands an empty basket with a grey ribbon. If the sack is emptied into the basket there are three knocks, and she warns you of the next three traps or rockfalls underground. Whoever keeps it all has Nackdel on Alertness underground until a tenth is returned.

  tide-children:
    name: {sv: Ebbens barn, en: The children of the ebb}
    site: sea-caves
    text:
      sv: Under nödåren satte kustens folk ut sina nyfödda på ebbstranden. Jordemodern Unn bar ut dem, som seden bjöd, och fortsatte in i grottorna. Hon födde upp elva på sälmjölk och musslor. När de blev stora byggde de en båt.
      en: In the famine years the people of the coast put their newborn out on the sands at low tide. Unn the midwife carried them out, as custom required, and kept walking into the caves. She raised eleven on seal's milk and mussels. When they were grown they built a boat.
    rumour:
      sv: I nödåren bars de nyfödda ut vid grottorna {where}. I många år hördes barn skratta där när det var flod, och mödrarna går dit än.
      en: In the famine the newborn were put out by the caves {where}. For years you could hear children laughing there at high tide, and the mothers still go.
    clues:
      offerings:
        sv: Små barkbåtar har drivit in. På var och en står ”Förlåt” och ett nödår.
        en: Little bark boats have drifted in. Each bears the word “Forgive” and a famine year.
      horn:
        sv: Ett dihorn med spene av sälskinn ligger på ett midjehögt berg av musselskal.
        en: A feeding horn with a sealskin teat lies on a waist-high heap of mussel shells.
      heights:
        sv: "Elva rader streck klättrar uppför väggen. Överst står: ”Unns ungar. Tysta när det är ebb.”"
        en: "Eleven rows of marks climb the wall. Above them: “Unn's brood. Quiet at low tide.”"
      map:
        sv: En karta i sot visar kustens gårdar. Vid elva av dem finns ett barns handavtryck.
        en: A map in soot shows the farms of the coast. Eleven have a child's handprint beside them.
      keel:
        sv: Hyvelspån av drivved och spåret av en köl. Någon har prövat namn på en åra och fastnat för ”Oönskad”.
        en: Driftwood shavings and the track of a keel. Someone has tried out boat names on an oar and settled on “Unwanted”.
    heart:
      sv: "Unn ligger under en fäll av elva hopsydda lindor, var och en med sin gårds bård. På en åra står: ”Vi lever. Vi for västerut.” Fyra av mödrarna är ännu i livet. Den som bär hem lindorna får 8 silver av tre av dem och dörren i ansiktet av den fjärde, som följer efter på natten och frågar om det var en flicka."
      en: "Unn lies under a cover sewn from eleven swaddling cloths, each with its farm's border. An oar reads: “We are alive. We went west.” Four of the mothers are still living. Whoever takes the cloths home gets 8 silver from each of three, and the door slammed by the fourth, who follows by night to ask whether it was a girl."

  left-behind:
    name: {sv: De som skulle hämtas, en: Those who were to be fetched}
    site: sea-caves
    text:
      sv: Nio säljägare förliste här, och ekan de lappade ihop bar bara tre. Styrmannen Orm tog fångstens silver och svor att komma tillbaka. Hemma sade han att de andra hade drunknat. De sex höll elden brinnande i två år.
      en: Nine sealers were wrecked here, and the skiff they patched together would carry only three. Orm the helmsman took the season's silver and swore to come back. At home he said that the others had drowned. The six kept the fire burning for two years.
    rumour:
      sv: Rike Orm förliste vid grottorna {where} och miste sex man. Sedan dess får ingen av hans båtar gå dit, fast där är gott om säl.
      en: Rich Orm was wrecked at the caves {where} and lost six men. He has never let a boat of his go back, though the place is thick with seals.
    clues:
      wreck:
        sv: Nio sälharpuner står lutade mot ett stycke bordläggning. De bästa plankorna är bortsågade.
        en: Nine sealing harpoons lean against a piece of hull. The best planks have been sawn out.
      straws:
        sv: Nio stickor ligger på en sten, tre långa och sex korta, bredvid en tom penningkista.
        en: Nine splinters lie on a stone, three long and six short, beside an empty money chest.
      promise:
        sv: "”Orm styrman svor vid sina barn: åter om fem dagar.” Strecken under fortsätter runt hela väggen."
        en: "“Orm the helmsman swore by his children: back in five days.” The strokes below go on round the whole wall."
      fuel:
        sv: Aska i ett tjockt lager, med nitar, årstumpar och skosulor. Allt som kunde brinna har brunnit.
        en: A thick layer of ash, with rivets, oar stumps and shoe soles. Everything that would burn has been burnt.
      sail:
        sv: "Ristat med stora runor: ”Såg Orms nya segel i dag. Han såg röken. Han vände.”"
        en: "Cut in large runes: “Saw Orm's new sail today. He saw the smoke. He turned back.”"
    heart:
      sv: Sex män sitter kring en kall eldstad med knytena packade. Orm är nu kustens rikaste åldring och betalar 60 silver för tystnad. Säger någon ”Båten är här” och för benen hem, döms han att böta allt till änkorna. De ger er 20 silver, och nästa sjöresa har ni medvind hela vägen.
      en: Six men sit round a cold hearth with their bundles packed. Orm is now the richest old man on the coast, and pays 60 silver for silence. If someone says “The boat is here” and takes the bones home, he is sentenced to forfeit everything to the widows. They give you 20 silver, and on your next voyage the wind is fair all the way.
