import { formatCount } from "../../../io/numbers.js";
import { pasteable, plural } from "../../../io/text.js";
import { csvTables } from "../../../report/csv-file.js";
import type { Chart, Report, Section } from "../../../report/document.js";
import { changeText, countText, eloText, type Figure, NO_FIGURE, rateText } from "../../../report/figures.js";
import { listText, sentences } from "../../../report/wording.js";
import { clearSide, type Estimate } from "../../../stats/intervals.js";
import { FEWEST_DEALS } from "../../../stats/noisy.js";
import type { ResultFiles } from "../../shared/report/files.js";
import { MISTAKES } from "../kinds.js";
import type { AnalyzeResult, Comparison, JudgedMove, PlayerAnalysis } from "../result.js";
import { DECISIONS_CSV, RESULT_CSV } from "./csv.js";
import { adviceText, playerFindings, playerName, unitOf } from "./findings.js";
import { exhibitNote, gameFindings, gameSections, lossText, moveExhibit } from "./moves.js";

const inPoints = ({ value, ci }: Estimate): Estimate => ({
  value: 100 * value,
  ci: [100 * ci[0], 100 * ci[1]],
});
const orNone = (figure: Figure | undefined, text: (figure: Figure) => string): string =>
  figure ? text(figure) : NO_FIGURE;
const estimateText = (loss?: Estimate): string => (loss ? lossText(loss.value, loss.ci) : NO_FIGURE);

function pointsChart(title: string, measure: string, bars: readonly (Estimate & { label: string })[]): Chart {
  const rows = bars.map((bar) => ({ label: bar.label, ...inPoints(bar) }));
  return { type: "intervals", title, measure: { title: measure }, rows, guide: 0 };
}

function kindsSections(title: string, comparison: Comparison, name: string, other: string): Section[] {
  const { kinds } = comparison;
  if (kinds.length === 0) return [];
  const measure = `points lost a ${unitOf(comparison)}`;
  const rows = kinds.map(({ kind, count, loss, ci }) => {
    const ahead = [name, "unclear", other][clearSide(ci) + 1];
    return [MISTAKES[kind], ahead, countText(count), lossText(loss, ci)];
  });
  const bars = kinds.map(({ kind, loss, ci }) => ({ label: MISTAKES[kind], value: loss, ci }));
  const table = { head: ["kind", "who is right", "decisions", measure], rows, textColumns: 2 };
  return [{ title, table, charts: [pointsChart("Loss by kind", measure, bars)] }];
}

function adviceSections(name: string, player: PlayerAnalysis): Section[] {
  const { advice, adviceTogether, deals } = player;
  if (!advice || deals < FEWEST_DEALS) return [];
  const title = `Advice for ${name}`;
  if (advice.length === 0)
    return [
      {
        title,
        table: { head: [], rows: [["No rule of thumb clearly paid. More games may show one."]], textColumns: 1 },
      },
    ];
  const rows = [
    ...advice.map((rule) => [adviceText(rule), changeText(inPoints(rule.gain))]),
    ...(adviceTogether ? [["All of them together", changeText(inPoints(adviceTogether))]] : []),
  ];
  const [head, note] = advice[0].isEstimate
    ? [
        `estimated points gained a ${unitOf(player)}`,
        `${name} cannot be made to play new games, so each gain is an estimate, from playing out the decisions that the rule would have changed.`,
      ]
    : [
        "points gained",
        `${name} was held to each rule on fresh deals, against the same opponents. Where two rules disagree, the earlier one counts.`,
      ];
  return [{ title, table: { head: ["rule of thumb", head], rows, textColumns: 1 }, note }];
}

function playerSections(result: AnalyzeResult, player: PlayerAnalysis): Section[] {
  const [name, judge] = [playerName(result, player), result.judge];
  const exhibits = (title: string, moves: readonly JudgedMove[], other: string): Section[] =>
    moves.length > 0
      ? [{ title, exhibits: moves.map((move) => moveExhibit(move, other, result)), note: exhibitNote(moves) }]
      : [];
  const own = [
    ...adviceSections(name, player),
    ...(result.moves ? [] : kindsSections(`Where ${name} differs from the judge, ${judge}`, player, name, judge)),
    ...exhibits(`The worst decisions of ${name}`, player.worst, judge),
  ];
  const { versus } = player;
  if (!versus) return own;
  const other = versus.strategy;
  return [
    ...kindsSections(`Where ${name} differs from ${other}`, versus, name, other),
    ...exhibits(`The differences that seemed best for ${other}`, versus.worst, other),
    ...exhibits(`The differences that seemed best for ${name}`, versus.best, other),
    ...own,
  ];
}

function lossSection(result: AnalyzeResult): Section {
  const { players, judge, games } = result;
  const hasHands = players.some(({ lossPerHand }) => lossPerHand);
  const rows = players.map((player) => [
    playerName(result, player),
    ...[player.games, player.decisions, player.differences].map(countText),
    ...(hasHands ? [player.lossPerHand, player.lossPerGame] : [player.lossPerGame]).map(estimateText),
  ]);
  const losses = hasHands ? ["points lost a hand", "points lost a match"] : ["points lost a game"];
  const bars = players.map((player) => ({
    label: playerName(result, player),
    ...(player.lossPerHand ?? player.lossPerGame),
  }));
  return {
    title: `Loss in ${plural(games, "game")}, judged by ${judge}`,
    table: { head: ["player", "games", "decisions", "differing", ...losses], rows, textColumns: 1 },
    charts: players.length > 1 ? [pointsChart("Loss", losses[0], bars)] : [],
    note: `A player's loss is how much more often ${result.playout} would have won in that seat.`,
  };
}

function luckSections(result: AnalyzeResult): Section[] {
  const players = result.players
    .filter(({ luck }) => luck)
    .sort((a, b) => (b.rating?.value ?? 0) - (a.rating?.value ?? 0));
  const rows = players.map((player) => [
    playerName(result, player),
    orNone(player.winRate, rateText),
    orNone(player.luck && inPoints(player.luck), changeText),
    orNone(player.luckAdjusted, rateText),
    orNone(player.rating, eloText),
  ]);
  const head = ["player", "win rate", "points of luck", "without luck", "rating"];
  const note =
    "Luck is what the cards that were dealt and drawn added to the win rate. Ratings are in Elo, from the results without it, and their mean is 0.";
  return rows.length > 0
    ? [{ title: "Results, with and without luck", table: { head, rows, textColumns: 1 }, note }]
    : [];
}

/** What a point is, and who played the imagined games. */
function methodNote({ judge, playout, standIns, playedBy }: AnalyzeResult): string {
  const parts = standIns.map((name, index) => `${playedBy?.[index] ?? playout} for ${name}`);
  return sentences(
    "A point is one percentage point of the chance of winning, and brackets are 95% intervals.",
    `Moves are compared by playing on from them many times, with ${playout} in the player's seat${playout === judge ? "" : ` in place of ${judge}`}.`,
    parts.length > 0 && `Those who could not play their own part had stand-ins: ${listText(parts)}.`,
  );
}

function analysisWarnings(result: AnalyzeResult): string[] {
  const { format, partial, games, unfinished, cutShort, unplayed, skipped = 0, players, moves } = result;
  return [
    format === 1 && "An earlier version made this analysis, and its totals can be far too small. Run it again.",
    !moves &&
      players.some(({ deals }) => deals < FEWEST_DEALS) &&
      `For a player with fewer than ${FEWEST_DEALS} deals, the losses are for these games alone, and say nothing about how it plays in others.`,
    partial && `These results are partial: the analysis was interrupted after ${plural(games, "game")}.`,
    unfinished > 0 &&
      `${formatCount(unfinished)} of the games ended unfinished. Such a game, real or imagined, counts as an equal share for every player.`,
    cutShort > 0 &&
      `${formatCount(cutShort)} of the games ended with a fault, or were left early. The players who were not at fault share such a game. Its moves are judged, but what a fault costs is no part of a loss.`,
    unplayed > 0 && `${plural(unplayed, "more game")} had no move to judge.`,
    skipped > 0 && `The figures leave out ${plural(skipped, "game")} of the log that these rules cannot replay.`,
  ].filter((warning) => warning !== false);
}

export function analysisReport(result: AnalyzeResult): Report {
  const { players, judge, moves = [], rules, seed, version, command } = result;
  const isPosition = moves.length === 1;
  const ofGame = () => (isPosition ? [moveExhibit(moves[0], judge, result).text] : gameFindings(moves, result));
  return {
    title: `${moves.length > 0 ? `Game ${moves[0].game}` : "Where the games were lost"}, judged by ${judge}`,
    findings: moves.length > 0 ? ofGame() : playerFindings(result),
    note: methodNote(result),
    sections: [
      ...(moves.length > 0 ? gameSections(moves, result) : [lossSection(result), ...luckSections(result)]),
      ...players.filter(({ versus }) => versus || !isPosition).flatMap((player) => playerSections(result, player)),
    ],
    rules,
    csv: csvTables(RESULT_CSV, result),
    warnings: analysisWarnings(result),
    reassurance: "No game was left unfinished, and no player was at fault.",
    seed,
    version,
    command: pasteable(command),
  };
}

export const ANALYSIS_FILES: ResultFiles<AnalyzeResult> = {
  name: "analyze",
  format: 2,
  csv: [...RESULT_CSV, DECISIONS_CSV],
  savedWith: ([result]) =>
    result?.format > 1 && result.players.some(({ decisions }) => decisions > 0) ? [DECISIONS_CSV.name] : [],
  result: () => import("../result.js"),
  report: ([result]) => analysisReport(result),
};
