import { type Card, COLORS, type Color, colorIndexOf } from "../cards/cards.js";
import { KindSet } from "../cards/kind-set.js";
import { Knowledge } from "../inference/knowledge.js";
import { observationOf } from "../observation/encode.js";
import type { Rng } from "../random/rng.js";
import { playsOn } from "../rules/matching.js";
import type { Rules } from "../rules/rule-sets.js";
import { type GameEvent, historyOf } from "./history.js";
import { cardIn, Logged, typeIn } from "./log.js";
import { PHASES, Phase } from "./phase.js";
import type { GameState } from "./state.js";
import { type Observation, snapshotOf, type View, type World } from "./view.js";

/** Where a player sits. Its owner moves it between games, so a view kept for later follows its own player. */
export interface SeatRef {
  readonly state: GameState;
  seat: number;
}

/** Handed in because a sampled game has views of its own. */
export type Sampler = (seatRef: SeatRef, rng: Rng) => World;

/** An unlimited deck keeps no discards, since none is ever drawn again. */
function discardsInLog({ log }: GameState): number[] {
  const cards: number[] = [];
  for (let index = log.handStart; index < log.length; index++) {
    const entry = log.entries[index];
    if (typeIn(entry) === Logged.play || typeIn(entry) === Logged.turnUp) cards.push(cardIn(entry));
    else if (typeIn(entry) === Logged.discard) cards.splice(-1, 0, cardIn(entry));
  }
  return cards.slice(0, -1);
}

export class SeatView implements View {
  readonly #seatRef: SeatRef;
  readonly #sampler: Sampler;
  #facts: Knowledge | undefined;
  #guesses: Knowledge | undefined;

  constructor(seatRef: SeatRef, sampler: Sampler) {
    this.#seatRef = seatRef;
    this.#sampler = sampler;
    Object.freeze(this);
  }

  get rules(): Rules {
    return this.#seatRef.state.rules;
  }

  get seat(): number {
    return this.#seatRef.seat;
  }

  get players(): number {
    return this.#seatRef.state.players;
  }

  get next(): number {
    return this.#seatRef.state.seatAfter(this.seat);
  }

  get direction(): 1 | -1 {
    return this.#seatRef.state.direction === 1 ? 1 : -1;
  }

  get phase(): View["phase"] {
    const { phase, current } = this.#seatRef.state;
    // That another seat's drawn card is playable is their secret.
    return phase === Phase.drawn && current !== this.seat ? "turn" : PHASES[phase];
  }

  get turns(): number {
    return this.#seatRef.state.turns;
  }

  get scores(): number[] {
    return [...this.#seatRef.state.scores];
  }

  get top(): Card {
    const { book, top } = this.#seatRef.state;
    return book.table.byId[top];
  }

  get color(): Color | undefined {
    const { phase, color } = this.#seatRef.state;
    return phase === Phase.color ? undefined : COLORS[color];
  }

  get hand(): Card[] {
    return this.#seatRef.state.hands[this.seat].cards();
  }

  get handSizes(): number[] {
    return this.#seatRef.state.hands.map((hand) => hand.size);
  }

  get hands(): (Card[] | undefined)[] {
    return this.#seatRef.state.hands.map((_, seat) => this.handOf(seat));
  }

  get pileSize(): number {
    const { pile } = this.#seatRef.state;
    return pile.unlimited ? Number.POSITIVE_INFINITY : pile.size;
  }

  get discards(): Card[] {
    const { pile, book } = this.#seatRef.state;
    const cards = pile.unlimited
      ? discardsInLog(this.#seatRef.state)
      : [...pile.discards.subarray(0, pile.discardCount)];
    return cards.map((card) => book.table.byId[card]);
  }

  get unseen(): Card[] {
    const { table } = this.#seatRef.state.book;
    return this.#known()
      .unseen.cards(table)
      .map((card) => table.byId[card]);
  }

  get penalty(): number {
    const { phase, owed } = this.#seatRef.state;
    return phase === Phase.answer ? owed : 0;
  }

  get history(): GameEvent[] {
    return this.historyFrom(0);
  }

  historyFrom(index: number): GameEvent[] {
    const { state } = this.#seatRef;
    const from = state.log.handStart + Math.max(0, Math.trunc(index));
    return historyOf(state, state.rules.openHands ? "all" : this.seat, from);
  }

  handSize(seat: number): number {
    return this.#seatRef.state.hands[seat].size;
  }

  handOf(seat: number): Card[] | undefined {
    return this.#sees(seat) ? this.#seatRef.state.hands[seat].cards() : undefined;
  }

  mayHold(seat: number, { id }: Card): boolean {
    if (this.#sees(seat)) return this.#seatRef.state.hands[seat].kinds.has(id);
    return this.#known().chanceToHold(seat, new KindSet().add(id)) > 0;
  }

  chanceToPlay(seat: number, top: Card, color?: Color): number {
    const { state } = this.#seatRef;
    const { book } = state;
    const matches = book.matchesOn(
      top.id,
      top.isWild ? colorIndexOf(this.#colorOn(top, color)) : book.table.colorOf[top.id],
    );
    if (this.#sees(seat)) return Number(state.hands[seat].kinds.overlaps(matches));
    this.#guesses ??= new Knowledge(state, true);
    return this.#guesses.catchUp(this.seat).chanceToHold(seat, matches);
  }

  playsOn(card: Card, top: Card, color?: Color): boolean {
    return playsOn(this.rules, card, top, this.#colorOn(top, color));
  }

  #colorOn(top: Card, named: Color | undefined): Color {
    return top.color === "wild" ? (named ?? this.color ?? "blue") : top.color;
  }

  #sees(seat: number): boolean {
    return seat === this.seat || this.rules.openHands;
  }

  #known(): Knowledge {
    this.#facts ??= new Knowledge(this.#seatRef.state, false);
    return this.#facts.catchUp(this.seat);
  }

  sample(rng: Rng): World {
    return this.#sampler(this.#seatRef, rng);
  }

  observe(): Observation {
    return observationOf(this.#seatRef.state, this.seat);
  }

  toJSON(): object {
    return { ...snapshotOf(this), history: this.history };
  }

  /** So that `console.log(view)` shows the table, and not an empty object. */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return JSON.parse(JSON.stringify(snapshotOf(this)));
  }
}
Object.freeze(SeatView.prototype);
