import { join } from "node:path";
import type { Source } from "../../bots/entrant.js";
import { InputError } from "../../io/errors.js";
import { checkStrategyFile } from "../../io/overwriting.js";
import { pasteable, pathArgument, shellWord } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import { typedStrategy } from "../shared/arena.js";
import { rulesToKeep } from "../shared/brought-rules.js";
import type { Values } from "../shared/options/option.js";
import { TUNED } from "../shared/report/files.js";
import type { TuneRequest } from "./command.js";
import type { TuneResult } from "./result.js";
import { isWorthGoingOn } from "./review.js";

/** Writes a request as a command. */
export type Repeat = (request: Values) => string;

/** The command that starts from the best values known, with twice the games. It needs new deals, so it has no seed. */
function commandToGoOn(
  request: TuneRequest,
  { params, ending }: TuneResult,
  saved: string | undefined,
  repeat: Repeat,
): string {
  const { bestChange } = ending ?? {};
  const better = bestChange && isWorthGoingOn(bestChange.gain) ? bestChange.params : {};
  const strategy = typedStrategy(saved ?? request.strategy[0], { params: saved ? better : { ...params, ...better } });
  const command = repeat({ ...request, strategy, games: 2 * request.games, fromZero: false, seed: undefined });
  const next = (saved ?? TUNED).replace(/(?:-(\d))?\.json$/i, (_, round = 1) => `-${Number(round) + 1}.json`);
  return pasteable(`${command} --save ${shellWord(pathArgument(next))}`);
}

/** Refuses, before tuning, a file that could not be saved. It gives what saves the result. */
export async function tunedFileSaver(
  request: TuneRequest,
  source: Source,
  arena: Arena,
  repeat: Repeat,
): Promise<((result: TuneResult) => void) | undefined> {
  const { save, out, rules: named, onNote } = request;
  // A tuned file names the code that it tunes, and an object has no name that a later run could find.
  if (source.kind === "builtin" && arena.options.isObject?.(source.name)) {
    if (save === undefined) return undefined;
    throw new InputError("save needs a strategy in a file. For an object, keep the params of the result.");
  }
  const paths = [save, out && join(out, TUNED)].filter((path) => path !== undefined);
  const { TUNED_FILE, writeTunedFile } = await import("../../bots/tuned-file.js");
  if (save !== undefined) checkStrategyFile(save, TUNED_FILE);
  return (result) => {
    const { params, command, verdict, confirmation, rules, ending } = result;
    const winRate = verdict === "no-gain" ? confirmation?.before : confirmation?.after;
    const tuning = { command, verdict, winRate, ...rulesToKeep(named, rules) };
    for (const path of paths) writeTunedFile(path, source, params, tuning);
    onNote?.(
      paths[0]
        ? `Saved ${paths[0]}. Name it wherever a strategy goes.`
        : "Nothing is saved without --save FILE.json or --out DIR.",
    );
    if (ending && ending.state !== "finished")
      onNote?.(`To go on from here: ${commandToGoOn(request, result, paths[0], repeat)}`);
  };
}
