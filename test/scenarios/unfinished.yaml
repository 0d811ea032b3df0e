- name: a game ends unfinished when every player in a row can neither play nor draw
  rules: sesame
  hands: [[B1], [G2], [Y3]]
  top: R5
  moves: [draw, draw, draw]
  expect: { over: true, winner: none, turns: 3 }

- name: it goes on until the last of them has tried
  rules: sesame
  hands: [[B1], [G2], [Y3]]
  top: R5
  moves: [draw, draw]
  expect: { over: false, turn: 2 }

- name: a player who could have played is not stuck
  rules: classic
  hands: [[B1], [R2]]
  top: R5
  moves: [draw, draw, draw, draw]
  expect: { over: false }

- name: lone wilds under numberFinish do not hang the game
  rules: sesame+numberFinish
  hands: [[W], [W]]
  top: R5
  moves: [draw, draw]
  expect: { over: true, winner: none }

- name: a game ends unfinished at maxTurns
  rules: { extends: simple, maxTurns: 3 }
  hands: [[B1], [G2]]
  top: R5
  moves: [draw, draw, draw]
  expect: { over: true, winner: none, legal: [] }

- name: the last turn is played in full, and may win
  rules: { extends: sesame, maxTurns: 2 }
  hands: [[B1], [R2]]
  top: R5
  pile: [R3]
  moves: [draw, R3, R2]
  expect: { winner: 1, turns: 2 }

- name: no one may stack past maxTurns
  rules: { extends: classic, maxTurns: 1, stacking: true }
  hands: [[R+2, B1, B2], [G+2]]
  top: R5
  moves: [R+2]
  expect: { over: true, winner: none }
