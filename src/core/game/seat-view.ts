import { CARDS, type Card, COLOR_OF, COLORS, type Color } from "../cards/cards.js";
import { highBit, lowBit } from "../cards/kind-set.js";
import { Knowledge } from "../inference/knowledge.js";
import type { Rng } from "../random/rng.js";
import type { Rules } from "../rules/rule-sets.js";
import { type GameEvent, historyOf } from "./history.js";
import { cardIn, Logged, typeIn } from "./log.js";
import { matchIndex, playsOn } from "./rulebook.js";
import { type GameState, PHASES, Phase } from "./state.js";
import { snapshotOf, type View, type World } from "./view.js";

/** Where a player sits. Its owner moves it between games, so a view kept for later follows its own player. */
export interface SeatRef {
  readonly state: GameState;
  seat: number;
}

/** Handed in because a sampled game has views of its own. */
export type Sampler = (seatRef: SeatRef, rng: Rng) => World;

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

  get top(): Card {
    return CARDS[this.#seatRef.state.top];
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
    const { pile, log } = this.#seatRef.state;
    if (!pile.unlimited) return pile.discards.slice(0, pile.discardCount).map((card) => CARDS[card]);
    const isLaidDown = (entry: number): boolean => typeIn(entry) === Logged.play || typeIn(entry) === Logged.turnUp;
    const laidDown = log.entries.slice(0, log.length).filter(isLaidDown);
    return laidDown.slice(0, -1).map((entry) => CARDS[cardIn(entry)]);
  }

  get unseen(): Card[] {
    return this.#known()
      .unseen.cards()
      .map((card) => CARDS[card]);
  }

  get penalty(): number {
    const { phase, owed } = this.#seatRef.state;
    return phase === Phase.answer ? owed : 0;
  }

  get history(): GameEvent[] {
    return this.historyFrom(0);
  }

  historyFrom(index: number): GameEvent[] {
    const { log, rules } = this.#seatRef.state;
    return historyOf(log, rules.openHands ? "all" : this.seat, Math.trunc(index));
  }

  handSize(seat: number): number {
    return this.#seatRef.state.hands[seat].size;
  }

  handOf(seat: number): Card[] | undefined {
    return this.#sees(seat) ? this.#seatRef.state.hands[seat].cards() : undefined;
  }

  mayHold(seat: number, { id }: Card): boolean {
    if (this.#sees(seat)) return this.#seatRef.state.hands[seat].holds(id);
    return this.#known().chanceToHold(seat, lowBit(id), highBit(id)) > 0;
  }

  chanceToPlay(seat: number, top: Card, color?: Color): number {
    const { state } = this.#seatRef;
    const index = matchIndex(top.id, top.isWild ? COLORS.indexOf(this.#colorOn(top, color)) : COLOR_OF[top.id]);
    const low = state.book.matches[index];
    const high = state.book.matches[index + 1];
    if (this.#sees(seat)) return Number(((state.hands[seat].low & low) | (state.hands[seat].high & high)) !== 0);
    this.#guesses ??= new Knowledge(state, true);
    return this.#guesses.catchUp(this.seat).chanceToHold(seat, low, high);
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

  toJSON(): object {
    return { ...snapshotOf(this), history: this.history };
  }

  /** So that `console.log(view)` shows the table, and not an empty object. */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return JSON.parse(JSON.stringify(snapshotOf(this)));
  }
}
Object.freeze(SeatView.prototype);
