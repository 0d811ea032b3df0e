import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bot, GOOD, RARELY } from "../../support/bots.js";
import { cli, cliJson, expectRefusal, readJson, scratch, start, until } from "../../support/cli.js";
import { findTool } from "../../support/tools.js";

const SMALL = "--rules sesame --games 100 --seed 1 --workers 1";
const rateOf = ({ headToHead }, one, other) =>
  headToHead.find(({ strategy, opponent }) => strategy === one && opponent === other).winRate;

/** It dawdles once the second pairing has begun and while the file "slow" exists, so that it can be stopped there. */
const DAWDLER = bot(
  `if (view.turns < 2 && existsSync("slow") && existsSync("broken/games/2-0"))
     Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
   if (${RARELY}) throw new Error("oops");
   ${GOOD}`,
  'import { existsSync } from "node:fs";',
);

test.each(["SIGINT", "SIGKILL"])(
  "an add that gets %s loses nothing, even if the bot's file is then gone",
  async (signal) => {
    const cwd = scratch({ "bot.mjs": DAWDLER, slow: "" });
    const line = "random saver ./bot.mjs --rules sesame --games 3000 --seed 1";
    const whole = await cliJson(`ladder add whole ${line} --workers 2`, { cwd });
    expect(whole.problems).toMatchObject([{ strategy: "bot", message: /oops/ }, { strategy: "bot" }]);

    const { child, done } = start(`ladder add broken ${line} --workers 1`, { cwd });
    await until(() => existsSync(join(cwd, "broken/games/2-0/checkpoint.json")));
    await expectRefusal("ladder add broken first", /another run/, { cwd });
    child.kill(signal);
    expect((await done).code).toBe(signal === "SIGINT" ? 130 : null);
    expect(await cliJson("ladder show broken", { cwd })).toMatchObject({ games: 3000, missing: 2, unrated: ["bot"] });

    const kept = readJson(cwd, "broken/games/2-0/checkpoint.json").progress.games;
    for (const name of ["slow", "bot.mjs"]) rmSync(join(cwd, name));
    expect(kept).toBeGreaterThan(0);
    expect(await cliJson("ladder add broken random", { cwd })).toEqual({ ...whole, played: 6000 - kept });
  },
);

const PYTHON = `
import json, sys
from lib.choice import choose
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "choose":
        print(choose(message["legal"]), flush=True)
`;
const CHOICE = 'PLACE = int(open("place.txt").read())\ndef choose(legal): return legal[PLACE]\n';

test.skipIf(!findTool("python3"))(
  "a program is kept with its imports and its data, and the ladder can move",
  async () => {
    const cwd = scratch({ "bot.py": PYTHON, "lib/choice.py": CHOICE, "place.txt": "-1" });
    const add = (...words) => cliJson(["ladder", "add", "ladder", ...words, "--games", "20", "--seed", "1"], { cwd });
    await add(`py=cmd:python3 ${join(cwd, "bot.py")}`);
    writeFileSync(join(cwd, "place.txt"), "0");
    await add("py=cmd:python3 -m bot");
    const elsewhere = scratch();
    renameSync(join(cwd, "ladder"), join(elsewhere, "moved"));
    rmSync(cwd, { recursive: true });
    const result = await cliJson("ladder add moved first", { cwd: elsewhere });
    expect(result).toMatchObject({ played: 40, problems: [] });
    expect(rateOf(result, "py v2", "first")).toBe(0.5);
    expect(rateOf(result, "py", "first")).toBe(0);
  },
);

test("a data file beside a bot is part of its version, and a tuned file is kept with its code", async () => {
  const read =
    'import { readFileSync } from "node:fs";\nconst place = Number(readFileSync(new URL("./place.txt", import.meta.url)));';
  const cwd = scratch({
    "bot.mjs": bot(
      "return legal.at(place + params.shift);",
      read,
      "params: { shift: { default: 0, min: -1, max: 1 } },",
    ),
    "place.txt": "-1",
    "tuned.json": JSON.stringify({ format: 1, strategy: "./bot.mjs", params: { shift: -1 } }),
  });
  await cliJson(`ladder add ladder ./bot.mjs ${SMALL}`, { cwd });
  writeFileSync(join(cwd, "place.txt"), "0");
  const result = await cliJson("ladder add ladder ./bot.mjs bot=./tuned.json", { cwd });
  expect(rateOf(result, "bot v3", "bot")).toBe(0.5);
  expect(rateOf(result, "bot v2", "bot")).not.toBe(0.5);
});

test("a file that a parameter names is copied, and one that is found from the working folder is watched", async () => {
  const read = 'import { readFileSync } from "node:fs";';
  const cwd = scratch({
    "named.mjs": bot(
      "return legal.at(Number(readFileSync(params.place)));",
      read,
      'params: { place: { default: "" } },',
    ),
    "loose.mjs": bot("return legal.at(place);", `${read} const place = Number(readFileSync("place.txt"));`),
    "place.txt": "-1",
  });
  const line = "ladder add ladder ./named.mjs:place=place.txt";
  const first = await cli(`${line} ./loose.mjs --games 20 --seed 1`, { cwd });
  expect(first.stderr).toMatch(/the copy of loose still reads \S*place.txt/);
  writeFileSync(join(cwd, "place.txt"), "0");
  const { stdout, stderr } = await cli(`${line} --json`, { cwd });
  expect(stderr).toMatch(/loose sits out, because \S*place.txt, which is not in its copy, has changed/);
  expect(rateOf(JSON.parse(stdout), "named:place=place.txt v2", "named:place=place.txt")).toBe(1);
});

const PACKAGE = {
  "package.json": '{ "name": "place", "type": "module", "main": "index.js" }',
  "index.js": "export default 0;",
};

test("an old version sits out if a package changes its play, and a copy that cannot run is refused", async () => {
  const cwd = scratch({
    "bot.mjs": bot("return legal.at(place);", 'import place from "place";'),
    "crashes.mjs": bot('throw new Error("oops");'),
    ...Object.fromEntries(Object.entries(PACKAGE).map(([name, text]) => [`node_modules/place/${name}`, text])),
  });
  const outside = join(scratch(), "ladder");
  await expectRefusal(
    `ladder add ${outside} first ./bot.mjs ${SMALL}`,
    /the copy of bot cannot load.*inside your project/s,
    { cwd },
  );
  expect(readdirSync(outside)).toEqual([]);

  await cliJson(`ladder add ladder random ./bot.mjs ${SMALL}`, { cwd });
  await expectRefusal("ladder add ladder first ./crashes.mjs", /crashes fails in every game: oops/, { cwd });
  expect([readJson(cwd, "ladder/ladder.json").entrants.length, readdirSync(join(cwd, "ladder/code"))]).toEqual([
    2,
    ["1"],
  ]);

  writeFileSync(join(cwd, "node_modules/place/index.js"), "export default -1;");
  const { stdout, stderr } = await cli("ladder add ladder ./bot.mjs --json", { cwd });
  expect(stderr).toMatch(/joins as bot v2[\s\S]*bot sits out, because it no longer plays as it did/);
  expect(JSON.parse(stdout)).toMatchObject({ played: 100, missing: 1 });
});
