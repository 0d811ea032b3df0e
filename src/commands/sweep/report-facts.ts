// The facts of a sweep: those of the game and of the strategy in question, cell by cell.

import type { Section } from "../../report/document.js";
import { type TableColumn, tabulate } from "../../report/table.js";
import { distinct, sentences } from "../../report/wording.js";
import {
  type FactGroup,
  factMeasure,
  factNote,
  factText,
  factTitle,
  labelledFact,
  shownLabels,
} from "../shared/report/facts.js";
import { splitSections } from "../shared/report/splits.js";
import type { FactResult } from "../shared/result-parts.js";
import { axisColumns, cellChart, cellLabel, type SweepCell, seatName } from "./charts.js";
import type { SweepResult } from "./result.js";

const MOST_LABELS = 3;

function factIn({ facts = [], players }: SweepCell, name: string, label: string | null): FactResult | undefined {
  return facts.find(
    (one) =>
      one.fact === name && one.label === label && (one.strategy === null || one.strategy === players[0].strategy),
  );
}

/** The strategy in question has another label in each cell where its parameters are swept. */
function cellGroup(result: SweepResult, cell: SweepCell, strategy: string): FactGroup {
  const own = cell.by?.filter((split) => split.strategy === cell.players[0].strategy);
  return { ...cell, title: cellLabel(result, cell), by: own?.map((split) => ({ ...split, strategy })) };
}

export function sweepFactSections(result: SweepResult): Section[] {
  const { cells } = result;
  const all = cells.flatMap(({ facts = [] }) => facts);
  if (all.length === 0) return [];
  const subject = seatName(result, 0);
  const groups = cells.map((cell) => cellGroup(result, cell, subject));
  const columns = distinct(all.map(({ fact }) => fact)).flatMap((name) =>
    shownLabels(cells, name, MOST_LABELS).map((label) => ({ name, label })),
  );
  const figures = columns.map(
    ({ name, label }): TableColumn<SweepCell> => [
      labelledFact(name, label),
      (cell) => factText(factIn(cell, name, label)),
    ],
  );
  const charts = columns.map(({ name, label }) => {
    const measure = factMeasure(all.find((one) => one.fact === name && one.label === label) as FactResult);
    return cellChart(result, label === null ? factTitle(name) : labelledFact(name, label), measure, (cell) => {
      const fact = factIn(cell, name, label);
      return { value: fact?.mean ?? null, ci: fact?.ci ?? null };
    });
  });
  const note = sentences(`A player's facts are those of ${subject}.`, factNote(groups, MOST_LABELS));
  return [
    { title: "Facts, per game", table: tabulate(cells, axisColumns(result), figures), note, charts },
    ...splitSections(groups, "cell"),
  ];
}
