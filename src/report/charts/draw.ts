// The chart libraries take half a second to load, so only the page imports this.
import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Chart } from "../document.js";
import { pixelWidth } from "../lettering.js";
import { intervalSpecs } from "./interval-chart.js";
import { lineSpec } from "./line-chart.js";
import { extent } from "./style.js";

// Without a canvas Vega guesses letters far too wide.
const { textMetrics } = vega as unknown as {
  textMetrics: { width(item: { fontSize?: number }, text: unknown): number };
};
textMetrics.width = ({ fontSize = 11 }, text) => pixelWidth(String(text), fontSize);

function render(spec: TopLevelSpec): Promise<string> {
  const compiled = compile(spec, { logger: vega.logger(vega.Error) });
  return new vega.View(vega.parse(compiled.spec), { renderer: "none" }).toSVG();
}

/** The chart as SVG pictures: several if it is tall, and none if its figures are all the same. */
export async function drawChart(chart: Chart): Promise<string[]> {
  const isLines = chart.type === "lines";
  const figures = isLines
    ? chart.points.flatMap(({ y, ci }) => [y, ...(ci ?? [])])
    : chart.rows.flatMap(({ value, ci }) => [value, ...(ci ?? [])]);
  if (figures.every((figure) => figure === figures[0])) return [];
  const guides = isLines ? (chart.guides ?? []).map(({ value }) => value) : [chart.guide ?? figures[0]];
  const domain = extent([...figures, ...guides]);
  return Promise.all((isLines ? [lineSpec(chart, domain)] : intervalSpecs(chart, domain)).map(render));
}
