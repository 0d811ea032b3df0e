// Win rates split by a fact. A fact is described as a cause only if the deal decides it before the first move.
import { builtInFact } from "../../../facts/built-in.js";
import { type Chart, type Section, WIN_RATE } from "../../../report/document.js";
import { countText, NO_FIGURE, winRateText } from "../../../report/figures.js";
import { distinct, sentences } from "../../../report/wording.js";
import type { SplitResult } from "../result-parts.js";
import { cardWorthFinding, cardWorthSection } from "./card-worth.js";
import { type FactGroup, factTitle } from "./facts.js";

type Split = Omit<SplitResult, "strategy">;

/** One column of the table, and one line of the chart. */
interface Column {
  readonly title: string;
  readonly splits: readonly Split[];
}

const MOST_STRATEGIES = 4;
const MOST_SERIES = 8;
const MOST_VALUES = 60;
/** Where a fact has more values than this, those of less than RARE of the games are left to the files. */
const FEW_VALUES = 6;
const RARE = 0.005;
const ALL = "all players";

/** The copies of several faces share one section, and every other fact has its own. */
function splittingFacts(groups: readonly FactGroup[]): { names: string[]; hasCardWorth: boolean } {
  const all = distinct(groups.flatMap(({ by = [] }) => by.map(({ fact }) => fact)));
  const others = all.filter((name) => !builtInFact(name)?.face);
  const hasCardWorth = all.length - others.length > 1;
  return { names: hasCardWorth ? others : all, hasCardWorth };
}

const isOfDeal = (name: string, [{ dealFacts = [] }]: readonly FactGroup[]): boolean =>
  builtInFact(name)?.isOfDeal ?? dealFacts.includes(name);
const totalGames = (splits: readonly Split[]): number => splits.reduce((sum, { games }) => sum + games, 0);
const valueText = (value: Split["value"]): string => (value === null ? "no value" : String(value));

/** All players together come first, for a player's fact. A few strategies follow. */
function splitColumns({ by = [], byAll = [] }: FactGroup, name: string): Column[] {
  const own = by.filter(({ fact }) => fact === name);
  const strategies = distinct(own.map(({ strategy }) => strategy));
  const all = byAll.filter(({ fact }) => fact === name);
  const each = (all.length > 0 && strategies.length > MOST_STRATEGIES ? [] : strategies.slice(0, MOST_STRATEGIES)).map(
    (title) => ({ title, splits: own.filter(({ strategy }) => strategy === title) }),
  );
  return all.length > 0 ? [{ title: ALL, splits: all }, ...each] : each;
}

function commonValues(splits: readonly Split[], share = RARE): Split[] {
  const least = Math.max(
    share * totalGames(splits),
    splits.map(({ games }) => games).sort((a, b) => b - a)[MOST_VALUES] + 1 || 0,
  );
  return splits.filter(({ games }) => games >= least);
}

function splitChart(name: string, groups: readonly FactGroup[]): Chart {
  const series = groups.flatMap((group) => {
    const columns = splitColumns(group, name);
    return groups.length === 1 ? columns : [{ ...columns[0], title: group.title }];
  });
  const points = series
    .filter(({ splits }) => splits.length > 1)
    .slice(0, MOST_SERIES)
    .flatMap(({ title, splits }) =>
      commonValues(splits).flatMap(({ value, winRate, ci }) => (value === null ? [] : [{ title, value, winRate, ci }])),
    );
  const title = `Win rate by ${name}`;
  const measure =
    groups.length > 1 ? { ...WIN_RATE, title: `win rate of ${splitColumns(groups[0], name)[0].title}` } : WIN_RATE;
  if (points.every(({ value }) => typeof value === "number") && distinct(points.map(({ value }) => value)).length > 2) {
    const line = points.map(({ title, value, winRate, ci }) => ({ series: title, x: Number(value), y: winRate, ci }));
    const alone = groups.length > 1 && distinct(points.map(({ title }) => title)).length === 1;
    return {
      type: "lines",
      title: alone ? `${title}: ${points[0].title}` : title,
      x: name,
      measure,
      points: line,
      marksPoints: true,
    };
  }
  const shown = points.length > MOST_VALUES ? points.filter((point) => point.title === points[0].title) : points;
  const rows = shown.map(({ title, value, winRate, ci }) => ({
    label: `${title}, ${name} ${value}`,
    value: winRate,
    ci,
  }));
  return { type: "intervals", title, measure, rows };
}

function causeNote(name: string, groups: readonly FactGroup[]): string {
  return isOfDeal(name, groups)
    ? `The deal settles ${name} before the first move, so the differences are not the players' doing.`
    : `This describes the games and shows no cause: ${name} can depend on how a game goes, as winning does.`;
}

function splitSection(name: string, groups: readonly FactGroup[], groupTitle: string): Section {
  const tables = groups.map((group) => ({ group, columns: splitColumns(group, name) }));
  const titles = distinct(tables.flatMap(({ columns }) => columns.map(({ title }) => title)));
  const rows = tables.flatMap(({ group, columns }) => {
    const [{ splits }] = columns;
    return (splits.length > FEW_VALUES ? commonValues(splits) : splits).map(({ value, games }) => [
      group.title,
      valueText(value),
      countText(games),
      ...titles.map((title) => {
        const split = columns.find((column) => column.title === title)?.splits.find((one) => one.value === value);
        return split ? winRateText(split) : NO_FIGURE;
      }),
    ]);
  });
  const isWhole = tables.every(
    ({ group, columns }) =>
      rows.filter(([title]) => title === group.title).length === columns[0].splits.length &&
      group.by?.every(({ strategy }) => titles.includes(strategy)),
  );
  const isOfFirstHand = isOfDeal(name, groups) && groups.some(({ hands }) => hands);
  const counted = titles[0] === ALL ? "A game counts once for each player." : `The games are those of ${titles[0]}.`;
  return {
    title: `Win rates by ${factTitle(name)}`,
    table: { head: [groupTitle, name, "games", ...titles], rows, textColumns: 2 },
    note: sentences(
      causeNote(name, groups),
      isOfFirstHand && "In a match it is that of the first hand.",
      counted,
      !isWhole && "by.csv and --json have every value and strategy.",
    ),
    charts: [splitChart(name, groups)],
  };
}

/** `groupTitle` heads the column that names each group. */
export function splitSections(groups: readonly FactGroup[], groupTitle = "rules"): Section[] {
  const { names, hasCardWorth } = splittingFacts(groups);
  const sections = names.map((name) => splitSection(name, groups, groupTitle));
  return hasCardWorth ? [cardWorthSection(groups, groupTitle), ...sections] : sections;
}

/** The lowest and the highest of the numbers that are common, or the two commonest labels. */
function contrast(splits: readonly Split[]): Split[] {
  const known = splits.filter(({ value }) => value !== null);
  const frequent = commonValues(known, 4 * RARE);
  if (frequent.length < 2 || typeof known[0].value === "string")
    return known.toSorted((a, b) => b.games - a.games).slice(0, 2);
  // That a player who was never behind always won is no news.
  const open = frequent.filter(({ winRate }) => winRate > 0 && winRate < 1);
  const shown = open.length >= 2 ? open : frequent;
  return [shown[0], shown[shown.length - 1]];
}

/** It is about the first group in which the fact varies. */
function splitFinding(name: string, groups: readonly FactGroup[]): string {
  const fact = builtInFact(name);
  for (const group of groups) {
    const [{ title, splits }] = splitColumns(group, name);
    const [one, other] = contrast(splits);
    if (!other) continue;
    const who = ({ value }: Split): string => fact?.who?.(Number(value)) ?? `with ${name} ${value}`;
    const wins = isOfDeal(name, groups) ? "wins" : "won";
    const clauses =
      title === ALL
        ? `a player ${who(one)} ${wins} ${winRateText(one)}, and one ${who(other)} ${wins} ${winRateText(other)}`
        : `${title} ${wins} ${winRateText(one)} of the games with ${name} ${one.value}, and ${winRateText(other)} with ${name} ${other.value}`;
    return sentences(
      `Under ${group.title}, ${clauses}.`,
      !isOfDeal(name, groups) && "This describes the games, and shows no cause.",
    );
  }
  return `${name} does not vary in these games, so it does not split them.`;
}

export function splitFindings(groups: readonly FactGroup[]): string[] {
  const { names, hasCardWorth } = splittingFacts(groups);
  return [...(hasCardWorth ? [cardWorthFinding(groups)] : []), ...names.map((name) => splitFinding(name, groups))];
}
