import { libraryCommand } from "../../cli/library-command.js";
import { REPORT_OPTIONS, report } from "./command.js";

export const command = libraryCommand({
  options: REPORT_OPTIONS,
  call: report,
  text: (result) => `The report is ${result.report}`,
  examples: [["report reports/bot", "write reports/bot/report.html again"]],
});
