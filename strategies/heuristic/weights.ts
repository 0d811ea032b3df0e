import type { Rules } from "uno-arena/strategy";
import { PARAMS, type Weights } from "./features.js";
import { TUNED } from "./tuned.js";

const ZERO = Object.fromEntries(Object.keys(PARAMS).map((name) => [name, 0])) as Weights;

/** Set by hand, for what a rule set never brings up: other cards, and house rules. */
const UNTUNED: Partial<Weights> = {
  wild: -15,
  chain: 10,
  attack: 5,
  draw: -30,
  keepDrawn: -30,
  challenge: -1,
  swap: 10,
  lastNumber: -30,
};

const weightsWith = (...layers: Partial<Weights>[]): Weights =>
  Object.freeze(Object.assign({}, ZERO, UNTUNED, ...layers));

const SIMPLE = weightsWith({ patience: 100 }, TUNED.simple);
const SESAME = weightsWith(TUNED.sesame);
const CLASSIC = weightsWith(TUNED.classic);

/** The weights of the built-in rule set that plays most like these rules. */
export function weightsFor(rules: Rules): Weights {
  if (rules.openHands) return SIMPLE;
  return rules.voluntaryDraw || "W+4" in rules.deck ? CLASSIC : SESAME;
}
