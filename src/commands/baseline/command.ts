import { chooseSeed, titleOf } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { checkWritable, wouldReplace, writeWhole } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { plain } from "../../io/plain.js";
import { readLines } from "../../io/text-file.js";
import { junitWriter } from "../../report/junit.js";
import type { RunResult } from "../run/result.js";
import { withArena } from "../shared/arena.js";
import { type Coverage, mergeCoverage } from "../shared/coverage/coverage.js";
import type { PerRuleSet } from "../shared/experiment.js";
import { argument, count, readText } from "../shared/options/kinds.js";
import { type OptionsOf, readOptions } from "../shared/options/option.js";
import {
  DUPLICATE,
  JUNIT,
  PROGRESS,
  RUNNING,
  type RuleSet,
  type RuleSets,
  rules,
  SEED,
  settings,
} from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { baselineCheckText } from "../shared/report/differences.js";
import { BASELINE_GAMES, makeBaseline, type PartCheck, checkBaseline as playAgain } from "./baseline.js";
import { baselineText, readBaseline } from "./file.js";

const FILE = { file: argument<string, string>("the path of the baseline file", readText) };

export const SAVE_BASELINE_OPTIONS = {
  ...FILE,
  ...STRATEGIES,
  rules: rules("simple"),
  set: settings(),
  games: count("games for each rule set", { min: 1, max: LIMITS.baselineGames, default: BASELINE_GAMES }),
  ...SEED,
  ...DUPLICATE,
  ...RUNNING,
  ...PROGRESS,
};

export const CHECK_BASELINE_OPTIONS = {
  ...FILE,
  set: settings("see what this rule switch would change, as in stacking=true"),
  ...JUNIT,
  ...RUNNING,
  ...PROGRESS,
};

export interface SaveBaselineOptions<Rules extends RuleSets = RuleSets>
  extends OptionsOf<typeof SAVE_BASELINE_OPTIONS> {
  /** Named as on the command line, since the baseline must find them again. */
  readonly strategies: readonly string[];
  readonly rules?: Rules;
}

export interface CheckBaselineOptions extends OptionsOf<typeof CHECK_BASELINE_OPTIONS> {}

export interface BaselineResult {
  readonly format: 1;
  readonly changed: boolean;
  /** One for each rule set. */
  readonly checks: readonly PartCheck[];
  /** Of all the rule sets together. */
  readonly coverage: Coverage;
}

/** Saving again is how a baseline is brought up to date, but no other file may be lost to a slip. */
function checkPath(path: string): void {
  checkWritable(path);
  const [first] = wouldReplace(path) ? readLines(path, LIMITS.lineLength) : [];
  if (first && !first.text.includes('"type":"baseline"')) {
    throw new InputError(`${path} exists, and is not a baseline. The file to save comes first, then the strategies.`);
  }
}

/** Plays games and stores every move, so that `checkBaseline` notices any later change. It gives their results. */
export function saveBaseline<const Rules extends RuleSets = RuleSet>(
  options: SaveBaselineOptions<Rules>,
): Promise<PerRuleSet<Rules, RunResult>>;
export async function saveBaseline(given: SaveBaselineOptions): Promise<RunResult | RunResult[]> {
  const options = readOptions("saveBaseline", SAVE_BASELINE_OPTIONS, given);
  const { file } = options;
  checkPath(file);
  const { baseline, results } = await withArena(options, (arena, namesOf) => {
    const strategies = namesOf(options.strategies);
    if (arena.hasObjects)
      throw new InputError("a baseline must find its strategies again. Put the object in a file, and name that.");
    return makeBaseline({ ...options, strategies, seed: chooseSeed(options.seed) }, file, arena);
  });
  writeWhole(file, baselineText(baseline));
  return plain(results.length > 1 ? results : results[0]);
}

/** Plays a baseline's games again, and gives the first difference under each rule set, with its cause. */
export async function checkBaseline(given: CheckBaselineOptions): Promise<BaselineResult> {
  const options = readOptions("checkBaseline", CHECK_BASELINE_OPTIONS, given);
  const { file, set } = options;
  const writeJunit = junitWriter(options.junit);
  const baseline = readBaseline(file);
  const checks = await withArena(options, (arena) => playAgain(baseline, file, set, arena));
  writeJunit(
    checks.map((check) => ({
      suite: file,
      name: titleOf(check.old.rules),
      failure: check.first ? baselineCheckText(check) : undefined,
    })),
  );
  const coverage = mergeCoverage(checks.map((check) => check.coverage));
  return { format: 1, changed: checks.some(({ first }) => first), checks: plain(checks), coverage };
}
