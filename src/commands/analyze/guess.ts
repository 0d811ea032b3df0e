// The built-in network's glance at a move. It has no noise, so it is good at picking what is worth playing out, but
// it knows nothing of these opponents, so no figure that is reported comes from it.
import { modelFor } from "../../../strategies/learned/models.js";
import { remembered } from "../../bots/remembered.js";
import type { EngineMove, View } from "../../core/index.js";

/** The network never forgot a call, and does not know what that costs. */
const MISSED_CALL = 0.2;

/** Gives how much better one move of the view's seat seems than the one that was played. */
export function gainGuesser(view: View, played: EngineMove): (other: EngineMove) => number {
  const evaluator = modelFor(view).evaluator(view.rules);
  const chance = (move: EngineMove): number => evaluator.values(view, [move])[0] - (move.callsUno ? 0 : MISSED_CALL);
  const known = new Map<string, number>();
  const worth = (move: EngineMove): number => remembered(known, String(move), () => chance(move));
  return (other) => (other === played ? 0 : worth(other) - worth(played));
}
