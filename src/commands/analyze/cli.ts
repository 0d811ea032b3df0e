import { join } from "node:path";
import { Exit } from "../../cli/args.js";
import { libraryCommand } from "../../cli/library-command.js";
import { note, print, warn } from "../../cli/print.js";
import { terminalText } from "../../report/terminal.js";
import { PAGE } from "../shared/report/files.js";
import { ANALYZE_OPTIONS, analyze } from "./command.js";
import { analysisReport } from "./report.js";

export const command = libraryCommand({
  options: ANALYZE_OPTIONS,
  call: analyze,
  text: (result) => (result.games === 0 ? [] : terminalText(analysisReport(result))),
  after(result, { out }, isJson) {
    if (result.games === 0) return note("Interrupted before any game was analysed.");
    for (const warning of analysisReport(result).warnings) warn(warning);
    if (out) (isJson ? note : print)(`\nThe CSV and JSON files are in ${out}\nThe report is ${join(out, PAGE)}`);
  },
  exitCode: ({ partial }) => (partial ? Exit.interrupted : Exit.done),
  examples: [
    ["analyze reports/bot --player bot", "see where a bot loses its chance of winning"],
    ["analyze reports/bot --player bot --versus ./new.js", "see where another version differs, and who is right"],
    ["analyze my-game.jsonl --game 0 --out reports/my-game", "annotate a game that you played, and draw its chart"],
  ],
});
