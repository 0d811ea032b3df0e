// The only way into the core. Nothing here or beneath it uses a Node API, and no export gives away a game's state.
// Its folders build on one another in this order: random, cards, rules, game, inference, observation, told, access.

export { createView, createViewIn, type Decision, type ViewOptions } from "./access/create-view.js";
export * from "./access/places.js";
export { type MovableView, Referee, type Start } from "./access/referee.js";
export { type GameOptions, rulesFrom, startGame, startGameIn } from "./access/start-game.js";
export * from "./access/view.js";
export { cardTableFor, findCard, inHandOrder, parseCard } from "./cards/card-table.js";
export * from "./cards/cards.js";
export { checkInventedKinds, parseDefinition, parseFace } from "./cards/definition.js";
export { UnoCard } from "./cards/uno-card.js";
export { UnoHand } from "./cards/uno-hand.js";
export type { Question } from "./game/adopt.js";
export type { Chance } from "./game/chance.js";
export { type CardEffects, describeEffects, effectsUnder } from "./game/effects.js";
export { ruleFeatures } from "./game/features.js";
export type { GameEvent } from "./game/history.js";
export {
  ACCEPT,
  CHALLENGE,
  COLOR_MOVES,
  DRAW,
  type EngineMove,
  findMove,
  isMove,
  type Move,
  NO_SEAT,
  PASS,
  parseMove,
  playMove,
} from "./game/move.js";
export { FAILED_CHALLENGE_EXTRA } from "./game/penalty.js";
export { checkPosition, checkSeat, type Position, parseTop } from "./game/position.js";
export { previewPlay } from "./game/preview.js";
export { Refused, refusalsUnder } from "./game/refusal.js";
export type { Preview, TableInSight } from "./game/sketch.js";
export type { Seated } from "./game/take-turns.js";
export type { Observation } from "./observation/encode.js";
export {
  OBSERVATION_VERSION,
  type ObservationField,
  type ObservationLayout,
  observationLayout,
} from "./observation/layout.js";
export * from "./random/keys.js";
export * from "./random/rng.js";
export * from "./random/stream.js";
export * from "./rules/define-rules.js";
export { internRules } from "./rules/kept-rules.js";
export { makesBluff, playsOn } from "./rules/matching.js";
export { perRules } from "./rules/per-rules.js";
export * from "./rules/rule-sets.js";
export * from "./rules/settings.js";
export * from "./rules/switches.js";
export * from "./rules/validate.js";
export type { PlainEvent } from "./told/events.js";
