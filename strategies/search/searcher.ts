import type { Context, Evaluator, Model, Move, Player, Rng, Rules, View, World } from "uno-arena/strategy";
import { modelFor } from "../learned/models.js";
import { type Plan, planFor } from "./plan.js";

export interface Effort {
  readonly iterations: number;
  readonly patience: number;
}

/** At each of the player's moves in an imagined game, this share of the result is left to what follows. */
const LAMBDA = 0.7;

interface Candidate {
  readonly move: Move;
  /** The network's opinion, as so many games, and the imagined games on top of it. */
  wins: number;
  games: number;
}

const winRate = ({ wins, games }: Candidate): number => wins / games;
const bestFirst = (a: Candidate, b: Candidate): number => winRate(b) - winRate(a);
const describe = (tried: Candidate): string => `${tried.move} ${(100 * winRate(tried)).toFixed(1)}%`;
const indexOfBest = (chances: number[]): number => chances.indexOf(Math.max(...chances));

/** What there is to play for: the win, or once that is taken, the next place. */
function bestFreePlace({ places }: World): number {
  let place = 1;
  while (places.includes(place)) place++;
  return place;
}

export class Searcher implements Player {
  private readonly plan: Plan;
  private guide: { readonly model: Model; readonly evaluator: Evaluator } | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly rng: Rng,
    private readonly effort: Effort,
    private readonly note?: Context["note"],
  ) {
    this.plan = planFor(rules);
  }

  /** Sequential halving: all moves meet the same worlds, and after each round the worse half is dropped. */
  choose(view: View, legal: Move[]): Move {
    const evaluator = this.evaluatorFor(view);
    const moves = evaluator.candidates(view, legal, this.effort.patience);
    if (moves.length === 1) return moves[0];
    const all = this.candidatesAmong(view, moves);
    const rounds = Math.ceil(Math.log2(all.length));
    let candidates = all;
    let world: World | undefined;
    while (candidates.length > 1) {
      world ??= view.sample(this.rng);
      for (let left = this.effort.iterations / rounds; left > 0; left -= candidates.length) {
        evaluator.resample(world, view, this.rng);
        for (const candidate of candidates) {
          candidate.wins += this.tryMove(world, evaluator.within(view), candidate.move);
          candidate.games++;
        }
      }
      candidates = candidates.toSorted(bestFirst).slice(0, Math.ceil(candidates.length / 2));
    }
    const [chosen] = candidates;
    this.note?.(() => [...new Set([chosen, ...all.toSorted(bestFirst)])].map(describe).join(", "));
    return chosen.move;
  }

  winChance(view: View, move: Move): number {
    return this.evaluatorFor(view).chances(view, [move])[0];
  }

  private evaluatorFor(view: View): Evaluator {
    const model = modelFor(view);
    if (this.guide?.model !== model) this.guide = { model, evaluator: model.evaluator(this.rules) };
    return this.guide.evaluator;
  }

  /** The moves worth trying, the network's choice first. */
  private candidatesAmong(view: View, moves: Move[]): Candidate[] {
    const { priorGames, margin } = this.plan;
    const chances = this.evaluatorFor(view).chances(view, moves);
    const all = moves.map((move, index) => ({ move, wins: priorGames * chances[index], games: priorGames }));
    const [best] = all.sort(bestFirst);
    if (winRate(best) === 1) return [best];
    // An imagined opponent is only as honest, and as suspicious, as the network. So the network alone decides whether
    // to challenge, and whether to risk a challenge.
    const stance = (move: Move): string =>
      move.kind === "challenge" ? move.kind : view.invitesChallenge(move) ? "risk" : "plain";
    return all.filter((other) => winRate(best) - winRate(other) <= margin && stance(other.move) === stance(best.move));
  }

  /** The network plays every seat. Its estimates along the way are blended into the result, which cuts the noise. */
  private tryMove(world: World, evaluator: Evaluator, move: Move): number {
    world.rewind();
    const seat = world.turn;
    const players = world.view().opponents.length + 1;
    const prize = bestFreePlace(world);
    let [result, weight, movesLeft] = [0, 1, this.plan.horizon[players === 2 ? "two" : "more"]];
    world.play(move);
    for (;;) {
      const { places } = world;
      if (places[seat] !== undefined || places.includes(prize)) return result + weight * Number(places[seat] === prize);
      if (world.isOver) return result + weight * (1 / players);
      const view = world.view();
      const isOwn = view.seat === seat;
      const moves = evaluator.candidates(view, world.legalMoves(), this.effort.patience);
      const chances = isOwn || moves.length > 1 ? evaluator.chances(view, moves) : [0];
      const best = indexOfBest(chances);
      if (isOwn) {
        if (--movesLeft === 0) return result + weight * chances[best];
        result += weight * (1 - LAMBDA) * chances[best];
        weight *= LAMBDA;
      }
      world.play(moves[best]);
    }
  }
}
