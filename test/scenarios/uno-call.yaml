- name: a call that is made costs nothing
  rules: sesame
  hands: [[R1, B2], [G1]]
  top: R5
  pile: [Y1, Y2]
  moves: [R1]
  expect: { handSizes: [1, 1] }

- name: after a missed call the card stands, and the player draws two
  rules: sesame
  hands: [[R1, B2], [G1]]
  top: R5
  pile: [Y1, Y2, Y3]
  moves: [R1 no-uno]
  expect: { top: R1, hands: [[B2, Y1, Y2], [G1]], turn: 1 }

- name: the call is due also when the second card was just drawn
  rules: sesame
  hands: [[B2], [G1]]
  top: R5
  pile: [R1, Y1, Y2]
  moves: [draw, R1 no-uno]
  expect: { hands: [[B2, Y1, Y2], [G1]] }

- name: the penalty is drawn before the card takes effect
  rules: sesame
  hands: [[R+1, B2], [G1]]
  top: R5
  pile: [Y1, Y2, Y3]
  moves: [R+1 no-uno]
  expect: { hands: [[B2, Y1, Y2], [G1, Y3]], turn: 0 }

- name: no call is due with three cards, or with the last
  rules: sesame
  hands: [[R1, B2, B3], [G1]]
  top: R5
  pile: [Y1, Y2]
  moves: [R1 no-uno, G1 no-uno]
  expect: { winner: 1, handSizes: [2, 0] }

- name: unoPenalty sets the cost
  rules: { extends: classic, unoPenalty: 3 }
  hands: [[R1, B2], [G1]]
  top: R5
  pile: [Y1, Y2, Y3, Y4]
  moves: [R1 no-uno]
  expect: { handSizes: [4, 1] }
