import type { Entrant } from "../../bots/entrant.js";
import {
  type Color,
  type EngineMove,
  type GameEvent,
  isMove,
  type Move,
  PASS,
  type Position,
  Referee,
  type Rules,
} from "../../core/index.js";
import {
  type GameRecord,
  type GameResult,
  gameResult,
  type RecordedFault,
  recordGame,
} from "../../runner/records/record.js";
import { describeFault } from "./story.js";

/** What all the games of one session share. */
export interface PlaySession {
  readonly rules: Rules;
  readonly seed: string;
  /** A table from a scenario file, in place of a deal. */
  readonly position?: Position;
  /** Told of every change, so that a game is on disk however the session ends. */
  readonly save?: (game: LiveGame) => void;
}

/** A computer player. It gives a legal move for the seat that is to move, or says what went wrong. */
export interface Opponent {
  readonly name: string;
  readonly entrant?: Entrant;
  choose(game: LiveGame): Promise<EngineMove | Omit<RecordedFault, "seat">>;
}

/** One game with a person in it, which under `matchTo` is a whole match: the engine's state, and what it takes to record it. */
export class LiveGame {
  readonly referee: Referee;
  readonly moves: EngineMove[] = [];
  fault: RecordedFault | undefined;
  /** The colour that the last move was made on. */
  colorBefore: Color | undefined;
  private hiddenPasses = 0;

  /** `number` counts the session's games from 0. `players` are the names by seat, and may be filled in later. */
  constructor(
    readonly session: PlaySession,
    readonly number: number,
    readonly players: string[],
  ) {
    this.referee = Referee.fromSeed(session.rules, players.length, session.seed, number, session.position);
  }

  get isOver(): boolean {
    return this.referee.isOver || this.fault !== undefined;
  }

  /** The count of moves that a person may be told. A computer's pass would give its cards away. */
  get movesSeen(): number {
    return this.moves.length - this.hiddenPasses;
  }

  get legal(): EngineMove[] {
    return this.isOver ? [] : this.referee.legalMoves();
  }

  /** Whether the call goes with this move, so that a person must be given the chance to forget it. */
  needsUno(move: Move): boolean {
    return this.referee.view(this.referee.turn).needsUno(move);
  }

  /** Whether the question is the usual one after a draw: to play that card, or to keep it. */
  get offersOnlyDrawnCard(): boolean {
    const { drawnCard } = this.referee;
    return drawnCard !== undefined && this.legal.every((move) => move.card === drawnCard || move === PASS);
  }

  get record(): GameRecord {
    const { number, players, fault, session } = this;
    const about = { game: number, deal: number, players, position: session.position, fault };
    return recordGame(this.referee, this.moves, about);
  }

  get result(): GameResult {
    return gameResult(this.referee, this.fault);
  }

  /** Why the game was stopped. `names` are what the front end calls the seats. */
  explainStop(names: readonly string[]): string {
    const { fault, referee } = this;
    if (fault) return describeFault(fault, names);
    if (referee.rules.matchTo > 0) return "The match has reached its limit of hands or turns, and no one has won it.";
    if (referee.turns >= referee.rules.maxTurns) return `The game has reached its limit of ${referee.turns} turns.`;
    return "No one can play or draw.";
  }

  /** The events from this index on, through all hands of a match, as the seat saw them. */
  history(seat: number, from = 0): GameEvent[] {
    return this.referee.history(this.referee.rules.openHands ? "all" : seat, from);
  }

  /** Makes a person's move, or gives the engine's reason for refusing it. */
  play(move: EngineMove): string | undefined {
    const refusal = this.referee.whyRefused(move);
    if (!refusal) this.apply(move);
    return refusal;
  }

  /** Spares a person the question where a jump gains nothing: their turn comes next anyway, and no one can take it. */
  passNeedlessJump(): void {
    const { referee } = this;
    const { turn, eventCount } = referee;
    if (this.isOver || referee.phase !== "jump" || referee.view(turn).opponents.length > 1) return;
    const trial = referee.clone();
    trial.apply(PASS);
    if (trial.turn === turn && trial.phase === "turn" && trial.eventCount === eventCount) this.apply(PASS);
  }

  /** A whole turn at once: a stop in the middle would show that the player holds a card to go on with. */
  async takeTurn(opponent: Opponent): Promise<void> {
    const seat = this.referee.turn;
    do {
      const answer = await opponent.choose(this);
      if (answer === PASS) this.hiddenPasses++;
      if (isMove(answer)) this.apply(answer);
      else this.forfeit(answer);
    } while (!this.isOver && this.referee.isAskedInSecret && this.referee.turn === seat);
  }

  private apply(move: EngineMove): void {
    this.colorBefore = this.referee.color;
    this.referee.apply(move);
    this.moves.push(move);
    this.session.save?.(this);
  }

  private forfeit({ kind, message }: Omit<RecordedFault, "seat">): void {
    this.fault = { seat: this.referee.turn, kind, message };
    this.session.save?.(this);
  }
}
