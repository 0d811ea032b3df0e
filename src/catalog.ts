import { slow, strategies } from "../strategies/index.js";
import { builtPath } from "./input/package.js";
import type { Catalog } from "./strategy/strategy.js";

export const catalog: Catalog = {
  sources: builtPath("strategies"),
  workerScript: builtPath("src/thread.js"),
  strategies,
  slow,
};
