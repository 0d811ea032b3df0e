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
export const UNDER_WAY = ".part";
