import { InputError, quote } from "../../io/errors.js";
import { apply } from "../game/apply.js";
import { isLegal } from "../game/legal.js";
import { legalMoves } from "../game/legal-moves.js";
import { type EngineMove, isMove, type Move, NO_SEAT, parseMove } from "../game/move.js";
import { Phase } from "../game/phase.js";
import { checkSeat } from "../game/position.js";
import { refusalReason } from "../game/refusal.js";
import { GameState, type SeatRef } from "../game/state.js";
import { Sample } from "../inference/sample.js";
import type { Rng } from "../random/rng.js";
import type { Rules } from "../rules/rule-sets.js";
import { SeatView } from "./seat-view.js";
import type { Game, Player, View, World } from "./view.js";

function sampleGame(seatRef: SeatRef, rng: Rng): World {
  const sample = new Sample(seatRef);
  sample.shuffle(rng);
  return new SampledGame(sample);
}

export function viewFrom(seatRef: SeatRef): View {
  return new SeatView(seatRef, sampleGame);
}

function readMove(given: unknown, rules: Rules): EngineMove {
  if (given instanceof Promise) throw new InputError("the move is a promise. Await it, and give its move to play().");
  return parseMove(String(given), rules);
}

/** The move, or its text, if it is legal now. Otherwise an error says why not. */
export function requireLegal(state: GameState, given: Move | string): EngineMove {
  const move = isMove(given) ? given : readMove(given, state.rules);
  if (isLegal(state, move)) return move;
  throw new InputError(`${quote(String(move))} is refused: ${refusalReason(state, move)}.`);
}

function playersBySeat(given: Player | readonly Player[], seats: number): readonly Player[] {
  const players: Player[] = Array.isArray(given) ? [...given] : Array(seats).fill(given);
  if (players.length !== seats)
    throw new InputError(
      `playOut needs a player for each of the ${seats} seats, and got ${players.length}. Give ${seats}, or one for all that is not in a list.`,
    );
  const seat = players.findIndex((player) => typeof player?.choose !== "function");
  if (seat < 0) return players;
  throw new InputError(
    `playOut's player for seat ${seat} has no choose(view, legal). createPlayer makes one from a strategy or its name.`,
  );
}

/** The public face of a state, which checks every move. */
export class SteppedGame implements Game {
  readonly #state: GameState;
  /** Each is made when it is first asked for. */
  readonly #views: View[] = [];

  constructor(state: GameState) {
    this.#state = state;
  }

  get turn(): number {
    return this.#state.current;
  }

  get turns(): number {
    return this.#state.earlierTurns + this.#state.turns;
  }

  get isOver(): boolean {
    return this.#state.phase === Phase.over;
  }

  get winner(): number | undefined {
    return this.#state.winner === NO_SEAT ? undefined : this.#state.winner;
  }

  get score(): number {
    return this.#state.score;
  }

  get handNumber(): number {
    return this.#state.handNumber;
  }

  get scores(): number[] {
    return [...this.#state.scores];
  }

  legalMoves(): Move[] {
    return legalMoves(this.#state);
  }

  play(move: Move | string): void {
    apply(this.#state, requireLegal(this.#state, move));
  }

  view(seat = this.turn): View {
    checkSeat(seat, this.#state.players);
    this.#views[seat] ??= viewFrom({ state: this.#state, seat });
    return this.#views[seat];
  }

  playOut(players: Player | readonly Player[]): number | undefined {
    const bySeat = playersBySeat(players, this.#state.players);
    while (!this.isOver) this.play(bySeat[this.turn].choose(this.view(), this.legalMoves()));
    return this.winner;
  }

  clone(): Game {
    const { rules, players, isMatch } = this.#state;
    const copy = new GameState(rules, players, isMatch);
    copy.copyFrom(this.#state);
    return new SteppedGame(copy);
  }
}

class SampledGame extends SteppedGame implements World {
  readonly #sample: Sample;

  constructor(sample: Sample) {
    super(sample.state);
    this.#sample = sample;
  }

  rewind(): void {
    this.#sample.lay();
  }

  resample(rng: Rng): void {
    this.#sample.shuffle(rng);
  }
}
