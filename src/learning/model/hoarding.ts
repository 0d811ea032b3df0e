import type { Move, View } from "../../core/index.js";

const MOST_HOARDED = 14;
const NEARLY_OUT = 2;

/**
 * The legal moves, less a draw by choice that would only be hoarding. A draw that holds up a player who is nearly out,
 * or that saves a wild, is always worth weighing. With open hands a large hand keeps control, so there any draw is,
 * up to the turn `patience`. With hidden hands, training wastes its games on such draws and gains nothing. Without a
 * `patience`, no draw by choice is weighed at all.
 */
export function withoutHoarding(view: View, legal: Move[], patience: number | undefined): Move[] {
  if (legal.length === 1 || legal[legal.length - 1].kind !== "draw") return legal;
  if (patience === undefined) return legal.slice(0, -1);
  const hasReason =
    view.handSize(view.next) <= NEARLY_OUT ||
    (view.rules.openHands ? view.turns < patience : legal[0].card?.isWild === true);
  const most = Math.min(MOST_HOARDED, view.rules.knockOutAt / 2 || MOST_HOARDED);
  return hasReason && view.handSize(view.seat) < most ? legal : legal.slice(0, -1);
}
