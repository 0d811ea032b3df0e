import { catalog } from "../catalog.js";
import { COMMANDS } from "../commands/index.js";
import type { Command } from "../commands/shared/command.js";
import { RULE_SET_NAMES, SWITCH_NAMES } from "../core/index.js";
import { BUILT_IN_FACTS } from "../facts/built-in.js";
import { listArguments, listFlags } from "./flags.js";

const NAMES = {
  strategies: Object.keys(catalog.strategies),
  rules: RULE_SET_NAMES,
  switches: SWITCH_NAMES.map((name) => `${name}=`),
  facts: Object.keys(BUILT_IN_FACTS),
};

/** What may stand where the last of the words does. Where nothing fits, the shell offers files. */
export function completions(command: Command | undefined, words: readonly string[]): readonly string[] {
  if (!command) {
    const typed = words
      .slice(0, -1)
      .map((word) => `${word} `)
      .join("");
    const names = Object.keys(COMMANDS).filter((name) => name.startsWith(typed));
    return [...new Set(names.map((name) => name.slice(typed.length).split(" ")[0]))];
  }
  const flags = listFlags(command);
  if (words.at(-1)?.startsWith("-")) return flags.map(({ flag }) => `--${flag}`);
  const previous = flags.find(({ flag, option }) => `--${flag}` === words.at(-2) && option.form !== "toggle");
  const names = (previous?.option ?? listArguments(command).at(-1)?.[1])?.names;
  return names ? NAMES[names] : [];
}
