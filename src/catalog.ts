import { slow, strategies } from "../strategies/index.js";
import type { Catalog } from "./bots/strategy.js";
import { builtPath } from "./io/package.js";

export const catalog: Catalog = {
  fingerprints: builtPath("strategies/fingerprints.json"),
  workerScript: builtPath("src/thread.js"),
  strategies,
  slow,
};
