// The CSV columns that several files share. A new one goes last in its file, so that the others keep their places.
import { type Rules, rulesTitle } from "../../../core/index.js";
import { type Column, column, field, figureColumn } from "../../../report/csv-file.js";
import { meanFigure, winRateFigure } from "../../../report/figures.js";
import type { Elo, Play, PlayerResult } from "../result-parts.js";

const CARD_KINDS: Readonly<Record<string, string>> = { "+1": "draw_one", "+2": "draw_two", "wild+4": "wild_four" };

export const COLUMN = {
  rules: column("rules", "The rule set, with any changes to it.", (row: { rules: Rules }) => rulesTitle(row.rules)),
  partial: field("partial", "Whether the run was interrupted."),
  place: figureColumn(
    "place",
    "The mean place, under rules by which players leave the table.",
    (row: Pick<PlayerResult, "place">) => row.place,
  ),
  strategy: field("strategy", "The player's name."),
  opponent: field("opponent", "The opponent's name."),
  games: field("games", "The games played."),
  winRate: figureColumn("win_rate", "The share of the games won, with ties shared out.", winRateFigure),
  rank: field("rank", "The place in the standings."),
  elo: figureColumn("elo", "The rating.", (row: { elo: Elo }) => row.elo),
};

export const MEETING_COLUMNS = [
  COLUMN.strategy,
  COLUMN.opponent,
  field("games", "The games at which both sat."),
  figureColumn("win_rate", "The player's share of the games that went to either of the two.", winRateFigure),
];

export const PLAYER_COLUMNS: Column<PlayerResult>[] = [
  COLUMN.strategy,
  COLUMN.games,
  field("wins", "The games won outright."),
  COLUMN.winRate,
  column("illegal", "The games lost by an illegal move.", (row) => row.faults.illegal),
  column("crash", "The games lost by a crash.", (row) => row.faults.crash),
  column("timeout", "The games lost by a time-out.", (row) => row.faults.timeout),
  field("forfeits", "How many of those faults were games forfeited without being played."),
  figureColumn("cards_drawn", "The mean number of cards drawn in a game.", (row) => row.cardsDrawn),
  figureColumn("points", "The mean points scored in a game. One that is not won scores 0.", (row) => row.points),
  {
    name: "played_KIND_total",
    about:
      "The cards played in all the games: number, draw_one, draw_two, skip, reverse, wild, wild_four and invented.",
    cells({ played }) {
      const counts = Object.entries({ ...played, invented: played.invented ?? 0 });
      return Object.fromEntries(counts.map(([kind, count]) => [`played_${CARD_KINDS[kind] ?? kind}_total`, count]));
    },
  },
];

export const GAME_COLUMNS: Column<Play & Record<"unfinished" | "faulted", number>>[] = [
  field("unfinished", "The table's games that ended unfinished."),
  field("faulted", "The table's games that a fault ended."),
  figureColumn("turns_mean", "The mean length of the games that a player won.", (row) => meanFigure(row.turns)),
  column("turns_sd", "The standard deviation of those lengths.", (row) => row.turns.sd),
  column("turns_median", "The turns within which half of those games ended.", (row) => row.turns.median),
  column("turns_p90", "The turns within which 90% of them ended.", (row) => row.turns.p90),
  column("turns_max", "The length of the longest of them.", (row) => row.turns.max),
  figureColumn("starter_win_rate", "The share of them won by whoever took the first turn.", (row) =>
    winRateFigure(row.starter),
  ),
];

export const SEAT_AND_MATCH_COLUMNS: Column<Play>[] = [
  figureColumn(
    "first_seat_win_rate",
    "The share of them won by the seat after the dealer.",
    (row) => row.firstSeat && winRateFigure(row.firstSeat),
  ),
  figureColumn("hands_mean", "The mean number of hands in a match.", (row) => row.hands),
];
