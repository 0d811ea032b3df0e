// A user's bot may remember its games, and a deal is played more than once: in each rotation of the seats, and by
// batches that are compared on the same cards. So each time is given to a copy of the bot that has not met that deal.
import type { Entrant } from "../../bots/entrant.js";
import type { Loaded } from "../../bots/seated-bot.js";
import type { Chunk } from "../job.js";

/** A bot's own modules, process or thread. Nothing starts before `load`, which is called for each chunk. */
export interface Copy {
  load(entrant: Entrant, chunk: Chunk): Promise<Loaded>;
  close?(): Promise<void>;
}

export interface CopyKind {
  /** Whether a copy can play only one game at a time. */
  readonly isExclusive: boolean;
  /** How many idle copies of this kind are kept for later chunks. */
  readonly mostIdle: number;
}

/** One entrant's copies at a table: one for each game of a deal. */
export interface CopySet {
  readonly owner: string;
  readonly kind: CopyKind;
  readonly copies: readonly Copy[];
  /** They have met no deal from this one on. */
  nextDeal: number;
  chunks: number;
}

interface Wanted extends Pick<CopySet, "owner" | "kind"> {
  readonly count: number;
  make(index: number): Copy;
}

/** The copies that one thread keeps. */
export class Copies {
  /** The most recently used come first. */
  private sets: CopySet[] = [];
  private readonly closing = new Set<Promise<unknown>>();

  /** Copies that have met none of the chunk's deals. They must be given back. */
  borrow(wanted: Wanted, { firstDeal, deals }: Chunk): CopySet {
    const fits = ({ owner, kind, copies, nextDeal, chunks }: CopySet): boolean =>
      owner === wanted.owner &&
      kind === wanted.kind &&
      copies.length === wanted.count &&
      nextDeal <= firstDeal &&
      !(kind.isExclusive && chunks > 0);
    const set = this.sets.find(fits) ?? this.makeSet(wanted);
    set.nextDeal = firstDeal + deals;
    set.chunks++;
    this.sets = [set, ...this.sets.filter((other) => other !== set)];
    return set;
  }

  giveBack(set: CopySet, isSpent = false): void {
    set.chunks--;
    if (isSpent) this.discard(set);
  }

  async close(): Promise<void> {
    for (const set of this.sets) this.discard(set);
    await Promise.all(this.closing);
  }

  private discard(set: CopySet): void {
    this.sets = this.sets.filter((other) => other !== set);
    const closed = Promise.all(set.copies.map((copy) => copy.close?.())).finally(() => this.closing.delete(closed));
    this.closing.add(closed);
  }

  /** An owner keeps one idle set besides the new one, which is enough for two tables that take turns. */
  private makeSet({ owner, kind, count, make }: Wanted): CopySet {
    let [ownSets, idleCopies] = [0, 0];
    for (const idle of this.sets.filter((set) => set.kind === kind && set.chunks === 0)) {
      idleCopies += idle.copies.length;
      if ((idle.owner === owner && ++ownSets > 1) || idleCopies > kind.mostIdle) this.discard(idle);
    }
    return { owner, kind, copies: Array.from({ length: count }, (_, index) => make(index)), nextDeal: 0, chunks: 0 };
  }
}
