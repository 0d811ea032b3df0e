import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { builtPath } from "../io/package.js";

/** The system's own files, and what is only read to find modules. A bot's packages are known from its modules. */
const NO_INPUT = /[/\\]node_modules[/\\]|^\/(proc|sys|dev|etc)\/|[/\\](package|tsconfig[\w.-]*)\.json$/;

type Reader = (path: unknown, ...rest: unknown[]) => unknown;

const READERS = [
  [fs, ["readFileSync", "readFile", "createReadStream", "openSync", "open"]],
  [fs.promises, ["readFile", "open"]],
] as unknown as [Record<string, Reader>, string[]][];

/** Adds to `paths` each file that is read through `node:fs` while `work` runs. */
export async function notingReads<Result>(paths: Set<string>, work: () => Promise<Result>): Promise<Result> {
  let isNoting = true;
  const note = (file: unknown, flags: unknown): void => {
    const path = file instanceof URL ? fileURLToPath(file) : typeof file === "string" ? resolve(file) : undefined;
    const isWritten = typeof flags === "number" ? flags !== 0 : /^(w|a|r\+)/.test(String(flags));
    if (isNoting && path && !isWritten && !NO_INPUT.test(path) && !path.startsWith(builtPath(""))) paths.add(path);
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
  try {
    return await work();
  } finally {
    isNoting = false;
    for (const restore of restorers) restore();
    syncBuiltinESMExports();
  }
}
