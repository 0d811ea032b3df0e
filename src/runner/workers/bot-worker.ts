import { failure } from "../../bots/entrant.js";
import type { Answer, Outcome, Request, Task, WorkerDeath } from "./tasks.js";

export const CALLED_OFF: WorkerDeath = { failure: failure("crash", "its worker was stopped"), isCalledOff: true };

/** A thread, here or in a process of its own. After a death it is of no more use. */
export abstract class BotWorker {
  /** The tasks that it has not answered, by their ids. */
  readonly pending = new Map<number, { readonly task: Task; resolve(outcome: Outcome): void }>();
  protected death: WorkerDeath | undefined;

  /** Tasks that are under way together need different ids. */
  perform(task: Task, id: number): Promise<Outcome> {
    return new Promise((resolve) => {
      this.pending.set(id, { task, resolve });
      if (this.death) this.lose(this.death);
      else this.send({ id, task });
    });
  }

  /** Ends all its tasks, and any that come later. */
  lose(death: WorkerDeath): void {
    this.death ??= death;
    const running = this.death.reading?.task;
    for (const id of this.pending.keys())
      this.finish({ id, outcome: { death: (running ?? id) === id ? this.death : CALLED_OFF } });
  }

  /** A task under way ends as a death. */
  abstract stop(): Promise<void>;

  protected abstract send(request: Request): void;

  protected finish({ id, outcome }: Answer): void {
    this.pending.get(id)?.resolve(outcome);
    this.pending.delete(id);
  }
}
