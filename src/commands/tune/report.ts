import { rulesTitle } from "../../core/index.js";
import { plural } from "../../io/text.js";
import { column, csvFile, csvTables, field, figureColumn } from "../../report/csv-file.js";
import { type Chart, type Section, type Story, WIN_RATE } from "../../report/document.js";
import { percentText, pointsText, rateText } from "../../report/figures.js";
import { listText, sentences } from "../../report/wording.js";
import { COLUMN } from "../shared/report/columns.js";
import { matchNote, noWinnerText } from "../shared/report/findings.js";
import type { TuneResult } from "./result.js";

const MOST_CURVES = 12;
/** The search comes close to a bound, and seldom lands on it. This is the share of a range that counts as there. */
const NEAR_BOUND = 0.01;

function gainFindings(result: TuneResult): string[] {
  const { verdict, confirmation, strategy, against, target } = result;
  if (!confirmation)
    return ["Tuning did not reach its confirmation, so these values are a guess, and no gain is claimed."];
  const { games, before, after, gain } = confirmation;
  const goal = percentText(target ?? 0);
  const opening = {
    gained: `Tuning gained ${pointsText(gain)}.`,
    "no-gain": `Tuning showed no clear gain: the change is ${pointsText(gain)}, so the starting values are kept.`,
    "on-target": `The target of ${goal} was reached.`,
    "out-of-reach": `The target of ${goal} was not reached: this is the nearest that tuning came.`,
    unconfirmed: "",
  }[verdict];
  const where = `On ${plural(games, "game")} that it was not tuned on, against ${listText(against)}`;
  return [
    sentences(opening, noWinnerText(result)),
    `${where}, ${strategy} wins ${rateText(after)} with the values found, and ${rateText(before)} with those it began with.`,
  ];
}

function boundFindings({ tuned, found, verdict }: TuneResult): string[] {
  const atBounds = Object.entries(tuned).flatMap(([name, spec]) => {
    if (!("min" in spec) || spec.min === spec.max) return [];
    const isAt = (bound: number): boolean =>
      Math.abs(Number(found[name]) - bound) <= NEAR_BOUND * (spec.max - spec.min);
    return isAt(spec.min) ? [`${name} (min ${spec.min})`] : isAt(spec.max) ? [`${name} (max ${spec.max})`] : [];
  });
  if (atBounds.length === 0 || verdict === "no-gain") return [];
  return [
    `The search ended at the edge of the range for ${atBounds.join(", ")}. If a range can be wider, that may do better.`,
  ];
}

function parametersSection({ tuned, start, found }: TuneResult): Section {
  const rows = Object.keys(tuned).map((name) => [name, String(start[name] ?? "by rule set"), String(found[name])]);
  const note = Object.keys(tuned).every((name) => name in start)
    ? undefined
    : "Where the rule sets had different defaults, one value is found for all of them. Tune each alone to keep them apart.";
  return { title: "Parameters", table: { head: ["parameter", "start", "found"], rows, textColumns: 1 }, note };
}

function curvesSection({ history, tuned, found, target }: TuneResult): Section {
  const progress: Chart = {
    type: "lines",
    title: "Win rate of each generation's best guess",
    x: "generation",
    measure: WIN_RATE,
    points: history.map(({ generation, winRate }) => ({ series: "", x: generation, y: winRate.value, ci: winRate.ci })),
    guides: target === null ? [] : [{ value: target, label: "target" }],
  };
  const movement = (name: string): number => {
    const spec = tuned[name];
    return (
      Math.abs(Number(found[name]) - Number(history.at(0)?.params[name])) /
      ("min" in spec ? spec.max - spec.min || 1 : 1)
    );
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
  const lastStep =
    target === null ? "the last generation moves them once more" : "a last stage then closes in on the target";
  const note = sentences(
    `Each point is the best guess as its generation began. The values found lie past the curves' ends, because ${lastStep}.`,
    names.length > MOST_CURVES && `The ${MOST_CURVES} parameters that moved most are shown. history.csv has all.`,
  );
  return { title: "The search", charts: [progress, ...paths], note, isPageOnly: true };
}

const rulesText = ({ rules }: TuneResult): string => rules.map(rulesTitle).join("; ");
const historyRows = (result: TuneResult) => result.history.map((row) => ({ ...result, ...row }));

export const TUNE_CSV = [
  csvFile("history.csv", "A row for each generation.", historyRows, [
    column("rules", "The rule sets, with any changes to them.", rulesText),
    field("generation", "Its number, from 0."),
    field("games", "The games played so far."),
    figureColumn("win_rate", "The win rate of its best guess, in this generation's games.", (row) => row.winRate),
    {
      name: "param_NAME",
      about: "The best guess at each tuned parameter when the generation began.",
      cells: ({ tuned, params }) =>
        Object.fromEntries(Object.keys(tuned).map((name) => [`param_${name}`, params[name]])),
    },
    COLUMN.partial,
  ]),
];

export function tuneStory([result]: readonly TuneResult[]): Story {
  return {
    title: `Tuning ${result.strategy} under ${rulesText(result)}`,
    findings: [...gainFindings(result), ...boundFindings(result)],
    note: matchNote(result.rules),
    sections: [parametersSection(result), curvesSection(result)],
    rules: result.rules,
    csv: csvTables(TUNE_CSV, result),
  };
}
