// The inside of a worker thread.
import { syncBuiltinESMExports } from "node:module";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { showBotOutput } from "../../bots/bot-output.js";
import { crashOf } from "../../bots/crash.js";
import { Loader } from "../../bots/loader.js";
import type { Strategy } from "../../bots/strategy.js";
import { InputError } from "../../input/errors.js";
import { namesIn } from "../../sim/facts/user-facts.js";
import { beatOf, type Heartbeat, LOADING, NOBODY, Slot } from "../../sim/heartbeat.js";
import { internRules, playChunk } from "../../sim/play-chunk.js";
import { Decider } from "./decider.js";
import { widenInlining } from "./inlining.js";
import type { Replies, Task } from "./tasks.js";

const endThread = process.exit;

/** Keeps a bot's prints out of the results, and its exits and stray errors from ending the thread. */
function containBots(): void {
  const write = (text: string | Uint8Array): boolean => {
    showBotOutput(Buffer.from(text).toString());
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
  process.exit = (code) => {
    throw new Error(`it called process.exit(${code ?? ""})`);
  };
  const { kill } = process;
  process.kill = (pid, signal) => {
    if (pid === process.pid && signal !== 0) throw new Error("it tried to kill its own process");
    return kill.call(process, pid, signal);
  };
  syncBuiltinESMExports();
  // An async choose is a fault already, and a timer that throws belongs to no game.
  process.on("unhandledRejection", () => {});
  process.on("uncaughtException", (error) => showBotOutput(`A bot threw outside a game: ${crashOf(error).message}\n`));
}

export function serveTasks(builtIn: Readonly<Record<string, Strategy>>): void {
  const port = parentPort as MessagePort;
  const heartbeat: Heartbeat = workerData;
  const loader = new Loader(builtIn);
  const decider = new Decider(loader, heartbeat);

  function perform(task: Task): Promise<Replies[Task["type"]]> {
    if (task.type === "chunk") return playChunk(task.chunk, loader, heartbeat);
    heartbeat[Slot.game] = LOADING;
    heartbeat[Slot.beat] = beatOf(0, 0);
    const asFailure = (error: unknown) => crashOf(error, "load");
    if (task.type === "facts") return namesIn(task.source, loader).catch(asFailure);
    const rules = internRules(task.rules);
    const reply =
      task.type === "inspect" ? loader.inspect(task.source, rules, task.limits) : decider.decide({ ...task, rules });
    return reply.catch(asFailure);
  }

  widenInlining();
  containBots();
  port.on("message", async (task: Task | "close") => {
    if (task === "close") return loader.close().then(() => endThread(0));
    try {
      const reply = await perform(task);
      heartbeat[Slot.beat] = NOBODY;
      port.postMessage({ reply });
    } catch (error) {
      // Strategies' errors are caught where they are called, so this one is ours or a fact's.
      const isBadInput = error instanceof InputError;
      const failure = isBadInput ? { ...crashOf(error), message: error.message } : crashOf(error);
      port.postMessage({ death: { failure, isBadInput } });
    }
  });
}
