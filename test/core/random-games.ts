import fc from "fast-check";
import { CARDS } from "../../src/core/cards/cards.js";
import { Referee } from "../../src/core/index.js";
import { keysOf } from "../../src/core/random/keys.js";
import { rngOf } from "../../src/core/random/rng.js";
import { Stream } from "../../src/core/random/stream.js";
import { deckOf, RULE_SET_NAMES } from "../../src/core/rules/rule-sets.js";
import { namedRules } from "../../src/core/rules/settings.js";
import { SWITCH_NAMES, switchOf } from "../../src/core/rules/switches.js";
import { checkSense, checkTable } from "../../src/core/rules/validate.js";
import { InputError } from "../../src/input/errors.js";

const keys = keysOf("engine tests");

export const rngFor = (seed) => rngOf(new Stream().restart(keys.seats[0], seed, 0));

/** Deals game `seed`, on a new state or on one that has been used. */
export function dealt(rules, players, seed, state = new Referee(rules, players)) {
  state.deal(keys.deck, seed);
  return state;
}

/** Plays to the end with every kind of move: draws by choice, passes, challenges and missed calls. */
export function playAnyhow(state, seed, beforeMove = () => {}) {
  const rng = rngFor(seed);
  const moves = [];
  for (let legal = state.legalMoves(); legal.length > 0; legal = state.legalMoves()) {
    beforeMove(legal);
    const choice = rng() < 0.5 ? legal[0] : rng.pick(legal);
    moves.push(rng() < 0.2 ? choice.withoutUno : choice);
    state.apply(moves.at(-1));
  }
  return moves;
}

function anyValue(name) {
  const { choices, range } = switchOf(name);
  if (range) return fc.integer({ min: range[0], max: { handSize: 9, unoPenalty: 4, maxTurns: 200 }[name] ?? range[1] });
  return choices ? fc.constantFrom(...choices) : fc.boolean();
}

const smallDeck = fc
  .array(fc.constantFrom(...CARDS, ...CARDS.filter((card) => !card.isNumber)), { minLength: 4, maxLength: 30 })
  .map((cards) => deckOf((card) => cards.filter((other) => other === card).length));

function makesSense({ rules, players }) {
  try {
    checkSense(rules, []);
    checkTable(rules, players);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Every switch drawn independently, on a built-in deck or a small one of any cards, at any table that fits. */
export const anyTable = fc.noBias(
  fc
    .record({
      switches: fc.record(Object.fromEntries(SWITCH_NAMES.map((name) => [name, anyValue(name)]))),
      deck: fc.oneof(smallDeck, fc.constantFrom(...RULE_SET_NAMES.map((name) => namedRules(name).deck))),
      players: fc.integer({ min: 2, max: 10 }),
      seed: fc.nat(),
    })
    .map(({ switches, deck, ...rest }) => ({ rules: { name: "drawn", changes: [], ...switches, deck }, ...rest }))
    .filter(makesSense),
);

/** Each built-in rule set at each of its table sizes. */
export const BUILT_IN_TABLES = RULE_SET_NAMES.flatMap((name) =>
  Array.from({ length: namedRules(name).maxPlayers - 1 }, (_, extra) => [name, 2 + extra]),
);
