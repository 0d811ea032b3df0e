import type { Argv } from "yargs";
import type { Command } from "./args.js";

/** @types/yargs lacks this method. */
type Configurable = Argv & { usageConfiguration(options: { "hide-types": boolean }): void };

/** Declares a command's flags for `--help`: its own come before the shared groups, and each example can be pasted. */
export function withHelp(parser: Argv, { flags, examples }: Command): Argv {
  // Every value is parsed as text, so each type would read "[string]". Hiding them hides yargs's defaults too.
  (parser as Configurable).usageConfiguration({ "hide-types": true });
  const own = Object.keys(flags).filter((name) => !flags[name].group);
  parser.group(own, "Options:");
  for (const [name, flag] of Object.entries(flags)) {
    const byDefault = flag.defaultDescription ? ` (default: ${flag.defaultDescription})` : "";
    parser.option(name, { ...flag, describe: flag.describe + byDefault });
  }
  const lines = examples.map(([line, about]) => `  # ${about}\n  uno-arena ${line}`);
  return parser.epilogue(`Examples:\n${lines.join("\n\n")}`);
}
