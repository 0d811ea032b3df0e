import { getEventListeners } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { check, compare, InputError, run, saveBaseline, startGame, sweep, tournament } from "../../dist/src/index.js";
import { filesIn, readCsv, readText, scratch } from "../support/cli.js";

const TABLE = { strategies: ["saver", "random"], games: 40, seed: 1 };

test.each([
  [{ rule: "classic" }, /run has no option "rule". Did you mean "rules"/],
  [{ "move-timeout": 5 }, /Did you mean "moveTimeout"/],
  [{ gmaes: 5 }, /Did you mean "games"/],
  [{ colour: "red" }, /run has no option "colour"/],
  [{ noDuplicate: true }, /Did you mean "duplicate"/],
  [{ set: new Map([["handSize", 7]]) }, /set must be a plain object/],
  [{ strategies: [{ strategy: "heuristic", params: new Map([["bluff", 1]]) }, "first"] }, /params must be an object/],
  [{ games: 0 }, /^games must be a whole number/],
  [{ duplicate: "maybe" }, /duplicate must be true or false/],
  [{ strategies: undefined }, /strategies is missing/],
  [{ strategies: ["first", "rnadom"] }, /Did you mean "random"/],
  [{ rules: [] }, /rules is an empty list/],
  [{ signal: {} }, /must be an AbortSignal/],
  [{ onGame: 1 }, /onGame must be a function/],
  [{ resume: true }, /needs a folder/],
])("%j is refused", async (options, message) => {
  const error = await run({ ...TABLE, ...options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test("a rule file's path may hold commas", async () => {
  const path = join(scratch({ "a,b/x.yaml": "extends: classic\nname: house" }), "a,b/x.yaml");
  const results = await run({ ...TABLE, rules: `simple,${path}+stacking,sesame` });
  expect(results.map(({ rules }) => rules.name)).toEqual(["simple", "house+stacking", "sesame"]);
});

test("rules may be an object or a view's rules, and the printed command takes them too", async () => {
  const named = await run({ ...TABLE, rules: "classic+stacking" });
  const object = { extends: "classic", name: "a,b", stacking: true };
  const results = await run({
    ...TABLE,
    rules: [object, "simple", startGame({ rules: "classic+stacking" }).view().rules],
  });
  expect(results.map(({ rules }) => rules.name)).toEqual(["a,b", "simple", "classic+stacking"]);
  expect([results[0].players, results[2].players]).toEqual([named.players, named.players]);
  const [, typed] = /--rules '(.*?)' /.exec(results[0].command);
  expect((await run({ ...TABLE, rules: typed })).map(({ rules }) => rules)).toEqual(results.map(({ rules }) => rules));
  await expect(run({ ...TABLE, rules: { extends: "classic", stackng: true } })).rejects.toThrow(
    /Did you mean "stacking"/,
  );
  await expect(run({ ...TABLE, rules: '{"extends":' })).rejects.toThrow(/not valid JSON/);
});

test("a sweep sets a switch on the rule sets that have its cards", async () => {
  const { cells } = await sweep({ ...TABLE, rules: ["simple", "classic"], set: { stacking: [false, true] } });
  expect(cells.map(({ values, rules }) => [...values, rules.stacking])).toEqual([
    ["simple", "false", false],
    ["simple", "true", false],
    ["classic", "false", false],
    ["classic", "true", true],
  ]);
});

test("onGame hears of every game in order, as games.csv has it, with or without a folder", async () => {
  const out = scratch();
  const options = { strategies: ['"=x"=first', "saver", "random"], rules: "simple,classic", games: 60, seed: 1 };
  const [alone, kept] = [[], []];
  await tournament({ ...options, onGame: (game) => alone.push(game) });
  await tournament({ ...options, out, workers: 2, onGame: (game) => kept.push(game) });
  expect(kept).toEqual(alone);
  expect(alone.map(({ game }) => game)).toEqual([...Array(360).keys()]);
  const name = (cell) => cell.replace(/^'/, "");
  expect(alone.map(({ deal, rules, winner, turns, players }) => [deal, rules, winner, turns, players])).toEqual(
    readCsv(out, "games.csv").map((row) => [
      Number(row.deal),
      row.rules,
      name(row.winner),
      Number(row.turns),
      [row.seat_0, row.seat_1].map(name),
    ]),
  );
});

test("a signal gives the partial result, and resume then gives the files of an unbroken run", async () => {
  const [whole, out] = [scratch(), scratch()];
  const options = { ...TABLE, games: 4000, bom: true };
  await run({ ...options, out: whole });
  const control = new AbortController();
  const onProgress = ({ games }) => games > 0 && control.abort();
  const part = await run({ ...options, out, signal: control.signal, onProgress });
  expect(part.partial).toBe(true);
  expect(part.games).toBeLessThan(4000);
  expect(getEventListeners(control.signal, "abort")).toEqual([]);

  const seen = [];
  await run({ ...options, seed: undefined, out, resume: true, onProgress: (progress) => seen.push(progress) });
  expect([seen[0], seen.at(-1)]).toEqual([part.games, 4000].map((games) => ({ games, total: 4000 })));
  expect(filesIn(out)).toEqual(filesIn(whole));
  const tables = readdirSync(out).filter((name) => name.endsWith(".csv"));
  expect(tables.map((name) => readText(out, name).lastIndexOf("\ufeff"))).toEqual([0, 0, 0, 0]);
});

test("a signal that comes before the first deal gives a result without figures", async () => {
  const result = await compare({ ...TABLE, signal: AbortSignal.abort() });
  expect(result).toEqual({ format: 1, kind: "compare", seed: "1", partial: true, games: 0 });
});

test("a check has no partial result, so a signal rejects it, and no baseline is half saved", async () => {
  const folder = scratch();
  for (const [call, options] of [
    [check, { strategy: "first" }],
    [saveBaseline, { file: join(folder, "baseline.jsonl"), strategies: ["first", "first"] }],
  ]) {
    const control = new AbortController();
    const stopped = call({ ...options, signal: control.signal, onProgress: () => control.abort() });
    await expect(stopped).rejects.toMatchObject({ name: "AbortError" });
  }
  expect(readdirSync(folder)).toEqual([]);
});

test("two calls cannot write one folder at once", async () => {
  const out = scratch();
  const outcomes = await Promise.allSettled([1, 2].map((seed) => run({ ...TABLE, seed, out, overwrite: true })));
  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    expect.stringMatching(/another run .* is writing/),
  ]);
});

test("the library prints nothing and installs no signal handler", async () => {
  const spies = [
    vi.spyOn(process.stdout, "write"),
    vi.spyOn(process.stderr, "write"),
    vi.spyOn(process, "emitWarning"),
  ];
  const handlers = () => ["SIGINT", "SIGTERM", "SIGHUP"].map((name) => process.listenerCount(name));
  const [before, during, notes] = [handlers(), [], []];
  const rude = { create: () => ({ choose: () => "challenge" }) };
  await run({
    strategies: [rude, "first"],
    games: 5,
    out: scratch(),
    onNote: (text) => notes.push(text),
    onProgress: () => during.push(handlers()),
  });
  expect(spies.map(({ mock }) => mock.calls)).toEqual([[], [], []]);
  vi.restoreAllMocks();
  expect(during.at(-1)).toEqual(before);
  expect(notes).toEqual([expect.stringMatching(/^Seed: /), expect.stringMatching(/^5 is rounded up to 6/)]);
});
