import type { Rules } from "../../core/index.js";
import type { Plain } from "../../io/plain.js";
import { parseGameLine } from "./game-line.js";
import type { GameRecord } from "./record.js";

/** A record as the library gives it, with its cards and moves as text, made playable again. */
export function recordFrom(record: Plain<GameRecord>, rules: Rules): GameRecord {
  return parseGameLine(JSON.stringify({ ...record, cards: record.cards.join(" ") }), rules);
}
