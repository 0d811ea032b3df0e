// The means of facts: a table, a chart for each fact, and the CSV files.
import { builtInFact } from "../../../facts/built-in.js";
import { type Column, type CsvFile, csvFile, field, figureColumn } from "../../../report/csv-file.js";
import type { IntervalChart, Measure, Section } from "../../../report/document.js";
import { meanFigure, meanText, NO_FIGURE, rateText } from "../../../report/figures.js";
import { distinct, sentences } from "../../../report/wording.js";
import type { FactResult, FactResults, Play } from "../result-parts.js";
import { COLUMN } from "./columns.js";

/** The facts of one rule set, or of one cell of a sweep. */
export interface FactGroup extends FactResults, Pick<Play, "hands"> {
  readonly title: string;
}

const MOST_LABELS = 12;
const MOST_ROWS = 60;

export function factTitle(name: string): string {
  const about = builtInFact(name)?.about;
  return about ? `${name}: ${about}` : name;
}

export const labelledFact = (name: string, label: string | null): string =>
  label === null ? name : `${name} = ${label}`;

export function factText(fact: FactResult | undefined): string {
  if (!fact) return NO_FIGURE;
  return (fact.isRate ? rateText : meanText)(meanFigure(fact));
}

export const factMeasure = ({ isRate }: FactResult): Measure => ({ title: isRate ? "share of games" : "mean", isRate });

/** A fact's commonest labels, or null alone for a fact of numbers. */
export function shownLabels(groups: readonly FactResults[], name: string, most = MOST_LABELS): (string | null)[] {
  const totals = new Map<string | null, number>();
  for (const { fact, label, mean } of groups.flatMap(({ facts = [] }) => facts))
    if (fact === name) totals.set(label, (totals.get(label) ?? 0) + (mean ?? 0));
  if (totals.size > 1) totals.delete(null);
  return [...totals]
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([label]) => label);
}

function factChart(name: string, groups: readonly FactGroup[]): IntervalChart[] {
  const labels = shownLabels(groups, name);
  const known = groups.flatMap(({ title, facts = [] }) =>
    facts
      .filter(({ fact, label, mean }) => fact === name && labels.includes(label) && mean !== null)
      .map((fact) => ({ title, fact })),
  );
  if (known.length === 0 || known.length > MOST_ROWS) return [];
  const rows = known.map(({ title, fact: { strategy, label, mean, ci } }) => ({
    label: [groups.length > 1 ? title : null, strategy, label].filter((part) => part !== null).join(": ") || title,
    value: mean as number,
    ci,
  }));
  return [{ type: "intervals", title: factTitle(name), measure: factMeasure(known[0].fact), rows }];
}

/** What the figures leave out, if anything. */
export function factNote(groups: readonly FactGroup[], mostLabels = MOST_LABELS): string {
  const names = distinct(groups.flatMap(({ facts = [] }) => facts.map(({ fact }) => fact)));
  const gapped = groups.flatMap(({ facts = [] }) => facts.filter(({ missing }) => missing > 0).map(({ fact }) => fact));
  const cut = names.filter((name) => shownLabels(groups, name, mostLabels + 1).length > mostLabels);
  return sentences(
    gapped.length > 0 &&
      `Some games have no value for ${distinct(gapped).join(", ")}; a mean is over those that have one.`,
    cut.length > 0 && `Only the commonest values of ${cut.join(", ")} are shown; facts.csv and --json have all.`,
  );
}

/** The rule sets side by side. */
export function factSections(groups: readonly FactGroup[]): Section[] {
  const all = groups.flatMap(({ facts = [] }) => facts);
  // The copies of a face that a player is dealt on average are the deck's, and would bury the other facts.
  const isSplitCopies = (name: string): boolean =>
    builtInFact(name)?.face !== undefined && groups.some(({ byAll }) => byAll?.some(({ fact }) => fact === name));
  const names = distinct(all.map(({ fact }) => fact)).filter((name) => !isSplitCopies(name));
  if (names.length === 0) return [];
  const cellKey = (...parts: (string | null)[]): string => JSON.stringify(parts);
  const byKey = groups.map(
    ({ facts = [] }) => new Map(facts.map((one) => [cellKey(one.fact, one.strategy, one.label), one])),
  );
  const rows = names.flatMap((name) => {
    const strategies = distinct(all.filter(({ fact }) => fact === name).map(({ strategy }) => strategy));
    const labels = shownLabels(groups, name);
    return strategies.flatMap((strategy) =>
      labels.map((label) => [
        labelledFact(name, label),
        strategy ?? "the game",
        ...byKey.map((facts) => factText(facts.get(cellKey(name, strategy, label)))),
      ]),
    );
  });
  const table = { head: ["fact", "of", ...groups.map(({ title }) => title)], rows, textColumns: 2 };
  const charts = names.flatMap((name) => factChart(name, groups));
  return [{ title: "Facts, per game", table, note: factNote(groups), charts }];
}

/** `groupColumn` says which group a row is of. */
export function factFiles<Source, Group extends FactResults>(
  groups: (source: Source) => readonly Group[],
  groupColumn: Column<NoInfer<Group>>,
): CsvFile<Source>[] {
  const means = (source: Source) =>
    groups(source).flatMap((group) => (group.facts ?? []).map((fact) => ({ group, ...fact })));
  const splits = (source: Source) =>
    groups(source).flatMap((group) =>
      [...(group.byAll ?? []), ...(group.by ?? [])].map((split) => ({ group, strategy: null, ...split })),
    );
  const first = [
    { ...groupColumn, cells: ({ group }: { group: Group }) => groupColumn.cells(group) },
    field("fact", "The fact's name."),
  ];
  return [
    csvFile("facts.csv", "With --facts: the mean of each fact.", means, [
      ...first,
      field("strategy", "The player, or empty for a fact of the game."),
      field("label", "For a fact whose values are texts: the one that the row counts."),
      field("games", "The games that the mean is over."),
      field("missing", "The games in which the fact has no value."),
      figureColumn("mean", "The mean, or the share of games for a label or a yes-or-no fact.", meanFigure),
    ]),
    csvFile("by.csv", "With --by: a win rate for each value of a fact.", splits, [
      ...first,
      field("value", "The fact's value, or empty for the games without one."),
      field("strategy", "The player, or empty for all players together."),
      field("games", "The games with that value, counted once for each player."),
      COLUMN.winRate,
    ]),
  ];
}
