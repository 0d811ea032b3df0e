import type { Entrant } from "../../bots/entrant.js";
import type { Rules } from "../../core/index.js";
import { winCovariance, winsAgainst } from "../../runner/tally/measures.js";
import { type Tally, WHOLE_SHARE } from "../../runner/tally/tally.js";
import { estimateRate } from "../../stats/intervals.js";
import { fitRatings } from "../../stats/ratings.js";
import { type Appearance, extremeLabel, summarizePlayer } from "../shared/summaries.js";
import type { TournamentResult } from "./result.js";

export interface PlayedTable {
  /** Indexes into the entrants. */
  readonly players: readonly number[];
  readonly tally: Tally;
}

type Ranking = Pick<TournamentResult, "anchor" | "standings" | "headToHead"> & {
  readonly seated: readonly (readonly [string, readonly Appearance[]])[];
};

function meetingsByOpponent(
  entrant: number,
  tables: readonly PlayedTable[],
): Map<number, (Appearance & { other: number })[]> {
  const meetings = new Map<number, (Appearance & { other: number })[]>();
  for (const { players, tally } of tables) {
    for (const [other, opponent] of players.entries()) {
      if (!meetings.has(opponent)) meetings.set(opponent, []);
      meetings.get(opponent)?.push({ tally, player: players.indexOf(entrant), other });
    }
  }
  meetings.delete(entrant);
  return meetings;
}

/** Tables are played in order, so the entrants that an interrupted tournament has reached are the first ones. */
export function rankEntrants(entrants: readonly Entrant[], rules: Rules, tables: readonly PlayedTable[]): Ranking {
  const tablesBy = entrants
    .map((_, entrant) => tables.filter(({ players }) => players.includes(entrant)))
    .filter(({ length }) => length > 0);
  const seated = tablesBy.map(
    (own, entrant) =>
      [
        entrants[entrant].label,
        own.map(({ players, tally }) => ({ tally, player: players.indexOf(entrant) })),
      ] as const,
  );
  const random = entrants
    .slice(0, seated.length)
    .findIndex(({ source }) => source.kind === "builtin" && source.name === "random");
  const rated = tables.map(({ players, tally }) => ({
    players,
    wins: tally.players.map(({ share }) => Number(share) / WHOLE_SHARE),
    covariance: winCovariance(tally),
    deals: Number(tally.deals),
  }));
  const ratings = fitRatings(rated, seated.length, random < 0 ? undefined : random);
  const results = seated.map(([label, appearances]) => summarizePlayer(label, rules, appearances));
  const order = [...seated.keys()].sort((a, b) => ratings.elo[b].value - ratings.elo[a].value);

  const standings = order.map((entrant, place) => ({
    rank: place + 1,
    ...results[entrant],
    elo: { ...ratings.elo[entrant], extreme: extremeLabel(results[entrant].winRate) },
    aheadOfNext: place + 1 < order.length ? ratings.separates(entrant, order[place + 1]) : null,
  }));
  const headToHead = order.flatMap((entrant) => {
    const meetings = meetingsByOpponent(entrant, tablesBy[entrant]);
    return order.flatMap((opponent) => {
      const met = meetings.get(opponent) ?? [];
      const sums = met.map(({ tally, player, other }) => winsAgainst(tally, player, other));
      if (sums.every(({ x }) => x === 0n)) return [];
      const { value: winRate, ci } = estimateRate(...sums);
      const games = met.reduce((sum, { tally }) => sum + Number(tally.games), 0);
      return [{ strategy: entrants[entrant].label, opponent: entrants[opponent].label, games, winRate, ci }];
    });
  });
  return { anchor: random < 0 ? null : entrants[random].label, standings, headToHead, seated };
}
