import { createRequire } from "node:module";
import { join } from "node:path";

const require = createRequire(import.meta.url);

export const VERSION: string = require("uno-arena/package.json").version;

/** Where the build puts a file of the project. The build also joins modules, so none may go by its own place. */
export function builtPath(path: string): string {
  return join(require.resolve("uno-arena/package.json"), "../dist", path);
}
