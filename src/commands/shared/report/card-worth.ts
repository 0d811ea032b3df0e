// The splits by the copies of several faces, as one table of what each card is worth in a dealt hand.
import { builtInFact } from "../../../facts/built-in.js";
import type { Chart, Section } from "../../../report/document.js";
import { NO_FIGURE, pointsText, winRateFigure, winRateText } from "../../../report/figures.js";
import { sentences } from "../../../report/wording.js";
import { differenceAtWorst } from "../../../stats/difference.js";
import type { Estimate } from "../../../stats/intervals.js";
import type { FactGroup } from "./facts.js";

type Split = NonNullable<FactGroup["byAll"]>[number];

interface Face {
  readonly face: string;
  /** With none, one and two copies. */
  readonly splits: readonly [Split, Split, Split | undefined];
  /** What the first copy adds. */
  readonly worth: Estimate;
}

const MOST_CHARTS = 8;

/** The best comes first. */
function rankFaces({ byAll = [] }: FactGroup): Face[] {
  const faces = byAll.flatMap((one): Face[] => {
    const face = builtInFact(one.fact)?.face;
    const [none, two] = [0, 2].map((copies) => byAll.find(({ fact, value }) => fact === one.fact && value === copies));
    if (face === undefined || one.value !== 1 || !none) return [];
    const [own, base] = [one, none].map(winRateFigure) as Estimate[];
    return [{ face, splits: [none, one, two], worth: differenceAtWorst(own, base) }];
  });
  return faces.sort((a, b) => b.worth.value - a.worth.value);
}

export function cardWorthSection(groups: readonly FactGroup[], groupTitle: string): Section {
  const rows = groups.flatMap((group) =>
    rankFaces(group).map(({ face, splits, worth }) => [
      group.title,
      face,
      ...splits.map((split) => (split ? winRateText(split) : NO_FIGURE)),
      pointsText(worth),
    ]),
  );
  const charts = groups.slice(0, MOST_CHARTS).map(
    (group): Chart => ({
      type: "intervals",
      title: `What being dealt one copy adds: ${group.title}`,
      measure: { title: "difference in win rate", isRate: true },
      rows: rankFaces(group).map(({ face, worth }) => ({ label: face, ...worth })),
      guide: 0,
    }),
  );
  return {
    title: "Win rates by the copies of each card that a player was dealt",
    table: { head: [groupTitle, "card", "none", "one", "two", "the first copy adds"], rows, textColumns: 2 },
    note: sentences(
      "A copy takes the place of another card, so one that is worth less than most lowers the win rate.",
      groups.some(({ hands }) => hands) && "In a match they are the cards of the first hand.",
      "A game counts once for each player. by.csv and --json have every value and strategy.",
    ),
    charts,
  };
}

/** It names a best card only if that is clearly ahead of every other. */
export function cardWorthFinding([group]: readonly FactGroup[]): string {
  const [best, ...others] = rankFaces(group);
  if (!best || others.some(({ worth }) => worth.ci[1] >= best.worth.ci[0]))
    return `Under ${group.title}, no card is clearly the best to be dealt.`;
  const [none, one] = best.splits;
  return `Under ${group.title}, the best card to be dealt is the ${best.face}. A player with one wins ${winRateText(one)}, and a player with none ${winRateText(none)}.`;
}
