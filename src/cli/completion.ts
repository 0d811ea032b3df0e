import type { FallbackCompletionFunction } from "yargs";
import { isRetired } from "../bots/editions.js";
import { catalog } from "../catalog.js";
import { RULE_SET_NAMES, SWITCH_NAMES } from "../core/index.js";
import { COMMANDS } from "./command-list.js";

const STRATEGIES = Object.keys(catalog.strategies).filter((name) => !isRetired(name));
const VALUES: Readonly<Record<string, readonly string[]>> = {
  "--rules": RULE_SET_NAMES,
  "--set": SWITCH_NAMES.map((name) => `${name}=`),
  "--against": STRATEGIES,
  "--opponent": STRATEGIES,
};

/** Adds our own names to the commands and flags that yargs completes. Where nothing fits, the shell offers files. */
export function completerFor(words: readonly string[]): FallbackCompletionFunction {
  const [, , command] = words;
  const entries = COMMANDS.filter(([name]) => name.split(" ")[0] === command);
  const hasSubcommands = entries.some(([name]) => name !== command);
  const takesStrategies = entries.some(([, positionals]) => /strateg|<new>/.test(positionals));
  const previous = words.at(-2) ?? "";
  return (current, _parsed, completeByDefault, done) => {
    if (Object.hasOwn(VALUES, previous)) done([...VALUES[previous]]);
    else if (current.startsWith("-") || words.length <= 3 || hasSubcommands) completeByDefault();
    else done(takesStrategies && !previous.startsWith("-") ? STRATEGIES : []);
  };
}
