// A bot to copy. Try: uno-arena run ./greedy.ts random --rules sesame
import { defineStrategy, type Move, type View } from "uno-arena";

export default defineStrategy({
  description: "Plays the colour that it holds most of, and keeps its wilds.",
  params: { wildCost: { default: 3, min: -5, max: 10, description: "how much it minds spending a wild" } },
  create({ params }) {
    const worth = (view: View, { card, color }: Move): number => {
      if (!card) return -100;
      return view.countColor(color ?? card.color) - (card.isWild ? params.wildCost : 0);
    };
    return {
      choose: (view, legal) => legal.reduce((best, move) => (worth(view, move) > worth(view, best) ? move : best)),
    };
  },
});
