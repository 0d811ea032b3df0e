# The table of the console game's sample, and the cards that its players draw.
hands: [B7 B7 G7 R1 Y9, B9 G6 R4 Y3 Y7, B8 G4 G4 G5 Y9]
top: G8
turn: 1
pile: R2 B4 B7 Y5 G1 G6 R7 R8 G7
