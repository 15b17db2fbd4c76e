# A first game night for four new heroes. Print it with: builder prep examples/korsvang.yaml
title: Vejen til {byen}
game: ndd
seed: korsvang
party_size: 4
party_level: 1
cast:
  byen: Korsvang
  hulen: Ålemoders Stuer
  aksel: {name: Aksel, role: møller, want: at få sin datter hjem og sin regnskabsbog i ovnen}
  ingrid: {name: Ingrid, is: skriver, manner: Retter folks hovedregning, want: at få bogen læst op på tinge}
  kirsten: {name: Grå Kirsten, is: troldfolk, level: 2, manner: Taler til gobliner som til børnebørn, want: en mølle}
  bogen: regnskabsbogen
sections:
  - notes:
      title: Møllerens datter
      text: >
        Møller {aksel} i {byen} vil have sin datter {ingrid} hjem **inden nymåne**, om tolv dage. Han betaler
        60 gs og et års mel. Han fortæller ikke, at hun gik frivilligt, med {bogen} under armen.


        - Sporet går to dage over sletten, to gennem skoven og én gennem mosen. Foran {hulen} holder seks gobliner vagt.

        - {ingrid} gemmer sig i det inderste rum og har lovet {kirsten} møllen for hendes beskyttelse.

        - Bogen viser, at {aksel} har snydt hele sognet på vægten i ni år.
  - town:
      called: "{byen}"
      size: village
      living: wool
      trouble: Møllen har stået stille, siden {ingrid} forsvandt, og sækkene har aldrig vejet så meget.
      resident: [aksel]
  - travel: {route: "2 known plains, 2 unknown forest forage, 1 unknown marsh"}
  - table: {table: rygter.md, count: 3, unique: true, title: Hvad folk siger undervejs}
  - encounter: {with: ["goblin:6"], landscape: marsh, title: Vagterne i mosen}
  - dungeon:
      called: "{hulen}"
      site: caves
      rooms: 8
      occupants: goblin
      leader: kirsten
      holds: ["{ingrid}, som ikke vil reddes", "{bogen}, som hun sidder på"]
  - npc: ingrid
  - reference:
