import type { Options } from "yargs";
import { InputError } from "../io/errors.js";
import { parseBoolean, parseCount } from "../io/numbers.js";
import { LITERAL } from "./words.js";

/** A command's flags, examples and work. `run` gives the exit code. */
export interface Command {
  readonly flags: Readonly<Record<string, Options>>;
  /** The help for each argument, by its name in the usage line. */
  readonly positionals?: Readonly<Record<string, string>>;
  readonly examples: readonly (readonly [command: string, about: string])[];
  run(args: Args): Promise<number>;
}

export const Exit = { done: 0, difference: 1, badInput: 2, bug: 70, interrupted: 130 } as const;

/** What yargs parsed. Every value is still text, so that each is read and refused by the same rules everywhere. */
export class Args {
  constructor(
    private readonly parsed: Readonly<Record<string, unknown>>,
    private readonly words: readonly string[],
  ) {}

  /** Whether a switch such as --json is on. */
  has(name: string): boolean {
    // yargs reads every value but "true" as false, and so would drop --json=yes.
    const last = this.words.findLast((word) => word.split("=")[0] === `--${name}`);
    if (last?.includes("=")) return parseBoolean(last.slice(last.indexOf("=") + 1)) === true;
    return [this.parsed[name]].flat().at(-1) === true;
  }

  all(name: string): string[] {
    return [this.parsed[name] ?? []].flat().map((value) => String(value).replace(LITERAL, ""));
  }

  text(name: string): string | undefined {
    const [value, ...more] = this.all(name);
    if (more.some((other) => other !== value)) throw new InputError(`--${name} is given twice. Keep one.`);
    if (value === "") throw new InputError(`--${name} is empty. Give it a value, or leave it out.`);
    return value;
  }

  /** Values that are given with commas between them, or by repeating the flag. */
  list(name: string): string[] | undefined {
    const values = this.all(name).flatMap((value) => value.split(",").map((item) => item.trim()));
    if (values.includes(""))
      throw new InputError(`--${name} has an empty value. Put one comma between values, and no space.`);
    return values.length > 0 ? values : undefined;
  }

  count(name: string, min: number, max: number): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : parseCount(text, `--${name}`, min, max);
  }
}
