import type { Entrant, Failure, TimeLimits } from "../../../bots/entrant.js";
import { type Loaded, SeatedBot } from "../../../bots/seated-bot.js";
import { type EngineMove, isMove, type Key, type Referee } from "../../../core/index.js";
import { Notebook } from "../../../runner/table/notebook.js";

/** A strategy's move in a position, with what it noted, or else what went wrong. */
export type Opinion = { readonly move: string; readonly notes: readonly string[] } | { readonly failure: Failure };

/** The move as the legal moves list it, but without the UNO call if it misses one that is due. */
export function plainForm(referee: Referee, move: EngineMove): EngineMove {
  const listed = referee.listedForm(move);
  if (move.callsUno) return listed;
  const after = referee.clone();
  after.apply(move);
  const isMissed = after.history("all", referee.eventCount).some(({ type }) => type === "missed-uno");
  return isMissed ? (listed.withoutUno as EngineMove) : listed;
}

/**
 * Asks a new player, since one that was kept would believe that its own earlier moves had been made. `again` counts
 * the times that it has been asked here before, each with other random numbers.
 */
export async function askOpinion(
  referee: Referee,
  entrant: Entrant,
  loaded: Loaded,
  { key, step, again }: { key: Key; step: number; again: number },
  limits: TimeLimits,
): Promise<Opinion> {
  const notebook = new Notebook([]);
  const note = notebook.penFor(() => referee.turn);
  const bot = new SeatedBot(referee, entrant, loaded, { note, skipsEnd: true });
  const answer = bot.sit(referee.turn, key, step, again) ?? (await bot.decide(limits));
  bot.leave();
  if (!isMove(answer)) return { failure: answer };
  return { move: String(plainForm(referee, answer)), notes: (notebook.notes ?? []).map(({ text }) => text) };
}
