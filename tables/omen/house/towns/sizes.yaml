town_sizes:
  hamlet:
    name: {sv: Småby, en: Hamlet}
    inhabitants: [20, 60]
    people: [5, 5]
    trades: [[innkeeper], [pedlar], [healer]]
    wares: 6
    dearest: 16
    price_percent: 125
    rations: 15
    purse: 30
    pays_percent: 50
    hirelings: 1
    bed: 1
  village:
    name: {sv: By, en: Village}
    inhabitants: [80, 250]
    people: [6, 7]
    trades: [[innkeeper], [merchant, pedlar], [healer, priest], [smith]]
    wares: 9
    dearest: 44
    price_percent: 110
    rations: 40
    purse: 100
    pays_percent: 65
    hirelings: 2
    bed: 2
  town:
    name: {sv: Köping, en: Market town}
    inhabitants: [400, 1200]
    people: [8, 8]
    trades: [[innkeeper], [merchant], [healer, priest], [smith], [reeve, noble]]
    wares: 12
    dearest: 160
    price_percent: 100
    rations: 150
    purse: 400
    pays_percent: 80
    hirelings: 3
    bed: 3
