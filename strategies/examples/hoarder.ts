// A cheap trick for testing a strong player. Try: uno-arena run ./hoarder.ts learned --rules simple
import { createPlayer, defineStrategy, type View } from "uno-arena";

export default defineStrategy({
  description: "Draws cards on purpose for as long as that is safe, and otherwise plays as a patient heuristic.",
  params: {
    until: { default: 400, min: 0, max: 2000, type: "integer", description: "the turn at which it stops hoarding" },
    cards: { default: 25, min: 1, max: 100, type: "integer", description: "the size of hand that it hoards up to" },
  },
  create({ rng, rules, params }) {
    const patient = createPlayer("heuristic:patience=2000", { rules, rng });
    const wantsCards = (view: View): boolean =>
      view.turns < params.until && view.handSize(view.seat) < params.cards && view.handSize(view.next) > 3;
    return {
      choose: (view, legal) =>
        (wantsCards(view) && legal.find(({ kind }) => kind === "draw")) || patient.choose(view, legal),
    };
  },
});
