// Tunings that play no games: each outcome is drawn around a known win rate, with all the noise of unshared deals.
import { toPoint } from "../../../src/commands/tune/param-space.js";
import { defaultBudget } from "../../../src/commands/tune/plan.js";
import { Tuning } from "../../../src/commands/tune/tuning.js";
import { seeded } from "../../support/chance.js";

const BLOCKS = 40;

class SimulatedTrials {
  perDeal = 1;
  games = 0;

  constructor(
    private readonly trueRate,
    private readonly rng,
  ) {}

  freshDeals = (deals, blocks) => ({ deals, blocks });

  async play(candidates, { deals, blocks }) {
    this.games += deals * candidates.length;
    return candidates.map((params) => {
      const count = blocks ? BLOCKS : 1;
      const size = Math.ceil(deals / count);
      const drawn = Array.from({ length: count }, () => [size, this.drawWins(this.trueRate(params), size)]);
      const [n, y] = [size * count, drawn.reduce((sum, [, wins]) => sum + wins, 0)].map(BigInt);
      return { sums: [{ n, x: n, xx: n, y, xy: y, yy: y }], blocks: drawn };
    });
  }

  private drawWins(rate, games) {
    const normal = Math.sqrt(-2 * Math.log(1 - this.rng())) * Math.cos(2 * Math.PI * this.rng());
    return Math.min(games, Math.max(0, Math.round(games * rate + normal * Math.sqrt(games * rate * (1 - rate)))));
  }
}

/** `options` may have `start`, `target` and the options of the budget. The rest are the command's defaults. */
export async function simulateTuning(specs, trueRate, seed, options = {}) {
  const defaults = Object.fromEntries(Object.entries(specs).map(([name, spec]) => [name, spec.default]));
  const { start = defaults, target, games = 4000 } = options;
  const { confirm, ...budget } = { ...defaultBudget(toPoint(specs, start).length, games), ...options };
  const plan = {
    ...budget,
    seed: String(seed),
    specs,
    start,
    origin: start,
    target,
    deals: games,
    confirmDeals: confirm,
  };
  const trials = new SimulatedTrials(trueRate, seeded(`noise ${seed}`));
  return { ...(await new Tuning(plan, trials).run()), games: trials.games };
}

/** A shape's win rate: 50% at its best, and 20 points less at its worst. */
export const rateOn = (shape) => (params) => 0.5 - 0.2 * Math.min(1, shape.miss(params));
