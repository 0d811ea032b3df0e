- name: a card plays on the same colour or the same value
  rules: simple
  hands: [[B1, R7, Y2], [G1]]
  top: Y7
  expect: { legal: [R7, Y2, draw], illegal: [B1, Y3, pass] }

- name: a play becomes the up-card and the turn moves on
  rules: simple
  hands: [[B1, R7], [G1], [G2]]
  top: Y7
  moves: [R7]
  expect: { top: R7, turn: 1, turns: 1, hands: [[B1], [G1], [G2]] }

- name: the turn goes round from the last seat to the first
  rules: simple
  hands: [[B1], [G1], [G2], [Y1, Y2]]
  top: Y7
  turn: 3
  moves: [Y1]
  expect: { turn: 0 }

- name: only one of two equal cards is played
  rules: simple
  hands: [[G4, G4, G5], [B1]]
  top: G6
  moves: [G4]
  expect: { hands: [[G4, G5], [B1]] }

- name: a draw takes one card and ends the turn, even if that card would play
  rules: simple
  hands: [[B1], [G1]]
  top: Y7
  pile: [Y2, Y3]
  moves: [draw]
  expect: { turn: 1, turns: 1, hands: [[B1, Y2], [G1]] }

- name: a player may draw by choice
  rules: simple
  hands: [[R1, R7], [B8]]
  top: R2
  pile: [G7]
  moves: [draw]
  expect: { turn: 1, hands: [[G7, R1, R7], [B8]] }

- name: the deck never runs out, and gives the same card any number of times
  rules: simple
  hands: [[B1], [B1]]
  top: Y7
  pile: [B1, B1, B1]
  moves: [draw, draw, draw, draw]
  expect: { handSizes: [3, 3] }

- name: there is no UNO call to miss
  rules: simple
  hands: [[R1, R7], [B8]]
  top: R2
  moves: [R1 no-uno]
  expect: { handSizes: [1, 1], turn: 1 }

- name: the first empty hand wins, and nothing is scored
  rules: simple
  hands: [[B8], [B7, B9]]
  top: R8
  moves: [B8]
  expect: { winner: 0, over: true, score: 0, legal: [], illegal: [draw, B7] }

- name: each player is dealt five cards, then one is turned up
  rules: simple
  deal: { first: 1, cards: [B7 B7 G7 R1 Y9, B9 G6 R4 Y3 Y7, G8] }
  expect: { hands: [B7 B7 G7 R1 Y9, B9 G6 R4 Y3 Y7], top: G8, turn: 1, turns: 0 }
