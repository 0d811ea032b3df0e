// Turns taken through `chooseQuickly` must be the turns that `choose` would have taken.
import fc from "fast-check";
import { expect, test } from "vitest";
import { namedRules } from "../../src/core/index.js";
import { createPlayer } from "../../src/create-player.js";
import { chunkOf, NO_OUTPUTS } from "../../src/runner/job.js";
import { inlineExecutor } from "../../src/runner/workers/inline.js";
import { strategies } from "../../strategies/index.js";
import { anyTable } from "../core/random-games.js";
import { jobOf } from "../support/jobs.js";

async function play(code, names, rules, deals = 2) {
  const job = { ...jobOf(names, "simple"), rules: [rules] };
  const batch = { rules: 0, players: [...names.keys()], firstDeal: 0, deals };
  const chunk = chunkOf(job, batch, 0, { ...NO_OUTPUTS, record: "moves" });
  const { record, counts, faults } = await inlineExecutor(code).play(chunk, new AbortController().signal);
  return { record, counts, faults };
}

const withLists = (name) => ({ create: (context) => ({ choose: strategies[name].create(context).choose }) });
const LISTED = { random: withLists("random"), first: withLists("first") };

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
])("under %s with %i players, the games and counts are those of choose", (rules, players, deals) =>
  expectSameGames(namedRules(rules), players, deals),
);

test("so they are under random switches and decks", async () => {
  const property = fc.asyncProperty(anyTable, ({ rules, players }) => expectSameGames(rules, players, 1));
  await fc.assert(property, { numRuns: 25 });
});

test.each([-1, 0.5, 99, "0", null])("an answer of %s is a fault of its player", async (answer) => {
  const mine = { create: () => ({ choose: (_, legal) => legal[0], chooseQuickly: () => answer }) };
  const { faults } = await play({ ...strategies, mine }, ["random", "mine"], namedRules("classic"), 1);
  const fault = { player: 1, kind: "crash", message: expect.stringContaining("must return the index of a play") };
  expect(faults).toMatchObject([fault, fault]);
});

test("a player from createPlayer can be given another choose", async () => {
  const choose = (_, legal) => legal[0];
  const spread = { create: (context) => ({ ...createPlayer("random", context), choose }) };
  const games = (mine) => play({ ...strategies, mine }, ["random", "mine"], namedRules("classic"));
  expect(await games(spread)).toEqual(await games({ create: () => ({ choose }) }));
});
