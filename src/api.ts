// The functions that differ between Node and a bundle. Here rules may be a file's path, and every built-in has a name.
import { catalog } from "./catalog.js";
import {
  createViewIn,
  type Decision,
  type Game,
  type GameOptions,
  startGameIn,
  type ViewOptions,
} from "./core/index.js";
import { type CreatedPlayer, createPlayerIn, type PlayerOptions, type PlayerSource } from "./create-player.js";
import { ON_DISK } from "./io/rule-files/rule-file.js";

/** A game to step through by hand: dealt from a seed, or laid out from a position. */
export function startGame(options: GameOptions = {}): Game {
  return startGameIn(ON_DISK, options);
}

/** The view and the legal moves of the seat that is to move in your own game, from a snapshot or from its history. */
export function createView(options: ViewOptions): Decision {
  return createViewIn(ON_DISK, options);
}

/**
 * A player for one game: from a strategy, from the parsed JSON of a tuned file or a model, or from a name such as
 * "heuristic:bluff=-10". In a bundle, only heuristic, easy and medium are known by name.
 */
export function createPlayer(source: PlayerSource, options: PlayerOptions): CreatedPlayer {
  return createPlayerIn(ON_DISK, catalog.strategies, source, options);
}
