// The results in the folder of --out.

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ZodType } from "zod";
import { csvLines, csvStart } from "../../../io/csv.js";
import { checkWritable, jsonText, removeFiles, writeAtomically } from "../../../io/files.js";
import { LIMITS } from "../../../io/limits.js";
import { checkShape, checkVersion, parseJson } from "../../../io/stored.js";
import { readText } from "../../../io/text-file.js";
import type { CsvFile } from "../../../report/csv-file.js";
import type { Report } from "../../../report/document.js";
import type { FolderUse } from "../../../runner/folder/output-folder.js";

export const PAGE = "report.html";
export const TUNED = "tuned.json";
export const MODEL = "model.json";
export const TRAINING_CHECKPOINT = "checkpoint-training.json";

export const resultName = (kind: string): string => `${kind}.json`;

/** What a command keeps in the folder of --out: its results as `<name>.json`, their page, and other files. */
export interface ResultFiles<Result> {
  readonly name: string;
  /** The latest format of its results, if that is not 1. */
  readonly format?: number;
  readonly csv: readonly CsvFile<never>[];
  /** What else it may write. */
  readonly otherFiles?: readonly string[];
  /** Those of the other files that come with these results. A run that was killed has no results. */
  savedWith?(results: readonly Result[]): readonly string[];
  /** Loaded on demand, as schemas slow start-up and only stored results are checked. */
  result(): Promise<{ readonly schema: ZodType<Result> }>;
  report(results: readonly Result[]): Report;
}

export function resultNames<Result>(
  folder: string,
  files: ResultFiles<Result>,
): Pick<FolderUse, "names" | "earlierNames"> {
  const { name, csv, otherFiles = [], savedWith = () => [] } = files;
  const names = [...csv.map((file) => file.name), ...otherFiles, PAGE, resultName(name)];
  async function earlierNames(): Promise<readonly string[]> {
    if (!existsSync(join(folder, resultName(name)))) return savedWith([]);
    const results = await readResults(folder, files).catch(() => undefined);
    // Damaged results cannot say, and --overwrite is how a user gets rid of them.
    if (!results) return names;
    const tables = Object.entries(files.report(results).csv).flatMap(([table, rows]) => (rows.length > 0 ? table : []));
    return [...tables, ...savedWith(results), PAGE, resultName(name)];
  }
  return { names, earlierNames };
}

interface OutputOptions extends Pick<FolderUse, "inputs" | "saved"> {
  readonly out?: string;
  readonly overwrite: boolean;
  readonly bom: boolean;
}

/**
 * For a command that writes its folder at the end. It refuses, before any work is done, one where something would be
 * lost, and gives the function that writes what `--json` prints.
 */
export async function resultWriter<Result>(
  files: ResultFiles<Result>,
  { out, overwrite, bom, inputs, saved }: OutputOptions,
): Promise<(document: Result | Result[]) => Promise<void>> {
  if (out === undefined) return async () => {};
  const { checkOutputFolder } = await import("../../../runner/folder/output-folder.js");
  const missingFlag = overwrite ? undefined : "--overwrite to replace them";
  const use = { command: files.name, ...resultNames(out, files), inputs, saved, missingFlag };
  await checkOutputFolder(out, use);
  checkWritable(join(out, PAGE));
  return async (document) => {
    // The folder is not locked, so it is checked again.
    removeFiles(out, await checkOutputFolder(out, use));
    await writeResults(out, files, document, bom);
  };
}

export async function writePage(folder: string, report: Report): Promise<string> {
  const path = join(folder, PAGE);
  writeAtomically(path, await (await import("../../../report/page.js")).renderPage(report));
  return path;
}

export function writeTables(folder: string, { csv }: Pick<Report, "csv">, bom = false): void {
  for (const [name, rows] of Object.entries(csv)) {
    if (rows.length > 0)
      writeAtomically(join(folder, name), csvStart(bom) + csvLines([Object.keys(rows[0]), ...rows.map(Object.values)]));
  }
}

/** `document` is what `--json` prints. It goes first, since it is what says that the other files are ours. */
export async function writeResults<Result>(
  folder: string,
  files: ResultFiles<Result>,
  document: Result | Result[],
  bom: boolean,
): Promise<void> {
  writeAtomically(join(folder, resultName(files.name)), jsonText(document));
  const report = files.report([document].flat() as Result[]);
  writeTables(folder, report, bom);
  await writePage(folder, report);
}

/** A stored value with its keys in their order, and with the defaults of those that it lacks, such as newer switches. */
function withDefaults(stored: unknown, checked: unknown): unknown {
  if (stored === undefined) return checked;
  if (typeof stored !== "object" || stored === null || typeof checked !== "object" || checked === null) return stored;
  const filled = Object.entries(checked).map(([key, part]) => [key, withDefaults(Reflect.get(stored, key), part)]);
  return Array.isArray(stored) ? filled.map(([, part]) => part) : { ...stored, ...Object.fromEntries(filled) };
}

export async function readResults<Result>(folder: string, files: ResultFiles<Result>): Promise<Result[]> {
  const { name, result, format = 1 } = files;
  const { schema } = await result();
  const path = join(folder, resultName(name));
  const what = `a result of ${name}`;
  const stored = [parseJson(readText(path, LIMITS.resultFileBytes), path, what)].flat();
  return (stored.length > 0 ? stored : [undefined]).map((value) => {
    checkVersion(value, path, format);
    return withDefaults(value, checkShape(value, path, what, schema)) as Result;
  });
}
