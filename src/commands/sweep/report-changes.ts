// A table for each axis of a sweep, of what its values change.
import { plural } from "../../io/text.js";
import type { Section } from "../../report/document.js";
import { changeText, pointsText } from "../../report/figures.js";
import { type TableColumn, tabulate } from "../../report/table.js";
import { labelledFact } from "../shared/report/facts.js";
import { factIn, type Subject, subjectsIn } from "./changes.js";
import { axisColumns, type SweepCell } from "./charts.js";
import type { Change, SweepResult } from "./result.js";

const MOST_PRINTED_ROWS = 60;
const TITLES = { winRate: "win rate", turns: "turns", fact: "" };

export const subjectTitle = ({ measure, fact, label = null }: Subject): string =>
  fact === undefined ? TITLES[measure] : labelledFact(fact, label);

export const isAbout = (change: Change, { measure, fact, label }: Subject): boolean =>
  change.measure === measure && change.fact === fact && change.label === label;

export function sizeText({ cells }: SweepResult, change: Change): string {
  const isRate = change.measure === "winRate" || factIn(cells[change.cell], change)?.isRate;
  return isRate ? pointsText(change) : changeText(change);
}

export function changeSections(result: SweepResult, changes: readonly Change[]): Section[] {
  const subjects = subjectsIn(result);
  return result.axes.flatMap(({ name, values: [first] }) => {
    const own = changes.filter(({ axis }) => axis === name);
    const rows = [...new Set(own.map(({ cell }) => result.cells[cell]))];
    if (rows.length === 0) return [];
    const columns = subjects.map((subject): TableColumn<SweepCell> => {
      const texts = own
        .filter((change) => isAbout(change, subject))
        .map((one) => [result.cells[one.cell], `${one.clear ? "* " : ""}${sizeText(result, one)}`] as const);
      const byCell = new Map(texts);
      return [subjectTitle(subject), (cell) => byCell.get(cell)];
    });
    return {
      title: `Changes from ${name}=${first}, with all else the same`,
      table: tabulate(rows, axisColumns(result), columns),
      note: `* Clear, even as one of this sweep's ${plural(changes.length, "comparison")}. Intervals are 95%, each on its own.`,
      isPageOnly: rows.length > MOST_PRINTED_ROWS,
    };
  });
}
