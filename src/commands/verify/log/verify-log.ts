import { judge } from "../findings/verdict.js";
import type { Plan } from "../game.js";
import type { Verdict } from "../result.js";
import { Log } from "./log.js";

export async function verifyLog(paths: readonly string[], plan: Plan): Promise<Verdict> {
  const log = new Log(paths, plan.rules);
  try {
    const onProgress = (games: number): void => plan.onProgress?.({ games, total: Math.round(games / log.share) });
    const verdict = await judge({ habits: log.habits, entries: () => log.entries(), onProgress }, plan);
    return { ...verdict, notes: [...log.notes, ...verdict.notes] };
  } finally {
    log.close();
  }
}
