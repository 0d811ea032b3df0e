import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "./support/cli.js";

test.each([
  ["src/sim/a.ts", "../bots/b.js", 0],
  ["src/bots/a.ts", "../sim/b.js", 1],
  ["src/sim/a.ts", "../core/index.js", 0],
  ["src/sim/a.ts", "../core/game/state.js", 1],
  ["src/core/game/a.ts", "../../input/errors.js", 0],
  ["src/core/game/a.ts", "../../input/text-file.js", 1],
  ["src/core/game/a.ts", "node:fs", 1],
  ["src/io/errors.ts", "node:util", 1],
  ["strategies/a.ts", "uno-arena/strategy", 0],
  ["strategies/a.ts", "../src/bots/b.js", 1],
])("the import check, when %s imports %s, exits %i", (file, specifier, status) => {
  const root = scratch({ "src/.keep": "", "strategies/.keep": "", [file]: `import { b } from "${specifier}";` });
  expect(spawnSync(process.execPath, [join(ROOT, "scripts/check-imports.mjs"), root]).status).toBe(status);
});
