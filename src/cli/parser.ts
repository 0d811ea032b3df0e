// Finds the command that the words ask for, and turns whatever goes wrong into a message and an exit code.
import { readFileSync } from "node:fs";
import yargs from "yargs";
import { COMMANDS } from "../commands/index.js";
import { type Command, Exit } from "../commands/shared/command.js";
import { errorMessage, InputError, Interrupted, quote } from "../io/errors.js";
import { suggest } from "../io/nearest.js";
import { builtPath, VERSION } from "../io/package.js";
import { completions } from "./completion.js";
import { commandHelp } from "./help.js";
import { perform } from "./perform.js";
import { note, print } from "./print.js";

const NAMES = Object.keys(COMMANDS).map((name) => name.split(" "));

async function commandIn(words: readonly string[]): Promise<Command | undefined> {
  const name = NAMES.find((parts) => parts.every((part, index) => part === words[index]));
  return name && COMMANDS[name.join(" ")]();
}

function unknownCommand([first]: readonly string[]): InputError {
  const seconds = NAMES.filter(([name]) => name === first).map(([, second]) => second);
  if (seconds.length > 0)
    return new InputError(`${first} needs ${seconds.join(" or ")} after it. See uno-arena --help.`);
  if (first === undefined || first.startsWith("-"))
    return new InputError(
      "a command is missing. It comes first, as in uno-arena run first random. See uno-arena --help.",
    );
  const fix = suggest(first, [...new Set(NAMES.map(([name]) => name))]);
  return new InputError(`unknown command ${quote(first)}. ${fix} See uno-arena --help.`);
}

async function parseAndRun(words: readonly string[]): Promise<number> {
  // npx and npm may pass on the -- that ends their own flags.
  if (words[0] === "--") return parseAndRun(words.slice(1));
  const command = await commandIn(words);
  const flags = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  if (words[0] === "--get-yargs-completions") {
    const typed = words.slice(2);
    for (const word of completions(await commandIn(typed.slice(0, -1)), typed)) print(word);
  } else if (words[0] === "help" || flags.includes("--help") || flags.includes("-h")) {
    const asked = command ?? (await commandIn(words.slice(1)));
    print(asked ? await commandHelp(asked) : readFileSync(builtPath("src/cli/overview.txt"), "utf8"));
  } else if (flags.includes("--version")) print(VERSION);
  else if (String(words) === "completion") yargs().scriptName("uno-arena").showCompletionScript();
  else if (command) return perform(command, words.slice(command.name.split(" ").length));
  else throw unknownCommand(words);
  return Exit.done;
}

function reportError(error: unknown): number {
  if (error instanceof Interrupted) return Exit.interrupted;
  if (error instanceof InputError) {
    note(`error: ${error.message}`);
    return Exit.badInput;
  }
  const details =
    process.env.UNO_ARENA_DEBUG && error instanceof Error ? error.stack : "Set UNO_ARENA_DEBUG=1 to see where.";
  note(`error: ${errorMessage(error)}\nThis is a fault in uno-arena, and not in your input. ${details}`);
  return Exit.bug;
}

/** Gives the exit code. */
export function runCommandLine(typed: readonly string[]): Promise<number> {
  return parseAndRun(typed).catch(reportError);
}
