import { COLORS, type Color, defineStrategy, type Move, type View } from "uno-arena/strategy";

export default defineStrategy({
  name: "first",
  description: "Plays the first playable card in hand order, and names the colour that it holds most of.",
  create: () => ({ choose, chooseQuickly }),
});

function choose(view: View, legal: Move[]): Move {
  const first = legal[0];
  // A choice of colour is listed as four moves in a row, in the order of COLORS.
  if (first.color) return legal[COLORS.indexOf(longestColor(view))];
  return first.kind === "play" ? first : legal[legal.length - 1];
}

function chooseQuickly(view: View, colored: number): number {
  return colored > 0 ? 0 : COLORS.indexOf(longestColor(view));
}

function longestColor({ hand }: View): Color {
  const lengths = COLORS.map((color) => hand.filter((card) => card.color === color).length);
  return COLORS[lengths.indexOf(Math.max(...lengths))];
}
