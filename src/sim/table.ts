import { judgeAnswer } from "../bots/answer.js";
import { crashOf } from "../bots/crash.js";
import type { Failure } from "../bots/entrant.js";
import { type Loaded, Sitter } from "../bots/seated-bot.js";
import { apply } from "../core/game/apply.js";
import { isLegal, legalMoves } from "../core/game/legal.js";
import { type EngineMove, isMove, NO_SEAT } from "../core/game/move.js";
import { deal } from "../core/game/setup.js";
import { GameState, Phase } from "../core/game/state.js";
import type { Player } from "../core/game/view.js";
import { type Keys, keysOf } from "../core/random/keys.js";
import { Stream } from "../core/random/stream.js";
import { beatOf, NOBODY, type Pulse, Slot } from "./heartbeat.js";
import type { Chunk } from "./job.js";
import type { Seating } from "./seating.js";
import type { Fault } from "./strikes.js";
import type { PlayerScore } from "./tally-builder.js";

const NEVER = -1;

function timed(player: Player, score: PlayerScore): Player {
  return {
    choose(view, legal) {
      const start = performance.now();
      const move = player.choose(view, legal);
      score.milliseconds += performance.now() - start;
      return move;
    },
  };
}

/** One table, at which a chunk's games are played one after another: `deal`, `seat`, `playOn`, `leave`. */
export class Match {
  readonly state: GameState;
  /** Of the game in hand. Moves are kept only for a record. */
  readonly moves: EngineMove[] = [];
  fault: Fault | undefined = undefined;
  private readonly sitters: Sitter[];
  private readonly keys: Keys;
  private readonly keepsMoves: boolean;
  /** The sitters, and their counts of moves, by seat in the game in hand. */
  private readonly seated: Sitter[];
  private readonly movesBySeat: number[][];
  private seating: Seating = [];
  private game = 0;
  private step = 0;
  private verdict: Fault | undefined = undefined;

  constructor(
    private readonly chunk: Chunk,
    loaded: readonly Loaded[],
    private readonly scores: readonly PlayerScore[],
    private readonly pulse: Pulse,
  ) {
    this.state = new GameState(chunk.rules, chunk.entrants.length, new Stream());
    this.sitters = chunk.entrants.map((entrant, player) => new Sitter(this.state, entrant, loaded[player]));
    this.seated = [...this.sitters];
    this.movesBySeat = scores.map(({ moves }) => moves);
    this.keys = keysOf(chunk.seed);
    this.keepsMoves = chunk.outputs.record !== "none";
  }

  deal(game: number, number: number, seating: Seating): void {
    this.state.pile.stream.restart(this.keys.deck, number, 0);
    deal(this.state);
    this.game = game;
    this.seating = seating;
    this.step = 0;
    this.fault = undefined;
    if (this.keepsMoves) this.moves.length = 0;
    this.pulse[Slot.game] = game - this.chunk.firstGame;
  }

  /** Creates each player afresh. A `verdict` ends the game at its step, without asking. */
  seat(deal: number, rotation: number, verdict: Fault | undefined): void {
    const { seating, sitters, keys, pulse } = this;
    this.verdict = verdict;
    if (verdict?.step === 0) this.fault = verdict;
    for (let seat = 0; seat < seating.length && !this.fault; seat++) {
      const sitter = sitters[seating[seat]];
      this.seated[seat] = sitter;
      this.movesBySeat[seat] = this.scores[seating[seat]].moves;
      pulse[Slot.beat] = beatOf(0, seat);
      const failure = sitter.sit(seat, keys.seats[seat], deal, rotation);
      if (failure) this.blame(seat, failure);
      else if (this.chunk.outputs.timeMoves) sitter.player &&= timed(sitter.player, this.scores[seating[seat]]);
    }
  }

  /** Plays until the game ends, or until a program is to move: then it says true, and `askProgram` comes next. */
  playOn(): boolean {
    const { state, seated, pulse } = this;
    const lastStep = this.verdict?.step ?? NEVER;
    while (state.phase !== Phase.over && this.fault === undefined) {
      const seat = state.current;
      const step = ++this.step;
      if (step === lastStep) break;
      const { player, view } = seated[seat];
      pulse[Slot.beat] = beatOf(step, seat);
      if (player === undefined) return true;
      const legal = legalMoves(state);
      let answer: unknown;
      try {
        answer = player.choose(view, legal);
      } catch (error) {
        this.blame(seat, crashOf(error));
        break;
      }
      if (isMove(answer) && isLegal(state, answer) === true) this.make(seat, answer);
      else this.settle(seat, judgeAnswer(state, answer));
    }
    return false;
  }

  async askProgram(): Promise<void> {
    const seat = this.state.current;
    const start = performance.now();
    const answer = await this.seated[seat].decide(this.chunk.limits);
    if (this.chunk.outputs.timeMoves) this.scores[this.seating[seat]].milliseconds += performance.now() - start;
    this.settle(seat, answer);
  }

  leave(): void {
    const { sitters, state } = this;
    this.pulse[Slot.beat] = NOBODY;
    // A verdict stands even if a bot that is not repeatable took the game another way this time.
    this.fault = this.verdict ?? this.fault;
    const winner = state.winner === NO_SEAT ? null : state.winner;
    for (let player = 0; player < sitters.length; player++) sitters[player].program?.end(winner);
  }

  private make(seat: number, move: EngineMove): void {
    this.movesBySeat[seat][move.cardId + 1]++;
    if (this.keepsMoves) this.moves.push(move);
    apply(this.state, move);
  }

  private settle(seat: number, answer: EngineMove | Failure): void {
    if (isMove(answer)) this.make(seat, answer);
    else this.blame(seat, answer);
  }

  private blame(seat: number, failure: Failure): void {
    this.fault = { ...failure, game: this.game, player: this.seating[seat], step: this.step, isForfeit: false };
  }
}
