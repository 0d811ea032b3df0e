import type { Source } from "../../bots/entrant.js";
import type { BotWorker } from "./bot-worker.js";
import { ProcessWorker } from "./process-worker.js";
import { filesInThread, hasFiles, type Outcome, type Task } from "./tasks.js";
import { ThreadWorker } from "./thread-worker.js";

interface Member {
  readonly worker: BotWorker;
  /** Every copy of a user's file that it has loaded. */
  readonly files: Map<string, Source>;
  readonly isForReruns: boolean;
  busy: number;
  given: number;
}

export interface Attempt {
  readonly outcome: Outcome;
  /** All the users' files that the worker has run, a file counting once for each seat that it had at a table. */
  readonly files: readonly Source[];
  /** Whether the worker had been given other tasks before. */
  readonly wasUsed: boolean;
  /** Whether the reply may have been spoilt by changes to the worker's globals. */
  readonly hasSharedGlobals: boolean;
}

const isRerun = (task: Task): boolean => task.type === "chunk" && task.chunk.isRerun === true;

/** Worker threads and processes, started as they are needed, and replaced when they are lost or their globals change. */
export class Workers {
  private readonly members = new Set<Member>();
  private readonly stopping = new Set<Promise<void>>();
  private lastId = 0;
  private isClosed = false;

  constructor(
    private readonly script: string,
    private readonly size: number,
  ) {}

  /** Gives undefined if the signal or `close` comes first. */
  async attempt(task: Task, signal: AbortSignal | undefined, wantsUnused = false): Promise<Attempt | undefined> {
    if (signal?.aborted || this.isClosed) return undefined;
    const member = this.memberFor(task, wantsUnused);
    const wasUsed = member.given++ > 0;
    for (const [index, file] of filesInThread(task).entries()) member.files.set(JSON.stringify([index, file]), file);
    const abandon = (): void => this.retire(member);
    signal?.addEventListener("abort", abandon);
    member.busy++;
    this.lastId = (this.lastId + 1) % 2 ** 30;
    const outcome = await member.worker.perform(task, this.lastId);
    member.busy--;
    signal?.removeEventListener("abort", abandon);
    // New globals do no harm for as long as the worker has only the one copy of the file that made them.
    const isAlone = member.files.size <= 1 && (outcome.fileCopies ?? 0) <= 1;
    const hasSharedGlobals = outcome.changes !== undefined && !(outcome.changes.areNew && isAlone);
    if ("death" in outcome || hasSharedGlobals || outcome.hasOutgrownMemory) this.retire(member);
    return signal?.aborted ? undefined : { outcome, files: [...member.files.values()], wasUsed, hasSharedGlobals };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const member of this.members) this.retire(member);
    await Promise.all(this.stopping);
  }

  /** An idle worker if there is one, else a new one if there is room, else the least busy. */
  private memberFor(task: Task, wantsUnused: boolean): Member {
    const needsProcess = hasFiles(task);
    const all = [...this.members];
    const fits = ({ worker, isForReruns }: Member): boolean =>
      (!needsProcess || worker instanceof ProcessWorker) && isForReruns === isRerun(task);
    const [best] = all.filter(fits).sort((a, b) => a.busy - b.busy);
    if (best?.busy === 0 && !wantsUnused) return best;
    if (all.length >= this.size) {
      const idle = all.find(({ busy }) => busy === 0);
      if (idle) this.retire(idle);
      else if (best) return best;
    }
    const worker = needsProcess ? new ProcessWorker(this.script) : new ThreadWorker(this.script);
    const member = { worker, files: new Map(), isForReruns: isRerun(task), busy: 0, given: 0 };
    this.members.add(member);
    return member;
  }

  private retire(member: Member): void {
    if (!this.members.delete(member)) return;
    const stopped = member.worker.stop().finally(() => this.stopping.delete(stopped));
    this.stopping.add(stopped);
  }
}
