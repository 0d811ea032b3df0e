import { sumBy } from "../../../io/lists.js";
import { formatCount } from "../../../io/numbers.js";
import { pasteable, plural } from "../../../io/text.js";
import type { Report, Story } from "../../../report/document.js";
import type { Common, Play, Result } from "../result-parts.js";

const FAULT_WORDS = { illegal: "an illegal move", crash: "a crash", timeout: "a time-out" } as const;

function problemText({
  strategy,
  rules,
  kind,
  forfeit,
  games,
  firstGame,
  message,
}: Common["problems"][number]): string {
  const count = plural(games, "game");
  if (forfeit) return `${strategy} forfeited ${count} under ${rules}, from game ${firstGame} on, because ${message}`;
  return `${strategy} lost ${count} under ${rules} by ${FAULT_WORDS[kind]}. In game ${firstGame}: ${message}`;
}

function repeatWarning(results: readonly Result[]): string | false {
  const tables = results.flatMap((result): readonly object[] =>
    "cells" in result ? (result.cells as object[]) : [result],
  );
  const repeated = tables.filter((table): table is Play & Common => "repeated" in table && table.repeated === true);
  if (repeated.length === 0) return false;
  const [games, deals] = (["games", "deals"] as const).map((key) => sumBy(repeated, (one) => one[key]));
  return (
    `The players play alike and never at random, so each deal gave the same game in every seating: ${plural(games, "game")} ` +
    `tell no more than ${formatCount(deals)}. The intervals allow for that. Add --no-duplicate to make every game a new one.`
  );
}

export function resultWarnings(results: readonly Result[]): string[] {
  const [games, unfinished] = (["games", "unfinished"] as const).map((key) => sumBy(results, (one) => one[key]));
  const unequal =
    results[0].kind === "tournament"
      ? " The players may not have met the same opponents, so their win rates cannot be compared."
      : "";
  return [
    results.some(({ partial }) => partial) &&
      `These results are partial: the run was interrupted after ${plural(games, "game")}.${unequal}`,
    unfinished > 0 &&
      `${formatCount(unfinished)} of the games ended unfinished. Each counts as an equal share for every player.`,
    repeatWarning(results),
    ...results.flatMap(({ problems }) => problems.map(problemText)),
    ...new Set(
      results.flatMap(({ doubts = [] }) => doubts.map((doubt) => `These results are not reproducible. ${doubt}`)),
    ),
    results.some(({ problems }) => problems.some(({ kind }) => kind === "timeout")) &&
      "Time-outs depend on the clock, so the same seed may give other results.",
  ].filter((warning) => warning !== false);
}

/** The results are those of one command: one, or one for each rule set. */
export function experimentReport(story: Story, results: readonly Result[]): Report {
  const [{ seed, version, command }] = results;
  return { ...story, warnings: resultWarnings(results), seed, version, command: pasteable(command) };
}
