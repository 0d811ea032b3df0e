import type { FallbackCompletionFunction } from "yargs";
import { isRetired } from "../bots/editions.js";
import { catalog } from "../catalog.js";
import { RULE_SET_NAMES, SWITCH_NAMES } from "../core/index.js";
import { BUILT_IN_FACTS } from "../facts/built-in.js";
import { COMMANDS } from "./command-list.js";

const STRATEGIES = Object.keys(catalog.strategies).filter((name) => !isRetired(name));
const STRATEGY_FLAGS = ["--against", "--opponent", "--opponents", "--judge", "--versus", "--playout"];
const FACTS = Object.keys(BUILT_IN_FACTS);
const VALUES: Readonly<Record<string, readonly string[]>> = {
  "--rules": RULE_SET_NAMES,
  "--set": SWITCH_NAMES.map((name) => `${name}=`),
  ...Object.fromEntries(STRATEGY_FLAGS.map((flag) => [flag, STRATEGIES])),
  "--facts": FACTS,
  "--by": FACTS,
};

/** Adds our own names to the commands and flags that yargs completes. Where nothing fits, the shell offers files. */
export function completerFor(words: readonly string[]): FallbackCompletionFunction {
  const typed = words.slice(2, -1).join(" ");
  const [, positionals] = COMMANDS.find(([name]) => `${typed} `.startsWith(`${name} `)) ?? [];
  const previous = words.at(-2) ?? "";
  return (current, _parsed, completeByDefault, done) => {
    if (Object.hasOwn(VALUES, previous)) done([...VALUES[previous]]);
    else if (current.startsWith("-") || positionals === undefined) completeByDefault();
    else done(/strateg|<new>/.test(positionals) && !previous.startsWith("-") ? STRATEGIES : []);
  };
}
