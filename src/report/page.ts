import { readFileSync } from "node:fs";
import { type Rules, rulesTitle, SWITCH_NAMES } from "../core/index.js";
import { Markup, markup } from "../io/markup.js";
import { builtPath } from "../io/package.js";
import { drawChart } from "./charts/draw.js";
import type { Chart, Exhibit, Report, Section } from "./document.js";
import { tableHtml } from "./page-table.js";
import { wrappable } from "./page-text.js";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const paragraph = (text: string): Markup => markup`<p>${wrappable(text)}</p>\n`;
const smallPrint = (text = ""): Markup | false => text !== "" && markup`<p class="note">${wrappable(text)}</p>\n`;

async function figuresHtml(chart: Chart): Promise<Markup[]> {
  return (await drawChart(chart)).map((svg, part, { length }) => {
    const title = length > 1 ? `${chart.title} (${part + 1} of ${length})` : chart.title;
    return markup`<figure${chart.type === "lines" && chart.isWide && markup` class="whole"`}><figcaption>${wrappable(title)}</figcaption><div role="img" aria-label="${title}">${new Markup(svg)}</div></figure>\n`;
  });
}

function exhibitHtml({ title, text, lines, command }: Exhibit): Markup {
  return markup`<article>\n<h3>${title}</h3>\n${paragraph(text)}<pre>${lines.join("\n")}</pre>\n<p class="note"><code>${wrappable(command)}</code></p>\n</article>\n`;
}

async function sectionHtml({ title, table, note, listing, charts = [], exhibits = [] }: Section): Promise<Markup> {
  const figures: Markup[] = [];
  for (const chart of charts) figures.push(...(await figuresHtml(chart)));
  const parts = [
    figures.length > 0 && markup`<div class="charts">\n${figures}</div>\n`,
    exhibits.map(exhibitHtml),
    table && tableHtml(table),
    smallPrint(note),
    listing && markup`<pre>${listing}</pre>\n`,
  ];
  return markup`<section>\n<h2>${wrappable(title)}</h2>\n${parts}</section>\n`;
}

function rulesHtml(all: readonly Rules[]): Markup {
  const rows = SWITCH_NAMES.map((name) => [name, ...all.map((rules) => String(rules[name]))]);
  const decks = all.map((rules) => {
    const cards = Object.entries(rules.deck).map(([card, copies]) => (copies === 1 ? card : `${card}×${copies}`));
    return smallPrint(`The deck of ${rulesTitle(rules)}: ${cards.join(" ")}`);
  });
  return markup`${tableHtml({ head: ["switch", ...all.map(rulesTitle)], rows, textColumns: all.length + 1 })}${decks}`;
}

/** One file that needs no script and no network. */
export async function renderPage({
  title,
  findings,
  note,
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
  for (const section of sections) body.push(await sectionHtml(section));
  const caveats =
    warnings.length > 0
      ? markup`<section class="warnings">\n<h2>Before you rely on these figures</h2>\n${warnings.map(paragraph)}</section>`
      : smallPrint(reassurance);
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
<h1>${wrappable(title)}</h1>
<div class="findings">
${findings.map(paragraph)}</div>
${smallPrint(note)}${caveats}
${body}<section>
<h2>How to repeat this</h2>
<p>${seed === null ? `Checked by uno-arena ${version}` : markup`Played by uno-arena ${version} with the seed <code>${seed}</code>`}:</p>
<pre>${wrappable(command)}</pre>
${rules.length > 0 && rulesHtml(rules)}</section>
</main>
</body>
</html>
`.text;
}
