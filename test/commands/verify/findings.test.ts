import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { namedRules } from "../../../src/core/index.js";
import { BIN, scratch } from "../../support/cli.js";
import { cli } from "../../support/in-process.js";
import { check, fileOf, game, step } from "./logs.js";
import { eager, loggedGames, logText } from "./own-games.js";

const named = async (games, rules) => (await check(games, rules)).causes.map(({ what, fix }) => fix ?? what);
const BACKWARDS = "Play goes in the wrong direction, forwards when it should go backwards.";

const reverseOfTwo = game(["RR B1 B2 / G3 G4", "R5", 0], step("RR", "B1 B2 / G3 G4", "RR", 1));
const wildFour = (hand) =>
  game([`W+4 ${hand} / G3`, "R5", 0], step("W+4 blue", `${hand} / G3 Y1 Y2 Y3 Y4`, "W+4 blue", 0));
const playedWithinDraw = game(["B1 B2 / G3 G4", "R5", 0], step("draw", "B1 B2 / G3 G4", "R7", 1));

describe("a game is checked past a difference", () => {
  test("so that one game shows several faults", async () => {
    const logged = game(
      ["B1 B+2 R3 R4 / B5 G6 G7", "R5", 0],
      step("B1", "B+2 R3 R4 / B5 G6 G7", "B1", 1),
      step("B5", "B+2 R3 R4 / G6 G7", "B5", 0),
      step("B+2", "R3 R4 / G6 G7 Y1", "B+2", 0),
      step("draw", "R3 R4 / G6 G7 Y1", "B+2", 1),
    );
    expect(await named([logged])).toEqual([
      "It allows a card that does not match.",
      "After a +2, the victim draws 1 card instead of 2.",
      "After a draw, the player draws nothing instead of 1.",
    ]);
  });

  test("in the direction that the program took", async () => {
    const logged = game(
      ["RR B1 B2 / R1 G1 G2 / R2 Y1 Y2 / R3 Y3 Y4", "R5", 0],
      step("RR", "B1 B2 / R1 G1 G2 / R2 Y1 Y2 / R3 Y3 Y4", "RR", 1),
      step("R1", "B1 B2 / G1 G2 / R2 Y1 Y2 / R3 Y3 Y4", "R1", 2),
      step("R2", "B1 B2 / G1 G2 / Y1 Y2 / R3 Y3 Y4", "R2", 3),
    );
    expect(await named([logged])).toEqual(["After a reverse, play goes on in the same direction."]);
  });
});

describe("one cause is one finding", () => {
  test("and two are two, although both ask the wrong player", async () => {
    const forwards = game(["R1 B1 B2 / G3 / Y1", "RR", 0], step("R1", "B1 B2 / G3 / Y1", "R1", 1));
    const { causes } = await check([reverseOfTwo, reverseOfTwo, { ...forwards, direction: -1 }]);
    expect(causes).toMatchObject([
      { what: expect.stringContaining("a reverse with two players"), games: 2, fix: "reverseSkips=false" },
      { what: BACKWARDS, games: 1, fix: null },
    ]);
  });

  test("whichever card shows it", async () => {
    const kept = (card) => game([`${card} B1 B2 / G3`, "R5", 0], step(card, `${card} B1 B2 / G3`, card, 1));
    expect(await named(["R1", "R2", "R3", "R4"].map(kept))).toEqual(["After a number card, it stays in the hand."]);
  });
});

describe("the rules are worked out as a whole", () => {
  test("in spite of another fault in the same step", async () => {
    const misdirected = game(
      ["W+4 R1 B2 / G3 / B7", "RR", 0],
      step("W+4 blue", "R1 B2 / G3 Y1 Y2 Y3 Y4 / B7", "W+4 blue", 2),
    );
    expect(await named([wildFour("R1 B2"), { ...misdirected, direction: -1 }])).toEqual(["wildFour=free", BACKWARDS]);
  });

  test("where only two switches together explain a step", async () => {
    const logged = game(
      ["W+4 R1 B2 / G3 / B7", "R5", 0],
      step("W+4 blue", "R1 B2 / G3 Y1 Y2 Y3 Y4 / B7", "W+4 blue", 1),
    );
    const kept = { ...logged, steps: [...logged.steps, step("draw", "R1 B2 / G3 Y1 Y2 Y3 Y4 Y5 / B7", "W+4 blue", 2)] };
    expect((await named([kept])).sort()).toEqual(["drawSkips=false", "wildFour=free"]);
    expect((await named([playedWithinDraw], "sesame+playDrawn=false")).sort()).toEqual([
      "mustPlayDrawn=true",
      "playDrawn=true",
    ]);
  });

  test("and settings that the games cannot tell apart are all named", async () => {
    const { stdout } = await cli(["verify", fileOf(logText([wildFour("B1 B2")]))]);
    expect(stdout).toContain(
      "one of wildFour=free, wildFour=honest, wildFour=last-resort; the games cannot tell which",
    );
    expect((await check([wildFour("R1 B2")])).causes).toMatchObject([{ fix: "wildFour=free", alternatives: [] }]);
  });

  test("without a switch that a game speaks against, however late that comes", async () => {
    const skipping = game(["RR B1 B2 / G3 G4", "R5", 0], step("RR", "B1 B2 / G3 G4", "RR", 0));
    const { causes } = await check([...Array(2100).fill(reverseOfTwo), skipping]);
    expect(causes).toMatchObject([{ fix: null, games: 2100 }]);
  });

  test("also if that game has another fault in the same step", async () => {
    const plusTwo = (drawn, turn) => game(["R+2 B1 B2 / G3", "R5", 0], step("R+2", `B1 B2 / G3 ${drawn}`, "R+2", turn));
    expect(await named([plusTwo("Y1 Y2", 1), plusTwo("Y1", 0)])).not.toContain("drawSkips=false");
  });

  test("nor one that fits a few steps by luck", async () => {
    const drawing = (cards) => game(["B1 B2 / G3", "R5", 0], step("draw", `B1 B2 ${cards} / G3`, "R5", 1));
    const games = ["Y1 R1", "R1 R2", "Y1 Y2", "G1 G2"].map(drawing);
    expect(await named(games, "simple")).toEqual(["After a draw, the player draws 2 cards instead of 1."]);
  });

  test("and a drawn card may be played within the draw only where it must be played", async () => {
    expect(await named([playedWithinDraw])).toEqual(["mustPlayDrawn=true"]);
    expect(await named([playedWithinDraw], "classic+mustPlayDrawn")).toEqual([]);
  });

  test("and one card too many is not taken for an unlimited deck", async () => {
    const twice = game(["B1 B2 / G0", "R5", 0], step("draw", "B1 B2 G0 / G0", "R5", 1));
    const games = loggedGames(namedRules("classic"), 6, { choose: eager });
    expect(await named([...games, twice])).toEqual(["It deals a card of which the deck has no copy left."]);
  });

  test.skipIf(process.platform === "win32")("also from a pipe, which leaves no file behind", () => {
    const TMPDIR = scratch();
    const line = `cat "$1" | "${process.execPath}" "${BIN}" verify /dev/stdin || true`;
    const stdout = execFileSync("sh", ["-c", line, "sh", fileOf(`\n${logText([reverseOfTwo])}`)], {
      env: { ...process.env, TMPDIR },
    });
    expect(String(stdout)).toMatch(/reverseSkips=false\n.*\/dev\/stdin, line 2, step 1/);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });
});

describe("the chance", () => {
  const HANDS = ["B", "G", "Y"].map((color) => [..."1234567"].map((face) => color + face).join(" ")).join("/");
  const deals = (count, topOf, turnOf) =>
    Array.from({ length: count }, (_, n) => ({ ...game([HANDS, topOf(n), turnOf(n)]), deal: true }));
  const skipEveryFifth = (number) => (number % 5 === 0 ? "RS" : "R1");

  test("of a first seat that never changes, and an opening skip that skips nobody", async () =>
    expect(await named(deals(50, skipEveryFifth, () => 0))).toEqual(["starter=seat-0", "opening=any"]));

  test("of another seat that always goes first", async () =>
    expect(await named(deals(50, skipEveryFifth, (n) => (n % 5 === 0 ? 2 : 1)))).toEqual([
      "The same player always starts.",
    ]));

  test("of a game that never opens on a special card", async () =>
    expect(
      await named(
        deals(
          50,
          () => "R1",
          (n) => n % 3,
        ),
      ),
    ).toEqual(["opening=number"]));

  test("is not judged on a few deals, and an opening skip is then not counted as met", async () => {
    const { causes, coverage } = await check(deals(12, skipEveryFifth, () => 0));
    expect(causes).toEqual([]);
    expect(coverage.never).toContain("an opening on a skip");
  });
});
