import { Referee, type Rules } from "../../core/index.js";
import { type GameRecord, gameResult } from "./record.js";

/** Plays a record on today's engine, and says how that differs from what was recorded, if it does. */
export function findReplayMismatch(rules: Rules, record: GameRecord): string | undefined {
  const referee = Referee.fromStart(rules, record);
  for (const [index, move] of record.moves.entries()) {
    const refusal = referee.whyRefused(move);
    if (refusal) return `move ${index + 1}, ${move}, is now refused: ${refusal}`;
    referee.apply(move);
  }
  const result = gameResult(referee, record.fault);
  const changed = (["outcome", "winner", "turns", "score"] as const).find((key) => result[key] !== record[key]);
  if (changed) return `${changed} was ${record[changed]}, and is now ${result[changed]}`;
  const { cards } = referee.chance;
  return cards.join() === record.cards.join() ? undefined : "other cards are drawn than were recorded";
}

/** Gives the game as it stood before a move, which counts from 1. It is one referee, and only goes forwards. */
export function stepThrough(rules: Rules, record: GameRecord): (step: number) => Referee {
  const referee = Referee.fromStart(rules, record);
  let made = 0;
  return (step) => {
    while (made < step - 1) referee.apply(record.moves[made++]);
    return referee;
  };
}
