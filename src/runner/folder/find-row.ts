import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { InputError } from "../../io/errors.js";
import { readLines } from "../../io/text-file.js";

/** Far longer than a row, whose names and messages are bounded. */
const WINDOW_BYTES = 64 * 1024;

export type Row = Readonly<Record<string, string>>;

/** A line's game number. It is NaN for the header, and for the rest of a row that a line break in a path has split. */
const gameIn = (line: string): number =>
  /^[^"]*' --game \d+"$/.test(line) ? Number.NaN : Number(/^"?(\d+)(\.0+)?[ "]*[,;\t]/.exec(line)?.[1] ?? Number.NaN);

/** Finds the game's row by binary search, so that it is quick even among billions of rows. */
function bisect(path: string, game: number): string | undefined {
  const file = openSync(path, "r");
  const linesAt = (position: number): string[] => {
    const bytes = Buffer.alloc(2 * WINDOW_BYTES);
    const text = bytes.toString("utf8", 0, readSync(file, bytes, 0, bytes.length, position));
    return text.split(/\r?\n/).slice(1);
  };
  try {
    let [low, high] = [0, fstatSync(file).size];
    while (high - low > WINDOW_BYTES) {
      const middle = Math.floor((low + high) / 2);
      if (gameIn(linesAt(middle)[0] ?? "") < game) low = middle;
      else high = middle;
    }
    return linesAt(low).find((line) => gameIn(line) === game);
  } finally {
    closeSync(file);
  }
}

/** A file that a spreadsheet has sorted or saved otherwise is read from the top. */
function scan(path: string, game: number): string | undefined {
  for (const { text } of readLines(path, WINDOW_BYTES)) if (gameIn(text) === game) return text;
  return undefined;
}

/** The first row of this game in games.csv or faults.csv, if it has one. */
export function findRow(path: string, game: number): Row | undefined {
  const [header] = readLines(path, WINDOW_BYTES);
  if (!header || !/^[ "]*game[ "]*[,;\t]/i.test(header.text)) {
    throw new InputError(`${path}, line 1: the first column must be "game". Restore the file, or remove it.`);
  }
  const line = bisect(path, game) ?? scan(path, game);
  if (line === undefined) return undefined;
  // The last column of faults.csv holds the folder's path, so it may go on in the next line. It is not needed here.
  const closing = line.split('"').length % 2 === 0 && header.text.toLowerCase().includes("replay") ? '"' : "";
  try {
    return parse<Row>(`${header.text.toLowerCase()}\n${line}${closing}`, {
      columns: true,
      trim: true,
      delimiter: /[,;\t]/.exec(header.text)?.[0],
    })[0];
  } catch {
    throw new InputError(`${path}: the row of game ${game} is damaged. Restore the file, or remove it.`);
  }
}
