import { expect, test } from "vitest";
import { scratch } from "../../support/cli.js";
import { cli, cliJson, expectRefusal } from "../../support/in-process.js";

const cwd = scratch();
await cli("run first saver random --rules classic --games 3 --seed 1 --record --out run", { cwd });
const { stdout: whole } = await cli("replay run --game 1", { cwd });

test.each(["run", "run/games.jsonl"])("--step shows one move of %s as the whole game has it", async (path) => {
  for (const step of [1, 9]) {
    const { stdout } = await cli(`replay ${path} --game 1 --step ${step}`, { cwd });
    const [title, move, verdict] = stdout.trim().split("\n\n");
    expect(whole).toContain(`${title}\n`);
    expect(whole).toContain(move.slice(move.indexOf(`Move ${step}\n`)));
    expect([move.match(/^Move \d+$/gm), verdict]).toEqual([[`Move ${step}`], expect.stringContaining("agrees")]);
  }
});

test("a step must be one of a game's moves", async () => {
  const { moves, step } = await cliJson("replay run --game 1 --step 2", { cwd });
  expect(step).toBe(2);
  await expectRefusal(`replay run --game 1 --step ${moves.length + 1}`, `from 1 to ${moves.length}.`, { cwd });
  await expectRefusal("replay run --step 1", /Add --game N/, { cwd });
});
