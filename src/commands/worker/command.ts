import { DEFAULT_TIME_LIMITS } from "../../bots/entrant.js";
import { catalog } from "../../catalog.js";
import { RULE_SETS } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { factsNamed } from "../../runner/fact-names.js";
import { withArena } from "../shared/arena.js";
import { defineCommand, Exit } from "../shared/command.js";
import { custom, list, readTexts, text } from "../shared/options/kinds.js";
import { MESSAGES, RUNNING, SIGNAL } from "../shared/options/shared.js";

export const command = defineCommand({
  name: "worker",
  summary: "play games for runs on other machines",
  examples: [
    ["worker --queue redis://10.0.0.1", "play games for the built-in strategies"],
    ["worker ./bots/ --queue redis://10.0.0.1", "also play games for the strategies in a folder"],
  ],
  options: {
    strategies: custom("argument", "the files, folders and programs that it may play", readTexts, {
      usage: "[strategies..]",
      names: "strategies",
    }),
    queue: text("the redis:// URL that the coordinator uses"),
    facts: list("files of facts that runs may ask for, with commas between them"),
    workers: RUNNING.workers,
    concurrency: RUNNING.concurrency,
    ...SIGNAL,
    ...MESSAGES,
  },
  async perform({ queue: url, strategies = [], facts: files = [], ...running }) {
    if (url === undefined) throw new InputError("a worker needs a queue. Add --queue redis://HOST:6379.");
    const { work } = await import("../../runner/queue/worker.js");
    await withArena({ ...running, limits: DEFAULT_TIME_LIMITS }, async (arena) => {
      const { signal = new AbortController().signal, warn, concurrency = 1 } = arena.options;
      const names = [...Object.keys(catalog.strategies), ...strategies];
      const entries = await arena.enter(names, RULE_SETS.simple.rules, { needsSpecs: true });
      const offered = entries.map(({ entrant }) => entrant);
      for (const { label, loadFailure } of offered)
        if (loadFailure) warn(`${label} cannot load: ${loadFailure.message}`);
      const facts = await factsNamed({ facts: ["all", "copies", ...files] }, arena);
      const say = (line: string): void => running.onNote?.(line);
      await work({
        url,
        offered,
        facts,
        executor: arena.pool,
        threads: arena.workers * concurrency,
        signal,
        say,
        warn,
      });
    });
  },
  // Only Ctrl-C ends it.
  exitCode: () => Exit.interrupted,
});
