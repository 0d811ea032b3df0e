- name: a drawn card that does not play ends the turn by itself
  rules: sesame
  hands: [[B1], [G1]]
  top: R5
  pile: [Y2, R1]
  moves: [draw]
  expect: { turn: 1, hands: [[B1, Y2], [G1]] }

- name: drawing a card and playing it is one turn
  rules: sesame
  hands: [[B1, B2], [G1]]
  top: R5
  pile: [R1]
  moves: [draw, R1]
  expect: { turn: 1, turns: 1, top: R1 }

- name: a playable drawn card may be kept
  rules: sesame
  hands: [[B1], [G1]]
  top: R5
  pile: [R1]
  moves: [draw, pass]
  expect: { turn: 1, turns: 1, top: R5, hands: [[B1, R1], [G1]] }

- name: after a draw, a second draw is refused, and so is any card but the one drawn
  rules: classic
  hands: [[R7, B5, W], [G1]]
  top: R5
  pile: [R1, R2]
  moves: [draw]
  expect: { legal: [R1, pass], illegal: [draw, R7, B5, W red] }

- name: a pass before a draw is refused, and so is an answer to no question
  rules: classic
  hands: [[B1], [G1]]
  top: R5
  pile: [R1]
  expect: { legal: [draw], illegal: [pass, accept, challenge, red] }

- name: a draw with nothing to draw is legal, and just ends the turn
  rules: sesame
  hands: [[B1], [R1]]
  top: R5
  moves: [draw]
  expect: { turn: 1, turns: 1, handSizes: [1, 1], over: false }

- name: an empty pile is refilled from the discards, but for the top one
  rules: sesame
  hands: [[B1], [G1]]
  top: R5
  discards: [Y2, Y2, Y2]
  moves: [draw]
  expect: { hands: [[B1, Y2], [G1]], top: R5, discards: [], pileSize: 2 }

- name: the discards stay where they are until a card is needed
  rules: sesame
  hands: [[B1], [G1]]
  top: R5
  discards: [Y2]
  pile: [Y3]
  moves: [draw]
  expect: { discards: [Y2], pileSize: 0 }

- name: a +2 with one card in the pile takes that card, then one from the reshuffle
  rules: classic
  hands: [[R+2, B1, B2], [G1]]
  top: R5
  pile: [Y9]
  moves: [R+2]
  expect: { hands: [[B1, B2], [G1, R5, Y9]], top: R+2, pileSize: 0, turn: 0 }

- name: a penalty takes what there is
  rules: { extends: classic, wildFour: free }
  hands: [[W+4, B1, B2], [G1]]
  top: R5
  moves: [W+4 blue]
  expect: { hands: [[B1, B2], [G1, R5]], turn: 0 }

- name: a +2 with nothing left anywhere still costs the turn
  rules: classic
  hands: [[R+2, B1], [G1]]
  top: R5
  moves: [R+2 no-uno]
  expect: { hands: [[B1, R5], [G1]], turn: 0 }

- name: a wild on top keeps its colour through a reshuffle
  rules: sesame
  hands: [[B1], [G1, R1]]
  top: W red
  discards: [Y2]
  moves: [draw]
  expect: { top: W red, legal: [R1] }

- name: a reshuffled wild has no colour
  rules: sesame
  hands: [[R1, B2, B3], [G2, G3]]
  top: W red
  moves: [R1, draw]
  expect: { legal: [W blue, W green, W red, W yellow, pass], illegal: [W] }

- name: a wild without a colour is refused, and so is a colour on any other card
  rules: classic
  hands: [[W, W+4, R1], [G1]]
  top: R5
  expect: { illegal: [W, W+4, R1 red, R1 blue, R1 @1] }
