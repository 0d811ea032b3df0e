// A run as it is printed: the copies of a strategy are one player, with the figures of one copy on average.
import { groupBy, sumBy } from "../../io/lists.js";
import { averageEstimates } from "../../stats/intervals.js";
import { copiesText } from "../shared/report/tables.js";
import type { FactResult, Mean, PlayerResult, SplitResult } from "../shared/result-parts.js";
import type { RunResult } from "./result.js";

export type PooledStrategy = NonNullable<RunResult["pooled"]>[number];

export const strategiesIn = ({ pooled, players }: RunResult): readonly PooledStrategy[] =>
  pooled ?? players.map((player, index) => ({ ...player, players: [index] }));

export const eachText = ({ strategy, players: { length } }: PooledStrategy): string =>
  length > 1 ? `each of ${copiesText(strategy, length)}` : strategy;

const average = <Item>(items: readonly Item[], figure: (item: Item) => number): number =>
  sumBy(items, figure) / items.length;

function poolPlayers(copies: readonly PlayerResult[]): PlayerResult {
  const [first] = copies;
  const kinds = Object.keys(first.played).map((kind) => [kind, average(copies, ({ played }) => played[kind])]);
  return {
    ...first,
    cardsDrawn: averageEstimates(copies.map(({ cardsDrawn }) => cardsDrawn)),
    points: first.points && averageEstimates(copies.map(({ points }) => points as Mean)),
    place: first.place && averageEstimates(copies.map(({ place }) => place as Mean)),
    played: Object.fromEntries(kinds),
  };
}

function poolFacts(copies: readonly FactResult[]): FactResult {
  const known = copies.flatMap(({ mean, ci, games }) => (mean === null ? [] : [{ value: mean, ci, weight: games }]));
  if (known.length === 0) return copies[0];
  const { value: mean, ci } = averageEstimates(known);
  return { ...copies[0], mean, ci, missing: average(copies, ({ missing }) => missing) };
}

function poolSplits(copies: readonly SplitResult[]): SplitResult {
  const { value, ci } = averageEstimates(
    copies.map(({ winRate, ci, games }) => ({ value: winRate, ci, weight: games })),
  );
  return { ...copies[0], winRate: value, ci: ci ?? copies[0].ci, games: average(copies, ({ games }) => games) };
}

export function withCopiesPooled(result: RunResult): RunResult {
  const names = new Map(
    strategiesIn(result).flatMap((one) => one.players.map((index) => [result.players[index].strategy, eachText(one)])),
  );
  /** Rows that differ only in their copy become one. */
  function pool<Row extends { strategy: string | null }>(
    rows: readonly Row[],
    subject: (row: Row) => unknown,
    merge: (copies: readonly Row[]) => Row,
  ): Row[] {
    const renamed = rows.map((row) => ({ ...row, strategy: row.strategy && names.get(row.strategy) }));
    return groupBy(renamed, (row) => JSON.stringify([row.strategy, subject(row)])).map((copies) =>
      copies.length > 1 ? merge(copies) : copies[0],
    );
  }
  const { players, facts = [], by = [] } = result;
  return {
    ...result,
    players: pool(players, () => null, poolPlayers),
    facts: pool(facts, ({ fact, label }) => [fact, label], poolFacts),
    by: pool(by, ({ fact, value }) => [fact, value], poolSplits),
  };
}
