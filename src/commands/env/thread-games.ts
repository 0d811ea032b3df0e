// Files load, and programs answer, only with an event loop. They get a thread, so that `step` can still be a plain call.
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import { observationLayout } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { Frame } from "./frame.js";
import type { EnvRequest, EnvSetup, Games } from "./setup.js";

/** Places in the numbers that the two threads share. `progress` counts the opponents' moves. */
export const Signal = { replies: 0, progress: 1 } as const;

export interface ThreadData {
  readonly setup: EnvSetup;
  readonly opponents: readonly string[];
  readonly buffer: SharedArrayBuffer;
  readonly signals: Int32Array;
  readonly port: MessagePort;
}

export type Request = EnvRequest | { readonly type: "open" } | { readonly type: "close" };

export interface Reply {
  readonly error?: string;
  readonly isInputError?: boolean;
  readonly isLast?: boolean;
}

/** A program's own time limit comes first, because its error says more. */
const GRACE_MILLISECONDS = 2000;
const LOOK_MILLISECONDS = 100;

export class ThreadGames implements Games {
  readonly frame: Frame;
  private readonly signals = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  private readonly port: MessagePort;
  private readonly patience: number;
  private worker: Worker | undefined;

  constructor(
    script: string,
    setup: EnvSetup,
    private readonly opponents: readonly string[],
  ) {
    const layout = observationLayout(setup.rules, setup.players);
    const buffer = new SharedArrayBuffer(Frame.byteLength(setup.envs, layout));
    const { port1, port2: port } = new MessageChannel();
    const workerData: ThreadData = { setup, opponents, buffer, signals: this.signals, port };
    this.frame = new Frame(setup.envs, layout, buffer);
    this.port = port1;
    this.patience = setup.limits.move + setup.limits.load + GRACE_MILLISECONDS;
    this.worker = new Worker(script, { workerData, transferList: [port], execArgv: [] });
    // A thread that dies is noticed by `perform`, while this thread's events wait.
    this.worker.on("error", () => {}).unref();
    this.perform({ type: "open" });
  }

  close(): void {
    if (this.worker) this.perform({ type: "close" });
  }

  perform(request: Request): void {
    if (!this.worker) throw new InputError("this environment has stopped. Create a new one.");
    const replies = Atomics.load(this.signals, Signal.replies);
    this.port.postMessage(request);
    const { error, isInputError, isLast } = this.awaitReply(replies);
    if (isLast) {
      void this.worker.terminate();
      this.worker = undefined;
    }
    if (error !== undefined) throw isInputError ? new InputError(error) : new Error(error);
  }

  /** It waits for as long as the opponents go on making moves. */
  private awaitReply(replies: number): Reply {
    const { signals, patience } = this;
    let progress = Atomics.load(signals, Signal.progress);
    for (let silence = 0; silence < patience; silence += LOOK_MILLISECONDS) {
      if (Atomics.wait(signals, Signal.replies, replies, LOOK_MILLISECONDS) !== "timed-out")
        return receiveMessageOnPort(this.port)?.message;
      if (Atomics.load(signals, Signal.progress) !== progress) silence = 0;
      progress = Atomics.load(signals, Signal.progress);
    }
    const who = [...new Set(this.opponents)].join(" or ");
    const error = `the opponent ${who} gave no answer within ${patience} ms. Mend it, or raise its time limit.`;
    return { error, isInputError: true, isLast: true };
  }
}
