import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, readText, scratch } from "../../support/cli.js";
import { cliJson } from "../../support/in-process.js";

test("an opponent in a file is trained against, with the same model for any number of workers", async () => {
  const cwd = scratch({ "greedy.ts": readText(join(ROOT, "strategies/examples/greedy.ts")) });
  for (const workers of [1, 2]) {
    const line = "train --rules classic --players 3 --against ./greedy.ts first --games 600 --seed 1";
    expect(await cliJson(`${line} --workers ${workers} --save ${workers}.json`, { cwd })).toMatchObject({ faulted: 0 });
  }
  expect(readText(cwd, "2.json")).toBe(readText(cwd, "1.json"));
});
