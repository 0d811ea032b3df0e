import { KindSet } from "../cards/kind-set.js";
import { REVEALS } from "../effects/index.js";
import { BLUFF, cardIn, colorIn, detailIn, Logged, seatIn, typeIn } from "../game/log.js";
import type { GameState } from "../game/state.js";
import type { Rulebook } from "../rules/rulebook.js";
import { isDrawBy, learnDraw } from "./draws.js";
import { HiddenHand } from "./hidden-hand.js";
import { drawnSincePlay, handsBefore, removeOne } from "./log-reading.js";
import { Unseen } from "./unseen.js";

const EVERY_SEAT = -1;
/** It has a type that no event has. */
const NO_ENTRY = -1;
const scratch = new KindSet();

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
  readonly book: Rulebook;
  /** Unseen cards that cannot be in the pile, because they are known to be in someone's hand. */
  outOfPile: number[] = [];
  seat = -1;
  private generation = -1;
  private read = 0;
  private needsRecount = true;
  /** One bit per seat that is presumed to play whenever it can. */
  private eager = 0;

  constructor(
    private readonly state: GameState,
    private readonly presumes: boolean,
  ) {
    this.hands = state.hands.map(() => new HiddenHand(state.book.allKinds));
    this.book = state.book;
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
  chanceToHold(seat: number, kinds: KindSet): number {
    const hand = this.hands[seat];
    const taken = this.state.pile.unlimited ? 0 : 1;
    let misses = 1;
    let ways = 1;
    for (let index = 0; index < hand.size; ) {
      const mayBe = hand.cards[index];
      const wanted = this.unseen.count(scratch.copyShared(mayBe, kinds));
      const end = hand.endOfRun(index);
      let possible = wanted > 0 ? this.unseen.count(mayBe) : 0;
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

  entryAt(index: number): number {
    const { entries, length, handStart } = this.state.log;
    return index >= handStart && index < length ? entries[index] : NO_ENTRY;
  }

  /** The true hands just before an entry. Callers use only what this seat saw of them. */
  cardsBefore(index: number): number[][] {
    return handsBefore(this.state, index);
  }

  /** A card leaves a hand, face up. It gives false if that disproves a guess, and the log must be read again. */
  shed(seat: number, card: number): boolean {
    if (seat === this.seat) {
      this.hands[seat].size--;
      return true;
    }
    this.see(card);
    if (!this.hands[seat].remove(card)) return this.stopPresuming(seat);
    if (this.outOfPile.length > 0) this.locate(card);
    return true;
  }

  /** This seat's cards go to other hands. */
  giveAway(cards: readonly number[]): void {
    if (!this.state.pile.unlimited) this.outOfPile.push(...cards);
    this.needsRecount = true;
  }

  /** A card from another hand comes into sight. */
  locate(card: number): void {
    removeOne(this.outOfPile, card);
  }

  private startOver(eager: number): void {
    for (const hand of this.hands) hand.size = 0;
    if (this.outOfPile.length > 0) this.outOfPile = [];
    this.eager = eager;
    this.read = this.state.log.handStart;
    this.needsRecount = true;
  }

  private learn(index: number): void {
    const entry = this.state.log.entries[index];
    const type = typeIn(entry);
    const seat = seatIn(entry);
    if (type === Logged.play) {
      this.learnPlay(index, seat, cardIn(entry));
    } else if (type === Logged.deal || type === Logged.penalty || (type === Logged.draw && seat === this.seat)) {
      this.hands[seat].add();
      if (seat === this.seat) this.see(cardIn(entry));
    } else if (type === Logged.draw || type === Logged.emptyDraw) {
      learnDraw(this, this.state, index, (this.eager & (1 << seat)) !== 0);
    } else if (type === Logged.challenge) {
      this.learnChallenge(index);
    } else if (type === Logged.reshuffle) {
      this.learnReshuffle(index);
    } else if (type === Logged.redeal) {
      for (const hand of this.hands) hand.size = 0;
    } else if (type >= Logged.swap) {
      REVEALS[type]?.teach(this, index);
    }
  }

  private see(card: number): void {
    if (!this.needsRecount && !this.state.pile.unlimited) this.unseen.remove(card);
  }

  private learnPlay(index: number, seat: number, card: number): void {
    if (seat !== this.seat && isDrawBy(this.entryAt(index - 1), seat)) {
      this.see(card);
      this.hands[seat].size--;
    } else {
      this.shed(seat, card);
    }
  }

  /** Only a guess can be contradicted. With hands changing places, it may have been one about another seat. */
  private stopPresuming(seat: number): false {
    if (this.eager === 0) throw new Error("the log contradicts itself");
    this.startOver((this.eager & (1 << seat)) === 0 ? 0 : this.eager & ~(1 << seat));
    return false;
  }

  private learnChallenge(index: number): void {
    const entry = this.state.log.entries[index];
    const attacker = detailIn(entry) & ~BLUFF;
    const drawn = drawnSincePlay(this.state.log, index);
    if (attacker === this.seat || drawn === undefined) return;
    const hand = this.hands[attacker];
    const bluffs = this.book.bluffsOn(cardIn(entry), colorIn(entry));
    if ((detailIn(entry) & BLUFF) === 0) hand.exclude(bluffs, hand.size - drawn);
    else if (hand.singleOut(bluffs, hand.size - drawn) < 0) this.stopPresuming(attacker);
  }

  /** The pile is empty, so every card that the seat cannot see is in a hand. */
  private learnReshuffle(index: number): void {
    const hidden = this.cardsBefore(index).filter((_, seat) => seat !== this.seat);
    const cards = hidden.flat().sort((a, b) => a - b);
    scratch.clear();
    for (const card of cards) scratch.add(card);
    for (const [seat, hand] of this.hands.entries()) {
      if (seat !== this.seat && hidden.length === 1) hand.show(cards);
      else hand.confine(scratch);
    }
    this.outOfPile = cards;
    this.needsRecount = true;
  }
}
