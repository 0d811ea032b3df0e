import type { Context, Evaluator, Model, Move, Player, Rng, Rules, View, World } from "uno-arena/strategy";
import { modelFor } from "../learned/models.js";
import { facesHoarder } from "./hoarders.js";
import { type Plan, planFor } from "./plan.js";

export interface Effort {
  readonly iterations: number;
  readonly patience: number;
}

/** At each of the player's moves in an imagined game, this share of the result is left to what follows. */
const LAMBDA = 0.7;

interface Candidate {
  readonly move: Move;
  /** The network's value, as so many games, and the imagined games on top of it. */
  value: number;
  /** The same sum of the chances that those values stand for. */
  chance: number;
  games: number;
}

const meanValue = ({ value, games }: Candidate): number => value / games;
const bestFirst = (a: Candidate, b: Candidate): number => meanValue(b) - meanValue(a);
const describe = ({ move, chance, games }: Candidate): string => `${move} ${((100 * chance) / games).toFixed(1)}%`;
const indexOfBest = (values: number[]): number => values.indexOf(Math.max(...values));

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
    const { iterations, patience } = this.effortFor(view);
    const moves = evaluator.candidates(view, legal, patience);
    if (moves.length === 1) return moves[0];
    const all = this.candidatesAmong(view, moves);
    const rounds = Math.ceil(Math.log2(all.length));
    let candidates = all;
    let world: World | undefined;
    while (candidates.length > 1) {
      world ??= view.sample(this.rng);
      for (let left = iterations / rounds; left > 0; left -= candidates.length) {
        evaluator.resample(world, view, this.rng);
        for (const candidate of candidates) this.tryMove(world, evaluator.within(view), candidate, patience);
      }
      candidates = [...candidates].sort(bestFirst).slice(0, Math.ceil(candidates.length / 2));
    }
    const [chosen] = candidates;
    this.note?.(() => {
      const listed = [...new Set([chosen, ...[...all].sort(bestFirst)])].map(describe);
      return `${listed.join(", ")} (${evaluator.assumption})`;
    });
    return chosen.move;
  }

  /** A hoarder is answered in kind. Such a game has hundreds of moves, so it gets no more than the usual thought. */
  private effortFor(view: View): Effort {
    const { effort, plan } = this;
    if (view.turns < effort.patience || !facesHoarder(view)) return effort;
    return { iterations: Math.min(effort.iterations, plan.iterations), patience: Number.POSITIVE_INFINITY };
  }

  private evaluatorFor(view: View): Evaluator {
    const model = modelFor(view);
    if (this.guide?.model !== model) this.guide = { model, evaluator: model.evaluator(this.rules) };
    return this.guide.evaluator;
  }

  /** The moves worth trying, the network's choice first. */
  private candidatesAmong(view: View, moves: Move[]): Candidate[] {
    const { priorGames, margin } = this.plan;
    const evaluator = this.evaluatorFor(view);
    const all = evaluator.values(view, moves).map((value, index) => {
      const chance = priorGames * evaluator.chanceFor(view, value);
      return { move: moves[index], value: priorGames * value, chance, games: priorGames };
    });
    const [best] = all.sort(bestFirst);
    if (evaluator.chances(view, [best.move])[0] === 1) return [best];
    const stake = evaluator.valueAtEnd(view, view.seat) - evaluator.valueAtEnd(view, view.next);
    // An imagined opponent is only as honest, and as suspicious, as the network. So the network alone decides whether
    // to challenge, and whether to risk a challenge.
    const stance = (move: Move): string =>
      move.kind === "challenge" ? move.kind : view.invitesChallenge(move) ? "risk" : "plain";
    return all.filter(
      (other) => meanValue(best) - meanValue(other) <= margin * stake && stance(other.move) === stance(best.move),
    );
  }

  /** The network plays every seat. Its estimates along the way are blended into the result, which cuts the noise. */
  private tryMove(world: World, evaluator: Evaluator, candidate: Candidate, patience: number): void {
    world.rewind();
    const own = world.view();
    const { seat } = own;
    const players = own.opponents.length + 1;
    const prize = bestFreePlace(world);
    let [value, chance, weight, movesLeft] = [0, 0, 1, this.plan.horizon[players === 2 ? "two" : "more"]];
    world.play(candidate.move);
    while (movesLeft > 0) {
      const { places } = world;
      if (world.isOver || places[seat] !== undefined || places.includes(prize)) {
        // A seat that is knocked out loses to whoever wins.
        const winner = places.includes(prize) ? places.indexOf(prize) : places[seat] ? own.next : undefined;
        const result = weight * evaluator.valueAtEnd(own, winner, world.isOver ? world.score : undefined);
        value += result;
        chance += result;
        break;
      }
      const view = world.view();
      const isOwn = view.seat === seat;
      const moves = evaluator.candidates(view, world.legalMoves(), patience);
      const values = isOwn || moves.length > 1 ? evaluator.values(view, moves) : [0];
      const best = indexOfBest(values);
      if (isOwn) {
        const share = --movesLeft === 0 ? weight : weight * (1 - LAMBDA);
        value += share * values[best];
        chance += share * evaluator.chanceFor(view, values[best]);
        weight *= LAMBDA;
      }
      if (movesLeft > 0) world.play(moves[best]);
    }
    candidate.value += value;
    candidate.chance += chance;
    candidate.games++;
  }
}
