import { command as run } from "../commands/run/cli.js";
import type { Command } from "./args.js";

export type Entry = readonly [
  name: string,
  positionals: string,
  about: string,
  load: () => Promise<{ command: Command }>,
];

/** The commands, grouped by use. Each is loaded on demand, except `run`, which holds what most of them need. */
// biome-ignore format: one line for each command
const GROUPS: Readonly<Record<string, readonly Entry[]>> = {
  "Tuning a player": [
    ["check", "<strategy>", "look for crashes, illegal moves and other faults", () => import("../commands/check/cli.js")],
    ["compare", "<new> <old>", "test whether one strategy is better than another", () => import("../commands/compare/cli.js")],
    ["tournament", "<strategies..>", "play everyone against everyone, and rate them", () => import("../commands/tournament/cli.js")],
    ["ladder add", "<folder> <strategies..>", "add a new version to standings that are kept", () => import("../commands/ladder/cli-add.js")],
    ["ladder show", "<folder>", "show a ladder's standings", () => import("../commands/ladder/cli-show.js")],
    ["analyze", "<path>", "show which kinds of mistake cost a player its games", () => import("../commands/analyze/cli.js")],
    ["tune", "<strategy>", "search for a strategy's best parameters", () => import("../commands/tune/cli.js")],
    ["train", "", "learn a player, or look for a strategy's weak spots", () => import("../commands/train/cli.js")],
    ["env", "", "serve a training environment to Python or another language", () => import("../commands/env/cli.js")],
    ["play", "", "play a game yourself, in the console or a browser", () => import("../commands/play/cli.js")],
  ],
  "Testing rules": [
    ["verify", "[source..]", "check another program's rules against ours", () => import("../commands/verify/cli.js")],
    ["scenario", "<paths..>", "run rule tests from YAML or JSON files", () => import("../commands/scenario/cli.js")],
    ["baseline save", "<file> <strategies..>", "store games, so that later changes are noticed", () => import("../commands/baseline/cli-save.js")],
    ["baseline check", "<file>", "see whether any stored game has changed", () => import("../commands/baseline/cli-check.js")],
  ],
  Statistics: [
    ["run", "<strategies..>", "play one table, with a strategy in each seat", async () => ({ command: run })],
    ["sweep", "<strategies..>", "play a grid of rules, table sizes or parameters", () => import("../commands/sweep/cli.js")],
    ["find", "<folder>", "list the games of a run that meet a condition", () => import("../commands/find/cli.js")],
    ["replay", "<path>", "show one game of a run or of a record", () => import("../commands/replay/cli.js")],
    ["report", "<folder>", "write a run's report.html again", () => import("../commands/report/cli.js")],
  ],
  Other: [
    ["list", "", "show the built-in strategies, rule sets, switches and facts", () => import("../commands/list/cli.js")],
    ["worker", "[strategies..]", "play games for runs on other machines", () => import("../commands/worker/cli.js")],
  ],
};

export const COMMANDS = Object.values(GROUPS).flat();

const row = (usage: string, about: string): string => `  ${usage.padEnd(38)} ${about}`;

/** What `uno-arena --help` prints. yargs cannot put commands in groups. */
export function overview(): string {
  const groups = Object.entries(GROUPS).map(([title, entries]) =>
    [`${title}:`, ...entries.map(([name, positionals, about]) => row(`${name} ${positionals}`, about))].join("\n"),
  );
  return `uno-arena <command>

Simulate Uno and judge Uno strategies. Each command has its own --help.

${groups.join("\n\n")}
${row("completion", "print a script for shell completion")}
${row("--version", "print the version number")}

Examples:
  uno-arena run first random --rules sesame
  uno-arena tournament ./bots/ heuristic --out reports/bots`;
}
