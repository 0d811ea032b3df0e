// Turns strategies, as they are typed, into the entrants of a job.

import { basename, extname, join } from "node:path";
import pLimit from "p-limit";
import { UNKNOWN_KEY } from "../bots/declaration.js";
import type { Entrant, Failure, Source, TimeLimits } from "../bots/entrant.js";
import { hashOf, modulesOf } from "../bots/fingerprint.js";
import { inputsOf } from "../bots/inputs.js";
import type { Inspection } from "../bots/loader.js";
import { type Named, namedBy, type Where } from "../bots/naming.js";
import { checkParams, paramsFor } from "../bots/params.js";
import type { Params } from "../bots/strategy.js";
import { tryProgram } from "../bots/try-program.js";
import type { Rules } from "../core/index.js";
import { InputError, Interrupted } from "../io/errors.js";
import { LIMITS } from "../io/limits.js";
import { oneLine } from "../io/text.js";
import type { Pool } from "./workers/pool.js";

export interface Registrar extends Where {
  readonly pool: Pool;
  readonly limits: TimeLimits;
  /** The rules that `defaults` are for. */
  readonly rules: Rules;
  /** Whether a program is asked for its parameters even if none are set. */
  readonly needsSpecs?: boolean;
  readonly mayForfeit?: boolean;
  readonly workers: number;
  readonly signal?: AbortSignal;
}

export interface Entry {
  readonly entrant: Entrant;
  /** As it would be typed alone, without parameters. */
  readonly text: string;
  readonly defaults: Params;
}

async function inspect({ source, given }: Named, registrar: Registrar): Promise<Inspection | Failure> {
  const { catalog, pool, rules, limits, needsSpecs, signal } = registrar;
  if (source.kind === "builtin") {
    const strategy = catalog.strategies[source.name];
    return { name: source.name, specs: strategy.params ?? {}, defaults: paramsFor(strategy, rules, {}) };
  }
  if (source.kind === "program" && !needsSpecs && Object.keys(given).length === 0) return { specs: {}, defaults: {} };
  const outcome = await pool.perform({ type: "inspect", source, rules, limits }, signal);
  if (!outcome) throw new Interrupted();
  return "reply" in outcome ? outcome.reply : { ...outcome.death.failure, severity: "load" };
}

const pathOf = ({ folder, name }: Source): string => join(folder, name);

/** A file in a folder that exports no strategy, and that another imports, is that one's helper and no entrant. */
function isHelper(named: Named, found: Inspection | Failure, all: readonly Named[]): boolean {
  if (!named.isFromFolder || !("message" in found) || !found.message.includes("exports no strategy")) return false;
  const others = all.filter(({ source }) => source.kind === "file");
  return others.some(({ source }) => modulesOf(pathOf(source)).indexOf(pathOf(named.source)) > 0);
}

function nameOf({ label, alias, source, text, suffix }: Named, found: Inspection | Failure): string {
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

/**
 * Marks the programs that cannot make a move, as files that do not load are marked. Starting a program can be dear, so
 * one that may forfeit is spared if no other entrant can be broken: it then loses every game either way.
 */
async function withProgramsTried(entries: Entry[], registrar: Registrar): Promise<Entry[]> {
  const unsure = entries.filter(({ entrant }) => entrant.source.kind === "program" || entrant.loadFailure);
  if (registrar.mayForfeit && unsure.length < 2) return entries;
  const limit = pLimit(registrar.workers);
  const tries = new Map<string, Promise<Failure | undefined>>();
  return Promise.all(
    entries.map(async (entry) => {
      const { entrant } = entry;
      if (entrant.source.kind !== "program" || entrant.loadFailure) return entry;
      const key = JSON.stringify([entrant.source, entrant.params]);
      if (!tries.has(key))
        tries.set(
          key,
          limit(() => tryProgram(entrant, registrar)),
        );
      const loadFailure = await tries.get(key);
      return loadFailure ? { ...entry, entrant: { ...entrant, loadFailure } } : entry;
    }),
  );
}

/** Finds, loads and names the strategies. One that does not load is still an entrant, with its failure. */
export async function enter(
  texts: readonly string[],
  registrar: Registrar,
  most: number = LIMITS.entrants,
): Promise<Entry[]> {
  const all: Named[] = [];
  for (const text of texts) all.push(...(await namedBy(text, registrar)));
  if (all.length > most) throw new InputError(`${all.length} strategies are over the limit of ${most}. Enter fewer.`);

  const known = new Map<string, { hash: string; found: Promise<Inspection | Failure> }>();
  const inspected = await Promise.all(
    all.map(async (named) => {
      const key = JSON.stringify([named.source, Object.keys(named.given).length > 0]);
      const code = known.get(key) ?? {
        hash: hashOf(named.source, registrar.catalog),
        found: inspect(named, registrar),
      };
      known.set(key, code);
      return { named, hash: code.hash, found: await code.found };
    }),
  );
  const kept = inspected.filter(({ named, found }) => !isHelper(named, found, all));
  const labels = distinctLabels(
    kept.map(({ named, found }) => ({ name: nameOf(named, found), text: named.label ?? named.text })),
  );
  const entries = kept.map(({ named: { source, given, text, isFromFolder }, hash, found }, index): Entry => {
    const common = { label: labels[index], source, hash };
    // It would play but for a slip of the pen. One bot of a folder must not hold up the others.
    if ("message" in found && found.message.includes(UNKNOWN_KEY) && !isFromFolder)
      throw new InputError(`${text}: ${found.message}`);
    if (!("specs" in found))
      return { text, defaults: {}, entrant: { ...common, specs: {}, params: {}, loadFailure: found } };
    const params = checkParams(text, found.specs, given);
    const inputs = inputsOf(source, found.read ?? [], { ...found.defaults, ...params });
    return { text, defaults: found.defaults, entrant: { ...common, inputs, specs: found.specs, params } };
  });
  return withProgramsTried(entries, registrar);
}

/** For commands whose answer would mislead if an entrant forfeited everything. */
export function requireLoaded(entrants: readonly Entrant[]): void {
  const broken = entrants.find(({ loadFailure }) => loadFailure);
  if (broken)
    throw new InputError(`${broken.label} cannot load: ${broken.loadFailure?.message}. Mend it, and try again.`);
}
