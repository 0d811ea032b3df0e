// What a log's first games say about how it is written.
import { DRAW, PASS, type Rules } from "../../core/index.js";
import { plural } from "../../output/text.js";
import type { Habits } from "./follower.js";
import type { TheirGame } from "./game.js";

/** Fewer games that all start alike may be positions laid by hand. */
const SAMPLE_DEALS = 10;

function playsDrawnCard({ start, steps }: TheirGame): boolean {
  const made = steps.filter(({ refused }) => !refused);
  return made.some(
    ({ move, turn }, index) => move === DRAW && made[index + 1]?.move.card && turn === (made[index - 1] ?? start).turn,
  );
}

export class HabitSurvey {
  steps = 0;
  private games = 0;
  private hasPass = false;
  private hasDrawnPlay = false;
  private hasDeal = false;
  private readonly handSizes = new Set<number>();

  add(game: TheirGame): void {
    this.games++;
    this.steps += game.steps.length + 1;
    this.hasPass ||= game.steps.some(({ move, refused }) => move === PASS && !refused);
    this.hasDrawnPlay ||= playsDrawnCard(game);
    this.hasDeal ||= Boolean(game.start.deal);
    this.handSizes.add(Math.min(...game.start.hands.map(({ length }) => length)));
  }

  /** With no `pass` and no drawn card ever played, the log is of rules that do not let one be played. */
  get habits(): Habits {
    return { asksToPass: this.hasPass, omitsPass: !this.hasPass && this.hasDrawnPlay };
  }

  notesUnder({ handSize, playDrawn }: Rules): string[] {
    const [size, otherSize] = this.handSizes;
    const notes: string[] = [];
    if (this.games >= SAMPLE_DEALS && !this.hasDeal && otherSize === undefined && size !== handSize) {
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
