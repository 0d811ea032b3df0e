import { catalog } from "../../catalog.js";
import { type Command, Exit } from "../../cli/args.js";
import { valued, WORKERS, withArena } from "../../cli/flags.js";
import { interruption } from "../../cli/interruption.js";
import { note, warn } from "../../cli/print.js";
import { RULE_SETS } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { factsNamed } from "../../runner/fact-names.js";

export const command: Command = {
  flags: {
    queue: valued("the redis:// URL that the coordinator uses"),
    facts: valued("files of facts that runs may ask for, with commas between them"),
    ...WORKERS,
  },
  examples: [
    ["worker --queue redis://10.0.0.1", "play games for the built-in strategies"],
    ["worker ./bots/ --queue redis://10.0.0.1", "also play games for the strategies in a folder"],
  ],
  run: (args) =>
    withArena(args, async (arena) => {
      const url = args.text("queue");
      if (url === undefined) throw new InputError("a worker needs a queue. Add --queue redis://HOST:6379.");
      const names = [...Object.keys(catalog.strategies), ...args.all("strategies")];
      const entrants = (await arena.enter(names, RULE_SETS.simple.rules, { needsSpecs: true })).map(
        ({ entrant }) => entrant,
      );
      for (const { label, loadFailure } of entrants)
        if (loadFailure) warn(`${label} cannot load: ${loadFailure.message}`);
      const facts = await factsNamed({ facts: ["all", ...(args.list("facts") ?? [])] }, arena);
      const { work } = await import("../../runner/queue/worker.js");
      const threads = arena.workers * (arena.options.concurrency ?? 1);
      await work({
        url,
        offered: entrants,
        facts,
        executor: arena.pool,
        threads,
        signal: interruption(),
        say: note,
        warn,
      });
      return Exit.interrupted;
    }),
};
