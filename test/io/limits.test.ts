import { test } from "vitest";
import { scratch } from "../support/cli.js";
import { expectRefusal } from "../support/in-process.js";
import { PAST_LIMITS } from "./past-limits.js";

test.each(PAST_LIMITS)("%s is refused", (_, line, text, message) =>
  expectRefusal(line, message, { cwd: scratch({ "big.yaml": text }) }),
);
