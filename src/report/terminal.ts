import { createRequire } from "node:module";
import type { Exhibit, Report, Story, Table } from "./document.js";

const require = createRequire(import.meta.url);
const ONE_COLUMN_EACH = /^[ -~µ≈]*$/;

/** string-width takes a quarter of a short command's time to load, so it waits for a text that needs it. */
function columnsTaken(text: string): number {
  if (ONE_COLUMN_EACH.test(text)) return text.length;
  return (require("string-width") as typeof import("string-width")).default(text);
}

export const indented = (lines: readonly string[]): string => lines.map((line) => `    ${line}`).join("\n");

export function tableText({ head, rows, textColumns }: Table, indent = "  "): string {
  const lines = head.length > 0 ? [head, ...rows] : rows;
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => columnsTaken(cells[column]))));
  const padded = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column] - columnsTaken(cell));
    return column < textColumns ? cell + padding : padding + cell;
  };
  return lines.map((cells) => (indent + cells.map(padded).join("  ")).trimEnd()).join("\n");
}

/** Several versions of the same things, each row with its name at the left. */
export const sideBySide = (head: string[], rows: string[][]): string =>
  tableText({ head: ["", ...head], rows, textColumns: head.length + 1 }, "    ");

function exhibitText({ title, text, lines, command }: Exhibit): string {
  return `  ${title}\n${indented([text, ...lines.map((line) => `  ${line}`), command])}`;
}

export function storyText({ findings, note, sections }: Story): string {
  const shown = sections.flatMap(({ title, table, note, exhibits, isPageOnly }) => {
    const body = table ? tableText(table) : exhibits?.map(exhibitText).join("\n\n");
    return body && !isPageOnly ? [[title, body, ...(note ? [`  ${note}`] : [])].join("\n")] : [];
  });
  return [[...findings, ...(note ? [note] : [])].join("\n"), ...shown].join("\n\n");
}

export const terminalText = (report: Report): string => `${storyText(report)}\n\nTo repeat: ${report.command}`;
