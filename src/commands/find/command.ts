import { DEFAULT_TIME_LIMITS } from "../../bots/entrant.js";
import { LIMITS } from "../../io/limits.js";
import { toPlainJson } from "../../io/plain.js";
import type { Arena } from "../../runner/arena.js";
import { readJobFile } from "../../runner/folder/job-file.js";
import { withArena } from "../shared/arena.js";
import { defineCommand, Exit, libraryFunction } from "../shared/command.js";
import { LOG_RULES, openGameFile } from "../shared/game-file.js";
import { count, list, requiredPath, text, toggle } from "../shared/options/kinds.js";
import type { Checked, OptionsOf } from "../shared/options/option.js";
import { HOOKS, RUNNING } from "../shared/options/shared.js";
import { fileGames } from "./file-games.js";
import { findText } from "./report.js";
import { runGames } from "./run-games.js";
import { type FindResult, search } from "./search.js";

const OPTIONS = {
  folder: requiredPath(
    "<folder>",
    "a folder that was written with --out, a record, or a log of another program's games",
  ),
  ...LOG_RULES,
  where: text('a condition on columns and facts, as in "reshuffles > 0 and turns < 40"'),
  sort: text("a column, a fact or a sum of them to order the games by, largest first"),
  ascending: toggle("put the smallest first", {
    refusal: ({ sort }) => sort === undefined && "needs something to order by. Add --sort COLUMN.",
  }),
  limit: count("the most games to list", { max: LIMITS.foundGames, default: 10 }),
  facts: list("more facts to show, or files of facts to search by", { names: "facts" }),
  workers: RUNNING.workers,
  ...HOOKS,
};

export interface FindOptions extends OptionsOf<typeof OPTIONS> {}
export type FindRequest = Checked<typeof OPTIONS>;

async function perform(options: FindRequest): Promise<FindResult> {
  const { folder, onNote } = options;
  const file = await openGameFile({ ...options, path: folder });
  const limits = file ? DEFAULT_TIME_LIMITS : readJobFile(folder).job.limits;
  const searchIn = (arena: Arena) =>
    search(options, file ? fileGames(file, arena) : runGames(folder, arena, onNote), arena);
  return toPlainJson(await withArena({ ...options, limits }, searchIn));
}

export const command = defineCommand({
  name: "find",
  summary: "list the games of a run, a record or a log that meet a condition",
  examples: [
    ["find reports/bot --sort turns --limit 1", "find the longest game"],
    ['find reports/bot --where "reshuffles > 0 and turns < 40"', "find short games with a reshuffle"],
    ['find reports/bot --where "won and max_deficit >= 8"', "find comebacks"],
  ],
  options: OPTIONS,
  perform,
  text: findText,
  remarks: ({ partial }, { signal }) => ({
    warnings:
      partial && !signal?.aborted
        ? ["The run is not finished, so only the games that it has played were searched."]
        : [],
  }),
  exitCode: (_, { signal }) => (signal?.aborted ? Exit.interrupted : Exit.done),
});

/** Lists the games of a stored run, a record or a log that meet a condition. */
export const find = libraryFunction("find", command);
