# A hero's own picture.
sentences:
  - en: A save holds the picture itself, as a data URL, and not {typed:quoted}. Delete the line,
      and give the picture again.
    da: En gemt fil rummer selve billedet som en data-URL, ikke {typed}. Slet linjen, og giv billedet igen.
    sv: En sparfil rymmer själva bilden som en data-URL, inte {typed}. Ta bort raden och ange bilden igen.
  - en: The picture has more than the limit of {n:number} million pixels. Save a smaller copy.
    da: Billedet er over grænsen på {n} millioner pixels. Gem en mindre kopi.
    sv: Bilden är större än gränsen på {n} miljoner pixlar. Spara en mindre kopia.
  - en: This is a HEIC picture, which cannot be read here. Export it as JPEG first.
    da: Det er et HEIC-billede, som ikke kan læses her. Eksportér det som JPEG først.
    sv: Det är en HEIC-bild, som inte kan läsas här. Exportera den som JPEG först.
  - en: This is a TIFF picture, which cannot be read here. Export it as JPEG first.
    da: Det er et TIFF-billede, som ikke kan læses her. Eksportér det som JPEG først.
    sv: Det är en TIFF-bild, som inte kan läsas här. Exportera den som JPEG först.
  - en: This is not a picture that can be read. Give a JPEG, PNG, WebP, GIF, BMP, TIFF or AVIF.
    da: Det er ikke et billede, der kan læses. Brug JPEG, PNG, WebP, GIF, BMP, TIFF eller AVIF.
    sv: Det är ingen bild som går att läsa. Använd JPEG, PNG, WebP, GIF, BMP, TIFF eller AVIF.
  - en: The picture is damaged or cut short. Give it again, from the original.
    da: Billedet er beskadiget eller ufuldstændigt. Prøv igen med originalen.
    sv: Bilden är skadad eller ofullständig. Försök igen med originalet.
