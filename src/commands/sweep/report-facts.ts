// The facts of a sweep: those of the game and of the first strategy, cell by cell.

import type { Section } from "../../report/document.js";
import {
  distinct,
  type FactGroup,
  factNote,
  factText,
  factTitle,
  measureOf,
  shownLabels,
} from "../shared/report/facts.js";
import { splitSections } from "../shared/report/splits.js";
import type { FactResult } from "../shared/result-parts.js";
import { chartOf, labelOf, type SweepCell } from "./charts.js";
import type { SweepResult } from "./result.js";

const MOST_LABELS = 3;
const FIRST = "the first strategy";

export function cellGroups(result: SweepResult): FactGroup[] {
  return result.cells.map((cell, index) => ({ ...cell, title: labelOf(result, cell), cells: { cell: index } }));
}

function factIn({ facts = [], players }: SweepCell, name: string, label: string | null): FactResult | undefined {
  return facts.find(
    (one) =>
      one.fact === name && one.label === label && (one.strategy === null || one.strategy === players[0].strategy),
  );
}

/** The first strategy has another name in each cell where its parameters are swept. */
function firstOnly(group: FactGroup, { players }: SweepCell): FactGroup {
  const own = group.by?.filter(({ strategy }) => strategy === players[0].strategy);
  return { ...group, by: own?.map((split) => ({ ...split, strategy: FIRST })) };
}

export function sweepFactSections(result: SweepResult): Section[] {
  const { axes, cells } = result;
  const all = cells.flatMap(({ facts = [] }) => facts);
  if (all.length === 0) return [];
  const groups = cellGroups(result);
  const columns = distinct(all.map(({ fact }) => fact)).flatMap((name) =>
    shownLabels(cells, name, MOST_LABELS).map((label) => ({ name, label })),
  );
  const head = [
    ...axes.map(({ name }) => name),
    ...columns.map(({ name, label }) => (label === null ? name : `${name} = ${label}`)),
  ];
  const rows = cells.map((cell) => [
    ...cell.values,
    ...columns.map(({ name, label }) => factText(factIn(cell, name, label))),
  ]);
  const charts = columns.map(({ name, label }) => {
    const measure = measureOf(all.find((one) => one.fact === name && one.label === label) as FactResult);
    return chartOf(result, label === null ? factTitle(name) : `${name} = ${label}`, measure, (cell) => {
      const fact = factIn(cell, name, label);
      return { value: fact?.mean ?? null, ci: fact?.ci ?? null };
    });
  });
  const note = ["A player's facts are the first strategy's.", factNote(groups, MOST_LABELS)].join(" ").trim();
  return [
    { title: "Facts, per game", table: { head, rows, textColumns: axes.length }, note, charts },
    ...splitSections(
      groups.map((group, index) => firstOnly(group, cells[index])),
      "cell",
    ),
  ];
}
