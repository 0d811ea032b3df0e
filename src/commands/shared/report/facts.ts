// The means of facts: a table, a chart for each fact, and facts.csv.

import { builtInFact } from "../../../facts/built-in.js";
import type { Cell } from "../../../io/csv.js";
import type { IntervalChart, Measure, Section, Story } from "../../../report/document.js";
import { figureCells, meanText, NO_FIGURE, rateText } from "../../../report/figures.js";
import type { FactResult, FactResults, Play } from "../result-parts.js";

/** The facts of one rule set, or of one cell of a sweep. */
export interface FactGroup extends FactResults, Pick<Play, "hands"> {
  readonly title: string;
  /** The CSV cells that say which group a row is of. */
  readonly cells: Readonly<Record<string, Cell>>;
}

const MOST_LABELS = 12;
const MOST_ROWS = 60;

export const distinct = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];

export function factTitle(name: string): string {
  const about = builtInFact(name)?.about;
  return about ? `${name}: ${about}` : name;
}

export function factText(fact: FactResult | undefined): string {
  if (!fact) return NO_FIGURE;
  const figure = { value: fact.mean, ci: fact.ci };
  return fact.isRate ? rateText(figure) : meanText(figure);
}

export const measureOf = ({ isRate }: FactResult): Measure => ({ title: isRate ? "share of games" : "mean", isRate });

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

function chartOf(name: string, groups: readonly FactGroup[]): IntervalChart[] {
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
  return [{ type: "intervals", title: factTitle(name), measure: measureOf(known[0].fact), rows }];
}

/** What the figures leave out, if anything. */
export function factNote(groups: readonly FactGroup[], mostLabels = MOST_LABELS): string | undefined {
  const names = distinct(groups.flatMap(({ facts = [] }) => facts.map(({ fact }) => fact)));
  const gapped = groups.flatMap(({ facts = [] }) => facts.filter(({ missing }) => missing > 0).map(({ fact }) => fact));
  const cut = names.filter((name) => shownLabels(groups, name, mostLabels + 1).length > mostLabels);
  const notes = [
    gapped.length > 0 &&
      `Some games have no value for ${distinct(gapped).join(", ")}; a mean is over those that have one.`,
    cut.length > 0 && `Only the commonest values of ${cut.join(", ")} are shown; facts.csv and --json have all.`,
  ];
  return notes.filter(Boolean).join(" ") || undefined;
}

/** The rule sets side by side. */
export function factSections(groups: readonly FactGroup[]): Section[] {
  const all = groups.flatMap(({ facts = [] }) => facts);
  const names = distinct(all.map(({ fact }) => fact));
  if (names.length === 0) return [];
  const keyOf = (...parts: (string | null)[]): string => JSON.stringify(parts);
  const byKey = groups.map(
    ({ facts = [] }) => new Map(facts.map((one) => [keyOf(one.fact, one.strategy, one.label), one])),
  );
  const rows = names.flatMap((name) => {
    const strategies = distinct(all.filter(({ fact }) => fact === name).map(({ strategy }) => strategy));
    const labels = shownLabels(groups, name);
    return strategies.flatMap((strategy) =>
      labels.map((label) => [
        label === null ? name : `${name} = ${label}`,
        strategy ?? "the game",
        ...byKey.map((facts) => factText(facts.get(keyOf(name, strategy, label)))),
      ]),
    );
  });
  const table = { head: ["fact", "of", ...groups.map(({ title }) => title)], rows, textColumns: 2 };
  const charts = names.flatMap((name) => chartOf(name, groups));
  return [{ title: "Facts, per game", table, note: factNote(groups), charts }];
}

export function factsCsv(groups: readonly FactGroup[]): Story["csv"] {
  const facts = groups.flatMap(({ cells, facts = [] }) =>
    facts.map(({ fact, strategy, label, games, missing, mean, ci }) => ({
      ...cells,
      ...{ fact, strategy, label, games, missing },
      ...figureCells("mean", { value: mean, ci }),
    })),
  );
  const by = groups.flatMap(({ cells, by = [], byAll = [] }) =>
    [...byAll.map((split) => ({ ...split, strategy: null })), ...by].map(
      ({ fact, value, strategy, games, winRate, ci }) => ({
        ...cells,
        ...{ fact, value, strategy, games },
        ...figureCells("win_rate", { value: winRate, ci }),
      }),
    ),
  );
  return { "facts.csv": facts, "by.csv": by };
}
