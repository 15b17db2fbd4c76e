dangers:
  easy:
    name: {sv: Lätt, en: Easy}
    win_at_least: 0.95
    someone_down_at_most: 0.2
    aim: {win: 1, someone_down: 0.08}
  fair:
    name: {sv: Jämn, en: Fair}
    win_at_least: 0.85
    someone_down_at_most: 0.55
    aim: {win: 0.97, someone_down: 0.36}
  hard:
    name: {sv: Svår, en: Hard}
    win_at_least: 0.55
    aim: {win: 0.78, someone_down: 0.78}
  deadly:
    name: {sv: Dödlig, en: Deadly}
    aim: {win: 0.35, someone_down: 0.95}

companies:
  robber-band:
    name: {sv: Rövarband, en: Robber band}
    members: [stratrovare, rovarhovding, fredlos, barsark, sjorovare, gravplundrare]
  retinue:
    name: {sv: Hird, en: Retinue}
    members: [jarl, hirdman, soldat, bagskytt, ryttare, stadsvakt, barsark]
  manhunt:
    name: {sv: Skallgång, en: Manhunt}
    members: [mannajagare, jagare, bonde, bagskytt]
  blot-cult:
    name: {sv: Blotlag, en: Sacrificial cult}
    members: [blotdyrkare, morkvitnare, sejdare, lonnmordare]
  raised-dead:
    name: {sv: Uppväckta, en: The raised dead}
    members: [morkvitnare, draug, gast, strandvaskare]
  wolf-pack:
    name: {sv: Vargflock, en: Wolf pack}
    members: [varg, ulv, skoll, garm]
  troll-kin:
    name: {sv: Trollsläkt, en: Troll kin}
    members: [skogstroll, gratroll, bergsrese, blotrese, skogsjatte]
  frost-host:
    name: {sv: Vinterns följe, en: Winter's host}
    members: [hrimturse, istroll, gratroll, ulv]
  forest-mistress:
    name: {sv: Skogsråets djur, en: Beasts of the Lady of the wood}
    members: [skogsra, varg, irrbloss]
  dark-water:
    name: {sv: Mörkt vatten, en: Dark water}
    members: [backahast, irrbloss, strandvaskare]
  barrow:
    name: {sv: Gravhög, en: Barrow}
    members: [draug, gast, gravratta]

labels:
  fights_leave_out:
    sv: Hjältarna börjar i det skick de är, väljer sina bästa handlingar och slåss till slutet, utan hjälp av terräng, överraskning, grepp eller extrakt. Skadeyttringar och Slitage slås inte.
    en: The heroes start as they stand, take their best actions and fight to the end, with no help from terrain, surprise, grappling or Extrakt. No Skadeyttring or Slitage is rolled.
