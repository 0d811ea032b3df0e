// The facts of a sweep: those of the game and of the strategy in question, cell by cell.

import type { Section } from "../../report/document.js";
import { type TableColumn, tabulate } from "../../report/table.js";
import { sentences } from "../../report/wording.js";
import { type FactGroup, factMeasure, factNote, factText, factTitle, labelledFact } from "../shared/report/facts.js";
import { splitSections } from "../shared/report/splits.js";
import type { FactResult } from "../shared/result-parts.js";
import { factIn, figureIn, MOST_LABELS, shownFacts } from "./changes.js";
import { axisColumns, cellChart, cellLabel, type SweepCell, seatName } from "./charts.js";
import type { SweepResult } from "./result.js";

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
  const columns = shownFacts(result);
  const figures = columns.map(
    (one): TableColumn<SweepCell> => [labelledFact(one.fact, one.label), (cell) => factText(factIn(cell, one))],
  );
  const charts = columns.map((one) => {
    const { fact, label } = one;
    const measure = factMeasure(all.find((each) => each.fact === fact && each.label === label) as FactResult);
    const title = label === null ? factTitle(fact) : labelledFact(fact, label);
    return cellChart(result, title, measure, (cell) => figureIn(cell, one));
  });
  const note = sentences(`A player's facts are those of ${subject}.`, factNote(groups, MOST_LABELS));
  return [
    { title: "Facts, per game", table: tabulate(cells, axisColumns(result), figures), note, charts },
    ...splitSections(groups, "cell"),
  ];
}
