// Turns strategies, as they are typed, into the entrants of a job.

import { basename, extname, join, resolve } from "node:path";
import pLimit from "p-limit";
import { UNKNOWN_KEY } from "../bots/declaration.js";
import type { Entrant, Failure, Source } from "../bots/entrant.js";
import { hashSource, withRelativeImports } from "../bots/fingerprint.js";
import { hashInputs } from "../bots/inputs.js";
import type { Inspection } from "../bots/loader.js";
import { findStrategies, type Named } from "../bots/naming.js";
import { checkParams, resolveParams } from "../bots/params.js";
import { remembered } from "../bots/remembered.js";
import type { Params } from "../bots/strategy.js";
import { tryProgram } from "../bots/try-program.js";
import type { Rules } from "../core/index.js";
import { InputError } from "../io/errors.js";
import { LIMITS } from "../io/limits.js";
import { oneLine } from "../io/text.js";
import type { Arena } from "./arena.js";

export interface EntryOptions {
  /** What relative paths start from. */
  readonly folder?: string;
  readonly most?: number;
  /** Whether a program is asked for its parameters even if none are set. */
  readonly needsSpecs?: boolean;
  /** Whether one that does not load will play all the same, and forfeit. */
  readonly mayForfeit?: boolean;
}

export interface Entry {
  readonly entrant: Entrant;
  /** As it would be typed alone, without parameters. */
  readonly text: string;
  readonly defaults: Params;
}

async function inspect(
  { source, given }: Named,
  arena: Arena,
  rules: Rules,
  needsSpecs?: boolean,
): Promise<Inspection | Failure> {
  const { catalog, limits, signal } = arena.options;
  if (source.kind === "builtin") {
    const strategy = catalog.strategies[source.name];
    return { name: source.name, specs: strategy.params ?? {}, defaults: resolveParams(strategy, rules, {}) };
  }
  if (source.kind === "program" && !needsSpecs && Object.keys(given).length === 0) return { specs: {}, defaults: {} };
  return arena.pool.inspect({ type: "inspect", source, rules, limits }, signal);
}

const sourcePath = ({ folder, name }: Source): string => join(folder, name);

/** A file in a folder that exports no strategy, and that another imports, is that one's helper and no entrant. */
function isHelper(named: Named, found: Inspection | Failure, all: readonly Named[]): boolean {
  if (!named.isFromFolder || !("message" in found) || !found.message.includes("exports no strategy")) return false;
  const others = all.filter(({ source }) => source.kind === "file");
  return others.some(({ source }) => withRelativeImports(sourcePath(source)).indexOf(sourcePath(named.source)) > 0);
}

function chooseName({ label, alias, source, text, suffix }: Named, found: Inspection | Failure): string {
  if (label !== undefined) return oneLine(label, LIMITS.nameLength);
  const ofSource = source.kind === "file" ? basename(source.name, extname(source.name)) : text;
  return oneLine((alias ?? ("specs" in found ? found.name : undefined) ?? ofSource) + suffix, LIMITS.nameLength);
}

/** Entrants that share a name are labelled with their paths. Any that still match are numbered. */
function distinctLabels(entries: readonly { name: string; text: string }[]): string[] {
  const taken = new Set<string>();
  return entries.map(({ name, text }) => {
    const hasNamesake = text !== name && entries.some((other) => other.name === name && other.text !== text);
    const wanted = hasNamesake ? `${name} (${oneLine(text, LIMITS.nameLength)})` : name;
    let label = wanted;
    for (let copy = 2; taken.has(label); copy++) label = `${wanted}#${copy}`;
    taken.add(label);
    return label;
  });
}

/** Marks the programs that cannot make a move, as files that do not load are marked. */
function withProgramsTried(entries: Entry[], arena: Arena, rules: Rules): Promise<Entry[]> {
  const limit = pLimit(arena.workers);
  const tries = new Map<string, Promise<Failure | undefined>>();
  return Promise.all(
    entries.map(async (entry) => {
      const { entrant } = entry;
      if (entrant.source.kind !== "program" || entrant.loadFailure) return entry;
      const key = JSON.stringify([entrant.source, entrant.params]);
      const loadFailure = await remembered(tries, key, () =>
        limit(() => tryProgram(entrant, { ...arena.options, rules })),
      );
      return loadFailure ? { ...entry, entrant: { ...entrant, loadFailure } } : entry;
    }),
  );
}

/** Finds, loads and names the strategies. One that does not load is still an entrant, with its failure. */
export async function enter(
  texts: readonly string[],
  arena: Arena,
  rules: Rules,
  { folder = ".", most = LIMITS.entrants, needsSpecs, mayForfeit }: EntryOptions,
): Promise<Entry[]> {
  const all: Named[] = [];
  for (const text of texts) all.push(...(await findStrategies(text, { ...arena.options, folder: resolve(folder) })));
  if (all.length > most) throw new InputError(`${all.length} strategies are over the limit of ${most}. Enter fewer.`);

  const known = new Map<string, { hash: string; found: Promise<Inspection | Failure> }>();
  const inspected = await Promise.all(
    all.map(async (named) => {
      const key = JSON.stringify([named.source, Object.keys(named.given).length > 0]);
      const code = remembered(known, key, () => ({
        hash: hashSource(named.source, arena.options.catalog),
        found: inspect(named, arena, rules, needsSpecs),
      }));
      return { named, hash: code.hash, found: await code.found };
    }),
  );
  const kept = inspected.filter(({ named, found }) => !isHelper(named, found, all));
  const labels = distinctLabels(
    kept.map(({ named, found }) => ({ name: chooseName(named, found), text: named.label ?? named.text })),
  );
  const entries = kept.map(({ named: { source, given, text, isFromFolder }, hash, found }, index): Entry => {
    const common = { label: labels[index], source, hash };
    // It would play but for a slip of the pen. One bot of a folder must not hold up the others.
    if ("message" in found && found.message.includes(UNKNOWN_KEY) && !isFromFolder)
      throw new InputError(`${text}: ${found.message}`);
    if (!("specs" in found))
      return { text, defaults: {}, entrant: { ...common, specs: {}, params: {}, loadFailure: found } };
    const params = checkParams(text, found.specs, given);
    const inputs = hashInputs(source, found.read ?? [], { ...found.defaults, ...params }, found.specs);
    return { text, defaults: found.defaults, entrant: { ...common, inputs, specs: found.specs, params } };
  });
  // Starting a program can be dear. If no other entrant can be broken, one that forfeits loses every game either way.
  const unsure = entries.filter(({ entrant }) => entrant.source.kind === "program" || entrant.loadFailure);
  return mayForfeit && unsure.length < 2 ? entries : withProgramsTried(entries, arena, rules);
}

/** For commands whose answer would mislead if an entrant forfeited everything. */
export function requireLoaded(entrants: readonly Entrant[]): void {
  const broken = entrants.find(({ loadFailure }) => loadFailure);
  if (broken)
    throw new InputError(`${broken.label} cannot load: ${broken.loadFailure?.message}. Mend it, and try again.`);
}
