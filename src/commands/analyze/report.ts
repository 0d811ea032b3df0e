import { formatCount } from "../../io/numbers.js";
import { pasteable, plural } from "../../io/text.js";
import type { Chart, Report, Section, Story } from "../../report/document.js";
import { countText, figureCells, NO_FIGURE, rateText, sideOf } from "../../report/figures.js";
import type { Interval } from "../../stats/intervals.js";
import { FEWEST_DEALS } from "../../stats/noisy.js";
import { MISTAKES } from "./kinds.js";
import { exhibitOf, gameSections, lossText } from "./report-moves.js";
import type { AnalyzeResult, Comparison, JudgedMove, PlayerAnalysis } from "./result.js";

const MEASURE = { title: "chance of winning lost in a game", isRate: true };
const pointsText = (loss: number, ci: Interval): string => `${lossText(loss, ci)} points`;

function findingOf(
  name: string,
  { lossPerGame: { value, ci }, kinds, differences }: Comparison,
  other: string,
): string {
  if (differences === 0) return `${name} made the same moves as ${other}.`;
  const [top] = kinds;
  const leak =
    sideOf(top.ci) > 0
      ? ` Its costliest mistake is ${MISTAKES[top.kind]}: ${pointsText(top.loss, top.ci)} a game, in ${plural(top.count, "decision")}.`
      : "";
  const side = sideOf(ci);
  if (side > 0)
    return `${name} loses ${pointsText(value, ci)} of winning chance a game, compared with ${other}.${leak}`;
  if (side < 0) return `${name} gains ${pointsText(-value, [-ci[1], -ci[0]])} a game, compared with ${other}.${leak}`;
  return `${name} is not clearly behind ${other}: its loss is ${pointsText(value, ci)} a game.${leak}`;
}

function kindsSection(title: string, { kinds }: Comparison, name: string, other: string): Section[] {
  if (kinds.length === 0) return [];
  const rows = kinds.map(({ kind, count, loss, ci }) => {
    const ahead = [name, NO_FIGURE, other][sideOf(ci) + 1];
    return [MISTAKES[kind], ahead, countText(count), lossText(loss, ci)];
  });
  const bars = kinds.map(({ kind, loss, ci }) => ({ label: kind, value: loss, ci }));
  const chart: Chart = { type: "intervals", title: "Loss by kind", measure: MEASURE, rows: bars, guide: 0 };
  const head = ["kind", "who is right", "decisions", "points lost a game"];
  return [{ title, table: { head, rows, textColumns: 2 }, charts: [chart] }];
}

function shown(title: string, moves: readonly JudgedMove[], other: string): Section[] {
  return moves.length > 0 ? [{ title, exhibits: moves.map((move) => exhibitOf(move, other)) }] : [];
}

function sectionsOf(name: string, player: PlayerAnalysis, judge: string): Section[] {
  const { versus } = player;
  const own = [
    ...kindsSection(`Where ${name} differs from the judge, ${judge}`, player, name, judge),
    ...shown(`The worst decisions of ${name}, measured again`, player.worst, judge),
  ];
  if (!versus) return own;
  const other = versus.strategy;
  return [
    ...kindsSection(`Where ${name} differs from ${other}`, versus, name, other),
    ...shown(`The differences that seemed best for ${other}, measured again`, versus.worst, other),
    ...shown(`The differences that seemed best for ${name}, measured again`, versus.best, other),
    ...own,
  ];
}

function standingsOf({ players, judge, games }: AnalyzeResult, nameOf: (player: PlayerAnalysis) => string): Section {
  const rows = players.map((player) => {
    const { games, decisions, differences, lossPerGame } = player;
    return [
      nameOf(player),
      ...[games, decisions, differences].map(countText),
      lossText(lossPerGame.value, lossPerGame.ci),
    ];
  });
  const bars = players.map((player) => ({ label: nameOf(player), ...player.lossPerGame }));
  return {
    title: `Loss in ${plural(games, "game")}, judged by ${judge}`,
    table: { head: ["player", "games", "decisions", "differing", "points lost a game"], rows, textColumns: 1 },
    charts: players.length > 1 ? [{ type: "intervals", title: "Loss", measure: MEASURE, rows: bars, guide: 0 }] : [],
    note: "A point is one percentage point of the chance of winning. Brackets are 95% intervals.",
  };
}

function csvOf({ players, judge, moves }: AnalyzeResult): Story["csv"] {
  const losses = players.flatMap(({ strategy, rules, games, versus, ...own }) =>
    [{ ...own, strategy: judge }, ...(versus ? [versus] : [])].flatMap((comparison) => {
      const { lossPerGame, differences, kinds, strategy: against } = comparison;
      const all = { kind: "all", count: differences, loss: lossPerGame.value, ci: lossPerGame.ci };
      return [all, ...kinds].map(({ kind, count, loss, ci }) => ({
        ...{ rules, strategy, against, games, kind, count },
        ...figureCells("loss", { value: loss, ci }),
      }));
    }),
  );
  const judged = (moves ?? players.flatMap(({ worst }) => worst)).map((move) => {
    const { game, step, strategy, played, better, kind, loss, ci, chance } = move;
    const figures = { ...figureCells("loss", { value: loss, ci }), ...figureCells("chance", chance) };
    return { game, step, strategy, played, better, kind, ...figures };
  });
  return { "losses.csv": losses, "moves.csv": judged };
}

function warningsOf({ partial, games, unfinished, cutShort, unplayed, players, moves }: AnalyzeResult): string[] {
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
  const { players, judge, moves, rules, standIns, playout, seed, version, command } = result;
  const nameOf = (player: PlayerAnalysis): string =>
    rules.length > 1 ? `${player.strategy} under ${player.rules}` : player.strategy;
  const findings = players.flatMap((player) => {
    const { versus, decisions } = player;
    const name = nameOf(player);
    const own = findingOf(name, player, `the judge, ${judge}`);
    if (!versus) return [own];
    const rate = versus.differenceRate && !moves ? `, or ${rateText(versus.differenceRate)}` : "";
    const often = `${versus.strategy} chooses differently in ${formatCount(versus.differences)} of ${name}'s ${plural(decisions, "decision")}${rate}.`;
    return [`${often} ${findingOf(name, versus, versus.strategy)}`, own];
  });
  const standings = standingsOf(result, nameOf);
  const others = standIns.filter((name) => name !== playout);
  const assumed = others.length > 0 ? ` In imagined games, ${playout} stood in for ${others.join(", ")}.` : "";
  const isPosition = moves?.length === 1;
  return {
    title: moves?.length
      ? `Game ${moves[0].game}, judged by ${judge}`
      : `Where the games were lost, judged by ${judge}`,
    findings: isPosition ? [exhibitOf(moves[0], judge).text] : findings,
    sections: [
      ...(moves?.length ? gameSections(moves, judge) : []),
      ...(isPosition ? [] : [{ ...standings, note: standings.note + assumed }]),
      ...players.flatMap((player) => (isPosition && !player.versus ? [] : sectionsOf(nameOf(player), player, judge))),
    ],
    rules,
    csv: csvOf(result),
    warnings: warningsOf(result),
    seed,
    version,
    command: pasteable(command),
  };
}
