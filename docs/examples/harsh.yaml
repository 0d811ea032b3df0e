# A harsh game: big draw cards that stack upwards, and no way to decline a card that fits.
extends: classic
stacking: true
stackWith: up
mustPlayDrawn: true
wildFour: free
cards:
  "+4": { draw: 4 }
  A: { skip: all, points: 30 }
  D: { discardColor: true, points: 30 }
  WR+4: { reverse: true, draw: 4 }
  W+6: { draw: 6 }
  W+10: { draw: 10 }
deckChanges:
  { B+4: 1, G+4: 1, R+4: 1, Y+4: 1, BA: 1, GA: 1, RA: 1, YA: 1, BD: 2, GD: 2, RD: 2, YD: 2, WR+4: 2, W+6: 2, W+10: 1 }
