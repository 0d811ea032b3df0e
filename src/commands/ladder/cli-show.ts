import { libraryCommand } from "../../cli/library-command.js";
import { ladderText, warnOfLadder } from "./cli.js";
import { SHOW_LADDER_OPTIONS, showLadder } from "./command.js";

export const command = libraryCommand({
  options: SHOW_LADDER_OPTIONS,
  call: showLadder,
  text: ladderText,
  after: warnOfLadder,
  examples: [["ladder show ladder", "show the standings without playing"]],
});
