// Single decisions, and a game's worth of them.
import type { Chart, Exhibit, Section } from "../../report/document.js";
import { meanText, NO_FIGURE, rateText } from "../../report/figures.js";
import type { Interval } from "../../stats/intervals.js";
import { MISTAKES } from "./kinds.js";
import type { JudgedMove } from "./result.js";

/** In percentage points, without the unit. */
export function lossText(loss: number, [low, high]: Interval): string {
  return meanText({ value: 100 * loss, ci: low === high ? null : [100 * low, 100 * high] });
}

function verdictText({ played, better, kind, loss, ci, strategy }: JudgedMove, adviser: string): string {
  if (kind === null) return `${strategy} chose ${played}, and so would ${adviser}.`;
  const choice = `${strategy} chose ${played}, and ${adviser} would choose ${better}.`;
  if (ci[1] < 0) return `${choice} ${played} is better by ${lossText(-loss, [-ci[1], -ci[0]])} points.`;
  if (ci[0] > 0) return `${choice} ${better} is better by ${lossText(loss, ci)} points.`;
  return `${choice} It is too close to call: the loss is ${lossText(loss, ci)} points.`;
}

export function moveExhibit(move: JudgedMove, adviser: string): Exhibit {
  const { game, step, kind, strategy, table, notes, betterNotes, replay } = move;
  return {
    title: `Game ${game}, move ${step}${kind ? `: ${MISTAKES[kind]}` : ""}`,
    text: verdictText(move, adviser),
    lines: [
      ...table,
      ...notes.map((text) => `${strategy} notes: ${text}`),
      ...betterNotes.map((text) => `${adviser} notes: ${text}`),
    ],
    command: replay,
  };
}

export function gameSections(moves: readonly JudgedMove[], judge: string): Section[] {
  if (moves.length === 1) return [{ title: "The position", exhibits: [moveExhibit(moves[0], judge)] }];
  const chart: Chart = {
    type: "lines",
    title: "Each player's chance of winning, from what it could see. A triangle marks a mistake.",
    x: "move",
    measure: { title: "chance of winning", isRate: true },
    points: moves.map(({ strategy, step, chance, isMistake }) => ({
      series: strategy,
      x: step,
      y: chance.value,
      ci: chance.ci,
      isMarked: isMistake,
    })),
  };
  const hasNotes = moves.some(({ notes }) => notes.length > 0);
  const rows = moves.map(({ step, strategy, played, better, kind, isMistake, loss, ci, chance }) => [
    `${step}. ${strategy}: ${played}${kind ? ` (judge: ${better}${isMistake ? `; ${kind}` : ""})` : ""}`,
    kind === null ? NO_FIGURE : lossText(loss, ci),
    rateText({ ...chance, ci: null }),
  ]);
  const noted = moves.flatMap(({ step, strategy, notes }) => notes.map((text) => [`${step}. ${strategy}`, text]));
  return [
    {
      title: `Game ${moves[0].game}, move by move`,
      charts: [chart],
      table: { head: ["move", "loss", "chance"], rows, textColumns: 1 },
      note: "The judge's move is given where it differs, and the kind where that is a clear mistake. Each chance is as that player could know it, so they need not add up to 100%.",
    },
    ...(hasNotes ? [{ title: "What the players noted", table: { head: [], rows: noted, textColumns: 2 } }] : []),
  ];
}
