import { readResults, writePage } from "../../report/files.js";
import { reportOf } from "../../report/report.js";
import { type Command, Exit } from "../args.js";
import { print } from "../print.js";

export const command: Command = {
  flags: {},
  examples: [["report reports/bot", "write reports/bot/report.html again"]],
  async run(args) {
    const [folder] = args.all("folder");
    print(`The report is ${await writePage(folder, reportOf(await readResults(folder)))}`);
    return Exit.done;
  },
};
