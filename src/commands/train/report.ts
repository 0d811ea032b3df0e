import { titleOf } from "../../core/index.js";
import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import type { Section, Story } from "../../report/document.js";
import { figureCells, rateText, sideOf } from "../../report/figures.js";
import type { TrainResult } from "./result.js";

type Confirmation = NonNullable<TrainResult["confirmation"]>;

const opponentsText = (name: string, tableSize: number): string =>
  tableSize === 2 ? name : `${tableSize - 1} copies of ${name}`;

function exploitFindings({ opponent, games, winRate }: Confirmation[number], { tableSize }: TrainResult): string[] {
  const figure = `On ${plural(games, "game")} that it did not learn from, the model wins ${rateText(winRate)} against ${opponentsText(opponent, tableSize)}.`;
  return sideOf(winRate.ci, 1 / tableSize) > 0
    ? [
        `${opponent} can be beaten. ${figure}`,
        "That is a lower bound on how far it can be exploited: more games may find more.",
      ]
    : [
        `No way to beat ${opponent} was found. ${figure}`,
        "That is only a lower bound on how far it can be exploited: more games may find more.",
      ];
}

function findingsOf(result: TrainResult): string[] {
  const { confirmation, selfPlay, tableSize, trainingGames } = result;
  if (!confirmation) return ["Training did not reach its confirmation, so nothing is claimed for the model."];
  if (confirmation.length === 1 && selfPlay === 0) return exploitFindings(confirmation[0], result);
  const verdicts = ["is behind", "is not clearly ahead of or behind", "beats"];
  return [
    `The model learned from ${plural(trainingGames, "game")}, and was then measured on others.`,
    ...confirmation.map(
      ({ opponent, winRate }) =>
        `It ${verdicts[1 + sideOf(winRate.ci, 1 / tableSize)]} ${opponentsText(opponent, tableSize)}, winning ${rateText(winRate)}.`,
    ),
  ];
}

function confirmationSection(confirmation: Confirmation): Section {
  const rows = confirmation.map(({ opponent, winRate, games, unfinished }) => [
    opponent,
    rateText(winRate),
    formatCount(games),
    formatCount(unfinished),
  ]);
  const head = ["opponent", "win rate (95%)", "games", "unfinished"];
  return { title: "On fresh deals", table: { head, rows, textColumns: 1 }, isPageOnly: true };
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
        measure: { title: "win rate", isRate: true },
        points,
        guides: [{ value: 1 / tableSize, label: "an even share" }],
      },
    ],
    note:
      "Each point is of the games since the one before. In those the model also tries moves that it thinks worse, " +
      "and a very long game is cut short and shared, so the curve understates how well it plays.",
    isPageOnly: true,
  };
}

export function trainStory([result]: readonly TrainResult[]): Story {
  const { rules, confirmation, curve, tableSize, partial } = result;
  const title = titleOf(rules);
  const rowsOf = <Row extends { winRate: Confirmation[number]["winRate"] }>(rows: readonly Row[]) =>
    rows.map(({ winRate, ...rest }) => ({ rules: title, ...rest, ...figureCells("win_rate", winRate), partial }));
  return {
    title: `Training for ${tableSize} players under ${title}`,
    findings: findingsOf(result),
    sections: [
      ...(confirmation ? [confirmationSection(confirmation)] : []),
      ...(curve.length > 0 ? [curveSection(result)] : []),
    ],
    rules: [rules],
    csv: { "confirmation.csv": rowsOf(confirmation ?? []), "curve.csv": rowsOf(curve) },
  };
}
