import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { Loader } from "../../bots/loader.js";
import { InputError, Interrupted } from "../../io/errors.js";
import type { Arena } from "../../runner/arena.js";
import { newHeartbeat } from "../../runner/table/heartbeat.js";
import type { CommandInput, Handler } from "../../runner/workers/tasks.js";
import { type Namer, type Running, withArena } from "../shared/arena.js";
import { askOpinions } from "./judging/task.js";

/** Has an arena's workers answer questions about positions. */
export class Analyst {
  /** A program answers one question at a time. */
  private readonly oneAtATime = pLimit(1);

  /** `loader` is for this thread, where strategies that are objects have to be asked. */
  constructor(
    readonly arena: Arena,
    private readonly loader: Loader,
  ) {}

  /** Throws `Interrupted` if the arena's signal comes first. */
  ask<Task extends CommandInput, Reply>(handler: Handler<Task, Reply>, question: Omit<Task, "limits">): Promise<Reply> {
    const { arena } = this;
    const task = { ...question, limits: arena.limits } as Task;
    const isBuiltIn = task.entrants.every(({ source }) => source.kind === "builtin");
    if (!arena.hasObjects && !(isBuiltIn && arena.options.workers === 1)) return this.send(handler, task);
    return this.oneAtATime(async () => {
      // Lets Ctrl-C and the progress bar have their turn.
      await setImmediate();
      if (arena.options.signal?.aborted) throw new Interrupted();
      return handler.perform(task, this.loader, newHeartbeat());
    });
  }

  private async send<Task extends CommandInput, Reply>(handler: Handler<Task, Reply>, task: Task): Promise<Reply> {
    const outcome = await this.arena.pool.call(handler, task, this.arena.options.signal);
    if ("reply" in outcome) return outcome.reply;
    const { failure, reading, isBadInput } = outcome.death;
    if (isBadInput) throw new InputError(failure.message);
    const running = reading && task.entrants[reading.seat];
    const culprit = running?.source.kind === "file" ? running : undefined;
    if (!culprit && failure.kind !== "timeout") throw new Error(`a worker failed: ${failure.message}`);
    const who = culprit?.label ?? "a strategy";
    throw new InputError(
      handler.name === askOpinions.name
        ? `${who} failed when it was asked for a move: ${failure.message}.`
        : `${who} failed in an imagined game: ${failure.message}. Mend it, or have another stand in, as with --playout heuristic.`,
    );
  }
}

export function withAnalyst<Result>(
  options: Running,
  work: (analyst: Analyst, namesOf: Namer) => Promise<Result>,
): Promise<Result> {
  return withArena(options, (arena, namesOf) => {
    const loader = new Loader(arena.options.catalog.strategies);
    return work(new Analyst(arena, loader), namesOf).finally(() => loader.close());
  });
}
