- name: a hand that leaves its winner short of the total is followed by a new deal
  rules: classic+matchTo=500+opening=number
  hands: [[B3, W], [R1], [GS]]
  top: R5
  turn: 1
  scores: [10, 400, 0]
  moves: [R1]
  expect: { over: false, scores: [10, 473, 0], handSizes: [7, 7, 7], turn: 2, turns: 1 }

- name: reaching the total exactly wins the match
  rules: classic+matchTo=500
  hands: [[R1], [B3, W]]
  top: R5
  scores: [447, 499]
  moves: [R1]
  expect: { over: true, winner: 0, score: 500, scores: [500, 499] }

- name: an unfinished hand scores nothing, and the match goes on
  rules: classic+matchTo=500+opening=number
  hands: [[B1], [G1]]
  top: R5
  scores: [20, 30]
  moves: [draw, draw]
  expect: { over: false, scores: [20, 30], handSizes: [7, 7], turn: 1 }
