// The layers are the overrides of biome.json. Their patterns are easy to get wrong, so each is seen to refuse something.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, readJson, scratch } from "./support/cli.js";

const from = (specifier) => `export { b } from "${specifier}";`;

const ALLOWED = [
  ["src/runner/a.ts", from("../bots/b.js")],
  ["src/runner/folder/a.ts", from("../../core/index.js")],
  ["src/core/game/a.ts", from("../../io/errors.js")],
  ["src/core/game/b.ts", from("../cards/b.js")],
  ["src/core/random/a.ts", from("seedrandom/seedrandom.js")],
  ["src/learning/lessons/a.ts", from("../../runner/b.js")],
  ["src/commands/run/a.ts", from("../../report/b.js")],
  ["strategies/a.ts", from("uno-arena/strategy")],
  ["strategies/search/a.ts", from("../b.js")],
  ["strategies/examples/a.ts", from("uno-arena")],
];

const REFUSED = [
  ["src/io/a.ts", from("../core/index.js")],
  ["src/core/a.ts", from("../stats/b.js")],
  ["src/stats/a.ts", from("../bots/b.js")],
  ["src/learning/model/a.ts", from("../../bots/b.js")],
  ["src/bots/a.ts", from("../runner/b.js")],
  ["src/bots/b.ts", 'export const b = await import("../runner/b.js");'],
  ["src/bots/c.ts", 'export type { B } from "../runner/b.js";'],
  ["src/bots/d.ts", from("../catalog.js")],
  ["src/runner/b.ts", from("../commands/run/b.js")],
  ["src/runner/workers/a.ts", from("../../learning/lessons/b.js")],
  ["src/facts/a.ts", from("../runner/b.js")],
  ["src/learning/lessons/b.ts", from("../../commands/train/b.js")],
  ["src/runner/c.ts", from("../../strategies/b.js")],
  ["src/report/a.ts", from("../commands/run/b.js")],
  ["src/commands/run/b.ts", from("../../cli/b.js")],
  ["src/a.ts", from("./cli/b.js")],
  ["src/unlisted/a.ts", from("../io/b.js")],
  ["src/runner/d.ts", from("../core/game/state.js")],
  ["src/commands/run/c.ts", from("../../core/game/state.js")],
  ["src/cli/a.ts", from("../core/game/state.js")],
  ["src/b.ts", from("./core/game/state.js")],
  ["src/core/game/c.ts", from("../../io/text-file.js")],
  ["src/core/game/d.ts", from("node:fs")],
  ["src/core/game/e.ts", from("yargs/helpers")],
  ["src/core/game/f.ts", "export const b = process.env;"],
  ["src/core/game/g.ts", "export const b = Buffer.alloc(1);"],
  ["src/core/game/h.ts", from("../../catalog.js")],
  ["src/io/errors.ts", from("node:util")],
  ["src/io/limits.ts", from("./files.js")],
  ["strategies/b.ts", from("../src/bots/b.js")],
  ["strategies/c.ts", from("node:fs")],
  ["strategies/d.ts", from("uno-arena")],
  ["strategies/examples/b.ts", from("../first.js")],
];

test("the linter refuses an import from a higher layer, past the core's door, or of Node in the core", () => {
  const { overrides } = readJson(ROOT, "biome.json");
  const cwd = scratch({ "biome.json": JSON.stringify({ overrides }), ...Object.fromEntries([...ALLOWED, ...REFUSED]) });
  const { stdout } = spawnSync(join(ROOT, "node_modules/.bin/biome"), ["lint", "--reporter=github"], {
    cwd,
    encoding: "utf8",
  });
  const refused = [...stdout.matchAll(/noRestricted\w+,file=.*?((?:src|strategies)\/[^,]+)/g)].map(([, file]) => file);
  expect(refused.sort()).toEqual(REFUSED.map(([file]) => file).sort());
});
