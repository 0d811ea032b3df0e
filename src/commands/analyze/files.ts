import { type ResultFiles, readResults } from "../shared/report/files.js";
import { analysisReport } from "./report.js";
import type { AnalyzeResult } from "./result.js";

export const ANALYSIS_FILES: ResultFiles<AnalyzeResult> = {
  name: "analyze",
  files: ["losses.csv", "moves.csv"],
  read: async (folder) => readResults(folder, "analyze", (await import("./result.js")).schema),
  report: ([result]) => analysisReport(result),
};
