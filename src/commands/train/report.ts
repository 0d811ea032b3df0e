import { rulesTitle } from "../../core/index.js";
import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import { csvFile, csvTables, field, figureColumn } from "../../report/csv-file.js";
import { type Section, type Story, WIN_RATE } from "../../report/document.js";
import { rateText } from "../../report/figures.js";
import { listText, sentences } from "../../report/wording.js";
import { fairShare } from "../../stats/fair-share.js";
import { clearSide, type Estimate } from "../../stats/intervals.js";
import { COLUMN } from "../shared/report/columns.js";
import { matchNote, noWinnerText } from "../shared/report/findings.js";
import { copiesText } from "../shared/report/tables.js";
import type { TrainResult } from "./result.js";

type Confirmation = NonNullable<TrainResult["confirmation"]>;

function exploitFindings({ opponent, games, winRate }: Confirmation[number], { tableSize }: TrainResult): string[] {
  const figure = `On ${plural(games, "game")} that it did not learn from, the model wins ${rateText(winRate)} against ${copiesText(opponent, tableSize - 1)}.`;
  const isBeaten = clearSide(winRate.ci, fairShare(tableSize)) > 0;
  return [
    `${isBeaten ? `${opponent} can be beaten` : `No way to beat ${opponent} was found`}. ${figure}`,
    "That is only a lower bound on how far it can be exploited: more games may find more.",
  ];
}

/** A finding for the opponents that the model beats, one for those that it is level with, and one for the rest. */
function poolFindings(confirmation: Confirmation, tableSize: number): string[] {
  const verbs = ["beats", "is not clearly ahead of or behind", "is behind"];
  return verbs.flatMap((verb, index) => {
    const met = confirmation.filter(({ winRate }) => clearSide(winRate.ci, fairShare(tableSize)) === 1 - index);
    const names = listText(met.map(({ opponent }) => copiesText(opponent, tableSize - 1)));
    const figure = met.length === 1 ? `, winning ${rateText(met[0].winRate)}` : "";
    return met.length > 0 ? [`The model ${verb} ${names}${figure}.`] : [];
  });
}

function trainFindings(result: TrainResult): string[] {
  const { confirmation, selfPlay, tableSize, unfinished } = result;
  if (!confirmation) return ["Training did not reach its confirmation, so nothing is claimed for the model."];
  const isExploit = confirmation.length === 1 && selfPlay === 0;
  const [first, ...rest] = isExploit ? exploitFindings(confirmation[0], result) : poolFindings(confirmation, tableSize);
  const games = confirmation.reduce((sum, one) => sum + one.games, 0);
  return [sentences(first, noWinnerText({ games, unfinished, faulted: 0 })), ...rest];
}

function confirmationSection(confirmation: Confirmation, trainingGames: number): Section {
  const rows = confirmation.map(({ opponent, winRate, games, unfinished }) => [
    opponent,
    rateText(winRate),
    ...[games, unfinished].map(formatCount),
  ]);
  const head = ["opponent", "win rate (95%)", "games", "unfinished"];
  const note = `The model learned from ${plural(trainingGames, "game")}, and was then measured on these.`;
  return { title: "On fresh deals", table: { head, rows, textColumns: 1 }, note };
}

function curveSection({ curve, tableSize }: TrainResult): Section {
  const points = curve.map(({ opponent, games, winRate }) => ({
    series: opponent,
    x: games,
    y: winRate.value,
    ci: winRate.ci,
  }));
  return {
    title: "The learning curve",
    charts: [
      {
        type: "lines",
        title: "Win rate in the training games",
        x: "games played",
        measure: WIN_RATE,
        points,
        guides: [{ value: fairShare(tableSize), label: "fair share" }],
      },
    ],
    note:
      "Each point is of the games since the one before. In those the model also tries moves that it thinks worse, " +
      "and a very long game is cut short and shared, so the curve understates how well it plays.",
    isPageOnly: true,
  };
}

const confirmationRows = ({ rules, partial, confirmation }: TrainResult) =>
  (confirmation ?? []).map((row) => ({ rules, partial, ...row }));
const curveRows = ({ rules, partial, curve }: TrainResult) => curve.map((row) => ({ rules, partial, ...row }));
const winRate = (row: { winRate: Estimate }): Estimate => row.winRate;

export const TRAIN_CSV = [
  csvFile("confirmation.csv", "A row for each opponent, on fresh deals.", confirmationRows, [
    COLUMN.rules,
    COLUMN.opponent,
    COLUMN.games,
    field("unfinished", "How many of those ended unfinished."),
    figureColumn("win_rate", "The model's win rate.", winRate),
    COLUMN.partial,
  ]),
  csvFile("curve.csv", "A row for each point of the learning curve.", curveRows, [
    COLUMN.rules,
    field("games", "The training games so far."),
    COLUMN.opponent,
    figureColumn("win_rate", "The model's win rate against it since the point before.", winRate),
    COLUMN.partial,
  ]),
];

export function trainStory([result]: readonly TrainResult[]): Story {
  const { rules, confirmation, curve, tableSize, trainingGames } = result;
  return {
    title: `Training for ${tableSize} players under ${rulesTitle(rules)}`,
    findings: trainFindings(result),
    note: matchNote([rules]),
    sections: [
      ...(confirmation ? [confirmationSection(confirmation, trainingGames)] : []),
      ...(curve.length > 0 ? [curveSection(result)] : []),
    ],
    rules: [rules],
    csv: csvTables(TRAIN_CSV, result),
  };
}
