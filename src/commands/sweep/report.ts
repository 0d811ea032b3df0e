import { titleOf } from "../../core/index.js";
import { parseDecimal } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import type { Story } from "../../report/document.js";
import {
  changeText,
  countText,
  figureCells,
  meanText,
  NO_FIGURE,
  pointsText,
  sideOf,
  turnsText,
  winRateText,
} from "../../report/figures.js";
import { factsCsv } from "../shared/report/facts.js";
import { gameCells, playerCells, seatAndMatchCells } from "../shared/report/play-parts.js";
import type { Mean } from "../shared/result-parts.js";
import { chartOf, labelOf, type SweepCell } from "./charts.js";
import { cellGroups, sweepFactSections } from "./report-facts.js";
import { fairShareCells, tableSizeFindings, tableSizeSection } from "./report-table-sizes.js";
import type { SweepResult } from "./result.js";

/** Win rates at tables of different sizes cannot be compared as they stand. */
const hasSizeOfFirst = ({ cells }: SweepResult, cell: SweepCell): boolean =>
  cell.players.length === cells[0].players.length;

/** The cell that differs most clearly from the first. */
function largest(
  cells: readonly SweepCell[],
  changeOf: (cell: SweepCell) => Mean | null,
): [SweepCell, Mean] | undefined {
  const clear = cells.flatMap((cell): [SweepCell, Mean][] => {
    const change = changeOf(cell);
    return change && sideOf(change.ci) !== 0 ? [[cell, change]] : [];
  });
  return clear.sort(([, a], [, b]) => Math.abs(b.value) - Math.abs(a.value))[0];
}

function findingsOf(result: SweepResult): string[] {
  const { cells } = result;
  const player = cells[0].players[0].strategy;
  const length = largest(cells, ({ turnsChange }) => turnsChange);
  const alike = cells.filter((cell) => hasSizeOfFirst(result, cell));
  const skill = largest(alike, ({ winRateChange }) => winRateChange);
  const most = cells.length > 2 ? "the largest change is that " : "";
  const ofLength = length
    ? `${most}${labelOf(result, length[0])} makes games ${length[1].value > 0 ? "longer" : "shorter"}: ${changeText(length[1])} turns`
    : "no cell clearly changes the length of a game";
  const ofSkill = skill
    ? `With ${labelOf(result, skill[0])}, ${skill[0].players[0].strategy} wins ${skill[1].value > 0 ? "more" : "less"}: ${pointsText(skill[1])}.`
    : `No cell ${alike.length < cells.length ? `of ${cells[0].players.length} players ` : ""}clearly changes how often ${player} wins.`;
  return [
    `Against ${labelOf(result, cells[0])}, ${ofLength}.`,
    ...(alike.length > 1 ? [ofSkill] : []),
    ...tableSizeFindings(result),
  ];
}

export function sweepStory([result]: readonly SweepResult[]): Story {
  const { axes, cells, partial } = result;
  const hasUnfinished = cells.some(({ unfinished }) => unfinished > 0);
  const hasChange = cells.slice(1).some((cell) => hasSizeOfFirst(result, cell));
  const hasHands = cells.some(({ hands }) => hands);
  const rows = cells.map((cell) => [
    ...cell.values,
    ...(hasHands ? [cell.hands ? meanText(cell.hands) : NO_FIGURE] : []),
    turnsText(cell.turns),
    cell.turnsChange ? changeText(cell.turnsChange) : NO_FIGURE,
    winRateText(cell.players[0]),
    ...(hasChange
      ? [cell.winRateChange && hasSizeOfFirst(result, cell) ? pointsText(cell.winRateChange) : NO_FIGURE]
      : []),
    ...(hasUnfinished ? [countText(cell.unfinished)] : []),
  ]);
  const head = [
    ...axes.map(({ name }) => name),
    ...(hasHands ? ["hands"] : []),
    "turns",
    "change",
    "win rate",
    ...(hasChange ? ["change"] : []),
    ...(hasUnfinished ? ["unfinished"] : []),
  ];
  const lengths = chartOf(result, "Length of a game", { title: "mean turns" }, ({ turns }) => ({
    value: turns.mean,
    ci: turns.ci,
  }));
  const wins = chartOf(
    result,
    "Wins of the first strategy",
    { title: "win rate", isRate: true },
    ({ players: [{ winRate, ci }] }) => ({ value: winRate, ci }),
  );
  // Across table sizes alone, the curve of wins would only show 1/players.
  const charts = hasChange ? [lengths, wins] : [lengths];
  const note =
    "The win rate is the first strategy's. Changes are from the first row, on the same deals. Intervals are 95%, each on its own.";
  const csv = cells.map((cell, index) => ({
    cell: index,
    rules: titleOf(cell.rules),
    players: cell.players.length,
    // The rules axis names the base alone, and so has a column of its own.
    ...Object.fromEntries(
      axes.map(({ name }, axis) => [
        name === "rules" ? "base_rules" : name,
        parseDecimal(cell.values[axis]) ?? cell.values[axis],
      ]),
    ),
    ...playerCells(cell.players[0]),
    ...gameCells(cell),
    ...figureCells("win_rate_change", cell.winRateChange),
    ...figureCells("turns_change", cell.turnsChange),
    partial,
    ...fairShareCells(cell),
    ...seatAndMatchCells(cell),
  }));
  return {
    title: `A sweep of ${axes.map(({ name }) => name).join(", ")}`,
    findings: findingsOf(result),
    sections: [
      {
        title: `The grid: ${plural(cells.length, "cell")}`,
        table: { head, rows, textColumns: axes.length },
        note,
        charts,
      },
      ...tableSizeSection(result),
      ...sweepFactSections(result),
    ],
    rules: [...new Map(cells.map(({ rules }) => [rules.name, rules] as const).reverse()).values()].reverse(),
    csv: { "sweep.csv": csv, ...factsCsv(cellGroups(result)) },
  };
}
