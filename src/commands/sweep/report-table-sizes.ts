// A sweep over table sizes. Any win rate falls as players are added, so each is set against the fair share, 1/players.

import type { Cell } from "../../io/csv.js";
import type { Chart, Section } from "../../report/document.js";
import { type Figure, figureCells, pointsText, rateText } from "../../report/figures.js";
import type { Interval } from "../../stats/intervals.js";
import { FIRST_SEAT_NOTE } from "../shared/report/play-parts.js";
import { chartOf, labelOf, type SweepCell } from "./charts.js";
import type { SweepResult } from "./result.js";

const fairShareOf = ({ players }: SweepCell): number => 1 / players.length;

function overFairShare(cell: SweepCell, { winRate, ci }: { winRate: number | null; ci: Interval | null }): Figure {
  const fair = fairShareOf(cell);
  return { value: winRate === null ? null : winRate - fair, ci: ci && [ci[0] - fair, ci[1] - fair] };
}

const edgeOfStrategy = (cell: SweepCell): Figure => overFairShare(cell, cell.players[0]);
const edgeOfStarter = (cell: SweepCell): Figure => overFairShare(cell, cell.starter);
const edgeOfFirstSeat = (cell: SweepCell): Figure => overFairShare(cell, cell.firstSeat ?? { winRate: null, ci: null });

/** Whether the first seat was counted, and can be another than the starter. */
const hasFirstSeat = ({ cells }: SweepResult): boolean =>
  cells.every(({ firstSeat }) => firstSeat) && cells.some(({ rules }) => rules.opening === "official");

const sizesOf = ({ cells }: SweepResult): number[] => [...new Set(cells.map(({ players }) => players.length))];

export function tableSizeFindings(result: SweepResult): string[] {
  const sizes = sizesOf(result);
  if (sizes.length < 2) return [];
  const ends = [Math.min(...sizes), Math.max(...sizes)].map(
    (size) => result.cells.find(({ players }) => players.length === size) as SweepCell,
  );
  const atEnds = (edgeOf: (cell: SweepCell) => Figure): string =>
    ends.map((cell) => `${pointsText(edgeOf(cell))} with ${labelOf(result, cell)}`).join(", and ");
  return [
    `The edge of ${ends[0].players[0].strategy} over its fair share of 1/players is ${atEnds(edgeOfStrategy)}.`,
    hasFirstSeat(result)
      ? `The edge of the first seat is ${atEnds(edgeOfFirstSeat)}.`
      : `The edge of taking the first turn is ${atEnds(edgeOfStarter)}.`,
  ];
}

const withZero = (chart: Chart): Chart =>
  chart.type === "lines" ? { ...chart, guides: [{ value: 0, label: "" }] } : chart;

export function tableSizeSection(result: SweepResult): Section[] {
  if (sizesOf(result).length < 2) return [];
  const edges: [string, (cell: SweepCell) => Figure][] = [
    ["the first strategy", edgeOfStrategy],
    ["the starter", edgeOfStarter],
  ];
  if (hasFirstSeat(result)) edges.splice(1, 0, ["the first seat", edgeOfFirstSeat]);
  const names = result.axes.map(({ name }) => name);
  const rows = result.cells.map((cell) => [
    ...cell.values,
    rateText({ value: fairShareOf(cell), ci: null }),
    ...edges.map(([, edgeOf]) => pointsText(edgeOf(cell))),
  ]);
  const measure = { title: "win rate less 1/players", isRate: true };
  return [
    {
      title: "Wins above the fair share",
      table: { head: [...names, "fair share", ...edges.map(([who]) => who)], rows, textColumns: names.length },
      note: hasFirstSeat(result) ? FIRST_SEAT_NOTE : undefined,
      charts: edges.map(([who, edgeOf]) => withZero(chartOf(result, `The edge of ${who}`, measure, edgeOf))),
    },
  ];
}

export function fairShareCells(cell: SweepCell): Record<string, Cell> {
  return { fair_share: fairShareOf(cell), ...figureCells("over_fair_share", edgeOfStrategy(cell)) };
}
