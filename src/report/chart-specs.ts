// Charts as Vega-Lite describes them. Users' text is only ever data here, never a field's name or an expression.
import type { TopLevelSpec } from "vega-lite";
import type { Chart, HeatMap, IntervalChart, LineChart, Measure } from "./document.js";
import { widthOf, wrapped } from "./lettering.js";

/** Narrow, so that the lettering can still be read when a phone shrinks the chart. */
const WIDTH = 400;
const FONT_SIZE = 12;
const LINE_HEIGHT = 14;
/** The widest name that may stand beside a chart. No name is ever cut short, so a wider one goes elsewhere. */
const SIDE_WIDTH = 130;
const INK = "#1f2933";
const MUTED = "#616e7c";
/** Okabe and Ito's colours, which stay apart for colour-blind readers. Each series also has its own dashes. */
const COLORS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999"];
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

const LETTERING = {
  labelFontSize: FONT_SIZE,
  titleFontSize: FONT_SIZE,
  titleFontWeight: "normal",
  labelLimit: 0,
  labelColor: INK,
  titleColor: MUTED,
} as const;
const FRAME = {
  width: WIDTH,
  autosize: { type: "fit-x", contains: "padding" },
  padding: 8,
  background: "white",
  config: {
    font: "system-ui, sans-serif",
    aria: false,
    view: { stroke: null },
    axis: { ...LETTERING, gridColor: "#e4e7eb", domainColor: "#9aa5b1", tickColor: "#9aa5b1" },
    legend: { ...LETTERING, orient: "bottom", direction: "vertical" },
  },
} as const;

/** Figures along an axis. Those that would touch their neighbours are left out. */
const TICKS = { tickCount: 5, labelOverlap: true, labelSeparation: 10, labelFlush: false } as const;

const fitsBeside = (name: string): boolean => widthOf(name, FONT_SIZE) <= SIDE_WIDTH;
const linesOf = (text: string): string[] => wrapped(text, FONT_SIZE, WIDTH - 100);

/** Whether a heat map shows each name's place in `names`, from 1, so that it needs a key. */
export const isNumbered = ({ names }: HeatMap): boolean => !names.every(fitsBeside);

function scaleOf({ title, isRate }: Measure, field: string) {
  const axis = { ...TICKS, ...(isRate ? { format: ".6~%" } : {}) };
  return { field, type: "quantitative", title, scale: { zero: false }, axis } as const;
}

function intervalSpec({ rows, measure, guide }: IntervalChart): TopLevelSpec {
  const values = rows.map(({ label, value, ci }) => ({
    label,
    lines: linesOf(label),
    value,
    low: ci?.[0] ?? value,
    high: ci?.[1] ?? value,
  }));
  const isBeside = rows.every(({ label }) => fitsBeside(label));
  const above = isBeside ? 0 : LINE_HEIGHT * Math.max(...values.map(({ lines }) => lines.length));
  const step = 26 + above;
  const y = {
    field: "label",
    type: "nominal",
    sort: null,
    title: null,
    axis: { grid: isBeside, labels: isBeside, ticks: false, domain: false, labelPadding: 8 },
  } as const;
  // A name that stands above its bar pushes the bar down, and ends on the line just over it.
  const yOffset = above / 2;
  const dy = { expr: `${yOffset} - 9 - ${LINE_HEIGHT} * (length(datum.lines) - 1)` };
  const names = {
    mark: { type: "text", x: 0, dy, align: "left", baseline: "bottom", fontSize: FONT_SIZE, color: INK },
    encoding: { y, text: { field: "lines" } },
  } as const;
  const level = {
    data: { values: guide === undefined ? [] : [{ value: guide }] },
    encoding: { x: scaleOf(measure, "value") },
  };
  return {
    ...FRAME,
    height: { step },
    data: { values },
    layer: [
      { ...level, mark: { type: "rule", color: MUTED, strokeDash: [4, 3] } },
      {
        mark: { type: "rule", color: INK, strokeWidth: 1.5, yOffset },
        encoding: { y, x: scaleOf(measure, "low"), x2: { field: "high" } },
      },
      ...["low", "high"].map((end) => ({
        mark: { type: "tick", color: INK, size: 14, opacity: 1, yOffset } as const,
        encoding: { y, x: scaleOf(measure, end) },
      })),
      {
        mark: { type: "point", filled: true, color: COLORS[0], size: 50, opacity: 1, yOffset },
        encoding: { y, x: scaleOf(measure, "value") },
      },
      ...(isBeside ? [] : [names]),
    ],
  };
}

function lineSpec({ points, measure, x: xTitle, guides = [], marksPoints }: LineChart): TopLevelSpec {
  const values = points.map(({ ci, series, ...point }) => ({
    ...point,
    series: linesOf(series).join("\n"),
    low: ci?.[0] ?? point.y,
    high: ci?.[1] ?? point.y,
  }));
  const domain = [...new Set(values.map(({ series }) => series))];
  const key = { title: null, symbolType: "stroke", symbolSize: 600, symbolOpacity: 1 } as const;
  const legend = domain.length > 1 ? { ...key, labelExpr: "split(datum.label, '\\n')" } : null;
  const isWhole = points.every(({ x }) => Number.isInteger(x));
  const x = {
    field: "x",
    type: "quantitative",
    title: linesOf(xTitle),
    scale: { zero: false, nice: false, padding: 6 },
    axis: { ...TICKS, tickMinStep: isWhole ? 1 : 0 },
  } as const;
  const y = scaleOf(measure, "y");
  const color = { field: "series", type: "nominal", scale: { domain, range: COLORS }, legend } as const;
  const strokeDash = { field: "series", type: "nominal", scale: { domain, range: DASHES }, legend } as const;
  const levels = { values: guides.map(({ value, label }) => ({ y: value, label })) };
  const marked = { values: values.filter(({ isMarked }) => isMarked) };
  const spread = { x, y: scaleOf(measure, "low"), y2: { field: "high" }, color };
  return {
    ...FRAME,
    height: 200,
    data: { values },
    layer: [
      { mark: { type: "line", strokeWidth: 2 }, encoding: { x, y, color, strokeDash } },
      { mark: marksPoints ? { type: "rule", strokeWidth: 1.5 } : { type: "area", opacity: 0.2 }, encoding: spread },
      ...(marksPoints ? [{ mark: { type: "circle", size: 40, opacity: 1 } as const, encoding: { x, y, color } }] : []),
      ...(marked.values.length > 0
        ? [{ data: marked, mark: TRIANGLE, encoding: { x, y, fill: { ...color, legend: null } } }]
        : []),
      { data: levels, mark: { type: "rule", color: MUTED, strokeDash: [4, 3] }, encoding: { y } },
      {
        data: levels,
        mark: { type: "text", align: "left", x: 8, dy: -8, fontSize: 12, color: INK },
        encoding: { y, text: { field: "label" } },
      },
    ],
  };
}

function heatSpec(chart: HeatMap): TopLevelSpec {
  const { cells } = chart;
  const names = isNumbered(chart) ? chart.names.map((_, place) => String(place + 1)) : [...chart.names];
  const shown = new Map(chart.names.map((name, place) => [name, names[place]]));
  const reach = Math.max(0.05, ...cells.map(({ rate }) => Math.abs(rate - 0.5)));
  const values = cells.map((cell) => ({
    rate: cell.rate,
    row: shown.get(cell.row),
    column: shown.get(cell.column),
    text: (cell.rate * 100).toFixed(0),
    ink: Math.abs(cell.rate - 0.5) > 0.65 * reach ? "white" : INK,
  }));
  const side = { type: "nominal", scale: { domain: names }, title: null } as const;
  const isLarge = names.length > 12;
  const color = {
    field: "rate",
    type: "quantitative",
    legend: null,
    scale: { scheme: "blueorange", reverse: true, domain: [0.5 - reach, 0.5 + reach] as number[] },
  } as const;
  return {
    ...FRAME,
    width: isLarge ? 160 + 20 * names.length : WIDTH,
    height: { step: isLarge ? 20 : 28 },
    data: { values },
    encoding: {
      y: { ...side, field: "row", axis: { ticks: false, domain: false } },
      x: {
        ...side,
        field: "column",
        axis: {
          orient: "top",
          labelFontSize: isLarge ? 10 : FONT_SIZE,
          labelAngle: isNumbered(chart) ? 0 : -60,
          ticks: false,
          domain: false,
        },
      },
    },
    layer: [
      { mark: { type: "rect", stroke: "white" }, encoding: { color } },
      {
        mark: { type: "text", fontSize: isLarge ? 10 : 12 },
        encoding: { text: { field: "text" }, color: { field: "ink", type: "nominal", scale: null } },
      },
    ],
    resolve: { scale: { color: "independent" } },
  };
}

export function specOf(chart: Chart): TopLevelSpec {
  if (chart.type === "intervals") return intervalSpec(chart);
  return chart.type === "lines" ? lineSpec(chart) : heatSpec(chart);
}
