// A line for each series, with a band or with bars for its intervals.
import type { TopLevelSpec } from "vega-lite";
import type { Interval } from "../../stats/intervals.js";
import type { Guide, LineChart } from "../document.js";
import { wrap } from "../lettering.js";
import { distinct } from "../wording.js";
import {
  COLORS,
  extent,
  FONT_SIZE,
  FRAME,
  GUIDE_LINE,
  INK,
  LINE_HEIGHT,
  measureAxis,
  SIDE_WIDTH,
  TICKS,
  wrapLabel,
} from "./style.js";

const HEIGHT = 200;
const WIDE = 960;
/** The least share of the height that the figures take, once the axis has been rounded outwards. */
const FILLED = 0.7;
/** How far apart the series' bars stand at one x, as a share of the axis. */
const BAR_GAP = 0.02;
/** With no more values of x than this, the axis marks those and no others. */
const FEW_POSITIONS = 6;
const DASHES = [
  [1, 0],
  [7, 3],
  [2, 2],
  [9, 3, 2, 3],
  [4, 4],
  [12, 3],
  [1, 4],
  [5, 2, 1, 2, 1, 2],
];
const TRIANGLE = { type: "point", shape: "triangle-down", size: 110, stroke: INK, strokeWidth: 1, opacity: 1 } as const;

/** The guides, less those whose labels would touch an earlier one's. */
function labelledGuides(guides: readonly Guide[], [low, high]: Interval): { y: number; lines: string[] }[] {
  const kept: { y: number; lines: string[] }[] = [];
  for (const { value, label } of guides) {
    const lines = wrap(label, FONT_SIZE, SIDE_WIDTH);
    const pixelsTo = (y: number): number => (FILLED * HEIGHT * Math.abs(y - value)) / (high - low);
    if (kept.every((other) => pixelsTo(other.y) >= (LINE_HEIGHT * (lines.length + other.lines.length)) / 2))
      kept.push({ y: value, lines });
  }
  return kept;
}

/** How far each series moves sideways from the one before, so that no bar hides another or strays to the next x. */
function sidestep(positions: readonly number[], series: number): number {
  const [first, last] = extent(positions);
  const [nearest] = extent(positions.slice(1).map((x, index) => x - positions[index]));
  return Math.min(BAR_GAP * (last - first || 1), (0.7 * nearest) / series);
}

export function lineSpec(chart: LineChart, domain: Interval): TopLevelSpec {
  const { points, measure, guides = [], marksPoints } = chart;
  const series = distinct(points.map((point) => point.series));
  const names = series.map((name) => wrapLabel(name).join("\n"));
  const positions = distinct(points.map(({ x }) => x)).sort((a, b) => a - b);
  const step = marksPoints ? sidestep(positions, series.length) : 0;
  const values = points.map(({ ci, ...point }) => {
    const index = series.indexOf(point.series);
    const x = point.x + step * (index - (series.length - 1) / 2);
    return { ...point, x, series: names[index], low: ci?.[0] ?? point.y, high: ci?.[1] ?? point.y };
  });
  const key = { title: null, symbolType: "stroke", symbolSize: 600, symbolOpacity: 1 } as const;
  const legend = series.length > 1 ? { ...key, labelExpr: "split(datum.label, '\\n')" } : null;
  const ticks =
    positions.length <= FEW_POSITIONS
      ? { values: positions, format: ",~r" }
      : { tickMinStep: positions.every(Number.isInteger) ? 1 : 0 };
  const x = {
    field: "x",
    type: "quantitative",
    title: wrapLabel(chart.x),
    scale: { zero: false, nice: false, padding: 6 },
    axis: { ...TICKS, ...ticks },
  } as const;
  const y = measureAxis(measure, "y", domain);
  const color = { field: "series", type: "nominal", scale: { domain: names, range: COLORS }, legend } as const;
  const strokeDash = { field: "series", type: "nominal", scale: { domain: names, range: DASHES }, legend } as const;
  const levels = { values: labelledGuides(guides, domain) };
  const marked = { values: values.filter(({ isMarked }) => isMarked) };
  const spread = { x, y: measureAxis(measure, "low", domain), y2: { field: "high" }, color };
  const dy = { expr: `${LINE_HEIGHT / 2} * (1 - length(datum.lines))` };
  return {
    ...FRAME,
    ...(chart.isWide && { width: WIDE }),
    height: HEIGHT,
    data: { values },
    layer: [
      { mark: { type: "line", strokeWidth: 2 }, encoding: { x, y, color, strokeDash } },
      { mark: marksPoints ? { type: "rule", strokeWidth: 1.5 } : { type: "area", opacity: 0.2 }, encoding: spread },
      ...(marksPoints ? [{ mark: { type: "circle", size: 40, opacity: 1 } as const, encoding: { x, y, color } }] : []),
      ...(marked.values.length > 0
        ? [{ data: marked, mark: TRIANGLE, encoding: { x, y, fill: { ...color, legend: null } } }]
        : []),
      { data: levels, mark: GUIDE_LINE, encoding: { y } },
      // In the margin, where no curve can cross them.
      { data: levels, mark: { type: "text", x: "width", dx: 6, dy }, encoding: { y, text: { field: "lines" } } },
    ],
  };
}
