import type { Argv } from "yargs";
import { COMMAND_GROUPS } from "../commands/index.js";
import type { Command } from "../commands/shared/command.js";
import type { Option } from "../commands/shared/options/option.js";
import { listArguments, listFlags, parserFor, usageLine } from "./flags.js";

/** @types/yargs lacks this method. */
type Configurable = Argv & { usageConfiguration(options: { "hide-types": boolean }): void };

const optionHelp = ({ help, defaultHelp }: Option<unknown>): string =>
  defaultHelp ? `${help} (default: ${defaultHelp})` : help;

/** The command's own flags come before the shared groups, and each example can be pasted. */
export function commandHelp(command: Command): Promise<string> {
  const parser = parserFor(command).wrap(Math.min(120, process.stdout.columns || 100));
  // Every value is parsed as text, so each type would read "[string]".
  (parser as Configurable).usageConfiguration({ "hide-types": true });
  const flags = listFlags(command).sort((a, b) => Number(Boolean(a.option.group)) - Number(Boolean(b.option.group)));
  for (const { flag, option } of flags)
    parser.describe(flag, optionHelp(option)).group(flag, option.group ?? "Options:");
  const about = listArguments(command).map(([, { usage, help }]) => `${usage}: ${help}`);
  const examples = command.examples.map(([line, purpose]) => `  # ${purpose}\n  uno-arena ${line}`);
  parser.usage([`uno-arena ${usageLine(command)}`, command.summary, ...about].join("\n\n"));
  return parser.getHelp().then((help) => `${help}\n\nExamples:\n${examples.join("\n\n")}`);
}

const row = (usage: string, about: string): string => `  ${usage.padEnd(38)} ${about}`;

/** What `uno-arena --help` prints. It loads every command, which is slow, so the build saves it in a file. */
export async function overview(): Promise<string> {
  const groups = Object.entries(COMMAND_GROUPS).map(async ([title, loaders]) => {
    const commands = await Promise.all(Object.values(loaders).map((load) => load()));
    return [`${title}:`, ...commands.map((command) => row(usageLine(command), command.summary))].join("\n");
  });
  return `uno-arena <command>

Simulate Uno and judge Uno strategies. Each command has its own --help.

${(await Promise.all(groups)).join("\n\n")}
${row("completion", "print a script for shell completion")}
${row("--version", "print the version number")}

Examples:
  uno-arena run first random --rules sesame
  uno-arena tournament ./bots/ heuristic --out reports/bots`;
}
