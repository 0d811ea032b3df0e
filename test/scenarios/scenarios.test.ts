import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scenariosIn } from "../../src/commands/scenario/file.js";
import { failureOf } from "../../src/commands/scenario/run.js";
import { readData } from "../../src/io/data-file.js";

const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".yaml"));

describe.each(files)("%s", (file) => {
  const path = join(import.meta.dirname, file);
  for (const scenario of scenariosIn(readData(path, "scenarios"), path)) {
    test(scenario.name, () => expect(failureOf(scenario)).toBeUndefined());
  }
});
