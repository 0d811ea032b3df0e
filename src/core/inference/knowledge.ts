import { highBit, kindsWhere } from "../cards/kind-set.js";
import { passHandsOn } from "../game/effects.js";
import { cardIn, colorIn, detailIn, type Log, Logged, seatIn, typeIn } from "../game/log.js";
import { KINDS_OF_COLOR, matchIndex, NUMBER_KINDS, WILD_FOUR } from "../game/rulebook.js";
import type { GameState } from "../game/state.js";
import { HiddenHand } from "./hidden-hand.js";
import { Unseen } from "./unseen.js";

const EVERY_SEAT = -1;

/**
 * What one seat can work out about the hidden hands. It is read from the log on demand, so a game in which nobody
 * asks pays nothing for it.
 *
 * `presumes` adds a guess to the facts: that nobody declines a card that they could play, until they show otherwise.
 */
export class Knowledge {
  /** By seat. Of the seat's own hand only the size counts. */
  readonly hands: HiddenHand[];
  readonly unseen = new Unseen();
  /** Unseen cards that cannot be in the pile, because they were in hands when it was last shuffled. */
  outOfPile: number[] = [];
  private seat = -1;
  private generation = -1;
  private read = 0;
  private needsRecount = true;
  /** One bit per seat that is presumed to play whenever it can. */
  private eager = 0;

  constructor(
    private readonly state: GameState,
    private readonly presumes: boolean,
  ) {
    this.hands = state.hands.map(() => new HiddenHand());
  }

  catchUp(seat: number): this {
    const { state } = this;
    if (seat !== this.seat || state.generation !== this.generation) {
      this.seat = seat;
      this.generation = state.generation;
      this.startOver(this.presumes ? EVERY_SEAT : 0);
    }
    while (this.read < state.log.length) this.learn(this.read++);
    // With open hands every draw is seen, which the running count does not follow.
    if (this.needsRecount || state.rules.openHands) this.unseen.recount(state, seat);
    this.needsRecount = false;
    return this;
  }

  /** The chance that a hidden hand holds one of these kinds, taking cards of which the same is known together. */
  chanceToHold(seat: number, low: number, high: number): number {
    const hand = this.hands[seat];
    const taken = this.state.pile.unlimited ? 0 : 1;
    let misses = 1;
    let ways = 1;
    for (let index = 0; index < hand.size; ) {
      const mayLow = hand.low[index];
      const mayHigh = hand.high[index];
      const wanted = this.unseen.count(mayLow & low, mayHigh & high);
      const end = hand.endOfRun(index);
      let possible = wanted > 0 ? this.unseen.count(mayLow, mayHigh) : 0;
      for (; wanted > 0 && index < end; index++, possible -= taken) {
        if (wanted >= possible) return 1;
        misses *= possible - wanted;
        ways *= possible;
        // A very large hand would take the products past what a double holds.
        if (ways > 1e200) [misses, ways] = [misses / ways, 1];
      }
      index = end;
    }
    return 1 - misses / ways;
  }

  private startOver(eager: number): void {
    for (const hand of this.hands) hand.size = 0;
    if (this.outOfPile.length > 0) this.outOfPile = [];
    this.eager = eager;
    this.read = 0;
    this.needsRecount = true;
  }

  private learn(index: number): void {
    const entry = this.state.log.entries[index];
    const type = typeIn(entry);
    const seat = seatIn(entry);
    if (type === Logged.play) {
      if (seat === this.seat) this.hands[seat].size--;
      else this.learnPlay(index, seat, cardIn(entry));
    } else if (type === Logged.deal || type === Logged.penalty || (type === Logged.draw && seat === this.seat)) {
      this.hands[seat].add();
      if (seat === this.seat) this.see(cardIn(entry));
    } else if (type === Logged.draw || type === Logged.emptyDraw) {
      this.learnDraw(index, seat);
    } else if (type === Logged.challenge) {
      this.learnChallenge(index);
    } else if (type === Logged.reshuffle) {
      this.learnReshuffle(index);
    } else if (type === Logged.swap || type === Logged.rotate) {
      this.learnExchange(index);
    } else if (type === Logged.redeal) {
      for (const hand of this.hands) hand.size = 0;
    }
  }

  private see(card: number): void {
    if (!this.needsRecount && !this.state.pile.unlimited) this.unseen.remove(card);
  }

  private isDraw(index: number, seat: number): boolean {
    const { entries, length } = this.state.log;
    return index >= 0 && index < length && typeIn(entries[index]) === Logged.draw && seatIn(entries[index]) === seat;
  }

  /** Whether the entry one `step` from this draw is another draw of the same turn. */
  private drawsAgain(index: number, seat: number, step: number): boolean {
    const isReshuffle = typeIn(this.state.log.entries[index + step]) === Logged.reshuffle;
    return this.state.rules.drawToMatch && this.isDraw(index + (isReshuffle ? 2 * step : step), seat);
  }

  private learnPlay(index: number, seat: number, card: number): void {
    this.see(card);
    if (this.isDraw(index - 1, seat)) {
      this.hands[seat].size--;
    } else if (this.hands[seat].remove(card)) {
      if (this.outOfPile.length > 0) removeOne(this.outOfPile, card);
    } else {
      this.stopPresuming(seat);
    }
  }

  /** Only a guess can be contradicted. With hands changing places, it may have been one about another seat. */
  private stopPresuming(seat: number): void {
    if (this.eager === 0) throw new Error("the log contradicts itself");
    this.startOver((this.eager & (1 << seat)) === 0 ? 0 : this.eager & ~(1 << seat));
  }

  private learnDraw(index: number, seat: number): void {
    const { book, rules, log } = this.state;
    const entry = log.entries[index];
    const hand = this.hands[seat];
    const isEager = (this.eager & (1 << seat)) !== 0;
    const match = matchIndex(detailIn(entry), colorIn(entry));
    const mayBeBarred = book.honestWildFour && (rules.voluntaryDraw || rules.drawCardsOn === "printed-only");
    const low = book.matches[match];
    const high = book.matches[match + 1] & ~(mayBeBarred ? highBit(WILD_FOUR) : 0);

    if ((isEager || !rules.voluntaryDraw) && !this.drawsAgain(index, seat, -1)) {
      if (rules.numberFinish && hand.size === 1) hand.narrow(~(low & NUMBER_KINDS.low), ~(high & NUMBER_KINDS.high));
      else hand.narrow(~low, ~high);
    }
    if (typeIn(entry) === Logged.emptyDraw) return;
    hand.add();
    if (rules.drawToMatch ? this.drawsAgain(index, seat, 1) : isEager && rules.playDrawn) {
      hand.narrow(~low, ~high, hand.size - 1);
    } else if (rules.drawToMatch && this.couldDrawOn(low, high)) {
      hand.narrow(low, book.matches[match + 1], hand.size - 1);
    }
  }

  /** Whether a draw that stopped must have stopped at a playable card, and not for want of cards. */
  private couldDrawOn(low: number, high: number): boolean {
    const { pile, book, hands } = this.state;
    if (pile.unlimited) return ((low & book.deckKinds.low) | (high & book.deckKinds.high)) !== 0;
    return countCards(this.hands) < countCards(hands) + pile.size + pile.discardCount;
  }

  private learnChallenge(index: number): void {
    const entry = this.state.log.entries[index];
    const attacker = detailIn(entry);
    if (attacker === this.seat) return;
    const hand = this.hands[attacker];
    const held = hand.size - drawnSincePlay(this.state.log, index);
    const { low, high } = KINDS_OF_COLOR[colorIn(entry)];
    const wasBluff = cardIn(entry) === 1;
    // A sampled game may begin after the W+4, and then does not show which cards were held before it.
    if (!this.state.log.entries.slice(0, index).some((earlier) => typeIn(earlier) === Logged.play)) return;
    if (!wasBluff) hand.narrow(~low, ~high, 0, held);
    else if (hand.singleOut(low, high, held) < 0) this.stopPresuming(attacker);
  }

  /** The pile is empty, so every card that the seat cannot see is in a hand. */
  private learnReshuffle(index: number): void {
    const hidden = handsBefore(this.state, index).filter((_, seat) => seat !== this.seat);
    const cards = hidden.flat().sort((a, b) => a - b);
    const { low, high } = kindsWhere(({ id }) => cards.includes(id));
    for (const [seat, hand] of this.hands.entries()) {
      if (seat !== this.seat && hidden.length === 1) hand.show(cards);
      else hand.narrow(low, high);
    }
    this.outOfPile = cards;
    this.needsRecount = true;
  }

  private learnExchange(index: number): void {
    const own = this.hands[this.seat];
    const hands = handsBefore(this.state, index);
    const given = hands[this.seat];
    exchange(this.hands, this.state.log.entries[index]);
    exchange(hands, this.state.log.entries[index]);
    if (own === this.hands[this.seat]) return;
    own.show(given.sort((a, b) => a - b));
    for (const card of hands[this.seat]) removeOne(this.outOfPile, card);
    if (!this.state.pile.unlimited) this.outOfPile.push(...given);
    this.needsRecount = true;
  }
}

function countCards(hands: readonly { size: number }[]): number {
  return hands.reduce((sum, { size }) => sum + size, 0);
}

function removeOne(cards: number[], card: number): void {
  const index = cards.indexOf(card);
  if (index >= 0) cards.splice(index, 1);
}

function exchange<Hand>(hands: Hand[], entry: number): void {
  const [seat, other] = [seatIn(entry), detailIn(entry)];
  if (typeIn(entry) === Logged.swap) [hands[seat], hands[other]] = [hands[other], hands[seat]];
  else passHandsOn(hands, other === 1 ? 1 : -1);
}

/** The true hands, by seat, just before a log entry. */
function handsBefore({ log, players }: GameState, end: number): number[][] {
  const hands = Array.from({ length: players }, (): number[] => []);
  for (const entry of log.entries.slice(0, end)) {
    const type = typeIn(entry);
    if (type === Logged.deal || type === Logged.draw || type === Logged.penalty)
      hands[seatIn(entry)].push(cardIn(entry));
    else if (type === Logged.play) removeOne(hands[seatIn(entry)], cardIn(entry));
    else if (type === Logged.swap || type === Logged.rotate) exchange(hands, entry);
    else if (type === Logged.redeal) for (const hand of hands) hand.length = 0;
  }
  return hands;
}

/** The cards that a W+4's player has drawn since, for a missed call. They do not count in a challenge. */
export function drawnSincePlay({ entries }: Log, end: number): number {
  let drawn = 0;
  for (let index = end - 1; index >= 0 && typeIn(entries[index]) !== Logged.play; index--) {
    if (typeIn(entries[index]) === Logged.penalty) drawn++;
  }
  return drawn;
}
