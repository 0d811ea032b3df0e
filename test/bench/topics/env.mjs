// The training environment beside `run`, and the Python VectorEnv beside that.
import { CLOCK, execute, has, library, processorSecondsOf, soloRate } from "../running.mjs";

const PYTHON = process.env.UNO_ARENA_PYTHON ?? "python3";
const [RULES, ENVS, STEPS] = ["classic", 256, 8000];

/** Every seat is played, so a step is one decision. Choosing the first legal action is timed too. */
async function stepsPerSecond() {
  const { createEnv } = await library();
  const env = createEnv({ rules: RULES, envs: ENVS, seed: "bench" });
  const [actions, width] = [new Int32Array(ENVS), env.actions.length];
  let { masks } = env.reset();
  const start = performance.now();
  const seconds = await processorSecondsOf(() => {
    for (let step = 0; step < STEPS; step++) {
      for (let row = 0; row < ENVS; row++) {
        let action = 0;
        while (masks[row * width + action] === 0) action++;
        actions[row] = action;
      }
      ({ masks } = env.step(actions));
    }
  });
  return (ENVS * STEPS) / (CLOCK === "cpu" ? seconds : (performance.now() - start) / 1000);
}

/** A run reports turns, and a turn may hold two decisions. They are counted in a sample of the same games. */
async function decisionsPerTurn() {
  const { createPlayer, run } = await library();
  let [decisions, turns] = [0, 0];
  const counting = {
    create(context) {
      const player = createPlayer("random", context);
      return { choose: (view, legal) => ++decisions && player.choose(view, legal) };
    },
  };
  const onGame = (game) => (turns += game.turns);
  await run({ strategies: [counting, counting], rules: RULES, games: 10_000, seed: "bench", onGame });
  return decisions / turns;
}

function vectorEnvSteps() {
  if (!has(PYTHON, ["-c", "import gymnasium"])) return "no gymnasium";
  return JSON.parse(execute(PYTHON, ["test/bench/programs/vector-env.py", RULES, ENVS, STEPS]).stdout);
}

export const MEASURES = {
  "decisions of run": async () => soloRate("random random", RULES, 1.5e6)() * (await decisionsPerTurn()),
  createEnv: stepsPerSecond,
  VectorEnv: vectorEnvSteps,
};

export const ROWS = [
  ["`createEnv`: millions of steps a second, `classic`", "createEnv", 1e6],
  ["`createEnv` steps, of `run`'s decisions", "createEnv", "decisions of run"],
  ["the Python `VectorEnv`, of `createEnv`", "VectorEnv", "createEnv"],
];
