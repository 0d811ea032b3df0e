import { InputError } from "../../io/errors.js";
import { suggest } from "../../io/nearest.js";
import { parseCard } from "../cards/card-table.js";
import { type Card, COLORS, type Color, colorIndexOf, NO_COLOR, type Value } from "../cards/cards.js";
import { KindSet } from "../cards/kind-set.js";
import type { UnoHand } from "../cards/uno-hand.js";
import type { CardEffects } from "../game/effects.js";
import { eventsSeenBy, type GameEvent } from "../game/history.js";
import { cardIn, Logged, typeIn } from "../game/log.js";
import { type Move, readMove } from "../game/move.js";
import { challengeAgainst } from "../game/penalty.js";
import { Challenge, isSecret, PHASES, Phase } from "../game/phase.js";
import { needsUno } from "../game/play-card.js";
import { checkSeat } from "../game/position.js";
import { previewAt } from "../game/preview.js";
import type { Preview } from "../game/sketch.js";
import type { GameState, SeatRef } from "../game/state.js";
import { catchUp } from "../inference/deduce.js";
import { Knowledge } from "../inference/knowledge.js";
import { type Observation, observe } from "../observation/encode.js";
import type { Rng } from "../random/rng.js";
import { playsOn } from "../rules/matching.js";
import type { Rules } from "../rules/rule-sets.js";
import { show } from "../rules/validate.js";
import { type View, viewSnapshot, type World } from "./view.js";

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

function handAt({ hands, players }: GameState, seat: number): UnoHand {
  if (typeof seat !== "number" || hands[seat] === undefined) checkSeat(seat, players);
  return hands[seat];
}

/** This game's own object for a card, or for its text. */
function ownCard({ book, rules }: GameState, given: Card | string): Card {
  const own = book.table.byId[(given as Card | undefined)?.id ?? 0];
  return own === given ? own : parseCard(String(given), rules);
}

export class SeatView implements View {
  readonly #seatRef: SeatRef;
  readonly #state: GameState;
  readonly #sampler: Sampler;
  /** They have an object of their own because React Native's compiler freezes private fields along with the view. */
  readonly #memory: { facts?: Knowledge; guesses?: Knowledge } = { facts: undefined, guesses: undefined };

  constructor(seatRef: SeatRef, sampler: Sampler) {
    this.#seatRef = seatRef;
    this.#state = seatRef.state;
    this.#sampler = sampler;
    Object.freeze(this);
  }

  get rules(): Rules {
    return this.#state.rules;
  }

  get seat(): number {
    return this.#seatRef.seat;
  }

  get players(): number {
    return this.#state.players;
  }

  get next(): number {
    return this.#state.seatAfter(this.seat);
  }

  get opponents(): number[] {
    return this.#state.seatsAfter(this.seat);
  }

  get places(): (number | undefined)[] {
    return this.#state.placesTaken();
  }

  seatAfter(seat: number): number {
    checkSeat(seat, this.players);
    return this.#state.seatAfter(seat);
  }

  seatBefore(seat: number): number {
    checkSeat(seat, this.players);
    return this.#state.seatBefore(seat);
  }

  get direction(): 1 | -1 {
    return this.#state.direction;
  }

  get phase(): View["phase"] {
    const { phase, current } = this.#state;
    return isSecret(phase) && current !== this.seat ? "turn" : PHASES[phase];
  }

  get turns(): number {
    return this.#state.turns;
  }

  get scores(): number[] {
    return [...this.#state.scores];
  }

  get top(): Card {
    const { book, top } = this.#state;
    return book.table.byId[top];
  }

  get color(): Color | undefined {
    const { phase, color } = this.#state;
    return phase === Phase.color ? undefined : COLORS[color];
  }

  get hand(): Card[] {
    return this.#state.hands[this.seat].cards();
  }

  countColor(color: Color | "wild" | undefined): number {
    const index = colorIndexOf(color);
    if (index !== NO_COLOR || color === "wild") return this.#state.hands[this.seat].countColor(index);
    if (color === undefined) return 0;
    throw new InputError(`no card has the colour ${show(color)}. ${suggest(String(color), [...COLORS, "wild"])}`);
  }

  countValue(value: Value): number {
    const { hands, book } = this.#state;
    if (book.table.values.has(value)) return hands[this.seat].countValue(value);
    throw new InputError(
      `no card has the value ${show(value)}. Choose from: ${[...book.table.values].map(show).join(", ")}.`,
    );
  }

  get handSizes(): number[] {
    return this.#state.hands.map((hand) => hand.size);
  }

  get hands(): (Card[] | undefined)[] {
    return this.#state.hands.map((_, seat) => this.handOf(seat));
  }

  get pileSize(): number {
    const { pile } = this.#state;
    return pile.unlimited ? Number.POSITIVE_INFINITY : pile.size;
  }

  get discards(): Card[] {
    const { pile, book } = this.#state;
    const cards = pile.unlimited ? discardsInLog(this.#state) : pile.discarded;
    return cards.map((card) => book.table.byId[card]);
  }

  get unseen(): Card[] {
    const { table } = this.#state.book;
    return this.#known()
      .unseen.cards(table)
      .map((card) => table.byId[card]);
  }

  get penalty(): number {
    const { phase, owed } = this.#state;
    return phase === Phase.answer ? owed : 0;
  }

  get history(): GameEvent[] {
    return this.historyFrom(0);
  }

  historyFrom(index: number): GameEvent[] {
    if (Number.isNaN(Number(index))) throw new InputError(`historyFrom needs an index, like 0, not ${show(index)}.`);
    const { state, isSnapshot } = this.#seatRef;
    if (isSnapshot) return [];
    const from = state.log.handStart + Math.max(0, Math.trunc(index));
    return eventsSeenBy(state, state.rules.openHands ? "all" : this.seat, from);
  }

  handSize(seat: number): number {
    return handAt(this.#state, seat).size;
  }

  handOf(seat: number): Card[] | undefined {
    const hand = handAt(this.#state, seat);
    return this.#sees(seat) ? hand.cards() : undefined;
  }

  mayHold(seat: number, card: Card | string): boolean {
    const hand = handAt(this.#state, seat);
    const { id } = ownCard(this.#state, card);
    return this.#sees(seat) ? hand.kinds.has(id) : this.#known().chanceToHold(seat, new KindSet().add(id)) > 0;
  }

  chanceToPlay(seat: number, top: Card | string, color?: Color): number {
    const state = this.#state;
    const hand = handAt(state, seat);
    const card = ownCard(state, top);
    const matches = state.book.matchesOn(card.id, colorIndexOf(this.#colorOn(card, color)));
    if (this.#sees(seat)) return Number(hand.kinds.overlaps(matches));
    this.#memory.guesses ??= new Knowledge(state, true);
    return catchUp(this.#memory.guesses, this.seat).chanceToHold(seat, matches);
  }

  playsOn(card: Card | string, top: Card | string, color?: Color): boolean {
    const showing = ownCard(this.#state, top);
    return playsOn(this.rules, ownCard(this.#state, card), showing, this.#colorOn(showing, color));
  }

  effectsOf(card: Card | string): CardEffects {
    return this.#state.book.scripts[ownCard(this.#state, card).id].effects;
  }

  preview(move: Move | string): Preview {
    const { card, target } = readMove(move, this.rules);
    if (!card) throw new InputError(`${move} plays no card, so it has no preview. Ask only where move.kind is "play".`);
    if (target !== undefined) checkSeat(target, this.players);
    return previewAt(this.#state, this.seat, ownCard(this.#state, card), target);
  }

  needsUno(move: Move | string): boolean {
    const { card } = readMove(move, this.rules);
    return card !== undefined && needsUno(this.#state, this.seat, card);
  }

  invitesChallenge(move: Move | string): boolean {
    return this.#challengeAgainst(move) !== Challenge.notAllowed;
  }

  isBluff(move: Move | string): boolean {
    return this.#challengeAgainst(move) === Challenge.wouldSucceed;
  }

  #challengeAgainst(move: Move | string): number {
    return challengeAgainst(this.#state, this.seat, readMove(move, this.rules).cardId);
  }

  #colorOn(top: Card, named: Color | undefined): Color {
    if (top.color !== "wild") return top.color;
    const color = named ?? this.color ?? "blue";
    if (COLORS[colorIndexOf(color)] === color) return color;
    throw new InputError(`${show(color)} cannot be named for a wild. ${suggest(String(color), COLORS)}`);
  }

  #sees(seat: number): boolean {
    return seat === this.seat || this.rules.openHands;
  }

  #known(): Knowledge {
    this.#memory.facts ??= new Knowledge(this.#state, false);
    return catchUp(this.#memory.facts, this.seat);
  }

  sample(rng: Rng): World {
    return this.#sampler(this.#seatRef, rng);
  }

  observe(): Observation {
    return observe(this.#state, this.seat);
  }

  toJSON(): object {
    return { ...viewSnapshot(this), history: this.history };
  }

  /** So that `console.log(view)` shows the table, and not an empty object. */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return JSON.parse(JSON.stringify(viewSnapshot(this)));
  }
}
Object.freeze(SeatView.prototype);
