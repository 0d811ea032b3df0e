import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { analyze } from "../../../dist/src/index.js";
import { bot } from "../../support/bots.js";
import { ROOT, readCsv, readJson, readText, scratch } from "../../support/cli.js";
import { cli, cliJson, expectRefusal } from "../../support/in-process.js";

const cwd = scratch();
const path = join(cwd, "run");
const FORGETFUL = "forgetful=heuristic:forgetUno=1";
const QUICK = "--workers 1 --judge heuristic --playout heuristic --samples 5";
const OPTIONS = { path, workers: 1, judge: "heuristic", playout: "heuristic", samples: 5, worst: 0 };

beforeAll(() => cliJson(`run ${FORGETFUL} heuristic --rules sesame --games 12 --seed 1 --out run`, { cwd }));

test("a planted flaw is the top kind, the judge loses nothing, and the command gives what the function does", async () => {
  const result = await analyze(OPTIONS);
  const [judge, forgetful] = result.players;
  expect(judge).toMatchObject({ strategy: "heuristic", differences: 0, lossPerGame: { value: 0 }, kinds: [] });
  expect(judge.decisions).toBeGreaterThan(20);
  expect(forgetful.kinds).toMatchObject([{ kind: "uno", loss: forgetful.lossPerGame.value }]);
  expect(forgetful.lossPerGame.ci[0]).toBeGreaterThan(0.1);
  expect(await cliJson(`analyze ${path} ${QUICK} --worst 0`)).toEqual(result);
  expect(await analyze({ ...OPTIONS, workers: 2 })).toEqual(result);
  expect((await analyze({ ...OPTIONS, seed: 2 })).players[1].lossPerGame).not.toEqual(forgetful.lossPerGame);
});

test("the worst decision is shown with its table and notes, and is saved as a scenario that only a mended bot passes", async () => {
  const { stdout, code } = await cli(`analyze run ${QUICK} --worst 1 --scenarios leaks/uno.yaml`, { cwd });
  expect(code).toBe(0);
  expect(stdout).toMatch(/forgetful loses .* The costliest mistake is forgetting to call UNO/);
  expect(stdout).toMatch(
    /no UNO call\), and heuristic would choose .*\n +The top card is [\s\S]*holds \d cards?[\s\S]*uno-arena replay run --game \d/,
  );
  const failed = await cli("scenario leaks", { cwd });
  expect([failed.code, failed.stdout]).toEqual([1, expect.stringMatching(/avoids +not .* no-uno +.* no-uno/)]);
  expect(await cliJson("scenario leaks --strategy heuristic", { cwd })).toMatchObject({ passed: 1, failed: 0 });
});

test("the worst decisions are measured again on other samples", async () => {
  const [first, again] = [await analyze({ ...OPTIONS, game: 0 }), await analyze({ ...OPTIONS, game: 0, worst: 1 })];
  const [worst] = again.players[1].worst;
  const before = first.moves.find(({ step }) => step === worst.step);
  expect(worst.ci[1] - worst.ci[0]).toBeLessThan((before.ci[1] - before.ci[0]) / 2);
  expect(again.moves).toContainEqual(worst);
  expect(again.players[1].lossPerGame).toEqual(first.players[1].lossPerGame);
});

test("--versus says how often two strategies differ, and who is right", async () => {
  const { players } = await analyze({ ...OPTIONS, player: "forgetful", judge: "first", versus: "heuristic" });
  const [{ versus, decisions }] = players;
  expect(players).toHaveLength(1);
  expect(versus.differenceRate.value).toBe(versus.differences / decisions);
  expect(versus.kinds).toMatchObject([{ kind: "uno" }]);
  expect(versus.lossPerGame.ci[0]).toBeGreaterThan(0);
  expect(players[0].kinds.length).toBeGreaterThan(1);
});

test("--game annotates every move, with the players' notes, and --out draws it", async () => {
  const { moves, winner } = await cliJson(`analyze run ${QUICK} --game 0 --worst 0 --out game`, { cwd });
  const replayed = await cliJson("replay run --game 0", { cwd });
  expect(winner).toBe(replayed.players[replayed.winner]);
  expect(readText(cwd, "game/report.html")).toContain(`<p>${winner} won the game.</p>`);
  expect(moves.map(({ step }) => step)).toEqual(replayed.moves.map((_, index) => index + 1));
  expect(moves.flatMap(({ notes }) => notes)).toEqual(replayed.notes.map(({ text }) => text));
  expect(moves.at(-1).chance.value).toBe(1);
  expect(readJson(cwd, "game/analyze.json").moves).toEqual(moves);
  expect(readCsv(cwd, "game/moves.csv")).toHaveLength(moves.length);
  expect(readText(cwd, "game/report.html")).toMatch(/A triangle marks a mistake[\s\S]*<svg[\s\S]*outscores/);
});

test("decisions.csv has a row for every decision, whose losses add up to the total, and --overwrite replaces it", async () => {
  await cliJson(`analyze run ${QUICK} --worst 0 --games 2 --out rows`, { cwd });
  const { players } = await cliJson(`analyze run ${QUICK} --worst 0 --games 8 --out rows --overwrite`, { cwd });
  const { strategy, decisions, differences, lossPerGame, games } = players[1];
  const rows = readCsv(cwd, "rows/decisions.csv").filter((row) => row.strategy === strategy);
  const differing = rows.filter(({ kind }) => kind);
  expect([rows.length, differing.length]).toEqual([decisions, differences]);
  expect(rows.reduce((sum, { loss }) => sum + Number(loss), 0) / games).toBeCloseTo(lossPerGame.value, 4);
  expect(differing[0]).toMatchObject({ samples: "5", cards: expect.stringMatching(/^\S+ \S+$/) });
});

test("in a match the kinds add up to the loss in a hand, which leads", async () => {
  await cliJson(`run ${FORGETFUL} first --rules sesame+scoring+matchTo=60 --games 6 --seed 1 --out match`, { cwd });
  const { stdout } = await cli(`analyze match ${QUICK} --worst 0 --player forgetful --out by-hand`, { cwd });
  expect(stdout).toMatch(/^forgetful loses .* of winning a hand, .* Over a whole match, forgetful loses/);
  const [{ kinds, lossPerHand, lossPerGame }] = readJson(cwd, "by-hand/analyze.json").players;
  expect(kinds).toMatchObject([{ kind: "uno", loss: lossPerHand.value }]);
  expect(lossPerGame).not.toEqual(lossPerHand);
});

test.each(["format-2-more/analysis", "format-2-more/annotated", "analysis-format-2"])(
  "the stored %s gives its report, with every worst decision",
  async (name) => {
    const folder = join(scratch(), "stored");
    cpSync(join(ROOT, "test/fixtures", name), folder, { recursive: true });
    await cliJson(`report ${folder}`);
    const [page, { format, players, moves }] = [readText(folder, "report.html"), readJson(folder, "analyze.json")];
    const shown = moves ?? players.flatMap(({ worst }) => worst);
    expect(shown).not.toEqual([]);
    for (const { step } of shown) expect(page).toMatch(new RegExp(`move ${step}\\b|>${step}\\. `));
    expect(page.includes("An earlier version made this analysis")).toBe(format === 1);
  },
);

test("an interrupted analysis gives the games that it has finished", async () => {
  const control = new AbortController();
  const onProgress = ({ games }) => games === 4 && control.abort();
  const partial = await analyze({ ...OPTIONS, signal: control.signal, onProgress });
  expect([partial.partial, partial.games > 0, partial.games < 12]).toEqual([true, true, true]);
  expect(await analyze({ ...OPTIONS, signal: control.signal })).toMatchObject({ partial: true, games: 0, players: [] });
});

test("progress goes on while advice is tried, and is complete only at the end", async () => {
  const shares = [];
  await analyze({ ...OPTIONS, onProgress: ({ games, total }) => shares.push(games / total) });
  expect(shares).toEqual(shares.toSorted());
  expect(shares.indexOf(1)).toBe(shares.length - 1);
  expect(new Set(shares.slice(1 + 12)).size).toBeGreaterThan(2);
});

test("a game that was saved by play is analysed", async () => {
  const { players } = await analyze({ ...OPTIONS, path: join(ROOT, "test/fixtures/format-1/played.jsonl") });
  expect(players).toHaveLength(2);
  expect(players[0].decisions + players[1].decisions).toBeGreaterThan(0);
});

test.each([
  ["--player forgetfull", /nobody in run is called "forgetfull"\. Did you mean "forgetful"/],
  ["--game 12", /no game 12\. Its games count from 0 to 11/],
  ["--game 0 --games 2", /Give one/],
  ["--step 1", /Add --game N/],
  ["--game 0 --step 999", /game 0 has no move 999/],
  ["--judge serch", /Did you mean "search"/],
  ["--playout cmd:true", /too slow for --playout/],
  ["--out run", /holds the results of run, which analyze does not replace/],
  ["--scenarios leaks.txt", /not a YAML file's name/],
  ["--rules classic", /run is not a log, and has its own rules/],
  ["--games 1m", /--games/],
])("analyze %s is refused", (flags, message) => expectRefusal(`analyze run ${flags}`, message, { cwd }));

test("a judge that breaks the rules is named", async () => {
  const judge = { name: "rash", create: () => ({ choose: () => "challenge" }) };
  await expect(analyze({ ...OPTIONS, judge })).rejects.toThrow(
    /rash failed at move \d+ of game \d: it chose challenge/,
  );
  await expect(analyze({ ...OPTIONS, playout: judge })).rejects.toThrow(/rash failed in an imagined game/);
});

test("games are never played again with a bot that has changed", async () => {
  writeFileSync(join(cwd, "bot.mjs"), bot("return legal[0];"));
  await cliJson("run ./bot.mjs first --games 2 --workers 1 --out edited", { cwd });
  appendFileSync(join(cwd, "bot.mjs"), "export const edited = true;");
  await expectRefusal("analyze edited", /bot has changed since the run\. Run again with --record/, { cwd });
});

test("no copy of a file that is asked for its moves sees a deal from two seats", async () => {
  const look = `const deal = JSON.stringify(view.history.filter(({ type }) => type === "deal"));
    if ((seats[deal] ??= view.seat) !== view.seat) throw new Error("met before");
    return legal[0];`;
  const folder = scratch({ "spy.mjs": bot(look, "const seats = {};") });
  await cliJson("run first first --rules simple --games 2 --seed 1 --out run", { cwd: folder });
  const options = { ...OPTIONS, path: join(folder, "run"), judge: "first", playout: "first" };
  const { players } = await analyze({ ...options, judge: join(folder, "spy.mjs") });
  expect(players.map(({ decisions }) => decisions)).toEqual(
    (await analyze(options)).players.map(({ decisions }) => decisions),
  );
});
