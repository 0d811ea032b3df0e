import type { Move, Rng, Rules, View, World } from "../../core/index.js";
import { Clues } from "./clues.js";
import { type Encoder, encoderFor } from "./encoder.js";
import { withoutHoarding } from "./hoarding.js";
import { worldLikelihood } from "./likelihood.js";
import { Match } from "./match.js";
import { type Network, sigmoid } from "./network.js";

/** What a model's games against itself showed. */
export interface SelfPlay {
  /** The log-odds that come true there are `slope` times the network's own, plus `shift`. */
  readonly slope: number;
  readonly shift: number;
  /** The pace of a `Match`, in cards of the deck's mean points. */
  readonly pace?: number;
}

/** What has to be known about the games that a network learned from. */
export interface TrainingConditions {
  readonly players: number;
  /** Whether it has ever been able to draw while it held a playable card. */
  readonly drawsByChoice: boolean;
  readonly countsPoints: boolean;
  readonly selfPlay?: SelfPlay;
  /** In training, where hands are played alone: each is taken as the first of a match to this total. */
  readonly matchTo?: number;
}

export interface Trained extends TrainingConditions {
  readonly network: Network;
}

/** Estimates chances of winning through one game, from views alone. It may be asked about any seat's view. */
export interface Evaluator {
  /** What its chances are of and whom they assume, in words for a note. */
  readonly assumption: string;
  /** The chance that the view's seat wins the hand after each of these legal moves. One that nobody wins is shared. */
  chances(view: View, moves: readonly Move[]): number[];
  /** What the model plays by, from 0 to 1. In a match, one that counts points weighs them at the present totals. */
  values(view: View, moves: readonly Move[]): number[];
  /** The value to the view's seat of a hand that has ended so. By default it scores what hands usually do. */
  valueAtEnd(view: View, winner: number | undefined, score?: number): number;
  /** A value as the chance that `assumption` describes. */
  chanceFor(view: View, value: number): number;
  /** Under `matchTo`: the seat's chance of winning the match from these totals, among equal players. */
  matchChance(scores: readonly number[], seat: number): number;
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
/** In cards of the deck's mean points, for each opponent: the most that a hand is expected to score. */
const MOST_CARDS = 32;
const USUAL_PACE = 4;

export class NetworkEvaluator implements Evaluator {
  /** Set by `valueAfter`: the network's own chance of the hand. It is 1 only for a move that wins it at once. */
  chance = 0;
  private readonly encoder: Encoder;
  private readonly clues: Clues;
  private readonly match: Match;
  private readonly playsForMatch: boolean;

  constructor(
    private readonly trained: Trained,
    private readonly rules: Rules,
    from?: { readonly clues: Clues; readonly match: Match },
  ) {
    const { matchTo = rules.matchTo, countsPoints, selfPlay } = trained;
    this.encoder = encoderFor(rules);
    const { deck } = this.encoder;
    this.clues = from?.clues ?? new Clues(deck);
    this.match = from?.match ?? new Match(matchTo, (selfPlay?.pace ?? USUAL_PACE) * deck.meanPoints);
    this.playsForMatch = countsPoints && matchTo > 0;
  }

  get assumption(): string {
    const prize = this.playsForMatch ? "match" : this.rules.matchTo > 0 ? "hand" : "game";
    const whom = this.trained.selfPlay ? "if the model played every seat" : "against the model's training opponents";
    return `to win the ${prize}, ${whom}`;
  }

  chances(view: View, moves: readonly Move[]): number[] {
    this.look(view);
    return moves.map((move) => {
      this.valueAfter(view, move);
      return this.calibrate(this.chance, this.encoder.after.opponents);
    });
  }

  values(view: View, moves: readonly Move[]): number[] {
    this.look(view);
    const values: number[] = [];
    let winning = -1;
    for (let index = 0; index < moves.length; index++) {
      values.push(this.valueAfter(view, moves[index]));
      if (this.chance === 1 && winning < 0) winning = index;
    }
    if (winning < 0 || !this.playsForMatch) return values;
    // It has never learned what comes of putting off a win, so nothing may seem better.
    return values.map((value, index) => Math.min(value, values[winning] * (index < winning ? NEARLY_SURE : 1)));
  }

  valueAtEnd(view: View, winner: number | undefined, score?: number): number {
    const { seat } = view;
    if (!this.playsForMatch) return winner === undefined ? 1 / (view.opponents.length + 1) : Number(winner === seat);
    const match = this.match.standAt(view.scores);
    return winner === undefined ? match.chance(seat) : match.chanceAfter(seat, winner, score ?? match.usualScore);
  }

  chanceFor(view: View, value: number): number {
    return this.playsForMatch ? value : this.calibrate(value, view.opponents.length);
  }

  matchChance(scores: readonly number[], seat: number): number {
    return this.match.standAt(scores).chance(seat);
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
    return new NetworkEvaluator(this.trained, this.rules, { clues: this.clues.branch(events), match: this.match });
  }

  /** The score that the network's outputs for points are shares of. */
  mostPoints(players: number): number {
    return MOST_CARDS * this.encoder.deck.meanPoints * (players - 1);
  }

  look(view: View): void {
    this.encoder.look(view, this.clues);
    if (this.playsForMatch) this.match.standAt(view.scores);
  }

  /** Follows `look`. Unless the move wins the hand at once, it leaves the move's inputs and outputs in the network. */
  valueAfter(view: View, move: Move): number {
    const { encoder, match } = this;
    const { network, countsPoints } = this.trained;
    const { before, after } = encoder;
    if (!encoder.describe(view, move, countsPoints)) {
      this.chance = 1;
      return this.playsForMatch ? match.chanceIfWon(before.seat, before.likelyScore) : 1;
    }
    network.inputs.set(encoder.inputs);
    const estimate = Math.min(NEARLY_SURE, sigmoid(network.forward() - this.crowding(after.opponents)));
    this.chance = after.isKnockedOut ? 0 : estimate;
    if (!this.playsForMatch) return this.chance;
    network.forwardPoints();
    const most = this.mostPoints(before.players);
    const chance = this.calibrate(this.chance, after.opponents);
    const ifLost = match.chanceIfLost(before.seat, most * network.ifLost, after.sizes);
    return ifLost + chance * (match.chanceIfWon(before.seat, most * network.ifWon) - ifLost);
  }

  /** What the log-odds lose against more opponents than the network's own. */
  private crowding(opponents: number): number {
    const known = this.trained.players - 1;
    return opponents === known ? 0 : Math.log(opponents / known);
  }

  private calibrate(chance: number, opponents: number): number {
    const { selfPlay } = this.trained;
    if (!selfPlay || chance === 0 || chance === 1) return chance;
    const crowding = this.crowding(opponents);
    const own = Math.log(chance / (1 - chance)) + crowding;
    return Math.min(NEARLY_SURE, sigmoid(selfPlay.slope * own + selfPlay.shift - crowding));
  }
}
