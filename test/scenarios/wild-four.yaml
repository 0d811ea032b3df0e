- name: a W+4 is always playable, and its victim is asked
  rules: classic
  hands: [[W+4, R9, B1], [W+4, G1]]
  top: R5
  moves: [W+4 green]
  expect: { turn: 1, legal: [challenge, accept], illegal: [draw, pass, G1, W+4 red] }

- name: accepting costs four cards and the turn, and is not itself a turn
  rules: classic
  hands: [[W+4, R9, B1], [G1], [G2]]
  top: R5
  pile: &pile [Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8]
  moves: [W+4 green, accept]
  expect: { handSizes: [2, 5, 1], turn: 2, turns: 1, top: W+4 green }

- name: a matching number is no bluff, so the challenger draws six and forfeits
  rules: classic
  hands: [[W+4, B5, B1], [G1], [G2]]
  top: R5
  pile: *pile
  moves: [W+4 blue, challenge]
  expect: { handSizes: [2, 7, 1], turn: 2, turns: 1 }

- name: a matching symbol or another wild is no bluff
  rules: classic
  hands: [[W+4, BS, W], [G1]]
  top: RS
  pile: *pile
  moves: [W+4 blue, challenge]
  expect: { handSizes: [2, 7], turn: 0 }

- name: a bluffer draws four, and the challenger plays on
  rules: classic
  hands: [[W+4, R9, B1], [G1], [G2]]
  top: R5
  pile: *pile
  moves: [W+4 green, challenge]
  expect: { handSizes: [6, 1, 1], turn: 1, turns: 1, top: W+4 green, legal: [G1, draw] }

- name: after W red, red is what counts
  rules: classic
  hands: [[W+4, R9, B1], [G1]]
  top: W red
  pile: *pile
  moves: [W+4 green, challenge]
  expect: { handSizes: [6, 1], turn: 1 }

- name: cards drawn for a missed call do not make a bluff
  rules: classic
  hands: [[W+4, B1], [G1]]
  top: Y9
  pile: *pile
  moves: [W+4 green no-uno, challenge]
  expect: { handSizes: [3, 7], turn: 0 }

- name: under honest, a W+4 is refused with a card of the current colour in hand
  rules: { extends: classic, wildFour: honest }
  hands: [[W+4, R9], [G1]]
  top: R5
  expect: { legal: [R9, draw] }

- name: under honest, that holds for a W+4 just drawn
  rules: { extends: classic, wildFour: honest }
  hands: [[R9], [G1]]
  top: R5
  pile: [W+4]
  moves: [draw]
  expect: { turn: 1 }

- name: under honest, a W+4 without that colour takes effect with no question
  rules: { extends: classic, wildFour: honest }
  hands: [[W+4, B5, B1], [G1]]
  top: R5
  pile: *pile
  moves: [W+4 blue]
  expect: { handSizes: [2, 5], turn: 0 }

- name: under free, any W+4 takes effect with no question
  rules: { extends: classic, wildFour: free }
  hands: [[W+4, R9, B1], [G1]]
  top: R5
  pile: *pile
  moves: [W+4 blue]
  expect: { handSizes: [2, 5], turn: 0, illegal: [challenge] }
