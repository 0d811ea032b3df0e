// A command's options are one table. It types the function, checks a request, and makes the flags and the repeat command.
import { InputError } from "../../../io/errors.js";

export { checkKeys, isPlainObject } from "../../../io/keys.js";

export type Values = Readonly<Record<string, unknown>>;

export interface Option<Given = never, Value = unknown> {
  /**
   * How it is typed on the command line: without a flag, as a flag with no value, with one value, as a flag that may
   * be repeated, or as a flag followed by several words. An option with no form belongs to the library alone.
   */
  readonly form?: "argument" | "toggle" | "value" | "repeated" | "words";
  /** An argument's place in the usage line, such as `<folder>`, `<new> <old>` or `[source..]`. */
  readonly usage?: string;
  readonly help: string;
  /** The default, as `--help` words it. */
  readonly defaultHelp?: string;
  readonly group?: string;
  /** For a toggle whose flag is `--no-name`. */
  readonly isOnByDefault?: boolean;
  /** What its values are the names of. */
  readonly names?: "strategies" | "rules" | "switches" | "facts";
  /** It cannot change a result, so the repeat command leaves it out, and a resumed run may change it. */
  readonly isIncidental?: boolean;
  /** A run's job holds what it stands for, so a resumed run is held to that, and not to what was typed. */
  readonly isInJob?: boolean;
  /** The repeat command shows it only if it is not at its default. */
  readonly hidesDefault?: boolean;
  /** Checks the value, which is undefined if none was given. `name` is the option's or the flag's, for errors. */
  read(value: unknown, name: string): Value;
  /** Why it may not be given with the rest of this request, if so, as the end of a sentence that starts with its flag. */
  refusal?(request: Values, given: Values): string | false;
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
} & {
  /** Whether `rules` came from a model or a tuned file among the strategies. */
  readonly hasBroughtRules?: boolean;
};

/** `moveTimeout` is typed as `move-timeout`, after two dashes. */
export function flagName(name: string, { isOnByDefault }: Option<unknown>): string {
  return (isOnByDefault ? "no-" : "") + name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** `spell` gives an option's name as the user wrote it, for errors. */
export function readValues<Table extends OptionTable>(
  table: Table,
  given: Values,
  spell: (name: string) => string = String,
): Checked<Table> {
  const options = Object.entries(table);
  const values = Object.fromEntries(
    options.map(([name, { read }]) => [name, read(given[name] ?? undefined, spell(name))]),
  );
  for (const [name, option] of options) {
    const refusal = values[name] !== undefined && values[name] !== false && option.refusal?.(values, given);
    if (refusal) throw new InputError(`--${flagName(name, option)} ${refusal}`);
  }
  return values as Checked<Table>;
}
