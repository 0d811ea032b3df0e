import { InputError, quote } from "../../io/errors.js";
import { Sample } from "../inference/sample.js";
import type { Rng } from "../random/rng.js";
import { apply } from "./apply.js";
import { isLegal } from "./legal.js";
import { legalMoves } from "./legal-moves.js";
import { type EngineMove, isMove, type Move, NO_SEAT, parseMove } from "./move.js";
import { Phase } from "./phase.js";
import { checkSeat } from "./position.js";
import { refusalOf } from "./refusal.js";
import { type SeatRef, SeatView } from "./seat-view.js";
import { GameState } from "./state.js";
import type { Game, Player, View, World } from "./view.js";

function sampleGame(seatRef: SeatRef, rng: Rng): World {
  const sample = new Sample(seatRef);
  sample.shuffle(rng);
  return new SampledGame(sample);
}

export function viewFrom(seatRef: SeatRef): View {
  return new SeatView(seatRef, sampleGame);
}

/** The move, or its text, if it is legal now. Otherwise an error says why not. */
export function requireLegal(state: GameState, given: Move | string): EngineMove {
  const move = isMove(given) ? given : parseMove(String(given), state.rules);
  if (isLegal(state, move)) return move;
  throw new InputError(`${quote(String(move))} is refused: ${refusalOf(state, move)}.`);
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
    const known = this.#views[seat];
    if (known) return known;
    checkSeat(seat, this.#state.players);
    this.#views[seat] = viewFrom({ state: this.#state, seat });
    return this.#views[seat];
  }

  playOut(players: Player | readonly Player[]): number | undefined {
    while (!this.isOver) {
      const player = "choose" in players ? players : players[this.turn];
      this.play(player.choose(this.view(), this.legalMoves()));
    }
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
