// A game as `find` sees it: the cells of its row, whether read from games.csv or worked out again.

import { parse } from "csv-parse/sync";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { parseDecimal } from "../../io/numbers.js";
import { readLines } from "../../io/text-file.js";
import type { Chunk } from "../../runner/job.js";
import { gamesHeader } from "../../runner/table/game-rows.js";
import type { Value } from "./expression.js";

/** What csv-stringify puts before text that a spreadsheet would take for a formula. */
const ESCAPED = /^'(?=[=+\-@\t\r\uff1d\uff0b\uff0d\uff20])/;

/** A line whose quotes do not close has no cells. */
function splitCells(line: string, delimiter: string): string[] {
  try {
    return line.includes('"') ? (parse(line, { delimiter, trim: true })[0] as string[]) : line.split(delimiter);
  } catch {
    return [];
  }
}

export class Header {
  readonly seats: number;
  readonly delimiter: string;
  /** Each column's index, by its name in lower case. */
  readonly columns: ReadonlyMap<string, number>;

  constructor(line: string) {
    this.delimiter = /[,;\t]/.exec(line)?.[0] ?? ",";
    const names = splitCells(line, this.delimiter).map((name) => name.trim().toLowerCase());
    this.columns = new Map(names.map((name, index) => [name, index]));
    this.seats = names.filter((name) => /^seat_\d+$/.test(name)).length;
  }
}

export class GameRow {
  readonly cells: readonly string[];
  readonly game: number;

  constructor(
    readonly header: Header,
    line: string,
  ) {
    this.cells = splitCells(line, header.delimiter);
    this.game = this.value("game") as number;
  }

  /** Null for an empty cell, and for a seat that this table does not have. */
  text(column: string): string | null {
    const text = this.cells[this.header.columns.get(column) ?? -1]?.trim() ?? "";
    return text.startsWith("'") ? text.replace(ESCAPED, "") : text || null;
  }

  /** A number wherever the cell can be read as one. */
  value(column: string): Value {
    const text = this.text(column);
    return text === null ? null : (parseDecimal(text) ?? text);
  }
}

export function parseChunkRows({ entrants, outputs }: Chunk, rows: string): GameRow[] {
  const header = new Header(gamesHeader(entrants.length, outputs));
  return rows
    .split("\r\n")
    .slice(0, -1)
    .map((line) => new GameRow(header, line));
}

function damaged(path: string, line: number): InputError {
  return new InputError(
    `${path}, line ${line} is damaged. Restore the file, or remove it to have its games played again.`,
  );
}

export function readHeader(path: string): Header | undefined {
  const [line] = readLines(path, LIMITS.dataFileBytes);
  const header = line && new Header(line.text);
  if (header && !header.columns.has("game")) throw damaged(path, line.number);
  return header;
}

/** The first `games` rows. A run that was killed may have left part of another row after them. */
export function* readRows(path: string, header: Header, games: number): Generator<GameRow> {
  let count = -1;
  for (const { text, number } of readLines(path, LIMITS.dataFileBytes)) {
    if (count++ < 0) continue;
    if (count > games) return;
    const row = new GameRow(header, text);
    if (row.cells.length !== header.columns.size || !Number.isInteger(row.game)) throw damaged(path, number);
    yield row;
  }
}
