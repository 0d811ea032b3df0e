- name: a draw that reaches the limit knocks out before the card can be played
  rules: classic+handSize=1+knockOutAt=4
  hands: [[B1, B2, B3], [G1], [G2]]
  top: R5
  pile: [R6]
  moves: [draw]
  expect: { over: false, turn: 1, handSizes: [0, 1, 1], top: R5, discards: [B1, B2, B3, R6] }

- name: a draw to match stops at the limit
  rules: classic+handSize=1+knockOutAt=4+drawToMatch
  hands: [[B1, B2], [G1], [G2]]
  top: R5
  pile: [Y1, Y2, Y3, R6]
  moves: [draw]
  expect: { handSizes: [0, 1, 1], pileSize: 2 }

- name: a penalty is drawn in full before it knocks out, and the last player left wins
  rules: classic+handSize=1+knockOutAt=4
  hands: [[R+2, B1, B2], [G1, G2, G3]]
  top: R5
  pile: [Y1, Y2, Y3]
  moves: [R+2]
  expect: { winner: 0, score: 0, pileSize: 1 }

- name: the draw for a last card knocks nobody out, so it is scored
  rules: classic+handSize=1+knockOutAt=4
  hands: [[R+2], [G1, G2, G3], [B1]]
  top: R5
  pile: [Y1, Y2]
  moves: [R+2]
  expect: { winner: 0, score: 10 }

- name: once two are left a reverse skips
  rules: classic+handSize=1+knockOutAt=4
  hands: [[B1, B2, B3], [RR, G1, G2], [G3]]
  top: R5
  pile: [Y1]
  moves: [draw, RR]
  expect: { turn: 1 }

- name: a 0 passes hands over an empty seat
  rules: classic+playOn+sevenZero
  hands: [[R1], [R0, B1, B2], [G1], [Y1]]
  top: R5
  moves: [R1, R0]
  expect: { hands: [[], [Y1], [B1, B2], [G1]] }

- name: a 7 cannot be aimed at an empty seat
  rules: classic+playOn+sevenZero
  hands: [[R1], [R7, B2, B3], [G1], [Y1]]
  top: R5
  moves: [R1]
  expect: { legal: [R7 @2, R7 @3, draw], illegal: [R7 @0] }

- name: under playOn the first out wins, and scores the last hand
  rules: classic+playOn
  hands: [[R1], [R2], [G3, G4]]
  top: R5
  moves: [R1, R2]
  expect: { winner: 0, turns: 2, score: 7 }

- name: under playOn a last +2 has its effect
  rules: classic+playOn
  hands: [[R+2], [G1], [G2]]
  top: R5
  pile: [Y1, Y2]
  moves: [R+2]
  expect: { over: false, turn: 2, handSizes: [0, 3, 1] }

- name: under playOn a last reverse costs nobody a turn
  rules: classic+playOn
  hands: [[RR], [G1], [G2]]
  top: R5
  moves: [RR]
  expect: { turn: 2, direction: -1 }

- name: under playOn a last 7 swaps nothing
  rules: classic+playOn+sevenZero
  hands: [[R7], [G1], [G2]]
  top: R5
  moves: [R7]
  expect: { hands: [[], [G1], [G2]], turn: 1 }

- name: under playOn a game in which those left are stuck is over, and the first out keeps the win
  rules: classic+playOn+reshuffle=false
  hands: [[R1], [G2], [G3]]
  top: R5
  moves: [R1, draw, draw]
  expect: { over: true, winner: 0, places: [1, none, none] }
