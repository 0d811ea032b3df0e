// The chart libraries take half a second to load, so only the page imports this.
import * as vega from "vega";
import { compile } from "vega-lite";
import { specOf } from "./chart-specs.js";
import type { Chart } from "./document.js";
import { widthOf } from "./lettering.js";

// Without a canvas Vega guesses letters far too wide.
const { textMetrics } = vega as unknown as {
  textMetrics: { width(item: { fontSize?: number }, text: unknown): number };
};
textMetrics.width = ({ fontSize = 11 }, text) => widthOf(String(text), fontSize);

export function svgOf(chart: Chart): Promise<string> {
  const { spec } = compile(specOf(chart), { logger: vega.logger(vega.Error) });
  return new vega.View(vega.parse(spec), { renderer: "none" }).toSVG();
}
