import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../io/errors.js";
import { checkWritable, jsonText, writeWhole, writing } from "../../io/files.js";
import { FILES } from "../../runner/folder/names.js";
import { PAGE, writePage, writeTables } from "../shared/report/files.js";
import { analysisReport } from "./report.js";
import type { AnalyzeResult } from "./result.js";

const RESULT = "analyze.json";
const NAMES = [RESULT, PAGE, "losses.csv", "moves.csv"];

/** Refuses a folder that will not do, before any work is done, and gives the function that fills it. */
export function analysisWriter({
  out: folder,
  overwrite,
  bom,
}: {
  out?: string;
  overwrite: boolean;
  bom: boolean;
}): (result: AnalyzeResult) => Promise<void> {
  if (folder === undefined) return async () => {};
  if (existsSync(join(folder, FILES.job))) {
    const inside = join(folder, "analysis");
    throw new InputError(`${folder} holds a run, whose report would be lost. Choose another folder, like ${inside}.`);
  }
  const old = NAMES.find((name) => existsSync(join(folder, name)));
  if (old && !overwrite)
    throw new InputError(`${folder} already holds ${old}. Choose another folder, or add --overwrite to replace it.`);
  checkWritable(join(folder, PAGE));
  return async (result) => {
    const report = analysisReport(result);
    for (const name of NAMES) writing(folder, () => rmSync(join(folder, name), { force: true }));
    writeTables(folder, report, bom);
    writeWhole(join(folder, RESULT), jsonText(result));
    await writePage(folder, report);
  };
}
