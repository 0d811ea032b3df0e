import {
  type EngineMove,
  isMove,
  type Key,
  type MovableView,
  type Move,
  type Player,
  type Referee,
  rngOf,
  Stream,
  type View,
} from "../core/index.js";
import { isPromise, judgeAnswer } from "./answer.js";
import { crashOf } from "./crash.js";
import { TOO_LATE, within } from "./deadline.js";
import { type Entrant, type Failure, failure, type TimeLimits } from "./entrant.js";
import { paramsFor } from "./params.js";
import type { Context, Strategy } from "./strategy.js";

/** A bot that runs in another thread or process, and whose answers are awaited. */
export interface RemoteBot {
  start(context: Context, view: View): void;
  choose(view: View, legal: readonly Move[], limits: TimeLimits): Promise<Move | Failure>;
  end(winner: number | undefined, score: number): void;
  /** Sends what it has held back for the next question. */
  flush(): void;
}

/** An entrant's code, ready to play. */
export type Loaded = { readonly strategy: Strategy } | { readonly remote: RemoteBot };

export const NO_NOTES: Context["note"] = () => {};

/** One entrant at one table, reused from game to game: its view, its random numbers and its current player. */
export class SeatedBot {
  readonly view: View;
  readonly remote: RemoteBot | undefined;
  /** Undefined for a remote bot. */
  player: Player | undefined;
  /** Whether the player has `chooseQuickly`. */
  isQuick = false;
  private readonly strategy: Strategy | undefined;
  private readonly seat: MovableView;
  private stream = new Stream();
  private context: Context | undefined;

  constructor(
    private readonly referee: Referee,
    private readonly entrant: Pick<Entrant, "specs" | "params">,
    loaded: Loaded | undefined,
    private readonly note = NO_NOTES,
  ) {
    this.seat = referee.movableView();
    this.view = this.seat.view;
    this.strategy = loaded && "strategy" in loaded ? loaded.strategy : undefined;
    this.remote = loaded && "remote" in loaded ? loaded.remote : undefined;
    this.player = undefined;
    this.context = undefined;
  }

  /** Takes a seat for a new game, with that seat's random numbers. It returns the failure if `create` fails. */
  sit(seat: number, key: Key, deal: number, rotation: number): Failure | undefined {
    this.seat.moveTo(seat);
    this.stream.restart(key, deal, rotation);
    return this.createPlayer();
  }

  /** For each hand of a match. The player's random numbers go on from where the last hand left them. */
  createPlayer(): Failure | undefined {
    try {
      this.context ??= this.makeContext();
      this.remote?.start(this.context, this.view);
      if (!this.strategy) return undefined;
      this.player = this.strategy.create(this.context);
      this.isQuick = typeof this.player?.chooseQuickly === "function";
      if (typeof this.player?.choose === "function") return undefined;
      return crashOf(new Error("create must return an object with a choose function, and must not be async"));
    } catch (error) {
      return crashOf(error);
    }
  }

  /** The checked answer to the question in hand. A batch has a quicker way for players that answer at once. */
  async decide(limits: TimeLimits): Promise<EngineMove | Failure> {
    const { referee, remote, player, view } = this;
    if (remote) {
      const answer = await remote.choose(view, referee.legalMoves(), limits);
      return isMove(answer) ? judgeAnswer(referee, answer) : (answer as Failure);
    }
    try {
      const answer: unknown = player?.choose(view, referee.legalMoves());
      return isPromise(answer) ? this.outcomeOf(answer, limits) : judgeAnswer(referee, answer);
    } catch (error) {
      return crashOf(error);
    }
  }

  /** The checked answer of a `choose` that returned a promise. */
  async outcomeOf(promise: PromiseLike<unknown>, { move }: TimeLimits): Promise<EngineMove | Failure> {
    try {
      const answer = await within(move, promise);
      if (answer !== TOO_LATE) return judgeAnswer(this.referee, answer);
    } catch (error) {
      return crashOf(error);
    }
    // The late call goes on, and must not use up the random numbers of later games.
    this.stream = new Stream();
    this.context = undefined;
    return failure("timeout", `the promise from choose was not settled within ${move} ms`, "stall");
  }

  /** Tells the player that its game is over. It returns the failure if `end` fails. */
  leave(winner: number | undefined, score: number): Failure | undefined {
    const { player } = this;
    this.player = undefined;
    this.remote?.end(winner, score);
    try {
      const result: unknown = typeof player?.end === "function" && player.end({ winner, score });
      // It is not awaited, and a rejection must not end the caller's process.
      if (isPromise(result)) result.then(undefined, () => {});
      return undefined;
    } catch (error) {
      return crashOf(error);
    }
  }

  private makeContext(): Context {
    const { rules } = this.referee;
    const params = paramsFor(this.strategy ?? { params: this.entrant.specs }, rules, this.entrant.params);
    return Object.freeze({ rng: rngOf(this.stream), params, rules, note: this.note });
  }
}
