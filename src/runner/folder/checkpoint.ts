import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { LIMITS } from "../../io/limits.js";
import { checkShape, parseJson, parseStored } from "../../io/stored.js";
import { readLines, readText } from "../../io/text-file.js";
import type { Progress } from "../schedule/progress.js";
import { progressSchema, tallySchema } from "../schemas.js";
import type { Tally } from "../tally/tally.js";
import { withRenamedKeys } from "./format-1.js";
import { FILES, UNDER_WAY } from "./names.js";

export interface Checkpoint {
  readonly progress: Progress;
  /** The length of each file at the time of `progress`. Anything beyond it is dropped on resuming. */
  readonly sizes: Readonly<Record<string, number>>;
  /** The rules that the record last named. */
  readonly recordedRules: number;
}

const schema = z.object({
  format: z.literal(2),
  progress: progressSchema,
  sizes: z.record(z.string(), z.int().nonnegative()),
  recordedRules: z.int(),
});

export function lineOf(value: Tally | (Checkpoint & { format: 2 })): string {
  return `${JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part))}\n`;
}

export function readCheckpoint(folder: string): Checkpoint | undefined {
  const path = join(folder, FILES.checkpoint);
  if (!existsSync(path)) return undefined;
  return parseStored(readText(path, LIMITS.resultFileBytes), path, {
    what: "a checkpoint",
    format: 2,
    schema,
    migrate: withRenamedKeys,
  });
}

/** The tallies of the finished batches. They are all read before any new one is added. */
export function* readTallies(folder: string): Generator<Tally> {
  const path = join(folder, FILES.tallies + UNDER_WAY);
  for (const { text, number } of readLines(path, LIMITS.lineLength)) {
    const where = `${path}, line ${number}`;
    yield checkShape(parseJson(text, where, "a tally"), where, "a tally", tallySchema);
  }
}
