// Each piece of the tutorial's advice, tried with the tutorial's own bots on deals that it does not use.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { compare } from "../../../dist/src/index.js";
import { ROOT, readText, scratch } from "../../support/cli.js";
import { effort } from "../../support/effort.js";

const blocks = [...readText(ROOT, "docs/tutorial.md").matchAll(/^```js (\w+)\.js\n([\s\S]*?)^```/gm)];
const folder = scratch(Object.fromEntries(blocks.map(([, name, code]) => [`${name}.mjs`, code])));
const load = async (name) => (await import(pathToFileURL(join(folder, `${name}.mjs`)).href)).default;
const [v1, v2] = [await load("v1"), await load("v2")];
const saving = { strategy: v2, params: { wild: -10 } };
const hasty = { strategy: v2, params: { wild: -10, actionCard: 3 } };
const HOUSE = "classic+stacking+drawToMatch";

const OF_THE_TABLE = [
  ["playing action cards early", HOUSE, 2, "better", [hasty, saving]],
  ["playing action cards early", HOUSE, 4, "not-better", [hasty, saving]],
];
const GAINS = [
  ["following the longest colour", "classic", 4, "better", [v2, v1]],
  ["keeping wilds", "classic", 4, "better", [saving, v2]],
];

test.each(effort(OF_THE_TABLE, [...OF_THE_TABLE, ...GAINS]))(
  "%s, under %s at %i seats, is %s",
  async (_, rules, players, verdict, strategies) => {
    const size = effort({ elo1: 20, confirm: 4 }, { confirm: 60_000 });
    const result = await compare({ strategies, rules, players, seed: "advice", ...size });
    expect(result.verdict).toBe(verdict);
    if (effort(true, false)) return;
    console.log(_, players, result.winRate);
    expect(result.elo.ci.map(Math.sign)).toEqual(verdict === "better" ? [1, 1] : [-1, -1]);
  },
);
