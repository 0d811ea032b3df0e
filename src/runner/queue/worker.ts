import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { Worker } from "bullmq";
import type { Entrant } from "../../bots/entrant.js";
import { checkParams } from "../../bots/params.js";
import { checkTable } from "../../core/index.js";
import { type FactSpec, isSameVersion } from "../../facts/fact.js";
import { errorMessage, InputError } from "../../io/errors.js";
import { engineCodeHash } from "../engine-identity.js";
import type { Chunk, Executor } from "../job.js";
import { chunkSchema } from "../schemas.js";
import { answersKey, Connection, QUEUE_NAME } from "./connection.js";
import { type Answer, type ChunkRequest, requestSchema, workerName } from "./messages.js";

/** Chunks run on other threads, so this one is free to renew its locks, and they can be short. */
const LOCK_MILLISECONDS = 4000;
/** The answers for a coordinator that was killed expire after this long. */
const ANSWER_SECONDS = 600;
/** How long to pause after turning a chunk down, so that a worker that can play it gets it. */
const REFUSAL_MILLISECONDS = 1000;

export interface WorkerOptions {
  readonly url: string;
  /** All the code that it will ever run. */
  readonly offered: readonly Entrant[];
  readonly facts: readonly FactSpec[];
  readonly executor: Executor;
  readonly threads: number;
  readonly signal: AbortSignal;
  say(message: string): void;
  warn(message: string): void;
}

function ownFact(sent: FactSpec, facts: readonly FactSpec[]): FactSpec {
  const { name, of, splits } = sent;
  const own = facts.find((mine) => mine.name === name && mine.of === of && isSameVersion(mine, sent));
  if (own) return { ...own, splits };
  throw new InputError(`it does not have this version of the fact ${name}. Start the worker with the same --facts.`);
}

/** The chunk with this worker's code in place of the coordinator's. Only names and checked numbers are kept. */
function withOwnCode(
  { engine, chunk: sent }: ChunkRequest,
  ownEngine: string,
  { offered, facts }: WorkerOptions,
): Chunk {
  if (engine !== ownEngine) throw new InputError("its engine differs. Install the same version of uno-arena on both.");
  const chunk = chunkSchema.safeParse(sent).data;
  if (!chunk) throw new InputError("the chunk is malformed. Install the same version of uno-arena on both.");
  checkTable(chunk.rules, chunk.entrants.length);
  const outputs = { ...chunk.outputs, facts: chunk.outputs.facts?.map((fact) => ownFact(fact, facts)) };
  // Forfeits need no strategy.
  if (chunk.strikes.some(({ out }) => out)) return { ...chunk, outputs };
  const entrants = chunk.entrants.map(({ label, source, hash, inputs = {}, params, specs }) => {
    const readsAlike = (mine: Entrant): boolean =>
      Object.entries(mine.inputs ?? {}).every(([path, own]) => (inputs[path] ?? own) === own);
    const own = offered.find((mine) => mine.hash === hash && mine.source.kind === source.kind && readsAlike(mine));
    if (!own)
      throw new InputError(`it does not have this version of ${label}. Name the same code when you start the worker.`);
    // A program that the coordinator did not ask for its parameters is sent none, as in a local run.
    return {
      ...own,
      label,
      specs: Object.keys(specs).length > 0 ? own.specs : {},
      params: checkParams(label, own.specs, params),
    };
  });
  return { ...chunk, entrants, outputs };
}

/** Plays chunks from the queue until the signal comes. Those under way are finished by other workers. */
export async function work(options: WorkerOptions): Promise<void> {
  const { url, executor, threads, signal, say, warn } = options;
  // A coordinator counts workers by the names of their connections.
  const connection = await Connection.open(url, warn, (redis) => redis.client("SETNAME", QUEUE_NAME));
  const { redis, address, notice } = connection;
  const engine = engineCodeHash();
  const name = workerName(randomUUID(), threads);
  const refused = new Set<string>();

  async function answerTo(request: ChunkRequest): Promise<Answer | undefined> {
    const { id } = request;
    try {
      const result = await executor.play(withOwnCode(request, engine, options), signal);
      return result && { id, result };
    } catch (error) {
      const refusal = errorMessage(error);
      if (!refused.has(refusal)) warn(`this worker turned down a chunk: ${refusal}`);
      refused.add(refusal);
      return { id, worker: name, refusal };
    }
  }

  const worker = new Worker(
    QUEUE_NAME,
    async (job) => {
      const request = requestSchema.parse(job.data);
      const answer = await answerTo(request);
      if (!answer) return;
      const replies = await redis
        .multi()
        .rpush(answersKey(request.run), JSON.stringify(answer))
        .expire(answersKey(request.run), ANSWER_SECONDS)
        .exec();
      for (const [error] of replies ?? []) notice(error);
      if ("refusal" in answer) await setTimeout(REFUSAL_MILLISECONDS);
    },
    // One more than the threads, so that the next chunk is at hand when a thread falls free.
    {
      connection: redis,
      name,
      concurrency: threads + 1,
      lockDuration: LOCK_MILLISECONDS,
      stalledInterval: LOCK_MILLISECONDS / 2,
    },
  );
  // A lost server is reported by the connection, and a lost lock only means that a chunk is played twice.
  worker.on("error", notice).on("failed", (_job, error) => notice(error));
  const ending = AbortSignal.any([signal, connection.refusal]);
  const ended = ending.aborted ? Promise.resolve() : once(ending, "abort");
  try {
    await Promise.race([worker.waitUntilReady(), ended]);
    if (!ending.aborted) say(`Waiting for chunks at ${address}. Ctrl-C stops.`);
    await ended;
  } catch (error) {
    throw new InputError(
      `cannot use the Redis at ${address} (${errorMessage(error)}). Check its version and settings.`,
    );
  } finally {
    await Promise.race([worker.close().catch(() => {}), setTimeout(REFUSAL_MILLISECONDS)]);
    // The worker has a connection of its own, which `close` ends only if the server answers.
    worker.disconnect().catch(() => {});
    connection.close();
  }
  connection.refusal.throwIfAborted();
}
