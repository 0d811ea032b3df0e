import { defineStrategy, type Move, type Player, type Rng, type View, type World } from "uno-arena/strategy";
import { Judge } from "./heuristic/judge.js";
import { weightsFor } from "./heuristic/weights.js";
import { HeuristicPlayer } from "./heuristic.js";

const DEFAULT_ITERATIONS = 400;
const WINS_PER_POINT = 1;
const HORIZON = 200;

export default defineStrategy({
  name: "search",
  description: "Tries each move in many worlds that agree with all it has seen, and plays them out.",
  params: {
    iterations: {
      default: DEFAULT_ITERATIONS,
      min: 1,
      max: 100_000,
      type: "integer",
      description: "games played out for one decision",
    },
  },
  create: ({ rng, params }) => searcher(rng, params.iterations),
});

export function searcher(rng: Rng, iterations: number): Player {
  return { choose: (view, legal) => (legal.length === 1 ? legal[0] : analyse(view, legal, rng, iterations).move) };
}

export interface Analysis {
  readonly move: Move;
  /** The share of the imagined games that the move won. */
  readonly winChance: number;
}

/** The best of `legal` for the seat whose turn it is. */
export function analyse(view: View, legal: Move[], rng: Rng, iterations = DEFAULT_ITERATIONS): Analysis {
  const weights = weightsFor(view.rules);
  const judge = new Judge(weights);
  judge.look(view);
  const player = new HeuristicPlayer(weights, rng);
  const world = view.sample(rng);
  let candidates = legal.map((move) => ({ move, wins: 0, prior: WINS_PER_POINT * judge.score(view, move) }));
  const rounds = Math.max(1, Math.ceil(Math.log2(legal.length)));
  let worlds = 0;
  for (let round = 0; round < rounds; round++) {
    for (let left = iterations / rounds; left > 0; left -= candidates.length) {
      world.resample(rng);
      worlds++;
      for (const candidate of candidates) candidate.wins += tryMove(world, candidate.move, player);
    }
    candidates.sort((a, b) => b.wins + b.prior - a.wins - a.prior);
    candidates = candidates.slice(0, Math.ceil(candidates.length / 2));
  }
  return { move: candidates[0].move, winChance: candidates[0].wins / worlds };
}

function tryMove(world: World, move: Move, player: Player): number {
  world.rewind();
  const seat = world.turn;
  const lastTurn = world.turns + HORIZON;
  world.play(move);
  while (!world.isOver && world.turns < lastTurn) world.play(player.choose(world.view(), world.legalMoves()));
  return world.winner === undefined ? 1 / world.view().players : Number(world.winner === seat);
}
