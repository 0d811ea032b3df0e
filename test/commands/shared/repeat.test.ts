import { expect, test } from "vitest";
import { COMMANDS } from "../../../dist/src/commands/index.js";
import { repeatCommand, runDesign } from "../../../dist/src/commands/shared/repeat.js";

const { options } = await COMMANDS.tune();
const request = {
  strategy: ["-odd.js"],
  rules: ["simple", "sesame"],
  set: { handSize: 6, "deck.W": 2 },
  games: 40,
  against: ["first", "cmd:python3 bot.py"],
  players: 2,
  only: ["a", "b"],
  fromZero: true,
  duplicate: false,
  moveTimeout: 50,
  loadTimeout: 10_000,
  workers: 3,
  out: "here",
  seed: "-1",
};

test("the repeat command has whatever can change the result, and nothing else", () => {
  expect(repeatCommand("tune", options, request)).toBe(
    "uno-arena tune ./-odd.js --rules simple,sesame --set handSize=6 --set deck.W=2 --games 40 --against first " +
      "--against 'cmd:python3 bot.py' --only a,b --from-zero --no-duplicate --move-timeout 50 --seed=-1",
  );
});

test("a run is known by the flags that its job does not show", () => {
  expect(runDesign("tune", options, request)).toEqual({
    kind: "tune",
    flags: { games: 40, only: "a,b", "from-zero": true },
  });
});
