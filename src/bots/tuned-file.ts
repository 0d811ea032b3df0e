import { dirname } from "node:path";
import { z } from "zod";
import { InputError } from "../io/errors.js";
import { jsonText, writeAtomically } from "../io/files.js";
import { LIMITS } from "../io/limits.js";
import { checkOutputFile } from "../io/overwriting.js";
import { parseStored } from "../io/stored.js";
import { readText } from "../io/text-file.js";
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

export function readTunedFile(path: string): z.infer<typeof schema> {
  const tuned = parseStored(readText(path, LIMITS.dataFileBytes), path, {
    what: "a tuned strategy",
    format: 1,
    schema,
  });
  refuseUnknownKeys(path, Object.keys(tuned), [...Object.keys(schema.shape), "tuning"]);
  return tuned;
}

/** Refuses, before tuning, a path that could not be named as a strategy, or that holds some other file. */
export function checkTunedPath(path: string): void {
  if (!/\.json$/i.test(path))
    throw new InputError(`a tuned strategy's file must end in .json. Try --save ${path}.json.`);
  checkOutputFile(path, { what: "a tuned strategy", start: /"strategy":[\s\S]*"tuning":/ });
}

/** `tuning` says how the values were found. Only the rules in it are read back, for a command that names none. */
export function writeTunedFile(path: string, source: Source, params: Params, tuning: object): void {
  const folder = source.kind === "builtin" ? undefined : pathFrom(dirname(path), source.folder);
  writeAtomically(path, jsonText({ format: 1, strategy: formatSource(source), folder, params, tuning }));
}
