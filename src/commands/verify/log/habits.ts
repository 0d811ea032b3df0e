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

/** Whether this many of a log's first games, with this many steps in all, are enough to tell. */
export const isEnoughToTell = (games: number, steps: number): boolean =>
  games >= SAMPLE_DEALS && games + steps >= SAMPLE_STEPS;

/** `startsWithDeals` says whether hands of the size that is dealt mean a deal, or are a position of that size. */
export function surveyHabits(
  games: readonly TheirGame[],
  { handSize, playDrawn }: Rules,
): { habits: Habits; startsWithDeals: boolean; notes: string[] } {
  const asksToPass = games.some(({ steps }) => steps.some(({ move, refused }) => move === PASS && !refused));
  // With no `pass` and no drawn card ever played, the log is of rules that do not let one be played.
  const omitsPass = !asksToPass && games.some(playsDrawnCard);
  const areMany = games.length >= SAMPLE_DEALS;
  const deals = games.filter(({ start }) => start.deal).length;
  const [size, otherSize] = new Set(games.map(({ start }) => Math.min(...start.hands.map(({ length }) => length))));
  const notes: string[] = [];
  if (areMany && deals === 0 && otherSize === undefined && size !== handSize) {
    notes.push(
      `The games start with ${plural(size, "card")} a hand, and the rules deal ${handSize}, so they are taken as ` +
        'positions. To have them checked as deals, add "deal": true to each.',
    );
  }
  if (omitsPass && playDrawn)
    notes.push("The log has no pass steps, so a turn that ends after a draw is read as a pass.");
  return {
    habits: { asksToPass, omitsPass },
    startsWithDeals: areMany && deals >= SHARE_OF_DEALS * games.length,
    notes,
  };
}
