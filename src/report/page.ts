import { readFileSync } from "node:fs";
import { type Rules, SWITCH_NAMES, titleOf } from "../core/index.js";
import { Markup, markup } from "../io/markup.js";
import { builtPath } from "../io/package.js";
import { isNumbered } from "./chart-specs.js";
import type { Chart, Exhibit, Report, Section } from "./document.js";
import { svgOf } from "./draw.js";
import { tableOf } from "./page-table.js";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

async function figureOf(chart: Chart): Promise<Markup | false> {
  const { length } = chart.type === "intervals" ? chart.rows : chart.type === "lines" ? chart.points : chart.cells;
  if (length === 0) return false;
  const kind = chart.type === "heat" && chart.names.length > 12 ? "wide" : "chart";
  const svg = new Markup(await svgOf(chart));
  const key =
    chart.type === "heat" &&
    isNumbered(chart) &&
    markup`<ol>${chart.names.map((name) => markup`<li>${name}</li>`)}</ol>`;
  return markup`<figure class="${kind}"><figcaption>${chart.title}</figcaption><div role="img" aria-label="${chart.title}">${svg}</div>${key}</figure>\n`;
}

function exhibitOf({ title, text, lines, command }: Exhibit): Markup {
  return markup`<article>\n<h3>${title}</h3>\n<p>${text}</p>\n<pre>${lines.join("\n")}</pre>\n<p class="note"><code>${command}</code></p>\n</article>\n`;
}

async function sectionOf({ title, table, note, listing, charts = [], exhibits = [] }: Section): Promise<Markup> {
  const figures: (Markup | false)[] = [];
  for (const chart of charts) figures.push(await figureOf(chart));
  const drawn = charts.length > 0 && markup`<div class="charts">\n${figures}</div>\n`;
  return markup`<section>\n<h2>${title}</h2>\n${drawn}${exhibits.map(exhibitOf)}${table && tableOf(table)}${note && markup`<p class="note">${note}</p>\n`}${listing && markup`<pre>${listing}</pre>\n`}</section>\n`;
}

function rulesOf(all: readonly Rules[]): Markup {
  const rows = SWITCH_NAMES.map((name) => [name, ...all.map((rules) => String(rules[name]))]);
  const decks = all.map((rules) => {
    const cards = Object.entries(rules.deck).map(([card, copies]) => (copies === 1 ? card : `${card}×${copies}`));
    return markup`<p class="note">The deck of ${titleOf(rules)}: ${cards.join(" ")}</p>\n`;
  });
  return markup`${tableOf({ head: ["switch", ...all.map(titleOf)], rows, textColumns: all.length + 1 })}${decks}`;
}

/** One file that needs no script and no network. */
export async function pageOf({
  title,
  findings,
  warnings,
  reassurance = "No game was left unfinished, and no strategy was at fault. Brackets and bars are 95% intervals.",
  sections,
  rules,
  seed,
  version,
  command,
}: Report): Promise<string> {
  const style = new Markup(readFileSync(builtPath("src/report/page.css"), "utf8"));
  const body: Markup[] = [];
  for (const section of sections) body.push(await sectionOf(section));
  const paragraphs = (texts: readonly string[]): Markup[] => texts.map((text) => markup`<p>${text}</p>\n`);
  const caveats =
    warnings.length > 0
      ? markup`<section class="warnings">\n<h2>Before you rely on these figures</h2>\n${paragraphs(warnings)}</section>`
      : markup`<p class="note">${reassurance}</p>`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${title} · uno-arena</title>
<style>
${style}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<div class="findings">
${paragraphs(findings)}</div>
${caveats}
${body}<section>
<h2>How to repeat this</h2>
<p>${seed === null ? `Checked by uno-arena ${version}` : markup`Played by uno-arena ${version} with the seed <code>${seed}</code>`}:</p>
<pre>${command}</pre>
${rulesOf(rules)}</section>
</main>
</body>
</html>
`.text;
}
