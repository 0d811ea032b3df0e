import { expect, test } from "vitest";
import { drawChart } from "../../src/report/charts/draw.js";
import { pixelWidth, wrap } from "../../src/report/lettering.js";

const NAMES = ["heuristic:forgetUno=0.25,bluff=-10", "heuristic:forgetUno=0.25,bluff=-11", `${"W".repeat(199)}x`];
const measure = { title: "win rate", isRate: true };
const wordsIn = (svg) => svg.replace(/<[^>]*>/g, "");
const numbersIn = (svg, pattern) => [...svg.matchAll(pattern)].map(([, number]) => Number(number));
const intervals = (labels, ci) => ({
  type: "intervals",
  measure,
  rows: labels.map((label) => ({ label, value: 0.5, ci })),
});

test.each([
  intervals(NAMES, [0.4, 0.6]),
  { type: "lines", x: "x", measure, points: NAMES.map((series, y) => ({ series, x: 1, y })) },
])("a chart of $type shows long names whole", async (chart) => {
  const words = wordsIn((await drawChart(chart)).join(""));
  for (const name of NAMES) expect(words).toContain(name);
});

test("wrapping loses nothing, and no line is too wide", () => {
  for (const text of [...NAMES, "名前".repeat(40), "a b, c:d/".repeat(20), ""]) {
    const lines = wrap(text, 12, 150);
    expect(lines.join("")).toBe(text);
    expect(Math.max(...lines.map((line) => pixelWidth(line, 12)))).toBeLessThanOrEqual(150);
  }
});

test("the intervals of series with the same figures stand side by side", async () => {
  const points = ["a", "b", "c", "d"].flatMap((series) =>
    [5, 7, 9].map((x) => ({ series, x, y: 0.5, ci: [0.4, 0.6] })),
  );
  const [svg] = await drawChart({ type: "lines", x: "handSize", measure, points, marksPoints: true });
  const bars = numbersIn(svg, /<line transform="translate\(([\d.]+),[^>]*stroke-width="1.5"/g).sort((a, b) => a - b);
  expect(bars).toHaveLength(12);
  expect(Math.min(...bars.slice(1).map((x, index) => x - bars[index]))).toBeGreaterThan(4);
});

test("a guide's label stands beyond the end of a curve that runs along it", async () => {
  const points = [0, 1, 2].map((x) => ({ series: "", x, y: 0.5 + x / 100 }));
  const [svg] = await drawChart({ type: "lines", x: "x", measure, points, guides: [{ value: 0.5, label: "target" }] });
  const [label] = numbersIn(svg, /translate\(([\d.]+),[^>]*>(?:<tspan>)?target/g);
  const [curveEnd] = numbersIn(svg, /L([\d.]+),[\d.]+" stroke="#0072b2"/g);
  expect(label).toBeGreaterThan(curveEnd);
});

test("figures that are all the same get no chart", async () => {
  expect(await drawChart(intervals(["a", "b"], null))).toEqual([]);
  expect(
    await drawChart({ type: "lines", x: "x", measure, points: [1, 2].map((x) => ({ series: "", x, y: 0 })) }),
  ).toEqual([]);
});

test("a chart too tall for a printed page is drawn in parts on one scale, and loses no row", async () => {
  const rows = Array.from({ length: 45 }, (_, row) => ({ label: `bot-${row}.`, value: row / 50, ci: null }));
  const parts = await drawChart({ type: "intervals", measure, rows });
  expect(Math.max(...numbersIn(parts.join(""), /<svg[^>]* height="(\d+)"/g))).toBeLessThan(700);
  expect(wordsIn(parts.join("")).match(/bot-\d+\./g)).toEqual(rows.map(({ label }) => label));
  expect(new Set(parts.map((svg) => svg.match(/>\d+%</g).join())).size).toBe(1);
});
