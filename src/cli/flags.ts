// From a command's options to its flags, and from the words that were typed to the options' values.
import yargs, { type Argv, type Options } from "yargs";
import type { Command } from "../commands/shared/command.js";
import { toggle } from "../commands/shared/options/kinds.js";
import { flagName, type Option, type OptionTable, type Values } from "../commands/shared/options/option.js";
import { InputError, quote } from "../io/errors.js";
import { nearest } from "../io/nearest.js";

/** Every value stays text, so that an option reads and refuses it as it would a program's. */
const PARSING = {
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "camel-case-expansion": false,
  "boolean-negation": false,
  "dot-notation": false,
};

const FORMS: Readonly<Record<string, Options>> = {
  // Without `nargs`, yargs would read --json=yes as false.
  toggle: { type: "boolean", nargs: 0 },
  value: { type: "string", nargs: 1 },
  repeated: { type: "string", nargs: 1 },
  words: { type: "string", array: true, requiresArg: true },
};

/** The command's options, and `json` if it has a result. */
export function typedOptions({ options, text }: Command): OptionTable {
  if (!text || options.json) return options;
  return { ...options, json: toggle("print the result as one JSON document", { group: options.out?.group }) };
}

export const listArguments = ({ options }: Command): [string, Option<unknown>][] =>
  Object.entries(options).filter(([, { form }]) => form === "argument");

export function listFlags(command: Command): { name: string; flag: string; option: Option<unknown> }[] {
  return Object.entries(typedOptions(command))
    .filter(([, { form = "" }]) => form in FORMS)
    .map(([name, option]) => ({ name, flag: flagName(name, option), option }));
}

export const usageLine = (command: Command): string =>
  [command.name, ...listArguments(command).map(([, { usage }]) => usage)].join(" ");

export function parserFor(command: Command): Argv {
  const parser = yargs().locale("en").parserConfiguration(PARSING).help(false).version(false).strictOptions();
  return parser.options(
    Object.fromEntries(listFlags(command).map(({ flag, option }) => [flag, FORMS[option.form ?? ""]])),
  );
}

function misuse(command: Command, cause: string): InputError {
  return new InputError(`${cause}. Write uno-arena ${usageLine(command)}, or add --help.`);
}

/** What yargs found wrong, with the fix. */
function flagError(command: Command, message: string): InputError {
  const [, problem, flag = ""] = /^(.*?): ([^,]*)/s.exec(message) ?? [];
  if (problem === "Not enough arguments following") return misuse(command, `--${flag} needs a value`);
  if (problem === "Argument unexpected for") return new InputError(`--${flag} takes no value. Write --${flag} alone.`);
  if (!problem?.startsWith("Unknown argument")) return misuse(command, message);
  const guess = flag.length > 1 && nearest(flag, ["help", ...listFlags(command).map((known) => known.flag)]);
  const fix = guess ? `Did you mean --${guess}?` : `See uno-arena ${command.name} --help.`;
  return new InputError(`${command.name} has no flag ${quote((flag.length === 1 ? "-" : "--") + flag)}. ${fix}`);
}

function argumentValues(command: Command, words: string[]): [string, unknown][] {
  const values = listArguments(command).map(([name, { usage = "" }]): [string, unknown] => {
    const needed = usage.split("<").length - 1;
    if (words.length < needed) throw misuse(command, "an argument is missing");
    const taken = words.splice(0, usage.includes("..") ? words.length : needed);
    return [name, taken.length > 1 ? taken : taken[0]];
  });
  if (words.length > 0) throw misuse(command, `unknown argument: ${words[0]}`);
  return values;
}

function flagValue(flag: string, { form, isOnByDefault }: Option<unknown>, parsed: unknown): unknown {
  if (parsed === undefined) return undefined;
  if (form === "toggle") return !isOnByDefault;
  if (form !== "value") return parsed;
  const [value, other] = new Set([parsed].flat());
  if (other !== undefined) throw new InputError(`--${flag} is given twice. Keep one.`);
  return value;
}

/** The options in the words after the command's name, as a program would pass them. */
export function typedValues(command: Command, words: readonly string[]): Values {
  const parsed = parserFor(command)
    .fail((message) => {
      throw flagError(command, message);
    })
    .parseSync(words);
  const flags = listFlags(command).map(({ name, flag, option }) => [name, flagValue(flag, option, parsed[flag])]);
  return Object.fromEntries([...flags, ...argumentValues(command, parsed._.map(String))]);
}
