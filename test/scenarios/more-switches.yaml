- name: without finalDraw, a last +2 is not drawn
  rules: classic+finalDraw=false
  hands: [[R+2], [B3]]
  top: R5
  pile: [Y9, Y8]
  moves: [R+2]
  expect: { winner: 0, score: 3, handSizes: [0, 1] }

- name: stackWith=up allows a W+4 on a +2
  rules: classic+stacking+stackWith=up
  hands: [[R+2, B1, B2], [G+2, R+1, W+4, G1]]
  top: R5
  moves: [R+2]
  expect: { legal: [G+2, W+4 blue, W+4 green, W+4 red, W+4 yellow, accept] }

- name: a W+4 on a +2 costs six, and cannot be challenged
  rules: classic+stacking+stackWith=up
  hands: [[R+2, B1, B2], [W+4, R1, G1]]
  top: R5
  pile: [Y1, Y2, Y3, Y4, Y5, Y6, Y7]
  moves: [R+2, W+4 blue, accept]
  expect: { handSizes: [8, 2], turn: 1, pileSize: 1 }

- name: stackWith=up does not allow a +2 on a W+4
  rules: classic+stacking+stackWith=up
  hands: [[W+4, B1, B2], [G+2, G1]]
  top: R5
  moves: [W+4 green]
  expect: { legal: [challenge, accept] }

- name: stackWith=any allows a +2 on a W+4, in the colour named
  rules: classic+stacking+stackWith=any
  hands: [[W+4, B1, B2], [G+2, R+2, G1]]
  top: R5
  moves: [W+4 green]
  expect: { legal: [G+2, challenge, accept] }

- name: a +2 stacked on a W+4 ends the chance to challenge
  rules: classic+stacking+stackWith=any
  hands: [[W+4, B1, B2], [G+2, G2, G1]]
  top: R5
  moves: [W+4 green, G+2]
  expect: { turn: 0, legal: [accept] }

- name: stackWith=no-wilds does not allow a W+4 on a W+4
  rules: classic+stacking+stackWith=no-wilds
  hands: [[W+4, B1, B2], [W+4, G1]]
  top: R5
  moves: [W+4 green]
  expect: { legal: [challenge, accept] }

- name: under mustPlayDrawn, a drawn card that fits cannot be kept
  rules: classic+mustPlayDrawn
  hands: [[B1, B2], [G1]]
  top: R5
  pile: [R7]
  moves: [draw]
  expect: { legal: [R7], illegal: [pass, draw] }

- name: under bluffBy=match, a matching number makes a W+4 a bluff
  rules: classic+bluffBy=match
  hands: [[W+4, B5, B2], [G1]]
  top: R5
  pile: [Y1, Y2, Y3, Y4, Y5, Y6]
  moves: [W+4 blue, challenge]
  expect: { handSizes: [6, 1], turn: 1 }

- name: under bluffBy=match, another wild does not
  rules: classic+bluffBy=match
  hands: [[W+4, W, B2], [G1]]
  top: R5
  pile: [Y1, Y2, Y3, Y4, Y5, Y6]
  moves: [W+4 blue, challenge]
  expect: { handSizes: [2, 7], turn: 0 }

- name: bluffBy also says when an honest W+4 is legal
  rules: classic+bluffBy=match+wildFour=honest
  hands: [[W+4, B5, B2], [G1]]
  top: R5
  expect: { legal: [B5, draw] }

- name: under unoCaught=0, a missed call costs nothing
  rules: classic+unoCaught=0
  hands: [[R1, B2], [G1]]
  top: R5
  pile: [Y1, Y2]
  moves: [R1 no-uno]
  expect: { handSizes: [1, 1] }

- name: without reshuffle, an empty pile stays empty
  rules: sesame+reshuffle=false
  hands: [[B1, B2], [R1, G1]]
  top: R5
  discards: [Y1, Y2]
  moves: [draw]
  expect: { handSizes: [2, 2], pileSize: 0, discards: [Y1, Y2], turn: 1 }

- name: without reshuffle, a game in which nobody can play is unfinished
  rules: sesame+reshuffle=false
  hands: [[B1, B2], [G1]]
  top: R5
  discards: [Y1, Y2]
  moves: [draw, draw]
  expect: { over: true, winner: none }
