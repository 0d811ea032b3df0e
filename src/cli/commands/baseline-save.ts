import { existsSync } from "node:fs";
import { titleOf } from "../../core/index.js";
import { InputError } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import { readLines } from "../../input/text-file.js";
import { checkWritable, writeWhole } from "../../output/files.js";
import { plural } from "../../output/text.js";
import { BASELINE_GAMES, makeBaseline } from "../../regression/baseline/baseline.js";
import { baselineText } from "../../regression/baseline/file.js";
import { warningsOf } from "../../report/report.js";
import { type Command, Exit } from "../args.js";
import { JSON_FLAG, NO_DUPLICATE, RUNNING, requestOf, rulesFlag, SEED, seedOf, valued, withArena } from "../flags.js";
import { print, printJson, warn } from "../print.js";

/** Saving again is how a baseline is brought up to date, but no other file may be lost to a slip. */
function checkPath(path: string): void {
  checkWritable(path);
  const [first] = existsSync(path) ? readLines(path, LIMITS.lineLength) : [];
  if (first && !first.text.includes('"type":"baseline"')) {
    throw new InputError(`${path} exists, and is not a baseline. The file to save comes first, then the strategies.`);
  }
}

export const command: Command = {
  flags: {
    ...rulesFlag("simple"),
    games: valued("games for each rule set", String(BASELINE_GAMES)),
    ...SEED,
    ...NO_DUPLICATE,
    ...JSON_FLAG,
    ...RUNNING,
  },
  examples: [["baseline save house.baseline.jsonl first random --rules house.yaml --seed 1", "guard a rule file"]],
  async run(args) {
    const [path] = args.all("file");
    const request = requestOf(args, "simple", seedOf(args), LIMITS.baselineGames);
    checkPath(path);
    const { baseline, results } = await withArena(args, (arena) => makeBaseline(request, path, arena));
    writeWhole(path, baselineText(baseline));
    for (const warning of warningsOf(results)) warn(warning);
    const saved = results.map(({ games, rules }) => `${plural(games, "game")} under ${titleOf(rules)}`);
    if (args.has("json")) printJson(results.length > 1 ? results : results[0]);
    else print(`Saved ${saved.join(", ")} to ${path}, with the seed ${request.seed}.`);
    return Exit.done;
  },
};
