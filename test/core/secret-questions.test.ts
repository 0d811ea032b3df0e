// A player who could have jumped in, or gone on, and passed must look like one who could not.
import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { kindsInDeck, namedRules, PASS, parseCard, Referee } from "../../src/core/index.js";
import { startGame } from "../../src/core.js";
import { effort } from "../support/effort.js";
import { anyTable, rngFor } from "./random-games.js";

const cards = (text) => text.split(" ").map((card) => parseCard(card));

/** All that a seat can find out, by any means. */
function knownTo(game, seat) {
  const view = game.view(seat);
  const world = view.sample(rngFor(1));
  const guesses = view.opponents.flatMap((other) =>
    kindsInDeck(game.rules).map((card) => [view.mayHold(other, card), view.chanceToPlay(other, card, "red")]),
  );
  const imagined = [world.turn, world.legalMoves().join(), game.hands.map((_, other) => world.view(other).hand.join())];
  const ending = [world.playOut({ choose: (_, legal) => legal[0] }), world.turns];
  const counts = [game.eventCount, game.turns, view.historyFrom(20).length];
  return [JSON.stringify(view), view.unseen.join(), view.observe(), guesses, imagined, ending, counts];
}

/** Seat 0 lays `played`. In one game `holder` also has `secret`, and in the other that card is last in the pile. */
function twins(switches, played, holder, secret) {
  const { deck } = namedRules("classic");
  const fixed = { openHands: false, unlimitedDeck: false, jumpIn: true, playSeveral: true, matchTo: 0, maxTurns: 30 };
  const rules = { ...switches, ...fixed, knockOutAt: switches.knockOutAt && 7, deck, cards: {} };
  return [cards(`${secret} Y9`), cards(`Y9 ${secret}`)].map(([held, last]) => {
    const hands = [`${played} B1 G2`, "B2 G3", `${played} G4 G1`, "B4 G6"].map(cards);
    hands[holder].push(held);
    const pile = [...cards("Y1 Y2 Y3 Y4 Y6 Y8 B6 B8 B9 G8 G9 W"), last];
    const game = new Referee(rules, 4);
    game.lay({
      hands,
      top: parseCard(played).isNumber ? parseCard("R1") : parseCard(played),
      discards: [],
      pile,
      turn: 0,
      direction: 1,
    });
    game.play(played);
    return game;
  });
}

test.each([
  ["R5", 1, "R5"],
  ["R5", 3, "R5"],
  ["R+2", 1, "R+2"],
  ["RS", 3, "RS"],
  ["RR", 1, "RR"],
  ["R5", 0, "G5"],
])("after %s, seat %i passes with %s as if it had none", (played, holder, secret) => {
  const property = fc.property(anyTable, ({ rules }) => {
    const [real, twin] = twins({ ...rules, drawTwoHits: "next" }, played, holder, secret);
    let passes = 0;
    // Seat 2 is asked in both games, and passes too.
    for (let question = 0; question < 2; question++) {
      for (; real.isAskedInSecret && real.turn === holder; passes++) real.play(PASS);
      deepStrictEqual([real.turn, real.phase], [twin.turn, twin.phase]);
      for (const seat of [0, 1, 2, 3].filter((other) => other !== holder))
        deepStrictEqual(knownTo(real, seat), knownTo(twin, seat));
      if (question === 0) for (const game of [real, twin]) game.play(PASS);
    }
    deepStrictEqual(passes, 1);
  });
  fc.assert(property, { numRuns: effort(2, 40), seed: 1 });
});

const JUMPERS = { rules: "classic+jumpIn", hands: ["R5 B1 B2", "R5 G1", "G2 G3", "G4 G6"], top: "R1", pile: "R5 Y1" };

test("a world asks the seats that are still to be asked, and not those that have been", () => {
  const game = startGame({ ...JUMPERS, hands: ["R5 B1 B2", "G2 G3", "R5 G1", "G4 G6"], moves: ["R5"] });
  const rng = rngFor(0);
  const met = new Set();
  for (let sample = 0; sample < 100; sample++) {
    const world = game.view().sample(rng);
    const holder = [0, 1, 3].find((seat) => world.view(seat).hand.includes(parseCard("R5")));
    world.play("pass");
    met.add(`${holder} holds it, ${world.turn} has ${world.view().phase}`);
  }
  expect([...met].sort()).toEqual([
    "0 holds it, 1 has turn",
    "1 holds it, 1 has turn",
    "3 holds it, 3 has jump",
    "undefined holds it, 1 has turn",
  ]);
});

test("while a seat is being asked, the others see a turn, and their worlds go on without the question", () => {
  const game = startGame({ ...JUMPERS, moves: ["R5"] });
  expect([0, 1, 2].map((seat) => game.view(seat).phase)).toEqual(["turn", "jump", "turn"]);
  const rng = rngFor(0);
  for (let sample = 0; sample < 30; sample++) {
    const world = game.view(2).sample(rng);
    expect([world.turn, world.view().phase]).toEqual([1, "turn"]);
  }
});

test("a challenged hand is shown to the challenger alone", () => {
  const hands = ["W+4 B1 B2", "G1 G2", "G3 G4"];
  const game = startGame({
    rules: "classic+challengeShowsHand",
    hands,
    top: "R5",
    pile: "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8",
    moves: ["W+4 red", "challenge"],
  });
  const shownTo = (seat) =>
    game.view(seat).history.flatMap((event) => (event.type === "show" ? String(event.card) : []));
  expect([shownTo(1), shownTo(2)]).toEqual([
    ["B1", "B2"],
    ["undefined", "undefined"],
  ]);
  expect([1, 2].map((seat) => game.view(seat).mayHold(0, "Y8"))).toEqual([false, true]);
  expect(game.view(1).sample(rngFor(0)).view(0).hand.join()).toBe("B1,B2");
});
