// job.json says what a folder's run plays, for replaying a game of it and for resuming it.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import type { Source } from "../../bots/entrant.js";
import { pathFrom } from "../../bots/source.js";
import { changesBetween, titleOf } from "../../core/index.js";
import { InputError, quote } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import { parseStored } from "../../input/stored.js";
import { readText } from "../../input/text-file.js";
import { jsonText, writeWhole } from "../../output/files.js";
import type { Job, Outputs } from "../../sim/job.js";
import { jobSchema, outputsSchema } from "../../sim/schemas.js";
import { migrateJobFile } from "./format-1.js";
import { FILES } from "./names.js";

export interface JobFile {
  /** The command that gives these results. */
  readonly command: string;
  readonly engine: string;
  readonly outputs: Outputs;
  readonly job: Job;
}

const schema = z.object({
  format: z.literal(2),
  command: z.string(),
  engine: z.string(),
  outputs: outputsSchema,
  job: jobSchema,
});

function withFolders(file: JobFile, change: (folder: string) => string): JobFile {
  const { job, outputs } = file;
  const moved = <Code extends { source: Source }>(code: Code): Code =>
    code.source.kind === "builtin" ? code : { ...code, source: { ...code.source, folder: change(code.source.folder) } };
  const facts = outputs.facts?.map((fact) => (fact.file ? { ...fact, file: moved(fact.file) } : fact));
  return { ...file, outputs: { ...outputs, facts }, job: { ...job, entrants: job.entrants.map(moved) } };
}

/** Strategies and facts are stored by their paths from the folder, so that the two can be moved together. */
export function writeJobFile(folder: string, file: JobFile): void {
  const stored = withFolders(file, (path) => pathFrom(folder, path));
  writeWhole(join(folder, FILES.job), jsonText({ format: 2, ...stored }));
}

export const hasJobFile = (folder: string): boolean => existsSync(join(folder, FILES.job));

export function readJobFile(folder: string): JobFile {
  if (!hasJobFile(folder)) throw new InputError(`${folder} holds no run. Name a folder that was written with --out.`);
  const path = join(folder, FILES.job);
  const file = parseStored(readText(path, LIMITS.resultFileBytes), path, {
    what: "a run's job",
    format: 2,
    schema,
    migrate: migrateJobFile,
  });
  return withFolders(file, (stored) => resolve(folder, stored));
}

/** The first thing that keeps one run from going on as the other, if there is one. */
export function differenceBetween(before: JobFile, now: JobFile): string | undefined {
  const [old, job] = [before.job, now.job];
  if (old.seed !== job.seed) return `the seed was ${quote(old.seed)}, and is now ${quote(job.seed)}`;
  for (const [index, rules] of old.rules.slice(0, job.rules.length).entries()) {
    const changes = changesBetween(rules, job.rules[index]);
    if (changes.length > 0) return `the rules of ${titleOf(rules)} have changed (${changes.slice(0, 5).join(", ")})`;
  }
  if (before.command !== now.command) return `the command was: ${before.command}`;
  const changed = old.entrants.find(({ label, hash, params }, index) => {
    const other = job.entrants.at(index);
    return JSON.stringify([label, hash, params]) !== JSON.stringify([other?.label, other?.hash, other?.params]);
  });
  if (changed) return `the code or the parameters of the strategy ${changed.label} have changed`;
  if (old.entrants.length !== job.entrants.length) return "a strategy has been added";
  if (old.rules.some((rules, at) => titleOf(rules) !== titleOf(job.rules[at]))) {
    return "a rule set has been renamed";
  }
  const { facts = [], ...outputs } = before.outputs;
  const edited = facts.find(({ file }, index) => file && file.hash !== now.outputs.facts?.[index]?.file?.hash);
  if (edited) return `the file of facts ${edited.file?.source.name} has changed`;
  if (Object.entries(outputs).some(([name, value]) => now.outputs[name as keyof Outputs] !== value)) {
    return "it had other settings of --record, --trace, --time-moves or --no-games-csv";
  }
  if (String(facts.map(({ name }) => name)) !== String(now.outputs.facts?.map(({ name }) => name) ?? []))
    return "it was started by a version of uno-arena that has other facts";
  return before.engine === now.engine
    ? undefined
    : "it was started by a version of uno-arena that plays games differently";
}
