import { NO_CARD } from "../cards/cards.js";
import { KindSet } from "../cards/kind-set.js";
import { UnoHand } from "../cards/uno-hand.js";
import { type Key, Stream } from "../random/stream.js";
import type { Rules } from "../rules/rule-sets.js";
import { handsInLog, Log, Logged } from "./log.js";
import { NO_SEAT } from "./move.js";
import { Onlookers } from "./onlookers.js";
import { Challenge, Phase } from "./phase.js";
import { Pile } from "./pile.js";
import { type Rulebook, rulebookFor } from "./rulebook.js";
import { Seats } from "./seats.js";

/** The whole truth about one game. It is reused from game to game, and never leaves the core. */
export class GameState extends Seats {
  readonly book: Rulebook;
  /** Whether no card at this table is invented, or leaves a choice of victim. */
  readonly hasOrdinaryCards: boolean;
  readonly hands: UnoHand[] = [];
  readonly pile: Pile;
  readonly log = new Log();
  readonly onlookers: Onlookers;
  /** By seat: cards taken since the first deal, penalties included. */
  readonly cardsDrawn: number[] = [];
  /** By seat: the place that it took when it left the table, or 0. */
  readonly places: number[] = [];

  top = 0;
  color = 0;
  current = 0;
  /** The current seat's. It is kept here because a turn needs it several times. */
  hand: UnoHand;
  phase: number = Phase.over;
  /** The kinds that the current seat may play now. */
  readonly playable = new KindSet();

  drawnCard = NO_CARD;
  /** While the top card awaits its effect or its answer: who played it, and at whom. */
  playedBy = NO_SEAT;
  target = NO_SEAT;
  /** While a W+4 awaits its answer: what it was played on. A snapshot may not tell, and then has `NO_COLOR`. */
  topBefore = 0;
  colorBefore = 0;
  challenge: number = Challenge.notAllowed;
  /** One bit for each of the seats that in a row could neither play nor draw. */
  stalled = 0;

  /** Of the hand in play. When a match is over, `winner` and `score` are the match's. */
  turns = 0;
  winner = NO_SEAT;
  score = 0;
  /** Of the first hand: the seat that chance put first, and the one that took the first turn. */
  firstSeat = 0;
  starter = 0;
  /** False for a table that was laid by hand, which may hold any cards. */
  holdsWholeDeck = false;
  /** Changes with every new hand on this object, so that what was worked out from the log can be dropped. */
  generation = 0;

  /** Of a match: each seat's total, the hand's number from 0, and the turns of the hands before it. */
  readonly scores: number[] = [];
  handNumber = 0;
  earlierTurns = 0;
  private chance: { readonly key: Key; readonly deal: number } | undefined = undefined;

  /** A sampled world is not a match, even under the rules of one: it ends with its hand. */
  constructor(
    rules: Rules,
    players: number,
    readonly isMatch = rules.matchTo > 0,
  ) {
    super(rules, players);
    this.book = rulebookFor(rules);
    const { table, aimed, deck } = this.book;
    this.hasOrdinaryCards = !table.hasInvented && (players === 2 || aimed.isEmpty);
    this.pile = new Pile(new Stream(), rules.unlimitedDeck, deck);
    this.onlookers = new Onlookers(rules.unoCaught);
    for (let seat = 0; seat < players; seat++) {
      this.hands.push(UnoHand.forCards(this.book.table));
      this.cardsDrawn.push(0);
      this.scores.push(0);
      this.places.push(0);
    }
    this.hand = this.hands[0];
  }

  /** Makes room for almost any game. Once a log or a hand has grown in play, V8 makes slower code for every turn. */
  reserveRoom(): void {
    for (const list of [this.log, ...this.hands]) for (let times = 0; times < 4; times++) list.grow();
  }

  turnTo(seat: number): void {
    this.current = seat;
    this.hand = this.hands[seat];
  }

  /** Whether there is a card to draw, if need be after a reshuffle. */
  get canDraw(): boolean {
    return this.pile.size > 0 || (this.pile.discardCount > 0 && this.rules.reshuffle);
  }

  /** Moves one card from the pile to a hand, reshuffling first if need be. Gives `NO_CARD` if there is none at all. */
  takeCard(seat: number, logAs: number): number {
    const { pile, log } = this;
    if (pile.size === 0) {
      if (!this.canDraw) return NO_CARD;
      pile.reshuffle();
      log.note(Logged.reshuffle, seat);
    }
    const card = pile.drawFor(seat);
    this.hands[seat].add(card);
    this.cardsDrawn[seat]++;
    log.add(logAs, seat, card, this.color, this.top);
    return card;
  }

  drawPenalty(seat: number, cards: number): void {
    for (let drawn = 0; drawn < cards; drawn++) this.takeCard(seat, Logged.penalty);
    if (this.phase !== Phase.over && this.knocksOut(this.hands[seat].size)) this.knockOut(seat);
  }

  /** Under `playOn`, a player who goes out takes the highest place that is free. */
  goOut(seat: number): void {
    this.takePlace(seat, this.freePlace(1, 1));
    this.log.add(Logged.out, seat, 0, 0, this.places[seat]);
  }

  /** The player takes the lowest place that is free, and the hand goes beneath the top card. */
  knockOut(seat: number): void {
    this.takePlace(seat, this.freePlace(this.players, -1));
    this.log.add(Logged.knockedOut, seat, 0, 0, this.places[seat]);
    for (const { id } of this.hands[seat].cards()) this.discard(seat, id);
  }

  /** Puts a card from a hand beneath the top card, face up. */
  discard(seat: number, card: number): void {
    this.hands[seat].remove(card);
    this.pile.discard(card);
    this.log.add(Logged.discard, seat, card, this.color, 0);
  }

  /** By seat. Once the game is won, the losers who are still at the table share the best place that is left. */
  placesTaken(): (number | undefined)[] {
    const shared = this.winner === NO_SEAT ? undefined : this.freePlace(2, 1);
    return this.places.map((place, seat) => (seat === this.winner ? 1 : place || shared));
  }

  private freePlace(from: number, step: number): number {
    return this.places.includes(from) ? this.freePlace(from + step, step) : from;
  }

  takePlace(seat: number, place: number): void {
    this.leave(seat);
    this.places[seat] = place;
  }

  /** The true hands, by seat, just before an entry of the log. Callers use only what their seat saw of them. */
  handsBefore(end: number): number[][] {
    return handsInLog(this.log, this.players, end);
  }

  /** Fixes all of the game's chance. */
  seed(key: Key, deal: number): void {
    this.pile.stream.restart(key, deal, 0);
    this.onlookers.restart(key, deal);
    if (this.isMatch) this.chance = { key, deal };
  }

  /** Back to empty hands, a full pile and no scores. */
  reset(): void {
    for (let seat = 0; seat < this.players; seat++) this.cardsDrawn[seat] = this.scores[seat] = 0;
    this.log.clear();
    this.handNumber = 0;
    this.earlierTurns = 0;
    this.clearTable();
  }

  /** Each hand has a stream of its own, so that its cards do not depend on how the earlier hands were played. */
  nextHand(): void {
    this.handNumber++;
    this.earlierTurns += this.turns;
    this.log.handStart = this.log.length;
    if (this.chance) this.pile.stream.restart(this.chance.key, this.chance.deal, this.handNumber);
    this.clearTable();
  }

  gatherCards(): void {
    this.holdsWholeDeck = true;
    for (let seat = 0; seat < this.players; seat++) this.hands[seat].clear();
    if (!this.pile.unlimited) this.pile.fill(this.book.deck);
  }

  copyFrom(other: GameState): void {
    this.copyTableFrom(other);
    this.pile.copyFrom(other.pile);
    this.log.copyFrom(other.log);
    this.onlookers.copyFrom(other.onlookers);
    for (let seat = 0; seat < this.players; seat++) this.hands[seat].copyFrom(other.hands[seat]);
    this.playable.copy(other.playable);
    this.drawnCard = other.drawnCard;
    this.challenge = other.challenge;
    this.stalled = other.stalled;
    this.earlierTurns = other.earlierTurns;
    this.chance = other.chance;
  }

  /** Copies what every seat knows of the hand in play. The hands, the pile and the log are left to the caller. */
  copyTableFrom(other: GameState): void {
    for (let seat = 0; seat < this.players; seat++) {
      this.cardsDrawn[seat] = other.cardsDrawn[seat];
      this.scores[seat] = other.scores[seat];
      this.places[seat] = other.places[seat];
    }
    this.holdsWholeDeck = other.holdsWholeDeck;
    this.top = other.top;
    this.color = other.color;
    this.turnTo(other.current);
    this.direction = other.direction;
    this.phase = other.phase;
    this.owed = other.owed;
    this.victim = other.victim;
    this.gone = other.gone;
    this.seatsLeft = other.seatsLeft;
    this.playedBy = other.playedBy;
    this.target = other.target;
    this.topBefore = other.topBefore;
    this.colorBefore = other.colorBefore;
    this.lostTurns = other.lostTurns;
    this.turns = other.turns;
    this.firstSeat = other.firstSeat;
    this.starter = other.starter;
    this.winner = other.winner;
    this.score = other.score;
    this.handNumber = other.handNumber;
    this.generation = (this.generation + 1) | 0;
  }

  private clearTable(): void {
    this.gatherCards();
    if (this.gone !== 0) this.places.fill(0);
    this.gone = 0;
    this.seatsLeft = this.players;
    this.direction = 1;
    this.owed = 0;
    this.challenge = Challenge.notAllowed;
    this.lostTurns = 0;
    this.stalled = 0;
    this.turns = 0;
    this.winner = NO_SEAT;
    this.score = 0;
    this.generation = (this.generation + 1) | 0;
  }
}

/** Where a player sits. Its owner moves it between games, so a view kept for later follows its own player. */
export interface SeatRef {
  readonly state: GameState;
  seat: number;
  /** Whether nothing is known of how the table came to be as it is. */
  readonly isSnapshot?: boolean;
}
