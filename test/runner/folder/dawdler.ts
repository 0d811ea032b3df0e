import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bot, RARELY } from "../../support/bots.js";
import { start, until } from "../../support/cli.js";

/** It dawdles while the file "slow" exists, so that a run is sure to be under way when it is stopped. */
export const DAWDLER = bot(
  `if (view.turns < 2 && existsSync("slow")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
   if (${RARELY}) throw new Error("oops");
   return rng() < params.care ? legal[0] : rng.pick(legal);`,
  'import { existsSync } from "node:fs";',
  "params: { care: { default: 0.97, min: 0, max: 1 } },",
);

export async function startSlowly(line, cwd) {
  writeFileSync(join(cwd, "slow"), "");
  const running = start(`${line} --out broken`, { cwd });
  await until(() => existsSync(join(cwd, "broken/checkpoint.json")));
  return running;
}

export async function stopAndHurry(line, cwd, signal) {
  const { child, done } = await startSlowly(line, cwd);
  child.kill(signal);
  const stopped = await done;
  rmSync(join(cwd, "slow"));
  return stopped;
}
