// A sweep over table sizes. Any win rate falls as players are added, so each is set against the fair share, 1/players.

import type { Chart, Section } from "../../report/document.js";
import { type Figure, fairShareText, pointsText, type Wins, winRateFigure } from "../../report/figures.js";
import { type TableColumn, tabulate } from "../../report/table.js";
import { distinct } from "../../report/wording.js";
import { aboveFairShare } from "../../stats/fair-share.js";
import { FIRST_SEAT_NOTE } from "../shared/report/games.js";
import { axisColumns, cellChart, type SweepCell, seatName } from "./charts.js";
import type { SweepResult } from "./result.js";

type Edge = readonly [who: string, figureIn: (cell: SweepCell) => Figure];

const edge = (wins: Wins, { players }: SweepCell): Figure => aboveFairShare(winRateFigure(wins), players.length);
export const strategyEdge = (cell: SweepCell): Figure => edge(cell.players[0], cell);

/** Whether the first seat was counted, and can be another than the starter. */
const hasFirstSeat = ({ cells }: SweepResult): boolean =>
  cells.every(({ firstSeat }) => firstSeat) && cells.some(({ rules }) => rules.opening === "official");

const tableSizes = ({ cells }: SweepResult): number[] => distinct(cells.map(({ players }) => players.length));

function edges(result: SweepResult): Edge[] {
  const firstSeat: Edge = ["the first seat", (cell) => edge(cell.firstSeat ?? cell.starter, cell)];
  return [
    [seatName(result, 0), strategyEdge],
    ...(hasFirstSeat(result) ? [firstSeat] : []),
    ["the starter", (cell) => edge(cell.starter, cell)],
  ];
}

/** The edge of the strategy in question, and then that of going first, at the smallest and the largest table. */
export function tableSizeFindings(result: SweepResult): string[] {
  const sizes = tableSizes(result);
  if (sizes.length < 2) return [];
  const ends = [Math.min(...sizes), Math.max(...sizes)].map(
    (size) => result.cells.find(({ players }) => players.length === size) as SweepCell,
  );
  const others = result.axes.flatMap(({ name, values }) => (name === "players" ? [] : [`${name}=${values[0]}`]));
  const opening = others.length > 0 ? `With ${others.join(", ")}, the` : "The";
  return edges(result)
    .slice(0, 2)
    .map(([who, figureIn]) => {
      const figures = ends.map((cell) => `${pointsText(figureIn(cell))} at ${cell.players.length} players`);
      return `${opening} edge of ${who} over its fair share is ${figures.join(", and ")}.`;
    });
}

const withZero = (chart: Chart): Chart =>
  chart.type === "lines" ? { ...chart, guides: [{ value: 0, label: "" }] } : { ...chart, guide: 0 };

export function tableSizeSection(result: SweepResult): Section[] {
  if (tableSizes(result).length < 2) return [];
  const shown = edges(result);
  const table = tabulate(result.cells, axisColumns(result), [
    ["fair share", ({ players }) => fairShareText(players.length)],
    ...shown.map(([who, figureIn]): TableColumn<SweepCell> => [who, (cell) => pointsText(figureIn(cell))]),
  ]);
  const measure = { title: "win rate less 1/players", isRate: true };
  return [
    {
      title: "Wins above the fair share",
      table,
      note: hasFirstSeat(result) ? FIRST_SEAT_NOTE : undefined,
      charts: shown.map(([who, figureIn]) => withZero(cellChart(result, `The edge of ${who}`, measure, figureIn))),
    },
  ];
}
