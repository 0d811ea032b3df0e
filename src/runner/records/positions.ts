import { Referee, type Rules } from "../../core/index.js";
import type { GameRecord } from "./record.js";

/** Gives the game as it stood before a move, which counts from 1. It is one referee, and only goes forwards. */
export function positionsOf(rules: Rules, record: GameRecord): (step: number) => Referee {
  const referee = Referee.fromStart(rules, record);
  let made = 0;
  return (step) => {
    while (made < step - 1) referee.apply(record.moves[made++]);
    return referee;
  };
}
