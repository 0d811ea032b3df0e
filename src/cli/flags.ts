// Flags for the commands that are no library function, because they compute nothing: play, worker and list.
import type { Options } from "yargs";
import { withArena as withLibraryArena } from "../commands/shared/arena.js";
import * as shared from "../commands/shared/options/shared.js";
import { chooseSeed, type Settings } from "../core/index.js";
import type { Arena } from "../runner/arena.js";
import { allowWiderInlining } from "../runner/workers/inlining.js";
import type { Args } from "./args.js";
import { interruption } from "./interruption.js";
import { flagsOf, typedOptions } from "./library-command.js";
import { warn } from "./print.js";

export const valued = (describe: string, defaultDescription?: string): Options => ({
  type: "string",
  nargs: 1,
  describe,
  defaultDescription,
});
export const toggle = (describe: string): Options => ({ type: "boolean", describe });

export const JSON_FLAG = { json: toggle("print one JSON document") };
export const TIME_LIMITS = flagsOf(shared.TIME_LIMITS);
export const WORKERS = flagsOf({ ...shared.WORKERS, ...shared.CONCURRENCY });

export const rulesFlag = (byDefault: string, takesSeveral = true): Record<string, Options> =>
  flagsOf({ rules: (takesSeveral ? shared.rules : shared.oneRuleSet)(byDefault), set: shared.settings() });

export function settingsOf(args: Args): Settings {
  return typedOptions(args, { set: shared.settings() }).checked.set;
}

export function seedOf(args: Args): string {
  return chooseSeed(args.text("seed"));
}

/** Runs `work` with the threads that the flags ask for, and stops them however it ends. */
export function withArena<Result>(args: Args, work: (arena: Arena) => Promise<Result>): Promise<Result> {
  const { checked } = typedOptions(args, shared.RUNNING, { signal: interruption(), onWarning: warn });
  allowWiderInlining();
  return withLibraryArena(checked, work);
}
