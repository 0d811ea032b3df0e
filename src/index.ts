// The public API. Every export here is a promise, so there are few.
export { type GameOptions, type RunOptions, run, startGame } from "./api.js";
export * from "./bots/index.js";
export { UnoCard, UnoHand } from "./core/index.js";
export type { RunResult } from "./experiments/results.js";
