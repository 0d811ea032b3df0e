import { join } from "node:path";
import { InputError } from "../../io/errors.js";
import { toPlainJson } from "../../io/plain.js";
import { plural } from "../../io/text.js";
import { storyText } from "../../report/terminal.js";
import { lockFolder } from "../../runner/folder/lock.js";
import { withArena } from "../shared/arena.js";
import { defineCommand, Exit, libraryFunction } from "../shared/command.js";
import { count, requiredPath } from "../shared/options/kinds.js";
import type { Checked, OptionsOf } from "../shared/options/option.js";
import { optionalRuleSet } from "../shared/options/rule-list.js";
import { MESSAGES, OUT, QUEUE, RUNNING, SEED } from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { DEFAULT_GAMES } from "../shared/plan.js";
import { repeatCommand } from "../shared/repeat.js";
import { PAGE, writePage, writeTables } from "../shared/report/files.js";
import { addEntrants, LADDER_RULES } from "./add.js";
import { hasLadder, readLadder } from "./ladder-file.js";
import { LADDER_CSV, ladderReport } from "./report.js";
import type { LadderResult } from "./result.js";
import { rateLadder } from "./standings.js";

const FOLDER = { folder: requiredPath("<folder>", "the ladder's folder") };

const ADD_OPTIONS = {
  ...FOLDER,
  ...STRATEGIES,
  ...optionalRuleSet(`${LADDER_RULES} for a new ladder, which then keeps its rules`),
  games: count("games for each pairing of a new ladder", { defaultHelp: String(DEFAULT_GAMES) }),
  ...SEED,
  ...RUNNING,
  ...QUEUE,
  bom: { ...OUT.bom, refusal: undefined },
};

const SHOW_OPTIONS = { ...FOLDER, ...MESSAGES };

export interface AddToLadderOptions extends OptionsOf<typeof ADD_OPTIONS> {}
export interface ShowLadderOptions extends OptionsOf<typeof SHOW_OPTIONS> {}

/** Writes the ladder's report and CSV files, and gives the path of the report. */
export function writeLadderReport(folder: string, result: LadderResult, bom = false): Promise<string> {
  const report = ladderReport(result);
  writeTables(folder, report, bom);
  return writePage(folder, report);
}

async function add(options: Checked<typeof ADD_OPTIONS>): Promise<LadderResult> {
  const { folder, strategies } = options;
  if (strategies.some(({ strategy }) => typeof strategy !== "string"))
    throw new InputError(
      "a ladder keeps each entrant's code, so it cannot take an object. Put it in a file, and name that.",
    );
  const release = lockFolder(folder);
  try {
    // The rules that a ladder began with count as named.
    const rules = options.hasBroughtRules && hasLadder(folder) ? undefined : options.rules;
    const repeat = (given: object): string =>
      repeatCommand("ladder add", ADD_OPTIONS, { ...options, rules: null, set: {}, games: null, seed: null, ...given });
    const result = await withArena(options, (arena, namesOf) =>
      addEntrants({ ...options, strategies: namesOf(strategies), rules, repeat }, arena),
    );
    if (result.anchor !== null) await writeLadderReport(folder, result, options.bom);
    return toPlainJson(result);
  } finally {
    release();
  }
}

const text = (result: LadderResult): string => storyText(ladderReport(result));

export const addCommand = defineCommand({
  name: "ladder add",
  summary: "add a new version to standings that are kept",
  examples: [
    ["ladder add ladder random heuristic ./bot.ts --rules classic", "start a ladder"],
    ["ladder add ladder ./bot.ts", "add the edited bot as a new version"],
    ["ladder add ladder bot=./tuned.json", "add another file as the next version of bot"],
  ],
  options: ADD_OPTIONS,
  perform: add,
  csv: LADDER_CSV,
  text,
  remarks: (result, { folder }) => ({
    warnings: ladderReport(result).warnings,
    notes: [result.partial && "To go on, give the same command again."],
    files:
      result.anchor === null
        ? undefined
        : `This played ${plural(result.played, "game")}. The report is ${join(folder, PAGE)}`,
  }),
  exitCode: ({ partial }) => (partial ? Exit.interrupted : Exit.done),
});

export const showCommand = defineCommand({
  name: "ladder show",
  summary: "show a ladder's standings",
  examples: [["ladder show ladder", "show the standings without playing"]],
  options: SHOW_OPTIONS,
  perform: async ({ folder }): Promise<LadderResult> =>
    toPlainJson(rateLadder(folder, readLadder(folder), { played: 0, partial: false })),
  text,
  remarks: (result) => ({ warnings: ladderReport(result).warnings }),
});

/** Adds strategies to a ladder, which it starts if need be, and plays the pairings that are missing. */
export const addToLadder = libraryFunction("addToLadder", addCommand);

/** Gives a ladder's standings. It plays nothing and writes nothing. */
export const showLadder = libraryFunction("showLadder", showCommand);
