import { failure } from "../../bots/entrant.js";
import type { Outcome, Task, WorkerDeath } from "./tasks.js";

export const CALLED_OFF: WorkerDeath = { failure: failure("crash", "its worker was stopped"), isCalledOff: true };

/** The tasks that one worker has been given and has not answered, by their ids. */
export class PendingTasks {
  death: WorkerDeath | undefined;
  private readonly open = new Map<number, { readonly task: Task; finish(outcome: Outcome): void }>();

  get first(): Task | undefined {
    return this.open.values().next().value?.task;
  }

  get(id: number): Task | undefined {
    return this.open.get(id)?.task;
  }

  add(id: number, task: Task): Promise<Outcome> {
    if (this.death) return Promise.resolve({ death: this.deathFor(id, this.death) });
    return new Promise((finish) => this.open.set(id, { task, finish }));
  }

  finish(id: number, outcome: Outcome): void {
    this.open.get(id)?.finish(outcome);
    this.open.delete(id);
  }

  /** Ends them all, and any that come later. */
  lose(death: WorkerDeath): void {
    this.death ??= death;
    for (const id of this.open.keys()) this.finish(id, { death: this.deathFor(id, this.death) });
  }

  private deathFor(id: number, death: WorkerDeath): WorkerDeath {
    const running = death.reading?.task;
    return running === undefined || running === id ? death : CALLED_OFF;
  }
}
