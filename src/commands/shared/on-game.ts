import { reportsPlaces, rulesTitle } from "../../core/index.js";
import { factColumns } from "../../facts/fact.js";
import type { Chunk, ChunkResult } from "../../runner/job.js";
import type { Journal } from "../../runner/schedule/scheduler.js";
import { listSeatings, locateGame } from "../../runner/seating.js";
import { seatColumns } from "../../runner/table/game-rows.js";
import { parseChunkRows } from "../find/rows.js";

/** What `onGame` gets: the game's row of games.csv. */
export interface FinishedGame {
  readonly game: number;
  readonly deal: number;
  readonly rules: string;
  /** The strategies, by seat. */
  readonly players: readonly string[];
  readonly outcome: "win" | "unfinished" | "fault" | "forfeit";
  /** The strategy that won, or null if no one did. */
  readonly winner: string | null;
  readonly winnerSeat: number | null;
  /** By seat, from 1, under rules by which players leave the table. */
  readonly places?: readonly number[];
  readonly starterSeat: number;
  readonly turns: number;
  readonly score: number;
  /** The columns of the facts that were asked for, such as `reshuffles` and `max_hand_0`. */
  readonly facts?: Readonly<Record<string, number | string | null>>;
}

function* gamesIn(chunk: Chunk, { rows, counts }: ChunkResult): Generator<FinishedGame> {
  const { entrants, everyOrder } = chunk;
  const rules = rulesTitle(chunk.rules);
  // The names do not come from the rows, where one that looks like a formula has been changed.
  const seatings = listSeatings(entrants.length, everyOrder).map((seats) =>
    Object.freeze(seats.map((player) => entrants[player].label)),
  );
  const { facts } = chunk.outputs;
  const columns = facts?.flatMap((fact) => {
    const isLabel = Number(counts.facts?.[fact.name].labels) > 0;
    return factColumns(fact, entrants.length).map((name) => ({ name, lower: name.toLowerCase(), isLabel }));
  });
  const placeColumns = reportsPlaces(chunk.rules) && seatColumns("place", entrants.length);
  for (const row of parseChunkRows(chunk, rows)) {
    const { game } = row;
    const { deal, rotation } = locateGame(chunk, seatings.length, game);
    const players = seatings[rotation];
    const winnerSeat = row.value("winner_seat") as number | null;
    const cells = columns?.map(({ name, lower, isLabel }) => [name, isLabel ? row.text(lower) : row.value(lower)]);
    yield {
      game,
      deal,
      rules,
      players,
      outcome: row.value("outcome") as FinishedGame["outcome"],
      winner: winnerSeat === null ? null : players[winnerSeat],
      winnerSeat,
      ...(placeColumns && { places: placeColumns.map((column) => Number(row.value(column))) }),
      starterSeat: Number(row.value("starter_seat")),
      turns: Number(row.value("turns")),
      score: Number(row.value("score")),
      ...(cells && { facts: Object.fromEntries(cells) }),
    };
  }
}

/** Wraps a run's journal, if it has one, so that `onGame` hears of each game as its chunk is merged. */
export function watchGames(kept: Journal | undefined, onGame: (game: FinishedGame) => void): Journal {
  return {
    saved: kept?.saved,
    addRecord: kept?.addRecord?.bind(kept),
    addChunk(batch, chunk, result) {
      kept?.addChunk(batch, chunk, result);
      for (const game of gamesIn(chunk, result)) onGame(game);
    },
    addTally: (tally) => kept?.addTally(tally),
    mark: (progress) => kept?.mark(progress),
  };
}
