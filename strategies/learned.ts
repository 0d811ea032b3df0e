import { defineStrategy, type Player } from "uno-arena/strategy";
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
