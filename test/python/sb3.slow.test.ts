import { expect, test } from "vitest";
import { python, pythonWith } from "../support/python.js";

test.skipIf(!pythonWith("stable_baselines3"))("Stable-Baselines3 makes the environment, and learns in it", () => {
  const { status, stderr } = python("test/python/check_sb3.py");
  expect([status, stderr]).toEqual([0, expect.stringContaining("Ran 4 tests")]);
});
