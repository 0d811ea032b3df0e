import { type Game, type GameOptions, startGameIn } from "./core/index.js";
import { ON_DISK } from "./io/rule-files/rule-file.js";

/** The core's `startGame`, whose rules may here also be a rule file's path. */
export function startGame(options: GameOptions = {}): Game {
  return startGameIn(ON_DISK, options);
}
