import { defineStrategy, type Move, type Player, type View } from "uno-arena/strategy";
import { modelFor } from "./learned/models.js";

export default defineStrategy({
  name: "learned",
  description: "Makes the move after which a small network, trained mostly by self-play, thinks it likeliest to win.",
  create(context) {
    let player: Player | undefined;
    return {
      choose(view, legal) {
        // The size of the table is not known before the first view.
        player ??= modelFor(context.rules, view.players).player(context);
        return player.choose(view, legal);
      },
    };
  },
});

/** The chance that the view's seat wins the hand after each of these legal moves, as `learned` sees it. */
export function winChances(view: View, moves: readonly Move[]): number[] {
  return modelFor(view.rules, view.players).evaluator(view.rules).chances(view, moves);
}
