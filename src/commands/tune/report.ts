import { listChoices } from "../../bots/params.js";
import { rulesTitle } from "../../core/index.js";
import { column, csvFile, csvTables, field, figureColumn } from "../../report/csv-file.js";
import { type Chart, type Section, type Story, WIN_RATE } from "../../report/document.js";
import { NO_FIGURE, pointsText } from "../../report/figures.js";
import { sentences } from "../../report/wording.js";
import { COLUMN } from "../shared/report/columns.js";
import { matchNote } from "../shared/report/findings.js";
import { toAxis } from "./param-space.js";
import { tuneFindings } from "./report-findings.js";
import type { TuneResult } from "./result.js";

const MOST_CURVES = 12;

function parametersSection({ tuned, start, found, effects }: TuneResult): Section {
  const effectCell = (name: string): string[] =>
    effects ? [Object.hasOwn(effects, name) ? pointsText(effects[name]) : NO_FIGURE] : [];
  const rows = Object.keys(tuned).map((name) => [
    name,
    String(start[name] ?? "by rule set"),
    String(found[name] ?? "by rule set"),
    ...effectCell(name),
  ]);
  const note = sentences(
    effects &&
      "An effect is the win rate with the values found, less that with this one parameter put back to its start.",
    !Object.keys(tuned).every((name) => name in start) &&
      "Where the rule sets had different defaults, one value is found for all of them. Tune each alone to keep them apart.",
  );
  const head = ["parameter", "start", "found", ...(effects ? ["effect (95%)"] : [])];
  return { title: "Parameters", table: { head, rows, textColumns: 1 }, note };
}

function curvesSection({ history, tuned, found, target, human }: TuneResult): Section {
  const progress: Chart = {
    type: "lines",
    title: `Win rate of ${human ? `${human} against ` : ""}each generation's best guess`,
    x: "generation",
    measure: WIN_RATE,
    points: history.map(({ generation, winRate }) => ({ series: "", x: generation, y: winRate.value, ci: winRate.ci })),
    guides: target === null ? [] : [{ value: target, label: "target" }],
  };
  const movement = (name: string): number => {
    const spec = tuned[name];
    const position = (value: unknown): number => ("min" in spec ? toAxis(spec, Number(value)) : Number(value));
    return Math.abs(position(found[name]) - position(history.at(0)?.params[name]));
  };
  const names = Object.keys(tuned)
    .filter((name) => !listChoices(tuned[name]))
    .sort((a, b) => movement(b) - movement(a));
  const paths = names.slice(0, MOST_CURVES).map((name): Chart => {
    const isLog = "log" in tuned[name] && tuned[name].log;
    const height = (value: unknown): number => (isLog ? Math.log10(Number(value)) : Number(value));
    return {
      type: "lines",
      title: name,
      x: "generation",
      measure: { title: isLog ? "value, as a power of 10" : "value" },
      points: history.map(({ generation, params }) => ({ series: "", x: generation, y: height(params[name]) })),
    };
  });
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
    figureColumn(
      "win_rate",
      "The win rate of its best guess, or of the human among it, in this generation's games.",
      (row) => row.winRate,
    ),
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
    findings: tuneFindings(result),
    note: matchNote(result.rules),
    sections: [parametersSection(result), curvesSection(result)],
    rules: result.rules,
    csv: csvTables(TUNE_CSV, result),
  };
}
