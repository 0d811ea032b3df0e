import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bot, GOOD } from "../support/bots.js";
import { scratch } from "../support/cli.js";
import { cli } from "../support/in-process.js";

describe("baseline", () => {
  async function saved() {
    const cwd = scratch({ "project/house.yaml": "extends: classic\n", "project/bot.mjs": bot(GOOD) });
    await cli("baseline save guards/games.jsonl ./bot.mjs random --rules house.yaml,simple --games 100 --seed 1", {
      cwd: join(cwd, "project"),
    });
    return { cwd, check: (more = "") => cli(`baseline check project/guards/games.jsonl${more}`, { cwd }) };
  }

  test("passes from any folder, also after an edit that changes no game", async () => {
    const { cwd, check } = await saved();
    writeFileSync(join(cwd, "project/bot.mjs"), bot(`/* a comment */ ${GOOD}`));
    expect(await check()).toMatchObject({
      code: 0,
      stdout: "house: no change in 100 games.\nsimple: no change in 100 games.\n",
    });
  });

  test("tells a changed strategy from a changed rule", async () => {
    const { cwd, check } = await saved();
    writeFileSync(join(cwd, "project/bot.mjs"), bot("return legal[view.turns === 9 ? legal.length - 1 : 0];"));
    const { checks } = JSON.parse((await check(" --json")).stdout);
    expect(checks[1]).toMatchObject({
      causes: { rules: 0, deal: 0 },
      changedStrategies: ["bot"],
      first: { cause: "strategy", move: 10, new: { move: "draw" } },
    });
  });
});

describe("replay", () => {
  test("says when a strategy has changed, and falls back on the record", async () => {
    const cwd = scratch({ "bot.mjs": bot(GOOD) });
    for (const more of ["plain", "recorded --record"])
      await cli(`run bot.mjs random --games 4 --seed 1 --out ${more}`, { cwd });
    writeFileSync(join(cwd, "bot.mjs"), bot("return legal.at(-1);"));
    const warned = expect.stringContaining("the strategy bot has changed");
    expect(await cli("replay plain --game 3", { cwd })).toMatchObject({
      code: 1,
      stderr: warned,
      stdout: expect.stringContaining("differs from the run"),
    });
    expect(await cli("replay recorded --game 3", { cwd })).toMatchObject({ code: 0, stderr: warned });
  });
});
