import { stringify } from "csv-stringify/sync";

export type Cell = string | number | boolean | null | undefined;

/** RFC 4180 lines. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvLines(rows: readonly (readonly Cell[])[]): string {
  return stringify(rows as Cell[][], {
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    cast: { boolean: String },
  });
}

/** What a CSV file starts with. Excel needs the byte order mark to read UTF-8, and some other programs trip over it. */
export const csvStart = (hasBom: boolean): string => (hasBom ? "\ufeff" : "");
