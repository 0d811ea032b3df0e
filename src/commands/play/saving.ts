import { existsSync } from "node:fs";
import { errorMessage, InputError } from "../../io/errors.js";
import { checkWritable, writeAtomically } from "../../io/files.js";
import { type GameRecord, recordText } from "../../runner/records/record.js";
import type { LiveGame } from "./live-game.js";

/**
 * Keeps a session's games in one record file. A bad path is refused now, before anyone plays; a failure later on
 * is only a warning, since the game can go on, and the next move tries again.
 */
export function saveGamesTo(path: string, warn: (message: string) => void): (game: LiveGame) => void {
  if (existsSync(path)) throw new InputError(`${path} already exists. Choose another name for --save, or remove it.`);
  checkWritable(path);
  const records: GameRecord[] = [];
  let isFailing = false;
  return (game) => {
    records[game.number] = game.record;
    try {
      writeAtomically(path, recordText(game.session.rules, records));
      isFailing = false;
    } catch (error) {
      if (!isFailing) warn(errorMessage(error));
      isFailing = true;
    }
  };
}
