import { expect, test } from "vitest";
import { cliJson } from "../../support/in-process.js";

test("a third of the default training passes heuristic under sesame", async () => {
  const { confirmation } = await cliJson("train --rules sesame --games 100k --confirm 30k --seed 1");
  expect(confirmation[0].opponent).toBe("heuristic");
  expect(confirmation[0].winRate.ci[0]).toBeGreaterThan(0.5);
});

test("a short training does not find a way to beat learned", async () => {
  const { confirmation } = await cliJson("train --rules sesame --against learned --games 50k --seed 1");
  expect(confirmation[0].winRate.ci[1]).toBeLessThan(0.52);
});
