import { type ResultFiles, readResults } from "../shared/report/files.js";
import { ANALYZE_CSV, analysisReport } from "./report.js";
import type { AnalyzeResult } from "./result.js";

export const ANALYSIS_FILES: ResultFiles<AnalyzeResult> = {
  name: "analyze",
  files: ANALYZE_CSV.map(({ name }) => name),
  read: async (folder) => readResults(folder, "analyze", (await import("./result.js")).schema),
  report: ([result]) => analysisReport(result),
};
