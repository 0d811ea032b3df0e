// All that a strategy needs, and all that the built-in ones import.
export type { GameEvent } from "../engine/history.js";
export type { Move } from "../engine/move.js";
export type { Game, Player, View, World } from "../engine/view.js";
export type { Rng } from "../random/rng.js";
export { type Card, COLORS, type Color, type Value } from "../rules/cards.js";
export type { Rules } from "../rules/rule-sets.js";
export { type Context, defineStrategy, type ParamSpec, type Strategy } from "./strategy.js";
