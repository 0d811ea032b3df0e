import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, readJson, scratch } from "../../support/cli.js";
import { cli, cliJson, expectRefusal } from "../../support/in-process.js";

const tuned = (flags) =>
  JSON.stringify({
    format: 1,
    strategy: "heuristic",
    params: {},
    tuning: flags && { command: `uno-arena tune heuristic ${flags} --games 4 --seed 1` },
  });
const cwd = scratch({
  "sesame.json": tuned("--rules sesame"),
  "bots/sesame.json": tuned("--rules sesame"),
  "bots/weights.json": JSON.stringify({ training: { command: "python3 fit.py --rules classic" } }),
  "big.json": tuned("--rules classic --set handSize=9"),
  "two.json": tuned("--rules sesame,classic"),
  "lost.json": tuned("--rules 'my house.yaml'"),
  "edited-command.json": tuned("--games 8"),
  "by-hand.json": tuned(),
  "house.yaml": "extends: sesame\nname: house\nhandSize: 3",
});
const SMALL = "--games 4 --seed 1";

async function rulesPlayed(line) {
  const { stdout, stderr } = await cli(`${line} --json`, { cwd });
  expect(stdout, stderr).not.toBe("");
  const results = [JSON.parse(stdout)].flat().flatMap((result) => result.cells ?? result.tables?.[0] ?? result);
  return [...new Set(results.flatMap(({ rules }) => rules).map((rules) => rules.name ?? rules))];
}

test.each([
  [`run sesame.json first ${SMALL}`, ["sesame"]],
  [`run first mine=sesame.json:bluff=1 ${SMALL}`, ["sesame"]],
  [`tournament bots first ${SMALL}`, ["sesame"]],
  [`compare first saver --against sesame.json ${SMALL}`, ["sesame"]],
  [`sweep sesame.json first --set handSize=3,4 ${SMALL}`, ["sesame"]],
  [`tune sesame.json --generations 1 --population 4 --confirm 2 ${SMALL}`, ["sesame"]],
  [`check sesame.json ${SMALL}`, ["sesame"]],
  [`baseline save b.jsonl sesame.json first ${SMALL}`, ["sesame"]],
  ["env --opponents sesame.json", ["sesame"]],
  [`run big.json first ${SMALL}`, ["classic+handSize=9"]],
  [`run two.json sesame.json ${SMALL}`, ["sesame"]],
  [`tournament two.json first ${SMALL}`, ["sesame", "classic"]],
  [`run sesame.json big.json --rules simple ${SMALL}`, ["simple"]],
  [`run by-hand.json first ${SMALL}`, ["simple"]],
])("%s plays %j", async (line, rules) => expect(await rulesPlayed(line)).toEqual(rules));

test.each([
  ["run sesame.json big.json", /sesame.json was made for sesame, but big.json was made for classic\+handSize=9. Say/],
  ["play --opponent sesame.json --opponent big.json", /Say with --rules/],
  ["run two.json first", /two.json was made for sesame and classic. Say/],
  ["run lost.json first", /lost.json was made for my house.yaml, and does not hold those rules. Say/],
  ["run edited-command.json first", /edited-command.json does not say which rules it was made for. Say/],
])("%s is refused", (line, message) => expectRefusal(line, message, { cwd }));

test("a tournament that names no rules gives a list, and its repeat command names them", async () => {
  const results = await cliJson(`tournament sesame.json first ${SMALL}`, { cwd });
  expect(results).toMatchObject([{ command: expect.stringContaining("--rules sesame ") }]);
});

test("a new ladder takes the file's rules, and one that has begun keeps its own", async () => {
  expect(await rulesPlayed(`ladder add one first sesame.json ${SMALL}`)).toEqual(["sesame"]);
  expect(await rulesPlayed("ladder add one big.json")).toEqual(["sesame"]);
});

test("a run that began under the default rules is resumed under them", async () => {
  const line = `run sesame.json first ${SMALL} --out begun`;
  await cliJson(`${line} --rules simple`, { cwd });
  expect(await rulesPlayed(`${line} --resume`)).toEqual(["simple"]);
});

test("a stored model brings its rules", async () => {
  const model = join(ROOT, "test/fixtures/learning/interrupted/model.json");
  expect(await rulesPlayed(`run ${model} first ${SMALL} --workers 1`)).toEqual(["sesame"]);
  const training = { rules: "sesame with handSize=3" };
  writeFileSync(join(cwd, "edited.json"), JSON.stringify({ ...readJson(model), training }));
  expect(await rulesPlayed(`run edited.json first ${SMALL} --workers 1`)).toEqual(["sesame+handSize=3"]);
});

test("a model's rules do not depend on its command", async () => {
  const model = readJson(ROOT, "test/fixtures/learning/model.json");
  for (const command of ["uno-arena train --rules simple on ${HOST"]) {
    writeFileSync(join(cwd, "noted.json"), JSON.stringify({ ...model, training: { ...model.training, command } }));
    expect(await rulesPlayed(`run noted.json first ${SMALL} --workers 1`)).toEqual(["sesame"]);
  }
});

test("a tuned file keeps its rules apart from its command", async () => {
  const tune = `tune easy --rules sesame --set handSize=3 --generations 1 --population 4 --confirm 2 ${SMALL}`;
  await cliJson(`${tune} --save kept.json`, { cwd });
  const kept = readJson(cwd, "kept.json");
  writeFileSync(join(cwd, "kept.json"), JSON.stringify({ ...kept, tuning: { ...kept.tuning, command: "" } }));
  expect(await rulesPlayed(`run kept.json first ${SMALL}`)).toEqual(["sesame+handSize=3"]);
  const stored = join(ROOT, "test/fixtures/made-for/tuned.json");
  expect(await rulesPlayed(`tournament ${stored} first ${SMALL}`)).toEqual(["sesame+handSize=3", "house"]);
});

test("a file that was made under a rule file brings those rules after the rule file is gone", async () => {
  await cliJson(`tune easy --rules house.yaml --generations 1 --population 4 --confirm 2 --save t.json ${SMALL}`, {
    cwd,
  });
  await cliJson(`train --rules house.yaml --against first --save m.json --workers 1 ${SMALL}`, { cwd });
  rmSync(join(cwd, "house.yaml"));
  const { rules } = await cliJson(`run t.json m.json --workers 1 ${SMALL}`, { cwd });
  expect(rules).toMatchObject({ name: "house", handSize: 3 });
});
