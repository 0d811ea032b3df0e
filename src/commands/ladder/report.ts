import { rulesTitle } from "../../core/index.js";
import { formatCount } from "../../io/numbers.js";
import { pasteable, plural } from "../../io/text.js";
import { csvFile, csvTables, field, figureColumn } from "../../report/csv-file.js";
import type { Chart, Report, Section } from "../../report/document.js";
import { countText, eloText, fairShareText, NO_FIGURE, winRateText } from "../../report/figures.js";
import { tabulate } from "../../report/table.js";
import { distinct, MOST_FINDINGS, sentences } from "../../report/wording.js";
import { FILES } from "../../runner/folder/names.js";
import { fairShare } from "../../stats/fair-share.js";
import { clearSide } from "../../stats/intervals.js";
import { COLUMN, MEETING_COLUMNS } from "../shared/report/columns.js";
import { matchNote } from "../shared/report/findings.js";
import {
  closeRanksNote,
  headToHeadSection,
  leadText,
  RANK_AND_NAME,
  ratingsChart,
} from "../shared/report/standings.js";
import { atTable, copiesText } from "../shared/report/tables.js";
import type { LadderResult, LadderStanding } from "./result.js";

const MOST_CURVES = 8;
const MOST_PROBLEMS = 10;

const gainText = ({ gain }: LadderStanding): string => (gain ? eloText(gain) : NO_FIGURE);

/** The versions of each name that has several, oldest first. */
function versionFamilies({ standings }: LadderResult): LadderStanding[][] {
  return distinct(standings.map(({ name }) => name))
    .map((name) => standings.filter((standing) => standing.name === name).sort((a, b) => a.version - b.version))
    .filter(({ length }) => length > 1);
}

function leadFinding({ standings, rules, anchor, tableSize }: LadderResult): string {
  const [first, second] = standings;
  if (!first) return "Nothing was added.";
  if (!second) return `${first.strategy} is the anchor, at 0 Elo. It has no finished pairing yet.`;
  const rating = first.strategy === anchor ? "" : `, at ${eloText(first.elo)} Elo above ${anchor}`;
  return `Under ${rulesTitle(rules)}, ${first.strategy} comes first ${atTable(tableSize)}${rating}. ${leadText(standings)}`;
}

function versionFinding(family: readonly LadderStanding[], tableSize: number): string {
  const [before, latest] = family.slice(-2);
  const verdict = ["is weaker than", "cannot be told from", "is stronger than"][1 + clearSide(latest.gain?.ci)];
  return `${latest.strategy} ${verdict} ${before.strategy} ${atTable(tableSize)}: the change is ${gainText(latest)} Elo.`;
}

/** The newest changes come first. Pairings are listed in the order in which their players joined. */
function versionFindings(result: LadderResult): string[] {
  const joined = (family: readonly LadderStanding[]): number =>
    result.headToHead.findIndex(({ strategy }) => strategy === family.at(-1)?.strategy);
  return versionFamilies(result)
    .sort((a, b) => joined(b) - joined(a))
    .map((family) => versionFinding(family, result.tableSize));
}

function versionSections(result: LadderResult): Section[] {
  const families = versionFamilies(result);
  if (families.length === 0) return [];
  const chart: Chart = {
    type: "lines",
    title: families.length === 1 ? `The rating of ${families[0][0].name}` : "Ratings",
    x: "version",
    measure: { title: `Elo above ${result.anchor}` },
    points: families
      .slice(0, MOST_CURVES)
      .flat()
      .map(({ name, version, elo }) => ({ series: name, x: version, y: elo.value, ci: elo.ci })),
    // The entrants with one version are levels to read the curves against.
    guides: result.standings
      .filter((one) => !families.flat().includes(one))
      .map(({ strategy, elo }) => ({ value: elo.value, label: strategy })),
    marksPoints: true,
  };
  const rows = families.flat().map((one) => [one.strategy, one.added, eloText(one.elo), gainText(one)]);
  return [
    {
      title: "Version by version",
      table: { head: ["strategy", "added", "Elo (95%)", "change (95%)"], rows, textColumns: 2 },
      note: "A change is from the version before. It is measured on the same deals, so read its own interval, and not the overlap of two ratings.",
      charts: [chart],
    },
  ];
}

function standingsSection({ standings, anchor, gamesPerPairing, tableSize }: LadderResult): Section {
  const table = tabulate(standings, RANK_AND_NAME, [
    ["Elo (95%)", ({ elo }) => eloText(elo)],
    ["win rate (95%)", winRateText],
    ["games", ({ games }) => countText(games)],
  ]);
  return {
    title: "Standings",
    table,
    note: sentences(
      `${anchor} stays at 0. Every pairing plays ${plural(gamesPerPairing, "game")}, on the same deals.`,
      tableSize > 2 &&
        `Each of the two sits alone in half of them. Its win rate is of those, and its fair share is ${fairShareText(tableSize)}.`,
      closeRanksNote(standings),
    ),
    charts: [ratingsChart("Ratings", standings, anchor)],
  };
}

function ladderWarnings({ missing, unrated, unfinished, problems, anchor }: LadderResult): string[] {
  return [
    missing > 0 &&
      `The ladder lacks ${plural(missing, "pairing")}, so compare ratings and not win rates. The next ladder add plays what is missing, even if it names nothing new.`,
    unrated.length > 0 && `There is no rating for ${unrated.join(", ")}, as no finished pairing leads to ${anchor}.`,
    unfinished > 0 &&
      `${formatCount(unfinished)} of the games ended unfinished. Each counts as an equal share for every seat.`,
    ...problems
      .slice(-MOST_PROBLEMS)
      .map(
        ({ strategy, opponent, games, folder, message }) =>
          `${strategy} lost ${plural(games, "game")} against ${opponent} by faults, which ${folder}/${FILES.faults} lists. The first: ${message}`,
      ),
    problems.length > MOST_PROBLEMS && "Earlier pairings had faults too. --json lists them all.",
  ].filter((warning) => warning !== false);
}

export const LADDER_CSV = [
  csvFile("standings.csv", "A row for each rated version.", (result: LadderResult) => result.standings, [
    COLUMN.rank,
    COLUMN.strategy,
    field("name", "The name that its versions share."),
    field("version", "Its version, from 1."),
    field("added", "The day on which it was added."),
    COLUMN.games,
    COLUMN.winRate,
    COLUMN.elo,
    figureColumn("gain", "Its lead in Elo over the version before it.", (row) => row.gain),
  ]),
  csvFile("head-to-head.csv", "A row for each player and opponent.", (result: LadderResult) => result.headToHead, [
    ...MEETING_COLUMNS,
    field("folder", "The run folder of these games, from the ladder's folder."),
  ]),
];

export function ladderReport(result: LadderResult): Report {
  const { standings, rules, seed, version, commands, tableSize } = result;
  const meaning = `The row's wins against ${copiesText("the column", tableSize - 1)}, in %.`;
  const meetings = headToHeadSection(result, meaning, fairShare(tableSize));
  return {
    title: `A ladder of ${plural(standings.length + result.unrated.length, "player")}, ${tableSize} to a table`,
    findings: [leadFinding(result), ...versionFindings(result)].slice(0, MOST_FINDINGS),
    note: matchNote([rules]),
    sections: standings.length > 1 ? [standingsSection(result), ...versionSections(result), meetings] : [],
    rules: [rules],
    csv: csvTables(LADDER_CSV, result),
    warnings: ladderWarnings(result),
    seed,
    version,
    command: commands.map(pasteable).join("\n"),
  };
}
