import { readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { codeOf, InputError } from "../../io/errors.js";
import { oneLine } from "../../io/text.js";
import { FILES } from "./names.js";

/** A lock with no name in it yet belongs to a run that is just starting, unless it is older than this. */
const STARTING_MILLISECONDS = 2000;

/** The locks that this process holds. One with its number that is not among them is left from an earlier process. */
const held = new Set<string>();

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
  try {
    // A zombie process still accepts signals, but it is dead.
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return true;
  }
}

function isHeld(path: string, owner: string): boolean {
  const [, pid, host] = /^(\d+) on (.*)$/.exec(owner) ?? [];
  if (pid === undefined) return Date.now() - statSync(path).mtimeMs < STARTING_MILLISECONDS;
  return host !== hostname() || (Number(pid) === process.pid ? held.has(realpathSync(path)) : isAlive(Number(pid)));
}

/** Claims the folder for this process, and gives the function that lets it go. A dead run's claim is taken over. */
export function lock(folder: string): () => void {
  const path = join(folder, FILES.lock);
  for (;;) {
    try {
      writeFileSync(path, `${process.pid} on ${hostname()}`, { flag: "wx" });
      const real = realpathSync(path);
      held.add(real);
      return () => {
        held.delete(real);
        rmSync(real, { force: true });
      };
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
    }
    const owner = readFileSync(path, "utf8");
    if (isHeld(path, owner)) {
      throw new InputError(
        `another run (process ${oneLine(owner, 100)}) is writing ${folder}. Wait for it, or choose another folder. ` +
          `If there is no such run, remove ${path}.`,
      );
    }
    // Two runs may find the same dead lock. The slower one then moves the quicker one's new lock, and must put it back.
    const aside = `${path}.${process.pid}`;
    renameSync(path, aside);
    if (readFileSync(aside, "utf8") === owner) rmSync(aside);
    else renameSync(aside, path);
  }
}
