// npm run mutants: breaks one rule at a time in a copy of the project, and says whether the rule tests notice.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { MUTANTS } from "./mutant-list.mjs";

const copy = mkdtempSync(join(tmpdir(), "uno-arena-mutants-"));
for (const name of ["src", "strategies", "test", "docs", "package.json", "tsconfig.json", "vitest.config.ts"])
  cpSync(name, join(copy, name), { recursive: true });
symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
process.env.UNO_ARENA_THOROUGH = "1";
const passes = (tests) => spawnSync("npx", ["vitest", "run", "--bail=1", tests], { cwd: copy }).status === 0;
const allPass = () => passes("test/scenarios") && passes("test/core/invariants");

try {
  if (!allPass()) throw new Error("the tests fail before anything is broken");
  for (const [name, module, right, wrong] of MUTANTS) {
    const path = join(copy, `src/core/${module}.ts`);
    const source = readFileSync(path, "utf8");
    if (!source.includes(right)) throw new Error(`${module}.ts no longer has: ${right}`);
    writeFileSync(path, source.replace(right, wrong));
    const isMissed = allPass();
    writeFileSync(path, source);
    console.log(`${isMissed ? "MISSED" : "caught"}: ${name}`);
    if (isMissed) process.exitCode = 1;
  }
} finally {
  rmSync(copy, { recursive: true });
}
