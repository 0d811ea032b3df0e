import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, scratch } from "../../support/cli.js";

const node = (cwd, code) =>
  JSON.parse(execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", code], { cwd }).toString());

/** Runs in plain Node, because vitest has a module loader of its own. `copy()` gives a fresh copy's default export. */
const withCopies = (cwd, name, code) =>
  node(
    cwd,
    `const { UserFile } = await import(${JSON.stringify(join(ROOT, "dist/src/bots/load-file.js"))});
     const { toCrash } = await import(${JSON.stringify(join(ROOT, "dist/src/bots/crash.js"))});
     const file = new UserFile({ kind: "file", name: "${name}", folder: process.cwd() });
     const copy = async () => (await file.freshExports())[0];
     console.log(JSON.stringify(await (async () => { ${code} })().catch((error) => toCrash(error).message)));`,
  );

const packageOf = (name, manifest, files) =>
  Object.fromEntries(
    Object.entries({ "package.json": JSON.stringify({ name, ...manifest }), ...files }).map(([file, text]) => [
      `node_modules/${name}/${file}`,
      text,
    ]),
  );

const COUNTER = "export let count = 0; export const next = () => ++count;";

describe("a file gives what it gives under Node, in every copy", () => {
  test.each(
    Object.entries({
      "imports that are awaited together": {
        "main.js": `const [a, b] = await Promise.all([import("./a.js"), import("./b.js")]); export default [a.pick, b.pick, a.own === b.own];`,
        "a.js": `import { PICK } from "./weights.js"; export const pick = PICK; export { own } from "./weights.js";`,
        "b.js": `import { PICK } from "./weights.js"; export const pick = PICK; export { own } from "./weights.js";`,
        "weights.js": `import "node:fs"; export const PICK = await new Promise((resolve) => setTimeout(resolve, 200, -1)); export const own = {};`,
      },
      "computed imports, which share their modules": {
        "main.js": `import { next } from "./counter.js"; next();
          const [a, b] = await Promise.all(["a", "b"].map((name) => import(\`./\${name}.js\`)));
          const again = await import(new URL("counter.js", import.meta.url));
          const text = "import(x)", object = { import(x) { return x; } };
          export default [a.seen(), b.seen(), a.own === b.own, again.count, text, object.import(1)];`,
        "a.js": `import { next } from "./counter.js"; export { own } from "./own.js"; export const seen = next;`,
        "b.js": `import { count } from "./counter.js"; export { own } from "./own.js"; export const seen = () => count;`,
        "own.js": "export const own = {};",
        "counter.js": COUNTER,
        "unrelated.js": "{{ not even JavaScript",
      },
      "import.meta of each file": {
        "main.js": `#!/usr/bin/env node\nimport meta from "./my lib/meta.js"; export default [import.meta.url, !import.meta.main, meta];`,
        "my lib/meta.js": `const { url, dirname, filename } = import.meta;
          export default [url, dirname, filename, ...["./none.txt", "plain", "fs"].map((id) => import.meta.resolve(id))];`,
        ...packageOf("plain", {}, { "index.js": "" }),
      },
      "an import that is never called, and one that fails": {
        "main.js": `export const never = () => import("absent"); export default await import("absent").catch(({ code }) => code);`,
      },
      "strict modules beside sloppy ones": {
        "main.js": `import sloppy from "./sloppy.cjs"; export default [sloppy, (function () { return this === undefined; })()];`,
        "sloppy.cjs": `with ({ a: 010 }) module.exports = [a, (function () { return this === globalThis; })(), __dirname, require.main === module];`,
      },
      "a variable that is called module": {
        "main.js": `const module = { exports: 1 }; export default [module, 'import("x")'];`,
      },
      "names of classes and functions": {
        "main.js": `import { pick as other } from "./other.js";\nclass Node { static make() { return new Node(); } }\nfunction pick() {}
          export default [Node.make().constructor.name, pick.name, other.name];`,
        "other.js": "export function pick() {}",
      },
      "packages of both kinds, and their own maps": {
        "package.json": '{ "type": "module", "imports": { "#counter": "./counter.js" } }',
        "main.js": `import { next } from "#counter"; import compiled, { named } from "compiled"; import dual from "dual";
          import data from "./data.json" with { type: "json" }; export default [next(), compiled, named, dual, data];`,
        "counter.js": COUNTER,
        "data.json": "[1, 2]",
        ...packageOf(
          "compiled",
          { main: "main.js", module: "wrong.js" },
          { "main.js": "exports.__esModule = true; exports.named = 1; exports.default = 2;", "wrong.js": "{{" },
        ),
        ...packageOf(
          "dual",
          { exports: { module: "./wrong.js", import: "./right.mjs", require: "./wrong.js" } },
          { "right.mjs": "export default 3;", "wrong.js": "{{" },
        ),
      },
      "CommonJS that requires and imports ES modules": {
        "main.js": `import { createRequire } from "node:module"; import { next } from "./counter.js"; next();
          export default await createRequire(import.meta.url)("./common" + ".cjs")();`,
        "common.cjs": `let code; try { require("absent"); } catch (error) { code = error.code; }
          module.exports = async () => [code, require("./counter.js").next(), require("./late.js").late, (await import("./counter.js")).count, "import(x)"];`,
        "late.js": `import { next } from "./counter.js"; export const late = next();`,
        "counter.js": COUNTER,
      },
    }),
  )("%s", (_, files) => {
    const cwd = scratch({ "package.json": '{ "type": "module" }', ...files });
    const expected = node(cwd, `console.log(JSON.stringify((await import("./main.js")).default));`);
    expect(withCopies(cwd, "main.js", "return [await copy(), await copy()];")).toEqual([expected, expected]);
  });
});

test.each([
  [
    "standard decorators and accessors",
    {
      "main.ts":
        "const kind = (_: any, c: any) => { seen = c.kind; }; let seen; class A { @kind accessor a = 1; } export default [seen, new A().a];",
    },
    ["accessor", 1],
  ],
  [
    "the decorators and the paths of an inherited tsconfig.json",
    {
      "main.ts": `import { k } from "@/k"; let seen; const note = (_: any, key: any) => { seen = key; }; class A { @note m() {} } export default [k, seen];`,
      "lib/k.ts": "export enum K { a = 7 } export const k: number = K.a;",
      "tsconfig.json": '{ "extends": "./base.json" }',
      "base.json": '{ "compilerOptions": { "experimentalDecorators": true, "paths": { "@/*": ["./lib/*"] } } }',
    },
    [7, "m"],
  ],
  [
    "types that are imported and exported again",
    {
      "main.ts": `export { View } from "uno-arena/strategy"; import { Kind, Size } from "./types.js"; export { Size };
        const size: import("./types.js").Size = Kind.big; export default [size, (await import("./late.js")).late];`,
      "types.ts": "export const enum Kind { big = 2 } export type Size = number;",
      "late.ts": "export const late: number = 3;",
    },
    [2, 3],
  ],
  [
    "CommonJS in TypeScript",
    {
      "main.ts": `import half = require("./half"); import { COLORS } from "uno-arena/core"; export = [half(4), require("./half") === half, COLORS[0]];`,
      "half.ts": "module.exports = (whole: number) => whole / 2;",
    },
    [2, true, "blue"],
  ],
])("TypeScript may use %s", (_, files, expected) => {
  expect(withCopies(scratch(files), "main.ts", "return copy();")).toEqual(expected);
});

test("copies share no variable of a package, and one that is dropped is freed", () => {
  const cwd = scratch({
    "main.mjs": `import { next } from "modern"; import { bump } from "classic"; export default { counts: [next(), bump()] };`,
    ...packageOf("modern", { type: "module" }, { "index.js": COUNTER }),
    ...packageOf("classic", {}, { "index.js": "let count = 0; exports.bump = () => ++count;" }),
  });
  const code = `await copy(); const dropped = new WeakRef(await copy()); const { counts } = await copy();
    await new Promise((resolve) => setImmediate(resolve)); gc(); return [counts, dropped.deref() === undefined];`;
  expect(withCopies(cwd, "main.mjs", code)).toEqual([[1, 1], true]);
});

test.each([
  ["an error", "type A = 1;\n\nexport const f = (): void => {\n  throw new Error('oops');\n};", "oops (my lib.ts:4)"],
  ["a syntax error", "\nexport const f = (;", 'Unexpected ";" (my lib.ts:2)'],
  ["a missing module", 'export { f } from "./absent.js";', 'Could not resolve "./absent.js" (my lib.ts:1)'],
  ["a missing name", 'import { g } from "node:fs"; export const f = g;', /No matching export in "node:fs".*lib.ts:1/],
])("%s is placed in its own file", (_, code, message) => {
  const cwd = scratch({ "main.ts": 'import { f } from "./sub/my lib.js"; export default f;', "sub/my lib.ts": code });
  expect(withCopies(cwd, "main.ts", "(await copy())();")).toMatch(message);
});
