// The splits by the copies of several faces, as one table of what each card is worth in a dealt hand.
import { builtInFact } from "../../../facts/built-in.js";
import { type Chart, type Section, WIN_RATE } from "../../../report/document.js";
import { NO_FIGURE, winRateText } from "../../../report/figures.js";
import { sentences } from "../../../report/wording.js";
import type { FactGroup } from "./facts.js";

type Split = NonNullable<FactGroup["byAll"]>[number];

const COPIES = ["none", "one", "two"];

/** For each face that some player was dealt just one of: the splits by its copies. The best comes first. */
function rankFaces({ byAll = [] }: FactGroup): { face: string; splits: (Split | undefined)[]; one: Split }[] {
  return byAll
    .flatMap((one) => {
      const face = builtInFact(one.fact)?.face;
      if (face === undefined || one.value !== 1) return [];
      const splits = COPIES.map((_, copies) => byAll.find(({ fact, value }) => fact === one.fact && value === copies));
      return [{ face, splits, one }];
    })
    .sort((a, b) => b.one.winRate - a.one.winRate);
}

export function cardWorthSection(groups: readonly FactGroup[], groupTitle: string): Section {
  const rows = groups.flatMap((group) =>
    rankFaces(group).map(({ face, splits }) => [
      group.title,
      face,
      ...splits.map((split) => (split ? winRateText(split) : NO_FIGURE)),
    ]),
  );
  const charts = groups.map(
    (group): Chart => ({
      type: "intervals",
      title: `Win rate of a player who is dealt one copy: ${group.title}`,
      measure: WIN_RATE,
      rows: rankFaces(group).map(({ face, one }) => ({ label: face, value: one.winRate, ci: one.ci })),
    }),
  );
  return {
    title: "Win rates by the copies of each card that a player was dealt",
    table: { head: [groupTitle, "card", ...COPIES], rows, textColumns: 2 },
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
  if (!best || others.some(({ one }) => one.ci[1] >= best.one.ci[0]))
    return `Under ${group.title}, no card is clearly the best to be dealt.`;
  const [none] = best.splits;
  return `Under ${group.title}, the best card to be dealt is the ${best.face}. A player with one wins ${winRateText(best.one)}${none ? `, and a player with none ${winRateText(none)}` : ""}.`;
}
