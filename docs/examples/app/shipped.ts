// The app's bots as a strategy for the arena. They are told here exactly what the app tells them, and no more.
import { defineStrategy } from "uno-arena";
import { chooseMove } from "./bot.js";

export default defineStrategy({
  params: { level: { default: "medium", choices: ["easy", "medium", "hard"] } },
  create: ({ params, rng }) => ({
    choose({ seat, hand, top, color, handSizes, direction, penalty, phase, discards }, legal) {
      const drawn = phase === "drawn" ? String(legal[0].card) : undefined;
      const cards = { hand: hand.map(String), top: String(top), discards: discards.map(String), drawn };
      return chooseMove(params.level, { seat, color, handSizes, direction, penalty, ...cards }, rng);
    },
  }),
});
