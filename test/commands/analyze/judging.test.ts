import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { analyze, run } from "../../../dist/src/index.js";
import { classifyMistake } from "../../../src/commands/analyze/kinds.js";
import { namedRules, parseMove, Referee, withSettings } from "../../../src/core/index.js";
import { readRecords } from "../../../src/runner/records/record-file.js";
import { isGoodControl, totalPerGame } from "../../../src/stats/noisy.js";
import { scratch } from "../../support/cli.js";
import { laid, preferring, saved, savedPosition } from "./games.js";

const QUICK = { workers: 1, samples: 10, worst: 0, judge: "heuristic", playout: "heuristic" };
const PILE = "B1 B2 B3 G1 G2 G3 Y1 Y2 Y3 R1 R2 R3";

test.each([
  ["classic", "R1 B2", [], "R1 no-uno", "R1", "uno"],
  ["classic", "R1 R2 B2", [], "R1", "R2", "which-number"],
  ["classic", "R4 B5 B2", [], "R4", "B5", "short-color"],
  ["classic", "R1 B5 B2", [], "B5", "R1", "long-color"],
  ["classic", "R1 B5 Y2", [], "B5", "R1", "which-color"],
  ["classic+openHands", "R1 G5 Y2", [], "G5", "R1", "easy-match"],
  ["classic", "R1 R+2 B2", [], "R+2", "R1", "attack-early"],
  ["classic", "RS R+2 B2", [], "RS", "R+2", "attack-late"],
  ["classic", "R1 RR B2", [], "RR", "R1", "skip-early"],
  ["classic", "R1 RS B2", [], "R1", "RS", "skip-late"],
  ["classic", "RR RS B2", [], "RR", "RS", "card"],
  ["classic", "W W+4 B2", [], "W+4 blue", "W blue", "which-wild"],
  ["classic+playSeveral", "R1 B1 B2", ["R1"], "pass", "B1", "extra-card"],
  ["classic+jumpIn", "R1 B1 B2", ["R1"], "pass", "R1", "extra-card"],
  ["classic", "R1 W B2", [], "W red", "R1", "wild-early"],
  ["classic", "G1 W B2", [], "W red", "draw", "wild-early"],
  ["classic", "R1 W B2", [], "R1", "W blue", "wild-late"],
  ["classic", "R1 W B2", [], "W red", "W blue", "color"],
  ["classic", "R1 W+4 B2", [], "W+4 red", "R1", "bluff"],
  ["classic", "G5 W+4 B2", [], "W+4 red", "G5", "wild-early"],
  ["classic", "R1 R2 B2", [], "draw", "R1", "draw"],
  ["classic", "R1 R2 B2", [], "R1", "draw", "no-draw"],
  ["classic", "W+4 B1 B2", ["W+4 red"], "challenge", "accept", "challenge"],
  ["classic", "W+4 B1 B2", ["W+4 red"], "accept", "challenge", "no-challenge"],
  ["classic+stacking", "R+2 B1 B2", ["R+2"], "accept", "G+2", "stack"],
  ["sesame", "Y+2 B1 B2", [], "Y+2 @1", "Y+2 @2", "target"],
])("under %s with %s after %j, %s in place of %s is of the kind %s", (name, hand, moves, played, better, kind) => {
  const rules = namedRules(name);
  const referee = Referee.fromStart(rules, laid(rules, [hand, "G+2 G7", "Y7 R1"], "R5", { pile: PILE }));
  for (const move of moves) referee.play(move);
  expect(classifyMistake(referee.view(referee.turn), parseMove(played), parseMove(better))).toBe(kind);
});

describe("a position whose answer is known", () => {
  // The other player goes out on R1, and cannot on G5.
  const hands = ["R1 G5", "B1"];
  const judged = async (played, judge, rules = "simple", more = {}) => {
    const path = savedPosition(rules, hands, "R5", [played], more);
    const options = { ...QUICK, samples: 400, judge: preferring(judge), game: 0, step: 1 };
    return (await analyze({ path, ...options })).moves[0];
  };

  test("giving the game away loses all the chance that there was, and the reverse gains it", async () => {
    const [bad, good] = [await judged("R1", "G5"), await judged("G5", "R1")];
    expect(bad).toMatchObject({ kind: "easy-match", isMistake: true, chance: { value: 0 }, better: "G5" });
    expect(good.chance.value).toBeGreaterThan(0.1);
    expect([bad.loss, good.loss, good.isMistake]).toEqual([good.chance.value, -good.chance.value, false]);
  });

  test("--versus shows the position among the player's best, and not among its worst", async () => {
    const path = savedPosition("simple", hands, "R5", ["G5"]);
    const { players } = await analyze({ path, ...QUICK, worst: 1, versus: preferring("R1"), player: "me" });
    expect(players[0].versus).toMatchObject({ worst: [], best: [{ played: "G5", better: "R1", isMistake: false }] });
  });

  test("in a match, what is lost is the chance of winning the match", async () => {
    const rules = withSettings(namedRules("simple"), { scoring: true, matchTo: 200 });
    const [early, last] = [await judged("R1", "G5", rules), await judged("R1", "G5", rules, { scores: [199, 199] })];
    expect(early.chance.value).toBeCloseTo(0.47, 1);
    expect(last.chance.value).toBe(0);
    expect(early.loss).toBeLessThan(last.loss / 4);
  });
});

test("whether to challenge depends on who played the W+4", async () => {
  const rules = namedRules("classic");
  const lossAgainst = async (opponent) => {
    const players = [opponent, "me"];
    const pile = `${PILE} R4 R6 R7 R8 R9 G4 G6 G8 G9 B4 B6 B7`;
    const start = laid(rules, ["W+4 B8 B9 Y4", "Y6 G7 B0"], "R5", { pile, players });
    const path = saved(rules, [{ start, moves: ["W+4 blue", "challenge"].map((text) => parseMove(text)) }]);
    const options = { ...QUICK, samples: 1500, judge: preferring("accept"), game: 0, step: 2 };
    return (await analyze({ path, ...options })).moves[0];
  };
  // `first` plays a wild only when it has nothing else, and so never bluffs.
  expect((await lossAgainst("first")).loss).toBeGreaterThan(0);
  expect((await lossAgainst("random")).ci[1]).toBeLessThan(0);
});

test("the interval of a total allows for the deals, or with few of them for the noise", () => {
  const cluster = (value, variance) => ({ games: 2, parts: [{ value, variance, count: 100 }] });
  const spread = totalPerGame([0, 0.2, 0.4, 0.6, 0.8].map((value) => cluster(value, 1e-9)));
  expect([spread.value, ...spread.ci]).toEqual([0.2, 0.0037, 0.3963].map((end) => expect.closeTo(end, 3)));
  expect(totalPerGame([cluster(0.2, 0.04)]).ci).toEqual([-0.096, 0.296].map((end) => expect.closeTo(end, 3)));
  expect(totalPerGame([cluster(0.2, 0.04), cluster(0.2, 0.04)]).ci[0]).toBeLessThan(0);
});

test("a control takes its noise out of a total, and one whose mean is not 0 is not used", () => {
  const noise = Array.from({ length: 40 }, (_, deal) => ((deal * 7) % 11) - 4.5);
  const clusters = noise.map((part) => ({ games: 1, parts: [{ value: 0.3 + part, variance: 1, count: 100 }] }));
  expect(totalPerGame(clusters).value).toBeGreaterThan(0.6);
  expect(totalPerGame(clusters, noise).ci).toEqual([expect.closeTo(0.3, 2), expect.closeTo(0.3, 2)]);
  const controls = [noise, noise.map((part) => part + 3), noise.map((_, deal) => (deal % 2) - 0.5)];
  expect(controls.map((control) => isGoodControl(clusters, control))).toEqual([true, false, false]);
});

/** The same game for seat 0, in which the others hold other cards than those that they never played. */
function withOtherHiddenCards(rules, record) {
  const endOf = (start) => {
    const referee = Referee.fromStart(rules, start);
    for (const move of record.moves) if (referee.isLegal(move)) referee.apply(move);
    return referee;
  };
  const seen = (start) => JSON.stringify(endOf(start).history(0));
  let start = record;
  for (const index of record.cards.keys()) {
    const other = { ...start, cards: start.cards.with(index, endOf(start).pile[index % 7]) };
    if (seen(other) === seen(record)) start = other;
  }
  return { start, moves: record.moves };
}

test("shuffling the hidden cards changes no judgement of a game that is shown", async () => {
  const out = join(scratch(), "run");
  await run({
    strategies: ["random", "first", "saver", "blocker"],
    rules: "classic",
    games: 4,
    seed: 1,
    record: true,
    out,
  });
  const stored = [...readRecords(join(out, "games.jsonl"))].filter(({ record }) => record.players[0] === "random");
  const [{ rules, record }] = stored;
  const shuffled = withOtherHiddenCards(rules, record);
  expect(shuffled.start.cards.filter((card, index) => card !== record.cards[index]).length).toBeGreaterThan(1);
  const judgements = [];
  for (const game of [{ start: record, moves: record.moves }, shuffled]) {
    const options = { ...QUICK, judge: "learned", player: "random", game: 0 };
    const { moves } = await analyze({ path: saved(rules, [game]), ...options });
    judgements.push(moves.map(({ replay, ...move }) => move));
  }
  expect(judgements[0].some(({ kind }) => kind)).toBe(true);
  expect(judgements[1]).toEqual(judgements[0]);
});
