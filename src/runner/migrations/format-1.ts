// Job files and checkpoints of format 1, and the long seeds of that time, converted as they are read.
import { isLongSeed, UNHASHED } from "../../core/index.js";
import type { Design } from "../job.js";

const RENAMED_KEYS: Readonly<Record<string, string>> = { toll: "severity", conduct: "strikes" };
/** Under these keys the names are a user's own. */
const USERS_KEYS = ["params", "specs"];

function renamed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(renamed);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [
      Object.hasOwn(RENAMED_KEYS, key) ? RENAMED_KEYS[key] : key,
      USERS_KEYS.includes(key) ? part : renamed(part),
    ]),
  );
}

/** A job file or a checkpoint of format 1, with the keys that format 2 uses. */
export const withRenamedKeys = (document: object): object => renamed(document) as object;

/** The flags that a job does not show. Their values never needed quotes. */
const DESIGN_FLAGS =
  / --(from-zero|(?:games|precision|players|elo0|elo1|alpha|beta|confirm|target|only|generations|population)[ =]\S+)/g;

/** Format 1 kept these in its command alone. */
function designIn(command: string): Design {
  const unquoted = command.replace(/\\'|'[^']*'/g, "_");
  const flags = [...unquoted.matchAll(DESIGN_FLAGS)].map(([, flag]) => flag.split(/[ =]/));
  return {
    kind: unquoted.split(" ")[1],
    flags: Object.fromEntries(flags.map(([name, value = true]) => [name, value])),
  };
}

/** The seed that deals the games which this one dealt in format 1, where a long seed was not hashed. */
export const migrateSeed = (seed: string): string => (isLongSeed(seed) ? UNHASHED + seed : seed);

/** A run is resumed with the seed as it was typed then, or with none. */
export function seedToResume(given: string | undefined, stored: string): string {
  return given === undefined || migrateSeed(given) === stored ? stored : given;
}

/** The file has not been checked yet, so it may have any shape. */
export function migrateJobFile(document: object): object {
  const file: { command?: unknown; job?: { seed?: unknown } } = withRenamedKeys(document);
  const seed = file.job?.seed;
  const job = typeof seed === "string" ? { ...file.job, seed: migrateSeed(seed) } : file.job;
  return { ...file, design: designIn(String(file.command)), job };
}
