// The process behind a ProcessWorker. It runs one thread, and is that thread's watchdog.
import { setTimeout } from "node:timers/promises";
import { LIMITS } from "../../io/limits.js";
import { allowWiderInlining } from "./inlining.js";
import type { HostMessage } from "./process-worker.js";
import type { Request } from "./tasks.js";
import { OUT_OF_MEMORY, ThreadWorker } from "./thread-worker.js";

/** The thread's own limit covers its heap alone, and not buffers. */
const LARGEST_RESIDENT_BYTES = 2 * LIMITS.botMemoryMegabytes * 2 ** 20;
const LARGEST_GROWTH_BYTES = 0.75 * LIMITS.botMemoryMegabytes * 2 ** 20;
const MEMORY_CHECK_MILLISECONDS = 100;
const CLOSING_MILLISECONDS = 1500;

allowWiderInlining();

const send = (message: HostMessage): unknown => process.send?.(message, undefined, undefined, () => {});
const worker = new ThreadWorker(process.argv[2], (suspect) => send({ suspect }));

let afterFirstChunk: number | undefined;

function hasGrown(): boolean {
  afterFirstChunk ??= process.memoryUsage.rss();
  return process.memoryUsage.rss() - afterFirstChunk > LARGEST_GROWTH_BYTES;
}

async function leave(): Promise<void> {
  // A thread that is stuck in a system call cannot be stopped.
  await Promise.race([worker.stop(), setTimeout(CLOSING_MILLISECONDS)]);
  // A negative id is the group that this process leads, with anything that a bot has started.
  process.kill(process.platform === "win32" ? process.pid : -process.pid, "SIGKILL");
}

setInterval(
  () => process.memoryUsage.rss() > LARGEST_RESIDENT_BYTES && worker.fail(OUT_OF_MEMORY),
  MEMORY_CHECK_MILLISECONDS,
);
process.on("message", async (request: Request) => {
  if (request === "close") return leave();
  const { id, task } = request;
  const outcome = await worker.perform(task, id);
  send({ id, outcome: task.type === "chunk" ? { ...outcome, hasOutgrownMemory: hasGrown() } : outcome });
});
if (process.connected) process.on("disconnect", leave);
else await leave();
