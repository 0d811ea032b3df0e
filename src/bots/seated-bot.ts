import {
  type EngineMove,
  isMove,
  type Key,
  type MovableView,
  type Player,
  type Referee,
  rngOf,
  Stream,
  type View,
} from "../core/index.js";
import { judgeAnswer } from "./answer.js";
import { crashOf } from "./crash.js";
import type { Entrant, Failure, TimeLimits } from "./entrant.js";
import { paramsFor } from "./params.js";
import type { ProgramPlayer } from "./program-player.js";
import type { Context, Strategy } from "./strategy.js";

/** An entrant's code, ready to play. */
export type Loaded = { readonly strategy: Strategy } | { readonly program: ProgramPlayer };

export const NO_NOTES: Context["note"] = () => {};

/** One entrant at one table, reused from game to game: its view, its random numbers and its current player. */
export class SeatedBot {
  readonly view: View;
  readonly program: ProgramPlayer | undefined;
  /** Undefined for a program, whose answers must be awaited. */
  player: Player | undefined;
  /** Whether the player has `chooseQuickly`. */
  isQuick = false;
  private readonly strategy: Strategy | undefined;
  private readonly seat: MovableView;
  private readonly stream = new Stream();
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
    this.program = loaded && "program" in loaded ? loaded.program : undefined;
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
      this.program?.start(this.context, this.view);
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
    const { referee, program, player, view } = this;
    if (program) {
      const answer = await program.choose(view, referee.legalMoves(), limits);
      return isMove(answer) ? judgeAnswer(referee, answer) : (answer as Failure);
    }
    try {
      return judgeAnswer(referee, player?.choose(view, referee.legalMoves()));
    } catch (error) {
      return crashOf(error);
    }
  }

  /** Tells the player that its game is over. It returns the failure if `end` fails. */
  leave(winner: number | undefined, score: number): Failure | undefined {
    const { player } = this;
    this.player = undefined;
    this.program?.end(winner ?? null, score);
    try {
      if (typeof player?.end === "function") player.end({ winner, score });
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
