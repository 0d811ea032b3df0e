// All that a strategy needs, and all that the built-in ones import.

export type { Game, GameEvent, Move, Observation, Player, Rng, Rules, View, World } from "../core/index.js";
export { type Card, COLORS, type Color, type Value } from "../core/index.js";
export type { Evaluator } from "../learning/model/evaluator.js";
export { type Model, openModel } from "../learning/model/model.js";
export { type AsyncStrategy, type Context, defineStrategy, type ParamSpec, type Strategy } from "./strategy.js";
