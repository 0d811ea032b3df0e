import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.js";

// Powers of two and of big integers are exact. The last digits of any other differ between Node 20 and Node 26.
const INEXACT_POWER = /Math\.pow|(?<!\b2|BigInt\(\w+\)) \*\* /;

test("no figure is worked out with a power that differs between versions of Node", () => {
  const files = ["src", "strategies"].flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true }).map((name) => join(ROOT, top, name)),
  );
  const sources = files.filter((file) => file.endsWith(".ts"));
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter((file) => INEXACT_POWER.test(readFileSync(file, "utf8")))).toEqual([]);
});
