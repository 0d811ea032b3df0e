import { writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { freshCopy, shell } from "./support/checkout.js";
import { ROOT, readJson, readText } from "./support/cli.js";

const manifest = readJson(ROOT, "package.json");
let copy;
let packed;

beforeAll(() => {
  copy = freshCopy();
  // Without its scripts npm builds nothing, and lists the other files at once.
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  packed = JSON.parse(shell(copy, "npm pack --dry-run --json"))[0].files.map(({ path }) => path);
});

test("the package holds the docs and the examples, and no source or test", () => {
  expect([...new Set(packed.map((path) => path.split("/")[0]))].sort()).toEqual([
    "CHANGELOG.md",
    "README.md",
    "docs",
    "package.json",
    "python",
    "reports",
    "strategies",
  ]);
});

test("no link in the packed docs leads to a file that is not packed", () => {
  const links = packed
    .filter((path) => path.endsWith(".md"))
    .flatMap((doc) =>
      [...readText(copy, doc).matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(([, path]) => ({
        doc,
        target: posix.join(posix.dirname(doc), path).replace(/\/$/, ""),
      })),
    );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(({ target }) => !packed.some((path) => `${path}/`.startsWith(`${target}/`)))).toEqual([]);
});

test("the Python module has the package's version", () => {
  expect(readText(ROOT, "python/pyproject.toml")).toContain(`version = "${manifest.version}"`);
});
