// A lock names its process, and so lasts exactly as long as that does. proper-lockfile goes by the clock instead: it
// would refuse a resume after kill -9, give away the lock of a busy run, and handle signals from the moment it loads.

import { readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { errorCode, InputError } from "../../io/errors.js";
import { makeFolder, withWriteError } from "../../io/files.js";
import { oneLine } from "../../io/text.js";
import { FILES } from "./names.js";

/** The locks that this process holds. One with its number that is not among them is left from an earlier process. */
const held = new Set<string>();

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
  try {
    // A zombie process still accepts signals, but it is dead.
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return true;
  }
}

/** A lock that cannot be read as ours is one that is just being made, or a file of the user's. */
function isHeld(path: string, owner: string): boolean {
  const [, pid, host] = /^(\d+) on (.*)$/.exec(owner) ?? [];
  return host !== hostname() || (Number(pid) === process.pid ? held.has(realpathSync(path)) : isAlive(Number(pid)));
}

function tryToLock(path: string): boolean {
  try {
    writeFileSync(path, `${process.pid} on ${hostname()}`, { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    // A full disk leaves an empty file.
    if ((error as NodeJS.ErrnoException).syscall === "write") rmSync(path);
    throw error;
  }
}

function removeDeadLock(folder: string, path: string): void {
  const owner = readFileSync(path, "utf8");
  if (isHeld(path, owner)) {
    throw new InputError(
      `another run (process ${oneLine(owner, 100) || "unknown"}) is writing ${folder}. ` +
        `Wait for it, or choose another folder. If there is no such run, remove ${path}.`,
    );
  }
  // Two runs may find the same dead lock. The slower one then moves the quicker one's new lock, and must put it back.
  const aside = `${path}.${process.pid}`;
  renameSync(path, aside);
  if (readFileSync(aside, "utf8") === owner) rmSync(aside);
  else renameSync(aside, path);
}

/** Makes the folder, claims it for this process, and gives the function that lets it go. */
export function lockFolder(folder: string): () => void {
  return withWriteError(folder, () => {
    const path = join(folder, FILES.lock);
    makeFolder(folder);
    while (!tryToLock(path)) removeDeadLock(folder, path);
    const real = realpathSync(path);
    held.add(real);
    return () => {
      held.delete(real);
      rmSync(real, { force: true });
    };
  });
}
