import { parseCard, parseMove, type Rules } from "../../core/index.js";
import type { GameRecord } from "./record.js";
import { positionFrom, type StoredPosition } from "./start.js";

type GameLine = Omit<GameRecord, "cards" | "moves" | "position"> & {
  readonly cards: string;
  readonly moves: readonly string[];
  readonly position?: StoredPosition;
};

/** Reads a line that we have just written. It needs no checks, so a worker need not load the schema library. */
export function parseGameLine(line: string, rules: Rules): GameRecord {
  const stored: GameLine = JSON.parse(line);
  const { game, players, first, unnoticed, deal, outcome, winner, turns, score, fault, position, notes } = stored;
  const cards = (stored.cards.match(/\S+/g) ?? []).map((text) => parseCard(text, rules));
  const moves = stored.moves.map((text) => parseMove(text, rules));
  return {
    ...{ game, players, first, cards, ...(unnoticed && { unnoticed }), deal, outcome, winner, turns, score },
    ...(fault && { fault }),
    ...(position && { position: positionFrom(position, rules) }),
    moves,
    ...(notes && { notes }),
  };
}
