import { appendFileSync, cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addToLadder, replay, report, run, showLadder } from "../../../dist/src/index.js";
import { bot } from "../../support/bots.js";
import { ROOT, readText, scratch } from "../../support/cli.js";
import { cli, cliJson, expectRefusal } from "../../support/in-process.js";

const TABLE = { rules: "sesame", games: 400, seed: 1, workers: 1 };
const meetingOf = ({ headToHead }, one, other) =>
  headToHead.find(({ strategy, opponent }) => strategy === one && opponent === other);
const namesIn = ({ standings }) => standings.map(({ strategy }) => strategy);

test("adding plays only the missing pairings, on the deals of the rest, and leaves old results as they are", async () => {
  const folder = join(scratch(), "ladder");
  const before = await addToLadder({ ...TABLE, folder, strategies: ["first", "random"] });
  expect(before).toMatchObject({ played: 400, anchor: "random", missing: 0 });
  const stored = readText(folder, "results/1-0.json");

  const after = await cliJson(["ladder", "add", folder, "saver", "first", "--workers", "1"]);
  expect(after).toMatchObject({ played: 800, games: 1200 });
  expect(namesIn(after)).toEqual(["saver", "first", "random"]);
  expect(after.standings[2].elo).toMatchObject({ value: 0, ci: [0, 0] });
  expect(readText(folder, "results/1-0.json")).toBe(stored);
  expect(meetingOf(after, "first", "random")).toEqual(meetingOf(before, "first", "random"));
  const { players } = await run({ ...TABLE, strategies: ["saver", "first"] });
  expect(meetingOf(after, "saver", "first").winRate).toBe(players[0].winRate);
  expect(await showLadder({ folder })).toEqual({ ...after, played: 0 });
  const game = await replay({ path: join(folder, meetingOf(after, "saver", "first").folder), game: 1 });
  expect(game).toMatchObject({ players: ["first", "saver"], mismatch: null });

  await expectRefusal(
    ["ladder", "add", folder, "blocker", "--rules", "classic"],
    /plays under sesame.*Leave out --rules/,
  );
  await expectRefusal(["ladder", "add", folder, "blocker", "--seed", "2"], /the seed "1"/);
  await expectRefusal(["ladder", "add", join(folder, "results"), "first"], /holds 1-0.json, and no ladder.json/);
  await expectRefusal(["ladder", "show", join(folder, "results")], /holds no ladder/);
});

test("a bot that is saved over joins as a new version, and the old one plays on from its copy", async () => {
  const cwd = scratch({
    "src/bot.mjs": bot("return pick(legal);", 'import { pick } from "../lib/pick.mjs";'),
    "lib/pick.mjs": "export const pick = (legal) => legal.at(-1);",
  });
  const [folder, file] = [join(cwd, "ladder"), join(cwd, "src/bot.mjs")];
  await addToLadder({ ...TABLE, rules: "simple", folder, strategies: [file] });
  writeFileSync(join(cwd, "lib/pick.mjs"), "export const pick = (legal) => legal[0];");
  const result = await addToLadder({ folder, strategies: [file, "first", file], workers: 1 });
  expect(result).toMatchObject({ anchor: "bot", played: 1200 });
  // The new version plays as `first` does, and the old one only ever draws.
  expect(meetingOf(result, "bot v2", "first").winRate).toBe(0.5);
  expect(meetingOf(result, "bot", "first").winRate).toBe(0);
  const newer = result.standings.find(({ version }) => version === 2);
  expect(newer).toMatchObject({ name: "bot", files: ["code/1/src/bot.mjs", "code/1/lib/pick.mjs"] });
  expect(newer.gain).toEqual({ value: newer.elo.value, ci: newer.elo.ci });
  expect(readText(folder, "report.html")).toMatch(
    /bot v2 is stronger than bot[\s\S]*aria-label="The rating of bot"><svg/,
  );
});

test("a ladder of the first format opens, and takes a new entrant", async () => {
  const folder = join(scratch(), "ladder");
  cpSync(join(ROOT, "test/fixtures/ladder-format-1"), folder, { recursive: true });
  const shown = await showLadder({ folder });
  expect(namesIn(shown)).toEqual(["random", "bot", "bot v2"]);
  expect(existsSync((await report({ folder })).report)).toBe(true);

  appendFileSync(join(folder, "code/1/bot.mjs"), "// edited");
  const { code, stdout, stderr } = await cli(["ladder", "add", folder, "first", "--workers", "1", "--json"]);
  expect(stderr).toMatch(/bot sits out, because its copy in .* has been changed[\s\S]*lacks 1 pairing/);
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { played: 2 * shown.gamesPerPairing, missing: 1, unrated: [] }]);

  cpSync(join(folder, "results/1-0.json"), join(folder, "results/2-0.json"));
  await expect(showLadder({ folder })).rejects.toThrow(/2-0.json does not fit ladder.json/);
});

test("an object is refused, as it has no file to keep", () => {
  const strategies = [{ create: () => ({ choose: (_, legal) => legal[0] }) }];
  return expect(addToLadder({ folder: scratch(), strategies })).rejects.toThrow(/Put it in a file/);
});

test("a built-in strategy whose play has changed keeps its results, and today's joins as its next version", async () => {
  const folder = join(scratch(), "ladder");
  const before = await addToLadder({ ...TABLE, folder, strategies: ["random", "saver"] });
  const stored = JSON.parse(readText(folder, "ladder.json"));
  stored.entrants[1].hash = "of another release";
  writeFileSync(join(folder, "ladder.json"), JSON.stringify(stored));
  const after = await addToLadder({ folder, strategies: ["first"], workers: 1, onWarning: expect.unreachable });
  expect(namesIn(after).sort()).toEqual(["first", "random", "saver", "saver v2"]);
  expect(after).toMatchObject({ played: 1200, missing: 0 });
  expect(meetingOf(after, "saver", "random")).toEqual(meetingOf(before, "saver", "random"));
  expect(meetingOf(after, "saver", "first")).toBeUndefined();
});
