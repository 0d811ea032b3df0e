// A strategy has one way to choose, however it is asked.
import fc from "fast-check";
import { expect, test } from "vitest";
import { COLORS, namedRules } from "../../src/core/index.js";
import { makeChunk, NO_OUTPUTS } from "../../src/runner/job.js";
import { inlineExecutor } from "../../src/runner/workers/inline.js";
import { strategies } from "../../strategies/index.js";
import { anyTable } from "../core/random-games.js";
import { jobOf } from "../support/jobs.js";

async function play(code, names, rules, deals = 2) {
  const job = { ...jobOf(names, "simple"), rules: [rules] };
  const batch = { rules: 0, players: [...names.keys()], firstDeal: 0, deals };
  const chunk = makeChunk(job, batch, 0, { ...NO_OUTPUTS, record: "moves" });
  const { record, counts, faults } = await inlineExecutor(code).play(chunk, new AbortController().signal);
  return { record, counts, faults };
}

/** `first` as its description has it. */
function plainFirst({ hand }, legal) {
  const lengths = COLORS.map((color) => hand.filter((card) => card.color === color).length);
  if (legal[0].color) return legal[lengths.indexOf(Math.max(...lengths))];
  return legal[0].kind === "challenge" ? legal.at(-1) : legal[0];
}

const LISTED = { random: { ...strategies.random }, first: { create: () => ({ choose: plainFirst }) } };

async function expectSameGames(rules, players, deals) {
  const names = Array.from({ length: players }, (_, seat) => (seat % 2 === 0 ? "random" : "first"));
  const quick = await play(strategies, names, rules, deals);
  expect(quick.faults).toEqual([]);
  expect(quick).toEqual(await play(LISTED, names, rules, deals));
}

test.each([
  ["simple", 2, 20],
  ["sesame", 3, 20],
  ["classic", 2, 20],
  ["classic+matchTo=200", 4, 2],
])("under %s with %i players, quick turns give the games and counts of choose", (rules, players, deals) =>
  expectSameGames(namedRules(rules), players, deals),
);

test("so they do under random switches and decks", async () => {
  const property = fc.asyncProperty(anyTable, ({ rules, players }) => expectSameGames(rules, players, 1));
  await fc.assert(property, { numRuns: 25 });
});

const choose = (_, legal) => legal.at(-1);

test.each([
  ["a chooseQuickly that disagrees", { create: () => ({ choose, chooseQuickly: () => 0 }) }],
  ["the rest of random", { ...strategies.random, create: () => ({ choose }) }],
  ["the rest of random's player", { create: (context) => ({ ...strategies.random.create(context), choose }) }],
])("a bot with %s plays by its choose", async (_, bot) => {
  const games = (mine) => play({ ...strategies, mine }, ["random", "mine", "first"], namedRules("sesame"));
  expect(await games(bot)).toEqual(await games({ create: () => ({ choose }) }));
});
