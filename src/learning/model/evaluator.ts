import type { Move, Rng, Rules, View, World } from "../../core/index.js";
import { Clues } from "./clues.js";
import { type Encoder, encoderFor } from "./encoder.js";
import { withoutHoarding } from "./hoarding.js";
import { worldLikelihood } from "./likelihood.js";
import { type Network, sigmoid } from "./network.js";

/** A network, and what has to be known about the games that it learned from. */
export interface Trained {
  readonly network: Network;
  readonly players: number;
  /** Whether it has ever been able to draw while it held a playable card. */
  readonly drawsByChoice: boolean;
}

/** Estimates chances of winning through one game, from views alone. It may be asked about any seat's view. */
export interface Evaluator {
  /** The chance that the view's seat wins after each of these legal moves. A game that nobody wins counts as shared. */
  chances(view: View, moves: readonly Move[]): number[];
  /** The legal moves, less those that would only be hoarding. With open hands it hoards up to the turn `patience`. */
  candidates(view: View, legal: Move[], patience?: number): Move[];
  /** `world.resample`, leaning to the hands that fit how the others have played, such as the colours that they named. */
  resample(world: World, view: View, rng: Rng): void;
  /** An evaluator for a world that was sampled from the view, before its first move. It recalls the real game. */
  within(view: View): Evaluator;
}

/** No estimate may tie with a move that wins. */
const NEARLY_SURE = 1 - Number.EPSILON;
const MOST_TRIES = 12;

export class NetworkEvaluator implements Evaluator {
  private readonly encoder: Encoder;
  private readonly clues: Clues;
  /** What the log-odds lose at a table that is larger than the network's own. */
  private shift = 0;

  constructor(
    private readonly trained: Trained,
    private readonly rules: Rules,
    clues?: Clues,
  ) {
    this.encoder = encoderFor(rules);
    this.clues = clues ?? new Clues(this.encoder.deck);
  }

  chances(view: View, moves: readonly Move[]): number[] {
    this.look(view);
    return moves.map((move) => this.chanceAfter(view, move));
  }

  candidates(view: View, legal: Move[], patience = Number.POSITIVE_INFINITY): Move[] {
    // No input tells a jump or a further card from a turn. They cost no turn, so they are never passed up.
    if (legal[legal.length - 1].kind === "pass")
      return legal.filter(({ kind }) => kind !== (view.phase === "drawn" ? "draw" : "pass"));
    return withoutHoarding(view, legal, this.trained.drawsByChoice ? patience : undefined);
  }

  resample(world: World, view: View, rng: Rng): void {
    this.clues.catchUp(view);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      world.resample(rng);
      if (this.rules.openHands || rng() < worldLikelihood(world, view, this.clues)) return;
    }
  }

  within(view: View): Evaluator {
    this.clues.catchUp(view);
    // A world's history begins with a deal of every card that is held, and the top card.
    let events = 1;
    for (let seat = 0; seat < view.players; seat++) events += view.handSize(seat);
    return new NetworkEvaluator(this.trained, this.rules, this.clues.branch(events));
  }

  look(view: View): void {
    const { players } = this.trained;
    this.encoder.look(view, this.clues);
    if (view.players !== players) this.shift = Math.log((view.players - 1) / (players - 1));
  }

  /** Follows `look`. Unless the move wins at once, it leaves the move's inputs in the network. */
  chanceAfter(view: View, move: Move): number {
    const { network } = this.trained;
    if (!this.encoder.describe(view, move)) return 1;
    network.inputs.set(this.encoder.inputs);
    return Math.min(NEARLY_SURE, sigmoid(network.forward() - this.shift));
  }
}
