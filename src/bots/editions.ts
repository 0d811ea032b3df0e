// A built-in strategy whose play has changed stays in the catalog as name@1, so that stored runs can still be played.

import type { Entrant } from "./entrant.js";
import { builtInHashes } from "./fingerprint.js";
import type { Catalog } from "./strategy.js";

/** The retired strategy that plays as this entrant did, if the one of its own name no longer does. */
export function retiredEditionOf({ source, hash }: Entrant, catalog: Catalog): string | undefined {
  if (source.kind !== "builtin") return undefined;
  const fingerprints = builtInHashes(catalog);
  if (fingerprints.get(source.name) === hash) return undefined;
  return [...fingerprints].find(([name, own]) => own === hash && name.startsWith(`${source.name}@`))?.[0];
}

/** The entrant with the code that matches its hash, which may be a retired edition. */
export function asItPlayed(entrant: Entrant, catalog: Catalog): Entrant {
  const name = retiredEditionOf(entrant, catalog);
  return name ? { ...entrant, source: { ...entrant.source, name } } : entrant;
}
