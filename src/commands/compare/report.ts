import { rulesTitle } from "../../core/index.js";
import { plural } from "../../io/text.js";
import { column, csvFile, csvTables, field, figureColumn } from "../../report/csv-file.js";
import { type Chart, type Section, type Story, WIN_RATE } from "../../report/document.js";
import { countText, eloText, fairShareText, percentText, pointsText, rateText } from "../../report/figures.js";
import { sentences } from "../../report/wording.js";
import { fairShare } from "../../stats/fair-share.js";
import { clearSide } from "../../stats/intervals.js";
import { COLUMN } from "../shared/report/columns.js";
import { matchNote, noWinnerText } from "../shared/report/findings.js";
import { atTable, copiesText } from "../shared/report/tables.js";
import type { CompareResult } from "./result.js";

type Field = NonNullable<CompareResult["against"]>;

const seatsIn = ({ tableSize = 2 }: CompareResult): number => tableSize;

const fieldName = ({ opponents }: Field): string =>
  opponents.length === 1 ? opponents[0].strategy : plural(opponents.length, "opponent");

/** What "better" shows, which is only that the gain is above `elo0`. */
function aboveText(elo0: number): string {
  return elo0 === 0
    ? "better than"
    : elo0 > 0
      ? `more than ${elo0} Elo better than`
      : `no more than ${-elo0} Elo worse than`;
}

/** What "not-better" shows, which is only that the gain is below `elo1`. */
function belowText(elo1: number): string {
  return elo1 === 0
    ? "worse than"
    : elo1 > 0
      ? `not as much as ${elo1} Elo better than`
      : `more than ${-elo1} Elo worse than`;
}

function verdictFinding(result: CompareResult): string {
  const { verdict, new: challenger, old, against, rules, games, test, partial } = result;
  const relation = verdict === "not-better" ? belowText(test.elo1) : aboveText(test.elo0);
  const claim = `${challenger} is ${relation} ${old} ${against ? `against ${fieldName(against)} ` : ""}${atTable(seatsIn(result))} under ${rulesTitle(rules)}.`;
  if (verdict !== "undecided") return `${claim} The evidence was in after ${plural(games, "game")}.`;
  return sentences(
    `It is undecided after ${plural(games, "game")} whether ${claim}`,
    !partial && "Raise --games, or widen the gap between --elo0 and --elo1.",
  );
}

/** What the new strategy's win rate is held against. At a table of two, a half goes without saying. */
function yardstickText({ against, old, tableSize = 2 }: CompareResult): string {
  if (against) return ` where ${old} wins ${rateText(against.old)}`;
  if (tableSize === 2) return "";
  return ` against ${copiesText(old, tableSize - 1)}, where its fair share is ${fairShareText(tableSize)}`;
}

function sizeFinding(result: CompareResult): string {
  const { verdict, freshGames, winRate, luckAdjusted, elo, test } = result;
  const rate = luckAdjusted
    ? `${rateText(winRate)}, or with luck taken out ${rateText(luckAdjusted)}`
    : rateText(winRate);
  const size = `wins ${rate}${yardstickText(result)}, a difference in Elo of ${eloText(elo)}.`;
  if (freshGames === 0) return `In the test's own games, which may flatter it, it ${size}`;
  const isAtOdds = verdict === "better" && clearSide(elo.ci, test.elo0) <= 0;
  return `On ${plural(freshGames, "fresh game")} it ${size}${isAtOdds ? " For a narrower interval, raise --confirm." : ""}`;
}

function fieldSection(result: CompareResult, opposition: Field): Section {
  const seats = seatsIn(result);
  const all = opposition.opponents.length > 1 ? [{ ...opposition, strategy: "all of them" }] : [];
  const lines = [...opposition.opponents, ...all];
  const rows = lines.map((line) => [line.strategy, rateText(line.new), rateText(line.old), pointsText(line.gain)]);
  const gains: Chart = {
    type: "intervals",
    title: `What ${result.new} gains over ${result.old}`,
    measure: { title: "difference in win rate", isRate: true },
    rows: lines.map(({ strategy, gain }) => ({ label: strategy, ...gain })),
    guide: 0,
  };
  return {
    title: "Wins against each opponent",
    table: { head: ["opponent", result.new, result.old, "gain (95%)"], rows, textColumns: 1 },
    note: sentences(
      "Both played each opponent on the same deals. The verdict is on all opponents together, each counting the same.",
      result.luckAdjusted && "Luck is taken out of these figures.",
      seats > 2 && `An opponent fills ${seats - 1} seats, so the fair share is ${fairShareText(seats)}.`,
    ),
    charts: [gains],
  };
}

function testSection(result: CompareResult): Section {
  const { games, llr, test, winRate, luckAdjusted, against, path } = result;
  const [lower, upper] = test.bounds;
  const [above, below] = [`above ${test.elo0} Elo`, `below ${test.elo1} Elo`];
  const rows = [
    ["the gain is", { better: above, "not-better": below, undecided: "undecided" }[result.verdict]],
    ["games in the test", countText(games)],
    [
      "evidence (log-likelihood ratio)",
      `${llr.toFixed(2)}, with bounds at ${lower.toFixed(2)} and ${upper.toFixed(2)}`,
    ],
    [`chance of a false "${above}"`, percentText(test.alpha)],
    [`chance of a false "${below}"`, percentText(test.beta)],
  ];
  const walk: Chart = {
    type: "lines",
    title: "The evidence on the gain, game by game",
    x: "games",
    measure: { title: "log-likelihood ratio" },
    points: [[0, 0], ...path].map(([x, y]) => ({ series: "evidence", x, y })),
    guides: [
      { value: upper, label: above },
      { value: lower, label: below },
    ],
  };
  const bar = { label: result.new, ...(luckAdjusted ?? winRate) };
  const size: Chart = {
    type: "intervals",
    title: `Wins against ${copiesText(result.old, seatsIn(result) - 1)}${luckAdjusted ? ", with luck taken out" : ""}`,
    measure: WIN_RATE,
    rows: [bar],
    guide: fairShare(seatsIn(result)),
  };
  return {
    title: "The sequential test",
    table: { head: [], rows, textColumns: 2 },
    charts: against ? [walk] : [walk, size],
  };
}

const summaryRows = (result: CompareResult) => [result];
const opponentRows = ({ rules, against }: CompareResult) =>
  (against?.opponents ?? []).map((line) => ({ ...line, rules, opponent: line.strategy }));
const pathRows = ({ rules, path, test: { bounds } }: CompareResult) =>
  path.map(([games, llr]) => ({ rules, games, llr, lower: bounds[0], upper: bounds[1] }));

const GAIN = "The new strategy's win rate less the old one's.";
const EVIDENCE_COLUMNS = [
  field("games", "The games of the test."),
  field("llr", "The evidence after those games, as a log-likelihood ratio."),
];

export const COMPARE_CSV = [
  csvFile("summary.csv", "One row. old_win_rate and gain are there only with --against.", summaryRows, [
    COLUMN.rules,
    field("new", "The new strategy."),
    field("old", "The old strategy."),
    field("verdict", "better if the gain is above --elo0, not-better if it is below --elo1, or undecided."),
    ...EVIDENCE_COLUMNS,
    column("fresh_games", "The further games that measured the gain.", (row) => row.freshGames),
    figureColumn("win_rate", "The new strategy's win rate in those.", (row) => row.winRate),
    figureColumn("elo", "Its gain, in logistic Elo.", (row) => row.elo),
    COLUMN.partial,
    ...[
      figureColumn("old_win_rate", "The old strategy's win rate.", (row: Field) => row.old),
      figureColumn("gain", GAIN, (row: Field) => row.gain),
    ].map((one) => ({ ...one, cells: ({ against }: CompareResult) => (against ? one.cells(against) : {}) })),
    column("players", "The size of the table.", seatsIn),
    figureColumn(
      "luck_adjusted",
      "With --adjust-luck: win_rate with luck taken out, as it then is from the gains.",
      (row) => row.luckAdjusted,
    ),
  ]),
  csvFile("opponents.csv", "With --against: a row for each opponent.", opponentRows, [
    COLUMN.rules,
    COLUMN.opponent,
    figureColumn("new_win_rate", "The new strategy's win rate against it.", (row) => row.new),
    figureColumn("old_win_rate", "The old strategy's win rate against it.", (row) => row.old),
    figureColumn("gain", GAIN, (row) => row.gain),
  ]),
  csvFile("path.csv", "A row for each time that the test looked at its counts.", pathRows, [
    COLUMN.rules,
    ...EVIDENCE_COLUMNS,
    field("lower", "The evidence at which the test stops with not-better."),
    field("upper", "The evidence at which it stops with better."),
  ]),
];

export function compareStory([result]: readonly CompareResult[]): Story {
  const { rules, against, games, freshGames } = result;
  const noWinner = noWinnerText({ ...result, games: games + freshGames });
  return {
    title: `${result.new} compared with ${result.old} ${atTable(seatsIn(result))}`,
    findings: [verdictFinding(result), sizeFinding(result), noWinner].filter(Boolean),
    note: matchNote([rules]),
    sections: [...(against ? [fieldSection(result, against)] : []), testSection(result)],
    rules: [rules],
    csv: csvTables(COMPARE_CSV, result),
  };
}
