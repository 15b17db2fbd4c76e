labels:
  site_map: {da: Kort over stedet, sv: Karta över platsen, en: Map of the site}
  way_trap: {da: fælde, sv: fälla, en: trap}
  image_in_squares:
    da: "Kortet er {columns} × {rows} felter, hvert på {cell} pixels."
    sv: "Kartan är {columns} × {rows} rutor, var och en på {cell} pixlar."
    en: "The map is {columns} × {rows} squares of {cell} pixels."
  image_in_hexes:
    da: "Kortet er {columns} × {rows} sekskanter med flad top, hver {cell} pixels høj."
    sv: "Kartan är {columns} × {rows} sexkanter med platt topp, var och en {cell} pixlar hög."
    en: "The map is {columns} × {rows} flat-topped hexes, each {cell} pixels high."
