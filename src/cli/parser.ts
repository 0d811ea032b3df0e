import yargs, { type Argv } from "yargs";
import { InputError, Interrupted, messageOf, quote } from "../io/errors.js";
import { suggest } from "../io/nearest.js";
import { VERSION } from "../io/package.js";
import { Args, Exit } from "./args.js";
import { COMMANDS, type Entry, overview } from "./command-list.js";
import { completerFor } from "./completion.js";
import { withHelp } from "./help.js";
import { note, print } from "./print.js";
import { checkFlags, END_OF_FLAGS, forYargs, LITERAL } from "./words.js";

/** The help for arguments that a command does not describe itself. */
const POSITIONALS: Readonly<Record<string, string>> = {
  strategies: 'strategies such as ./bot.ts, ./bots/ or "cmd:python3 bot.py"',
  new: "the strategy that may be better",
  old: "the strategy to beat",
};

const HELP = ["--help", "-h", "help"];

const PARSING = {
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "camel-case-expansion": false,
  "boolean-negation": false,
  "dot-notation": false,
};

/** The commands by their first word, which `baseline save` and `baseline check` share. */
const FAMILIES = new Map<string, Entry[]>();
for (const entry of COMMANDS) {
  const [first] = entry[0].split(" ");
  FAMILIES.set(first, [...(FAMILIES.get(first) ?? []), entry]);
}

const subcommandsOf = (family: readonly Entry[]): string => family.map(([name]) => name.split(" ")[1]).join(" or ");

function refuse(message: string, words: readonly string[]): never {
  const entry = COMMANDS.find(([name]) => `${words.join(" ")} `.startsWith(`${name} `));
  if (entry) {
    const cause = message.startsWith("Not enough non-option")
      ? "an argument is missing"
      : message.replaceAll(LITERAL, "").replace(/^Not enough arguments following: (.*)/, "--$1 needs a value");
    throw new InputError(
      `${cause[0].toLowerCase()}${cause.slice(1)}. Write uno-arena ${`${entry[0]} ${entry[1]}`.trim()}, or add --help.`,
    );
  }
  const family = FAMILIES.get(words[0]);
  if (family)
    throw new InputError(`${words[0]} needs ${subcommandsOf(family)} after it. See uno-arena ${words[0]} --help.`);
  const names = [...FAMILIES.keys()];
  const cause = words.length === 0 ? "a command is missing" : `unknown command ${quote(words[0])}`;
  throw new InputError(`${cause}. ${suggest(words[0] ?? "-".repeat(20), names)} See uno-arena --help.`);
}

async function parseAndRun(typed: readonly string[]): Promise<number> {
  const words = forYargs(typed);
  if (words.length === 1 && HELP.includes(words[0])) {
    print(overview());
    return Exit.done;
  }
  let code: number = Exit.done;
  const wantsHelp = words.some((word) => HELP.includes(word) || word === "--get-yargs-completions");
  const add = (parser: Argv, entry: Entry): Argv => {
    const [name, positionals, about, load] = entry;
    const build = async (own: Argv): Promise<Argv> => {
      const { command } = await load();
      checkFlags(name, command, words);
      for (const key of positionals.match(/\w+/g) ?? [])
        own.positional(key, { type: "string", describe: command.positionals?.[key] ?? POSITIONALS[key] });
      own.option(END_OF_FLAGS, { type: "boolean", hidden: true });
      if (wantsHelp) return withHelp(own, command);
      // yargs lays out its help before every command, which takes longer than a small run.
      return Object.keys(command.flags)
        .reduce((parser, flag) => parser.hide(flag), own.options(command.flags))
        .wrap(null);
    };
    return parser.command(`${name.split(" ").at(-1)} ${positionals}`.trim(), about, build, async (parsed) => {
      code = await (await load()).command.run(new Args(parsed, words));
    });
  };

  const parser = yargs([...words])
    .scriptName("uno-arena")
    .locale("en")
    .parserConfiguration(PARSING);
  for (const [first, entries] of FAMILIES) {
    if (entries[0][0] === first) add(parser, entries[0]);
    else parser.command(first, subcommandsOf(entries), (own) => entries.reduce(add, own).demandCommand());
  }
  await parser
    .completion("completion", "print a script for shell completion", completerFor(words))
    .version(VERSION)
    .alias("help", "h")
    .demandCommand()
    .strict()
    .wrap(Math.min(120, process.stdout.columns || 100))
    .exitProcess(false)
    .fail((message, error) => {
      if (error && error.name !== "YError") throw error;
      refuse(message, words);
    })
    .parseAsync()
    // From within a command, yargs throws its own errors past `fail`.
    .catch((error: Error) => (error.name === "YError" ? refuse(error.message, words) : Promise.reject(error)));
  return code;
}

function exitCodeOf(error: unknown): number {
  if (error instanceof Interrupted) return Exit.interrupted;
  if (error instanceof InputError) {
    note(`error: ${error.message}`);
    return Exit.badInput;
  }
  const details =
    process.env.UNO_ARENA_DEBUG && error instanceof Error ? error.stack : "Set UNO_ARENA_DEBUG=1 to see where.";
  note(`error: ${messageOf(error)}\nThis is a fault in uno-arena, and not in your input. ${details}`);
  return Exit.bug;
}

/** Gives the exit code. */
export function runCommandLine(typed: readonly string[]): Promise<number> {
  return parseAndRun(typed).catch(exitCodeOf);
}
