import { expect, test } from "vitest";
import { GYMNASIUM_PYTHON, python } from "../support/python.js";

test.skipIf(!GYMNASIUM_PYTHON)("the Python module passes check_env, and resets and seeds as Gymnasium does", () => {
  const { status, stderr } = python("test/python/check_gymnasium.py");
  expect([status, stderr]).toEqual([0, expect.stringContaining("Ran 9 tests")]);
});
