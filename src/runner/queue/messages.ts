import { z } from "zod";
import { chunkResultSchema } from "../schemas.js";

/** A job's data. The chunk is checked only once the engines are known to match, as another may shape it otherwise. */
export const requestSchema = z.object({
  run: z.uuid(),
  id: z.string().max(100),
  engine: z.string().max(100),
  chunk: z.unknown(),
});
export type ChunkRequest = z.infer<typeof requestSchema>;

export const answerSchema = z.union([
  z.object({ id: z.string(), result: chunkResultSchema }),
  z.object({ id: z.string(), worker: z.string(), refusal: z.string() }),
]);
export type Answer = z.infer<typeof answerSchema>;

/** A worker's name ends in its number of threads, from which a coordinator knows how much to send. */
export const workerName = (id: string, threads: number): string => `${id}-x${threads}`;
export const threadsIn = (name: string): number => Number(/-x(\d+)$/.exec(name)?.[1] ?? 1);
