import { strategyText } from "../../bots/strategy-text.js";
import { plural } from "../../io/text.js";
import { percentText, pointsText, rateText } from "../../report/figures.js";
import { listText, sentences } from "../../report/wording.js";
import { noWinnerText } from "../shared/report/findings.js";
import { atTable, copiesText } from "../shared/report/tables.js";
import { toAxis } from "./param-space.js";
import type { Ending, TuneResult } from "./result.js";
import { isWorthGoingOn } from "./review.js";

/** The search comes close to a bound, and seldom lands on it. This is the share of a range that counts as there. */
const NEAR_BOUND = 0.01;
const MOST_NAMED = 3;

const measuredPlayer = ({ human, strategy }: TuneResult): string => (human ? `the human (${human})` : strategy);

function verdictText(result: TuneResult): string {
  const { verdict, confirmation, strategy, against, human, players, target } = result;
  if (!confirmation)
    return "Tuning did not reach its confirmation, so these values are a guess, and no gain is claimed.";
  const { games, before, after, gain } = confirmation;
  const goal = `The target of ${percentText(target ?? 0)}${human ? " for the human" : ""}`;
  const table = players ? ` ${atTable(players)}` : "";
  const opening = {
    gained: `Tuning gained ${pointsText(gain)}${table}.`,
    "no-gain": `Tuning showed no clear gain${table}: the change is ${pointsText(gain)}, so the starting values are kept.`,
    "on-target": `${goal} was reached${table}.`,
    "out-of-reach": `${goal} was not reached${table}: this is the nearest that tuning came.`,
    unconfirmed: "",
  }[verdict];
  const others = (human ? [strategy] : against).map((name) => copiesText(name, (players ?? 2) - 1));
  const where = `On ${plural(games, "game")} that it was not tuned on, against ${listText(others)}${others.length > 1 ? " in turn" : ""}`;
  return sentences(
    opening,
    `${where}, ${measuredPlayer(result)} wins ${rateText(after)} with the values found, and ${rateText(before)} with the starting values.`,
    noWinnerText(result),
  );
}

function reachText(result: TuneResult): string | undefined {
  const { reach, target } = result;
  if (!reach || target === null) return undefined;
  const { lowest, highest } = reach;
  return sentences(
    `The range that the search found possible for ${measuredPlayer(result)} is from ${rateText(lowest)} to ${rateText(highest)}.`,
    lowest.value < target &&
      target < highest.value &&
      "The target lies between those, so either the parameters move in steps that pass over it, or the search needs more --games.",
  );
}

function endingText({ state, bestChange, lastStretch }: Ending): string {
  if (state === "unclear")
    return "The games were too few to tell whether the search has finished, because it could have missed a gain of a point.";
  const change = bestChange && strategyText("", Object.entries(bestChange.params)).slice(1);
  const signs = [
    lastStretch && {
      gain: lastStretch.gain,
      text: `its last ${lastStretch.generations > 1 ? `${lastStretch.generations} generations` : "generation"} gave`,
    },
    bestChange && { gain: bestChange.gain, text: `the best further change that it tried, ${change}, gives` },
  ].filter((sign) => sign !== null);
  const shown = signs.filter(({ gain }) => state !== "improving" || isWorthGoingOn(gain));
  const opening = state === "finished" ? "The search has finished" : "The search was still improving";
  const figures = shown.map(({ text, gain }) => `${text} ${pointsText(gain)}`).join(", and ");
  return figures ? `${opening}: ${figures}.` : `${opening}.`;
}

function boundsText({ tuned, found, verdict }: TuneResult): string | false {
  const atBounds = Object.entries(tuned).flatMap(([name, spec]) => {
    if (!("min" in spec) || spec.min === spec.max) return [];
    const isAt = (bound: number): boolean =>
      Math.abs(toAxis(spec, Number(found[name])) - toAxis(spec, bound)) <= NEAR_BOUND;
    return isAt(spec.min) ? [`${name} (min ${spec.min})`] : isAt(spec.max) ? [`${name} (max ${spec.max})`] : [];
  });
  return (
    atBounds.length > 0 &&
    (verdict === "gained" || verdict === "out-of-reach") &&
    `The search ended at the edge of the range for ${atBounds.join(", ")}. If a range can be wider, that may do better.`
  );
}

function effectsText({ effects, verdict, target }: TuneResult): string | false {
  if (!effects || verdict === "no-gain") return false;
  const clear = Object.entries(effects)
    .filter(([, { value, isClear }]) => isClear && (value > 0 || target !== null))
    .sort(([, a], [, b]) => Math.abs(b.value) - Math.abs(a.value));
  if (clear.length === 0) return "No one parameter's change had a clear effect by itself.";
  const named = clear.slice(0, MOST_NAMED).map(([name, effect]) => `${name} with ${pointsText(effect)}`);
  return `What mattered most was ${listText(named)}.`;
}

export function tuneFindings(result: TuneResult): string[] {
  const whatIsLeft = sentences(result.ending && endingText(result.ending), reachText(result), boundsText(result));
  return [verdictText(result), whatIsLeft, effectsText(result) || ""].filter(Boolean);
}
