// The parts of headlines that several commands share.
import { type Rules, rulesTitle } from "../../../core/index.js";
import { formatCount } from "../../../io/numbers.js";
import { plural } from "../../../io/text.js";
import { distinct, listText, MOST_FINDINGS, sentences } from "../../../report/wording.js";

/** If fewer of the games than this had no winner, the warnings say enough. */
const NOTABLE_SHARE = 0.01;

/** What a win rate rests on, where that is not only wins. */
export function noWinnerText({
  games,
  unfinished,
  faulted,
}: Record<"games" | "unfinished" | "faulted", number>): string {
  const isNotable = (count: number): boolean => count >= NOTABLE_SHARE * games && count > 0;
  const part = (count: number): string => `${formatCount(count)} of the ${plural(games, "game")}`;
  return sentences(
    isNotable(unfinished) && `${part(unfinished)} ended unfinished, which counts as a tie.`,
    isNotable(faulted) && `A fault decided ${part(faulted)}.`,
  );
}

/** Under `matchTo` every count of games is a count of matches, which a reader must be told. */
export function matchNote(allRules: readonly Rules[]): string {
  const notes = distinct(
    allRules
      .filter(({ matchTo }) => matchTo > 0)
      .map((rules) => `Under ${rulesTitle(rules)}, a game is a whole match to ${plural(rules.matchTo, "point")}.`),
  );
  return notes.length > MOST_FINDINGS
    ? "Wherever matchTo is above 0, a game is a whole match to that many points."
    : sentences(...notes);
}

/** What one rule set's games came to. */
export interface Outcome extends Record<"games" | "unfinished" | "faulted", number> {
  readonly rules: Rules;
  /** A clause without figures, such as "saver beats first". */
  readonly verdict: string;
  /** The same with its figures, as whole sentences that follow "Under classic, ". */
  readonly detail: string;
}

function summary(outcomes: readonly Outcome[]): string {
  const verdicts = distinct(outcomes.map(({ verdict }) => verdict)).map((verdict) => {
    const titles = outcomes.filter((one) => one.verdict === verdict).map(({ rules }) => rulesTitle(rules));
    return `Under ${listText(titles)}, ${verdict}.`;
  });
  const doubtful = outcomes.filter(noWinnerText).map(({ rules }) => rulesTitle(rules));
  return sentences(
    ...verdicts,
    doubtful.length > 0 && `Under ${listText(doubtful)}, some games were not played to the end.`,
  );
}

/** A finding for each rule set, or one for all if those would leave no room for what else the user `asked`. */
export function leadingFindings(outcomes: readonly Outcome[], asked: readonly string[]): string[] {
  const hasRoom = outcomes.length === 1 || outcomes.length + asked.length <= MOST_FINDINGS;
  const first = hasRoom
    ? outcomes.map((one) => sentences(`Under ${rulesTitle(one.rules)}, ${one.detail}`, noWinnerText(one)))
    : [summary(outcomes)];
  return [...first, ...asked].slice(0, MOST_FINDINGS);
}
