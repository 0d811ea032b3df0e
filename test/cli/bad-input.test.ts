import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.js";
import { cli, cliJson, expectRefusal } from "../support/in-process.js";

const FILES = { "file.txt": "mine", "bot.py": "", "mine.json": "{}", "empty/notes.md": "" };
const cwd = scratch(FILES);

test.each([
  ["", /a command is missing/],
  ["rnu first random", /unknown command "rnu". Did you mean "run"\?/],
  ["baseline", /save or check/],
  ["run", /argument is missing/],
  ["run frist random", /unknown strategy "frist". Did you mean "first"\?/],
  ["run ./fiel.txt random", /no strategy file.*Did you mean ".\/file.txt"/],
  ["run bot.py random", /cmd:python3 bot.py/],
  ["run ./empty random", /holds no strategy/],
  ["run ./mine.json random", /not a tuned strategy/],
  ["run search:iteration=5 random", /Did you mean "iterations"\?/],
  ["run search:iterations=0 random", /whole number from 1.*nearest is 1/],
  ["run search:iterations=1,2 random", /use the sweep command/],
  ["run search:fast random", /Write them like search:iterations=200/],
  ["run first random --rules sesam", /Did you mean "sesame"\?/],
  ["run first random --rules simple,simple", /two rule sets are called simple/],
  ["run first random --rules nowhere.yaml", /cannot read nowhere.yaml/],
  ["run first random --rules simple+stacking", /would do nothing/],
  ["run first random --set handsize=7", /Did you mean "handSize"\?/],
  ["run first random --rules sesame --set opening=oficial", /Did you mean "official"\?/],
  ["run first random --gmes 5", /Did you mean --games\?/],
  ["run first random -x", /has no flag "-x". See uno-arena run --help/],
  ["run first random --games", /--games needs a value/],
  ["run first random --games 5 --games 6", /given twice/],
  ["run first", /2 to 4 players, not 1/],
  ["run first first first first first", /2 to 4 players, not 5/],
  ["run first random --games 0", /nearest is 1/],
  ["run first random --games -5", /nearest is 1/],
  ["run first random --games abc", /Write it like 5000/],
  ["run first random --games 1.5", /nearest is 2/],
  ["run first random --games 10.000", /must be a whole number/],
  ["run first random --games 1e99", /nearest is 1,000,000,000,000/],
  ["run first random --workers 0", /--workers must be/],
  ["run first random --precision 5", /Did you mean 5%\?/],
  ["run first random --record", /--record needs a folder/],
  ["run first first first first --rules sesame --set handSize=9", /largest handSize that fits is 8/],
  ["run first random --out file.txt", /cannot write file.txt: a file is in the way/],
  ["run first random --out file.txt/inner", /cannot write/],
  ["tournament first", /at least 2 strategies/],
  ["tournament first random --players 5", /nearest is 4/],
  [`tournament ${"random ".repeat(40)}--players 4`, /91,390 tables/],
  [`tournament ${"random ".repeat(201)}--games 2`, /limit of 200/],
  [`tournament ${"random ".repeat(40)}--games 1e12`, /games in all/],
  ["compare first random --elo0 5 --elo1 5", /must be above/],
  ["compare first random --rules simple,sesame", /one rule set/],
  ["sweep first random", /nothing to sweep/],
  ["sweep first random --set handSize=5,5", /value twice/],
  [
    `sweep first random --set handSize=${[...Array(40).keys()]} --set maxTurns=${[...Array(40).keys()]}`,
    /1,600 cells, over the limit of 1,000/,
  ],
  ["tune first", /no parameters to tune. Declare one.*params: \{/],
  ["tune heuristic --save mine.json", /is not a tuned strategy/],
  ["tune heuristic --save tuned.txt", /must end in .json/],
  ["tune heuristic --only wlid", /Did you mean "wild"\?/],
  ["baseline save file.txt first random", /is not a baseline/],
  ["replay empty --game 1", /holds no run/],
  ["report empty", /holds no results/],
  ["scenario empty", /holds no scenario/],
  ["worker", /needs a queue/],
  ["play --opponent first --opponent first --opponent first --opponent first", /one is yours/],
])("%s is refused, and nothing is written", async (line, message) => {
  await expectRefusal(line.split(" ").filter(Boolean), message, { cwd });
  expect(readdirSync(cwd).sort()).toEqual(["bot.py", "empty", "file.txt", "mine.json"]);
});

test.each([
  ["1e3", 1000],
  ["2k", 2000],
  ["10.0", 10],
  ["10,000", 10_000],
])("--games %s is %i", async (text, games) => {
  expect((await cliJson(`run first random --games ${text}`)).games).toBe(games);
});

test.each(["007", "1e3", "-5", "ünï cödé"])("the seed %s stays as it was typed", async (seed) => {
  expect((await cliJson(["run", "first", "random", "--games", "2", `--seed=${seed}`])).seed).toBe(seed);
});

test("list describes strategies, rule sets, switches and parameters", async () => {
  expect((await cli("list")).stdout).toMatch(/saver +Keeps[\s\S]*sesame +Sesame[\s\S]*handSize +5 +5 +7/);
  expect((await cli("list --params")).stdout).toMatch(/forgetUno +a number from 0 to 1/);
  expect((await cliJson("list")).rules.map(({ name }) => name)).toEqual(["simple", "sesame", "classic"]);
});
