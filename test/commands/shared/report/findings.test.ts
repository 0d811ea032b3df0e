import { expect, test } from "vitest";
import { scratch } from "../../../support/cli.js";
import { cli } from "../../../support/in-process.js";

/** The findings, with each interval left out and each figure that has one as N. */
async function findings(line, cwd = undefined) {
  const { stdout } = await cli(`${line} --seed 1 --workers 1`, { cwd });
  return stdout
    .split("\n\n")[0]
    .replace(/[-+]?[\d.]+(%| points)? \(\S+ to \S+\)/g, "N$1")
    .split("\n");
}

test.each([
  [
    "run random saver --rules sesame --games 1000",
    ["Under sesame, random loses to saver at a table of 2, winning N% of 1,000 games.", "A game lasts N turns."],
  ],
  [
    "run random saver saver saver --rules classic --games 1000",
    [
      "Under classic, random wins N% of 1,000 games against 3 copies of saver, clearly below its fair share of 25%.",
      "A game lasts N turns.",
    ],
  ],
  [
    "run first first --rules sesame --no-duplicate --games 100 --set handSize=1",
    [
      expect.stringMatching(/first plays itself at a table of 2\. Of 100 games, the first seat wins N%/),
      "A game lasts N turns.",
    ],
  ],
  [
    "tournament random saver --rules simple,sesame --games 400 --by opening_wilds,max_deficit",
    [
      expect.stringMatching(/^Under simple\D* comes first at a table of 2[^%]*$/),
      expect.stringMatching(/^Under sesame, a player dealt 0 wilds wins N%, and one dealt \d wilds wins N%\.$/),
      expect.stringMatching(/^Under simple, a player who was .* shows no cause\.$/),
    ],
  ],
  [
    "sweep heuristic:forgetUno=0,1 first --rules sesame --set unoPenalty=2,3 --games 60",
    [
      expect.stringMatching(
        /^Against first at a table of 2, heuristic wins less with forgetUno=1 than with forgetUno=0, where unoPenalty=\d: N points\.$/,
      ),
      expect.stringMatching(
        /^The largest change in length is that games at a table of 2 are longer with .*: N turns\.$/,
      ),
    ],
  ],
])("%s leads with what was asked", async (line, expected) => {
  expect(await findings(line)).toEqual(expected);
});

test("games that were cut off are not passed over", async () => {
  const [wins, length] = await findings("run first random --set maxTurns=20 --games 1000");
  const [, cutOff] = /(\d+) of the 1,000 games ended unfinished, which counts as a tie/.exec(wins);
  expect(length).toBe(`The games that were played to the end, ${1000 - cutOff} of 1,000, lasted N turns.`);
  const swept = await findings("sweep first random --set maxTurns=20,40 --games 200");
  expect(swept.join("\n")).toMatch(
    /ended unfinished[\s\S]*the games that were played to the end at a table of 2 are longer/,
  );
});

test("a win by the opponent's faults is called that", async () => {
  const cwd = scratch({ "bad.js": "export default { create: () => ({ choose() { throw new Error('no'); } }) };" });
  expect((await findings("run random ./bad.js --games 20", cwd))[0]).toContain("A fault decided 20 of the 20 games.");
});

test("a sweep calls its strategy by name, and has at most three findings", async () => {
  const line = "sweep saver first --players 2,3 --set handSize=3,5 --by opening_wilds --rules sesame --games 60";
  expect((await cli(`${line} --seed 1`)).stdout).not.toContain("first strategy");
  expect(await findings(line)).toHaveLength(3);
});
