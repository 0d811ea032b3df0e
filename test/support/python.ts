import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./cli.js";
import { skipOrFail } from "./tools.js";

const PROGRAM = process.env.UNO_ARENA_PYTHON ?? "python3";

/** The Python to test with, if it has this module. Looking for it is much quicker than importing it. */
export function pythonWith(module) {
  const look = `import importlib.util, sys; sys.exit(not importlib.util.find_spec("${module}"))`;
  if (spawnSync(PROGRAM, ["-c", look]).status === 0) return PROGRAM;
  return skipOrFail(`${PROGRAM} has no ${module}. Install it, or name another Python in UNO_ARENA_PYTHON`);
}

export const GYMNASIUM_PYTHON = pythonWith("gymnasium");

const env = { ...process.env, PYTHONPATH: join(ROOT, "python"), PYTHONDONTWRITEBYTECODE: "1", OMP_NUM_THREADS: "1" };

export const python = (...args) => spawnSync(PROGRAM, args, { cwd: ROOT, env, encoding: "utf8", timeout: 300_000 });
