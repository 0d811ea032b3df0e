import { closeSync, openSync, readSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { errorCode, failureReason, InputError } from "./errors.js";
import { formatCount } from "./numbers.js";

const BLOCK_BYTES = 64 * 1024;

export class NotTextError extends InputError {
  constructor(path: string) {
    super(`${path} is not UTF-8 text. Save it as UTF-8.`);
  }
}

/**
 * A file's text in pieces, with `\n` line ends. It is UTF-8, unless a byte order mark says UTF-16.
 * The limit holds for pipes too, whose size nobody knows.
 */
function* readPieces(path: string, maxBytes = Number.POSITIVE_INFINITY): Generator<string> {
  const block = new Uint8Array(BLOCK_BYTES);
  let file: number | undefined;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    file = openSync(path, "r");
    for (let size = 1, total = 0, endedInReturn = false; size > 0; ) {
      size = readSync(file, block);
      total += size;
      if (total > maxBytes)
        throw new InputError(`${path} is over the limit of ${formatCount(maxBytes)} bytes. Split it.`);
      decoder ??= new TextDecoder(getBOMEncoding(block) ?? "utf-8", { fatal: true });
      const piece = decoder.decode(block.subarray(0, size), { stream: size > 0 });
      if (piece.includes("\0")) throw new NotTextError(path);
      yield piece.slice(endedInReturn && piece.startsWith("\n") ? 1 : 0).replace(/\r\n?/g, "\n");
      endedInReturn = piece.endsWith("\r");
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (errorCode(error) === "ERR_ENCODING_INVALID_ENCODED_DATA") throw new NotTextError(path);
    throw new InputError(`cannot read ${path}: ${failureReason(error)}. Check the path.`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function readText(path: string, maxBytes: number): string {
  return [...readPieces(path, maxBytes)].join("");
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

/**
 * The lines that are not blank, one at a time, so that a file of any size reads in constant memory.
 * `node:readline` cannot limit a line, and newer Nodes' also ends one at U+2028, which a JSON string may hold.
 */
export function* readLines(
  path: string,
  maxLineLength: number,
  shorten?: (start: string) => LongLine | undefined,
): Generator<Line> {
  let number = 1;
  let rest = "";
  let long: LongLine | undefined;
  for (const piece of readPieces(path)) {
    const parts = piece.split("\n");
    for (const part of parts.slice(0, -1)) {
      const text = long?.end(rest + part) ?? rest + part;
      if (text.trim() !== "") yield { text, number };
      number++;
      rest = "";
      long = undefined;
    }
    rest += parts.at(-1);
    if (rest.length <= maxLineLength) continue;
    long?.add(rest);
    long ??= shorten?.(rest);
    rest = "";
    if (long) continue;
    const limit = `the limit of ${formatCount(maxLineLength)} characters`;
    throw new InputError(`${path}, line ${number} is over ${limit}. Is it the right file?`);
  }
  const text = long?.end(rest) ?? rest;
  if (text.trim() !== "") yield { text, number };
}
