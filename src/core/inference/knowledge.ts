import { KindSet } from "../cards/kind-set.js";
import { removeOne } from "../game/log.js";
import type { GameState } from "../game/state.js";
import { HiddenHand } from "./hidden-hand.js";
import { Unseen } from "./unseen.js";

const EVERY_SEAT = -1;
/** It has a type that no event has. */
const NO_ENTRY = -1;
const scratch = new KindSet();

/** Only a history that came from outside can cause it. */
export class Contradiction extends Error {}

/**
 * What one seat can work out about the hidden hands. `catchUp` in deduce.ts fills it in.
 *
 * `presumes` adds a guess to the facts: that nobody declines a card that they could play, until they show otherwise.
 */
export class Knowledge {
  /** By seat. Of the seat's own hand only the size counts. */
  readonly hands: HiddenHand[];
  readonly unseen = new Unseen();
  /** Unseen cards that cannot be in the pile, because they are known to be in someone's hand. */
  outOfPile: number[] = [];
  seat = -1;
  /** The next entry of the log to learn from. */
  read = 0;
  needsRecount = true;
  private generation = -1;
  /** One bit per seat that is presumed to play whenever it can. */
  private eager = 0;

  constructor(
    readonly state: GameState,
    private readonly presumes: boolean,
  ) {
    this.hands = state.hands.map(() => new HiddenHand(state.book.allKinds));
  }

  /** Forgets everything if the seat or the hand in play is another than before. */
  sitAt(seat: number): void {
    if (seat === this.seat && this.state.generation === this.generation) return;
    this.seat = seat;
    this.generation = this.state.generation;
    this.startOver(this.presumes ? EVERY_SEAT : 0);
  }

  /** Whether the seat is presumed to play whenever it can. */
  isEager(seat: number): boolean {
    return (this.eager & (1 << seat)) !== 0;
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

  /** One of the unseen cards comes into sight. */
  see(card: number): void {
    if (!this.needsRecount && !this.state.pile.unlimited) this.unseen.remove(card);
  }

  /** Only a guess can be contradicted. With hands changing places, it may have been one about another seat. */
  stopPresuming(seat: number): false {
    if (this.eager === 0) throw new Contradiction("the log contradicts itself");
    this.startOver(this.isEager(seat) ? this.eager & ~(1 << seat) : 0);
    return false;
  }

  private startOver(eager: number): void {
    for (const hand of this.hands) hand.size = 0;
    if (this.outOfPile.length > 0) this.outOfPile = [];
    this.eager = eager;
    this.read = this.state.log.handStart;
    this.needsRecount = true;
  }
}
