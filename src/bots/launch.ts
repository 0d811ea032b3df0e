import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Source } from "./entrant.js";

/** Kills the program's whole group once we let go of descriptor 3, which happens however we end, kill -9 included. */
const GUARDED = '(read -r _ <&3; kill -9 0) </dev/null >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-';

export function launch({ name, folder }: Pick<Source, "name" | "folder">): ChildProcessWithoutNullStreams {
  // Python holds back what it prints to a pipe, which would look like silence.
  const options = { cwd: folder, env: { ...process.env, PYTHONUNBUFFERED: "1" } };
  if (process.platform === "win32") return spawn(name, { ...options, shell: true });
  const stdio = Array<"pipe">(4).fill("pipe");
  return spawn("/bin/sh", ["-c", GUARDED, "sh", name], { ...options, detached: true, stdio });
}
