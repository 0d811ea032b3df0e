import { createEnv } from "../../src/index.js";

/** Any function of the numbers will do, so long as a wrong number or mask would change the game. */
function policy(observation, mask) {
  const legal = [...mask.keys()].filter((action) => mask[action]);
  const hash = observation.reduce((sum, number) => (sum * 31 + number) % 1009, 0);
  return hash % 4 === 0 ? legal[(hash >> 2) % legal.length] : legal[0];
}

export const asStrategy = {
  create: () => ({
    choose(view) {
      const { observation, mask, actions } = view.observe();
      return actions[policy(observation, mask)];
    },
  }),
};

export const rowOf = (array, row, width) => array.subarray(row * width, (row + 1) * width);
export const actionsFor = (env, { observations, masks, seats }) =>
  Array.from(seats, (_, row) =>
    policy(rowOf(observations, row, env.observationSize), rowOf(masks, row, env.actions.length)),
  );

/** The results of the games with the first numbers. */
export function playFirst(games, options) {
  const env = createEnv({ seed: 1, envs: 5, ...options });
  const results = [];
  for (let state = env.reset(); Math.min(...state.games) < games; ) {
    const next = env.step(actionsFor(env, state));
    for (const [row, game] of state.games.entries()) {
      if (!next.dones[row] || game >= games) continue;
      results[game] = { winner: next.winners[row], reward: next.rewards[row], truncated: next.truncated[row] };
    }
    state = next;
  }
  env.close();
  return results;
}
