import { deepStrictEqual, ok, strictEqual, throws } from "node:assert";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cardTableFor, inHandOrder } from "../../src/core/cards/card-table.js";
import { COLORS } from "../../src/core/cards/cards.js";
import { parseMove } from "../../src/core/game/move.js";
import { Referee } from "../../src/core/index.js";
import { cardsInDeck } from "../../src/core/rules/rule-sets.js";
import { namedRules } from "../../src/core/rules/settings.js";
import { InputError } from "../../src/io/errors.js";
import { gameResult } from "../../src/runner/records/record.js";
import { effort } from "../support/effort.js";
import { plainGame } from "./plain-model.js";
import { anyTable, BUILT_IN_TABLES, dealt, playAnyhow, rngFor } from "./random-games.js";

const ENDINGS = ["", " red", " @0", " @1", " @2", " @9", " red @0", " red @1", " red @2"];
const PLAYS = new Map();

function playsOf(card, rules) {
  if (!PLAYS.has(card))
    PLAYS.set(
      card,
      ENDINGS.map((ending) => parseMove(`${card}${ending}`, rules)),
    );
  return PLAYS.get(card);
}

const OTHER_MOVES = ["draw", "pass", "challenge", "accept", ...COLORS].map((text) => parseMove(text));

function tableOf(state) {
  const { top, color, direction, scores } = state.view(0);
  const { turns } = state;
  const legal = state.legalMoves().map(String).sort();
  const hands = state.hands.map((hand) => hand.map(String).sort());
  const { winner, score } = gameResult(state);
  return {
    seat: legal.length > 0 ? state.turn : null,
    legal,
    hands,
    top: String(top),
    color,
    direction,
    turns,
    winner,
    score,
    scores,
    places: state.places,
  };
}

/** The invariants throw through node:assert, which is many times faster than `expect`. */
const INVARIANTS = {
  "plays move for move as the plain model of the rules does"({ rules, players, seed }) {
    const state = dealt(rules, players, seed);
    const tables = [];
    const moves = playAnyhow(state, seed, () => tables.push(tableOf(state)));
    tables.push(tableOf(state));
    const { first, cards, unnoticed = [] } = state.chance;
    const chance = cards.map(String);
    const model = plainGame(rules, players, first, chance, unnoticed);
    for (const [step, table] of tables.entries()) deepStrictEqual(table, model.next(String(moves[step - 1])).value);
    deepStrictEqual(chance, []);
  },

  "keeps every card of the deck, and every hand in order"({ rules, players, seed }) {
    const state = dealt(rules, players, seed);
    const view = state.view(0);
    const deck = cardsInDeck(rules).join();
    const inOrder = (cards) => inHandOrder(cards, rules).join();
    const check = () => {
      const hands = state.hands;
      for (const hand of hands) strictEqual(hand.join(), inOrder(hand));
      if (rules.unlimitedDeck) return ok(hands.flat().every((card) => String(card) in rules.deck));
      const pile = state.pile;
      strictEqual(inOrder([...hands.flat(), ...pile, ...view.discards, view.top]), deck);
    };
    playAnyhow(state, seed, check);
    check();
  },

  "allows the moves that it lists and no others"({ rules, players, seed }) {
    const state = dealt(rules, players, seed);
    const rng = rngFor(seed);
    playAnyhow(state, seed, (legal) => {
      strictEqual(new Set(legal).size, legal.length);
      const held = state.handOf(state.turn).flatMap((card) => playsOf(card, rules));
      for (const move of [...legal, ...OTHER_MOVES, ...held, ...playsOf(rng.pick(cardTableFor(rules).byId), rules)]) {
        strictEqual(state.isLegal(move), legal.includes(state.listedForm(move)), String(move));
      }
    });
  },

  "changes nothing for a refused move, and says why"({ rules, players, seed }) {
    const [state, untouched] = [dealt(rules, players, seed), dealt(rules, players, seed)];
    const game = state;
    const rng = rngFor(seed);
    playAnyhow(state, seed, () => {
      const move = rng.pick([...OTHER_MOVES, ...playsOf(rng.pick(state.handOf(state.turn)), rules)]);
      if (state.isLegal(move)) return;
      throws(
        () => game.play(move),
        (error) => error instanceof InputError && /is refused: \w/.test(error.message),
      );
    });
    playAnyhow(untouched, seed);
    deepStrictEqual([tableOf(state), state.chance], [tableOf(untouched), untouched.chance]);
  },

  "plays the same game again from its chance and its moves, and in a clone"({ rules, players, seed }) {
    const state = dealt(rules, players, seed);
    const clones = [];
    const moves = playAnyhow(state, seed, () => clones.push(clones.length % 16 === 5 && state.clone()));
    const stored = Referee.fromStart(rules, { players: state.hands, ...state.chance });
    for (const [from, copy] of [[0, stored], ...clones.entries()].filter(([, game]) => game).slice(0, 4)) {
      for (const move of moves.slice(from)) copy.play(move);
      deepStrictEqual([tableOf(copy), copy.history("all")], [tableOf(state), state.history("all")]);
    }
  },

  "plays the same game on a used state as on a new one"({ rules, players, seed }) {
    const [used, fresh] = [dealt(rules, players, seed + 1), dealt(rules, players, seed)];
    playAnyhow(used, seed + 1);
    dealt(rules, players, seed, used);
    deepStrictEqual(playAnyhow(used, seed).join(), playAnyhow(fresh, seed).join());
    deepStrictEqual(tableOf(used), tableOf(fresh));
    ok(used.view(0).turns <= rules.maxTurns);
  },
};

describe.each(Object.entries(INVARIANTS))("the engine %s", (_, check) => {
  test.each(BUILT_IN_TABLES)("under %s with %i players", (name, players) => {
    for (let seed = 0; seed < effort(1, 8); seed++) check({ rules: namedRules(name), players, seed });
  });

  test("under random switches, decks and player counts", () => {
    fc.assert(fc.property(anyTable, check), { numRuns: effort(40, Number(process.env.UNO_ARENA_TABLES ?? 500)) });
  });
});

test("the random tables reach every kind of event, and both endings", () => {
  const seen = new Set();
  for (const { rules, players, seed } of fc.sample(anyTable, 500)) {
    const state = dealt(rules, players, seed);
    playAnyhow(state, seed);
    seen.add(gameResult(state).outcome).add(`${players} players`);
    for (const { type } of state.history("all")) seen.add(type);
  }
  const rare =
    "redeal empty-draw missed-uno reshuffle color challenge accept swap rotate shuffle-hands discard hand-end jump more out knocked-out show win unfinished".split(
      " ",
    );
  expect([...seen]).toEqual(expect.arrayContaining([...rare, "2 players", "10 players"]));
});
