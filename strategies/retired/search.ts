// `search` and `hard` as they were first released. Stored runs depend on their play, so it must not change.
import {
  defineStrategy,
  type Move,
  type Player,
  type Rng,
  type Rules,
  type View,
  type World,
} from "uno-arena/strategy";
import { Judge } from "../heuristic/judge.js";
import { HeuristicPlayer } from "../heuristic.js";
import { type Plan, planFor } from "./search-plan.js";

export const search = defineStrategy({
  name: "search@1",
  description: "Tries each move in many worlds that agree with all it has seen, and plays them out.",
  params: {
    iterations: {
      default: 1000,
      min: 1,
      max: 100_000,
      type: "integer",
      description: "games played out for one decision",
    },
  },
  defaultsFor: (rules) => ({ iterations: planFor(rules).iterations }),
  create: ({ rules, rng, params }) => new Searcher(rules, rng, params.iterations),
});

export const hard = defineStrategy({
  ...search,
  name: "hard@1",
  defaultsFor: (rules) => ({ iterations: 8 * planFor(rules).iterations }),
});

/** The share of the iterations by which they could ever overturn the prior. */
const LARGEST_SURPRISE = 0.1;

interface Candidate {
  readonly move: Move;
  /** The prior's opinion, and the imagined games' results on top of it. */
  wins: number;
}

class Searcher implements Player {
  private readonly plan: Plan;
  private readonly judge: Judge;
  private readonly own: Player;
  private readonly others: Player;

  constructor(
    rules: Rules,
    private readonly rng: Rng,
    private readonly iterations: number,
  ) {
    this.plan = planFor(rules);
    this.judge = new Judge(this.plan.prior);
    this.own = new HeuristicPlayer(this.plan.own, rng);
    this.others = new HeuristicPlayer(this.plan.others, rng);
  }

  /** Sequential halving: all moves meet the same worlds, and after each round the worse half is dropped. */
  choose(view: View, legal: Move[]): Move {
    if (legal.length === 1) return legal[0];
    let candidates = this.candidatesIn(view, legal);
    if (candidates.length === 1) return candidates[0].move;
    const world = view.sample(this.rng);
    // With more players a game that is still open is less likely to be ours.
    const undecided = (2 * this.plan.undecided) / view.players;
    const rounds = Math.ceil(Math.log2(candidates.length));
    while (candidates.length > 1) {
      for (let left = this.iterations / rounds; left > 0; left -= candidates.length) {
        world.resample(this.rng);
        for (const candidate of candidates)
          candidate.wins += this.tryMove(world, candidate.move, this.plan.horizon) ?? undecided;
      }
      candidates = candidates.sort((a, b) => b.wins - a.wins).slice(0, Math.ceil(candidates.length / 2));
    }
    return candidates[0].move;
  }

  /** The moves worth trying: those that the prior could be talked into. */
  private candidatesIn(view: View, legal: Move[]): Candidate[] {
    this.judge.look(view);
    const all = legal.map((move) => ({ move, wins: this.plan.winsPerPoint * this.judge.score(view, move) }));
    const [best] = all.sort((a, b) => b.wins - a.wins);
    // A sampled world does not know how honest an opponent is, so a challenge is left to the prior.
    return view.phase === "answer" && best.move.kind !== "play"
      ? [best]
      : all.filter(({ wins }) => best.wins - wins <= this.iterations * LARGEST_SURPRISE);
  }

  /** 1 for a win, 0 for a loss, and undefined if there is neither within `turns`. */
  private tryMove(world: World, move: Move, turns: number): number | undefined {
    world.rewind();
    const seat = world.turn;
    const lastTurn = world.turns + turns;
    world.play(move);
    while (!world.isOver && world.turns < lastTurn) {
      const player = world.turn === seat ? this.own : this.others;
      world.play(player.choose(world.view(), world.legalMoves()));
    }
    return world.winner === undefined ? undefined : Number(world.winner === seat);
  }
}
