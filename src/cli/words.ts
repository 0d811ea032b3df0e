// What has to be done to the typed words so that yargs drops none of them.
import type { Options } from "yargs";
import { InputError, quote } from "../io/errors.js";
import { nearest } from "../io/nearest.js";
import { parseBoolean } from "../io/numbers.js";

/** Goes before a word that must not be read as a flag. No shell can pass this character. */
export const LITERAL = "\0";
/** A hidden flag that stands for `--`, since yargs would leave the words after that out of the arguments. */
export const END_OF_FLAGS = "end-of-flags";

export function forYargs(typed: readonly string[]): string[] {
  if (typed[0] === "--") return forYargs(typed.slice(1));
  const end = typed.includes("--get-yargs-completions") ? -1 : typed.indexOf("--");
  return typed.map((word, index) => {
    if (index === end) return `--${END_OF_FLAGS}`;
    return end >= 0 && index > end ? LITERAL + word : word;
  });
}

/** yargs would take an unknown flag's neighbour for its value, and then complain of something else. */
export function checkFlags(
  command: string,
  { flags }: { readonly flags: Readonly<Record<string, Options>> },
  words: readonly string[],
): void {
  if (words.includes("--get-yargs-completions")) return;
  const known = ["help", "version", ...Object.entries(flags).flatMap(([flag, { alias = [] }]) => [flag, alias].flat())];
  for (const word of words) {
    const [, flag, value] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (flag === undefined || flag === END_OF_FLAGS) continue;
    if (!known.includes(flag)) {
      const guess = nearest(flag, known);
      const fix = guess ? `Did you mean --${guess}?` : `See uno-arena ${command} --help.`;
      throw new InputError(`${command} has no flag ${quote(`--${flag}`)}. ${fix}`);
    }
    if (flags[flag]?.type === "boolean" && value !== undefined && parseBoolean(value) === undefined)
      throw new InputError(`--${flag} is on or off, and cannot be ${quote(value)}. Write --${flag} alone.`);
  }
}
