import { expect, test } from "vitest";
import { bot, GOOD, program } from "../../support/bots.js";
import { scratch } from "../../support/cli.js";
import { cli } from "../../support/in-process.js";

const check = (name, code, more = []) =>
  cli(
    [
      "check",
      name.endsWith("ts") ? name : "cmd:node bot.mjs",
      "--games",
      "60",
      "--seed",
      "1",
      "--workers",
      "1",
      ...more,
    ],
    {
      cwd: scratch({ [name]: code }),
    },
  );

test("a sound bot passes under every rule set and table size, with its win rate and time", async () => {
  const { code, stdout } = await check("bot.ts", bot("return rng.pick(legal);"));
  expect([code, stdout]).toEqual([0, expect.stringMatching(/classic +10 +10 +0 .*% .* µs\n\nbot passes/)]);
  expect(stdout.match(/^ {2}(simple|sesame|classic) /gm)).toHaveLength(15);
});

test.each([
  [
    "bot.ts",
    bot("const first: number = 0;\nif (view.players > 4) return legal[first].card.color.x.y;\nreturn legal[0];"),
    /It crashes[\s\S]*bot.ts:4\)[\s\S]*under classic/,
  ],
  ["bot.ts", bot('return "draw";'), /illegal moves[\s\S]*it chose draw, but[\s\S]*Legal moves: /],
  [
    "bot.ts",
    bot("return legal[Math.floor(Math.random() * legal.length)];"),
    /chance that does not come from the seed[\s\S]*Math.random/,
  ],
  [
    "bot.ts",
    bot("return legal[calls++ % 7 === 0 ? legal.length - 1 : 0];", "let calls = 0;"),
    /keeps something from one game to the next/,
  ],
  ["bot.ts", bot("for (;;);"), /runs out of time/],
  ["bot.ts", bot(GOOD, "", "params: { x: { default: 9, min: 0, max: 1 } },"), /does not load:\n.*params.x/],
  [
    "bot.mjs",
    program("console.log(legal[Math.floor(Math.random() * legal.length)]);"),
    /chance that does not come from the seed/,
  ],
])("check finds what is wrong with bot %#", async (name, source, words) => {
  const rules = name === "bot.mjs" ? ["--rules", "sesame"] : [];
  const { code, stdout } = await check(name, source, ["--move-timeout", "2000", ...rules]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(words)]);
  expect(stdout).toMatch(/has 1 problem/);
});
