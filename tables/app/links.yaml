# A hero as a link.
send_hero: {da: Send, sv: Skicka, en: Send}
send_name: {da: 'Send {name}', sv: 'Skicka {name}', en: 'Send {name}'}
send_hero_text:
  da: Helten lige nu, med sår og noter. Send igen, når noget har ændret sig.
  sv: Hjälten just nu, med sår och anteckningar. Skicka igen när något har ändrats.
  en: The hero as they stand now, with wounds and notes. Send again when something has changed.
hero_code: {da: 'QR-kode med {name}', sv: 'QR-kod med {name}', en: 'QR code that holds {name}'}
scan_hero:
  da: Lad modtageren scanne koden med sit kamera.
  sv: Låt mottagaren skanna koden med sin kamera.
  en: Let the other person scan it with their camera.
code_has_no_picture:
  da: Billedet er ikke med i koden.
  sv: Bilden följer inte med i koden.
  en: The code leaves the picture out.
too_large_for_a_code:
  da: Helten fylder for meget til en QR-kode, som regel på grund af lange noter. Send linket i stedet.
  sv: Hjälten är för stor för en QR-kod, oftast för att anteckningarna är långa. Skicka länken i stället.
  en: This hero is too large for a QR code, most often because of long notes. Send the link instead.
the_link: {da: Linket, sv: Länken, en: The link}
link_without_picture: {da: Link uden billede, sv: Länk utan bild, en: Link without the picture}
link_with_picture: {da: Link med billede, sv: Länk med bild, en: Link with the picture}
link_with_picture_text:
  da: Det er så langt, at mange chatapps klipper det over. Prøv med e-mail.
  sv: Den är så lång att många chattappar klipper av den. Prova med e-post.
  en: It is so long that many chat apps cut it off. Try email.
link_text:
  da: Helten ligger i selve linket, så alle, der får det, kan læse det hele.
  sv: Hjälten ligger i själva länken, så alla som får den kan läsa allt.
  en: The hero is in the link itself, so anyone who gets it can read it all.
link_without_site:
  da: Modtageren sætter det ind under »Åbn en helts link« på forsiden af sin egen Saga Builder.
  sv: Mottagaren klistrar in den under ”Öppna en hjältes länk” på startsidan i sin egen Saga Builder.
  en: The other person pastes it under “Open a hero's link”, on the first page of their own Saga Builder.
link_needs_packs:
  da: 'Modtageren skal også have disse pakker: {names}.'
  sv: 'Mottagaren behöver också de här paketen: {names}.'
  en: 'The other person needs these packs too: {names}.'
copy_link: {da: Kopiér, sv: Kopiera, en: Copy}
share_link: {da: Del, sv: Dela, en: Share}
link_copied: {da: Kopieret., sv: Kopierad., en: Copied.}
link_marked:
  da: Linket er markeret. Kopiér det selv.
  sv: Länken är markerad. Kopiera den själv.
  en: The link is selected. Copy it yourself.
links_site:
  da: Link og QR-kode til et websted
  sv: Länk och QR-kod till en webbplats
  en: A link and QR code that open a website
site_address: {da: Webstedets adresse, sv: Webbplatsens adress, en: The website's address}
site_address_text:
  da: Bruger I også Saga Builder på et websted, kan heltenes links åbne dér med ét tryk eller som QR-kode.
  sv: Använder ni också Saga Builder på en webbplats kan hjältarnas länkar öppnas där med ett tryck eller som QR-kod.
  en: If your group also uses Saga Builder on a website, heroes' links can open there with a tap, or as a QR code.
open_a_link: {da: Åbn en helts link, sv: Öppna en hjältes länk, en: Open a hero's link}
paste_link: {da: Sæt linket ind her, sv: Klistra in länken här, en: Paste the link here}
paste_link_text:
  da: Resten af beskeden må gerne komme med.
  sv: Resten av meddelandet får gärna följa med.
  en: The rest of the message may come along.
see_who: {da: 'Se, hvem det er', sv: Se vem det är, en: See who it is}
link_is_gone:
  da: Siden har glemt linket. Tryk på det igen, eller sæt det ind her.
  sv: Sidan har glömt länken. Tryck på den igen, eller klistra in den här.
  en: This page has forgotten the link. Tap it again, or paste it here.
link_new: {da: 'Vil du tage imod helten?', sv: 'Vill du ta emot hjälten?', en: 'Take this hero in?'}
link_new_text:
  da: Helten kom med et link. Intet er gemt endnu.
  sv: Hjälten kom med en länk. Inget har sparats än.
  en: This hero came in a link. Nothing has been stored yet.
link_known: {da: Du har allerede denne helt, sv: Du har redan den här hjälten, en: You have this hero already}
link_known_text:
  da: Det, afsenderen har ændret, flettes sammen med dine egne ændringer. Du får det at se og kan fortryde det.
  sv: Det som avsändaren har ändrat slås ihop med dina egna ändringar. Du får se det och kan ångra det.
  en: What the sender has changed is merged with your own changes. You are told what changed, and can undo it.
take_what_is_new: {da: Tag det nye med, sv: Ta in det som är nytt, en: Take in what is new}
nothing_new:
  da: Der er intet nyt. Helten er uændret.
  sv: Det finns inget nytt. Hjälten är oförändrad.
  en: There is nothing new. The hero is unchanged.
take_alone: {da: Gem uden kampagne, sv: Spara utan kampanj, en: Keep without a campaign}
take_alone_text:
  da: Blandt dine helte. Du kan føje helten til en kampagne senere.
  sv: Bland dina hjältar. Du kan lägga till hjälten i en kampanj senare.
  en: Among your heroes. They can join a campaign later.
not_now: {da: Ikke nu, sv: Inte nu, en: Not now}
