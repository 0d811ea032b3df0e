const ANSWERS = [
  "D draws a card. P plays one, and asks for its color (B, G, R or Y, or W for a wild) and then its value.",
  "You can also type a whole card at once, such as B7.",
  "A card plays on the same color or the same value. The first player with no cards left wins.",
  "Type help to see this again, or quit to leave the game.",
];

/** What `help` prints, at any question. */
export function helpOn(): string[] {
  return ANSWERS;
}
