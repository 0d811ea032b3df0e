import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, readText } from "./support/cli.js";
import { DOCS } from "./support/docs.js";

const anchorsIn = (page) =>
  [...readText(ROOT, page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(DOCS)("the links of %s lead somewhere", (doc) => {
  const broken = [...readText(ROOT, doc).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const target = path ? join(dirname(doc), path) : doc;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsIn(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README links to every page", () => {
  const readme = readText(ROOT, "README.md");
  expect(DOCS.filter((doc) => doc !== "README.md" && !readme.includes(`](${doc})`))).toEqual([]);
});

test("every page that the code names exists", () => {
  const named = ["src", "python", "scripts", "strategies"]
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.(ts|mjs|py|toml)$/.test(path))
    .flatMap((path) => readText(ROOT, path).match(/\bdocs\/[\w-]+\.md/g) ?? []);
  expect(named).toContain("docs/environment.md");
  expect(named.filter((page) => !DOCS.includes(page))).toEqual([]);
});
