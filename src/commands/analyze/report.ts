import { formatCount } from "../../io/numbers.js";
import { pasteable, plural } from "../../io/text.js";
import { csvFile, csvTables, field, figureColumn } from "../../report/csv-file.js";
import type { Chart, Report, Section } from "../../report/document.js";
import { countText, NO_FIGURE, rateText } from "../../report/figures.js";
import { MOST_FINDINGS, sentences } from "../../report/wording.js";
import { clearSide, type Interval } from "../../stats/intervals.js";
import { FEWEST_DEALS } from "../../stats/noisy.js";
import { COLUMN } from "../shared/report/columns.js";
import type { ResultFiles } from "../shared/report/files.js";
import { MISTAKES } from "./kinds.js";
import { gameSections, lossText, moveExhibit } from "./report-moves.js";
import type { AnalyzeResult, Comparison, JudgedMove, PlayerAnalysis } from "./result.js";

const MEASURE = { title: "chance of winning lost in a game", isRate: true };
const pointsText = (loss: number, ci: Interval): string => `${lossText(loss, ci)} points`;

const playerName = ({ rules }: AnalyzeResult, player: PlayerAnalysis): string =>
  rules.length > 1 ? `${player.strategy} under ${player.rules}` : player.strategy;

function lossFinding(
  name: string,
  { lossPerGame: { value, ci }, kinds, differences }: Comparison,
  other: string,
): string {
  if (differences === 0) return `${name} made the same moves as ${other}.`;
  const [top] = kinds;
  const leak =
    clearSide(top.ci) > 0
      ? ` Its costliest mistake is ${MISTAKES[top.kind]}: ${pointsText(top.loss, top.ci)} a game, in ${plural(top.count, "decision")}.`
      : "";
  const side = clearSide(ci);
  if (side > 0)
    return `${name} loses ${pointsText(value, ci)} of winning chance a game, compared with ${other}.${leak}`;
  if (side < 0) return `${name} gains ${pointsText(-value, [-ci[1], -ci[0]])} a game, compared with ${other}.${leak}`;
  return `${name} is not clearly behind ${other}: its loss is ${pointsText(value, ci)} a game.${leak}`;
}

function kindsSection(title: string, { kinds }: Comparison, name: string, other: string): Section[] {
  if (kinds.length === 0) return [];
  const rows = kinds.map(({ kind, count, loss, ci }) => {
    const ahead = [name, NO_FIGURE, other][clearSide(ci) + 1];
    return [MISTAKES[kind], ahead, countText(count), lossText(loss, ci)];
  });
  const bars = kinds.map(({ kind, loss, ci }) => ({ label: MISTAKES[kind], value: loss, ci }));
  const chart: Chart = { type: "intervals", title: "Loss by kind", measure: MEASURE, rows: bars, guide: 0 };
  const head = ["kind", "who is right", "decisions", "points lost a game"];
  return [{ title, table: { head, rows, textColumns: 2 }, charts: [chart] }];
}

function exhibitSection(title: string, moves: readonly JudgedMove[], other: string): Section[] {
  return moves.length > 0 ? [{ title, exhibits: moves.map((move) => moveExhibit(move, other)) }] : [];
}

function playerSections(result: AnalyzeResult, player: PlayerAnalysis): Section[] {
  const [name, judge] = [playerName(result, player), result.judge];
  const { versus } = player;
  const own = [
    ...kindsSection(`Where ${name} differs from the judge, ${judge}`, player, name, judge),
    ...exhibitSection(`The worst decisions of ${name}, measured again`, player.worst, judge),
  ];
  if (!versus) return own;
  const other = versus.strategy;
  return [
    ...kindsSection(`Where ${name} differs from ${other}`, versus, name, other),
    ...exhibitSection(`The differences that seemed best for ${other}, measured again`, versus.worst, other),
    ...exhibitSection(`The differences that seemed best for ${name}, measured again`, versus.best, other),
    ...own,
  ];
}

function lossSection(result: AnalyzeResult): Section {
  const { players, judge, games, standIns, playout } = result;
  const rows = players.map((player) => [
    playerName(result, player),
    ...[player.games, player.decisions, player.differences].map(countText),
    lossText(player.lossPerGame.value, player.lossPerGame.ci),
  ]);
  const bars = players.map((player) => ({ label: playerName(result, player), ...player.lossPerGame }));
  const others = standIns.filter((name) => name !== playout);
  return {
    title: `Loss in ${plural(games, "game")}, judged by ${judge}`,
    table: { head: ["player", "games", "decisions", "differing", "points lost a game"], rows, textColumns: 1 },
    charts: players.length > 1 ? [{ type: "intervals", title: "Loss", measure: MEASURE, rows: bars, guide: 0 }] : [],
    note: sentences(
      "A point is one percentage point of the chance of winning. Brackets are 95% intervals.",
      others.length > 0 && `In imagined games, ${playout} stood in for ${others.join(", ")}.`,
    ),
  };
}

const lossRows = ({ players, judge }: AnalyzeResult) =>
  players.flatMap((player) =>
    [{ ...player, strategy: judge }, ...(player.versus ? [player.versus] : [])].flatMap((comparison) => {
      const { lossPerGame, differences, kinds, strategy: against } = comparison;
      const all = { kind: "all", count: differences, loss: lossPerGame.value, ci: lossPerGame.ci };
      return [all, ...kinds].map((kind) => ({ ...player, against, ...kind }));
    }),
  );
const moveRows = ({ players, moves }: AnalyzeResult) => moves ?? players.flatMap(({ worst }) => worst);
const lossFigure = ({ loss, ci }: Pick<JudgedMove, "loss" | "ci">) => ({ value: loss, ci });

const ANALYZE_CSV = [
  csvFile("losses.csv", "A row for each player and kind of difference.", lossRows, [
    field("rules", "The rule set, with any changes to it."),
    COLUMN.strategy,
    field("against", "The judge, or the strategy given as --versus."),
    COLUMN.games,
    field("kind", "The kind of difference, or all."),
    field("count", "The decisions that differ in that way."),
    figureColumn("loss", "The chance of winning that they lose in a game.", lossFigure),
  ]),
  csvFile("moves.csv", "A row for each of the worst decisions, or with --game for each move.", moveRows, [
    field("game", "The game's number."),
    field("step", "The move's number in the game, from 1."),
    COLUMN.strategy,
    field("played", "The player's move."),
    field("better", "The judge's move."),
    field("kind", "The kind of difference, or empty if there is none."),
    figureColumn("loss", "The chance of winning that the move loses.", lossFigure),
    figureColumn("chance", "The chance of winning after it.", (row) => row.chance),
  ]),
];

/** Those who lose most come first. Each player's first finding goes before any player's second. */
function playerFindings(result: AnalyzeResult): string[] {
  const { players, judge, moves } = result;
  const each = players.toReversed().map((player) => {
    const { versus, decisions } = player;
    const name = playerName(result, player);
    const own = lossFinding(name, player, `the judge, ${judge}`);
    if (!versus) return [own];
    const rate = versus.differenceRate && !moves ? `, or ${rateText(versus.differenceRate)}` : "";
    const often = `${versus.strategy} chooses differently in ${formatCount(versus.differences)} of ${name}'s ${plural(decisions, "decision")}${rate}.`;
    return [lossFinding(name, versus, versus.strategy), often, own];
  });
  return [...each.map(([first]) => first), ...each.flatMap((findings) => findings.slice(1))].slice(0, MOST_FINDINGS);
}

function analysisWarnings({ partial, games, unfinished, cutShort, unplayed, players, moves }: AnalyzeResult): string[] {
  return [
    !moves &&
      players.some(({ deals }) => deals < FEWEST_DEALS) &&
      `For a player with fewer than ${FEWEST_DEALS} deals, the intervals are for these games alone, and say nothing about how it plays in others.`,
    partial && `These results are partial: the analysis was interrupted after ${plural(games, "game")}.`,
    unfinished > 0 &&
      `${formatCount(unfinished)} of the games ended unfinished. An imagined game that does so counts as an equal share for every player.`,
    cutShort > 0 &&
      `${formatCount(cutShort)} of the games ended with a fault, or were left early. Their moves count, but what a fault costs does not.`,
    unplayed > 0 && `${plural(unplayed, "more game")} had no move to judge.`,
  ].filter((warning) => warning !== false);
}

export function analysisReport(result: AnalyzeResult): Report {
  const { players, judge, moves, rules, seed, version, command } = result;
  const isPosition = moves?.length === 1;
  return {
    title: `${moves?.length ? `Game ${moves[0].game}` : "Where the games were lost"}, judged by ${judge}`,
    findings: isPosition ? [moveExhibit(moves[0], judge).text] : playerFindings(result),
    sections: [
      ...(moves?.length ? gameSections(moves, judge) : []),
      ...(isPosition ? [] : [lossSection(result)]),
      ...players.filter(({ versus }) => versus || !isPosition).flatMap((player) => playerSections(result, player)),
    ],
    rules,
    csv: csvTables(ANALYZE_CSV, result),
    warnings: analysisWarnings(result),
    seed,
    version,
    command: pasteable(command),
  };
}

export const ANALYSIS_FILES: ResultFiles<AnalyzeResult> = {
  name: "analyze",
  csv: ANALYZE_CSV,
  result: () => import("./result.js"),
  report: ([result]) => analysisReport(result),
};
