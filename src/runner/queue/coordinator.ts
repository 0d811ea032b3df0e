import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import { errorMessage, InputError } from "../../io/errors.js";
import { oneLine } from "../../io/text.js";
import { engineCodeHash } from "../engine-identity.js";
import { type Chunk, type ChunkResult, type Executor, moveCode } from "../job.js";
import { answersKey, Connection, QUEUE_NAME } from "./connection.js";
import { type Answer, answerSchema, type ChunkRequest, threadsIn } from "./messages.js";

const CHUNKS_PER_THREAD = 3;
const MOST_IN_FLIGHT = 4096;
const SHORTEST_CHUNK_SECONDS = 0.5;
/** Many workers get longer chunks, so that answers come no faster than this. */
const ANSWERS_PER_SECOND = 250;
const ROUND_MILLISECONDS = 1000;

interface Pending {
  readonly chunk: Chunk;
  /** The BullMQ job that carries it now. */
  jobId: string;
  /** Whether the last round found that job gone, with no answer yet. */
  wasMissing: boolean;
  resolve(result: ChunkResult | undefined): void;
  reject(error: unknown): void;
}

/**
 * Hands chunks to workers through BullMQ. Redis is trusted to keep nothing: whatever goes missing is sent again,
 * and only the first answer to a chunk counts.
 */
export class Coordinator implements Executor {
  capacity = CHUNKS_PER_THREAD;
  chunkSeconds = SHORTEST_CHUNK_SECONDS;
  private readonly run = randomUUID();
  private readonly engine = engineCodeHash();
  private readonly queue: Queue<ChunkRequest>;
  /** Waiting for an answer blocks a connection, so it has its own. */
  private readonly listener: Redis;
  private readonly pending = new Map<string, Pending>();
  private readonly refusers = new Set<string>();
  private readonly warned = new Set<string>();
  private readonly closing = new AbortController();
  private workers: string[] = [];
  private sent = 0;

  static async connect(url: string, warn: (message: string) => void): Promise<Coordinator> {
    return new Coordinator(await Connection.open(url, warn, (redis) => redis.client("LIST")), warn);
  }

  private constructor(
    private readonly connection: Connection,
    private readonly warn: (message: string) => void,
  ) {
    const { redis, notice, refusal } = connection;
    this.queue = new Queue<ChunkRequest>(QUEUE_NAME, {
      connection: redis,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    });
    this.queue.on("error", notice);
    this.listener = redis.duplicate({ lazyConnect: false }).on("error", notice);
    refusal.addEventListener("abort", () => this.fail(refusal.reason));
    void this.repeat(() => this.listen(), 0);
    void this.repeat(() => this.makeRound(), ROUND_MILLISECONDS);
  }

  play(chunk: Chunk, signal?: AbortSignal): Promise<ChunkResult | undefined> {
    const id = String(this.sent++);
    return new Promise((resolve, reject) => {
      this.connection.refusal.throwIfAborted();
      // Workers find strategies and facts by hash, and have no need of our paths and commands.
      const code = moveCode(chunk, ({ kind }) => ({ kind, name: "", folder: "" }));
      const pending = { chunk: { ...chunk, ...code }, jobId: "", wasMissing: false, resolve, reject };
      this.pending.set(id, pending);
      this.send(id, pending);
      signal?.addEventListener("abort", () => {
        if (this.pending.delete(id)) this.queue.remove(pending.jobId).catch(() => {});
        resolve(undefined);
      });
    });
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.listener.disconnect();
    const tidied = this.connection.redis.del(answersKey(this.run)).then(() => this.queue.close());
    await Promise.race([tidied.catch(() => {}), setTimeout(ROUND_MILLISECONDS, undefined, { ref: false })]);
    this.connection.close();
  }

  private fail(error: InputError): void {
    for (const { reject } of this.pending.values()) reject(error);
  }

  private send(id: string, pending: Pending): void {
    const { run, engine } = this;
    pending.jobId = `${run}-${this.sent++}`;
    pending.wasMissing = false;
    const request = { run, id, engine, chunk: pending.chunk };
    this.queue.add("chunk", request, { jobId: pending.jobId }).catch((error: unknown) => this.complain(error));
  }

  private async repeat(step: () => Promise<void>, pause: number): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      try {
        await step();
        if (pause > 0) await setTimeout(pause, undefined, { signal });
      } catch (error) {
        this.complain(error);
        await setTimeout(ROUND_MILLISECONDS, undefined, { signal }).catch(() => {});
      }
    }
  }

  private async listen(): Promise<void> {
    const [, text] = (await this.listener.blpop(answersKey(this.run), 5)) ?? [];
    if (text !== undefined) this.take(answerSchema.parse(JSON.parse(text)));
  }

  private take(answer: Answer): void {
    const pending = this.pending.get(answer.id);
    if (!pending) return;
    if ("result" in answer) {
      const { deals, players } = answer.result.counts;
      if (deals !== pending.chunk.deals || players.length !== pending.chunk.entrants.length) return;
      this.pending.delete(answer.id);
      pending.resolve(answer.result);
      return;
    }
    const refusal = oneLine(answer.refusal, 400);
    this.refusers.add(answer.worker);
    const isHopeless = this.workers.length > 0 && this.workers.every((name) => this.refusers.has(name));
    if (isHopeless) {
      this.fail(new InputError(`no worker can play this run: ${refusal}`));
    } else {
      this.warnOnce(`a worker turned down a chunk, which goes to the others: ${refusal}`);
      this.send(answer.id, pending);
    }
  }

  /** Counts the workers, and sends again what has been lost: to a restart of Redis, say. */
  private async makeRound(): Promise<void> {
    const { redis, address } = this.connection;
    // The server lists the clients of all its databases, and a worker on another never sees our queue.
    const everywhere = await this.queue.getWorkers();
    const clients = everywhere.filter(({ db = 0 }) => Number(db) === Number(redis.options.db));
    this.workers = clients.map(({ rawname = "" }) => rawname.split(":w:")[1] ?? "");
    const threads = this.workers.reduce((sum, name) => sum + threadsIn(name), 0);
    this.capacity = Math.min(MOST_IN_FLIGHT, CHUNKS_PER_THREAD * Math.max(1, threads));
    this.chunkSeconds = Math.max(SHORTEST_CHUNK_SECONDS, threads / ANSWERS_PER_SECOND);
    const hint = everywhere.length > clients.length ? ", though some are on another of its databases" : "";
    const lonely = `no worker is connected to ${address}${hint}. Waiting for one: start it with uno-arena worker --queue and the same URL.`;
    if (threads === 0) this.warnOnce(lonely);
    else for (const said of this.warned) if (said.startsWith("no worker")) this.warned.delete(said);

    const checks = [...this.pending].map(async ([id, pending]) => {
      const { jobId } = pending;
      const isMissing = (await redis.exists(this.queue.toKey(jobId))) === 0 && pending.jobId === jobId;
      // A finished job is removed just after its answer is sent, so one round's grace is given.
      if (isMissing && pending.wasMissing && this.pending.has(id)) this.send(id, pending);
      else pending.wasMissing = isMissing;
    });
    await Promise.all(checks);
  }

  private complain(error: unknown): void {
    this.connection.notice(error);
    if (!this.connection.refusal.aborted)
      this.warnOnce(`the queue failed, and is tried again: ${oneLine(errorMessage(error), 200)}`);
  }

  private warnOnce(message: string): void {
    if (!this.warned.has(message) && !this.closing.signal.aborted) this.warn(message);
    this.warned.add(message);
  }
}
