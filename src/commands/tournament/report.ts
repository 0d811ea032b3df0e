import { titleOf } from "../../core/index.js";
import { plural } from "../../io/text.js";
import type { Chart, Section, Story } from "../../report/document.js";
import { countText, durationText, eloText, figureCells, NO_FIGURE, winRateText } from "../../report/figures.js";
import { winRateChart } from "../run/report.js";
import { factSections, factsCsv } from "../shared/report/facts.js";
import {
  cardsSection,
  comparisonFindings,
  factGroups,
  gamesSection,
  playerCells,
  turnsCsv,
} from "../shared/report/play-parts.js";
import { splitFindings, splitSections } from "../shared/report/splits.js";
import type { TournamentResult } from "./result.js";

const MOST_IN_TERMINAL = 12;
const MOST_ON_PAGE = 40;

function findingOf({ rules, standings: [first, second] }: TournamentResult): string {
  const lead = first.aheadOfNext
    ? `It is clearly ahead of ${second.strategy}.`
    : `The games do not separate it from ${second.strategy}.`;
  return `Under ${titleOf(rules)}, ${first.strategy} comes first, winning ${winRateText(first)} of its games. ${lead}`;
}

function standingsSection({ rules, standings, anchor, timing, tableSize, faulted }: TournamentResult): Section {
  const times = timing.microsecondsPerMove;
  const rows = standings.map(({ rank, strategy, games, elo, faults, aheadOfNext, ...rate }) => [
    `${rank}${aheadOfNext === false ? "≈" : ""}`,
    strategy,
    winRateText(rate),
    eloText(elo),
    countText(games),
    ...(faulted > 0 ? [countText(faults.illegal + faults.crash + faults.timeout)] : []),
    ...(times ? [durationText(times[strategy])] : []),
  ]);
  const head = [
    "#",
    "strategy",
    "win rate (95%)",
    "Elo (95%)",
    "games",
    ...(faulted > 0 ? ["faults"] : []),
    ...(times ? ["a move"] : []),
  ];
  const notes = [
    anchor ? "" : "The mean Elo is 0.",
    standings.some(({ aheadOfNext }) => aheadOfNext === false) ? "≈ The games do not separate it from the next." : "",
    standings.some(({ elo }) => elo.extreme)
      ? "A player that won or lost all has a finite figure only by convention."
      : "",
  ];
  const ratings: Chart = {
    type: "intervals",
    title: `Ratings under ${titleOf(rules)}`,
    measure: { title: anchor ? `Elo above ${anchor}` : "Elo above the mean" },
    rows: standings.map(({ strategy, elo }) => ({ label: strategy, ...elo })),
    guide: 0,
  };
  return {
    title: `Standings under ${titleOf(rules)}`,
    table: { head, rows, textColumns: 2 },
    note: notes.filter(Boolean).join(" ") || undefined,
    charts: [winRateChart(`Win rates under ${titleOf(rules)}`, standings, tableSize), ratings],
  };
}

interface Meetings extends Pick<TournamentResult, "rules" | "tableSize"> {
  readonly standings: readonly { readonly strategy: string }[];
  readonly headToHead: Readonly<TournamentResult["headToHead"]>;
}

export function headToHeadSection({ rules, standings, headToHead, tableSize }: Meetings, versus = "v"): Section {
  const names = standings.slice(0, MOST_ON_PAGE).map(({ strategy }) => strategy);
  const shown = headToHead.filter(({ strategy, opponent }) => names.includes(strategy) && names.includes(opponent));
  const cellOf = (name: string, other: string): string => {
    const pair = shown.find(({ strategy, opponent }) => strategy === name && opponent === other);
    return pair ? (pair.winRate * 100).toFixed(1) : NO_FIGURE;
  };
  const rows = names.map((name, place) => [`${place + 1} ${name}`, ...names.map((other) => cellOf(name, other))]);
  const widest = Math.max(0, ...shown.map(({ winRate, ci }) => Math.max(winRate - ci[0], ci[1] - winRate)));
  const what =
    tableSize === 2
      ? "The row's wins against the column"
      : "The row's part of the games that went to the row or the column";
  const cut = standings.length > names.length ? ` Only the first ${names.length} are shown.` : "";
  const title = `Head to head under ${titleOf(rules)}`;
  const cells = shown.map(({ strategy, opponent, winRate }) => ({ row: strategy, column: opponent, rate: winRate }));
  return {
    title,
    table: { head: ["", ...names.map((_, place) => `${versus} ${place + 1}`)], rows, textColumns: 1 },
    note: `${what}, in %. Each 95% interval is within ±${(Math.ceil(widest * 1000) / 10).toFixed(1)}.${cut}`,
    charts: [{ type: "heat", title: `Row against column under ${titleOf(rules)}, in %`, names, cells }],
    isPageOnly: names.length > MOST_IN_TERMINAL,
  };
}

export function tournamentStory(results: readonly TournamentResult[]): Story {
  const standings = results.flatMap(({ rules, standings, partial }) =>
    standings.map((entry) => ({
      rules: titleOf(rules),
      rank: entry.rank,
      ...playerCells(entry),
      ...figureCells("elo", entry.elo),
      elo_extreme: entry.elo.extreme,
      ahead_of_next: entry.aheadOfNext,
      partial,
    })),
  );
  const pairs = results.flatMap(({ rules, headToHead }) =>
    headToHead.map(({ winRate, ci, ...pair }) => ({
      rules: titleOf(rules),
      ...pair,
      ...figureCells("win_rate", { value: winRate, ci }),
    })),
  );
  const [{ tableSize, standings: field }] = results;
  const groups = factGroups(results);
  return {
    title: `A tournament of ${plural(field.length, "player")}, ${tableSize} to a table`,
    findings: [...results.map(findingOf), ...comparisonFindings(results), ...splitFindings(groups)],
    sections: [
      ...results.flatMap((result) => [standingsSection(result), headToHeadSection(result)]),
      gamesSection(results),
      ...splitSections(groups),
      ...factSections(groups),
      cardsSection(results, true),
    ],
    rules: results.map(({ rules }) => rules),
    csv: { "standings.csv": standings, "head-to-head.csv": pairs, ...turnsCsv(results), ...factsCsv(groups) },
  };
}
