// What a run and a tournament both say of their games: how long they last, who starts, and which cards are played.
import { rulesTitle } from "../../../core/index.js";
import { csvFile, field } from "../../../report/csv-file.js";
import { type Chart, type Point, type Section, WIN_RATE } from "../../../report/document.js";
import {
  countText,
  meanText,
  NO_FIGURE,
  rateText,
  turnsText,
  type Wins,
  winRateText,
} from "../../../report/figures.js";
import { distinct, sentences } from "../../../report/wording.js";
import { fairShare } from "../../../stats/fair-share.js";
import type { RunResult } from "../../run/result.js";
import type { TournamentResult } from "../../tournament/result.js";
import type { PlayerResult } from "../result-parts.js";
import { COLUMN } from "./columns.js";
import { type FactGroup, factFiles } from "./facts.js";

type Played = RunResult | TournamentResult;

const MOST_BINS = 80;
/** The chart leaves out the longest games, which would squeeze the rest into a corner. */
const SHOWN_SHARE = 0.995;

export const FIRST_SEAT_NOTE =
  "The first seat is the one after the dealer. The starter takes the first turn, once the opening card has acted.";

export const factGroups = (results: readonly Played[]): (FactGroup & Played)[] =>
  results.map((result) => ({ ...result, title: rulesTitle(result.rules) }));

const allPlayers = (result: Played): readonly PlayerResult[] =>
  result.kind === "run" ? result.players : result.standings;

/** Those whose rate is unknown are left out. */
export function winRateChart(title: string, players: readonly (Wins & { strategy: string })[], seats: number): Chart {
  const rows = players.flatMap(({ strategy: label, winRate: value, ci }) =>
    value === null ? [] : [{ label, value, ci }],
  );
  return { type: "intervals", title, measure: WIN_RATE, rows, guide: fairShare(seats) };
}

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
    return bins.map((count, bin) => ({ series: rulesTitle(rules), x: (bin + 0.5) * width, y: count / turns.games }));
  });
  const measure = { title: `games in each ${width} turns`, isRate: true };
  return { type: "lines", title: "How long games last", x: "turns", measure, points };
}

function seatChart(results: readonly Played[]): Chart {
  const rows = results.flatMap(({ rules, seats, firstSeat }) => {
    const places = seats.map((seat, place) => ({ ...seat, name: place === 0 ? "starter" : `starter + ${place}` }));
    const first = firstSeat && rules.opening === "official" ? [{ ...firstSeat, name: "first seat" }] : [];
    const prefix = results.length > 1 ? `${rulesTitle(rules)}: ` : "";
    return [...first, ...places].map((seat) => ({ ...seat, strategy: prefix + seat.name }));
  });
  return winRateChart("The edge of each seat", rows, results[0].seats.length);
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
  const table = { head: ["", ...results.map(({ rules }) => rulesTitle(rules))], rows, textColumns: 1 };
  const isComplete = results.every(({ games, turns }) => games === turns.games);
  const note = sentences(
    opensWithEffect && FIRST_SEAT_NOTE,
    !isComplete && "The figures for turns and seats leave out the games in which no player went out.",
  );
  return { title: "Games", table, note, charts: [lengthChart(results), seatChart(results)] };
}

export function placesSections(results: readonly Played[]): Section[] {
  const rows = results.flatMap((result) =>
    allPlayers(result).flatMap(({ strategy, place }) =>
      place ? [[rulesTitle(result.rules), strategy, meanText(place)]] : [],
    ),
  );
  const table = { head: ["rules", "strategy", "mean place (95%)"], rows, textColumns: 2 };
  return rows.length > 0 ? [{ title: "Places", table, note: "The winner has place 1." }] : [];
}

export function cardsSection(results: readonly Played[], isPageOnly: boolean): Section {
  const all = results.flatMap((result) =>
    allPlayers(result).map((player) => ({ ...player, rules: rulesTitle(result.rules) })),
  );
  const kinds = distinct(all.flatMap(({ played }) => Object.keys(played))).filter((kind) =>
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

const lengthRows = (results: readonly Played[]) =>
  results.flatMap(({ rules, turns: { games, histogram } }) =>
    (games > 0 ? histogram : [[0, 0]]).map(([turns, games]) => ({ rules, turns, games })),
  );

export const GAMES_CSV = [
  csvFile("turns.csv", "A row for each length that a game had.", lengthRows, [
    COLUMN.rules,
    field("turns", "The length."),
    field("games", "The games that a player won after that many turns."),
  ]),
  ...factFiles(factGroups, COLUMN.rules),
];
