import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runScenarios, verify } from "../../../dist/src/index.js";
import { namedRules, rulesFrom } from "../../../src/core/index.js";
import { ROOT, readCsv, readJson, readText, scratch } from "../../support/cli.js";
import { effort } from "../../support/effort.js";
import { cli, expectRefusal } from "../../support/in-process.js";
import { check, fileOf, game, step } from "./logs.js";
import { eager, hoarding, loggedGame, loggedGames, loggedMatch } from "./own-games.js";

const SAMPLE = join(ROOT, "test/fixtures/verify-log-1.jsonl");

async function passes(scenario, rules = scenario.rules) {
  const paths = join(scratch({ "found.json": JSON.stringify({ ...scenario, rules }) }), "found.json");
  return (await runScenarios({ paths })).failed === 0;
}

describe("a correct program gets no finding", () => {
  test.each(["simple", "sesame", "classic", "classic+stacking+sevenZero+drawToMatch"])("under %s", async (rules) => {
    const games = [{}, { full: true, mixed: true }].flatMap((options) => loggedGames(namedRules(rules), 12, options));
    expect(await check(games, rules)).toMatchObject({ games: 24, differing: 0, causes: [] });
  });

  test.each([
    "classic+jumpIn+playSeveral+sevenZero+stacking",
    "classic+jumpIn+playOn",
    "classic+drawToMatch+knockOutAt=12+reshuffle=false",
    "classic+drawAgain+playAnyAfterDraw+challengeShowsHand",
  ])("under %s, whether or not it logs a jump or a further card that is passed up", async (rules) => {
    const ways = [{ full: true }, { silent: true }, { silent: true, full: true, mixed: true }];
    const games = ways.flatMap((options) => loggedGames(namedRules(rules), 6, options));
    expect(await check(games, rules)).toMatchObject({ games: 18, differing: 0, causes: [] });
  });

  test("if it shows the usual turn before a jump, which is a finding only under rules without jumps", async () => {
    const [played, jumped] = [step("R5", "B1 B2 / G3 / R5 Y1 Y2", "R5", 1), step("R5", "B1 B2 / G3 / Y1 Y2", "R5", 0)];
    const logged = game(["R5 B1 B2 / G3 / R5 Y1 Y2", "R9", 0], played, jumped);
    expect((await check([logged], "classic+jumpIn")).causes).toEqual([]);
    expect(JSON.stringify((await check([logged])).causes)).toContain("jumpIn=true");
  });

  test.each([
    [
      "it lays a position with as many cards as are dealt",
      game(["B1 B2 B3 B4 B5 B6 B7 / G1 G2 G3 G4 G5 G6 G7", "R+2", 0]),
    ],
    ["it writes -1 for nobody", { ...game(["R1 B2 / G3 G4", "R5", 0]), winner: -1 }],
    ["it stops before the first move", game(["R1 B2 / G3 G4", "R5", 0])],
    [
      "it waits for a pass after a card that cannot be played",
      game(["B1 B2 / G3", "R5", 0], step("draw", "Y1 B1 B2 / G3", "R5", 0), step("pass", "Y1 B1 B2 / G3", "R5", 1)),
    ],
    [
      "it has no step for a pass",
      game(
        ["B1 B2 / G3", "R5", 0],
        step("draw", "B1 B2 R1 / G3", "R5", 1),
        step("draw", "B1 B2 R1 / G3 R2", "R5", 1),
        step("R2", "B1 B2 R1 / G3", "R2", 0),
      ),
    ],
    [
      "it draws a card that was played a moment ago",
      game(["R0 R1 B1 / G3", "R5", 0], step("R0", "R1 B1 / G3", "R0", 1), step("draw", "R1 B1 / G3 R5", "R0", 1)),
    ],
    [
      "it hands the turn on after the last card",
      { ...game(["R1 / G3", "R5", 0], step("R1", "/ G3", "R1", 1)), winner: 0 },
    ],
  ])("if %s", async (_, logged) => expect((await check([logged])).causes).toEqual([]));

  test("if its victim draws at once when there is nothing to stack", async () => {
    const logged = game(["R+2 B1 B2 / G3", "R5", 0], step("R+2", "B1 B2 / G3 Y1 Y2", "R+2", 0));
    expect((await check([logged], "classic+stacking")).causes).toEqual([]);
  });

  test.each([
    [
      "a W+4 that a drawn card barred",
      { wildFour: "honest", drawCardsOn: "printed-only" },
      "B4 R5",
      "G8",
      "W+4 G0 G+2",
      "G0",
    ],
    ["a card that would have emptied the hand", { numberFinish: true }, "YD YD", "RD", "W+4 YD", "W+4"],
  ])("if a draw to match went past %s", async (_, switches, hand, top, drawn, move) => {
    const rules = {
      extends: "classic",
      drawToMatch: true,
      ...switches,
      cards: { D: { discardColor: true } },
      deck: { ...namedRules("classic").deck, RD: 1, YD: 3 },
    };
    const logged = game([`${hand} / B1`, top, 0], step("draw", `${hand} ${drawn} / B1`, top, 0), {
      move: "draw",
      refused: true,
      legal: [move, "pass"],
    });
    expect((await check([logged], rules)).causes).toEqual([]);
  });

  test("if a card that sheds others makes its victim draw the last card of a pile that the opening has thinned", async () => {
    const cards = { D: { draw: 2, discardColor: true } };
    const deck = ["YD", "Y1", "Y2", "B1", "B2", "G3", "Y5", "W", "BS", "GS"];
    const rules = { extends: "classic", handSize: 1, opening: "number", reshuffle: false, cards, deck };
    const logged = game(["YD Y1 Y2 B1 B2 / G3", "Y5", 0], step("YD", "B1 B2 / G3 W", "YD", 0));
    expect((await check([logged], rules)).causes).toEqual([]);
  });

  test("in matches", async () => {
    const rules = "classic+matchTo=200";
    const hands = [1, 2].flatMap((number) => loggedMatch(namedRules(rules), 3, number));
    expect(hands.length).toBeGreaterThan(4);
    expect((await check(hands, rules)).causes).toEqual([]);
  });
});

test.each([
  [/allows a card that does not match/, ["B1 B2 B3 / G3", "R5", 0], step("B1", "B2 B3 / G3", "B1", 1)],
  [/refuses a card of the same number/, ["B5 B2 B3 / G3", "R5", 0], { move: "B5", refused: true }],
  [
    /After a skip, the turn goes to the next player/,
    ["RS B2 B3 / G3 / G4", "R5", 0],
    step("RS", "B2 B3 / G3 / G4", "RS", 1),
  ],
  [/both copies/, ["R1 R1 B3 B4 / G3", "R5", 0], step("R1", "B3 B4 / G3", "R1", 1)],
  [/draws 1 card instead of 2/, ["R+2 B2 B3 / G3", "R5", 0], step("R+2", "B2 B3 / G3 Y1", "R+2", 0)],
  [/another colour/, ["W B2 B3 / G3", "R5", 0], step("W blue", "B2 B3 / G3", "W red", 1)],
  [/wrong score/, ["R1 / G3 W", "R5", 0], { ...step("R1", "/ G3 W", "R1", 0), score: 23 }],
  [/refuses a wild/, ["W B2 / G3", "R5", 0], { ...step("draw", "W B2 Y1 / G3", "R5", 1), legal: ["draw"] }],
])("a fault is put in words, with a scenario that our rules pass: %s", async (what, start, faulty) => {
  const { differing, causes } = await check([game(start, faulty)]);
  expect({ differing, causes }).toMatchObject({ differing: 1, causes: [{ what: expect.stringMatching(what) }] });
  expect(await passes(causes[0].scenario)).toBe(true);
});

test("a drawn card must have a copy that is in no hand and not on top", async () => {
  const { causes } = await check([game(["B1 B2 / G0", "R5", 0], step("draw", "B1 B2 G0 / G0", "R5", 1))]);
  expect(causes).toMatchObject([{ what: /no copy left/, rulesSay: "the deck has 1 of G0" }]);
});

test.each(
  [
    ["classic", "finalDraw=false"],
    ["classic", "stacking=true"],
    ["classic", "drawToMatch=true"],
    ["sesame", "reshuffle=false"],
    ["classic", "wildFour=free"],
    ["classic", "sevenZero=true"],
    ["classic", "playDrawn=false"],
    ["classic", "unoPenalty=4"],
    ["sesame", "drawCardsOn=number"],
    ["sesame", "voluntaryDraw=true"],
  ].slice(0, effort(4, 10)),
)("under %s, %s is named as the one cause, with a scenario that tells the two apart", async (rules, fix) => {
  const choose = { "finalDraw=false": eager, "reshuffle=false": (legal) => legal.at(-1) }[fix];
  const { differing, causes } = await check(loggedGames(namedRules(`${rules}+${fix}`), 24, { choose }), rules);
  expect(causes).toMatchObject([{ fix, games: differing }]);
  const [{ scenario }] = causes;
  expect([await passes(scenario), await passes(scenario, `${rules}+${fix}`)]).toEqual([true, false]);
});

test("a scenario is cut down to the cards and the move that matter", async () => {
  const { causes } = await check(loggedGames(namedRules("classic+finalDraw=false"), 24, { choose: eager }));
  const [{ hands, moves }] = causes.map(({ scenario }) => scenario);
  expect(hands.map(({ length }) => length)).toEqual(hands.map(() => 1));
  expect(moves).toHaveLength(1);
});

test.each([
  [/not added/, (hand) => ({ ...hand, match: { ...hand.match, totals: hand.match.totals.map((total) => total * 2) } })],
  [/reaches 200/, (hand) => ({ ...hand, match: { ...hand.match, winner: null } })],
])("a match's totals and winner are checked: %s", async (what, spoil) => {
  const rules = "classic+matchTo=200";
  const { causes } = await check(loggedMatch(namedRules(rules), 3, 1).map(spoil), rules);
  expect(causes[0].what).toMatch(what);
});

test("small hands are a position, unless they are played out or the log says that they were dealt", async () => {
  const games = loggedGames(namedRules("classic+handSize=5"), 12, { choose: eager });
  const starts = games.map(({ hands, top, turn }) => ({ hands, top, turn, steps: [] }));
  expect(await check(starts)).toMatchObject({ differing: 0, notes: [expect.stringContaining('"deal": true')] });
  for (const dealt of [games, starts.map((start) => ({ ...start, deal: true }))])
    expect((await check(dealt)).causes).toMatchObject([
      { what: "It deals 5 cards instead of 7.", fix: "handSize=5", games: 12 },
    ]);
});

test("coverage names what was met and what never was, for logs and scenarios alike", async () => {
  const { coverage } = await check(
    [loggedGame(namedRules("sesame"), 2, 1, { choose: hoarding, full: true })],
    "sesame",
  );
  expect(coverage.met).toMatchObject({ "a deal": 1, "a draw with no playable card": 1 });
  expect(coverage.never).toContain("a missed UNO call");
  const scenarios = await runScenarios({ paths: join(ROOT, "test/scenarios/sesame.yaml") });
  const namesOf = ({ met, never }) => [...Object.keys(met), ...never];
  expect(namesOf(scenarios.coverage)).toEqual(expect.arrayContaining(namesOf(coverage)));
  expect(scenarios.coverage.met).toHaveProperty("refusing a card that does not match");
});

test.each([
  ["as it is", (text) => text],
  ["with a BOM, CRLF and blank lines", (text) => `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`],
  ["in lower case", (text) => text.toLowerCase()],
  ["in capitals", (text) => text.toUpperCase()],
])("the stored sample reads the same %s", async (_, saved) => {
  const result = await verify({ source: fileOf(saved(readText(SAMPLE))) });
  expect(result).toMatchObject({ games: 2, differing: 1, causes: [{ fix: "finalDraw=false" }] });
});

test.each([
  ['{"hands": [["B1"', /line 2: this is not JSON.* one line/],
  ['{"hands": [["B1"], ["G3"]], "top": "R5", "steps": []}', /line 2: "turn" is missing/],
  ['{"hands": [["B1"], ["Q3"]], "top": "R5", "turn": 0, "steps": []}', /line 2: "Q3" is not a card/],
  ['{"hands": [["B1"], ["G3"]], "top": "R5", "turn": 0, "steps": [{"move": "draw"}]}', /line 2: in step 1, "hands" is/],
  [JSON.stringify(game(["B1 / G3", "R5", 0], step("draw", "B1 B2 / G3", "R5", 2))), /step 1, "turn" cannot be 2/],
  ['{"format": 2}', /line 2: .*format 2/],
])("a malformed line gets its place and the fix: %s", (line, message) =>
  expectRefusal(["verify", fileOf(`${readText(SAMPLE).split("\n")[0]}\n${line}\n`)], message),
);

test("the command exits 1 on a difference, and writes JUnit, the report and scenarios that run", async () => {
  const cwd = scratch();
  const { code, stdout } = await cli(["verify", SAMPLE, "--junit", "junit.xml", "--out", "found"], { cwd });
  expect(code).toBe(1);
  expect(stdout).toMatch(/The rules say .*\n.*Your program did .*\n.*your engine plays finalDraw=false/);
  expect(readText(cwd, "junit.xml")).toContain('tests="1" failures="1"');
  expect(readCsv(cwd, "found/causes.csv")).toMatchObject([{ fix: "finalDraw=false", games: "1" }]);
  expect(readJson(cwd, "found/verify.json")).toEqual(await verify({ source: SAMPLE }));
  expect(existsSync(join(cwd, "found/report.html"))).toBe(true);
  expect((await cli("scenario found/scenarios.yaml", { cwd })).stdout).toContain("1 passed, 0 failed");
  await expectRefusal(["verify", SAMPLE, "--out", "found"], /--overwrite/, { cwd });
  expect((await cli(["verify", SAMPLE, "--set", "finalDraw=false"])).code).toBe(0);
});

describe("the keys of a log", () => {
  const won = game(["R1 / G3 W", "R5", 0], step("R1", "/ G3 W", "R1", 0));

  test.each([
    [{ winer: 1 }, /line 1: unknown key "winer". Did you mean "winner"\?/],
    [{ steps: [{ ...won.steps[0], scroe: 23 }] }, /in step 1, unknown key "scroe". Did you mean "score"\?/],
    [{ deal: { frist: 1, cards: [] } }, /unknown key "frist". Did you mean "first"\?/],
    [{ Turn: 1 }, /"turn" is given twice/],
    [{ match: { hand: 0, totals: [1, 0] } }, /has "match", and the rules play single games/],
  ])("%j is refused", (keys, message) => expect(check([{ ...won, ...keys }])).rejects.toThrow(message));

  test("one in another letter case is checked", async () => {
    expect((await check([{ ...won, Winner: 0 }])).differing).toBe(0);
    expect((await check([{ ...won, Winner: 1 }])).differing).toBe(1);
  });

  test("a program may add its own", async () => {
    expect((await check([{ ...won, seed: 7, turns: 1, players: ["a\u2028b", "c"] }])).differing).toBe(0);
  });
});

test("a program that is named as a log is told from one", () =>
  expectRefusal(["verify", fileOf("\u007fELF\0\0")], /is not UTF-8 text.*add --console/));

test("a game that can be read in too many ways gets a note and no finding, and its legal moves settle it", async () => {
  const cards = { D: { draw: 3, hits: "chosen", skip: "next" } };
  const house = { extends: "classic", cards, deck: { BD: 5, B1: 1 }, unlimitedDeck: true, opening: "number" };
  const rules = rulesFrom({ ...house, stacking: true, jumpIn: true, maxTurns: 24 });
  const verdictOn = (options) => check(loggedGames(rules, 3, { players: [9], silent: true, ...options }), rules);
  const [bare, full] = [await verdictOn({}), await verdictOn({ full: true })];
  expect([bare.causes, full.causes]).toEqual([[], []]);
  expect(String(bare.notes)).toContain("3 games could be read in too many ways");
  expect(String(full.notes)).not.toContain("too many ways");
});
