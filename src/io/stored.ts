import type { ZodType } from "zod";
import { errorMessage, InputError } from "./errors.js";
import { LIMITS } from "./limits.js";
import { oneLine } from "./text.js";
import { readText } from "./text-file.js";

/** A kind of JSON document that we write and read back. Each carries its version as `format`. */
export interface StoredKind<Shape> {
  /** Its name in errors, such as "a checkpoint". */
  readonly what: string;
  readonly format: number;
  readonly schema: ZodType<Shape>;
  /** Turns a document of an earlier format into one of today's. */
  migrate?(document: object, format: number): object;
}

export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `where` is the file, with the line if there is one. */
export function parseJson(text: string, where: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause =
      text.trim() === "" ? "it is empty" : `it is cut short or not JSON (${oneLine(errorMessage(error), 200)})`;
    throw new InputError(`${where} is not ${what}: ${cause}. Restore the file, or write it again.`);
  }
}

export function checkShape<Shape>(value: unknown, where: string, what: string, schema: ZodType<Shape>): Shape {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const place = path.length > 0 ? ` at ${path.map(String).join(".")}` : "";
  throw new InputError(`${where} is not ${what}: ${message}${place}. Restore the file, or write it again.`);
}

function storedFormat(value: unknown): number | undefined {
  const found = typeof value === "object" && value !== null && "format" in value ? value.format : undefined;
  return typeof found === "number" ? found : undefined;
}

/** Refuses a file that a later release wrote. This is checked before anything else about the file. */
export function checkVersion(value: unknown, where: string, format: number): void {
  const found = storedFormat(value) ?? format;
  if (found > format) {
    throw new InputError(`${where} has format ${found}, and this version reads up to ${format}. Upgrade uno-arena.`);
  }
}

export function parseStored<Shape>(text: string, where: string, kind: StoredKind<Shape>): Shape {
  const { what, format, schema, migrate } = kind;
  const value = parseJson(text, where, what);
  checkVersion(value, where, format);
  const found = storedFormat(value) ?? format;
  const current = migrate && found < format ? { ...migrate(value as object, found), format } : value;
  return checkShape(current, where, what, schema);
}

export function readStored<Shape>(
  path: string,
  kind: StoredKind<Shape>,
  maxBytes: number = LIMITS.resultFileBytes,
): Shape {
  return parseStored(readText(path, maxBytes), path, kind);
}
