import type { Exhibit, Report, Story, Table } from "./document.js";

// East Asian letters and emoji take two columns, and combining marks none.
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;
const widthOf = (text: string): number =>
  /^[ -~]*$/.test(text) ? text.length : [...text.replace(/\p{M}/gu, "").replace(WIDE, "..")].length;

export function tableText({ head, rows, textColumns }: Table, indent = "  "): string {
  const lines = head.length > 0 ? [head, ...rows] : rows;
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => widthOf(cells[column]))));
  const padded = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column] - widthOf(cell));
    return column < textColumns ? cell + padding : padding + cell;
  };
  return lines.map((cells) => (indent + cells.map(padded).join("  ")).trimEnd()).join("\n");
}

function exhibitText({ title, text, lines, command }: Exhibit): string {
  return [`  ${title}`, ...[text, ...lines.map((line) => `  ${line}`), command].map((line) => `    ${line}`)].join(
    "\n",
  );
}

export function storyText({ findings, sections }: Story): string {
  const shown = sections.flatMap(({ title, table, note, exhibits, isPageOnly }) => {
    const body = table ? tableText(table) : exhibits?.map(exhibitText).join("\n\n");
    return body && !isPageOnly ? [[title, body, ...(note ? [`  ${note}`] : [])].join("\n")] : [];
  });
  return [findings.join("\n"), ...shown].join("\n\n");
}

export const terminalText = (report: Report): string => `${storyText(report)}\n\nTo repeat: ${report.command}`;
