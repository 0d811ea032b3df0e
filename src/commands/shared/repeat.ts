// A request as a person would type it again, and as a resumed run is held to it.
import { pathArgument, shellWord } from "../../io/text.js";
import type { Design } from "../../runner/job.js";
import { flagName, isPlainObject, type Option, type OptionTable, type Values } from "./options/option.js";

type Typed = Design["flags"][string];

/** What follows each use of the option's flag. A toggle is followed by nothing, which is `true` here. */
function typedValues(name: string, option: Option<unknown>, value: unknown): Typed[] {
  if (option.form === undefined || option.isIncidental || value === undefined || value === null) return [];
  if (option.form === "toggle") return Boolean(value) === Boolean(option.isOnByDefault) ? [] : [true];
  if (option.hidesDefault && value === option.read(undefined, name)) return [];
  if (isPlainObject(value)) return Object.entries(value).map((pair) => pair.join("="));
  return (option.form === "repeated" ? [[value].flat().join(",")] : [value].flat()) as Typed[];
}

/** The command that gives the same result. In `request`, the strategies are texts and the seed has been chosen. */
export function repeatCommand(name: string, table: OptionTable, request: object): string {
  const words = Object.entries(table).flatMap(([key, option]) =>
    typedValues(key, option, (request as Values)[key]).flatMap((value) => {
      const [flag, text] = [`--${flagName(key, option)}`, String(value)];
      if (option.form === "argument") return pathArgument(text);
      return value === true ? flag : text.startsWith("-") ? `${flag}=${text}` : [flag, text];
    }),
  );
  return `uno-arena ${name} ${words.map(shellWord).join(" ")}`;
}

/** What a run is known by, besides its job. */
export function runDesign(kind: string, table: OptionTable, request: object): Design {
  const flags = Object.entries(table).flatMap(([key, option]) =>
    option.isInJob
      ? []
      : typedValues(key, option, (request as Values)[key]).map((value) => [flagName(key, option), value]),
  );
  return { kind, flags: Object.fromEntries(flags) };
}
