import {
  type EngineMove,
  isMove,
  type Key,
  type MovableView,
  type Move,
  NO_SEAT,
  type Player,
  type Referee,
  reportsPlaces,
  rngFromStream,
  Stream,
  type View,
} from "../core/index.js";
import { isPromise, judgeAnswer } from "./answer.js";
import { toCrash } from "./crash.js";
import { TOO_LATE, within } from "./deadline.js";
import { type Entrant, type Failure, failure, type TimeLimits } from "./entrant.js";
import { resolveParams } from "./params.js";
import { findPicker, type Picker, pickPlay } from "./quick-strategy.js";
import type { Context, Ending, Strategy } from "./strategy.js";

/** A bot that runs in another thread or process, and whose answers are awaited. */
export interface RemoteBot {
  /** For one with its own copy of the game: comes before each game. `moves` grows as the game is played. */
  follow?(moves: readonly Move[], deal: number, rotation: number): void;
  start(context: Context, view: View): void;
  choose(view: View, legal: readonly Move[], limits: TimeLimits): Promise<Move | Failure>;
  end(result: Ending): void;
  /** For one that can fail in `create` or `end`: waits until that has run. */
  catchUp?(): Promise<Failure | undefined>;
  /** Sends what it has held back for the next question. */
  flush?(): void;
}

/** An entrant's code, ready to play. */
export type Loaded = { readonly strategy: Strategy } | { readonly remote: RemoteBot };

export const NO_NOTES: Context["note"] = () => {};

export interface SeatOptions {
  readonly note?: Context["note"];
  /** For games that do not count. A player that counts or learns in `end` must hear only of those that do. */
  readonly skipsEnd?: boolean;
}

/**
 * Drives one seat, game after game: it creates the player for each hand, asks it, checks its answers and tells it
 * the result. Whatever goes wrong is returned as a failure. The caller deals, and makes the moves.
 */
export class SeatedBot {
  readonly remote: RemoteBot | undefined;
  private readonly strategy: Strategy | undefined;
  private readonly picker: Picker | undefined;
  private readonly skipsForcedMoves: boolean;
  private readonly hasPlaces: boolean;
  private readonly seat: MovableView;
  private readonly view: View;
  private stream = new Stream();
  private context: Context | undefined = undefined;
  private player: Player | undefined = undefined;
  /** What `choose` last gave in place of a move, or threw. */
  private answer: unknown = undefined;
  private crash: Failure | undefined = undefined;
  private isSeated = false;
  /** In a match: the hand that the player was created for. */
  private hand = 0;

  constructor(
    private readonly referee: Referee,
    private readonly entrant: Pick<Entrant, "specs" | "params">,
    loaded: Loaded | undefined,
    private readonly options: SeatOptions = {},
  ) {
    this.hasPlaces = reportsPlaces(referee.rules);
    this.seat = referee.movableView();
    this.view = this.seat.view;
    this.strategy = loaded && "strategy" in loaded ? loaded.strategy : undefined;
    this.remote = loaded && "remote" in loaded ? loaded.remote : undefined;
    this.picker = this.strategy && findPicker(this.strategy);
    this.skipsForcedMoves = this.strategy?.skipsForcedMoves === true;
  }

  /** Whether `askQuickly` may stand in for `ask` on ordinary turns. */
  get isQuick(): boolean {
    return this.picker !== undefined;
  }

  /** Takes a seat for a new game, with that seat's random numbers. */
  sit(seat: number, key: Key, deal: number, rotation: number): Failure | undefined {
    this.seat.moveTo(seat);
    this.stream.restart(key, deal, rotation);
    return this.createPlayer();
  }

  /** If a match has moved on to its next hand, the player hears the result and is created afresh. */
  followMatch(): Failure | undefined {
    if (this.referee.handNumber === this.hand || this.referee.isOver) return undefined;
    return this.leave() ?? this.createPlayer();
  }

  /** The checked answer to the question in hand, or undefined if that must be awaited with `awaitAnswer`. */
  ask(): EngineMove | Failure | undefined {
    const move = this.propose(this.referee.legalMoves());
    return move !== undefined && this.referee.isLegal(move) ? move : this.judge(move);
  }

  /** The player's answer if that is a move, legal or not. Unless the move is then made, `judge` comes next. */
  propose(legal: EngineMove[]): EngineMove | undefined {
    const { player } = this;
    if (player === undefined) return undefined;
    if (this.skipsForcedMoves === true && legal.length === 1) return legal[0];
    try {
      const answer: unknown = player.choose(this.view, legal);
      if (isEngineMove(answer)) return answer;
      this.answer = answer;
    } catch (error) {
      this.crash = toCrash(error);
    }
    return undefined;
  }

  /** Like `ask`, for a question that `propose` has put already. */
  judge(proposed: EngineMove | undefined): EngineMove | Failure | undefined {
    const { crash } = this;
    this.crash = undefined;
    if (crash !== undefined || this.player === undefined) return crash;
    const answer = proposed ?? this.answer;
    return isPromise(answer) ? undefined : judgeAnswer(this.referee, answer);
  }

  askQuickly(colored: number, wilds: number): number {
    return pickPlay(this.picker as Picker, this.view, (this.context as Context).rng, colored, wilds);
  }

  /** For a caller that cannot wait, so that a promise is a failure. */
  askAtOnce(): EngineMove | Failure {
    return this.ask() ?? judgeAnswer(this.referee, this.answer);
  }

  async awaitAnswer(limits: TimeLimits): Promise<EngineMove | Failure> {
    const { referee, remote } = this;
    if (remote) {
      const answer = await remote.choose(this.view, referee.legalMoves(), limits);
      return isMove(answer) ? judgeAnswer(referee, answer) : (answer as Failure);
    }
    try {
      const answer = await within(limits.move, this.answer as PromiseLike<unknown>);
      if (answer !== TOO_LATE) return judgeAnswer(referee, answer);
    } catch (error) {
      return toCrash(error);
    }
    // The late call goes on, and must not use up the random numbers of later games.
    this.stream = new Stream();
    this.context = undefined;
    return failure("timeout", `the promise from choose was not settled within ${limits.move} ms`, "stall");
  }

  async decide(limits: TimeLimits): Promise<EngineMove | Failure> {
    return this.ask() ?? this.awaitAnswer(limits);
  }

  /** Tells the player, once, how its game or hand ended. One that is given up has no winner. */
  leave(skipsEnd = this.options.skipsEnd): Failure | undefined {
    if (!this.isSeated) return undefined;
    const { player, referee } = this;
    const { winner: seat, score } =
      ((referee.isOver || referee.handNumber !== this.hand) && referee.lastHand) || referee;
    const winner = seat === NO_SEAT ? undefined : seat;
    const ending = this.hasPlaces ? { winner, score, places: referee.places } : { winner, score };
    this.isSeated = false;
    this.player = undefined;
    this.remote?.end(ending);
    try {
      const result: unknown = !skipsEnd && typeof player?.end === "function" && player.end(ending);
      // It is not awaited, and a rejection must not end the caller's process.
      if (isPromise(result)) result.then(undefined, () => {});
      return undefined;
    } catch (error) {
      return toCrash(error);
    }
  }

  /** In a match, the player's random numbers go on from where the last hand left them. */
  private createPlayer(): Failure | undefined {
    this.hand = this.referee.handNumber;
    this.isSeated = true;
    try {
      this.context ??= this.makeContext();
      this.remote?.start(this.context, this.view);
      if (!this.strategy) return undefined;
      this.player = this.strategy.create(this.context);
      if (typeof this.player?.choose === "function") return undefined;
      return toCrash(new Error("create must return an object with a choose function, and must not be async"));
    } catch (error) {
      return toCrash(error);
    }
  }

  private makeContext(): Context {
    const { rules } = this.referee;
    const params = resolveParams(this.strategy ?? { params: this.entrant.specs }, rules, this.entrant.params);
    return Object.freeze({ rng: rngFromStream(this.stream), params, rules, note: this.options.note ?? NO_NOTES });
  }
}

/** A strategy's answer may be an object that throws when it is read. */
function isEngineMove(answer: unknown): answer is EngineMove {
  try {
    return isMove(answer);
  } catch {
    return false;
  }
}
