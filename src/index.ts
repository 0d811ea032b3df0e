// The public API. Every export here is a promise, so there are few.
export { type GameOptions, type RunOptions, run, startGame } from "./api.js";
export * from "./bots/index.js";
export { UnoCard } from "./core/cards/uno-card.js";
export { UnoHand } from "./core/cards/uno-hand.js";
export type { RunResult } from "./experiments/results.js";
