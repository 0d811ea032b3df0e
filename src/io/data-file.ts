import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseAllDocuments } from "yaml";
import { type ZodType, z } from "zod";
import { InputError, quote } from "./errors.js";
import { LIMITS } from "./limits.js";
import { suggest } from "./nearest.js";
import { formatCount } from "./numbers.js";
import { readText } from "./text-file.js";

const NEWEST_FORMAT = 1;
/** It comes with text that is pasted from a web page, and looks like any space. */
const NO_BREAK_SPACE = "\u00a0";

/** A part of a hand-written YAML or JSON file. Every scalar is text, so that `+2`, `Y` and `010` stay as typed. */
export class Data {
  constructor(
    readonly value: unknown,
    /** As in "house.yaml, line 3". */
    readonly where: string,
    readonly parts: ReadonlyMap<PropertyKey, Data> = new Map(),
  ) {}

  /** The part at the end of the path, or the last one on the way that exists. */
  at(...path: PropertyKey[]): Data {
    return path.length === 0 ? this : (this.parts.get(path[0])?.at(...path.slice(1)) ?? this);
  }

  refuse(message: string): never {
    throw new InputError(`${this.where}: ${message}`);
  }

  /** Runs `read`. If that finds bad input, this file and line are put before the message. */
  blame<Result>(read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) this.refuse(error.message);
      throw error;
    }
  }

  check<Shape>(schema: ZodType<Shape>): Shape {
    const parsed = schema.safeParse(this.value);
    if (parsed.success) return parsed.data;
    // A misspelt key explains a missing one, so it goes first.
    const { issues } = parsed.error;
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
    const key = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
    return this.at(...issue.path, ...key).refuse(issue.message);
  }
}

/** An object with no other keys than these. `what` names it in errors. */
export function keyed<Shape extends z.ZodRawShape>(what: string, shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `unknown key ${quote(issue.keys[0])} in ${what}. ${suggest(issue.keys[0], keys)}`
        : `${what} must be "key: value" pairs. Its keys are ${keys.join(", ")}.`,
  });
}

/** A scalar, read by a function that throws an `InputError` for a bad one. */
export function scalar<Value>(what: string, parse: (text: string) => Value): ZodType<Value> {
  return z.string(`${what} must be a single value, not a list or a set of keys.`).transform((text, context) => {
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  });
}

/** Checks the file's `format`, if it has one. This comes first, because a newer format may have other keys. */
export function checkFormat(data: Data): void {
  const format = data.parts.get("format");
  if (!format || format.value === String(NEWEST_FORMAT)) return;
  const fix = Number(format.value) > NEWEST_FORMAT ? "Upgrade uno-arena." : "Leave it out.";
  format.refuse(`this version reads format ${NEWEST_FORMAT}, not ${quote(String(format.value))}. ${fix}`);
}

/** The library's own conversion keeps no line numbers, and its check for repeated keys takes quadratic time. */
class Converter {
  private readonly anchors = new Map<string, Node>();
  private values = 0;

  constructor(private readonly placeOf: (offset: number) => string) {}

  whereIs(node: unknown): string {
    return this.placeOf(isNode(node) ? (node.range?.[0] ?? 0) : 0);
  }

  convert(node: unknown, where: string, depth: number): Data {
    const here: Data = new Data("", where);
    if (++this.values > LIMITS.dataValues) {
      here.refuse(
        `the file is over the limit of ${formatCount(LIMITS.dataValues)} values, aliases included. Split it.`,
      );
    }
    if (depth > LIMITS.dataDepth) here.refuse(`this is nested past the limit of ${LIMITS.dataDepth}. Flatten it.`);
    if (isAlias(node)) {
      const anchored = this.anchors.get(node.source);
      if (!anchored)
        here.refuse(`the alias ${quote(node.source)} has no anchor before it. Add one, or quote the text.`);
      return this.convert(anchored, where, depth);
    }
    if (isNode(node) && node.anchor) this.anchors.set(node.anchor, node);
    if (isSeq(node)) {
      return listOf(
        node.items.map((item) => this.convert(item, this.whereIs(item), depth + 1)),
        where,
      );
    }
    if (!isMap(node)) return new Data(isScalar(node) ? String(node.source ?? "").trim() : "", where);
    const parts = new Map<string, Data>();
    for (const pair of node.items) {
      const key: Data = this.convert(pair.key, this.whereIs(pair.key), depth + 1);
      if (typeof key.value !== "string" || key.value === "__proto__") key.refuse("this cannot be a key. Use a word.");
      if (parts.has(key.value)) key.refuse(`${quote(key.value)} is given twice. Keep one.`);
      parts.set(key.value, this.convert(pair.value, key.where, depth + 1));
    }
    merge(parts);
    return new Data(Object.fromEntries([...parts].map(([key, part]) => [key, part.value])), where, parts);
  }
}

/** YAML's `<<: *anchor` takes in the keys of a mapping, or of a list of them. Keys that are there already stay. */
function merge(parts: Map<string, Data>): void {
  const merged = parts.get("<<");
  if (!merged) return;
  parts.delete("<<");
  for (const source of Array.isArray(merged.value) ? merged.parts.values() : [merged]) {
    if (typeof source.value === "string" || Array.isArray(source.value))
      source.refuse('<< takes in "key: value" pairs. Write it like <<: *base, after an anchor &base.');
    for (const [key, part] of source.parts) if (!parts.has(String(key))) parts.set(String(key), part);
  }
}

function listOf(items: readonly Data[], where: string): Data {
  const values = items.map(({ value }) => value);
  return new Data(values, where, new Map(items.entries()));
}

/** Several YAML documents in one file are read as a list. `what` names the kind of file in errors. */
export function parseData(text: string, path: string, what: string): Data {
  const lineCounter = new LineCounter();
  const placeOf = (offset: number): string => `${path}, line ${Math.max(1, lineCounter.linePos(offset).line)}`;
  const documents = parseAllDocuments(text.replaceAll(NO_BREAK_SPACE, " "), {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const converter = new Converter(placeOf);
  const parts = documents.map(({ errors: [error], contents }) => {
    if (!error) return converter.convert(contents, converter.whereIs(contents), 0);
    const place = placeOf(Math.min(error.pos[0], text.trimEnd().length));
    throw new InputError(`${place}: this is not valid YAML or JSON (${error.message.slice(0, 200)}). Mend that line.`);
  });
  const filled = parts.filter(({ value }) => value !== "");
  if (filled.length === 0) throw new InputError(`${path}, line 1: the file is empty. Write ${what} in it.`);
  return filled.length === 1 ? filled[0] : listOf(filled, filled[0].where);
}

export function readData(path: string, what: string): Data {
  return parseData(readText(path, LIMITS.dataFileBytes), path, what);
}
