import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Without a tool its tests skip, except under .ci/run, where they fail. */
export function skipOrFail(problem) {
  if (process.env.UNO_ARENA_REQUIRE_TOOLS) throw new Error(problem);
  console.warn(`Skipping some tests: ${problem}.`);
  return undefined;
}

/** The first of these programs on the PATH. */
export function findTool(...names) {
  const paths = names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  return paths.find((path) => existsSync(path)) ?? skipOrFail(`${names[0]} is not on the PATH`);
}
