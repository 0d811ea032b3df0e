import { expect, test } from "vitest";
import { verify } from "../../../dist/src/index.js";

const adapter = (words) => `cmd:node test/commands/verify/programs/adapter.mjs ${words}`;

test.each(["simple", "classic"])(
  "the steering meets every situation of %s, and finds nothing in our own engine",
  async (rules) => {
    const { causes, coverage } = await verify({ source: adapter(rules), rules, games: 100, seed: 1 });
    expect({ causes, never: coverage.never }).toEqual({ causes: [], never: [] });
  },
);

test.each(["sesame", "classic+stacking+sevenZero+drawToMatch+numberFinish"])(
  "nothing is found under %s",
  async (rules) => {
    const { games, causes } = await verify({ source: adapter(rules), rules, games: 7, seed: 1 });
    expect({ games, causes }).toEqual({ games: 7, causes: [] });
  },
);

test.each([
  ["crash", "It crashes."],
  ["hang", "It hangs."],
  ["flood", "It prints without end."],
  ["chatter", "It answers with something that is not a table."],
])("a %s is a finding", async (misdeed, what) => {
  const { causes } = await verify({ source: adapter(`classic ${misdeed}`), games: 2, seed: 1, moveTimeout: 2000 });
  expect(causes).toMatchObject([{ what: expect.stringContaining(what.slice(0, -1)), scenario: null }]);
});
