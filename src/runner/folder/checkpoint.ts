// Where a run had got to, and the tallies of its finished batches.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { LIMITS } from "../../io/limits.js";
import { toPlainJson } from "../../io/plain.js";
import { checkShape, parseJson, readStored } from "../../io/stored.js";
import { readLines } from "../../io/text-file.js";
import { withRenamedKeys } from "../migrations/format-1.js";
import type { Progress } from "../schedule/progress.js";
import { BatchesChangedError, type Saved } from "../schedule/scheduler.js";
import { progressSchema } from "../schemas.js";
import { tallySchema } from "../tally/schemas.js";
import { FILES, PART_SUFFIX } from "./names.js";

const schema = z.object({
  progress: progressSchema,
  /** The length of each file at the time of `progress`. Anything beyond it is dropped on resuming. */
  sizes: z.record(z.string(), z.int().nonnegative()),
  /** The rules that the record last named. */
  recordedRules: z.int(),
  format: z.literal(2),
});

export type Checkpoint = z.infer<typeof schema>;

function asText(_: string, value: unknown): unknown {
  if (value instanceof Float32Array) return Buffer.from(value.slice().buffer).toString("base64");
  return typeof value === "bigint" ? String(value) : value;
}

/** A line of JSON, with the counts and weights that JSON has no exact form for as text. */
export const checkpointLine = (value: object): string => `${JSON.stringify(value, asText)}\n`;

export function readCheckpoint(folder: string): Checkpoint | undefined {
  const path = join(folder, FILES.checkpoint);
  if (!existsSync(path)) return undefined;
  return readStored(path, { what: "a checkpoint", format: 2, schema, migrate: withRenamedKeys });
}

function* readGrowingLines<Shape>(
  folder: string,
  name: string,
  what: string,
  shape: z.ZodType<Shape>,
): Generator<Shape, undefined> {
  const path = join(folder, name + PART_SUFFIX);
  for (const { text, number } of readLines(path, LIMITS.lineLength)) {
    const where = `${path}, line ${number}`;
    yield checkShape(parseJson(text, where, what), where, what, shape);
  }
}

/** A resumed experiment asks for its batches again. If a later version asks for others, the tallies do not fit them. */
export function savedRun(folder: string, progress: Progress): Saved {
  const tallies = readGrowingLines(folder, FILES.tallies, "a tally", tallySchema);
  const batches = readGrowingLines(folder, FILES.batches, "a batch", z.object({ batch: z.unknown() }));
  return {
    progress,
    nextTally(batch) {
      const [tally, stored] = [tallies.next(), batches.next()];
      if (!stored.done && !isDeepStrictEqual(stored.value.batch, toPlainJson(batch))) {
        throw new BatchesChangedError(
          `cannot resume ${folder}: the version of uno-arena that started it chose other games to play. ` +
            "Finish it with that version, or start afresh with --overwrite or in another folder.",
        );
      }
      // The batch that was under way is the last, and any line after it is new.
      if (tally.done) batches.return(undefined);
      return tally.value;
    },
  };
}
