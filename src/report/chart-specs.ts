// Charts as Vega-Lite describes them. Users' text is only ever data here, never a field's name or an expression.
import type { TopLevelSpec } from "vega-lite";
import type { Chart, HeatMap, IntervalChart, LineChart, Measure } from "./document.js";

/** Narrow, so that the lettering can still be read when a phone shrinks the chart. */
const WIDTH = 400;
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

const LETTERING = {
  labelFontSize: 12,
  titleFontSize: 12,
  titleFontWeight: "normal",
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
    axis: { ...LETTERING, gridColor: "#e4e7eb", domainColor: "#9aa5b1", tickColor: "#9aa5b1", labelLimit: 160 },
    legend: { ...LETTERING, orient: "bottom", direction: "vertical", labelLimit: 320 },
  },
} as const;

function scaleOf({ title, isRate }: Measure, field: string) {
  const axis = { tickCount: 5, ...(isRate ? { format: ".6~%" } : {}) };
  return { field, type: "quantitative", title, scale: { zero: false }, axis } as const;
}

function intervalSpec({ rows, measure, guide }: IntervalChart): TopLevelSpec {
  const values = rows.map(({ label, value, ci }) => ({ label, value, low: ci?.[0] ?? value, high: ci?.[1] ?? value }));
  const y = {
    field: "label",
    type: "nominal",
    sort: null,
    title: null,
    axis: { grid: true, ticks: false, domain: false, labelPadding: 8 },
  } as const;
  const level = {
    data: { values: guide === undefined ? [] : [{ value: guide }] },
    encoding: { x: scaleOf(measure, "value") },
  };
  return {
    ...FRAME,
    height: { step: 26 },
    data: { values },
    layer: [
      { ...level, mark: { type: "rule", color: MUTED, strokeDash: [4, 3] } },
      {
        mark: { type: "rule", color: INK, strokeWidth: 1.5 },
        encoding: { y, x: scaleOf(measure, "low"), x2: { field: "high" } },
      },
      ...["low", "high"].map((end) => ({
        mark: { type: "tick", color: INK, size: 14, opacity: 1 } as const,
        encoding: { y, x: scaleOf(measure, end) },
      })),
      {
        mark: { type: "point", filled: true, color: COLORS[0], size: 50, opacity: 1 },
        encoding: { y, x: scaleOf(measure, "value") },
      },
    ],
  };
}

function lineSpec({ points, measure, x: xTitle, guides = [], marksPoints }: LineChart): TopLevelSpec {
  const values = points.map(({ ci, ...point }) => ({ ...point, low: ci?.[0] ?? point.y, high: ci?.[1] ?? point.y }));
  const domain = [...new Set(points.map(({ series }) => series))];
  const legend =
    domain.length > 1 ? ({ title: null, symbolType: "stroke", symbolSize: 600, symbolOpacity: 1 } as const) : null;
  const isWhole = points.every(({ x }) => Number.isInteger(x));
  const x = {
    field: "x",
    type: "quantitative",
    title: xTitle,
    scale: { zero: false, nice: false, padding: 6 },
    axis: { tickCount: 5, tickMinStep: isWhole ? 1 : 0 },
  } as const;
  const y = scaleOf(measure, "y");
  const color = { field: "series", type: "nominal", scale: { domain, range: COLORS }, legend } as const;
  const strokeDash = { field: "series", type: "nominal", scale: { domain, range: DASHES }, legend } as const;
  const levels = { values: guides.map(({ value, label }) => ({ y: value, label })) };
  const spread = { x, y: scaleOf(measure, "low"), y2: { field: "high" }, color };
  return {
    ...FRAME,
    height: 200,
    data: { values },
    layer: [
      { mark: { type: "line", strokeWidth: 2 }, encoding: { x, y, color, strokeDash } },
      { mark: marksPoints ? { type: "rule", strokeWidth: 1.5 } : { type: "area", opacity: 0.2 }, encoding: spread },
      ...(marksPoints ? [{ mark: { type: "circle", size: 40, opacity: 1 } as const, encoding: { x, y, color } }] : []),
      { data: levels, mark: { type: "rule", color: MUTED, strokeDash: [4, 3] }, encoding: { y } },
      {
        data: levels,
        mark: { type: "text", align: "left", x: 8, dy: -8, fontSize: 12, color: INK },
        encoding: { y, text: { field: "label" } },
      },
    ],
  };
}

function heatSpec({ names, cells }: HeatMap): TopLevelSpec {
  const reach = Math.max(0.05, ...cells.map(({ rate }) => Math.abs(rate - 0.5)));
  const values = cells.map((cell) => ({
    ...cell,
    text: (cell.rate * 100).toFixed(0),
    ink: Math.abs(cell.rate - 0.5) > 0.65 * reach ? "white" : INK,
  }));
  const side = { type: "nominal", scale: { domain: names as string[] }, title: null } as const;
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
      x: { ...side, field: "column", axis: { orient: "top", labelAngle: -60, ticks: false, domain: false } },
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
