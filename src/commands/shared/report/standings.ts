// What a tournament and a ladder both show: ranks, ratings, and each player against each other.

import { type Rules, rulesTitle } from "../../../core/index.js";
import type { Chart, Section } from "../../../report/document.js";
import { NO_FIGURE } from "../../../report/figures.js";
import type { TableColumn } from "../../../report/table.js";
import { sentences } from "../../../report/wording.js";
import type { TournamentResult } from "../../tournament/result.js";

type Standing = Pick<TournamentResult["standings"][number], "strategy" | "rank" | "elo" | "aheadOfNext">;

interface Meetings {
  readonly rules: Rules;
  readonly tableSize: number;
  readonly standings: readonly Standing[];
  readonly headToHead: Readonly<TournamentResult["headToHead"]>;
}

export const SMALL_FIELD = 12;
const MOST_IN_HEAT_MAP = 40;
/** The strongest colour stands for a win rate at least this far from an even one. */
const LEAST_REACH = 0.05;

export const RANK_AND_NAME: TableColumn<Standing>[] = [
  ["#", ({ rank, aheadOfNext }) => `${rank}${aheadOfNext === false ? "≈" : ""}`],
  ["strategy", ({ strategy }) => strategy],
];

export const closeRanksNote = (standings: readonly Standing[]): string | false =>
  standings.some(({ aheadOfNext }) => aheadOfNext === false) && "≈ The games do not separate it from the next.";

export const leadText = ([first, second]: readonly Standing[]): string =>
  `${first.aheadOfNext ? "It is clearly ahead of" : "The games do not separate it from"} ${second.strategy}.`;

export function ratingsChart(title: string, standings: readonly Standing[], anchor: string | null): Chart {
  const rows = standings.map(({ strategy, elo }) => ({ label: strategy, ...elo }));
  return { type: "intervals", title, measure: { title: `Elo above ${anchor ?? "the mean"}` }, rows, guide: 0 };
}

/** `meaning` says what a cell is at a table of more than two, and `even` is the cell of equal players. */
export function headToHeadSection(
  { rules, standings, headToHead, tableSize }: Meetings,
  meaning: string,
  even: number,
): Section {
  const names = standings.slice(0, MOST_IN_HEAT_MAP).map(({ strategy }) => strategy);
  const isSmall = names.length <= SMALL_FIELD;
  const grid = names.map((name) => {
    const own = headToHead.filter(({ strategy }) => strategy === name);
    return names.map((other) => own.find(({ opponent }) => opponent === other));
  });
  const shown = grid.flat().filter((pair) => pair !== undefined);
  const reach = Math.max(LEAST_REACH, ...shown.map(({ winRate }) => Math.abs(winRate - even)));
  const widest = Math.max(0, ...shown.map(({ winRate, ci }) => Math.max(winRate - ci[0], ci[1] - winRate)));
  const table = {
    head: ["", ...names.map((_, place) => `${isSmall ? "vs " : ""}${place + 1}`)],
    rows: grid.map((pairs, place) => [
      `${place + 1} ${names[place]}`,
      ...pairs.map((pair) => (pair ? (pair.winRate * 100).toFixed(isSmall ? 1 : 0) : NO_FIGURE)),
    ]),
    textColumns: 1,
    heat: grid.map((pairs) => pairs.map((pair) => (pair ? (pair.winRate - even) / reach : 0))),
  };
  const note = sentences(
    tableSize === 2 ? "The row's wins against the column, in %." : meaning,
    `Each 95% interval is within ±${(Math.ceil(widest * 1000) / 10).toFixed(1)}.`,
    standings.length > names.length && `Only the first ${names.length} are shown; head-to-head.csv has all.`,
  );
  return { title: `Head to head under ${rulesTitle(rules)}`, table, note, isPageOnly: !isSmall };
}
