// A strategy object cannot be copied, so it meets a deal again wherever deals repeat. That is fair only if its memory
// plays no part. Some of its games are therefore played once more, and if one goes another way, no deal repeats.
import type { Referee } from "../../core/index.js";
import { type Chunk, type ChunkResult, NO_OUTPUTS, singleGame } from "../job.js";
import { withEnding } from "../schedule/recent-deals.js";
import { gamesPerDeal } from "../seating.js";

/** The first deals are all sampled, and after them one in so many. */
const FIRST_DEALS = 16;
const ONE_IN = 100;
const MOST_UNTRIED = 1000;

/** `onGame` hears of each game that ended by the rules. It gives undefined if the run was interrupted. */
export type Play = (
  chunk: Chunk,
  onGame?: (game: number, referee: Referee) => void,
) => Promise<ChunkResult | undefined>;

interface Sample {
  /** The labels of the entrants at its table that may remember. */
  readonly suspects: readonly string[];
  readonly game: Chunk;
  readonly ending: number;
}

export class MemoryGuard {
  /** Why the result may not come out the same again. */
  readonly doubts = new Set<string>();
  /** By table. */
  private readonly dealsPlayed = new Map<string, number>();
  /** Games that are played again only if a deal comes to repeat. */
  private readonly untried: Sample[] = [];
  private readonly differing: Sample[] = [];
  private trials: Promise<unknown> = Promise.resolve();
  /** No deal from this one on has been played. */
  private nextDeal = 0;

  async play(chunk: Chunk, suspects: readonly string[], play: Play): Promise<ChunkResult | undefined> {
    const repeatsDeals = chunk.duplicate || chunk.firstDeal < this.nextDeal;
    this.nextDeal = Math.max(this.nextDeal, chunk.firstDeal + chunk.deals);
    const findProof = () => this.differing.find((sample) => sample.suspects.some((name) => suspects.includes(name)));
    if (!repeatsDeals || !findProof()) {
      const games = this.gamesToSample(chunk, suspects);
      const samples: Sample[] = [];
      const result = await play(chunk, (game, referee) => {
        if (games.has(game))
          samples.unshift({ suspects, game: singleGame(chunk, game), ending: withEnding(0, referee) });
      });
      if (repeatsDeals) {
        const earlier = this.trials;
        this.trials = this.tryAgain([...this.untried.splice(0), ...samples], play).then(() => earlier);
        await this.trials;
      } else if (this.untried.length < MOST_UNTRIED) this.untried.push(...samples);
      if (!repeatsDeals || !findProof()) return result;
    }
    this.doubts.add(
      `${findProof()?.suspects.join(" or ")} remembers earlier games or uses chance from outside the seed, so each game got a deal of its own.`,
    );
    return play({ ...chunk, hasOwnDeals: true });
  }

  /** The first and the last game of some of the chunk's last deals. */
  private gamesToSample(chunk: Chunk, suspects: readonly string[]): Set<number> {
    const due = (deals: number): number => Math.min(deals, FIRST_DEALS) + Math.floor(deals / ONE_IN);
    const before = this.dealsPlayed.get(String(suspects)) ?? 0;
    this.dealsPlayed.set(String(suspects), before + chunk.deals);
    const perDeal = gamesPerDeal(chunk.duplicate, chunk.entrants.length, chunk.everyOrder);
    const games = new Set<number>();
    for (let back = due(before + chunk.deals) - due(before); back > 0; back--) {
      const first = chunk.firstGame + (chunk.deals - back) * perDeal;
      games.add(first).add(first + perDeal - 1);
    }
    return games;
  }

  /** A deal's last game then no longer follows the others, and its first, played without knowing the deal, comes after it. */
  private async tryAgain(samples: readonly Sample[], play: Play): Promise<void> {
    for (const sample of samples) {
      if (this.differing.some(({ suspects }) => String(suspects) === String(sample.suspects))) continue;
      await play({ ...sample.game, outputs: NO_OUTPUTS, isRerun: true }, (_game, referee) => {
        if (withEnding(0, referee) !== sample.ending) this.differing.push(sample);
      });
    }
  }
}
