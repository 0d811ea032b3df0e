// A game as a baseline keeps it: one short text for the deal and for each move, which changes if the rules do.
import { apply } from "../../core/game/apply.js";
import { isLegal, legalMoves, listedForm } from "../../core/game/legal.js";
import { type EngineMove, findMove, NO_SEAT } from "../../core/game/move.js";
import { topText } from "../../core/game/refusal.js";
import { type GameState, Phase } from "../../core/game/state.js";
import type { Rules } from "../../core/rules/rule-sets.js";
import { type Start, startOf } from "../../storage/records/record.js";

/** By phase: the mark after the next seat, and what it is asked. */
const ASKED = [
  ["", "takes a turn"],
  ["d", "may play the drawn card"],
  ["a", "answers the draw card"],
  ["c", "names a colour"],
];

/** Who is next, and the size of each hand: `1:4,5`. At the end, `won 0 in 23 for 17:0,5` or `unfinished:4,5`. */
function tableAfter(state: GameState): string {
  const { phase, current, winner, turns, score, hands } = state;
  const ending = winner === NO_SEAT ? "unfinished" : `won ${winner} in ${turns} for ${score}`;
  const next = phase === Phase.over ? ending : `${current}${ASKED[phase][0]}`;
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

function describeNext(next: string, names: readonly string[]): string {
  const [, winner, turns, score] = /^won (\d+) in (\d+) for (\d+)$/.exec(next) ?? [];
  if (winner) return `${names[Number(winner)]} wins in ${turns} turns, for ${score} points`;
  const [, seat, mark] = /^(\d+)(\w?)$/.exec(next) ?? [];
  return seat ? `${names[Number(seat)]} ${ASKED.find(([letter]) => letter === mark)?.[1]}` : "the game ends unfinished";
}

/** A step in words. `index` 0 is the deal. */
export function describeStep(
  step: string | undefined,
  index: number,
  names: readonly string[],
): Record<string, string> {
  if (step === undefined) return { move: "none: the game has ended" };
  const [, offered = "", next = "", sizes = ""] = /^(.*)>([^:]*):?(.*)$/.exec(step) ?? [];
  const after: Record<string, string> =
    next === "" ? {} : { next: describeNext(next, names), "hand sizes": sizes.replaceAll(",", ", ") };
  if (index === 0) return { "up-card": offered, ...after };
  const legal = offered.replace("*", "").replace(" no-uno", "").replaceAll("|", ", ");
  return { legal, move: /\*([^|]*)/.exec(offered)?.[1] ?? "refused", ...after };
}
