import { defineStrategy, type Model, type Player } from "uno-arena/strategy";
import { modelFor } from "./learned/models.js";

export default defineStrategy({
  name: "learned",
  description: "Makes the move after which a small network, trained mostly by self-play, thinks it likeliest to win.",
  create(context) {
    let model: Model | undefined;
    let player: Player;
    return {
      choose(view, legal) {
        const fitting = modelFor(view);
        if (fitting !== model) [model, player] = [fitting, fitting.player(context)];
        return player.choose(view, legal);
      },
    };
  },
});
