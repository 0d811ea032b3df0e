import { join } from "node:path";
import { expect, test } from "vitest";
import { createEnv, InputError, run, startGame } from "../../../src/index.js";
import { actionsFor, asStrategy, playFirst, rowOf } from "../../learning/policy.js";
import { scratch } from "../../support/cli.js";

async function runFirst(games, { opponents, envs: _, autoreset: __, ...options }) {
  const results = [];
  const onGame = ({ game, winner, winnerSeat }) => {
    const reward = winner === null ? 0 : winner === "learner" ? 1 : -1;
    results[game] = { winner: winnerSeat ?? -1, reward, truncated: Number(winner === null) };
  };
  const strategies = [{ strategy: asStrategy, label: "learner" }, ...opponents];
  await run({ strategies, games, seed: 1, duplicate: false, onGame, ...options });
  return results;
}

test.each([
  ["sesame", { opponents: ["heuristic"] }],
  ["sesame", { opponents: ["random", "first", "heuristic:bluff=-10"], autoreset: "next-step" }],
  ["classic+stacking+sevenZero", { opponents: ["random", "random"], duplicate: true }],
  ["classic+matchTo=100+handSize=3", { opponents: ["random"] }],
  ["simple+maxTurns=20", { opponents: [asStrategy], envs: 1 }],
  ["sesame+handSize=1", { opponents: ["first"] }],
  ["docs/examples/112-cards.yaml", { opponents: ["first", "random"] }],
])("under %s its games are those of run", async (rules, options) => {
  const results = playFirst(48, { rules, ...options });
  expect(results).toEqual(await runFirst(48, { rules, ...options }));
  expect(new Set(results.map(({ reward }) => reward)).size).toBe(rules.includes("maxTurns") ? 3 : 2);
});

test("an opponent meets no deal twice, unless duplicate play is asked for", () => {
  const distinctDeals = (options) => {
    const tops = new Set();
    const choose = ({ history }, legal) => {
      tops.add(history.flatMap(({ type, card }) => (type === "cut" || type === "turn-up" ? card : [])).join());
      return legal[0];
    };
    playFirst(10, { rules: "sesame", envs: 1, opponents: [{ create: () => ({ choose }) }], ...options });
    return tops.size;
  };
  expect(distinctDeals({})).toBeGreaterThanOrEqual(10);
  expect(distinctDeals({ duplicate: true })).toBeLessThanOrEqual(6);
});

test("without opponents you play every seat of startGame's deals, and see what that seat's view does", () => {
  const options = { rules: "sesame", players: 3, seed: "s" };
  const env = createEnv({ ...options, envs: 2 });
  let state = env.reset();
  for (const deal of [1, 3, 5]) {
    const game = startGame({ ...options, deal });
    while (!game.isOver) {
      const { observation, mask } = game.view().observe();
      const { turn } = game;
      expect([state.games[1], state.seats[1]]).toEqual([deal, turn]);
      expect(rowOf(state.observations, 1, env.observationSize)).toEqual(observation);
      expect(rowOf(state.masks, 1, env.actions.length)).toEqual(mask);
      const actions = actionsFor(env, state);
      game.play(env.actions[actions[1]]);
      state = env.step(actions);
      expect([state.dones[1], state.rewards[1]]).toEqual([Number(game.isOver), Number(game.winner === turn)]);
    }
  }
});

test("an illegal action names the game and the action, and changes no game", () => {
  const [env, twin] = [0, 1].map(() => createEnv({ rules: "classic", envs: 3, opponents: ["random"], seed: 1 }));
  expect(() => env.step([0, 0, 0])).toThrow("Call reset first");
  const state = env.reset();
  const actions = actionsFor(env, twin.reset());
  const barred = rowOf(state.masks, 2, env.actions.length).indexOf(0);
  expect(() => env.step(actions.with(2, barred))).toThrow(
    `action ${barred} (${env.actions[barred]}) is not legal in game 2 (row 2): `,
  );
  for (const bad of [-1, 0.5, env.actions.length, Number.NaN, "draw", undefined])
    expect(() => env.step(actions.with(1, bad))).toThrow(/is not an action, in game 1 \(row 1\)/);
  for (const bad of [actions.slice(1), 3, undefined]) expect(() => env.step(bad)).toThrow("a list of 3 actions");
  state.masks.fill(0);
  expect(env.step(BigInt64Array.from(actions, BigInt))).toEqual(twin.step(actions));
});

test("under illegalLoses an illegal action loses that row's game, and the other rows play on", () => {
  const options = { rules: "classic", envs: 2, opponents: ["random"], seed: 1 };
  const [env, twin] = [createEnv({ ...options, illegalLoses: true }), createEnv(options)];
  const { masks } = env.reset();
  const actions = actionsFor(env, twin.reset());
  expect(() => env.step(actions.with(0, -1))).toThrow("is not an action");
  const { rewards, dones, truncated, winners, games, observations } = env.step(actions.with(0, masks.indexOf(0)));
  expect([rewards, dones, truncated, winners, games].map((column) => [...column])).toEqual([
    [-1, 0],
    [1, 0],
    [0, 0],
    [-1, -1],
    [2, 1],
  ]);
  expect(rowOf(observations, 1, env.observationSize)).toEqual(
    rowOf(twin.step(actions).observations, 1, env.observationSize),
  );
});

test("reset goes on to new games, or back to a seed's first, and leaves earlier arrays alone", () => {
  const env = createEnv({ rules: "sesame", envs: 2, opponents: ["random"], players: 3 });
  const first = env.reset();
  expect([...env.reset().games, ...first.games]).toEqual([2, 3, 0, 1]);
  expect(env.reset({ seed: "other" }).observations).not.toEqual(first.observations);
  expect(env.reset({ seed: env.seed })).toEqual(first);
});

test("an opponent is created for each hand and hears how each ended", () => {
  const heard = [];
  const create = () => {
    heard.push("create");
    return { choose: (_, legal) => legal[0], end: ({ score }) => heard.push(score) };
  };
  playFirst(1, { rules: "classic+matchTo=300", envs: 1, opponents: [{ create }] });
  expect(heard.join(" ")).toMatch(/^(create [1-9]\d* ){2,}create/);
});

test("an opponent's fault is an error and no reward, after which the games must be dealt again", () => {
  const cheat = { name: "cheat", create: () => ({ choose: (view, legal) => (view.turns < 4 ? legal[0] : "accept") }) };
  const env = createEnv({ opponents: [cheat], seed: 1 });
  let state = env.reset();
  expect(() => {
    for (;;) state = env.step(actionsFor(env, state));
  }).toThrow("the opponent cheat failed in game 0: it chose accept");
  expect(() => env.step(actionsFor(env, state))).toThrow("Call reset first");
  expect([...env.reset().games]).toEqual([1]);
});

test("a file that awaits plays as the built-in strategy that it copies", () => {
  const bot = `export default { create: () => ({ choose: async (view, legal) => legal[0] }) };`;
  const eager = { create: () => ({ choose: (_, legal) => legal[0] }) };
  const path = join(scratch({ "bot.mjs": bot }), "bot.mjs");
  const options = { rules: "classic+matchTo=50" };
  expect(playFirst(12, { ...options, opponents: [path, "random"] })).toEqual(
    playFirst(12, { ...options, opponents: [eager, "random"] }),
  );
});

test.each([
  [{ env: 4 }, 'Did you mean "envs"?'],
  [{ envs: 0 }, "envs must be"],
  [{ rules: "sesame", players: 5 }, "for 2 to 4 players"],
  [{ rules: "simple,sesame" }, "one rule set"],
  [{ players: 4, opponents: ["first", "first"] }, "a table of 4 has 3 opponents, not 2"],
  [{ opponents: ["heuristic:bluf=1"] }, 'Did you mean "bluff"?'],
  [{ opponents: [asStrategy, "./bot.js"] }, "Put it in a file"],
  [{ autoreset: "next" }, "next-step"],
])("%j is refused", (options, message) => {
  expect(() => createEnv(options)).toThrow(InputError);
  expect(() => createEnv(options)).toThrow(message);
});
