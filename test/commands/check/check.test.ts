import { expect, test } from "vitest";
import { checkText } from "../../../dist/src/commands/check/report.js";
import { check } from "../../../dist/src/index.js";
import { cli } from "../../support/in-process.js";

test("a sound bot passes under every rule set and table size, with its win rate and time", async () => {
  const { code, stdout } = await cli("check random --games 60 --seed 1");
  expect([code, stdout]).toEqual([0, expect.stringMatching(/classic +10 +10 +0 .*% .* µs\n\nrandom passes/)]);
  expect(stdout.match(/^ {2}(simple|sesame|classic) /gm)).toHaveLength(15);
});

test.each([
  [(view, legal) => (view.players > 4 ? legal[0].card.color.x.y : legal[0]), /It crashes[\s\S]*under classic/],
  [() => "draw", /illegal moves[\s\S]*it chose draw, but[\s\S]*Legal moves: /],
  [(_, legal) => legal[Math.floor(Math.random() * legal.length)], /chance that does not come from the seed/],
])("check finds what is wrong with bot %#", async (choose, words) => {
  const result = await check({ strategy: { create: () => ({ choose }) }, rules: "sesame,classic", games: 20, seed: 1 });
  expect([result.passed, checkText(result)]).toEqual([false, expect.stringMatching(words)]);
});
