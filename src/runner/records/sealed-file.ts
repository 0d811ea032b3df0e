// Records and baselines are files of JSON lines. Each line has a checksum, and the last one counts the games.
import { createHash } from "node:crypto";
import type { ZodType } from "zod";
import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { checkShape, checkVersion, parseJson } from "../../io/stored.js";
import { type LongLine, readLines } from "../../io/text-file.js";

const FORMAT = 1;

/**
 * The checksum distinguishes an edited line from a changed engine. It does not stop deliberate forgery.
 * @internal It is left out of the declarations, which must not need Node's types.
 */
export function checksum(json: string, hashSoFar = createHash("sha256")): string {
  return hashSoFar.update(json).digest("hex").slice(0, 8);
}

/** How a line ends. */
export const seal = (sum: string): string => `,"checksum":"${sum}"}`;

/** One line, with its line break. */
export function sealedLine(type: string, fields: object): string {
  const json = JSON.stringify({ format: FORMAT, type, ...fields });
  return `${json.slice(0, -1)}${seal(checksum(json))}\n`;
}

/** It closes a file, so that one cut short between two lines is noticed. */
export const endLine = (games: number): string => sealedLine("end", { games });

export interface SealedLine {
  readonly type: string;
  /** As in "games.jsonl, line 3". */
  readonly where: string;
  read<Shape>(schema: ZodType<Shape>): Shape;
}

function refuse(where: string, cause: string): never {
  throw new InputError(`${where}${cause}. Restore the file, or write it again.`);
}

function unseal(text: string, where: string, what: string): SealedLine & { readonly games?: unknown } {
  const value = parseJson(text, where, `a line of ${what}`);
  checkVersion(value, where, FORMAT);
  const { checksum: stored, ...fields }: Record<string, unknown> = Object(value);
  const { format, type, games } = fields;
  if (format !== FORMAT || typeof type !== "string" || typeof stored !== "string")
    throw new InputError(`${where} is not a line of ${what}. Is it the right file?`);
  if (checksum(JSON.stringify(fields)) !== stored) refuse(where, " has been edited: it does not match its checksum");
  return { type, where, games, read: (schema) => checkShape(value, where, `a line of ${what}`, schema) };
}

/**
 * The lines of a record or a baseline, each checked against its checksum, and the whole against its closing line.
 * `types` are those that may occur, and the file opens with the first of them.
 */
export function* readSealed(
  path: string,
  what: string,
  types: readonly string[],
  shorten?: (start: string) => LongLine | undefined,
): Generator<SealedLine> {
  let last: SealedLine | undefined;
  let games = 0;
  for (const { text, number } of readLines(path, LIMITS.lineLength, shorten)) {
    const line = unseal(text, `${path}, line ${number}`, what);
    // Files that were joined end to end read as one.
    const isOpening = last === undefined || last.type === "end";
    if (line.type !== "end" && !(isOpening ? types.slice(0, 1) : types).includes(line.type)) {
      throw new InputError(
        `${line.where} is a ${quote(line.type)} line, so this is not ${what}. Is it the right file?`,
      );
    }
    last = line;
    if (line.type === "game") games++;
    if (line.type !== "end") yield line;
    else if (line.games === games) games = 0;
    else refuse(line.where, `: ${line.games} games were written, but ${games} are there`);
  }
  if (!last) refuse(`${path}, line 1`, `: the file is empty, and is not ${what}`);
  if (last.type !== "end") refuse(last.where, ": the file is cut short after this line");
}
