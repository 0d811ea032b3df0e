import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs on the PATH. Without one its tests skip, except under .ci/run, where they fail. */
export function findTool(...names) {
  const paths = names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (found) return found;
  if (process.env.UNO_ARENA_REQUIRE_TOOLS) throw new Error(`${names[0]} is required, and is not on the PATH`);
  console.warn(`Skipping the tests that need ${names[0]}: it is not on the PATH.`);
  return undefined;
}
