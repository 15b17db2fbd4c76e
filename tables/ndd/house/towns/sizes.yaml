town_sizes:
  hamlet:
    name: {da: Torp, en: Hamlet}
    inhabitants: [30, 90]
    people: [5, 5]
    trades:
      - [innkeeper]
      - [pedlar]
      - [healer, priest]
    wares: 6
    dearest: 15
    price_percent: 125
    rations: 30
    purse: 100
    pays_percent: 60
    hirelings: 1
    bed: 1

  village:
    name: {da: Landsby, en: Village}
    inhabitants: [150, 500]
    people: [6, 7]
    trades:
      - [innkeeper]
      - [merchant, pedlar]
      - [healer, priest]
      - [smith]
    wares: 9
    dearest: 75
    price_percent: 110
    rations: 80
    purse: 500
    pays_percent: 80
    hirelings: 2
    bed: 2

  town:
    name: {da: Købstad, en: Market town}
    inhabitants: [900, 3000]
    people: [8, 8]
    trades:
      - [innkeeper]
      - [merchant]
      - [healer, priest]
      - [smith]
      - [reeve, noble]
    wares: 12
    dearest: 500
    price_percent: 100
    rations: 300
    purse: 3000
    pays_percent: 100
    hirelings: 3
    bed: 3
