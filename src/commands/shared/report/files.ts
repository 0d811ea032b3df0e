// The results in a run's folder.
import { join } from "node:path";
import type { ZodType } from "zod";
import { csvLines, csvStart } from "../../../io/csv.js";
import { jsonText, writeWhole } from "../../../io/files.js";
import { LIMITS } from "../../../io/limits.js";
import { checkShape, checkVersion, parseJson } from "../../../io/stored.js";
import { readText } from "../../../io/text-file.js";
import type { Report } from "../../../report/document.js";

export const PAGE = "report.html";
export const TUNED = "tuned.json";
export const MODEL = "model.json";
export const TRAINING_CHECKPOINT = "checkpoint-training.json";
const KINDS = ["run", "tournament", "compare", "sweep", "tune", "train"];
const TABLES = "summary turns facts by standings head-to-head path opponents sweep history confirmation curve".split(
  " ",
);

export const resultName = (kind: string): string => `${kind}.json`;
export const RESULT_NAMES = [
  ...KINDS.map(resultName),
  ...TABLES.map((table) => `${table}.csv`),
  PAGE,
  TUNED,
  MODEL,
  TRAINING_CHECKPOINT,
];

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
export function writeResults(folder: string, kind: string, document: unknown, report: Report, bom: boolean): void {
  writeTables(folder, report, bom);
  writeWhole(join(folder, resultName(kind)), jsonText(document));
}

export function readResults<Result>(folder: string, kind: string, schema: ZodType<Result>): Result[] {
  const path = join(folder, resultName(kind));
  const what = `the result of a ${kind}`;
  const stored = [parseJson(readText(path, LIMITS.resultFileBytes), path, what)].flat();
  return (stored.length > 0 ? stored : [undefined]).map((value) => {
    checkVersion(value, path, 1);
    checkShape(value, path, what, schema);
    // As stored, with its keys in their order.
    return value as Result;
  });
}
