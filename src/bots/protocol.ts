// What programs are sent, and how their lines are read. docs/programs.md describes both protocols.
import { findMove, type Move, type Rules, type View, viewSnapshot } from "../core/index.js";
import { quote } from "../io/errors.js";
import { suggest } from "../io/nearest.js";
import { tryParseJson } from "../io/stored.js";
import { PROGRAM_KEYS, UNKNOWN_KEY } from "./declaration.js";
import { type Failure, failure } from "./entrant.js";

/** What one program has been told of the game in hand. */
export interface Told {
  events: number;
}

/** The parts of a decision, besides `legal`, that a program may ask for. Each gives its keys of the message. */
const FIELDS = {
  view: (view: View) => ({ view: viewSnapshot(view) }),
  events(view: View, told: Told) {
    const events = view.historyFrom(told.events);
    told.events += events.length;
    return { events };
  },
  observation(view: View, _told: Told, legal: readonly Move[]) {
    const { observation, actions } = view.observe();
    return { observation: [...observation], legalActions: legal.map((move) => actions.indexOf(move)) };
  },
};

export type Field = keyof typeof FIELDS;
export const USUAL_FIELDS: readonly Field[] = ["view", "events"];

/** Adds one decision's keys to a message of either protocol. */
export function withDecision(
  message: object,
  fields: readonly Field[],
  view: View,
  legal: readonly Move[],
  told: Told,
): object {
  for (const field of fields) Object.assign(message, FIELDS[field](view, told, legal));
  return Object.assign(message, { legal: legal.map((move) => move.toString()) });
}

/** The line with which a program opts in to protocol 2. */
export interface Hello {
  readonly fields: readonly Field[];
}

const isField = (name: unknown): name is Field => typeof name === "string" && Object.hasOwn(FIELDS, name);

/** Gives undefined for a first line that is not meant as a hello. */
export function parseHello(line: string): Hello | Failure | undefined {
  const hello = (tryParseJson(line) ?? {}) as { protocol?: unknown; fields?: unknown };
  const { protocol, fields = USUAL_FIELDS } = hello;
  if (protocol === undefined) return undefined;
  const refuse = (fix: string): Failure => failure("illegal", `its first line is ${quote(line)}. ${fix}`, "load");
  if (protocol !== 2) return refuse('Print {"protocol": 2} for batches, or nothing for protocol 1');
  const unknown = Object.keys(hello).find((key) => !PROGRAM_KEYS.includes(key));
  if (unknown !== undefined) return refuse(`It ${UNKNOWN_KEY} ${quote(unknown)}. ${suggest(unknown, PROGRAM_KEYS)}`);
  if (Array.isArray(fields) && fields.every(isField)) return { fields: [...new Set(fields)] };
  return refuse(`fields must be a list out of ${Object.keys(FIELDS).join(", ")}`);
}

/** The move that a program's line names, legal or not. */
export function moveInReply(line: string, rules?: Rules): Move | Failure {
  const text = line.startsWith('"') ? String(tryParseJson(line) ?? line) : line;
  return (
    findMove(text, rules) ??
    failure("illegal", `it answered ${quote(line)}, which is not a move. Print one of legal`, "restart")
  );
}
