// A game as a baseline keeps it: one short text for the deal and for each move, which changes if the rules do.
import { apply } from "../engine/apply.js";
import { isLegal, legalMoves, listedForm } from "../engine/legal.js";
import { type EngineMove, findMove, NO_SEAT } from "../engine/move.js";
import { topText } from "../engine/refusal.js";
import { type GameState, Phase } from "../engine/state.js";
import type { Rules } from "../rules/rule-sets.js";
import { type Start, startOf } from "./record.js";

/** Who is next, and the size of each hand: `1:4,5`. At the end, `won 0 in 23 for 17:0,5` or `drawn:4,5`. */
function tableAfter(state: GameState): string {
  const { phase, current, winner, turns, score, hands } = state;
  const next = phase !== Phase.over ? current : winner === NO_SEAT ? "drawn" : `won ${winner} in ${turns} for ${score}`;
  return `${next}:${hands.map(({ size }) => size)}`;
}

/** The deal is `R5>0:5,5`, with the up-card. A move is `*B7|R2|draw>1:4,5`: the legal ones, with the chosen starred. */
export function transcriptOf(rules: Rules, start: Start, moves: readonly EngineMove[]): string[] {
  const state = startOf(rules, start);
  const steps = [`${topText(state)}>${tableAfter(state)}`];
  for (const move of moves) {
    const chosen = listedForm(state, move);
    const offered = legalMoves(state)
      .map((legal) => (legal === chosen ? `*${move}` : legal))
      .join("|");
    if (!isLegal(state, move)) return [...steps, `${offered}>`];
    apply(state, move);
    steps.push(`${offered}>${tableAfter(state)}`);
  }
  return steps;
}

export function movesIn(steps: readonly string[]): EngineMove[] {
  return steps.slice(1).flatMap((step) => findMove(/\*([^|>]*)/.exec(step)?.[1] ?? "") ?? []);
}

/** A step in words. `index` 0 is the deal. */
export function describeStep(
  step: string | undefined,
  index: number,
  names: readonly string[],
): Record<string, string> {
  if (step === undefined) return { move: "none: the game has ended" };
  const [, offered = "", next = "", sizes = ""] = /^(.*)>([^:]*):?(.*)$/.exec(step) ?? [];
  const [, winner, turns, score] = /^won (\d+) in (\d+) for (\d+)$/.exec(next) ?? [];
  const ending = winner
    ? `${names[Number(winner)]} wins in ${turns} turns, for ${score} points`
    : "the game ends unfinished";
  const after: Record<string, string> =
    next === ""
      ? {}
      : {
          next: /^\d+$/.test(next) ? `${names[Number(next)]} moves` : ending,
          "hand sizes": sizes.replaceAll(",", ", "),
        };
  if (index === 0) return { "up-card": offered, ...after };
  const legal = offered.replace("*", "").replace(" no-uno", "").replaceAll("|", ", ");
  return { legal, move: /\*([^|]*)/.exec(offered)?.[1] ?? "refused", ...after };
}
