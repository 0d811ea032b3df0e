// A strategy as it is typed: `label=strategy:name=value,name=value`. The label and the parameters are optional.
import { InputError, quote } from "../io/errors.js";

/** A label or a value may stand in double quotes, as in JSON, and may then hold any character. */
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const LABEL = new RegExp(String.raw`^\s*(${QUOTED}|[^=:/\\"]*)\s*=(.*)$`, "s");
const BEFORE_PARAMS = /:(?=\s*[A-Za-z]\w*\s*=)/g;
/** One value, with the name that comes before it if it is a parameter's first. */
const VALUE = new RegExp(String.raw`(?:\s*([A-Za-z]\w*)\s*=)?\s*(${QUOTED}(?=\s*(?:,|$))|[^,]*)\s*(,|$)`, "gys");

export interface StrategyText {
  readonly label?: string;
  readonly base: string;
  /** Each parameter's values. Only a sweep takes more than one. */
  readonly lists: ReadonlyMap<string, readonly string[]>;
}

/** Whether a text is a built-in strategy's name or a path that exists. That reading comes before any other. */
export type IsKnown = (text: string) => boolean;

function unquoted(text: string): string {
  try {
    return /^".*"$/s.test(text) ? JSON.parse(text) : text;
  } catch {
    return text.slice(1, -1);
  }
}

/** The index of the colon that the parameters follow, or -1. */
function startOfParams(text: string, isKnown: IsKnown): number {
  if (isKnown(text)) return -1;
  const colons = [...text.matchAll(BEFORE_PARAMS)]
    .map(({ index }) => index)
    .filter((at) => text.slice(0, at) !== "cmd");
  const endsInKnown = (base: string): boolean =>
    isKnown(base) || (base.startsWith("cmd:") && isKnown(base.slice("cmd:".length).split(" ").at(-1) ?? ""));
  const hasNoColon = (params: string): boolean => !params.replace(new RegExp(QUOTED, "g"), "").includes(":");
  // After a known name, a value may hold colons, as a URL does. Elsewhere they may be part of a command.
  return (
    colons.findLast((at) => endsInKnown(text.slice(0, at).trim())) ??
    colons.find((at) => hasNoColon(text.slice(at + 1))) ??
    -1
  );
}

function listsIn(params: string, text: string): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  let values: string[] = [];
  for (const [, name, value, comma] of params.matchAll(VALUE)) {
    if (name !== undefined) {
      if (lists.has(name)) throw new InputError(`${quote(name)} is set twice in ${quote(text)}. Keep one.`);
      values = [];
      lists.set(name, values);
    }
    values.push(unquoted(value.trim()));
    if (!comma) break;
  }
  return lists;
}

function splitParams(text: string, isKnown: IsKnown): StrategyText {
  const at = startOfParams(text, isKnown);
  if (at < 0) return { base: isKnown(text) ? text : text.trim(), lists: new Map() };
  return { base: text.slice(0, at).trim(), lists: listsIn(text.slice(at + 1), text) };
}

export function parseStrategyText(text: string, isKnown: IsKnown): StrategyText {
  const [, typed, rest] = LABEL.exec(text) ?? [];
  const at = startOfParams(text, isKnown);
  if (typed === undefined || isKnown(at < 0 ? text : text.slice(0, at))) return splitParams(text, isKnown);
  const label = unquoted(typed.trim());
  if (label.trim() === "" || rest.trim() === "")
    throw new InputError(`${quote(text)} needs a label and a strategy. Write it like careful=heuristic:bluff=-10.`);
  return { ...splitParams(rest.trim(), isKnown), label };
}

const quotedIfNeeded = (text: string, special: RegExp): string =>
  text === "" || text !== text.trim() || special.test(text) ? JSON.stringify(text) : text;

/** The text that `parseStrategyText` reads back. A parameter's value may be a list. */
export function strategyText(base: string, params: Iterable<readonly [string, unknown]>, label?: string): string {
  const valueText = (value: unknown): string => quotedIfNeeded(String(value), /[,:="]/);
  const pairs = [...params].map(([name, values]) => `${name}=${[values].flat().map(valueText).join(",")}`);
  const prefix = label === undefined ? "" : `${quotedIfNeeded(label, /[=:/\\"]/)}=`;
  return prefix + (pairs.length === 0 ? base : `${base}:${pairs.join(",")}`);
}

/** The one value of each parameter. */
export function singleValues({ lists }: StrategyText, text: string): Record<string, string> {
  const entries = [...lists].map(([name, values]) => {
    if (values.length === 1) return [name, values[0]];
    throw new InputError(
      `${quote(name)} has several values in ${quote(text)}. Give one, or use the sweep command. ` +
        "A text that holds a comma goes in double quotes.",
    );
  });
  return Object.fromEntries(entries);
}
