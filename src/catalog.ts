import { fileURLToPath } from "node:url";
import { slow, strategies } from "../strategies/index.js";
import type { Catalog } from "./strategy/strategy.js";

export const catalog: Catalog = {
  sources: fileURLToPath(new URL("../strategies", import.meta.url)),
  workerScript: fileURLToPath(new URL("thread.js", import.meta.url)),
  strategies,
  slow,
};
