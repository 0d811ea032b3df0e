// What the core says of a move before it is made, against what then happens.
import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ACCEPT, CHALLENGE, namedRules, PASS, parseCard, parseMove, Referee, Refused } from "../../src/core/index.js";
import { COLORS, startGame } from "../../src/core.js";
import { effort } from "../support/effort.js";
import { anyTable, dealt, playAnyhow } from "./random-games.js";

/** Gives `check` each legal play of random games, with a copy of the game in which it has been made. */
function forEachPlay(check) {
  const play = ({ rules, players, seed }) => {
    const game = dealt({ ...rules, matchTo: 0, maxTurns: 40 }, players, seed);
    playAnyhow(game, seed, (legal) => {
      for (const move of game.turns < 38 ? legal.filter(({ card, color = "red" }) => card && color === "red") : []) {
        const after = game.clone();
        after.apply(move);
        while (after.phase === "jump" || after.phase === "more") after.apply(PASS);
        check(game.view(game.turn), move, after, () => after.history("all", game.eventCount));
      }
    });
  };
  fc.assert(fc.property(anyTable, play), { numRuns: effort(60, 1000), seed: 1 });
}

test("a view counts the colours and values that its hand holds", () => {
  forEachPlay((view, { card }) => {
    const count = (key, wanted) => view.hand.filter((held) => held[key] === wanted).length;
    for (const color of [...COLORS, "wild", undefined]) deepStrictEqual(view.countColor(color), count("color", color));
    for (const value of [card.value, 7, "wild"]) deepStrictEqual(view.countValue(value), count("value", value));
  });
  const view = startGame({ seed: 1 }).view();
  expect(() => view.countColor("R")).toThrow(/no card has the colour "R"/);
  expect(() => view.countValue("7")).toThrow(/no card has the value "7". Choose from: 0, 1, /);
});

test("a preview is what the play then does", () => {
  const met = new Set();
  forEachPlay((view, move, after, events) => {
    const { seat, handSizes: before } = view;
    const preview = view.preview(move);
    deepStrictEqual(after.handSize(seat) === 0, preview.kept.length === 0);
    if (after.isOver) return;
    if (after.phase === "answer") after.apply(ACCEPT);
    const types = events().map(({ type }) => type);
    for (const type of types) met.add(type);
    deepStrictEqual(after.direction, preview.direction);
    if (after.pile.length > 0 && !types.includes("knocked-out"))
      deepStrictEqual(after.view(seat).handSizes, preview.handSizes);
    for (const event of events()) if (event.type === "knocked-out") deepStrictEqual(preview.hasLeft(event.seat), true);
    if (preview.givesTo !== undefined && preview.penalty === 0) {
      deepStrictEqual(after.handOf(preview.givesTo), preview.kept);
      if (preview.takesFrom !== seat) deepStrictEqual(after.handSize(seat), before[preview.takesFrom]);
    }
    // Otherwise a seat may also be skipped for an earlier card.
    if (view.players === 2 && view.phase !== "answer" && !after.isOver)
      deepStrictEqual(preview.losesTurn(view.next), types.includes("skipped"));
  });
  expect([...met]).toEqual(expect.arrayContaining(["swap", "rotate", "shuffle-hands", "discard", "accept", "skipped"]));
});

test("UNO is called, and a challenge is allowed and won, exactly where the view said so", () => {
  const met = new Set();
  forEachPlay((view, move, after, events) => {
    const said = [view.needsUno(move), view.invitesChallenge(move), view.isBluff(move)];
    const isCalled = events().some(({ type }) => type === "uno");
    const mayChallenge = after.isLegal(CHALLENGE);
    if (mayChallenge) after.apply(CHALLENGE);
    deepStrictEqual(said, [isCalled, mayChallenge, events().some(({ bluff }) => bluff)]);
    met.add(said.map(Number).join(""));
  });
  expect([...met]).toEqual(expect.arrayContaining(["000", "100", "010", "011"]));
});

test("a view says what the switches make of a card, and previews only plays", () => {
  const view = startGame({ rules: "classic+sevenZero", seed: 1 }).view();
  expect(view.effectsOf("R7")).toMatchObject({ swapHands: true, movesCards: true, costsTurn: false });
  expect(view.effectsOf("R+2")).toMatchObject({ draw: 2, movesCards: false, costsTurn: true });
  expect(() => view.preview("draw")).toThrow(/plays no card/);
  expect(() => view.preview("R7 @5")).toThrow(/no seat 5/);
});

test.each([
  ["classic+numberFinish", "GS", "GS", Refused.noMatch, "GS does not play on R5"],
  ["classic+numberFinish", "RS", "RS", Refused.specialLast, "only a number can be the last card"],
  ["classic+wildFour=honest", "R1 W+4", "W+4 red", Refused.dishonest, "without a red card"],
  ["classic", "R1 W", "W", Refused.noColor, "must name a colour"],
  ["classic", "R1 W", "accept", Refused.outOfPlace, "no draw card to accept"],
])("under %s, a hand of %s is refused %s for one reason", (name, hand, text, kind, reason) => {
  const referee = new Referee(namedRules(name), 2);
  const hands = [hand, "B1 B2"].map((cards) => cards.split(" ").map((card) => parseCard(card)));
  referee.lay({ hands, top: parseCard("R5"), discards: [], pile: [], turn: 0, direction: 1 });
  expect(referee.refusalKind(parseMove(text))).toBe(kind);
  expect(referee.whyRefused(parseMove(text))).toContain(reason);
});
