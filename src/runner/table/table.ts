import { performance } from "node:perf_hooks";
import type { Failure } from "../../bots/entrant.js";
import { type Loaded, SeatedBot } from "../../bots/seated-bot.js";
import { type EngineMove, type Keys, Referee, type Seated, seedKeys } from "../../core/index.js";
import type { Chunk } from "../job.js";
import type { Seating } from "../seating.js";
import type { Fault } from "../strikes.js";
import type { PlayerScore } from "../tally/tally-builder.js";
import { ENDING, type Heartbeat, NOBODY, packBeat, Slot } from "./heartbeat.js";
import { Notebook } from "./notebook.js";

const NEVER = -1;

/** One table, at which a chunk's games are played one after another: `deal`, `seat`, `playOn`, `leave`. */
export class Table implements Seated {
  readonly referee: Referee;
  /** Of the game in hand. Moves are kept only for a record, for luck or for a remote bot. */
  readonly moves: EngineMove[] = [];
  readonly notebook: Notebook | undefined;
  /** Whether `catchUp` must follow `seat` and `leave`. */
  readonly hasIsolatedBots: boolean;
  fault: Fault | undefined = undefined;
  quickSeats = 0;
  /** By player: one for each rotation, or one for them all. */
  private readonly bots: SeatedBot[][];
  private readonly keys: Keys;
  private readonly keepsMoves: boolean;
  private readonly isTimed: boolean;
  /** The bots, and their counts of moves, by seat in the game in hand. */
  private readonly seated: SeatedBot[];
  private readonly movesBySeat: Int32Array[];
  private seating: Seating = [];
  /** Seating stops at the first player that cannot be created. */
  private seatsTaken = 0;
  private game = 0;
  private step = 0;
  private hand = 0;
  private knownFault: Fault | undefined = undefined;
  private lastStep = NEVER;

  /** `copies` has each player's code: a copy for each rotation, or one for them all. */
  constructor(
    private readonly chunk: Chunk,
    copies: readonly (readonly Loaded[])[],
    private readonly scores: readonly PlayerScore[],
    private readonly heartbeat: Heartbeat,
  ) {
    this.referee = Referee.forManyGames(chunk.rules, chunk.entrants.length);
    this.notebook = chunk.outputs.notes ? new Notebook(this.moves) : undefined;
    this.bots = chunk.entrants.map((entrant, player) => {
      const options = { note: this.notebook?.penFor(() => this.seating.indexOf(player)), skipsEnd: chunk.isRerun };
      return (copies[player] ?? [undefined]).map((copy) => new SeatedBot(this.referee, entrant, copy, options));
    });
    this.seated = this.bots.map(([bot]) => bot);
    this.movesBySeat = scores.map(({ moves }) => moves);
    this.keys = seedKeys(chunk.seed, chunk.hasOwnDeals ? "own deals" : "");
    const { record, luck = false } = chunk.outputs;
    this.keepsMoves = record !== "none" || luck || this.seated.some(({ remote }) => remote);
    this.hasIsolatedBots = this.seated.some(({ remote }) => remote?.catchUp);
    this.isTimed = chunk.outputs.timeMoves;
  }

  deal(game: number, deal: number, seating: Seating): void {
    this.referee.deal(this.keys.deck, this.chunk.hasOwnDeals === true ? game : deal);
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
    this.lastStep = knownFault?.step ?? NEVER;
    this.quickSeats = 0;
    this.seatsTaken = 0;
    if (knownFault?.step === 0) this.fault = knownFault;
    for (let seat = 0; seat < seating.length && !this.fault; seat++) {
      const copies = bots[seating[seat]];
      const bot = copies[copies.length === 1 ? 0 : rotation];
      this.seated[this.seatsTaken++] = bot;
      this.movesBySeat[seat] = this.scores[seating[seat]].moves;
      heartbeat[Slot.beat] = packBeat(0, seat);
      bot.remote?.follow?.(this.moves, deal, rotation);
      this.blame(seat, bot.sit(seat, keys.seats[seat], deal, rotation));
      // Quick turns are not timed, and would run past the step of a known fault.
      if (bot.isQuick && !this.isTimed && knownFault === undefined) this.quickSeats |= 1 << seat;
    }
  }

  /** Plays until the game ends, or until an answer must be awaited: then it says true, and `awaitAnswer` comes next. */
  playOn(): boolean {
    const { referee } = this;
    while (!referee.isOver && this.fault === undefined) {
      if (referee.handNumber !== this.hand && !this.beginHand()) break;
      const halt = referee.takeTurns(this);
      if (halt === undefined) continue;
      if (++this.step === this.lastStep) break;
      const answer = this.seated[referee.turn].judge(halt.move);
      if (answer === undefined) return true;
      this.settle(referee.turn, answer);
    }
    return false;
  }

  async awaitAnswer(): Promise<void> {
    const seat = this.referee.turn;
    const bot = this.seated[seat];
    const start = performance.now();
    if (!bot.remote) this.heartbeat[Slot.hasPromises] = 1;
    const answer = await bot.awaitAnswer(this.chunk.limits);
    if (this.isTimed) this.addTime(seat, start);
    this.settle(seat, answer);
  }

  /** Waits for the `create` or `end` of isolated bots. It charges the first seat that failed, as for any other bot. */
  async catchUp(): Promise<void> {
    const failures = await Promise.all(this.seated.slice(0, this.seatsTaken).map(({ remote }) => remote?.catchUp?.()));
    for (const [seat, failure] of failures.entries()) this.blame(seat, failure);
  }

  leave(): void {
    const { seated, heartbeat, knownFault } = this;
    this.step = ENDING;
    for (let seat = 0; seat < this.seatsTaken; seat++) {
      heartbeat[Slot.beat] = packBeat(ENDING, seat);
      // The known fault may be an endless loop in `end`.
      this.blame(seat, knownFault ? seated[seat].leave(true) : seated[seat].leave());
    }
    heartbeat[Slot.beat] = NOBODY;
    // A known fault stands even if a bot that is not repeatable took the game another way this time.
    this.fault = knownFault ?? this.fault;
  }

  ask(seat: number, legal: EngineMove[]): EngineMove | undefined {
    const step = this.step + 1;
    if (step === this.lastStep) return undefined;
    this.heartbeat[Slot.beat] = packBeat(step, seat);
    return this.isTimed === true ? this.askTimed(seat, legal) : this.seated[seat].propose(legal);
  }

  askQuickly(seat: number, colored: number, wilds: number): number {
    this.heartbeat[Slot.beat] = packBeat(this.step + 1, seat);
    return this.seated[seat].askQuickly(colored, wilds);
  }

  countMove(seat: number, move: EngineMove): void {
    this.step++;
    this.keep(seat, move);
  }

  private askTimed(seat: number, legal: EngineMove[]): EngineMove | undefined {
    const start = performance.now();
    const answer = this.seated[seat].propose(legal);
    this.addTime(seat, start);
    return answer;
  }

  private addTime(seat: number, start: number): void {
    this.scores[this.seating[seat]].milliseconds += performance.now() - start;
  }

  /** Between two hands of a match. It gives false after a fault. */
  private beginHand(): boolean {
    this.hand = this.referee.handNumber;
    for (const [seat, bot] of this.seated.entries()) {
      // A step of its own, so that an endless loop here is traced to its seat.
      if (++this.step === this.lastStep) return false;
      this.heartbeat[Slot.beat] = packBeat(this.step, seat);
      this.blame(seat, bot.followMatch());
      if (this.fault) return false;
    }
    return true;
  }

  private keep(seat: number, move: EngineMove): void {
    this.movesBySeat[seat][move.cardId + 1]++;
    if (this.keepsMoves === true) this.moves.push(move);
  }

  private settle(seat: number, answer: EngineMove | Failure): void {
    if ("cardId" in answer) {
      this.keep(seat, answer);
      this.referee.apply(answer);
    } else this.blame(seat, answer);
  }

  /** Only a game's first failure is a fault. */
  private blame(seat: number, failure: Failure | undefined): void {
    if (failure === undefined) return;
    this.fault ??= { ...failure, game: this.game, player: this.seating[seat], step: this.step, isForfeit: false };
  }
}
