import fc from "fast-check";
import { cardTableFor } from "../../src/core/cards/card-table.js";
import { CARDS } from "../../src/core/cards/cards.js";
import { parseDefinition } from "../../src/core/cards/definition.js";
import { Referee } from "../../src/core/index.js";
import { seedKeys } from "../../src/core/random/keys.js";
import { rngFromStream } from "../../src/core/random/rng.js";
import { Stream } from "../../src/core/random/stream.js";
import { buildDeck, RULE_SET_NAMES } from "../../src/core/rules/rule-sets.js";
import { namedRules } from "../../src/core/rules/settings.js";
import { SWITCH_NAMES, switchNamed } from "../../src/core/rules/switches.js";
import { checkRules, checkTable } from "../../src/core/rules/validate.js";
import { InputError } from "../../src/io/errors.js";

const keys = seedKeys("engine tests");

export const rngFor = (seed) => rngFromStream(new Stream().restart(keys.seats[0], seed, 0));

/** Deals game `seed`, on a new state or on one that has been used. */
export function dealt(rules, players, seed, state = new Referee(rules, players)) {
  state.deal(keys.deck, seed);
  return state;
}

/** A match that nobody can win goes on for a thousand hands. */
const MOST_HANDS = 4;

/** Plays to the end, or through a match's first few hands, with every kind of move: draws by choice, passes, challenges and missed calls. */
export function playAnyhow(state, seed, beforeMove = () => {}) {
  const rng = rngFor(seed);
  const moves = [];
  for (let legal = state.legalMoves(); legal.length > 0 && state.handNumber < MOST_HANDS; legal = state.legalMoves()) {
    beforeMove(legal);
    const choice = rng() < 0.5 ? legal[0] : rng.pick(legal);
    moves.push(rng() < 0.2 ? choice.withoutUno : choice);
    state.apply(moves.at(-1));
  }
  return moves;
}

function anyValue(name) {
  if (name === "matchTo") return fc.constantFrom(0, 0, 0, 60);
  if (name === "unoCaught") return fc.constantFrom(0, 50, 100);
  if (name === "reshuffle") return fc.constantFrom(true, true, false);
  if (name === "knockOutAt") return fc.constantFrom(0, 0, 0, 1, 2, 3, 6, 12);
  const { choices, range } = switchNamed(name);
  if (range) return fc.integer({ min: range[0], max: { handSize: 9, unoPenalty: 4, maxTurns: 200 }[name] ?? range[1] });
  return choices ? fc.constantFrom(...choices) : fc.boolean();
}

const smallDeck = fc
  .array(fc.constantFrom(...CARDS, ...CARDS.filter((card) => !card.isNumber)), { minLength: 4, maxLength: 30 })
  .map((cards) => buildDeck((card) => cards.filter((other) => other === card).length));

const sometimes = (...values) => fc.constantFrom(...values, ...Array(2 * values.length).fill(undefined));

const anyDefinition = fc.record({
  draw: fc.constantFrom(1, 3, 5, undefined, undefined, undefined),
  hits: fc.constantFrom("next", "chosen", "all"),
  skip: sometimes("next", "all"),
  reverse: sometimes(true),
  moves: sometimes("swapHands", "shuffleHands"),
  discardColor: sometimes(true),
  points: sometimes(0, 35),
});

function definitionOf(face, { draw, hits, moves, discardColor, ...rest }) {
  const isWild = face[0] === "W";
  return parseDefinition(face, {
    ...rest,
    draw,
    hits: draw && hits,
    discardColor: isWild ? undefined : discardColor,
    ...(moves && { [moves]: true }),
  });
}

/** Unused faces that sort first, so that the cards in play get ids in each word of a kind set. */
const SPARE_FACES = Object.fromEntries([..."01234567"].map((digit) => [`+0${digit}`, {}]));

const anyCards = fc
  .tuple(fc.dictionary(fc.constantFrom("+5", "A", "D", "WA", "WB"), anyDefinition, { minKeys: 1 }), fc.boolean())
  .map(([drawn, hasSpares]) => ({
    ...(hasSpares && SPARE_FACES),
    ...Object.fromEntries(Object.entries(drawn).map(([face, effects]) => [face, definitionOf(face, effects)])),
  }));

function rulesOf({ switches, deck, cards, copies }) {
  const invented = cardTableFor({ cards }).byId.slice(CARDS.length);
  const inPlay = invented.filter(({ value }) => !(value in SPARE_FACES));
  const copiesOf = (card) => (inPlay.includes(card) ? copies[card.id % copies.length] : (deck[card] ?? 0));
  const scoring = switches.scoring || switches.matchTo > 0;
  // Matches of long hands would take up most of the time.
  const maxTurns = switches.matchTo > 0 ? 20 + (switches.maxTurns % 40) : switches.maxTurns;
  // Where two switches cannot go together one gives way, so that few tables are thrown out.
  const fitting = {
    playOn: switches.playOn && switches.matchTo === 0,
    playAnyAfterDraw: switches.playAnyAfterDraw && !switches.mustPlayDrawn,
    drawAgain: switches.drawAgain && !switches.drawToMatch,
    knockOutAt: switches.knockOutAt && switches.handSize + switches.knockOutAt,
  };
  return {
    name: "drawn",
    changes: [],
    ...switches,
    ...fitting,
    scoring,
    maxTurns,
    cards,
    deck: buildDeck(copiesOf, { cards }),
  };
}

function makesSense({ rules, players }) {
  try {
    checkRules(rules, []);
    checkTable(rules, players);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Every switch drawn independently, on a built-in deck or a small one of any cards, half the time with invented ones, at any table that fits. */
export const anyTable = fc.noBias(
  fc
    .record({
      switches: fc.record(Object.fromEntries(SWITCH_NAMES.map((name) => [name, anyValue(name)]))),
      deck: fc.oneof(smallDeck, fc.constantFrom(...RULE_SET_NAMES.map((name) => namedRules(name).deck))),
      cards: fc.oneof(fc.constant({}), anyCards),
      copies: fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 3, maxLength: 7 }),
      players: fc.integer({ min: 2, max: 10 }),
      seed: fc.nat(),
    })
    .map(({ players, seed, ...drawn }) => ({ rules: rulesOf(drawn), players, seed }))
    .filter(makesSense),
);

/** Each built-in rule set at each of its table sizes. */
export const BUILT_IN_TABLES = RULE_SET_NAMES.flatMap((name) =>
  Array.from({ length: namedRules(name).maxPlayers - 1 }, (_, extra) => [name, 2 + extra]),
);
