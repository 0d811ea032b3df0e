// Holds the moves of a seat against those of a judge, which may also be the strategy given as `versus`.
import type { Entrant } from "../../bots/entrant.js";
import { type EngineMove, parseMove } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { stepThrough } from "../../runner/records/replay.js";
import type { RuleOfThumb } from "./advice/vocabulary.js";
import type { Analyst } from "./analyst.js";
import type { Effort } from "./effort.js";
import type { Measurement } from "./judging/playouts.js";
import { askOpinions, playOutMoves } from "./judging/task.js";
import { classifyMistake, type MistakeKind } from "./kinds.js";
import { aboutGame, type OwnMove, ownMoves, type Seat } from "./seats.js";
import type { StandIns } from "./stand-ins.js";

/** A move that was played, and one to try in its place. */
export interface Alternative extends OwnMove {
  readonly better: EngineMove;
}

/** It has a measurement if it was played out. */
export interface Decision extends Alternative, Partial<Measurement> {
  /** What the judge noted. */
  readonly notes: readonly string[];
  /** Null if the two moves are the same. */
  readonly kind: MistakeKind | null;
}

/** Small enough that one game keeps several workers busy, and large enough to repay sending it. */
const STEPS_PER_TASK = 20;

async function inSlices<Item, Reply>(items: readonly Item[], ask: (slice: Item[]) => Promise<Reply[]>) {
  const starts = Array.from({ length: Math.ceil(items.length / STEPS_PER_TASK) }, (_, slice) => slice * STEPS_PER_TASK);
  return (await Promise.all(starts.map((start) => ask(items.slice(start, start + STEPS_PER_TASK))))).flat();
}

export class Reviewer {
  /** `playout` plays the seat in imagined games. It is the judge, unless that is too slow or the user chose another. */
  constructor(
    readonly judge: Entrant,
    readonly playout: Entrant,
    private readonly analyst: Analyst,
    private readonly standIns: StandIns,
    private readonly seed: string,
  ) {}

  /** Whether its imagined games are the judge's against the real opponents, and the real game ran to its end as they do. */
  imaginesExactly({ game: { record }, seat }: Seat): boolean {
    const hasRealOpponents = record.players.every((name, at) => at === seat || this.standIns.partOf(name).isItself);
    const hasEnded = record.outcome === "win" || record.outcome === "unfinished";
    return hasRealOpponents && hasEnded && this.playout === this.judge;
  }

  /** Each move of the seat, or only that of `onlyStep`, with what the judge would have played. */
  async listDecisions(seat: Seat, onlyStep?: number): Promise<Decision[]> {
    const { rules, record } = seat.game;
    const moves = Array.from(ownMoves(seat), ([move]) => move).filter(({ step }) => step === (onlyStep ?? step));
    const open = moves.filter(({ isForced }) => !isForced).map(({ step }) => step);
    const about = { ...aboutGame(seat.game, this.seed), entrants: [this.judge] };
    const opinions = await inSlices(open, (steps) => this.analyst.ask(askOpinions, { ...about, steps }));
    const before = stepThrough(rules, record);
    let asked = 0;
    return moves.map((move) => {
      const { step, played } = move;
      if (move.isForced) return { ...move, better: played, notes: [], kind: null };
      const [opinion] = opinions[asked++];
      if ("failure" in opinion) {
        const who = `${this.judge.label} failed at move ${step} of game ${record.game}`;
        throw new InputError(`${who}: ${opinion.failure.message}. Mend it, or name another strategy.`);
      }
      const better = parseMove(opinion.move, rules);
      const kind = better === played ? null : classifyMistake(before(step).view(move.seat), played, better);
      return { ...move, better, notes: opinion.notes, kind };
    });
  }

  /** The moves are those of one seat in one game, in their order. Someone else may play on, and follow advice. */
  async measure<Tried extends Alternative>(
    moves: readonly Tried[],
    effort: Effort,
    playout = this.playout,
    advice: readonly RuleOfThumb[] = [],
  ): Promise<(Tried & Measurement)[]> {
    if (moves.length === 0) return [];
    const about = {
      ...aboutGame(moves[0].game, this.seed),
      ...this.standIns.imaginedSeats(moves[0], playout),
      effort,
      advice,
    };
    const measurements = await inSlices(
      moves.map(({ step, played, better }) => ({ step, played: String(played), other: String(better) })),
      (choices) => this.analyst.ask(playOutMoves, { ...about, choices }),
    );
    return moves.map((move, index) => ({ ...move, ...measurements[index] }));
  }
}
