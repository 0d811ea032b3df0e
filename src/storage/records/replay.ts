import { apply } from "../../core/game/apply.js";
import type { EngineMove } from "../../core/game/move.js";
import { refusalOf } from "../../core/game/refusal.js";
import type { GameState } from "../../core/game/state.js";
import type { Rules } from "../../core/rules/rule-sets.js";
import { chanceOf, type GameRecord, resultOf, startOf } from "./record.js";

export interface Watcher {
  beforeMove(state: GameState, move: EngineMove): void;
  atEnd(state: GameState): void;
}

/** Plays a record on today's engine, and says how that differs from what was recorded, if it does. */
export function replay(rules: Rules, record: GameRecord, watcher?: Watcher): string | undefined {
  const state = startOf(rules, record);
  for (const [index, move] of record.moves.entries()) {
    const refusal = refusalOf(state, move);
    if (refusal) return `move ${index + 1}, ${move}, is now refused: ${refusal}`;
    watcher?.beforeMove(state, move);
    apply(state, move);
  }
  watcher?.atEnd(state);
  const result = resultOf(state, record.fault);
  const changed = (["outcome", "winner", "turns", "score"] as const).find((key) => result[key] !== record[key]);
  if (changed) return `${changed} was ${record[changed]}, and is now ${result[changed]}`;
  const { cards } = chanceOf(state, record.position !== undefined);
  return cards.join() === record.cards.join() ? undefined : "other cards are drawn than were recorded";
}
