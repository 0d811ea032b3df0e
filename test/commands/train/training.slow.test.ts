import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, readText, scratch } from "../../support/cli.js";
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

test("an opponent in a file is trained against, with the same model for any number of workers", async () => {
  const cwd = scratch({ "greedy.ts": readText(join(ROOT, "strategies/examples/greedy.ts")) });
  for (const workers of [1, 3]) {
    const line = "train --rules classic --players 3 --against ./greedy.ts first --games 2000 --seed 1";
    expect(await cliJson(`${line} --workers ${workers} --save ${workers}.json`, { cwd })).toMatchObject({ faulted: 0 });
  }
  expect(readText(cwd, "3.json")).toBe(readText(cwd, "1.json"));
});
