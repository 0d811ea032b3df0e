// The results in the folder of --out.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ZodType } from "zod";
import { csvLines, csvStart } from "../../../io/csv.js";
import { checkWritable, jsonText, removeFiles, writeAtomically } from "../../../io/files.js";
import { LIMITS } from "../../../io/limits.js";
import { checkShape, checkVersion, parseJson } from "../../../io/stored.js";
import { readText } from "../../../io/text-file.js";
import type { Report } from "../../../report/document.js";
import type { FolderUse } from "../../../runner/folder/output-folder.js";

export const PAGE = "report.html";
export const TUNED = "tuned.json";
export const MODEL = "model.json";
export const TRAINING_CHECKPOINT = "checkpoint-training.json";

export const resultName = (kind: string): string => `${kind}.json`;

/** What a command keeps in the folder of --out, besides its JSON and its page. */
export interface ResultFiles<Result> {
  readonly name: string;
  /** Every file that it may write. */
  readonly files: readonly string[];
  /** Those that come with these results, other than the report's tables. A run that was killed has no results. */
  savedWith?(results: readonly Result[]): readonly string[];
  /** The results that it stored in a folder. */
  read(folder: string): Promise<Result[]>;
  report(results: readonly Result[]): Report;
}

async function storedNames<Result>(folder: string, command: ResultFiles<Result>): Promise<readonly string[]> {
  const { name, files, savedWith = () => [] } = command;
  if (!existsSync(join(folder, resultName(name)))) return savedWith([]);
  const results = await command.read(folder).catch(() => undefined);
  // Damaged results cannot say, and --overwrite is how a user gets rid of them.
  if (!results) return [...files, PAGE, resultName(name)];
  const tables = Object.entries(command.report(results).csv).flatMap(([table, rows]) => (rows.length > 0 ? table : []));
  return [...tables, ...savedWith(results), PAGE, resultName(name)];
}

export function resultNames<Result>(
  folder: string,
  command: ResultFiles<Result>,
): Pick<FolderUse, "names" | "earlierNames"> {
  return {
    names: [...command.files, PAGE, resultName(command.name)],
    earlierNames: () => storedNames(folder, command),
  };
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
  command: ResultFiles<Result>,
  { out, overwrite, bom, inputs, saved }: OutputOptions,
): Promise<(document: Result | Result[]) => Promise<void>> {
  if (out === undefined) return async () => {};
  const { checkOutputFolder } = await import("../../../runner/folder/output-folder.js");
  const missingFlag = overwrite ? undefined : "--overwrite to replace them";
  const use = { command: command.name, ...resultNames(out, command), inputs, saved, missingFlag };
  await checkOutputFolder(out, use);
  checkWritable(join(out, PAGE));
  return async (document) => {
    const report = command.report([document].flat() as Result[]);
    // The folder is not locked, so it is checked again.
    removeFiles(out, await checkOutputFolder(out, use));
    await writeResults(out, command.name, document, report, bom);
  };
}

export async function writePage(folder: string, report: Report): Promise<string> {
  const path = join(folder, PAGE);
  writeAtomically(path, await (await import("../../../report/page.js")).renderPage(report));
  return path;
}

export function writeTables(folder: string, { csv }: Report, bom = false): void {
  for (const [name, rows] of Object.entries(csv)) {
    if (rows.length > 0)
      writeAtomically(join(folder, name), csvStart(bom) + csvLines([Object.keys(rows[0]), ...rows.map(Object.values)]));
  }
}

/** `document` is what `--json` prints. It goes first, since it is what says that the other files are ours. */
export async function writeResults(
  folder: string,
  kind: string,
  document: unknown,
  report: Report,
  bom: boolean,
): Promise<void> {
  writeAtomically(join(folder, resultName(kind)), jsonText(document));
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

export function readResults<Result>(folder: string, kind: string, schema: ZodType<Result>): Result[] {
  const path = join(folder, resultName(kind));
  const what = `a result of ${kind}`;
  const stored = [parseJson(readText(path, LIMITS.resultFileBytes), path, what)].flat();
  return (stored.length > 0 ? stored : [undefined]).map((value) => {
    checkVersion(value, path, 1);
    return withDefaults(value, checkShape(value, path, what, schema)) as Result;
  });
}
