// What each axis changes: every cell is held against the one that differs from it in that axis alone.
import { type Figure, meanFigure, winRateFigure } from "../../report/figures.js";
import { distinct } from "../../report/wording.js";
import { BLOCKS } from "../../runner/tally/tally.js";
import { isClearAmong, unpairedDifference } from "../../stats/difference.js";
import { shownLabels } from "../shared/report/facts.js";
import type { FactResult, Mean } from "../shared/result-parts.js";
import type { SweepCell } from "./charts.js";
import type { Change, SweepResult } from "./result.js";

export const MOST_LABELS = 3;

type Grid = Pick<SweepResult, "axes" | "cells">;
export type Subject = Pick<Change, "measure" | "fact" | "label">;

/** The difference of two cells deal by deal, if that is known. */
export type Paired = (measure: "winRate" | "turns", cell: number, from: number) => Mean | null;

export function factIn({ facts = [], players }: SweepCell, { fact, label }: Subject): FactResult | undefined {
  return facts.find(
    (one) =>
      one.fact === fact && one.label === label && (one.strategy === null || one.strategy === players[0].strategy),
  );
}

/** The facts that a sweep shows: those of the game and of the strategy in question. */
export function shownFacts({ cells }: Grid): Required<Subject>[] {
  return distinct(cells.flatMap(({ facts = [] }) => facts.map(({ fact }) => fact))).flatMap((fact) =>
    shownLabels(cells, fact, MOST_LABELS).map((label) => ({ measure: "fact" as const, fact, label })),
  );
}

export const subjectsIn = (grid: Grid): Subject[] => [
  { measure: "winRate" },
  { measure: "turns" },
  ...shownFacts(grid),
];

/** With the games that it is over. */
export function figureIn(cell: SweepCell, subject: Subject): Figure & { games: number } {
  if (subject.measure === "winRate") return { ...winRateFigure(cell.players[0]), games: cell.games };
  const found = subject.measure === "turns" ? cell.turns : factIn(cell, subject);
  return found ? { ...meanFigure(found), games: found.games } : { value: null, ci: null, games: 0 };
}

/** Cells are listed with the last axis changing fastest. */
function contrastsIn({ axes, cells }: Grid): Pick<Change, "axis" | "cell" | "from">[] {
  return axes.flatMap(({ name, values }, axis) => {
    const stride = axes.slice(axis + 1).reduce((product, later) => product * later.values.length, 1);
    return [...cells.keys()]
      .map((cell) => ({ axis: name, cell, from: cell - stride * (Math.floor(cell / stride) % values.length) }))
      .filter(({ cell, from }) => cell !== from);
  });
}

export function measureChanges(grid: Grid, paired: Paired): Change[] {
  const subjects = subjectsIn(grid);
  const measured = contrastsIn(grid).flatMap((contrast) => {
    const pair = [grid.cells[contrast.cell], grid.cells[contrast.from]];
    return subjects.flatMap((subject) => {
      const figures = pair.map((cell) => figureIn(cell, subject));
      if (figures.some(({ value }) => value === null)) return [];
      // Any win rate falls as seats are added.
      if (subject.measure === "winRate" && pair[0].players.length !== pair[1].players.length) return [];
      const difference =
        (subject.measure !== "fact" && paired(subject.measure, contrast.cell, contrast.from)) ||
        unpairedDifference(figures[0] as Mean, figures[1] as Mean);
      const parts = Math.min(BLOCKS, ...pair.map(({ deals, games }, side) => (deals * figures[side].games) / games));
      return [{ ...contrast, ...subject, ...difference, parts }];
    });
  });
  return measured.map(({ parts, ...change }) => ({ ...change, clear: isClearAmong(change, parts, measured.length) }));
}

export const changesIn = (result: SweepResult): Change[] =>
  result.changes ??
  measureChanges(result, (measure, cell, from) => (from === 0 ? result.cells[cell][`${measure}Change`] : null));
