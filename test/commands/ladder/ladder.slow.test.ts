import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bot, GOOD, RARELY } from "../../support/bots.js";
import { cliJson, expectRefusal, readJson, readText, scratch, start, until } from "../../support/cli.js";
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

test("a removal that is killed is whole or undone, and can be given again", async () => {
  const cwd = scratch();
  const before = await cliJson(`ladder add ladder random first saver ${SMALL}`, { cwd });
  const { child, done } = start("ladder remove ladder first", { cwd });
  await until(() => !readText(cwd, "ladder/standings.csv").includes("first"));
  child.kill("SIGKILL");
  await done;
  const shown = await cliJson("ladder show ladder", { cwd });
  const isUndone = shown.standings.length === 3;
  if (isUndone) expect(shown).toEqual({ ...before, played: 0 });
  const after = isUndone ? await cliJson("ladder remove ladder first", { cwd }) : shown;
  expect([after.games, rateOf(after, "saver", "random")]).toEqual([100, rateOf(before, "saver", "random")]);
});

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
