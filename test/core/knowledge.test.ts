import { deepStrictEqual, ok } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { apply } from "../../src/core/game/apply.js";
import { legalMoves } from "../../src/core/game/legal-moves.js";
import { deal } from "../../src/core/game/setup.js";
import { GameState } from "../../src/core/game/state.js";
import { kindsInDeck, parseCard } from "../../src/core/index.js";
import { catchUp } from "../../src/core/inference/deduce.js";
import { Knowledge } from "../../src/core/inference/knowledge.js";
import { namedRules } from "../../src/core/rules/settings.js";
import { effort } from "../support/effort.js";
import { anyTable, dealt, playAnyhow, rngFor } from "./random-games.js";
import { withOtherHiddenCards } from "./twins.js";

const inOrder = (cards) => cards.toSorted((a, b) => a.id - b.id).join();
const tableOf = ({ hand, handSizes, top, color, phase, direction, turns, penalty, pileSize }) =>
  JSON.stringify([hand, handSizes, top, color, phase, direction, turns, penalty, pileSize]);

test("what a seat works out is true, and every sampled world agrees with it", () => {
  const property = fc.property(anyTable, ({ rules, players, seed }) => {
    const state = dealt(rules, players, seed);
    const views = state.hands.map((_, seat) => state.view(seat));
    const rng = rngFor(seed + 1);
    playAnyhow(state, seed, (legal) => {
      const view = views[state.turn];
      for (const [seat, hand] of state.hands.entries())
        for (const card of hand) ok(view.mayHold(seat, card), `${card} is held`);
      if (rng() > 0.15) return;
      const world = view.sample(rng);
      deepStrictEqual(
        [tableOf(world.view()), world.legalMoves(), inOrder(world.view().unseen)],
        [tableOf(view), legal, inOrder(view.unseen)],
      );
      for (const seat of views.keys())
        for (const card of world.view(seat).hand) ok(view.mayHold(seat, card), `${card} is ruled out`);
      const eager = { choose: (seen, moves) => (seen.chanceToPlay(seen.next, seen.top) >= 0 ? moves[0] : undefined) };
      const ending = [world.playOut(eager), world.turns];
      world.rewind();
      deepStrictEqual([world.playOut(eager), world.turns], ending);
    });
  });
  fc.assert(property, { numRuns: effort(12, 250) });
});

/** Whether each card can be given a place of its own among those that allow it. */
function fitsInto(cards, places) {
  const holders = places.map(() => -1);
  const seat = (card, tried) =>
    places.some((kinds, place) => {
      if (!kinds.has(cards[card].id) || tried.has(place)) return false;
      tried.add(place);
      if (holders[place] >= 0 && !seat(holders[place], tried)) return false;
      holders[place] = card;
      return true;
    });
  return cards.length === places.length && cards.every((_, card) => seat(card, new Set()));
}

test("the true hands are always among those that a sample is drawn from, for any seat", () => {
  const property = fc.property(anyTable, ({ rules, players, seed }) => {
    const state = new GameState({ ...rules, openHands: false }, players, false);
    state.seed([seed | 0, 2, 3, 4], 0);
    deal(state);
    const rng = rngFor(seed);
    const known = state.hands.map(() => new Knowledge(state, false));
    for (let legal = legalMoves(state); legal.length > 0; legal = legalMoves(state)) {
      const move = rng() < 0.5 ? legal[0] : rng.pick(legal);
      apply(state, rng() < 0.2 ? move.withoutUno : move);
      const viewer = rng.int(players);
      const { hands, outOfPile } = catchUp(known[viewer], viewer);
      const hidden = [...hands.keys()].filter((seat) => seat !== viewer);
      for (const seat of hidden) ok(fitsInto(state.hands[seat].cards(), hands[seat].cards.slice(0, hands[seat].size)));
      const held = hidden.flatMap((seat) => state.hands[seat].cards().map(({ id }) => id));
      for (const id of outOfPile) ok(held.includes(id) && held.splice(held.indexOf(id), 1));
    }
  });
  fc.assert(property, { numRuns: effort(30, 1000) });
});

test("nothing that a view tells, or samples, depends on the hidden cards", () => {
  let twins = 0;
  const property = fc.property(anyTable, ({ rules: drawn, players, seed }) => {
    const rules = { ...drawn, openHands: false, maxTurns: 40 };
    const state = dealt(rules, players, seed);
    const rng = rngFor(seed);
    const moves = [];
    for (let legal = state.legalMoves(); legal.length > 0 && state.handNumber < 2; legal = state.legalMoves()) {
      const twin = rng() < 0.2 && withOtherHiddenCards(state, moves, rng);
      if (twin) {
        twins++;
        const [told, toldInTwin] = [state, twin].map((table) => {
          const view = table.view(table.turn);
          const world = view.sample(rngFor(1));
          const hands = table.hands.map((_, seat) => world.view(seat).hand.join());
          const guesses = kindsInDeck(rules).map((card) => [
            view.mayHold(view.next, card),
            view.chanceToPlay(view.next, card, "red"),
          ]);
          return [JSON.stringify(view), hands, guesses, world.playOut({ choose: (_, options) => options[0] })];
        });
        deepStrictEqual(toldInTwin, told);
      }
      moves.push(rng() < 0.7 ? legal[0] : rng.pick(legal));
      state.apply(moves.at(-1));
    }
  });
  fc.assert(property, { numRuns: effort(8, 200) });
  expect(twins).toBeGreaterThan(effort(5, 200));
});

test("a forced draw shows what its player lacks, and the estimate of an answer is borne out", () => {
  const rules = namedRules("sesame");
  let [foretold, happened, shown] = [0, 0, 0];
  for (let seed = 0; seed < 1500; seed++) {
    const state = dealt(rules, 2, seed);
    const view = state.view(0);
    const rng = rngFor(seed);
    while (state.legalMoves().length > 0) {
      if (state.turn === 0) {
        const top = parseCard("R3");
        foretold += view.chanceToPlay(1, top);
        happened += Number(state.handOf(1).some((card) => view.playsOn(card, top)));
        shown += Number(view.unseen.some((card) => !view.mayHold(1, card)));
      }
      state.apply(rng.pick(state.legalMoves().filter((move) => move.kind !== "pass")));
    }
  }
  expect(shown).toBeGreaterThan(1000);
  expect(foretold / happened).toBeCloseTo(1, 1);
});

test("a view holds nothing but its methods", () => {
  const view = dealt(namedRules("sesame"), 2, 0).view(0);
  expect([Reflect.ownKeys(view), Reflect.ownKeys(view.sample(rngFor(0))), Object.keys(rngFor(0))]).toEqual([
    [],
    [],
    ["int", "pick"],
  ]);
});
