import { titleOf } from "../../core/index.js";
import { formatCount } from "../../io/numbers.js";
import { pasteable, plural } from "../../io/text.js";
import type { Chart, Guide, Report, Section } from "../../report/document.js";
import { countText, eloText, figureCells, NO_FIGURE, sideOf, winRateText } from "../../report/figures.js";
import { FILES } from "../../runner/folder/names.js";
import { distinct } from "../shared/report/facts.js";
import { matchFindings } from "../shared/report/matches.js";
import { headToHeadSection } from "../tournament/report.js";
import type { LadderResult, LadderStanding } from "./result.js";

const MOST_CURVES = 8;
/** Of the chart's height: labels that are nearer each other than this would touch. */
const GUIDE_GAP = 0.1;
const MOST_PROBLEMS = 10;

const gainText = ({ gain }: LadderStanding): string => (gain ? eloText({ ...gain, extreme: null }) : NO_FIGURE);

/** The versions of each name that has several, oldest first. */
function familiesOf({ standings }: LadderResult): LadderStanding[][] {
  return distinct(standings.map(({ name }) => name))
    .map((name) => standings.filter((standing) => standing.name === name).sort((a, b) => a.version - b.version))
    .filter(({ length }) => length > 1);
}

function leadFinding({ standings: [first, second], rules, anchor }: LadderResult): string {
  if (!first) return "Nothing was added.";
  if (!second) return `${first.strategy} is the anchor, at 0 Elo. It has no finished pairing yet.`;
  const rating = first.strategy === anchor ? "" : `, at ${eloText(first.elo)} Elo above ${anchor}`;
  const lead = first.aheadOfNext ? "It is clearly ahead of" : "The games do not separate it from";
  return `Under ${titleOf(rules)}, ${first.strategy} comes first${rating}. ${lead} ${second.strategy}.`;
}

function versionFinding(family: readonly LadderStanding[]): string {
  const [before, latest] = family.slice(-2);
  const verdict = ["is weaker than", "cannot be told from", "is stronger than"][1 + sideOf(latest.gain?.ci)];
  return `${latest.strategy} ${verdict} ${before.strategy}: the change is ${gainText(latest)} Elo.`;
}

/** The entrants with one version, as levels to read the curves against. */
function guidesOf({ standings }: LadderResult, curves: readonly LadderStanding[]): Guide[] {
  const height = standings[0].elo.value - standings[standings.length - 1].elo.value;
  const guides: Guide[] = [];
  for (const { strategy, elo } of standings.filter((standing) => !curves.includes(standing)))
    if (guides.every(({ value }) => Math.abs(value - elo.value) > GUIDE_GAP * height))
      guides.push({ value: elo.value, label: strategy });
  return guides;
}

function versionSections(result: LadderResult): Section[] {
  const families = familiesOf(result);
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
    guides: guidesOf(result, families.flat()),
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

function standingsSection({ standings, anchor, gamesPerPairing }: LadderResult): Section {
  const rows = standings.map((one) => [
    `${one.rank}${one.aheadOfNext === false ? "≈" : ""}`,
    one.strategy,
    eloText(one.elo),
    winRateText(one),
    countText(one.games),
  ]);
  const isClose = standings.some(({ aheadOfNext }) => aheadOfNext === false);
  const chart: Chart = {
    type: "intervals",
    title: "Ratings",
    measure: { title: `Elo above ${anchor}` },
    rows: standings.map(({ strategy, elo }) => ({ label: strategy, ...elo })),
    guide: 0,
  };
  return {
    title: "Standings",
    table: { head: ["#", "strategy", "Elo (95%)", "win rate (95%)", "games"], rows, textColumns: 2 },
    note: `${anchor} stays at 0. Every pairing plays ${plural(gamesPerPairing, "game")}, on the same deals.${isClose ? " ≈ The games do not separate it from the next." : ""}`,
    charts: [chart],
  };
}

function warningsOf({ missing, unrated, unfinished, problems }: LadderResult): string[] {
  const waiting = unrated.length > 0 ? ` There is no rating yet for ${unrated.join(", ")}.` : "";
  return [
    missing > 0 &&
      `The ladder lacks ${plural(missing, "pairing")}, so compare ratings and not win rates.${waiting} The next ladder add plays what is missing, even if it names nothing new.`,
    unfinished > 0 && `${formatCount(unfinished)} of the games ended unfinished. Each counts as half a win for both.`,
    ...problems
      .slice(-MOST_PROBLEMS)
      .map(
        ({ strategy, opponent, games, folder, message }) =>
          `${strategy} lost ${plural(games, "game")} against ${opponent} by faults, which ${folder}/${FILES.faults} lists. The first: ${message}`,
      ),
    problems.length > MOST_PROBLEMS && "Earlier pairings had faults too. --json lists them all.",
  ].filter((warning) => warning !== false);
}

export function ladderReport(result: LadderResult): Report {
  const { standings, headToHead, rules, seed, version, commands } = result;
  const standingRows = standings.map(({ rank, strategy, name, version, added, games, winRate, ci, elo, gain }) => ({
    ...{ rank, strategy, name, version, added, games },
    ...figureCells("win_rate", { value: winRate, ci }),
    ...figureCells("elo", elo),
    ...figureCells("gain", gain),
  }));
  const pairRows = headToHead.map(({ winRate, ci, folder, ...pair }) => ({
    ...pair,
    ...figureCells("win_rate", { value: winRate, ci }),
    folder,
  }));
  // A column headed "v 2" would read as a version.
  const meetings = headToHeadSection({ ...result, tableSize: 2 }, "vs");
  return {
    title: `A ladder of ${plural(standings.length + result.unrated.length, "player")}`,
    findings: [leadFinding(result), ...familiesOf(result).map(versionFinding), ...matchFindings([result])],
    sections: standings.length > 1 ? [standingsSection(result), ...versionSections(result), meetings] : [],
    rules: [rules],
    csv: { "standings.csv": standingRows, "head-to-head.csv": pairRows },
    warnings: warningsOf(result),
    seed,
    version,
    command: commands.map(pasteable).join("\n"),
  };
}
