// What a sweep leads with: the clearest change in the length of a game, and in how often its strategy wins.
import { changeText, pointsText } from "../../report/figures.js";
import { distinct, listText, MOST_FINDINGS, sentences } from "../../report/wording.js";
import { clearSide } from "../../stats/intervals.js";
import { withoutCopyNumber } from "../shared/copies.js";
import { noWinnerText } from "../shared/report/findings.js";
import type { Mean } from "../shared/result-parts.js";
import { type SweepCell, seatName } from "./charts.js";
import { tableSizeFindings } from "./report-table-sizes.js";
import type { SweepResult } from "./result.js";

/** Win rates at tables of different sizes cannot be compared as they stand. */
export const hasSizeOfFirst = ({ cells }: SweepResult, cell: SweepCell): boolean =>
  cell.players.length === cells[0].players.length;

/** Of the cells that clearly differ from the first, the one that differs most. */
function largestChange(
  cells: readonly SweepCell[],
  key: "turnsChange" | "winRateChange",
): { cell: SweepCell; change: Mean } | undefined {
  const clear = cells.flatMap((cell) =>
    cell[key] && clearSide(cell[key].ci) !== 0 ? [{ cell, change: cell[key] }] : [],
  );
  return clear.sort((a, b) => Math.abs(b.change.value) - Math.abs(a.change.value))[0];
}

/** "with handSize=9 than with handSize=5": only the axes on which the cell differs from the first. */
function contrastText({ axes, cells: [first] }: SweepResult, cell: SweepCell, ownPrefix = ""): string {
  const settings = ({ values }: SweepCell): string[] =>
    axes.flatMap(({ name }, axis) => {
      if (cell.values[axis] === first.values[axis]) return [];
      return [`${name.startsWith(ownPrefix) ? name.slice(ownPrefix.length) : name}=${values[axis]}`];
    });
  return `with ${listText(settings(cell))} than with ${listText(settings(first))}`;
}

function lengthFinding(result: SweepResult): string {
  const { cells } = result;
  const largest = largestChange(cells, "turnsChange");
  const isWhole = (largest ? [cells[0], largest.cell] : cells).every(({ games, turns }) => turns.games === games);
  const games = isWhole ? "games" : "the games that were played to the end";
  if (!largest) return `No cell clearly differs from the top row in the length of ${games}.`;
  const { cell, change } = largest;
  const opening = cells.length > 2 ? "The largest change in length is that" : "On average,";
  return `${opening} ${games} are ${change.value > 0 ? "longer" : "shorter"} ${contrastText(result, cell)}: ${changeText(change)} turns.`;
}

function winsFindings(result: SweepResult): string[] {
  const alike = result.cells.filter((cell) => hasSizeOfFirst(result, cell));
  if (alike.length < 2) return [];
  const [own, ...others] = alike[0].players.map((_, seat) => seatName(result, seat));
  const against = listText(distinct(others));
  const table = alike.length < result.cells.length ? ` at ${others.length + 1} players` : "";
  const largest = largestChange(alike, "winRateChange");
  if (!largest)
    return [`Against ${against}${table}, no cell clearly differs from the top row in how often ${own} wins.`];
  const { cell, change } = largest;
  const contrast = contrastText(result, cell, `${own}:`);
  return [
    `Against ${against}${table}, ${own} wins ${change.value > 0 ? "more" : "less"} ${contrast}: ${pointsText(change)}.`,
  ];
}

export function sweepFindings(result: SweepResult): string[] {
  const isSelfPlay = result.cells.every(
    ({ players }) => distinct(players.map(({ strategy }) => withoutCopyNumber(strategy))).length === 1,
  );
  const edges = tableSizeFindings(result);
  const [first, ...rest] = isSelfPlay
    ? [lengthFinding(result), ...edges.slice(1)]
    : [...winsFindings(result), ...edges.slice(0, 1), lengthFinding(result), ...edges.slice(1)];
  return [sentences(first, noWinnerText(result)), ...rest].slice(0, MOST_FINDINGS);
}
