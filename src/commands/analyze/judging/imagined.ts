// The players of imagined games.
import { toCrash } from "../../../bots/crash.js";
import type { Entrant } from "../../../bots/entrant.js";
import { resolveParams } from "../../../bots/params.js";
import { NO_NOTES } from "../../../bots/seated-bot.js";
import type { Strategy } from "../../../bots/strategy.js";
import {
  type Game,
  type Key,
  type Move,
  type Player,
  type Rng,
  type Rules,
  reportsPlaces,
  rngFromStream,
  Stream,
} from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { type Heartbeat, packBeat, Slot } from "../../../runner/table/heartbeat.js";
import { following, type RuleOfThumb } from "../advice/vocabulary.js";
import { workPerMove } from "../effort.js";
import { moveBy } from "./opinion.js";

/** Who plays an imagined game. Each of them answers at once. */
export interface ImaginedSeats {
  /** By seat. */
  readonly entrants: readonly Entrant[];
  /** The seat whose result counts. */
  readonly seat: number;
  /** Whether the judge sits there. Its fault is an error, while a real player's loses that game, as in a run. */
  readonly hasJudge: boolean;
}

/** The watchdog only needs the count of calls to change. */
const CALLS_MASK = 2 ** 20 - 1;

/** Gives a new player each time that it is called. */
export function playerMaker(strategy: Strategy, { params }: Entrant, rules: Rules, rng: Rng): () => Player {
  const context = Object.freeze({ rng, rules, params: resolveParams(strategy, rules, params), note: NO_NOTES });
  return () => strategy.create(context);
}

const isSettled = ({ places }: Game, seat: number): boolean => places[seat] !== undefined || places.includes(1);

/** From 0 to 1. A game that nobody won is shared by those who are still at the table, as in every run. */
export function shareOfWin(game: Game, seat: number): number {
  if (game.winner !== undefined) return Number(game.winner === seat);
  const { places } = game;
  if (isSettled(game, seat)) return Number(places[seat] === 1);
  return 1 / places.filter((place) => place === undefined).length;
}

export class ImaginedTable {
  /** By seat, so that one player's use of chance does not shift another's. */
  private readonly streams: Stream[];
  private readonly makers: (() => Player)[];
  private readonly prices: number[];
  /** What all the games so far have cost. */
  work = 0;
  private calls = 0;
  private running = 0;

  /** The seat that counts follows the advice. */
  constructor(
    private readonly rules: Rules,
    private readonly seating: ImaginedSeats,
    strategies: readonly Strategy[],
    private readonly heartbeat: Heartbeat,
    advice: readonly RuleOfThumb[] = [],
  ) {
    this.streams = strategies.map(() => new Stream());
    this.prices = seating.entrants.map(workPerMove);
    this.makers = strategies.map((strategy, seat) => {
      const make = playerMaker(strategy, seating.entrants[seat], rules, rngFromStream(this.streams[seat]));
      return seat === seating.seat ? () => following(advice, make()) : make;
    });
  }

  /** The same arguments give the players the same random numbers. */
  restart(key: Key, number: number): void {
    for (const [seat, stream] of this.streams.entries()) stream.restart(key, number, seat + 1);
  }

  /** Plays on until the result of the seat that counts is settled, and gives what that is worth to it. */
  playOut(game: Game, worth = shareOfWin): number {
    const { seat, entrants, hasJudge } = this.seating;
    const hasPlaces = reportsPlaces(this.rules);
    try {
      let [players, hand] = [[] as Player[], -1];
      while (!game.isOver && !(hasPlaces && isSettled(game, seat))) {
        if (game.handNumber !== hand) [players, hand] = [entrants.map((_, at) => this.create(at)), game.handNumber];
        game.play(this.ask(players[game.turn], game));
      }
      return worth(game, seat);
    } catch (error) {
      if (this.running !== seat) return 1 / (entrants.length - 1);
      if (!hasJudge) return 0;
      throw new InputError(
        `${entrants[seat].label} failed in an imagined game: ${toCrash(error).message}. Mend it, or name another strategy as --playout.`,
      );
    }
  }

  /** What the seat to move would do here, unless it fails. */
  choiceIn(game: Game): Move | undefined {
    try {
      return this.ask(this.create(game.turn), game);
    } catch {
      return undefined;
    }
  }

  private create(seat: number): Player {
    this.announce(seat);
    return this.makers[seat]();
  }

  private ask(player: Player, game: Game): Move {
    this.announce(game.turn);
    this.work += this.prices[game.turn];
    return moveBy(player, game.view(), game.legalMoves());
  }

  private announce(seat: number): void {
    this.running = seat;
    this.heartbeat[Slot.beat] = packBeat(1 + (this.calls++ & CALLS_MASK), seat);
  }
}
