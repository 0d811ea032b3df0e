// Makes a command of a library function: flags from its options, and its result printed as text or as JSON.
import type { Options } from "yargs";
import { type Option, type OptionsOf, type OptionTable, readValues } from "../commands/shared/options/option.js";
import { allowWiderInlining } from "../runner/workers/inlining.js";
import { type Args, type Command, Exit } from "./args.js";
import { interruption } from "./interruption.js";
import { note, printJson, printLines, warn } from "./print.js";
import { progressBar } from "./progress-bar.js";

export interface LibraryCommand<Table extends OptionTable, Result> extends Pick<Command, "examples"> {
  readonly options: Table;
  call(options: OptionsOf<Table>): Promise<Result>;
  /** For a command whose arguments are not named as its options are. */
  argumentsOf?(args: Args): Partial<OptionsOf<Table>>;
  /** What is printed without --json. A long text may come as lines, which are printed one by one. */
  text(result: Result, options: OptionsOf<Table>): string | Iterable<string>;
  /** Says whatever follows the result, with or without --json. */
  after?(result: Result, options: OptionsOf<Table>, isJson: boolean): void;
  /** By default, 0. */
  exitCode?(result: Result): number;
}

function flagOf(name: string, { isOnByDefault }: Option<unknown>): string {
  return (isOnByDefault ? "no-" : "") + name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

const FORMS: Readonly<Record<string, Options>> = {
  toggle: { type: "boolean" },
  value: { type: "string", nargs: 1 },
  repeated: { type: "string", nargs: 1 },
  words: { type: "string", array: true, requiresArg: true },
};

export function flagsOf(table: OptionTable): Record<string, Options> {
  const flags = Object.entries(table).flatMap(([name, option]) => {
    const { form = "", help, defaultHelp, group, alias } = option;
    const about = { describe: help, defaultDescription: defaultHelp, group, ...(alias ? { alias } : {}) };
    return form in FORMS ? [[flagOf(name, option), { ...FORMS[form], ...about }]] : [];
  });
  return Object.fromEntries(flags);
}

function typedValue(args: Args, name: string, option: Option<unknown>): unknown {
  const flag = flagOf(name, option);
  if (option.form === undefined) return undefined;
  if (option.form === "toggle") return args.has(flag) !== Boolean(option.isOnByDefault);
  if (option.form === "value") return args.text(flag);
  const words = args.all(flag);
  return words.length > 1 ? words : words[0];
}

/** The options as they were typed. They are checked here, so that an error names the flag and not the option. */
export function typedOptions<Table extends OptionTable>(args: Args, table: Table, more: object = {}) {
  const entries = Object.entries(table).map(([name, option]) => [name, typedValue(args, name, option)]);
  const typed = { ...Object.fromEntries(entries), ...more };
  const spell = (name: string): string => (table[name].form === "argument" ? name : `--${flagOf(name, table[name])}`);
  return { typed: typed as OptionsOf<Table>, checked: readValues(table, typed, spell) };
}

async function callWith<Table extends OptionTable, Result>(
  { options, call }: LibraryCommand<Table, Result>,
  typed: OptionsOf<Table>,
): Promise<Result> {
  const bar = "onProgress" in options ? await progressBar() : undefined;
  const signal = "signal" in options ? interruption() : undefined;
  const hooks = Object.entries({ signal, onProgress: bar?.update, onNote: note, onWarning: warn });
  allowWiderInlining();
  return call({ ...typed, ...Object.fromEntries(hooks.filter(([name]) => name in options)) }).finally(bar?.stop);
}

export function libraryCommand<Table extends OptionTable, Result>(command: LibraryCommand<Table, Result>): Command {
  const { options, examples } = command;
  const group = "out" in options ? options.out.group : undefined;
  const positionals = Object.entries(options).filter(([, { form }]) => form === "argument");
  return {
    flags: { ...flagsOf(options), json: { type: "boolean", describe: "print the result as one JSON document", group } },
    positionals: Object.fromEntries(positionals.map(([name, { help }]) => [name, help])),
    examples,
    async run(args) {
      const { typed } = typedOptions(args, options, command.argumentsOf?.(args));
      const result = await callWith(command, typed);
      if (args.has("json")) printJson(result);
      else {
        const text = command.text(result, typed);
        // After a Ctrl-C that came earlier, the partial result is still printed.
        const signal = "signal" in options && !interruption().aborted ? interruption() : undefined;
        await printLines(typeof text === "string" ? [text] : text, signal);
        if (signal?.aborted) return Exit.interrupted;
      }
      command.after?.(result, typed, args.has("json"));
      return command.exitCode?.(result) ?? Exit.done;
    },
  };
}
