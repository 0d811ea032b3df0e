// The players of imagined games.
import { isPromise } from "../../../bots/answer.js";
import { toCrash } from "../../../bots/crash.js";
import type { Entrant } from "../../../bots/entrant.js";
import { resolveParams } from "../../../bots/params.js";
import { type Loaded, NO_NOTES } from "../../../bots/seated-bot.js";
import type { Strategy } from "../../../bots/strategy.js";
import {
  findMove,
  type Game,
  isMove,
  type Move,
  type Player,
  type Rules,
  rngFromStream,
  Stream,
} from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { type Heartbeat, packBeat, Slot } from "../../../runner/table/heartbeat.js";
import { isWildFour } from "./wild-four.js";

/** Who takes each seat, as indexes into a task's entrants. None of them is a program. */
export interface Cast {
  /** The seat whose moves are judged. */
  readonly seat: number;
  readonly players: readonly number[];
  /** Whose habits with a W+4 count: the seat's real strategy if that can be asked, even where it is too slow to play on. */
  readonly habits: readonly number[];
}

/** The watchdog only needs the count of calls to change. */
const CALLS_MASK = 2 ** 20 - 1;

export class ImaginedPlayers {
  /** The random numbers of all the players. */
  readonly stream = new Stream();
  private readonly creators: (() => Player)[];
  /** The entrants that have failed to say what their habit is, and are not asked again. */
  private readonly unfit = new Set<number>();
  private calls = 0;
  private running = 0;

  constructor(
    rules: Rules,
    private readonly cast: Cast,
    private readonly entrants: readonly Entrant[],
    loaded: readonly Loaded[],
    private readonly heartbeat: Heartbeat,
  ) {
    const rng = rngFromStream(this.stream);
    this.creators = entrants.map((entrant, index) => {
      const { strategy } = loaded[index] as { strategy: Strategy };
      const context = Object.freeze({
        rng,
        rules,
        params: resolveParams(strategy, rules, entrant.params),
        note: NO_NOTES,
      });
      return () => strategy.create(context);
    });
  }

  /** Makes the move, and plays the hand to its end. */
  playOut(world: Game, move: Move): void {
    world.play(move);
    const isChallengeable = isWildFour(move) && !world.isOver && world.view().phase === "answer";
    const answer = isChallengeable ? this.habitIn(world) : undefined;
    if (answer) world.play(answer);
    const seats = this.cast.players;
    try {
      const players = seats.map((entrant) => this.create(entrant));
      while (!world.isOver) {
        const seat = world.turn;
        this.announce(seats[seat]);
        world.play(players[seat].choose(world.view(), world.legalMoves()));
      }
    } catch (error) {
      throw new InputError(
        `${this.entrants[this.running].label} failed in an imagined game: ${toCrash(error).message}. Mend it, or leave out --playout.`,
      );
    }
  }

  /** What the seat to move would really do here. Its stand-in answers if its own code cannot, or not at once. */
  habitIn(game: Game): Move | undefined {
    const { turn } = game;
    const own = this.cast.habits[turn];
    const move = this.unfit.has(own) ? undefined : this.tryAsking(own, game);
    if (move) return move;
    this.unfit.add(own);
    return this.tryAsking(this.cast.players[turn], game);
  }

  private tryAsking(entrant: number, game: Game): Move | undefined {
    const [view, legal] = [game.view(), game.legalMoves()];
    try {
      const answer: unknown = this.create(entrant).choose(view, [...legal]);
      if (isPromise(answer)) answer.then(undefined, () => {});
      const move = isMove(answer) ? answer : findMove(String(answer), view.rules);
      return legal.find((one) => one === move || one.withoutUno === move);
    } catch {
      return undefined;
    }
  }

  private create(entrant: number): Player {
    this.announce(entrant);
    return this.creators[entrant]();
  }

  private announce(entrant: number): void {
    this.running = entrant;
    this.heartbeat[Slot.beat] = packBeat(1 + (this.calls++ & CALLS_MASK), entrant);
  }
}
