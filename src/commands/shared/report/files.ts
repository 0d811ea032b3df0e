// The results in a run's folder.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { csvLines, csvStart } from "../../../io/csv.js";
import { InputError } from "../../../io/errors.js";
import { jsonText, writeWhole } from "../../../io/files.js";
import { LIMITS } from "../../../io/limits.js";
import { checkShape, checkVersion, parseJson } from "../../../io/stored.js";
import { readText } from "../../../io/text-file.js";
import type { Report } from "../../../report/document.js";
import type { Result } from "../results.js";
import { KINDS } from "./report.js";

export const PAGE = "report.html";
export const TUNED = "tuned.json";
export const MODEL = "model.json";
export const TRAINING_CHECKPOINT = "checkpoint-training.json";
const KIND_NAMES = Object.keys(KINDS) as Result["kind"][];
const TABLES = new Set(Object.values(KINDS).flatMap(({ tables }) => tables.map((table) => `${table}.csv`)));

export const resultName = (kind: string): string => `${kind}.json`;
export const RESULT_NAMES = [...KIND_NAMES.map(resultName), ...TABLES, PAGE, TUNED, MODEL, TRAINING_CHECKPOINT];

export async function writePage(folder: string, report: Report): Promise<string> {
  const path = join(folder, PAGE);
  writeWhole(path, await (await import("../../../report/page.js")).pageOf(report));
  return path;
}

export function writeTables(folder: string, { csv }: Report, bom = false): void {
  for (const [name, rows] of Object.entries(csv)) {
    if (rows.length > 0)
      writeWhole(join(folder, name), csvStart(bom) + csvLines([Object.keys(rows[0]), ...rows.map(Object.values)]));
  }
}

/** `document` is what `--json` prints. */
export function writeResults(
  folder: string,
  kind: Result["kind"] | "verify",
  document: unknown,
  report: Report,
  bom: boolean,
): void {
  writeTables(folder, report, bom);
  writeWhole(join(folder, resultName(kind)), jsonText(document));
}

export async function readResults(folder: string): Promise<Result[]> {
  const kind = KIND_NAMES.find((candidate) => existsSync(join(folder, resultName(candidate))));
  if (!kind)
    throw new InputError(
      `${folder} holds no results. Name a folder that was written with --out, or finish its run with --resume.`,
    );
  const path = join(folder, resultName(kind));
  const what = `the result of a ${kind}`;
  const { resultSchema } = await import("../results.js");
  const stored = [parseJson(readText(path, LIMITS.resultFileBytes), path, what)].flat();
  const ofKind = resultSchema.refine((result) => result.kind === kind, "it is of another kind");
  return (stored.length > 0 ? stored : [undefined]).map((value) => {
    checkVersion(value, path, 1);
    checkShape(value, path, what, ofKind);
    // As stored, with its keys in their order.
    return value as Result;
  });
}
