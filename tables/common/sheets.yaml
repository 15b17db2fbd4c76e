labels:
  personality: {da: Personlighed, sv: Personlighet, en: Personality}
  with_house_rules: {da: Efter husregler, sv: Enligt husregler, en: By house rules}
  picture_of: {da: 'Billede af {name}', sv: 'Bild av {name}', en: 'Picture of {name}'}
  log_new_picture: {da: nyt billede, sv: ny bild, en: a new picture}
  log_no_picture: {da: billedet er fjernet, sv: bilden är borttagen, en: the picture is taken away}
  in_play: {da: I spil, sv: I spel, en: In play}
  on_cards: {da: 'På kort:', sv: 'På kort:', en: 'On cards:'}
  earlier_on_cards:
    da: de tidligere står på kort
    sv: de tidigare står på kort
    en: the earlier ones are on cards
  sheet_goes_on: {da: fortsat, sv: forts., en: continued}
  keep_until_found:
    da: 'Spilleder: gem kortene, til tingene er fundet'
    sv: 'Spelledare: spara korten tills sakerna hittas'
    en: 'Game master: keep each card until it is found'
