import { InputError, quote } from "../../io/errors.js";
import { apply } from "../game/apply.js";
import { isLegal } from "../game/legal.js";
import { legalMoves } from "../game/legal-moves.js";
import { type EngineMove, type Move, readMove } from "../game/move.js";
import { Phase } from "../game/phase.js";
import { refusalReason } from "../game/refusal.js";
import type { GameState } from "../game/state.js";

/** What a user's game and a referee have in common: how far play has got, and making a move that is checked. */
export class Steppable {
  readonly #state: GameState;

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

  get score(): number {
    return this.#state.score;
  }

  get handNumber(): number {
    return this.#state.handNumber;
  }

  get scores(): number[] {
    return [...this.#state.scores];
  }

  get places(): (number | undefined)[] {
    return this.#state.placesTaken();
  }

  legalMoves(): EngineMove[] {
    return legalMoves(this.#state);
  }

  /** An illegal move throws an `InputError` that says why, and changes nothing. */
  play(given: Move | string): void {
    const state = this.#state;
    const move = readMove(given, state.rules);
    if (!isLegal(state, move))
      throw new InputError(`${quote(String(move))} is refused: ${refusalReason(state, move)}.`);
    apply(state, move);
  }
}
