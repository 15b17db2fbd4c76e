# What the static site says of itself. Its script has these before Python has started.
site_about:
  da: Helte, eventyr og kampagner til nd&d og Omen.
  sv: Hjältar, äventyr och kampanjer till nd&d och Omen.
  en: Heroes, adventures and campaigns for nd&d and Omen.
site_fetching:
  da: Henter reglerne og terningerne…
  sv: Hämtar reglerna och tärningarna…
  en: Fetching the rules and the dice…
site_first_time:
  da: Første gang er der godt 10 MB at hente. Siden hen starter det på et øjeblik, også uden net.
  sv: Första gången är det drygt 10 MB att hämta. Sedan startar det på en liten stund, även utan nät.
  en: The first visit has a little over 10 MB to fetch. After that it starts in moments, also without a network.
site_starting: {da: Dækker bordet…, sv: Dukar bordet…, en: Setting the table…}
site_needs_script:
  da: Saga Builder kører i din browser og har brug for JavaScript.
  sv: Saga Builder körs i din webbläsare och behöver JavaScript.
  en: Saga Builder runs in your browser, and needs JavaScript.
site_no_network:
  da: En del af Saga Builder kunne ikke hentes. Tjek din forbindelse, og åbn siden igen. Intet er gået tabt.
  sv: En del av Saga Builder gick inte att hämta. Kolla anslutningen och öppna sidan igen. Inget har gått förlorat.
  en: A part of Saga Builder could not be fetched. Check your connection, and open the page again. Nothing is lost.
site_cannot_start:
  da: Saga Builder kan ikke starte i denne browser. Opdater den, eller prøv en anden.
  sv: Saga Builder kan inte starta i den här webbläsaren. Uppdatera den eller prova en annan.
  en: Saga Builder cannot start in this browser. Update it, or try another.
site_try_again: {da: Prøv igen, sv: Försök igen, en: Try again}
site_failed:
  da: Det lykkedes ikke. Åbn siden igen, og prøv en gang til.
  sv: Det gick inte. Öppna sidan igen och försök en gång till.
  en: That did not work. Open the page again, and try once more.
site_crashed:
  da: Det var mere, end browseren havde hukommelse til. Prøv med en mindre fil eller færre ad gangen. Det, du havde, er gemt.
  sv: Det var mer än webbläsarens minne räckte till. Prova en mindre fil eller färre åt gången. Det du hade är sparat.
  en: That was more than the browser had memory for. Try a smaller file, or fewer at a time. What you had is stored.
site_stop: {da: Stop, sv: Stoppa, en: Stop}
site_stopped:
  da: Stoppet. Det, du havde, er gemt. Hvis en af dine pakker bliver ved i det uendelige, så fjern den under Dit eget indhold.
  sv: Stoppat. Det du hade är sparat. Om ett av dina paket aldrig blir klart kan du ta bort det under Eget innehåll.
  en: Stopped. What you had is stored. If one of your packs never finishes, remove it under Your own content.
site_stored_unseen:
  da: Ændringen er gemt, men den nye side nåede ikke at blive vist. Åbn siden igen, eller se i Biblioteket.
  sv: Ändringen är sparad, men den nya sidan hann inte visas. Öppna sidan igen eller titta i Biblioteket.
  en: The change is stored, but its page was not shown. Open the page again, or look in the Library.
site_full:
  da: Ændringen er ikke gemt, for browserens lager er fuldt. Tag en kopi, og tøm så papirkurven i Biblioteket, eller frigør plads på enheden.
  sv: Ändringen är inte sparad, för webbläsarens lagring är full. Ta en kopia och töm sedan papperskorgen i Biblioteket, eller frigör plats på enheten.
  en: The change is not stored, because the browser's storage is full. Take a copy, and then empty the bin in the Library, or free some room on the device.
site_refused:
  da: Browseren lader ikke Saga Builder gemme noget, så du kan læse, men hverken lave eller ændre noget. Tillad cookies og data for dette websted, eller forlad det private vindue.
  sv: Webbläsaren låter inte Saga Builder spara något, så du kan läsa men varken skapa eller ändra. Tillåt cookies och data för den här webbplatsen, eller lämna det privata fönstret.
  en: The browser does not let Saga Builder store anything, so you can read, but make or change nothing. Allow cookies and data for this site, or leave the private window.
site_persistent:
  da: Browseren har lovet ikke at slette det af sig selv.
  sv: Webbläsaren har lovat att inte radera det på egen hand.
  en: The browser has promised not to delete it by itself.
site_not_persistent:
  da: Browseren kan slette det, hvis den mangler plads, eller hvis du bliver væk længe. Det hjælper at lægge Saga Builder på hjemmeskærmen.
  sv: Webbläsaren kan radera det om den får ont om plats eller om du är borta länge. Det hjälper att lägga Saga Builder på hemskärmen.
  en: The browser may delete it when it runs short of room, or if you stay away for long. It helps to put Saga Builder on the home screen.
site_works_offline:
  da: Saga Builder virker nu også uden net.
  sv: Saga Builder fungerar nu även utan nät.
  en: Saga Builder now works without a network too.
site_new_version:
  da: En ny udgave af Saga Builder er klar. Alt dit følger med.
  sv: En ny version av Saga Builder är klar. Allt ditt följer med.
  en: A new version of Saga Builder is ready. All that is yours comes along.
site_open_new_version: {da: Åbn den, sv: Öppna den, en: Open it}
site_not_found:
  da: Der er ingen side på denne adresse.
  sv: Det finns ingen sida på den här adressen.
  en: There is no page at this address.
