import { command as run } from "./run/command.js";
import type { Command } from "./shared/command.js";

type Loaders = Readonly<Record<string, () => Promise<Command>>>;

/** The commands by use. Each is loaded on demand, except `run`, which holds what most of them need. */
export const COMMAND_GROUPS: Readonly<Record<string, Loaders>> = {
  "Tuning a player": {
    check: async () => (await import("./check/command.js")).command,
    compare: async () => (await import("./compare/command.js")).command,
    tournament: async () => (await import("./tournament/command.js")).command,
    "ladder add": async () => (await import("./ladder/command.js")).addCommand,
    "ladder remove": async () => (await import("./ladder/command.js")).removeCommand,
    "ladder show": async () => (await import("./ladder/command.js")).showCommand,
    analyze: async () => (await import("./analyze/command.js")).command,
    tune: async () => (await import("./tune/command.js")).command,
    train: async () => (await import("./train/command.js")).command,
    env: async () => (await import("./env/command.js")).command,
    play: async () => (await import("./play/command.js")).command,
  },
  "Testing rules": {
    verify: async () => (await import("./verify/command.js")).command,
    scenario: async () => (await import("./scenario/command.js")).command,
    "baseline save": async () => (await import("./baseline/command.js")).saveCommand,
    "baseline check": async () => (await import("./baseline/command.js")).checkCommand,
  },
  Statistics: {
    run: async () => run,
    sweep: async () => (await import("./sweep/command.js")).command,
    find: async () => (await import("./find/command.js")).command,
    replay: async () => (await import("./replay/command.js")).command,
    // biome-ignore lint/suspicious/noImportCycles: `report` asks this list which command wrote a folder, once it runs.
    report: async () => (await import("./report/command.js")).command,
  },
  Other: {
    list: async () => (await import("./list/command.js")).command,
    worker: async () => (await import("./worker/command.js")).command,
  },
};

export const COMMANDS: Loaders = Object.assign({}, ...Object.values(COMMAND_GROUPS));
