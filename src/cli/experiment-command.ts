// What the commands that can write a run folder all print.
import { join } from "node:path";
import type { NothingPlayed } from "../commands/shared/experiment.js";
import type { OptionTable } from "../commands/shared/options/option.js";
import { PAGE } from "../commands/shared/report/files.js";
import { reportOf, warningsOf } from "../commands/shared/report/report.js";
import type { Result } from "../commands/shared/results.js";
import { formatCount } from "../io/numbers.js";
import { terminalText } from "../report/terminal.js";
import { FILES } from "../runner/folder/names.js";
import { type Command, Exit } from "./args.js";
import { type LibraryCommand, libraryCommand } from "./library-command.js";
import { note, print, warn } from "./print.js";

type Document<Kind> = Kind | Kind[] | NothingPlayed;

interface ExperimentCommand<Table extends OptionTable, Kind>
  extends Pick<LibraryCommand<Table, Document<Kind>>, "options" | "call" | "argumentsOf" | "examples"> {
  /** Whether a complete run exits with 1. */
  fails?(result: Kind): boolean;
}

function resultsIn<Kind extends Result>(document: Document<Kind>): Kind[] {
  if (Array.isArray(document)) return document;
  return "command" in document ? [document] : [];
}

function tellMore(results: readonly Result[], folder: string | undefined, isJson: boolean): void {
  for (const warning of warningsOf(results)) warn(warning);
  const seconds = results.reduce((sum, { timing }) => sum + timing.seconds, 0);
  const games = results.reduce((sum, { timing }) => sum + timing.gamesPerSecond * timing.seconds, 0);
  if (!isJson && seconds >= 1)
    note(`That took ${seconds.toFixed(1)} s, at ${formatCount(Math.round(games / seconds))} games a second.`);
  if (results.some(({ faulted }) => faulted > 0)) {
    note(
      folder
        ? `${join(folder, FILES.faults)} lists each fault, with the command that replays it.`
        : "Add --out DIR to get each fault listed, with the command that replays it.",
    );
  }
  if (folder === undefined) return;
  if (results[0].partial) note("To go on, give the same command with --resume.");
  (isJson ? note : print)(`\nThe CSV and JSON files are in ${folder}\nThe report is ${join(folder, PAGE)}`);
}

export function experimentCommand<Table extends OptionTable, Kind extends Result>(
  command: ExperimentCommand<Table, Kind>,
): Command {
  return libraryCommand<Table, Document<Kind>>({
    ...command,
    text(document) {
      const results = resultsIn(document);
      return results.length > 0 ? terminalText(reportOf(results)) : [];
    },
    after(document, options, isJson) {
      const results = resultsIn(document);
      if (results.length > 0) tellMore(results, (options as { out?: string }).out, isJson);
      else note("Interrupted before any deal was finished.");
    },
    exitCode(document) {
      const [result] = resultsIn(document);
      if (!result || result.partial) return Exit.interrupted;
      return command.fails?.(result) ? Exit.difference : Exit.done;
    },
  });
}
