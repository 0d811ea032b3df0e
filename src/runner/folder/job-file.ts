// job.json says what a folder's run plays, for replaying a game of it and for resuming it.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { pathFrom } from "../../bots/source.js";
import { InputError } from "../../io/errors.js";
import { jsonText, writeAtomically } from "../../io/files.js";
import { VERSION } from "../../io/package.js";
import { readStored } from "../../io/stored.js";
import { moveCode } from "../job.js";
import { migrateBuiltIns } from "../migrations/built-ins.js";
import { migrateJobFile } from "../migrations/format-1.js";
import { jobSchema, outputsSchema } from "../schemas.js";
import { FILES } from "./names.js";

const schema = z.object({
  format: z.literal(2),
  /** Of the uno-arena that began the run. Version 1.0.0 did not store it. */
  version: z.string().optional(),
  /** The command that gives these results. It is for people: a run is known by the rest. */
  command: z.string(),
  design: z.object({
    kind: z.string(),
    flags: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).optional()),
  }),
  engine: z.string(),
  outputs: outputsSchema,
  job: jobSchema,
});

export type JobFile = Omit<z.infer<typeof schema>, "format">;

function withFolders(file: JobFile, change: (folder: string) => string): JobFile {
  const code = { entrants: file.job.entrants, outputs: file.outputs };
  const { entrants, outputs } = moveCode(code, (source) => ({ ...source, folder: change(source.folder) }));
  return { ...file, outputs, job: { ...file.job, entrants } };
}

/** Strategies and facts are stored by their paths from the folder, so that the two can be moved together. */
export function writeJobFile(folder: string, file: JobFile): void {
  const stored = withFolders(file, (path) => pathFrom(folder, path));
  writeAtomically(join(folder, FILES.job), jsonText({ format: 2, version: VERSION, ...stored }));
}

export const hasJobFile = (folder: string): boolean => existsSync(join(folder, FILES.job));

export function readJobFile(folder: string): JobFile {
  if (!hasJobFile(folder)) throw new InputError(`${folder} holds no run. Name a folder that was written with --out.`);
  const kind = { what: "a run's job", format: 2, schema, migrate: migrateJobFile };
  const file = readStored(join(folder, FILES.job), kind);
  const job = file.version ? file.job : migrateBuiltIns(file.job, file.design);
  return withFolders({ ...file, job }, (stored) => resolve(folder, stored));
}
