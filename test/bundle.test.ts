import { expect, test } from "vitest";
import { inOneFunction } from "../scripts/bundle.mjs";

test("the thread's code goes into one function, and the build fails if it cannot", () => {
  expect(inOneFunction('import a from "a";\na();\nexport {};\n')).toBe('import a from "a";\n(() => {\na();\n})();');
  expect(() => inOneFunction('// A banner.\nimport a from "a";\na();\nexport {};')).toThrow(/bundle/);
  expect(() => inOneFunction('import a from "a";\na();\n')).toThrow(/bundle/);
});
