- name: a number plays on the current colour or the same number, and then no draw is allowed
  rules: sesame
  hands: [[B5, G2, R3], [G1]]
  top: B2
  expect: { legal: [B5, G2], illegal: [R3, draw] }

- name: a 1 is not a +1
  rules: sesame
  hands: [[B1, B+1, R4, W], [G1]]
  top: R+1
  expect: { legal: [B+1, R4, W blue, W green, W red, W yellow] }

- name: a 2 is not a +2
  rules: sesame
  hands: [[B2, G+2, R+1, Y4], [G1]]
  top: Y+2
  expect: { legal: [G+2, Y4] }

- name: a wild may name the current colour
  rules: sesame
  hands: [[B1, B3, W], [G1]]
  top: B2
  moves: [W blue]
  expect: { top: W blue, turn: 1 }

- name: only the named colour or a wild plays on a wild
  rules: sesame
  hands: [[B1, B3, W], [B2, Y2, Y+2, W]]
  top: B2
  moves: [W yellow]
  expect: { legal: [Y2, Y+2, W blue, W green, W red, W yellow] }

- name: a +1 makes the next player draw one and forfeit a turn, which is not counted
  rules: sesame
  hands: [[R+1, B1, B2], [G1], [G2]]
  top: R5
  pile: [Y1, Y2]
  moves: [R+1]
  expect: { hands: [[B1, B2], [G1, Y1], [G2]], turn: 2, turns: 1 }

- name: a +2 must name an opponent
  rules: sesame
  hands: [[Y+2, B1, B3], [G1], [G2]]
  top: Y5
  expect: { legal: [Y+2 @1, Y+2 @2], illegal: [Y+2, Y+2 @0, Y+2 @3] }

- name: with two players a +2 needs no target
  rules: sesame
  hands: [[Y+2, B1, B3], [G1]]
  top: Y5
  pile: [R1, R2, R3]
  moves: [Y+2]
  expect: { hands: [[B1, B3], [G1, R1, R2]], turn: 0 }

- name: the only possible target may be given
  rules: sesame
  hands: [[Y+2, B1, B3], [G1]]
  top: Y5
  pile: [R1, R2, R3]
  moves: [Y+2 @1]
  expect: { handSizes: [2, 3], turn: 0 }

- name: the named opponent draws at once, while play goes on in order
  rules: sesame
  hands: [[Y+2, B1, B3], [Y1, G1, G3], [G2]]
  top: Y5
  pile: [R1, R2, R3]
  moves: [Y+2 @2]
  expect: { handSizes: [2, 3, 3], turn: 1 }

- name: the named opponent forfeits their next turn
  rules: sesame
  hands: [[Y+2, B1, B3], [Y1, G1, G3], [G2]]
  top: Y5
  pile: [R1, R2, R3]
  moves: [Y+2 @2, Y1]
  expect: { turn: 0 }

- name: forfeits do not add up
  rules: sesame
  hands: [[Y+2, G4, B3, B4], [G+2, G1, B5, B6], [R6]]
  top: Y5
  pile: [R1, R2, R3, R4]
  moves: [Y+2 @2, G+2 @2, G4, G1]
  expect: { turn: 2, handSizes: [2, 2, 5] }

- name: a special last card wins at once, and no one draws for it
  rules: sesame
  hands: [[Y+2], [G1], [G2]]
  top: Y5
  pile: [R1, R2]
  moves: [Y+2]
  expect: { winner: 0, score: 0, handSizes: [0, 1, 1] }

- name: a wild may be the last card
  rules: sesame
  hands: [[W], [G1]]
  top: Y5
  moves: [W red]
  expect: { winner: 0 }
