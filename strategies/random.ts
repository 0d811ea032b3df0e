import { COLORS } from "uno-arena/strategy";
import { quickStrategy } from "../src/bots/quick-strategy.js";

export default quickStrategy(
  "random",
  "Plays any playable card, each as likely as the next. Draws only when it must.",
  {
    card: (count, rng) => rng.int(count),
    color: (_view, rng) => rng.int(COLORS.length),
  },
);
