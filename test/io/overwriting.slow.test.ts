// No command removes or replaces a file that it did not write, or one that it reads.
import { cpSync, existsSync, readdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bot, GOOD } from "../support/bots.js";
import { ROOT, readJson, readText, scratch } from "../support/cli.js";
import { copyOf } from "../support/fixtures.js";
import { cli, cliJson, expectRefusal } from "../support/in-process.js";

const FEW = "--rules sesame --games 2 --seed 1 --workers 1";
const RUN = `run first random ${FEW}`;
const TUNING = `${FEW} --generations 1 --population 4 --confirm 2`;
const ANALYZE = "analyze traced --game 0 --step 1 --samples 10 --judge first --playout first --workers 1";

/** The stored folders and files of every kind, with some more of a user's. */
function stored(files = {}) {
  const cwd = copyOf("format-2-more");
  cpSync(scratch(files), cwd, { recursive: true });
  return cwd;
}

function everythingIn(cwd) {
  const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return Object.fromEntries(files.map(({ parentPath, name }) => [join(parentPath, name), readText(parentPath, name)]));
}

async function expectNothingLost(line, message, cwd = stored()) {
  const before = everythingIn(cwd);
  await expectRefusal(line, message, { cwd });
  expect(everythingIn(cwd)).toEqual(before);
}

describe("--overwrite", () => {
  test.each([
    [`run train/model.json heuristic ${FEW}`, "train", "train"],
    [RUN, "tournament", "tournament"],
    [RUN, "analysis", "analyze"],
    [RUN, "verify", "verify"],
    [ANALYZE, "verify", "verify"],
    [ANALYZE, "run", "run"],
    ["verify log.jsonl", "analysis", "analyze"],
    ["verify log.jsonl", "interrupted-bot", "run"],
  ])("of %s leaves %s, which another command wrote", (line, folder, owner) =>
    expectNothingLost(`${line} --out ${folder} --overwrite`, new RegExp(`holds the results of ${owner},`)),
  );

  test("leaves a ladder", () =>
    expectNothingLost(`${RUN} --out . --overwrite`, /results of ladder/, copyOf("ladder-format-1")));

  test("removes all that the earlier run wrote, and nothing else", async () => {
    const mine = ["tuned.json", "model.json", "standings.csv", "run.json.draft", "notes.txt"];
    const cwd = stored(Object.fromEntries(mine.map((name) => [`run/${name}`, "mine"])));
    await cliJson(`${RUN} --no-games-csv --out run --overwrite`, { cwd });
    const written = ["batches.jsonl", "faults.csv", "job.json", "report.html", "run.json", "summary.csv", "turns.csv"];
    expect(readdirSync(join(cwd, "run")).sort()).toEqual([...mine, ...written].sort());
    expect(mine.map((name) => readText(cwd, "run", name))).toEqual(mine.map(() => "mine"));
  });

  test("leaves a user's games.jsonl, which is not taken for the run's record either", async () => {
    const cwd = stored({ "levels/games.jsonl": "mine" });
    await cliJson(`${RUN} --out levels --overwrite`, { cwd });
    expect(readText(cwd, "levels/games.jsonl")).toBe("mine");
    await cliJson(ANALYZE.replace("traced", "levels"), { cwd });
    await expectNothingLost(`${RUN} --record --out levels --overwrite`, /games.jsonl, which run is not known/, cwd);
  });

  test.each([
    [RUN, "mine/report.html"],
    [RUN, "mine/job.json"],
    [RUN, "levels/checkpoint.json"],
    [`${RUN} --facts reshuffles`, "levels/facts.csv"],
    [`tune easy ${TUNING}`, "mine/tuned.json"],
    [`train ${FEW}`, "mine/model.json"],
    [ANALYZE, "mine/moves.csv"],
    ["verify log.jsonl", "mine/verify.json"],
  ])("of %s leaves a user's %s", (line, path) =>
    expectNothingLost(
      `${line} --out ${path.split("/")[0]} --overwrite`,
      /is not known to have written/,
      stored({ [path]: "mine" }),
    ),
  );

  test("of verify leaves a log that is called verify.json", () => {
    const cwd = stored({ "logs/verify.json": readText(ROOT, "test/fixtures/verify-log-1.jsonl") });
    return expectNothingLost("verify log.jsonl --out logs --overwrite", /is not known to have written/, cwd);
  });

  test("of verify leaves a scenario file that the earlier verify did not write", async () => {
    const cwd = stored();
    const passing = "verify log.jsonl --set wildFour=free";
    writeFileSync(join(cwd, "log.jsonl"), readText(cwd, "log.jsonl").split("\n")[0]);
    await cliJson(`${passing} --out verify --overwrite`, { cwd });
    expect(existsSync(join(cwd, "verify/scenarios.yaml"))).toBe(false);
    writeFileSync(join(cwd, "verify/scenarios.yaml"), "mine");
    await expectNothingLost(`${passing} --out verify --overwrite`, /scenarios.yaml, which verify is not known/, cwd);
  });

  test("replaces a run whose result is damaged", async () => {
    const cwd = stored({ "levels/run.json": "{" });
    await cliJson(`${RUN} --out levels --overwrite`, { cwd });
    expect(readJson(cwd, "levels/run.json").games).toBe(2);
  });
});

describe("an input is kept", () => {
  test.each([
    `tune tune/tuned.json ${TUNING} --out tune --overwrite`,
    `tune easy --against bots/../tuned.json ${TUNING} --save ./tuned.json`,
    `train --against train/model.json ${FEW} --out train --overwrite`,
    `train --against train/model.json ${FEW} --save train/model.json`,
  ])("in %s", (line) => expectNothingLost(line, /is read by this command/));

  test.skipIf(process.platform === "win32")("behind a link", async () => {
    const cwd = stored();
    symlinkSync("train/model.json", join(cwd, "best.json"));
    await expectNothingLost(`train --against best.json ${FEW} --out train --overwrite`, /is read by this/, cwd);
  });

  test.each([
    ["imports", 'import earlier from "./run/run.json" with { type: "json" };'],
    ["reads", 'import { readFileSync } from "node:fs"; readFileSync("run/games.csv");'],
  ])("that a bot %s", (_, head) => {
    const cwd = stored({ "mine.mjs": bot(GOOD, head) });
    return expectNothingLost(`run mine.mjs first ${FEW} --out run --overwrite`, /is read by this command/, cwd);
  });
});

describe("a flag that names a file", () => {
  test.each([
    "verify --junit log.jsonl log.jsonl",
    "verify log.jsonl --junit other.xml",
    "scenario position.yaml --junit position.yaml",
    "baseline check baseline.jsonl --junit baseline.jsonl",
    `baseline save run/games.jsonl first random ${FEW}`,
    `${ANALYZE} --scenarios themed.yaml --overwrite`,
    `tune easy ${TUNING} --save train/model.json`,
    `tune easy ${TUNING} --save by-hand.json`,
    `train ${FEW} --save tuned.json`,
  ])("replaces no other kind: %s", (line) => {
    const other = '<?xml version="1.0"?>\n<testsuites name="vitest tests"></testsuites>';
    const cwd = stored({ "other.xml": other, "by-hand.json": '{"format":1,"strategy":"easy","params":{}}' });
    return expectNothingLost(line, /exists, and is not .* that uno-arena wrote/, cwd);
  });

  test.each([
    ["scenario position.yaml --junit junit.xml", "junit.xml"],
    ["baseline save baseline.jsonl first random --games 2", "baseline.jsonl"],
    [`${ANALYZE} --scenarios position.yaml --overwrite`, "position.yaml"],
    [`tune easy ${TUNING} --save tuned.json`, "tuned.json"],
  ])("replaces its own kind, or an empty file: %s", async (line, path) => {
    const cwd = stored();
    for (const before of [readText(cwd, path), ""]) {
      writeFileSync(join(cwd, path), before);
      await cliJson(line, { cwd });
      expect(readText(cwd, path)).not.toBe(before);
    }
  });

  test.each([`tune easy ${TUNING} --save new/tune.json`, "verify log.jsonl --junit ./new/report.html"])(
    "is none of the files of --out: %s",
    (line) => expectNothingLost(`${line} --out new`, /is one of the files that .* writes for --out/),
  );
});

test("a .lock of the user's is not taken for a dead run's", async () => {
  const cwd = stored({ "mine/.lock": "mine" });
  utimesSync(join(cwd, "mine/.lock"), 0, 0);
  await expectNothingLost(`${RUN} --out mine`, /remove mine.\.lock/, cwd);
});

test.each([
  ["analysis", /uno-arena analyze/],
  ["annotated", /<svg/],
  ["verify", /log.jsonl: 3 of 3 games differ from classic/],
])("report writes the page of the folder %s", async (folder, content) => {
  const cwd = stored();
  rmSync(join(cwd, folder, "report.html"), { force: true });
  expect((await cli(`report ${folder}`, { cwd })).code).toBe(0);
  expect(readText(cwd, folder, "report.html").replace(/<\/?span[^>]*>/g, "")).toMatch(content);
});
