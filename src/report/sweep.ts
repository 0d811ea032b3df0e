import { titleOf } from "../core/index.js";
import type { Mean, SweepResult } from "../experiments/results.js";
import { parseDecimal } from "../input/numbers.js";
import { plural } from "../output/text.js";
import type { Chart, Measure, Story } from "./document.js";
import {
  changeText,
  countText,
  type Figure,
  figureCells,
  NO_FIGURE,
  pointsText,
  sideOf,
  turnsText,
  winRateText,
} from "./figures.js";
import { gameCells, playerCells } from "./play-parts.js";

type Cell = SweepResult["cells"][number];

const MOST_CURVES = 8;
const MOST_ROWS = 60;

function labelOf({ axes }: SweepResult, { values }: Cell, skipped = -1): string {
  return axes.flatMap(({ name }, axis) => (axis === skipped ? [] : [`${name}=${values[axis]}`])).join(", ");
}

/** The cell that differs most clearly from the first. */
function largest(cells: readonly Cell[], changeOf: (cell: Cell) => Mean | null): [Cell, Mean] | undefined {
  const clear = cells.flatMap((cell): [Cell, Mean][] => {
    const change = changeOf(cell);
    return change && sideOf(change.ci) !== 0 ? [[cell, change]] : [];
  });
  return clear.sort(([, a], [, b]) => Math.abs(b.value) - Math.abs(a.value))[0];
}

function findingsOf(result: SweepResult): string[] {
  const { cells } = result;
  const player = cells[0].players[0].strategy;
  const length = largest(cells, ({ turnsChange }) => turnsChange);
  const skill = largest(cells, ({ winRateChange }) => winRateChange);
  const most = cells.length > 2 ? "the largest change is that " : "";
  const ofLength = length
    ? `${most}${labelOf(result, length[0])} makes games ${length[1].value > 0 ? "longer" : "shorter"}: ${changeText(length[1])} turns`
    : "no cell clearly changes the length of a game";
  const ofSkill = skill
    ? `With ${labelOf(result, skill[0])}, ${skill[0].players[0].strategy} wins ${skill[1].value > 0 ? "more" : "less"}: ${pointsText(skill[1])}.`
    : `No cell clearly changes how often ${player} wins.`;
  return [`Against ${labelOf(result, cells[0])}, ${ofLength}.`, ofSkill];
}

/** Curves along the longest axis of numbers, or without one, a row for each cell. */
function chartOf(result: SweepResult, title: string, measure: Measure, figureOf: (cell: Cell) => Figure): Chart {
  const { axes, cells } = result;
  const known = cells.flatMap((cell) => {
    const { value, ci } = figureOf(cell);
    return value === null ? [] : [{ cell, value, ci }];
  });
  const [along] = axes
    .filter(
      ({ values }) =>
        values.every((value) => parseDecimal(value) !== undefined) && cells.length <= values.length * MOST_CURVES,
    )
    .sort((a, b) => b.values.length - a.values.length);
  if (!along) {
    const rows = known.slice(0, MOST_ROWS).map(({ cell, ...figure }) => ({ label: cell.values.join(", "), ...figure }));
    const cut = known.length > MOST_ROWS ? ` (the first ${MOST_ROWS})` : "";
    return { type: "intervals", title: `${title}, by ${axes.map(({ name }) => name).join(", ")}${cut}`, measure, rows };
  }
  const axis = axes.indexOf(along);
  const points = known.map(({ cell, value, ci }) => ({
    series: labelOf(result, cell, axis),
    x: Number(cell.values[axis]),
    y: value,
    ci,
  }));
  return { type: "lines", title, x: along.name, measure, points, marksPoints: true };
}

export function sweepStory([result]: readonly SweepResult[]): Story {
  const { axes, cells, partial } = result;
  const hasUnfinished = cells.some(({ unfinished }) => unfinished > 0);
  const rows = cells.map((cell) => [
    ...cell.values,
    turnsText(cell.turns),
    cell.turnsChange ? changeText(cell.turnsChange) : NO_FIGURE,
    winRateText(cell.players[0]),
    cell.winRateChange ? pointsText(cell.winRateChange) : NO_FIGURE,
    ...(hasUnfinished ? [countText(cell.unfinished)] : []),
  ]);
  const head = [
    ...axes.map(({ name }) => name),
    "turns",
    "change",
    "win rate",
    "change",
    ...(hasUnfinished ? ["unfinished"] : []),
  ];
  const charts = [
    chartOf(result, "Length of a game", { title: "mean turns" }, ({ turns }) => ({ value: turns.mean, ci: turns.ci })),
    chartOf(
      result,
      "Wins of the first strategy",
      { title: "win rate", isRate: true },
      ({ players: [{ winRate, ci }] }) => ({ value: winRate, ci }),
    ),
  ];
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
    ],
    rules: [...new Map(cells.map(({ rules }) => [rules.name, rules] as const).reverse()).values()].reverse(),
    csv: { "sweep.csv": csv },
  };
}
