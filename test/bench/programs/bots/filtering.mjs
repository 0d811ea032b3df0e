// It plays the colour that it holds most of, and counts by filtering its hand.
export default {
  create: () => ({
    choose(view, legal) {
      const plays = legal.filter((move) => move.card);
      if (plays.length === 0) return legal.at(-1);
      const score = ({ card, color }) => view.hand.filter((other) => other.color === (color ?? card.color)).length;
      return plays.reduce((best, move) => (score(move) > score(best) ? move : best));
    },
  }),
};
