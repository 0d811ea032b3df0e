import { join } from "node:path";
import type { Source } from "../../bots/entrant.js";
import { InputError } from "../../io/errors.js";
import type { Arena } from "../../runner/arena.js";
import { rulesToKeep } from "../shared/brought-rules.js";
import { TUNED } from "../shared/report/files.js";
import type { TuneRequest } from "./command.js";
import type { TuneResult } from "./result.js";

/** Refuses, before tuning, a file that could not be saved. It gives what saves the result. */
export async function tunedFileSaver(
  { save, out, rules: named, onNote }: TuneRequest,
  source: Source,
  arena: Arena,
): Promise<((result: TuneResult) => void) | undefined> {
  // A tuned file names the code that it tunes, and an object has no name that a later run could find.
  if (source.kind === "builtin" && arena.options.isObject?.(source.name)) {
    if (save === undefined) return undefined;
    throw new InputError("save needs a strategy in a file. For an object, keep the params of the result.");
  }
  const paths = [save, out && join(out, TUNED)].filter((path) => path !== undefined);
  if (paths.length === 0) return () => onNote?.("Nothing is saved without --save FILE.json or --out DIR.");
  const { checkTunedPath, writeTunedFile } = await import("../../bots/tuned-file.js");
  if (save !== undefined) checkTunedPath(save);
  return ({ params, command, verdict, confirmation, rules }) => {
    const winRate = verdict === "no-gain" ? confirmation?.before : confirmation?.after;
    const tuning = { command, verdict, winRate, ...rulesToKeep(named, rules) };
    for (const path of paths) writeTunedFile(path, source, params, tuning);
    onNote?.(`Saved ${paths[0]}. Name it wherever a strategy goes.`);
  };
}
