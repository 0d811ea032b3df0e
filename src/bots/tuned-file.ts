import { dirname } from "node:path";
import { z } from "zod";
import { jsonText, writeAtomically } from "../io/files.js";
import { LIMITS } from "../io/limits.js";
import { readStored } from "../io/stored.js";
import { refuseUnknownKeys } from "./declaration.js";
import type { Source } from "./entrant.js";
import { paramsSchema } from "./param-schemas.js";
import { formatSource, pathFrom } from "./source.js";
import type { Params } from "./strategy.js";

const schema = z.looseObject({
  format: z.literal(1),
  /** As it is typed, without parameters. */
  strategy: z.string().trim().min(1),
  /** The folder that `strategy` is relative to, given as a path from the tuned file's folder. */
  folder: z.string().default("."),
  params: paramsSchema,
});

export const TUNED_FILE = { what: "a tuned strategy", format: 1, schema, start: /"strategy":[\s\S]*"tuning":/ };

export function readTunedFile(path: string): z.infer<typeof schema> {
  const tuned = readStored(path, TUNED_FILE, LIMITS.dataFileBytes);
  refuseUnknownKeys(path, Object.keys(tuned), [...Object.keys(schema.shape), "tuning"]);
  return tuned;
}

/** `tuning` says how the values were found. Only the rules in it are read back, for a command that names none. */
export function writeTunedFile(path: string, source: Source, params: Params, tuning: object): void {
  const folder = source.kind === "builtin" ? undefined : pathFrom(dirname(path), source.folder);
  writeAtomically(path, jsonText({ format: 1, strategy: formatSource(source), folder, params, tuning }));
}
