import type { FallbackCompletionFunction } from "yargs";
import { catalog } from "../catalog.js";
import { RULE_SET_NAMES, SWITCH_NAMES } from "../core/index.js";

const STRATEGIES = Object.keys(catalog.strategies);
const TAKE_STRATEGIES = ["run", "tournament", "compare", "sweep", "tune", "check", "worker"];
const VALUES: Readonly<Record<string, readonly string[]>> = {
  "--rules": RULE_SET_NAMES,
  "--set": SWITCH_NAMES.map((name) => `${name}=`),
  "--against": STRATEGIES,
  "--opponent": STRATEGIES,
};

/** Adds our own names to the commands and flags that yargs completes. Where nothing fits, the shell offers files. */
export function completerFor(words: readonly string[]): FallbackCompletionFunction {
  const [, , command] = words;
  const previous = words.at(-2) ?? "";
  return (current, _parsed, completeByDefault, done) => {
    if (Object.hasOwn(VALUES, previous)) done([...VALUES[previous]]);
    else if (current.startsWith("-") || words.length <= 3 || command === "baseline") completeByDefault();
    else done(TAKE_STRATEGIES.includes(command) && !previous.startsWith("-") ? STRATEGIES : []);
  };
}
