import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cardsInDeck, defineRules, kindsInDeck } from "../../src/core/index.js";
import { InputError, run, startGame } from "../../src/index.js";
import { rulesNamed } from "../../src/io/rule-files/rule-file.js";
import { ROOT, scratch } from "../support/cli.js";
import { dealt, playAnyhow } from "./random-games.js";

const ruleFile = (text) => join(scratch({ "house.yaml": text }), "house.yaml");
const withCard = (line) => `extends: classic\ndeckChanges: {}\ncards:\n  X: {reverse: true}\n  ${line}\n`;

test.each([
  ["A: {drwa: 2}", /unknown effect "drwa" of the card A. Did you mean "draw"/],
  ["A: {draw: 0}", /draw of A must be a whole number from 1 to 100/],
  ["A: {hits: all}", /draws nothing/],
  ["A: {draw: 1, hits: everyone}", /hits of A cannot be "everyone"/],
  ["A: {skip: true}", /skip of A cannot be "true". Choose from: next, all/],
  ["A: {swapHands: true, shuffleHands: true}", /Keep one of swapHands and shuffleHands/],
  ["WD: {discardColor: true}", /no colour to discard/],
  ["A: [draw]", /must list its effects/],
  ['"+2": {draw: 3}', /\+2 is a standard card/],
  ["W: {points: 5}", /W is a standard card/],
  ["10: {}", /cannot be a face/],
  ["A B: {}", /cannot be a face/],
  ["ED: {}", /RED would read as a colour/],
  ["x: {}", /X is defined twice/],
])("%s is refused with its file, its line and the reason", (line, reason) => {
  const path = ruleFile(withCard(line));
  expect(() => rulesNamed(path)).toThrow(InputError);
  expect(() => rulesNamed(path)).toThrow(new RegExp(`^${path}, line 5: [^/]*${reason.source}`));
});

test("a file that invents a card and forgets the deck is refused, and so is a card that nobody defined", () => {
  expect(() => rulesNamed(ruleFile("extends: classic\ncards:\n  A: {skip: all}"))).toThrow(/line 3: the deck has no A/);
  expect(() => rulesNamed(ruleFile("extends: classic\ndeckChanges: {RA: 1}"))).toThrow(/line 2: "RA" is not a card/);
});

describe("the largest deck", () => {
  const faces = [..."ABCDEFGHIJKLMNOP"];
  const cards = Object.fromEntries(faces.map((face, index) => [face, { draw: 1 + (index % 3) }]));
  const deckChanges = [..."BGRY"].flatMap((color) => [...faces, "+1"].map((face) => color + face));

  test("has 122 kinds, and every one gets played", () => {
    const rules = defineRules({ extends: "classic", cards, deckChanges });
    const played = new Set();
    for (let seed = 0; seed < 12; seed++)
      for (const { card } of playAnyhow(dealt(rules, 4, seed), seed)) played.add(card);
    expect(kindsInDeck(rules)).toHaveLength(122);
    expect(kindsInDeck(rules).filter((card) => !played.has(card))).toEqual([]);
  });

  test("cannot take one more", () => {
    expect(() => defineRules({ extends: "classic", cards: { ...cards, WX: {} } })).toThrow(/65 .* limit of 64/);
  });
});

test("a card tells its effects, whether it is standard or invented", () => {
  const rules = { extends: "classic", cards: { ws: { swapHands: true, points: 40 } } };
  const [plusTwo, skip, swap] = startGame({ rules, hands: ["ws rs r+2", "B1"], top: "R5" }).view().hand;
  expect(plusTwo.effects).toMatchObject({ draw: 2, hits: "next", skip: false });
  expect(skip.effects).toMatchObject({ draw: 0, skip: "next" });
  expect(swap).toMatchObject({ value: "WS", isWild: true, points: 40, effects: { swapHands: true } });
});

test("another rule set's card of the same id is not legal", () => {
  const [ours, theirs] = ["A", "B"].map((face) =>
    startGame({ rules: { extends: "classic", cards: { [face]: {} } }, hands: [`R${face} R1`, "B1"], top: "R5" }),
  );
  expect(() => ours.play(theirs.legalMoves()[1])).toThrow(/RB is not in the hand/);
});

test("copies of a card are set like a switch", () => {
  const { rules } = startGame({ rules: "classic+deck.W+4=1+stacking", set: { "deck.w": 0, "deck.R+1": 3 } }).view();
  expect([rules.deck.W, rules.deck["W+4"], rules.deck["R+1"], rules.stacking]).toEqual([undefined, 1, 3, true]);
  expect(rules.changes).toEqual(["deck.W=0", "deck.R+1=3"]);
  expect(() => startGame({ set: { "deck.Q": 1 } })).toThrow(/"Q" is not a card/);
});

test.each([
  ["classic+stackWith=up", /without stacking=true/],
  ["sesame+finalDraw=false", /without scoring=true/],
  ["simple+mustPlayDrawn", /without playDrawn=true/],
  ["simple+reshuffle=false", /without unlimitedDeck=false/],
  ["sesame+matchTo=100", /needs scoring=true/],
])("%s would do nothing, and is refused", (rules, reason) => {
  expect(() => startGame({ rules })).toThrow(reason);
});

test.each([
  ["112-cards", 112],
  ["harsh", 129],
])("the example %s has %i cards, and the built-in players finish its games", async (name, size) => {
  const rules = join(ROOT, "docs/examples", `${name}.yaml`);
  const result = await run({
    strategies: ["heuristic", "saver", "blocker", "first", "random"],
    rules,
    games: 100,
    seed: 1,
  });
  expect(cardsInDeck(rulesNamed(rules))).toHaveLength(size);
  expect(result).toMatchObject({ games: 100, faulted: 0, unfinished: 0 });
  expect(result.players.map(({ played }) => played.invented > 0)).toEqual(Array(5).fill(true));
});
