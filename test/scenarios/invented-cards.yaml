- name: an invented card plays on its colour or its face, and sorts after its colour's standard cards
  rules: &rules
    extends: classic
    cards:
      "+5": { draw: 5 }
      A: { skip: all }
      C: { draw: 3, hits: chosen }
      D: { discardColor: true }
      E: { draw: 1, hits: all, points: 35 }
      WH: { shuffleHands: true }
      WR: { reverse: true, draw: 2 }
      WS: { swapHands: true, points: 40 }
  hands: [[GA, B+5, YA, R+5, RR, G1, Y5], [G1]]
  top: RA
  expect: { legal: [GA, RR, R+5, YA, draw], hands: [[B+5, G1, GA, RR, R+5, Y5, YA], [G1]] }

- name: a +5 makes the next player draw five and lose a turn
  rules: *rules
  hands: [[R+5, B1, B2], [G1], [G2]]
  top: R5
  pile: &pile [Y1, Y2, Y3, Y4, Y5, Y6, Y7]
  moves: [R+5]
  expect: { handSizes: [2, 6, 1], turn: 2 }

- name: a card that skips all gives its player another turn
  rules: *rules
  hands: [[RA, B1, B2], [G1], [G2], [G3]]
  top: R5
  moves: [RA]
  expect: { turn: 0, turns: 1 }

- name: a chosen victim draws at once, and loses their next turn
  rules: *rules
  hands: [[RC, B1, B2], [R1, G1, G2], [G2]]
  top: R5
  pile: *pile
  moves: [RC @2, R1]
  expect: { handSizes: [2, 2, 4], turn: 0 }

- name: a card that hits all costs nobody a turn
  rules: *rules
  hands: [[RE, B1, B2], [G1], [G2]]
  top: R5
  pile: *pile
  moves: [RE]
  expect: { hands: [[B1, B2], [G1, Y1], [G2, Y2]], turn: 1 }

- name: a reverse comes before the draw of the same card
  rules: *rules
  hands: [[WR, B1, B2], [G1], [G2], [G3]]
  top: R5
  pile: *pile
  moves: [WR blue]
  expect: { handSizes: [2, 1, 1, 3], turn: 2, direction: -1 }

- name: a wild that swaps hands names a colour and a seat
  rules: *rules
  hands: [[WS, B1, B2], [G1], [Y2]]
  top: R5
  moves: [WS yellow @2]
  expect: { hands: [[Y2], [G1], [B1, B2]], top: WS yellow, turn: 1 }

- name: at a larger table it is refused without a seat
  rules: *rules
  hands: [[WS, B1, B2], [G1], [Y2]]
  top: R5
  expect: { illegal: [WS yellow, WS @2, WS yellow @0] }

- name: shuffled hands are dealt out starting with the next player
  rules: *rules
  hands: [[WH, B1, B2, B3, B4, B5], [G1], [Y2]]
  top: R5
  pile: [B1]
  moves: [WH blue]
  expect: { handSizes: [2, 3, 2], turn: 1, pileSize: 1 }

- name: discarded cards go beneath the card, with no effect
  rules: *rules
  hands: [[RD, R+2, R1, B1, B2], [G1]]
  top: R5
  pile: *pile
  moves: [RD]
  expect: { hands: [[B1, B2], [G1]], top: RD, discards: [R5, R1, R+2], turn: 1 }

- name: discarding down to one card needs the call
  rules: *rules
  hands: [[RD, R1, R2, B1], [G1]]
  top: R5
  pile: *pile
  moves: [RD no-uno]
  expect: { handSizes: [3, 1] }

- name: discarding the whole hand wins, and cards score their points
  rules: *rules
  hands: [[RD, R1, R2], [GA, GE, WH, WS]]
  top: R5
  moves: [RD]
  expect: { winner: 0, score: 145 }

- name: under numberFinish a hand cannot be emptied by discarding
  rules: { extends: classic, numberFinish: true, cards: { D: { discardColor: true } } }
  hands: [[RD, R1], [G1]]
  top: R5
  expect: { legal: [R1, draw] }

- name: a last card that swaps hands just wins
  rules: *rules
  hands: [[WS], [G1], [G2]]
  top: R5
  moves: [WS red]
  expect: { winner: 0, score: 3 }

- name: an opening +5 hits the first player, after a wild draw card has gone back
  rules:
    { extends: classic, handSize: 1, cards: { "+5": { draw: 5 }, W+6: { draw: 6 } }, deckChanges: { R+5: 1, W+6: 1 } }
  deal: { players: 2, first: 0, cards: [B1, B2, W+6, R+5] }
  expect: { top: R+5, handSizes: [6, 1], turn: 1 }

- name: in the harsh deck, draw cards stack upwards and the sum is drawn
  rules: ../../docs/examples/harsh.yaml
  hands: [[R+2, W+6, B1, B2], [R+4, G+2, G1, G2]]
  top: R5
  pile: [Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, B7, B8, B9]
  moves: [R+2, R+4, W+6 green, accept]
  expect: { handSizes: [2, 15], turn: 0 }

- name: in the 112-card deck, the new wilds are worth 40
  rules: ../../docs/examples/112-cards.yaml
  hands: [[R1], [WB, WH, WS]]
  top: R5
  moves: [R1]
  expect: { score: 120 }
