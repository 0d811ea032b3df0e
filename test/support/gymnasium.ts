import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./cli.js";

function findPython() {
  const program = process.env.UNO_ARENA_PYTHON ?? "python3";
  if (spawnSync(program, ["-c", "from gymnasium.vector import AutoresetMode"]).status === 0) return program;
  const problem = `${program} has no Gymnasium 1.1 or later. Install it, or name another Python in UNO_ARENA_PYTHON`;
  if (process.env.UNO_ARENA_REQUIRE_TOOLS) throw new Error(problem);
  console.warn(`Skipping the tests of the Python module: ${problem}.`);
  return undefined;
}

export const GYMNASIUM_PYTHON = findPython();

const env = { ...process.env, PYTHONPATH: join(ROOT, "python"), PYTHONDONTWRITEBYTECODE: "1", OMP_NUM_THREADS: "1" };

export const python = (...args) =>
  spawnSync(GYMNASIUM_PYTHON, args, { cwd: ROOT, env, encoding: "utf8", timeout: 300_000 });
