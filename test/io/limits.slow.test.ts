import { test } from "vitest";
import { expectRefusal, scratch } from "../support/cli.js";
import { PAST_LIMITS } from "./past-limits.js";

test.each(PAST_LIMITS)("%s is refused under a cap on memory", (_, line, text, message) =>
  expectRefusal(line, message, {
    cwd: scratch({ "big.yaml": text }),
    env: { NODE_OPTIONS: "--max-old-space-size=200" },
  }),
);
