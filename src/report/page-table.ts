import { type Markup, markup } from "../io/markup.js";
import type { Table } from "./document.js";
import { pixelWidth, splitAtBreaks } from "./lettering.js";
import { wrappable } from "./page-text.js";

const BEFORE_INTERVAL = / (?=\()/;
/** In pixels, as page.css sets a table on a phone. */
const PHONE = { width: 328, fontSize: 13, gap: 10, wrappedText: 110 };
/** A heat map with more columns than this is set smaller, so that it fits a screen and a printed page. */
const ROOMY_COLUMNS = 13;

const phoneWidth = (text: string): number => pixelWidth(text, PHONE.fontSize);

/** Text may wrap, and a figure may put its interval beneath it. */
function fitsPhone({ head, rows, textColumns }: Table): boolean {
  const widths: number[] = [];
  for (const cells of [head, ...rows]) {
    for (const [column, cell] of cells.entries()) {
      const isText = column < textColumns;
      const parts = isText || cells === head ? splitAtBreaks(cell) : cell.split(BEFORE_INTERVAL);
      const least = isText ? Math.min(phoneWidth(cell), PHONE.wrappedText) : 0;
      widths[column] = Math.max(widths[column] ?? 0, least, ...parts.map(phoneWidth));
    }
  }
  return widths.reduce((sum, width) => sum + width + PHONE.gap, 0) <= PHONE.width;
}

function scrollingTable({ head, textColumns }: Table, style: string, rows: readonly Markup[][]): Markup {
  const titles = head.map(
    (title, column) => markup`<th${column >= textColumns && markup` class="figure"`}>${wrappable(title)}</th>`,
  );
  const header = head.length > 0 && markup`<thead><tr>${titles}</tr></thead>`;
  const body = rows.map((cells) => markup`<tr>${cells}</tr>\n`);
  return markup`<div class="scroll ${style}" tabindex="0"><table>${header}<tbody>\n${body}</tbody></table></div>\n`;
}

/** Blue above 0 and orange below, and pale enough for dark figures. */
const tint = (heat: number): string =>
  `rgb(${heat > 0 ? "0 114 178" : "230 120 0"} / ${Math.round(60 * Math.abs(heat))}%)`;

function heatMapHtml(table: Table, heat: readonly (readonly number[])[]): Markup {
  const rows = table.rows.map(([name, ...figures], row) => [
    markup`<th scope="row">${wrappable(name)}</th>`,
    ...figures.map((figure, column) => markup`<td style="background:${tint(heat[row][column])}">${figure}</td>`),
  ]);
  return scrollingTable(table, table.head.length > ROOMY_COLUMNS ? "heat dense" : "heat", rows);
}

export function tableHtml(table: Table): Markup {
  const { head, textColumns, heat } = table;
  if (heat) return heatMapHtml(table, heat);
  // On a phone, each row of a wide table becomes a block, in which a cell carries its column's name.
  const isWide = head.length > 0 && !fitsPhone(table);
  function cellHtml(cell: string, column: number): Markup {
    const title = isWide && markup` data-head="${head[column]}"`;
    if (column >= textColumns)
      return markup`<td class="figure"${title}>${cell.split(BEFORE_INTERVAL).map((part) => markup` <span>${part}</span>`)}</td>`;
    return markup`<td${phoneWidth(cell) > PHONE.wrappedText && markup` class="long"`}${title}>${wrappable(cell)}</td>`;
  }
  return scrollingTable(
    table,
    isWide ? "wide" : "narrow",
    table.rows.map((cells) => cells.map(cellHtml)),
  );
}
