import { InputError } from "../../io/errors.js";
import { makeFolder, writing } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { plain } from "../../io/plain.js";
import { lock } from "../../runner/folder/lock.js";
import { withArena } from "../shared/arena.js";
import { argument, count, custom, readText } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import { type RuleSet, readRules } from "../shared/options/rule-list.js";
import { EXPERIMENT, MESSAGES, PROGRESS, RUNNING, SEED, settings } from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { DEFAULT_GAMES } from "../shared/plan.js";
import { writePage, writeTables } from "../shared/report/files.js";
import { addEntrants, LADDER_RULES } from "./add.js";
import { readLadder } from "./ladder-file.js";
import { ladderReport } from "./report.js";
import type { LadderResult } from "./result.js";
import { ladderResultOf } from "./standings.js";

const FOLDER = { folder: argument<string, string>("the ladder's folder", readText) };

export const ADD_TO_LADDER_OPTIONS = {
  ...FOLDER,
  ...STRATEGIES,
  rules: custom<RuleSet, string[]>("repeated", "the rule set of a new ladder", readRules, {
    defaultHelp: LADDER_RULES,
  }),
  set: settings(),
  games: count("games for each pairing of a new ladder", {
    min: 1,
    max: LIMITS.gamesPerTable,
    defaultHelp: String(DEFAULT_GAMES),
  }),
  ...SEED,
  ...RUNNING,
  ...PROGRESS,
  queue: EXPERIMENT.queue,
  bom: EXPERIMENT.bom,
};

export const SHOW_LADDER_OPTIONS = { ...FOLDER, ...MESSAGES };

export interface AddToLadderOptions extends OptionsOf<typeof ADD_TO_LADDER_OPTIONS> {}
export interface ShowLadderOptions extends OptionsOf<typeof SHOW_LADDER_OPTIONS> {}

/** Writes the ladder's report and CSV files, and gives the path of the report. */
export function writeLadderReport(folder: string, result: LadderResult, bom = false): Promise<string> {
  const report = ladderReport(result);
  writeTables(folder, report, bom);
  return writePage(folder, report);
}

/** Adds strategies to a ladder, which it starts if need be, and plays the pairings that are missing. */
export async function addToLadder(given: AddToLadderOptions): Promise<LadderResult> {
  const options = readOptions("addToLadder", ADD_TO_LADDER_OPTIONS, given);
  const { folder, strategies } = options;
  if (strategies.some(({ strategy }) => typeof strategy !== "string"))
    throw new InputError(
      "a ladder keeps each entrant's code, so it cannot take an object. Put it in a file, and name that.",
    );
  const release = writing(folder, () => {
    makeFolder(folder);
    return lock(folder);
  });
  try {
    const result = await withArena(options, (arena, namesOf) =>
      addEntrants({ ...options, strategies: namesOf(strategies) }, arena),
    );
    if (result.anchor !== null) await writeLadderReport(folder, result, options.bom);
    return plain(result);
  } finally {
    release();
  }
}

/** Gives a ladder's standings. It plays nothing and writes nothing. */
export async function showLadder(given: ShowLadderOptions): Promise<LadderResult> {
  const { folder } = readOptions("showLadder", SHOW_LADDER_OPTIONS, given);
  return plain(ladderResultOf(folder, readLadder(folder), { played: 0, partial: false }));
}
