// The chart libraries take half a second to load, so only the page imports this.
import { Error as ErrorLevel, logger, parse, View } from "vega";
import { compile } from "vega-lite";
import { specOf } from "./chart-specs.js";
import type { Chart } from "./document.js";

export function svgOf(chart: Chart): Promise<string> {
  return new View(parse(compile(specOf(chart), { logger: logger(ErrorLevel) }).spec), { renderer: "none" }).toSVG();
}
