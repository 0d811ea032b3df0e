import type { Coverage } from "./coverage.js";

/** As in "31 of 40". */
export function shareMet({ met, never }: Coverage): string {
  const count = Object.keys(met).length;
  return `${count} of ${count + never.length}`;
}

/** `scope` reads on from the word, as in " under classic". */
export function coverageText(coverage: Coverage, scope = ""): string {
  const never = coverage.never.length > 0 ? ` Never met: ${coverage.never.join("; ")}.` : "";
  return `Coverage${scope}: ${shareMet(coverage)} rule situations were met.${never}`;
}
