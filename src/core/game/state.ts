import { NO_CARD } from "../cards/cards.js";
import { UnoHand } from "../cards/uno-hand.js";
import type { Stream } from "../random/stream.js";
import type { Rules } from "../rules/rule-sets.js";
import { Log } from "./log.js";
import { NO_SEAT } from "./move.js";
import { Pile } from "./pile.js";
import { type Rulebook, rulebookOf } from "./rulebook.js";

/** What the current seat is asked: to take a turn, play or keep a drawn card, answer a draw card, or name a colour. */
export const PHASES = ["turn", "drawn", "answer", "color", "over"] as const;
export const Phase = { turn: 0, drawn: 1, answer: 2, color: 3, over: 4 } as const;

export const Challenge = { notAllowed: 0, wouldFail: 1, wouldSucceed: 2 } as const;

/** The whole truth about one game. It is reused from game to game, and never handed to a strategy. */
export class GameState {
  readonly book: Rulebook;
  readonly hands: UnoHand[] = [];
  readonly pile: Pile;
  readonly log = new Log();
  /** By seat: cards taken since the deal, penalties included. */
  readonly cardsDrawn: number[] = [];

  top = 0;
  color = 0;
  current = 0;
  /** The current seat's. It is kept at hand because a turn needs it several times. */
  hand: UnoHand;
  direction = 1;
  phase: number = Phase.over;
  /** The kind set that the current seat may play now. */
  playableLow = 0;
  playableHigh = 0;

  drawnCard = NO_CARD;
  /** While a draw card awaits its answer: the cards owed, who played it, and on which colour. */
  owed = 0;
  attacker = NO_SEAT;
  colorBefore = 0;
  challenge: number = Challenge.notAllowed;
  /** One bit per seat: those who lose their next turn, and those who in a row could neither play nor draw. */
  forfeits = 0;
  stalled = 0;

  turns = 0;
  starter = 0;
  winner = NO_SEAT;
  score = 0;
  /** Changes with every new game on this object, so that what was worked out from the log can be dropped. */
  generation = 0;

  constructor(
    readonly rules: Rules,
    readonly players: number,
    stream: Stream,
  ) {
    this.book = rulebookOf(rules);
    this.pile = new Pile(stream, rules.unlimitedDeck);
    this.pile.fill(this.book.deck);
    for (let seat = 0; seat < players; seat++) {
      this.hands.push(new UnoHand());
      this.cardsDrawn.push(0);
    }
    this.hand = this.hands[0];
  }

  turnTo(seat: number): void {
    this.current = seat;
    this.hand = this.hands[seat];
  }

  seatAfter(seat: number): number {
    const next = seat + this.direction;
    // Wraps at either end without a branch or a division.
    return next + (this.players & (next >> 31)) - (this.players & ((this.players - 1 - next) >> 31));
  }

  /** Back to empty hands and a full pile. */
  reset(): void {
    this.gatherCards();
    for (let seat = 0; seat < this.players; seat++) this.cardsDrawn[seat] = 0;
    this.log.length = 0;
    this.direction = 1;
    this.owed = 0;
    this.challenge = Challenge.notAllowed;
    this.forfeits = 0;
    this.stalled = 0;
    this.turns = 0;
    this.winner = NO_SEAT;
    this.score = 0;
    this.generation = (this.generation + 1) | 0;
  }

  gatherCards(): void {
    for (let seat = 0; seat < this.players; seat++) this.hands[seat].clear();
    if (!this.pile.unlimited) this.pile.fill(this.book.deck);
  }

  copyFrom(other: GameState): void {
    this.copyTableFrom(other);
    this.pile.copyFrom(other.pile);
    for (const [seat, hand] of this.hands.entries()) {
      hand.clear();
      for (const { id } of other.hands[seat].cards()) hand.add(id);
    }
    for (let index = 0; index < other.log.length; index++) this.log.entries[index] = other.log.entries[index];
    this.log.length = other.log.length;
    this.playableLow = other.playableLow;
    this.playableHigh = other.playableHigh;
    this.drawnCard = other.drawnCard;
    this.challenge = other.challenge;
    this.stalled = other.stalled;
  }

  /** Copies what every seat knows. The hands, the pile and the log are left to the caller. */
  copyTableFrom(other: GameState): void {
    for (let seat = 0; seat < this.players; seat++) this.cardsDrawn[seat] = other.cardsDrawn[seat];
    this.top = other.top;
    this.color = other.color;
    this.turnTo(other.current);
    this.direction = other.direction;
    this.phase = other.phase;
    this.owed = other.owed;
    this.attacker = other.attacker;
    this.colorBefore = other.colorBefore;
    this.forfeits = other.forfeits;
    this.turns = other.turns;
    this.starter = other.starter;
    this.winner = other.winner;
    this.score = other.score;
    this.generation = (this.generation + 1) | 0;
  }
}
