import { type Card, COLORS, type Color, NO_CARD } from "../cards/cards.js";
import { adoptTable, type Question } from "../game/adopt.js";
import { apply } from "../game/apply.js";
import { type Chance, chanceInLog } from "../game/chance.js";
import { type EventVisitor, eventsSeenBy, type GameEvent, type MoveVisitor, visitEvents } from "../game/history.js";
import { isLegal, listedForm } from "../game/legal.js";
import type { HandResult } from "../game/log.js";
import type { EngineMove, Move } from "../game/move.js";
import { isSecret, PHASES, Phase } from "../game/phase.js";
import type { Position } from "../game/position.js";
import { refusalReason, topText, whyIllegal } from "../game/refusal.js";
import { deal, layTable } from "../game/setup.js";
import { GameState } from "../game/state.js";
import { type Halt, type Seated, takeTurns } from "../game/take-turns.js";
import { writeObservation } from "../observation/encode.js";
import type { ObservationLayout } from "../observation/layout.js";
import { seedKeys } from "../random/keys.js";
import type { Rng } from "../random/rng.js";
import type { Key } from "../random/stream.js";
import type { Rules } from "../rules/rule-sets.js";
import { forkGame, SteppedGame, viewFrom } from "./game.js";
import { Steppable } from "./steppable.js";
import type { Game, View, World } from "./view.js";

/** How a stored game begins: its chance, and its table if that was laid by hand. */
export interface Start extends Chance {
  /** Only their number counts. */
  readonly players: readonly unknown[];
  readonly position?: Position;
}

/** A view that its owner moves to another seat between games, so that a player who keeps it still sees only its own. */
export interface MovableView {
  readonly view: View;
  moveTo(seat: number): void;
}

/** The key of the cards that come after a stored game's own. */
const FIXED_KEY: Key = [1, 2, 3, 4];

/**
 * A game as its referee knows it, with every hidden card. This is the only way to a game's state from outside the
 * core. It can deal one game after another, and it is never handed to a strategy.
 */
export class Referee extends Steppable {
  readonly #state: GameState;
  #wasLaid = false;

  /** There is no game until `deal` or `lay` is called. */
  constructor(
    readonly rules: Rules,
    readonly players: number,
  ) {
    const state = new GameState(rules, players);
    super(state);
    this.#state = state;
  }

  /** For a table at which many games will be played. */
  static forManyGames(rules: Rules, players: number): Referee {
    const referee = new Referee(rules, players);
    referee.#state.reserveRoom();
    return referee;
  }

  /** The game that a run deals for this seed and deal number. A position replaces the deal. */
  static fromSeed(rules: Rules, players: number, seed: string, number: number, position?: Position): Referee {
    const referee = new Referee(rules, players);
    if (position) referee.lay(position, seedKeys(seed).deck, number);
    else referee.deal(seedKeys(seed).deck, number);
    return referee;
  }

  /** A stored game before its first move, with its cards stacked on the pile. */
  static fromStart(rules: Rules, { players, position, first, cards, unnoticed }: Start): Referee {
    const referee = new Referee(rules, players.length);
    const state = referee.#state;
    state.seed(FIXED_KEY, 0);
    if (position) referee.lay(position);
    // By their text, since a baseline is also tried under rules whose invented cards have changed.
    const ids = cards.map((card) => state.book.table.find(String(card))?.id ?? NO_CARD);
    // A scenario gives the position's own pile here, which says nothing about shuffled hands.
    state.pile.stack(ids, cards !== position?.pile);
    state.onlookers.follow(unnoticed);
    if (!position) deal(state, first);
    return referee;
  }

  deal(deckKey: Key, number: number): void {
    this.#state.seed(deckKey, number);
    this.#wasLaid = false;
    deal(this.#state);
  }

  lay(position: Position, deckKey = FIXED_KEY, number = 0): void {
    this.#state.seed(deckKey, number);
    this.#wasLaid = true;
    layTable(this.#state, position);
  }

  /** Goes on from another program's table. Unless the question is the same, two seats or more must hold cards. */
  adopt(position: Position, question: Question): void {
    adoptTable(this.#state, position, question);
  }

  get phase(): View["phase"] {
    return PHASES[this.#state.phase];
  }

  /** Whether the other seats must not learn that this one is being asked, nor that it passed. */
  get isAskedInSecret(): boolean {
    return isSecret(this.#state.phase);
  }

  /** `NO_SEAT` until the game is won. */
  get winner(): number {
    return this.#state.winner;
  }

  /** In a match: how the hand that ended last went. */
  get lastHand(): HandResult | undefined {
    return this.#state.log.lastResult;
  }

  /** The seat that chance put first, before the opening card had its effect. */
  get firstSeat(): number {
    return this.#state.firstSeat;
  }

  /** The seat that took the first turn, after the opening card had its effect. */
  get starter(): number {
    return this.#state.starter;
  }

  get direction(): 1 | -1 {
    return this.#state.direction;
  }

  get top(): Card {
    return this.#state.book.table.byId[this.#state.top];
  }

  /** The top card as a table shows it: `R5`, or `W red`. */
  get topText(): string {
    return topText(this.#state);
  }

  /** Undefined while an opening wild has no colour yet. */
  get color(): Color | undefined {
    return this.#state.phase === Phase.color ? undefined : COLORS[this.#state.color];
  }

  /** The card that was drawn last, in the "drawn" phase. */
  get drawnCard(): Card | undefined {
    return this.#state.phase === Phase.drawn ? this.#state.book.table.byId[this.#state.drawnCard] : undefined;
  }

  /** The cards that `accept` would cost, in the "answer" phase. */
  get penalty(): number {
    return this.#state.phase === Phase.answer ? this.#state.owed : 0;
  }

  get hands(): Card[][] {
    return this.#state.hands.map((hand) => hand.cards());
  }

  /** The cards left to draw, in no order. For an unlimited deck, the deck. */
  get pile(): Card[] {
    return this.#state.pile.remaining.map((id) => this.#state.book.table.byId[id]);
  }

  /** The cards beneath the top one, in no order. */
  get discards(): Card[] {
    const { pile, book } = this.#state;
    return pile.discarded.map((id) => book.table.byId[id]);
  }

  /** All that bears on the next moves besides the cards. It is equal for two games that stand alike. */
  get standing(): string {
    const { phase, current, direction, owed, challenge, lostTurns, stalled, turns, pile } = this.#state;
    return String([phase, current, direction, owed, challenge, lostTurns, stalled, turns, pile.size, this.drawnCard]);
  }

  get eventCount(): number {
    return this.#state.log.length;
  }

  /** All of the game's chance so far. With the moves, it is enough to play the game again. */
  get chance(): Chance {
    return chanceInLog(this.#state, this.#wasLaid);
  }

  handOf(seat: number): Card[] {
    return this.#state.hands[seat].cards();
  }

  handSize(seat: number): number {
    return this.#state.hands[seat].size;
  }

  /** The cards that the seat has taken since the deal, penalties included. */
  cardsDrawn(seat: number): number {
    return this.#state.cardsDrawn[seat];
  }

  /** The events from index `from` on, as one seat saw them, through all hands of a match. "all" sees every card. */
  history(viewer: number | "all", from = 0): GameEvent[] {
    return eventsSeenBy(this.#state, viewer, from);
  }

  /** Much faster than `history`, for counting. */
  forEachEvent(visit: EventVisitor, visitMove: MoveVisitor): void {
    visitEvents(this.#state, visit, visitMove);
  }

  /** The same game with its hidden cards out of reach, to hand to a user. */
  asGame(): Game {
    return new SteppedGame(this.#state);
  }

  /** A new view, which stays live. Keep it, because it remembers what it has worked out. */
  view(seat: number): View {
    return viewFrom({ state: this.#state, seat });
  }

  /** Writes the numbers of `view.observe` into a larger array, which is all 0 there. */
  observe(seat: number, layout: ObservationLayout, into: Uint8ClampedArray, start: number): void {
    writeObservation(this.#state, seat, layout, into, start);
  }

  movableView(): MovableView {
    const seatRef = { state: this.#state, seat: 0 };
    return {
      view: viewFrom(seatRef),
      moveTo(seat) {
        seatRef.seat = seat;
      },
    };
  }

  isLegal(move: Move): boolean {
    return isLegal(this.#state, move as EngineMove);
  }

  /** Why the move is refused, or undefined if it is legal. */
  whyRefused(move: Move): string | undefined {
    return this.isLegal(move) ? undefined : refusalReason(this.#state, move as EngineMove);
  }

  /** Which of `Refused` an illegal move is. */
  refusalKind(move: Move): string {
    return whyIllegal(this.#state, move as EngineMove).what;
  }

  /** The move as `legalMoves` lists it: with UNO called, and with no target where there is no choice of one. */
  listedForm(move: Move): EngineMove {
    return listedForm(this.#state, move as EngineMove);
  }

  /** Makes a move that is known to be legal. */
  apply(move: Move): void {
    apply(this.#state, move as EngineMove);
  }

  /** Plays until the hand ends, or until a seat gives no legal move. */
  takeTurns(table: Seated): Halt | undefined {
    return takeTurns(this.#state, table);
  }

  /**
   * From now on, `source` says which card a seat draws. The card may come from the pile or from the discards, since
   * another program may have shuffled them at another time. If it names none, or one that is in neither, chance decides.
   */
  dictateDraws(source: (seat: number) => Card | undefined): void {
    // The last cards of a knocked-out hand are never shown, so the discards may hold wrong guesses at them.
    this.#state.pile.dictate((seat) => source(seat)?.id, this.rules.reshuffle || this.rules.knockOutAt > 0);
  }

  /** Like a view's `sample`, but with the hands that the players really hold, and with the game's history. */
  fork(rng: Rng): World {
    return forkGame(this.#state, rng);
  }

  /** Takes up another game where it stands, with other cards to come. Unlike a fork, it goes on through a match. */
  branchFrom(other: Referee, deckKey: Key, number: number): void {
    const state = this.#state;
    state.copyFrom(other.#state);
    state.pile.stack([]);
    state.onlookers.follow(undefined);
    state.seed(deckKey, number);
  }

  /** An independent copy, which will draw the same cards. */
  clone(): Referee {
    const copy = new Referee(this.rules, this.players);
    copy.#wasLaid = this.#wasLaid;
    copy.#state.copyFrom(this.#state);
    return copy;
  }
}
