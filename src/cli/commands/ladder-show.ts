import { SHOW_LADDER_OPTIONS, showLadder } from "../../library/ladder.js";
import { ladderText, warnOfLadder } from "../ladder-command.js";
import { libraryCommand } from "../library-command.js";

export const command = libraryCommand({
  options: SHOW_LADDER_OPTIONS,
  call: showLadder,
  text: ladderText,
  after: warnOfLadder,
  examples: [["ladder show ladder", "show the standings without playing"]],
});
