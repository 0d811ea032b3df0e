import { chooseSeed, RULE_SET_NAMES } from "../../core/index.js";
import { LIMITS } from "../../io/limits.js";
import { type Plain, toPlainJson } from "../../io/plain.js";
import { withArena } from "../shared/arena.js";
import { defineCommand, Exit, libraryFunction } from "../shared/command.js";
import { count } from "../shared/options/kinds.js";
import type { Checked, OptionsOf } from "../shared/options/option.js";
import { ruleSets } from "../shared/options/rule-list.js";
import { RUNNING, SEED } from "../shared/options/shared.js";
import { STRATEGY } from "../shared/options/strategies.js";
import { checkStrategy, type Verdict } from "./check.js";
import { checkText } from "./report.js";

const OPTIONS = {
  ...STRATEGY,
  ...ruleSets(...RULE_SET_NAMES),
  games: count("two-player games for each rule set; each larger table gets a tenth as many", {
    max: LIMITS.baselineGames,
    default: 400,
  }),
  ...SEED,
  ...RUNNING,
};

export interface CheckOptions extends OptionsOf<typeof OPTIONS> {}

export interface CheckResult extends Plain<Verdict> {
  readonly format: 1;
  readonly passed: boolean;
}

async function perform(options: Checked<typeof OPTIONS>): Promise<CheckResult> {
  const found = await withArena(options, (arena, namesOf) => {
    const strategies = namesOf(options.strategy);
    return checkStrategy({ ...options, strategies, seed: chooseSeed(options.seed), duplicate: true }, arena);
  });
  return { format: 1, passed: found.findings.length === 0, ...toPlainJson(found) };
}

export const command = defineCommand({
  name: "check",
  summary: "look for crashes, illegal moves and other faults",
  examples: [
    ["check ./bot.ts", "check a strategy file"],
    ['check "cmd:python3 bot.py" --rules sesame', "check a program, under one rule set only"],
  ],
  options: OPTIONS,
  perform,
  text: (result) => checkText(result),
  exitCode: ({ passed }) => (passed ? Exit.done : Exit.difference),
});

/** Looks for illegal moves, crashes, timeouts and whatever else would spoil a strategy's results. */
export const check = libraryFunction("check", command);
