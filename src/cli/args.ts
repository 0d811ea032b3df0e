import type { Options } from "yargs";
import { InputError, quote } from "../input/errors.js";
import { parseCount, parseDecimal, parseFraction } from "../input/numbers.js";

/** A command's flags, examples and work. `run` gives the exit code. */
export interface Command {
  readonly flags: Readonly<Record<string, Options>>;
  readonly examples: readonly (readonly [command: string, about: string])[];
  run(args: Args): Promise<number>;
}

export const Exit = { done: 0, difference: 1, badInput: 2, bug: 70, interrupted: 130 } as const;

/** What yargs parsed. Every value is still text, so that each is read and refused by the same rules everywhere. */
export class Args {
  constructor(private readonly parsed: Readonly<Record<string, unknown>>) {}

  /** Whether a switch such as --json is on. */
  has(name: string): boolean {
    return [this.parsed[name]].flat().at(-1) === true;
  }

  all(name: string): string[] {
    return [this.parsed[name] ?? []].flat().map(String);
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

  fraction(name: string, min: number, max: number): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : parseFraction(text, `--${name}`, min, max);
  }

  number(name: string, min: number, max: number): number | undefined {
    const text = this.text(name);
    const value = text === undefined ? undefined : parseDecimal(text);
    if (text === undefined || (value !== undefined && value >= min && value <= max)) return value;
    throw new InputError(`--${name} must be a number from ${min} to ${max}, not ${quote(text)}. Write it like 2.5.`);
  }
}
