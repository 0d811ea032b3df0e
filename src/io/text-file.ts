import { closeSync, openSync, readSync } from "node:fs";
import { InputError, reasonOf } from "./errors.js";
import { formatCount } from "./numbers.js";

const BLOCK_BYTES = 64 * 1024;

function encodingOf(start: Uint8Array): string {
  if (start[0] === 0xff && start[1] === 0xfe) return "utf-16le";
  return start[0] === 0xfe && start[1] === 0xff ? "utf-16be" : "utf-8";
}

/** Decoded pieces of a file, without its BOM. UTF-16 is what Windows PowerShell's `>` writes. */
function* piecesOf(path: string, maxBytes: number): Generator<string> {
  const block = new Uint8Array(BLOCK_BYTES);
  let file: number | undefined;
  let decoder: TextDecoder | undefined;
  try {
    file = openSync(path, "r");
    let total = 0;
    for (let size = readSync(file, block); size > 0; size = readSync(file, block)) {
      total += size;
      if (total > maxBytes)
        throw new InputError(`${path} is over the limit of ${formatCount(maxBytes)} bytes. Split it.`);
      decoder ??= new TextDecoder(encodingOf(block));
      yield decoder.decode(block.subarray(0, size), { stream: true });
    }
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`cannot read ${path}: ${reasonOf(error)}. Check the path.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A whole file as text with `\n` line ends, however it was saved. */
export function readText(path: string, maxBytes: number): string {
  return [...piecesOf(path, maxBytes)].join("").replace(/\r\n?/g, "\n");
}

export interface Line {
  readonly text: string;
  /** From 1, as editors count. */
  readonly number: number;
}

/** Takes the rest of a line that is too long to keep, and gives a short one to stand for it. */
export interface LongLine {
  add(text: string): void;
  end(text: string): string;
}

/** The lines that are not blank, one at a time, so that a file of any size reads in constant memory. */
export function* readLines(
  path: string,
  maxLineLength: number,
  shorten?: (start: string) => LongLine | undefined,
): Generator<Line> {
  let number = 0;
  let rest = "";
  let long: LongLine | undefined;
  const lineOf = (end: string): Line => {
    const text = long?.end(end) ?? end;
    long = undefined;
    return { text, number: ++number };
  };
  // A closing \r waits for the next piece, which may begin with its \n.
  let awaitsNewline = false;
  for (const piece of piecesOf(path, Number.POSITIVE_INFINITY)) {
    rest += piece;
    // Searching `rest` would copy it, so it is searched only once a line has ended.
    if (awaitsNewline || /[\r\n]/.test(piece)) {
      const lines = rest.split(/\r\n|\n|\r(?!$)/);
      rest = lines.pop() ?? "";
      awaitsNewline = rest.endsWith("\r");
      yield* lines.map(lineOf).filter(({ text }) => text.trim() !== "");
    }
    if (awaitsNewline || (!long && rest.length <= maxLineLength)) continue;
    if (long) long.add(rest);
    else long = shorten?.(rest);
    rest = "";
    if (!long) {
      throw new InputError(
        `${path}, line ${number + 1} is over the limit of ${formatCount(maxLineLength)} characters. Is it the right file?`,
      );
    }
  }
  if (long || rest.trim() !== "") yield lineOf(rest.replace(/\r$/, ""));
}
