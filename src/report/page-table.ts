import { Markup, markup } from "../io/markup.js";
import type { Table } from "./document.js";
import { widthOf } from "./lettering.js";

const BEFORE_INTERVAL = / (?=\()/;
/** In pixels, as page.css sets a table on a phone. */
const PHONE = { width: 328, fontSize: 13, gap: 10, wrappedText: 110 };

/** Text may wrap, and a figure may put its interval beneath it. */
function fitsPhone({ head, rows, textColumns }: Table): boolean {
  const widths: number[] = [];
  for (const cells of [head, ...rows]) {
    for (const [column, cell] of cells.entries()) {
      const parts = column < textColumns ? [cell] : cell.split(cells === head ? " " : BEFORE_INTERVAL);
      const width = Math.max(...parts.map((part) => widthOf(part, PHONE.fontSize)));
      widths[column] = Math.max(widths[column] ?? 0, column < textColumns ? Math.min(width, PHONE.wrappedText) : width);
    }
  }
  return widths.reduce((sum, width) => sum + width + PHONE.gap, 0) <= PHONE.width;
}

export function tableOf(table: Table): Markup {
  const { head, rows, textColumns } = table;
  // On a phone, each row of a wide table becomes a block, in which a cell carries its column's name.
  const isWide = head.length > 0 && !fitsPhone(table);
  const kind = (column: number): Markup => new Markup(column < textColumns ? "" : ' class="figure"');
  const cellOf = (cell: string, column: number): Markup => {
    const content =
      column < textColumns ? cell : cell.split(BEFORE_INTERVAL).map((part) => markup` <span>${part}</span>`);
    const isLong = column < textColumns && widthOf(cell, PHONE.fontSize) > PHONE.wrappedText;
    return markup`<td${isLong ? markup` class="long"` : kind(column)}${isWide && markup` data-head="${head[column]}"`}>${content}</td>`;
  };
  const header =
    head.length > 0 &&
    markup`<thead><tr>${head.map((cell, column) => markup`<th${kind(column)}>${cell}</th>`)}</tr></thead>`;
  const body = rows.map((cells) => markup`<tr>${cells.map(cellOf)}</tr>\n`);
  return markup`<div class="scroll" tabindex="0"><table${isWide && markup` class="wide"`}>${header}<tbody>\n${body}</tbody></table></div>\n`;
}
