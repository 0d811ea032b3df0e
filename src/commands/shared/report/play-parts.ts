// The sections and CSV rows that a run and a tournament share.

import { titleOf } from "../../../core/index.js";
import type { Cell } from "../../../io/csv.js";
import type { Chart, Point, Section, Story } from "../../../report/document.js";
import {
  countText,
  figureCells,
  meanText,
  NO_FIGURE,
  rateText,
  turnsText,
  winRateText,
} from "../../../report/figures.js";
import type { RunResult } from "../../run/result.js";
import type { TournamentResult } from "../../tournament/result.js";
import type { PlayerResult } from "../result-parts.js";
import type { FactGroup } from "./facts.js";

type Played = RunResult | TournamentResult;

const MOST_BINS = 80;
/** The chart leaves out the longest games, which would squeeze the rest into a corner. */
const SHOWN_SHARE = 0.995;

export const FIRST_SEAT_NOTE =
  "The first seat is the one after the dealer. The starter takes the first turn, once the opening card has acted.";

export const factGroups = (results: readonly Played[]): FactGroup[] =>
  results.map((result) => ({ ...result, title: titleOf(result.rules), cells: { rules: titleOf(result.rules) } }));

const playersOf = (result: Played): readonly PlayerResult[] =>
  result.kind === "run" ? result.players : result.standings;

function shownTurns({ histogram, games }: Played["turns"]): number {
  let below = 0;
  const last = histogram.find(([, count]) => {
    below += count;
    return below >= games * SHOWN_SHARE;
  });
  return last?.[0] ?? 0;
}

function lengthChart(results: readonly Played[]): Chart {
  const longest = Math.max(...results.map(({ turns }) => shownTurns(turns)));
  // An even width evens out the zigzag between the starter's turns and the other player's.
  const width = 2 * Math.ceil((longest + 1) / MOST_BINS);
  const points = results.flatMap(({ rules, turns }): Point[] => {
    const bins = Array<number>(Math.floor(longest / width) + 1).fill(0);
    for (const [length, count] of turns.histogram)
      if (length < bins.length * width) bins[Math.floor(length / width)] += count;
    if (turns.games === 0) return [];
    return bins.map((count, bin) => ({ series: titleOf(rules), x: (bin + 0.5) * width, y: count / turns.games }));
  });
  const measure = { title: `games in each ${width} turns`, isRate: true };
  return { type: "lines", title: "How long games last", x: "turns", measure, points };
}

function seatChart(results: readonly Played[]): Chart {
  const rows = results.flatMap(({ rules, seats, firstSeat }) => {
    const places = seats.map((seat, place) => ({ ...seat, name: place === 0 ? "starter" : `starter + ${place}` }));
    const first = firstSeat && rules.opening === "official" ? [{ ...firstSeat, name: "first seat" }] : [];
    return [...first, ...places].flatMap(({ name, winRate, ci }) => {
      const label = results.length > 1 ? `${titleOf(rules)}: ${name}` : name;
      return winRate === null ? [] : [{ label, value: winRate, ci }];
    });
  });
  return {
    type: "intervals",
    title: "The edge of each seat",
    measure: { title: "win rate", isRate: true },
    rows,
    guide: 1 / results[0].seats.length,
  };
}

/** Several rule sets side by side: how long a game is, and what going first is worth. */
export function comparisonFindings(results: readonly Played[]): string[] {
  const finished = results.filter(({ turns }) => turns.games > 0);
  if (finished.length < 2) return [];
  const each = (figureOf: (result: Played) => string): string => {
    const clauses = finished.map((result) => `${figureOf(result)} under ${titleOf(result.rules)}`);
    return `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}`;
  };
  const lengths = `A game lasts ${each(({ turns }) => `${turnsText(turns)} turns`)}.`;
  if (!finished.every(({ firstSeat }) => firstSeat)) return [lengths];
  return [
    lengths,
    `The player in the first seat wins ${each(({ firstSeat, starter }) => winRateText(firstSeat ?? starter))}.`,
  ];
}

export function gamesSection(results: readonly Played[]): Section {
  const row = (title: string, cell: (result: Played) => string): string[] => [title, ...results.map(cell)];
  const opensWithEffect = results.some(({ rules }) => rules.opening === "official");
  const rows = [
    row("games", ({ games }) => countText(games)),
    row("turns: mean", ({ turns }) => turnsText(turns)),
    row("turns: standard deviation", ({ turns }) => meanText({ value: turns.sd, ci: null })),
    row("turns: median / p90 / max", ({ turns }) => [turns.median, turns.p90, turns.max].map(countText).join(" / ")),
    ...(results.some(({ hands }) => hands)
      ? [row("hands in a match", ({ hands }) => (hands ? meanText(hands) : NO_FIGURE))]
      : []),
    ...(opensWithEffect
      ? [row("the first seat wins", ({ firstSeat }) => (firstSeat ? winRateText(firstSeat) : "not counted"))]
      : []),
    row("the starter wins", ({ starter }) => winRateText(starter)),
    row("unfinished", ({ unfinished, unfinishedRate }) =>
      unfinished === 0 ? "0" : `${countText(unfinished)}, ${rateText(unfinishedRate)}`,
    ),
    row("ended by a fault", ({ faulted }) => countText(faulted)),
  ];
  const table = { head: ["", ...results.map(({ rules }) => titleOf(rules))], rows, textColumns: 1 };
  const isComplete = results.every(({ games, turns }) => games === turns.games);
  const notes = [
    opensWithEffect && FIRST_SEAT_NOTE,
    !isComplete && "Turns and the starter's edge leave out the games in which no player went out.",
  ];
  const note = notes.filter(Boolean).join(" ") || undefined;
  return { title: "Games", table, note, charts: [lengthChart(results), seatChart(results)] };
}

export function cardsSection(results: readonly Played[], isPageOnly: boolean): Section {
  const all = results.flatMap((result) =>
    playersOf(result).map((player) => ({ ...player, rules: titleOf(result.rules) })),
  );
  const kinds = [...new Set(all.flatMap(({ played }) => Object.keys(played)))].filter((kind) =>
    all.some(({ played }) => played[kind] > 0),
  );
  const hasPoints = all.some(({ points }) => points);
  const rows = all.map(({ rules, strategy, cardsDrawn, points, played, games }) => [
    rules,
    strategy,
    meanText(cardsDrawn),
    ...kinds.map((kind) => ((played[kind] ?? 0) / games).toFixed(2)),
    ...(hasPoints ? [meanText(points ?? { value: null, ci: null })] : []),
  ]);
  const head = ["rules", "strategy", "drawn", ...kinds, ...(hasPoints ? ["points"] : [])];
  return { title: "Cards drawn and played, per game", table: { head, rows, textColumns: 2 }, isPageOnly };
}

const PLAYED_COLUMNS: Readonly<Record<string, string>> = { "+1": "draw_one", "+2": "draw_two", "wild+4": "wild_four" };

export function playerCells({
  strategy,
  games,
  wins,
  winRate,
  ci,
  faults,
  forfeits,
  cardsDrawn,
  points,
  played,
}: PlayerResult): Record<string, Cell> {
  return {
    strategy,
    games,
    wins,
    ...figureCells("win_rate", { value: winRate, ci }),
    ...faults,
    forfeits,
    ...figureCells("cards_drawn", cardsDrawn),
    ...figureCells("points", points),
    ...Object.fromEntries(
      Object.entries({ ...played, invented: played.invented ?? 0 }).map(([kind, count]) => [
        `played_${PLAYED_COLUMNS[kind] ?? kind}`,
        count,
      ]),
    ),
  };
}

export function gameCells({
  unfinished,
  faulted,
  turns,
  starter,
}: Pick<Played, "unfinished" | "faulted" | "turns" | "starter">): Record<string, Cell> {
  return {
    unfinished,
    faulted,
    ...figureCells("turns_mean", { value: turns.mean, ci: turns.ci }),
    turns_sd: turns.sd,
    turns_median: turns.median,
    turns_p90: turns.p90,
    turns_max: turns.max,
    ...figureCells("starter_win_rate", { value: starter.winRate, ci: starter.ci }),
  };
}

/** These come after all other columns, so that those of the first release keep their places. */
export function seatAndMatchCells({ firstSeat, hands }: Pick<Played, "firstSeat" | "hands">): Record<string, Cell> {
  return {
    ...figureCells("first_seat_win_rate", firstSeat && { value: firstSeat.winRate, ci: firstSeat.ci }),
    ...figureCells("hands_mean", hands),
  };
}

export function turnsCsv(results: readonly Played[]): Story["csv"] {
  const rows = results.flatMap(({ rules, turns }) =>
    (turns.games > 0 ? turns.histogram : [[0, 0]]).map(([length, games]) => ({
      rules: titleOf(rules),
      turns: length,
      games,
    })),
  );
  return { "turns.csv": rows };
}
