import { join } from "node:path";
import { Exit } from "../../cli/args.js";
import { libraryCommand } from "../../cli/library-command.js";
import { note, print } from "../../cli/print.js";
import { PAGE } from "../shared/report/files.js";
import { VERIFY_OPTIONS, type VerifyResult, verify } from "./command.js";
import { verifyText } from "./report.js";

export const command = libraryCommand<typeof VERIFY_OPTIONS, VerifyResult | VerifyResult[]>({
  options: VERIFY_OPTIONS,
  call: verify,
  text: (document) => verifyText([document].flat()),
  after(_, { out }, isJson) {
    if (out !== undefined)
      (isJson ? note : print)(`\nThe CSV and JSON files are in ${out}\nThe report is ${join(out, PAGE)}`);
  },
  exitCode(document) {
    const results = [document].flat();
    if (results[0].partial) return Exit.interrupted;
    return results.some(({ differing }) => differing > 0) ? Exit.difference : Exit.done;
  },
  examples: [
    ["verify games.jsonl --rules classic --junit junit.xml", "check the games that your program logged"],
    ['verify "cmd:node adapter.js"', "play your engine, move by move"],
    ["verify --console ./submissions/ --out marks", "check a folder of console programs"],
  ],
});
