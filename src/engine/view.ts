import type { Rng } from "../random/rng.js";
import { CARDS, type Card, COLOR_OF, COLORS, type Color } from "../rules/cards.js";
import type { Rules } from "../rules/rule-sets.js";
import { type GameEvent, historyOf } from "./history.js";
import { highBit, lowBit } from "./kind-set.js";
import { Knowledge } from "./knowledge.js";
import { cardIn, Logged, typeIn } from "./log.js";
import type { Move } from "./move.js";
import { matchIndex, playsOn } from "./rulebook.js";
import { type GameState, PHASES, Phase } from "./state.js";

/** All that a sharp player in one seat would know. It is live, and every array that it gives is a new copy. */
export interface View {
  readonly rules: Rules;
  readonly seat: number;
  readonly players: number;
  /** The seat after this one, in the direction of play. */
  readonly next: number;
  /** 1 towards higher seats, -1 towards lower ones. */
  readonly direction: 1 | -1;
  /** What is asked: a turn, whether to play the card just drawn, an answer to a draw card, or an opening colour. */
  readonly phase: "turn" | "drawn" | "answer" | "color" | "over";
  /** Turns taken so far, by everyone. */
  readonly turns: number;
  readonly top: Card;
  /** The colour in force; undefined while an opening wild awaits one. */
  readonly color: Color | undefined;
  readonly hand: Card[];
  readonly handSizes: number[];
  /** By seat. Other seats' hands are undefined unless the rules have `openHands`. */
  readonly hands: (Card[] | undefined)[];
  /** Cards left to draw; Infinity for an unlimited deck. */
  readonly pileSize: number;
  /** The cards beneath the top one, oldest first. */
  readonly discards: Card[];
  /** The pile and the hidden hands together, in hand order. For an unlimited deck, the deck. */
  readonly unseen: Card[];
  /** In the "answer" phase, the cards that `accept` would cost; otherwise 0. */
  readonly penalty: number;
  readonly history: GameEvent[];
  /** `history` from this index on, to follow a game without reading it all again. */
  historyFrom(index: number): GameEvent[];
  handSize(seat: number): number;
  /** One entry of `hands`. */
  handOf(seat: number): Card[] | undefined;
  /** False when the seat is known not to hold the card: from forced draws, challenges, swaps and counting. */
  mayHold(seat: number, card: Card): boolean;
  /**
   * The chance that the seat holds a card that plays on `top`: 0 or 1 for a hand in sight. For a hidden one it is an
   * estimate, which takes a draw to mean that nothing was playable unless the seat has shown otherwise.
   */
  chanceToPlay(seat: number, top: Card, color?: Color): number;
  /** Whether `card` matches `top` under these rules. `color` is the one named for a wild on top. */
  playsOn(card: Card, top: Card, color?: Color): boolean;
  /** A game that agrees with all that this seat knows, with the rest filled in by chance. */
  sample(rng: Rng): World;
}

export interface Player {
  /** Returns one of `legal`, at once. Its text, such as "draw", will do too. */
  choose(view: View, legal: Move[]): Move | string;
}

/** A game to step through by hand: a real one from `startGame`, or an imagined one from `view.sample`. */
export interface Game {
  /** The seat that moves now. */
  readonly turn: number;
  readonly turns: number;
  readonly isOver: boolean;
  /** Undefined until someone goes out, and for an unfinished game. */
  readonly winner: number | undefined;
  /** The winner's points, where the rules have `scoring`. */
  readonly score: number;
  legalMoves(): Move[];
  /** Makes the move. An illegal one throws an error that says why, and changes nothing. */
  play(move: Move | string): void;
  /** What a seat sees: by default, the seat that moves now. */
  view(seat?: number): View;
  /** Plays to the end, with one player per seat or one for all, and gives the winner. */
  playOut(players: Player | readonly Player[]): number | undefined;
}

/** An imagined game. Its history begins where it was sampled, as if the hands had been dealt there. */
export interface World extends Game {
  /** Back to where it was sampled, with the same hidden cards and the same cards to come: a fair test of another move. */
  rewind(): void;
  /** Back to where it was sampled, with all that was unknown filled in afresh. Far quicker than a new `view.sample`. */
  resample(rng: Rng): void;
}

/** Where a player sits. Its owner moves it between games, so a view kept for later follows its own player. */
export interface Chair {
  readonly state: GameState;
  seat: number;
}

/** Handed in because a sampled game has views of its own. */
export type Sampler = (chair: Chair, rng: Rng) => World;

export class SeatView implements View {
  readonly #chair: Chair;
  readonly #sampler: Sampler;
  #facts: Knowledge | undefined;
  #guesses: Knowledge | undefined;

  constructor(chair: Chair, sampler: Sampler) {
    this.#chair = chair;
    this.#sampler = sampler;
    Object.freeze(this);
  }

  get rules(): Rules {
    return this.#chair.state.rules;
  }

  get seat(): number {
    return this.#chair.seat;
  }

  get players(): number {
    return this.#chair.state.players;
  }

  get next(): number {
    return this.#chair.state.seatAfter(this.seat);
  }

  get direction(): 1 | -1 {
    return this.#chair.state.direction === 1 ? 1 : -1;
  }

  get phase(): View["phase"] {
    const { phase, current } = this.#chair.state;
    // That another seat's drawn card is playable is their secret.
    return phase === Phase.drawn && current !== this.seat ? "turn" : PHASES[phase];
  }

  get turns(): number {
    return this.#chair.state.turns;
  }

  get top(): Card {
    return CARDS[this.#chair.state.top];
  }

  get color(): Color | undefined {
    const { phase, color } = this.#chair.state;
    return phase === Phase.color ? undefined : COLORS[color];
  }

  get hand(): Card[] {
    return this.#chair.state.hands[this.seat].cards();
  }

  get handSizes(): number[] {
    return this.#chair.state.hands.map((hand) => hand.size);
  }

  get hands(): (Card[] | undefined)[] {
    return this.#chair.state.hands.map((_, seat) => this.handOf(seat));
  }

  get pileSize(): number {
    const { pile } = this.#chair.state;
    return pile.unlimited ? Number.POSITIVE_INFINITY : pile.size;
  }

  get discards(): Card[] {
    const { pile, log } = this.#chair.state;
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
    const { phase, owed } = this.#chair.state;
    return phase === Phase.answer ? owed : 0;
  }

  get history(): GameEvent[] {
    return this.historyFrom(0);
  }

  historyFrom(index: number): GameEvent[] {
    const { log, rules } = this.#chair.state;
    return historyOf(log, rules.openHands ? "all" : this.seat, Math.trunc(index));
  }

  handSize(seat: number): number {
    return this.#chair.state.hands[seat].size;
  }

  handOf(seat: number): Card[] | undefined {
    return this.#sees(seat) ? this.#chair.state.hands[seat].cards() : undefined;
  }

  mayHold(seat: number, { id }: Card): boolean {
    if (this.#sees(seat)) return this.#chair.state.hands[seat].holds(id);
    return this.#known().chanceToHold(seat, lowBit(id), highBit(id)) > 0;
  }

  chanceToPlay(seat: number, top: Card, color?: Color): number {
    const { state } = this.#chair;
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
    this.#facts ??= new Knowledge(this.#chair.state, false);
    return this.#facts.catchUp(this.seat);
  }

  sample(rng: Rng): World {
    return this.#sampler(this.#chair, rng);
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

/** The table as plain data, for programs and traces. The history is left to the caller, who knows what is new. */
export function snapshotOf(view: View): object {
  const { seat, players, next, direction, phase, turns, top, hand, handSizes, discards, penalty } = view;
  const color = view.color ?? null;
  const hands = view.hands.map((cards) => cards ?? null);
  const pileSize = view.rules.unlimitedDeck ? null : view.pileSize;
  return {
    seat,
    players,
    next,
    direction,
    phase,
    turns,
    top,
    color,
    hand,
    handSizes,
    hands,
    pileSize,
    discards,
    penalty,
  };
}
