import { expect, test } from "vitest";
import { MUTANTS } from "../scripts/mutant-list.mjs";
import { ROOT, readText } from "./support/cli.js";

test("each mutant names text that the core still has", () => {
  expect(MUTANTS.filter(([, module, right]) => !readText(ROOT, `src/core/${module}.ts`).includes(right))).toEqual([]);
});
