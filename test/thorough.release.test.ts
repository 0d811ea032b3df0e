// Runs the quick tier's property tests again, with many more cases. List here each file that uses `effort`.
import { describe } from "vitest";

process.env.UNO_ARENA_THOROUGH = "1";

describe.each([
  "./strategies/strategies.test.ts",
  "./core/create-view.test.ts",
  "./core/invariants.test.ts",
  "./core/knowledge.test.ts",
  "./core/observation.test.ts",
  "./facts/built-in.test.ts",
  "./io/fuzz.test.ts",
  "./learning/learned.test.ts",
  "./stats/sequential.test.ts",
  "./commands/compare/advice.test.ts",
  "./commands/compare/error-rates.test.ts",
  "./commands/sweep/false-alarms.test.ts",
  "./commands/verify/log.test.ts",
])("%s", async (file) => {
  await import(file);
});
