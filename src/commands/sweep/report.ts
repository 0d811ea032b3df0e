import { parseDecimal } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import { column, csvFile, csvTables, field, figureColumn } from "../../report/csv-file.js";
import { type Section, type Story, WIN_RATE } from "../../report/document.js";
import { countText, meanFigure, meanText, turnsText, winRateFigure, winRateText } from "../../report/figures.js";
import { tabulate } from "../../report/table.js";
import { sentences } from "../../report/wording.js";
import { fairShare } from "../../stats/fair-share.js";
import { COLUMN, GAME_COLUMNS, PLAYER_COLUMNS, SEAT_AND_MATCH_COLUMNS } from "../shared/report/columns.js";
import { factFiles } from "../shared/report/facts.js";
import { matchNote } from "../shared/report/findings.js";
import { changesIn } from "./changes.js";
import { axisColumns, cellChart, isSelfPlay, seatName } from "./charts.js";
import { changeSections } from "./report-changes.js";
import { sweepFactSections } from "./report-facts.js";
import { sweepFindings } from "./report-findings.js";
import { strategyEdge, tableSizeSection } from "./report-table-sizes.js";
import type { SweepResult } from "./result.js";

function gridSection(result: SweepResult): Section {
  const { cells } = result;
  const subject = seatName(result, 0);
  const table = tabulate(cells, axisColumns(result), [
    ["hands", ({ hands }) => hands && meanText(hands)],
    ["turns", ({ turns }) => turnsText(turns)],
    ["win rate", ({ players }) => winRateText(players[0])],
    ["unfinished", ({ unfinished }) => result.unfinished > 0 && countText(unfinished)],
  ]);
  const lengths = cellChart(result, "Length of a game", { title: "mean turns" }, ({ turns }) => meanFigure(turns));
  const wins = cellChart(result, `Wins of ${subject}`, WIN_RATE, ({ players }) => winRateFigure(players[0]));
  return {
    title: `The grid: ${plural(cells.length, "cell")}`,
    table,
    note: sentences(
      `The win rate is that of ${subject}. All cells play the same deals. Intervals are 95%, each on its own.`,
      cells.some(({ games, turns }) => turns.games < games) && "Turns leave out the games in which no player went out.",
    ),
    // Across table sizes alone, the curve of wins would only show 1/players.
    charts: result.axes.some(({ name }) => name !== "players") && !isSelfPlay(result) ? [lengths, wins] : [lengths],
  };
}

const cellRows = ({ axes, cells, partial }: SweepResult) =>
  cells.map((one, cell) => ({ ...one, ...one.players[0], axes, cell, partial }));
const changeRows = ({ changes = [] }: SweepResult) => changes;
const CELL_COLUMN = field("cell", "The cell's number, from 0.");

export const SWEEP_CSV = [
  csvFile("sweep.csv", "A row for each cell. Its player is the strategy that was named first.", cellRows, [
    CELL_COLUMN,
    COLUMN.rules,
    column("players", "The size of the table.", (row) => row.players.length),
    {
      name: "AXIS",
      about: "The cell's value of each thing that was varied. For the rule set, the column is base_rules.",
      cells: ({ axes, values }) =>
        Object.fromEntries(
          axes.map(({ name }, axis) => [
            name === "rules" ? "base_rules" : name,
            parseDecimal(values[axis]) ?? values[axis],
          ]),
        ),
    },
    ...PLAYER_COLUMNS,
    ...GAME_COLUMNS,
    figureColumn(
      "win_rate_change",
      "The win rate less that of cell 0, however many axes differ.",
      (row) => row.winRateChange,
    ),
    figureColumn(
      "turns_change",
      "The mean length less that of cell 0. changes.csv has each axis alone.",
      (row) => row.turnsChange,
    ),
    COLUMN.partial,
    column("fair_share", "1 divided by the number of players.", (row) => fairShare(row.players.length)),
    figureColumn("over_fair_share", "The win rate less that, for comparing tables of different sizes.", strategyEdge),
    ...SEAT_AND_MATCH_COLUMNS,
  ]),
  csvFile("changes.csv", "A row for each figure that was compared between two cells.", changeRows, [
    field("axis", "The one thing in which the two cells differ."),
    CELL_COLUMN,
    field("from", "The cell with that axis's first value."),
    field("measure", "winRate, turns or fact."),
    column("fact", "The fact's name.", (row) => row.fact ?? null),
    column("label", "For a fact whose values are texts: the one that the row counts.", (row) => row.label ?? null),
    figureColumn("change", "The figure of the cell less that of the other.", (row) => row),
    field("clear", "Whether it is too large to be chance, even as one of all these rows."),
  ]),
  ...factFiles(cellRows, CELL_COLUMN),
];

export function sweepStory([result]: readonly SweepResult[]): Story {
  const changes = changesIn(result);
  const allRules = result.cells.map(({ rules }) => rules);
  return {
    title: `A sweep of ${result.axes.map(({ name }) => name).join(", ")}`,
    findings: sweepFindings(result, changes),
    note: matchNote(allRules),
    sections: [
      gridSection(result),
      ...changeSections(result, changes),
      ...tableSizeSection(result),
      ...sweepFactSections(result),
    ],
    rules: allRules.filter(({ name }, index) => allRules.findIndex((rules) => rules.name === name) === index),
    csv: csvTables(SWEEP_CSV, result),
  };
}
