// It plays the colour that it holds most of, and has the view count for it.
export default {
  skipsForcedMoves: true,
  create: () => ({
    choose(view, legal) {
      const plays = legal.filter((move) => move.card);
      if (plays.length === 0) return legal.at(-1);
      const score = ({ card, color }) => view.countColor(color ?? card.color);
      return plays.reduce((best, move) => (score(move) > score(best) ? move : best));
    },
  }),
};
