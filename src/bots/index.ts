// All that a strategy needs, and all that the built-in ones import.

export { type Card, COLORS, type Color, type Value } from "../core/cards/cards.js";
export type { GameEvent } from "../core/game/history.js";
export type { Move } from "../core/game/move.js";
export type { Game, Player, View, World } from "../core/game/view.js";
export type { Rng } from "../core/random/rng.js";
export type { Rules } from "../core/rules/rule-sets.js";
export { type Context, defineStrategy, type ParamSpec, type Strategy } from "./strategy.js";
