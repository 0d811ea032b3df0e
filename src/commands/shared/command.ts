// What a command is. Its flags, its help, its function and its repeat command all derive from this one definition.

import { join } from "node:path";
import { InputError } from "../../io/errors.js";
import type { CsvFile } from "../../report/csv-file.js";
import { broughtRules } from "./brought-rules.js";
import {
  type Checked,
  checkKeys,
  isPlainObject,
  type OptionsOf,
  type OptionTable,
  readValues,
  type Values,
} from "./options/option.js";
import type { StrategyWithParams } from "./options/strategies.js";
import { PAGE, type ResultFiles } from "./report/files.js";

export const Exit = { done: 0, difference: 1, badInput: 2, bug: 70, interrupted: 130 } as const;

/** What the command line says after a result. */
export interface Remarks {
  readonly warnings?: readonly string[];
  /** For people alone, so `--json` leaves them out. */
  readonly asides?: readonly string[];
  readonly notes?: readonly (string | false)[];
  /** Where the files are. It ends the result, but with `--json` it is a note. */
  readonly files?: string;
}

export const filesRemark = (folder: string | undefined): string | undefined =>
  folder && `The CSV and JSON files are in ${folder}\nThe report is ${join(folder, PAGE)}`;

export interface Command<Table extends OptionTable = OptionTable, Result = unknown> {
  /** As it is typed, such as "baseline save". */
  readonly name: string;
  readonly summary: string;
  readonly examples: readonly (readonly [line: string, about: string])[];
  readonly options: Table;
  /** Gives what `--json` prints. */
  perform(request: Checked<Table>): Promise<Result>;
  /** The result as text, or as lines if it is long. A command without this has no result, and no `--json`. */
  text?(result: Result, request: Checked<Table>): string | Iterable<string>;
  remarks?(result: Result, request: Checked<Table>): Remarks;
  /** By default, `Exit.done`. */
  exitCode?(result: Result, request: Checked<Table>): number;
  /** For a command whose client reads stdout alone: it hears of bad input, with the options as they were typed. */
  onRefusal?(error: InputError, typed: Values): void;
  /** The CSV files of its report. */
  readonly csv?: readonly CsvFile<never>[];
  /** What it keeps in the folder of --out. */
  readonly files?: ResultFiles<unknown>;
}

export const defineCommand = <Table extends OptionTable, Result>(
  command: Command<Table, Result>,
): Command<Table, Result> => command;

/** The one check of a request, whether it was typed or passed to a function. */
export function readRequest<Table extends OptionTable>(
  table: Table,
  given: Values,
  spell?: (name: string) => string,
): Checked<Table> {
  const request = readValues(table, given, spell);
  if (!("rules" in table) || (given.rules ?? undefined) !== undefined) return request;
  const { rules: usual, ...values }: Values = request;
  const strategies = Object.keys(table).flatMap((name) => (table[name].names === "strategies" && values[name]) || []);
  const rules = broughtRules(strategies as StrategyWithParams[], usual as string[] | undefined);
  return rules ? { ...request, rules, hasBroughtRules: true } : request;
}

/** The request in the arguments of the library's function `name`. */
export function readCall<Table extends OptionTable>(name: string, table: Table, [given = {}, more]: unknown[]) {
  checkKeys(name, Object.keys(table), given);
  if (isPlainObject(more)) throw new InputError(`${name} takes one object of options. Put the second's keys in it.`);
  return readRequest(table, given);
}

/** The command as a function of the library. */
export function libraryFunction<Table extends OptionTable, Result>(
  name: string,
  command: Command<Table, Result>,
): (options: OptionsOf<Table>) => Promise<Result> {
  const call = async (...given: unknown[]): Promise<Result> => command.perform(readCall(name, command.options, given));
  return Object.defineProperty(call, "name", { value: name });
}
