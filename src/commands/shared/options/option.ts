// A command's options are one table. It types the function, checks what a program passes, and makes the flags.
import { InputError, quote } from "../../../io/errors.js";
import { nearMiss } from "../../../io/nearest.js";

export interface Option<Given = never, Value = unknown> {
  /**
   * How it is typed on the command line: without a flag, as a flag with no value, with one value, as a flag that may
   * be repeated, or as a flag followed by several words. An option with no form belongs to the library alone.
   */
  readonly form?: "argument" | "toggle" | "value" | "repeated" | "words";
  readonly help: string;
  /** The default, as `--help` words it. */
  readonly defaultHelp?: string;
  readonly group?: string;
  readonly alias?: string;
  /** For a toggle whose flag is `--no-name`. */
  readonly isOnByDefault?: boolean;
  /** Checks the value, which is undefined if none was given. `name` is the option's or the flag's, for errors. */
  read(value: unknown, name: string): Value;
  /** Never set: it only carries the type that programs may pass. */
  readonly given?: Given;
}

export type OptionTable = Readonly<Record<string, Option<unknown>>>;
type GivenOf<Entry> = Entry extends Option<infer Given> ? Given : never;
type Arguments<Table> = { [Name in keyof Table]: Table[Name] extends { form: "argument" } ? Name : never }[keyof Table];

/** What a program passes. The command's arguments are required, and its flags are optional. */
export type OptionsOf<Table> = { readonly [Name in Arguments<Table>]: GivenOf<Table[Name]> } & {
  readonly [Name in Exclude<keyof Table, Arguments<Table>>]?: GivenOf<Table[Name]>;
};

/** The options after checking, with their defaults filled in. */
export type Checked<Table> = {
  readonly [Name in keyof Table]: Table[Name] extends Option<unknown, infer Value> ? Value : never;
};

const negated = (name: string): string => `no${name[0].toUpperCase()}${name.slice(1)}`;

function keysOf(table: OptionTable): string[] {
  return Object.entries(table).flatMap(([name, { alias, isOnByDefault }]) => [
    name,
    ...(alias ? [alias] : []),
    ...(isOnByDefault ? [negated(name)] : []),
  ]);
}

/**
 * A likely misspelling is refused. Any other unknown key only gets a warning, as programs may pass objects of their
 * own.
 */
export function checkKeys(owner: string, known: readonly string[], given: unknown, warn: (text: string) => void): void {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw new InputError(`${owner} takes one object of options, as in ${owner}({ ${known[0]}: … }).`);
  for (const key of Object.keys(given).filter((name) => !known.includes(name))) {
    const guess = nearMiss(key, known);
    if (guess) throw new InputError(`${owner} has no option ${quote(key)}. Did you mean "${guess}"?`);
    warn(`${owner} has no option ${quote(key)}, so it is ignored.`);
  }
}

export function readValues<Table extends OptionTable>(
  table: Table,
  given: Readonly<Record<string, unknown>>,
  spell: (name: string) => string = String,
): Checked<Table> {
  const entries = Object.entries(table).map(([name, { read, alias, isOnByDefault }]) => {
    const aliased = alias === undefined ? undefined : given[alias];
    if (aliased !== undefined && given[name] !== undefined)
      throw new InputError(`${name} and ${alias} are the same option. Keep one.`);
    const isTurnedOff = isOnByDefault && given[negated(name)] && read(given[negated(name)], negated(name));
    return [name, read(isTurnedOff ? false : (given[name] ?? aliased ?? undefined), spell(name))];
  });
  return Object.fromEntries(entries);
}

export function readOptions<Table extends OptionTable>(owner: string, table: Table, given: object): Checked<Table> {
  const { onWarning } = (given ?? {}) as { onWarning?: unknown };
  checkKeys(owner, keysOf(table), given, (text) =>
    typeof onWarning === "function" ? onWarning(text) : process.emitWarning(text),
  );
  return readValues(table, given as Record<string, unknown>);
}
