// What `uno-arena/core` exports: the part of the core that is a promise. It runs in a browser too.
export {
  type Card,
  type CardDefinition,
  COLORS,
  type Color,
  createRng,
  type Effects,
  type Game,
  type GameEvent,
  type GameOptions,
  type Move,
  type Player,
  type Rng,
  type RuleFile,
  type Rules,
  startGame,
  UnoCard,
  UnoHand,
  type Value,
  type View,
  type World,
} from "./core/index.js";
export { InputError } from "./io/errors.js";
