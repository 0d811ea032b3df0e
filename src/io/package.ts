import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);

export const VERSION: string = require("uno-arena/package.json").version;

/** The path of a built file. The build bundles modules together, so none can rely on its own location. */
export function builtPath(path: string): string {
  return join(require.resolve("uno-arena/package.json"), "../dist", path);
}

/** How to get a release back. Two were numbered 1.0.0, and the later one plays all that the earlier one did. */
export function installAdvice(version = "1.0.0"): string {
  return `install uno-arena ${version}${version === "1.0.0" ? " as of its git commit 6bd1ff2" : ""}`;
}
