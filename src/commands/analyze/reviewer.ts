// Judges the moves of one seat in one game.
import type { Entrant } from "../../bots/entrant.js";
import { type EngineMove, parseMove } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { gameLine } from "../../runner/records/record.js";
import { stepThrough } from "../../runner/records/replay.js";
import type { SampledMean } from "../../stats/noisy.js";
import type { Analyst } from "./analyst.js";
import type { Casting } from "./cast.js";
import { plainForm } from "./judging/opinion.js";
import type { Measurement, Trial } from "./judging/playouts.js";
import { askOpinions, playOutMoves } from "./judging/task.js";
import { classifyMistake, type MistakeKind } from "./kinds.js";
import type { PickedGame } from "./pick-games.js";

interface Advice {
  readonly move: EngineMove;
  readonly notes: readonly string[];
  /** Null if it is the move that was played. */
  readonly kind: MistakeKind | null;
}

export interface Decision {
  readonly game: PickedGame;
  readonly seat: number;
  readonly step: number;
  readonly played: EngineMove;
  /** There was one legal move, and no UNO to call or to forget. */
  readonly isForced: boolean;
  /** By adviser: the judge, and then any strategy that the player is held against. */
  readonly advice: readonly Advice[];
}

export interface Measured extends Decision {
  readonly chance: SampledMean;
  /** By adviser. It is undefined where the adviser agrees. */
  readonly losses: readonly (SampledMean | undefined)[];
}

export type Effort = Omit<Trial, "step" | "moves"> & { readonly isCareful: boolean };

/** Small enough that one game keeps several workers busy, and large enough to repay sending it. */
const STEPS_PER_TASK = 20;
const TURNS_PER_TASK = 150_000;

async function inSlices<Item, Reply>(
  items: readonly Item[],
  size: number,
  ask: (slice: Item[]) => Promise<Reply[]>,
): Promise<Reply[]> {
  const starts = Array.from({ length: Math.ceil(items.length / size) }, (_, slice) => slice * size);
  return (await Promise.all(starts.map((start) => ask(items.slice(start, start + size))))).flat();
}

/** The seat's own moves in the game, each in the one form in which it can be compared. */
function ownMoves({ rules, record }: PickedGame, seat: number): Pick<Decision, "step" | "played" | "isForced">[] {
  const before = stepThrough(rules, record);
  return record.moves.flatMap((move, index) => {
    const referee = before(index + 1);
    if (referee.turn !== seat) return [];
    const played = plainForm(referee, move);
    const isForced = referee.legalMoves().length === 1 && plainForm(referee, move.withoutUno as EngineMove).callsUno;
    return { step: index + 1, played, isForced };
  });
}

const movesTriedIn = ({ played, advice }: Decision): EngineMove[] => [
  ...new Set([played, ...advice.map(({ move }) => move)]),
];

export class Reviewer {
  constructor(
    private readonly analyst: Analyst,
    readonly advisers: readonly Entrant[],
    private readonly casting: Casting,
    private readonly seed: string,
  ) {}

  /** Each move of the seat, or only that of `onlyStep`, with what the advisers would have played. */
  async listDecisions(game: PickedGame, seat: number, onlyStep?: number): Promise<Decision[]> {
    const { advisers } = this;
    const { rules, record } = game;
    const moves = ownMoves(game, seat).filter(({ step }) => step === (onlyStep ?? step));
    const real = moves.filter(({ isForced }) => !isForced).map(({ step }) => step);
    const about = this.about(game);
    const opinions = await inSlices(real, STEPS_PER_TASK, (steps) =>
      this.analyst.ask(askOpinions, { ...about, entrants: advisers, steps }),
    );
    const before = stepThrough(rules, record);
    let asked = 0;
    return moves.map(({ step, played, isForced }) => {
      const given = isForced ? advisers.map(() => ({ move: String(played), notes: [] })) : opinions[asked++];
      const advice = given.map((opinion, adviser): Advice => {
        if ("failure" in opinion) {
          const who = `${advisers[adviser].label} failed at move ${step} of game ${record.game}`;
          throw new InputError(`${who}: ${opinion.failure.message}. Mend it, or name another strategy.`);
        }
        const move = parseMove(opinion.move, rules);
        const kind = move === played ? null : classifyMistake(before(step), played, move);
        return { move, notes: opinion.notes, kind };
      });
      return { game, seat, step, played, isForced, advice };
    });
  }

  /** The decisions are those of one seat in one game, in their order. */
  async measure(decisions: readonly Decision[], { isCareful, ...effort }: Effort): Promise<Measured[]> {
    if (decisions.length === 0) return [];
    const [{ game, seat }] = decisions;
    const about = { ...this.about(game), ...this.casting.castFor(game.record.players, seat, isCareful) };
    const trials = decisions.map((one) => ({ ...effort, step: one.step, moves: movesTriedIn(one).map(String) }));
    const measurements: Measurement[] = await inSlices(trials, Math.ceil(TURNS_PER_TASK / effort.turns), (slice) =>
      this.analyst.ask(playOutMoves, { ...about, trials: slice }),
    );
    return decisions.map((decision, index) => {
      const { chance, gains } = measurements[index];
      const tried = movesTriedIn(decision);
      const losses = decision.advice.map(({ move, kind }) => (kind ? gains[tried.indexOf(move)] : undefined));
      return { ...decision, chance, losses };
    });
  }

  private about({ rules, record }: PickedGame) {
    return { rules, game: gameLine({ ...record, notes: undefined }), seed: this.seed };
  }
}
