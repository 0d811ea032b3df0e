import { join } from "node:path";
import { Exit } from "../../cli/args.js";
import { libraryCommand } from "../../cli/library-command.js";
import { note, print } from "../../cli/print.js";
import { plural } from "../../io/text.js";
import { PAGE } from "../shared/report/files.js";
import { ladderText, warnOfLadder } from "./cli.js";
import { ADD_TO_LADDER_OPTIONS, addToLadder } from "./command.js";

export const command = libraryCommand({
  options: ADD_TO_LADDER_OPTIONS,
  call: addToLadder,
  text: ladderText,
  after(result, { folder }, isJson) {
    warnOfLadder(result);
    if (result.partial) note("To go on, give the same command again.");
    if (result.anchor !== null)
      (isJson ? note : print)(`\nThis played ${plural(result.played, "game")}. The report is ${join(folder, PAGE)}`);
  },
  exitCode: ({ partial }) => (partial ? Exit.interrupted : Exit.done),
  examples: [
    ["ladder add ladder random heuristic ./bot.ts --rules classic", "start a ladder"],
    ["ladder add ladder ./bot.ts", "add the edited bot as a new version"],
    ["ladder add ladder bot=./tuned.json", "add another file as the next version of bot"],
  ],
});
