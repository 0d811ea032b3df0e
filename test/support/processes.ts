import { spawnSync } from "node:child_process";

/** Whether a process still runs. One that is dead but not yet waited for does not. */
export function isRunning(pid) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim();
  return state !== "" && !state.startsWith("Z");
}
