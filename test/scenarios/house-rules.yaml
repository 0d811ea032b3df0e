- name: three stacked +2 cost six, and each is a turn
  rules: classic+stacking
  hands: [[R+2, B1, B2], [G+2, G1, G2], [B+2, R1, R2], [Y9]]
  top: R5
  pile: &pile [Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9]
  moves: [R+2, G+2, B+2, accept]
  expect: { handSizes: [2, 2, 2, 7], turn: 0, turns: 3 }

- name: a W+4 does not stack on a +2, nor does a card of its colour
  rules: classic+stacking
  hands: [[R+2, B1, B2], [G+2, R1, W+4]]
  top: R5
  moves: [R+2]
  expect: { legal: [G+2, accept], illegal: [W+4 red, R1, draw, challenge] }

- name: the victim is asked even with nothing to stack
  rules: classic+stacking
  hands: [[R+2, B1, B2], [G1]]
  top: R5
  moves: [R+2]
  expect: { turn: 1, legal: [accept] }

- name: a first W+4 may be stacked on or challenged, but not answered with a +2
  rules: classic+stacking
  hands: [[W+4, B1, B2], [R+2, W+4]]
  top: R5
  moves: [W+4 red]
  expect: { legal: [W+4 blue, W+4 green, W+4 red, W+4 yellow, challenge, accept] }

- name: a stacked W+4 cannot be challenged
  rules: classic+stacking
  hands: [[W+4, B1, B2], [R1, R2, W+4]]
  top: R5
  moves: [W+4 red, W+4 green]
  expect: { turn: 0, legal: [accept] }

- name: a stacked W+4 need not be honest, and the two cost eight
  rules: classic+stacking+wildFour=honest
  hands: [[W+4, B1, B2], [R1, R2, W+4]]
  top: R5
  pile: *pile
  moves: [W+4 red, W+4 green, accept]
  expect: { handSizes: [10, 2], turn: 1 }

- name: a stack that ends the game is drawn in full before scoring
  rules: classic+stacking
  hands: [[R+2, B1, B2], [G+2]]
  top: R5
  pile: *pile
  moves: [R+2, G+2]
  expect: { winner: 1, score: 13 }

- name: after an aimed stack, play goes on from the last player to stack
  rules: sesame+stacking
  hands: [[Y+2, B1, B2], [R1], [G+2, G1, G2], [R2]]
  top: Y5
  pile: *pile
  moves: [Y+2 @2, G+2 @1, accept]
  expect: { handSizes: [2, 5, 2, 1], turn: 3 }

- name: a 7 swaps hands with a chosen player
  rules: classic+sevenZero
  hands: [[R7, B1, B2], [G1], [Y1, Y2, Y3]]
  top: R5
  moves: [R7 @2]
  expect: { hands: [[Y1, Y2, Y3], [G1], [B1, B2]], turn: 1 }

- name: a 7 must name that player
  rules: classic+sevenZero
  hands: [[R7, B1, B2], [G1], [Y1]]
  top: R5
  expect: { legal: [R7 @1, R7 @2, draw], illegal: [R7, R7 @0] }

- name: a 0 passes all hands on
  rules: classic+sevenZero
  hands: [[R0, B1, B2], [G1], [Y1]]
  top: R5
  moves: [R0]
  expect: { hands: [[Y1], [B1, B2], [G1]], turn: 1 }

- name: a 0 passes them in the direction of play
  rules: classic+sevenZero
  hands: [[R0, B1, B2], [G1], [Y1]]
  top: R5
  direction: -1
  moves: [R0]
  expect: { hands: [[G1], [Y1], [B1, B2]], turn: 2 }

- name: a last 7 just wins
  rules: classic+sevenZero
  hands: [[R7], [G1], [Y2]]
  top: R5
  moves: [R7]
  expect: { winner: 0, hands: [[], [G1], [Y2]] }

- name: a last 0 just wins
  rules: classic+sevenZero
  hands: [[R0], [G1], [Y2]]
  top: R5
  moves: [R0]
  expect: { winner: 0, hands: [[], [G1], [Y2]] }

- name: drawToMatch draws until a playable card comes
  rules: classic+drawToMatch
  hands: [[B1], [G1]]
  top: R5
  pile: *pile
  moves: [draw]
  expect: { hands: [[B1, Y1, Y2, Y3, Y4, Y5], [G1]], legal: [Y5, pass], turns: 1 }

- name: drawToMatch stops when the cards run out
  rules: classic+drawToMatch
  hands: [[B1], [G1]]
  top: R5
  pile: [Y1, Y2]
  moves: [draw]
  expect: { handSizes: [3, 1], turn: 1 }

- name: drawToMatch stops when an unlimited deck has nothing playable
  rules: { extends: simple, drawToMatch: true, deck: [B1, G2] }
  hands: [[B1], [G2]]
  top: R5
  moves: [draw]
  expect: { handSizes: [2, 1], turn: 1 }

- name: drawToMatch does not lengthen a penalty
  rules: classic+drawToMatch
  hands: [[R+2, B1, B2], [G1]]
  top: R5
  pile: [Y1, Y2, Y3, R1]
  moves: [R+2]
  expect: { handSizes: [2, 3] }

- name: drawToMatch does not shorten a penalty
  rules: classic+drawToMatch
  hands: [[R+2, B1, B2], [G1]]
  top: R5
  pile: [R1, R2, R3]
  moves: [R+2]
  expect: { handSizes: [2, 3] }

- name: numberFinish refuses a lone W+4
  rules: classic+numberFinish
  hands: [[W+4], [G1]]
  top: R5
  expect: { legal: [draw], illegal: [W+4 red] }

- name: numberFinish refuses a lone W, so its holder may draw
  rules: sesame+numberFinish
  hands: [[W], [G1]]
  top: R5
  expect: { legal: [draw], illegal: [W red] }

- name: numberFinish refuses a lone +2, also as a stack
  rules: classic+numberFinish+stacking
  hands: [[R+2, B1, B2], [G+2]]
  top: R5
  moves: [R+2]
  expect: { legal: [accept] }

- name: under numberFinish the game goes on, and a number ends it
  rules: classic+numberFinish
  hands: [[R+2], [G1]]
  top: R5
  pile: [R2, Y1, Y2, Y3]
  moves: [draw, pass, draw, R+2, R2]
  expect: { winner: 0 }
