- name: more cards of a number may follow it
  rules: classic+playSeveral
  hands: [[R5, G5, B5, R6, W], [B1]]
  top: R1
  moves: [R5]
  expect: { turn: 0, legal: [B5, G5, pass], illegal: [R6, W red, draw] }

- name: several cards are one turn, and the last sets the colour
  rules: classic+playSeveral
  hands: [[R5, G5, B5, R6, W], [B1]]
  top: R1
  moves: [R5, G5, pass]
  expect: { turn: 1, turns: 1, top: G5 }

- name: no card follows a skip
  rules: classic+playSeveral
  hands: [[RS, GS, B1], [B2], [B3]]
  top: R1
  moves: [RS]
  expect: { turn: 2 }

- name: no card follows one that was just drawn
  rules: classic+playSeveral
  hands: [[G5, B2], [B1]]
  top: R1
  pile: [R5]
  moves: [draw, R5]
  expect: { turn: 1 }

- name: a missed call among several cards ends the turn
  rules: classic+playSeveral
  hands: [[R5, G5], [B1]]
  top: R1
  pile: [Y1, Y2]
  moves: [R5 no-uno]
  expect: { turn: 1, handSizes: [3, 1] }

- name: only the last of several sevens swaps
  rules: classic+playSeveral+sevenZero
  hands: [[R7, G7, B1, B2], [Y1], [Y2]]
  top: R1
  moves: [R7 @1, G7 @2]
  expect: { hands: [[Y2], [Y1], [B1, B2]] }

- name: only the very same card may jump in
  rules: classic+jumpIn
  hands: [[R5, B1, B2], [G5], [R5, R6, G5], [B3]]
  top: R1
  moves: [R5]
  expect: { turn: 2, legal: [R5, pass], illegal: [R6, G5, draw] }

- name: a jump is a turn, and play goes on from the jumper
  rules: classic+jumpIn
  hands: [[R5, B1, B2], [G5], [R5, R6, G5], [B3]]
  top: R1
  moves: [R5, R5]
  expect: { turn: 3, turns: 2 }

- name: holders are asked in the order of play, and after their passes play goes on as it would have
  rules: classic+jumpIn
  hands: [[R5, B1, B2], [R5, G1], [R5, G2], [B3]]
  top: R1
  direction: -1
  moves: [R5, pass, pass]
  expect: { turn: 3, turns: 1 }

- name: a jumped +2 takes effect once, as the jumper's
  rules: classic+jumpIn
  hands: [[R+2, B1, B2], [G5], [R+2, R6, G5], [B3]]
  top: R1
  pile: [Y1, Y2, Y3, Y4]
  moves: [R+2, R+2]
  expect: { handSizes: [2, 1, 2, 3], turn: 0 }

- name: a jump may be jumped, also by the first player
  rules: classic+jumpIn
  hands: [[R5, R5, B1, B2], [G1], [R5, R6, G5]]
  top: R1
  moves: [R5, R5, R5]
  expect: { turn: 1, turns: 3 }

- name: nobody jumps in on a wild
  rules: classic+jumpIn
  hands: [[W, B1, B2], [G1], [W, G2]]
  top: R1
  moves: [W red]
  expect: { turn: 1 }

- name: nobody jumps in on a last card
  rules: classic+jumpIn+playOn
  hands: [[R5], [G1], [R5, G2]]
  top: R1
  moves: [R5]
  expect: { turn: 1 }

- name: only the last of several cards can be jumped
  rules: classic+jumpIn+playSeveral
  hands: [[R5, G5, B1, B2], [G1], [R5, G2], [G5, G3]]
  top: R1
  moves: [R5, G5]
  expect: { turn: 3, legal: [G5, pass] }
