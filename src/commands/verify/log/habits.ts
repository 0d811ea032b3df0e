// What a log's first games say about how it is written.
import { DRAW, PASS, type Rules } from "../../../core/index.js";
import { plural } from "../../../io/text.js";
import type { Habits } from "../following/follower.js";
import type { TheirGame } from "../game.js";

const SAMPLE_STEPS = 20_000;
/** Fewer games that all start alike may be positions laid by hand. */
const SAMPLE_DEALS = 10;
const SHARE_OF_DEALS = 0.9;

function playsDrawnCard({ start, steps }: TheirGame): boolean {
  const made = steps.filter(({ refused }) => !refused);
  return made.some(
    ({ move, turn }, index) => move === DRAW && made[index + 1]?.move.card && turn === (made[index - 1] ?? start).turn,
  );
}

export class HabitSurvey {
  private steps = 0;
  private games = 0;
  private hasPass = false;
  private hasDrawnPlay = false;
  private deals = 0;
  private readonly handSizes = new Set<number>();

  add(game: TheirGame): void {
    this.games++;
    this.steps += game.steps.length + 1;
    this.hasPass ||= game.steps.some(({ move, refused }) => move === PASS && !refused);
    this.hasDrawnPlay ||= playsDrawnCard(game);
    if (game.start.deal) this.deals++;
    this.handSizes.add(Math.min(...game.start.hands.map(({ length }) => length)));
  }

  get isComplete(): boolean {
    return this.steps >= SAMPLE_STEPS && this.games >= SAMPLE_DEALS;
  }

  /** With no `pass` and no drawn card ever played, the log is of rules that do not let one be played. */
  get habits(): Habits {
    return { asksToPass: this.hasPass, omitsPass: !this.hasPass && this.hasDrawnPlay };
  }

  /** Whether hands of the size that is dealt mean a deal, or are a position that happens to have that size. */
  get startsWithDeals(): boolean {
    return this.games >= SAMPLE_DEALS && this.deals >= SHARE_OF_DEALS * this.games;
  }

  notesUnder({ handSize, playDrawn }: Rules): string[] {
    const [size, otherSize] = this.handSizes;
    const notes: string[] = [];
    if (this.games >= SAMPLE_DEALS && this.deals === 0 && otherSize === undefined && size !== handSize) {
      notes.push(
        `The games start with ${plural(size, "card")} a hand, and the rules deal ${handSize}, so they are taken as ` +
          'positions. To have them checked as deals, add "deal": true to each.',
      );
    }
    if (this.habits.omitsPass && playDrawn)
      notes.push("The log has no pass steps, so a turn that ends after a draw is read as a pass.");
    return notes;
  }
}
