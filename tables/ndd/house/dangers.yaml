dangers:
  easy:
    name: {da: Let, en: Easy}
    win_at_least: 0.95
    someone_down_at_most: 0.2
    aim: {win: 1, someone_down: 0.08}
  fair:
    name: {da: Jævnbyrdig, en: Fair}
    win_at_least: 0.85
    someone_down_at_most: 0.55
    aim: {win: 0.97, someone_down: 0.36}
  hard:
    name: {da: Hård, en: Hard}
    win_at_least: 0.55
    aim: {win: 0.78, someone_down: 0.78}
  deadly:
    name: {da: Dødelig, en: Deadly}
    aim: {win: 0.35, someone_down: 0.95}

companies:
  ork-warband:
    name: {da: Orkhær, en: Orc warband}
    members: [ork, goblin, ogre, ulv, fimbulvarg]
  warren:
    name: {da: Hulefolk, en: Warren}
    members: [goblin, kobold, kaemperotte, kaempeedderkop]
  troll-kin:
    name: {da: Troldeslægt, en: Troll kin}
    members: [troldunge, skovtrold, bjergtrold, ogre, jaette]
  frost-host:
    name: {da: Vinterens følge, en: Winter's host}
    members: [rimturs, jaette, fimbulvarg, ulvhedning]
  wolf-pack:
    name: {da: Ulvekobbel, en: Wolf pack}
    members: [ulv, varulv, ulvhedning, fimbulvarg]
  robber-band:
    name: {da: Røverbande, en: Robber band}
    members: [landevejsroever, vragplyndrer, lejesoldat, rovridder]
  cult:
    name: {da: Kult, en: Cult}
    members: [kultist, sortekunstner, nagpa, lejesoldat, skelet, glantrisk-skyggeorm]
  black-arts:
    name: {da: De fremmanede, en: The summoned}
    members: [sortekunstner, nagpa, genganger, moselig, hoejbo, valravn, helhest]
  elf-court:
    name: {da: Ellefolk, en: Elf court}
    members: [ellekonge, ellepige, hyldemor, vildnisse, lygtemand]
  bog-folk:
    name: {da: Mosefolk, en: Bog folk}
    members: [mosekone, aamand, lygtemand, moselig, kaempemalle]
  under-the-mountain:
    name: {da: Under bjerget, en: Under the mountain}
    members: [bjergmand, sortalf, kobold, bjergtrold]
  dragon-hoard:
    name: {da: Dragens tjenere, en: The dragon's servants}
    members: [drage, kobold, kultist, sortalf]
  serpent-nest:
    name: {da: Ormebo, en: Serpents' nest}
    members: [lindorm, hjulorm, basilisk, glantrisk-skyggeorm]
  sea-folk:
    name: {da: Havfolk, en: Sea folk}
    members: [havmand, havgyge, kaempekrabbe, kraken]
  drowned-crew:
    name: {da: De druknede, en: The drowned}
    members: [doedssejler, strandvasker, kraken]
  restless-dead:
    name: {da: De hvileløse, en: The restless dead}
    members: [skelet, genganger, hoejbo, moselig, gravso, helhest, natravn]
  plague:
    name: {da: Pestens følge, en: The plague's train}
    members: [pestmoe, kaemperotte, genganger, helhest, doedssejler]
  wild-hunt:
    name: {da: Den vilde jagt, en: The wild hunt}
    members: [natjaeger, helhest, natravn, valravn, fimbulvarg]

labels:
  fights_leave_out:
    da: Heltene begynder med de sår og brugte evner, de har, vælger deres bedste handling og kæmper til det sidste, uden hjælp fra terræn, overraskelse, Lås, Skærme, Rygklap eller Defensiv kamp. Et nederlag tæller som et dødsfald.
    en: The heroes start as they stand, take their best action and fight to the end, with no help from terrain, surprise, Pin, Shield, Back Up or Fight Defensively. A defeat counts as a death.
