// The inside of a worker thread.
import { setInterval } from "node:timers";
import { workerData } from "node:worker_threads";
import { containBots } from "../../bots/contain.js";
import { toCrash } from "../../bots/crash.js";
import { watchGlobals } from "../../bots/globals.js";
import { Loader } from "../../bots/loader.js";
import type { Strategy } from "../../bots/strategy.js";
import { internRules } from "../../core/index.js";
import { listFacts } from "../../facts/user-facts.js";
import { InputError } from "../../io/errors.js";
import { ChunkRunner, type ChunkRunnerOptions } from "../table/chunk-runner.js";
import { markLoading, NOBODY, Slot } from "../table/heartbeat.js";
import { inlineEverything, widenInlining } from "./inlining.js";
import { Mirror } from "./mirror.js";
import { ProcessWorker } from "./process-worker.js";
import { type Answer, type Handler, hasFiles, type Outcome, type Replies, type Request, type Task } from "./tasks.js";
import { type ThreadData, ThreadWorker } from "./thread-worker.js";

const PULSE_MILLISECONDS = 100;
const endThread = process.exit;

/** Strategies' errors are caught where they are called, so one that gets this far is ours or a fact's. */
function deathBy(error: unknown): Outcome {
  const isBadInput = error instanceof InputError;
  const failure = isBadInput ? { ...toCrash(error), message: error.message } : toCrash(error);
  return { death: { failure, isBadInput } };
}

/** What the layers above the runner add to a thread. */
interface ThreadSetup extends Pick<ChunkRunnerOptions, "openLesson"> {
  readonly strategies: Readonly<Record<string, Strategy>>;
  readonly handlers: readonly Handler[];
}

export function serveTasks({ strategies, handlers, openLesson }: ThreadSetup): void {
  const { script, heartbeat, port }: ThreadData = workerData;
  const loader = new Loader(strategies);
  const mirror = new Mirror(loader, heartbeat);
  const runner = new ChunkRunner(loader, heartbeat, {
    openLesson,
    startWorker: (isolation) => (isolation === "thread" ? new ThreadWorker(script) : new ProcessWorker(script)),
  });
  const handlerNamed = Object.fromEntries(handlers.map((handler) => [handler.name, handler]));
  let changedGlobals: ReturnType<typeof watchGlobals> | undefined;

  function perform(task: Task, id: number): Promise<Replies[Task["type"]]> {
    heartbeat[Slot.task] = id;
    if (task.type === "chunk" && task.isOfLongJob) inlineEverything();
    if (task.type === "chunk") return runner.play(task, { task: id });
    if (task.type === "seat") return mirror.perform(task);
    if (task.type === "command") return handlerNamed[task.handler].perform(task, loader, heartbeat);
    markLoading(heartbeat, 0);
    const asFailure = (error: unknown) => toCrash(error, "load");
    if (task.type === "facts") return listFacts(task.source, loader).catch(asFailure);
    return loader.inspect(task.source, internRules(task.rules), task.limits).catch(asFailure);
  }

  widenInlining();
  containBots();
  setInterval(() => heartbeat[Slot.pulse]++, PULSE_MILLISECONDS);
  port.on("message", async (request: Request) => {
    if (request === "close") return runner.close().then(() => endThread(0));
    const { id, task } = request;
    const answer = (outcome: Outcome): void => {
      heartbeat[Slot.beat] = NOBODY;
      const changes = task.type !== "seat" || task.checksGlobals ? changedGlobals?.() : undefined;
      port.postMessage({ id, outcome: { ...outcome, changes, fileCopies: runner.fileCopies } } satisfies Answer);
    };
    try {
      if (hasFiles(task)) changedGlobals ??= watchGlobals();
      answer({ reply: await perform(task, id) });
    } catch (error) {
      answer(deathBy(error));
    }
  });
}
