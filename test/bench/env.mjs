// node test/bench/env.mjs [ROUNDS]: the training environment beside `run`, and the Python VectorEnv beside that.
import { spawnSync } from "node:child_process";
import { createEnv, createPlayer, run } from "../../dist/src/index.js";

const PYTHON = process.env.UNO_ARENA_PYTHON ?? "python3";
const [RULES, ENVS, STEPS] = ["classic", 256, 8000];

function output(program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${stderr}`);
  return JSON.parse(stdout);
}

/** Every seat is played, so a step is one decision. Choosing the first legal action is timed too. */
function stepsPerSecond() {
  const env = createEnv({ rules: RULES, envs: ENVS, seed: "bench" });
  const [actions, width] = [new Int32Array(ENVS), env.actions.length];
  let { masks } = env.reset();
  const start = performance.now();
  for (let step = 0; step < STEPS; step++) {
    for (let row = 0; row < ENVS; row++) {
      let action = 0;
      while (masks[row * width + action] === 0) action++;
      actions[row] = action;
    }
    ({ masks } = env.step(actions));
  }
  return (1000 * ENVS * STEPS) / (performance.now() - start);
}

/** A run reports turns, and a turn may hold two decisions. They are counted in a sample of the same games. */
async function decisionsPerTurn() {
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

async function runDecisions() {
  const line = `dist/src/cli/main.js run random random --rules ${RULES} --games 1m --workers 1 --seed bench --json`;
  return output(process.execPath, ...line.split(" ")).timing.turnsPerSecond * (await decisionsPerTurn());
}

const hasGymnasium = spawnSync(PYTHON, ["-c", "import gymnasium"]).status === 0;

/** A string in place of a function says why that measure is skipped. */
export const MEASURES = {
  runDecisions,
  envSteps: () => output(process.execPath, "test/bench/env.mjs", "steps"),
  vectorEnvSteps: hasGymnasium ? () => output(PYTHON, "test/bench/vector-env.py", RULES, ENVS, STEPS) : "no gymnasium",
};

export const ROWS = [
  ["`createEnv` steps a second, of `run`'s decisions a second, `classic`", "envSteps", "runDecisions"],
  ["the Python `VectorEnv`, of `createEnv`", "vectorEnvSteps", "envSteps"],
];

async function printRatios(rounds) {
  for (let round = 0; round < rounds; round++) {
    const values = {};
    for (const [name, measure] of Object.entries(MEASURES))
      if (typeof measure === "function") values[name] = await measure();
    for (const [title, top, bottom] of ROWS) {
      const figures = `${(values[top] / values[bottom]).toPrecision(3)} (${Math.round(values[top])} a second)`;
      console.log(`${title}: ${top in values ? figures : `skipped: ${MEASURES[top]}`}`);
    }
  }
}

if (process.argv[1]?.endsWith("env.mjs")) {
  if (process.argv[2] === "steps") console.log(stepsPerSecond());
  else await printRatios(Number(process.argv[2] ?? 3));
}
