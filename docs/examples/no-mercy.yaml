# A game in the style of "Show 'Em No Mercy": big draw cards that stack upwards, and 25 cards put a player out.
#
# It leaves out:
# - the Wild Color Roulette card, whose victim draws until a colour comes. Plain wilds take its place.
# - the 250 points for each player who is knocked out.
# - the reversing +4 that hits its own player at a table of two. Here it hits the opponent.
# A player is knocked out only once a whole penalty has been drawn. The copies are not checked against a printed deck.
extends: classic
maxPlayers: 6
opening: number
voluntaryDraw: false
drawToMatch: true
mustPlayDrawn: true
stacking: true
stackWith: up
sevenZero: true
knockOutAt: 25
cards:
  "+4": { draw: 4 }
  A: { skip: all }
  D: { discardColor: true }
  WR+4: { reverse: true, draw: 4 }
  W+6: { draw: 6 }
  W+10: { draw: 10 }
deckChanges:
  B0: 2
  BS: 3
  BR: 3
  B+2: 3
  B+4: 2
  BA: 2
  BD: 3
  G0: 2
  GS: 3
  GR: 3
  G+2: 3
  G+4: 2
  GA: 2
  GD: 3
  R0: 2
  RS: 3
  RR: 3
  R+2: 3
  R+4: 2
  RA: 2
  RD: 3
  Y0: 2
  YS: 3
  YR: 3
  Y+2: 3
  Y+4: 2
  YA: 2
  YD: 3
  W: 8
  W+4: 0
  WR+4: 8
  W+6: 4
  W+10: 4
