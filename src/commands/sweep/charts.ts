import { parseDecimal } from "../../io/numbers.js";
import type { Chart, Measure } from "../../report/document.js";
import type { Figure } from "../../report/figures.js";
import type { SweepResult } from "./result.js";

export type SweepCell = SweepResult["cells"][number];

const MOST_CURVES = 8;
const MOST_ROWS = 60;

export function labelOf({ axes }: SweepResult, { values }: SweepCell, skipped = -1): string {
  return axes.flatMap(({ name }, axis) => (axis === skipped ? [] : [`${name}=${values[axis]}`])).join(", ");
}

/** Curves along the longest axis of numbers, or without one, a row for each cell. */
export function chartOf(
  result: SweepResult,
  title: string,
  measure: Measure,
  figureOf: (cell: SweepCell) => Figure,
): Chart {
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
