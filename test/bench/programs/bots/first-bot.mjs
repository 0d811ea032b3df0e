// The tutorial's first bot.
export default {
  create: ({ rng }) => ({
    choose(_view, legal) {
      const plays = legal.filter((move) => move.card);
      if (plays.length === 0) return legal.at(-1);
      return rng.pick(plays);
    },
  }),
};
