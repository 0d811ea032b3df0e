# The 112-card deck: the classic 108, with one wild that swaps hands, one that shuffles them, and two blank wilds.
# Boxes differ in which of these four they hold, so change the copies to match yours.
extends: classic
cards:
  WS: { swapHands: true, points: 40 }
  WH: { shuffleHands: true, points: 40 }
  WB: { points: 40 } # a blank, played here as a plain wild
deckChanges: { WS: 1, WH: 1, WB: 2 }
