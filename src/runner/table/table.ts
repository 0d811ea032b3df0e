import { performance } from "node:perf_hooks";
import { isPromise, judgeAnswer } from "../../bots/answer.js";
import { crashOf } from "../../bots/crash.js";
import type { Failure } from "../../bots/entrant.js";
import { type Loaded, SeatedBot } from "../../bots/seated-bot.js";
import {
  type EngineMove,
  isMove,
  type Keys,
  keysOf,
  NO_SEAT,
  type Player,
  type QuickTable,
  Referee,
} from "../../core/index.js";
import type { Chunk } from "../job.js";
import type { Seating } from "../seating.js";
import type { Fault } from "../strikes.js";
import type { PlayerScore } from "../tally/tally-builder.js";
import { beatOf, ENDING, type Heartbeat, NOBODY, Slot } from "./heartbeat.js";
import { Notebook } from "./notebook.js";

const NEVER = -1;

/** A strategy's answer may be an object that throws when it is read. */
function isOurMove(answer: unknown): answer is EngineMove {
  try {
    return isMove(answer);
  } catch {
    return false;
  }
}

function timed(player: Player, score: PlayerScore): Player {
  return {
    choose(view, legal) {
      const start = performance.now();
      const move = player.choose(view, legal);
      score.milliseconds += performance.now() - start;
      return move;
    },
    end: (result) => typeof player.end === "function" && player.end(result),
  };
}

/** One table, at which a chunk's games are played one after another: `deal`, `seat`, `playOn`, `leave`. */
export class Table implements QuickTable {
  readonly referee: Referee;
  /** Of the game in hand. Moves are kept only for a record or a remote bot. */
  readonly moves: EngineMove[] = [];
  readonly notebook: Notebook | undefined;
  fault: Fault | undefined = undefined;
  quickSeats = 0;
  private readonly bots: SeatedBot[];
  private readonly keys: Keys;
  private readonly keepsMoves: boolean;
  /** The bots, and their counts of moves, by seat in the game in hand. */
  private readonly seated: SeatedBot[];
  private readonly movesBySeat: Int32Array[];
  private seating: Seating = [];
  private game = 0;
  private step = 0;
  /** In a match: the hand that the players were created for. */
  private hand = 0;
  private knownFault: Fault | undefined = undefined;
  private promised: PromiseLike<unknown> | undefined = undefined;

  constructor(
    private readonly chunk: Chunk,
    loaded: readonly Loaded[],
    private readonly scores: readonly PlayerScore[],
    private readonly heartbeat: Heartbeat,
  ) {
    this.referee = Referee.forManyGames(chunk.rules, chunk.entrants.length);
    this.notebook = chunk.outputs.notes ? new Notebook(this.moves) : undefined;
    this.bots = chunk.entrants.map((entrant, player) => {
      const note = this.notebook?.penFor(() => this.seating.indexOf(player));
      return new SeatedBot(this.referee, entrant, loaded[player], note);
    });
    this.seated = [...this.bots];
    this.movesBySeat = scores.map(({ moves }) => moves);
    this.keys = keysOf(chunk.seed);
    this.keepsMoves = chunk.outputs.record !== "none" || loaded.some((code) => "remote" in code);
  }

  deal(game: number, number: number, seating: Seating): void {
    this.referee.deal(this.keys.deck, number);
    this.game = game;
    this.seating = seating;
    this.step = 0;
    this.hand = 0;
    this.fault = undefined;
    if (this.keepsMoves) this.moves.length = 0;
    this.notebook?.clear();
    this.heartbeat[Slot.game] = game - this.chunk.firstGame;
  }

  /** Creates each player afresh. A `knownFault` ends the game at its step, without asking. */
  seat(deal: number, rotation: number, knownFault: Fault | undefined): void {
    const { seating, bots, keys, heartbeat } = this;
    this.knownFault = knownFault;
    this.quickSeats = 0;
    if (knownFault?.step === 0) this.fault = knownFault;
    for (let seat = 0; seat < seating.length && !this.fault; seat++) {
      const bot = bots[seating[seat]];
      this.seated[seat] = bot;
      this.movesBySeat[seat] = this.scores[seating[seat]].moves;
      heartbeat[Slot.beat] = beatOf(0, seat);
      this.welcome(seat, bot.sit(seat, keys.seats[seat], deal, rotation));
    }
  }

  /** Plays until the game ends, or until an answer must be awaited: then it says true, and `awaitAnswer` comes next. */
  playOn(): boolean {
    const { referee, seated, heartbeat } = this;
    const lastStep = this.knownFault?.step ?? NEVER;
    while (!referee.isOver && this.fault === undefined) {
      if (referee.handNumber !== this.hand && !this.beginHand(lastStep)) break;
      if (((this.quickSeats >> referee.turn) & 1) === 1 && !this.takeQuickTurns()) continue;
      const seat = referee.turn;
      const step = ++this.step;
      if (step === lastStep) break;
      const { player, view } = seated[seat];
      heartbeat[Slot.beat] = beatOf(step, seat);
      if (player === undefined) return true;
      const legal = referee.legalMoves();
      let answer: unknown;
      try {
        answer = player.choose(view, legal);
      } catch (error) {
        this.blame(seat, crashOf(error));
        break;
      }
      if (isOurMove(answer) && referee.isLegal(answer) === true) this.make(seat, answer);
      else if (this.takeOtherAnswer(seat, answer)) return true;
    }
    return false;
  }

  async awaitAnswer(): Promise<void> {
    const { promised, chunk } = this;
    const seat = this.referee.turn;
    const bot = this.seated[seat];
    const start = performance.now();
    this.promised = undefined;
    const answer = await (promised ? bot.outcomeOf(promised, chunk.limits) : bot.decide(chunk.limits));
    if (chunk.outputs.timeMoves) this.scores[this.seating[seat]].milliseconds += performance.now() - start;
    this.settle(seat, answer);
  }

  /** For a remote bot's failure in `create` or `end`, which is heard of afterwards. */
  blameLate(seat: number, failure: Failure): void {
    if (!this.fault) this.blame(seat, failure);
  }

  leave(): void {
    const { bots, seating, referee, heartbeat, knownFault } = this;
    const { winner, score } = (referee.isOver && referee.lastHand) || referee;
    this.step = ENDING;
    for (let seat = 0; seat < seating.length; seat++) {
      const bot = bots[seating[seat]];
      // The known fault may be an endless loop in `end`.
      if (knownFault) bot.player = undefined;
      heartbeat[Slot.beat] = beatOf(ENDING, seat);
      const failure = bot.leave(winner === NO_SEAT ? undefined : winner, score);
      if (failure && !this.fault) this.blame(seat, failure);
    }
    heartbeat[Slot.beat] = NOBODY;
    // A knownFault stands even if a bot that is not repeatable took the game another way this time.
    this.fault = knownFault ?? this.fault;
  }

  askQuickly(seat: number, colored: number, wilds: number): number | undefined {
    const { player, view } = this.seated[seat];
    this.heartbeat[Slot.beat] = beatOf(this.step + 1, seat);
    return (player as Required<Player>).chooseQuickly(view, colored, wilds);
  }

  countMove(seat: number, move: EngineMove): void {
    this.step++;
    this.keep(seat, move);
  }

  /** It says true if it stops at a question for `choose`, in the same hand. */
  private takeQuickTurns(): boolean {
    const { referee } = this;
    try {
      referee.takeQuickTurns(this);
    } catch (error) {
      this.step++;
      this.blame(referee.turn, crashOf(error));
      return false;
    }
    return !referee.isOver && referee.handNumber === this.hand;
  }

  private welcome(seat: number, failure: Failure | undefined): void {
    const bot = this.seated[seat];
    if (failure) this.blame(seat, failure);
    else if (this.chunk.outputs.timeMoves) bot.player &&= timed(bot.player, this.scores[this.seating[seat]]);
    // Quick turns would run past the step of a known fault.
    else if (bot.isQuick === true && this.knownFault === undefined) this.quickSeats |= 1 << seat;
  }

  /** Between two hands of a match, each player hears the result and is created afresh. It gives false after a fault. */
  private beginHand(lastStep: number): boolean {
    const { referee, seated } = this;
    const { winner, score } = referee.lastHand ?? referee;
    this.hand = referee.handNumber;
    this.quickSeats = 0;
    for (const [seat, bot] of seated.entries()) {
      // A step of its own, so that an endless loop here is traced to its seat.
      if (++this.step === lastStep) return false;
      this.heartbeat[Slot.beat] = beatOf(this.step, seat);
      this.welcome(seat, bot.leave(winner === NO_SEAT ? undefined : winner, score) ?? bot.createPlayer());
      if (this.fault) return false;
    }
    return true;
  }

  private keep(seat: number, move: EngineMove): void {
    this.movesBySeat[seat][move.cardId + 1]++;
    if (this.keepsMoves === true) this.moves.push(move);
  }

  private make(seat: number, move: EngineMove): void {
    this.keep(seat, move);
    this.referee.apply(move);
  }

  /** For anything but a legal move. It says true for a promise. */
  private takeOtherAnswer(seat: number, answer: unknown): boolean {
    if (!isPromise(answer)) {
      this.settle(seat, judgeAnswer(this.referee, answer));
      return false;
    }
    this.promised = answer;
    this.heartbeat[Slot.hasPromises] = 1;
    return true;
  }

  private settle(seat: number, answer: EngineMove | Failure): void {
    if (isMove(answer)) this.make(seat, answer);
    else this.blame(seat, answer);
  }

  private blame(seat: number, failure: Failure): void {
    this.fault = { ...failure, game: this.game, player: this.seating[seat], step: this.step, isForfeit: false };
  }
}
