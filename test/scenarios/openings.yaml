# `deal` lists the cards as they come off the pile: the draw for who starts, each seat's hand, then the cards turned.
- name: the highest card starts, and is shuffled back before the deal
  rules: &sesame { extends: sesame, handSize: 1 }
  deal: { players: 3, cards: [B3 G7 R5, G7, B3, R5, Y1] }
  expect: { turn: 1, hands: [[G7], [B3], [R5]], top: Y1, pileSize: 32 }

- name: a special card counts zero
  rules: *sesame
  deal: { players: 3, cards: [W Y+2 B1, G7, B3, R5, Y1] }
  expect: { turn: 2 }

- name: only the tied leaders draw again
  rules: *sesame
  deal: { players: 3, cards: [B6 G2 R6, Y1 Y3, G7, B3, R5, Y4] }
  expect: { turn: 2, top: Y4 }

- name: cards are turned until a number shows, and those passed over do nothing
  rules: *sesame
  deal: { cards: [B7 B1, G7, B3, R+1 W Y+2 Y4] }
  expect: { top: Y4, discards: [R+1, W, Y+2], turn: 0, handSizes: [1, 1] }

- name: with no number left to turn, all is dealt again
  rules: { extends: sesame, handSize: 1, deck: [B1, B2, W, W] }
  deal: { cards: [B1 B2, B1, B2, W W, W, B1, B2] }
  expect: { hands: [[W], [B1]], top: B2, discards: [], pileSize: 1, turn: 1 }

- name: under keep-plus-one, a +1 turned first stays on top and does nothing
  rules: &keep { extends: sesame, handSize: 1, opening: keep-plus-one }
  deal: { cards: [B7 B1, G7, B3, R+1] }
  expect: { top: R+1, turn: 0, handSizes: [1, 1] }

- name: under keep-plus-one, a +1 turned later is passed over
  rules: *keep
  deal: { cards: [B7 B1, G7, B3, W R+1 Y4] }
  expect: { top: Y4 }

- name: an opening skip skips the first player
  rules: &classic { extends: classic, handSize: 1 }
  deal: { players: 3, first: 1, cards: [B1, B2, B3, RS] }
  expect: { turn: 2, turns: 0 }

- name: an opening +2 makes the first player draw two and forfeit
  rules: *classic
  deal: { players: 3, first: 1, cards: [B1, B2, B3, R+2, G1 G2] }
  expect: { turn: 2, hands: [[B1], [B2, G1, G2], [B3]] }

- name: an opening +2 cannot be stacked on
  rules: { extends: classic, handSize: 1, stacking: true }
  deal: { first: 0, cards: [B+2, B2, R+2] }
  expect: { turn: 1, handSizes: [3, 1] }

- name: an opening reverse lets the dealer start, going the other way
  rules: *classic
  deal: { players: 4, first: 1, cards: [B1, B2, B3, B4, RR] }
  expect: { turn: 0, direction: -1 }

- name: with two players an opening reverse acts as a skip
  rules: *classic
  deal: { first: 0, cards: [B1, B2, RR] }
  expect: { turn: 1 }

- name: on an opening wild the first player names the colour
  rules: *classic
  deal: { first: 1, cards: [B1, G2, W] }
  expect: { turn: 1, legal: [blue, green, red, yellow], illegal: [G2, draw] }

- name: having named it, they play, and the naming was not a turn
  rules: *classic
  deal: { first: 1, cards: [B1, G2, W] }
  moves: [green]
  expect: { turn: 1, turns: 0, top: W green, legal: [G2, draw] }

- name: an opening W+4 is shuffled back, and another card turned
  rules: *classic
  deal: { first: 0, cards: [B1, B2, W+4 R5] }
  expect: { top: R5, discards: [], pileSize: 105, turn: 0, handSizes: [1, 1] }

- name: an opening 0 passes no hands on
  rules: { extends: classic, handSize: 1, sevenZero: true }
  deal: { first: 0, cards: [B1, B2, R0] }
  expect: { hands: [[B1], [B2]] }

- name: ten hands of seven fit the classic deck
  rules: { extends: classic, opening: number }
  deal: { players: 10 }
  expect: { handSizes: [7, 7, 7, 7, 7, 7, 7, 7, 7, 7] }
