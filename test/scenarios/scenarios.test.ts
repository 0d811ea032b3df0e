import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseScenarios } from "../../src/commands/scenario/file.js";
import { runScenario } from "../../src/commands/scenario/run.js";
import { readData } from "../../src/io/data-file.js";

const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".yaml"));

describe.each(files)("%s", (file) => {
  const path = join(import.meta.dirname, file);
  for (const scenario of parseScenarios(readData(path, "scenarios"), path)) {
    test(scenario.name, () => expect(runScenario(scenario)).toBeUndefined());
  }
});
