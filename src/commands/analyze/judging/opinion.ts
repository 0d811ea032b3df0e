import { isPromise } from "../../../bots/answer.js";
import type { Entrant, Failure, TimeLimits } from "../../../bots/entrant.js";
import { type Loaded, SeatedBot } from "../../../bots/seated-bot.js";
import {
  type EngineMove,
  isMove,
  type Key,
  type Move,
  type Player,
  parseMove,
  type Referee,
  type View,
} from "../../../core/index.js";
import { Notebook } from "../../../runner/table/notebook.js";

/** A strategy's move in a position, with what it noted, or else what went wrong. */
export type Opinion = { readonly move: string; readonly notes: readonly string[] } | { readonly failure: Failure };

/** The move as the legal moves list it, but without the UNO call if it misses one that is due. */
export function plainForm(referee: Referee, move: EngineMove): EngineMove {
  const listed = referee.listedForm(move);
  return !move.callsUno && referee.view(referee.turn).needsUno(move) ? (listed.withoutUno as EngineMove) : listed;
}

/** It throws if the answer is not a move, or has to be awaited. */
export function moveBy(player: Player, view: View, legal: Move[]): Move {
  const answer: unknown = player.choose(view, legal);
  if (isMove(answer)) return answer;
  if (!isPromise(answer)) return parseMove(String(answer), view.rules);
  answer.then(undefined, () => {});
  throw new Error("its move is a promise");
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
