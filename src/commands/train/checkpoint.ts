// Where a training had got to at the end of its last whole stage.
import { existsSync } from "node:fs";
import { z } from "zod";
import { writeAtomically } from "../../io/files.js";
import { readStored } from "../../io/stored.js";
import { STATE_FLOATS, WEIGHTS } from "../../learning/model/network.js";
import { checkpointLine } from "../../runner/folder/checkpoint.js";
import { progressSchema } from "../../runner/schemas.js";
import { tallySchema } from "../../runner/tally/schemas.js";

const floats = (count: number) =>
  z
    .base64()
    .transform((text) => Uint8Array.from(Buffer.from(text, "base64")))
    .refine(({ length }) => length === count * Float32Array.BYTES_PER_ELEMENT, `it needs ${count} numbers`)
    .transform(({ buffer }): Float32Array => new Float32Array(buffer));

const curvePointSchema = z.object({
  /** Of all the training so far. */
  games: z.number().nonnegative(),
  opponent: z.string(),
  winRate: z.object({ value: z.number(), ci: z.tuple([z.number(), z.number()]) }),
});

const schema = z.object({
  format: z.literal(1),
  stages: z.int().positive(),
  network: floats(STATE_FLOATS),
  earlier: z.array(floats(WEIGHTS)).min(1),
  curve: z.array(curvePointSchema),
  progress: progressSchema,
  total: tallySchema,
});

export type TrainingCheckpoint = Omit<z.infer<typeof schema>, "format">;

export function readTrainingCheckpoint(path: string): TrainingCheckpoint | undefined {
  if (!existsSync(path)) return undefined;
  return readStored(path, { what: "a training's checkpoint", format: 1, schema });
}

export function writeTrainingCheckpoint(path: string, checkpoint: TrainingCheckpoint): void {
  writeAtomically(path, checkpointLine({ format: 1, ...checkpoint }));
}
