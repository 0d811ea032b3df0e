import { setImmediate } from "node:timers/promises";
import { Loader } from "../../bots/loader.js";
import { InputError, Interrupted } from "../../io/errors.js";
import type { Arena } from "../../runner/arena.js";
import { newHeartbeat } from "../../runner/table/heartbeat.js";
import { type AnalysisReplies, type AnalysisTask, performAnalysis } from "./judging/task.js";

type Question<Task = AnalysisTask> = Task extends unknown ? Omit<Task, "limits"> : never;

/** Has an arena's workers answer questions about positions. It must be closed. */
export class Analyst {
  /** For this thread, where strategies that are objects have to be asked. */
  private readonly loader: Loader;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly arena: Arena) {
    this.loader = new Loader(arena.options.catalog.strategies);
  }

  /** Throws `Interrupted` if the arena's signal comes first. */
  async ask<Given extends Question>(question: Given): Promise<AnalysisReplies[Given["type"]]> {
    const { arena } = this;
    const task = { ...question, limits: arena.limits } as AnalysisTask;
    const isBuiltIn = task.entrants.every(({ source }) => source.kind === "builtin");
    const isHere = arena.hasObjects || (isBuiltIn && arena.options.workers === 1);
    return (await (isHere ? this.performHere(task) : this.send(task))) as AnalysisReplies[Given["type"]];
  }

  close(): Promise<void> {
    return this.loader.close();
  }

  /** One at a time, since a program answers one question at a time. */
  private performHere(task: AnalysisTask): Promise<unknown> {
    const reply = this.turn.then(async () => {
      // Lets Ctrl-C and the progress bar have their turn.
      await setImmediate();
      if (this.arena.options.signal?.aborted) throw new Interrupted();
      return performAnalysis(task, this.loader, newHeartbeat());
    });
    this.turn = reply;
    return reply;
  }

  private async send(task: AnalysisTask): Promise<unknown> {
    const outcome = await this.arena.pool.perform(task, this.arena.options.signal);
    if (!outcome) throw new Interrupted();
    if ("reply" in outcome) return outcome.reply;
    const { failure, reading, isBadInput } = outcome.death;
    if (isBadInput) throw new InputError(failure.message);
    const running = reading && task.entrants[reading.seat];
    const culprit = running?.source.kind === "file" ? running : undefined;
    if (!culprit && failure.kind !== "timeout") throw new Error(`a worker failed: ${failure.message}`);
    const where = task.type === "playouts" ? "in an imagined game" : "when it was asked for a move";
    throw new InputError(`${culprit?.label ?? "a strategy"} failed ${where}: ${failure.message}.`);
  }
}
