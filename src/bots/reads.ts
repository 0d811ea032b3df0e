// Finds out which files a bot reads, by watching it.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { delimiter, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { builtPath } from "../io/package.js";

/** The system's own files, and what is only read to find modules. A bot's packages are known from its modules. */
const NO_INPUT = /[/\\]node_modules[/\\]|^\/(proc|sys|dev|etc)\/|[/\\](package|tsconfig[\w.-]*)\.json$/;

type Reader = (path: unknown, ...rest: unknown[]) => unknown;

const READERS = [
  [fs, ["readFileSync", "readFile", "createReadStream", "openSync", "open"]],
  [fs.promises, ["readFile", "open"]],
] as unknown as [Record<string, Reader>, string[]][];

/** Reports each file that this thread reads through `node:fs`, until the function that it gives is called. */
function watchReads(onRead: (path: string) => void): () => void {
  const ours = builtPath("");
  let isWatching = true;
  const note = (file: unknown, flags: unknown): void => {
    const path = file instanceof URL ? fileURLToPath(file) : typeof file === "string" ? resolve(file) : undefined;
    const isWritten = typeof flags === "number" ? flags !== 0 : /^(w|a|r\+)/.test(String(flags));
    if (isWatching && path && !isWritten && !path.startsWith(ours)) onRead(path);
  };
  const restorers = READERS.flatMap(([owner, names]) =>
    names.map((name) => {
      const original = owner[name];
      owner[name] = new Proxy(original, {
        apply(read, self, given) {
          note(given[0], name.startsWith("open") ? given[1] : "r");
          return Reflect.apply(read, self, given);
        },
      });
      return () => Object.assign(owner, { [name]: original });
    }),
  );
  syncBuiltinESMExports();
  return () => {
    isWatching = false;
    for (const restore of restorers) restore();
    syncBuiltinESMExports();
  };
}

/** The result of `work`, and the files that were read while it ran. */
export async function readsDuring<Result>(work: () => Promise<Result>): Promise<[Result, string[]]> {
  const paths = new Set<string>();
  const stop = watchReads((path) => NO_INPUT.test(path) || paths.add(path));
  return [await work().finally(stop), [...paths]];
}

/** From now on, adds a line to `log` for each file that this thread reads. It gives a way to add others. */
export function logReads(log: string): (path: string) => void {
  const [file, logged] = [fs.openSync(log, "a"), new Set<string>()];
  const add = (path: string): void => {
    if (!logged.has(path)) fs.writeSync(file, `${path}\n`);
    logged.add(path);
  };
  watchReads(add);
  return add;
}

/** The variables that make a program in Python or for Node do the same. */
export function readLogVariables(log: string): NodeJS.ProcessEnv {
  const { NODE_OPTIONS = "", PYTHONPATH } = process.env;
  return {
    UNO_ARENA_READ_LOG: log,
    NODE_OPTIONS: `${NODE_OPTIONS} --import=${pathToFileURL(builtPath("src/bots/read-log/node-hook.js"))}`,
    PYTHONPATH: [builtPath("src/bots/read-log"), ...(PYTHONPATH ? [PYTHONPATH] : [])].join(delimiter),
  };
}
