// A built-in strategy whose play has changed stays in the catalog as name@1, so that stored runs can still be played.
import { readFileSync } from "node:fs";
import type { Entrant } from "./entrant.js";
import type { Catalog } from "./strategy.js";

export const isRetired = (name: string): boolean => name.includes("@");

const known = new Map<string, ReadonlyMap<string, string>>();

/** The hash of how each built-in strategy plays, by name. */
export function fingerprintsOf({ fingerprints: path }: Catalog): ReadonlyMap<string, string> {
  const found = known.get(path) ?? new Map(Object.entries<string>(JSON.parse(readFileSync(path, "utf8"))));
  known.set(path, found);
  return found;
}

/** The retired strategy that plays as this entrant did, if the one of its own name no longer does. */
export function retiredEditionOf({ source, hash }: Entrant, catalog: Catalog): string | undefined {
  if (source.kind !== "builtin") return undefined;
  const fingerprints = fingerprintsOf(catalog);
  if (fingerprints.get(source.name) === hash) return undefined;
  return [...fingerprints].find(([name, own]) => own === hash && name.startsWith(`${source.name}@`))?.[0];
}

/** The entrant with the code that matches its hash, which may be a retired edition. */
export function asItPlayed(entrant: Entrant, catalog: Catalog): Entrant {
  const name = retiredEditionOf(entrant, catalog);
  return name ? { ...entrant, source: { ...entrant.source, name } } : entrant;
}
