import { LIMITS } from "../../io/limits.js";
import { plain } from "../../io/plain.js";
import { readJobFile } from "../../runner/folder/job-file.js";
import { withArena } from "../shared/arena.js";
import { argument, count, list, readText, text, toggle } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import { MESSAGES, PROGRESS, SIGNAL, WORKERS } from "../shared/options/shared.js";
import { type FindResult, search } from "./search.js";

export const FIND_OPTIONS = {
  folder: argument<string, string>("a folder that was written with --out", readText),
  where: text('a condition on columns and facts, as in "reshuffles > 0 and turns < 40"'),
  sort: text("a column, a fact or a sum of them to order the games by, largest first"),
  ascending: toggle("put the smallest first"),
  limit: count("the most games to list", { min: 1, max: LIMITS.foundGames, default: 10 }),
  facts: list("more facts to show, or files of facts to search by"),
  ...WORKERS,
  ...SIGNAL,
  ...PROGRESS,
  ...MESSAGES,
};

export interface FindOptions extends OptionsOf<typeof FIND_OPTIONS> {}

/** Lists the games of a stored run that meet a condition. */
export async function find(given: FindOptions): Promise<FindResult> {
  const options = readOptions("find", FIND_OPTIONS, given);
  const { limits } = readJobFile(options.folder).job;
  const running = { ...options, moveTimeout: limits.move, loadTimeout: limits.load };
  return plain(await withArena(running, (arena) => search(options, arena)));
}
