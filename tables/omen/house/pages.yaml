labels:
  strain_short: {sv: Faktor, en: Factor}
