import { rulesTitle } from "../../core/index.js";
import { plural } from "../../io/text.js";
import { column, csvFile, csvTables } from "../../report/csv-file.js";
import type { Section, Story } from "../../report/document.js";
import { countText, durationText, eloText, winRateText } from "../../report/figures.js";
import { tabulate } from "../../report/table.js";
import { sentences } from "../../report/wording.js";
import { COLUMN, MEETING_COLUMNS, PLAYER_COLUMNS } from "../shared/report/columns.js";
import { factSections } from "../shared/report/facts.js";
import { leadingFindings, matchNote, type Outcome } from "../shared/report/findings.js";
import { cardsSection, factGroups, GAMES_CSV, gamesSection, winRateChart } from "../shared/report/games.js";
import { splitFindings, splitSections } from "../shared/report/splits.js";
import {
  closeRanksNote,
  headToHeadSection,
  leadText,
  RANK_AND_NAME,
  ratingsChart,
  SMALL_FIELD,
} from "../shared/report/standings.js";
import { atTable } from "../shared/report/tables.js";
import type { TournamentResult } from "./result.js";

const MEETING = "The row's part of the games that went to the row or the column, in %.";

function outcome(result: TournamentResult): Outcome {
  const [first, second] = result.standings;
  const table = atTable(result.tableSize);
  const lead = first.aheadOfNext ? "clearly ahead of the runner-up" : `but not clearly ahead of ${second.strategy}`;
  return {
    ...result,
    verdict: `${first.strategy} comes first ${table}, ${lead}`,
    detail: `${first.strategy} comes first ${table}, winning ${winRateText(first)} of its games. ${leadText(result.standings)}`,
  };
}

function standingsSection({ rules, standings, anchor, timing, tableSize, faulted }: TournamentResult): Section {
  const table = tabulate(standings, RANK_AND_NAME, [
    ["win rate (95%)", winRateText],
    ["Elo (95%)", ({ elo }) => eloText(elo)],
    ["games", ({ games }) => countText(games)],
    ["faults", ({ faults }) => faulted > 0 && countText(faults.illegal + faults.crash + faults.timeout)],
    ["a move", ({ strategy }) => timing.microsecondsPerMove && durationText(timing.microsecondsPerMove[strategy])],
  ]);
  const under = `under ${rulesTitle(rules)}`;
  const winRates = standings.length <= SMALL_FIELD ? [winRateChart(`Win rates ${under}`, standings, tableSize)] : [];
  return {
    title: `Standings ${under}`,
    table,
    note: sentences(
      !anchor && "The mean Elo is 0.",
      closeRanksNote(standings),
      standings.some(({ elo }) => elo.extreme) &&
        "A player that won or lost all has a finite figure only by convention.",
    ),
    charts: [...winRates, ratingsChart(`Ratings ${under}`, standings, anchor)],
  };
}

const standingRows = (results: readonly TournamentResult[]) =>
  results.flatMap(({ rules, partial, standings }) => standings.map((one) => ({ rules, partial, ...one })));
const meetingRows = (results: readonly TournamentResult[]) =>
  results.flatMap(({ rules, headToHead }) => headToHead.map((pair) => ({ rules, ...pair })));

export const TOURNAMENT_CSV = [
  csvFile("standings.csv", "A row for each player.", standingRows, [
    COLUMN.rules,
    COLUMN.rank,
    ...PLAYER_COLUMNS,
    COLUMN.elo,
    column("elo_extreme", "won-all or lost-all, if the player won or lost every game.", (row) => row.elo.extreme),
    column("ahead_of_next", "Whether the games show it to be better than the next.", (row) => row.aheadOfNext),
    COLUMN.partial,
  ]),
  csvFile("head-to-head.csv", "A row for each player and opponent.", meetingRows, [COLUMN.rules, ...MEETING_COLUMNS]),
  ...GAMES_CSV,
];

export function tournamentStory(results: readonly TournamentResult[]): Story {
  const [{ tableSize, standings }] = results;
  const groups = factGroups(results);
  const rules = results.map((result) => result.rules);
  return {
    title: `A tournament of ${plural(standings.length, "player")}, ${tableSize} to a table`,
    findings: leadingFindings(results.map(outcome), splitFindings(groups)),
    note: matchNote(rules),
    sections: [
      ...results.flatMap((result) => [standingsSection(result), headToHeadSection(result, MEETING, 0.5)]),
      gamesSection(results),
      ...splitSections(groups),
      ...factSections(groups),
      cardsSection(results, true),
    ],
    rules,
    csv: csvTables(TOURNAMENT_CSV, results),
  };
}
