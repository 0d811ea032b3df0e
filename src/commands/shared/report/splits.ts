// Win rates split by a fact. A fact is described as a cause only if the deal decides it before the first move.

import { builtInFact } from "../../../facts/built-in.js";
import type { Chart, Section } from "../../../report/document.js";
import { countText, NO_FIGURE, winRateText } from "../../../report/figures.js";
import type { SplitResult } from "../result-parts.js";
import { distinct, type FactGroup, factTitle } from "./facts.js";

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

const namesOf = (groups: readonly FactGroup[]): string[] =>
  distinct(groups.flatMap(({ by = [] }) => by.map(({ fact }) => fact)));
const gamesOf = (splits: readonly Split[]): number => splits.reduce((sum, { games }) => sum + games, 0);
const valueText = (value: Split["value"]): string => (value === null ? "no value" : String(value));

/** All players together come first, for a player's fact. A few strategies follow. */
function columnsOf({ by = [], byAll = [] }: FactGroup, name: string): Column[] {
  const own = by.filter(({ fact }) => fact === name);
  const strategies = distinct(own.map(({ strategy }) => strategy));
  const all = byAll.filter(({ fact }) => fact === name);
  const each = (all.length > 0 && strategies.length > MOST_STRATEGIES ? [] : strategies.slice(0, MOST_STRATEGIES)).map(
    (title) => ({ title, splits: own.filter(({ strategy }) => strategy === title) }),
  );
  return all.length > 0 ? [{ title: ALL, splits: all }, ...each] : each;
}

function commonOf(splits: readonly Split[], share = RARE): Split[] {
  const least = Math.max(
    share * gamesOf(splits),
    splits.map(({ games }) => games).sort((a, b) => b - a)[MOST_VALUES] + 1 || 0,
  );
  return splits.filter(({ games }) => games >= least);
}

function chartOf(name: string, groups: readonly FactGroup[]): Chart {
  const series = groups.flatMap((group) => {
    const columns = columnsOf(group, name);
    return groups.length === 1 ? columns : [{ ...columns[0], title: group.title }];
  });
  const points = series
    .filter(({ splits }) => splits.length > 1)
    .slice(0, MOST_SERIES)
    .flatMap(({ title, splits }) =>
      commonOf(splits).flatMap(({ value, winRate, ci }) => (value === null ? [] : [{ title, value, winRate, ci }])),
    );
  const title = `Win rate by ${name}`;
  const measure = {
    title: groups.length > 1 ? `win rate of ${columnsOf(groups[0], name)[0].title}` : "win rate",
    isRate: true,
  };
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

function caveatOf(name: string): string {
  return builtInFact(name)?.isOfDeal
    ? `The deal settles ${name} before the first move, so the differences are not the players' doing.`
    : `This describes the games and shows no cause: ${name} can depend on how a game goes, as winning does.`;
}

function sectionOf(name: string, groups: readonly FactGroup[], groupTitle: string): Section {
  const tables = groups.map((group) => ({ group, columns: columnsOf(group, name) }));
  const titles = distinct(tables.flatMap(({ columns }) => columns.map(({ title }) => title)));
  const rows = tables.flatMap(({ group, columns }) => {
    const [{ splits }] = columns;
    return (splits.length > FEW_VALUES ? commonOf(splits) : splits).map(({ value, games }) => [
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
  const isOfFirstHand = builtInFact(name)?.isOfDeal && groups.some(({ hands }) => hands);
  const counted = titles[0] === ALL ? "A game counts once for each player." : `The games are those of ${titles[0]}.`;
  return {
    title: `Win rates by ${factTitle(name)}`,
    table: { head: [groupTitle, name, "games", ...titles], rows, textColumns: 2 },
    note: [
      caveatOf(name),
      isOfFirstHand && "In a match it is that of the first hand.",
      counted,
      !isWhole && "by.csv and --json have every value and strategy.",
    ]
      .filter(Boolean)
      .join(" "),
    charts: [chartOf(name, groups)],
  };
}

/** `groupTitle` heads the column that names each group. */
export function splitSections(groups: readonly FactGroup[], groupTitle = "rules"): Section[] {
  return namesOf(groups).map((name) => sectionOf(name, groups, groupTitle));
}

/** The lowest, the middle and the highest of the numbers that are common, or the commonest labels. */
function typicalOf(splits: readonly Split[]): Split[] {
  const known = splits.filter(({ value }) => value !== null);
  // That a player who was never behind always won is no news.
  const isOpen = ({ winRate }: Split): boolean => winRate > 0 && winRate < 1;
  const frequent = commonOf(known, 4 * RARE);
  const common = frequent.filter(isOpen).length >= 3 ? frequent.filter(isOpen) : frequent;
  if (common.length <= 3 || typeof known[0].value === "string")
    return (common.length > 1 ? common : known)
      .toSorted((a, b) => b.games - a.games)
      .slice(0, 3)
      .sort((a, b) => known.indexOf(a) - known.indexOf(b));
  return [common[0], common[common.length >> 1], common[common.length - 1]];
}

function findingOf(name: string, group: FactGroup): string {
  const [{ title, splits }] = columnsOf(group, name);
  const fact = builtInFact(name);
  const typical = typicalOf(splits);
  if (typical.length === 1 && fact?.who && fact.isOfDeal)
    return `Under ${group.title}, every player is ${fact.who(Number(typical[0].value))}.`;
  if (typical.length < 2) {
    return `Under ${group.title}, ${name} ${typical.length === 0 ? "never has a value" : `is always ${typical[0].value}`}.`;
  }
  const wins = fact?.isOfDeal ? "wins" : "won";
  const clauses = typical.map((split, index) => {
    const rate = `${wins} ${winRateText(split)}`;
    if (title !== ALL)
      return `${index === 0 ? `${title} ${rate} of the games` : winRateText(split)} with ${name} ${split.value}`;
    return `${index === 0 ? "a player" : "one"} ${fact?.who?.(Number(split.value)) ?? `with ${name} ${split.value}`} ${rate}`;
  });
  return `Under ${group.title}, ${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}.`;
}

/** One paragraph for each fact. */
export function splitFindings(groups: readonly FactGroup[]): string[] {
  return namesOf(groups).map((name) =>
    [
      ...groups.map((group) => findingOf(name, group)),
      ...(builtInFact(name)?.isOfDeal ? [] : ["This describes the games, and shows no cause."]),
    ].join(" "),
  );
}
