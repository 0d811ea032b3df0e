import { join } from "node:path";
import { expect, test } from "vitest";
import { estimateAdvice } from "../../../dist/src/commands/analyze/advice/find-advice.js";
import { Budget } from "../../../dist/src/commands/analyze/effort.js";
import { analyze, run } from "../../../dist/src/index.js";
import { readRecords } from "../../../dist/src/runner/records/record-file.js";
import { following, PREFERENCES } from "../../../src/commands/analyze/advice/vocabulary.js";
import { createRng, namedRules, Referee } from "../../../src/core/index.js";
import { scratch } from "../../support/cli.js";
import { laid } from "./games.js";

const always = (prefer) => ({ when: "always", prefer });
const lastPlay = { choose: (_view, legal) => legal.findLast(({ card }) => card) ?? legal[0] };

function choice(advice, hand, player = lastPlay, others = ["G7 G8 G9"]) {
  const rules = namedRules("classic");
  const referee = Referee.fromStart(rules, laid(rules, [hand, ...others], "R5", { pile: "G1 G2 G3" }));
  return String(following(advice, player).choose(referee.view(0), referee.legalMoves()));
}

test.each([
  ["keep your wilds while another card fits", "R1 B2 W", "R1"],
  ["keep your wilds while another card fits", "B1 B2 W", "W yellow"],
  ["draw rather than play a wild, until you hold nothing else", "B1 B2 W", "draw"],
  ["draw rather than play a wild, until you hold nothing else", "W W", "W yellow"],
  ["name the colour that you hold most of", "B1 B2 R1 W", "W blue"],
  ["play the colour that you hold most of", "B5 B2 R1", "B5"],
  ["change the colour", "B5 R2 R1", "B5"],
  ["play a draw card", "R+2 RS W", "R+2"],
  ["keep your skips and reverses while another card fits", "R1 RS RR", "R1"],
  ["do not bluff with a wild +4", "R1 B2 W+4", "R1"],
  ["do not bluff with a wild +4", "B5 B2 W+4", "W+4 yellow"],
])("a bot that is told to %s, and holds %s, plays %s", (prefer, hand, move) => {
  expect(choice([always(prefer)], hand)).toBe(move);
});

test("a rule counts only in its situation, and the earlier of two that disagree", () => {
  const late = [{ when: "the next player has two cards or fewer", prefer: "play a draw card" }];
  expect([["G7 G8"], ["G7 G8 G9"]].map((others) => choice(late, "R+2 RS B1", lastPlay, others))).toEqual(["R+2", "RS"]);
  const both = [always("play a draw card"), always("play a skip or a reverse")];
  expect([both, both.toReversed()].map((advice) => choice(advice, "R+2 RS W"))).toEqual(["R+2", "RS"]);
});

test("only the rule about UNO mends a forgotten call", () => {
  const forgetful = { choose: (view, legal) => lastPlay.choose(view, legal).withoutUno };
  const prefers = ["call UNO", "keep your wilds while another card fits"];
  expect(prefers.map((prefer) => choice([always(prefer)], "R1 W", forgetful))).toEqual(["W yellow", "R1 no-uno"]);
});

test.each(["sesame", "classic+stacking+sevenZero+jumpIn+playSeveral+playOn+knockOutAt=15"])(
  "under %s any rules of thumb give a legal move, even for a bot that fails when it has fewer",
  (name) => {
    const rng = createRng(1);
    for (let deal = 0; deal < 20; deal++) {
      const referee = Referee.fromSeed(namedRules(name), 4, "1", deal);
      const fussy = { choose: (_view, legal) => legal[rng.int(referee.legalMoves().length)] };
      const advice = [1, 2, 3].map(() => always(rng.pick(Object.keys(PREFERENCES))));
      while (!referee.isOver && referee.turns < 100) {
        const move = following(advice, fussy).choose(referee.view(referee.turn), referee.legalMoves());
        expect(referee.whyRefused(move)).toBeUndefined();
        referee.apply(move);
      }
    }
  },
);

test("an estimated gain comes from other imagined games than those that chose its rule", async () => {
  const out = join(scratch(), "run");
  await run({ strategies: ["random", "first"], rules: "sesame", games: 20, seed: 1, workers: 1, record: true, out });
  const games = [...readRecords(join(out, "games.jsonl"))];
  const advisee = {
    seats: games.map((game) => ({ game, seat: game.record.players.indexOf("random") })),
    newAlike: () => lastPlay,
    share: 1,
    budget: new Budget(games.length),
    advance() {},
  };
  const gainsIf = async (values) => {
    const measure = (moves, { hands }) =>
      moves.map(() => ({ loss: { value: values[hands], variance: 1, count: 1e6 } }));
    return (await estimateAdvice(advisee, { measure })).advice.map(({ gain }) => gain.value);
  };
  const [flattered, fair] = [await gainsIf({ unseen: 0.5, real: 0.01 }), await gainsIf({ unseen: 0.01, real: 0.01 })];
  expect([flattered.length > 0, flattered]).toEqual([true, fair]);
  expect([await gainsIf({ unseen: 0.5, real: -0.01 }), await gainsIf({ unseen: 0, real: 0.5 })]).toEqual([[], []]);
});

const QUICK = { workers: 1, judge: "saver", worst: 0, player: "forgetful" };

test("a bot's advice is measured on fresh deals, and gains what mending the bot gains", async () => {
  const [out, common] = [join(scratch(), "run"), { rules: "sesame", seed: 1, workers: 1 }];
  await run({ ...common, strategies: ["forgetful=heuristic:forgetUno=0.6", "first"], games: 10, out });
  const [{ advice }] = (await analyze({ ...QUICK, path: out, samples: 50 })).players;
  expect(advice[0]).toMatchObject({ when: "always", prefer: "call UNO", isEstimate: false });
  for (const { gain } of advice) expect(gain.ci[0]).toBeGreaterThan(0);
  const winRate = async (bot) => (await run({ ...common, strategies: [bot, "first"], games: 4000 })).players[0].winRate;
  const gain = (await winRate("heuristic")) - (await winRate("heuristic:forgetUno=0.6"));
  expect([advice[0].gain.ci[0] < gain, gain < advice[0].gain.ci[1]]).toEqual([true, true]);
});
