// Turns facts, as they are typed, into the facts of a job.

import { basename, dirname, resolve } from "node:path";
import { hashSource } from "../bots/fingerprint.js";
import { hashInputs } from "../bots/inputs.js";
import { type Rules, reportsPlaces } from "../core/index.js";
import { BUILT_IN_FACTS, builtInFact } from "../facts/built-in.js";
import type { FactSpec } from "../facts/fact.js";
import { InputError, quote } from "../io/errors.js";
import { isFile } from "../io/files.js";
import { LIMITS } from "../io/limits.js";
import { suggest } from "../io/nearest.js";
import type { Arena } from "./arena.js";
import { GAME_COLUMNS } from "./table/game-rows.js";

export interface FactRequest {
  /** Names of facts, "copies" for the copies of each face, "all" for every other built-in one, and paths of files of facts. */
  readonly facts?: readonly string[];
  /** The same, for the facts that win rates are split by. */
  readonly by?: readonly string[];
}

export const BUILT_IN_SPECS: readonly FactSpec[] = Object.entries(BUILT_IN_FACTS).map(([name, { of }]) => ({
  name,
  of,
  splits: false,
}));

const NAME = /^[a-z]\w{0,63}$/i;
/** Names that already mean something else to `find` or --facts. */
const RESERVED = [...GAME_COLUMNS, ..."strategy seat won replay all and or not true false null this".split(" ")];

const countsCopies = ({ name }: FactSpec): boolean => builtInFact(name)?.face !== undefined;
const isPath = (text: string): boolean => /[./\\]/.test(text);
const isNamed = (text: string) => (fact: FactSpec) => fact.name.toLowerCase() === text.toLowerCase();

function checkName({ name }: FactSpec, path: string, known: readonly FactSpec[]): void {
  const refuse = (problem: string): never => {
    throw new InputError(`the fact ${quote(name)} of ${path} ${problem}. Rename it.`);
  };
  if (!NAME.test(name)) refuse("needs a name of up to 64 letters, digits and underscores that starts with a letter");
  if (RESERVED.includes(name.toLowerCase()) || name in {} || known.some(isNamed(name)))
    refuse("has the name of a column or of another fact");
}

/** A player's fact `x` has the columns `x_0`, `x_1` and so on. */
function checkColumns(facts: readonly FactSpec[]): void {
  const bySeat = ["seat", ...facts.filter(({ of }) => of === "player").map(({ name }) => name.toLowerCase())];
  const clash = facts.find(({ name }) => bySeat.includes(/^(.*)_\d$/.exec(name.toLowerCase())?.[1] ?? ""));
  if (clash) throw new InputError(`the fact ${clash.name} has the name of one seat's column of another. Rename it.`);
}

async function factsIn(text: string, { pool, limits, options }: Arena): Promise<FactSpec[]> {
  const path = resolve(text);
  if (!isFile(path)) throw new InputError(`there is no file of facts ${quote(text, 200)}. Check the path.`);
  if (!/\.[cm]?[jt]s$/i.test(text))
    throw new InputError(`${text} is not a .ts, .js, .mjs or .cjs file. Write facts in TypeScript or JavaScript.`);
  const source = { kind: "file", name: basename(path), folder: dirname(path) } as const;
  const hash = hashSource(source, options.catalog);
  const found = await pool.inspect({ type: "facts", source, limits }, options.signal);
  if (!Array.isArray(found)) throw new InputError(`${text} cannot load: ${found.message}. Mend it, and try again.`);
  const file = { source, hash, inputs: hashInputs(source, found[0].read, {}) };
  return found.map(({ read: _, ...fact }) => ({ ...fact, splits: false, file }));
}

/**
 * Each fact once, in the order in which they were named. Whatever is split by is counted too.
 * `stored` are a run's own facts, which may be named without their file.
 */
export async function factsNamed(
  { facts = [], by = [] }: FactRequest,
  arena: Arena,
  stored: readonly FactSpec[] = [],
): Promise<FactSpec[]> {
  const known = [...BUILT_IN_SPECS];
  const files = new Map<string, FactSpec[]>();
  for (const text of [...facts, ...by].filter(isPath)) {
    if (files.has(resolve(text))) continue;
    const found = await factsIn(text, arena);
    if (known.length - BUILT_IN_SPECS.length + found.length > LIMITS.userFacts)
      throw new InputError(`${text} takes the facts in files over the limit of ${LIMITS.userFacts}. Name fewer.`);
    for (const fact of found) {
      checkName(fact, text, known);
      known.push(fact);
    }
    files.set(resolve(text), found);
  }
  checkColumns(known);
  const named = (text: string): readonly FactSpec[] => {
    const fact = [...known, ...stored].find(isNamed(text));
    if (fact) return [fact];
    if (isPath(text)) return files.get(resolve(text)) as FactSpec[];
    if (text.toLowerCase() === "all") return BUILT_IN_SPECS.filter((spec) => !countsCopies(spec));
    if (text.toLowerCase() === "copies") return BUILT_IN_SPECS.filter(countsCopies);
    throw new InputError(`unknown fact ${quote(text)}. ${suggest(text, ["copies", ...known.map(({ name }) => name)])}`);
  };
  const splitting = by.flatMap(named);
  return [...new Set([...facts.flatMap(named), ...splitting])].map((fact) => ({
    ...fact,
    splits: splitting.includes(fact),
  }));
}

/** Whether games.csv has a column for each seat's place. */
export function hasPlaceColumns(rules: readonly Rules[], facts: readonly FactSpec[] = []): true | undefined {
  if (!rules.some(reportsPlaces)) return undefined;
  const clash = facts.find(({ name }) => /^place(_\d)?$/i.test(name));
  if (clash) throw new InputError(`the fact ${clash.name} has the name of a column that these rules add. Rename it.`);
  return true;
}

/** Where a game is a match, games.csv has a column for its hands whether or not that was asked for. */
export function withMatchColumn(facts: readonly FactSpec[] | undefined, rules: readonly Rules[]): typeof facts {
  const isMissing = rules.some(({ matchTo }) => matchTo > 0) && !facts?.some(isNamed("hands"));
  return isMissing ? [...BUILT_IN_SPECS.filter(isNamed("hands")), ...(facts ?? [])] : facts;
}
