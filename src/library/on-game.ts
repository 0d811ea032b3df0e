import { parse } from "csv-parse/sync";
import { titleOf } from "../core/index.js";
import { gamesHeader } from "../sim/game-rows.js";
import type { Chunk } from "../sim/job.js";
import type { Journal } from "../sim/scheduler.js";
import { placeOf, seatingsOf } from "../sim/seating.js";

/** What `onGame` gets: the game's row of games.csv. */
export interface FinishedGame {
  readonly game: number;
  readonly deal: number;
  readonly rules: string;
  /** The strategies, by seat. */
  readonly players: readonly string[];
  readonly outcome: "win" | "unfinished" | "fault" | "forfeit";
  /** The strategy that won, or null if no one went out. */
  readonly winner: string | null;
  readonly winnerSeat: number | null;
  readonly starterSeat: number;
  readonly turns: number;
  readonly score: number;
}

function* gamesIn(chunk: Chunk, rows: string): Generator<FinishedGame> {
  const { entrants, everyOrder } = chunk;
  const rules = titleOf(chunk.rules);
  // The names do not come from the rows, where one that looks like a formula has been changed.
  const seatings = seatingsOf(entrants.length, everyOrder).map((seats) =>
    Object.freeze(seats.map((player) => entrants[player].label)),
  );
  for (const row of parse<Record<string, string>>(gamesHeader(entrants.length) + rows, { columns: true })) {
    const game = Number(row.game);
    const { deal, rotation } = placeOf(chunk, seatings.length, game);
    const players = seatings[rotation];
    const winnerSeat = row.winner_seat === "" ? null : Number(row.winner_seat);
    yield {
      game,
      deal,
      rules,
      players,
      outcome: row.outcome as FinishedGame["outcome"],
      winner: winnerSeat === null ? null : players[winnerSeat],
      winnerSeat,
      starterSeat: Number(row.starter_seat),
      turns: Number(row.turns),
      score: Number(row.score),
    };
  }
}

/** Wraps a run's journal, if it has one, so that `onGame` hears of each game as its chunk is merged. */
export function watcherOf(onGame: (game: FinishedGame) => void): (kept?: Journal) => Journal {
  return (kept) => ({
    saved: kept?.saved,
    addChunk(batch, chunk, result) {
      kept?.addChunk(batch, chunk, result);
      for (const game of gamesIn(chunk, result.rows)) onGame(game);
    },
    addTally: (tally) => kept?.addTally(tally),
    mark: (progress) => kept?.mark(progress),
  });
}
