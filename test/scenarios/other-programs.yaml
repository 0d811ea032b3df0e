- name: without reverseSkips, the other of two players moves after a reverse
  rules: classic+reverseSkips=false
  hands: [[RR, B1, B2], [G1, G2]]
  top: R5
  moves: [RR]
  expect: { turn: 1, direction: -1 }

- name: without drawSkips, the victim draws and then plays
  rules: classic+drawSkips=false
  hands: [[R+2, B1, B2], [G1, G2], [G3]]
  top: R5
  pile: [R8, Y9]
  moves: [R+2]
  expect: { turn: 1, handSizes: [2, 4, 1], legal: [R8, draw] }

- name: without drawSkips, an opening +2 costs cards and no turn
  rules: classic+drawSkips=false+handSize=1
  deal: { players: 2, first: 1, cards: B1 B2 R+2 Y1 Y2 }
  expect: { turn: 1, handSizes: [1, 3] }

- name: without wildOnWild, no wild goes on a wild
  rules: classic+wildOnWild=false
  hands: [[W, W+4, G1], [B1]]
  top: W green
  expect: { legal: [G1, draw], illegal: [W red, W+4 red] }

- name: without wildOnWild, a W+4 does not stack on a W+4
  rules: classic+wildOnWild=false+stacking
  hands: [[W+4, B1, B2], [W+4, G1]]
  top: R5
  moves: [W+4 red]
  expect: { legal: [challenge, accept] }

- name: without wildFinish, the holder of a last wild draws
  rules: classic+wildFinish=false
  hands: [[W], [B1]]
  top: R5
  expect: { legal: [draw], illegal: [W red] }

- name: without wildFinish, a skip may still be the last card
  rules: classic+wildFinish=false
  hands: [[RS], [B1]]
  top: R5
  moves: [RS]
  expect: { winner: 0 }

- name: under opening=any a +2 stays and does nothing
  rules: classic+opening=any+starter=seat-0+handSize=1
  deal: { players: 2, cards: B1 B2 R+2 }
  expect: { turn: 0, top: R+2, handSizes: [1, 1] }

- name: under opening=any a W+4 stays, and the first player names its colour
  rules: classic+opening=any+starter=seat-0+handSize=1
  deal: { players: 2, cards: B1 B2 W+4 }
  moves: [blue]
  expect: { turn: 0, top: W+4 blue, handSizes: [1, 1] }

- name: a last-resort W+4 is barred even by a W
  rules: classic+wildFour=last-resort+voluntaryDraw=false
  hands: [[W, W+4, G1], [B1]]
  top: R5
  expect: { legal: [W blue, W green, W red, W yellow], illegal: [W+4 red] }

- name: a last-resort W+4 plays when nothing else does, and is not challenged
  rules: classic+wildFour=last-resort
  hands: [[W+4, W+4, G1], [B1]]
  top: R5
  pile: [Y1, Y2, Y3, Y4]
  moves: [W+4 green]
  expect: { turn: 0, handSizes: [2, 5] }

- name: under playAnyAfterDraw an old card may follow a draw
  rules: classic+playAnyAfterDraw
  hands: [[R1, G5, B2], [B1]]
  top: R5
  pile: [Y9]
  moves: [draw]
  expect: { legal: [G5, R1, pass], illegal: [Y9, draw] }

- name: under drawAgain several draws and a play are one turn
  rules: classic+drawAgain
  hands: [[B2], [B1]]
  top: R5
  pile: [Y9, R8, R9, Y1]
  moves: [draw, draw, draw, R9]
  expect: { turns: 1, turn: 1, handSizes: [3, 1] }

- name: under drawAgain a player may pass with no card that fits
  rules: classic+drawAgain
  hands: [[B2], [B1]]
  top: R5
  pile: [Y9, Y8]
  moves: [draw]
  expect: { legal: [draw, pass] }

- name: under drawAgain a card that fits ends the drawing, where nobody draws by choice
  rules: classic+drawAgain+voluntaryDraw=false
  hands: [[B2], [B1]]
  top: R5
  pile: [R9, Y8]
  moves: [draw]
  expect: { legal: [R9, pass], illegal: [draw] }

- name: under drawAgain the turn ends when the cards run out
  rules: classic+drawAgain
  hands: [[B2], [B1]]
  top: R5
  pile: [Y9]
  moves: [draw]
  expect: { turn: 1 }
