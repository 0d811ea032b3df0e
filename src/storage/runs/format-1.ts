import { isLongSeed } from "../../core/index.js";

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

/** A job file of format 1 as one of format 2. It has not been checked yet, so it may have any shape. */
export function migrateJobFile(document: object): object {
  const file: { job?: { seed?: unknown } } = withRenamedKeys(document);
  const seed = file.job?.seed;
  return typeof seed === "string" && isLongSeed(seed) ? { ...file, job: { ...file.job, isSeedUnhashed: true } } : file;
}
