import { KindSet } from "../cards/kind-set.js";

/** Reused, so that following a game allocates nothing. */
const scratch = new KindSet();
const candidates = new KindSet();

/** What is known of a hand that cannot be seen: for each of its cards, oldest first, the kinds that it may be. */
export class HiddenHand {
  /** Only the first `size` entries count. */
  readonly cards: KindSet[] = [];
  size = 0;

  constructor(private readonly allKinds: KindSet) {}

  /** Adds a card that may be anything, and gives its kinds. */
  add(): KindSet {
    if (this.size === this.cards.length) this.cards.push(new KindSet());
    return this.cards[this.size++].copy(this.allKinds);
  }

  show(cards: readonly number[]): void {
    this.size = 0;
    for (const card of cards) this.add().clear().add(card);
  }

  /** Every card is among these kinds. */
  confine(kinds: KindSet): void {
    for (let index = 0; index < this.size; index++) this.cards[index].keepOnly(kinds);
  }

  /** None of the first `count` cards is among these kinds. */
  exclude(kinds: KindSet, count = this.size): void {
    for (let index = 0; index < count; index++) this.cards[index].removeAll(kinds);
  }

  /** The end of the cards, from `start` on, of which the same is known. */
  endOfRun(start: number): number {
    const { cards, size } = this;
    let end = start + 1;
    while (end < size && cards[end].equals(cards[start])) end++;
    return end;
  }

  /**
   * At least one of the first `count` cards is among these kinds. Gives the index that now stands for it, or -1 if
   * none can be. That is the candidate of which most is known; as it may really have been another, the other
   * candidates may from now on also be what this one could.
   */
  singleOut(kinds: KindSet, count = this.size): number {
    const { cards } = this;
    let chosen = -1;
    for (let index = 0; index < count; index++) {
      if (cards[index].overlaps(kinds) && (chosen < 0 || this.isNarrower(index, chosen))) chosen = index;
    }
    if (chosen < 0) return chosen;
    candidates.clear();
    for (let index = 0; index < count; index++) {
      if (cards[index].overlaps(kinds)) candidates.addAll(cards[index].addAll(cards[chosen]));
    }
    cards[chosen].copyShared(candidates, kinds);
    return chosen;
  }

  /** Says whether the hand could have held the card. */
  remove(card: number): boolean {
    const { cards, size } = this;
    let gone = 0;
    while (gone < size && !cards[gone].has(card)) gone++;
    if (gone === size) return false;
    // Usually it is the oldest candidate of which most is known, and then nothing is learned of the others.
    let isNarrowest = true;
    for (let index = gone + 1; index < size; index++) isNarrowest &&= cards[gone].isWithin(cards[index]);
    if (!isNarrowest) gone = this.singleOut(scratch.clear().add(card));
    this.size--;
    for (let index = gone; index < this.size; index++) cards[index].copy(cards[index + 1]);
    return true;
  }

  private isNarrower(index: number, other: number): boolean {
    return this.cards[index].isWithin(this.cards[other]) && !this.cards[index].equals(this.cards[other]);
  }
}
