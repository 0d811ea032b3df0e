- name: an action card plays on the current colour or the same symbol
  rules: classic
  hands: [[BS, BR, B+2, RR, R+2], [G1]]
  top: RS
  expect: { legal: [BS, RR, R+2, draw] }

- name: a skip passes over the next player
  rules: classic
  hands: [[RS, B1, B2], [G1], [G2]]
  top: R5
  moves: [RS]
  expect: { turn: 2, turns: 1 }

- name: a reverse turns play round
  rules: classic
  hands: [[RR, B1, B2], [G1], [G2], [R1, R2, R3]]
  top: R5
  moves: [RR, R1]
  expect: { turn: 2, direction: -1 }

- name: with two players a reverse acts as a skip, as the first card played
  rules: classic
  deal: { first: 0, cards: [RR B1 B1 B2 B2 B3 B3, G1 G1 G2 G2 G3 G3 G4, R5] }
  moves: [RR]
  expect: { turn: 0 }

- name: with two players a reverse acts as a skip, in mid-game
  rules: classic
  hands: [[R1, B1, B2], [RR, G1, G2]]
  top: R5
  moves: [R1, RR]
  expect: { turn: 1 }

- name: with two players a reverse acts as a skip, twice in a row
  rules: classic
  hands: [[RR, BR, B1, B2], [G1]]
  top: R5
  moves: [RR, BR]
  expect: { turn: 0, turns: 2 }

- name: a +2 hits the next player, who draws two and forfeits
  rules: classic
  hands: [[R+2, B1, B2], [G+2], [G2]]
  top: R5
  pile: [Y1, Y2, Y3]
  moves: [R+2]
  expect: { hands: [[B1, B2], [G+2, Y1, Y2], [G2]], turn: 2 }

- name: a +2 cannot be aimed past the next player
  rules: classic
  hands: [[R+2, B1, B2], [G1], [G2]]
  top: R5
  expect: { legal: [R+2 @1, draw], illegal: [R+2 @2] }

- name: the next player is the next in the direction of play
  rules: classic
  hands: [[R+2, B1, B2], [G1], [G2]]
  top: R5
  direction: -1
  pile: [Y1, Y2]
  moves: [R+2]
  expect: { handSizes: [2, 1, 3], turn: 1 }

- name: the winner scores numbers at face value, actions at 20 and wilds at 50
  rules: classic
  hands: [[R1], [B0, B9, GS, GR], [Y+2, W, W+4]]
  top: R5
  moves: [R1]
  expect: { winner: 0, score: 169 }

- name: a lone W+4 wins, and is drawn before scoring
  rules: classic
  hands: [[W+4], [B1, B2]]
  top: R5
  discards: []
  pile: [G1, G2, G3, G4]
  turn: 0
  moves: [W+4 blue]
  expect: { winner: 0, score: 13, hands: [[], [B1, B2, G1, G2, G3, G4]] }

- name: a lone +2 wins, and is drawn before scoring
  rules: classic
  hands: [[R+2], [B1], [B2]]
  top: R5
  pile: [G3, G4, G5]
  moves: [R+2]
  expect: { winner: 0, score: 10, handSizes: [0, 3, 1] }

- name: a lone W wins
  rules: classic
  hands: [[W], [B1]]
  top: R5
  moves: [W green]
  expect: { winner: 0, score: 1 }

- name: a last aimed +2 needs its target when the cards are scored
  rules: { extends: classic, drawTwoHits: chosen }
  hands: [[R+2], [B1], [B2]]
  top: R5
  expect: { legal: [R+2 @1, R+2 @2, draw], illegal: [R+2] }
