// A row for each figure: a dot, and a bar for its interval.
import type { TopLevelSpec } from "vega-lite";
import type { Interval } from "../../stats/intervals.js";
import type { IntervalChart } from "../document.js";
import { pixelWidth } from "../lettering.js";
import {
  COLORS,
  FONT_SIZE,
  FRAME,
  GRID,
  GUIDE_LINE,
  INK,
  LINE_HEIGHT,
  measureAxis,
  SIDE_WIDTH,
  wrapLabel,
} from "./style.js";

const BAR_HEIGHT = 26;
/** A browser cannot break a picture between printed pages, so a taller chart is drawn in parts. */
const TALLEST = 560;

/** `above` is the room for names that stand over their bars, or 0 if they stand beside them. */
function partSpec({ rows, measure, guide }: IntervalChart, domain: Interval, above: number): TopLevelSpec {
  const values = rows.map(({ label, value, ci }) => ({
    label,
    lines: wrapLabel(label),
    value,
    low: ci?.[0] ?? value,
    high: ci?.[1] ?? value,
  }));
  const isBeside = above === 0;
  const x = (field: string) => measureAxis(measure, field, domain);
  const y = {
    field: "label",
    type: "nominal",
    sort: null,
    title: null,
    axis: { labels: isBeside, ticks: false, domain: false, labelPadding: 8 },
  } as const;
  // A name that stands above its bar pushes the bar down, and ends on the line just over it.
  const yOffset = above / 2;
  const dy = { expr: `${yOffset} - 9 - ${LINE_HEIGHT} * (length(datum.lines) - 1)` };
  const name = { type: "text", x: 0, dy, baseline: "bottom" } as const;
  // Its white outline keeps the guide line from running through it.
  const names = [{ ...name, stroke: "white", strokeWidth: 5, strokeJoin: "round" } as const, name].map((mark) => ({
    mark,
    encoding: { y, text: { field: "lines" } },
  }));
  return {
    ...FRAME,
    height: { step: BAR_HEIGHT + above },
    data: { values },
    layer: [
      { mark: { type: "rule", color: GRID, yOffset }, encoding: { y } },
      {
        data: { values: guide === undefined ? [] : [{ value: guide }] },
        mark: GUIDE_LINE,
        encoding: { x: x("value") },
      },
      ...(isBeside ? [] : names),
      {
        mark: { type: "rule", color: INK, strokeWidth: 1.5, yOffset },
        encoding: { y, x: x("low"), x2: { field: "high" } },
      },
      ...["low", "high"].map((end) => ({
        mark: { type: "tick", color: INK, size: 14, opacity: 1, yOffset } as const,
        encoding: { y, x: x(end) },
      })),
      {
        mark: { type: "point", filled: true, color: COLORS[0], size: 50, opacity: 1, yOffset },
        encoding: { y, x: x("value") },
      },
    ],
  };
}

/** The chart in parts of about equal height, all on one scale. */
export function intervalSpecs(chart: IntervalChart, domain: Interval): TopLevelSpec[] {
  const { rows } = chart;
  const isBeside = rows.every(({ label }) => pixelWidth(label, FONT_SIZE) <= SIDE_WIDTH);
  const above = isBeside ? 0 : LINE_HEIGHT * Math.max(...rows.map(({ label }) => wrapLabel(label).length));
  const parts = Math.ceil(rows.length / Math.floor(TALLEST / (BAR_HEIGHT + above)));
  const start = (part: number): number => Math.ceil((part * rows.length) / parts);
  return Array.from({ length: parts }, (_, part) =>
    partSpec({ ...chart, rows: rows.slice(start(part), start(part + 1)) }, domain, above),
  );
}
