import { expect, test } from "vitest";
import { svgOf } from "../../src/report/draw.js";
import { widthOf, wrapped } from "../../src/report/lettering.js";

const NAMES = ["heuristic:forgetUno=0.25,bluff=-10", "heuristic:forgetUno=0.25,bluff=-11", `${"W".repeat(199)}x`];
const measure = { title: "win rate", isRate: true };
const wordsIn = (svg) => svg.replace(/<[^>]*>/g, "");

test.each([
  { type: "intervals", measure, rows: NAMES.map((label) => ({ label, value: 0.5, ci: [0.4, 0.6] })) },
  { type: "lines", x: "x", measure, points: NAMES.map((series) => ({ series, x: 1, y: 0.5 })) },
])("a chart of $type shows long names whole", async (chart) => {
  const words = wordsIn(await svgOf(chart));
  for (const name of NAMES) expect(words).toContain(name);
});

test("wrapping loses nothing, and no line is too wide", () => {
  for (const text of [...NAMES, "名前".repeat(40), "a b, c:d/".repeat(20), ""]) {
    const lines = wrapped(text, 12, 150);
    expect(lines.join("")).toBe(text);
    expect(Math.max(...lines.map((line) => widthOf(line, 12)))).toBeLessThanOrEqual(150);
  }
});
