import { type Referee, rulesTitle } from "../../../core/index.js";
import { column, csvFile, field, figureColumn } from "../../../report/csv-file.js";
import { stepThrough } from "../../../runner/records/replay.js";
import { withInterval } from "../../../stats/noisy.js";
import { COLUMN } from "../../shared/report/columns.js";
import { lossIn } from "../judged-move.js";
import type { AnalyzeResult, JudgedMove } from "../result.js";
import type { Decision } from "../reviewer.js";
import { playerIn } from "../seats.js";

const RULES = field("rules", "The rule set, with any changes to it.");
const MOVE_COLUMNS = [
  field("game", "The game's number."),
  field("step", "The move's number in the game, from 1."),
  COLUMN.strategy,
  field("played", "The player's move."),
  field("better", "The judge's move."),
  field("kind", "The kind of difference, or empty if there is none."),
];

const lossRows = ({ players, judge }: AnalyzeResult) =>
  players.flatMap((player) =>
    [{ ...player, strategy: judge }, ...(player.versus ? [player.versus] : [])].flatMap((comparison) => {
      const { lossPerGame, lossPerHand, differences: count, kinds, strategy: against } = comparison;
      const total = { kind: "all", count, loss: lossPerGame.value, ci: lossPerGame.ci, per: "game" };
      const byHand = lossPerHand ? [{ ...total, loss: lossPerHand.value, ci: lossPerHand.ci, per: "hand" }] : [];
      const parts = kinds.map((kind) => ({ ...kind, per: lossPerHand ? "hand" : "game" }));
      return [total, ...byHand, ...parts].map((row) => ({ ...player, against, ...row }));
    }),
  );
const moveRows = ({ players, moves }: AnalyzeResult) => moves ?? players.flatMap(({ worst }) => worst);
const adviceRows = ({ players }: AnalyzeResult) =>
  players.flatMap((player) => (player.advice ?? []).map((advice) => ({ ...player, ...advice })));
const lossFigure = ({ loss, ci }: Pick<JudgedMove, "loss" | "ci">) => ({ value: loss, ci });

export const RESULT_CSV = [
  csvFile("players.csv", "A row for each player.", ({ players }: AnalyzeResult) => players.filter(({ luck }) => luck), [
    RULES,
    COLUMN.strategy,
    COLUMN.games,
    figureColumn("win_rate", "The share of the games won, with ties shared out.", (row) => row.winRate),
    figureColumn("luck", "The part of it that the cards gave.", (row) => row.luck),
    figureColumn("luck_adjusted", "The win rate without that part.", (row) => row.luckAdjusted),
    figureColumn("elo", "The rating, from the results without luck.", (row) => row.rating),
    figureColumn("loss", "The chance of winning that it loses in a game.", (row) => row.lossPerGame),
  ]),
  csvFile("losses.csv", "A row for each player and kind of difference.", lossRows, [
    RULES,
    COLUMN.strategy,
    field("against", "The judge, or the strategy given as --versus."),
    COLUMN.games,
    field("kind", "The kind of difference, or all."),
    field("count", "The decisions that differ in that way."),
    figureColumn("loss", "The chance of winning that they lose.", lossFigure),
    field("per", "What that loss is for: a `game`, or a `hand` of a match."),
  ]),
  csvFile("advice.csv", "A row for each rule of thumb.", adviceRows, [
    RULES,
    COLUMN.strategy,
    field("when", "The situation that it is for."),
    field("prefer", "What to do in it."),
    figureColumn("gain", "The win rate that it adds.", (row) => row.gain),
    column(
      "estimate",
      "Whether that is estimated from the decisions, and not measured on fresh deals.",
      (row) => row.isEstimate,
    ),
  ]),
  csvFile("moves.csv", "A row for each of the worst decisions, or with --game for each move.", moveRows, [
    ...MOVE_COLUMNS,
    figureColumn("loss", "The chance of winning that the move loses.", lossFigure),
    figureColumn("chance", "The chance of winning after it.", (row) => row.chance),
  ]),
];

/** The decisions are in the order of their games and moves. */
function decisionRows(decisions: readonly Decision[]) {
  let before: (step: number) => Referee;
  return decisions.map((decision, index) => {
    const { game, seat, step, kind } = decision;
    const { rules, record } = game;
    if (game !== decisions[index - 1]?.game) before = stepThrough(rules, record);
    const referee = before(step);
    const view = referee.view(seat);
    return {
      ...{ decision, step, seat, kind, game: record.game, deal: record.deal, rules: rulesTitle(rules) },
      ...{ strategy: playerIn(decision), played: String(decision.played), better: String(decision.better) },
      ...{ hand: referee.handNumber, phase: view.phase, top: referee.topText, cards: view.hand.join(" ") },
      ...{ next_cards: view.handSize(view.next), choices: referee.legalMoves().length, won: record.winner === seat },
    };
  });
}

/** It is too long to be part of the result. */
export const DECISIONS_CSV = csvFile("decisions.csv", "A row for every judged decision.", decisionRows, [
  ...MOVE_COLUMNS,
  figureColumn("loss", "The chance of winning that the move lost. One row's is rough, so add many.", (row) =>
    lossIn(row.decision),
  ),
  figureColumn(
    "chance",
    "The chance of winning after it, if it was played out.",
    ({ decision: { chance } }) => chance && withInterval(chance, 0),
  ),
  column("samples", "How often each of the two moves was played out.", (row) => row.decision.chance?.count ?? 0),
  RULES,
  field("deal", "The deal's number."),
  field("hand", "In a match, the hand's number, from 0."),
  field("seat", "The player's seat."),
  field("phase", "What it was asked, as in a view."),
  field("top", "The top card."),
  field("cards", "The player's cards."),
  field("next_cards", "How many the next player held."),
  field("choices", "The number of legal moves."),
  field("won", "Whether the player won the game."),
]);
