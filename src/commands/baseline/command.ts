import { dirname } from "node:path";
import { pathFrom } from "../../bots/source.js";
import { catalog } from "../../catalog.js";
import { chooseSeed, rulesTitle } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { writeAtomically } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { checkOutputFile } from "../../io/overwriting.js";
import { toPlainJson } from "../../io/plain.js";
import { isBuiltInRules } from "../../io/rule-files/resolve.js";
import { plural } from "../../io/text.js";
import { junitWriter } from "../../report/junit.js";
import type { RunResult } from "../run/result.js";
import { withArena } from "../shared/arena.js";
import { defineCommand, Exit, libraryFunction } from "../shared/command.js";
import { type Coverage, mergeCoverage } from "../shared/coverage/coverage.js";
import { coverageText } from "../shared/coverage/report.js";
import type { PerRuleSet } from "../shared/define-experiment.js";
import { count, requiredPath } from "../shared/options/kinds.js";
import type { Checked, OptionsOf } from "../shared/options/option.js";
import { type RuleSet, type RuleSets, ruleSets, settings } from "../shared/options/rule-list.js";
import { DUPLICATE, JUNIT, RUNNING, SEED } from "../shared/options/shared.js";
import { STRATEGIES } from "../shared/options/strategies.js";
import { resultWarnings } from "../shared/report/report.js";
import { checkParts, type PartCheck, playParts } from "./baseline.js";
import { BASELINE_FILE, baselineText, readBaseline } from "./file.js";
import { baselineCheckText } from "./report.js";

const FILE = { file: requiredPath("<file>", "the path of the baseline file") };

const SAVE_OPTIONS = {
  ...FILE,
  ...STRATEGIES,
  ...ruleSets("simple"),
  games: count("games for each rule set", { max: LIMITS.baselineGames, default: 1000 }),
  ...SEED,
  ...DUPLICATE,
  ...RUNNING,
};

const CHECK_OPTIONS = {
  ...FILE,
  set: settings("see what this rule switch would change, as in stacking=true"),
  ...JUNIT,
  ...RUNNING,
};

export interface SaveBaselineOptions<Rules extends RuleSets = RuleSets> extends OptionsOf<typeof SAVE_OPTIONS> {
  /** Named as on the command line, since the baseline must find them again. */
  readonly strategies: readonly string[];
  readonly rules?: Rules;
}

export interface CheckBaselineOptions extends OptionsOf<typeof CHECK_OPTIONS> {}

export interface BaselineResult {
  readonly format: 1;
  readonly changed: boolean;
  /** One for each rule set. */
  readonly checks: readonly PartCheck[];
  /** Of all the rule sets together. */
  readonly coverage: Coverage;
}

async function save(options: Checked<typeof SAVE_OPTIONS>): Promise<RunResult | RunResult[]> {
  const { file, rules, set, games, duplicate } = options;
  checkOutputFile(file, BASELINE_FILE, "The file to save comes first, then the strategies.");
  return withArena(options, async (arena, namesOf) => {
    const strategies = namesOf(options.strategies);
    if (arena.hasObjects)
      throw new InputError("a baseline must find its strategies again. Put the object in a file, and name that.");
    const isBuiltIn = (text: string): boolean => Object.hasOwn(catalog.strategies, text.split(":")[0].toLowerCase());
    const folder = rules.every(isBuiltInRules) && strategies.every(isBuiltIn) ? "." : pathFrom(dirname(file), ".");
    const request = { strategies, rules, set, folder, games, seed: chooseSeed(options.seed), duplicate };
    const { parts, results } = await playParts({ ...request, folder: "." }, arena);
    writeAtomically(file, baselineText({ request, parts }));
    return toPlainJson(results.length > 1 ? results : results[0]);
  });
}

async function check(options: Checked<typeof CHECK_OPTIONS>): Promise<BaselineResult> {
  const { file, set } = options;
  const writeJunit = junitWriter(options.junit);
  const baseline = readBaseline(file);
  const checks = await withArena(options, (arena) => checkParts(baseline, file, set, arena));
  writeJunit(
    checks.map((check) => ({
      suite: file,
      name: rulesTitle(check.old.rules),
      failure: check.first ? baselineCheckText(check) : undefined,
    })),
  );
  const coverage = mergeCoverage(checks.map((check) => check.coverage));
  return { format: 1, changed: checks.some(({ first }) => first), checks: toPlainJson(checks), coverage };
}

export const saveCommand = defineCommand({
  name: "baseline save",
  summary: "store games, so that later changes are noticed",
  examples: [
    [
      "baseline save house.baseline.jsonl first random --rules house.yaml --seed 1",
      "store games that guard a rule file against change",
    ],
  ],
  options: SAVE_OPTIONS,
  perform: save,
  text(document, { file }) {
    const results = [document].flat();
    const saved = results.map(({ games, rules }) => `${plural(games, "game")} under ${rulesTitle(rules)}`);
    return `Saved ${saved.join(", ")} to ${file}, with the seed ${results[0].seed}.`;
  },
  remarks: (document) => ({ warnings: resultWarnings([document].flat()) }),
});

export const checkCommand = defineCommand({
  name: "baseline check",
  summary: "see whether any stored game has changed",
  examples: [
    ["baseline check house.baseline.jsonl --junit junit.xml", "check in CI, and write a JUnit report"],
    ["baseline check house.baseline.jsonl --set unoPenalty=4", "see what a change to the rules would do"],
  ],
  options: CHECK_OPTIONS,
  perform: check,
  text: ({ changed, checks }) => checks.map(baselineCheckText).join(changed ? "\n\n" : "\n"),
  remarks: ({ checks }) => ({
    asides: checks.map(({ coverage, old }) => coverageText(coverage, ` under ${rulesTitle(old.rules)}`)),
  }),
  exitCode: ({ changed }) => (changed ? Exit.difference : Exit.done),
});

/** Plays games and stores every move, so that `checkBaseline` notices any later change. It gives their results. */
export const saveBaseline = libraryFunction("saveBaseline", saveCommand) as <const Rules extends RuleSets = RuleSet>(
  options: SaveBaselineOptions<Rules>,
) => Promise<PerRuleSet<Rules, RunResult>>;

/** Plays a baseline's games again, and gives the first difference under each rule set, with its cause. */
export const checkBaseline = libraryFunction("checkBaseline", checkCommand);
