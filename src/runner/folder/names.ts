import type { Outputs } from "../job.js";

/** The files that the scheduler keeps in a run's folder. */
export const FILES = {
  job: "job.json",
  batches: "batches.jsonl",
  games: "games.csv",
  faults: "faults.csv",
  record: "games.jsonl",
  checkpoint: "checkpoint.json",
  tallies: "checkpoint-tallies.jsonl",
  lock: ".lock",
} as const;

/** A file that is still growing has this after its name. */
export const PART_SUFFIX = ".part";

/** The files that grow as a run with these outputs is played. */
export function growingFiles({ rows, record }: Outputs): string[] {
  const optional = [...(rows ? [FILES.games] : []), ...(record === "none" ? [] : [FILES.record])];
  return [FILES.tallies, FILES.batches, FILES.faults, ...optional];
}
