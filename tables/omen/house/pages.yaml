labels:
  strain_short: {sv: Ta-stryk, en: Strain}
  attack_roll:
    sv: "{dice} + vapnets värde − målets Gard eller skottets Motstånd:"
    en: "{dice} + the weapon's value − the target's Gard, or the shot's Motstånd:"
