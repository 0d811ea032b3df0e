import { slow, strategies } from "../strategies/index.js";
import type { Catalog } from "./bots/strategy.js";
import { builtPath } from "./input/package.js";

export const catalog: Catalog = {
  sources: builtPath("strategies"),
  workerScript: builtPath("src/thread.js"),
  strategies,
  slow,
};
