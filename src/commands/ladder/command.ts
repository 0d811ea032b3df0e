import { join } from "node:path";
import { InputError } from "../../io/errors.js";
import { removeFiles } from "../../io/files.js";
import { toPlainJson } from "../../io/plain.js";
import { plural } from "../../io/text.js";
import { storyText } from "../../report/terminal.js";
import { lockFolder } from "../../runner/folder/lock.js";
import { withArena } from "../shared/arena.js";
import { defineCommand, Exit, libraryFunction, type Remarks } from "../shared/command.js";
import { argument, count, readTexts, requiredPath } from "../shared/options/kinds.js";
import type { Checked, OptionsOf } from "../shared/options/option.js";
import { optionalRuleSet } from "../shared/options/rule-list.js";
import { MESSAGES, OUT, QUEUE, RUNNING, SEED } from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { DEFAULT_GAMES } from "../shared/plan.js";
import { repeatCommand } from "../shared/repeat.js";
import { PAGE, writePage, writeTables } from "../shared/report/files.js";
import { optionalTableSize } from "../shared/seats.js";
import { addEntrants, LADDER_RULES } from "./add.js";
import { CODE, hasLadder, readLadder, writeLadder } from "./ladder-file.js";
import { removeEntrants } from "./remove.js";
import { LADDER_CSV, ladderReport } from "./report.js";
import type { LadderResult } from "./result.js";
import { rateLadder } from "./standings.js";

const FOLDER = { folder: requiredPath("<folder>", "the ladder's folder") };
const BOM = { bom: { ...OUT.bom, refusal: undefined } };

const ADD_OPTIONS = {
  ...FOLDER,
  ...STRATEGIES,
  ...optionalRuleSet(`${LADDER_RULES} for a new ladder, which then keeps its rules`),
  players: optionalTableSize("each of a pairing sits alone among copies of the other", "2 for a new ladder"),
  games: count("games for each pairing of a new ladder", { defaultHelp: String(DEFAULT_GAMES) }),
  ...SEED,
  ...RUNNING,
  ...QUEUE,
  ...BOM,
};

const REMOVE_OPTIONS = {
  ...FOLDER,
  entrants: argument<readonly string[], string[]>(
    "<entrants..>",
    'their names in the standings, such as "bot v2"',
    readTexts,
  ),
  ...BOM,
  ...MESSAGES,
};

const SHOW_OPTIONS = { ...FOLDER, ...MESSAGES };

export interface AddToLadderOptions extends OptionsOf<typeof ADD_OPTIONS> {}
export interface RemoveFromLadderOptions extends OptionsOf<typeof REMOVE_OPTIONS> {}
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
    const unset = { rules: null, set: {}, players: null, games: null, seed: null };
    const repeat = (given: object): string =>
      repeatCommand("ladder add", ADD_OPTIONS, { ...options, ...unset, ...given });
    const result = await withArena(options, (arena, namesOf) =>
      addEntrants({ ...options, strategies: namesOf(strategies), rules, repeat }, arena),
    );
    if (result.anchor !== null) await writeLadderReport(folder, result, options.bom);
    return toPlainJson(result);
  } finally {
    release();
  }
}

async function remove({ folder, entrants, bom, onNote }: Checked<typeof REMOVE_OPTIONS>): Promise<LadderResult> {
  // Locking would make a folder that is not there.
  readLadder(folder);
  const release = lockFolder(folder);
  try {
    const ladder = readLadder(folder);
    const before = ladderReport(rateLadder(folder, ladder)).csv;
    const removed = removeEntrants(ladder, entrants);
    ladder.commands.push(repeatCommand("ladder remove", REMOVE_OPTIONS, { folder: "FOLDER", entrants }));
    const result = rateLadder(folder, ladder);
    const { csv } = ladderReport(result);
    removeFiles(
      folder,
      Object.keys(csv).filter((name) => before[name].length > 0 && csv[name].length === 0),
    );
    await writeLadderReport(folder, result, bom);
    // This one write is the removal, and comes last, so that a command that was killed can be given again.
    writeLadder(folder, ladder);
    for (const index of removed) {
      const { label, files } = ladder.entrants[index];
      onNote?.(
        `${label} is removed.${files.length > 0 ? ` Its code stays in ${join(folder, CODE, String(index))}.` : ""}`,
      );
    }
    return toPlainJson(result);
  } finally {
    release();
  }
}

const warningsOf = (result: LadderResult): Remarks => ({ warnings: ladderReport(result).warnings });
const text = (result: LadderResult): string => storyText(ladderReport(result));

export const addCommand = defineCommand({
  name: "ladder add",
  summary: "add a new version to standings that are kept",
  examples: [
    ["ladder add ladder random heuristic ./bot.ts --rules classic", "start a ladder"],
    ["ladder add four random medium ./bot.ts --players 4", "start one for tables of four"],
    ["ladder add ladder ./bot.ts", "add the edited bot as a new version"],
    ["ladder add ladder bot=./tuned.json", "add another file as the next version of bot"],
  ],
  options: ADD_OPTIONS,
  perform: add,
  csv: LADDER_CSV,
  text,
  remarks: (result, { folder }) => ({
    ...warningsOf(result),
    notes: [result.partial && "To go on, give the same command again."],
    files:
      result.anchor === null
        ? undefined
        : `This played ${plural(result.played, "game")}. The report is ${join(folder, PAGE)}`,
  }),
  exitCode: ({ partial }) => (partial ? Exit.interrupted : Exit.done),
});

export const removeCommand = defineCommand({
  name: "ladder remove",
  summary: "take an entrant and its games out of a ladder's standings",
  examples: [['ladder remove ladder "bot v2"', "rate the others without it; no code or game is deleted"]],
  options: REMOVE_OPTIONS,
  perform: remove,
  text,
  remarks: warningsOf,
});

export const showCommand = defineCommand({
  name: "ladder show",
  summary: "show a ladder's standings",
  examples: [["ladder show ladder", "show the standings without playing"]],
  options: SHOW_OPTIONS,
  perform: async ({ folder }): Promise<LadderResult> => toPlainJson(rateLadder(folder, readLadder(folder))),
  text,
  remarks: warningsOf,
});

/** Adds strategies to a ladder, which it starts if need be, and plays the pairings that are missing. */
export const addToLadder = libraryFunction("addToLadder", addCommand);

/** Takes entrants out of a ladder, and rates the others by the games that remain. */
export const removeFromLadder = libraryFunction("removeFromLadder", removeCommand);

/** Gives a ladder's standings. It plays nothing and writes nothing. */
export const showLadder = libraryFunction("showLadder", showCommand);
