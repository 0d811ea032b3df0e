import { COLORS, type View } from "uno-arena/strategy";
import { quickStrategy } from "../src/bots/quick-strategy.js";

export default quickStrategy(
  "first",
  "Plays the first playable card in hand order, and names the colour that it holds most of.",
  { card: () => 0, color: longestColor },
);

function longestColor(view: View): number {
  const lengths = COLORS.map((color) => view.countColor(color));
  return lengths.indexOf(Math.max(...lengths));
}
