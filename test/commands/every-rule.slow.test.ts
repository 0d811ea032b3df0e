// Every command that plays, under each rule that changes who is asked or who is at the table.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../support/cli.js";
import { cli, cliJson } from "../support/in-process.js";

const RULES = [
  "jumpIn+playSeveral+drawAgain+playAnyAfterDraw+challengeShowsHand",
  "knockOutAt=7+reverseSkips=false+drawSkips=false+wildOnWild=false",
  "playOn+wildFinish=false+opening=any+starter=seat-0+wildFour=last-resort",
];

describe.each(RULES)("under %s", (change) => {
  const cwd = scratch();
  const common = `--rules classic+handSize=4+maxPlayers=3+${change} --seed 1`;
  const json = (line) => cliJson(`${line} ${common} --workers 1`, { cwd });

  test("a run is stored, replayed, searched and analysed", async () => {
    const { faulted, players } = await json("run medium learned saver --games 30 --out run --trace --facts all");
    const hasPlaces = /knockOutAt|playOn/.test(change);
    expect([faulted, "place" in players[0]]).toEqual([0, hasPlaces]);
    expect(readFileSync(join(cwd, "run/games.csv"), "utf8").includes("place_2")).toBe(hasPlaces);
    const [replayed, found] = [
      await cli("replay run --game 7", { cwd }),
      await cliJson("find run --where won", { cwd }),
    ];
    expect([replayed.code, found.matches]).toEqual([0, 30]);
    expect(replayed.stdout).toContain("Wins!");
    expect(replayed.stdout).not.toContain("undefined");
  });

  test.each([
    "tournament easy first search:iterations=2 --players 3 --games 6",
    "sweep random first --players 2,3 --games 12",
    "tune heuristic --against first --players 3 --generations 2 --population 4 --games 12 --confirm 12",
    "train --players 3 --games 600 --save model.json",
  ])("%s has no fault", async (line) => {
    expect(await json(line)).toMatchObject({ faulted: 0, problems: [] });
  });

  test("compare has no fault", async () => {
    const { stdout } = await cli(`compare heuristic blocker --players 3 --games 30 ${common} --workers 1 --json`, {
      cwd,
    });
    expect(JSON.parse(stdout)).toMatchObject({ faulted: 0, problems: [], games: 30 });
  });

  test("a baseline holds, and a strategy passes its check", async () => {
    expect((await cli(`baseline save games.jsonl easy first saver ${common} --games 6`, { cwd })).code).toBe(0);
    expect((await cli("baseline check games.jsonl", { cwd })).code).toBe(0);
    expect((await json("check first --games 10")).findings).toEqual([]);
  });
});
