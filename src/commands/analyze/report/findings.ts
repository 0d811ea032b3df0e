// The few sentences that an analysis of many games leads with.
import { formatCount } from "../../../io/numbers.js";
import { plural } from "../../../io/text.js";
import { eloText, pointsText, rateText } from "../../../report/figures.js";
import { MOST_FINDINGS, sentences } from "../../../report/wording.js";
import { clearSide, type Estimate } from "../../../stats/intervals.js";
import { MISTAKES } from "../kinds.js";
import type { AnalyzeResult, Comparison, PlayerAnalysis } from "../result.js";
import { lossText } from "./moves.js";

export const playerName = ({ rules }: AnalyzeResult, player: PlayerAnalysis): string =>
  rules.length > 1 ? `${player.strategy} under ${player.rules}` : player.strategy;

export const unitOf = ({ lossPerHand }: Comparison): string => (lossPerHand ? "hand" : "game");

/** "Keep your wilds.", or "When the next player has two cards or fewer, play a draw card." */
export function adviceText({ when, prefer }: { when: string; prefer: string }): string {
  return when === "always" ? `${prefer[0].toUpperCase()}${prefer.slice(1)}.` : `When ${when}, ${prefer}.`;
}

function gainOrLossText({ value, ci }: Estimate): string {
  return value < 0 ? `gains ${lossText(-value, [-ci[1], -ci[0]])} points` : `loses ${lossText(value, ci)} points`;
}

function lossFinding(name: string, comparison: Comparison, other: string): string {
  const { lossPerGame, lossPerHand, kinds, differences } = comparison;
  if (differences === 0) return `${name} made the same moves as ${other}.`;
  const [loss, unit, [top]] = [lossPerHand ?? lossPerGame, unitOf(comparison), kinds];
  return sentences(
    clearSide(loss.ci) === 0
      ? `${name} is not clearly behind ${other}: the loss is ${lossText(loss.value, loss.ci)} points a ${unit}.`
      : `${name} ${gainOrLossText(loss)} of the chance of winning a ${unit}, compared with ${other}.`,
    lossPerHand && `Over a whole match, ${name} ${gainOrLossText(lossPerGame)}.`,
    clearSide(top.ci) > 0 &&
      `The costliest mistake is ${MISTAKES[top.kind]}: ${lossText(top.loss, top.ci)} points a ${unit}, in ${plural(top.count, "decision")}.`,
  );
}

function adviceFindings(name: string, player: PlayerAnalysis): string[] {
  const { advice = [], adviceTogether } = player;
  const [best] = advice.toSorted((a, b) => b.gain.value - a.gain.value);
  if (!best) return [];
  return [
    sentences(
      `The best advice for ${name} is worth ${best.isEstimate ? `an estimated ${pointsText(best.gain)} a ${unitOf(player)}` : pointsText(best.gain)}: "${adviceText(best)}"`,
      adviceTogether &&
        `Together, the ${advice.length} rules of thumb add ${pointsText(adviceTogether)} to the win rate.`,
    ),
  ];
}

function versusFindings(name: string, { versus, decisions }: PlayerAnalysis): string[] {
  if (!versus) return [];
  const rate = versus.differenceRate ? `, or ${rateText(versus.differenceRate)}` : "";
  return [
    lossFinding(name, versus, versus.strategy),
    `${versus.strategy} chooses differently in ${formatCount(versus.differences)} of ${name}'s ${plural(decisions, "decision")}${rate}.`,
  ];
}

/** Among two players, the losses say as much. */
function ratingFindings({ players, rules }: AnalyzeResult): string[] {
  const [top, next] = players.toSorted((a, b) => (b.rating?.value ?? 0) - (a.rating?.value ?? 0));
  if (players.length < 3 || rules.length > 1 || !top.rating || !top.luckAdjusted || !top.winRate) return [];
  return [
    sentences(
      `${top.strategy} has the highest rating, ${eloText(top.rating)}, and a win rate of ${rateText(top.winRate)}, or ${rateText(top.luckAdjusted)} without luck.`,
      clearSide(top.rating.ci, next.rating?.ci[1]) <= 0 && `The lead over ${next.strategy} may be chance.`,
    ),
  ];
}

/** Those who lose most come first. Each player's first finding goes before any player's second. */
export function playerFindings(result: AnalyzeResult): string[] {
  const each = result.players.toReversed().map((player) => {
    const name = playerName(result, player);
    const loss = lossFinding(name, player, `the judge, ${result.judge}`);
    return [...versusFindings(name, player), loss, ...adviceFindings(name, player)];
  });
  const [firsts, others] = [each.map(([first]) => first), each.flatMap((findings) => findings.slice(1))];
  return [...ratingFindings(result), ...firsts, ...others].slice(0, MOST_FINDINGS);
}
