import { parseDecimal } from "../../io/numbers.js";
import type { Chart, Measure } from "../../report/document.js";
import type { Figure } from "../../report/figures.js";
import type { TableColumn } from "../../report/table.js";
import { distinct } from "../../report/wording.js";
import { withoutCopyNumber } from "../shared/copies.js";
import type { SweepResult } from "./result.js";

export type SweepCell = SweepResult["cells"][number];

const MOST_CURVES = 8;
const MOST_ROWS = 60;

export function cellLabel({ axes }: SweepResult, { values }: SweepCell, skipped = -1): string {
  return axes.flatMap(({ name }, axis) => (axis === skipped ? [] : [`${name}=${values[axis]}`])).join(", ");
}

export const axisColumns = ({ axes }: SweepResult): TableColumn<SweepCell>[] =>
  axes.map(({ name }, axis) => [name, ({ values }) => values[axis]]);

/** The name of the strategy in this seat, without the parameters that differ between cells. */
export function seatName({ cells }: SweepResult, seat: number): string {
  const labels = distinct(cells.flatMap(({ players }) => players[seat]?.strategy ?? []).map(withoutCopyNumber));
  return labels.length === 1 ? labels[0] : labels[0].replace(/:[^:=]+=.*$/, "");
}

/** Where one strategy has every seat, its win rate says nothing. */
export const isSelfPlay = ({ cells }: SweepResult): boolean =>
  cells.every(({ players }) => distinct(players.map(({ strategy }) => withoutCopyNumber(strategy))).length === 1);

/** Curves along the longest axis of numbers, or without one, a row for each cell. */
export function cellChart(
  result: SweepResult,
  title: string,
  measure: Measure,
  figureIn: (cell: SweepCell) => Figure,
): Chart {
  const { axes, cells } = result;
  const known = cells.flatMap((cell) => {
    const { value, ci } = figureIn(cell);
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
    series: cellLabel(result, cell, axis),
    x: Number(cell.values[axis]),
    y: value,
    ci,
  }));
  return { type: "lines", title, x: along.name, measure, points, marksPoints: true };
}
