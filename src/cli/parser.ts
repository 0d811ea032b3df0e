import yargs, { type Argv } from "yargs";
import { InputError, quote } from "../input/errors.js";
import { nearest, suggest } from "../input/nearest.js";
import { VERSION } from "../input/package.js";
import { Args, type Command, Exit } from "./args.js";
import * as run from "./commands/run.js";
import { completerFor } from "./completion.js";

/** A command's file is loaded when it is asked for. That of `run` holds what most need, and is bundled with this one. */
const COMMANDS = [
  ["run", "<strategies..>", "play one table, with a strategy in each seat", async () => run],
  ["tournament", "<strategies..>", "play everyone against everyone", () => import("./commands/tournament.js")],
  ["compare", "<new> <old>", "test whether one strategy is better", () => import("./commands/compare.js")],
  ["sweep", "<strategies..>", "try a grid of rules, tables or parameters", () => import("./commands/sweep.js")],
  ["tune", "<strategy>", "optimise a strategy's parameters", () => import("./commands/tune.js")],
  ["check", "<strategy>", "look for faults in a strategy", () => import("./commands/check.js")],
  [
    "baseline save",
    "<file> <strategies..>",
    "store games, to notice later changes",
    () => import("./commands/baseline-save.js"),
  ],
  ["baseline check", "<file>", "see whether any stored game has changed", () => import("./commands/baseline-check.js")],
  ["scenario", "<paths..>", "run rule tests from YAML or JSON files", () => import("./commands/scenario.js")],
  ["replay", "<path>", "show a game of a run or of a record", () => import("./commands/replay.js")],
  ["report", "<folder>", "write a run's report.html again", () => import("./commands/report.js")],
  ["play", "", "play a game yourself", () => import("./commands/play.js")],
  ["worker", "[strategies..]", "play for other machines' runs", () => import("./commands/worker.js")],
  ["list", "", "show the strategies, rule sets and switches", () => import("./commands/list.js")],
] as const;

const STRATEGY = 'random, search:iterations=200, ./bot.ts, ./bots/, ./tuned.json or "cmd:python3 bot.py"';
const POSITIONALS: Readonly<Record<string, string>> = {
  strategies: `each like ${STRATEGY}`,
  strategy: `like ${STRATEGY}`,
  new: "the strategy that may be better",
  old: "the one to beat",
  file: "the baseline",
  paths: "scenario files, or folders of them",
  path: "a folder written with --out, or a record file",
  folder: "a folder written with --out",
};

const PARSING = {
  "parse-numbers": false,
  "parse-positional-numbers": false,
  "camel-case-expansion": false,
  "boolean-negation": false,
  "dot-notation": false,
};

type Entry = (typeof COMMANDS)[number];

/** yargs would take an unknown flag's neighbour for its value, and then complain of something else. */
function checkFlags([name]: Entry, { flags }: Command, words: readonly string[]): void {
  const known = [
    "help",
    "version",
    "get-yargs-completions",
    ...Object.entries(flags).flatMap(([flag, { alias = [] }]) => [flag, alias].flat()),
  ];
  const typed = words.map((word) => /^--([^=]+)/.exec(word)?.[1]).filter((flag) => flag !== undefined);
  const unknown = typed.find((flag) => !known.includes(flag));
  if (unknown === undefined || typed.includes("get-yargs-completions")) return;
  const guess = nearest(unknown, known);
  throw new InputError(
    `${name} has no flag ${quote(`--${unknown}`)}. ${guess ? `Did you mean --${guess}?` : `See uno-arena ${name} --help.`}`,
  );
}

function refuse(message: string, words: readonly string[]): never {
  const entry = COMMANDS.find(([name]) => `${words.join(" ")} `.startsWith(`${name} `));
  if (entry) {
    const cause = message.startsWith("Not enough non-option")
      ? "an argument is missing"
      : message.replace(/^Not enough arguments following: (.*)/, "--$1 needs a value");
    throw new InputError(
      `${cause[0].toLowerCase()}${cause.slice(1)}. Write uno-arena ${`${entry[0]} ${entry[1]}`.trim()}, or add --help.`,
    );
  }
  if (words[0] === "baseline")
    throw new InputError("baseline needs save or check after it. See uno-arena baseline --help.");
  const names = [...new Set(COMMANDS.map(([name]) => name.split(" ")[0]))];
  const cause = words.length === 0 ? "a command is missing" : `unknown command ${quote(words[0])}`;
  throw new InputError(`${cause}. ${suggest(words[0] ?? "-".repeat(20), names)} See uno-arena --help.`);
}

/** Gives the exit code. */
export async function runCommandLine(words: readonly string[]): Promise<number> {
  let code: number = Exit.done;
  const wantsHelp = words.some((word) => ["--help", "-h", "help", "--get-yargs-completions"].includes(word));
  const add = (parser: Argv, entry: Entry): Argv => {
    const [name, positionals, about, load] = entry;
    const build = async (own: Argv): Promise<Argv> => {
      const { command } = await load();
      checkFlags(entry, command, words);
      for (const key of positionals.match(/\w+/g) ?? [])
        own.positional(key, { type: "string", describe: POSITIONALS[key] });
      own.options(command.flags);
      if (wantsHelp) return own.example(command.examples.map(([line, why]): [string, string] => [`$0 ${line}`, why]));
      // yargs lays out its help before every command, which takes longer than a small run.
      return Object.keys(command.flags)
        .reduce((parser, flag) => parser.hide(flag), own)
        .wrap(null);
    };
    return parser.command(`${name.split(" ").at(-1)} ${positionals}`.trim(), about, build, async (parsed) => {
      code = await (await load()).command.run(new Args(parsed));
    });
  };

  const parser = yargs([...words])
    .scriptName("uno-arena")
    .locale("en")
    .parserConfiguration(PARSING);
  const isBaseline = ([name]: Entry): boolean => name.startsWith("baseline");
  for (const entry of COMMANDS) {
    if (entry[0] === "baseline save")
      parser.command("baseline", "save games, and check later that none changed", (own) =>
        COMMANDS.filter(isBaseline).reduce(add, own).demandCommand(),
      );
    else if (!isBaseline(entry)) add(parser, entry);
  }
  await parser
    .usage("$0 <command>\n\nSimulate Uno and judge Uno strategies. Each command has its own --help.")
    .example([["$0 run first random --rules sesame"], ["$0 tournament ./bots/ heuristic --out reports/bots"]])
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
