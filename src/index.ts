// The public API. Every export here is a promise, so there are few.
export { type GameOptions, type RunOptions, run, startGame } from "./api.js";
export { UnoCard } from "./engine/uno-card.js";
export { UnoHand } from "./engine/uno-hand.js";
export type { RunResult } from "./experiments/results.js";
export * from "./strategy/index.js";
