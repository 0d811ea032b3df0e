import fc from "fast-check";
import { expect, test } from "vitest";
import { COLORS, kindsInDeck, namedRules, observationLayout, startGame } from "../../src/core/index.js";
import { ROOT, readJson } from "../support/cli.js";
import { effort } from "../support/effort.js";
import { anyTable, dealt, playAnyhow, rngFor } from "./random-games.js";
import { withOtherHiddenCards } from "./twins.js";

function fieldsOf(view) {
  const { observation } = view.observe();
  const { fields } = observationLayout(view.rules, view.players);
  return Object.fromEntries(
    fields.map(({ name, offset, size }) => [name, [...observation.slice(offset, offset + size)]]),
  );
}

/** The table in the docs, worked out slowly from what a view gives to any strategy. */
function documentedFields(view, isAsked) {
  const { rules, players, seat, history } = view;
  const counts = (cards) => kindsInDeck(rules).map((kind) => cards.filter((card) => card === kind).length);
  const oneOf = (list, value) => list.map((item) => Number(item === value));
  const seats = [...Array(players).keys()];
  const inOrder = seats.map((place) => (seat + place * view.direction + players) % players);
  const latest = (...types) =>
    inOrder
      .slice(1)
      .flatMap((other) =>
        oneOf(COLORS, history.findLast((event) => types.includes(event.type) && event.seat === other)?.color),
      );
  const before = history.filter(({ type }) => ["turn-up", "color", "play"].includes(type)).at(-2);
  const answersWildFour = view.phase === "answer" && String(view.top) === "W+4";
  return {
    hand: counts(view.hand),
    top: counts([view.top]),
    color: oneOf(COLORS, view.color),
    phase: oneOf(["turn", "drawn", "answer", "color"], isAsked && view.phase),
    penalty: [view.penalty],
    colorBefore: oneOf(COLORS, answersWildFour && (before.color ?? before.card.color)),
    handSizes: inOrder.map((other) => view.handSize(other)),
    lastPlayed: latest("play"),
    lastDrewOn: latest("draw", "empty-draw"),
    discards: counts(rules.unlimitedDeck ? [] : view.discards),
    pileSize: [rules.unlimitedDeck ? 0 : view.pileSize],
    scores: inOrder.map((other) => (rules.matchTo ? Math.floor((100 * view.scores[other]) / rules.matchTo) : 0)),
    ...(players > 2 && {
      seat: oneOf(seats, seat),
      reversed: [Number(view.direction < 0)],
      sizesBySeat: view.handSizes,
    }),
    ...(rules.openHands && { openHands: inOrder.slice(1).flatMap((other) => counts(view.handOf(other))) }),
    ...(rules.jumpIn && { jump: [Number(view.phase === "jump")] }),
    ...(rules.playSeveral && { more: [Number(view.phase === "more")] }),
    ...((rules.playOn || rules.knockOutAt > 0) && { places: inOrder.map((other) => view.places[other] ?? 0) }),
  };
}

test("under any rules, the observation is what the view says, and the mask is the legal moves", () => {
  fc.assert(
    fc.property(anyTable, ({ rules, players, seed }) => {
      const table = dealt(rules, players, seed);
      const rng = rngFor(seed);
      playAnyhow(table, seed, (legal) => {
        const { mask, actions } = table.view(table.turn).observe();
        expect(String(actions.filter((_, action) => mask[action]).sort())).toBe(String(legal.toSorted()));
        if (rng() > 0.2) return;
        const view = table.view(rng() < 0.7 ? table.turn : rng.int(players));
        const { losesTurn: _, ...fields } = fieldsOf(view);
        const expected = Object.entries(documentedFields(view, view.seat === table.turn));
        const capped = expected.map(([name, numbers]) => [name, numbers.map((number) => Math.min(number, 255))]);
        expect(JSON.stringify(fields)).toBe(JSON.stringify(Object.fromEntries(capped)));
        expect(view.observe().mask.includes(1)).toBe(view.seat === table.turn);
      });
    }),
    { numRuns: effort(15, 100) },
  );
});

test("other hidden cards give the same observation", () => {
  let twins = 0;
  for (let seed = 0; seed < 24; seed++) {
    const table = dealt(namedRules(seed % 2 ? "sesame" : "classic+stacking"), 2 + (seed % 3), seed);
    const rng = rngFor(seed);
    const moves = [];
    while (moves.length < 3 + seed && !table.isOver) {
      moves.push(rng.pick(table.legalMoves()));
      table.apply(moves.at(-1));
    }
    const twin = withOtherHiddenCards(table, moves, rng);
    if (!twin) continue;
    twins++;
    expect(twin.view(table.turn).observe()).toEqual(table.view(table.turn).observe());
  }
  expect(twins).toBeGreaterThan(12);
});

test("it shows who is still to lose a turn", () => {
  const game = startGame({ rules: "sesame", hands: ["Y+2 Y1 Y3", "B1", "B2", "B3"], top: "Y5", moves: ["Y+2 @3"] });
  expect(fieldsOf(game.view(1)).losesTurn).toEqual([0, 1, 0]);
});

test("version 1 stays as it is, because trained models depend on it", () => {
  for (const { game, actions, observation } of readJson(ROOT, "test/fixtures/observation-1.json")) {
    const now = startGame(game).view().observe();
    expect([now.version, now.actions.join(), now.observation.join()]).toEqual([1, actions, observation]);
  }
});
