// Files that people write by hand, in YAML or JSON: each part knows its line, so that an error can name it.
import { isMap, isScalar, isSeq, YAMLSeq } from "yaml";
import { type ZodType, z } from "zod";
import { atPlace, InputError, quote } from "./errors.js";
import { LIMITS } from "./limits.js";
import { suggest } from "./nearest.js";
import { readText } from "./text-file.js";
import { type Locate, parseYaml } from "./yaml-file.js";

const NEWEST_FORMAT = 1;

/** A part of a file: text, a list, or keys with their values. */
export class DataPart {
  constructor(
    readonly value: unknown,
    /** As in "house.yaml, line 3". What came by an alias or a merge has the line on which it was taken in. */
    readonly where: string,
    private readonly node: unknown,
    private readonly locate: Locate,
  ) {}

  has(key: PropertyKey): boolean {
    return typeof this.value === "object" && Object.hasOwn(this.value as object, key);
  }

  /** The part at the end of the path, or the last one on the way that exists. */
  at(...path: PropertyKey[]): DataPart {
    const [key, ...rest] = path;
    if (path.length === 0 || !this.has(key)) return this;
    const { node, locate } = this;
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
    const part = isSeq(node) ? node.items[key as number] : pair?.value;
    const where = part ? locate(pair?.key ?? part) : this.where;
    return new DataPart(Reflect.get(this.value as object, key), where, part, locate).at(...rest);
  }

  refuse(message: string): never {
    throw new InputError(`${this.where}: ${message}`);
  }

  /** Runs `read`. If that finds bad input, this file and line are put before the message. */
  blame<Result>(read: () => Result): Result {
    return atPlace(`${this.where}: `, read);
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
export function keysSchema<Shape extends z.ZodRawShape>(
  what: string,
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `unknown key ${quote(issue.keys[0])} in ${what}. ${suggest(issue.keys[0], keys)}`
        : `${what} must be "key: value" pairs. Its keys are ${keys.join(", ")}.`,
  });
}

/** A single value, read by a function that throws an `InputError` for a bad one. */
export function scalarSchema<Value>(what: string, parse: (text: string) => Value): ZodType<Value> {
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
export function checkFormat(data: DataPart): void {
  const format = data.at("format");
  if (!data.has("format") || format.value === String(NEWEST_FORMAT)) return;
  const fix = Number(format.value) > NEWEST_FORMAT ? "Upgrade uno-arena." : "Leave it out.";
  format.refuse(`this version reads format ${NEWEST_FORMAT}, not ${quote(String(format.value))}. ${fix}`);
}

/** Several YAML documents in one file are read as a list. `what` names the kind of file in errors. */
export function parseData(text: string, path: string, what: string): DataPart {
  const { values, nodes, locate } = parseYaml(text, path);
  if (values.length === 0) throw new InputError(`${path}, line 1: the file is empty. Write ${what} in it.`);
  const list = new DataPart(values, locate(nodes[0]), Object.assign(new YAMLSeq(), { items: nodes }), locate);
  return values.length === 1 ? list.at(0) : list;
}

export function readData(path: string, what: string): DataPart {
  return parseData(readText(path, LIMITS.dataFileBytes), path, what);
}
