// The files in test/fixtures/format-1 were written by the release that brought format 1. They must never be edited.
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, cliJson, ROOT, readJson, readText, scratch, withoutTiming } from "../support/cli.js";

function copyOfFixtures() {
  const cwd = scratch();
  cpSync(join(ROOT, "test/fixtures/format-1"), cwd, { recursive: true });
  return cwd;
}

test.each(["run", "tournament", "compare", "sweep", "tune", "interrupted"])(
  "a stored %s gives its report, and its games",
  async (folder) => {
    const cwd = copyOfFixtures();
    expect((await cli(`report ${folder}`, { cwd })).code).toBe(0);
    expect(readText(cwd, folder, "report.html")).toMatch(/<svg[\s\S]*--seed fixture/);
    expect(await cli(`replay ${folder} --game 1`, { cwd })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("GAME OVER"),
    });
  },
);

test("a stored checkpoint is resumed, to the figures of an unbroken run", async () => {
  const cwd = copyOfFixtures();
  const line = readJson(cwd, "interrupted/job.json").command.replace("uno-arena ", "");
  const resumed = await cli(`${line} --no-games-csv --out interrupted --resume`, { cwd });
  expect([resumed.code, resumed.stderr]).toEqual([0, expect.stringContaining("Going on after")]);
  expect(resumed.stdout).toContain((await cli(line, { cwd })).stdout);
});

const FORMS = {
  "a BOM": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replace(/\r?\n/g, "\r\n"),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
};

test.each([
  ["rules.yaml", "run first random --rules rules.yaml --games 20 --seed 1 --json"],
  ["scenario.yaml", "scenario scenario.yaml"],
  ["tune/tuned.json", "run tune/tuned.json random --games 20 --seed 1 --json"],
  ["run/games.jsonl", "replay run/games.jsonl"],
  ["played.jsonl", "replay played.jsonl"],
  ["baseline.jsonl", "baseline check baseline.jsonl"],
  ["run/games.csv", "replay run --game 2"],
  ["run/run.json", "report run"],
])("%s opens, and reads the same however it was saved", async (file, line) => {
  const cwd = copyOfFixtures();
  const text = readText(cwd, file);
  const read = async () => {
    const { code, stdout } = await cli(line, { cwd });
    return { code, stdout: withoutTiming(stdout) };
  };
  const clean = await read();
  expect(clean.code).toBe(0);
  const lowerCaseCards = (yaml) => yaml.replace(/\b([BGRY][\dSR+]|W\b)/g, (card) => card.toLowerCase());
  const pasted = (yaml) => yaml.replaceAll(" ", "\u00a0");
  for (const [form, save] of Object.entries(file.endsWith("yaml") ? { ...FORMS, lowerCaseCards, pasted } : FORMS)) {
    writeFileSync(join(cwd, file), save(text));
    expect(await read(), form).toEqual(clean);
  }
});

test("the rules in a result are a rule file that gives the same games", async () => {
  const cwd = copyOfFixtures();
  const play = (rules) => cliJson(`run first random --rules ${rules} --games 200 --seed 1`, { cwd });
  const first = await play("rules.yaml+sevenZero");
  for (const name of readdirSync(cwd)) rmSync(join(cwd, name), { recursive: true });
  writeFileSync(join(cwd, "again.json"), JSON.stringify(first.rules));
  expect(first.rules).toMatchObject({ stacking: true, sevenZero: true, deck: { W: 2, B0: 1 } });
  expect((await play("again.json")).players).toEqual(first.players);
});
