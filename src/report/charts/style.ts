// What all charts share, as Vega-Lite describes it. Users' text is only ever data, never a field's name or an expression.
import type { Interval } from "../../stats/intervals.js";
import type { Measure } from "../document.js";
import { wrap } from "../lettering.js";

/** Narrow, so that the lettering can still be read when a phone shrinks the chart. */
const WIDTH = 400;
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 14;
/** The widest name that may stand beside a chart. No name is ever cut short. */
export const SIDE_WIDTH = 130;
export const INK = "#1f2933";
const MUTED = "#616e7c";
export const GRID = "#e4e7eb";
/** Okabe and Ito's colours, which stay apart for colour-blind readers. */
export const COLORS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999999"];

const LETTERING = {
  labelFontSize: FONT_SIZE,
  titleFontSize: FONT_SIZE,
  titleFontWeight: "normal",
  labelLimit: 0,
  labelColor: INK,
  titleColor: MUTED,
} as const;

export const FRAME = {
  width: WIDTH,
  autosize: { type: "fit-x", contains: "padding" },
  padding: 8,
  background: "white",
  config: {
    font: "system-ui, sans-serif",
    aria: false,
    view: { stroke: null },
    text: { fontSize: FONT_SIZE, color: INK, align: "left" },
    axis: { ...LETTERING, gridColor: GRID, domainColor: "#9aa5b1", tickColor: "#9aa5b1" },
    legend: { ...LETTERING, orient: "bottom", direction: "vertical" },
  },
} as const;

export const GUIDE_LINE = { type: "rule", color: MUTED, strokeDash: [4, 3] as number[] } as const;

/** Figures along an axis. Those that would touch their neighbours are left out. */
export const TICKS = { tickCount: 5, labelOverlap: true, labelSeparation: 10, labelFlush: false } as const;

export const wrapLabel = (text: string): string[] => wrap(text, FONT_SIZE, WIDTH - 100);

export const extent = (values: readonly number[]): Interval => [
  values.reduce((least, value) => Math.min(least, value), Infinity),
  values.reduce((most, value) => Math.max(most, value), -Infinity),
];

export function measureAxis({ title, isRate }: Measure, field: string, domain: Interval) {
  const axis = { ...TICKS, ...(isRate ? { format: ".6~%" } : {}) };
  return { field, type: "quantitative", title, scale: { domain, zero: false, nice: true }, axis } as const;
}
