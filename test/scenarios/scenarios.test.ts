import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readData } from "../../src/input/data-file.js";
import { scenariosIn } from "../../src/regression/scenario/file.js";
import { failureOf } from "../../src/regression/scenario/run.js";

const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".yaml"));

describe.each(files)("%s", (file) => {
  const path = join(import.meta.dirname, file);
  for (const scenario of scenariosIn(readData(path, "scenarios"), path)) {
    test(scenario.name, () => expect(failureOf(scenario)).toBeUndefined());
  }
});
