import { InputError } from "../../io/errors.js";
import { NO_SEAT } from "../game/move.js";
import { checkSeat } from "../game/position.js";
import { GameState, type SeatRef } from "../game/state.js";
import { Sample } from "../inference/sample.js";
import type { Rng } from "../random/rng.js";
import { SeatView } from "./seat-view.js";
import { Steppable } from "./steppable.js";
import type { Game, Player, View, World } from "./view.js";

function sampleGame(seatRef: SeatRef, rng: Rng): World {
  const sample = new Sample(seatRef);
  sample.shuffle(rng);
  return new SampledGame(sample);
}

/** The table as it really stands, with its hidden hands and its history. Only what is still to come is left to chance. */
export function forkGame(real: GameState, rng: Rng): World {
  const [table, state] = [0, 1].map(() => new GameState(real.rules, real.players, false));
  table.copyFrom(real);
  table.pile.stack([]);
  table.onlookers.follow(undefined);
  const lay = (): void => state.copyFrom(table);
  function shuffle(rng: Rng): void {
    const word = (): number => (rng() * 2 ** 32) | 0;
    table.seed([word(), word(), word(), word()], 0);
    lay();
  }
  shuffle(rng);
  return new SampledGame({ state, lay, shuffle });
}

export function viewFrom(seatRef: SeatRef): View {
  return new SeatView(seatRef, sampleGame);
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
export class SteppedGame extends Steppable implements Game {
  readonly #state: GameState;
  /** Each is made when it is first asked for. */
  readonly #views: View[] = [];

  constructor(state: GameState) {
    super(state);
    this.#state = state;
  }

  get winner(): number | undefined {
    return this.#state.winner === NO_SEAT ? undefined : this.#state.winner;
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

type Layable = Pick<Sample, "state" | "lay" | "shuffle">;

class SampledGame extends SteppedGame implements World {
  readonly #sample: Layable;

  constructor(sample: Layable) {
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
