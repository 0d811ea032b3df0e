import { titleOf } from "../core/index.js";
import type { TuneResult } from "../experiments/results.js";
import { plural } from "../output/text.js";
import type { Chart, Section, Story } from "./document.js";
import { figureCells, percentText, pointsText, rateText } from "./figures.js";

const MOST_CURVES = 12;

function findingsOf({ verdict, confirmation, strategy, against, target }: TuneResult): string[] {
  if (!confirmation)
    return ["Tuning did not reach its confirmation, so these values are a guess, and no gain is claimed."];
  const { games, before, after, gain } = confirmation;
  const goal = percentText(target ?? 0);
  const opening = {
    gained: `Tuning gained ${pointsText(gain)}.`,
    "no-gain": `Nothing was gained: the change is ${pointsText(gain)}, so the starting values are kept.`,
    "on-target": `The target of ${goal} was reached.`,
    "out-of-reach": `The target of ${goal} is out of reach: this is the nearest that tuning came.`,
    unconfirmed: "",
  }[verdict];
  const where = `On ${plural(games, "game")} that it was not tuned on, against ${against.join(", ")}`;
  return [
    opening,
    `${where}, ${strategy} wins ${rateText(after)} with the values found, and ${rateText(before)} with those it began with.`,
  ];
}

function curvesSection({ history, tuned, start, found, target }: TuneResult): Section {
  const progress: Chart = {
    type: "lines",
    title: "Win rate of each generation's best guess",
    x: "generation",
    measure: { title: "win rate", isRate: true },
    points: history.map(({ generation, winRate }) => ({ series: "", x: generation, y: winRate.value, ci: winRate.ci })),
    guides: target === null ? [] : [{ value: target, label: "target" }],
  };
  const movement = (name: string): number => {
    const spec = tuned[name];
    return Math.abs(Number(found[name]) - Number(start[name])) / ("min" in spec ? spec.max - spec.min || 1 : 1);
  };
  const names = Object.keys(tuned).sort((a, b) => movement(b) - movement(a));
  const paths = names.slice(0, MOST_CURVES).map(
    (name): Chart => ({
      type: "lines",
      title: name,
      x: "generation",
      measure: { title: "value" },
      points: history.map(({ generation, params }) => ({ series: "", x: generation, y: Number(params[name]) })),
    }),
  );
  const note =
    names.length > MOST_CURVES
      ? `The ${MOST_CURVES} parameters that moved most are shown. history.csv has all.`
      : undefined;
  return { title: "The search", charts: [progress, ...paths], note, isPageOnly: true };
}

export function tuneStory([result]: readonly TuneResult[]): Story {
  const { tuned, start, found, history, rules, partial } = result;
  const titles = rules.map(titleOf).join("; ");
  const rows = Object.keys(tuned).map((name) => [name, String(start[name]), String(found[name])]);
  const csv = history.map(({ generation, games, winRate, params }) => ({
    rules: titles,
    generation,
    games,
    ...figureCells("win_rate", winRate),
    ...Object.fromEntries(Object.keys(tuned).map((name) => [`param_${name}`, params[name]])),
    partial,
  }));
  return {
    title: `Tuning ${result.strategy} under ${titles}`,
    findings: findingsOf(result),
    sections: [
      { title: "Parameters", table: { head: ["parameter", "start", "found"], rows, textColumns: 1 } },
      curvesSection(result),
    ],
    rules,
    csv: { "history.csv": csv },
  };
}
