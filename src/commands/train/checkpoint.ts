// Where a training had got to at the end of its last whole stage.

import { z } from "zod";
import { STATE_FLOATS, WEIGHTS } from "../../learning/model/network.js";
import { migrateTraining } from "../../runner/migrations/training.js";
import { progressSchema } from "../../runner/schemas.js";
import { tallySchema } from "../../runner/tally/schemas.js";
import { schema as resultSchema } from "./result.js";

const floats = (count: number) =>
  z
    .base64()
    .transform((text) => Uint8Array.from(Buffer.from(text, "base64")))
    .refine(({ length }) => length === count * Float32Array.BYTES_PER_ELEMENT, `it needs ${count} numbers`)
    .transform(({ buffer }): Float32Array => new Float32Array(buffer));

const schema = z.object({
  format: z.literal(2),
  stages: z.int().positive(),
  network: floats(STATE_FLOATS),
  earlier: z.array(floats(WEIGHTS)).min(1),
  curve: resultSchema.shape.curve,
  progress: progressSchema,
  total: tallySchema,
});

export type TrainingCheckpoint = Omit<z.infer<typeof schema>, "format">;

export const CHECKPOINT = { what: "a training's checkpoint", format: 2, schema, migrate: migrateTraining };
